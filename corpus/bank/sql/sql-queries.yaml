track: sql
topic: sql-queries
title: Joins and queries
questions:
  - id: sql/inner-vs-left-join
    difficulty: easy
    question: >-
      You join `customers` to `orders`. How does the result differ between `INNER JOIN` and `LEFT JOIN`, and what is in
      the order columns for a customer who has never ordered?
    answer: >-
      An inner join returns only the rows that match in both tables, so a customer with no orders disappears. A left
      join keeps every row of the left table, here `customers`, whether it has a match or not. For a customer who has
      never ordered, it returns one row with `NULL` in all of the order columns.
    key_points:
      - text: An inner join returns only rows that match in both tables.
        also:
          - Inner keeps matches only.
          - With an inner join, customers without orders are dropped.
      - text: A left join keeps every row of the left table.
        also:
          - Left keeps all customers.
          - With a left join, customers appear even if they never ordered.
      - text: The order columns are `NULL` for a customer with no orders.
        also:
          - Unmatched columns are `NULL`.
          - The missing side is filled in with nulls.
    misconceptions:
      - claim: A left join always returns exactly one row for each row of the left table.
        correction: It returns a row for each match, so a customer with three orders appears three times.
      - claim: A plain `JOIN` means a left join by default.
        correction: A plain `JOIN` is an inner join.
      - claim: "`LEFT JOIN` and `LEFT OUTER JOIN` give different results."
        correction: They are the same join; the word `OUTER` is optional.
      - claim: A left join also keeps orders that have no customer.
        correction: Unmatched rows from the right table are dropped; a right or full join keeps them.
    hint: Try both on two customers, only one of whom has bought anything.

  - id: sql/where-vs-having
    difficulty: easy
    question: >-
      What is the difference between `WHERE` and `HAVING`? Which would you use to keep only departments with more than
      five employees?
    answer: >-
      `WHERE` filters individual rows before they are grouped, so it cannot test an aggregate of those groups. `HAVING`
      filters the groups after aggregation. To keep departments with more than five employees, I would group by
      department and write `HAVING COUNT(*) > 5`. A query can use both, for instance to count only the active employees.
    key_points:
      - text: "`WHERE` filters rows before grouping."
        also:
          - "`WHERE` acts on rows."
          - The where clause throws out individual records before anything is aggregated.
      - text: "`HAVING` filters groups after aggregation."
        also:
          - "`HAVING` acts on groups."
          - The having clause is applied once the totals have been worked out.
      - text: The condition on the employee count belongs in `HAVING`.
        also:
          - Use `HAVING COUNT(*) > 5`.
          - Group by department and test the count with having.
    misconceptions:
      - claim: You can filter the departments with `WHERE COUNT(*) > 5`.
        correction: The counts do not exist yet when `WHERE` is applied, so that is an error.
      - claim: An aggregate used in `HAVING` must also appear in `SELECT`.
        correction: "`HAVING` can test aggregates that the query does not select."
      - claim: "`HAVING` can contain only conditions on aggregates."
        correction: It can also test grouping columns, although those conditions usually belong in `WHERE`.
      - claim: A query cannot use both `WHERE` and `HAVING`.
        correction: "It can use both: `WHERE` filters the rows, and then `HAVING` filters the groups."
    hint: Think about the logical order in which a query's clauses are applied.

  - id: sql/union-vs-union-all
    difficulty: easy
    question: >-
      How do `UNION` and `UNION ALL` differ, and which is usually faster? Why?
    answer: >-
      Both stack the results of two queries. `UNION` removes duplicate rows from the combined result, while `UNION ALL`
      keeps every row. `UNION ALL` is usually faster, because it skips the sorting or hashing needed to find duplicates.
      I use it whenever duplicates are impossible or should be kept, such as when combining payments to total them.
    key_points:
      - text: "`UNION` removes duplicate rows, whereas `UNION ALL` keeps them."
        also:
          - Only `UNION` deduplicates.
          - Plain union gives distinct rows, and union all gives everything including repeats.
      - text: "`UNION ALL` is usually faster because it skips the work of finding duplicates."
        also:
          - "`UNION ALL` is faster, with no deduplication step."
          - Plain union is slower because it has to sort or hash the rows.
    misconceptions:
      - claim: "`UNION` guarantees that the result is sorted."
        correction: Some plans happen to sort, but only `ORDER BY` guarantees an order.
      - claim: "`UNION` keeps duplicates that come from within the same query."
        correction: "`UNION` removes all duplicate rows, including those within one input."
      - claim: Both queries must use the same column names.
        correction: They need the same number of columns with compatible types; the names may differ.
      - claim: "`UNION ALL` guarantees that the first query's rows come first."
        correction: No order is guaranteed without `ORDER BY`.
    hint: Suppose that the same row comes back from both queries.

  - id: sql/aggregates-and-null
    difficulty: medium
    question: |-
      The `bonus` column of `staff` has three rows: 10, 20 and `NULL`. What does this return, and why?

      ```sql
      SELECT COUNT(*), COUNT(bonus), AVG(bonus)
      FROM staff;
      ```
    answer: >-
      It returns 3, 2 and 15. `COUNT(*)` counts every row, whatever it holds. Aggregates over a column ignore `NULL`
      values, so `COUNT(bonus)` sees two values, and `AVG(bonus)` divides 30 by 2. If a missing bonus should count as
      zero, `AVG(COALESCE(bonus, 0))` says so and gives 10.
    key_points:
      - text: The query returns 3, 2 and 15.
        also:
          - 3, 2, 15.
          - The counts are three and two, and the average is fifteen.
      - text: "`COUNT(*)` counts every row."
        also:
          - "`COUNT(*)` includes the `NULL` row."
          - Count star counts rows regardless of their contents.
      - text: "`COUNT(bonus)` and `AVG(bonus)` ignore `NULL` values."
        also:
          - Column aggregates skip nulls.
          - The missing bonus is left out of both the column count and the average.
    misconceptions:
      - claim: "`AVG` treats `NULL` as zero."
        correction: The `NULL` is left out of both the sum and the divisor.
      - claim: "`COUNT(1)` skips rows containing `NULL`, unlike `COUNT(*)`."
        correction: "`COUNT(1)` counts every row, exactly as `COUNT(*)` does."
      - claim: "`SUM(bonus)` would return `NULL` because one value is `NULL`."
        correction: "`SUM` ignores `NULL` values, so it returns 30."
      - claim: "`COUNT(bonus)` counts only the distinct values."
        correction: It counts every non-null value; `COUNT(DISTINCT bonus)` counts the distinct ones.
    hint: Work out which inputs each of the three functions actually sees.

  - id: sql/left-join-where-filter
    difficulty: medium
    question: |-
      This should list every customer, along with their paid orders if they have any, but customers with no orders are missing. Why, and how do you fix it?

      ```sql
      SELECT c.name, o.id
      FROM customers c
      LEFT JOIN orders o ON o.customer_id = c.id
      WHERE o.status = 'paid';
      ```
    answer: >-
      For a customer with no orders, the left join fills `o.status` with `NULL`. The `WHERE` clause is applied after the
      join and discards those rows, because comparing `NULL` with a value is never true. That in effect makes it an
      inner join. Moving the status condition into the `ON` clause limits which orders match while keeping every
      customer.
    key_points:
      - text: Customers with no orders have `NULL` in `o.status` after the join.
        also:
          - Unmatched rows have a null status.
          - The join pads the order columns with nulls when there is no order.
      - text: The `WHERE` clause discards the unmatched rows after the join.
        also:
          - "`WHERE` turns it into an inner join."
          - The filter runs on the joined result and throws those customers out.
      - text: The fix is to move the status condition into the `ON` clause.
        also:
          - Put the filter in `ON`.
          - Filter the orders as part of the join, or in a subquery before it.
    misconceptions:
      - claim: A condition means the same in `ON` as in `WHERE` for a left join.
        correction: >-
          That holds for inner joins. In a left join, `ON` decides what matches and `WHERE` decides what survives.
      - claim: Adding `OR o.status IS NULL` to `WHERE` is an equivalent fix.
        correction: That still drops customers who have only unpaid orders.
      - claim: Changing to `FULL OUTER JOIN` would bring the missing customers back.
        correction: The `WHERE` clause would still discard rows whose status is `NULL`.
      - claim: Adding `OR o.status = NULL` keeps customers with no orders.
        correction: Comparing with `NULL` using `=` is never true; move the status condition into `ON`.
    hint: Write out the intermediate row for someone who has never ordered.

  - id: sql/rank-functions
    difficulty: medium
    question: >-
      Four salaries are 90, 80, 80 and 70. Ordered from highest to lowest, what do `ROW_NUMBER`, `RANK` and `DENSE_RANK`
      each give? Which would you use to find the third-highest distinct salary?
    answer: >-
      `ROW_NUMBER` gives 1, 2, 3, 4, breaking the tie arbitrarily. `RANK` gives 1, 2, 2, 4, because tied rows share a
      rank and leave a gap after them. `DENSE_RANK` gives 1, 2, 2, 3, with no gap. For the third-highest distinct salary
      I would use `DENSE_RANK` in a subquery and keep the rows where it equals 3.
    key_points:
      - text: "`ROW_NUMBER` gives 1, 2, 3, 4."
        also:
          - "`ROW_NUMBER` numbers them 1 to 4 despite the tie."
          - Row number counts straight through, even for ties.
      - text: "`RANK` gives 1, 2, 2, 4."
        also:
          - "`RANK` repeats on a tie, then skips."
          - Rank gives tied rows the same number and then leaves a gap.
      - text: "`DENSE_RANK` gives 1, 2, 2, 3."
        also:
          - "`DENSE_RANK` repeats on a tie, with no gap."
          - Dense rank gives tied rows the same number and carries on with the next one.
      - text: "`DENSE_RANK` is the one to use for the third-highest distinct salary."
        also:
          - Filter on `DENSE_RANK` equal to 3.
          - Pick the rows whose dense rank is three.
    misconceptions:
      - claim: "`RANK` always produces consecutive numbers."
        correction: It skips numbers after a tie, so no row here has rank 3.
      - claim: "`ROW_NUMBER` always breaks ties by insertion order."
        correction: Tied rows are numbered in no guaranteed order unless you add a unique tie-breaker.
      - claim: "`DENSE_RANK` removes the duplicate rows from the result."
        correction: Ranking functions keep every row; tied rows simply share a number.
      - claim: Ranking functions require a `PARTITION BY` clause.
        correction: "`PARTITION BY` is optional; without it, all the rows are ranked together."
    hint: Look at the two equal salaries, and then at the row just after them.

  - id: sql/latest-row-per-group
    difficulty: medium
    question: >-
      Using a window function, how would you return each customer's most recent order with all of its columns, exactly
      one row for each customer?
    answer: >-
      I would compute `ROW_NUMBER()` partitioned by customer and ordered by order date descending, with the order id as
      a tie-breaker so that the result is repeatable. That numbers each customer's orders from newest to oldest. Window
      functions are evaluated after `WHERE`, so I would put this in a subquery or common table expression, and keep the
      rows numbered 1 in the outer query.
    key_points:
      - text: "`ROW_NUMBER` partitioned by customer numbers each customer's orders."
        also:
          - Use `ROW_NUMBER` with `PARTITION BY customer_id`.
          - Number the orders separately for every customer.
      - text: The window is ordered by order date, descending.
        also:
          - Order by date `DESC`.
          - Sort so that the newest order comes first.
      - text: The query keeps only the rows numbered 1.
        also:
          - Filter on `rn = 1`.
          - Wrap it in a subquery or CTE and take each customer's first row.
    misconceptions:
      - claim: You can filter on a window function in the `WHERE` clause of the same `SELECT`.
        correction: Windows are computed after `WHERE`, so you need an outer query, or `QUALIFY` where it is supported.
      - claim: "`RANK` also guarantees one row per customer when dates tie."
        correction: "`RANK` gives every tied row 1, so a customer can appear more than once."
      - claim: "`PARTITION BY` collapses each customer's orders into one row."
        correction: Partitioning keeps every row; the outer filter is what leaves one for each customer.
      - claim: Adding `LIMIT 1` at the end gives one order per customer.
        correction: A final `LIMIT 1` returns one row for the whole query.
    hint: How would you pick them by hand from a pile of receipts?

  - id: sql/not-in-with-null
    difficulty: hard
    question: |-
      `customers` holds ids 1, 2 and 3. `orders.customer_id` holds 1 and `NULL`. What does this return, and why? How would you find the customers with no orders reliably?

      ```sql
      SELECT id FROM customers
      WHERE id NOT IN (SELECT customer_id FROM orders);
      ```
    answer: >-
      It returns no rows. `NOT IN` requires the id to differ from every value in the list, and a comparison with `NULL`
      is unknown rather than true. So the condition is false for 1 and unknown for 2 and 3, and `WHERE` keeps only true
      rows. I would use `NOT EXISTS` with a correlated subquery, or exclude the nulls from the subquery.
    key_points:
      - text: The query returns no rows.
        also:
          - The result is empty.
          - Nothing comes back at all.
      - text: Comparing an id with `NULL` gives unknown, so `NOT IN` is never true.
        also:
          - The `NULL` makes `NOT IN` unknown.
          - SQL cannot confirm that an id differs from a null, so the test never passes.
      - text: Using `NOT EXISTS` or excluding the nulls gives the right result.
        also:
          - Use `NOT EXISTS`.
          - Add `IS NOT NULL` to the subquery.
          - Left join to orders and keep the customers with no match.
    misconceptions:
      - claim: "`NOT IN` ignores nulls in the subquery, so the query returns 2 and 3."
        correction: The `NULL` takes part in the comparison and prevents the condition from ever being true.
      - claim: A plain `IN` also returns nothing when the list contains a null.
        correction: "`IN` is still true for any value that matches a non-null entry."
      - claim: "`NOT EXISTS` and `NOT IN` always return the same rows."
        correction: They differ with nulls, since `NOT EXISTS` is never unknown.
      - claim: Filtering the subquery with `customer_id != NULL` fixes it.
        correction: That comparison is never true and empties the subquery; use `IS NOT NULL`.
    hint: Expand the condition into separate comparisons joined by `AND`.

  - id: sql/join-fan-out
    difficulty: hard
    question: |-
      An order has two items and three payments. This query overstates both of its totals. Why, and how would you fix it?

      ```sql
      SELECT o.id, SUM(i.price), SUM(p.amount)
      FROM orders o
      JOIN items i ON i.order_id = o.id
      JOIN payments p ON p.order_id = o.id
      GROUP BY o.id;
      ```
    answer: >-
      Joining two independent one-to-many tables pairs every item with every payment, so this order becomes six rows.
      The sums then count the same values repeatedly: each price three times and each payment twice. I would aggregate
      items and payments separately, in subqueries grouped by order id, and then join those one-row totals to the order.
    key_points:
      - text: The joins pair every item with every payment of the order.
        also:
          - The joins fan out to six rows.
          - Two one-to-many joins multiply the rows together.
      - text: The sums count each price and payment more than once.
        also:
          - Values are double counted.
          - Each price is added three times and each payment twice.
      - text: The fix is to aggregate each child table separately before joining.
        also:
          - Pre-aggregate in subqueries.
          - Work out the item total and the payment total on their own, then combine them.
    misconceptions:
      - claim: Using `SUM(DISTINCT ...)` is a correct fix.
        correction: It also drops separate items or payments that happen to have the same amount.
      - claim: Switching to `LEFT JOIN` stops the rows from multiplying.
        correction: A left join still pairs every matching item with every matching payment.
      - claim: Adding `DISTINCT` straight after `SELECT` corrects the totals.
        correction: "`SELECT DISTINCT` applies after aggregation, when the sums are already inflated."
      - claim: Joining payments before items avoids the duplication.
        correction: Inner joins produce the same six rows in either order.
    hint: Remove the grouping and write down the rows for this order.

  - id: sql/default-window-frame
    difficulty: hard
    question: |-
      `sales` has the `(sale_day, amount)` rows `(1, 10)`, `(2, 20)` and `(2, 30)`. What totals does this return, and why? How would you make the total grow one row at a time?

      ```sql
      SELECT SUM(amount) OVER (ORDER BY sale_day)
      FROM sales;
      ```
    answer: >-
      The totals are 10, 60 and 60. With `ORDER BY` and no explicit frame, the default is a `RANGE` frame, which
      includes every row that ties with the current one, so both rows for day 2 include each other. To advance one row
      at a time, specify `ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW`, and add a unique tie-breaker to make the
      order repeatable.
    key_points:
      - text: The totals are 10, 60 and 60.
        also:
          - 10, 60, 60.
          - The first row shows ten and both day 2 rows show sixty.
      - text: The default window frame includes all rows tied with the current row.
        also:
          - The default `RANGE` frame includes peers.
          - Rows with the same day are added in together.
      - text: A `ROWS` frame or a unique ordering makes the total grow row by row.
        also:
          - Use `ROWS UNBOUNDED PRECEDING`.
          - Add a unique column to the window's order so that there are no ties.
    misconceptions:
      - claim: The default frame stops at the current physical row, giving 10, 30 and 60.
        correction: The default frame stops at the last row that has the same ordering value.
      - claim: Adding `PARTITION BY sale_day` makes the total grow row by row.
        correction: That restarts the total each day, and tied rows still share one total.
      - claim: Without `ORDER BY`, the window still gives a running total.
        correction: With an empty `OVER ()`, every row gets the grand total.
      - claim: The window merges rows with the same day into one output row.
        correction: A window function keeps every input row, even when rows tie.
    hint: What does a window assume when you leave part of its definition out?

  - id: sql/equals-null
    difficulty: easy
    question: |-
      Some rows of `staff` have no manager, yet this finds none of them. Why, and how do you fix it?

      ```sql
      SELECT name FROM staff WHERE manager_id = NULL;
      ```
    answer: >-
      `NULL` stands for a missing value, so comparing anything to `NULL` with `=` gives unknown rather than true. A
      `WHERE` clause keeps a row only when its condition is true, so every row is dropped. The query should test
      `manager_id IS NULL` instead, which is always either true or false.
    key_points:
      - text: Comparing anything to `NULL` with `=` gives unknown rather than true.
        also:
          - An equality test against `NULL` is never true.
          - Nothing equals null, not even another null.
      - text: The query should test `manager_id IS NULL` instead.
        also:
          - Use `IS NULL` for the filter.
          - Replace the equals sign with the is null operator.
    misconceptions:
      - claim: In SQL, `NULL = NULL` evaluates to true.
        correction: It evaluates to unknown, as any ordinary comparison with `NULL` does.
      - claim: "`manager_id != NULL` finds the staff who do have a manager."
        correction: That comparison is also unknown for every row; use `IS NOT NULL`.
      - claim: "`NULL` is the same as zero in a numeric column."
        correction: Zero is an ordinary value, whereas `NULL` marks the absence of one.
      - claim: Negating an unknown comparison with `NOT` makes it true.
        correction: "`NOT` of unknown is still unknown, so the row is still dropped."
    hint: How many truth values does SQL have?

  - id: sql/delete-truncate-drop
    difficulty: easy
    question: >-
      How do `DELETE`, `TRUNCATE` and `DROP TABLE` differ in what they remove?
    answer: >-
      `DELETE` removes the rows that match a condition, or every row if there is no `WHERE` clause. `TRUNCATE` removes
      all rows at once but keeps the table, and is usually much faster on a large table because it releases the storage
      in bulk. `DROP TABLE` removes the table itself along with its data, including its indexes and constraints.
    key_points:
      - text: "`DELETE` removes the rows that match a condition."
        also:
          - "`DELETE` removes selected rows."
          - With delete, a where clause chooses which records go.
      - text: "`TRUNCATE` removes all rows at once but keeps the table."
        also:
          - "`TRUNCATE` empties the table."
          - Truncate wipes every record and leaves the structure in place.
      - text: "`DROP TABLE` removes the table itself along with its data."
        also:
          - "`DROP` removes the table definition too."
          - After a drop, the table no longer exists.
    misconceptions:
      - claim: "`TRUNCATE` can never be rolled back in any database."
        correction: PostgreSQL and SQL Server can roll it back. MySQL and Oracle commit it implicitly.
      - claim: "`TRUNCATE` accepts a `WHERE` clause to choose the rows."
        correction: "`TRUNCATE` takes no `WHERE` clause; use `DELETE` to remove selected rows."
      - claim: "`TRUNCATE` fires the delete trigger for every row."
        correction: "`TRUNCATE` does not fire row-level delete triggers."
      - claim: "`TRUNCATE` also removes the table's indexes and constraints."
        correction: Index and constraint definitions remain after `TRUNCATE`; `DROP TABLE` removes them.
    hint: Imagine running a `SELECT` after each one.

  - id: sql/find-duplicate-values
    difficulty: easy
    question: >-
      How would you list the email addresses that appear more than once in a `users` table?
    answer: >-
      The query groups the rows by email address, which puts all the copies of an address into one group. Then the query
      keeps only groups whose count is greater than one. In full, that is `SELECT email FROM users GROUP BY email HAVING
      COUNT(*) > 1`. If the column is nullable, I would filter out the missing addresses first.
    key_points:
      - text: The query groups the rows by email address.
        also:
          - Use `GROUP BY email`.
          - Collect together the users that share an address.
      - text: The query keeps only groups whose count is greater than one.
        also:
          - Filter with `HAVING COUNT(*) > 1`.
          - Count each address and keep those seen at least twice.
    misconceptions:
      - claim: "`SELECT DISTINCT email` returns just the duplicated addresses."
        correction: It returns every address once, repeated or not.
      - claim: "`WHERE COUNT(*) > 1` works just as well as `HAVING`."
        correction: "`WHERE` runs before grouping, so it cannot test a group's count."
      - claim: "`GROUP BY` leaves out null emails automatically."
        correction: "`GROUP BY` puts all the nulls together in one group."
      - claim: You should group by both `id` and `email`.
        correction: A unique id puts each row in its own group, hiding every duplicate.
    hint: How would you do it by hand with a pile of paper forms?

  - id: sql/self-join-manager
    difficulty: easy
    question: >-
      `staff` has the columns `id`, `name`, `salary` and `manager_id`. How would you find the people who earn more than
      their own manager?
    answer: >-
      The query joins the staff table to itself, with the alias `e` for the employee and `m` for the manager. The join
      matches the employee's `manager_id` to the manager's `id`. Then the filter keeps rows where the employee's salary
      exceeds the manager's. People with no manager drop out, which is what we want.
    key_points:
      - text: The query joins the staff table to itself.
        also:
          - Use a self join on `staff`.
          - Read the same table twice under different aliases.
      - text: The join matches the employee's `manager_id` to the manager's `id`.
        also:
          - Match on `e.manager_id = m.id`.
          - Look up each person's boss by the manager id.
      - text: The filter keeps rows where the employee's salary exceeds the manager's.
        also:
          - Filter on `e.salary > m.salary`.
          - Keep the people paid more than the matched boss.
    misconceptions:
      - claim: A table can appear only once in a query.
        correction: It can appear any number of times, under different aliases.
      - claim: You write it with the special `SELF JOIN` keyword.
        correction: There is no such keyword; a self join is an ordinary join using aliases.
      - claim: An inner self join keeps people with no manager too.
        correction: A null `manager_id` matches no row, so an inner join drops that person.
      - claim: A self join only works if a foreign key is declared.
        correction: A join needs only a condition, with no declared constraint.
    hint: Where is the second number that you need stored?

  - id: sql/alias-in-where
    difficulty: medium
    question: |-
      PostgreSQL rejects this query, saying that column `total` does not exist. It accepts the alias in `ORDER BY`. Why the difference, and how do you fix the filter?

      ```sql
      SELECT price * qty AS total
      FROM items
      WHERE total > 100;
      ```
    answer: >-
      `WHERE` is logically evaluated before the `SELECT` list defines the alias. In contrast, `ORDER BY` is evaluated
      after the `SELECT` list, so the name is available there. The fix is to repeat the expression in `WHERE` or use a
      subquery that computes `total` for an outer query to filter on.
    key_points:
      - text: "`WHERE` is logically evaluated before the `SELECT` list defines the alias."
        also:
          - "`WHERE` runs before `SELECT`."
          - The alias has not been created yet when rows are filtered.
      - text: "`ORDER BY` is evaluated after the `SELECT` list."
        also:
          - "`ORDER BY` runs after `SELECT`."
          - Sorting happens later, once the alias exists.
      - text: The fix is to repeat the expression in `WHERE` or use a subquery.
        also:
          - Write `WHERE price * qty > 100`.
          - Compute the total in a CTE and filter outside it.
    misconceptions:
      - claim: SQL clauses are evaluated in the order in which they are written.
        correction: The logical order is `FROM`, `WHERE`, `GROUP BY`, `HAVING`, `SELECT` and then `ORDER BY`.
      - claim: In PostgreSQL, you can just use `HAVING total > 100` instead.
        correction: PostgreSQL does not allow output aliases in `HAVING` either.
      - claim: Putting the alias in double quotes makes it visible to `WHERE`.
        correction: Quoting does not change a name's scope, so the column still does not exist.
      - claim: PostgreSQL does not allow output aliases in `GROUP BY` either.
        correction: PostgreSQL accepts an output alias in both `GROUP BY` and `ORDER BY`.
    hint: Trace the stages that a row passes through.

  - id: sql/join-duplicate-keys
    difficulty: medium
    question: |-
      Column `a.x` holds 1, 1 and `NULL`. Column `b.x` holds 1, 1, 1 and `NULL`. What does this return, and why?

      ```sql
      SELECT COUNT(*) FROM a JOIN b ON a.x = b.x;
      ```
    answer: >-
      The query returns a count of 6. Each matching row of `a` pairs with every matching row of `b`, so two ones on the
      left and three on the right make six pairs. The `NULL` rows do not match each other, because comparing them gives
      unknown, and an inner join keeps only pairs whose condition is true.
    key_points:
      - text: The query returns a count of 6.
        also:
          - The result is 6.
          - The join produces six rows.
      - text: Each matching row of `a` pairs with every matching row of `b`.
        also:
          - Two ones times three ones gives the matches.
          - Every combination of equal values produces a row.
      - text: The `NULL` rows do not match each other.
        also:
          - "`NULL` never equals `NULL` in the join."
          - The nulls contribute no rows.
    misconceptions:
      - claim: The count is 7, because the two nulls match.
        correction: An equality comparison between nulls is unknown, so that pair is dropped.
      - claim: A `LEFT JOIN` would give the same count.
        correction: A left join also keeps the unmatched null row of `a`, giving 7.
      - claim: "`COUNT(*)` skips rows that contain nulls."
        correction: "`COUNT(*)` counts every row; here the join condition is what drops the nulls."
      - claim: An inner join never returns more rows than the larger table.
        correction: Repeated keys multiply, up to the product of the two tables' row counts.
    hint: Write both columns out and draw lines between them.

  - id: sql/conditional-aggregation
    difficulty: medium
    question: >-
      `orders` has `customer_id` and `status`. In one pass over the table, how would you return a row for each customer,
      with the number of paid orders in one column and of refunded orders in another?
    answer: >-
      The query groups the orders by customer. Then each column uses an aggregate that counts only rows with its status.
      For example, `SUM(CASE WHEN status = 'paid' THEN 1 ELSE 0 END)` gives the paid orders, and a second such
      expression gives the refunds. PostgreSQL and SQLite also offer a `FILTER` clause for this.
    key_points:
      - text: The query groups the orders by customer.
        also:
          - Use `GROUP BY customer_id`.
          - Aggregate the rows per customer.
      - text: Each column uses an aggregate that counts only rows with its status.
        also:
          - Sum a `CASE` expression for each status.
          - Use two counts, each with its own `FILTER` condition.
    misconceptions:
      - claim: "`COUNT(status = 'paid')` counts only the paid orders."
        correction: "`COUNT` counts every non-null value, including false."
      - claim: "`COUNT(CASE WHEN status = 'paid' THEN 1 ELSE 0 END)` counts only paid orders."
        correction: "`COUNT` counts zeros too, so use `SUM` or leave out the `ELSE`."
      - claim: MySQL supports the aggregate `FILTER` clause too.
        correction: MySQL has no `FILTER` clause; use `CASE` inside the aggregate.
      - claim: Grouping by customer and status gives one row per customer.
        correction: That gives a separate row for each status that a customer has.
    hint: A test need not live in the `WHERE` clause.

  - id: sql/timestamp-between
    difficulty: medium
    question: |-
      In PostgreSQL, `created_at` is a `timestamp`. This report for March misses some orders. Which ones, why, and how would you fix it?

      ```sql
      SELECT * FROM orders
      WHERE created_at
        BETWEEN '2024-03-01' AND '2024-03-31';
      ```
    answer: >-
      The report misses orders placed during the day on 31 March. A bare date is read as midnight at the start of that
      day, so anything later falls outside the range. The fix is a half-open range that ends before 1 April: `created_at
      >= '2024-03-01' AND created_at < '2024-04-01'`. That works at any precision and can still use an index.
    key_points:
      - text: The report misses orders placed during the day on 31 March.
        also:
          - Nearly all of the last day is missing.
          - Orders after 00:00 on the 31st are left out.
      - text: A bare date is read as midnight at the start of that day.
        also:
          - The upper bound means 00:00:00 on the 31st.
          - A date with no time defaults to the start of the day.
      - text: The fix is a half-open range that ends before 1 April.
        also:
          - Use `created_at < '2024-04-01'` as the upper bound.
          - Ask for times strictly earlier than the first of the next month.
    misconceptions:
      - claim: "`BETWEEN` excludes its upper bound."
        correction: It includes both bounds. Here the upper bound is the first instant of 31 March.
      - claim: Ending the range at 23:59:59 catches every order that day.
        correction: Timestamps hold fractions of a second, so that misses most of the final second.
      - claim: "`BETWEEN '2024-03-01' AND '2024-04-01'` selects exactly March."
        correction: "`BETWEEN` is inclusive, so that also takes orders at midnight on 1 April."
      - claim: The query also misses orders placed on 1 March.
        correction: The inclusive lower bound is midnight at the start of 1 March, covering that whole day.
    hint: Compare the type of the column with what the literals spell out.

  - id: sql/recursive-cte
    difficulty: hard
    question: >-
      Each row of `staff` has a `manager_id`. How would you find everyone under one manager, at any depth, in a single
      query? Explain how its parts work and when it stops.
    answer: >-
      The query uses a recursive common table expression. The anchor part selects the starting rows, here the manager's
      direct reports. The recursive part joins staff to the rows found in the previous step, giving the next level down.
      The recursion stops when a step produces no new rows. If the data may contain a cycle, I would track the ids
      already visited.
    key_points:
      - text: The query uses a recursive common table expression.
        also:
          - Use `WITH RECURSIVE`.
          - Write a CTE that refers to itself.
      - text: The anchor part selects the starting rows.
        also:
          - The base case selects the manager.
          - Seed the result with the direct reports.
      - text: The recursive part joins staff to the rows found in the previous step.
        also:
          - Each step adds the reports of the people just found.
          - Join the CTE back to the table to go one level down.
      - text: The recursion stops when a step produces no new rows.
        also:
          - It ends when an iteration returns nothing.
          - It finishes once no more reports are found.
    misconceptions:
      - claim: A single self join reaches every level of the hierarchy.
        correction: Each self join adds only one level.
      - claim: The anchor query runs again on every iteration.
        correction: The anchor runs once; only the recursive part repeats.
      - claim: "`UNION ALL` removes repeated rows, so cycles cannot loop."
        correction: "`UNION ALL` keeps duplicates, so cycles need a visited list or another guard."
      - claim: You must know the hierarchy's depth in advance.
        correction: The recursion continues by itself until a step returns no rows.
    hint: You cannot know in advance how many joins you would need.

  - id: sql/consecutive-day-streaks
    difficulty: hard
    question: >-
      `logins` has one row for each user and day on which they logged in. How would you find each user's longest streak
      of consecutive days in SQL?
    answer: >-
      This is a gaps-and-islands problem. A window function orders each user's logins by date, here `ROW_NUMBER`.
      Consecutive days are given a shared group key: the date minus the row number stays constant within a streak and
      changes after a gap. Finally, the query counts the rows in each group and takes each user's maximum.
    key_points:
      - text: A window function orders each user's logins by date.
        also:
          - Use `ROW_NUMBER` per user, ordered by day.
          - Use `LAG` to see each user's previous login date.
      - text: Consecutive days are given a shared group key.
        also:
          - Date minus row number identifies a streak.
          - A running sum of gap flags labels each run of days.
      - text: The query counts the rows in each group and takes each user's maximum.
        also:
          - Count per streak and take the largest count.
          - Measure each run and keep the longest for each user.
    misconceptions:
      - claim: The latest login date minus the earliest gives the longest streak.
        correction: That span includes any gaps in between.
      - claim: The date minus the row number is the streak's length.
        correction: That difference only labels a streak; counting its rows gives the length.
      - claim: Duplicate logins on one day would not affect the `ROW_NUMBER` trick.
        correction: Duplicates shift the row numbers, so remove them before numbering.
      - claim: Grouping by the date difference alone keeps different users apart.
        correction: Different users can share that value, so group by the user as well.
    hint: List the days 3, 4, 5, 8 and 9, and look for something that changes only at the jump.
