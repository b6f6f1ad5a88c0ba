track: data
topic: data-spark
title: Spark
questions:
  - id: data/spark-driver-executors
    difficulty: easy
    question: In Spark, what does the driver do, and what do the executors do?
    answer: >-
      The driver runs your main program, plans the work and schedules tasks. Executors run those tasks on partitions of
      the data.
    key_points:
      - text: The driver plans the work and schedules tasks.
        also:
          - The driver coordinates the job.
      - text: Executors run tasks on partitions of the data.
        also:
          - The executors do the processing in parallel.
    misconceptions:
      - claim: All data flows through the driver.
        correction: Executors read, exchange and write it directly.
      - claim: An executor runs only one task at a time.
        correction: By default it runs one for each core.
    hint: Think about where your script runs and where the rows are.

  - id: data/spark-lazy-evaluation
    difficulty: easy
    question: >-
      In Spark, a chain of filters and joins returns instantly, but the `count()` after it takes ten minutes. Why, and
      what does Spark gain by working this way?
    answer: >-
      Transformations are lazy and only build a plan. Count is an action, which runs the whole chain. Seeing the whole
      plan lets Spark optimise it.
    key_points:
      - text: Transformations only build a plan.
        also:
          - The filters and joins are lazy.
      - text: The action triggers all the work.
        also:
          - Count executes the whole chain.
      - text: Spark can optimise the whole plan.
        also:
          - It can push filters down and drop unused columns.
    misconceptions:
      - claim: Counting is the slow step.
        correction: Its time includes everything before it.
      - claim: Assigning a DataFrame stores its rows.
        correction: It stores a plan.
    hint: Think about when any rows are read.

  - id: data/spark-rdd-vs-dataframe
    difficulty: easy
    question: How does a Spark DataFrame differ from an RDD, and why is it usually faster?
    answer: >-
      A DataFrame has named, typed columns, while an RDD is a collection of opaque objects. Spark understands DataFrame
      expressions, so its optimiser can rewrite the query.
    key_points:
      - text: A DataFrame has a schema, while an RDD holds opaque objects.
        also:
          - DataFrames have named, typed columns.
      - text: Spark can optimise DataFrame queries.
        also:
          - Catalyst rewrites the plan, which it cannot do for RDD functions.
    misconceptions:
      - claim: RDDs are faster because they are lower level.
        correction: They miss the query optimiser.
      - claim: Spark SQL is slower than DataFrame code.
        correction: Both use the same engine.
    hint: Think about what the engine can see.

  - id: data/spark-narrow-vs-wide
    difficulty: easy
    question: How do narrow and wide transformations differ in Spark, and why do wide ones cost more?
    answer: >-
      A narrow transformation works on partitions without redistributing rows. A wide one needs a shuffle to bring
      related rows together. Shuffling writes data to disk and sends it over the network.
    key_points:
      - text: Narrow transformations do not redistribute rows.
        also:
          - Each partition is processed by itself, as in a filter.
      - text: Wide transformations need a shuffle.
        also:
          - Rows are regrouped across partitions by key.
      - text: A shuffle costs disk and network I/O.
        also:
          - Data is serialised and sent between executors.
    misconceptions:
      - claim: Wide means having many columns.
        correction: It describes dependencies between partitions.
      - claim: Shuffles stay entirely in memory.
        correction: Their output is written to local disk.
    hint: Compare filtering with grouping.

  - id: data/spark-jobs-stages-tasks
    difficulty: medium
    question: In Spark, what starts a job, what divides it into stages, and what sets the number of tasks in a stage?
    answer: An action starts a job. Shuffles divide it into stages. A stage has one task for each partition.
    key_points:
      - text: An action starts a job.
        also:
          - Calls such as count or write trigger jobs.
      - text: Shuffles divide a job into stages.
        also:
          - Wide dependencies are the stage boundaries.
      - text: There is one task for each partition.
        also:
          - The partition count sets the task count.
    misconceptions:
      - claim: Each transformation is a stage.
        correction: Narrow ones share a stage.
      - claim: The number of executors sets the number of tasks.
        correction: It limits how many run at once.
    hint: Think about where a pipeline of steps has to break.

  - id: data/spark-repartition-coalesce
    difficulty: medium
    question: >-
      A colleague adds `coalesce(1)` before a Spark write, and the heavy row-by-row step before it becomes very slow.
      Why, and how would `repartition(1)` differ?
    answer: >-
      Coalesce merges partitions without a shuffle, so the earlier step in that stage also runs as one task. Repartition
      adds a shuffle, which keeps the earlier step parallel.
    key_points:
      - text: Coalesce makes the preceding step run in one task.
        also:
          - With no shuffle, the whole stage loses its parallelism.
      - text: Repartition shuffles, so the earlier step stays parallel.
        also:
          - It adds a stage boundary and only the write is serial.
    misconceptions:
      - claim: Coalesce is always faster.
        correction: It can reduce the parallelism upstream.
      - claim: DataFrame coalesce can add partitions.
        correction: It only reduces them.
    hint: Think about where the stage begins.

  - id: data/spark-broadcast-join
    difficulty: medium
    question: >-
      In Spark you join a 2 TB table to a 20 MB lookup table. Which join strategy do you want, why is it faster, and
      what limits it?
    answer: >-
      Use a broadcast join, which copies the small table to every executor. The large table then needs no shuffle. The
      small table must fit in memory on the driver and each executor.
    key_points:
      - text: Broadcast the small table.
        also:
          - Send a copy of the lookup to every executor.
      - text: The large table is not shuffled.
        also:
          - Each big partition is joined where it is.
      - text: The broadcast table must fit in memory.
        also:
          - Too large a broadcast exhausts the driver or executors.
    misconceptions:
      - claim: You broadcast the larger side.
        correction: The smaller side is copied.
      - claim: Size on disk equals size in memory.
        correction: Compressed files can expand many times.
    hint: Think about which rows have to travel.

  - id: data/spark-skewed-join
    difficulty: hard
    question: >-
      In a Spark join of two large tables, 199 tasks finish in a minute and one takes an hour. What is the likely cause,
      how do you confirm it, and how does salting help?
    answer: >-
      One key has far more rows than the rest, and they all reach one task. Confirm it by comparing tasks' shuffle sizes
      or counting rows by key. Salting splits the hot key with a random suffix, and the other side's rows are replicated
      for each suffix.
    key_points:
      - text: A hot key sends most rows to one task.
        also:
          - The data is skewed.
      - text: Check how rows are distributed.
        also:
          - Count rows by key.
          - Compare task shuffle sizes in the UI.
      - text: Salting spreads the hot key over several partitions.
        also:
          - Add a random suffix to split the key.
    misconceptions:
      - claim: More executors fix it.
        correction: The key still reaches one task.
      - claim: You salt both sides at random.
        correction: One side must be replicated for every salt, or matches are lost.
    hint: Think about how rows are assigned to tasks.

  - id: data/spark-cache
    difficulty: medium
    question: >-
      A Spark job writes three reports from one expensive DataFrame, and reads the source three times. Why, what do you
      do, and when does that take effect?
    answer: >-
      Each action recomputes the DataFrame from its plan. Cache or persist it. Caching is lazy, so it fills when the
      next action computes the partitions.
    key_points:
      - text: Each action recomputes the DataFrame.
        also:
          - The lineage is rerun for every write.
      - text: Cache the DataFrame.
        also:
          - Persist the shared result.
      - text: The cache fills on the next action.
        also:
          - Calling cache is lazy.
    misconceptions:
      - claim: Caching everything makes jobs faster.
        correction: It costs memory and helps only with reuse.
      - claim: Calling cache on a DataFrame computes it at once.
        correction: It only marks it.
    hint: Think about what the variable holds.

  - id: data/spark-collect-oom
    difficulty: easy
    question: >-
      A Spark job handles 500 GB well until it calls `toPandas()`, and then fails. Why, and what should it do instead?
    answer: >-
      The call brings every row into the driver's memory. Keep the work distributed and write to storage, or aggregate
      before collecting.
    key_points:
      - text: Every row is pulled to the driver.
        also:
          - The whole result must fit on one machine.
      - text: Avoid collecting the full data.
        also:
          - Write it out from the executors.
          - Aggregate or sample first.
    misconceptions:
      - claim: More executors fix it.
        correction: The driver is the limit.
      - claim: The pandas result stays distributed.
        correction: It lives in one process.
    hint: Think about where the result lives.

  - id: data/spark-python-udf
    difficulty: medium
    question: >-
      Replacing a built-in function with a plain Python UDF makes a PySpark 3 job much slower. Give the two main
      reasons, and a better choice if Python is unavoidable.
    answer: >-
      Rows must be serialised between the JVM and Python workers. The optimiser also cannot see inside the function. A
      vectorised pandas UDF works on Arrow batches and cuts the overhead.
    key_points:
      - text: Rows are serialised between the JVM and Python.
        also:
          - Data crosses to a Python process and back.
      - text: The optimiser cannot see inside the UDF.
        also:
          - It is a black box to Catalyst.
      - text: Use a vectorised pandas UDF.
        also:
          - Process Arrow batches instead of single rows.
    misconceptions:
      - claim: All PySpark code is slower than Scala.
        correction: Built-in expressions run in the same engine.
      - claim: UDFs run on the driver.
        correction: They run beside the executors.
    hint: Think about which process runs the function.

  - id: data/spark-lineage-recovery
    difficulty: medium
    question: How does Spark recover partitions when an executor dies, and what does checkpointing change?
    answer: >-
      It recomputes the lost partitions from their lineage. A checkpoint saves the data to reliable storage and cuts the
      lineage, so recovery starts from there.
    key_points:
      - text: Lost partitions are recomputed from lineage.
        also:
          - Spark replays the transformations that made them.
      - text: A checkpoint saves the data and truncates the lineage.
        also:
          - Recovery starts from the stored copy.
    misconceptions:
      - claim: Spark replicates all intermediate data.
        correction: By default it recomputes.
      - claim: Caching cuts the lineage too.
        correction: A cache keeps it in case blocks are lost.
    hint: Think about what Spark remembers about a dataset.

  - id: data/spark-reduce-by-key
    difficulty: medium
    question: >-
      To sum values by key in an RDD, why is `reduceByKey` better than `groupByKey`, and what must its function satisfy?
    answer: >-
      It combines values within each partition before the shuffle, so much less data moves. The function must be
      associative and commutative.
    key_points:
      - text: It combines values before the shuffle.
        also:
          - Map-side aggregation sends less data.
      - text: The function must be associative and commutative.
        also:
          - Order and grouping must not change the result.
    misconceptions:
      - claim: It avoids the shuffle.
        correction: It shuffles partial results.
      - claim: DataFrame grouping has the same flaw.
        correction: Built-in aggregates already combine partially.
    hint: Think about what crosses the network.

  - id: data/spark-adaptive-execution
    difficulty: hard
    question: >-
      What information does adaptive query execution use in Spark 3, and what three main changes can it make to a plan?
    answer: >-
      It uses real statistics from finished shuffle stages. It can merge small shuffle partitions, switch to a broadcast
      join, and split skewed join partitions.
    key_points:
      - text: It uses run-time statistics from finished stages.
        also:
          - It replans from actual shuffle sizes.
      - text: It merges small shuffle partitions.
        also:
          - It coalesces partitions.
      - text: It can change the join strategy.
        also:
          - A sort-merge join can become a broadcast.
      - text: It splits skewed join partitions.
        also:
          - It handles skew in joins.
    misconceptions:
      - claim: It adds executors.
        correction: That is dynamic allocation.
      - claim: It learns from earlier runs.
        correction: It uses the current query's statistics.
    hint: Think about the ways in which a planner's guesses can be wrong.

  - id: data/spark-shuffle-spill
    difficulty: hard
    question: >-
      A Spark job shuffles 2 TB evenly into 200 partitions and reports heavy spill. What is spill, why does it happen
      here, and what do you change first?
    answer: >-
      Spill is working data written to disk because it does not fit in a task's memory. Each task here handles about 10
      GB. Raise the number of shuffle partitions.
    key_points:
      - text: Spill is data written to disk when task memory runs out.
        also:
          - Sorts and aggregations overflow to disk.
      - text: Each partition is too large.
        also:
          - Every task gets about 10 GB.
      - text: Increase the number of shuffle partitions.
        also:
          - Raise spark.sql.shuffle.partitions.
    misconceptions:
      - claim: More driver memory helps.
        correction: Spill happens on executors.
      - claim: More cores in each executor help.
        correction: More tasks then share the same memory.
    hint: Do the division.

  - id: data/spark-partitioned-write
    difficulty: medium
    question: >-
      A DataFrame with 2,000 partitions is written with `partitionBy` on a column of 365 dates, and produces hundreds of
      thousands of tiny files. Why, and how do you fix it?
    answer: >-
      Each task writes its own file for every date that it holds. Repartition by the date before writing, so that each
      date is written by few tasks.
    key_points:
      - text: Each task writes a file for every date it holds.
        also:
          - Files multiply as tasks times dates.
      - text: Repartition by date before writing.
        also:
          - Shuffle each date's rows together first.
    misconceptions:
      - claim: >-
          `partitionBy` gives one file for each value.
        correction: It gives one directory.
      - claim: Tiny files speed up reads.
        correction: Listing and opening them dominates.
    hint: Think about what a single task holds.

  - id: data/spark-jdbc-parallel-read
    difficulty: medium
    question: >-
      Spark reads a large table over JDBC while all but one core sits idle. Why, how do you parallelise it, and what is
      the risk?
    answer: >-
      By default the read is one query in one partition. Give a partition column, bounds and a partition count so that
      tasks read ranges. Too many connections can overload the database.
    key_points:
      - text: The default read uses one partition.
        also:
          - A single task runs a single query.
      - text: Split the read into ranges of a column.
        also:
          - Set partitionColumn, bounds and numPartitions.
      - text: Parallel queries can overload the database.
        also:
          - Each task opens a connection to the source.
    misconceptions:
      - claim: The bounds filter the rows.
        correction: They only set the range widths.
      - claim: Repartitioning afterwards parallelises the read.
        correction: The read is still one task.
    hint: Think about how Spark could know where to split.

  - id: data/spark-task-side-effects
    difficulty: hard
    question: >-
      A Spark job calls a billing API from inside a `map`. It succeeds, but some customers are charged twice. How can
      that happen, and how do you make it safe?
    answer: >-
      Tasks can run more than once through retries, speculation or recomputation, and Spark cannot undo outside effects.
      Make the calls idempotent with a stable key for each charge.
    key_points:
      - text: Tasks can run more than once.
        also:
          - Retries, speculation or recomputation repeat the calls.
      - text: Make the calls idempotent.
        also:
          - Send a stable key so that repeats are ignored.
    misconceptions:
      - claim: Spark runs each function exactly once for each row.
        correction: It may rerun any task.
      - claim: Caching prevents repeats.
        correction: Cached partitions can be lost, and tasks still retry.
    hint: Think about a task that dies halfway.
