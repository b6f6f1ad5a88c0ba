id: case/ticketing
title: Ticket sales
difficulty: medium
prompt: Design a site that sells tickets for concerts.
plainly: People come to pick a show and buy seats for it. Design the system that serves them.
facts:
  - about: what is in scope
    key: true
    asked:
      - Which features do we need?
      - What is out of scope?
      - What should a user be able to do?
      - functional requirements?
      - What are the main use cases?
    reply: Browse events, see a seat map, choose numbered seats and pay through a provider. Resale is out.
  - about: how many tickets are sold
    key: true
    asked:
      - How many tickets do we sell a day?
      - booking volume?
      - How many purchases are there?
      - What is the normal write load?
      - What scale is an ordinary day?
    reply: About 2 million tickets on an ordinary day.
    values:
      tickets_a_day: 2_000_000
  - about: how high the peaks are
    key: true
    asked:
      - What is the peak load?
      - peak to average?
      - Is the traffic bursty?
      - Are there spikes to plan for?
      - How busy is the busiest moment?
    reply: A big tour brings 600,000 people within 60 seconds, for 50,000 seats.
    values:
      fans: 600_000
      rush_seconds: 60
  - about: whether seats may be oversold
    key: true
    asked:
      - Can we ever double-book a seat?
      - consistency needs?
      - Is overselling allowed?
      - May the seat map be stale?
      - Must booking be strongly consistent?
    reply: A seat is never sold twice. The map may be a few seconds old.
  - about: how much people browse
    key: true
    asked:
      - How many page views do we get?
      - read to write ratio?
      - Is it read-heavy?
      - How much browsing is there for each sale?
      - How often are events looked at?
    reply: About 100 page views for each ticket sold.
    values:
      views_a_ticket: 100
  - about: how long checkout may take
    asked:
      - How long is a seat held?
      - reservation timeout?
      - Do we reserve seats during payment?
      - What if somebody abandons the basket?
      - How long does a buyer get to pay?
    reply: A buyer gets eight minutes to pay for the chosen seats.
  - about: how long data is kept
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: Keep tickets for 5 years. Each takes about 1 KB.
    values:
      years_kept: 5
      ticket_bytes: 1_000
  - about: how fast it must be
    asked:
      - How quickly must it respond?
      - latency target?
      - Is there a p99 to meet?
      - How long can a user wait?
      - What response time is acceptable?
    reply: Pages should load in 300 ms, and choosing a seat should take under a second.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: 99.95% overall, and it must stay up during a big sale.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: One country, served from one region with three zones.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: Touts use bots. The limit is six tickets a person.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many registered accounts are there?
    reply: About 40 million accounts, and 10 million visitors on an ordinary day.
estimates:
  - name: Page views a second
    cues: [view, read, brows]
    measure: rate
    formula: tickets_a_day * views_a_ticket / day
    working: 200 million a day over 86,400 seconds is about 2,300 a second.
  - name: Arrivals a second in a big sale
    cues: [arriv, rush, peak]
    measure: rate
    formula: fans / rush_seconds
    working: 600,000 people over 60 seconds is 10,000 a second.
  - name: Storage for all tickets
    cues: [stor, disk]
    measure: bytes
    formula: tickets_a_day * ticket_bytes * year * years_kept
    working: 2 GB a day for 5 years is about 3.65 TB.
stages:
  requirements:
    reference: >-
      What features do you want? How many tickets are sold each day? What does the peak look like? Can a seat ever be
      double-booked? What is the ratio of reads to writes?
  estimates:
    reference: >-
      Browsing makes about 2,300 page views a second. In the rush, 10,000 people arrive a second. Storage is about 3.65
      TB in all.
  api:
    reference: >-
      I would have GET /events, GET /events/{id}/seats, POST /holds with the seat ids, and POST /orders with a hold id
      and a payment token. The tables are events, seats, holds and orders. There is one row for each seat at each event,
      with a status, so that every seat can be claimed on its own. Choosing seats makes a hold with an expiry time, so
      the buyer can pay in peace and abandoned seats return to sale. The order request carries an idempotency key, so
      that a double click or a retry cannot buy twice. Its reply lists the tickets issued.
    points:
      - about: modelling the stock
        text: Each seat at each event has its own record, so that it can be claimed separately.
        also:
          - Tickets are created in advance with a status, so availability is a lookup.
          - Bookings are keyed by event and seat, so each seat has one owner.
          - One row a seat lets buyers of different seats proceed independently.
        probe: How do you record what is still for sale?
        concept: design/seat-booking
        level: mid
      - about: time to pay
        text: Seats are held with an expiry, so that abandoned ones return to sale.
        also:
          - A lock with a time limit keeps the seat while the buyer pays.
          - A background job releases unpaid reservations so others can buy.
          - A temporary hold stops others taking the seat during checkout.
        probe: What happens to a seat while its buyer types in a card?
        concept: design/seat-booking
        level: mid
      - about: repeated purchases
        text: Orders carry an idempotency key, so that a retry cannot buy twice.
        also:
          - A hold can become only one order, so repeats are harmless.
          - A unique constraint on the checkout id rejects duplicate orders.
          - A repeated request returns the first order, so nobody pays twice.
        probe: What if the buyer presses Pay twice?
        concept: design/idempotency-keys
        level: senior
  architecture:
    reference: >-
      Event pages and seat maps come from a CDN and a cache, because reads far outnumber purchases and may be slightly
      stale. For a big sale, a waiting room admits buyers at a fixed rate, so that the booking service is never
      overwhelmed. The booking service claims seats with a conditional update in a relational database, which succeeds
      only if the seat is free, so two buyers can never both win. It commits the hold before calling the payment
      provider, so no database lock is held during a slow call. Once payment succeeds, a second short transaction marks
      the seats sold, and a worker sends the tickets. client -> cdn -> event service -> cache. client -> waiting room ->
      booking service -> seat database, payment provider, ticket worker.
    diagram:
      - client -> cdn -> event service -> cache
      - client -> waiting room -> booking service -> seat database, payment provider, ticket worker
    points:
      - about: serving the browsers
        text: Event pages are cached, because reads far outnumber purchases.
        also:
          - Read replicas serve browsing, to keep load off the booking database.
          - A CDN serves pages, so most views never reach us.
          - Slightly stale cached seat maps protect the database.
        probe: Where does all the browsing traffic go?
        concept: design/cdn-benefits
        level: mid
      - about: the opening rush
        text: A waiting room admits buyers gradually, so that booking is not overwhelmed.
        also:
          - Requests are queued and handled at a rate the database can bear.
          - A ballot beforehand limits who may buy, which removes the spike.
          - Admission control caps active shoppers to protect the backend.
        probe: What happens in the first minute of a big sale?
        concept: design/backpressure
        level: senior
      - about: two buyers at once
        text: A seat is claimed by an atomic conditional update, so that only one buyer wins.
        also:
          - The seat's row is locked while it is claimed, preventing double booking.
          - A unique constraint makes the second booking fail.
          - A version check rejects the later of two competing claims.
        probe: Two people choose the same seat together. Who gets it?
        concept: sql/optimistic-vs-pessimistic
        level: mid
      - about: the slow provider
        text: Payment happens outside the database transaction, so that locks are not held during a slow call.
        also:
          - Payment is asynchronous, so a slow provider blocks nothing.
          - The hold commits first and is confirmed later, keeping transactions short.
          - A saga separates reserving from paying, so no lock waits on the provider.
        probe: What is your database doing while the card is charged?
        concept: sql/slow-call-in-transaction
        level: senior
dives:
  - question: Everybody wants the front row of one show. What happens?
    left_out: 2
    hint: Most of those requests are going to lose.
    reference: >-
      Thousands of requests would pile up on a few rows. I would check an in-memory record of taken seats first, so the
      losers are refused without touching the database. I would also offer the best available seats, assigned by the
      server, so buyers spread over different rows instead of all fighting for the same ones.
    points:
      - about: the losing requests
        text: Requests for taken seats are refused from memory, to spare the database.
        also:
          - Claims fail at once instead of waiting, so locks do not pile up.
          - One queue for the event serialises claims, removing lock contention.
          - A cache filters out doomed attempts before they reach the database.
        probe: What does each failed attempt cost you?
        concept: design/hot-key
        level: mid
      - about: reducing collisions
        text: The server assigns available seats, so that buyers do not compete for the same ones.
        also:
          - Locked seats are skipped, so each buyer gets a different one.
          - Live map updates stop people choosing seats that have gone.
          - Buyers are admitted by section to spread the contention.
        probe: Can you make fewer people choose the same seat?
        concept: sql/skip-locked-queue
        level: senior
  - question: The seat database fails during a sale. What do you do?
    hint: Think about those who have bought, and those about to.
    reference: >-
      I promote a synchronous standby in another zone, so no confirmed booking is lost. Until it is ready I pause sales,
      because selling from stale data could sell a seat twice. Browsing carries on from the cache, people keep their
      places in the waiting room, and I extend current holds by the length of the outage.
    points:
      - about: confirmed bookings
        text: Bookings are replicated synchronously, so that failover loses none.
        also:
          - A majority stores each booking, so it survives a node's loss.
          - We confirm only once a standby has the write, so nothing vanishes.
          - An up-to-date replica takes over, so sold seats stay sold.
        probe: Could a sold seat appear free afterwards?
        concept: design/sync-vs-async-replication
        level: senior
      - about: during the gap
        text: Sales pause during failover, because stale data could sell a seat twice.
        also:
          - We choose consistency over availability to avoid double booking.
          - The site goes read-only until there is one safe writer.
          - The old primary is fenced so two nodes cannot sell one seat.
        probe: Do you keep selling meanwhile?
        concept: design/cap-theorem
        level: staff
  - question: A payment succeeds just after its hold expired. What now?
    said: [hold, ttl, expir]
    hint: Somebody else may have been quicker.
    reference: >-
      Confirmation checks atomically that the hold still belongs to this buyer, so a late payment cannot take a seat
      from somebody else. If the seat has gone, I void or refund the payment, so nobody pays for nothing. Extending the
      hold when payment starts makes this rare, but the check is still needed.
    points:
      - about: who owns the seat
        text: Confirmation checks that the hold is still valid, so that it cannot overwrite another buyer.
        also:
          - A version on the seat makes a stale confirmation fail.
          - The hold is frozen during payment, so the seat cannot be resold.
          - The sale commits only if this buyer still owns the hold.
        probe: Does the late buyer get the seat?
        concept: design/fencing-tokens
        level: senior
      - about: the buyer's money
        text: The payment is refunded if the seat has gone, so that nobody pays for nothing.
        also:
          - The card is captured only after the seat is confirmed, avoiding a refund.
          - A compensating step cancels the charge when booking fails.
          - We void the charge because there is no ticket.
        probe: What happens to the money?
        concept: design/saga-pattern
        level: mid
  - question: Ten times as many big sales run at once. What changes?
    hint: What do two different shows share?
    reference: >-
      I would shard seats and orders by event, because a booking never spans events and so stays on one shard. The
      biggest tours get a shard of their own. Sale times are known, so I would add servers and warm the caches
      beforehand, since automatic scaling reacts too slowly for a rush lasting one minute.
    points:
      - about: dividing the data
        text: Data is sharded by event, so that each booking stays on one shard.
        also:
          - Big events get their own database, so they do not affect others.
          - Seats are partitioned by venue or section to spread writes.
          - Events are independent, so they can live on separate servers.
        probe: What if one database cannot take all the bookings?
        concept: design/choose-shard-key
        level: mid
      - about: capacity in time
        text: Capacity is added before a sale, because automatic scaling reacts too slowly.
        also:
          - Caches are warmed in advance so the opening spike misses the database.
          - Sales are staggered so that their peaks do not coincide.
          - We scale on a schedule, since sale times are known.
        probe: When does the extra capacity arrive?
        concept: design/vertical-vs-horizontal
        level: senior
