go/goroutine-vs-thread:
  plainly: Why are goroutines called lightweight?
  assume: Assume the standard toolchain.
  why: Switching goroutines usually needs no kernel call.
  example: A server can keep one goroutine for each of 100,000 connections.

go/unbuffered-send:
  plainly: Does this print anything?
  assume: This is all of `main`.
  why: An unbuffered channel synchronises both sides.
  example: >-
    `make(chan int, 1)` lets it print 1.

go/closed-channel:
  plainly: What still works after close?
  assume: The channel may be buffered.
  why: Close wakes every receiver, so it serves as a broadcast.
  example: >-
    `ctx.Done()` signals by closing.

go/who-closes:
  plainly: Whose job is the close, when should it happen, and what if it never does?
  assume: The number of results is unknown.
  why: Waiting in the consumer before ranging can deadlock with blocked senders.
  example: Use `go func() { wg.Wait(); close(out) }()`.

go/select-basics:
  plainly: How does select choose?
  assume: It runs once.
  why: Random choice stops one busy channel starving another.
  example: A send with a default drops a metric when the queue is full.

go/nil-channel:
  plainly: What use is a channel that was never made?
  assume: The select has several cases.
  why: Left enabled, a closed input makes the loop spin.
  example: Write `if !ok { a = nil; continue }`.

go/main-exits:
  plainly: Where did the output go?
  assume: Standard output works.
  why: A go statement returns no handle, so you arrange the join yourself.
  example: The goroutine closes `done` and main receives from it.

go/waitgroup-add:
  plainly: Is this waiting reliable?
  assume: Each goroutine defers Done.
  why: Go 1.25 adds `wg.Go`, which does the counting for you.
  example: A batch reports success with half its files unwritten.

go/counter-race:
  plainly: Why is the total short?
  assume: n starts at zero.
  why: The code is faulty even on runs that give 1,000.
  example: Two goroutines read 5 and both write 6.

go/race-detector:
  plainly: How do you find unsafe sharing, and how sure can you be?
  assume: You have a test suite.
  why: Instrumentation costs several times the time and memory.
  example: Run `go test -race ./...` in CI.

go/channel-vs-mutex:
  plainly: Which tool fits which job?
  assume: Everything is in one process.
  why: Sending a pointer transfers ownership only by convention.
  example: Lock a session map, but feed workers through a channel.

go/context-cancellation:
  plainly: Why do functions take ctx, and how is it used?
  assume: It comes from `WithTimeout`.
  why: A child can shorten a deadline but never extend it.
  example: >-
    `db.QueryContext(ctx, q)` can abandon a query.

go/timeout-leak:
  plainly: Why does the number of goroutines keep rising, and how do you stop it?
  assume: The work always finishes eventually.
  why: A context would also stop the wasted work.
  example: The goroutine profile shows thousands in `chan send`.

go/concurrent-map:
  plainly: Why did the whole server crash?
  assume: Handlers share a cache.
  why: Detection is best effort, so no crash does not mean safety.
  example: Two requests both run `cache[id] = v`.

go/copied-mutex:
  plainly: Why does locking not help here?
  assume: The mutex field is not a pointer.
  why: A copy taken while locked stays locked.
  example: >-
    `go vet` reports that the method passes a lock by value.

go/mutex-reentry:
  plainly: Can you take the same lock twice?
  assume: Both run on one goroutine.
  why: Re-entry would expose state while its invariants are broken.
  example: Both `Get` and `Set` call `getLocked`.

go/bounded-workers:
  plainly: How do you do this without overload?
  assume: Fifty requests at once is acceptable.
  why: A blocked producer gives you backpressure.
  example: Fifty workers each run `for u := range jobs`.

go/errgroup:
  plainly: Why use an errgroup?
  assume: It comes from golang.org/x/sync.
  why: The context is also cancelled when Wait returns, so do not reuse it.
  example: A failed price lookup cancels the stock lookup.

go/goroutine-panic:
  plainly: Does the handler's safety net help?
  assume: The server uses net/http.
  why: Goroutines have no parent relationship that errors could follow.
  example: A nil pointer in a background email drops every connection.

go/flag-visibility:
  plainly: Is this hand-over safe?
  assume: Go by the memory model.
  why: The compiler may hoist the load out of the loop.
  example: Write data, then `close(done)`; read after `<-done`.

go/rwmutex-recursion:
  plainly: Who is waiting for whom?
  assume: Every lock has a deferred unlock.
  why: The rule prevents writer starvation.
  example: >-
    `List` read-locks and calls `Len`, which does so again.

go/sync-once:
  plainly: What if many goroutines call Do together?
  assume: They share one Once.
  why: It is a poor fit for set-up that may fail temporarily.
  example: >-
    `once.Do(loadConfig)` loads on first use.

go/break-in-select:
  plainly: Why does the worker not stop?
  assume: The loop has no condition.
  why: A switch inside a loop has the same trap.
  example: >-
    Write `case <-ctx.Done(): return ctx.Err()`.

go/request-context-background:
  plainly: Why is the background work interrupted?
  assume: Assume Go 1.21 or later.
  why: Detached work is still lost on a crash, so vital records need a durable queue.
  example: Use `context.WithTimeout(context.WithoutCancel(ctx), time.Second)`.
