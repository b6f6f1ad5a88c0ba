id: case/collaborative-editor
title: Collaborative editor
difficulty: hard
prompt: Design an editor in which several people write one document together.
plainly: People on different computers type into the same page and see each other's changes. Design that.
facts:
  - about: what is in scope
    key: true
    asked:
      - Which features do we need?
      - What is out of scope?
      - What should a user be able to do?
      - functional requirements?
      - What are the main use cases?
    reply: Editing text together, seeing cursors, sharing and version history. Images and comments are out.
  - about: how many people are online
    key: true
    asked:
      - How many users are there?
      - concurrent connections?
      - How many people edit at once overall?
      - What scale are we at?
      - How many sessions are open?
    reply: 2 million people have a document open, and 100,000 of them are typing at any moment.
    values:
      online: 2_000_000
      typing: 100_000
  - about: how many share a document
    key: true
    asked:
      - How many people can edit one document?
      - collaborators per document?
      - Is there a limit on editors in a file?
      - How big is a typical group?
      - How many viewers can one page have?
    reply: Usually two or three. At most a hundred editors, but thousands may watch.
  - about: how fast it must be
    key: true
    asked:
      - How quickly must it respond?
      - latency target?
      - Is there a p99 to meet?
      - How long can a user wait?
      - What response time is acceptable?
    reply: Your own typing shows at once, and other people's within 300 ms.
  - about: what must agree
    key: true
    asked:
      - Must everybody see the same text?
      - consistency model?
      - Can an edit be lost?
      - What should happen when edits conflict?
      - Is eventual consistency enough?
    reply: Everybody must end up with the same text, and an edit shown as saved is never lost.
  - about: whether offline work counts
    key: true
    asked:
      - Do we support offline editing?
      - offline mode?
      - What if the connection drops?
      - Can people work without a network?
      - How long may a client be disconnected?
    reply: People must be able to type through a disconnection of up to an hour.
  - about: how edits arrive
    asked:
      - How fast do people type?
      - operations per user?
      - How big is an edit?
      - Is each keystroke sent?
      - How often does a client send changes?
    reply: Somebody typing sends 3 edits a second, of about 100 bytes each.
    values:
      edits_a_second: 3
      edit_bytes: 100
  - about: how much a server holds
    asked:
      - How many connections can a server take?
      - sockets per machine?
      - What hardware do we have?
      - What is one node's capacity?
      - How many clients fit on a box?
    reply: Assume 20,000 connections for each server.
    values:
      connections_a_server: 20_000
  - about: how long data is kept
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: Keep every edit for a month, and named versions for ever.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: 99.95%. A pause of a few seconds is tolerable.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: Worldwide, though collaborators tend to be on one continent.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: Links leak, so an owner must be able to withdraw access at once.
estimates:
  - name: Edits a second
    cues: [edit, operation, keystroke]
    measure: rate
    formula: typing * edits_a_second
    working: 100,000 people at 3 each is 300,000 a second.
  - name: Growth of the log
    cues: [log, stor, grow]
    measure: throughput
    formula: typing * edits_a_second * edit_bytes
    working: 300,000 a second at 100 bytes is 30 MB a second.
  - name: Connection servers
    cues: [server, machine, node]
    measure: count
    formula: online / connections_a_server
    working: 2 million over 20,000 is 100 servers.
stages:
  requirements:
    reference: >-
      Which features matter? How many users are online at once? How many can edit the same document? How quickly must
      changes appear? Must everybody end up with identical text? Do we need offline editing?
  estimates:
    reference: >-
      We receive 300,000 edits a second. The log grows by 30 MB a second. We need 100 servers for the connections.
  api:
    reference: >-
      GET /documents/{id} returns the text and its revision. The client then opens a WebSocket, so that the server can
      push other people's changes the moment they happen. Clients send small operations, such as an insertion at a
      position, rather than the whole document, so concurrent changes can be merged and little data moves. Each
      operation carries its base revision, a client id and a sequence number, so one resent after a reconnection is
      applied only once. The server replies with the revision that it assigned. I store documents, permissions,
      operations keyed by document and revision, and snapshots. Cursors travel on the same socket and are never stored.
    points:
      - about: hearing of changes
        text: Clients keep a persistent connection, so that changes are pushed immediately.
        also:
          - WebSockets avoid the delay of polling.
          - Server-sent events stream edits to clients with low latency.
          - A two-way channel carries edits without a new request each time.
        probe: How does my screen learn that you typed?
        concept: networking/websocket-vs-sse
        level: mid
      - about: what is sent
        text: Clients send small operations, so that concurrent changes can be merged.
        also:
          - Only deltas are sent, to save bandwidth.
          - We avoid saving whole documents, since that overwrites other people's work.
          - Each edit is an insert or delete, which keeps messages small.
        probe: What goes over the wire when I type a letter?
        concept: design/last-write-wins
        level: mid
      - about: an edit sent twice
        text: Each operation has a unique id, so that a resent one is applied only once.
        also:
          - Client sequence numbers let the server discard duplicates.
          - Operations are idempotent, so resending is harmless.
          - The server remembers each client's last edit to ignore repeats.
        probe: The client resends an edit after a dropped connection. What happens?
        concept: design/idempotency-keys
        level: senior
  architecture:
    reference: >-
      A client applies its own edits at once, so typing never waits for the network. The gateway routes everybody on a
      document to one session server, which gives all edits a single order. That server transforms each operation
      against those that its author had not seen, and clients do likewise, so all copies converge without losing
      anybody's work. It appends the operation to a replicated log before acknowledging and broadcasting it. A
      background worker writes snapshots, so opening a document replays only a short tail of the log. A coordinator
      records which server owns each document, and permissions are checked on joining and whenever they change. client
      -> gateway -> session server -> operation log, permissions. gateway -> coordinator. operation log -> snapshot
      worker -> snapshot store.
    diagram:
      - client -> gateway -> session server -> operation log, permissions
      - gateway -> coordinator
      - operation log -> snapshot worker -> snapshot store
    points:
      - about: simultaneous edits
        text: Concurrent operations are transformed against each other, so that all copies converge.
        also:
          - A CRDT gives each character an identity, so edits merge in any order.
          - Clients rebase pending edits on the server's order, so everybody agrees.
          - Operational transformation keeps both edits without conflict.
        probe: Two people type at the same place at once. What happens?
        concept: design/last-write-wins
        level: senior
      - about: who handles a document
        text: One server owns each document, so that its edits have a single order.
        also:
          - Clients are routed by document id, so collaborators share a server.
          - A channel for each document relays edits between servers.
          - A log for each document sequences edits so everyone sees one order.
        probe: How do two editors on different servers meet?
        concept: design/chat-routing
        level: senior
      - about: typing without lag
        text: Edits are applied locally first, so that typing never waits for the network.
        also:
          - Optimistic updates hide the latency.
          - Each client has its own replica, so it responds instantly.
          - Edits show at once and synchronise later, to feel responsive.
        probe: What happens between my pressing a key and seeing the letter?
        concept: design/read-your-writes
        level: mid
      - about: opening a document
        text: Snapshots are saved periodically, so that loading replays only recent edits.
        also:
          - The log is compacted to keep loading fast.
          - The current text is stored beside the history, so opening is one read.
          - Checkpoints avoid replaying the whole history.
        probe: How do you load a document with a million edits?
        concept: design/event-sourcing
        level: mid
dives:
  - question: Twenty thousand people open one document during a company meeting. What happens?
    left_out: 2
    hint: Few of them are typing.
    reference: >-
      The owner cannot send every edit to twenty thousand sockets. Viewers connect to relay servers, which each
      subscribe once, so the owner serves only editors and a few relays. I would batch updates to viewers every half
      second and stop showing their cursors, because presence traffic grows with the square of the audience.
    points:
      - about: reaching every viewer
        text: Viewers are served through relays, so that the owner is not overloaded.
        also:
          - Publish and subscribe spreads the fan-out over many servers.
          - Viewers get a cached read-only copy, which spares the editing server.
          - Readers are separated from editors so broadcast scales out.
        probe: Which server sends all those messages?
        concept: design/hot-key
        level: senior
      - about: the message count
        text: Updates are batched, to reduce the number of messages.
        also:
          - Cursor updates are throttled because they are expendable.
          - Presence is switched off for large audiences to save traffic.
          - Viewers get less frequent updates to cut load.
        probe: How much traffic does that audience cause, and what do you do about it?
        concept: design/backpressure
        level: mid
  - question: The server handling a document dies while people type. What is lost?
    hint: Some edits were acknowledged, and some were not.
    reference: >-
      Nothing is lost. Acknowledged edits are in the replicated log, from which a new owner rebuilds the document, and
      clients keep unacknowledged ones and resend them. The new owner takes a lease with a higher epoch, and the log
      rejects appends from older epochs, so a server that was only paused cannot fork the history.
    points:
      - about: recovering the edits
        text: Edits are logged durably before acknowledgement, so that a new server can recover them.
        also:
          - Clients resend unacknowledged edits, so nothing is lost.
          - The new owner replays the log to rebuild the document.
          - Every client holds a replica, so state is restored by merging.
        probe: Where do the last few keystrokes come from?
        concept: sql/write-ahead-log
        level: mid
      - about: the old server returns
        text: The old owner's writes are fenced off, so that the history cannot fork.
        also:
          - Appends are conditional on the next revision, so only one writer succeeds.
          - An expiring lease ensures one owner at a time.
          - Edits merge in any order, so two servers cannot cause divergence.
        probe: What if the first server was only paused?
        concept: design/fencing-tokens
        level: staff
  - question: Usage grows tenfold, across the world. What changes?
    hint: What do two documents have to do with each other?
    reference: >-
      Documents are independent, so I shard sessions and logs by document id and add servers, using consistent hashing
      so that few sessions move. Each document is hosted in the region nearest its active editors, to keep their round
      trips short. A distant collaborator sees others a little later, but their own typing is still instant.
    points:
      - about: spreading the documents
        text: Work is sharded by document, because documents are independent.
        also:
          - Consistent hashing spreads documents so that adding servers moves few.
          - A directory assigns documents to lightly loaded servers.
          - The log is partitioned by document id to scale writes.
        probe: How do you share out the work?
        concept: design/consistent-hashing
        level: mid
      - about: editors far apart
        text: A document is hosted near its editors, to keep latency low.
        also:
          - Ownership moves to the most active region to shorten round trips.
          - Regional replicas merge asynchronously, so everybody edits nearby.
          - Each document has one home region, which avoids coordination across regions.
        probe: In which region does a document live?
        concept: networking/anycast-vs-geodns
        level: staff
  - question: Somebody types for an hour on a train with no signal, then reconnects. What happens?
    said: [crdt, transform, offline]
    hint: Both sides have moved on.
    reference: >-
      Their edits were saved on the device, so even closing the tab loses nothing. On reconnecting, the client fetches
      everything since its last revision, transforms its own edits against those and sends them, so both people's work
      survives. The server checks their permission again first, and version history lets people repair a merge that
      reads badly.
    points:
      - about: keeping unsent work
        text: Unsent edits are stored on the device, so that they survive until reconnection.
        also:
          - A local log keeps offline work safe across restarts.
          - The browser persists its replica, so closing the tab loses nothing.
          - Edits stay in local storage until acknowledged, to avoid loss.
        probe: What if they close the laptop before reconnecting?
        concept: sql/write-ahead-log
        level: mid
      - about: bringing it together
        text: Offline edits are merged with the missed ones, so that nobody's work is overwritten.
        also:
          - The client rebases onto the latest revision, so both sets of changes survive.
          - Replicas exchange missing operations, so they converge.
          - Large conflicts are shown for review, so nothing is silently lost.
        probe: What happens to what others wrote meanwhile?
        concept: design/last-write-wins
        level: senior
