id: case/photo-sharing
title: Photo sharing
difficulty: medium
prompt: Design an app for sharing photos.
plainly: People put up pictures from their phones for others to look at. Build the system behind that.
facts:
  - about: how many photos are uploaded
    key: true
    asked:
      - How many photos are uploaded a day?
      - How often do people post?
      - What is the upload rate?
      - How many new pictures arrive?
      - write volume?
    reply: About 20 million photos a day.
    values:
      photos_a_day: 20_000_000
  - about: how many photos are viewed
    key: true
    asked:
      - How many photos are viewed a day?
      - What is the read to write ratio?
      - Is it read heavy?
      - How much do people browse?
      - read QPS?
    reply: About 2 billion views a day.
    values:
      views_a_day: 2_000_000_000
  - about: the size of a photo
    key: true
    asked:
      - How big is a photo?
      - What is the average file size?
      - Do we keep the originals?
      - Is there an upload limit?
      - image size?
    reply: 3 MB with the original and its smaller versions. A view downloads about 200 KB.
    values:
      photo_bytes: 3_000_000
      view_bytes: 200_000
  - about: which features are wanted
    key: true
    asked:
      - Do we need a feed?
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Upload, browse someone's photos, like and delete. The home feed, search and video are out of scope.
  - about: who can see a photo
    key: true
    asked:
      - Are photos public?
      - Can accounts be private?
      - Who is allowed to see a picture?
      - Do we need access control?
      - privacy?
    reply: Most accounts are public. A private one is seen only by approved followers.
  - about: how long data is kept
    key: true
    asked:
      - Can a photo ever be lost?
      - How long do we keep the data?
      - What is the retention period?
      - Can old data be deleted?
      - Do we store everything for ever?
      - retention?
    reply: Photos stay until deleted, and must never be lost.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the audience?
      - What scale are we designing for?
      - DAU?
    reply: About 50 million people a day.
  - about: how fast it must be
    asked:
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: A picture should appear within 300 ms. A new upload may take a few seconds to show.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: Worldwide, often on slow mobile networks.
  - about: how available it must be
    asked:
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: 99.99% for viewing, and 99.9% for uploading.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Plan for three times the average.
estimates:
  - name: Uploads a second
    cues: [upload, write]
    measure: rate
    formula: photos_a_day / day
    working: 20 million a day over 86,400 seconds is about 230 a second.
  - name: Storage a day
    cues: [storage, store, disk]
    measure: throughput
    formula: photos_a_day * photo_bytes / day
    working: 20 million photos of 3 MB is 60 TB a day.
  - name: Outgoing bandwidth
    cues: [bandwidth, egress, outgoing]
    measure: throughput
    formula: views_a_day * view_bytes / day
    working: 23,000 views a second at 200 KB is about 4.6 GB a second.
stages:
  requirements:
    reference: >-
      How many photos are uploaded each day? How many are viewed? How large is a photo? Which features are in scope? Can
      photos be private? How long do we keep them?
  estimates:
    reference: >-
      There are about 230 uploads a second. Storage grows by 60 TB a day. Outgoing bandwidth is about 4.6 GB a second.
  api:
    reference: >-
      POST /photos creates a pending record and returns a signed URL. The phone uploads straight to storage, so our API
      servers never carry the image. GET /users/{id}/photos returns a page with a cursor, and there are calls to like
      and to delete. A photo row has an id, an owner, a caption, a status and a storage key. Photos are indexed by owner
      and time, so a profile page is one range read. A like is a row that is unique by photo and user, so tapping twice
      or retrying counts only once. Approved followers have a table of their own.
    points:
      - about: the upload
        text: Clients upload directly to storage, so that API servers carry no images.
        also:
          - A signed URL takes upload traffic off the servers.
          - Uploads are resumable because mobile networks drop.
          - A separate upload service keeps slow transfers from blocking reads.
        probe: Which servers do the bytes pass through?
        concept: design/large-file-upload
        level: mid
      - about: listing someone's photos
        text: Photos are indexed by owner and time, so that a profile loads quickly.
        also:
          - Partitioning by user keeps their photos together.
          - A cursor over sortable ids keeps paging cheap.
          - An index on the owner avoids a scan.
        probe: How is a profile page fetched?
        concept: design/choose-shard-key
        level: mid
      - about: liking twice
        text: A like is unique by photo and user, so that it counts once.
        also:
          - Liking is idempotent so that retries are safe.
          - A set of likers prevents duplicates.
          - A unique constraint stops double counting.
        probe: What if a like is sent twice?
        concept: design/idempotency-keys
        level: senior
  architecture:
    reference: >-
      Images live in object storage, because it is cheap and durable, and the database holds only metadata. A finished
      upload puts an event on a queue. Workers strip location data and make several sizes in the background, so phones
      download only as much as their screens need. The photo is marked ready only after those files exist, so nobody
      sees a broken image. Images are served through a CDN, so they load from near the viewer and the origin sees little
      traffic. Files never change, so they can be cached for a long time. The API servers are stateless and keep popular
      metadata in a cache.

      client -> api -> cache, metadata store

      client -> object store -> queue -> resizers -> metadata store

      client -> cdn -> object store
    diagram:
      - client -> api -> cache, metadata store
      - client -> object store -> queue -> resizers -> metadata store
      - client -> cdn -> object store
    points:
      - about: keeping the images
        text: Images go in object storage, because it is cheap and durable.
        also:
          - The database holds only metadata so that it stays small.
          - Blob storage is used because files are too large for rows.
          - Photos are packed into large files to cut disk lookups.
        probe: Where does the picture itself go?
        concept: design/relational-vs-document
        level: mid
      - about: small screens
        text: Smaller sizes are generated, so that phones download less.
        also:
          - Thumbnails are made in the background so that uploads stay fast.
          - Images are resized on demand and cached, to save storage.
          - Workers compress photos so that they load quickly.
        probe: What does a phone download to show a grid of photos?
        concept: design/why-message-queue
        level: mid
      - about: a half-finished photo
        text: A photo is shown only once its files exist, so that nobody sees a broken image.
        also:
          - It stays pending until processed so that failures are hidden.
          - Metadata is written last so that it never points at nothing.
          - A placeholder covers the wait for processing.
        probe: What do viewers see while it is being processed?
        concept: design/transactional-outbox
        level: senior
      - about: distant viewers
        text: Images are served through a CDN, so that they load from near the viewer.
        also:
          - Edge caches take load off the origin.
          - Images never change, so they are cached for a long time.
          - Regional copies reduce latency.
        probe: How does it load quickly across the world?
        concept: design/cdn-benefits
        level: mid
dives:
  - question: A star's photo gets a million likes in a few minutes. What happens?
    said: [cache, cdn]
    hint: The image is the easy part.
    reference: >-
      The CDN handles the image, but every like would update the same counter row. I send likes through a queue and add
      them up in batches, so that row gets few writes. Viewers read a cached count that is a few seconds old, which is
      fine because nobody needs the exact number.
    points:
      - about: one busy counter
        text: Likes are added up in batches, so that one row is not overloaded.
        also:
          - The counter is sharded to spread writes.
          - Likes are counted in memory and flushed, to spare the database.
          - A queue absorbs the burst of likes.
        probe: What do all those writes contend for?
        concept: design/hot-key
        level: senior
      - about: showing the count
        text: A slightly stale count is shown, because exactness does not matter.
        also:
          - The count is cached to spare the database.
          - An approximate figure keeps reads cheap.
          - Eventual consistency is fine for likes, since nobody notices.
        probe: What number does a viewer see, and where does it come from?
        concept: design/eventual-consistency
        level: mid
  - question: The region that holds your photos is unreachable. What happens?
    hint: Consider old photos and brand new ones separately.
    reference: >-
      Photos and metadata are replicated to a second region, so the CDN switches origin and viewing continues. I copy
      only originals, since the smaller sizes can be made again. Replication is asynchronous, so the newest uploads may
      be missing for now. The phone keeps its copy until we confirm that both regions have it.
    points:
      - about: viewing meanwhile
        text: Photos are replicated to another region, so that viewing continues.
        also:
          - The CDN fails over to a second origin to keep serving.
          - Cached images are still served, so popular photos load.
          - A standby region takes over to restore service.
        probe: Can people still see photos?
        concept: design/rpo-vs-rto
        level: mid
      - about: the newest uploads
        text: Replication is asynchronous, so the newest photos may be missing.
        also:
          - Uploads are confirmed only once in two regions, so that none is lost.
          - The phone keeps its copy so that it can upload again.
          - Replication lag puts recent uploads at risk.
        probe: What about a photo from a second before?
        concept: design/sync-vs-async-replication
        level: staff
  - question: You have ten times the photos and the traffic. What changes?
    hint: Look at the bill as well as the database.
    reference: >-
      Storage grows by 600 TB a day. Old photos are seldom viewed, so I move their originals to a cheaper tier and keep
      the thumbnails close at hand. I shard the metadata by owner, so load spreads while a profile is still read from
      one shard. A photo's id includes its shard.
    points:
      - about: the storage bill
        text: Old photos move to cheaper storage, because they are seldom viewed.
        also:
          - Erasure coding cuts the cost of copies.
          - Better compression saves space.
          - Rarely used sizes are dropped to save money.
        probe: How do you keep the cost of storage down?
        concept: design/lru-vs-lfu
        level: senior
      - about: the metadata
        text: Metadata is sharded by owner, so that a profile is read from one shard.
        also:
          - Sharding by photo id spreads load evenly.
          - Logical shards let data move as it grows.
          - The database is partitioned to spread the writes.
        probe: What if one database cannot hold it?
        concept: design/choose-shard-key
        level: senior
  - question: Someone copies the address of a private photo and passes it around. Who can see it?
    said: [cdn, url]
    hint: The cache does not know who follows whom.
    reference: >-
      The API checks that the viewer is an approved follower before giving out any address, so knowing a photo's id is
      not enough. The address is signed and expires in minutes, and the CDN verifies it, so a leaked link soon stops
      working. The bucket itself is private, and deleting purges the CDN.
    points:
      - about: who may look
        text: The viewer's permission is checked for each photo, so that knowing its id is not enough.
        also:
          - The API verifies followers so that strangers get no link.
          - The bucket is private so that access needs authorisation.
          - An access check keeps private photos from other users.
        probe: Where is permission decided?
        concept: security/object-level-access
        level: mid
      - about: a leaked address
        text: Links are signed and expire, so that a leaked one soon stops working.
        also:
          - The edge checks a cookie so that the link alone is useless.
          - Private images pass through a proxy that authorises each request.
          - Short-lived tokens limit the exposure.
        probe: What happens when a stranger opens the copied link?
        concept: design/cdn-benefits
        level: senior
