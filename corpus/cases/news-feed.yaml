id: case/news-feed
title: News feed
difficulty: medium
prompt: Design the home feed of a social network.
plainly: >-
  People follow each other and publish posts. Build the page that shows someone what those they follow have posted.
facts:
  - about: how many people use it
    key: true
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the audience?
      - What scale are we designing for?
      - DAU?
    reply: About 200 million people use it each day.
    values:
      daily_users: 200_000_000
  - about: how much is posted
    key: true
    asked:
      - How many posts are made a day?
      - How often do people post?
      - What is the write rate?
      - How much new content is there?
      - write volume?
    reply: About 50 million posts a day.
    values:
      posts_a_day: 50_000_000
  - about: how often feeds are read
    key: true
    asked:
      - How often do people open their feed?
      - How many feed loads a day?
      - What is the read to write ratio?
      - Is it read heavy?
      - read QPS?
    reply: Each user loads the feed 10 times a day.
    values:
      loads_a_user: 10
  - about: how many followers people have
    key: true
    asked:
      - How many followers does a user have?
      - Are there celebrities?
      - How big is the largest account?
      - What does the follow graph look like?
      - fan-out?
    reply: The average author has 200 followers. A few have 50 million.
    values:
      followers: 200
  - about: how fresh results must be
    key: true
    asked:
      - How soon must a post appear?
      - Is eventual consistency acceptable?
      - How stale can the data be?
      - Can a feed be stale?
      - Must updates show at once?
      - Do we need strong consistency?
      - freshness?
    reply: A post may take 30 seconds to reach followers, but its author must see it at once.
  - about: which features are wanted
    key: true
    asked:
      - Is the feed ranked or chronological?
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Post, follow, delete and read, newest first. Ranking, adverts and comments are out of scope.
  - about: the size of a post
    asked:
      - How big is a post?
      - Do posts have images?
      - Is it text only?
      - How many bytes for each post?
      - media?
    reply: About 1 KB. Pictures are links to a service that already exists.
    values:
      post_bytes: 1000
  - about: how fast it must be
    asked:
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: The first page should load within 200 ms.
  - about: how available it must be
    asked:
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: 99.99% for reading. A stale feed is better than none.
  - about: how long data is kept
    asked:
      - How long do we keep the data?
      - What is the retention period?
      - Can old data be deleted?
      - Do we store everything for ever?
      - retention?
    reply: Posts are kept for good, but few people scroll beyond a few hundred.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: Worldwide, and people follow each other across continents.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Plan for three times the average.
estimates:
  - name: Feed loads a second
    cues: [read, load, view]
    measure: rate
    formula: daily_users * loads_a_user / day
    working: 2 billion loads a day over 86,400 seconds is about 23,000 a second.
  - name: Deliveries to followers a second
    cues: [fan, deliver, follower]
    measure: rate
    formula: posts_a_day * followers / day
    working: 50 million posts to 200 followers each is 10 billion a day, or about 116,000 a second.
  - name: Storage a day
    cues: [storage, store, disk]
    measure: throughput
    formula: posts_a_day * post_bytes / day
    working: 50 million posts of 1 KB is 50 GB a day.
stages:
  requirements:
    reference: >-
      Which features should I cover? How many daily users are there? How many posts are written each day? How often does
      someone load their feed? How many followers can one person have? How stale may a feed be?
  estimates:
    reference: >-
      Feed loads come to about 23,000 a second. Deliveries to followers come to about 116,000 a second. Storage grows by
      50 GB a day.
  api:
    reference: >-
      I would offer POST /posts, DELETE /posts/{id}, PUT /following/{user} and GET /feed. The feed is paged with a
      cursor, the id of the last post seen, so new posts do not cause repeats or gaps as someone scrolls. A post has an
      id that sorts by time, an author, its text and any picture links. Follows are pairs of follower and author,
      indexed in both directions, so I can quickly list either a person's followers or the people they follow. A
      timeline is a list for each user. It holds only post ids, so each post is stored once and timelines stay small.
    points:
      - about: scrolling
        text: The feed is paged by cursor, so that new posts cause no repeats or gaps.
        also:
          - Clients ask for posts older than the last seen, so that pages are stable.
          - Offsets are avoided because the feed shifts.
          - Keyset paging keeps deep pages cheap.
        probe: How does a client get the next page?
        concept: design/news-feed-fan-out
        level: mid
      - about: who follows whom
        text: Follows are indexed in both directions, so that either lookup is fast.
        also:
          - Each author has a follower list, so that delivery is one lookup.
          - Follows are stored by user, so that listing them reads one partition.
          - Two tables make followers and followees quick to find.
        probe: How are follows stored and queried?
        concept: design/choose-shard-key
        level: mid
      - about: what a timeline holds
        text: Timelines hold only post ids, so that each post is stored once.
        also:
          - Feeds keep references to save memory.
          - Posts are fetched by id when read, so that changes happen in one place.
          - Posts are copied into feeds, trading space for faster reads.
        probe: What exactly is in someone's timeline?
        concept: design/relational-vs-document
        level: senior
  architecture:
    reference: >-
      The post service saves a post, puts an event on a queue and replies. Workers deliver it in the background, so the
      author never waits for delivery. They look up the followers and push the post id on to each timeline. I precompute
      feeds on write because reads are far more common, and a read becomes a single lookup. Timelines are kept in memory
      and capped at a few hundred entries, so memory stays bounded. The feed service reads a page of ids and fetches the
      posts. It merges in the reader's own recent posts, so an author sees a new post at once even when the workers are
      behind.

      client -> post service -> post store, queue

      queue -> workers -> follow store, timeline cache

      client -> feed service -> timeline cache, post store
    diagram:
      - client -> post service -> post store, queue
      - queue -> workers -> follow store, timeline cache
      - client -> feed service -> timeline cache, post store
    points:
      - about: building a feed
        text: Feeds are precomputed on write, so that reads are fast.
        also:
          - Posts are pushed to followers because reads outnumber writes.
          - Feeds are assembled on read, so that posting stays cheap.
          - Fan-out on write makes a read one lookup.
        probe: When is the work of assembling a feed done?
        concept: design/news-feed-fan-out
        level: mid
      - about: what posting waits for
        text: Delivery happens in the background, so that the author does not wait.
        also:
          - A queue absorbs bursts of posts.
          - Workers fan out asynchronously to keep posting fast.
          - The request returns once the post is saved, because delivery is slow.
        probe: What has happened by the time that the author gets a reply?
        concept: design/why-message-queue
        level: mid
      - about: the cost of timelines
        text: Timelines are capped, so that memory stays bounded.
        also:
          - Only recent entries are cached, because few people scroll far.
          - Only active users have cached feeds, to save memory.
          - Old entries are trimmed to save space.
        probe: How large do timelines get?
        concept: design/lru-vs-lfu
        level: senior
      - about: the author's own view
        text: The author's own posts are merged on read, so that they appear at once.
        also:
          - The author's timeline is written first, so that they see their post.
          - The client shows the post locally to hide the delay.
          - Authors read from the primary so that they see their writes.
        probe: What does an author see straight after posting?
        concept: design/read-your-writes
        level: senior
dives:
  - question: Someone with 50 million followers posts. What happens?
    said: [fan-out, fanout, push]
    hint: Count the work that this one post causes.
    reference: >-
      Pushing it would mean 50 million writes and would delay everyone else. For very large accounts I skip the push and
      merge their posts in at read time, which avoids those writes. That makes the post itself a hot key, so I cache it
      on every feed server and no single node takes all the reads.
    points:
      - about: delivering that post
        text: Celebrity posts are merged at read time, to avoid millions of writes.
        also:
          - Large accounts are pulled, because pushing costs too much.
          - A hybrid skips fan-out for popular authors to save work.
          - Only active followers get the push, so that there are fewer writes.
        probe: How does it reach their followers?
        concept: design/news-feed-fan-out
        level: senior
      - about: reading that post
        text: The hot post is cached on many servers, so that no node is overloaded.
        also:
          - The hot key is replicated to spread reads.
          - A local cache shields the post store.
          - The edge serves popular posts to absorb reads.
        probe: Where do all the reads of it land?
        concept: design/hot-key
        level: senior
  - question: A timeline cache node dies with all its data. What do its users see?
    said: [cache, redis]
    hint: Ask which data is the original.
    reference: >-
      Nothing is lost for good, because timelines are derived data and can be rebuilt from the posts and follows. I
      rebuild each one when its owner next asks for it. I throttle those rebuilds, so that the post store is not
      overwhelmed, and users get a shorter or older feed in the meantime.
    points:
      - about: the lost timelines
        text: Timelines can be rebuilt from stored posts, so nothing is lost.
        also:
          - A replica takes over, so that feeds stay available.
          - Feeds fall back to pulling posts, so that users still see them.
          - The cache is derived data, so it can be recomputed.
        probe: How do they get their feeds back?
        concept: design/cache-aside
        level: mid
      - about: load during recovery
        text: Rebuilds are throttled, so that the database is not overwhelmed.
        also:
          - The cache is warmed gradually to avoid a stampede.
          - A reduced feed is served to shed load.
          - Duplicate rebuilds are coalesced to protect the store.
        probe: What does recovery do to the rest of the system?
        concept: design/cache-stampede
        level: staff
  - question: You now have ten times the users. What gives way first?
    hint: Compare your estimates, and start from the largest.
    reference: >-
      Delivery gives way first, at over a million timeline writes a second. I shard timelines by user id, so the writes
      spread evenly and a feed is still read from one node. I also stop delivering to inactive users, because that work
      is wasted, and build their feeds only when they come back.
    points:
      - about: spreading timelines
        text: Timelines are sharded by user, so that load spreads evenly.
        also:
          - Partitioning by reader keeps a feed on one node.
          - Users are hashed across more nodes to add capacity.
          - More shards share the writes, so that none is overloaded.
        probe: Where do all those timeline writes go?
        concept: design/choose-shard-key
        level: mid
      - about: doing less work
        text: Inactive users are skipped, because delivering to them is wasted work.
        also:
          - Dormant feeds are built on demand to save writes.
          - Timeline writes are batched to cut overhead.
          - More authors are pulled on read to reduce fan-out.
        probe: How could you cut the number of writes?
        concept: design/news-feed-fan-out
        level: senior
  - question: An author deletes a post that is already in a million timelines. What happens?
    hint: Think about what must be true when someone next reads.
    reference: >-
      I mark the post as deleted in the post store and filter it out when feeds are read, so I need not rewrite a
      million timelines. I also invalidate the cached copy of the post, so that readers stop seeing it straight away.
      The dead ids drop off the ends of the timelines in time.
    points:
      - about: the million entries
        text: Deleted posts are filtered on read, so that timelines need no rewriting.
        also:
          - A tombstone hides the post, which avoids a million writes.
          - Workers remove entries in the background, so that deleting is quick.
          - A missing post is skipped when fetched, so stale ids are harmless.
        probe: What work does that deletion cause?
        concept: design/eventual-consistency
        level: senior
      - about: other copies
        text: The cached post is invalidated, so that readers stop seeing it.
        also:
          - Cached posts expire quickly, so that stale copies do not last.
          - A delete event purges caches to remove stale copies.
          - The cache entry is evicted so that it is not served.
        probe: Where else might its text survive?
        concept: design/cache-invalidation-race
        level: mid
