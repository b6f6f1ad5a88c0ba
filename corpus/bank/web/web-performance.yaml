track: web
topic: web-performance
title: Web performance
questions:
  - id: web/core-web-vitals
    difficulty: easy
    question: What do the Core Web Vitals LCP, INP and CLS each measure?
    answer: >-
      Largest Contentful Paint measures when the largest visible image or text block appears. Interaction to Next Paint
      measures how quickly the page responds to input. Cumulative Layout Shift measures unexpected movement of content.
    key_points:
      - text: LCP measures when the largest visible content appears.
        also:
          - It tracks how fast the main content loads.
          - LCP is loading speed.
      - text: INP measures how quickly the page responds to input.
        also:
          - It is the delay from an interaction to the next frame.
          - INP is responsiveness.
      - text: CLS measures unexpected movement of content.
        also:
          - It scores how much the layout jumps.
          - CLS is visual stability.
    misconceptions:
      - claim: INP measures only the first interaction.
        correction: It considers interactions throughout the visit.
      - claim: CLS is measured in milliseconds.
        correction: It is a score without units.
    hint: Think about three ways in which a page can annoy you.

  - id: web/minify-vs-compress
    difficulty: easy
    question: How does minifying JavaScript differ from compressing it, and do you need both?
    answer: >-
      Minifying rewrites the code to be shorter while it remains runnable. Compression encodes the bytes for transfer,
      and the browser decodes them. Use both, as together they save more than either.
    key_points:
      - text: Minifying rewrites the source into shorter code.
        also:
          - It strips whitespace and shortens names.
          - It gives smaller, equivalent JavaScript.
      - text: Compression encodes the bytes for transfer.
        also:
          - Gzip or Brotli shrinks the response.
          - The browser unpacks it on arrival.
      - text: Use both.
        also:
          - Their savings combine.
          - Minify and then compress.
    misconceptions:
      - claim: Compression reduces the code to be parsed.
        correction: The browser parses the decompressed code.
      - claim: Minifying keeps source code secret.
        correction: Anyone can reformat and read it.
    hint: Think about which one the browser undoes.

  - id: web/responsive-images
    difficulty: easy
    question: >-
      Phones download a 4,000-pixel JPEG to show it 400 pixels wide. What would you change about its dimensions and its
      format?
    answer: >-
      Generate several sizes and offer them through `srcset` and `sizes`, so that the browser picks one. Encode them in
      a more efficient format, such as AVIF or WebP.
    key_points:
      - text: Offer several sizes for the browser to choose from.
        also:
          - Use `srcset`.
          - Serve a version resized for the device.
      - text: Use a more efficient format.
        also:
          - Convert it to WebP.
          - Serve AVIF.
    misconceptions:
      - claim: A smaller CSS width shrinks the download.
        correction: The same file is fetched.
      - claim: PNG is smaller than JPEG for photos.
        correction: Lossless photos are usually much larger.
    hint: Think about bytes that nobody sees.

  - id: web/code-splitting
    difficulty: easy
    question: >-
      Visitors to your login page download the admin screens and a chart library too. What would you do, and what does
      it cost?
    answer: >-
      Split the bundle, and load those parts on demand with dynamic `import()`. The cost is a wait for another request
      when each is first needed.
    key_points:
      - text: Split the bundle and load parts on demand.
        also:
          - Lazy-load by route.
          - Use dynamic imports.
      - text: First use waits for an extra request.
        also:
          - Later navigation needs a loading state.
          - The delay moves to when the chunk is needed.
    misconceptions:
      - claim: Tree shaking removes code for unvisited routes.
        correction: That code is reachable, so it stays.
      - claim: More chunks are always faster.
        correction: Tiny chunks add overhead and chains of requests.
    hint: Think about when the code is needed.

  - id: web/lazy-loaded-hero
    difficulty: medium
    question: >-
      After `loading="lazy"` is added to every image, LCP gets worse. Why, and how should the hero image be loaded?
    answer: >-
      A lazy image is not requested until layout shows that it is near the viewport, which delays the hero. Load the
      hero eagerly, with `fetchpriority="high"`, and keep lazy loading for images further down.
    key_points:
      - text: Lazy loading delays the hero's request.
        also:
          - The browser waits for layout before fetching it.
          - The LCP image starts late.
      - text: Load the hero eagerly at high priority.
        also:
          - Remove lazy from images above the fold.
          - Fetch it at once with `fetchpriority`.
    misconceptions:
      - claim: Lazy loading makes image files smaller.
        correction: It changes only when they are fetched.
      - claim: Every image should get high priority.
        correction: Then none stands out.
    hint: Think about when the request starts.

  - id: web/layout-shift-fixes
    difficulty: easy
    question: An article's text jumps down as images and adverts load. Why, and how do you prevent it for each?
    answer: >-
      The browser does not know their sizes, so it reserves no space. Give images `width` and `height` attributes or an
      aspect ratio. Give advert slots a minimum height.
    key_points:
      - text: No space is reserved before they load.
        also:
          - Their sizes are unknown at first.
          - Late content pushes the text aside.
      - text: Declare the images' dimensions.
        also:
          - Set width and height.
          - Use `aspect-ratio`.
      - text: Reserve a slot for each advert.
        also:
          - Give the container a minimum height.
          - Use sized placeholders.
    misconceptions:
      - claim: Size attributes prevent responsive images.
        correction: >-
          With `height: auto`, they supply the ratio.
      - claim: Lazy loading prevents layout shifts.
        correction: Unsized lazy images still shift content.
    hint: Think about what the first layout knows.

  - id: web/render-blocking-css
    difficulty: medium
    question: >-
      Why does a stylesheet in the head block the first paint, and how does the critical CSS technique shorten the wait?
    answer: >-
      The browser waits so that it does not paint unstyled content. Inlining the styles needed for the first screen
      removes that request from the critical path. The rest is loaded without blocking.
    key_points:
      - text: The browser avoids painting unstyled content.
        also:
          - It needs the styles before it can render.
          - Waiting prevents a flash of unstyled text.
      - text: Inline the first screen's styles.
        also:
          - Put essential CSS in the HTML.
          - Embed the above-the-fold rules.
      - text: Load the remaining CSS without blocking.
        also:
          - Defer the rest.
          - Fetch other styles asynchronously.
    misconceptions:
      - claim: >-
          `@import` speeds up loading.
        correction: It adds a chain of requests.
      - claim: Inlining all CSS is always best.
        correction: It bloats each page and loses separate caching.
    hint: Think about what a visitor sees during a slow load.

  - id: web/hashed-asset-caching
    difficulty: medium
    question: >-
      You want scripts cached for a year, yet each deploy to reach users at once. How do you name and cache the scripts
      and the HTML?
    answer: >-
      Put a content hash in each script's name, so that a change makes a new URL. Cache those files as long-lived and
      immutable. Make the HTML revalidate, so that it always names the current files.
    key_points:
      - text: Put a content hash in each file name.
        also:
          - Fingerprint the assets.
          - Changed code gets a new URL.
      - text: Cache the hashed files for a long time.
        also:
          - Use a year's `max-age`.
          - Mark them immutable.
      - text: Make the HTML revalidate.
        also:
          - Serve the page with `no-cache`.
          - Keep the index fresh.
    misconceptions:
      - claim: >-
          `no-cache` forbids storing a response.
        correction: It requires revalidation before reuse.
      - claim: Purging the CDN clears browser caches.
        correction: Browsers keep their own copies.
    hint: Think about what a cache uses as its key.

  - id: web/resource-hints
    difficulty: medium
    question: What do `preload`, `prefetch` and `preconnect` each ask the browser to do?
    answer: >-
      `preload` fetches a resource that this page will need soon. `prefetch` fetches one at low priority for a likely
      later navigation. `preconnect` opens a connection to an origin in advance.
    key_points:
      - text: >-
          `preload` fetches early for the current page.
        also:
          - It starts a critical download now.
          - Preload is for this navigation.
      - text: >-
          `prefetch` fetches for a future navigation.
        also:
          - It gets the next page's files when idle.
          - Prefetch is for later.
      - text: >-
          `preconnect` opens a connection in advance.
        also:
          - It does DNS, TCP and TLS early.
          - It warms up an origin.
    misconceptions:
      - claim: Preloading a script runs it.
        correction: It is only downloaded.
      - claim: Preloading everything speeds a page up.
        correction: The downloads compete for bandwidth.
    hint: Think about how soon each thing is needed.

  - id: web/web-font-swap
    difficulty: medium
    question: >-
      Text stays invisible while a web font loads. How do you show it sooner, what side effect can that have, and how do
      you limit it?
    answer: >-
      Use `font-display: swap` to show a fallback font meanwhile. The swap can shift the layout, because the fonts have
      different metrics. Match the fallback's metrics with descriptors such as `size-adjust`.
    key_points:
      - text: >-
          Show a fallback with `font-display: swap`.
        also:
          - Set `font-display` so that a stand-in font shows meanwhile.
          - Render in a system font first.
      - text: Swapping fonts can shift the layout.
        also:
          - The text reflows.
          - It can hurt CLS.
      - text: Match the fallback's metrics to the web font.
        also:
          - Use `size-adjust`.
          - Choose a similarly sized fallback.
    misconceptions:
      - claim: >-
          `swap` makes the font download faster.
        correction: It changes only what is shown meanwhile.
      - claim: Every declared font is downloaded.
        correction: Browsers fetch only those that are used.
    hint: Think about what could stand in.

  - id: web/tree-shaking-fails
    difficulty: medium
    question: >-
      Importing one function adds a whole library to your bundle. What two properties of the library commonly defeat
      tree shaking?
    answer: >-
      It may be published as CommonJS, whose dynamic exports are hard to analyse. Its modules may also have side
      effects, or not be declared free of them, so the bundler must keep them.
    key_points:
      - text: CommonJS exports are hard to analyse statically.
        also:
          - It is not shipped as ES modules.
          - It uses dynamic `require`.
      - text: Possible side effects force the bundler to keep modules.
        also:
          - >-
            It lacks `sideEffects: false`.
          - Code runs on import.
    misconceptions:
      - claim: A named import guarantees that nothing else is bundled.
        correction: The rest must be provably unnecessary.
      - claim: The browser does the tree shaking.
        correction: The bundler does it at build time.
    hint: Think about what a bundler has to prove.

  - id: web/content-visibility
    difficulty: medium
    question: >-
      A very long document spends seconds in layout before it appears. How does `content-visibility: auto` on its
      sections help, and what must you add to keep scrolling steady?
    answer: >-
      It lets the browser skip layout and painting for sections that are off screen. Skipped sections are sized as if
      empty, so give them an estimated size with `contain-intrinsic-size`.
    key_points:
      - text: The browser skips rendering off-screen sections.
        also:
          - Layout and paint wait until they are near the viewport.
          - Only visible parts are laid out.
      - text: Give skipped sections an estimated size.
        also:
          - Set `contain-intrinsic-size`.
          - Reserve a placeholder height.
    misconceptions:
      - claim: It removes off-screen sections from the DOM.
        correction: They stay, and find in page still reaches them.
      - claim: It reduces the HTML that is downloaded.
        correction: It saves only rendering work.
    hint: Think about how much of the page fits on screen.

  - id: web/ssr-ssg-csr-choice
    difficulty: medium
    question: >-
      You have documentation, public product pages with live prices and a private editing tool. Which of static
      generation, server rendering and client rendering suits each, and why?
    answer: >-
      Documentation suits static generation, since it is the same for everyone and caches well. Product pages suit
      server rendering, which gives fresh, indexable HTML. The editor suits client rendering, since it is interactive
      and needs no indexing.
    key_points:
      - text: Generate documentation statically, since it rarely changes.
        also:
          - Prebuild the docs for a CDN.
          - Docs suit SSG because everyone sees the same.
      - text: Render product pages on the server for fresh, indexable HTML.
        also:
          - SSR gives current prices and SEO.
          - Build product HTML per request for crawlers.
      - text: Render the interactive editor on the client.
        also:
          - The private tool needs no SEO, so use CSR.
          - A single-page app suits long editing sessions.
    misconceptions:
      - claim: Static pages cannot be interactive.
        correction: They can still run scripts.
      - claim: Server rendering always gives a faster first byte.
        correction: Work per request usually delays it.
    hint: Think about freshness and audience.

  - id: web/third-party-scripts
    difficulty: medium
    question: >-
      Your site slows down after a chat widget and several trackers are added, although all are `async`. Why, how would
      you decide which stay, and how would you load those?
    answer: >-
      Async scripts still execute on the main thread and compete for bandwidth. Measure each and remove those that do
      not earn their cost. Delay the rest until the page is idle or the feature is wanted.
    key_points:
      - text: Async scripts still run on the main thread.
        also:
          - Their execution blocks input.
          - They compete for CPU.
      - text: Audit them and remove what is not needed.
        also:
          - Measure each tag's cost.
          - Drop unused trackers.
      - text: Delay the rest until needed.
        also:
          - Load chat on a click.
          - Defer them until idle.
    misconceptions:
      - claim: >-
          `async` runs a script on another thread.
        correction: Only the download happens in parallel.
      - claim: Popular scripts are already cached from other sites.
        correction: Modern browsers partition caches by site.
    hint: Think about what happens after downloading.

  - id: web/long-task-yielding
    difficulty: hard
    question: >-
      A click handler shows a spinner and then computes for 600 ms, but the spinner never appears. Why, and what are two
      ways to keep the page responsive?
    answer: >-
      The browser cannot render or handle input until the task on the main thread ends. Break the work into chunks that
      yield to the event loop. Alternatively, move the computation into a web worker.
    key_points:
      - text: The long task blocks rendering on the main thread.
        also:
          - No frame is painted until the handler returns.
          - The UI thread is busy.
      - text: Split the work into chunks that yield.
        also:
          - Spread it over several tasks.
          - Pause with `setTimeout` between batches.
      - text: Move the computation to a web worker.
        also:
          - Run it off the main thread.
          - Use a background worker.
    misconceptions:
      - claim: Awaiting a resolved promise lets the browser paint.
        correction: Microtasks run before rendering.
      - claim: Workers can update the DOM.
        correction: They must send results back.
    hint: Think about when a frame can be drawn.

  - id: web/hydration-cost
    difficulty: hard
    question: >-
      A server-rendered page appears quickly, but its buttons do nothing for three seconds on cheap phones. What is
      happening, and what are two ways to shorten the wait?
    answer: >-
      The HTML is visible, but its JavaScript must download and hydrate before the handlers work. Hydrate less, by
      shipping code only for the interactive parts. Defer hydration of parts that are off screen or less urgent.
    key_points:
      - text: Handlers do not work until JavaScript loads and hydrates.
        also:
          - The page is waiting for hydration.
          - Listeners are not attached yet.
      - text: Ship code only for the interactive parts.
        also:
          - Use islands or server components.
          - Send less JavaScript.
      - text: Defer hydration of less urgent parts.
        also:
          - Hydrate when visible.
          - Use progressive hydration.
    misconceptions:
      - claim: Server rendering removes the need for client code.
        correction: Interactive components still need it.
      - claim: A faster server fixes it.
        correction: The cost is on the device.
    hint: Think about what HTML alone cannot do.

  - id: web/lab-vs-field-data
    difficulty: hard
    question: >-
      Lighthouse gives 98 on your laptop, but real users' vitals are poor. What are two reasons why they might disagree,
      and how would you find the cause?
    answer: >-
      A lab run tests one device and network, whereas users' conditions vary widely. It also covers only loading, and
      misses later interactions and shifts. Collect field data and segment it by page, device and region.
    key_points:
      - text: Users' devices and networks differ from the lab's.
        also:
          - Real phones are slower.
          - One synthetic setup is unrepresentative.
      - text: A load test misses later interactions.
        also:
          - Lighthouse does not click or scroll.
          - Problems after load go unseen.
      - text: Collect and segment real-user data.
        also:
          - Break RUM down by device.
          - Use field measurements to find the slow group.
    misconceptions:
      - claim: A standard Lighthouse load measures INP.
        correction: It reports Total Blocking Time as a proxy.
      - claim: The mean describes users well.
        correction: It hides the slow tail.
    hint: Think about whose visit is being measured.

  - id: web/request-waterfall
    difficulty: hard
    question: >-
      A page loads its bundle, then a route chunk, then the user, then the orders, each only after the last. All are
      small, yet it is slow on mobile. Why, and what would you change for the requests that are independent, and for
      those that really depend on each other?
    answer: >-
      Each step waits a full round trip, so latency adds up along the chain. Start independent requests in parallel,
      from the route rather than from nested components. Collapse real dependencies on the server, with one endpoint or
      data in the HTML.
    key_points:
      - text: Sequential round trips add up.
        also:
          - It is a request waterfall.
          - Latency is paid four times.
      - text: Start independent requests in parallel.
        also:
          - Hoist fetching to the route.
          - Load code and data together.
      - text: Resolve dependent requests on the server.
        also:
          - Combine them in one endpoint.
          - Embed the data in the HTML.
    misconceptions:
      - claim: HTTP/2 removes the waterfall.
        correction: It cannot send requests that the app has not yet made.
      - claim: More bandwidth would fix it.
        correction: Small sequential requests are limited by latency.
    hint: Think about the shape of the network chart.
