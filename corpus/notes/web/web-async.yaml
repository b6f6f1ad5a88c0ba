web/promise-states:
  plainly: >-
    What stages does a promise go through, and what if it is told first that it succeeded and then that it failed?
  assume: >-
    A native promise, with the two calls on consecutive lines.
  why: >-
    Because the outcome is fixed, you cannot miss it by listening too late, as you can with an event. The same rule
    makes a promise wrong for things that happen repeatedly. Note that `resolve` does not return from the executor, and
    a later throw is swallowed.
  example: |-
    ```javascript
    new Promise((resolve) => {
      resolve(1);
      throw new Error("lost");
    }).then(console.log); // => 1
    ```

web/event-loop-basics:
  plainly: >-
    If JavaScript does one thing at a time, how does a page stay usable while it is waiting on the network, and when is
    each reply dealt with?
  assume: >-
    A browser page that uses `fetch`, with no workers. An outline is enough.
  why: >-
    Waiting needs no JavaScript at all, as the operating system tells the runtime when data arrives. Since nothing
    interrupts a running function, you need no locks around synchronous code. The price is that any long function delays
    clicks, timers and painting alike.
  example: >-
    A reply arrives after 50 ms, but your code is in a loop that lasts two seconds. The reply's callback waits for the
    full two seconds.

web/async-return-value:
  plainly: >-
    What comes back from calling an `async` function, both when it goes well and when it hits an error?
  assume: >-
    Modern JavaScript, and a plain call with no `await` in front.
  why: >-
    The body starts straight away, but its outcome always travels the same way, even when it throws before any `await`.
    Callers thus have one error path. Forgetting to wait is dangerous in conditions, since the object that you get is
    always truthy.
  example: |-
    ```javascript
    const allowed = async () => false;
    console.log(Boolean(allowed())); // => true
    console.log(await allowed()); // => false
    ```

web/sequential-awaits:
  plainly: >-
    Two unrelated one-second requests are awaited on consecutive lines. How long does the user wait, and can you cut
    that down?
  assume: >-
    Each function sends its request when called. The server has spare capacity, and the page needs both results.
  why: >-
    It is the call that starts the work; `await` only decides when you stop for it. Chains of needless waits are called
    waterfalls, and show as a staircase in the network panel. Awaiting two already started promises in turn risks an
    unhandled rejection from the second.
  example: |-
    ```javascript
    const [user, news] = await Promise.all([
      getUser(),
      getNews(),
    ]);
    ```

web/microtask-vs-timer-order:
  plainly: >-
    In what order do the three letters appear, and what rule puts them in that order?
  assume: >-
    A modern browser, with nothing else running.
  why: >-
    After each task, the runtime empties the microtask queue, including anything added along the way. Promise reactions
    can thus finish updating state before another event sees it. Code after an `await` resumes through that same queue.
  example: |-
    ```javascript
    setTimeout(() => console.log("timer"));
    Promise.resolve()
      .then(() => {})
      .then(() => console.log("chain"));
    // => chain
    // => timer
    ```

web/promise-combinators:
  plainly: >-
    There are four ways to wait on a group of promises. At what moment does each give its answer, and how does each
    treat failures?
  assume: >-
    ES2021 or later, and a non-empty array whose promises all finish eventually.
  why: >-
    Choose by what a failure means to you: fatal, tolerable or a reason to use another source. A promise is only a view
    of a result and has no control over the work. A timeout built on `race` therefore leaves the request running unless
    you abort it too.
  example: >-
    A rejects at 1 s, B fulfils at 2 s and C at 3 s. `all` and `race` reject at 1 s, `any` gives B at 2 s, and
    `allSettled` reports all three at 3 s.

web/async-foreach:
  plainly: >-
    There is an `await` inside the loop, yet the code after the loop does not wait. Why not, and how do you make it?
  assume: >-
    `items` is a short array, `save` returns a promise, and the surrounding function is async.
  why: >-
    Array methods are synchronous and treat a promise like any other value. A failed save therefore becomes an unhandled
    rejection that a surrounding `try` never sees. `filter` has a nastier version of the bug, since every promise is
    truthy.
  example: |-
    ```javascript
    const kept = [1, 2].filter(async () => false);
    console.log(kept.length); // => 2
    ```

web/catch-recovers-chain:
  plainly: >-
    The chain begins with a failure. Which of its steps run, and what is logged at the end?
  assume: >-
    Native promises in any modern runtime.
  why: >-
    Each link makes a new promise, whose fate depends on what its handler does. It mirrors `try` and `catch`, where
    execution continues after a handled error. A handler that only logs therefore reports success, with `undefined`, to
    the next step.
  example: |-
    ```javascript
    Promise.reject(new Error("no"))
      .catch(() => {})
      .then(console.log); // => undefined
    ```

web/abort-stale-fetch:
  plainly: >-
    The box says one thing, but the results belong to what was typed a moment before. How does that happen, and how do
    you rule it out?
  assume: >-
    A modern browser, no data library, and a correct server that takes between 50 and 800 ms.
  why: >-
    Requests are independent, and shorter queries often match more and take longer. The rule to enforce is that only the
    latest request may write to the screen. An aborted `fetch` rejects with `AbortError`, which you should not show as a
    failure.
  example: >-
    "ca" is sent at 0 ms and takes 700. "cat" is sent at 100 ms and takes 100. The right results show at 200 ms, and are
    replaced by those for "ca" at 700.

web/return-await-in-try:
  plainly: >-
    There are two error handlers here. Which of them fires, why, and what change would send the error to the one inside?
  assume: >-
    Modern JavaScript with native promises.
  why: >-
    A `try` guards a stretch of execution, and a rejected promise is just a value until something waits on it. The same
    slip affects `finally`, which runs as the function returns and not when the work ends.
  example: >-
    `try { return db.query(sql); } finally { db.close(); }` closes the connection while the query is still in flight.
    With `return await`, it closes afterwards.

web/microtask-starvation:
  plainly: >-
    You put pauses into a heavy job, yet the page is still stuck until it ends. Why do those pauses not help, and what
    kind would?
  assume: >-
    A browser's main thread, and five seconds of pure calculation in 10 ms chunks.
  why: >-
    Microtasks are meant to finish off the current piece of work, so the browser treats an endless chain of them as one
    long task. Yield by elapsed time instead of after every item, since deeply nested timers are held to at least 4 ms
    each.
  example: >-
    500 chunks of 10 ms joined by microtasks make one five-second freeze. Join them with `await new Promise(r =>
    setTimeout(r))`, and a click waits for about one chunk.

web/async-runs-until-await:
  plainly: >-
    Two async calls each add to a shared total. What is the total at the end, and what order of steps gets it there?
  assume: >-
    Any modern runtime, with no workers.
  why: >-
    JavaScript evaluates left to right, so `a += b` fetches `a` before it starts on `b`. Even awaiting a plain number
    suspends the function. One thread does not rule out races: anything read before an `await` may be stale after it.
  example: |-
    ```javascript
    let total = 0;
    async function add(n) {
      const value = await n;
      total += value;
    }
    await Promise.all([add(1), add(2)]);
    console.log(total); // => 3
    ```

web/fetch-http-errors:
  plainly: Why is a server error not caught here?
  assume: A same-origin request in a browser.
  why: The promise fulfils once headers arrive, so reading the body can fail separately.
  example: Calling `response.json()` on an HTML error page gives a confusing parse error.

web/promisify-callback:
  plainly: How do you adapt an old callback function for modern async code?
  assume: The callback is called once; write it by hand.
  why: Node's `util.promisify` does this for you. A promise settles once, so it does not suit repeated events.
  example: Wrapping `fs.readFile` lets a caller write `await read(path)`.

web/then-missing-return:
  plainly: What reaches the last step?
  assume: Standard modern JavaScript.
  why: The detached promise also escapes any `catch` on the chain.
  example: A page shows "Saved" before the save finishes because one `return` is missing.

web/try-around-timer:
  plainly: Where does this error end up?
  assume: No global error handler is installed.
  why: >-
    `await` makes `try` work across time by throwing the rejection into the resumed function.
  example: In Node.js this snippet ends the process.

web/promise-race-timeout:
  plainly: What becomes of the slower of the two?
  assume: A current browser.
  why: A timeout leaves the outcome unknown, so retried writes need to be idempotent.
  example: A timed-out upload keeps using bandwidth while its retry starts.

web/limit-promise-concurrency:
  plainly: How do you keep just a few calls running at a time?
  assume: Calls are independent and vary in duration.
  why: The shared index needs no lock, because code between awaits runs without interruption.
  example: With one ten-second call, four workers keep draining the queue meanwhile.
