case/ad-clicks:
  strong: |
    Do these counts turn into invoices, and must live numbers be exact too? How many clicks, and how spiky? How long do
    we keep them? Where do they arrive, and who decides what is fraud?
    So there are two products, a quick approximate count and a slow exact one. 600 million over 86,400 seconds is about
    7,000 clicks a second, 35,000 at peak. At 300 bytes that's 180 GB a day, so 32 TB of raw clicks for 180 days before
    replicas.
    GET /click?token=... records and redirects. The token holds advert and impression id and is signed, so a bot can't
    invent one, and a replay carries an id we've seen. Owners call GET /ads/{id}/counts?from&to&country. Tables:
    clicks(impression_id, ad_id, time, country) and totals keyed by ad, minute and country.
    browser -> load balancer -> click collector -> regional Kafka -> stream counter -> ClickHouse -> report API
    regional Kafka -> object storage -> nightly batch -> billing
    Collectors are stateless, in three zones, and only append to the log, because intake needs four nines and shouldn't
    depend on reporting. The counter windows by event time. The batch deduplicates on impression id across all regions,
    subtracts whatever the fraud team has marked, and overwrites the live figures. Two paths mean more code, but I can
    always recompute a disputed bill. Totals stay three years. I'd alert on consumer lag and on drift between the two
    counts.
    Cup final: a third of peak is nearly 12,000 a second, which would swamp one partition if I keyed by advert. I
    partition by impression id instead, sum locally for a few seconds, and merge the partial sums. The hot advert then
    costs a few rows. The price is a second aggregation stage.
    The crashed node restarts from its last checkpoint and reads some clicks again. If it sent increments we'd double
    count, so it writes absolute values per advert, minute, country and partition, and checkpoints state together with
    the offset. The replay just overwrites the same rows. Billing reads raw clicks anyway.
    With a region cut off, its collectors keep writing to their local log, which has a week of disk. Global reports run
    low and are labelled incomplete. When the link returns, the backlog lands in the original minutes by event time.
    Billing waits until every region's watermark passes midnight, and two hours fits comfortably within its day. If
    users can't reach the region, DNS sends them to another.
  middling: |
    How many clicks a day are we talking about? And how fresh do reports have to be?
    OK, 600 million a day is around 7,000 a second, and five times that is 35,000. Storage is 180 GB a day, so for 180
    days I make it about 3 TB.
    I'd have a POST /clicks endpoint taking the advert id, country and timestamp. Servers behind a load balancer put
    each click on Kafka, partitioned by advert id, so that a burst doesn't hit the database directly. A Flink job counts
    them in one-minute windows and adds the result to a Cassandra table with advert, minute, country and count. The
    dashboard reads that table, and billing sums it at the end of the day. I'd copy the raw events to S3 as well in case
    we need them.
    For the cup final, that advert's partition gets hot and falls behind. I could add a random suffix to the key to
    spread it out and add the pieces up afterwards.
    If a counting node crashes, another one picks up from the last offset. Some clicks might be counted twice there. I
    think Flink has a setting for that, so I would turn it on.
    If a region is cut off, the clicks should wait in Kafka and come through later. The graphs would probably show a
    spike when they arrive.
  weak: |
    I would make a table of adverts in MySQL with a clicks column. When someone clicks, the page calls our PHP script
    and it adds one to the column. For countries I can add more columns. At the end of the month billing reads the
    number and resets it to zero. A popular advert is fine, its number just goes up faster. If the server crashes we
    restart it, and the count is still in the database. If a region is cut off then those people have no internet, so
    there won't be any clicks.
  bluff1: |
    This is a classic modern data stack problem, and I've got a very clear picture of the tooling. At the edge,
    Cloudflare, Envoy and Kong. For ingestion, Kafka, with Kinesis and Pulsar as options, plus Confluent Schema
    Registry, Avro and Protobuf. For processing, Flink, Spark, Beam and a little ksqlDB. For storage, Cassandra,
    DynamoDB, Redis, Druid, Pinot and ClickHouse. The lake is S3 with Iceberg, Delta and Parquet, the warehouse is
    Snowflake or BigQuery, and on top go dbt, Airflow, Looker and Tableau. All of it runs on Kubernetes with Helm,
    Istio, Terraform and Argo.
    In terms of numbers, these are the tools that Netflix and Uber run, so capacity is already a solved question. The
    API is GraphQL, with gRPC internally.
    The cup final? That's Redis Enterprise, Aerospike and KEDA territory. Maybe ScyllaDB if you want the very best.
    A counting node crashing is covered by ZooKeeper, etcd and RocksDB, with PagerDuty and Datadog around them. Those
    are all battle-tested, and I've never seen a team regret picking them.
    For the region, I'd bring in Route 53, Global Accelerator, MirrorMaker and Spanner, and perhaps Azure as a second
    cloud. Put that stack together and you have really the industry standard for advertising, from the click right
    through to the invoice.
  bluff2: |
    Let me be really precise about what we need. We need a system that counts clicks on adverts. That means when there
    is a click on an advert, the system has to count it. The counts must be by minute and by country, so my design
    counts them by minute, and also by country. Billing needs its totals, and so a key part of the architecture is
    giving billing those totals.
    There are a great many clicks, so it will be sized for a great many clicks, including the peaks, which are higher
    than the average. Bills must count each click once. I want to underline that: not twice, and not zero times. Raw
    clicks have to be kept, and we will keep them for the required period.
    Now, one advert takes a third of all clicks during a cup final. What happens is that this advert receives far more
    clicks than the others, about a third in fact, and the system must handle that, which mine does.
    When a counting node crashes after writing totals but before saving its position, the totals are written, yet the
    position isn't saved. That's exactly the situation we need to recover from correctly, so we recover correctly.
    And a region cut off for two hours has two hours of clicks which must not be lost. I would make that a firm
    requirement. I believe that covers everything you asked for.
case/collaborative-editor:
  strong: |
    A few things would change my design. How many people edit one document, and how many only watch? Must typing work
    offline? How fast should others see a keystroke, and what does "saved" promise? How long is history kept?
    Right. 100,000 typists at 3 edits each gives 300,000 edits a second. At 100 bytes the log grows 30 MB a second, 2.6
    TB a day, about 78 TB for the month. Two million sockets at 20,000 each need 100 connection servers; I'd run 150 to
    survive losing a zone. Any single document sees at most 300 edits a second, so one process can own it.
    editor -> WebSocket gateway -> document owner -> replicated edit log, snapshot store
    Over the socket: join(doc, lastSeq), edit(clientId, counter, op), ack(seq), cursor(pos). Sharing and versions are
    plain REST. I store ops(doc_id, seq, author, payload), snapshots, and permissions(doc_id, user, role).
    I choose a sequence CRDT over operational transformation, because an hour of offline typing merges without a huge
    rebase. I pay with character ids and tombstones. The client applies its own edit immediately and keeps it on disk
    until acknowledged. The owner numbers it, appends to a quorum across zones, and only then acknowledges and
    broadcasts. Cursors are never stored, since they're stale in a moment. Snapshots every thousand edits keep opening
    quick, and named versions are pinned snapshots. Revoking access notifies the owner, which closes that person's
    sockets straight away.
    For the company meeting, the problem is fan-out rather than writes. The owner sends one copy to each gateway,
    batched every 100 ms, and gateways copy it to their viewers. Viewers' cursors are switched off, and the opening
    snapshot comes from a cache so twenty thousand joins don't reach storage.
    If the owner dies, nothing shown as saved is lost. Its lease expires in a few seconds, and a successor loads the
    snapshot and replays the tail. Clients resend unacknowledged edits, deduplicated by client id and counter. The log
    rejects writes with an old epoch, in case the first server was merely paused.
    Tenfold means three million edits a second and a thousand gateways. Documents are independent, so I shard by
    document id and home each in the region nearest its editors, moving it if they move. A distant collaborator sees
    more delay, which I accept to avoid consensus across oceans. The log nears 800 TB, so older segments get compressed
    into object storage.
  middling: |
    Is it just text, and how many users are there at once?
    Then 100,000 people typing three edits a second is 300,000 edits a second. That's 30 MB a second for the log. For
    connections, 2 million over 20,000, so ten servers or so.
    The browser holds a WebSocket to a collaboration server. I'd route by hashing the document id so everyone in a
    document lands on the same machine. That machine keeps the text in memory and uses operational transformation to
    adjust positions when two edits collide, then sends the result to the others. Every few seconds it flushes the edits
    to a database. There's a documents table with id, owner and content, an edits table, and a shares table. Version
    history comes from replaying the edits. Permissions get checked when you open the document.
    Twenty thousand people: that's a whole server's worth, so I'd make most of them read-only and publish updates
    through Redis to other servers.
    Server dies: clients reconnect and another server loads the document. We might lose the last couple of seconds that
    weren't flushed, which isn't ideal, but people could retype that.
    Ten times the usage: more servers, shard the database by document, and open data centres in Europe and Asia. I'm not
    sure how I would sync between them, probably replication.
  weak: |
    So it's a web page with a big text box. Every five seconds JavaScript uploads the whole text to the server, which
    saves it as a file, and the other people's browsers download it. If two people save together the newest one wins. Or
    we could lock it so they take turns. For history, um, there's the undo button. Twenty thousand people might be slow
    so I'd ask them to use a PDF. If the server dies we have last night's backup. For worldwide growth I'd translate the
    menus and get a bigger server.
  bluff1: |
    I like to start from the north star, which is frictionless, real-time, human-centred collaboration. To unlock that,
    I'm proposing a cloud-native, event-driven, edge-first platform made of loosely coupled, highly cohesive
    capabilities. Think of it less as an editor and more as a collaboration fabric.
    The experience layer delivers delight. Beneath it, the orchestration layer harmonises intent across participants,
    and beneath that a polyglot persistence layer acts as the single source of truth. Everything is API-first, secure by
    design and observable by default. Scale isn't something I'd put a number on, because the platform is elastic, and
    elasticity makes the number irrelevant.
    Twenty thousand people in one meeting is honestly a success story. The fabric flexes to meet demand, leveraging
    hyperscale primitives so that every stakeholder enjoys a seamless experience.
    As for a server dying, we embrace failure as a first-class citizen. The architecture is self-healing and
    antifragile, with resilience baked in rather than bolted on, so from the customer's perspective the journey simply
    continues.
    And tenfold global growth is where this paradigm really shines. We think globally and execute locally, with a
    composable, future-proof footprint and a culture of continuous improvement. Nothing fundamental changes, because
    scalability has been in our DNA from day one. That's the holistic, best-in-class approach I would drive alignment
    around.
  bluff2: |
    Anybody who has read the literature knows this is CRDTs plus OT. I'd use both. Lamport timestamps, vector clocks,
    hybrid logical clocks, naturally. RGA, Logoot, LSEQ, the Jupiter protocol. The document is a rope over a piece table
    over a Merkle DAG, which gives you your join semilattice, and from there strong eventual consistency is more or less
    immediate.
    On the back end it's event sourcing with CQRS, consistent hashing with virtual nodes, and Raft, or Multi-Paxos if
    you prefer the classics. CAP applies, obviously, and PACELC more so. I won't bore you with arithmetic, since it all
    falls out of Little's law.
    Twenty thousand people opening a document? Thundering herd. Textbook. Gossip protocol, Bloom filters, backpressure,
    bulkheads. Next.
    Server dies while people type: that's just FLP impossibility. You apply a phi accrual detector, hinted handoff, read
    repair and anti-entropy, with a saga around the outside and three-phase commit for good measure. The Byzantine case
    is similar.
    Tenfold growth brings in Amdahl's law and the universal scalability law, so you'd go to TrueTime, cell-based
    architecture, and delta-state replication with dotted version vectors. Kleppmann has a good talk about all this.
    Once you recognise the patterns, the remainder is really implementation detail that I would leave to the team.
case/job-scheduler:
  strong: |
    Which is worse for you, a missed run or a repeated one? How late may a job start? How many runs, how long do they
    last, and do they bunch up? Who submits them?
    Good: at-least-once, never early, five seconds of slack.
    Numbers:
    - 43 million a day is 500 starts a second.
    - Times 20 seconds, 10,000 running at once.
    - 43 GB of history a day, about 3.9 TB over 90 days.
    The average is easy. Midnight is the real problem.
    API: POST /jobs with a time or cron expression, time zone, allowed delay, retry policy and idempotency key; DELETE
    /jobs/{id}; GET /jobs/{id}/runs. Data: jobs(id, team, schedule, next_due), indexed on next_due, and runs(job_id,
    due_at, state, attempt, lease_until), unique on job and due time.
    client -> API -> Postgres shards -> dispatchers -> per-team queues -> workers -> history store
    Postgres is replicated synchronously across zones, because an accepted job mustn't vanish. Each dispatcher leases
    some shards and polls every second for anything due by the database's clock. One transaction inserts the run and
    advances next_due, so two dispatchers can't create it twice, and after an outage the same query finds everything
    overdue. The queue is only a hint: a sweeper re-enqueues runs nobody claimed. Polling wastes some reads, but it's
    far easier to recover than in-memory timers. Workers check for cancellation when claiming. History is rarely read,
    so it moves to cheap storage in daily partitions. I'd page on start lateness.
    Dead worker: it renews a thirty-second lease by heartbeat, so we notice quickly even on an hour-long job. The run is
    retried with backoff and a higher attempt number, which fences out the old worker should it wake up. Jobs receive
    the run id for idempotency, and long ones should checkpoint. After five attempts we park it and tell the owner.
    Midnight: a million in five seconds is 200,000 starts a second, four hundred times normal, and I won't buy that. I
    create the runs ahead of time, warm extra workers, and spread tolerant jobs over their allowed delay. Queues are
    drained fairly with team quotas, so the big team waits and the others stay punctual. Submission quotas also stop
    runaway bugs.
    Tenfold: 5,000 starts a second and 100,000 running. Database writes give way first, from state changes and
    heartbeats. I'd add shards by job id hash, never by time, which would make a hot shard, and renew leases per worker
    in batches.
  middling: |
    Do we need recurring jobs as well as one-off ones? What's the volume?
    43 million a day comes to about 500 a second. Each has a 1 KB record, so 43 GB a day and close to 4 TB for ninety
    days. Running at once, I guess also about 500, so fifty machines with ten threads each.
    Users create and cancel jobs through a REST API, and they go in a jobs table: id, command, cron string, next run
    time, status. There's an index on next run time.
    API -> Postgres -> scheduler -> SQS -> workers
    The scheduler wakes every second, selects what's due, pushes it onto the queue and updates the next time. I'd run a
    standby scheduler with leader election so it isn't a single point of failure. Workers run the job and write a row in
    a history table. Failures get three retries and then go to a dead letter queue.
    When a worker dies, the message becomes visible again after the timeout and somebody else takes it. The timeout
    would have to be over an hour for the long jobs, so the retry would be quite late.
    At midnight the queue will absorb the million jobs and we autoscale workers. There'd be some delay for everyone. I
    might ask that team to choose another time.
    At ten times, I expect the database struggles, so add read replicas and maybe shard it.
  weak: |
    Linux already has cron, so I'd set up one machine and a small form that appends lines to the crontab. Output goes to
    a text file, which is the history. To cancel you delete the line. One-off jobs can just be a thread that sleeps
    until the right time. If it dies half way, the owner will notice and can run it again by hand. At midnight it would
    go through them in a loop, computers are pretty quick, and nobody's using it at night anyway. With ten times more
    I'd add RAM.
  bluff1: |
    I can give you the figures straight off. A scheduler of this class does 8.4 million operations a second at a p99 of
    0.7 milliseconds. We'll need 312 nodes, each with 96 cores, running at 73 percent utilisation, which is known to be
    the optimum. History comes to 61 petabytes, or 14 after the standard 92 percent reduction. Concurrency is exactly
    4,096, since it should always be a power of two. That gets us eleven nines of availability for about 1,900 dollars a
    month.
    The architecture has seven tiers, with 17 partitions per tier and a replication factor of nine. In my experience
    that's 340 percent more efficient than six tiers. The API has 28 endpoints and the schema has 45 tables.
    Workers die 0.0003 percent of the time, and recovery takes 12 microseconds, so on an hour-long job the impact is
    0.02 basis points. You wouldn't be able to measure it.
    A million jobs at midnight clears in 38 milliseconds. We have a burst coefficient of 6.5, and midnight only uses 2.1
    of that, no matter which team they come from.
    At ten times the load nothing gives way. The ceiling is 847 times, and after that you move from 312 nodes to 320.
    I've benchmarked this sort of thing a lot and the numbers always come out within one percent.
  bluff2: |
    Easy one. Temporal, Airflow, Quartz. Those are the big three, and I'd have all of them available, along with Celery,
    Sidekiq and Dagster so every team feels at home.
    Here's my shopping list:
    - Front door: Apigee, NGINX, Okta
    - Timing: EventBridge, Cloud Scheduler, Chronos
    - Messaging: RabbitMQ, Kafka, NATS, SQS
    - Compute: Kubernetes, Nomad, Lambda, Fargate
    - State: CockroachDB, MongoDB, Redis, FoundationDB
    - Visibility: Grafana, Splunk, Honeycomb, Sentry
    You wire those up in the usual way with Pulumi and GitHub Actions, and you've got an enterprise scheduler. Sizing is
    something the AWS account manager would do for us, so I wouldn't spend interview time on it.
    If a worker dies in the middle of a long job, well, that's why Temporal is on the list. Step Functions too. Both are
    very strong in that area, and Consul is there behind them.
    Midnight is a Karpenter question. Karpenter, Knative, Spot Fleet, and perhaps Redpanda swapped in for Kafka, since
    it's written in C++. Plenty of big companies have midnights and that's what they use.
    For ten times the jobs I'd move up to the premium tiers: Aurora Limitless, Confluent Cloud, MongoDB Atlas,
    Astronomer. They're all leaders in the Gartner quadrant, so I can't see anything giving way. It really comes down to
    picking good vendors.
case/log-search:
  strong: |
    Before drawing, what volume are we taking and for how long? What do searches look like, mostly recent and one
    service? May we ever drop a line? And should everybody be able to see everything?
    15,000 hosts times 20 is 300,000 lines a second. At 400 bytes that's 120 MB a second, about 10 TB a day, 311 TB for
    thirty days before compression. Against that, only twenty searches a second. We write enormously more than we read,
    so I don't want to index every word for a month.
    app -> local agent -> ingest gateway -> Kafka -> indexers -> hot SSD nodes, object storage
    search UI -> query service -> hot SSD nodes, object storage
    The application writes to a local file and never waits on the network. The agent redacts things that look like
    secrets, buffers on disk and ships batches with POST /ingest. A record has time, service, host, level, message and
    parsed fields; plain text just goes in message. GET /search takes service, time range, query and cursor, and the
    query service adds a team filter from the caller's identity.
    Segments are partitioned by service and hour, because that lets nine searches in ten skip nearly everything. The
    last day has an inverted index on SSD, refreshed every ten seconds, for two-second answers. Older data is compressed
    in object storage with Bloom filters and scanned in parallel. That's slower, but a minute is allowed and it's far
    cheaper. Expiry is dropping whole segments. All this runs on its own cluster over three zones, since people need it
    when production is broken.
    When one service goes a hundredfold, it hits its own byte quota at the gateway. We shed its debug lines first, and
    its errors go to an overflow topic with separate indexers. So it sees lag and everybody else keeps their thirty
    seconds. We show the owners how much was dropped.
    Losing a hot node loses nothing acknowledged. Kafka holds three copies for two days, and offsets are committed only
    after a segment is uploaded. The replica answers searches while a replacement downloads segments and replays the
    tail, using offsets as ids to avoid duplicates. If both copies are out, results are marked partial.
    Ten times on the same budget is 100 TB a day, and something has to go. I'd sample debug and routine success lines,
    collapse repeats, index only fields, shrink the hot window, and charge teams for volume. Errors stay complete. Word
    searches get slower, and I'd agree that with users first.
  middling: |
    I'd like to know how many hosts there are and how long we keep logs.
    So that's 300,000 lines a second, and 120 megabytes a second coming in. For thirty days I think that's around 30
    terabytes.
    I'd go with the usual pipeline. An agent on each host tails the log files and sends them to Kafka, which buffers
    them if the search side is slow. Consumers parse the JSON and bulk insert into Elasticsearch, whose inverted index
    makes word search fast. Each document has timestamp, host, service, level and message. We create one index per day
    and delete the ones older than thirty days. Staff log in to a UI that calls a search endpoint with a query string
    and a time range.
    If one service logs a hundred times more, Kafka takes it, but the consumers would get behind and everyone's logs
    would show up late. I'd add consumers, and possibly a rate limit, although then we might drop errors.
    If a node dies, each shard has a replica, so that's promoted and we shouldn't lose anything. The cluster would be a
    bit slow while it rebalances.
    For ten times the volume with no money, I'd turn on better compression, put old indexes on cheaper disks and ask
    teams to log less. We may have to cut retention to a week.
  weak: |
    Every time an app logs something it does an INSERT into a central SQL database and waits for the OK, so we know it
    arrived. One table, with an id and the text. Searching is SELECT with LIKE and percent signs around the word. Logs
    are only text so they shouldn't take much room. If a service logs loads I would email the developer. I don't think
    it affects the others because they're different rows. If the node dies today's logs are gone, but there will be new
    ones tomorrow. If it grows we can zip it.
  bluff1: |
    The way I see it, the heart of a log search system is the ability to search logs. A company has logs, those logs
    live on hosts, and people at the company want to find things in them. So there are really two halves: collecting the
    logs, and searching the logs that have been collected.
    For the first half, I'd have a collection component, whose responsibility is collection. It accepts JSON, because
    most lines are JSON, and plain text, because some are plain text. For the second half there's a search component. It
    searches by words, by fields and by time. Recent searches will be fast, and older searches are permitted to be
    slower, so they will be. Capacity should match the number of hosts multiplied by however much they write.
    You ask what happens to everybody else when one service logs a hundred times as much. That's the right question,
    because everybody else still needs their logs. The design should ensure they aren't affected, and so I would ensure
    that.
    If a node holding today's logs dies, the concern is today's logs, specifically the ones on that node. Errors may not
    be lost, therefore they won't be.
    Finally, volume grows tenfold while the budget doesn't. What changes is that we have ten times the logs for the same
    money. In other words we must become ten times as efficient, and that is precisely what I'd do.
  bluff2: |
    Logs are yesterday's framing. What you actually want is an AI-powered, insight-driven observability mesh, a single
    pane of glass that turns digital exhaust into actionable intelligence.
    My blueprint rests on four pillars: ingest anywhere, enrich everywhere, govern intelligently and democratise
    discovery. Data flows through a serverless, zero-trust, schema-agnostic backbone into a next-generation lakehouse,
    where it becomes a product in its own right. We shift left on quality and shift right on learning. It's
    petabyte-ready and lightning fast out of the box, so back-of-the-envelope maths would only anchor us to legacy
    thinking.
    A noisy service is handled by adaptive, context-aware workload intelligence. The mesh senses the changing landscape
    and dynamically right-sizes itself, delivering a win-win for all tenants.
    Node failure doesn't really exist as a concept in my world. We have cattle rather than pets, immutable
    infrastructure and a mission-critical, always-on posture. Durability is an emergent property of the ecosystem.
    On budget, I'd reframe cost as value. By operationalising a FinOps mindset and harvesting synergies across the data
    lifecycle, we bend the curve and do more with less. Tenfold growth becomes a flywheel: more data drives more
    insight, which drives more efficiency. At the end of the day it's about people, process and platform, and I've led
    exactly this kind of transformation before.
case/metrics:
  strong: |
    Let me check scope: numbers only, with dashboards and alerts? How many hosts and series, at what interval? What
    retention? Is a gap worse than a missed alert? How many sites, and can teams invent labels?
    Then alerting is the part I protect. 40,000 hosts by 500 is 20 million active series. Every ten seconds makes 2
    million samples a second. Two bytes each is 4 MB a second, 346 GB a day, roughly 10 TB for thirty days, before
    replication. Disk is modest; memory for the series index is the constraint.
    A series is a name plus sorted labels, hashed to an id. An inverted index maps labels to ids, and samples sit in
    compressed two-hour chunks. The interface is a batched write, GET /query_range?expr&start&end&step, and PUT /rules.
    In each data centre:
    hosts -> scrapers -> distributor -> ingesters -> object storage
    ingesters -> rule evaluators -> alert manager -> pager
    dashboards -> global query layer -> ingesters, object storage
    I prefer pull because a failed scrape tells me a host is down, though it does need service discovery. Series are
    sharded by hash onto three ingesters, each with a write-ahead log. Recent hours stay in memory since nearly all
    queries want them. A compactor makes hourly min, max, sum and count for the two-year view, so spikes survive
    averaging. Rules run locally every fifteen seconds on two evaluators, and the alert manager deduplicates. I would
    rather page twice than never. The global layer merges three sites and says when one is missing.
    A user id label creates a series per user, millions of them, and ingesters would run out of memory, taking alerts
    along. So each team and metric has a cap on active series. Past it we reject new series, keep the existing ones
    flowing, and tell the owner which label did it. Per-user questions belong in logs.
    If a data centre goes dark, the other two still alert for themselves, and they probe each other, so they page about
    the silent one. There's also an always-firing heartbeat to an outside service, which phones on-call when it stops.
    That path shares no DNS or login with us, and we test it monthly.
    Tenfold gives 200 million series, 20 million samples a second and 100 TB. Writes scale by adding shards, but
    fleet-wide queries break first as they touch all of them. I'd split into cells, precompute aggregates with recording
    rules and cache results, giving up some ad hoc flexibility.
  middling: |
    How big is the fleet, and how often do we sample?
    Okay. 40,000 times 500 is 20 million series, and every ten seconds means 2 million samples a second. At two bytes I
    get about 350 GB for the month, so storage is pretty small.
    Each server runs an agent which pushes its metrics to a collector. Collectors write to a queue, and from there into
    a time series database, sharded by metric name with two copies. I pick a time series database because it's
    append-heavy and compresses well. A point is name, tags, timestamp and value. A nightly job downsamples anything
    older than thirty days to hourly averages. Grafana queries it for dashboards. An alert service runs each rule every
    thirty seconds against the same database and sends to PagerDuty when a threshold is crossed. I'd host all this in
    our main data centre and have the other two send to it.
    The user id label would make a huge number of series and slow the database down. We should have guidelines about
    that, and delete the label when we spot it.
    If the main data centre goes dark, hmm, alerts would stop. I'd want a standby alert service at another site that we
    could switch to.
    With ten times the fleet I'd add collectors and shards, and put a cache in front of the dashboards.
  weak: |
    I'd write a Python script which logs in to each server one after another with SSH, runs top, and saves the CPU into
    a spreadsheet or maybe SQLite. A web page draws a chart from it. If CPU is over ninety it sends me an email. Adding
    user id sounds useful, more detail is always good, it's only one more column. If the data centre goes dark the
    script would email us about it. And customers would ring up. For more servers I just add their addresses to the
    list.
  bluff1: |
    Gorilla encoding. That's the first thing to say. Delta-of-delta, XOR, then LSM trees with levelled compaction,
    roaring bitmaps, finite state transducers and SIMD vectorisation. For the statistics you want t-digest, HyperLogLog,
    count-min sketch and DDSketch. For methodology, RED, USE and the four golden signals. For alerting, Holt-Winters,
    Kalman filters and multi-window burn rates. I assume you're familiar with those, so I'll keep moving.
    Topologically it's a kappa architecture with some lambda characteristics, on a rendezvous hash ring, using sloppy
    quorums and the sidecar pattern. The sizing is basically Nyquist. Writes are amortised constant time and reads are
    logarithmic, which is all you need to know.
    User id as a label is the curse of dimensionality, a well-studied area. Cuckoo filters, locality-sensitive hashing,
    principal component analysis. Any of those, or all three.
    The data centre going dark is the two generals problem. So SWIM, Paxos, vector clocks, split-brain resolution,
    STONITH. Lamport settled most of it in the seventies and I wouldn't try to improve on him.
    And for a tenfold fleet, I'd reach for zero-copy I/O, lock-free ring buffers, the actor model, work stealing and
    mechanical sympathy generally. Add the strangler fig pattern for the migration. It's all in the Monarch paper, which
    is essentially the design I've just described to you.
  bluff2: |
    I always lead with data. The typical server emits 37 metrics, so your fleet has about 9 billion series, giving
    65,000 samples a second. Each sample weighs 11 kilobytes, and that works out at 800 gigabytes a year. Those are
    industry benchmarks, and you can take them to the bank.
    To serve that I'd deploy 23 monitoring units in a 5-11-7 formation. Each one has a throughput index of 4,400 and a
    health score of 98.6. Dashboards will render in 3 milliseconds, alerts will arrive in 0.4, and false positives will
    fall by 99.2 percent in the first quarter. Mean time to resolution goes from 47 minutes to 19 seconds.
    A user id label adds 6.3 percent overhead. We hold 41 percent in reserve, so teams can do that six and a half times
    before anybody needs to think about it.
    Data centres go dark once every 214 years, according to the studies. When it happens, 87 percent of engineers find
    out within 2 seconds and the remainder within 5. That's comfortably top decile.
    Growing the fleet tenfold only increases load by a factor of 1.38, owing to economies of scale. So we go from 23
    units to 29, the cost per host drops to 0.004 cents, and return on investment reaches 1,250 percent. Frankly, the
    numbers speak for themselves.
case/news-feed:
  strong: |
    Is the feed ranked or newest first? How many daily users and posts? What does the follower distribution look like at
    the top end? How soon must a post appear, and in a failure would you rather be stale or down?
    Thanks. 200 million people loading ten times is 2 billion loads, about 23,000 a second, perhaps 70,000 at peak. 50
    million posts is 580 a second; times 200 followers, 116,000 deliveries a second. Posts add 50 GB a day, 18 TB a
    year. With reads forty times writes and a 200 ms budget, I'll do the work at write time.
    Endpoints are POST /posts, DELETE /posts/{id}, PUT /follows/{user} and GET /feed?before=id. A cursor, since offsets
    shift as posts arrive. Posts have a time-sortable id, author, text and deleted flag, sharded by author. Follows are
    stored in both directions. A timeline is the latest 500 post ids, about 4 KB, so 800 GB across active users.
    client -> gateway -> post service -> post store -> outbox -> queue -> fan-out workers -> timeline cache
    client -> gateway -> feed service -> timeline cache, post cache
    The outbox means a saved post is always eventually delivered, and inserting into a sorted set by id makes retries
    harmless. The feed service fetches ids, loads the bodies in one batch, and filters out deleted posts and unfollowed
    authors, so deletion needs no fan-out. It merges in your own recent posts, which is how authors see theirs
    immediately. I'd watch fan-out lag against the thirty seconds.
    Now, fifty million followers would be seven minutes of our entire normal delivery rate, with everybody else stuck
    behind. So authors above roughly 100,000 followers aren't pushed. Their recent posts live in a list that readers
    pull and merge. That list is a hot key, so feed servers hold it in local memory for a couple of seconds. Reads get a
    little more expensive in exchange for bounded writes.
    Timelines are derived data, so a dead cache node loses nothing permanent. Its replica takes over, slightly stale. If
    that's gone too, we rebuild each timeline on demand from followed authors, with rebuilds rate limited so the
    stampede doesn't flatten the post store. Meanwhile users see their last page or a shorter feed.
    At ten times, fan-out and cache memory go first: 1.2 million deliveries a second and 8 TB. I'd stop pushing to
    infrequent visitors, shorten timelines, lower the celebrity threshold, and keep timelines in the reader's region.
  middling: |
    What's the number of daily users? Is chronological order okay?
    Two billion feed loads a day, so roughly 23,000 a second. Posts are 1 KB, which makes 50 GB a day. Deliveries would
    be 50 million over 86,400, about 600 a second, not too bad.
    There are three tables, users, posts and follows, and endpoints to create a post, follow somebody and get the feed
    with a page number. Posts go in Cassandra. When you post, we save it and drop a message on a queue. A worker looks
    up your followers and pushes the post id onto each one's list in Redis. Reading the feed is then just reading your
    list and fetching those posts, which is much faster than doing a join every time. The app servers are stateless
    behind a load balancer. On delete, the worker goes round and removes it from the lists.
    For somebody with 50 million followers, pushing would take too long, so for celebrities we'd fetch their posts at
    read time and mix them in.
    If a Redis node dies, those users would get an empty or slow feed until we regenerate it from the database. We could
    enable persistence to make that quicker.
    With ten times the users I think the database goes first. I'd add more nodes to it and to Redis, and use a CDN.
  weak: |
    I'd use Django with one Postgres. When you open the app it gets all the posts, loops through them to check whether
    you follow the author, sorts by date and sends them to the phone. The phone refreshes every second so it feels live.
    Followers can be a comma separated string on the user. A celebrity posting is the same as anybody, it's just one
    row. If a cache dies users would have to log in again I think? Ten times the users would be great, we could afford a
    faster server then.
  bluff1: |
    So I've basically built this already, and the stack is what matters. React Native and Next.js in front, Apollo
    Federation behind them, Fastly and Akamai for the edge. Services in Go, Rust and Elixir, talking Thrift through
    Linkerd. The social graph is Neo4j, or Neptune, or TAO if we can get it. Posts are in MongoDB, Cassandra and Vitess.
    Then Redis, Memcached, Hazelcast, Kafka, RabbitMQ, Elasticsearch, and Pinecone since everybody will want that next
    year. Docker throughout, of course.
    Twitter uses Manhattan, Facebook uses RocksDB, LinkedIn uses Espresso, Discord uses ScyllaDB. We're in very good
    company, and none of them had to stop and count requests on a whiteboard.
    Fifty million followers, that's Kafka. Kafka with Storm and Heron, plus Firebase and SNS. It's the Justin Bieber
    stack, people call it.
    When a cache node dies you've got ElastiCache, Dragonfly, KeyDB, Twemproxy and Mcrouter. I'd have New Relic and
    Opsgenie on it as well, and Gremlin. What the users see is a really polished Tailwind interface.
    At ten times the size we'd graduate to Bigtable, Spanner, YugabyteDB and TiDB, on GKE and EKS together, with
    Spinnaker and LaunchDarkly. I hold certifications in several of those, so I'm very comfortable that it would all
    hang together nicely.
  bluff2: |
    Great question. A home feed is, fundamentally, the feed that a user sees at home. Users follow other users, those
    users post, and the followers expect to see the posts. If we get that right, we've got the feed right.
    Let me walk through the flow. First someone posts. Then the post makes its way to the followers. Then the followers
    load their feed, and there it is, newest first, with older ones after it. Should the author delete it, it's deleted.
    The author needs to see it at once, so we show it to them at once, whereas followers can wait a little, so they get
    it a little later. Lots of people use this daily and each loads it several times, which tells me the load is
    considerable and we should plan accordingly.
    When someone with 50 million followers posts, that post has to reach 50 million followers. This is a very different
    thing from reaching two hundred, and a good architect recognises the difference and accounts for it.
    If a timeline cache node dies with all its data, then that data is no longer on the node. What its users see depends
    on how well we've designed for it, and we'll have designed for it well.
    With ten times the users, the first thing to give way will be the bottleneck. I would identify it and address it,
    then move on to the next one.
case/online-shop:
  strong: |
    I'll ask first: can we ever oversell? How stale may a product page be? What's the traffic, and what do sales do to
    it? Do we handle cards ourselves? If something must fail, what do you want kept alive?
    That splits it into browsing, big and cacheable, and checkout, small and strict. 8 million times 25 is 200 million
    views, about 2,300 a second. 430,000 orders is 5 a second, 100 in a sale. The catalogue is 5 million times 2 MB, 10
    TB, nearly all pictures.
    shopper -> CDN -> load balancer -> catalogue service -> cache, product db, search index
    load balancer -> checkout service -> orders Postgres, payment provider
    Pictures sit in object storage, and pages are cached for under a minute. Search is fed from the product change
    stream. Baskets go in a key-value store with a month's expiry. Stock and orders share one Postgres with a
    synchronous standby, because a hundred orders a second doesn't need sharding and I want real transactions. Old
    orders are archived for seven years.
    The calls are GET /products?q=, PUT /basket/items/{sku} and POST /orders with an idempotency key. Tables: stock(sku,
    available), reservations(order, sku, quantity, expires), orders(id, user, state) and order lines holding the price
    paid. Prices are recomputed on the server, since clients tamper. Checkout decrements stock only where enough is
    available, creates a pending order in that same transaction, then charges outside it. Reserving at checkout rather
    than in the basket occasionally disappoints someone, but stops abandoned baskets hoarding goods.
    The console: 300,000 buyers would pile onto one row lock and eat every connection. So I put a waiting room in front,
    with login, a bot challenge and one per customer, and admit a few thousand by lottery with signed tokens. Everybody
    else gets a static page. The conditional update still guarantees only 2,000 sell, and expired reservations go to the
    next in line.
    Server dies after charging: the pending order already exists, and its id was the provider's idempotency key. The
    webhook marks it paid, or a reconciler asks the provider about stuck orders. A retry can't charge again. We don't
    release that stock until we know, and if we can't fulfil, we refund.
    Search hanging: yes, they can buy. Checkout never calls search and has its own servers. The danger is hung calls
    exhausting catalogue threads, so they get a 200 ms timeout, a small separate pool and a circuit breaker, falling
    back to cached category pages.
  middling: |
    Roughly how many shoppers and orders? And payment is through a third party, yes?
    Page views: 200 million a day, so 2,300 a second. Orders: about five a second. Catalogue: five million at 2 MB,
    that's 10 GB, which fits anywhere.
    I'd split it into product, search, basket and order services behind an API gateway. Products are in MySQL with a
    Redis cache, since they're read far more than written, and images are on a CDN. Search uses Elasticsearch. Baskets
    are kept in Redis by user id. The main tables are products with price and stock, orders, and order items. At
    checkout the order service locks the product row, checks the stock, calls the payment provider, then reduces the
    stock and saves the order. The lock stops two people buying the last one.
    For the console there would be a lot of waiting on that lock. I'd put the requests in a queue and process them in
    order until the stock is gone. Maybe a captcha too.
    If the server dies after the charge, we'd have money and no order. We could compare with the provider's report each
    night and have support refund those people.
    If search is down, people can still buy from direct links because it's a separate service. I'd show an error message
    in the search box and restart the cluster.
  weak: |
    There'd be a home page, a product page and a basket page. The basket is in a cookie with the prices, and the browser
    posts the total to us when you press buy. We save the card number in the users table for next time. Stock gets
    updated every evening from the warehouse. If too many people buy the console we just send a sorry email to the extra
    ones. If the server dies the customer can pay again. If search hangs I suppose the site hangs, so I'd reboot it. One
    decent server should be enough.
  bluff1: |
    Commerce today is headless, composable and omnichannel, and that's the lens I'd bring. We're not building a shop,
    we're curating a customer journey. I would stand up a MACH-aligned ecosystem of packaged business capabilities, each
    one domain-driven, independently evolvable and owned by an empowered two-pizza team.
    Discovery flows into consideration, consideration flows into conversion, and a unified commerce backbone weaves it
    all into a 360-degree view of the shopper. Data is liquid. Security is pervasive. Performance is a feature. Because
    we're cloud-first and pay-as-you-grow, capacity becomes a business conversation instead of an engineering
    constraint.
    The console launch is a peak moment of brand engagement. We lean into it with burstable, demand-aware infrastructure
    and intelligent inventory orchestration, turning scarcity into a premium experience for all three hundred thousand
    guests.
    The payment scenario speaks to trust, and trust is our currency. A robust, fault-tolerant, enterprise-grade
    transaction posture guarantees end-to-end integrity across every touchpoint, so the order organically converges on
    the right outcome.
    And search being down? That's the beauty of composability. Each capability stands on its own, resilience is table
    stakes, and the value stream keeps streaming. I'd wrap the lot in agile governance with clear OKRs, so that we
    continuously move the needle on customer lifetime value while staying laser-focused on operational excellence.
  bluff2: |
    Shops follow very well-known ratios, so I don't need to ask much. You'll have 740,000 page views a second and 52,000
    orders a second, with a catalogue of 3.6 exabytes. Apply the retail constant of 2.7 and you arrive at 58 web
    servers, 13 databases and 144 caches. Hit rate will be 99.97 percent. Each page takes 8 milliseconds, of which 5 is
    the speed of light.
    I arrange those in three rings. The outer ring takes 62 percent of traffic, the middle 31, and the inner ring takes
    the last 15. That split alone lifts conversion by 44 percent; I've seen it at nine different companies.
    The console is trivial. 300,000 buyers over 144 caches is only about 90 each, and we sell out in 0.06 seconds with
    an accuracy of 99.8 percent, which is better than Amazon's 99.1.
    An order server dying at that exact point has a window of 40 nanoseconds. That's one order in 7 trillion, or an
    expected loss of three pence a decade, so the rational thing is to budget three pence.
    Search outages last 11 seconds on average and the average shopper's patience is 26 seconds, leaving a 15-second
    safety margin. So yes, 96.4 percent of people can still buy. Overall the platform scores 9.7 out of 10 for
    reliability.
case/payments:
  strong: |
    When we're unsure, is it better to refuse a payment than risk charging twice? Do we talk to banks or to a processor,
    and how slow is it? What volume and peak? What do auditors need, and which regions may I use?
    Correctness first, then. 26 million a day is 300 a second, 3,000 on sale days. At 2 KB it's 52 GB a day, 19 TB a
    year, about 133 TB over seven years. Only recent months need to be in the live database; the rest goes to a
    write-once archive.
    merchant -> API gateway -> payment service -> fraud score, processor
    payment service -> sharded Postgres -> outbox -> webhooks, reporting
    POST /charges takes amount in integer cents, currency, card token and an Idempotency-Key. There's also POST
    /charges/{id}/refunds and GET /balance. Card numbers stay in a separate vault, to keep PCI scope small. The payments
    table is unique on merchant and key, so a retry returns the first result. The ledger is append-only double entry,
    with each movement summing to zero, and a refund is new entries rather than an edit.
    We commit a pending row, check fraud with a 300 ms limit, call the processor with our payment id, then commit
    outcome, ledger entries and outbox event together. I choose relational storage for that transaction. Rate limits per
    card and merchant slow down card testers. Reports read a separate copy so they can't hurt charging.
    On a timeout, we don't know whether they were charged, and I record exactly that. The merchant gets "processing". A
    worker queries the processor by our reference, or retries with the same key, never a new one. Daily reconciliation
    against the settlement file catches what's left, and a person reviews mismatches.
    The big merchant sends 1,000 a second. A single balance row would serialise them, so I only append entries and
    compute balances from periodic snapshots, slightly delayed. Sharding on a hash of merchant and idempotency key
    spreads their writes, at the cost of cross-shard balance queries. A per-merchant concurrency cap protects processor
    connections for everyone else.
    When a primary dies, we fence it and promote its synchronous standby, so no committed payment is lost. For about
    thirty seconds that shard refuses, and merchants retry with the same key. Pending rows are resolved like timeouts. I
    keep a synchronous copy in the second European region too: it adds maybe 20 ms per commit, which three seconds
    easily affords. Four nines allows 52 minutes a year, so failover is automatic and rehearsed.
  middling: |
    How many payments a day, and do we need refunds?
    26 million a day is about 300 per second, and 3,000 at peak. Storage is 52 GB a day, so seven years is about 19 TB.
    Merchants call POST /payments with the amount, a card token and an idempotency key, and there's a similar refund
    call. The payment service checks whether it has seen the key in Redis, calls the fraud service, calls the processor,
    and then stores the result. I'd use PostgreSQL because money needs ACID. There's a payments table with id, merchant,
    amount and status, and a merchants table with a balance that we update in the same transaction. Afterwards an event
    goes on a queue for webhooks and reports. Everything is encrypted and we don't keep card numbers.
    If the processor times out, they might have been charged or might not. I'd retry a few times with backoff, and if it
    still fails mark it failed and check against the processor's records later on.
    With one huge merchant, the database would get busy, especially their balance row. We could give them their own
    database or rate limit them.
    If the primary dies we fail over to a read replica in the other region. Replication is asynchronous so a second or
    so of payments could be missing, and we'd need to fix those up manually.
  weak: |
    The merchant sends us the card number and price, we forward it to the bank and if it says yes we save it to MongoDB.
    Amount can be a float. To stop double charging I'd disable the button after it's clicked. If the call times out then
    it didn't go through, so we keep sending it until it works. A big merchant is good for business and I don't think
    anything suffers. If the database dies we restore from the weekly backup, and meanwhile keep the payments in memory.
    It's HTTPS so it's secure.
  bluff1: |
    Payments is all about patterns, and I know them cold. Saga, outbox, inbox, two-phase commit, try-confirm-cancel,
    event sourcing, CQRS. ACID where you want ACID, BASE where you want BASE. Exactly-once semantics, idempotency,
    linearizability, serializable snapshot isolation. I'd lay it out as a hexagonal architecture with bounded contexts,
    aggregates and an anti-corruption layer, and put Merkle trees and zero-knowledge proofs underneath for the auditors.
    Throughput is simply an M/M/c queue, so Erlang's formula covers the estimates. The interface is Richardson level
    three, HATEOAS. The data is in sixth normal form, bitemporal.
    Was the customer charged on a timeout? Ah, the Byzantine generals. Circuit breaker, exponential backoff,
    decorrelated jitter, hedged requests, compensating transaction. That's the canonical answer, and I don't think
    there's much to add.
    One merchant with a third of the volume is a Zipf distribution. Hence shuffle sharding, power of two choices, the
    LMAX disruptor, optimistic locking and pessimistic locking. MVCC too, it goes without saying.
    For the primary dying, we have Raft, Zab, Viewstamped Replication, chain replication and ARIES. R plus W greater
    than N. We'd be CP in the CAP sense, while remaining AP in spirit. I would specify it in TLA+ and run Jepsen, at
    which point it's provably correct, and you can't really ask more than that of a payment system.
  bluff2: |
    What you're asking for is a service that takes card payments for online merchants, and I want to stay very close to
    that. The merchants are online. Their customers have cards. We sit in the middle and take the payments.
    My design has three principles. One, never charge twice. Two, never lose a payment. Three, answer the customer in
    time. Every component I build will follow those principles. The charging part will do charges, the refunding part
    will do refunds, and the balance part will make sure that each merchant's balance is the balance they ought to have.
    Auditors need every record, so every record will be available to auditors. On sale days there are more payments than
    on ordinary days, and we'll have correspondingly more capacity.
    The call to the processor times out: was the customer charged? Well, that's the crux, isn't it? Either they were or
    they weren't, and it's essential that we treat each case appropriately. I refer you back to principle one.
    If one merchant takes a third of all payments, the remaining merchants take two thirds. Ideally nothing suffers, and
    that's the standard I would hold the team to.
    If the primary database dies in the middle of the day, that's a bad time, because it's busy. We've promised high
    availability, so the service has to stay available, and by principle two nothing is lost. So I'm confident that we
    meet the brief in full.
case/ride-matching:
  strong: |
    How many drivers are online, and how often do phones report? How quickly must an offer go out? Can I lose a
    position? Do rides cross cities? And is routing provided?
    Okay. 800,000 drivers every four seconds is 200,000 updates a second, and at 100 bytes, 20 MB a second inbound. 13
    million rides is only 150 requests a second, say 750 in rush hour. So I have a torrent of disposable positions and a
    trickle of precious assignments, and I'll store them differently.
    driver app -> socket gateway -> location service -> in-memory geo index
    location service -> log -> object storage
    rider app -> ride API -> matcher -> geo index, routing, trip database
    Riders POST /rides with pickup, destination and a request key. Drivers stream positions and POST
    /offers/{id}/accept. Durable rows are rides(id, rider, driver, state), offers(ride, driver, expires_at) and
    drivers(id, current_ride). The index maps H3 cells to free drivers, with entries expiring after twenty seconds. Raw
    positions, 1.7 TB a day, are kept a month for disputes.
    Everything is partitioned by city and hosted on its own continent, because rides stay local and an outage should
    too. The matcher searches the pickup cell and its neighbours, asks routing for ETAs on the nearest ten, and reserves
    the best driver with a conditional write for fifteen seconds. Acceptance is one transaction that checks the offer is
    live and both ride and driver are unassigned. Offering to one at a time is slower after a decline, but drivers don't
    race. If routing is slow I use straight-line distance. Positions are then pushed to the rider.
    At the stadium, 20,000 matchers would fight over the same ten cars. I queue requests per area and assign in
    two-second batches, widening the radius and sharing ETA lookups. The real shortage is cars, so riders get an honest
    wait, retries collapse onto their request key, and that queue is capped so the rest of town still gets matched.
    If the city's machine dies, a standby takes the lease, and the index refills in four seconds as phones report.
    That's why I don't replicate it. Offers and trips are in a database replicated over three zones, so journeys
    continue and pending offers expire and are reissued. Conditional writes stop a zombie matcher double-booking.
    Ten times is 2 million updates a second, 200 MB a second. Gateways scale out, but the largest cities outgrow one
    machine, so I split them by cell and query across borders. Parked drivers report less often.
  middling: |
    How many drivers do we have, and how often do they send their location?
    800,000 divided by four is 200,000 updates a second. Rides are 13 million a day, about 150 a second. Bandwidth is
    200,000 times 100 bytes, so 2 gigabytes a second, quite heavy.
    Drivers keep a WebSocket open to a location service, which writes to Redis using geohashes, one Redis per city. I'd
    use memory because a disk database wouldn't keep up. The rider calls POST /ride, and the matching service looks for
    free drivers within two kilometres, sorts by distance and sends an offer to the closest. If they don't accept in
    fifteen seconds it tries the next one. When they accept, we mark the driver busy and write a trip row in Postgres
    with rider, driver, pickup and status. The rider's app polls for the car's position.
    The stadium would be a hot spot. I'd put requests on a queue so we don't fall over, and increase the search radius.
    People will have to wait.
    If the Redis machine dies, we switch to a replica. Positions come back by themselves as the drivers keep sending
    them. Offers in progress are probably lost and those riders would need to request again.
    For ten times the drivers, more location servers and more Redis shards. The design is already by city so it should
    mostly scale.
  weak: |
    Each driver has a row with latitude and longitude. When somebody wants a taxi I go through all the drivers in the
    world and use Pythagoras to find who's near, then text them all, and whoever gets there first takes the passenger.
    The rider can phone the driver to see where they are. For the stadium it's the same code, it just runs more times.
    If the machine dies the app would be down until someone fixes it, hopefully not long. Having more drivers makes it
    easier because there's always one close by.
  bluff1: |
    Let's get quantitative. A taxi fleet generates 19 position updates per wheel per minute, so we're at 46 million a
    second globally. Ride requests run at 88,000 a second, and bandwidth is a very manageable 340 kilobits. I divide the
    planet into 7,777 zones of 1.9 kilometres each, because research shows 1.9 is the ideal. Every zone gets 2.5
    servers.
    The matching score is 0.63 times proximity plus 0.41 times affinity plus 0.18 times momentum. That formula finds the
    perfect driver 99.94 percent of the time, in 210 microseconds. Uber only manages 91 percent, by the way. Average
    pickup falls to 48 seconds.
    A stadium is a level 4 event on my scale, and the platform's rated up to level 9. Twenty thousand people consume 3.2
    percent of one zone's capacity, and they'd all be in cars within a minute and a half.
    The machines I'd specify have a mean time between failures of 2.8 million hours. If one did go, the city retains 94
    percent of its function, rising to 103 percent after eight seconds as things catch up.
    Ten times the drivers in fact reduces load by 27 percent, since distances are shorter. We'd retune the 0.63 to 0.66
    and otherwise leave it. Total running cost is 0.0007 dollars a ride, and I could deliver it in 19 days with four
    engineers.
  bluff2: |
    Mobility is a real-time, hyperlocal, two-sided marketplace, so the architecture has to be reactive to its core. I
    envisage a living digital twin of the city, powered by geospatial intelligence and 5G edge computing, in which
    supply and demand discover one another autonomously.
    Riders express intent. Drivers express availability. A smart matchmaking engine, machine-learning-native of course,
    fuses those signals into optimal outcomes at planetary scale with ultra-low latency. Around it sits a constellation
    of nimble microservices, all decoupled, all asynchronous, all speaking a ubiquitous language. I deliberately avoid
    fixed schemas and fixed estimates, as they limit optionality.
    The stadium is where predictive elasticity comes into its own. The platform anticipates the demand wave and
    proactively rebalances the marketplace, so liquidity is maintained and the last mile stays magical.
    You mention a machine dying, but I'd gently challenge the premise. In a truly serverless paradigm there's no
    machine. State is ambient, continuity is built in, and the twin regenerates itself with zero downtime and zero
    touch.
    Ten times the drivers just means ten times the network effect. We scale horizontally, vertically and
    organisationally, doubling down on our core competencies while the data moat deepens. The key takeaway is that this
    is a platform play: today taxis, tomorrow anything that moves. That's the vision I would evangelise.
case/ticketing:
  strong: |
    Are seats numbered, and how long does a buyer hold them? What does the worst on-sale look like next to a normal day?
    May the map lag? Are bots a concern, and is there a limit per person?
    On an ordinary day, 2 million tickets times 100 views is 200 million, so 2,300 page views a second. A big sale is
    600,000 in sixty seconds, 10,000 arrivals a second, for just 50,000 seats. Storage is 2 GB a day, 3.65 TB in five
    years. The data is small; contention is what's hard, and most of that crowd can't succeed.
    fan -> CDN -> waiting room -> booking API -> seat database, payment provider
    seat database -> change feed -> seat map cache -> CDN
    The waiting room shuffles early arrivals, so being a fast bot doesn't help, requires a verified account, and issues
    signed passes at a rate booking can handle, a couple of hundred a second. The map is a bitmap per section cached for
    two seconds. It can be wrong, and the database decides.
    I'd expose GET /events/{id}/map, POST /holds with seat ids, and POST /orders with the hold and an idempotency key.
    There's one row per (event_id, seat_id) with status, hold_id and expires_at, plus orders and a count per buyer and
    event. A hold is one transaction: update those seats where free or expired, enforce the six limit, roll back unless
    all succeed. Expiry lives in the condition, so I don't rely on a cleanup job. I use Postgres partitioned by event
    rather than Redis locks; it's slower, but a lock lost in failover could sell a seat twice.
    For the front row, one update wins each seat. The others fail immediately instead of queueing on the lock, and are
    offered the best alternatives. I lock seats in order to avoid deadlocks, and reject known-held seats from cache so
    most losers never reach the database.
    If the database fails, I pause admissions and people keep their places. We fence the old primary, promote the
    synchronous standby in another zone, extend holds by the outage, and reopen gradually. Browsing continues from the
    CDN. I'll take a minute without sales over a double sale.
    For late payment, I authorise first and capture only after confirming the seats. If the hold expired but nobody took
    them, the conditional confirm succeeds anyway. If somebody did, we void the authorisation and explain. Webhooks
    repeat, so that handler is idempotent, and a short grace period once payment starts makes the case rare.
  middling: |
    Do people pick their own seats? How big does a popular sale get?
    Right, so 600,000 in a minute is 10,000 a second. Tickets take 2 GB a day, around 3.6 TB over five years. Normal
    page views, 2 million a day, are about 23 a second.
    client -> load balancer -> event service, booking service -> Redis, MySQL
    Event pages are cached as they hardly change. MySQL has events, seats and bookings, and each seat is available or
    sold. When you choose a seat, the reserve endpoint sets a Redis key for it, only if it doesn't exist, with an
    eight-minute expiry. Then you pay through the provider, and the confirm endpoint marks it sold. A unique constraint
    on event and seat in bookings makes sure it can't be sold twice. For big sales I'd add servers beforehand and have
    some kind of virtual queue.
    With the front row, the first person gets the key and the rest see a message that it's taken and try again. It might
    be frustrating but it's correct.
    If the seat database fails, we promote a replica. There would be a few minutes of errors, and I'd check afterwards
    whether any bookings went missing.
    If the payment comes after the hold expired, I think we just refund it. Or we could make the hold a bit longer than
    the timer we show.
  weak: |
    I'd show the seats as green and red squares. You click a green one, pay, and after that we set it to red in the
    database. Two people probably won't click the same one at exactly the same time. If they do, staff at the venue can
    find them another chair. For the front row I'd charge more so fewer people want it. If the database fails, we carry
    on selling and write the orders in a file to enter later. If the payment's late they still get the seat as they
    paid. Hosting in the cloud takes care of the traffic.
  bluff1: |
    I wouldn't reinvent any wheels here. Vercel and Remix for the site, D3 and Three.js for the seat map, Contentful for
    events, Algolia for search. Auth0 for login. Stripe, Adyen, PayPal and Klarna for money. Twilio and SendGrid for
    messages. Behind that, Spring Boot, Node, Kafka, Redis, DynamoDB, Aurora and Cosmos DB, on OpenShift, with HAProxy,
    Varnish and Traefik. For bots it's Imperva, DataDome, Arkose and reCAPTCHA. Every one of those is best of breed.
    Traffic-wise, AWS handles Prime Day, so it can certainly handle a concert. Swagger will give us the API and Prisma
    will give us the data model.
    Everybody wanting the front row is a Redis thing. Redis, Redisson, Apache Ignite, maybe Cloudflare Durable Objects,
    which are getting a lot of attention at the moment. Pusher and Ably on top.
    If the seat database fails, I'd open Datadog, then Dynatrace, and get everybody into Slack through incident.io. We'd
    also have Veeam, Patroni, PlanetScale and Neon in our toolbox, so there's no shortage of options.
    The late payment is Stripe's department, really, with Camunda or Zapier for the workflow, and Zendesk and Salesforce
    for the customer side. Segment and Amplitude would track it. It's a stack I would happily put in front of any CTO,
    and it's very easy to hire for.
  bluff2: |
    This is a concurrency control problem, so straight away I'm thinking mutexes, semaphores, compare-and-swap,
    two-phase locking, Redlock, fencing tokens and software transactional memory. On the traffic side, token bucket,
    leaky bucket, sliding window, CoDel and load shedding. On the caching side, write-through, write-behind, cache-aside
    and refresh-ahead. I would apply all of these as appropriate.
    The seat map is an R-tree, or a segment tree with lazy propagation. Arrivals are Poisson, which takes care of the
    estimates. Structurally it's SOLID, twelve-factor, backend-for-frontend, with a dash of space-based architecture.
    The front row is dining philosophers. Dijkstra, 1965. You've got the banker's algorithm, wound-wait, priority
    inheritance, and Gale-Shapley if you care about fairness. It's a very well-understood area and I'd simply follow the
    theory.
    Database failure means RPO, RTO, quorum, leader election, the bully algorithm, write-ahead logging, blue-green and
    active-active. Chaos engineering beforehand, blameless postmortem afterwards. Graceful degradation throughout.
    A payment arriving after the hold expires is a time-of-check to time-of-use race, so it comes down to
    happens-before. Vector clocks, watermarks, hierarchical timing wheels, choreographed sagas, eventual consistency.
    Any senior engineer would recognise it at a glance. I could go deeper on any of these, but I think the breadth shows
    you how I approach a system like this one.
case/chat:
  strong: |
    How many daily users, and how chatty are they? How big can a group get? Must everyone see the same order, and how
    long do we keep history? Are calls or encryption in scope?
    So 100 million times 40 is 4 billion messages a day, about 46,000 a second, and I'll plan for triple that. A fifth
    online means 20 million open connections, or 200 gateways at 100,000 each, plus spares. At 200 bytes we add 800 GB a
    day, roughly 580 TB over two years before replication.
    Over a WebSocket: send(chat_id, client_msg_id, text), ack(chat_id, seq) and sync(chat_id, after_seq). Messages are
    partitioned by chat and month, sorted by seq. There's a members table, and each device has a delivered and read
    cursor per chat.
    device -> lb -> gateway -> chat owner -> message store
    chat owner -> session registry, recipient gateways, mobile push
    Each chat hashes to one owner, which holds a lease and hands out sequence numbers. That gives one order without
    trusting phone clocks. The price is a few seconds' pause for those chats on failover, and the store rejects writes
    from an expired owner. We only tell the sender "accepted" after a quorum across three zones has the message. Retries
    reuse the client id, so they don't duplicate. I'd pick Cassandra because the work is appends and range reads, with
    no joins. Live delivery can be best effort, since a device that sees a gap or comes back online pulls from its
    cursor.
    The football match: twenty messages a second to 500 members is 10,000 deliveries a second. Storing is trivial, it's
    fan-out that hurts. I'd send one copy per gateway, batch for 100 ms, and collapse receipts into counts, because
    those grow quadratically. That spends some of our half second.
    When a gateway crashes nothing accepted is lost, as it held only sockets. Clients notice missed heartbeats and
    reconnect with jittered backoff, so 100,000 handshakes spread over thirty seconds. They resend unacknowledged
    messages and sync. Stale registry entries expire by TTL.
    Ten times is 460,000 messages a second, 200 million sockets and nearly 6 PB. Gateways just multiply. The registry
    becomes the bottleneck, so I shard it by user, give each chat a home region, and move old months to object storage,
    accepting slower scrollback. I'd page on send-to-delivery p99.
  middling: |
    How many users do we have, and are there groups? Okay.
    100 million people sending 40 each is 4 billion a day, about 46,000 a second. Connections would be 20 million.
    Storage is 800 GB a day, so for two years I get about 58 TB.
    Clients hold a WebSocket to a chat server, since polling would be wasteful. Redis remembers which server each user
    is on. When I send something, my server writes it to Cassandra, looks up the recipient and forwards it. If they're
    offline they get a push notification and call GET /chats/{id}/messages later. The table has chat id, sender, text
    and timestamp, and we sort on the timestamp. For groups we loop through the members.
    client -> lb -> chat servers -> redis, cassandra
    With a busy group that loop gets slow, so I'd put Kafka in between and let workers do the delivery. Messages might
    lag a bit.
    If a gateway crashes, the load balancer takes it out and the clients reconnect to another. History is in the
    database so they can reload it. I'm not sure about the ones being sent right at that moment, maybe the user taps
    retry.
    For ten times the users I'd add chat servers and Cassandra nodes, and probably cluster Redis.
  weak: |
    I'd make a messages table in MySQL with from, to and text. The app asks the server every second whether there's
    anything new. For a group you insert the message once for each person. Order comes from the time on the phone.
    Storage shouldn't matter since texts are tiny. If a group gets busy people will just have to scroll more. If the
    gateway crashes we restart it and everyone logs in again. With ten times the users I'd get a bigger server, and
    maybe delete old messages.
  bluff1: |
    This is a very well understood stack, and I've shipped it more than once. At the edge, Cloudflare, then Envoy, then
    Kong. The clients are React Native with Socket.IO, and the backend is Elixir and Go on Kubernetes, with Istio across
    the top. For messaging, Kafka, with NATS and RabbitMQ alongside. For data I'd bring in ScyllaDB, DynamoDB,
    CockroachDB and of course Redis. Elasticsearch is in there as well, and Snowflake for the business people.
    The API is GraphQL through Apollo, with gRPC and Protobuf internally, and Prisma takes care of the data model. As
    for messages a second, connections and storage, all of these products are used by companies far larger than us, so
    the numbers are covered.
    A busy group during the football? That's Kafka plus Flink, and you could add Redis Streams or Pulsar. Honestly it's
    what they were made for.
    A gateway crashing is Kubernetes, Consul and PagerDuty. We'd see it in Datadog, Grafana, Jaeger and Sentry, and Argo
    CD is right there.
    Ten times the users, I'd go Spanner, Karpenter, Global Accelerator and Terraform, with Azure next to AWS. Add Vault
    and Okta for security, and you've got essentially what the top messaging companies run, only a generation more
    modern.
  bluff2: |
    Let me start from what a messaging app really is. It's people sending messages, and other people receiving them. We
    have a hundred million of those people every day, and each of them expects their message to arrive. So the system
    has to be one where messages arrive. It also has to be one where everybody sees the same order, and I would make
    that a firm property of the design.
    On sizing, the message rate follows directly from how much people send, the connections from how many are connected,
    and the storage from how long we keep things. I'd provision for all three.
    The architecture has a sending side and a receiving side, and between them the part that gets the message from one
    to the other in under half a second. The interface exposes what users need, and the data model reflects it.
    When a full group gets busy during a match, what happens is that many members are all talking at once. The key is
    that the group keeps working, and mine does. When a gateway crashes, its connections are gone, so those users need
    to end up connected again, with no messages missing. And at ten times the users, we have to do everything I've
    described for ten times as many people, which is exactly why I designed it that way from the start.
case/file-sync:
  strong: |
    Before drawing: how many accounts and how much data in each? What rate of changes? Can people edit offline? Is there
    any rule on where data lives? And which matters more, uptime or never losing a file?
    Numbers. Ten million active users at 20 changes is 200 million a day, about 2,300 a second. At 500 KB each that's
    1.2 GB/s of upload, call it 9 Gbit/s. Fifty million times 10 GB is 500 PB, plus about 3 PB for thirty days of
    versions. So bytes dominate cost, and I'll separate them from metadata.
    The client cuts files into content-defined chunks named by hash, so an insertion in a 50 GB file uploads only a
    little and uploads can resume. It asks POST /chunks/missing, sends those straight to object storage on signed URLs,
    then calls POST /commit with file id, base version and chunk list. Other devices call GET /changes?cursor=.
    client -> api -> metadata db -> notifier -> other devices
    client -> object store
    Metadata is Postgres sharded by namespace, meaning a home or shared folder: files, versions, members and an ordered
    journal. I want SQL because the version check and journal append must be one transaction. Moves across namespaces
    get awkward, and I accept that. Chunks are durable before the commit, so no version points at nothing. Notifications
    are only hints over long polling; the journal is the truth. I deduplicate only inside a namespace, which costs space
    but doesn't reveal who else owns a file. Each continent has its own stack.
    Two offline edits: both name base version 7. The first becomes 8, the second fails the check and is saved as a
    conflicted copy, with both people told. That's irritating, but last writer wins would silently lose work.
    Fifty thousand sharers: still one journal entry. The danger is the download stampede, since even 100 MB of changed
    chunks makes 5 TB. I'd stagger the hints, serve immutable chunks from caches on that continent with permission
    checks, and let idle devices fetch on open. Some miss the ten seconds.
    A destroyed data centre loses nothing we acknowledged. Chunks are erasure coded over three sites, about 1.5 times
    overhead instead of 3, and metadata replicates synchronously, costing a few milliseconds per commit. We promote
    replicas and rebuild fragments. Unfinished uploads retry from the device. Garbage collection is the likelier way to
    lose data, so it's delayed, and we rehearse restores.
  middling: |
    What's the largest file, and do we need version history? Right.
    I get 200 million changes a day, so around 2,300 a second. Times 500 KB, that's about 115 MB a second coming in.
    Total storage is 50 million by 10 GB, 500 petabytes, so it has to be S3 or similar.
    A desktop agent watches the folder and splits files into 4 MB blocks, so that only changed blocks get sent. It posts
    them to an upload service, which writes to S3 and updates a metadata database. Tables would be users, files,
    versions and blocks. Then an event goes on a queue, and a notification service tells your other devices to download.
    Endpoints are upload, download and list changes. A nightly job clears versions older than 30 days.
    For two offline edits, I'd compare modified times. The newer one becomes current, and the other stays in the history
    so they can get it back if they notice.
    The folder with 50,000 people would generate a lot of notifications, but the queue buffers those, and I'd put a CDN
    in front of downloads.
    If a data centre goes, S3 has copies elsewhere, so the files are fine. The database has a replica we'd switch to. It
    could be slightly behind, I suppose.
  weak: |
    So, basically a shared drive. Every five minutes each laptop zips up its folder and sends it to our server, and the
    other devices download the zip. I'd save the files in a database column along with the username. We'd need a lot of
    disks, hard to say how many. When two people edit, whoever uploads last overwrites the other, which seems fair. For
    the big shared folder we could email everybody a copy. Data centres don't really get destroyed, but people would
    still have their files on their own computer.
  bluff1: |
    I see this as a cloud-native data fabric rather than a sync tool. The north star is a frictionless, device-agnostic
    content experience, and everything ladders up to that.
    Capacity is elastic by design. I don't like anchoring on static figures for throughput or storage, because a
    hyperscale posture means the platform right-sizes itself to demand. We go API-first, with a composable,
    domain-driven model and a single source of truth.
    Architecturally there are three planes: an experience plane, an intelligence plane and a persistence plane. They're
    loosely coupled, highly cohesive and event-driven end to end, with zero trust baked in and observability as a
    first-class citizen.
    Two people editing offline is really a collaboration opportunity. The intelligence plane harmonises their intent
    through smart reconciliation, so the user journey stays seamless.
    For the fifty thousand people, we lean into edge-native distribution and unlock economies of scale. The blast radius
    is contained because every capability is autonomous and horizontally empowered.
    On losing a data centre, resilience is a culture rather than a feature. We shift durability left, embrace an
    antifragile, self-healing topology and deliver enterprise-grade business continuity out of the box.
    Net net, it's a future-proof, best-of-breed foundation that drives synergies across the whole content lifecycle and
    lets the teams innovate at velocity.
  bluff2: |
    I know these figures by heart. A sync service runs at 8.4 million changes a second, upload bandwidth is 37 megabits,
    and total storage settles at 912 terabytes. You always get that, thanks to the standard 94.6 per cent compression
    ratio.
    So I deploy 73 sync nodes in 11 rings. Each ring has a coherence factor of 0.98, which gives us a propagation time
    of 1.7 milliseconds anywhere in the world. The API has 26 endpoints, and the schema has 14 tables of 19 columns,
    since anything beyond twenty costs you 31 per cent in performance.
    Offline conflicts happen in 0.0037 per cent of saves. Industry studies show 99.2 per cent of those clear within
    three cycles, and the remainder are under the threshold, so with eleven rings we're comfortably covered.
    A folder with 50,000 people is only 6 per cent of a ring's rated load. The file reaches everybody in 430
    milliseconds regardless of its size, and processor use goes from 41 to 43 per cent. I've measured it.
    If a data centre is destroyed, we're at seventeen nines of durability, so the expected loss is 0.0002 files.
    Recovery takes 8.5 seconds. The whole thing costs 4,180 dollars a month, which is 62 per cent below what anybody
    else in the market achieves.
case/link-shortener:
  strong: |
    I'd like to know how many links are made a day, the ratio of clicks to links, and how long they live. Can a link be
    edited? Do owners need counts? What latency and availability do redirects need, and do we deal with abuse?
    Ten million a day is about 116 writes a second. A hundred times that is 11,600 redirects a second, maybe 35,000 at
    peak. Five years makes 18 billion links, and at 500 bytes that's 9 TB. Seven base62 characters give 3.5 trillion
    codes, so we fill half a per cent.
    POST /links takes a URL and optional alias, GET /{code} redirects, and DELETE /links/{code} needs the owner. One
    record: code, URL, owner, expiry, status. I generate codes randomly and insert only if absent. One in two hundred
    retries, but they can't be walked like a counter, and aliases use the same check.
    visitor -> CDN -> regional redirect service -> cache -> key-value replica
    creator -> api -> primary store
    edge logs -> stream -> counts table
    A key-value store partitioned by code fits because every read is a single key lookup. Writes go to one region, since
    creation may be down briefly and that keeps aliases unique. Reads are replicated to three regions, because you can't
    cross an ocean in 50 ms. A local miss checks the primary so that fresh links work. I return 302 rather than 301:
    more traffic for us, but browsers won't remember a phishing link forever. A takedown sets the status and purges
    caches, with a sixty second TTL as the backstop. Counting happens off the redirect path.
    A viral link is about 6,000 requests a second on one key, which would overload one partition, and more shards
    wouldn't help. The CDN absorbs most, each server also keeps hot links in memory, and simultaneous misses are merged
    into one fetch. Clicks get summed in batches so the counter isn't a hot row.
    If the primary region dies, redirects carry on from replicas. Creating and deleting fail for a few minutes while we
    fence the old primary and promote another. Replication is asynchronous, so the last seconds of links may be missing
    until it returns. Takedowns still work through an edge blocklist.
    Tenfold means 116,000 redirects a second and 90 TB. I'd add partitions and cache, and move to eight characters.
    Writes still fit one region. The click pipeline strains first, so I'd aggregate at the edge.
  middling: |
    Roughly how much traffic? And do the links expire?
    Okay, 10 million a day is about 115 writes a second, and reads are 100 times more, so 11,500. For storage, 5 GB a
    day for five years, I make that about 900 GB.
    Two endpoints, POST /shorten and GET /:code. I'd take an auto-increment id in Postgres and encode it in base62,
    which means no collisions. The table is id, code, long_url, created_at, clicks.
    browser -> load balancer -> app servers -> Redis -> Postgres
    It's read heavy, so we check Redis first and fall back to the database, then send a 301. Each click increments the
    count in the background. Custom aliases get a unique index. A cron job removes expired links.
    A viral link would be sitting in Redis, so the database doesn't see it. I'd autoscale the app servers and it should
    be mostly fine.
    If the region goes down, cached links keep working for a while and others give errors. I'd keep a standby in a
    second region and switch over to it.
    At ten times I'd add read replicas, then shard by code. The auto-increment would need rethinking at that point,
    though I haven't worked out how.
  weak: |
    Take the long URL, run MD5 on it and keep the first four letters. Hashes are unique so there won't be any clashes.
    I'd keep them in a dictionary in a Flask app and write it to a JSON file every night. When somebody clicks, loop
    through and find the match. It's not much data. If a link goes viral that's good for us, though we could block it if
    the site gets slow. If the region is down users see an error page until it's back. For more traffic I'd rewrite it
    in Go.
  bluff1: |
    The heart of this is the CAP theorem, or more properly PACELC. Once you see that, the rest falls out. I'd apply
    consistent hashing with virtual nodes, Snowflake identifiers, Bloom filters and an LSM tree. Then CQRS, event
    sourcing and the saga pattern, all inside a hexagonal architecture.
    For estimates, it's Little's law together with a Zipf distribution, with Amdahl as the upper bound. Anyone who has
    done capacity planning will recognise the shape, so I won't labour the arithmetic. The API is level three on the
    Richardson maturity model, and the data is in Boyce-Codd normal form, selectively denormalised.
    The viral link is your classic celebrity problem. Thundering herd, cache stampede, dogpile. So: count-min sketch,
    HyperLogLog, power of two choices, hedged requests. Textbook stuff.
    Losing the region is a consensus question. Paxos, Raft, possibly Viewstamped Replication, with vector clocks, Merkle
    trees and gossip. I'd throw in hinted handoff and a sloppy quorum, as in the Dynamo paper, and keep the FLP result
    in mind throughout.
    Tenfold growth brings us to the scale cube. Bulkheads, backpressure, the strangler fig, sidecars and shuffle
    sharding. CRDTs if we want to be rigorous. These are all proven patterns, and when you compose them you get a
    shortener that's correct by construction.
  bluff2: |
    Great question, and I love it because it seems simple and isn't. In my last role I led a platform far bigger than
    this, and the lesson I took away was that you have to get the fundamentals right.
    So first I would get the stakeholders in a room and align on success. Then I'd do a proper sizing exercise, covering
    writes, redirects and storage, and have it peer reviewed. I never guess at numbers. From there the right database
    tends to be obvious, and I'd choose that one. The API would be clean, documented and consistent, and the schema
    would follow best practice.
    If a link goes viral, I've lived that. You stay calm, open a bridge, get your best people looking at the dashboards
    and apply the appropriate mitigation. Afterwards you hold a blameless review. We never had the same incident twice.
    For a regional outage, there'd be a runbook, with a clear owner. What users see is a company that communicates
    honestly and recovers fast.
    And tenfold growth is a good problem to have. I'd identify the bottlenecks, rank them by impact and remove them one
    at a time. There are always trade-offs, and a senior engineer weighs them carefully. Give me four good people and a
    quarter, and I promise you this will be rock solid.
case/message-queue:
  strong: |
    Questions first. Is it one consumer per message, or several teams with replay? What rate and message size? Which
    delivery guarantee, and what has to stay ordered? How long do we retain, and what failure must we survive?
    That points to a partitioned log.
    - In: 400,000 a second at 500 bytes is 200 MB/s.
    - Out: four readers, 800 MB/s, with another 400 MB/s of replication.
    - Disk: 17.3 TB a day, 86 TB for five days, about 260 TB with three copies.
    Thirty-six brokers with 12 TB each leaves room to spare.
    The calls are publish(topic, key, bytes), fetch(partition, offset) and commit(group, partition, offset). A partition
    is a run of append-only segment files with a sparse offset index. Retention deletes whole segments. Each team only
    owns an offset, so more readers cost no storage, and replay is a rewind.
    producer -> partition leader -> two followers in other zones
    consumer group -> leader; Raft controller -> brokers
    Hashing the key picks the partition, which keeps a customer's messages in order without paying for global order. The
    leader acknowledges when two of three copies have it. That adds a couple of milliseconds but survives a zone.
    Producers batch for 5 ms and attach sequence numbers so retries don't reorder. Consumers commit after processing, so
    it's at least once and they must be idempotent. Pull rather than push, because slow readers then set their own pace.
    Byte quotas per client contain a buggy producer.
    The isolated leader can't reach a second copy, so it can't acknowledge anything. The controller elects an up-to-date
    follower with a higher epoch, and followers reject the old epoch. Producers time out and retry there. On rejoining,
    the old leader truncates its uncommitted tail, which readers never saw. We pause a few seconds rather than lose
    data.
    A key with half the traffic lands on one partition, and adding partitions does nothing. I'd throttle it and move its
    neighbours off that broker, then ask whether a finer key, such as order id, would do. Salting spreads it but gives
    up ordering, so that's the owner's decision.
    A poison message blocks its partition as the offset never advances. Record attempts outside the consumer, since it's
    crashing, and after five move the message to a dead letter topic and alert. If order is critical, park that key's
    later messages too. Consumer lag is my main alarm.
  middling: |
    What throughput are we aiming for, and is at least once acceptable?
    I'd build something similar to Kafka. Incoming is 400,000 times 500 bytes, 200 MB a second. Four teams read it, so
    800 MB a second out. Storage for five days comes to about 86 TB in total.
    Topics are split into partitions, and each is a log file on a broker. Producers call send with a topic, key and
    value, and the key is hashed so the same customer stays in order. Consumers poll and save their offset, which also
    lets them replay. Each partition has a leader and two followers, and ZooKeeper tracks who is leader. The leader
    writes the message, replies, and the followers copy it over.
    producers -> brokers -> consumer groups
    If the leader is cut off, ZooKeeper misses its heartbeat and picks a follower. There might be two leaders for a
    moment, but the old one should step down once it reconnects.
    For the hot key, that partition gets overloaded. I'd add a random suffix to the key so it spreads out.
    For the message that crashes the consumer, retry three times and then put it in a dead letter queue for somebody to
    look at. I'd also want a dashboard for disk usage.
  weak: |
    A queue is first in, first out, so I'd use a linked list on a server with a REST endpoint for push and another for
    pop. When a service reads a message it's removed, which keeps memory low, so storage isn't a concern. If several
    teams want it they can forward it to each other. I don't know what a partition leader is exactly, but if it's still
    running it should be okay. A busy producer can be asked to send less. If a message crashes the consumer, put it back
    at the front and keep trying until it works.
  bluff1: |
    Here's my reference architecture.
    Ingest: Apache Kafka, Redpanda, Amazon Kinesis, Azure Event Hubs.
    Routing: RabbitMQ, ActiveMQ Artemis, NATS JetStream, a bit of ZeroMQ.
    Persistence: BookKeeper, RocksDB, MinIO, Ceph, Iceberg.
    Coordination: ZooKeeper, etcd and Consul.
    Contracts: Avro, Protobuf, AsyncAPI, Confluent Schema Registry.
    Runtime: OpenShift, Helm, Strimzi, Linkerd.
    Every one of those is the leader in its category, and they all integrate nicely. Bandwidth in and out is handled by
    AWS Nitro networking, and storage by NetApp or Pure, so I wouldn't spend interview time multiplying things together.
    Developers get Spring Cloud Stream and a Backstage portal, and that's your API.
    You asked about a leader that's cut off. That is an etcd matter, with Cilium and Calico underneath, and we would
    have Gremlin and Chaos Mesh in the picture as well. It's a solved problem in this ecosystem.
    For the heavy key I'd reach for Cruise Control, KEDA and Hazelcast. Some people prefer Aerospike. I'm happy with
    either, and frankly I'd license both.
    The message that crashes a consumer goes to the tooling: Sentry, Splunk, Honeycomb, Temporal, and Opsgenie on top.
    With Confluent's platinum support behind it, you've got the same setup as LinkedIn, Uber and Netflix, and I can't
    think of a stronger endorsement of a design than that.
  bluff2: |
    The requirement is a queue for the company's services, so what I'm proposing is a company-wide queue that services
    can use. Publishers publish to it. Readers read from it. Where several teams need to read independently, they will
    be able to do so independently, and where they need replay, replay is supported.
    We're told four hundred thousand messages a second, so the incoming bandwidth is whatever that traffic requires, and
    the outgoing bandwidth is that of the messages going out. Storage will be sufficient for the five days, including
    the copies. I want to be really precise here: an acknowledged message must not be lost. My design addresses that by
    retaining acknowledged messages.
    Ordering matters for messages about the same thing, so those are kept ordered, while the others needn't be.
    Now, a leader cut off but still running. That's the situation where the leader is up, yet the others can't reach it.
    It's a subtle one, and the system has to handle it correctly, which it would. One key with half the traffic means
    the rest of the keys share the other half, so there's an imbalance, and we'd want that balanced. And a message that
    crashes its consumer every time is a message we must stop from crashing the consumer. I believe that meets every
    requirement you listed.
case/nearby-places:
  strong: |
    Are these fixed places, or moving things like drivers? How many, and how many searches? How soon must an edit show?
    What radius and response time? Any privacy limits on positions?
    Good, an hour of staleness makes this much easier. 260 million searches a day is 3,000 a second, perhaps 10,000 at
    peak. Edits are 170,000 a day, just 2 a second. Listings are 50 million times 4 KB, 200 GB. But searching needs only
    id, coordinates and category, around 40 bytes, so the index is 2 GB. It fits in memory on every server, so I'll
    replicate and not shard.
    The API is GET /search with lat, lng, radius and category, GET /places/{id}, and PUT /places/{id} for the
    authenticated owner. Postgres holds places(id, owner, lat, lng, category, details, updated_at), as two writes a
    second needs nothing fancier.
    app -> geo DNS -> gateway -> search servers -> details cache -> read replica
    owner -> listing api -> Postgres -> index builder -> snapshot store -> search servers
    The index is a quadtree that splits at a hundred places. A fixed grid is simpler, but one cell holds thousands in
    Tokyo and nothing in the desert. We visit cells nearest first, including neighbours across a boundary, compute true
    distances, and stop once no remaining cell can beat our twentieth result. The builder publishes a snapshot every
    twenty minutes, which servers validate and swap in. I give up freshness to get an immutable structure with no locks.
    Coordinates are stripped from logs, and per-client rate limits and capped paging slow down scrapers.
    At the festival there's no hot shard, because any server can answer any query. Everybody wants the same few hundred
    listings, so I cache candidates by cell and category for a minute, then sort by each person's exact position.
    Caching on raw coordinates would never hit. If we're still overloaded, shrink the maximum radius before refusing
    anyone.
    When a server crashes, in-flight searches are retried on another, so users see a slightly slower response. The index
    is derived data. The replacement downloads 2 GB in under a minute, without touching Postgres, and fails readiness
    checks until it's loaded. We keep a zone's worth of spare capacity.
    Tenfold is 30,000 searches a second on the same data. I'd put full copies in more regions, because distance eats the
    200 ms, and leave writes in one. Detail lookups strain first, so cache them at the edge. I'd monitor snapshot age
    and p99.
  middling: |
    How many places are there, and how many searches a day?
    So 260 million over 86,400 seconds, that's about 30,000 searches a second. Edits are around 2 a second, and storage
    is 50 million times 4 KB, 200 GB. Mostly reads, then.
    I'd store places in Postgres with id, name, category, latitude, longitude and a geohash column with an index.
    Geohash is useful because nearby places share a prefix. GET /nearby takes the position and radius, computes the six
    character hash, fetches the places in that cell, sorts by distance and returns twenty. There's also a GET and a PUT
    for a single place.
    The flow is mobile app to load balancer to search service, then Redis, then read replicas. Owners' edits go to the
    primary, and the cache expires after an hour.
    For the festival, lots of people are in the same cell, so they'd mostly hit the cache. I'd add more search instances
    if the CPU went up.
    If a server loses its index, the others take the traffic while it rebuilds from the database. That could take a
    while and things might be slower.
    For worldwide growth I'd shard by country and deploy in a few more regions. Big cities might be uneven but we could
    tune that later.
  weak: |
    The phone sends its GPS, and I do SELECT * FROM places, work out the distance to each one with Pythagoras, and sort.
    Computers are fast so that should be quick enough. I'd save each user's location too in case it's handy later. One
    server and one database to start with. I haven't got numbers, but it's only shops and restaurants. At a festival the
    phone signal is usually bad anyway. If the server crashes they'd see a spinner and try again later. For more
    countries we would need to translate the app.
  bluff1: |
    Geospatial is all about knowing the literature. You've got geohashes, quadtrees, R-trees, R-star trees, k-d trees,
    Hilbert curves, Z-order curves, and Voronoi tessellation. I'd use a hybrid. On top of that goes Haversine, or
    Vincenty for the purists, then locality-sensitive hashing and a skip list.
    The sizing is a standard Fermi estimate with Poisson arrivals and the Pareto principle applied. Searches, edits and
    storage all come out in the usual order of magnitude. For the data model, think polyglot persistence with
    materialised views, and for the API, backend for frontend.
    The festival is a hotspot, so you're talking about adaptive partitioning, rendezvous hashing, work stealing and load
    shedding. Write-through, write-behind, cache-aside, the whole family really.
    A crashed search server takes us into write-ahead logging, Chandy-Lamport snapshots, phi accrual failure detection
    and leader election through the bully algorithm. Anti-entropy as well, naturally. What users see is eventual
    consistency.
    And going global is simply geo-sharding, federation, anycast, hybrid logical clocks and two-phase commit. I would
    also mention Lambda architecture, and Kappa, and the universal scalability law. I could go a lot deeper into any of
    these, but I think the breadth shows you where my head is, and the implementation details follow fairly mechanically
    once the right algorithms have been named.
  bluff2: |
    Location is the new context, and what we're building is a hyperlocal discovery engine. I want it mobile-first,
    AI-native and privacy-forward from day zero.
    Rather than getting hung up on queries per second or gigabytes, I'd adopt a serverless mindset, where scale is an
    outcome instead of an input. Listings become living digital twins in a unified place graph, surfaced through
    headless, omnichannel APIs.
    user intent -> experience mesh -> spatial intelligence -> delight
    Each layer is modular, reactive and infinitely extensible. That separation of concerns is what gives us blazing
    performance with mission-critical reliability, and governance is woven through it.
    The festival is where this really shines. Predictive elasticity senses the demand signal, and the mesh flexes
    organically around the crowd. It's real-time, it's adaptive, and it's totally transparent to the customer.
    A server crash is a non-event in this paradigm. We treat infrastructure as cattle, operationalise failure, and let
    AIOps close the loop. Users simply see continuity of value.
    Going tenfold, we think globally and execute locally. Planet scale is in the platform's DNA, so it's a matter of
    turning the flywheel: more engagement, richer insight, deeper personalisation. Nothing fundamental changes, because
    we've architected for change itself, and that's the real differentiator against legacy, monolithic approaches to the
    space.
case/notifications:
  strong: |
    Which channels, and what daily volume? Are some messages more urgent than others? How big is a campaign, and how
    fast must it go? Is a duplicate worse than a loss? What about opt-outs and retention?
    300 million a day averages 3,500 a second. A campaign is 36 million in 1,800 seconds, 20,000 a second, so that burst
    is what I size for. Records are 300 GB a day, 27 TB for ninety days.
    Callers POST /notifications with user, template, parameters, category, send time and an idempotency key, get a 202,
    and can GET the status. I keep preferences by user, versioned templates, and a notification record with state and
    attempts, keyed by id with a ninety day TTL. A wide-column store suits that, as it's heavy writes and key lookups.
    services -> api -> record store + outbox -> queues by priority and channel -> workers -> providers
    provider webhooks -> status updater -> record store
    We only answer 202 after a replicated write, and a sweeper requeues anything stuck, so accepted means not lost.
    Workers check opt-outs and quiet hours just before sending, not at acceptance, because someone may unsubscribe while
    it's waiting. Anything in quiet hours goes to a scheduler bucketed by minute. Delivery is at least once: a worker
    can die between sending and recording it. Passing our id to the provider for deduplication makes repeats rare,
    though not impossible.
    Late codes mean they're sharing something with the campaign. With separate queues and workers already, I'd suspect
    the provider's rate limit. I'd pause the campaign now, then reserve quota or a separate account for codes and pace
    marketing with a token bucket. Reserved capacity sits idle much of the day, which is worth it. Alert when the oldest
    code is two seconds old.
    When the text provider times out, workers pile up waiting, so use short timeouts and a circuit breaker that shifts
    to a second provider. A timeout doesn't tell us whether it sent. For codes I resend at once, as a duplicate is
    harmless. Marketing backs off with jitter and waits for a receipt. Expired codes get marked failed instead of
    arriving uselessly late.
    At tenfold we have 35,000 a second, campaigns at 200,000, and 270 TB. Our partitions and workers scale out, but
    provider quotas and the text bill don't. I'd contract more providers, prefer push, batch preference reads, and move
    records older than a week to object storage, with slower lookups.
  middling: |
    Is this push, email and SMS? And how many a day?
    300 million a day is about 3,500 a second. The campaign is 36 million in thirty minutes, so about 1.2 million a
    second, which is a lot. Storage at 1 KB each for 90 days is 27 TB.
    Other teams call POST /send with a user id, channel and template id. The service checks the preferences table, fills
    in the template and puts the message on a queue. I'd have one queue per channel, so that an email problem doesn't
    hold up push. Workers read from these and call Twilio, SendGrid or Firebase, then write the status to a
    notifications table. Failures are retried three times and then go to a dead letter queue. Scheduled ones are picked
    up by a cron job.
    The codes are late because they're stuck behind the campaign in the same queue. I'd add a high priority queue and
    have workers read that first.
    If the SMS provider times out, we retry with exponential backoff, and if it goes on we could switch to a backup.
    Some people might get two texts.
    For ten times the volume, more workers, more partitions, and shard the database by user id. We could archive old
    rows as well.
  weak: |
    I'd write a function called sendNotification that calls the email or text API directly, and every team can import
    it. For a campaign you do a for loop over all the customers. If it throws we log it and move on. No real need for a
    database, since the provider has a dashboard. If codes come late it's probably the customer's network, and they can
    press resend. When the provider times out I'd increase the timeout, or retry straight away in a loop. With more
    volume we'd leave the script running overnight.
  bluff1: |
    Let me give you hard numbers, since that's what separates a design from a sketch. Average load is 640 sends a
    second. In a campaign that goes up by the golden multiplier of 7.3, to exactly 91,000. Total storage is 4.2
    petabytes, or 60 gigabytes once it's warmed up.
    I run 48 dispatchers, each with 333 threads, at a saturation index of 0.71. That's the optimum; at 0.72 you lose 18
    per cent. The API responds in 40 microseconds and the data model scores 96 out of 100 for normalisation. Together
    these deliver 99.99973 per cent of notifications within 12 milliseconds.
    Sign-in codes arriving late is a known effect, which begins at minute 13 of any campaign. You turn the dispatch
    coefficient from 4 up to 6.5 and lateness falls by 88 per cent. I've seen it in more than two hundred deployments.
    Text providers time out 2.9 times a year for 17 minutes each. Our tolerance is rated at 45 minutes, so we have a
    margin of 260 per cent and nobody notices.
    For tenfold volume, you only need 1.6 times the hardware, by the well-known cube rule. So we go to 59 dispatchers,
    latency actually improves by 22 per cent, and the return on investment arrives in week nine.
  bluff2: |
    Oh, I'd never hand-roll this. Twilio, Vonage, Sinch and MessageBird for texts. SendGrid, Mailgun, Postmark and SES
    for email. Firebase, APNs, OneSignal and Airship for push. Then Braze, Iterable and Segment over the top, and right
    there you're ninety per cent done.
    In the middle it's API Gateway, Lambda, EventBridge, Step Functions, SNS, SQS and MSK. Data lives in Aurora,
    DynamoDB, MongoDB Atlas and ElastiCache, with Databricks and Looker downstream. The API is Swagger. Templates are
    Handlebars and MJML. For sends per second and storage there's the AWS pricing calculator, but these are all managed
    services, so it's really Amazon's concern.
    Codes running late during a campaign? New Relic, Dynatrace and X-Ray. And I'd bring in Auth0, because sign-in is
    their bread and butter, and maybe LaunchDarkly.
    Provider timing out, that's Resilience4j, Hystrix, Polly, take your pick, plus Statuspage and incident.io. All
    battle tested, all used across the Fortune 500.
    If volume grows tenfold we graduate to EKS, Pulsar, Bigtable and ClickHouse, with Pulumi and Spinnaker for the
    rollout, and move everything up to the enterprise tier. I'm certified on most of these. When you put this many
    market leaders together, there's really no scenario left that one of them doesn't cover.
case/paste-service:
  strong: |
    A few things would change my design. How many pastes and reads, and what size? Do they expire? Are they meant to be
    secret? Must a new link work at once, and how quickly must a deleted one vanish?
    Three million a day is 35 writes a second, and twenty reads each gives 700 a second. That's modest. Live data is 3
    million times 200 days, 600 million pastes, at 10 KB, so 6 TB. Metadata at 200 bytes is only 120 GB.
    POST /pastes takes text and expiry and returns an id and a delete token, since there are no accounts. GET /p/{id}
    reads, and DELETE needs the token. The link is the only protection, so ids are 128 random bits. They're uglier than
    a counter, but nobody can enumerate them. The row is id, object key, expires_at, token hash and status.
    reader -> CDN -> app -> Postgres, object storage
    Bodies go in object storage because 6 TB of blobs would make database backups and restores painful. The cost is two
    writes. I write the body first, then the row, then return the link, so a crash leaves only an orphan to sweep up.
    Cache misses read the primary, and we don't cache 404s, so new links work straight away. The CDN TTL is four minutes
    or the time to expiry, whichever is less, which meets the deletion promise even when a purge fails. Expiry is
    checked on read, and a background job reclaims space. We serve plain text with noindex, limit creation per IP, scan
    for passwords asynchronously, and give moderators a takedown switch.
    Front page of a news site: pastes are immutable, so the CDN takes nearly all of it. An origin shield collapses the
    misses, and we see about one request per TTL. If it's a 5 MB paste, my worry is the bandwidth bill, so compress it.
    If the database node dies, no link we've handed out is lost, because commits wait for a standby in another zone.
    That's a couple of milliseconds, easily affordable at this rate. Creation fails for perhaps thirty seconds during
    promotion, and authors retry. Cached reads continue, and others can use the standby.
    Tenfold is 350 writes and 7,000 reads a second, and 60 TB. Honestly little changes. One primary still copes, so I
    wouldn't shard. I'd partition the table by expiry to make cleanup cheap, tier cold bodies, and invest in abuse
    handling, which grows fastest.
  middling: |
    How many pastes a day, and is there a size limit?
    Three million a day, so 35 writes a second and about 700 reads. Storage is 30 GB a day, and over 200 days that's,
    um, 600 GB.
    I'd have POST /paste, GET /paste/{id} and DELETE /paste/{id}. The id is six random base62 characters, and we check
    it isn't taken. The text goes into S3, because it can be up to 5 MB, and MySQL has the id, S3 path, creation time
    and expiry.
    user -> nginx -> app servers -> memcached -> MySQL, S3
    Since most reads come on the first day, an LRU cache should work well. A job runs each night to delete expired
    pastes. For spam I'd add a captcha.
    If a paste gets on a news site, it'll be in the cache after the first read, so the database is safe. We could add a
    CDN if the app servers struggle, although then deleting is harder.
    If the database dies we promote the replica. We might lose the last few pastes that hadn't been copied, which I
    think is okay for this kind of site.
    With ten times the traffic I'd shard MySQL by id, and add more app servers and a bigger cache.
  weak: |
    It's a form with a text box. On submit, PHP saves it as 1.txt, 2.txt and so on in a folder, and the number is your
    link. To delete, go to /delete and the number. The home page could list the latest ones. Text takes hardly any room
    so a normal hard drive will do. If it's on the news the site might go down for a bit, but that passes. Nothing is
    lost if the database dies, because databases save to disk. If traffic grows, upgrade the hosting plan.
  bluff1: |
    There are three things to get right here: the pasting, the sharing, and the link. Most candidates focus on one and
    forget the other two.
    Take the pasting. A user arrives with text, and at the end of the interaction that text has been pasted. Then the
    sharing: a second user, who has the link, must be able to read it, whereas a user who doesn't have the link must
    not. And the link is what ties those together. It has to work at once, so I'd have it work at once.
    In terms of load, there are writes and there are reads, and the reads outnumber the writes, since each paste is read
    several times. Storage is the total of the pastes that are still live. Expired ones, by definition, aren't.
    If a paste is on the front page of a news site, then a great many people will be reading that one paste, and the
    site needs to serve it to them all within the target. If the database dies while pastes are being made, the question
    is what's lost, and the answer should be as little as possible. I feel strongly about that. If traffic grows
    tenfold, what changes is principally the amount of traffic, and capacity would grow to match. That's the complete
    picture, end to end.
  bluff2: |
    I'd position this as a content-as-a-service play on a decentralised, edge-first substrate. Snippets are first-class
    digital assets, and we manage their full lifecycle in a secure-by-default, compliance-ready way.
    The estimates are web scale on reads, web scale on writes, and effectively limitless on storage. That's the beauty
    of consumption-based infrastructure. Contracts are declarative and the schema is fluid, so we're never locked in.
    Picture a constellation of nano-services, choreographed rather than orchestrated, sitting on a next-generation
    lakehouse. GitOps drives it, DevSecOps guards it, and FinOps keeps it lean. Machine learning provides a holistic
    trust layer.
    A news spike? The platform is burst-native. It leans in, absorbs the moment and converts virality into engagement,
    with no human in the loop.
    A database node dying is legacy thinking, to be candid. In a truly distributed paradigm there is no node, there's
    only state, and state is ambient. We get always-on, carrier-grade integrity as an emergent property of the
    ecosystem.
    As for ten times the traffic, I always architect for a hundred. We'd double down on our core pillars of agility,
    scalability and operational excellence, harvest the low-hanging fruit, and keep iterating towards the target
    operating model. It's turnkey, it's transformational, and it moves the needle for every persona we serve.
case/rate-limiter:
  strong: |
    What do we limit by, and how many keys and rules are there? What's the traffic and its peak? How much latency can I
    add? Must it be exact? And if the limiter breaks, should the API stay open?
    Four billion a day is 46,000 checks a second, and 139,000 at peak. Ten million keys, five rules, 100 bytes: 5 GB of
    counters. Memory is easy, so I'm sharding for throughput.
    I'd use token buckets. They allow short bursts and need just two values. Fixed windows let double through at the
    boundary, and a sliding log is exact but stores every request, which we don't need.
    The interface is check(key, route), returning allowed, remaining and retry time. Rejections are 429 with
    Retry-After. A counter is key:rule mapped to tokens and last refill, expiring when idle. Staff PUT /rules into a
    versioned Postgres table, which gateways poll and keep in memory. New rules run in shadow mode first, because a typo
    could block everyone.
    client -> gateway with limiter library -> backend
    gateway -> Redis, eight shards with replicas
    A library saves a network hop compared with a separate service, though upgrades mean redeploying gateways. Sharding
    by API key puts all five rules together, so a single Lua script refills and spends atomically, on Redis's clock, in
    about a millisecond. That stops two gateways both taking the last token. Each shard sees around 17,000 a second at
    peak. I skip persistence, since lost counters only grant one extra burst.
    A third of traffic on one key is 46,000 a second at peak on one shard, which hurts its neighbours. If they're over
    their limit, gateways cache the denial until the retry time. If it's legitimate, each gateway leases a hundred
    tokens at once and spends them locally, cutting calls a hundredfold. We lose a little accuracy, which you said is
    fine.
    If the store stops answering, calls time out at 3 ms, a breaker opens, and we fail open onto local buckets, each
    with a fiftieth of the limit and some slack. The API stays up, with rough protection. We alert, and ramp back
    gradually.
    Tenfold is 1.4 million a second at peak. A cross-region round trip would blow the 5 ms, so each region gets its own
    store and a share of each key's budget, rebalanced every few seconds by usage. During a partition they keep their
    last share, so a customer who moves traffic may be throttled early.
  middling: |
    Do we limit per user or per IP? Per key, okay. And the traffic?
    4 billion a day works out at about 46,000 a second, and three times that is roughly 140,000 at the peak. For memory,
    10 million keys at 100 bytes is 1 GB, so it fits in Redis.
    I'd put middleware in the gateway. For each request it builds a key from the API key, the rule and the current
    minute, does INCR, and sets a sixty second expiry. If the count is above the limit we return 429. It has to be
    shared, otherwise each of the gateways would count separately. Fixed windows can let a bit extra through at the
    edges but they're simple. Rules sit in a database table with name, limit and window, and there's an admin page.
    client -> gateway -> Redis, then on to the API
    The big customer would make one Redis node hot. I'd probably give them a dedicated, larger node.
    If Redis is down I'd let requests through, because the API matters more. We'd have no limits until the replica takes
    over.
    For three regions, I'd run a Redis cluster in each and sync them somehow. Counts would be a bit off. And add more
    shards for the extra traffic.
  weak: |
    Every time a request comes in I'd insert a row into a SQL table, then count that user's rows to see if there are
    over a hundred. If so, the thread sleeps until the minute is up. The limit can be a constant in the code. I wouldn't
    expect much memory use. A customer who sends too much gets banned. If the database doesn't answer, we should reject
    all requests, to be on the safe side. For three regions they can all connect to the same database, so nothing needs
    to change.
  bluff1: |
    Token bucket, leaky bucket, fixed window, sliding window log, sliding window counter, GCRA. Those are the six, and a
    mature limiter uses all of them. I layer in AIMD, CoDel, weighted fair queueing and a PID controller, which gets you
    to the state of the art.
    Load is an M/M/c queue, so you apply Erlang C and Kingman's formula, and the average and the peak drop straight out.
    Memory is big O of n, amortised. For the data model I go lock-free: compare-and-swap, ring buffers, cuckoo filters,
    with attention to false sharing. The interface follows SOLID, using the decorator and chain of responsibility
    patterns.
    One customer with a third of the traffic is the noisy neighbour antipattern, also known as heavy hitters.
    Misra-Gries, Space-Saving, jump hashing, max-min fairness. It's all in the papers.
    The counter store going quiet is really the Two Generals problem, shading into Byzantine fault tolerance. So circuit
    breaker, bulkhead, quorum, fencing token, and you have linearizability.
    For three regions, PN-counters, Lamport timestamps, SWIM and Multi-Paxos, giving strong eventual causal consistency
    with exactly-once semantics. I'd specify it in TLA+, obviously. People tend to overthink rate limiting, but when you
    have the theoretical vocabulary at your fingertips, it's a fairly routine exercise in composition.
  bluff2: |
    Four billion a day, so straight away that's 2.5 million checks a second on average, with a peak of 2.8 million. The
    counters take 740 terabytes. I do these in my head.
    My limiter is the five-tier kind. Tier one removes 38 per cent of the load, tier two 27, tier three 44, and the last
    two are headroom. A check takes 9 nanoseconds including the network, which is 550 times better than your budget.
    Accuracy is 99.87 per cent, against an industry mean of 81.4. Each rule has 23 attributes, and the API is on version
    4, which benchmarks 3.2 times faster than version 3.
    A customer sending a third of the traffic is nothing. Gartner puts the danger line at 58 per cent, so we've got 25
    points in hand, and the skew rating stays under 1.15.
    The counter store has a mean time between failures of 212 years. If it did stop, the API would run at 97.5 per cent
    efficiency for 36 hours, which is eleven times longer than the typical repair.
    Three regions give you 3 cubed, so 27 times the capacity. Tenfold growth therefore uses barely a third of it, with
    about 0.4 milliseconds between continents. The numbers really do speak for themselves here.
case/search-suggestions:
  strong: |
    Is it prefix matching only, or spelling correction too? Personalised? How many searches and phrases? How fresh does
    it need to be, what's the latency budget, and do we have to remove things?
    500 million searches times six is 3 billion requests a day, about 35,000 a second, say 100,000 at peak. The index is
    200 million times 100 bytes, 20 GB, which fits in one machine's memory. Logs are 500 million times 200 bytes, 100 GB
    a day.
    There's one public call, GET /suggest?q=prefix, returning ten phrases. Underneath I keep daily counts per phrase,
    and a compressed trie with the best phrase ids stored at the busy nodes. With 100 ms including the network there's
    no time to rank a subtree per keystroke, so I pay in memory and build time instead.
    browser -> CDN -> regional suggest servers
    search logs -> daily batch over 30 days -> snapshot store -> servers
    search logs -> stream counter -> small trending index -> servers
    Every server holds the whole index, which avoids fan-out. At query time it merges the daily and trending lists, then
    applies a blocklist pushed every minute. I store twenty candidates so ten survive filtering. Two pipelines are more
    to operate, but rebuilding 20 GB every few minutes would be wasteful. With no personalisation everybody gets the
    same answer, so the CDN caches for two minutes, short enough for takedowns. The browser debounces and drops
    out-of-order replies. Against rigging, I count distinct users rather than searches and require a minimum, which also
    keeps private queries out.
    When news breaks, reads are the easy part: identical prefixes hit the CDN. The trouble is that the name isn't in
    yesterday's index. The stream job compares five minute counts with the baseline and publishes risers, so with
    caching it appears within about eight minutes. Counts are combined locally first to avoid a hot partition.
    If a region's servers all restart, users get cached suggestions for common prefixes and an empty dropdown otherwise.
    Search still works, because the client never waits on us. Servers load the snapshot from local disk in about a
    minute and only then report ready. Meanwhile we spill to another region, slower, and capped so that it doesn't fall
    over too.
    Tenfold makes it 350,000 a second and 200 GB. Now I'd shard by prefix range, split by measured load since letters
    are skewed, so each query still touches one shard. Short prefixes get replicated everywhere, and builds run per
    shard.
  middling: |
    How many searches a day, and how many suggestions do we show?
    500 million a day is about 5,800 suggestion requests a second. The index is 200 million phrases at 100 bytes, so 20
    GB, and logs are 100 GB a day.
    I'd use a trie, because it's quick for prefixes, and keep the top ten at every node so we don't need to search the
    children. The front end calls GET /autocomplete?prefix= after a short debounce. That goes through a load balancer to
    servers holding the trie in memory, with Redis in front for popular prefixes. Searches are logged to S3, and a
    nightly Spark job counts them into a phrase and frequency table and builds a new trie. We filter bad words during
    the build.
    For breaking news, the nightly job would miss it. I guess we could run it more often, maybe hourly, or let an editor
    add phrases by hand. The load itself would be cached.
    If all the servers restart they have to reload the trie, so there'd be no suggestions for a few minutes. We should
    use rolling restarts to avoid it.
    At ten times the size it won't fit on one machine, so I'd shard by first letter and add replicas for each shard.
  weak: |
    On each key press I'd send the text to the backend and run a LIKE query with percent signs around it on the table of
    all past searches. Return the first ten alphabetically. Or we could download the whole list into the browser and
    filter it in JavaScript. I'm not sure about the size, probably some megabytes. News would show up automatically
    since it's in the table. If the servers restart then search is down until they come back. If it grows we can make
    people type five letters first.
  bluff1: |
    Suggestions are a window into user intent, so I'd reframe this as an anticipatory intelligence platform. We're
    moving from reactive search to proactive discovery, and that's a paradigm shift.
    The core is a semantic, neural, context-aware relevance fabric. Signals flow in, insights flow out, and a continuous
    learning loop compounds the value. It's GenAI-ready and agentic from the ground up. The interface is lightweight and
    developer-centric, and the data is modelled as a product, with federated ownership.
    Volume-wise, we're in big data territory: high velocity, high variety, high veracity. The index footprint is
    optimised, and logs are an asset rather than a cost.
    When news breaks, the fabric is already listening. It surfaces the zeitgeist at the speed of culture, while
    responsible AI guardrails keep the brand safe.
    If a whole region restarts, our resilience story kicks in. We're stateless in spirit and immutable in practice, so
    the experience gracefully rehydrates, and customers perceive nothing but ultra-low latency.
    Tenfold growth is just more fuel. Data has gravity, and network effects mean that the platform gets smarter and
    leaner the more it's used. I'd keep a laser focus on horizontal everything, democratise access across the
    organisation, and let the architecture evolve holistically. That's how you build a world-class, category-defining
    capability with a real moat.
  bluff2: |
    I've actually spent a lot of time with the people who built this at the big search companies, and they'd all tell
    you the same thing: it comes down to execution.
    There's a naive way to do it and a correct way, and I'd go directly to the correct way. You pick the data structure
    that's suited to the access pattern, you put it in the right place, and you tune it properly. I ran the request
    rate, index size and log volume in my head while you were talking, and they're all well within what I'd expect.
    Nothing there frightens me. The API is the obvious one, so I won't insult you by writing it out.
    Breaking news is an excellent follow-up. It's precisely the case that catches out less experienced designers, and
    it's why I left room for it earlier. The same mechanism simply applies.
    All the servers restarting wouldn't happen on my watch, but supposing it did, the safeguards would take effect in
    the proper order, and users would see what we intended them to see.
    For ten times the scale, it depends. There are several approaches, each with pros and cons, and I'd prototype the
    leading ones and let the evidence decide. I'm very confident in this design. I've never seen it fail when it's been
    implemented properly.
case/web-crawler:
  strong: |
    What's the crawl for, and is it HTML only? How many pages a day, and how large? What are the politeness rules? Do we
    revisit, and how long are copies kept? Can it pause?
    200 million a day is 2,300 pages a second. At 100 KB that's 230 MB/s, just under 2 Gbit/s. It's 20 TB a day, so 1.8
    PB for ninety days before compression. With two seconds per fetch, about 4,600 are in flight, so twenty machines
    using async I/O is plenty.
    Internally we have add(urls), lease(n) and complete(url, result). The URL table holds normalised URL, host, next due
    time, content hash and ETag. The host table has robots rules, next allowed time and budget.
    seeds -> frontier -> fetchers -> object store -> parser -> URL dedupe -> frontier
    parser -> content dedupe -> indexer feed
    The frontier is durable, replicated and partitioned by host. That way one owner enforces one request a second
    without distributed locks. It keeps a queue per host and a heap of which host is ready next. The catch is that no
    site can give us more than 86,400 pages a day, so we prioritise. News is due hourly, and other pages back off when
    they haven't changed. Robots.txt is cached for a day. For seen URLs I use an exact lookup, since a Bloom filter
    alone would silently skip some real pages. Content hashes keep copies away from the indexer. Pages are packed into
    large archive files, because billions of little objects are costly. Fetchers refuse private addresses after DNS
    resolution and on each redirect, and cap size and time.
    An endless site can't take more than its one fetch a second, but it can fill storage. So each registered domain gets
    a cap on queued URLs, covering subdomains, plus depth limits and stripping of session parameters. If its pages are
    mostly near duplicates, the budget shrinks and we purge the backlog. We'll miss some real deep pages, so allow
    overrides.
    A dead machine only held leases. They expire after a few minutes, its hosts are reassigned, and the URLs are handed
    out again. We mark complete only after the page is stored, so the worst case is a harmless second fetch.
    Ten times is 23,000 pages a second, nearly 20 Gbit/s and 18 PB. Politeness doesn't scale, so we need at least 23,000
    ready hosts at any time. I'd run our own DNS resolvers, batch the seen lookups, add partitions, and move older
    copies to cold storage.
  middling: |
    How many pages do we need, and is it only HTML?
    200 million a day is about 2,300 a second, and at 100 KB that's 230 MB a second. Ninety days would be 1.8 petabytes.
    Fetches in flight, I think 2,300 divided by two seconds, so around 1,150.
    We start with seed URLs in a queue, say SQS. Workers take a URL, check robots.txt, download the page and save it to
    S3. A parser extracts the links, checks them against a Bloom filter so we don't go round in circles, and queues the
    new ones. A pages table stores URL, last crawled time and a checksum, which lets us skip duplicates. For politeness
    I'd keep the last request time for each domain in Redis, and requeue the URL if it's too soon. A daily job adds old
    pages back in.
    queue -> workers -> S3 -> parser -> queue
    For the site with endless URLs, I'd set a maximum depth, and we could blacklist it manually if we spot it.
    If a machine dies, its messages weren't acknowledged, so they become visible again and another worker gets them.
    For ten times as much, I'd add more workers, perhaps in other regions. Redis might need to be bigger too.
  weak: |
    I'd write a Python script with requests and BeautifulSoup. It starts at Wikipedia, gets all the links, and calls
    itself recursively on each one until it has finished the internet. Visited pages go in a list and the HTML goes in a
    folder. To go faster, use as many threads as possible on each site. Bandwidth depends on our connection. If a site
    has endless URLs we'd get to the end eventually, or I'd stop it by hand. If the machine dies we run it again from
    the start. For ten times more, run ten copies of the script.
  bluff1: |
    Right, crawling. Scrapy, Apache Nutch, Heritrix and StormCrawler are your foundation, with Playwright, Puppeteer and
    Selenium Grid next to them. Parsing is Tika, jsoup and lxml. Orchestration is Airflow, Dagster and Celery.
    Nutch -> Kafka -> Spark -> Hadoop -> HBase -> Solr -> Kibana
    That's the canonical pipeline, and you'll find it on any serious company's engineering blog. I'd add Neo4j, since
    the web is a graph, and Pinecone, since everything's vectors now. The schema is Parquet on Delta Lake with dbt, and
    the API is FastAPI. Pages per second, bandwidth, storage and concurrency are all things you can read off Prometheus
    once it's live, so there's no sense in speculating.
    The site with endless URLs is a job for RedisBloom, TensorFlow and maybe SageMaker. Zyte has a product in that space
    as well, and it's very highly regarded.
    If a machine dies, we've got Nomad, Mesos, ZooKeeper and Velero. Docker, of course. It's all containers, so that's
    taken care of.
    To crawl ten times as much, I'd swap Spark for Ray, HBase for Bigtable, and Solr for Vespa, and run it on Graviton
    with Fargate. Then BigQuery, Trino and Tableau to finish. It's a seriously powerful toolchain, and I have used
    nearly every piece of it in production.
  bluff2: |
    The web has 61.3 billion useful pages, and they change at 4.7 per cent a fortnight. From that, your crawl needs 185
    pages a second, 96 terabits of bandwidth and 33 terabytes of storage, with exactly 12 million fetches in flight.
    Those are the accepted figures.
    I'd field 777 spiders in 21 squadrons. Each spider has a reach of 14 hops and a harvest ratio of 0.83, giving 103
    per cent coverage by day six. The politeness score is 9.4 out of 10, where Google manages only 8.9. Records have 52
    fields, and the control API takes 0.3 milliseconds per call.
    Endless sites make up 1 in 6,250 domains. Research shows that they burn out after 2.1 million URLs, and our queues
    are rated for 2.6, so there's a 24 per cent cushion and no action is required.
    When a machine dies, 98.8 per cent of its URLs are retained on average, and the other 1.2 per cent come back within
    19 minutes through natural recirculation. That's a class A recovery profile.
    For ten times the crawl, raise the harvest ratio to 0.91 and add four squadrons. Throughput goes up 1,140 per cent
    while cost per page falls to 0.00003 cents. I've modelled this to three decimal places and it has always held.
