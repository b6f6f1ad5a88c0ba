cpp/data-race:
  plainly: Is this counter safe, and what would be?
  assume: The threads overlap.
  why: ThreadSanitizer can find races even when the result looks right.
  example: >-
    `++hits` is safe on a `std::atomic<int>`.

cpp/unjoined-thread:
  plainly: What if you forget about a thread?
  assume: Assume C++20.
  why: Even a finished thread is joinable until it is joined.
  example: An exception thrown before `t.join()` ends the process.

cpp/lock-guard-vs-unique-lock:
  plainly: What is each lock wrapper for?
  assume: The mutex is a `std::mutex`.
  why: An unnamed temporary guard unlocks at the end of its statement.
  example: >-
    `cv.wait` takes a `unique_lock`.

cpp/volatile-vs-atomic:
  plainly: Is this flag safe, and what would be?
  assume: Ignore compiler extensions.
  why: Ordinary writes may be reordered around a volatile access.
  example: Volatile suits a memory-mapped device register.

cpp/condition-variable-predicate:
  plainly: How do you wait correctly, and what does the lock do?
  assume: Consider producers and consumers.
  why: Testing first also covers a notification sent before the wait began.
  example: >-
    `cv.wait(lock, [&] { return !q.empty(); })` rechecks the queue.

cpp/scoped-lock-transfer:
  plainly: Why do the transfers freeze, and what prevents it?
  assume: The accounts are distinct.
  why: A fixed global lock order also prevents the cycle.
  example: >-
    `std::scoped_lock lock(a.m, b.m);` takes both.

cpp/atomic-compound-update:
  plainly: How can an atomic counter be wrong?
  assume: The default memory order is used.
  why: Stronger memory ordering cannot merge two operations into one.
  example: Both threads load 5, and both store 6.

cpp/acquire-release:
  plainly: How do you publish data through a flag?
  assume: The data is written once.
  why: Synchronisation arises when the acquire load reads the released value.
  example: Relaxed is enough for a statistics counter read after joining.

cpp/sequential-consistency:
  plainly: Can each thread miss the other's write?
  assume: Nothing else synchronises the threads.
  why: Store buffers produce this outcome even on x86.
  example: Peterson's lock fails with only acquire and release.

cpp/compare-exchange-weak:
  plainly: How does compare-and-swap work in C++?
  assume: Consider an atomic integer.
  why: The weak form maps directly to load-linked and store-conditional instructions.
  example: >-
    `while (!n.compare_exchange_weak(old, old * 2)) {}` doubles atomically.

cpp/aba-problem:
  plainly: How is the comparison fooled?
  assume: Several threads push and pop.
  why: A tag alone does not make reading a freed node safe.
  example: A and B are popped, A's address is pushed again, and a paused thread installs B.

cpp/shared-ptr-thread-safety:
  plainly: How thread-safe is a shared pointer?
  assume: The object has no locking of its own.
  why: C++20 adds `std::atomic<std::shared_ptr<T>>` for the second case.
  example: Give each worker its own `shared_ptr<const Config>`.

cpp/async-future-blocks:
  plainly: Is this really parallel?
  assume: Several cores are free.
  why: With no policy given, a task may instead be deferred until its result is requested.
  example: Store `f1` and `f2`, then call `get()` on each.

cpp/thread-safe-static:
  plainly: How safe is this kind of singleton?
  assume: The constructor does not throw.
  why: If construction throws, the next call tries again.
  example: >-
    `static Logger log; return log;` makes a safe lazy singleton.

cpp/exception-in-thread:
  plainly: How do a worker's errors reach its caller?
  assume: The parent has a try block around `join`.
  why: Each thread unwinds only its own stack.
  example: A worker calls `promise.set_exception(std::current_exception())`.
