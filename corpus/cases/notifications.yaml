id: case/notifications
title: Notifications
difficulty: medium
prompt: Design a notification service for a large company.
plainly: Many teams need to tell customers that something has happened. Build one system that does it for all of them.
facts:
  - about: how many are sent
    key: true
    asked:
      - How many notifications do we send a day?
      - What is the send rate?
      - How much traffic is there?
      - How many messages go out?
      - volume?
    reply: About 300 million a day.
    values:
      sends_a_day: 300_000_000
  - about: the channels
    key: true
    asked:
      - Which channels do we support?
      - Is it push, email or SMS?
      - How do notifications reach people?
      - Do we use third-party providers?
      - channels?
    reply: Push, email and text messages, all through outside providers.
  - about: how fast it must be
    key: true
    asked:
      - Are some notifications more urgent?
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: Sign-in codes must leave within 5 seconds. Marketing can wait.
  - about: what delivery promises
    key: true
    asked:
      - Can we lose a notification?
      - Are duplicates acceptable?
      - What delivery guarantee do we need?
      - Must it be exactly once?
      - at least once?
    reply: None may be lost once accepted. Duplicates should be rare.
  - about: what people can choose
    key: true
    asked:
      - Can users opt out?
      - Do we have preferences?
      - Are there quiet hours?
      - Can people unsubscribe from a channel?
      - user settings?
    reply: People opt out by category and channel, and set quiet hours. We must honour both.
  - about: the largest burst
    asked:
      - Are there bulk campaigns?
      - What is the peak load?
      - How big is the largest broadcast?
      - How spiky is the traffic?
      - bursts?
    reply: A campaign goes to 36 million people within 30 minutes.
    values:
      campaign_size: 36_000_000
      campaign_seconds: 1800
  - about: how long data is kept
    asked:
      - How big is a record?
      - How long do we keep the data?
      - What is the retention period?
      - Can old data be deleted?
      - Do we store everything for ever?
      - retention?
    reply: Keep a 1 KB record of each for 90 days.
    values:
      record_bytes: 1000
      days_kept: 90
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the audience?
      - What scale are we designing for?
      - DAU?
    reply: About 100 million customers.
  - about: which features are wanted
    asked:
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Sending, templates, scheduling and delivery status. Choosing an audience is another team's job.
  - about: how available it must be
    asked:
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: 99.99% for accepting requests. Providers fail a few times a year.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: Customers are in every time zone. The service runs in one region with three zones.
estimates:
  - name: Average sends a second
    cues: [average, normal, typical]
    measure: rate
    formula: sends_a_day / day
    working: 300 million a day over 86,400 seconds is about 3,500 a second.
  - name: Campaign sends a second
    cues: [campaign, burst, peak]
    measure: rate
    formula: campaign_size / campaign_seconds
    working: 36 million over 1,800 seconds is 20,000 a second.
  - name: Total storage
    cues: [storage, record, disk]
    measure: bytes
    formula: sends_a_day * record_bytes * days_kept
    working: 300 GB a day for 90 days is 27 TB.
stages:
  requirements:
    reference: >-
      How many notifications go out each day? Which channels do we need? How quickly must they be sent? Are losses or
      duplicates acceptable? Can users opt out?
  estimates:
    reference: The average is about 3,500 a second. A campaign adds 20,000 a second. Total storage is 27 TB.
  api:
    reference: >-
      Teams call POST /notifications with a user id, a category, a template and its values. It returns 202 and an id
      straight away, so callers do not wait for slow providers. Each request carries an idempotency key, so a retry does
      not notify someone twice. There are also calls to register a device and to change preferences. I store contact
      details and preferences by user, and templates by name, version and language. Each notification has a row for
      every channel with its status and attempts, so we can tell what was delivered and what needs retrying. Callers
      read that with GET /notifications/{id}.
    points:
      - about: what the caller waits for
        text: The API replies before delivery, so that callers do not wait for providers.
        also:
          - Requests are accepted asynchronously because sending is slow.
          - A 202 with an id lets callers check later.
          - Callers publish an event so that they are not blocked.
        probe: When does the caller get its reply?
        concept: design/long-running-api
        level: mid
      - about: repeated requests
        text: Requests carry an idempotency key, so that retries do not notify twice.
        also:
          - Duplicates are dropped by event id, so that users get one message.
          - A unique constraint makes retries safe.
          - Recent request ids are remembered to prevent duplicates.
        probe: A caller times out and calls again. What happens?
        concept: design/idempotency-keys
        level: senior
      - about: knowing what happened
        text: Each notification's status is recorded, so that delivery can be traced.
        also:
          - Attempts are logged so that failures can be retried.
          - Provider callbacks update the record, so that we know the outcome.
          - A delivery log lets callers see what was sent.
        probe: How can support tell whether it arrived?
        concept: design/webhook-delivery
        level: mid
  architecture:
    reference: >-
      The API saves each request together with an outbox entry before replying, so an accepted notification survives a
      crash. A router picks it up and renders the template. It checks preferences and quiet hours centrally just before
      sending, so opt-outs are always honoured whichever team is calling. Each channel has its own queue and workers, so
      a slow email provider cannot hold up push. Workers call the providers and record the result. They retry failures
      with exponential backoff, so temporary errors do not lose messages, and after several attempts they move the
      message to a dead-letter queue. Scheduled notifications wait in the store until they are due.

      services -> api -> notification store -> router -> preferences, channel queues

      channel queues -> workers -> providers, dead letters
    diagram:
      - services -> api -> notification store -> router -> preferences, channel queues
      - channel queues -> workers -> providers, dead letters
    points:
      - about: a crash after accepting
        text: Requests are saved before the reply, so that a crash loses nothing.
        also:
          - A durable queue holds messages until they are sent, so that none is lost.
          - An outbox guarantees that saved notifications are published.
          - Messages are acknowledged only after sending, so that crashes cause a retry.
        probe: You reply, then crash. Is it still sent?
        concept: design/transactional-outbox
        level: senior
      - about: people's wishes
        text: Preferences are checked before sending, so that opt-outs are honoured.
        also:
          - One service applies user settings, so that no team can skip them.
          - Unsubscribed users are filtered out so that they are not contacted.
          - Messages are held in quiet hours to respect user settings.
        probe: What keeps a message from someone who said no?
        concept: design/api-gateway
        level: mid
      - about: the different channels
        text: Each channel has its own queue, so that one cannot hold up another.
        also:
          - Separate workers let channels scale independently.
          - Channels are isolated so that a failure stays contained.
          - A topic for each provider keeps delays apart.
        probe: Email slows down. What happens to push?
        concept: design/why-message-queue
        level: mid
      - about: a failed send
        text: Failed sends are retried with backoff, so that temporary errors lose nothing.
        also:
          - Repeated failures go to a dead-letter queue, so that they block nothing.
          - Failures are queued again so that they are eventually delivered.
          - Only temporary errors are retried, to avoid wasted work.
        probe: What happens when a send fails?
        concept: design/dead-letter-queue
        level: mid
dives:
  - question: A campaign starts, and sign-in codes begin to arrive late. Why, and what do you do?
    said: [queue, kafka]
    hint: Look at what is ahead of the code.
    reference: >-
      The codes are waiting behind millions of marketing messages. I give urgent traffic its own queues and workers, so
      it never waits behind bulk. I also release each campaign at a controlled rate, so it stays within the limits of
      our providers and leaves some of that allowance free for the codes.
    points:
      - about: urgent messages
        text: Urgent messages have their own queue, so that they never wait behind bulk.
        also:
          - High priority goes first so that codes arrive on time.
          - Capacity is reserved for codes to keep them fast.
          - Marketing is isolated so that it cannot delay the rest.
        probe: How does a code get ahead?
        concept: design/backpressure
        level: mid
      - about: the campaign's pace
        text: Campaigns are throttled, so that they stay within provider limits.
        also:
          - Bulk sends are spread over time to smooth the load.
          - Each team has a quota so that none takes all capacity.
          - A rate limiter protects the providers.
        probe: How fast does the campaign go out?
        concept: design/token-bucket
        level: senior
  - question: Your text message provider starts timing out. What happens?
    hint: A timeout does not tell you what happened.
    reference: >-
      A circuit breaker opens and traffic fails over to a second provider, so messages keep flowing. A send that timed
      out may have been delivered, so retrying risks a duplicate. I accept that over losing it, and pass an idempotency
      key where providers take one. Codes that have expired are dropped.
    points:
      - about: carrying on
        text: Traffic fails over to another provider, so that messages keep flowing.
        also:
          - A circuit breaker stops calls so that workers are not tied up.
          - Another channel is used so that the user still hears.
          - Messages wait in the queue until it recovers, so that none is lost.
        probe: Do texts stop until it recovers?
        concept: design/circuit-breaker
        level: senior
      - about: the uncertain sends
        text: A timed-out send may have been delivered, so retrying risks a duplicate.
        also:
          - An idempotency key goes to the provider, so that retries are safe.
          - Delivery is at least once, because a duplicate is better than a loss.
          - Status is checked before resending to avoid duplicates.
        probe: Do you resend the ones that timed out?
        concept: design/delivery-guarantees
        level: staff
  - question: Volume grows tenfold. What changes?
    hint: Count the reads and writes behind each send.
    reference: >-
      I partition the queues and the store by user, so I can add workers and spread the load while each person's
      messages stay in order. Every send reads preferences, so I cache them to spare the database and invalidate them on
      a change. Provider quotas need raising well ahead of time.
    points:
      - about: more throughput
        text: Queues are partitioned, so that more workers can send in parallel.
        also:
          - Sharding by user spreads the load.
          - Workers scale with queue depth to keep up.
          - Sends are batched to raise throughput.
        probe: How do more machines share the work?
        concept: design/kafka-ordering
        level: mid
      - about: lookups for each send
        text: Preferences are cached, so that each send avoids a database read.
        also:
          - Settings are read in batches to cut queries.
          - Read replicas spread the lookups.
          - Workers keep user settings locally to spare the database.
        probe: Can the settings database keep up?
        concept: design/cache-aside
        level: senior
  - question: A customer gets two hundred alerts in an hour about one popular post. How do you prevent that?
    hint: Each alert is valid when taken alone.
    reference: >-
      I hold similar events for a short window and merge them into one digest, so the person gets a single useful
      message. I also cap how many notifications each user can get in an hour, so even a faulty caller cannot flood
      them. Sign-in codes and security alerts have a separate allowance.
    points:
      - about: similar events
        text: Similar events are merged into a digest, so that the user gets one message.
        also:
          - A collapse key replaces earlier alerts to avoid clutter.
          - Events are batched over a window to cut noise.
          - Repeats on one subject are suppressed so that they do not annoy.
        probe: What should that customer have received?
        concept: design/backpressure
        level: senior
      - about: a limit for each person
        text: Notifications are capped for each user, so that nobody is flooded.
        also:
          - A rate limit by recipient prevents spam.
          - A cooling-off period keeps alerts from piling up.
          - Callers have quotas so that a bug cannot flood users.
        probe: What if a caller has a bug and loops?
        concept: design/token-bucket
        level: mid
