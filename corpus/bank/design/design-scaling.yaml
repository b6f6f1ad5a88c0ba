track: design
topic: design-scaling
title: Scaling and caching
questions:
  - id: design/vertical-vs-horizontal
    difficulty: easy
    question: >-
      How do vertical and horizontal scaling differ, and what limits the vertical kind?
    answer: >-
      Vertical scaling gives one machine more CPU or memory. Horizontal scaling spreads the load over more machines.
      Vertical scaling is limited by the largest machine available. I would often scale up first, since that needs no
      change to the code.
    key_points:
      - text: Vertical scaling gives one machine more CPU or memory.
        also:
          - Scaling up means a bigger server.
          - Vertical means upgrading the box you already have.
      - text: Horizontal scaling spreads the load over more machines.
        also:
          - Scaling out adds servers.
          - Horizontal means running extra nodes side by side.
      - text: Vertical scaling is limited by the largest machine available.
        also:
          - Scaling up hits a hardware ceiling.
          - One box can only get so big.
    misconceptions:
      - claim: Doubling the servers always doubles the throughput.
        correction: Shared parts, such as the database, and the cost of coordination limit the gain.
      - claim: Horizontal scaling has no limits or bottlenecks at all.
        correction: Shared databases, coordination and the network eventually limit it.
      - claim: A bigger machine removes the single point of failure.
        correction: One machine can still fail, however large; availability needs redundancy.
      - claim: Relational databases can only be scaled vertically.
        correction: They can also scale out with read replicas and sharding.
    hint: Think about what you would order from your hosting provider in each case.

  - id: design/stateless-servers
    difficulty: easy
    question: >-
      After you add a second web server, users are logged out at random. What is the likely cause, and how would you
      fix it?
    answer: >-
      Each server keeps sessions in its own local memory. So a request that lands on the other machine looks
      anonymous. Sessions should move to a shared store such as Redis. Then any server can handle any request.
      Machines can also be added or replaced without anyone noticing.
    key_points:
      - text: Each server keeps sessions in its own local memory.
        also:
          - Session state is local to one server.
          - The second server does not know about logins made on the first.
      - text: Sessions should move to a shared store such as Redis.
        also:
          - Use a central session store.
          - Make the servers stateless by keeping logins in a database or signed cookie.
    misconceptions:
      - claim: Sticky sessions keep users logged in even when their server dies.
        correction: Stickiness only routes requests; sessions held by a dead server are lost.
      - claim: The load balancer copies sessions between the servers automatically.
        correction: A load balancer routes requests; it does not share the servers' memory.
      - claim: A longer session timeout would stop these logouts.
        correction: The session is missing from the other server, so its lifetime is irrelevant.
      - claim: Signing a JWT hides its contents from the user.
        correction: A signature detects tampering, but the payload stays readable unless it is encrypted.
    hint: Follow two consecutive requests from one user.

  - id: design/cache-aside
    difficulty: easy
    question: >-
      Walk through a read and a write in the cache-aside pattern.
    answer: >-
      On a read, the application checks the cache first. On a miss, the application loads the value from the database
      into the cache. After a database write, the application deletes the cached entry. An expiry time is a useful
      backstop.
    key_points:
      - text: On a read, the application checks the cache first.
        also:
          - Reads try the cache first.
          - Look in the cache and return the value if it is there.
      - text: On a miss, the application loads the value from the database into the cache.
        also:
          - A miss populates the cache from the DB.
          - If it is absent, query the database and cache the result.
      - text: After a database write, the application deletes the cached entry.
        also:
          - Writes invalidate the key.
          - Update the database and then evict the old copy.
    misconceptions:
      - claim: In cache-aside, the cache queries the database by itself.
        correction: That is read-through; in cache-aside the application talks to both.
      - claim: Cache-aside guarantees that reads are never stale.
        correction: Races and failed deletions can leave an old value in the cache.
      - claim: The database write and the cache deletion are one atomic operation.
        correction: They happen in separate systems, so one can succeed without the other.
      - claim: Deleting the cache entry before the database write avoids all races.
        correction: A reader can put the old value back before the write commits.
    hint: Ask which component is in charge of each step.

  - id: design/cdn-benefits
    difficulty: easy
    question: >-
      Why would you put a CDN in front of a site with users all over the world?
    answer: >-
      A CDN cuts latency by serving content from locations near users. A CDN reduces the load on the origin servers.
      It helps most with images, scripts and video, which are the same for everyone and rarely change. It also absorbs
      sudden spikes in traffic.
    key_points:
      - text: A CDN cuts latency by serving content from locations near users.
        also:
          - Nearby edge servers respond faster.
          - Files arrive sooner because copies are kept close to visitors.
      - text: A CDN reduces the load on the origin servers.
        also:
          - It offloads the origin.
          - Cached requests never reach your own backend.
    misconceptions:
      - claim: A CDN can do nothing for dynamic requests.
        correction: It can still end TLS near the user and reuse warm connections to the origin.
      - claim: A CDN instantly updates every cached copy when the origin changes.
        correction: Cached copies remain until they expire or are purged.
      - claim: A CDN replicates your database to every edge location.
        correction: A CDN caches HTTP responses; the database stays where it is.
      - claim: Personalised pages are safe to cache for everyone under one URL.
        correction: That can serve one user's private data to another.
    hint: Consider both a visitor in Sydney and your machines in Dublin.

  - id: design/estimate-request-rate
    difficulty: easy
    question: >-
      A service has 10 million daily users who each make 20 requests a day. Estimate the average requests per second.
      Is that the figure you would provision for, and why?
    answer: >-
      That is 200 million requests over 86,400 seconds. The average is roughly 2,000 to 2,500 requests per second.
      Capacity must cover peak traffic, which is well above the average. I would also leave room to lose a server or a
      zone.
    key_points:
      - text: The average is roughly 2,000 to 2,500 requests per second.
        also:
          - It averages about 2,300 requests per second.
          - It comes to around two thousand a second.
      - text: Capacity must cover peak traffic, which is well above the average.
        also:
          - Provision for peak load.
          - Traffic is uneven, so plan for several times the mean.
    misconceptions:
      - claim: Provisioning for the average rate is enough.
        correction: Traffic bunches into busy hours, during which such a system would be overloaded.
      - claim: Peak traffic is always exactly twice the average.
        correction: The ratio varies by service, so measure it or state it as an assumption.
      - claim: Autoscaling is instant, so no spare capacity is needed.
        correction: New capacity takes time to start, so sudden spikes need headroom.
      - claim: Ten million daily users means ten million concurrent users.
        correction: Only a fraction of daily users are active at any one moment.
    hint: A day has a little under 100,000 seconds.

  - id: design/write-through-vs-write-back
    difficulty: medium
    question: >-
      Compare write-through and write-back caching. What do you risk with write-back?
    answer: >-
      Write-through updates both the cache and the database before acknowledging. Write-back acknowledges from the
      cache and updates the database later. That makes writes fast and lets them be batched. Write-back can lose data
      if the cache crashes before flushing. I would accept that for view counts, but not for payments.
    key_points:
      - text: Write-through updates both the cache and the database before acknowledging.
        also:
          - Write-through persists synchronously.
          - With write-through, each write waits for the database too.
      - text: Write-back acknowledges from the cache and updates the database later.
        also:
          - Write-back persists asynchronously.
          - Write-back flushes changes to storage in the background.
      - text: Write-back can lose data if the cache crashes before flushing.
        also:
          - Unflushed writes can be lost.
          - If the cache dies, recent changes never reach the database.
    misconceptions:
      - claim: Write-through makes writes faster than using no cache.
        correction: Each write still waits for the database; only later reads gain.
      - claim: Write-through automatically makes the cache and database updates atomic.
        correction: They are separate writes, and one can fail after the other succeeds.
      - claim: Write-through means that reads can never miss the cache.
        correction: Entries can still be evicted, expire or never have been loaded.
      - claim: Flushing every second removes write-back's risk of data loss.
        correction: It narrows the window, but a crash still loses unflushed writes.
    hint: At what moment is the caller told that it succeeded?

  - id: design/cache-stampede
    difficulty: medium
    question: >-
      Every time one popular cache entry expires, the database load spikes. What is happening, and what would you do?
    answer: >-
      This is a cache stampede. Many requests miss at once and all recompute the same value. Only one request should
      rebuild the entry, using a lock or request coalescing. The others wait for that result, or are served the stale
      value in the meantime.
    key_points:
      - text: Many requests miss at once and all recompute the same value.
        also:
          - A thundering herd of misses hits the database.
          - Everyone runs the same query at the moment the entry disappears.
      - text: Only one request should rebuild the entry, using a lock or request coalescing.
        also:
          - Use single-flight loading.
          - Let one background worker refresh the value before it expires.
    misconceptions:
      - claim: Giving the cache more memory prevents a stampede.
        correction: The entry expired and was not evicted for space, so memory changes nothing.
      - claim: A longer TTL eliminates the stampede completely.
        correction: It makes expiry rarer, but requests still miss together when it happens.
      - claim: An in-process lock allows only one rebuild across all servers.
        correction: It allows one rebuild per process; one overall needs shared coordination.
      - claim: Adding more cache shards stops the stampede.
        correction: The key still expires on its shard, and its readers all miss together.
    hint: Picture the half second just after the expiry.

  - id: design/lru-vs-lfu
    difficulty: medium
    question: >-
      Compare LRU and LFU eviction. What does a nightly job that reads every record once do to an LRU cache?
    answer: >-
      LRU evicts the entry that has gone unused the longest. LFU evicts the entry that is used least often. A full
      scan pushes the popular entries out of an LRU cache. LFU resists that, but its counts need to decay.
    key_points:
      - text: LRU evicts the entry that has gone unused the longest.
        also:
          - LRU drops the least recently used item.
          - LRU removes whatever was last touched longest ago.
      - text: LFU evicts the entry that is used least often.
        also:
          - LFU drops the least frequently used item.
          - LFU removes whatever has the fewest hits.
      - text: A full scan pushes the popular entries out of an LRU cache.
        also:
          - The scan pollutes the LRU cache.
          - Records read only once displace the hot data.
    misconceptions:
      - claim: LRU evicts whichever entry was inserted first.
        correction: That is FIFO; under LRU every access renews an entry.
      - claim: LRU keeps a count of how often each entry is used.
        correction: LRU tracks only recency; counting uses is what LFU does.
      - claim: LFU always gives a better hit rate than LRU.
        correction: It depends on the workload; LRU adapts faster when popularity changes.
      - claim: LRU has to scan every entry to choose one to evict.
        correction: A hash map and a doubly linked list make eviction constant time.
    hint: Ask what each policy remembers about an entry.

  - id: design/consistent-hashing
    difficulty: medium
    question: >-
      Why do distributed caches use consistent hashing instead of `hash(key) % n`, and what are virtual nodes for?
    answer: >-
      With modulo hashing, changing the server count remaps most keys. Consistent hashing moves only a small share of
      keys when a server joins or leaves. Virtual nodes spread the keys more evenly across servers. A resize therefore
      leaves most of the cache warm, which spares the database.
    key_points:
      - text: With modulo hashing, changing the server count remaps most keys.
        also:
          - Mod n reshuffles nearly everything on a resize.
          - With modulo, adding one server sends almost every key somewhere new.
      - text: Consistent hashing moves only a small share of keys when a server joins or leaves.
        also:
          - Only about 1/n of the keys move.
          - On a ring, just the neighbouring range changes owner.
      - text: Virtual nodes spread the keys more evenly across servers.
        also:
          - Vnodes balance the load.
          - Many ring positions for each server even out their shares.
    misconceptions:
      - claim: With consistent hashing, no key ever has to move.
        correction: A new server takes over its share, about one nth of the keys.
      - claim: Virtual nodes spread a single hot key across several servers.
        correction: One key still has one owner; spreading its reads needs replication.
      - claim: Virtual nodes are backup copies of a server's data.
        correction: They are extra positions on the ring for one server, not copies of data.
      - claim: Consistent hashing guarantees strong consistency between the cache nodes.
        correction: It only decides where keys live, and says nothing about freshness.
    hint: Work out where keys 0 to 19 live with four servers, then with five.

  - id: design/choose-shard-key
    difficulty: medium
    question: >-
      You must shard a large orders table. What makes a good shard key, and what goes wrong if you shard by ranges of
      creation time?
    answer: >-
      A good shard key spreads data and traffic evenly. A good shard key lets common queries go to a single shard.
      Customer ID often does both. Sharding by time sends all new writes to the latest shard. That shard then caps the
      write rate of the whole cluster.
    key_points:
      - text: A good shard key spreads data and traffic evenly.
        also:
          - The key should distribute load uniformly.
          - Pick a key with many values so that no shard gets much more than the rest.
      - text: A good shard key lets common queries go to a single shard.
        also:
          - The key should avoid cross-shard queries.
          - Keep the rows that are read together on one shard.
      - text: Sharding by time sends all new writes to the latest shard.
        also:
          - The newest shard becomes a hot spot.
          - One machine takes every insert while the older ones sit idle.
    misconceptions:
      - claim: Any unique column makes a good shard key.
        correction: A unique key can still concentrate writes or scatter every query.
      - claim: Adding more time-range shards spreads out the new writes.
        correction: Current writes still all fall in the newest range.
      - claim: Hashing the timestamp keeps time-range queries on one shard.
        correction: Hashing scatters neighbouring times, so range queries must visit every shard.
      - claim: Hashing the customer ID guarantees that no shard gets hot.
        correction: One very busy customer still sends all their traffic to one shard.
    hint: Think about both placing an order and listing someone's orders.

  - id: design/least-connections
    difficulty: medium
    question: >-
      Some requests to your service take 10 ms and others 10 s. Would you balance them by round robin or by least
      connections, and why? How does each choose a server?
    answer: >-
      Round robin takes servers in turn, ignoring how busy they are. Least connections is better because it picks the
      server with the least work in progress. A server stuck with several slow requests then gets fewer new ones until
      it catches up.
    key_points:
      - text: Round robin takes servers in turn, ignoring how busy they are.
        also:
          - Round robin is blind to load.
          - Simple rotation can pile slow requests on one server.
      - text: Least connections is better because it picks the server with the least work in progress.
        also:
          - Use least connections, which favours the least busy server.
          - Send each request to whichever server has the fewest open requests.
    misconceptions:
      - claim: Round robin guarantees that every server has equal load.
        correction: It equalises the number of requests, not their cost.
      - claim: Least connections measures each server's CPU and memory use.
        correction: It counts active connections, which only approximate the load.
      - claim: Least connections knows in advance how long each request will take.
        correction: It sees only current connection counts; slow requests simply stay counted for longer.
      - claim: Least connections moves running requests off busy servers.
        correction: It only chooses where new requests go.
    hint: Picture supermarket tills where a few shoppers have full trolleys.

  - id: design/hot-key
    difficulty: hard
    question: >-
      One celebrity's profile gets so many reads that its cache node is saturated while the others idle. Why will more
      shards not help, and what would?
    answer: >-
      A single key maps to one shard however many shards exist. The hot value should be copied to several places to
      spread the reads. I would use replicas or a short-lived in-process cache, and accept that an edit takes a few
      seconds to appear.
    key_points:
      - text: A single key maps to one shard however many shards exist.
        also:
          - Sharding cannot split one hot key.
          - All reads of that profile still land on the same node.
      - text: The hot value should be copied to several places to spread the reads.
        also:
          - Replicate the hot key.
          - Keep a local copy of the profile in each application server.
    misconceptions:
      - claim: A better hash function would fix a hot key.
        correction: Hashing spreads different keys; the same key always hashes to the same place.
      - claim: Consistent hashing with virtual nodes would spread the hot key's reads.
        correction: The key still hashes to one position, owned by one node.
      - claim: A longer TTL would take the load off that cache node.
        correction: The reads are already hits, and they would still reach the same node.
      - claim: Deleting the Redis key automatically clears every in-process copy.
        correction: Local copies remain until they expire or a separate invalidation mechanism clears them.
    hint: Trace how a client chooses where to send this read.

  - id: design/cache-invalidation-race
    difficulty: hard
    question: >-
      Your writers update the database and then delete the cache key. How can a concurrent reader still leave stale
      data in the cache, and how would you limit the damage?
    answer: >-
      A reader misses and fetches the old value before the write commits. The reader stores the old value after the
      writer has deleted the key. An expiry time or a version check limits the stale entry. Reads that must be exact
      should go to the database.
    key_points:
      - text: A reader misses and fetches the old value before the write commits.
        also:
          - The reader loads the old row first.
          - A slow reader gets its data just ahead of the update.
      - text: The reader stores the old value after the writer has deleted the key.
        also:
          - The stale set lands after the invalidation.
          - The delete happens and then the outdated copy is put back.
      - text: An expiry time or a version check limits the stale entry.
        also:
          - A TTL bounds the staleness.
          - Use leases so that the cache rejects a late fill.
    misconceptions:
      - claim: Deleting the key before the database write removes the race.
        correction: A reader can then refill the old value between the delete and the commit.
      - claim: A TTL prevents the race from happening at all.
        correction: A TTL only limits how long the stale value survives.
      - claim: A delayed second delete guarantees that no stale value remains.
        correction: A reader slower than the delay can still store the old value afterwards.
      - claim: Redis is single-threaded, so this race cannot happen there.
        correction: Single commands are atomic, but different clients' database and cache steps still interleave.
    hint: Draw two timelines and let one of them pause.

  - id: design/tail-latency-fan-out
    difficulty: hard
    question: >-
      A request calls 100 servers in parallel and needs every reply. Each is independently slow 1% of the time. About
      how often is the request slow, and why? If each server has a replica, what can the caller do about it?
    answer: >-
      About 63% of the requests are slow. The request has to wait for its slowest server. Hedged requests to a second
      replica cut the tail latency. Waiting until the 95th percentile before hedging keeps the extra load small. The
      calls must be safe to repeat.
    key_points:
      - text: About 63% of the requests are slow.
        also:
          - Nearly two thirds are slow.
          - The chance is one minus 0.99 to the power of 100.
      - text: The request has to wait for its slowest server.
        also:
          - The slowest call sets the latency.
          - One straggler holds up the whole response.
      - text: Hedged requests to a second replica cut the tail latency.
        also:
          - Hedge the slow calls.
          - Send a backup call when one is late and use the first reply.
    misconceptions:
      - claim: Only 1% of requests are slow because the calls run in parallel.
        correction: Each request has a hundred chances to meet a slow server.
      - claim: A hundred servers at 1% each make every request slow.
        correction: The probabilities do not add; the chance is 1 minus 0.99^100, about 63%.
      - claim: Hedged requests add no extra load on the servers.
        correction: Every hedge is an extra request; delaying it keeps the number small.
      - claim: A hedged request must wait for both replicas to reply.
        correction: The caller uses the first reply and cancels or ignores the other.
    hint: Start with the chance that nothing goes badly.

  - id: design/cache-penetration
    difficulty: hard
    question: >-
      Lookups for IDs that do not exist always miss your cache and hit the database. How do negative caching and a
      Bloom filter each help, and what error can the filter make?
    answer: >-
      Negative caching stores the not-found result for a short time. A Bloom filter rejects IDs that definitely do not
      exist. A Bloom filter can give false positives. Those just cost one query. Every new ID must be added to the
      filter.
    key_points:
      - text: Negative caching stores the not-found result for a short time.
        also:
          - Cache the misses with a short TTL.
          - Remember that an ID is absent so that repeats skip the database.
      - text: A Bloom filter rejects IDs that definitely do not exist.
        also:
          - The filter screens out absent keys.
          - If the filter says no, you can skip the query.
      - text: A Bloom filter can give false positives.
        also:
          - The filter may wrongly report an ID as present.
          - Some missing IDs still get past the filter.
    misconceptions:
      - claim: A Bloom filter can report that an inserted key is absent.
        correction: A standard Bloom filter has no false negatives.
      - claim: You can safely delete an ID by clearing its Bloom filter bits.
        correction: Bits are shared, so clearing them can make other IDs appear absent.
      - claim: Negative caching stops a flood of IDs that are all different.
        correction: Each new ID still misses once, so negative caching helps only with repeats.
      - claim: A Bloom filter's false-positive rate stays constant as IDs are added.
        correction: The rate rises as more of the filter's bits are set.
    hint: Consider one bad ID asked for repeatedly, then a million different ones.
