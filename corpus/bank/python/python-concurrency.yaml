track: python
topic: python-concurrency
title: Concurrency and asyncio
questions:
  - id: python/coroutine-never-awaited
    difficulty: easy
    question: >-
      You call `save(user)`, where `save` is an `async def` function, and nothing is saved. Why, and how do you make it
      run?
    answer: >-
      Calling an async function only creates a coroutine object, without running its body. The coroutine must be awaited
      or scheduled on an event loop. Inside async code I would write `await save(user)`, and from a plain script
      `asyncio.run(save(user))`. Python warns when a coroutine is discarded unstarted.
    key_points:
      - text: Calling an async function only creates a coroutine object, without running its body.
        also:
          - The call just returns an unstarted coroutine.
          - None of the function's code executes until something drives it.
      - text: The coroutine must be awaited or scheduled on an event loop.
        also:
          - Write `await save(user)`.
          - Hand it to `asyncio.run` or `create_task`.
    misconceptions:
      - claim: Calling an async function starts it in the background.
        correction: Python coroutines are lazy, and do nothing until awaited or wrapped in a task.
      - claim: You can use `await` inside any ordinary function.
        correction: Using `await` in a plain `def` function is a syntax error.
      - claim: You can call `asyncio.run` from inside a running coroutine.
        correction: "`asyncio.run` raises `RuntimeError` if an event loop is already running in that thread."
      - claim: Forgetting `await` raises an exception at the call.
        correction: The call succeeds; Python only issues a `RuntimeWarning` when the coroutine is discarded.
    hint: Print what the call returns.

  - id: python/asyncio-vs-threads
    difficulty: easy
    question: >-
      How does switching between asyncio tasks differ from switching between threads, and why does asyncio suit ten
      thousand open connections?
    answer: >-
      Asyncio tasks switch cooperatively, only at `await` points. Threads are switched pre-emptively, at almost any
      moment. A task costs far less memory than a thread. One event loop can therefore watch thousands of mostly idle
      sockets, and resume only the tasks that have work to do.
    key_points:
      - text: Asyncio tasks switch cooperatively, only at `await` points.
        also:
          - Tasks yield control at `await`.
          - A coroutine runs until it chooses to wait.
      - text: Threads are switched pre-emptively, at almost any moment.
        also:
          - Thread scheduling is pre-emptive.
          - The operating system can interrupt a thread without asking.
      - text: A task costs far less memory than a thread.
        also:
          - Tasks are much lighter than threads.
          - You avoid an operating system thread and stack for each connection.
    misconceptions:
      - claim: Asyncio gives each task its own thread.
        correction: All the tasks of an event loop share one thread.
      - claim: Asyncio runs its tasks in parallel on several cores.
        correction: An event loop runs one task at a time on a single thread.
      - claim: Race conditions are impossible in asyncio.
        correction: Other tasks can change shared state whenever a task is suspended at an `await`.
      - claim: A blocking call such as `time.sleep` pauses only its own task.
        correction: A blocking call stalls the event loop, and so every task on it.
    hint: Ask who decides when to pause, and what each idle connection holds.

  - id: python/lock-vs-rlock
    difficulty: easy
    question: >-
      A method holds a `threading.Lock` and calls another method that acquires the same lock. What happens, and how
      would an `RLock` behave differently?
    answer: >-
      With a plain `Lock`, the thread deadlocks waiting for the lock that it already holds. An `RLock` lets the thread
      that owns it acquire it again. It counts the acquisitions, and other threads stay out until the owner has released
      it the same number of times.
    key_points:
      - text: With a plain `Lock`, the thread deadlocks waiting for the lock that it already holds.
        also:
          - The thread deadlocks on itself.
          - The second acquire of the plain lock blocks for ever.
      - text: An `RLock` lets the thread that owns it acquire it again.
        also:
          - An `RLock` is re-entrant.
          - With an `RLock`, the same thread can take the lock twice without blocking.
    misconceptions:
      - claim: An `RLock` is a read lock that several threads can hold at once.
        correction: The R stands for re-entrant, and only one thread owns it at a time.
      - claim: A plain `Lock` raises an exception when its holder acquires it again.
        correction: A plain `Lock` does not track its owner, so the second acquire simply blocks.
      - claim: Any thread can release an `RLock`.
        correction: Only the owning thread can release it; any other gets `RuntimeError`.
      - claim: Using an `RLock` prevents all deadlocks.
        correction: Threads taking two locks in opposite orders can still deadlock.
    hint: Ask what each kind of lock remembers when it is taken.

  - id: python/executor-map-vs-as-completed
    difficulty: easy
    question: >-
      You run ten downloads on a `ThreadPoolExecutor`, and the first is by far the slowest. In what order do you get the
      results from `executor.map`, and from `as_completed`? Which suits a progress bar?
    answer: >-
      The `map` method yields results in the order of the inputs. The slow first download therefore holds back results
      that are already there. The `as_completed` function yields each future as soon as it finishes. A progress bar
      should use `as_completed`, with a dictionary from future to URL if it needs to name each download.
    key_points:
      - text: The `map` method yields results in the order of the inputs.
        also:
          - "`map` keeps submission order."
          - With `map`, you see nothing until the slow first download is done.
      - text: The `as_completed` function yields each future as soon as it finishes.
        also:
          - "`as_completed` gives completion order."
          - With `as_completed`, whichever download ends first comes out first.
      - text: A progress bar should use `as_completed`.
        also:
          - Choose `as_completed` for progress.
          - I would advance the bar from a loop over `as_completed`.
    misconceptions:
      - claim: The executor's `map` starts each call only after the previous one has finished.
        correction: The calls run concurrently, and only their results are handed back in order.
      - claim: "`executor.map` returns a list once all the calls have finished."
        correction: It returns an iterator, which yields each result in input order when it is ready.
      - claim: "`as_completed` makes the downloads themselves finish faster."
        correction: The downloads take just as long; only the order in which you see them changes.
      - claim: You can pass the iterator from `executor.map` to `as_completed`.
        correction: "`as_completed` needs futures, such as those from `submit`, whereas `map` yields results."
    hint: Draw the ten downloads as bars on a timeline.

  - id: python/thread-counter-race
    difficulty: medium
    question: >-
      Several threads run `stats[key] = stats.get(key, 0) + weight()` on a shared dictionary, and the totals come out
      too low. Why does the GIL not prevent this, and what is the fix?
    answer: >-
      The update is a separate read and write, so it is not atomic. Two threads can read the same old value and
      overwrite each other's update. The fix is to hold a lock around the whole update. The GIL protects only the
      interpreter's own internals.
    key_points:
      - text: The update is a separate read and write, so it is not atomic.
        also:
          - Read-modify-write takes several steps.
          - The GIL does not cover the whole statement.
      - text: Two threads can read the same old value and overwrite each other's update.
        also:
          - Updates are lost when threads interleave.
          - A thread switch in the middle makes one write back a stale total.
      - text: The fix is to hold a lock around the whole update.
        also:
          - Use `threading.Lock`.
          - Guard the read and write with one mutex.
    misconceptions:
      - claim: The GIL makes each line of Python atomic.
        correction: A line is many bytecode instructions, and threads can switch partway through.
      - claim: Using `+=` on the entry makes the update atomic.
        correction: "`+=` is still a separate read, addition and write."
      - claim: Switching to `defaultdict` or `Counter` removes the race.
        correction: Neither makes reading, adding and writing back atomic.
      - claim: Locking only the final write is enough.
        correction: The lock must cover the read too, or a stale value can still be written.
    hint: Interleave two threads by hand, starting from zero.

  - id: python/create-task-order
    difficulty: medium
    question: |-
      What does this print, and why?

      ```python
      import asyncio

      async def child():
          print("B")

      async def main():
          task = asyncio.create_task(child())
          print("A")
          await task
          print("C")

      asyncio.run(main())
      ```
    answer: >-
      The code prints A, then B, then C. The `create_task` call only schedules the child to run later. The child runs
      when `main` yields to the event loop at `await`. When the child finishes, the loop resumes `main`, which prints
      the last letter.
    key_points:
      - text: The code prints A, then B, then C.
        also:
          - The output is A B C.
          - A comes first, followed by B and finally C.
      - text: The `create_task` call only schedules the child to run later.
        also:
          - The task is queued, not started at once.
          - Creating the task just puts it on the loop's list.
      - text: The child runs when `main` yields to the event loop at `await`.
        also:
          - "`await task` lets the child run."
          - The child gets its turn once `main` pauses.
    misconceptions:
      - claim: By default, `create_task` runs the coroutine immediately up to its first `await`.
        correction: That is opt-in eager execution, added in Python 3.12. Ordinary tasks wait for the loop.
      - claim: "`create_task` runs the child on a new thread."
        correction: The task runs on the same thread, under the same event loop.
      - claim: A task never runs unless you await that task.
        correction: A scheduled task runs when the loop gets control, whether or not it is awaited.
      - claim: A and B could print in either order, depending on timing.
        correction: The order is fixed, because `main` keeps control until it reaches `await`.
    hint: Only one coroutine has control at a time, so follow it.

  - id: python/semaphore-limit-requests
    difficulty: medium
    question: >-
      You pass 10,000 download coroutines to `asyncio.gather` and run out of sockets. Why, and how would you keep only
      20 in flight?
    answer: >-
      The `gather` function starts all the downloads concurrently, with no limit. A semaphore of 20, acquired around
      each download, limits the concurrency. Each coroutine does its request inside `async with semaphore`, and the rest
      wait their turn. For a huge input, fixed workers reading a queue also save memory.
    key_points:
      - text: The `gather` function starts all the downloads concurrently, with no limit.
        also:
          - "`gather` has no concurrency cap."
          - Every request tries to open its connection at once.
      - text: A semaphore of 20, acquired around each download, limits the concurrency.
        also:
          - Use `asyncio.Semaphore(20)`.
          - Run twenty worker tasks that pull URLs from a queue.
    misconceptions:
      - claim: The event loop limits running tasks to the number of CPU cores.
        correction: The loop puts no limit on how many tasks are in progress.
      - claim: You can pass `limit=20` to `asyncio.gather`.
        correction: "`gather` has no concurrency limit parameter."
      - claim: Each download should create its own semaphore of 20.
        correction: All the downloads must share one semaphore, or nothing is limited.
      - claim: A semaphore of 20 limits you to 20 requests per second.
        correction: It limits how many run at once, not how many start each second.
    hint: Think of a car park with a barrier.

  - id: python/process-pool-pickling
    difficulty: medium
    question: >-
      Why does passing a `lambda` to `ProcessPoolExecutor.map` fail when it works with `ThreadPoolExecutor`, and what
      would you pass instead?
    answer: >-
      Threads share memory, but processes do not. A process pool must pickle the function to send it to its workers. A
      `lambda` cannot be pickled, because it has no importable name. You should pass a function defined at module level.
      Its arguments and results must be picklable too.
    key_points:
      - text: A process pool must pickle the function to send it to its workers.
        also:
          - Work is serialised to cross processes.
          - The callable travels to another process through `pickle`.
      - text: A `lambda` cannot be pickled, because it has no importable name.
        also:
          - Lambdas are not picklable.
          - Pickle stores functions by name, and cannot look up an anonymous one.
      - text: You should pass a function defined at module level.
        also:
          - Use a top-level `def`.
          - Give it a named, importable function or a `partial` of one.
    misconceptions:
      - claim: Worker processes share the parent's objects just as threads do.
        correction: Each process has its own memory, so tasks and results are copied.
      - claim: A nested function defined with `def` would work instead.
        correction: Nested functions have no importable name either, so they cannot be pickled.
      - claim: Wrapping the `lambda` in `functools.partial` makes it picklable.
        correction: A `partial` can be pickled only if the function inside it can be.
      - claim: Pickle sends the function's bytecode to the worker.
        correction: Pickle sends only the function's module and name, which the worker looks up.
    hint: How does the job get to where it runs?

  - id: python/contextvars-vs-thread-local
    difficulty: medium
    question: >-
      An asyncio server keeps the current request id in `threading.local()`, and its logs show the wrong ids. Why, and
      what should it use?
    answer: >-
      All the tasks run on one thread, so they share the same thread-local value. While one request waits, another
      replaces the id. The server should store the id in a `ContextVar`. Each task gets a copy of the context when it is
      created, so its value survives every `await`.
    key_points:
      - text: All the tasks run on one thread, so they share the same thread-local value.
        also:
          - Thread-locals are per thread, not per task.
          - Concurrent requests overwrite each other's id on the loop's single thread.
      - text: The server should store the id in a `ContextVar`.
        also:
          - Use `contextvars`.
          - Keep it in a context variable, which is separate for each task.
    misconceptions:
      - claim: Each coroutine gets its own copy of thread-local data.
        correction: Thread-local data is keyed by thread alone.
      - claim: The event loop moves tasks between threads at each `await`.
        correction: A task stays on its event loop's thread throughout.
      - claim: Setting a `ContextVar` in a child task also updates the parent's value.
        correction: The child works on a copy of the context, so the parent's value is unchanged.
      - claim: Locking each write to the thread-local would fix the ids.
        correction: Tasks would still share one value and overwrite it between awaits.
    hint: Follow two overlapping requests across an `await`.

  - id: python/gather-vs-taskgroup
    difficulty: hard
    question: >-
      One of three concurrent coroutines raises. What happens to the other two, and what does the caller see, with a
      default `asyncio.gather` and with Python 3.11's `TaskGroup`?
    answer: >-
      With `gather`, the first exception propagates to the caller straight away. With `gather`, the other tasks keep
      running. A `TaskGroup` cancels the remaining tasks when one fails. A `TaskGroup` raises the failures together in
      an `ExceptionGroup`. It waits for every task first, so none outlives the block.
    key_points:
      - text: With `gather`, the first exception propagates to the caller straight away.
        also:
          - "`gather` raises the first error."
          - Whoever awaits `gather` gets the earliest failure.
      - text: With `gather`, the other tasks keep running.
        also:
          - "`gather` does not cancel siblings."
          - The remaining two carry on in the background under `gather`.
      - text: A `TaskGroup` cancels the remaining tasks when one fails.
        also:
          - "`TaskGroup` cancels siblings."
          - The group stops the other two.
      - text: A `TaskGroup` raises the failures together in an `ExceptionGroup`.
        also:
          - The caller gets an `ExceptionGroup`.
          - The group bundles its errors for `except*`.
    misconceptions:
      - claim: When one coroutine fails, `gather` cancels the others.
        correction: It cancels them only when the `gather` itself is cancelled.
      - claim: A plain `except ValueError` catches a `ValueError` inside an `ExceptionGroup`.
        correction: You need `except* ValueError`, or must catch the `ExceptionGroup` itself.
      - claim: A `TaskGroup` raises a single task's failure without wrapping it.
        correction: Even one ordinary exception is wrapped in an `ExceptionGroup`.
      - claim: With `return_exceptions=True`, `gather` silently drops the failures.
        correction: The exceptions appear in the result list, in place of those results.
    hint: Only one of the two takes ownership of its children's lifetimes.

  - id: python/task-cancellation
    difficulty: hard
    question: >-
      What does `task.cancel()` actually do to a running asyncio task, and how should the coroutine clean up without
      breaking cancellation?
    answer: >-
      Cancelling raises `CancelledError` inside the coroutine at an `await`. It is a request, so code that never awaits
      cannot be interrupted. The coroutine should clean up in `finally`, or catch the error and re-raise it. Swallowing
      the exception lets the task carry on, which breaks the timeouts and task groups that rely on it.
    key_points:
      - text: Cancelling raises `CancelledError` inside the coroutine at an `await`.
        also:
          - "`CancelledError` is thrown in at the suspension point."
          - The task gets a cancellation exception where it is waiting.
      - text: The coroutine should clean up in `finally`, or catch the error and re-raise it.
        also:
          - Use `try` and `finally`, and let the error propagate.
          - Release resources, but never swallow `CancelledError`.
    misconceptions:
      - claim: Calling `cancel` kills the task instantly, wherever it is.
        correction: The task has to run again to receive the exception, and may even suppress it.
      - claim: "`except Exception` catches `CancelledError` as well."
        correction: "`CancelledError` derives from `BaseException`, so `except Exception` does not catch it."
      - claim: "`task.cancel()` waits until the task has finished cleaning up."
        correction: It returns at once; await the task to wait for its clean-up.
      - claim: You cannot use `await` in `finally` after a cancellation.
        correction: Clean-up code can await normally, although another cancellation could interrupt it.
    hint: How could the loop get a message into a paused function?

  - id: python/fork-with-threads
    difficulty: hard
    question: >-
      A multi-threaded Python service starts `multiprocessing` workers with the `fork` start method, and occasionally a
      child hangs for ever. What is the likely cause, and the fix?
    answer: >-
      A fork copies the process's memory but only the calling thread. A lock held by another thread stays locked for
      ever in the child. The fix is to use the `spawn` or `forkserver` start method. The hang is rare because it depends
      on timing.
    key_points:
      - text: A fork copies the process's memory but only the calling thread.
        also:
          - Other threads do not survive a fork.
          - The child has just the one thread that forked.
      - text: A lock held by another thread stays locked for ever in the child.
        also:
          - The child deadlocks on an inherited lock.
          - Nobody exists in the child to release a copied mutex.
      - text: The fix is to use the `spawn` or `forkserver` start method.
        also:
          - Switch to `spawn`.
          - Start workers from a fresh interpreter, or fork before any thread starts.
    misconceptions:
      - claim: A forked child continues running all of its parent's threads.
        correction: Only the thread that called `fork` exists in the child.
      - claim: The parent releasing its `threading.Lock` also unlocks the child's copy.
        correction: The child has a separate copy, which the parent's release does not affect.
      - claim: The child hangs because it shares the parent's GIL.
        correction: Each process has its own GIL, and Python resets it in the child.
      - claim: Workers started with `spawn` inherit the parent's memory too.
        correction: "`spawn` starts a fresh interpreter, which imports modules again and receives pickled arguments."
    hint: What might the rest of the service be in the middle of at that instant?
