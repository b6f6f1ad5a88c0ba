design/n-plus-one-calls:
  plainly: Why is the page slow when each call is fast?
  assume: All the product IDs are known at the start.
  why: Parallel calls hide the latency but leave the load on the other service.
  example: >-
    `GET /products?ids=1,2,3` replaces three trips with one.

design/average-hides-tail:
  plainly: What is the dashboard not telling you?
  assume: The measurements are accurate.
  why: The slowest requests often belong to the customers with the most data.
  example: 99 requests of 40 ms and one of 5 seconds average about 90 ms.

design/optional-dependency:
  plainly: How do you stop an extra from breaking the page?
  assume: Shoppers can buy without recommendations.
  why: A fallback that is never exercised tends to be broken when needed.
  example: After 100 ms the page shows yesterday's best sellers.

design/cron-on-every-replica:
  plainly: Why are there three emails?
  assume: The instances are identical and share a database.
  why: Recording progress for each recipient lets a crashed run resume.
  example: Only the instance that inserts `(job, date)` proceeds.

design/retry-amplification:
  plainly: How much work can one failing request create?
  assume: Every query fails quickly, and no caller times out.
  why: The extra load arrives just when the database can least bear it.
  example: A budget allows retries to be at most 10% of calls.

design/deadline-propagation:
  plainly: What happens after the gateway stops waiting?
  assume: Requests queue when the system is busy.
  why: A server can be fully busy while completing nothing useful.
  example: A call made after 1.5 seconds gets a 500 ms budget.

design/littles-law-pool:
  plainly: Is the pool still big enough?
  assume: Each request holds a thread throughout.
  why: Adding threads can make the struggling dependency slower still.
  example: At 100 ms, only 20 threads were busy.

design/noisy-tenant:
  plainly: How do you stop one customer delaying the rest?
  assume: The big import is legitimate.
  why: A good scheduler still lets one tenant use capacity that is otherwise idle.
  example: Workers take one job from each active tenant in turn.

design/payment-unknown-outcome:
  plainly: What do you do when a charge gets no reply?
  assume: The provider has a typical modern payments API.
  why: Store the attempt before calling, so that a crash leaves something to reconcile.
  example: The order shows "confirming payment" until a status check resolves it.

design/check-then-act-review:
  plainly: Can the coupon be used twice?
  assume: The database uses read committed isolation.
  why: The rule must be enforced where all the writers meet.
  example: Run `UPDATE coupons SET used = true WHERE id = 7 AND NOT used` and check the count.

design/backlog-drain-time:
  plainly: When will it catch up, and can you hurry it?
  assume: The rates are steady.
  why: Spare capacity, rather than total capacity, sets recovery time.
  example: Raising consumption to 1,400 halves the wait.

design/out-of-order-events:
  plainly: Why does stale data win?
  assume: No events are lost.
  why: Deletes need versioned tombstones, or a late update revives the product.
  example: Version 8 is stored, so a retried version 7 is ignored.

design/cold-cache-restart:
  plainly: Why does the outage outlast its trigger?
  assume: The database was sized for normal misses.
  why: A cache that you cannot survive losing is part of your capacity.
  example: Admit 2% of traffic, then double it as hits rise.

design/zone-headroom:
  plainly: Can two zones carry it all?
  assume: Traffic stays the same and the zones are equal.
  why: Latency rises before 100%, so the practical target is lower.
  example: At 50%, the survivors rise to 75%.

design/fast-failing-backend:
  plainly: Why does one bad server cause so many failures?
  assume: Its health check still passes.
  why: Cap ejections, or a shared fault removes every server.
  example: A server failing in 1 ms nearly always has no requests outstanding.

design/shared-database-review:
  plainly: What is the cost of this shortcut?
  assume: Separate teams own the services.
  why: An API adds a run-time dependency, while events add staleness.
  example: Renaming `total` breaks invoices without any failing orders test.

design/queue-or-database:
  plainly: Which option fits this job, and until when?
  assume: The team is small.
  why: A busy jobs table needs pruning and vacuuming.
  example: Workers claim rows with `FOR UPDATE SKIP LOCKED`.

design/limiter-fail-open:
  plainly: What should happen when you cannot count requests?
  assume: Reads are cheap and the backend has headroom.
  why: Choose the policy in advance, or an exception handler chooses it for you.
  example: The catalogue stays up while text sending returns 503.

design/metric-cardinality:
  plainly: Why was one label so expensive?
  assume: The system works like Prometheus.
  why: Labels multiply one another's counts.
  example: Label by `/users/:id` rather than the actual path.

design/coordinated-omission:
  plainly: Why does the test flatter the server?
  assume: Real users arrive independently.
  why: The test eases off exactly when real traffic would pile up.
  example: A five-second stall at 1,000 a second affects 5,000 users but only 50 samples.

design/cell-architecture:
  plainly: How do you make such failures smaller?
  assume: Customers rarely share data.
  why: Any dependency shared by every cell remains a common point of failure.
  example: With twenty cells, about 5% of customers are affected.
