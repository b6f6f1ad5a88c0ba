track: python
topic: python-production
title: In production
questions:
  - id: python/requests-without-timeout
    difficulty: easy
    question: >-
      Every worker in a service hangs when a partner's API stops answering. The call is `requests.get(url)`. Why, and
      what is the fix?
    answer: >-
      Requests has no timeout by default, so each call can wait indefinitely and hold its worker. Pass connect and read
      timeouts, and handle the resulting exception.
    key_points:
      - text: Requests has no default timeout.
        also:
          - The call can wait for ever.
          - Nothing bounds the wait.
      - text: Set a timeout and handle the failure.
        also:
          - Pass `timeout=`.
          - Limit connect and read time.
    misconceptions:
      - claim: Requests gives up after 30 seconds by default.
        correction: It sets no limit.
      - claim: The timeout bounds the whole download.
        correction: It bounds connecting and each wait for data.
    hint: Think about what ends the wait.

  - id: python/log-the-traceback
    difficulty: easy
    question: >-
      A handler catches an exception and calls `logger.error(str(e))`. The production log says only `'id'`. What has
      been lost, and what should it call?
    answer: >-
      The exception's type and traceback are lost, leaving only its message. Call `logger.exception` inside the handler,
      which records both.
    key_points:
      - text: The type and traceback are lost.
        also:
          - There is no stack trace.
          - Only the message was kept.
      - text: Use `logger.exception`.
        also:
          - Pass `exc_info=True`.
          - Log with the exception information attached.
    misconceptions:
      - claim: >-
          `logger.exception` re-raises the error.
        correction: It only logs.
      - claim: >-
          `str(e)` includes the line number.
        correction: It normally gives only the message.
    hint: Think about what you need to find the line.

  - id: python/float-money-review
    difficulty: easy
    question: |-
      A billing review turns up this code. What does it print, why, and what should it use?

      ```python
      total = 0.10 + 0.20
      print(total == 0.30)
      ```
    answer: >-
      It prints `False`. Binary floats cannot represent most decimal fractions exactly. Use `Decimal` values built from
      strings, or whole numbers of pence.
    key_points:
      - text: It prints `False`.
        also:
          - The comparison fails.
          - They are unequal.
      - text: Binary floats cannot represent these decimals exactly.
        also:
          - There is rounding error.
          - The values are approximations.
      - text: Use an exact type for money.
        also:
          - Use `Decimal`.
          - Store integer pence.
    misconceptions:
      - claim: >-
          `Decimal(0.1)` is exactly one tenth.
        correction: It copies the float's error, so pass a string.
      - claim: This is a bug peculiar to Python.
        correction: It comes with binary floating point.
    hint: Think about how the numbers are stored.

  - id: python/naive-datetimes
    difficulty: medium
    question: >-
      Tokens expire an hour early on some servers. Expiry times are made and compared with `datetime.now()`. What is the
      likely cause, and the fix?
    answer: >-
      `datetime.now()` gives naive local time, so servers in different zones disagree about what a value means. Use
      aware UTC times throughout, and convert only for display.
    key_points:
      - text: Naive local times differ between server time zones.
        also:
          - The values carry no offset.
          - It depends on the machine's zone.
      - text: Use aware UTC datetimes.
        also:
          - Call `datetime.now(timezone.utc)`.
          - Store and compare in UTC with a zone attached.
    misconceptions:
      - claim: >-
          `utcnow()` returns an aware value.
        correction: It returns a naive one.
      - claim: >-
          `replace(tzinfo=...)` converts between zones.
        correction: It relabels, whereas `astimezone` converts.
    hint: Think about what a stored time leaves unsaid.

  - id: python/orm-n-plus-one
    difficulty: medium
    question: >-
      A Django page lists 200 orders, shows `order.customer.name` for each and runs 201 queries. Why, and how would you
      fix it and keep it fixed?
    answer: >-
      The relation is loaded lazily, with one query for each order. Fetch customers eagerly with `select_related`. Add a
      test that asserts the number of queries.
    key_points:
      - text: Each order lazily queries its customer.
        also:
          - It is the N+1 problem.
          - The loop makes a query per row.
      - text: Load the relation eagerly.
        also:
          - Use `select_related`.
          - Fetch customers in a join or one batch.
      - text: Assert the query count in a test.
        also:
          - Use `assertNumQueries`.
          - Fail CI if queries grow with rows.
    misconceptions:
      - claim: An index removes the extra queries.
        correction: The round trips remain.
      - claim: >-
          `select_related` handles many-to-many relations.
        correction: Those need `prefetch_related`.
    hint: Think about what attribute access does.

  - id: python/per-worker-globals
    difficulty: medium
    question: >-
      A rate limiter kept in a module-level dict works locally, but allows about four times the limit under four
      Gunicorn workers. Why, and what is the fix?
    answer: >-
      Each worker is a separate process with its own copy of the dict. Keep the counters in a shared store, such as
      Redis, and update them atomically.
    key_points:
      - text: Each worker process has its own dict.
        also:
          - Globals are not shared between processes.
          - There are four separate counters.
      - text: Keep the counters in a shared store.
        also:
          - Move them to Redis.
          - Count in one external place.
    misconceptions:
      - claim: A threading lock fixes it.
        correction: It coordinates only one process.
      - claim: Preloading the app shares later writes.
        correction: Forked processes get private copies.
    hint: Think about where the dict lives.

  - id: python/stream-large-export
    difficulty: medium
    question: >-
      An export builds a list of ten million database rows, joins them into one CSV string and is killed for lack of
      memory. How would you change the reading and the writing?
    answer: >-
      Read the rows in batches, using a server-side cursor or keyset pages. Write each batch out as it arrives, so that
      memory use stays constant.
    key_points:
      - text: Read the rows in batches.
        also:
          - Use a server-side cursor.
          - Fetch in chunks.
      - text: Write the output incrementally.
        also:
          - Stream it from a generator.
          - Send rows as they arrive.
    misconceptions:
      - claim: Looping over a cursor always streams.
        correction: Many drivers buffer the whole result by default.
      - claim: Calling `gc.collect()` would help.
        correction: The rows are still referenced.
    hint: Think about how much must exist at once.

  - id: python/profile-live-process
    difficulty: medium
    question: >-
      A production Python worker sits at 100% CPU and logs nothing. You cannot reproduce it. How do you find the cause
      without restarting it, and why not use `cProfile`?
    answer: >-
      Attach a sampling profiler, such as py-spy, and see which stacks keep appearing. `cProfile` has to be enabled from
      inside the process, and it slows every call.
    key_points:
      - text: Attach a sampling profiler to inspect the stacks.
        also:
          - Use py-spy.
          - Dump the running process's stack repeatedly.
      - text: >-
          `cProfile` needs instrumenting inside the process.
        also:
          - It requires a code change or restart.
          - Tracing every call is too intrusive.
    misconceptions:
      - claim: Full CPU use suggests a lock deadlock.
        correction: Threads blocked on locks use almost none.
      - claim: Restarting first loses nothing.
        correction: It destroys the evidence.
    hint: Think about what each kind of tool needs in order to work.

  - id: python/retry-loop-review
    difficulty: medium
    question: >-
      A colleague wraps a payment call in `while True`, catching `Exception` and trying again at once. What would you
      ask them to change about how many times, when and on which errors it retries, and what makes a repeat safe?
    answer: >-
      Limit the attempts, and back off with jitter between them. Retry only transient errors. Send an idempotency key,
      since a call that timed out may already have charged the customer.
    key_points:
      - text: Limit the attempts.
        also:
          - Give up eventually.
          - Set a retry budget.
      - text: Back off between attempts.
        also:
          - Add growing delays with jitter.
          - Wait before retrying.
      - text: Retry only transient errors.
        also:
          - Catch specific exceptions.
          - Let permanent failures propagate.
      - text: Make the call idempotent.
        also:
          - Send an idempotency key.
          - Guard against double charging.
    misconceptions:
      - claim: A timeout means that the charge failed.
        correction: Only the reply may have been lost.
      - claim: Each retry needs a new idempotency key.
        correction: All attempts must share one.
    hint: Think about each kind of failure.

  - id: python/monotonic-durations
    difficulty: easy
    question: >-
      A service measures latency by subtracting two `time.time()` values, and occasionally records a negative one. Why,
      and what should it use?
    answer: >-
      `time.time()` reads the wall clock, which can be set backwards. Use `time.monotonic()` or `time.perf_counter()`
      for durations.
    key_points:
      - text: The wall clock can be set backwards.
        also:
          - NTP can step the system time.
          - The clock was adjusted.
      - text: Use a monotonic clock.
        also:
          - Call `time.monotonic()`.
          - Use `perf_counter`.
    misconceptions:
      - claim: Daylight saving changes `time.time()`.
        correction: Epoch time ignores time zones.
      - claim: Monotonic readings can be compared across machines.
        correction: Their starting point is arbitrary.
    hint: Think about where the two numbers come from.

  - id: python/find-memory-growth
    difficulty: hard
    question: >-
      A long-running Python service grows by 200 MB a day. How would you locate the growth, what is the usual cause, and
      what if Python's own allocations stay flat?
    answer: >-
      Compare `tracemalloc` snapshots taken some time apart. Usually objects are still referenced by something
      long-lived, such as an unbounded cache. If traced memory is flat, suspect native extensions or allocator
      fragmentation.
    key_points:
      - text: Compare allocation snapshots over time.
        also:
          - Diff with `tracemalloc`.
          - Use a memory profiler.
      - text: Something long-lived usually keeps references.
        also:
          - A cache grows without bound.
          - A global collection holds the objects.
      - text: Otherwise suspect native memory or fragmentation.
        also:
          - A C extension may leak.
          - The allocator may be keeping freed pages.
    misconceptions:
      - claim: Garbage collection makes leaks impossible.
        correction: Reachable objects are never collected.
      - claim: Freed objects always reduce resident memory.
        correction: The allocator may retain the pages.
    hint: Think about comparing two moments.

  - id: python/task-before-commit
    difficulty: hard
    question: >-
      A view creates an order inside a transaction and queues a Celery task with its id. The task sometimes finds no
      such order. Why, what is the simple fix, and what gap remains?
    answer: >-
      The worker can run before the transaction commits. Queue the task after the commit, for example with
      `transaction.on_commit`. A crash between committing and queueing still loses the task, which a transactional
      outbox prevents.
    key_points:
      - text: The worker can run before the commit.
        also:
          - The row is not visible yet.
          - The task races the transaction.
      - text: Queue the task after the commit.
        also:
          - Use `on_commit`.
          - Publish once the transaction ends.
      - text: A crash after committing can still lose the task.
        also:
          - The two writes are not atomic without an outbox.
          - Publishing may fail after the order is saved.
    misconceptions:
      - claim: A rollback withdraws the queued task.
        correction: The broker is outside the transaction.
      - claim: A short delay guarantees correctness.
        correction: The commit can take longer.
    hint: Think about what another connection can see.

  - id: python/graceful-sigterm
    difficulty: hard
    question: >-
      A Python queue worker loses its current job on each deploy, and its `finally` blocks do not run. Why, how should
      it shut down, and how do you survive a hard kill?
    answer: >-
      By default, SIGTERM ends Python at once without raising an exception. Install a handler that sets a flag, so that
      the worker finishes its job and takes no more. Acknowledge jobs only after completion, so that killed ones are
      redelivered.
    key_points:
      - text: By default, SIGTERM ends Python without unwinding.
        also:
          - It raises no exception.
          - The signal kills it with no clean-up.
      - text: Handle the signal and finish the current job.
        also:
          - Set a stop flag.
          - Drain before exiting.
      - text: Acknowledge jobs only after completion.
        also:
          - Use late acknowledgement.
          - Let unfinished work be redelivered.
    misconceptions:
      - claim: SIGTERM raises `KeyboardInterrupt`.
        correction: That is SIGINT.
      - claim: A handler can catch SIGKILL.
        correction: It cannot be caught.
    hint: Think about how the platform stops a process.

  - id: python/unbounded-asyncio-queue
    difficulty: hard
    question: >-
      An asyncio service reads events into `asyncio.Queue()` faster than it can store them. Memory and delay climb until
      it dies. Why, and what are your options when the producer can and cannot be slowed?
    answer: >-
      The queue is unbounded by default, so nothing pushes back on the producer. Set `maxsize` and await `put`, which
      makes the producer wait. If it cannot be slowed, shed load or spill to durable storage.
    key_points:
      - text: The queue is unbounded, so there is no back-pressure.
        also:
          - The backlog grows without limit.
          - Nothing slows the producer.
      - text: Bound the queue so that the producer waits.
        also:
          - Set `maxsize`.
          - Block on `put` when full.
      - text: Otherwise drop events or buffer them durably.
        also:
          - Shed load.
          - Spill to disk or a broker.
    misconceptions:
      - claim: A larger buffer fixes sustained overload.
        correction: It only postpones the failure.
      - claim: Creating a task for each `put` keeps the bound.
        correction: The waiting tasks become an unbounded queue.
    hint: Think about where the surplus goes.

  - id: python/atomic-file-replace
    difficulty: medium
    question: >-
      A job rewrites a JSON file with `open(path, "w")`, and readers sometimes find it empty or cut short. Why, and how
      do you write it safely?
    answer: >-
      Opening with `"w"` truncates the file at once, so readers can see a partial write. Write a temporary file in the
      same directory. Then swap it in atomically with `os.replace`.
    key_points:
      - text: The file is truncated before the new content is written.
        also:
          - Readers see it half written.
          - Writing in place is not atomic.
      - text: Write to a temporary file first.
        also:
          - Build a complete copy beside it.
          - Use a scratch file in that directory.
      - text: Rename it atomically over the original.
        also:
          - Use `os.replace`.
          - Swap it in with a rename.
    misconceptions:
      - claim: A `with` block makes the write atomic.
        correction: It only closes the file.
      - claim: Renaming is atomic across file systems.
        correction: It must stay on one.
    hint: Think about the file's state midway.
