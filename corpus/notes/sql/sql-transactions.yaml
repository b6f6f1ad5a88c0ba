sql/acid:
  plainly: >-
    What do the four letters stand for, and what does each promise you?
  assume: >-
    One relational database. A sentence for each is enough.
  why: >-
    The four are not equally absolute. The database upholds only the rules that you declare, and most engines default to
    less than full isolation. Durability depends on settings and on the disk surviving. None of them covers effects
    outside the database, such as an email.
  example: >-
    You move £50. Both balances change or neither does (A). A check refuses an overdraft (C). Nobody sees the money in
    mid-air (I). A power cut after the commit loses nothing (D).

sql/autocommit-transfer:
  plainly: >-
    The program dies halfway through moving money. What do the two accounts show, and how do you make it safe?
  assume: >-
    Both accounts are in one PostgreSQL database, and the first statement returned successfully.
  why: >-
    The database cannot know that two statements belong together unless you say so. An error handler is no substitute,
    as a killed process never runs it. With a pool, make sure that both statements use the same connection.
  example: >-
    Both accounts hold 100 and you move 30. After the crash they hold 70 and 100. A simple retry debits again, leaving
    40 and 130.

sql/savepoint-rollback:
  plainly: >-
    Three inserts and a rollback happen in one transaction. Which values end up saved, and why?
  assume: >-
    PostgreSQL or SQLite, with no errors and no other connections.
  why: >-
    A savepoint is a bookmark and commits nothing, so a full rollback still undoes everything. It matters especially in
    PostgreSQL, where any error spoils the transaction until you roll back. Frameworks build their nested transactions
    from savepoints.
  example: >-
    An import sets a savepoint before each of 100 rows. Row 57 breaks a constraint, so it rolls back just that one and
    commits the other 99.

sql/read-anomalies:
  plainly: >-
    These are three ways in which other people's work can upset what you read. What happens in each?
  assume: >-
    The standard SQL meanings, with two concurrent transactions.
  why: >-
    The standard defines its isolation levels by which of these they forbid. Phantoms are the hardest, because you
    cannot lock a row that does not exist yet, so engines use range locks or snapshots. PostgreSQL never allows dirty
    reads at any level.
  example: >-
    Dirty: you see a price of 5 that is then rolled back. Non-repeatable: you read 10, and later 12, for one item.
    Phantom: you count three items, and later four.

sql/lost-update:
  plainly: >-
    Two buyers each take one item at the same moment. What might the stock say afterwards, and how do you keep it right?
  assume: >-
    PostgreSQL, a plain `SELECT` followed by an `UPDATE`, and both transactions commit.
  why: >-
    The second writer does wait for the first, but then stores a number that it worked out earlier. When the arithmetic
    is in the statement, PostgreSQL re-evaluates it on the newly committed row. An ORM's load, change and save has this
    bug by default.
  example: |-
    ```sql
    UPDATE items SET stock = stock - 1
    WHERE id = 7 AND stock > 0;
    ```
    If no row is updated, the item has sold out.

sql/optimistic-vs-pessimistic:
  plainly: >-
    There are two strategies for stopping people from overwriting each other's changes. How does each go about it, and
    where does each fit?
  assume: >-
    One relational database behind a web application with several servers.
  why: >-
    You pay either by waiting or by redoing work. A database lock lasts only as long as a transaction, so it cannot
    sensibly span the minutes that someone spends on a form. A version number can travel to the browser and back, as an
    HTTP `ETag` does.
  example: |-
    ```sql
    UPDATE pages SET body = :body, version = 8
    WHERE id = 1 AND version = 7;
    ```
    If no row is updated, someone else saved first.

sql/deadlock:
  plainly: >-
    Two transactions change the same two rows in opposite orders. How can that end, how does the database respond, and
    how do you design it out?
  assume: >-
    PostgreSQL or InnoDB with default settings, and the two overlap in time.
  why: >-
    Row locks are kept until the transaction ends, so neither side can give way by itself. If everyone climbs the same
    order, nobody waits for something lower than what they hold, and no cycle can form. Retry the whole transaction, not
    just the failed statement.
  example: >-
    Transfers from 1 to 2 and from 2 to 1 both lock account 1 first. The second waits a few milliseconds while holding
    nothing, and both succeed.

sql/mvcc-and-vacuum:
  plainly: >-
    How can reading and writing go on together in PostgreSQL, and why does one forgotten transaction make tables swell?
  assume: >-
    Autovacuum is on. The old transaction is at `REPEATABLE READ` and has run a query.
  why: >-
    Every row version records which transactions created and removed it. The clean-up horizon applies to the whole
    database, so tables that the old transaction never touched suffer too. Ordinary vacuum makes space reusable but
    seldom shrinks the file.
  example: >-
    A 1,000-row table gets 500 updates a second. After four hours with an old snapshot open, it holds 7.2 million dead
    versions.

sql/write-skew:
  plainly: >-
    Two doctors each see that the other is on duty and sign off at once. Does the database allow it, and how do you make
    sure that someone stays?
  assume: >-
    One row for each doctor, plain `SELECT` statements, and both count before either commits.
  why: >-
    The rule spans several rows, but conflicts are detected one row at a time. Each transaction changes something that
    the other only read. PostgreSQL's serialisable level tracks those read and write dependencies, provided that every
    transaction involved uses it.
  example: >-
    Run one after the other, Ana counts two and leaves, and Bo counts one and stays. No order of the two leaves zero,
    which shows that the overlapping run was not serialisable.

sql/write-ahead-log:
  plainly: >-
    The database said "saved" before updating its table files, and then lost power. Why is nothing lost, and why work
    that way?
  assume: >-
    One server with default durability settings and a disk that survives.
  why: >-
    The rule is that a log record must reach disk before the page that it describes. Checkpoints limit how much has to
    be replayed, trading steady I/O against recovery time. The same log also feeds replicas and point-in-time recovery.
  example: >-
    One page is changed by 1,000 commits between checkpoints. That makes 1,000 small log records, but the page itself
    may go to the table file only once.

sql/shared-vs-exclusive-locks:
  plainly: >-
    There are two kinds of row lock. What is each for, and which combinations make someone wait?
  assume: >-
    Two transactions and one row. Leave out intention and gap locks.
  why: >-
    Readers cannot spoil each other's work, so only combinations with a writer need to queue. In PostgreSQL and InnoDB,
    a plain `SELECT` normally reads a snapshot and takes no row lock at all. If you mean to write, take the stronger
    lock from the start.
  example: >-
    A and B both read a row `FOR SHARE`, and then both try to update it. Each waits for the other's shared lock, and one
    is aborted as a deadlock.

sql/slow-call-in-transaction:
  plainly: >-
    The database transaction stays open while you wait for a payment provider. What harm does that do when busy or when
    the last step fails, and what is a better shape?
  assume: >-
    A pool of 20 connections, 50 requests a second and a payment call of about two seconds.
  why: >-
    No transaction can span your database and someone else's API, so design for a crash between any two steps. Recording
    the intent first leaves a trail. A background job can then find stuck payments and ask the provider what happened.
  example: >-
    Twenty connections held for two seconds each serve ten requests a second. With 50 arriving, the queue grows by 40
    every second, and unrelated pages stall too.

sql/check-then-insert:
  plainly: >-
    The code looks before it adds a row, and still ends up with two. How does that happen, and how do you make it
    impossible?
  assume: >-
    PostgreSQL, several application servers and a table whose only key is a generated id.
  why: >-
    Even `FOR UPDATE` cannot help in PostgreSQL, because there is no row to lock. A unique index gives the two writers a
    place to meet: the second waits for the first's outcome and then takes the update path.
  example: |-
    ```sql
    INSERT INTO views (page, n) VALUES ('/', 1)
    ON CONFLICT (page)
    DO UPDATE SET n = views.n + 1;
    ```

sql/skip-locked-queue:
  plainly: >-
    How can many workers each grab a different job from one table without queuing up, and what becomes of a job whose
    worker crashes?
  assume: >-
    PostgreSQL 9.5 or later, ten workers and 50 jobs a second, each lasting about 100 ms.
  why: >-
    The lock itself is the claim, so the database releases it with no clean-up code from you. The price is an open
    transaction for the length of the job. For long jobs, commit a lease with an expiry time and let others take over
    once it lapses.
  example: |-
    ```sql
    SELECT id FROM jobs
    WHERE status = 'ready'
    ORDER BY id LIMIT 1
    FOR UPDATE SKIP LOCKED;
    ```

sql/snapshot-timing:
  plainly: >-
    Someone changes a balance between your two looks at it. What do you see the second time at each isolation level, and
    what if you then write to it at the stricter one?
  assume: >-
    Both reads are plain `SELECT` statements inside one explicit transaction.
  why: >-
    The view is fixed at the first query, not at `BEGIN`. Letting the write through would overwrite a change that A was
    never able to see, so PostgreSQL refuses with SQLSTATE 40001. InnoDB's level of the same name instead updates the
    latest committed row.
  example: >-
    A report reads account X, a transfer of 50 from X to Y commits, and the report reads Y. Under `READ COMMITTED` it
    counts the 50 twice. With one snapshot, the total is right.
