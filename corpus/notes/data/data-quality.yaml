data/quality-dimensions:
  plainly: What do these three quality terms mean?
  assume: Think of a customer table.
  why: Accuracy is hardest to test, since it needs an outside reference.
  example: A birth date of 1 January 1970 is valid but may be a default.

data/basic-data-tests:
  plainly: What are the first checks to write?
  assume: There should be one row for each order.
  why: A data test is usually a query for offending rows, which passes when it finds none.
  example: dbt has `unique`, `not_null`, `relationships` and `accepted_values`.

data/green-but-stale:
  plainly: How do you notice a silent stop?
  assume: Data normally arrives every hour.
  why: Run the check apart from the pipeline, so that it fires when the pipeline never starts.
  example: Alert if the latest order is over three hours old.

data/lineage:
  plainly: What does lineage mean for data, and when do you use it?
  assume: There are hundreds of tables.
  why: Lineage parsed from SQL misses exports and spreadsheets.
  example: Before dropping a column, you find four dashboards that use it.

data/data-contracts:
  plainly: How do you stop upstream surprises?
  assume: Both teams are in one company.
  why: Publishing a deliberate interface frees the producer to change its internal tables.
  example: A pull request that drops `total` fails a compatibility check.

data/write-audit-publish:
  plainly: How should loading and testing be arranged instead?
  assume: An hour's delay is acceptable.
  why: Related tables should be published together, or users may see a mixture.
  example: Test an Iceberg branch and then fast-forward the main one.

data/quarantine-bad-rows:
  plainly: Should a few bad records stop everything?
  assume: The data feeds product analytics.
  why: Rows read should equal rows loaded plus rows quarantined.
  example: A ledger may tolerate no rejects, and a click log one in a thousand.

data/reconciliation:
  plainly: How do you show that two huge tables match?
  assume: The tables are in different systems.
  why: Compare at one cut-off time, or live changes will look like faults.
  example: One month's totals differ, which leads to truncated decimals.

data/revenue-drop:
  plainly: What do you do about a suspicious number?
  assume: You can query every stage.
  why: Check recent deployments, and add a test for whatever you find.
  example: All the loss is in one country, whose file arrived late.

data/deduplicate-records:
  plainly: How do you get one row for each order?
  assume: Rows carry the source's update time.
  why: Taking each column's maximum can invent a row that never existed.
  example: Order by update time and then by source offset.

data/silent-semantic-change:
  plainly: Why did the tests miss this, and how do you spot it and put it right?
  assume: The column is a decimal throughout.
  why: During a gradual rollout both units arrive together, so a date alone cannot separate them.
  example: The median order leaps from 25 to 2,500.

data/noisy-alerts:
  plainly: How do you make monitoring trusted again?
  assume: A few tables feed critical reports.
  why: Lineage can fold many downstream failures into one incident.
  example: A late billing table pages someone, while a sandbox table raises nothing.

data/unit-vs-data-tests:
  plainly: Why have both kinds of test?
  assume: The transformation is SQL.
  why: Fixtures can hold edge cases that production has not met yet.
  example: One checks that a refund is subtracted, and the other that today's ids are unique.

data/missing-values:
  plainly: Is filling gaps with zero safe?
  assume: The column is a duration in days.
  why: Ignoring nulls can bias results too, if the slowest deliveries are the missing ones.
  example: Values of 4, 6 and null average 5, but with a zero about 3.3.
