java/checked-vs-unchecked:
  plainly: >-
    Java sorts exceptions into two families. How are they treated differently, and how do you know which one you have?
  assume: >-
    Standard Java, in any recent version. Name a class or two as examples.
  why: >-
    The distinction exists only in the compiler; the JVM throws both alike. It makes a failure part of a method's
    contract, which is awkward with lambdas, since interfaces such as `Function` declare no checked exceptions.
  example: >-
    `paths.stream().map(Files::readString)` does not compile because of `IOException`. The usual way round is to catch
    it in a lambda and throw `UncheckedIOException`.

java/error-vs-exception:
  plainly: >-
    What is each of these two kinds of failure for, and would that catch block stop a stack overflow?
  assume: >-
    The standard `java.lang` classes, and no other catch block.
  why: >-
    An error can strike in the middle of almost any operation, leaving data half updated. Keeping errors on their own
    branch lets a general handler deal with ordinary failures without accidentally hiding those.
  example: >-
    A worker loop catches `Exception` round each job. One job recurses without end, the handler is bypassed, and the
    worker thread dies while the rest of the service runs on.

java/throw-vs-throws:
  plainly: >-
    These two words differ by one letter. Where does each go, and what does it do?
  assume: >-
    Ordinary methods in any Java version. A short answer is fine.
  why: >-
    One is an action at run time, and the other a contract checked at compile time. They need not appear together: a
    method can declare what its callees throw, and can throw unchecked exceptions without declaring them.
  example: >-
    `void save() throws IOException {}` never fails, yet its callers must still catch or declare `IOException`. Only a
    line such as `throw new IOException("full");` would make it fail.

java/try-catch-finally-flow:
  plainly: >-
    Follow the code line by line. Which letters appear, in what order, and why those?
  assume: >-
    The code is inside `main`, on any recent Java.
  why: >-
    A handler matches by type, much as `instanceof` does, and control never returns to the line that failed. So keep in
    one try block the steps that should be abandoned together.
  example: >-
    Change `"ten"` to `"10"` and nothing is thrown: B runs, C does not, and D still runs before E.

java/catch-block-order:
  plainly: >-
    The compiler rejects this error handling. What is it unhappy about, and what would you change?
  assume: >-
    The `java.io` imports are there, and you want to keep both messages.
  why: >-
    Unlike overloading, catching does not look for the best match. A handler that can never run is almost surely a
    mistake, so the compiler refuses it. For a similar reason, a multi-catch may not list a class together with its
    subclass.
  example: >-
    `catch (FileNotFoundException | IOException e)` is rejected too. If both need the same handling, `catch (IOException
    e)` alone covers them.

java/finally-after-return-value:
  plainly: >-
    The variable is changed in `finally`, after the `return` line. Which number does the caller get?
  assume: >-
    Any Java version, with the method exactly as shown.
  why: >-
    The compiler puts the result in a hidden local variable, runs the finally code and then returns that hidden copy.
    This is what makes it safe to read a value under a lock and release the lock on the way out.
  example: >-
    With `try { return list; } finally { list.clear(); }` the caller gets an empty list. Only the reference was saved,
    not the contents.

java/return-in-finally:
  plainly: >-
    One block throws and the other returns. What does the caller actually experience?
  assume: >-
    Any Java version, with compiler warnings not treated as errors.
  why: >-
    A finally block is compiled as a handler that catches anything, runs your code and then rethrows. A `return` leaves
    before the rethrow is reached, and so can `break` or `continue`. Even an `Error` is lost that way.
  example: >-
    A save method ends with `finally { return true; }`. The disk fills and the write throws, but the user is told that
    the file was saved. `javac -Xlint:finally` warns about it.

java/try-with-resources-order:
  plainly: >-
    Two resources are opened and the body fails. In what order do the letters come out, and why?
  assume: >-
    Java 17, with the code inside a method.
  why: >-
    The compiler turns each resource into its own nested try block, and wraps your catch and finally round the lot. So
    your catch also sees failures from opening and closing, but can no longer use the resources.
  example: >-
    You open a JDBC connection as a resource and want to roll back in the catch block. By then it is closed and out of
    scope, so the rollback needs an inner try.

java/suppressed-exceptions:
  plainly: >-
    The work fails, and then the tidying up fails as well. Which failure do you see, with each way of writing it?
  assume: >-
    Java 7 or later, one resource and two distinct exception objects.
  why: >-
    Only one exception can travel up the stack at a time. A failed close is often just a consequence of the first
    problem, so the first is more useful. A cause says what led to a failure; a suppressed exception says what else went
    wrong on the way out.
  example: >-
    A query times out, and closing the broken connection fails too. The log shows the timeout, with an indented
    `Suppressed:` entry for the close beneath it.

java/wrap-and-keep-cause:
  plainly: >-
    This turns a database exception into one of our own. What is badly done here, and why convert it in the first place?
  assume: >-
    `StorageException` is your own unchecked class, and you may change it.
  why: >-
    A stack trace is recorded when an exception is created, so the new one points only at the handler. The original also
    holds details such as the SQL state, which retry logic may need. Chaining keeps both while each layer adds its own
    context.
  example: |-
    ```java
    var low = new IOException("disk full");
    var e = new RuntimeException("order 7", low);
    System.out.println(e.getCause().getMessage()); // disk full
    ```

java/swallowed-exception-review:
  plainly: >-
    A lot of code sits in one try block, with this handler after it. What would your review comment say?
  assume: >-
    Production business logic, with no comment explaining the handler.
  why: >-
    An exception is evidence gathered at the moment of failure. Without it, the symptom appears later and somewhere
    else. In a large block you cannot even tell which steps ran, so nothing afterwards can trust the state.
  example: >-
    The block charges a card and then records the order. A null postcode breaks the second step, the page says thank
    you, and the first sign of trouble is a complaint a week later.

java/override-throws-clause:
  plainly: >-
    When a subclass replaces this method, what may its own `throws` list say, and what is the reason for the rule?
  assume: >-
    An ordinary instance method. Cover both checked and unchecked exceptions.
  why: >-
    The compiler checks a call against the variable's declared type, but the object's real class decides which method
    runs. The check would mean nothing if subclasses could add surprises. Promising fewer failures harms nobody.
  example: >-
    `AutoCloseable.close` declares `Exception`, `Closeable` narrows that to `IOException`, and `Scanner.close` declares
    nothing at all.

java/exception-cost:
  plainly: >-
    Bad fields are reported by throwing, millions of times. Which part eats the time, and how would you speed it up?
  assume: >-
    HotSpot, about ten million fields with a third invalid, and no logging in the loop.
  why: >-
    The constructor calls `fillInStackTrace` whether or not anyone will read the trace. Handlers, by contrast, sit in a
    table that is consulted only after a throw. Deep framework stacks make the same code dearer in production than in a
    small test.
  example: >-
    Three million failures, each 100 frames deep, record 300 million frames. A constructor that calls `super(message,
    null, false, false)` records none.

java/static-initialiser-failure:
  plainly: >-
    A class's one-off set-up code fails. What do you see the first time you touch the class, and the times after that?
  assume: >-
    One class loader, and the application survives the first failure.
  why: >-
    Initialisation may already have had side effects, so running it again would be unsafe, and using half-set fields
    would be worse. That makes a static block a bad home for anything that can fail briefly, such as a network call.
  example: >-
    A static field parses an unset `PORT` variable. The first request logs the `NumberFormatException` as a cause; the
    next thousand lead with "Could not initialize class".

java/custom-exception-design:
  plainly: >-
    When does a failure deserve a class of its own, and should the compiler make callers deal with it?
  assume: >-
    Application code or a library that other teams call. Give your rule of thumb.
  why: >-
    Catch blocks select by type, so a new class is really a new branch that you offer to callers. If nobody would take
    that branch, it is clutter. A checked one spreads through every signature above it and is hard to withdraw.
  example: >-
    A checkout catches `InsufficientFundsException`, reads its `shortfall()` and offers a £12 top-up. A negative amount
    is simply a bug, and gets `IllegalArgumentException`.
