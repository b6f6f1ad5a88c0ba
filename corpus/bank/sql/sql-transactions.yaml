track: sql
topic: sql-transactions
title: Transactions
questions:
  - id: sql/acid
    difficulty: easy
    question: >-
      What does each of the four ACID properties guarantee about a transaction?
    answer: >-
      Atomicity means that a transaction's changes happen completely or not at all. Consistency means that it takes the
      database from one valid state to another, with its constraints intact. Isolation means that concurrent
      transactions are shielded from each other's unfinished work, to a degree set by the isolation level. Durability
      means that committed changes survive a crash.
    key_points:
      - text: Atomicity means that a transaction happens completely or not at all.
        also:
          - Atomic is all or nothing.
          - With atomicity, if any part fails, the whole thing is undone.
      - text: Consistency means that a transaction leaves the database in a valid state.
        also:
          - Consistency preserves constraints.
          - With consistency, the data's rules still hold after the transaction.
      - text: Isolation means that concurrent transactions do not interfere with each other.
        also:
          - Isolation hides unfinished work.
          - With isolation, transactions running at the same time behave as if each were alone.
      - text: Durability means that committed changes survive a crash.
        also:
          - Durable means commits are permanent.
          - With durability, saved data is still there after a power cut.
    misconceptions:
      - claim: Consistency in ACID means that all replicas hold the same data.
        correction: That is a distributed systems meaning. In ACID it means that the data's rules and constraints hold.
      - claim: Atomicity stops concurrent transactions from interfering with each other.
        correction: That is isolation; atomicity only makes a transaction's changes all or nothing.
      - claim: Isolation means only one transaction can ever run at a time.
        correction: Transactions can run concurrently, with locks or snapshots controlling what each sees.
      - claim: Durability means you do not need backups.
        correction: Durability covers crashes; backups are still needed for lost disks and mistaken deletions.
    hint: Think of four different ways in which a bank transfer could go wrong.

  - id: sql/autocommit-transfer
    difficulty: easy
    question: >-
      With autocommit on, your code runs one `UPDATE` to debit an account and another to credit a second account. It
      crashes between the two. What state is the data in, and how do you prevent that?
    answer: >-
      With autocommit, each statement is its own transaction, so the debit is already committed while the credit never
      happens, and the money has vanished. I would wrap both updates in one transaction, between `BEGIN` and `COMMIT`.
      If the program then crashes before the commit, the database rolls back the debit, so either both changes apply or
      neither does.
    key_points:
      - text: The debit is committed without the credit.
        also:
          - Only the debit is saved.
          - The money has left one account and never reached the other.
      - text: Both updates should run in a single transaction.
        also:
          - Wrap them in `BEGIN` and `COMMIT`.
          - Commit the two changes together so that a crash undoes both.
    misconceptions:
      - claim: Statements sent on the same connection automatically succeed or fail together.
        correction: With autocommit on, each statement commits separately unless you start a transaction.
      - claim: Calling `ROLLBACK` afterwards undoes the autocommitted debit.
        correction: A committed statement cannot be rolled back; only a new change can compensate for it.
      - claim: A `try`/`catch` around the two updates makes them atomic.
        correction: A crash can bypass the handler, so the updates need a database transaction.
      - claim: A higher isolation level alone would prevent the half-finished transfer.
        correction: Isolation governs concurrency; the two updates must share one transaction to be atomic.
    hint: At what moment does the first statement become permanent?

  - id: sql/savepoint-rollback
    difficulty: easy
    question: |-
      Table `t` starts empty. What does it hold after this, and why?

      ```sql
      BEGIN;
      INSERT INTO t VALUES (1);
      SAVEPOINT s;
      INSERT INTO t VALUES (2);
      ROLLBACK TO SAVEPOINT s;
      INSERT INTO t VALUES (3);
      COMMIT;
      ```
    answer: >-
      It holds 1 and 3. Rolling back to a savepoint undoes only the work done after that savepoint, which here is the
      insert of 2. The transaction stays open with its earlier work intact, so 3 is added, and the final `COMMIT` makes
      both remaining rows permanent.
    key_points:
      - text: The table holds 1 and 3.
        also:
          - Rows 1 and 3.
          - The first and last inserts survive, and the 2 is gone.
      - text: Rolling back to a savepoint undoes only the work done after the savepoint.
        also:
          - Only work since the savepoint is undone.
          - Just the second insert is cancelled, and the transaction carries on.
    misconceptions:
      - claim: A savepoint commits the work done so far.
        correction: Nothing is permanent until `COMMIT`, and a full `ROLLBACK` would undo the first insert as well.
      - claim: Rolling back to a savepoint destroys that savepoint.
        correction: The savepoint remains, so you can roll back to it again.
      - claim: A transaction can have only one savepoint.
        correction: A transaction can set many savepoints and roll back to an earlier one.
      - claim: A plain `ROLLBACK` goes back only to the latest savepoint.
        correction: A plain `ROLLBACK` undoes the whole transaction, whatever savepoints it has.
    hint: Track the table's contents after each line.

  - id: sql/read-anomalies
    difficulty: medium
    question: >-
      What is the difference between a dirty read, a non-repeatable read and a phantom read?
    answer: >-
      A dirty read sees another transaction's uncommitted change, which may yet be rolled back. A non-repeatable read is
      when you read the same row twice and get different values, because another transaction committed a change in
      between. A phantom read is when you repeat a search and get a different set of rows, typically because another
      transaction inserted one that matches.
    key_points:
      - text: A dirty read sees another transaction's uncommitted changes.
        also:
          - Dirty means uncommitted data.
          - In a dirty read, you see something that the writer could still roll back.
      - text: A non-repeatable read gets different values when reading the same row twice.
        also:
          - Non-repeatable means a row changes between reads.
          - In a non-repeatable read, someone commits an update, so your second look at a row differs.
      - text: A phantom read gets a different set of rows when repeating a query.
        also:
          - Phantoms are new matching rows.
          - In a phantom read, you run the same search again and rows have appeared or vanished.
    misconceptions:
      - claim: "`READ COMMITTED` guarantees that a row keeps the same value throughout your transaction."
        correction: It only rules out dirty reads. A later statement can see changes committed in the meantime.
      - claim: "`READ COMMITTED` prevents phantom reads as well."
        correction: "`READ COMMITTED` prevents dirty reads, but allows both non-repeatable and phantom reads."
      - claim: Locking only the rows you already read prevents phantoms.
        correction: Locks on existing rows cannot stop a new matching row from being inserted.
      - claim: PostgreSQL allows dirty reads at `READ UNCOMMITTED`.
        correction: PostgreSQL treats that level as `READ COMMITTED`, so dirty reads never occur.
    hint: For each one, ask what the other transaction did and whether it had finished.

  - id: sql/lost-update
    difficulty: medium
    question: >-
      Under `READ COMMITTED`, two transactions each read a stock level of 10, subtract one in application code and write
      the result back, overlapping in time. What can the final value be, why, and how would you prevent it?
    answer: >-
      The stock can end at 9 instead of 8. Both transactions calculate from the same old value, so the second write
      overwrites the first, which is called a lost update. The simplest fix is one atomic statement, `SET stock = stock
      - 1`. Otherwise, lock the row when reading it with `SELECT ... FOR UPDATE`, or check a version number when writing
      and retry on a conflict.
    key_points:
      - text: The stock can end at 9 instead of 8.
        also:
          - It ends at 9.
          - Two items are sold but the level drops by only one.
      - text: The second write overwrites the first using a stale value.
        also:
          - It is a lost update.
          - Both start from the same old number, so one change is wiped out.
      - text: An atomic update, a row lock or a version check prevents the problem.
        also:
          - Use `SET stock = stock - 1`.
          - Lock the row with `SELECT ... FOR UPDATE` before changing it.
          - Use optimistic locking or `SERIALIZABLE`, and retry on a conflict.
    misconceptions:
      - claim: Wrapping the read and the write in a transaction is enough at any isolation level.
        correction: >-
          Under `READ COMMITTED`, a plain read does not stop another transaction from changing the row before you write.
      - claim: The lost update happens because of a dirty read.
        correction: Both transactions read committed data; one then writes a result based on a stale value.
      - claim: A `CHECK` constraint on the stock prevents lost updates.
        correction: Both transactions write the valid value 9, so the constraint notices nothing.
      - claim: An in-process mutex fixes it across several application servers.
        correction: A mutex covers one process only, so other servers can still race.
    hint: Write the four steps on one timeline, with both reads first.

  - id: sql/optimistic-vs-pessimistic
    difficulty: medium
    question: >-
      How do optimistic and pessimistic locking work, and when would you choose each?
    answer: >-
      Pessimistic locking locks the row before working on it, for example with `SELECT ... FOR UPDATE`, so other writers
      wait. Optimistic locking takes no lock up front: the update checks that a version number is unchanged, and the
      caller retries if it has moved. Optimistic locking suits rare conflicts, such as people editing forms, while
      pessimistic locking suits heavy contention, where retries would pile up.
    key_points:
      - text: Pessimistic locking locks the row up front so that other writers wait.
        also:
          - Pessimistic locks first.
          - With the pessimistic approach you claim the record before changing it and block others.
      - text: Optimistic locking checks at write time whether the row has changed.
        also:
          - Optimistic checks a version on update.
          - With the optimistic approach you go ahead freely and fail if someone got there first.
      - text: Optimistic locking suits rare conflicts, while pessimistic locking suits frequent ones.
        also:
          - Optimistic for low contention, pessimistic for high.
          - Lock first when clashes are common, and otherwise just check at the end.
    misconceptions:
      - claim: Optimistic locking is always faster.
        correction: Under heavy contention, failed attempts and retries can cost more than waiting for a lock.
      - claim: In PostgreSQL, `SELECT ... FOR UPDATE` blocks plain readers too.
        correction: Plain reads continue; only writers and other locking reads wait.
      - claim: The database automatically retries an update whose version check fails.
        correction: The update just affects no rows; the application must notice and retry.
      - claim: Checking the version in a plain `SELECT` before updating is enough.
        correction: Another writer can get in between, so put the check in the `UPDATE` itself.
    hint: Picture two people opening the same record to edit it.

  - id: sql/deadlock
    difficulty: medium
    question: >-
      One transaction updates account 1 and then account 2. At the same time, another updates account 2 and then account
      1. What can happen, what does the database do about it, and how would you avoid it?
    answer: >-
      They can deadlock: each holds one row lock and waits for the lock that the other holds. A database such as
      PostgreSQL or MySQL detects the cycle and aborts one transaction, so the other can continue, and the application
      should retry the aborted one. To avoid it, always lock rows in a consistent order, such as by ascending account
      id.
    key_points:
      - text: The transactions can deadlock, each waiting for the other's lock.
        also:
          - They deadlock.
          - Each holds a row that the other needs, so neither can go on.
      - text: The database resolves the deadlock by aborting one transaction.
        also:
          - One is rolled back as the victim.
          - The engine spots the cycle and kills one so that the other can finish.
      - text: Locking rows in a consistent order avoids the deadlock.
        also:
          - Use a fixed lock order.
          - Always update the account with the lower id first.
    misconceptions:
      - claim: Raising the isolation level to `SERIALIZABLE` prevents deadlocks.
        correction: Writers still take locks, and in some databases stricter isolation makes deadlocks more likely.
      - claim: The database automatically reruns the aborted transaction for you.
        correction: PostgreSQL and MySQL return an error, and the application must retry.
      - claim: Keeping transactions short makes deadlocks impossible.
        correction: Short transactions make deadlocks rarer, but opposite lock orders can still cause one.
      - claim: Using `SELECT ... FOR UPDATE` prevents deadlocks whatever the order.
        correction: Those locks deadlock in the same way when taken in opposite orders.
    hint: Pause both transactions just after their first update.

  - id: sql/mvcc-and-vacuum
    difficulty: hard
    question: >-
      How does PostgreSQL let a reader see consistent data without blocking writers? Why can a transaction that stays
      open for hours make busy tables grow?
    answer: >-
      PostgreSQL uses multi-version concurrency control: an update writes a new version of the row and leaves the old
      one in place. Each reader uses a snapshot that decides which versions it can see, so it needs no row locks. Vacuum
      removes old versions only once no transaction could still need them. A long transaction holding an old snapshot
      prevents that clean-up, so dead rows pile up.
    key_points:
      - text: An update creates a new row version and keeps the old one.
        also:
          - MVCC keeps multiple row versions.
          - Writers add a fresh copy of the row instead of overwriting it.
      - text: Each reader sees the row versions that belong to its snapshot.
        also:
          - Readers use a snapshot.
          - A query sees the data as it was at one point in time.
      - text: A long-running transaction stops vacuum from removing old row versions.
        also:
          - Old snapshots block vacuum.
          - Dead rows cannot be cleaned up while an open transaction might still need them.
    misconceptions:
      - claim: A read-only transaction is harmless however long it stays open.
        correction: While it holds a snapshot, vacuum must keep the versions that the snapshot might see.
      - claim: With MVCC, writers never block other writers.
        correction: Two transactions updating the same row still conflict, so the second waits.
      - claim: A plain `VACUUM` locks the table against reads and writes.
        correction: Plain vacuuming runs alongside reads and writes; `VACUUM FULL` is what blocks them.
      - claim: PostgreSQL keeps old row versions in a separate undo log.
        correction: Old versions stay in the table itself until they are cleaned up.
    hint: What happens to a row's previous contents when it is updated?

  - id: sql/write-skew
    difficulty: hard
    question: >-
      At least one doctor must stay on call. Under PostgreSQL's `REPEATABLE READ`, two concurrent transactions each
      count two doctors on call, and each takes a different doctor off. Do both commit, and why? How would you protect
      the rule?
    answer: >-
      Both commit, leaving nobody on call. This is write skew. Each transaction checks its own snapshot, and they update
      different rows, so there is no write conflict for the database to detect. I would run them at `SERIALIZABLE`,
      which aborts one so that it can be retried, or lock all the on-call rows with `SELECT ... FOR UPDATE` before
      deciding.
    key_points:
      - text: Both transactions commit, leaving no doctor on call.
        also:
          - Both succeed and break the rule.
          - The two changes go through, so nobody is on duty.
      - text: The transactions update different rows, so no write conflict is detected.
        also:
          - It is write skew on disjoint rows.
          - Each checks its own snapshot and changes a separate record, so they never clash.
      - text: Serializable isolation or locking the rows that were read protects the rule.
        also:
          - Use `SERIALIZABLE` and retry.
          - Lock all the on-call doctors with `FOR UPDATE` before checking.
    misconceptions:
      - claim: Snapshot isolation guarantees the same result as running transactions one at a time.
        correction: It stops concurrent writes to the same row, but allows write skew across different rows.
      - claim: Locking only the doctor's own row prevents the problem.
        correction: The transactions would lock different rows; they must lock something in common.
      - claim: A `CHECK` constraint can enforce at least one doctor on call.
        correction: A `CHECK` constraint tests one row and cannot safely enforce a rule across rows.
      - claim: PostgreSQL's `SERIALIZABLE` works by locking whole tables against writers.
        correction: It tracks read and write dependencies without extra blocking, and aborts a transaction when necessary.
    hint: List what each transaction reads and what each one writes.

  - id: sql/write-ahead-log
    difficulty: hard
    question: >-
      A database confirms a commit while the changed table pages are still only in memory, and then the power fails. How
      does the change survive, and why is this design faster than writing those pages at commit?
    answer: >-
      Before confirming the commit, the database flushes a record of the change to its write-ahead log on disk. After a
      crash, recovery replays the log from the last checkpoint to redo changes that never reached the table files. This
      is faster because appending to the log is a small sequential write, which several commits can share, whereas the
      changed pages are scattered and can be written later in batches.
    key_points:
      - text: The change is flushed to the write-ahead log before the commit is confirmed.
        also:
          - The WAL is synced at commit.
          - The database first records the change in a log on disk.
      - text: Crash recovery replays the log to restore committed changes.
        also:
          - Recovery redoes the WAL.
          - On restart, the database reads the log and applies the missing changes again.
      - text: Appending to the log sequentially is cheaper than writing scattered pages.
        also:
          - Sequential I/O beats random I/O.
          - One small write at the end of a file costs less than updating pages all over the disk.
    misconceptions:
      - claim: A commit always writes the changed table pages to disk before it returns.
        correction: Only the log has to be on disk. The table pages are written later.
      - claim: It is faster because the log is kept only in memory.
        correction: The log is flushed to disk before the commit is confirmed.
      - claim: Committed changes are not durable until the next checkpoint.
        correction: The flushed log makes them durable; checkpoints limit how much recovery must replay.
      - claim: Recovery also commits the transactions that were still unfinished.
        correction: Work with no commit record is undone or left invisible.
    hint: Something must have reached the disk. What is the least that it could be?

  - id: sql/shared-vs-exclusive-locks
    difficulty: easy
    question: >-
      In a database, what is the difference between a shared lock and an exclusive lock on a row? Which can be held
      together?
    answer: >-
      Several transactions can hold shared locks on a row at once, because each only wants to read it and keep it from
      changing. An exclusive lock is taken to modify a row. An exclusive lock conflicts with every other shared or
      exclusive lock on that row, so other requests wait, usually until the holder commits or rolls back.
    key_points:
      - text: Several transactions can hold shared locks on a row at once.
        also:
          - Shared locks are compatible with each other.
          - Many readers can lock the same row together.
      - text: An exclusive lock is taken to modify a row.
        also:
          - Exclusive locks are for writes.
          - An update or delete needs the exclusive kind.
      - text: An exclusive lock conflicts with every other shared or exclusive lock.
        also:
          - An exclusive lock allows only one holder.
          - Nobody else can lock the row while a writer has it.
    misconceptions:
      - claim: An exclusive row lock stops plain `SELECT` queries in every database.
        correction: With MVCC, a plain read takes no row lock and sees a committed version.
      - claim: A shared lock can always be upgraded to exclusive without waiting.
        correction: An upgrade waits for other shared holders, and two competing upgrades can deadlock.
      - claim: An exclusive lock on one row blocks writes to the whole table.
        correction: A row lock leaves other rows free to be changed.
      - claim: "`SELECT ... FOR UPDATE` takes only a shared lock."
        correction: It locks the row exclusively; `FOR SHARE` takes a shared lock.
    hint: Which pairs of operations could interfere with each other?

  - id: sql/slow-call-in-transaction
    difficulty: medium
    question: >-
      A request handler begins a transaction, updates an order, calls a slow payment API and then commits. What can go
      wrong under load, and what if the commit fails? How would you restructure it?
    answer: >-
      The transaction holds its locks and connection during the slow call, so other requests queue and the pool can run
      dry. Also, a rollback cannot undo the external payment, so a failed commit leaves a charge with no record. The API
      call should happen outside any database transaction: commit a pending state, call with an idempotency key, and
      record the result in a second short transaction.
    key_points:
      - text: The transaction holds its locks and connection during the slow call.
        also:
          - Locks stay held while waiting on the API.
          - The slow call ties up a connection and blocks other work.
      - text: A rollback cannot undo the external payment.
        also:
          - The charge is not rolled back with the database.
          - The customer may pay even though the commit fails.
      - text: The API call should happen outside any database transaction.
        also:
          - Move the call out of the transaction.
          - Commit first, call the provider, and save the outcome separately.
    misconceptions:
      - claim: Putting the API call inside the transaction makes the two atomic.
        correction: The database has no control over another system's effects.
      - claim: Awaiting the API call asynchronously releases the transaction's locks.
        correction: Awaiting frees the thread, but the open transaction keeps its locks and connection.
      - claim: A timeout from the payment API means the customer was not charged.
        correction: The charge may have succeeded, so check its status or retry with an idempotency key.
      - claim: Each retry should use a fresh idempotency key.
        correction: Retries must reuse the same key, so that the provider recognises the duplicate.
    hint: Imagine the provider taking thirty seconds, and a crash just afterwards.

  - id: sql/check-then-insert
    difficulty: medium
    question: >-
      To record a page view, code runs a `SELECT` for the page's counter row, then inserts one if it is missing or
      increments it otherwise. Under `READ COMMITTED`, duplicate rows sometimes appear. Why, and how would you fix it?
    answer: >-
      Two transactions can both see no row and then both insert. Wrapping the steps in a transaction does not help,
      since neither sees the other's uncommitted work. The page column needs a unique constraint, so that the database
      refuses a second row. Then a single atomic upsert should replace the check and insert, such as `INSERT ... ON
      CONFLICT DO UPDATE`.
    key_points:
      - text: Two transactions can both see no row and then both insert.
        also:
          - There is a race between the check and the insert.
          - Concurrent requests each find nothing and each add a row.
      - text: The page column needs a unique constraint.
        also:
          - Add a unique index on the page.
          - Make the database enforce one row for each page.
      - text: A single atomic upsert should replace the check and insert.
        also:
          - Use `INSERT ... ON CONFLICT DO UPDATE`.
          - Insert or increment in one upsert statement.
    misconceptions:
      - claim: In PostgreSQL, `SELECT ... FOR UPDATE` locks a row that does not exist yet.
        correction: It locks only the rows that it finds, so both inserts still go ahead.
      - claim: PostgreSQL's `REPEATABLE READ` alone would prevent the duplicates.
        correction: Both snapshots can still show no row, so both inserts succeed.
      - claim: "`ON CONFLICT` prevents duplicates even without a unique index or constraint."
        correction: It needs a unique index or constraint to detect the duplicate.
      - claim: A single `INSERT ... WHERE NOT EXISTS` removes the race in PostgreSQL.
        correction: Concurrent statements can both find no row and both insert.
    hint: Picture a brand-new page getting its first two visitors.

  - id: sql/skip-locked-queue
    difficulty: hard
    question: >-
      Several workers take jobs from one PostgreSQL table. How would you stop two from claiming the same job, without
      making them wait for each other? What happens if a worker dies before committing?
    answer: >-
      Each worker locks its job row with `SELECT FOR UPDATE` inside a transaction. `SKIP LOCKED` makes other workers
      pass over locked rows and take the next free job. The worker marks its job done and commits. A dead worker's
      transaction rolls back, making the job available again once the connection closes. Jobs should be idempotent,
      because one may run twice.
    key_points:
      - text: Each worker locks its job row with `SELECT FOR UPDATE`.
        also:
          - Claim the row with `FOR UPDATE`.
          - A worker takes a row lock on the job that it picks.
      - text: "`SKIP LOCKED` makes other workers pass over locked rows."
        also:
          - Add `SKIP LOCKED` to the query.
          - Workers ignore rows that someone else has locked.
      - text: A dead worker's transaction rolls back, making the job available again.
        also:
          - A crash releases the lock, so the job is retried.
          - The transaction aborts and another worker can pick the job up.
    misconceptions:
      - claim: A plain `SELECT` inside a transaction reserves the row for that worker.
        correction: It takes no row lock, so other workers can read and claim the same job.
      - claim: "`NOWAIT` does the same thing as `SKIP LOCKED`."
        correction: "`NOWAIT` raises an error on a locked row instead of moving to the next."
      - claim: "`SKIP LOCKED` guarantees that each job runs exactly once."
        correction: A worker can do the work and die before committing, so the job runs again.
      - claim: The row lock stays held after the worker commits.
        correction: Row locks are released when the transaction ends.
    hint: Look at the optional clauses at the very end of a `SELECT`.

  - id: sql/snapshot-timing
    difficulty: hard
    question: >-
      In PostgreSQL, transaction A reads a balance of 100. Transaction B changes it to 50 and commits. A reads it again.
      What does A see under `READ COMMITTED` and under `REPEATABLE READ`, and why? In the second case, what if A then
      updates that row?
    answer: >-
      Under `READ COMMITTED` the second read sees 50, because each statement takes a new snapshot. Under `REPEATABLE
      READ` the second read still sees 100, because repeatable read uses one snapshot for the whole transaction. If A
      then tries to change that row, the update fails with a serialisation error, and A must retry the transaction from
      the beginning.
    key_points:
      - text: Under `READ COMMITTED` the second read sees 50.
        also:
          - Read committed returns 50.
          - At read committed, A sees B's new value.
      - text: Under `REPEATABLE READ` the second read still sees 100.
        also:
          - Repeatable read returns 100.
          - At repeatable read, A gets the old balance again.
      - text: Repeatable read uses one snapshot for the whole transaction.
        also:
          - The snapshot is fixed at the transaction's first query.
          - Repeatable read keeps one view of the data instead of one for each statement.
      - text: The update fails with a serialisation error.
        also:
          - A's update aborts with a serialisation failure.
          - The write is rejected because of the concurrent update.
    misconceptions:
      - claim: PostgreSQL's `REPEATABLE READ` makes B wait until A finishes.
        correction: A's plain read takes no row lock, so B commits straight away.
      - claim: "`REPEATABLE READ` is PostgreSQL's default isolation level."
        correction: PostgreSQL defaults to `READ COMMITTED`.
      - claim: Seeing 50 under `READ COMMITTED` is a dirty read.
        correction: B has already committed, so it is a non-repeatable read.
      - claim: PostgreSQL retries the transaction automatically after a serialisation error.
        correction: PostgreSQL only reports the error; the application must rerun the transaction.
    hint: The table holds two versions of the row. Which is visible to whom?
