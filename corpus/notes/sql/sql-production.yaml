sql/safe-manual-update:
  plainly: How do you edit live data safely?
  assume: The client autocommits by default.
  why: A reviewed script also leaves a record of the change.
  example: Seeing 40,000 rows affected, you roll back.

sql/select-star-review:
  plainly: Why name the columns?
  assume: The table is wide.
  why: Explicit lists also show which code depends on a column.
  example: A new document column makes each response a megabyte larger.

sql/replica-is-not-backup:
  plainly: Are live copies enough protection?
  assume: The replicas have no deliberate delay.
  why: A rehearsal also measures how long recovery takes.
  example: You restore to 10:41, just before the drop.

sql/read-your-writes-lag:
  plainly: Why can people not see their own change?
  assume: The old value disappears within seconds.
  why: Tracking the write's log position is safer than a fixed time window.
  example: A session uses the primary for ten seconds after saving.

sql/rename-column-live:
  plainly: How do you rename with no downtime?
  assume: Deployments are rolling.
  why: Each step should allow the app to be rolled back one release.
  example: >-
    `name` and `full_name` coexist for two releases.

sql/batch-large-delete:
  plainly: How do you purge data without an outage?
  assume: The date column is indexed.
  why: Batching also makes the job easy to stop and resume.
  example: The job pauses whenever replica lag passes five seconds.

sql/too-many-connections:
  plainly: How do many servers share one database?
  assume: Queries are short.
  why: Waiting in a pool is cheaper than competing inside the database.
  example: A thousand clients share forty server connections.

sql/find-costly-queries:
  plainly: What keeps a database busy if nothing is slow?
  assume: Client sessions are using the CPU.
  why: The statistics are cumulative, so compare two readings.
  example: A 5 ms query run 3,000 times a second occupies 15 cores.

sql/sudden-plan-change:
  plainly: Why did a query slow down by itself?
  assume: It is not waiting for locks.
  why: Correlated columns can mislead even fresh statistics.
  example: A nested loop expects one row and gets a million.

sql/ddl-lock-queue:
  plainly: How does a tiny migration cause an outage?
  assume: The report reads that table.
  why: An idle transaction that once read the table blocks it just as well.
  example: With a two-second timeout, traffic pauses briefly and recovers.

sql/hot-counter-row:
  plainly: Why does one number limit all sales?
  assume: The total is only for reporting.
  why: Updating it last shortens how long the lock is held.
  example: A 5 ms hold allows at most 200 purchases a second.

sql/integer-key-exhaustion:
  plainly: What do you do as ids run out?
  assume: Long downtime is unacceptable.
  why: Rolled-back inserts use ids as well, so monitor the sequence rather than the row count.
  example: A trigger copies `id` to `id_new` during the backfill.

sql/polling-misses-rows:
  plainly: How can an increasing id let rows slip by?
  assume: There are many concurrent writers.
  why: Rereading an overlap helps only if transaction length is bounded.
  example: Row 101 commits and is read before row 100 commits.

sql/soft-delete-costs:
  plainly: What goes wrong when rows are only marked as gone?
  assume: Email has a unique constraint.
  why: An archive table allows recovery without complicating live queries.
  example: A returning customer is told that their email is taken.

sql/tenant-schema-choice:
  plainly: Should customers share tables?
  assume: No contract demands physical separation.
  why: A tenant id in every key makes later sharding easier.
  example: One regulated bank gets its own database while the rest share.
