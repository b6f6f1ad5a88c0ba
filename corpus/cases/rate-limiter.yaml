id: case/rate-limiter
title: Rate limiter
difficulty: easy
prompt: Design a rate limiter for a public API.
plainly: Some callers send an API too many requests. Build the part that holds each to an allowance.
facts:
  - about: how much traffic there is
    key: true
    asked:
      - How many requests do we get a day?
      - What is the request rate?
      - How much traffic does the API take?
      - How many calls must we check?
      - QPS?
    reply: About 4 billion requests a day.
    values:
      requests_a_day: 4_000_000_000
  - about: how many people use it
    key: true
    asked:
      - How many API keys are there?
      - How many users do we have?
      - What is the daily active user count?
      - How big is the audience?
      - What scale are we designing for?
      - DAU?
    reply: About 10 million API keys are active.
    values:
      keys: 10_000_000
  - about: what is limited
    key: true
    asked:
      - Do we limit by user or by IP address?
      - How is a caller identified?
      - What are the limits?
      - Do endpoints have different rules?
      - per API key?
    reply: Limits are by API key, with 5 rules for each key, such as 100 searches a minute.
    values:
      rules_a_key: 5
  - about: how fast it must be
    key: true
    asked:
      - How much delay may the check add?
      - What latency are we aiming for?
      - How fast does it have to respond?
      - Is there a p99 target?
      - How long can people wait?
      - response time?
    reply: The check may add 5 ms at most.
  - about: how exact it must be
    key: true
    asked:
      - How accurate must the limit be?
      - Is it a hard or a soft limit?
      - Can we let a few extra through?
      - Are bursts allowed?
      - strict or approximate?
    reply: Short bursts are fine, and so is going a few per cent over.
  - about: the busiest time
    asked:
      - What is the peak load?
      - How spiky is traffic?
      - How busy is the busiest hour?
      - Is the load even through the day?
      - peak to average?
    reply: The peak is 3 times the average.
    values:
      peak_factor: 3
  - about: the size of a counter
    asked:
      - How big is a counter?
      - How much state for each rule?
      - How many bytes is an entry?
      - What memory does one bucket take?
      - entry size?
    reply: Allow 100 bytes for a counter with its key.
    values:
      counter_bytes: 100
  - about: how available it must be
    asked:
      - What if the limiter is down?
      - What availability do we need?
      - How many nines?
      - Is any downtime acceptable?
      - Is there an SLA?
      - uptime target?
    reply: The API promises 99.99%, and the limiter must never take it down.
  - about: which features are wanted
    asked:
      - Which features are in scope?
      - What are the functional requirements?
      - What should a user be able to do?
      - Is there anything I can leave out?
      - core use cases?
    reply: >-
      Reject excess requests, and let staff change rules while it runs. Billing and network floods are out of scope.
  - about: where it runs
    asked:
      - Where are the users?
      - Is this global?
      - One region or several?
      - How many data centres do we have?
      - multi-region?
    reply: One region today, with about 50 gateway servers.
estimates:
  - name: Average checks a second
    cues: [average, mean, typical]
    measure: rate
    formula: requests_a_day / day
    working: 4 billion a day over 86,400 seconds is about 46,000 a second.
  - name: Peak checks a second
    cues: [peak, busiest, spike]
    measure: rate
    formula: requests_a_day * peak_factor / day
    working: 3 times 46,300 is about 139,000 a second.
  - name: Memory for counters
    cues: [memory, counter, ram]
    measure: bytes
    formula: keys * rules_a_key * counter_bytes
    working: 10 million keys with 5 counters of 100 bytes each is 5 GB.
stages:
  requirements:
    reference: >-
      How many requests does the API get each day? How many active users are there? Do we limit by user, key or address?
      How much latency may we add? How accurate does the limit have to be?
  estimates:
    reference: >-
      The average is about 46,000 checks a second. The peak is about 139,000 a second. The counters need 5 GB of memory.
  api:
    reference: >-
      The gateway makes one internal call, allow(key, endpoint), which returns a verdict and the allowance left. A
      rejected caller gets a 429 with a Retry-After header, so it knows when to try again. A rule holds a plan, an
      endpoint, a refill rate and a burst size, and staff edit rules with PUT /rules/{id}. I use a token bucket, because
      it allows short bursts while holding the average rate. Each bucket stores a token count and the time of its last
      refill, under the API key and the rule. Idle buckets expire, so memory holds only the callers who are active.
    points:
      - about: a rejected request
        text: A rejection says when to retry, so that clients can back off.
        also:
          - A 429 is returned so that the caller knows to slow down.
          - Headers show the remaining quota, so that clients can pace themselves.
          - Retry-After tells the client how long to wait.
        probe: What does a caller over the limit see?
        concept: design/retry-backoff-jitter
        level: mid
      - about: the algorithm
        text: A token bucket is used, because it allows bursts while limiting the average rate.
        also:
          - A sliding window is used, because it avoids spikes at window boundaries.
          - A fixed window is used because it is cheap, though it allows bursts at the boundary.
          - A leaky bucket is used to smooth traffic.
        probe: How do you decide that a request is one too many?
        concept: design/token-bucket
        level: mid
      - about: callers who go quiet
        text: Idle counters expire, so that memory stays bounded.
        also:
          - Keys have a TTL so that they do not pile up.
          - The least recently used entries are evicted to save memory.
          - Old windows are deleted to free space.
        probe: What becomes of the state of a caller who leaves?
        concept: design/lru-vs-lfu
        level: mid
  architecture:
    reference: >-
      The limiter runs in the gateway, so excess requests are rejected before they cost the backend anything. Counters
      live in a shared in-memory store, so every gateway sees the same count whichever one the load balancer picks. The
      refill, the check and the decrement run as one atomic script in that store, so two concurrent requests cannot both
      take the last token. Rules live in a small database. Each gateway caches the rules and refreshes them every few
      seconds, so a check needs no database read and a change needs no deployment. Gateways report rejections as
      metrics, which lets us spot a rule that is too tight.

      client -> load balancer -> gateway -> backend

      gateway -> counter store, rule store, metrics
    diagram:
      - client -> load balancer -> gateway -> backend
      - gateway -> counter store, rule store, metrics
    points:
      - about: where the check runs
        text: Limits are enforced at the gateway, so that excess requests never reach the backend.
        also:
          - Middleware checks first, so that rejected requests cost little.
          - A sidecar enforces limits to avoid an extra network hop.
          - One limiter sits in front, so that services need not each build one.
        probe: Where on a request's path is it checked?
        concept: design/api-gateway
        level: mid
      - about: many gateways
        text: Counters are in a shared store, so that every server sees the same count.
        also:
          - Each caller is routed to one server, so that its local count is right.
          - Servers exchange counts regularly, trading accuracy for speed.
          - Central counters make the limit hold across servers.
        probe: What if a caller's requests reach different servers?
        concept: design/stateless-servers
        level: mid
      - about: simultaneous requests
        text: The check and update are atomic, so that concurrent requests cannot exceed the limit.
        also:
          - An atomic increment avoids races.
          - One script reads and updates the counter, so that nothing can interleave.
          - Compare and swap is used so that no update is lost.
        probe: Two requests arrive together with one token left. What happens?
        concept: design/seat-booking
        level: senior
      - about: reading the rules
        text: Rules are cached on each server, so that checks need no database read.
        also:
          - Rule changes are pushed to servers, so that no deployment is needed.
          - Servers poll for rules, so that changes apply while running.
          - Rules are held in memory to keep checks fast.
        probe: How does a server know which limit applies?
        concept: design/cache-aside
        level: senior
dives:
  - question: One customer sends a third of all traffic on one key. What happens?
    said: [redis, shard]
    hint: Find where that key's count lives.
    reference: >-
      One shard takes all of that key's checks. Gateways lease tokens in batches and spend them locally, so the shard
      sees far fewer calls. Once the key is over its limit, each gateway remembers the rejection until the next refill,
      so the flood never reaches the store. The price is a slightly less exact limit.
    points:
      - about: one busy counter
        text: Servers take tokens in batches, so that the shared counter gets fewer calls.
        also:
          - The counter is split across shards to spread its load.
          - Servers count locally and sync now and then, to spare the store.
          - Each server gets a share of the quota, so that it needs no remote call.
        probe: How do you relieve the machine with that counter?
        concept: design/hot-key
        level: senior
      - about: requests already over
        text: Rejections are remembered locally, so that a flood never reaches the store.
        also:
          - The key is blocked at the edge for a while to shed load.
          - A local limiter drops obvious excess to protect the store.
          - Denials are cached so that they are cheap.
        probe: What does each further rejection cost you?
        concept: design/backpressure
        level: senior
  - question: The counter store stops answering. What happens to the API?
    hint: Weigh what each possible answer costs your customers.
    reference: >-
      I fail open, because the API being up matters more than exact limits. Each gateway falls back to a rough local
      limit while a replica is promoted. Calls to the store have a timeout of a few milliseconds and a circuit breaker,
      so requests do not pile up waiting for a store that is dead.
    points:
      - about: deciding without counts
        text: The limiter fails open, because availability matters more than exact limits.
        also:
          - Servers fall back to local limits, so that the backend stays protected.
          - Sensitive endpoints fail closed, because abuse there costs more.
          - Requests are let through so that the API stays up.
        probe: Do requests get through meanwhile?
        concept: design/serial-availability
        level: senior
      - about: a slow store
        text: Calls to the store time out quickly, so that requests do not pile up.
        also:
          - A circuit breaker stops calls, so that latency stays low.
          - An unhealthy store is skipped so that nobody waits for it.
          - A short deadline keeps the failure from spreading.
        probe: What if it hangs instead of refusing?
        concept: design/circuit-breaker
        level: senior
  - question: Traffic grows tenfold, across three regions. What changes?
    hint: Remember how long the check may take.
    reference: >-
      I shard the counters by API key, so each node takes only a part of the checks and a key still lives in one place.
      Each region counts locally and shares its usage in the background, because a call between regions is far too slow.
      A caller can briefly exceed the global limit, which we accept.
    points:
      - about: more checks
        text: Counters are sharded by caller, so that load spreads across nodes.
        also:
          - Keys are hashed over a cluster to add throughput.
          - Partitioning by API key lets the store scale out.
          - More nodes each own some counters, so that none is overloaded.
        probe: What if one store cannot keep up?
        concept: design/choose-shard-key
        level: mid
      - about: one limit worldwide
        text: Each region counts locally, because calls between regions are too slow.
        also:
          - The quota is divided among regions, so that they need not coordinate.
          - Regions sync in the background, so that callers may briefly exceed the limit.
          - Each key has a home region, so that its count is exact.
        probe: How does a limit hold across regions?
        concept: design/eventual-consistency
        level: staff
  - question: A faulty rule starts rejecting good customers. How do you keep that from happening again?
    hint: Think about the life of a rule from draft to production.
    reference: >-
      A new rule first runs in shadow mode, where it only logs what it would reject, so we see its effect before it
      hurts anyone. Then it goes to a small share of keys. We alert on the rejection rate of each rule, so a mistake is
      noticed in minutes and we can restore the previous version.
    points:
      - about: introducing a rule
        text: New rules first run without being enforced, so that mistakes harm nobody.
        also:
          - Rules are rolled out gradually to limit the damage.
          - Rules are tried on recorded traffic to see whom they would block.
          - A dry run shows a rule's effect safely.
        probe: How do you learn what a rule will do?
        concept: design/live-data-migration
        level: staff
      - about: noticing the fault
        text: Rejection rates are monitored, so that a bad rule is noticed quickly.
        also:
          - An alert fires on a spike of 429s, so that we can roll back.
          - Rejections are logged by rule to find the faulty one.
          - Metrics reveal when too many callers are blocked.
        probe: How would you find out?
        concept: design/logs-metrics-traces
        level: mid
