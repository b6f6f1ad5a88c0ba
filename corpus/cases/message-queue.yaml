id: case/message-queue
title: Message queue
difficulty: hard
prompt: Design a message queue for a company's services.
plainly: Some programs need to hand messages to others, which deal with them later. Design the thing in between.
facts:
  - about: what is in scope
    key: true
    asked:
      - Which features do we need?
      - What is out of scope?
      - What should a user be able to do?
      - functional requirements?
      - What are the main use cases?
    reply: >-
      Publish to topics, let several teams read each topic independently, and allow replay. Priorities and delayed
      delivery are out.
  - about: how many messages are sent
    key: true
    asked:
      - How many messages a second?
      - throughput?
      - What is the publish rate?
      - What scale are we at?
      - How much do producers send?
    reply: About 400,000 messages a second.
    values:
      messages_a_second: 400_000
  - about: how big a message is
    key: true
    asked:
      - How large is a message?
      - payload size?
      - Is there a size limit?
      - How many bytes each?
      - Do people send big files through it?
    reply: 500 bytes on average, and 1 MB at most.
    values:
      message_bytes: 500
  - about: how long data is kept
    key: true
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: Keep messages for 5 days, whether or not they have been read.
    values:
      days_kept: 5
  - about: what delivery is promised
    key: true
    asked:
      - What delivery guarantee do we need?
      - at least once or exactly once?
      - Can we lose a message?
      - Are duplicates acceptable?
      - How durable must it be?
    reply: At least once. An acknowledged message must survive losing a zone, so assume 3 copies.
    values:
      copies: 3
  - about: whether order matters
    key: true
    asked:
      - Must messages arrive in order?
      - ordering guarantees?
      - Is it strictly FIFO?
      - Do we need a global order?
      - Can messages be reordered?
    reply: Messages about the same thing, such as one customer, must stay in order. Others need not.
  - about: how many readers there are
    asked:
      - How many consumers read a topic?
      - fan-out?
      - How many subscribers are there?
      - What is the read to write ratio?
      - How often is each message read?
    reply: On average 4 teams read each message.
    values:
      readers: 4
  - about: how fast it must be
    asked:
      - How quickly must it respond?
      - latency target?
      - Is there a p99 to meet?
      - How long can a user wait?
      - What response time is acceptable?
    reply: Under 100 ms from publishing to reading, for a reader that is keeping up.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: 99.99%. A pause of a few seconds on failover is fine.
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
    reply: Clients are internal, but a buggy one can flood a topic.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many services and topics are there?
    reply: About 500 of our own services, using 2,000 topics.
estimates:
  - name: Incoming bandwidth
    cues: [incoming, ingress, inbound, writ]
    measure: throughput
    formula: messages_a_second * message_bytes
    working: 400,000 a second at 500 bytes is 200 MB a second.
  - name: Outgoing bandwidth
    cues: [outgoing, egress, outbound, read, consum]
    measure: throughput
    formula: messages_a_second * message_bytes * readers
    working: Four readers of 200 MB a second make 800 MB a second.
  - name: Storage with all copies
    cues: [stor, disk]
    measure: bytes
    formula: messages_a_second * message_bytes * day * days_kept * copies
    working: 17.3 TB a day for 5 days, in three copies, is about 259 TB.
stages:
  requirements:
    reference: >-
      Which features do we need? How many messages are sent each second? How big are they? How long are they retained?
      What is the delivery guarantee? Does ordering matter?
  estimates:
    reference: >-
      Incoming traffic is 200 MB a second. Consumers read 800 MB a second. Storage with replicas is about 259 TB.
  api:
    reference: >-
      Producers call publish with a topic and a batch of messages, each with a key and a body. The key chooses the
      partition, so messages about one customer stay in order. A message is identified by its topic, partition and
      offset. Consumers call fetch with an offset and a size limit, waiting if nothing is there. They pull, so each goes
      at its own pace and is never flooded. Each consumer group commits its own offset after processing, so a crash
      causes a repeat rather than a loss, and groups do not affect each other. Replay is simply moving that offset back
      to an earlier point.
    points:
      - about: keeping order
        text: Messages with the same key go to one partition, so that they stay in order.
        also:
          - Order is kept only within a partition, because global order would not scale.
          - A message group goes to one consumer at a time, preserving order.
          - Hashing the key keeps related messages in sequence.
        probe: How do one customer's messages stay in order?
        concept: design/kafka-ordering
        level: mid
      - about: pace of delivery
        text: Consumers pull messages, so that each works at its own pace.
        also:
          - The broker pushes only within a credit limit, so consumers are not flooded.
          - Long polling gives low latency while the consumer controls the rate.
          - A cap on unacknowledged messages provides backpressure.
        probe: What stops a slow consumer being flooded?
        concept: design/backpressure
        level: mid
      - about: tracking progress
        text: Consumers record progress after processing, so that a crash loses no message.
        also:
          - Unacknowledged messages are redelivered, giving at least once delivery.
          - Each group commits its offset, so it can resume after a failure.
          - A visibility timeout returns unfinished messages to the queue.
        probe: A consumer crashes holding a message. What happens?
        concept: design/delivery-guarantees
        level: senior
  architecture:
    reference: >-
      Each topic is split into partitions spread over brokers, so that throughput grows with the number of machines. A
      partition is an append-only log in segment files, because sequential writes are fast and old segments can be
      deleted whole. Its leader copies each batch to followers in other zones, and acknowledges only once a majority has
      it, so losing a zone loses nothing. A small controller cluster uses consensus to record who leads each partition,
      so that brokers always agree on one leader. Clients cache that map and talk directly to leaders. A group
      coordinator shares partitions among a group's consumers and stores their offsets. producers -> leader broker ->
      segment files, follower brokers. consumers -> leader broker, group coordinator. controller -> leader broker,
      follower brokers.
    diagram:
      - producers -> leader broker -> segment files, follower brokers
      - consumers -> leader broker, group coordinator
      - controller -> leader broker, follower brokers
    points:
      - about: beyond one machine
        text: Topics are partitioned across brokers, so that throughput scales.
        also:
          - Sharding a topic lets consumers work in parallel.
          - Partitions spread the load over many machines.
          - We split each queue so no broker is a bottleneck.
        probe: What if a topic is too busy for one machine?
        concept: design/replication-vs-sharding
        level: mid
      - about: storing messages
        text: Messages are appended to a log, because sequential writes are fast.
        also:
          - Segment files make expiry cheap, since they are deleted whole.
          - One immutable log serves all readers, so messages are not copied for each.
          - Batched appends keep disk throughput high.
        probe: How are messages laid out on disk, and why?
        concept: sql/write-ahead-log
        level: mid
      - about: when to acknowledge
        text: Messages are replicated before acknowledgement, so that losing a broker loses nothing.
        also:
          - A quorum stores each write, so it survives a failure.
          - The leader waits for in-sync replicas, trading latency for durability.
          - Messages are acknowledged once in replicated storage, so brokers are expendable.
        probe: When is the producer told that its message is safe?
        concept: design/sync-vs-async-replication
        level: senior
      - about: who is in charge
        text: Leadership is decided by consensus, so that brokers agree on one leader.
        also:
          - A coordination service holds the assignments, preventing split brain.
          - Each partition elects a leader by majority, so there is only one.
          - A replicated controller tracks brokers so it can reassign partitions.
        probe: Who decides which broker owns a partition?
        concept: design/raft-majority
        level: staff
dives:
  - question: A partition's leader is cut off from the others, but keeps running. What happens?
    left_out: 3
    hint: Think about its successor, and about its return.
    reference: >-
      The controller chooses a follower that holds every acknowledged message, so none is lost, and producers retry
      against it. The new leader has a higher epoch, and followers reject the old one, so it can no longer reach a
      majority or acknowledge anything. When it returns, it discards its uncommitted tail and follows.
    points:
      - about: choosing a successor
        text: Only an up-to-date replica becomes leader, so that no acknowledged message is lost.
        also:
          - The new leader comes from the in-sync set, so it has all committed data.
          - Voters refuse a candidate with a shorter log, protecting committed messages.
          - We stay unavailable rather than elect a stale replica and lose data.
        probe: How is the next leader chosen?
        concept: design/raft-majority
        level: senior
      - about: the former leader
        text: Requests from an old epoch are rejected, so that a stale leader cannot commit.
        also:
          - The isolated leader cannot reach a majority, so it acknowledges nothing.
          - Its lease expires, so it steps down.
          - Fencing tokens prevent two leaders writing at once.
        probe: What stops the old leader taking writes?
        concept: design/fencing-tokens
        level: staff
  - question: One producer's key carries half of a topic's traffic. What happens?
    said: [key, hash]
    hint: Would more partitions help that key?
    reference: >-
      That key lands on one partition, so one broker and one consumer fall behind, and more partitions will not help. I
      would use a finer key or add a suffix, which spreads the load but gives up order across the whole key. Quotas on
      each producer, and moving other partitions off that broker, protect its neighbours.
    points:
      - about: splitting the traffic
        text: The key is split over partitions, at the cost of its ordering.
        also:
          - A finer key spreads load while keeping the order that matters.
          - The key gets a dedicated partition, since its order must be kept.
          - Salting the key shares the load but loses order.
        probe: What can you do about that key, and at what cost?
        concept: design/hot-key
        level: senior
      - about: the neighbours
        text: Producers have quotas, so that one cannot starve the others.
        also:
          - Other partitions are moved away to protect them.
          - The noisy client is throttled to keep the broker healthy.
          - Heavy tenants get their own brokers for isolation.
        probe: What about other topics on that broker?
        concept: design/token-bucket
        level: mid
  - question: One message crashes its consumer every time. What happens?
    said: [offset, retry]
    hint: Think about what is waiting behind it.
    reference: >-
      The offset never advances, so the whole partition is stuck. After a few attempts the consumer moves the message to
      a dead letter topic and carries on, parking later messages for that key if order matters. Each crash also repeats
      the rest of the batch, so consumers must be idempotent, for instance by recording the ids that they have handled.
    points:
      - about: unblocking the rest
        text: After limited retries the message is set aside, so that it does not block the rest.
        also:
          - A dead letter queue keeps the poison message for inspection while others proceed.
          - Failures go to a retry topic so the partition keeps moving.
          - We skip it and alert the owner to avoid a stall.
        probe: How do later messages get through?
        concept: design/dead-letter-queue
        level: mid
      - about: repeated deliveries
        text: Consumers are idempotent, because messages may be delivered again.
        also:
          - Processed ids are recorded, so duplicates are skipped.
          - The offset is saved in the same transaction as the result, so nothing repeats.
          - Handlers use upserts so redelivery is harmless.
        probe: What about messages that were handled before each crash?
        concept: design/idempotency-keys
        level: senior
  - question: Traffic grows tenfold. What changes?
    hint: New brokers start empty.
    reference: >-
      I add brokers and move partitions to them at a throttled rate, so that copying does not starve live traffic.
      Raising a topic's partition count remaps keys, so I create plenty at the start. Disks would now hold petabytes, so
      closed segments move to object storage, which is cheaper and leaves far less to copy when brokers change.
    points:
      - about: using new brokers
        text: Partitions are moved gradually, so that rebalancing does not hurt live traffic.
        also:
          - Topics start with spare partitions, so growth does not remap keys.
          - A new replica catches up before taking over, avoiding downtime.
          - Old partitions are drained before keys move, to preserve order.
        probe: How does load reach the new machines?
        concept: design/live-data-migration
        level: senior
      - about: the size of storage
        text: Old segments move to object storage, because it is cheaper than broker disks.
        also:
          - Batches are compressed to save disk and network.
          - Retention is shortened for busy topics to bound storage.
          - Tiered storage lets capacity grow apart from brokers.
        probe: Where do petabytes of messages go?
        concept: design/estimate-request-rate
        level: mid
