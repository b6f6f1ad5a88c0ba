track: web
topic: web-react
title: React
questions:
  - id: web/react-props-vs-state
    difficulty: easy
    question: >-
      What is the difference between props and state in React, and how does a child ask for a change to a value that it
      received as a prop?
    answer: >-
      Props are read-only inputs passed in by the parent. State is data that a component owns and can update. The child
      calls a callback that the parent passed down. The parent then updates its state, and the new value flows down as a
      prop.
    key_points:
      - text: Props are read-only inputs passed in by the parent.
        also:
          - Props come from the parent.
          - A component is handed its props and must not change them.
      - text: State is data that a component owns and can update.
        also:
          - State is the component's own memory.
          - A component manages its state itself, through a setter.
      - text: The child calls a callback that the parent passed down.
        also:
          - Use a callback prop.
          - The parent supplies a function, and the child invokes it.
    misconceptions:
      - claim: A child can assign to a prop to update its parent.
        correction: Data flows one way, and only the owner can change it.
      - claim: A prop's value can never change after the first render.
        correction: The parent can pass a different value on any render.
      - claim: State initialised from a prop updates automatically when that prop changes.
        correction: The initial value is used only on mount, so later prop changes are ignored.
      - claim: Only class components can have state.
        correction: Function components hold state with `useState` or `useReducer`.
    hint: Ask who each value belongs to.

  - id: web/react-list-keys
    difficulty: easy
    question: >-
      Why does React want a `key` on list items, and what goes wrong with the array index as the key when the list is
      reordered?
    answer: >-
      Keys let React match each item with the same item from the previous render. With index keys, state stays with the
      position and attaches to the wrong item. I use a stable id from the data, which only has to be unique among
      siblings.
    key_points:
      - text: Keys let React match each item with the same item from the previous render.
        also:
          - Keys give items a stable identity.
          - React uses keys to tell which rows were moved, added or removed.
      - text: With index keys, state stays with the position and attaches to the wrong item.
        also:
          - Index keys mix up row state.
          - After a reorder, typed text shows up in the wrong row.
    misconceptions:
      - claim: A random key generated during each render is a good choice.
        correction: It remounts every item on each render, losing state and focus.
      - claim: Keys must be globally unique across the whole app.
        correction: Keys need to be unique only among siblings.
      - claim: The child can read its key from `props.key`.
        correction: React does not pass `key` on; supply the id as a separate prop.
      - claim: Stable keys alone stop list items from ever re-rendering.
        correction: Keys preserve identity; skipping renders takes memoisation.
    hint: Picture rows with text boxes, and then insert one at the top.

  - id: web/react-controlled-input
    difficulty: easy
    question: >-
      How does a controlled input differ from an uncontrolled one in React?
    answer: >-
      A controlled input takes its value from React state and updates it through `onChange`. An uncontrolled input keeps
      its own value in the DOM. Controlled inputs suit live validation and formatting, while uncontrolled ones are
      simpler when you only need the values on submission.
    key_points:
      - text: A controlled input takes its value from React state and updates it through `onChange`.
        also:
          - React state drives a controlled input.
          - You pass `value` and store every change yourself.
      - text: An uncontrolled input keeps its own value in the DOM.
        also:
          - The DOM owns an uncontrolled value.
          - The browser holds the text, and you read it through a ref when needed.
    misconceptions:
      - claim: Setting `defaultValue` makes an input controlled.
        correction: It only sets the starting value of an uncontrolled input.
      - claim: An `onChange` handler alone makes an input controlled.
        correction: An input is controlled by its `value` or `checked` prop.
      - claim: Uncontrolled inputs cannot be validated at all.
        correction: They support native validation, and you can check their values on submission.
      - claim: File inputs can be controlled through `value` like any other.
        correction: File inputs are always uncontrolled, because code cannot set a chosen file through `value`.
    hint: Where is the source of truth?

  - id: web/react-ref-vs-state
    difficulty: easy
    question: >-
      Both `useRef` and `useState` keep a value between renders. How do they differ, and what would you keep in a ref?
    answer: >-
      Updating state makes the component render again. Changing a ref does not trigger a render. A ref suits values that
      are not displayed, such as DOM nodes or timer ids. Anything that changes what the user sees belongs in state
      instead.
    key_points:
      - text: Updating state makes the component render again.
        also:
          - State changes trigger a re-render.
          - Calling the setter refreshes what is on the screen.
      - text: Changing a ref does not trigger a render.
        also:
          - Ref writes cause no re-render.
          - React does not notice when you set `current`.
      - text: A ref suits values that are not displayed, such as DOM nodes or timer ids.
        also:
          - Keep DOM elements or timer handles in refs.
          - Use it for bookkeeping that does not affect the output.
    misconceptions:
      - claim: Refs can hold only DOM elements.
        correction: A ref can hold any value.
      - claim: Changing `ref.current` by itself triggers effects that depend on it.
        correction: Changing a ref causes no render, so React does not recheck any dependencies.
      - claim: A change to `ref.current` is readable only after the next render.
        correction: The assignment takes effect at once, as on any ordinary object.
      - claim: All instances of a component share the same ref.
        correction: Each mounted instance gets its own ref object.
    hint: Build a click counter with each, and watch the screen.

  - id: web/react-state-snapshot
    difficulty: medium
    question: |-
      `count` is 0. What is it after one click, and why? How would you make the click add 2 with two calls?

      ```jsx
      function onClick() {
        setCount(count + 1);
        setCount(count + 1);
      }
      ```
    answer: >-
      The count is 1 after one click. Both calls read the same `count` from the current render. Passing an updater
      function, `c => c + 1`, makes the click add 2. React queues the updaters and feeds each one the result of the
      last.
    key_points:
      - text: The count is 1 after one click.
        also:
          - It becomes 1.
          - The counter goes up by only one.
      - text: Both calls read the same `count` from the current render.
        also:
          - State is a snapshot for each render.
          - "`count` is still 0 on the second line."
      - text: Passing an updater function, `c => c + 1`, makes the click add 2.
        also:
          - Use functional updates.
          - Give the setter a callback that receives the previous value.
    misconceptions:
      - claim: Calling the setter changes the variable immediately.
        correction: It requests a new render, and the current variable keeps its value.
      - claim: Awaiting `setCount` lets the next line read the new `count`.
        correction: The setter returns no promise, and this render's `count` never changes.
      - claim: Each of the two calls causes its own separate render.
        correction: React batches the updates from one click into a single render.
      - claim: Moving both calls into a `setTimeout` makes them add 2.
        correction: The timer's callback still closes over the same `count`, so it adds 1.
    hint: Substitute real numbers into both lines.

  - id: web/react-effect-dependencies
    difficulty: medium
    question: >-
      When does a `useEffect` run with no dependency array, with an empty one and with `[id]`? When does its clean-up
      function run?
    answer: >-
      With no array, the effect runs after every render. With an empty array, the effect runs only on mount. With
      `[id]`, the effect also runs whenever `id` changes. The clean-up runs before the effect runs again and on unmount.
      In development, Strict Mode adds one extra cycle on mount.
    key_points:
      - text: With no array, the effect runs after every render.
        also:
          - No array means every render.
          - Leave the array out and it fires each time.
      - text: With an empty array, the effect runs only on mount.
        also:
          - Empty means once, on mount.
          - With `[]` it fires just after the first render.
      - text: With `[id]`, the effect also runs whenever `id` changes.
        also:
          - It reruns when `id` changes.
          - A different id fires the effect again.
      - text: The clean-up runs before the effect runs again and on unmount.
        also:
          - Clean-up precedes each rerun and unmounting.
          - React tidies up the old effect before the next, and on removal.
    misconceptions:
      - claim: The clean-up function runs only when the component unmounts.
        correction: It also runs before every rerun of the effect.
      - claim: React compares object dependencies deeply, by their contents.
        correction: Each dependency is compared with `Object.is`, so a new object counts as changed.
      - claim: Strict Mode runs effects twice in production too.
        correction: The extra cycle happens only in development.
      - claim: The effect callback can be `async` and still return its clean-up.
        correction: An async function returns a promise, which React cannot use as a clean-up.
    hint: Follow a chat subscription as the user switches rooms and then leaves.

  - id: web/react-mutating-state
    difficulty: medium
    question: >-
      A handler runs `items.push(x); setItems(items);` and the React list does not update. Why, and what should it do?
    answer: >-
      React compares the old and new state by reference. The mutated array is the same object, so React skips the
      render. The handler should pass a new array, such as `[...items, x]`. Treating state as immutable also keeps
      memoisation and effect dependencies reliable.
    key_points:
      - text: React compares the old and new state by reference.
        also:
          - State is compared with `Object.is`.
          - React checks identity, not contents.
      - text: The mutated array is the same object, so React skips the render.
        also:
          - The reference is unchanged, so React bails out.
          - Pushing keeps the same array, so React sees no change.
      - text: The handler should pass a new array, such as `[...items, x]`.
        also:
          - Update immutably with a copy.
          - Build a fresh array that includes the item.
    misconceptions:
      - claim: React compares state deeply to detect changes.
        correction: It uses `Object.is`, and never looks inside an array.
      - claim: "`setItems(items.push(x))` would fix the problem."
        correction: "`push` returns the new length, so the state would become a number."
      - claim: Assigning `const copy = items` first creates a new array.
        correction: That is another reference to the same array; use spread or `slice`.
      - claim: Spreading the array also copies the objects inside it.
        correction: Spread is shallow, so both arrays share the same item objects.
    hint: What does React have on hand to decide whether anything is different?

  - id: web/react-rules-of-hooks
    difficulty: medium
    question: >-
      Why must you not call `useState` inside an `if` or after an early return?
    answer: >-
      React identifies each hook by the order in which it is called. A conditional call changes the order between
      renders, so hooks get the wrong state. React throws an error when it notices a different number of hooks. I call
      them all at the top level, and put the conditions afterwards.
    key_points:
      - text: React identifies each hook by the order in which it is called.
        also:
          - Hooks are tracked by call order.
          - State is stored in a list and matched by position.
      - text: A conditional call changes the order between renders, so hooks get the wrong state.
        also:
          - Skipping a hook shifts the later ones.
          - If one call goes missing, the stored values no longer line up.
    misconceptions:
      - claim: React identifies state by the name of its variable.
        correction: React never sees your variable names.
      - claim: Calling `useState` in a loop of varying length is fine.
        correction: A varying loop changes the number of hook calls, breaking the same rule.
      - claim: Wrapping `useState` in a custom hook makes conditional calls safe.
        correction: Custom hooks follow the same rules, since their inner calls join the same sequence.
      - claim: You can call `useState` inside an event handler or effect.
        correction: "`useState` must be called at the top level of a component or custom hook."
    hint: How does React tell two `useState(0)` calls apart?

  - id: web/react-derived-state
    difficulty: medium
    question: >-
      A component keeps `fullName` in state and updates it in an effect whenever `first` or `last` changes. What is
      wrong with that, and what would you do?
    answer: >-
      The effect causes an extra render after one with a stale value. The full name should be computed directly during
      rendering. A value that follows from props or state needs no state of its own. If the calculation were expensive,
      I would wrap it in `useMemo`.
    key_points:
      - text: The effect causes an extra render after one with a stale value.
        also:
          - It renders twice for each change.
          - The copy is briefly out of sync until the effect runs.
      - text: The full name should be computed directly during rendering.
        also:
          - Derive it in render.
          - Drop the state and use a plain variable made from the two names.
    misconceptions:
      - claim: Every value shown on the screen must be stored in state.
        correction: Anything that can be calculated from props and state can be a local variable.
      - claim: Setting state inside an effect always causes an infinite loop.
        correction: It loops only when each update makes the effect run and change state again.
      - claim: Every derived value must be wrapped in `useMemo`.
        correction: Cheap values can simply be calculated on each render.
      - claim: "`useState(first + last)` keeps the full name in sync by itself."
        correction: The initial value is used only on mount, so it would go stale.
    hint: Trace one keystroke, step by step.

  - id: web/react-stale-interval
    difficulty: hard
    question: |-
      `count` starts at 0. What does this counter do over time, and why? How would you fix it?

      ```jsx
      useEffect(() => {
        const id = setInterval(() => {
          setCount(count + 1);
        }, 1000);
        return () => clearInterval(id);
      }, []);
      ```
    answer: >-
      The counter goes to 1 and then stays there. The interval's callback closes over the first render's `count`, which
      is 0. The fix is an updater function, or adding `count` to the dependencies. I prefer `setCount(c => c + 1)`,
      which leaves one interval running.
    key_points:
      - text: The counter goes to 1 and then stays there.
        also:
          - It sticks at 1.
          - It increments once and never again.
      - text: The interval's callback closes over the first render's `count`, which is 0.
        also:
          - It is a stale closure.
          - The callback keeps seeing the initial value of zero.
      - text: The fix is an updater function, or adding `count` to the dependencies.
        also:
          - Use `setCount(c => c + 1)`.
          - List `count` as a dependency, so that the interval is recreated.
    misconceptions:
      - claim: A callback always sees the component's latest state.
        correction: It sees the values of the render that created it.
      - claim: The interval fires only once because the dependency array is empty.
        correction: The effect runs once, but the interval keeps firing and setting the count to 1.
      - claim: The clean-up clears this interval after every render.
        correction: With an empty array, re-rendering does not run the clean-up; unmounting does.
      - claim: Adding `count` to the dependencies piles up running intervals.
        correction: The clean-up clears the old interval before each new one starts.
    hint: How many times is the inner function created?

  - id: web/react-memo-identity
    difficulty: hard
    question: >-
      A child wrapped in `React.memo` still renders whenever its parent does. The parent passes `onSave={() =>
      save(id)}`, and React Compiler is not in use. Why, and how would you fix it?
    answer: >-
      `React.memo` compares each prop shallowly, by reference. The inline arrow is a new function on every parent
      render. Wrapping the function in `useCallback` keeps its reference stable. Inline objects and arrays defeat it in
      the same way, and need `useMemo`.
    key_points:
      - text: "`React.memo` compares each prop shallowly, by reference."
        also:
          - "`memo` does a shallow comparison."
          - It skips the render only if every prop is identical.
      - text: The inline arrow is a new function on every parent render.
        also:
          - The callback's identity changes each time.
          - The parent recreates `onSave`, so the prop looks different.
      - text: Wrapping the function in `useCallback` keeps its reference stable.
        also:
          - Use `useCallback` with `[id]`.
          - Memoise the handler so that the same one is passed again.
    misconceptions:
      - claim: "`useCallback` alone stops a child from rendering again."
        correction: The child must be memoised too, or it renders with its parent anyway.
      - claim: "`useCallback` with an empty array always sees the latest `id`."
        correction: It keeps the first render's `id`, so list `id` as a dependency.
      - claim: "`React.memo` also blocks renders caused by state or context changes."
        correction: A memoised component still renders when its own state or a context it uses changes.
      - claim: "`useCallback` caches the function's return value."
        correction: It caches the function itself; `useMemo` caches a calculated result.
    hint: Put what the child receives on two consecutive renders side by side.

  - id: web/react-nested-component
    difficulty: hard
    question: >-
      A `Field` component is defined inside the body of `Form`, which holds the text in state. The input in `Field`
      loses focus on every keystroke. Why, and what is the fix?
    answer: >-
      Each render of `Form` creates a new `Field` function, which is a different component type. React unmounts and
      remounts a subtree when its type changes. The fix is to define `Field` outside `Form`. Its identity is then
      stable, so the input survives.
    key_points:
      - text: Each render of `Form` creates a new `Field` function, which is a different component type.
        also:
          - The component's type changes on every render.
          - "`Field` is redefined each time, so React sees another component."
      - text: React unmounts and remounts a subtree when its type changes.
        also:
          - The input is remounted.
          - The old DOM node is destroyed and a new one is made.
      - text: The fix is to define `Field` outside `Form`.
        also:
          - Hoist it to module level.
          - Move the inner component out and pass it props.
    misconceptions:
      - claim: Every re-render recreates a component's DOM nodes.
        correction: React reuses them while the type, position and key stay the same.
      - claim: Giving `Field` a stable `key` stops the remounting.
        correction: A changed component type causes a remount even with the same key.
      - claim: Wrapping `Field` in `React.memo` inside `Form` fixes it.
        correction: That still creates a new component type on every render.
      - claim: Memoising the `onChange` handler with `useCallback` keeps the focus.
        correction: The remount comes from the changing component type, not from its props.
    hint: How does reconciliation decide what it can keep?

  - id: web/react-jsx-compiles
    difficulty: easy
    question: What does JSX compile to, what does it produce when run, and why must component names be capitalised?
    answer: >-
      JSX compiles to JavaScript function calls. They return plain element objects that describe the UI. A lower-case
      name is treated as a built-in tag, and a capitalised one as a variable.
    key_points:
      - text: JSX compiles to function calls.
        also:
          - It becomes createElement or jsx calls.
      - text: They return plain objects that describe the UI.
        also:
          - You get React elements, not DOM nodes.
      - text: Lower-case names are treated as built-in tags.
        also:
          - The capital marks it as a component rather than HTML.
    misconceptions:
      - claim: Browsers run JSX directly.
        correction: A build step transforms it.
      - claim: JSX creates DOM nodes.
        correction: React creates them later.
    hint: Think about what the build tool emits.

  - id: web/react-render-vs-commit
    difficulty: easy
    question: What happens in React's render phase and in its commit phase? Does every render change the DOM?
    answer: >-
      In the render phase React calls components and compares their output with the previous tree. In the commit phase
      it applies the differences to the DOM. A render with the same output changes nothing there.
    key_points:
      - text: Rendering calls components to work out the new UI.
        also:
          - React builds and diffs the virtual tree.
      - text: Committing applies the differences to the DOM.
        also:
          - The real page is updated at commit.
      - text: A render with the same output leaves the DOM alone.
        also:
          - No, only actual changes are written.
    misconceptions:
      - claim: Each render rebuilds the DOM.
        correction: Existing nodes are reused.
      - claim: Rendering means the browser painting.
        correction: Painting is a later step.
    hint: Think about deciding and doing.

  - id: web/react-lift-state
    difficulty: easy
    question: >-
      A search box and a results list are siblings, and both need the query. Where should it live, how do they read it,
      and how does the box change it?
    answer: >-
      Keep the query in their closest common parent. Pass it down as a prop. Give the box a callback that updates the
      parent's state.
    key_points:
      - text: Keep it in the closest common parent.
        also:
          - Lift the state up.
      - text: Pass it down as a prop.
        also:
          - Both children receive the value from above.
      - text: The box calls a callback from the parent.
        also:
          - Hand it an onChange that sets the state.
    misconceptions:
      - claim: Each sibling should keep a synchronised copy.
        correction: Copies drift; use one owner.
      - claim: Sharing state needs a global store.
        correction: A parent is enough.
    hint: Think about the direction in which data flows.

  - id: web/react-zero-and-render
    difficulty: easy
    question: >-
      A component uses `items.length && list` inside its JSX. What appears when `items` is empty, why, and what is the
      fix?
    answer: >-
      A `0` appears. `&&` returns its falsy left operand, and React renders numbers. Use a real boolean, such as
      `items.length > 0`.
    key_points:
      - text: A `0` appears.
        also:
          - The page shows a stray zero.
      - text: >-
          `&&` returns the number, which React renders.
        also:
          - Zero is printed, unlike false.
      - text: Use a boolean condition.
        also:
          - Compare the length with zero.
          - Use a ternary.
    misconceptions:
      - claim: React hides all falsy values.
        correction: It shows `0` and `NaN`.
      - claim: >-
          `&&` always returns a boolean.
        correction: It returns an operand.
    hint: Evaluate the expression as plain JavaScript.

  - id: web/react-handler-called-early
    difficulty: easy
    question: A button has `onClick={setCount(count + 1)}`. What happens, why, and what is the fix?
    answer: >-
      The setter is called during rendering rather than on a click. Each call triggers another render, so React throws a
      too-many-renders error. Pass a function, such as `() => setCount(count + 1)`.
    key_points:
      - text: The setter is called during rendering.
        also:
          - It runs immediately, not on a click.
      - text: It causes a render loop.
        also:
          - React fails with too many re-renders.
      - text: Pass a function instead.
        also:
          - Wrap the call in an arrow.
    misconceptions:
      - claim: Code in an event prop waits for the event.
        correction: It is evaluated as the JSX is built.
      - claim: The button merely does nothing.
        correction: The component fails to render.
    hint: Think about when the braces are evaluated.

  - id: web/react-context-basics
    difficulty: easy
    question: >-
      What problem does context solve, and which value does `useContext` return with and without a provider above it?
    answer: >-
      Context passes data deep into a tree without threading props through every level. `useContext` returns the nearest
      provider's value. With no provider it returns the default given to `createContext`.
    key_points:
      - text: It avoids passing props through every level.
        also:
          - It solves prop drilling.
      - text: It returns the nearest provider's value.
        also:
          - The closest provider above wins.
      - text: Without a provider it returns the default.
        also:
          - You get the argument of createContext.
    misconceptions:
      - claim: Context stores and updates state itself.
        correction: It only carries a value.
      - claim: A missing provider always throws.
        correction: The default is used.
    hint: Think about data needed far down a tree.

  - id: web/react-custom-hook-state
    difficulty: easy
    question: >-
      Two components call the same custom `useCounter` hook, built on `useState`. Do they share a count? What do custom
      hooks reuse, and how could the count be shared?
    answer: >-
      Each call has its own state. Custom hooks reuse logic, not values. To share the count, hold it in a common parent
      or a context.
    key_points:
      - text: Each call has its own state.
        also:
          - No, the counts are independent.
      - text: Custom hooks reuse logic.
        also:
          - They share behaviour rather than data.
      - text: Hold the count in a common owner to share it.
        also:
          - Lift it up or put it in context.
    misconceptions:
      - claim: A custom hook is a singleton.
        correction: Its state belongs to each caller.
      - claim: Hooks must be registered with React.
        correction: They are functions that call other hooks.
    hint: Imagine pasting the hook's body into each component.

  - id: web/react-effect-cleanup
    difficulty: easy
    question: When does the function returned from an effect run, and what is it for?
    answer: >-
      It runs before the effect runs again and when the component unmounts. It undoes what the effect set up, such as a
      subscription or timer.
    key_points:
      - text: It runs before the effect runs again.
        also:
          - It is called when the dependencies change.
      - text: It runs on unmount.
        also:
          - It is called when the component is removed.
      - text: It undoes what the effect set up.
        also:
          - You unsubscribe or clear timers there.
    misconceptions:
      - claim: Cleanup runs only on unmount.
        correction: It also precedes each rerun.
      - claim: Cleanup sees the newest props.
        correction: It sees those of its own render.
    hint: Think about an effect's whole lifetime.

  - id: web/react-rerender-triggers
    difficulty: easy
    question: What makes a mounted function component render again?
    answer: >-
      It renders again when its own state changes or a context that it reads changes. By default it also renders
      whenever its parent does, even with the same props.
    key_points:
      - text: Its own state changes.
        also:
          - A setter is called with a new value.
      - text: A context that it reads changes.
        also:
          - Its provider supplies a new value.
      - text: Its parent renders.
        also:
          - Renders cascade down to children.
    misconceptions:
      - claim: A child renders only when its props change.
        correction: That needs `memo`.
      - claim: Changing a ref causes a render.
        correction: React does not watch refs.
    hint: Think about where its inputs come from.

  - id: web/react-strict-mode-twice
    difficulty: medium
    question: >-
      In React 18 an effect with an empty dependency array runs twice on mount in development. Why, does it happen in
      production, and what should you do?
    answer: >-
      Strict Mode runs an extra setup and cleanup cycle to expose missing cleanup. It does not happen in production.
      Write a cleanup that undoes the setup, so that repeating it is harmless.
    key_points:
      - text: Strict Mode reruns effects to expose missing cleanup.
        also:
          - StrictMode simulates a remount as a check.
      - text: It does not happen in production.
        also:
          - It is development only.
      - text: Write a cleanup that undoes the setup.
        also:
          - Make the effect safe to repeat.
    misconceptions:
      - claim: A ref that blocks the second run is the right fix.
        correction: It hides a fault that real remounts will show.
      - claim: It is a bug in React 18.
        correction: It is deliberate.
    hint: Look at what wraps the root.

  - id: web/react-automatic-batching
    difficulty: medium
    question: >-
      A `setTimeout` callback calls two state setters. How many renders follow in React 17 and in React 18 with
      `createRoot`, and why?
    answer: >-
      React 17 renders twice, because it batches only inside React event handlers. React 18 renders once, because it
      batches updates automatically wherever they come from.
    key_points:
      - text: React 17 renders twice.
        also:
          - The old version renders after each setter.
      - text: React 17 batches only inside its event handlers.
        also:
          - Timers were outside batching before.
      - text: React 18 renders once through automatic batching.
        also:
          - The new root groups both updates into one render.
    misconceptions:
      - claim: Every setter always causes its own render.
        correction: Updates are grouped.
      - claim: Batching drops the first update.
        correction: Both are applied.
    hint: Think about where the updates originate.

  - id: web/react-key-resets-state
    difficulty: medium
    question: >-
      A profile editor keeps the previous user's draft when its `userId` prop changes. Why, what is the simplest way to
      reset all its state, and why does that work?
    answer: >-
      React keeps state while the same component type stays in the same position. Give the editor `key={userId}`. A
      changed key makes React mount a fresh instance.
    key_points:
      - text: State is kept for the same type in the same position.
        also:
          - React reuses the instance when only props change.
      - text: Use the user id as its key.
        also:
          - Add key={userId}.
      - text: A changed key mounts a fresh instance.
        also:
          - React unmounts the old one and starts again.
    misconceptions:
      - claim: Keys matter only in lists.
        correction: They identify any element among its siblings.
      - claim: >-
          `useState` takes a new initial value when props change.
        correction: It uses it only on mount.
    hint: Think about what gives a component its identity.

  - id: web/react-usememo-vs-usecallback
    difficulty: medium
    question: What do `useMemo` and `useCallback` each cache, and when is each worth using?
    answer: >-
      `useMemo` caches a function's result, and `useCallback` caches the function itself. `useMemo` pays off for
      expensive calculations. Both help when a memoised child or a dependency array needs a stable reference.
    key_points:
      - text: >-
          `useMemo` caches a computed result.
        also:
          - It remembers the returned value.
      - text: >-
          `useCallback` caches the function itself.
        also:
          - It keeps the same function identity.
      - text: >-
          `useMemo` pays off for expensive calculations.
        also:
          - Use it to skip slow work.
      - text: They help when something depends on a stable reference.
        also:
          - Use them for props of memoised children or effect dependencies.
    misconceptions:
      - claim: >-
          `useCallback` alone stops a child rendering.
        correction: The child must be memoised too.
      - claim: >-
          `useMemo` remembers all earlier inputs.
        correction: It keeps only the last.
    hint: Think about what each returns.

  - id: web/react-usereducer-when
    difficulty: medium
    question: How does `useReducer` work, when would you prefer it to `useState`, and what rule must the reducer obey?
    answer: >-
      You dispatch actions, and a reducer computes the next state from the current state and the action. It suits
      related values that change together in several ways. The reducer must be pure.
    key_points:
      - text: A reducer computes the next state from the state and a dispatched action.
        also:
          - You send actions to one function that returns new state.
      - text: It suits related values with complex transitions.
        also:
          - Use it when several fields change together.
      - text: The reducer must be pure.
        also:
          - No side effects or mutation.
    misconceptions:
      - claim: >-
          `useReducer` makes state global.
        correction: It is local to the component.
      - claim: A reducer is the place for API calls.
        correction: React may call it more than once.
    hint: Think about where the update logic lives.

  - id: web/react-context-rerenders
    difficulty: medium
    question: >-
      A provider passes a new object literal holding the user and the theme. Even memoised consumers render whenever the
      provider does. Why, and what two changes would reduce this?
    answer: >-
      The object has a new identity on each render, so React notifies every consumer. Memoise the value with `useMemo`.
      Split the user and theme into separate contexts so that each consumer hears only what it needs.
    key_points:
      - text: The value has a new identity on each render.
        also:
          - Context compares by reference, so it always looks changed.
      - text: Memoise the value.
        also:
          - Wrap the object in useMemo.
      - text: Split it into separate contexts.
        also:
          - Give the user and theme their own providers.
    misconceptions:
      - claim: >-
          `memo` blocks context updates.
        correction: It compares only props.
      - claim: Destructuring subscribes to just one field.
        correction: Consumers subscribe to the whole value.
    hint: Think about how React decides that the value changed.

  - id: web/react-effect-fetch-race
    difficulty: medium
    question: >-
      An effect fetches a profile whenever `id` changes. After quick clicks the page sometimes settles on the wrong
      profile. Why, and how would you fix the effect?
    answer: >-
      Responses can arrive out of order, so an older one overwrites the newer. Return a cleanup from the effect. It
      should abort the request or mark its result to be ignored.
    key_points:
      - text: An older response can arrive last and overwrite the newer.
        also:
          - The requests race.
      - text: Use the effect's cleanup.
        also:
          - Return a function that runs when the id changes.
      - text: Abort or ignore the outdated request.
        also:
          - Set a stale flag and skip the update.
    misconceptions:
      - claim: React cancels an old effect's requests.
        correction: You must do so.
      - claim: Debouncing removes the race.
        correction: It only makes it rarer.
    hint: Draw a timeline of what follows each click.

  - id: web/react-effect-object-loop
    difficulty: medium
    question: >-
      A component builds an `options` object in its body and lists it as a dependency of an effect that fetches and
      stores the result. It fetches endlessly. Why, and what is the fix?
    answer: >-
      Each render creates a new object, and dependencies are compared by identity. The effect sets state, which renders
      and triggers the effect again. Build the object inside the effect and depend on its primitive inputs.
    key_points:
      - text: The object has a new identity on every render.
        also:
          - Dependencies are compared by reference.
      - text: Setting state renders again and retriggers the effect.
        also:
          - Each fetch causes a render, which causes a fetch.
      - text: Depend on primitives and build the object inside the effect.
        also:
          - Stabilise the object with useMemo.
    misconceptions:
      - claim: Dependencies are compared deeply.
        correction: React uses `Object.is`.
      - claim: Removing the dependency array stops it.
        correction: The effect would run after every render.
    hint: Follow two renders in a row.

  - id: web/react-layout-effect
    difficulty: medium
    question: >-
      A tooltip measures itself in `useEffect` and then moves, which flickers. Why, which hook fixes it, and at what
      cost?
    answer: >-
      `useEffect` can run after the browser paints, so the wrong position is briefly visible. `useLayoutEffect` runs
      after the DOM changes but before paint. It blocks painting, so slow work there delays the page.
    key_points:
      - text: >-
          `useEffect` can run after paint.
        also:
          - The first position is drawn before the fix.
      - text: >-
          `useLayoutEffect` runs before paint.
        also:
          - A layout effect moves it before the user sees it.
      - text: It blocks painting.
        also:
          - Its synchronous work delays the frame.
    misconceptions:
      - claim: Layout effects run before the DOM is updated.
        correction: They run after it.
      - claim: Layout effects are a faster default.
        correction: They hold up the screen.
    hint: Think about when the browser draws.

  - id: web/react-error-boundaries
    difficulty: medium
    question: >-
      What does an error boundary do, how do you write one in React 18, and does it catch errors in event handlers?
    answer: >-
      It catches errors thrown while its descendants render and shows a fallback. It must be a class component with
      `getDerivedStateFromError`. It does not catch errors in event handlers.
    key_points:
      - text: It shows a fallback when a descendant throws while rendering.
        also:
          - It contains render errors to one subtree.
      - text: It is written as a class component.
        also:
          - Implement getDerivedStateFromError or componentDidCatch.
      - text: It does not catch event handler errors.
        also:
          - Handlers need their own try and catch.
    misconceptions:
      - claim: A `try` around JSX catches a child's errors.
        correction: The child renders later.
      - claim: A boundary catches its own errors.
        correction: They go to the next one up.
    hint: Think about which code React is running at the time.

  - id: web/react-portal-events
    difficulty: medium
    question: >-
      A modal is rendered into `document.body` with a portal. Why do that, does a click in it reach its React parent's
      `onClick`, and can it read that parent's context?
    answer: >-
      A portal escapes ancestors' clipping and stacking contexts. The click does reach the parent, because React events
      follow the React tree. Context is still available for the same reason.
    key_points:
      - text: A portal escapes ancestors' clipping and stacking.
        also:
          - It avoids overflow and z-index problems.
      - text: The click bubbles to the React parent.
        also:
          - Events follow the component tree, not the DOM.
      - text: Context is still available.
        also:
          - It sees the same providers.
    misconceptions:
      - claim: A portal is a separate React app.
        correction: It stays in the same tree.
      - claim: A portal traps focus for you.
        correction: You must manage focus.
    hint: Think about the two trees involved.

  - id: web/react-lazy-initial-state
    difficulty: easy
    question: >-
      A component calls `useState(parseBigFile())` and is slow on every render. Why, what happens to the later results,
      and what is the fix?
    answer: >-
      The argument is evaluated on every render. React ignores it after the first. Pass an initialiser function, as in
      `useState(parseBigFile)`, so that it runs only on mount.
    key_points:
      - text: The argument is evaluated on every render.
        also:
          - The parse runs each time the component does.
      - text: React ignores it after the first render.
        also:
          - Later results are thrown away.
      - text: Pass an initialiser function.
        also:
          - Use lazy initialisation with an arrow.
    misconceptions:
      - claim: React skips that line after mounting.
        correction: The whole body runs.
      - claim: The state resets on each render.
        correction: The stored value is kept.
    hint: Think about how JavaScript evaluates a call.

  - id: web/react-suspense-lazy
    difficulty: medium
    question: How do `lazy` and `Suspense` work together in React 18, and what happens if the download fails?
    answer: >-
      `lazy` loads a component's code when it is first rendered. The nearest `Suspense` boundary shows its fallback
      meanwhile. A failed load is thrown to the nearest error boundary.
    key_points:
      - text: >-
          `lazy` loads the code on first render.
        also:
          - It splits the component into a chunk fetched on demand.
      - text: The nearest `Suspense` shows its fallback meanwhile.
        also:
          - A placeholder appears while it loads.
      - text: A failure goes to an error boundary.
        also:
          - You need an error boundary for a rejected import.
    misconceptions:
      - claim: Suspense notices fetches made in effects.
        correction: Only Suspense-aware sources trigger it.
      - claim: The fallback also handles errors.
        correction: It covers only waiting.
    hint: Think about before, during and after the import.

  - id: web/react-server-vs-client
    difficulty: medium
    question: >-
      In React 19, where do Server Components run, what are two things that they gain, and when do you need a Client
      Component?
    answer: >-
      Server Components run only on the server or at build time. Their code stays out of the browser's bundle, and they
      can read data sources directly. State, effects and event handlers need a Client Component.
    key_points:
      - text: They run only on the server or at build time.
        also:
          - They never execute in the browser.
      - text: Their code stays out of the bundle.
        also:
          - They ship no JavaScript of their own.
      - text: They can read data sources directly.
        also:
          - They can await a database query.
      - text: Interactivity needs a Client Component.
        also:
          - State, effects and handlers require use client.
    misconceptions:
      - claim: >-
          `"use server"` marks a Server Component.
        correction: It marks Server Functions.
      - claim: Client Components never render on the server.
        correction: They are usually prerendered to HTML.
    hint: Think about what the browser downloads.

  - id: web/react-server-state-cache
    difficulty: medium
    question: >-
      A team copies every API response into a global store by hand. How does server data differ from UI state, what
      would a query library add, and where should a dropdown's open flag live?
    answer: >-
      Server data is a cached copy of something owned elsewhere, so it goes stale. A query library shares requests
      through a cache and handles refetching and invalidation. The open flag belongs in local state.
    key_points:
      - text: Server data is a copy that can go stale.
        also:
          - The backend owns it and may change it.
      - text: A query library handles caching and refetching.
        also:
          - It deduplicates requests and invalidates old results.
      - text: The flag belongs in local state.
        also:
          - Keep it in the dropdown with useState.
    misconceptions:
      - claim: All state belongs in one store.
        correction: Most UI state has one owner.
      - claim: A query library replaces all state.
        correction: Drafts and selections remain yours.
    hint: Think about who owns each value.

  - id: web/react-long-list
    difficulty: medium
    question: >-
      A table of 20,000 rows is slow to mount and scroll. How would you confirm the cause, what would fix it, and why is
      `memo` not enough?
    answer: >-
      Profile it to see where the time goes. Virtualise the list so that only the visible rows are rendered. `memo`
      skips repeat renders but still mounts every row's DOM nodes.
    key_points:
      - text: Profile it first.
        also:
          - Measure with the React Profiler or browser tools.
      - text: Render only the visible rows.
        also:
          - Use windowing or virtualisation.
      - text: >-
          `memo` still mounts every row.
        also:
          - It does not reduce the first render or the DOM size.
    misconceptions:
      - claim: The virtual DOM makes size irrelevant.
        correction: Every row is still real DOM.
      - claim: Development timings match production.
        correction: Development builds are much slower.
    hint: Compare what exists with what is seen.

  - id: web/react-form-actions
    difficulty: medium
    question: >-
      In React 19, what happens when you pass a function to a form's `action`, and what do `useActionState` and
      `useFormStatus` add?
    answer: >-
      React calls the function with the `FormData` on submission, inside a transition. `useActionState` holds the
      action's latest result and a pending flag. `useFormStatus` lets a child read its parent form's pending state.
    key_points:
      - text: React calls the function with the form's data on submission.
        also:
          - The action receives FormData.
      - text: >-
          `useActionState` holds the result and a pending flag.
        also:
          - It tracks what the action returned.
      - text: >-
          `useFormStatus` gives a child the parent form's status.
        also:
          - A nested button can tell that it is submitting.
    misconceptions:
      - claim: Form actions need a server framework.
        correction: Client functions work too.
      - claim: >-
          `useFormStatus` sees a form rendered by the same component.
        correction: It sees only a form above it.
    hint: Think about the state that you used to write by hand.

  - id: web/react-optimistic-update
    difficulty: medium
    question: >-
      A like button should respond before the server does. How does React 19's `useOptimistic` help, and what is shown
      after success and after failure?
    answer: >-
      It shows a temporary value while an action is pending. On success you update the real state, which takes over. On
      failure the real state is unchanged, so the display reverts.
    key_points:
      - text: It shows a temporary value while the action is pending.
        also:
          - The expected result appears at once.
      - text: On success the updated real state takes over.
        also:
          - The confirmed value replaces the guess.
      - text: On failure the display reverts.
        also:
          - It falls back to the old state.
    misconceptions:
      - claim: The optimistic value becomes permanent by itself.
        correction: You must update the underlying state.
      - claim: You must write the rollback.
        correction: It ends with the action.
    hint: Think about how long the guess lives.

  - id: web/react-transition-vs-debounce
    difficulty: hard
    question: >-
      Typing lags because each keystroke renders a heavy list. How does `useTransition` help in React 18, which update
      must stay outside it, and how does it differ from debouncing?
    answer: >-
      It marks the list update as low priority, so typing can interrupt its render. The input's own value must remain an
      urgent update. Unlike debouncing there is no fixed delay: work starts at once and is abandoned if outdated.
    key_points:
      - text: It makes the list render interruptible and low priority.
        also:
          - Urgent input can jump ahead of it.
      - text: The input's own value must stay outside it.
        also:
          - Update the controlled field normally.
      - text: It has no fixed delay.
        also:
          - Debouncing waits on a timer, while a transition starts straight away.
    misconceptions:
      - claim: Transitions run on another thread.
        correction: React yields on the main thread.
      - claim: Transitions reduce network requests.
        correction: They schedule rendering only.
    hint: Think about which update the user needs first.

  - id: web/react-hydration-mismatch
    difficulty: hard
    question: >-
      A server-rendered React 18 page shows the local time and reports a hydration error. What is hydration, why does it
      fail here, and how would you fix it?
    answer: >-
      Hydration attaches React to the HTML that the server sent. It needs the first client render to match, but the
      clock and time zone differ. Render the same placeholder on both sides, then set the local time in an effect.
    key_points:
      - text: Hydration attaches React to server-rendered HTML.
        also:
          - It makes the existing markup interactive.
      - text: The first client render differs from the server's.
        also:
          - The two sides produce different times.
      - text: Render matching output first and update it in an effect.
        also:
          - Show the local value only after mounting.
    misconceptions:
      - claim: Branching on `typeof window` fixes it.
        correction: That creates a mismatch.
      - claim: Mismatches are harmless.
        correction: React may discard the HTML and render again.
    hint: Think about the two places where the component runs.

  - id: web/react-client-boundary
    difficulty: hard
    question: >-
      In React 19, someone puts `"use client"` on a top-level layout for one toggle. What happens to the modules it
      imports, how can server-rendered content still appear inside it, and what limits the props it gets from the
      server?
    answer: >-
      The modules that it imports become client code and join the bundle, apart from those marked `"use server"`. A
      Server Component can still be passed in as `children` by a server parent. Props crossing the boundary must be
      serialisable.
    key_points:
      - text: Its imports become client code.
        also:
          - The whole import graph below ships to the browser.
      - text: Pass Server Components in as `children`.
        also:
          - Compose them from a server parent through props.
      - text: Props must be serialisable.
        also:
          - Ordinary functions cannot cross the boundary.
    misconceptions:
      - claim: Every client file needs the directive.
        correction: Only the entry to the boundary does.
      - claim: All children of a Client Component are client code.
        correction: The boundary follows imports.
    hint: Compare the import graph with the render tree.

  - id: web/react-use-promise
    difficulty: hard
    question: >-
      In React 19 a Client Component calls `use(fetchUser(id))` while rendering, and keeps fetching and suspending. What
      does `use` do, why does this repeat, and what is the fix?
    answer: >-
      `use` suspends the component until the promise settles. Each retry renders again and creates a new pending
      promise. Supply a stable promise from a cache or from a Server Component.
    key_points:
      - text: >-
          `use` suspends until the promise settles.
        also:
          - It shows the Suspense fallback and then gives the value.
      - text: Each render creates a new promise.
        also:
          - Every retry starts another fetch.
      - text: Supply a stable promise made outside the render.
        also:
          - Cache it or pass it down from the server.
    misconceptions:
      - claim: >-
          `use` caches requests by their arguments.
        correction: It knows only the promise.
      - claim: >-
          `use` cannot be called conditionally.
        correction: Unlike hooks, it can.
    hint: Think about how React resumes a suspended component.

  - id: web/react-streaming-suspense
    difficulty: hard
    question: >-
      One slow reviews query delays a whole server-rendered page. How would you use Suspense with React 18's streaming
      renderer, what does the browser receive, and how does hydration change?
    answer: >-
      Wrap the reviews in their own Suspense boundary. The server sends the shell with a fallback first, then streams
      the reviews' HTML when ready. Boundaries hydrate independently, so the rest can be interactive sooner.
    key_points:
      - text: Wrap the slow part in its own boundary.
        also:
          - Put Suspense around the reviews.
      - text: The shell arrives first and the reviews stream in later.
        also:
          - A fallback is sent and then replaced.
      - text: Boundaries hydrate independently.
        also:
          - Selective hydration lets the rest work sooner.
    misconceptions:
      - claim: >-
          `renderToString` streams too.
        correction: It returns at once without waiting for suspended content.
      - claim: The late HTML needs another request.
        correction: It comes in the same response.
    hint: Think about what could be sent without waiting.

  - id: web/react-external-store-tearing
    difficulty: hard
    question: >-
      What is tearing in React 18, why can concurrent rendering cause it with an external store, and what prevents it?
    answer: >-
      Tearing is one screen showing different versions of the same data. A concurrent render can pause, and the store
      can change before it resumes. `useSyncExternalStore` checks the snapshot and renders synchronously to keep it
      consistent.
    key_points:
      - text: Tearing is one screen showing different versions of the same data.
        also:
          - Components disagree about a single value.
      - text: The store can change while a render is paused.
        also:
          - React yields midway and later components read newer data.
      - text: >-
          `useSyncExternalStore` prevents it.
        also:
          - Subscribe with the sync external store hook.
    misconceptions:
      - claim: >-
          `useState` values tear too.
        correction: React keeps its own state consistent within a render.
      - claim: >-
          `getSnapshot` may return a new object each time.
        correction: It must be stable until the store changes.
    hint: Think about what can happen during a long render.

  - id: web/react-children-skip-render
    difficulty: hard
    question: >-
      A wrapper tracks scroll position in state. A heavy chart renders on every scroll when written inside the wrapper's
      body, but not when passed as `children`. Explain both.
    answer: >-
      In the body, each wrapper render creates a new chart element, so React renders it. As `children`, the element is
      created by the parent, which has not rendered again. React sees the identical element and skips it.
    key_points:
      - text: In the body, each render creates a new chart element.
        also:
          - The wrapper rebuilds that JSX every time.
      - text: As `children`, the element comes from a parent that has not rendered.
        also:
          - The prop is the same object as before.
      - text: React skips an identical element.
        also:
          - It bails out when the reference is unchanged.
    misconceptions:
      - claim: Everything beneath a changed component must render.
        correction: Unchanged elements are skipped.
      - claim: >-
          `children` is compared deeply.
        correction: Only identity matters.
    hint: Think about who creates the element.

  - id: web/react-ref-as-prop
    difficulty: medium
    question: >-
      A parent must focus the input inside your `TextField` function component. How do you expose it in React 18 and in
      React 19, and how would you expose only a `focus` method?
    answer: >-
      In React 18, wrap the component in `forwardRef` and pass the ref to the input. In React 19, `ref` arrives as an
      ordinary prop. `useImperativeHandle` exposes a limited object in place of the DOM node.
    key_points:
      - text: React 18 needs `forwardRef`.
        also:
          - In the older version you wrap the component to forward the ref.
      - text: React 19 passes `ref` as a prop.
        also:
          - In the newer version you read it from props.
      - text: >-
          `useImperativeHandle` exposes only chosen methods.
        also:
          - Give the parent a custom imperative handle.
    misconceptions:
      - claim: A ref attaches to a component's root element by itself.
        correction: The component must pass it on.
      - claim: The ref is set during the first render.
        correction: It is set at commit.
    hint: Think about how the ref gets through the component.
