devops/iaas-paas-saas:
  plainly: How do the three service models differ?
  assume: Any provider will do.
  why: Each step trades control for less operational work.
  example: EC2, Heroku and Gmail are one of each.

devops/region-vs-zone:
  plainly: How are cloud locations organised?
  assume: Assume a major provider.
  why: Zones are close enough for synchronous replication.
  example: >-
    `eu-west-1a` is a zone in `eu-west-1`.

devops/shared-responsibility:
  plainly: Who should have prevented this?
  assume: It is a plain VM.
  why: Data and access settings always remain yours.
  example: With a managed database, the provider patches the OS.

devops/object-block-file:
  plainly: How do the three kinds of storage differ?
  assume: Any provider will do.
  why: Giving up file semantics helps object stores scale cheaply.
  example: S3, EBS and EFS are one of each.

devops/spot-vs-committed:
  plainly: How do you pay less for each?
  assume: Both will run for years.
  why: Mixing instance types reduces simultaneous interruptions.
  example: A render job checkpoints and resumes elsewhere.

devops/least-privilege-policy:
  plainly: What is wrong with these permissions?
  assume: It is a production account.
  why: Access logs show which permissions are really used.
  example: Allow `s3:GetObject` on one prefix.

devops/serverless-tradeoffs:
  plainly: How do cloud functions behave?
  assume: Assume on-demand capacity.
  why: Keeping instances warm trades money for latency.
  example: Making thumbnails on upload is a good fit.

devops/public-private-subnet:
  plainly: How do the two kinds of subnet reach the internet?
  assume: Assume IPv4.
  why: A NAT gateway in each zone avoids a shared failure point.
  example: The load balancer is public and the database private.

devops/security-group-vs-nacl:
  plainly: Why do clients get no answer?
  assume: Clients are outside the subnet.
  why: ACL rules are tried in number order until one matches.
  example: Ports 1024 to 65535 cover common clients.

devops/roles-vs-access-keys:
  plainly: How should the app prove who it is?
  assume: It calls its own provider's APIs.
  why: The role still needs narrow permissions.
  example: AWS SDKs find role credentials automatically.

devops/presigned-url:
  plainly: How do you share a single private file?
  assume: The user has no cloud account.
  why: It carries no more permission than its signer has, and stops working early if the signing credentials expire.
  example: An invoice link lasts five minutes.

devops/multi-az-vs-read-replica:
  plainly: Why are there two kinds of database copy?
  assume: Assume one standby, not Aurora or a Multi-AZ cluster.
  why: Failover changes DNS, so clients must reconnect.
  example: Reports run on the replica.

devops/storage-lifecycle:
  plainly: How do you keep old data cheaply?
  assume: They are in object storage.
  why: Per-object charges make it worth bundling tiny files.
  example: Archive at 30 days and expire at seven years.

devops/cloud-bill-spike:
  plainly: How do you track down surprise spending?
  assume: Traffic is flat.
  why: Cost per request separates growth from waste.
  example: Debug logging was left on.

devops/queue-autoscaling:
  plainly: Why does the autoscaler not react?
  assume: Dependencies have spare capacity.
  why: Acceptable delay divided by job time gives a backlog target per worker.
  example: Two-second jobs and a one-minute target allow 30 each.

devops/immutable-infrastructure:
  plainly: What does this way of updating servers mean?
  assume: Assume a fleet of VMs.
  why: It depends on a fast image pipeline for urgent fixes.
  example: Packer builds an image that a scaling group rolls out.

devops/separate-cloud-accounts:
  plainly: Why not keep everything together?
  assume: Assume AWS accounts or their equivalent.
  why: Organisation policies add guard rails over all of them.
  example: A clean-up script in development cannot see production.

devops/ci-oidc-federation:
  plainly: How does a pipeline log in without a saved secret?
  assume: Both sides support current identity standards.
  why: The audience claim prevents reuse of tokens meant for other services.
  example: Only main may assume the production role.

devops/iam-explicit-deny:
  plainly: What happens when permissions disagree?
  assume: Everything is in one account.
  why: Permission boundaries can also cap what an allow gives.
  example: Even an administrator's delete is refused under a matching deny.

devops/vpc-peering-limits:
  plainly: How do you join many private networks?
  assume: There are no proxies.
  why: PrivateLink can expose one service despite overlapping ranges.
  example: A full mesh of 20 VPCs needs 190 peerings.

devops/nat-gateway-costs:
  plainly: Why does reading nearby storage cost so much?
  assume: The subnets have only local and default IPv4 routes.
  why: Gateway endpoints are free, unlike interface endpoints.
  example: Flow logs reveal the heavy destinations.

devops/static-stability:
  plainly: How much spare capacity do you need?
  assume: Servers are identical and evenly spread.
  why: More zones reduce the spare share needed.
  example: Two zones would need 24 servers.

devops/envelope-encryption:
  plainly: How is large data encrypted with a key service?
  assume: Assume a managed KMS.
  why: Destroying the master key makes every wrapped key useless.
  example: The wrapped key is stored beside the file.

devops/functions-exhaust-database:
  plainly: Why does the database run out of connections?
  assume: Nothing leaks.
  why: A queue can turn the spike into steady work.
  example: 500 instances with five connections each need 2,500.
