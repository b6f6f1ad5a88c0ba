design/vertical-vs-horizontal:
  plainly: >-
    What does it mean to scale up, and to scale out? What stops you from scaling up for ever?
  assume: >-
    One web application on one server, with 500 requests a second and traffic doubling every year.
  why: >-
    One machine keeps memory, locks and transactions local, which is why it is simple. It is also one point of failure,
    and resizing usually means a restart. Teams often scale out for availability well before they need the capacity.
  example: >-
    To get 32 cores, you can use one large server or four with 8 each. One failure then costs you everything, or a
    quarter.

design/stateless-servers:
  plainly: >-
    With one server, logins worked. With two, people keep finding themselves signed out. What is probably going on, and
    what do you change?
  assume: >-
    Two identical servers behind a round-robin balancer, with 10,000 users. Login sets a cookie.
  why: >-
    The cookie is only a key, and is useless where its record is missing. Sticky routing hides the fault until a server
    restarts or is removed. Uploaded files and counters kept locally cause the same trouble.
  example: >-
    You log in on A, which remembers session `7c1`. Your next click reaches B, which has never heard of `7c1` and shows
    the login page.

design/cache-aside:
  plainly: >-
    With cache-aside, what are the steps when you fetch something, and what are they when you change it?
  assume: >-
    One application, Redis and a SQL database, with 10,000 reads and 100 writes a second. Leave races aside.
  why: >-
    The cache holds only what was asked for, and losing it loses no data. Deleting is safer than updating, as two
    writers' cache updates could arrive in the opposite order to their commits. Deletes give the same result in any
    order.
  example: >-
    `user:7` misses, is read from SQL and is cached for five minutes. A rename updates the row and deletes `user:7`, so
    the next read loads the new name.

design/cdn-benefits:
  plainly: >-
    Your visitors are on every continent. What does a content delivery network do for you?
  assume: >-
    One origin in London, a million visitors a day and pages of about 2 MB.
  why: >-
    Light in fibre covers about 200 km a millisecond, and no faster server changes that. A new connection needs several
    round trips, so distance is paid for several times. Even uncacheable pages gain when the handshakes end nearby.
  example: >-
    Three round trips from Sydney to London at 280 ms take 840 ms. To an edge 10 ms away, they take 30.

design/estimate-request-rate:
  plainly: >-
    Ten million people each make twenty requests a day. About how many is that each second? Would you buy just that much
    capacity, and why?
  assume: >-
    A consumer app used mostly in one country. Round freely, and say what else you assume.
  why: >-
    A million a day is about 12 a second, which is a handy figure to remember. People are awake at the same times, so
    load bunches up. Queues also lengthen sharply as a server nears full use, so even the peak needs slack.
  example: >-
    An average of 2,300 a second with a threefold peak is about 7,000. To survive losing one of three zones, provide
    10,500.

design/write-through-vs-write-back:
  plainly: >-
    These are two ways for a cache to handle a change. How does each work, and what is the danger with write-back?
  assume: >-
    An in-memory cache in front of a database, with 5,000 writes a second.
  why: >-
    With write-back, the cache holds the only copy of recent changes, so it has become part of your storage. Its gain
    comes largely from folding many changes to one key into one write. The flush interval sets both the saving and the
    possible loss.
  example: >-
    A counter rises 1,000 times a second and is flushed every 10 s. That is one database write instead of 10,000, and up
    to 10,000 views lost in a crash.

design/cache-stampede:
  plainly: >-
    Whenever one much-used cached value runs out, the database is suddenly swamped. Why, and how do you stop it?
  assume: >-
    The key is read 5,000 times a second across 40 servers, and its query takes two seconds.
  why: >-
    The size of the herd is the request rate times the rebuild time. The herd slows the database, which lengthens the
    rebuild and so grows the herd. Random expiry times help when many keys expire together, but do nothing for a single
    key.
  example: >-
    5,000 reads a second during a two-second rebuild start 10,000 identical queries. With one lock holder, there is one.

design/lru-vs-lfu:
  plainly: >-
    When a cache is full, how does each of these policies choose what to throw out? What happens under LRU when a job
    goes through all the data once?
  assume: >-
    The cache holds 100,000 of 10 million records, and the job reads through it. Take the textbook policies.
  why: >-
    Both guess the future from the past. LRU treats one touch as proof of worth, so it adapts quickly and is easily
    fooled. Many real caches put newcomers on probation and protect them only after a second use.
  example: >-
    A three-slot LRU cache holds popular A, B and C. A scan reads X, Y and Z, and all three favourites are gone.

design/consistent-hashing:
  plainly: >-
    Why not choose a cache server by the remainder of the key's hash? What does consistent hashing do better, and why
    have virtual nodes?
  assume: >-
    Ten cache servers and 100 million keys, with a good hash function. Servers come and go.
  why: >-
    On a ring, a key belongs to the next server along, which does not depend on how many there are. A newcomer takes
    only the arc before it. With many points each, a failed server's load is also shared among many rather than landing
    on one neighbour.
  example: >-
    Going from 10 servers to 11 moves about 91% of keys under modulo, and about 9% on a ring.

design/choose-shard-key:
  plainly: >-
    You are splitting orders across machines by one column. How do you choose it, and what is the trouble with splitting
    by date?
  assume: >-
    Two billion orders, 20 million customers and 5,000 new orders a second, on 16 shards.
  why: >-
    Spreading load and keeping related rows together pull against each other. A query without the key has to ask every
    shard. Changing the key later moves nearly all the data, so check your main queries and your largest customers
    first.
  example: >-
    By month, one shard takes all 5,000 inserts a second. By a hash of the customer, each of 16 takes about 310, and "my
    orders" asks just one.

design/least-connections:
  plainly: >-
    Some requests are a thousand times slower than others. How does each of these two balancing methods pick a server,
    and which would you use?
  assume: >-
    Four identical servers and one balancer. Each connection carries one request at a time.
  why: >-
    Equal numbers of requests mean equal work only when requests cost about the same. Open connections are free feedback
    about what has not finished. Beware a broken server that fails instantly: it looks idle and attracts traffic.
  example: >-
    A has six slow requests open and B has one. If it is A's turn, round robin gives it a seventh. Least connections
    picks B.

design/hot-key:
  plainly: >-
    One cached item is so popular that its server is overloaded. Why does splitting the cache further not cure it, and
    what does?
  assume: >-
    500,000 reads a second for that profile, 100,000 a second for each cache node, and 200 application servers.
  why: >-
    Sharding balances many keys, but cannot divide one. Copies divide the reads at the cost of more places to update. A
    very hot key is the ideal case for a local cache, since even a tiny lifetime gives almost all hits.
  example: >-
    If 200 servers each keep the profile for a second and refresh it once, the node sees 200 reads a second instead of
    500,000.

design/cache-invalidation-race:
  plainly: >-
    You change the database and then clear the cached copy. How might someone reading at the same time still leave an
    old value cached, and how do you contain that?
  assume: >-
    Cache-aside with one database and no replicas. Every operation succeeds, but any process can pause.
  why: >-
    The reader's fetch and fill are separate steps, and deleting an absent key leaves no trace for it to notice. A lease
    closes the gap: a miss hands out a token, a delete cancels it, and a fill without a live token is refused.
  example: >-
    The reader fetches £10 and stalls. The writer commits £12 and deletes the key. The reader wakes and caches £10,
    which stays until it expires.

design/tail-latency-fan-out:
  plainly: >-
    You ask 100 servers at once and need all the answers. Each dawdles one time in a hundred. How often are you kept
    waiting, why, and how could spare copies help?
  assume: >-
    The calls are reads, normally 10 ms and sometimes a second. An estimate is fine.
  why: >-
    Fan-out turns a server's rare case into the user's usual one, so its 99th percentile matters more than its mean. A
    second try helps when slowness is local and brief, such as a collection pause. Under general overload it makes
    things worse, so give it a budget.
  example: >-
    All 100 are quick with probability 0.99¹⁰⁰, about 37%. With 10 servers it is about 90%.

design/cache-penetration:
  plainly: >-
    People keep asking for things that are not there, and each request reaches the database. How does each of the two
    techniques help, and how can the filter be wrong?
  assume: >-
    100 million real IDs, and 20,000 lookups a second for missing ones. New records are created all day.
  why: >-
    Remembering a miss pays only if the same ID is asked for again. A stream of random IDs just fills the cache. The
    filter describes what does exist, so its size does not depend on how many different bad IDs arrive.
  example: >-
    A filter for 100 million IDs with 1% error takes about 120 MB. It cuts 20,000 useless queries a second to about 200.
