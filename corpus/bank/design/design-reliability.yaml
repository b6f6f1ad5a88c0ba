track: design
topic: design-reliability
title: Reliability and case studies
questions:
  - id: design/sli-slo-sla
    difficulty: easy
    question: >-
      What is the difference between an SLI, an SLO and an SLA?
    answer: >-
      An SLI is a measurement of how the service behaves. An SLO is the target set for that measurement. An SLA is a
      contract with consequences for missing a target. Teams keep the SLO stricter than the SLA, so that they can
      react in time.
    key_points:
      - text: An SLI is a measurement of how the service behaves.
        also:
          - The SLI is the metric.
          - An SLI is what you measure, such as the success rate.
      - text: An SLO is the target set for that measurement.
        also:
          - The SLO is the internal goal.
          - An SLO says how good the number should be.
      - text: An SLA is a contract with consequences for missing a target.
        also:
          - The SLA carries penalties.
          - An SLA is a promise to customers, backed by refunds.
    misconceptions:
      - claim: Every service should have an SLO of 100%.
        correction: That is unattainable, and leaves no error budget for making changes.
      - claim: A 99.9% target allows only five minutes of downtime a year.
        correction: 99.9% allows nearly nine hours a year; five minutes corresponds to 99.999%.
      - claim: Missing an internal SLO automatically means paying customers compensation.
        correction: Compensation follows from breaching the SLA, not an internal target.
      - claim: You cannot have an SLO without an SLA.
        correction: Many services have SLOs and no contract at all.
    hint: Expand the last letter of each.

  - id: design/rpo-vs-rto
    difficulty: easy
    question: >-
      In disaster recovery, what are RPO and RTO, and what RPO can nightly backups alone meet?
    answer: >-
      RPO is the most data you can afford to lose, measured in time. RTO is the longest acceptable time to restore the
      service. Nightly backups can lose up to 24 hours of data. A tighter RPO calls for continuous log archiving or
      replication, and a tighter RTO for a standby.
    key_points:
      - text: RPO is the most data you can afford to lose, measured in time.
        also:
          - RPO is the acceptable data loss.
          - The recovery point says how much recent work may vanish.
      - text: RTO is the longest acceptable time to restore the service.
        also:
          - RTO is the acceptable downtime.
          - The recovery time says how soon you must be running again.
      - text: Nightly backups can lose up to 24 hours of data.
        also:
          - The RPO is about a day.
          - Everything since last night's backup could be gone.
    misconceptions:
      - claim: More frequent backups guarantee a faster recovery.
        correction: They reduce data loss; recovery time depends on how fast you can restore.
      - claim: Asynchronous replication guarantees an RPO of zero.
        correction: Writes not yet replicated are lost if the primary is destroyed.
      - claim: RPO and RTO always have to be equal.
        correction: They are separate targets, one for data loss and one for downtime.
      - claim: Nightly backups mean that the RTO is 24 hours too.
        correction: Recovery time depends on how long restoring takes, not on the backup interval.
    hint: From the moment of the disaster, look backwards and then forwards.

  - id: design/monolith-vs-microservices
    difficulty: easy
    question: >-
      What does splitting a monolith into microservices gain you, and what does it cost?
    answer: >-
      Microservices can be deployed and scaled independently, so teams wait less for each other. The cost is the
      complexity of a distributed system. Function calls become network calls that can fail, transactions no longer
      span everything, and there is more to monitor. A small team is usually better off with a modular monolith.
    key_points:
      - text: Microservices can be deployed and scaled independently.
        also:
          - Each service ships on its own.
          - A team can release or scale its part without touching the rest.
      - text: Microservices add the complexity of a distributed system.
        also:
          - Operating and debugging many services is harder.
          - Calls now cross the network, where they can be slow or fail.
    misconceptions:
      - claim: Splitting a monolith into microservices makes each request faster.
        correction: It adds network hops, so a single request usually gets slower.
      - claim: A monolith cannot be scaled horizontally.
        correction: You can run many copies of a monolith behind a load balancer.
      - claim: With microservices, one service's failure can never affect the others.
        correction: Failures can cascade through dependencies unless you contain them.
      - claim: Microservices cannot run without Kubernetes or containers.
        correction: They can run as ordinary processes, on virtual machines or as serverless functions.
    hint: Compare release day, and a night on call, in each design.

  - id: design/logs-metrics-traces
    difficulty: easy
    question: >-
      What are metrics, logs and traces each good for when a service misbehaves?
    answer: >-
      Metrics are numbers aggregated over time that reveal trends. Logs record the details of individual events.
      Traces follow one request across several services. I would notice a problem in the metrics, locate it with a
      trace, and explain it from the logs.
    key_points:
      - text: Metrics are numbers aggregated over time that reveal trends.
        also:
          - Metrics drive dashboards and alerts.
          - Metrics show rates and latency overall.
      - text: Logs record the details of individual events.
        also:
          - Logs give per-event detail.
          - Logs tell you exactly what happened, such as the error message.
      - text: Traces follow one request across several services.
        also:
          - Traces show a request's path.
          - A trace shows which hop took the time.
    misconceptions:
      - claim: Average latency is enough to show what users experience.
        correction: An average hides the slow tail, so watch percentiles too.
      - claim: A distributed trace is the same as a stack trace.
        correction: A distributed trace times a request across services; a stack trace lists one thread's calls.
      - claim: Adding user IDs as metric labels costs almost nothing.
        correction: Each distinct label combination creates another time series, so costs grow sharply.
      - claim: Averaging each server's p99 gives the overall p99.
        correction: Percentiles cannot be averaged; combine the underlying histograms instead.
    hint: Think about detecting, locating and explaining a fault.

  - id: design/serial-availability
    difficulty: easy
    question: >-
      A request needs three services, each independently available 99.9% of the time. What is the overall
      availability, and why?
    answer: >-
      The overall availability is about 99.7%. The availabilities multiply because all three services must be up. That
      is a little over two hours of downtime a month, against about 43 minutes for one service. Every hard dependency
      lowers the figure further.
    key_points:
      - text: The overall availability is about 99.7%.
        also:
          - It comes to roughly 99.7 per cent.
          - About 0.3% of the time it is down.
      - text: The availabilities multiply because all three services must be up.
        also:
          - Serial availabilities multiply.
          - Any one failure breaks the request, so the downtimes add up.
    misconceptions:
      - claim: A chain is exactly as available as its weakest service.
        correction: Independent services fail at different times, so the chain is worse than any one.
      - claim: Calling the three services in parallel raises the availability.
        correction: All three must still succeed, so the availabilities still multiply.
      - claim: 99.7% availability means only a few minutes of downtime a year.
        correction: It means about 26 hours of downtime a year.
      - claim: The overall failure rate is the product of the three failure rates.
        correction: That applies to redundant alternatives; here the failure rates roughly add, giving 0.3%.
    hint: Treat it like tossing three very biased coins.

  - id: design/retry-backoff-jitter
    difficulty: medium
    question: >-
      Why are immediate retries dangerous during an outage, and what do exponential backoff and jitter each add?
    answer: >-
      Immediate retries add load to a service that is already struggling. Exponential backoff lengthens the wait after
      each failure. Jitter randomises the waits so that clients do not retry together. I would also cap the attempts
      and retry at only one layer.
    key_points:
      - text: Immediate retries add load to a service that is already struggling.
        also:
          - Retries cause a retry storm.
          - Trying again at once makes the overload worse.
      - text: Exponential backoff lengthens the wait after each failure.
        also:
          - Backoff spaces the attempts further apart.
          - The delay doubles every time.
      - text: Jitter randomises the waits so that clients do not retry together.
        also:
          - Jitter desynchronises clients.
          - Random delays break up waves of retries.
    misconceptions:
      - claim: Backoff alone stops clients from retrying in step.
        correction: Clients that failed together wait equally long and return together.
      - claim: Backoff and jitter make any request safe to retry.
        correction: They change only the timing; a non-idempotent request can still take effect twice.
      - claim: Every error should be retried, including 400 Bad Request.
        correction: An invalid request will fail again; retry only failures that may be temporary.
      - claim: Exponential backoff adds a fixed amount to each wait.
        correction: It multiplies the wait by a factor, commonly two.
    hint: Imagine ten thousand clients failing in the same instant.

  - id: design/circuit-breaker
    difficulty: medium
    question: >-
      How does a circuit breaker behave when a dependency starts failing, and how does it recover?
    answer: >-
      The circuit breaker opens when failures pass a threshold. An open breaker fails calls immediately without
      contacting the dependency. That frees the caller's threads. After a pause, the breaker allows trial calls and
      closes if they succeed. If the trials fail, it opens again for another pause.
    key_points:
      - text: The circuit breaker opens when failures pass a threshold.
        also:
          - Too many errors trip the breaker.
          - It counts failed calls and switches to open at a limit.
      - text: An open breaker fails calls immediately without contacting the dependency.
        also:
          - While open it fails fast.
          - Requests get an instant error or fallback instead of waiting.
      - text: After a pause, the breaker allows trial calls and closes if they succeed.
        also:
          - A half-open state probes for recovery.
          - Later it lets a few requests through to see whether things work again.
    misconceptions:
      - claim: An open circuit breaker lets requests through as normal.
        correction: As in an electrical circuit, closed lets traffic flow and open stops it.
      - claim: A circuit breaker removes the need for timeouts.
        correction: Calls can still hang while it is closed, so they need timeouts.
      - claim: The breaker restarts the failing dependency.
        correction: It only stops calls; the dependency must recover by other means.
      - claim: An open breaker queues rejected calls and replays them later.
        correction: It fails them immediately; any retry or queueing is up to the caller.
    hint: It is a small state machine with three states.

  - id: design/liveness-vs-readiness
    difficulty: medium
    question: >-
      In Kubernetes, what happens when a liveness probe fails and when a readiness probe fails? Why should liveness
      not check the database?
    answer: >-
      A failing liveness probe restarts the container. A failing readiness probe stops traffic to the pod. A database
      check in liveness would restart every pod during a database outage. Restarting them cannot repair the database.
      Liveness should test only whether the process itself is stuck.
    key_points:
      - text: A failing liveness probe restarts the container.
        also:
          - Liveness failure means a restart.
          - If it is not live, the container is killed and started again.
      - text: A failing readiness probe stops traffic to the pod.
        also:
          - Unready pods leave the Service's endpoints.
          - If it is not ready, it gets no requests.
      - text: A database check in liveness would restart every pod during a database outage.
        also:
          - A DB blip would cause mass restarts.
          - Healthy containers would all be killed for a fault elsewhere.
    misconceptions:
      - claim: A failed readiness probe restarts the pod.
        correction: The container keeps running, and is only taken out of load balancing.
      - claim: A failed liveness probe reschedules the pod onto another node.
        correction: The kubelet restarts the container in the same pod, on the same node.
      - claim: Readiness probes run only during start-up.
        correction: They keep running throughout the container's life.
      - claim: Liveness probes wait until the readiness probe has passed.
        correction: The two run independently; use a startup probe or initial delay to hold liveness back.
    hint: Each probe triggers a different remedy.

  - id: design/url-shortener
    difficulty: medium
    question: >-
      Design the core of a URL shortener. How do you create unique codes, encode them compactly, store them, and keep
      redirects fast?
    answer: >-
      Each code is a unique ID or checked random value encoded in base 62. Seven characters give about 3.5 trillion
      codes. A key-value mapping stores the long URL under its code. Popular codes are cached because reads far
      outnumber writes.
    key_points:
      - text: Each code is a unique ID or checked random value encoded in base 62.
        also:
          - Base62-encode a counter.
          - Generate a short random string and retry if it is taken.
      - text: A key-value mapping stores the long URL under its code.
        also:
          - Store code to URL.
          - Keep a table with the short code as its primary key.
      - text: Popular codes are cached because reads far outnumber writes.
        also:
          - Cache the hot links.
          - Serve frequent redirects from Redis or a CDN.
    misconceptions:
      - claim: A truncated hash of the URL can never collide.
        correction: Short hashes do collide at scale, so you must detect it and pick another code.
      - claim: Base 62 encoding makes sequential IDs impossible to guess.
        correction: The encoding is reversible, so sequential IDs remain easy to enumerate.
      - claim: A 301 redirect guarantees that every click reaches your server.
        correction: Browsers can cache a 301 and skip your server on later clicks.
      - claim: You can decode the hash to get the original URL back.
        correction: A hash is not reversible, so the mapping must be stored.
    hint: Compare how often links are made with how often they are followed.

  - id: design/chat-routing
    difficulty: medium
    question: >-
      In a chat system with many WebSocket servers, how does a message reach someone connected to another server, or
      someone who is offline, and what keeps it from being lost on the way?
    answer: >-
      A session registry or pub-sub layer routes the message to the recipient's server. Messages are stored durably
      before they are delivered. An offline user fetches the missed messages on reconnecting. A sequence number for
      each conversation makes gaps easy to find.
    key_points:
      - text: A session registry or pub-sub layer routes the message to the recipient's server.
        also:
          - Route between servers through pub-sub.
          - Look up which server holds the user's connection and forward it there.
      - text: Messages are stored durably before they are delivered.
        also:
          - Persist each message.
          - Save the message in a database or inbox.
      - text: An offline user fetches the missed messages on reconnecting.
        also:
          - Clients sync when they come back.
          - The app asks for everything after the last message it saw.
    misconceptions:
      - claim: Redis pub/sub holds messages until an offline subscriber returns.
        correction: It delivers only to current subscribers and stores nothing.
      - claim: Sticky sessions ensure that both users are on the same server.
        correction: Stickiness keeps one client on one server; different users can still land on different servers.
      - claim: WebSockets automatically resend missed messages after a reconnect.
        correction: A new connection has no history, so the application must fetch what was missed.
      - claim: A successful socket write proves that the recipient got the message.
        correction: The data may only be buffered; an acknowledgement from the client confirms delivery.
    hint: The sender's server has no socket to the recipient.

  - id: design/large-file-upload
    difficulty: medium
    question: >-
      Users upload videos of several gigabytes over unreliable connections. How would you spare your application
      servers and survive interruptions?
    answer: >-
      Clients upload directly to object storage using presigned URLs. Files are uploaded in chunks so that only failed
      parts are resent. The application only authorises the upload and records its metadata. When it completes, a
      queued job validates and transcodes the video.
    key_points:
      - text: Clients upload directly to object storage using presigned URLs.
        also:
          - Use presigned S3 uploads.
          - Give the client a temporary link so that the bytes bypass the app servers.
      - text: Files are uploaded in chunks so that only failed parts are resent.
        also:
          - Use resumable multipart uploads.
          - Split the video into pieces and carry on from the last good one.
    misconceptions:
      - claim: TCP resumes an upload by itself after the connection breaks.
        correction: TCP recovers losses within one connection; resuming on a new one is the application's job.
      - claim: A presigned URL gives the client your secret storage key.
        correction: It carries a signature for a limited operation, never the secret key.
      - claim: An S3 presigned URL can be used only once.
        correction: By default it can be reused until it expires.
      - claim: Multipart chunks must be uploaded one at a time, in order.
        correction: Parts are numbered, so they can be uploaded in parallel and in any order.
    hint: What should happen when the signal drops at 95%?

  - id: design/news-feed-fan-out
    difficulty: hard
    question: >-
      For a social feed, compare fan-out on write with fan-out on read. How do you handle an account with 50 million
      followers?
    answer: >-
      Fan-out on write copies each post into every follower's feed. Reading is then cheap. Fan-out on read merges the
      followed accounts' posts at request time. A hybrid pushes ordinary posts and pulls celebrity posts at read time.
      That avoids 50 million writes for one post.
    key_points:
      - text: Fan-out on write copies each post into every follower's feed.
        also:
          - Push precomputes the timelines.
          - On write, a new post is inserted for all the followers.
      - text: Fan-out on read merges the followed accounts' posts at request time.
        also:
          - Pull builds the feed on demand.
          - On read, you gather posts when the user opens the app.
      - text: A hybrid pushes ordinary posts and pulls celebrity posts at read time.
        also:
          - Push for most, pull for celebrities.
          - Skip the fan-out for huge accounts and merge their posts in when reading.
    misconceptions:
      - claim: Pushing to every follower is cheap for any account.
        correction: Its cost grows with the follower count, so huge accounts flood the system.
      - claim: A queue reduces the number of feed writes that fan-out needs.
        correction: A queue spreads the writes over time, but each follower's feed still needs one.
      - claim: Fan-out on write updates every follower's feed at the same instant.
        correction: The writes take time, so some followers see the post later.
      - claim: Fan-out on read needs more storage than fan-out on write.
        correction: It stores each post once, while fan-out on write adds an entry per follower.
    hint: 'Decide who pays: the author or the audience.'

  - id: design/seat-booking
    difficulty: hard
    question: >-
      Design seat booking for a concert. How do you stop two people buying one seat while giving each buyer a few
      minutes to pay?
    answer: >-
      A seat is claimed with an atomic conditional update or unique constraint. The claim is a temporary hold that
      expires if unpaid. No transaction stays open while the buyer pays. Confirmation checks atomically that the hold
      is still theirs, and a late payment is voided.
    key_points:
      - text: A seat is claimed with an atomic conditional update or unique constraint.
        also:
          - Reserve it with compare-and-set.
          - Lock the row briefly so that only one buyer can mark it as held.
      - text: The claim is a temporary hold that expires if unpaid.
        also:
          - Holds have a TTL.
          - The seat goes back on sale if payment does not arrive in time.
    misconceptions:
      - claim: Checking that the seat is free and then booking it is safe.
        correction: Two buyers can both pass the check unless it is atomic with the write.
      - claim: An in-process mutex prevents double booking across several servers.
        correction: A mutex covers only one process; the shared store must enforce the claim.
      - claim: Any transaction prevents double booking, whatever its isolation level.
        correction: At read committed, two transactions can both see a free seat and book it.
      - claim: Greying out the seat in the browser prevents double booking.
        correction: Browsers can hold stale data, so the server must enforce the claim.
    hint: Consider two clicks in the same millisecond, and a buyer who wanders off.

  - id: design/snowflake-ids
    difficulty: hard
    question: >-
      How would you generate unique, roughly time-ordered 64-bit IDs on many machines without a central call for each
      ID, and what could break it?
    answer: >-
      Each ID combines a timestamp, a machine ID and a sequence number. The timestamp takes the high bits, so IDs sort
      roughly by time. A clock moving backwards or a reused machine ID can produce duplicates. So I would lease
      machine IDs, and pause if the clock falls behind.
    key_points:
      - text: Each ID combines a timestamp, a machine ID and a sequence number.
        also:
          - 'Use Snowflake IDs: time, worker and counter.'
          - Pack the current time with a node number and a local count.
      - text: A clock moving backwards or a reused machine ID can produce duplicates.
        also:
          - Clock rollback risks collisions.
          - Two nodes given the same worker number can issue the same ID.
    misconceptions:
      - claim: Snowflake IDs give an exact global order of events.
        correction: Clocks differ between machines, so the order is only approximate.
      - claim: A standard UUID fits in 64 bits.
        correction: A UUID has 128 bits, and truncating it makes collisions far more likely.
      - claim: NTP guarantees that the clock never moves backwards.
        correction: NTP can step a clock backwards when correcting it.
      - claim: Snowflake IDs are random and reveal nothing about their creation.
        correction: They expose the creation time and machine ID, and are fairly predictable.
    hint: Divide the 64 bits into fields.

  - id: design/cascading-failure
    difficulty: hard
    question: >-
      An optional recommendations service turns slow, and soon your whole site stops responding, even pages that never
      call it. Why, and how would you contain it?
    answer: >-
      Slow calls exhaust a shared pool of threads or connections. Short timeouts limit how long each call can hold
      resources. A bulkhead gives the dependency its own limited pool. Pages should then render without
      recommendations. I would test that fallback by adding delay in a staging environment.
    key_points:
      - text: Slow calls exhaust a shared pool of threads or connections.
        also:
          - The worker pool is used up.
          - All the threads are stuck waiting, leaving none for other pages.
      - text: Short timeouts limit how long each call can hold resources.
        also:
          - Set tight timeouts.
          - Give up quickly on the slow service.
      - text: A bulkhead gives the dependency its own limited pool.
        also:
          - Isolate it with a bulkhead.
          - Cap concurrent calls to that service, or cut them off with a circuit breaker.
    misconceptions:
      - claim: A slow dependency is always less harmful than a dead one.
        correction: A refused call fails at once, whereas a slow one ties up the caller.
      - claim: Immediately retrying the slow calls would relieve the problem.
        correction: Retries add load and tie up the caller's resources for longer.
      - claim: A bigger shared thread pool fully isolates the slow dependency.
        correction: Slow calls can fill a bigger pool too; isolation needs a separate limit.
      - claim: A thread waiting on the network uses no resources.
        correction: It still holds memory, a connection and its place in the pool.
    hint: What do all the pages have in common inside your server?
