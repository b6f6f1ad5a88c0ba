track: delivery
topic: delivery-production
title: In production
questions:
  - id: delivery/unpinned-rebuild
    difficulty: easy
    question: >-
      A commit that built last month now fails to build, with no change to the repository. What is the likely cause, and
      how do you prevent it?
    answer: >-
      An unpinned input, such as a dependency or base image, has changed. Commit a lock file, install strictly from it,
      and pin images and tools.
    key_points:
      - text: An unpinned dependency or image changed.
        also:
          - The build pulled a newer version of something.
      - text: Pin the build's inputs.
        also:
          - Install from a lock file and fix image digests.
    misconceptions:
      - claim: Pinning direct dependencies is enough.
        correction: Transitive ones can still move.
      - claim: An image tag never changes.
        correction: Tags can be moved.
    hint: Think about everything that goes into a build.

  - id: delivery/flaky-test-policy
    difficulty: easy
    question: >-
      A test fails one run in ten, and the team just reruns CI. What harm does that do, and what would you do now and
      afterwards?
    answer: >-
      People learn to ignore failures, so real bugs get through. Quarantine the test with an owner for now. Then find
      and fix the source of nondeterminism, which may be in the product.
    key_points:
      - text: People learn to ignore failures.
        also:
          - Real bugs are dismissed as noise.
      - text: Quarantine the test for now.
        also:
          - Take it out of the blocking suite temporarily.
      - text: Find and fix the nondeterminism.
        also:
          - Track down the root cause.
    misconceptions:
      - claim: Passing on a rerun proves the code is right.
        correction: It may have a real race.
      - claim: A longer sleep fixes timing faults.
        correction: It only makes them rarer.
    hint: Think about what a red build comes to mean.

  - id: delivery/flag-vs-branch
    difficulty: easy
    question: >-
      A feature will take six weeks. Why might you merge it daily behind a flag rather than keep a branch, what does the
      flag do for you, and what does it cost?
    answer: >-
      Small, frequent merges expose conflicts early, while the flag keeps unfinished work hidden from users. The flag
      adds a second code path that must be tested and later removed.
    key_points:
      - text: Frequent merges expose conflicts early.
        also:
          - You avoid one big, risky merge.
      - text: The flag hides unfinished work.
        also:
          - Deployment is separated from release.
      - text: The flag adds paths to test and remove.
        also:
          - It is complexity that needs cleaning up.
    misconceptions:
      - claim: Flagged code needs no tests.
        correction: Both states need them.
      - claim: Turning it off undoes its writes.
        correction: Data stays changed.
    hint: Think about week six.

  - id: delivery/green-branches-red-main
    difficulty: medium
    question: >-
      Two pull requests each pass CI and merge without conflicts, yet main breaks. How, and what process prevents it?
    answer: >-
      Each was tested without the other, and they conflict in meaning rather than in text. A merge queue tests each
      change on top of those ahead of it before merging.
    key_points:
      - text: The changes were never tested together.
        also:
          - They conflict semantically, which Git cannot see.
      - text: Test the combined result before merging.
        also:
          - Use a merge queue.
          - Require up-to-date branches.
    misconceptions:
      - claim: A clean merge means compatible code.
        correction: Git compares text only.
      - claim: Squashing prevents it.
        correction: The resulting code is the same.
    hint: Think about which code CI ran.

  - id: delivery/rollback-new-format
    difficulty: hard
    question: >-
      Version 2 writes queue messages in a new format. You roll it back for an unrelated bug, and version 1 crashes.
      Why, and how should the change have been released?
    answer: >-
      The rollback restored the code but left messages that version 1 cannot read. First release code that reads both
      formats and still writes the old one. Switch the writers only once that release is everywhere and is the rollback
      target.
    key_points:
      - text: Messages remain that the old code cannot read.
        also:
          - Rolling back code does not roll back data.
      - text: First release readers that accept both formats.
        also:
          - Ship read support ahead of time.
      - text: Switch the writers in a later step.
        also:
          - Enable the new format only after all readers are ready.
    misconceptions:
      - claim: New code reading old data is enough.
        correction: Rollback needs the reverse too.
      - claim: Blue-green makes any rollback safe.
        correction: Both sides share the data.
    hint: Think about what a rollback does and does not undo.

  - id: delivery/stale-frontend-chunks
    difficulty: medium
    question: >-
      After each front-end deploy, users with open tabs get 404s for JavaScript files until they reload. Why, and how
      should deploys change?
    answer: >-
      Their old page still refers to hashed files that the deploy removed. Keep earlier assets available for a while,
      and upload new assets before the HTML that names them.
    key_points:
      - text: Open pages request old files that were removed.
        also:
          - The previous build's chunks no longer exist.
      - text: Keep earlier assets available.
        also:
          - Do not delete old hashed files on deploy.
    misconceptions:
      - claim: Purging the CDN fixes it.
        correction: It removes the remaining old copies.
      - claim: All users upgrade at deploy time.
        correction: Tabs can live for days.
    hint: Think about which version the tab is running.

  - id: delivery/canary-missed-it
    difficulty: hard
    question: >-
      A release passes a ten-minute canary on 1% of traffic, judged by fleet-wide error rate, then fails everywhere
      hours later from a memory leak. Name three weaknesses of the canary, and say how you would mend each.
    answer: >-
      Fleet-wide figures dilute a 1% canary, so compare its own metrics with a baseline. Errors alone miss a leak, so
      watch resource trends too. Let each stage run long enough for slow faults to show.
    key_points:
      - text: Compare the canary's own metrics with a baseline.
        also:
          - Fleet-wide numbers dilute its signal.
      - text: Watch resource trends as well as errors.
        also:
          - Track its memory growth.
      - text: Let it run for longer.
        also:
          - Add soak time between stages.
    misconceptions:
      - claim: No errors means a healthy release.
        correction: Resources may be running out.
      - claim: Long-running servers are a fair memory baseline.
        correction: Compare instances of the same age.
    hint: Think about what was measured, where and when.

  - id: delivery/config-is-a-deploy
    difficulty: medium
    question: >-
      Code ships through tests and stages, but configuration reaches every server in seconds, and a typo has just taken
      them all down. What safeguards would you add before, during and after a push?
    answer: >-
      Validate and review configuration before it ships. Roll it out in stages with health checks. Keep the last good
      version so that servers can reject a bad one or revert quickly.
    key_points:
      - text: Validate configuration before it ships.
        also:
          - Check it against a schema in CI.
      - text: Roll it out in stages.
        also:
          - Canary configuration like code.
      - text: Keep a last good version to revert to.
        also:
          - Roll back automatically on failure.
    misconceptions:
      - claim: Configuration is safer than code.
        correction: It changes behaviour just as much.
      - claim: Valid syntax means safe values.
        correction: A valid value can still be harmful.
    hint: Compare the two routes to production.

  - id: delivery/pipeline-deploy-race
    difficulty: medium
    question: >-
      Two commits merge a minute apart, both pipelines pass, and production ends up on the older one. How did that
      happen, and how do you prevent it?
    answer: >-
      The pipelines ran concurrently and the older one deployed last. Allow one deployment at a time for each
      environment, and skip any commit older than the one that is live.
    key_points:
      - text: The older pipeline deployed last.
        also:
          - The concurrent runs finished out of order.
      - text: Serialise deployments and skip superseded commits.
        also:
          - Refuse to deploy something older than what is live.
    misconceptions:
      - claim: Pipelines finish in commit order.
        correction: Their durations vary.
      - claim: A lock alone guarantees order.
        correction: The older run can acquire it second.
    hint: Draw both timelines.

  - id: delivery/slow-pipeline
    difficulty: medium
    question: >-
      CI takes 50 minutes and people batch their changes to avoid it. What do you do first, and what are the two main
      ways to shorten it without losing coverage?
    answer: >-
      Measure the stages to find the critical path. Run independent jobs and test shards in parallel. Avoid repeated
      work by caching dependencies and unchanged build outputs.
    key_points:
      - text: Measure where the time goes first.
        also:
          - Find the critical path.
      - text: Run work in parallel.
        also:
          - Shard the tests.
      - text: Avoid repeating unchanged work.
        also:
          - Cache dependencies and build outputs.
    misconceptions:
      - claim: Speeding up any job shortens the run.
        correction: Only the critical path counts.
      - claim: Any cache key will do.
        correction: It must cover every input.
    hint: Think about what the finish is waiting for.
