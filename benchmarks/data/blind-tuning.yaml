# Model-written and model-labelled, by a writer and a prompt that gave no training data. Thresholds were chosen on these.
delivery/blue-green-vs-canary:
  - {kind: right, marks: "++++", answer: "B/G: two full envs, flip all traffic, rollback is just flipping back in seconds. Canary: 1-5% gets the new build first, so a bad one only hurts a few users."}
  - {kind: right, marks: "++++", answer: "blue green you've got two identical copies of prod and move everyone over at once and the win is you can switch straight back. canary you trickle a little traffic to the new version and ramp up so the blast radius is small"}
  - {kind: part, marks: "..++", answer: "Canary is releasing to a small percent first so bugs hit fewer people. I haven't used blue-green."}
  - {kind: wrong, marks: "....", untrue: true, answer: "Blue means the tests are running and green means they passed. Canary is a nightly build. Both improve agility."}
delivery/git-resolve-conflict:
  - {kind: right, marks: "+++", answer: "Both sides changed the same lines differently. Fix the files, delete the markers, git add, git commit."}
  - {kind: right, marks: "+++", answer: "Git can't choose when two branches edited the same bit in different ways. I open the file, decide what it should say and take out the <<<< ==== >>>> lines, then stage it and commit."}
  - {kind: slip, marks: "x++", untrue: true, misconception: 0, answer: "It happens any time two people edit the same file, anywhere in it. Edit it to what you want, remove the markers, add and commit."}
  - {kind: wrong, marks: "...", answer: "Usually your branch is just out of date. I force push or clone it again."}
design/eventual-consistency:
  - {kind: right, marks: "+++", answer: "Stop writing and replicas end up agreeing, no deadline, meanwhile reads can be stale. Strong: any read reflects the last finished write."}
  - {kind: right, marks: "+++", answer: "It promises that all copies will become same at some point if no new updates, but before that you can read old value. With strong you always read the newest write."}
  - {kind: part, marks: ".++", answer: "With eventual you might read out of date data, with strong you always get the latest."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Eventual guarantees everything's synced within one second. Strong means it's encrypted and backed up."}
design/large-file-upload:
  - {kind: right, marks: "++", answer: "Presigned URLs so the bytes go straight to S3, multipart so a drop only retries that part. App just does auth + metadata."}
  - {kind: right, marks: "++", answer: "I'd have the API hand out a signed link and the client sends directly to blob storage, and it cuts the file into say ten meg pieces so if the wifi dies it only resends the missing ones"}
  - {kind: part, marks: ".+", answer: "Split the video into chunks and retry only the ones that failed. And add more app servers for load."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "TCP picks the upload up by itself after the connection breaks, so I'd just raise the timeout and autoscale."}
design/news-feed-fan-out:
  - {kind: right, marks: "+++", answer: "Write: push the post into each follower's timeline. Read: pull from everyone you follow and merge on load. Hybrid, push for normal users, pull the celebs at read time."}
  - {kind: right, marks: "+++", answer: "on write means when I post it's copied to all my followers feeds and on read means the feed is assembled from the people you follow when you open the app and for the fifty million account you skip the copying and mix their posts in when reading while everyone else stays push"}
  - {kind: part, marks: "++.", answer: "On write copies the post to each follower's feed, on read builds the feed from followed accounts at request time. For 50M I'd add more servers."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Fan-out is about load balancers. Pushing is cheap whatever the follower count so 50 million is no issue."}
design/queue-vs-pub-sub:
  - {kind: right, marks: "++", answer: "queue: each message goes to one worker. pubsub: every subscriber gets a copy"}
  - {kind: right, marks: "++", answer: "In a work queue the consumers compete, so a job is handled by only one of them. Pub-sub is a broadcast, everyone who subscribed receives it."}
  - {kind: part, marks: ".+", answer: "Pub sub sends the message to all the subscribers. A queue is first in first out."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "In a queue every worker gets every message, in pub-sub only one subscriber does."}
design/quorum-overlap:
  - {kind: right, marks: "+++", answer: "2. R+W>N so at least one node you read has the write. Tolerates one down."}
  - {kind: right, marks: "+++", answer: "You need to read two, because any two out of three must share a replica with the two that took the write. One replica can be offline and both still work."}
  - {kind: slip, marks: "++x", untrue: true, answer: "Two, so the read set overlaps the write set. Up to two replicas can be down."}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "One is enough as they're all copies, so two can be down."}
design/raft-majority:
  - {kind: right, marks: "+++", answer: "Old leader has 2/5, can't commit. The three elect a new one at a higher term. On heal the old one sees that term, steps down, uncommitted entries get overwritten."}
  - {kind: right, marks: "+++", answer: "Side with three nodes has majority so they vote new leader and continue. Old leader cannot commit anything without quorum. When network is back it sees bigger term and becomes follower."}
  - {kind: part, marks: "++.", answer: "The three pick a new leader, and the old one can't commit since it has no majority. After that they sync up somehow."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Both sides keep committing writes and Raft merges them by timestamp when it heals."}
design/sli-slo-sla:
  - {kind: right, marks: "+++", answer: "SLI is what you measure (success rate), SLO is the goal for it (99.9%), SLA is the customer contract where you pay credits if you miss."}
  - {kind: right, marks: "+++", answer: "the indicator is the actual metric like latency the objective is the number you're aiming to hit on it and the agreement is the legal promise with penalties attached"}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "SLI = the measured metric, SLO = the target for it, which should always be 100% for any service, SLA = contract with refunds when you miss."}
  - {kind: wrong, marks: "...", untrue: true, answer: "They're the three support tiers, SLI being the basic one and SLA enterprise."}
design/stateless-servers:
  - {kind: right, marks: "++", answer: "Sessions are in-process, the other box doesn't know you. Move them to Redis."}
  - {kind: right, marks: "++", answer: "Probably the login is saved in the memory of server one, and the load balancer sometimes sends you to server two. I'd keep sessions in a database both of them use."}
  - {kind: slip, marks: "++", untrue: true, misconception: 0, answer: "Each server has its own in-memory sessions. Put them in shared Redis, or use sticky sessions, which keep people logged in even if their server dies."}
  - {kind: wrong, marks: "..", answer: "Probably the cookie timeout is too short, I'd increase it and clear the cache."}
design/sync-vs-async-replication:
  - {kind: right, marks: "++", answer: "Latency vs durability. Sync waits on the replica's ack for every write so it's slower. Async returns straight away but if the primary dies you lose commits that hadn't shipped."}
  - {kind: right, marks: "++", answer: "In synchronous the leader must wait the follower, so write is more slow. In asynchronous is fast, but client can receive OK and then leader crash and this data is gone."}
  - {kind: part, marks: "+.", answer: "Sync is slower as each write has to wait for the replica to confirm. Async is quicker so that's what I'd usually pick."}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Mostly code complexity. Either way once a write is acknowledged it survives a failover, async just needs callbacks."}
design/token-bucket:
  - {kind: right, marks: "+++", answer: "Bucket refills at a fixed rate up to a cap, each request takes a token, empty = 429. Fixed window lets 2x through across the boundary."}
  - {kind: right, marks: "+++", answer: "Tokens drip in steadily until it's full. Every request uses one and is rejected if there's none. With a fixed window someone can send 100 at 0:59 and 100 more at 1:00, double the limit."}
  - {kind: part, marks: "++.", answer: "Tokens are added at constant rate until max, request consumes one or is denied when empty. The fixed window I don't know."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Each user's auth token is kept in a bucket, and it forbids bursts completely."}
design/transactional-outbox:
  - {kind: right, marks: "+++", answer: "Dual write. Die after commit, before publish, event's gone. Insert it into an outbox table in the same tx, and a poller or CDC ships it to the broker."}
  - {kind: right, marks: "+++", answer: "If service crashes between two steps, order exists but nobody gets the event. With outbox we save order and event row in one transaction, then other process reads this table and publishes."}
  - {kind: slip, marks: "+++", untrue: true, answer: "A crash after commit loses the event. Write it to an outbox table in the same transaction and have a relay publish it. That guarantees exactly once so consumers never see duplicates."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "The broker could be slow. Just publish first and commit after and the problem's solved, outbox is the name for that."}
design/write-through-vs-write-back:
  - {kind: right, marks: "+++", answer: "Through: cache and DB both written before you ack. Back: ack once it's in cache, flush later. Cache dies before the flush, writes are gone."}
  - {kind: right, marks: "+++", answer: "With write-through the write isn't done until it's in the cache and the database. Write-back only hits the cache and syncs to the DB afterwards, which is faster, but a crash loses anything unsynced."}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "Write-through writes both before returning, which makes writes faster than having no cache. Write-back returns after the cache and persists later, so you can lose data in a crash."}
  - {kind: wrong, marks: "...", untrue: true, answer: "Write-through is for writes and write-back is for reads. The risk is running out of memory."}
dsa/binary-search-stuck:
  - {kind: right, marks: "+++", answer: "Spins forever. lo=0 hi=1 gives mid=0, lo=mid changes nothing. mid = (lo+hi+1)//2"}
  - {kind: right, marks: "+++", answer: "It never ends, as the division rounds down so mid equals lo and the range stays the same size. Rounding mid up fixes it."}
  - {kind: slip, marks: "++x", untrue: true, misconception: 0, answer: "Infinite loop, mid keeps rounding down to lo so nothing moves. Change it to while lo <= hi."}
  - {kind: wrong, marks: "x..", untrue: true, answer: "Returns 1, which is correct. Maybe add a check for empty lists."}
dsa/bloom-filter:
  - {kind: right, marks: "++++", answer: "Add: k hashes, set those k bits. Test: all k set means maybe, else definitely not. So false positives only. Bits are shared, clearing one would make other items look missing."}
  - {kind: right, marks: "++++", answer: "You hash the item several ways and turn on those positions in a bit array. To check, you see if every one is on. It can say yes wrongly but never no wrongly. You can't delete as another item might use the same bit and would then test as absent."}
  - {kind: part, marks: "..+.", answer: "It's a probabilistic set, can give false positives but no false negatives. I don't remember the internals."}
  - {kind: wrong, marks: "..x.", untrue: true, misconception: 0, answer: "It stores the items in a sorted tree. If it says yes the item was definitely added, but it sometimes misses ones. It's read only so no delete."}
dsa/linked-list-cycle:
  - {kind: right, marks: "+++", answer: "Floyd. slow moves 1, fast moves 2. they meet = cycle, fast hits null = none"}
  - {kind: right, marks: "+++", answer: "I'd use two pointers, one going twice as quickly. If there's a loop the quick one eventually laps the slow one and they're on the same node. If it runs off the end there's no loop."}
  - {kind: part, marks: "+..", answer: "Tortoise and hare, one pointer goes one step and the other two. I've blanked on what you check after that"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Keep following next, a cycle always brings you back to the head so just check for that."}
dsa/memoisation-vs-tabulation:
  - {kind: right, marks: "++++", answer: "Memo: recurse + cache, only touches the states you need. Tab: loop up from base cases filling an array, no call stack to blow."}
  - {kind: right, marks: "++++", answer: "Top-down you write the recursive solution and save each answer in a dict. The nice thing is subproblems you never reach are never solved.\nBottom-up you iterate from the smallest cases and build a table, so there's no function call overhead or recursion limit."}
  - {kind: part, marks: "++..", answer: "memoisation is recursion where you remember results, tabulation is for loops filling in a grid from the small cases up. Both are faster than brute force"}
  - {kind: wrong, marks: "....", untrue: true, misconception: 0, answer: "Memoisation isn't really dynamic programming, it's a memory management technique. Tabulation is the real DP and is the industry standard."}
dsa/min-stack:
  - {kind: right, marks: "+++", answer: "Push (val, min so far) pairs, get_min peeks the top pair. With one var, pop the min and you don't know what the previous was."}
  - {kind: right, marks: "+++", answer: "One variable fails since after popping the smallest you'd have to rescan. So I keep a second stack, push the current minimum on it with every push, pop both together, and its top is the answer."}
  - {kind: part, marks: "+..", answer: "If you pop the minimum, the variable can't tell you the next smallest. I'd need some extra structure but not sure which."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Keep a min heap next to the stack, then everything is O(1). One variable isn't thread safe."}
dsa/recursion-base-case:
  - {kind: right, marks: "+++", answer: "RecursionError. 5,3,1,-1 never hits 0. use n <= 0"}
  - {kind: right, marks: "+++", answer: "Since 5 is odd it jumps over zero and keeps going negative until Python says maximum recursion depth exceeded. I'd change the check to if n <= 0."}
  - {kind: part, marks: "++.", answer: "You get a RecursionError because it goes from 1 to -1 and misses zero. I'd only call it with even numbers."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Returns 3. It has a base case so it's guaranteed to stop."}
dsa/reverse-linked-list:
  - {kind: right, marks: "+++", answer: "prev=None\nwhile cur: nxt=cur.next; cur.next=prev; prev=cur; cur=nxt\nreturn prev. O(n) time O(1) space"}
  - {kind: right, marks: "+++", answer: "walk the list and at each node stash the next one first then flip the pointer to the previous node and move along it's linear time and constant space"}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "Save next, point the node back at prev, advance. O(n) time, O(1) space. The recursive version is constant space too."}
  - {kind: wrong, marks: "..x", untrue: true, answer: "Swap head and tail and you're done, O(1) time."}
java/abs-of-min-value:
  - {kind: right, marks: "++", answer: "abs(Integer.MIN_VALUE) overflows back to itself, still negative. Math.floorMod(hash, 10)"}
  - {kind: right, marks: "++", answer: "When hash is -2147483648 there is no positive int for it, so abs returns same negative number. I would use floorMod instead of abs and %."}
  - {kind: part, marks: "+.", answer: "If the hash is Integer.MIN_VALUE abs overflows and stays negative. I'd catch the exception and log it."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "% is never negative in Java so it must be a race condition. Make it synchronized."}
java/abstract-class-constructor:
  - {kind: right, marks: "++", answer: "Yes. Runs via super() when you new a subclass, sets up the base class's own fields."}
  - {kind: right, marks: "++", answer: "yeah it can it gets called first whenever a concrete child is created and it's there to initialise the shared fields that live in the abstract class"}
  - {kind: slip, marks: "++", untrue: true, answer: "Yes, it runs when a subclass is instantiated and initialises the abstract class's fields. You have to mark the constructor abstract as well."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "No, abstract classes can't have constructors, same as interfaces, so nothing runs."}
java/array-covariance-store:
  - {kind: right, marks: "+++", answer: "ArrayStoreException at runtime. Arrays are covariant so it compiles, but each store is checked against the real type. Generics are invariant so the List one won't compile."}
  - {kind: right, marks: "+++", answer: "Java lets a String[] be used as Object[], but the array knows it's for strings and checks when you write, so ArrayStoreException. With lists you get compile error already on the assignment."}
  - {kind: part, marks: "+.+", answer: "It throws ArrayStoreException. The list version would be a compiler error."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Works fine, it's an Object array so it takes anything. Same with the list."}
java/arrays-aslist-fixed-size:
  - {kind: right, marks: "+++", answer: "z, then UnsupportedOperationException. asList just wraps the array so set writes through, and it can't grow."}
  - {kind: right, marks: "+++", answer: "The list is backed by the same array, so it prints z. Then add blows up with UnsupportedOperationException as the size is fixed."}
  - {kind: part, marks: "++.", answer: "Prints z since the list shares the array underneath, then add throws UnsupportedOperationException. I forget why add does that."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "prints a, because the list is a copy. Then c gets added and the list is z, b, c"}
java/byte-vs-character-streams:
  - {kind: right, marks: "++", answer: "InputStream is bytes, for images, zips. Reader is decoded chars, for text."}
  - {kind: right, marks: "++", answer: "I'd use a Reader for text files because it gives you characters using a charset, and an InputStream for binary like a PDF because it gives raw bytes."}
  - {kind: slip, marks: "++", untrue: true, misconception: 0, answer: "InputStream reads bytes for binary files, Reader reads characters for text. One byte is always one character so it's mainly convenience."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "InputStream is for keyboard input only and Reader is for any kind of file, like images."}
java/bytecode-portability:
  - {kind: right, marks: "++", answer: "Jar holds platform neutral bytecode, each OS has its own JVM to run it."}
  - {kind: right, marks: "++", answer: "Java doesn't compile to machine code, it compiles to bytecode that's the same everywhere. You install the Windows or the Linux JVM and that translates it for the machine."}
  - {kind: slip, marks: "+x", untrue: true, misconception: 0, answer: "It's compiled to OS independent bytecode, and the exact same JVM binary runs on every system."}
  - {kind: wrong, marks: "x.", untrue: true, answer: "The compiler puts both a Windows exe and a Linux binary in the JAR."}
java/choose-garbage-collector:
  - {kind: right, marks: "+++", answer: "Parallel: throughput, long pauses. G1: middle ground with a pause target. ZGC: tiny pauses, does nearly everything concurrently."}
  - {kind: right, marks: "+++", answer: "Parallel gets the most work done if you can accept big stops, good for batch. G1 trades some throughput to meet a pause goal. ZGC runs alongside the app to keep pauses around a millisecond."}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "Parallel is for throughput with longer pauses, G1 balances throughput with a pause target, ZGC is concurrent for low latency and has no stop-the-world pauses whatsoever."}
  - {kind: wrong, marks: "...", untrue: true, answer: "Parallel is for multithreaded apps, G1 is the first generation one, and ZGC zips the heap."}
java/class-init-constant:
  - {kind: right, marks: "+++", answer: "Just 5. MAX is a compile time constant, javac inlines it, so Config never gets initialised."}
  - {kind: right, marks: "+++", answer: "Only \"5\", without init. Since it's static final with a literal, the value is copied into the calling class when compiling, and nothing ever triggers Config's static initialisation."}
  - {kind: part, marks: "+.+", answer: "It prints just 5, the class doesn't get initialised. I can't remember the rule for why."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "init 5. The static block runs as soon as you mention the class."}
java/classloader-delegation:
  - {kind: right, marks: "++", answer: "Each loader asks its parent first, up to bootstrap, and only tries itself if they fail. Means nobody can sneak in their own java.lang.String."}
  - {kind: right, marks: "++", answer: "the request goes up to the parent before the child has a go so the JDK classes always win and your app can't swap them out for fake ones"}
  - {kind: slip, marks: "++", untrue: true, misconception: 0, answer: "A loader delegates to the parent before looking itself, which protects core classes from being replaced. The JVM does this for every class on the classpath at startup so they're all loaded before main."}
  - {kind: wrong, marks: "..", untrue: true, answer: "It's when a subclass hands a method call to its parent class with super. It's used for code reuse."}
java/concurrenthashmap-locking:
  - {kind: right, marks: "+++", answer: "syncMap = one mutex round everything, gets included. CHM gets are lock free (volatile), puts CAS an empty bin or lock just that bin"}
  - {kind: right, marks: "+++", answer: "So with the synchronized one, every thread queues for the same lock whatever it's doing. With ConcurrentHashMap readers never have to take a lock, and a writer only locks the one bucket its key falls in, so other writers can carry on."}
  - {kind: slip, marks: "++x", untrue: true, misconception: 0, answer: "synchronizedMap has a single lock for all calls. ConcurrentHashMap doesn't lock on reads, and for writes Java 8 splits it in 16 segments with a lock each."}
  - {kind: wrong, marks: "...", untrue: true, answer: "It gives each thread its own private copy of the map and merges them in the background, so it's much more scalable."}
java/enum-vs-int-constants:
  - {kind: right, marks: "++", answer: "Type safety, can't pass 99 any more. And the switch helpers become methods on the enum."}
  - {kind: right, marks: "++", answer: "The compiler only lets you use real statuses, whereas any int would do before. Enums can have fields and methods too, so you could write status.isFinal()."}
  - {kind: part, marks: "+.", answer: "Invalid values become compile errors, and it's more readable."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Not much, a Java enum is just a named int like in C, so it's cosmetic."}
java/equals-vs-double-equals:
  - {kind: right, marks: "++", answer: "== same object, equals same characters"}
  - {kind: right, marks: "++", answer: "double equals asks if they're the very same object in memory and dot equals compares the actual text so that's the one you want"}
  - {kind: slip, marks: "++", untrue: true, answer: "== compares references, equals compares the text, ignoring case."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "== compares the value and equals also checks the type, like === in JS."}
java/erasure-same-class:
  - {kind: right, marks: "++", answer: "true. erasure, the type params are gone after compile so both are plain ArrayList"}
  - {kind: right, marks: "++", answer: "It should print true, because String and Integer are only checked by the compiler and then dropped. At runtime there's only one ArrayList class."}
  - {kind: part, marks: "+.", answer: "true I think, I saw this in a quiz once"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "False, the compiler builds one class for ArrayList<String> and another for ArrayList<Integer>."}
java/error-vs-exception:
  - {kind: right, marks: "++", answer: "Errors are JVM-level serious stuff like OOM you're not meant to recover from. No, it's a sibling of Exception under Throwable so it goes right past."}
  - {kind: right, marks: "++", answer: "Exception is something the app can handle, Error is fatal problem which normally we should not handle. That catch will not catch StackOverflowError."}
  - {kind: slip, marks: "++", untrue: true, misconception: 0, answer: "An Error is a severe failure that apps shouldn't deal with. And no it won't, in fact Java has no way at all to catch an Error."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Errors happen at compile time and exceptions at runtime. Yes, catch Exception catches everything."}
java/exception-cost:
  - {kind: right, marks: "++", answer: "fillInStackTrace, walking the stack on every new. Bad fields are expected here, so validate and return a result instead of throwing."}
  - {kind: right, marks: "++", answer: "Most expensive is building the stack trace for each exception. I would check the field before and return Optional or error code, not throw."}
  - {kind: part, marks: ".+", answer: "Exceptions are just slow in general. I'd use an if to check the field and return false."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "The cost is entering the try block each time, even if nothing throws. Catch a more specific exception type."}
java/function-compose-andthen:
  - {kind: right, marks: "+++", answer: "8, 7. andThen is dbl(inc(3)), compose is inc(dbl(3))"}
  - {kind: right, marks: "+++", answer: "eight and then seven. the first one adds one and then doubles, and compose goes the other way so it doubles to six and then adds one"}
  - {kind: slip, marks: "x++", untrue: true, answer: "andThen increments first then doubles, compose doubles first then increments. So 8 and 6."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "8 and 8, compose is just an alias for andThen"}
java/g1-humongous-objects:
  - {kind: right, marks: "+++", answer: "Anything >= half a region, usually big byte[]. They need a run of contiguous regions in old gen, tail is wasted, and they kick off cycles early. Bump G1HeapRegionSize or chunk the buffers."}
  - {kind: right, marks: "+++", answer: "These are objects at least 50% of the region size. G1 has to find adjacent free regions for them, which fragments the heap and forces more GCs. I'd find the allocation and stream it in smaller pieces."}
  - {kind: part, marks: "..+", answer: "Really big objects, not sure of the cutoff. I would try splitting them up into smaller ones."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Objects over 1GB. They start in Eden like everything else and get copied around a lot. I'd call System.gc() more often."}
java/gc-safepoint-delay:
  - {kind: right, marks: "++", answer: "A spot where a thread's stack and refs are known so it can be parked. STW needs all threads there, so one stuck in a counted loop with no poll holds everyone up."}
  - {kind: right, marks: "++", answer: "It's a place in the code where the JVM can pause a thread and knows exactly where its references are. GC can't begin until the last thread gets to one, and the rest sit frozen during that wait."}
  - {kind: part, marks: "+.", answer: "It's a point where threads can be paused safely with their state known. The longer stall could be swapping maybe."}
  - {kind: wrong, marks: "x.", untrue: true, answer: "A safepoint is a heap backup the JVM rolls back to after a crash, and writing it takes ages."}
java/handling-interruption:
  - {kind: right, marks: "+++", answer: "It's cooperative, just a flag the thread has to honour. sleep clears it when it throws. Call Thread.currentThread().interrupt() and break."}
  - {kind: right, marks: "+++", answer: "interrupt() only asks the thread to stop. When the exception is thrown the flag is reset, so swallowing it loses the request. In the catch, set the flag again and exit the loop."}
  - {kind: part, marks: "+.+", answer: "Interrupt is a polite request, not a kill. The catch should re-interrupt the thread and return."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "interrupt kills the thread straight away. The catch should print the stack trace."}
java/hashmap-power-of-two:
  - {kind: right, marks: "++", answer: "So index is hash & (n-1), no modulo. That only sees low bits, so the xor folds the high ones down to cut collisions."}
  - {kind: right, marks: "++", answer: "with a power of two you can mask instead of dividing to get the bucket and the x or spreads the top bits into the bottom so hashes that only differ up top don't all collide"}
  - {kind: part, marks: "+.", answer: "Power of two means it can use bitwise AND for the index, which is faster than %. The XOR I don't know."}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Memory comes in powers of two. The XOR guarantees every key gets its own bucket."}
java/integer-cache:
  - {kind: right, marks: "+++", answer: "true false. == is identity on boxes, valueOf caches -128..127 so a and b are one object, the 128s aren't."}
  - {kind: right, marks: "+++", answer: "true and then false. == compares references here, and Java reuses the same Integer objects from -128 up to 127, while 128 gets a new one each time."}
  - {kind: part, marks: "++.", answer: "true false. == compares references not values. I don't remember why the first works."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "true true, they get unboxed and the numbers are equal"}
java/jdbc-connection-pool:
  - {kind: right, marks: "+++", answer: "Connecting is slow (TCP, TLS, auth) so keep some open and reuse. close() just hands it back."}
  - {kind: right, marks: "+++", answer: "making a new connection every time costs a lot so the pool holds a bunch open and lends them out and close doesn't really close it it returns it to the pool"}
  - {kind: slip, marks: "++x", untrue: true, misconception: 0, answer: "Opening connections is expensive so the pool reuses open ones. You shouldn't call close, it destroys the connection."}
  - {kind: wrong, marks: "..x", untrue: true, answer: "It's to cache query results. close() shuts down the pool."}
java/jdbc-core-interfaces:
  - {kind: right, marks: "+++", answer: "Connection is the DB session, PreparedStatement runs the SQL with ? params bound, ResultSet is the cursor you next() through."}
  - {kind: right, marks: "+++", answer: "Connection is your open link to the database. From it you make a PreparedStatement, fill in the placeholders and execute. The ResultSet lets you step through the rows that came back."}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "Connection is the session, PreparedStatement executes parameterised SQL, ResultSet is a cursor over the rows, and it starts on the first row so you can read straight away."}
  - {kind: wrong, marks: "...", answer: "They're the core layers of the JDBC architecture and work together to give enterprise grade persistence."}
java/jdk-jre-jvm:
  - {kind: right, marks: "+++", answer: "JVM runs bytecode. JRE = JVM + class libs. JDK = JRE + javac and tools."}
  - {kind: right, marks: "+++", answer: "JVM is the machine which executes the bytecode, JRE contains it together with standard libraries for running apps, and JDK has also compiler and debugger for developers."}
  - {kind: part, marks: "+.+", answer: "The JVM executes bytecode and the JDK is the dev kit with the compiler. JRE I always mix up."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "JRE is the compiler, javac, and JDK is the IDE. JVM is the version manager."}
java/jpa-cascade-vs-orphan:
  - {kind: right, marks: "++", answer: "REMOVE only kicks in when you delete the parent, kids go too. orphanRemoval also deletes a child you drop from the collection."}
  - {kind: right, marks: "++", answer: "With cascade, deleting order deletes its lines. With orphanRemoval, even order.getLines().remove(line) will delete this line from database."}
  - {kind: slip, marks: "++", untrue: true, misconception: 0, answer: "REMOVE deletes children with the parent, by adding ON DELETE CASCADE to the foreign key. orphanRemoval deletes a child when it's taken out of the list."}
  - {kind: wrong, marks: "..", answer: "Same thing, one's the Hibernate spelling and the other's JPA."}
java/jpa-entity-states:
  - {kind: right, marks: "+++", answer: "Transient: just new'd, never saved. Managed: in the persistence context, dirty checked. Detached: has been saved but the context no longer tracks it."}
  - {kind: right, marks: "+++", answer: "Transient is a fresh object the database has never seen. Once you persist or load it, the EntityManager watches it for changes, that's managed. After the session closes it's detached, the row exists but edits aren't tracked."}
  - {kind: slip, marks: "++x", untrue: true, misconception: 0, answer: "Transient is new and unsaved, managed is tracked by the entity manager, detached means its row has been deleted."}
  - {kind: wrong, marks: "...", untrue: true, answer: "Those are the fetch types, they control how fast it loads."}
java/jpa-first-level-cache:
  - {kind: right, marks: "+++", answer: "true, one select. Persistence context is an identity map by id, second find gets the same instance from it."}
  - {kind: right, marks: "+++", answer: "It prints true and only 1 query. EntityManager keeps the loaded entity in first level cache, one object per id, so second time it returns this one."}
  - {kind: slip, marks: "+++", untrue: true, answer: "true, one query, as the persistence context holds one instance per id. That cache is shared by all the EntityManagers in the app."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "false, two queries. There's no cache so each find goes to the DB and builds a new Book."}
java/jpa-flush-vs-commit:
  - {kind: right, marks: "+++", answer: "Flush sends the SQL, tx stays open and can roll back. Commit makes it permanent. Auto flush before commit and before queries touching dirty tables."}
  - {kind: right, marks: "+++", answer: "flushing pushes the pending inserts and updates to the database but you're still in the transaction and commit is what makes them stick and hibernate does it by itself at commit and before a query that would be affected"}
  - {kind: part, marks: "++.", answer: "Flush runs the SQL without finishing the transaction, commit saves it for good. Not sure when it's automatic."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Flush is a commit that can't be rolled back, and Hibernate does one every 30 seconds."}
java/jpa-lazy-init-exception:
  - {kind: right, marks: "++", answer: "Lines are lazy and the session's closed by the time you touch them. join fetch them inside the tx."}
  - {kind: right, marks: "++", answer: "The collection is a proxy, and after service returns, transaction and session are finished so it cannot load. Good fix is load the lines in service with entity graph, or return DTO."}
  - {kind: part, marks: "+.", answer: "You're reading a lazy collection after the session closed. I'd probably catch the exception."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "It means the order has no lines in the database, so add an isEmpty check."}
java/jpa-version-field:
  - {kind: right, marks: "+++", answer: "UPDATE ... SET version = version+1 WHERE id=? AND version=<loaded>. Second tx matches 0 rows and gets OptimisticLockException."}
  - {kind: right, marks: "+++", answer: "Hibernate puts the version it has read in where clause and increases it by one. First transaction wins, second one fails with optimistic lock exception and must retry."}
  - {kind: part, marks: ".++", answer: "It bumps the number on each update, and the second one to save gets an OptimisticLockException."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "It locks the row as soon as you read it, so the second transaction waits and then saves normally."}
java/junit-beforeeach-beforeall:
  - {kind: right, marks: "+++", answer: "Each: before every test, fresh fixtures. All: once per class, static, slow stuff like starting a container."}
  - {kind: right, marks: "+++", answer: "BeforeEach is rerun for every test method so I make new objects there. BeforeAll happens one time before the tests in that class, for costly things they share like a database."}
  - {kind: part, marks: "++.", answer: "BeforeEach runs before each test and BeforeAll once for the class. I put setup in them."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "BeforeEach runs once for each class, BeforeAll runs before all of the methods, so every single time."}
java/lambda-this-vs-anonymous:
  - {kind: right, marks: "++", answer: "Lambda: the enclosing object. Anon class: the anon instance. So removeListener(this) silently changes meaning."}
  - {kind: right, marks: "++", answer: "In anonymous class this is the anonymous object itself, but lambda has no own this, it is the outer instance. After converting, the code can point to different object."}
  - {kind: slip, marks: "x+", untrue: true, misconception: 0, answer: "In an anonymous class it's the anonymous object. A lambda is just sugar for one, so there it's the lambda object."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "In a lambda it's the lambda, and in an anonymous class it's the outer class."}
java/list-sort-stability:
  - {kind: right, marks: "++", answer: "Still by date. TimSort is stable, ties keep their order."}
  - {kind: right, marks: "++", answer: "they stay in date order within each customer because the sort doesn't move equal elements relative to each other"}
  - {kind: slip, marks: "++", untrue: true, answer: "Date order, as List.sort is stable. It uses heapsort under the hood."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Could be any order, it's quicksort so ties get shuffled."}
java/log-argument-evaluation:
  - {kind: right, marks: "+++", answer: "1. Args are evaluated before the call regardless. Placeholder only saves formatting the string when debug's off."}
  - {kind: right, marks: "+++", answer: "it prints one because Java works out plus plus calls before it ever enters debug and what the curly braces save is building the message and the to string when the level is disabled"}
  - {kind: part, marks: "++.", answer: "1, since arguments get evaluated before the method is called. The placeholder is just tidier I think."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "0. With placeholders the argument isn't evaluated when debug is off."}
java/maven-version-conflict:
  - {kind: right, marks: "+++", answer: "Nearest wins. mvn dependency:tree to see who pulls what, then pin a version that suits both in dependencyManagement."}
  - {kind: right, marks: "+++", answer: "Maven takes whichever is fewest levels from your pom, not the newest. I'd run the dependency tree goal to find the two paths and force a compatible one in the dependencyManagement section."}
  - {kind: slip, marks: "x++", untrue: true, misconception: 0, answer: "It takes the newest version. Look at mvn dependency:tree and pin the right one in dependencyManagement."}
  - {kind: wrong, marks: "...", answer: "I'd delete the .m2 folder and run mvn clean install, it's usually a corrupt cache."}
java/object-stream-back-reference:
  - {kind: right, marks: "+++", answer: "Same list twice, just [a]. Second write is only a handle to the first. out.reset() in between."}
  - {kind: right, marks: "+++", answer: "Both reads give the one object with only \"a\", because the stream remembers what it has written and sends a reference back instead of the contents. Call reset() before the second write."}
  - {kind: slip, marks: "++x", untrue: true, misconception: 0, answer: "You get the same [a] list both times, as it only writes a back reference the second time. Call flush between them to send the update."}
  - {kind: wrong, marks: "x..", untrue: true, answer: "[a] and then [a, b], each write takes a snapshot. Nothing else needed."}
java/overload-then-override-dispatch:
  - {kind: right, marks: "+++", answer: "C. Overload picked statically from Object, override picked at runtime from Fancy."}
  - {kind: right, marks: "+++", answer: "It prints C. value is declared as Object so the compiler chooses show(Object), and because the printer is really a Fancy, its version runs."}
  - {kind: part, marks: "xx+", untrue: true, misconception: 0, answer: "D. The object's actually a Fancy so its override runs, and value is really a String so it picks that overload."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "B, the variable is a Printer so it uses Printer's methods, and the value is a string at runtime."}
java/override-in-constructor:
  - {kind: right, marks: "+++", answer: "0. Parent ctor runs first, virtual call lands in Child.show, and size = 5 hasn't run yet."}
  - {kind: right, marks: "+++", answer: "It prints zero. The overridden show in Child is what gets called from Parent's constructor, but Child's fields are only initialised after super() returns, so it sees the default."}
  - {kind: part, marks: "x.+", untrue: true, answer: "5, because show is overridden so the parent constructor calls the child version."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "\"parent\", inside the parent constructor it always uses the parent's own method"}
java/parallel-stream-when:
  - {kind: right, marks: "+++", answer: "200 adds is nothing, fork/join overhead dominates. LinkedList has to be walked to split. Use it for big CPU-heavy independent work over arrays."}
  - {kind: right, marks: "+++", answer: "Handing out tasks and merging them costs more than summing so few numbers. Also a linked list can't be cut in half cheaply, there's no index. Parallel pays off on large datasets with lots of computation."}
  - {kind: part, marks: "+..", answer: "Too few numbers, coordinating the threads takes longer than the sum itself."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Parallel is always faster on multicore, so his machine must have one core or he measured wrong."}
java/partial-read-copy:
  - {kind: right, marks: "+++", answer: "read can return fewer than 4096 but you always write all of it, so leftover junk goes out. Keep n and out.write(buf, 0, n)."}
  - {kind: right, marks: "+++", answer: "Last chunk maybe fills only half of buffer, but code writes full buffer with old bytes from previous round. Fix:\nint n;\nwhile ((n = in.read(buf)) != -1) out.write(buf, 0, n);"}
  - {kind: slip, marks: "+++", untrue: true, answer: "A read may be short, and you write the full array including stale data. Use write(buf, 0, n) with the returned count. Also the check should be != 0, since read returns 0 at end of file."}
  - {kind: wrong, marks: "...", answer: "The buffer's too small for big files, I'd make it 64k and add a try catch."}
java/peek-skipped-by-count:
  - {kind: right, marks: "+++", answer: "Just 3. Source is SIZED so count returns the size without traversing, peek never fires."}
  - {kind: right, marks: "+++", answer: "Surprisingly only 3. The list already knows its length and nothing in the pipeline could change it, so count uses that and the peek lambda is not executed."}
  - {kind: part, marks: "+.+", answer: "3 only, peek doesn't get run. Something to do with laziness?"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "abc3. count is terminal so it pushes every element through peek."}
java/primitives-vs-wrappers:
  - {kind: right, marks: "+++", answer: "int is primitive, Integer's the object wrapper. Need it for nulls and generics, no List<int>."}
  - {kind: right, marks: "+++", answer: "An int is just the raw value and Integer is an object around it. You have to use Integer in collections like ArrayList or when the value might be null."}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "int is a primitive, Integer an object that can be null and is required for generics. A null one just unboxes to 0."}
  - {kind: wrong, marks: "...", untrue: true, answer: "Integer holds bigger numbers, you use it above 2 billion."}
java/record-basics:
  - {kind: right, marks: "+++", answer: "Short form for an immutable data carrier. You get canonical ctor, accessors, equals/hashCode/toString."}
  - {kind: right, marks: "+++", answer: "It's a class just for holding values that can't change, like record Point(int x, int y). Java writes the constructor, x() and y(), plus equals, hashCode and toString for you."}
  - {kind: part, marks: "++.", answer: "A compact immutable data class, the compiler makes the constructor and the getters."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "It's a mutable object mapped to a database row, and it generates the setters and SQL."}
java/reentrantlock-vs-synchronized:
  - {kind: right, marks: "++", answer: "tryLock with timeout, interruptible waits, fairness, multiple conditions. You have to unlock in finally."}
  - {kind: right, marks: "++", answer: "you can try for the lock and back off if you don't get it rather than blocking forever but it isn't released automatically so always put the unlock in a finally block"}
  - {kind: part, marks: "+.", answer: "It has tryLock so you can stop waiting after a timeout. You need to be careful about deadlocks."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "The same thread can take it twice, which would deadlock with synchronized. Hence the name."}
java/runnable-vs-callable:
  - {kind: right, marks: "+++", answer: "Callable returns a value and may throw checked, Runnable does neither. submit gives a Future, get() for the result."}
  - {kind: right, marks: "+++", answer: "run is void but call gives you something back and it's allowed to throw checked exceptions and when you submit it you get a future and you call get on that to wait for the answer"}
  - {kind: part, marks: "+.+", answer: "Callable has return value, Runnable no. You take the result by future.get() on what submit returns."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "They're basically the same, Callable is newer. submit waits until it's done and hands you the result directly."}
java/servlet-lifecycle:
  - {kind: right, marks: "+++", answer: "init once up front, service per request (goes to doGet/doPost), destroy once on shutdown"}
  - {kind: right, marks: "+++", answer: "The container creates it and calls init() a single time. Then each request goes through service(). When the app is undeployed it calls destroy(), also just once."}
  - {kind: part, marks: "++.", answer: "init() is called one time at the start and then service() for each request. I think there's another but I can't remember."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "For each request it makes a new servlet, calls init and then destroy afterwards."}
java/singleton-drawbacks:
  - {kind: right, marks: "+++", answer: "One instance only. getInstance is a global in disguise, deps don't show in the constructor, and you can't swap in a mock for tests."}
  - {kind: right, marks: "+++", answer: "it guarantees there's only ever one object of that class and people avoid it because it's shared global state that hides what a class depends on and it's a pain to fake in unit tests"}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "It guarantees a single instance, which also makes all its methods thread safe. Teams dislike the hidden global dependency and that it's hard to mock in tests."}
  - {kind: wrong, marks: "...", untrue: true, answer: "It guarantees a class has a single responsibility. getInstance was deprecated in Java 8."}
java/spring-ambiguous-beans:
  - {kind: right, marks: "++", answer: "@Primary on the default one, or @Qualifier(\"stripe\") where you inject. Or take a List of both."}
  - {kind: right, marks: "++", answer: "You can mark one of them as primary so it wins by default, or put a qualifier with the bean's name on the constructor parameter."}
  - {kind: part, marks: ".+", answer: "I'd add @Qualifier with the name of the one I want next to @Autowired."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "Reorder them, Spring takes whichever is declared first."}
java/spring-circular-dependency:
  - {kind: right, marks: "+++", answer: "Startup fails, BeanCurrentlyInCreation. Each needs the other built first. Pull the shared bit into a third bean, @Lazy if desperate."}
  - {kind: right, marks: "+++", answer: "App does not start, it reports cycle, because for creating A you need B and for B you need A. I would extract common logic to new class C which both use."}
  - {kind: part, marks: "++.", answer: "It crashes with a circular dependency error because neither can be made before the other. I'd ask a senior how to fix it."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Spring sorts that out automatically so it starts fine, that's the point of DI."}
java/spring-property-precedence:
  - {kind: right, marks: "+++", answer: "CLI > env > packaged file. Ship one jar with defaults, override per environment with no rebuild."}
  - {kind: right, marks: "+++", answer: "Command line wins, next is the environment variable, and application.properties is last. That's handy because the same artifact can go to staging and prod with different settings."}
  - {kind: slip, marks: "x++", untrue: true, answer: "Env var is highest, then command line, then the properties file. That way one build works in every environment."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "application.properties beats both as it's the official config, then env, then args. Keeps things secure."}
java/spring-request-binding:
  - {kind: right, marks: "+++", answer: "PathVariable for the 42 in /orders/42, RequestParam for ?page=2, RequestBody to deserialise the JSON payload to a DTO."}
  - {kind: right, marks: "+++", answer: "First one takes a value from URL path, like id. Second takes from query string, for filters. Third converts body of POST to Java object."}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "PathVariable reads part of the path, RequestBody maps the whole body to an object, RequestParam reads query params or a single field out of a JSON body."}
  - {kind: wrong, marks: "...", answer: "They're interchangeable really, depends on the team's style guide."}
java/spring-test-slices:
  - {kind: right, marks: "+++", answer: "WebMvcTest = just the MVC layer, services mocked, for quick controller tests. SpringBootTest = the full context, for integration."}
  - {kind: right, marks: "+++", answer: "When I want test only one controller fast, mappings and validation, I use @WebMvcTest, it loads only web beans. @SpringBootTest starts all beans of application."}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "@WebMvcTest loads only the web layer and starts Tomcat on a random port, good for fast controller tests. @SpringBootTest loads everything."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "WebMvcTest loads the whole app for browser testing, SpringBootTest is the light one that loads a single class."}
java/stack-vs-heap:
  - {kind: right, marks: "+++", answer: "Stack: call frames, locals, refs, one per thread. Heap: objects and arrays, shared by all."}
  - {kind: right, marks: "+++", answer: "Each method call gets a frame on the stack with its local variables. Anything you create with new goes on the heap. Threads each have their own stack but share the heap."}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "Frames and locals on the stack, objects on the heap. Heap is shared, stacks are per thread. Primitives are always on the stack, even fields."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Objects are on the stack and local variables in the heap, and the stack is the shared one."}
java/stream-intermediate-vs-terminal:
  - {kind: right, marks: "+++", answer: "Intermediate (map, filter) return a stream and are lazy. Terminal (collect) actually runs it and gives the result."}
  - {kind: right, marks: "+++", answer: "Intermediate ones give you another stream to chain on, and nothing happens yet. Only when you call a terminal one like count does the pipeline execute and produce a value."}
  - {kind: slip, marks: "+x+", untrue: true, misconception: 0, answer: "Intermediate ones like map transform all elements right away and return a new stream. Terminal ones finish the pipeline and give the result."}
  - {kind: wrong, marks: "...", untrue: true, answer: "Terminal operations print to the terminal and intermediate ones are in memory."}
java/string-constant-folding:
  - {kind: right, marks: "+++", answer: "true, false. a is a constant so it's folded to the pooled \"java\" at compile time. b isn't, so that concat builds a new String at runtime."}
  - {kind: right, marks: "+++", answer: "First true because with final the compiler joins it already and it is same interned literal. Second false because it is concatenated at runtime into new object."}
  - {kind: part, marks: "+..", answer: "true then false, something about final but I can't explain it"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "true true, Java interns the result of every concatenation."}
java/super-type-token:
  - {kind: right, marks: "+++", answer: "The {} makes an anonymous subclass, and its generic supertype is kept in the class file's Signature attribute. Jackson calls getGenericSuperclass() to read it."}
  - {kind: right, marks: "+++", answer: "Erasure doesn't touch declarations. With the braces you're declaring a nameless class extending TypeReference<List<User>>, that extends clause is saved in the bytecode, and the library digs it out with reflection."}
  - {kind: part, marks: "+..", answer: "The braces create an anonymous subclass. How that gets the type through I'm honestly not sure."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Nothing about generics survives in class files, so it guesses from the JSON field names. The braces are an empty list initialiser."}
java/synchronized-list-iteration:
  - {kind: right, marks: "++", answer: "Lock is per call, not across the iteration, so a writer gets in mid loop. Wrap the loop in synchronized(list)."}
  - {kind: right, marks: "++", answer: "Each single method is synchronized but the loop is many calls, and another thread can add between them. You need to hold the lock on the wrapper for the entire for-each."}
  - {kind: part, marks: "+.", answer: "Only individual calls are locked, so someone else modifies it while you loop. I'd catch it and retry."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "synchronizedList makes the whole loop atomic so that would be a JDK bug. Mark it volatile."}
java/thread-start-vs-run:
  - {kind: right, marks: "++", answer: "start spawns a new thread that runs run(). run() is just a normal call on the thread you're already on"}
  - {kind: right, marks: "++", answer: "If you call run() nothing parallel happens, it executes in the caller, like main. start() is what really creates the other thread and executes the code over there."}
  - {kind: slip, marks: "++", untrue: true, misconception: 0, answer: "start() runs it on a new thread, run() on the current one. Once it's finished you can call start() again to rerun it."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "start() only gets the thread ready, and run() is what launches it in the background."}
java/untrusted-deserialization:
  - {kind: right, marks: "+++", answer: "RCE through gadget chains. Use JSON into known DTOs. If stuck with it, ObjectInputFilter allowlist."}
  - {kind: right, marks: "+++", answer: "An attacker can craft bytes that execute code on your server while being read. I'd switch to JSON or protobuf, and otherwise set a deserialization filter so that only the expected classes are allowed."}
  - {kind: part, marks: "++.", untrue: true, misconception: 0, answer: "It can lead to remote code execution, so use JSON. If you can't, casting the result to your expected class makes it safe."}
  - {kind: wrong, marks: "...", answer: "It's slow and could return null. I'd wrap it in a try catch and use HTTPS."}
java/volatile-vs-synchronized:
  - {kind: right, marks: "++", answer: "volatile: other threads see your write, plus ordering. synchronized adds mutual exclusion so count++ is safe."}
  - {kind: right, marks: "++", answer: "Volatile guarantees that all threads read the latest written value. Synchronized also lets only one thread enter the block at once, so compound operations are atomic."}
  - {kind: part, marks: ".+", answer: "synchronized means one thread at a time in the block. I've never used volatile."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "volatile locks the field while a thread is using it, and synchronized is the faster version."}
java/why-generics:
  - {kind: right, marks: "++", answer: "compiler stops you adding the wrong type, and no casting on get"}
  - {kind: right, marks: "++", answer: "You find out at compile time if someone puts an Integer in, rather than a ClassCastException in production, and you don't have to write (String) every time you read."}
  - {kind: part, marks: ".+", answer: "You don't need to cast things when you take them out, so the code is neater."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "Performance mostly, the JVM optimises the list for strings so it runs faster."}
java/xms-xmx:
  - {kind: right, marks: "++", answer: "heap starts at 512MB, capped at 2GB"}
  - {kind: right, marks: "++", answer: "Xms is the starting size of the heap and Xmx is the most it's allowed to grow to, so 512 megs and 2 gigs."}
  - {kind: slip, marks: "x+", untrue: true, misconception: 0, answer: "Xmx is max heap, 2GB. Xms is the stack size per thread."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "They set the min and max size of the jar file that can be loaded."}
networking/bandwidth-delay-product:
  - {kind: right, marks: "+++", answer: "One window per RTT, 64KB/0.1s is about 5 Mbit/s. Need window = BDP, ~12.5MB."}
  - {kind: right, marks: "+++", answer: "it sends sixty four K then has to wait a round trip for the acks so about 640 kilobytes a second and to fill the pipe you want a window of bandwidth times delay so twelve and a half megabytes"}
  - {kind: part, marks: ".+.", answer: "Much slower than the link because it can only send one window each round trip. I can't do the numbers in my head."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Close to 1 Gbit as there's no loss. To go faster buy a 10 gig link."}
networking/bind-address:
  - {kind: right, marks: "++", answer: "127.0.0.1 is the container's own loopback, forwarded traffic arrives on eth0. Bind 0.0.0.0."}
  - {kind: right, marks: "++", answer: "Listening on localhost it accepts only connections from inside same container. Need to change host to 0.0.0.0."}
  - {kind: part, marks: ".+", answer: "change it to 0.0.0.0, that's what worked in my project"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Localhost is the same in the container and on the host so it's not that. You forgot EXPOSE 8000."}
networking/certificate-validation:
  - {kind: right, marks: "+++", answer: "chains up to a root it trusts, SAN matches the host, not expired. revocation if you're lucky"}
  - {kind: right, marks: "+++", answer: "That it's signed by a certificate authority in its trust store, possibly through intermediates, that it's for the domain you asked for, and that today is between the start and end dates."}
  - {kind: part, marks: "+.+", answer: "It checks it was issued by a trusted CA and that it hasn't expired."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "It checks for https in the address. If there's a valid certificate that proves the site is honest and not a scam."}
networking/forward-vs-reverse-proxy:
  - {kind: right, marks: "++", answer: "Forward acts for clients going out, like a corp proxy. Reverse fronts servers and takes incoming traffic for them, like nginx."}
  - {kind: right, marks: "++", answer: "a forward proxy sits by the users and fetches sites on their behalf and a reverse one sits in front of your backends and receives the requests for them"}
  - {kind: slip, marks: "++", untrue: true, misconception: 0, answer: "Forward makes requests for clients, reverse accepts requests for servers. For both, users have to set it up in their browser."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Forward handles the requests and reverse handles the responses on the way back."}
networking/forwarded-client-ip:
  - {kind: right, marks: "+++", answer: "The TCP peer is the proxy. Read X-Forwarded-For, but only the hop your own proxy appended, the rest is spoofable."}
  - {kind: right, marks: "+++", answer: "All connections are opened by the proxy so that's the IP you see. It puts the original in the X-Forwarded-For header. Clients can fake that, so trust just the entries your proxies added, counting from the right."}
  - {kind: slip, marks: "++x", untrue: true, misconception: 0, answer: "The proxy makes the connection so you see its IP. Use X-Forwarded-For, the leftmost is always the real client."}
  - {kind: wrong, marks: "...", answer: "They're probably all on the same wifi. I'd use the MAC address."}
networking/http2-vs-http3:
  - {kind: right, marks: "+++", answer: "h2 runs many requests at once over one TCP conn. But one lost packet blocks all streams as TCP is ordered. h3 is on QUIC, streams recover independently."}
  - {kind: right, marks: "+++", answer: "Multiplexing lets requests share a single connection without queueing behind each other. If a TCP segment is dropped, though, every stream waits for the resend. HTTP/3 moves to QUIC, where a loss only holds up its own stream."}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "HTTP/2 interleaves requests on one connection, but a lost packet stalls them all. HTTP/3 uses QUIC with independent streams, the downside being it's UDP so data may just never arrive."}
  - {kind: wrong, marks: "...", untrue: true, answer: "HTTP/2 allows two connections and HTTP/3 three, so there's less blocking."}
networking/redirect-codes:
  - {kind: right, marks: "++", answer: "301 permanent, 302 temp, both may turn POST into GET. 307 keeps method and body, so 307."}
  - {kind: right, marks: "++", answer: "three oh one is moved for good and three oh two is just for now and I'd go with three oh seven because the client repeats the same POST with the body"}
  - {kind: slip, marks: "+x", untrue: true, misconception: 0, answer: "301 is permanent and 302 temporary. I'd use 302, the browser resends the POST with its body."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "301 is temporary, 302 permanent and 307 is an error. So 301."}
networking/three-way-handshake:
  - {kind: right, marks: "++", answer: "SYN, SYN-ACK, ACK. they swap initial sequence numbers, plus MSS, window scale"}
  - {kind: right, marks: "++", answer: "client sends a sin the server answers sin ack and the client acks that and in doing so each side tells the other its starting sequence number"}
  - {kind: part, marks: "+.", answer: "SYN, SYN-ACK, then ACK. They're basically saying hello and that they're ready."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Client hello, server hello, then they exchange the encryption keys."}
networking/time-wait:
  - {kind: right, marks: "+++", answer: "It's so stray late segments don't land in a new connection on the same tuple. You're out of ephemeral ports. Pool / keep-alive."}
  - {kind: right, marks: "+++", answer: "The state waits until old delayed packets die, so they are not confused with new connection. Client has no more free source ports. Solution is reuse the connections with pool."}
  - {kind: part, marks: ".++", answer: "You ran out of local ports, so use a connection pool. I don't know what the state's for exactly."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "TIME_WAIT means the code forgot to close the sockets, and it ran out of RAM. Add a finally."}
networking/tls-handshake:
  - {kind: right, marks: "+++", answer: "ECDHE key shares in the hellos give a shared secret. Server sends its cert chain and signs the transcript. Then symmetric AEAD, AES-GCM or ChaCha."}
  - {kind: right, marks: "+++", answer: "Both sides do a Diffie-Hellman exchange with throwaway keys. The server shows a CA-issued certificate and signs the handshake to prove it owns the key. After that everything is encrypted with symmetric session keys."}
  - {kind: slip, marks: "x++", untrue: true, answer: "The client picks a secret and encrypts it with the server's RSA key. The server proves who it is with its certificate and a signature, then data uses AES."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "The padlock shows it's the right site, and all the traffic gets encrypted with the server's public key."}
networking/vary-header:
  - {kind: right, marks: "+++", answer: "Cache key is only the URL so whoever came first (French) wins. Send Vary: Accept-Language. Cost is a copy per header value, hit rate drops."}
  - {kind: right, marks: "+++", answer: "The cache doesn't know language matters, it stored the French page under that URL and serves it to everyone. Adding Vary: Accept-Language fixes it, but it fragments the cache so you get more misses."}
  - {kind: part, marks: ".+.", answer: "You need Vary: Accept-Language on the response. Don't think it costs much."}
  - {kind: wrong, marks: ".x.", untrue: true, answer: "Their browsers are set to the wrong locale. Content-Type with utf-8 fixes it, at no cost."}
os/context-switch-cost:
  - {kind: right, marks: "+++", answer: "Save regs/PC/SP, load the next task's. Across processes you also swap page tables, so TLB and caches go cold. Threads share the address space."}
  - {kind: right, marks: "+++", answer: "The kernel stores the CPU registers of the running task and restores those of the next. A different process means a different virtual address space too, and that leads to lots of TLB misses afterwards."}
  - {kind: part, marks: "+..", answer: "The OS saves the registers of one and loads the other's. Processes are heavier than threads so it takes longer."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "The whole memory of the process is written to disk and the next one is read in. Threads are smaller so less to copy."}
os/fork-twice:
  - {kind: right, marks: "+++", answer: "4. parent and child both carry on after the first fork, so both hit the second. 2x2"}
  - {kind: right, marks: "+++", answer: "Four times. Fork makes a copy that resumes from the same line, so there are two processes, and each of them forks again, then all four print."}
  - {kind: part, marks: "+..", answer: "4, I remember the formula is 2^n"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Forever, each child starts from the top of the program and forks again."}
os/free-vs-available:
  - {kind: right, marks: "+++", answer: "No, that's page cache, spare RAM holding files, and it's given back on demand. Look at available."}
  - {kind: right, marks: "+++", answer: "Probably fine. Linux fills unused memory with cached disk data and drops it when a program needs the space. The \"available\" number is the real one."}
  - {kind: slip, marks: "+++", untrue: true, misconception: 0, answer: "No, it's file cache the kernel reclaims when needed, check the available column. You should still cron drop_caches to keep memory free."}
  - {kind: wrong, marks: "..x", untrue: true, answer: "Yes, 400MB is nearly nothing, something's leaking. Free is the figure that matters."}
os/zombie-vs-orphan:
  - {kind: right, marks: "+++", answer: "Zombie: exited, parent hasn't reaped it. Orphan: still running, parent died, init adopts. Get the parent to wait(), or kill the parent."}
  - {kind: right, marks: "+++", answer: "Zombie is already finished but the parent did not read its exit code. Orphan is alive but its parent is finished. Zombie goes away when parent calls waitpid."}
  - {kind: slip, marks: "++x", untrue: true, misconception: 0, answer: "A zombie's finished but the parent never collected its status, an orphan's still running with no parent. kill -9 the zombie to remove it."}
  - {kind: wrong, marks: "x..", untrue: true, answer: "A zombie is a runaway process eating all the CPU, orphan is the Windows term. Reboot."}
python/argument-passing:
  - {kind: right, marks: "+++", answer: "[1] []. += extends the same list x points at. b + [1] makes a new one and just rebinds the local."}
  - {kind: right, marks: "+++", answer: "I think x is [1] and y stays []. a += [1] is in place, like extend, so the caller sees it. The second line creates a fresh list and only the name b inside the function points to it."}
  - {kind: part, marks: "+..", answer: "[1] [] - I've been bitten by this one but couldn't tell you why"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 1, answer: "[] [] because the function gets copies of the lists and doesn't return anything"}
python/blocking-call-in-coroutine:
  - {kind: right, marks: "+++", answer: "~10s. time.sleep blocks the loop so they go one by one. await asyncio.sleep(1)"}
  - {kind: right, marks: "+++", answer: "About ten seconds, because there's only one thread and time.sleep holds it without letting the others run. Swap to await asyncio.sleep and it's about one."}
  - {kind: slip, marks: "+++", untrue: true, answer: "10 seconds, time.sleep blocks the event loop. Use await asyncio.sleep, which spreads them over your CPU cores."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "1 second, gather puts each in its own thread. No fix needed."}
python/create-task-order:
  - {kind: right, marks: "+++", answer: "A B C. create_task just schedules it, child only gets to run once main hits the await"}
  - {kind: right, marks: "+++", answer: "A, then B, then C. The task is put in the queue but not started yet, so A prints first. At await task, main gives control to the loop, it runs child, and then main continues."}
  - {kind: part, marks: "+..", answer: "A B C I believe, it just goes in order"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "B A C, create_task runs child immediately."}
python/late-binding-closures:
  - {kind: right, marks: "+++", answer: "[2, 2, 2]. late binding, they all read the same i at call time. lambda i=i: i"}
  - {kind: right, marks: "+++", answer: "It prints 2 three times in a list, because the lambdas only look at i when you call them and the loop's finished by then. You can freeze it by passing i as a default argument."}
  - {kind: part, marks: "++.", untrue: true, misconception: 1, answer: "[2,2,2], they share i and look it up when called. Using def instead of lambda in the loop avoids it."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "[0, 1, 2], each lambda saves the i it was made with"}
python/main-guard:
  - {kind: right, marks: "+++", answer: "So importing doesn't run the script part. \"__main__\" when run, module name when imported."}
  - {kind: right, marks: "+++", answer: "If you do python foo.py then __name__ is \"__main__\", and if you import foo it's \"foo\". So the code under the if doesn't go off when someone only wants your functions."}
  - {kind: part, marks: "++.", answer: "It stops that code running on import. When you run it directly it's \"__main__\", not sure about the other case."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "That's Python's main method like in Java, without it the interpreter doesn't know where to start."}
python/process-pool-pickling:
  - {kind: right, marks: "+++", answer: "Has to be pickled to get to the worker, and pickle stores functions by importable name, which a lambda lacks. Use a top level def."}
  - {kind: right, marks: "+++", answer: "Threads share memory but for process the function is sent with pickle. Lambda is anonymous so pickle cannot find it by name and fails. I pass normal function defined in module level."}
  - {kind: part, marks: "..+", answer: "I hit this before, moving it to a regular def at the top of the file fixed it. Don't know the reason"}
  - {kind: wrong, marks: "...", untrue: true, answer: "Lambdas hold the GIL so processes can't run them. I'd pass an async function."}
python/semaphore-limit-requests:
  - {kind: right, marks: "++", answer: "gather kicks off all 10k at once. sem = asyncio.Semaphore(20), then `async with sem:` round each fetch"}
  - {kind: right, marks: "++", answer: "There's no cap in gather, so every coroutine tries to open its socket at the same time. I would share one Semaphore(20) and have each download acquire it before the request and release after."}
  - {kind: slip, marks: "++", untrue: true, answer: "gather launches them all at once, each on its own OS thread. Wrap each download in an asyncio.Semaphore(20) to cap it."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "The loop only runs as many tasks as you have cores so it must be a leak. I'd raise ulimit."}
python/sort-vs-sorted:
  - {kind: right, marks: "+++", answer: ".sort() is in place and returns None, so names is now None. sorted gives a new list."}
  - {kind: right, marks: "+++", answer: "sort changes the original list and gives back None, and you overwrote your variable with that. sorted(names) leaves it alone and returns a sorted copy."}
  - {kind: slip, marks: "+++", untrue: true, answer: "sort works in place and returns None, which you assigned. sorted returns a new list, though unlike sort it isn't stable."}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 0, answer: "sort returns the sorted list so it must have been empty before. sorted is the Python 2 name."}
python/unbound-local-counter:
  - {kind: right, marks: "+++", answer: "UnboundLocalError. the += makes count local to step, read before set. add nonlocal count"}
  - {kind: right, marks: "+++", answer: "It crashes with UnboundLocalError, since assigning to count inside step makes Python treat it as a new local variable with no value yet. Putting `nonlocal count` at the top of step fixes it."}
  - {kind: slip, marks: "++x", untrue: true, misconception: 0, answer: "UnboundLocalError because the assignment makes count local. Put global count in step and it works."}
  - {kind: wrong, marks: "x..", untrue: true, answer: "Prints 1, it's a closure so it remembers count. Nothing to fix"}
python/virtual-environments:
  - {kind: right, marks: "++", answer: "A per-project folder with its own site-packages. Project A can be on Django 3 and B on 5 without clashing."}
  - {kind: right, marks: "++", answer: "It's like a separate little place where pip installs stuff only for that project, so two projects needing different versions of a library don't break each other."}
  - {kind: slip, marks: "++", untrue: true, misconception: 0, answer: "An isolated set of packages per project, so versions don't conflict between projects. It also sandboxes the code like Docker so it can't touch your other files."}
  - {kind: wrong, marks: "x.", untrue: true, answer: "It's a virtual machine in the cloud that lets you run Python when your laptop's too slow."}
security/content-security-policy:
  - {kind: right, marks: "+++", answer: "Only script tags with the header's nonce execute. Must be random and fresh per response. unsafe-inline allows any inline script, the attacker's included."}
  - {kind: right, marks: "+++", answer: "The browser refuses scripts that don't have the matching nonce, so it has to be unguessable and change on every page load. With unsafe-inline an injected script tag runs just like yours."}
  - {kind: part, marks: "+.+", answer: "Scripts without the nonce get blocked, while unsafe-inline lets injected ones run too. Not sure about the nonce rules."}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 0, answer: "The nonce is a fixed key in your config that encrypts the page, so you no longer need to escape output."}
security/cors:
  - {kind: right, marks: "+++", answer: "SOP stops JS reading responses from another origin. CORS is the server opting specific origins in. Browser enforced only, curl ignores it."}
  - {kind: right, marks: "+++", answer: "A script on one site can't read data from a different site. With Access-Control-Allow-Origin the API can say which sites may. It doesn't protect from curl as it's only browsers that check."}
  - {kind: slip, marks: "++x", untrue: true, misconception: 0, answer: "Same-origin blocks scripts reading other origins' responses, CORS headers allow chosen ones. And yes, a strict list blocks curl too."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "CORS is a firewall for your API, it keeps out any unauthorised client including curl."}
security/object-level-access:
  - {kind: right, marks: "++", answer: "IDOR, it checks you're logged in but not that the invoice is yours. Enforce ownership server side on each request, where id=? and user_id=?"}
  - {kind: right, marks: "++", answer: "The backend never checks permission for that particular invoice. Every time one is fetched it should confirm the current user is allowed to see it and 403 otherwise."}
  - {kind: part, marks: "+.", untrue: true, misconception: 0, answer: "It's missing an authorisation check on the invoice. Change the ids to UUIDs and that fixes it."}
  - {kind: wrong, marks: "x.", untrue: true, answer: "That's SQL injection, you need to sanitise the URL."}
sql/buffer-pool-cold-start:
  - {kind: right, marks: "+++", answer: "Cold buffer pool, everything's a disk read. Recovers as hot pages get cached again. pg_prewarm before you send traffic."}
  - {kind: right, marks: "+++", answer: "After reboot the memory cache is empty so data is read from disk. Slowly the most used pages come in RAM and it becomes fast. We can run warm-up queries on important tables before opening to users."}
  - {kind: part, marks: "++.", answer: "The cache got wiped so it has to go to disk, and it speeds up as the cache refills. I guess you just wait."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "It rebuilds all its indexes after every restart. Have fewer indexes."}
sql/composite-index-order:
  - {kind: right, marks: "+++", answer: "last_name: good. both: good. first_name only: basically a scan. It's ordered by last then first, like a phone book."}
  - {kind: right, marks: "+++", answer: "Entries are sorted by surname and only within that by first name. So surname alone or both is fast lookup, but first name alone is spread everywhere and index doesn't help much."}
  - {kind: slip, marks: "+++", untrue: true, misconception: 1, answer: "Sorted by last_name then first_name, so fast for last_name or both, poor for first_name alone. For both, you must write last_name first in the WHERE or it won't be used."}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 0, answer: "Equally well for all three, both columns are in the index."}
sql/conditional-aggregation:
  - {kind: right, marks: "++", answer: "select customer_id, count(*) filter (where status='paid'), count(*) filter (where status='refunded') from orders group by 1"}
  - {kind: right, marks: "++", answer: "I'd group by customer_id and have two SUM(CASE WHEN ...) columns, one giving 1 for paid and 0 otherwise, and the same for refunded."}
  - {kind: slip, marks: "+x", untrue: true, misconception: 0, answer: "GROUP BY customer_id with COUNT(status = 'paid') and COUNT(status = 'refunded')"}
  - {kind: wrong, marks: "..", answer: "SELECT * FROM orders WHERE status = 'paid' AND status = 'refunded' ORDER BY customer_id"}
sql/covering-index:
  - {kind: right, marks: "+++", answer: "Index has all the columns the query touches so no heap lookups. (customer_id) INCLUDE (total)"}
  - {kind: right, marks: "+++", answer: "it's when everything the query needs is in the index itself so the database doesn't have to jump back to the table for each row so here an index on customer ID comma total"}
  - {kind: part, marks: "++.", answer: "One that contains all the columns needed, so it skips reading the table. Not sure of the syntax for this one."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It's an index that covers the WHERE columns, so just customer_id here."}
sql/default-window-frame:
  - {kind: right, marks: "+++", answer: "10, 60, 60. Default frame is RANGE so peers on day 2 are summed together. Use ROWS UNBOUNDED PRECEDING plus a tiebreaker."}
  - {kind: right, marks: "+++", answer: "You get 10, 60 and 60, because rows with the same sale_day are all included in each other's window. If you order by sale_day, id so there's no ties it goes up row by row."}
  - {kind: part, marks: "++.", answer: "10 60 60, the two day 2 rows tie so both get counted at once. Not sure how to change that."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "10, 30, 60. It's a running total up to the current row so it already does that."}
sql/many-to-many:
  - {kind: right, marks: "+++", answer: "enrolments(student_id references students, course_id references courses, primary key (student_id, course_id)). one row per enrolment"}
  - {kind: right, marks: "+++", answer: "I'd make a third table in the middle with a row for each student-course pair, with a foreign key to each side, and a unique constraint over the two columns together."}
  - {kind: part, marks: "++.", answer: "Join table, a row per enrolment, with FKs to students and courses. For duplicates I'd check in the app before inserting."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Put a courses column on student with the ids separated by commas, simple and no joins. Use DISTINCT for dupes."}
sql/rank-functions:
  - {kind: right, marks: "++++", answer: "row_number 1 2 3 4, rank 1 2 2 4, dense_rank 1 2 2 3. dense_rank = 3 for the last bit"}
  - {kind: right, marks: "++++", answer: "row number is one two three four, rank is one two two four because it skips, dense rank is one two two three and that's the one I'd use for third highest"}
  - {kind: part, marks: "+xxx", untrue: true, misconception: 0, answer: "ROW_NUMBER 1,2,3,4. RANK 1,2,2,3 since it never skips. DENSE_RANK 1,2,2,4. So I'd use RANK."}
  - {kind: wrong, marks: "xxxx", untrue: true, answer: "All three give 0,1,2,3, they're just from different databases. I'd use ROW_NUMBER."}
sql/surrogate-vs-natural-key:
  - {kind: right, marks: "++", answer: "People change emails and then you're rewriting every FK. An id never changes. Put UNIQUE on email."}
  - {kind: right, marks: "++", answer: "well an email isn't stable someone gets married or moves job whereas the ID stays put forever and then I'd just add a unique index on the email column"}
  - {kind: part, marks: ".+", answer: "Ids are just the convention and ints are faster. For duplicates add a unique constraint to email"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Ids look cleaner in URLs. And as the id is unique the same user can't get stored twice, so nothing else is needed."}
sql/view-vs-materialised-view:
  - {kind: right, marks: "+++", answer: "View is just stored SQL, re-run each time you select. Matview persists the rows. You give up freshness, it's out of date until REFRESH."}
  - {kind: right, marks: "+++", answer: "A normal view has no data, the query executes at every read. Materialized saves the result like a table, so is fast, but you see old data until you refresh it."}
  - {kind: slip, marks: "++x", untrue: true, answer: "A view runs its query each time, a materialised one stores the results on disk. Postgres keeps it up to date automatically on every insert so you only give up space."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "An ordinary view caches the rows to speed up queries. Materialised is the newer syntax for it I think?"}
web/catch-recovers-chain:
  - {kind: right, marks: "+++", answer: "2. first then is skipped as it's rejected, catch returns 2 which puts the chain back to resolved"}
  - {kind: right, marks: "+++", answer: "so it logs two because the rejection jumps over the first then to the catch and whatever the catch returns becomes a normal fulfilled value for the next then"}
  - {kind: part, marks: "+..", answer: "I think 2?"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Nothing gets printed, once it goes in the catch the chain is over."}
web/detached-method-this:
  - {kind: right, marks: "+++", answer: "this is set by the call site. f() has nothing before the dot so this is undefined. user.greet.bind(user)"}
  - {kind: right, marks: "+++", answer: "In JS `this` gets decided when you call the function, not where you wrote it. Calling f() alone there's no object so it's not user anymore. I'd do const f = () => user.greet()"}
  - {kind: part, marks: "..+", answer: "I'd use .bind(user), that always fixes it. It's one of those JS quirks"}
  - {kind: wrong, marks: "...", untrue: true, answer: "const freezes the function so it can't read properties. Use let."}
web/plus-minus-coercion:
  - {kind: right, marks: "+++", answer: "52 3. + with a string on either side concats, - only does maths so \"5\" becomes 5"}
  - {kind: right, marks: "+++", answer: "it prints fifty two and then three because plus sees a string and glues the two on the end whereas minus turns the string into a number first"}
  - {kind: slip, marks: "+++", untrue: true, answer: "52 and 3. Plus joins them as one is a string, minus coerces to numbers. In strict mode the second would throw a TypeError though."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "I think NaN NaN, you can't do math on a string"}
web/promise-combinators:
  - {kind: right, marks: "++++", answer: "all: rejects on first rejection. allSettled: waits for everything, gives each status. race: first to settle either way. any: first success, rejects only if all fail."}
  - {kind: right, marks: "++++", answer: "Promise.all fails the moment one fails. allSettled always waits for them all and tells you which worked. race copies whichever finishes first, even an error. any ignores errors and gives the first one that resolves."}
  - {kind: slip, marks: "++++", untrue: true, misconception: 0, answer: "all rejects at the first rejection and cancels the rest. allSettled waits and reports every outcome. race follows the first settled, any the first fulfilled."}
  - {kind: wrong, marks: "xxxx", untrue: true, answer: "They all wait until every promise is done and then throw if one rejected, only the return format is different."}
web/prototype-chain:
  - {kind: right, marks: "+++", answer: "Walks up the prototype chain, undefined if it reaches null. class is sugar over that, methods live on Foo.prototype."}
  - {kind: right, marks: "+++", answer: "JS checks the object's prototype, then that one's prototype and so on. If none have it you get undefined. Classes use the same thing underneath, their methods are put on the shared prototype."}
  - {kind: part, marks: "++.", answer: "It looks up through the prototypes and gives undefined if it's not found. I don't know how classes tie in"}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "It throws a ReferenceError. Classes are separate, each instance gets its own copy of the methods."}
web/react-derived-state:
  - {kind: right, marks: "++", answer: "You render once with the old name then again after the effect. Drop the state: const fullName = first + ' ' + last"}
  - {kind: right, marks: "++", answer: "The effect only runs after rendering so there's a stale render and then an unnecessary second one. I'd just work it out in the component body."}
  - {kind: part, marks: ".+", answer: "It's overcomplicated, just calculate fullName during render."}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Nothing's wrong, anything you show on screen has to be in state. Maybe check the dependency array."}
web/react-rules-of-hooks:
  - {kind: right, marks: "++", answer: "Hooks are matched to their state by call position. Skip one on some render and all the later ones shift and read someone else's slot."}
  - {kind: right, marks: "++", answer: "React doesn't know the names, it just goes first hook, second hook, third hook each render. If an if statement leaves one out the order is off and the states get mixed up!"}
  - {kind: part, marks: "+.", answer: "It's because React tracks hooks by the order they're called in. That's about all I remember, the linter catches it for me."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "React looks up the state by the variable name, and const is block scoped so inside an if it can't find the name."}
web/temporal-dead-zone:
  - {kind: right, marks: "+++", answer: "undefined, var is hoisted but not its value. Then ReferenceError, b is in the TDZ until the let line."}
  - {kind: right, marks: "+++", answer: "First one gives undefined since only the declaration of a is moved up. The second throws a ReferenceError, because a let exists but can't be touched before its line has run."}
  - {kind: part, marks: "++.", answer: "undefined because var gets hoisted without the 1, then a ReferenceError. let is just different somehow"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "1 and 2, JavaScript hoists the variables with their values to the top."}
web/ts-strict-null-checks:
  - {kind: right, marks: "++", answer: "null/undefined stop being members of every type, you need string | null explicitly. ! is erased at compile, no check, so it still crashes."}
  - {kind: right, marks: "++", answer: "With it on you can't put null or undefined in something typed string. The ! just tells the compiler to trust you and does nothing at runtime."}
  - {kind: slip, marks: "+x", untrue: true, misconception: 0, answer: "It stops null being assigned to other types. ! is risky because it throws immediately if the value is null."}
  - {kind: wrong, marks: "..", untrue: true, answer: "It makes you use === for null. ! flips the value so the logic might be backwards."}
web/weakmap-metadata:
  - {kind: right, marks: "+++", answer: "Map has strong reference to the key, so node stays in memory also after remove from DOM. In WeakMap, when nobody else points to node, GC can take it with the entry. You lose iteration and size."}
  - {kind: right, marks: "+++", answer: "The Map itself keeps those detached nodes alive. WeakMap keys don't count for reachability so they get collected. No size, keys(), forEach or clear."}
  - {kind: part, marks: "++.", answer: "The Map still references the nodes so they can't be freed, a WeakMap lets the garbage collector take them once they're unused elsewhere. Not sure what you give up sorry"}
  - {kind: wrong, marks: "...", untrue: true, answer: "WeakMap is a lighter Map that compresses its entries so uses less memory. You give up delete."}
