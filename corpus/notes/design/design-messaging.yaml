design/why-message-queue:
  plainly: >-
    At present a new user waits while the welcome email goes out. What gets better if you hand that job to a queue?
  assume: >-
    20 sign-ups a second, and an outside email provider. The email need not arrive instantly.
  why: >-
    A direct call needs both systems to be healthy at the same moment. A durable queue removes that tie, turning an
    outage into a delay. Failures are now out of the user's sight, so you need to watch the age of the oldest message.
  example: >-
    Saving the user takes 30 ms and emailing takes 800 ms. With a 5 ms enqueue, the response drops from 830 ms to 35 ms.

design/queue-vs-pub-sub:
  plainly: >-
    Both of these pass messages from senders to receivers. What sets them apart?
  assume: >-
    One sender and three receivers, with nothing failing. No particular broker.
  why: >-
    A queue carries commands that should be done once, so extra consumers add capacity. A topic carries facts, so extra
    subscribers add behaviour without touching the publisher. They are often combined, with each subscription being a
    queue shared by one service's workers.
  example: >-
    Send 90 messages to three receivers. From a work queue each gets about 30. As subscribers, each gets all 90.

design/dead-letter-queue:
  plainly: >-
    A bad message makes your worker fall over, is handed out again, and does the same. How do you deal with it?
  assume: >-
    A broker that redelivers unacknowledged messages, at 500 messages a second. Each may matter to a customer.
  why: >-
    Retries cure passing faults, but bad content fails the same way every time. The broker should count the attempts,
    since a crashing consumer cannot be relied on to. Setting a message aside lets later ones overtake it, which matters
    if order does.
  example: >-
    An order with `quantity: "two"` fails five times and is moved aside. You fix the parser next morning and replay it.

design/rest-vs-grpc:
  plainly: >-
    How do gRPC and JSON over HTTP differ, what do gRPC's messages look like, and when would you pick each?
  assume: >-
    A company with 30 services, a website and outside developers. Take gRPC's defaults.
  why: >-
    Protocol Buffers send field numbers rather than names, so both ends need the schema, and a number must never be
    reused. Generated clients catch many mismatches at build time. Browsers do not expose the HTTP/2 features that gRPC
    needs, so they use gRPC-Web.
  example: >-
    `{"id":150}` is 10 bytes of JSON. As `int32 id = 1`, the same value is 3 bytes: `08 96 01`.

design/api-gateway:
  plainly: >-
    You put an API gateway between your clients and many small services. What is its job, and what need the services no
    longer do?
  assume: >-
    20 services, web and mobile clients, and 5,000 requests a second. No particular product.
  why: >-
    A rule enforced in one place cannot be forgotten by one team in twenty. But the gateway knows little about your
    data, so services must still decide who may touch which record. Business logic placed there makes every team wait on
    its releases.
  example: >-
    A call to `/orders/7` has its token and quota checked, then goes to the orders service, which checks that order 7
    belongs to the caller.

design/delivery-guarantees:
  plainly: >-
    A worker can say "got it" before doing the job or afterwards. What can go wrong each way, and how do you make the
    result count only once?
  assume: >-
    The worker updates a SQL database and can crash at any moment. There are 1,000 messages a second.
  why: >-
    The effect and the acknowledgement go to different systems, so a crash can always fall between them. Recording the
    message ID with the effect turns two facts into one atomic fact. An outside effect, such as an email, needs the
    other system to deduplicate as well.
  example: >-
    Message 88 adds £10 and inserts 88 into `processed`, in one transaction. The worker dies before acknowledging. On
    redelivery the insert hits a unique key, and no more money is added.

design/idempotency-keys:
  plainly: >-
    A customer's app gets no answer to a payment request. How do you let it try again without any risk of paying twice?
  assume: >-
    200 payments a second, several API servers and one SQL database. You control the client too.
  why: >-
    The server cannot tell a retry from a second identical purchase, so the client must name its intention. Store a
    fingerprint of the request with the key, and refuse the key if it returns with different details. Keep keys for
    longer than any client will retry.
  example: >-
    A request with key `a1f3` creates charge 501, but the reply is lost. The retry with `a1f3` is answered with charge
    501, and the card is left alone.

design/kafka-ordering:
  plainly: >-
    When does Kafka promise that messages come out in the order they went in? How do you keep that for each customer
    while many workers read at once?
  assume: >-
    A million customers, 20,000 events a second and one ordinary consumer group. Order between customers does not
    matter.
  why: >-
    A partition is one log with one leader, which is what makes order cheap. Its count also caps the number of useful
    consumers in a group. A consumer that hands records to a thread pool can lose the order again, unless it routes by
    key too.
  example: >-
    With 12 partitions and 4 consumers, each reads 3. All of customer 42's events land in one of them, so "created" is
    read before "cancelled".

design/token-bucket:
  plainly: >-
    How does a token bucket decide whether to let a request in, and what does it do better than counting requests in
    each clock minute?
  assume: >-
    One limiter on one server, allowing each user about 100 requests a minute.
  why: >-
    No timer is needed: keep a count and a timestamp, and work out the refill when a request arrives. Over any period,
    the most that can pass is the capacity plus the rate times its length. With several servers, that update must be
    atomic in a shared store.
  example: >-
    A limit of 100 a minute passes 100 requests at 12:00:59 and 100 more at 12:01:00. A bucket of 20, refilled at 100 a
    minute, passes about 21 in that second.

design/long-running-api:
  plainly: >-
    Someone asks your API for something that takes ten minutes to make. How should the exchange go?
  assume: >-
    5,000 reports a day, each about 50 MB. Clients are browsers and other companies' servers.
  why: >-
    Proxies commonly drop a silent request after a minute or so, and the client's retry then starts the work again.
    Making the job a resource separates its life from any connection. You can then also cancel it, show progress and
    limit how many run at once.
  example: >-
    `POST /reports` returns `202 Accepted` with `Location: /jobs/91`. `GET /jobs/91` says `running`, and later `done`
    with a download address.

design/api-breaking-change:
  plainly: >-
    You want to change a field's name, but old versions of your app are still on people's phones. What do you do today,
    and when may the old name disappear?
  assume: >-
    Two million installations, some a year old. The API returns JSON, and the apps ignore fields that they do not know.
  why: >-
    To an old client, a rename is a removal. The server cannot see which response fields a client reads, so app versions
    are your evidence. An extra field costs so little that keeping it for years is often the right decision.
  example: >-
    Return `{"name": "Ada", "display_name": "Ada"}`. App 5.0 reads the new field. Drop `name` once versions below 5.0 no
    longer call.

design/transactional-outbox:
  plainly: >-
    You save an order, then tell a message broker about it in a second step. Where is the danger, and how does the
    outbox pattern remove it?
  assume: >-
    A SQL database, a separate broker and 300 orders a second. The two share no transaction.
  why: >-
    Swapping the steps is no cure, since you might then announce an order that rolls back. The outbox makes the
    intention to publish part of the one commit that you can trust. What remains is a task that can be retried until it
    succeeds.
  example: >-
    One transaction inserts order 17 and an `OrderPlaced` row, and then the process dies. The relay finds the unsent
    row, publishes it and marks it sent.

design/backpressure:
  plainly: >-
    Work keeps arriving faster than it is done, and the queue has no size limit. What happens over time, and what can
    you do?
  assume: >-
    The rates hold all day, messages are about 1 KB, and they are handled in arrival order.
  why: >-
    A queue stores work but adds no capacity. The wait is the backlog divided by the service rate, so in time consumers
    work only on requests that nobody wants any more. A bound chosen from the longest acceptable wait makes overload
    visible early.
  example: >-
    After an hour, 720,000 messages are waiting. At 1,000 a second, a new one waits 12 minutes.

design/visibility-timeout:
  plainly: >-
    Five-minute jobs from SQS are being done by more than one worker, though nothing has failed. What causes it, and
    what do you alter?
  assume: >-
    A standard queue and ten workers. Each job is sent once, and is deleted when its work ends.
  why: >-
    SQS cannot see whether a worker is alive, so receiving a message is only a lease. One long lease stops the
    duplicates but delays recovery after a real crash. A short lease renewed by a heartbeat gives you both.
  example: >-
    A starts a job at 0 s, B is given it at about 30 s, and C at about 60 s. If A calls `ChangeMessageVisibility` every
    20 s for another 60, it stays hidden.

design/webhook-delivery:
  plainly: >-
    You must call many customers' servers when things happen, and some are slow or offline. How does every event get
    through without one customer holding up others?
  assume: >-
    5,000 customers, 2,000 events a second, and outages of up to a day. Strict order is not required.
  why: >-
    A slow receiver costs more than one that refuses, since it occupies a worker for the whole timeout. In a shared pool
    it gradually takes every slot. Schedule retries as stored due times, so that no worker sleeps while waiting.
  example: >-
    One customer gets 50 events a second and hangs for 10 s on each, which ties up 500 workers. Capped at 5, that
    customer delays only their own events.
