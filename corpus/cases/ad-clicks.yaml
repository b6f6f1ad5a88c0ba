id: case/ad-clicks
title: Ad click counting
difficulty: hard
prompt: Design a system that counts clicks on adverts.
plainly: Advertisers want to know how often people click on their adverts, and pay accordingly. Design the counting.
facts:
  - about: what is in scope
    key: true
    asked:
      - Which features do we need?
      - What is out of scope?
      - What should a user be able to do?
      - functional requirements?
      - What are the main use cases?
    reply: >-
      Record clicks, report counts for each advert by minute and country, and give billing its totals. Choosing adverts
      is out.
  - about: how many clicks there are
    key: true
    asked:
      - How many clicks do we get a day?
      - event volume?
      - What is the write rate?
      - What scale are we at?
      - How much traffic comes in?
    reply: About 600 million clicks a day.
    values:
      clicks_a_day: 600_000_000
  - about: how fresh counts must be
    key: true
    asked:
      - How soon must a click show in reports?
      - real time or batch?
      - How much lag is acceptable?
      - How fresh must the dashboard be?
      - Can the figures be delayed?
    reply: Reports may be a minute behind. Billing closes a day later.
  - about: how exact counts must be
    key: true
    asked:
      - Must the counts be exact?
      - accuracy?
      - Is an approximation acceptable?
      - Can we lose or double count a click?
      - Do we need exactly once?
    reply: Bills must count each click once. Live reports may be slightly off.
  - about: how long data is kept
    key: true
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: Keep raw clicks for 180 days, and totals for three years.
    values:
      days_kept: 180
  - about: how high the peaks are
    key: true
    asked:
      - What is the peak load?
      - peak to average?
      - Is the traffic bursty?
      - Are there spikes to plan for?
      - How busy is the busiest moment?
    reply: Peaks reach 5 times the average.
    values:
      peak_factor: 5
  - about: how big a click is
    asked:
      - How large is a click event?
      - bytes per record?
      - What fields does a click have?
      - What is the payload size?
      - How much do we store for each?
    reply: "About 300 bytes: the advert, the impression, a time and a country."
    values:
      click_bytes: 300
  - about: how many adverts there are
    asked:
      - How many adverts are live?
      - number of ads?
      - How many advertisers query us?
      - How many campaigns run at once?
      - How many keys do we count by?
    reply: Five million live adverts, whose owners make a few hundred queries a second.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: Taking clicks needs 99.99%. Reports can be down briefly.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: Clicks arrive in three regions, and totals are global.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: Bots forge and replay clicks. Another team marks fraud, sometimes hours later.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many advertisers are there?
    reply: About 200 million people click on a given day, and there are 500,000 advertisers.
  - about: how fast a click must be
    asked:
      - What latency are we aiming for?
      - How quick must the redirect be?
      - How long can a visitor wait after clicking?
      - May we slow the click down?
      - redirect latency?
    reply: Recording a click may delay the visitor by 100 ms at most.
estimates:
  - name: Average clicks a second
    cues: [average, typical, normal]
    measure: rate
    formula: clicks_a_day / day
    working: 600 million a day over 86,400 seconds is about 7,000 a second.
  - name: Peak clicks a second
    cues: [peak, busiest, spike]
    measure: rate
    formula: clicks_a_day * peak_factor / day
    working: Five times 7,000 is about 35,000 a second.
  - name: Storage for raw clicks
    cues: [stor, raw, disk]
    measure: bytes
    formula: clicks_a_day * click_bytes * days_kept
    working: 180 GB a day for 180 days is about 32 TB.
stages:
  requirements:
    reference: >-
      What is in scope? How many clicks arrive each day? How high is the peak? How fresh must reports be? Do the counts
      have to be exact? How long do we keep the clicks?
  estimates:
    reference: >-
      On average there are about 7,000 clicks a second. The peak is about 35,000 a second. Raw storage is about 32 TB.
  api:
    reference: >-
      An advert links to GET /click with a token, and we record the click and answer with a temporary redirect, so every
      click passes through our server. The token holds the advert id and a unique impression id, so repeats of one click
      can be recognised and counted once. It is signed, so that nobody can invent clicks or change the advert.
      Advertisers call GET /ads/{id}/clicks with a time range, a step and an optional country. A raw event has the
      impression id, the advert, the time and the country. An aggregate row is keyed by advert, minute and country, and
      holds a count.
    points:
      - about: capturing a click
        text: Clicks pass through our server and are redirected, so that each one is recorded.
        also:
          - A beacon reports the click without delaying navigation.
          - A temporary redirect is not cached, so every click reaches us.
          - The server logs the click before forwarding, since browsers are unreliable.
        probe: How do you learn that somebody clicked?
        concept: networking/redirect-codes
        level: mid
      - about: the same click twice
        text: Each impression has a unique id, so that duplicate clicks are counted once.
        also:
          - Events carry an idempotency key so retries are dropped.
          - Seen click ids are remembered to filter repeats.
          - We deduplicate by event id to avoid overbilling.
        probe: How do you tell a repeat from a new click?
        concept: design/idempotency-keys
        level: senior
      - about: invented clicks
        text: Click tokens are signed, so that they cannot be forged.
        also:
          - Clicks are matched to served impressions, so invented ones are rejected.
          - An HMAC proves that we issued the link.
          - Unguessable single-use tokens prevent fake clicks.
        probe: What stops somebody making up click requests?
        concept: security/webhook-signatures
        level: senior
  architecture:
    reference: >-
      The click service appends each event to a replicated log and redirects, so bursts are absorbed and a slow consumer
      loses nothing. A stream processor removes duplicates and sums clicks for each advert and minute, so reports read a
      few totals instead of raw events. It groups by the time of the click, waiting briefly for stragglers, so delayed
      events land in the right minute. Totals go to an analytical store behind the report API. Raw events are also
      archived, and a nightly batch job recounts from them, leaving out fraud, so that bills are exact even when the
      live figures have drifted. browser -> click service -> event log -> stream processor -> totals store. event log ->
      archive -> batch job -> totals store. report api -> totals store.
    diagram:
      - browser -> click service -> event log -> stream processor -> totals store
      - event log -> archive -> batch job -> totals store
      - report api -> totals store
    points:
      - about: taking clicks in
        text: Clicks go into a durable log, so that bursts are absorbed without loss.
        also:
          - A queue decouples taking clicks from counting them.
          - Events are buffered so that the redirect never waits for a database.
          - A replicated stream keeps clicks safe while consumers are down.
        probe: Where does a click go first?
        concept: design/why-message-queue
        level: mid
      - about: quick reports
        text: Clicks are aggregated in advance, so that reports need not scan raw events.
        also:
          - A stream job keeps totals by minute, making queries fast.
          - A columnar store with rollups answers aggregate queries quickly.
          - Counts are precomputed to keep dashboards responsive.
        probe: What does a report on last week have to read?
        concept: sql/oltp-vs-olap
        level: mid
      - about: delayed events
        text: Clicks are grouped by when they happened, so that late ones land in the right window.
        also:
          - Watermarks keep a window open for delayed events.
          - Late events update earlier totals, so counts stay right.
          - We use event time, because processing time shifts with delays.
        probe: A click reaches you five minutes late. Where is it counted?
        concept: design/kafka-ordering
        level: staff
      - about: figures for billing
        text: Totals are recomputed from raw events, so that billing errors are corrected.
        also:
          - A batch job reconciles the live counts to catch drift.
          - Raw clicks are kept so that we can replay them after a bug.
          - Bills come from an exact offline count, since live figures are approximate.
        probe: How do you know that a bill is right?
        concept: design/event-sourcing
        level: senior
dives:
  - question: One advert takes a third of all clicks during a cup final. What happens?
    said: [partition, shard, kafka]
    hint: Follow that advert's key through the pipeline.
    reference: >-
      If the log is partitioned by advert, one partition and its consumer fall behind. I would add a suffix derived from
      the impression id, so the advert spreads over many partitions while duplicates still meet. Each worker sums its
      share locally and sends one partial count every few seconds, so the final total takes very few writes.
    points:
      - about: one overloaded partition
        text: The hot key is salted, so that its clicks spread over several partitions.
        also:
          - Events are partitioned by click id, so no advert overloads one consumer.
          - The counter is split into shards to share the load.
          - A random suffix spreads the advert across workers.
        probe: What do you do about the part of the pipeline that falls behind?
        concept: design/hot-key
        level: senior
      - about: updating its total
        text: Workers combine counts locally first, so that the total needs few writes.
        also:
          - Increments are batched to avoid contention on one row.
          - Partial sums are merged in a second stage, keeping it light.
          - Counts are flushed once a window, which cuts writes.
        probe: What load does that advert's total put on the store?
        concept: design/write-through-vs-write-back
        level: mid
  - question: A counting node crashes after writing totals, but before saving its position. What happens?
    hint: Think about what its replacement knows, and what it does first.
    reference: >-
      The replacement restores the last checkpoint, which holds the counts and the log offset together, and replays from
      there, so nothing is lost. It will emit some windows again, so I write each as an absolute value keyed by advert,
      minute and country. Writing that twice changes nothing, whereas an increment would double count.
    points:
      - about: the counts in memory
        text: The node replays the log from a checkpoint, so that no click is lost.
        also:
          - Offsets are committed only after processing, so unfinished events are read again.
          - State is rebuilt from retained events after a crash.
          - Saved state and offsets let a replacement resume safely.
        probe: How do you get the unfinished counts back?
        concept: design/kafka-ordering
        level: mid
      - about: totals written twice
        text: Totals are written idempotently, so that a replay does not double count.
        also:
          - Offsets and results commit in one transaction, so each event counts once.
          - Each window's value is overwritten, so repeats are harmless.
          - The store ignores batches it has already applied.
        probe: Why is nothing counted twice?
        concept: design/delivery-guarantees
        level: staff
  - question: A whole region is cut off for two hours. What happens to its clicks?
    hint: There are new clicks, and those already taken.
    reference: >-
      New clicks are routed to the other regions, each of which has its own log, so we go on recording. Those already
      taken wait in the isolated region's log and are merged when it returns. Reports are marked incomplete meanwhile,
      and billing does not close the day until every region has caught up, so nobody gets a wrong bill.
    points:
      - about: new clicks
        text: Traffic fails over to another region, so that clicks are still recorded.
        also:
          - Each region takes clicks independently, so one outage does not stop the rest.
          - Collectors buffer on disk until the link returns, so nothing is lost.
          - Health checks steer users to a working region.
        probe: Where does a click go now?
        concept: networking/anycast-vs-geodns
        level: mid
      - about: incomplete totals
        text: Billing waits for every region to catch up, so that totals are complete.
        also:
          - Figures are marked provisional, since some clicks are missing.
          - The affected hours are recomputed later to include delayed clicks.
          - Late clicks become adjustments, so bills end up right.
        probe: What do the bills say meanwhile?
        concept: design/eventual-consistency
        level: senior
  - question: Clicks grow tenfold. What changes?
    hint: Look at what the pipeline has to remember.
    reference: >-
      I add partitions and consumers, because counting divides cleanly by key, and scale on consumer lag. The set of ids
      kept for removing duplicates grows tenfold too, so I keep only a short window of them in the stream, which bounds
      its memory, and let the nightly recount catch any duplicates that arrive later.
    points:
      - about: more throughput
        text: More partitions and consumers are added, so that counting runs in parallel.
        also:
          - Work is sharded by key, so it scales horizontally.
          - Each region aggregates its own clicks, so only totals travel.
          - Consumers scale with lag to keep up.
        probe: How does counting keep up?
        concept: design/kafka-ordering
        level: mid
      - about: growing state
        text: Ids are remembered for a limited window, so that memory stays bounded.
        also:
          - A Bloom filter saves memory at the cost of rare mistakes.
          - State is kept on local disk, so it can exceed memory.
          - Old duplicates are left to the batch job, keeping stream state small.
        probe: Can you remember every click id?
        concept: design/idempotency-keys
        level: senior
