id: case/online-shop
title: Online shop
difficulty: medium
prompt: Design an online shop.
plainly: People look through goods on a website, choose some and order them. Design the system behind it.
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
      Browse and search products, keep a basket and check out. A provider takes payment. Recommendations and delivery
      are out.
  - about: how many people visit
    key: true
    asked:
      - How many users do we have?
      - daily actives?
      - How many shoppers come each day?
      - How much browsing traffic is there?
      - How many page views a day?
      - What is the read load?
    reply: 8 million shoppers a day, who each view about 25 pages.
    values:
      shoppers: 8_000_000
      pages_each: 25
  - about: how many orders are placed
    key: true
    asked:
      - How many orders are there a day?
      - checkout volume?
      - What is the write load?
      - How many visitors buy something?
      - How many purchases a second?
    reply: About 430,000 orders a day.
    values:
      orders_a_day: 430_000
  - about: how big the catalogue is
    key: true
    asked:
      - How many products do we sell?
      - number of SKUs?
      - How large is the catalogue?
      - How big is a product with its images?
      - How many items are listed?
    reply: 5 million products, each with about 2 MB of pictures and text.
    values:
      products: 5_000_000
      product_bytes: 2_000_000
  - about: whether stock must be exact
    key: true
    asked:
      - Can we oversell?
      - inventory consistency?
      - May stock levels be stale?
      - What if two people buy the last one?
      - What must be strongly consistent?
    reply: Never sell what we do not have. Product pages may be a minute out of date.
  - about: how high the peaks are
    key: true
    asked:
      - What is the peak load?
      - peak to average?
      - Is the traffic bursty?
      - Are there spikes to plan for?
      - How busy is the busiest moment?
    reply: Sales bring twenty times the usual orders, often for a few products.
  - about: how fast it must be
    asked:
      - How quickly must it respond?
      - latency target?
      - Is there a p99 to meet?
      - How long can a user wait?
      - What response time is acceptable?
    reply: Pages in 300 ms, and checkout in three seconds.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: 99.95%. Checkout matters more than anything else.
  - about: how long data is kept
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: Keep orders for seven years, and baskets for a month.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: One country, with one warehouse.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: Bots buy up scarce goods, and some people tamper with requests.
estimates:
  - name: Page views a second
    cues: [view, page, read, brows]
    measure: rate
    formula: shoppers * pages_each / day
    working: 200 million a day over 86,400 seconds is about 2,300 a second.
  - name: Orders a second
    cues: [order, checkout, writ]
    measure: rate
    formula: orders_a_day / day
    working: 430,000 a day over 86,400 seconds is about 5 a second.
  - name: Storage for the catalogue
    cues: [stor, catalog, image]
    measure: bytes
    formula: products * product_bytes
    working: 5 million at 2 MB is 10 TB.
stages:
  requirements:
    reference: >-
      Which features are in scope? How many shoppers visit daily? How many orders do they place? How many products are
      there? Are we allowed to oversell? How big are the peaks?
  estimates:
    reference: >-
      There are about 2,300 page views a second. We take about 5 orders a second. The catalogue needs 10 TB of storage.
  api:
    reference: >-
      I would have GET /products with a query and a cursor, GET /products/{id}, PUT /basket/items/{id} and POST /orders.
      The basket is stored on the server under the user's id, so it follows them between devices. Placing an order takes
      an idempotency key, so a double click or a retry creates only one. The tables are products, stock, baskets, orders
      and order lines. The server works out the total itself, and each order line copies the price at the time of
      purchase, so later changes to the catalogue never alter an old order. An order's status moves from pending to paid
      and then to shipped.
    points:
      - about: keeping the basket
        text: The basket is stored on the server, so that it survives across devices.
        also:
          - Baskets live in a shared store, so any server can handle the user.
          - A guest's basket stays in the browser, which saves server storage.
          - A key-value store suits baskets because they are fetched by user.
        probe: Where does a basket live, and why?
        concept: design/stateless-servers
        level: mid
      - about: ordering twice
        text: Orders carry an idempotency key, so that a retry creates only one.
        also:
          - A basket can be checked out once, so repeats are rejected.
          - A unique checkout id prevents duplicate orders.
          - A repeated request returns the first order, so nobody pays twice.
        probe: What if the shopper presses Buy twice?
        concept: design/idempotency-keys
        level: mid
      - about: when prices change
        text: Orders copy the price at purchase, so that later changes do not alter them.
        also:
          - Order lines refer to an immutable price version, preserving history.
          - A snapshot of the product is kept with the order so receipts stay right.
          - We store what was paid, because catalogue prices change.
        probe: A price changes tomorrow. What does today's order show?
        concept: sql/normalise-or-denormalise
        level: senior
  architecture:
    reference: >-
      Pictures come from a CDN and product details from a cache, because browsing far outweighs buying and may be a
      little stale. Search uses a separate inverted index, fed from the catalogue, since the database is poor at ranking
      text. At checkout, the order service reserves stock with a conditional update that succeeds only while enough
      remains, so we never oversell. It then calls the payment provider, and releases the reservation if payment fails
      or times out, so that stock is not stranded. A paid order writes an event to an outbox, and a queue carries it to
      the warehouse and to email, outside the request. client -> cdn -> gateway -> catalogue service -> cache, search
      index, product database. gateway -> order service -> order database, payment provider, queue.
    diagram:
      - client -> cdn -> gateway -> catalogue service -> cache, search index, product database
      - gateway -> order service -> order database, payment provider, queue
    points:
      - about: serving product pages
        text: Product pages are cached, because reads far outnumber writes.
        also:
          - A CDN serves pictures and pages to offload the servers.
          - Read replicas take browsing so checkout is unaffected.
          - A cache keeps popular products fast.
        probe: What work does a view of a popular product cause?
        concept: design/cache-aside
        level: mid
      - about: finding products
        text: Search uses an inverted index, because scanning product text is too slow.
        also:
          - A separate search engine gives ranking without loading the database.
          - The database's full-text index is enough and avoids another system.
          - Products are indexed asynchronously so that search scales separately.
        probe: How does a search for red shoes work?
        concept: sql/inverted-index
        level: mid
      - about: the last item
        text: Stock is reduced by an atomic conditional update, so that we never oversell.
        also:
          - The stock row is locked during reservation, so only one buyer wins.
          - A version check makes the second purchase fail.
          - A constraint keeps stock from going negative.
        probe: Two people buy the last one together. What happens?
        concept: sql/lost-update
        level: senior
      - about: a declined card
        text: Reserved stock is released when payment fails, so that it is not stranded.
        also:
          - Reservations expire, so unpaid goods return to sale.
          - A saga undoes earlier steps to keep order and stock consistent.
          - The card is authorised first, so a decline never ties up stock.
        probe: Stock is set aside, and then payment fails. What happens?
        concept: design/saga-pattern
        level: senior
dives:
  - question: "A console goes on sale: 2,000 in stock and 300,000 buyers. What happens?"
    left_out: 3
    hint: Nearly everybody has to be told no.
    reference: >-
      Every checkout would wait on one stock row. I would hand out 2,000 tokens from an in-memory counter, so that only
      their holders reach the database and the rest hear at once that it has sold out. A waiting room in front admits
      people gradually, with a limit for each account, so the rest of the shop keeps working.
    points:
      - about: one stock row
        text: An in-memory counter filters buyers, so that few contend for the stock row.
        also:
          - Stock is split over several rows to spread the locks.
          - Purchases are queued and applied in turn, avoiding contention.
          - A cached sold-out flag spares the database.
        probe: What happens to that product's row?
        concept: design/hot-key
        level: senior
      - about: the other shoppers
        text: Sale traffic is admitted gradually, so that the rest of the shop keeps working.
        also:
          - The sale runs on separate capacity to isolate it.
          - Rate limits shed excess requests to protect checkout.
          - A ballot removes the rush altogether.
        probe: Can somebody still buy socks?
        concept: design/backpressure
        level: mid
  - question: An order server dies after the card is charged, before the order is marked paid. What now?
    hint: What was written down before the charge?
    reference: >-
      The order was saved as pending before the charge, so a recovery job finds it, asks the provider what happened, and
      completes or refunds it. Marking it paid writes the warehouse event in the same transaction, through an outbox, so
      a second crash cannot leave a paid order that nobody ever ships.
    points:
      - about: the stuck order
        text: Pending orders are checked with the provider, so that interrupted ones are completed.
        also:
          - The provider's webhook is retried, so the order is eventually marked paid.
          - A durable workflow resumes the checkout after a crash.
          - Reconciliation finds charges without orders so they can be refunded.
        probe: How does that order ever finish?
        concept: design/saga-pattern
        level: senior
      - about: telling the warehouse
        text: The event is saved in the order's transaction, so that it cannot be lost.
        also:
          - Events come from the database's change log, so every paid order is published.
          - The warehouse polls for paid orders, so none is missed.
          - An outbox avoids an unsafe dual write.
        probe: Could a paid order never reach the warehouse?
        concept: design/transactional-outbox
        level: staff
  - question: The search cluster is down, and calls to it hang. Can people still buy?
    said: [search, microservice]
    hint: Think about the threads that are waiting.
    reference: >-
      They should be able to. Calls to search have a short timeout and a circuit breaker, so hanging requests do not use
      up the threads that other pages need. The site falls back to cached category pages and best sellers, so people can
      still find goods, and checkout does not depend on search at all.
    points:
      - about: calls that hang
        text: Calls to the failing service fail fast, so that they do not exhaust other resources.
        also:
          - A circuit breaker stops the failure cascading.
          - Separate pools keep search from starving checkout.
          - Short timeouts free the waiting threads.
        probe: What stops the fault spreading?
        concept: design/circuit-breaker
        level: mid
      - about: what shoppers see
        text: The site falls back to simpler pages, so that people can still buy.
        also:
          - Cached results are served while search is down, keeping the shop usable.
          - The search box is hidden so browsing carries on.
          - We degrade gracefully because checkout matters most.
        probe: What does the site show instead?
        concept: design/cascading-failure
        level: senior
  - question: The shop grows tenfold. What changes?
    hint: Compare the two rates that you estimated.
    reference: >-
      Browsing grows to over twenty thousand views a second, so I add stateless servers, cache nodes and replicas, since
      reads copy easily. Orders reach a thousand a second in a sale, which one large database may still take. Beyond
      that I shard orders by customer, so each person's history stays together, and keep stock separately by product.
    points:
      - about: more browsing
        text: More caches and replicas are added, because most of the growth is reads.
        also:
          - Stateless servers scale horizontally to take the traffic.
          - More pages are served from the edge to spare the origin.
          - The catalogue scales separately from checkout, since it takes most load.
        probe: How do you serve the extra reads?
        concept: design/stateless-servers
        level: mid
      - about: more orders
        text: Orders are sharded by customer, so that each person's orders stay together.
        also:
          - One database is kept, because the order rate is still small.
          - Old orders are archived to keep the live database small.
          - Hashing the order id spreads writes evenly.
        probe: When and how would you split the orders?
        concept: design/choose-shard-key
        level: staff
