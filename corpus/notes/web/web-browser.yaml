web/css-box-sizing:
  plainly: >-
    How much room does this box take up from edge to edge under each sizing rule, and how do you work that out?
  assume: >-
    A block `div` in standards mode, with no margin or reset. Padding and border are on all sides.
  why: >-
    The setting decides which part gives way: either the box grows outwards or the content shrinks. It matters most with
    percentages, where `width: 100%` plus padding overflows the parent. Margins are outside the width in both models.
  example: >-
    Two `width: 50%` columns with 10px of padding need 640px in a 600px parent. With `border-box`, each takes 300px and
    has 280px for content.

web/flexbox-vs-grid:
  plainly: >-
    CSS has two main layout tools. What sort of job is each one best at?
  assume: >-
    Current browsers. A rule of thumb and a use for each will do.
  why: >-
    Flexbox starts from the items and shares out space line by line, so wrapped lines know nothing of each other. Grid
    starts from tracks that the container defines. The test is whether things must line up with those in the next row.
  example: >-
    Five cards wrap three to a line. As growing flex items, the last two stretch to half the width each. In a
    three-column grid, they stay under the first two.

web/web-storage-lifetimes:
  plainly: >-
    A site saves something in each of the two browser stores. When does each copy go away, and can another tab read it?
  assume: >-
    A normal, non-private window, with tabs opened separately on one site.
  why: >-
    An origin is scheme, host and port together, so a subdomain has separate storage. Any script on the page can read
    both stores, which makes them a poor place for secrets. Users and browsers can clear them, so never keep the only
    copy there.
  example: >-
    A dark theme goes in `localStorage`, so that every tab has it tomorrow. A half-finished booking goes in
    `sessionStorage`, so it survives a reload and two tabs can book different trips.

web/button-vs-clickable-div:
  plainly: >-
    Both can look the same and respond to a mouse. What do you get only from the real button?
  assume: >-
    Plain HTML on a public site, and the `div` has no other attributes.
  why: >-
    Assistive tools work from the accessibility tree, which is built from what elements mean and not how they look. A
    native button also turns Enter and Space into a click, so one handler serves everyone. Inside a form, it submits
    unless you set `type="button"`.
  example: >-
    Someone with a wrist injury tabs through your checkout. Focus jumps from the card number straight to the footer,
    past the `div` that says Pay.

web/event-delegation:
  plainly: >-
    How can you react to any row's delete button without wiring up every row, and what in the browser makes that
    possible?
  assume: >-
    Plain DOM code with about 5,000 rows, each carrying its id in a data attribute.
  why: >-
    The browser works out an event's path through the ancestors when it happens, so it does not matter when a row was
    added. The target may be an icon inside the button, so use `closest`. Some events, such as `focus`, do not bubble;
    `focusin` does.
  example: |-
    ```javascript
    list.addEventListener("click", (e) => {
      const b = e.target.closest(".delete");
      if (b) b.closest("li").remove();
    });
    ```

web/css-specificity:
  plainly: >-
    Two rules give the same text different colours. Which wins, on what grounds, and when does being written last count?
  assume: >-
    One stylesheet, with no layers, inline styles or `!important`.
  why: >-
    The three counts are compared like parts of a version number, with nothing carried between them. That is why styling
    by id starts an arms race of overrides. `:where()` adds no specificity, which makes it useful for defaults.
  example: >-
    Rewrite the first selector as `[id="intro"]`. It matches the same element but scores 0-1-0, so the paragraph turns
    blue.

web/script-defer-vs-async:
  plainly: >-
    For each of three ways to include a script, when is it run, what does the page do meanwhile, and which script goes
    first?
  assume: >-
    Tags with `src` written in the page's `head`, and not modules.
  why: >-
    The parser has to stop for an ordinary script because it might call `document.write`. The attributes move the
    waiting, but the code still runs on the main thread. Deferred scripts finish before `DOMContentLoaded`, and module
    scripts are deferred by default.
  example: >-
    A 300 kB library is followed by a 2 kB script that uses it. With `async`, the small one often runs first and
    crashes. With `defer`, it waits its turn.

web/css-positioning:
  plainly: >-
    If you set `top` and `left`, where are they measured from under each of these values, and does the element leave a
    gap behind?
  assume: >-
    Ordinary block elements, with no transforms or filters on the page.
  why: >-
    Offsets are measured from what CSS calls the containing block. A parent is often made relative with no offsets,
    purely to become that block for a child. An ancestor with a `transform` takes on the role even for fixed elements,
    which then scroll with it.
  example: >-
    A badge with `position: absolute; top: 0; right: 0` flies to the corner of the page. Give its card `position:
    relative`, and it sits in the card's corner.

web/margin-collapsing:
  plainly: >-
    One box asks for space below and the next for space above. How far apart are they on an ordinary page, and inside a
    flex column?
  assume: >-
    Two non-empty sibling blocks, with no floats and no `gap` set.
  why: >-
    The rule comes from documents, where a margin means "at least this much room", so paragraphs are not spaced double.
    A first child's top margin can also merge with its parent's and appear outside it. Padding, a border or `display:
    flow-root` stops that.
  example: >-
    Paragraphs with `margin: 16px 0` sit 16px apart. Someone makes their parent a flex column, and every gap doubles to
    32px.

web/stacking-context:
  plainly: >-
    A pop-up has a far bigger `z-index` than the header and is still covered by it. What would you suspect, and what
    would you do?
  assume: >-
    A current browser. Both rules are being applied, and the modal is rendered deep inside the page's content.
  why: >-
    The browser paints such a group as one flat unit and then orders it among its siblings. Groups are easy to create by
    accident: a `transform`, a `filter` or an `opacity` below 1 is enough. This is why React modals are usually rendered
    through a portal.
  example: >-
    The modal is inside a positioned `main` with `z-index: 1`. Think of it as version 1.9999 against the header's
    version 2: no number after the dot can win.

web/layout-thrashing:
  plainly: >-
    Measuring and resizing elements one after another makes the page crawl. What is the browser being made to do, and
    how do you avoid it?
  assume: >-
    All the elements are visible, and one's new height does not affect another's width.
  why: >-
    Browsers normally save up changes and lay out once before painting. A request for geometry must be answered
    correctly at once, which defeats that batching. `getBoundingClientRect` and `scrollTop` do it too, and Chrome's
    profiler labels it a forced reflow.
  example: >-
    At 2 ms for each layout, 1,000 alternating reads and writes take two seconds. Measure everything into an array
    first, and layout takes about 4 ms.

web/animate-transform:
  plainly: >-
    Two ways of sliding a box look the same on paper. What work does the browser do for each frame of each, and why does
    one stutter?
  assume: >-
    A CSS animation on a positioned element, in a current browser at 60 frames a second.
  why: >-
    The element is painted once into its own layer, and the GPU then draws that picture in a new place. This is possible
    because a transform never moves the neighbours. Layers cost memory, so do not put `will-change` on everything.
  example: >-
    A frame lasts about 16.7 ms. If a script runs for 100 ms, a drawer animated with `left` misses about six frames,
    while one using `translateX` keeps moving.

web/rendering-pipeline:
  plainly: How does a page's source become a picture?
  assume: Leave out the network and scripts.
  why: Later changes rerun only the stages that they affect.
  example: Changing a colour needs paint, whereas changing a width needs layout too.

web/prevent-default-vs-stop:
  plainly: What does each of these two event methods stop?
  assume: The event bubbles and can be cancelled.
  why: Stopping propagation can break delegated listeners elsewhere on the page.
  example: A submit handler calls `preventDefault()` and sends the form with `fetch`.

web/capture-and-bubble-order:
  plainly: Which of three listeners hears a click first, second and last?
  assume: Nothing stops propagation.
  why: Capturing lets an ancestor observe events that do not bubble.
  example: A form can hear its fields' `focus` events with a capturing listener.

web/domcontentloaded-vs-load:
  plainly: What has finished at each of these two events?
  assume: Nothing on the page is lazily loaded.
  why: A listener added after the event never runs, so late scripts check `document.readyState`.
  example: A menu can be wired up while a banner is still downloading.

web/value-attribute-vs-property:
  plainly: What does each way of reading the field return?
  assume: No script has changed the input.
  why: The `defaultValue` property is the one that mirrors the attribute.
  example: Calling `form.reset()` puts Ann back.

web/spa-refresh-404:
  plainly: Why does a page work by link but not on reload?
  assume: The app is on a static host.
  why: Exclude assets from the fallback, or a missing script comes back as HTML.
  example: A rewrite maps `/orders/7` to `/index.html` while keeping the address.

web/service-worker-waiting:
  plainly: Why is an update held back, and is hurrying it safe?
  assume: The new worker installed successfully.
  why: Waiting ensures that only one version manages the site's storage at a time.
  example: An update banner triggers activation and reloads on `controllerchange`.

web/indexeddb-for-large-data:
  plainly: Where should a page keep a lot of data?
  assume: Only modern browsers matter.
  why: >-
    `navigator.storage.persist()` asks the browser to protect the data from eviction.
  example: A survey app stores photos as blobs until it reconnects.

web/shadow-dom-encapsulation:
  plainly: What does a web component hide, and how do you restyle it?
  assume: You wrote the component.
  why: Events that leave the tree are retargeted so that they appear to come from the host.
  example: A date picker reads `--accent` from the page.

web/postmessage-origin-check:
  plainly: How could messages between two windows be abused?
  assume: The frame has a different origin.
  why: Checking `event.source` and the data's shape narrows the channel further.
  example: An unchecked listener would believe a forged "payment complete" message.

web/detached-dom-leak:
  plainly: Why does closing a screen not give its memory back?
  assume: The growth survives garbage collection.
  why: One retained child can keep a whole detached tree alive through its parent links.
  example: Each chart adds a `resize` listener to `window` and never removes it.

web/send-data-on-page-exit:
  plainly: How do you send a last message as someone leaves?
  assume: The payload is a few kilobytes.
  why: An `unload` listener can also make a page ineligible for the back/forward cache.
  example: A player reports its position whenever the user switches apps.
