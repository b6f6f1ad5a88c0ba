id: case/metrics
title: Metrics and alerting
difficulty: medium
prompt: Design a system that monitors a company's servers.
plainly: Engineers want graphs of how their machines are doing, and a warning when something goes wrong. Design that.
facts:
  - about: what is in scope
    key: true
    asked:
      - Which features do we need?
      - What is out of scope?
      - What should a user be able to do?
      - functional requirements?
      - What are the main use cases?
    reply: Collect numeric metrics, draw dashboards and send alerts. Logs and traces are out.
  - about: how much is monitored
    key: true
    asked:
      - How many servers are there?
      - number of time series?
      - How many metrics does each host have?
      - How big is the fleet?
      - What cardinality should I expect?
    reply: 40,000 hosts, each with about 500 series.
    values:
      hosts: 40_000
      series_a_host: 500
  - about: how often samples come
    key: true
    asked:
      - How often do we sample?
      - scrape interval?
      - What resolution is needed?
      - How frequently do hosts report?
      - How far apart are the data points?
    reply: Every series is sampled every 10 seconds.
    values:
      sample_seconds: 10
  - about: how long data is kept
    key: true
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: Full detail for 30 days, and coarser trends for two years.
    values:
      days_kept: 30
  - about: how fast it must be
    key: true
    asked:
      - How quickly must it respond?
      - latency target?
      - Is there a p99 to meet?
      - How long can a user wait?
      - What response time is acceptable?
    reply: A dashboard should load in two seconds, and an alert should fire within a minute.
  - about: how big a sample is
    asked:
      - How large is a data point?
      - bytes per sample?
      - What does a measurement contain?
      - How well does it compress?
      - What size should I assume on disk?
    reply: A time and a value, which compress to about 2 bytes.
    values:
      sample_bytes: 2
  - about: how it is queried
    asked:
      - How many queries are there?
      - read load?
      - Is it write-heavy?
      - What do people look at?
      - How many dashboards are open?
    reply: A few hundred queries a second, nearly all about the last few hours.
  - about: whether samples may be lost
    asked:
      - Can we drop data points?
      - consistency?
      - Is some loss acceptable?
      - Must every sample be stored?
      - Are gaps in a graph tolerable?
    reply: A short gap in a graph is tolerable. A missed alert is not.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: Alerting must keep working when the systems that it watches are down.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: Three data centres, with one view across them.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: All clients are ours, but teams sometimes add a label with millions of values.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many engineers use it?
    reply: About 2,000 engineers, in 150 teams.
estimates:
  - name: Active series
    cues: [series, cardinality]
    measure: count
    formula: hosts * series_a_host
    working: 40,000 hosts with 500 each is 20 million series.
  - name: Samples a second
    cues: [sample, writ, ingest]
    measure: rate
    formula: hosts * series_a_host / sample_seconds
    working: 20 million every 10 seconds is 2 million a second.
  - name: Storage at full detail
    cues: [stor, disk]
    measure: bytes
    formula: hosts * series_a_host / sample_seconds * sample_bytes * day * days_kept
    working: 4 MB a second for 30 days is about 10.4 TB.
stages:
  requirements:
    reference: >-
      Which features are needed? How many hosts and series are there? How often is each one sampled? How long is the
      data retained? How quickly must dashboards and alerts respond?
  estimates:
    reference: >-
      There are 20 million series. We ingest 2 million samples a second. Storage is about 10.4 TB before replication.
  api:
    reference: >-
      A series is identified by a metric name and a set of labels, such as service and host, so queries can filter and
      group by any of them. Its data is a run of times and values. An agent on each host calls POST /samples with a
      batch, because a request for each sample would cost far more than the sample itself. GET /query takes a selector,
      a range, a step and an aggregation, and POST /rules saves a query with a threshold and a duration. Latencies are
      recorded as histogram buckets, because buckets can be added across hosts, whereas percentiles cannot be averaged.
    points:
      - about: naming the data
        text: A series is a name with labels, so that queries can filter and group.
        also:
          - Tags on each metric let users slice by dimension.
          - Labels are indexed so matching series are found quickly.
          - Labels are stored once for each series, which keeps samples small.
        probe: How would I ask for one service's errors by host?
        concept: design/logs-metrics-traces
        level: mid
      - about: getting samples in
        text: Samples are sent in batches, to reduce the overhead of requests.
        also:
          - Collectors scrape all of a host's metrics at once, so we control the rate.
          - A local agent aggregates before sending, to cut traffic.
          - Pulling metrics also shows when a host is down.
        probe: How do samples get from a host to you?
        concept: design/backpressure
        level: mid
      - about: percentiles across hosts
        text: Latencies are stored as histograms, because percentiles cannot be averaged.
        also:
          - Mergeable sketches let us compute percentiles across hosts.
          - Bucket counts are summed first, so the overall percentile is right.
          - We keep distributions, since averages hide the tail.
        probe: How do you get a whole service's 99th percentile?
        concept: design/tail-latency-fan-out
        level: staff
  architecture:
    reference: >-
      Agents send batches to collectors, which append them to a queue, so a burst or a slow database loses nothing.
      Writers move them into a time series store, which keeps each series in compressed blocks ordered by time, because
      writes are appends and reads are ranges. A rollup job reduces old data to five-minute and hourly summaries, so
      long ranges are cheap to keep and quick to draw. Dashboards go through a query service. The rule evaluator checks
      recent data every few seconds, and a notifier groups related alerts and removes duplicates, so that one outage
      does not page somebody a thousand times. agents -> collectors -> queue -> series store. rollup job -> series
      store. dashboards -> query service -> series store. rule evaluator -> series store, notifier.
    diagram:
      - agents -> collectors -> queue -> series store
      - rollup job -> series store
      - dashboards -> query service -> series store
      - rule evaluator -> series store, notifier
    points:
      - about: absorbing bursts
        text: A queue buffers samples, so that slow storage does not lose data.
        also:
          - Agents buffer locally and retry, so outages leave no gap.
          - A durable log decouples collection from storage.
          - Ingesters append to a write-ahead log, so bursts are absorbed safely.
        probe: What happens to samples while storage is slow?
        concept: design/why-message-queue
        level: mid
      - about: the storage layout
        text: A time series store is used, because data is appended and read by time range.
        also:
          - Samples of a series are stored together, so they compress well.
          - A log-structured store suits the heavy write load.
          - Partitioning by time makes range reads and expiry cheap.
        probe: What sort of store suits this data, and why?
        concept: sql/lsm-tree-writes
        level: mid
      - about: older data
        text: Old data is downsampled, so that it is cheaper to store and query.
        also:
          - Precomputed rollups make long ranges fast.
          - Old blocks move to object storage to cut cost.
          - We keep only hourly summaries of old data to save space.
        probe: How do you draw a graph of a whole year?
        concept: sql/view-vs-materialised-view
        level: senior
      - about: too many pages
        text: Related alerts are grouped, so that one outage does not flood people.
        also:
          - A condition must last a while before firing, to avoid noise.
          - Alerts are on service symptoms, so single hosts do not page anyone.
          - Duplicate notifications are suppressed to prevent alert fatigue.
        probe: A thousand hosts fail together. What does the engineer on call get?
        concept: design/sli-slo-sla
        level: senior
dives:
  - question: A team adds the user id as a label on a busy metric. What happens?
    said: [label, tag]
    hint: Count the series before and after.
    reference: >-
      Every user becomes a new series, and the index would exhaust the memory of the storage nodes. I would cap the
      active series for each team and reject new ones beyond it, so that everyone else is protected. That team gets told
      which label did it, and should put user ids in logs or traces, which suit unbounded values.
    points:
      - about: protecting the store
        text: Each team's series are capped, so that one cannot exhaust the store.
        also:
          - Runaway labels are dropped at ingestion to protect memory.
          - Tenants are isolated, so only the offender suffers.
          - Cardinality limits stop the index from exploding.
        probe: What stops this from hurting other teams?
        concept: design/token-bucket
        level: senior
      - about: detail for each user
        text: User ids belong in logs or traces, because each label value creates a series.
        also:
          - Users are grouped into a few classes to keep labels bounded.
          - Exemplars link to traces, giving detail without new series.
          - An event store suits high-cardinality data better than metrics do.
        probe: The team still wants that detail. What do you tell them?
        concept: design/logs-metrics-traces
        level: mid
  - question: The data centre that runs your alerting goes dark. Who finds out?
    hint: Silence looks just like good health.
    reference: >-
      I run evaluators in two data centres, each with its own copy of recent data, so alerts still fire if one goes, and
      the notifier drops duplicates. The pipeline also sends a constant heartbeat to an outside service, which pages us
      when it stops, so the monitoring cannot fail in silence along with everything else.
    points:
      - about: keeping alerts going
        text: Alerting runs in more than one place, so that it survives a site's loss.
        also:
          - Each site alerts independently, so failures stay local.
          - A standby evaluator elsewhere takes over the rules.
          - Redundant evaluators remove the single point of failure.
        probe: What evaluates the rules now?
        concept: design/serial-availability
        level: mid
      - about: watching the watcher
        text: An outside service expects a heartbeat, so that silent failure raises an alarm.
        also:
          - Sites monitor each other, so a dead one is noticed.
          - Missing data triggers an alert, since silence may mean failure.
          - A separate monitor watches the main one so they do not fail together.
        probe: How do you notice that monitoring itself has stopped?
        concept: design/liveness-vs-readiness
        level: staff
  - question: The fleet grows tenfold. What changes?
    hint: Think about writing and reading separately.
    reference: >-
      I would shard by a hash of the series, so writes spread evenly, whereas sharding by time alone would send them all
      to one node. Queries across a whole service now touch many shards, so I would precompute the common aggregates as
      data arrives, and dashboards would read a few series instead of many thousands.
    points:
      - about: spreading the writes
        text: Data is sharded by series, so that writes spread evenly.
        also:
          - Consistent hashing of name and labels balances the nodes.
          - Each team has its own shards, which divides the load.
          - We avoid sharding by time alone, since one node would take every write.
        probe: Which node gets a given sample?
        concept: design/choose-shard-key
        level: mid
      - about: wide queries
        text: Common aggregates are precomputed, so that dashboards read few series.
        also:
          - Results for past periods are cached, so only new data is read.
          - Each shard aggregates its own part, so little data moves.
          - Recording rules save repeating expensive queries.
        probe: How does a graph of every host stay quick?
        concept: design/tail-latency-fan-out
        level: senior
  - question: In an incident, hundreds of engineers refresh the same dashboard. What happens?
    said: [dashboard, grafana]
    hint: They all ask the same thing, at the worst moment.
    reference: >-
      The same queries hit the same shards again and again. I align time ranges to the step and cache the results, so
      everybody shares one computation. Alert evaluation has its own capacity, and dashboard queries have limits on time
      and series, so that people looking at graphs can never delay an alert.
    points:
      - about: identical queries
        text: Query results are cached, so that identical requests share the work.
        also:
          - Concurrent identical queries are merged to spare the store.
          - Only the newest interval is fetched, since the past does not change.
          - More replicas of the hot shards spread the reads.
        probe: What does the hundredth refresh cost you?
        concept: design/cache-stampede
        level: mid
      - about: protecting the alerts
        text: Alerting has its own capacity, so that dashboards cannot delay it.
        also:
          - Expensive queries are limited to protect the store.
          - Rules are evaluated on the incoming stream, so query load does not matter.
          - Dashboard queries are shed first so alerts keep running.
        probe: Could those graphs hold up an alert?
        concept: design/cascading-failure
        level: senior
