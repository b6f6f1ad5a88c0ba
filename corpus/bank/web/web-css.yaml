track: web
topic: web-css
title: CSS
questions:
  - id: web/em-vs-rem
    difficulty: easy
    question: When setting `font-size`, what are `em` and `rem` each relative to?
    answer: >-
      For `font-size`, `em` is relative to the parent's font size, so it compounds when nested. `rem` is relative to the
      root element's font size.
    key_points:
      - text: >-
          `em` is relative to the parent's font size.
        also:
          - It multiplies the inherited size.
          - Ems compound with nesting.
      - text: >-
          `rem` is relative to the root's font size.
        also:
          - It follows the `html` element.
          - Rem means root em.
    misconceptions:
      - claim: >-
          `rem` follows the `body` element.
        correction: It follows `html`.
      - claim: One `rem` is always 16 pixels.
        correction: Users and stylesheets can change the root size.
    hint: Think about lists inside lists.

  - id: web/inline-vs-block
    difficulty: easy
    question: >-
      Setting `width` on a `<span>` does nothing. Why, and how do you make it work while keeping the span in the line of
      text?
    answer: >-
      A span is inline by default, and ordinary inline boxes ignore width and height. `display: inline-block` makes it
      accept a size while still flowing with the text.
    key_points:
      - text: Ordinary inline boxes ignore width.
        also:
          - A span is inline, so its content sizes it.
          - Dimensions do not apply to inline text.
      - text: >-
          Use `display: inline-block`.
        also:
          - Make it an inline block.
          - Switch to `inline-flex` or `inline-block`.
    misconceptions:
      - claim: >-
          `!important` makes the width apply.
        correction: Priority cannot make an inapplicable property work.
      - claim: >-
          `display: block` keeps it in the line.
        correction: A block starts on a new line.
    hint: Think about which kind of box it makes.

  - id: web/three-ways-to-hide
    difficulty: easy
    question: >-
      How do `display: none`, `visibility: hidden` and `opacity: 0` differ in the space taken and in whether the element
      can be used?
    answer: >-
      `display: none` removes the element from layout altogether. `visibility: hidden` keeps its space, but it cannot be
      clicked or focused. `opacity: 0` keeps its space and leaves it interactive.
    key_points:
      - text: >-
          `display: none` removes the element from layout.
        also:
          - It takes no space.
          - No box is generated.
      - text: >-
          `visibility: hidden` keeps the space but prevents interaction.
        also:
          - It leaves a gap that cannot be clicked.
          - Hidden holds its place but is unusable.
      - text: >-
          `opacity: 0` leaves the element interactive in its place.
        also:
          - A transparent element is still clickable.
          - Zero opacity can still take focus.
    misconceptions:
      - claim: >-
          `display: none` deletes the DOM node.
        correction: The node stays in the document.
      - claim: Screen readers skip transparent elements.
        correction: Opacity does not remove them from the accessibility tree.
    hint: Think about the neighbours and the pointer.

  - id: web/centre-with-flexbox
    difficulty: easy
    question: >-
      How do you centre a box of unknown size horizontally and vertically inside a full-height parent using flexbox?
    answer: >-
      Give the parent `display: flex`. Set `justify-content: center` for the main axis and `align-items: center` for the
      cross axis.
    key_points:
      - text: Make the parent a flex container.
        also:
          - >-
            Put `display: flex` on the wrapper.
          - The container gets flex.
      - text: Centre on both the main and cross axes.
        also:
          - Set `justify-content` and `align-items` to `center`.
          - >-
            Give the flex child `margin: auto`.
    misconceptions:
      - claim: >-
          `justify-content` is always horizontal.
        correction: It follows the main axis, which is vertical in a column.
      - claim: >-
          `vertical-align: middle` centres flex items.
        correction: It has no effect on flex items.
    hint: Think about which element controls alignment.

  - id: web/pseudo-class-vs-element
    difficulty: easy
    question: How does a pseudo-class differ from a pseudo-element?
    answer: >-
      A pseudo-class, such as `:hover`, selects an element by its state or position. A pseudo-element, such as
      `::before`, styles a part of an element or generated content.
    key_points:
      - text: A pseudo-class selects an element by state or position.
        also:
          - It matches a condition such as hover.
          - Pseudo-classes describe states.
      - text: A pseudo-element styles a part of an element or generated content.
        also:
          - It targets something like the first line.
          - It covers boxes such as `::before`.
    misconceptions:
      - claim: >-
          `::before` adds a DOM node.
        correction: It generates a box without changing the DOM.
      - claim: Pseudo-classes never add specificity.
        correction: Most count as much as a class.
    hint: Think about what each one points at.

  - id: web/css-inheritance
    difficulty: easy
    question: >-
      You set `color` and `border` on a `<div>`. Which does a paragraph inside it pick up, and how could it take the
      other too?
    answer: >-
      The paragraph inherits the colour but not the border. Text properties mostly inherit, and box properties mostly do
      not. Setting `border: inherit` on the paragraph opts in.
    key_points:
      - text: The paragraph inherits the colour but not the border.
        also:
          - Only `color` passes down.
          - Text colour inherits, unlike borders.
      - text: The `inherit` keyword takes the parent's value.
        also:
          - >-
            Set `border: inherit`.
          - Ask for inheritance explicitly.
    misconceptions:
      - claim: Every property inherits by default.
        correction: Each property defines whether it inherits.
      - claim: A parent's important value beats the child's own rule.
        correction: Any rule on the child beats inheritance.
    hint: Think about which default would be useful.

  - id: web/mobile-first-queries
    difficulty: easy
    question: In mobile-first CSS, what do the base styles target, and how are other screen sizes handled?
    answer: >-
      The base styles target narrow screens. `min-width` media queries then add layout as more room becomes available.
    key_points:
      - text: Base styles target narrow screens.
        also:
          - Start with the phone layout.
          - Small is the default.
      - text: >-
          `min-width` queries add styles for wider screens.
        also:
          - Breakpoints enhance the layout upwards.
          - Media queries handle larger viewports.
    misconceptions:
      - claim: Mobile-first needs a separate mobile site.
        correction: One document adapts to every width.
      - claim: Breakpoints must match particular devices.
        correction: Put them where the content needs a change.
    hint: Think about which rules apply unconditionally.

  - id: web/object-fit-cover
    difficulty: easy
    question: >-
      Photos of different shapes look squashed in a square `<img>`. How do you fill the square without distortion, and
      what is the cost?
    answer: >-
      Set `object-fit: cover`, which scales the photo in proportion until it fills the box. The parts that overflow are
      cropped.
    key_points:
      - text: >-
          Use `object-fit: cover`.
        also:
          - Make the image cover its box.
          - Set the object fit to cover.
      - text: Part of the photo is cropped.
        also:
          - Its edges are cut off.
          - The overflow is clipped.
    misconceptions:
      - claim: >-
          `contain` always fills the box.
        correction: It can leave empty bands.
      - claim: >-
          `background-size` resizes an image element's photo.
        correction: It affects only backgrounds.
    hint: Think about how content sits inside its box.

  - id: web/custom-properties-vs-sass
    difficulty: medium
    question: How do CSS custom properties differ from Sass variables, and why does that matter for theming?
    answer: >-
      Sass variables are replaced with fixed values at build time. Custom properties exist at run time and follow the
      cascade. A theme can therefore override them live, for the page or one subtree.
    key_points:
      - text: Sass variables are resolved at build time.
        also:
          - They compile away.
          - The browser never sees them.
      - text: Custom properties cascade at run time.
        also:
          - They are live, inherited values.
          - The browser resolves them per element.
      - text: Themes can override values without a rebuild.
        also:
          - Toggling a class switches the theme.
          - Redefine them live for dark mode.
    misconceptions:
      - claim: Custom properties are always global.
        correction: They apply to matching elements and their descendants.
      - claim: >-
          `var()` works in a media query's width condition.
        correction: It works in property values, not those conditions.
    hint: Think about when each gets its value.

  - id: web/flex-grow-calculation
    difficulty: medium
    question: >-
      A 600px flex row holds two items, each with a basis of 150px. Their `flex-grow` values are 1 and 2. How wide is
      each, and why?
    answer: >-
      They are 250 and 350 pixels wide. The grow factors share only the 300 pixels of free space, which is added to each
      basis.
    key_points:
      - text: They are 250 and 350 pixels wide.
        also:
          - The first is 250px and the second 350px.
          - They gain 100 and 200 pixels.
      - text: Grow factors divide only the free space.
        also:
          - The leftover 300 is split one to two.
          - The bases are subtracted first.
    misconceptions:
      - claim: A factor of 2 always makes an item twice as wide.
        correction: It gets twice the share of free space.
      - claim: >-
          `flex: 1` keeps the basis at `auto`.
        correction: That shorthand sets a zero basis.
    hint: Think about what is being shared.

  - id: web/flex-item-min-width
    difficulty: medium
    question: >-
      A flex item contains a heading styled to truncate with an ellipsis, yet the item grows and overflows the row. Why,
      and what is the fix?
    answer: >-
      Flex items default to `min-width: auto`, so they will not shrink below their minimum content size. Set `min-width:
      0` on the item.
    key_points:
      - text: The item's automatic minimum stops it shrinking below its content.
        also:
          - >-
            `min-width` defaults to `auto`.
          - Its min-content size is a floor.
      - text: >-
          Set `min-width: 0` on the flex item.
        also:
          - Remove the automatic minimum.
          - Give the item itself hidden overflow.
    misconceptions:
      - claim: A larger `flex-shrink` solves it.
        correction: Shrinking still stops at the minimum.
      - claim: >-
          `text-overflow` alone truncates text.
        correction: It needs overflowing text in a box that clips.
    hint: Think about limits on shrinking.

  - id: web/auto-fit-vs-auto-fill
    difficulty: medium
    question: >-
      A grid has room for five `minmax(200px, 1fr)` columns but holds two cards. How does it look with `auto-fill`, and
      with `auto-fit`?
    answer: >-
      `auto-fill` keeps the empty tracks, so the cards stay narrow. `auto-fit` collapses the empty tracks, so the cards
      stretch across the row.
    key_points:
      - text: >-
          `auto-fill` keeps empty tracks, leaving narrow cards.
        also:
          - Fill leaves three blank columns.
          - With fill, each takes a fifth.
      - text: >-
          `auto-fit` collapses empty tracks, stretching the cards.
        also:
          - Fit makes them span the row.
          - With fit, each takes half.
    misconceptions:
      - claim: >-
          `auto-fill` stretches the cards to fill the row.
        correction: It fills the row with tracks, even empty ones.
      - claim: They differ when every column is occupied.
        correction: Then the result is the same.
    hint: Think about the unused columns.

  - id: web/sticky-not-sticking
    difficulty: medium
    question: >-
      A header with `position: sticky` scrolls away with the page. What would you check on the header, its parent and
      its other ancestors?
    answer: >-
      The header needs an inset such as `top: 0`. Its parent must be taller than it, since it sticks only within that
      box. An ancestor with hidden or automatic overflow can become its scroll container instead of the page.
    key_points:
      - text: >-
          The header needs an inset such as `top: 0`.
        also:
          - Check that an offset is set.
          - It needs a threshold.
      - text: The parent must leave it room to move.
        also:
          - It sticks only inside its container.
          - The wrapper may be too short.
      - text: An ancestor's overflow can change its scroll container.
        also:
          - >-
            Look for `overflow: hidden` above it.
          - It may be tied to the wrong scroller.
    misconceptions:
      - claim: Sticky is always relative to the viewport.
        correction: It uses the nearest scroll container.
      - claim: Sticky elements leave normal flow.
        correction: They keep their original space.
    hint: Think about where it is allowed to travel.

  - id: web/container-queries
    difficulty: medium
    question: >-
      A card appears in both a narrow sidebar and a wide column. Why do media queries handle that badly, and what would
      you use?
    answer: >-
      Media queries respond to the viewport, which is the same for both cards. Use a container query, with
      `container-type: inline-size` on a wrapper, so that each responds to its own space.
    key_points:
      - text: Media queries see only the viewport's size.
        also:
          - Both cards share one window width.
          - They cannot see the parent's size.
      - text: Use a container query on a wrapper.
        also:
          - Style it with `@container`.
          - Query the containing element's width.
    misconceptions:
      - claim: An element can query its own size.
        correction: The query examines an ancestor.
      - claim: Every element is a size container by default.
        correction: It must opt in with `container-type`.
    hint: Think about whose width matters.

  - id: web/percentage-height
    difficulty: medium
    question: >-
      A block with `height: 100%` stays only as tall as its text. Why, and how would you make it at least fill the
      window?
    answer: >-
      A percentage height needs a parent with a definite height, and otherwise behaves as `auto`. Use a viewport unit,
      such as `min-height: 100dvh`.
    key_points:
      - text: A percentage height needs a definite parent height.
        also:
          - The parent is sized by its content.
          - There is nothing to take a percentage of.
      - text: Size it against the viewport.
        also:
          - >-
            Use `min-height: 100vh`.
          - Give it a minimum in `dvh`.
    misconceptions:
      - claim: Percentage heights always refer to the window.
        correction: They refer to the containing block.
      - claim: A parent's `min-height` makes its height definite.
        correction: In block layout it does not.
    hint: Think about what the percentage is of.

  - id: web/mobile-viewport-units
    difficulty: medium
    question: A `100vh` panel has its bottom hidden behind a phone browser's toolbar. Why, and which unit fixes it?
    answer: >-
      On phones, `vh` usually measures the viewport with the toolbars retracted. `dvh` follows the currently visible
      height, and `svh` uses the smallest.
    key_points:
      - text: >-
          `vh` measures the viewport with toolbars retracted.
        also:
          - It is the large viewport.
          - It ignores the space that the bars cover.
      - text: Use `dvh` or `svh`.
        also:
          - Switch to dynamic viewport height.
          - Use the small viewport unit.
    misconceptions:
      - claim: >-
          `vh` tracks the toolbar as it moves.
        correction: It stays fixed to avoid repeated layout.
      - claim: >-
          `lvh` guarantees that the panel fits.
        correction: It is the largest height.
    hint: Think about what changes as you scroll.

  - id: web/has-selector
    difficulty: medium
    question: >-
      Without JavaScript, how would you highlight a form group when an input inside it is invalid, and how does that
      selector work?
    answer: >-
      Use `.group:has(input:invalid)`. `:has()` matches the outer element when the relative selector inside it finds
      something.
    key_points:
      - text: Use `:has()` with `:invalid` on the group.
        also:
          - Write `.group:has(:invalid)`.
          - Use the parent selector, `:has`.
      - text: It matches the outer element according to its contents.
        also:
          - The ancestor is styled if a descendant matches.
          - It tests for a matching child.
    misconceptions:
      - claim: CSS cannot select a parent.
        correction: >-
          `:has()` can.
      - claim: >-
          `:has()` styles the element in its brackets.
        correction: It styles the element that it is attached to.
    hint: Think about relational selectors.

  - id: web/logical-properties
    difficulty: medium
    question: A layout spaced with `margin-left` looks wrong in Arabic. Why, and what would you use instead?
    answer: >-
      `margin-left` is physical, so it stays on the left when the text runs right to left. A logical property,
      `margin-inline-start`, follows the writing direction.
    key_points:
      - text: Physical properties ignore the writing direction.
        also:
          - Left stays left in right-to-left text.
          - The margin does not flip.
      - text: Use logical properties such as `margin-inline-start`.
        also:
          - Use start and end instead of sides.
          - Switch to flow-relative margins.
    misconceptions:
      - claim: >-
          `dir="rtl"` swaps left and right margins.
        correction: Physical sides never swap.
      - claim: The inline axis is always horizontal.
        correction: It is vertical in vertical writing modes.
    hint: Think about where a line begins.

  - id: web/transition-vs-keyframes
    difficulty: medium
    question: When would you use a CSS transition, and when a keyframe animation?
    answer: >-
      A transition suits moving between two values when a state changes. A keyframe animation suits sequences with
      several steps, or motion that loops or starts by itself.
    key_points:
      - text: Transitions animate a change between two states.
        also:
          - They smooth a triggered change.
          - Use one for hover effects.
      - text: Keyframes suit multi-step or repeating motion.
        also:
          - Animations can loop by themselves.
          - Use them for sequences.
    misconceptions:
      - claim: Transitions can repeat indefinitely.
        correction: Only animations have an iteration count.
      - claim: Animations keep their final values by default.
        correction: That needs a fill mode such as `forwards`.
    hint: Think about what starts the motion.

  - id: web/css-scoping-at-scale
    difficulty: medium
    question: >-
      In a large app, one team's styles keep breaking another's. What is the root cause, and how do BEM and CSS Modules
      each address it?
    answer: >-
      CSS selectors share one global namespace. BEM avoids clashes through a naming convention. CSS Modules generate
      unique class names at build time.
    key_points:
      - text: Selectors share a global namespace.
        also:
          - Any rule can match anywhere.
          - Class names collide.
      - text: BEM relies on a naming convention.
        also:
          - People prefix classes by block.
          - Block, element and modifier names keep them apart.
      - text: CSS Modules generate unique class names.
        also:
          - The build hashes each name.
          - Tooling scopes classes per file.
    misconceptions:
      - claim: CSS Modules block inheritance.
        correction: Inherited values still flow in.
      - claim: The browser enforces BEM.
        correction: It is only a convention.
    hint: Think about what happens when two teams' stylesheets load on one page.

  - id: web/cascade-layers
    difficulty: hard
    question: >-
      Layers are declared as `base`, then `theme`. An id rule in `base`, a class rule in `theme` and an unlayered
      element rule all set one colour. Which wins, why, and what if all three are `!important`?
    answer: >-
      The unlayered rule wins, because normal unlayered styles outrank every layer. Layer order is considered before
      specificity. Importance reverses that order, so the rule in `base` then wins.
    key_points:
      - text: Normally the unlayered rule wins.
        also:
          - Styles outside layers come out on top.
          - The element rule applies.
      - text: Layer order is considered before specificity.
        also:
          - The id does not help across layers.
          - Layers outrank selector weight.
      - text: With `!important`, `base` wins.
        also:
          - Importance reverses the layer order.
          - The earliest layer then takes priority.
    misconceptions:
      - claim: An id always beats a class.
        correction: Specificity matters only after layers tie.
      - claim: Unlayered styles have the lowest normal priority.
        correction: They beat all layers.
    hint: Think about the order of the cascade's tie-breaks.

  - id: web/fixed-inside-transform
    difficulty: hard
    question: >-
      A `position: fixed` modal starts scrolling with a panel after someone adds a `transform` to that panel. Why, and
      how would you fix it while keeping the transform?
    answer: >-
      A transformed ancestor becomes the containing block for fixed descendants, in place of the viewport. Render the
      modal outside that ancestor, with a portal or a modal dialog in the top layer.
    key_points:
      - text: The transformed ancestor becomes the containing block.
        also:
          - Fixed is now relative to the panel.
          - The transform replaces the viewport as reference.
      - text: Render the modal outside that ancestor.
        also:
          - Portal it to the body.
          - Use the top layer through `showModal()`.
    misconceptions:
      - claim: A higher `z-index` fixes it.
        correction: Stacking order does not change the containing block.
      - claim: A zero translation has no side effects.
        correction: Any transform other than `none` has this effect.
    hint: Think about what its offsets are measured from.

  - id: web/block-formatting-context
    difficulty: hard
    question: >-
      A container holding only floats has zero height. Why, and what does `display: flow-root` create that fixes it?
    answer: >-
      Floats are out of normal flow, so they do not add to an ordinary parent's height. `flow-root` creates a block
      formatting context, which grows to contain its floats.
    key_points:
      - text: Floats are out of flow and add no height.
        also:
          - The parent ignores floated children.
          - It has no in-flow content.
      - text: >-
          `flow-root` creates a block formatting context that contains floats.
        also:
          - It establishes a BFC.
          - An independent layout context encloses them.
    misconceptions:
      - claim: >-
          `position: relative` contains floats.
        correction: It creates no block formatting context.
      - claim: A block formatting context is a stacking context.
        correction: One concerns layout and the other painting order.
    hint: Think about which children count towards height.

  - id: web/is-vs-where
    difficulty: hard
    question: >-
      `:is()` and `:where()` match the same elements. What specificity does each have, and which suits a library's
      defaults?
    answer: >-
      `:is()` takes the specificity of its most specific argument, even if another one matched. `:where()` always has
      zero specificity. That makes `:where()` right for defaults that should be easy to override.
    key_points:
      - text: >-
          `:is()` takes its most specific argument's specificity.
        also:
          - The heaviest selector in the list counts.
          - It uses the maximum.
      - text: >-
          `:where()` has zero specificity.
        also:
          - It adds no weight.
          - Its arguments count for nothing.
      - text: >-
          `:where()` suits library defaults.
        also:
          - Choose it so that users can override easily.
          - Resets should use `:where`.
    misconceptions:
      - claim: >-
          `:is()` counts only the argument that matched.
        correction: It counts the highest in the list.
      - claim: >-
          `:where()` zeroes the whole selector.
        correction: Parts outside it still count.
    hint: Think about competing with a single class.
