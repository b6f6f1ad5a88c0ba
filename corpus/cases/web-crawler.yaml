id: case/web-crawler
title: Web crawler
difficulty: hard
prompt: Design a web crawler.
plainly: A search engine needs copies of the pages on the web. Build what goes out and collects them.
facts:
  - about: how many pages are fetched
    key: true
    asked:
      - How many pages do we crawl?
      - How much of the web must we cover?
      - What is the crawl rate?
      - How many URLs a day?
      - scale?
    reply: About 200 million pages a day.
    values:
      pages_a_day: 200_000_000
  - about: which features are wanted
    key: true
    asked:
      - What is the crawl for?
      - Do we fetch images or run JavaScript?
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Collect HTML for a search index. Indexing, images and running scripts are out of scope.
  - about: the size of a page
    key: true
    asked:
      - How big is a page?
      - What is the average download?
      - How many bytes for each document?
      - How heavy is the HTML?
      - page size?
    reply: About 100 KB on average.
    values:
      page_bytes: 100_000
  - about: how sites must be treated
    key: true
    asked:
      - Must we obey robots.txt?
      - How hard may we hit one site?
      - Are there politeness rules?
      - Is there a limit for each domain?
      - crawl delay?
    reply: Obey robots.txt, and send a host one request a second at most.
  - about: how often pages are revisited
    key: true
    asked:
      - Do we recrawl pages?
      - How fresh must the copies be?
      - How often do we revisit?
      - Is this a single crawl or continuous?
      - refresh rate?
    reply: It never stops. News pages should be revisited hourly, and others every month or two.
  - about: how long data is kept
    asked:
      - How long do we keep the data?
      - What is the retention period?
      - Can old data be deleted?
      - Do we store everything for ever?
      - retention?
    reply: Keep what you fetch for 90 days.
    values:
      days_kept: 90
  - about: how long a fetch takes
    asked:
      - How long does a download take?
      - How slow are the sites?
      - What is the fetch latency?
      - How quickly do servers answer?
      - time per page?
    reply: About 2 seconds on average.
    values:
      fetch_seconds: 2
  - about: duplicates
    asked:
      - Are there duplicate pages?
      - Should we detect mirrors?
      - Do we skip identical content?
      - How much of the web is repeated?
      - dedupe?
    reply: About a quarter of pages are copies, which the indexer does not want.
  - about: how available it must be
    asked:
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: A pause of an hour is fine. Losing the crawl's progress is not.
  - about: abuse
    asked:
      - Are there crawler traps?
      - Do we need to worry about abuse?
      - Is spam a concern?
      - What about malicious users?
      - Do we have to moderate content?
      - abuse protection?
    reply: Some sites generate endless pages, and some links point at private addresses.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - Who are the users?
    reply: Just one, our own search engine's indexer.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: The sites are worldwide. Crawl them from one region.
estimates:
  - name: Pages a second
    cues: [rate, crawl, pages a second]
    measure: rate
    formula: pages_a_day / day
    working: 200 million a day over 86,400 seconds is about 2,300 a second.
  - name: Download bandwidth
    cues: [bandwidth, network, ingress]
    measure: throughput
    formula: pages_a_day * page_bytes / day
    working: 2,300 pages a second at 100 KB is about 230 MB a second.
  - name: Total storage
    cues: [storage, store, disk]
    measure: bytes
    formula: pages_a_day * page_bytes * days_kept
    working: 20 TB a day for 90 days is 1.8 PB before compression.
  - name: Fetches in flight
    cues: [flight, concurren, connection]
    measure: count
    formula: pages_a_day / day * fetch_seconds
    working: 2,300 a second lasting 2 seconds each is about 4,600 at once.
stages:
  requirements:
    reference: >-
      How many pages must we crawl each day? What is in scope? How large is the average page? What politeness rules
      apply? How often should we revisit a page?
  estimates:
    reference: >-
      The crawl rate is about 2,300 pages a second. Bandwidth is about 230 MB a second. Total storage is 1.8 PB. About
      4,600 fetches are in flight at once.
  api:
    reference: >-
      The interfaces are internal: add seed URLs, lease a batch to fetch, and report the results. I normalise each URL
      before using it as a key, so different spellings of one address are not fetched twice. A URL record holds the
      host, the last fetch time, the next due time, the ETag and a hash of the content. Comparing content hashes finds
      copies, so mirrors are not stored or indexed twice. A host record holds its robots rules and its next allowed
      time. Page bodies go into object storage, because they are large and it is cheap, while the database keeps only a
      pointer.
    points:
      - about: one page, many addresses
        text: URLs are normalised, so that one page is not fetched twice.
        also:
          - Fragments and tracking parameters are stripped to avoid duplicates.
          - The canonical URL is the key, so that variants collapse.
          - Addresses are put in one form so that they can be compared.
        probe: When are two URLs the same?
        concept: networking/url-parts
        level: mid
      - about: copied pages
        text: Content is hashed, so that duplicate pages are detected.
        also:
          - Fingerprints find near duplicates, so that they are skipped.
          - Pages are stored by checksum so that copies are kept once.
          - Checksums keep mirrors out of the index.
        probe: What if two sites serve the same text?
        concept: networking/etag-revalidation
        level: senior
      - about: keeping the pages
        text: Pages go in object storage, because it is cheap for bulk data.
        also:
          - Bodies are kept apart from metadata, so that the database stays small.
          - Pages are packed into compressed files to save space.
          - A distributed file system holds pages because of their volume.
        probe: Where do the downloaded bytes go?
        concept: design/large-file-upload
        level: mid
  architecture:
    reference: >-
      The frontier decides what to fetch next. It has a queue for each host, with a delay between requests, so we never
      overload a site. URLs are prioritised by importance and by how often they change, so our limited capacity goes
      where it matters. Fetchers use asynchronous I/O, check cached robots rules and resolve names through a DNS cache.
      They write pages to the page store. Parsers are a separate stage fed by a queue, so fetching and parsing scale
      independently. Extracted links are checked against the set of URLs already seen, so the crawl does not loop, and
      new ones go back to the frontier.

      frontier -> fetchers -> dns cache, page store, parse queue

      parse queue -> parsers -> seen set -> frontier
    diagram:
      - frontier -> fetchers -> dns cache, page store, parse queue
      - parse queue -> parsers -> seen set -> frontier
    points:
      - about: being a good visitor
        text: Requests to each host are spaced out, so that no site is overloaded.
        also:
          - Each domain is rate limited for politeness.
          - One worker owns each host, so that it can enforce the delay.
          - A queue for each host keeps the crawl polite.
        probe: What stops you from flooding a site?
        concept: design/token-bucket
        level: mid
      - about: what comes next
        text: URLs are prioritised, so that important pages are fetched first.
        also:
          - Pages that change often are revisited sooner, to stay fresh.
          - A priority queue spends capacity on valuable pages.
          - The crawl is breadth first, because shallow pages matter more.
        probe: With billions of URLs waiting, which goes first?
        concept: design/backpressure
        level: senior
      - about: the stages
        text: Fetching and parsing are separate stages, so that they scale independently.
        also:
          - Queues between stages keep a slow one from blocking the rest.
          - Pages are stored before parsing, so that a retry needs no download.
          - Parsers run separately because they are bound by CPU.
        probe: How is the work on a page organised, and why?
        concept: design/why-message-queue
        level: mid
      - about: links met before
        text: Links are checked against those already seen, so that the crawl does not loop.
        also:
          - A Bloom filter tracks visited URLs using little memory.
          - A unique key on the URL prevents repeat fetches.
          - A visited set avoids crawling pages twice.
        probe: What happens when pages link in a circle?
        concept: design/cache-penetration
        level: mid
dives:
  - question: One site produces endless new URLs, and fills your queues. What do you do?
    said: [frontier, queue]
    hint: You cannot tell an endless site from a huge one by one page.
    reference: >-
      I give each domain a crawl budget and limit link depth, so one site cannot take over the frontier. Budgets follow
      the site's quality, so a large useful site still gets more. I also watch how much new content a host yields, and
      demote those whose pages are nearly all alike, since they are probably traps.
    points:
      - about: one site's share
        text: Each site has a crawl budget, so that it cannot take over.
        also:
          - Depth is limited so that endless paths stop.
          - Hosts take turns, so that none starves the rest.
          - Pages are capped by domain to contain traps.
        probe: How much of the crawl can one site take?
        concept: design/backpressure
        level: mid
      - about: telling good from bad
        text: Hosts that yield little new content are demoted, because they are probably traps.
        also:
          - Repeating URL patterns are detected so that traps are blocked.
          - Budgets follow reputation, so that useful sites get more.
          - Unusual hosts are flagged for review to catch traps.
        probe: How do you tell it from a big, useful site?
        concept: design/logs-metrics-traces
        level: staff
  - question: A machine dies while it holds thousands of URLs. What becomes of them?
    hint: Ask who knows that the work was unfinished.
    reference: >-
      URLs are leased, and return to the queue if nobody confirms them in time, so another fetcher picks them up. The
      frontier itself is on replicated disk, so the crawl's progress survives a crash. A page may be fetched twice,
      which is harmless because saving it again just overwrites the same record.
    points:
      - about: unfinished work
        text: Unconfirmed URLs return to the queue, so that another worker fetches them.
        also:
          - Leases expire so that no work is lost.
          - Work is acknowledged only when done, so that crashes cause a retry.
          - A dead worker's hosts are reassigned so that crawling continues.
        probe: Who fetches those URLs now?
        concept: design/visibility-timeout
        level: senior
      - about: the crawl's progress
        text: The frontier is stored durably, so that progress survives a crash.
        also:
          - Checkpoints let the crawl resume.
          - The queue is replicated so that nothing is lost.
          - The queue can be rebuilt from URL records, so the loss is temporary.
        probe: What if it held part of the queue?
        concept: design/rpo-vs-rto
        level: mid
  - question: You must crawl ten times as much. What changes?
    hint: Consider both how to divide the work and how to avoid it.
    reference: >-
      I partition the frontier by a hash of the host, so each node enforces politeness alone without coordination.
      Bandwidth passes 2 GB a second, so revisits use conditional requests and unchanged pages are not downloaded again.
      I would also run our own caching resolvers, since DNS would otherwise hold the fetchers up.
    points:
      - about: dividing the crawl
        text: Work is partitioned by host, so that politeness needs no coordination.
        also:
          - Domains are hashed to nodes to spread the load.
          - Each node owns some sites, so that their state stays local.
          - Consistent hashing lets crawlers join with little reshuffling.
        probe: Which machine gets which URL?
        concept: design/consistent-hashing
        level: senior
      - about: wasted downloads
        text: Revisits use conditional requests, so that unchanged pages are not downloaded.
        also:
          - Stable pages are visited less often to save bandwidth.
          - Sitemaps show what changed, so that the rest is skipped.
          - ETags avoid needless transfers.
        probe: Most revisited pages have not changed. What does that cost?
        concept: networking/etag-revalidation
        level: senior
  - question: Some pages are hostile to whatever fetches them. How do you protect your fetchers?
    hint: Consider where a link can lead, and what can come back.
    reference: >-
      Fetchers refuse private addresses after resolving each name and each redirect, so a link cannot reach our internal
      services. They also run in an isolated network. Every fetch has limits on time and on decompressed size, so one
      bad response cannot tie up a worker. Pages that keep crashing the parser are set aside.
    points:
      - about: where links lead
        text: Private addresses are refused, so that links cannot reach internal services.
        also:
          - Fetchers are isolated so that they cannot reach our network.
          - An outbound proxy allows only public addresses, to prevent forged requests.
          - Resolved addresses are checked to block internal targets.
        probe: What if a link names one of your own machines?
        concept: security/ssrf-defence
        level: senior
      - about: what comes back
        text: Each fetch is limited, so that one response cannot tie up a worker.
        also:
          - Timeouts keep slow sites from blocking fetchers.
          - Page size is capped to protect memory.
          - Parsing is sandboxed so that a bad page does no harm.
        probe: What if a response never ends?
        concept: design/cascading-failure
        level: mid
