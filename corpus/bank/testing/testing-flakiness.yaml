track: testing
topic: testing-flakiness
title: Flaky tests
questions:
  - id: testing/what-is-flaky
    difficulty: easy
    question: What is a flaky test, and what harm does it do to a team?
    answer: >-
      A flaky test both passes and fails on the same code. It wastes time on reruns and investigation. People stop
      trusting failures, so real bugs get through.
    key_points:
      - text: It passes and fails on the same code.
        also:
          - Its result is not deterministic.
      - text: It wastes time.
        also:
          - Reruns delay merges.
      - text: People learn to ignore real failures.
        also:
          - Trust in the suite is lost.
    misconceptions:
      - claim: The fault is always in the test.
        correction: The product may have a race.
      - claim: A pass on rerun shows that nothing is wrong.
        correction: It shows only that the failure is intermittent.
    hint: Think about what a red build comes to mean.

  - id: testing/sleep-vs-condition
    difficulty: easy
    question: >-
      A browser test clicks Save, sleeps two seconds and checks for a message. What are two drawbacks, and what should
      it do?
    answer: >-
      It fails whenever the save takes longer than the sleep. It wastes time whenever the save is faster. It should wait
      for the message itself, up to a timeout.
    key_points:
      - text: It fails when the save is slower than the sleep.
        also:
          - Two seconds is sometimes too short.
      - text: It wastes time when the save is fast.
        also:
          - It always waits the full period.
      - text: Wait for the condition, with a timeout.
        also:
          - Use an explicit wait for the message.
    misconceptions:
      - claim: A longer sleep fixes it.
        correction: It makes failure rarer and every run slower.
      - claim: A loaded page means the work is done.
        correction: Scripts may still be fetching.
    hint: Think about what the number two is based on.

  - id: testing/unordered-results
    difficulty: easy
    question: >-
      A test compares the rows of a query with no `ORDER BY` against a list, and sometimes fails. Why, and what is the
      fix when order matters and when it does not?
    answer: >-
      The database guarantees no order without `ORDER BY`. If order matters, sort in the query with a unique
      tie-breaker. If it does not, compare without regard to order.
    key_points:
      - text: No order is guaranteed without `ORDER BY`.
        also:
          - Rows can come back in any sequence.
      - text: If order matters, sort in the query.
        also:
          - Add an ORDER BY on a unique key.
      - text: Otherwise compare without regard to order.
        also:
          - Sort both sides in the test.
    misconceptions:
      - claim: Rows come back in insertion order.
        correction: That is an accident of the plan.
      - claim: Sorting by timestamp is always enough.
        correction: Timestamps can tie.
    hint: Think about what the query promises.

  - id: testing/third-party-in-tests
    difficulty: easy
    question: >-
      Your build fails whenever a payment provider's sandbox is slow. How would you make it reliable, and how would you
      still learn that the real integration has broken?
    answer: >-
      Replace the provider with a local fake in the tests that gate merges. Run a small separate suite against the real
      sandbox on a schedule.
    key_points:
      - text: Use a local fake in the gating tests.
        also:
          - Stub the provider so builds need no outside service.
      - text: Run a few separate tests against the real sandbox.
        also:
          - Keep a scheduled live check that does not block merges.
    misconceptions:
      - claim: A fake proves that the integration works.
        correction: It can drift from the provider.
      - claim: Longer timeouts solve it.
        correction: The sandbox can still be down.
    hint: Think about which failures your change could have caused.

  - id: testing/order-dependence
    difficulty: medium
    question: >-
      A test passes alone but fails in the full suite. What is the likely cause, how do you find the culprit, and what
      is the fix?
    answer: >-
      An earlier test has probably left shared state behind. Bisect the tests that run before it, keeping their order.
      Reset or isolate that state for every test.
    key_points:
      - text: Another test leaves shared state behind.
        also:
          - Something earlier pollutes globals or data.
      - text: Bisect the preceding tests.
        also:
          - Halve the list until the polluter remains.
      - text: Reset or isolate the state for each test.
        also:
          - Add proper teardown and fresh fixtures.
    misconceptions:
      - claim: Pinning the order of the tests solves it.
        correction: That hides the dependency.
      - claim: The failing test is the faulty one.
        correction: It is often the victim.
    hint: Think about what differs between the two runs.

  - id: testing/midnight-failures
    difficulty: medium
    question: >-
      A test of "orders placed today" fails only near midnight, and more often on CI than on laptops. What are two
      likely causes, and how would you fix each?
    answer: >-
      The date can change between the test's setup and its check. The machines or components may also use different time
      zones. Inject a fixed clock, and state the time zone explicitly.
    key_points:
      - text: The date can change during the test.
        also:
          - Two reads of the real clock straddle midnight.
      - text: Time zones may differ.
        also:
          - CI uses UTC while something else uses local time.
      - text: Inject a fixed clock.
        also:
          - Freeze time in the test.
      - text: Set the time zone explicitly.
        also:
          - Pin the zone.
    misconceptions:
      - claim: Avoiding night builds fixes it.
        correction: Users meet midnight too.
      - claim: Freezing the process's clock freezes the database's.
        correction: The database has its own.
    hint: Think about the test's hidden inputs.

  - id: testing/parallel-collisions
    difficulty: medium
    question: >-
      A suite became flaky when run on four workers, with "address in use" and duplicate-user errors. What is the cause,
      and how would you fix each error?
    answer: >-
      The workers are competing for shared resources. Bind servers to port 0 so that the system picks a free one. Give
      each worker its own database or unique test data.
    key_points:
      - text: Workers compete for shared resources.
        also:
          - Concurrent tests use the same port and records.
      - text: Let the system pick a free port.
        also:
          - Bind to port zero.
      - text: Give each worker its own data.
        also:
          - Use separate schemas or unique names.
    misconceptions:
      - claim: Separate processes are fully isolated.
        correction: They share ports, files and databases.
      - claim: Emptying the tables after each test helps.
        correction: It deletes other workers' data.
    hint: Think about what lives outside each process.

  - id: testing/stale-element
    difficulty: medium
    question: >-
      A Selenium test sometimes throws `StaleElementReferenceException` after filtering a table. What does it mean, why
      is it intermittent, and how do you fix it?
    answer: >-
      The element that the test found has been removed from the DOM. The table's redraw races with the test's next step.
      Wait for the update to finish and then locate the element again.
    key_points:
      - text: The element found earlier is no longer in the DOM.
        also:
          - The node was replaced.
      - text: The redraw races with the test.
        also:
          - It depends on whether the render lands between finding and using.
      - text: Wait for the update, then locate it again.
        also:
          - Look the element up afresh once the table settles.
    misconceptions:
      - claim: An implicit wait fixes it.
        correction: That applies to finding elements, not to old references.
      - claim: An identical-looking row is the same element.
        correction: It may be a new node.
    hint: Think about what the variable points to.

  - id: testing/retry-and-quarantine
    difficulty: medium
    question: >-
      Someone proposes retrying every failed test three times. What is the risk, what should be recorded if you do
      retry, how should quarantine work, and what stops a test from staying there for ever?
    answer: >-
      Retries can hide real intermittent bugs. Record a pass after a retry as flaky rather than clean. A quarantined
      test should keep running without blocking merges, with an owner and a deadline.
    key_points:
      - text: Retries can hide real intermittent bugs.
        also:
          - A product race gets a green build.
      - text: Record passes after a retry as flaky.
        also:
          - Track every first-attempt failure.
      - text: Quarantined tests run without blocking merges.
        also:
          - Move them out of the gate.
      - text: Each needs an owner and a deadline.
        also:
          - Someone must fix it promptly.
    misconceptions:
      - claim: Quarantine is a fix.
        correction: The protection is missing until the test returns.
      - claim: A real bug fails every attempt.
        correction: Races do not.
    hint: Think about what a green result would then mean.

  - id: testing/fails-only-in-ci
    difficulty: hard
    question: >-
      A test fails once in fifty CI runs and never on your laptop. How would you gather evidence, reproduce it, and show
      that your fix worked?
    answer: >-
      Save logs and traces from the failing runs. Recreate CI's environment and resource limits, and run the test many
      times. After the fix, repeat it under the same conditions far more than fifty times.
    key_points:
      - text: Save evidence from failing runs.
        also:
          - Collect logs, traces and screenshots.
      - text: Recreate CI's conditions.
        also:
          - Use the same image with limited CPU.
      - text: Run it many times to provoke the failure.
        also:
          - Loop it under stress.
      - text: Verify with enough runs to rule out luck.
        also:
          - Hundreds of passes are needed after the fix.
    misconceptions:
      - claim: Ten passes prove the fix.
        correction: The unfixed test does that about 82% of the time.
      - claim: A CI-only failure cannot be a product bug.
        correction: Slower machines expose real races.
    hint: Think about making a rare event common.

  - id: testing/flake-rate-compounds
    difficulty: hard
    question: >-
      Each of 1,000 tests fails spuriously once in 1,000 runs, independently. Roughly how often is a correct build
      green, how do you work that out, and what happens as the suite grows?
    answer: >-
      All the tests must pass, so the chance is 0.999 to the power of 1,000. That is about 37%. It falls exponentially
      as tests are added.
    key_points:
      - text: It is green about 37% of the time.
        also:
          - Roughly one build in three passes.
      - text: Multiply the pass probabilities of all the tests.
        also:
          - Raise 0.999 to the thousandth power.
      - text: The chance falls exponentially as the suite grows.
        also:
          - More tests make green builds rapidly rarer.
    misconceptions:
      - claim: The suite is 99.9% reliable.
        correction: That is the figure for one test.
      - claim: The rates add up to certain failure.
        correction: One failure is the average, and some runs have none.
    hint: Think about what a green build requires.

  - id: testing/deterministic-race-test
    difficulty: hard
    question: >-
      A test for a double-booking bug starts two threads and hopes that they collide. Why is it weak, how would you make
      it deterministic, and how do you know that it detects the bug?
    answer: >-
      The scheduler rarely produces the bad interleaving, so broken code usually passes. Use barriers or hooks to hold
      both threads between the check and the write. Confirm that it fails every time on the unfixed code.
    key_points:
      - text: The bad interleaving rarely happens by chance.
        also:
          - Broken code usually passes.
      - text: Force the interleaving with synchronisation.
        also:
          - Use latches to pause both after the check.
      - text: Confirm that it fails on the unfixed code.
        also:
          - Revert the fix and watch it go red.
    misconceptions:
      - claim: Sleeps guarantee an order.
        correction: They only make one more likely.
      - claim: Many passes prove thread safety.
        correction: They may all take the same schedule.
    hint: Think about who decides when each thread runs.
