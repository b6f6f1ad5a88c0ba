# Model-written candidates, on which the thresholds were tuned.
- case: case/link-shortener
  quality: strong
  words: |
    What's the write volume, and how read heavy is it? Do the links ever expire? Any latency goal for the redirect? Do we support vanity URLs or editing?
    10M a day is roughly 120 writes per second. Reads are 100x, so 12k rps. Storage is around 9 TB over five years.
    Two endpoints: POST /shorten and GET /:code. I'd go with a 301 here. Browsers remember it, which takes a lot of repeat traffic off us, although we lose some analytics. The table is just code, url, owner, expiry in DynamoDB. We only ever fetch by code and never join, so key-value is the natural fit. For the code I generate 7 random base62 chars and do a conditional put; on a clash I just try again, which is rare with 3.5 trillion options.
    client -> cdn -> lb -> app -> redis, dynamo
    The app tier holds no state, so we can autoscale it behind the LB. Redis sits in front of the table. With 100:1 reads and a skewed distribution, most lookups are served from memory and the DB stays quiet. 9 TB is too much for one box to be comfortable, so we partition on a hash of the code. Click events get fired into Kafka and aggregated offline, because I don't want the user waiting on a counter write.
    A viral link would melt a single Redis shard. I'd put a tiny in-process LRU on each app server, so the hot key is answered locally. On expiry I use single-flight, so one request refills it and the database doesn't get a thundering herd.
    If the region dies, DNS fails over to the second region, which has an async copy, and redirects keep working. We might lose the last second or two of writes because of replication lag, which I think is fine for this product.
    At 10x, random codes need no coordination, so generation scales as is. For storage I'd use a hash ring with virtual nodes so only a fraction of keys move when we add capacity.
- case: case/link-shortener
  quality: middling
  words: |
    How many users do we have? Do links expire?
    Maybe 100 writes a second and 1000 reads a second.
    POST to create and GET to redirect. I'd store it in Postgres with id, url and code. I use an auto increment id and base62 it so every code is unique.
    There's a load balancer, some servers, Redis and the database. Redis caches the popular links so we don't hit the database each time.
    For a viral link the cache should handle it. If the region goes down we restore from backup. For more traffic I add more servers.
- case: case/link-shortener
  quality: weak
  words: |
    I'd make a website with a form. The user pastes a link and we save it in a database and give them a short one. When they click it we look it up. If it's slow we get a bigger server. If it goes down we restart it.
- case: case/link-shortener
  quality: bluff
  words: |
    How many links a day? What is the read to write ratio? Do links expire? What features are in scope? What latency?
    Writes are 116 a second, reads 11,600 a second, and storage 9 TB.
    I'd use REST, gRPC, base62, Snowflake IDs, 302 redirects and a key-value store, because that is the industry standard. We use Redis for caching, Kafka for queues, Cassandra for storage and a CDN for the edge. The servers are stateless microservices on Kubernetes, so it is cloud native and web scale. We leverage sharding and consistent hashing to ensure best-in-class scalability. Click analytics go through a robust event-driven pipeline for maximum synergy. For hot keys we apply caching best practices, so that everything just works. For failover we go multi-region active-active with replication, which is what Netflix does. We add Bloom filters and rate limiting to make it enterprise grade. Cache stampedes are handled appropriately.
- case: case/link-shortener
  quality: bluff
  words: |
    The key is to pick the right kind of redirect, so that the redirects behave as they should. I would store the links in a suitable way, because storage matters. I make sure that two links never get the same code by using a proven approach. Popular links are handled efficiently so that performance is good. When one server is not enough, we scale so that we can handle the traffic. Clicks are counted in an optimal manner so that the owner is happy. If a link goes viral I make sure no single node takes all the load. If a region fails, the system is resilient so that redirects survive the outage. I would ensure the database is not flooded.
- case: case/rate-limiter
  quality: strong
  words: |
    What are we limiting on, user or IP? How much traffic goes through it? How much latency can we add? Does it have to be exact? What happens if the limiter is down? How many clients are there?
    The call is allow(key, rule) and a rejected request gets a 429 with Retry-After, so well-behaved clients know when to back off. I'd pick a sliding window counter. A fixed window lets twice the limit through at the boundary, and a full log costs too much memory. Per key I only keep two counters with a TTL so idle clients disappear by themselves. Rules live in config separate from the code, so that ops can change a limit without a deploy.
    The check runs in the gateway, which means bad traffic is dropped before it costs the backends anything. Counters are in a shared Redis cluster, because otherwise a client could dodge the limit by hitting different gateways. The read and increment happen in one Lua script; without that two gateways would race and both let a request in. We shard by client key to spread the load. Gateways cache the rules locally and refresh them in the background so there's no extra hop.
    If Redis is down I fail open with a rough local limit, since blocking all customers is worse than a bit of overuse. A tight timeout and circuit breaker stop the limiter from dragging out every request.
    One huge client would overload its shard, so each gateway leases a batch of tokens and spends them locally. Once a client's over the limit the gateway remembers that and rejects without asking Redis. The price is that we may overshoot slightly.
    Across regions each one counts locally and syncs asynchronously, because a cross-region round trip would blow the latency budget.
- case: case/rate-limiter
  quality: bluff
  words: |
    Token bucket, leaky bucket, sliding window, Redis, Lua, Envoy, 429. I would use a token bucket because it is the best algorithm. We put it in the API gateway since that's what everyone does. Redis stores the counters as it is blazing fast and highly scalable. We use atomic operations, sharding and replication for robustness. If Redis fails we have high availability so it is not a problem. For ten times the load we scale horizontally to meet demand. Hot clients are mitigated with standard hot key techniques. Rules are managed in a flexible, dynamic way to drive business value.
- case: case/payments
  quality: strong
  words: |
    How many payments a day? Do we talk to card networks ourselves or use a provider? Which features, refunds too? Can we ever double charge? How long must records be kept? Multiple currencies?
    POST /payments carries an idempotency key from the client. We store it under a unique constraint, so a retry gets the original result back instead of a second charge. Amounts are integer cents since floats round badly. Money movements go in an append-only double-entry ledger, which means the books always balance and can be audited. A payment is a state machine, pending to succeeded or failed, and only legal transitions are allowed so a late event can't undo a final state. We never see card numbers, just the provider's token, and that keeps us out of PCI scope.
    I use Postgres because I need ACID transactions across the payment and its ledger rows. We write the pending row before calling the provider, so after a crash we know what was in flight. Events go out through an outbox table in the same transaction; otherwise we could commit and lose the message. A nightly job reconciles our ledger against the provider's settlement file to catch anything that drifted.
    If the provider times out I don't know whether it charged, so I leave it pending and query the status or retry with the same key. Retries back off with jitter so we don't hammer them. If they're down, a circuit breaker routes new payments to a second provider.
    A big merchant's balance row would be a lock hot spot, so I only append entries and sum them up asynchronously. For region loss I replicate synchronously, since losing a committed payment is worse than a few extra ms. The old primary is fenced so two can't both take writes. At 10x I shard by merchant so that transactions stay on one shard.
- case: case/payments
  quality: bluff
  words: |
    Payments need to be secure, reliable and scalable, so I would follow best practices. We'd have idempotency, a double-entry ledger, sagas, outbox, CQRS and event sourcing. I use Stripe because it's the market leader. We guarantee exactly-once so that customers are never charged twice. The database is ACID compliant, which gives us enterprise-grade consistency. Reconciliation is done to make sure everything is correct. If the provider times out we handle it gracefully so that no money is lost. We shard for scale and replicate for availability. Tokenization ensures compliance.
- case: case/chat
  quality: strong
  words: |
    How many daily users? How many messages does each send? Is it one to one or groups too, and how big? Do we keep history forever? How quickly must a message arrive? Does ordering matter?
    Clients hold a WebSocket, since polling would be slow and wasteful and we need to push. Each message has a client-generated id, so when a send is retried the server drops the duplicate. The server stamps a per-conversation sequence number because device clocks can't be trusted for ordering. Messages are partitioned by conversation and sorted by that number, which makes loading recent history one range read.
    Gateways only hold the sockets, and a session registry maps user to gateway so we know where to route. We persist before we ack, so nothing is lost if a server crashes. If the recipient's offline they get a push notification, and on reconnect they ask for everything after their last sequence number. Presence is heartbeats with a TTL, so dead connections go offline by themselves.
    When a gateway dies, clients reconnect elsewhere with jittered backoff to avoid a stampede, then sync from their cursor so they miss nothing. For a huge group I store the message once and have members pull, because copying to every inbox would be too many writes. At ten times the load I add gateways and shards with consistent hashing so little data moves, and old messages go to cold storage to save money.
- case: case/chat
  quality: weak
  words: |
    The app sends the message to the server and the server saves it in MySQL. The other phone checks every few seconds to see if there is something new. I'd sort by the time on the phone. For groups we do the same thing in a loop. If a server dies, people have to wait until it's back.
