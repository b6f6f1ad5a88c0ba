track: web
topic: web-async
title: Promises and the event loop
questions:
  - id: web/promise-states
    difficulty: easy
    question: >-
      What states can a JavaScript promise be in, and what happens if its executor calls `resolve(1)` and then
      `reject(error)`?
    answer: >-
      A promise is pending, fulfilled or rejected. A promise settles only once, so the later `reject` is ignored. This
      promise is fulfilled with 1 for good, and no error is reported. A handler that is attached afterwards still
      receives that same value.
    key_points:
      - text: A promise is pending, fulfilled or rejected.
        also:
          - The states are pending, fulfilled and rejected.
          - It starts out waiting, then either succeeds or fails.
      - text: A promise settles only once, so the later `reject` is ignored.
        also:
          - It stays fulfilled with 1.
          - The first call wins, and the second has no effect.
    misconceptions:
      - claim: A later `reject` turns a fulfilled promise into a rejected one.
        correction: A settled promise never changes state.
      - claim: Calling `resolve` exits the executor, like a `return`.
        correction: The executor keeps running after `resolve`; later attempts to settle are just ignored.
      - claim: The executor does not run until you call `then`.
        correction: The executor runs synchronously when the promise is constructed.
      - claim: A handler attached after the promise settles never runs.
        correction: A late handler still runs, as a microtask, with the stored result.
    hint: Draw the state diagram, with its arrows.

  - id: web/event-loop-basics
    difficulty: easy
    question: >-
      JavaScript runs your code on one thread. How can it wait for several network requests without freezing, and when
      do their callbacks run?
    answer: >-
      The browser or runtime handles the waiting outside the JavaScript thread. The callback of each finished request is
      placed in a queue. The event loop runs a queued callback when the call stack is empty. Each callback runs to
      completion before the next begins.
    key_points:
      - text: The browser or runtime handles the waiting outside the JavaScript thread.
        also:
          - I/O is delegated to the host.
          - The environment does the network work in the background.
      - text: The callback of each finished request is placed in a queue.
        also:
          - Completions are queued.
          - Ready callbacks line up to wait their turn.
      - text: The event loop runs a queued callback when the call stack is empty.
        also:
          - Callbacks run once the stack is clear.
          - A callback starts only after the current code has finished.
    misconceptions:
      - claim: A callback interrupts the running code as soon as its response arrives.
        correction: Running code is never interrupted, so the callback waits.
      - claim: Each async function runs on its own background thread.
        correction: Async functions run on the same thread as the rest of your code.
      - claim: Callbacks always run in the order the requests were sent.
        correction: Callbacks are queued as responses arrive, which can be in any order.
      - claim: Wrapping heavy computation in a promise stops it blocking the page.
        correction: The computation still occupies the main thread; use a worker or split it up.
    hint: The engine is only one part of a browser.

  - id: web/async-return-value
    difficulty: easy
    question: >-
      Given `async function f() { return 1; }`, what does calling `f()` give you? What would the caller get if the body
      threw instead?
    answer: >-
      The call returns a promise that is fulfilled with 1. A throw in the body makes the returned promise reject. The
      caller uses `await` or `then` to get the value, and handles a failure with `catch` or a `try` around the `await`.
    key_points:
      - text: The call returns a promise that is fulfilled with 1.
        also:
          - You get a promise of 1.
          - An async function wraps its result in a promise.
      - text: A throw in the body makes the returned promise reject.
        also:
          - Throwing gives a rejected promise.
          - The error arrives as a rejection rather than synchronously.
    misconceptions:
      - claim: An async function with no `await` returns its value directly.
        correction: Every async function returns a promise.
      - claim: A `try`/`catch` around `f()` catches the error even without `await`.
        correction: Without `await`, the call returns a rejected promise and the `catch` block never runs.
      - claim: The function's body does not start until you await it.
        correction: The body starts at once and runs synchronously until its first `await`.
      - claim: Returning a promise from an async function means you must await twice.
        correction: The function's promise adopts the returned one, so a single `await` is enough.
    hint: Log the call with and without the `async` keyword.

  - id: web/sequential-awaits
    difficulty: easy
    question: >-
      A page runs `await getUser()` and then `await getNews()`. The calls are independent and take a second each. How
      long does that take, why, and how would you speed it up?
    answer: >-
      The two calls take about two seconds in total. The second request does not start until the first has finished.
      Starting both calls and awaiting `Promise.all` makes them overlap. The total is then the time of the slower call,
      which is about one second.
    key_points:
      - text: The two calls take about two seconds in total.
        also:
          - It takes roughly two seconds.
          - The two delays add up.
      - text: The second request does not start until the first has finished.
        also:
          - The awaits run sequentially.
          - One call waits for the other.
      - text: Starting both calls and awaiting `Promise.all` makes them overlap.
        also:
          - Use `Promise.all`.
          - Kick off both requests first, then wait for them together.
    misconceptions:
      - claim: Consecutive `await` expressions run concurrently.
        correction: Each one pauses the function before the next line is reached.
      - claim: "`Promise.all` runs each call on a separate JavaScript thread."
        correction: "`Promise.all` creates no threads; the requests simply overlap while they wait."
      - claim: "`Promise.all` returns results in the order they finish."
        correction: The results keep the order of the inputs.
      - claim: Each `await` freezes the whole page until the response arrives.
        correction: "`await` pauses only its own async function, so other code keeps running."
    hint: Draw the network panel's waterfall.

  - id: web/microtask-vs-timer-order
    difficulty: medium
    question: |-
      What does this print, and why?

      ```javascript
      setTimeout(() => console.log("A"), 0);
      Promise.resolve().then(() => console.log("B"));
      console.log("C");
      ```
    answer: >-
      The code prints C, then B, then A. Synchronous code finishes before any queued callback runs. Promise callbacks
      are microtasks, which run before the next timer task. A delay of zero only sets the earliest time at which a timer
      may fire.
    key_points:
      - text: The code prints C, then B, then A.
        also:
          - The output is C B A.
          - C comes first, followed by B and finally A.
      - text: Synchronous code finishes before any queued callback runs.
        also:
          - The script itself runs first.
          - C is logged directly while the other two are deferred.
      - text: Promise callbacks are microtasks, which run before the next timer task.
        also:
          - Microtasks run before macrotasks.
          - The promise queue is emptied ahead of any timeout.
    misconceptions:
      - claim: A timeout of zero runs its callback immediately.
        correction: It schedules a task, which waits for the current script and all microtasks.
      - claim: A `then` callback on an already resolved promise runs synchronously.
        correction: It is always queued as a microtask, even when the promise has already settled.
      - claim: Promise callbacks run on a separate thread.
        correction: They run on the same thread, once the current code has finished.
      - claim: The event loop runs just one microtask between tasks.
        correction: It drains the whole microtask queue before starting the next task.
    hint: There is more than one waiting line.

  - id: web/promise-combinators
    difficulty: medium
    question: >-
      When does each of `Promise.all`, `Promise.allSettled`, `Promise.race` and `Promise.any` settle, if some of the
      inputs reject?
    answer: >-
      `Promise.all` rejects as soon as any input rejects. `Promise.allSettled` waits for every input and reports each
      outcome. `Promise.race` settles like the first input to settle. `Promise.any` fulfils with the first input to
      fulfil. It rejects only if all of them reject. None of the four stops the remaining work.
    key_points:
      - text: "`Promise.all` rejects as soon as any input rejects."
        also:
          - "`all` fails fast."
          - One failure is enough to reject `all`.
      - text: "`Promise.allSettled` waits for every input and reports each outcome."
        also:
          - "`allSettled` waits for them all."
          - "`allSettled` gives you successes and failures together at the end."
      - text: "`Promise.race` settles like the first input to settle."
        also:
          - "`race` takes the first result or error."
          - Whichever finishes first decides `race`, even if it failed.
      - text: "`Promise.any` fulfils with the first input to fulfil."
        also:
          - "`any` takes the first success."
          - "`any` ignores failures unless everything fails."
    misconceptions:
      - claim: "`Promise.all` cancels the other operations when one rejects."
        correction: They carry on, and their results are ignored.
      - claim: "`Promise.any` rejects with the last error when everything fails."
        correction: It rejects with an `AggregateError` that holds all the reasons.
      - claim: "`Promise.race` cancels the promises that lose."
        correction: The losing operations keep running; their results are simply ignored.
      - claim: "`Promise.allSettled` lists outcomes in the order they finished."
        correction: The outcomes follow the order of the inputs.
    hint: Try each with one quick failure and one slow success.

  - id: web/async-foreach
    difficulty: medium
    question: >-
      After `items.forEach(async (x) => { await save(x); })`, the next line runs before anything is saved. Why, and how
      would you wait for the saves?
    answer: >-
      The `forEach` method ignores the promises that its callback returns. Each `await` pauses only its own callback.
      You can await each save in a `for...of` loop, or await `Promise.all` over `map`. The loop saves one at a time,
      while `Promise.all` lets the saves overlap. Both also deliver failures to the caller.
    key_points:
      - text: The `forEach` method ignores the promises that its callback returns.
        also:
          - "`forEach` does not await its callback."
          - It starts every save and returns without waiting.
      - text: You can await each save in a `for...of` loop, or await `Promise.all` over `map`.
        also:
          - Use `for...of` with `await`.
          - Map the items to promises and pass them to `Promise.all`.
    misconceptions:
      - claim: Putting `await` in front of `forEach` waits for all the callbacks.
        correction: "`forEach` returns `undefined`, so there is nothing to wait for."
      - claim: Swapping `forEach` for `map` is enough, without awaiting the promises.
        correction: "`map` only returns an array of promises, which you must await with `Promise.all`."
      - claim: "`forEach` is asynchronous and schedules its callbacks for later."
        correction: "`forEach` calls each callback synchronously, and each runs until its first `await`."
      - claim: A `try`/`catch` around the `forEach` catches failed saves.
        correction: The callbacks' promises are discarded, so failures become unhandled rejections.
    hint: Which function does that `await` belong to?

  - id: web/catch-recovers-chain
    difficulty: medium
    question: |-
      What does this print, and why?

      ```javascript
      Promise.reject(new Error("no"))
        .then(() => 1)
        .catch(() => 2)
        .then((n) => console.log(n));
      ```
    answer: >-
      The code prints the number 2. The rejection skips the first `then` handler. A `catch` handler that returns a value
      makes the chain fulfilled again. To keep the chain rejected, the handler would have to throw or return a rejected
      promise.
    key_points:
      - text: The code prints the number 2.
        also:
          - The output is 2.
          - It logs two and nothing else.
      - text: The rejection skips the first `then` handler.
        also:
          - The first `then` is bypassed.
          - The error travels straight down to the `catch`.
      - text: A `catch` handler that returns a value makes the chain fulfilled again.
        also:
          - "`catch` recovers the chain."
          - What the `catch` returns is passed to the next `then`.
    misconceptions:
      - claim: Nothing after a `catch` runs once an error has occurred.
        correction: "`catch` returns a new promise, which is fulfilled if its handler returns normally."
      - claim: A `catch` that returns nothing leaves the chain rejected.
        correction: Returning nothing fulfils the next promise with `undefined`.
      - claim: A `catch` also handles errors from handlers placed after it.
        correction: A `catch` sees only rejections from earlier in the chain.
      - claim: A `catch` must return a promise for the chain to continue.
        correction: Any plain return value fulfils the next promise automatically.
    hint: Every link makes a new promise, so note the state of each.

  - id: web/abort-stale-fetch
    difficulty: medium
    question: >-
      A search box fetches results on each keystroke, and sometimes ends up showing results for an earlier query. Why,
      and how would you fix it reliably?
    answer: >-
      Responses can arrive out of order, so an older one overwrites a newer one. The fix is to abort the previous
      request or ignore its response. I would keep an `AbortController` for each request, and abort it when the next
      starts. Debouncing makes the race rarer, but does not remove it.
    key_points:
      - text: Responses can arrive out of order, so an older one overwrites a newer one.
        also:
          - The requests race.
          - A slow earlier request finishes last and replaces the right results.
      - text: The fix is to abort the previous request or ignore its response.
        also:
          - Cancel the old fetch with `AbortController`.
          - Track the latest request and discard any other result.
    misconceptions:
      - claim: Responses always arrive in the order in which the requests were sent.
        correction: Requests are independent, and each takes its own time.
      - claim: Debouncing guarantees that stale results can never appear.
        correction: Two debounced requests can still overlap and finish out of order.
      - claim: One `AbortController` can be reused for new requests after aborting.
        correction: An aborted signal stays aborted, so each new request needs a new controller.
      - claim: Aborting a fetch guarantees that the server stops processing it.
        correction: Aborting stops the client waiting, but the server may still finish the work.
    hint: Suppose that the server takes longer over short queries.

  - id: web/return-await-in-try
    difficulty: hard
    question: |-
      What does this print, and why? How would you make the inner handler run?

      ```javascript
      async function load() {
        try {
          return Promise.reject(new Error("no"));
        } catch {
          console.log("inner");
        }
      }
      load().catch(() => console.log("outer"));
      ```
    answer: >-
      The code prints only the word `outer`. The promise is returned without being awaited, so nothing throws inside the
      `try`. The function's own promise simply adopts the rejection. Writing `return await` makes the inner handler run.
      The `await` turns the rejection into an exception at that line.
    key_points:
      - text: The code prints only the word `outer`.
        also:
          - The output is `outer`.
          - Just the caller's handler logs anything.
      - text: The promise is returned without being awaited, so nothing throws inside the `try`.
        also:
          - An unawaited rejection bypasses `catch`.
          - The function leaves the `try` before the rejection is observed.
      - text: Writing `return await` makes the inner handler run.
        also:
          - Add `await` before the promise.
          - Await it inside the `try`, so that it throws there.
    misconceptions:
      - claim: "`return await` is always equivalent to a plain `return`."
        correction: Inside a `try`, it decides whether `catch` sees the rejection.
      - claim: "`Promise.reject` throws an exception synchronously."
        correction: It only returns a rejected promise, which throws when awaited.
      - claim: With `return await`, both `inner` and `outer` are printed.
        correction: The inner handler swallows the error, so the promise fulfils and only `inner` prints.
      - claim: A `catch` block without an error parameter catches nothing.
        correction: The parameter is optional, and the block catches exceptions just the same.
    hint: Is a rejected promise a value or an exception?

  - id: web/microtask-starvation
    difficulty: hard
    question: >-
      To keep a page responsive, a long computation runs `await Promise.resolve()` between chunks, but the page still
      freezes. Why, and what would work?
    answer: >-
      Awaiting a resolved promise only queues a microtask. The browser drains all microtasks before it renders or
      handles input. The code should yield with a real task, or move to a Web Worker. A timer between chunks gives the
      browser a chance to paint and respond.
    key_points:
      - text: Awaiting a resolved promise only queues a microtask.
        also:
          - The continuation is a microtask.
          - Each chunk goes straight back on the promise job queue.
      - text: The browser drains all microtasks before it renders or handles input.
        also:
          - Microtasks starve rendering.
          - Painting cannot happen until that queue is empty.
      - text: The code should yield with a real task, or move to a Web Worker.
        also:
          - Yield with `setTimeout` or `scheduler.yield`.
          - Run the computation in a worker thread.
    misconceptions:
      - claim: Any `await` gives the browser a chance to repaint.
        correction: It does so only if the function resumes in a later task.
      - claim: Using `queueMicrotask` between chunks would let the page paint.
        correction: That also queues a microtask, which runs before the browser can render.
      - claim: Marking the function `async` moves its work off the main thread.
        correction: An async function still runs on the thread that called it.
      - claim: A Web Worker can update the DOM directly.
        correction: Workers have no DOM access and must send results to the main thread.
    hint: At which point in its loop does a browser paint?

  - id: web/async-runs-until-await
    difficulty: hard
    question: |-
      What does this print, and why?

      ```javascript
      let total = 0;
      async function add(n) {
        total += await n;
      }
      Promise.all([add(1), add(2)])
        .then(() => console.log(total));
      ```
    answer: >-
      The code prints the number 2. Each call reads `total` as 0 before it pauses at `await`. The second call's write
      overwrites the first call's update. To fix it, await into a local variable first, and then add that to the total
      in one synchronous step.
    key_points:
      - text: The code prints the number 2.
        also:
          - The output is 2.
          - The total ends up as two.
      - text: Each call reads `total` as 0 before it pauses at `await`.
        also:
          - The left side is read before the `await`.
          - Both calls capture the old total of zero.
      - text: The second call's write overwrites the first call's update.
        also:
          - The first update is lost.
          - One stores 0 plus 1, and then the other stores 0 plus 2.
    misconceptions:
      - claim: Single-threaded JavaScript cannot have race conditions.
        correction: Other code can run at every `await`, so earlier reads may be stale.
      - claim: Awaiting a plain number does not pause the function.
        correction: "`await` always suspends the function, even for a value that is not a promise."
      - claim: "`Promise.all` runs the two calls on parallel threads."
        correction: Both calls run on one thread and interleave only at `await`.
      - claim: Writing `total = total + await n` fixes it.
        correction: That still reads `total` before pausing, so the update is still lost.
    hint: Expand the compound assignment and evaluate it from left to right.

  - id: web/fetch-http-errors
    difficulty: easy
    question: >-
      A `fetch` call gets a 500 response, but its `catch` handler never runs. Why, when does `fetch` reject, and what
      should the code do?
    answer: >-
      `fetch` fulfils for any HTTP status, including errors. It rejects when it cannot get a response, as on a network
      failure. Check `response.ok` and handle the failure yourself.
    key_points:
      - text: >-
          `fetch` fulfils even for an HTTP error status.
        also:
          - A 500 still resolves the promise.
      - text: It rejects when it cannot get a response.
        also:
          - Network failures cause rejection.
      - text: Check `response.ok` yourself.
        also:
          - Inspect the status and throw if it is bad.
    misconceptions:
      - claim: >-
          `fetch` rejects on 4xx and 5xx.
        correction: Those are responses, so it fulfils.
      - claim: Using `await` makes a 500 throw.
        correction: >-
          `await` throws only on rejection.
    hint: Think about what counts as success to the caller of the network.

  - id: web/promisify-callback
    difficulty: easy
    question: How do you wrap a Node-style, error-first callback function so that callers can `await` it?
    answer: >-
      Return a `new Promise` and call the function inside its executor. In the callback, reject if there is an error.
      Otherwise resolve with the result.
    key_points:
      - text: Return a `new Promise` that calls the function.
        also:
          - Wrap the call in the Promise constructor.
      - text: Reject when the callback receives an error.
        also:
          - Pass the error to reject.
      - text: Otherwise resolve with the result.
        also:
          - On success, fulfil it with the value.
    misconceptions:
      - claim: >-
          `await` waits for any callback.
        correction: It waits only for a promise or thenable.
      - claim: Returning from the callback fulfils the promise.
        correction: You must call `resolve`.
    hint: Think about the two outcomes that the callback can report.

  - id: web/then-missing-return
    difficulty: medium
    question: |-
      What does this print, why, and how would you make it print 42?

      ```js
      const load = async () => 42;
      Promise.resolve()
        .then(() => { load(); })
        .then(value => console.log(value));
      ```
    answer: >-
      It prints `undefined`. The first callback returns nothing, so the chain is not linked to the promise from `load`.
      Return `load()` from that callback.
    key_points:
      - text: It prints `undefined`.
        also:
          - The logged value is undefined.
      - text: The first callback returns nothing to the chain.
        also:
          - The promise from load is discarded.
      - text: Return `load()` from the callback.
        also:
          - Drop the braces so the arrow returns it.
    misconceptions:
      - claim: A chain waits for every promise started in a callback.
        correction: It waits only for the returned one.
      - claim: An arrow with braces returns its last expression.
        correction: A block needs `return`.
    hint: Think about where the second callback's argument comes from.

  - id: web/try-around-timer
    difficulty: medium
    question: |-
      Does this `catch` run? Why, and how should the error be handled?

      ```js
      try {
        setTimeout(() => { throw new Error("late"); }, 0);
      } catch { console.log("caught"); }
      ```
    answer: >-
      The `catch` does not run. The callback runs in a later task, after the `try` block has finished. Handle the error
      inside the callback, or turn it into a rejection that you await.
    key_points:
      - text: The `catch` does not run.
        also:
          - The error is uncaught.
      - text: The callback runs after the `try` block has finished.
        also:
          - It throws later, on a different call stack.
      - text: Handle the error inside the callback.
        also:
          - Move the try into the timer function.
          - Reject a promise and await it.
    misconceptions:
      - claim: >-
          `try` covers all code written inside it.
        correction: It covers only what runs while the block is active.
      - claim: A zero delay runs the callback at once.
        correction: It is still queued.
    hint: Think about the call stack at the moment of the throw.

  - id: web/promise-race-timeout
    difficulty: medium
    question: >-
      You time out a slow `fetch` by using `Promise.race` with a timer that rejects. What happens to the request when
      the timer wins, why, and what is better?
    answer: >-
      The request carries on. `Promise.race` only adopts the first result and cancels nothing. Pass an abort signal,
      such as `AbortSignal.timeout`, to `fetch`.
    key_points:
      - text: The request carries on.
        also:
          - The fetch keeps running in the background.
      - text: >-
          `Promise.race` only adopts the first result and cancels nothing.
        also:
          - Promises have no cancellation of their own.
      - text: Pass an abort signal to `fetch`.
        also:
          - Use an AbortController.
    misconceptions:
      - claim: >-
          `Promise.race` cancels the losers.
        correction: It ignores their results.
      - claim: Aborting undoes the server's work.
        correction: The server may already have acted.
    hint: Think about how much control a promise has over its work.

  - id: web/limit-promise-concurrency
    difficulty: hard
    question: >-
      You must make 10,000 API calls with at most five in flight. Why is mapping them into `Promise.all` wrong, how
      would you do it, and why are fixed batches of five slower?
    answer: >-
      Mapping starts every call at once. Run five async workers that each take the next item when their last call
      finishes. Fixed batches wait for their slowest call, leaving slots idle.
    key_points:
      - text: Mapping starts every call at once.
        also:
          - All the requests are fired before anything is awaited.
      - text: Run five workers that each take the next item when free.
        also:
          - Use a pool or semaphore that starts one as another ends.
      - text: Fixed batches wait for their slowest call.
        also:
          - One straggler leaves the other slots idle.
    misconceptions:
      - claim: >-
          `Promise.all` limits concurrency.
        correction: It only observes work that has started.
      - claim: You can create all the promises and await five at a time.
        correction: The calls have already begun; queue functions instead.
    hint: Think about the moment when each call begins.
