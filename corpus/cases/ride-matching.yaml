id: case/ride-matching
title: Ride matching
difficulty: hard
prompt: Design the part of a taxi app that finds a driver for a rider.
plainly: Somebody asks for a car on their phone, and one nearby is sent to them. Design how that happens.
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
      Request a ride, offer it to a driver, and track the car. Pricing, payment and shared rides are out. Routing is a
      service that you can call.
  - about: how many drivers are online
    key: true
    asked:
      - How many drivers are there?
      - concurrent drivers?
      - How big is the fleet?
      - How many cars are active at once?
      - How many vehicles do we track?
    reply: Assume 800,000 drivers online at any time.
    values:
      drivers: 800_000
  - about: how often positions arrive
    key: true
    asked:
      - How often do drivers send their location?
      - GPS update interval?
      - How fresh must positions be?
      - How frequently does the phone ping?
      - How big is a location update?
    reply: Each phone reports every 4 seconds, in about 100 bytes.
    values:
      ping_seconds: 4
      ping_bytes: 100
  - about: how many rides are requested
    key: true
    asked:
      - How many rides are there a day?
      - trip volume?
      - How many riders do we have?
      - How many requests a second?
      - How much demand is there?
    reply: About 13 million rides a day.
    values:
      rides_a_day: 13_000_000
  - about: how fast it must be
    key: true
    asked:
      - How quickly must it respond?
      - latency target?
      - Is there a p99 to meet?
      - How long can a user wait?
      - What response time is acceptable?
    reply: The first offer should reach a driver in three seconds. The driver has fifteen to accept.
  - about: how exact assignment must be
    key: true
    asked:
      - Can a driver get two rides at once?
      - consistency?
      - Can two drivers be sent to one rider?
      - May we lose a location update?
      - What must be strongly consistent?
    reply: One driver to a ride, and one ride to a driver. Losing the odd position is fine.
  - about: how long data is kept
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: Keep trips for years, and raw positions for a month to settle disputes.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: 99.99%. Trips under way must survive an outage.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: About 300 cities on three continents. Rides rarely leave their city.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: Some drivers fake their position, but another team detects that.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many riders are there?
    reply: About 8 million riders a day.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Requests reach five times the average in the rush hour, and bunch up after big events.
estimates:
  - name: Position updates a second
    cues: [update, ping]
    measure: rate
    formula: drivers / ping_seconds
    working: 800,000 drivers, each every 4 seconds, is 200,000 a second.
  - name: Ride requests a second
    cues: [ride, trip, match]
    measure: rate
    formula: rides_a_day / day
    working: 13 million a day over 86,400 seconds is about 150 a second.
  - name: Incoming bandwidth
    cues: [bandwidth, ingress, network]
    measure: throughput
    formula: drivers * ping_bytes / ping_seconds
    working: 200,000 a second at 100 bytes is 20 MB a second.
stages:
  requirements:
    reference: >-
      What is in scope? How many drivers are online at once? How often does each report its position? How many rides are
      requested daily? How fast must a match be? May a driver ever be given two rides?
  estimates:
    reference: >-
      Drivers send 200,000 updates a second. There are about 150 ride requests a second. Incoming bandwidth is 20 MB a
      second.
  api:
    reference: >-
      Riders call POST /rides with a pickup, a destination and an idempotency key, so a retry on a poor signal cannot
      order two cars. It returns a ride id at once, and the match follows later. Drivers hold a WebSocket, which carries
      positions up and lets us push offers down without polling, and they answer with POST /offers/{id}/accept. A ride
      has a rider, a driver and a status that moves through requested, offered, accepted, started and finished. The
      server allows only those transitions, so a late message cannot revive a cancelled ride. A position is a driver id,
      coordinates and a time.
    points:
      - about: reaching the driver
        text: Drivers keep a persistent connection, so that offers are pushed without delay.
        also:
          - WebSockets avoid the cost of constant polling.
          - Push notifications reach the driver even when the app is asleep.
          - Offers ride on replies to position updates, so no extra channel is needed.
        probe: How does a driver learn of an offer?
        concept: networking/websocket-vs-sse
        level: mid
      - about: repeated requests
        text: Requests carry an idempotency key, so that a retry cannot order two cars.
        also:
          - A rider may have one active ride, so duplicates are rejected.
          - The client chooses the ride id, so repeats are harmless.
          - Retries return the existing ride instead of making another.
        probe: The rider's phone sends the request twice. What happens?
        concept: design/idempotency-keys
        level: mid
      - about: a ride's life
        text: A ride follows a state machine, so that late or invalid changes are rejected.
        also:
          - Status changes are conditional on the current status, preventing races.
          - A version number makes stale updates to the ride fail.
          - One owner applies a ride's events in order, so they cannot conflict.
        probe: An acceptance arrives after a cancellation. What happens?
        concept: sql/lost-update
        level: senior
  architecture:
    reference: >-
      Phones connect to a gateway. The location service keeps only each driver's latest position, in memory, because
      positions are overwritten in seconds and need no durability. They are indexed by grid cell, so a search reads the
      pickup's cell and its neighbours instead of every driver. The matcher ranks that shortlist by driving time from
      the routing service, because the closest car may be across a river. It then reserves the best driver with an
      atomic conditional write that expires, so two rides never get the same driver. If the offer is declined or lapses,
      it tries the next. Trips are stored in a durable database. phones -> gateway -> location service -> geo index.
      gateway -> ride service -> matcher -> geo index, routing, trip database.
    diagram:
      - phones -> gateway -> location service -> geo index
      - gateway -> ride service -> matcher -> geo index, routing, trip database
    points:
      - about: storing positions
        text: Current positions are kept in memory, because they change constantly and need no durability.
        also:
          - Only the latest position is kept, since old ones are useless for matching.
          - Positions bypass the main database, which could not take the writes.
          - An in-memory store absorbs the high update rate.
        probe: Where do all those position updates go?
        concept: sql/key-value-store-fit
        level: mid
      - about: finding nearby cars
        text: Drivers are indexed by map cell, so that a search reads only nearby ones.
        also:
          - A quadtree narrows the search to one area.
          - Geohashes let us find neighbours without scanning everyone.
          - A spatial index makes radius queries fast.
        probe: How do you find the cars near a pickup?
        concept: sql/index-trade-off
        level: mid
      - about: choosing among them
        text: A shortlist is ranked by driving time, because straight-line distance misleads.
        also:
          - Requests are matched in small batches to reduce total waiting.
          - Routes are computed for only the nearest few, because routing is expensive.
          - The driver with the best arrival time is chosen, so the rider waits least.
        probe: Which of the nearby drivers gets the offer?
        concept: design/tail-latency-fan-out
        level: senior
      - about: two rides, one driver
        text: The driver is reserved atomically, so that two rides cannot both get them.
        also:
          - An expiring lock on the driver prevents double assignment.
          - One matcher owns each area, so assignments never race.
          - A unique constraint allows one active ride for each driver.
        probe: Two matchers choose the same driver. What happens?
        concept: sql/optimistic-vs-pessimistic
        level: senior
dives:
  - question: A stadium empties, and 20,000 people ask for cars on one street. What happens?
    hint: Consider both the servers and the supply of cars.
    reference: >-
      One cell becomes hot, so I would split it into smaller cells and spread their work over more machines. There are
      still too few cars, so requests wait in a queue for that area and are matched in batches, instead of all competing
      for the same drivers. Riders see an honest waiting time.
    points:
      - about: one crowded area
        text: Busy cells are split, so that their load spreads over more machines.
        also:
          - The hot area's index is replicated to share the searches.
          - Nearby riders share one cached search, which saves repeated work.
          - The area gets dedicated capacity so the rest of the city is unaffected.
        probe: What happens to the server that owns that street?
        concept: design/hot-key
        level: senior
      - about: too few cars
        text: Requests wait in a queue, so that they do not all compete for the same drivers.
        also:
          - Batch matching assigns the scarce cars without contention.
          - Excess requests are told to wait, which protects the matcher.
          - The search widens gradually to find more drivers.
        probe: What happens to requests that cannot be matched yet?
        concept: design/backpressure
        level: mid
  - question: The machine holding one city's positions and offers dies. What happens?
    left_out: 1
    hint: Take each kind of data that it held in turn.
    reference: >-
      A replacement starts empty and refills within seconds, because every driver keeps sending positions. Offers are
      different: each is stored durably with its deadline, so another matcher picks up the waiting rides and carries on.
      Acceptance checks the offer's version, so an old matcher that wakes up cannot assign a ride again.
    points:
      - about: the lost positions
        text: The index refills from new updates, because drivers report every few seconds.
        also:
          - A replica receives the same updates, so it can take over.
          - Recent positions are replayed from a stream to rebuild the index.
          - Losing positions is acceptable since fresh ones arrive at once.
        probe: How do you get the positions back?
        concept: design/rpo-vs-rto
        level: mid
      - about: offers under way
        text: Offer state is stored durably, so that another matcher can resume it.
        also:
          - A request is acknowledged only once matched, so it is redelivered after a crash.
          - Reservations expire, so stuck rides are matched again.
          - A durable workflow keeps the timers, so no ride is forgotten.
        probe: What happens to a rider whose offer was out?
        concept: design/fencing-tokens
        level: staff
  - question: You now have ten times the drivers. What changes?
    hint: Look at what a single match needs to know.
    reference: >-
      I would partition by geography, with each city served from its nearest region, because matching is local and
      cities need not coordinate. Searches near a boundary ask both partitions. To cut the two million updates a second,
      phones would report less often when parked or far from demand, at a small cost in freshness.
    points:
      - about: dividing the work
        text: The system is partitioned by geography, because matching is local.
        also:
          - Each city runs independently, so we scale by adding shards.
          - Cells are assigned to servers so that a search touches few of them.
          - Regional deployments keep load and failures local.
        probe: What do you do when one cluster cannot take it all?
        concept: design/choose-shard-key
        level: senior
      - about: the flood of updates
        text: Idle drivers report less often, to cut the update load.
        also:
          - Phones report only after moving, which saves writes.
          - Updates are batched to reduce overhead.
          - The index changes only when a driver crosses a cell, saving work.
        probe: What do you do about two million positions a second?
        concept: design/backpressure
        level: staff
  - question: A driver's phone loses its signal in a tunnel, in the middle of a trip. What happens?
    said: [websocket, socket, connection]
    hint: Treat the trip and the position separately.
    reference: >-
      The trip lives on the server and does not depend on the connection, so it carries on. The phone keeps its events
      and, on reconnecting, sends them and fetches the current state. Positions expire after a short time, so that a
      driver who has gone silent is not offered another ride on the strength of an old location.
    points:
      - about: resuming the trip
        text: The phone resynchronises on reconnecting, so that no trip event is lost.
        also:
          - Events are buffered on the phone and sent later, so the trip is complete.
          - Trip state lives on the server, so it survives a lost connection.
          - Unacknowledged messages are resent so both sides catch up.
        probe: What happens when the signal returns?
        concept: design/delivery-guarantees
        level: senior
      - about: a silent driver
        text: Old positions expire, so that silent drivers get no offers.
        also:
          - Missed heartbeats mark a driver offline so matching skips them.
          - The matcher ignores stale locations, since the car may have gone.
          - Disconnected drivers leave the index to avoid wasted offers.
        probe: Could a driver who has vanished still get offers?
        concept: design/liveness-vs-readiness
        level: mid
