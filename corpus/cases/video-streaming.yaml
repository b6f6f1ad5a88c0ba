id: case/video-streaming
title: Video streaming
difficulty: hard
prompt: Design a site where people upload and watch videos.
plainly: Anyone can put up a video, and anyone else can play it. Build the system behind that.
facts:
  - about: how much is watched
    key: true
    asked:
      - How many viewers do we have?
      - How long does each person watch?
      - How many views a day?
      - What is the total watch time?
      - DAU?
    reply: 50 million people a day, watching 30 minutes each.
    values:
      daily_viewers: 50_000_000
      seconds_watched: 1800
  - about: how much is uploaded
    key: true
    asked:
      - How many videos are uploaded a day?
      - How often do creators post?
      - What is the upload rate?
      - How much new video arrives?
      - write volume?
    reply: About 200,000 videos a day.
    values:
      uploads_a_day: 200_000
  - about: the size of a video
    key: true
    asked:
      - How big is a video?
      - How long is the average video?
      - What is the largest upload?
      - How much space does one take?
      - file size?
    reply: About ten minutes, taking 1 GB with all its versions. An upload can reach 20 GB.
    values:
      video_bytes: 1_000_000_000
  - about: picture quality
    key: true
    asked:
      - What resolutions do we support?
      - What is the bitrate?
      - Which devices do people watch on?
      - Do we need 4K?
      - video quality?
    reply: From phones on poor networks to 4K televisions. The average stream is 4 megabits, or 500 KB, a second.
    values:
      stream_bytes: 500_000
  - about: which features are wanted
    key: true
    asked:
      - Is it live or on demand?
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Upload, playback and view counts. Live video, search and recommendations are out of scope.
  - about: how fast it must be
    key: true
    asked:
      - How quickly must playback start?
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: Playback should start within 2 seconds and rarely stall.
  - about: the wait after uploading
    asked:
      - How soon must an upload be watchable?
      - How long may processing take?
      - Can transcoding be slow?
      - Must a video be ready at once?
      - time to publish?
    reply: A typical upload should be watchable within 10 minutes.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: Viewers are all over the world.
  - about: how available it must be
    asked:
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: 99.99% for playback. Uploading matters less.
  - about: how long data is kept
    asked:
      - How long do we keep the data?
      - What is the retention period?
      - Can old data be deleted?
      - Do we store everything for ever?
      - retention?
    reply: Videos stay until deleted, though most are hardly watched after a month.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Evening viewing is about three times the average.
estimates:
  - name: Streams at once
    cues: [concurren, at once, simultaneous]
    measure: count
    formula: daily_viewers * seconds_watched / day
    working: 50 million people for 1,800 of a day's 86,400 seconds is about 1 million streams.
  - name: Outgoing bandwidth
    cues: [bandwidth, egress, outgoing]
    measure: throughput
    formula: daily_viewers * seconds_watched * stream_bytes / day
    working: 1.04 million streams at 500 KB a second is about 520 GB a second.
  - name: Storage a day
    cues: [storage, store, disk]
    measure: throughput
    formula: uploads_a_day * video_bytes / day
    working: 200,000 videos of 1 GB is 200 TB a day.
stages:
  requirements:
    reference: >-
      How many people watch each day, and for how long? How many videos are uploaded daily? How large is a video? Which
      resolutions and bitrates do we need? Which features are in scope? How fast must playback start?
  estimates:
    reference: >-
      There are about 1 million concurrent streams. Outgoing bandwidth is about 520 GB a second. Storage grows by 200 TB
      a day.
  api:
    reference: >-
      POST /videos creates a record and returns signed upload URLs. The client uploads in parts straight to storage, so
      a broken connection only costs one part. It then calls complete. Processing takes minutes, so the video has a
      status that the client can poll until it is ready. GET /videos/{id} returns the details and the address of a
      manifest, which lists the available qualities and their segments. A video row holds the owner, title, status and
      duration, and each rendition has a row too. The media lives in object storage and the database holds only
      metadata, because large files would overwhelm it.
    points:
      - about: a large upload
        text: Videos are uploaded in parts, so that a broken upload can resume.
        also:
          - Only failed chunks are sent again, to save time.
          - Uploads go straight to storage so that servers carry no bulk data.
          - A resumable upload avoids starting again.
        probe: The connection drops near the end. What then?
        concept: design/large-file-upload
        level: mid
      - about: the wait for processing
        text: A video has a status, so that the client can tell when processing ends.
        also:
          - The uploader is notified later because processing is slow.
          - The call returns a job id so that the client can poll.
          - A callback reports completion so that nobody blocks.
        probe: How does the uploader know that it is ready?
        concept: design/long-running-api
        level: mid
      - about: what is kept where
        text: Media goes in object storage, because it is too large for a database.
        also:
          - The database holds only metadata so that it stays small.
          - Blob storage keeps videos because it is cheap and durable.
          - Rows point to files so that each store scales separately.
        probe: What goes into the database?
        concept: design/relational-vs-document
        level: mid
  architecture:
    reference: >-
      A finished upload puts a job on a queue. Workers split the video into pieces and transcode them in parallel, so
      even a long video is ready quickly. They produce several bitrates in segments of a few seconds, so the player can
      switch quality as the network changes. Segments are served from a CDN, so they come from near the viewer and our
      origin carries little of the bandwidth. The API only serves metadata. Players report views to an event stream,
      which is aggregated in the background, so counting never slows playback or hammers one database row. Originals are
      kept so that we can encode them again.

      client -> api -> metadata store, view stream

      client -> upload store -> job queue -> transcoders -> segment store

      client -> cdn -> segment store
    diagram:
      - client -> api -> metadata store, view stream
      - client -> upload store -> job queue -> transcoders -> segment store
      - client -> cdn -> segment store
    points:
      - about: preparing a video
        text: Videos are transcoded in parallel pieces, so that they are ready quickly.
        also:
          - A queue feeds the transcoders, so that bursts of uploads are absorbed.
          - Low qualities are encoded first so that the video is watchable sooner.
          - Workers encode in the background because it is slow.
        probe: How is a two-hour upload ready in good time?
        concept: design/why-message-queue
        level: senior
      - about: a changing network
        text: Videos have several bitrates, so that the player can adapt to the network.
        also:
          - Adaptive streaming avoids stalls.
          - Short segments let the player switch quality.
          - The player lowers the resolution to keep playing.
        probe: A viewer's signal weakens. What happens?
        concept: networking/bandwidth-delay-product
        level: mid
      - about: delivering the bytes
        text: Video is served from a CDN, so that it comes from near the viewer.
        also:
          - Edge caches take the bandwidth off the origin.
          - Caches inside internet providers cut transit costs.
          - Segments are cached close to users to reduce latency.
        probe: Where does a viewer's video come from?
        concept: design/cdn-benefits
        level: mid
      - about: counting views
        text: Views are aggregated in the background, so that the database is not overloaded.
        also:
          - Counters are sharded to avoid a hot row.
          - View events go to a stream so that playback is not slowed.
          - Counts are batched, trading freshness for fewer writes.
        probe: What happens when a view is counted?
        concept: design/hot-key
        level: senior
dives:
  - question: A famous creator publishes, and millions press play in the first minute. What happens?
    said: [cdn, cache]
    hint: Consider what the caches hold at that moment.
    reference: >-
      The edges are all cold, so they would all go to the origin together. I put a shield cache in between that
      coalesces requests, so the origin serves each segment only once. For big channels I also push the opening segments
      to the edges before publishing, so the first viewers get cache hits.
    points:
      - about: all the misses
        text: Identical requests are coalesced, so that the origin serves each segment once.
        also:
          - A shield cache protects the origin.
          - Tiered caches absorb the misses.
          - One fetch fills the cache while others wait, to avoid a stampede.
        probe: What does the origin see?
        concept: design/cache-stampede
        level: senior
      - about: getting ready
        text: Likely hits are pushed to the edge early, so that first viewers hit the cache.
        also:
          - Caches are warmed before release to avoid misses.
          - The release is staggered so that caches fill gradually.
          - Opening segments are preloaded so that playback starts fast.
        probe: What do the very first viewers get, and can you improve it?
        concept: design/cdn-benefits
        level: senior
  - question: Your CDN fails across a whole region. What do viewers see?
    said: [cdn]
    hint: The player has some seconds of video in hand.
    reference: >-
      The manifest lists a second CDN, so the player switches when segments fail and its buffer hides the gap. The
      backup has cold caches and less capacity. I move traffic gradually and cap the bitrate for a while, so the shifted
      load does not bring down the backup or the origin too.
    points:
      - about: another way in
        text: Players switch to another CDN, so that playback continues.
        also:
          - DNS sends viewers to a healthy region so that they keep watching.
          - The player retries another edge while its buffer hides the gap.
          - Several CDNs remove the single point of failure.
        probe: How does playback continue?
        concept: networking/anycast-vs-geodns
        level: mid
      - about: the shifted load
        text: Quality is lowered for a while, so that the remaining capacity copes.
        also:
          - Traffic moves gradually so that the backup is not overwhelmed.
          - Spare capacity is reserved so that failover is safe.
          - Excess requests are shed to protect the origin.
        probe: Can what remains take it all?
        concept: design/cascading-failure
        level: staff
  - question: Uploads and viewing grow tenfold, but the budget does not. What changes?
    hint: Not all videos are equally loved.
    reference: >-
      Most videos are rarely watched, so I move them to cheaper storage and drop their least used renditions. Bandwidth
      is the biggest bill, and a few videos cause most of it. I encode those again with a more efficient codec, because
      the extra computing is repaid by fewer bytes on every view.
    points:
      - about: videos nobody watches
        text: Rarely watched videos move to cheaper storage, so that costs fall.
        also:
          - Unpopular videos keep fewer renditions to save space.
          - Rare formats are encoded on demand to avoid storing them.
          - Originals are archived because they are seldom read.
        probe: What do you do with 2 PB a day?
        concept: design/lru-vs-lfu
        level: mid
      - about: the delivery bill
        text: Popular videos get a more efficient codec, so that they use less bandwidth.
        also:
          - Caches are placed inside internet providers to cut delivery costs.
          - Bitrates are tuned for each video to save bytes.
          - Players buffer less ahead so that fewer bytes are wasted.
        probe: How do you pay less for each view?
        concept: design/cdn-benefits
        level: staff
  - question: Transcoders keep crashing on one upload. What happens to it, and to the others?
    said: [queue, worker]
    hint: Tell bad luck from a bad file.
    reference: >-
      A job is leased, so when a worker dies another one retries just that piece. Output names are fixed, which makes
      repeating it harmless. After a few attempts the job goes to a dead-letter queue, so one corrupt file cannot keep
      killing workers, and we tell the uploader that it failed.
    points:
      - about: the interrupted job
        text: Unfinished jobs return to the queue, so that another worker retries them.
        also:
          - Tasks are idempotent so that retries are safe.
          - Only the failed piece is redone, to save work.
          - Checkpoints let encoding resume after a crash.
        probe: Who finishes the work?
        concept: design/visibility-timeout
        level: mid
      - about: a file that never works
        text: Retries are limited, so that one bad file cannot block the others.
        also:
          - Failing jobs go to a dead-letter queue so that workers move on.
          - Files are validated first to keep corrupt ones out.
          - The upload is marked as failed so that it wastes no more capacity.
        probe: What happens the tenth time that it crashes?
        concept: design/dead-letter-queue
        level: senior
