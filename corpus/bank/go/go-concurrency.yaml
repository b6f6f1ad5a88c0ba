track: go
topic: go-concurrency
title: Goroutines and channels
questions:
  - id: go/goroutine-vs-thread
    difficulty: easy
    question: How does a goroutine differ from an OS thread in scheduling and stack size?
    answer: >-
      The Go runtime schedules many goroutines onto a few OS threads. Each starts with a stack of a few kilobytes that
      grows as needed.
    key_points:
      - text: The runtime schedules many goroutines onto a few threads.
        also:
          - They are multiplexed in user space.
      - text: A goroutine has a small, growable stack.
        also:
          - It starts with a few kilobytes.
    misconceptions:
      - claim: Each goroutine has its own thread.
        correction: They share threads.
      - claim: Goroutines cost nothing.
        correction: Each needs memory.
    hint: Think about who manages each.

  - id: go/unbuffered-send
    difficulty: easy
    question: |-
      What happens when this runs, and why? How would you fix it?

      ```go
      ch := make(chan int)
      ch <- 1
      fmt.Println(<-ch)
      ```
    answer: >-
      The program dies with a deadlock error. An unbuffered send waits for a receiver, and the only goroutine is the
      sender. Send from another goroutine or add a buffer.
    key_points:
      - text: The program deadlocks.
        also:
          - The runtime reports that all goroutines are asleep.
      - text: An unbuffered send waits for a receiver.
        also:
          - Nobody is receiving yet.
      - text: Send from another goroutine.
        also:
          - Give the channel a buffer.
    misconceptions:
      - claim: An unbuffered channel holds one value.
        correction: It holds none.
      - claim: A value sent with no receiver is dropped.
        correction: The send waits.
    hint: Think about who runs line three.

  - id: go/closed-channel
    difficulty: easy
    question: What happens when you receive from, send to, or close an already closed channel?
    answer: >-
      Receives drain any buffered values and then return the zero value with ok false. Sending panics, and so does
      closing again.
    key_points:
      - text: Receives drain the buffer, then return the zero value.
        also:
          - Once empty it yields zero with ok false.
      - text: Sending panics.
        also:
          - A send crashes.
      - text: Closing again panics.
        also:
          - A double close crashes.
    misconceptions:
      - claim: Closing discards buffered values.
        correction: They can still be received.
      - claim: Every channel must be closed.
        correction: Unreachable channels are collected anyway.
    hint: Think about what close announces.

  - id: go/who-closes
    difficulty: medium
    question: >-
      Five workers send on one results channel, and a consumer ranges over it. Who should close it, and when? What if
      nobody does?
    answer: >-
      One coordinating goroutine should close it after waiting for all the senders, usually with a WaitGroup. If nobody
      does, the range blocks for ever.
    key_points:
      - text: One coordinator closes it after all senders finish.
        also:
          - A separate goroutine waits on a WaitGroup, then closes.
      - text: Without a close, the range blocks for ever.
        also:
          - The consumer hangs.
    misconceptions:
      - claim: Each worker should close it.
        correction: Later sends and closes would panic.
      - claim: Range ends when the channel is empty.
        correction: It ends when closed and drained.
    hint: Think about who knows that work is over.

  - id: go/select-basics
    difficulty: easy
    question: What does `select` do when several cases are ready, when none is, and when it has a `default`?
    answer: >-
      It picks one ready case at random. With none ready it blocks, unless there is a default, which then runs at once.
    key_points:
      - text: It picks one ready case at random.
        also:
          - No ready case has priority.
      - text: With none ready it blocks.
        also:
          - It waits for a channel.
      - text: A default runs when nothing is ready.
        also:
          - Default makes it non-blocking.
    misconceptions:
      - claim: The first listed case wins.
        correction: The choice is pseudo-random.
      - claim: All ready cases run.
        correction: Only one does.
    hint: Think about fairness.

  - id: go/nil-channel
    difficulty: medium
    question: What do sends and receives on a nil channel do, and how is that useful in a `select` loop?
    answer: >-
      They block for ever. Setting a channel variable to nil therefore disables its select case, for example after that
      input closes.
    key_points:
      - text: Sends and receives on a nil channel block for ever.
        also:
          - They never become ready.
      - text: Setting a channel to nil disables its select case.
        also:
          - You can switch off a finished input.
    misconceptions:
      - claim: Sending on nil panics.
        correction: It blocks; closing nil panics.
      - claim: Select skips closed channels.
        correction: They are always ready to receive.
    hint: Think about merging two inputs.

  - id: go/main-exits
    difficulty: easy
    question: >-
      `main` contains only `go fmt.Println("hi")`, and usually nothing is printed. Why, and what is the proper fix?
    answer: >-
      The program exits when main returns, without waiting for other goroutines. Wait explicitly with a WaitGroup or
      channel.
    key_points:
      - text: The program exits when main returns.
        also:
          - Other goroutines are not waited for.
      - text: Wait with a WaitGroup or channel.
        also:
          - Block until the goroutine signals completion.
    misconceptions:
      - claim: Sleeping is a reliable fix.
        correction: It only guesses at timing.
      - claim: Other goroutines run their defers at exit.
        correction: They simply stop.
    hint: Think about the program's lifetime.

  - id: go/waitgroup-add
    difficulty: medium
    question: >-
      In review you see each goroutine call `wg.Add(1)` as its first line, while the parent calls `wg.Wait()` after
      starting them. What is wrong, and what is the fix?
    answer: >-
      Wait may see a zero counter and return before the goroutines start. Call Add in the parent before each go
      statement.
    key_points:
      - text: Wait may return before the goroutines have called Add.
        also:
          - The counter can still be zero.
      - text: Call Add before starting each goroutine.
        also:
          - Increment in the parent.
          - Use `wg.Go`.
    misconceptions:
      - claim: A goroutine starts before the next line.
        correction: It may start much later.
      - claim: A WaitGroup discovers goroutines itself.
        correction: It is only a counter.
    hint: Think about the unluckiest order.

  - id: go/counter-race
    difficulty: easy
    question: >-
      A thousand goroutines each run `n++` on a shared int. After all finish, n is 974. Why, and how do you fix it?
    answer: >-
      The increment is a separate read and write, so racing goroutines overwrite each other's updates. Protect it with a
      mutex or use an atomic add.
    key_points:
      - text: The increment is not atomic, so updates are lost.
        also:
          - Goroutines race on a read-modify-write.
      - text: Protect the counter with a mutex.
        also:
          - Use an atomic add.
    misconceptions:
      - claim: One statement is atomic.
        correction: It may be several operations.
      - claim: A WaitGroup protects shared data.
        correction: It only waits.
    hint: Think about the steps in `++`.

  - id: go/race-detector
    difficulty: medium
    question: What is a data race, how do you look for one with Go's tools, and what does a clean run prove?
    answer: >-
      A data race is unsynchronised concurrent access to the same memory with at least one write. Run with `-race` to
      detect it. A clean run covers only what actually executed.
    key_points:
      - text: It is unsynchronised concurrent access with at least one write.
        also:
          - Goroutines touch one variable without ordering, and one writes.
      - text: Run with `-race`.
        also:
          - Use the race detector.
      - text: A clean run covers only what executed.
        also:
          - It does not prove the absence of races.
    misconceptions:
      - claim: The detector is static analysis.
        correction: It watches a running program.
      - claim: One writer with readers is safe.
        correction: That is still a race.
    hint: Think about test coverage.

  - id: go/channel-vs-mutex
    difficulty: medium
    question: When would you choose a mutex, and when a channel?
    answer: >-
      A mutex suits guarding shared state in short critical sections. A channel suits handing work or ownership between
      goroutines and signalling events.
    key_points:
      - text: A mutex suits guarding shared state.
        also:
          - Lock a cache or counter.
      - text: A channel suits handing work between goroutines.
        also:
          - Use channels for communication and coordination.
    misconceptions:
      - claim: Mutexes are unidiomatic.
        correction: The standard library uses them widely.
      - claim: Channels are lock-free.
        correction: They lock internally.
    hint: Think about whether data moves.

  - id: go/context-cancellation
    difficulty: easy
    question: What is `context.Context` for, how does work notice cancellation, and why call `cancel` even on success?
    answer: >-
      It carries cancellation and deadlines down a call chain. Work must cooperate by watching `ctx.Done()` or checking
      `ctx.Err()`. Calling cancel releases the context's timer and its link to the parent.
    key_points:
      - text: It carries cancellation and deadlines down a call chain.
        also:
          - It tells downstream work when to stop.
      - text: Work must check the context itself.
        also:
          - Select on `ctx.Done()`.
      - text: Calling cancel releases the context's resources.
        also:
          - It avoids leaking the timer.
    misconceptions:
      - claim: Cancelling kills the goroutine.
        correction: It only signals.
      - claim: Cancelling a child cancels its parent.
        correction: It flows downwards only.
    hint: Think about a client that hangs up.

  - id: go/timeout-leak
    difficulty: hard
    question: >-
      A function starts a goroutine that sends one result on an unbuffered channel, then selects on that channel and a
      timeout. Goroutine counts climb in production. Why, and what is the smallest fix?
    answer: >-
      After a timeout nobody receives, so the sender blocks for ever. Give the channel a buffer of one so that the send
      always completes.
    key_points:
      - text: After a timeout the sender blocks for ever.
        also:
          - The receiver has gone, so the goroutine leaks.
      - text: Give the channel a buffer of one.
        also:
          - Let the send complete without a receiver.
    misconceptions:
      - claim: Blocked goroutines are garbage collected.
        correction: They remain.
      - claim: The receiver should close the channel.
        correction: The sender would panic.
    hint: Follow the slow path.

  - id: go/concurrent-map
    difficulty: medium
    question: >-
      A server dies with "concurrent map writes" despite its recovery middleware. What caused it, why did recovery fail,
      and what is the fix?
    answer: >-
      Goroutines wrote to a built-in map without synchronisation. The runtime raises a fatal error, which recover cannot
      catch. Guard all access with a mutex.
    key_points:
      - text: Goroutines wrote to a map without synchronisation.
        also:
          - Built-in maps are not safe for concurrent writes.
      - text: It is a fatal error that recover cannot catch.
        also:
          - It is not an ordinary panic.
      - text: Guard all access with a mutex.
        also:
          - Use `sync.Map`.
    misconceptions:
      - claim: Different keys are safe.
        correction: They share the table.
      - claim: Only writers need the lock.
        correction: Readers need it too.
    hint: Think about how handlers run.

  - id: go/copied-mutex
    difficulty: medium
    question: >-
      A struct has a `sync.Mutex` field and a map. Its value-receiver methods lock before writing, yet races occur. Why,
      and what is the fix?
    answer: >-
      Each call copies the mutex and locks its own copy, while the map is still shared. Use pointer receivers so that
      all callers share one lock.
    key_points:
      - text: Each call locks its own copy of the mutex.
        also:
          - The value receiver duplicates the lock.
      - text: Use pointer receivers.
        also:
          - Share the struct by pointer.
    misconceptions:
      - claim: A mutex is a reference type.
        correction: It is a plain struct.
      - claim: The compiler forbids copying it.
        correction: Only `go vet` warns.
    hint: Think about what a method call does with its receiver.

  - id: go/mutex-reentry
    difficulty: medium
    question: >-
      A method holds a `sync.Mutex` and calls another method that locks the same mutex. What happens, why, and how do
      you restructure it?
    answer: >-
      The goroutine deadlocks, because Go mutexes are not reentrant. Move the shared logic into a helper that expects
      the lock to be held.
    key_points:
      - text: The goroutine deadlocks.
        also:
          - It blocks for ever.
      - text: Go mutexes are not reentrant.
        also:
          - The holder cannot lock again.
      - text: Use a helper that expects the lock to be held.
        also:
          - Lock only in the outer method.
    misconceptions:
      - claim: The mutex recognises its owner.
        correction: It tracks none.
      - claim: The runtime always reports it.
        correction: It reports only when everything is stuck.
    hint: Think about what the mutex knows about its caller.

  - id: go/bounded-workers
    difficulty: medium
    question: >-
      You must fetch a million URLs, and one goroutine for each exhausts sockets. How do you bound the work, and how do
      you know it has all finished?
    answer: >-
      Run a fixed pool of workers reading a jobs channel, or take a semaphore before starting each goroutine. Close the
      jobs channel and wait on a WaitGroup.
    key_points:
      - text: Run a fixed pool of workers on a jobs channel.
        also:
          - Limit concurrency with a semaphore.
      - text: Wait for the workers with a WaitGroup.
        also:
          - Call Wait on an errgroup.
    misconceptions:
      - claim: GOMAXPROCS limits open requests.
        correction: It limits running Go code only.
      - claim: An empty queue means completion.
        correction: Jobs may still be in progress.
    hint: Think about how many run at once.

  - id: go/errgroup
    difficulty: medium
    question: What does `errgroup.WithContext` give you that a `sync.WaitGroup` does not?
    answer: >-
      Its Wait returns the first error from the tasks. That error also cancels the derived context, so the other tasks
      can stop early.
    key_points:
      - text: Wait returns the first error.
        also:
          - It propagates a task's failure.
      - text: The first error cancels the derived context.
        also:
          - Sibling tasks are told to stop.
    misconceptions:
      - claim: It returns every error.
        correction: It keeps the first.
      - claim: Wait returns as soon as one fails.
        correction: It waits for all tasks.
    hint: Think about one task failing.

  - id: go/goroutine-panic
    difficulty: medium
    question: >-
      A handler defers a `recover` and starts a goroutine, which panics. What happens, why, and how do you contain it?
    answer: >-
      The whole process crashes, because recover catches only panics on its own goroutine. Defer a recover inside the
      new goroutine.
    key_points:
      - text: The whole process crashes.
        also:
          - The server exits.
      - text: Recover works only on its own goroutine.
        also:
          - Panics do not travel to the parent.
      - text: Defer a recover inside the new goroutine.
        also:
          - Wrap the goroutine in its own recovery.
    misconceptions:
      - claim: Only that goroutine dies.
        correction: An unrecovered panic ends the program.
      - claim: net/http catches it.
        correction: It guards only the handler's goroutine.
    hint: Think about which stack unwinds.

  - id: go/flag-visibility
    difficulty: hard
    question: >-
      One goroutine writes `data` and then sets a plain bool `ready`. Another spins on `ready` and reads `data`. What
      can go wrong, why, and what is the fix?
    answer: >-
      The reader may spin for ever or see stale data. No happens-before relation orders the accesses. Signal through a
      channel, a mutex or an atomic flag.
    key_points:
      - text: The reader may spin for ever or see stale data.
        also:
          - The writes may not be visible in order.
      - text: No happens-before relation orders the accesses.
        also:
          - It is an unsynchronised data race.
      - text: Signal through a synchronisation primitive.
        also:
          - Close a channel.
          - Use an atomic flag.
    misconceptions:
      - claim: A bool is too small to race.
        correction: Size gives no ordering.
      - claim: A sleep guarantees visibility.
        correction: It does not synchronise.
    hint: Think about what the compiler may assume.

  - id: go/rwmutex-recursion
    difficulty: hard
    question: >-
      Code takes `RLock` twice on one `sync.RWMutex` in nested calls, and hangs only when another goroutine calls
      `Lock`. Explain what each goroutine is waiting for, and give the fix.
    answer: >-
      A writer arriving between the two calls waits for the first read lock. A pending writer blocks new readers, so the
      second RLock waits too. Take the read lock only once.
    key_points:
      - text: The writer waits for the first read lock.
        also:
          - Lock cannot proceed while the outer reader holds on.
      - text: A pending writer blocks the second RLock.
        also:
          - New readers queue behind the writer.
      - text: Take the read lock only once.
        also:
          - Remove the nested locking.
    misconceptions:
      - claim: Read locks nest safely.
        correction: Recursive read locking can deadlock.
      - claim: Readers always have priority.
        correction: A waiting writer stops new ones.
    hint: Think about what arrives in between.

  - id: go/sync-once
    difficulty: easy
    question: What does `sync.Once` guarantee, and what do other callers do while the function is running?
    answer: >-
      It runs the function exactly once, however many goroutines call Do. The other callers block until it has finished.
    key_points:
      - text: The function runs exactly once.
        also:
          - Only the first Do executes it.
      - text: Other callers block until it finishes.
        also:
          - They wait for initialisation.
    misconceptions:
      - claim: It retries after a failure.
        correction: Even a panic counts as done.
      - claim: It runs once per goroutine.
        correction: It runs once per Once value.
    hint: Think about lazy set-up.

  - id: go/break-in-select
    difficulty: medium
    question: >-
      A `for` loop contains a `select` with `case <-ctx.Done(): break`. After cancellation, one core stays at 100%. Why
      does the loop neither end nor block, and what is the fix?
    answer: >-
      The break leaves only the select. The closed Done channel is always ready, so the loop spins. Use return or a
      labelled break.
    key_points:
      - text: The break leaves only the select.
        also:
          - It does not exit the for loop.
      - text: The Done channel stays ready, so the loop spins.
        also:
          - A closed channel never blocks.
      - text: Use return or a labelled break.
        also:
          - Return from the function.
    misconceptions:
      - claim: Break always targets a loop.
        correction: It targets the innermost for, switch or select.
      - claim: Done fires only once.
        correction: It stays closed.
    hint: Think about where execution continues.

  - id: go/request-context-background
    difficulty: hard
    question: >-
      A handler starts a goroutine that writes an audit record using `r.Context()`, then returns. Writes often fail with
      "context canceled". Why, and what context should it use?
    answer: >-
      The server cancels the request's context when the handler returns. Use a detached context, such as one from
      `context.WithoutCancel`, and give it its own timeout.
    key_points:
      - text: The request's context is cancelled when the handler returns.
        also:
          - The work outlives its context.
      - text: Use a context detached from the request.
        also:
          - Use `context.WithoutCancel`.
          - Derive from Background.
    misconceptions:
      - claim: Only a client disconnect cancels the request's context.
        correction: The handler returning cancels it too.
      - claim: A child with a longer timeout survives.
        correction: It is cancelled with its parent.
    hint: Compare the two lifetimes.
