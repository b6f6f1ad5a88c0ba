track: csharp
topic: csharp-async
title: Async and threads
questions:
  - id: csharp/what-await-does
    difficulty: easy
    question: >-
      What happens to a method and its thread when it awaits an unfinished task, and what happens once the task
      finishes?
    answer: >-
      The method is suspended and returns to its caller, freeing the thread. When the task finishes, the rest of the
      method runs as a continuation.
    key_points:
      - text: The method is suspended without blocking the thread.
        also:
          - Control returns to the caller and the thread is free.
      - text: The rest of the method resumes when the task finishes.
        also:
          - A continuation carries on after the await.
    misconceptions:
      - claim: Await starts a new thread.
        correction: It only arranges a continuation.
      - claim: The method always resumes on the same thread.
        correction: It may resume on another.
    hint: Think about what the thread does meanwhile.

  - id: csharp/task-vs-thread
    difficulty: easy
    question: What is a `Thread`, what is a `Task`, and where does `Task.Run` run its work?
    answer: >-
      A thread is an operating system unit of execution with its own stack. A task represents an operation that will
      finish later and need not occupy a thread. `Task.Run` queues work to the thread pool.
    key_points:
      - text: A thread is an operating system unit of execution.
        also:
          - It is a real OS thread with a stack.
      - text: A task represents an operation that will finish later.
        also:
          - It is a promise of a result.
      - text: >-
          `Task.Run` uses the thread pool.
        also:
          - The work runs on a pooled worker.
    misconceptions:
      - claim: Every task has its own thread.
        correction: A task waiting for I/O uses none.
      - claim: Pool threads keep a process alive.
        correction: They are background threads.
    hint: Separate the work from the worker.

  - id: csharp/runs-until-await
    difficulty: easy
    question: |-
      In what order are the letters printed, and why?

      ```csharp
      var gate = new TaskCompletionSource();
      var t = Work();
      Console.Write("B");
      gate.SetResult();
      await t;
      async Task Work() { Console.Write("A"); await gate.Task; Console.Write("C"); }
      ```
    answer: >-
      It prints `ABC`. An async method runs synchronously until it awaits something unfinished, and then returns to its
      caller.
    key_points:
      - text: It prints `ABC`.
        also:
          - A comes first, then B, then C.
      - text: An async method runs synchronously until it awaits something unfinished.
        also:
          - Work starts at the call and returns at its await.
    misconceptions:
      - claim: An async method starts only when awaited.
        correction: It starts when called.
      - claim: The async keyword moves the body to another thread.
        correction: It begins on the caller's thread.
    hint: Follow control into `Work` and out again.

  - id: csharp/async-void
    difficulty: medium
    question: What goes wrong with completion and exceptions in an `async void` method, and where is one appropriate?
    answer: >-
      The caller has no task to await. Its exceptions cannot be caught by the caller and usually crash the process. It
      is appropriate for event handlers.
    key_points:
      - text: The caller has no task to await.
        also:
          - You cannot tell when it finishes.
      - text: The caller cannot catch its exceptions.
        also:
          - Errors go unhandled and can crash the process.
      - text: It is appropriate for event handlers.
        also:
          - Use it for things like button clicks.
    misconceptions:
      - claim: Its exceptions are silently ignored.
        correction: They are raised on the context or the thread pool.
      - claim: It is the normal form for methods with no result.
        correction: Those should return `Task`.
    hint: Think about what the caller gets back.

  - id: csharp/result-deadlock
    difficulty: hard
    question: >-
      A WPF click handler calls `LoadAsync().Result` and hangs for ever. Explain the hang, and give the best fix.
    answer: >-
      `Result` blocks the UI thread. The await inside needs that same thread to resume, through its captured context, so
      neither can proceed. Use await all the way up.
    key_points:
      - text: >-
          `Result` blocks the UI thread.
        also:
          - The handler holds the thread while waiting.
      - text: The continuation needs that same thread to resume.
        also:
          - The await posts back to the captured synchronisation context.
      - text: Use await all the way up.
        also:
          - Make the handler async and await the call.
    misconceptions:
      - claim: >-
          `GetAwaiter().GetResult()` avoids the deadlock.
        correction: It blocks in the same way.
      - claim: ASP.NET Core has the same context deadlock.
        correction: It has no such context, though blocking can starve its pool.
    hint: Work out who is waiting for whom.

  - id: csharp/configure-await
    difficulty: medium
    question: >-
      What does `ConfigureAwait(false)` do, where should you use it, and why does it matter little in ASP.NET Core?
    answer: >-
      It stops the await from resuming on the captured context. Use it in general-purpose library code. ASP.NET Core has
      no synchronisation context to return to.
    key_points:
      - text: It stops the await from resuming on the captured context.
        also:
          - The continuation need not return to the UI thread.
      - text: Use it in general-purpose library code.
        also:
          - It belongs in reusable libraries.
      - text: ASP.NET Core has no synchronisation context.
        also:
          - There is no context to capture there.
    misconceptions:
      - claim: It guarantees a thread switch.
        correction: A completed task continues on the current thread.
      - claim: It stops `AsyncLocal` values flowing.
        correction: The execution context still flows.
    hint: Think about where the next line runs.

  - id: csharp/sequential-awaits
    difficulty: easy
    question: >-
      A method awaits three independent one-second HTTP calls, one after another. How long does it take, and how would
      you speed it up?
    answer: >-
      It takes about three seconds, since each call starts after the last ends. Start all three first and await
      `Task.WhenAll`, which takes about one second.
    key_points:
      - text: It takes about three seconds.
        also:
          - The calls run in sequence, so their times add up.
      - text: Start all three first and then await them together.
        also:
          - Use `Task.WhenAll`.
    misconceptions:
      - claim: Consecutive awaits run in parallel.
        correction: Each pauses the method until it finishes.
      - claim: Each call needs `Task.Run` to overlap.
        correction: Asynchronous I/O overlaps without it.
    hint: Think about when each request is sent.

  - id: csharp/whenall-exceptions
    difficulty: hard
    question: >-
      Two tasks fail in `await Task.WhenAll(a, b, c)` while the third is still running. When does the await end, what
      does it throw, and how do you see every error?
    answer: >-
      It ends only when all three have finished. It throws just one of the exceptions, unwrapped. Keep the combined task
      and read its `Exception.InnerExceptions` to see them all.
    key_points:
      - text: It ends only when all three have finished.
        also:
          - It waits for the remaining task.
      - text: It throws just one of the exceptions.
        also:
          - Await rethrows the first error, unwrapped.
      - text: Read the task's `Exception` property for every error.
        also:
          - Inspect the aggregate's inner exceptions.
    misconceptions:
      - claim: The first failure cancels the others.
        correction: They carry on.
      - claim: Await throws the wrapping `AggregateException`.
        correction: >-
          `Wait` and `Result` do that.
    hint: Separate what the task stores from what await reports.

  - id: csharp/cancellation
    difficulty: medium
    question: >-
      How do you request cancellation of async work, what must the work do, and how does it usually report being
      cancelled?
    answer: >-
      Call `Cancel` on the `CancellationTokenSource` whose token you passed in. Cancellation is cooperative, so the work
      must check the token or pass it on. It reports by throwing `OperationCanceledException`.
    key_points:
      - text: Cancel the `CancellationTokenSource` whose token was passed in.
        also:
          - Signal through a token source.
      - text: The work must check the token or pass it on.
        also:
          - Cancellation is cooperative.
      - text: It throws `OperationCanceledException`.
        also:
          - It calls `ThrowIfCancellationRequested`.
    misconceptions:
      - claim: Cancelling aborts the thread.
        correction: It only signals a request.
      - claim: A token given to `Task.Run` stops a running delegate.
        correction: The delegate must observe it itself.
    hint: Think about the roles of both sides.

  - id: csharp/await-in-lock
    difficulty: medium
    question: >-
      The compiler rejects an `await` inside a `lock` block. Why, and how do you get mutual exclusion across an await?
    answer: >-
      A lock belongs to a thread, and the method may resume on a different one. Use a `SemaphoreSlim` with a count of
      one, awaiting `WaitAsync` and releasing it in a finally block.
    key_points:
      - text: A lock belongs to a thread, but the method may resume on another.
        also:
          - Monitors are thread-affine.
      - text: Use a `SemaphoreSlim` with a count of one.
        also:
          - Await `WaitAsync` on a semaphore and release it afterwards.
    misconceptions:
      - claim: Calling `Monitor.Enter` by hand is a safe workaround.
        correction: >-
          `Exit` may then run on the wrong thread.
      - claim: >-
          `SemaphoreSlim` is re-entrant.
        correction: Taking it twice can deadlock.
    hint: Think about what can change during an await.

  - id: csharp/lock-target
    difficulty: easy
    question: What does `lock` guarantee, why is `lock (this)` discouraged, and what should you lock on?
    answer: >-
      Only one thread at a time can hold the lock on a given object. Outside code can also lock `this`, causing
      contention or deadlock. Use a private, dedicated object.
    key_points:
      - text: Only one thread at a time holds the lock on an object.
        also:
          - It gives mutual exclusion.
      - text: Outside code can lock the same instance.
        also:
          - A public lock target invites deadlocks.
      - text: Use a private, dedicated lock object.
        also:
          - Lock on a private readonly field.
    misconceptions:
      - claim: Locking an object blocks all access to its fields.
        correction: It blocks only others taking the same lock.
      - claim: An exception leaves the lock held.
        correction: It is released in a finally block.
    hint: Think about who can reach the object.

  - id: csharp/pool-starvation
    difficulty: hard
    question: >-
      Under load an ASP.NET Core service becomes very slow, though CPU use is low and its thread count climbs steadily.
      What is happening, what code usually causes it, and what is the fix?
    answer: >-
      The thread pool is starved, so work queues while threads are slowly added. The usual cause is blocking on pool
      threads, such as with `Result` or `Wait`. Make those paths asynchronous throughout.
    key_points:
      - text: The thread pool is starved.
        also:
          - Work queues because no workers are free.
      - text: Blocking calls are holding pool threads.
        also:
          - Sync-over-async code such as `Result` causes it.
      - text: Make the blocking paths asynchronous throughout.
        also:
          - Await the I/O instead.
    misconceptions:
      - claim: Low CPU means that threads are available.
        correction: Blocked threads use no CPU.
      - claim: Wrapping the blocking call in `Task.Run` fixes it.
        correction: That blocks another pool thread.
    hint: Think about what all those threads are doing.

  - id: csharp/valuetask
    difficulty: hard
    question: When is `ValueTask<T>` worth using instead of `Task<T>`, and what restriction does it put on callers?
    answer: >-
      It avoids allocating a task on hot paths that usually complete synchronously. Callers must consume it only once,
      or convert it with `AsTask`.
    key_points:
      - text: It avoids allocation when a hot path usually completes synchronously.
        also:
          - It saves a Task object when the result is ready.
      - text: Callers must consume it only once.
        also:
          - It must not be awaited twice.
    misconceptions:
      - claim: It is always faster than Task.
        correction: It is larger to copy and may still allocate.
      - claim: Reading `Result` early safely blocks.
        correction: That is unsupported before completion.
    hint: Think about what kind of type each one is.

  - id: csharp/cpu-vs-io
    difficulty: easy
    question: In a desktop app, how do you keep the UI responsive during a heavy calculation, and how during a download?
    answer: >-
      Move the calculation to the thread pool with `Task.Run` and await it. For the download, await the asynchronous API
      directly, since waiting needs no thread.
    key_points:
      - text: Move the calculation to the pool with `Task.Run`.
        also:
          - Run CPU work on a background thread.
      - text: Await the download's asynchronous API directly.
        also:
          - Use async I/O with no extra thread.
    misconceptions:
      - claim: Marking a calculation async moves it off the UI thread.
        correction: The keyword moves nothing.
      - claim: Async I/O needs `Task.Run`.
        correction: It already frees the thread.
    hint: Ask which job really needs a processor.

  - id: csharp/limit-concurrency
    difficulty: medium
    question: >-
      Code starts 50,000 HTTP calls and passes them to `Task.WhenAll`. What goes wrong, and how would you fix it in .NET
      6 or later?
    answer: >-
      All the calls are in flight at once, exhausting connections or overloading the server. Bound the concurrency, with
      `Parallel.ForEachAsync` or a `SemaphoreSlim`.
    key_points:
      - text: Unbounded simultaneous calls exhaust resources.
        also:
          - They all run at once and overload the server.
      - text: Bound the number of calls in flight.
        also:
          - Use `Parallel.ForEachAsync` with a maximum.
          - Throttle with a semaphore.
    misconceptions:
      - claim: The thread pool limits outstanding async calls.
        correction: Waiting calls hold no threads.
      - claim: >-
          `Parallel.ForEach` awaits async lambdas.
        correction: They become async void.
    hint: Think about what the other end sees.

  - id: csharp/elided-await-using
    difficulty: hard
    question: >-
      A non-async method opens a connection with `using var` and ends with `return QueryAsync(connection);`. It
      sometimes fails with a closed connection. Why, and what is the fix?
    answer: >-
      The connection is disposed as soon as the method returns the task, while the query is still running. Make the
      method async and await the query inside the using scope.
    key_points:
      - text: The connection is disposed before the task finishes.
        also:
          - Returning the task ends the using scope early.
      - text: Await the query inside the using scope.
        also:
          - Make it async and write `return await`.
    misconceptions:
      - claim: >-
          `return await` is always redundant.
        correction: It matters inside using and try blocks.
      - claim: A using statement waits for tasks that use its resource.
        correction: It knows nothing about them.
    hint: Put the method's steps and the query's on one timeline.

  - id: csharp/channels
    difficulty: medium
    question: What is `Channel<T>` for, and what does a bounded channel do by default when it is full?
    answer: >-
      It is a thread-safe asynchronous queue between producers and consumers. When a bounded channel is full,
      `WriteAsync` waits for space, which applies back-pressure.
    key_points:
      - text: It is an asynchronous queue between producers and consumers.
        also:
          - It passes items safely between tasks.
      - text: Writers wait for space when it is full.
        also:
          - It applies back-pressure to producers.
    misconceptions:
      - claim: Every reader receives every item.
        correction: Each item goes to one reader.
      - claim: Items survive a restart.
        correction: A channel lives in memory.
    hint: Think about two sides working at different speeds.

  - id: csharp/async-streams
    difficulty: medium
    question: >-
      How does returning `IAsyncEnumerable<T>` differ from returning `Task<List<T>>`, and how do you produce and consume
      one?
    answer: >-
      It delivers items as they become available, instead of buffering them all. Produce it with `yield return` in an
      async method. Consume it with `await foreach`.
    key_points:
      - text: It delivers items as they arrive instead of buffering them all.
        also:
          - Results are streamed one at a time.
      - text: Produce it with `yield return` in an async method.
        also:
          - Write an async iterator.
      - text: Consume it with `await foreach`.
        also:
          - Loop over it with an awaited foreach.
    misconceptions:
      - claim: Its items are processed in parallel.
        correction: They are pulled in sequence.
      - claim: The iterator starts when called.
        correction: It starts when enumerated.
    hint: Think about when the first item can be used.

  - id: csharp/asynclocal
    difficulty: hard
    question: >-
      A request id kept in a `[ThreadStatic]` field is sometimes wrong after an await. Why, and what kind of ambient
      storage works instead?
    answer: >-
      The method may resume on another pool thread, which has its own value. Use `AsyncLocal<T>`, which flows with the
      execution context across awaits.
    key_points:
      - text: The method may resume on another thread with its own value.
        also:
          - Thread-local data does not follow an await.
      - text: Use `AsyncLocal<T>`.
        also:
          - Store it in an async local that flows with the execution context.
    misconceptions:
      - claim: A request keeps one thread throughout.
        correction: Continuations use any pool thread.
      - claim: >-
          `ThreadLocal<T>` fixes it.
        correction: That is tied to a thread too.
    hint: Think about what the value is attached to.
