track: sql
topic: sql-indexes
title: Indexes and schema design
questions:
  - id: sql/index-trade-off
    difficulty: easy
    question: >-
      How does an index speed up a query, and why not put one on every column?
    answer: >-
      An index is a separate structure, usually a sorted B-tree, that lets the database find matching rows without
      scanning the whole table. It is not free. Inserts, deletes and updates must maintain the affected indexes, so
      writes get slower, and each index takes extra disk space and memory. I index the columns that real queries filter,
      join or sort on.
    key_points:
      - text: An index lets the database find rows without scanning the whole table.
        also:
          - An index avoids a full scan.
          - The database searches a sorted tree and goes straight to the matching rows.
      - text: Each extra index slows down writes.
        also:
          - Indexes add write overhead.
          - Inserts and updates have to keep every index up to date.
      - text: Each index takes extra storage.
        also:
          - Indexes cost disk space.
          - Every index is more data to store.
    misconceptions:
      - claim: An index that no query uses costs nothing.
        correction: It still takes space and must be maintained as the table changes.
      - claim: A B-tree index makes lookups take constant time.
        correction: A B-tree lookup takes logarithmic time.
      - claim: The database always uses an index when one exists.
        correction: The planner skips an index when it estimates that a scan is cheaper.
      - claim: Every index physically re-sorts the table's rows.
        correction: A secondary index is a separate structure, and leaves the table's row order alone.
    hint: Think of the index at the back of a book that is still being edited.

  - id: sql/primary-key-vs-unique
    difficulty: easy
    question: >-
      A primary key and a `UNIQUE` constraint both prevent duplicates. How do they differ?
    answer: >-
      A table can have only one primary key, which is the main identifier of its rows, but it can have many unique
      constraints. In standard SQL, primary key columns cannot be `NULL`, while a unique column can hold `NULL` unless
      it is also declared `NOT NULL`. A typical users table has an id as its primary key and a unique constraint on
      email.
    key_points:
      - text: A table can have only one primary key but many unique constraints.
        also:
          - One primary key, many unique keys.
          - You can mark several columns as unique, but there is just one primary key.
      - text: A primary key forbids `NULL`, whereas a unique column can allow it.
        also:
          - Unique allows nulls, and a primary key does not.
          - A primary key must always have a value, but a unique column need not.
    misconceptions:
      - claim: A primary key must be a single column.
        correction: A primary key can span several columns, as it often does in a junction table.
      - claim: A foreign key can reference only a primary key.
        correction: A foreign key can also reference columns that have a unique constraint.
      - claim: A primary key must be an auto-incrementing integer.
        correction: Other unique, non-null values can serve, including text and UUIDs.
      - claim: Only a primary key gets an index; a unique constraint does not.
        correction: Mainstream relational databases enforce both with a unique index.
    hint: Consider an id, a user name and an optional phone number in the same table.

  - id: sql/many-to-many
    difficulty: easy
    question: >-
      A student can take many courses, and a course has many students. How would you model that, and how would you stop
      the same enrolment from being stored twice?
    answer: >-
      I would add a junction table, `enrolments`, with one row for each pairing of a student and a course. It has a
      foreign key to `students` and another to `courses`. A composite primary key or unique constraint on those two
      columns prevents duplicates. Facts about the pairing, such as the grade, belong in that table too.
    key_points:
      - text: A junction table holds one row for each student and course pair.
        also:
          - Use a join table.
          - Add a third table of enrolments that links the two.
      - text: The junction table has foreign keys to students and courses.
        also:
          - It holds both foreign keys.
          - Each row points at a student id and a course id.
      - text: A composite primary key or unique constraint on the pair prevents duplicates.
        also:
          - Make the pair unique.
          - Use the student id and course id together as the key.
    misconceptions:
      - claim: A comma-separated list of course ids in the student row is a good way to model this.
        correction: Foreign keys cannot check such a list, and finding a course's students means parsing every row.
      - claim: An auto-increment id on the junction table prevents duplicate enrolments.
        correction: The same pair can repeat under different ids; the pair itself must be unique.
      - claim: Each of the two columns needs its own unique constraint.
        correction: That allows one course per student and one student per course; make the pair unique instead.
      - claim: The two foreign keys alone prevent duplicate enrolments.
        correction: Foreign keys check only that the referenced rows exist, not that a pair is unique.
    hint: Where would you store one student's grade for one course?

  - id: sql/composite-index-order
    difficulty: medium
    question: >-
      A table has a B-tree index on `(last_name, first_name)`. How well does it serve an equality filter on `last_name`
      alone, on `first_name` alone, and on both? Why?
    answer: >-
      It serves a filter on `last_name` alone or on both columns efficiently. The entries are sorted by last name and
      then by first name, so those matches sit together. It helps little with `first_name` alone, because those matches
      are scattered through the index. Some engines can skip-scan, but that pays off only when the leading column has
      few distinct values.
    key_points:
      - text: The index efficiently serves filters on `last_name` alone or on both columns.
        also:
          - Last name, or both, can seek.
          - Looking up a last name is fast, with or without the first name.
      - text: The index helps little with a filter on `first_name` alone.
        also:
          - First name alone cannot seek.
          - Searching only by first name generally needs a scan.
      - text: The index is sorted by `last_name` first and then by `first_name`.
        also:
          - The leftmost prefix rule applies.
          - First names are in order only within each last name.
    misconceptions:
      - claim: A composite index works equally well for any of its columns.
        correction: A direct seek needs the leading columns, because they decide the order of the entries.
      - claim: The conditions in `WHERE` must be written in the same order as the index columns.
        correction: The optimiser matches conditions to the index in whatever order they are written.
      - claim: A composite index is the same as two single-column indexes.
        correction: It is one structure, sorted by the first column and then by the second.
      - claim: The database reorders the index's columns to suit each query.
        correction: Column order is fixed when the index is created.
      - claim: Filtering on `last_name` alone needs its own separate index.
        correction: The composite index already serves its leading column efficiently.
    hint: Imagine doing each of the three searches in a printed phone book.

  - id: sql/function-on-indexed-column
    difficulty: medium
    question: |-
      In PostgreSQL, `email` has an ordinary B-tree index, yet this query scans the whole table. Why, and how would you fix it?

      ```sql
      SELECT * FROM users
      WHERE lower(email) = 'ana@example.com';
      ```
    answer: >-
      The index is ordered by the stored `email` values, not by the result of `lower(email)`. Applying a function to the
      column stops the database from searching that index, so it computes the function for every row. I would create an
      expression index on `lower(email)`, or store the addresses already in lower case and compare the column directly.
    key_points:
      - text: Applying a function to the column prevents a search of the ordinary index.
        also:
          - The predicate is not sargable.
          - The index holds the raw emails, not the lower-cased ones.
      - text: The fix is to index the lower-cased value.
        also:
          - Add an expression index on `lower(email)`.
          - Store emails in lower case and compare the indexed column directly.
    misconceptions:
      - claim: The database always uses an index if the indexed column appears in `WHERE`.
        correction: The condition must match what the index stores, and the planner must judge it cheaper than a scan.
      - claim: Switching to `ILIKE` would use the existing index efficiently.
        correction: An ordinary B-tree cannot seek on this case-insensitive pattern; index `lower(email)` instead.
      - claim: Running `REINDEX` or `ANALYZE` would fix it.
        correction: Neither changes what the index stores; the query needs an index on `lower(email)`.
      - claim: Applying `lower` to the search value also prevents index use.
        correction: A function such as `lower` on the constant is fine; wrapping the column is the problem.
    hint: What exactly is stored in the index, and what exactly is being compared?

  - id: sql/normalise-or-denormalise
    difficulty: medium
    question: >-
      Every row of `orders` repeats the customer's current name and email. What can go wrong, how would you normalise
      it, and why might a team keep such a copy on purpose?
    answer: >-
      The same fact is stored many times, so an update that misses some rows leaves the data inconsistent. I would move
      the name and email to a `customers` table and have each order reference it with a foreign key. A team might
      denormalise on purpose to speed up reads by avoiding a join, accepting the work of keeping the copies in step.
    key_points:
      - text: Repeated customer details can become inconsistent when updated.
        also:
          - It causes update anomalies.
          - If the email changes and you miss a row, the copies disagree.
      - text: The customer details belong in a separate table that orders reference.
        also:
          - Split out a customers table.
          - Store each customer once and keep only the customer id on the order.
      - text: Deliberate denormalisation can speed up reads by avoiding joins.
        also:
          - Denormalise for read performance.
          - Keeping the copy makes reports faster, since there is no second table to look up.
    misconceptions:
      - claim: Normalising a schema always makes queries faster.
        correction: Normalisation protects consistency. It can slow reads down by requiring more joins.
      - claim: A foreign key keeps the copied name and email in step automatically.
        correction: A foreign key covers only its own columns; other copies need triggers or application code.
      - claim: Repeating the customer's details violates first normal form.
        correction: The values are atomic; their dependence on the customer breaks third normal form.
      - claim: Denormalising makes updating a customer's email cheaper.
        correction: The update must then change every copy, rather than one row.
    hint: A customer with 500 orders gets a new email address.

  - id: sql/covering-index
    difficulty: medium
    question: |-
      What is a covering index, and why is it faster than an ordinary index lookup? What would cover this query?

      ```sql
      SELECT total FROM orders WHERE customer_id = 42;
      ```
    answer: >-
      A covering index contains every column that a query needs. The database can then answer from the index alone,
      instead of visiting the table for each matching row. Here an index on `(customer_id, total)` covers the query, as
      does one on `customer_id` with `INCLUDE (total)` in PostgreSQL or SQL Server. PostgreSQL still checks the table
      for pages that are not marked all-visible.
    key_points:
      - text: A covering index contains every column that the query needs.
        also:
          - The index holds all the queried columns.
          - Both the filtered and the selected fields are in the index.
      - text: A covering index avoids visiting the table for each matching row.
        also:
          - It allows an index-only scan.
          - The answer comes straight from the index with no extra row fetch.
      - text: An index on `customer_id` that also holds `total` covers the query.
        also:
          - Index `(customer_id, total)`.
          - Index the customer id and include the total.
    misconceptions:
      - claim: An index covers a query as long as it has the columns in the `WHERE` clause.
        correction: It must also have the columns that the query selects, joins or sorts on.
      - claim: A covering index must contain every column of the table.
        correction: It needs only the columns that the particular query uses.
      - claim: "`INCLUDE` columns become part of the index's sort order."
        correction: Included columns are only stored in the leaves; they are not part of the key.
      - claim: An index on `(total, customer_id)` would be just as fast.
        correction: With `total` first, one customer's entries are scattered, so the database cannot seek straight to them.
    hint: After finding the matching index entries, what does the database normally do next?

  - id: sql/planner-ignores-index
    difficulty: hard
    question: >-
      `status` is indexed. 90% of a large table's rows are `'done'` and 0.1% are `'failed'`. PostgreSQL uses the index
      for `SELECT *` with `status = 'failed'` but scans the table for `status = 'done'`. Why is each choice sensible,
      and how does it know?
    answer: >-
      An index pays off when the filter matches only a small share of the rows. Fetching most of the table through an
      index means index reads plus scattered page reads, which cost more than one sequential scan. The planner estimates
      how many rows each value matches from column statistics gathered by `ANALYZE`, and picks the plan with the lowest
      estimated cost.
    key_points:
      - text: An index pays off when the filter matches a small share of the rows.
        also:
          - Indexes need selective filters.
          - Failed rows are rare, so the index skips most of the table.
      - text: Fetching most rows through an index costs more than a sequential scan.
        also:
          - Many random reads lose to one scan.
          - When you need nearly everything, reading the table straight through is cheaper.
      - text: The planner estimates the number of matching rows from column statistics.
        also:
          - It uses table statistics.
          - The database keeps a sampled record of how common each value is.
    misconceptions:
      - claim: An index scan is always faster than a full table scan.
        correction: Each indexed match needs a further fetch, so a scan wins when many rows match.
      - claim: The planner runs both plans and keeps the faster one.
        correction: It estimates each plan's cost from statistics, and runs only the cheapest.
      - claim: PostgreSQL updates the column statistics on every write.
        correction: Column statistics are sampled by `ANALYZE`, run manually or by autovacuum, so they can be stale.
      - claim: PostgreSQL automatically leaves very common values out of the index.
        correction: An ordinary index has entries for every row; only a partial index omits some.
    hint: Count the pages that each plan would touch for each value.

  - id: sql/random-uuid-primary-key
    difficulty: hard
    question: >-
      In MySQL's InnoDB, why do inserts into a very large table get slower with random UUID primary keys than with
      auto-increment ones? What could you use if ids must be generated outside the database?
    answer: >-
      InnoDB stores the rows in a clustered index, ordered by primary key. Increasing keys append to the last page,
      which is already in memory. Random keys land all over the tree, causing page splits and reads of pages that are
      not cached. I would use time-ordered ids, such as UUID version 7, stored as 16 bytes, so that new rows sit
      together again.
    key_points:
      - text: InnoDB stores rows in primary key order.
        also:
          - The primary key is the clustered index.
          - The table itself is a B-tree sorted by the key.
      - text: Random keys scatter inserts across the index, causing page splits and cache misses.
        also:
          - Random inserts split pages.
          - New rows land all over the tree instead of at the end, which means more disk I/O.
      - text: Time-ordered ids such as UUID version 7 keep new rows together.
        also:
          - Use UUIDv7 or ULID.
          - Generate ids that increase over time, such as Snowflake ids.
    misconceptions:
      - claim: InnoDB appends each new row to the end of the table, whatever its key.
        correction: The row goes into the leaf page where its primary key belongs.
      - claim: Inserts slow down because random UUIDs often collide.
        correction: Collisions are vanishingly rare; the cost comes from scattered page access and page splits.
      - claim: Storing random UUIDs as `BINARY(16)` stops the page splits.
        correction: That shrinks the keys, but they are still random and land all over the tree.
      - claim: InnoDB re-sorts the whole table after each random insert.
        correction: An insert changes only the target page, and a few more if it splits.
    hint: Where on disk does the next row have to go?

  - id: sql/keyset-pagination
    difficulty: hard
    question: >-
      A feed uses `ORDER BY created_at, id LIMIT 20 OFFSET 500000`, with an index on those two columns. Why are deep
      pages still slow? What would you do instead, and why is it faster?
    answer: >-
      `OFFSET` makes the database read and discard all the skipped rows, so the cost grows with the page number. I would
      use keyset pagination: remember the last row's `created_at` and `id`, and ask for the next 20 rows after that
      pair. The index can seek straight to that position, so every page costs about the same. The price is that you
      cannot jump to an arbitrary page number.
    key_points:
      - text: "`OFFSET` makes the database read and discard all the skipped rows."
        also:
          - "`OFFSET` is linear in the rows skipped."
          - The database walks past half a million entries just to throw them away.
      - text: Keyset pagination asks for the rows after the last key seen.
        also:
          - Use cursor-based pagination.
          - Filter on the previous page's final timestamp and id.
      - text: With keyset pagination, the index seeks directly to the start of the page.
        also:
          - The cursor allows an index seek.
          - The database jumps to that key and reads only twenty rows.
    misconceptions:
      - claim: An index lets the database jump straight to row number 500,000.
        correction: An ordinary B-tree finds entries by key, not by position, so it must count its way there.
      - claim: Remembering only `created_at` is enough for the cursor.
        correction: Timestamps can tie, so without `id` rows may be skipped or repeated.
      - claim: Keyset pagination is fast even without an index.
        correction: It needs an index on the sort columns to seek to the position.
      - claim: Keyset pagination needs consecutive ids with no gaps.
        correction: It needs only a unique, stable ordering; gaps do not matter.
    hint: How does the database work out which row is number 500,001?

  - id: sql/foreign-key-actions
    difficulty: easy
    question: >-
      What does a foreign key from `orders.customer_id` to `customers.id` guarantee? What happens when you delete a
      customer who has orders, by default and with `ON DELETE CASCADE`?
    answer: >-
      A foreign key guarantees that every referenced customer exists, so no order points at a missing row. By default
      the database rejects deleting a customer who has orders. With cascade, the customer's orders are deleted as well.
      Cascading suits rows that mean nothing without their parent, but is risky for records that you must keep.
    key_points:
      - text: A foreign key guarantees that every referenced customer exists.
        also:
          - It enforces referential integrity.
          - An order cannot point to a customer who is not there.
      - text: By default the database rejects deleting a customer who has orders.
        also:
          - By default the delete fails with an error.
          - Normally you are blocked until the orders are gone.
      - text: With cascade, the customer's orders are deleted as well.
        also:
          - Cascade deletes the child rows.
          - With cascade, the orders go along with the customer.
    misconceptions:
      - claim: Deleting an order cascades to delete its customer.
        correction: A cascade runs only from the referenced row to the rows that refer to it.
      - claim: By default, deleting the customer sets `customer_id` to `NULL`.
        correction: That needs `ON DELETE SET NULL`; by default the delete is rejected.
      - claim: A foreign key automatically makes the column `NOT NULL`.
        correction: A foreign key column may hold `NULL` unless it is declared `NOT NULL`.
      - claim: Every database automatically indexes the foreign key column.
        correction: InnoDB does, but PostgreSQL and SQL Server do not.
    hint: Think about what could be left dangling.

  - id: sql/surrogate-vs-natural-key
    difficulty: easy
    question: >-
      A colleague wants the email address to be the primary key of `users`. Why is a generated id usually better, and
      how would you then stop two users from having the same email?
    answer: >-
      An email address can change, while a generated id stays the same. Changing a primary key means updating every row
      that refers to it, and any copy held by another system. An integer id is also smaller in foreign keys and indexes.
      A unique constraint on the email column prevents duplicates, which the generated id alone would not do.
    key_points:
      - text: An email address can change, while a generated id stays the same.
        also:
          - Emails change, and a key should be stable.
          - A new address would force you to update every row that refers to the user.
      - text: A unique constraint on the email column prevents duplicates.
        also:
          - Add a unique index on email.
          - Declare the email column `UNIQUE` as well.
    misconceptions:
      - claim: A generated primary key is enough to stop the same person being stored twice.
        correction: Each copy simply gets a different id.
      - claim: SQL does not allow text columns as primary keys.
        correction: Text primary keys are allowed; emails are a poor choice because they change.
      - claim: Checking for the email before inserting is enough to prevent duplicates.
        correction: Two concurrent requests can both pass the check; a unique constraint closes that race.
      - claim: Auto-increment ids are guaranteed to have no gaps.
        correction: Rollbacks, failed inserts and deletes all leave gaps.
    hint: Follow one account, and its orders, over ten years.

  - id: sql/view-vs-materialised-view
    difficulty: easy
    question: >-
      How does an ordinary view differ from a materialised view in PostgreSQL, and what do you give up by using the
      materialised one?
    answer: >-
      An ordinary view is a saved query that runs on every read, so it reflects the current tables. A materialised view
      stores the query's result on disk, which makes an expensive report quick to read and lets you index it. The price
      is that a materialised view is stale until it is refreshed.
    key_points:
      - text: An ordinary view is a saved query that runs on every read.
        also:
          - A plain view stores only the query.
          - A normal view is recomputed each time you select from it.
      - text: A materialised view stores the query's result on disk.
        also:
          - A materialised view holds precomputed rows.
          - The materialised one saves its output like a table.
      - text: A materialised view is stale until it is refreshed.
        also:
          - Materialised data can be out of date.
          - You have to refresh it to see recent changes.
    misconceptions:
      - claim: An ordinary view caches its rows to make queries faster.
        correction: It stores no rows. Its definition is expanded into each query that uses it.
      - claim: PostgreSQL refreshes a materialised view automatically when its tables change.
        correction: It changes only when something runs `REFRESH MATERIALIZED VIEW`.
      - claim: A PostgreSQL refresh recomputes only the rows that changed.
        correction: A refresh reruns the whole query, even with `CONCURRENTLY`.
      - claim: You can create an index directly on an ordinary PostgreSQL view.
        correction: An ordinary view stores no rows; index its tables, or use a materialised view.
    hint: Ask when the work gets done in each case.

  - id: sql/clustered-vs-secondary
    difficulty: medium
    question: >-
      In MySQL's InnoDB, what is stored in the leaves of the clustered index and of a secondary index? How does a query
      get a whole row through a secondary index?
    answer: >-
      The clustered index stores the full rows in primary key order, so it is the table, and there can be only one. A
      secondary index stores the indexed columns and the primary key. To fetch a whole row, the query makes a second
      lookup in the clustered index with that key. A wide primary key therefore enlarges every index.
    key_points:
      - text: The clustered index stores the full rows in primary key order.
        also:
          - Clustered leaves hold the row data.
          - The table itself lives in the primary key's tree.
      - text: A secondary index stores the indexed columns and the primary key.
        also:
          - Secondary leaves hold primary key values.
          - Other indexes refer to a row by its primary key.
      - text: The query makes a second lookup in the clustered index.
        also:
          - It then searches the primary key index for the row.
          - Two trees are walked, the secondary and then the clustered one.
    misconceptions:
      - claim: An InnoDB table can have several clustered indexes.
        correction: The rows are stored in one order only, so there is exactly one.
      - claim: An InnoDB table without a primary key has no clustered index.
        correction: InnoDB then clusters on a unique, non-null index, or on a hidden row ID.
      - claim: Every query through a secondary index needs the second lookup.
        correction: A query that needs only indexed columns and the primary key can skip it.
      - claim: InnoDB's secondary indexes are hash tables rather than B-trees.
        correction: Ordinary secondary indexes are B+ trees, like the clustered index.
    hint: Where does the table's data physically live?

  - id: sql/leading-wildcard
    difficulty: medium
    question: >-
      A B-tree index that supports pattern matching speeds up `name LIKE 'ann%'` but not `name LIKE '%ann%'`. Why, and
      what would you use for the second search in PostgreSQL?
    answer: >-
      A B-tree keeps values with the same prefix together in sorted order, so the first pattern becomes a short range
      scan. A leading wildcard gives no prefix to seek to, so matches may be anywhere and every value must be checked. A
      trigram index can serve the substring search, using `pg_trgm` with GIN or GiST.
    key_points:
      - text: A B-tree keeps values with the same prefix together in sorted order.
        also:
          - A known prefix is one contiguous range of the index.
          - Names are sorted from their first letter, so it can jump to ann.
      - text: A leading wildcard gives no prefix to seek to.
        also:
          - With a leading `%`, matches are scattered through the index.
          - When the start is unknown, every entry must be examined.
      - text: A trigram index can serve the substring search.
        also:
          - Use a GIN index with `pg_trgm`.
          - Use an inverted index of n-grams.
    misconceptions:
      - claim: "`LIKE` can never use an index."
        correction: A pattern with a fixed prefix can use a B-tree with a suitable collation or operator class.
      - claim: A hash index would speed up the substring search.
        correction: Hash indexes support only equality on the whole value.
      - claim: Full-text search with `tsvector` matches any substring inside a word.
        correction: Full-text search matches words and their prefixes; arbitrary substrings need a trigram index.
      - claim: An index on `reverse(name)` would serve `'%ann%'`.
        correction: Reversing helps only suffix searches; this pattern still begins with a wildcard when reversed.
    hint: Try both searches in a printed dictionary.

  - id: sql/partial-unique-index
    difficulty: medium
    question: >-
      In PostgreSQL, users are soft-deleted by setting `deleted_at`. An email must be unique among active users only.
      Why does a default `UNIQUE (email, deleted_at)` constraint fail to enforce that, and what would you do?
    answer: >-
      Active users all have `NULL` in `deleted_at`, and a unique constraint treats `NULL` values as distinct by default.
      Two active rows with the same email therefore do not conflict. A partial unique index on email should cover only
      the active rows: `CREATE UNIQUE INDEX ON users (email) WHERE deleted_at IS NULL`.
    key_points:
      - text: A unique constraint treats `NULL` values as distinct by default.
        also:
          - Nulls do not count as duplicates.
          - Two rows with a null deletion time are never seen as equal.
      - text: A partial unique index on email should cover only the active rows.
        also:
          - Add a unique index on email `WHERE deleted_at IS NULL`.
          - Use a filtered unique index that leaves out deleted users.
    misconceptions:
      - claim: Checking for the email in application code before inserting is enough.
        correction: Two concurrent requests can both pass the check.
      - claim: PostgreSQL lets you add a `WHERE` clause to a `UNIQUE` constraint.
        correction: A unique constraint cannot be partial; create a partial unique index instead.
      - claim: A `CHECK` constraint could enforce uniqueness among active users.
        correction: A `CHECK` constraint tests one row, and cannot reliably compare it with others.
      - claim: "`UNIQUE (email, is_deleted)` with a boolean works just as well."
        correction: That allows only one deleted row for each email, so a second deletion fails.
    hint: Write out two live rows with the same address, column by column.

  - id: sql/join-algorithms
    difficulty: hard
    question: >-
      A query plan may show a nested loop join, a hash join or a merge join. How does each work, and when is a nested
      loop the best choice?
    answer: >-
      A nested loop join searches the inner table for each outer row. A hash join builds a hash table from one input and
      probes it with the other, which suits large equality joins. A merge join walks two sorted inputs in step. A nested
      loop is best with few outer rows and an indexed inner table, because it avoids reading the inner table in full.
    key_points:
      - text: A nested loop join searches the inner table for each outer row.
        also:
          - Nested loop does one lookup per outer row.
          - For every row on one side, it looks for matches on the other.
      - text: A hash join builds a hash table from one input and probes it with the other.
        also:
          - Hash join hashes one side and probes with the other.
          - The smaller table goes into a hash map, where the other's rows are looked up.
      - text: A merge join walks two sorted inputs in step.
        also:
          - Merge join zips two sorted inputs.
          - Both sides are ordered by the key and scanned together.
      - text: A nested loop is best with few outer rows and an indexed inner table.
        also:
          - Nested loops win when the outer input is small.
          - It suits a handful of rows that can each use an index lookup.
    misconceptions:
      - claim: A hash join is always faster than a nested loop.
        correction: For a few rows, index lookups cost far less than scanning and hashing a table.
      - claim: A hash join also works on purely range-based join conditions.
        correction: A hash join needs at least one equality condition to hash on.
      - claim: A hash join needs an existing hash index on the table.
        correction: It builds a temporary hash table while the query runs.
    hint: How would you match up two lists in ordinary code?

  - id: sql/index-on-live-table
    difficulty: hard
    question: >-
      You must add an index to a large, busy PostgreSQL table. What is the danger of a plain `CREATE INDEX`? What would
      you do instead, and what is left if that fails part-way?
    answer: >-
      A plain `CREATE INDEX` blocks writes to the table until it finishes, although reads continue. `CREATE INDEX
      CONCURRENTLY` builds the index while writes continue. It takes longer, because it scans the table twice and waits
      for older transactions. A failed concurrent build leaves an invalid index behind, which queries ignore but writes
      may still maintain, so I would drop it and retry.
    key_points:
      - text: A plain `CREATE INDEX` blocks writes to the table until it finishes.
        also:
          - A normal build locks out writes.
          - Inserts, updates and deletes wait for the whole build.
      - text: "`CREATE INDEX CONCURRENTLY` builds the index while writes continue."
        also:
          - Use `CREATE INDEX CONCURRENTLY`.
          - Build it with the concurrent option so that writers carry on.
      - text: A failed concurrent build leaves an invalid index behind.
        also:
          - Failure leaves an index marked invalid.
          - An unusable index remains and has to be dropped or rebuilt.
    misconceptions:
      - claim: A plain `CREATE INDEX` blocks `SELECT` queries.
        correction: Its `SHARE` lock allows reads and blocks only changes.
      - claim: You can run `CREATE INDEX CONCURRENTLY` inside a transaction block.
        correction: PostgreSQL rejects it inside a transaction block, so it must run on its own.
      - claim: Rerunning the command resumes a failed build where it stopped.
        correction: A failed build cannot resume; drop or reindex the invalid index, which starts again.
    hint: Think about what other sessions are trying to do in the meantime.
