track: devops
topic: devops-cloud
title: Cloud
questions:
  - id: devops/iaas-paas-saas
    difficulty: easy
    question: What do you get with each of IaaS, PaaS and SaaS?
    answer: >-
      IaaS gives you machines, storage and networks to manage. PaaS runs your code on a managed platform. SaaS is a
      finished application.
    key_points:
      - text: IaaS gives raw infrastructure.
        also:
          - You rent virtual machines and manage the OS.
          - Rented compute and networks.
      - text: PaaS runs your code for you.
        also:
          - You deploy an app to a managed platform.
          - A hosted runtime.
      - text: SaaS is a finished application.
        also:
          - You just use the software.
          - Ready-made software.
    misconceptions:
      - claim: IaaS providers patch your guest OS.
        correction: That is your job.
      - claim: SaaS removes all security duties.
        correction: You still manage access.
    hint: Think about who manages each layer.

  - id: devops/region-vs-zone
    difficulty: easy
    question: What are a region and an availability zone, and why use several zones?
    answer: >-
      A region is a geographic area. A zone is an isolated group of data centres within it. Using several lets a service
      survive one zone's failure.
    key_points:
      - text: A region is a geographic area.
        also:
          - It is a location containing several zones.
          - A part of the world.
      - text: A zone is an isolated site within a region.
        also:
          - It is a data centre with independent power.
          - A separate facility.
      - text: Several zones survive one zone's failure.
        also:
          - A data centre outage does not stop the service.
          - Zone redundancy.
    misconceptions:
      - claim: Several zones cover a regional outage.
        correction: That needs another region.
      - claim: A VM spans zones.
        correction: It runs in one.
    hint: Think about what fails together.

  - id: devops/shared-responsibility
    difficulty: easy
    question: >-
      Your cloud VM is breached through an unpatched OS. Under shared responsibility, whose job was the patch, and what
      does the provider secure?
    answer: Patching the guest OS is the customer's job. The provider secures the facilities, hardware and hypervisor.
    key_points:
      - text: The customer patches the guest OS.
        also:
          - It was our job.
          - The OS is ours.
      - text: The provider secures the underlying infrastructure.
        also:
          - It covers hardware and the hypervisor.
          - They secure the physical layer.
    misconceptions:
      - claim: A certified provider makes your app compliant.
        correction: Your own controls still count.
      - claim: The split is the same for all services.
        correction: Managed services shift it.
    hint: Think about who controls each layer.

  - id: devops/object-block-file
    difficulty: easy
    question: How is each of object, block and file storage accessed?
    answer: >-
      Object storage holds whole objects reached by key over an HTTP API. Block storage is a disk attached to a machine.
      File storage is a shared file system mounted over the network.
    key_points:
      - text: Objects are reached by key through an API.
        also:
          - You get and put blobs over HTTP.
          - Blobs by key.
      - text: Block storage is an attached disk.
        also:
          - It is a raw volume for a VM.
          - A virtual drive.
      - text: File storage is a shared network file system.
        also:
          - Many machines mount it, as with NFS.
          - A network share.
    misconceptions:
      - claim: Objects support ordinary in-place edits.
        correction: They are normally replaced whole.
      - claim: Any disk can safely be shared by many VMs.
        correction: Ordinary file systems assume one host.
    hint: Think about what the application sees.

  - id: devops/spot-vs-committed
    difficulty: easy
    question: >-
      You run a steady database and restartable batch jobs. Which pricing model suits each, and what is the catch with
      spot capacity?
    answer: >-
      Use a commitment discount for the database and spot capacity for the batch jobs. Spot machines can be reclaimed at
      short notice.
    key_points:
      - text: The database suits committed pricing.
        also:
          - Reserve capacity for the steady load.
          - Reserved instances for the database.
      - text: Batch jobs suit spot capacity.
        also:
          - Run them on preemptible machines.
          - Spot for batch.
      - text: Spot machines can be reclaimed.
        also:
          - They may be interrupted at short notice.
          - Spot can vanish.
    misconceptions:
      - claim: Spot machines are slower.
        correction: The hardware is the same.
      - claim: Unused commitments are free.
        correction: You pay regardless.
    hint: Think about what each workload can promise or tolerate.

  - id: devops/least-privilege-policy
    difficulty: easy
    question: >-
      A service that only reads one bucket has administrator access. Which principle is broken, why does it matter, and
      what should it have?
    answer: >-
      This breaks least privilege. A compromise or bug could affect the whole account. Grant only read actions on that
      bucket.
    key_points:
      - text: It breaks least privilege.
        also:
          - It has more access than it needs.
          - It is over-privileged.
      - text: A compromise could affect the whole account.
        also:
          - The blast radius is everything.
          - An attacker gets everything.
      - text: Grant read access to that bucket only.
        also:
          - Scope the actions and the resource.
          - Read-only on one bucket.
    misconceptions:
      - claim: Internal services can safely be admins.
        correction: They can be compromised too.
      - claim: Read access to everything is harmless.
        correction: It can leak all your data.
    hint: Compare the service's job with its permissions.

  - id: devops/serverless-tradeoffs
    difficulty: easy
    question: With serverless functions, how do scaling and billing work, and what is a cold start?
    answer: >-
      The provider scales instances with demand, and you pay for use. A cold start is the delay while a new instance
      initialises.
    key_points:
      - text: The provider scales them automatically.
        also:
          - Instances follow demand.
          - Automatic scaling.
      - text: You pay for use.
        also:
          - Billing is per request and duration.
          - Pay per invocation.
      - text: A cold start is the delay of initialising a new instance.
        also:
          - The first call waits for the runtime to load.
          - Start-up latency.
    misconceptions:
      - claim: Serverless is always cheaper.
        correction: Steady heavy load can cost more.
      - claim: Memory reliably persists between calls.
        correction: Instances can vanish at any time.
    hint: Think about the first request after a quiet night.

  - id: devops/public-private-subnet
    difficulty: medium
    question: In AWS, what makes a subnet public, and how do machines in a private subnet download updates?
    answer: >-
      A public subnet has a route to an internet gateway. Private machines go out through a NAT gateway, which admits no
      unsolicited connections.
    key_points:
      - text: A public subnet routes to an internet gateway.
        also:
          - Its route table points at an IGW.
          - A route to the IGW.
      - text: Private machines go out through NAT.
        also:
          - They use a NAT gateway.
          - Outbound via NAT.
    misconceptions:
      - claim: A public IP alone gives internet access.
        correction: The route is needed too.
      - claim: A NAT gateway lets outsiders connect in.
        correction: It carries only connections started inside.
    hint: Follow a packet leaving the machine.

  - id: devops/security-group-vs-nacl
    difficulty: medium
    question: >-
      An AWS security group and a network ACL both allow only inbound 443, with no outbound rules. Which one blocks the
      replies, why, and what fixes it?
    answer: >-
      The network ACL blocks them because it is stateless, whereas security groups allow replies automatically. Allow
      outbound ephemeral ports in the ACL.
    key_points:
      - text: The stateless network ACL blocks replies.
        also:
          - The NACL checks each direction separately.
          - NACLs are stateless.
      - text: Security groups are stateful.
        also:
          - They allow return traffic automatically.
          - Groups track connections.
      - text: Allow outbound ephemeral ports in the ACL.
        also:
          - Open the high ports for replies.
          - Open ephemeral ports.
    misconceptions:
      - claim: Outbound 443 fixes it.
        correction: Replies go to the client's port.
      - claim: Security groups have deny rules.
        correction: They only allow.
    hint: Follow the response packet.

  - id: devops/roles-vs-access-keys
    difficulty: medium
    question: >-
      An app on a cloud VM has an access key in its config file. What is the risk, what should replace it, and why is
      that safer?
    answer: >-
      A long-lived key can leak and stays usable until revoked. Attach a role to the VM, which supplies temporary
      credentials that rotate automatically.
    key_points:
      - text: A leaked key stays valid for a long time.
        also:
          - Static keys can be stolen and reused.
          - Static keys leak.
      - text: Attach a role to the workload.
        also:
          - Use a managed identity or instance profile.
          - Use an IAM role.
      - text: Its credentials are short-lived.
        also:
          - They expire and rotate automatically.
          - Temporary credentials.
    misconceptions:
      - claim: An environment variable solves it.
        correction: The key is still long-lived.
      - claim: Role credentials cannot be stolen.
        correction: They can, but they expire.
    hint: Think about what the platform already knows.

  - id: devops/presigned-url
    difficulty: medium
    question: >-
      A user must download one private object directly from storage. How do you allow that, and who can use what you
      issue, for how long?
    answer: Issue a presigned URL for that object. Anyone holding it can use it until it expires.
    key_points:
      - text: Issue a presigned URL.
        also:
          - Give a signed link for that object.
          - A signed URL.
      - text: Anyone holding it can use it.
        also:
          - It is a bearer credential.
          - Whoever has the link.
      - text: It works until it expires.
        also:
          - It is time-limited.
          - Until expiry.
    misconceptions:
      - claim: It works only once.
        correction: It can be reused until expiry.
      - claim: The bucket must be public.
        correction: It stays private.
    hint: Think about delegating one action.

  - id: devops/multi-az-vs-read-replica
    difficulty: medium
    question: For an RDS instance, how do a Multi-AZ standby and a read replica differ in purpose and replication?
    answer: >-
      The standby is synchronous and exists for automatic failover. A read replica is asynchronous and exists to scale
      reads.
    key_points:
      - text: The standby provides failover.
        also:
          - Multi-AZ is for availability.
          - Standby for high availability.
      - text: A read replica scales reads.
        also:
          - It offloads queries.
          - Replica for read load.
      - text: The standby is synchronous and the replica asynchronous.
        also:
          - Only the read replica lags behind commits.
          - Sync standby, async replica.
    misconceptions:
      - claim: The single standby serves reads.
        correction: It accepts no queries.
      - claim: Multi-AZ replaces backups.
        correction: Mistakes are replicated too.
    hint: Think about which problem each solves.

  - id: devops/storage-lifecycle
    difficulty: medium
    question: >-
      Logs are read for a month but kept for seven years. How do you cut storage costs automatically, and what are two
      catches?
    answer: >-
      Use lifecycle rules to move them to an archive tier and later delete them. Retrieval can be slow, and fees apply
      to retrieval and early deletion.
    key_points:
      - text: Lifecycle rules move old logs to colder storage.
        also:
          - Archive them automatically by age.
          - Tier by age.
      - text: Retrieval can be slow.
        also:
          - Restores may take hours.
          - Slow restores.
      - text: Cold tiers have extra fees.
        also:
          - Retrieval and early deletion cost money.
          - Retrieval charges.
    misconceptions:
      - claim: The coldest tier is always cheapest.
        correction: Frequent reads can cost more.
      - claim: Archive tiers are less durable.
        correction: Durability is usually the same.
    hint: Think about how access changes with age.

  - id: devops/cloud-bill-spike
    difficulty: medium
    question: >-
      The cloud bill doubles in a month. How do you find the cause, identify the owner and catch it sooner next time?
    answer: >-
      Break the cost down by service and day to see what changed. Use tags or accounts to find the owner, and set budget
      or anomaly alerts.
    key_points:
      - text: Break costs down by service and time.
        also:
          - Find which line item grew and when.
          - Group spending by service.
      - text: Attribute it through tags or accounts.
        also:
          - Cost tags show the team.
          - Use tags.
      - text: Set budget or anomaly alerts.
        also:
          - Alert on unusual spending.
          - Spending alarms.
    misconceptions:
      - claim: A budget alert caps spending.
        correction: By default it only notifies.
      - claim: Stopped VMs cost nothing.
        correction: Their disks are still billed.
    hint: Treat it like any other regression.

  - id: devops/queue-autoscaling
    difficulty: medium
    question: >-
      I/O-bound queue workers scale on CPU, and fall behind without scaling out. Why, and which signal is better?
    answer: >-
      They spend their time waiting, so CPU does not reflect demand. Scale on backlog per worker or the age of messages.
    key_points:
      - text: CPU stays low while workers wait.
        also:
          - CPU does not track their load.
          - Waiting uses no CPU.
      - text: Scale on the backlog.
        also:
          - Use queue depth or message age.
          - Queue length.
    misconceptions:
      - claim: CPU suits every workload.
        correction: The signal must track the bottleneck.
      - claim: More workers always help.
        correction: A dependency may be saturated.
    hint: Think about where unmet demand shows.

  - id: devops/immutable-infrastructure
    difficulty: medium
    question: What is immutable infrastructure, and how does it help with drift and rollback?
    answer: >-
      Servers are replaced from a new image instead of being changed in place. They stay identical, and rollback means
      redeploying the previous image.
    key_points:
      - text: Servers are replaced instead of modified.
        also:
          - Each change ships a new image.
          - Replace, never edit.
      - text: It prevents configuration drift.
        also:
          - Every server matches its image.
          - No snowflake servers.
      - text: Rollback redeploys the old image.
        also:
          - Just launch the previous version.
          - Relaunch the last image.
    misconceptions:
      - claim: Such servers are never patched.
        correction: Patches arrive in new images.
      - claim: It rules out stateful systems.
        correction: State lives in separate storage.
    hint: Think about a server after years of edits.

  - id: devops/separate-cloud-accounts
    difficulty: medium
    question: Why put production and development in separate cloud accounts? Consider security, limits and money.
    answer: >-
      An account boundary contains mistakes and stolen credentials. It also separates service quotas and makes costs
      easy to attribute.
    key_points:
      - text: It contains mistakes and breaches.
        also:
          - Development access cannot touch production.
          - Smaller blast radius.
      - text: Quotas are separate.
        also:
          - Tests cannot exhaust production's limits.
          - Independent limits.
      - text: Costs are easy to attribute.
        also:
          - Each environment has its own bill.
          - Separate billing.
    misconceptions:
      - claim: Separate VPCs are equivalent.
        correction: They still share IAM and quotas.
      - claim: Everyone needs many passwords.
        correction: Single sign-on covers all accounts.
    hint: Think about what one account shares.

  - id: devops/ci-oidc-federation
    difficulty: medium
    question: >-
      How can a hosted CI job deploy to the cloud with no stored cloud key, and what must the trust policy restrict?
    answer: >-
      The job exchanges a signed OIDC token for short-lived cloud credentials. The trust policy must restrict which
      repository and branch may do so.
    key_points:
      - text: It exchanges an OIDC token for temporary credentials.
        also:
          - Use workload identity federation.
          - Federate with OIDC.
      - text: Restrict trust to the right repository and branch.
        also:
          - Check the token's subject claim.
          - Limit the subject.
    misconceptions:
      - claim: Trusting the issuer is enough.
        correction: Other customers share that issuer.
      - claim: Masked secrets cannot leak.
        correction: Job code can read them.
    hint: Think about who can vouch for the job.

  - id: devops/iam-explicit-deny
    difficulty: hard
    question: >-
      An AWS role is allowed `s3:*`, but a bucket policy denies it deletes. Can it delete, why, and what happens to a
      request that no policy mentions?
    answer: >-
      It cannot delete, because an explicit deny overrides every allow. A request that no policy allows is denied by
      default.
    key_points:
      - text: The delete fails because explicit deny wins.
        also:
          - A deny overrides any allow.
          - Deny beats allow.
      - text: Unmentioned requests are denied.
        also:
          - The default is implicit deny.
          - Deny by default.
    misconceptions:
      - claim: The most specific rule wins.
        correction: Specificity is irrelevant.
      - claim: Service control policies grant access.
        correction: They only limit it.
    hint: Think about the order of evaluation.

  - id: devops/vpc-peering-limits
    difficulty: hard
    question: >-
      AWS VPC A peers with B, and B with C. Can A reach C, what suits dozens of VPCs, and what must their address ranges
      satisfy?
    answer: >-
      It cannot, because peering is not transitive. A transit gateway connects many VPCs through a hub. Their address
      ranges must not overlap.
    key_points:
      - text: A cannot reach C, as peering is not transitive.
        also:
          - B does not forward between peers.
          - No transitive peering.
      - text: Use a transit gateway.
        also:
          - Build a hub-and-spoke network.
          - A transit hub.
      - text: Address ranges must not overlap.
        also:
          - Each needs a distinct CIDR.
          - Distinct ranges.
    misconceptions:
      - claim: Extra routes make peering transitive.
        correction: Such traffic is still dropped.
      - claim: Peering uses the public internet.
        correction: It stays on the provider's network.
    hint: Think about what one link promises.

  - id: devops/nat-gateway-costs
    difficulty: hard
    question: >-
      Private AWS instances read terabytes from S3 in their own region, and network charges soar. Why, and what is the
      fix?
    answer: >-
      The traffic passes through the NAT gateway, which charges per gigabyte. Add an S3 gateway endpoint to bypass it.
    key_points:
      - text: The NAT gateway charges for the data.
        also:
          - S3 traffic pays NAT processing fees.
          - NAT data fees.
      - text: Add an S3 gateway endpoint.
        also:
          - Route through a VPC endpoint.
          - A VPC endpoint.
    misconceptions:
      - claim: All same-region traffic is free.
        correction: NAT and cross-zone traffic are billed.
      - claim: The instances must become public.
        correction: An endpoint keeps them private.
    hint: Trace the route.

  - id: devops/static-stability
    difficulty: hard
    question: >-
      Peak load needs 12 servers. Across three zones, how many must run to survive losing a zone without launching any,
      and why not rely on autoscaling?
    answer: >-
      Run 18, six per zone, so that 12 remain. During an outage, launches may be slow or fail as everyone competes for
      capacity.
    key_points:
      - text: Run 18 servers.
        also:
          - Put six in each zone.
          - Eighteen.
      - text: Launching may fail or lag during an outage.
        also:
          - The control plane or spare capacity may be unavailable.
          - Scaling may fail then.
    misconceptions:
      - claim: Four per zone is enough.
        correction: Only eight would remain.
      - claim: Cloud capacity is unlimited.
        correction: Zones can run out.
    hint: Work backwards from the survivors.

  - id: devops/envelope-encryption
    difficulty: hard
    question: >-
      In envelope encryption, what encrypts the data, what protects that key, and why not send all the data to the key
      service?
    answer: >-
      A data key encrypts the data locally. A master key in the key service encrypts the data key. Only small keys cross
      the network, avoiding size and rate limits.
    key_points:
      - text: A data key encrypts the data.
        also:
          - Data is encrypted locally with its own key.
          - The DEK encrypts data.
      - text: A master key encrypts the data key.
        also:
          - KMS wraps the key.
          - The KEK wraps it.
      - text: It avoids sending bulk data to the service.
        also:
          - KMS has size limits and adds latency.
          - Only keys travel.
    misconceptions:
      - claim: The app downloads the master key.
        correction: It stays in the service.
      - claim: Rotating the master key re-encrypts all data.
        correction: The data is untouched.
    hint: Think about layers.

  - id: devops/functions-exhaust-database
    difficulty: hard
    question: >-
      In a spike, serverless functions exhaust PostgreSQL's connections despite each using a pool. Why, and which two
      controls help?
    answer: >-
      Each instance has its own pool, so connections multiply with concurrency. Put a shared pooler in front of the
      database and cap function concurrency.
    key_points:
      - text: Each instance opens its own connections.
        also:
          - Pools are not shared between instances.
          - One pool per instance.
      - text: Use a shared connection pooler.
        also:
          - Add PgBouncer or a database proxy.
          - RDS Proxy.
      - text: Cap function concurrency.
        also:
          - Limit how many instances run.
          - Limit concurrency.
    misconceptions:
      - claim: A bigger pool in each function instance helps.
        correction: They make it worse.
      - claim: Raising the connection limit is free.
        correction: Each connection uses memory.
    hint: Think about what is scaling.
