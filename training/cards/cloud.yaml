# Model-written and model-labelled.
"Container vs virtual machine?":
  - reference: "Containers share the host kernel, so they're light and start fast. A VM runs a full guest OS on a hypervisor, with stronger isolation."
    answers:
      - ["5", "containers share the kernel, VMs have their own"]
      - ["5", "A container is an isolated process on the host's kernel, whereas a virtual machine emulates hardware and boots its own OS. That's why containers start in seconds."]
      - ["5", "vm is a whole pretend computer, a container is only a fenced-off app on the same system"]
      - ["5", "VM virtualises hardware, contianer virtualises the OS"]
      - ["4", "Containers are lighter and start faster."]
      - ["3", "a VM runs on a hypervisor"]
      - ["2", "Both are popular technologies for running applications in the cloud."]
      - ["1!", "VMs share the host kernel. A container runs a full guest OS on a hypervisor."]
      - ["1", "kernel hypervisor guest host isolation"]
      - ["1!", "Containers store the data and VMs run the code."]
"What is the CIA triad?":
  - reference: "Confidentiality, integrity, availability"
    answers:
      - ["5", "integrity, availability, confidentiality"]
      - ["5", "The CIA triad is confidentiality, integrity and availability, the three basic goals of information security."]
      - ["5", "keep data secret, unaltered, and reachable when needed"]
      - ["5", "confidentality integrety availabilty"]
      - ["4", "confidentiality, integrity and something about uptime maybe"]
      - ["3!", "Confidentiality, integrity, authentication"]
      - ["2", "Three principles that form the foundation of security."]
      - ["1!", "Control, identity, auditing"]
      - ["1!", "Consistency, isolation and atomicity."]
      - ["0", "american spies"]
"Authentication vs authorisation?":
  - reference: "Authentication verifies who you are; authorisation decides what you may do."
    answers:
      - ["5", "identity vs permissions"]
      - ["5", "Authentication is proving your identity, for example by password, and authorisation comes afterwards and checks which resources you can access."]
      - ["5", "first is showing your passport, second is whether your ticket gets you in the lounge"]
      - ["5", "authn = who, authz = whats allowed"]
      - ["4", "logging in vs roles"]
      - ["3", "Authentication checks who you are."]
      - ["2", "They are two related security steps that people often confuse."]
      - ["1!", "Authorisation verifies who you are; authentication decides what you may do."]
      - ["1", "who what verifies decides you"]
      - ["1!", "They mean the same, one is the British spelling."]
"Why salt password hashes?":
  - reference: "So equal passwords get different hashes and precomputed (rainbow) tables are useless."
    answers:
      - ["5", "defeats rainbow tables"]
      - ["5", "Password hashes are salted so that each is unique, even for the same password, and has to be guessed separately. The salt needn't be secret."]
      - ["5", "two people who both picked \"sunshine\" end up stored differently so a ready-made lookup list is no good"]
      - ["5", "stops precomputed hash lookups, each user is diffrent"]
      - ["4", "It adds randomness so they're harder to crack."]
      - ["3!", "stops rainbow tables and lets you decrypt the password later"]
      - ["2", "Salting is a best practice that makes the passwords more secure."]
      - ["1!", "So equal passwords get equal hashes and can be found quickly."]
      - ["1", "rainbow hashes tables passwords precomputed"]
      - ["0", "for flavour"]
"What is the smallest deployable unit in Kubernetes?":
  - reference: "Pod"
    answers:
      - ["5", "a pod"]
      - ["5", "The smallest deployable unit in Kubernetes is the pod, one or more containers that share a network namespace."]
      - ["5", "kind: Pod"]
      - ["5", "pods"]
      - ["4", "the wrapper around one or more containers"]
      - ["3!", "A pod, which is a group of nodes."]
      - ["2", "The basic small object that Kubernetes deploys for you."]
      - ["1!", "Node"]
      - ["1!", "The smallest deployable unit is the namespace."]
      - ["0", "haven't used k8s"]
"What are the advantages of infrastructure as code?":
  - reference: "Environments are reproducible and automated. Changes are version-controlled, so they can be reviewed and rolled back."
    answers:
      - ["5", "repeatable and versioned"]
      - ["5", "The advantages of infrastructure as code are that you can rebuild identical environments automatically and track every change in git, with less drift."]
      - ["5", "no more clicking around consoles, you get the same setup each time and a history of who changed what"]
      - ["5", "consistant envs, automation, code review"]
      - ["4", "You can recreate the same environment easily."]
      - ["3!", "it's reproducible and makes the servers free"]
      - ["2", "It lets you treat your infrastructure as though it were code."]
      - ["1!", "Each server is configured by hand, so every one is unique."]
      - ["1", "environments version changes of the reviewed"]
      - ["1!", "The application code runs faster as it's compiled into hardware."]
"How does a blue-green deployment work?":
  - reference: "Run two identical environments. Deploy to the idle one, then switch traffic over; switch back to roll back."
    answers:
      - ["5", "deploy to idle copy, flip traffic"]
      - ["5", "A blue-green deployment works by bringing up the new version beside the old, testing it, and repointing the load balancer. The old one stays for instant rollback."]
      - ["5", "set up the new release on a twin of prod and send everybody there once it's ready"]
      - ["5", "2 enviroments, one live, release on other and swap"]
      - ["4", "You have two environments, old and new, for easy rollback."]
      - ["3", "it's a way to deploy with no downtime"]
      - ["2", "There's a blue part and a green part, which work together in the deployment."]
      - ["1!", "Servers are upgraded in place one at a time until all are done."]
      - ["1", "idle traffic environments switch two"]
      - ["1!", "Tests are marked blue when running and green when passed."]
"What is the principle of least privilege?":
  - reference: "Give each user or service only the access it needs."
    answers:
      - ["5", "minimum necessary permissions"]
      - ["5", "The principle of least privilege says an account should have just the rights its job requires, which limits the damage if it's compromised."]
      - ["5", "the cleaner gets the key to the office but not the safe"]
      - ["5", "no more acess than needed"]
      - ["4", "Restricting people's permissions."]
      - ["3", "don't use root"]
      - ["2", "An important principle about privileges that all companies should follow."]
      - ["1!", "Give each user all access and remove it if they misuse it."]
      - ["1!", "The most junior employee should approve every change."]
      - ["1", "user service access needs the"]
"Symmetric vs asymmetric encryption?":
  - reference: "Symmetric uses one shared key and is fast. Asymmetric uses a public/private pair and is slower, but needs no shared secret."
    answers:
      - ["5", "one key vs key pair"]
      - ["5", "Symmetric encryption uses the same key to encrypt and decrypt, like AES, while asymmetric encrypts with a public key and decrypts with a private one, like RSA."]
      - ["5", "in the first both sides hold the same secret, in the second anyone can lock but only the owner unlocks"]
      - ["5", "symetric same key, asymetric public + private"]
      - ["4", "Asymmetric has two keys and is slower."]
      - ["3", "symmetric is faster"]
      - ["2", "They are two kinds of encryption which differ in their symmetry."]
      - ["1!", "Asymmetric uses one shared key. Symmetric uses a public/private pair."]
      - ["1", "key public shared private fast pair"]
      - ["1!", "Symmetric can be decrypted and asymmetric can never be."]
"What is the main defence against SQL injection?":
  - reference: "Parameterised queries"
    answers:
      - ["5", "prepared statements"]
      - ["5", "The main defence against SQL injection is parameterised queries, so input is never parsed as SQL. Validation is a useful extra."]
      - ["5", "send the values separately from the query text with placeholders"]
      - ["5", "bind paramaters"]
      - ["4", "don't concatenate user input into SQL"]
      - ["3", "sanitise the input"]
      - ["2", "Following secure coding practices throughout the application."]
      - ["1!", "Using HTTPS"]
      - ["1!", "Encrypting the database's disk prevents it."]
      - ["0", "I'm frontend"]
"What is continuous integration?":
  - reference: "Merging changes often, with an automated build and tests on each one."
    answers:
      - ["5", "frequent merges, auto build and test"]
      - ["5", "Continuous integration is the practice of merging to the main branch frequently and having a server build and test every commit, so problems surface early."]
      - ["5", "every push gets compiled and checked by a robot so the shared code keeps working"]
      - ["5", "tests run automaticly on each commit as people merge"]
      - ["4", "Merging your code in often."]
      - ["3", "a pipeline like Jenkins"]
      - ["2", "It means integrating continuously as part of a DevOps culture."]
      - ["1!", "Merging changes once at the end, with a manual test."]
      - ["1", "build tests changes automated of the"]
      - ["1!", "Finding the area under a continuous curve."]
"Name the three classic cloud service models.":
  - reference: "IaaS, PaaS, SaaS"
    answers:
      - ["5", "saas paas iaas"]
      - ["5", "The three classic models are infrastructure, platform and software as a service, with the provider managing more at each step."]
      - ["5", "renting raw machines, renting a managed runtime, renting a finished app"]
      - ["5", "infra, platfrom and software as a service"]
      - ["4", "SaaS, IaaS and the platform-ish one"]
      - ["3", "SaaS and IaaS"]
      - ["2!", "SaaS, LAN, RAID, BIOS"]
      - ["1!", "Public, private, hybrid"]
      - ["1!", "AWS, Azure and Google"]
      - ["2", "There are three models, each offering a different level of service."]
"RTO vs RPO?":
  - reference: "RTO is how long you can be down. RPO is how much data you can afford to lose, measured in time."
    answers:
      - ["5", "max downtime vs max data loss"]
      - ["5", "The recovery time objective is the target time to restore service, and the recovery point objective is how old the last good backup may be."]
      - ["5", "how quick must we be back, and how many hours of work can vanish"]
      - ["5", "rto time to recover, rpo acceptible data loss"]
      - ["4", "RTO is time to recover and RPO is to do with backup frequency."]
      - ["3", "RTO is the allowed downtime"]
      - ["2", "Both are objectives that appear in a disaster recovery plan."]
      - ["1!", "RPO is how long you can be down. RTO is how much data you can lose."]
      - ["1", "down data lose time long"]
      - ["0", "return to office, sadly"]
"What is a canary release?":
  - reference: "Sending a new version to a small share of users first and widening it if metrics look OK."
    answers:
      - ["5", "gradual rollout, small group first"]
      - ["5", "A canary release is one where a few percent of traffic goes to the new build while you watch errors, then you ramp up or roll back."]
      - ["5", "try the update on a handful of real customers before everyone gets it"]
      - ["5", "5% get new verison, then the rest if fine"]
      - ["4", "Releasing to some of the users."]
      - ["3", "a way of lowering deployment risk"]
      - ["2", "A release strategy named after the birds once used in coal mines."]
      - ["1!", "Sending a new version to all users at once, ignoring the metrics."]
      - ["1", "version users metrics share small"]
      - ["1!", "A release that contains only security patches."]
"What is cross-site scripting?":
  - reference: "Untrusted input gets into a page and runs as script in other users' browsers."
    answers:
      - ["5", "injected JS runs in victim's browser"]
      - ["5", "Cross-site scripting is a flaw where a site outputs user content unescaped, so someone else's script runs for its visitors. Output encoding prevents it."]
      - ["5", "a comment contains code and the site executes it for everybody who reads it"]
      - ["5", "malicous script inserted in a trusted web page"]
      - ["4", "JavaScript injection."]
      - ["3!", "injecting a script in a page so that it runs on the database server"]
      - ["2", "A common web vulnerability that involves scripts and sites."]
      - ["1!", "Reusing one script file on several of your websites."]
      - ["1", "input page script browsers untrusted"]
      - ["1!", "Flooding a site with requests until it goes offline."]
"What are the three pillars of observability?":
  - reference: "Logs, metrics, traces"
    answers:
      - ["5", "metrics traces logs"]
      - ["5", "The three pillars of observability are logs for events, metrics for aggregates and distributed traces for following requests."]
      - ["5", "event records, numeric time series, and request paths across services"]
      - ["5", "loging, tracing, metrics"]
      - ["4", "logs, metrics and the span thing"]
      - ["3", "logs and metrics"]
      - ["2!", "logs, backups, firewalls, sprints, tickets"]
      - ["1!", "Build, test, deploy"]
      - ["2", "They're the three things you need in order to observe a system."]
      - ["0", "can't remember"]
"Liveness vs readiness probe?":
  - reference: "A failed liveness probe restarts the container. A failed readiness probe only stops traffic going to it."
    answers:
      - ["5", "liveness restarts, readiness gates traffic"]
      - ["5", "The liveness probe checks whether the container is stuck and should be restarted, while the readiness probe decides if the pod is listed in the service's endpoints."]
      - ["5", "first: should I kill and relaunch it. second: should I send it requests yet"]
      - ["5", "fail live = restart, fail ready = removed from load balancer"]
      - ["4", "Liveness is whether it's running, readiness is whether it can serve."]
      - ["3", "liveness restarts the pod if it fails"]
      - ["2", "They are both probes that Kubernetes uses for checking on things."]
      - ["1!", "A failed readiness probe restarts the container. A failed liveness probe only stops traffic."]
      - ["1", "probe container traffic restarts failed"]
      - ["1!", "Liveness is for production and readiness is for staging."]
"Why deploy across several availability zones?":
  - reference: "So the service survives the failure of one data centre."
    answers:
      - ["5", "high availability if a zone fails"]
      - ["5", "You deploy across several zones because they have independent power and networking, so an outage in one leaves the others serving."]
      - ["5", "a fire in one building won't take you offline"]
      - ["5", "fault tolerence against a DC outage"]
      - ["4", "Redundancy."]
      - ["3!", "to survive a zone failure, or even the loss of the whole region"]
      - ["2", "It's what the cloud providers recommend for a well designed system."]
      - ["1!", "Because traffic between zones makes the bill lower."]
      - ["1", "service of the data centre and failure"]
      - ["1!", "So the service stops whenever one data centre fails."]
"Hashing vs encryption?":
  - reference: "Hashing is one-way; encryption is reversible with the key."
    answers:
      - ["5", "only encryption can be reversed"]
      - ["5", "Hashing produces a fixed-size digest that can't be turned back, whereas encryption makes ciphertext that the key holder can decrypt."]
      - ["5", "a hash is a blender, encryption is a locked box you can reopen"]
      - ["5", "hash irreversable, encrypt can be decrypted"]
      - ["4", "You can't undo a hash."]
      - ["3", "hashing is for passwords and encryption is for messages"]
      - ["2", "Both scramble the data in order to keep it safe from others."]
      - ["1!", "Encryption is one-way; hashing is reversible with the key."]
      - ["1", "key reversible one-way and the"]
      - ["1!", "Hashing is just encryption with a shorter key."]
"What is a cold start in serverless?":
  - reference: "Extra latency when the platform has to initialise a new instance for a request."
    answers:
      - ["5", "startup delay on first call"]
      - ["5", "A cold start is the delay that occurs when no warm instance exists and the runtime and code must be loaded. Provisioned concurrency reduces it."]
      - ["5", "function's been asleep so the first user waits while it spins up"]
      - ["5", "lag from booting a new contianer for the lambda"]
      - ["4", "When a new instance has to be created."]
      - ["3", "the function is slow sometimes"]
      - ["2", "It's when the serverless function starts in a cold state."]
      - ["1!", "Lower latency because the platform reuses a running instance."]
      - ["1!", "When a recommender has no data on a new user."]
      - ["1", "latency instance platform request"]
"Is Base64 encryption?":
  - reference: "No, just encoding"
    answers:
      - ["5", "no"]
      - ["5", "Base64 is not encryption. It's a way of writing bytes as text, and there is no key, so it gives no secrecy."]
      - ["5", "anybody can turn it straight back, it hides nothing"]
      - ["5", "nah its a encoding"]
      - ["4", "not really, it's not secure"]
      - ["3!", "No, it's a hash."]
      - ["2", "Base64 makes text look scrambled and is widely used on the web."]
      - ["1!", "Yes, 64-bit"]
      - ["1!", "It is, because you can't read it without the key."]
      - ["1", "base64 and encryption"]
"Explain the shared responsibility model.":
  - reference: "The provider secures the underlying infrastructure. The customer secures what they put on it: data, access and configuration."
    answers:
      - ["5", "provider: of the cloud. you: in the cloud"]
      - ["5", "The shared responsibility model splits security so the vendor handles buildings, hardware and hypervisors, and you handle your data, IAM and settings. The line moves with the service type."]
      - ["5", "landlord looks after the building, you still have to lock your own flat"]
      - ["5", "aws does the hardware, customer does there data and config"]
      - ["4", "Security duties are split between the provider and the customer."]
      - ["3", "the provider secures the data centres"]
      - ["2", "It's a model in which the responsibility is shared out."]
      - ["1!", "The customer secures the infrastructure. The provider secures your data and configuration."]
      - ["1", "provider customer data access infrastructure"]
      - ["1!", "Everyone on the team takes turns being on call."]
"Docker image vs container?":
  - reference: "An image is a read-only template; a container is a running instance of it."
    answers:
      - ["5", "template vs running instance"]
      - ["5", "A Docker image is the immutable layered package, and a container is what you get by running it, with a writable layer. One image can start many."]
      - ["5", "recipe and the cake, like class and object"]
      - ["5", "container is a image thats been started"]
      - ["4", "You make containers from images."]
      - ["3", "an image is a packaged app"]
      - ["2", "They're both core concepts that you meet when using Docker."]
      - ["1!", "A container is a read-only template; an image is a running instance of it."]
      - ["1", "template instance running read-only"]
      - ["1!", "An image is a screenshot of the container."]
"What is an error budget?":
  - reference: "The unreliability an SLO allows (e.g. 0.1% for 99.9%). When it's spent, releases slow down in favour of reliability work."
    answers:
      - ["5", "1 minus the SLO"]
      - ["5", "An error budget is the amount of failure permitted by the SLO over a period. Teams spend it on risky changes and freeze when it runs out."]
      - ["5", "how much downtime you can get away with this month and still hit the target"]
      - ["5", "allowed failiures under the slo"]
      - ["4", "How many errors are acceptable."]
      - ["3", "when it runs out you stop releasing"]
      - ["2", "A budget that SRE teams keep for their errors."]
      - ["1!", "The money set aside for paying developers to fix bugs."]
      - ["1", "SLO releases reliability 99.9 spent"]
      - ["1!", "The share of time a service is required to be up."]
"Name the three kinds of authentication factor.":
  - reference: "Something you know, something you have, something you are."
    answers:
      - ["5", "knowledge, possession, inherence"]
      - ["5", "The three kinds of factor are what you know, like a PIN, what you have, like a phone, and what you are, like a fingerprint."]
      - ["5", "a memorised secret, a physical device, a biometric"]
      - ["5", "know / have / are"]
      - ["4", "password, phone, fingerprint"]
      - ["3", "something you know and something you have"]
      - ["2!", "password, username, captcha, cookie"]
      - ["1!", "Authentication, authorisation, accounting."]
      - ["2", "There are three factors, and using more of them is more secure."]
      - ["0", "I always lose my phone"]
"How does a digital signature work?":
  - reference: "The sender signs a hash of the message with their private key. Anyone can verify it with the public key, proving origin and integrity."
    answers:
      - ["5", "sign with private, verify with public"]
      - ["5", "A digital signature works by hashing the message and signing the digest with a private key; the receiver checks it using the public key, and any change makes it fail."]
      - ["5", "only you can make the stamp with your secret, but everybody can check it with the published half"]
      - ["5", "hash signed w/ privte key, checked w/ public key"]
      - ["4", "You sign the message with your private key."]
      - ["3", "it proves who sent it and that it wasn't changed"]
      - ["2", "It works like a normal signature, except that it's digital."]
      - ["1!", "The sender signs with the public key and anyone verifies it with the private key."]
      - ["1", "hash private public key message integrity"]
      - ["1!", "A scan of your handwriting is pasted into the file."]
"Why use multi-stage Docker builds?":
  - reference: "Build tools stay out of the final image, so it's smaller and safer."
    answers:
      - ["5", "smaller final image"]
      - ["5", "You use multi-stage builds to compile in one stage and copy only the artifact into a slim one, cutting size and attack surface."]
      - ["5", "ship only the binary and leave the compiler behind"]
      - ["5", "no build deps in the runtime imgae"]
      - ["4", "It separates building from running."]
      - ["3!", "smaller images, since each stage gets zipped twice"]
      - ["2", "Because having multiple stages is a more organised way of doing things."]
      - ["1!", "So the build tools are all included in the final image."]
      - ["1", "image tools final build safer"]
      - ["1!", "To run several containers together on one network."]
"Which Git command undoes a commit by adding a new one?":
  - reference: "git revert"
    answers:
      - ["5", "revert"]
      - ["5", "The command that undoes a commit with a new one is git revert, which is safe on shared branches."]
      - ["5", "git revert HEAD"]
      - ["5", "git revrt <sha>"]
      - ["4", "revert I think, rather than reset?"]
      - ["3!", "git revert, which erases the old commit from history"]
      - ["2", "The undo command that keeps the history as it is."]
      - ["1!", "git reset"]
      - ["1!", "You do it with git stash."]
      - ["0", "I just re-clone"]
"What does a certificate authority do?":
  - reference: "Verifies identities and signs certificates binding a public key to a name."
    answers:
      - ["5", "vouches that a key belongs to a domain"]
      - ["5", "A certificate authority checks that you control a domain and signs your certificate, so browsers that trust the CA can trust your key."]
      - ["5", "trusted third party, like a notary, confirming a site is who it claims"]
      - ["5", "validates owner and signs there TLS cert"]
      - ["4", "It issues certificates."]
      - ["3!", "signs certificates and decrypts all of the site's traffic"]
      - ["2", "It's the authority which is in charge in the area of certificates."]
      - ["1!", "It stores everyone's private keys and hands them to browsers."]
      - ["1", "public key name identities binding"]
      - ["1!", "It awards cloud qualifications to engineers."]
"What is autoscaling?":
  - reference: "Automatically adding or removing instances as load changes."
    answers:
      - ["5", "capacity follows demand automatically"]
      - ["5", "Autoscaling is when the platform watches a metric like CPU and launches or terminates instances to match, which saves money in quiet times."]
      - ["5", "more servers appear when it's busy and go away when its quiet"]
      - ["5", "auto adjusts number of machines to trafic"]
      - ["4", "It adds servers when load is high."]
      - ["3", "changing the number of servers"]
      - ["2", "It's scaling that is done in an auto fashion by the cloud."]
      - ["1!", "Automatically removing instances as load rises and adding them as it falls."]
      - ["1!", "Resizing images to fit the screen."]
      - ["1", "instances load changes of the"]
"What is zero trust?":
  - reference: "No implicit trust based on network location. Every request is authenticated and authorised, even from inside."
    answers:
      - ["5", "never trust, always verify"]
      - ["5", "Zero trust is a security model that checks identity and device on every request rather than trusting anything within the perimeter."]
      - ["5", "being on the office wifi earns you nothing, you prove yourself each time"]
      - ["5", "verify evry request, internal or not"]
      - ["4", "You don't trust the internal network."]
      - ["3", "strict access control with MFA"]
      - ["2", "A modern approach to security in which the trust is zero."]
      - ["1!", "Requests from inside the network are trusted and only outside ones are checked."]
      - ["1", "network location request inside implicit"]
      - ["1!", "A flaw that the vendor has had no days to fix."]
"Why shouldn't secrets be committed to Git?":
  - reference: "Anyone with repo access can read them, and they stay in history even after deletion."
    answers:
      - ["5", "exposed to all, forever in history"]
      - ["5", "Secrets shouldn't be committed because every clone gets them and deleting the file leaves them in old commits. Use a secrets manager and rotate any that leak."]
      - ["5", "whoever gets a copy of the code gets your passwords too, and you cant really take it back"]
      - ["5", "they leak to anybody who can see the repo or its histroy"]
      - ["4", "They could get leaked."]
      - ["3!", "others can read them, though deleting the file fully fixes it"]
      - ["2", "It's considered bad practice and reviewers won't like it."]
      - ["1!", "Git encrypts them so the application can't read them any more."]
      - ["1", "history repo access deletion"]
      - ["1!", "They make the repository too large to clone."]
"What is Terraform's state file for?":
  - reference: "Maps the config to the real resources, so it can work out what to change."
    answers:
      - ["5", "tracks the resources it manages"]
      - ["5", "The state file is for recording which real objects correspond to your configuration, so plan can compute a diff. Teams keep it remote with locking."]
      - ["5", "its memory of what it already built, to compare with what you now want"]
      - ["5", "record of deployed infra for diffing"]
      - ["4", "It stores the current infrastructure."]
      - ["3!", "tracks resources and backs up the data inside them"]
      - ["2", "It's the file in which Terraform keeps its state."]
      - ["1!", "It's where you write the resources you want in HCL."]
      - ["1", "config resources real change maps"]
      - ["1!", "It lists which US state each server is in."]
"Which Linux feature limits a container's CPU and memory?":
  - reference: "cgroups"
    answers:
      - ["5", "control groups"]
      - ["5", "The feature that limits CPU and memory is cgroups, while namespaces control what the container can see."]
      - ["5", "the controllers under /sys/fs/cgroup"]
      - ["5", "c-groups v2"]
      - ["4", "cgroups and namespaces"]
      - ["3!", "cgroups, which is a type of hypervisor"]
      - ["2", "A kernel feature that puts limits on the resources."]
      - ["1!", "namespaces"]
      - ["1!", "They are limited by iptables."]
      - ["0", "I use Windows"]
"What is defence in depth?":
  - reference: "Several independent layers of controls, so one failing doesn't mean a breach."
    answers:
      - ["5", "layered security"]
      - ["5", "Defence in depth is using overlapping protections such as firewalls, MFA and encryption, so if one is beaten another still holds."]
      - ["5", "moat, wall and guards, get past one and there's the next"]
      - ["5", "multiple safegaurds backing each other up"]
      - ["4", "Using more than one security tool."]
      - ["3", "having firewalls and antivirus"]
      - ["2", "Defending the system in a very deep and thorough manner."]
      - ["1!", "Relying on one very strong control at the perimeter."]
      - ["1", "controls breach independent of the failing"]
      - ["1!", "Hiding the source code so no one finds the bugs."]
"Why are postmortems blameless?":
  - reference: "People share what really happened when they don't fear punishment. The team can then fix the system instead of scapegoating."
    answers:
      - ["5", "honesty, so real causes get fixed"]
      - ["5", "Postmortems are blameless because fear makes people hide mistakes, and the aim is to learn which processes allowed the failure."]
      - ["5", "if you get fired for owning up nobody owns up and it happens again"]
      - ["5", "focus on systemic causes and ppl speak openly"]
      - ["4", "So that people are honest."]
      - ["3", "it's better for morale"]
      - ["2", "Because no blame is given to anybody during the postmortem."]
      - ["1!", "So that the person responsible can be identified and disciplined."]
      - ["1", "punishment system team fear people"]
      - ["1!", "Because outages are random and nothing can be learned from them."]
"What is the catch with spot instances?":
  - reference: "Can be reclaimed anytime"
    answers:
      - ["5", "interruptions"]
      - ["5", "The catch with spot instances is that the provider can terminate them at short notice, so they suit fault-tolerant batch jobs."]
      - ["5", "cheap but your machine may get yanked mid job"]
      - ["5", "they get pre-empted"]
      - ["4", "availability isn't guaranteed"]
      - ["3!", "They can be reclaimed, and cost more than on-demand."]
      - ["2", "They have some drawbacks, so they aren't right for every workload."]
      - ["1!", "You must commit for three years"]
      - ["1!", "They can never be shut down once started."]
      - ["0", "Spot is my dog's name"]
"What is the advantage of feature flags?":
  - reference: "They decouple deploy from release: turn features on or off without redeploying."
    answers:
      - ["5", "toggle features without a deploy"]
      - ["5", "The advantage of feature flags is that code can ship dark and be enabled for chosen users, with an instant kill switch."]
      - ["5", "if the new thing misbehaves you flick a switch rather than push a new build"]
      - ["5", "seperates shipping code from releasing it"]
      - ["4", "Easy rollback."]
      - ["3!", "you can toggle things live, so testing is never needed"]
      - ["2", "They let teams flag their features, which is useful in agile work."]
      - ["1!", "They make sure each feature change needs a full redeploy."]
      - ["1", "deploy release features on off"]
      - ["1!", "They show users which languages are available."]
"What is phishing?":
  - reference: "Tricking people into giving up credentials or data by posing as someone trusted."
    answers:
      - ["5", "impersonation to steal logins"]
      - ["5", "Phishing is social engineering in which a message pretends to be from a trusted sender so that the victim reveals secrets or clicks a bad link."]
      - ["5", "fake email \"from your bank\" asking for your password"]
      - ["5", "scam msgs pretending to be legit to get you're info"]
      - ["4", "Scam emails."]
      - ["3", "a way of stealing passwords"]
      - ["2", "A very common threat that all staff need to be aware of."]
      - ["1!", "Malware that encrypts your files and demands a payment."]
      - ["1", "credentials trusted data people"]
      - ["0", "going to the lake on Sunday"]
"Merge vs rebase?":
  - reference: "Merge joins branches with a merge commit and keeps history. Rebase replays your commits on a new base, giving linear but rewritten history."
    answers:
      - ["5", "merge preserves history, rebase rewrites it linear"]
      - ["5", "Merging creates a commit with two parents, whereas rebasing reapplies your commits on top of the target with new hashes, so avoid it on shared branches."]
      - ["5", "merge ties the two lines together, rebase pretends you started from the latest"]
      - ["5", "rebase moves commits on top of main, merge adds a merge comit"]
      - ["4", "Rebase gives a straight history and merge doesn't."]
      - ["3", "merge makes a merge commit"]
      - ["2", "Both are Git commands for working with your branches."]
      - ["1!", "Rebase keeps history with a merge commit. Merge replays your commits and rewrites it."]
      - ["1", "commit history linear base branches"]
      - ["1!", "Merge uploads the code and rebase downloads it."]
