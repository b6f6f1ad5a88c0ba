track: web
topic: web-testing
title: Front-end testing
questions:
  - id: web/component-vs-e2e-tests
    difficulty: easy
    question: What is a component test good for, what is an end-to-end test good for, and why not write only the latter?
    answer: >-
      Component tests check one piece of interface quickly in many states. End-to-end tests check that whole journeys
      work across the real system. They are slower and more prone to flakiness, so keep them for critical paths.
    key_points:
      - text: Component tests check one piece of interface in isolation.
        also:
          - They cover a widget's states quickly.
          - They test small parts.
      - text: End-to-end tests check whole journeys.
        also:
          - They prove that the parts work together.
          - They drive the real app.
      - text: End-to-end tests are slower and flakier.
        also:
          - They cost more to run and maintain.
          - Their feedback is slow.
    misconceptions:
      - claim: Passing component tests prove that the app works.
        correction: The wiring between parts can still be wrong.
      - claim: Component tests must mock every child.
        correction: Real children usually give more confidence.
    hint: Think about confidence and cost.

  - id: web/query-by-role
    difficulty: easy
    question: >-
      A test finds the Save button with `.toolbar > div:nth-child(2)`. What is wrong with that, and what would you use?
    answer: >-
      The selector depends on markup, so harmless changes break it. Find the button as a user would, by its role and
      accessible name.
    key_points:
      - text: The selector breaks when the markup changes.
        also:
          - It is coupled to DOM structure.
          - It is brittle.
      - text: Query by role and accessible name.
        also:
          - Use `getByRole`.
          - Find the button by its label.
    misconceptions:
      - claim: XPath is immune to markup changes.
        correction: Structural paths are just as brittle.
      - claim: Test ids prove that a control is accessible.
        correction: Users cannot perceive them.
    hint: Think about how a person finds it.

  - id: web/test-behaviour-not-state
    difficulty: easy
    question: >-
      A counter's test calls an internal method and checks a private state variable. In what two ways can it mislead
      you, and what should it do instead?
    answer: >-
      It can fail after a harmless refactoring. It can also pass while the interface is broken. It should click the
      button and check the displayed number.
    key_points:
      - text: It can fail after a harmless refactoring.
        also:
          - Renaming state breaks it.
          - It raises false alarms.
      - text: It can pass while the interface is broken.
        also:
          - It misses an unwired button.
          - It gives false confidence.
      - text: Act as a user and check the visible output.
        also:
          - Click and assert on the text.
          - Test behaviour.
    misconceptions:
      - claim: Every internal method needs its own test.
        correction: Public behaviour exercises them.
      - claim: Full coverage proves that the interface works.
        correction: Coverage shows only which code ran.
    hint: Think about what a user can observe.

  - id: web/snapshot-test-limits
    difficulty: easy
    question: >-
      Your team updates huge markup snapshots on every pull request without reading them. What do those tests really
      check, and what would you do instead?
    answer: >-
      Snapshots check only that output has not changed, not that it is correct. Replace the large ones with specific
      assertions about what matters.
    key_points:
      - text: Snapshots detect change rather than correctness.
        also:
          - They only compare with the last output.
          - Blind updates approve bugs.
      - text: Use specific assertions instead.
        also:
          - Check the important behaviour explicitly.
          - Keep the checks small and focused.
    misconceptions:
      - claim: Markup snapshots catch visual regressions.
        correction: They do not render the CSS.
      - claim: CI should update snapshots automatically.
        correction: Then they could never fail.
    hint: Think about where the expected value came from.

  - id: web/get-query-find
    difficulty: medium
    question: In Testing Library, when do you use `getBy`, `queryBy` and `findBy`?
    answer: >-
      Use `getBy` for something that should be there now, as it throws otherwise. Use `queryBy` to assert absence, as it
      returns null. Use `findBy` to wait for something that appears later.
    key_points:
      - text: >-
          `getBy` is for elements present now.
        also:
          - It throws at once if missing.
          - Get is the synchronous default.
      - text: >-
          `queryBy` is for asserting absence.
        also:
          - It returns null if missing.
          - Query checks that something is not there.
      - text: >-
          `findBy` waits for an element to appear.
        also:
          - It retries asynchronously.
          - Find returns a promise.
    misconceptions:
      - claim: >-
          `getBy` retries until a timeout.
        correction: It checks once.
      - claim: >-
          `queryBy` returns the first of several matches.
        correction: It throws on multiple matches.
    hint: Think about what happens with no match.

  - id: web/flaky-fixed-sleeps
    difficulty: medium
    question: >-
      A browser test clicks Search, sleeps for two seconds and checks the results. It fails now and then in CI. Why, and
      what is the fix?
    answer: >-
      The sleep guesses at timing, and sometimes the results take longer. Wait for the condition itself, with an
      assertion that retries until the results appear.
    key_points:
      - text: The fixed delay races with variable loading time.
        also:
          - CI is sometimes slower than the sleep.
          - It checks before results arrive.
      - text: Wait for the expected condition.
        also:
          - Use a retrying assertion.
          - Wait until the results are visible.
    misconceptions:
      - claim: A longer sleep solves it.
        correction: It slows every run and leaves the race.
      - claim: Passing on retry proves that the app is fine.
        correction: The app may have a real race.
    hint: Think about what the pause stands for.

  - id: web/mock-at-the-network
    difficulty: medium
    question: >-
      To test a component that loads data, you can mock your API module or intercept HTTP requests. What does
      interception gain, and what can neither tell you?
    answer: >-
      Interception runs your real request and parsing code, and survives a change of HTTP client. Neither shows that the
      real server behaves like the mock, which needs contract or end-to-end tests.
    key_points:
      - text: Interception exercises the real request code.
        also:
          - URLs and parsing are tested too.
          - Less of your app is replaced.
      - text: Neither proves that the real server matches the mock.
        also:
          - Mocks can drift from the API.
          - The contract remains unchecked.
    misconceptions:
      - claim: TypeScript types guarantee the response's shape.
        correction: They are not checked at run time.
      - claim: Only successful responses need mocking.
        correction: Errors and delays are where mocks help most.
    hint: Think about which code still runs.

  - id: web/fake-timers-debounce
    difficulty: medium
    question: How would you test a search box debounced by 300 ms without really waiting, and what would you assert?
    answer: >-
      Use fake timers, and advance the clock yourself. Assert that nothing is sent before the delay has passed. Then
      assert that exactly one search is sent, with the final text.
    key_points:
      - text: Use fake timers and advance the clock.
        also:
          - Control time in the test.
          - Mock the timers.
      - text: Assert that nothing is sent before the delay.
        also:
          - There is no early call.
          - Check for zero requests at 299 ms.
      - text: Assert one search with the final text.
        also:
          - It fires once after the pause.
          - Only the last value is sent.
    misconceptions:
      - claim: Fake timers run by themselves by default in Jest.
        correction: The test must advance them.
      - claim: Mocking the debounce away tests it.
        correction: That removes the behaviour in question.
    hint: Think about both sides of the deadline.

  - id: web/jsdom-limits
    difficulty: medium
    question: >-
      A test that a tooltip stays inside the viewport sees zero for every size under jsdom. Why, and how should it be
      tested?
    answer: >-
      jsdom implements the DOM but performs no layout, so it has no real geometry. Test the positioning in a real
      browser.
    key_points:
      - text: jsdom performs no layout.
        also:
          - It has no rendering engine.
          - It never calculates geometry.
      - text: Run the test in a real browser.
        also:
          - Use Playwright.
          - Use headless Chrome.
    misconceptions:
      - claim: jsdom is a headless Chrome.
        correction: It is a JavaScript implementation of web APIs.
      - claim: Importing the CSS makes the measurements work.
        correction: There is still no layout.
    hint: Think about what this environment leaves out.

  - id: web/user-event-vs-fire-event
    difficulty: medium
    question: In Testing Library, how does `userEvent` differ from `fireEvent`, and why prefer it?
    answer: >-
      `fireEvent` dispatches a single DOM event. `userEvent` simulates a whole interaction, with focus, key and input
      events. It therefore catches bugs that real users would meet.
    key_points:
      - text: >-
          `fireEvent` dispatches a single event.
        also:
          - It is a low-level dispatch.
          - It sends just the event named.
      - text: >-
          `userEvent` simulates the full, realistic interaction.
        also:
          - It fires the sequence that a person would cause.
          - It includes focus and keystrokes.
    misconceptions:
      - claim: >-
          `userEvent` produces trusted browser events.
        correction: They are still synthetic.
      - claim: Its calls need no `await` in version 14.
        correction: They return promises.
    hint: Think about all that one keypress causes.

  - id: web/visual-regression-noise
    difficulty: hard
    question: >-
      Screenshot tests fail on most runs although nothing has changed. What would you stabilise in the environment, the
      content and the moment of capture?
    answer: >-
      Take baselines and comparisons in the same pinned browser and operating system. Fix or mask changing content such
      as dates. Capture only once fonts have loaded and animations are disabled or finished.
    key_points:
      - text: Pin the browser and operating system.
        also:
          - Render in one container image.
          - Use an identical environment.
      - text: Fix or mask changing content.
        also:
          - Freeze the clock and data.
          - Hide dynamic regions.
      - text: Capture only when the page has settled.
        also:
          - Disable animations.
          - Wait for fonts and images.
    misconceptions:
      - claim: One browser version renders identically everywhere.
        correction: Fonts and anti-aliasing vary by system.
      - claim: A large tolerance is a free fix.
        correction: It hides real regressions.
    hint: Think about everything that can alter a pixel.

  - id: web/e2e-test-isolation
    difficulty: hard
    question: >-
      End-to-end tests pass one at a time but fail in parallel. They share an account and build on each other's data.
      What would you change about their data and their browser state, and how would you keep the setup fast?
    answer: >-
      Give each test its own data and account, so that order does not matter. Start each in a fresh browser context.
      Create data and sign in through the API rather than the interface.
    key_points:
      - text: Give each test its own data.
        also:
          - Use separate accounts.
          - Remove shared server state.
      - text: Start each in a fresh browser context.
        also:
          - Reset cookies and storage.
          - Use a clean session.
      - text: Do the setup through the API.
        also:
          - Seed data directly.
          - Skip the interface for login and fixtures.
    misconceptions:
      - claim: A new browser context resets the database.
        correction: It isolates only browser state.
      - claim: Every test must use the login form.
        correction: A few tests of the form are enough.
    hint: Think about what the tests have in common.

  - id: web/test-out-of-order-responses
    difficulty: hard
    question: >-
      A search box sometimes shows results for an earlier query. How would you write a test that reproduces this every
      time, and what would it assert?
    answer: >-
      Stub the requests so that the test decides when each completes. Issue two searches, and resolve the second before
      the first. Once both have settled, assert that the second's results are shown.
    key_points:
      - text: Control when each response completes.
        also:
          - Use manually resolved promises.
          - Hold the stubbed requests.
      - text: Resolve the newer request before the older.
        also:
          - Deliver responses in reverse.
          - Let the first finish last.
      - text: Assert that the latest query's results remain.
        also:
          - The stale response must be ignored.
          - Check for the second's results at the end.
    misconceptions:
      - claim: Random delays make a reliable race test.
        correction: They expose it only sometimes.
      - claim: Instant mocks would reveal it.
        correction: They answer in order, hiding the race.
    hint: Think about which sequence triggers the bug.
