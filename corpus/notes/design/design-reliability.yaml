design/sli-slo-sla:
  plainly: >-
    These three terms all concern how good a service is. What does each mean?
  assume: >-
    Think of a web API with paying customers and 10 million requests a month.
  why: >-
    The gap between the objective and 100% is an error budget, which turns arguments about risk into arithmetic. While
    budget remains you can ship freely, and when it is spent you work on reliability. That only works if the indicator
    reflects what users feel.
  example: >-
    This month 99.93% of requests succeeded (SLI). The team aims for 99.9% (SLO). Customers get credit below 99.5%
    (SLA).

design/rpo-vs-rto:
  plainly: >-
    What do these two recovery targets mean, and what can you promise for the first if you only back up once a night?
  assume: >-
    A 1 TB database written to all day. The backup runs at 02:00, succeeds and is kept elsewhere.
  why: >-
    The two are bought separately: one by how often data leaves the site, the other by how ready the replacement is.
    Both get dear as they approach zero, so the business should set them. You only know your recovery time once you have
    timed a real restore.
  example: >-
    The backup ran at 02:00, the disk dies at 17:00 and you are back at 20:00. You lost 15 hours of data and were down
    for 3.

design/monolith-vs-microservices:
  plainly: >-
    If you break one big application into many small ones, what gets better and what gets worse?
  assume: >-
    An online shop with 60 engineers in eight teams, and a million users a day.
  why: >-
    The benefit is mostly organisational, and appears only if the boundaries match how the product changes. Services
    that share tables or must ship together have the costs without the independence. A wrong boundary is far cheaper to
    move inside one codebase.
  example: >-
    Search can now ship five times a day without asking checkout. But saving an order and reducing stock, once a single
    transaction, now needs retries and compensation.

design/logs-metrics-traces:
  plainly: >-
    Something is wrong in production. What does each of these three kinds of data help you find out?
  assume: >-
    Ten services handling 3,000 requests a second. No particular monitoring product.
  why: >-
    They trade detail against cost. A metric costs the same at any traffic level, but each new label value adds a
    series, so user IDs do not belong there. Logs and traces grow with traffic and are often sampled. A shared trace ID
    joins them up.
  example: >-
    A graph shows checkout's p99 rising to 4 s. A trace puts 3.8 s of that in payments. Its log for that trace says
    "connection pool exhausted".

design/serial-availability:
  plainly: >-
    A request works only if three separate services all work, and each is up 99.9% of the time. How often does it work,
    and why?
  assume: >-
    No retries or fallbacks, and a perfect network. A rounded figure is fine.
  why: >-
    When failure rates are small, they roughly add along a chain. Redundancy works the other way: with independent
    alternatives, you multiply the chances of failure. Real failures are often shared, so treat both sums as estimates.
  example: >-
    Three in a chain give 0.999³, about 99.7%. Thirty give about 97%. Two independent alternatives at 99.9% give
    99.9999%.

design/retry-backoff-jitter:
  plainly: >-
    When a service is failing, what is wrong with trying again straight away? How does each of those two techniques
    help?
  assume: >-
    10,000 clients call one service, and the calls are safe to repeat.
  why: >-
    Retries form a feedback loop: failure creates traffic, which creates failure, even after the first cause has gone.
    Clients that failed together stay in step under backoff alone, arriving in waves. Retries at several layers
    multiply.
  example: >-
    Three layers that each make three attempts can turn one click into 27 database calls.

design/circuit-breaker:
  plainly: >-
    You wrap calls to another service in a circuit breaker. What does it do when those calls go wrong, and how do things
    get back to normal?
  assume: >-
    200 calls a second to one dependency, with a two-second timeout. No particular library.
  why: >-
    A timeout makes each request find out about the outage for itself, while a breaker remembers. Count only errors that
    show ill health, not a caller's bad input. Require a minimum number of calls too, or a single failure at a quiet
    time trips it.
  example: >-
    Twelve of the last 20 calls fail, so for 30 s every call gets a fallback at once. Then three trial calls succeed,
    and normal traffic resumes.

design/liveness-vs-readiness:
  plainly: >-
    Kubernetes has two kinds of health check. What does it do when each fails, and why keep the database out of the
    liveness one?
  assume: >-
    20 pods behind a Service, sharing one database. The probe has failed often enough to pass its threshold.
  why: >-
    Choose a probe by asking whether its remedy would help. A restart cures a deadlock, but also throws away warm caches
    and brings growing back-off delays. For a slow start, use a startup probe rather than a lax liveness one.
  example: >-
    The database is away for a minute, and all 20 containers restart. When it returns, they all reconnect with cold
    caches and knock it over again.

design/url-shortener:
  plainly: >-
    You are given long web addresses and must hand back short ones. How do you make each one different and brief, where
    do you keep them, and how does a click stay quick?
  assume: >-
    Say 100 million users, 10 million new links a day and a hundred clicks for each. Links last for years, and a click
    should take under 50 ms.
  why: >-
    A counter never collides, but lets anyone walk through all the links. Random codes avoid that at the price of a
    uniqueness check. A mapping rarely changes, so it caches very well, although a permanent redirect cached by browsers
    hides repeat clicks from you.
  example: >-
    Ten million links a day for ten years is 36.5 billion, about 1% of the seven-character codes. At 500 bytes each,
    that is roughly 18 TB.

design/chat-routing:
  plainly: >-
    Two people are connected to different chat servers, or one is not connected at all. How does a message get across,
    and how do you make sure that it never vanishes?
  assume: >-
    A million people online across 50 servers, and 20,000 messages a second. One-to-one chats only.
  why: >-
    Treat the stored conversation as the truth and the live push as a shortcut. Routing can then be wrong for a moment
    without harm, because the client can always ask for what follows its last message. A client-made ID makes resending
    safe.
  example: >-
    Bo's phone has messages up to 41 when it enters a tunnel. On reconnecting to another server it asks for everything
    after 41, and gets 42 and 43.

design/large-file-upload:
  plainly: >-
    People send you huge videos and their connections keep dropping. How do you keep that load off your own servers, and
    cope with a break halfway?
  assume: >-
    50,000 uploads a day, of 2 to 10 GB each, from browsers and phones. You may use cloud services.
  why: >-
    A signed address is a narrow, expiring permission that the store can check without calling you. Your servers handle
    only the small control messages. Abandoned parts still cost money, so expire unfinished uploads.
  example: >-
    A 5 GB video goes up as 500 parts of 10 MB. The signal drops during part 412, so the phone resumes there and repeats
    at most 10 MB.

design/news-feed-fan-out:
  plainly: >-
    You can do the work of building a feed when someone posts or when someone looks. How do those compare, and what
    about a hugely popular account?
  assume: >-
    100 million daily users who follow about 200 accounts each. Feeds are read 50 times as often as posts are made.
  why: >-
    You pay either once for each follower or once for each view. Follower counts are very uneven, so no single choice
    suits everybody. Feeds normally hold only post IDs, and can skip inactive users, which cuts the cost of pushing.
  example: >-
    At 100,000 feed writes a second, a post to 200 followers takes 2 ms of capacity. A post to 50 million takes over
    eight minutes.

design/seat-booking:
  plainly: >-
    Many fans want the same seat, and paying takes a while. How do you make sure that only one gets it, and give that
    person time?
  assume: >-
    20,000 numbered seats, 200,000 buyers at opening, one SQL database and an outside payment provider.
  why: >-
    Reading "free" and then writing "taken" leaves a gap for someone else. Putting the condition in the write lets the
    database pick the winner. If that condition also treats an expired hold as free, correctness does not depend on a
    clean-up job.
  example: |-
    ```sql
    UPDATE seats SET holder = :buyer, expires = :deadline
    WHERE id = :seat AND NOT sold
      AND (holder IS NULL OR expires < :now);
    ```
    The buyer has the hold only if a row was changed.

design/snowflake-ids:
  plainly: >-
    Many servers must each make 64-bit numbers that never clash and sort roughly by age, without asking anyone each
    time. How, and when might it fail?
  assume: >-
    Up to 1,000 machines, each making up to 100,000 IDs a second, for decades. Coordination at start-up is allowed.
  why: >-
    Coordination is moved from every ID to the moment that a machine gets its number. After that each machine owns a
    separate part of the space. Send such IDs to JavaScript as strings, since its numbers hold integers exactly only up
    to 2⁵³.
  example: >-
    41 bits of milliseconds last about 69 years. 10 bits name 1,024 machines, and 12 bits give each 4,096 IDs a
    millisecond.

design/cascading-failure:
  plainly: >-
    One unimportant service gets slow, and then every page hangs, even unrelated ones. How does the trouble spread, and
    how do you stop it spreading?
  assume: >-
    The same web servers serve all pages, at 1,000 requests a second. A tenth of those ask for recommendations.
  why: >-
    By Little's law, calls in flight equal their rate times their duration. A hundredfold slowdown therefore needs a
    hundred times the slots, with no rise in traffic. That is why a slow dependency is often worse than a dead one.
  example: >-
    100 calls a second at 50 ms occupy 5 threads. At 5 s they want 500, and the pool has 200. A cap of 20 leaves 180 for
    everything else.
