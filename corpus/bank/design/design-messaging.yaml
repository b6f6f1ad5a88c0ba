track: design
topic: design-messaging
title: Queues and APIs
questions:
  - id: design/why-message-queue
    difficulty: easy
    question: >-
      Your sign-up endpoint sends a welcome email before it responds. What do you gain, in speed and in reliability,
      by putting that work on a queue?
    answer: >-
      The endpoint responds faster because the email is sent in the background. Sign-up keeps working when the email
      service is down. The queue also smooths bursts, since workers drain it at their own pace. The price is another
      system to run.
    key_points:
      - text: The endpoint responds faster because the email is sent in the background.
        also:
          - Sign-up latency drops.
          - The user no longer waits for the email to go out.
      - text: Sign-up keeps working when the email service is down.
        also:
          - The queue decouples their failures.
          - Messages wait and are retried if the mail provider is unavailable.
    misconceptions:
      - claim: A queue makes the email itself arrive sooner.
        correction: The same work is done later; only the caller's wait shrinks.
      - claim: A queue guarantees that each email is sent exactly once.
        correction: A worker can crash after sending but before acknowledging, causing a duplicate.
      - claim: A successful enqueue means that the email has been delivered.
        correction: It means only that the job was accepted; sending can still fail.
      - claim: An in-memory queue keeps pending emails safe through a crash.
        correction: Jobs held only in memory are lost with the process; use a durable queue.
    hint: Consider a day when the mail provider is struggling.

  - id: design/queue-vs-pub-sub
    difficulty: easy
    question: >-
      How does a work queue differ from publish-subscribe?
    answer: >-
      A work queue delivers each message to just one consumer. That suits sharing out jobs, such as resizing images.
      Publish-subscribe delivers a copy of each message to every subscriber. That suits announcing a new order to
      billing, shipping and analytics, which each react independently.
    key_points:
      - text: A work queue delivers each message to just one consumer.
        also:
          - Queue consumers compete for messages.
          - In a queue, each job is taken by a single worker.
      - text: Publish-subscribe delivers a copy of each message to every subscriber.
        also:
          - Pub-sub fans out to all subscribers.
          - With a topic, everyone listening gets the event.
    misconceptions:
      - claim: Every worker on a work queue receives every message.
        correction: Workers compete, and each delivery goes to one of them.
      - claim: Pub-sub always stores messages for subscribers that are offline.
        correction: That needs durable subscriptions; plain Redis pub/sub, for example, drops them.
      - claim: A work queue guarantees that each job runs exactly once.
        correction: A job can be redelivered after a crash or timeout, so handlers should be idempotent.
      - claim: A publisher has to know who all its subscribers are.
        correction: It publishes to a topic, and the broker tracks the subscribers.
    hint: Attach three listeners, send one message, and count.

  - id: design/dead-letter-queue
    difficulty: easy
    question: >-
      One malformed message crashes your consumer each time it is delivered, and keeps coming back. What would you do?
    answer: >-
      The number of delivery attempts should be capped. The failing message should then move to a dead-letter queue.
      Healthy messages can then flow again. I would alert on that queue, fix the cause, and replay what it holds. The
      consumer should also validate its input.
    key_points:
      - text: The number of delivery attempts should be capped.
        also:
          - Limit the retries.
          - Give up on the message after a few tries.
      - text: The failing message should then move to a dead-letter queue.
        also:
          - Send it to a DLQ.
          - Park the bad message somewhere separate for inspection.
    misconceptions:
      - claim: Retrying for long enough will get any message through.
        correction: Retries cure passing faults, but a malformed message fails the same way every time.
      - claim: Exponential backoff on its own fixes a poison message.
        correction: Backoff only spaces out the failures; the message stays malformed.
      - claim: Adding more consumers gets the malformed message processed.
        correction: Every consumer running the same code fails on it in the same way.
      - claim: A dead-letter queue repairs the failed messages automatically.
        correction: It only holds them; someone must fix the cause before replaying them.
    hint: What does a post office do with an undeliverable parcel?

  - id: design/rest-vs-grpc
    difficulty: easy
    question: >-
      Compare gRPC with a JSON REST API, including how gRPC defines and encodes its messages. Where would you use each?
    answer: >-
      gRPC sends compact binary messages defined by a typed schema. gRPC suits internal calls between your own
      services. REST suits public APIs and browser clients. JSON is also easy to read when debugging, while gRPC has
      streaming built in. Many systems use both.
    key_points:
      - text: gRPC sends compact binary messages defined by a typed schema.
        also:
          - gRPC uses Protocol Buffers.
          - gRPC generates clients from a strict contract.
      - text: gRPC suits internal calls between your own services.
        also:
          - Use gRPC for service-to-service traffic.
          - gRPC fits backends talking to each other.
      - text: REST suits public APIs and browser clients.
        also:
          - Use REST for external clients.
          - REST fits outside developers, since any HTTP tool can call it.
    misconceptions:
      - claim: Browsers can call any native gRPC service directly.
        correction: Browser APIs lack the needed HTTP/2 control, so they use gRPC-Web or a gateway.
      - claim: REST APIs cannot run over HTTP/2.
        correction: REST works over HTTP/1.1, HTTP/2 and HTTP/3.
      - claim: Protobuf's binary encoding means that the messages are encrypted.
        correction: Binary encoding gives no secrecy; gRPC relies on TLS for that.
      - claim: gRPC needs the client and server to use the same language.
        correction: One schema generates compatible clients and servers in many languages.
    hint: Think about who writes the callers, and what goes over the wire.

  - id: design/api-gateway
    difficulty: easy
    question: >-
      What does an API gateway do in front of a set of microservices, and what work can it take off them?
    answer: >-
      An API gateway is a single entry point that routes requests to services. An API gateway handles shared concerns
      such as authentication and rate limiting. Clients then need not know how the backend is divided. Since all
      traffic crosses it, it should be replicated and kept thin.
    key_points:
      - text: An API gateway is a single entry point that routes requests to services.
        also:
          - The gateway routes calls to the right backend.
          - Clients call one address, which forwards to the proper service.
      - text: An API gateway handles shared concerns such as authentication and rate limiting.
        also:
          - It centralises cross-cutting concerns.
          - Token checks and quotas are done once at the edge.
    misconceptions:
      - claim: The gateway is the right home for business logic.
        correction: That couples every team to one component; business rules belong in the services.
      - claim: With a gateway, the services need no security checks of their own.
        correction: Services must still validate input and check access to their own resources.
      - claim: A gateway makes calls across several services one atomic transaction.
        correction: A gateway routes or aggregates calls, but does not make them atomic.
      - claim: Passing through a gateway adds no latency at all.
        correction: The gateway is an extra hop, and its processing takes some time.
    hint: Imagine a mobile app talking to thirty services without one.

  - id: design/delivery-guarantees
    difficulty: medium
    question: >-
      A consumer can acknowledge a message before or after processing it. What does each choice risk, and how do you
      get the effect to happen exactly once?
    answer: >-
      Acknowledging before processing can lose the message in a crash. Acknowledging after processing can deliver the
      message twice. An idempotent consumer makes duplicate deliveries harmless. I would acknowledge last, and store
      the message ID in the same transaction as the effect.
    key_points:
      - text: Acknowledging before processing can lose the message in a crash.
        also:
          - Acking first is at-most-once.
          - If you confirm early and then die, the work never happens.
      - text: Acknowledging after processing can deliver the message twice.
        also:
          - Acking last is at-least-once.
          - If you die before confirming, the message comes again.
      - text: An idempotent consumer makes duplicate deliveries harmless.
        also:
          - Deduplicate by message ID.
          - Record what you have handled and skip repeats.
    misconceptions:
      - claim: A broker's exactly-once setting also covers calls to outside systems.
        correction: It covers only the broker's own state; external effects can still repeat.
      - claim: A FIFO queue removes the need for an idempotent consumer.
        correction: A FIFO queue can still redeliver a message that was never acknowledged.
      - claim: An in-memory set of seen IDs is enough for exactly-once effects.
        correction: That set is lost in a crash and is not shared with other consumers.
      - claim: Acknowledging after the database commit makes the two steps atomic.
        correction: The consumer can still crash between the commit and the acknowledgement.
    hint: Pull the plug between the two steps.

  - id: design/idempotency-keys
    difficulty: medium
    question: >-
      A client's payment request times out, and it cannot tell whether the charge happened. How would you design the
      API so that retrying is safe?
    answer: >-
      The client sends the same unique idempotency key with every retry. The server returns the stored result for a
      key it has already processed. The server claims the key atomically, for example with a unique constraint, so two
      simultaneous attempts cannot both charge.
    key_points:
      - text: The client sends the same unique idempotency key with every retry.
        also:
          - Use an idempotency key for each payment.
          - The caller attaches one request ID and reuses it when trying again.
      - text: The server returns the stored result for a key it has already processed.
        also:
          - Repeats replay the saved response.
          - If the ID was seen before, answer as before without charging again.
    misconceptions:
      - claim: A timeout means that the charge did not happen.
        correction: The server may have finished, with only its response lost.
      - claim: HTTP makes POST requests idempotent by default.
        correction: POST is not defined as idempotent; the server must implement deduplication.
      - claim: The customer ID and amount make a safe idempotency key.
        correction: Two genuine payments can share both, so each operation needs its own key.
      - claim: Exponential backoff on its own prevents double charges.
        correction: Backoff only delays a retry, which can still charge again.
    hint: How could the server tell a second attempt from a second purchase?

  - id: design/kafka-ordering
    difficulty: medium
    question: >-
      What ordering does Kafka guarantee, and how would you keep each customer's events in order while still consuming
      in parallel?
    answer: >-
      Kafka guarantees order only within a single partition. Using the customer ID as the key sends that customer's
      events to one partition. In a consumer group, each partition is read by one member, so different partitions
      proceed in parallel. Adding partitions changes where keys land, so plan the count early.
    key_points:
      - text: Kafka guarantees order only within a single partition.
        also:
          - Ordering is per partition.
          - Messages in different partitions have no defined order.
      - text: Using the customer ID as the key sends that customer's events to one partition.
        also:
          - Partition by customer ID.
          - Key the messages by customer so that they stay together.
    misconceptions:
      - claim: Kafka keeps a total order across a whole topic.
        correction: That holds only for a topic with one partition.
      - claim: A consumer group reads faster with more consumers than partitions.
        correction: Each partition goes to one member, so the extra consumers sit idle.
      - claim: Kafka sorts the messages in a partition by their timestamps.
        correction: A partition keeps messages in the order they were appended.
    hint: Recall how a topic is laid out on the brokers.

  - id: design/token-bucket
    difficulty: medium
    question: >-
      How does a token bucket rate limiter work, and what flaw of a fixed-window counter does it address?
    answer: >-
      Tokens refill at a steady rate up to the bucket's capacity. A request spends a token, and is refused if none
      remain. A fixed window allows double the limit around a window boundary. A bucket lets you set the burst size
      separately from the rate.
    key_points:
      - text: Tokens refill at a steady rate up to the bucket's capacity.
        also:
          - The bucket refills at a fixed rate.
          - Credit builds up over time to a maximum.
      - text: A request spends a token, and is refused if none remain.
        also:
          - An empty bucket means rejection.
          - Each call needs a token to go through.
      - text: A fixed window allows double the limit around a window boundary.
        also:
          - Fixed windows permit bursts at the edges.
          - A client can use a full quota just before the reset and another just after.
    misconceptions:
      - claim: A token bucket forbids all bursts.
        correction: It allows a burst as large as the tokens saved up.
      - claim: A token bucket must store a timestamp for every request.
        correction: It needs only a token count and the time of the last refill.
      - claim: Refilling the bucket requires a background timer.
        correction: The refill can be calculated from the elapsed time when a request arrives.
      - claim: A token bucket releases requests at a perfectly constant rate.
        correction: Saved tokens allow bursts; constant output comes from a leaky bucket queue.
    hint: With a limit of 100 a minute, how would a greedy client time its requests?

  - id: design/long-running-api
    difficulty: medium
    question: >-
      An API call must produce a report that takes ten minutes. How would you design it?
    answer: >-
      The API should return a job ID immediately. A background worker generates the report. The client polls for the
      status or receives a callback. The job's state is stored durably, so a dropped connection or a deployment loses
      nothing. The finished status links to the download.
    key_points:
      - text: The API should return a job ID immediately.
        also:
          - Respond 202 Accepted with a status URL.
          - Reply straight away with a handle for the task.
      - text: A background worker generates the report.
        also:
          - Queue the work asynchronously.
          - A separate process does the slow part.
      - text: The client polls for the status or receives a callback.
        also:
          - Notify by webhook or polling.
          - The caller checks back until the result is ready.
    misconceptions:
      - claim: Raising the HTTP timeout to ten minutes is a reliable solution.
        correction: Proxies, deployments and flaky networks still cut the connection, losing the result.
      - claim: A 202 response means that the report completed successfully.
        correction: 202 means only that the request was accepted; the job may still fail.
      - claim: Making the handler `async` stops the HTTP request from timing out.
        correction: An `async` handler frees the thread, but the client still waits for the response.
      - claim: A background thread alone keeps the job safe across restarts.
        correction: The thread dies with its process, so the job needs durable storage.
    hint: Think of how a dry cleaner deals with customers.

  - id: design/api-breaking-change
    difficulty: medium
    question: >-
      You need to rename a response field in an API used by mobile apps that you cannot force to update. What would
      you do now, and when can the old name go?
    answer: >-
      The new field should be added alongside the old one. That keeps installed apps working, while new releases adopt
      the new name. The old field is removed only after clients have stopped using it. I would announce the
      deprecation and track requests by app version.
    key_points:
      - text: The new field should be added alongside the old one.
        also:
          - Return both fields for now.
          - Put the new name in a new version and keep serving the old one.
      - text: The old field is removed only after clients have stopped using it.
        also:
          - Deprecate it and remove it once usage ends.
          - Watch traffic from old app versions and retire the field when it has gone.
    misconceptions:
      - claim: A rename is backward compatible as long as the type stays the same.
        correction: Old clients look up the old name and find nothing.
      - claim: Publishing a new app release moves every user to the new field.
        correction: Many users update late or never, so old versions keep calling.
      - claim: Once v2 exists, the old field can immediately be removed from v1.
        correction: Installed apps still call v1, which must keep the field while they use it.
      - claim: A `Deprecation` header makes old clients switch fields automatically.
        correction: The header only informs; client code must change to read the new field.
    hint: Some people will run last year's app for a long time.

  - id: design/transactional-outbox
    difficulty: hard
    question: >-
      A service commits an order to its database and then publishes an event to a broker. What can go wrong, and how
      does an outbox fix it?
    answer: >-
      A crash between the commit and the publish loses the event. The event is written to an outbox table in the same
      transaction as the order. A separate relay reads the outbox and publishes the events. The relay may repeat
      itself, so consumers must tolerate duplicates.
    key_points:
      - text: A crash between the commit and the publish loses the event.
        also:
          - The two writes are not atomic.
          - The order can be saved while the message is never sent.
      - text: The event is written to an outbox table in the same transaction as the order.
        also:
          - Commit the event and the order atomically.
          - Save the message in the database together with the change.
      - text: A separate relay reads the outbox and publishes the events.
        also:
          - A poller or CDC forwards the outbox.
          - A background process sends the saved rows to the broker.
    misconceptions:
      - claim: Publishing before the commit solves the problem.
        correction: The commit can then fail, leaving an event for an order that does not exist.
      - claim: An outbox guarantees that each event is published exactly once.
        correction: The relay can crash after publishing and send the event again.
      - claim: Publishing inside the database transaction makes both operations atomic.
        correction: The broker is outside that transaction, so a rollback cannot withdraw the event.
      - claim: The relay can safely mark events as sent before publishing them.
        correction: A crash in between would lose the event; mark it after the broker confirms.
    hint: Which one system here can already do two things as one?

  - id: design/backpressure
    difficulty: hard
    question: >-
      Producers steadily send 1,200 messages a second and consumers handle 1,000. What happens with an unbounded
      queue, and what are your options?
    answer: >-
      The backlog and the delay grow without limit. It gains 200 messages every second. Consumer capacity can be
      raised to exceed the arrival rate. A bounded queue can slow or reject the producers. A buffer only helps with a
      burst that ends.
    key_points:
      - text: The backlog and the delay grow without limit.
        also:
          - The queue grows for ever.
          - Messages pile up until memory or disk runs out.
      - text: Consumer capacity can be raised to exceed the arrival rate.
        also:
          - Scale out the consumers.
          - Add workers or make them faster.
      - text: A bounded queue can slow or reject the producers.
        also:
          - Apply backpressure.
          - Cap the queue and shed the excess.
    misconceptions:
      - claim: A bigger queue fixes sustained overload.
        correction: It only postpones the failure and lengthens the wait.
      - claim: A disk-backed queue stops the delay from growing.
        correction: Disk holds a larger backlog, but the wait still grows while arrivals exceed capacity.
      - claim: Matching the arrival rate exactly will clear the existing backlog.
        correction: That only stops the growth; draining needs spare capacity.
      - claim: Retrying rejected messages immediately helps to relieve the overload.
        correction: Immediate retries add load; producers should back off.
    hint: Work out where things stand after an hour, then a day.

  - id: design/visibility-timeout
    difficulty: hard
    question: >-
      Jobs on an Amazon SQS queue take up to five minutes. With default settings, several workers process the same job
      although none crashes. Why, and what would you change?
    answer: >-
      The visibility timeout expires before the job finishes. The default is 30 seconds, after which SQS offers an
      undeleted message to another worker. Workers should extend the visibility timeout to cover the processing time.
      The handler should still be idempotent, since redelivery remains possible.
    key_points:
      - text: The visibility timeout expires before the job finishes.
        also:
          - The job outlasts its visibility timeout.
          - The message is hidden for less time than the work takes.
      - text: Workers should extend the visibility timeout to cover the processing time.
        also:
          - Raise the visibility timeout.
          - Send heartbeats that keep the message hidden while working.
    misconceptions:
      - claim: Receiving an SQS message removes it from the queue.
        correction: Receiving only hides it for a while; the consumer must delete it.
      - claim: Switching to a FIFO queue stops these redeliveries.
        correction: FIFO queues also redeliver a message when its visibility timeout expires.
      - claim: SQS extends the timeout automatically while a worker is busy.
        correction: SQS cannot see the work; the consumer must call `ChangeMessageVisibility`.
      - claim: The visibility timeout can be at most 15 minutes.
        correction: The maximum is 12 hours; 15 minutes is the limit for delivery delay.
    hint: How does the queue decide that a worker has died?

  - id: design/webhook-delivery
    difficulty: hard
    question: >-
      You are building webhook delivery to thousands of customers' servers, some slow or down for hours. How do you
      avoid losing events, and stop one customer from delaying the rest?
    answer: >-
      Events are stored durably before delivery is attempted. Failed deliveries are retried with increasing delays.
      Each customer gets a separate queue or concurrency limit. I would also use short timeouts, and give each event
      an ID so that receivers can ignore repeats.
    key_points:
      - text: Events are stored durably before delivery is attempted.
        also:
          - Persist events in a queue.
          - Save each notification until the receiver confirms it.
      - text: Failed deliveries are retried with increasing delays.
        also:
          - Retry with exponential backoff.
          - Try again later, waiting longer each time.
      - text: Each customer gets a separate queue or concurrency limit.
        also:
          - Isolate deliveries per customer.
          - Cap how many workers one endpoint can occupy.
    misconceptions:
      - claim: One shared FIFO queue is fair to all customers.
        correction: A slow endpoint with many events can occupy every worker.
      - claim: Retrying until you get a 200 gives exactly-once delivery.
        correction: A lost response causes a resend, so delivery is at least once.
      - claim: A timeout proves that the customer never received the event.
        correction: The customer may have processed it and only the response was late or lost.
      - claim: Retrying with backoff guarantees that events arrive in order.
        correction: A retried event can arrive after newer ones unless you enforce ordering.
    hint: Follow an event for a server that hangs, and the event just behind it.
