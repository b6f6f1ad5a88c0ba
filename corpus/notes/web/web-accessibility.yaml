web/alt-text-choices:
  plainly: What should be read out for each picture?
  assume: None has a caption.
  why: The same image can need different text in different places.
  example: A logo linking home says "Acme home".

web/placeholder-is-not-label:
  plainly: Why is grey text inside a field not enough?
  assume: The inputs are native.
  why: A label also enlarges the clickable area.
  example: Clicking "Email" focuses its field.

web/headings-and-landmarks:
  plainly: Why does structural markup matter to a listener?
  assume: The page is long.
  why: Repeated landmarks need labels to tell them apart.
  example: A user lists the headings and picks "Ingredients".

web/colour-alone:
  plainly: Who cannot read these dots?
  assume: The dots have the same shape.
  why: Redundant cues also help in sunlight and forced-colour modes.
  example: A cross and the word "Failed" accompany the red.

web/visible-focus:
  plainly: Why keep the ring round controls?
  assume: Browsers are modern.
  why: Outlines survive forced-colour modes, which remove box shadows.
  example: A button shows a thick ring after Tab but none after a click.

web/skip-link:
  plainly: What is this hidden link for?
  assume: Every page has the same header.
  why: Sighted keyboard users usually lack a screen reader's landmark shortcuts.
  example: A link to `#main` appears on the first Tab.

web/wcag-principles:
  plainly: How are the accessibility guidelines organised?
  assume: Assume WCAG 2.2.
  why: Conformance covers whole pages and complete processes.
  example: Keyboard access falls under operable.

web/icon-button-name:
  plainly: How does a listener learn what this does?
  assume: It is a native button.
  why: Voice-control users also rely on the name.
  example: >-
    "Delete invoice 42" distinguishes it from other rows' buttons.

web/aria-adds-no-behaviour:
  plainly: What can these attributes really do?
  assume: You are building a custom control.
  why: A role is a promise that the usual keys will work.
  example: A div with `role="checkbox"` does not toggle on Space.

web/tabindex-values:
  plainly: How does each value affect the Tab key?
  assume: The element is a visible div.
  why: Positive values apply across the page, so components interfere with each other.
  example: An error summary takes -1 so that a script can focus it.

web/modal-focus-management:
  plainly: Where should the keyboard be at each stage?
  assume: A button opens the dialog.
  why: The native dialog's `showModal()` handles most of this, including Escape.
  example: A deletion prompt starts with focus on Cancel.

web/live-regions:
  plainly: How does a listener hear about an update?
  assume: The toast has no controls.
  why: Rapid updates should be combined, or they flood the speech queue.
  example: A status region announces "12 results" after filtering.

web/accessible-form-errors:
  plainly: How does everyone learn what to correct?
  assume: The page does not reload.
  why: Validating on every keystroke announces errors before people have finished.
  example: The summary's "Enter a postcode" links to that field.

web/contrast-ratios:
  plainly: How strongly must things stand out?
  assume: The controls are enabled.
  why: Large means at least 18 point, or 14 point bold.
  example: >-
    `#767676` on white just passes for normal text.

web/reduced-motion:
  plainly: How do you make an animated page comfortable?
  assume: The effects are decorative.
  why: Scripted animation needs its own check, through `matchMedia`.
  example: A sliding panel fades in instead.

web/link-vs-button:
  plainly: Which tag suits each job?
  assume: They look identical.
  why: Screen readers list links and buttons separately.
  example: A middle click opens pricing in another tab.

web/spa-route-announcements:
  plainly: How does a listener know that the page changed?
  assume: The router has no accessibility features.
  why: If the focused link is removed, focus falls back to the body.
  example: The "Orders" heading takes focus using `tabindex="-1"`.

web/roving-tabindex:
  plainly: How should a keyboard work in a row of tabs?
  assume: The list is horizontal.
  why: If panels load slowly, select on Enter rather than on focus.
  example: A formatting toolbar uses the same technique.

web/aria-hidden-focusable:
  plainly: Is this menu really gone for everyone?
  assume: A transform moves it.
  why: >-
    `inert` removes interaction and semantics together while allowing an exit animation.
  example: The focus ring vanishes for eight presses of Tab.

web/accessibility-audit-limits:
  plainly: What does a perfect score miss?
  assume: You have an afternoon.
  why: Testing with disabled users reveals problems that checklists miss.
  example: >-
    `alt="picture"` can pass a scan and help nobody.
