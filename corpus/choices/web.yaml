- id: choice/web-empty-truthy
  topic: web-javascript
  difficulty: easy
  question: |-
    Which of these values is truthy in JavaScript?
  right:
    text: '`[]`'
    why: An array is an object, and is truthy even when it is empty.
  wrong:
  - text: '`""`'
    why: Not every string is truthy. The empty one is falsy.
  - text: '`NaN`'
    why: Zero is not the only falsy number. `NaN` is falsy too.
  - text: '`-0`'
    why: Negative numbers are truthy, but negative zero is still zero.
- id: choice/web-arrow-braces
  topic: web-javascript
  difficulty: easy
  question: |-
    What does `[1, 2].map(n => { n * 2 })` return?
  right:
    text: '`[undefined, undefined]`'
    why: Braces make a block body, which needs `return` to give a value.
  wrong:
  - text: '`[2, 4]`'
    why: The implicit return applies to a body without braces.
  - text: An empty array
    why: This assumes that `map` drops missing results. It keeps one entry for each item.
  - text: The original array, unchanged
    why: Returning nothing does not keep an item. `map` builds a new array from the results.
- id: choice/web-default-null
  topic: web-javascript
  difficulty: medium
  question: |-
    What does this print?

    ```javascript
    const { a = 1, b = 2, c = 3 } = { a: null, b: undefined, c: 0 };
    console.log(a, b, c);
    ```
  right:
    text: '`null 2 0`'
    why: A default applies when the value is `undefined`, and at no other time.
  wrong:
  - text: '`1 2 0`'
    why: This treats defaults like `??`, which also replaces `null`.
  - text: '`1 2 3`'
    why: This treats defaults like the logical OR operator, which replaces every falsy value.
  - text: '`null undefined 0`'
    why: This assumes that the property must be absent. An explicit `undefined` triggers the default too.
- id: choice/web-freeze-shallow
  topic: web-javascript
  difficulty: medium
  question: |-
    What happens when this runs in strict mode?

    ```javascript
    const cfg = Object.freeze({ tags: ["a"] });
    cfg.tags.push("b");
    ```
  right:
    text: The push adds the item to the array
    why: Freezing is shallow. It fixes which array `tags` refers to, not what that array holds.
  wrong:
  - text: The push is ignored without an error
    why: This assumes that nested objects are frozen too. They are untouched.
  - text: The push throws, as `cfg` is frozen
    why: Strict mode would reject assigning to `cfg.tags`, but this changes a different object.
  - text: The push throws, as `cfg` is `const`
    why: '`const` prevents reassigning the variable, not changing objects.'
- id: choice/web-bind-twice
  topic: web-javascript
  difficulty: hard
  question: |-
    What does this print?

    ```javascript
    function who() { return this.id; }
    const f = who.bind({ id: "a" }).bind({ id: "b" });
    console.log(f.call({ id: "c" }));
    ```
  right:
    text: '`a`'
    why: A bound function ignores the `this` that it is called with, so the first binding stands.
  wrong:
  - text: '`b`'
    why: This assumes that a second `bind` replaces the first. It just wraps it.
  - text: '`c`'
    why: This assumes that `call` outranks `bind`. It cannot change a bound `this`.
- id: choice/web-fetch-404
  topic: web-async
  difficulty: easy
  question: |-
    A same-origin server answers `fetch("/api/item")` with a 404. What happens to the promise?
  right:
    text: It fulfils with a response whose `ok` is false
    why: An HTTP error is still a response, so you must check `ok` or `status` yourself.
  wrong:
  - text: It rejects with an error whose `status` is 404
    why: Some HTTP libraries reject on an error status. `fetch` rejects for failures such as a network error.
  - text: It fulfils with `null` in place of a response
    why: A missing resource does not mean a missing response. There are still headers and a status.
- id: choice/web-executor-sync
  topic: web-async
  difficulty: medium
  question: |-
    In what order are the letters printed?

    ```javascript
    new Promise(resolve => {
      console.log("A");
      resolve();
      console.log("B");
    }).then(() => console.log("C"));
    console.log("D");
    ```
  right:
    text: A, B, D, C
    why: The executor runs at once and to its end. The `then` callback waits for the current script to finish.
  wrong:
  - text: D, A, B, C
    why: This assumes that the executor is deferred. It is called synchronously.
  - text: A, D, C
    why: This treats `resolve` like `return`. The executor carries on.
  - text: A, B, C, D
    why: This assumes that `then` calls back at once on a settled promise. It queues a microtask.
- id: choice/web-all-no-cancel
  topic: web-async
  difficulty: medium
  question: |-
    Three uploads are passed to `Promise.all`. One rejects while the other two are still in progress. What happens?
  right:
    text: It rejects at once, and the other uploads carry on
    why: '`Promise.all` observes promises but has no way to stop the work behind them.'
  wrong:
  - text: It rejects at once, and the others are aborted
    why: Cancellation is not built into promises. It needs something like an `AbortController`.
  - text: It rejects after the other uploads have finished
    why: It does not wait for the rest once one has rejected.
  - text: It fulfils with two results and one error
    why: That is closer to `Promise.allSettled`.
- id: choice/web-async-filter
  topic: web-async
  difficulty: hard
  question: |-
    What is `out`?

    ```javascript
    const out = [1, 2, 3].filter(async n => n > 1);
    ```
  right:
    text: The array `[1, 2, 3]`
    why: The callback returns a promise, which is truthy whatever it resolves to.
  wrong:
  - text: The array `[2, 3]`
    why: This assumes that `filter` awaits its callback. It tests the promise itself.
  - text: A promise of `[2, 3]`
    why: An async callback does not make `filter` asynchronous.
  - text: An array of three promises
    why: That is what `map` would give. `filter` returns original items.
- id: choice/web-timer-busy
  topic: web-async
  difficulty: medium
  question: |-
    A page calls `setTimeout(f, 100)` and then runs a synchronous loop for 500 ms. What is the earliest that `f` can run, counting from the call?
  right:
    text: After about 500 ms, when the script ends
    why: The timer expires during the loop, but its callback must wait for the running task to finish.
  wrong:
  - text: After about 100 ms, interrupting the loop
    why: Timers do not pre-empt running JavaScript.
  - text: After about 600 ms, as the timer starts late
    why: The countdown does not wait for the script to end. Just the callback does.
  - text: After about 100 ms, on another thread
    why: The browser keeps time separately, but the callback runs on the page's thread.
- id: choice/web-prevent-default
  topic: web-browser
  difficulty: easy
  question: |-
    A click listener, added to a link with `addEventListener`, must stop the navigation but still let a listener on the parent see the click. What should it do?
  right:
    text: Call `event.preventDefault()`
    why: It cancels the browser's action and leaves bubbling alone.
  wrong:
  - text: Call `event.stopPropagation()`
    why: This confuses bubbling with the default action. The parent misses the click and the link is still followed.
  - text: Return `false` from the listener
    why: That works in an `onclick` handler, but `addEventListener` ignores return values.
- id: choice/web-hide-keep-space
  topic: web-browser
  difficulty: easy
  question: |-
    Which CSS hides a button and takes it out of the tab order, while keeping its space in the layout?
  right:
    text: '`visibility: hidden`'
    why: The box still takes up room, but it is not drawn and cannot be focused.
  wrong:
  - text: '`display: none`'
    why: This removes the box altogether, so its neighbours move.
  - text: '`opacity: 0`'
    why: Transparent is not the same as hidden. The button can still be focused and clicked.
  - text: '`pointer-events: none`'
    why: This affects the pointer alone. The button stays visible and reachable by keyboard.
- id: choice/web-target-current
  topic: web-browser
  difficulty: medium
  question: |-
    A listener on a `<ul>` handles a click on a `<span>` inside one of its `<li>` items. What are `event.target` and `event.currentTarget`, in that order?
  right:
    text: The `<span>` and the `<ul>`
    why: '`target` is where the event began, and `currentTarget` is the element whose listener is running.'
  wrong:
  - text: The `<ul>` and the `<span>`
    why: This swaps them. It is `currentTarget` that follows the listener.
  - text: The `<li>` and the `<ul>`
    why: The target is the deepest element hit, not the direct child. Use `closest` to find the item.
  - text: The `<span>` and the `<li>`
    why: '`currentTarget` is not the target''s parent. It is where the listener is attached.'
- id: choice/web-flex-min-width
  topic: web-browser
  difficulty: hard
  question: |-
    In a flex row, an item with `flex: 1` holds a long unbreakable URL. The item refuses to shrink and sticks out of the row. Which rule on the item lets it shrink to fit?
  right:
    text: '`min-width: 0`'
    why: A flex item's automatic minimum width is based on its content, and this removes that floor.
  wrong:
  - text: '`flex-shrink: 1`'
    why: '`flex: 1` already sets this. Shrinking stops at the minimum width.'
  - text: '`flex-basis: 0`'
    why: The basis is just a starting size, which the automatic minimum overrides.
  - text: '`flex-wrap: wrap`'
    why: This is for a flex container and wraps its items, not their text.
- id: choice/web-storage-strings
  topic: web-browser
  difficulty: medium
  question: |-
    What does this print in a browser?

    ```javascript
    localStorage.setItem("dark", false);
    const v = localStorage.getItem("dark");
    console.log(typeof v, v ? "on" : "off");
    ```
  right:
    text: '`string on`'
    why: Storage converts values to strings, and the non-empty string `"false"` is truthy.
  wrong:
  - text: '`boolean off`'
    why: This assumes that storage keeps types. It holds strings.
  - text: '`string off`'
    why: This assumes that the text `"false"` is falsy. The empty string is the one falsy string.
- id: choice/web-handler-called
  topic: web-react
  difficulty: easy
  question: |-
    A React component renders `<button onClick={save()}>Save</button>`, where `save` returns nothing. When does `save` run?
  right:
    text: On every render, and not on a click
    why: The braces hold a call, which is evaluated while rendering. React receives `undefined` as the handler.
  wrong:
  - text: On every click, and not on a render
    why: This reads JSX like an HTML attribute. To get that, pass `save` itself.
  - text: On every render and on every click
    why: React is given the result of the call, so there is no handler left for clicks.
  - text: On the first render only
    why: JSX expressions are evaluated each time the component renders.
- id: choice/web-zero-and
  topic: web-react
  difficulty: medium
  question: |-
    `items` is an empty array. What does React DOM show for `<div>{items.length && <List />}</div>`?
  right:
    text: A `div` containing the text 0
    why: '`&&` gives its falsy left side, and React renders numbers.'
  wrong:
  - text: A `div` containing nothing
    why: React skips `false`, `null` and `undefined`, but not every falsy value.
  - text: A `div` containing the text false
    why: '`&&` returns one of its operands rather than a Boolean.'
- id: choice/web-state-from-prop
  topic: web-react
  difficulty: medium
  question: |-
    `Editor` calls `useState(user.name)`. Its parent switches to another user, but the old name stays. Which change gives each user a fresh editor state?
  right:
    text: Render `<Editor>` with `key={user.id}`
    why: A new key makes React mount a new instance, which reads the initial value again.
  wrong:
  - text: Write `useState(() => user.name)`
    why: An initialiser function is also used on mount alone.
  - text: Wrap `Editor` in `React.memo`
    why: That skips renders when props are unchanged. It does not reset state.
  - text: Pass a new copy of `user` on each render
    why: The component already receives the new prop. State ignores later initial values.
- id: choice/web-children-no-rerender
  topic: web-react
  difficulty: hard
  question: |-
    In React, `App` renders `<Panel><Chart /></Panel>`. `Panel` returns `<div>{children}</div>` and updates its own state. Nothing uses `memo` or context. Which components render again?
  right:
    text: '`Panel` alone'
    why: '`children` is the same element object that `App` made earlier, so React skips it.'
  wrong:
  - text: '`Panel` and `Chart`'
    why: This assumes that everything nested renders again. An unchanged element is skipped even without `memo`.
  - text: '`App`, `Panel` and `Chart`'
    why: A state update starts at the component that owns the state, not at the root.
- id: choice/web-effect-object-dep
  topic: web-react
  difficulty: hard
  question: |-
    This component renders again with the same `room`. What does the effect do?

    ```jsx
    const options = { room };
    useEffect(() => {
      const c = connect(options);
      return () => c.close();
    }, [options]);
    ```
  right:
    text: It closes the old connection and opens another one
    why: Each render makes a new object, and dependencies are compared with `Object.is`.
  wrong:
  - text: It does nothing, as the contents are equal
    why: React does not compare the properties of a dependency.
  - text: It opens another and leaves the first one open
    why: Clean-up runs before each re-run, not just on unmount.
  - text: It runs again and again without stopping
    why: A loop needs the effect to cause another render, and this one sets no state.
- id: choice/web-interface-runtime
  topic: web-typescript
  difficulty: easy
  question: |-
    `User` is declared only as a TypeScript interface. Why is `value instanceof User` rejected?
  right:
    text: Interfaces do not exist at run time
    why: '`instanceof` needs a value such as a class, and an interface is erased on compilation.'
  wrong:
  - text: Interfaces are tested with `typeof`
    why: At run time `typeof` knows JavaScript's basic kinds, not your interfaces.
  - text: The value must first be cast with `as`
    why: An assertion is erased too and adds no run-time type information.
  - text: No class has declared `implements User`
    why: '`implements` is a compile-time check and leaves nothing to test against.'
- id: choice/web-union-members
  topic: web-typescript
  difficulty: medium
  question: |-
    Given `type A = { id: number; x: string }` and `type B = { id: number; y: string }`, which properties can you read on a parameter of type `A | B` without narrowing?
  right:
    text: Only `id`
    why: The value might be either member, so just what they share is safe.
  wrong:
  - text: '`id`, `x` and `y`'
    why: That is the intersection `A & B`. A union of types does not unite their properties.
  - text: '`id`, plus `x` and `y` through `?.`'
    why: Optional chaining handles null and undefined. It does not allow undeclared properties.
  - text: None of them
    why: Narrowing is not needed for a property that every member has.
- id: choice/web-index-access
  topic: web-typescript
  difficulty: medium
  question: |-
    With `strict` on and no other checking options, what happens here?

    ```typescript
    const names: string[] = [];
    const n = names[0].length;
    ```
  right:
    text: It compiles, then throws as the item is missing
    why: Indexing is typed as `string` unless `noUncheckedIndexedAccess` is on, and `strict` does not include it.
  wrong:
  - text: It fails to compile, as the item may be missing
    why: This assumes that `strictNullChecks` covers array indexing. That takes a separate option.
  - text: It compiles, and `n` is `undefined`
    why: The item is `undefined`, and reading a property of that throws.
- id: choice/web-lying-guard
  topic: web-typescript
  difficulty: hard
  question: |-
    What happens with this code under `strict`?

    ```typescript
    function isText(x: unknown): x is string {
      return typeof x === "number";
    }
    const v: unknown = 5;
    if (isText(v)) v.toUpperCase();
    ```
  right:
    text: It compiles, and the last line throws
    why: The compiler trusts a declared type predicate, so a wrong one lets a number through as a string.
  wrong:
  - text: It compiles, and the call is skipped
    why: The predicate adds no run-time check. The body returns true for 5.
  - text: The guard's body is a compile error
    why: TypeScript checks that the body returns a Boolean, not that it proves the claim.
  - text: The last line is a compile error
    why: The guard narrows `unknown` to `string`, so the call is accepted.

- id: choice/web-a11y-name-precedence
  topic: web-accessibility
  difficulty: medium
  question: A button has all four of these. Which supplies its accessible name?
  right:
    text: A valid `aria-labelledby`
    why: It has the highest precedence.
  wrong:
  - text: A non-empty `aria-label`
    why: It comes second.
  - text: The text inside the button element
    why: Both ARIA attributes override it.
  - text: Its `title`
    why: That is a last resort.

- id: choice/web-a11y-disclosure-state
  topic: web-accessibility
  difficulty: easy
  question: Which attribute says that an accordion button's panel is open?
  right:
    text: >-
      `aria-expanded`
    why: It reports whether the controlled content is shown.
  wrong:
  - text: >-
      `aria-selected`
    why: That is for tabs and options.
  - text: >-
      `aria-checked`
    why: That is for checkboxes and switches.
  - text: >-
      `aria-describedby`
    why: That points to a description.

- id: choice/web-a11y-radio-group
  topic: web-accessibility
  difficulty: easy
  question: Which markup gives a group of radio buttons a shared, announced question?
  right:
    text: A `fieldset` with a `legend`
    why: The legend names the group.
  wrong:
  - text: A `div` with a bold first line
    why: Styling creates no relationship.
  - text: A shared `name` attribute
    why: That makes them exclusive but is not announced.
  - text: A shared `placeholder`
    why: Radio buttons do not use it.

- id: choice/web-css-padding-percent
  topic: web-css
  difficulty: medium
  question: >-
    In horizontal text, what is `padding-top: 10%` a percentage of?
  right:
    text: The containing block's width
    why: Percentage padding uses the inline size on every side.
  wrong:
  - text: The containing block's height
    why: Even vertical padding uses the width.
  - text: The element's font size
    why: That is what `em` uses.
  - text: The viewport's height
    why: That is what `vh` uses.

- id: choice/web-css-clamp-value
  topic: web-css
  difficulty: easy
  question: What is `clamp(16px, 5vw, 32px)` in a viewport 1,000 pixels wide?
  right:
    text: 32px
    why: The preferred 50px is capped at the maximum.
  wrong:
  - text: 16px
    why: The minimum applies only when the preferred value is smaller.
  - text: 50px
    why: That exceeds the maximum.
  - text: 24px
    why: The limits are not averaged.

- id: choice/web-css-next-sibling
  topic: web-css
  difficulty: easy
  question: What does `h2 + p` select?
  right:
    text: A paragraph that is the next sibling of an `h2`
    why: Plus is the next-sibling combinator.
  wrong:
  - text: A paragraph inside an `h2`
    why: That is `h2 p`.
  - text: Each later sibling paragraph
    why: That is `h2 ~ p`.
  - text: Both headings and paragraphs
    why: That is `h2, p`.

- id: choice/web-perf-long-task
  topic: web-performance
  difficulty: easy
  question: Beyond what duration does a browser count main-thread work as a long task?
  right:
    text: 50 ms
    why: That is the defined threshold.
  wrong:
  - text: 5 ms
    why: That fits within a frame.
  - text: 200 ms
    why: That is the limit for a good INP.
  - text: 1,000 ms
    why: The threshold is far lower.

- id: choice/web-perf-bfcache
  topic: web-performance
  difficulty: medium
  question: What does the back/forward cache keep?
  right:
    text: The whole page, including its JavaScript heap
    why: The frozen page resumes on return.
  wrong:
  - text: The HTML response alone
    why: Responses belong to the HTTP cache.
  - text: The scroll position alone
    why: It keeps far more.
  - text: A screenshot of the page
    why: The restored page is live.

- id: choice/web-perf-slow-first-byte
  topic: web-performance
  difficulty: medium
  question: A public page's time to first byte is two seconds. Which change targets that?
  right:
    text: Caching its HTML at the edge
    why: It avoids the trip to the origin and the work there.
  wrong:
  - text: Lazy-loading its images
    why: Images come after the first byte.
  - text: Deferring its third-party scripts
    why: Scripts come after the first byte.
  - text: Subsetting its fonts
    why: Fonts come after the first byte.

- id: choice/web-testing-tobe-objects
  topic: web-testing
  difficulty: easy
  question: >-
    In Jest, why does `expect({ a: 1 }).toBe({ a: 1 })` fail?
  right:
    text: They are different objects
    why: >-
      `toBe` checks identity, and `toEqual` checks contents.
  wrong:
  - text: The matcher has to be awaited
    why: It is synchronous.
  - text: >-
      `toBe` rejects object arguments
    why: It passes for the same object.
  - text: Their prototypes are different
    why: Both have the same prototype.

- id: choice/web-testing-missing-await
  topic: web-testing
  difficulty: medium
  question: A test asserts inside a `.then` callback but neither returns nor awaits the promise. What is the risk?
  right:
    text: It finishes before the assertion runs
    why: The runner does not know to wait.
  wrong:
  - text: The assertion runs twice
    why: The callback runs at most once.
  - text: The promise is cancelled
    why: Promises are not cancelled by being ignored.
  - text: The runner blocks until the promise settles
    why: It has no reference to the promise.

- id: choice/web-testing-hidden-by-css
  topic: web-testing
  difficulty: medium
  question: Which test would catch a stylesheet change that makes a button white on white?
  right:
    text: A screenshot comparison
    why: It compares rendered pixels.
  wrong:
  - text: A snapshot of the markup
    why: The markup has not changed.
  - text: A unit test of its handler
    why: The handler still works.
  - text: A type check of its properties
    why: Types know nothing about appearance.
