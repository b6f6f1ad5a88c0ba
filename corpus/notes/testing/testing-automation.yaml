testing/test-pyramid:
  plainly: How many tests of each size should you have?
  assume: A typical web application.
  why: Test each behaviour at the lowest level that can really show it.
  example: Fifty discount rules get unit tests, and one purchase runs in a browser.

testing/what-to-automate:
  plainly: Where does automation pay best?
  assume: One engineer and weekly releases.
  why: A manual UI case can often become a cheaper API test.
  example: Automate login before a banner that lasts one week.

testing/stable-locators:
  plainly: How should a test find this button?
  assume: You can edit the application.
  why: Locating by role also exposes controls with no accessible name.
  example: Ask for the button named "Pay now".

testing/tdd-cycle:
  plainly: How does working test-first go?
  assume: One small feature.
  why: Writing the call first also tests whether the interface is pleasant to use.
  example: A new test passes at once, revealing that its assertion never runs.

testing/page-objects:
  plainly: How does this pattern organise browser tests?
  assume: Any browser automation tool.
  why: Methods named for intent outlive methods named for clicks.
  example: >-
    `loginPage.signIn(user)` replaces three locator calls.

testing/api-test-create:
  plainly: What would a thorough test of this endpoint cover?
  assume: The endpoint requires a login.
  why: If it promises idempotency, send the same request twice too.
  example: A quantity of -1 returns 400 and leaves no order.

testing/test-data-builders:
  plainly: Where should a test's data come from?
  assume: Tests can write to a database.
  why: Read-only reference data is safe to share.
  example: >-
    `aUser().suspended()` shows exactly why the login fails.

testing/snapshot-tests:
  plainly: Are these tests still protecting anything?
  assume: The snapshots hold rendered markup.
  why: Normalise times and ids so that each difference means something.
  example: A missing price goes unnoticed in a 900-line update.

testing/real-database-in-tests:
  plainly: How do you make database tests trustworthy?
  assume: CI can run containers.
  why: Rolling back each test hides behaviour that happens only at commit.
  example: SQLite accepts 30 characters in a `VARCHAR(10)` column; PostgreSQL refuses.

testing/load-stress-soak:
  plainly: Why run three kinds of performance test?
  assume: An environment like production.
  why: Check that the system recovers once the overload ends.
  example: Twelve steady hours reveal a slow connection leak.

testing/consumer-contracts:
  plainly: How can separate teams know that their services still fit?
  assume: The services are released independently.
  why: Verify against the consumer versions in production, not only the newest.
  example: Renaming `total` fails the provider's build before release.

testing/slow-suite:
  plainly: How do you get faster feedback safely?
  assume: Most of the tests drive a browser.
  why: Selecting tests by imports can miss changes to configuration and data.
  example: Reusing a signed-in session saves five seconds in each of 600 tests.

testing/coordinated-omission:
  plainly: Why do the figures hide the freeze?
  assume: The service is a public website, and the tool's arithmetic is correct.
  why: A closed model is right when the real clients are a fixed set that wait.
  example: One user at 100 requests a second records one slow sample rather than about 1,000.
