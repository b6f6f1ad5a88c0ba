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
