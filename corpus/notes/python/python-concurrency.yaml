python/coroutine-never-awaited:
  plainly: >-
    You called an `async def` function like any other, and it had no effect. What happened, and what should the call
    look like?
  assume: >-
    Python 3.11 with asyncio. The body of `save` is correct and the database is fine.
  why: >-
    A coroutine is a paused frame, much like a generator, and something has to step it forward. This differs from
    JavaScript, where the body starts at once. The object is also truthy, so a check such as `if is_admin(user):` on an
    async function lets everybody through.
  example: |-
    ```python
    import asyncio
    async def allowed(): return False
    check = allowed()
    print(bool(check))  # => True
    print(asyncio.run(check))  # => False
    ```

python/asyncio-vs-threads:
  plainly: >-
    Both let a program juggle many jobs. Who decides when one job gives way to another in each, and why does asyncio
    cope with so many clients?
  assume: >-
    Standard CPython on one machine, and a chat server whose 10,000 clients each send a message a minute.
  why: >-
    The loop asks the operating system which sockets are ready in one call, such as `epoll` on Linux. Code between two
    suspensions cannot be interleaved with another task, so fewer locks are needed. The other side of that bargain is
    that one slow function holds up every client.
  example: >-
    If one handler spends 200 ms parsing a huge JSON body, all the other 9,999 connections get no service for those 200
    ms.

python/lock-vs-rlock:
  plainly: >-
    One piece of code asks for the same lock twice, without letting go in between. How does that go with each of the two
    kinds of lock?
  assume: >-
    Both methods run on one thread and use `with self.lock:`, with no timeout.
  why: >-
    A plain lock records only whether it is taken, so it cannot tell its holder from a stranger. Re-entry has a cost
    too: the inner method may see the object half updated. Many designs instead lock in public methods and call private
    ones that assume the lock is held.
  example: |-
    ```python
    from threading import Lock, RLock
    for lock in Lock(), RLock():
        with lock:
            print(lock.acquire(blocking=False))
    # => False
    # => True
    ```

python/executor-map-vs-as-completed:
  plainly: >-
    There are two ways to collect the results from a pool. If job one drags on, when does each way hand you the others,
    and which is better for showing progress?
  assume: >-
    Ten worker threads, so all the downloads start together, and none fails.
  why: >-
    Both do the same work in the same time; only the collection differs. Errors travel by the same route. With `map`, an
    exception is raised when you reach its position and ends the iteration, while with separate futures you can catch
    each failure at `result()` and carry on.
  example: >-
    The first download takes 30 seconds and the rest take 1. A bar fed by `map` sits at 0% for 30 seconds and leaps to
    100%. Fed by `as_completed`, it shows 90% after a second.

python/thread-counter-race:
  plainly: >-
    Threads add to one shared total, and some additions go missing. How can that happen in spite of the GIL, and how do
    you stop it?
  assume: >-
    Standard CPython. `weight()` is an ordinary Python function that returns a positive number.
  why: >-
    The old total is fetched before `weight()` is called, and a function call is a place where the interpreter may
    switch threads. The longer that call takes, the wider the gap. Compute the weight before taking the lock, or give
    each thread its own totals and merge them at the end.
  example: >-
    Thread A reads 10 and is paused inside `weight()`. Thread B reads 10, adds 5 and stores 15. A resumes, adds 2 and
    stores 12. The total should be 17.

python/create-task-order:
  plainly: >-
    In what order do the three letters appear, and what decides that order?
  assume: >-
    Python 3.11 with the default event loop and task factory.
  why: >-
    Creating a task puts its first step on the loop's ready queue, which is served only when the current code suspends.
    Any real suspension will do: you need not await that particular task. Keep a reference to a background task, since
    the loop holds only a weak one.
  example: >-
    Put `await asyncio.sleep(0)` just before `print("A")` and the order becomes B, A, C, because that pause gives the
    child its turn.

python/semaphore-limit-requests:
  plainly: >-
    A huge batch of downloads uses up all your connections. What causes that, and how do you let just 20 go at a time?
  assume: >-
    Each download opens its own connection and takes about a second. The process may have 1,024 files open.
  why: >-
    Each socket uses a file descriptor, and the operating system caps those for each process. A semaphore is a count of
    permits with a queue of waiters, and `async with` returns the permit even on failure. It limits how many run
    together, which is different from how many start each second.
  example: >-
    With 20 permits and one-second downloads, the batch takes about 500 seconds. If replies speed up to 100 ms, the same
    20 permits send 200 requests a second, which may break a rate limit.

python/process-pool-pickling:
  plainly: >-
    The same little inline function works in a pool of threads and breaks in a pool of processes. What makes the
    difference, and what do you use in its place?
  assume: >-
    Only the standard library, on Python 3.11. The lambda is something like `lambda x: x * 2`.
  why: >-
    Pickle stores a function as its module and qualified name, with none of its code, and the worker looks that name up.
    Nested functions fail for the same reason. Arguments are copied through a pipe as well, so sending large data for a
    tiny job can cost more than it saves.
  example: |-
    ```python
    import functools, operator, pickle
    double = functools.partial(operator.mul, 2)
    sent = pickle.loads(pickle.dumps(double))
    print(sent(21))  # => 42
    ```

python/contextvars-vs-thread-local:
  plainly: >-
    Log lines in an async server get labelled with some other request's id. What is wrong with where the id is kept, and
    where does it belong?
  assume: >-
    Python 3.11, a default event loop and a few hundred overlapping requests. The id is set as each one arrives.
  why: >-
    The loop runs each step of a task inside that task's context, so `get()` finds the right value without it being
    passed around. Values flow down to child tasks, but a child's `set()` does not flow back up. `asyncio.to_thread`
    carries the context along, whereas `run_in_executor` does not.
  example: >-
    Request A stores id 1 and awaits the database. Request B stores id 2. A wakes and logs its failure under id 2,
    sending you to investigate the wrong customer.

python/gather-vs-taskgroup:
  plainly: >-
    Three jobs run together and one fails. For each way of launching them, what becomes of the rest, and what error
    reaches you?
  assume: >-
    The failure is a `ValueError`, the other two are still waiting on I/O, and the event loop stays alive afterwards.
  why: >-
    A task group ties the lifetime of tasks to a block of code, which is called structured concurrency. That matters
    when the tasks borrow something, such as a connection that the caller closes on its way out. When migrating, note
    that `except ValueError` no longer matches: you need `except* ValueError`.
  example: >-
    A booking gathers flight, hotel and car. The flight fails and the user is shown an error. Two seconds later, the
    hotel call succeeds and reserves a room that nobody wants.

python/task-cancellation:
  plainly: >-
    You tell a task to stop. What does its code experience, and how should it tidy up on the way out?
  assume: >-
    Python 3.11. The task has started and has a network connection open.
  why: >-
    Using an exception lets every `with` and `finally` on the stack unwind in the normal way. Since Python 3.8,
    `CancelledError` derives from `BaseException`, so `except Exception` leaves it alone. `cancel()` returns at once, so
    await the task if you need its clean-up to have finished.
  example: >-
    A polling loop wraps its `await` in a bare `except:` and retries. At shutdown it is cancelled, treats that as one
    more failed poll and carries on, so the service never exits.

python/fork-with-threads:
  plainly: >-
    Now and then, a worker process started from a program with several threads just freezes. What is going on, and what
    would you change?
  assume: >-
    Linux and Python 3.11. About one child in a thousand hangs, using no CPU, and the job itself is correct.
  why: >-
    The threads need not be yours: database drivers, metrics clients and numerical libraries start their own. Python
    3.12 added a deprecation warning for forking with threads, and 3.14 made `forkserver` the Linux default. The safer
    methods need picklable arguments and a main guard.
  example: >-
    A metrics thread holds its buffer's lock for 1 ms in every second. Roughly one fork in a thousand lands in that
    millisecond, and that child hangs when it first records a metric.
