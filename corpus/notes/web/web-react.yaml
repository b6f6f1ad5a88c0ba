web/react-props-vs-state:
  plainly: >-
    A component has two sources of data. Who controls each, and what does it do when it wants something it was given to
    change?
  assume: >-
    Function components, with no context or state library.
  why: >-
    Giving each value a single owner means that there is one place to look when it is wrong. When two components need
    it, move it up to their nearest common parent. Copying a prop into `useState` makes a second owner, and later
    changes to the prop are ignored.
  example: >-
    A page holds `query` and renders `<Search value={query} onChange={setQuery} />` next to `<Results query={query} />`.
    The two can never disagree.

web/react-list-keys:
  plainly: >-
    What does React use `key` for, and what bug appears if you number the rows and then shuffle them?
  assume: >-
    React 18 or later, and rows that each contain an input.
  why: >-
    React keeps state by place in the tree, and a key replaces position as the name of that place. Random keys are worse
    than indices, since every row is rebuilt on each render. You can also change a key on purpose, to reset a form.
  example: >-
    You type a note beside Ana, in row 0. Bo is added at the top and becomes key 0. The label changes to Bo, but your
    note stays, now beside the wrong person.

web/react-controlled-input:
  plainly: >-
    There are two ways to handle a form field in React. Where does the typed text live in each?
  assume: >-
    A plain text input in a function component, with no form library.
  why: >-
    Passing `value` makes React force the field to match after each change, so without a handler that updates it, typing
    does nothing. Start with `""` and not `undefined`, or the field switches mode and React warns you.
  example: |-
    ```jsx
    // controlled
    <input value={name}
      onChange={e => setName(e.target.value)} />
    // uncontrolled
    <input name="city" defaultValue="Leeds" />
    ```

web/react-ref-vs-state:
  plainly: >-
    Two hooks both remember things. What happens when you change each, and what sort of thing belongs in `useRef`?
  assume: >-
    Function components in React 18 or later.
  why: >-
    A ref is the same plain object on every render, and React does not watch it. A write is visible at once, even to old
    callbacks, whereas state is fixed for each render. Use refs in handlers and effects, and avoid reading them while
    rendering.
  example: >-
    A stopwatch keeps its elapsed time in state and its interval id in a ref. Put the time in a ref too, and it counts
    correctly while the screen stays at zero.

web/react-state-snapshot:
  plainly: >-
    The handler seems to add one twice. What does the counter really show, and how do you get both additions to count?
  assume: >-
    `count` comes from `useState` in a function component, on React 18 or later.
  why: >-
    Each render is a separate call of your function, with its own constants. A setter cannot alter those; it only leaves
    an instruction for the next render. Here both instructions say "replace with 1".
  example: >-
    From 0, `setCount(5)` followed by `setCount(c => c + 1)` gives 6. In the other order they give 5, as the replacement
    comes last.

web/react-effect-dependencies:
  plainly: >-
    How does the second argument of `useEffect` decide when it fires, and when is the function that it returns called?
  assume: >-
    React 18 or later, in a production build.
  why: >-
    An effect keeps something outside React in step with the values that it reads, and the array lists those values.
    They are compared with `Object.is`, so an object made during rendering counts as new every time. Each clean-up sees
    the values of its own render.
  example: >-
    A chat's `id` goes from 1 to 2, and then the user leaves. The order is: connect to 1, disconnect from 1, connect to
    2, disconnect from 2.

web/react-mutating-state:
  plainly: >-
    You added an item and called the setter, but the screen is unchanged. Why did React not react, and what should the
    handler say?
  assume: >-
    `items` comes from `useState`, and nothing else changes in that handler.
  why: >-
    An identity check costs the same for any size of data, but works only if changed data is always a new object. The
    pushed item really is there, so it pops up on the next unrelated render, which makes the bug look random. `sort` and
    `splice` set the same trap.
  example: |-
    ```javascript
    const old = [1], same = old;
    same.push(2);
    console.log(Object.is(old, same)); // => true
    console.log(Object.is(old, [...old])); // => false
    ```

web/react-rules-of-hooks:
  plainly: >-
    Why does React insist that a hook is never skipped on some renders?
  assume: >-
    A function component on React 18 or later, and a condition that can change over time.
  why: >-
    A call to `useState` carries no name, and React never sees your variable. It walks a list kept for the component,
    one entry for each call. That is also why custom hooks combine without clashes. For conditional state, render a
    child component conditionally.
  example: >-
    The first render calls hooks for `name`, `coupon` and `total`. The next skips `coupon`, so `total` is now the second
    call and is handed the coupon's value.

web/react-derived-state:
  plainly: >-
    A full name is stored separately and kept up to date by an effect. Why is that a poor design, and what is better?
  assume: >-
    `first` and `last` are props, and the full name is never edited directly.
  why: >-
    Effects run after React has committed a render, so anything that they set is one step behind. Two copies of one fact
    can disagree, and chains of such effects multiply the renders. Store the least that you can, such as a selected id
    instead of the selected object.
  example: >-
    `first` changes from Ana to Bo. One render has `first` as Bo and `fullName` as Ana Lee. With `const fullName = first
    + " " + last`, that render cannot exist.

web/react-stale-interval:
  plainly: >-
    This is meant to tick up every second. What would you see if you watched it, why, and what would you change?
  assume: >-
    React 18 or later. The component stays mounted, and nothing else sets `count`.
  why: >-
    The empty array claims that the effect uses nothing that changes, which is untrue here, and the `exhaustive-deps`
    lint rule says so. An updater removes the need to read the value at all. Listing the dependency works too, but
    restarts the timer on each change.
  example: >-
    The timer never stops. At one second it calls `setCount(0 + 1)`, at two seconds `setCount(0 + 1)` again, and so on
    for ever.

web/react-memo-identity:
  plainly: >-
    You told React to skip this child when nothing has changed, and it never does. What does it think has changed, and
    how do you stop that?
  assume: >-
    `id` and `save` stay the same. The child has no other props, state or context.
  why: >-
    React cannot tell whether two functions would do the same thing, as they may have captured different values. One
    unstable prop undoes the whole optimisation, and JSX passed as `children` is a common one. Profile first, since most
    renders are cheap.
  example: |-
    ```jsx
    const onSave = useCallback(
      () => save(id),
      [save, id],
    );
    ```

web/react-nested-component:
  plainly: >-
    After each letter you have to click back into the box. What is React doing to that input, and how do you stop it?
  assume: >-
    Function components, with `Field` rendered as `<Field />` and no changing `key`.
  why: >-
    React decides whether to reuse a node by comparing element types by identity, never by name or source code. Focus
    belongs to the DOM node, so it goes when the node does, along with all the state beneath. Pass what the inner
    component was capturing as props.
  example: |-
    ```javascript
    const form = () => function Field() {};
    console.log(form() === form()); // => false
    ```

web/react-jsx-compiles:
  plainly: What is the markup in a component really?
  assume: React 18 or 19.
  why: Elements are values, so they can be stored or passed as props.
  example: >-
    `<profile />` makes an unknown HTML tag rather than calling your component.

web/react-render-vs-commit:
  plainly: How does a state change reach the screen?
  assume: React 18 or 19 in a browser.
  why: Render work can be discarded, whereas a commit's DOM changes are applied together.
  example: A ticking clock does not clear the input beside it.

web/react-lift-state:
  plainly: How do two neighbours share a value?
  assume: Nothing else needs the query.
  why: Lifting no higher than needed limits what renders again.
  example: >-
    `SearchPage` owns `query` and renders both children.

web/react-zero-and-render:
  plainly: What does the user see for an empty list?
  assume: React DOM 18 or 19.
  why: Booleans, `null` and `undefined` are empty children.
  example: An empty inbox shows "0" in place of its badge.

web/react-handler-called-early:
  plainly: What is wrong with this handler?
  assume: The state belongs to the same component.
  why: Event props are ordinary values, unlike HTML's strings of code.
  example: >-
    `onClick={remove(id)}` removes every row as it appears.

web/react-context-basics:
  plainly: What is context for, and where does its value come from?
  assume: React 18 or 19.
  why: A component cannot read a provider that it renders itself; the search goes upwards.
  example: A nested theme provider makes one panel dark.

web/react-custom-hook-state:
  plainly: Does one counter affect the other?
  assume: The hook uses no module variables.
  why: The `use` prefix lets lint tools apply the rules of hooks.
  example: Two `useToggle` calls control two separate menus.

web/react-effect-cleanup:
  plainly: Why would an effect return a function?
  assume: A production build of React 18 or 19.
  why: An effect cannot be `async`, since it would return a promise in place of a cleanup.
  example: Changing chat rooms closes the old connection before opening the new one.

web/react-rerender-triggers:
  plainly: When does React call a component again?
  assume: React 18 or 19, without the compiler or external stores.
  why: New props are a result of the parent rendering, not a separate trigger.
  example: Typing into state held by `App` renders its footer too.

web/react-strict-mode-twice:
  plainly: Why does this run more often than expected?
  assume: The app came from a standard template.
  why: The same fault would appear when a user navigates away and back.
  example: Two open sockets in development reveal a missing `close`.

web/react-automatic-batching:
  plainly: Are the two updates handled together?
  assume: Both values change; ignore Strict Mode.
  why: >-
    `flushSync` forces a commit when you must read the DOM immediately.
  example: Setting `data` and `loading` after a fetch gives one render in React 18.

web/react-key-resets-state:
  plainly: How do you get a blank editor for each user?
  assume: The draft is local state.
  why: Resetting in an effect renders the stale draft first and misses nested state.
  example: Keying a chat box by recipient stops a message going to the wrong person.

web/react-usememo-vs-usecallback:
  plainly: How do these two hooks differ, and when do they help?
  assume: React 18 or 19 without the compiler.
  why: Both are optimisations, so code should be correct without them.
  example: Memoise a sort of 20,000 rows, but not the joining of two names.

web/react-usereducer-when:
  plainly: What is this hook for?
  assume: React 18 or 19.
  why: >-
    `dispatch` is stable, so passing it down does not break memoisation.
  example: One `failed` action clears `loading` and sets `error`.

web/react-context-rerenders:
  plainly: Why is there so much rendering under this provider?
  assume: React 18 or 19 without the compiler.
  why: Context has no selectors, so fast-changing data often suits an external store.
  example: A new avatar renders every themed button.

web/react-effect-fetch-race:
  plainly: How can the wrong person's data end up on screen?
  assume: The dependency array is correct.
  why: Query libraries avoid this by storing each result under its own key.
  example: Profile 1 takes two seconds and lands after profile 2.

web/react-effect-object-loop:
  plainly: Why does this never settle?
  assume: Each fetch returns a new array.
  why: Silencing the lint rule swaps the loop for stale data.
  example: Depend on `page` rather than `{ page }`.

web/react-layout-effect:
  plainly: Why does the tooltip jump?
  assume: React 18 or 19 in a browser.
  why: Neither kind of effect runs on the server.
  example: A menu flips above its button without ever showing below it.

web/react-error-boundaries:
  plainly: How do you stop one broken widget from breaking the page?
  assume: No extra libraries.
  why: With no boundary, a render error unmounts the whole root.
  example: A broken chart shows a message while the dashboard stays usable.

web/react-portal-events:
  plainly: What changes when a child is drawn elsewhere?
  assume: React 18 or 19.
  why: CSS inheritance follows the DOM, so inherited styles can be lost.
  example: Clicking in a row's dialog also selects the row.

web/react-lazy-initial-state:
  plainly: Why is the slow work repeated?
  assume: The parse is pure and synchronous.
  why: Strict Mode calls initialisers twice in development to expose impurity.
  example: >-
    `useState(() => readSavedDraft())` reads the draft once.

web/react-suspense-lazy:
  plainly: How do you load part of an app only when needed?
  assume: The bundler supports dynamic imports.
  why: Call `lazy` at module level, or each render makes a new component type.
  example: An admin page's code is fetched only when someone opens it.

web/react-server-vs-client:
  plainly: How do the two kinds of component differ?
  assume: A framework that supports Server Components.
  why: They send a serialised tree, which React merges without losing client state.
  example: An article renders on the server while its like button is a Client Component.

web/react-server-state-cache:
  plainly: Should all these kinds of data be kept the same way?
  assume: A client-rendered app.
  why: Filters that should survive a reload often belong in the URL.
  example: Saving an order invalidates the cached order list.

web/react-long-list:
  plainly: How do you speed up a huge table?
  assume: The data has already loaded.
  why: Windowing hides off-screen rows from find-in-page and assistive tools.
  example: Forty rows are mounted inside a container as tall as 20,000.

web/react-form-actions:
  plainly: How do forms submit in React 19?
  assume: The action is asynchronous.
  why: React resets uncontrolled fields when the action completes successfully.
  example: A shared submit button disables itself without any props.

web/react-optimistic-update:
  plainly: How can the button feel instant and still be right?
  assume: The update is made inside an action.
  why: A silent reversal is confusing, so show an error as well.
  example: The count goes from 10 to 11, and back to 10 when offline.

web/react-transition-vs-debounce:
  plainly: How do you keep typing smooth?
  assume: The cost is spread over many row components.
  why: React yields between components, so one slow function still blocks.
  example: The field shows "rea" while the list still shows results for "re".

web/react-hydration-mismatch:
  plainly: Why does React object to this page on load?
  assume: The time is computed during rendering.
  why: Recovery falls back to client rendering up to the nearest Suspense boundary.
  example: The server writes 09:00 while a browser in Paris computes 10:00.

web/react-client-boundary:
  plainly: How far does this directive reach?
  assume: A framework with Server Components.
  why: All props that cross are visible to the user, so pass only the fields needed.
  example: Moving the directive to the toggle keeps a Markdown parser on the server.

web/react-use-promise:
  plainly: Why does loading never finish?
  assume: >-
    `fetchUser` has no cache.
  why: A component that suspends before mounting keeps no state, so `useMemo` inside it is no cure.
  example: A server page starts the request and passes `userPromise` as a prop.

web/react-streaming-suspense:
  plainly: How can the fast parts appear first?
  assume: The data layer supports Suspense.
  why: Once the shell is sent, the HTTP status cannot change.
  example: The product and price show while the reviews are still a skeleton.

web/react-external-store-tearing:
  plainly: What can go wrong when components read data that React does not own?
  assume: The store is a mutable object.
  why: The price is that store updates cannot be non-blocking transitions.
  example: The header shows a price of 10 and the basket shows 11.

web/react-children-skip-render:
  plainly: Why does moving the chart change how often it renders?
  assume: No `memo` or compiler is used.
  why: The chart still renders if its own state or a context it reads changes.
  example: A provider that takes `children` renders only its consumers when its state changes.

web/react-ref-as-prop:
  plainly: How can a parent reach an element inside a child?
  assume: The parent creates the ref with `useRef`.
  why: Keep imperative handles for things that props express poorly, such as focus and scrolling.
  example: A form focuses its first invalid field after submission.
