track: design
topic: design-production
title: In production
questions:
  - id: design/n-plus-one-calls
    difficulty: easy
    question: >-
      A trace of a slow order page shows 80 calls to the product service, one after another, each taking 10 ms. What is
      the problem, and what would you change?
    answer: >-
      The page makes one call for each item, so the round trips add up to 800 ms. Fetch all the products in one batch
      request.
    key_points:
      - text: One call for each item makes the round trips add up.
        also:
          - It is an N+1 pattern across the network.
      - text: Fetch the products in one batch request.
        also:
          - Add a bulk endpoint that takes all the IDs.
    misconceptions:
      - claim: More product servers will fix it.
        correction: The calls would still wait for one another.
      - claim: Fast calls cannot make a slow page.
        correction: Their number matters too.
    hint: Look at the shape of the trace.

  - id: design/average-hides-tail
    difficulty: easy
    question: >-
      Customers say that the site is slow, but average latency is a steady 90 ms. How can both be true, and what would
      you look at?
    answer: >-
      An average hides a small share of very slow requests. Look at high percentiles such as p99, broken down by
      endpoint or customer.
    key_points:
      - text: An average hides a minority of very slow requests.
        also:
          - The slow tail is drowned by fast requests.
      - text: Look at high percentiles.
        also:
          - Check p99 or the latency histogram.
    misconceptions:
      - claim: The median reveals slow outliers.
        correction: It ignores the tail.
      - claim: Averaging each server's p99 gives the overall p99.
        correction: You must merge the distributions.
    hint: Think about the spread.

  - id: design/optional-dependency
    difficulty: easy
    question: >-
      Product pages fail whenever the recommendations service hangs. How would you change the call, and what should the
      page show?
    answer: >-
      Put a short timeout on the call so that it cannot hold up the page. Treat recommendations as optional, and render
      the page without them or with a cached list.
    key_points:
      - text: Put a short timeout on the call.
        also:
          - Fail fast rather than wait.
      - text: Render the page without recommendations or with a fallback.
        also:
          - Degrade gracefully.
    misconceptions:
      - claim: Retrying until it answers is safest.
        correction: That holds up the page and adds load.
      - claim: Catching errors is enough.
        correction: A hang raises no error without a timeout.
    hint: Think about what the shopper needs.

  - id: design/cron-on-every-replica
    difficulty: easy
    question: >-
      After a service is scaled from one instance to three, customers get the daily email three times. What is the
      likely cause, and how do you make it go out once?
    answer: >-
      Each instance runs its own copy of the scheduled job. Have one runner claim each run through shared state, such as
      a unique database row, or move the job to a single scheduler.
    key_points:
      - text: Each instance runs its own copy of the job.
        also:
          - The in-process scheduler was replicated.
      - text: Let only one runner claim each run.
        also:
          - Use a shared lock or leader election.
          - Move it to a single scheduler.
    misconceptions:
      - claim: An in-memory lock prevents it.
        correction: Instances do not share memory.
      - claim: Staggering the times prevents it.
        correction: Each still sends.
    hint: Think about what else was multiplied.

  - id: design/retry-amplification
    difficulty: medium
    question: >-
      A gateway calls service A, which calls B, which calls a database. Each of the three callers makes up to three
      attempts. How many queries can one request cause, and how would you limit that?
    answer: >-
      Attempts multiply across layers, so one request can cause 27 queries. Retry at only one layer, and cap retries
      with a budget.
    key_points:
      - text: One request can cause 27 queries.
        also:
          - Attempts multiply to three cubed.
      - text: Retry at only one layer, or within a budget.
        also:
          - Stop every tier from retrying independently.
    misconceptions:
      - claim: The attempts add up to nine.
        correction: They multiply.
      - claim: Backoff lowers the maximum count.
        correction: It only spreads attempts over time.
    hint: Draw the tree of calls.

  - id: design/deadline-propagation
    difficulty: medium
    question: >-
      A gateway gives up after 2 seconds, but the services behind it use 30-second timeouts. What goes wrong under load,
      and what should callers and the services they call each do differently?
    answer: >-
      The services keep working on requests whose callers have gone, which wastes scarce capacity. Pass the remaining
      deadline along each call, and abandon work once it expires.
    key_points:
      - text: Services waste capacity on abandoned requests.
        also:
          - They compute answers that nobody awaits.
      - text: Pass the remaining deadline downstream.
        also:
          - Share one time budget across the calls.
      - text: Abandon work once the deadline expires.
        also:
          - Cancel or drop expired requests.
    misconceptions:
      - claim: A caller's timeout always stops the server's work.
        correction: The server must notice and cancel.
      - claim: Inner timeouts should be longer.
        correction: They should fit within the caller's.
    hint: Think about second three.

  - id: design/littles-law-pool
    difficulty: medium
    question: >-
      A service handles 200 requests a second with 50 worker threads. A dependency slows and requests go from 100 ms to
      1 second. How many threads are now needed, and what happens with 50?
    answer: >-
      By Little's law, concurrency is arrival rate times duration, so it needs 200 threads. Fifty threads finish only 50
      requests a second, so the rest queue and time out.
    key_points:
      - text: It needs about 200 threads.
        also:
          - Rate times duration gives 200 in flight.
      - text: The pool saturates and requests queue.
        also:
          - Throughput falls to 50 a second and a backlog grows.
    misconceptions:
      - claim: Low CPU proves spare capacity.
        correction: Every thread may be waiting.
      - claim: A longer queue solves it.
        correction: Arrivals still exceed completions.
    hint: Count the requests in flight.

  - id: design/noisy-tenant
    difficulty: medium
    question: >-
      One customer enqueues a million import jobs, and everyone else's jobs wait for hours. Why, and how would you
      redesign it?
    answer: >-
      A shared first-in, first-out queue puts everyone behind the largest backlog. Queue work by tenant and schedule
      fairly between tenants, with a cap on each one's concurrency.
    key_points:
      - text: A shared FIFO queue puts everyone behind one backlog.
        also:
          - There is no isolation between tenants.
      - text: Schedule fairly between tenants.
        also:
          - Take turns across per-customer queues.
          - Cap each tenant's share of workers.
    misconceptions:
      - claim: More workers guarantee fairness.
        correction: The order is unchanged.
      - claim: Limiting API requests is always enough.
        correction: One request can create many jobs.
    hint: Think about who is served next.

  - id: design/payment-unknown-outcome
    difficulty: hard
    question: >-
      Your call to charge a card times out. What state do you record, how can you retry safely, and how do you settle
      cases that stay unclear?
    answer: >-
      Record the payment as pending, because the charge may have succeeded. Retry with the same idempotency key.
      Reconcile what remains against the provider's records.
    key_points:
      - text: Record the outcome as pending or unknown.
        also:
          - Do not treat a timeout as a failure.
      - text: Retry with the same idempotency key.
        also:
          - Reuse the key so that the provider deduplicates.
      - text: Reconcile against the provider's records.
        also:
          - Query the provider for the charge's status.
    misconceptions:
      - claim: A timeout means no money moved.
        correction: Only the reply may have been lost.
      - claim: Failing over to another provider is safe.
        correction: Both may charge.
    hint: Think about what you actually know.

  - id: design/check-then-act-review
    difficulty: medium
    question: >-
      A handler reads a coupon's `used` flag, applies the discount if it is false, then sets it. What can go wrong
      across several servers, and how would you fix it?
    answer: >-
      Concurrent requests can both read false and both redeem the coupon. Claim it atomically with a conditional update,
      and grant the discount only if a row changed.
    key_points:
      - text: Concurrent requests can both redeem it.
        also:
          - There is a race between the check and the write.
      - text: Claim it atomically in the database.
        also:
          - Use a conditional update.
          - Lock the row before checking.
    misconceptions:
      - claim: Any transaction prevents it.
        correction: At read committed, both can read false.
      - claim: Disabling the button fixes it.
        correction: Retries and other tabs still race.
    hint: Think about the time that passes between the first step and the last.

  - id: design/backlog-drain-time
    difficulty: medium
    question: >-
      A queue holds 1.8 million messages. Producers add 1,000 a second and consumers handle 1,200. How long until it
      drains, and what do you check before adding consumers?
    answer: >-
      The net rate is 200 a second, so it takes 9,000 seconds, or two and a half hours. Check that extra consumers can
      help: the downstream store needs headroom, and there must be enough partitions.
    key_points:
      - text: It takes two and a half hours.
        also:
          - At a net 200 a second, that is 9,000 seconds.
      - text: Check for a bottleneck that more consumers cannot pass.
        also:
          - Make sure the downstream database has headroom.
          - Check the partition count.
    misconceptions:
      - claim: It takes 25 minutes.
        correction: That ignores new arrivals.
      - claim: Throughput always grows with consumers.
        correction: A shared bottleneck caps it.
    hint: Remember that messages keep arriving.

  - id: design/out-of-order-events
    difficulty: medium
    question: >-
      A search index sometimes shows an old price for good. Parallel consumers apply events that each carry the whole
      product. What is the likely cause, and the fix?
    answer: >-
      An older event is applied after a newer one and overwrites it. Give each event a version from the source, and
      atomically reject writes older than the stored version.
    key_points:
      - text: An older event overwrites a newer one.
        also:
          - Updates are applied out of order.
      - text: Reject writes with an older version.
        also:
          - Process each product's events in order.
    misconceptions:
      - claim: Deduplication fixes it.
        correction: These are different events.
      - claim: The consumer's clock gives the right order.
        correction: It shows arrival order only.
    hint: Think about two quick edits.

  - id: design/cold-cache-restart
    difficulty: hard
    question: >-
      A cache with a 99% hit rate is wiped, and the database collapses and stays down. How much did its read load grow,
      why does it not recover, and how do you recover?
    answer: >-
      Reads grow about a hundredfold. The overloaded database times out, so the cache never fills and the misses
      continue. Shed traffic and readmit it gradually as the cache warms.
    key_points:
      - text: Read load grows about a hundredfold.
        also:
          - Misses go from 1% to 100%.
      - text: Failing queries never refill the cache.
        also:
          - The overload sustains itself.
      - text: Shed traffic and readmit it as the cache warms.
        also:
          - Throttle misses while preloading hot keys.
    misconceptions:
      - claim: The load grows by 99%.
        correction: It grows a hundredfold.
      - claim: Restarting the database resolves it.
        correction: The same flood returns.
    hint: Think about what fills the cache.

  - id: design/zone-headroom
    difficulty: medium
    question: >-
      A service runs evenly across three zones at 80% utilisation. What happens if one zone fails, and what is the
      highest utilisation that survives it?
    answer: >-
      The other two zones would need 120% of their capacity, so they overload. Normal utilisation must stay below about
      two thirds.
    key_points:
      - text: The remaining zones are overloaded.
        also:
          - They each face 120% load.
      - text: Utilisation must stay below about two thirds.
        also:
          - Run at no more than 66%.
    misconceptions:
      - claim: Three zones guarantee availability.
        correction: Survivors need spare capacity.
      - claim: Autoscaling covers it instantly.
        correction: New capacity takes time and may be scarce.
    hint: Share the same work among fewer.

  - id: design/fast-failing-backend
    difficulty: hard
    question: >-
      One of ten servers starts returning errors instantly, and half of all requests fail. The balancer uses least
      outstanding requests. Why is the damage so large, and how do you prevent it?
    answer: >-
      The broken server finishes at once, so it looks least busy and attracts more traffic. Make routing account for
      errors, ejecting servers with unusual failure rates.
    key_points:
      - text: Failing fast makes it look least busy, attracting traffic.
        also:
          - The balancer mistakes quick errors for spare capacity.
      - text: Eject servers with high error rates.
        also:
          - Use outlier detection.
          - Count errors as load.
    misconceptions:
      - claim: One server in ten can fail only 10%.
        correction: Adaptive routing can send it far more.
      - claim: A port check would catch it.
        correction: The port still accepts connections.
    hint: Think about what the balancer measures.

  - id: design/shared-database-review
    difficulty: medium
    question: >-
      A proposal has the billing service read the orders service's tables directly. What would you object to, and what
      would you offer instead?
    answer: >-
      It couples billing to a private schema, so orders cannot change it independently. Offer an explicit contract, such
      as an API or events from which billing keeps its own copy.
    key_points:
      - text: It couples billing to the orders schema.
        also:
          - A table change can break another team's service.
      - text: Offer an API or published events instead.
        also:
          - Share the data through an explicit contract.
    misconceptions:
      - claim: Read-only access creates no coupling.
        correction: Readers depend on the schema.
      - claim: A replica removes the coupling.
        correction: It isolates only the load.
    hint: Think about next year's changes.

  - id: design/queue-or-database
    difficulty: medium
    question: >-
      You need 20 background jobs a second and already run PostgreSQL. Would you start with a jobs table or Kafka? Give
      your reasons, and say what would change your mind.
    answer: >-
      Start with a jobs table, since it copes easily and adds no system to run. Jobs can also commit in the same
      transaction as the business data. Reconsider for far higher throughput or many independent consumers needing
      replay.
    key_points:
      - text: Start with a table, which copes without new infrastructure.
        also:
          - PostgreSQL is simpler and enough at this rate.
      - text: Reconsider for much higher throughput or replay by many consumers.
        also:
          - Move when scale or fan-out demands a log.
    misconceptions:
      - claim: A database cannot serve as a queue.
        correction: It does so well at modest rates.
      - claim: Kafka makes side effects happen exactly once.
        correction: External effects still need idempotency.
    hint: Weigh the need against the upkeep.

  - id: design/limiter-fail-open
    difficulty: medium
    question: >-
      The store behind your rate limiter goes down. Should requests be allowed or refused? Compare ordinary reads with
      an endpoint that sends paid text messages.
    answer: >-
      Fail open for ordinary reads, ideally with a rough local limit, since availability matters most. Fail closed for
      the messages, where unlimited use does costly, irreversible harm.
    key_points:
      - text: Fail open for ordinary reads.
        also:
          - Keep serving cheap requests, perhaps with local limits.
      - text: Fail closed for the paid messages.
        also:
          - Refuse where abuse would be costly.
    misconceptions:
      - claim: Refusing everything is always safest.
        correction: It turns a limiter fault into an outage.
      - claim: Requests should wait for the store.
        correction: Waiting exhausts the service.
    hint: Compare the cost of each mistake.

  - id: design/metric-cardinality
    difficulty: easy
    question: >-
      A change adds `user_id` as a label on a request counter, and the metrics system runs out of memory. Why, and where
      should that detail go?
    answer: >-
      Each distinct combination of labels creates its own time series, so millions of users create millions of series.
      Keep labels bounded and put user IDs in logs or traces.
    key_points:
      - text: Each label value creates another time series.
        also:
          - Cardinality explodes.
      - text: Put user IDs in logs or traces.
        also:
          - Record per-user detail as events.
    misconceptions:
      - claim: One metric is one series.
        correction: Each label combination is one.
      - claim: Hashing the ID helps.
        correction: There are just as many values.
    hint: Think about what is stored for a label.

  - id: design/coordinated-omission
    difficulty: hard
    question: >-
      A load test has 50 clients, each waiting for a reply before sending again. It reports a fine p99 although the
      server stalls for seconds. Why is it misleading, and how would you fix it?
    answer: >-
      During a stall the clients stop sending, so the requests that would have suffered are never measured. Generate
      load at a fixed arrival rate and measure from each intended send time.
    key_points:
      - text: Clients stop sending during stalls, so slow samples go missing.
        also:
          - The closed loop causes coordinated omission.
      - text: Send at a fixed rate regardless of replies.
        also:
          - Use an open-loop test timed from the intended start.
    misconceptions:
      - claim: A longer run removes the bias.
        correction: Every stall is undercounted.
      - claim: Fixed concurrency means a fixed rate.
        correction: The rate falls as latency rises.
    hint: Picture the test during one stall.

  - id: design/cell-architecture
    difficulty: hard
    question: >-
      One customer's malformed requests keep crashing your shared fleet for everyone. Beyond fixing each bug, how could
      the architecture limit the damage, and at what cost?
    answer: >-
      Split the service into independent cells and pin each customer to one, so that a failure affects only that cell.
      The price is routing, moving tenants between cells and more spare capacity to operate.
    key_points:
      - text: Pin customers to independent cells.
        also:
          - Partition the fleet into bulkheads.
          - Use shuffle sharding.
      - text: It costs operational complexity and spare capacity.
        also:
          - You have more stacks to run and route between.
    misconceptions:
      - claim: More shared replicas contain it.
        correction: The request can reach them all.
      - claim: Failed requests should spill to other cells.
        correction: That spreads the crash.
    hint: Think about how many servers one customer can reach.
