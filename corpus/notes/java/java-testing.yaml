java/unit-vs-integration-test:
  plainly: >-
    What does each of these two kinds of test check? Why is one kind alone not enough?
  assume: >-
    A typical Java web service with a relational database.
  why: >-
    A unit test bakes in your beliefs about the code's neighbours, and passes even when those beliefs are wrong. An
    integration test checks the beliefs, but is too slow for every combination of inputs. So put the many cases in the
    first kind and a few at each boundary in the second.
  example: >-
    Forty discount cases run in under a second with no database. One test against real PostgreSQL then finds that the
    query says `discount_pct` while the column is `discount_percent`.

java/junit-beforeeach-beforeall:
  plainly: >-
    Both annotations mark preparation code. When does each run, and what sort of preparation belongs in which?
  assume: >-
    JUnit Jupiter with default settings, in a class with several tests.
  why: >-
    The choice trades speed against isolation. Anything built once is shared, so a test that changes it can affect the
    next. A common compromise is to start the costly resource once and reset its contents for each test.
  example: >-
    A database takes 5 seconds to start, and the class has 20 tests. Starting it each time costs 100 seconds. Starting
    it once and emptying the tables in 50 ms before each test costs 6.

java/junit-assert-throws:
  plainly: >-
    Some code is supposed to fail. How do you write a test that confirms both the kind of failure and its wording?
  assume: >-
    JUnit Jupiter's own assertions, with no AssertJ, and a synchronous call.
  why: >-
    The lambda delays the call so that JUnit can run it inside its own `try` block. Subclasses of the expected type also
    pass, so expecting `Exception` proves very little; `assertThrowsExactly` is stricter. A string passed as the third
    argument is the test's failure message, not the expected text.
  example: |-
    ```java
    var e = assertThrows(IllegalArgumentException.class,
        () -> account.withdraw(-5));
    assertEquals("Amount must be positive", e.getMessage());
    ```

java/stub-mock-fake:
  plainly: >-
    These are three kinds of stand-in used in tests. What sets each one apart?
  assume: >-
    The general testing meanings, whatever a particular library calls its objects.
  why: >-
    They differ in what makes the test fail. With stubs and fakes you judge the outcome, while with mocks you judge the
    conversation, which ties the test more closely to the code. A good rule is to stub queries and verify only commands
    whose effect you cannot otherwise see.
  example: >-
    In a checkout test, the exchange rate always comes back as 1.2 (a stub), orders are saved in a `HashMap` (a fake),
    and `verify(mailer).send(receipt)` checks the email (a mock).

java/junit-instance-per-test:
  plainly: >-
    Two tests each add one to the same field and print it. Which numbers do you see, and why?
  assume: >-
    JUnit Jupiter, running the whole class with no extensions or parallel execution.
  why: >-
    JUnit's default method order is repeatable but deliberately not obvious, so tests must not rely on each other's
    leftovers. Fresh instances also explain why `@BeforeAll` is normally static: no one instance spans the class. Files,
    databases and static state get no such protection.
  example: >-
    Change the field to `static int n` and the class prints 1 and then 2. A test that expects 2 would pass in the full
    run and fail when run alone.

java/test-time-with-clock:
  plainly: >-
    The result depends on what time it is right now. How would you change the code so that a test need not wait for a
    token to run out?
  assume: >-
    Java 17, tokens that last 15 minutes, and freedom to change the class.
  why: >-
    The current time is a hidden input, and making it explicit turns the method into something repeatable. A real clock
    can hardly ever land on the exact boundary, which is where the off-by-one mistakes live. A `Clock` also carries a
    zone, so date logic stops depending on the machine's settings.
  example: |-
    ```java
    var expiry = Instant.parse("2024-01-01T12:00:00Z");
    var clock = Clock.fixed(expiry, ZoneOffset.UTC);
    System.out.println(Instant.now(clock).isAfter(expiry)); // false
    ```
    So a check written with `isAfter` still accepts the token at the moment of expiry.

java/coverage-vs-mutation:
  plainly: >-
    The report says the tests reach every line, but faults still ship. How is that possible, and what extra would a tool
    like PIT reveal?
  assume: >-
    A business logic module with passing JUnit tests, measured by JaCoCo.
  why: >-
    Low coverage is good evidence of a gap, but high coverage is weak evidence of safety. PIT edits the bytecode and
    reruns the tests that cover each edit, so it measures whether they can notice a fault. That is slow, so aim it at
    important code. Neither measure finds a requirement nobody implemented.
  example: >-
    `return age >= 18;` is fully covered by tests for 10 and 30. PIT changes `>=` to `>`, and both still pass. Adding a
    test for exactly 18 kills that mutant.

java/mockito-spy-stubbing:
  plainly: >-
    You wrap a list in a spy and try to set what `get(0)` returns. What do these two lines do when run, why, and how
    should they be written?
  assume: >-
    Mockito 5, with its methods statically imported, inside a JUnit test.
  why: >-
    `when` is an ordinary method, so Mockito learns what you mean by watching the call made just before it. On a plain
    mock that call is harmless. On a spy it is real, so even when nothing is thrown, side effects happen during set-up.
    The `do` forms announce the stubbing first.
  example: >-
    `when(spy.deleteAll()).thenReturn(3)` really deletes everything once while you set up the test.
    `doReturn(3).when(spy).deleteAll()` does not.

java/flaky-async-test:
  plainly: >-
    The test pauses briefly and then checks what another thread did. Why does it only sometimes pass, and how do you
    make it pass every time?
  assume: >-
    The production code is correct and uses an `ExecutorService`. CI runs on shared machines, and you may change code
    and test.
  why: >-
    A sleep is both too long on most runs and too short on a few, while a timeout costs time only when something is
    wrong. Sleeping also gives no guarantee that another thread's writes are visible. `Future.get` does, and it brings
    the task's exception back to the test.
  example: |-
    ```java
    Future<Integer> total = executor.submit(job);
    assertEquals(42, total.get(5, TimeUnit.SECONDS));
    ```
    If the job takes 20 ms, so does the wait. If it takes 900 ms, the test still passes.

java/over-mocked-tests:
  plainly: >-
    Your tests fail when the code is fine and pass when it is broken. What about all that mocking leads to each problem,
    and how would you test instead?
  assume: >-
    A service with about 500 JUnit and Mockito tests. The refactorings do not change what users see.
  why: >-
    A test that lists every call is a second copy of the implementation, so it detects change rather than error. The
    same person writes the code and the stubs, so a misunderstanding goes into both. Over time, people learn to update
    failing tests without reading them.
  example: >-
    Replacing three `save` calls with one `saveAll` breaks 30 tests. Meanwhile a stub returns null for a missing user
    where the real repository throws, so the not-found path passes in tests and crashes in production.
