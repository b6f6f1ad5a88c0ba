- id: choice/sql-left-join-count
  topic: sql-queries
  difficulty: medium
  question: |-
    Ada has no orders. What is `n` for her?

    ```sql
    SELECT c.name, COUNT(*) AS n
    FROM customers c
    LEFT JOIN orders o ON o.customer_id = c.id
    GROUP BY c.id, c.name;
    ```
  right:
    text: It is 1
    why: The join keeps one row for her, padded with nulls, and `COUNT(*)` counts rows.
  wrong:
  - text: It is 0
    why: That would be `COUNT(o.id)`, which skips the null. `COUNT(*)` counts the padded row.
  - text: It is `NULL`
    why: Nulls in a row do not spread to its count. `COUNT` always returns a number.
  - text: She has no row
    why: An inner join would drop her. A left join keeps every customer.
- id: choice/sql-sum-of-no-rows
  topic: sql-queries
  difficulty: medium
  question: |-
    No row of `payments` has a negative amount. What does this return?

    ```sql
    SELECT COUNT(*), SUM(amount) FROM payments WHERE amount < 0;
    ```
  right:
    text: 'One row: 0 and `NULL`'
    why: Without `GROUP BY`, aggregates give one row. The count of nothing is 0, but its sum is null.
  wrong:
  - text: 'One row: 0 and 0'
    why: SQL does not treat an empty sum as zero. Use `COALESCE` for that.
  - text: 'One row: `NULL` and `NULL`'
    why: '`COUNT` is the exception among the common aggregates: it gives 0 for no rows.'
  - text: No rows at all
    why: That happens with `GROUP BY`, when there are no groups to report.
- id: choice/sql-and-or-precedence
  topic: sql-queries
  difficulty: easy
  question: |-
    Which rows does this filter keep?

    ```sql
    WHERE city = 'York' OR city = 'Bath' AND age > 30
    ```
  right:
    text: Everyone in York, and those over 30 in Bath
    why: '`AND` binds more tightly than `OR`, so the age test belongs to Bath alone.'
  wrong:
  - text: Those over 30 in York, and those over 30 in Bath
    why: This reads the conditions from left to right. It would need brackets around the `OR`.
- id: choice/sql-distinct-two-columns
  topic: sql-queries
  difficulty: easy
  question: |-
    `t(a, b)` holds `(1, 1)`, `(1, 2)`, `(1, 2)` and `(2, 2)`. How many rows does `SELECT DISTINCT a, b FROM t` return?
  right:
    text: '3'
    why: '`DISTINCT` compares whole result rows, and only `(1, 2)` is repeated.'
  wrong:
  - text: '2'
    why: This applies `DISTINCT` to the first column alone. It covers the whole select list.
  - text: '4'
    why: This pairs each distinct `a` with each distinct `b`. `DISTINCT` never invents combinations.
- id: choice/sql-second-highest
  topic: sql-queries
  difficulty: medium
  question: |-
    Salaries are 90, 90, 80 and 70. Which PostgreSQL query returns 80, the second highest distinct salary?
  right:
    text: '`SELECT MAX(pay) FROM staff WHERE pay < (SELECT MAX(pay) FROM staff)`'
    why: The filter removes both top salaries, and the largest one left is 80.
  wrong:
  - text: '`SELECT pay FROM staff ORDER BY pay DESC LIMIT 1 OFFSET 1`'
    why: The offset skips one row rather than one value, so this returns the other 90.
  - text: '`SELECT MIN(pay) FROM (SELECT pay FROM staff ORDER BY pay DESC LIMIT 2) s`'
    why: This assumes that the top two rows differ. Both are 90.
  - text: '`SELECT DISTINCT pay FROM staff ORDER BY pay DESC LIMIT 1 OFFSET 2`'
    why: Offsets count from zero, so this skips two values and returns 70.
- id: choice/sql-window-after-where
  topic: sql-queries
  difficulty: hard
  question: |-
    `sales(d, amount)` holds `(1, 10)`, `(2, 20)` and `(3, 40)`. What does this return?

    ```sql
    SELECT amount - LAG(amount) OVER (ORDER BY d)
    FROM sales
    WHERE d = 3;
    ```
  right:
    text: '`NULL`'
    why: '`WHERE` runs before window functions, so the one remaining row has no predecessor. Filter in an outer query
      instead.'
  wrong:
  - text: '`20`'
    why: This assumes that the window sees the whole table. It sees only rows that passed the filter.
  - text: '`40`'
    why: This assumes that a missing previous row counts as zero. `LAG` defaults to null.
  - text: '`0`'
    why: This assumes that `LAG` falls back to the current row. It defaults to null.
- id: choice/sql-subquery-outer-column
  topic: sql-queries
  difficulty: hard
  question: |-
    `users(id)` holds 1, 2 and 3. `banned` has one column, `user_id`, and one row, holding 2. What does this do in PostgreSQL?

    ```sql
    SELECT id FROM users WHERE id IN (SELECT id FROM banned);
    ```
  right:
    text: It returns all three users
    why: '`banned` has no `id`, so the name resolves to the outer row, and each id is compared with itself.'
  wrong:
  - text: It returns only user 2
    why: That was the intent, but SQL does not guess that `id` means `user_id`.
  - text: It fails on an unknown column
    why: The subquery would fail alone, but here it can see the outer query's columns.
  - text: It returns an empty result
    why: A column missing from the inner table is not read as null. It is sought in the outer query.
- id: choice/sql-equality-then-range
  topic: sql-indexes
  difficulty: medium
  question: |-
    A large table has thousands of tenants. Which B-tree index best serves this query?

    ```sql
    SELECT * FROM events
    WHERE tenant_id = 7 AND created_at > '2025-01-01'
    ORDER BY created_at LIMIT 50;
    ```
  right:
    text: One on `(tenant_id, created_at)`
    why: The tenant's entries sit together in time order, so the scan seeks once and stops after 50.
  wrong:
  - text: One on `(created_at, tenant_id)`
    why: Putting the most varied column first is a poor rule here. The range covers every tenant's entries.
  - text: One on `(tenant_id)` alone
    why: 'Finding the tenant is not enough: all its rows must then be fetched and filtered, and the matches sorted.'
  - text: One on `(created_at)` alone
    why: It avoids a sort, but fetches and discards other tenants' rows along the way.
- id: choice/sql-foreign-key-no-index
  topic: sql-indexes
  difficulty: medium
  question: |-
    In PostgreSQL, you create `orders` with `customer_id REFERENCES customers(id)` and nothing more. Once `orders` is huge, deleting one customer takes seconds. What is the likely cause?
  right:
    text: The foreign key check scans all of `orders`
    why: PostgreSQL does not index the referencing column for you. Add an index on `customer_id`.
  wrong:
  - text: The foreign key's automatic index has to be rebuilt
    why: PostgreSQL creates no such index, although MySQL's InnoDB does.
  - text: The delete cascades to that customer's orders by default
    why: The default is `NO ACTION`, which rejects the delete if orders refer to the customer.
  - text: The delete waits for an exclusive lock on all of `orders`
    why: Foreign key checks lock matching rows. They do not take the whole table exclusively.
- id: choice/sql-unique-with-nulls
  topic: sql-indexes
  difficulty: easy
  question: |-
    In PostgreSQL, `phone` is declared as `text UNIQUE`. You insert two rows whose `phone` is `NULL`. What happens?
  right:
    text: Both inserts succeed
    why: By default, nulls count as distinct from one another in a unique constraint.
  wrong:
  - text: The second insert fails
    why: This treats two nulls as equal, as SQL Server does. PostgreSQL needs `NULLS NOT DISTINCT` for that.
  - text: Both inserts fail
    why: '`UNIQUE` does not imply `NOT NULL`. A primary key does.'
- id: choice/sql-partial-dependency
  topic: sql-indexes
  difficulty: medium
  question: |-
    `order_lines(order_id, product_id, quantity, product_name)` has the key `(order_id, product_id)`. A product has one name. What is the lowest normal form that this breaks?
  right:
    text: Second normal form
    why: '`product_name` depends on only part of the key, which is a partial dependency.'
  wrong:
  - text: First normal form
    why: A value repeated across rows is not a repeating group. Each field holds one value.
  - text: Third normal form
    why: It breaks this too, but a dependency on part of the key already fails at the second.
  - text: Boyce-Codd normal form
    why: This stricter form also fails, but it is the first to fail only in tables that meet the third.
- id: choice/sql-money-column
  topic: sql-indexes
  difficulty: easy
  question: |-
    Which PostgreSQL column type stores prices such as 19.99 exactly?
  right:
    text: '`numeric(12, 2)`'
    why: It holds decimal digits exactly, so sums do not gather binary rounding errors.
  wrong:
  - text: '`double precision`'
    why: More bits shrink the error, but 19.99 still has no exact binary form.
  - text: '`real`'
    why: Printing as 19.99 does not mean being stored exactly. This is a binary floating-point type.
  - text: '`float(2)`'
    why: The 2 is a precision in binary digits rather than a number of decimal places.
- id: choice/sql-plan-misestimate
  topic: sql-indexes
  difficulty: hard
  question: |-
    After a bulk load, a PostgreSQL query is slow. `EXPLAIN ANALYZE` shows a nested loop whose outer scan was estimated at 1 row but returned 800,000. What should you try first?
  right:
    text: Run `ANALYZE` on the loaded table
    why: The plan rests on a bad estimate, and fresh statistics let the planner choose a better join.
  wrong:
  - text: Run `REINDEX` on the loaded table
    why: Indexes are maintained during a load. Rebuilding them does not refresh column statistics.
  - text: Swap the order of the tables in `FROM`
    why: The planner picks the join order by estimated cost, and the estimate would still be wrong.
  - text: Raise `shared_buffers` and restart
    why: A larger cache can speed up reads, but leaves the mistaken estimate in place.
- id: choice/sql-error-aborts-transaction
  topic: sql-transactions
  difficulty: medium
  question: |-
    In `psql` with default settings, `t(id)` is empty and `id` is its primary key. What does `t` hold after these statements are entered one by one?

    ```sql
    BEGIN;
    INSERT INTO t VALUES (1);
    INSERT INTO t VALUES (1);
    INSERT INTO t VALUES (2);
    COMMIT;
    ```
  right:
    text: No rows
    why: In PostgreSQL the error aborts the transaction. Later statements are refused, and `COMMIT` rolls back.
  wrong:
  - text: Only 1
    why: This assumes that work before the error can still commit. That needs a rollback to a savepoint.
  - text: 1 and 2
    why: This assumes that only the failed statement is undone, as in SQLite or MySQL.
- id: choice/sql-concurrent-increment
  topic: sql-transactions
  difficulty: hard
  question: |-
    A counter is 10. Under PostgreSQL's `READ COMMITTED`, A runs `UPDATE c SET n = n + 1`. B runs the same before A commits. A commits, and then B tries to. What happens?
  right:
    text: B waits for A, and the counter ends at 12
    why: B blocks on the row lock, then applies its update to the newly committed version.
  wrong:
  - text: B waits for A, and the counter ends at 11
    why: An update is lost when the application writes back a stale value. Here the sum is worked out afresh.
  - text: B gets a serialisation error, leaving 11
    why: That happens under `REPEATABLE READ` or `SERIALIZABLE`.
  - text: A and B deadlock, and one is rolled back
    why: A deadlock needs a cycle of waits. A is not waiting for B.
- id: choice/sql-read-during-update
  topic: sql-transactions
  difficulty: easy
  question: |-
    In PostgreSQL, A has updated a balance from 100 to 60 but has not committed. What does a plain `SELECT` of that row do in another session?
  right:
    text: It returns 100 without waiting
    why: The reader sees the last committed version, which is kept alongside the new one.
  wrong:
  - text: It returns 60 without waiting
    why: That would be a dirty read, which PostgreSQL allows at no isolation level.
  - text: It waits until A has finished
    why: Row locks block other writers and locking reads, but not plain reads.
  - text: It fails with a locking error
    why: A plain read asks for no row lock, so there is no conflict.
- id: choice/sql-serialisation-retry
  topic: sql-transactions
  difficulty: medium
  question: |-
    A PostgreSQL transaction at `SERIALIZABLE` reads some rows and then updates one. The update fails with SQLSTATE `40001`. What should the application do?
  right:
    text: Roll back and run the transaction again, including its reads
    why: Its decisions rested on a snapshot that is no longer usable, so they must be made afresh.
  wrong:
  - text: Retry only the failed update in the same transaction
    why: The transaction is aborted, and its snapshot would be just as stale.
  - text: Start a new transaction and write the values it had computed
    why: Those values came from the old reads, so this brings back the anomaly that was prevented.
  - text: Wait while the server retries it automatically
    why: The server cannot replay application logic. Retrying is the client's job.
- id: choice/sql-sequence-gap
  topic: sql-transactions
  difficulty: easy
  question: |-
    A PostgreSQL insert takes id 41 from a default sequence, and its transaction rolls back. With no other activity, which id does the next insert get?
  right:
    text: 42, since the sequence ignores the rollback
    why: Sequence values are not handed back, so that concurrent inserts need not wait. Gaps are normal.
  wrong:
  - text: 41, since the rollback restores the sequence
    why: Atomicity covers the rows, but sequences deliberately sit outside it.
- id: choice/sql-dynamodb-filter
  topic: sql-engines
  difficulty: medium
  question: |-
    A DynamoDB `Scan` reads a million items, and its filter expression keeps ten. What decides the read capacity that it consumes?
  right:
    text: The size of all the items that it reads
    why: The filter is applied after reading. A suitable key or index is what cuts the cost.
  wrong:
  - text: The size of the ten items that pass the filter
    why: A filter reduces what is sent back, but not what is read.
  - text: The size of only the attributes that are returned
    why: Choosing fewer attributes does not lower the charge, which follows the size of the items read.
- id: choice/sql-lsm-missing-key
  topic: sql-engines
  difficulty: hard
  question: |-
    An LSM-tree store is slow to look up keys that do not exist, because it reads several files for each. What addresses that most directly?
  right:
    text: Keeping a Bloom filter for each file
    why: A filter can say that a key is definitely absent, so most files need not be read.
  wrong:
  - text: Running compaction less often
    why: Compaction costs I/O, but with less of it there are more files to check.
  - text: Syncing the write-ahead log less often
    why: The log is for crash recovery. Lookups do not search it.
  - text: Flushing the memtable to disk more often
    why: Flushing sooner makes more small files and takes data out of memory.
- id: choice/sql-column-store-weakness
  topic: sql-engines
  difficulty: easy
  question: |-
    Which workload is the worst fit for a column store?
  right:
    text: Frequent updates to single, whole rows found by id
    why: A row is spread over many compressed columns, so small changes touch many places.
  wrong:
  - text: Summing two columns over a billion rows
    why: A big scan sounds costly, but reading just two columns is what this layout does best.
  - text: Grouping by a column that has few distinct values
    why: Few distinct values hurt a B-tree's selectivity, but compress very well in a column.
  - text: Appending millions of rows in large batches
    why: Not all writes are slow. Large batches can be compressed and written in sequence.
- id: choice/sql-redis-transaction-error
  topic: sql-engines
  difficulty: hard
  question: |-
    In Redis, the key `name` holds a string, and `a` and `b` do not exist. Which of `a` and `b` are set after this?

    ```text
    MULTI
    SET a 1
    LPUSH name x
    SET b 2
    EXEC
    ```
  right:
    text: Both `a` and `b`
    why: '`LPUSH` fails at run time with a type error, but the other queued commands still run.'
  wrong:
  - text: Neither of them
    why: Redis has no rollback. Errors found while queueing cancel a transaction, but a wrong type is found later.
  - text: Only the key `a`
    why: This assumes that `EXEC` stops at the first error. It carries on through the queue.

- id: choice/sql-prod-idle-in-transaction
  topic: sql-production
  difficulty: medium
  question: What does PostgreSQL's session state `idle in transaction` mean?
  right:
    text: A transaction is open but running nothing
    why: It may still be holding locks.
  wrong:
  - text: A query is waiting for a lock
    why: That session is active.
  - text: The connection is free for reuse
    why: That is plain `idle`.
  - text: A commit is waiting for a replica to confirm it
    why: That session is active.

- id: choice/sql-prod-abandoned-slot
  topic: sql-production
  difficulty: hard
  question: With default settings, what does an abandoned PostgreSQL replication slot cause?
  right:
    text: Retained log files fill the disk
    why: The slot keeps the log for its consumer.
  wrong:
  - text: Reads on the primary return stale rows
    why: The primary's reads are unaffected.
  - text: Sequences restart
    why: Slots do not touch sequences.
  - text: Indexes become invalid
    why: Slots do not invalidate indexes.

- id: choice/sql-prod-bulk-load
  topic: sql-production
  difficulty: easy
  question: Which usually loads a million rows into PostgreSQL fastest?
  right:
    text: One `COPY`
    why: It streams rows with little overhead.
  wrong:
  - text: An autocommitted insert per row
    why: Each pays for a commit.
  - text: A new connection per row
    why: Connecting adds still more cost.
  - text: Single inserts in one transaction
    why: Each still pays for a statement.
