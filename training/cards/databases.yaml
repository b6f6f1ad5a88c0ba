# Model-written and model-labelled.
"What does ACID stand for?":
  - reference: "Atomicity, consistency, isolation, durability"
    answers:
      - ["5", "atomic consistent isolated durable"]
      - ["5", "ACID stands for atomicity, consistency, isolation and durability, the guarantees a relational database gives to transactions."]
      - ["5", "all-or-nothing (A), rules stay valid (C), no interference (I), survives crashes (D)"]
      - ["5", "atomicty, isolation, durabilty, consistancy"]
      - ["4", "atomicity, consistency, isolation and I forget D"]
      - ["3!", "Atomicity, concurrency, integrity, durability"]
      - ["2", "It is a set of four properties that every good database ought to have."]
      - ["1!", "Availability, caching, indexing, distribution"]
      - ["1!", "Create, read, update and delete."]
      - ["0", "lemon juice"]
"What is the downside of adding many indexes?":
  - reference: "Slower writes and more storage, since every index has to be maintained."
    answers:
      - ["5", "slower writes, more disk"]
      - ["5", "The downside of many indexes is that each insert or update must also change all of them. They take up space and compete for the cache too."]
      - ["5", "every time you change a row theres a pile of extra structures to fix up, and they eat room"]
      - ["5", "inserts/updates get slow bc each index needs updateing"]
      - ["4", "They take extra storage."]
      - ["3!", "more disk use, and all reads become slower"]
      - ["2", "Having too many of anything is a bad practice and can cause problems later."]
      - ["1!", "Faster writes and less storage, since no index has to be maintained."]
      - ["1", "storage of the index and writes and maintained"]
      - ["1", "An index lets the database find rows without scanning the table."]
"INNER JOIN vs LEFT JOIN?":
  - reference: "Inner returns only rows that match in both tables. Left returns every row of the left table, with NULLs where there's no match."
    answers:
      - ["5", "left keeps unmatched left rows, inner drops them"]
      - ["5", "The difference is that an inner join outputs just the matching pairs, whereas a left join also keeps left rows without a partner and pads them with NULL."]
      - ["5", "with inner, customers who never ordered vanish. with left they still show up with blanks"]
      - ["5", "inner=only matches, left=all of first table + matchs"]
      - ["4", "A left join also gives rows that have no match."]
      - ["3", "inner gives the rows that match in both"]
      - ["2", "They are both joins, which are used to combine tables in different ways."]
      - ["1!", "Left returns only rows that match in both. Inner returns every row, with NULLs where there's no match."]
      - ["1", "rows tables NULL match left both"]
      - ["1!", "Inner joins a table with itself and left joins it with the previous one."]
"Which SQL clause filters groups after aggregation?":
  - reference: "HAVING"
    answers:
      - ["5", "having"]
      - ["5", "The clause that filters groups after aggregation is HAVING; WHERE filters the rows before they're grouped."]
      - ["5", "you'd write e.g. HAVING COUNT(*) > 5"]
      - ["5", "the haveing clause"]
      - ["4", "GROUP BY ... HAVING, one of those two words does it"]
      - ["3!", "HAVING, which runs before WHERE"]
      - ["2", "The clause that comes near the end of the query and does the filtering."]
      - ["1!", "WHERE"]
      - ["1!", "Groups are filtered with the ORDER BY clause."]
      - ["0", "dunno"]
"State the CAP theorem.":
  - reference: "During a network partition, a distributed system must choose between consistency and availability."
    answers:
      - ["5", "under partition, pick consistency or availability"]
      - ["5", "The CAP theorem states that a distributed store can't guarantee consistency, availability and partition tolerance all at once. Since partitions happen, you pick CP or AP."]
      - ["5", "if nodes cant talk you either refuse requests or risk giving out stale answers"]
      - ["5", "only 2 of 3: consistancy, availabilty, partition tolerance"]
      - ["4", "It's a trade-off between consistency and availability."]
      - ["3", "consistency, availability, partition tolerance"]
      - ["2", "It is a famous theorem about the limits which distributed systems face."]
      - ["1!", "During a partition, a distributed system can always keep both consistency and availability."]
      - ["1!", "You must choose between cost, accuracy and performance."]
      - ["1", "network distributed system choose partition"]
"Why normalise a schema?":
  - reference: "To remove redundancy and so avoid update, insert and delete anomalies."
    answers:
      - ["5", "less duplication, fewer anomalies"]
      - ["5", "We normalise a schema so each fact is stored once. That prevents inconsistent updates and usually saves space too."]
      - ["5", "if an address lives in just one place you can't end up with two copies that disagree"]
      - ["5", "cuts redundent data and keeps integrity"]
      - ["4", "To save storing things twice."]
      - ["3!", "removes redundancy and means queries need fewer joins"]
      - ["2", "So that the schema is in a normal form, as is the accepted standard."]
      - ["1!", "To add redundancy so that reads are quicker."]
      - ["1!", "To scale all the values to between 0 and 1."]
      - ["1", "update insert delete anomalies redundancy"]
"What is sharding?":
  - reference: "Splitting a dataset's rows across several servers by a key. Each holds a subset, so storage and writes scale out."
    answers:
      - ["5", "horizontal partitioning across machines"]
      - ["5", "Sharding is dividing a database into pieces by a shard key and placing them on different nodes. It adds capacity but makes cross-shard joins hard."]
      - ["5", "users A-M go on one box and N-Z on another"]
      - ["5", "spliting data over multiple db servers"]
      - ["4", "Breaking a table into smaller pieces."]
      - ["3!", "spreading data over servers so each has a full copy"]
      - ["2", "A technique large companies use when they have a lot of data."]
      - ["1!", "Keeping an identical standby database in case the main one fails."]
      - ["1", "key rows servers subset scale"]
      - ["1!", "Merging several servers' rows into a single big table."]
"What is a foreign key?":
  - reference: "A column that references another table's primary key, enforcing referential integrity."
    answers:
      - ["5", "reference to another table's key"]
      - ["5", "A foreign key is a column whose values must exist as a key in a parent table, so the database can reject orphan rows."]
      - ["5", "like customer_id in orders, it has to point at a real customer"]
      - ["5", "feild pointing to the PK of a other table"]
      - ["4", "It links two tables."]
      - ["3!", "A column referencing another table, and it must always be unique."]
      - ["2", "A key that is foreign to the table rather than native to it."]
      - ["1!", "The column that uniquely identifies each row of its own table."]
      - ["1", "primary column referential table integrity"]
      - ["1!", "An encryption key held by a third party."]
"Which data structure backs most relational indexes?":
  - reference: "B-tree (B+ tree)"
    answers:
      - ["5", "btree"]
      - ["5", "The structure behind most relational indexes is the B+ tree, which stays shallow and supports range scans."]
      - ["5", "a balanced sorted search tree with many keys per page"]
      - ["5", "b+ tress"]
      - ["4", "a balanced tree"]
      - ["3", "some tree"]
      - ["2", "An efficient data structure designed to make lookups quick."]
      - ["1!", "Linked list"]
      - ["1!", "Most of them are backed by a binary heap."]
      - ["0", "we didn't cover it"]
"Horizontal vs vertical scaling?":
  - reference: "Horizontal adds more machines; vertical makes one machine bigger."
    answers:
      - ["5", "more boxes vs bigger box"]
      - ["5", "Horizontal scaling means adding nodes behind a load balancer, while vertical scaling means more CPU and RAM in the one server, which eventually hits a ceiling."]
      - ["5", "first you buy extra computers, second you upgrade the one you've got"]
      - ["5", "horizantal = more instances, vertical = more powerfull instance"]
      - ["4", "scale out vs scale up"]
      - ["3", "Horizontal is adding servers."]
      - ["2", "They're two directions in which a system can be scaled as demand grows."]
      - ["1!", "Vertical adds more machines; horizontal makes one machine bigger."]
      - ["1", "machines bigger more one adds"]
      - ["1!", "Horizontal is for the front end and vertical is for the back end."]
"How does the cache-aside pattern work?":
  - reference: "The app checks the cache first. On a miss it reads the database and stores the result in the cache for next time."
    answers:
      - ["5", "check cache, on miss load and fill"]
      - ["5", "Cache-aside works by having the application look in the cache, fall back to the database if the key is absent, then populate the cache, usually with a TTL."]
      - ["5", "try redis, if it's not there ask postgres and put what you got into redis"]
      - ["5", "lazy loading, app fetchs from db on a miss and caches it"]
      - ["4", "Look in the cache and go to the DB if it's missing."]
      - ["3", "the app checks the cache first"]
      - ["2", "The cache is put to one side, where it improves the performance of the app."]
      - ["1!", "The app checks the database first, and on a miss it reads the cache."]
      - ["1!", "Writes go into the cache and get flushed to the database later."]
      - ["1", "miss cache database app result stores"]
"What does idempotent mean for an API operation?":
  - reference: "Doing it several times has the same effect as doing it once."
    answers:
      - ["5", "repeating it changes nothing more"]
      - ["5", "For an API operation, idempotent means that repeated identical requests leave the server in the same state as one request, so retries are safe. PUT is an example."]
      - ["5", "hit pay twice by accident and you still only get charged a single time"]
      - ["5", "same result no matter how many time you call"]
      - ["4", "It's safe to retry."]
      - ["3!", "repeats have the same effect, because it never modifies any data"]
      - ["2", "It's a desirable property that well designed APIs should have."]
      - ["1!", "Doing it several times has a different effect each time."]
      - ["1!", "It either completes fully or doesn't happen at all."]
      - ["1", "once several effect times the same of"]
"What is the strictest standard SQL isolation level?":
  - reference: "Serializable"
    answers:
      - ["5", "serialisable"]
      - ["5", "The strictest standard level is serializable, which rules out dirty reads, non-repeatable reads and phantoms."]
      - ["5", "SERIALIZABLE, as if they ran one by one"]
      - ["5", "serializeable"]
      - ["4", "the one where transactions act as though run one after another"]
      - ["3!", "Serializable, though it allows dirty reads"]
      - ["2", "The highest level, which isolates the transactions the most."]
      - ["1!", "Repeatable read"]
      - ["1!", "The strictest standard level is read committed."]
      - ["0", "lockdown"]
"What are the advantages of putting a message queue between services?":
  - reference: "It decouples producer and consumer. It also buffers spikes, and work isn't lost if the consumer is down."
    answers:
      - ["5", "decoupling and buffering"]
      - ["5", "The advantages of a queue are that services work asynchronously and independently, bursts are smoothed out, and failed messages can be retried."]
      - ["5", "sender needn't wait or care if the other side is up, and a rush just piles up until its handled"]
      - ["5", "loose coupling, absorbs load spikes, survives outtages"]
      - ["4", "It absorbs traffic spikes."]
      - ["3!", "decouples them and guarantees an instant response"]
      - ["2", "Messages are put in a queue, which is a good architecture for services."]
      - ["1!", "It couples producer and consumer tightly so both have to be up together."]
      - ["1", "producer consumer spikes work down"]
      - ["1!", "It removes the need for any database or testing."]
"What is the N+1 query problem?":
  - reference: "Fetching a list with one query, then running another query for each item instead of a join or batch."
    answers:
      - ["5", "one extra query per row"]
      - ["5", "The N+1 problem is when an ORM loads N parents and then lazily loads each one's children separately. Eager loading fixes it."]
      - ["5", "get 100 posts then go back to the db 100 times for the authors"]
      - ["5", "querying in a loop for each result insted of joining"]
      - ["4", "The ORM makes lots of small queries where one would do."]
      - ["3", "too many queries"]
      - ["2", "A well known problem with queries that developers run into quite often."]
      - ["1!", "An off-by-one error that returns one row more than you asked for."]
      - ["1", "list join batch item query"]
      - ["1!", "Needing one spare server more than the load requires."]
"Why use consistent hashing?":
  - reference: "When a node is added or removed, only a small share of keys move."
    answers:
      - ["5", "minimal remapping on resize"]
      - ["5", "We use consistent hashing because with hash mod N nearly every key changes server when N changes, whereas on a ring only about 1/N do."]
      - ["5", "you can plug in another cache box without reshuffling everything"]
      - ["5", "few keys get reasigned if a server dies"]
      - ["4", "It makes adding and removing nodes cheap."]
      - ["3", "to spread keys over the servers"]
      - ["2", "So that the hashing is done consistently throughout the whole system."]
      - ["1!", "When a node is added or removed, all of the keys move."]
      - ["1!", "It keeps passwords from being reversed by an attacker."]
      - ["1", "node keys share added removed"]
"What is a dirty read?":
  - reference: "Reading uncommitted data"
    answers:
      - ["5", "seeing uncommitted changes"]
      - ["5", "A dirty read is when one transaction reads a row another has changed but not committed, so the value may be rolled back."]
      - ["5", "you see somebody's half-finished edit that might still be undone"]
      - ["5", "read of data thats not commited yet"]
      - ["4", "reading something another transaction is changing"]
      - ["3!", "Reading uncommitted data, which only happens at serializable."]
      - ["2", "A read that isn't clean and may give you trouble."]
      - ["1!", "Reading committed data"]
      - ["1!", "Reading from a disk sector that has been corrupted."]
      - ["0", "a romance novel haha"]
"How does a write-ahead log give durability?":
  - reference: "Changes are flushed to an append-only log before the commit is acknowledged. After a crash the log is replayed to restore them."
    answers:
      - ["5", "log to disk first, replay after crash"]
      - ["5", "A write-ahead log gives durability because each change is fsynced to the log before commit returns, so recovery can redo anything missing from the data pages."]
      - ["5", "it jots down what it's about to do somewhere permanent and redoes it from the notes if power dies"]
      - ["5", "changes persisted in the wal before comit, recovery reapplys them"]
      - ["4", "Changes are written to the log on disk before the data files."]
      - ["3", "it helps recover from crashes"]
      - ["2", "By writing ahead, it makes sure that the database is durable."]
      - ["1!", "The log is kept only in memory and is written after the commit is acknowledged."]
      - ["1", "append-only commit crash log flushed"]
      - ["1!", "It predicts future writes and performs them early."]
"Optimistic vs pessimistic locking?":
  - reference: "Pessimistic locks the row up front. Optimistic takes no lock, checks a version at write time and retries on conflict."
    answers:
      - ["5", "optimistic checks at commit, pessimistic locks first"]
      - ["5", "Pessimistic locking blocks others while you work, whereas optimistic locking lets everyone proceed and rejects a write if the version changed. Optimistic suits low contention."]
      - ["5", "pessimist reserves the record before editing, optimist just edits and sees at save whether anybody else did"]
      - ["5", "optimistic = version check on update, pesimistic = select for update"]
      - ["4", "Optimistic assumes conflicts are rare and doesn't lock, pessimistic does."]
      - ["3", "pessimistic locks the row before using it"]
      - ["2", "One takes a positive attitude to locking and the other a negative attitude."]
      - ["1!", "Optimistic locks the row up front. Pessimistic checks a version at write time."]
      - ["1", "version conflict row lock retries"]
      - ["1!", "Optimistic is only for reading and pessimistic only for deleting."]
"What does a load balancer do?":
  - reference: "Distributes incoming requests across healthy servers."
    answers:
      - ["5", "spreads traffic over servers"]
      - ["5", "What a load balancer does is share requests among a pool of backends, using round robin or least connections, and skip any that fail health checks."]
      - ["5", "sends each visitor to one of several machines so none gets swamped"]
      - ["5", "splits reqests between instances"]
      - ["4", "It stops one server getting overloaded."]
      - ["3!", "spreads requests over servers and merges their databases"]
      - ["2", "It balances the load so that the load is well balanced."]
      - ["1!", "It sends all incoming requests to the busiest server."]
      - ["1", "healthy requests servers incoming"]
      - ["1!", "It evens out the electrical power between the racks."]
"Can a primary key be NULL?":
  - reference: "No, it identifies rows"
    answers:
      - ["5", "No"]
      - ["5", "A primary key cannot be NULL, because it must identify each row; the constraint implies NOT NULL and UNIQUE."]
      - ["5", "every record must have a real value there"]
      - ["5", "never, its not null by defenition"]
      - ["4", "it shouldn't be, normally"]
      - ["3!", "No, but it can contain duplicates."]
      - ["2", "NULL is a special marker and primary keys are special columns."]
      - ["1!", "Yes"]
      - ["1!", "It can, as long as only one row has the NULL."]
      - ["1", "can the primary key be null or not"]
"What is eventual consistency?":
  - reference: "Replicas may differ for a while but converge if updates stop."
    answers:
      - ["5", "replicas converge over time"]
      - ["5", "Eventual consistency is a model in which reads may be stale just after a write, but all copies agree in the end. DNS is a classic case."]
      - ["5", "your friend might see the old photo for a bit, but sooner or later everyone sees the new one"]
      - ["5", "nodes sync up after a delay, not imediately"]
      - ["4", "Reads can be stale for a short time."]
      - ["3!", "all copies agree in the end, guaranteed within one second"]
      - ["2", "It's when the consistency of the system is of the eventual kind."]
      - ["1!", "Every read always returns the latest write on every replica."]
      - ["1", "replicas updates converge differ while"]
      - ["1!", "Replicas agree for a while but diverge if updates stop."]
"OLTP vs OLAP?":
  - reference: "OLTP handles many small, fast transactions. OLAP runs large analytical queries over historical data."
    answers:
      - ["5", "transactions vs analytics"]
      - ["5", "OLTP systems serve day-to-day short reads and writes, while OLAP systems aggregate huge amounts of data for reports and are often columnar."]
      - ["5", "first one runs the checkout, second one tells you the sales trend for five years"]
      - ["5", "oltp small frequent writes, olap big agregate reads"]
      - ["4", "OLAP is for reporting, OLTP is the normal database."]
      - ["3", "OLTP is for transactions"]
      - ["2", "They are two kinds of online processing that are used by businesses."]
      - ["1!", "OLAP handles many small transactions. OLTP runs large analytical queries."]
      - ["1", "historical small queries fast large data"]
      - ["1!", "One is SQL and the other is a login protocol."]
"How does a token bucket rate limiter work?":
  - reference: "Tokens refill at a fixed rate up to a cap. Each request takes one, and is rejected when none are left, which allows short bursts."
    answers:
      - ["5", "steady refill, spend one per request, empty = reject"]
      - ["5", "A token bucket works by adding tokens at a constant rate to a bucket of limited size. Requests consume them and get a 429 if it is empty."]
      - ["5", "you earn credits over time up to a max and every call costs a credit, no credit no call"]
      - ["5", "bucket fills at r/sec, reqests take a token or get throttled"]
      - ["4", "Each request uses a token and is blocked when they run out."]
      - ["3", "tokens get added to a bucket at a fixed rate"]
      - ["2", "It uses a bucket of tokens in order to limit the rate."]
      - ["1!", "Each request adds a token, and requests are accepted only when the bucket is empty."]
      - ["1!", "It checks the user's login token against a list stored in S3."]
      - ["1", "tokens cap bursts rate refill request"]
"What kind of error can a Bloom filter make?":
  - reference: "False positives only"
    answers:
      - ["5", "false positive"]
      - ["5", "The only error a Bloom filter can make is a false positive, due to hash collisions. It never misses an item that was added."]
      - ["5", "can say something's in the set when it isn't"]
      - ["5", "false postives, no false negs"]
      - ["4", "its \"yes\" isn't reliable"]
      - ["3!", "false positives and false negatives"]
      - ["2", "It is probabilistic, so it can make errors from time to time."]
      - ["1!", "False negatives only"]
      - ["1!", "It may say an item is absent when it was actually added."]
      - ["0", "never heard of it"]
"Why add read replicas?":
  - reference: "To offload reads from the primary (and have a failover candidate)."
    answers:
      - ["5", "scale reads"]
      - ["5", "You add read replicas so that queries are spread across copies and the primary can focus on writes. One can also be promoted if it fails."]
      - ["5", "the main db gets less busy as SELECTs go elsewhere"]
      - ["5", "more read throughput + redundency"]
      - ["4", "For failover."]
      - ["3!", "to scale both reads and writes"]
      - ["2", "Because replicas are a best practice in any serious production architecture."]
      - ["1!", "To offload writes from the primary."]
      - ["1", "primary failover reads candidate"]
      - ["1", "Replication lag is the delay before a change shows up."]
"What is a covering index?":
  - reference: "One containing all the columns a query needs, so the table isn't touched."
    answers:
      - ["5", "index alone answers the query"]
      - ["5", "A covering index is an index that includes every column the query selects or filters on, allowing an index-only scan."]
      - ["5", "everything you asked for is already in the lookup structure so no trip to the actual rows"]
      - ["5", "has all needed colums, no heap fetch"]
      - ["4", "An index with extra columns included to speed a query up."]
      - ["3", "an index on several columns"]
      - ["2", "An index that covers what it is supposed to cover."]
      - ["1!", "An index that sets the physical order of the table's rows."]
      - ["1", "columns query table needs all"]
      - ["1!", "One containing none of the columns a query needs."]
"UNION vs UNION ALL?":
  - reference: "UNION removes duplicates"
    answers:
      - ["5", "ALL keeps duplicates"]
      - ["5", "Both combine two result sets, but UNION discards duplicate rows while UNION ALL keeps them and is therefore faster."]
      - ["5", "the plain one gives each row only once, the other gives repeats too"]
      - ["5", "union dedups, union all doesnt"]
      - ["4", "they treat duplicates differently"]
      - ["3", "UNION ALL is faster."]
      - ["2", "Both of them are used for putting the results of queries together."]
      - ["1!", "UNION ALL removes duplicates"]
      - ["1!", "UNION combines two tables and UNION ALL combines every table in the database."]
      - ["1", "union all union rows"]
"What does a circuit breaker do in a distributed system?":
  - reference: "After repeated failures it stops calling a dependency and fails fast. Later it lets a trial request through. This prevents cascading failure."
    answers:
      - ["5", "stops calls to a failing service"]
      - ["5", "In a distributed system a circuit breaker opens when errors pass a threshold, rejecting calls at once so the dependency can recover, then half-opens to test it."]
      - ["5", "if the thing you rely on keeps erroring, leave it alone for a bit so you dont go down with it"]
      - ["5", "trips after to many errors and fails fast"]
      - ["4", "It prevents cascading failures."]
      - ["3!", "detects a failing service and restarts its server"]
      - ["2", "It's a resilience pattern which is named after the electrical device."]
      - ["1!", "After repeated failures it calls the dependency more often until it answers."]
      - ["1", "dependency failure trial cascading request"]
      - ["1!", "It breaks circular imports between modules."]
"What is the advantage of columnar storage for analytics?":
  - reference: "Queries read only the columns they need, and similar values compress well."
    answers:
      - ["5", "less I/O, better compression"]
      - ["5", "The advantage of columnar storage is that an aggregate scans only the relevant columns, and values of one type compress and vectorise very well."]
      - ["5", "to sum prices you needn't load the names and addresses too, and it packs smaller"]
      - ["5", "skips unused colums when scanning"]
      - ["4", "It compresses well."]
      - ["3!", "reads only the needed columns and is best for single-row updates"]
      - ["2", "It stores data in columns, which is advantageous when doing analytics."]
      - ["1!", "Each whole row is kept together so that one record is fetched quickly."]
      - ["1", "columns values queries compress similar"]
      - ["0", "I mostly use Excel"]
"Name four types of NoSQL database.":
  - reference: "Key-value, document, wide-column, graph"
    answers:
      - ["5", "graph, document, KV, column"]
      - ["5", "Four types of NoSQL database are key-value stores like Redis, document stores like MongoDB, wide-column stores like Cassandra and graph databases."]
      - ["5", "big hash maps, JSON stores, column families, node-and-edge stores"]
      - ["5", "documnet, graph, key value, time series"]
      - ["4", "document, key-value, graph"]
      - ["3", "document and graph"]
      - ["2!", "relational, document, spreadsheet, stored procedure, trigger"]
      - ["1!", "Inner, outer, left, right"]
      - ["2", "There are many types, and they don't rely on the traditional tables."]
      - ["1!", "MySQL, Postgres, Oracle, SQLite"]
"How does two-phase commit work?":
  - reference: "The coordinator asks all participants to prepare. If all vote yes it tells them to commit, otherwise to abort."
    answers:
      - ["5", "everyone votes, commit only if unanimous"]
      - ["5", "Two-phase commit works with a prepare round, in which each node promises it can commit, then a decision round. Any no aborts it, and a dead coordinator can block it."]
      - ["5", "a leader checks each one is ready, then says go, or calls it off if anyone isnt"]
      - ["5", "prepare, all say ok, then comit, else rollback"]
      - ["4", "A prepare phase and then a commit phase."]
      - ["3!", "nodes are asked to prepare and it commits if a majority agree"]
      - ["2", "The commit is carried out in two phases, one after the other."]
      - ["1!", "Locks are acquired in a growing phase and released in a shrinking phase."]
      - ["1", "coordinator participants vote abort prepare"]
      - ["1!", "The data is committed twice in case the first copy is lost."]
"What is a materialized view?":
  - reference: "A query whose result is stored and has to be refreshed."
    answers:
      - ["5", "stored query result"]
      - ["5", "A materialized view is a view whose rows are precomputed and saved on disk, so reads are fast but may be stale until a refresh."]
      - ["5", "a saved snapshot of an expensive SELECT that you update now and then"]
      - ["5", "cached veiw, persisted like a table"]
      - ["4", "a view that you have to refresh"]
      - ["3!", "A stored result that is always up to date in every database."]
      - ["2", "It's a view that has been materialized by the database."]
      - ["1!", "A virtual table that stores nothing and reruns its query on every read."]
      - ["1", "result of the query and refreshed"]
      - ["1!", "A UI screen built with Material Design."]
"Why add jitter to retry backoff?":
  - reference: "So clients don't all retry at the same moment (thundering herd)."
    answers:
      - ["5", "avoids thundering herd"]
      - ["5", "Jitter is added to backoff because clients that failed together would otherwise retry together and overload the service again. Randomness spreads them out."]
      - ["5", "staggers everybody so the server isnt hit in waves"]
      - ["5", "desyncronizes the retries"]
      - ["4", "To reduce load spikes."]
      - ["3", "it makes the wait random"]
      - ["2", "Because jitter makes the retry strategy more robust and professional."]
      - ["1!", "So clients all retry at the same moment."]
      - ["1", "clients moment herd retry same"]
      - ["1!", "To make sure a request is never processed twice."]
"With N replicas, what must read and write quorums satisfy to overlap?":
  - reference: "R + W > N"
    answers:
      - ["5", "W+R>N"]
      - ["5", "For the quorums to overlap, R plus W has to exceed N, for example 2 and 2 with three replicas."]
      - ["5", "together they must add up to more than the number of copies"]
      - ["5", "r + w >= n+1"]
      - ["4", "make both a majority"]
      - ["3!", "R + W >= N"]
      - ["2", "They have to be large enough for the overlap to take place."]
      - ["1!", "R + W < N"]
      - ["1!", "The read quorum has to equal the write quorum."]
      - ["0", "maths isn't my thing"]
"Why use a connection pool?":
  - reference: "Opening DB connections is expensive, so reuse them; it also caps how many are open."
    answers:
      - ["5", "reuse avoids setup cost"]
      - ["5", "You use a connection pool because each new connection needs a handshake and authentication. Keeping some open cuts latency and protects the database from too many."]
      - ["5", "borrowing a line that's already open is much quicker than dialing each time"]
      - ["5", "conections are slow to create so keep and share them"]
      - ["4", "To limit the number of connections."]
      - ["3", "better performance"]
      - ["2", "So that all of the connections are kept together in a pool."]
      - ["1!", "So that each query gets a brand new connection."]
      - ["1", "DB connections expensive open caps"]
      - ["1!", "It stores query results so the same SQL never runs twice."]
"Give a benefit and a cost of microservices compared with a monolith.":
  - reference: "Benefit: services deploy and scale independently. Cost: distributed-system complexity, e.g. network failures and harder debugging."
    answers:
      - ["5", "independent deploys; more ops complexity"]
      - ["5", "Compared with a monolith, one benefit is that each team can release and scale its own service, and one cost is that calls cross the network and can fail."]
      - ["5", "a crash in one piece needn't sink the rest, but transactions across pieces are a pain"]
      - ["5", "+ scale seperately, - harder to debug"]
      - ["4", "You can deploy them separately, but there's more of them."]
      - ["3", "They scale independently."]
      - ["2", "Microservices have benefits and also costs, so it depends on the project."]
      - ["1!", "Benefit: no network calls. Cost: everything must be deployed together."]
      - ["1", "deploy scale complexity network debugging services"]
      - ["1!", "They are always faster, but only run on small computers."]
"How does MVCC let readers avoid blocking writers?":
  - reference: "Writes create new row versions, and each reader sees a snapshot of the older committed ones."
    answers:
      - ["5", "readers use a snapshot of old versions"]
      - ["5", "MVCC avoids blocking by keeping several versions of each row. A transaction reads the one visible when it began, and vacuum clears out old ones."]
      - ["5", "edits go in a fresh copy so anyone looking just carries on with the previous one"]
      - ["5", "multiple row verisons, each txn sees its own point in time"]
      - ["4", "It keeps multiple versions."]
      - ["3!", "readers get a snapshot, made by copying the whole database each time"]
      - ["2", "It controls concurrency so that the readers don't block the writers."]
      - ["1!", "Readers take an exclusive lock, and writers wait for it."]
      - ["1!", "It separates the model, the view and the controller."]
      - ["1", "row snapshot versions committed reader"]
"What is a single point of failure?":
  - reference: "A component whose failure takes down the whole system."
    answers:
      - ["5", "one part dies, everything dies"]
      - ["5", "A single point of failure is any component without redundancy that the whole service depends on, like a lone database. Replication removes it."]
      - ["5", "the link in the chain with no backup, lose it and you're offline"]
      - ["5", "one thing that can brake the entire system"]
      - ["4", "A component with no backup."]
      - ["3", "a weak spot in the design"]
      - ["2", "It is a single point at which there is a failure."]
      - ["1!", "A component whose failure doesn't affect the rest of the system."]
      - ["1!", "The one dashboard where all the errors are logged."]
      - ["1", "system component whole down failure"]
"Which command shows how the database will run a query?":
  - reference: "EXPLAIN"
    answers:
      - ["5", "explain"]
      - ["5", "The command that shows how a query will run is EXPLAIN, and adding ANALYZE gives actual timings."]
      - ["5", "EXPLAIN QUERY PLAN in sqlite"]
      - ["5", "explain analyse"]
      - ["4", "the one that prints the execution plan"]
      - ["3!", "EXPLAIN, which also creates any missing indexes"]
      - ["2", "There is a special command that you put in front of the query."]
      - ["1!", "VACUUM"]
      - ["1!", "You run SHOW TABLES to see it."]
      - ["0", "next please"]
