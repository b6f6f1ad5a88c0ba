id: case/unique-ids
title: Unique ids
difficulty: easy
prompt: Design a way to give out unique ids across many servers.
plainly: Lots of machines create records, and each record needs a number that no other has. How would you provide those?
facts:
  - about: how many ids are needed
    key: true
    asked:
      - How many ids do we need a day?
      - What is the generation rate?
      - How many records are created?
      - What throughput is required?
      - ids per second?
    reply: About 5 billion a day.
    values:
      ids_a_day: 5_000_000_000
  - about: the form of an id
    key: true
    asked:
      - How long can an id be?
      - Must it fit in 64 bits?
      - Does it have to be numeric?
      - Can we use a UUID?
      - id format?
    reply: It must fit a 64-bit integer, which is 8 bytes.
    values:
      id_bytes: 8
  - about: ordering
    key: true
    asked:
      - Must ids be sortable?
      - Do they need to increase over time?
      - Is rough ordering enough?
      - Are gaps allowed?
      - sequential?
    reply: They should sort roughly by time, to within a second. Gaps are fine.
  - about: how many machines ask
    key: true
    asked:
      - How many servers need ids?
      - How many generators are there?
      - How large is the fleet?
      - Do machines come and go?
      - node count?
    reply: Up to 500 generators, which come and go with deployments.
  - about: how available it must be
    key: true
    asked:
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: 99.999%, because nothing can be written without an id.
  - about: the busiest time
    asked:
      - What is the peak load?
      - How spiky is demand?
      - Are there bursts?
      - How busy is the busiest second?
      - peak to average?
    reply: The peak is 5 times the average.
    values:
      peak_factor: 5
  - about: how fast it must be
    asked:
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: Under a millisecond.
  - about: how long it must last
    asked:
      - How long must the scheme last?
      - When may the ids run out?
      - How many years do we plan for?
      - Can an id ever be reused?
      - lifetime?
    reply: At least 50 years, with no id ever repeated.
    values:
      years_needed: 50
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: Three regions, which sometimes lose contact with each other.
  - about: secrecy
    asked:
      - Are ids shown to the public?
      - Must they be unguessable?
      - Is it a problem if they leak information?
      - Can they be predictable?
      - security?
    reply: They are internal today, but may appear in links later.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - Who are the users?
    reply: Only our own services call it, about a hundred of them.
estimates:
  - name: Average ids a second
    cues: [average, mean, typical]
    measure: rate
    formula: ids_a_day / day
    working: 5 billion a day over 86,400 seconds is about 58,000 a second.
  - name: Peak ids a second
    cues: [peak, busiest, burst]
    measure: rate
    formula: ids_a_day * peak_factor / day
    working: 5 times 58,000 is about 290,000 a second.
  - name: Ids over the whole lifetime
    cues: [lifetime, total, altogether]
    measure: count
    formula: ids_a_day * year * years_needed
    working: 5 billion a day for 50 years is about 91 trillion.
stages:
  requirements:
    reference: >-
      How many ids are needed each day? Does an id have to fit in 64 bits? Should ids sort by time? How many machines
      will generate them? What availability do we need?
  estimates:
    reference: >-
      The average is about 58,000 a second. The peak is about 290,000 a second. The lifetime total is about 91 trillion
      ids.
  api:
    reference: >-
      The interface is one call, next id, with a batch form for bulk inserts. An id is a 64-bit integer with the sign
      bit unused. The top 41 bits are milliseconds since our own epoch, so ids sort by time and last about 69 years. The
      next 10 bits are a worker number, so two machines can never make the same id. The last 12 bits are a sequence, so
      one worker can make 4,096 different ids in the same millisecond. In JSON I send ids as strings, because JavaScript
      numbers lose precision above 53 bits. The only stored data is who holds each worker number.
    points:
      - about: the order of ids
        text: An id starts with a timestamp, so that ids sort by time.
        also:
          - The high bits hold the time to keep ids ordered.
          - Short-lived blocks from a rising counter keep ids roughly ordered.
          - A time prefix keeps new rows together in an index.
        probe: Why would a later id be larger?
        concept: design/snowflake-ids
        level: mid
      - about: two machines
        text: Each id includes a machine number, so that machines never collide.
        also:
          - Each server has its own range so that ids cannot overlap.
          - Worker bits make ids unique across nodes.
          - Servers count from different offsets to avoid clashes.
        probe: Why can two machines not make the same id?
        concept: design/snowflake-ids
        level: mid
      - about: the same instant
        text: A sequence number separates ids made in the same millisecond.
        also:
          - A local counter goes up each time so that ids differ.
          - An atomic increment keeps threads from sharing an id.
          - Sequence bits allow many ids in each tick.
        probe: What if one machine needs two ids at once?
        concept: design/snowflake-ids
        level: mid
  architecture:
    reference: >-
      The generator is a library inside each service, so making an id needs no network call and there is no central
      bottleneck. On starting, a process leases a worker number from a small coordination store, so no two live
      processes share one. It renews the lease in the background. That store is replicated by consensus, so losing one
      of its nodes does not stop new processes from starting. Each region has its own store and its own range of worker
      numbers, so regions never need to coordinate. Machines keep their clocks in step with a time service, and we
      monitor both clock drift and the number of free worker numbers.

      service -> id library -> local clock, lease store, metrics

      local clock -> time service
    diagram:
      - service -> id library -> local clock, lease store, metrics
      - local clock -> time service
    points:
      - about: where ids are made
        text: Ids are generated locally, so that there is no central bottleneck.
        also:
          - Servers reserve blocks so that most ids need no network call.
          - Independent generators avoid a single point of failure.
          - A library makes ids in process to keep latency low.
        probe: What has to be contacted to get an id?
        concept: design/snowflake-ids
        level: mid
      - about: telling machines apart
        text: Worker numbers are leased from a coordinator, so that no two machines share one.
        also:
          - A database hands out ranges atomically so that they never overlap.
          - Deployment assigns each node a fixed number to keep them distinct.
          - Nodes register on starting to get a unique id.
        probe: How does a new machine get its identity?
        concept: design/fencing-tokens
        level: senior
      - about: the shared part
        text: The coordinator is replicated, so that losing one node does not stop it.
        also:
          - A consensus cluster keeps assignments safe through failures.
          - Running generators keep their numbers, so a short outage does no harm.
          - Spare blocks are fetched early to ride out an outage.
        probe: What if whatever hands out identities loses a node?
        concept: design/raft-majority
        level: senior
      - about: several regions
        text: Each region has its own range, so that regions need not coordinate.
        also:
          - Data centre bits keep ids unique across regions.
          - Regions work independently so that a partition stops nothing.
          - The id space is divided in advance to avoid calls between regions.
        probe: What happens when regions lose contact?
        concept: design/cap-theorem
        level: senior
dives:
  - question: A machine's clock jumps back by two seconds. What happens?
    said: [timestamp, clock, snowflake]
    hint: It has been at that time before.
    reference: >-
      It could repeat ids. The generator remembers the last timestamp that it used and never goes below it, waiting or
      failing until the clock catches up, so there are no duplicates. It also saves a high-water mark with its lease, so
      a restart during those two seconds cannot reuse old timestamps either.
    points:
      - about: time running backwards
        text: The generator waits until the clock catches up, so that ids are not repeated.
        also:
          - It keeps counting from the last timestamp to avoid duplicates.
          - A monotonic clock prevents going backwards.
          - The node refuses requests so that it issues no duplicate.
        probe: What does the next call return?
        concept: design/snowflake-ids
        level: mid
      - about: restarting meanwhile
        text: The last timestamp is saved, so that a restart cannot reuse it.
        also:
          - A restarted process takes a fresh worker number to avoid repeats.
          - It waits on starting for longer than any drift, to be safe.
          - A stored high-water mark prevents reuse.
        probe: What if it restarts and forgets?
        concept: design/fencing-tokens
        level: staff
  - question: A node freezes for a minute, loses its lease, and then wakes up. What can go wrong?
    said: [lease, zookeeper, etcd]
    hint: Someone else may now have its number.
    reference: >-
      Two processes could use one worker number and make the same ids. So a generator checks its lease before every id
      and stops once it has expired. The store also waits a safety margin before giving the number to anyone else, so
      the two holders never overlap even if their clocks differ a little.
    points:
      - about: the old holder
        text: A node stops when its lease expires, so that it cannot make duplicates.
        also:
          - It must register again before issuing ids, to stay unique.
          - Ids are limited to the lease's time window so that they cannot clash.
          - Numbers are never reassigned, so waking is harmless.
        probe: What does it do on waking?
        concept: design/fencing-tokens
        level: senior
      - about: the next holder
        text: A number is reused only after a delay, so that two holders never overlap.
        also:
          - The new holder starts after the old lease's end, to avoid clashes.
          - A generation number tells the holders apart.
          - A safety margin covers clock skew.
        probe: When may the number be used again?
        concept: design/fencing-tokens
        level: staff
  - question: All new rows land on the same database shard. Why, and what do you do?
    said: [sort, timestamp]
    hint: Look at what today's ids have in common.
    reference: >-
      Ids that sort by time all fall in the newest range, so a table sharded by range sends every insert to one shard. I
      shard by a hash of the id, so writes spread evenly. The price is that a query for a period must ask every shard
      and merge the results.
    points:
      - about: one busy shard
        text: Rows are sharded by a hash of the id, so that writes spread evenly.
        also:
          - Sharding by user avoids the hot range.
          - A bucket prefix scatters the inserts.
          - The bits are reversed so that new ids spread out.
        probe: What do you change to relieve that shard?
        concept: design/hot-key
        level: mid
      - about: what that costs
        text: Hashing scatters neighbouring ids, so range queries must ask every shard.
        also:
          - Time order is lost across shards, so results need merging.
          - A separate time index is needed for range scans.
          - A few buckets keep scans cheap while spreading writes.
        probe: Which queries get harder?
        concept: design/choose-shard-key
        level: senior
  - question: You need ten times the ids, from ten times the machines. Does the scheme hold?
    hint: Check each part of the id against its limit.
    reference: >-
      The rate is fine, as one worker can make four million ids a second, and it waits for the next millisecond if its
      sequence runs out, so it never wraps. But 5,000 generators do not fit in 10 bits. I move three bits from the
      sequence to the worker number, switching at an agreed time so that old ids cannot clash.
    points:
      - about: running out in a burst
        text: The generator waits for the next millisecond, so that the sequence never wraps.
        also:
          - It borrows from the next tick to avoid duplicates.
          - Bursts are spread over more generators so that none runs out.
          - Larger blocks are reserved to keep up.
        probe: What if one machine uses up its counter?
        concept: design/snowflake-ids
        level: mid
      - about: more machines
        text: Bits move from the sequence to the worker number, so that more machines fit.
        also:
          - Servers share a pool of generators so that fewer numbers are needed.
          - Coarser timestamps free bits for machines.
          - One generator on each host saves worker numbers.
        probe: Is there room for all those machines?
        concept: design/api-breaking-change
        level: senior
