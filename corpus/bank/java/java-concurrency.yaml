track: java
topic: java-concurrency
title: Concurrency
questions:
  - id: java/thread-start-vs-run
    difficulty: easy
    question: >-
      What is the difference between calling `start()` and calling `run()` on a `Thread`?
    answer: >-
      Calling `start` launches a new thread, which then executes `run` while the caller carries on. Calling `run`
      directly is an ordinary method call: the code executes on the current thread, and the caller waits until it
      returns, so nothing happens concurrently. A thread can be started only once.
    key_points:
      - text: Calling start executes the task on a new thread.
        also:
          - start spawns a thread.
          - With start, the work happens alongside the code that called it.
      - text: Calling run directly executes the task on the current thread.
        also:
          - run is a plain method call.
          - With run, no new thread is made and the caller does the work itself.
    misconceptions:
      - claim: You can call start again to rerun a thread that has finished.
        correction: A second call throws `IllegalThreadStateException`. Create a new thread instead.
      - claim: Calling `start` blocks until the new thread finishes.
        correction: "`start` returns at once; `join` is what waits."
      - claim: Calling `start` guarantees the new thread runs before the caller's next line.
        correction: The scheduler decides, so either thread may go first.
      - claim: A second call to `start` is silently ignored.
        correction: It throws `IllegalThreadStateException`.
    hint: Imagine printing the current thread's name inside the task.

  - id: java/lost-update-counter
    difficulty: easy
    question: >-
      Two threads each run `count++` 100,000 times on a shared `int`, and the total comes out below 200,000. Why, and
      how do you fix it?
    answer: >-
      The increment is not atomic: it reads the value, adds one and writes it back. Two threads can read the same value
      and both write the same result, so one update is lost. That is a race condition. Fix it by making the increment
      atomic, either with `AtomicInteger.incrementAndGet` or by guarding it with a shared lock, such as a `synchronized`
      block.
    key_points:
      - text: The increment is not atomic.
        also:
          - count++ is read, modify, write.
          - Adding one takes several separate steps that another thread can get between.
      - text: The threads can overwrite each other's updates.
        also:
          - A race loses updates.
          - Both threads read the same old value, so two increments count as one.
      - text: An AtomicInteger or a lock fixes the counter.
        also:
          - Use AtomicInteger.
          - Put the increment in a synchronized block so only one thread does it at a time.
    misconceptions:
      - claim: Declaring the counter volatile fixes it.
        correction: >-
          `volatile` makes each read and write visible, but another thread can still act between the read and the write.
      - claim: Changing the `int` to an `Integer` makes the increment safe.
        correction: Incrementing an `Integer` is still a separate read and write.
      - claim: The race cannot happen on a single-core machine.
        correction: A thread can be pre-empted between its read and its write.
      - claim: Each thread can synchronise on its own lock object.
        correction: Threads exclude each other only when they use the same lock.
    hint: How many things does the machine do for that one line?

  - id: java/why-thread-pools
    difficulty: easy
    question: >-
      Why would you submit tasks to a fixed thread pool instead of creating a new platform thread for each one?
    answer: >-
      Platform threads are expensive to create, since each needs an operating system thread and its own stack. A pool
      reuses a set of threads for many tasks, so that cost is paid once. It also limits how many threads run at a time:
      in a burst, extra tasks wait in a queue instead of swamping the machine with threads.
    key_points:
      - text: A pool reuses threads, avoiding the cost of creating one for each task.
        also:
          - Thread reuse cuts overhead.
          - Starting threads is expensive, so the same workers handle job after job.
      - text: A fixed pool limits how many threads run at once.
        also:
          - It bounds concurrency.
          - Extra jobs wait their turn, so a spike cannot flood the machine with threads.
    misconceptions:
      - claim: More threads always make a program faster.
        correction: Once the cores are busy, extra threads only add context switching and memory use.
      - claim: "`Executors.newFixedThreadPool` also keeps its task queue small and bounded."
        correction: Its queue is effectively unbounded, so waiting tasks can exhaust memory.
      - claim: Running tasks in a pool makes their shared data thread-safe.
        correction: The tasks still run concurrently, so shared state needs synchronisation.
      - claim: A fixed pool adds extra threads when all of them are busy.
        correction: It never exceeds its fixed size; extra tasks wait in the queue.
    hint: Picture ten thousand requests arriving in one second.

  - id: java/volatile-vs-synchronized
    difficulty: medium
    question: >-
      What does `volatile` guarantee, and what does `synchronized` give you that `volatile` does not?
    answer: >-
      `volatile` guarantees visibility: a write to the field is seen by any thread that reads it afterwards, along with
      everything written before it. That is enough for a stop flag. `synchronized` gives visibility too, and adds mutual
      exclusion, so only one thread at a time holds the lock. That lets it make a compound action, such as check then
      update, atomic, which `volatile` cannot.
    key_points:
      - text: A write to a volatile field is visible to other threads.
        also:
          - volatile gives visibility.
          - Threads reading a volatile variable see the latest value instead of a stale one.
      - text: Synchronized lets only one thread at a time run the guarded code.
        also:
          - synchronized adds mutual exclusion.
          - Taking the lock makes several steps atomic, which volatile cannot do.
    misconceptions:
      - claim: A volatile field is locked while a thread is using it.
        correction: "`volatile` takes no lock and never makes a thread wait for another."
      - claim: "`volatile` makes `count++` safe across threads."
        correction: The increment is still a separate read and write, so updates can be lost.
      - claim: A `volatile` array reference makes its elements volatile too.
        correction: Only the reference is volatile; element reads and writes are ordinary ones.
      - claim: "`synchronized` gives waiting threads the lock in arrival order."
        correction: Monitors make no fairness guarantee.
    hint: Compare what a stop flag needs with what a bank transfer needs.

  - id: java/transfer-deadlock
    difficulty: medium
    question: |-
      This method occasionally hangs for ever under load. What is happening, and how would you fix it?

      ```java
      void transfer(Account from, Account to, int sum) {
          synchronized (from) {
              synchronized (to) {
                  from.withdraw(sum);
                  to.deposit(sum);
              }
          }
      }
      ```
    answer: >-
      It is a deadlock. If one thread transfers from A to B while another transfers from B to A, each can hold one lock
      while waiting for the other's, and neither ever continues. The fix is to acquire the locks in a consistent global
      order, for example always locking the account with the lower id first, so that no cycle of waiting can form.
    key_points:
      - text: The threads are deadlocked.
        also:
          - Deadlock.
          - The threads are stuck waiting for each other for ever.
      - text: Two opposite transfers each hold one lock while waiting for the other.
        also:
          - The locks are taken in opposite orders.
          - One thread has A and wants B, while another has B and wants A.
      - text: Acquiring the locks in a consistent order prevents the hang.
        also:
          - Use lock ordering.
          - Always lock the account with the smaller id first.
    misconceptions:
      - claim: The JVM detects a deadlock and aborts one of the threads.
        correction: A thread dump can report the deadlock, but the JVM never breaks it.
      - claim: Simply locking `to` before `from` fixes it.
        correction: Opposite transfers would still take the two locks in opposite orders.
      - claim: A `synchronized` block times out if it waits too long.
        correction: It waits indefinitely; a timeout needs `tryLock` on a `Lock`.
      - claim: Transferring from an account to itself also deadlocks.
        correction: Monitors are reentrant, so a thread can take the same lock twice.
    hint: Try two calls at once with different arguments, one line at a time.

  - id: java/wait-vs-sleep
    difficulty: medium
    question: >-
      Inside a `synchronized (lock)` block, how does `lock.wait()` differ from `Thread.sleep(1000)`, what ends the wait,
      and why should `wait` be called in a loop?
    answer: >-
      `wait` releases the lock and pauses until another thread calls `notify` or `notifyAll`, then takes the lock again.
      `sleep` pauses for the given time and keeps the lock throughout. You call `wait` in a loop because the condition
      may be false when you wake: wake-ups can be spurious, or another thread may have got there first.
    key_points:
      - text: Calling wait releases the lock, while sleep keeps the lock.
        also:
          - Only wait releases the monitor.
          - Other threads can enter the block during a wait, but not during a sleep.
      - text: A waiting thread is woken by a notification from another thread.
        also:
          - wait ends on notify.
          - Sleep just runs for a set time, while wait lasts until someone signals.
      - text: The condition may still be false when a waiting thread wakes.
        also:
          - Spurious wake-ups happen.
          - You have to check again, because another thread may have changed things first.
    misconceptions:
      - claim: A sleeping thread gives up its locks so that others can run.
        correction: It gives up the processor but keeps every lock that it holds.
      - claim: "`wait` releases every lock that the thread holds."
        correction: It releases only the monitor of the object it was called on.
      - claim: "`notify` hands the lock to the waiting thread immediately."
        correction: The notifier keeps the lock until it releases it, and the waiter must then compete for it.
      - claim: "`notify` always wakes the thread that has waited longest."
        correction: Which waiting thread wakes is unspecified.
    hint: Think about a second thread that is trying to enter the same block.

  - id: java/concurrent-map-check-then-act
    difficulty: medium
    question: |-
      Many threads call this on a shared `ConcurrentHashMap` named `hits`. Is it thread-safe? Explain, and say what you would change.

      ```java
      void record(String page) {
          int seen = hits.getOrDefault(page, 0);
          hits.put(page, seen + 1);
      }
      ```
    answer: >-
      It is not thread-safe, and it can lose counts. Each call on a `ConcurrentHashMap` is safe by itself, but the read
      and the write together are not atomic, so two threads can read the same count and both store the same result. I
      would use one atomic operation, such as `hits.merge(page, 1, Integer::sum)` or `compute`.
    key_points:
      - text: The method is not thread-safe and can lose counts.
        also:
          - No, it has a race.
          - Two threads can overwrite each other, so some hits go missing.
      - text: The read and the write together are not atomic.
        also:
          - Only single calls are atomic.
          - Another thread can update the map between the get and the put.
      - text: An atomic update such as merge or compute fixes the method.
        also:
          - Use merge.
          - Do the whole increment in one atomic step, for example with a LongAdder from computeIfAbsent.
    misconceptions:
      - claim: Any code that uses a ConcurrentHashMap is automatically thread-safe.
        correction: The map protects its individual operations, not a sequence of them.
      - claim: Declaring `hits` as `volatile` fixes the race.
        correction: "`volatile` affects only the reference; the read and write remain separate steps."
      - claim: Switching to `Collections.synchronizedMap` alone would fix it.
        correction: That also locks each call separately, so counts can still be lost.
      - claim: The race makes the map throw `ConcurrentModificationException`.
        correction: Nothing is thrown; the counts are lost silently.
    hint: Run two threads through the method one line at a time.

  - id: java/double-checked-locking
    difficulty: hard
    question: |-
      Why is this lazy singleton unsafe, and how would you fix it?

      ```java
      private static Config instance;

      static Config get() {
          if (instance == null) {
              synchronized (Config.class) {
                  if (instance == null)
                      instance = new Config();
              }
          }
          return instance;
      }
      ```
    answer: >-
      The first check reads the field without synchronisation, and the write that publishes the reference can be
      reordered with the constructor's writes. Another thread can therefore see a non-null reference to a partly
      constructed object. Declaring the field `volatile` fixes it by creating a happens-before relationship between the
      write and the read. A static holder class is a simpler alternative.
    key_points:
      - text: Another thread can see a partly constructed object.
        also:
          - Unsafe publication.
          - A caller may get a non-null instance whose fields have not been set yet.
      - text: Publishing the reference can be reordered with the constructor's writes.
        also:
          - The writes can be reordered.
          - The first check takes no lock, so nothing guarantees that it sees the writes in order.
      - text: Declaring the field volatile fixes the singleton.
        also:
          - Make instance volatile.
          - Publish the object safely, with a volatile field or a static holder class.
    misconceptions:
      - claim: Two threads can both pass the inner check and construct an instance each.
        correction: >-
          The inner check runs under the lock, so only one instance is created. The danger lies with readers that skip
          the lock.
      - claim: With `volatile`, the `synchronized` block is no longer needed.
        correction: Without the lock, two threads could both see null and each construct an instance.
      - claim: With `volatile`, the inner null check can be removed.
        correction: Two threads can pass the outer check, so the inner one is still needed.
      - claim: Just declaring this field `final` fixes it.
        correction: A `static final` field cannot be assigned in `get`, so that would not compile.
    hint: Follow a thread that never enters the `synchronized` block.

  - id: java/compare-and-swap
    difficulty: hard
    question: >-
      How can `AtomicInteger.updateAndGet` be thread-safe without a lock, and what happens to its performance under
      heavy contention?
    answer: >-
      It relies on compare-and-swap, an atomic hardware operation that writes a new value only if the variable still
      holds the expected one. The thread reads the value, computes the result and attempts the swap. If another thread
      got in first, the swap fails and it retries with the fresh value. Under heavy contention many attempts fail, so
      threads waste CPU time retrying and throughput drops.
    key_points:
      - text: Compare-and-swap atomically writes a new value only if the old value is unchanged.
        also:
          - It uses CAS.
          - The processor checks that the number is still what you read and replaces it in one step.
      - text: A thread retries when the swap fails.
        also:
          - It loops until CAS succeeds.
          - If someone else changed the value first, the thread reads it again and has another go.
      - text: Heavy contention wastes CPU time on failed attempts.
        also:
          - Contention causes spinning.
          - With many threads fighting over one value, most tries fail and things slow down.
    misconceptions:
      - claim: AtomicInteger uses synchronized internally.
        correction: It takes no monitor. It uses the processor's atomic instructions on a volatile field.
      - claim: The update function is always called exactly once.
        correction: It may run again after a failed swap, so it should have no side effects.
      - claim: A thread whose swap fails sleeps until it is notified.
        correction: It retries straight away with the fresh value.
      - claim: Compare-and-swap is always faster than a lock.
        correction: Under heavy contention, repeated retries can make it slower than locking.
    hint: Think of an optimist who does the work first and checks afterwards.

  - id: java/thread-pool-unbounded-queue
    difficulty: hard
    question: >-
      A `ThreadPoolExecutor` has a core size of 4, a maximum size of 50 and an unbounded `LinkedBlockingQueue`. Under
      load it never uses more than 4 threads, and memory keeps growing. Why, and what would you change?
    answer: >-
      The executor adds threads beyond the core size only when the queue is full. An unbounded queue never fills, so the
      maximum has no effect, and waiting tasks pile up in memory faster than four threads can finish them. I would use a
      bounded queue, with a rejection policy such as `CallerRunsPolicy` to slow producers down once the pool is
      saturated.
    key_points:
      - text: The executor adds threads beyond the core size only when the queue is full.
        also:
          - It queues before it grows.
          - This queue never fills up, so the extra threads are never started.
      - text: Waiting tasks pile up in the unbounded queue and consume memory.
        also:
          - The backlog grows without limit.
          - Jobs arrive faster than they finish, and all of them sit on the heap.
      - text: The executor should use a bounded queue.
        also:
          - Bound the queue.
          - Cap how many tasks can wait, and reject or push back on the rest.
    misconceptions:
      - claim: The pool grows to its maximum size first and only then starts queueing tasks.
        correction: >-
          Once the core threads exist, it prefers the queue, and adds a thread only if the queue refuses the task.
      - claim: Raising the maximum pool size would add more threads here.
        correction: The queue never fills, so the pool stays at its core size whatever the maximum.
      - claim: By default, `execute` blocks when the pool and its bounded queue are full.
        correction: The default policy throws `RejectedExecutionException`.
      - claim: Switching to `Executors.newFixedThreadPool` bounds the queue.
        correction: That factory also uses an unbounded `LinkedBlockingQueue`.
    hint: In what order does the executor try its options when a task arrives?

  - id: java/shared-simpledateformat
    difficulty: easy
    question: >-
      A server keeps one `SimpleDateFormat` in a `static final` field, and under load it sometimes produces the wrong
      date. Why, and how would you fix it?
    answer: >-
      `SimpleDateFormat` is not thread-safe. It keeps its working state in mutable fields, so concurrent calls overwrite
      each other's half-finished dates. I would switch to `DateTimeFormatter`, which is immutable and safe to share. If
      the old class has to stay, each call or each thread needs its own instance, or every use must hold one lock.
    key_points:
      - text: SimpleDateFormat is not thread-safe.
        also:
          - Threads race on the formatter's mutable state.
          - Concurrent calls overwrite each other's data inside the one shared formatter.
      - text: Switching to the immutable DateTimeFormatter fixes the problem.
        also:
          - Use DateTimeFormatter.
          - Give each thread or each call its own formatter.
          - Synchronise every use of the shared formatter.
    misconceptions:
      - claim: Declaring the field volatile makes the formatter safe to share.
        correction: That covers only reads and writes of the reference, not changes inside the object.
      - claim: Only parsing is unsafe; formatting from many threads is fine.
        correction: "`format` also changes the formatter's internal `Calendar`, so both are unsafe."
      - claim: A `final` field makes the formatter object immutable.
        correction: "`final` fixes only the reference; the object's state can still change."
      - claim: Concurrent use makes the formatter throw `ConcurrentModificationException`.
        correction: It has no such check; you get wrong dates or unrelated exceptions.
    hint: Why would it pass every test that sends one request at a time?

  - id: java/runnable-vs-callable
    difficulty: easy
    question: >-
      How does `Callable` differ from `Runnable`, and how do you get the outcome of one that you submit to an executor?
    answer: >-
      A `Callable` returns a value, while a `Runnable` returns nothing. A `Callable` can also throw checked exceptions,
      which a `Runnable` must handle itself. Submitting a `Callable` gives a `Future`, whose `get` method waits for the
      task and returns the result, or throws if the task failed.
    key_points:
      - text: A Callable returns a value, while a Runnable returns nothing.
        also:
          - Only Callable has a result.
          - run is void, but call hands something back.
      - text: A Callable can throw checked exceptions.
        also:
          - call declares throws Exception.
          - Unlike Runnable, it need not catch checked exceptions itself.
      - text: Submitting a Callable gives a Future whose get returns the result.
        also:
          - Call Future.get.
          - You wait on the future that submit hands back.
    misconceptions:
      - claim: The submit method blocks until the Callable has finished.
        correction: "`submit` normally returns at once. It is `get` that waits."
      - claim: You can pass a `Callable` straight to the `Thread` constructor.
        correction: "`Thread` takes a `Runnable`, so wrap the `Callable` in a `FutureTask`."
      - claim: "`Future.get` rethrows the task's exception without wrapping it."
        correction: It throws `ExecutionException` with the task's exception as the cause.
      - claim: A `Runnable` cannot throw any exception at all.
        correction: It can throw unchecked exceptions; only checked ones must be handled inside.
    hint: Write out the signature of the single method in each.

  - id: java/daemon-threads
    difficulty: easy
    question: >-
      What is a daemon thread, and why is it a poor place to save important data?
    answer: >-
      A daemon thread is a background thread that does not keep the JVM alive. Once the last non-daemon thread ends, the
      JVM shuts down. Daemon threads can then be stopped in the middle of their work, without running their `finally`
      blocks, so a save could be lost or left half written.
    key_points:
      - text: A daemon thread does not keep the JVM alive.
        also:
          - The JVM does not wait for daemons.
          - The program exits once only daemon threads are left.
      - text: Daemon threads can be stopped in the middle of their work.
        also:
          - Daemons are killed abruptly at exit.
          - The write may be cut off half way with no clean-up.
    misconceptions:
      - claim: A daemon thread keeps running after the JVM exits.
        correction: It is part of the JVM's process and ends with it, unlike a Unix daemon.
      - claim: The JVM always exits as soon as `main` returns.
        correction: It keeps running until every non-daemon thread has ended.
      - claim: You can call `setDaemon` on a thread that is already running.
        correction: That throws `IllegalThreadStateException`; it must be called before `start`.
      - claim: Daemon threads get an `InterruptedException` when the JVM exits.
        correction: They are simply stopped, with no exception or chance to clean up.
    hint: What decides when a Java program is over?

  - id: java/blocked-vs-waiting-state
    difficulty: medium
    question: >-
      In a thread dump, one thread is `BLOCKED`, one is `WAITING` and one is `TIMED_WAITING`. What does each state tell
      you?
    answer: >-
      A `BLOCKED` thread is waiting to acquire a monitor lock, so another thread is inside the `synchronized` code that
      it wants. A `WAITING` thread waits indefinitely for another thread to act, as in `wait`, `join` or `park`. A
      `TIMED_WAITING` thread waits with a time limit, as in `sleep` or a timed `poll`.
    key_points:
      - text: A BLOCKED thread is waiting to acquire a monitor lock.
        also:
          - BLOCKED means contending for a monitor.
          - The blocked one is trying to enter synchronized code that another thread holds.
      - text: A WAITING thread waits indefinitely for another thread to act.
        also:
          - WAITING is an untimed wait, join or park.
          - The waiting one is parked until someone signals it.
      - text: A `TIMED_WAITING` thread waits with a time limit.
        also:
          - Timed waiting is sleep or a wait with a timeout.
          - The last one wakes by itself when its time is up.
    misconceptions:
      - claim: A platform thread stuck reading from a socket shows as BLOCKED.
        correction: It shows as `RUNNABLE`. `BLOCKED` is only about monitors.
      - claim: A `BLOCKED` thread always means that there is a deadlock.
        correction: It usually means ordinary contention, which ends when the owner releases the monitor.
      - claim: A thread waiting for a `ReentrantLock` shows as `BLOCKED`.
        correction: It is parked, so it shows as `WAITING` or `TIMED_WAITING`.
      - claim: A `WAITING` thread has always released all its locks.
        correction: "`wait` releases only that one monitor, and `park` releases none."
    hint: For each one, ask what would get it moving again.

  - id: java/thread-join-result
    difficulty: easy
    question: |-
      Is the output of this code predictable? Say what it prints and why.

      ```java
      int[] result = {0};
      Thread worker = new Thread(() -> result[0] = 42);
      worker.start();
      worker.join();
      System.out.println(result[0]);
      ```
    answer: >-
      Yes, it always prints `42`. Calling `join` makes the current thread wait until the worker has finished. It also
      guarantees that everything the worker wrote is visible afterwards, so no lock or volatile field is needed. Without
      that line, the program could print either 0 or 42.
    key_points:
      - text: The code always prints the value 42.
        also:
          - It always prints 42.
          - Yes, the output is 42 every time.
      - text: Calling join waits until the worker has finished.
        also:
          - join blocks until the thread ends.
          - The main thread does not go on to print before the worker is done.
    misconceptions:
      - claim: Calling join pauses the worker until the main thread finishes.
        correction: It is the calling thread that waits, for the thread on which `join` is called.
      - claim: Sleeping briefly gives the same guarantee as `join`.
        correction: "`sleep` guarantees neither that the worker has finished nor that its writes are visible."
      - claim: Array elements are automatically volatile, so the write is visible.
        correction: Array elements are ordinary variables; the visibility comes from `join`.
      - claim: The lambda works on its own copy of the array.
        correction: It captures the reference, so both threads use the same array.
    hint: What would change if you deleted the fourth line?

  - id: java/static-vs-instance-synchronized
    difficulty: medium
    question: >-
      One thread is inside a `static synchronized` method of a class. Can another thread enter a `synchronized` instance
      method of that class at the same time? Why?
    answer: >-
      Yes, both threads can run at the same time, because they hold different locks. A static synchronized method locks
      the `Class` object, while a synchronized instance method locks the instance, `this`. If both methods change the
      same static field, that is a race, and they need to synchronise on one common lock.
    key_points:
      - text: Both threads can run at the same time.
        also:
          - Yes, they do not block each other.
          - The second thread gets in, since the locks differ.
      - text: A static synchronized method locks the Class object.
        also:
          - Static methods use the class lock.
          - The static one takes the monitor of the class itself.
      - text: A synchronized instance method locks the instance.
        also:
          - Instance methods lock this.
          - The non-static one takes the monitor of the object it is called on.
    misconceptions:
      - claim: Holding the class lock also locks every instance of the class.
        correction: The `Class` object's monitor is unrelated to the monitor of any instance.
      - claim: Each synchronized method has its own separate lock.
        correction: Locks belong to objects, so an object's synchronized instance methods all share one.
      - claim: A synchronized instance method blocks calls on every other instance too.
        correction: It locks only its own object, so other instances are unaffected.
      - claim: Holding the class lock also blocks unsynchronised static methods.
        correction: Methods that do not take the lock run freely.
    hint: Rewrite each method with an explicit `synchronized` block.

  - id: java/monitor-reentrancy
    difficulty: easy
    question: >-
      A `synchronized` method calls another `synchronized` method on the same object. Does the thread deadlock with
      itself? Why, and when is the lock released?
    answer: >-
      No, there is no deadlock, because Java's monitors are reentrant: a thread can acquire a lock that it already
      holds. The JVM counts how many times the owner has entered and subtracts one on each exit. The lock is released
      only when the outermost synchronized method exits and the count returns to zero.
    key_points:
      - text: There is no deadlock, because Java's monitors are reentrant.
        also:
          - No, synchronized is reentrant.
          - A thread may take a lock again when it already owns it.
      - text: The lock is released only when the outermost synchronized method exits.
        also:
          - It is released when the hold count reaches zero.
          - Other threads must wait until the first method has returned too.
    misconceptions:
      - claim: Returning from the inner method frees the lock for other threads.
        correction: That only lowers the hold count. The outer method still owns the lock.
      - claim: Each synchronized method has its own lock, so they never conflict.
        correction: Both methods use the same object's monitor; reentrancy is what lets the call proceed.
      - claim: Reentrancy means that synchronized code can never deadlock.
        correction: Threads taking different locks in opposite orders can still deadlock.
      - claim: An exception leaving the outer method leaves the lock held.
        correction: The monitor is released whether the method returns or throws.
    hint: Could a recursive method be `synchronized`?

  - id: java/reentrantlock-vs-synchronized
    difficulty: medium
    question: >-
      What can `ReentrantLock` do that `synchronized` cannot, and what extra care does it need?
    answer: >-
      `ReentrantLock` lets a thread give up waiting for the lock, through `tryLock`, a timeout or an interrupt. It also
      offers optional fairness and several conditions on one lock. The lock must be released explicitly in a `finally`
      block, because nothing unlocks it for you when an exception is thrown. Without a need for those features, I use
      `synchronized`.
    key_points:
      - text: ReentrantLock lets a thread give up waiting for the lock.
        also:
          - It supports tryLock with a timeout.
          - Acquiring it can be timed or interrupted instead of blocking for ever.
      - text: The lock must be released explicitly in a finally block.
        also:
          - Always unlock in finally.
          - You have to call unlock yourself, even when an exception is thrown.
    misconceptions:
      - claim: Only ReentrantLock can be taken twice by the same thread.
        correction: Despite the name, `synchronized` is reentrant as well.
      - claim: "`ReentrantLock` is fair by default."
        correction: It is unfair unless you pass true to its constructor.
      - claim: "`ReentrantLock` is always faster than `synchronized`."
        correction: Their performance is often similar, and either can win depending on the workload.
      - claim: Try-with-resources can unlock a `ReentrantLock` directly.
        correction: It is not `AutoCloseable`, so call `unlock` in a `finally` block.
    hint: Suppose that the current owner is stuck, or that the guarded code fails.

  - id: java/handling-interruption
    difficulty: medium
    question: >-
      A worker loop catches `InterruptedException` from `sleep` and ignores it, and now the worker cannot be stopped.
      How does interruption work, and what should the catch block do?
    answer: >-
      Interruption is a cooperative request: `interrupt` sets a flag, and the thread must choose to stop. Throwing
      `InterruptedException` clears the interrupt flag, so ignoring the exception loses the request. The catch block
      should restore the flag with `Thread.currentThread().interrupt()` and leave the loop, or else let the exception
      propagate to the caller.
    key_points:
      - text: Interruption is a cooperative request to stop.
        also:
          - interrupt only sets a flag.
          - The thread is asked to finish and has to respond by itself.
      - text: Throwing InterruptedException clears the interrupt flag.
        also:
          - The interrupted status is reset.
          - After the exception is swallowed, no trace of the request is left.
      - text: The catch block should restore the flag and leave the loop.
        also:
          - Re-interrupt the thread and exit.
          - Rethrow the exception so that the worker ends.
    misconceptions:
      - claim: Calling interrupt forcibly kills the thread.
        correction: It sets a status and wakes certain blocking calls. A thread can carry on regardless.
      - claim: Calling `Thread.interrupted()` restores the interrupt flag.
        correction: It reads and clears the flag; `Thread.currentThread().interrupt()` sets it.
      - claim: An interrupt throws `InterruptedException` wherever the thread happens to be.
        correction: Only interruptible methods, such as `sleep` and `wait`, throw it; other code must check the flag.
      - claim: Calling `isInterrupted()` also clears the flag.
        correction: "`isInterrupted` only reads it; the static `Thread.interrupted()` clears it."
    hint: What would `isInterrupted` return just after that catch block?

  - id: java/latch-vs-barrier
    difficulty: medium
    question: >-
      How does a `CountDownLatch` differ from a `CyclicBarrier`, in who waits and in whether it can be used again?
    answer: >-
      With a `CountDownLatch`, threads wait until others have counted it down to zero, and those that count down carry
      on. With a `CyclicBarrier`, the participating threads all wait for each other at one point. A latch works only
      once, while a barrier can be reused, so a latch suits start-up and a barrier suits work done in rounds.
    key_points:
      - text: With a latch, threads wait until the count reaches zero.
        also:
          - A latch waits for N countDown calls.
          - The waiter is released after the other tasks have each signalled.
      - text: With a barrier, the participating threads all wait for each other.
        also:
          - A barrier waits for all parties.
          - Nobody passes the barrier until everyone has arrived.
      - text: A latch works only once, while a barrier can be reused.
        also:
          - Only the barrier resets.
          - The latch is one-shot and the barrier works round after round.
    misconceptions:
      - claim: Calling countDown blocks the caller until the other threads finish.
        correction: "`countDown` returns at once. Only `await` blocks."
      - claim: Only one thread can wait on a `CountDownLatch`.
        correction: Any number can call `await`, and all are released at zero.
      - claim: Each thread can count a latch down only once.
        correction: The latch counts calls, so one thread can call `countDown` many times.
      - claim: You must call `reset` on a barrier after every round.
        correction: It resets automatically once all the parties have arrived.
    hint: Compare a rocket launch with walkers regrouping at every gate.

  - id: java/semaphore-limit-calls
    difficulty: medium
    question: >-
      Two hundred request threads call a service that tolerates only ten calls in flight at once. How would you enforce
      that inside one JVM without adding a thread pool, even when calls fail?
    answer: >-
      I would share a `Semaphore` with ten permits. Each thread acquires a permit before calling the service, and waits
      if none is free, or uses `tryAcquire` with a timeout to fail fast. The permit must be released in a `finally`
      block, since otherwise each failed call would leak one until nobody could proceed.
    key_points:
      - text: A Semaphore with ten permits limits the concurrent calls.
        also:
          - Use a Semaphore of 10.
          - Each thread must acquire one of ten permits before it calls.
      - text: The permit must be released in a finally block.
        also:
          - Release in finally.
          - Give the permit back whether the call succeeds or throws.
    misconceptions:
      - claim: A semaphore with ten permits limits traffic to ten calls per second.
        correction: It limits how many are in progress at once. The rate depends on how long each takes.
      - claim: A permit is released automatically when its thread throws or ends.
        correction: A permit comes back only when some thread calls `release`.
      - claim: Only the thread that acquired a permit can release it.
        correction: Semaphores have no owner, so any thread can call `release`.
      - claim: Calling `release` after a failed `tryAcquire` is harmless.
        correction: It adds an extra permit, raising the limit above ten.
    hint: Think of how a car park avoids letting in too many cars.

  - id: java/blocking-queue-producer-consumer
    difficulty: easy
    question: >-
      Producers and consumers share an `ArrayBlockingQueue` through `put` and `take`. What happens when the queue is
      empty or full, and why is the size limit useful?
    answer: >-
      A consumer calling `take` blocks while the queue is empty, and a producer calling `put` blocks while the queue is
      full. The queue does all the locking and signalling itself. The size limit provides back-pressure: fast producers
      are slowed to the consumers' pace, so waiting work cannot use up all the memory.
    key_points:
      - text: A consumer calling take blocks while the queue is empty.
        also:
          - take waits for an element.
          - Consumers sleep until there is something to process.
      - text: A producer calling put blocks while the queue is full.
        also:
          - put waits for space.
          - Producers pause until a slot is free.
      - text: The size limit provides back-pressure on fast producers.
        also:
          - The bound stops unlimited memory growth.
          - It keeps producers from running far ahead of consumers.
    misconceptions:
      - claim: Calling put on a full queue drops the oldest element.
        correction: Nothing is dropped. The producer waits for room.
      - claim: An `ArrayBlockingQueue` grows its array when it fills up.
        correction: Its capacity is fixed when it is created.
      - claim: A consumer blocked in `take` busy-waits, burning CPU.
        correction: The thread is parked until it is signalled.
      - claim: Every consumer receives a copy of each element.
        correction: Each element is removed by exactly one consumer.
    hint: Imagine one side running ten times faster than the other.

  - id: java/threadlocal-in-pool
    difficulty: hard
    question: >-
      A server keeps the current user in a `ThreadLocal`, set only for signed-in requests. Occasionally an anonymous
      request sees somebody else's identity. Why, and how do you fix it?
    answer: >-
      The server's pool reuses threads across requests. A `ThreadLocal` value stays attached to the thread after the
      request ends, so an anonymous request on that thread reads the previous user. The value should be removed in a
      `finally` block at the end of every request, typically in a filter. That also avoids keeping the user object in
      memory.
    key_points:
      - text: The server's pool reuses threads across requests.
        also:
          - Pooled threads are reused.
          - The same worker later handles a different person's request.
      - text: A ThreadLocal value stays attached to the thread after the request ends.
        also:
          - The old value is never cleared.
          - Whatever the last request stored is still there for the next one.
      - text: The value should be removed at the end of every request.
        also:
          - Call remove in finally.
          - Always clear the ThreadLocal when the request is done.
    misconceptions:
      - claim: Making the ThreadLocal field volatile stops the leak.
        correction: Visibility is not the problem. One thread is reading its own leftover value.
      - claim: The pool clears thread-local values between tasks automatically.
        correction: A standard thread pool leaves them in place, so your code must call `remove`.
      - claim: Switching to `InheritableThreadLocal` fixes the leak.
        correction: Its values also stay on reused threads, and are copied to child threads as well.
      - claim: Synchronising access to the `ThreadLocal` fixes it.
        correction: There is no race; the stale value sits on the same reused thread.
    hint: Which lives longer, a request or whatever runs it?

  - id: java/happens-before-piggyback
    difficulty: hard
    question: |-
      One thread calls `write` once while another calls `read`. If `read` prints anything, can it be 0, given that `data` is not volatile? Explain using the memory model.

      ```java
      int data;
      volatile boolean ready;
      void write() { data = 42; ready = true; }
      void read() {
          if (ready) System.out.println(data);
      }
      ```
    answer: >-
      No, the reader can only print 42. A volatile write happens-before any read that sees it, so setting `ready` is
      ordered before the reader's check. Writes made before the volatile write become visible too, because
      happens-before includes program order within each thread and is transitive. If the two assignments were swapped,
      the guarantee would be lost.
    key_points:
      - text: The reader can only print 42.
        also:
          - No, it cannot print 0.
          - Once ready is seen as true, data is sure to be 42.
      - text: A volatile write happens-before any read that sees it.
        also:
          - The volatile flag creates a happens-before edge.
          - Writing ready synchronises with the other thread's read of ready.
      - text: Writes made before the volatile write become visible too.
        also:
          - Happens-before is transitive, so data is covered.
          - The earlier assignment to data is published along with the flag.
    misconceptions:
      - claim: Volatile affects only the one field, so data may still be stale.
        correction: A thread that sees a volatile write also sees everything that the writer did before it.
      - claim: A volatile write takes a lock that blocks the reader.
        correction: "`volatile` gives ordering and visibility without any mutual exclusion."
      - claim: The reader waits until `ready` becomes true.
        correction: It checks once and prints nothing if `ready` is still false.
      - claim: Writes made after the volatile write get the same guarantee.
        correction: Only writes that come before the volatile write are covered.
    hint: Draw the four memory accesses, and add an arrow for each guaranteed ordering.

  - id: java/concurrenthashmap-locking
    difficulty: hard
    question: >-
      Why does `ConcurrentHashMap` in Java 8 and later scale better than `Collections.synchronizedMap`? Cover both reads
      and writes.
    answer: >-
      A synchronized map uses one lock for every operation, so threads take turns even to read. `ConcurrentHashMap`
      reads without locking, relying on volatile accesses. Its writes lock only the affected bucket, or use
      compare-and-swap when the bucket is empty, so updates to different buckets run in parallel. In return, its
      iterators and size are not exact snapshots.
    key_points:
      - text: A synchronized map uses one lock for every operation.
        also:
          - synchronizedMap has a single global lock.
          - The wrapper lets only one thread use the map at a time.
      - text: ConcurrentHashMap performs its reads without locking.
        also:
          - Its gets are lock-free.
          - Readers of the concurrent map do not wait for writers.
      - text: ConcurrentHashMap writes lock only the affected bucket.
        also:
          - It uses per-bin locks and CAS.
          - Writers to different buckets do not block each other.
    misconceptions:
      - claim: ConcurrentHashMap in Java 8 is divided into sixteen locked segments.
        correction: That was the design up to Java 7. Java 8 replaced segments with per-bucket locking.
      - claim: "`ConcurrentHashMap` never takes any locks, even for writes."
        correction: Writes to a non-empty bucket generally synchronise on that bucket's first node.
      - claim: Its iterators throw `ConcurrentModificationException` when the map changes.
        correction: They are weakly consistent and never throw that exception.
      - claim: "`ConcurrentHashMap` copies the whole table on every write."
        correction: It updates buckets in place; copying on write is what `CopyOnWriteArrayList` does.
    hint: Two threads touch unrelated keys. What must each wait for?

  - id: java/copy-on-write-list
    difficulty: medium
    question: >-
      How does `CopyOnWriteArrayList` let threads iterate while others modify it, and what kind of workload suits it?
    answer: >-
      Every modification creates a new copy of the backing array. An iterator keeps reading the snapshot that existed
      when it was created, so it needs no lock and never throws `ConcurrentModificationException`. Since each write
      costs linear time, the list suits workloads with many reads and few writes, such as a list of listeners.
    key_points:
      - text: Every modification creates a new copy of the backing array.
        also:
          - Each write copies the array.
          - Writers build a fresh array and swap it in.
      - text: An iterator reads the snapshot that existed when it was created.
        also:
          - Iterators see a snapshot.
          - A loop in progress carries on over the old array.
      - text: The list suits workloads with many reads and few writes.
        also:
          - It is for read-mostly data.
          - Use it for things such as listeners that rarely change.
    misconceptions:
      - claim: An iterator in progress sees elements that other threads add.
        correction: It stays on the old array. Only later iterators see the additions.
      - claim: You can remove elements through its iterator's `remove` method.
        correction: Its iterators do not support changes, so `remove` throws `UnsupportedOperationException`.
      - claim: Writes take no lock either, so writers never wait.
        correction: Writers share a lock, so only one modifies the list at a time.
      - claim: Each write also deep-copies the element objects.
        correction: Only the array of references is copied; the element objects are shared.
    hint: Take the class's name literally, and work out what it costs.

  - id: java/read-lock-upgrade
    difficulty: hard
    question: >-
      A thread holds the read lock of a `ReentrantReadWriteLock`, finds a cache entry missing and calls
      `writeLock().lock()`. What happens, and how should this be written?
    answer: >-
      The thread blocks for ever, because a read lock cannot be upgraded: the write lock waits for all readers to leave,
      including this one. The thread must release the read lock before taking the write lock. It must then check the
      cache again, since another thread may have filled the entry in the gap between the locks.
    key_points:
      - text: The thread blocks for ever, because a read lock cannot be upgraded.
        also:
          - It deadlocks with itself.
          - The write lock waits for every reader, including the thread asking for it.
      - text: The thread must release the read lock before taking the write lock.
        also:
          - Unlock read, then lock write.
          - Let go of the shared lock first and only then ask for the exclusive one.
      - text: The thread must check the cache again under the write lock.
        also:
          - Recheck after acquiring the write lock.
          - Look once more, as someone else may have added the entry meanwhile.
    misconceptions:
      - claim: The lock is reentrant, so a sole reader is promoted to writer automatically.
        correction: "Only downgrading is supported: a writer may take the read lock, but not the reverse."
      - claim: The JVM detects the deadlock and throws an exception.
        correction: Nothing is thrown; the thread simply waits for ever.
      - claim: Downgrading from the write lock to the read lock is impossible too.
        correction: A writer may take the read lock and then release the write lock.
      - claim: Making the lock fair would allow the upgrade.
        correction: Fairness only affects the order of waiting threads; upgrading is impossible in either mode.
    hint: What has to be true before anyone is allowed to write?

  - id: java/shutdown-vs-shutdownnow
    difficulty: easy
    question: >-
      How do `shutdown()` and `shutdownNow()` differ on an `ExecutorService`, and how do you wait for it to finish?
    answer: >-
      Both stop the executor from accepting new tasks. `shutdown` lets running and queued tasks finish. `shutdownNow`
      interrupts running tasks and returns the queued ones without running them, though a task that ignores interrupts
      carries on. Neither method waits, so you call `awaitTermination` to wait for the executor to finish.
    key_points:
      - text: The shutdown method lets running and queued tasks finish.
        also:
          - shutdown completes submitted work.
          - The graceful one refuses new tasks but works through the existing ones.
      - text: The shutdownNow method interrupts running tasks and skips the queued ones.
        also:
          - shutdownNow interrupts workers and drains the queue.
          - The abrupt one tries to cancel current work and hands back what had not started.
      - text: Calling awaitTermination waits for the executor to finish.
        also:
          - Use awaitTermination.
          - Block on awaitTermination with a timeout afterwards.
    misconceptions:
      - claim: Calling shutdown blocks until all tasks have completed.
        correction: It starts the shutdown and returns straight away.
      - claim: Tasks submitted after `shutdown` are silently ignored by default.
        correction: By default, submitting after shutdown throws `RejectedExecutionException`.
      - claim: "`awaitTermination` kills the remaining tasks when its timeout expires."
        correction: On timeout it just returns false, and the tasks carry on.
      - claim: You can restart the executor after shutting it down.
        correction: Shutdown is permanent, so you must create a new executor.
    hint: Consider separately the tasks in progress and those not yet begun.

  - id: java/submit-hides-exception
    difficulty: medium
    question: >-
      A task passed to a thread pool's `submit` throws a `RuntimeException`, but nothing appears in the logs. Where did
      the exception go, and how do you see it?
    answer: >-
      The exception is captured in the `Future` that `submit` returned, so it never reaches the thread's uncaught
      exception handler. Calling `get` on the `Future` throws an `ExecutionException` with the original as its cause.
      For fire-and-forget work, I would catch and log inside the task, or use `execute`, which lets the exception reach
      the handler.
    key_points:
      - text: The exception is captured in the Future that submit returned.
        also:
          - The Future stores it.
          - The executor catches it and keeps it as the task's outcome.
      - text: Calling get on the Future throws an ExecutionException wrapping the original.
        also:
          - Call Future.get to see it.
          - Ask the future for its result and look at the cause of what it throws.
    misconceptions:
      - claim: The exception propagates straight to the thread that called submit.
        correction: That thread has moved on. An exception only unwinds the stack of the thread that throws it.
      - claim: With `submit`, the exception kills the pool's worker thread.
        correction: The `Future` captures the exception, and the worker goes on to its next task.
      - claim: "`isDone` stays false when the task has thrown."
        correction: "`isDone` is true after any completion, including failure or cancellation."
      - claim: The pool automatically retries a task that fails.
        correction: A failed task is not run again unless your code resubmits it.
    hint: Did the caller ignore a return value?

  - id: java/thenapply-vs-thencompose
    difficulty: medium
    question: >-
      On a `CompletableFuture`, when do you use `thenApply` and when `thenCompose`? What do you get if you use
      `thenApply` with a function that itself returns a future?
    answer: >-
      `thenApply` transforms the result with a function that returns a plain value. `thenCompose` chains a function that
      returns another future, such as a second remote call, and flattens the two into one. Using `thenApply` there gives
      a nested future, a future of a future, which can complete before the inner work has finished.
    key_points:
      - text: The thenApply method transforms the result into a plain value.
        also:
          - thenApply is like map.
          - Use thenApply for an ordinary conversion of the result.
      - text: The thenCompose method chains a function that returns another future.
        also:
          - thenCompose is like flatMap.
          - Use thenCompose when the next step is itself asynchronous.
      - text: Using thenApply with such a function gives a nested future.
        also:
          - You get a future of a future.
          - The result is one CompletableFuture wrapped inside another.
    misconceptions:
      - claim: The thenCompose method runs two independent futures in parallel.
        correction: Its second step starts from the first one's result. `thenCombine` joins independent futures.
      - claim: "`thenApply` blocks the caller until the future completes."
        correction: On an incomplete future, it registers the function and returns at once.
      - claim: "`thenCompose` always runs its function on a new thread."
        correction: It normally runs on the completing or calling thread; `thenComposeAsync` uses an executor.
      - claim: "`thenApply` still runs its function if the previous stage failed."
        correction: The function is skipped and the failure passes on; `handle` or `exceptionally` deals with it.
    hint: Write down the return type of each call.

  - id: java/thread-pool-sizing
    difficulty: medium
    question: >-
      On an eight-core machine, how would you size a pool of platform threads for pure computation, and one for tasks
      that mostly wait on the network? Why?
    answer: >-
      A CPU-bound pool should have about one thread per core, so roughly eight, because more threads only add context
      switching. An I/O-bound pool needs more threads than cores, because waiting threads do not use the CPU. A starting
      point is cores times one plus the ratio of waiting to computing, checked by measurement and capped by what the
      remote service can take.
    key_points:
      - text: A CPU-bound pool should have about one thread per core.
        also:
          - About eight threads for computation.
          - Match the number of processors for number crunching.
      - text: An I/O-bound pool needs more threads than cores.
        also:
          - Use a much larger pool for I/O.
          - Network tasks call for many more than eight threads.
      - text: Waiting threads do not use the CPU.
        also:
          - Blocked threads leave cores idle.
          - While one task waits for a reply, another can use the processor.
    misconceptions:
      - claim: Adding more threads always increases throughput.
        correction: Once the cores or a downstream service are saturated, extra threads only add overhead.
      - claim: Eight cores means that the JVM can create only eight threads.
        correction: Far more threads can exist; the operating system shares the cores among them.
      - claim: Waiting threads use no memory, so extra ones are free.
        correction: Every platform thread keeps its own stack, even while it waits.
      - claim: Virtual threads would speed up the pure computation too.
        correction: Virtual threads make waiting cheap but add no computing power.
    hint: For what share of its life is each task really running?

  - id: java/nested-task-starvation
    difficulty: hard
    question: |-
      What happens when this runs, and why? How would you fix it?

      ```java
      var pool = Executors.newFixedThreadPool(1);
      Future<String> outer = pool.submit(() ->
          pool.submit(() -> "done").get());
      System.out.println(outer.get());
      ```
    answer: >-
      The program hangs for ever and prints nothing. The outer task occupies the only thread while waiting for the inner
      task, which sits in the queue and can never start. This is thread starvation deadlock. The fix is to run the inner
      task on a separate pool or chain the steps without blocking. A bigger pool can still fill up with outer tasks.
    key_points:
      - text: The program hangs for ever and prints nothing.
        also:
          - It deadlocks.
          - The get call never returns.
      - text: The outer task occupies the only thread while waiting for the inner task.
        also:
          - No thread is free for the inner task.
          - The inner job is stuck in the queue behind the job that needs it.
      - text: The fix is a separate pool or chaining the steps without blocking.
        also:
          - Run the inner task on another executor.
          - Compose them with CompletableFuture instead of calling get inside a task.
    misconceptions:
      - claim: A deadlock is impossible here because the code takes no locks.
        correction: Any cycle of waiting will do. Here the scarce resource is the pool's thread.
      - claim: The inner `submit` is rejected because the pool is full.
        correction: A fixed pool has an unbounded queue, so it accepts the inner task.
      - claim: "`get` eventually gives up after a default timeout."
        correction: "`get` without arguments has no timeout and waits indefinitely."
      - claim: Using `newSingleThreadExecutor` instead would fix it.
        correction: That also has only one thread, so it hangs in the same way.
    hint: Who is going to run each of the two lambdas?

  - id: java/fork-join-work-stealing
    difficulty: hard
    question: >-
      How does a `ForkJoinPool` keep its workers busy when subtasks are uneven, and why should you keep blocking I/O out
      of the common pool?
    answer: >-
      Each worker has its own deque of tasks, on to which it pushes the subtasks that it forks. Idle workers steal tasks
      from other workers' deques, taking the oldest, which tend to be largest. The common pool has only about one thread
      per core and is shared across the JVM, so blocking its threads starves unrelated work that uses it.
    key_points:
      - text: Idle workers steal tasks from other workers' deques.
        also:
          - It uses work stealing.
          - A thread that runs out of work takes some from a busy thread's queue.
      - text: Blocking the common pool's few threads starves unrelated work.
        also:
          - The common pool is small and shared by the whole JVM.
          - Slow I/O ties up the workers that parallel streams and other code rely on.
    misconceptions:
      - claim: The pool adds a thread whenever a worker blocks on I/O.
        correction: It compensates only for blocking that it is told about, as through `ManagedBlocker`.
      - claim: Each parallel stream gets its own separate pool.
        correction: By default, all parallel streams share the common pool.
      - claim: Idle workers can steal a task that is already running.
        correction: Only queued tasks that have not started can be stolen.
      - claim: Every call to `fork` starts a new thread.
        correction: "`fork` queues the task for the pool's workers, which each run many tasks."
    hint: What does a worker do on finishing early, and who else uses that pool?

  - id: java/livelock-vs-starvation
    difficulty: medium
    question: >-
      Neither livelock nor starvation is a deadlock, yet work still fails to get done. What is happening in each?
    answer: >-
      In a livelock, threads keep reacting to each other without making progress, such as two that repeatedly release a
      lock and retry in step. Random back-off breaks the pattern. In starvation, one thread never gets a resource
      because other threads keep taking it, although the system as a whole progresses. A fair lock or queue helps there.
    key_points:
      - text: In a livelock, threads keep reacting to each other without making progress.
        also:
          - Livelocked threads are busy but get nowhere.
          - They keep backing off and retrying in step for ever.
      - text: In starvation, a thread never gets a resource because others keep taking it.
        also:
          - A starved thread never gets its turn.
          - Others always win the lock or the CPU ahead of it.
    misconceptions:
      - claim: Livelocked threads are blocked and use no CPU.
        correction: They are running, often flat out. That is what sets a livelock apart from a deadlock.
      - claim: The JVM detects a livelock and breaks it automatically.
        correction: The JVM neither detects nor breaks livelocks; your retry logic must prevent them.
      - claim: "`synchronized` is fair, so it prevents starvation."
        correction: "`synchronized` promises no order; `new ReentrantLock(true)` gives a fair lock."
      - claim: Raising a thread's priority guarantees that it gets the lock.
        correction: Priority is only a scheduling hint and guarantees nothing about who gets a lock.
    hint: Picture two polite people in a corridor, and one shy person at a crowded bar.

  - id: java/lock-on-changing-reference
    difficulty: hard
    question: |-
      Several threads call `add` on one shared object, and updates are still lost. Why, and how do you fix it?

      ```java
      private Integer count = 0;
      void add() {
          synchronized (count) {
              count++;
          }
      }
      ```
    answer: >-
      `Integer` is immutable, so incrementing replaces `count` with a different object. A lock belongs to an object
      rather than a variable, so threads end up locking different objects and can be inside the block together.
      Synchronising on a dedicated final lock object fixes it, as does using an `AtomicInteger`. Boxed values also make
      bad locks because they are cached and shared.
    key_points:
      - text: Incrementing replaces count with a different Integer object.
        also:
          - count++ boxes another object.
          - Integer is immutable, so the field is reassigned each time.
      - text: The threads end up locking different objects.
        also:
          - They do not share one monitor.
          - The lock keeps changing, so two threads can be in the block at once.
      - text: Synchronising on a dedicated final lock object fixes the method.
        also:
          - Lock on a private final Object or on this.
          - Use an AtomicInteger instead.
    misconceptions:
      - claim: A synchronized block locks the variable, whatever it currently refers to.
        correction: It locks the object that the expression referred to on entry.
      - claim: Making `count` volatile would fix it.
        correction: "`volatile` gives visibility, but the increment is still not atomic and the lock object still changes."
      - claim: Change it to a primitive `int` and synchronise on that.
        correction: "`synchronized` needs an object, so using a primitive does not compile."
      - claim: Locking on a `new Object()` created inside `add` fixes it.
        correction: Each call would have its own lock; all threads must share one lock object.
    hint: Expand the fourth line into the calls that the compiler generates.
