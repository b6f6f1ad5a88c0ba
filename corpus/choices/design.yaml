- id: choice/design-cache-hit-drop
  topic: design-scaling
  difficulty: medium
  question: |-
    Read traffic is steady, and each cache miss makes one database query. The hit rate falls from 99% to 95%. What happens to the database's read load?
  right:
    text: It grows about fivefold
    why: The database sees the misses, which go from 1% to 5% of reads.
  wrong:
  - text: It grows by about four per cent
    why: This measures the change against all traffic, of which the database saw only a hundredth.
  - text: It grows about twentyfold
    why: One read in twenty now misses, but that is a share of traffic rather than the growth.
- id: choice/design-requests-in-flight
  topic: design-scaling
  difficulty: medium
  question: |-
    A service handles 2,000 requests a second, and each takes 50 ms on average. How many are in progress at once, on average?
  right:
    text: '100'
    why: 'By Little''s law, it is the arrival rate times the time spent: 2,000 × 0.05.'
  wrong:
  - text: '40'
    why: This divides the rate by the latency, but slower requests mean more in progress.
  - text: '20'
    why: That is how many requests one worker can finish in a second.
  - text: 2,000
    why: This confuses throughput with concurrency. It would hold if each request took a second.
- id: choice/design-photo-storage
  topic: design-scaling
  difficulty: easy
  question: |-
    Users upload 2 million photos a day, averaging 500 kB each. You keep three copies. Roughly how much storage does a year need?
  right:
    text: 1.1 PB
    why: That is 1 TB a day, times 365 days, times three copies.
  wrong:
  - text: 365 TB
    why: This counts one copy and forgets replication.
  - text: 1.1 TB
    why: This slips by a factor of a thousand. Two million times 500 kB is a terabyte, not a gigabyte.
  - text: 3.0 TB
    why: That covers three copies of a single day's uploads.
- id: choice/design-write-bottleneck
  topic: design-scaling
  difficulty: easy
  question: |-
    A single-primary database has reached its limit on writes, and serves few reads. Which change raises its write capacity?
  right:
    text: Sharding the rows across several primaries
    why: Each primary then takes only its share of the writes.
  wrong:
  - text: Adding several asynchronous read replicas
    why: Replicas share reads. Every write still goes through the primary.
  - text: Putting a write-through cache in front of it
    why: Write-through passes every write on to the database.
  - text: Adding more application servers
    why: More callers do not help when the database is the bottleneck.
- id: choice/design-modulo-resize
  topic: design-scaling
  difficulty: hard
  question: |-
    Keys are spread over four cache nodes by `hash(key) % 4`. You add a node and switch to `% 5`. About what share of the keys changes node?
  right:
    text: 80%
    why: A key stays only if both remainders agree, which holds for 4 of every 20 hash values.
  wrong:
  - text: 20%
    why: That is the new node's share, and what consistent hashing would move. Modulo also shuffles keys among the old
      nodes.
  - text: 25%
    why: That is the growth in capacity, which does not measure how keys are remapped.
  - text: 100%
    why: Most keys move, but some have the same remainder under both divisors.
- id: choice/design-consensus-four-nodes
  topic: design-data
  difficulty: medium
  question: |-
    A Raft cluster grows from three voting nodes to four. How many nodes can now fail while it still accepts writes?
  right:
    text: One, as a majority now takes three nodes
    why: The quorum grew with the cluster, so the fourth node adds no tolerance. Five nodes tolerate two failures.
  wrong:
  - text: Two, as half of the nodes remain
    why: Half is not a majority. Two halves could otherwise each elect a leader.
  - text: Three, as each node has a full log
    why: Holding the data is not enough. A write needs a majority to commit.
  - text: None, as an even vote would tie
    why: Split votes are retried, and three surviving nodes can still form a majority.
- id: choice/design-vanishing-comment
  topic: design-data
  difficulty: medium
  question: |-
    A reader sees someone else's new comment, reloads and finds it gone, then reloads and sees it again. Reads go to randomly chosen replicas. Which guarantee is missing?
  right:
    text: Monotonic reads
    why: It stops a reader from seeing older data after newer. Keeping each reader on one replica is a common way to give
      it.
  wrong:
  - text: Read-your-writes
    why: That covers a user's own changes, and this reader wrote nothing.
  - text: Eventual consistency
    why: The replicas may well converge. Eventual consistency allows this flicker in the meantime.
  - text: Durability
    why: The comment was not lost. One replica had not received it yet.
- id: choice/design-version-vectors
  topic: design-data
  difficulty: hard
  question: |-
    Two versions of a record carry the version vectors `{A: 3, B: 1}` and `{A: 1, B: 2}`. What do they tell you?
  right:
    text: They are concurrent and need reconciling
    why: Each is ahead in one entry, so neither has seen all of the other's writes.
  wrong:
  - text: The first is newer, as its counters have the larger sum
    why: Vectors are compared entry by entry. A sum hides the write at B that the first has not seen.
  - text: The second is newer, as its last counter is higher
    why: No entry takes priority. The second has missed two writes at A.
- id: choice/design-local-secondary-index
  topic: design-data
  difficulty: hard
  question: |-
    Orders are sharded by a hash of `customer_id`, and each shard has its own index on `product_id`. What must a query for all orders of one product do?
  right:
    text: Ask every shard and merge the results
    why: Any customer may have bought it, and each local index knows only its own shard.
  wrong:
  - text: Hash the product id to pick the one shard
    why: Rows were placed by customer, so the product's hash says nothing about where they are.
  - text: Ask any one shard, whose index covers the rest
    why: That mistakes a local index for a global one.
  - text: Read every row on every shard
    why: Missing the shard key forces a fan-out, but each shard can still use its index.
- id: choice/design-async-failover
  topic: design-data
  difficulty: easy
  question: |-
    A primary confirms a write, and its disk is destroyed before its asynchronous replica receives the change. The replica is promoted. What happens to the write?
  right:
    text: It is lost, although the client saw success
    why: With asynchronous replication, the confirmation does not wait for a second copy.
  wrong:
  - text: It is recovered from the replica's own log
    why: The replica's log holds only the changes that reached it.
  - text: It is resent automatically by the client's driver
    why: The driver saw success, so it has no reason to keep or repeat the write.
- id: choice/design-extra-consumers
  topic: design-messaging
  difficulty: easy
  question: |-
    A Kafka topic has six partitions. You run ten consumers in one ordinary consumer group. How is the work shared?
  right:
    text: Six get one partition each, and four sit idle
    why: Within a group, a partition belongs to one consumer at a time.
  wrong:
  - text: All ten take turns at messages from each partition
    why: That is how competing consumers share a queue. A consumer group assigns whole partitions.
  - text: All ten receive a copy of every message
    why: That would need ten separate groups.
  - text: Kafka adds four partitions to match
    why: The partition count does not follow the number of consumers.
- id: choice/design-dedupe-atomically
  topic: design-messaging
  difficulty: hard
  question: |-
    A consumer credits accounts in a SQL database from an at-least-once queue. Which design gives each credit exactly once, despite crashes?
  right:
    text: Insert the unique message id and apply the credit in one transaction, then acknowledge
    why: The id and the credit commit together, so a redelivery is detected exactly when the credit has happened.
  wrong:
  - text: Record the message id in Redis, then credit the account, then acknowledge
    why: A crash after recording the id makes the redelivery look finished, and the credit is lost.
  - text: Credit the account, then record the message id in Redis, then acknowledge
    why: A crash after the credit leaves no record, so the redelivery credits again.
  - text: Acknowledge the message first, then credit the account in a serialisable transaction
    why: Isolation does not help. A crash after acknowledging loses the credit.
- id: choice/design-safe-to-redeliver
  topic: design-messaging
  difficulty: easy
  question: |-
    A message may be delivered twice in a row. Which handler is safe without any check for duplicates?
  right:
    text: Set the order's status to `shipped`
    why: 'Setting a fixed value is idempotent: doing it again changes nothing.'
  wrong:
  - text: Atomically add 1 to the order count
    why: Atomic is not the same as idempotent. It would add 2.
  - text: Insert a row with a fresh UUID
    why: A new id on each attempt makes the duplicate look like a different record.
  - text: Toggle the order's `archived` flag
    why: Writing one field is not enough. The second toggle undoes the first.
- id: choice/design-token-bucket-burst
  topic: design-messaging
  difficulty: medium
  question: |-
    A token bucket holds up to 20 tokens and refills at 5 a second. After a minute of silence, a client sends 50 requests at the same instant, each costing a token. How many pass at once?
  right:
    text: '20'
    why: The bucket is full, and its capacity sets the largest burst.
  wrong:
  - text: '5'
    why: The refill rate limits the long-run average, but saved tokens allow a burst.
  - text: '50'
    why: This assumes that a minute banks 300 tokens. Refilling stops at the capacity.
  - text: '25'
    why: This adds a second of refill, but no time passes during the burst.
- id: choice/design-protobuf-change
  topic: design-messaging
  difficulty: medium
  question: |-
    Old and new services exchange binary Protocol Buffers messages. Which schema change keeps them compatible on the wire?
  right:
    text: Renaming a field but keeping its number
    why: The binary format identifies fields by number, so the name is not sent.
  wrong:
  - text: Renumbering a field but keeping its name
    why: This assumes that fields are matched by name, as in JSON. A new number is a different field.
  - text: Giving a deleted field's number to a new field
    why: Old services would read the new data as the old field. Reserve the number instead.
- id: choice/design-monthly-downtime
  topic: design-reliability
  difficulty: easy
  question: |-
    About how much total downtime does a 99.9% availability target allow in 30 days?
  right:
    text: 43 minutes
    why: Thirty days is 43,200 minutes, and a thousandth of that is about 43.
  wrong:
  - text: 4.3 minutes
    why: That is the allowance for four nines, 99.99%.
  - text: 7.2 hours
    why: That is 1% of the month, the allowance for 99%.
  - text: 8.8 hours
    why: That is the familiar figure for three nines over a whole year.
- id: choice/design-layered-retries
  topic: design-reliability
  difficulty: medium
  question: |-
    A client calls a gateway, which calls a service, which calls a database. Each of the three callers makes up to three attempts in all. If every query fails, how many can one user action cause?
  right:
    text: '27'
    why: 'Each attempt at one layer starts a full set at the next, so the counts multiply: 3 × 3 × 3.'
  wrong:
  - text: '9'
    why: This adds the layers' attempts together, but nested retries multiply.
  - text: '3'
    why: This assumes a shared retry budget. Each layer counts for itself.
  - text: '64'
    why: This counts three retries after the first try. There are three attempts in all.
- id: choice/design-combine-percentiles
  topic: design-reliability
  difficulty: hard
  question: |-
    Twenty servers take unequal traffic. How should you work out the 99th percentile latency of all their requests?
  right:
    text: Merge their latency histograms and read the percentile from the result
    why: Bucket counts can be added, giving the whole distribution to within the bucket width.
  wrong:
  - text: Average their 99th percentiles, weighted by request count
    why: Weighting works for means. Percentiles lose the information needed to combine them.
  - text: Take the highest of the 99th percentiles that they report
    why: That is only an upper bound, which one nearly idle server can set.
  - text: Take the median of their 99th percentiles, to discount outliers
    why: This ignores traffic shares and hides the slow servers that make up the tail.
- id: choice/design-zone-headroom
  topic: design-reliability
  difficulty: medium
  question: |-
    Peak load needs 12 servers. You spread servers evenly over three zones, and must survive losing a zone without scaling up. What is the fewest you can run?
  right:
    text: '18'
    why: Two zones must carry the peak, so each of the three needs six servers.
  wrong:
  - text: '16'
    why: This adds a third to the need, but the loss is a third of the new, larger total.
  - text: '13'
    why: One spare covers a failed server rather than a failed zone.
  - text: '36'
    why: This sizes each zone to carry everything, which is needed only to survive losing two.
- id: choice/design-release-strategy
  topic: design-reliability
  difficulty: easy
  question: |-
    You want a bad release to reach as few real users as possible while you measure how they fare on it. Which approach fits?
  right:
    text: A canary release
    why: It sends a small share of users to the new version, and compares them with the rest before going further.
  wrong:
  - text: A blue-green switch
    why: Rolling back is quick, but everyone meets the release at once.
  - text: A shadow release
    why: It tests real requests, but no user ever sees the result, so their reaction cannot be measured.

- id: choice/design-sync-expiry
  topic: design-production
  difficulty: easy
  question: Database load spikes every hour after a bulk cache fill with one-hour lifetimes. What helps most?
  right:
    text: Randomise the lifetimes
    why: Expiries spread out.
  wrong:
  - text: Double every lifetime
    why: The keys still expire together.
  - text: Add more cache memory
    why: The keys expire rather than being evicted.
  - text: Retry at once
    why: That adds load.

- id: choice/design-queue-staleness
  topic: design-production
  difficulty: medium
  question: Which measure most directly shows how late a queue's work is?
  right:
    text: The oldest message's age
    why: It measures waiting time.
  wrong:
  - text: The number of consumers running
    why: They may all be stuck.
  - text: The publish rate
    why: It ignores consumption.
  - text: The broker's CPU use
    why: A backlog needs little CPU.

- id: choice/design-hedge-safe
  topic: design-production
  difficulty: hard
  question: Which request is safest to duplicate to a second replica when the first is slow?
  right:
    text: A product lookup
    why: It has no side effects.
  wrong:
  - text: A card charge
    why: Both could succeed.
  - text: A counter increment
    why: It could count twice.
  - text: An email send
    why: Two could arrive.
