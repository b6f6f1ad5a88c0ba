id: case/key-value-store
title: Key-value store
difficulty: hard
prompt: Design a distributed key-value store.
plainly: >-
  Other teams want to save a value under a name and fetch it later, on more than one machine. Build that database.
facts:
  - about: how much data there is
    key: true
    asked:
      - How much data do we store?
      - How many keys are there?
      - How big is a value?
      - Does it fit on one machine?
      - data size?
    reply: 50 billion entries of about 1 KB each. No value exceeds 1 MB.
    values:
      entries: 50_000_000_000
      entry_bytes: 1000
  - about: how much traffic there is
    key: true
    asked:
      - How many operations do we serve?
      - What is the read to write ratio?
      - What throughput do we need?
      - Is it write heavy?
      - QPS?
    reply: 20 billion reads and 5 billion writes a day.
    values:
      reads_a_day: 20_000_000_000
      writes_a_day: 5_000_000_000
  - about: how fresh results must be
    key: true
    asked:
      - Must a read see the latest write?
      - Is eventual consistency acceptable?
      - How stale can the data be?
      - Must updates show at once?
      - Do we need strong consistency?
      - freshness?
    reply: Most callers accept slightly stale reads. Some need to read what they have just written.
  - about: how available it must be
    key: true
    asked:
      - What should happen in a network partition?
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: 99.99%, and it should keep taking writes when a zone is lost.
  - about: which features are wanted
    key: true
    asked:
      - Do we need range scans or transactions?
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Get, put and delete on single keys. No scans or transactions.
  - about: how safe data must be
    key: true
    asked:
      - How durable must it be?
      - Can we lose a write?
      - How many replicas do we keep?
      - Is it a cache or persistent?
      - replication factor?
    reply: An acknowledged write must survive losing a machine. Keep 3 copies.
    values:
      copies: 3
  - about: how fast it must be
    asked:
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: Under 10 ms at the 99th percentile.
  - about: the machines
    asked:
      - What hardware do we have?
      - How much can one node hold?
      - Do we have SSDs?
      - How large are the disks?
      - node capacity?
    reply: Each machine can hold 2 TB on SSD, leaving room to spare.
    values:
      node_bytes: 2_000_000_000_000
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: One region with three zones.
  - about: how long data is kept
    asked:
      - How long do we keep the data?
      - What is the retention period?
      - Can old data be deleted?
      - Do we store everything for ever?
      - retention?
    reply: Entries stay until they are deleted.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many teams use it?
    reply: About 200 of our own services call it. No member of the public does.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Plan for twice the average.
estimates:
  - name: Reads a second
    cues: [read, lookup]
    measure: rate
    formula: reads_a_day / day
    working: 20 billion a day over 86,400 seconds is about 230,000 a second.
  - name: Writes a second
    cues: [write, update]
    measure: rate
    formula: writes_a_day / day
    working: 5 billion a day over 86,400 seconds is about 58,000 a second.
  - name: Storage with all copies
    cues: [storage, disk, replica]
    measure: bytes
    formula: entries * entry_bytes * copies
    working: 50 billion entries of 1 KB is 50 TB, and 3 copies make 150 TB.
  - name: Machines needed
    cues: [machine, node, server]
    measure: count
    formula: entries * entry_bytes * copies / node_bytes
    working: 150 TB at 2 TB each is 75 machines.
stages:
  requirements:
    reference: >-
      How much data must it hold? How many reads and writes are there? Do we need strong consistency? What availability
      is required? Which features are in scope? Can an acknowledged write ever be lost?
  estimates:
    reference: >-
      Reads come to about 230,000 a second. Writes come to about 58,000 a second. Storage is 150 TB. That needs 75
      machines.
  api:
    reference: >-
      There are three calls: get, put and delete. Keys and values are opaque bytes, and I cap their size to keep latency
      predictable. Each call takes a consistency level, so callers can trade speed for freshness as they need. A record
      holds the key, the value and a version. Get returns the version and put passes it back, so replicas can tell which
      value is newer and when two writes clash. A delete writes a tombstone, so a replica that missed it cannot bring
      the old value back. Tombstones are removed only after a grace period, once every replica has been repaired.
    points:
      - about: callers' different needs
        text: Callers choose a consistency level, so that they can trade speed for freshness.
        also:
          - Quorum sizes are tunable to suit each use.
          - Strong reads go to the leader, while cheaper ones use any replica.
          - Reads are eventually consistent by default, for availability.
        probe: What does a read promise its caller?
        concept: design/cap-theorem
        level: senior
      - about: telling values apart
        text: Each value has a version, so that replicas can tell which is newer.
        also:
          - Timestamps decide which write wins.
          - Vector clocks detect concurrent writes.
          - A log position orders writes so that replicas agree.
        probe: Two copies differ. Which is right?
        concept: design/last-write-wins
        level: mid
      - about: deleting
        text: A delete writes a tombstone, so that old values do not come back.
        also:
          - Deletes are versioned markers so that they replicate like writes.
          - Deletes go through the replicated log so that every copy applies them.
          - A deletion marker stops repair from reviving the key.
        probe: What if a replica misses a delete?
        concept: design/eventual-consistency
        level: senior
  architecture:
    reference: >-
      Keys are placed by consistent hashing with virtual nodes, so adding a machine moves only a small share of the
      data. Each key has three replicas in different zones, so it survives the loss of a machine or a zone. Any node can
      coordinate a request. By default writes and reads each wait for two replicas, so the two sets overlap and a read
      sees the latest acknowledged write. A replica appends to a write-ahead log before acknowledging, so a crash loses
      nothing, and then updates a memtable that is flushed to sorted files. Nodes gossip heartbeats, so failures are
      detected without a central monitor.

      client -> coordinator -> replicas -> commit log, memtable

      memtable -> sorted files

      coordinator -> membership
    diagram:
      - client -> coordinator -> replicas -> commit log, memtable
      - memtable -> sorted files
      - coordinator -> membership
    points:
      - about: placing keys
        text: Keys are placed by consistent hashing, so that adding a node moves little data.
        also:
          - Keys hash to fixed partitions so that load spreads evenly.
          - Virtual nodes balance the data.
          - Key ranges split as they grow so that they can be moved.
        probe: Which machine holds a key?
        concept: design/consistent-hashing
        level: mid
      - about: placing copies
        text: Each key is replicated on several nodes, so that it survives a failure.
        also:
          - Copies sit in different zones so that one outage cannot take all.
          - Followers copy the leader so that one can take over.
          - Three replicas give durability.
        probe: What if that machine is lost?
        concept: design/replication-vs-sharding
        level: mid
      - about: when a write counts
        text: Read and write quorums overlap, so that reads see the latest write.
        also:
          - A majority acknowledges each write so that it is not lost.
          - A leader commits by consensus so that replicas agree.
          - Waiting for two of three balances consistency and availability.
        probe: How many copies must answer?
        concept: design/quorum-overlap
        level: senior
      - about: inside one machine
        text: Writes go to a log before they are acknowledged, so that a crash loses nothing.
        also:
          - The commit log is replayed to recover memory.
          - An append-only log makes writes fast and durable.
          - Data is flushed to disk first so that it survives.
        probe: The power fails just after a write. What is left?
        concept: design/write-through-vs-write-back
        level: senior
      - about: knowing who is alive
        text: Nodes exchange heartbeats, so that failures are detected.
        also:
          - Gossip spreads membership without a central monitor.
          - A coordination service holds leases so that dead nodes drop out.
          - Health checks let requests avoid failed nodes.
        probe: How is a dead node noticed?
        concept: design/liveness-vs-readiness
        level: senior
dives:
  - question: One key gets a fifth of all requests. What happens?
    said: [hash, shard]
    hint: Does adding machines help?
    reference: >-
      Its three replicas are swamped, and more machines do not help. For reads I cache the key briefly at the
      coordinators, so the load is spread, at the price of some staleness. I also throttle requests for each key, so
      other keys on those nodes stay fast. A key that is written heavily must be split by its owner.
    points:
      - about: serving that key
        text: The hot key is cached, so that its replicas are not swamped.
        also:
          - Extra replicas spread the reads.
          - The key is split into several to spread writes.
          - Identical reads are coalesced to cut load.
        probe: What do you do for the machines that hold it?
        concept: design/hot-key
        level: mid
      - about: its neighbours
        text: The hot key is throttled, so that other keys stay fast.
        also:
          - Each caller has a quota so that none starves the rest.
          - The hot partition moves to its own nodes to protect others.
          - Excess requests are shed to keep the node healthy.
        probe: What about other keys on those machines?
        concept: design/backpressure
        level: senior
  - question: A node is down for an hour, and then returns. How does it become right again?
    hint: Some of its stale keys will never be read.
    reference: >-
      While it is down, other nodes keep its writes as hints and replay them on its return, so it catches up quickly.
      Hints can be lost, so replicas also compare Merkle trees in the background, which finds the differences without
      sending all the data. Reads repair any stale copy that they meet.
    points:
      - about: the missed writes
        text: Missed writes are kept and replayed, so that the node catches up.
        also:
          - Hinted handoff keeps writes available during the outage.
          - The node reads the leader's log to catch up.
          - A peer sends a snapshot to bring it up to date.
        probe: What happened to writes meant for it?
        concept: design/eventual-consistency
        level: senior
      - about: hidden differences
        text: Replicas compare hashes in the background, so that differences are repaired cheaply.
        also:
          - Merkle trees find differences without sending all the data.
          - Reads repair stale replicas so that copies converge.
          - Regular anti-entropy keeps replicas in step.
        probe: How do you find copies that still differ?
        concept: design/eventual-consistency
        level: staff
  - question: The network splits, and clients on both sides write the same key. What happens?
    said: [quorum, replica]
    hint: You cannot keep every promise at once.
    reference: >-
      At the default level only the side with a majority accepts the write, so we give up availability on the other side
      for consistency. Callers who chose a single replica can write on both. Version vectors then show that the writes
      were concurrent, and I return both for the caller to merge, so neither is silently lost.
    points:
      - about: during the split
        text: Only the majority side accepts writes, trading availability for consistency.
        also:
          - Both sides accept writes, trading consistency for availability.
          - The minority rejects writes to avoid split brain.
          - A sloppy quorum stays available, so copies may diverge.
        probe: Do both writes succeed?
        concept: design/cap-theorem
        level: senior
      - about: after the split
        text: Concurrent versions are kept and merged, so that no write is silently lost.
        also:
          - The last write wins, which is simple but can lose an update.
          - Mergeable data types make replicas converge.
          - The minority adopts the leader's log, so there is no conflict.
        probe: What is the value once it heals?
        concept: design/last-write-wins
        level: staff
  - question: Data and traffic grow tenfold. How do you get there without downtime?
    hint: Think of the move itself, and of life afterwards.
    reference: >-
      We go to about 750 machines, a few at a time. Data streams to new nodes at a throttled rate while the old owners
      keep serving, so live traffic is not hurt. With so many machines some are always slow, so I hedge a slow read to
      another replica, which keeps the tail latency down.
    points:
      - about: moving the data
        text: Data moves gradually in the background, so that live traffic is not hurt.
        also:
          - Old owners serve until the copy is complete, so there is no downtime.
          - Rebalancing is throttled to protect latency.
          - Nodes join a few at a time to limit the impact.
        probe: What do callers notice while nodes join?
        concept: design/live-data-migration
        level: senior
      - about: slow machines
        text: Slow reads are also sent to another replica, so that tail latency stays low.
        also:
          - Requests prefer the fastest replicas to avoid slow nodes.
          - Only the quickest replies are awaited, so one slow node does not matter.
          - Compaction is throttled to keep latency steady.
        probe: Some node is always slow. What does that do?
        concept: design/tail-latency-fan-out
        level: staff
