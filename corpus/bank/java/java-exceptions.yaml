track: java
topic: java-exceptions
title: Exceptions
questions:
  - id: java/checked-vs-unchecked
    difficulty: easy
    question: >-
      What is the difference between checked and unchecked exceptions, and how can you tell from its class which kind an
      exception is?
    answer: >-
      A checked exception must be caught or declared with `throws`, and the compiler enforces that. An unchecked
      exception needs no handling or declaration. Subclasses of `RuntimeException` and `Error` are unchecked, and every
      other throwable is checked. Checked ones usually mean failures that a caller can expect, such as `IOException`,
      while runtime ones usually mean bugs.
    key_points:
      - text: A checked exception must be caught or declared, unlike an unchecked one.
        also:
          - The compiler enforces handling only for checked exceptions.
          - For checked ones you need a catch or a throws clause, and for the rest you do not.
      - text: Subclasses of RuntimeException and Error are unchecked.
        also:
          - Unchecked exceptions extend RuntimeException.
          - An Exception is checked unless it descends from RuntimeException.
    misconceptions:
      - claim: Checked exceptions are thrown at compile time.
        correction: All exceptions are thrown at run time. The compiler only checks that they are handled or declared.
      - claim: Unchecked exceptions cannot be caught with try and catch.
        correction: They can be caught like any other; the compiler just does not insist.
      - claim: You may not list an unchecked exception in a `throws` clause.
        correction: You may list it as documentation, though callers need not handle it.
      - claim: "`NullPointerException` is an example of a checked exception."
        correction: It extends `RuntimeException`, so it is unchecked.
    hint: Compare what `javac` demands for reading a file and for parsing a number.

  - id: java/error-vs-exception
    difficulty: easy
    question: >-
      How does an `Error` differ from an `Exception`, and does `catch (Exception e)` catch a `StackOverflowError`?
    answer: >-
      An `Error` signals a serious problem that an application normally should not try to recover from, such as running
      out of memory, while an `Exception` is a condition that it may reasonably handle. Catching `Exception` does not
      catch a `StackOverflowError`, because `Error` and `Exception` are separate subclasses of `Throwable`.
    key_points:
      - text: An Error signals a serious problem that applications normally should not handle.
        also:
          - Errors are generally unrecoverable.
          - Exceptions are for things you can deal with, and errors are for failures such as running out of memory.
      - text: Catching Exception does not catch a StackOverflowError.
        also:
          - No, Error is not a subclass of Exception.
          - It passes by that catch block, as the two are separate branches of Throwable.
    misconceptions:
      - claim: It is impossible to catch an Error.
        correction: Any `Throwable` can be caught, although catching an `Error` is rarely wise.
      - claim: Errors happen at compile time, and exceptions at run time.
        correction: Both are thrown at run time; compiler errors are something else.
      - claim: Any `Error` immediately shuts down the whole JVM.
        correction: An uncaught `Error` ends its own thread, and other threads can carry on.
      - claim: A `StackOverflowError` means that the heap is full.
        correction: It means that a thread's call stack is exhausted, usually through deep recursion.
    hint: Draw the top three classes of the hierarchy.

  - id: java/throw-vs-throws
    difficulty: easy
    question: >-
      What is the difference between the keywords `throw` and `throws`?
    answer: >-
      The `throw` statement actually raises an exception object, which stops normal execution and starts the search for
      a handler. The `throws` clause in a method's signature declares which exceptions the method may pass to its
      caller. It raises nothing itself, but it obliges callers to catch or declare any checked exceptions that it lists.
    key_points:
      - text: The throw statement actually raises an exception.
        also:
          - throw raises one.
          - You write throw in the body at the point where something fails.
      - text: The throws clause declares which exceptions a method may pass on.
        also:
          - throws declares them in the signature.
          - throws warns callers about what might come out of the method.
    misconceptions:
      - claim: A throws clause handles the exception, so that callers need not.
        correction: It passes the responsibility to the caller and handles nothing.
      - claim: "`throw` works only with unchecked exceptions."
        correction: "`throw` can raise any `Throwable`, checked or unchecked."
      - claim: A `throws` clause can list only one exception.
        correction: It can list several, separated by commas.
      - claim: Every exception you throw must be declared with `throws`.
        correction: Only checked exceptions that can escape the method must be declared.
    hint: Where in a method does each one appear?

  - id: java/try-catch-finally-flow
    difficulty: easy
    question: |-
      What does this print, and why?

      ```java
      try {
          System.out.print("A");
          Integer.parseInt("ten");
          System.out.print("B");
      } catch (IllegalArgumentException e) {
          System.out.print("C");
      } finally {
          System.out.print("D");
      }
      System.out.print("E");
      ```
    answer: >-
      It prints `ACDE`. Parsing throws `NumberFormatException`, so the rest of the try block is skipped. The catch block
      matches because `NumberFormatException` is a subclass of `IllegalArgumentException`. The finally block runs
      whether or not anything was thrown, and since the exception was handled, execution continues after the statement.
    key_points:
      - text: The code prints the letters ACDE.
        also:
          - It prints ACDE.
          - The output is A, C, D and then E.
      - text: Parsing throws, so the rest of the try block is skipped.
        also:
          - The exception skips B.
          - parseInt fails and control jumps to the catch block.
      - text: The finally block runs whether or not anything was thrown.
        also:
          - finally runs either way.
          - D is printed regardless of the exception.
    misconceptions:
      - claim: After the catch block, execution resumes at the line after the one that failed.
        correction: The try block is abandoned. Execution continues after the whole statement.
      - claim: "`NumberFormatException` is a checked exception."
        correction: It is unchecked, because it descends from `RuntimeException`.
      - claim: A finally block runs even after `System.exit`.
        correction: "`System.exit` stops the JVM without running pending finally blocks."
      - claim: E would still print even if nothing caught the exception.
        correction: The finally block would print D, and the exception would then propagate, skipping E.
    hint: What does the third line do, and what is the parent class of the result?

  - id: java/catch-block-order
    difficulty: easy
    question: |-
      Why does this not compile, and how do you fix it?

      ```java
      try {
          new FileReader("notes.txt").close();
      } catch (IOException e) {
          System.out.println("failed");
      } catch (FileNotFoundException e) {
          System.out.println("missing");
      }
      ```
    answer: >-
      Catch blocks are tried from top to bottom, and the first match wins. `FileNotFoundException` is a subclass of
      `IOException`, so the second catch block is unreachable, which Java treats as a compile error. The more specific
      exception must be caught first, so swapping the two blocks fixes it.
    key_points:
      - text: The second catch block is unreachable, because IOException already covers its subclass.
        also:
          - FileNotFoundException is already caught by the first block.
          - The broader handler comes first and takes everything the second would get.
      - text: The more specific exception must be caught first.
        also:
          - Swap the catch blocks.
          - Put FileNotFoundException above IOException.
    misconceptions:
      - claim: Java picks the most specific catch block wherever it is written.
        correction: It picks the first one that matches, in source order.
      - claim: When several catch blocks match, all of them run.
        correction: Only the first matching catch block runs.
      - claim: A multi-catch of `FileNotFoundException | IOException` would also fix it.
        correction: Multi-catch alternatives cannot be subclasses of one another, so that does not compile.
      - claim: "`FileNotFoundException` is an unchecked exception."
        correction: It extends `IOException`, so it is checked.
    hint: How are the two exception classes related?

  - id: java/finally-after-return-value
    difficulty: medium
    question: |-
      What does `count()` return, and why?

      ```java
      static int count() {
          int n = 1;
          try {
              return n;
          } finally {
              n = 2;
          }
      }
      ```
    answer: >-
      It returns 1. The return value is evaluated and saved before the finally block runs. The finally block does run
      and sets the local variable to 2, but that does not affect the saved value. If the method returned a mutable
      object, changes that the finally block made to that object would be visible.
    key_points:
      - text: The method returns the value 1.
        also:
          - It returns 1.
          - The caller gets one.
      - text: The return value is evaluated and saved before the finally block runs.
        also:
          - The value is captured before finally.
          - Changing n afterwards does not alter the copy that is being returned.
    misconceptions:
      - claim: A return statement in the try block skips the finally block.
        correction: The finally block still runs, just before control goes back to the caller.
      - claim: The finally block runs after the caller has received the value.
        correction: It runs before control returns to the caller.
      - claim: A `return n` in the finally block would still give 1.
        correction: A return in the finally block replaces the saved value, giving 2.
      - claim: Declaring `n` as `Integer` would make it return 2.
        correction: The assignment would only point `n` at another object, so the result is still 1.
    hint: Split the fourth line into two separate steps.

  - id: java/return-in-finally
    difficulty: hard
    question: |-
      What does calling `load()` do, and why?

      ```java
      static String load() {
          try {
              throw new IllegalStateException("broken");
          } finally {
              return "ok";
          }
      }
      ```
    answer: >-
      The call returns `ok` normally. A return in a finally block discards the pending exception, because when a finally
      block ends abruptly, its outcome replaces that of the try block. The failure vanishes without being logged or
      attached to anything. For that reason a finally block should never return, and should avoid throwing.
    key_points:
      - text: The call returns ok without throwing.
        also:
          - It returns ok.
          - The caller gets the string ok and sees no exception.
      - text: A return in a finally block discards the pending exception.
        also:
          - The finally return swallows the exception.
          - Whatever finally does last overrides how the try block ended.
    misconceptions:
      - claim: The exception is rethrown after the finally block, since nothing caught it.
        correction: That happens only when the finally block completes normally.
      - claim: The discarded exception is kept as a suppressed exception.
        correction: A plain finally block records nothing, so the exception is lost.
      - claim: The stack trace is still printed to the console.
        correction: The exception never reaches a handler, so nothing is printed.
      - claim: A checked exception would not be swallowed like this.
        correction: A return in a finally block discards any pending throwable, checked or not.
    hint: A method can end in only one way, and here two are competing.

  - id: java/try-with-resources-order
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      class Res implements AutoCloseable {
          final String id;
          Res(String id) { this.id = id; }
          public void close() { System.out.print(id); }
      }
      try (var a = new Res("A"); var b = new Res("B")) {
          throw new IllegalStateException();
      } catch (IllegalStateException e) {
          System.out.print("C");
      } finally {
          System.out.print("F");
      }
      ```
    answer: >-
      It prints `BACF`. Try-with-resources closes its resources automatically, even when the body throws. Resources are
      closed in reverse order of declaration, since a later one may depend on an earlier one. Resources are closed
      before the catch and finally blocks run, so those blocks come last.
    key_points:
      - text: The code prints the letters BACF.
        also:
          - It prints BACF.
          - The output is B, A, C and then F.
      - text: Resources are closed in reverse order of declaration.
        also:
          - Last opened, first closed.
          - b is closed ahead of a because it was created later.
      - text: Resources are closed before the catch and finally blocks run.
        also:
          - Closing comes before catch.
          - By the time the handler runs, both are already closed.
    misconceptions:
      - claim: Resources stay open until the catch block has finished.
        correction: They are closed on leaving the try block, before any handler of that statement.
      - claim: The garbage collector is what closes the resources.
        correction: The compiler generates calls to `close` that run as the try block ends.
      - claim: Any object with a `close` method can be a resource.
        correction: A resource's type must implement `AutoCloseable`.
      - claim: If one `close` throws, the remaining resources stay open.
        correction: The remaining resources are still closed.
    hint: Expand it into nested try statements.

  - id: java/suppressed-exceptions
    difficulty: hard
    question: >-
      The body of a try-with-resources throws, and then `close()` throws too. Which exception does the caller get, and
      what becomes of the other? How would a plain `finally` that calls `close()` differ?
    answer: >-
      The caller gets the exception from the body. The exception from `close` is attached to it as a suppressed
      exception, which appears in the stack trace and through `getSuppressed`. With a plain finally block, the exception
      from `close` replaces the original one, so the real cause of the failure is lost.
    key_points:
      - text: The caller gets the exception from the body.
        also:
          - The body's exception wins.
          - The first failure, from the try block, is the one that propagates.
      - text: The exception from close is attached as a suppressed exception.
        also:
          - The close failure is in getSuppressed.
          - The second one is added to the first as suppressed.
      - text: With a plain finally block, the exception from close replaces the original.
        also:
          - A manual finally loses the first exception.
          - In the hand-written version, the closing error hides the real one.
    misconceptions:
      - claim: The exception from close becomes the cause of the first exception.
        correction: Causes and suppressed exceptions are separate. `getCause` is unaffected.
      - claim: Try-with-resources always hides exceptions from `close`, even when the body succeeds.
        correction: If the body succeeds, the exception from `close` propagates normally.
      - claim: An exception can hold only one suppressed exception.
        correction: It can hold many, and `getSuppressed` returns them as an array.
      - claim: Only checked exceptions from `close` can be suppressed.
        correction: Any throwable from `close` is added as suppressed when the body has already thrown.
    hint: Which of the two would you want to see when debugging?

  - id: java/wrap-and-keep-cause
    difficulty: medium
    question: |-
      What is wrong with this handler, and how would you improve it? Why wrap the exception at all?

      ```java
      try {
          return query(id);
      } catch (SQLException e) {
          throw new StorageException(e.getMessage());
      }
      ```
    answer: >-
      Passing only the message loses the original exception and its stack trace. The handler should pass the original
      exception as the cause, as in `new StorageException("Cannot load order " + id, e)`. Wrapping is still worthwhile,
      because it keeps callers independent of low-level details such as JDBC.
    key_points:
      - text: Passing only the message loses the original stack trace.
        also:
          - The root cause is lost.
          - You can no longer see where the SQL error came from.
      - text: The handler should pass the original exception as the cause.
        also:
          - Chain the exception.
          - Give e to the new exception's constructor.
      - text: Wrapping keeps callers independent of low-level details.
        also:
          - It avoids leaking the abstraction.
          - Higher layers need not know that SQL is involved.
    misconceptions:
      - claim: An exception thrown inside a catch block is linked to the caught one automatically.
        correction: Python does that, but in Java you must supply the cause yourself.
      - claim: "`SQLException` is an unchecked exception."
        correction: "`SQLException` is checked, so it must be caught or declared."
      - claim: Using `e.toString()` as the message would preserve the stack trace.
        correction: "`toString` gives only the class name and message; pass `e` itself as the cause."
      - claim: After wrapping, a caller's `catch (SQLException e)` still catches it.
        correction: Catch blocks match the wrapper's type; the original is reached through `getCause`.
    hint: Imagine reading the resulting log entry at three in the morning.

  - id: java/swallowed-exception-review
    difficulty: medium
    question: >-
      In a review you find a large block wrapped in `catch (Exception e) {}`. What are the problems, and what would you
      ask for instead?
    answer: >-
      The empty catch block hides failures, so the program carries on in a bad state with nothing to debug from.
      Catching `Exception` is also too broad, since it traps unrelated bugs such as null pointer errors. The code should
      catch only specific exceptions that it can handle, round the lines that throw them, and log or propagate the rest.
    key_points:
      - text: The empty catch block hides failures.
        also:
          - It silently swallows errors.
          - Things go wrong and nobody ever finds out.
      - text: Catching Exception is too broad and traps unrelated bugs.
        also:
          - The catch is too general.
          - It also grabs programming errors that you never meant to handle.
      - text: The code should catch only specific exceptions that it can handle.
        also:
          - Catch narrowly, and log or rethrow.
          - Deal with the expected failure and let everything else propagate.
    misconceptions:
      - claim: Catching everything makes a program more reliable, because it never crashes.
        correction: The work has still failed, and carrying on can corrupt data.
      - claim: "`catch (Exception e)` also swallows errors such as `OutOfMemoryError`."
        correction: "`Error` is not a subclass of `Exception`, so it passes through."
      - claim: The JVM still logs an exception that you catch and ignore.
        correction: A caught exception is not logged unless your code logs it.
      - claim: The rest of the try block still runs after the exception.
        correction: The rest of the block is skipped, and execution continues after the catch.
    hint: Suppose that someone introduces a typo in that block next year.

  - id: java/override-throws-clause
    difficulty: medium
    question: >-
      A parent method declares `throws IOException`. Which exceptions may an override declare, and why is there a limit?
    answer: >-
      An override may declare the same, narrower or no checked exceptions, such as `FileNotFoundException`, but not new
      or broader ones such as `Exception`. Unchecked exceptions are not restricted. The limit exists because callers
      using the parent type are prepared only for the exceptions that the parent declares, and they may be handed any
      subclass.
    key_points:
      - text: An override cannot declare new or broader checked exceptions.
        also:
          - Only the same, narrower or no checked exceptions.
          - It can keep IOException, use a subclass of it or drop it.
      - text: Callers using the parent type are prepared only for the parent's exceptions.
        also:
          - The subclass must remain substitutable.
          - Code written against the parent would have no handler for anything extra.
    misconceptions:
      - claim: An override must repeat the parent's throws clause exactly.
        correction: It may narrow the clause or leave it out altogether.
      - claim: A broader checked exception compiles but fails at run time.
        correction: The compiler rejects an override that declares a broader checked exception.
      - claim: An override with no `throws` clause inherits the parent's.
        correction: The clause is not inherited, so that override cannot let checked exceptions escape.
      - claim: Changing the `throws` clause turns the override into an overload.
        correction: Overloads differ in their parameters; the `throws` clause plays no part.
    hint: Which declaration does the compiler read when it checks a call?

  - id: java/exception-cost
    difficulty: hard
    question: >-
      A parser throws and catches an exception for each of millions of invalid fields, and it is slow. Where does most
      of the cost come from, and what would you change?
    answer: >-
      Most of the cost comes from capturing the stack trace when each exception is created, which grows with the depth
      of the stack. Unwinding adds more, whereas entering a try block is almost free. Expected invalid input should be
      reported with a check or a return value instead. If an exception must stay, its stack trace can be disabled
      through a constructor flag.
    key_points:
      - text: Most of the cost comes from capturing the stack trace.
        also:
          - fillInStackTrace is expensive.
          - Creating each exception walks and records the whole call stack.
      - text: Expected invalid input should be reported with a check or a return value.
        also:
          - Do not use exceptions for normal control flow.
          - Validate first, or return a result object, instead of throwing.
    misconceptions:
      - claim: Entering a try block is expensive even when nothing is thrown.
        correction: Handlers are listed in a table that is consulted only when something is thrown.
      - claim: The stack trace is captured only when you print it.
        correction: It is captured when the exception is constructed, whether or not it is printed.
      - claim: Unchecked exceptions are much cheaper to throw than checked ones.
        correction: Being checked is a compile-time matter and does not change the cost.
      - claim: Leaving the catch block empty removes the cost.
        correction: The exception is still created and thrown, which is the expensive part.
    hint: What information does an exception carry, and when is it gathered?

  - id: java/static-initialiser-failure
    difficulty: hard
    question: >-
      A class's static initialiser throws a `RuntimeException`. What does the first use of the class throw, what do
      later uses throw, and why do they differ?
    answer: >-
      The first use throws `ExceptionInInitializerError`, with the original exception as its cause. Later uses throw
      `NoClassDefFoundError`, saying that the class could not be initialised. The JVM marks the class as failed and
      never retries its initialisation in that class loader. When debugging, look for the earliest error in the log
      rather than for a missing jar.
    key_points:
      - text: The first use of the class throws ExceptionInInitializerError.
        also:
          - First comes ExceptionInInitializerError.
          - The original exception arrives wrapped in an initialiser error.
      - text: Later uses of the class throw NoClassDefFoundError.
        also:
          - Afterwards it is NoClassDefFoundError.
          - Every further attempt reports that no class definition was found.
      - text: The JVM marks the class as failed and never retries initialisation.
        also:
          - Initialisation is attempted only once.
          - The class stays in an erroneous state, so the static block is not run again.
    misconceptions:
      - claim: NoClassDefFoundError always means that a jar is missing from the class path.
        correction: It is also thrown for a class that was found but failed to initialise.
      - claim: Later uses of the class throw `ClassNotFoundException`.
        correction: They throw `NoClassDefFoundError`; `ClassNotFoundException` means that a look-up by name found no class.
      - claim: "`catch (Exception e)` round the first use will catch the failure."
        correction: "`ExceptionInInitializerError` is an `Error`, so catching `Exception` misses it."
      - claim: A static initialiser runs each time you create an instance.
        correction: It runs once, when the class is initialised.
    hint: How many times may a static block run?

  - id: java/custom-exception-design
    difficulty: medium
    question: >-
      When is it worth defining your own exception class rather than using a standard one, and how do you decide whether
      to make it checked?
    answer: >-
      A custom exception is worthwhile when callers need to handle that failure specifically, or need data from it, such
      as the shortfall in a declined payment. Otherwise a standard one such as `IllegalArgumentException` is clearer. An
      exception should be checked only when callers can reasonably recover from it. For programming errors, or failures
      that callers cannot fix, I extend `RuntimeException`.
    key_points:
      - text: A custom exception is worthwhile when callers need to handle that failure specifically.
        also:
          - Define one for a distinct domain failure.
          - Make your own when code must catch it separately or read extra details from it.
      - text: An exception should be checked only when callers can reasonably recover.
        also:
          - Checked for recoverable failures, unchecked for bugs.
          - If the caller can do nothing about it, extend RuntimeException.
    misconceptions:
      - claim: Every custom exception has to be a checked exception.
        correction: It is unchecked if it extends `RuntimeException`, as many library exceptions do.
      - claim: Extending `Exception` directly gives you an unchecked exception.
        correction: That makes it checked; extend `RuntimeException` for an unchecked one.
      - claim: Callers cannot catch a custom exception if it is unchecked.
        correction: They can catch it normally; they are just not forced to.
      - claim: A custom exception inherits its parent's message and cause constructors.
        correction: Constructors are not inherited, so declare your own and call `super`.
    hint: Start from the code at the other end, and what it would do next.
