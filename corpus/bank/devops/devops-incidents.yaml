track: devops
topic: devops-incidents
title: Incidents
questions:
  - id: devops/mitigate-first
    difficulty: easy
    question: Errors jump just after a deployment, and a colleague wants to find the bug first. What do you do, and why?
    answer: Roll back the deployment. Restoring service comes first, and the cause can be investigated afterwards.
    key_points:
      - text: Roll back the deployment.
        also:
          - Revert to the last good version.
          - Undo the release.
      - text: Restoring service comes before diagnosis.
        also:
          - Stop the user impact and debug later.
          - Mitigate first.
    misconceptions:
      - claim: You need proof before rolling back.
        correction: A safe rollback needs only suspicion.
      - claim: A quick patch is safer.
        correction: It is untested code written under stress.
    hint: Think about what each minute costs.

  - id: devops/blameless-postmortem
    difficulty: easy
    question: What makes a postmortem blameless, and why does that improve reliability?
    answer: >-
      It examines the conditions that allowed a failure instead of punishing individuals. People then speak honestly, so
      the real weaknesses get fixed.
    key_points:
      - text: It focuses on systems instead of individuals.
        also:
          - It asks what allowed the mistake, not whose fault it was.
          - Fix the process.
      - text: People share what really happened.
        also:
          - Nobody hides errors out of fear.
          - It encourages honesty.
    misconceptions:
      - claim: Blameless means no accountability.
        correction: Actions still have owners.
      - claim: Human error is a sufficient root cause.
        correction: Ask why the error was possible.
    hint: Think about what punishment teaches.

  - id: devops/incident-severity
    difficulty: easy
    question: What should decide an incident's severity, and what does the level control?
    answer: >-
      Severity follows the impact on users and the business. It controls how urgently people respond and who is
      involved.
    key_points:
      - text: Impact decides severity.
        also:
          - It depends on how many users are hurt and how badly.
          - User impact.
      - text: It sets the urgency and scale of the response.
        also:
          - It decides who is paged and told.
          - Who responds and how fast.
    misconceptions:
      - claim: Harder bugs have higher severity.
        correction: Difficulty is irrelevant.
      - claim: It is fixed once declared.
        correction: It changes as you learn more.
    hint: Take the customer's view.

  - id: devops/good-runbook
    difficulty: easy
    question: >-
      What should an alert's runbook tell a responder who does not know the service, from first reading the page to
      getting stuck?
    answer: >-
      It should explain what the alert means and how to diagnose it. It should give mitigation steps and say when and to
      whom to escalate.
    key_points:
      - text: It explains the alert's meaning.
        also:
          - It states the user impact.
          - What it means.
      - text: It gives steps to diagnose and mitigate.
        also:
          - It says what to check and run.
          - What to do.
      - text: It says how to escalate.
        also:
          - It names whom to call.
          - Who to contact.
    misconceptions:
      - claim: An architecture document will do.
        correction: Responders need actions.
      - claim: It is written once.
        correction: It goes stale unless maintained.
    hint: Imagine reading it at three in the morning.

  - id: devops/what-is-toil
    difficulty: easy
    question: What is toil in site reliability engineering, and why limit it?
    answer: >-
      Toil is manual, repetitive operational work that could be automated. It grows with the service and crowds out
      lasting improvements.
    key_points:
      - text: It is manual, repetitive work that could be automated.
        also:
          - Routine operational chores with no lasting value.
          - Repetitive manual chores.
      - text: It crowds out engineering work.
        also:
          - It grows until there is no time to improve things.
          - It displaces project work.
    misconceptions:
      - claim: Any unpleasant work is toil.
        correction: Dull work can have lasting value.
      - claim: All toil must be automated.
        correction: Some costs less than its automation.
    hint: Think about what remains after the work.

  - id: devops/incident-roles
    difficulty: medium
    question: >-
      Ten engineers are making uncoordinated changes in an outage while executives ask for news. Which three roles do
      you set up, and what does each do?
    answer: >-
      An incident commander coordinates and decides. An operations lead directs the technical changes. A communications
      lead updates stakeholders.
    key_points:
      - text: An incident commander coordinates.
        also:
          - One person leads and makes decisions.
          - A single coordinator.
      - text: An operations lead handles the changes.
        also:
          - One technical lead runs the fix.
          - A hands-on lead.
      - text: A communications lead gives updates.
        also:
          - Someone keeps stakeholders informed.
          - A spokesperson.
    misconceptions:
      - claim: The commander should debug.
        correction: That loses the overall view.
      - claim: The most senior person must command.
        correction: Any trained responder can.
    hint: Think about what competes for attention.

  - id: devops/status-updates
    difficulty: medium
    question: Twenty minutes into an outage, the cause is unknown. Which three things should a customer update say?
    answer: >-
      State the impact in plain words and that you are working on it. Give the time of the next update, without guessing
      at a cause or a fix time.
    key_points:
      - text: State the known impact.
        also:
          - Say what is not working.
          - What is affected.
      - text: Say that you are working on it.
        also:
          - Confirm that the team is investigating.
          - We are on it.
      - text: Give the time of the next update.
        also:
          - Promise when they will hear more.
          - When we will update.
    misconceptions:
      - claim: Wait until the cause is known.
        correction: Silence erodes trust.
      - claim: An optimistic estimate reassures.
        correction: A missed one does more harm.
    hint: Think about what customers must decide.

  - id: devops/postmortem-actions
    difficulty: medium
    question: >-
      A postmortem's only action is "be more careful", and the outage recurs. What should good actions change, and how
      do you ensure they are done?
    answer: >-
      They should make specific changes to the system that prevent or limit the failure. Each needs an owner and a
      tracked deadline.
    key_points:
      - text: Make specific changes to the system.
        also:
          - Add concrete safeguards instead of relying on care.
          - Concrete fixes.
      - text: Give each an owner.
        also:
          - Assign a named person.
          - Named owners.
      - text: Track each to a deadline.
        also:
          - Follow up dated tickets.
          - Due dates.
    misconceptions:
      - claim: More actions are better.
        correction: A few finished ones beat a long list.
      - claim: Only prevention counts.
        correction: Faster detection and recovery count too.
    hint: Ask how you would know it was finished.

  - id: devops/incident-metrics
    difficulty: medium
    question: >-
      A fault starts at 10:00, alerts at 10:40 and is fixed at 10:50. What are the time to detect and the total time to
      restore, and what would you improve first?
    answer: >-
      Detection took 40 minutes and restoration 50 from the start. Improve monitoring first, since detection dominated.
    key_points:
      - text: Detection took 40 minutes.
        also:
          - Time to detect is forty minutes.
          - Forty to detect.
      - text: Restoration took 50 minutes in all.
        also:
          - Users suffered for fifty minutes.
          - Fifty to recover.
      - text: Improve detection first.
        also:
          - Fix the alerting.
          - Alert sooner.
    misconceptions:
      - claim: Impact begins at the alert.
        correction: It begins with the fault.
      - claim: Mean recovery time is a stable measure.
        correction: A few long incidents skew it.
    hint: Split the timeline into phases.

  - id: devops/triage-no-deploy
    difficulty: medium
    question: >-
      You are paged for high latency with no recent code deployment. How do you scope the problem, what other changes do
      you seek, and how do you locate the delay?
    answer: >-
      Find which users, endpoints and regions are affected. Look for changes in configuration, traffic or dependencies.
      Use traces and saturation metrics to locate the slow component.
    key_points:
      - text: Establish who and what is affected.
        also:
          - Slice by endpoint and region.
          - Scope the impact.
      - text: Look for changes other than code.
        also:
          - Check config, flags and traffic.
          - Ask what else changed.
      - text: Use traces or metrics to find the slow component.
        also:
          - Follow the request to the bottleneck.
          - Trace slow requests.
    misconceptions:
      - claim: No deployment means nothing changed.
        correction: Data, load and settings change too.
      - claim: Restart everything first.
        correction: That can add load and erase evidence.
    hint: Narrow down before guessing.

  - id: devops/chaos-experiment
    difficulty: medium
    question: How do you run a chaos experiment responsibly? Say what you decide beforehand and how you limit harm.
    answer: >-
      State a hypothesis about normal behaviour under a specific fault. Start with a small blast radius, and have
      conditions and a means for stopping at once.
    key_points:
      - text: State a hypothesis first.
        also:
          - Define the steady state you expect to hold.
          - Predict the outcome.
      - text: Keep the blast radius small.
        also:
          - Start in staging or with little traffic.
          - Start small.
      - text: Be ready to abort.
        also:
          - Set stop conditions and a kill switch.
          - Have a stop button.
    misconceptions:
      - claim: It means breaking things at random.
        correction: It is a controlled experiment.
      - claim: You should inject faults known to cause outages.
        correction: Fix those first.
    hint: Think like a scientist.

  - id: devops/rollback-unsafe
    difficulty: hard
    question: >-
      A faulty release has written records that the old version cannot read. Why is rollback risky, what do you do now,
      and how do you prevent this?
    answer: >-
      Rolling back code leaves the new data, which would break the old version. Disable the faulty path or fix forward.
      In future, ship readers of a format before its writers.
    key_points:
      - text: Old code would fail on the new data.
        also:
          - Rollback does not undo the writes.
          - The data is incompatible.
      - text: Disable the feature or fix forward.
        also:
          - Use a flag or a small hotfix.
          - Roll forward.
      - text: Deploy read support before writing a new format.
        also:
          - Keep changes backward compatible with expand and contract.
          - Readers before writers.
    misconceptions:
      - claim: Rollback is always safe.
        correction: State may have moved on.
      - claim: Restoring a backup costs nothing.
        correction: It loses later writes.
    hint: Think about what a rollback leaves behind.

  - id: devops/metastable-recovery
    difficulty: hard
    question: >-
      A brief database fault has ended, but the service stays overloaded at normal user demand. What sustains this, and
      how do you recover?
    answer: >-
      Retries and backlog create a feedback loop in which timeouts cause more load. Shed load until the service is
      healthy, then readmit traffic gradually.
    key_points:
      - text: Retries create a self-sustaining overload.
        also:
          - Timeouts feed a retry storm.
          - A retry storm.
      - text: Shed load sharply.
        also:
          - Throttle traffic and drop stale work.
          - Cut the load.
      - text: Restore traffic gradually.
        also:
          - Ramp up slowly.
          - Readmit slowly.
    misconceptions:
      - claim: Removing the trigger always ends an outage.
        correction: Feedback can sustain it.
      - claim: Restarting everything is a sure way to recover.
        correction: Cold caches can make it worse.
    hint: Compare user demand with actual requests.

  - id: devops/data-corruption-response
    difficulty: hard
    question: >-
      A job has been corrupting some rows for six hours while good writes continue. What comes first, why not restore
      over production, and how do you repair?
    answer: >-
      Stop the job first. A full restore would lose six hours of good writes. Restore to a separate copy and repair only
      the affected rows.
    key_points:
      - text: Stop the corrupting job.
        also:
          - Halt further damage.
          - Pause the job.
      - text: A full restore loses good writes.
        also:
          - Six hours of valid data would vanish.
          - Valid changes are lost.
      - text: Repair affected rows from a separate restored copy.
        also:
          - Recover on the side and merge selectively.
          - Restore selectively.
    misconceptions:
      - claim: Failing over to a replica fixes it.
        correction: The corruption was replicated.
      - claim: Repair scripts need no review in an emergency.
        correction: They can cause a second incident.
    hint: Think about everything that happened since.

  - id: devops/compromised-host
    difficulty: hard
    question: >-
      A production VM appears compromised. What do you do about containment, evidence, credentials and returning to
      service?
    answer: >-
      Isolate it from the network and preserve its memory, disk and logs. Rotate the credentials it could reach, and
      rebuild from a trusted image.
    key_points:
      - text: Isolate the machine.
        also:
          - Cut its network access.
          - Quarantine it.
      - text: Preserve evidence.
        also:
          - Snapshot disk and memory.
          - Take forensic copies.
      - text: Rotate exposed credentials.
        also:
          - Revoke its keys and tokens.
          - Change the secrets.
      - text: Rebuild from a trusted image.
        also:
          - Replace it instead of cleaning it.
          - Reimage it.
    misconceptions:
      - claim: Reboot it first.
        correction: That destroys evidence in memory.
      - claim: Deleting the malware is enough.
        correction: Other back doors may remain.
    hint: Think about how an adversary changes the usual routine.
