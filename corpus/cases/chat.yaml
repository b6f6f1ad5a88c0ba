id: case/chat
title: Chat
difficulty: medium
prompt: Design a messaging app.
plainly: People want to send each other messages from their phones and get replies. Build the system behind that.
facts:
  - about: how many people use it
    key: true
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the audience?
      - What scale are we designing for?
      - DAU?
    reply: About 100 million people use it each day.
    values:
      daily_users: 100_000_000
  - about: how many messages are sent
    key: true
    asked:
      - How many messages are sent a day?
      - How often does a user send something?
      - What is the message rate?
      - What is the write traffic?
      - message volume?
    reply: Each user sends 40 messages a day.
    values:
      messages_a_user: 40
  - about: groups
    key: true
    asked:
      - Do we support group chats?
      - How large can a group be?
      - Is it only one to one?
      - How many people are in a conversation?
      - group size?
    reply: Most chats are between two people. Groups have up to 500 members.
  - about: what delivery promises
    key: true
    asked:
      - Can a message ever be lost?
      - Does order matter?
      - What delivery guarantees do we need?
      - What if the recipient is offline?
      - exactly once?
    reply: An accepted message must arrive, even after time offline, and everyone sees a chat in the same order.
  - about: how long data is kept
    key: true
    asked:
      - Do we store chat history?
      - How long do we keep the data?
      - What is the retention period?
      - Can old data be deleted?
      - Do we store everything for ever?
      - retention?
    reply: The server keeps history for 2 years.
    values:
      years_kept: 2
  - about: how fast it must be
    key: true
    asked:
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: Under half a second when both people are online.
  - about: the size of a message
    asked:
      - How big is a message?
      - Is there a length limit?
      - How many bytes for each message?
      - How long is the average text?
      - message size?
    reply: About 200 bytes with its details.
    values:
      message_bytes: 200
  - about: how many are online
    asked:
      - How many users are online at once?
      - How many concurrent connections?
      - What is the peak concurrency?
      - What share of people are connected?
      - simultaneous users?
    reply: At the peak, 20% of daily users are connected.
    values:
      online_share: 0.2
  - about: which features are wanted
    asked:
      - Do we need read receipts?
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Text, receipts and several devices each. Calls, attachments and end-to-end encryption are out of scope.
  - about: how available it must be
    asked:
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: 99.99% for sending and receiving.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: Worldwide, though most chats stay within one country.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Plan for three times the average rate of messages.
estimates:
  - name: Messages a second
    cues: [send, sent, write]
    measure: rate
    formula: daily_users * messages_a_user / day
    working: 4 billion a day over 86,400 seconds is about 46,000 a second.
  - name: Open connections at the peak
    cues: [connect, socket, online]
    measure: count
    formula: daily_users * online_share
    working: 20% of 100 million is 20 million connections.
  - name: Total storage
    cues: [storage, history, disk]
    measure: bytes
    formula: daily_users * messages_a_user * message_bytes * year * years_kept
    working: 800 GB a day for 2 years is about 580 TB.
stages:
  requirements:
    reference: >-
      How many daily users do we have? How many messages does each send? Are there groups, and how large? What do we
      guarantee about delivery and order? How long is history kept? What latency do we need?
  estimates:
    reference: >-
      People send about 46,000 messages a second. We hold 20 million connections at the peak. Total storage is about 580
      TB.
  api:
    reference: >-
      Each device keeps a WebSocket open, so the server can push messages the moment they arrive. A send carries the
      conversation id, the text and an id chosen by the client, so a retry is recognised and not stored twice. History
      comes from GET /conversations/{id}/messages with a cursor. A message has a conversation id, a sequence number, a
      sender and a body. The server assigns sequence numbers within each conversation, so everyone sees the same order
      whatever their clocks say. Messages are partitioned by conversation, so a page of history is one range read. A
      membership table records how far each member has read.
    points:
      - about: the connection
        text: Clients keep a connection open, so that the server can push messages at once.
        also:
          - WebSockets are used because polling is slow and wasteful.
          - Long polling is used because it works through any proxy.
          - An event stream delivers messages without delay.
        probe: How does a phone learn of a new message?
        concept: networking/websocket-vs-sse
        level: mid
      - about: sending twice
        text: Each message has a client id, so that retries are not stored twice.
        also:
          - An idempotency key prevents duplicates.
          - Receivers discard ids already seen, so that a message shows once.
          - The server deduplicates so that resending is safe.
        probe: What if a phone resends after a timeout?
        concept: design/idempotency-keys
        level: senior
      - about: message order
        text: Messages are numbered within a conversation, so that everyone sees the same order.
        also:
          - One partition handles each chat, so that order is kept.
          - The server sets the order, because client clocks differ.
          - Sortable ids give all devices one order.
        probe: Two people send at once. Who is first?
        concept: design/kafka-ordering
        level: senior
      - about: storing history
        text: Messages are partitioned by conversation, so that history is quick to read.
        also:
          - Sharding by chat keeps its messages together.
          - Each user has an inbox, so that syncing is one read.
          - A wide-column store suits the heavy writes and range reads.
        probe: How are messages laid out in storage?
        concept: design/choose-shard-key
        level: mid
  architecture:
    reference: >-
      Devices connect through a load balancer to gateways, which only hold sockets. A session registry maps each user to
      their gateway, so a message can be routed to the right server. The chat service stores each message durably before
      acknowledging it, so a crash cannot lose anything that we accepted. It then looks up the recipients and forwards
      the message to their gateways. If someone is offline, the push service alerts their phone. On reconnecting, a
      device asks for everything after its last sequence number, so it catches up on whatever it missed. Gateways are
      separate from the chat logic, so I can deploy that logic without dropping connections.

      client -> load balancer -> gateway -> chat service

      chat service -> message store, session registry, push service
    diagram:
      - client -> load balancer -> gateway -> chat service
      - chat service -> message store, session registry, push service
    points:
      - about: finding the recipient
        text: A registry maps users to servers, so that messages reach the right connection.
        also:
          - Servers subscribe to their users' channels, so that messages find them.
          - Users are hashed to servers, so that the destination is known.
          - Publish and subscribe routes messages between gateways.
        probe: The two people are on different servers. How does the message cross?
        concept: design/chat-routing
        level: mid
      - about: the acknowledgement
        text: Messages are stored before they are acknowledged, so that none is lost.
        also:
          - A durable log takes the message first, so that it survives a crash.
          - The client resends until storage is confirmed, so that nothing is lost.
          - Messages are persisted before delivery for durability.
        probe: When is the sender told that it was sent?
        concept: design/delivery-guarantees
        level: senior
      - about: being offline
        text: Devices fetch missed messages on reconnecting, so that offline users lose nothing.
        also:
          - Messages wait in an inbox until the user returns.
          - A cursor for each device lets it catch up.
          - Undelivered messages are kept so that they can be sent later.
        probe: What happens while the recipient has no signal?
        concept: design/chat-routing
        level: mid
      - about: dividing the servers
        text: Connection servers are separate from chat logic, so that each can change independently.
        also:
          - Gateways only hold sockets, so that they scale on their own.
          - Connections are drained gradually, so that deployments are smooth.
          - Chat servers are stateless so that they restart freely.
        probe: What does a deployment do to people who are connected?
        concept: design/stateless-servers
        level: senior
dives:
  - question: A full group gets very busy during a football match. What happens?
    said: [group]
    hint: Count the work for one message, then for many.
    reference: >-
      Each message has 500 recipients. I store it once for the group and send one copy to each gateway, which fans it
      out locally, so the work does not multiply in the middle. Receipts would be far more numerous than messages, so I
      batch them and keep only each member's latest position.
    points:
      - about: reaching every member
        text: A group message is stored once, so that writes do not multiply.
        also:
          - Each gateway gets one copy and fans it out, to cut traffic.
          - Workers fan out in the background, so that senders do not wait.
          - Members pull from a shared log to avoid copies.
        probe: How many copies does a message make?
        concept: design/news-feed-fan-out
        level: senior
      - about: receipts in a crowd
        text: Receipts are batched, so that they do not swamp messages.
        also:
          - Only the latest read position is kept, to cut writes.
          - Receipts are turned off in large groups to save load.
          - Minor events are dropped first so that messages get through.
        probe: What about all the read receipts?
        concept: design/backpressure
        level: staff
  - question: A gateway with 100,000 connections crashes. What happens next?
    said: [websocket, gateway]
    hint: Picture what all those phones do in the next second.
    reference: >-
      The phones notice the missing heartbeats and reconnect to other gateways. They back off with random jitter, so
      they do not all arrive together. Registry entries expire unless refreshed, so messages stop being routed to the
      dead server. Nothing is lost, as each device then syncs from its last sequence number.
    points:
      - about: coming back
        text: Clients reconnect with jitter, so that they do not all arrive together.
        also:
          - Exponential backoff prevents a reconnection storm.
          - Gateways limit new connections so that they are not overwhelmed.
          - Reconnections are staggered to spread the load.
        probe: What do the other gateways experience?
        concept: design/retry-backoff-jitter
        level: mid
      - about: stale routes
        text: Sessions expire without heartbeats, so that messages stop going to the dead server.
        also:
          - Health checks remove the gateway, so that traffic avoids it.
          - Reconnecting overwrites the route, so that it is right again.
          - A failed delivery clears the entry to fix routing.
        probe: How do senders stop using the dead server?
        concept: design/liveness-vs-readiness
        level: senior
  - question: You have ten times the users. What changes?
    hint: Think of what you hold open, and what you keep.
    reference: >-
      There are now 200 million connections, so I add gateways and send new connections to the least loaded, since
      sockets live for hours. History approaches 6 PB. I split each conversation into time buckets and move old buckets
      to cheaper storage, because people rarely read them, which keeps the main store small.
    points:
      - about: more connections
        text: More gateways are added, because each can hold only so many connections.
        also:
          - New connections go to the least loaded server, so that load evens out.
          - Users connect to a nearby region to spread the load.
          - Gateways scale out to hold more sockets.
        probe: How are the sockets spread?
        concept: design/least-connections
        level: mid
      - about: more history
        text: Old messages move to cheaper storage, because they are rarely read.
        also:
          - Conversations are bucketed by time, so that partitions stay small.
          - More shards are added to spread the data.
          - Old history is compressed to cut cost.
        probe: What do you do with petabytes of messages?
        concept: design/replication-vs-sharding
        level: senior
  - question: You are asked to show who is online. How do you do it?
    hint: Phones seldom say goodbye.
    reference: >-
      Each device sends a heartbeat that refreshes a short-lived entry in memory, so a phone that vanishes is shown as
      offline when the entry expires. I send presence changes only to people who have that chat open, because telling
      every contact about every change would cost more than the messages do.
    points:
      - about: knowing who is there
        text: Presence expires without heartbeats, so that vanished devices show as offline.
        also:
          - A timeout marks silent users offline.
          - Gateways report closed connections, so that status stays current.
          - Regular pings reveal who is still connected.
        probe: How do you know that someone has gone?
        concept: design/chat-routing
        level: mid
      - about: telling others
        text: Presence goes only to people who are looking, so that traffic stays low.
        also:
          - Status is fetched on demand to avoid broadcasts.
          - Changes are batched to reduce fan-out.
          - Clients subscribe only to visible contacts to save load.
        probe: Who is told of a change?
        concept: design/queue-vs-pub-sub
        level: senior
