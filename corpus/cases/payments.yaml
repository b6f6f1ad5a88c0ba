id: case/payments
title: Payment service
difficulty: hard
prompt: Design the service that takes card payments for online merchants.
plainly: Shops want to charge their customers' cards through us. Design what sits behind that.
facts:
  - about: how many payments are made
    key: true
    asked:
      - How many payments do we take a day?
      - transaction volume?
      - What scale are we at?
      - How many charges a second?
      - How much write traffic is there?
    reply: About 26 million payments a day.
    values:
      payments_a_day: 26_000_000
  - about: what is in scope
    key: true
    asked:
      - Which features do we need?
      - What is out of scope?
      - What should a user be able to do?
      - functional requirements?
      - What are the main use cases?
    reply: >-
      Charges, refunds and merchant balances. An outside processor talks to the banks. Payouts and currency exchange are
      out.
  - about: how exact it must be
    key: true
    asked:
      - Can we ever charge twice?
      - consistency requirements?
      - May a balance be out of date?
      - Can we lose a transaction?
      - Does correctness come before availability?
    reply: Never charge twice or lose a payment. Refusing one is better than getting it wrong.
  - about: how big a payment is
    key: true
    asked:
      - How large is a payment record?
      - bytes per transaction?
      - How much do we store for each charge?
      - What does a row weigh?
      - What record size should I assume?
    reply: About 2 KB, with its accounting entries.
    values:
      payment_bytes: 2_000
  - about: how long data is kept
    key: true
    asked:
      - How long do we keep the data?
      - retention?
      - Can old records be deleted?
      - How much history do we need?
      - Does anything expire?
    reply: Auditors need every record for 7 years.
    values:
      years_kept: 7
  - about: how high the peaks are
    key: true
    asked:
      - What is the peak load?
      - peak to average?
      - Is the traffic bursty?
      - Are there spikes to plan for?
      - How busy is the busiest moment?
    reply: Sale days peak at 10 times the average.
    values:
      peak_factor: 10
  - about: how fast it must be
    asked:
      - How quickly must it respond?
      - latency target?
      - Is there a p99 to meet?
      - How long can a user wait?
      - What response time is acceptable?
    reply: A customer should have an answer in three seconds, of which the processor usually takes one.
  - about: how available it must be
    asked:
      - What availability do we need?
      - uptime target?
      - How many nines?
      - Is some downtime acceptable?
      - How bad is an outage?
    reply: We promise 99.99% for taking payments. Reports may be down for longer.
  - about: where it runs
    asked:
      - Is this global?
      - one region or several?
      - Where are the users?
      - Do we need more than one data centre?
      - Which countries do we serve?
    reply: Europe only, with two regions available to you.
  - about: what abuse to expect
    asked:
      - Do we need to handle abuse?
      - rate limits?
      - Should I worry about bots or fraud?
      - Can we trust the clients?
      - What if somebody misuses it?
    reply: Thieves try stolen cards in bulk. Another team gives you a fraud score to call.
  - about: how many people use it
    asked:
      - How many users do we have?
      - What is the daily active user count?
      - How big is the user base?
      - DAU?
      - How many merchants are there?
    reply: About 200,000 merchants, and some 15 million of their customers pay on a given day.
estimates:
  - name: Average payments a second
    cues: [average, typical, normal]
    measure: rate
    formula: payments_a_day / day
    working: 26 million a day over 86,400 seconds is about 300 a second.
  - name: Peak payments a second
    cues: [peak, sale, busiest]
    measure: rate
    formula: payments_a_day * peak_factor / day
    working: Ten times 300 is about 3,000 a second.
  - name: Storage for all records
    cues: [stor, disk, ledger]
    measure: bytes
    formula: payments_a_day * payment_bytes * year * years_kept
    working: 52 GB a day for 7 years is about 133 TB.
stages:
  requirements:
    reference: >-
      Which features are in scope? How many payments are there each day? How high does the peak go? Is it ever
      acceptable to charge twice? How big is one payment record? How long must we keep records?
  estimates:
    reference: >-
      On average we take about 300 payments a second. At peak that is 3,000 a second. Storage comes to about 133 TB in
      all.
  api:
    reference: >-
      I would offer POST /payments with an amount, a currency and a card token, GET /payments/{id}, and POST
      /payments/{id}/refunds. Every POST carries an idempotency key, stored under a unique constraint with the response,
      so a retried request gets the first result and never charges twice. A payment row has an id, a merchant, a status
      and an amount in whole cents, because floating point would introduce rounding errors. Money movements go in an
      append-only ledger as balanced debits and credits, so that every balance can be audited and rebuilt. A refund adds
      new entries and leaves the old ones alone.
    points:
      - about: repeated requests
        text: Each request carries an idempotency key, so that a retry never charges twice.
        also:
          - The payment is created first and confirmed by its id, so repeating the confirmation is harmless.
          - A unique constraint on the merchant's reference rejects duplicate charges.
          - Retries return the stored result, so the customer pays once.
        probe: A merchant sends the same charge again after a timeout. What happens?
        concept: design/idempotency-keys
        level: mid
      - about: representing amounts
        text: Amounts are whole numbers of the smallest unit, to avoid rounding errors.
        also:
          - Amounts use an exact decimal type, because floating point loses precision.
          - Money is stored as integer cents so that sums are exact.
          - Money is never a float, because floats round.
        probe: What type holds an amount, and why?
        concept: web/large-integer-ids
        level: mid
      - about: the record of money
        text: Money movements go in an append-only ledger, so that balances can be audited.
        also:
          - Every movement has a matching debit and credit, so errors show as an imbalance.
          - Balances are derived from immutable events, so history can be replayed.
          - Corrections are new entries, so no history is lost.
        probe: How would you show an auditor where a balance came from?
        concept: design/event-sourcing
        level: senior
  architecture:
    reference: >-
      The browser sends card details straight to a separate vault and gets a token, so the rest of the system never sees
      card numbers and a breach exposes little. The payment service writes a pending payment before calling the
      processor, so a crash leaves a record to resume from. Payments and the ledger share a relational database, because
      the status and its entries must commit in one transaction. That transaction also writes an outbox row, which a
      relay publishes, so a committed payment never loses its event. Workers read the queue and call merchants'
      webhooks, retrying as needed. A reconciler checks our books against the processor each night. client -> card
      vault, payment service. payment service -> processor, ledger database. ledger database -> outbox relay -> queue ->
      webhook workers. reconciler -> processor, ledger database.
    diagram:
      - client -> card vault, payment service
      - payment service -> processor, ledger database
      - ledger database -> outbox relay -> queue -> webhook workers
      - reconciler -> processor, ledger database
    points:
      - about: handling card numbers
        text: Card numbers are replaced by tokens, so that most of the system never handles them.
        also:
          - The processor collects the card details, so we have none to leak.
          - Cards are kept in an isolated vault to limit the damage of a breach.
          - We tokenise cards to shrink the compliance scope.
        probe: Which parts of the system see a card number?
        concept: security/least-privilege
        level: mid
      - about: crashing part way
        text: The payment is saved as pending before the processor is called, so that a crash is recoverable.
        also:
          - A durable workflow records each step, so it resumes after a crash.
          - A persisted state machine lets a worker finish interrupted payments.
          - We record the intent first, so no charge goes untracked.
        probe: Your service dies just after calling the processor. What is left?
        concept: design/saga-pattern
        level: senior
      - about: choice of store
        text: Payments live in a transactional database, because related changes must commit together.
        also:
          - A relational store is used because money needs ACID guarantees.
          - Both sides of a movement are one atomic write, so neither exists alone.
          - A strongly consistent store keeps balances from going wrong.
        probe: What kind of database holds payments, and why?
        concept: sql/acid
        level: mid
      - about: telling other systems
        text: The event is written in the payment's own transaction, so that it cannot be lost.
        also:
          - Events are read from the database's change log, so every commit is published.
          - A worker retries notifications for stored payments until they are acknowledged.
          - An outbox keeps the database and the queue in step.
        probe: How do you make sure that a merchant hears of every payment?
        concept: design/transactional-outbox
        level: senior
dives:
  - question: The call to the processor times out. Was the customer charged?
    left_out: 2
    hint: Think about what silence does and does not tell you.
    reference: >-
      We do not know, so the payment stays pending, and I ask the processor for its status by our reference before doing
      anything else. Any retry uses that same reference. Each night we also compare our ledger with the processor's
      settlement file, to catch mismatches that slipped through, and a person reviews those.
    points:
      - about: an unanswered call
        text: We ask the processor for the status, because a timeout leaves the outcome unknown.
        also:
          - We retry with the same key, so the processor cannot charge twice.
          - The payment stays pending until the processor's callback settles it.
          - A timeout is not treated as failure, since the charge may have succeeded.
        probe: What do you do next with that payment?
        concept: design/idempotency-keys
        level: mid
      - about: finding silent errors
        text: Our records are regularly compared with the processor's, to catch mismatches.
        also:
          - A daily reconciliation finds missing or extra charges.
          - Bank statements are matched to the ledger to reveal errors.
          - Differences from the settlement file are flagged for correction.
        probe: How would you ever learn that your records were wrong?
        concept: design/eventual-consistency
        level: senior
  - question: One merchant takes a third of all payments during a sale. What suffers?
    hint: Look at what all of those payments have in common.
    reference: >-
      Every payment would lock that merchant's balance row, so they would queue behind each other. I would only append
      entries and sum the balance in the background, which removes the contention at the cost of a slightly late figure.
      I would also give each merchant a rate limit, so one sale cannot starve the others.
    points:
      - about: one busy account
        text: Entries are appended and summed later, to avoid contention on one balance row.
        also:
          - The account is split into sub-accounts to spread the writes.
          - Balance updates are batched, so the lock is taken less often.
          - We avoid updating a single hot row, because writes would queue on it.
        probe: What happens to that merchant's balance?
        concept: design/hot-key
        level: senior
      - about: the other merchants
        text: Each merchant has a rate limit, so that one cannot starve the others.
        also:
          - The large merchant gets dedicated capacity, so others are unaffected.
          - Separate queues for merchants keep the service fair.
          - Quotas stop a noisy tenant from taking everything.
        probe: What do the other merchants notice?
        concept: design/token-bucket
        level: mid
  - question: The primary database dies in the middle of the day. What happens?
    hint: Consider the last few commits, and the machine coming back.
    reference: >-
      Commits wait for a synchronous replica in another zone, so promoting it loses no acknowledged payment, though each
      write is a little slower. Before promotion the old primary is fenced off, so two nodes never accept writes at
      once. We refuse payments for those seconds, and merchants retry safely with their existing keys.
    points:
      - about: the latest commits
        text: Writes are replicated before they are acknowledged, so that failover loses no payment.
        also:
          - A majority stores each commit, so it survives one failure.
          - We accept slower writes for synchronous replication without data loss.
          - The standby has every confirmed commit, so promoting it is safe.
        probe: Could a confirmed payment vanish?
        concept: design/sync-vs-async-replication
        level: senior
      - about: the old primary
        text: The old primary is fenced off, so that two nodes never both accept writes.
        also:
          - Only a leader backed by a majority can commit, preventing split brain.
          - Writes from an old epoch are rejected, so a stale leader does no harm.
          - The primary stops when its lease expires, so there is one writer.
        probe: What if the old primary was only unreachable?
        concept: design/fencing-tokens
        level: staff
  - question: Volume grows tenfold. What changes?
    hint: Which part cannot simply be given more copies?
    reference: >-
      The database gives way first. I would shard it by merchant, so that each payment's transaction stays on one shard,
      with a fee account on every shard. For the rare transfer between shards I would use a saga through a clearing
      account, with compensating entries on failure, because distributed locks would block whenever a coordinator died.
    points:
      - about: dividing the data
        text: Data is sharded by merchant, so that a transaction stays on one shard.
        also:
          - Data is partitioned by account to keep related writes together.
          - Hashing the payment id spreads writes evenly over shards.
          - Merchants are assigned to separate databases to share the load.
        probe: What do you do when one database cannot take the writes?
        concept: design/choose-shard-key
        level: senior
      - about: movements across partitions
        text: Transfers across shards use steps with compensation, to avoid blocking on distributed locks.
        also:
          - Two-phase commit keeps such transfers atomic, at a cost in latency.
          - A clearing account lets each side commit locally and settle later.
          - A saga reverses the debit if the credit fails.
        probe: How does money move between two databases?
        concept: design/saga-pattern
        level: staff
