track: data
topic: data-quality
title: Data quality
questions:
  - id: data/quality-dimensions
    difficulty: easy
    question: What do completeness, validity and accuracy each mean for a data set?
    answer: >-
      Completeness means that the expected rows and values are present. Validity means that values follow the rules for
      their format and range. Accuracy means that they match reality.
    key_points:
      - text: Completeness means that the expected data is present.
        also:
          - Nothing is missing.
      - text: Validity means that values follow the rules.
        also:
          - They have an allowed format and range.
      - text: Accuracy means that values match reality.
        also:
          - The data is actually true.
    misconceptions:
      - claim: Valid data is accurate.
        correction: A well-formed value can be false.
      - claim: A table without nulls is complete.
        correction: Whole rows may be missing.
    hint: Think of different ways for an address to be bad.

  - id: data/basic-data-tests
    difficulty: easy
    question: >-
      You publish an orders table with `order_id`, `customer_id` and `status`. Which test would you put on each column?
    answer: >-
      Test that the order id is unique and not null. Test that each customer id exists in the customers table. Test that
      the status is one of the accepted values.
    key_points:
      - text: The order id is unique and not null.
        also:
          - Test it as a primary key.
      - text: Each customer id exists in the customers table.
        also:
          - Check referential integrity.
      - text: The status is one of the accepted values.
        also:
          - Check it against an allowed list.
    misconceptions:
      - claim: Declaring a primary key enforces it in every warehouse.
        correction: Many treat it as information only.
      - claim: A successful load shows that the data is right.
        correction: Jobs load bad data without errors.
    hint: Think about what queries assume of each column.

  - id: data/green-but-stale
    difficulty: easy
    question: >-
      A pipeline reported success all week, but its source had stopped sending data and every row-level test passed.
      Which two checks would have caught it?
    answer: >-
      A freshness check compares the newest record's time with an agreed limit. A volume check compares the number of
      rows loaded with what is normal.
    key_points:
      - text: Check the freshness of the newest record.
        also:
          - Alert when the latest timestamp is too old.
      - text: Check the volume of rows loaded.
        also:
          - Alert when the row count is unusually low.
    misconceptions:
      - claim: The job's last run time shows freshness.
        correction: A run can load nothing.
      - claim: Not-null tests fail on an empty batch.
        correction: They pass, as no row offends.
    hint: Think about data that is absent rather than wrong.

  - id: data/lineage
    difficulty: easy
    question: What is data lineage, and how does it help when a figure is wrong and when you plan a change?
    answer: >-
      Lineage records where data comes from and what is built from it. You follow it upstream to find the cause of an
      error. You follow it downstream to see what a change will affect.
    key_points:
      - text: Lineage records how data flows from sources to consumers.
        also:
          - It is the dependency graph of data sets.
      - text: Follow it upstream to find an error's cause.
        also:
          - It supports root cause analysis.
      - text: Follow it downstream to see what a change affects.
        also:
          - It supports impact analysis.
    misconceptions:
      - claim: Lineage proves that data is correct.
        correction: It shows only dependencies.
      - claim: Lineage is a row's version history.
        correction: It describes flow between data sets.
    hint: Think about both directions.

  - id: data/data-contracts
    difficulty: medium
    question: >-
      An application team keeps renaming columns and breaking your pipelines. What is a data contract, where is it
      enforced, and how should a breaking change be made?
    answer: >-
      It is an agreement between producer and consumers on the data's schema, meaning and service levels. It is checked
      on the producer's side, before a change ships. A breaking change is a new version, with time to migrate.
    key_points:
      - text: It is an agreement on schema and meaning between producer and consumers.
        also:
          - It is an explicit interface for the data.
      - text: It is checked before the producer's change ships.
        also:
          - Enforce it in the producer's CI.
      - text: Breaking changes get a new version and a migration period.
        also:
          - Keep the old fields until consumers move.
    misconceptions:
      - claim: A wiki page is enough.
        correction: Nothing stops it from being broken.
      - claim: A contract forbids all change.
        correction: Compatible changes go ahead.
    hint: Think about how APIs are managed.

  - id: data/write-audit-publish
    difficulty: medium
    question: >-
      Your tests run after loading, so dashboards show bad data before anyone is alerted. How would you restructure the
      load, and what do users see when a test fails?
    answer: >-
      Write to a staging table or branch that users cannot see, and test it there. Publish it atomically only if the
      tests pass. On failure, users keep seeing the last good data.
    key_points:
      - text: Write to a hidden staging area and test there.
        also:
          - Audit the data before it is visible.
      - text: Publish only if the tests pass.
        also:
          - Swap the table in after validation.
      - text: Users keep the last good data on failure.
        also:
          - They see stale but correct figures.
    misconceptions:
      - claim: Quicker alerts prevent exposure.
        correction: The data is already visible.
      - claim: Blocking has no cost.
        correction: It trades away freshness.
    hint: Think about how software is released.

  - id: data/quarantine-bad-rows
    difficulty: medium
    question: >-
      Forty of ten million rows in a load cannot be parsed. What do you do with them and with the rest, and when should
      the whole load fail?
    answer: >-
      Put the bad rows in quarantine with the reason, so that they can be fixed and replayed. Load the good rows. Fail
      the load when errors exceed an agreed threshold or partial data would be harmful.
    key_points:
      - text: Quarantine the bad rows for repair.
        also:
          - Send them to a dead-letter table.
      - text: Load the good rows.
        also:
          - Let the rest continue.
      - text: Fail when errors exceed what consumers can tolerate.
        also:
          - Stop above a threshold of rejects.
    misconceptions:
      - claim: Silently dropping a few rows is harmless.
        correction: It hides losses and growing faults.
      - claim: Casting failures to null fixes them.
        correction: It destroys the evidence.
    hint: Weigh being late against being incomplete.

  - id: data/reconciliation
    difficulty: hard
    question: >-
      After a migration, the old and new billion-row tables have equal row counts. Why is that not enough, and how do
      you compare them and locate differences cheaply?
    answer: >-
      Equal counts can hide changed values, or missing rows offset by duplicates. Compare sums and checksums for each
      partition. Then compare rows by key only in the partitions that differ.
    key_points:
      - text: Equal counts can hide wrong values or offsetting errors.
        also:
          - Duplicates can mask missing rows.
      - text: Compare aggregates or checksums by partition.
        also:
          - Hash chunks on both sides.
      - text: Compare rows only where partitions differ.
        also:
          - Drill down into the mismatched chunks.
    misconceptions:
      - claim: A matching sample proves that the tables agree.
        correction: It misses rare errors.
      - claim: Equal values always hash alike across engines.
        correction: Formats and nulls must be normalised first.
    hint: Think about narrowing the search.

  - id: data/revenue-drop
    difficulty: medium
    question: >-
      A dashboard shows that revenue fell 40% yesterday. How do you tell whether it is real, narrow down the cause, and
      treat the dashboard's users meanwhile?
    answer: >-
      Compare the figure with the source system to see whether the fall is real. Break it down by segment and pipeline
      stage to find where it begins. Tell users that the figure is under investigation.
    key_points:
      - text: Compare the figure with the source system.
        also:
          - Check it against an independent record.
      - text: Break it down to find where the fall begins.
        also:
          - Slice by segment and trace upstream through the stages.
      - text: Warn users that the figure is in doubt.
        also:
          - Tell stakeholders early.
    misconceptions:
      - claim: Green jobs mean that the fall is real.
        correction: Jobs can succeed on partial input.
      - claim: Any sharp fall is a data fault.
        correction: Checkout may really be broken.
    hint: Think about evidence from outside the dashboard.

  - id: data/deduplicate-records
    difficulty: medium
    question: >-
      A raw table has several versions of each order, including repeats that differ only in load time. Why does `SELECT
      DISTINCT *` not help, and how do you keep the right row for each order, with the same result on every run?
    answer: >-
      DISTINCT removes only rows that match in every column. Number the rows for each order id, newest first, and keep
      the first. Add a tie-breaker so that each run picks the same row.
    key_points:
      - text: DISTINCT removes only completely identical rows.
        also:
          - The rows differ in some columns.
      - text: Keep the newest row for each order id.
        also:
          - Use `ROW_NUMBER` partitioned by the business key.
      - text: Add a tie-breaker to the ordering.
        also:
          - Make the sort deterministic with a unique column.
    misconceptions:
      - claim: >-
          `RANK` leaves one row for each key.
        correction: Tied rows share first place.
      - claim: The last row loaded is always the newest version.
        correction: Replays can load old versions later.
    hint: Decide what makes two rows the same thing.

  - id: data/silent-semantic-change
    difficulty: hard
    question: >-
      A source starts sending amounts in pence instead of pounds. Why do schema and not-null tests pass, what would
      detect it, and how do you repair the data?
    answer: >-
      The structure is unchanged and only the meaning differs. Monitoring the distribution of values against history
      would show the jump. Find when it began, correct the conversion and reprocess the affected data downstream.
    key_points:
      - text: The meaning changed but the structure did not.
        also:
          - The values still have a valid type.
      - text: Monitor the distribution of values.
        also:
          - Alert on a jump in the average.
      - text: Reprocess the affected period with the right conversion.
        also:
          - Backfill from when the change began.
    misconceptions:
      - claim: A schema registry catches changes of unit.
        correction: It checks structure.
      - claim: Dividing the whole column by 100 repairs it.
        correction: Earlier rows were correct.
    hint: Think about what each test can see.

  - id: data/noisy-alerts
    difficulty: hard
    question: >-
      Hundreds of data alerts fire each week, many for normal weekend dips, and the team ignores them. How would you
      change the thresholds, the severity and the routing?
    answer: >-
      Compare with a seasonal baseline, such as the same weekday. Interrupt people only for failures that affect
      important data, and make the rest warnings. Send each alert to a named owner who can act.
    key_points:
      - text: Use baselines that allow for seasonality.
        also:
          - Compare with the same day of the week.
      - text: Page only for failures with real impact.
        also:
          - Tier alerts by the data's importance.
      - text: Route each alert to an owner.
        also:
          - Give every check a responsible team.
    misconceptions:
      - claim: More checks always improve quality.
        correction: Ignored ones hide real faults.
      - claim: A learnt baseline catches slow decay.
        correction: It can adapt to the decay.
    hint: Think about what makes an alert worth reading.

  - id: data/unit-vs-data-tests
    difficulty: medium
    question: >-
      How does a unit test of a transformation differ from a data test, and what does each catch that the other misses?
    answer: >-
      A unit test runs the logic on fixed inputs with expected outputs, catching logic errors before release. A data
      test checks real data at each run, catching bad input when the code has not changed.
    key_points:
      - text: A unit test catches logic errors using fixed inputs.
        also:
          - It checks the code against known expected outputs.
      - text: A data test catches problems in real data at each run.
        also:
          - It detects bad upstream input in production.
    misconceptions:
      - claim: Passing data tests proves the logic right.
        correction: A wrong formula can give plausible values.
      - claim: SQL cannot be unit tested.
        correction: It can be run on small fixture tables.
    hint: >-
      Ask what varies in each: the code or the input.

  - id: data/missing-values
    difficulty: easy
    question: >-
      A colleague replaces missing delivery times with zero so that a not-null test passes. What harm does that do, what
      should the column hold instead, and what would you do next?
    answer: >-
      Zero is treated as a real value, which drags averages down and hides the gap. Keep the values null, and find out
      why they are missing so that the source or the test can be corrected.
    key_points:
      - text: The zeros distort figures as if they were real.
        also:
          - They drag the average down.
      - text: Keep unknown values as null.
        also:
          - Mark them as missing rather than inventing a number.
      - text: Find out why they are missing.
        also:
          - Investigate the cause at the source.
    misconceptions:
      - claim: SQL averages treat null as zero.
        correction: They ignore nulls.
      - claim: Every null is an error.
        correction: An undelivered order has no delivery time.
    hint: Think about what a report does with those rows.
