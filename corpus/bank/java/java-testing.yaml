track: java
topic: java-testing
title: Testing
questions:
  - id: java/unit-vs-integration-test
    difficulty: easy
    question: >-
      How does a unit test differ from an integration test, and why do you need both?
    answer: >-
      A unit test checks a small piece of code in isolation, so it is fast and points straight at the fault. An
      integration test checks that several real components work together, such as a repository and its database. You
      need both, because integration tests catch wiring faults that fast unit tests miss, such as wrong SQL.
    key_points:
      - text: A unit test checks a small piece of code in isolation.
        also:
          - Unit tests cover one class on its own.
          - A unit test exercises logic without outside systems.
      - text: An integration test checks that several real components work together.
        also:
          - Integration tests cover parts in combination.
          - An integration test runs against real collaborators like a database.
      - text: Integration tests catch wiring faults that fast unit tests miss.
        also:
          - Each finds bugs that the other misses.
          - Unit tests are quick, but pieces that pass alone can still fail together.
    misconceptions:
      - claim: Any test written with JUnit is a unit test.
        correction: JUnit runs all kinds of test. The scope decides which kind it is.
      - claim: A test without mocks cannot be a unit test.
        correction: Many unit tests use only real objects and need no mocks.
      - claim: Integration tests must drive the whole application through its user interface.
        correction: That describes end-to-end tests; an integration test may cover just two components.
      - claim: Full unit test coverage makes integration tests unnecessary.
        correction: Coverage of isolated pieces says nothing about whether they work together.
    hint: What could still be broken when every class works?

  - id: java/junit-beforeeach-beforeall
    difficulty: easy
    question: >-
      In JUnit 5, how do `@BeforeEach` and `@BeforeAll` differ, and what would you put in each?
    answer: >-
      A `@BeforeEach` method runs before every test, so it builds fresh objects that keep the tests independent. A
      `@BeforeAll` method runs once before all the tests in the class, and is static by default. Use `@BeforeAll` for
      expensive shared setup, such as starting a database, and release that in `@AfterAll`.
    key_points:
      - text: A @BeforeEach method runs before every test.
        also:
          - BeforeEach runs once per test.
          - BeforeEach gives each test method a fresh setup.
      - text: A @BeforeAll method runs once before all the tests in the class.
        also:
          - BeforeAll runs once per class.
          - BeforeAll is called a single time at the start.
      - text: Use @BeforeAll for expensive shared setup.
        also:
          - Slow resources go in BeforeAll.
          - Start something costly like a server just once for all the tests.
    misconceptions:
      - claim: BeforeAll runs once for the whole test suite.
        correction: It runs once for each test class.
      - claim: A `@BeforeEach` method must be static too.
        correction: "`@BeforeEach` methods must be instance methods."
      - claim: JUnit resets state created in `@BeforeAll` between tests.
        correction: That state is shared, so one test's changes are visible to the next.
    hint: Count the calls for a class with five tests.

  - id: java/junit-assert-throws
    difficulty: easy
    question: >-
      In JUnit 5, how do you test that a call throws a particular exception with the right message?
    answer: >-
      Call `assertThrows` with the expected exception class and a lambda that makes the call. The test fails if nothing
      is thrown, or if an unrelated type is. Check the message on the exception that `assertThrows` returns. Keep only
      the call under test in the lambda, so that a fault in the setup cannot make the test pass.
    key_points:
      - text: Call assertThrows with the expected exception class and a lambda.
        also:
          - Use assertThrows.
          - Wrap the call in a lambda and assert that it throws that type.
      - text: Check the message on the exception that assertThrows returns.
        also:
          - Assert on the returned exception's getMessage.
          - Keep the exception you get back and compare its text.
    misconceptions:
      - claim: The string passed to assertThrows is the expected exception message.
        correction: That argument is only the text reported when the assertion fails.
      - claim: JUnit 5 also supports `@Test(expected = ...)` for this.
        correction: That attribute belongs to JUnit 4; Jupiter's `@Test` does not have it.
      - claim: "`assertThrows` fails when a subclass of the expected exception is thrown."
        correction: It accepts subclasses; `assertThrowsExactly` demands the exact type.
      - claim: "`assertThrows` only works with unchecked exceptions."
        correction: Its lambda may throw any `Throwable`, including checked exceptions.
    hint: The assertion has to run the code itself.

  - id: java/stub-mock-fake
    difficulty: medium
    question: >-
      What is the difference between a stub, a mock and a fake?
    answer: >-
      A stub returns canned answers to calls, to put the code under test in a given situation. A mock verifies that the
      expected calls were made, such as that an email was sent. A fake is a simple working implementation, such as an
      in-memory repository. A Mockito object can play either of the first two roles.
    key_points:
      - text: A stub returns canned answers to calls.
        also:
          - Stubs give preset responses.
          - A stub just hands back the values you told it to.
      - text: A mock verifies that the expected calls were made.
        also:
          - Mocks check interactions.
          - With a mock you assert how it was called.
      - text: A fake is a simple working implementation.
        also:
          - Fakes are lightweight but functional.
          - A fake really works, like an in-memory database.
    misconceptions:
      - claim: A mock is the class that is being tested.
        correction: Test doubles replace its collaborators. The class under test is real.
      - claim: A Mockito mock calls the real methods unless they are stubbed.
        correction: A mock returns defaults such as null or zero; a spy calls real methods.
      - claim: Stubs and mocks can only be created with a mocking framework.
        correction: Any test double can be written by hand.
      - claim: Mockito can only mock interfaces, not classes.
        correction: Mockito mocks concrete classes too.
    hint: For each one, ask whether it has logic and whether it can fail the test.

  - id: java/junit-instance-per-test
    difficulty: medium
    question: |-
      With JUnit 5's default settings, what does running this class print, and why?

      ```java
      class CounterTest {
          int n = 0;
          @Test void a() { System.out.println(++n); }
          @Test void b() { System.out.println(++n); }
      }
      ```
    answer: >-
      Both tests print the number 1. JUnit creates a new instance of the test class for each test method, so each starts
      with its own field set to zero. That keeps tests independent of their order. A static field would be shared, and
      so would this one under the per-class `@TestInstance` life cycle.
    key_points:
      - text: Both tests print the number 1.
        also:
          - The output is 1 and 1.
          - You see one printed twice.
      - text: JUnit creates a new instance of the test class for each test method.
        also:
          - Each test gets a fresh instance.
          - The class is constructed again for every test, so n is reset.
    misconceptions:
      - claim: The tests share the field, so it prints 1 and then 2.
        correction: By default, each test method runs on its own object.
      - claim: JUnit runs test methods in the order they are declared.
        correction: The default order is deterministic, but is not defined by the source order.
      - claim: JUnit also resets static fields between tests.
        correction: Static fields belong to the class and keep their values across tests.
      - claim: JUnit 5 runs the tests in parallel by default.
        correction: Tests run sequentially unless parallel execution is enabled.
    hint: What would it take for the order of the two tests not to matter?

  - id: java/test-time-with-clock
    difficulty: medium
    question: >-
      A method calls `Instant.now()` to decide whether a token has expired. How would you make it testable without
      sleeping?
    answer: >-
      Inject a `Clock` and read the current time from it, with `Instant.now(clock)`. Production code passes the system
      clock. In tests, pass a fixed clock set to the time you need, using `Clock.fixed`. You can then check just before,
      exactly at and just after the expiry, and get the same result on every run.
    key_points:
      - text: Inject a Clock and read the current time from it.
        also:
          - Make the time source a dependency.
          - Pass in a Clock or the current time rather than asking the system.
      - text: In tests, pass a fixed clock set to the time you need.
        also:
          - Tests use Clock.fixed.
          - The test supplies a fake time that it controls.
    misconceptions:
      - claim: The only way is to mock the static now method.
        correction: The `java.time` classes accept a `Clock` for exactly this purpose.
      - claim: A `Clock.fixed` clock keeps ticking from the instant you give it.
        correction: A fixed clock always returns the same instant.
      - claim: Injecting a fixed clock also changes what plain `Instant.now()` returns.
        correction: The no-argument method still uses the system clock; call `Instant.now(clock)`.
      - claim: You can advance a fixed clock by calling its setter.
        correction: A fixed clock is immutable; create another, for example with `Clock.offset`.
    hint: Which of the method's inputs is missing from its signature?

  - id: java/coverage-vs-mutation
    difficulty: medium
    question: >-
      A module has 100 per cent line coverage, yet bugs keep slipping through. How can that be, and what would mutation
      testing with PIT tell you?
    answer: >-
      Coverage shows only that lines ran, not that their results were checked, so tests with weak assertions still score
      well. Mutation testing makes small changes to the code and checks whether a test fails, such as flipping a
      condition. A surviving mutant points to a gap in the tests, unless the change makes no difference to behaviour.
    key_points:
      - text: Coverage shows only that lines ran, not that their results were checked.
        also:
          - Coverage measures execution, not correctness.
          - A test can run every line and assert nothing.
      - text: Mutation testing makes small changes to the code and checks whether a test fails.
        also:
          - PIT injects faults and reruns the tests.
          - It breaks the code on purpose to see if the tests notice.
      - text: A surviving mutant points to a gap in the tests.
        also:
          - Survivors reveal weak tests.
          - If the tests still pass after a change, an assertion or a case is missing.
    misconceptions:
      - claim: Full line coverage means that every path has been tested.
        correction: Many combinations of branches and inputs can remain untried.
      - claim: PIT mutates the tests or their input data.
        correction: PIT mutates the production bytecode and runs the tests unchanged.
      - claim: Full branch coverage would guarantee that there are no bugs.
        correction: Branch coverage also shows only what ran, not whether the results were right.
      - claim: Every surviving mutant is a real bug in the production code.
        correction: It shows a change that the tests missed; the original code may be correct.
    hint: What is the laziest test that would reach that figure?

  - id: java/mockito-spy-stubbing
    difficulty: hard
    question: |-
      With Mockito, what happens here, and why? How would you fix it?

      ```java
      List<String> list = spy(new ArrayList<String>());
      when(list.get(0)).thenReturn("a");
      ```
    answer: >-
      The second line throws an `IndexOutOfBoundsException` during stubbing. A spy calls the real method unless that
      method is already stubbed, and the argument of `when` is evaluated first, on an empty list. Use `doReturn` to stub
      a spy without calling the real method, as in `doReturn("a").when(list).get(0)`.
    key_points:
      - text: The second line throws an IndexOutOfBoundsException during stubbing.
        also:
          - It throws IndexOutOfBoundsException.
          - The stubbing line fails because there is no element 0.
      - text: A spy calls the real method unless that method is already stubbed.
        also:
          - The real get is invoked.
          - A spy runs the actual code, even inside when.
      - text: Use doReturn to stub a spy without calling the real method.
        also:
          - Use the doReturn form.
          - Write doReturn first and name the method after when.
    misconceptions:
      - claim: A spy returns null for unstubbed methods, like a mock.
        correction: A spy runs the real implementation by default.
      - claim: Using `thenAnswer` instead of `thenReturn` avoids the real call.
        correction: The call inside `when` still runs first; use `doReturn` or `doAnswer`.
      - claim: Calling `get(0)` on the empty list throws `NullPointerException`.
        correction: An empty `ArrayList` throws `IndexOutOfBoundsException`.
      - claim: Writing `doReturn("a").when(list.get(0))` fixes it.
        correction: That still calls the real method; write `doReturn("a").when(list).get(0)`.
    hint: What does Java evaluate first on the second line?

  - id: java/flaky-async-test
    difficulty: hard
    question: >-
      A test submits background work, sleeps for 200 ms and asserts on the result. It fails now and then in CI. Why, and
      how would you make it reliable?
    answer: >-
      The fixed sleep races with the background work, which can take longer on a busy machine. Wait for the work's
      actual completion, with a timeout, using a `Future`, a `CountDownLatch` or a polling library such as Awaitility.
      If the threading is not what you are testing, inject an executor that runs tasks on the calling thread.
    key_points:
      - text: The fixed sleep races with the background work.
        also:
          - The test depends on timing.
          - Sometimes the task has not finished when the assertion runs.
      - text: Wait for the work's actual completion, with a timeout.
        also:
          - Wait on a future or latch.
          - Poll until the condition holds, or run the task synchronously.
    misconceptions:
      - claim: A longer sleep makes the test reliable.
        correction: It makes failures rarer and every run slower, but the race remains.
      - claim: Making the result field `volatile` removes the flakiness.
        correction: "`volatile` gives visibility, but does not wait for the work to finish."
      - claim: Calling `shutdown` on the executor waits for its tasks to finish.
        correction: "`shutdown` returns at once; `awaitTermination` is what waits."
      - claim: Automatically retrying the failed test fixes the race.
        correction: Retries only hide the race, and can mask real bugs.
    hint: What does the test assume about the machine?

  - id: java/over-mocked-tests
    difficulty: hard
    question: >-
      Your tests mock every collaborator and verify each call. Harmless refactorings break dozens of them, while real
      bugs get through. Why does each of those happen, and what would you change?
    answer: >-
      The tests are coupled to implementation details rather than behaviour. Bugs get through because mocks can behave
      differently from the real collaborators. I would assert on observable results, using real objects or fakes where
      practical, and keep mocks for outside boundaries, such as sending an email. A few integration tests can check
      those boundaries.
    key_points:
      - text: The tests are coupled to implementation details rather than behaviour.
        also:
          - They test how the code works, not what it does.
          - The tests mirror the internal calls, so any restructuring fails them.
      - text: Mocks can behave differently from the real collaborators.
        also:
          - Mocks only encode your assumptions.
          - The real classes are never exercised together.
      - text: Assert on observable results, using real objects or fakes where practical.
        also:
          - Test outcomes and mock less.
          - Check results through the public API with real collaborators.
    misconceptions:
      - claim: A proper unit test must mock every other class.
        correction: A unit can include real collaborators, as long as the test stays fast and deterministic.
      - claim: Adding `verifyNoMoreInteractions` everywhere makes the tests less brittle.
        correction: It ties tests even more tightly to the exact calls made.
      - claim: Verifying a call on a mock proves the real collaborator works.
        correction: It proves only that the call was made; the real code never runs.
      - claim: Testing private methods directly makes tests survive refactoring.
        correction: Private methods are implementation details, so such tests break more easily.
    hint: What would a caller of this code care about?
