track: web
topic: web-accessibility
title: Accessibility
questions:
  - id: web/alt-text-choices
    difficulty: easy
    question: >-
      What `alt` text would you give an informative photo, a decorative flourish and an image that is a link's only
      content?
    answer: >-
      The photo needs text conveying what matters in context. The flourish needs an empty `alt`, so that it is skipped.
      The linked image should name the link's destination.
    key_points:
      - text: Describe the photo's meaning.
        also:
          - Say what it shows.
          - Convey its information briefly.
      - text: Give the decoration an empty `alt`.
        also:
          - Use `alt=""`.
          - Leave it blank so that it is skipped.
      - text: Name the linked image's destination.
        also:
          - Say where the link goes.
          - Describe its function.
    misconceptions:
      - claim: Omitting `alt` is the same as leaving it empty.
        correction: A screen reader may read the file name.
      - claim: Alt text should start with "image of".
        correction: The role is already announced.
    hint: Think about each image's purpose.

  - id: web/placeholder-is-not-label
    difficulty: easy
    question: A form labels its fields only with placeholders. What is wrong with that, and what should it use?
    answer: >-
      A placeholder disappears on typing, so people lose the field's purpose, and it is often faint. Use a visible
      `<label>` associated with each input.
    key_points:
      - text: Placeholders disappear once the user types.
        also:
          - People lose track of what a field is for.
          - The prompt vanishes.
      - text: Use a visible, associated label.
        also:
          - Connect a `<label>` through `for` and `id`.
          - Wrap each input in a label.
    misconceptions:
      - claim: Nearby text automatically labels an input.
        correction: It needs an association in the markup.
      - claim: The `name` attribute is the accessible name.
        correction: It only names the submitted value.
    hint: Think about checking a completed form.

  - id: web/headings-and-landmarks
    difficulty: easy
    question: How do headings and landmarks such as `<main>` each help a screen reader user?
    answer: >-
      Headings form an outline that users can scan and jump through. Landmarks identify major regions, so that users can
      go straight to the navigation or main content.
    key_points:
      - text: Headings give a navigable outline.
        also:
          - Users jump from heading to heading.
          - They expose the content's hierarchy.
      - text: Landmarks let users jump between regions.
        also:
          - They can skip to the main content.
          - They identify the page's areas.
    misconceptions:
      - claim: Large bold text is announced as a heading.
        correction: Appearance gives no semantics.
      - claim: Heading levels should be chosen by font size.
        correction: They should reflect structure.
    hint: Think about skimming without sight.

  - id: web/colour-alone
    difficulty: easy
    question: A dashboard shows status only as red or green dots. Who is left out, and how would you fix it?
    answer: >-
      People who cannot distinguish or see the colours miss the status. Add a second cue, such as a text label or
      distinct icons with text alternatives.
    key_points:
      - text: People who cannot distinguish the colours miss the status.
        also:
          - Colour-blind users cannot tell them apart.
          - It excludes those with impaired colour vision.
      - text: Add a cue other than colour.
        also:
          - Show a text label.
          - Use different shapes or icons.
    misconceptions:
      - claim: Accessible designs must avoid red and green.
        correction: They are fine alongside another cue.
      - claim: An `aria-label` helps every colour-blind user.
        correction: Most do not use a screen reader.
    hint: Think about a greyscale printout.

  - id: web/visible-focus
    difficulty: easy
    question: >-
      A designer wants `outline: none` everywhere because rings appear after clicks. What would that break, and what
      would you offer?
    answer: >-
      Keyboard users would no longer see where focus is. Style a clear ring with `:focus-visible`, which normally leaves
      mouse clicks on buttons unmarked.
    key_points:
      - text: Keyboard users could not see where focus is.
        also:
          - People tabbing lose their place.
          - It hides the focus indicator.
      - text: Style the ring with `:focus-visible`.
        also:
          - Show it for keyboard focus.
          - Use the focus-visible selector.
    misconceptions:
      - claim: Hover styles can replace focus styles.
        correction: Keyboards do not trigger hover.
      - claim: Removing the outline prevents focus.
        correction: Focus still moves, invisibly.
    hint: Think about working without a mouse.

  - id: web/skip-link
    difficulty: easy
    question: What does a skip link do, and where should it come in the tab order?
    answer: >-
      A skip link lets keyboard users bypass repeated navigation and reach the main content. It should be the first
      focusable item, and be visible when focused.
    key_points:
      - text: It bypasses repeated navigation.
        also:
          - It jumps to the main content.
          - It saves tabbing through the header.
      - text: It comes first in the tab order.
        also:
          - Put it at the very top.
          - The first Tab reaches it.
    misconceptions:
      - claim: >-
          Hide it with `display: none` until focused.
        correction: It could then never receive focus.
      - claim: Only screen reader users need it.
        correction: Sighted keyboard users benefit greatly.
    hint: Think about a menu with forty links.

  - id: web/wcag-principles
    difficulty: easy
    question: What are WCAG's four principles, and which conformance level do organisations usually aim for?
    answer: >-
      Content must be perceivable, operable, understandable and robust. Organisations usually aim for level AA, which
      includes level A.
    key_points:
      - text: Content must be perceivable, operable, understandable and robust.
        also:
          - The principles are known as POUR.
          - People can perceive, operate and understand it, robustly.
      - text: The usual target is AA.
        also:
          - Most aim for double A.
          - They target the middle level.
    misconceptions:
      - claim: Level A is the strictest.
        correction: AAA is the strictest.
      - claim: WCAG covers only blindness.
        correction: It also addresses hearing, motor and cognitive needs.
    hint: Think about what a person must be able to do.

  - id: web/icon-button-name
    difficulty: medium
    question: >-
      A screen reader announces a button containing only an SVG bin as "button". What is missing, how do you supply it,
      and what do you do with the icon?
    answer: >-
      The button has no accessible name. Supply one with visually hidden text or `aria-label`. Hide the now decorative
      icon with `aria-hidden`.
    key_points:
      - text: The button lacks an accessible name.
        also:
          - There is no text to announce.
          - It is unlabelled.
      - text: Add `aria-label` or visually hidden text.
        also:
          - Label it "Delete".
          - Give it screen-reader-only words.
      - text: Hide the icon from assistive technology.
        also:
          - Put `aria-hidden` on the SVG.
          - Mark it decorative.
    misconceptions:
      - claim: An `alt` attribute names a button element.
        correction: Buttons do not support `alt`.
      - claim: The name should describe the icon's shape.
        correction: It should describe the action.
    hint: Think about what there is to read.

  - id: web/aria-adds-no-behaviour
    difficulty: medium
    question: What does ARIA change about an element, what does it leave to you, and when should you avoid it?
    answer: >-
      ARIA changes the role, name and state exposed to assistive technology. It adds no behaviour, so focus and keyboard
      handling remain your job. Avoid it when a native element already does what you need.
    key_points:
      - text: ARIA changes the semantics exposed to assistive technology.
        also:
          - It edits the accessibility tree.
          - It supplies roles and states.
      - text: You must implement the behaviour yourself.
        also:
          - It adds no keyboard support.
          - Focus handling is still manual.
      - text: Prefer a native element when one fits.
        also:
          - Use semantic HTML first.
          - Skip it if HTML does the job.
    misconceptions:
      - claim: More ARIA always improves accessibility.
        correction: Wrong ARIA can hide or misdescribe content.
      - claim: >-
          `aria-disabled` blocks clicks.
        correction: It only announces the state.
    hint: Think about a div that is given the role of a button.

  - id: web/tabindex-values
    difficulty: medium
    question: What do `tabindex` values of 0, -1 and a positive number each do?
    answer: >-
      Zero puts an element in the natural tab order. Minus one makes it focusable by script but skipped by Tab. Positive
      values jump ahead of the natural order, and are best avoided.
    key_points:
      - text: Zero joins the natural tab order.
        also:
          - It is tabbable in source order.
          - 0 makes it reachable by Tab.
      - text: Minus one allows scripted focus but not tabbing.
        also:
          - It is focusable only outside the tab sequence.
          - -1 is for programmatic focus.
      - text: Positive values override the natural order.
        also:
          - They are visited first.
          - They jump the queue.
    misconceptions:
      - claim: Minus one hides it from screen readers.
        correction: It remains readable.
      - claim: All text needs a tab stop.
        correction: Screen readers read static text without one.
    hint: Think about the ways in which an element can receive focus.

  - id: web/modal-focus-management
    difficulty: medium
    question: >-
      You are building a modal dialog. What should happen to keyboard focus when it opens, while it is open and when it
      closes?
    answer: >-
      Focus moves into the dialog when it opens. While it is open, the page behind must be unreachable. On closing,
      focus returns to the control that opened it.
    key_points:
      - text: Move focus into the dialog on opening.
        also:
          - Focus its first control.
          - Send focus inside.
      - text: Keep focus out of the page behind.
        also:
          - Trap Tab in the modal.
          - Make the background inert.
      - text: Return focus to the opener on closing.
        also:
          - Restore the earlier focus.
          - Go back to the trigger.
    misconceptions:
      - claim: >-
          `aria-modal` traps keyboard focus.
        correction: It only informs assistive technology.
      - claim: A backdrop stops tabbing behind it.
        correction: Covering controls leaves them focusable.
    hint: Think about the whole journey without a mouse.

  - id: web/live-regions
    difficulty: medium
    question: >-
      A "Saved" toast appears, but screen readers say nothing. How do you announce it without moving focus, how
      urgently, and when should its container be added?
    answer: >-
      Put the message in a live region. Make it polite, so that it does not interrupt. The region should exist before
      its text changes.
    key_points:
      - text: Use a live region.
        also:
          - Add `aria-live`.
          - Give it `role="status"`.
      - text: Announce it politely.
        also:
          - Do not interrupt speech.
          - It should not be assertive.
      - text: The region should exist before the message arrives.
        also:
          - Render it empty first.
          - Mount the container in advance.
    misconceptions:
      - claim: Screen readers announce every DOM change.
        correction: Most changes are silent.
      - claim: Every toast should be an alert.
        correction: Alerts interrupt, so keep them for urgent news.
    hint: Think about how changes are noticed.

  - id: web/accessible-form-errors
    difficulty: medium
    question: >-
      A failed form submission only turns some borders red. How should the errors be shown, tied to their fields and
      brought to a screen reader user's attention?
    answer: >-
      Show text that says what is wrong. Link it to its field with `aria-describedby`, and set `aria-invalid`. Move
      focus to an error summary or the first invalid field.
    key_points:
      - text: Explain each error in text.
        also:
          - Show a written message.
          - Say how to correct it.
      - text: Associate each message with its field.
        also:
          - Use `aria-describedby`.
          - Link them in the markup.
      - text: Move focus to the errors.
        also:
          - Focus the first invalid field.
          - Announce an error summary.
    misconceptions:
      - claim: >-
          `aria-invalid` explains the error.
        correction: It conveys only the state.
      - claim: Disabling submit is enough feedback.
        correction: It does not say what to fix.
    hint: Think about finding and understanding each mistake.

  - id: web/contrast-ratios
    difficulty: medium
    question: >-
      What contrast does WCAG 2.2 level AA require for normal text, for large text and for the visual parts that
      identify a control?
    answer: >-
      Normal text needs 4.5 to 1. Large text needs 3 to 1. The parts that identify a control also need 3 to 1 against
      adjacent colours.
    key_points:
      - text: Normal text needs 4.5:1.
        also:
          - Body copy needs four and a half to one.
          - 4.5 for small text.
      - text: Large text needs 3:1.
        also:
          - Big headings need three to one.
          - 3 for large type.
      - text: Controls need 3:1.
        also:
          - Non-text contrast is three to one.
          - 3 for interface components.
    misconceptions:
      - claim: AA requires 7:1 for body text.
        correction: That is AAA.
      - claim: Different hues guarantee contrast.
        correction: The ratio depends on luminance.
    hint: Think about how size affects legibility.

  - id: web/reduced-motion
    difficulty: medium
    question: >-
      A landing page has heavy parallax and zoom effects. Whom can that harm, and how do you respect their preference?
    answer: >-
      Large movement can make people with vestibular disorders dizzy or sick. Use the `prefers-reduced-motion` media
      query to remove or soften it.
    key_points:
      - text: Motion can make people with vestibular disorders ill.
        also:
          - It causes dizziness.
          - It harms motion-sensitive users.
      - text: Honour `prefers-reduced-motion`.
        also:
          - Follow the system's reduce-motion setting.
          - Drop the effects in that media query.
    misconceptions:
      - claim: Browsers remove all animation when it is set.
        correction: The site must respond.
      - claim: The preference forbids all visual feedback.
        correction: Gentle fades are usually fine.
    hint: Think about physical reactions to movement.

  - id: web/link-vs-button
    difficulty: easy
    question: >-
      "View pricing" opens another page, and "Add to basket" changes this one. Which element should each be, and why
      does it matter?
    answer: >-
      Pricing should be a link, since it navigates, and the basket control a button, since it acts. Each role brings
      behaviour that users expect, such as opening a new tab or activating with Space.
    key_points:
      - text: Use a link to navigate and a button to act.
        also:
          - Pricing is an anchor and the basket a button.
          - Links go places and buttons do things.
      - text: Each role brings behaviour that users expect.
        also:
          - They are announced and operated differently.
          - Keys and browser features differ.
    misconceptions:
      - claim: Appearance decides which element to use.
        correction: Purpose decides.
      - claim: An anchor without `href` is tabbable.
        correction: It is not focusable by default.
    hint: Think about each control's result.

  - id: web/spa-route-announcements
    difficulty: hard
    question: >-
      Screen reader users cannot tell when your single-page app changes page. Why, and what should the router do about
      focus and the title?
    answer: >-
      No real page load occurs, so nothing is announced and focus is left behind. Move focus to the new view's heading.
      Update the document title too.
    key_points:
      - text: Without a page load, nothing is announced.
        also:
          - The DOM is swapped silently.
          - Client routing skips the browser's cues.
      - text: Move focus to the new content.
        also:
          - Focus the heading.
          - Send focus to the main region.
      - text: Update the document title.
        also:
          - Give each route its own title.
          - Set `document.title`.
    misconceptions:
      - claim: >-
          `pushState` resets focus.
        correction: It leaves focus alone.
      - claim: The whole app should be a live region.
        correction: That would announce far too much.
    hint: Think about what a normal navigation provides.

  - id: web/roving-tabindex
    difficulty: hard
    question: >-
      In a custom tab list with ten tabs, what should Tab and the arrow keys do, and how would you implement that?
    answer: >-
      The list should be a single Tab stop, and arrow keys should move between its tabs. Use a roving tabindex: the
      current tab has 0, the others have -1, and a script moves focus.
    key_points:
      - text: The list is a single Tab stop.
        also:
          - Tab enters and then leaves it.
          - Only one tab is tabbable.
      - text: Arrow keys move between tabs.
        also:
          - Left and right change tab.
          - Arrows navigate inside.
      - text: Use a roving tabindex.
        also:
          - Give the current one 0 and the rest -1.
          - Move the zero tabindex along with focus.
    misconceptions:
      - claim: >-
          `role="tablist"` supplies arrow keys.
        correction: You must handle them.
      - claim: Each tab should be its own Tab stop.
        correction: Composite widgets have one stop.
    hint: Think about native radio buttons.

  - id: web/aria-hidden-focusable
    difficulty: hard
    question: >-
      A closed drawer is moved off screen and given `aria-hidden="true"`, but still contains links. What goes wrong, and
      what is the fix?
    answer: >-
      The links stay in the tab order, so focus lands on invisible controls that may not be announced. Make the closed
      drawer `inert`, or hide it with `display: none`.
    key_points:
      - text: The hidden links still receive keyboard focus.
        also:
          - They remain in the tab order.
          - Users tab into invisible controls.
      - text: Make the drawer inert or truly hidden.
        also:
          - Use the `inert` attribute.
          - >-
            Apply `display: none` when closed.
    misconceptions:
      - claim: >-
          `aria-hidden` prevents focus.
        correction: It affects only the accessibility tree.
      - claim: >-
          `tabindex="-1"` on the drawer covers its links.
        correction: It is not inherited.
    hint: Think about each way of reaching a link.

  - id: web/accessibility-audit-limits
    difficulty: hard
    question: >-
      A page scores 100 in an automated accessibility scan. Why is that not proof, and what two manual checks would you
      do first?
    answer: >-
      Tools find only mechanical faults, and cannot judge meaning or whether a task can be completed. Go through the
      main journeys with only a keyboard. Then repeat them with a screen reader.
    key_points:
      - text: Tools cannot judge meaning or usability.
        also:
          - Scans catch only some faults.
          - Many criteria need human judgement.
      - text: Test with only a keyboard.
        also:
          - Tab through the journeys.
          - Put the mouse away.
      - text: Test with a screen reader.
        also:
          - Listen with NVDA.
          - Try VoiceOver.
    misconceptions:
      - claim: A clean scan proves WCAG conformance.
        correction: Many criteria cannot be automated.
      - claim: An overlay widget closes the gap.
        correction: It cannot reliably repair the underlying markup.
    hint: Think about what a program cannot judge.
