java/prod-read-stack-trace:
  plainly: How do you read this trace?
  assume: The standard `printStackTrace` format.
  why: The place that throws is not always the place that made the bad value.
  example: A bean creation error ends in a refused database connection.

java/prod-which-diagnostic:
  plainly: What is each tool good for?
  assume: HotSpot on Java 17.
  why: Several thread dumps a few seconds apart tell stuck threads from busy ones.
  example: For a hang, start with `jcmd` and `Thread.print`.

java/prod-errors-after-deploy:
  plainly: How do you respond to a bad release?
  assume: Customers are affected now.
  why: Taking one instance out of the load balancer preserves it without harm.
  example: The old version cannot parse a new enum value already stored.

java/prod-default-locale:
  plainly: Why does one server disagree?
  assume: The servers run the same jar.
  why: >-
    `String.format` has the same trap with decimal separators.
  example: A lookup of an enum constant fails in one region only.

java/prod-file-stream-leak:
  plainly: What runs out, and why?
  assume: Java 17 on Linux.
  why: Garbage collection may release some descriptors, which makes the failure look random.
  example: Sockets share the limit, so the first symptom may be failed connections.

java/prod-missing-timeout:
  plainly: How did one partner stop everything?
  assume: One platform thread per request.
  why: Threads blocked in a native socket read show as `RUNNABLE`.
  example: At 50 calls a second, 200 threads are gone in four seconds.

java/prod-remote-call-in-transaction:
  plainly: Why are there no free connections?
  assume: Spring with JDBC and a pool of ten.
  why: Record a pending state first, so that a crash between the steps can be reconciled.
  example: Ten connections held for two seconds each allow five requests a second.

java/prod-scheduled-task-stops:
  plainly: Why did the repeating job end?
  assume: A standard `ScheduledExecutorService` that has not been shut down.
  why: Alert on the age of the last success, which catches hangs too.
  example: One DNS failure leaves prices stale for a week.

java/prod-unbounded-cache:
  plainly: What goes wrong with this cache over time?
  assume: One instance, with steady public traffic.
  why: A slow `computeIfAbsent` can also block updates to other keys in the same bin.
  example: A crawler sends a million different queries overnight.

java/prod-client-per-request:
  plainly: What is wasteful here?
  assume: Hundreds of HTTPS calls a second to one host.
  why: The review should also ask for a timeout and a status check.
  example: A thread dump shows hundreds of selector threads.

java/prod-missing-stack-traces:
  plainly: Where did the traces go?
  assume: HotSpot on Java 17 with default flags.
  why: The missing trace is itself a sign that the failure is frequent.
  example: Traces return after a restart and vanish again later.

java/prod-graceful-shutdown:
  plainly: How do you stop a service without losing work?
  assume: A load balancer and a 30-second grace period.
  why: Separate hooks run concurrently, so put ordered steps in one.
  example: A hook closes the database pool while a job is still writing.

java/prod-scheduled-on-replicas:
  plainly: Why is the job repeated?
  assume: The instances share a database.
  why: A crash between sending and recording still duplicates unless the receiver honours the key.
  example: A unique constraint on customer and month stops a second invoice.

java/prod-local-vs-shared-cache:
  plainly: Where should the cached data live?
  assume: Reads far outnumber writes.
  why: A short-lived local cache in front of Redis absorbs hot keys.
  example: A price flips as refreshes land on different instances.

java/prod-common-pool-blocking:
  plainly: How can this line slow other code?
  assume: Java 17 on eight cores, with many such calls.
  why: The pool's size follows the CPUs visible to the JVM, so containers behave differently from laptops.
  example: Seven slow calls fill the pool on an eight-core machine.

java/prod-direct-buffer-oom:
  plainly: Which memory is full, and why?
  assume: Usage climbs for days at steady traffic.
  why: Writing faster than a client reads can fill the same memory without any leak.
  example: An error branch returns without calling `release()`.

java/prod-cpu-throttling:
  plainly: Why does a lightly loaded service stall?
  assume: Linux, on a host with many cores.
  why: Compiler and collector threads spend the same quota.
  example: Ten threads use a 100 ms quota in 10 ms, then wait 90 ms.

java/prod-commit-then-publish:
  plainly: How do you keep the database and the events in step?
  assume: No distributed transactions.
  why: Keying events by order id keeps each order's events on one partition.
  example: A deployment kills the JVM with the event still in the producer's buffer.

java/prod-virtual-threads-overload:
  plainly: Why did cheaper threads make things worse?
  assume: Pinning has been ruled out.
  why: Acquire with a timeout, or the waiters become an unbounded queue.
  example: The partner sees 20,000 calls at once rather than 200.

java/prod-enum-rolling-deploy:
  plainly: How do you add a value without breaking running code?
  assume: Jackson 2 with default settings.
  why: Mapping to an unknown value is safe only if the code does something sensible with it.
  example: One `REFUNDED` message is retried endlessly by an old consumer.
