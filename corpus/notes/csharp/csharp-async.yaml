csharp/what-await-does:
  plainly: How does `await` wait?
  assume: The task is a network call.
  why: The compiler builds a state machine that keeps the locals across the pause.
  example: A server can await thousands of queries with a few threads.

csharp/task-vs-thread:
  plainly: How do these two concurrency types relate?
  assume: Use modern .NET.
  why: Work that blocks for a long time is better on a dedicated thread.
  example: >-
    `Task.Delay` is backed by a timer.

csharp/runs-until-await:
  plainly: Which line prints when?
  assume: This is a console program.
  why: Awaiting a completed task does not suspend at all.
  example: Slow parsing before the first await still freezes a UI.

csharp/async-void:
  plainly: Why is this return type discouraged?
  assume: The method awaits real I/O.
  why: An async lambda passed as an `Action` is async void too.
  example: >-
    `list.ForEach(async x => await Save(x))` returns before the saves finish.

csharp/result-deadlock:
  plainly: Why does waiting for the result freeze the window?
  assume: >-
    `LoadAsync` uses a plain await on network I/O.
  why: The bug can hide when the awaited task is already complete.
  example: The same call works in a console program, which has no UI context.

csharp/configure-await:
  plainly: What is this call for?
  assume: The default task scheduler is in use.
  why: It applies to a single await, so libraries repeat it on each.
  example: Touching a WPF control after it may throw.

csharp/sequential-awaits:
  plainly: Do these calls overlap, and could they?
  assume: The server can take all three at once.
  why: >-
    `WhenAll` returns results in the order of its arguments.
  example: Fetch a user's profile, orders and messages together.

csharp/whenall-exceptions:
  plainly: What happens when several joined tasks fail?
  assume: The third task succeeds eventually.
  why: To fail fast, share a cancellation source and cancel it on the first error.
  example: A log shows one failed upload although two files are missing.

csharp/cancellation:
  plainly: How do you stop work that is no longer wanted?
  assume: Use the standard .NET pattern.
  why: A linked source combines a caller's token with a timeout.
  example: Pass `HttpContext.RequestAborted` to a slow query.

csharp/await-in-lock:
  plainly: How do you guard async code?
  assume: There is one process.
  why: Put the wait before the try, so that a cancelled wait does not release.
  example: Guard a token refresh so that only one request performs it.

csharp/lock-target:
  plainly: How should a class use locking?
  assume: The code is synchronous.
  why: .NET 9 adds `System.Threading.Lock` for this purpose.
  example: String literals are shared, so `lock ("cache")` can block unrelated code.

csharp/pool-starvation:
  plainly: Why is an idle-looking server slow?
  assume: The database is answering quickly.
  why: Raising the minimum thread count can buy time but leaves the cause.
  example: A dump shows hundreds of stacks in `Task.Wait`.

csharp/valuetask:
  plainly: What do you gain and lose with this return type?
  assume: Performance has been measured.
  why: Its backing object may be pooled and reused for another operation.
  example: >-
    `Stream.ReadAsync(Memory<byte>)` often completes from a buffer.

csharp/cpu-vs-io:
  plainly: How do you handle busy work and waiting work?
  assume: Both start in a click handler.
  why: On a server, `Task.Run` only swaps one pool thread for another.
  example: Await `GetByteArrayAsync`, then resize the image within `Task.Run`.

csharp/limit-concurrency:
  plainly: Is it safe to launch everything together?
  assume: The calls go to one service.
  why: >-
    A concurrency limit is not a rate limit: quicker replies mean more calls a second.
  example: Set `MaxDegreeOfParallelism` to 20.

csharp/elided-await-using:
  plainly: Why does the query sometimes fail, and how do you stop that?
  assume: The caller awaits the returned task.
  why: A surrounding catch likewise misses the failure of a task that is only returned.
  example: A test passes because its fake query completes synchronously.

csharp/channels:
  plainly: When would you use a channel, and what does its limit do?
  assume: This is `System.Threading.Channels`.
  why: Completing the writer lets readers drain the queue and stop.
  example: Requests queue emails for a `BackgroundService` to send.

csharp/async-streams:
  plainly: What are async streams and how are they written?
  assume: Use C# 8 or later.
  why: >-
    `[EnumeratorCancellation]` connects the consumer's token to the iterator.
  example: Yield a paged API's results as each page arrives.

csharp/asynclocal:
  plainly: Why does the id get mixed up?
  assume: This is ASP.NET Core.
  why: A value set inside an async method does not flow back to its caller.
  example: >-
    `Activity.Current` carries tracing context this way.
