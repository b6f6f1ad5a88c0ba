web/component-vs-e2e-tests:
  plainly: Why have both small and large tests?
  assume: The app has a back end.
  why: A failure in a small test also points more directly at its cause.
  example: Twenty tests cover the card form, and one covers checkout.

web/query-by-role:
  plainly: How should a test locate a control?
  assume: You use Testing Library or Playwright.
  why: A role query also fails when the control loses its semantics.
  example: >-
    `getByRole("button", { name: "Save" })` survives a redesign.

web/test-behaviour-not-state:
  plainly: Why is testing a component's insides risky?
  assume: The counter has one button.
  why: Tests that use only the public surface make refactoring safe.
  example: Deleting the click handler leaves the old test green.

web/snapshot-test-limits:
  plainly: Are these saved outputs protecting anything?
  assume: Each is hundreds of lines long.
  why: A test that often fails for no reason teaches people to ignore it.
  example: Asserting a total of £42 states the intent.

web/get-query-find:
  plainly: Why are there three kinds of lookup?
  assume: At most one element matches.
  why: An absence check can pass too early, so wait for loading to finish first.
  example: >-
    `await screen.findByText("Saved")` follows a submission.

web/flaky-fixed-sleeps:
  plainly: Why does this test only sometimes pass?
  assume: The search itself is correct.
  why: A condition wait ends as soon as it can, so a generous timeout costs little.
  example: Playwright's `toBeVisible()` keeps checking until its timeout.

web/mock-at-the-network:
  plainly: Where should a fake server begin?
  assume: No back end is running.
  why: Generating mocks from the API's schema limits drift.
  example: A Mock Service Worker handler returns 500 to test the error banner.

web/fake-timers-debounce:
  plainly: How do you test a delay instantly?
  assume: You use Jest or Vitest.
  why: Restore real timers afterwards, or later tests may hang.
  example: Typing "cat" and advancing 300 ms gives one request.

web/jsdom-limits:
  plainly: Why does everything measure zero?
  assume: The tooltip calls `getBoundingClientRect()`.
  why: The arithmetic can still be unit-tested as a pure function of rectangles.
  example: A browser test opens the tooltip at the right edge.

web/user-event-vs-fire-event:
  plainly: Which helper acts more like a person?
  assume: Assume user-event 14.
  why: It also declines impossible actions, such as typing in a disabled field.
  example: Setting a value directly misses a broken `keydown` handler.

web/visual-regression-noise:
  plainly: How do you make screenshots repeatable?
  assume: Baselines come from developers' laptops.
  why: Component screenshots keep one change from failing every page.
  example: >-
    "Three minutes ago" differs on every run.

web/e2e-test-isolation:
  plainly: How do you stop tests from interfering?
  assume: You control the test back end.
  why: Unique data is safer than clean-up, which a crash can skip.
  example: Each test creates its own shop with one request.

web/test-out-of-order-responses:
  plainly: How do you force a timing bug to happen?
  assume: Each query sends one request.
  why: Watch it fail first, since asserting too early passes even with the bug.
  example: The reply for "ca" is released after the one for "cat".
