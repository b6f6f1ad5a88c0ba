track: data
topic: data-warehouses
title: Warehouses and lakes
questions:
  - id: data/warehouse-lake-lakehouse
    difficulty: easy
    question: What are a data warehouse, a data lake and a lakehouse?
    answer: >-
      A warehouse is a managed database of structured tables for analytical SQL. A lake keeps files of any format in
      cheap storage. A lakehouse adds transactional tables on top of a lake's files.
    key_points:
      - text: A warehouse holds structured tables for analytics.
        also:
          - It is a database of curated data for reporting.
      - text: A lake keeps files of any format in cheap storage.
        also:
          - It holds raw data in object storage.
      - text: A lakehouse adds transactional tables to a lake.
        also:
          - It gives warehouse features over open files.
    misconceptions:
      - claim: A lake's data needs no schema.
        correction: Readers still have to apply one.
      - claim: A lakehouse means running both systems with two copies.
        correction: Its tables live in the lake.
    hint: Think about what each stores and guarantees.

  - id: data/etl-vs-elt
    difficulty: easy
    question: How do ETL and ELT differ, what does ELT gain, and when must you still transform before loading?
    answer: >-
      ETL transforms data before loading, while ELT loads it raw and transforms it in the warehouse. Keeping raw data
      lets you rebuild without extracting again. Transform first when sensitive data must not reach the warehouse.
    key_points:
      - text: ETL transforms before loading, and ELT afterwards in the warehouse.
        also:
          - ELT loads raw data first.
      - text: ELT keeps raw data that can be reprocessed.
        also:
          - Models can be rebuilt without extracting again.
      - text: Transform first when sensitive data must not be loaded.
        also:
          - Mask personal data beforehand for compliance.
    misconceptions:
      - claim: ELT needs no modelling.
        correction: The modelling happens later.
      - claim: ETL means batch and ELT means streaming.
        correction: The difference is where transformation happens.
    hint: Think about where the work is done.

  - id: data/parquet-vs-csv
    difficulty: easy
    question: Why is Parquet better than CSV for analytics? Cover what a query reads, file size and data types.
    answer: >-
      Parquet is columnar, so a query reads only the columns that it needs. Similar values stored together compress
      well. It also stores a typed schema, while CSV is just text.
    key_points:
      - text: A query reads only the columns that it needs.
        also:
          - The columnar layout skips unused fields.
      - text: Columns of similar values compress well.
        also:
          - Encoding makes the files much smaller.
      - text: Parquet stores a typed schema.
        also:
          - Types need not be guessed from text.
    misconceptions:
      - claim: Parquet is just zipped CSV.
        correction: It has a different layout, with metadata.
      - claim: Parquet suits single-row updates.
        correction: Its files are rewritten, not edited.
    hint: Think about how the bytes are arranged.

  - id: data/partition-choice
    difficulty: medium
    question: >-
      Most queries on a huge events table cover the last week. A colleague suggests partitioning by user id. What is
      wrong with that, what would you choose, and how does it help?
    answer: >-
      User id has so many values that it would create countless tiny partitions. Partition by event date, so that
      queries filtering on date skip all the other partitions.
    key_points:
      - text: User id would create too many tiny partitions.
        also:
          - Its cardinality is too high.
      - text: Partition by event date.
        also:
          - Use daily partitions.
      - text: Date filters then skip the other partitions.
        also:
          - Partition pruning reduces the data scanned.
    misconceptions:
      - claim: More partitions always mean faster queries.
        correction: Each adds metadata and file overhead.
      - claim: Partitioning speeds up every query.
        correction: Pruning needs a filter on the partition column.
    hint: Look at the filters, and count the values.

  - id: data/clustering-and-skipping
    difficulty: hard
    question: >-
      A date-partitioned table is slow to filter by customer id, although every file has minimum and maximum statistics.
      Why do they not help, and what would?
    answer: >-
      Customers are scattered across the files, so nearly every file's range includes the id. Sorting or clustering by
      customer id narrows the ranges, so most files can be skipped.
    key_points:
      - text: Unsorted data gives every file a range that includes the id.
        also:
          - The ranges overlap, so nothing is skipped.
      - text: Sort or cluster the data by customer id.
        also:
          - Keep each customer's rows together so that ranges are narrow.
    misconceptions:
      - claim: Statistics list every value in a file.
        correction: They give only bounds.
      - claim: Clustering is a one-off with no upkeep.
        correction: New data erodes it.
    hint: Think about what one file's bounds look like.

  - id: data/small-files
    difficulty: medium
    question: >-
      A job writes thousands of 50 KB files to a lake every hour, and queries get steadily slower. Why, and what do you
      do about the existing files and the new ones?
    answer: >-
      Each file has a fixed cost to list, plan and open, which outweighs reading it. Compact the existing files into
      large ones. Make the writer produce fewer files by batching more.
    key_points:
      - text: The fixed overhead for each file dominates.
        also:
          - Listing and opening many files is slow.
      - text: Compact the existing files.
        also:
          - Merge them into larger ones.
      - text: Make the writer produce fewer, larger files.
        also:
          - Buffer more data before each write.
    misconceptions:
      - claim: Only total bytes affect query time.
        correction: The number of files matters too.
      - claim: Finer partitioning fixes it.
        correction: That makes still smaller files.
    hint: Think about the work before any row is read.

  - id: data/table-formats
    difficulty: medium
    question: >-
      How does a table format such as Iceberg or Delta Lake decide which files make up a table, and how does it stop
      readers seeing a half-finished write?
    answer: >-
      Metadata lists the exact files in each version of the table. A writer creates new files and then publishes them in
      one atomic commit. Readers keep to one committed snapshot.
    key_points:
      - text: Metadata lists the files in each version.
        also:
          - A log or manifest tracks the table's files.
      - text: New files are published in one atomic commit.
        also:
          - A write becomes visible all at once.
      - text: Readers use one committed snapshot.
        also:
          - A query sees a consistent version.
    misconceptions:
      - claim: These formats replace Parquet.
        correction: They usually manage Parquet files.
      - claim: Every file in the folder is part of the table.
        correction: Only those named in the metadata are.
    hint: Think about what a plain folder lacks.

  - id: data/copy-on-write-merge-on-read
    difficulty: hard
    question: >-
      In a lakehouse table, how do copy-on-write and merge-on-read apply an update, and which workload suits each?
    answer: >-
      Copy-on-write rewrites each affected data file. Merge-on-read writes small change or delete files, which readers
      apply. The first suits read-heavy tables, and the second frequent updates.
    key_points:
      - text: Copy-on-write rewrites the affected files.
        also:
          - A whole file is replaced to change a row.
      - text: Merge-on-read records changes separately for readers to apply.
        also:
          - Delete files are merged at query time.
      - text: Copy-on-write favours reads, and merge-on-read favours frequent writes.
        also:
          - Choose merge-on-read for update-heavy tables.
    misconceptions:
      - claim: Copy-on-write rewrites the whole table.
        correction: Only files with changed rows are rewritten.
      - claim: Merge-on-read needs no maintenance.
        correction: Reads slow down without compaction.
    hint: Think about who pays for the change.

  - id: data/storage-and-compute
    difficulty: easy
    question: >-
      What does separating storage from compute mean in a cloud warehouse, and how does it help with scaling and with
      competing workloads?
    answer: >-
      Data lives in shared storage, and separate compute clusters read it. Compute can be resized or paused without
      moving data. Workloads can have their own clusters, so they do not slow each other.
    key_points:
      - text: Data lives in shared storage apart from the compute clusters.
        also:
          - Query nodes do not own the data.
      - text: Compute scales independently of storage.
        also:
          - You can resize or pause it without moving data.
      - text: Workloads can run on separate clusters.
        also:
          - Loading does not compete with dashboards.
    misconceptions:
      - claim: Each cluster needs its own copy of the data.
        correction: They share one.
      - claim: Remote storage has no speed penalty.
        correction: Engines rely on local caches to hide it.
    hint: Think about what happens when a node is switched off.

  - id: data/medallion-layers
    difficulty: easy
    question: What belongs in the bronze, silver and gold layers of a data platform?
    answer: >-
      Bronze holds raw data as it arrived. Silver holds cleaned, deduplicated and typed data. Gold holds business-ready
      models and aggregates.
    key_points:
      - text: Bronze holds raw data.
        also:
          - The first layer is an untouched copy of the source.
      - text: Silver holds cleaned data.
        also:
          - The middle layer is validated and deduplicated.
      - text: Gold holds business-ready models.
        also:
          - The last layer has marts and aggregates for reporting.
    misconceptions:
      - claim: The layers are storage price tiers.
        correction: They are stages of refinement.
      - claim: Bad rows should be edited in bronze.
        correction: It is kept as received, so that it can be replayed.
    hint: Follow a record from arrival to dashboard.

  - id: data/scan-cost
    difficulty: medium
    question: >-
      On BigQuery's on-demand pricing, `SELECT * FROM events LIMIT 10` is billed for terabytes. Why, and how do you
      change the columns and the filter to cut the cost?
    answer: >-
      Billing is by bytes scanned, and a LIMIT does not reduce that on an unclustered table. Select only the needed
      columns. Filter on the partition column so that other partitions are skipped.
    key_points:
      - text: Billing follows bytes scanned, which the LIMIT does not reduce.
        also:
          - You pay for data read, not rows returned.
      - text: Select only the needed columns.
        also:
          - Avoid `SELECT *`.
      - text: Filter on the partition column.
        also:
          - Restrict the dates so that partitions are pruned.
    misconceptions:
      - claim: Cost follows the size of the result.
        correction: It follows the input.
      - claim: Any WHERE clause lowers the bill.
        correction: It must let the engine skip data.
    hint: Think about what is being metered.

  - id: data/distribution-key
    difficulty: hard
    question: >-
      In a shared-nothing warehouse, a join of two huge tables spends its time on the network. Why, how would you lay
      out the tables, and what can go wrong with the key you choose?
    answer: >-
      Matching rows are on different nodes and must be redistributed. Distribute both tables on the join key so that the
      join is local. A skewed key overloads one node.
    key_points:
      - text: Matching rows are on different nodes and must be moved.
        also:
          - The join shuffles data.
      - text: Distribute both tables on the join key.
        also:
          - Co-locate matching rows.
      - text: A skewed key overloads one node.
        also:
          - Uneven values create a hot spot.
    misconceptions:
      - claim: A sort key decides which node holds a row.
        correction: It orders rows within a node.
      - claim: Replicating both tables everywhere is the usual fix.
        correction: Replication suits small tables.
    hint: Think about what each node needs to do its share.

  - id: data/incremental-model
    difficulty: medium
    question: >-
      A nightly full rebuild of a large table takes hours. How would an incremental model select and apply rows, and
      when would you still need a full refresh?
    answer: >-
      Select only rows that are new or changed since the last run. Merge them into the table on a unique key. A full
      refresh is still needed when the logic changes, since old rows keep the old results.
    key_points:
      - text: Select only rows new or changed since the last run.
        also:
          - Filter on an updated-at watermark.
      - text: Merge them on a unique key.
        also:
          - Upsert the changed rows.
      - text: Refresh fully when the transformation logic changes.
        also:
          - Rebuild when history has to be recomputed.
    misconceptions:
      - claim: Appending is enough when rows can change.
        correction: It leaves duplicates.
      - claim: A timestamp filter notices hard deletes.
        correction: Deleted rows are not there to select.
    hint: Think about how much differs from yesterday.

  - id: data/time-travel
    difficulty: medium
    question: >-
      A bad job overwrote a lakehouse table an hour ago. How can you recover it, why is that possible, and what limits
      how far back you can go?
    answer: >-
      Restore the snapshot from before the job, using time travel. That works because writes create new files and leave
      the old ones. It lasts only until old snapshots expire and their files are removed.
    key_points:
      - text: Restore the earlier snapshot.
        also:
          - Use time travel to roll back.
      - text: Writes leave the old files in place.
        also:
          - Earlier versions still point to immutable files.
      - text: Retention limits how far back you can go.
        also:
          - Vacuuming removes old versions.
    misconceptions:
      - claim: Time travel replaces backups.
        correction: It is lost with the storage that holds it.
      - claim: Each snapshot is a full copy.
        correction: Snapshots share unchanged files.
    hint: Think about what an overwrite physically does.

  - id: data/erasure-in-a-lake
    difficulty: hard
    question: >-
      You run `DELETE` on a lakehouse table to honour an erasure request. Why is the person's data not yet gone, how do
      you remove it physically, and where else must you look?
    answer: >-
      The rows remain in old files kept for earlier snapshots. Rewrite any files where the rows are only masked, then
      expire the snapshots and remove their files. Raw layers and derived copies must be purged too.
    key_points:
      - text: The rows remain in files kept for earlier snapshots.
        also:
          - The delete is only logical.
      - text: Expire old snapshots and remove the files that held the rows.
        also:
          - Compact and then vacuum.
      - text: Purge raw and derived copies too.
        also:
          - Follow lineage to other tables and exports.
    misconceptions:
      - claim: Data that no query returns has been erased.
        correction: It may still be in storage.
      - claim: Hashing an email makes it anonymous.
        correction: It can still be matched to the person.
    hint: Think about the features that let you undo mistakes.

  - id: data/semantic-layer
    difficulty: medium
    question: >-
      Three dashboards on the same warehouse show different figures for active customers, though the data is sound. What
      is the likely cause, and how does a semantic layer help?
    answer: >-
      Each dashboard has its own definition of the metric. A semantic layer defines it once, and every tool's queries
      are generated from that definition.
    key_points:
      - text: Each dashboard defines the metric differently.
        also:
          - The logic is duplicated and has diverged.
      - text: A semantic layer defines the metric once for all tools.
        also:
          - Dashboards share one central definition.
    misconceptions:
      - claim: One warehouse guarantees one answer.
        correction: Queries can still apply different rules.
      - claim: A semantic layer is another copy of the data.
        correction: It is chiefly definitions.
    hint: Compare the three queries.
