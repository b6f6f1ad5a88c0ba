sql/inner-vs-left-join:
  plainly: >-
    Which customers show up with each kind of join, and what does the row look like for someone who has bought nothing?
  assume: >-
    The join is on the customer's id, with `customers` written first and no `WHERE` clause.
  why: >-
    An outer join is the inner join plus one padded row for each left row that found no partner. That padding lets you
    find missing things, with `WHERE o.id IS NULL`. It also trips up counting, as the padded row is still a row.
  example: >-
    Bo has no orders. After a left join grouped by customer, `COUNT(*)` gives him 1, while `COUNT(o.id)` correctly gives
    0.

sql/where-vs-having:
  plainly: >-
    SQL has two places to filter. What does each act on, and which one picks out the big departments?
  assume: >-
    Standard SQL, and a `staff` table with one row for each employee.
  why: >-
    The logical order is `FROM`, `WHERE`, `GROUP BY`, `HAVING`, so a count does not exist yet at the first filter. That
    filter also changes what gets counted. Put conditions there when you can, since an index can then cut the work.
  example: >-
    Sales has seven people, four of them active. It passes `HAVING COUNT(*) > 5`. Add `WHERE active`, and its count is
    four, so it drops out.

sql/union-vs-union-all:
  plainly: >-
    There are two ways to combine the results of two queries. What does the word `ALL` change, in the rows and in the
    speed?
  assume: >-
    Two large results with matching columns, in any mainstream engine.
  why: >-
    The plain form treats results as sets and compares whole rows, even those from the same side. The database generally
    does that work whether or not any duplicates exist. The greater risk is correctness, as two real events can look
    identical.
  example: |-
    ```sql
    SELECT SUM(n) FROM
      (SELECT 10 AS n UNION SELECT 10) t; -- => 10
    ```

sql/aggregates-and-null:
  plainly: >-
    One of three bonuses is missing. What three numbers come back, and how does the gap affect each?
  assume: >-
    Standard SQL, and those are the only rows.
  why: >-
    SQL reads a null as "no value", which is different from zero, so it is left out of both the total and the divisor.
    Whether that is right depends on what the gap means. With no values at all, `SUM` and `AVG` give null, and `COUNT`
    gives 0.
  example: |-
    ```sql
    SELECT COUNT(n), SUM(n)
    FROM (SELECT 1 AS n) t
    WHERE n > 5; -- => 0, NULL
    ```

sql/left-join-where-filter:
  plainly: >-
    The left join was supposed to keep everyone, and it does not. What is throwing customers away, and how do you keep
    them?
  assume: >-
    Standard SQL. Some customers have no orders, and some have only unpaid ones.
  why: >-
    `ON` decides what counts as a match, and `WHERE` decides which finished rows survive. For inner joins the two are
    interchangeable, which is how the habit forms. Adding `OR o.status IS NULL` is a tempting half-fix.
  example: >-
    Cy has one unpaid order. It matches, so he gets no padded row, and even `OR o.status IS NULL` loses him. With the
    test in `ON`, he appears with a null order id.

sql/rank-functions:
  plainly: >-
    Two people tie for second place. How does each of the three functions number the list, and which finds the
    third-biggest different amount?
  assume: >-
    Standard window functions, ordered by salary alone, with no partition.
  why: >-
    Each answers a different question. `RANK` is one more than the number of rows ahead, and `DENSE_RANK` is one more
    than the number of different values ahead. `ROW_NUMBER` just counts, so add a tie-breaker if it must be repeatable.
  example: >-
    Filter these salaries on position 3. `ROW_NUMBER` gives 80, `RANK` gives no rows, and `DENSE_RANK` gives 70.

sql/latest-row-per-group:
  plainly: >-
    For every customer you want just their newest order, in full. How do you write that with a window function?
  assume: >-
    `orders` has `id`, `customer_id` and a non-null `created_at`. Ignore customers with no orders.
  why: >-
    `GROUP BY` with `MAX` finds the date but loses the rest of the row, and joining back gives duplicates on a tie. A
    window labels rows without collapsing them. PostgreSQL's `DISTINCT ON` is a shorter way to the same result.
  example: |-
    ```sql
    SELECT * FROM (
      SELECT o.*, ROW_NUMBER() OVER (
        PARTITION BY customer_id
        ORDER BY created_at DESC, id DESC) AS n
      FROM orders o
    ) t WHERE n = 1;
    ```

sql/not-in-with-null:
  plainly: >-
    This should list customers who never ordered, but one order has no customer. What comes back, why, and what is a
    safer query?
  assume: >-
    Standard SQL, and those are all the rows.
  why: >-
    The test expands to `id <> 1 AND id <> NULL`, and the database cannot rule out that the unknown value is your id.
    `NOT EXISTS` only asks whether a row was found, so it is never unknown. Such a query can work for years until the
    first null arrives.
  example: |-
    ```sql
    -- SQLite, where true is 1
    SELECT 2 NOT IN (1, 3); -- => 1
    SELECT 2 NOT IN (1, NULL); -- => NULL
    ```

sql/join-fan-out:
  plainly: >-
    Both sums come out too big. Where does the excess come from, and how do you get the true totals?
  assume: >-
    The data is correct, and two items may have the same price.
  why: >-
    Before summing, ask what one row of the join stands for. Here it is an item and payment pair, which means nothing.
    `SUM(DISTINCT ...)` only appears to help, as it also drops real values that happen to be equal.
  example: >-
    Two items at 15 and three payments of 10 should give 30 and 30. The query gives 90 and 60, and with `DISTINCT` it
    gives 15 and 10.

sql/default-window-frame:
  plainly: >-
    This is meant as a running total, and two sales share a day. What number does each row get, and how do you make it
    rise sale by sale?
  assume: >-
    Standard SQL, as in PostgreSQL or SQLite. You may assume an `id` column for the fix.
  why: >-
    Tied rows have no defined order, so the default treats them alike and gives an answer that does not depend on
    chance. The same default explains why `LAST_VALUE` seems broken: the frame ends at the current row's peers, not at
    the end of the partition.
  example: >-
    With a `ROWS` frame and no tie-breaker, both 10, 30, 60 and 10, 40, 60 are valid results. Ordering by `sale_day, id`
    settles which you get.

sql/equals-null:
  plainly: >-
    You search for people with no manager and get nothing, though they exist. What is wrong with the test, and what
    should it say?
  assume: >-
    Standard SQL, and those rows really hold `NULL`, not zero.
  why: >-
    SQL has three truth values, and negating unknown leaves it unknown. So `manager_id <> 5` also omits people with no
    manager. For a parameter that may be null, `IS NOT DISTINCT FROM` compares in the way that you would expect.
  example: |-
    ```sql
    -- SQLite, where true is 1
    SELECT NULL = NULL; -- => NULL
    SELECT NULL IS NULL; -- => 1
    ```

sql/delete-truncate-drop:
  plainly: >-
    Three commands get rid of data. What is gone, and what is left, after each?
  assume: >-
    PostgreSQL or MySQL, and a table that no foreign key refers to.
  why: >-
    Deleting works row by row, logging each and firing its triggers. Truncating swaps in empty storage, under an
    exclusive lock, and fires no delete triggers. PostgreSQL can roll it back, whereas MySQL commits it implicitly.
  example: >-
    In PostgreSQL, deleting 100 million log rows can take minutes and frees no disk space by itself. Truncating frees
    the space almost at once.

sql/find-duplicate-values:
  plainly: >-
    Some people are in the table twice. What query shows which emails are repeated?
  assume: >-
    Standard SQL. Only exact matches count, and each address should be listed once.
  why: >-
    Being a duplicate is a property of a set of rows, so no test on a single row can see it. Grouping puts all nulls
    together, which can look like one more duplicate. After cleaning up, add a unique constraint or they will return.
  example: |-
    ```sql
    WITH users(email) AS (VALUES ('a'), ('b'), ('a'))
    SELECT email, COUNT(*) FROM users
    GROUP BY email HAVING COUNT(*) > 1; -- => a, 2
    ```

sql/self-join-manager:
  plainly: >-
    Bosses and their staff are all in one table. How do you list those who are paid more than their boss?
  assume: >-
    Direct managers only. `manager_id` refers to `id`, and is null for the person at the top.
  why: >-
    A condition sees one row at a time, so comparing two rows means first putting them side by side. Aliases let one
    table play both roles, with nothing copied. Each join climbs one level, so an unknown depth needs recursion.
  example: |-
    ```sql
    SELECT e.name
    FROM staff e
    JOIN staff m ON m.id = e.manager_id
    WHERE e.salary > m.salary;
    ```

sql/alias-in-where:
  plainly: >-
    You named a calculation, and can sort by that name but not filter by it. Why, and how do you write the filter?
  assume: >-
    Any recent PostgreSQL. `items` has no real column called `total`.
  why: >-
    SQL is written in a different order from the one in which it is defined to work. The logical order governs which
    names are visible, and the planner is still free to rearrange, so a simple subquery costs nothing extra. SQLite
    accepts the alias, which hides the problem until you switch.
  example: |-
    ```sql
    SELECT total FROM (
      SELECT price * qty AS total FROM items
    ) t
    WHERE total > 100;
    ```

sql/join-duplicate-keys:
  plainly: >-
    Both sides have repeated values and a missing one. How many rows does the join produce, and how do you count them?
  assume: >-
    Standard SQL, and those are all the rows.
  why: >-
    A join is defined as every possible pair, filtered by the condition. It is not a lookup that stops at the first
    match. If a join unexpectedly adds rows, check whether the key is unique on one side before reaching for `DISTINCT`.
  example: >-
    Two tables each have 10,000 rows with the placeholder key `'unknown'`. Joining them yields 100 million rows from
    that one value.

sql/conditional-aggregation:
  plainly: >-
    How do you get a table of customers with a "paid" count and a "refunded" count side by side, reading the orders only
    once?
  assume: >-
    PostgreSQL or SQLite. Other statuses exist, and a customer with neither should show zeros.
  why: >-
    `WHERE` applies to the whole query, but a condition inside an aggregate applies to that column alone. This is the
    portable way to pivot rows into columns. Beware `COUNT(CASE ... ELSE 0 END)`, which counts every row because zero is
    not null.
  example: |-
    ```sql
    WITH o(s) AS (VALUES ('paid'), ('paid'), ('new'))
    SELECT COUNT(*) FILTER (WHERE s = 'paid'),
      COUNT(*) FILTER (WHERE s = 'refunded')
    FROM o; -- => 2, 0
    ```

sql/timestamp-between:
  plainly: >-
    The query seems to cover the whole month, and does not. What slips through, and how should the dates be written?
  assume: >-
    All values are in one time zone and include a time of day.
  why: >-
    A date names a whole day to you, but a single instant to the comparison. Ending at 23:59:59 still loses the last
    fraction of a second. Ranges that include their start and exclude their end fit together, so every row falls in
    exactly one month.
  example: >-
    An order at 09:30 on 31 March is after this report's end and before April's start. It appears in neither, so the
    months do not add up to the year.

sql/recursive-cte:
  plainly: >-
    How does one query list a boss's staff, their staff, and so on all the way down? What does each piece do, and how
    does it end?
  assume: >-
    PostgreSQL or SQLite, about 10,000 staff, and a known id for the manager.
  why: >-
    Despite the name, it runs as a loop that feeds only the newest rows into the next round. Index `manager_id`, since
    each round searches by it. `UNION` discards rows already seen and so ends a cycle, unless a depth column makes every
    row different.
  example: |-
    ```sql
    WITH RECURSIVE team AS (
      SELECT id FROM staff WHERE manager_id = 1
      UNION
      SELECT s.id FROM staff s
      JOIN team t ON s.manager_id = t.id
    )
    SELECT id FROM team;
    ```

sql/consecutive-day-streaks:
  plainly: >-
    For each person, what is the most days in a row that they logged in, and how would a query work that out?
  assume: >-
    PostgreSQL, with the columns `user_id` and `day`, a date. Only the length is needed.
  why: >-
    Grouping needs a value that a run shares, so you have to manufacture one. Two sequences that both rise by one keep a
    constant difference, which is why duplicate days would break it. For looser rules, flag each gap with `LAG` and take
    a running sum of the flags.
  example: >-
    Days 1, 2, 3, 7 and 8 get row numbers 1 to 5. Subtracting gives 0, 0, 0, 3 and 3: two streaks, of three days and
    two.
