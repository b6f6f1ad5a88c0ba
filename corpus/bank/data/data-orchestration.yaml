track: data
topic: data-orchestration
title: Orchestration
questions:
  - id: data/orchestrator-vs-cron
    difficulty: easy
    question: >-
      Cron starts an extract at 01:00 and a transform at 02:00. One night the extract takes ninety minutes. What goes
      wrong, and how does an orchestrator prevent it?
    answer: >-
      The transform runs on incomplete data, because cron knows only the time. An orchestrator models the dependency and
      starts the transform after the extract succeeds.
    key_points:
      - text: The transform runs on incomplete data.
        also:
          - It starts before the extract has finished.
      - text: An orchestrator waits for the upstream task to succeed.
        also:
          - Tasks run by dependency rather than by the clock.
    misconceptions:
      - claim: A bigger gap solves it.
        correction: The extract can still fail or overrun.
      - claim: Cron waits for earlier entries.
        correction: Its entries are independent.
    hint: Think about what each job knows of the other.

  - id: data/pipeline-dag
    difficulty: easy
    question: In a pipeline's DAG, what are the nodes and edges, and why must it have no cycles?
    answer: >-
      Nodes are tasks and edges are the dependencies between them. In a cycle each task would wait for another, so there
      would be no valid order.
    key_points:
      - text: Nodes are tasks and edges are dependencies.
        also:
          - Arrows say which step must finish before which.
      - text: A cycle leaves no valid order.
        also:
          - The tasks would wait on each other for ever.
    misconceptions:
      - claim: A DAG runs one task at a time.
        correction: Independent tasks can run together.
      - claim: Edges carry the data.
        correction: They express order.
    hint: Think about picking the first task to run.

  - id: data/rerunnable-task
    difficulty: easy
    question: >-
      A daily task appends rows, fails halfway and is retried, leaving duplicates. What property does it lack, and how
      would you rewrite it?
    answer: >-
      It is not idempotent: running it twice differs from running it once. Make it overwrite that day's partition, or
      merge on a key.
    key_points:
      - text: The task is not idempotent.
        also:
          - Reruns should leave the same result as one run.
      - text: Replace rather than append.
        also:
          - Overwrite the day's partition.
          - Upsert on a key.
    misconceptions:
      - claim: The orchestrator rolls back failed tasks.
        correction: It only runs them again.
      - claim: Turning off retries solves it.
        correction: A manual rerun does the same harm.
    hint: Think about what the second attempt finds.

  - id: data/run-date-vs-now
    difficulty: medium
    question: >-
      A daily task selects yesterday's rows using the current date. Rerunning last Monday's failed run does not repair
      Monday's data. Why, and what should it use?
    answer: >-
      The query depends on when it executes, so the rerun loads the wrong day. It should take the run's data interval
      from the orchestrator as a parameter.
    key_points:
      - text: The rerun selects by today's clock and loads the wrong day.
        also:
          - The result depends on when it executes.
      - text: Use the run's own data interval.
        also:
          - Pass in the logical date.
    misconceptions:
      - claim: The orchestrator resets the clock for reruns.
        correction: It only supplies parameters.
      - claim: The logical date is when the task started.
        correction: It identifies the run and stays fixed.
    hint: Think about what differs between the two attempts.

  - id: data/safe-backfill
    difficulty: hard
    question: >-
      You must recompute two years of a daily table after fixing a bug. How do you split the work, protect the daily
      runs, check the result and deal with tables built from it?
    answer: >-
      Run it as idempotent date partitions, so that it can resume. Limit its concurrency to leave room for production.
      Write to a staging copy and compare before publishing. Then rebuild the downstream tables for those dates.
    key_points:
      - text: Split it into rerunnable date ranges.
        also:
          - Process one partition at a time, idempotently.
      - text: Limit the backfill's share of resources.
        also:
          - Cap concurrency or use separate compute.
      - text: Validate the output before publishing.
        also:
          - Compare a staging copy with the old table.
      - text: Rebuild the downstream tables.
        also:
          - Rerun dependants for the same dates.
    misconceptions:
      - claim: Downstream tables correct themselves.
        correction: Incremental ones keep the old values.
      - claim: Days can always run in parallel.
        correction: Cumulative ones must run in order.
    hint: Think about what could go wrong on day 400.

  - id: data/airflow-catchup
    difficulty: medium
    question: >-
      You enable a daily Airflow 2 DAG whose start date is a year ago, and hundreds of runs follow. Why, and how do you
      avoid it?
    answer: >-
      Catch-up is on by default in Airflow 2, so the scheduler creates a run for every missed interval. Set catchup to
      false, and backfill deliberately if you need history.
    key_points:
      - text: Catch-up schedules every interval since the start date.
        also:
          - Airflow fills in all the missed runs.
      - text: Turn catch-up off.
        also:
          - Set `catchup=False`.
    misconceptions:
      - claim: They are retries.
        correction: Each is a separate interval.
      - claim: Using the current time as the start date is the fix.
        correction: A moving start date can stop runs from being scheduled.
    hint: Think about what the start date tells the scheduler.

  - id: data/airflow-sensor-slots
    difficulty: medium
    question: Fifty Airflow sensors wait hours for files, and no other task can start. Why, and how do you fix it?
    answer: >-
      In poke mode each sensor holds a worker slot while it waits. Use reschedule mode or deferrable sensors, which free
      the slot.
    key_points:
      - text: Waiting sensors hold the worker slots.
        also:
          - Poke mode occupies a worker throughout.
      - text: Free the slot while waiting.
        also:
          - Use reschedule mode.
          - Use deferrable operators.
    misconceptions:
      - claim: A sleeping sensor uses no capacity.
        correction: It keeps its slot.
      - claim: A longer poke interval frees the slot.
        correction: It is held between pokes.
    hint: Think about what a running task occupies.

  - id: data/airflow-xcom-size
    difficulty: easy
    question: >-
      An Airflow task hands a 2 GB DataFrame to the next through XCom. Why is that a poor idea, and what should it do?
    answer: >-
      XComs are stored in the metadata database by default and are meant for small values. Write the data to shared
      storage and pass its location.
    key_points:
      - text: XCom is for small values kept in the metadata database.
        also:
          - Large payloads overload Airflow's own database.
      - text: Store the data elsewhere and pass a reference.
        also:
          - Write to object storage and send the path.
    misconceptions:
      - claim: XCom passes objects in memory.
        correction: It serialises and stores them.
      - claim: A local file works as well.
        correction: The next task may run on another machine.
    hint: Think about where the value is kept.

  - id: data/airflow-top-level-code
    difficulty: medium
    question: >-
      An Airflow DAG file queries a database at module level. The database is hit constantly, though the DAG runs once a
      day. Why, and what is the fix?
    answer: >-
      Airflow parses DAG files repeatedly, and each parse executes the top-level code. Move the query inside a task.
    key_points:
      - text: Top-level code runs on every parse.
        also:
          - Airflow keeps re-importing the file.
      - text: Move the query into a task.
        also:
          - Do the work at execution time.
    misconceptions:
      - claim: The file executes only when the DAG runs.
        correction: It is parsed regularly.
      - claim: Pausing the DAG stops the queries.
        correction: Paused DAGs are still parsed.
    hint: Think about how Airflow notices edits.

  - id: data/airflow-trigger-rules
    difficulty: hard
    question: >-
      An Airflow DAG branches into two paths that meet in a final task. That task is skipped on every run. Why, and what
      do you change?
    answer: >-
      The default trigger rule needs every upstream task to succeed, and the skip from the unchosen branch spreads to
      the join. Use a rule such as none_failed_min_one_success on the final task.
    key_points:
      - text: The default rule needs all upstream tasks to succeed.
        also:
          - Under all_success the skipped branch propagates.
      - text: Give the final task a rule that tolerates skips.
        also:
          - Use none_failed_min_one_success.
    misconceptions:
      - claim: Skipped counts as success.
        correction: It is a separate state that propagates.
      - claim: >-
          `all_done` is an equivalent fix.
        correction: It also runs after failures.
    hint: Think about the state of the path not taken.

  - id: data/data-aware-scheduling
    difficulty: medium
    question: >-
      Your pipeline reads a table that another team's pipeline finishes at unpredictable times. How should yours be
      triggered, and how do you notice if the table never arrives?
    answer: >-
      Trigger on a signal that the data is complete, such as an asset event or a success marker. Add a deadline or
      freshness alert, since a run that never starts never fails.
    key_points:
      - text: Trigger on a signal that the data is complete.
        also:
          - Use a dataset event.
          - Wait on a success marker with a sensor.
      - text: Alert on a missed deadline.
        also:
          - Monitor freshness or time out the wait.
    misconceptions:
      - claim: Seeing some rows means that the load is complete.
        correction: The writer may be partway through.
      - claim: Failure alerts cover it.
        correction: Nothing fails if nothing starts.
    hint: Think about what the other team could tell you.

  - id: data/task-retry-policy
    difficulty: medium
    question: >-
      One pipeline task fails on occasional timeouts, another on a missing column, and a third sometimes hangs for ever.
      How should the orchestrator treat each?
    answer: >-
      Retry the transient timeouts a few times with backoff. Fail fast and alert on the missing column, since retrying
      cannot fix it. Give the hanging task an execution timeout.
    key_points:
      - text: Retry transient failures with backoff.
        also:
          - Try the timeouts again after a delay.
      - text: Fail and alert on the missing column.
        also:
          - Do not retry a permanent error.
      - text: Put a time limit on the hanging task.
        also:
          - Kill it with an execution timeout.
    misconceptions:
      - claim: Retries cover hangs.
        correction: A hung task has not failed.
      - claim: More retries are always safer.
        correction: They delay the alert for permanent faults.
    hint: Think about whether another attempt could go differently.
