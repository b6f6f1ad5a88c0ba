track: devops
topic: devops-observability
title: Observability
questions:
  - id: devops/golden-signals
    difficulty: easy
    question: What are the four golden signals of monitoring?
    answer: >-
      They are latency, traffic, errors and saturation. Together they show how slow, busy, broken and full a service is.
    key_points:
      - text: Latency is one.
        also:
          - How long requests take.
          - Response time.
      - text: Traffic is one.
        also:
          - The request rate.
          - Throughput.
      - text: Errors are one.
        also:
          - How many requests fail.
          - Error rate.
      - text: Saturation is one.
        also:
          - How full its resources are.
          - Capacity used.
    misconceptions:
      - claim: They are CPU, memory, disk and network.
        correction: Those are resources, not service signals.
      - claim: Failed requests belong in the same latency figure.
        correction: Fast failures can flatter it.
    hint: Think about what users notice, and what warns you first.

  - id: devops/counter-gauge-histogram
    difficulty: easy
    question: Which metric type suits each of requests served, current queue length and request duration?
    answer: Requests served is a counter, since it only rises. Queue length is a gauge, and duration is a histogram.
    key_points:
      - text: Requests served is a counter.
        also:
          - Count requests with a counter.
          - Counter for requests.
      - text: Queue length is a gauge.
        also:
          - Use a gauge for the queue.
          - Gauge for the queue.
      - text: Duration is a histogram.
        also:
          - Record latency in buckets.
          - Histogram for duration.
    misconceptions:
      - claim: Counters may be decremented.
        correction: They only rise or reset.
      - claim: A gauge of the last duration is enough.
        correction: It misses requests between scrapes.
    hint: Think about how each value moves.

  - id: devops/structured-logging
    difficulty: easy
    question: What is structured logging, why does it help, and how do you find all the lines for one request?
    answer: >-
      Each entry is written as named fields, often JSON. Tools can then filter and aggregate reliably. A request ID on
      every line ties them together.
    key_points:
      - text: Entries are written as named fields.
        also:
          - Logs are key-value data such as JSON.
          - JSON fields.
      - text: They can be queried reliably.
        also:
          - You filter by field without regexes.
          - Easy filtering.
      - text: Put a request ID on every line.
        also:
          - Search by correlation ID.
          - A correlation ID.
    misconceptions:
      - claim: Timestamps identify a request.
        correction: Concurrent requests interleave.
      - claim: Logging whole payloads is harmless.
        correction: They can hold secrets.
    hint: Think about a machine as the reader.

  - id: devops/average-hides-tail
    difficulty: easy
    question: >-
      Mean latency is 100 ms, yet some users complain of slowness. How can that be, what should you watch, and what does
      p99 mean?
    answer: >-
      A mean hides a slow minority of requests. Watch high percentiles. The p99 is the time within which 99% of requests
      finish.
    key_points:
      - text: The mean hides a slow minority.
        also:
          - Averages mask the tail.
          - Outliers are hidden.
      - text: Watch high percentiles.
        also:
          - Track p95 and p99.
          - Tail latency.
      - text: 99% of requests finish within the p99.
        also:
          - Only one in a hundred is slower.
          - The 99th percentile.
    misconceptions:
      - claim: The p99 is the maximum.
        correction: One per cent are slower.
      - claim: A slow p99 always affects only 1% of users.
        correction: Each user makes many requests.
    hint: Think about the distribution.

  - id: devops/black-box-white-box
    difficulty: easy
    question: What are black-box and white-box monitoring?
    answer: >-
      Black-box monitoring probes the service from outside, as a user would. White-box monitoring uses the system's
      internal metrics and logs.
    key_points:
      - text: Black-box monitoring probes from outside.
        also:
          - It tests what users see.
          - External checks.
      - text: White-box monitoring uses internal data.
        also:
          - The app reports its own metrics.
          - Internal instrumentation.
    misconceptions:
      - claim: Internal metrics reveal every outage.
        correction: They miss requests that never arrive.
      - claim: Probes explain the cause.
        correction: They mostly show symptoms.
    hint: Think about where the observer stands.

  - id: devops/prometheus-pull
    difficulty: easy
    question: How does Prometheus collect metrics, and what is an exporter?
    answer: >-
      It periodically scrapes HTTP endpoints on its targets. An exporter exposes another system's statistics in
      Prometheus format.
    key_points:
      - text: It scrapes targets periodically.
        also:
          - It pulls metrics over HTTP.
          - A pull model.
      - text: An exporter translates another system's metrics.
        also:
          - It is an adapter that exposes stats for scraping.
          - A metrics adapter.
    misconceptions:
      - claim: Apps normally push each event.
        correction: Prometheus pulls aggregates.
      - claim: Grafana stores the metrics.
        correction: It queries and displays them.
    hint: Think about who opens the connection.

  - id: devops/symptom-alerts
    difficulty: medium
    question: >-
      On-call is paged nightly for 85% CPU while users are fine. What harm does that do, and what should page instead?
    answer: It causes alert fatigue, so real pages get ignored. Page on user-facing symptoms that need urgent action.
    key_points:
      - text: It causes alert fatigue.
        also:
          - People learn to ignore pages.
          - Pages get ignored.
      - text: Page on user-facing symptoms.
        also:
          - Alert on errors and latency against the SLO.
          - Alert on user impact.
    misconceptions:
      - claim: More alerts mean more safety.
        correction: Noise hides real problems.
      - claim: CPU need not be recorded then.
        correction: It still helps diagnosis.
    hint: Think about what the woken person would do.

  - id: devops/trace-propagation
    difficulty: medium
    question: >-
      One request appears as separate traces on either side of a queue. What is a span, what went missing, and how do
      you fix it?
    answer: >-
      A span is one timed operation within a trace. The trace context was not propagated. Put it in the message headers
      and extract it in the consumer.
    key_points:
      - text: A span is one timed operation.
        also:
          - It is a unit of work in a trace.
          - One timed step.
      - text: The trace context was lost.
        also:
          - The trace ID was not propagated.
          - No propagation.
      - text: Carry the context in the message.
        also:
          - Inject and extract it through headers.
          - Pass trace headers.
    misconceptions:
      - claim: Backends join spans by time.
        correction: They use IDs.
      - claim: Tracing works only over HTTP.
        correction: Any carrier with metadata works.
    hint: Think about how spans know their parent.

  - id: devops/error-budget
    difficulty: medium
    question: >-
      An SLO is 99.9% uptime over 30 days. How large is the error budget, and what should happen when it is spent?
    answer: >-
      The budget is 0.1%, or about 43 minutes. When it is spent, the team slows risky releases and prioritises
      reliability.
    key_points:
      - text: It is about 43 minutes.
        also:
          - 43.2 minutes of downtime.
          - Roughly 43 minutes.
      - text: Reliability work takes priority over releases.
        also:
          - Freeze risky launches.
          - Pause feature releases.
    misconceptions:
      - claim: The aim is to spend none.
        correction: It exists to allow change.
      - claim: Spending the budget means that customers are owed compensation.
        correction: That concerns an SLA.
    hint: Count the minutes in the window.

  - id: devops/red-and-use
    difficulty: medium
    question: What do the RED and USE methods measure, and what is each applied to?
    answer: >-
      RED measures rate, errors and duration, and USE measures utilisation, saturation and errors. RED applies to
      services and USE to resources.
    key_points:
      - text: RED is rate, errors and duration.
        also:
          - RED covers throughput, failures and latency.
          - Rate, errors, duration.
      - text: USE is utilisation, saturation and errors.
        also:
          - USE covers busyness, queueing and faults.
          - Utilisation, saturation, errors.
      - text: RED is for services and USE for resources.
        also:
          - One suits requests and the other hardware.
          - Services versus resources.
    misconceptions:
      - claim: Utilisation and saturation are the same.
        correction: Saturation is waiting work.
      - claim: You must pick one.
        correction: They complement each other.
    hint: Think about callers and machines.

  - id: devops/opentelemetry-collector
    difficulty: medium
    question: What is OpenTelemetry, and what does its Collector do?
    answer: >-
      It is a vendor-neutral standard and toolkit for producing telemetry. The Collector receives, processes and exports
      that data to backends.
    key_points:
      - text: It is vendor-neutral instrumentation.
        also:
          - It is an open standard for traces, metrics and logs.
          - A telemetry standard.
      - text: The Collector processes and forwards telemetry.
        also:
          - It is a pipeline between apps and backends.
          - It receives and exports.
    misconceptions:
      - claim: It stores and graphs data.
        correction: That needs a backend.
      - claim: The Collector is mandatory.
        correction: SDKs can export directly.
    hint: Think about changing monitoring supplier.

  - id: devops/alert-grouping
    difficulty: medium
    question: One outage sends 200 pages. How do Alertmanager's grouping, inhibition and silences each reduce noise?
    answer: >-
      Grouping combines related alerts into one notification. Inhibition suppresses alerts while another is firing.
      Silences mute matching alerts for a set time.
    key_points:
      - text: Grouping combines related alerts.
        also:
          - Many alerts become one page.
          - Batch similar alerts.
      - text: Inhibition suppresses alerts while another fires.
        also:
          - A root alert mutes its dependants.
          - Suppress dependent alerts.
      - text: Silences mute alerts for a set time.
        also:
          - You mute them by hand during maintenance.
          - A temporary mute.
    misconceptions:
      - claim: Silences stop rule evaluation.
        correction: They stop only notifications.
      - claim: Alertmanager evaluates the rules.
        correction: Prometheus does.
    hint: Think about which are automatic.

  - id: devops/choosing-an-sli
    difficulty: medium
    question: >-
      A checkout API reports 100% process uptime while customers see failures. Define a better availability SLI, and say
      where to measure it.
    answer: Use the share of valid requests that succeed. Measure it near the user, such as at the load balancer.
    key_points:
      - text: Use the share of requests that succeed.
        also:
          - Divide good requests by total requests.
          - The success ratio.
      - text: Measure close to the user.
        also:
          - Use the load balancer or client.
          - At the edge.
    misconceptions:
      - claim: A passing health check proves availability.
        correction: Real requests may still fail.
      - claim: App metrics count every failure.
        correction: A crashed app records nothing.
    hint: Think about what customers are trying to do.

  - id: devops/rate-before-sum
    difficulty: hard
    question: >-
      Why should a Prometheus query take the rate of each counter and then sum, and what would a restart do to the graph
      in the other order?
    answer: >-
      Rate corrects for resets in each individual series. After summing, one restart looks like a reset of the whole
      total, producing a false spike.
    key_points:
      - text: Rate handles resets per series.
        also:
          - It must see each counter drop to zero.
          - Resets are per counter.
      - text: Summing first gives false spikes on restarts.
        also:
          - A partial drop is misread as a full reset.
          - Bogus spikes.
    misconceptions:
      - claim: The order never matters.
        correction: Reset handling is not linear.
      - claim: Rate goes negative on restart.
        correction: It treats a drop as a reset.
    hint: Think about how a restart is recognised.

  - id: devops/burn-rate-alerts
    difficulty: hard
    question: What is an error budget's burn rate, and why do burn-rate alerts combine a long and a short window?
    answer: >-
      Burn rate is how fast the budget is being used, relative to the sustainable pace. The long window shows that the
      loss is significant, and the short one that it is still happening.
    key_points:
      - text: It is the speed of budget use relative to the allowed pace.
        also:
          - It is the error rate divided by the permitted rate.
          - Budget consumption speed.
      - text: The long window shows significance.
        also:
          - It filters out blips.
          - Long proves it matters.
      - text: The short window shows it is ongoing.
        also:
          - It clears the alert soon after recovery.
          - Short proves it is current.
    misconceptions:
      - claim: A burn rate of one is an emergency.
        correction: It uses exactly the budget.
      - claim: Either window should page.
        correction: Both must exceed the threshold.
    hint: Think about false alarms and stale alarms.

  - id: devops/head-vs-tail-sampling
    difficulty: hard
    question: >-
      With 1% head sampling, traces of rare errors are missing. Why, how does tail sampling help, and what does it cost?
    answer: >-
      Head sampling decides at the start, before the outcome is known. Tail sampling decides afterwards and can keep
      failures. It must buffer all spans until then.
    key_points:
      - text: Head sampling decides before the outcome is known.
        also:
          - It chooses blindly at the start.
          - It decides up front.
      - text: Tail sampling can keep failures by deciding afterwards.
        also:
          - It selects finished traces with errors.
          - It decides at the end.
      - text: All spans must be buffered.
        also:
          - Collectors need more memory and state.
          - Buffering costs memory.
    misconceptions:
      - claim: Tail sampling recovers spans dropped earlier.
        correction: They are gone.
      - claim: Each service should sample independently.
        correction: That breaks traces.
    hint: Think about what each kind of sampler can see.

  - id: devops/missing-metrics-alert
    difficulty: hard
    question: >-
      A service dies, its metrics vanish and its error-rate alert stays quiet. Why, how do you catch that, and how do
      you catch Prometheus itself dying?
    answer: >-
      A query over missing series returns nothing, so nothing fires. Alert on failed scrapes or absent data. Send a
      constant heartbeat to an outside system that pages when it stops.
    key_points:
      - text: Missing data gives an empty result that never fires.
        also:
          - There is no series to cross the threshold.
          - No data, no alert.
      - text: Alert on absent data or failed scrapes.
        also:
          - Use `absent` or `up == 0`.
          - Alert on absence.
      - text: Use an external heartbeat check.
        also:
          - Add a dead man's switch.
          - A watchdog.
    misconceptions:
      - claim: Missing series count as zero.
        correction: They yield no result.
      - claim: >-
          `up == 0` covers removed targets.
        correction: Their `up` series vanishes too.
    hint: Think about what silence can mean.
