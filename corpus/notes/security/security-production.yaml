security/leaked-key-response:
  plainly: How do you respond to a published secret?
  assume: The key has production access.
  why: Short-lived credentials and push scanning limit the next leak.
  example: The audit log reveals a new user made with that key.

security/secrets-in-logs:
  plainly: Why not record everything?
  assume: Logs go to a shared search service.
  why: A blocklist misses the next sensitive field that someone adds.
  example: A logged cookie lets a reader take over a session.

security/mass-assignment-review:
  plainly: What can go wrong when input is copied wholesale?
  assume: The record includes roles and a balance.
  why: With an allowlist, new columns are protected by default.
  example: The input type contains only a name and a biography.

security/credential-stuffing-defence:
  plainly: What is this login attack, and what helps?
  assume: Your own database has not leaked.
  why: The site-wide failure rate reveals what individual counters miss.
  example: A correct password from a new device triggers another check.

security/vulnerable-dependency-triage:
  plainly: How do you handle an urgent library flaw?
  assume: A fixed version exists.
  why: A severity score describes the flaw rather than your exposure.
  example: The public upload service is patched before an offline report.

security/cached-private-response:
  plainly: Why are people getting each other's pages?
  assume: The application has not changed.
  why: Treat it as a data breach, and revoke any tokens that the pages exposed.
  example: The first visitor's `/account` is served for five minutes.

security/rotate-signing-key:
  plainly: How do you change keys while people are signed in?
  assume: Several services verify the tokens.
  why: The `kid` header tells a verifier which trusted key to use.
  example: With one-hour tokens, the old key goes just over an hour after the switch.

security/forwarded-for-trust:
  plainly: Which client address can you believe?
  assume: The balancer appends to the header.
  why: The app must also be unreachable except through that proxy.
  example: With one proxy, only the last of three entries is reliable.

security/voucher-race:
  plainly: How was a one-time code used many times?
  assume: Several servers share one database.
  why: Rate limits reduce the attempts but do not enforce the rule.
  example: Only one update with `WHERE used = false` affects a row.

security/authorisation-fails-open:
  plainly: What should happen when permissions cannot be checked?
  assume: The routes expose private data.
  why: A 503 tells clients that the refusal is temporary.
  example: During a slowdown, an ordinary user opens the admin export.
