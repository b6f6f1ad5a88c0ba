os/descriptor-leak:
  plainly: Why does it fail every three days, how do you check, and is a bigger limit enough?
  assume: The server runs on Linux.
  why: Leaks often sit on error paths that tests rarely take.
  example: >-
    `/proc/PID/fd` gains a socket after every failed call.

os/wall-clock-duration:
  plainly: How can the end come before the start?
  assume: The host keeps its time synchronised.
  why: Timeouts based on the wall clock can fire early or late for the same reason.
  example: A one-second correction turns 5 ms into minus 995 ms.

os/one-core-pegged:
  plainly: How can it be overloaded and nearly idle?
  assume: Its dependencies are fast.
  why: One slow callback delays every connection on the loop.
  example: Parsing a huge JSON body stalls all other requests.

os/atomic-file-replace:
  plainly: How do you save a file crash-safely?
  assume: Assume a local Linux file system.
  why: Atomic visibility and durability are separate guarantees.
  example: Editors write `state.tmp` and rename it to `state`.

os/lock-order-transfer:
  plainly: Why do the threads stop?
  assume: Each account has its own mutex.
  why: A transfer to the same account needs separate handling.
  example: Both 3-to-7 and 7-to-3 lock account 3 first.

os/fork-with-threads:
  plainly: Why does the new process sometimes freeze?
  assume: The logger has no fork handlers.
  why: Libraries may start threads without your knowledge.
  example: Python's multiprocessing offers the `spawn` start method.

os/rss-after-free:
  plainly: Why does memory use not fall?
  assume: The program uses a typical malloc.
  why: One small live object can pin a whole page.
  example: Ten more batches leave it at 2 GB, so the space is being reused.

os/too-many-threads:
  plainly: Why did more workers do less?
  assume: The runtime has no global interpreter lock.
  why: A thread preempted while holding a lock stalls others.
  example: Tasks that wait 90% of the time can use about 80 threads.

os/signal-handler-review:
  plainly: What is unsafe about this handler?
  assume: Assume POSIX signals.
  why: A dedicated thread calling `sigwait` avoids these restrictions.
  example: The signal lands inside `malloc`, and `free` may wait for the lock that it holds.

os/page-cache-eviction:
  plainly: Why does the effect outlast the job?
  assume: The scanned data is larger than memory.
  why: The kernel tries to protect frequently used pages, but not perfectly.
  example: Disk reads stay high for twenty minutes after the scan.
