track: web
topic: web-browser
title: Browser and CSS
questions:
  - id: web/css-box-sizing
    difficulty: easy
    question: >-
      An element has `width: 200px`, `padding: 20px` and a 5px border. How wide is it by default, and with `box-sizing:
      border-box`? Why?
    answer: >-
      By default, the element is 250 pixels wide. With `border-box`, the element is 200 pixels wide. The `border-box`
      width includes padding and border, whereas the default covers only content. Many stylesheets set `border-box`
      everywhere, because sizes are then easier to predict.
    key_points:
      - text: By default, the element is 250 pixels wide.
        also:
          - The default gives 250px.
          - Padding and border add 50 to the 200.
      - text: With `border-box`, the element is 200 pixels wide.
        also:
          - "`border-box` gives 200px."
          - It stays at 200, and the content shrinks to 150.
      - text: The `border-box` width includes padding and border, whereas the default covers only content.
        also:
          - "`content-box` excludes padding and border from `width`."
          - The setting decides whether padding and border count inside the width.
    misconceptions:
      - claim: With `border-box`, the width includes the margin.
        correction: The margin is always outside the box.
      - claim: The default `box-sizing` value is `padding-box`.
        correction: The initial value is `content-box`.
      - claim: Children inherit `box-sizing` from their parent automatically.
        correction: "`box-sizing` is not inherited, which is why resets use the universal selector."
      - claim: With `border-box`, the content area is still 200 pixels wide.
        correction: Padding and border take 50 pixels, leaving 150 for the content.
    hint: Draw the nested rectangles, and remember both sides.

  - id: web/flexbox-vs-grid
    difficulty: easy
    question: >-
      When would you lay something out with flexbox, and when with CSS grid?
    answer: >-
      Flexbox suits one-dimensional layouts along a single row or column. Grid suits two-dimensional layouts with both
      rows and columns. I would use flexbox for a navigation bar, and grid for a page or a gallery. They combine well,
      with flex containers inside grid cells.
    key_points:
      - text: Flexbox suits one-dimensional layouts along a single row or column.
        also:
          - Flexbox is for one axis.
          - Use flex to line items up in one direction, as in a toolbar.
      - text: Grid suits two-dimensional layouts with both rows and columns.
        also:
          - Grid is for two axes.
          - Use grid when things must line up across and down.
    misconceptions:
      - claim: Grid is a newer replacement that makes flexbox obsolete.
        correction: They solve different layout problems, and are routinely used together.
      - claim: Flex items can never wrap onto a second line.
        correction: "`flex-wrap: wrap` lets items flow onto several lines."
      - claim: An element cannot be both a grid item and a flex container.
        correction: "A grid item can have `display: flex` to lay out its own children."
      - claim: Grid needs media queries to change its number of columns.
        correction: "`repeat` with `auto-fit` and `minmax` adapts the columns to the available space."
    hint: Compare a toolbar with a calendar.

  - id: web/web-storage-lifetimes
    difficulty: easy
    question: >-
      How do `localStorage` and `sessionStorage` differ in how long their data lasts and in which tabs can see it?
    answer: >-
      Data in `localStorage` persists after the browser is closed. Data in `sessionStorage` is cleared when its tab
      closes. Tabs of the same origin share `localStorage`, but each has its own `sessionStorage`. Both are synchronous
      and hold only strings, so large data belongs in IndexedDB.
    key_points:
      - text: Data in `localStorage` persists after the browser is closed.
        also:
          - "`localStorage` has no expiry."
          - Local storage stays until something clears it.
      - text: Data in `sessionStorage` is cleared when its tab closes.
        also:
          - "`sessionStorage` ends with the tab."
          - Session storage lasts only while that tab is open.
      - text: Tabs of the same origin share `localStorage`, but each has its own `sessionStorage`.
        also:
          - Local is per origin, and session is per tab.
          - Other tabs of the site see local storage but not session storage.
    misconceptions:
      - claim: Reloading the page clears `sessionStorage`.
        correction: It survives reloads within the same tab.
      - claim: "`localStorage` is sent to the server with every request."
        correction: Cookies are sent automatically; web storage stays in the browser.
      - claim: "`localStorage` stores JavaScript objects directly, without serialising them."
        correction: It stores only strings, so objects need `JSON.stringify` and `JSON.parse`.
      - claim: Tokens in `sessionStorage` are safe from cross-site scripting.
        correction: Any script running in the page can read both kinds of storage.
    hint: Imagine opening the site twice, and then coming back tomorrow.

  - id: web/button-vs-clickable-div
    difficulty: easy
    question: >-
      Why is a `<button>` better than a `<div>` with a click handler?
    answer: >-
      A button can be focused and activated with the keyboard by default. Screen readers announce a button as an
      interactive control. A `div` needs a role, a `tabindex` and key handlers just to catch up, and still lacks the
      disabled state and form behaviour.
    key_points:
      - text: A button can be focused and activated with the keyboard by default.
        also:
          - Buttons have built-in keyboard support.
          - You can tab to it and press Enter or Space.
      - text: Screen readers announce a button as an interactive control.
        also:
          - It has the right role for assistive technology.
          - A blind user is told that it is a button.
    misconceptions:
      - claim: Adding `role="button"` gives a `div` keyboard behaviour.
        correction: A role changes only what is announced.
      - claim: Adding `tabindex` makes Enter trigger a `div`'s click handler.
        correction: "`tabindex` only makes it focusable; keyboard activation needs your own key handlers."
      - claim: A native button needs `role="button"` for screen readers.
        correction: A `<button>` already has that role implicitly.
      - claim: The `disabled` attribute works on a `div` too.
        correction: A `div` ignores `disabled`, which applies to form controls.
    hint: Think of someone who cannot use a mouse or see the page.

  - id: web/event-delegation
    difficulty: medium
    question: >-
      A list has thousands of rows that come and go, each with a delete button. How would you handle the clicks without
      a listener for each row, and why does that work?
    answer: >-
      I would attach a single listener to the parent list. Click events bubble up from the clicked element to its
      ancestors. The handler uses `event.target` to find which button was clicked. Rows that are added later work at
      once, with nothing to attach or remove.
    key_points:
      - text: I would attach a single listener to the parent list.
        also:
          - Use event delegation on the container.
          - Listen once on an ancestor of all the rows.
      - text: Click events bubble up from the clicked element to its ancestors.
        also:
          - It relies on event bubbling.
          - A click on a child travels up to the parent.
      - text: The handler uses `event.target` to find which button was clicked.
        also:
          - Check `event.target.closest(...)`.
          - The event's target tells you the row.
    misconceptions:
      - claim: "`event.target` is always the element that the listener is attached to."
        correction: That is `currentTarget`, while `target` is where the event began.
      - claim: Every DOM event bubbles, including `focus` and `blur`.
        correction: Some events do not bubble, including `focus`, `blur` and `mouseenter`.
      - claim: "`event.currentTarget` is the button that was clicked."
        correction: "`currentTarget` is the element with the listener, which here is the list."
      - claim: "`preventDefault` stops the click from bubbling to the list."
        correction: "`preventDefault` cancels the default action; `stopPropagation` stops bubbling."
    hint: Which other elements hear about a click?

  - id: web/css-specificity
    difficulty: medium
    question: |-
      A paragraph matches both rules. What colour is it, and why? When would their order matter?

      ```css
      #intro { color: red; }
      main p.lead.big { color: blue; }
      ```
    answer: >-
      The paragraph is shown in red. An id selector is more specific than any number of classes and elements. Source
      order matters only when the specificity is equal. Specificity is compared column by column, so 1-0-0 beats 0-2-2.
      This assumes that both rules are in the same cascade layer.
    key_points:
      - text: The paragraph is shown in red.
        also:
          - The text is red.
          - The red rule wins.
      - text: An id selector is more specific than any number of classes and elements.
        also:
          - The id has higher specificity.
          - One id outranks all the classes put together.
      - text: Source order matters only when the specificity is equal.
        also:
          - The later rule wins ties.
          - Order is just the tie-breaker.
    misconceptions:
      - claim: The rule that comes last always wins.
        correction: Order is considered only after importance, layers and specificity.
      - claim: Enough classes, such as eleven, outweigh one id.
        correction: Specificity columns never carry over, so one id beats any number of classes.
      - claim: A normal inline style beats an `!important` stylesheet rule.
        correction: An `!important` declaration beats a normal inline style.
      - claim: The order of names in the `class` attribute breaks ties.
        correction: That order is irrelevant; the order of the rules in the CSS breaks ties.
    hint: Score each selector by the kinds of part that it has.

  - id: web/script-defer-vs-async
    difficulty: medium
    question: >-
      How does a classic external `<script>` load and run with no attribute, with `defer` and with `async`? In what
      order do several of them run?
    answer: >-
      A plain script blocks HTML parsing while it downloads and runs. Deferred scripts run in document order after
      parsing has finished. An async script runs as soon as it has downloaded, in no fixed order. Both attributes let
      the download overlap with parsing.
    key_points:
      - text: A plain script blocks HTML parsing while it downloads and runs.
        also:
          - Plain scripts are parser-blocking.
          - With no attribute, the browser stops reading the page until the script is done.
      - text: Deferred scripts run in document order after parsing has finished.
        also:
          - "`defer` runs after parsing, in order."
          - "`defer` waits until the whole document has been read."
      - text: An async script runs as soon as it has downloaded, in no fixed order.
        also:
          - "`async` runs whenever it arrives."
          - "`async` scripts execute the moment that they are ready."
    misconceptions:
      - claim: Async scripts run in the order in which they appear.
        correction: They run in whichever order they finish loading.
      - claim: Deferred scripts run after `DOMContentLoaded` has fired.
        correction: Deferred scripts run after parsing but before `DOMContentLoaded`.
      - claim: An async script executes on a background thread.
        correction: Only the download is in the background; execution uses the main thread and can interrupt parsing.
      - claim: "`defer` works on inline classic scripts too."
        correction: "`defer` has no effect on a classic script without `src`."
    hint: Draw download and execution as separate bars beside the parser.

  - id: web/css-positioning
    difficulty: medium
    question: >-
      What is an element placed against with `position: relative`, `absolute` and `fixed`, and which of them keep their
      space in the flow?
    answer: >-
      A relative element is offset from its own normal position. An absolute element is placed against its nearest
      positioned ancestor. A fixed element is normally placed against the viewport. Only the relative element keeps its
      space in the flow. The other two are taken out, so their neighbours close up.
    key_points:
      - text: A relative element is offset from its own normal position.
        also:
          - "`relative` shifts from where it would be."
          - Relative nudges the box from its usual spot.
      - text: An absolute element is placed against its nearest positioned ancestor.
        also:
          - "`absolute` uses the closest non-static ancestor."
          - Absolute measures from the first enclosing box that has a position set.
      - text: A fixed element is normally placed against the viewport.
        also:
          - "`fixed` uses the viewport."
          - Fixed stays put in the window as you scroll.
      - text: Only the relative element keeps its space in the flow.
        also:
          - Absolute and fixed leave the flow.
          - Neighbours close the gap except with relative.
    misconceptions:
      - claim: An absolute element is always placed against its direct parent.
        correction: An ordinary static parent is skipped.
      - claim: "Elements have `position: relative` by default."
        correction: The default is `static`, which ignores offsets such as `top` and `left`.
      - claim: Only a `relative` ancestor can anchor an absolute element.
        correction: An ancestor with `absolute`, `fixed` or `sticky` positioning anchors it too.
      - claim: Offsetting a relative element pushes its neighbours along.
        correction: Its neighbours are laid out as though it had not moved.
    hint: "Give each `top: 10px`, and watch its neighbours."

  - id: web/margin-collapsing
    difficulty: medium
    question: >-
      Two stacked blocks have `margin-bottom: 30px` and `margin-top: 20px` between them. How big is the gap in normal
      flow, and why? What if their parent is a flex column?
    answer: >-
      In normal flow, the gap is 30 pixels. Adjacent vertical margins collapse into the larger of the two. In a flex
      column, the gap is 50 pixels. Collapsing belongs to block layout, so it never happens between flex or grid items.
    key_points:
      - text: In normal flow, the gap is 30 pixels.
        also:
          - The gap is normally 30px.
          - Ordinary blocks end up thirty pixels apart.
      - text: Adjacent vertical margins collapse into the larger of the two.
        also:
          - The margins collapse.
          - The margins overlap, and the bigger one wins.
      - text: In a flex column, the gap is 50 pixels.
        also:
          - Flex items' margins do not collapse.
          - With flex, the two margins add up.
    misconceptions:
      - claim: Horizontal margins collapse in the same way as vertical ones.
        correction: Only margins in the block direction collapse.
      - claim: Vertical padding collapses in the same way as margins.
        correction: Only margins collapse; padding never does.
      - claim: Margins collapse only between siblings, never between parent and child.
        correction: A parent's margin can collapse with that of its first or last child.
      - claim: "Setting `box-sizing: border-box` stops margins collapsing."
        correction: "`box-sizing` changes how sizes are measured, and does not turn off margin collapsing."
    hint: Think of the spacing between consecutive paragraphs.

  - id: web/stacking-context
    difficulty: hard
    question: >-
      A modal with `z-index: 9999` still appears beneath a header with `z-index: 2`. Both are positioned. What is the
      likely cause, and how would you fix it?
    answer: >-
      An ancestor of the modal creates its own stacking context. A `z-index` competes only with others in the same
      stacking context. The fix is to move the modal out of that ancestor or into the top layer. A `dialog` opened with
      `showModal` goes into the top layer.
    key_points:
      - text: An ancestor of the modal creates its own stacking context.
        also:
          - The modal is trapped in a stacking context.
          - A parent with a transform, opacity or `z-index` forms a separate layer group.
      - text: A `z-index` competes only with others in the same stacking context.
        also:
          - "`z-index` is local to its context."
          - It is the ancestor's level that is compared with the header.
      - text: The fix is to move the modal out of that ancestor or into the top layer.
        also:
          - Portal it to `body`, or use `showModal`.
          - Remove the property that creates the ancestor's context.
    misconceptions:
      - claim: The highest `z-index` on the page is always on top.
        correction: Each stacking context is painted as one unit within its parent.
      - claim: Adding `!important` to the modal's `z-index` fixes it.
        correction: "`!important` affects the cascade, and cannot lift an element out of its stacking context."
      - claim: "`position: fixed` lets the modal escape its ancestor's stacking context."
        correction: A fixed element is still stacked within its ancestor's stacking context.
      - claim: Only positioned elements can create a stacking context.
        correction: A `transform`, a `filter` or an `opacity` below 1 also creates one.
    hint: Inspect the styles further up the tree.

  - id: web/layout-thrashing
    difficulty: hard
    question: >-
      A loop over 1,000 elements reads each one's `offsetWidth` and then sets its `style.height`, and it is very slow.
      Why, and how would you fix it?
    answer: >-
      Each style write invalidates the page's current layout. Each following read forces the browser to recalculate
      layout synchronously. The fix is to do all the reads first and then all the writes. The browser then needs one or
      two layouts, not a thousand.
    key_points:
      - text: Each style write invalidates the page's current layout.
        also:
          - Writes dirty the layout.
          - Changing a height makes the computed geometry out of date.
      - text: Each following read forces the browser to recalculate layout synchronously.
        also:
          - Reads force a reflow on every pass.
          - Asking for `offsetWidth` makes the browser lay out the page again.
      - text: The fix is to do all the reads first and then all the writes.
        also:
          - Batch reads and writes separately.
          - Measure everything in one loop and update in another.
    misconceptions:
      - claim: Reading a DOM property is always cheap.
        correction: A geometry read has to flush any pending style and layout work.
      - claim: Using `getBoundingClientRect` instead of `offsetWidth` avoids forced layout.
        correction: "`getBoundingClientRect` also forces layout when styles have changed."
      - claim: Wrapping the unchanged loop in one `requestAnimationFrame` callback fixes it.
        correction: Alternating reads and writes force repeated layouts inside that callback too.
    hint: What must the browser do to give an up-to-date answer?

  - id: web/animate-transform
    difficulty: hard
    question: >-
      Why does animating `transform` usually look smoother than animating `left`? Answer in terms of the browser's
      rendering stages.
    answer: >-
      Animating `left` triggers layout on every frame. That work, and any repainting, competes with JavaScript on the
      main thread. A `transform` animation can skip layout and paint, needing only compositing. The compositor has its
      own thread, so the animation can stay smooth while scripts are busy. The same goes for `opacity`.
    key_points:
      - text: Animating `left` triggers layout on every frame.
        also:
          - "`left` causes reflow."
          - Changing `left` makes the browser recompute geometry each time.
      - text: A `transform` animation can skip layout and paint, needing only compositing.
        also:
          - Transforms are compositor-only.
          - The GPU just moves a layer that is already painted.
    misconceptions:
      - claim: Every CSS animation runs on the GPU.
        correction: Only a few properties, chiefly `transform` and `opacity`, can be animated by the compositor.
      - claim: "`will-change: left` lets a `left` animation skip layout."
        correction: "`will-change` is only a hint, and changing `left` still needs layout."
      - claim: Animating `width` or `height` needs only compositing too.
        correction: Both change an element's geometry, so they trigger layout.
      - claim: Putting `will-change` on every element costs nothing.
        correction: Extra layers use memory and can make the page slower.
    hint: List the steps between a style change and pixels on the screen.

  - id: web/rendering-pipeline
    difficulty: medium
    question: Once a browser has a page's HTML and CSS, what steps turn them into pixels?
    answer: >-
      The browser parses the HTML into the DOM and the CSS into the CSSOM, and works out each element's styles. Layout
      then calculates the size and position of each box. Finally, the boxes are painted and the layers composited on
      screen.
    key_points:
      - text: The browser parses HTML and CSS into the DOM and CSSOM.
        also:
          - It builds a document tree and a style tree.
          - Parsing produces the DOM and its styles.
      - text: Layout calculates each box's size and position.
        also:
          - Reflow works out the geometry.
          - It decides where everything goes.
      - text: The boxes are painted and composited on screen.
        also:
          - Paint draws the pixels.
          - Layers are rasterised and combined.
    misconceptions:
      - claim: Painting happens before layout.
        correction: Paint needs the geometry that layout produces.
      - claim: Every DOM node gets a box.
        correction: >-
          Elements with `display: none` generate no box.
    hint: Think about what must be known before anything can be drawn.

  - id: web/prevent-default-vs-stop
    difficulty: easy
    question: What do `preventDefault()` and `stopPropagation()` each do to an event?
    answer: >-
      `preventDefault()` cancels the browser's built-in action, such as following a link. `stopPropagation()` stops the
      event from travelling on to other elements. Neither implies the other.
    key_points:
      - text: >-
          `preventDefault()` cancels the browser's built-in action.
        also:
          - It stops a link navigating or a form submitting.
          - One blocks the native behaviour.
      - text: >-
          `stopPropagation()` stops the event travelling to other elements.
        also:
          - Ancestors no longer see it bubble.
          - The other halts bubbling.
    misconceptions:
      - claim: >-
          `preventDefault()` also stops bubbling.
        correction: The event still reaches ancestors.
      - claim: >-
          `stopPropagation()` skips other listeners on the same element.
        correction: That takes `stopImmediatePropagation()`.
    hint: Think about a link inside a clickable card.

  - id: web/capture-and-bubble-order
    difficulty: medium
    question: >-
      A button has a click listener. Its parent has two, one added with `capture: true`. In what order do the three run
      when the button is clicked, and why?
    answer: >-
      The parent's capturing listener runs first, then the button's, then the parent's ordinary one. An event travels
      down from the root to its target, and then bubbles back up.
    key_points:
      - text: The parent's capturing listener runs first, then the button's, then the parent's ordinary one.
        also:
          - Parent capture, button, parent bubble.
          - The button's listener runs between the two, with capture first.
      - text: An event travels down to its target and then bubbles back up.
        also:
          - There are capture, target and bubble phases.
          - It descends the tree before ascending.
    misconceptions:
      - claim: Listeners on different elements run in the order they were added.
        correction: Their place on the event's path decides.
      - claim: Listeners capture by default.
        correction: Capturing has to be requested.
    hint: Think about the route that an event takes.

  - id: web/domcontentloaded-vs-load
    difficulty: easy
    question: When does `DOMContentLoaded` fire, and when does the window's `load` event fire?
    answer: >-
      `DOMContentLoaded` fires once the HTML is parsed and deferred scripts have run. `load` also waits for resources
      such as images, stylesheets and frames.
    key_points:
      - text: >-
          `DOMContentLoaded` fires once the HTML has been parsed.
        also:
          - It comes when the document tree is built.
          - The first means that the DOM is ready.
      - text: >-
          `load` also waits for resources such as images.
        also:
          - It comes after the page's assets have downloaded.
          - The second waits for subresources.
    misconceptions:
      - claim: >-
          `DOMContentLoaded` waits for async scripts.
        correction: It waits for deferred scripts, but not async ones.
      - claim: >-
          `load` waits for every `fetch` call.
        correction: Requests made with `fetch` do not delay it.
    hint: Think about a page with a huge photograph.

  - id: web/value-attribute-vs-property
    difficulty: easy
    question: >-
      A text input starts with `value="Ann"`, and the user changes it to Bob. What do `input.value` and
      `input.getAttribute("value")` give, and why?
    answer: >-
      The property gives Bob, and the attribute gives Ann. The attribute holds the default from the markup, whereas the
      property holds the control's current state.
    key_points:
      - text: The property gives Bob, and the attribute gives Ann.
        also:
          - >-
            `value` is Bob, but `getAttribute` returns Ann.
          - Only the property shows the typed name.
      - text: The attribute is the default, and the property is the current state.
        also:
          - Typing does not change the markup.
          - One is the initial value and the other is live.
    misconceptions:
      - claim: Attributes and properties always stay in step.
        correction: Some do, such as `id`, but a text input's `value` does not.
      - claim: Submitting the form sends the attribute.
        correction: It sends the current value.
    hint: Think about what resetting a form needs.

  - id: web/spa-refresh-404
    difficulty: medium
    question: >-
      In a single-page app, clicking through to `/orders/7` works, but refreshing there gives a 404. Why, and what is
      the fix?
    answer: >-
      The client's router changes the URL through the History API without requesting a page. A refresh asks the server
      for that path, which it does not know. Configure the server to return the app's `index.html` for app routes.
    key_points:
      - text: Client-side navigation changes the URL without requesting a page.
        also:
          - The router uses `pushState`.
          - Clicks are routed in the browser.
      - text: A refresh asks the server for a path it does not know.
        also:
          - No such file exists on the host.
          - Reloading hits a missing server route.
      - text: Serve the app's `index.html` for app routes.
        also:
          - Add a fallback rewrite.
          - Return the shell for unknown paths.
    misconceptions:
      - claim: >-
          `pushState` downloads the new URL.
        correction: It only changes the session history and address.
      - claim: A catch-all client route fixes it.
        correction: The app has not loaded, so its router cannot run.
    hint: Think about who handles the address each time.

  - id: web/service-worker-waiting
    difficulty: hard
    question: >-
      You deploy a new service worker, but users stay on the old one even after reloading. Why, how can it take over
      sooner, and what does that risk?
    answer: >-
      A new worker waits until no open page is controlled by the old one, and a reload does not release it. Calling
      `skipWaiting()` activates it at once. Old pages may then be served by a worker whose assets no longer match them.
    key_points:
      - text: The new worker waits until no page uses the old one.
        also:
          - All controlled tabs must close first.
          - It is stuck in the waiting state.
      - text: >-
          `skipWaiting()` activates it at once.
        also:
          - Tell the worker to skip the waiting phase.
          - Force activation with `skipWaiting`.
      - text: Old pages may then get incompatible assets from the new worker.
        also:
          - Two versions get mixed in one tab.
          - Running code may ask for files that were removed.
    misconceptions:
      - claim: Activating a worker clears old caches automatically.
        correction: Your code must delete them.
      - claim: >-
          `skipWaiting()` reloads open tabs.
        correction: The pages keep running their old code.
    hint: Think about the worker's life cycle.

  - id: web/indexeddb-for-large-data
    difficulty: medium
    question: >-
      An offline app must keep 50 MB of records and photos in the browser. Why is `localStorage` a poor fit, and what
      would you use?
    answer: >-
      `localStorage` holds only about 5 MB of strings. It is also synchronous, so it blocks the main thread. IndexedDB
      is asynchronous and stores large amounts of structured data, including blobs.
    key_points:
      - text: >-
          `localStorage` holds only a few megabytes of strings.
        also:
          - Its quota is too small.
          - The limit is about 5 MB.
      - text: >-
          `localStorage` is synchronous and blocks the main thread.
        also:
          - Reads and writes freeze the page.
          - It is a blocking API.
      - text: Use IndexedDB.
        also:
          - Put the records in the browser's asynchronous database.
          - IndexedDB handles objects and blobs.
    misconceptions:
      - claim: Browser storage is never evicted.
        correction: Best-effort storage can be cleared under pressure.
      - claim: >-
          `localStorage` stores objects as they are.
        correction: It converts values to strings.
    hint: Think about what happens as the app saves its hundredth photo.

  - id: web/shadow-dom-encapsulation
    difficulty: medium
    question: What does shadow DOM isolate, and how can a page still theme a component that uses it?
    answer: >-
      Shadow DOM keeps the page's selectors out of a component's inner tree, and the component's styles in. The page can
      theme it through inherited custom properties or parts exposed to `::part`.
    key_points:
      - text: Selectors do not cross the shadow boundary.
        also:
          - The component's markup and styles are scoped.
          - Outside CSS cannot match its internals.
      - text: The page themes it through custom properties or exposed parts.
        also:
          - CSS variables inherit into it.
          - Style it with `::part`.
    misconceptions:
      - claim: A closed shadow root is a security boundary.
        correction: It gives encapsulation, not protection from scripts on the page.
      - claim: Shadow DOM is the same as a virtual DOM.
        correction: A virtual DOM is a library's technique for calculating updates.
    hint: Think about matching versus inheriting.

  - id: web/postmessage-origin-check
    difficulty: hard
    question: >-
      Your page exchanges `postMessage` messages with a payment iframe. It sends to `"*"` and acts on every message it
      receives. What is the danger in each direction, and the fix?
    answer: >-
      Sending to `"*"` can leak data if the frame has navigated elsewhere, so name the exact target origin. Any window
      with a reference to yours can forge messages, so check `event.origin` against the expected origin.
    key_points:
      - text: A wildcard can leak data to another site.
        also:
          - Whatever is loaded in the frame receives it.
          - The wrong origin could read the message.
      - text: Name the exact target origin when sending.
        also:
          - Replace the star with the provider's origin.
          - Set `targetOrigin`.
      - text: Check `event.origin`, since other windows can forge messages.
        also:
          - Accept messages only from the trusted sender.
          - Verify the origin on receipt.
    misconceptions:
      - claim: CORS restricts who can post messages.
        correction: CORS does not apply to `postMessage`.
      - claim: A substring check on the origin is enough.
        correction: An attacker can register a name that contains it.
    hint: Think about who might be at the other end.

  - id: web/detached-dom-leak
    difficulty: hard
    question: >-
      A single-page app's memory grows every time a chart view is opened and closed. What is probably keeping it alive,
      how would you confirm that, and how do you fix it?
    answer: >-
      A long-lived listener, timer or subscription probably still references the removed view. Compare heap snapshots
      and follow the retainers of detached nodes. Remove those registrations when the view is torn down.
    key_points:
      - text: A long-lived listener or timer still references the removed view.
        also:
          - A subscription's closure holds detached nodes.
          - Something global keeps it reachable.
      - text: Compare heap snapshots to find the retainers.
        also:
          - Look for detached nodes in the memory profiler.
          - Diff the heap between visits.
      - text: Remove the registrations on teardown.
        also:
          - Unsubscribe when unmounting.
          - Clean up listeners and timers.
    misconceptions:
      - claim: Removing an element from the DOM always frees it.
        correction: It stays while anything reachable refers to it.
      - claim: Reference cycles alone leak in modern browsers.
        correction: Unreachable cycles are collected.
    hint: Think about what outlives the view.

  - id: web/send-data-on-page-exit
    difficulty: medium
    question: >-
      Analytics sent with an ordinary `fetch` in an `unload` handler often go missing, especially on phones. Which event
      and which way of sending would you use instead?
    answer: >-
      Send when `visibilitychange` reports the page as hidden, because phones often discard pages without firing
      `unload`. Use `navigator.sendBeacon` or `fetch` with `keepalive`, so that the request can outlive the page.
    key_points:
      - text: Send when `visibilitychange` reports the page as hidden.
        also:
          - Flush as the tab goes into the background.
          - Listen for visibility changes.
      - text: Use a beacon or keepalive request that outlives the page.
        also:
          - Call `navigator.sendBeacon`.
          - Set `keepalive` on the fetch.
    misconceptions:
      - claim: >-
          `beforeunload` always fires on phones.
        correction: A background page can be killed without it.
      - claim: Awaiting the fetch keeps the page open.
        correction: The browser does not wait for the handler's promise.
    hint: Think about how people leave a page on a phone.
