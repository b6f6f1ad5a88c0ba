- id: choice/devops-aws-audit-log
  topic: devops-cloud
  difficulty: easy
  question: Which AWS service records who made an API call?
  right:
    text: CloudTrail
    why: It is the API audit log.
  wrong:
  - text: CloudFront
    why: It is a CDN.
  - text: CloudFormation
    why: It provisions resources.
  - text: Route 53
    why: It provides DNS.

- id: choice/devops-instance-store
  topic: devops-cloud
  difficulty: medium
  question: What happens to EC2 instance store data when the instance is stopped?
  right:
    text: It is lost
    why: The storage belongs to the host.
  wrong:
  - text: It is saved to S3
    why: No copy is made.
  - text: It moves with the instance
    why: EBS volumes do that.
  - text: It becomes read-only
    why: It is erased.

- id: choice/devops-recovery-pattern
  topic: devops-cloud
  difficulty: hard
  question: Which recovery strategy keeps a small but fully working copy of a system in another region?
  right:
    text: Warm standby
    why: It can serve at once and then scale.
  wrong:
  - text: Pilot light
    why: Its application servers are off.
  - text: Backup and restore
    why: Nothing is running.
  - text: Cold site
    why: It must be set up first.

- id: choice/devops-docker-exec
  topic: devops-containers
  difficulty: easy
  question: Which command starts an extra process in a running container?
  right:
    text: >-
      `docker exec`
    why: It joins the existing container.
  wrong:
  - text: >-
      `docker run`
    why: It creates a new container.
  - text: >-
      `docker attach`
    why: It connects to the main process.
  - text: >-
      `docker start`
    why: It starts a stopped container.

- id: choice/devops-arg-lifetime
  topic: devops-containers
  difficulty: medium
  question: Which instruction sets a variable for the build without setting it in running containers?
  right:
    text: ARG
    why: It is a build-time variable.
  wrong:
  - text: ENV
    why: It persists at run time.
  - text: LABEL
    why: It adds metadata.
  - text: ONBUILD
    why: It defers an instruction.

- id: choice/devops-unhealthy-container
  topic: devops-containers
  difficulty: hard
  question: What does standalone Docker do when a container keeps failing its health check?
  right:
    text: Marks it unhealthy
    why: It changes the status and emits an event.
  wrong:
  - text: Restarts it
    why: Restart policies react to exits.
  - text: Unpublishes its ports
    why: Ports are unaffected.
  - text: Rolls back its image
    why: Standalone Docker has no rollback.

- id: choice/devops-stuck-on-call
  topic: devops-incidents
  difficulty: easy
  question: You are on call and stuck while user impact grows. What is the best next step?
  right:
    text: Escalate
    why: Early help shortens outages.
  wrong:
  - text: Silence the alert
    why: The impact continues.
  - text: Begin the postmortem
    why: That follows recovery.
  - text: Keep trying alone
    why: That prolongs the harm.

- id: choice/devops-change-failure-rate
  topic: devops-incidents
  difficulty: medium
  question: What does change failure rate measure?
  right:
    text: The share of deployments that need remedial action
    why: It counts changes that harm production.
  wrong:
  - text: The share of CI builds that fail
    why: Those never reach production.
  - text: The share of requests that fail
    why: That is an error rate.
  - text: Rejected pull requests per week
    why: Review is not measured.

- id: choice/devops-restore-evidence
  topic: devops-incidents
  difficulty: hard
  question: What best shows that you can meet a one-hour recovery time objective?
  right:
    text: A timed restore drill
    why: It exercises the real procedure.
  wrong:
  - text: Hourly backups
    why: They bound data loss.
  - text: A month of successful backup jobs
    why: They do not prove restoration.
  - text: A signed runbook
    why: It is untested.

- id: choice/devops-cordon-effect
  topic: devops-kubernetes
  difficulty: easy
  question: What does `kubectl cordon` do to a node?
  right:
    text: Stops new Pods being scheduled there
    why: It marks the node unschedulable.
  wrong:
  - text: Evicts its Pods
    why: Drain does that.
  - text: Removes it from the cluster
    why: It remains a member.
  - text: Blocks its network traffic
    why: Traffic is unaffected.

- id: choice/devops-emptydir-lifetime
  topic: devops-kubernetes
  difficulty: medium
  question: Which event erases an emptyDir volume?
  right:
    text: Deleting the Pod
    why: It lives as long as the Pod.
  wrong:
  - text: A container crash
    why: It survives restarts.
  - text: A failed readiness probe
    why: That only affects traffic.
  - text: Editing a label
    why: The Pod remains.

- id: choice/devops-headless-dns
  topic: devops-kubernetes
  difficulty: hard
  question: What does a DNS lookup of a headless Service with a selector return?
  right:
    text: The ready Pods' addresses
    why: Clients see Pods directly.
  wrong:
  - text: One virtual address
    why: It has no cluster IP.
  - text: The addresses of the nodes
    why: Nodes are not its endpoints.
  - text: The API server's address
    why: That is a separate Service.

- id: choice/devops-last-status
  topic: devops-linux
  difficulty: easy
  question: Which Bash parameter holds the last command's exit status?
  right:
    text: >-
      `$?`
    why: It expands to the latest status.
  wrong:
  - text: >-
      `$$`
    why: That is the shell's PID.
  - text: >-
      `$!`
    why: That is the last background PID.
  - text: >-
      `"$#"`
    why: That counts arguments.

- id: choice/devops-unit-logs
  topic: devops-linux
  difficulty: medium
  question: Which command shows the logs of the systemd unit `app`?
  right:
    text: >-
      `journalctl -u app`
    why: It filters the journal by unit.
  wrong:
  - text: >-
      `systemctl cat app`
    why: It prints the unit file.
  - text: >-
      `systemctl show app`
    why: It prints properties.
  - text: >-
      `dmesg app`
    why: Dmesg reads kernel messages.

- id: choice/devops-setgid-directory
  topic: devops-linux
  difficulty: hard
  question: What does the setgid bit do on a Linux directory?
  right:
    text: New files take the directory's group
    why: That suits shared folders.
  wrong:
  - text: Files run as root
    why: It grants no such privilege.
  - text: Deletion is limited to owners
    why: That is the sticky bit.
  - text: The group is locked
    why: It can still be changed.

- id: choice/devops-up-metric
  topic: devops-observability
  difficulty: easy
  question: What does `up == 0` mean in Prometheus?
  right:
    text: The last scrape failed
    why: Prometheus sets it for each scrape.
  wrong:
  - text: The target has no traffic
    why: Traffic is unrelated.
  - text: A counter reset
    why: Resets do not affect it.
  - text: An alert was silenced
    why: Silences change no metrics.

- id: choice/devops-alert-for
  topic: devops-observability
  difficulty: medium
  question: >-
    What does `for: 10m` do in a Prometheus alert rule?
  right:
    text: Waits until the condition has held that long
    why: The alert is pending meanwhile.
  wrong:
  - text: Repeats the page every ten minutes
    why: Alertmanager controls repeats.
  - text: Averages the metric
    why: The expression sets any window.
  - text: Sets the scrape interval
    why: That is configured elsewhere.

- id: choice/devops-exemplar
  topic: devops-observability
  difficulty: hard
  question: What does a metric exemplar usually link to?
  right:
    text: A trace
    why: It carries a trace ID for one observation.
  wrong:
  - text: A runbook
    why: Alert annotations do that.
  - text: A recording rule
    why: Rules precompute queries.
  - text: A dashboard
    why: It identifies one event.

- id: choice/devops-plan-symbol
  topic: devops-terraform
  difficulty: easy
  question: What does `-/+` mean in a Terraform plan?
  right:
    text: Destroy, then recreate
    why: The change forces replacement.
  wrong:
  - text: Update in place
    why: That is a tilde.
  - text: Import the existing object
    why: Imports are labelled separately.
  - text: Read data
    why: That is `<=`.

- id: choice/devops-version-constraint
  topic: devops-terraform
  difficulty: medium
  question: Which version satisfies the Terraform constraint `~> 4.2.0`?
  right:
    text: 4.2.9
    why: Only the last part may rise.
  wrong:
  - text: 4.3.0
    why: The minor version is fixed.
  - text: 5.0.0
    why: The major version is fixed.
  - text: 4.1.12
    why: It is below the minimum.

- id: choice/devops-state-rm
  topic: devops-terraform
  difficulty: hard
  question: What does `terraform state rm` do to the real object?
  right:
    text: Leaves it running but unmanaged
    why: Only the mapping is removed.
  wrong:
  - text: Destroys it
    why: No delete call is made.
  - text: Marks it for replacement
    why: That is tainting.
  - text: Restores its settings
    why: The object is untouched.
