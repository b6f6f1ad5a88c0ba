devops/golden-signals:
  plainly: Which four things would you measure first?
  assume: It is a web service.
  why: Saturation often rises before the others worsen.
  example: A full connection pool precedes timeouts.

devops/counter-gauge-histogram:
  plainly: How would you record these three numbers?
  assume: Assume Prometheus.
  why: Counters keep their totals even when a scrape is missed.
  example: Counter names conventionally end in `_total`.

devops/structured-logging:
  plainly: How do you make logs searchable?
  assume: Logs are collected centrally.
  why: Consistent field names matter more than the format.
  example: Filter on `status=500` and group by route.

devops/average-hides-tail:
  plainly: Why does a good average mislead?
  assume: The measurement is correct.
  why: Percentiles are noisy when traffic is low.
  example: With 98 calls at 20 ms and two at 4 s, the mean is about 100 ms.

devops/black-box-white-box:
  plainly: How do these two views differ?
  assume: It is a public website.
  why: Probes also give a signal when there is no traffic.
  example: A probe catches an expired certificate.

devops/prometheus-pull:
  plainly: How do numbers get into Prometheus?
  assume: Assume a standard set-up.
  why: A failed scrape is itself a signal, recorded in `up`.
  example: Node exporter exposes host statistics.

devops/symptom-alerts:
  plainly: What deserves waking someone?
  assume: The peak is a normal batch job.
  why: Imminent certain failures, such as a filling disk, can still page.
  example: Page when checkout errors exceed 2%.

devops/trace-propagation:
  plainly: Why is the trace broken in two?
  assume: Both services are instrumented.
  why: Batch consumers use span links to refer to several producers.
  example: The W3C header is `traceparent`.

devops/error-budget:
  plainly: How much failure is allowed, and what then?
  assume: Availability is measured by time.
  why: The policy must be agreed before it is needed.
  example: A 30-minute outage uses about 69%.

devops/red-and-use:
  plainly: What are these two checklists?
  assume: You are building dashboards.
  why: One finds the symptom and the other the bottleneck.
  example: Slow API calls lead you to a long disk queue.

devops/opentelemetry-collector:
  plainly: What does this project give you?
  assume: Services use several languages.
  why: A central pipeline is a good place to redact data.
  example: One Collector sends traces to two backends during a migration.

devops/alert-grouping:
  plainly: How do you tame a flood of pages?
  assume: Alerts have useful labels.
  why: Grouping waits briefly, trading speed for fewer pages.
  example: A cluster-down alert inhibits its instance alerts.

devops/choosing-an-sli:
  plainly: Which number would reflect their experience?
  assume: You can instrument any layer.
  why: Request ratios weight busy periods more heavily.
  example: 9,990 successes in 10,000 is 99.9%.

devops/rate-before-sum:
  plainly: Why does the order of these steps matter?
  assume: Instances restart independently.
  why: Recording rules should store summed rates for the same reason.
  example: A total falling from 2,000 to 1,000 is read as 1,000 new requests.

devops/burn-rate-alerts:
  plainly: How do you alert on an SLO?
  assume: The SLO covers 30 days.
  why: Slow burns can raise tickets instead.
  example: A rate of 14.4 for an hour uses 2% of the budget.

devops/head-vs-tail-sampling:
  plainly: How do you keep the interesting traces?
  assume: Storing everything is too costly.
  why: All of a trace's spans must reach the same collector.
  example: Keep every error and 1% of the rest.

devops/missing-metrics-alert:
  plainly: How do you notice when monitoring goes quiet?
  assume: The service reports its own errors.
  why: The heartbeat tests the delivery path as well.
  example: An always-firing watchdog alert is common.
