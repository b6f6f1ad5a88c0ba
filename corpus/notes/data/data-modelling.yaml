data/facts-and-dimensions:
  plainly: What are the two kinds of table for?
  assume: Think of a shop's sales.
  why: Facts tend to be long and narrow, and dimensions short and wide.
  example: A sale has a quantity, and points to a date, a product and a shop.

data/star-vs-snowflake:
  plainly: What are the two layouts, and why choose each?
  assume: The workload is reporting.
  why: Column compression makes a star's repeated values cheap.
  example: A snowflake links product to category to department.

data/grain:
  plainly: What does the term grain mean, and what would you pick for sales?
  assume: An order may contain several products.
  why: A declared grain gives you a uniqueness test.
  example: Daily totals cannot tell you which products are bought together.

data/scd-types:
  plainly: What are two ways to store a changed address?
  assume: Sales are reported by the customer's city.
  why: The choice is made for each attribute, not for the whole table.
  example: Overwrite a misspelt name, but version a real move.

data/dimension-surrogate-keys:
  plainly: Why not just use the application's ids?
  assume: There are several sources.
  why: Hashed keys are reproducible on a rebuild, while sequence numbers depend on load order.
  example: Customer 42 in billing is not customer 42 in the CRM.

data/point-in-time-join:
  plainly: How do you find the right customer row for an order?
  assume: Each version ends when the next starts.
  why: A null end date needs handling, or current versions will never match.
  example: A £10 order for a customer with three versions sums to £30.

data/fact-table-types:
  plainly: What are the three main kinds of fact table?
  assume: Use Kimball's terms.
  why: One process often has all three, for different questions.
  example: An order row with placed, shipped and delivered dates makes delays easy to measure.

data/semi-additive:
  plainly: Why is the monthly total wrong?
  assume: There is one row for each account and day.
  why: Stock levels and headcount behave in the same way.
  example: £100 left untouched for 30 days sums to £3,000.

data/storing-ratios:
  plainly: Why can the percentages not be averaged?
  assume: Conversion is orders divided by visits.
  why: Distinct counts and medians also fail to roll up from summaries.
  example: One in two and ten in a thousand average 25.5%, but the true rate is about 1.1%.

data/conformed-dimensions:
  plainly: What does it mean to call a dimension conformed, and why is that useful?
  assume: The warehouse has several marts.
  why: A bus matrix plans which processes use which dimensions.
  example: Sales and stock both use one product table.

data/joining-two-facts:
  plainly: How do you report on two event tables together?
  assume: Products have many rows in both tables.
  why: This is called drilling across, and the faulty join a chasm trap.
  example: Ten sales and three returns produce thirty rows.

data/bridge-table:
  plainly: How do you model a fact with several owners?
  assume: Customer totals must add up to the bank's total.
  why: Unweighted figures are useful for exposure, so long as nobody adds them up.
  example: Two holders each get half of a £1,000 balance.

data/late-arriving-dimension:
  plainly: What if a fact refers to someone not yet loaded?
  assume: The order includes the source's customer id.
  why: Flag inferred rows, so that filling them in is not treated as a type 2 change.
  example: Customer 981 shows as "Unknown" until the nightly CRM load.

data/factless-fact:
  plainly: How do you model events without numbers?
  assume: A row is written only when a student attends.
  why: The same pattern finds promoted products that did not sell.
  example: Thirty enrolled and 27 present leaves three absences.

data/date-dimension:
  plainly: What is a calendar table for?
  assume: The financial year starts in April.
  why: Keep time of day separate so that the table stays small.
  example: Twenty years need only about 7,300 rows.

data/one-big-table:
  plainly: Should everything be joined in advance?
  assume: The warehouse is columnar.
  why: Many teams keep a star as the core and derive wide tables from it.
  example: Renaming a category touches a billion sales rows.
