id: case/nearby-places
title: Nearby places
difficulty: easy
prompt: Design a service that shows people the places near them.
plainly: Somebody opens an app to find a cafe or a shop close by. Design what answers them.
facts:
  - about: what is in scope
    key: true
    asked:
      - Which features do we need?
      - What is out of scope?
      - What should a user be able to do?
      - functional requirements?
      - What are the main use cases?
    reply: >-
      Search by position, radius and category, and see a place's details. Owners edit their listings. Reviews and
      directions are out.
  - about: how many places there are
    key: true
    asked:
      - How many places do we list?
      - number of businesses?
      - How big is the catalogue?
      - How many points of interest are there?
      - What is the size of the data set?
    reply: About 50 million places.
    values:
      places: 50_000_000
  - about: how many searches are made
    key: true
    asked:
      - How many searches are there a day?
      - read QPS?
      - How many users do we have?
      - How much traffic should I expect?
      - How often do people look something up?
    reply: About 50 million people make 260 million searches a day.
    values:
      searches_a_day: 260_000_000
  - about: how often places change
    key: true
    asked:
      - How often are listings updated?
      - write volume?
      - Must edits show at once?
      - Is stale data acceptable?
      - Do the places move or change much?
    reply: About 170,000 edits a day. Each may take an hour to show.
    values:
      edits_a_day: 170_000
  - about: how fast it must be
    key: true
    asked:
      - How quickly must it respond?
      - latency target?
      - Is there a p99 to meet?
      - How long can a user wait?
      - What response time is acceptable?
    reply: A search should answer in 200 ms.
  - about: how far a search reaches
    asked:
      - What is the search radius?
      - maximum distance?
      - How near is nearby?
      - Can the user choose the range?
      - How wide an area do we cover in a query?
    reply: Usually 1 km, and 25 km at most. Show the nearest twenty first.
  - about: how big a listing is
    asked:
      - How large is a place's record?
      - bytes per listing?
      - What do we store about a business?
      - Are there photos?
      - How much data does each have?
    reply: About 4 KB. Another service holds the photos.
    values:
      place_bytes: 4_000
  - about: how long data is kept
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: A listing stays until it is removed. Do not keep users' positions.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: 99.9% for search. Editing can wait.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: Worldwide, with most searches in big cities.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: Competitors try to scrape the listings.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Plan for three times the average, around mealtimes.
estimates:
  - name: Searches a second
    cues: [search, read, quer]
    measure: rate
    formula: searches_a_day / day
    working: 260 million a day over 86,400 seconds is about 3,000 a second.
  - name: Edits a second
    cues: [edit, writ, update]
    measure: rate
    formula: edits_a_day / day
    working: 170,000 a day over 86,400 seconds is about 2 a second.
  - name: Storage for listings
    cues: [stor, disk]
    measure: bytes
    formula: places * place_bytes
    working: 50 million at 4 KB is 200 GB.
stages:
  requirements:
    reference: >-
      What should users be able to do? How many places are there? How many searches do we get daily? How often do
      listings change? What is the latency target?
  estimates:
    reference: We serve about 3,000 searches a second. There are only about 2 edits a second. Storage is 200 GB.
  api:
    reference: >-
      GET /places takes a latitude, a longitude, a radius and an optional category. It returns twenty results and a
      cursor, so a search in a dense city never sends thousands of places at once. Each result has only an id, a name
      and a distance, and GET /places/{id} gives the rest, which keeps searches small and quick. Owners use POST /places
      and PUT /places/{id}, and the server checks that the caller owns that listing, so nobody can edit a rival's
      opening hours. A place has an id, an owner, a name, a category, its coordinates and the code of the map cell that
      contains it.
    points:
      - about: long result lists
        text: Results are paginated, so that responses stay small.
        also:
          - A cursor lets the client fetch more only when needed.
          - Only the nearest few are returned, to bound the work.
          - The radius and result count are capped to keep queries cheap.
        probe: What if five thousand places match?
        concept: sql/keyset-pagination
        level: mid
      - about: what results contain
        text: Searches return summaries and details are fetched separately, to keep searches light.
        also:
          - The index holds only ids and positions, so it stays small.
          - Display fields are copied into the index to avoid extra lookups.
          - Full details load on demand, which saves bandwidth.
        probe: What is in each search result, and why?
        concept: sql/covering-index
        level: mid
      - about: who may edit
        text: The server checks ownership on each edit, so that nobody changes another's listing.
        also:
          - Only verified owners may write, which prevents tampering.
          - Edits from others are moderated to stop vandalism.
          - Writes are authorised for each place to protect listings.
        probe: What stops me changing a rival's listing?
        concept: security/object-level-access
        level: senior
  architecture:
    reference: >-
      Searches go through a load balancer to stateless search servers. Places are indexed by geohash cell, so a search
      reads a small area instead of scanning every row. I read the neighbouring cells too and then filter by true
      distance, because a close place may lie just over a cell's edge. The index is only a few gigabytes, so I replicate
      it whole rather than shard it, and add copies as reads grow. Details come from a cache in front of the database.
      Edits go to the database, and an indexer applies them in the background, since an hour's delay is allowed and
      searches should never wait for writes. client -> load balancer -> search service -> geo index, cache. load
      balancer -> place service -> place database -> indexer -> geo index.
    diagram:
      - client -> load balancer -> search service -> geo index, cache
      - load balancer -> place service -> place database -> indexer -> geo index
    points:
      - about: searching by position
        text: Places are in a spatial index, so that a search reads only a small area.
        also:
          - Geohash cells group nearby places, avoiding a full scan.
          - A quadtree narrows the search to the user's surroundings.
          - An R-tree finds points within a box efficiently.
        probe: How do you avoid measuring the distance to every place?
        concept: sql/composite-index-order
        level: mid
      - about: accuracy of results
        text: Neighbouring cells are searched too, because close places may lie across a boundary.
        also:
          - All cells that overlap the circle are read, so nothing is missed.
          - Candidates are filtered by exact distance, since cells are approximate.
          - A bounding box covers the whole radius, so edge cases are included.
        probe: Could your search miss a cafe ten metres away?
        concept: sql/index-trade-off
        level: senior
      - about: handling the reads
        text: The index is replicated, because reads far outnumber writes.
        also:
          - The index fits in memory, so every server keeps a copy.
          - Read replicas share the search load.
          - Caching absorbs most reads, since places rarely change.
        probe: How do you serve thousands of searches a second?
        concept: design/replication-vs-sharding
        level: mid
      - about: applying edits
        text: The index is updated in the background, because slight staleness is acceptable.
        also:
          - The index is rebuilt periodically, since places rarely change.
          - A change stream updates search without slowing writes.
          - The database maintains the index itself, since writes are few.
        probe: How does a new place get into search?
        concept: design/eventual-consistency
        level: senior
dives:
  - question: A festival brings a huge crowd to a dense city centre, all searching. What happens?
    said: [geohash, cell, grid]
    hint: They are asking nearly the same question.
    reference: >-
      Their coordinates all differ, so I cache candidates by cell and category, which lets the whole crowd share a few
      entries, and sort by distance afterwards. A dense cell holds too many places, so I use smaller cells there and
      widen only until I have twenty results, which keeps the work for each search bounded.
    points:
      - about: many similar searches
        text: Results are cached by cell, so that nearby users share them.
        also:
          - Coordinates are rounded so that similar searches hit the cache.
          - Popular areas are precomputed to avoid repeated work.
          - Hot cells are kept in each server's memory to spread the load.
        probe: What does the thousandth search from that street cost you?
        concept: design/cache-aside
        level: mid
      - about: crowded map areas
        text: Dense areas use smaller cells, so that each search examines few places.
        also:
          - A quadtree splits crowded nodes, keeping them small.
          - The search starts narrow and widens only if needed, to bound work.
          - A nearest-neighbour search stops early once it has enough results.
        probe: What if one cell holds ten thousand places?
        concept: design/hot-key
        level: senior
  - question: A search server crashes and loses its index. What do users see?
    hint: Think about the minutes after it restarts, too.
    reference: >-
      Users see almost nothing, because health checks remove the server and the other replicas take its traffic. The
      index is derived data, so the replacement loads a snapshot and applies the edits made since. It reports ready only
      when that is finished, so nobody gets empty results from a half-loaded index, and the database is spared a full
      scan.
    points:
      - about: the lost server
        text: Traffic moves to other replicas, so that search keeps working.
        also:
          - Health checks remove the dead server so users are unaffected.
          - Spare capacity in other zones absorbs the failure.
          - Any server can answer, so requests are retried elsewhere.
        probe: Where do its requests go?
        concept: design/stateless-servers
        level: mid
      - about: coming back safely
        text: A server takes traffic only once its index is loaded, so that results are complete.
        also:
          - It loads a snapshot, so recovery is quick and spares the database.
          - A readiness check keeps cold servers out of rotation.
          - It copies a peer's index first, to avoid serving empty results.
        probe: When may the replacement take traffic?
        concept: design/liveness-vs-readiness
        level: staff
  - question: Searches grow tenfold, from all over the world. What changes?
    hint: Work out which of your estimates have changed.
    reference: >-
      The data has not grown, so I add replicas and avoid sharding, which would bring complexity for no gain. I would
      put them in several regions and route each user to the nearest, to cut the round trip. Edits still go to one
      primary and spread asynchronously, which the hour's allowance easily covers.
    points:
      - about: adding capacity
        text: More replicas are added, because traffic grew while the data still fits one machine.
        also:
          - Stateless search servers scale horizontally to take the load.
          - Partitioning by region lets busy areas scale separately.
          - More caching absorbs the extra reads.
        probe: Do you need to split the data?
        concept: design/replication-vs-sharding
        level: mid
      - about: distant users
        text: Users are served from a nearby region, to cut latency.
        also:
          - Geographic DNS routes people to the closest copy.
          - Each region holds its local places, because searches are local.
          - Edge caches answer close to the user, saving the round trip.
        probe: How does somebody far away get an answer in time?
        concept: networking/anycast-vs-geodns
        level: senior
  - question: A shop has closed, but still appears in searches the next day. Why, and what do you do?
    left_out: 4
    hint: Count the copies of that listing.
    reference: >-
      The index or the cache missed the change. I would feed the indexer from the database's change log, so that every
      committed edit reaches it even after a crash, and rebuild the index nightly as a check. Cache entries are removed
      on each edit and also expire within the hour, so a missed removal cannot last.
    points:
      - about: a missed change
        text: The index follows the database's change log, so that no edit is missed.
        also:
          - An outbox records each change with the edit, so it is always delivered.
          - Regular rebuilds repair any drift in the index.
          - Results are checked against the current record, so closed places are dropped.
        probe: How could the index miss an edit, and what prevents that?
        concept: design/transactional-outbox
        level: senior
      - about: stale copies
        text: Cached entries expire, so that stale data cannot last.
        also:
          - An edit invalidates the cache, so readers see the change.
          - Versioned keys stop old entries being served.
          - A short time to live bounds the staleness.
        probe: How long can an old copy survive?
        concept: design/cache-invalidation-race
        level: mid
