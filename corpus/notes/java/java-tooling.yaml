java/slf4j-facade:
  plainly: >-
    What part does each of these three play in logging? If you publish a library, why list only the first as a
    dependency?
  assume: >-
    SLF4J 2, and a library that many different applications will use.
  why: >-
    An application may contain dozens of libraries but wants one log with one configuration. SLF4J 2 finds a provider at
    start-up through `ServiceLoader`. If there is none, it prints a warning and discards the messages, and if there are
    several, it warns and picks one.
  example: >-
    Your library depends on `slf4j-api`. One team adds `logback-classic`, and another adds `log4j-slf4j2-impl` with
    Log4j's core. The same jar of yours logs correctly for both.

java/log-level-threshold:
  plainly: >-
    With the logger set to `WARN`, which of the four calls reach the log, and by what rule? What do levels offer that
    printing does not?
  assume: >-
    Logback with one console appender and no filters or other overrides.
  why: >-
    Loggers form a tree by their dotted names, and one with no level takes that of its nearest configured ancestor. That
    is what lets a single line of configuration affect a whole package. A disabled call is very cheap, so diagnostic
    statements can stay in the code.
  example: |-
    ```xml
    <logger name="com.shop.billing" level="DEBUG"/>
    ```
    With the root at `WARN`, this shows debug lines from `com.shop.billing.Invoice` while everything else stays quiet.

java/maven-lifecycle-phases:
  plainly: >-
    What do you end up with after each of these three commands? Are tests run along the way?
  assume: >-
    Maven 3, an ordinary jar project, and no extra flags or plugin settings.
  why: >-
    A phase does nothing itself; it is a slot to which plugin goals are bound. `verify` sits between `package` and
    `install`, and is where Failsafe's integration tests are judged if you configure them. It is often the best command
    for CI, as it leaves no copy of your jar in the local repository.
  example: >-
    After `mvn package`, the jar is in `target/`. After `mvn install`, it is also under `~/.m2/repository`. Only after
    `mvn deploy` can a colleague's build download it.

java/log-argument-evaluation:
  plainly: >-
    Debug logging is off, and the log call contains `++calls`. What number is shown, why, and what work does the `{}`
    spare you?
  assume: >-
    SLF4J 2 with Logback. `calls` is an `int`, and only one thread is running.
  why: >-
    A logger is an ordinary object, not a macro, so it cannot prevent its arguments being computed. What it can put off
    is turning them into text. Pass the object itself, because calling `toString` yourself throws that saving away.
  example: |-
    With debug off, the first line still calls `dump`, and the second does not:
    ```java
    log.debug("state {}", dump());
    log.atDebug().addArgument(() -> dump()).log("state {}");
    ```

java/log-exception-stack-trace:
  plainly: >-
    This line logs only the exception's message. What will you wish you had when investigating, and what should the line
    be?
  assume: >-
    SLF4J 2 with Logback's usual layout. The exception is not rethrown.
  why: >-
    SLF4J treats a final `Throwable` argument specially and hands it to the backend whole, so it needs no placeholder.
    The useful fact is often at the bottom of the cause chain, beneath a vague wrapper. Once you have reduced the
    exception to a string, no configuration can bring that back.
  example: >-
    The log says `Failed: could not execute statement`. With the exception passed in, it would also show the calling
    line and a `Caused by:` entry naming the unique constraint that was violated.

java/maven-dependency-scopes:
  plainly: >-
    Each Maven dependency can carry one of these four labels. What does each mean for where that library can be used?
  assume: >-
    Maven 3 and a web application packaged as a war. Leave `system` and `import` aside.
  why: >-
    Maven keeps separate class paths for compiling, testing and running, and a scope picks which ones a jar joins. It
    also controls what your consumers inherit: `provided` and `test` dependencies are not passed on. Tests see all four,
    so a wrong scope can survive until deployment.
  example: >-
    Mark a JSON library `provided` by mistake, and the build and all its tests pass. The war leaves the jar out, and the
    server throws `NoClassDefFoundError` when it first needs it.

java/maven-vs-gradle:
  plainly: >-
    How do you tell each of these tools what to build? And why does Gradle tend to finish sooner the second time?
  assume: >-
    Maven 3 without extensions and Gradle 8, on a project with about 20 modules.
  why: >-
    Gradle tasks declare their inputs and outputs, so the tool can fingerprint them and tell that work is unnecessary.
    Maven by default runs each goal and leaves such checks to the plugin. The catch is that a custom task with an
    undeclared input can be skipped wrongly and leave stale output.
  example: >-
    You edit one module that nothing depends on. `gradle build` marks the other 19 modules' tests `UP-TO-DATE`, while a
    plain `mvn verify` runs the tests of all 20 again.

java/maven-version-conflict:
  plainly: >-
    Two things you use want different releases of one library, and the program crashes on a missing method. Which
    release does Maven keep, and how do you track it down and repair it?
  assume: >-
    Maven 3, fixed version numbers rather than ranges, and a flat class path.
  why: >-
    Maven puts one version of each artefact on the class path, and its rule takes no account of which is newer. Your
    dependencies are already compiled, so their calls are not checked until the JVM links them on first use. Gradle
    picks the highest version by default, so the two tools can disagree.
  example: >-
    Your app uses A, which needs `util` 1.0, and B, which uses C, which needs `util` 2.0. Version 1.0 is two steps away
    and 2.0 is three, so 1.0 wins. C then calls a method added in 2.0 and fails.

java/gradle-api-vs-implementation:
  plainly: >-
    There are two keywords for declaring what your library uses. What does each mean for projects that use yours, and
    why does it change how long builds take?
  assume: >-
    Gradle 8 with the `java-library` plugin, in a build with several modules.
  why: >-
    The compile class path is an input to the compile task, so every jar on it is a possible reason to recompile. `api`
    spreads a jar to everything downstream. In published Maven metadata, `api` becomes `compile` scope and
    `implementation` becomes `runtime`.
  example: >-
    Thirty modules use `core`, which uses Guava only inside its methods. With `implementation`, a Guava upgrade
    recompiles just `core`. With `api`, it changes the compile class path of all thirty as well.

java/log-mdc-thread-pools:
  plainly: >-
    The id you attach to log lines vanishes in background tasks, and at other times shows up against the wrong request.
    What causes each, and how do you stop them?
  assume: >-
    SLF4J 2 with Logback, a servlet container, and a fixed-size `ExecutorService`.
  why: >-
    The context belongs to a thread, but you want it to belong to a piece of work, and pools break the link between the
    two. Inheriting values when a thread is created would not help, since workers outlive the request that started them.
    Wrap the executor once so that no caller can forget.
  example: |-
    ```java
    var saved = MDC.getCopyOfContextMap();
    pool.execute(() -> {
        if (saved != null) MDC.setContextMap(saved);
        try { task.run(); } finally { MDC.clear(); }
    });
    ```
