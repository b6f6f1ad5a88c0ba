devops/what-is-a-pod:
  plainly: What is the basic thing that Kubernetes runs?
  assume: Assume default settings.
  why: Containers in a Pod scale together, so only tightly coupled ones belong there.
  example: An app and its local proxy often share a Pod.

devops/deleted-pod-returns:
  plainly: Why does the app keep coming back?
  assume: There is no autoscaler.
  why: Controllers compare state repeatedly, so they recover from missed events.
  example: >-
    `kubectl scale deployment web --replicas=0` stops it.

devops/control-plane-parts:
  plainly: Who does what in a cluster?
  assume: Assume a standard cluster.
  why: Components coordinate by watching objects.
  example: A kubelet notices a Pod bound to its node and pulls the image.

devops/service-types:
  plainly: What are the ways to reach a set of Pods?
  assume: Assume a cloud cluster.
  why: By default each type builds on the previous one.
  example: An internal cache needs only ClusterIP.

devops/configmap-vs-secret:
  plainly: Where do settings and passwords go?
  assume: Assume upstream defaults.
  why: A separate kind lets RBAC restrict it separately.
  example: A log level goes in a ConfigMap.

devops/k8s-namespaces:
  plainly: What does dividing a cluster this way give you?
  assume: No policies are installed.
  why: Hostile tenants need stronger isolation, since they share kernels.
  example: >-
    `db.billing` reaches the db Service in billing.

devops/daemonset-use:
  plainly: Which kind of workload suits this agent, and why?
  assume: Nodes come and go.
  why: A node selector can limit it to a subset.
  example: Network plugins usually run this way.

devops/job-vs-cronjob:
  plainly: How do you run batch work?
  assume: Assume defaults.
  why: >-
    `concurrencyPolicy: Forbid` prevents overlapping runs.
  example: A nightly report suits a CronJob.

devops/image-pull-backoff:
  plainly: Why has this Pod not started?
  assume: You have kubectl access, and the nodes are healthy.
  why: Pull secrets must be in the Pod's namespace.
  example: CI failed before pushing the tag.

devops/helm-basics:
  plainly: What do Helm's three main terms mean?
  assume: Assume Helm 3.
  why: Release history is stored in Secrets by default.
  example: Staging and production share a chart with different values.

devops/requests-vs-limits:
  plainly: What do the two resource numbers control?
  assume: Assume Linux nodes.
  why: CPU requests also set relative shares under contention.
  example: A 256Mi request with a 512Mi limit may burst to 512Mi.

devops/crashloop-debugging:
  plainly: How do you investigate a Pod that will not stay up?
  assume: It belongs to a Deployment.
  why: Failing liveness probes can produce it without any crash.
  example: A missing setting makes the app exit at start-up.

devops/pending-idle-nodes:
  plainly: Why is there no room on idle machines?
  assume: There are no placement rules.
  why: Allocatable capacity also excludes system reservations.
  example: Four idle Pods requesting one core each fill four cores.

devops/service-no-endpoints:
  plainly: Why does the Service have nowhere to send requests?
  assume: They share a namespace.
  why: A wrong numeric targetPort leaves endpoints listed but connections failing.
  example: >-
    `app: web` does not select `app: website`.

devops/statefulset-vs-deployment:
  plainly: Why do databases use a different workload type?
  assume: Assume default policies.
  why: Claims are kept after scaling down by default.
  example: A replaced `db-1` reattaches its old disk.

devops/ingress-needs-controller:
  plainly: Why do these rules have no effect?
  assume: The Services work.
  why: Gateway API is the newer alternative and needs a controller too.
  example: One address can send `/api` and `/shop` to different Services.

devops/pv-pvc-storageclass:
  plainly: How does a Pod get a lasting disk?
  assume: A CSI driver is installed.
  why: The indirection keeps manifests portable between providers.
  example: A 20Gi claim triggers creation of a cloud disk.

devops/surge-and-unavailable:
  plainly: How far can the update go?
  assume: Ignore terminating Pods.
  why: Zero unavailability needs spare room for the surge.
  example: >-
    `kubectl rollout undo` restores the previous template.

devops/configmap-update:
  plainly: Do running apps get the new settings?
  assume: The whole volume is mounted.
  why: A config hash in the template makes each edit trigger a rollout.
  example: >-
    `kubectl rollout restart` picks up new variables.

devops/taints-vs-affinity:
  plainly: How do you dedicate machines to one workload?
  assume: You can edit nodes and Pods.
  why: NoSchedule leaves existing Pods alone; NoExecute evicts them.
  example: GPU node pools commonly use both.

devops/hpa-calculation:
  plainly: How far will the autoscaler scale?
  assume: All Pods are ready and the maximum is 20.
  why: Scaling down uses a stabilisation window to avoid flapping.
  example: Using 200m against a 200m request is 100%.

devops/k8s-rbac:
  plainly: How does a Pod get narrow API access?
  assume: RBAC is enabled.
  why: A RoleBinding may refer to a ClusterRole and stays limited to its namespace.
  example: >-
    `kubectl auth can-i` checks a permission.

devops/init-vs-sidecar:
  plainly: When does each helper container run?
  assume: Both are in the app's Pod.
  why: >-
    Native sidecars, on by default since Kubernetes 1.29, are init containers with `restartPolicy: Always`.
  example: One renders a config file; the other proxies traffic.

devops/startup-probe:
  plainly: How do you let a slow app finish starting?
  assume: Later hangs must still be detected quickly.
  why: A long initial delay would apply even after a fast boot.
  example: Thirty tries at ten-second intervals allow five minutes.

devops/pod-disruption-budget:
  plainly: What does this budget stop?
  assume: The Pod is healthy and on that node.
  why: Deleting a Pod directly bypasses the budget.
  example: A second ready replica lets the drain proceed.

devops/crd-and-operator:
  plainly: How do you teach Kubernetes something new?
  assume: Assume a standard cluster.
  why: Reconciliation must be idempotent because it is repeated.
  example: Cert-manager renews Certificate resources.

devops/network-policy-egress:
  plainly: Why does only the numeric address work?
  assume: The network plugin enforces policies.
  why: Once a Pod is selected, only the union of allow rules passes.
  example: A rule can select the DNS Pods in kube-system.

devops/termination-race:
  plainly: Why do some connections fail during an update, and what stops that?
  assume: New Pods have correct readiness probes.
  why: The hook's time counts against the grace period.
  example: A ten-second pause often covers propagation.

devops/cpu-limit-throttling:
  plainly: How can a mostly idle service be held back?
  assume: The node has idle cores.
  why: Some teams keep CPU requests and omit limits for this reason.
  example: Ten threads spend 100 ms of quota in 10 ms.

devops/memory-pressure-eviction:
  plainly: Who goes when a node runs short of memory?
  assume: The kubelet acts before the kernel does.
  why: BestEffort Pods request nothing, so they always exceed their requests.
  example: A Pod requesting 100Mi and using 2Gi is exposed.

devops/grpc-service-imbalance:
  plainly: Why do new replicas get no work?
  assume: They are ready, and clients are long-running.
  why: A maximum connection age also forces gradual rebalancing.
  example: A headless Service lets clients discover every Pod.

devops/etcd-quorum-loss:
  plainly: What survives losing the cluster's database?
  assume: Workers are healthy at first.
  why: Endpoints also freeze, so traffic still goes to dead Pods.
  example: Recovery may need a snapshot restore.

devops/stuck-finalizer:
  plainly: Why will this object not go away?
  assume: The API server is healthy.
  why: A delete request first only sets a deletion timestamp.
  example: A cloud database could be left running and billed.

devops/zonal-volume-pending:
  plainly: Why can the Pod not use the free nodes?
  assume: It uses ordinary cloud block storage.
  why: WaitForFirstConsumer helps initial placement only.
  example: A node group per zone lets the autoscaler add the right node.
