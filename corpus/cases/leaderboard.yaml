id: case/leaderboard
title: Leaderboard
difficulty: easy
prompt: Design a leaderboard for an online game.
plainly: Players earn points and want to see how they compare. Build what shows the standings.
facts:
  - about: how many people use it
    key: true
    asked:
      - How many players are there?
      - How many users do we have?
      - What is the daily active user count?
      - How big is the audience?
      - What scale are we designing for?
      - DAU?
    reply: 5 million play each day, and 25 million in a season.
    values:
      daily_players: 5_000_000
      season_players: 25_000_000
  - about: how often scores change
    key: true
    asked:
      - How often do scores change?
      - How many matches does a player finish?
      - How many score updates a day?
      - What is the write rate?
      - write volume?
    reply: A player finishes 10 matches a day, and each adds points.
    values:
      matches_a_player: 10
  - about: how often it is viewed
    key: true
    asked:
      - How often is the leaderboard viewed?
      - How many reads do we get?
      - What is the read to write ratio?
      - How often do players check their rank?
      - read QPS?
    reply: A player looks 20 times a day.
    values:
      views_a_player: 20
  - about: which features are wanted
    key: true
    asked:
      - Do players see their own rank, or only the top?
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: Show the top 100, and a player's own rank with their neighbours. Friends' boards are out of scope.
  - about: how fresh results must be
    key: true
    asked:
      - Must it be real time?
      - Is eventual consistency acceptable?
      - How stale can the data be?
      - Must updates show at once?
      - Do we need strong consistency?
      - freshness?
    reply: A score should show within 5 seconds. Final standings must be exact, as there are prizes.
  - about: seasons
    asked:
      - Does the board reset?
      - Is it all time or by period?
      - How long is a season?
      - Do we keep old boards?
      - weekly or monthly?
    reply: It resets each month, and past results are kept.
  - about: ties
    asked:
      - How are ties broken?
      - What if two players have the same score?
      - Can players share a rank?
      - Who wins a draw?
      - equal scores?
    reply: Whoever reached the score first is ahead.
  - about: the size of an entry
    asked:
      - How big is an entry?
      - How many bytes for each player?
      - What do we store for a score?
      - How much memory does a row take?
      - record size?
    reply: Allow 100 bytes a player, including the index.
    values:
      entry_bytes: 100
  - about: how fast it must be
    asked:
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: A view should load within 100 ms.
  - about: abuse
    asked:
      - Do players cheat?
      - Do we need to worry about abuse?
      - Is spam a concern?
      - What about malicious users?
      - Do we have to moderate content?
      - abuse protection?
    reply: Some players will forge scores if they can. Matches run on our own servers.
  - about: how available it must be
    asked:
      - What availability do we need?
      - How much downtime is acceptable?
      - Is there an uptime target?
      - How many nines?
      - SLA?
    reply: 99.9%. The board may be away briefly, but no result may be lost.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: Players are worldwide and share one board, served from one region.
  - about: how high the peaks are
    asked:
      - What is the peak load?
      - Is the traffic spiky?
      - How busy is the busiest hour?
      - Should I plan for bursts?
      - peak to average?
    reply: Five times the average on most evenings, and far more as a season ends.
estimates:
  - name: Score updates a second
    cues: [update, write, match]
    measure: rate
    formula: daily_players * matches_a_player / day
    working: 50 million a day over 86,400 seconds is about 580 a second.
  - name: Views a second
    cues: [view, read, look]
    measure: rate
    formula: daily_players * views_a_player / day
    working: 100 million a day over 86,400 seconds is about 1,160 a second.
  - name: Memory for a season
    cues: [memory, ram, size]
    measure: bytes
    formula: season_players * entry_bytes
    working: 25 million players at 100 bytes is 2.5 GB.
stages:
  requirements:
    reference: >-
      How many players do we have? How often does a score change? How often do people view the board? Which features do
      we need? Does it have to update in real time?
  estimates:
    reference: >-
      There are about 580 updates a second. There are about 1,160 views a second. A season needs 2.5 GB of memory.
  api:
    reference: >-
      POST /results takes a match id, a player id and the points. Only our game servers may call it, so players cannot
      forge their scores. A result is unique by match and player, so a retry does not add the points twice. For reading
      there is GET /boards/{season}/top, and GET /boards/{season}/players/{id}, which gives a rank and the neighbours on
      either side. I keep a table of results and a total for each player, with the time it was reached to break ties.
      Each season has its own board, so a reset is just a new key and old standings stay available.
    points:
      - about: who reports a score
        text: Only game servers submit scores, so that players cannot forge them.
        also:
          - Scores are validated on the server because clients cannot be trusted.
          - Results are signed to prevent tampering.
          - The server works out the points to stop cheating.
        probe: What stops a player from posting a million points?
        concept: security/authn-vs-authz
        level: mid
      - about: a repeated result
        text: Results are unique by match, so that retries do not count twice.
        also:
          - An idempotency key prevents double counting.
          - The total is sent instead of an increment, so repeats are harmless.
          - Duplicate events are dropped to keep scores right.
        probe: What if a result is sent twice?
        concept: design/idempotency-keys
        level: senior
      - about: a new season
        text: Each season has its own board, so that a reset needs no deletion.
        also:
          - Scores are keyed by period so that history is kept.
          - The old board is archived so that the new one starts empty.
          - A new key each month makes resets instant.
        probe: What happens on the first of the month?
        concept: design/choose-shard-key
        level: mid
  architecture:
    reference: >-
      Game servers send results to the score service, which writes them to a database first. That is the source of
      truth, so scores survive if the ranking is lost. An updater follows the changes and writes each new total to a
      sorted set in memory, so updates and rank lookups take logarithmic time with no sorting on each request. At 2.5 GB
      and a few thousand operations a second, one node with a replica is enough, so I would not shard yet. Players read
      through the board service, which adds names from the profile store. The top 100 is the same for everyone, so I
      cache it for a second.

      game server -> score service -> results store -> updater -> sorted set

      player -> board service -> sorted set, profile store
    diagram:
      - game server -> score service -> results store -> updater -> sorted set
      - player -> board service -> sorted set, profile store
    points:
      - about: finding a rank
        text: Scores are kept in a sorted set, so that rank lookups are fast.
        also:
          - A skip list gives ranks in logarithmic time.
          - A tree of counts gives a rank without scanning.
          - Scores stay ordered in memory to avoid sorting for each request.
        probe: How do you find one player's place among millions?
        concept: design/relational-vs-document
        level: mid
      - about: the lasting record
        text: Results are saved in a durable store, so that scores survive a crash.
        also:
          - The database is the source of truth so that the ranking can be rebuilt.
          - A log of results allows replay.
          - The ranking is persisted to disk so that it is not lost.
        probe: Where do scores live for good?
        concept: design/write-through-vs-write-back
        level: mid
      - about: how many machines
        text: One node is enough, because the board fits in memory.
        also:
          - Sharding is unnecessary because the load is small.
          - A single primary keeps ranking simple at this scale.
          - The data is only a few gigabytes, so it is not partitioned.
        probe: How many machines does the ranking need?
        concept: design/vertical-vs-horizontal
        level: senior
      - about: the top of the board
        text: The top list is cached, because everyone sees the same one.
        also:
          - The leaders are precomputed so that reads are cheap.
          - A short cache absorbs repeated reads.
          - Replicas serve the top list to spare the primary.
        probe: Everyone asks for the same hundred rows. What does that cost?
        concept: design/cache-aside
        level: mid
dives:
  - question: In a season's last minute, millions of players keep refreshing. What happens?
    said: [redis, cache]
    hint: Reads and writes both rise, and they meet in one place.
    reference: >-
      All the traffic lands on one key. I serve the top list from a short-lived cache on every server and personal ranks
      from replicas, so reads stay off the primary. Results can queue for a while, so I judge them by when the match
      ended and drain the backlog before awarding prizes.
    points:
      - about: the flood of reads
        text: Reads are served from copies, so that the primary is not overloaded.
        also:
          - A short-lived cache absorbs the refreshes.
          - Read replicas spread the load.
          - Updates are pushed so that clients stop polling.
        probe: How do you protect the one board?
        concept: design/hot-key
        level: mid
      - about: the final whistle
        text: Prizes wait until pending results are processed, so that standings are exact.
        also:
          - Results count by match time, so that delays do not matter.
          - Final ranks are recomputed from the database to be exact.
          - A grace period lets late results count.
        probe: What about a result that is still on its way at midnight?
        concept: design/eventual-consistency
        level: staff
  - question: The machine that holds the ranking dies. What do players see?
    said: [redis, memory]
    hint: Ask what was only in its memory.
    reference: >-
      A replica is promoted, so the board is back within seconds, and meanwhile players see the last cached copy. The
      replica may have missed the latest updates. I replay recent results from the database, so the ranking becomes
      right again. The updater writes totals, which makes it safe to apply one twice.
    points:
      - about: getting it back
        text: A replica takes over, so that the board stays available.
        also:
          - A cached copy is shown so that players still see standings.
          - A snapshot is loaded to recover quickly.
          - Automatic failover keeps the outage short.
        probe: How long is the board away?
        concept: design/replication-vs-sharding
        level: mid
      - about: the latest scores
        text: Stored results are replayed, so that no score is lost.
        also:
          - The ranking is rebuilt from the database so that it is correct.
          - A reconciliation job fixes missed updates.
          - The consumer rewinds its log to recover recent scores.
        probe: Is the recovered board complete?
        concept: design/sync-vs-async-replication
        level: senior
  - question: The game has ten times the players, and one machine no longer copes. What changes?
    hint: The top list and a player's rank are different problems.
    reference: >-
      I shard by player id, so writes spread evenly, and merge each shard's top 100 to get the global list. An exact
      rank now means asking every shard how many players are ahead. For those far down the board I estimate the rank
      from a histogram of scores, because that is much cheaper.
    points:
      - about: dividing the board
        text: Players are sharded and each shard's leaders merged, so that the load spreads.
        also:
          - The board is split by score range, so that the leaders are on one shard.
          - Hashing by player spreads the writes.
          - Players are put in leagues so that each board stays small.
        probe: How do you find the leaders once one machine is not enough?
        concept: design/choose-shard-key
        level: senior
      - about: a rank across machines
        text: Low ranks are estimated, because exact ones cost too much.
        also:
          - Each shard counts the higher scores, so that their sum gives the rank.
          - A histogram gives a percentile cheaply.
          - Ranks are computed periodically to keep reads fast.
        probe: How does someone in the middle learn their place?
        concept: design/tail-latency-fan-out
        level: staff
  - question: A cheat is found at the top of the board. How do you put things right?
    hint: There are the past scores, and there is today's board.
    reference: >-
      I keep every match result, so I can void the bad ones and recompute the totals of everyone affected, with a record
      of why. While the case is reviewed, the account is flagged and taken off the board, so honest players see correct
      ranks at once and the decision can still be reversed.
    points:
      - about: undoing the points
        text: Every result is kept, so that totals can be recomputed.
        also:
          - Correcting entries reverse the points so that history is preserved.
          - The event log is replayed without the bad matches to fix scores.
          - An audit trail shows which points to remove.
        probe: How do you know what the scores should be?
        concept: design/event-sourcing
        level: senior
      - about: the board meanwhile
        text: The cheat is removed from the ranking, so that others move up.
        also:
          - The account is hidden during review so that it can be restored.
          - Cached boards are invalidated so that the cheat disappears.
          - Flagged players are filtered out to keep the board fair.
        probe: What do other players see in the meantime?
        concept: design/cache-invalidation-race
        level: mid
