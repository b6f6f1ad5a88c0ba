id: case/job-scheduler
title: Job scheduler
difficulty: medium
prompt: Design a service that runs jobs at set times.
plainly: Other teams hand us work and say when it should happen, once or regularly. Design what makes it happen.
facts:
  - about: what is in scope
    key: true
    asked:
      - Which features do we need?
      - What is out of scope?
      - What should a user be able to do?
      - functional requirements?
      - What are the main use cases?
    reply: One-off and recurring jobs, with cancelling, retries and a history. Dependencies between jobs are out.
  - about: how many jobs run
    key: true
    asked:
      - How many jobs run a day?
      - execution volume?
      - What scale are we at?
      - How many tasks a second?
      - How much work is scheduled?
    reply: About 43 million runs a day.
    values:
      runs_a_day: 43_000_000
  - about: how long a job takes
    key: true
    asked:
      - How long does a job run?
      - task duration?
      - Are there long-running jobs?
      - Are the tasks quick or slow?
      - What is the longest execution?
    reply: 20 seconds on average, but a few take an hour.
    values:
      run_seconds: 20
  - about: how punctual it must be
    key: true
    asked:
      - How precise must the start be?
      - scheduling latency?
      - Can a job start late?
      - How much delay is acceptable?
      - Do we need accuracy to the second?
    reply: Within five seconds of its time, unless its owner allows more. Never early.
  - about: whether a job may repeat
    key: true
    asked:
      - Can a job run twice?
      - at least once or exactly once?
      - What guarantee do we give?
      - Is it all right to miss a run?
      - Are duplicates acceptable?
    reply: A run must never be missed. A rare repeat is tolerable.
  - about: how long data is kept
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: Keep the record of each run, about 1 KB, for 90 days.
    values:
      record_bytes: 1_000
      days_kept: 90
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - peak to average?
      - Is the traffic bursty?
      - Are there spikes to plan for?
      - How busy is the busiest moment?
    reply: People love round times. A million jobs are due at midnight.
  - about: how often status is read
    asked:
      - How often do people check on a job?
      - read to write ratio?
      - Is it read-heavy?
      - How many status queries are there?
      - Who looks at the history?
    reply: "Seldom: about one run in a hundred is ever looked at."
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: 99.95%, and overdue jobs must run after an outage.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: One region with three zones.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: Only our own teams use it, but a bug can submit millions of jobs.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many teams use it?
    reply: About 300 of our own teams, through their services.
estimates:
  - name: Starts a second
    cues: [start, launch, dispatch]
    measure: rate
    formula: runs_a_day / day
    working: 43 million a day over 86,400 seconds is about 500 a second.
  - name: Jobs running at once
    cues: [at once, concurren, slot, in flight]
    measure: count
    formula: runs_a_day / day * run_seconds
    working: 500 a second, each lasting 20 seconds, is about 10,000.
  - name: Storage for history
    cues: [stor, history, disk]
    measure: bytes
    formula: runs_a_day * record_bytes * days_kept
    working: 43 GB a day for 90 days is about 3.9 TB.
stages:
  requirements:
    reference: >-
      What features are in scope? How many jobs run each day? How long does one take? How late may a job start? Is it
      acceptable for a job to run twice?
  estimates:
    reference: We start about 500 jobs a second. About 10,000 are running at once. The history takes about 3.9 TB.
  api:
    reference: >-
      POST /jobs takes a handler, a payload, a retry policy, and either a time or a cron expression. It returns an id,
      and I add DELETE /jobs/{id} and GET /jobs/{id}/runs. Jobs and runs are separate tables, so each occurrence of a
      recurring job has its own status and attempts. A run is unique on its job id and scheduled time, so the same
      occurrence can never be created twice. A schedule keeps its named time zone, and I compute each next run in UTC
      from that, so that a nine o'clock job stays at nine when the clocks change. Large payloads are passed by
      reference.
    points:
      - about: jobs and their history
        text: Jobs and runs are stored separately, so that each run has its own status.
        also:
          - Every execution gets a record, so history is kept.
          - An attempts table tracks retries without changing the schedule.
          - The definition is apart from its executions, since one job runs many times.
        probe: Where do you record that Tuesday's run failed?
        concept: sql/normalise-or-denormalise
        level: mid
      - about: identifying an occurrence
        text: A run is unique by job and scheduled time, so that it cannot be created twice.
        also:
          - Run ids are deterministic, so duplicates are rejected.
          - Creating a run and advancing the schedule are one transaction, preventing repeats.
          - An idempotency key for each occurrence prevents duplicates.
        probe: What stops the same occurrence being created twice?
        concept: sql/check-then-insert
        level: senior
      - about: when clocks change
        text: Schedules keep their time zone, so that clock changes are handled correctly.
        also:
          - All schedules are in UTC, which avoids daylight saving problems.
          - The next run is computed in the owner's zone, so local time stays right.
          - A rule for skipped and repeated hours stops jobs being missed or doubled.
        probe: What happens to a daily job when summer time starts?
        concept: sql/timestamp-between
        level: staff
  architecture:
    reference: >-
      The API saves each job in a replicated database before replying. Runs are indexed by due time, so schedulers can
      poll each second for what is due without scanning the table. Several schedulers run, and each claims rows
      atomically, skipping locked ones, so no two dispatch the same run. They put runs on a queue, so that workers scale
      separately and slow jobs never delay scheduling. A run is marked dispatched only after the queue has it. Workers
      execute the job and record the result. A failure is retried with growing delays, and after a limit goes to a dead
      letter queue, so a broken job cannot loop for ever. client -> api -> job database. schedulers -> job database, run
      queue. run queue -> workers -> job database, dead letters.
    diagram:
      - client -> api -> job database
      - schedulers -> job database, run queue
      - run queue -> workers -> job database, dead letters
    points:
      - about: finding due work
        text: Runs are indexed by due time, so that finding them needs no full scan.
        also:
          - Jobs are bucketed by minute, so only the current bucket is read.
          - A priority queue keeps the next job cheap to find.
          - A timing wheel holds imminent jobs so they fire promptly.
        probe: How do you find what is due now?
        concept: sql/index-trade-off
        level: mid
      - about: more than one scheduler
        text: Runs are claimed atomically, so that two schedulers never dispatch the same one.
        also:
          - An elected leader does the scheduling, which avoids duplicates.
          - Each scheduler owns a partition, so they never overlap.
          - Row locks ensure that only one node takes a job.
        probe: Two schedulers see the same due job. What happens?
        concept: sql/skip-locked-queue
        level: senior
      - about: doing the work
        text: A queue separates scheduling from execution, so that workers scale independently.
        also:
          - Workers pull jobs when free, so none is overloaded.
          - Jobs run in a separate pool, so slow ones do not block the scheduler.
          - A queue buffers due jobs during bursts.
        probe: What happens to scheduling when jobs are slow?
        concept: design/why-message-queue
        level: mid
      - about: jobs that fail
        text: Retries are limited and delayed, so that a broken job cannot loop for ever.
        also:
          - Exponential backoff gives a failing dependency time to recover.
          - Repeated failures go to a dead letter queue so somebody can inspect them.
          - After a few attempts the owner is alerted instead of wasting workers.
        probe: What happens when a job throws an error?
        concept: design/dead-letter-queue
        level: mid
dives:
  - question: A worker dies half way through an hour-long job. What happens?
    hint: You cannot tell a dead worker from a slow one.
    reference: >-
      The worker holds a short lease and renews it by heartbeat, so when it dies the lease lapses and another worker
      takes the run. The first may have done part of the work, or may still be alive, so handlers must be idempotent. I
      pass them the run id to deduplicate on, and reject results from an old attempt.
    points:
      - about: noticing the death
        text: Workers hold expiring leases, so that a dead worker's job is run again.
        also:
          - Missed heartbeats cause the job to be reassigned.
          - An unacknowledged message reappears, so another worker takes it.
          - A sweeper requeues stalled runs so none is lost.
        probe: How does anybody notice?
        concept: design/visibility-timeout
        level: mid
      - about: work done twice
        text: Jobs are idempotent, because a run may happen more than once.
        also:
          - Side effects are deduplicated by run id, so repeats are harmless.
          - Checkpoints let the retry skip completed work.
          - Fencing tokens stop the old worker from writing after takeover.
        probe: What about the half that was already done?
        concept: design/idempotency-keys
        level: senior
  - question: A million jobs are due at midnight, most from one team. What happens?
    said: [cron, queue]
    hint: Think about that minute, and about who else is waiting.
    reference: >-
      Where owners allow it, I add jitter to the start time, so the spike spreads over minutes. For the rest I add
      workers beforehand, since the schedule tells me what is coming. Each team has its own queue and a concurrency
      limit, so that the big team's backlog cannot delay everybody else's jobs.
    points:
      - about: flattening the spike
        text: Start times are jittered, so that the spike is spread out.
        also:
          - Workers are added beforehand, because the peak is predictable.
          - Due jobs are loaded early so the database avoids a burst.
          - Flexible jobs are deferred so urgent ones start on time.
        probe: How do you get through that minute?
        concept: design/retry-backoff-jitter
        level: mid
      - about: the other teams
        text: Each team has a limit, so that one cannot starve the others.
        also:
          - Workers take from team queues in turn, for fairness.
          - Reserved capacity keeps important jobs from waiting behind a backlog.
          - Quotas isolate noisy tenants.
        probe: What happens to a small team's midnight job?
        concept: design/token-bucket
        level: senior
  - question: There are now ten times as many jobs. What gives way?
    hint: Look at the table that everybody polls.
    reference: >-
      The single run table gives way. I would shard it by a hash of the job id, with a scheduler leasing each shard, so
      that polling and writes spread evenly. Finished runs move to a separate history store, partitioned by day, so the
      table of pending work stays small and its index stays in memory.
    points:
      - about: dividing the schedule
        text: Jobs are sharded by id, so that polling and writes spread evenly.
        also:
          - Each time bucket is split over shards to avoid a hot partition.
          - Tenants are spread over databases to divide the load.
          - Schedulers each own a hash range, so they scale out.
        probe: What do you do when one database cannot keep up?
        concept: design/choose-shard-key
        level: senior
      - about: finished runs
        text: Finished runs move elsewhere, so that the pending table stays small.
        also:
          - A partial index covers only pending runs, keeping polls fast.
          - Old partitions are dropped whole, which avoids costly deletes.
          - History is archived so it does not slow scheduling.
        probe: What do billions of finished rows do to polling?
        concept: sql/mvcc-and-vacuum
        level: staff
  - question: The scheduler was down for an hour. What happens when it returns?
    hint: Think of a job that runs every minute.
    reference: >-
      Due times are in the database, and the poll asks for everything overdue, so no run is forgotten. Each job has a
      policy that says whether to run every missed occurrence or fold them into one. I release the backlog at a limited
      rate, with current work first, so that recovery does not flatten the services that the jobs call.
    points:
      - about: the missed runs
        text: Due times are stored durably, so that overdue runs are found after a restart.
        also:
          - The scheduler resumes from a saved checkpoint, so it skips nothing.
          - Each job's policy decides whether missed runs are repeated, since needs differ.
          - Polling selects everything past due, so late jobs still run.
        probe: How do you know what was missed?
        concept: design/delivery-guarantees
        level: mid
      - about: draining the backlog
        text: The backlog is released gradually, so that other services are not overwhelmed.
        also:
          - Missed occurrences are merged into one to shrink the backlog.
          - Concurrency limits keep the catch-up from causing another outage.
          - Current jobs go first so the backlog does not delay them.
        probe: What does all that overdue work do to the services that it calls?
        concept: design/cascading-failure
        level: senior
