java/jdk-jre-jvm:
  plainly: >-
    These three abbreviations come up when you install Java. What is each, and how do they fit together?
  assume: >-
    A general picture for a current OpenJDK is enough.
  why: >-
    The split separates building from running. The JVM knows only class files, which is why Kotlin and Scala can use it
    too. A smaller runtime saves space, but may lack the tools that you want during an incident.
  example: >-
    `javac Hello.java` needs the JDK. `java Hello` needs only a runtime, in which the JVM executes the code and the
    library supplies `System.out`.

java/bytecode-portability:
  plainly: >-
    You build once and run on different operating systems. What makes that possible?
  assume: >-
    A pure Java application, with a suitable Java version on both machines.
  why: >-
    The platform-specific work is done once, by the JVM's authors, rather than by every application. The specification
    also fixes details such as the size of an `int`. Compiling late lets the JVM use the exact processor that it finds.
  example: >-
    `a + b` on ints becomes `iadd` everywhere. But opening `Config.txt` when the file is `config.txt` usually works on
    Windows and fails on Linux.

java/stack-vs-heap:
  plainly: >-
    A running program keeps data in two main areas. What goes in each, and which can all threads see?
  assume: >-
    The usual model of the JVM, ignoring JIT optimisations.
  why: >-
    The split is about lifetime. Calls end in reverse order, so frames are freed with no searching, while an object may
    outlive its creator. A primitive is not always on the stack: as a field, it lives inside its object.
  example: >-
    In a method with `int[] a = new int[1000];`, the frame holds one reference and the heap holds the thousand ints.
    Return `a`, and the array outlives the frame.

java/gc-reachability-cycles:
  plainly: >-
    When may Java throw an object away? Do two objects that point at each other keep each other alive?
  assume: >-
    HotSpot, with ordinary strong references only.
  why: >-
    A tracing collector looks for what is alive and treats the rest as free, so it never has to detect a cycle. Plain
    reference counting would be stuck on one. Eligible does not mean collected at once.
  example: >-
    Drop your only reference to a `LinkedList` of a million nodes. Each node is still referred to by its neighbours, yet
    all of them can be collected.

java/xms-xmx:
  plainly: >-
    What are the two options in this command telling Java?
  assume: >-
    A 64-bit HotSpot JVM on a machine with plenty of memory.
  why: >-
    The JVM reserves address space for the maximum at the start and commits memory as it grows. The collector needs
    spare room, so a limit just above the live data causes constant collections. Neither flag limits the process as a
    whole.
  example: >-
    With no `-Xmx`, the limit is normally a quarter of the available memory: about 4 GB on a 16 GB machine.

java/system-gc-request:
  plainly: >-
    Someone triggers garbage collection by hand all the time. What can they count on, and would you keep it?
  assume: >-
    Java 17 with G1, a 2 GB heap and about 50 requests a second.
  why: >-
    Collection is efficient because it waits for rubbish to pile up. A full collection's cost depends mainly on the live
    data, so forcing one pays that whole cost to recover almost nothing.
  example: >-
    If a full collection takes 200 ms, five requests a second are enough to keep the application paused nearly all the
    time.

java/stack-overflow-vs-oom:
  plainly: >-
    Both errors mean that some space has run out. What usually leads to each?
  assume: >-
    HotSpot with default settings and platform threads.
  why: >-
    They are separate budgets, set by `-Xss` and `-Xmx`, so raising one does nothing for the other. A stack overflow's
    trace shows the culprit repeating. A heap error's trace shows only who asked last, who may be innocent.
  example: >-
    `Order.toString` prints its customer, whose `toString` prints its orders: the stack overflows. Reading a 1 GB file
    into a 256 MB heap gives the other error.

java/unsupported-class-version:
  plainly: >-
    The same build starts on one machine and is refused on another with this error. What does it mean, and what do you
    do?
  assume: >-
    The file is intact and uses no preview features. You control the build and the server.
  why: >-
    Compatibility runs one way, since an old JVM cannot know later class file features. `--release` is safer than
    `-target` because it also checks against the older library, so you cannot call a method that will be missing.
  example: >-
    The message mentions class file version 65.0 and support up to 61.0. Subtract 44 from each: built for Java 21,
    running on Java 17.

java/generational-heap:
  plainly: >-
    Why does the collector keep new and long-lived objects apart, and how does one become the other?
  assume: >-
    HotSpot with a generational collector such as G1 or Parallel.
  why: >-
    To collect only the young area, the JVM must know which old objects point into it, so reference writes are tracked
    by a small barrier. The awkward objects are the middle-aged ones, which are copied repeatedly and die just after
    promotion.
  example: >-
    Eden holds 500 MB, of which 5 MB is still in use. The collector copies those 5 MB and reuses the whole space without
    visiting the dead objects.

java/mark-sweep-compact:
  plainly: >-
    A classic collector works in three steps. What is the job of each?
  assume: >-
    The textbook algorithm, with the application paused throughout.
  why: >-
    Enough free memory in total is no use if no single gap is big enough. Moving objects solves that, but every
    reference to them must be corrected, which is why compacting while the program runs is hard.
  example: >-
    With `x` for dead objects, `A x B x C` sweeps to `A _ B _ C`, where a two-slot object does not fit. Compacting gives
    `A B C _ _`, where it does.

java/memory-leak-with-gc:
  plainly: >-
    Java frees memory for you, so how can usage still grow without end? Describe a common case.
  assume: >-
    A long-running server. Consider only the Java heap.
  why: >-
    Reachability is only an approximation of usefulness. Leaks arise where something long-lived points at something
    short-lived, and one small reference can hold a large graph.
  example: >-
    Each screen registers a listener with a global event bus and never removes it. Each listener refers to its 2 MB
    screen, so 500 visits keep 1 GB alive.

java/diagnose-heap-leak:
  plainly: >-
    Every few days the service runs out of heap. What steps would lead you to the code at fault?
  assume: >-
    HotSpot 17, a 4 GB heap and a steady 100 requests a second. You can change flags and run JDK tools.
  why: >-
    Shallow size nearly always blames byte arrays and strings. Retained size says what would be freed if an object went,
    which points at the owner. A dump pauses the JVM and contains users' data, so take and store it with care.
  example: >-
    The heap after collection rises by 1 GB a day. The dominator tree shows one map retaining 3 GB, held by a static
    `sessions` field that nothing ever clears.

java/jit-warm-up:
  plainly: >-
    The code has not changed, yet it speeds up after running for a while. What is the JVM doing?
  assume: >-
    HotSpot with default settings and steady traffic, not a native image.
  why: >-
    Waiting lets the compiler bet on what the program really does, such as a call always reaching one class. If the bet
    later fails, it falls back and recompiles. So a warm-up helps most when it resembles real traffic.
  example: >-
    A fresh instance gets its full share of requests and times out for a minute. Raising its traffic gradually lets the
    hot methods be compiled first.

java/classloader-delegation:
  plainly: >-
    When a class is needed, how do the loaders settle which of them supplies it, and why do it that way?
  assume: >-
    The built-in loaders in Java 9 or later.
  why: >-
    Code can exchange objects only if it agrees on their classes, and delegation gives everyone the same definition. It
    is a convention: servlet containers often look in the web application first so that it can bring its own libraries.
  example: |-
    ```java
    System.out.println(String.class.getClassLoader()); // null
    // null stands for the bootstrap loader.
    ```

java/metaspace-vs-permgen:
  plainly: >-
    What does the JVM keep in this memory area, and what changed from the older one?
  assume: >-
    HotSpot, comparing Java 7 with Java 8 and later.
  why: >-
    The number of classes is hard to predict when frameworks generate them, so a fixed area was hard to size. The change
    did not cure leaks: ordinary classes are unloaded only when their whole loader is unreachable.
  example: >-
    Each redeployment leaves a thread holding the old loader and 80 MB of metadata. After ten, the process has grown by
    800 MB that `-Xmx` does not limit.

java/soft-vs-weak-reference:
  plainly: >-
    Neither kind of reference keeps an object for certain. How soon is the object lost with each?
  assume: >-
    HotSpot with default settings, and only that one reference left.
  why: >-
    A weak reference ties your data to someone else's use of an object; a soft one ties it to memory pressure. Soft
    caches tend to fill the heap and then empty when the system is busiest, so a size limit is more predictable.
  example: >-
    Thumbnails cached weakly can vanish at the next collection with gigabytes free. Cached softly, recently used ones
    normally stay until the heap is tight.

java/class-init-constant:
  plainly: >-
    The program reads one field from a class that has a static block. What output do you get?
  assume: >-
    Any recent Java, and nothing else has used `Config`.
  why: >-
    The caller's bytecode contains the value itself and never reads the field. This applies to final primitives and
    strings set from constant expressions. It also means that changing a library's constant has no effect until its
    callers are recompiled.
  example: |-
    ```java
    class Config {
        static final Integer MAX = 5; // not a constant
        static { System.out.print("init "); }
    }
    System.out.println(Config.MAX); // init 5
    ```

java/diagnose-high-cpu:
  plainly: >-
    A Java program is using all the processor time that it can get. How do you trace that to a line of code?
  assume: >-
    HotSpot 17 in production, with about 200 threads. You have a shell and the JDK tools, and would rather not restart.
  why: >-
    The operating system knows who is busy and the JVM knows what each thread is doing, so you join the two by thread
    id. One dump is a single sample, and `RUNNABLE` includes threads waiting on sockets, so take several.
  example: >-
    `top -H` shows thread 4660 at 99 per cent. In hexadecimal that is 1234, and on Java 17 three dumps all show
    `nid=0x1234` inside the same regular expression.

java/choose-garbage-collector:
  plainly: >-
    Each of these three collectors is built with a different goal. What is it in each case?
  assume: >-
    A multi-core server with a heap of several gigabytes. No tuning flags are needed.
  why: >-
    Collecting while the program runs needs barriers on its memory accesses, and room for what it allocates meanwhile.
    Stopping everything avoids that overhead. So you choose between total work done and the worst delay.
  example: >-
    A nightly import does not mind a two-second pause, so Parallel suits it. A service with a 64 GB heap and a 10 ms
    latency target is a case for ZGC.

java/container-oom-killed:
  plainly: >-
    Java never complains about memory, yet the system kills it for using too much. How so, and what would you adjust?
  assume: >-
    Java 17 on Linux with no swap, about 200 threads and nothing else in the container.
  why: >-
    Two different limits are being enforced. The JVM throws when one of its own areas is exhausted, while the kernel
    counts the whole container and sends a signal that cannot be caught. So there is no stack trace or heap dump.
  example: >-
    A 1.7 GB heap, 150 MB of Metaspace, 100 MB of compiled code and 200 MB of stacks and buffers exceed 2 GB. The
    container exits with code 137.

java/escape-analysis:
  plainly: >-
    What does the compiler find out about an object in this analysis, and which savings follow?
  assume: >-
    HotSpot's C2 compiler, working on hot code.
  why: >-
    If nobody else can see an object, nobody can tell whether it ever existed. HotSpot does not move it whole on to the
    stack; it breaks it into separate values. Passing it to a method that is not inlined usually brings the allocation
    back.
  example: >-
    In a hot loop, `new Point(x, y).length()` can become plain arithmetic on two registers. Store that point in a static
    field and it has to be allocated.

java/microbenchmark-pitfalls:
  plainly: >-
    Someone has timed a quick home-made loop and got an amazing number. What could make it false, and how do you measure
    properly?
  assume: >-
    HotSpot with default settings, and a small method with no side effects.
  why: >-
    The JVM must preserve only what a program visibly does, and time taken does not count. A benchmark is an odd program
    whose work has no purpose, so the optimiser undoes it. Constant inputs can be folded away too.
  example: >-
    You make the method do ten times as much arithmetic and the time does not move. Returning its result from a JMH
    `@Benchmark` method makes the work count.

java/same-class-two-loaders:
  plainly: >-
    The error says that a class cannot be cast to itself. How can that be, and what is the cure?
  assume: >-
    One JVM, with the host and the plugin both built against the same version of `User`.
  why: >-
    Separate namespaces are what let two plugins use different versions of a library. The JVM never compares the bytes,
    so even identical copies are distinct, each with its own static fields. Types that cross the boundary need a single
    home.
  example: >-
    Print `obj.getClass().getClassLoader()` and `User.class.getClassLoader()`. One is the plugin's loader and the other
    the host's, because both JARs contain the class.

java/g1-humongous-objects:
  plainly: >-
    The collector's log keeps blaming this kind of allocation. What does the word mean, what harm is done, and how do
    you respond?
  assume: >-
    Java 17, a 4 GB heap and about 100 requests a second, some with responses of a few megabytes.
  why: >-
    Copying very large objects is costly, so G1 gives them whole regions and normally leaves them in place. The rest of
    the last region cannot be used. The array's header counts, so a round size can just tip over a boundary.
  example: >-
    With 2 MB regions, a 2 MB byte array plus its header takes two regions, wasting nearly half. With 8 MB regions it is
    an ordinary young object.

java/gc-safepoint-delay:
  plainly: >-
    What does the JVM mean by a safepoint, and why can a freeze last far longer than the collection itself?
  assume: >-
    HotSpot 17 with any stop-the-world phase, and many application threads.
  why: >-
    Stopping is cooperative: compiled code checks for a request only at certain places, such as method returns and some
    loop ends. The slowest thread sets the delay for all. Swapping or CPU throttling can hold one up as well.
  example: >-
    The GC log reports 5 ms, but users see 800 ms. `-Xlog:safepoint` shows 795 ms under "Reaching safepoint", so tuning
    the collector's own work would not help.
