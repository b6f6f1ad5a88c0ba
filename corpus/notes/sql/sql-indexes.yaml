sql/index-trade-off:
  plainly: >-
    What makes a lookup faster with an index, and what is the downside of having lots?
  assume: >-
    A relational table of ten million rows that is both read and written all day.
  why: >-
    Lookup cost grows with the logarithm of the table's size, while a scan grows in step with it. That is why a missing
    index goes unnoticed in development. An unused index still has to be maintained, so check the usage statistics now
    and then.
  example: >-
    Finding one email among ten million rows takes about four page reads instead of perhaps 100,000. But with eight
    indexes, each insert writes to nine structures.

sql/primary-key-vs-unique:
  plainly: >-
    Both stop repeated values. What rules apply to one and not the other?
  assume: >-
    Standard SQL, as in PostgreSQL.
  why: >-
    Both are usually enforced by the same kind of index, so the difference is mostly in the role. Foreign keys refer to
    the primary key by default, and ORMs use it to identify a row. Engines differ over nulls: SQL Server allows just one
    in a unique column.
  example: |-
    ```sql
    CREATE TABLE u (email TEXT UNIQUE);
    INSERT INTO u VALUES (NULL), (NULL);
    SELECT COUNT(*) FROM u; -- => 2
    ```

sql/many-to-many:
  plainly: >-
    Which tables would you use to record who takes which course, and what keeps a student from being signed up twice?
  assume: >-
    A relational database that already has `students` and `courses`. Nobody retakes a course.
  why: >-
    A column holds one value, so neither side can hold the link, and a list of ids in a string cannot be checked or
    joined well. The key's index serves lookups by its first column. Add one on the other column for the opposite
    question.
  example: |-
    ```sql
    CREATE TABLE enrolments (
      student_id INT REFERENCES students,
      course_id INT REFERENCES courses,
      PRIMARY KEY (student_id, course_id)
    );
    ```

sql/composite-index-order:
  plainly: >-
    One index covers surname and first name. Which of the three searches does it speed up, and why?
  assume: >-
    A million rows with many different surnames, and no other index.
  why: >-
    The index has a single sort order, in which later columns only break ties. The usual rule is therefore equality
    columns first, then the one that you range over or sort by. It also makes a separate index on the first column
    mostly redundant.
  example: >-
    In a phone book, all the Patels are together, and Priya Patel is easy to find among them. To find every Priya, you
    read the whole book.

sql/function-on-indexed-column:
  plainly: >-
    The column has an index, but this search does not use it. What is in the way, and what would you do?
  assume: >-
    Five million rows, fresh statistics and a `text` column. The search must ignore case.
  why: >-
    The planner treats a function as a black box and cannot assume that it keeps the order. Casts and arithmetic on a
    column have the same effect. An expression index is used only when the query has the matching expression.
  example: |-
    ```sql
    CREATE TABLE users (email TEXT);
    CREATE UNIQUE INDEX users_email_lower
      ON users (lower(email));
    -- also stops Ana@ and ana@ both signing up
    ```

sql/normalise-or-denormalise:
  plainly: >-
    Customer details are copied onto every order. What trouble does that invite, how do you restructure it, and when is
    the copy worthwhile?
  assume: >-
    A shop with a million customers and ten million orders. Customers can edit their details.
  why: >-
    Ask what each column is a fact about: an email describes the customer and not the order. Some apparent copies are
    really different facts. The price paid and the delivery address belong to the order, and must not change when the
    originals do.
  example: >-
    Ana has 40 orders and changes her email. The code updates only the 2 open ones. A recall notice about an old order
    then goes to an address that she no longer reads.

sql/covering-index:
  plainly: >-
    What does it mean for an index to "cover" a query, what work does that save, and which index would do it here?
  assume: >-
    Ten million wide rows, with a few hundred for each customer. Any mainstream engine.
  why: >-
    The matching index entries lie side by side, but the rows that they point to may each be on a different page. Those
    jumps are usually most of the cost. The gain is fragile, as selecting one more column brings them all back.
  example: >-
    For 500 orders, an ordinary lookup may read 5 index pages and 500 table pages. A covered one reads just the few
    index pages.

sql/planner-ignores-index:
  plainly: >-
    The same query uses the index for one value and skips it for another. Why is that wise, and how can the database
    tell in advance?
  assume: >-
    Fifty million rows, default settings and literal values in the query.
  why: >-
    The planner counts pages more than rows, and by default prices a random page at four times a sequential one. Its
    figures come from a sample, so they can be badly out after a bulk load. Compare estimated and actual rows in
    `EXPLAIN ANALYZE`.
  example: >-
    With 100 rows on each of 500,000 pages, the 50,000 failed rows touch at most a tenth of the pages. The done rows are
    on virtually all of them, so the index saves nothing.

sql/random-uuid-primary-key:
  plainly: >-
    Why does a huge MySQL table accept new rows more slowly when their ids are random, and what kind of id avoids that
    without a central counter?
  assume: >-
    MySQL 8, version 4 UUIDs, a 500 GB table and 32 GB of memory.
  why: >-
    What matters is how many pages are being written to. While the whole table fits in memory the difference is modest,
    so the trouble arrives late. Splits also leave pages partly empty. Note that time-ordered ids reveal when a row was
    created.
  example: >-
    With 32 GB cached out of 500 GB, a random insert finds its page in memory about 6% of the time. An increasing key
    finds it almost every time.

sql/keyset-pagination:
  plainly: >-
    Page one is instant but page 25,000 crawls, even with an index. Why, and how else could you page through?
  assume: >-
    PostgreSQL with ten million rows and an endlessly scrolling feed. Neither column is nullable.
  why: >-
    A B-tree can find a value, but does not know which entry is the 500,000th. Anchoring on a value also keeps pages
    steady when rows are added or removed earlier in the order. The id is essential, or rows that share a timestamp
    could be skipped.
  example: |-
    ```sql
    SELECT * FROM posts
    WHERE (created_at, id) > (:last_at, :last_id)
    ORDER BY created_at, id
    LIMIT 20;
    ```

sql/foreign-key-actions:
  plainly: >-
    What promise does this link between the tables make, and what becomes of an attempt to remove a customer with orders
    under each setting?
  assume: >-
    An engine that enforces foreign keys, such as PostgreSQL, and a column that is never null.
  why: >-
    A check in application code can race with a concurrent delete, whereas the database locks what it checks. Each
    delete must search the child table, and PostgreSQL does not index that column for you. SQLite enforces nothing by
    default, until `PRAGMA foreign_keys = ON`.
  example: >-
    Someone deletes one duplicate customer. The cascade takes 200 orders and, through them, 200 invoices. PostgreSQL
    reports only `DELETE 1`.

sql/surrogate-vs-natural-key:
  plainly: >-
    Why identify users by a made-up number when they already have an email, and how do you still keep emails from
    repeating?
  assume: >-
    A million users, and a dozen other tables that refer to them.
  why: >-
    A key spreads into URLs, logs, caches and other systems, where no cascade can reach. A value with no meaning never
    has a reason to change. An email is personal data too, so using it as the key makes erasure much harder.
  example: >-
    Ana changes jobs. With an id, you update one cell. With her email as the key, you update twelve tables, and her old
    links stop working.

sql/view-vs-materialised-view:
  plainly: >-
    Both give a query a name. What happens when you read from each, and what is the catch with the second?
  assume: >-
    PostgreSQL with no extensions, and a sales report that takes 40 seconds.
  why: >-
    A plain view is expanded into your query, so it saves typing and no work. A refresh reruns the whole query, and
    blocks readers meanwhile. `REFRESH ... CONCURRENTLY` lets them carry on, but needs a unique index.
  example: >-
    A dashboard is opened 1,000 times an hour. As a view, that is 1,000 runs of 40 seconds. Refreshed hourly, it is one
    run, and the figures are up to an hour old.

sql/clustered-vs-secondary:
  plainly: >-
    What do you find at the bottom of each of InnoDB's two kinds of index, and what route does a search by some other
    column take to the row?
  assume: >-
    MySQL 8, a table with an explicit primary key and an index on `email`.
  why: >-
    Pointing by key means that rows can move when pages split, without any other index being touched. PostgreSQL instead
    points at a physical place in a heap. As a bonus, an InnoDB secondary index can return the primary key without
    visiting the table.
  example: >-
    With 100 million rows and five secondary indexes, a 36-byte key in place of an 8-byte one adds about 14 GB to those
    indexes alone.

sql/leading-wildcard:
  plainly: >-
    Why is "starts with" quick and "contains" slow on the same index, and what makes "contains" quick?
  assume: >-
    Five million names and case-sensitive matching. You may install standard extensions.
  why: >-
    The remedy turns "contains" into exact lookups, by indexing every run of three characters and then rechecking the
    candidates. Patterns shorter than three gain little. Full-text search is a different tool, which matches words and
    not arbitrary fragments.
  example: >-
    "joanna" includes the pieces `joa`, `oan`, `ann` and `nna`. A search for `'%anna%'` fetches the rows listed under
    both `ann` and `nna`.

sql/partial-unique-index:
  plainly: >-
    Closed accounts may share an email, but open ones must not. Why does this constraint let duplicates in, and what
    would work?
  assume: >-
    `deleted_at` is a nullable timestamp with no default. One address may be deleted many times.
  why: >-
    A null means unknown, and two unknowns are not known to be equal. Indexing only some rows states the rule directly
    and keeps the index small. From PostgreSQL 15, `UNIQUE NULLS NOT DISTINCT` is another way to close the gap.
  example: |-
    ```sql
    CREATE TABLE u (email TEXT, gone TEXT,
      UNIQUE (email, gone));
    INSERT INTO u VALUES ('a', NULL), ('a', NULL);
    SELECT COUNT(*) FROM u; -- => 2
    ```

sql/join-algorithms:
  plainly: >-
    A database has three methods of matching up two tables. Describe each, and say when the first one wins.
  assume: >-
    Two tables joined on equality, in an engine such as PostgreSQL. No cost formulas are needed.
  why: >-
    They trade set-up cost against cost for each row. A loop needs no preparation, a hash needs memory, and a merge
    needs order. The planner chooses from estimates, so many sudden slowdowns are a loop picked for ten rows that turned
    out to be a million.
  example: >-
    Joining 10 orders to five million customers takes 10 index lookups. For 20 million orders, it is usually cheaper to
    read the customers once into a hash table.

sql/index-on-live-table:
  plainly: >-
    How do you add an index while the site is running, what goes wrong with the obvious command, and what must you tidy
    up after a failure?
  assume: >-
    An unpartitioned table of 200 million rows with 1,000 writes a second, and no maintenance window.
  why: >-
    The simple build needs the table to hold still. The other registers the index first, so that writers maintain it,
    and then catches up on what it missed. It cannot run inside a transaction block, which many migration tools open by
    default.
  example: >-
    A concurrent unique build hits a duplicate and fails. The retry uses `IF NOT EXISTS`, sees the name and reports
    success, while `\d` still shows the index as `INVALID`.
