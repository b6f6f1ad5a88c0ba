id: case/log-search
title: Log search
difficulty: medium
prompt: Design a system for searching a company's logs.
plainly: Engineers need one place in which to look through what all their programs have printed. Design it.
facts:
  - about: what is in scope
    key: true
    asked:
      - Which features do we need?
      - What is out of scope?
      - What should a user be able to do?
      - functional requirements?
      - What are the main use cases?
    reply: Collect logs, and search them by words, fields and time. Metrics and alerts are out.
  - about: how much is logged
    key: true
    asked:
      - How many log lines do we get?
      - ingest volume?
      - How many servers send logs?
      - What is the write rate?
      - What scale are we at?
    reply: 15,000 hosts, each writing about 20 lines a second.
    values:
      hosts: 15_000
      lines_a_host: 20
  - about: how big a line is
    key: true
    asked:
      - How large is a log line?
      - bytes per event?
      - What is the average entry size?
      - Are the logs structured?
      - What does a record look like?
    reply: About 400 bytes. Most are JSON, and some are plain text.
    values:
      line_bytes: 400
  - about: how long data is kept
    key: true
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: Logs must be searchable for 30 days.
    values:
      days_kept: 30
  - about: how people search
    key: true
    asked:
      - How many searches are there?
      - query patterns?
      - Is it write-heavy?
      - How far back do people look?
      - What does a typical query look like?
    reply: About twenty searches a second. Nine in ten are about one service in the last day.
  - about: how fast it must be
    key: true
    asked:
      - How quickly must it respond?
      - latency target?
      - Is there a p99 to meet?
      - How long can a user wait?
      - What response time is acceptable?
    reply: >-
      Recent searches should take two seconds, and older ones may take a minute. A new line should show in thirty
      seconds.
  - about: whether lines may be lost
    asked:
      - Can we drop logs?
      - durability?
      - Is some loss acceptable?
      - Must every line be kept?
      - Are duplicates a problem?
    reply: Debug lines may be dropped in an emergency, but errors may not. Logging must never stall an application.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - peak to average?
      - Is the traffic bursty?
      - Are there spikes to plan for?
      - How busy is the busiest moment?
    reply: In an incident, one service may log a hundred times as much as usual.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: 99.9%, and it is needed most when other things are broken.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: One region with three zones.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: Users are staff, but secrets sometimes get logged, and teams should see only their own logs.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many engineers use it?
    reply: About 3,000 engineers, in 200 teams.
estimates:
  - name: Lines a second
    cues: [line, event, entries]
    measure: rate
    formula: hosts * lines_a_host
    working: 15,000 hosts at 20 each is 300,000 a second.
  - name: Incoming bandwidth
    cues: [bandwidth, throughput, network]
    measure: throughput
    formula: hosts * lines_a_host * line_bytes
    working: 300,000 a second at 400 bytes is 120 MB a second.
  - name: Storage before compression
    cues: [stor, disk, retain]
    measure: bytes
    formula: hosts * lines_a_host * line_bytes * day * days_kept
    working: About 10.4 TB a day for 30 days is about 311 TB.
stages:
  requirements:
    reference: >-
      What features are required? How many log lines arrive? How big is each line? How long do we keep them? What do
      typical searches look like? How fast must a search be?
  estimates:
    reference: >-
      We receive 300,000 lines a second. The bandwidth is 120 MB a second. Storage is about 311 TB before compression.
  api:
    reference: >-
      Agents call POST /logs with compressed batches, because a request for each line would cost more than the line. A
      record has a time, a service, a host, a level, a trace id and a message. Those common fields are structured, so
      people can filter on them and follow one request across services. GET /search takes words, field filters and a
      time range, and returns the newest matches with a cursor. The time range is required and the page size is capped,
      so that no query scans everything by accident. The server adds a filter for the caller's team, so people see only
      their own logs.
    points:
      - about: sending lines
        text: Lines are sent in batches, to reduce the overhead of requests.
        also:
          - Agents compress chunks of logs to save bandwidth.
          - A long-lived stream avoids a request for each line.
          - Bulk writes keep ingestion efficient.
        probe: How do lines travel from a host to you?
        concept: design/backpressure
        level: mid
      - about: a record's shape
        text: Logs have structured fields, so that they can be filtered precisely.
        also:
          - A trace id on each line links a request across services.
          - Lines are parsed into a common schema so queries work everywhere.
          - Labels such as service narrow a search quickly.
        probe: How would I find everything about one request?
        concept: design/logs-metrics-traces
        level: mid
      - about: bounding a search
        text: Searches need a time range, so that they never scan everything.
        also:
          - Results are paged with a cursor to keep responses small.
          - The search stops after the newest matches, which bounds its cost.
          - Limits on queries protect the cluster.
        probe: What if a search matches a billion lines?
        concept: sql/keyset-pagination
        level: senior
  architecture:
    reference: >-
      Applications write locally, and an agent on each host ships the lines in the background, so logging never blocks
      an application. Agents send to a replicated queue, which absorbs bursts and keeps lines while indexers are behind.
      Indexers remove secrets and build an inverted index, so a search for a word reads only the matching lines. Indexes
      are partitioned by time and service, so a query skips most of the data and expiry just drops a partition. The last
      two days stay on fast disks, and older segments move to object storage, which is cheaper and rarely read. A query
      service asks the relevant shards and merges their answers. agents -> queue -> indexers -> hot shards -> object
      store. engineer -> query service -> hot shards, object store.
    diagram:
      - agents -> queue -> indexers -> hot shards -> object store
      - engineer -> query service -> hot shards, object store
    points:
      - about: absorbing bursts
        text: A queue buffers logs, so that bursts do not overwhelm indexing.
        also:
          - Agents buffer on disk, so slow indexing never blocks applications.
          - A durable log decouples collection from indexing.
          - Lines land in object storage first, so indexers can catch up later.
        probe: What happens when indexing falls behind?
        concept: design/why-message-queue
        level: mid
      - about: finding a word
        text: An inverted index maps words to lines, so that searches avoid a full scan.
        also:
          - Only labels are indexed and chunks are scanned, which makes ingestion cheap.
          - Bloom filters let a search skip blocks without the word.
          - A full-text index speeds searches at the cost of storage.
        probe: How do you find one word in terabytes?
        concept: sql/inverted-index
        level: mid
      - about: dividing the data
        text: Logs are partitioned by time, so that searches skip irrelevant data.
        also:
          - Daily indexes make expiry cheap, since they are dropped whole.
          - Partitioning by service lets a query touch few shards.
          - Each period has several shards, so writes are spread.
        probe: How is the data split up, and why?
        concept: design/choose-shard-key
        level: senior
      - about: older logs
        text: Older logs move to cheaper storage, because they are rarely searched.
        also:
          - Hot and cold tiers trade search speed for cost.
          - Old segments are compressed to save space.
          - Only recent data stays on fast disks, to keep the bill down.
        probe: How do you keep down the cost of a month of logs?
        concept: sql/row-vs-column-storage
        level: senior
dives:
  - question: One service starts logging a hundred times as much. What happens to everybody else?
    left_out: 1
    hint: Follow the flood through each part that services share.
    reference: >-
      Without limits its backlog would delay everybody's logs, just when they are needed. Each service has an ingestion
      quota, so only the noisy one falls behind. Over that quota I drop debug lines first and sample repeated messages,
      keeping the errors and a count of what was dropped, so the useful evidence survives.
    points:
      - about: the other services
        text: Each service has a quota, so that one cannot delay the others.
        also:
          - Noisy sources get their own partitions for isolation.
          - The sender is rate limited to protect the pipeline.
          - Fair scheduling between tenants keeps other logs flowing.
        probe: Do other teams' logs arrive late?
        concept: design/token-bucket
        level: mid
      - about: what to discard
        text: Low-value lines are dropped first, so that errors are kept.
        also:
          - Repeated messages are sampled to cut volume while keeping evidence.
          - Excess goes unindexed to cheap storage, so nothing is lost.
          - Identical lines collapse into a count to save space.
        probe: If something must go, what is it?
        concept: design/backpressure
        level: senior
  - question: A node holding today's logs dies. What is lost?
    said: [replica, kafka, queue]
    hint: Where else have those lines been?
    reference: >-
      Nothing is lost. Each shard has a replica in another zone, which takes over, and indexers commit their position
      only after writing, so unfinished lines are replayed from the queue. Each line's id comes from its queue position,
      so indexing it again overwrites it and creates no duplicate. If a shard is unreachable, the search says that its
      results are partial.
    points:
      - about: getting lines back
        text: Shards are replicated, so that losing a node loses no logs.
        also:
          - Lines are replayed from the queue to rebuild the shard.
          - Segments are in object storage, so another node can load them.
          - A replica takes over so searches continue.
        probe: Where do its lines come from now?
        concept: design/replication-vs-sharding
        level: mid
      - about: lines indexed twice
        text: Lines have stable ids, so that a replay creates no duplicates.
        also:
          - Segments commit with their offsets, so each line is indexed once.
          - Duplicates are removed at query time, which keeps ingestion simple.
          - Rare duplicates are accepted, because they are better than loss.
        probe: Could recovery show a line twice?
        concept: design/delivery-guarantees
        level: staff
  - question: Log volume grows tenfold, and the budget does not. What changes?
    hint: Most lines are never read.
    reference: >-
      Indexing every word becomes the main cost, so I would index only a few fields and scan compressed chunks for the
      rest, accepting slower searches. Those scans run in parallel on stateless workers. Wide ones go in a separate
      queue with a limit for each user, so that one month-long search cannot hold up somebody in an incident.
    points:
      - about: the cost of indexing
        text: Fewer fields are indexed, trading slower searches for lower cost.
        also:
          - Routine lines are sampled to reduce the volume.
          - Debug logs are kept for less time to save money.
          - Storage is separated from compute, so idle data is cheap.
        probe: Where does the money go, and what do you give up?
        concept: sql/index-trade-off
        level: staff
      - about: very wide searches
        text: Expensive searches are limited, so that they do not slow the others.
        also:
          - Wide searches run in the background on separate workers, protecting interactive ones.
          - Searches are split by time and scheduled fairly, so none hogs the cluster.
          - Timeouts stop runaway queries from taking all capacity.
        probe: What does a search of the whole month do to other people?
        concept: design/tail-latency-fan-out
        level: senior
  - question: A service has been logging customers' passwords for a week. What do you do?
    hint: There is what is already stored, and what comes next.
    reference: >-
      I block searches of that service at once, then rewrite or drop its partitions for the week, including the cold
      copies, so the passwords can no longer be read. The audit trail shows who saw them, and they must be reset anyway.
      A redaction rule in the agent then masks such fields, so they never reach storage again.
    points:
      - about: what is already stored
        text: The affected data is purged from every copy, so that nobody can read the secrets.
        also:
          - Access is blocked at once, because deleting takes time.
          - The passwords are reset, since they may have been seen.
          - Destroying that data's encryption key makes all copies unreadable.
        probe: What about the lines that you already hold?
        concept: security/least-privilege
        level: senior
      - about: the next time
        text: Sensitive fields are masked before storage, so that they never reach the index.
        also:
          - Only approved fields are logged, which keeps secrets out.
          - A scanner flags secrets in new logs so leaks are caught early.
          - The logging library redacts passwords so they never leave the host.
        probe: How do you stop it happening again?
        concept: security/password-storage
        level: mid
