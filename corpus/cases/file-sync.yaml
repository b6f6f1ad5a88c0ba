id: case/file-sync
title: File sync
difficulty: hard
prompt: Design a service that keeps files in step across devices.
plainly: Someone saves a file on a laptop and expects to find it on their other machines. Build that.
facts:
  - about: how many people use it
    key: true
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the audience?
      - What scale are we designing for?
      - DAU?
    reply: 50 million accounts, of which 10 million are active each day, with about three devices each.
    values:
      accounts: 50_000_000
      daily_users: 10_000_000
  - about: how much people store
    key: true
    asked:
      - How much does each user store?
      - What is the quota?
      - How much data is there in all?
      - How many gigabytes an account?
      - storage per user?
    reply: An account holds 10 GB on average.
    values:
      account_bytes: 10_000_000_000
  - about: the size of a file
    key: true
    asked:
      - How big are the files?
      - What is the maximum file size?
      - Do we support very large files?
      - What is a typical file?
      - size limit?
    reply: Most are a few megabytes, but the limit is 50 GB.
  - about: how often files change
    key: true
    asked:
      - How often do files change?
      - How many uploads a day?
      - What is the write rate?
      - How much data is in an edit?
      - edit frequency?
    reply: An active user saves 20 changes a day, each with about 500 KB of new data.
    values:
      changes_a_user: 20
      change_bytes: 500_000
  - about: simultaneous edits
    key: true
    asked:
      - Can two people edit the same file?
      - What happens on a conflict?
      - Can people edit offline?
      - Do we need to merge changes?
      - concurrent edits?
    reply: People edit offline and share folders. Nobody's edit may be silently lost.
  - about: which features are wanted
    key: true
    asked:
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Sync, shared folders and version history. Editing together live is out of scope.
  - about: how fast it must be
    asked:
      - How soon must a change reach other devices?
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: A small change should reach an online device in 10 seconds.
  - about: how long data is kept
    asked:
      - Do we keep old versions?
      - How long do we keep the data?
      - What is the retention period?
      - Can old data be deleted?
      - Do we store everything for ever?
      - retention?
    reply: Old versions and deleted files stay for 30 days.
  - about: how available it must be
    asked:
      - How durable must it be?
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: 99.9% available, but a saved file must never be lost.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: Europe and North America, with each account's data kept on its own continent.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Plan for three times the average, in working hours.
estimates:
  - name: Changes a second
    cues: [change, commit, edit]
    measure: rate
    formula: daily_users * changes_a_user / day
    working: 200 million a day over 86,400 seconds is about 2,300 a second.
  - name: Upload bandwidth
    cues: [bandwidth, upload, ingress]
    measure: throughput
    formula: daily_users * changes_a_user * change_bytes / day
    working: 2,300 a second at 500 KB is about 1.2 GB a second.
  - name: Total storage
    cues: [storage, store, disk]
    measure: bytes
    formula: accounts * account_bytes
    working: 50 million accounts of 10 GB is 500 PB before replication.
stages:
  requirements:
    reference: >-
      How many users are there? How much does each user store? How large can a file be? How often do files change? What
      should happen when two edits conflict? Which features are in scope?
  estimates:
    reference: >-
      There are about 2,300 changes a second. Upload bandwidth is about 1.2 GB a second. Total storage is 500 PB.
  api:
    reference: >-
      The client splits files into chunks of a few megabytes, so only changed chunks are uploaded and a broken transfer
      can resume. Chunks are named by their content hash, so identical data in an account is stored once. The client
      asks which hashes are missing, uploads those, and then calls commit with the file id, its base version and the
      list of chunks. A version is just that list, and a rename changes only metadata. Each folder tree has an ordered
      journal of changes. A device calls GET /changes with its cursor, so it fetches only what happened since it last
      synced.
    points:
      - about: moving a large file
        text: Files are split into chunks, so that only changed parts are uploaded.
        also:
          - Uploads go in parts so that they can resume.
          - Only differences are sent, to save bandwidth.
          - Blocks avoid resending the whole file.
        probe: One byte of a huge file changes. What is sent?
        concept: design/large-file-upload
        level: mid
      - about: identical data
        text: Chunks are identified by hash, so that identical data is stored once.
        also:
          - The client sends hashes first, so that known blocks are skipped.
          - Content is deduplicated to save storage.
          - Versions share unchanged blocks to save space.
        probe: What if the same content is saved twice?
        concept: networking/etag-revalidation
        level: senior
      - about: catching up
        text: Devices read changes since a cursor, so that they fetch only what is new.
        also:
          - An ordered change log lets a device catch up.
          - Folder hashes are compared to find differences cheaply.
          - Version numbers show what changed, so that no full scan is needed.
        probe: How does a laptop learn what it missed?
        concept: design/event-sourcing
        level: senior
  architecture:
    reference: >-
      I keep contents in object storage and metadata in a relational database, because bytes need cheap capacity while
      folders need transactions. Clients transfer chunks directly with signed URLs, so bulk data never passes through
      our application servers. The sync service checks permissions and commits a version only after all its chunks are
      stored, so no device ever sees a half-uploaded file. The same transaction appends to the change journal. A
      notifier follows the journal and tells connected devices over a long-lived connection, so they sync promptly
      without constant polling. The signal carries no data, and a device that misses one simply catches up from its
      cursor.

      client -> load balancer -> sync service -> metadata store

      client -> chunk store

      metadata store -> change journal -> notifier -> client
    diagram:
      - client -> load balancer -> sync service -> metadata store
      - client -> chunk store
      - metadata store -> change journal -> notifier -> client
    points:
      - about: two kinds of data
        text: Contents are stored apart from metadata, because they have different needs.
        also:
          - Object storage holds the bytes because it is cheap and durable.
          - Metadata is in a relational database because it needs transactions.
          - Blobs stay out of the database so that it stays small.
        probe: What kinds of store do you use, and why?
        concept: design/relational-vs-document
        level: mid
      - about: the path of the bytes
        text: Clients upload directly to storage, so that application servers carry no bulk data.
        also:
          - Signed URLs take the load off the API.
          - Dedicated block servers handle transfers, so that they scale separately.
          - Bytes bypass the sync service to save bandwidth.
        probe: Which servers does an upload pass through?
        concept: design/large-file-upload
        level: mid
      - about: an unfinished upload
        text: A version is committed only after its chunks are stored, so that nobody sees partial files.
        also:
          - The file stays pending until complete, so that it is never half visible.
          - Metadata is written last so that it never points at missing data.
          - An atomic commit hides incomplete uploads.
        probe: What do others see if an upload stops halfway?
        concept: design/transactional-outbox
        level: senior
      - about: hearing of a change
        text: The server notifies devices of changes, so that they need not keep polling.
        also:
          - Long polling tells clients promptly at little cost.
          - A WebSocket pushes updates so that sync is quick.
          - Devices subscribe to changes so that they hear at once.
        probe: How does another device know when to sync?
        concept: networking/websocket-vs-sse
        level: mid
dives:
  - question: Two people edit one file offline, and then both reconnect. What happens?
    said: [version, offline]
    hint: Think about what the second commit knows.
    reference: >-
      Each commit names the version that it was based on, so the server detects that the second one is out of date and
      rejects it. That client then saves its work as a conflicted copy beside the original, so neither edit is lost. I
      would not pick by timestamp, or try to merge arbitrary binary files.
    points:
      - about: noticing the clash
        text: Each commit names its base version, so that conflicts are detected.
        also:
          - Optimistic locking rejects stale writes.
          - Version vectors reveal concurrent edits.
          - A conditional write fails if the file has changed, so that nothing is overwritten.
        probe: How does the server know that they clash?
        concept: design/last-write-wins
        level: senior
      - about: settling it
        text: Both versions are kept, so that no edit is lost.
        also:
          - A conflicted copy lets the user decide.
          - Edits are merged where possible so that both survive.
          - The user is asked to resolve it, because files cannot be merged safely.
        probe: What do the two people end up with?
        concept: design/last-write-wins
        level: mid
  - question: A large file changes in a folder shared with 50,000 people. What happens?
    said: [notif, websocket]
    hint: All their devices hear at the same moment.
    reference: >-
      Every device asks for the same chunks at once. Chunks never change, so I serve them from a CDN behind signed URLs
      and the store sees few reads. I also spread the notifications over a short period with jitter, so the metadata
      shard for that folder is not hit by everyone together.
    points:
      - about: the same download
        text: Popular chunks are cached, so that storage sees few reads.
        also:
          - A CDN absorbs the downloads.
          - Devices on one network share blocks to save bandwidth.
          - Files download only when opened, so that most transfers never happen.
        probe: Where do all those bytes come from?
        concept: design/cdn-benefits
        level: mid
      - about: everyone at once
        text: Notifications are staggered, so that devices do not all ask together.
        also:
          - Clients wait a random time to avoid a stampede.
          - The change list is cached to protect the shard.
          - Replicas serve the folder to spread the reads.
        probe: What happens to that folder's database?
        concept: design/cache-stampede
        level: senior
  - question: A data centre is destroyed. Is anyone's file lost?
    hint: A file needs two things in order to be read.
    reference: >-
      Chunks are erasure coded across several data centres, so losing one loses no data, at far less cost than full
      copies. Chunks are useless without their metadata, so commits are replicated synchronously to another site before
      we acknowledge them. That adds a little latency, and lets us promote a replica safely.
    points:
      - about: the contents
        text: Chunks are stored across several sites, so that losing one loses no data.
        also:
          - Erasure coding survives the loss at less cost than copies.
          - Files are replicated to another region for durability.
          - Copies in other zones keep files readable.
        probe: What becomes of the files that were kept there?
        concept: design/replica-is-not-backup
        level: mid
      - about: the latest commits
        text: Metadata is replicated before it is acknowledged, so that no commit is lost.
        also:
          - A quorum confirms each commit so that it survives.
          - Replication lags, so clients resend their recent commits after failover.
          - Synchronous replication trades latency for durability.
        probe: What about a save acknowledged a moment before?
        concept: design/sync-vs-async-replication
        level: staff
  - question: You have ten times the accounts. What changes?
    hint: One part gets slow, and another gets expensive.
    reference: >-
      I shard metadata by account or shared folder, so a commit stays a transaction on one shard. Storage reaches 5 EB
      and dominates the bill, so I move cold chunks to a cheaper tier, since most files are never opened again. A
      collector deletes chunks that no version has referred to for a safe period.
    points:
      - about: dividing the metadata
        text: Metadata is sharded by account, so that most operations touch one shard.
        also:
          - A shared folder lives on one shard so that commits stay atomic.
          - Partitioning by user spreads the load.
          - Each namespace is kept together to avoid distributed transactions.
        probe: What if one database cannot hold it all?
        concept: design/choose-shard-key
        level: senior
      - about: the storage bill
        text: Cold data moves to cheaper storage, because it is rarely read.
        also:
          - Unreferenced chunks are deleted to reclaim space.
          - Chunks are compressed to cut cost.
          - Erasure coding uses less space than replicas.
        probe: How do you keep the cost down?
        concept: design/lru-vs-lfu
        level: senior
