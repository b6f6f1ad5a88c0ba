data/orchestrator-vs-cron:
  plainly: Why are two timers not enough?
  assume: The transform reads the extract's output.
  why: An orchestrator also keeps run history, retries and alerts in one place.
  example: In Airflow the transform is declared downstream of the extract.

data/pipeline-dag:
  plainly: What does a workflow's graph mean?
  assume: Consider one run of a task-based orchestrator.
  why: The longest path by duration sets the shortest possible run time.
  example: Three extracts run in parallel, and a join waits for them all.

data/rerunnable-task:
  plainly: Why did the retry do damage, and what would you change?
  assume: Each run covers one day.
  why: The same property makes backfills safe.
  example: Delete and insert the day's rows in one transaction.

data/run-date-vs-now:
  plainly: Why does the rerun not redo the same work?
  assume: The source still has the old rows.
  why: Half-open intervals avoid gaps and overlaps between runs.
  example: In Airflow 2, filter from `data_interval_start` up to, but excluding, `data_interval_end`.

data/safe-backfill:
  plainly: How do you redo history safely?
  assume: The raw data is still available.
  why: Joining old facts to today's dimension values can silently rewrite history.
  example: Check one month first, then run eight days at a time.

data/airflow-catchup:
  plainly: Where did all these runs come from?
  assume: Settings are at their defaults.
  why: >-
    `max_active_runs` limits how many run at once, not how many are owed.
  example: With catch-up off, only the latest interval runs.

data/airflow-sensor-slots:
  plainly: How can waiting block all the work?
  assume: The sensors are classic ones with default settings.
  why: If the tasks that make the files need those slots, the system deadlocks.
  example: A deferred sensor waits in the triggerer process.

data/airflow-xcom-size:
  plainly: How should tasks share large results?
  assume: The default XCom backend is used, with several workers.
  why: A path derived from the run makes retries overwrite their own output.
  example: The extract returns the key of a Parquet file.

data/airflow-top-level-code:
  plainly: Why does this code run so often?
  assume: Settings are at their defaults.
  why: Slow parsing also delays changes to other DAGs.
  example: Fetch the customer list in a task and map the next task over it.

data/airflow-trigger-rules:
  plainly: Why does the last step never run?
  assume: Exactly one path is chosen, and it succeeds.
  why: A lone `all_done` final task can make a run with failures look successful.
  example: A publish step follows either a full or an incremental load.

data/data-aware-scheduling:
  plainly: How do you depend on someone else's job?
  assume: Both teams can change their pipelines.
  why: Depending on data rather than task names lets the producer refactor freely.
  example: The report starts when orders are published, and alerts if it is stale at 08:00.

data/task-retry-policy:
  plainly: What is the right response to each kind of failure?
  assume: The tasks are safe to rerun.
  why: Killing a task may leave its remote job running, so cancel that too.
  example: Allow three retries with growing delays and a thirty-minute limit.
