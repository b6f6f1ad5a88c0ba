sql/graph-database-fit:
  plainly: >-
    How is information laid out in something like Neo4j, and what sort of question is it especially good at?
  assume: >-
    Think of a social network with ten million people. No query syntax is needed.
  why: >-
    The cost of a traversal depends on how much of the graph it touches, more than on the total size. That is no cure
    for highly connected data, where each hop multiplies the work. For one or two fixed hops, indexed joins usually do
    just as well.
  example: >-
    A fraud team asks whether a new account is within five steps of a banned one, through any mix of shared cards,
    phones and addresses. In Cypher, that is one variable-length pattern.

sql/key-value-store-fit:
  plainly: >-
    Why does this sort of database handle "who is logged in?" so well and a marketing report so badly?
  assume: >-
    A plain store with no add-ons, ten million users and 5,000 requests a second.
  why: >-
    The store treats each value as opaque, which is what makes it simple to spread over machines: the key alone says
    where to go. You therefore design keys around the questions that you know in advance. Each new question needs
    another structure to keep in step.
  example: >-
    `GET session:9f2c` touches one entry on one machine. Finding users in Leeds means fetching and decoding ten million
    values from all of them.

sql/oltp-vs-olap:
  plainly: >-
    What do these two labels say about how a database is used, and why not do both in one place?
  assume: >-
    An online shop with 500 orders a minute and five years of history.
  why: >-
    The two compete for the same cache, disk and CPU, and one large scan can hurt thousands of small requests. A read
    replica is a cheap first step, and a warehouse comes later. Either way, reports then run on slightly old data.
  example: >-
    A checkout touches five rows and must finish in milliseconds. The finance report reads over a billion and may take
    minutes, without caring about the last hour's orders.

sql/sqlite-vs-server:
  plainly: >-
    How are these two built differently, and what would tell you that you had outgrown SQLite?
  assume: >-
    A web application with 10 GB of data, which starts on one machine with 50 requests a second.
  why: >-
    With no network hop, a query is just a function call, so small reads are very quick. But with no central process,
    coordination falls to file locks, which are coarse and unreliable on network drives. Size alone is seldom the reason
    to move.
  example: >-
    If each write transaction takes 2 ms, about 500 fit into a second. One import that writes for 30 seconds makes the
    others wait, or fail with "database is locked".

sql/row-vs-column-storage:
  plainly: >-
    Why is storing data column by column so much cheaper for one big average, and where does that layout lose?
  assume: >-
    About 100 columns of 8 bytes each, and no index on the field.
  why: >-
    Disks are read in blocks, so you pay for whatever lies next to the data that you want. A run of values of one type
    also suits dictionary and run-length encoding, and the CPU can process it in batches. Such stores prefer bulk loads
    to single inserts.
  example: >-
    A billion 800-byte rows come to 800 GB. The one column is 8 GB, or 2 GB if it compresses fourfold.

sql/b-plus-tree-fan-out:
  plainly: >-
    Why is a B+ tree a better shape than a binary tree for data on disk, and why is it good at "everything between these
    two values"?
  assume: >-
    A billion small keys and 8 kB pages. Leave out splitting and locking.
  why: >-
    Storage delivers a whole page however little you need, so the cost is counted in pages and not comparisons. Inner
    nodes hold only keys and pointers, which keeps them small enough to stay in memory. Wide keys reduce that advantage.
  example: >-
    With 400 entries in a page, two levels reach 160,000 keys, three reach 64 million and four reach 25.6 billion.

sql/embed-or-reference:
  plainly: >-
    For addresses and for activity, would you keep the data inside the user's record or somewhere else, and what decides
    it?
  assume: >-
    A million users with up to five addresses each. An active user adds 100 events a day.
  why: >-
    A document is the unit that is loaded and atomically changed, so it should hold what is used together and has a
    natural bound. A middle way is to embed the latest few events for display and keep the full history elsewhere.
  example: >-
    At 100 events a day and 500 bytes each, a user's document grows by 50 kB a day. It reaches the size limit in under a
    year, and then new events fail.

sql/inverted-index:
  plainly: >-
    What does a search engine prepare so that a two-word search is quick, and how does it match other forms of a word?
  assume: >-
    Ten million English documents, with language analysis switched on. Ignore ranking.
  why: >-
    The work is moved to write time, which is why changing the analyser means reindexing. The lists can also record
    positions, which makes phrase searches possible. Elasticsearch's default analyser does not stem, so you must choose
    one such as `english`.
  example: >-
    "run" lists documents 1, 4, 7 and 9. "shoe" lists 4, 5 and 9. A search for "running shoes" walks the two lists
    together and finds 4 and 9.

sql/buffer-pool-cold-start:
  plainly: >-
    Nothing changed but a restart, yet the database is sluggish for a while. Why, why does it pass, and how do you hurry
    it along?
  assume: >-
    PostgreSQL or MySQL with 500 GB of data, 64 GB of memory and 5,000 queries a second. Recovery has finished.
  why: >-
    A database is usually sized on the assumption that nearly all reads hit memory, so a modest drop in hit rate
    multiplies the disk load. Failing over to an idle standby can have the same effect. Ramping traffic up gradually
    avoids a pile of timeouts and retries.
  example: >-
    At 100,000 page reads a second and a 99% hit rate, the disk serves 1,000. At 50%, it is asked for 50,000.

sql/lsm-tree-writes:
  plainly: >-
    Follow one write through an engine like RocksDB. Why can it take so many, and what do readers pay for that?
  assume: >-
    One machine with an SSD, 50,000 small writes a second and far more data than memory.
  why: >-
    The sorting work is postponed and batched, not removed. Compaction rewrites the same data several times, and if it
    falls behind, the engine stalls writers. Ordinary Bloom filters help single-key lookups, while a range scan must
    still merge several files.
  example: >-
    Changing 100 bytes in a B-tree can mean rewriting a whole 16 kB page. An LSM tree gathers, say, 64 MB of such
    changes and writes them out in one pass.

sql/tombstones-slow-reads:
  plainly: >-
    The table is nearly empty, yet reading it takes longer and longer. What slows it, and why does Cassandra not clear
    deleted data straight away?
  assume: >-
    Default settings, three replicas and 100,000 jobs a day. Each read asks for the oldest live rows.
  why: >-
    Among replicas, a missing row is ambiguous: it may have been deleted or never received. A timestamped marker settles
    which. The grace period is ten days by default, and shortening it is safe only if repairs finish within it.
  example: >-
    After a day, fetching one live job means stepping over 100,000 markers. That is also the default threshold at which
    Cassandra aborts the query.

sql/redis-rdb-vs-aof:
  plainly: >-
    Redis has two ways to save to disk. What goes into each file, and how much recent work is gone if the plug is
    pulled?
  assume: >-
    One server with no replicas, 10 GB of data and 5,000 writes a second. The disk survives.
  why: >-
    A write is safe only after `fsync`, since until then it sits in the operating system's memory. Snapshots fork the
    process, so heavy writing during one can sharply raise memory use. Many teams use both: the log for recovery and
    snapshots for backups.
  example: >-
    At 5,000 writes a second, a power cut four minutes after a snapshot loses 1.2 million writes. With the log synced
    every second, it loses about 5,000.
