python/requests-without-timeout:
  plainly: Why does their outage freeze your service?
  assume: The partner accepts connections but sends nothing.
  why: A trickling response can outlast a read timeout, so a total deadline needs separate enforcement.
  example: >-
    `timeout=(3, 10)` frees the worker after ten silent seconds.

python/log-the-traceback:
  plainly: Why is this log entry useless?
  assume: It uses the standard logging module.
  why: Logging once, where the error is handled, avoids duplicate traces.
  example: The mysterious `'id'` turns out to be a `KeyError` in a parser.

python/float-money-review:
  plainly: Is this a safe way to add prices?
  assume: Amounts must be exact.
  why: Exact types still need an agreed rounding rule for tax and division.
  example: >-
    `Decimal("0.10") + Decimal("0.20")` equals `Decimal("0.30")`.

python/naive-datetimes:
  plainly: Why do machines disagree about expiry?
  assume: Their clocks are synchronised.
  why: Local time also repeats an hour when daylight saving ends.
  example: A token made in London looks an hour older in Paris.

python/orm-n-plus-one:
  plainly: Why so many trips to the database?
  assume: Customer is a foreign key.
  why: Each query is fast, so a slow-query log misses the problem.
  example: >-
    `Order.objects.select_related("customer")` needs one query.

python/per-worker-globals:
  plainly: Why does the limit multiply in production?
  assume: Requests are spread evenly.
  why: In-process state also vanishes whenever a worker restarts.
  example: A limit of 100 admits about 400 requests.

python/stream-large-export:
  plainly: How do you export more than fits in memory?
  assume: Rows are independent of one another.
  why: One buffering stage anywhere undoes the whole pipeline.
  example: The job writes 5,000 rows at a time to a file.

python/profile-live-process:
  plainly: How do you see what a busy process is doing?
  assume: You have administrator access.
  why: Sampling cost depends on the sample rate rather than the number of calls.
  example: Every dump shows the same regular expression.

python/retry-loop-review:
  plainly: What is dangerous about this retry loop?
  assume: The provider is remote.
  why: Retries at several layers multiply the load.
  example: A 503 is retried three times, and a declined card never.

python/monotonic-durations:
  plainly: How can something take less than no time?
  assume: Both readings come from one process.
  why: Deadlines have the same weakness as measurements.
  example: A half-second correction turns 20 ms into minus 480.

python/find-memory-growth:
  plainly: How do you track down slowly rising memory?
  assume: Traffic is steady on CPython.
  why: Recycling workers buys time but does not remove the cause.
  example: A metrics label containing user ids creates endless series.

python/task-before-commit:
  plainly: Why can a job not find a row that was just made?
  assume: There is one database and a separate broker.
  why: An outbox can deliver twice, so the task must be idempotent.
  example: The worker starts in 2 ms, and the commit takes 20.

python/graceful-sigterm:
  plainly: How do you deploy without dropping work?
  assume: It runs on Linux, and is not process 1.
  why: Redelivery means that jobs must be safe to repeat.
  example: The loop checks a stop flag before taking each job.

python/unbounded-asyncio-queue:
  plainly: What should happen when work arrives too fast?
  assume: Storage is already at capacity.
  why: Queue length divided by throughput is the added delay.
  example: A surplus of 500 events a second is 1.8 million an hour.

python/atomic-file-replace:
  plainly: How do you update a file that others are reading?
  assume: There is one writer, on Linux.
  why: Surviving power loss also needs `fsync` on the file and its directory.
  example: >-
    `state.json.tmp` replaces `state.json` once complete.
