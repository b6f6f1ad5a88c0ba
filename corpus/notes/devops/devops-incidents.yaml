devops/mitigate-first:
  plainly: What comes first in this outage?
  assume: The release changed no data formats.
  why: Confirm recovery, since the timing may be a coincidence.
  example: Turning off a feature flag may be faster still.

devops/blameless-postmortem:
  plainly: Why review an outage without blaming anyone?
  assume: Everyone acted in good faith.
  why: Hindsight makes warning signs look more obvious than they were.
  example: Ask why one typo could remove every server.

devops/incident-severity:
  plainly: How do you rank incidents, and why?
  assume: There are three or four levels.
  why: When unsure, start high and downgrade.
  example: Failed payments outrank a broken avatar.

devops/good-runbook:
  plainly: What goes in the instructions for a page?
  assume: The reader is a capable engineer.
  why: Steps that need no judgement should be automated.
  example: It links a dashboard and the rollback command.

devops/what-is-toil:
  plainly: Which work do SRE teams try to shrink?
  assume: Use the SRE sense.
  why: Removing the cause beats automating the workaround.
  example: Restarting a leaking service each morning is toil.

devops/incident-roles:
  plainly: How do you organise the response?
  assume: It is a major incident.
  why: Handovers must be explicit and acknowledged.
  example: Each change is announced in one channel first.

devops/status-updates:
  plainly: What do you tell people before you have answers?
  assume: You have a public status page.
  why: Host that page apart from your own systems.
  example: >-
    "Some payments are failing. We are investigating and will update by 10:30."

devops/postmortem-actions:
  plainly: What makes follow-up work effective?
  assume: The cause was a bad config value.
  why: Aim at the class of failure.
  example: Add config validation to CI by Friday.

devops/incident-metrics:
  plainly: Where did the time go?
  assume: Measure from the start of impact.
  why: MTTR has several definitions, so state yours.
  example: A five-minute alert would cut it to 15 minutes.

devops/triage-no-deploy:
  plainly: How do you start on a mystery slowdown?
  assume: You have normal telemetry.
  why: Comparing healthy and unhealthy slices removes many theories at once.
  example: Only one zone is slow.

devops/chaos-experiment:
  plainly: How do you test failure safely?
  assume: Your team owns the system.
  why: Game days test people and alerts too.
  example: Stop one replica and expect no rise in errors.

devops/rollback-unsafe:
  plainly: What if you cannot simply go back?
  assume: The new records must be kept.
  why: Test downgrades as well as upgrades.
  example: One release reads both formats and the next writes the new one.

devops/metastable-recovery:
  plainly: Why does it not recover by itself?
  assume: Clients have short timeouts.
  why: Load must fall well below the level that was safe before.
  example: Admit 20% of traffic, then double it in steps.

devops/data-corruption-response:
  plainly: How do you respond to hours of damaged data?
  assume: Point-in-time recovery is available.
  why: Caches and downstream copies need repair too.
  example: Snapshot first, then dry-run the repair.

devops/compromised-host:
  plainly: How do you handle a hacked server?
  assume: Other servers can take its load.
  why: The entry point must be closed, or the replacement falls too.
  example: Audit logs show where its role was used.
