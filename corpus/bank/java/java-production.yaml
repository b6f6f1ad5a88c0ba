track: java
topic: java-production
title: In production
questions:
  - id: java/prod-read-stack-trace
    difficulty: easy
    question: >-
      A production log has a long stack trace with several "Caused by" sections. Where is the original failure, which
      frames do you read first, and what does "... 42 more" mean?
    answer: >-
      The last "Caused by" is the original failure. Read its top frame and then the first frame in your own code. "...
      42 more" stands for frames shared with the enclosing trace.
    key_points:
      - text: The last "Caused by" is the original failure.
        also:
          - The root cause is the deepest one.
      - text: Look for the topmost frame in your own code.
        also:
          - Read down from the throw to your package.
      - text: The omitted frames are shared with the enclosing trace.
        also:
          - They are duplicates printed above.
    misconceptions:
      - claim: The first exception is the root cause.
        correction: It is the outermost wrapper.
      - claim: The omitted frames are lost.
        correction: They appear in the enclosing trace.
    hint: Think about the order in which exceptions get wrapped.

  - id: java/prod-which-diagnostic
    difficulty: easy
    question: What does each of a thread dump, a heap dump and a Flight Recorder recording show?
    answer: >-
      A thread dump shows what every thread is doing at one instant. A heap dump shows the objects in memory and their
      references. A recording shows events over time, such as CPU samples, allocations and pauses.
    key_points:
      - text: A thread dump shows each thread's stack at one instant.
        also:
          - It tells you where threads are stuck.
      - text: A heap dump shows objects and their references.
        also:
          - It tells you what holds memory.
      - text: A recording shows activity over time.
        also:
          - JFR profiles CPU, allocation and GC.
    misconceptions:
      - claim: A heap dump is harmless on a live server.
        correction: It pauses the JVM and holds users' data.
      - claim: These need a restart.
        correction: >-
          `jcmd` takes them from a running JVM.
    hint: Think about which symptom each would explain.

  - id: java/prod-errors-after-deploy
    difficulty: easy
    question: >-
      Errors jump minutes after your Java service is deployed. What do you do first, what do you keep for diagnosis, and
      what could make going back unsafe?
    answer: >-
      Restore service first, normally by rolling back. Keep logs and dumps from a failing instance. Check that the
      release made no schema or data change that the old version cannot read.
    key_points:
      - text: Restore service first by rolling back.
        also:
          - Revert before you debug.
      - text: Keep logs and dumps from a failing instance.
        also:
          - Preserve evidence before it is replaced.
      - text: An incompatible data change can make rollback unsafe.
        also:
          - The old code may not work after a migration.
    misconceptions:
      - claim: Find the root cause before acting.
        correction: Users suffer meanwhile.
      - claim: Rolling back code undoes its writes.
        correction: The data stays changed.
    hint: Think about what each passing minute costs, and what cannot be undone.

  - id: java/prod-default-locale
    difficulty: easy
    question: |-
      This is true on most servers but false on one set to Turkish. Why, and what is the fix?

      ```java
      "title".toUpperCase().equals("TITLE")
      ```
    answer: >-
      `toUpperCase()` uses the JVM's default locale. In Turkish, `i` becomes a dotted capital. Pass `Locale.ROOT` for
      text that is meant for machines.
    key_points:
      - text: It uses the default locale.
        also:
          - The result depends on the server's language.
      - text: Turkish maps `i` to a dotted capital.
        also:
          - The upper-case i is a different letter there.
      - text: Pass `Locale.ROOT`.
        also:
          - Name a fixed locale.
          - Use equalsIgnoreCase.
    misconceptions:
      - claim: Case conversion is the same everywhere.
        correction: It depends on the language.
      - claim: Setting UTF-8 fixes it.
        correction: Encoding and locale are separate.
    hint: Think about the hidden input to this call.

  - id: java/prod-file-stream-leak
    difficulty: medium
    question: |-
      A service calls this often and eventually fails with "Too many open files". Why, how would you confirm it, and what is the fix?

      ```java
      long count(Path p) throws IOException {
          return Files.lines(p).count();
      }
      ```
    answer: >-
      The stream holds an open file, and a terminal operation does not close it. Confirm it by watching the process's
      open descriptors grow. Open the stream in try-with-resources.
    key_points:
      - text: The stream's file is never closed.
        also:
          - Counting does not release the descriptor.
      - text: Watch the process's open descriptors.
        also:
          - Use lsof to see them pile up.
      - text: Use try-with-resources.
        also:
          - Close the stream after use.
    misconceptions:
      - claim: Terminal operations close streams.
        correction: They only consume them.
      - claim: Raising the limit fixes it.
        correction: That postpones the failure.
    hint: Think about what lies beneath the stream.

  - id: java/prod-missing-timeout
    difficulty: medium
    question: >-
      A service stops answering, with idle CPU. A thread dump shows all 200 request threads in a socket read to one
      partner. What happened, and which two defences would stop it recurring?
    answer: >-
      Slow calls have tied up the whole request pool. Set connect and read timeouts. Limit concurrent calls to that
      partner, and use a circuit breaker to fail fast while it is unhealthy.
    key_points:
      - text: Slow calls have exhausted the request pool.
        also:
          - Every thread is waiting on the partner.
      - text: Set timeouts on the calls.
        also:
          - Bound how long a read may take.
      - text: Stop that partner from taking every thread.
        also:
          - Add a bulkhead or a circuit breaker.
    misconceptions:
      - claim: More threads will fix it.
        correction: They fill up too.
      - claim: A connect timeout covers reading.
        correction: It covers only making the connection.
    hint: Think about what is left for other requests.

  - id: java/prod-remote-call-in-transaction
    difficulty: medium
    question: >-
      A `@Transactional` method updates a row and then calls a slow payment API. Under load, unrelated requests time out
      waiting for connections, though the database is idle. Why, what else is being held, and what is the fix?
    answer: >-
      Each transaction keeps its pooled connection during the remote call, which drains the pool. It holds its row locks
      too. Move the call outside the transaction, with short transactions before and after.
    key_points:
      - text: Connections are held during the remote call.
        also:
          - Open transactions drain the pool while waiting.
      - text: Row locks are held too.
        also:
          - The updated row stays locked.
      - text: Move the call outside the transaction.
        also:
          - Commit first and call afterwards.
    misconceptions:
      - claim: A connection is returned after each statement.
        correction: It is kept until the transaction ends.
      - claim: A rollback undoes the payment.
        correction: The remote system is not part of it.
    hint: Think about how long the transaction lasts.

  - id: java/prod-scheduled-task-stops
    difficulty: medium
    question: |-
      This refresh ran for days and then silently stopped, though the JVM is healthy and the pool's thread is idle. What is the likely cause, why was nothing logged, and what is the fix?

      ```java
      scheduler.scheduleAtFixedRate(
          () -> refresh(), 0, 1, TimeUnit.MINUTES);
      ```
    answer: >-
      One run threw an exception, which suppresses all later runs. The exception is stored in a future that nobody
      reads. Catch and log exceptions inside the task.
    key_points:
      - text: An exception suppressed all later runs.
        also:
          - One failure cancels the schedule.
      - text: The exception is kept in the unread future.
        also:
          - The executor captures it rather than printing it.
      - text: Catch and log inside the task.
        also:
          - Wrap the body in try and catch.
    misconceptions:
      - claim: The scheduler tries again next period.
        correction: It stops that task.
      - claim: The uncaught exception handler reports it.
        correction: The future catches it first.
    hint: Think about one bad run.

  - id: java/prod-unbounded-cache
    difficulty: medium
    question: |-
      Review this cache in a long-running service that searches a live product catalogue. What two problems will appear, and what would you change?

      ```java
      static final Map<String, String> CACHE = new ConcurrentHashMap<>();
      String find(String query) {
          return CACHE.computeIfAbsent(query, q -> search(q));
      }
      ```
    answer: >-
      It grows without limit, since every distinct query stays reachable. Its results also go stale. Use a cache with a
      maximum size and an expiry, such as Caffeine.
    key_points:
      - text: It grows without limit.
        also:
          - Nothing is evicted, so the heap fills.
      - text: Its results go stale.
        also:
          - Entries are never refreshed.
      - text: Use a cache with a size limit and expiry.
        also:
          - Switch to a bounded cache with a TTL.
    misconceptions:
      - claim: The collector removes unused entries.
        correction: The static map keeps them reachable.
      - claim: >-
          `WeakHashMap` is a good substitute.
        correction: It evicts by key reachability, not usefulness.
    hint: Imagine it after a month.

  - id: java/prod-client-per-request
    difficulty: medium
    question: |-
      In review you see this on a hot path in Java 17. What does it cost, and what would you change?

      ```java
      String get(HttpRequest request) throws Exception {
          return HttpClient.newHttpClient()
              .send(request, BodyHandlers.ofString()).body();
      }
      ```
    answer: >-
      Each client has its own pool, so every call opens a new connection. Each also has threads that linger until it is
      collected. Create one client and share it, since it is thread-safe.
    key_points:
      - text: Every call opens a new connection.
        also:
          - Handshakes are repeated because nothing is pooled.
      - text: Each client's threads and resources linger.
        also:
          - Selector threads and sockets pile up.
      - text: Share one client.
        also:
          - Build it once and reuse it.
    misconceptions:
      - claim: The client is unsafe to share.
        correction: It is designed for concurrent use.
      - claim: All clients share a connection pool.
        correction: Each has its own.
    hint: Think about what a client owns.

  - id: java/prod-missing-stack-traces
    difficulty: medium
    question: >-
      On HotSpot, a log fills with `NullPointerException` lines that have no stack trace, although the code logs the
      whole exception. Why, and what are two ways to get the trace?
    answer: >-
      HotSpot's compiler can replace a frequently thrown implicit exception with a preallocated one that has no trace.
      Look at the earliest occurrences, which have full traces. Or restart with `-XX:-OmitStackTraceInFastThrow`.
    key_points:
      - text: The JIT reuses a traceless exception at hot throw sites.
        also:
          - The fast-throw optimisation omits it.
      - text: The earliest occurrences have full traces.
        also:
          - Search older logs.
      - text: Disable `OmitStackTraceInFastThrow`.
        also:
          - Turn the optimisation off with a JVM flag.
    misconceptions:
      - claim: The logger must be dropping them.
        correction: The exception really has none.
      - claim: It affects every exception class.
        correction: It affects a few that the JVM throws itself.
    hint: Think about what changes when code gets hot.

  - id: java/prod-graceful-shutdown
    difficulty: medium
    question: >-
      Each deployment drops a few requests and queued jobs. What should the JVM do on `SIGTERM`, and what protects the
      jobs from `SIGKILL`?
    answer: >-
      It should stop taking new work, and finish work in flight within the grace period. It should close resources such
      as pools only after that. No hook runs on `SIGKILL`, so jobs must be stored durably.
    key_points:
      - text: Stop taking new work.
        also:
          - Go unready so traffic moves away.
      - text: Finish work in flight within a deadline.
        also:
          - Drain requests and await the executors.
      - text: Store jobs durably, since no hook runs on `SIGKILL`.
        also:
          - Use a persistent queue that redelivers.
    misconceptions:
      - claim: Shutdown hooks always run.
        correction: A kill or crash skips them.
      - claim: >-
          `shutdown()` waits for tasks.
        correction: >-
          `awaitTermination` does the waiting.
    hint: Think about the order of stopping.

  - id: java/prod-scheduled-on-replicas
    difficulty: medium
    question: >-
      After scaling from one instance to three, a Spring `@Scheduled` job sends every invoice three times. Why, how
      would you run it once, and what guards against a rerun after a crash?
    answer: >-
      Each JVM runs its own scheduler. Coordinate through a shared lock or a single external scheduler. Make the job
      idempotent by recording each invoice under a unique key.
    key_points:
      - text: Each JVM runs its own scheduler.
        also:
          - Every replica fires the job.
      - text: Coordinate through something shared.
        also:
          - Use a database lock, a leader or an external scheduler.
      - text: Make the job idempotent.
        also:
          - Record what was sent and skip it next time.
    misconceptions:
      - claim: >-
          `synchronized` prevents it.
        correction: It works within one JVM.
      - claim: A lock guarantees exactly once.
        correction: Its holder can crash or outlive its lease.
    hint: Think about what the instances know of each other.

  - id: java/prod-local-vs-shared-cache
    difficulty: medium
    question: >-
      Twelve instances need to cache product data. What do you gain and lose with an in-process cache, and with Redis?
    answer: >-
      An in-process cache is fastest, with no network hop. Its copies can disagree and are harder to invalidate. Redis
      gives all instances one copy, but adds network latency and another dependency.
    key_points:
      - text: An in-process cache is fastest.
        also:
          - Local reads need no network or serialisation.
      - text: Local copies can disagree.
        also:
          - Invalidation must reach every instance.
      - text: Redis gives all instances one copy.
        also:
          - A shared cache is invalidated once.
      - text: Redis adds a network dependency.
        also:
          - It costs a round trip and can fail.
    misconceptions:
      - claim: A shared cache is never stale.
        correction: It can still lag the database.
      - claim: A local cache is free.
        correction: It uses heap and starts cold.
    hint: Think about reads, and then about an update.

  - id: java/prod-common-pool-blocking
    difficulty: hard
    question: |-
      After this was added, unrelated parallel streams became slow while most cores stayed idle. Why, and what is the fix?

      ```java
      CompletableFuture.supplyAsync(() -> blockingHttpCall());
      ```
    answer: >-
      With no executor, the task runs on the common fork-join pool, which parallel streams share. That pool has about
      one thread per core, and blocking calls occupy them all. Pass a dedicated, bounded executor for the I/O.
    key_points:
      - text: It runs on the common pool that parallel streams share.
        also:
          - Both use the same ForkJoinPool.
      - text: Blocking calls occupy its few threads.
        also:
          - The pool is sized for CPU work and starves.
      - text: Pass a dedicated executor.
        also:
          - Give the I/O its own pool.
    misconceptions:
      - claim: >-
          `supplyAsync` makes I/O non-blocking.
        correction: It blocks a different thread.
      - claim: The pool grows whenever a thread blocks.
        correction: It does not notice ordinary socket reads.
    hint: Think about where the lambda runs.

  - id: java/prod-direct-buffer-oom
    difficulty: hard
    question: >-
      A Netty service fails with an `OutOfMemoryError` about direct buffer memory while its heap is half empty. What has
      run out, what bug would you suspect, and how would you find it?
    answer: >-
      Off-heap memory for direct buffers has reached its own limit. Suspect reference-counted buffers that are not
      released on some path. Track direct memory use, and raise the level of Netty's leak detector to see where they
      were handled.
    key_points:
      - text: Off-heap buffer memory has hit its own limit.
        also:
          - Direct memory is separate from the heap.
      - text: Suspect buffers that are never released.
        also:
          - A ByteBuf's reference count is not reaching zero.
      - text: Use Netty's leak detector.
        also:
          - Turn on advanced or paranoid leak detection.
    misconceptions:
      - claim: Every `OutOfMemoryError` means a full heap.
        correction: Other areas have their own limits.
      - claim: Garbage collection returns pooled buffers.
        correction: They must be released.
    hint: Think about where I/O buffers live.

  - id: java/prod-cpu-throttling
    difficulty: hard
    question: >-
      A JVM in a container limited to one CPU has latency spikes, though average CPU use is 40% and GC pauses are short.
      What would you suspect, how can it happen at that average, and how would you confirm and fix it?
    answer: >-
      Suspect throttling by the container's CPU quota. Many threads can spend a period's quota in a burst, and then all
      wait for the next period. Check the cgroup's throttling counters. Raise the limit or reduce the parallelism.
    key_points:
      - text: Suspect CPU quota throttling.
        also:
          - The cgroup is pausing the process.
      - text: A burst across threads spends the period's quota early.
        also:
          - Averages hide short bursts that hit the cap.
      - text: Check the throttling counters.
        also:
          - Look at throttled periods in cpu.stat.
      - text: Raise the limit or reduce parallelism.
        also:
          - Give it more CPU or fewer busy threads.
    misconceptions:
      - claim: Low average use rules out CPU limits.
        correction: Quotas apply over short periods.
      - claim: A one-CPU limit pins it to one core.
        correction: It limits time across all cores.
    hint: Think about how the limit is enforced.

  - id: java/prod-commit-then-publish
    difficulty: hard
    question: >-
      A service commits an order and then publishes an event to Kafka. Occasionally the event is missing. Why, what
      design fixes it, how does the event then reach Kafka, and what must consumers handle?
    answer: >-
      The two writes are not atomic, so a failure between them loses the event. Write the event to an outbox table in
      the order's transaction. A relay publishes it afterwards. Consumers must handle duplicates.
    key_points:
      - text: The two writes are not atomic.
        also:
          - A crash after the commit loses the event.
      - text: Write the event to an outbox in the same transaction.
        also:
          - Store the message together with the order.
      - text: A relay publishes the stored events.
        also:
          - A poller or change data capture sends them on.
      - text: Consumers must handle duplicates.
        also:
          - Delivery is at least once, so be idempotent.
    misconceptions:
      - claim: Publishing before the commit fixes it.
        correction: It can announce an order that rolls back.
      - claim: An after-commit listener guarantees delivery.
        correction: The process can still die first.
    hint: Imagine a crash after each step.

  - id: java/prod-virtual-threads-overload
    difficulty: hard
    question: >-
      A Java 21 service swaps its 200-thread pool for virtual threads. At peak, memory soars and a downstream service
      collapses. What did the old pool provide, how would you restore it, and why not pool the virtual threads?
    answer: >-
      The pool was also a limit on concurrency. Restore the limit with a semaphore around the scarce resource, and
      reject excess work. Virtual threads are cheap and meant to be created for each task, so pooling gains nothing.
    key_points:
      - text: The pool limited concurrency.
        also:
          - It gave implicit back-pressure.
      - text: Limit access with a semaphore.
        also:
          - Add an explicit bulkhead for the downstream calls.
      - text: Virtual threads are cheap, so make one for each task.
        also:
          - There is no creation cost worth saving by reuse.
    misconceptions:
      - claim: Virtual threads make each request faster.
        correction: They let more requests wait at once.
      - claim: Waiting requests are free.
        correction: Each holds its stack and data on the heap.
    hint: Think about what happened to request 201 before.

  - id: java/prod-enum-rolling-deploy
    difficulty: hard
    question: >-
      A release adds an enum constant that is sent in JSON. During the rollout, old instances fail on some messages.
      Why, how should it have been released, and why would sending ordinals be worse?
    answer: >-
      Old instances cannot map the new name to a constant. Deploy readers that understand or tolerate it first, and only
      then start writing it. Ordinals silently change meaning when constants are inserted or reordered.
    key_points:
      - text: Old instances do not know the new constant.
        also:
          - Deserialising the unknown name throws.
      - text: Deploy readers before enabling writers.
        also:
          - Release in two steps, with the new value behind a flag.
      - text: Ordinals silently change meaning when the order changes.
        also:
          - The same number would map to a different constant.
    misconceptions:
      - claim: Adding a value is always compatible.
        correction: Strict readers reject it.
      - claim: A rollback clears the problem.
        correction: Messages already written remain.
    hint: Think about both versions running at once.
