track: os
topic: os-production
title: In production
questions:
  - id: os/descriptor-leak
    difficulty: easy
    question: >-
      A server with steady traffic fails with "too many open files" every three days, and a restart cures it. What do
      you suspect, how do you confirm it, and would a higher limit fix it?
    answer: >-
      Suspect a descriptor leak, where some path never closes a file or socket. List the process's descriptors over time
      to see which kind grows. A higher limit only postpones the failure.
    key_points:
      - text: Files or sockets are not being closed.
        also:
          - It is a descriptor leak.
      - text: Watch the process's open descriptors over time.
        also:
          - Use `lsof` to see what accumulates.
      - text: A higher limit only postpones it.
        also:
          - The leak would reach the new limit too.
    misconceptions:
      - claim: Only disk files count.
        correction: Sockets and pipes count too.
      - claim: The disk is full.
        correction: The limit is on open descriptors.
    hint: Think about what a restart resets.

  - id: os/wall-clock-duration
    difficulty: easy
    question: |-
      This timing code occasionally records a negative duration in production. Why, and what is the fix?

      ```python
      import time

      start = time.time()
      sum(range(1000))
      print(time.time() - start)
      ```
    answer: >-
      It reads the wall clock, which can be stepped backwards by time synchronisation. Measure durations with a
      monotonic clock, such as `time.monotonic()`.
    key_points:
      - text: The wall clock can be stepped backwards.
        also:
          - NTP adjusted the system time.
      - text: Use a monotonic clock.
        also:
          - Call `time.monotonic()` or `perf_counter()`.
    misconceptions:
      - claim: Daylight saving changes the Unix timestamp.
        correction: It changes only local display.
      - claim: Monotonic readings compare across machines.
        correction: Their origins differ.
    hint: Think about what this clock promises.

  - id: os/one-core-pegged
    difficulty: easy
    question: >-
      An event-loop server on 16 cores cannot keep up, yet the machine shows about 6% CPU use. What do you suspect, how
      do you check, and how could it use the machine better?
    answer: >-
      One thread is saturating one core, which is a sixteenth of the total. Check CPU use for each thread. Run several
      worker processes or move heavy computation off the loop.
    key_points:
      - text: One thread is saturating one core.
        also:
          - The single-threaded loop is CPU-bound.
      - text: Check per-thread or per-core CPU use.
        also:
          - Run `top -H`.
      - text: Spread the work over several workers.
        also:
          - Move computation off the loop.
    misconceptions:
      - claim: Low total CPU rules out a CPU bottleneck.
        correction: The average hides a busy core.
      - claim: Async code uses every core.
        correction: One loop runs on one thread.
    hint: Think about what that percentage is a fraction of.

  - id: os/atomic-file-replace
    difficulty: hard
    question: >-
      A program saves its state by overwriting a file, which is empty after a power cut. Give the steps for a save that
      leaves either the old or the new version, and is durable once it returns.
    answer: >-
      Write a temporary file in the same directory and fsync it. Rename it over the original, which is atomic. Then
      fsync the directory so that the rename is durable.
    key_points:
      - text: Write the new contents to a temporary file.
        also:
          - Leave the original untouched while writing.
      - text: Fsync the file before renaming.
        also:
          - Force the new data to disk first.
      - text: Rename it over the original.
        also:
          - Swap it in atomically.
      - text: Fsync the directory afterwards.
        also:
          - Flush the parent directory's entry.
    misconceptions:
      - claim: Closing a file makes it durable.
        correction: The data may still be in the page cache.
      - claim: Rename works atomically across file systems.
        correction: It works within one.
    hint: Imagine losing power after each step.

  - id: os/lock-order-transfer
    difficulty: medium
    question: >-
      `transfer(a, b)` locks account a, then account b. Under load, some threads hang with no CPU use. What happened,
      how do you confirm it, and what is the fix?
    answer: >-
      Opposite transfers each hold one lock and wait for the other, which is a deadlock. A thread dump shows the cycle.
      Always take the locks in one global order, such as by account ID.
    key_points:
      - text: Opposite transfers deadlock.
        also:
          - Each holds the lock that the other needs.
      - text: Confirm it with a thread dump.
        also:
          - Inspect the blocked stacks.
      - text: Take locks in one global order.
        also:
          - Lock the lower account ID first.
    misconceptions:
      - claim: More threads clear it.
        correction: They queue on the same locks.
      - claim: Locking the source first is a consistent order.
        correction: The source differs between calls.
    hint: Try two transfers at once.

  - id: os/fork-with-threads
    difficulty: hard
    question: >-
      A multithreaded program forks workers without exec. Occasionally a child hangs on its first log call. What does
      the child inherit and not inherit, why does it hang, and how do you avoid it?
    answer: >-
      Fork copies only the calling thread, but it copies all memory, including a lock that another thread held. Nobody
      in the child can release it. Spawn fresh processes, or fork before starting threads.
    key_points:
      - text: Only the forking thread exists in the child.
        also:
          - The other threads are not copied.
      - text: The child inherits a held lock that nobody will release.
        also:
          - The logger's mutex is copied while locked.
      - text: Spawn fresh processes or fork before starting threads.
        also:
          - Exec straight after forking.
    misconceptions:
      - claim: Fork copies every thread.
        correction: It copies the caller only.
      - claim: The parent's unlock frees the child.
        correction: Their memory is separate.
    hint: Think about what other threads were doing at that instant.

  - id: os/rss-after-free
    difficulty: medium
    question: >-
      After a large batch, a process's live heap falls to 200 MB but its resident memory stays at 2 GB. Why might that
      be, and how do you tell it from a leak?
    answer: >-
      The allocator keeps freed memory for reuse, and partly used pages cannot be returned. Repeat the batch: retained
      memory levels off, while a leak keeps growing.
    key_points:
      - text: The allocator retains freed memory.
        also:
          - Fragmentation stops pages returning to the OS.
      - text: Repeat the workload and see whether memory levels off.
        also:
          - A leak keeps growing across batches.
    misconceptions:
      - claim: Free always returns memory to the kernel.
        correction: It returns it to the allocator.
      - claim: High resident memory proves a leak.
        correction: It may be reusable.
    hint: Think about the layer between program and kernel.

  - id: os/too-many-threads
    difficulty: medium
    question: >-
      Raising a CPU-bound pool from 8 to 400 threads on 8 cores lowers throughput. Why, how should it be sized, and when
      do more threads help?
    answer: >-
      Extra threads add context switches, cache misses and lock contention without adding compute. Size it near the core
      count. More threads help when tasks spend much of their time waiting on I/O.
    key_points:
      - text: Extra threads add switching and contention overhead.
        also:
          - They fight over the same cores and caches.
      - text: Size it near the core count.
        also:
          - Use about eight.
      - text: More threads help when tasks wait on I/O.
        also:
          - Blocking work benefits from a larger pool.
    misconceptions:
      - claim: More threads mean more parallelism.
        correction: Cores limit it.
      - claim: Switching is free.
        correction: It costs time and cache contents.
    hint: Count how many can run at once.

  - id: os/signal-handler-review
    difficulty: hard
    question: >-
      A C server's SIGTERM handler calls `printf` and `free`, and shutdown sometimes hangs. Why, and what should the
      handler do instead?
    answer: >-
      Those functions are not async-signal-safe: the signal may interrupt code that holds their locks or is changing
      their state. The handler should only set a `volatile sig_atomic_t` flag or write to a pipe, leaving clean-up to
      the main loop.
    key_points:
      - text: The handler can re-enter code that holds a lock.
        also:
          - Those calls are not async-signal-safe.
      - text: Only notify the main loop and clean up there.
        also:
          - Set a flag or write to a self-pipe.
    misconceptions:
      - claim: Thread-safe means signal-safe.
        correction: A thread can deadlock on its own lock.
      - claim: Handlers run on a new thread.
        correction: They interrupt an existing one.
    hint: Think about where the program was when it arrived.

  - id: os/page-cache-eviction
    difficulty: medium
    question: >-
      A file-serving process slows during a nightly scan of unrelated files, and stays slow for a while after it ends.
      What explains the lingering slowness, and how could the scan avoid it?
    answer: >-
      The scan evicted the server's hot data from the page cache, so reads go to disk until it warms again. The scan can
      bypass the cache with direct I/O, or drop its pages as it goes.
    key_points:
      - text: The scan evicted hot data from the page cache.
        also:
          - The server must reread its working set from disk.
      - text: Keep the scan from filling the cache.
        also:
          - Use direct I/O.
          - Drop its pages with fadvise.
    misconceptions:
      - claim: Each process has a private page cache.
        correction: It is shared.
      - claim: A lower CPU priority protects the cache.
        correction: It does not limit memory use.
    hint: Think about what made reads fast before.
