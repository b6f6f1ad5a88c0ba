track: cpp
topic: cpp-concurrency
title: Threads and atomics
questions:
  - id: cpp/data-race
    difficulty: easy
    question: >-
      Two threads each increment one plain `int` with no synchronisation. What does C++ say about the result, and how do
      you fix it?
    answer: It is a data race, which is undefined behaviour. Make the counter atomic or guard it with a mutex.
    key_points:
      - text: It is a data race with undefined behaviour.
        also:
          - The race means that nothing is guaranteed.
      - text: Synchronise the increments.
        also:
          - Use std::atomic.
          - Guard it with a mutex.
    misconceptions:
      - claim: At worst a few updates are lost.
        correction: The behaviour is undefined.
      - claim: An increment is one indivisible step.
        correction: It reads, adds and writes.
    hint: Think about conflicting accesses.

  - id: cpp/unjoined-thread
    difficulty: easy
    question: >-
      A running `std::thread` goes out of scope without being joined or detached. What happens, and how does
      `std::jthread` differ?
    answer: Its destructor calls std::terminate. A jthread requests a stop and joins in its destructor.
    key_points:
      - text: The program terminates.
        also:
          - std::terminate is called.
      - text: A jthread joins automatically.
        also:
          - Its destructor asks for a stop and waits.
    misconceptions:
      - claim: The thread is detached automatically.
        correction: The program terminates.
      - claim: A jthread kills its thread.
        correction: Stopping is cooperative.
    hint: Think about each destructor.

  - id: cpp/lock-guard-vs-unique-lock
    difficulty: easy
    question: Why use `lock_guard` rather than calling `lock` and `unlock`, and what does `unique_lock` add?
    answer: >-
      A lock_guard unlocks on every exit from the scope, including exceptions. A unique_lock can also be unlocked and
      relocked, deferred or moved, as condition variables need.
    key_points:
      - text: The guard unlocks on every exit from the scope.
        also:
          - Exceptions and early returns cannot leave it locked.
      - text: A unique_lock can be unlocked and relocked.
        also:
          - It allows flexible locking, as condition variables need.
    misconceptions:
      - claim: A lock_guard can be unlocked early.
        correction: It has no unlock function.
      - claim: A unique_lock works only with special mutexes.
        correction: It works with `std::mutex`.
    hint: Think about what can go wrong between the two manual calls.

  - id: cpp/volatile-vs-atomic
    difficulty: easy
    question: >-
      A colleague uses a `volatile bool` to tell another thread that data is ready. Why is that wrong in standard C++,
      and what should it be?
    answer: >-
      Volatile gives neither atomicity nor ordering between threads, so this is a data race. Use std::atomic<bool>.
    key_points:
      - text: Volatile does not synchronise threads.
        also:
          - It gives no atomicity or ordering.
      - text: Use an atomic flag.
        also:
          - Make it `std::atomic<bool>`.
    misconceptions:
      - claim: Volatile works as in Java.
        correction: In C++ it creates no happens-before relation.
      - claim: A one-byte variable cannot race.
        correction: Size does not matter.
    hint: Think about what the keyword was designed for.

  - id: cpp/condition-variable-predicate
    difficulty: medium
    question: >-
      Why must a condition variable be waited on with a predicate, and what happens to the mutex during the wait?
    answer: >-
      Waking does not prove that the condition holds, since wake-ups can be spurious or another thread can get there
      first. The wait releases the mutex while blocked and reacquires it before returning.
    key_points:
      - text: Waking does not prove that the condition holds.
        also:
          - Wake-ups can be spurious.
      - text: The mutex is released while waiting and then reacquired.
        also:
          - Wait unlocks it and locks it again on waking.
    misconceptions:
      - claim: Notifications are stored for later waiters.
        correction: They are lost if nobody waits.
      - claim: The mutex stays held during the wait.
        correction: It is released.
    hint: Think about what being woken tells you.

  - id: cpp/scoped-lock-transfer
    difficulty: medium
    question: >-
      `transfer(a, b)` locks the mutex of `a`, then that of `b`. It hangs when `transfer(b, a)` runs on another thread
      at the same time. Why, and what is the C++17 fix?
    answer: >-
      Each thread holds one mutex and waits for the other, which is a deadlock. Lock both with one std::scoped_lock.
    key_points:
      - text: The opposite lock orders deadlock.
        also:
          - Each thread holds what the other needs.
      - text: Lock both together with scoped_lock.
        also:
          - Use std::lock on both mutexes.
    misconceptions:
      - claim: Recursive mutexes fix it.
        correction: They only let one thread relock.
      - claim: Two separate scoped_locks are as good.
        correction: Avoidance works only within one call.
    hint: Trace both threads after their first lock.

  - id: cpp/atomic-compound-update
    difficulty: medium
    question: For a `std::atomic<int> n`, why can `n = n + 1` lose updates across threads, and what should you write?
    answer: >-
      It is a separate load and store, and another thread can update between them. Use one read-modify-write, such as
      fetch_add or `++n`.
    key_points:
      - text: The load and store are separate operations.
        also:
          - Another thread can write between the read and the write.
      - text: Use a single read-modify-write.
        also:
          - Call fetch_add.
          - Write `++n`.
    misconceptions:
      - claim: Any statement on an atomic is atomic.
        correction: Only individual operations are.
      - claim: This is undefined behaviour.
        correction: It is a logic race, not a data race.
    hint: Count the operations on `n`.

  - id: cpp/acquire-release
    difficulty: hard
    question: >-
      A thread writes plain data and then sets an atomic flag. Another sees the flag and reads the data. Why is relaxed
      ordering not enough, and what is the weakest usual ordering for each side?
    answer: >-
      Relaxed operations do not order other memory accesses, so the data may not be visible. Store the flag with release
      and load it with acquire.
    key_points:
      - text: Relaxed does not order the surrounding accesses.
        also:
          - The reader could see the flag without the data.
      - text: The store needs release.
        also:
          - The writer uses release ordering.
      - text: The load needs acquire.
        also:
          - The reader uses acquire ordering.
    misconceptions:
      - claim: Relaxed operations can tear.
        correction: They remain atomic.
      - claim: Relaxed is safe here on x86.
        correction: The compiler may still reorder.
    hint: Think about happens-before.

  - id: cpp/sequential-consistency
    difficulty: hard
    question: >-
      Atomics `x` and `y` start at 0. One thread stores 1 to `x` and loads `y`; another stores 1 to `y` and loads `x`.
      Can both load 0 with release and acquire? Can they with `seq_cst`, and why?
    answer: >-
      With release and acquire both can load 0. With seq_cst they cannot, because all such operations fall in one total
      order.
    key_points:
      - text: Both can load 0 with release and acquire.
        also:
          - Acquire and release allow that outcome.
      - text: Sequential consistency forbids it.
        also:
          - With seq_cst at least one sees 1.
      - text: Seq_cst operations share one total order.
        also:
          - All threads agree on a single interleaving.
    misconceptions:
      - claim: Acquire and release equal seq_cst.
        correction: They give no global order.
      - claim: Atomics default to relaxed.
        correction: They default to seq_cst.
    hint: Think about a store followed by a load elsewhere.

  - id: cpp/compare-exchange-weak
    difficulty: hard
    question: >-
      What does `compare_exchange_weak` do on success and on failure, and how does it differ from the strong form?
    answer: >-
      It stores the new value if the atomic equals the expected one. On failure it writes the current value into
      expected. The weak form may fail spuriously, so it belongs in a loop.
    key_points:
      - text: It stores the new value if the current one equals expected.
        also:
          - It swaps only on a match.
      - text: On failure expected receives the current value.
        also:
          - A failed attempt refreshes expected.
      - text: The weak form can fail spuriously.
        also:
          - Weak may fail even when the values match.
    misconceptions:
      - claim: Weak means weaker memory ordering.
        correction: Ordering is a separate argument.
      - claim: Success proves that the value never changed.
        correction: It may have changed and changed back.
    hint: Think about why one argument is a reference.

  - id: cpp/aba-problem
    difficulty: hard
    question: >-
      A lock-free stack pops by compare-and-swap on its head pointer and frees the node at once. How can the swap
      succeed wrongly, and how do you prevent it?
    answer: >-
      The head can change and return to the same address when a node is reused, so the swap installs a stale next
      pointer. Delay reuse with hazard pointers or epochs, or add a version tag.
    key_points:
      - text: The head can change and return to the same address.
        also:
          - It is the ABA problem.
      - text: Stop reused nodes from passing as the old one.
        also:
          - Use hazard pointers or epochs.
          - Add a version tag.
    misconceptions:
      - claim: Seq_cst prevents it.
        correction: The values still compare equal.
      - claim: Allocators rarely reuse addresses.
        correction: They favour recently freed blocks.
    hint: Pause one thread just before its swap.

  - id: cpp/shared-ptr-thread-safety
    difficulty: medium
    question: >-
      Which of these are safe without a lock: threads copying and destroying their own `shared_ptr`s to one object,
      reassigning one shared `shared_ptr` variable, and modifying the object?
    answer: >-
      Separate copies are safe because the count is atomic. Reassigning the same pointer variable from several threads
      is a race. The object itself gets no protection.
    key_points:
      - text: Using separate copies is safe.
        also:
          - The reference count is atomic.
      - text: Reassigning the same variable concurrently is unsafe.
        also:
          - One shared_ptr instance needs synchronisation for writes.
      - text: The object itself is not protected.
        also:
          - Changing the pointee needs its own lock.
    misconceptions:
      - claim: A shared_ptr makes its object thread-safe.
        correction: It manages only lifetime.
      - claim: Every copy needs a mutex.
        correction: The count is already synchronised.
    hint: Think about the separate pieces of memory involved.

  - id: cpp/async-future-blocks
    difficulty: medium
    question: >-
      You call `std::async(std::launch::async, task)` twice in a row and discard both results. Do the tasks overlap?
      Explain, and say what to change.
    answer: >-
      They run one after the other. Each temporary future's destructor waits for its task. Keep both futures in
      variables.
    key_points:
      - text: The tasks run one after the other.
        also:
          - They do not overlap.
      - text: The temporary future's destructor blocks.
        also:
          - Destroying the future waits for the task.
      - text: Keep the futures alive.
        also:
          - Store them in variables and wait later.
    misconceptions:
      - claim: Discarding the future detaches the task.
        correction: It waits for it.
      - claim: Every future blocks on destruction.
        correction: Those from a promise do not.
    hint: Think about the returned object.

  - id: cpp/thread-safe-static
    difficulty: medium
    question: >-
      Two threads make the first call to a function with a static local object at once. What does C++11 guarantee about
      its construction, and about later use?
    answer: It is initialised exactly once while the other thread waits. Later access is not synchronised for you.
    key_points:
      - text: It is constructed exactly once.
        also:
          - One thread initialises while the other waits.
      - text: Later use is not synchronised.
        also:
          - Modifying it still needs a lock.
    misconceptions:
      - claim: You need double-checked locking.
        correction: The compiler supplies the guard.
      - claim: Its methods become thread-safe.
        correction: Only initialisation is covered.
    hint: Separate creation from use.

  - id: cpp/exception-in-thread
    difficulty: medium
    question: >-
      An exception escapes the function run by a `std::thread`. What happens, and how can you deliver it to the waiting
      thread instead?
    answer: >-
      The whole program terminates. Pass the exception through a future, whose get rethrows it, or store an
      exception_ptr.
    key_points:
      - text: The whole program terminates.
        also:
          - std::terminate is called.
      - text: Carry it across in a future or exception_ptr.
        also:
          - Use async or a promise, so that get rethrows.
    misconceptions:
      - claim: Join rethrows it.
        correction: Join carries no result.
      - claim: Only that thread dies.
        correction: The process ends.
    hint: Think about whose stack holds the handlers.
