id: case/link-shortener
title: Link shortener
difficulty: easy
prompt: Design a service that turns long links into short ones.
plainly: >-
  People give you a long web address and get back a brief one that leads to the same page. How would you build that?
facts:
  - about: how many links are made
    key: true
    asked:
      - How many new links do we get a day?
      - How often do people shorten a URL?
      - How many URLs are created each month?
      - What is the write traffic?
      - write volume?
    reply: About 10 million new links a day.
    values:
      links_a_day: 10_000_000
  - about: how often links are followed
    key: true
    asked:
      - How many redirects do we serve?
      - What is the read to write ratio?
      - How often is a link clicked?
      - Is it read heavy?
      - read QPS?
    reply: About 100 clicks for each new link.
    values:
      clicks_a_link: 100
  - about: how long data is kept
    key: true
    asked:
      - Do links expire?
      - How long must a link keep working?
      - How long do we keep the data?
      - What is the retention period?
      - Can old data be deleted?
      - Do we store everything for ever?
      - retention?
    reply: Links last for 5 years.
    values:
      years_kept: 5
  - about: which features are wanted
    key: true
    asked:
      - Do we need custom aliases?
      - Can a link be edited?
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Shorten, redirect and delete, with optional custom aliases. Links cannot be edited.
  - about: how fast it must be
    key: true
    asked:
      - How quick must a redirect be?
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: A redirect should take under 50 ms at the 99th percentile.
  - about: the size of a link
    asked:
      - How long is a typical URL?
      - How big is a record?
      - How many bytes for each link?
      - How much do we store for one mapping?
      - row size?
    reply: Allow 500 bytes for a link and its details.
    values:
      link_bytes: 500
  - about: how available it must be
    asked:
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: Redirects need 99.99%. Making links can be down for a few minutes.
  - about: click statistics
    asked:
      - Do we need analytics?
      - Should we count clicks?
      - Do owners see statistics?
      - Do we track who visits?
      - click tracking?
    reply: Owners see click counts, which may be a few minutes behind.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: Visitors are all over the world.
  - about: abuse
    asked:
      - Could it be used for phishing?
      - Do we need to worry about abuse?
      - Is spam a concern?
      - What about malicious users?
      - Do we have to moderate content?
      - abuse protection?
    reply: Phishing links turn up, and must stop working within minutes of a report.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many accounts are there?
    reply: About 2 million people make links on a given day. Anyone can follow one.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Plan for three times the average.
estimates:
  - name: Writes a second
    cues: [write, create, shorten]
    measure: rate
    formula: links_a_day / day
    working: 10 million a day over 86,400 seconds is about 116 a second.
  - name: Redirects a second
    cues: [read, redirect, click]
    measure: rate
    formula: links_a_day * clicks_a_link / day
    working: 1 billion clicks a day over 86,400 seconds is about 11,600 a second.
  - name: Total storage
    cues: [storage, store, disk]
    measure: bytes
    formula: links_a_day * year * years_kept * link_bytes
    working: 10 million a day for 5 years is 18 billion links, which at 500 bytes each is about 9 TB.
stages:
  requirements:
    reference: >-
      Which features do you want in scope? How many links are created each day? What is the ratio of reads to writes?
      How long should we keep a link? How fast must a redirect be?
  estimates:
    reference: Writes come to about 116 a second. Redirects come to about 11,600 a second. Total storage is about 9 TB.
  api:
    reference: >-
      I would have two main calls. POST /links takes the long URL and an optional alias, and returns the short code. GET
      /{code} answers with a redirect. I use a temporary 302 redirect, so that browsers come back to us and every click
      can be counted. A record holds the code, the long URL, the owner and the expiry time. The code is the primary key,
      because every redirect is a lookup by code. Codes come from a unique counter encoded in base 62, so they never
      collide, and seven characters are plenty. A custom alias is inserted only if it is absent, so two people cannot
      claim the same one.
    points:
      - about: the kind of redirect
        text: A temporary redirect is used, so that every click reaches the service.
        also:
          - A permanent redirect is used, so that browsers cache it and load falls.
          - A 302 is returned so that clicks can be counted.
          - A 301 is returned because it saves repeat requests.
        probe: What does the browser get back, and why that?
        concept: networking/redirect-codes
        level: mid
      - about: the stored record
        text: Links are keyed by short code, because every redirect looks up one code.
        also:
          - A key-value store fits, because there are only simple lookups.
          - The code is indexed so that lookups are fast.
          - No joins are needed, so a simple mapping from code to URL is enough.
        probe: How is a link stored and found?
        concept: design/relational-vs-document
        level: mid
      - about: unique codes
        text: Codes come from a unique counter, so that they never collide.
        also:
          - Random codes are checked against the store and retried, so that duplicates are caught.
          - The URL is hashed, and hashed again if the code is taken.
          - Codes are generated in advance and handed out once, so that each is unique.
        probe: How do you make sure that two links never get the same code?
        concept: design/url-shortener
        level: mid
  architecture:
    reference: >-
      Clients reach a load balancer in front of the API servers. The servers are stateless, so I can add more as traffic
      grows. Reads outnumber writes a hundred to one, so I cache popular links in memory and most redirects never touch
      the database. On a miss the server reads the link store and fills the cache. The link store is sharded by a hash
      of the code, so data and load spread evenly, and each shard has replicas. Each server takes a block of numbers
      from the id allocator for new codes. Clicks go on a queue and are counted in the background, so analytics never
      slows a redirect.

      client -> load balancer -> api -> cache, link store, id allocator

      api -> click queue -> click counter
    diagram:
      - client -> load balancer -> api -> cache, link store, id allocator
      - api -> click queue -> click counter
    points:
      - about: the read path
        text: Popular links are cached, so that most redirects avoid the database.
        also:
          - Redirects are served from the edge, so that they are fast.
          - A cache is used because reads far outnumber writes.
          - Read replicas serve redirects to take load off the primary.
        probe: What work does a click on a popular link cause?
        concept: design/cache-aside
        level: mid
      - about: adding servers
        text: Servers are stateless, so that more can be added as traffic grows.
        also:
          - A load balancer spreads requests, so that no server is overloaded.
          - Any server can answer any request, so they scale horizontally.
          - Several servers run so that one failure does not stop the service.
        probe: What happens when one server is not enough?
        concept: design/stateless-servers
        level: mid
      - about: holding all the links
        text: Links are sharded by code, so that load spreads evenly.
        also:
          - The store partitions by a hash of the key, so that it can grow.
          - One replicated database is enough, because the data is only a few terabytes.
          - Data is split across machines because it outgrows one.
        probe: Where do years of links go?
        concept: design/choose-shard-key
        level: senior
      - about: counting clicks
        text: Clicks are counted in the background, so that redirects are not slowed.
        also:
          - Click events go on a queue to keep them off the request path.
          - Counts are worked out from logs later, so that visitors do not wait.
          - Counts are batched in memory to avoid a write for every click.
        probe: How does an owner's click count get updated?
        concept: design/why-message-queue
        level: senior
dives:
  - question: One link goes viral, and takes half of all clicks. What happens, and what do you do?
    said: [cache, redis, cdn]
    hint: Follow those requests, and see where they all end up.
    reference: >-
      All those clicks land on the one cache node that owns the key. I keep the hot link in each server's own memory for
      a few seconds, so no single node takes the load. When the entry expires, only one request reloads it while the
      others wait, so the database does not see a stampede.
    points:
      - about: one busy link
        text: The hot link is cached on many servers, so that no single node takes all the load.
        also:
          - The hot key is replicated to spread its reads.
          - The edge serves the hot link, so that clicks never reach the origin.
          - A local cache shields the shared one.
        probe: Which machine suffers, and how do you relieve it?
        concept: design/hot-key
        level: senior
      - about: when the entry expires
        text: Only one request reloads an expired entry, so that the database is not flooded.
        also:
          - Hot entries are refreshed early so that they never expire under load.
          - The stale value is served during a refresh to avoid a stampede.
          - Concurrent misses are coalesced to protect the database.
        probe: What happens at the moment that its entry expires?
        concept: design/cache-stampede
        level: senior
  - question: The region that holds your database goes down. What do users see?
    hint: Think about following a link and making one separately.
    reference: >-
      Links are replicated to a second region, so redirects carry on once health checks move the traffic there. Making
      links pauses until a replica is promoted. Replication is asynchronous, so the last few seconds of new links may be
      lost. I accept that for faster writes, and skip the counter ahead so that no code is reused.
    points:
      - about: staying up
        text: Links are replicated to another region, so that redirects survive the outage.
        also:
          - Traffic fails over to a replica so that links keep working.
          - Every region holds a copy, so any can serve reads.
          - A standby is promoted to restore service.
        probe: How does an existing link still work?
        concept: design/replication-vs-sharding
        level: mid
      - about: the newest links
        text: Replication is asynchronous, so the newest links may be lost.
        also:
          - Writes wait for a second region, so nothing is lost but they are slower.
          - Replication lag means that recent links can be missing.
          - A quorum confirms each write, so that it survives failover.
        probe: What about a link made a second before the failure?
        concept: design/sync-vs-async-replication
        level: staff
  - question: Traffic grows tenfold. What has to change?
    hint: Look for anything that every request shares.
    reference: >-
      Storage heads for 90 TB, so I add shards. I place keys by consistent hashing, so only a small share of the links
      moves when a node joins. The id allocator could become a bottleneck, so each server reserves a large block of
      numbers and rarely has to coordinate. Seven characters still give enough codes.
    points:
      - about: growing the store
        text: Consistent hashing is used, so that adding a node moves little data.
        also:
          - Many logical shards are made in advance, so that they can move whole.
          - Full shards are split in the background, so that there is no downtime.
          - New codes go to new shards, so that old data stays put.
        probe: What happens to existing links when you add machines?
        concept: design/consistent-hashing
        level: senior
      - about: making codes faster
        text: Each server reserves a block of ids, so that it rarely has to coordinate.
        also:
          - Random codes need no central counter, so they scale.
          - Ids include a machine number, so that servers make them independently.
          - Servers fetch codes in batches to avoid a bottleneck.
        probe: Does your way of making codes keep up?
        concept: design/snowflake-ids
        level: senior
  - question: A bot requests millions of codes that do not exist. What does that do to you?
    left_out: 1
    hint: Trace one such request from start to finish.
    reference: >-
      Every one of those requests misses the cache and reaches the database. I cache the fact that a code is missing for
      a short time, and check a Bloom filter first, so unknown codes are rejected without a database read. I also rate
      limit each client, so one bot cannot use up our capacity.
    points:
      - about: unknown codes
        text: A filter rejects unknown codes, so that they never reach the database.
        also:
          - Misses are cached, so that repeats do not hit the database.
          - Codes carry a checksum, so that invented ones are rejected cheaply.
          - A Bloom filter saves lookups for missing keys.
        probe: What does a lookup that finds nothing cost?
        concept: design/cache-penetration
        level: senior
      - about: the bot itself
        text: Each client is rate limited, so that one bot cannot overload the service.
        also:
          - Addresses with many misses are blocked to stop the scan.
          - Suspicious clients are challenged to keep bots out.
          - Callers are throttled to protect other users.
        probe: What do you do about the sender?
        concept: design/token-bucket
        level: mid
