track: devops
topic: devops-kubernetes
title: Kubernetes
questions:
  - id: devops/what-is-a-pod
    difficulty: easy
    question: What is a Pod, and what can its containers share?
    answer: >-
      A Pod is the smallest deployable unit: one or more containers scheduled together on one node. They share a network
      namespace and can mount the same volumes.
    key_points:
      - text: A Pod is one or more containers scheduled together.
        also:
          - It is a group of containers placed on one node.
          - Co-located containers.
      - text: Its containers share a network namespace.
        also:
          - They have one IP address and talk over localhost.
          - A shared IP.
      - text: They can share volumes.
        also:
          - They can mount the same storage.
          - Shared storage.
    misconceptions:
      - claim: A Pod can span nodes.
        correction: It runs on exactly one.
      - claim: Its containers share a root file system.
        correction: Each has its own.
    hint: Think about what the scheduler places.

  - id: devops/deleted-pod-returns
    difficulty: easy
    question: You delete a Deployment's Pod and another appears. Why, and how do you really stop the app?
    answer: >-
      The Deployment's ReplicaSet keeps reconciling the actual count with the desired count. Scale the Deployment to
      zero or delete it.
    key_points:
      - text: A controller restores the desired replica count.
        also:
          - The ReplicaSet replaces missing Pods.
          - Reconciliation recreates it.
      - text: Scale down or delete the Deployment.
        also:
          - Set its replicas to zero.
          - Scale to zero.
    misconceptions:
      - claim: The same Pod was restarted.
        correction: It is a new Pod with a new identity.
      - claim: Force deletion prevents replacement.
        correction: The desired count is unchanged.
    hint: Think about what you declared.

  - id: devops/control-plane-parts
    difficulty: easy
    question: What do the API server, etcd, the scheduler and the kubelet each do?
    answer: >-
      The API server handles all requests for cluster objects, and etcd stores them. The scheduler assigns Pods to
      nodes, and each node's kubelet runs the Pods assigned to it.
    key_points:
      - text: The API server handles requests for cluster objects.
        also:
          - It is the front door every component talks to.
          - It serves the API.
      - text: Etcd stores cluster state.
        also:
          - It is the cluster's database.
          - Etcd is the store.
      - text: The scheduler assigns Pods to nodes.
        also:
          - It decides placement.
          - The scheduler picks nodes.
      - text: The kubelet runs its node's Pods.
        also:
          - It is the node agent that starts containers.
          - The kubelet runs containers.
    misconceptions:
      - claim: The scheduler starts containers.
        correction: It only records a choice of node.
      - claim: Kubelets read etcd directly.
        correction: They use the API server.
    hint: Follow a new Pod from request to running.

  - id: devops/service-types
    difficulty: easy
    question: How do ClusterIP, NodePort and LoadBalancer Services each expose an app?
    answer: >-
      ClusterIP gives a stable address inside the cluster. NodePort also opens a port on every node. LoadBalancer asks
      the provider for an external load balancer.
    key_points:
      - text: ClusterIP gives a cluster-internal address.
        also:
          - It is reachable only inside the cluster.
          - Internal only.
      - text: NodePort opens a port on every node.
        also:
          - Clients use any node's address and a fixed port.
          - A port on each node.
      - text: LoadBalancer provisions an external load balancer.
        also:
          - The cloud supplies a balancer for it.
          - A cloud balancer.
    misconceptions:
      - claim: ClusterIP does not spread traffic.
        correction: It spreads connections over ready Pods.
      - claim: LoadBalancer works on any bare cluster.
        correction: It needs an implementation.
    hint: Think about where the client is.

  - id: devops/configmap-vs-secret
    difficulty: easy
    question: When do you use a ConfigMap and when a Secret, and does a Secret's base64 protect it?
    answer: >-
      ConfigMaps hold ordinary settings, and Secrets hold sensitive values. Base64 is only an encoding and gives no
      protection.
    key_points:
      - text: ConfigMaps hold non-sensitive settings.
        also:
          - They are for ordinary configuration.
          - Plain config.
      - text: Secrets hold sensitive values.
        also:
          - They are for passwords and keys.
          - Credentials go in Secrets.
      - text: Base64 gives no protection.
        also:
          - It is encoding that anyone can reverse.
          - Not encryption.
    misconceptions:
      - claim: Secrets are always encrypted in etcd.
        correction: Encryption at rest must be configured.
      - claim: Secret manifests are safe in Git.
        correction: Any reader can decode them.
    hint: Think about who may read each.

  - id: devops/k8s-namespaces
    difficulty: easy
    question: What are Kubernetes namespaces for, and do they block network traffic between teams?
    answer: They scope object names, access rules and quotas. They do not block traffic, which takes NetworkPolicies.
    key_points:
      - text: They group resources into separate scopes.
        also:
          - They divide names, permissions and quotas between teams.
          - Logical partitions.
      - text: They do not isolate network traffic.
        also:
          - Pods can talk across namespaces by default.
          - No network isolation.
    misconceptions:
      - claim: Each namespace has its own nodes.
        correction: Nodes are shared.
      - claim: Every object has a namespace.
        correction: Nodes and PersistentVolumes have none.
    hint: Think about organising and enforcing.

  - id: devops/daemonset-use
    difficulty: easy
    question: >-
      You need a log agent on every node, including future ones. Which workload do you use, and why not a Deployment?
    answer: >-
      Use a DaemonSet, which runs one Pod on each eligible node. A Deployment keeps a total count without guaranteeing
      that each node is covered.
    key_points:
      - text: Use a DaemonSet.
        also:
          - A DaemonSet runs one Pod per node.
          - A DaemonSet.
      - text: A Deployment does not guarantee one Pod per node.
        also:
          - It only maintains a replica count.
          - Replicas may miss nodes.
    misconceptions:
      - claim: A DaemonSet has a replicas field.
        correction: Its size follows the nodes.
      - claim: It ignores all taints.
        correction: Custom taints need tolerations.
    hint: Think about what should decide the count.

  - id: devops/job-vs-cronjob
    difficulty: easy
    question: What does a Job do, and what does a CronJob add?
    answer: >-
      A Job runs Pods until a task completes successfully, retrying within a limit. A CronJob creates Jobs on a
      schedule.
    key_points:
      - text: A Job runs a task to completion.
        also:
          - It is for one-off work that finishes.
          - Run once until done.
      - text: A CronJob creates Jobs on a schedule.
        also:
          - It repeats the task at set times.
          - Scheduled Jobs.
    misconceptions:
      - claim: A Job runs exactly once.
        correction: It can run again, so make it idempotent.
      - claim: CronJob runs never overlap.
        correction: The default policy allows overlap.
    hint: Think about what should happen on exit.

  - id: devops/image-pull-backoff
    difficulty: easy
    question: A Pod shows ImagePullBackOff. What does it mean, where is the exact error, and what is a common cause?
    answer: >-
      The node failed to pull the image and is waiting to retry. The Pod's events show the error, often a wrong image
      name or missing registry credentials.
    key_points:
      - text: The node cannot pull the image.
        also:
          - The download failed and is being retried.
          - The pull failed.
      - text: The Pod's events show the error.
        also:
          - Run `kubectl describe pod`.
          - Describe the Pod.
      - text: The image reference or credentials are often wrong.
        also:
          - A mistyped tag or missing pull secret is common.
          - Bad tag or login.
    misconceptions:
      - claim: Container logs explain it.
        correction: The container never started.
      - claim: Nodes use your laptop's registry login.
        correction: They need their own credentials.
    hint: Think about how far start-up got.

  - id: devops/helm-basics
    difficulty: easy
    question: In Helm, what are a chart, its values and a release?
    answer: >-
      A chart is a package of templated manifests. Values are the settings that fill those templates. A release is one
      installed instance of a chart.
    key_points:
      - text: A chart packages templated manifests.
        also:
          - It is a bundle of Kubernetes templates.
          - A template package.
      - text: Values fill in the templates.
        also:
          - They customise the chart.
          - Chart parameters.
      - text: A release is an installed instance.
        also:
          - It is a named deployment of the chart.
          - One installation.
    misconceptions:
      - claim: Helm continuously corrects drift.
        correction: It acts only when run.
      - claim: Rollback restores database contents.
        correction: It restores manifests only.
    hint: Compare it with a package manager.

  - id: devops/requests-vs-limits
    difficulty: medium
    question: >-
      What are resource requests used for, and what happens when a container reaches its CPU limit or its memory limit?
    answer: >-
      The scheduler uses requests to find a node with room. At its CPU limit a container is throttled, while exceeding
      its memory limit gets it OOM-killed.
    key_points:
      - text: Requests are used for scheduling.
        also:
          - They reserve room on a node.
          - Requests guide placement.
      - text: The CPU limit causes throttling.
        also:
          - It is slowed down at its CPU cap.
          - CPU is throttled.
      - text: Exceeding the memory limit gets it killed.
        also:
          - It is OOMKilled.
          - Memory means an OOM kill.
    misconceptions:
      - claim: Using too much CPU kills a Pod.
        correction: It is only throttled.
      - claim: Usage cannot exceed the request.
        correction: It can, up to the limit.
    hint: Think about which resource can be taken back.

  - id: devops/crashloop-debugging
    difficulty: medium
    question: A Pod is in CrashLoopBackOff. What does that mean, and which two things do you inspect first?
    answer: >-
      Its container keeps exiting and is restarted after growing delays. Read the previous container's logs, and
      describe the Pod for its exit reason and events.
    key_points:
      - text: The container keeps exiting and being restarted.
        also:
          - It crashes repeatedly, with back-off between tries.
          - A restart loop.
      - text: Read the previous container's logs.
        also:
          - Use `kubectl logs --previous`.
          - Logs of the last run.
      - text: Check the exit reason and events.
        also:
          - Use `kubectl describe pod`.
          - Describe the Pod.
    misconceptions:
      - claim: It means scheduling failed.
        correction: The Pod already has a node.
      - claim: Exit code zero cannot cause it.
        correction: With restart policy Always, it can.
    hint: Think about what the last attempt left behind.

  - id: devops/pending-idle-nodes
    difficulty: medium
    question: A Pod is Pending with "Insufficient cpu", yet nodes are only 15% busy. Why, and what can you do?
    answer: >-
      Scheduling counts requested CPU and ignores actual use, so the nodes are fully reserved. Lower inflated requests
      or add capacity.
    key_points:
      - text: Scheduling counts requests, not actual usage.
        also:
          - The idle CPU is already reserved.
          - Requests fill the nodes.
      - text: Reduce requests or add nodes.
        also:
          - Right-size reservations to make room.
          - Request less.
    misconceptions:
      - claim: Raising the limit helps.
        correction: Requests decide placement.
      - claim: Free CPU on several nodes is pooled.
        correction: A Pod must fit on one.
    hint: Think about which numbers the scheduler sees.

  - id: devops/service-no-endpoints
    difficulty: medium
    question: Pods are Running, but their Service has no ready endpoints. What are the two likeliest causes?
    answer: >-
      The Service's selector may not match the Pods' labels. Otherwise the Pods may be failing their readiness probes.
    key_points:
      - text: The selector does not match the Pod labels.
        also:
          - There is a label mismatch.
          - Wrong labels.
      - text: The Pods are not ready.
        also:
          - Readiness probes are failing.
          - Failing readiness.
    misconceptions:
      - claim: Services find Pods by Deployment name.
        correction: They use labels.
      - claim: Running means ready.
        correction: Readiness is a separate condition.
    hint: Think about how a Pod qualifies for traffic.

  - id: devops/statefulset-vs-deployment
    difficulty: medium
    question: What does a StatefulSet give its Pods that a Deployment does not? Cover identity, storage and order.
    answer: >-
      Each Pod has a stable name and network identity, and its own persistent volume claim. By default Pods are created
      and updated in order.
    key_points:
      - text: Each Pod has a stable identity.
        also:
          - Names and DNS entries survive replacement.
          - Fixed names.
      - text: Each Pod keeps its own volume.
        also:
          - Every replica has a separate persistent claim.
          - Per-Pod storage.
      - text: Pods start and update in order.
        also:
          - They roll one at a time by ordinal.
          - Ordered rollout.
    misconceptions:
      - claim: It replicates your data.
        correction: The application must do that.
      - claim: Its Pods keep their IP addresses.
        correction: Only their names are stable.
    hint: Think about whether replicas are interchangeable.

  - id: devops/ingress-needs-controller
    difficulty: medium
    question: >-
      You create an Ingress on a bare cluster and nothing happens. What does an Ingress describe, and what is missing?
    answer: >-
      An Ingress describes HTTP routing from hosts and paths to Services. An ingress controller must be installed to
      implement it.
    key_points:
      - text: It describes HTTP routing to Services.
        also:
          - It maps hosts and paths to backends.
          - HTTP routing rules.
      - text: An ingress controller is missing.
        also:
          - Something must run to implement the rules.
          - Install a controller.
    misconceptions:
      - claim: Kubernetes includes an ingress proxy.
        correction: You or the provider must install one.
      - claim: Ingress routes any protocol.
        correction: It covers HTTP and HTTPS.
    hint: Think about objects and what acts on them.

  - id: devops/pv-pvc-storageclass
    difficulty: medium
    question: What are a PersistentVolume, a PersistentVolumeClaim and a StorageClass?
    answer: >-
      A PersistentVolume represents actual storage. A claim is a workload's request for storage, which binds to a
      volume. A StorageClass says how to provision volumes on demand.
    key_points:
      - text: A PersistentVolume represents actual storage.
        also:
          - The PV is the disk.
          - The real volume.
      - text: A claim requests storage.
        also:
          - The PVC asks for a size and binds to a PV.
          - A storage request.
      - text: A StorageClass defines dynamic provisioning.
        also:
          - It says which kind of disk to create.
          - A provisioning template.
    misconceptions:
      - claim: Deleting a claim never deletes data.
        correction: The Delete reclaim policy removes the disk.
      - claim: ReadWriteOnce means one Pod.
        correction: It means one node.
    hint: Think about supply and demand.

  - id: devops/surge-and-unavailable
    difficulty: medium
    question: >-
      A Deployment has 10 replicas, maxSurge 2 and maxUnavailable 1. What bounds hold in a rollout, and what happens if
      new Pods never become ready?
    answer: >-
      There are at most 12 Pods and at least 9 available. If new Pods never become ready, the rollout stalls without
      rolling back.
    key_points:
      - text: There are at most 12 Pods.
        also:
          - Two extra may exist.
          - Twelve at most.
      - text: At least 9 stay available.
        also:
          - Only one may be missing.
          - Nine at least.
      - text: The rollout stalls.
        also:
          - It gets stuck with old Pods still serving.
          - It stops progressing.
    misconceptions:
      - claim: It rolls back automatically.
        correction: It only reports a lack of progress.
      - claim: Availability needs no probe to be meaningful.
        correction: Without one, a started container counts as ready.
    hint: Apply each setting to the desired count.

  - id: devops/configmap-update
    difficulty: medium
    question: >-
      You edit a ConfigMap. What do running Pods see if they use it as environment variables, or as a mounted volume?
    answer: >-
      Environment variables keep their old values until the container restarts. Mounted files update after a delay,
      though the app must reread them.
    key_points:
      - text: Environment variables stay unchanged until a restart.
        also:
          - They are fixed at container start.
          - Variables go stale.
      - text: Mounted files update after a delay.
        also:
          - The volume is refreshed eventually.
          - Files refresh.
    misconceptions:
      - claim: Editing it triggers a rollout.
        correction: Only a Pod template change does.
      - claim: SubPath mounts update too.
        correction: They receive no updates.
    hint: Think about when each is read.

  - id: devops/taints-vs-affinity
    difficulty: medium
    question: Only ML Pods may use certain nodes, and ML Pods must run only there. How do you enforce each half?
    answer: >-
      Taint the nodes and give only ML Pods the toleration. Add required node affinity so that those Pods cannot go
      elsewhere.
    key_points:
      - text: Taint the nodes and let ML Pods tolerate it.
        also:
          - A taint keeps other Pods off.
          - Taints and tolerations.
      - text: Use node affinity to place ML Pods there.
        also:
          - A node selector pins them.
          - Node affinity.
    misconceptions:
      - claim: A toleration attracts a Pod.
        correction: It only permits placement.
      - claim: Affinity keeps other Pods away.
        correction: It constrains only its own Pod.
    hint: Think about pushing and pulling.

  - id: devops/hpa-calculation
    difficulty: medium
    question: >-
      An HPA targets 50% CPU, and four Pods average 100%. How many replicas does it want, and what is the percentage
      measured against?
    answer: >-
      It wants eight, since it multiplies the current count by observed over target usage. The percentage is relative to
      CPU requests.
    key_points:
      - text: It wants eight replicas.
        also:
          - It doubles the count.
          - Eight Pods.
      - text: Utilisation is relative to CPU requests.
        also:
          - It is usage divided by the request.
          - A share of the request.
    misconceptions:
      - claim: It is relative to limits.
        correction: It uses requests.
      - claim: The HPA adds nodes.
        correction: A node autoscaler does that.
    hint: Think about spreading the same work.

  - id: devops/k8s-rbac
    difficulty: medium
    question: >-
      An app must list Pods in its own namespace only. Which three objects give it that access, and what does each do?
    answer: >-
      A ServiceAccount gives the app an identity. A Role allows listing Pods in the namespace, and a RoleBinding grants
      that Role to the account.
    key_points:
      - text: A ServiceAccount identifies the app.
        also:
          - The Pod runs as a service account.
          - A service account.
      - text: A Role defines the permission.
        also:
          - A Role allows list on pods.
          - A namespaced Role.
      - text: A RoleBinding grants it to the account.
        also:
          - A binding links the two.
          - A RoleBinding.
    misconceptions:
      - claim: RBAC has deny rules.
        correction: It only adds permissions.
      - claim: A ClusterRoleBinding is needed.
        correction: That would grant access in every namespace.
    hint: Think about who may do what.

  - id: devops/init-vs-sidecar
    difficulty: medium
    question: How do an ordinary init container and a sidecar differ in when they run?
    answer: >-
      An init container runs to completion before the app starts. A sidecar runs alongside the app for the life of the
      Pod.
    key_points:
      - text: An init container finishes before the app starts.
        also:
          - It does set-up first and exits.
          - Init runs first.
      - text: A sidecar runs alongside the app.
        also:
          - It is a helper that keeps running.
          - Sidecars run concurrently.
    misconceptions:
      - claim: Init containers run in parallel.
        correction: They run in order.
      - claim: A sidecar has its own IP address.
        correction: It shares the Pod's.
    hint: Draw the Pod's timeline.

  - id: devops/startup-probe
    difficulty: medium
    question: >-
      An app needs three minutes to boot and is restarted after 30 seconds each time by its liveness probe. What is the
      best fix, and how does it work?
    answer: Add a startup probe with enough time for booting. Liveness checks are held off until it succeeds.
    key_points:
      - text: Add a startup probe with enough time.
        also:
          - Use a generous startupProbe.
          - A startup probe.
      - text: Liveness waits until it succeeds.
        also:
          - Other probes are suspended during boot.
          - It defers liveness.
    misconceptions:
      - claim: Readiness holds off liveness.
        correction: They run independently.
      - claim: A startup probe runs for ever.
        correction: It stops after its first success.
    hint: Think about the phases of the app's life.

  - id: devops/pod-disruption-budget
    difficulty: medium
    question: >-
      A one-replica app has a PodDisruptionBudget with minAvailable 1. What happens on a node drain, and would the
      budget help in a node crash?
    answer: >-
      The drain blocks, since eviction would break the budget. It cannot help in a crash, because it governs only
      voluntary evictions.
    key_points:
      - text: The drain is blocked.
        also:
          - The eviction is refused.
          - The drain hangs.
      - text: It does not protect against crashes.
        also:
          - It covers only voluntary disruption.
          - Planned evictions only.
    misconceptions:
      - claim: A drain starts a replacement first.
        correction: Replacement follows eviction.
      - claim: The budget limits Deployment rollouts.
        correction: Their own strategy does.
    hint: Think about which removals ask permission.

  - id: devops/crd-and-operator
    difficulty: medium
    question: What is a CustomResourceDefinition, and what does an operator add to it?
    answer: >-
      A CRD adds a new resource type to the Kubernetes API. An operator is a controller that reconciles those resources,
      automating an application's operation.
    key_points:
      - text: A CRD adds a resource type to the API.
        also:
          - It defines a new kind of object.
          - A custom type.
      - text: An operator reconciles those resources.
        also:
          - Its controller makes reality match the spec.
          - A controller for it.
    misconceptions:
      - claim: A CRD runs code itself.
        correction: It only defines stored objects.
      - claim: An operator acts only at installation.
        correction: It runs continuously.
    hint: Think about data and behaviour.

  - id: devops/network-policy-egress
    difficulty: hard
    question: >-
      After default-deny egress, you allow traffic to the database Pods. Connecting by IP works but by name fails. Why,
      and what is the fix?
    answer: The policy also blocks DNS queries. Allow egress to the cluster's DNS on port 53, over UDP and TCP.
    key_points:
      - text: DNS queries are blocked too.
        also:
          - The Pod cannot reach CoreDNS.
          - DNS is denied.
      - text: Allow egress to cluster DNS.
        also:
          - Open port 53 to the resolver.
          - Allow port 53.
    misconceptions:
      - claim: DNS is exempt from policies.
        correction: It is ordinary traffic.
      - claim: Replies need their own rule.
        correction: Replies on allowed connections are permitted.
    hint: List every step of connecting.

  - id: devops/termination-race
    difficulty: hard
    question: >-
      An app closes its listener on SIGTERM and finishes its requests, yet rollouts cause refused connections. Why, and
      what is the fix?
    answer: >-
      Endpoint removal spreads in parallel with termination, so proxies briefly still send traffic. Delay shutdown with
      a preStop sleep until routing catches up.
    key_points:
      - text: Routing updates race with termination.
        also:
          - Proxies still send traffic after SIGTERM.
          - Endpoints update late.
      - text: Keep serving briefly before shutdown.
        also:
          - Add a preStop sleep.
          - Sleep before stopping.
    misconceptions:
      - claim: SIGTERM waits for every proxy to update.
        correction: Nothing coordinates them.
      - claim: A longer grace period alone fixes it.
        correction: The listener still closes at once.
    hint: Think about who must learn of the deletion.

  - id: devops/cpu-limit-throttling
    difficulty: hard
    question: >-
      A threaded service limited to one CPU averages 40% use but has latency spikes. How can the limit cause that, and
      how do you confirm it?
    answer: >-
      The limit is a quota per short period, usually 100 ms. A burst of threads spends it early and is paused until the
      next period. Check the throttled-periods metric.
    key_points:
      - text: The limit is enforced over short periods.
        also:
          - It is a CFS quota per 100 ms.
          - A quota per period.
      - text: Bursts exhaust the quota and get paused.
        also:
          - Parallel threads use it up and are throttled.
          - Bursts get throttled.
      - text: Check throttling metrics.
        also:
          - Look at throttled periods in `cpu.stat`.
          - Check throttle counters.
    misconceptions:
      - claim: Low average use rules out throttling.
        correction: Averages hide bursts.
      - claim: The limit pins it to one core.
        correction: It limits time across all cores.
    hint: Think about the timescale of your graph.

  - id: devops/memory-pressure-eviction
    difficulty: hard
    question: >-
      Under node memory pressure, which Pods does the kubelet evict first, how does priority matter, and how do you
      protect a Pod through its resources?
    answer: >-
      Pods using more than they requested go first. Among those, lower priority goes earlier. Set the memory request to
      cover real use, ideally equal to the limit.
    key_points:
      - text: Pods exceeding their requests go first.
        also:
          - Those using more than they reserved are evicted.
          - Over-request Pods first.
      - text: Lower priority is evicted earlier.
        also:
          - Higher priority Pods are kept longer.
          - Low priority first.
      - text: Request enough memory to cover real use.
        also:
          - Set requests equal to limits, as in Guaranteed QoS.
          - Make it Guaranteed.
    misconceptions:
      - claim: A Pod below its limit is safe.
        correction: It can be evicted for node pressure.
      - claim: Disruption budgets prevent this.
        correction: Node-pressure eviction ignores them.
    hint: Think about what each Pod was promised.

  - id: devops/grpc-service-imbalance
    difficulty: hard
    question: You scale a gRPC backend behind a ClusterIP Service, but the new Pods stay idle. Why, and what fixes it?
    answer: >-
      A Service balances connections, and gRPC sends many requests over one long-lived connection. Balance per request,
      with a layer 7 proxy or in the client.
    key_points:
      - text: A Service balances connections, not requests.
        also:
          - Kube-proxy picks a Pod once per connection.
          - Layer 4 balancing.
      - text: Clients reuse long-lived connections.
        also:
          - HTTP/2 multiplexes calls on one connection.
          - Connections persist.
      - text: Balance each request in a proxy or the client.
        also:
          - Use a mesh or client-side load balancing.
          - Layer 7 balancing.
    misconceptions:
      - claim: Scaling moves existing connections.
        correction: They stay with their Pod.
      - claim: Session affinity helps.
        correction: It pins clients further.
    hint: Think about when a backend is chosen.

  - id: devops/etcd-quorum-loss
    difficulty: hard
    question: >-
      Two of three etcd members fail. What happens to API writes, to running Pods, and to Pods on a node that then dies?
    answer: >-
      Writes fail because etcd has lost its majority. Running Pods keep serving, but Pods on a dead node are not
      replaced.
    key_points:
      - text: Writes fail without a quorum.
        also:
          - The cluster accepts no changes.
          - No quorum, no writes.
      - text: Running Pods keep serving.
        also:
          - Existing workloads continue.
          - Apps stay up.
      - text: Lost Pods are not replaced.
        also:
          - Nothing can be rescheduled.
          - No rescheduling.
    misconceptions:
      - claim: All containers stop.
        correction: Kubelets keep them running.
      - claim: The survivor takes over.
        correction: One of three is no majority.
    hint: Think about what needs stored state.

  - id: devops/stuck-finalizer
    difficulty: hard
    question: >-
      A custom resource stays in deletion for hours after its operator was uninstalled. Why, what is the clean fix, and
      what does forcing it risk?
    answer: >-
      A finalizer blocks deletion until its controller has cleaned up. Restore the operator so it can finish. Removing
      the finalizer by hand can orphan external resources.
    key_points:
      - text: A finalizer is blocking deletion.
        also:
          - No controller remains to clear its finalizer.
          - A pending finalizer.
      - text: Restore the operator to finish clean-up.
        also:
          - Reinstall the controller.
          - Bring the operator back.
      - text: Forcing it can orphan external resources.
        also:
          - The clean-up is skipped.
          - Resources may leak.
    misconceptions:
      - claim: Finalizers time out.
        correction: They wait indefinitely.
      - claim: Finalizers contain code.
        correction: They are just keys.
    hint: Look at the object's metadata.

  - id: devops/zonal-volume-pending
    difficulty: hard
    question: >-
      A replaced database Pod is Pending with "volume node affinity conflict", though other zones have room. Why, and
      how do you get it running?
    answer: >-
      Its disk belongs to one zone, and no node there can take the Pod. Add capacity in that zone, or restore a snapshot
      in another.
    key_points:
      - text: The volume is tied to one zone.
        also:
          - The disk cannot attach to nodes in other zones.
          - The disk is zonal.
      - text: Provide a node in that zone or move the data.
        also:
          - Add capacity where the disk is.
          - Add a node there.
    misconceptions:
      - claim: Kubernetes moves disks between zones.
        correction: It does not copy volume data.
      - claim: Deleting the claim is harmless.
        correction: It may destroy the disk.
    hint: Think about where the data physically is.
