track: data
topic: data-streaming
title: Streaming
questions:
  - id: data/batch-vs-streaming
    difficulty: easy
    question: How does stream processing differ from batch processing, and when is it worth its extra complexity?
    answer: >-
      Batch processes a bounded set of data in each run, while streaming processes unbounded data as it arrives.
      Streaming is worthwhile when results are needed within seconds or minutes.
    key_points:
      - text: Batch handles bounded data, and streaming handles events as they arrive.
        also:
          - One runs periodically and the other continuously.
      - text: Streaming pays when low latency matters.
        also:
          - Use it when someone must act on fresh data at once.
    misconceptions:
      - claim: Large data needs streaming.
        correction: Batch handles large volumes well.
      - claim: Streaming results must be approximate.
        correction: They can be exact.
    hint: Think about who uses the result, and when.

  - id: data/event-vs-processing-time
    difficulty: easy
    question: >-
      A phone uploads yesterday's clicks after being offline, and your hourly chart shows a spike now. Which notion of
      time is the job using, and which should it use?
    answer: It uses processing time, when the job sees each event. It should use event time, when each click happened.
    key_points:
      - text: The job uses processing time.
        also:
          - It counts by arrival.
      - text: It should use event time.
        also:
          - Group by the timestamp of when the click happened.
    misconceptions:
      - claim: Events arrive in the order that they happened.
        correction: Devices and networks delay them.
      - claim: Replaying by processing time gives the same chart.
        correction: It depends on when the replay runs.
    hint: Think about how many clocks are involved.

  - id: data/window-types
    difficulty: easy
    question: What are tumbling, sliding (or hopping) and session windows?
    answer: >-
      Tumbling windows have a fixed size and do not overlap. Sliding windows have a fixed size and start at shorter
      intervals, so they overlap. Session windows end after a gap of inactivity.
    key_points:
      - text: Tumbling windows are fixed and do not overlap.
        also:
          - Each event falls in exactly one tumbling window.
      - text: Sliding windows overlap.
        also:
          - They advance by less than their length.
      - text: Session windows end after inactivity.
        also:
          - A gap in events closes a session.
    misconceptions:
      - claim: Sessions have a fixed length.
        correction: Activity sets their length.
      - claim: An event belongs to only one sliding window.
        correction: It can belong to several.
    hint: Draw each on a timeline.

  - id: data/watermarks
    difficulty: medium
    question: >-
      What is a watermark in stream processing, what is it used for, and what do you trade when choosing its delay?
    answer: >-
      It is an estimate that all events up to some event time have arrived. It tells the engine when to finalise windows
      and free their state. A longer delay catches more stragglers but makes results later.
    key_points:
      - text: It estimates how far event time is complete.
        also:
          - It says that no older events are expected.
      - text: It decides when windows close.
        also:
          - It triggers results and state clean-up.
      - text: Its delay trades latency against completeness.
        also:
          - Waiting longer includes more late events but slows output.
    misconceptions:
      - claim: It guarantees that no older event arrives.
        correction: It is usually a heuristic.
      - claim: It is the wall clock minus a delay.
        correction: It normally follows event timestamps.
    hint: Think about events arriving out of order.

  - id: data/late-events
    difficulty: medium
    question: >-
      Streaming hourly totals run slightly below the nightly batch totals, and the missing events all arrived hours
      late. What happened to them, and how can you count them without delaying the first result?
    answer: >-
      They arrived after the watermark had closed their windows and were dropped. Emit a first result on time and
      correct it later, through allowed lateness or a batch reconciliation.
    key_points:
      - text: They were dropped because their windows had closed.
        also:
          - They arrived behind the watermark.
      - text: Publish on time and correct the totals later.
        also:
          - Allow lateness and emit updates.
          - Reconcile late events in batch.
    misconceptions:
      - claim: Late events join the next window.
        correction: Their timestamps still belong to the old one.
      - claim: Exactly-once processing prevents this.
        correction: It covers failures, not lateness.
    hint: Think about a window's life cycle.

  - id: data/idle-partition-watermark
    difficulty: hard
    question: >-
      A Flink job stops emitting event-time windows overnight, when one of its Kafka partitions receives nothing. The
      others still flow. Why, and what is the fix?
    answer: >-
      An operator's watermark is the minimum over its inputs, so the silent partition holds it back. Configure an
      idleness timeout so that it is ignored, or send heartbeats.
    key_points:
      - text: The watermark is the minimum across inputs.
        also:
          - The silent partition holds back event time.
      - text: Stop the quiet partition from blocking progress.
        also:
          - Mark it idle after a timeout.
          - Send heartbeats.
    misconceptions:
      - claim: Windows close by the wall clock.
        correction: Event-time windows wait for the watermark.
      - claim: More parallelism fixes it.
        correction: The silent input remains.
    hint: Think about how several inputs agree on the time.

  - id: data/consumer-lag
    difficulty: easy
    question: >-
      A Kafka topic has six partitions and its consumer group's lag keeps growing. What is lag, and why does going from
      six consumers to twelve not help?
    answer: >-
      Lag is how far the group's offset is behind the end of the log. Each partition goes to only one consumer in the
      group, so the extra six sit idle.
    key_points:
      - text: Lag is the gap between the latest offset and the group's.
        also:
          - It is the backlog of unprocessed records.
      - text: Each partition is read by one consumer in the group.
        also:
          - Partitions cap parallelism, so the extras are idle.
    misconceptions:
      - claim: Consumers share a partition's records in turn.
        correction: One member owns each partition.
      - claim: Kafka keeps records until they are read.
        correction: Retention can delete unread records.
    hint: Think about how work is assigned.

  - id: data/offset-commit-timing
    difficulty: medium
    question: >-
      A Kafka consumer writes records to a database and sometimes crashes. What can go wrong if it commits offsets
      before writing, or after? How do you get each record's effect once?
    answer: >-
      Committing first can lose records. Committing afterwards can write them twice. Commit afterwards with idempotent
      writes, or store the offset in the same database transaction.
    key_points:
      - text: Committing first can lose records.
        also:
          - An early commit is at most once.
      - text: Committing afterwards can duplicate writes.
        also:
          - A late commit is at least once.
      - text: Make replayed records harmless.
        also:
          - Use idempotent upserts.
          - Store offsets in the same transaction.
    misconceptions:
      - claim: Auto-commit gives exactly once.
        correction: It is not atomic with your write.
      - claim: Committing deletes the records.
        correction: It only stores a position.
    hint: Place a crash between the two steps.

  - id: data/kafka-exactly-once-scope
    difficulty: hard
    question: >-
      What does Kafka's idempotent producer prevent, what do its transactions add, and do they cover a call to an
      outside service?
    answer: >-
      The idempotent producer prevents duplicates from its own retries. Transactions commit output records and consumed
      offsets atomically. Effects outside Kafka are not covered.
    key_points:
      - text: Idempotence prevents duplicates from producer retries.
        also:
          - The broker discards resent batches by sequence number.
      - text: Transactions commit outputs and offsets atomically.
        also:
          - Writes across partitions succeed or abort together.
      - text: Outside effects are not covered.
        also:
          - An external call can still be repeated.
    misconceptions:
      - claim: Exactly once means that the code runs once.
        correction: It can rerun, with aborted output hidden.
      - claim: Idempotence removes records that the application sends twice.
        correction: Those are separate records.
    hint: Think about what the broker controls.

  - id: data/kafka-acks-and-isr
    difficulty: hard
    question: >-
      A Kafka topic has three replicas and `min.insync.replicas=1`. How can a write acknowledged under `acks=all` still
      be lost, what would you change, and at what cost?
    answer: >-
      The setting waits only for in-sync replicas, and that set can shrink to the leader, whose disk may then fail. Set
      the minimum to two. Writes are then refused when fewer than two replicas are in sync.
    key_points:
      - text: The in-sync set can shrink to just the leader.
        also:
          - All means only the replicas currently in sync.
      - text: Set min.insync.replicas to two.
        also:
          - Require at least two in-sync copies.
      - text: Writes fail when too few replicas are in sync.
        also:
          - You give up some availability.
    misconceptions:
      - claim: >-
          `acks=all` waits for every configured replica.
        correction: It waits for the in-sync ones.
      - claim: An acknowledgement means that the data was flushed to disk.
        correction: By default Kafka relies on replication.
    hint: Think about followers that have fallen behind.

  - id: data/kafka-rebalance-loop
    difficulty: medium
    question: >-
      A Kafka consumer spends ten minutes on each polled batch. Its group keeps rebalancing and the same records are
      processed repeatedly. Why, and how do you fix it?
    answer: >-
      It exceeds the maximum poll interval and is removed from the group. Its offsets are not committed, so the next
      owner repeats the batch. Poll fewer records at a time or raise the interval.
    key_points:
      - text: It exceeds the maximum poll interval.
        also:
          - It polls too rarely and is treated as failed.
      - text: Uncommitted records are read again.
        also:
          - The new owner resumes from the last committed offset.
      - text: Make each batch fit within the interval.
        also:
          - Lower max.poll.records.
          - Raise max.poll.interval.ms.
    misconceptions:
      - claim: Heartbeats alone keep it in the group.
        correction: It must also poll in time.
      - claim: Raising the session timeout fixes it.
        correction: That governs heartbeats.
    hint: Think about how the group detects a stuck member.

  - id: data/kafka-log-compaction
    difficulty: medium
    question: What does a compacted Kafka topic keep, how do you delete a key, and what is such a topic good for?
    answer: >-
      It keeps at least the latest value for each key. A record with a null value, a tombstone, deletes the key. It
      suits changelogs from which current state is rebuilt.
    key_points:
      - text: It keeps the latest value for each key.
        also:
          - Older records with the same key are eventually removed.
      - text: A null value deletes a key.
        also:
          - You write a tombstone.
      - text: It lets consumers rebuild current state.
        also:
          - It suits a table's changelog.
    misconceptions:
      - claim: Consumers see only one record for each key.
        correction: Compaction runs later, in the background.
      - claim: Compaction is compression.
        correction: It removes superseded records.
    hint: Compare it with deleting by age.

  - id: data/stream-checkpoints
    difficulty: hard
    question: >-
      What does a Flink checkpoint contain, how is it made consistent without stopping the job, and what happens on
      recovery?
    answer: >-
      It holds operator state together with source positions. Barriers flow with the records, and each operator
      snapshots when they reach it. On recovery Flink restores the state and replays from those positions.
    key_points:
      - text: It holds operator state and source positions.
        also:
          - State is saved with the matching offsets.
      - text: Barriers in the stream mark a consistent cut.
        also:
          - Operators snapshot as the markers pass.
      - text: Recovery restores state and replays the input.
        also:
          - The job rewinds to the saved offsets.
    misconceptions:
      - claim: Checkpoints alone prevent duplicate output.
        correction: The sink must be transactional or idempotent.
      - claim: Operators snapshot at the same clock time.
        correction: They snapshot at the same logical point.
    hint: Think about what must agree after a restart.

  - id: data/stream-join-state
    difficulty: hard
    question: >-
      A job joins a stream of ad views to a stream of clicks on view id, and its state grows until it fails. Why, how do
      you bound it, and what do you lose?
    answer: >-
      It must keep every row because a match could arrive at any time. Add a time bound to the join, with watermarks, so
      that old rows expire. Matches outside the bound are lost.
    key_points:
      - text: It keeps every row in case of a future match.
        also:
          - Both sides are buffered for ever.
      - text: Bound the join in time so that state expires.
        also:
          - Use an interval join with watermarks.
      - text: Matches outside the bound are missed.
        also:
          - Very late clicks no longer join.
    misconceptions:
      - claim: Rows are dropped once matched.
        correction: More matches could follow.
      - claim: Keeping state on disk solves it.
        correction: It still grows without limit.
    hint: Think about when a row can be forgotten.

  - id: data/log-based-cdc
    difficulty: medium
    question: >-
      You copy a table by polling its `updated_at` column, and deleted rows never vanish from the copy. Why, how does
      log-based change data capture help, and how does it get the rows that already exist?
    answer: >-
      A deleted row is not there for the query to find. Log-based capture reads every committed change, including
      deletes, from the transaction log. It starts with a snapshot and streams from the matching log position.
    key_points:
      - text: Polling cannot see rows that no longer exist.
        also:
          - A hard delete leaves nothing to select.
      - text: The transaction log records every change, including deletes.
        also:
          - CDC reads the WAL or binlog.
      - text: An initial snapshot supplies existing rows.
        also:
          - Copy the table once, then follow the log.
    misconceptions:
      - claim: Polling faster catches deletes.
        correction: The row is still absent.
      - claim: The log holds the table's whole history.
        correction: Old log files are removed.
    hint: Think about what the database records for its own recovery.

  - id: data/stream-schema-evolution
    difficulty: medium
    question: >-
      You must add a field to Avro events on a Kafka topic whose old records are still replayed. What does backward
      compatibility mean, how do you achieve it here, and what does a schema registry do about it?
    answer: >-
      Backward compatibility means that readers on the new schema can read old data. Give the new field a default. The
      registry rejects new schema versions that break the compatibility rule.
    key_points:
      - text: New readers can read old data.
        also:
          - The new schema decodes records written with the old one.
      - text: Give the new field a default.
        also:
          - Make it optional with a null default.
      - text: The registry rejects incompatible schemas.
        also:
          - It checks each new version before use.
    misconceptions:
      - claim: Backward means that old readers can read new data.
        correction: That is forward compatibility.
      - claim: The registry rewrites old records.
        correction: Readers resolve the difference.
    hint: Think about a record written last month.
