track: java
topic: java-tooling
title: Logging and build tools
questions:
  - id: java/slf4j-facade
    difficulty: easy
    question: >-
      How does SLF4J relate to Logback and Log4j 2, and why should a library depend only on SLF4J?
    answer: >-
      SLF4J is a facade over logging frameworks. Your code calls its API. Logback and Log4j 2 are backends that write
      the logs. They format the messages and send them to the console or to files. Depending only on SLF4J lets the
      application choose the backend. A library that brought its own backend would force that choice on every user,
      and could clash with theirs.
    key_points:
      - text: SLF4J is a facade over logging frameworks.
        also:
          - SLF4J is only an API.
          - SLF4J is the common interface that code logs through.
      - text: Logback and Log4j 2 are backends that write the logs.
        also:
          - They are the implementations.
          - Logback or Log4j does the actual output.
      - text: Depending only on SLF4J lets the application choose the backend.
        also:
          - Users pick the implementation.
          - The library then does not force a logging framework on anyone.
    misconceptions:
      - claim: SLF4J writes log files by itself.
        correction: The API needs a provider. Without one, it warns and discards messages.
      - claim: With no backend, SLF4J throws an exception at startup.
        correction: It prints a warning and discards log messages.
      - claim: SLF4J sends each message to every backend on the classpath.
        correction: It picks one provider and warns about the others.
      - claim: Switching backend means rewriting the SLF4J logging calls.
        correction: Only the dependencies and logging configuration change.
    hint: Compare it with JDBC and its drivers.

  - id: java/log-level-threshold
    difficulty: easy
    question: >-
      A Logback logger is set to `WARN`. Of calls to `debug`, `info`, `warn` and `error`, which are written, and why?
      Why use levels instead of `System.out.println`?
    answer: >-
      Only the warn and error messages are written. A logger passes messages at or above its configured level. The
      order is trace, debug, info, warn and error. Levels let you change the amount of logging through configuration.
      You can turn on debug output for one package while investigating a fault, whereas a print statement always runs
      and has no severity.
    key_points:
      - text: Only the warn and error messages are written.
        also:
          - Warn and error appear.
          - The debug and info calls are dropped.
      - text: A logger passes messages at or above its configured level.
        also:
          - The level is a minimum severity.
          - Anything less serious than the setting is filtered out.
      - text: Levels let you change the amount of logging through configuration.
        also:
          - Verbosity is configurable.
          - You can turn detail up or down without editing the code.
    misconceptions:
      - claim: A logger writes only messages of exactly its configured level.
        correction: The level is a threshold, so more severe messages pass too.
      - claim: Logback has a `FATAL` level above `ERROR`.
        correction: "`ERROR` is Logback's most severe level; `FATAL` belongs to Log4j."
      - claim: Changing a log level always requires restarting the application.
        correction: Logback can rescan its configuration, and levels can be changed at runtime.
      - claim: Logback writes logs asynchronously by default.
        correction: Its standard appenders write on the calling thread unless wrapped in an `AsyncAppender`.
    hint: Put the four in order of seriousness.

  - id: java/maven-lifecycle-phases
    difficulty: easy
    question: >-
      What do `mvn package`, `mvn install` and `mvn deploy` each do, and do they run the unit tests?
    answer: >-
      The package phase builds the artefact, such as a jar. The install phase copies the artefact to the local
      repository. Other projects on your machine can then use it. The deploy phase uploads the artefact to a remote
      repository. All three commands run the unit tests first. Asking for a phase runs every earlier phase of the
      lifecycle, and compiling and testing come before packaging.
    key_points:
      - text: The package phase builds the artefact, such as a jar.
        also:
          - Package creates the jar.
          - Package bundles the compiled code into the target folder.
      - text: The install phase copies the artefact to the local repository.
        also:
          - Install puts it in .m2.
          - Install makes the jar available to other builds on your machine.
      - text: The deploy phase uploads the artefact to a remote repository.
        also:
          - Deploy publishes it remotely.
          - Deploy pushes the jar to a shared repository such as Nexus.
      - text: All three commands run the unit tests first.
        also:
          - Each one runs the tests.
          - The test phase comes earlier, so it is included unless you skip it.
    misconceptions:
      - claim: Running mvn deploy starts the application on a server.
        correction: It only publishes the artefact to a Maven repository.
      - claim: "`mvn install` only downloads the project's dependencies."
        correction: It builds and tests the project, then copies its artefact to the local repository.
      - claim: "`mvn package` automatically runs `clean` first."
        correction: "`clean` belongs to a separate lifecycle and must be requested."
      - claim: "`mvn package` also runs the Failsafe integration tests."
        correction: The `integration-test` and `verify` phases come after `package`.
    hint: Follow where the jar ends up after each command.

  - id: java/log-argument-evaluation
    difficulty: medium
    question: |-
      `log` is an SLF4J logger with debug turned off, and `calls` starts at 0. What is printed, and why? What does the placeholder save?

      ```java
      log.debug("state {}", ++calls);
      System.out.println(calls);
      ```
    answer: >-
      It prints 1, since the increment still happens. Java evaluates the arguments before calling the logger. The
      logger checks its level only once it has been called. The placeholder skips building the message when the level
      is off. That avoids concatenation and calls to `toString`. If an argument is expensive to compute, guard the
      call with `isDebugEnabled` or pass a supplier to the fluent API.
    key_points:
      - text: It prints 1, since the increment still happens.
        also:
          - The output is 1.
          - The counter goes up to one even with debug off.
      - text: Java evaluates the arguments before calling the logger.
        also:
          - Arguments are evaluated eagerly.
          - The expression runs whatever the log level is.
      - text: The placeholder skips building the message when the level is off.
        also:
          - Formatting is deferred.
          - No string gets put together unless it will be logged.
    misconceptions:
      - claim: Placeholders stop the arguments from being evaluated when the level is off.
        correction: They defer only the formatting.
      - claim: SLF4J calls `toString` on the arguments even when debug is off.
        correction: It formats the arguments only when the level is enabled.
      - claim: The compiler removes disabled debug calls from the code.
        correction: Levels are checked at runtime, so the call and its arguments remain.
      - claim: With `calls++` instead, the `println` would print 0.
        correction: Either increment finishes before `println` runs, so it still prints 1.
    hint: To the compiler, is `debug` different from any other method?

  - id: java/log-exception-stack-trace
    difficulty: medium
    question: >-
      A catch block runs `log.error("Failed: " + e.getMessage())`. What is lost, and how should it log the exception
      with SLF4J?
    answer: >-
      The stack trace is missing from the log. So are the exception's type and its chain of causes, and the message
      may even be null. Pass the exception object as the last argument to the logger. For example, write
      `log.error("Order {} failed", id, e)`, which adds useful context too. Log it once, where it is handled, rather
      than at every layer.
    key_points:
      - text: The stack trace is missing from the log.
        also:
          - You lose the stack trace.
          - You cannot see where the error came from or what caused it.
      - text: Pass the exception object as the last argument to the logger.
        also:
          - Log the throwable itself.
          - Hand e to log.error as its own parameter.
    misconceptions:
      - claim: Concatenating the exception itself into the message logs its stack trace.
        correction: That calls `toString`, which gives only the class and the message.
      - claim: The exception needs its own `{}` placeholder to log the stack trace.
        correction: Pass it last, without a placeholder, and SLF4J logs the trace.
      - claim: "`e.printStackTrace()` sends the trace through the configured logger."
        correction: It writes straight to standard error, bypassing the logger.
      - claim: Concatenating `e.getStackTrace()` into the message prints the full trace.
        correction: That prints only the array's type and hash code.
    hint: Imagine reading that line during an outage.

  - id: java/maven-dependency-scopes
    difficulty: medium
    question: >-
      Explain Maven's `compile`, `provided`, `runtime` and `test` dependency scopes.
    answer: >-
      Compile scope is available both for compiling and at runtime. It is the default. Provided scope is compiled
      against but supplied by the environment at runtime. The servlet API in a war is the usual example. Runtime scope
      is needed for running but not for compiling. A JDBC driver is typical. Test scope is available only to the
      tests. JUnit belongs there, so that it is never shipped.
    key_points:
      - text: Compile scope is available both for compiling and at runtime.
        also:
          - Compile is on every classpath.
          - A compile dependency can be used everywhere.
      - text: Provided scope is compiled against but supplied by the environment at runtime.
        also:
          - Provided is not packaged.
          - With provided, the server is expected to have the jar already.
      - text: Runtime scope is needed for running but not for compiling.
        also:
          - Runtime is off the compile classpath.
          - A runtime dependency ships with the app, but your code cannot import it.
      - text: Test scope is available only to the tests.
        also:
          - Test scope is test-only.
          - A test dependency is left out of the production build.
    misconceptions:
      - claim: Provided dependencies are packaged into the war.
        correction: They are left out, because the container is expected to supply them.
      - claim: Test-scoped dependencies are passed on to projects that depend on yours.
        correction: Test scope is not transitive.
      - claim: Provided dependencies are not available when tests run.
        correction: They are on both the compile and test classpaths.
      - claim: Runtime dependencies are downloaded when the application starts.
        correction: Maven resolves them during the build, like other dependencies.
    hint: For each, ask when the jar is on the classpath.

  - id: java/maven-vs-gradle
    difficulty: medium
    question: >-
      Compare Maven and Gradle. How is a build described in each, and why is Gradle often faster on a rebuild?
    answer: >-
      Maven describes a build declaratively in XML. Its fixed lifecycle makes projects look alike. Gradle describes a
      build in Kotlin or Groovy scripts. Those define a graph of tasks, which is more flexible but easier to
      overcomplicate. Gradle skips tasks whose inputs and outputs have not changed. It can also reuse outputs from a
      build cache, and keeps a warm daemon between builds.
    key_points:
      - text: Maven describes a build declaratively in XML.
        also:
          - Maven uses pom.xml.
          - A Maven build is an XML file that follows fixed conventions.
      - text: Gradle describes a build in Kotlin or Groovy scripts.
        also:
          - Gradle uses a code DSL.
          - A Gradle build is written in a programming language.
      - text: Gradle skips tasks whose inputs and outputs have not changed.
        also:
          - Gradle builds incrementally and caches.
          - Gradle only redoes the work affected by your change.
    misconceptions:
      - claim: Gradle cannot use libraries from Maven repositories.
        correction: Both tools resolve dependencies from the same repositories.
      - claim: Maven downloads every dependency again on each build.
        correction: Maven caches dependencies in its local repository.
      - claim: Maven cannot build modules in parallel.
        correction: The `-T` option builds independent modules in parallel.
      - claim: Gradle decides what to skip purely from file timestamps.
        correction: It compares fingerprints of each task's inputs and outputs, based on their content.
    hint: Think about what happens when you build twice in a row.

  - id: java/maven-version-conflict
    difficulty: hard
    question: >-
      A Maven project compiles but throws `NoSuchMethodError` inside a library. Two of its dependencies need different
      versions of that library. How does Maven choose, and how do you diagnose and fix it?
    answer: >-
      Maven picks the version nearest to the root of the dependency tree. At equal depth, the first declaration wins.
      The winner may lack a method that the other dependency was compiled against. Run `mvn dependency:tree` to see
      where each version comes from. Pin a compatible version in `dependencyManagement`. Excluding the unwanted
      version also works, and the Enforcer plugin can catch future conflicts.
    key_points:
      - text: Maven picks the version nearest to the root of the dependency tree.
        also:
          - Nearest wins.
          - The version with the shortest path from your project is used.
      - text: Run `mvn dependency:tree` to see where each version comes from.
        also:
          - Inspect the dependency tree.
          - Print the transitive dependencies to find who brings in which version.
      - text: Pin a compatible version in `dependencyManagement`.
        also:
          - Pin the version or exclude the wrong one.
          - Declare the version you need explicitly in your own pom.
    misconceptions:
      - claim: Maven always picks the newest version.
        correction: That is Gradle's default. Maven picks the nearest, even if it is older.
      - claim: Maven puts both versions of the library on the classpath.
        correction: It selects just one version of each artefact.
      - claim: Maven fails the build by default when dependency versions differ.
        correction: It picks one silently, unless you add a rule such as Enforcer's `dependencyConvergence`.
      - claim: "`NoSuchMethodError` means the library's jar is missing entirely."
        correction: The class was found but lacks the method; a missing class gives `NoClassDefFoundError`.
    hint: Only one copy reaches the classpath. Draw how each gets there.

  - id: java/gradle-api-vs-implementation
    difficulty: hard
    question: >-
      In a Gradle library, how do `api` and `implementation` dependencies differ, and how does the choice affect
      build times?
    answer: >-
      An api dependency is exposed on consumers' compile classpaths. Use it when the dependency's types appear in your
      public signatures. An implementation dependency is hidden from consumers at compile time. It is still there at
      runtime. Consumers need no recompiling when an implementation dependency changes. They also cannot come to rely
      by accident on a library that you may want to replace.
    key_points:
      - text: An api dependency is exposed on consumers' compile classpaths.
        also:
          - api leaks to consumers.
          - Modules that use yours can compile against its api dependencies.
      - text: An implementation dependency is hidden from consumers at compile time.
        also:
          - implementation stays internal.
          - Users of your library cannot import its implementation dependencies.
      - text: Consumers need no recompiling when an implementation dependency changes.
        also:
          - It gives faster rebuilds.
          - Fewer modules have to be rebuilt after a change.
    misconceptions:
      - claim: Implementation dependencies are missing from the consumer's runtime classpath.
        correction: They are hidden only at compile time.
      - claim: "`api` is for interfaces only, and `implementation` for concrete classes."
        correction: The choice depends on whether the dependency's types appear in your public API.
      - claim: "`implementation` dependencies are bundled inside the library's jar."
        correction: They remain separate jars, listed as runtime dependencies.
      - claim: Using `implementation` prevents version conflicts in consumers.
        correction: The dependency is still on their runtime classpath, where versions can conflict.
    hint: Think about a third module that depends on yours.

  - id: java/log-mdc-thread-pools
    difficulty: hard
    question: >-
      You put a request id in the SLF4J MDC. It is missing from lines logged by executor tasks, and sometimes appears
      on another request's lines. Explain both, and fix them.
    answer: >-
      The MDC is stored separately for each thread. An executor's worker therefore does not see the caller's values.
      Reused pool threads keep values from earlier work. That is how an old id appears on a later request. Copy the
      context into each task when it is submitted. Clear the MDC when each request or task ends. A `finally` block is
      the place for that.
    key_points:
      - text: The MDC is stored separately for each thread.
        also:
          - MDC is thread-local.
          - The values do not follow work onto another thread.
      - text: Reused pool threads keep values from earlier work.
        also:
          - Pooled threads carry stale context.
          - A thread still has the last request's id when it takes the next one.
      - text: Copy the context into each task when it is submitted.
        also:
          - Propagate the MDC with a task decorator.
          - Capture the map in the caller and set it in the worker.
      - text: Clear the MDC when each request or task ends.
        also:
          - Clear it in finally.
          - Remove the id once the work is done.
    misconceptions:
      - claim: The MDC follows a request across threads automatically.
        correction: It is tied to a thread, so something must copy it.
      - claim: An `InheritableThreadLocal` fixes MDC propagation for thread pools.
        correction: It copies values only when a thread is created, so reused workers keep stale ones.
      - claim: The executor clears the MDC after each task.
        correction: Standard executors leave thread-local values in place, so you must clear them.
      - claim: Calling `MDC.clear()` on the request thread also clears the workers' copies.
        correction: It clears only the calling thread's context.
    hint: How does the logger find the id without being passed it?
