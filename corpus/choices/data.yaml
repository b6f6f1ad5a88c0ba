- id: choice/data-degenerate-dimension
  topic: data-modelling
  difficulty: medium
  question: An order number sits in the fact table with no dimension table of its own. What is it called?
  right:
    text: A degenerate dimension
    why: It is an identifier with no further attributes.
  wrong:
  - text: A junk dimension
    why: That groups assorted flags in a table.
  - text: A conformed dimension
    why: That is shared between facts.
  - text: A slowly changing dimension
    why: That handles changing attributes.

- id: choice/data-additive-measure
  topic: data-modelling
  difficulty: easy
  question: Which measure can be summed across products, shops and days?
  right:
    text: Units sold
    why: Each sale adds new units.
  wrong:
  - text: Unit price
    why: A sum of prices has no meaning.
  - text: Stock on hand
    why: It cannot be summed over days.
  - text: Margin percentage
    why: Ratios do not add.

- id: choice/data-vault-satellite
  topic: data-modelling
  difficulty: hard
  question: In a Data Vault model, which tables hold descriptive attributes and their history?
  right:
    text: Satellites
    why: They attach dated attributes to hubs and links.
  wrong:
  - text: Hubs
    why: They hold business keys.
  - text: Links
    why: They hold relationships.
  - text: Bridges
    why: They precompute joins.

- id: choice/data-test-for-fan-out
  topic: data-quality
  difficulty: medium
  question: Which test on a model's output best detects a join that duplicates rows?
  right:
    text: Uniqueness of its key
    why: Repeated rows repeat the key.
  wrong:
  - text: No nulls in its key
    why: Duplicates have keys too.
  - text: Freshness of its timestamps
    why: Duplicates are just as recent.
  - text: Accepted values of its status
    why: Duplicates have valid values.

- id: choice/data-orphan-rows
  topic: data-quality
  difficulty: easy
  question: Some orders refer to customers who do not exist. Which property is broken?
  right:
    text: Referential integrity
    why: The references have no matching rows.
  wrong:
  - text: Uniqueness
    why: Nothing is repeated.
  - text: Column type conformance
    why: The ids have the right type.
  - text: Precision
    why: Nothing was rounded.

- id: choice/data-breaking-change
  topic: data-quality
  difficulty: medium
  question: Which source change breaks a consumer that selects its columns by name?
  right:
    text: Renaming a column that it uses
    why: The old name no longer resolves.
  wrong:
  - text: Adding a nullable column
    why: The consumer ignores it.
  - text: Reordering the table's columns
    why: Names do not depend on position.
  - text: Adding an index on a column that it uses
    why: The results are unchanged.

- id: choice/data-row-oriented-format
  topic: data-warehouses
  difficulty: easy
  question: Which of these formats stores data row by row?
  right:
    text: Avro
    why: It writes whole records in turn.
  wrong:
  - text: Parquet
    why: It is columnar.
  - text: ORC
    why: It is columnar.
  - text: Arrow
    why: It is a columnar memory format.

- id: choice/data-dbt-ref
  topic: data-warehouses
  difficulty: medium
  question: Besides resolving a table's name, what does `ref()` do in a dbt model?
  right:
    text: Declares a dependency
    why: dbt orders its builds from these references.
  wrong:
  - text: Creates a foreign key
    why: It adds no constraint.
  - text: Copies the table's rows
    why: It only names the relation.
  - text: Tests that the table is fresh
    why: Freshness checks are separate.

- id: choice/data-zero-copy-clone
  topic: data-warehouses
  difficulty: medium
  question: What does a zero-copy clone of a table create at first?
  right:
    text: Metadata pointing to the same files
    why: Only later changes need new storage.
  wrong:
  - text: A compressed copy of every row
    why: No data is copied.
  - text: A view that follows the original
    why: A clone does not see later changes.
  - text: An empty table with the same columns
    why: It has all the rows.

- id: choice/data-spark-action
  topic: data-spark
  difficulty: easy
  question: Which DataFrame call makes Spark run a job?
  right:
    text: >-
      `df.count()`
    why: It is an action, which returns a result.
  wrong:
  - text: >-
      `df.filter(...)`
    why: It only extends the plan.
  - text: >-
      `df.select(...)`
    why: It is a lazy transformation.
  - text: >-
      `df.withColumn(...)`
    why: It describes a column without computing it.

- id: choice/data-spark-shuffle
  topic: data-spark
  difficulty: medium
  question: Which Spark operation causes a shuffle?
  right:
    text: >-
      `repartition(200)`
    why: It redistributes rows between partitions.
  wrong:
  - text: >-
      `filter(...)`
    why: Each partition is filtered alone.
  - text: >-
      `coalesce(10)`
    why: It merges partitions without a shuffle.
  - text: >-
      `union(other)`
    why: It puts the two sets of partitions together.

- id: choice/data-spark-straggler
  topic: data-spark
  difficulty: hard
  question: In a Spark join, one task reads a hundred times more shuffle data than the rest. What is the likely cause?
  right:
    text: A skewed join key
    why: Rows with one key go to one task.
  wrong:
  - text: Too little driver memory
    why: That does not change how rows are divided.
  - text: A slow disk on one executor
    why: That would not give it more data.
  - text: An uncached input
    why: Caching does not change partition sizes.

- id: choice/data-tumbling-window
  topic: data-streaming
  difficulty: easy
  question: Which windows have a fixed length and put each event in exactly one window?
  right:
    text: Tumbling windows
    why: They follow one another without overlap.
  wrong:
  - text: Sliding windows
    why: They overlap.
  - text: Session windows
    why: Their length depends on activity.
  - text: Global windows
    why: They have no fixed length.

- id: choice/data-idle-consumers
  topic: data-streaming
  difficulty: medium
  question: >-
    Six consumers in one ordinary Kafka consumer group read a topic with four partitions. How many are assigned a
    partition?
  right:
    text: Four
    why: Each partition goes to one member of the group.
  wrong:
  - text: Six
    why: Members do not share a partition.
  - text: One
    why: The partitions are spread over the members.
  - text: Three
    why: Consumers are not paired with standbys.

- id: choice/data-watermark-meaning
  topic: data-streaming
  difficulty: hard
  question: What does a stream processor's watermark of 12:00 express?
  right:
    text: Events from before 12:00 are assumed to have arrived
    why: It estimates progress in event time.
  wrong:
  - text: The processor's own clock has reached 12:00
    why: That is processing time.
  - text: State was last saved to durable storage at 12:00
    why: That is a checkpoint.
  - text: The broker has deleted the events written before 12:00
    why: That is retention.

- id: choice/data-dag-edge
  topic: data-orchestration
  difficulty: easy
  question: What does an edge from task A to task B mean in a workflow's DAG?
  right:
    text: B depends on A
    why: By default B waits for A to succeed.
  wrong:
  - text: A and B share memory
    why: Tasks may run on different machines.
  - text: B is the retry of A
    why: Retries rerun the same task.
  - text: A and B start together
    why: An edge puts them in order.

- id: choice/data-safe-rerun
  topic: data-orchestration
  difficulty: medium
  question: Which way of writing a daily load is safe to rerun next week?
  right:
    text: Overwrite the partition for the run's own date
    why: A rerun replaces the same day's rows.
  wrong:
  - text: Append the rows for the run's own date
    why: A rerun duplicates them.
  - text: Overwrite the partition for the clock's current date
    why: A late rerun handles the wrong day.
  - text: Add the day's total to a running sum
    why: A rerun counts it twice.

- id: choice/data-sensor-slots
  topic: data-orchestration
  difficulty: hard
  question: >-
    Long-waiting Airflow sensors in poke mode have taken every worker slot. What frees the slots while they wait?
  right:
    text: Switching them to reschedule mode
    why: They give up the slot between checks.
  wrong:
  - text: Lengthening the poke interval
    why: They hold the slot while asleep.
  - text: Raising their timeout
    why: They would hold it for longer.
  - text: Raising their priority weight
    why: That affects only queue order.
