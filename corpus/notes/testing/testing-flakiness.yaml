testing/what-is-flaky:
  plainly: What is an unreliable test, and why care?
  assume: Tests gate each merge.
  why: Every flake has an input that the test does not control.
  example: A real checkout bug ships because "that one always fails".

testing/sleep-vs-condition:
  plainly: What is wrong with pausing here?
  assume: The save time varies.
  why: A generous timeout costs nothing when the condition is met early.
  example: A retrying assertion returns after 80 ms on most runs.

testing/unordered-results:
  plainly: Why do the same rows sometimes not match?
  assume: The right rows are always returned.
  why: Comparing as sets hides duplicates, so keep the counts.
  example: A new index changes the plan and the order.

testing/third-party-in-tests:
  plainly: How do you stop someone else's outage from failing your build?
  assume: You cannot change the sandbox.
  why: A fake also lets you produce timeouts and errors on demand.
  example: A nightly job makes one sandbox payment and refunds it.

testing/order-dependence:
  plainly: Why would company make a test fail?
  assume: Tests run one at a time in one process.
  why: Shuffling with a logged seed exposes such links early.
  example: One test sets an environment variable and never restores it.

testing/midnight-failures:
  plainly: Why does the hour matter?
  assume: The code reads the system clock.
  why: Once time is an input, test month ends and clock changes on purpose.
  example: An order made at 23:59:59 is queried at 00:00:01.

testing/parallel-collisions:
  plainly: Why do tests clash when run together?
  assume: All workers run on one machine.
  why: Finding a free port, closing it and binding later leaves a race.
  example: Two tests both register a user named "alice".

testing/stale-element:
  plainly: Why has the row become unusable?
  assume: The table updates asynchronously.
  why: Playwright's locators find the element again for each action.
  example: The test grabs row one just before the filtered rows replace it.

testing/retry-and-quarantine:
  plainly: How do you keep working without hiding trouble?
  assume: Flakes block merges daily.
  why: Cap the quarantine's size so that it cannot become a graveyard.
  example: A bug that strikes half the time goes unnoticed over four attempts in about 94% of builds.

testing/fails-only-in-ci:
  plainly: How do you chase a failure that you cannot see?
  assume: You can change the pipeline.
  why: Once you suspect a race, a delay placed in the gap should make it fail every time.
  example: Limiting the container to half a core raises the rate to one in three.

testing/flake-rate-compounds:
  plainly: How do tiny failure rates combine?
  assume: There are no retries.
  why: Real flakiness is uneven, so fixing the worst few tests gains the most.
  example: With 3,000 such tests, about 5% of builds pass.

testing/deterministic-race-test:
  plainly: How do you make a race happen on demand?
  assume: You may add a seam to the code.
  why: Give the barrier a timeout, since a fix that locks will stop the second thread from reaching it.
  example: A fake repository holds each caller until both have seen the seat free.
