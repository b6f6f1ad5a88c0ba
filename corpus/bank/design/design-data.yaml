track: design
topic: design-data
title: Replication and consistency
questions:
  - id: design/replication-vs-sharding
    difficulty: easy
    question: >-
      What is the difference between replication and sharding, and which one scales writes?
    answer: >-
      Replication keeps copies of the same data on several machines. Sharding splits different data across different
      machines. Sharding is the one that scales writes. Replicas add read capacity and availability, and large systems
      usually replicate every shard. The price of sharding is harder joins and transactions.
    key_points:
      - text: Replication keeps copies of the same data on several machines.
        also:
          - Replication duplicates the data.
          - Each replica holds the same rows.
      - text: Sharding splits different data across different machines.
        also:
          - Sharding partitions the data.
          - Each shard holds only a slice of the rows.
      - text: Sharding is the one that scales writes.
        also:
          - Shard for write throughput.
          - Splitting the data lets each machine take a part of the writes.
    misconceptions:
      - claim: Adding read replicas increases write capacity.
        correction: Every replica must apply every write, and the leader still accepts them all.
      - claim: Sharding alone keeps all data available when a machine fails.
        correction: Without replicas, a failed shard's data is unavailable.
      - claim: Only NoSQL databases can be sharded.
        correction: Relational databases can be sharded too, as Vitess and Citus show.
      - claim: Replicas are always exactly up to date with the primary.
        correction: Asynchronous replicas lag, so their reads can be stale.
    hint: Ask what you would find on the disk of each machine.

  - id: design/eventual-consistency
    difficulty: easy
    question: >-
      What does eventual consistency promise, and how does strong consistency differ?
    answer: >-
      Eventual consistency promises that replicas converge once writes stop. Under eventual consistency, a read may
      return stale data. Under strong consistency, every read sees the latest completed write. A like counter can
      tolerate lag, while claiming a username cannot. The stronger guarantee costs coordination, and so latency.
    key_points:
      - text: Eventual consistency promises that replicas converge once writes stop.
        also:
          - Replicas agree in the end.
          - Given time with no updates, all copies become the same.
      - text: Under eventual consistency, a read may return stale data.
        also:
          - Eventually consistent reads can be out of date.
          - For a while you might see an old value.
      - text: Under strong consistency, every read sees the latest completed write.
        also:
          - Strong reads are never stale.
          - Strong consistency acts as if there were a single copy.
    misconceptions:
      - claim: Eventual consistency guarantees agreement within a fixed time.
        correction: It sets no bound on how long convergence takes.
      - claim: Eventual consistency guarantees that you always see your own writes.
        correction: Read-your-writes is an extra guarantee that eventual consistency does not include.
      - claim: All NoSQL databases offer only eventual consistency.
        correction: Many, including DynamoDB and MongoDB, offer strongly consistent reads.
      - claim: Under eventual consistency, successive reads can never go back in time.
        correction: A later read may reach a staler replica unless monotonic reads are also guaranteed.
    hint: Imagine asking two machines the same thing just after a change.

  - id: design/sync-vs-async-replication
    difficulty: easy
    question: >-
      What do you trade when you choose between synchronous and asynchronous replication?
    answer: >-
      Synchronous replication makes writes slower because the leader waits for a replica. In return, a confirmed write
      exists on more than one machine. Asynchronous replication can lose acknowledged writes if the leader fails. A
      common compromise is to wait for any one of several replicas.
    key_points:
      - text: Synchronous replication makes writes slower because the leader waits for a replica.
        also:
          - Sync replication adds write latency.
          - With sync, each commit blocks until a follower confirms.
      - text: Asynchronous replication can lose acknowledged writes if the leader fails.
        also:
          - Async risks data loss on failover.
          - With async, the newest changes may not have been copied when the primary dies.
    misconceptions:
      - claim: An acknowledged write always survives an asynchronous failover.
        correction: The promoted replica may never have received it.
      - claim: Synchronous replication removes the need for backups.
        correction: It copies accidental deletes and bad writes too, so backups are still needed.
      - claim: Asynchronous replicas are never more than a second behind.
        correction: Lag has no fixed bound, and can reach minutes or hours.
      - claim: With synchronous replication, a replica failing can never block writes.
        correction: Writes stall when too few of the required replicas can acknowledge them.
    hint: When does the client hear that its commit is done?

  - id: design/replica-is-not-backup
    difficulty: easy
    question: >-
      A colleague says that three live replicas make backups unnecessary. What do you tell them?
    answer: >-
      Replication copies mistakes such as an accidental delete to every replica. A backup lets you restore data from
      an earlier point in time. Replicas cover the loss of a machine, so we need both, and we should test our restores
      regularly.
    key_points:
      - text: Replication copies mistakes such as an accidental delete to every replica.
        also:
          - Bad writes replicate too.
          - If someone drops a table, it vanishes from all the copies.
      - text: A backup lets you restore data from an earlier point in time.
        also:
          - Backups allow point-in-time recovery.
          - With a backup you can go back to before the damage.
    misconceptions:
      - claim: Replicas protect against accidental deletion.
        correction: They apply the deletion as faithfully as any other write.
      - claim: Putting the replicas in different regions makes backups unnecessary.
        correction: Bad writes and deletes replicate across regions too.
      - claim: RAID on the database server counts as a backup.
        correction: RAID can survive a disk failure, but keeps no earlier version of the data.
      - claim: A successful backup job proves that the data can be restored.
        correction: Backups can be incomplete or unusable; only a test restore confirms them.
    hint: List the ways to lose data that involve no broken hardware.

  - id: design/relational-vs-document
    difficulty: easy
    question: >-
      When would you choose a relational database, and when a document store?
    answer: >-
      A relational database suits related data that needs joins and constraints. A document store suits self-contained
      records whose shape varies. Orders, payments and accounts fit the first, while a catalogue in which each kind of
      product has different attributes can fit the second.
    key_points:
      - text: A relational database suits related data that needs joins and constraints.
        also:
          - Use SQL for joins and integrity.
          - Choose relational when transactions span many linked tables.
      - text: A document store suits self-contained records whose shape varies.
        also:
          - Use documents for a flexible schema.
          - Choose documents when nested data is read and written as one unit.
    misconceptions:
      - claim: NoSQL databases are always faster than relational ones.
        correction: Speed depends on how well the data model and indexes fit the queries.
      - claim: Document stores never support ACID transactions.
        correction: Several do; MongoDB supports transactions across multiple documents.
      - claim: Relational databases cannot be scaled horizontally at all.
        correction: They can scale out through read replicas, sharding or distributed SQL.
      - claim: Relational databases cannot store or query JSON.
        correction: PostgreSQL, MySQL and others can store, query and index JSON.
    hint: Start from the queries that the application will run.

  - id: design/cap-theorem
    difficulty: medium
    question: >-
      What choice does the CAP theorem force on a distributed store, and when does it apply?
    answer: >-
      The CAP trade-off applies during a network partition. Choosing consistency means refusing some requests.
      Choosing availability means answering with possibly stale data. Consistency here means linearisability. On a
      healthy network a system can offer both, at some cost in latency.
    key_points:
      - text: The CAP trade-off applies during a network partition.
        also:
          - CAP bites when the network splits.
          - The choice arises when nodes cannot reach each other.
      - text: Choosing consistency means refusing some requests.
        also:
          - A CP system gives up availability.
          - To stay correct, cut-off nodes return errors or wait.
      - text: Choosing availability means answering with possibly stale data.
        also:
          - An AP system gives up consistency.
          - If every node keeps serving, their answers can disagree.
    misconceptions:
      - claim: A distributed system can simply pick CA and opt out of partitions.
        correction: Network faults happen regardless; you only choose how to behave in one.
      - claim: Consistency in CAP means the same as consistency in ACID.
        correction: CAP means linearisability, while ACID means preserving the data's integrity rules.
      - claim: The P in CAP stands for performance.
        correction: "It stands for partition tolerance: coping with lost messages between nodes."
      - claim: A partition in CAP means splitting the data into shards.
        correction: It means a network failure that stops some nodes from communicating.
    hint: Picture two data centres, each with clients, on a very bad day.

  - id: design/read-your-writes
    difficulty: medium
    question: >-
      After you add read replicas, users save their profile, reload, and see the old version. Why, and what would you
      do?
    answer: >-
      The read went to a replica that lags behind the leader. The missing guarantee is called read-your-writes. A
      user's reads after a write should go to the leader or a caught-up replica. Everyone else can keep reading from
      any replica.
    key_points:
      - text: The read went to a replica that lags behind the leader.
        also:
          - Replication lag causes the stale read.
          - The follower has not applied the update yet.
      - text: A user's reads after a write should go to the leader or a caught-up replica.
        also:
          - Read your own writes from the primary.
          - Wait until the replica has reached the position of that user's write.
    misconceptions:
      - claim: Wrapping the write in a transaction makes replicas show it at once.
        correction: A transaction is atomic on the leader, but asynchronous replicas still apply it later.
      - claim: Adding more read replicas gets rid of the lag.
        correction: Each replica must still apply every write, so more replicas do not remove lag.
      - claim: Pinning the user to any one replica guarantees they see their write.
        correction: That gives monotonic reads, but the chosen replica may still lag.
      - claim: Waiting one second guarantees that the replica has caught up.
        correction: Lag has no fixed bound; check the replica's position or read from the leader.
    hint: Which machine handles each of the two requests?

  - id: design/quorum-overlap
    difficulty: medium
    question: >-
      A leaderless store keeps 3 replicas and waits for 2 on each write. How many must a read consult to see the last
      completed write, why, and how many replicas can be down?
    answer: >-
      A read must consult at least two replicas. The read and write sets must overlap in at least one replica. Version
      numbers show which reply is the newest. The store keeps working with one replica down. With two down, neither
      quorum can be reached.
    key_points:
      - text: A read must consult at least two replicas.
        also:
          - The read quorum is 2.
          - Ask two of the three copies.
      - text: The read and write sets must overlap in at least one replica.
        also:
          - R plus W must exceed N.
          - At least one node that you read from took the write.
      - text: The store keeps working with one replica down.
        also:
          - It tolerates a single failure.
          - You can lose one node and still reach both quorums.
    misconceptions:
      - claim: Overlapping quorums alone guarantee linearisability.
        correction: Concurrent or partly failed writes can still let a later read return an older value.
      - claim: R plus W equal to N is enough to guarantee overlap.
        correction: The sum must exceed N, or the two sets can be disjoint.
      - claim: Both replicas in the read are guaranteed to hold the latest write.
        correction: Only one is guaranteed to hold it, so the reader compares versions.
      - claim: Sloppy quorums give the same overlap guarantee.
        correction: A sloppy quorum can write to stand-in nodes that the read never consults.
    hint: Draw three boxes and tick the ones that the write reached.

  - id: design/saga-pattern
    difficulty: medium
    question: >-
      Placing an order changes data in three services, each with its own database. How does a saga handle that, and
      what does it give up compared with one transaction?
    answer: >-
      A saga runs a sequence of local transactions, one in each service. If a step fails, compensating actions undo
      the earlier steps. A saga gives up isolation, so intermediate states are visible. A pending status helps to
      manage that. Each step should be safe to retry.
    key_points:
      - text: A saga runs a sequence of local transactions, one in each service.
        also:
          - Each step commits locally.
          - Every service saves its own part in turn.
      - text: If a step fails, compensating actions undo the earlier steps.
        also:
          - Failures trigger compensation.
          - You reverse what was done, for example by refunding the payment.
      - text: A saga gives up isolation, so intermediate states are visible.
        also:
          - Sagas lack isolation.
          - Other requests can see a half-finished order.
    misconceptions:
      - claim: The databases roll back a failed saga automatically.
        correction: Earlier steps have already committed; you must write the logic that reverses them.
      - claim: A saga holds database locks in every service until it finishes.
        correction: Each local transaction commits and releases its locks as its step ends.
      - claim: Every saga needs a central orchestrator.
        correction: A saga can also use choreography, with services reacting to each other's events.
      - claim: Compensating actions can never fail.
        correction: They can fail like any step, so they need retries and sometimes manual repair.
    hint: Think of booking a flight, a hotel and a car from separate firms.

  - id: design/last-write-wins
    difficulty: medium
    question: >-
      Two regions both accept writes and settle conflicts by keeping the latest wall-clock timestamp. What can go
      wrong, and how else could you settle conflicts while both regions go on writing to the same records?
    answer: >-
      Last-write-wins silently discards one of two concurrent updates. Clock skew can make an older write beat a newer
      one. Conflicts can be merged instead, using version vectors or CRDTs. Giving each record one home region avoids
      the conflicts altogether. It costs distant users some write latency.
    key_points:
      - text: Last-write-wins silently discards one of two concurrent updates.
        also:
          - Concurrent writes get lost.
          - One user's change is overwritten with no error.
      - text: Clock skew can make an older write beat a newer one.
        also:
          - Clocks drift, so the order can be wrong.
          - The machines disagree about the time.
      - text: Conflicts can be merged instead, using version vectors or CRDTs.
        also:
          - Use a CRDT.
          - Detect concurrent versions with vector clocks and combine them.
    misconceptions:
      - claim: NTP makes timestamps exact enough to order all writes.
        correction: NTP leaves errors that can exceed the gap between two writes.
      - claim: Nanosecond timestamps would stop updates from being lost.
        correction: Finer timestamps remove neither clock skew nor the discarding of concurrent updates.
      - claim: Vector clocks merge the conflicting values automatically.
        correction: They only detect concurrent writes; a merge rule must still resolve them.
      - claim: Lamport timestamps can tell you whether two writes were concurrent.
        correction: They order events, but detecting concurrency in general needs something like version vectors.
    hint: Let two people edit one shopping basket within a few milliseconds.

  - id: design/event-sourcing
    difficulty: medium
    question: >-
      What does an event-sourced system store, how does it get the current state, and how does it keep that fast?
    answer: >-
      Event sourcing stores every change in an append-only log. The current state is rebuilt by replaying the events.
      Snapshots avoid replaying the whole history each time. You gain a full audit trail, but must support old event
      formats. Mistakes are corrected by appending further events.
    key_points:
      - text: Event sourcing stores every change in an append-only log.
        also:
          - It stores immutable events.
          - The history of what happened is the source of truth.
      - text: The current state is rebuilt by replaying the events.
        also:
          - State is a fold over the events.
          - Apply the changes in order to get today's value.
      - text: Snapshots avoid replaying the whole history each time.
        also:
          - Take periodic snapshots.
          - Keep a precomputed view and apply only the newer events.
    misconceptions:
      - claim: Any system that publishes events to a broker is event-sourced.
        correction: It is event-sourced only if its state is derived from the stored events.
      - claim: Event sourcing cannot be done without Kafka.
        correction: Any durable, ordered store can hold the events, including a relational table.
      - claim: Event sourcing and CQRS are the same pattern.
        correction: CQRS separates read and write models, and can be used without event sourcing.
      - claim: Rebuilding state should repeat side effects such as sending emails.
        correction: Replay should only recompute state, without repeating external effects.
    hint: Think about how an accountant keeps a ledger.

  - id: design/two-phase-commit
    difficulty: hard
    question: >-
      How does two-phase commit work, and what happens if the coordinator crashes between the phases?
    answer: >-
      The coordinator first asks every participant to prepare and vote. The coordinator orders a commit only if all
      participants vote yes. Prepared participants block, holding their locks, until the coordinator recovers. They
      cannot decide alone, since another participant may already have been told the result.
    key_points:
      - text: The coordinator first asks every participant to prepare and vote.
        also:
          - Phase one collects votes.
          - Each node first promises that it is able to commit.
      - text: The coordinator orders a commit only if all participants vote yes.
        also:
          - Commit needs a unanimous yes.
          - A single no aborts the transaction everywhere.
      - text: Prepared participants block, holding their locks, until the coordinator recovers.
        also:
          - Participants are stuck in doubt.
          - Nodes that voted yes must wait to learn the outcome.
    misconceptions:
      - claim: A prepared participant can safely abort after a timeout.
        correction: The decision may have been to commit, so aborting could break atomicity.
      - claim: Two-phase commit is another name for two-phase locking.
        correction: Two-phase commit gives atomicity across nodes; two-phase locking gives isolation between transactions.
      - claim: Three-phase commit stays safe and non-blocking during network partitions.
        correction: Three-phase commit can reach conflicting decisions when the network partitions.
      - claim: Participants commit in phase one and undo it if someone refuses.
        correction: Phase one only prepares; nothing commits before the coordinator decides.
    hint: Think of a wedding where the registrar faints halfway through.

  - id: design/raft-majority
    difficulty: hard
    question: >-
      In a five-node Raft cluster, the leader and one follower are cut off from the other three. What happens on each
      side, and when the network heals?
    answer: >-
      The old leader cannot commit writes because it lacks a majority. The three connected nodes elect a new leader.
      After healing, the old leader steps down on seeing a higher term. Its uncommitted entries are overwritten. No
      client was ever told that those had succeeded.
    key_points:
      - text: The old leader cannot commit writes because it lacks a majority.
        also:
          - The minority side cannot commit.
          - Two nodes out of five are too few to confirm a write.
      - text: The three connected nodes elect a new leader.
        also:
          - The majority side holds an election.
          - The larger group picks its own leader and carries on.
      - text: After healing, the old leader steps down on seeing a higher term.
        also:
          - The old leader becomes a follower.
          - The deposed leader rejoins and adopts the new leader's log.
    misconceptions:
      - claim: Both sides commit writes and Raft merges them afterwards.
        correction: Only a majority can commit, so there are never two committed histories to merge.
      - claim: The old leader can still safely serve up-to-date reads.
        correction: Its data may be stale, because the majority can commit newer writes.
      - claim: The node with the highest ID always wins the election.
        correction: IDs play no part; a candidate needs a majority and a sufficiently up-to-date log.
      - claim: The majority drops to two once only three nodes are reachable.
        correction: The majority counts all five configured members, so it remains three.
    hint: Count the acknowledgements that each side can collect.

  - id: design/fencing-tokens
    difficulty: hard
    question: >-
      A worker takes a distributed lock with a 30-second lease, then pauses for a minute in garbage collection. What
      can go wrong, and how do you make it safe?
    answer: >-
      The lease expires and a second worker acquires the lock. The paused worker resumes and writes as though it still
      held the lock. So each grant should carry an increasing number, called a fencing token. The storage must reject
      writes that carry an older fencing token.
    key_points:
      - text: The lease expires and a second worker acquires the lock.
        also:
          - Another worker takes over the expired lock.
          - Someone else gets the lock during the pause.
      - text: The paused worker resumes and writes as though it still held the lock.
        also:
          - The stale holder still writes.
          - The first worker wakes up unaware and overwrites newer data.
      - text: The storage must reject writes that carry an older fencing token.
        also:
          - Enforce fencing tokens at the resource.
          - Have the database refuse any write with an outdated lock number.
    misconceptions:
      - claim: Checking the lease just before writing makes it safe.
        correction: The process can pause again between the check and the write.
      - claim: A longer lease makes the lock completely safe.
        correction: A pause can outlast any lease, so the storage must still reject stale holders.
      - claim: A heartbeat thread keeps renewing the lease during a stop-the-world pause.
        correction: The pause stops the heartbeat thread too, so the lease expires.
      - claim: Using Redlock removes the need for fencing tokens.
        correction: Redlock's leases also expire, so a paused holder can still write late.
    hint: Does a frozen process know that time has passed?

  - id: design/live-data-migration
    difficulty: hard
    question: >-
      How would you move a busy table to a new database with no downtime and no lost writes, and how would you know
      that it is safe to switch?
    answer: >-
      Ongoing writes are copied to the new database by change capture or dual writes. The existing rows are backfilled
      into the new database. The backfill must not overwrite newer changes. The two copies are compared before traffic
      is switched. I would move reads gradually, then writes, and keep the old store current for a rollback.
    key_points:
      - text: Ongoing writes are copied to the new database by change capture or dual writes.
        also:
          - Stream changes with CDC.
          - Keep both stores in step by writing to both.
      - text: The existing rows are backfilled into the new database.
        also:
          - Backfill the history.
          - Copy the old data across in batches.
      - text: The two copies are compared before traffic is switched.
        also:
          - Verify before the cutover.
          - Use shadow reads or checksums to confirm that they match.
    misconceptions:
      - claim: Restoring a dump and then switching over loses nothing.
        correction: Every write made after the dump began would be missing.
      - claim: Dual writes from the application are automatically atomic across both databases.
        correction: One write can succeed while the other fails, so the copies need reconciling.
      - claim: Matching row counts prove that the two copies are identical.
        correction: Equal counts can hide different values; compare checksums or the rows themselves.
      - claim: Change data capture keeps the new database current with zero lag.
        correction: Change capture is asynchronous, so let it catch up before switching.
    hint: The table keeps changing while you work.
