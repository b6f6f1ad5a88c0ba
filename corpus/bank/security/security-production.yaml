track: security
topic: security-production
title: In production
questions:
  - id: security/leaked-key-response
    difficulty: easy
    question: >-
      A live cloud key was pushed to a public repository an hour ago. What do you do first, what next, and why is
      deleting the commit not enough?
    answer: >-
      Revoke and replace the key first. Then check the audit logs for what it was used to do. Deleting the commit is not
      enough, because the key may already have been copied.
    key_points:
      - text: Revoke the key first.
        also:
          - Rotate it immediately.
          - Disable the credential.
      - text: Check the logs for misuse.
        also:
          - Audit what it accessed.
          - Investigate its activity.
      - text: The key may already have been copied.
        also:
          - Bots scrape public commits.
          - Clones and caches keep it.
    misconceptions:
      - claim: Making the repository private solves it.
        correction: Existing copies still work.
      - claim: Revoking it undoes all access.
        correction: An intruder may have created other credentials.
    hint: Think about what still works for a stranger.

  - id: security/secrets-in-logs
    difficulty: easy
    question: >-
      A pull request logs every request's full headers and body for debugging. What is the risk, and what would you
      suggest?
    answer: >-
      The logs would hold passwords, tokens and personal data, exposed to everyone who can read them. Log only an
      allowlist of safe fields, with a request id.
    key_points:
      - text: Credentials and personal data end up in the logs.
        also:
          - Log readers could steal tokens.
          - It records secrets.
      - text: Log only chosen safe fields.
        also:
          - Use an allowlist.
          - Redact sensitive values before writing.
    misconceptions:
      - claim: HTTPS keeps secrets out of application logs.
        correction: The app sees decrypted requests.
      - claim: Internal logs need no protection.
        correction: They are widely read, copied and retained.
    hint: Think about what a login request holds.

  - id: security/mass-assignment-review
    difficulty: medium
    question: >-
      A profile endpoint copies every field of the JSON body onto the signed-in user's record. What is the
      vulnerability, and the fix?
    answer: >-
      This is mass assignment: a caller can set fields such as `is_admin` that the form never offered. Accept only an
      explicit allowlist of editable fields.
    key_points:
      - text: Callers can set privileged fields.
        also:
          - It is mass assignment.
          - A user could make themselves an admin.
      - text: Accept only an allowlist of fields.
        also:
          - Bind to a narrow input schema.
          - Copy the permitted properties explicitly.
    misconceptions:
      - claim: Leaving a field out of the form protects it.
        correction: Callers can send any body.
      - claim: Parameterised queries prevent it.
        correction: The query is well formed but unauthorised.
    hint: Think about what else the record holds.

  - id: security/credential-stuffing-defence
    difficulty: medium
    question: >-
      Logins surge from thousands of addresses, each trying a different email and password pair once, and some succeed.
      What is this, why do per-address limits fail, how do you stop further takeovers, and what do you do for the
      accounts already entered?
    answer: >-
      This is credential stuffing, using passwords leaked elsewhere. Each address stays below the limit. Require a
      second factor for risky logins, and reset the passwords and sessions of compromised accounts.
    key_points:
      - text: Attackers are reusing leaked credentials.
        also:
          - It is credential stuffing.
          - The passwords came from other breaches.
      - text: Each address stays below the limit.
        also:
          - The traffic is distributed.
          - No single source looks busy.
      - text: Require a second factor.
        also:
          - Add MFA.
          - Challenge risky logins with step-up checks.
      - text: Reset compromised accounts.
        also:
          - Revoke their sessions.
          - Force new passwords for victims.
    misconceptions:
      - claim: Stronger password hashing stops it.
        correction: The attacker already has the right password.
      - claim: Locking after five failures stops it.
        correction: Each account gets one attempt.
    hint: Think about why a first guess would be right.

  - id: security/vulnerable-dependency-triage
    difficulty: medium
    question: >-
      A critical flaw is announced in a library that some of your 80 services may use. How do you find the exposure, set
      priorities and cope until all are patched?
    answer: >-
      Search an inventory of deployed dependencies, including transitive ones. Patch first where untrusted input can
      reach the flaw. Meanwhile, disable the feature or restrict access.
    key_points:
      - text: Search the dependency inventory, including transitive packages.
        also:
          - Check SBOMs.
          - Scan lock files and images.
      - text: Prioritise services where the flaw is reachable.
        also:
          - Start with internet-facing ones.
          - Rank by exploitability.
      - text: Apply temporary mitigations.
        also:
          - Turn the feature off.
          - Block or isolate until patched.
    misconceptions:
      - claim: Only direct dependencies matter.
        correction: Transitive code runs with the same privileges.
      - claim: Patching removes an earlier intruder.
        correction: You must also look for compromise.
    hint: Think about what is really running.

  - id: security/cached-private-response
    difficulty: hard
    question: >-
      After a CDN change, some users see other people's account pages. What is the likely cause, what do you do at once,
      and what is the lasting fix?
    answer: >-
      The CDN is caching personalised responses under a key shared by all users. Bypass caching for those routes and
      purge the stored copies. Mark such responses `private` or `no-store`, and make shared caching opt-in.
    key_points:
      - text: Personalised responses are cached under a shared key.
        also:
          - The cache ignores who is asking.
          - One user's page is stored for everyone.
      - text: Disable that caching and purge it.
        also:
          - Roll back and flush the CDN.
          - Evict the stored pages.
      - text: Mark personal responses as not cacheable by shared caches.
        also:
          - >-
            Send `Cache-Control: private`.
          - Use `no-store`.
    misconceptions:
      - claim: Cookies are automatically part of the cache key.
        correction: They are included only if configured.
      - claim: Origin authorisation protects cached pages.
        correction: A hit never reaches the origin.
    hint: Think about who answers the second request.

  - id: security/rotate-signing-key
    difficulty: hard
    question: How do you rotate a JWT signing key without logging everyone out, and what changes if the key was stolen?
    answer: >-
      Publish the new verification key first, and then start signing with it. Keep accepting the old key until its
      tokens have expired. If it was stolen, stop trusting it at once and accept the disruption.
    key_points:
      - text: Distribute the new key before signing with it.
        also:
          - Publish it to verifiers first.
          - Add it to the key set in advance.
      - text: Accept the old key until its tokens expire.
        also:
          - Overlap the two keys.
          - Retire it after the longest token lifetime.
      - text: Revoke a stolen key immediately.
        also:
          - Skip the overlap after a compromise.
          - Invalidate all its tokens at once.
    misconceptions:
      - claim: Short expiry limits a stolen key's use.
        correction: The thief can keep signing new tokens.
      - claim: Verifiers see a new key instantly.
        correction: They usually cache the key set.
    hint: Think about tokens already in circulation.

  - id: security/forwarded-for-trust
    difficulty: hard
    question: >-
      Behind one load balancer, a rate limiter keys on the first address in `X-Forwarded-For`, and abusers evade it.
      Why, and which address should it use?
    answer: >-
      Clients can send that header themselves, and the balancer only appends to it, so the first entry can be forged.
      Use the entry added by your trusted proxy, counting from the right.
    key_points:
      - text: The client can forge the first entry.
        also:
          - The header is user-controlled.
          - Abusers send a new fake address each time.
      - text: Use the address appended by the trusted proxy.
        also:
          - Take the rightmost untrusted entry.
          - Count back by the known hops.
    misconceptions:
      - claim: HTTPS makes the header trustworthy.
        correction: It protects transit, not truthfulness.
      - claim: The socket's peer address identifies the user here.
        correction: It is the load balancer's.
    hint: Think about who wrote each part.

  - id: security/voucher-race
    difficulty: medium
    question: >-
      A single-use voucher was redeemed 20 times in one second. The code checks that it is unused, gives credit and then
      marks it used. How did that happen, and what is the fix?
    answer: >-
      Concurrent requests all passed the check before any marked the voucher. Claim it atomically with a conditional
      update, and give credit in the same transaction only if that succeeded.
    key_points:
      - text: Concurrent requests all passed the check first.
        also:
          - It is a check-then-act race.
          - They read it before it was marked.
      - text: Claim the voucher atomically before giving credit.
        also:
          - Use a conditional update.
          - Lock the row or enforce a unique redemption.
    misconceptions:
      - claim: Disabling the button prevents it.
        correction: Requests can be sent directly.
      - claim: Any transaction prevents it.
        correction: At read committed, plain reads still race.
    hint: Think about the gap between the steps.

  - id: security/authorisation-fails-open
    difficulty: medium
    question: >-
      Middleware calls a permissions service and, if the call times out, lets the request through to preserve uptime.
      What is wrong, what should it do, and how can you limit the resulting outages?
    answer: >-
      It fails open, so any outage or induced overload grants everyone access. It should refuse the request when it
      cannot decide. Briefly cached decisions or locally evaluated policy reduce dependence on the service.
    key_points:
      - text: A failure grants access to everyone.
        also:
          - It fails open.
          - Causing a timeout bypasses the check.
      - text: Refuse when no decision is available.
        also:
          - Fail closed.
          - Deny by default.
      - text: Reduce dependence on the remote call.
        also:
          - Cache decisions briefly.
          - Evaluate policy locally or add replicas.
    misconceptions:
      - claim: Attackers cannot influence timeouts.
        correction: They can create load.
      - claim: Cached permissions have no security cost.
        correction: They delay revocation.
    hint: Think about who benefits from an outage.
