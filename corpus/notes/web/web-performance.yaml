web/core-web-vitals:
  plainly: What does each of these numbers tell you?
  assume: Use the metrics as defined in 2024.
  why: Each is judged at the 75th percentile of visits.
  example: Good values are at most 2.5 seconds, 200 milliseconds and 0.1.

web/minify-vs-compress:
  plainly: What does each way of shrinking a script do, and is one enough?
  assume: You control the build and the server.
  why: Static files can be compressed in advance at the slowest, strongest setting.
  example: >-
    `app.min.js` is served with `Content-Encoding: br`.

web/responsive-images:
  plainly: How do you stop wasting data on this photo?
  assume: Desktops still need a large version.
  why: >-
    `sizes` is needed because the browser chooses before it knows the layout.
  example: A phone with double pixel density picks the 800-pixel file.

web/code-splitting:
  plainly: How do you avoid sending the whole app at once?
  assume: The app uses a modern bundler.
  why: Prefetching likely routes hides most of the wait.
  example: The chart library loads when Reports is opened.

web/lazy-loaded-hero:
  plainly: Why did an optimisation slow the main picture?
  assume: The hero is the largest visible element.
  why: The preload scanner can fetch eager images before stylesheets arrive.
  example: A product's main photo is eager, and its review photos are lazy.

web/layout-shift-fixes:
  plainly: How do you keep text still during loading?
  assume: The usual advert size is known.
  why: Collapsing an unfilled slot causes a shift too.
  example: >-
    A banner's wrapper has `min-height: 250px`.

web/render-blocking-css:
  plainly: Why do styles hold up the page, and what helps?
  assume: It is a first visit.
  why: A pending stylesheet also delays the classic scripts after it.
  example: Header rules are inline, and footer rules arrive later.

web/hashed-asset-caching:
  plainly: How can files be both cached and current?
  assume: You control the response headers.
  why: A separate vendor chunk can stay cached across app releases.
  example: >-
    `app.3f9c.js` becomes `app.81ab.js`.

web/resource-hints:
  plainly: How do these three hints differ?
  assume: They are used in link elements.
  why: Preloading helps most with resources that are discovered late.
  example: A font named inside a stylesheet is preloaded with `crossorigin`.

web/web-font-swap:
  plainly: How do you make text readable before its font arrives?
  assume: The connection is slow.
  why: >-
    `font-display: optional` avoids a late swap by keeping the fallback.
  example: Arial is scaled so that lines wrap as they do in the brand font.

web/tree-shaking-fails:
  plainly: Why is unused code still shipped?
  assume: This is a production build.
  why: A false claim of no side effects can drop needed CSS or polyfills.
  example: >-
    `lodash-es` shakes much better than `lodash`.

web/content-visibility:
  plainly: How does this property speed up a long page?
  assume: The browser supports the property.
  why: Scripts that measure a skipped section's contents force the work to be done anyway.
  example: >-
    `contain-intrinsic-size: auto 800px` uses a guess until the real size is known.

web/ssr-ssg-csr-choice:
  plainly: Where should each page's HTML be made?
  assume: You can choose per route.
  why: Periodic regeneration is a middle way when slight staleness is acceptable.
  example: Docs rebuild on merge, whereas prices are read on request.

web/third-party-scripts:
  plainly: Why do background scripts still slow a page?
  assume: Your own code has not changed.
  why: A tag manager can add weight without any deploy.
  example: A plain button stands in for the chat until clicked.

web/long-task-yielding:
  plainly: Why does the page freeze, and how do you stop it?
  assume: The handler hides the spinner when done.
  why: Copying large messages to a worker has its own cost, which transferring buffers avoids.
  example: A CSV parser yields every few milliseconds.

web/hydration-cost:
  plainly: Why does the page look ready before it is?
  assume: The whole page is one component tree.
  why: Real links and forms work even before hydration.
  example: Only the basket button ships code on an otherwise static page.

web/lab-vs-field-data:
  plainly: Why is the site fast in tests but slow for people?
  assume: Both measurements are accurate.
  why: Field data finds the problem, and a matching lab setup reproduces it.
  example: Only signed-in Android users get a slow filter menu.

web/request-waterfall:
  plainly: Why do four tiny downloads take so long?
  assume: A round trip takes 300 ms.
  why: Fetching on mount turns the component tree's depth into network depth.
  example: Four steps cost 1.2 seconds before any server work.
