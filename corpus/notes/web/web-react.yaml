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
