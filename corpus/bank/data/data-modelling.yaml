track: data
topic: data-modelling
title: Data modelling
questions:
  - id: data/facts-and-dimensions
    difficulty: easy
    question: In a dimensional model, what does a fact table hold, what does a dimension hold, and how are they linked?
    answer: >-
      A fact table holds measurements of business events. Dimensions hold descriptive attributes used to filter and
      group them. Each fact row has foreign keys to its dimensions.
    key_points:
      - text: A fact table holds measurements of business events.
        also:
          - Facts are numbers such as sales amounts.
      - text: Dimensions hold descriptive attributes.
        also:
          - They give the who, what and where.
      - text: Fact rows have foreign keys to dimensions.
        also:
          - They join on dimension keys.
    misconceptions:
      - claim: Every numeric column is a fact.
        correction: A shoe size is a descriptive attribute.
      - claim: Dimensions never change.
        correction: Their attributes often do.
    hint: Think about the parts of "revenue by region".

  - id: data/star-vs-snowflake
    difficulty: easy
    question: How does a snowflake schema differ from a star schema, and what does each gain?
    answer: >-
      A star keeps each dimension in one denormalised table, while a snowflake normalises it into several. The star
      needs fewer joins. The snowflake repeats less data.
    key_points:
      - text: A snowflake normalises dimensions that a star keeps flat.
        also:
          - It splits dimensions into sub-tables.
      - text: A star needs fewer joins.
        also:
          - Stars are simpler to query.
      - text: A snowflake repeats less data.
        also:
          - Normalising reduces redundancy.
    misconceptions:
      - claim: Snowflaking greatly shrinks a warehouse.
        correction: Facts take most of the space.
      - claim: A snowflake schema needs the Snowflake product.
        correction: It is a design that works in any relational database.
    hint: Think about where a product's category is stored.

  - id: data/grain
    difficulty: easy
    question: >-
      You are designing a fact table for an online shop's sales. What is its grain, which would you choose, and why?
    answer: >-
      The grain is what one row represents. Choose the most detailed level, one row for each order line. Detail can be
      rolled up to answer new questions, but summaries cannot be broken down.
    key_points:
      - text: The grain is what one row represents.
        also:
          - It is the table's level of detail.
      - text: Choose one row for each order line.
        also:
          - Use the most atomic level.
      - text: Detail can be rolled up, but summaries cannot be split.
        also:
          - Fine grain supports unforeseen questions.
    misconceptions:
      - claim: Grain means how often a table is loaded.
        correction: It is the meaning of a row.
      - claim: Totals and details can safely share a table.
        correction: Mixed grains cause double counting.
    hint: Think about questions that you will be asked later.

  - id: data/scd-types
    difficulty: easy
    question: >-
      A customer moves from Leeds to York. How do type 1 and type 2 slowly changing dimensions record this, and where do
      earlier sales appear under each?
    answer: >-
      Type 1 overwrites the city, so earlier sales appear under York. Type 2 adds a new row with validity dates, so
      earlier sales stay under Leeds.
    key_points:
      - text: Type 1 overwrites the value.
        also:
          - Type 1 updates in place and keeps no history.
      - text: Type 2 adds a new version of the row.
        also:
          - Type 2 closes the old row and inserts another.
      - text: Earlier sales move to York under type 1 but stay in Leeds under type 2.
        also:
          - Only type 2 keeps old sales with the old city.
    misconceptions:
      - claim: Type 2 adds a previous-value column.
        correction: That is type 3.
      - claim: Type 2 repoints old facts at the new row.
        correction: They keep their original version.
    hint: Think about rerunning last year's report.

  - id: data/dimension-surrogate-keys
    difficulty: medium
    question: >-
      Why do warehouse dimensions use surrogate keys? Consider both keeping history and combining source systems.
    answer: >-
      With history, one business key has several versions, and each needs its own key. Source ids can also collide or be
      reused, and a surrogate insulates the warehouse from that.
    key_points:
      - text: Each historical version needs its own key.
        also:
          - The natural key is not unique in a type 2 dimension.
      - text: Surrogates insulate the warehouse from clashing or changing source ids.
        also:
          - Two systems may use the same id.
    misconceptions:
      - claim: The natural key can then be dropped.
        correction: It is needed to match incoming rows.
      - claim: A surrogate key removes duplicate customers.
        correction: Duplicates simply get different keys.
    hint: Think about a customer who moves house, and about a company merger.

  - id: data/point-in-time-join
    difficulty: hard
    question: >-
      Joining orders to a type 2 customer table on `customer_id` inflates revenue. Why, how should the join work, and
      how do you treat an order at the exact moment of a change?
    answer: >-
      Each order matches every version of its customer. Also require the order time to fall within the version's
      validity period. Use half-open periods, including the start and excluding the end, so that exactly one matches.
    key_points:
      - text: Each order matches every version of its customer.
        also:
          - The join fans out over the history rows.
      - text: Match the version valid at the order's time.
        also:
          - Add a condition on the validity dates.
      - text: Use half-open periods so that only one version matches.
        also:
          - Include the start and exclude the end.
    misconceptions:
      - claim: Joining to the current row gives correct history.
        correction: It gives today's attributes to old orders.
      - claim: >-
          `SUM(DISTINCT amount)` repairs it.
        correction: That drops separate orders with equal amounts.
    hint: Count the rows for one customer.

  - id: data/fact-table-types
    difficulty: medium
    question: What does one row represent in a transaction fact table, a periodic snapshot and an accumulating snapshot?
    answer: >-
      A transaction row is one event. A periodic snapshot row is an entity's state for a regular period. An accumulating
      snapshot row is one instance of a process, updated as it passes milestones.
    key_points:
      - text: A transaction row is one event.
        also:
          - There is a row for each sale or click.
      - text: A periodic snapshot row is the state for a regular period.
        also:
          - It records things like daily balances.
      - text: An accumulating snapshot row follows one process through its milestones.
        also:
          - One row is updated as an order progresses.
    misconceptions:
      - claim: Fact rows are never updated.
        correction: Accumulating snapshots are.
      - claim: Periodic snapshots have rows only when something changes.
        correction: They normally have one for every period.
    hint: Think about what causes a row to be written.

  - id: data/semi-additive
    difficulty: medium
    question: >-
      A dashboard sums daily account balances over a month and shows an absurd total. What kind of measure is a balance,
      and how should the monthly figure be worked out?
    answer: >-
      A balance is semi-additive: it can be summed across accounts but not across time. For a month, take the closing
      balance or the average of the daily balances.
    key_points:
      - text: A balance can be summed across accounts but not across time.
        also:
          - It is semi-additive.
      - text: Take one representative balance for the period.
        also:
          - Use the month-end value.
          - Average the daily balances.
    misconceptions:
      - claim: Every money column can be summed over time.
        correction: Flows can, but levels cannot.
      - claim: Balances can never be summed.
        correction: Summing accounts on one date is valid.
    hint: Think about whether each day holds new money.

  - id: data/storing-ratios
    difficulty: medium
    question: >-
      A summary table stores each shop's conversion rate, and a report averages them for the company. Why is that wrong,
      and what should the table store?
    answer: >-
      Averaging the rates weights every shop equally, whatever its traffic. Store the numerator and denominator, sum
      each and then divide.
    key_points:
      - text: Averaging rates ignores the shops' different sizes.
        also:
          - Small shops count as much as large ones.
      - text: Store the numerator and denominator, and divide their sums.
        also:
          - Keep orders and visits and compute the ratio last.
    misconceptions:
      - claim: An average of averages is the overall average.
        correction: That is only assured when groups have equal sizes.
      - claim: More decimal places would fix it.
        correction: The weighting is at fault.
    hint: Try one tiny shop and one huge one.

  - id: data/conformed-dimensions
    difficulty: medium
    question: What is a conformed dimension, and what does it let analysts do?
    answer: >-
      It is a dimension with the same keys and meanings wherever it is used by different fact tables. It lets measures
      from separate business processes be compared consistently.
    key_points:
      - text: It is a dimension shared with one meaning across fact tables.
        also:
          - Every mart uses the same customer definition.
      - text: It lets different processes' measures be compared.
        also:
          - Analysts can drill across sales and returns.
    misconceptions:
      - claim: Matching table names make dimensions conformed.
        correction: The values and meanings must agree.
      - claim: The facts must have the same grain.
        correction: They can be rolled up to shared attributes.
    hint: Think about two teams' reports side by side.

  - id: data/joining-two-facts
    difficulty: hard
    question: >-
      An analyst joins the sales and returns fact tables on product, and both totals are too high. Why, and how should
      they be combined without losing products found in only one?
    answer: >-
      The join is many-to-many, so each sale repeats for every return of that product. Aggregate each table to the same
      grain first. Then combine the results with a full outer join.
    key_points:
      - text: The many-to-many join multiplies rows.
        also:
          - Each sale pairs with every return.
      - text: Aggregate each table to a common grain first.
        also:
          - Sum each by product before joining.
      - text: Combine the results with a full outer join.
        also:
          - Left join both totals to the product dimension.
    misconceptions:
      - claim: Joining through the dimension prevents multiplication.
        correction: Both facts still have many rows for each product.
      - claim: A left join fixes the totals.
        correction: It repeats matches just the same.
    hint: Count the joined rows for one product.

  - id: data/bridge-table
    difficulty: hard
    question: >-
      A bank account can have several holders. How do you model this in a star schema, what risk arises when totalling
      balances by customer, and how do you handle it?
    answer: >-
      Use a bridge table with a row for each account and holder. A joint balance would be counted once for each holder.
      Give the bridge weights that sum to one for each account.
    key_points:
      - text: Use a bridge table between accounts and customers.
        also:
          - Add a link table with a row for each holder.
      - text: Joint balances get counted more than once.
        also:
          - The total is double counted.
      - text: Allocate with weights that sum to one.
        also:
          - Split the balance between holders by a weighting factor.
    misconceptions:
      - claim: A bridge by itself prevents double counting.
        correction: It still repeats the fact.
      - claim: Holder 1 and holder 2 columns are a general solution.
        correction: They cap the number and complicate filtering.
    hint: Follow one joint account through the query.

  - id: data/late-arriving-dimension
    difficulty: hard
    question: >-
      An order arrives before its customer's record. How do you load it without losing revenue from reports, and what do
      you do when the customer arrives?
    answer: >-
      Insert a placeholder dimension row with the customer's business key and point the fact at it. When the record
      arrives, fill in that same row, so the fact needs no change.
    key_points:
      - text: Point the fact at a placeholder row for that customer.
        also:
          - Create an inferred member from the business key.
      - text: Fill in the placeholder when the record arrives.
        also:
          - Update the same row and keep its surrogate key.
    misconceptions:
      - claim: A null customer key is harmless.
        correction: Inner joins drop the order.
      - claim: One shared unknown row corrects itself later.
        correction: Its facts would need rekeying.
    hint: Think about what the order already tells you.

  - id: data/factless-fact
    difficulty: medium
    question: >-
      You must record which students attended which classes, and there is no amount to measure. What kind of table is
      this, and how do you find who was absent?
    answer: >-
      It is a factless fact table, holding only dimension keys, whose rows are counted. To find absences, compare it
      with a coverage table of who was expected.
    key_points:
      - text: It is a factless fact table of dimension keys.
        also:
          - Each row just records that an event happened.
      - text: Compare attendance with a table of who was expected.
        also:
          - Anti-join enrolments against attendance.
    misconceptions:
      - claim: Every fact table needs a numeric measure.
        correction: A row's existence can be the fact.
      - claim: Attendance rows alone reveal all absences.
        correction: They say nothing of who should have come.
    hint: Think about what a missing row can tell you.

  - id: data/date-dimension
    difficulty: easy
    question: >-
      Why build a date dimension when SQL has date functions? Consider business calendars, and days on which nothing
      happened.
    answer: >-
      It holds business attributes, such as fiscal periods and holidays, that date functions do not know. It also has a
      row for every day, so reports can show days without activity.
    key_points:
      - text: It holds business calendar attributes that functions do not know.
        also:
          - Fiscal periods and holidays are defined once.
      - text: It lets reports show days without activity.
        also:
          - Left joining from it fills the gaps.
    misconceptions:
      - claim: Grouping facts by date shows empty days as zero.
        correction: Those days are absent.
      - claim: Each date column needs its own physical table.
        correction: One table can play several roles.
    hint: Think about what a timestamp cannot tell you.

  - id: data/one-big-table
    difficulty: medium
    question: What do you gain and lose by serving analysts one wide, pre-joined table instead of a star schema?
    answer: >-
      Queries are simpler and often faster, since they need no joins. But attributes are repeated on every row, so
      changing one means rewriting many rows.
    key_points:
      - text: Queries need no joins.
        also:
          - It is simpler and often faster to query.
      - text: Changing a repeated attribute means rewriting many rows.
        also:
          - Duplicated values are costly to keep consistent.
    misconceptions:
      - claim: A column store reads every column of a wide table.
        correction: It reads those that the query names.
      - claim: A wide table needs no defined grain.
        correction: Its measures still depend on one.
    hint: Compare reading with maintaining.
