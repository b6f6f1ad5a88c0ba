id: case/paste-service
title: Paste service
difficulty: easy
prompt: Design a site where people paste text and share it by link.
plainly: Somebody submits a piece of text and gets an address at which others can read it. Design that.
facts:
  - about: what is in scope
    key: true
    asked:
      - Which features do we need?
      - What is out of scope?
      - What should a user be able to do?
      - functional requirements?
      - What are the main use cases?
    reply: Create a text paste, read it by link and delete it. There is no editing or search.
  - about: how many pastes are made
    key: true
    asked:
      - How many new pastes are there a day?
      - write volume?
      - How often do people upload?
      - What scale are we at?
      - How many creates a second?
    reply: About 3 million new pastes a day.
    values:
      pastes_a_day: 3_000_000
  - about: how often pastes are read
    key: true
    asked:
      - How many reads do we get?
      - read to write ratio?
      - Is it read-heavy?
      - How often is a paste opened?
      - How many views a day?
    reply: About 20 reads for each paste, mostly in its first day.
    values:
      reads_a_paste: 20
  - about: how big a paste is
    key: true
    asked:
      - How large is a paste?
      - size limit?
      - What is the average length?
      - Can people upload huge files?
      - How many bytes each?
    reply: 10 KB on average, and 5 MB at most.
    values:
      paste_bytes: 10_000
  - about: how long data is kept
    key: true
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: The author chooses an expiry. On average a paste lives for 200 days.
    values:
      days_kept: 200
  - about: who may read a paste
    asked:
      - Are pastes private?
      - access control?
      - Do people need to sign in?
      - Can anybody see any paste?
      - Should links be hard to guess?
    reply: There are no accounts. Anybody with the link may read a paste, but nobody else should find it.
  - about: how soon a paste shows
    asked:
      - Must a new paste be readable at once?
      - consistency?
      - Is eventual consistency acceptable?
      - How soon must a deletion take effect?
      - Can reads be stale?
    reply: A new link must work at once. A deletion may take five minutes to show.
  - about: how fast it must be
    asked:
      - How quickly must it respond?
      - latency target?
      - Is there a p99 to meet?
      - How long can a user wait?
      - What response time is acceptable?
    reply: A read should take under 200 ms.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: 99.9%, and reading matters more than writing.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: Readers are worldwide, but one home region is fine.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: Scripts post spam and leaked passwords, and we have to take those down.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many visitors come each day?
    reply: About 10 million visitors a day, most of whom only read.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Plan for three times the average.
estimates:
  - name: Writes a second
    cues: [writ, creat, upload]
    measure: rate
    formula: pastes_a_day / day
    working: 3 million a day over 86,400 seconds is about 35 a second.
  - name: Reads a second
    cues: [read, view]
    measure: rate
    formula: pastes_a_day * reads_a_paste / day
    working: 60 million a day over 86,400 seconds is about 700 a second.
  - name: Storage for live pastes
    cues: [stor, disk]
    measure: bytes
    formula: pastes_a_day * paste_bytes * days_kept
    working: 30 GB a day for 200 days is 6 TB.
stages:
  requirements:
    reference: >-
      Which features should I cover? How many pastes are created each day? How many reads are there for each write? How
      big is a typical paste? How long do we keep them?
  estimates:
    reference: We have about 35 writes a second. Reads are about 700 a second. Storage settles at about 6 TB.
  api:
    reference: >-
      POST /pastes takes the text and an expiry, and returns a link and a secret deletion token. GET /pastes/{id}
      returns the text, and DELETE /pastes/{id} needs that token, so that only the author can remove a paste. The id is
      twelve random characters in base 62, so nobody can guess other people's links, and I retry on the rare collision.
      A record holds the id, the location of the text, its size, its expiry and a hash of the token. The server refuses
      anything over the size limit, so that one request cannot exhaust our memory or fill the disks.
    points:
      - about: choosing the link
        text: Ids are long and random, so that links cannot be guessed.
        also:
          - A counter is encrypted, so ids are unique but unpredictable.
          - Random keys are made in advance, so they neither collide nor follow a pattern.
          - Sequential ids are avoided because they could be enumerated.
        probe: How is a paste's address chosen?
        concept: design/url-shortener
        level: mid
      - about: who may delete
        text: Deleting needs a secret token, so that only the author can do it.
        also:
          - The server checks ownership, so readers cannot remove a paste.
          - A separate private link keeps deletion away from readers.
          - A signed cookie proves who made the paste before it is deleted.
        probe: What stops a reader from deleting a paste?
        concept: security/object-level-access
        level: senior
      - about: very large input
        text: Oversized pastes are refused, so that one request cannot exhaust resources.
        also:
          - The gateway caps the body's size to protect the servers.
          - Uploads are cut off at a limit to bound storage costs.
          - A size limit prevents abuse.
        probe: Somebody posts a gigabyte. What happens?
        concept: security/file-upload-safety
        level: mid
  architecture:
    reference: >-
      Requests pass through a CDN and a load balancer to the API servers. Those are stateless, so any of them can take
      any request and I can add more freely. The text goes into object storage and only a small record into the
      database, because bulk bytes are cheaper there and the database stays small. Pastes never change and are read far
      more than written, so the CDN caches them for up to five minutes and spares the origin. Each read checks the
      expiry time, and a background cleaner deletes expired pastes in batches, so that storage is reclaimed without
      slowing any request. Both stores keep copies in more than one zone. client -> cdn -> load balancer -> api ->
      metadata database, object store. cleaner -> metadata database, object store.
    diagram:
      - client -> cdn -> load balancer -> api -> metadata database, object store
      - cleaner -> metadata database, object store
    points:
      - about: the application servers
        text: Servers are stateless, so that any of them can handle any request.
        also:
          - Several servers sit behind a load balancer, so one can fail safely.
          - State lives in shared stores, so servers scale horizontally.
          - Serverless functions keep no state, so they scale with demand.
        probe: What does it take to add a server?
        concept: design/stateless-servers
        level: mid
      - about: where text lives
        text: Text goes in object storage, because it is cheaper and keeps the database small.
        also:
          - Small pastes stay inline for speed while large ones go to blob storage.
          - A key-value store holds the text, because it is only fetched by id.
          - Content is separate from metadata so that each scales on its own.
        probe: Where does the text itself go, and why?
        concept: design/large-file-upload
        level: mid
      - about: serving reads
        text: Pastes are cached, because they never change and are read often.
        also:
          - A CDN serves pastes near readers to cut latency.
          - Recent pastes are kept in memory to spare the store.
          - A cache absorbs most reads, since traffic is read-heavy.
        probe: What work does reading a paste cause?
        concept: design/cdn-benefits
        level: mid
      - about: old pastes
        text: Expired pastes are deleted in the background, so that storage is reclaimed without slowing requests.
        also:
          - The store's own time to live removes pastes, so no cleaner is needed.
          - Reads check the expiry, so cleaning up can happen later.
          - Whole partitions are dropped by expiry date, which is cheap.
        probe: What happens when a paste's time is up?
        concept: sql/key-value-store-fit
        level: senior
dives:
  - question: One paste is linked from the front page of a news site. What happens?
    left_out: 3
    hint: Follow a million identical requests.
    reference: >-
      The CDN serves it from the edge, so nearly none of that traffic reaches us. The risk comes when the cached copy
      expires and many requests miss together. I would collapse those into a single fetch while the rest wait or get the
      old copy, so the origin sees one request instead of a stampede.
    points:
      - about: one popular item
        text: The popular paste is served from edge caches, so that the origin sees little traffic.
        also:
          - Each server keeps a local copy, so no cache node is overloaded.
          - The hot item is replicated to spread its reads.
          - The CDN absorbs the spike.
        probe: Which machine takes that traffic?
        concept: design/hot-key
        level: mid
      - about: the moment of expiry
        text: Simultaneous misses share one fetch, so that the origin avoids a stampede.
        also:
          - A stale copy is served during refresh, so requests do not pile up.
          - Popular entries are refreshed early, so they never all miss.
          - A lock lets only one request refill the cache.
        probe: What happens when the copy being served runs out?
        concept: design/cache-stampede
        level: senior
  - question: The database node dies while pastes are being made. What is lost?
    hint: Think about a request that was half way through.
    reference: >-
      A replica in another zone is promoted, so the service carries on after a short pause, and cached pastes stay
      readable throughout. I write the text first and the record second, returning the link only after both, so a
      failure never leaves a link pointing at nothing. At worst there is an orphaned object, which the cleaner removes.
    points:
      - about: carrying on
        text: A replica takes over, so that losing one node does not stop the service.
        also:
          - Data is copied across zones, so it survives a failure.
          - A quorum store keeps working with one node down.
          - We fail over to a standby to stay available.
        probe: How does the service come back?
        concept: design/replication-vs-sharding
        level: mid
      - about: a half-saved paste
        text: The text is written before its record, so that no link points at nothing.
        also:
          - The record stays pending until the text is saved, so readers never see half a paste.
          - Text and record are one atomic write, so neither exists alone.
          - The link is returned only after both writes, so failures leave only harmless orphans.
        probe: What if only one of your writes succeeded?
        concept: design/saga-pattern
        level: staff
  - question: Traffic grows tenfold. What changes?
    hint: Work out which number gets uncomfortable.
    reference: >-
      A few hundred writes a second is still modest, but six billion records is a lot for one machine. I would shard the
      records by a hash of the id, which spreads them evenly, and every lookup has the id. Storage becomes the main
      bill, so I would compress the text and move old pastes to a cheaper tier.
    points:
      - about: dividing the records
        text: Records are sharded by id, so that load spreads evenly.
        also:
          - Consistent hashing spreads pastes and lets us add nodes cheaply.
          - A distributed key-value store scales because all lookups are by key.
          - Partitioning on the paste's key sends each read to one shard.
        probe: What if the records outgrow one machine?
        concept: design/choose-shard-key
        level: mid
      - about: the growing bill
        text: Old pastes move to cheaper storage, because they are rarely read.
        also:
          - Text is compressed to cut the storage cost.
          - Identical pastes are stored once to save space.
          - A shorter default expiry bounds what we store.
        probe: How do you keep the cost down?
        concept: design/estimate-request-rate
        level: senior
  - question: People start posting spam and pages full of scripts. What do you do?
    hint: "There are two victims: your service and its readers."
    reference: >-
      I would limit the rate of creation for each client address, so that a script cannot flood us, and add a way to
      report a paste, which removes it and purges the CDN. Pastes are always served as plain text or escaped, so that
      any script in them never runs in a reader's browser.
    points:
      - about: floods of posts
        text: Creation is rate limited for each client, so that scripts cannot flood the service.
        also:
          - Suspicious clients get a challenge, which stops bots.
          - A quota for each address keeps spam down.
          - We throttle heavy posters to limit abuse.
        probe: What stops one script making a million pastes?
        concept: design/token-bucket
        level: mid
      - about: protecting readers
        text: Pastes are escaped when shown, so that scripts in them never run.
        also:
          - Content is served as plain text, so browsers do not execute it.
          - A separate domain isolates pasted content from our cookies.
          - A content security policy blocks injected scripts.
        probe: What happens when somebody opens a paste that holds HTML?
        concept: security/xss-defence
        level: senior
