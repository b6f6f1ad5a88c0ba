track: sql
topic: sql-engines
title: Storage engines and NoSQL
questions:
  - id: sql/graph-database-fit
    difficulty: easy
    question: >-
      How does a graph database such as Neo4j model data, and what kind of query suits it better than a relational
      database?
    answer: >-
      A graph database stores entities as nodes and relationships as edges, and both can carry properties. It suits
      queries that follow many relationships in a row, such as friends of friends or the shortest route between two
      accounts. The engine follows stored links from node to node, where a relational database needs another join for
      each hop.
    key_points:
      - text: A graph database stores entities as nodes and relationships as edges.
        also:
          - The data is nodes and edges.
          - Things are vertices, joined by links that are stored directly.
      - text: A graph database suits queries that follow many relationships in a row.
        also:
          - It suits multi-hop traversals.
          - It is good at finding paths or friends of friends.
    misconceptions:
      - claim: A relational database cannot represent a graph.
        correction: A table of edges represents one, and a recursive query can traverse it.
      - claim: Graph databases are faster than relational databases for every query.
        correction: They excel at traversals; bulk scans and aggregations often suit relational databases better.
      - claim: Neo4j does not support ACID transactions.
        correction: Neo4j supports ACID transactions, as relational databases do.
      - claim: A traversal takes constant time however many edges it follows.
        correction: Each hop is cheap, but the total cost grows with the nodes and edges visited.
    hint: Sketch a social network on a whiteboard.

  - id: sql/key-value-store-fit
    difficulty: easy
    question: >-
      Why is a key-value store a good fit for login sessions, but a poor one for a question such as which users in Leeds
      signed up last week?
    answer: >-
      A session is always fetched by its id, which is a fast key lookup. That is exactly the operation a key-value store
      is built for, and many can expire entries too. But a pure key-value store cannot search efficiently by fields
      inside the values. The report would have to scan everything, or rely on extra indexes that the application
      maintains.
    key_points:
      - text: A session is always fetched by its id, which is a fast key lookup.
        also:
          - Sessions need only a get by key.
          - You already know the token, so you can go straight to the record.
      - text: A pure key-value store cannot search efficiently by fields inside the values.
        also:
          - Filtering by value needs a full scan.
          - There is no index on attributes such as city or date.
    misconceptions:
      - claim: Key-value stores are faster than relational databases for every query.
        correction: They are quick for access by key, and often much worse for anything else.
      - claim: Key-value stores cannot persist data to disk.
        correction: Many are disk-based, and even Redis offers snapshots and an append-only file.
      - claim: Redis's `KEYS` command would answer that report efficiently.
        correction: "`KEYS` scans every key and matches only names, not fields inside the values."
      - claim: Key lookups are fast because every field is indexed automatically.
        correction: A pure key-value store indexes only the key.
    hint: What do you already know when you make each request?

  - id: sql/oltp-vs-olap
    difficulty: easy
    question: >-
      How do OLTP and OLAP workloads differ, and why are they often run on separate databases?
    answer: >-
      OLTP consists of many short transactions that each touch a few rows, such as placing an order. OLAP consists of
      analytical queries that scan and aggregate many rows, such as revenue by region over five years. They are
      separated because heavy analytical queries would slow down the live transactions, and because each benefits from a
      different storage layout.
    key_points:
      - text: OLTP consists of many short transactions that each touch a few rows.
        also:
          - OLTP is small, frequent reads and writes.
          - OLTP handles an application's day-to-day transactions.
      - text: OLAP consists of analytical queries that scan and aggregate many rows.
        also:
          - OLAP is large scans for reporting.
          - OLAP summarises lots of historical data.
      - text: Heavy analytical queries would slow down the live transactions.
        also:
          - Reports would compete with production traffic.
          - Separation lets each database be tuned for its own workload.
    misconceptions:
      - claim: OLAP is just another name for NoSQL.
        correction: It names a workload, and most analytical databases are queried with SQL.
      - claim: OLTP databases cannot run aggregate queries.
        correction: They can, but large aggregations compete with live transactions for resources.
      - claim: OLAP databases cannot be queried with SQL.
        correction: Most analytical databases, including BigQuery, Snowflake and ClickHouse, are queried with SQL.
      - claim: OLTP systems normally use column storage, and OLAP systems use rows.
        correction: OLTP usually uses row storage, while analytical systems usually store data by column.
    hint: Compare a shop's till with its finance department.

  - id: sql/sqlite-vs-server
    difficulty: easy
    question: >-
      How does SQLite's architecture differ from PostgreSQL's, and what kind of workload would make you move from the
      first to the second?
    answer: >-
      SQLite is a library that runs inside the application and keeps the database in a local file. PostgreSQL is a
      separate server that clients connect to. SQLite allows only one writer at a time, even in WAL mode, so many
      concurrent writers are a reason to move to PostgreSQL, as is needing access from several machines.
    key_points:
      - text: SQLite is a library that runs inside the application.
        also:
          - SQLite is embedded, with no server.
          - With SQLite, your own process reads the database file directly.
      - text: PostgreSQL is a separate server that clients connect to.
        also:
          - PostgreSQL is client-server.
          - Postgres runs as its own service, reached over a connection.
      - text: Many concurrent writers are a reason to move to PostgreSQL.
        also:
          - Move when you need high write concurrency.
          - Switch when several machines must write to the same database.
    misconceptions:
      - claim: SQLite does not support ACID transactions.
        correction: It is fully transactional, using a rollback journal or a write-ahead log.
      - claim: SQLite allows only one reader at a time.
        correction: Many connections can read at once; only writers take turns.
      - claim: SQLite cannot hold more than a few gigabytes.
        correction: A SQLite database can grow to many terabytes.
      - claim: SQLite locks only the rows that it is writing.
        correction: SQLite's write lock covers the whole database; it has no row-level locks.
    hint: Think about what you install and start in each case.

  - id: sql/row-vs-column-storage
    difficulty: medium
    question: >-
      Give two reasons why a column store reads far fewer bytes than a row store when averaging one field over a billion
      wide rows. What is it worse at?
    answer: >-
      A column store reads only the columns that the query needs, while a row store reads every field of every row.
      Also, similar values stored together compress very well, which cuts the I/O further. In return, a column store is
      slower at reading or writing single whole rows, because each row is spread over many places.
    key_points:
      - text: A column store reads only the columns that the query needs.
        also:
          - Unused columns are never read.
          - It scans just that one field instead of entire records.
      - text: Similar values stored together compress very well.
        also:
          - Columns compress better than rows.
          - Runs of values of one type shrink a lot on disk.
      - text: A column store is slower at reading or writing single whole rows.
        also:
          - Single-row inserts and updates are expensive.
          - Fetching one complete record means visiting every column.
    misconceptions:
      - claim: Cassandra's wide-column model is the same as columnar storage.
        correction: Cassandra stores the rows of a partition together, not each column separately.
      - claim: A column store is just a row store with every column indexed.
        correction: A column store lays out the data itself by column, rather than adding indexes to rows.
      - claim: Selecting one column makes a row store read only that column from disk.
        correction: A table scan in a row store reads whole pages, which contain the other columns too.
      - claim: Column stores cannot do joins or run SQL.
        correction: Column stores such as Redshift and DuckDB support SQL, including joins.
    hint: Picture which bytes sit next to each other on disk.

  - id: sql/b-plus-tree-fan-out
    difficulty: medium
    question: >-
      Why do disk-based databases index with B+ trees rather than balanced binary trees? What makes range scans
      efficient in them?
    answer: >-
      Each B+ tree node fills a page and holds many keys, often hundreds. The high fan-out keeps the tree shallow, so
      lookups need few page reads: about four levels can cover a billion keys, where a binary tree needs thirty. For
      ranges, the leaves are linked in sorted order, so a scan finds the first key and walks along.
    key_points:
      - text: Each B+ tree node fills a page and holds many keys.
        also:
          - B+ tree nodes have a high fan-out.
          - One disk block holds hundreds of keys and children.
      - text: The high fan-out keeps the tree shallow, so lookups need few page reads.
        also:
          - A shorter tree means fewer disk reads.
          - Only a few levels must be fetched to reach any key.
      - text: The leaves are linked in sorted order.
        also:
          - Range scans follow the chain of leaves.
          - Neighbouring keys sit in order at the bottom level.
    misconceptions:
      - claim: The B in B-tree means that each node has two children.
        correction: A B-tree is not binary. Its nodes typically have hundreds of children.
      - claim: A B+ tree lookup takes constant time.
        correction: Lookups take logarithmic time; the high fan-out just keeps the number of levels small.
      - claim: A B+ tree stores row data in its internal nodes too.
        correction: Internal nodes hold only separator keys and child pointers; the entries are in the leaves.
      - claim: Searching a balanced binary tree takes linear time.
        correction: It takes logarithmic time, but each of its many levels may cost a page read.
    hint: What is the smallest amount that storage hands back at a time?

  - id: sql/embed-or-reference
    difficulty: medium
    question: >-
      In MongoDB, would you embed a user's few postal addresses in the user document? What about their ever-growing
      activity history? Why?
    answer: >-
      The addresses should be embedded in the user document, because they are few and one read then fetches everything.
      The activity history belongs in a separate collection whose entries refer to the user. An unbounded embedded array
      makes the document too large: it gets costly to read and rewrite, and eventually hits the 16 MB limit.
    key_points:
      - text: The addresses should be embedded in the user document.
        also:
          - Embed the addresses.
          - Keep the few addresses inside the user's record.
      - text: The activity history belongs in a separate collection.
        also:
          - Store activity as separate documents with a reference.
          - Give the events their own collection, keyed by user id.
      - text: An unbounded embedded array makes the document too large.
        also:
          - A growing array would hit the document size limit.
          - History never stops growing and would bloat the user's record.
    misconceptions:
      - claim: In MongoDB, all related data should always be embedded.
        correction: Unbounded or widely shared data is better referenced.
      - claim: MongoDB has no way to join collections.
        correction: The `$lookup` aggregation stage joins documents from another collection.
      - claim: Fields inside embedded documents cannot be indexed.
        correction: MongoDB can index embedded fields, including those inside arrays.
      - claim: MongoDB automatically splits a document that exceeds the size limit.
        correction: A write that would take a document past 16 MB fails with an error.
    hint: Imagine this user after ten years.

  - id: sql/inverted-index
    difficulty: medium
    question: >-
      How does a search engine such as Elasticsearch find the documents containing both of two words without reading
      every document? Why can a search for running also find run?
    answer: >-
      An inverted index maps each term to the documents that contain it. The engine intersects the document lists of the
      two terms, which is quick because the lists are sorted. With a suitable analyser, stemming reduces different forms
      of a word to one term, both when indexing and when searching, so running and run match.
    key_points:
      - text: An inverted index maps each term to the documents that contain it.
        also:
          - Each word has a posting list of document ids.
          - It keeps a lookup from words to where they appear.
      - text: The engine intersects the document lists of the two terms.
        also:
          - Intersect the two posting lists.
          - Keep the documents that are listed under both words.
      - text: Stemming reduces different forms of a word to one term.
        also:
          - Words are stemmed to a common root.
          - The analyser strips endings so that both become the same token.
    misconceptions:
      - claim: A B-tree on the text column finds any word in it just as quickly.
        correction: It orders whole values, so it cannot seek to a word in the middle.
      - claim: Elasticsearch's default analyser stems words automatically.
        correction: The standard analyser tokenises and lower-cases; stemming needs a language analyser or a stemmer filter.
      - claim: Running matches run because the index stores every substring.
        correction: A normal inverted index stores whole terms; stemming reduces both words to the same one.
      - claim: Stemming also matches synonyms, such as run and jog.
        correction: Stemming only reduces forms of one word; synonyms need a separate filter.
    hint: Think of the last pages of a textbook.

  - id: sql/buffer-pool-cold-start
    difficulty: medium
    question: >-
      After the database machine reboots, the same queries with the same plans are slow for several minutes. What is the
      likely cause, why do they then recover, and how could you shorten the slow period?
    answer: >-
      The buffer pool is empty after the reboot, so pages must come from disk. The operating system's cache is cold too.
      Queries speed up as frequently used pages are loaded into memory. Preloading the hot data before taking traffic
      shortens the slow period, for example with `pg_prewarm` or InnoDB's buffer pool dump and load.
    key_points:
      - text: The buffer pool is empty after the reboot, so pages must come from disk.
        also:
          - The cache is cold, so reads hit the disk.
          - The restart lost the data pages that were held in RAM.
      - text: Queries speed up as frequently used pages are loaded into memory.
        also:
          - Speed returns as the cache fills.
          - Once the working set is back in memory, disk reads stop.
      - text: Preloading the hot data before taking traffic shortens the slow period.
        also:
          - Warm the buffer pool first.
          - Run typical queries ahead of time to load the busy tables.
    misconceptions:
      - claim: A database rebuilds all of its indexes after each restart.
        correction: Ordinary indexes are stored on disk and survive a restart.
      - claim: Running `ANALYZE` after the reboot fixes the slowness.
        correction: The plans are unchanged; what is missing is cached pages, not statistics.
      - claim: The buffer pool stores the results of previous queries.
        correction: It caches table and index pages; each query is still executed.
      - claim: A bigger buffer pool removes the slow period after a reboot.
        correction: A bigger pool also starts empty, so the hot pages must still be loaded.
    hint: What did the machine have before that it does not have now?

  - id: sql/lsm-tree-writes
    difficulty: hard
    question: >-
      How does an LSM tree, as in RocksDB, handle a write, and why does that give high write throughput compared with a
      B-tree? What does it cost on reads?
    answer: >-
      A write goes into an in-memory table after being appended to a log. Full memtables are flushed sequentially as
      immutable sorted files, which avoids a B-tree's scattered page updates. The cost is that a read may have to check
      several files to find the newest value. Bloom filters skip most of them, and background compaction merges files to
      keep their number down.
    key_points:
      - text: A write goes into an in-memory table.
        also:
          - Writes are buffered in a memtable.
          - New data is first collected in a sorted structure in RAM.
      - text: Full memtables are flushed sequentially as immutable sorted files.
        also:
          - Data reaches disk in sequential batches.
          - It writes out whole SSTables instead of updating pages in place.
      - text: A read may have to check several files.
        also:
          - Lookups suffer read amplification.
          - Finding a key can mean searching multiple SSTables.
    misconceptions:
      - claim: An LSM tree writes each value to disk only once.
        correction: Compaction rewrites data, often many times.
      - claim: A Bloom filter tells you for certain that a key is present.
        correction: It can only rule a key out; a positive answer may be false.
      - claim: A delete immediately removes the key from the files on disk.
        correction: A delete writes a tombstone; compaction removes the old value later.
      - claim: Reads search the write-ahead log to find recent values.
        correction: Reads check memtables and sorted files; the log is there for crash recovery.
    hint: Which access pattern do storage devices like best?

  - id: sql/tombstones-slow-reads
    difficulty: hard
    question: >-
      A team uses a Cassandra partition as a queue, inserting rows and deleting them soon afterwards. Few rows are live,
      yet reads keep getting slower. Why, and why is the deleted data not removed at once?
    answer: >-
      A delete writes a tombstone instead of removing the row. Reads must scan past the accumulated tombstones to find
      live rows. The data files are immutable, so deleted data goes only during later compaction. Tombstones are also
      kept for a grace period, so that a replica that missed the delete cannot bring the row back.
    key_points:
      - text: A delete writes a tombstone instead of removing the row.
        also:
          - Deletes create tombstones.
          - Deleting only adds a marker saying that the row is gone.
      - text: Reads must scan past the accumulated tombstones to find live rows.
        also:
          - Each read wades through many tombstones.
          - Queries have to skip all the dead entries first.
      - text: The data files are immutable, so deleted data goes only during later compaction.
        also:
          - SSTables cannot be edited, so removal waits for compaction.
          - The markers must stay until all replicas have learnt of the delete.
    misconceptions:
      - claim: Deleting a row in Cassandra frees its disk space immediately.
        correction: A delete adds data at first. Compaction reclaims the space later.
      - claim: Tombstones disappear automatically the moment the grace period ends.
        correction: After the grace period, they remain until a compaction purges them.
      - claim: Using a TTL instead of deletes avoids tombstones.
        correction: Expired cells turn into tombstones too, and reads must still skip them.
      - claim: Setting `gc_grace_seconds` to zero carries no risk.
        correction: A replica that missed the delete can then bring the row back.
    hint: How does an engine that only ever appends express a change?

  - id: sql/redis-rdb-vs-aof
    difficulty: hard
    question: >-
      Compare Redis's RDB snapshots with its append-only file set to `appendfsync everysec`. What does each store, and
      how much can each lose in a power cut?
    answer: >-
      RDB saves a point-in-time copy of the whole data set, which is compact and quick to load. RDB loses every write
      since the last snapshot, often minutes of data. The append-only file logs each write command for replay, and is
      rewritten occasionally to stay small. With that setting, the append-only file loses about one second of writes.
    key_points:
      - text: RDB saves a point-in-time copy of the whole data set.
        also:
          - RDB is a periodic full dump.
          - A snapshot captures everything in memory at one moment.
      - text: RDB loses every write since the last snapshot.
        also:
          - RDB can lose minutes of changes.
          - Anything written after the latest dump is gone.
      - text: The append-only file logs each write command for replay.
        also:
          - AOF is a log of write operations.
          - Every change is appended to a file and replayed on start.
      - text: The append-only file loses about one second of writes.
        also:
          - AOF loses roughly the last second.
          - Only the writes since the once-a-second sync are at risk.
    misconceptions:
      - claim: Turning on the append-only file means that no acknowledged write can be lost.
        correction: With `everysec`, Redis replies before the write has been synced to disk.
      - claim: You cannot enable RDB and the append-only file together.
        correction: Redis can use both, and loads the append-only file on restart.
      - claim: Each RDB snapshot saves only the keys changed since the last one.
        correction: Every snapshot is a full copy of the data set.
      - claim: The append-only file logs reads as well as writes.
        correction: Only commands that change the data are logged.
    hint: For each, ask when the bytes really reach the device.
