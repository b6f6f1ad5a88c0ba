track: testing
topic: testing-automation
title: Test automation
questions:
  - id: testing/test-pyramid
    difficulty: easy
    question: >-
      What mix of tests does the test pyramid recommend, and what are the drawbacks of relying mostly on end-to-end
      tests, both in running them and when one fails?
    answer: >-
      It recommends many unit tests, fewer integration tests and a few end-to-end tests. End-to-end tests are slow and
      brittle. Their failures are also harder to trace to a cause.
    key_points:
      - text: Have many unit tests, fewer integration tests and few end-to-end tests.
        also:
          - The broader the test, the fewer you keep.
      - text: End-to-end tests are slow and brittle.
        also:
          - They cost more to run and maintain.
      - text: Their failures are harder to trace.
        also:
          - They do not pinpoint the fault.
    misconceptions:
      - claim: It prescribes exact percentages.
        correction: It is a guide to cost.
      - claim: Enough unit tests replace the rest.
        correction: They miss faults in the wiring.
    hint: Think about the feedback that each level gives.

  - id: testing/what-to-automate
    difficulty: easy
    question: >-
      You inherit 400 manual test cases. Which are most worth automating first, what makes a case technically suitable,
      and which would you leave manual?
    answer: >-
      Start with important checks that are repeated often. Prefer stable features with clear expected results. Leave
      checks that need human judgement, such as usability, to people.
    key_points:
      - text: Automate important, often repeated checks first.
        also:
          - Begin with critical regression cases.
      - text: Prefer stable features with clear results.
        also:
          - Choose predictable cases that seldom change.
      - text: Leave checks that need judgement manual.
        also:
          - People should do usability and exploratory work.
    misconceptions:
      - claim: Every case should be automated.
        correction: Some never repay the cost.
      - claim: An automated test is free once written.
        correction: It needs maintenance.
    hint: Think about the return on each script.

  - id: testing/stable-locators
    difficulty: easy
    question: >-
      A browser test finds a button by a long absolute XPath and breaks with each redesign. Why? Following Playwright's
      or Testing Library's advice, what would you use first instead, and what is the fallback?
    answer: >-
      The path depends on the page's structure rather than the button's purpose. Prefer what users perceive, such as its
      role and accessible name. Fall back to a dedicated test id.
    key_points:
      - text: The path depends on the page's structure.
        also:
          - Any layout change invalidates it.
      - text: Prefer the role and accessible name.
        also:
          - Find it by its visible label.
      - text: Fall back to a dedicated test id.
        also:
          - Add a data-testid attribute.
    misconceptions:
      - claim: A longer selector is more reliable.
        correction: It has more parts that can change.
      - claim: Generated class names are stable.
        correction: They can change with a build.
    hint: Think about what survives a redesign.

  - id: testing/tdd-cycle
    difficulty: easy
    question: What are the steps of test-driven development, and why must you see the test fail?
    answer: >-
      Write a failing test, then just enough code to pass it. Refactor while the tests stay green. Seeing the failure
      shows that the test can detect the missing behaviour.
    key_points:
      - text: Write a failing test, then just enough code to pass.
        also:
          - Go from red to green.
      - text: Refactor while the tests pass.
        also:
          - Then clean up the design.
      - text: The failure shows that the test can detect the fault.
        also:
          - It proves the test is not passing vacuously.
    misconceptions:
      - claim: All the tests are written first.
        correction: You add one at a time.
      - claim: Any failure will do.
        correction: It must fail for the expected reason.
    hint: Think about what an always-green test tells you.

  - id: testing/page-objects
    difficulty: medium
    question: What is the page object pattern, what does it gain, and where do assertions conventionally go?
    answer: >-
      A page object hides a page's locators behind methods for user actions. A UI change then needs fixing in one place.
      Assertions about behaviour normally stay in the tests.
    key_points:
      - text: It hides locators behind methods for user actions.
        also:
          - A class wraps the page's elements and operations.
      - text: A UI change is fixed in one place.
        also:
          - Selectors are not duplicated across tests.
      - text: Assertions stay in the tests.
        also:
          - The page exposes state and the test checks it.
    misconceptions:
      - claim: Each URL needs exactly one class.
        correction: Reusable components deserve their own.
      - claim: Page objects cure flakiness.
        correction: They only organise code.
    hint: Think about fifty tests that use one form.

  - id: testing/api-test-create
    difficulty: medium
    question: >-
      A test of an endpoint that creates orders asserts only a 201 status. What else should it check, and which other
      requests should be tested?
    answer: >-
      Check the response body's content and that the order was really stored. Send invalid input and expect a clear
      error with nothing created. Check that callers without permission are refused.
    key_points:
      - text: Check the response body.
        also:
          - Assert on the returned fields and schema.
      - text: Check that the order was stored.
        also:
          - Read it back afterwards.
      - text: Test invalid input.
        also:
          - Bad payloads should be rejected.
      - text: Test callers without permission.
        also:
          - Cover authentication and authorisation failures.
    misconceptions:
      - claim: A success status proves the effect.
        correction: The write may be wrong or missing.
      - claim: UI validation makes bad-input tests needless.
        correction: Other clients call the API directly.
    hint: Think about broken servers that would still pass.

  - id: testing/test-data-builders
    difficulty: medium
    question: >-
      Hundreds of tests depend on one large shared data fixture, and nobody dares edit it. What is wrong with that, and
      how would you supply data while keeping tests short?
    answer: >-
      The fixture couples unrelated tests and hides which values matter. Have each test create the data it needs.
      Builders with valid defaults let it state only the relevant fields.
    key_points:
      - text: The fixture couples unrelated tests.
        also:
          - One edit breaks many through hidden dependencies.
      - text: Each test should create its own data.
        also:
          - Set up records per test.
      - text: Use builders with valid defaults.
        also:
          - Factories let you override only what matters.
    misconceptions:
      - claim: A production copy is ideal test data.
        correction: It changes and holds personal information.
      - claim: Browser tests must create data through the UI.
        correction: An API is faster and steadier.
    hint: Think about reading one test on its own.

  - id: testing/snapshot-tests
    difficulty: medium
    question: >-
      A team has huge snapshot tests and regenerates them whenever they fail. What does a snapshot check, what has gone
      wrong, and what would you change?
    answer: >-
      A snapshot checks only that output matches a stored copy. Updating without review approves bugs as the new
      baseline. Keep snapshots small, and use explicit assertions for important behaviour.
    key_points:
      - text: It checks that output matches a stored copy.
        also:
          - It detects change, not correctness.
      - text: Blind updates approve bugs.
        also:
          - Regressions become the baseline.
      - text: Use small, focused checks instead.
        also:
          - Shrink the snapshots or assert explicitly.
    misconceptions:
      - claim: A passing snapshot means the output is right.
        correction: The stored copy may be wrong.
      - claim: The larger a snapshot, the better the test.
        correction: Noise stops people reading the differences.
    hint: Think about who judges the expected value.

  - id: testing/real-database-in-tests
    difficulty: medium
    question: >-
      Tests pass on in-memory SQLite, but queries fail on PostgreSQL in production. Why, what would you test against,
      and how would you keep it fast?
    answer: >-
      The engines differ in dialect and behaviour. Test against a disposable PostgreSQL of the production version. Start
      it once, and reset the data between tests by rollback or truncation.
    key_points:
      - text: The engines differ in dialect and behaviour.
        also:
          - SQLite treats types and locking differently.
      - text: Test against a disposable real PostgreSQL.
        also:
          - Run the production engine in a container.
      - text: Start it once and reset data between tests.
        also:
          - Reuse the instance and roll back each test.
    misconceptions:
      - claim: An ORM hides all the differences.
        correction: Types, collation and locking still differ.
      - claim: Mocking the driver tests the SQL.
        correction: The SQL never runs.
    hint: Think about what the substitute cannot imitate.

  - id: testing/load-stress-soak
    difficulty: medium
    question: What does each of a load test, a stress test and a soak test tell you?
    answer: >-
      A load test shows whether targets are met under expected traffic. A stress test goes beyond that to find where and
      how the system fails. A soak test runs for a long time to reveal leaks and gradual decline.
    key_points:
      - text: A load test checks performance at expected traffic.
        also:
          - It verifies targets at normal peak.
      - text: A stress test finds the breaking point.
        also:
          - It pushes past capacity.
      - text: A soak test reveals problems that build over time.
        also:
          - A long run exposes leaks.
    misconceptions:
      - claim: Average latency is enough to judge them.
        correction: Percentiles and errors matter.
      - claim: A short heavy run replaces a soak.
        correction: Some faults depend on elapsed time.
    hint: Think about intensity and duration.

  - id: testing/consumer-contracts
    difficulty: hard
    question: >-
      Two services pass their own tests but break together after a field is renamed. Why did the mocks miss it, how does
      consumer-driven contract testing catch it, and what does it not cover?
    answer: >-
      The consumer's mock had drifted from the real provider. The consumer publishes the interactions that it relies on.
      The provider's build verifies them against its real code. Contracts do not prove that the whole business flow is
      right.
    key_points:
      - text: The mock had drifted from the provider.
        also:
          - Nothing compared the stub with reality.
      - text: The consumer publishes the interactions it relies on.
        also:
          - Its expectations become a contract.
      - text: The provider's build verifies them.
        also:
          - They are replayed against the real service.
      - text: Contracts do not prove whole business flows.
        also:
          - They check compatibility, not logic.
    misconceptions:
      - claim: Both services must be deployed together for it.
        correction: Each side runs alone.
      - claim: A contract should list every field.
        correction: It lists those the consumer uses.
    hint: Think about who checks the assumptions.

  - id: testing/slow-suite
    difficulty: hard
    question: >-
      A pull request's tests take 90 minutes. How would you find what to change, shorten the wait both with more
      hardware and without it, and stay protected if pull requests skip some tests?
    answer: >-
      Measure where the time goes. Shard independent tests across workers, and move checks to cheaper levels where
      possible. If pull requests run only affected tests, still run everything before release.
    key_points:
      - text: Measure where the time goes.
        also:
          - Find the slowest tests and setup.
      - text: Run tests in parallel.
        also:
          - Shard the suite across machines.
      - text: Move checks to cheaper levels.
        also:
          - Replace UI tests with API or unit tests.
      - text: Still run anything skipped before release.
        also:
          - Keep a full run after merging.
    misconceptions:
      - claim: Twice the workers always halves the time.
        correction: Setup and the longest shard set a floor.
      - claim: Shards should hold equal numbers of tests.
        correction: Balance them by duration.
    hint: Think about total work and elapsed time separately.

  - id: testing/coordinated-omission
    difficulty: hard
    question: >-
      Each user in a load test waits for a response before sending again. The server stalls for ten seconds, yet the
      99th percentile looks fine. Why, and how would you fix the test?
    answer: >-
      The generator stops sending during the stall, so very few slow samples are recorded. This is coordinated omission.
      Send at a fixed arrival rate, and measure from each request's intended start.
    key_points:
      - text: The generator stops sending during the stall.
        also:
          - The users block along with the server.
      - text: Slow samples are under-represented.
        also:
          - Coordinated omission hides the requests that would have waited.
      - text: Send at a rate independent of responses.
        also:
          - Use an open model with a constant arrival rate.
    misconceptions:
      - claim: Percentiles cannot mislead.
        correction: They describe only the samples taken.
      - claim: A longer run removes the bias.
        correction: Every stall is undercounted alike.
    hint: Count the requests made in those ten seconds.
