data/spark-driver-executors:
  plainly: Which process does what in a Spark application?
  assume: The application runs on a cluster.
  why: A lost executor can be replaced, but losing the driver ends that attempt of the application.
  example: Ten executors with four cores each run forty tasks at once.

data/spark-lazy-evaluation:
  plainly: Why does all the time land on the last line?
  assume: Nothing is cached.
  why: Errors in the data also surface at the action, far from the line at fault.
  example: A filter written after a join may be applied while scanning.

data/spark-rdd-vs-dataframe:
  plainly: Why do most jobs use DataFrames?
  assume: The job uses built-in operations.
  why: A known schema also allows compact binary rows and generated code.
  example: Selecting two Parquet columns reads only those two.

data/spark-narrow-vs-wide:
  plainly: Which operations are expensive, and why?
  assume: The data is not already partitioned by key.
  why: Consecutive narrow steps are pipelined in one task.
  example: >-
    `filter` is narrow, and `groupBy` with a sum is wide.

data/spark-jobs-stages-tasks:
  plainly: How is your code cut into units of work?
  assume: Consider a batch query.
  why: With adaptive execution, one action often appears as several jobs.
  example: A stage with four partitions uses only four of a hundred cores.

data/spark-repartition-coalesce:
  plainly: Why did asking for one file slow the computation?
  assume: The output is small.
  why: Coalesce can also leave uneven partitions, as it merges whole ones.
  example: Parsing that used 400 tasks now runs on one core.

data/spark-broadcast-join:
  plainly: How do you join a huge table to a tiny one?
  assume: It is an inner join on equal keys.
  why: Automatic broadcasting depends on size estimates, with a default threshold of 10 MB.
  example: Sales rows are matched against a local copy of the shops table.

data/spark-skewed-join:
  plainly: Why is one task so slow, and what can you do?
  assume: The machines are healthy, and adaptive execution is off.
  why: Adaptive execution can split skewed join partitions for you.
  example: A placeholder customer on 40% of orders is split across twenty salts.

data/spark-cache:
  plainly: How do you avoid doing the same work three times?
  assume: All the writes are in one application.
  why: An action that touches only some partitions caches only those.
  example: Cache the cleaned events, write the reports, then call `unpersist()`.

data/spark-collect-oom:
  plainly: Why does the last step fail?
  assume: The result is about as large as the input.
  why: >-
    By default `spark.driver.maxResultSize` aborts the job at 1 GB of results. Lifting it only trades that error for
    running out of memory.
  example: Collect 365 daily totals rather than a billion events.

data/spark-python-udf:
  plainly: Why is custom Python code costly here?
  assume: The UDF takes one row at a time.
  why: Python workers use memory outside the JVM heap.
  example: A filter on a UDF's result cannot be pushed into a Parquet scan.

data/spark-lineage-recovery:
  plainly: How does a batch job survive losing a machine?
  assume: The source can be read again.
  why: Losing shuffle files makes tasks from an earlier stage run again.
  example: An iterative algorithm checkpoints every ten rounds.

data/spark-reduce-by-key:
  plainly: Why is one way of summing cheaper?
  assume: Keys repeat often.
  why: An average must be carried as a sum and a count.
  example: A partition sends one count for "the" instead of a million ones.

data/spark-adaptive-execution:
  plainly: What does AQE base its decisions on, and what can it alter?
  assume: Consider batch SQL queries.
  why: Shuffle output is materialised anyway, which makes it a natural place to replan.
  example: A table filtered down to 5 MB is broadcast after all.

data/spark-shuffle-spill:
  plainly: Why is this stage using so much disk?
  assume: No key is unusually common.
  why: Too many partitions bring scheduling overhead and tiny shuffle blocks.
  example: With 10,000 partitions each holds about 200 MB.

data/spark-partitioned-write:
  plainly: Where do all the files come from?
  assume: The output is plain Parquet, and the dates are mixed across partitions.
  why: A very large date may need a second key to keep its write parallel.
  example: Here the worst case is 730,000 files.

data/spark-jdbc-parallel-read:
  plainly: Why is this load serial, and how do you speed it up safely?
  assume: The table has an indexed numeric id.
  why: The queries run separately, so they may not see one consistent snapshot.
  example: Sixteen tasks each read a range of ids from a replica.

data/spark-task-side-effects:
  plainly: Why are there duplicates in a successful job?
  assume: The input has no duplicates.
  why: Accumulators updated in transformations can overcount for the same reason.
  example: Use the invoice id as the idempotency key.
