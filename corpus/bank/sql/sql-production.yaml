track: sql
topic: sql-production
title: In production
questions:
  - id: sql/safe-manual-update
    difficulty: easy
    question: >-
      You must correct about 40 rows by hand in production. What do you do before and during the `UPDATE` to avoid a
      disaster?
    answer: >-
      First run a `SELECT` with the same condition, and save the old values. Make the update inside a transaction. Check
      the affected row count before committing.
    key_points:
      - text: Preview the rows with the same condition.
        also:
          - Select them first.
          - Test the `WHERE` clause.
      - text: Update inside a transaction.
        also:
          - Begin explicitly so that you can roll back.
          - Turn off autocommit.
      - text: Check the row count before committing.
        also:
          - Verify the result first.
          - Roll back if the number is wrong.
    misconceptions:
      - claim: You can roll back after committing.
        correction: A commit is final.
      - claim: Leaving the transaction open is harmless.
        correction: It holds locks on the rows.
    hint: Think about how you would notice a mistake in time.

  - id: sql/select-star-review
    difficulty: easy
    question: >-
      A busy endpoint uses `SELECT *` but needs two columns. What does that cost now, and what can happen when the
      schema changes?
    answer: >-
      It reads and transfers unneeded data, and can rule out an index-only scan. New columns silently join the result,
      which can break, slow or leak through the endpoint.
    key_points:
      - text: It fetches unneeded data.
        also:
          - It wastes I/O and bandwidth.
          - It prevents a covering index from being enough.
      - text: Schema changes silently alter the result.
        also:
          - New columns can break the caller.
          - Added fields come along unasked.
    misconceptions:
      - claim: The database knows which columns the app will use.
        correction: It returns all that were requested.
      - claim: >-
          `COUNT(*)` has the same problem.
        correction: It counts rows without returning columns.
    hint: Think about a column added next year.

  - id: sql/replica-is-not-backup
    difficulty: easy
    question: >-
      A colleague says that backups are unnecessary because the database has two replicas. Why is that wrong, what do
      you need, and how do you know that it works?
    answer: >-
      Replicas copy mistakes, such as a dropped table, almost at once. Keep backups with archived logs for point-in-time
      recovery. Prove them by restoring regularly.
    key_points:
      - text: Replicas copy mistakes too.
        also:
          - A bad delete replicates.
          - They do not protect against human error.
      - text: Keep backups that can restore an earlier moment.
        also:
          - Use point-in-time recovery.
          - Archive base backups and logs.
      - text: Test restores regularly.
        also:
          - Rehearse recovery.
          - Actually restore one.
    misconceptions:
      - claim: A successful backup job proves recoverability.
        correction: Only a restore does.
      - claim: A nightly dump loses no data.
        correction: It can lose a day's writes.
    hint: Think about failures other than hardware.

  - id: sql/read-your-writes-lag
    difficulty: medium
    question: >-
      After reads move to a replica, users save their profile and then see the old one. Why, and how do you fix it
      without giving up the replica?
    answer: >-
      Asynchronous replication lags, so the read arrives before the change does. Send a user's reads to the primary
      after they write, until the replica has caught up.
    key_points:
      - text: The replica lags behind the primary.
        also:
          - Replication is asynchronous.
          - The write has not been applied there yet.
      - text: Read from the primary after a user's write.
        also:
          - Pin recent writers to the leader.
          - Use the replica only once it has replayed that write.
    misconceptions:
      - claim: A stricter isolation level removes the lag.
        correction: Isolation does not speed up replication.
      - claim: The write was lost.
        correction: It is committed on the primary.
    hint: Think about where each request goes.

  - id: sql/rename-column-live
    difficulty: medium
    question: >-
      You must rename a column while old and new versions of the app run side by side. Why does a plain rename fail, and
      what steps would you take?
    answer: >-
      A plain rename breaks the running code that uses the old name. Add the new column, write to both and backfill it.
      Switch reads over, and drop the old column only when nothing uses it.
    key_points:
      - text: Old code still uses the old name.
        also:
          - Running instances would break.
          - The schema must suit both versions.
      - text: Add the new column and keep both in step.
        also:
          - Dual-write and backfill.
          - Expand first and copy the data.
      - text: Switch reads, then drop the old column later.
        also:
          - Contract once nothing uses it.
          - Remove the original in a later release.
    misconceptions:
      - claim: A fast rename is a safe rename.
        correction: Speed does not give compatibility.
      - claim: Backfill before starting dual writes.
        correction: Changes made in between would be missed.
    hint: Think about the middle of the rollout.

  - id: sql/batch-large-delete
    difficulty: medium
    question: >-
      You must remove 200 million old rows from a busy table. What is wrong with one `DELETE`, what would you do now,
      and what design makes it cheap in future?
    answer: >-
      One huge transaction holds locks for a long time and floods the log and replicas. Delete in small, paced batches,
      committing each. Partition by date so that old data can be dropped a partition at a time.
    key_points:
      - text: One huge transaction strains locks, logs and replicas.
        also:
          - It causes replication lag.
          - It runs too long and blocks others.
      - text: Delete in small committed batches.
        also:
          - Work in chunks with pauses.
          - Remove a few thousand at a time.
      - text: Partition by date and drop old partitions.
        also:
          - Use time-based partitioning.
          - Detach whole months.
    misconceptions:
      - claim: Deleting rows always shrinks the file.
        correction: The space is usually just reused.
      - claim: Batches inside one transaction are as good.
        correction: Locks remain until it commits.
    hint: Think about the size of each unit of work.

  - id: sql/too-many-connections
    difficulty: medium
    question: >-
      An app scales from 5 to 50 instances, each with a pool of 20, and PostgreSQL refuses connections. Why is raising
      the limit a poor fix, and what would you change in the app and in the infrastructure instead?
    answer: >-
      Each connection is a process that uses memory, and too many active ones only contend. Shrink the pools to fit a
      total budget. Put a pooler such as PgBouncer in front to share a few connections.
    key_points:
      - text: Many connections cost memory and cause contention.
        also:
          - Each is a server process.
          - More connections do not add capacity.
      - text: Size the pools against a total budget.
        also:
          - Use fewer connections per instance.
          - Shrink each pool.
      - text: Share connections through a pooler.
        also:
          - Add PgBouncer.
          - Multiplex through a proxy.
    misconceptions:
      - claim: Throughput keeps rising with connections.
        correction: It falls once CPU and disks are saturated.
      - claim: Transaction pooling preserves session state.
        correction: Successive transactions may use different connections.
    hint: Think about the total across the fleet.

  - id: sql/find-costly-queries
    difficulty: medium
    question: >-
      PostgreSQL is at 95% CPU, but the log of queries slower than a second is empty. What is the likely explanation,
      and how do you find the culprit?
    answer: >-
      A fast query is probably running extremely often. Rank statements by total time with `pg_stat_statements`, and
      examine the top ones' call counts and plans.
    key_points:
      - text: A fast query is running very often.
        also:
          - Many cheap calls add up.
          - Volume is the problem.
      - text: Rank statements by total time.
        also:
          - Use `pg_stat_statements`.
          - Aggregate cost per query shape.
    misconceptions:
      - claim: The slowest query always causes the most load.
        correction: Load is cost multiplied by frequency.
      - claim: An empty slow log clears the queries.
        correction: It shows only those over its threshold.
    hint: Think about what the threshold hides.

  - id: sql/sudden-plan-change
    difficulty: medium
    question: >-
      After a bulk import, an unchanged PostgreSQL query goes from 20 ms to two minutes, though it returns the same few
      rows. What do you suspect, how do you confirm it, and what do you try first?
    answer: >-
      Stale statistics have probably led the planner to a bad plan. Compare estimated and actual row counts with
      `EXPLAIN ANALYZE`. Run `ANALYZE` on the table.
    key_points:
      - text: Stale statistics caused a bad plan.
        also:
          - The planner's estimates are out of date.
          - It misjudges the new data.
      - text: Compare estimated with actual rows in the plan.
        also:
          - Use `EXPLAIN ANALYZE`.
          - Look for a large misestimate.
      - text: Refresh the statistics.
        also:
          - Run `ANALYZE`.
          - Re-analyse the table.
    misconceptions:
      - claim: The same SQL always gets the same plan.
        correction: Plans depend on statistics and parameters.
      - claim: >-
          `EXPLAIN ANALYZE` does not run the statement.
        correction: It runs it, including any writes.
    hint: Think about what the planner believes.

  - id: sql/ddl-lock-queue
    difficulty: hard
    question: >-
      In PostgreSQL, adding a nullable column with no default should be instant, yet it hangs and every query on the
      table stalls. A long report is running. Explain the chain, and how to migrate safely.
    answer: >-
      The `ALTER` needs an exclusive lock, so it waits for the report. Later queries queue behind the waiting `ALTER`.
      Set a short `lock_timeout` and retry the migration.
    key_points:
      - text: The `ALTER` waits for an exclusive lock behind the report.
        also:
          - The report's lock blocks the migration.
          - DDL cannot start until the reader ends.
      - text: Later queries queue behind the waiting `ALTER`.
        also:
          - Its pending lock blocks newcomers.
          - Everything piles up in the lock queue.
      - text: Use a short lock timeout and retry.
        also:
          - Set `lock_timeout`.
          - Make the migration give up quickly.
    misconceptions:
      - claim: A plain `SELECT` takes no locks.
        correction: It takes a table lock that conflicts with this DDL.
      - claim: Adding a nullable column with no default rewrites the table.
        correction: It changes only the catalogue.
    hint: Think about who is waiting for whom.

  - id: sql/hot-counter-row
    difficulty: hard
    question: >-
      Every purchase increments one totals row. Throughput has hit a ceiling while the CPU is idle. Why, how would you
      redesign it, and what does that cost?
    answer: >-
      Each transaction holds that row's lock until it commits, so purchases run one at a time. Spread the count over
      many rows, or append events and aggregate them later. Reads must then sum rows or accept a stale total.
    key_points:
      - text: Transactions serialise on the row's lock.
        also:
          - Everyone waits for one hot row.
          - It is lock contention.
      - text: Spread the writes over many rows.
        also:
          - Shard the counter.
          - Append events and aggregate later.
      - text: Reads become costlier or stale.
        also:
          - You must sum the shards.
          - The total is eventually consistent.
    misconceptions:
      - claim: MVCC lets writers update one row concurrently.
        correction: Writers still block each other.
      - claim: Optimistic locking helps under heavy contention.
        correction: It turns waits into retries.
    hint: Think about what the sessions are waiting for.

  - id: sql/integer-key-exhaustion
    difficulty: hard
    question: >-
      A huge, busy PostgreSQL table's `integer` key has reached two billion. What is about to happen, why not just alter
      its type, and what would you do?
    answer: >-
      Inserts will fail when the key passes about 2.147 billion. Changing the type rewrites the table under an exclusive
      lock. Add a `bigint` column, keep it in step, backfill and index it, then swap in a short transaction.
    key_points:
      - text: Inserts will fail at the 32-bit limit.
        also:
          - The ids are running out.
          - The sequence will overflow.
      - text: Altering the type rewrites the table under a lock.
        also:
          - It blocks access for hours.
          - The rewrite means downtime.
      - text: Backfill a new `bigint` column and swap it in.
        also:
          - Migrate through a shadow column.
          - Copy to a wider key in batches.
    misconceptions:
      - claim: Deleting old rows gives the sequence its ids back.
        correction: It never reuses them.
      - claim: Referencing columns can stay as they are.
        correction: They need widening too.
    hint: Think about the type's range.

  - id: sql/polling-misses-rows
    difficulty: hard
    question: >-
      A sync job polls PostgreSQL for rows whose id exceeds the last one it saw, and occasionally misses one for good.
      Why, and what is more reliable?
    answer: >-
      Ids are assigned at insert, but transactions can commit in another order. A lower id can therefore appear after
      the cursor has passed it. Read changes in commit order from the log, using change data capture.
    key_points:
      - text: Transactions can commit out of id order.
        also:
          - Ids are allocated before commit.
          - A slow transaction holds an earlier id.
      - text: The cursor passes a row before it becomes visible.
        also:
          - The late row falls below the watermark.
          - The job has already moved on.
      - text: Track changes by commit instead of by id.
        also:
          - Use change data capture.
          - Drain an outbox of unprocessed rows.
    misconceptions:
      - claim: Polling on `created_at` fixes it.
        correction: Timestamps are also assigned before commit.
      - claim: Every gap will eventually be filled.
        correction: Rollbacks leave permanent gaps.
    hint: Think about two overlapping inserts.

  - id: sql/soft-delete-costs
    difficulty: medium
    question: >-
      A design adds `deleted_at` to users instead of deleting them. What problems follow for queries, unique emails and
      erasure requests?
    answer: >-
      Every query must remember to filter out deleted rows. Deleted rows still occupy unique values, unless the index is
      partial. The personal data remains, so erasure needs a real purge.
    key_points:
      - text: Every query must exclude deleted rows.
        also:
          - A forgotten filter shows them.
          - Reads all need a condition.
      - text: Deleted rows still hold their unique values.
        also:
          - The email cannot be reused.
          - Uniqueness needs a partial index.
      - text: The personal data is still stored.
        also:
          - A flag is not erasure.
          - You need to purge or anonymise.
    misconceptions:
      - claim: A soft delete triggers `ON DELETE CASCADE`.
        correction: It is only an update.
      - claim: Foreign keys reject references to soft-deleted rows.
        correction: The row still exists.
    hint: Think about what the database believes exists.

  - id: sql/tenant-schema-choice
    difficulty: hard
    question: >-
      For a product with thousands of small customers, compare shared tables with a database per tenant. What does each
      make hard, and which would you start with?
    answer: >-
      Shared tables risk leaks, because every query must be scoped to its tenant. Separate databases multiply
      migrations, connections and operating work. For many small tenants, I would start with shared tables and row-level
      security.
    key_points:
      - text: Shared tables make isolation harder.
        also:
          - A missed tenant filter leaks data.
          - Tenants can affect each other.
      - text: Separate databases multiply operating work.
        also:
          - Each migration runs thousands of times.
          - They are costly to manage.
      - text: Start with shared tables.
        also:
          - Use a tenant id column.
          - Pool the small customers together.
    misconceptions:
      - claim: Row-level security binds PostgreSQL superusers.
        correction: They bypass it.
      - claim: All tenants must use the same model.
        correction: Large ones can be moved out.
    hint: Think about mistakes and migrations.
