design/replication-vs-sharding:
  plainly: >-
    There are two common ways to put a database on several machines. What does each do, and which lets you save more
    data per second?
  assume: >-
    Say one server is near its limit, with 2 TB of data and 20,000 writes a second. No particular product.
  why: >-
    Every replica has to apply every write, so ten replicas each do the same write work as one. A shard sees only the
    writes for its own keys. That gain holds as long as most transactions stay inside one shard.
  example: >-
    At 30,000 writes a second, three replicas each apply 30,000. Three evenly loaded shards each apply 10,000.

design/eventual-consistency:
  plainly: >-
    Data is kept on several machines. What can a reader count on if the store is called eventually consistent, and what
    if it is called strongly consistent?
  assume: >-
    Think of one value kept on three machines, with many clients. Informal definitions are fine.
  why: >-
    To be sure that it has the latest value, a replica must hear from others, which takes a round trip and may fail.
    Answering alone is quick but blind to writes on their way. Without further guarantees, two reads in a row can even
    go back in time.
  example: >-
    A post has 41 likes and you add one. London shows 42 at once, while Sydney shows 41 for another 300 ms.

design/sync-vs-async-replication:
  plainly: >-
    A database can copy each write to another machine synchronously or asynchronously. What do you win and lose each
    way?
  assume: >-
    One leader and two replicas, 2,000 writes a second, and between 1 and 70 ms from one machine to another and back.
  why: >-
    The choice is about what the word "saved" means to the client. If you wait for one particular replica, its failure
    also stops your writes. If you wait for none, whatever lies in the replication lag is at risk in a failover.
  example: >-
    At 2,000 writes a second and half a second of lag, promoting an asynchronous replica drops about 1,000 confirmed
    writes.

design/replica-is-not-backup:
  plainly: >-
    Your data is kept up to date on three machines. Someone says that you can therefore stop taking backups. Are they
    right, and why?
  assume: >-
    A 500 GB customer database, with replicas in three zones that are under a second behind.
  why: >-
    Redundancy helps only against failures that hit the copies independently. A bad statement or a stolen administrator
    account hits all of them together. A backup is useful because it is separated from the live system in time, and
    ideally in credentials too.
  example: >-
    At 14:02 someone runs `DELETE FROM orders` with no `WHERE`. Seconds later every replica is empty. Last night's
    backup, plus the log replayed to 14:01, brings the orders back.

design/relational-vs-document:
  plainly: >-
    What sort of data would make you pick something like PostgreSQL, and what sort something like MongoDB?
  assume: >-
    A new product with 100,000 users and 50 GB of data. Either kind would cope with the load.
  why: >-
    A document is grouped for one way of reading it, which makes that read cheap and others awkward. Normalised tables
    store each fact once and let you combine facts later. The line is blurred: PostgreSQL can index JSON, and MongoDB
    has transactions.
  example: >-
    Embed a supplier's address in 8,000 product documents, and a move means 8,000 updates. With a suppliers table it
    means one.

design/cap-theorem:
  plainly: >-
    CAP says that a store on several machines cannot always have everything. What must it pick between, and in which
    situation?
  assume: >-
    Two data centres hold the same data, and clients use both. No proof is needed.
  why: >-
    A node that hears nothing cannot tell whether its peers are dead or busy accepting writes. It must either answer
    from what it knows or not answer. The choice can be made for each operation, so labelling a whole product CP or AP
    often misleads.
  example: >-
    The link between London and Dublin fails, and London changes a price from £10 to £12. Asked for the price, Dublin
    can say £10 or return an error. It cannot know about the £12.

design/read-your-writes:
  plainly: >-
    Since you added extra database copies for reading, people edit their profile and then see it unchanged. What causes
    that, and how do you cure it?
  assume: >-
    One leader, three replicas, 5,000 reads and 100 writes a second. The save succeeds, and there is no cache.
  why: >-
    Only the author knows that the write happened, so only the author notices the lag. Pinning them to the leader for a
    few seconds is simple but guesses at the delay. Carrying the write's log position in their session is exact.
  example: >-
    The save commits at log position 905. On reload, replica A is at 899 and is skipped. Replica B is at 907 and serves
    the page.

design/quorum-overlap:
  plainly: >-
    Three machines hold the data, and a write counts once two have it. How many must you ask to be sure of getting it
    back, why, and how many may fail?
  assume: >-
    The same three machines always hold the key. Ignore concurrent writes and stand-in nodes.
  why: >-
    The rule is R + W > N: two groups that together exceed the total cannot avoid each other. You can move the cost
    between reads and writes by changing R and W. Overlap alone is not linearisability, since a write still in progress
    may be seen by one read and missed by the next.
  example: >-
    A and B hold version 8, and C holds version 7. The possible pairs are AB, AC and BC, and each contains a version 8.

design/saga-pattern:
  plainly: >-
    One order touches three separate databases. How does the saga approach get the whole job done, and what is weaker
    than with a single transaction?
  assume: >-
    Order, stock and payment services, with 50 orders a second. Any of them can fail or say no.
  why: >-
    Each step really commits, so there is nothing to roll back, only a new business action that offsets it. Some actions
    cannot be offset, so put them after those that may be refused. The saga's progress must be stored, or a crash leaves
    it half done.
  example: >-
    The last bicycle is reserved, the card is declined, and the bicycle is released. In those two seconds another
    shopper was told that it had sold out.

design/last-write-wins:
  plainly: >-
    Two sites can edit the same record, and the edit with the later clock time is kept. What are the dangers, and what
    else could you do while both keep editing?
  assume: >-
    Two regions 80 ms apart, asynchronous replication and 1,000 writes a second in each. The servers use ordinary NTP.
  why: >-
    A timestamp cannot say whether one writer had seen the other's change. A version vector can, so it tells a real
    replacement from a conflict, though you still need a rule for merging. A CRDT builds that rule into the type, so
    that order and repeats do not matter.
  example: >-
    A basket holds bread. Europe adds milk while America adds eggs. Keeping the later write gives bread and eggs.
    Merging the sets gives all three.

design/event-sourcing:
  plainly: >-
    In event sourcing, what is written to storage, how do you find out how things stand now, and how do you stop that
    getting slow?
  assume: >-
    Think of a million bank accounts, some with 100,000 transactions. No particular framework.
  why: >-
    State becomes something derived, so you can throw a view away and build a different one from the same history. That
    works only if replay is deterministic and has no side effects. It also makes erasing personal data harder, so plan
    for that early.
  example: >-
    An account has 100,020 events. A snapshot at event 100,000 says £250, so loading it means applying just the last 20.

design/two-phase-commit:
  plainly: >-
    Several databases must all commit or all abort. What are the steps of two-phase commit, and what if the machine in
    charge dies halfway?
  assume: >-
    One coordinator and three databases, each with a durable log. Describe the classic protocol.
  why: >-
    A yes vote is a durable promise to be able to commit, even after a restart, and it gives up the right to abort
    alone. The outcome is fixed when the coordinator logs its decision. Some systems replicate that log by consensus so
    that one crash cannot hold everyone up.
  example: >-
    A and B vote yes. The coordinator tells A to commit and dies. If B timed out and aborted, money would leave A and
    never reach B.

design/raft-majority:
  plainly: >-
    Five Raft servers are split into two and three, with the leader among the two. What does each group do, and what
    happens when they can talk again?
  assume: >-
    Standard Raft with fixed membership. No server crashes, and clients can reach both sides.
  why: >-
    Any two majorities share a server, and a server refuses to vote for a candidate whose log is less up to date than
    its own. So each new leader already holds every committed entry. Reads need care too: a cut-off leader that answers
    without checking may return stale data.
  example: >-
    A leads in term 4 and gets `x=1` on to only A and B. C wins term 5 and commits `x=2` on C, D and E. After healing, A
    and B replace their entry with C's.

design/fencing-tokens:
  plainly: >-
    A worker holds a lock that lasts 30 seconds, but freezes for 60. What harm can follow, and how do you prevent it?
  assume: >-
    Several workers update one shared record. The lock service is correct, and you may change the storage service too.
  why: >-
    Checking the lease just before writing does not help, since the pause can fall between the check and the write. Only
    the resource can check and write in one atomic step. A longer lease makes the fault rarer without removing it.
  example: >-
    A gets token 71 and freezes. B gets 72 and writes. A wakes and sends its write with 71, which the store refuses
    because it has seen 72.

design/live-data-migration:
  plainly: >-
    A table is in constant use and must move to another database. How do you move it without stopping or dropping
    anything, and how do you know when it is ready?
  assume: >-
    500 million rows, 2,000 writes a second and several weeks to do it. You can change the application.
  why: >-
    Order matters: start capturing changes before the bulk copy, or writes in between are in neither. Row versions stop
    the slow copy from undoing a fresh update, and deletions need markers for the same reason. Dual writes can half
    fail, so a change log is usually safer.
  example: >-
    The copier reads row 7 at version 3. The change stream delivers version 4 first. When version 3 arrives, a write
    conditional on being newer drops it.
