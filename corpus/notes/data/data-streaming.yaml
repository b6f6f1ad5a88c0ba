data/batch-vs-streaming:
  plainly: When would you pick a stream over a scheduled job?
  assume: Either could handle the volume.
  why: Streaming adds long-lived state, late data and round-the-clock operation.
  example: Fraud checks need a stream, while monthly invoices do not.

data/event-vs-processing-time:
  plainly: Why are old clicks counted in this hour?
  assume: Each click has a trustworthy timestamp.
  why: Event time raises the question of when an hour is complete.
  example: A click at 23:50 that arrives at 08:00 belongs to yesterday.

data/window-types:
  plainly: In what ways can a stream be cut up by time?
  assume: Windows are kept for each key.
  why: A late event can bridge two sessions and merge them.
  example: Ten-minute windows that start each minute contain each event ten times.

data/watermarks:
  plainly: What does a watermark mean, why have one, and how do you choose its setting?
  assume: Windows use event time.
  why: One timestamp far in the future can make all normal events look late.
  example: With a five-minute delay, seeing 10:06 closes a window that ends at 10:00.

data/late-events:
  plainly: Where did the stragglers go, and how do you include them?
  assume: Both jobs use event time.
  why: Corrections need a sink that can replace an earlier value.
  example: The 09:00 row is upserted from 980 to 1,000 at noon.

data/idle-partition-watermark:
  plainly: Why does one quiet input stop all the output?
  assume: Watermarks are generated for each partition.
  why: When the idle input resumes, its events may already be late.
  example: With one-minute idleness, the other partitions drive the windows.

data/consumer-lag:
  plainly: What is falling behind, and why do more readers not help?
  assume: It is an ordinary consumer group, not a share group.
  why: Lag on just one partition suggests a hot key or a stuck consumer.
  example: An end offset of 9,000 and a committed offset of 7,500 give a lag of 1,500.

data/offset-commit-timing:
  plainly: When should the consumer record its progress?
  assume: The database supports transactions.
  why: If offsets live in the database, the consumer must seek to them on assignment.
  example: Upserting by event id makes a replay harmless.

data/kafka-exactly-once-scope:
  plainly: How far does Kafka's exactly-once promise reach?
  assume: The application reads from and writes to one cluster.
  why: Readers need `read_committed` isolation to skip aborted records.
  example: After a crash, an email can go twice while the output topic shows one record.

data/kafka-acks-and-isr:
  plainly: How safe is an acknowledged write here?
  assume: A broker can lose its disk.
  why: Unclean leader election is another way to lose acknowledged records.
  example: Three replicas with a minimum of two keep accepting writes with one broker down.

data/kafka-rebalance-loop:
  plainly: Why does a slow consumer keep starting again?
  assume: It is the Java client with default settings.
  why: Separate timers distinguish a dead process from one that is alive but stuck.
  example: Fetching 50 records instead of 500 brings a batch down to a minute.

data/kafka-log-compaction:
  plainly: What is log compaction for?
  assume: The clean-up policy is compact only.
  why: Tombstones expire too, so a very slow reader can miss a delete.
  example: A new cache loads each customer's address by reading the topic from the start.

data/stream-checkpoints:
  plainly: How does a stateful job survive a crash?
  assume: Checkpoints are aligned, and the job reads from Kafka.
  why: Backpressure delays barriers, which unaligned checkpoints address by saving in-flight records.
  example: A count of 500 is restored with the offset just after the 500th event.

data/stream-join-state:
  plainly: Why does this join keep growing?
  assume: The join has only an equality condition.
  why: An append-only outer join can emit an unmatched row only after the bound has passed.
  example: Accept clicks within one hour of their view.

data/log-based-cdc:
  plainly: How do you keep a faithful copy of a changing table?
  assume: Rows are physically deleted.
  why: A stalled PostgreSQL replication slot retains log files and can fill the source's disk.
  example: Debezium emits a delete event with the row's key.

data/stream-schema-evolution:
  plainly: How do you change an event's shape safely?
  assume: Producers and consumers deploy separately.
  why: Replaying all history needs compatibility with every earlier version, not just the last.
  example: A new `coupon` field reads as null on old orders.
