id: case/search-suggestions
title: Search suggestions
difficulty: medium
prompt: Design the suggestions that appear under a search box.
plainly: As someone types a search, likely endings are offered. Build what produces them.
facts:
  - about: how many searches there are
    key: true
    asked:
      - How many searches are made a day?
      - What is the query volume?
      - How much traffic do we get?
      - How many users search?
      - QPS?
    reply: About 100 million people make 500 million searches a day, each causing 6 requests for suggestions.
    values:
      searches_a_day: 500_000_000
      requests_a_search: 6
  - about: how fast it must be
    key: true
    asked:
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: Within 100 ms of a keystroke, including the network.
  - about: how suggestions are ranked
    key: true
    asked:
      - How are suggestions ranked?
      - Is it by popularity?
      - Are results personalised?
      - What makes a good suggestion?
      - ordering?
    reply: By popularity over the past month, with no personalisation.
  - about: how fresh results must be
    key: true
    asked:
      - How soon must a new query be suggested?
      - Is eventual consistency acceptable?
      - How stale can the data be?
      - Must updates show at once?
      - Do we need strong consistency?
      - freshness?
    reply: Daily is enough for most, but breaking news should appear within 15 minutes.
  - about: how many phrases there are
    key: true
    asked:
      - How many distinct queries are there?
      - How large is the vocabulary?
      - How many phrases must we index?
      - How big is the data set?
      - index size?
    reply: About 200 million phrases are worth suggesting. Allow 100 bytes each in the index.
    values:
      phrases: 200_000_000
      phrase_bytes: 100
  - about: which features are wanted
    key: true
    asked:
      - Is it prefix matching only?
      - Do we correct spelling?
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Show the best ten phrases that start with what was typed. No spelling correction.
  - about: the search log
    asked:
      - Do we have search logs?
      - How big is a log entry?
      - Where does the data come from?
      - What is recorded for each search?
      - log size?
    reply: Every search is logged, at 200 bytes each.
    values:
      log_bytes: 200
  - about: how available it must be
    asked:
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: 99.9%. Search must still work without suggestions.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: Users are worldwide, but start with English.
  - about: abuse
    asked:
      - Must we filter offensive suggestions?
      - Do we need to worry about abuse?
      - Is spam a concern?
      - What about malicious users?
      - Do we have to moderate content?
      - abuse protection?
    reply: Offensive phrases must go within minutes, and people do try to rig the ranking.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Plan for three times the average.
estimates:
  - name: Suggestion requests a second
    cues: [request, keystroke, qps]
    measure: rate
    formula: searches_a_day * requests_a_search / day
    working: 3 billion a day over 86,400 seconds is about 35,000 a second.
  - name: Size of the index
    cues: [index, trie, memory]
    measure: bytes
    formula: phrases * phrase_bytes
    working: 200 million phrases of 100 bytes is 20 GB.
  - name: Logs a day
    cues: [log, raw]
    measure: throughput
    formula: searches_a_day * log_bytes / day
    working: 500 million entries of 200 bytes is 100 GB a day.
stages:
  requirements:
    reference: >-
      How many searches happen each day? What is the latency target? How should suggestions be ranked? How fresh must
      they be? How many distinct phrases are there? Which features are in scope?
  estimates:
    reference: We get about 35,000 requests a second. The index takes 20 GB. Logs grow by 100 GB a day.
  api:
    reference: >-
      There is one public call, GET /suggestions with a prefix and a language, and it returns ten phrases in order. The
      client waits for a short pause in typing before it calls, so we do not get a request for every key. It also
      ignores replies for an older prefix. The source data is a table of phrases and their scores, all in lower case.
      For serving I use a trie, so a lookup costs only the length of the prefix. Each node stores its top ten phrases in
      advance, so a request never has to search the subtree or sort anything.
    points:
      - about: fast typists
        text: The client waits for a pause in typing, so that fewer requests are sent.
        also:
          - Input is debounced to reduce load.
          - The client filters earlier results locally to save calls.
          - Requests start only after a few characters, to cut traffic.
        probe: Someone types ten letters in two seconds. What reaches your servers?
        concept: design/backpressure
        level: mid
      - about: matching a prefix
        text: Phrases are held in a trie, so that prefix lookups are fast.
        also:
          - Each prefix is a key, so that a lookup is one read.
          - Phrases are sorted, so that a prefix is one range.
          - A prefix index avoids scanning.
        probe: How do you find the phrases that match?
        concept: design/relational-vs-document
        level: mid
      - about: picking the best
        text: The top results are precomputed for each prefix, so that requests need no sorting.
        also:
          - Each node caches its best phrases to avoid walking the subtree.
          - Nodes record their best score, so that the search can stop early.
          - Ranking is done ahead of time to keep reads fast.
        probe: A million phrases match. How do you pick ten in time?
        concept: design/cache-aside
        level: senior
  architecture:
    reference: >-
      I separate serving from building. Searches are logged, and a batch job counts them and builds the index offline,
      so updates never slow down reads. The job publishes a versioned snapshot. Servers load it beside the old one and
      switch atomically, so nobody sees a half-built index. At 20 GB the whole index fits in memory on every server, so
      lookups need no disk or extra network hop. I add replicas behind the load balancer for throughput. Everyone gets
      the same answer for a prefix, so responses are cached at the CDN and in the browser for a few minutes, which keeps
      most requests away from our servers.

      client -> cdn -> load balancer -> suggestion servers

      search log -> index builder -> snapshot store -> suggestion servers
    diagram:
      - client -> cdn -> load balancer -> suggestion servers
      - search log -> index builder -> snapshot store -> suggestion servers
    points:
      - about: updating popularity
        text: The index is built offline from logs, so that updates do not slow reads.
        also:
          - Counts are aggregated in batches, because updating on every search costs too much.
          - A stream job counts in the background to keep serving fast.
          - Building is separate from serving so that they do not compete.
        probe: What happens to the index when someone searches?
        concept: design/why-message-queue
        level: mid
      - about: where the index lives
        text: The index is held in memory, so that lookups are fast.
        also:
          - Every server has a full copy, because it is small.
          - An in-memory store serves prefixes to meet the latency target.
          - Serving from RAM avoids disk reads.
        probe: Where is the index when a request arrives?
        concept: design/replication-vs-sharding
        level: mid
      - about: changing the index
        text: A new index is swapped in atomically, so that nobody sees partial data.
        also:
          - Servers are updated in turn, so that there is no downtime.
          - Snapshots are versioned so that we can roll back.
          - Traffic moves only once loading ends, to keep answers whole.
        probe: How does a new index go live?
        concept: design/live-data-migration
        level: senior
      - about: repeated prefixes
        text: Responses are cached near users, so that most requests never reach the servers.
        also:
          - The browser caches results to avoid repeat calls.
          - Popular prefixes are cached because everyone gets the same answer.
          - Edge caching cuts latency.
        probe: Millions type the same letters. What does that cost you?
        concept: design/cdn-benefits
        level: mid
dives:
  - question: News breaks, and everyone types the same new name. What happens?
    said: [batch, offline, daily]
    hint: "There are two problems: what you show, and who serves it."
    reference: >-
      The daily index does not know the name. A streaming job counts recent searches into a small trending index that is
      merged into results, so new phrases appear within minutes. The prefix is also very hot, so I cache it at the edge
      with a short lifetime, and no single server takes the load.
    points:
      - about: a brand new phrase
        text: Recent searches are counted in a stream, so that trending phrases appear quickly.
        also:
          - A small fresh index is merged in, to avoid a full rebuild.
          - Frequent incremental updates keep suggestions current.
          - A sliding window spots spikes so that they are boosted.
        probe: How does it get suggested before tomorrow?
        concept: design/eventual-consistency
        level: staff
      - about: one busy prefix
        text: The hot prefix is cached, so that no single server takes the load.
        also:
          - Any replica can answer it, so the load spreads.
          - Identical requests are coalesced to protect the servers.
          - The edge absorbs the repeated requests.
        probe: Where does that traffic land?
        concept: design/hot-key
        level: senior
  - question: All the suggestion servers in a region restart at once. What do users see?
    hint: Think about the page, and about the first minutes afterwards.
    reference: >-
      The client gives up quickly and shows no suggestions, so search itself still works. Traffic moves to another
      region meanwhile. Each server reloads the latest snapshot, and reports ready only once the index is in memory, so
      it never serves empty results. Loading takes minutes, which is why we normally restart in turns.
    points:
      - about: the search box meanwhile
        text: Suggestions are dropped on failure, so that search still works.
        also:
          - Cached results are served, so that users still get something.
          - Traffic fails over to another region to keep suggestions working.
          - A short timeout keeps the page usable.
        probe: Can people still search?
        concept: design/circuit-breaker
        level: mid
      - about: starting up
        text: Servers take traffic only after loading the index, so that results are never empty.
        also:
          - A readiness check keeps cold servers out.
          - Servers load a saved snapshot, so that they recover without rebuilding.
          - Servers warm up first to avoid bad answers.
        probe: When does a restarted server get traffic?
        concept: design/liveness-vs-readiness
        level: senior
  - question: Traffic and the number of phrases both grow tenfold. What changes?
    said: [trie]
    hint: Check which of your estimates still fits on a machine.
    reference: >-
      A 200 GB index no longer fits comfortably on one server, so I shard it by prefix and each request still goes to
      one shard. Letters are not equally common, so I choose the ranges from measured load, which keeps the shards
      balanced. Each shard then gets as many replicas as it needs.
    points:
      - about: dividing the index
        text: The index is sharded by prefix, so that a request goes to one shard.
        also:
          - The index is split by language so that each part fits.
          - Prefixes are hashed across servers to spread the data.
          - Rare phrases are pruned so that it still fits in memory.
        probe: What if it outgrows a server?
        concept: design/choose-shard-key
        level: mid
      - about: uneven letters
        text: Shard ranges follow measured load, because some prefixes are far more common.
        also:
          - Busy shards get more replicas to balance load.
          - Hashing prefixes avoids skew.
          - Hot ranges are split so that none is overloaded.
        probe: Are the parts equally busy?
        concept: design/hot-key
        level: senior
  - question: A group gets an offensive phrase suggested by searching for it over and over. What do you do?
    hint: Deal with today, and then with next time.
    reference: >-
      I check results against a blocklist at serving time and purge the caches, so the phrase disappears without waiting
      for a rebuild. To stop it happening again, I count distinct users instead of raw searches, so a few people
      repeating themselves cannot move the ranking. Known bots are left out of the counts.
    points:
      - about: removing it
        text: A blocklist is applied when serving, so that removal needs no rebuild.
        also:
          - Caches are purged so that the phrase disappears quickly.
          - A filter drops banned phrases so that users never see them.
          - The live index is patched to remove it at once.
        probe: How quickly can it go?
        concept: design/cdn-benefits
        level: mid
      - about: rigged counts
        text: Each user counts once, so that repetition cannot move the ranking.
        also:
          - Bot traffic is filtered out so that it does not count.
          - Sudden spikes are reviewed to catch manipulation.
          - Each client's contribution is capped to prevent gaming.
        probe: What stops them from doing it again?
        concept: design/token-bucket
        level: senior
