web/em-vs-rem:
  plainly: What does each unit measure from?
  assume: The element is not the root.
  why: In properties such as padding, `em` uses the element's own font size.
  example: Two nested levels of `1.5em` turn 16px into 36px.

web/inline-vs-block:
  plainly: Why can this element not be resized?
  assume: Its parent is an ordinary paragraph.
  why: Replaced inline elements, such as images, do accept a size.
  example: A badge in a sentence gets a fixed width as an inline block.

web/three-ways-to-hide:
  plainly: How do three ways of hiding differ?
  assume: The element is a button.
  why: >-
    A child can override hidden visibility, but not an ancestor's `display: none`.
  example: A faded-out overlay can go on swallowing clicks.

web/centre-with-flexbox:
  plainly: How do you put a box in the middle?
  assume: There is one child, smaller than the parent.
  why: Auto margins avoid pushing an oversized child off the start edge.
  example: A spinner sits in the middle of a loading overlay.

web/pseudo-class-vs-element:
  plainly: What do one colon and two colons mean in a selector?
  assume: Use modern syntax.
  why: >-
    `::before` and `::after` need a `content` value to appear.
  example: >-
    `li:first-child` selects an item, and `li::marker` its bullet.

web/css-inheritance:
  plainly: Which styles pass from parent to child?
  assume: No other author rules apply.
  why: >-
    `unset` inherits for inherited properties and resets the others.
  example: >-
    Form controls often need `font: inherit` to match the page.

web/mobile-first-queries:
  plainly: How is a mobile-first stylesheet organised?
  assume: The viewport meta tag is set.
  why: Simple layouts come first, so fewer rules have to be undone.
  example: >-
    One column becomes two at `min-width: 48rem`.

web/object-fit-cover:
  plainly: How do you fit an oblong picture into a square?
  assume: The width and height are fixed.
  why: >-
    `object-position` chooses which part remains in view.
  example: A portrait loses its top and bottom as a square avatar.

web/custom-properties-vs-sass:
  plainly: Why have two kinds of style variable?
  assume: Modern browsers are the target.
  why: >-
    `@property` gives one a type so that it can animate smoothly.
  example: A `.dark` class redefines `--surface` for everything inside.

web/flex-grow-calculation:
  plainly: How is this row's width divided?
  assume: There are no gaps, padding or borders, and the content is small.
  why: Shrinking differs, since its factors are weighted by the base size.
  example: With zero bases, the widths would be 200 and 400.

web/flex-item-min-width:
  plainly: Why will this item not get narrower?
  assume: The heading has `nowrap` and hidden overflow.
  why: Grid has a similar floor, which `minmax(0, 1fr)` removes.
  example: A long file name pushes a delete button off screen.

web/auto-fit-vs-auto-fill:
  plainly: What does each keyword do with few items?
  assume: The keyword is used in `repeat()`.
  why: The minimum sets the track count before the remaining space is shared.
  example: One search result becomes full-width with `auto-fit`.

web/sticky-not-sticking:
  plainly: What stops a sticky header from sticking?
  assume: The page scrolls vertically.
  why: >-
    `overflow: clip` clips without making a scroll container.
  example: A wrapper exactly as tall as the header carries it away.

web/container-queries:
  plainly: How can one component suit two spaces?
  assume: Browsers are from 2023 or later.
  why: Containment stops the contents from changing the dimension being queried.
  example: The card stacks its image whenever its wrapper is under 400px.

web/percentage-height:
  plainly: Why does full height not fill the screen?
  assume: It is in normal flow, in standards mode.
  why: The parent's height would depend on the child's, which would be circular.
  example: >-
    The older remedy sets `height: 100%` on every ancestor.

web/mobile-viewport-units:
  plainly: Why is a full-screen panel too tall on phones?
  assume: The on-screen keyboard is closed.
  why: >-
    `svh` is stable, whereas `dvh` can resize content during scrolling.
  example: A `100svh` welcome screen keeps its button visible.

web/has-selector:
  plainly: How can a wrapper react to its field?
  assume: Browsers are from 2024 or later, and the group is a `div`.
  why: >-
    `:user-invalid` avoids showing errors before the user has interacted.
  example: >-
    `.card:has(img)` picks out cards with pictures.

web/logical-properties:
  plainly: How can spacing suit every language?
  assume: The page sets `dir="rtl"`.
  why: Flex rows and grid columns already follow the writing direction.
  example: An icon with `margin-inline-end` keeps its gap in both languages.

web/transition-vs-keyframes:
  plainly: Which kind of CSS motion suits which job?
  assume: No animation library is used.
  why: An interrupted transition continues from its current value.
  example: A button's colour transitions, whereas a spinner uses keyframes.

web/css-scoping-at-scale:
  plainly: How do you keep components' styles apart?
  assume: There is no shadow DOM.
  why: Both favour single-class selectors, which keeps specificity flat.
  example: >-
    `.title` becomes `.card__title` or a generated name.

web/cascade-layers:
  plainly: Which of three competing rules applies?
  assume: All are author styles.
  why: The reversal lets a low layer protect something essential.
  example: Importing a library into a layer makes it easy to override.

web/fixed-inside-transform:
  plainly: Why has a fixed element stopped being fixed?
  assume: The modal is inside the panel.
  why: >-
    `filter` and `will-change: transform` do the same.
  example: A slide-in drawer traps its confirmation box.

web/block-formatting-context:
  plainly: Why does this parent collapse?
  assume: Its height is automatic.
  why: It also stops children's margins collapsing through the parent.
  example: >-
    `overflow: hidden` works too, but may clip shadows.

web/is-vs-where:
  plainly: How strongly does each selector compete?
  assume: No layers are involved.
  why: Native nesting's `&` calculates specificity as `:is()` does.
  example: >-
    `:is(#app, p)` has an id's weight even on a plain paragraph.
