# Model-written and model-labelled.
devops/alert-grouping:
  - {kind: spoken, marks: "+++", answer: "grouping rolls similar ones into a single page, inhibition holds back the small ones while the big one's firing, and a silence is you muting stuff for a couple hours"}
  - {kind: non-native, marks: "+++", answer: "Grouping makes one notification from many alike. Inhibition hides host alerts when datacentre alert is active. Silence is manual mute with an end time."}
  - {kind: half, marks: "+..", answer: "well grouping bundles the related ones up so you get one message"}
devops/alpine-musl:
  - {kind: non-native, marks: "++", answer: "Binary asks for ld-linux of glibc, but Alpine has only musl. Compile it on Alpine, or use Debian slim as base."}
  - {kind: plain, marks: "++", answer: "What's not found is glibc's dynamic linker, since Alpine ships musl. Link statically or rebuild against musl."}
  - {kind: half, marks: ".+", answer: "I would compile it again against musl, inside an Alpine builder."}
devops/average-hides-tail:
  - {kind: non-native, marks: "+++", answer: "Few very slow requests disappear in the average. Better to look p95 and p99. P99 is the time that only one request in hundred exceeds."}
  - {kind: plain, marks: "+++", answer: "Lots of quick responses drown out a handful of terrible ones. Track the tail percentiles; p99 is the time 99 in 100 calls beat."}
  - {kind: half, marks: "++.", answer: "The average covers a small group of slow requests, so I would watch p95 and p99."}
devops/bind-mount-ownership:
  - {kind: phone, marks: "++", answer: "mount keeps the hosts uids, 755 means only 1000 can write. run with --user 1000 or chown the host dir to 1001"}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 1, answer: "host owner 1000 carries over so 1001 only gets read. fix is a RUN chown on that path in the dockerfile"}
  - {kind: half, marks: ".+", answer: "id just start the container with --user 1000 so it matches"}
devops/black-box-white-box:
  - {kind: plain, marks: "++", answer: "Black-box tests the service as a customer would, by calling it. White-box relies on the metrics and logs it reports about itself."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "White-box probes the service from outside like a user, and black-box reads its internal metrics and logs."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Black-box means a paid, closed-source monitoring product, whereas white-box means an open-source one."}
devops/blameless-postmortem:
  - {kind: terse, marks: "++", answer: "ask what let the mistake happen, not who did it. nobody's scared so you get the true story"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "look at the system not the person, so people talk openly. also means nobody is accountable for follow-up fixes"}
  - {kind: half, marks: "+.", answer: "no finger pointing, you examine the process and tooling"}
devops/build-time-secrets:
  - {kind: plain, marks: "++", answer: "Anyone with the image may read it with docker history. Use BuildKit's RUN --mount=type=secret, which is never written to a layer."}
  - {kind: terse, marks: "++", answer: "args show up in image metadata. pass with --secret and mount for that step"}
  - {kind: half, marks: "+.", answer: "Build arguments get recorded in the image's history, where people can read them."}
devops/burn-rate-alerts:
  - {kind: phone, marks: "+++", answer: "how fast ur eating budget vs the pace that would just last the month. long window proves its big enough to matter, short proves its still happening"}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "its budget spend relative to allowed pace. short window shows its significant, long one shows its still going on right now"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "its the monthly cloud spend on errors. two windows so that either one can page u by itself"}
devops/chaos-experiment:
  - {kind: plain, marks: "+++", answer: "Write down what you expect to happen, try it on a tiny slice of traffic, and have a kill switch for when errors climb."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Form a hypothesis, start small and have abort conditions. The best faults to inject are those you already know will cause an outage."}
  - {kind: half, marks: ".+.", answer: "I'd begin with a single instance so that few users could be hit."}
devops/choosing-an-sli:
  - {kind: non-native, marks: "++", answer: "Good checkouts divided by all the attempts. I take it at load balancer or in the client, near to customer."}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 1, answer: "Use percent of successful requests. Measure inside the app, because its own metrics see every failure, also when it is down."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Better is the /health check called from localhost of the server. If it passes, availability is proven."}
devops/ci-oidc-federation:
  - {kind: spoken, marks: "++", answer: "the job gets a signed identity token from GitHub and trades it for a short session on a role, and you pin the subject to your repo and main"}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 0, answer: "you swap the job's OIDC token for temporary creds, and the trust policy just needs to name GitHub as issuer, that's enough"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 1, answer: "you just save the access key as a masked variable, once it's masked there's no way it can get out"}
devops/cloud-bill-spike:
  - {kind: non-native, marks: "+++", answer: "In cost explorer I group per service and per day to see what jumped. The team tag says whose it is. After, I put alarm on the spending."}
  - {kind: plain, marks: "+++", answer: "Chart daily spend for each product to find the step, see which account or label it belongs to, and turn on notifications for unusual spend."}
  - {kind: half, marks: "..+", answer: "For next time I will configure a budget which sends email when we pass it."}
devops/compose-depends-on:
  - {kind: non-native, marks: "++", answer: "It waits only that container is started, not that Postgres is ready. Add healthcheck with pg_isready and condition service_healthy."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "depends_on gives only order, not readiness. Use healthcheck with service_healthy, or sleep of ten seconds which is equally reliable."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Compose waits until the port is open, so you forgot to publish it. Add ports to db and it will wait."}
devops/compose-localhost:
  - {kind: plain, marks: "++", answer: "Each container has its own loopback, so the app is calling itself. Point it at db:5432."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Localhost is the app container itself, so use db:5432. You must also publish 5432 under ports or the app can't reach it."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "Localhost means the host machine there. Look up the database container's IP and hard-code that, as it never changes."}
devops/compromised-host:
  - {kind: non-native, marks: "++++", answer: "I cut it from network, take snapshot of disk and memory, change all the keys it could see, and make new VM from clean image."}
  - {kind: plain, marks: "++++", answer: "Quarantine it with firewall rules, capture memory and disk for forensics, revoke its secrets and replace it with a known-good build."}
  - {kind: half, marks: "+.+.", answer: "I block all its traffic and I change the passwords that were on it."}
devops/configmap-update:
  - {kind: spoken, marks: "++", answer: "env vars are frozen at startup so you'd have to bounce the pod, the mounted files do refresh after a minute or so"}
  - {kind: swapped, marks: "xx", untrue: true, answer: "so the env vars update after a short delay, but the mounted files stay as they were until you restart"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "editing it kicks off a rolling restart automatically, so everything gets the new values straight away"}
devops/configmap-vs-secret:
  - {kind: non-native, marks: "+++", answer: "ConfigMap for normal options, Secret for passwords and tokens. Base64 is only encoding, everybody can decode it."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "ConfigMap for plain settings, Secret for passwords. Base64 protects nothing, but Secrets are always encrypted in etcd on every cluster."}
  - {kind: half, marks: "++.", answer: "I put the ordinary configuration in ConfigMap and the API keys in Secret."}
devops/container-exits-at-once:
  - {kind: phone, marks: "++", answer: "the script is pid 1, it ends so the container ends. drop the & and exec the server"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "container dies when the main process does. run the server in foreground, or just use docker run -d, that keeps it alive too"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "docker kills it cos no terminal is attached. leave it backgrounded and start with -d and it stays up"}
devops/container-logging:
  - {kind: terse, marks: "++", answer: "stdout/stderr, runtime collects it. a file vanishes when the container is removed"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "stdout, since files die with the container. docker rotates its json logs by default so disk is safe"}
  - {kind: half, marks: "+.", answer: "print to standard out and let the platform ship it"}
devops/control-plane-parts:
  - {kind: phone, marks: "++++", answer: "api server is the front door for all reads n writes, etcd is the db, scheduler picks a node, kubelet starts the containers there"}
  - {kind: spoken, marks: "++++", answer: "so kubectl and everything else talks to the API server, etcd remembers it all, the scheduler decides where pods go, and kubelet keeps them running on each machine"}
  - {kind: half, marks: ".++.", answer: "etcd holds all the cluster data and the scheduler picks which node a pod lands on"}
devops/copy-vs-add:
  - {kind: spoken, marks: "+++", answer: "COPY just puts your files in as they are, ADD will also download from a link and it auto extracts a local tarball"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "COPY brings files in as is, ADD can pull URLs and it unpacks local tars, and zip files as well"}
  - {kind: half, marks: "+..", answer: "COPY takes files from the context and drops them in the image as they are, ADD I never use"}
devops/count-vs-for-each:
  - {kind: phone, marks: "++", answer: "theyre keyed by position so everyone slides down one. for_each over a set keys them by name"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "count goes by index and they shift. use for_each on names, or just sort the list, that fixes it too"}
  - {kind: half, marks: ".+", answer: "switch to for_each with the usernames as the keys"}
devops/counter-gauge-histogram:
  - {kind: phone, marks: "+++", answer: "served only goes up so counter, queue goes up n down so gauge, timings go in histogram buckets"}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "gauge for requests served, counter for the queue length, histogram for duration"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 1, answer: "histogram for requests, counter for the queue, and a gauge of the last duration is enough"}
devops/cpu-limit-throttling:
  - {kind: spoken, marks: "+++", answer: "you get a budget every hundred milliseconds, lots of threads burn it early and then everything's frozen till the next slice, look at nr_throttled in cpu.stat"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "it's a quota per hundred milliseconds, bursts use it up and get paused, check throttled periods, and after enough throttling the kubelet kills the pod"}
  - {kind: half, marks: "..+", answer: "I'd pull up the CFS throttled periods graph and see if it lines up with the spikes"}
devops/cpu-steal-iowait:
  - {kind: plain, marks: "++", answer: "With st, the VM wanted to run but the host gave the core to another guest. With wa, the CPU had nothing to do while waiting on disk."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "St is idle time waiting for storage, and wa is time the VM waited because the hypervisor served someone else."}
  - {kind: half, marks: "+.", answer: "St means the host is handing your CPU time to other VMs when you need it."}
devops/crashloop-debugging:
  - {kind: terse, marks: "+++", answer: "starts, dies, restarts with growing delay. logs --previous, then describe for exit code and events"}
  - {kind: phone, marks: "+++", answer: "it keeps falling over and kubelet keeps retrying. id read the output from the last crashed run and look at last state + events"}
  - {kind: half, marks: "+..", answer: "container dies over and over, k8s waits longer between restarts"}
devops/crd-and-operator:
  - {kind: plain, marks: "++", answer: "It teaches Kubernetes a new kind of object. The operator is the controller that watches those objects and keeps making reality match them."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "A CRD adds a new API type and an operator continually reconciles it. You must restart the API server to register each CRD."}
  - {kind: half, marks: "+.", answer: "It lets you define your own kind, such as Database, in the Kubernetes API."}
devops/cron-environment:
  - {kind: spoken, marks: "++", answer: "cron doesn't load your profile so it only searches a couple of directories, just spell out the full path to the binary"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "cron's got a bare PATH, since it always runs jobs as root whoever's crontab it is, so set PATH at the top"}
  - {kind: half, marks: ".+", answer: "I'd just use absolute paths for all the commands in there"}
devops/cron-overlap-lock:
  - {kind: non-native, marks: "+++", answer: "Two runs can both see no file in same moment. And if job dies, file remains and blocks forever. Better flock -n, released automatically."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Check then create is a race, and crash leaves old marker. Use flock, and you must always delete its lock file after each run."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Marker wastes disk and is slow. No lock is needed, because cron always waits the previous run to finish."}
devops/cron-schedule:
  - {kind: phone, marks: "++", answer: "mondays at half 2 in the morning. min, hour, date, month, weekday"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "2:30am every monday, always UTC whatever the server timezone. minute hour day-of-month month day-of-week"}
  - {kind: half, marks: "+.", answer: "once a week, monday at 2.30 in the morning"}
devops/daemonset-use:
  - {kind: terse, marks: "++", answer: "daemonset. deployment just keeps N copies anywhere, could double up or skip nodes"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "daemonset, with replicas set to the node count. a deployment won't guarantee one per node"}
  - {kind: wrong, marks: "x.", untrue: true, answer: "statefulset, it pins one pod to each node. deployments can't mount log directories"}
devops/data-corruption-response:
  - {kind: spoken, marks: "+++", answer: "kill the job first, restoring would wipe six hours of legit orders, so bring the backup up on the side and copy over just the damaged rows"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "stop the job, a full restore loses good writes, so patch rows from a side restore, or fail over to the live replica, that'll be clean"}
  - {kind: half, marks: "+..", answer: "first thing, turn that job off so it doesn't get any worse"}
devops/deleted-layer-size:
  - {kind: spoken, marks: "++", answer: "layers only stack up, the delete just hides it and the bytes are still underneath, so download and remove in one RUN"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "the first layer's still got the file, so do both in the same RUN, or build with no-cache, that shrinks it too"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "it's really just the build cache being counted, the file's gone from the image, rebuild with no-cache and it'll be small"}
devops/deleted-pod-returns:
  - {kind: terse, marks: "++", answer: "replicaset sees one short and makes another. kubectl scale --replicas=0"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "controller keeps the replica count. scale to zero, or delete the pod with --force so it isn't replaced"}
  - {kind: half, marks: "+.", answer: "replicaset notices it's below the wanted number and tops up"}
devops/directory-permissions:
  - {kind: phone, marks: "+++", answer: "r lets u ls it, w lets u add or remove files in it, x lets u cd in and reach stuff"}
  - {kind: spoken, marks: "+++", answer: "read is seeing what's in there by name, write is making, renaming or removing things, and execute is being allowed to pass through it"}
  - {kind: half, marks: "+..", answer: "read means u can see the filenames, not sure on the others"}
devops/docker-socket-risk:
  - {kind: phone, marks: "++", answer: "any job could start a privileged container, mount / and own the machine. use rootless buildkit instead"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "socket is basically host root. go with rootless buildah, or mount the socket :ro which makes it safe too"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 1, answer: "main risk is builds slowing each other down. privileged docker in docker is fully isolated so use that"}
devops/dockerignore:
  - {kind: non-native, marks: "+++", answer: "It lists what is not sent to the builder. Less to transfer, so build is more fast, and .env or keys do not finish inside the image."}
  - {kind: plain, marks: "+++", answer: "Matching paths never reach the build. Skipping node_modules makes it quicker, and COPY can't accidentally bake in your credentials."}
  - {kind: half, marks: "+..", answer: "It is list of patterns for files that Docker leaves outside of build context."}
devops/entrypoint-vs-cmd:
  - {kind: phone, marks: "+++", answer: "bye. entrypoint is the program that runs, cmd is the fallback args if u dont pass any"}
  - {kind: spoken, marks: "+++", answer: "you'd just see bye, echo is the fixed command from ENTRYPOINT, and hello's only a default argument that gets overridden"}
  - {kind: half, marks: "+..", answer: "pretty sure the output is just bye, cant explain why tho"}
devops/envelope-encryption:
  - {kind: spoken, marks: "+++", answer: "you encrypt locally with a DEK, then KMS wraps that with its root key, so only a tiny key crosses the network rather than gigabytes"}
  - {kind: non-native, marks: "+++", answer: "One generated data key ciphers the file, and this key is ciphered by main key in KMS. Sending big files there is slow and has size limit."}
  - {kind: half, marks: "++.", answer: "so there's a data key that does the actual data, and that gets locked up with the master key"}
devops/error-budget:
  - {kind: plain, marks: "++", answer: "Roughly three quarters of an hour, 43 minutes. Once it's gone, pause feature launches and work on stability."}
  - {kind: terse, marks: "++", answer: "43.2 min. burnt it, freeze features and fix reliability"}
  - {kind: half, marks: "+.", answer: "That allows about 43 minutes of downtime in the month."}
devops/etcd-quorum-loss:
  - {kind: terse, marks: "+++", answer: "no majority, no writes. existing pods carry on. node dies, nothing gets rescheduled"}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 0, answer: "quorum lost so writes fail, kubelets stop all running containers, and lost pods aren't replaced"}
  - {kind: half, marks: "+..", answer: "one of three isn't a majority so writes get rejected"}
devops/exec-format-error:
  - {kind: terse, marks: "++", answer: "arm64 binaries, amd64 cpu can't run them. buildx --platform linux/amd64"}
  - {kind: phone, marks: "++", answer: "ur laptop compiled it for arm and the servers speak x86. do a multi arch build"}
  - {kind: half, marks: "+.", answer: "image holds arm machine code, wrong instruction set for those servers"}
devops/exit-code-137:
  - {kind: spoken, marks: "+++", answer: "that's 128 plus 9, so kill dash nine, normally it ran out of RAM, and docker inspect will show OOMKilled true"}
  - {kind: non-native, marks: "+++", answer: "It means killed by signal 9. Most times the memory cap was passed. I search in dmesg the message of oom killer."}
  - {kind: half, marks: ".+.", answer: "oh that's usually it going over its memory limit, I'd give it more"}
devops/exit-status-chain:
  - {kind: non-native, marks: "++", answer: "Only b. After && it runs if the previous returned zero, after || it runs if previous returned not zero."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "It prints b. && goes on when success and || when failure, and in Bash failure is exit code zero."}
  - {kind: half, marks: "+.", answer: "On the screen we will see only the letter b."}
devops/export-variable:
  - {kind: plain, marks: "++", answer: "It's only a shell variable, so the new bash never receives it in its environment. Write export COLOUR=red."}
  - {kind: terse, marks: "++", answer: "local to the parent shell, child doesn't get it. export it first"}
  - {kind: half, marks: ".+", answer: "Putting export in front of the assignment makes it work."}
devops/expose-vs-publish:
  - {kind: terse, marks: "++", answer: "expose is just metadata, opens nothing. need -p 80:80 on docker run"}
  - {kind: phone, marks: "++", answer: "its only a note for whoever reads the image, u still have to map it to the host with -p"}
  - {kind: half, marks: ".+", answer: "missing the -p 80:80 flag when you run it"}
devops/find-port-owner:
  - {kind: plain, marks: "++", answer: "Something else, perhaps an old copy, has already bound 8080. Running lsof -i :8080 gives you its PID."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Another process is listening there, and ss -ltnp names it. Running as root would let you bind over it anyway."}
  - {kind: half, marks: "+.", answer: "Some other program has got hold of that port already."}
devops/find-xargs-spaces:
  - {kind: terse, marks: "++", answer: "space turns it into two args, my and app.log. -print0 | xargs -0"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "xargs splits on spaces. use -print0 with -0. splitting on newline is equally safe, filenames can't contain one"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "find can't match names with spaces. put the pattern in double quotes and the results stay whole"}
devops/functions-exhaust-database:
  - {kind: non-native, marks: "+++", answer: "Every copy of function has own pool, so thousand copies make thousand pools. Put PgBouncer in front and limit how many run in same time."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Each instance opens own connections. Use RDS Proxy and cap the concurrency. Also max_connections can go to 50000, it costs nothing for Postgres."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "All the functions share one pool and it is too small. So we make the pool bigger and increase the timeout."}
devops/golden-signals:
  - {kind: terse, marks: "++++", answer: "how slow, how many requests, how many fail, how full the system is"}
  - {kind: phone, marks: "++++", answer: "response time, request volume, failure rate and how close to capacity u are"}
  - {kind: half, marks: "+.+.", answer: "latency and errors are two of them, forgot the rest"}
devops/good-runbook:
  - {kind: spoken, marks: "+++", answer: "what this page actually means for users, which things to check and commands to run to stop the bleeding, and who to call if you're stuck"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "what the alert means, how to diagnose and mitigate, who to escalate to, and once it's written it never needs touching again"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "honestly just give them the architecture doc, that's all anybody needs, they can work it out from the diagram"}
devops/grpc-service-imbalance:
  - {kind: plain, marks: "+++", answer: "kube-proxy picks a Pod once per TCP connection, and gRPC keeps one open for ever. Use Envoy or client-side round robin to spread individual calls."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Services balance per connection and gRPC reuses one for a long time. Use a per-request proxy, or enable session affinity, which also evens it out."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "The Service balances every request but prefers older Pods. Turning on session affinity will bring in the new ones."}
devops/head-vs-tail-sampling:
  - {kind: spoken, marks: "+++", answer: "the coin's flipped at the start, before anything's failed, tail waits till the end and keeps the bad ones, but you hold every span in memory meanwhile"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "head decides before the outcome, tail decides after and keeps errors, it even recovers spans the head sampler dropped, cost is buffering everything"}
  - {kind: half, marks: "++.", answer: "head picks up front without knowing it'll fail, tail picks once it's finished so you can keep all errors"}
devops/helm-basics:
  - {kind: non-native, marks: "+++", answer: "Chart is bundle of YAML templates, values are the parameters put inside them, release is one installation of it in the cluster."}
  - {kind: swapped, marks: "x+x", untrue: true, answer: "Release is the package of templates, values fill them, and chart is one installed instance in the cluster."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Chart is the dashboard of cluster, values are the metrics it shows, and release is a new version of Helm program."}
devops/hpa-calculation:
  - {kind: plain, marks: "++", answer: "Load is twice the target, so it doubles to eight. The percentage is a share of what each Pod requested."}
  - {kind: terse, marks: "++", answer: "4 x 100/50 = 8. percent of the cpu request"}
  - {kind: half, marks: "+.", answer: "It would go to eight Pods, as usage is double the target."}
devops/iaas-paas-saas:
  - {kind: terse, marks: "+++", answer: "iaas: rent bare VMs and disks. paas: push code, they host it. saas: just log in and use it, like gmail"}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "iaas: push your code and they run it. paas: bare VMs and networks. saas: ready made app like gmail"}
  - {kind: half, marks: "..+", answer: "SaaS is something like Slack, a ready product you sign in to. I mix up the other two."}
devops/iam-explicit-deny:
  - {kind: non-native, marks: "++", answer: "It cannot, a written deny is stronger than every allow. If no policy speaks about the request, it is refused by default."}
  - {kind: false-claim, marks: "+x", untrue: true, answer: "It cannot delete because explicit deny wins always. When no policy mentions the request, it is allowed by default."}
  - {kind: half, marks: "+.", answer: "No, the delete is refused, since Deny beats any Allow."}
devops/image-pull-backoff:
  - {kind: spoken, marks: "+++", answer: "it can't download the image and it's waiting to retry, describe the pod and read the bottom bit, usually it's a typo in the tag"}
  - {kind: non-native, marks: "+++", answer: "Kubelet failed to fetch image from registry. I see the reason in kubectl get events. Often the imagePullSecret is missing."}
  - {kind: half, marks: "+..", answer: "it means the node tried to fetch the image and couldn't"}
devops/image-vs-container:
  - {kind: plain, marks: "++", answer: "The image is the frozen blueprint with the app and its files. A container is one live copy started from it."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "An image is the read-only template and a container is a running instance. When it stops, Docker saves its writes back into the image."}
  - {kind: half, marks: "+.", answer: "An image is an unchangeable bundle of files that acts as a blueprint."}
devops/immutable-infrastructure:
  - {kind: terse, marks: "+++", answer: "never edit a live box, bake new image and swap. no hand tweaks so boxes can't diverge. undo = launch previous image"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "replace servers, don't edit. so no drift, rollback is the old image. means you can't have any databases though"}
  - {kind: half, marks: "+..", answer: "every change ships as a fresh server, old one thrown away"}
devops/incident-metrics:
  - {kind: spoken, marks: "+++", answer: "forty minutes to notice, fifty end to end, and the fix was only ten so I'd go after the alerting"}
  - {kind: non-native, marks: "+++", answer: "Detect is 40 min and total is 50 min. First I make the monitoring to see it sooner."}
  - {kind: half, marks: "++.", answer: "so that's forty to detect and fifty overall to get it back"}
devops/incident-roles:
  - {kind: plain, marks: "+++", answer: "One person runs the incident and makes the calls, one leads the hands-on fixing and alone touches production, and one keeps the executives informed."}
  - {kind: terse, marks: "+++", answer: "IC directs, ops lead makes the changes, comms lead briefs stakeholders"}
  - {kind: half, marks: "+..", answer: "I'd name an incident commander to direct everybody and take decisions."}
devops/incident-severity:
  - {kind: phone, marks: "++", answer: "how many customers are hurt and how badly. level decides who gets woken up and how fast"}
  - {kind: spoken, marks: "++", answer: "it's about the damage to users and the business, and a sev one means all hands right now where a three can wait till morning"}
  - {kind: half, marks: "+.", answer: "goes by how bad it is for users and revenue"}
devops/ingress-needs-controller:
  - {kind: plain, marks: "++", answer: "It is only a set of rules mapping hosts and paths to Services. Nothing acts on them until you install something like Traefik."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It describes host and path routing to Services, and routes raw TCP and UDP as standard too. You're missing an ingress controller."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "An Ingress is a firewall rule for Pods. Kubernetes has the proxy built in, so all you lack is a DNS record."}
devops/init-plan-apply:
  - {kind: terse, marks: "+++", answer: "init downloads plugins and modules, sets up backend. plan is a dry run diff. apply does it for real"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "init fetches providers and sets up backend, plan previews, apply executes. clean plan guarantees apply succeeds"}
  - {kind: half, marks: ".++", answer: "plan shows what would change, apply goes and does it"}
devops/init-vs-sidecar:
  - {kind: phone, marks: "++", answer: "init does its thing and exits before main boots, sidecar stays up next to it the whole time"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "init ones all run in parallel and finish before the app starts, sidecar runs alongside the app"}
  - {kind: half, marks: "+.", answer: "init container has to complete first, only then the app starts"}
devops/inodes-exhausted:
  - {kind: phone, marks: "++", answer: "prob millions of tiny files ate all the inodes, df -i will show 100%"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "out of inodes, check df -i. deleting one really big file frees loads of them"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "disk is too fragmented to fit a new file, du -sh will confirm that"}
devops/job-vs-cronjob:
  - {kind: phone, marks: "++", answer: "job runs pods till the work finishes ok then stops. cronjob kicks one off on a timetable eg nightly"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "job runs to completion, cronjob makes jobs on a schedule and by default they never overlap"}
  - {kind: half, marks: ".+", answer: "cronjob launches a job at set times like every hour"}
devops/k8s-namespaces:
  - {kind: plain, marks: "++", answer: "They partition objects by team, for names, quotas and permissions. Pods can still call across them unless you add a NetworkPolicy."}
  - {kind: terse, marks: "++", answer: "logical folders for objects, own names and rbac. no, network stays flat"}
  - {kind: half, marks: "+.", answer: "They divide up a cluster so each team's objects and names are kept apart."}
devops/k8s-rbac:
  - {kind: terse, marks: "+++", answer: "serviceaccount = who the pod is, role = list on pods, rolebinding ties the two together"}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "serviceaccount is the identity, rolebinding lists the allowed verbs, role attaches that to the account"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 1, answer: "a secret for the password, a networkpolicy, and it has to be a clusterrolebinding, rolebindings don't work for apps"}
devops/least-privilege-policy:
  - {kind: terse, marks: "+++", answer: "least privilege. hack that service and you own everything. give it GetObject on the one bucket, nothing else"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "least privilege. if hacked the whole account goes. scope to reading that bucket, though IAM policies can only be attached to human users"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 1, answer: "separation of duties. swap admin for read only on the entire account, reading can't do any harm"}
devops/lifecycle-guards:
  - {kind: phone, marks: "+++", answer: "first makes the new one before removing the old. second errors any plan that would delete it. no, remove the block and the guard goes w it"}
  - {kind: spoken, marks: "+++", answer: "one brings up the replacement and then kills the original, the other makes Terraform refuse to destroy it, but it lives in the block so deleting that defeats it"}
  - {kind: half, marks: "++.", answer: "first one builds new before dropping old, prevent_destroy fails the plan if it would be deleted"}
devops/local-masks-status:
  - {kind: phone, marks: "+++", answer: "prints reached, the status u get is from local which is 0. do local x; x=$(false)"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "reached, bc local succeeds and hides it. split declare and assign, or set -o pipefail fixes it too"}
  - {kind: half, marks: "+..", answer: "it still prints reached, i remember that being a gotcha"}
devops/log-rotation-reopen:
  - {kind: terse, marks: "++", answer: "fd follows the inode, not the name. HUP it so it opens the path again"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "open fd still points at same inode. signal it to reopen, or copytruncate, which never loses a line"}
  - {kind: half, marks: "+.", answer: "it holds a handle to the file itself, rename only changes the name"}
devops/memory-pressure-eviction:
  - {kind: non-native, marks: "+++", answer: "First the ones using more than they requested, and between them low priority goes before. To protect, put the memory request at real peak."}
  - {kind: plain, marks: "+++", answer: "Those above their request are at the front of the queue, least important PriorityClass first. Set the request equal to the limit so it never goes over."}
  - {kind: half, marks: ".+.", answer: "The pods with small priority are removed before the important ones."}
devops/metastable-recovery:
  - {kind: phone, marks: "+++", answer: "timeouts cause retries which cause more timeouts, feeds itself. block most traffic till it calms then let it back bit by bit"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "retry storm keeps it going. shed load hard and ramp up slowly. restarting everything at once helps too, cold caches lighten the db load"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "db must still be broken, overload cant continue once the cause is gone. just wait for it"}
devops/minimal-base-images:
  - {kind: plain, marks: "+++", answer: "There is far less for an attacker to exploit and less to download. The price is that you can't exec into bash to investigate."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It is smaller, has less attack surface and so never needs patching. Debugging is harder with no shell."}
  - {kind: half, marks: ".+.", answer: "You get a much lighter image, which pulls more quickly."}
devops/missing-metrics-alert:
  - {kind: non-native, marks: "+++", answer: "With no series the query returns nothing, so nothing can fire. Add absent() rule. For Prometheus, a dead man's switch to outside service."}
  - {kind: plain, marks: "+++", answer: "There is no data to compare with the threshold. Alert on up == 0, and have a third party page you when an always-firing watchdog stops."}
  - {kind: half, marks: ".+.", answer: "I would add one alert with absent() for this service."}
devops/mitigate-first:
  - {kind: plain, marks: "++", answer: "Revert to the last good version now. Customers are hurting, and the bug can be hunted once they're fine."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Roll back, because restoring service comes before diagnosis. A rollback also undoes any bad data the release wrote."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Your colleague is right. Leave the release up until you've proved the cause, since reverting without proof is guesswork."}
devops/moved-block-rename:
  - {kind: non-native, marks: "++", answer: "Now its path is module.db.something, so Terraform believes it is a different one. Add a moved block from old to new."}
  - {kind: plain, marks: "++", answer: "State knows it by its old address, which has gone. Running terraform state mv tells it that they're the same object."}
  - {kind: half, marks: ".+", answer: "I would write a moved block with the from and the to."}
devops/multi-az-vs-read-replica:
  - {kind: phone, marks: "+++", answer: "standby takes over if primary dies, commits wait for it. replica is for offloading selects and copies async so can lag"}
  - {kind: swapped, marks: "++x", untrue: true, answer: "standby is for failover, replica takes read load. standby copies async and the replica is synchronous"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "the standby is there to serve ur read queries, the replica is just a nightly backup u cant query"}
devops/nat-gateway-costs:
  - {kind: terse, marks: "++", answer: "all going via NAT, billed per GB. put in a vpc gateway endpoint for s3"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "NAT per-GB processing fee. add an s3 gateway endpoint, which is billed hourly but comes out cheaper"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "s3 charges internet egress even in region. only fix is making the instances public"}
devops/network-policy-egress:
  - {kind: terse, marks: "++", answer: "deny also cut off name lookups. open 53 udp/tcp to coredns"}
  - {kind: phone, marks: "++", answer: "pod cant reach kube-dns anymore, add an egress rule for it on port 53"}
  - {kind: half, marks: "+.", answer: "the default deny is dropping the dns lookups as well"}
devops/non-root-container:
  - {kind: terse, marks: "++", answer: "shared kernel, uid 0 inside is uid 0 outside if they escape. add a USER line with a normal account"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "root inside is root on the host kernel. set USER to non-root, which makes escapes impossible"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "container has its own kernel so root only risks its own files. avoid it by running with --privileged"}
devops/object-block-file:
  - {kind: non-native, marks: "+++", answer: "Object you do GET and PUT by its name over HTTP. Block is like hard drive plugged in the VM. File is folder which many machines mount by NFS."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "Object you fetch by key with HTTP. Block is the NFS share for many machines, and file storage is raw disk plugged to one VM."}
  - {kind: half, marks: ".+.", answer: "Block storage appears in the machine as a drive, you format it and mount."}
devops/opentelemetry-collector:
  - {kind: phone, marks: "++", answer: "open standard + sdks for emitting traces metrics logs, no vendor lock in. collector takes it in, batches, filters, ships to any backend"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "vendor neutral instrumentation. collector processes and forwards the data, and sdks cant export anywhere without it"}
  - {kind: half, marks: "+.", answer: "its a standard way to instrument code that works w any vendor"}
devops/overlay-copy-up:
  - {kind: spoken, marks: "++", answer: "image layers are read only so it has to duplicate all two gigs up top before changing a byte, that stuff belongs in a volume"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "it copies the entire file up to the writable layer, and does that again on every write, so keep it on a volume"}
  - {kind: half, marks: ".+", answer: "not sure why it's slow, but big files you write to should go on a volume"}
devops/partial-apply:
  - {kind: plain, marks: "+++", answer: "They stay up, as nothing is undone, and those six are saved in state. Get the quota raised and rerun to create the last four."}
  - {kind: false-claim, marks: "+x+", untrue: true, answer: "The six remain, but state is only written on full success, so it holds none of them. Raise the quota and apply again."}
  - {kind: wrong, marks: "xx+", untrue: true, misconception: 0, answer: "Apply is atomic, so the six are rolled back and state is empty. Raise the quota and run it again."}
devops/pending-idle-nodes:
  - {kind: phone, marks: "++", answer: "nodes are fully booked by what pods asked for even if they dont use it. trim the requests or get more nodes"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "scheduler goes by requests not usage. lower the requests, or raising the cpu limit gets it scheduled too"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "scheduler looks at live usage and saw a spike. bump the pods cpu limit and itll fit"}
devops/pod-disruption-budget:
  - {kind: non-native, marks: "++", answer: "Drain hangs forever because evicting the only pod is refused. For crash it helps nothing, it is only for voluntary evictions."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The drain is blocked, and in crash the budget does not help. It also blocks rolling updates of the Deployment."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Drain creates first a new pod and then finishes normally. In crash also the budget guarantees one pod is alive."}
devops/postmortem-actions:
  - {kind: phone, marks: "+++", answer: "change the tooling, eg add a check that blocks the bad config. ticket w one named person and a due date, reviewed weekly"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "concrete system fixes, each w an owner and tracked deadline. only prevention counts tho, detection stuff is worthless"}
  - {kind: half, marks: ".++", answer: "put a name and a date on each one and chase them"}
devops/presigned-url:
  - {kind: terse, marks: "+++", answer: "signed link with a ttl. whoever has the link gets the file, till the ttl runs out"}
  - {kind: phone, marks: "+++", answer: "backend signs a url for that object, good for say 10 mins. no login check so if they forward it their mate can download too"}
  - {kind: half, marks: "+..", answer: "generate a presigned url server side and hand it over"}
devops/prometheus-pull:
  - {kind: terse, marks: "++", answer: "polls /metrics every 15s or so. exporter = adapter exposing eg mysql stats in prom format"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "scrapes targets on an interval, data gets stored in grafana. exporter converts another system's stats"}
  - {kind: half, marks: "+.", answer: "pull model, hits each target's http endpoint on a timer"}
devops/provider-lock-file:
  - {kind: terse, marks: "++", answer: "~> pin in required_providers, and check .terraform.lock.hcl into git"}
  - {kind: phone, marks: "++", answer: "set an allowed version range for the provider and keep the lockfile in the repo"}
  - {kind: half, marks: "+.", answer: "pin the provider to a known good version in the config"}
devops/public-private-subnet:
  - {kind: spoken, marks: "++", answer: "it's the route table really, default route points at the IGW, and the private boxes send their outbound stuff via a NAT gateway"}
  - {kind: non-native, marks: "++", answer: "Subnet is public when 0.0.0.0/0 goes to internet gateway. The private ones take updates passing by a NAT placed in public subnet."}
  - {kind: half, marks: ".+", answer: "so the private ones, um, they pull their updates through a NAT gateway"}
devops/pv-pvc-storageclass:
  - {kind: terse, marks: "+++", answer: "pv the real disk, pvc an app asking for some space, class the recipe for creating disks on demand"}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "pvc is the actual disk, pv is the pod's request for it, storageclass provisions dynamically"}
  - {kind: half, marks: "++.", answer: "pv is the real storage, claim is how a pod asks for it"}
devops/queue-autoscaling:
  - {kind: plain, marks: "++", answer: "They spend their time blocked on the network, so the processor never looks busy. Use the number of waiting messages per worker."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Waiting on I/O keeps CPU low, so scale on queue depth. Adding workers always raises throughput, whatever the database behind them is doing."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "I/O waits hold the CPU at 100%, which freezes the autoscaler. Free disk space is the right signal to use."}
devops/rate-before-sum:
  - {kind: terse, marks: "++", answer: "rate has to see each counter drop to zero to correct it. summed, one restart looks like the total reset, huge fake spike"}
  - {kind: phone, marks: "++", answer: "reset detection only works on individual counters. other way round u get a giant bogus peak whenever a pod bounces"}
  - {kind: half, marks: "+.", answer: "rate compensates for resets, but only on each individual series"}
devops/red-and-use:
  - {kind: terse, marks: "+++", answer: "red: req/s, failures, latency, for apis. use: how busy, how queued, errors, for cpus and disks"}
  - {kind: swapped, marks: "++x", untrue: true, answer: "red is rate errors duration, for hardware. use is utilisation saturation errors, for services"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "red: reliability, efficiency, durability, for databases. use: users, sessions, events, for frontends"}
devops/region-vs-zone:
  - {kind: phone, marks: "+++", answer: "region is a part of the world eg ireland, AZs are datacentres in it w their own power. one floods, ur still up"}
  - {kind: plain, marks: "+++", answer: "London is a region, a location on the map. Inside it are independent data centres, the zones, so a fire in one needn't take you offline."}
  - {kind: half, marks: "+..", answer: "region is the part of the world ur stuff is hosted in, like frankfurt"}
devops/remote-state-locking:
  - {kind: plain, marks: "+++", answer: "Each has a different picture of what exists, so they duplicate or overwrite each other's work. Keep one state in S3 and lock it during runs."}
  - {kind: terse, marks: "+++", answer: "two states drift apart, they clobber each other. one central backend plus a lock"}
  - {kind: half, marks: ".+.", answer: "They should move the state into a bucket that they both use."}
devops/requests-vs-limits:
  - {kind: plain, marks: "+++", answer: "Requests decide which node has room for the Pod. At the CPU cap it is slowed down, and past the memory cap it's OOM-killed."}
  - {kind: swapped, marks: "+xx", untrue: true, misconception: 0, answer: "Requests are used for scheduling. Going over the CPU limit gets it killed, while at the memory limit it's merely throttled."}
  - {kind: half, marks: "..+", answer: "If it goes past its memory limit, the kernel kills the container."}
devops/resource-vs-data-source:
  - {kind: spoken, marks: "++", answer: "a resource is something Terraform owns, builds and tears down, data's just a lookup of something that's already there"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "resources get created and managed, data blocks just read, although destroy will delete the thing they point at too"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "resource is for compute like VMs only, and data blocks are how you create databases and buckets"}
devops/roles-vs-access-keys:
  - {kind: plain, marks: "+++", answer: "If that file gets out, the key works until somebody revokes it. Give the VM an instance profile, whose tokens expire within hours."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "A leaked key works indefinitely. Attach a role instead: its credentials are temporary, and impossible to steal even if the app is compromised."}
  - {kind: half, marks: ".+.", answer: "I would take the key out and give the VM an IAM role."}
devops/rollback-unsafe:
  - {kind: terse, marks: "+++", answer: "old build chokes on the new records. flag it off or patch forward. next time ship the reader one release before the writer"}
  - {kind: phone, marks: "+++", answer: "going back means crashes on those rows, so hotfix instead. in future teach the code to read both formats first, start writing later"}
  - {kind: half, marks: "++.", answer: "previous version would crash on those rows, so roll forward with a fix"}
devops/saved-plan-in-ci:
  - {kind: phone, marks: "++", answer: "it replans so what runs might not be what got approved. plan -out=tfplan then apply tfplan"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "bare apply makes a fresh plan nobody saw. apply the saved file, its fine to publish since it never has secrets"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "apply reuses the last plan so only risk is a timeout, just add a retry"}
devops/secrets-in-state:
  - {kind: spoken, marks: "+++", answer: "it only blanks it out of what plan prints, it's still sitting in the tfstate in clear, so encrypted bucket and very few people can read it"}
  - {kind: non-native, marks: "+++", answer: "It is masked just in the terminal. State file contains it as plain text, so backend must be encrypted and with strict permissions."}
  - {kind: half, marks: "+..", answer: "it stops the password showing up in the plan and apply output"}
devops/security-group-vs-nacl:
  - {kind: non-native, marks: "+++", answer: "The ACL, because it has no memory of connections. Security group remembers and lets the answer go. Must open 1024-65535 for going out in ACL."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "The ACL blocks because it is stateless, the group is stateful. For fix we add outbound rule for port 443 in ACL."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Security group is blocking, because it is stateless while ACL tracks connections. We add outbound rule in the group and ACL stays same."}
devops/separate-cloud-accounts:
  - {kind: phone, marks: "+++", answer: "a screwup or hack in dev cant touch prod, dev cant eat prods service limits, and each gets its own bill"}
  - {kind: spoken, marks: "+++", answer: "well a leaked dev key stays in dev, a load test won't burn production's quota, and finance can see exactly who spent what"}
  - {kind: half, marks: "..+", answer: "mostly so u can see what dev costs vs what prod costs"}
devops/serverless-tradeoffs:
  - {kind: phone, marks: "+++", answer: "platform adds copies as calls come in, billed per call and ms of runtime. cold start = the wait while a fresh one boots"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "scales by itself, pay per invocation so its cheaper than servers at any load. cold start is the lag spinning up a new instance"}
  - {kind: half, marks: "++.", answer: "it grows and shrinks on its own and ur only charged while it runs"}
devops/service-no-endpoints:
  - {kind: spoken, marks: "++", answer: "either the service is looking for labels the pods don't have, or they're failing the readiness check"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "selector doesn't match the labels, or readiness is failing, and a failed readiness probe restarts the container so you'd see restarts"}
  - {kind: half, marks: "+.", answer: "I'd bet there's a typo so the selector and the labels don't line up"}
devops/service-types:
  - {kind: spoken, marks: "+++", answer: "ClusterIP you can only reach from inside, NodePort listens on the same high port on all the machines, and LoadBalancer gets the cloud to make you a public one"}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "so NodePort's the internal-only address, ClusterIP opens a port on every node, and LoadBalancer gets you a cloud load balancer"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "ClusterIP is the cluster's public address, NodePort's for pods on the same node only, and LoadBalancer just balances internally"}
devops/shared-responsibility:
  - {kind: spoken, marks: "++", answer: "yeah that one's on us, we update whatever's inside the VM, they look after the buildings, the hardware and the hypervisor"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "so patching was our job, they secure the hardware and hypervisor, and since they're PCI certified our app is automatically compliant too"}
  - {kind: wrong, marks: "x.", untrue: true, answer: "well it's their VM, so the provider should have patched the operating system, we only answer for our own code"}
devops/sort-uniq-count:
  - {kind: terse, marks: "+++", answer: "1 a, 1 b, 1 a. only compares neighbours. sort | uniq -c"}
  - {kind: phone, marks: "+++", answer: "a b a each with count 1, cos the two a's arent next to each other. pipe thru sort before it"}
  - {kind: half, marks: "..+", answer: "for real totals run it through sort before uniq -c"}
devops/source-vs-execute:
  - {kind: terse, marks: "++", answer: "child shell changed its own cwd then exited. use . ./move.sh"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "runs in its own process. source it, or run with sudo, that keeps the cd too"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "cd in a script needs root and fails silently. sudo ./move.sh makes it stick"}
devops/split-state:
  - {kind: terse, marks: "+++", answer: "plans take ages, one lock queues everyone. a dev typo can wreck prod. separate states per env and per layer"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "slow runs, lock contention, one error hits everything. split state by env and component, child modules do that automatically"}
  - {kind: half, marks: "..+", answer: "break it up, one state each for network, data, apps, per environment"}
devops/spot-vs-committed:
  - {kind: plain, marks: "+++", answer: "Reserve the database for a year or three. Put the batch work on spot, accepting that the provider may take those machines back at short notice."}
  - {kind: terse, marks: "+++", answer: "db reserved, batch spot. spot can get yanked with two minutes warning"}
  - {kind: half, marks: "++.", answer: "I'd buy a reserved instance for the database and use spot for the batch work."}
devops/ssh-key-login:
  - {kind: spoken, marks: "+++", answer: "secret half never leaves my laptop, public half goes in authorized_keys over there, and I sign some session data which the server checks against it"}
  - {kind: non-native, marks: "+++", answer: "Private one remains in my computer, public is copied on server. My client signs a challenge and the server controls this signature with public key."}
  - {kind: half, marks: "++.", answer: "you keep the private one on your machine and put the public one on the server"}
devops/startup-probe:
  - {kind: spoken, marks: "++", answer: "give it a startupProbe that allows say four minutes, and the liveness check doesn't even begin till that's passed"}
  - {kind: non-native, marks: "++", answer: "Configure startup probe, 30 failures by 10 seconds. Until it is green, the liveness is disabled."}
  - {kind: half, marks: "+.", answer: "I'd stick a startup probe on it with about five minutes of allowance"}
devops/statefulset-vs-deployment:
  - {kind: non-native, marks: "+++", answer: "Fixed names like db-0 and db-1, each one has a disk which follows it after restart, and they come up one after other."}
  - {kind: plain, marks: "+++", answer: "Replicas keep their hostnames, get a personal PVC that survives rescheduling, and are launched and upgraded in sequence."}
  - {kind: half, marks: "+..", answer: "The pods have name which stays the same, like web-0, also after recreation."}
devops/static-stability:
  - {kind: phone, marks: "++", answer: "6 per zone so 18. when a zone dies everyones grabbing capacity at once and new boxes may not come up"}
  - {kind: false-claim, marks: "x+", untrue: true, misconception: 0, answer: "4 per zone, 12 total covers it. cant trust autoscaling cos launches can fail or be slow mid outage"}
  - {kind: half, marks: "+.", answer: "18, six in each, lose one and u still have 12"}
devops/status-updates:
  - {kind: terse, marks: "+++", answer: "checkout failing for some users since 2pm, we're investigating, more news at 2:45"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "what's broken, we're on it, next update in 30. add an optimistic fix time even if guessed, it reassures"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "post nothing yet. no updates or promises until root cause is confirmed"}
devops/storage-lifecycle:
  - {kind: spoken, marks: "+++", answer: "set a rule so after thirty days they drop into Glacier, downside is you might wait hours to get them back and you pay for pulling them out"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "lifecycle rule to archive after a month, restores take hours and cost extra, and it's less durable too, they keep fewer copies so you can lose files"}
  - {kind: half, marks: "+..", answer: "I'd just have a policy that shifts anything over a month old to the archive tier"}
devops/strace-hung-process:
  - {kind: spoken, marks: "++", answer: "strace dash p with the pid shows the call it's stuck in, then ls -l on proc, pid, fd, 7 tells you what file or socket that is"}
  - {kind: non-native, marks: "++", answer: "I connect with strace -p to see the blocked call. Then lsof -p shows what is behind the fd number 7."}
  - {kind: half, marks: "+.", answer: "I'd point strace at the running pid and see where it's sitting"}
devops/structured-logging:
  - {kind: spoken, marks: "+++", answer: "you log JSON with keys instead of sentences, so you can filter without regexes, and you stamp a correlation id on everything and search for that"}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "it's key value fields so it's easy to query, and for one request you just match the timestamp, that identifies it"}
  - {kind: half, marks: "+..", answer: "it's where each log line is a JSON object with keys and values"}
devops/stuck-finalizer:
  - {kind: phone, marks: "+++", answer: "its got a finalizer nobody is left to remove. reinstall the operator and let it tidy up. patch it out and u may leave cloud stuff behind"}
  - {kind: spoken, marks: "+++", answer: "it's waiting on a finalizer, so put the operator back and it'll finish, if you strip it by hand the real database could be left running and billing"}
  - {kind: half, marks: "+..", answer: "theres a finalizer on it thats holding up the delete"}
devops/sudo-redirection:
  - {kind: non-native, marks: "++", answer: "The > is done by my own shell, before sudo starts, so without root. Use echo hi | sudo tee /etc/motd."}
  - {kind: plain, marks: "++", answer: "Only echo is elevated; your ordinary shell is what opens the file. Wrap the whole thing in sudo sh -c."}
  - {kind: half, marks: ".+", answer: "What works is to pipe the text into sudo tee /etc/motd."}
devops/surge-and-unavailable:
  - {kind: phone, marks: "+++", answer: "never over 12, never under 9 serving. if new ones dont go ready it just sits there stuck"}
  - {kind: spoken, marks: "+++", answer: "twelve tops, nine up at minimum, and it simply hangs partway with the old pods still serving until somebody undoes it"}
  - {kind: half, marks: "++.", answer: "max 12 pods total and min 9 available the whole time"}
devops/survive-logout:
  - {kind: non-native, marks: "++", answer: "When the session is closed, a hangup signal goes to the job and kills it. Next time I start it inside tmux."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It receives SIGHUP when terminal closes. Use nohup, which also starts it again if it crashes."}
  - {kind: half, marks: ".+", answer: "Next time I will launch it with nohup or in screen."}
devops/symptom-alerts:
  - {kind: spoken, marks: "++", answer: "people get worn out and start ignoring the pager, so only wake them for things customers feel, like errors or slowness"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "it causes alert fatigue, page on error rate and latency, and then there's no reason to even record CPU"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "no harm really, more alerts means you're safer, I'd add pages for memory and lower CPU to seventy"}
devops/systemd-start-enable:
  - {kind: non-native, marks: "++", answer: "Start runs it just for this time. For coming up after boot, you need also systemctl enable."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Start runs it only now. You missed enable, which sets it for boot and, without any flag, also starts it immediately."}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 1, answer: "The unit is missing Restart=always, this is the option which makes a service to start on boot."}
devops/tag-vs-digest:
  - {kind: non-native, marks: "++", answer: "Tag is only pointer, somebody pushed again between the two pulls. Deploy with @sha256 hash for have the same."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Latest was moved to other image between pulls. Pin by digest, or by tag like 1.2.3, since version tags are impossible to overwrite."}
  - {kind: half, marks: "+.", answer: "The hosts pulled in different days and latest was pointing to another build."}
devops/taints-vs-affinity:
  - {kind: non-native, marks: "++", answer: "Put taint on these nodes and toleration only in ML pods, so others stay out. Then nodeSelector on ML pods forces them there."}
  - {kind: swapped, marks: "xx", untrue: true, misconception: 1, answer: "Node affinity keeps the other pods away from the nodes, and toleration forces the ML pods to go there."}
  - {kind: half, marks: "+.", answer: "I taint the nodes and give to ML pods the toleration."}
devops/termination-race:
  - {kind: phone, marks: "++", answer: "sigterm lands before the proxies have dropped the pod so traffic still comes. prestop sleep 10s so it keeps accepting"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "endpoint removal races w sigterm. add a prestop sleep, or only raise the grace period, that alone fixes it too"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "k8s only sends sigterm after every proxy is updated so its not routing. app just needs to exit faster"}
devops/terraform-dependencies:
  - {kind: plain, marks: "++", answer: "When one resource uses another's attribute, it knows to build that one first. depends_on covers cases where there's a real need but no reference."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It builds a graph from references and creates strictly one resource at a time. depends_on is for dependencies it can't see."}
  - {kind: half, marks: "+.", answer: "It works the order out from which resources refer to which."}
devops/terraform-drift:
  - {kind: terse, marks: "++", answer: "wants to put the old size back. to keep it, write the new size in the .tf"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "plan reverts it. edit the config to match, or a refresh-only apply alone keeps it for good"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "plan proposes nothing, terraform writes the new size into your code by itself"}
devops/terraform-import:
  - {kind: non-native, marks: "+++", answer: "I describe the bucket in HCL, run terraform import with its name, and correct the code until plan is empty."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Write the resource block, import it, check plan has no changes. Import makes a copy of bucket, so delete the original after."}
  - {kind: wrong, marks: "+x.", untrue: true, misconception: 0, answer: "Just write resource block for the bucket with same name and apply. Terraform adopts it automatically, no import is needed."}
devops/terraform-modules:
  - {kind: non-native, marks: "+++", answer: "It is folder of resources that you can call many times, like a function. Variables are its arguments and outputs are what it returns."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Module is reusable set of resources, with variables for in and outputs for out. Each child module keeps own state file."}
  - {kind: half, marks: "+..", answer: "It is a package of Terraform resources for using again in many places."}
devops/terraform-state:
  - {kind: phone, marks: "++", answer: "which real cloud id belongs to which block. lose it and tf thinks nothing exists, wants to build it all from scratch"}
  - {kind: spoken, marks: "++", answer: "it's the link between your code and the actual things it made, without it the plan's all pluses and you'd get duplicates"}
  - {kind: half, marks: "+.", answer: "it tracks which actual resource goes with each bit of ur config"}
devops/terraform-vs-ansible:
  - {kind: spoken, marks: "++", answer: "Terraform's for creating the cloud bits, networks, VMs, and Ansible goes into those boxes and installs and sets up the software"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Terraform provisions the infrastructure, and Ansible configures the machines through the agent you have to install on each one"}
  - {kind: half, marks: "+.", answer: "Terraform spins up your servers and networks, Ansible I've not used"}
devops/too-many-open-files:
  - {kind: plain, marks: "+++", answer: "It's the nofile cap on that process's descriptors. If the count only climbs while traffic is flat, it's a leak. Otherwise raise LimitNOFILE in a unit override."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "The per-process descriptor limit, which counts disk files but not sockets. A leak grows under steady load. Raise LimitNOFILE in the unit."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "The disk's inode limit was hit. Run ulimit -n in your shell and the service will pick it up."}
devops/trace-propagation:
  - {kind: non-native, marks: "+++", answer: "Span is one step of work with start and end. The trace id did not cross the queue. Producer must put traceparent in message headers and consumer reads it."}
  - {kind: false-claim, marks: "x++", untrue: true, answer: "Span is the whole journey of request through all services. The context was lost, so we inject it in the message headers."}
  - {kind: half, marks: "+..", answer: "A span is a single unit of work with its duration, like one query."}
devops/trap-cleanup:
  - {kind: plain, marks: "++", answer: "Put trap 'rm -rf \"$dir\"' EXIT just after creating it. A kill -9 or a power cut will skip it."}
  - {kind: terse, marks: "++", answer: "trap cleanup EXIT. no good against kill -9, can't be caught"}
  - {kind: half, marks: "+.", answer: "I'd hook a clean-up function to EXIT with the trap builtin."}
devops/triage-no-deploy:
  - {kind: non-native, marks: "+++", answer: "First I see which endpoints and regions are slow. Then if flags, config or traffic changed. Then I open traces to see which hop eats the time."}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 0, answer: "I check which users are affected. Without deploy nothing has changed, so no need to search changes. Traces show me the slow component."}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 1, answer: "First I restart all the services, this is always the good start. No deploy means there is no change to search."}
devops/umask-027:
  - {kind: spoken, marks: "+++", answer: "you start from 666 and 777 and switch off whatever bits are in the mask, so 640 for the file and 750 for the folder"}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "the mask's bits get cleared from the default mode, so the file ends up 750 and the directory 640"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "the mask just becomes the mode, so the file and the directory both come out as 027"}
devops/vpc-peering-limits:
  - {kind: plain, marks: "+++", answer: "No, traffic can't hop through B. With dozens, connect them all to a Transit Gateway as a hub, and give each a distinct CIDR block."}
  - {kind: terse, marks: "+++", answer: "no, peering is one hop only. TGW for many. cidrs can't clash"}
  - {kind: half, marks: "+..", answer: "A can't get to C, because a peering only joins its own two ends."}
devops/what-is-a-pod:
  - {kind: plain, marks: "+++", answer: "It's a group of containers, often just one, placed on a node as a unit. They have the same IP and can mount the same storage."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "One or more containers scheduled together. They share networking and volumes, and all see the same root file system."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "A Pod is a set of nodes that an app is spread across, with each container getting a separate IP."}
devops/what-is-toil:
  - {kind: non-native, marks: "++", answer: "It is the by-hand tasks that return again and again and a script could do. If too much, no time remains for real improvements."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Toil is manual repeating work, automatable. It steals time from engineering, so every piece must be automated, no matter the cost."}
  - {kind: half, marks: "+.", answer: "Toil is operations we repeat by hand, which a machine could do."}
devops/why-infrastructure-code:
  - {kind: plain, marks: "+++", answer: "You describe servers and networks in text and a tool builds them. You can stamp out identical copies, and every change goes through Git and a pull request."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Infrastructure is defined in files a tool applies. It's reproducible, versioned and reviewed, and the same Terraform runs unchanged on AWS or Azure."}
  - {kind: wrong, marks: "x..", untrue: true, answer: "It means running your application code on cloud servers. The benefits are lower prices and faster machines."}
devops/zonal-volume-pending:
  - {kind: spoken, marks: "++", answer: "the disk lives in one AZ and can't attach anywhere else, so get some capacity there, or snapshot it and restore in another"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "the volume's stuck in one zone, so add a node there, or just delete the PVC, that's harmless, the data comes back"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "disks aren't tied to zones, Kubernetes is just copying it across, so you wait and it'll start"}
