data/warehouse-lake-lakehouse:
  plainly: How do the three kinds of platform differ?
  assume: Products need not be named.
  why: Open formats let several engines work on one copy of the data.
  example: Parquet files on S3 managed as Iceberg tables form a lakehouse.

data/etl-vs-elt:
  plainly: What are these two styles of pipeline, and when does each suit?
  assume: The target is a cloud warehouse.
  why: Elastic warehouse compute made transforming in SQL practical.
  example: Strip card numbers on the way in, and model the rest with dbt.

data/parquet-vs-csv:
  plainly: What makes this file format good for reporting?
  assume: The table is wide and large.
  why: The footer holds statistics that let readers skip row groups.
  example: Summing one of 200 columns reads a small part of the file.

data/partition-choice:
  plainly: How should this table be divided?
  assume: There are millions of users and one partition for each value.
  why: Date partitions also make expiry and reloading simple.
  example: A week's query reads seven of a thousand partitions.

data/clustering-and-skipping:
  plainly: Why must the engine still open every file?
  assume: Rows are written in arrival order.
  why: Z-ordering shares the benefit between columns, at some cost to each.
  example: Every file spans ids from about 1 to 9,000,000.

data/small-files:
  plainly: Why are lots of little files a problem?
  assume: The files are Parquet on object storage.
  why: Tiny files also compress poorly.
  example: Ten thousand such files fit in one of about 500 MB.

data/table-formats:
  plainly: How do files become a reliable table?
  assume: Data lives in object storage.
  why: Writers commit optimistically, and retry or fail on a conflict.
  example: A crashed job leaves orphan files that no query sees.

data/copy-on-write-merge-on-read:
  plainly: How can rows change when files cannot?
  assume: Data files are immutable.
  why: Scattered updates are copy-on-write's worst case, as they touch nearly every file.
  example: Changing one row can rewrite 500 MB.

data/storage-and-compute:
  plainly: Why keep data and processing apart?
  assume: Storage is a cloud object store.
  why: Suspending a cluster saves money but can lose its warm cache.
  example: Finance gets a larger cluster just for month end.

data/medallion-layers:
  plainly: What does each stage contain?
  assume: This is the medallion convention.
  why: Raw, staging and marts name much the same idea.
  example: JSON events become an orders table and then daily revenue.

data/scan-cost:
  plainly: Why do ten rows cost so much?
  assume: The table is partitioned by date and not clustered.
  why: A dry run estimates the bytes before you spend anything.
  example: Reading two columns for one day may scan only megabytes.

data/distribution-key:
  plainly: How do you make a distributed join cheaper?
  assume: Think of Redshift or a similar system.
  why: A table has one distribution, so choose it for the costliest frequent join.
  example: Distribute orders and order lines on order id.

data/incremental-model:
  plainly: How do you avoid recomputing everything?
  assume: Source rows can be updated and have a modification time.
  why: Overlapping the window a little catches rows that committed late.
  example: A dbt model uses `is_incremental()` and a `unique_key`.

data/time-travel:
  plainly: Can the bad write be undone?
  assume: The table uses Delta Lake or Iceberg.
  why: A restore also undoes any good writes since, which must be replayed.
  example: Compare version 41 with 42 before restoring 41.

data/erasure-in-a-lake:
  plainly: What does really deleting someone involve?
  assume: The table keeps history.
  why: Encrypting each person's data with its own key lets you erase by destroying the key.
  example: A rebuild from raw files brings a deleted customer back.

data/semantic-layer:
  plainly: Why do reports disagree, and what aligns them?
  assume: All three refresh at the same time.
  why: The hard part is agreeing on the definition and its owner.
  example: One counts logins in 30 days, and another counts purchases in 90.
