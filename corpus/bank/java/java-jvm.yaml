track: java
topic: java-jvm
title: JVM and garbage collection
questions:
  - id: java/jdk-jre-jvm
    difficulty: easy
    question: >-
      What is the difference between the JVM, the JRE and the JDK?
    answer: >-
      The JVM is the engine that executes Java bytecode. The JRE is the JVM plus the standard libraries, which is enough
      to run a program. The JDK adds development tools such as the compiler, a debugger and diagnostic commands. Today
      people often ship a JDK, or a trimmed runtime built with `jlink`.
    key_points:
      - text: The JVM is the engine that executes Java bytecode.
        also:
          - The JVM runs bytecode.
          - The virtual machine is what runs compiled classes.
      - text: The JRE is the JVM plus the standard libraries.
        also:
          - JRE means JVM and class libraries.
          - The JRE bundles everything needed to run an application.
      - text: The JDK adds development tools such as the compiler.
        also:
          - The JDK includes javac and other tools.
          - The JDK is the kit you need to compile programs.
    misconceptions:
      - claim: The JRE includes the javac compiler.
        correction: The compiler comes with the JDK.
      - claim: The JVM compiles Java source code into bytecode.
        correction: "`javac` compiles source into bytecode, which the JVM then executes."
      - claim: You must install a separate JRE alongside the JDK to run programs.
        correction: The JDK already contains a complete runtime.
      - claim: The JVM can only run programs written in Java.
        correction: The JVM runs bytecode from any language, including Kotlin, Scala and Groovy.
    hint: Picture three nested boxes.

  - id: java/bytecode-portability
    difficulty: easy
    question: >-
      How can the same compiled JAR run on both Windows and Linux?
    answer: >-
      The Java compiler produces platform-independent bytecode rather than machine code for one processor or operating
      system. Each platform has its own JVM that executes the bytecode, interpreting it or compiling it to native
      instructions. Portability can still be lost through native libraries or assumptions about things such as file
      paths.
    key_points:
      - text: The Java compiler produces platform-independent bytecode.
        also:
          - Source compiles to portable bytecode.
          - Class files hold instructions that are not tied to any machine.
      - text: Each platform has its own JVM that executes the bytecode.
        also:
          - The JVM is platform-specific.
          - A JVM built for each system translates the code for that system.
    misconceptions:
      - claim: The same JVM binary runs on every operating system.
        correction: The JVM is a native program, built separately for each platform.
      - claim: A JAR runs without any Java runtime on the machine.
        correction: A JAR needs a Java runtime, either installed or shipped with the application.
      - claim: The JVM turns bytecode back into Java source before running it.
        correction: The JVM interprets bytecode or compiles it to machine code, with no source involved.
      - claim: Any JAR runs on any version of Java.
        correction: A JVM rejects classes compiled for a newer Java version than its own.
    hint: What does `javac` write, and what reads it?

  - id: java/stack-vs-heap
    difficulty: easy
    question: >-
      What lives on the stack and what lives on the heap in the JVM, and which of them is shared between threads?
    answer: >-
      The stack holds method frames with their local variables, which are primitives and references, and a frame
      disappears when its method returns. The heap holds objects and arrays, and the garbage collector manages it. All
      threads share the heap, while each thread has its own stack.
    key_points:
      - text: The stack holds method frames with their local variables.
        also:
          - Locals and call frames are on the stack.
          - Each method call keeps its variables on the stack.
      - text: The heap holds objects and arrays.
        also:
          - Objects live on the heap.
          - Whatever you create with new goes on the heap.
      - text: All threads share the heap, while each thread has its own stack.
        also:
          - The heap is shared and stacks are per thread.
          - Only the heap is common to all threads.
    misconceptions:
      - claim: Primitives always live on the stack.
        correction: A primitive field lives inside its object, on the heap.
      - claim: The garbage collector also frees the stack frames.
        correction: A frame is popped when its method returns, with no help from the collector.
      - claim: Static variables are stored on the stack.
        correction: Static fields belong to their class, and HotSpot keeps them on the heap.
      - claim: Heap objects are freed as soon as their creating method returns.
        correction: A heap object stays until it is unreachable and the collector reclaims it.
    hint: Draw the memory for `Point p = new Point()` inside a method.

  - id: java/gc-reachability-cycles
    difficulty: easy
    question: >-
      When does an object become eligible for garbage collection? Can two objects that only refer to each other be
      collected?
    answer: >-
      An object is eligible when it is no longer reachable from any GC root, such as a running thread's local variables
      or a static field of a loaded class. Two objects that only refer to each other can be collected, because the
      collector traces from the roots and never arrives at them.
    key_points:
      - text: An object is eligible when it is no longer reachable from any GC root.
        also:
          - It is garbage once it is unreachable.
          - No chain of references from live code leads to it.
      - text: Two objects that only refer to each other can be collected.
        also:
          - Unreachable cycles are collected.
          - A circular reference does not keep the pair alive.
    misconceptions:
      - claim: Java frees objects by counting references.
        correction: HotSpot's collectors trace from roots, which is why cycles are no problem.
      - claim: Setting a reference to null frees the object immediately.
        correction: At most, that makes the object eligible; the collector reclaims it at some later time.
      - claim: Calling `System.gc()` guarantees that eligible objects are collected.
        correction: "`System.gc()` is only a request, which the JVM may ignore."
      - claim: A cycle is collected only if it uses weak references.
        correction: An unreachable cycle is collected even when all its references are strong.
    hint: Where does the collector start its search?

  - id: java/xms-xmx
    difficulty: easy
    question: >-
      What do the flags in `java -Xms512m -Xmx2g -jar app.jar` do?
    answer: >-
      The `-Xms` flag sets the initial heap size, here 512 megabytes. The `-Xmx` flag sets the maximum heap size, here 2
      gigabytes. The heap grows between the two as needed, and if the live objects do not fit in the maximum, allocation
      fails with `OutOfMemoryError`. Servers often set them equal to avoid resizing.
    key_points:
      - text: The -Xms flag sets the initial heap size.
        also:
          - Xms is the starting heap.
          - The heap begins at 512 MB.
      - text: The -Xmx flag sets the maximum heap size.
        also:
          - Xmx caps the heap.
          - The heap may grow to at most 2 GB.
    misconceptions:
      - claim: Xms sets the stack size of each thread.
        correction: That is `-Xss`.
      - claim: "`-Xmx` caps the total memory of the Java process."
        correction: "`-Xmx` limits only the heap; Metaspace, thread stacks and compiled code come on top."
      - claim: Without `-Xmx`, the heap can grow without any limit.
        correction: The JVM picks a default maximum, typically a quarter of the available memory.
      - claim: Garbage collection starts only once the heap reaches `-Xmx`.
        correction: Collections run much earlier, for example whenever the young generation fills.
    hint: The two numbers describe the same thing at different times.

  - id: java/system-gc-request
    difficulty: easy
    question: >-
      A colleague calls `System.gc()` after every request to keep memory low. What does the call guarantee, and is it a
      good idea?
    answer: >-
      Calling `System.gc` is only a request that the JVM may ignore, for example when it runs with
      `-XX:+DisableExplicitGC`. It is a bad idea, because an explicit collection usually causes an expensive full pause.
      The collector already runs when it needs to, and the call cannot free anything that is still referenced.
    key_points:
      - text: Calling System.gc is only a request that the JVM may ignore.
        also:
          - It is a hint with no guarantee.
          - The JVM is not obliged to collect when asked.
      - text: An explicit collection usually causes an expensive full pause.
        also:
          - It hurts performance with full collections.
          - Forcing it can stop the whole application each time.
    misconceptions:
      - claim: System.gc is guaranteed to free all unused objects immediately.
        correction: The specification promises only a best effort.
      - claim: "`Runtime.getRuntime().gc()` forces a collection, unlike `System.gc()`."
        correction: The two calls are equivalent, and both are only requests.
      - claim: "`System.gc()` collects only the calling thread's garbage."
        correction: The heap is shared, and an explicit collection normally covers all of it.
      - claim: Calling `finalize()` yourself frees the object instead.
        correction: Calling `finalize` is an ordinary method call and releases none of the object's memory.
    hint: Who decides when to collect, and what does it cost?

  - id: java/stack-overflow-vs-oom
    difficulty: easy
    question: >-
      What typically causes a `StackOverflowError`, and what causes `OutOfMemoryError: Java heap space`?
    answer: >-
      A `StackOverflowError` comes from calls nested too deeply, most often recursion with no working base case, which
      fills one thread's stack. The heap error comes when there is no room for a new object even after garbage
      collection. That points to a leak, to loading too much at once, or to a heap that is too small.
    key_points:
      - text: A StackOverflowError comes from calls nested too deeply.
        also:
          - Runaway recursion overflows the stack.
          - Too many nested method calls use up the thread's stack.
      - text: The heap error comes when there is no room for a new object.
        also:
          - The heap is full of live objects.
          - The program holds more data than the heap can fit.
    misconceptions:
      - claim: Raising Xmx fixes a StackOverflowError.
        correction: Thread stacks are separate from the heap and are sized with `-Xss`.
      - claim: Neither of these errors can be caught.
        correction: Both can be caught like any `Throwable`, although recovering is rarely safe.
      - claim: Any infinite loop eventually overflows the stack.
        correction: A loop reuses the same frame; only ever deeper calls fill the stack.
      - claim: Java optimises tail recursion, so it never overflows the stack.
        correction: HotSpot does not eliminate tail calls, so deep tail recursion still overflows.
    hint: What is each of the two areas filled with?

  - id: java/unsupported-class-version
    difficulty: easy
    question: >-
      Your JAR runs on your laptop but fails on the server with `UnsupportedClassVersionError`. Why, and how do you fix
      it?
    answer: >-
      The classes were compiled for a newer Java version than the server runs. Every class file records a version, such
      as 61 for Java 17, and a JVM refuses versions later than its own. Upgrade the server's Java, or compile for the
      older version with `--release`, checking that your dependencies support it too.
    key_points:
      - text: The classes were compiled for a newer Java version than the server runs.
        also:
          - The runtime is older than the bytecode.
          - You built with a later JDK than the server has.
      - text: Upgrade the server's Java, or compile for the older version.
        also:
          - Install a newer JVM on the server.
          - Set the compiler's release to match the server.
    misconceptions:
      - claim: A newer JVM cannot run classes compiled for an older one.
        correction: Old class files load on new JVMs. It is the reverse that fails.
      - claim: Building on a different operating system can also cause this error.
        correction: Class file versions depend on the targeted Java release, not on the operating system.
      - claim: Setting only `-source` makes the classes run on older Java.
        correction: "`-source` controls only the language level; `--release` also sets the class file version and API."
      - claim: Repackaging the same classes as a fat JAR fixes it.
        correction: Repackaging leaves each class file's version unchanged, so the server still rejects them.
    hint: Run `java -version` in both places.

  - id: java/generational-heap
    difficulty: medium
    question: >-
      Why do most JVM collectors split the heap into young and old generations, and how does an object move between
      them?
    answer: >-
      Most objects die soon after they are created. So collecting the young generation often reclaims much memory
      cheaply, since the work depends mostly on the few survivors. New objects start in Eden, and survivors are copied
      between survivor spaces. Objects that survive several collections are promoted to the old generation, which is
      collected less often.
    key_points:
      - text: Most objects die soon after they are created.
        also:
          - Most objects die young.
          - The majority of allocations are short-lived.
      - text: Collecting the young generation often reclaims much memory cheaply.
        also:
          - Minor collections are quick.
          - Cleaning only the new area frees a lot without scanning the whole heap.
      - text: Objects that survive several collections are promoted to the old generation.
        also:
          - Long-lived objects are tenured.
          - An object that keeps surviving is moved to the old space.
    misconceptions:
      - claim: Objects are promoted after a fixed number of seconds.
        correction: Age is counted in collections survived, not in time.
      - claim: G1's young collections do not pause the application.
        correction: G1's young collections stop all application threads, although usually briefly.
      - claim: Objects in the old generation eventually move on to Metaspace.
        correction: Metaspace holds class metadata; ordinary objects never move there.
      - claim: Old objects move back to the young generation when used again.
        correction: Promotion depends on surviving collections, and using an object never moves it back.
    hint: Think about the typical lifetime of what a web request allocates.

  - id: java/mark-sweep-compact
    difficulty: medium
    question: >-
      What do the mark, sweep and compact phases of a garbage collector each do?
    answer: >-
      Marking finds the live objects by following references from the roots. Sweeping reclaims the memory of the
      unmarked objects, which leaves gaps all over the heap. Compacting moves live objects together to remove
      fragmentation, and updates the references to them. Afterwards the free space is contiguous, so allocating only
      means advancing a pointer.
    key_points:
      - text: Marking finds the live objects by following references from the roots.
        also:
          - Mark identifies reachable objects.
          - First everything still in use is flagged.
      - text: Sweeping reclaims the memory of the unmarked objects.
        also:
          - Sweep frees the dead objects.
          - Whatever was not flagged is released.
      - text: Compacting moves live objects together to remove fragmentation.
        also:
          - Compact defragments the heap.
          - Survivors are slid next to each other to close the gaps.
    misconceptions:
      - claim: An object keeps the same address for its whole life.
        correction: Moving collectors relocate objects and fix up the references.
      - claim: Marking works by counting the references to each object.
        correction: Marking traces reachability from the roots and keeps no reference counts.
      - claim: Mark and sweep cannot collect circular references.
        correction: An unreachable cycle is never marked, so it is swept like any other garbage.
      - claim: Compaction compresses each object so that it takes less space.
        correction: Compaction relocates objects to close the gaps, without compressing their contents.
    hint: Think of tidying a bookshelf in three passes.

  - id: java/memory-leak-with-gc
    difficulty: medium
    question: >-
      How can a Java program leak memory despite garbage collection? Give a typical example.
    answer: >-
      A leak happens when objects that are no longer needed stay reachable, because the collector cannot tell that you
      have finished with them. A typical example is a static cache or listener list that only grows. A `ThreadLocal`
      left on a pooled thread is another. The cure is to bound caches and remove entries when their owner is done.
    key_points:
      - text: A leak happens when objects that are no longer needed stay reachable.
        also:
          - Unused objects are still referenced.
          - Something keeps pointing at data you are done with, so it cannot be freed.
      - text: A typical example is a static cache or listener list that only grows.
        also:
          - A static map with no eviction leaks.
          - Listeners or ThreadLocal values that are never removed pile up.
    misconceptions:
      - claim: Circular references cause memory leaks in Java.
        correction: A cycle that nothing else can reach is collected normally.
      - claim: Calling `System.gc()` clears the leaked objects.
        correction: Leaked objects are still reachable, so no collection can free them.
      - claim: A memory leak eventually causes a `StackOverflowError`.
        correction: A leak fills the heap and ends in `OutOfMemoryError`; stack overflows come from deep calls.
      - claim: "`ThreadLocal` values are cleared automatically when a pooled task finishes."
        correction: The value normally stays with the pooled thread, so call `remove` when the task ends.
    hint: What is the collector's definition of garbage, and what is yours?

  - id: java/diagnose-heap-leak
    difficulty: medium
    question: >-
      A service dies with `OutOfMemoryError: Java heap space` every few days. How would you find the cause?
    answer: >-
      I would check in the GC logs whether the heap left after each collection keeps rising. Then I would capture a heap
      dump from the service, with `jcmd` or `-XX:+HeapDumpOnOutOfMemoryError`. In an analyser such as Eclipse MAT, I
      would find the objects that retain the most memory, and follow their references back to the GC roots to see what
      holds them.
    key_points:
      - text: Capture a heap dump from the service.
        also:
          - Take a heap dump.
          - Get a snapshot of the heap when it is nearly full.
      - text: Find the objects that retain the most memory.
        also:
          - Look at the biggest retained sizes.
          - See which objects take up most of the heap.
      - text: Follow their references back to the GC roots.
        also:
          - Check the path to GC roots.
          - Work out what is still holding on to those objects.
    misconceptions:
      - claim: A bigger heap fixes a memory leak.
        correction: It only postpones the failure.
      - claim: A thread dump shows which objects are filling the heap.
        correction: A thread dump shows stacks and locks; a heap dump or histogram shows the objects.
      - claim: The error's stack trace always points to the leaking code.
        correction: It shows only the allocation that finally failed, which may be unrelated to the leak.
    hint: What evidence would you want the process to leave behind?

  - id: java/jit-warm-up
    difficulty: medium
    question: >-
      Why does a Java service often get faster a few minutes after it starts?
    answer: >-
      HotSpot starts by interpreting the bytecode, which is slow, while it counts calls and gathers profiles. The JIT
      compiler then compiles frequently run code to optimised machine code. With tiered compilation, C1 does a quick
      first version and C2 later uses the profile to inline and optimise harder. Class loading and cold caches add to
      the early cost.
    key_points:
      - text: HotSpot starts by interpreting the bytecode, which is slow.
        also:
          - Code is interpreted at first.
          - At start-up the JVM runs bytecode without having optimised it.
      - text: The JIT compiler then compiles frequently run code to optimised machine code.
        also:
          - The JIT compiles hot methods.
          - Code that runs a lot is turned into fast native code.
    misconceptions:
      - claim: The JIT compiles the whole program at start-up.
        correction: It compiles methods as they become hot, and rarely used code may never be compiled.
      - claim: The JIT compiles Java source code into bytecode.
        correction: "`javac` produces the bytecode; the JIT turns bytecode into machine code."
      - claim: The JIT saves its machine code into the class files.
        correction: Compiled code lives in memory, in the code cache; class files are never changed.
      - claim: Once compiled, a method never goes back to being interpreted.
        correction: HotSpot deoptimises compiled code when its assumptions fail, and may compile it again later.
    hint: Why might the JVM be called HotSpot?

  - id: java/classloader-delegation
    difficulty: medium
    question: >-
      How does parent delegation work for class loaders, and why is it used?
    answer: >-
      A class loader asks its parent first before loading a class itself. So a request goes from the application loader
      through the platform loader to the bootstrap loader. Delegation stops application code from replacing core classes
      such as `String`, and it means that shared classes are loaded once and are the same for everyone.
    key_points:
      - text: A class loader asks its parent first before loading a class itself.
        also:
          - Loading is parent-first.
          - A loader only looks for the class itself if those above it cannot find it.
      - text: Delegation stops application code from replacing core classes.
        also:
          - It keeps core classes from being overridden.
          - Everyone gets the same trusted copy of the JDK's classes.
    misconceptions:
      - claim: All classes on the class path are loaded at start-up.
        correction: Classes are normally loaded on demand.
      - claim: Custom class loaders have no way to bypass parent-first delegation.
        correction: A loader can override `loadClass` to look locally first, as many web containers do.
      - claim: A parent loader automatically sees the classes of its children.
        correction: Delegation goes upwards only, so a parent does not find its children's classes.
      - claim: A child loader must be a Java subclass of its parent loader.
        correction: The parent is simply another loader object that the child holds a reference to.
    hint: What if a JAR contained its own `java.lang.String`?

  - id: java/metaspace-vs-permgen
    difficulty: medium
    question: >-
      What does Metaspace hold, and how does it differ from the PermGen that it replaced in Java 8?
    answer: >-
      Metaspace holds the metadata of loaded classes, such as method bytecode and constant pools. Metaspace uses native
      memory outside the Java heap. PermGen had a fixed maximum size, whereas Metaspace grows without a fixed limit by
      default. You can cap it with `-XX:MaxMetaspaceSize`, and its space is freed when classes are unloaded.
    key_points:
      - text: Metaspace holds the metadata of loaded classes.
        also:
          - It stores class metadata.
          - Information about classes and methods is kept there.
      - text: Metaspace uses native memory outside the Java heap.
        also:
          - Metaspace is off-heap.
          - It is allocated from the operating system's native memory.
      - text: Metaspace grows without a fixed limit by default.
        also:
          - Metaspace resizes automatically.
          - Unlike PermGen, it is not capped unless you set a limit.
    misconceptions:
      - claim: The string pool lives in Metaspace.
        correction: Interned strings have been on the ordinary heap since Java 7.
      - claim: Metaspace can never throw an `OutOfMemoryError`.
        correction: "It throws `OutOfMemoryError: Metaspace` when it reaches its cap or native memory runs out."
      - claim: "`-Xmx` also limits the size of Metaspace."
        correction: "`-Xmx` limits only the heap; `-XX:MaxMetaspaceSize` caps Metaspace."
      - claim: Objects referenced by static fields are stored in Metaspace.
        correction: Those objects live on the heap, as do the static fields themselves in HotSpot.
    hint: Think about what the JVM needs to keep besides your objects.

  - id: java/soft-vs-weak-reference
    difficulty: medium
    question: >-
      How does the garbage collector treat a `WeakReference` compared with a `SoftReference`, once no strong reference
      to the object remains?
    answer: >-
      A weakly referenced object can be reclaimed at the next collection, however much memory is free, which suits
      metadata attached to other objects, as in `WeakHashMap`. A softly referenced object is usually kept until memory
      runs low, which suits simple caches. Soft references are always cleared before the JVM throws `OutOfMemoryError`
      for the heap.
    key_points:
      - text: A weakly referenced object can be reclaimed at the next collection.
        also:
          - Weak references are cleared eagerly.
          - A weak reference does not keep its object alive through a GC.
      - text: A softly referenced object is usually kept until memory runs low.
        also:
          - Soft references are cleared under memory pressure.
          - A soft reference hangs on while there is room to spare.
    misconceptions:
      - claim: A weak reference is cleared even while strong references exist.
        correction: An object that is strongly reachable is never collected.
      - claim: "`WeakHashMap` holds its values through weak references."
        correction: "`WeakHashMap` holds its keys weakly and its values strongly."
      - claim: Calling `get` on a cleared reference throws an exception.
        correction: "`get` simply returns null once the reference has been cleared."
    hint: One of the two holds on more tightly. For how long?

  - id: java/class-init-constant
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      class Config {
          static final int MAX = 5;
          static { System.out.print("init "); }
      }
      // in another class's main:
      System.out.print(Config.MAX);
      ```
    answer: >-
      The code prints only the number 5. The field is a compile-time constant that the compiler inlines into the caller.
      So the `Config` class is never initialised, and its static block does not run. Calling a static method, creating
      an instance or reading a static field that is not a constant would trigger initialisation.
    key_points:
      - text: The code prints only the number 5.
        also:
          - The output is just 5.
          - You see 5 without init.
      - text: The field is a compile-time constant that the compiler inlines.
        also:
          - The constant is inlined.
          - The compiler copies the value of MAX into the calling code.
      - text: The Config class is never initialised.
        also:
          - The static block never runs.
          - Reading the constant does not trigger class initialisation.
    misconceptions:
      - claim: Any mention of a class runs its static initialiser.
        correction: Only certain active uses do, and reading a compile-time constant is not one.
      - claim: Every `static final` field is a compile-time constant.
        correction: Only a primitive or `String` field initialised with a constant expression is one.
      - claim: Static blocks run only when an instance is created.
        correction: Calling a static method or using a non-constant static field also triggers initialisation.
      - claim: Declaring `MAX` as `Integer` would give the same output.
        correction: An `Integer` field is not a compile-time constant, so reading it would run the static block.
    hint: What would the bytecode of `main` contain?

  - id: java/diagnose-high-cpu
    difficulty: medium
    question: >-
      A Java process on Linux is stuck at 100 per cent CPU. How would you find the code responsible?
    answer: >-
      First I would find which thread is using the CPU, with `top -H`. Then I would take thread dumps or a profile to
      see what that thread is running, using `jstack` or Flight Recorder, and matching the thread id to the dump. If the
      busy threads belong to the collector, the real problem is memory pressure.
    key_points:
      - text: Find which thread is using the CPU.
        also:
          - Identify the hot thread.
          - Use top per thread or a profiler to see where the CPU time goes.
      - text: Take thread dumps or a profile to see what that thread is running.
        also:
          - Read its stack in a jstack dump.
          - Sample stack traces with a profiler to find the busy method.
    misconceptions:
      - claim: Threads in the BLOCKED state are the ones burning CPU.
        correction: Blocked threads are waiting for a lock. Look at the runnable ones.
      - claim: A heap dump shows which methods use the most CPU.
        correction: A heap dump is a snapshot of memory; a profiler shows where CPU time goes.
      - claim: Every `RUNNABLE` thread in the dump is using CPU.
        correction: Threads waiting in native I/O, such as socket reads, also appear as `RUNNABLE`.
      - claim: Threads deadlocked on `synchronized` locks keep spinning at full CPU.
        correction: Deadlocked threads are blocked and use practically no CPU.
    hint: Narrow it down step by step, starting from the operating system's view.

  - id: java/choose-garbage-collector
    difficulty: hard
    question: >-
      On Java 17, what do the Parallel, G1 and ZGC collectors each optimise for?
    answer: >-
      The Parallel collector maximises throughput at the cost of longer pauses, which suits batch jobs. G1 balances
      throughput against a pause-time goal, by collecting a few regions at a time, and it is the default on server-class
      machines. ZGC keeps pauses very short by working concurrently, even on huge heaps, but needs more CPU and spare
      memory.
    key_points:
      - text: The Parallel collector maximises throughput at the cost of longer pauses.
        also:
          - Parallel is for throughput.
          - Parallel gets the most work done if you can bear long stops.
      - text: G1 balances throughput against a pause-time goal.
        also:
          - G1 aims for predictable pauses with good throughput.
          - G1 is the general-purpose middle ground.
      - text: ZGC keeps pauses very short by working concurrently.
        also:
          - ZGC is for low latency.
          - ZGC barely stops the application.
    misconceptions:
      - claim: ZGC has no stop-the-world pauses at all.
        correction: It still has brief pauses, typically under a millisecond.
      - claim: The Parallel collector collects while the application threads keep running.
        correction: Parallel uses several collector threads, but stops the application for every collection.
      - claim: G1 guarantees that pauses never exceed `MaxGCPauseMillis`.
        correction: The setting is a goal that G1 tries to meet, and pauses can exceed it.
      - claim: ZGC is already generational in Java 17.
        correction: Generational ZGC arrived in Java 21; in Java 17 it has a single generation.
    hint: Compare a nightly batch job, a web shop and a trading system.

  - id: java/container-oom-killed
    difficulty: hard
    question: >-
      A JVM with `-Xmx2g` in a container limited to 2 GB is killed by the kernel, with no `OutOfMemoryError`. Why, and
      what would you change?
    answer: >-
      The JVM uses native memory in addition to the heap, for Metaspace, thread stacks, compiled code and direct
      buffers. So the process as a whole exceeds the container's limit before the heap is full. Set the maximum heap
      well below the container's limit, for example with `-XX:MaxRAMPercentage=70`, and measure the rest with Native
      Memory Tracking.
    key_points:
      - text: The JVM uses native memory in addition to the heap.
        also:
          - Xmx does not cover off-heap memory.
          - Stacks, Metaspace and buffers come on top of the heap.
      - text: The process as a whole exceeds the container's limit.
        also:
          - Total memory goes over the limit.
          - The process grows past 2 GB, so the kernel kills it.
      - text: Set the maximum heap well below the container's limit.
        also:
          - Leave headroom above the heap.
          - Lower Xmx or give the container more memory.
    misconceptions:
      - claim: Xmx caps the total memory of the process.
        correction: It caps only the Java heap.
      - claim: Modern JVMs cannot detect a container's memory limit.
        correction: HotSpot has read container limits by default since Java 10.
      - claim: "`-XX:+HeapDumpOnOutOfMemoryError` writes a dump when the kernel kills the process."
        correction: The kernel sends `SIGKILL`, so the JVM has no chance to write a dump.
      - claim: "`MaxRAMPercentage` limits the heap and native memory together."
        correction: "`MaxRAMPercentage` sets only the maximum heap size."
    hint: Which number does the kernel watch, and which does the JVM watch?

  - id: java/escape-analysis
    difficulty: hard
    question: >-
      What is escape analysis in HotSpot, and what does it let the JIT compiler do?
    answer: >-
      Escape analysis determines whether an object is used outside its method or thread. The JIT can remove the heap
      allocation of an object that does not escape, keeping its fields in registers or on the stack, which is called
      scalar replacement. It can also remove locking on such an object. It relies on inlining, so it is never
      guaranteed.
    key_points:
      - text: Escape analysis determines whether an object is used outside its method or thread.
        also:
          - It checks whether an object stays local.
          - The compiler works out if a reference can leave the method.
      - text: The JIT can remove the heap allocation of an object that does not escape.
        also:
          - It enables scalar replacement.
          - A purely local object need not be allocated on the heap at all.
    misconceptions:
      - claim: Escape analysis is done by javac.
        correction: The JIT compiler does it at run time, on hot code.
      - claim: Escape analysis is off until you enable it with a flag.
        correction: HotSpot's C2 compiler performs escape analysis by default.
      - claim: An object assigned to a local variable can never escape.
        correction: It can still escape by being returned, stored in a field or passed to other code.
      - claim: The interpreter also removes allocations through escape analysis.
        correction: Only optimised compiled code benefits; the interpreter allocates objects on the heap.
    hint: Think about a temporary `Point` made in a hot loop.

  - id: java/microbenchmark-pitfalls
    difficulty: hard
    question: >-
      A colleague times one loop at the very start of `main` with `System.nanoTime`, ignores the computed values and
      reports a nanosecond a call. Why do you distrust the figure, and what would you use?
    answer: >-
      The JIT can eliminate code whose result is never used, so the loop may measure nothing. Without a warm-up, the
      timing mixes interpreted and compiled code, along with the compilation itself. Use a benchmark harness such as
      JMH, which warms up, consumes results through a black hole and repeats the run in fresh JVMs.
    key_points:
      - text: The JIT can eliminate code whose result is never used.
        also:
          - Dead code elimination may remove the work.
          - The optimiser can drop a calculation that nobody reads.
      - text: Without a warm-up, the timing mixes interpreted and compiled code.
        also:
          - There is no JIT warm-up.
          - Early iterations run before the code has been optimised.
      - text: Use a benchmark harness such as JMH.
        also:
          - Measure it with JMH.
          - Use the Java Microbenchmark Harness.
    misconceptions:
      - claim: More iterations are enough to make the result reliable.
        correction: Work that has been optimised away costs nothing however often you loop.
      - claim: "`System.currentTimeMillis` would give a more precise measurement."
        correction: "`currentTimeMillis` is coarser and can jump with the clock; `nanoTime` is meant for elapsed time."
      - claim: "`System.nanoTime` is guaranteed accurate to one nanosecond."
        correction: It reports in nanoseconds, but its real resolution depends on the platform and is often coarser.
      - claim: Sleeping before the loop is enough to warm up the code.
        correction: The JIT compiles code that runs often, so warming up means actually executing it.
    hint: Is the code that runs the same as the code that was written?

  - id: java/same-class-two-loaders
    difficulty: hard
    question: >-
      A plugin host fails with `ClassCastException: com.acme.User cannot be cast to com.acme.User`. How is that
      possible, and how would you fix it?
    answer: >-
      A class is identified by its name together with its class loader. Here two different class loaders have each
      loaded the class, so the JVM sees two unrelated types. Load the shared class once, from a common parent loader,
      and remove the duplicate from the plugin, for instance by marking that dependency as provided.
    key_points:
      - text: A class is identified by its name together with its class loader.
        also:
          - Class identity includes the loader.
          - The same name under another loader is a different type.
      - text: Two different class loaders have each loaded the class.
        also:
          - User was loaded twice by separate loaders.
          - The host and the plugin each have their own copy.
      - text: Load the shared class once, from a common parent loader.
        also:
          - Put the class in a shared parent loader.
          - Keep a single copy of the JAR that both sides use.
    misconceptions:
      - claim: Identical bytecode always gives the same runtime class.
        correction: Even identical bytes define different classes in different loaders.
      - claim: Giving both classes the same `serialVersionUID` fixes the cast.
        correction: "`serialVersionUID` matters only for serialisation and plays no part in casting."
      - claim: Casting to `Object` first gets round the exception.
        correction: The object's run-time class is unchanged, so the final cast still fails.
      - claim: Two copies on one loader's class path also cause this exception.
        correction: One loader defines each class name only once, using the first copy that it finds.
    hint: How many `Class` objects might be involved?

  - id: java/g1-humongous-objects
    difficulty: hard
    question: >-
      G1's log shows frequent collections caused by humongous allocations. What are they, why do they hurt, and what
      would you do?
    answer: >-
      A humongous object takes up half a G1 region or more, and is usually a big array. Humongous objects need
      contiguous regions, which wastes space and triggers extra collections. They go straight into the old generation.
      Allocate smaller objects, or raise the region size with `-XX:G1HeapRegionSize`. Streaming the data or reusing
      buffers usually removes the cause.
    key_points:
      - text: A humongous object takes up half a G1 region or more.
        also:
          - They are objects of half a region or larger.
          - They are big allocations that fill at least 50 per cent of a region.
      - text: Humongous objects need contiguous regions, which wastes space and triggers extra collections.
        also:
          - They fragment the heap.
          - Each takes a run of whole regions, so the collector has to run sooner.
      - text: Allocate smaller objects, or raise the region size.
        also:
          - Increase G1HeapRegionSize.
          - Split the big buffers into chunks or reuse them.
    misconceptions:
      - claim: Humongous objects start in Eden like all others.
        correction: G1 places them directly in their own old-generation regions.
      - claim: Humongous objects are reclaimed only by a full GC.
        correction: G1 also reclaims them after concurrent marking, and often eagerly during young collections.
      - claim: Humongous objects are allocated in native memory outside the heap.
        correction: They occupy regions inside the Java heap and count towards `-Xmx`.
      - claim: Small objects fill the space left in a humongous region.
        correction: The rest of the last region stays unused until the humongous object is reclaimed.
    hint: Recall how G1 lays out the heap.

  - id: java/gc-safepoint-delay
    difficulty: hard
    question: >-
      What is a safepoint in HotSpot, and how can an application stall for much longer than the collector's own work
      takes?
    answer: >-
      A safepoint is a point where a thread can be stopped with its state known, so the JVM can inspect its references.
      A stop-the-world operation must wait until every Java thread reaches a safepoint. If one is slow, perhaps in a
      long loop with no safepoint poll, the rest stand idle meanwhile. Safepoint logging shows that waiting time
      separately.
    key_points:
      - text: A safepoint is a point where a thread can be stopped with its state known.
        also:
          - It is a place where threads can be paused safely.
          - There the JVM knows where all of a thread's references are.
      - text: A stop-the-world operation must wait until every Java thread reaches a safepoint.
        also:
          - Time to safepoint adds to the pause.
          - One slow thread keeps all the stopped threads waiting.
    misconceptions:
      - claim: Only garbage collection causes stop-the-world pauses.
        correction: Thread dumps, class redefinition and some deoptimisations need safepoints too.
      - claim: A thread blocked on I/O delays the safepoint until it returns.
        correction: Threads that are blocked or in native code already count as safe, so the JVM does not wait.
      - claim: Concurrent collectors such as ZGC need no safepoints.
        correction: ZGC still uses brief safepoint pauses, so a slow thread can delay it too.
      - claim: HotSpot polls for a safepoint after every instruction.
        correction: Compiled code polls only at selected places, such as method returns and loop back edges.
    hint: What must be true of the running code before the collector can move an object?
