java/thread-start-vs-run:
  plainly: >-
    A thread object has two methods that both seem to set it going. What does each really do?
  assume: >-
    An ordinary platform thread that was given a `Runnable`.
  why: >-
    A `Thread` object is only a handle until `start` asks for a new call stack and has it scheduled. The mistake is easy
    to miss, because the results are still right; the work just happens one piece after another.
  example: >-
    Three threads each sleep for a second. Starting all three and joining them takes about one second; calling `run` on
    each takes about three.

java/lost-update-counter:
  plainly: >-
    Two threads add to the same number, and some additions go missing. Where do they go, and how do you stop it?
  assume: >-
    The field starts at zero, and the total is read after both threads have finished.
  why: >-
    One line of source is not one step for the machine, and another thread can act between the steps. Making the field
    `volatile` does not close that gap: both threads can read a perfectly fresh value and still overwrite each other.
  example: >-
    A reads 41. B reads 41. A writes 42. B writes 42. Two increments have moved the counter by one.

java/why-thread-pools:
  plainly: >-
    What do you gain by handing jobs to a set of workers rather than making a thread for every job?
  assume: >-
    A server with about 1,000 short tasks a second and occasional bursts. Leave virtual threads aside.
  why: >-
    Beyond what the cores or the database can serve, extra threads only compete. A queued task is a small object, far
    cheaper than a waiting thread. The queue in `newFixedThreadPool` has no practical limit, though, so lasting overload
    still needs handling.
  example: >-
    A burst of 10,000 tasks could reserve about 10 GB of address space in 1 MB stacks. A pool of 20 reserves about 20 MB
    and queues the rest.

java/volatile-vs-synchronized:
  plainly: >-
    Both keywords help threads to share data. What does the first promise, and what more does the second?
  assume: >-
    The memory model of Java 5 or later, with several threads sharing fields.
  why: >-
    Compilers and processors may reuse or reorder reads unless told that another thread cares. `volatile` tells them so
    for each single access. It cannot tie two accesses together, which you need whenever a new value depends on the old
    one.
  example: >-
    With a plain field, the JIT may read `stop` once and turn `while (!stop) {}` into an endless loop. `volatile` cures
    that, but two threads running `count++` still lose updates.

java/transfer-deadlock:
  plainly: >-
    Now and then this money transfer freezes and never returns. How can that come about, and what would you change?
  assume: >-
    Many threads in one JVM transfer between any accounts. Each account is one object with a unique id.
  why: >-
    The code looks as if it has a fixed order, but the order really comes from the arguments. If everyone climbs the
    same ranking, the holder of the highest lock never waits for a lower one, so somebody can always finish.
  example: >-
    Transfers 7 to 9 and 9 to 7 each grab their first account and stall; `jstack` reports a Java-level deadlock. If both
    lock 7 first, one simply waits its turn.

java/wait-vs-sleep:
  plainly: >-
    Both calls pause a thread. How do the pauses differ, what wakes the first, and why is it usually inside a `while`?
  assume: >-
    Other threads synchronise on the same `lock` object. You can leave interruption aside.
  why: >-
    The thread that will make your condition true needs the same lock to do it, so you have to let go. A notification is
    only a hint that something changed: it reserves nothing for you, and is lost if nobody is waiting.
  example: >-
    Two consumers wait, one item arrives and `notifyAll` wakes both. The first takes it. With `if`, the second reads an
    empty queue; with `while`, it goes back to waiting.

java/concurrent-map-check-then-act:
  plainly: >-
    Will this page counter stay right when many threads use it at once? If not, how would you write it?
  assume: >-
    Java 8 or later. `hits` maps strings to integers, and the counts must be exact.
  why: >-
    The map cannot know that your `put` depends on an earlier read. Passing it a function lets it do the whole change
    while holding that bucket's lock. Keep the function short, since other writers to the bucket wait for it.
  example: |-
    ```java
    var hits = new ConcurrentHashMap<String, Integer>();
    IntStream.range(0, 1000).parallel().forEach(
        i -> hits.merge("/", 1, Integer::sum));
    System.out.println(hits.get("/")); // 1000
    ```

java/double-checked-locking:
  plainly: >-
    This is meant to create one shared object on first use. What can go wrong with several threads, and what is the
    repair?
  assume: >-
    Java 5 or later. `Config` has ordinary non-final fields that its constructor sets.
  why: >-
    A lock orders memory only between threads that both take it, and the fast path never does. The holder idiom leans on
    class initialisation instead, which the JVM already makes lazy, once-only and safely published.
  example: >-
    A allocates the object and its reference becomes visible before `timeout = 30` does. B finds `instance` non-null,
    skips the lock and reads a timeout of 0.

java/compare-and-swap:
  plainly: >-
    How does this update stay correct with nobody locking anything, and what if lots of threads try it at once?
  assume: >-
    HotSpot on a multi-core machine, with all threads updating one variable.
  why: >-
    A failed attempt means that somebody else succeeded, so the system keeps moving even if one thread is paused. But
    the cache line must pass between cores for each write; `LongAdder` spreads a counter out to avoid that. Your
    function may run again, so keep it free of side effects.
  example: |-
    ```java
    var n = new AtomicInteger(5);
    System.out.println(n.compareAndSet(5, 6)); // true
    System.out.println(n.compareAndSet(5, 7)); // false
    ```

java/thread-pool-unbounded-queue:
  plainly: >-
    The pool is allowed 50 threads but sticks at 4 while memory climbs. What explains both, and how would you set it up?
  assume: >-
    About 100 tasks arrive each second, and each takes 100 ms, mostly waiting on I/O.
  why: >-
    The executor treats extra threads as a last resort: core threads first, then the queue, then more threads, then
    rejection. A queue can absorb a burst but not a lasting excess, so an unlimited one turns overload into delay and
    finally a crash.
  example: >-
    Four threads finish 40 tasks of 100 ms each second. With 100 arriving, the backlog grows by 60 a second, or 216,000
    an hour.

java/shared-simpledateformat:
  plainly: >-
    All requests use one date formatter, and when it is busy some dates come out wrong. What is going on, and what is
    the cure?
  assume: >-
    Java 8 or later. The pattern and time zone are set once, and the inputs are valid.
  why: >-
    Formatting looks like a read, but it first stores the date in an internal `Calendar` and then reads the fields back
    one by one. `final` fixes only the reference. Often nothing is thrown, so plausible but wrong dates get saved.
  example: >-
    A is formatting 2020-01-15 and has written the year when B loads 2024-06-30. A carries on and returns 2020-06-30.

java/runnable-vs-callable:
  plainly: >-
    There are two interfaces for a piece of work. What sets them apart, and how do you learn how a submitted job turned
    out?
  assume: >-
    Java 8 or later, with a standard `ExecutorService`.
  why: >-
    A task runs on another stack, so it cannot return or throw to you directly. The future is the box where either
    outcome is left. Calling `get` straight after each `submit` makes the work sequential again, so submit everything
    first.
  example: |-
    ```java
    var pool = Executors.newSingleThreadExecutor();
    Future<Integer> f = pool.submit(() -> 6 * 7);
    System.out.println(f.get()); // 42
    pool.shutdown();
    ```

java/daemon-threads:
  plainly: >-
    What changes when a thread is marked as a daemon, and why should it not write anything that you care about?
  assume: >-
    Platform threads in a program that ends normally.
  why: >-
    The flag tells the JVM that this work is worthless once everything else is done. That is right for cache cleaning
    and wrong for saving. New threads inherit it from their creator, so it can be set without your noticing.
  example: >-
    A daemon is on row 400 of a 1,000-row export when `main` returns. The process exits successfully and leaves a
    truncated file.

java/blocked-vs-waiting-state:
  plainly: >-
    None of these three threads is running. What is each one held up by, going by its label?
  assume: >-
    A HotSpot dump of platform threads. The labels are `Thread.State` values.
  why: >-
    The states describe the mechanism, not whether anything is wrong. A thread queuing for a `ReentrantLock` shows as
    `WAITING`, and one stuck in a socket read shows as `RUNNABLE`. Always read the stack as well.
  example: >-
    Fifty threads `WAITING` in a queue's `take` are an idle pool. Fifty `BLOCKED` on one monitor are a bottleneck: find
    the thread that has locked it.

java/thread-join-result:
  plainly: >-
    One thread sets a value and the main thread prints it. Will you get the same thing on every run?
  assume: >-
    The code is in `main`, and nothing interrupts either thread.
  why: >-
    Finishing first and being seen are separate matters in the memory model, and `join` gives both. `start` gives the
    matching guarantee in the other direction. Sleeping for long enough gives neither.
  example: >-
    Four workers each fill their own quarter of a plain array. After joining all four, the main thread can safely add it
    up with no locks.

java/static-vs-instance-synchronized:
  plainly: >-
    Both methods are marked `synchronized`, but only one is static. Does one have to wait for the other?
  assume: >-
    The methods do not call each other, and no other threads are involved.
  why: >-
    The keyword protects no data by itself; it only excludes threads that ask for the same monitor. Shared state needs a
    lock with the same reach, so static data cannot be guarded by a lock per instance.
  example: >-
    Two `Order` objects each run a synchronized method that does `nextId++` on a static field, and get the same id.
    `synchronized (Order.class)` round the increment prevents it.

java/monitor-reentrancy:
  plainly: >-
    A thread that is already in a locked method calls another on that object. Does it get stuck, and when can others get
    in?
  assume: >-
    One thread makes both calls, and neither method calls `wait`.
  why: >-
    A monitor is owned by a thread rather than by a call. Otherwise a synchronized override could not even call `super`.
    The catch is that a callback on the same thread can re-enter your object while it is half updated.
  example: |-
    ```java
    Object lock = new Object();
    synchronized (lock) {
        synchronized (lock) { }
        System.out.println(Thread.holdsLock(lock)); // true
    }
    ```

java/reentrantlock-vs-synchronized:
  plainly: >-
    Why would you use this lock class instead of the built-in keyword, and what must you then remember to do?
  assume: >-
    Java 17 with platform threads. Focus on features rather than speed.
  why: >-
    A monitor is tied to a block, which makes it foolproof but inflexible. A lock object gives up that structure for
    control. Call `lock` just before the `try`, so that you never try to unlock something that you failed to acquire.
  example: >-
    A request calls `tryLock(200, MILLISECONDS)` and answers "busy" if it gets false. With `synchronized` it would wait
    for as long as the holder took.

java/handling-interruption:
  plainly: >-
    Somebody asks this worker to stop, and it keeps going. How is that request delivered, and how should the worker
    respond?
  assume: >-
    The worker is a `Runnable`, and its owner stops it with `interrupt` or `shutdownNow`.
  why: >-
    Killing a thread at an arbitrary point could leave shared data broken, so Java lets it choose a safe place to stop.
    The request exists as either the flag or the exception. If you consume one, pass on the other so that code further
    up knows.
  example: |-
    ```java
    Thread.currentThread().interrupt();
    try { Thread.sleep(1000); }
    catch (InterruptedException e) {
        System.out.println(Thread.interrupted()); // false
    }
    ```

java/latch-vs-barrier:
  plainly: >-
    Both tools hold threads back until something has happened. Who is held by each, and can you use it a second time?
  assume: >-
    The `java.util.concurrent` classes, with a count known in advance.
  why: >-
    A latch counts events, so one thread may count down several times. A barrier counts waiting threads, so it needs
    that many alive at once. If one waiter times out or is interrupted, the barrier breaks for all of them.
  example: >-
    Four tasks on a two-thread pool can count a latch of four down to zero. With a barrier of four they hang, as the
    first two occupy both threads.

java/semaphore-limit-calls:
  plainly: >-
    How do you let only ten of your threads talk to the service at a time, and keep that working after errors?
  assume: >-
    Blocking calls of about 100 ms that may throw. Callers may wait for their turn.
  why: >-
    Permits have no owner, so the semaphore cannot spot a mistaken release. Acquire before the `try`, or a failed
    acquire will add a permit that never existed. Note that this caps concurrent calls, not calls per second.
  example: >-
    Ten permits allow about 100 calls a second at 100 ms each. If the service slows to a second a call, traffic falls to
    10 a second by itself.

java/blocking-queue-producer-consumer:
  plainly: >-
    Some threads add work and others take it. What do they do when there is no work or no room, and why cap the room?
  assume: >-
    One JVM, a capacity of 1,000 and producers that are sometimes faster than consumers.
  why: >-
    A queue smooths out bursts but adds no processing power. Its capacity is really a choice about how long work may
    wait. Once it is full, the slowness is passed to the source, where something can be done about it.
  example: >-
    Consumers handle 100 items a second. A full queue of 1,000 means a ten-second wait; a queue of a million would mean
    nearly three hours.

java/threadlocal-in-pool:
  plainly: >-
    A visitor who has not signed in is sometimes treated as another user. How does that happen, and how do you prevent
    it?
  assume: >-
    A conventional servlet server, where each request runs on one platform thread.
  why: >-
    The values live in a map inside the `Thread` object, which knows nothing about requests. The variable only looks
    request-scoped while every path overwrites it. One path that skips the write, or an exception that skips the
    clean-up, exposes old data.
  example: >-
    Worker 3 serves Ann and stores her identity. It next serves a guest, sets nothing and shows Ann's account page.

java/happens-before-piggyback:
  plainly: >-
    Only the flag is volatile. Could the reader see the flag set and still get the old number? Argue from Java's rules.
  assume: >-
    Java 5 or later. The fields start at their defaults, and nothing else writes to them.
  why: >-
    A volatile write acts as a release and the matching read as an acquire: earlier writes cannot slip after the one,
    nor later reads before the other. Concurrent queues give the same guarantee, which is why you can pass plain objects
    through them.
  example: >-
    A thread fills a plain `HashMap` and then assigns it to a volatile field. Whoever reads that reference sees every
    entry, but entries added afterwards are not covered.

java/concurrenthashmap-locking:
  plainly: >-
    Both maps are safe to share. Why does one stay fast as you add threads, for lookups and for updates?
  assume: >-
    Many cores, mostly reads, and keys that are well spread.
  why: >-
    Even taking a lock to read means writing to shared memory, so cores fight over one cache line. Lock-free reads write
    nothing. The gain for updates depends on spread: threads that all change one hot key still queue.
  example: >-
    Two threads update random keys in a table of 1,024 buckets. They want the same bucket about once in 1,024 times;
    with a synchronized map they always want the same lock.

java/copy-on-write-list:
  plainly: >-
    How can one thread loop over this list safely while another changes it, and when is it a good choice?
  assume: >-
    The standard class in Java 17, shared by several threads.
  why: >-
    A published array is never changed again, so readers have nothing to coordinate; writers pay for everyone. The price
    for readers is staleness: a listener that has just been removed can still get one more event.
  example: |-
    ```java
    var list = new CopyOnWriteArrayList<>(List.of(1, 2));
    for (int n : list) list.add(n * 10);
    System.out.println(list); // [1, 2, 10, 20]
    ```

java/read-lock-upgrade:
  plainly: >-
    While still holding the lock for reading, a thread asks for it for writing. What comes of that, and what is the
    right pattern?
  assume: >-
    Several threads share the cache, and each entry should be loaded only once.
  why: >-
    If upgrades were allowed, two readers upgrading together would each wait for the other to leave. Going the other way
    is safe and supported: a writer may take the read lock and then release the write lock.
  example: |-
    ```java
    var rw = new ReentrantReadWriteLock();
    rw.readLock().lock();
    System.out.println(rw.writeLock().tryLock()); // false
    rw.readLock().unlock();
    System.out.println(rw.writeLock().tryLock()); // true
    ```

java/shutdown-vs-shutdownnow:
  plainly: >-
    There are two ways to stop a pool. What does each do with its work, and how do you know when it has really stopped?
  assume: >-
    A `ThreadPoolExecutor` with some tasks running and some queued.
  why: >-
    Java cannot safely kill a thread, so both are requests. The usual pattern asks gently, waits for a while and then
    asks firmly. If you do neither, the pool's non-daemon threads keep the JVM alive.
  example: >-
    Two tasks are running and eight are queued. After `shutdown`, all ten complete. After `shutdownNow`, two are
    interrupted and you are handed a list of eight.

java/submit-hides-exception:
  plainly: >-
    A background job fails without leaving a trace. What became of the failure, and how do you bring it to light?
  assume: >-
    A standard `ThreadPoolExecutor`. The task has no error handling of its own.
  why: >-
    `submit` wraps the task in a `FutureTask`, which treats failure as one more result to deliver. To the worker thread,
    the task ended normally. Scheduled tasks are wrapped too, and one failure cancels all their later runs.
  example: >-
    A clean-up job set up with `scheduleAtFixedRate` throws once on Tuesday. It never runs again, and nothing is logged
    until the disk fills on Friday.

java/thenapply-vs-thencompose:
  plainly: >-
    Both methods add a next step to an asynchronous result. Which fits when, and what if you pick the first for an
    asynchronous step?
  assume: >-
    Java 8 or later. Leave aside the `Async` variants and the choice of executor.
  why: >-
    They are the `map` and `flatMap` of futures. To `thenApply`, a future is a value like any other, so its job is done
    once it has one. Failures of the inner future then bypass any handler on the outer chain.
  example: |-
    ```java
    var inner = new CompletableFuture<Integer>();
    var f = CompletableFuture.completedFuture(1);
    System.out.println(f.thenApply(x -> inner).isDone()); // true
    System.out.println(f.thenCompose(x -> inner).isDone()); // false
    ```

java/thread-pool-sizing:
  plainly: >-
    How many workers would you give to number crunching, and how many to jobs that mostly wait for replies?
  assume: >-
    The machine is yours alone. A network task computes for about 10 ms and waits for about 90 ms.
  why: >-
    The aim is to have about one runnable thread per core at any moment. A thread that waits most of the time counts as
    only a fraction of one. Keep the two pools apart, so that slow calls cannot occupy the threads meant for computing.
  example: >-
    At 10 ms of work and 90 ms of waiting, 8 × (1 + 90/10) gives 80 threads and at most about 800 tasks a second.

java/nested-task-starvation:
  plainly: >-
    A job hands a second job to its own pool and asks for the answer. What is the outcome, and what would you change?
  assume: >-
    The code is in `main`, which declares the checked exceptions.
  why: >-
    Worker threads are a limited resource, just as locks are, and holding one while waiting for another can form a
    cycle. The JVM's deadlock detector looks for lock owners, so it reports nothing here.
  example: >-
    A pool of 20 passes every test. Then 20 requests arrive together, each submits a subtask and waits, and the service
    freezes with an idle CPU.

java/fork-join-work-stealing:
  plainly: >-
    When some pieces of a job are bigger than others, how does this pool even things out? Why is slow I/O bad in the
    shared one?
  assume: >-
    Java 17 with default settings, on eight cores.
  why: >-
    Owners and thieves work at opposite ends of a deque, so they seldom contend. Taking a big piece also means that a
    thief need not come back soon. The pool cannot tell that a worker is stuck in a socket read unless you use
    `ManagedBlocker`.
  example: >-
    On eight cores the common pool has seven workers. Seven slow HTTP calls through `supplyAsync` occupy them all, and a
    parallel stream elsewhere is left with only its calling thread.

java/livelock-vs-starvation:
  plainly: >-
    These are two more ways for threads to get nowhere. What does each look like?
  assume: >-
    Threads in one JVM competing for locks or other resources. An everyday comparison is fine.
  why: >-
    Both often come from a well-meant remedy. Backing off avoids deadlock but can make threads retry in step, and
    letting newcomers jump the queue raises throughput but can leave one waiting. Neither shows as a lock cycle, so
    compare several thread dumps.
  example: >-
    Two people in a corridor keep stepping to the same side: livelock. A driver at a side road never gets a gap in the
    traffic: starvation.

java/lock-on-changing-reference:
  plainly: >-
    The addition is inside a `synchronized` block, yet the count comes out too low. What is wrong, and what is the
    repair?
  assume: >-
    Java 17. Only `add` changes the field, and it is read after all threads finish.
  why: >-
    The expression in the brackets is evaluated once, on arrival, and the thread then queues for that particular object.
    Exclusion works only if everyone arrives at the same one, which is why lock fields should be private and final.
  example: |-
    ```java
    Integer count = 0;
    Object locked = count;
    count++;
    System.out.println(locked == count); // false
    ```
