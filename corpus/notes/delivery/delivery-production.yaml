delivery/unpinned-rebuild:
  plainly: How can the same code stop building?
  assume: The build downloads packages.
  why: Pins need regular, reviewed updates or they keep old bugs.
  example: A range of `>=2.0` picks up a breaking 3.0.

delivery/flaky-test-policy:
  plainly: How should a team treat an unreliable test?
  assume: The test blocks merges.
  why: Small failure rates compound across a suite.
  example: Ten such tests leave about 35% of runs green.

delivery/flag-vs-branch:
  plainly: What do you gain and pay with a feature flag?
  assume: Others edit the same code.
  why: Old flags multiply the configurations that nobody has tried.
  example: The new checkout is enabled for staff first.

delivery/green-branches-red-main:
  plainly: How do two good changes make a bad one?
  assume: The tests are deterministic.
  why: Queues batch changes to keep up on busy repositories.
  example: One renames a function while the other adds a call to the old name.

delivery/rollback-new-format:
  plainly: Why did going back make things worse?
  assume: The messages cannot be discarded.
  why: Caches, cookies and files carry the same risk.
  example: Version 1.1 reads both formats a week before version 2 writes the new one.

delivery/stale-frontend-chunks:
  plainly: Why do releases break open tabs?
  assume: Code loads lazily from files with content hashes.
  why: Those tabs also need the API to remain compatible.
  example: Yesterday's page asks for `settings.a1b2.js`.

delivery/canary-missed-it:
  plainly: Why did the trial miss the fault?
  assume: The leak grows with requests served.
  why: Instances deployed together reach the limit together.
  example: A canary failing 5% of requests moves the total by only 0.05 points.

delivery/config-is-a-deploy:
  plainly: How do you make settings changes safe?
  assume: Servers reload it while running.
  why: Settings read only at start-up can hide a fault until the next restart.
  example: A pool size of 0 is stopped after one server.

delivery/pipeline-deploy-race:
  plainly: Why is the earlier commit live, and how do you stop that?
  assume: Every merge deploys automatically.
  why: Deliberate rollbacks need an explicit way past the check.
  example: A cold cache delays the first build by five minutes.

delivery/slow-pipeline:
  plainly: How do you get faster feedback?
  assume: You can add runners.
  why: Slow feedback leads to larger changes, which are harder to review and revert.
  example: Four balanced shards turn 32 minutes of tests into about eight.
