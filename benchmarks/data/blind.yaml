# Model-written and model-labelled, by a writer and a prompt that gave no training data. For measuring only.
delivery/git-reset-modes:
  - {kind: right, marks: "+++", answer: "All undo the commit. soft: changes sit in the index ready to recommit. mixed: still in your files but you need to git add again. hard: gone."}
  - {kind: right, marks: "+++", answer: "I use soft when I mess up a commit, everything stays staged. Mixed is the normal one, it unstages but your edits are still there. And hard wipes the edits from your files, learned that one the painful way at bootcamp."}
  - {kind: wrong, marks: "...", answer: "They're how forceful the push is. Soft asks for confirmation, mixed merges with the remote, hard overwrites the remote branch."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Soft leaves changes staged, mixed leaves them unstaged in the working directory, hard throws them away and deletes any untracked files as well."}
delivery/git-resolve-conflict:
  - {kind: right, marks: "+++", answer: "Both sides edited the same lines and git can't pick. Open the files, make it what it should be, delete the <<<< ==== >>>> bits, git add, git commit."}
  - {kind: right, marks: "+++", answer: "It happens when the two branches modified same lines in different way. I open the file, choose the correct code and remove the markers, after I do git add and git merge --continue."}
  - {kind: wrong, marks: "...", answer: "It means someone else has the repo locked. I delete my folder and clone again, or push with --force."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "The two branches changed the same lines differently. Fix the files and remove the markers, then add and commit. Once a merge has hit a conflict there's no way to abort it."}
delivery/rolling-schema-change:
  - {kind: right, marks: "++++", answer: "Mid-rollout v1 and v2 pods are both live, so one of them breaks. Add the new col, deploy dual writes, backfill, flip reads, and once nothing references the old col drop it."}
  - {kind: right, marks: "++++", answer: "During deployment the old and the new version work together on same database. So first I create new column and application writes in the two. Then I copy the old data, then change the reading to new column. At the end, when no instance uses old column, I delete it."}
  - {kind: wrong, marks: "....", untrue: true, misconception: 0, answer: "Put the rename and the code change in the same release so they happen atomically, and take a backup first."}
  - {kind: false-claim, marks: "++++", untrue: true, answer: "Old and new code overlap during the rollout. Add the column and write to both, backfill, switch reads, and drop the old one when no code uses it. Also a rename in Postgres rewrites the whole table, which takes hours."}
design/circuit-breaker:
  - {kind: right, marks: "+++", answer: "Counts errors, and past some limit it trips. While tripped you fail fast and don't touch the downstream at all. After a cooldown it goes half-open, lets a probe or two through, and if they work it's back to normal."}
  - {kind: right, marks: "+++", answer: "Like the fuse in house. When too many calls fail it becomes open, and then all the calls return error directly without going to the service. After some time it tries few requests, if they are OK it closes again."}
  - {kind: wrong, marks: "...", answer: "It restarts the failing service and keeps retrying the request as fast as possible until it gets an answer, so the user never sees an error."}
  - {kind: incomplete, marks: "++.", answer: "Once the failure rate goes over a threshold it opens, and calls get rejected straight away instead of being sent to the dependency."}
design/hot-key:
  - {kind: right, marks: "++", answer: "It's one key, it hashes to one node whether you have 10 or 1000. Replicate it: write it under several suffixed keys and read a random one, or cache locally in each app server."}
  - {kind: phone, marks: "++", answer: "that profile still lives on exactly one shard. keep copies on multiple nodes and spread reads over them"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "The hash function is distributing badly. Switch to a better one like murmur and the load will even out."}
  - {kind: incomplete, marks: "+.", answer: "Sharding splits different keys up, but all these reads are for the same key so they'd still go to the same machine."}
design/kafka-ordering:
  - {kind: right, marks: "++", answer: "Per partition only, nothing across the topic. Key by customer id so one customer always hashes to the same partition, and scale consumers over partitions."}
  - {kind: phone, marks: "++", answer: "ordered within a partition only. use customerId as the msg key so their events all go to the same one"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Kafka orders everything in a topic by timestamp, so you can add as many consumers as you want and it just works."}
  - {kind: incomplete, marks: "+.", answer: "Order is guaranteed inside one partition but not between partitions. I'm not sure how you'd do the customer part."}
design/liveness-vs-readiness:
  - {kind: right, marks: "+++", answer: "Liveness fails: kubelet kills and restarts it. Readiness fails: pulled from the Service endpoints, keeps running. If liveness pings the DB, one DB blip puts the whole fleet in a restart loop, which fixes nothing."}
  - {kind: right, marks: "+++", answer: "When liveness fails the container is restarted. When readiness fails pod doesn't receive requests. If we check database in liveness and database is down, all the pods will restart for nothing."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Liveness failing just sends an alert, and readiness failing restarts the pod. You shouldn't check the database because it exposes credentials."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Failed liveness restarts the container, failed readiness takes it out of load balancing. Checking the DB would restart all pods in an outage. Readiness only runs at startup and is never checked again once it passes."}
design/monolith-vs-microservices:
  - {kind: right, marks: "++", answer: "Each team ships and scales its own piece on its own schedule. You pay with network failures, no cross-service transactions, tracing, and a lot more ops."}
  - {kind: phone, marks: "++", answer: "gain: deploy/scale each service separately. cost: its now a distributed system, latency, partial failures, harder debugging"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "Every request gets faster as the services are smaller. The only cost is the Docker licence."}
  - {kind: incomplete, marks: "+.", answer: "You can release one service without redeploying everything and scale only the busy ones."}
design/news-feed-fan-out:
  - {kind: right, marks: "+++", answer: "On write: when I post, the id is dropped into each follower's precomputed timeline, so reads are cheap. On read: store it once and build the timeline when someone opens the app by querying everyone they follow and merging. For 50M followers skip the push, fetch those accounts at load time and mix with the pushed stuff from normal users."}
  - {kind: right, marks: "+++", answer: "In write model we insert the post to inbox of all the followers. In read model we collect posts from all followed people in the moment user asks the feed. I will use both: push for the normal user, pull for the famous user."}
  - {kind: wrong, marks: "...", answer: "Fan-out on write is scaling the primary database and fan-out on read is adding read replicas. For 50 million I'd use Kubernetes autoscaling and a CDN."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Write fan-out puts a copy in each follower's feed, read fan-out gathers and merges the followees' posts on request. Go hybrid: push for regular people, pull for celebrities. Fan-out on write also uses less storage than fan-out on read."}
design/queue-vs-pub-sub:
  - {kind: right, marks: "++", answer: "Queue: workers compete, one of them gets the job. Pub/sub: broadcast, everyone listening gets their own copy."}
  - {kind: right, marks: "++", answer: "In the queue each message is taken by only one worker, for divide the load. In publish subscribe the same message arrives to all who are subscribed on the topic."}
  - {kind: wrong, marks: "..", answer: "A work queue is synchronous and pub-sub is asynchronous. Pub-sub is the Google product and is more scalable."}
  - {kind: incomplete, marks: ".+", answer: "With pub-sub all the subscribers receive every message. A work queue is first in first out."}
design/quorum-overlap:
  - {kind: right, marks: "+++", answer: "R=2. R+W>N means at least one node you read from took the write. Tolerates one node down."}
  - {kind: right, marks: "+++", answer: "Say the write landed on A and B. If I only ask one I might hit C and get old data, but any two I pick will include A or B. So read from two. You can lose one machine and still do both reads and writes."}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "One is enough because the replicas are copies of each other. So two can be down and everything works normally."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Read 2, as 2+2>3 makes the read set and write set intersect. That alone makes the store fully linearizable. One replica can be down."}
design/raft-majority:
  - {kind: right, marks: "+++", answer: "Old leader only reaches 2/5 so nothing commits there. The three time out, vote in a new leader and carry on. On heal the old one sees the higher term, becomes a follower, and its uncommitted entries get overwritten."}
  - {kind: phone, marks: "+++", answer: "side w 2 cant commit, no quorum. the 3 elect a new leader. when it heals old leader sees newer term and steps down"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Both sides keep committing writes, and when the network heals Raft merges them by timestamp with the original leader staying in charge."}
  - {kind: incomplete, marks: "++.", answer: "The leader's side lacks a majority so it can't commit anything. The other three choose a new leader."}
design/sli-slo-sla:
  - {kind: right, marks: "+++", answer: "SLI is what you measure (% of requests that succeed), SLO is your goal for it (99.9), SLA is what you promise customers in a contract, with refunds if you miss."}
  - {kind: right, marks: "+++", answer: "Indicator is the real number, for example latency. Objective is the value we want to reach for this number. Agreement is legal with client and we pay penalty if we don't respect."}
  - {kind: wrong, marks: "...", answer: "They're support tiers. SLI is the basic one, SLO is office hours, and SLA is all-day premium support."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "The SLI is the metric, the SLO is the target for it, which should always be 100%, and the SLA is the contract with penalties for missing."}
design/stateless-servers:
  - {kind: right, marks: "++", answer: "Session is in-process on box A, LB sends the next request to box B, which has never heard of you. Put sessions in Redis or the DB so both see them."}
  - {kind: phone, marks: "++", answer: "each server has its own sessions in ram so the other one doesnt know u logged in. move them to shared redis"}
  - {kind: wrong, marks: "..", answer: "Probably the session timeout is too short or the users are clearing cookies. I'd raise it to 24 hours and add more memory."}
  - {kind: incomplete, marks: "+.", answer: "The login is only remembered in the memory of whichever server handled it, so when you get routed to the other you look logged out. I'd ask devops about how to fix it."}
design/sync-vs-async-replication:
  - {kind: right, marks: "++", answer: "Latency vs durability. Sync: every commit waits on a replica's ack, so it's slower. Async: quick, but if the primary dies, writes you already confirmed may be gone."}
  - {kind: phone, marks: "++", answer: "sync = slower writes as u wait for the follower. async = fast but failover can drop committed data"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Sync uses threads and async uses callbacks. Either way an acknowledged write survives failover, so it's code style."}
  - {kind: incomplete, marks: "+.", answer: "With synchronous the primary has to wait for the copy to confirm so writes take longer. Async doesn't wait."}
design/why-message-queue:
  - {kind: right, marks: "++", answer: "User isn't waiting on SMTP any more, you enqueue and return. And if the mail provider's down, signups still succeed and the email gets retried later."}
  - {kind: right, marks: "++", answer: "Response is more quick because a worker sends the mail after. Also if mail server has problem the registration does not fail, message just waits in the queue."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "Queues are high performance so the email lands in the inbox sooner, and it's less likely to be marked as spam."}
  - {kind: incomplete, marks: "+.", answer: "The API can answer right away while the email goes out in the background, so the page feels snappier."}
dsa/adjacency-list-vs-matrix:
  - {kind: right, marks: "++++", answer: "Matrix: V^2 memory, O(1) edge test. List: V+E memory, O(degree) test. Social graphs are super sparse, so list."}
  - {kind: right, marks: "++++", answer: "Matrix takes n by n cells but to check an edge is immediate, one access. List takes only memory for nodes plus existing edges, but we must search among neighbours. For social network I choose list."}
  - {kind: wrong, marks: "...x", untrue: true, misconception: 0, answer: "The matrix is faster at everything and GPUs like it, so with millions of users go with the matrix."}
  - {kind: false-claim, marks: "++++", untrue: true, answer: "A matrix is O(V^2) space with O(1) edge checks, a list is O(V+E) space. Use the list for a social network. Lists can't represent weighted edges though."}
dsa/avl-vs-red-black:
  - {kind: right, marks: "+++", answer: "Rotations in both, plus recolouring in RB. AVL is the tighter one, so it's shorter and searches are a bit quicker, but you pay with more rebalancing on insert/delete. RB for write-heavy."}
  - {kind: right, marks: "+++", answer: "The two use left and right rotations. AVL is more strict, height difference maximum 1. For this AVL is better when we search a lot, and red-black is better when we modify a lot because it rotates less."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "They rebuild the tree from scratch after each update. Red-black is stricter because all its leaves are at exactly the same depth."}
  - {kind: incomplete, marks: "++.", answer: "They both rotate nodes to get back in balance. AVL has the stricter balance rule of the two."}
dsa/binary-heap-operations:
  - {kind: right, marks: "+++", answer: "Insert: append, bubble up while smaller than parent. Extract: take root, move last item there, sink it via the smaller child. O(log n) each."}
  - {kind: phone, marks: "+++", answer: "add at end and sift up. for pop put last elem at root and sift down. both logn"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "The heap is a fully sorted array, so you insert at the right position by shifting, and remove by taking off the last item. Both O(1)."}
  - {kind: incomplete, marks: "++.", answer: "New items go in the next free spot at the bottom and swap up with their parents. To remove, the last leaf replaces the root and swaps downward until it fits."}
dsa/binary-search-stuck:
  - {kind: right, marks: "+++", answer: "Hangs. lo=0, hi=1, mid floors to 0, a[0]<=3 so lo=0 again, no progress. Use (lo+hi+1)//2."}
  - {kind: phone, marks: "+++", answer: "loops forever, mid rounds down to lo and lo=mid changes nothing. take the ceiling for mid"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It returns 0 since the loop stops one step early. Change it to while lo <= hi."}
  - {kind: incomplete, marks: "++.", answer: "It never terminates, because with two elements integer division makes mid equal to lo, so the bounds stay the same."}
dsa/count-islands:
  - {kind: right, marks: "+++", answer: "Loop over cells. On a 1 you haven't seen, count++ and DFS in four directions sinking the whole island. O(rows*cols)."}
  - {kind: right, marks: "+++", answer: "I pass all the grid. When I find land not visited, it's new island, and with BFS I mark all the land connected to it. Each cell is visited once so is linear in size of grid."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Count the land cells that have no land above or on the left, that's the number of islands. O(log n)."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Every unvisited land cell adds one island, then flood fill marks its connected land. O(m*n). It must be DFS, since BFS gives the wrong count."}
dsa/counting-sort-ages:
  - {kind: right, marks: "+++", answer: "Make 121 buckets, go through once tallying each age, then emit 0 count[0] times, 1 count[1] times, etc. Falls apart when the key range is enormous, like 64-bit ids, as the tally array won't fit."}
  - {kind: phone, marks: "+++", answer: "counting sort. tally each age in an array then write each one out that many times from 0 up. no good if the value range is massive"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "You can't, no sort can ever be faster than n log n. I'd use quicksort until it no longer fits in RAM."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Count occurrences of each age, then output every age in order, repeated by its count. Not practical when the range of values is huge. It's a comparison sort just like merge sort."}
dsa/dynamic-array-growth:
  - {kind: right, marks: "+++", answer: "It doubles, so an n-sized copy buys you n cheap appends, total work under 2n, constant each on average. With +10 you copy everything every 10 appends, O(n^2) overall."}
  - {kind: phone, marks: "+++", answer: "size doubles each time so copies get rare and avg out to constant. +10 makes n appends n squared"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Amortised O(1) means every append is constant, since memcpy is one instruction. Growing by ten is still O(1) and saves memory."}
  - {kind: incomplete, marks: "++.", answer: "Because capacity is doubled when it fills, the expensive copy hardly ever happens, and spread over all the appends it's a constant amount each."}
dsa/linked-list-cycle:
  - {kind: right, marks: "+++", answer: "Tortoise and hare. One goes a step at a time, the other two. If they ever land on the same node there's a loop, if the hare hits null there isn't."}
  - {kind: phone, marks: "+++", answer: "slow ptr +1 fast ptr +2. they collide = cycle, fast falls off the end = no cycle"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Remember the head and keep following next. A cycle means you come back to the head, so if you haven't seen it again after a while there is none."}
  - {kind: incomplete, marks: "++.", answer: "Use a slow and a fast pointer, the fast moving twice as quick. In a loop the fast one laps the slow one and they become equal."}
dsa/maximum-subarray:
  - {kind: right, marks: "+++", answer: "cur = max(x, cur + x); best = max(best, cur), both seeded with a[0]. All negative then gives the least negative element rather than 0."}
  - {kind: right, marks: "+++", answer: "Kadane. On each number I decide if continue the current sum or begin again from this number, which is bigger. I remember the maximum sum I saw. If all negative, answer is the biggest one, the nearest to zero."}
  - {kind: wrong, marks: "..x", untrue: true, answer: "Add up all the positive numbers and skip the negatives. If they're all negative return 0."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "At each element either extend the running sum or start fresh, whichever is larger, and return the best running sum seen. If everything is negative the answer should be 0."}
dsa/min-stack:
  - {kind: right, marks: "+++", answer: "Push (value, min(value, current min)) pairs. get_min peeks the top pair. With a lone variable, once you pop the min you've no idea what the runner-up was."}
  - {kind: phone, marks: "+++", answer: "2nd stack where every push stores the min so far, pop both together, getmin = its top. one var loses the older min when u pop it"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Keep a min-heap next to the stack and then everything is O(1). One variable isn't thread safe."}
  - {kind: incomplete, marks: ".++", answer: "I'd have a parallel stack and on each push add the smallest value up to now. The min is whatever's on top of that."}
dsa/queue-from-two-stacks:
  - {kind: right, marks: "+++", answer: "Push to inbox, pop from outbox. Only if outbox is empty, pour inbox into it. Each item moves once, so amortized O(1)."}
  - {kind: right, marks: "+++", answer: "One stack for enter and one for exit. When exit stack is empty, and only then, I pass all the elements to it. Sometimes dequeue is O(n) but in average over all operations it's constant."}
  - {kind: wrong, marks: "..x", untrue: true, answer: "Put half the items in each stack and pop from the bigger one. Dequeue is O(log n)."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Enqueue on one stack and dequeue from the other, refilling it only when it's empty. Dequeue is amortised O(1). Enqueue is O(n) though."}
dsa/range-sum-with-updates:
  - {kind: right, marks: "+++", answer: "Changing one element means redoing all the prefixes after it, O(n). Segment tree: every node holds the total for a range, so a query stitches a few nodes together and an update fixes one root-to-leaf path. Both log n."}
  - {kind: phone, marks: "+++", answer: "prefix update is linear. use fenwick tree, each slot keeps the sum of a chunk so update and query are both logn"}
  - {kind: wrong, marks: "x..", untrue: true, answer: "Prefix sums update in O(1) but are slow to query. I'd use a hash map from index to value since that's constant for everything."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "An update to prefix sums costs O(n). A segment tree does both in O(log n), as each node stores the sum of a segment. The drawback is it needs O(n^2) memory."}
dsa/reverse-linked-list:
  - {kind: right, marks: "+++", answer: "prev = None\nwhile cur:\n    nxt = cur.next\n    cur.next = prev\n    prev, cur = cur, nxt\nreturn prev\nLinear time, constant space."}
  - {kind: phone, marks: "+++", answer: "walk the list, stash next first, flip the current pointer to prev, move both along. o(n) time o(1) space"}
  - {kind: wrong, marks: "..x", untrue: true, answer: "Just swap the head and tail pointers and the list is reversed. O(1) time and space."}
  - {kind: incomplete, marks: "++.", answer: "Keep prev, curr and a temp. Save curr.next in temp, set curr.next to prev, then advance. Return prev at the end."}
dsa/running-median:
  - {kind: right, marks: "+++", answer: "Two heaps, max-heap for the small half, min-heap for the big half. After each insert shift one over if the sizes are more than 1 apart. Median is the top of the larger, or average of both tops."}
  - {kind: right, marks: "+++", answer: "so I'd keep the lower numbers in a max heap and the higher numbers in a min heap and keep them the same size give or take one and then the median is just sitting at the top of them"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Put them all in one heap and read the middle index of its array."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Max-heap for the lower half, min-heap for the upper, rebalanced to within one in size, median from the tops. In Java the default PriorityQueue is the max-heap."}
dsa/trie-prefix-search:
  - {kind: right, marks: "+++", answer: "Tree with a letter per edge, so the path from the root is a prefix. Walk down c-a-r and everything in that subtree is a completion. A hash set only does exact matches, you'd have to test every word."}
  - {kind: phone, marks: "+++", answer: "tree of chars where each path is a prefix. go to the prefix node and dfs below it for the words. hashset would need to check all words"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "A trie is a binary tree with three children holding whole words. It's better as it always uses less memory than a hash set."}
  - {kind: incomplete, marks: "++.", answer: "It's a tree where words share their starting letters along a path. You follow the typed letters and collect all words beneath that node."}
dsa/two-sum-hash-map:
  - {kind: right, marks: "+++", answer: "seen = {}\nfor i, x in enumerate(a):\n    if t - x in seen: return seen[t - x], i\n    seen[x] = i\nO(n) time and memory."}
  - {kind: right, marks: "+++", answer: "I keep a dictionary of numbers I already passed. For every number I calculate what is missing to arrive to target and ask if it is in dictionary. Time is linear and memory also linear."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Put a pointer at each end of the array as it is, move left up if the sum's too small and right down if too big. No need to sort."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "Store the values seen in a hash map and for each element check whether target minus it is there. O(n) time and O(1) space."}
java/abs-of-min-value:
  - {kind: right, marks: "++", answer: "abs(Integer.MIN_VALUE) is still MIN_VALUE since +2^31 doesn't fit in an int. Use Math.floorMod(h, 10), always 0..9."}
  - {kind: phone, marks: "++", answer: "if hash is min int abs overflows and stays negative. floorMod fixes it"}
  - {kind: wrong, marks: "..", answer: "It's a threading issue, hashCode changes while it's being computed. Make the method synchronized."}
  - {kind: incomplete, marks: "+.", answer: "There's one more negative int than positive, so when the hash is -2147483648 abs can't flip it and returns it unchanged."}
java/array-covariance-store:
  - {kind: right, marks: "+++", answer: "Compiles, blows up with ArrayStoreException. String[] counts as an Object[] (covariance), but the JVM knows the real type and checks each write. List<Object> l = new ArrayList<String>() doesn't even compile."}
  - {kind: phone, marks: "+++", answer: "ArrayStoreException at runtime, arrays are covariant so the type check happens when u store. with lists its a compile error"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It works fine, 42 is boxed and items is an Object array so it takes anything. The list would work the same way."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "You get an ArrayStoreException when it runs, because arrays are covariant and stores are checked at run time. The list version compiles too and throws ClassCastException on add."}
java/array-equals-identity:
  - {kind: right, marks: "+++", answer: "false, arrays use Object.equals, which is just ==. Arrays.equals(a, b) for contents."}
  - {kind: phone, marks: "+++", answer: "false, only checks if its the same object. use Arrays.equals"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "true, equals goes through the elements one by one. It's == that would be false."}
  - {kind: incomplete, marks: "++.", answer: "false. They're two different objects and equals on arrays only compares references."}
java/array-vs-arraylist:
  - {kind: right, marks: "++", answer: "Array size is set when you create it, ArrayList resizes itself. int[] is fine but a list needs Integer, objects only."}
  - {kind: phone, marks: "++", answer: "array cant grow, arraylist can. arrays take primitives or objects, arraylist only objects so ints get boxed"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "An ArrayList is made of nodes that each point to the next, and an array is the older version that's deprecated now."}
  - {kind: incomplete, marks: "+.", answer: "With an array you have to know the length up front and can't change it, an ArrayList expands as you add. It also has handy methods like contains."}
java/arrays-aslist-fixed-size:
  - {kind: right, marks: "+++", answer: "z, then UnsupportedOperationException on the add. asList just wraps the same array, so set changes letters, and it can't grow because arrays can't."}
  - {kind: phone, marks: "+++", answer: "prints z then add throws unsupportedoperation. list is only a wrapper over the array and its size is fixed"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Prints a, because asList copies the array into a normal ArrayList. Then c is added and the list is z, b, c."}
  - {kind: incomplete, marks: "++.", answer: "It prints z since the list and the array share the same storage. Then the last line throws UnsupportedOperationException, I forget why."}
java/blocked-vs-waiting-state:
  - {kind: right, marks: "+++", answer: "BLOCKED: trying to get into a synchronized block someone else holds. WAITING: parked with no timeout until another thread notifies it or finishes. TIMED_WAITING: same but with a deadline, e.g. sleep(500)."}
  - {kind: phone, marks: "+++", answer: "blocked = wants a monitor another thread has. waiting = wait()/join til someone wakes it. timed = waiting w a timeout"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "BLOCKED is stuck reading from a socket, WAITING is ready and queued for the CPU, and TIMED_WAITING means it already timed out and died."}
  - {kind: incomplete, marks: "+.+", answer: "Blocked means it can't get a synchronized lock yet. Timed waiting means it's paused for up to a set time like in Thread.sleep. The middle one I can't recall."}
java/builder-pattern:
  - {kind: right, marks: "++", answer: "You get .timeout(5).retries(3).build(), so each value is labelled, and you only set the ones you care about. No telescoping constructors or rows of nulls."}
  - {kind: phone, marks: "++", answer: "named method for each param so its readable, and u skip the optional ones instead of writing 10 overloads"}
  - {kind: wrong, marks: "..", answer: "It splits the class into nine subclasses and makes sure only one instance exists, which saves memory."}
  - {kind: incomplete, marks: "+.", answer: "Each argument is set with a method that has its name, so you can't mix up the order."}
java/byte-vs-character-streams:
  - {kind: right, marks: "++", answer: "InputStream gives bytes, use for images, zips. Reader gives decoded chars, use for text."}
  - {kind: phone, marks: "++", answer: "stream = raw bytes for binary files, reader = characters for txt"}
  - {kind: wrong, marks: "..", answer: "InputStream is for keyboard input and Reader is for files. Reader is newer and faster so I always use that."}
  - {kind: incomplete, marks: ".+", answer: "A Reader works in characters so it's the one for text files. InputStream is the lower level one."}
java/bytebuffer-flip:
  - {kind: right, marks: "+++", answer: "5, 3. remaining = limit - position = 8-3. flip makes limit 3 and position 0, so 3-0."}
  - {kind: right, marks: "+++", answer: "It prints 5 and after 3. Remaining is the distance from position until limit. flip puts the limit where was the position and rewinds position to the start, for read what we wrote."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "3 and 3. There are three bytes in it and flip just reverses them to 3, 2, 1."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "5 then 3. remaining is limit minus position, and flip sets limit to the position and position to 0. It also shrinks the capacity to 3."}
java/concurrenthashmap-locking:
  - {kind: right, marks: "+++", answer: "synchronizedMap is a single mutex round everything, gets included. CHM gets are lock-free, and puts CAS or lock just the one bin, so writers rarely collide."}
  - {kind: phone, marks: "+++", answer: "sync map = 1 big lock for all ops. chm doesnt lock on reads and writes only lock that bucket"}
  - {kind: wrong, marks: "..x", untrue: true, answer: "ConcurrentHashMap copies the whole map on every write and uses a thread pool inside, so it uses all the cores."}
  - {kind: incomplete, marks: "+.+", answer: "The synchronized wrapper locks the entire map for any call. ConcurrentHashMap only locks the bucket being written to, so multiple threads can write together."}
java/coverage-vs-mutation:
  - {kind: right, marks: "+++", answer: "You can hit 100% with zero asserts, it only proves code was executed. PIT injects little bugs, like > to >=, and reruns the tests. If they stay green, that's a hole in your tests."}
  - {kind: right, marks: "+++", answer: "coverage just tells you the line got run not that anybody checked the answer so what pit does is it breaks your code on purpose in small ways and sees if a test goes red and any change that survives shows you where your tests are weak"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "100% means every path is tested so the bugs must be in libraries. PIT feeds random inputs to the app to check performance."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Coverage only shows lines executed, not verified. PIT makes small code changes and sees if tests fail, and survivors show test gaps. It does this by editing your .java files on disk."}
java/enum-vs-int-constants:
  - {kind: right, marks: "++", answer: "Nobody can pass 99 or a customer id as a status any more, it won't compile. And the helpers can become methods on the enum, like status.canRefund(), with per-constant data."}
  - {kind: phone, marks: "++", answer: "compiler only lets real statuses thru, plus u can put fields and methods right on the enum instead of switch helpers"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "Not much really, Java enums are just ints with names, same as C. Saves some typing."}
  - {kind: incomplete, marks: "+.", answer: "Type safety, an invalid number can't be passed since the compiler checks it. Also logs say PAID rather than 2."}
java/equals-hashcode-contract:
  - {kind: right, marks: "++", answer: "Equal objects have to hash the same. Otherwise they land in different buckets, so map.get(equalKey) returns null and sets hold dupes."}
  - {kind: phone, marks: "++", answer: "contract says equal => same hash. if not hashmap/hashset look in wrong bucket and cant find it"}
  - {kind: wrong, marks: "..", answer: "It won't compile otherwise. hashCode is used to encrypt the object when it's serialised."}
  - {kind: incomplete, marks: "+.", answer: "Because the rule is that two objects that are equal must return the same hashCode."}
java/factory-method-vs-abstract:
  - {kind: right, marks: "++", answer: "Factory Method is one overridable create method, the subclass picks the concrete type. Abstract Factory is a whole object with several create methods for things that belong together, e.g. Mac button + Mac checkbox."}
  - {kind: phone, marks: "++", answer: "factory method = subclass overrides to choose what gets created. abstract factory = one obj that makes a set of related things"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "Factory Method is any static method that returns an object, like Integer.valueOf. Abstract Factory is the same with the abstract keyword on it."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "In Factory Method subclasses decide what class to instantiate, while an Abstract Factory produces a family of matching products. Both are structural patterns in the GoF book."}
java/function-compose-andthen:
  - {kind: right, marks: "+++", answer: "8 and 7. andThen is dbl(inc(3)), compose is inc(dbl(3))."}
  - {kind: right, marks: "+++", answer: "First is 8 because we add one and after multiply by two. Second is 7 because compose goes in the contrary order, first 3*2 and after +1."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "8 both times, compose is only an alias with the same order."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "8 then 7. andThen increments then doubles, compose doubles then increments. Both calls modify inc itself rather than returning a new function."}
java/g1-humongous-objects:
  - {kind: right, marks: "+++", answer: "Anything at least 50% of a region, typically huge byte[]s. They get a run of adjacent old regions to themselves, the tail is wasted, heap fragments and GC cycles kick off early. Chunk the buffers or bump G1HeapRegionSize."}
  - {kind: phone, marks: "+++", answer: "objects over half a region. need back to back free regions so u get wasted space and more gcs. make regions bigger or stop allocating giant arrays"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "They are objects over 1 GB. They start in Eden like everything else and get copied between survivors which is slow. I'd call System.gc() after using them."}
  - {kind: incomplete, marks: "+.+", answer: "An allocation counts as humongous when it is half the region size or bigger. I would increase the region size, or split the data into smaller pieces."}
java/gc-safepoint-delay:
  - {kind: right, marks: "++", answer: "A spot in the code where a thread can be paused and the JVM knows exactly where all its references are. The pause can't begin till all threads get to one, so one straggler in a counted loop keeps everyone else frozen. Time to safepoint."}
  - {kind: right, marks: "++", answer: "so it's like a checkpoint where it's safe to halt a thread because its stack is in a known state and the collector has to wait for every last thread to get there so if one takes ages the others are all just sat there stopped"}
  - {kind: wrong, marks: "x.", untrue: true, answer: "A safepoint is a backup of the heap that the JVM rolls back to after a crash. Writing it to disk causes the stall."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "It's where a thread can be stopped with its state known. All threads must reach one before the stop-the-world work begins, so a slow one holds up the rest. GC is the only thing that ever causes these pauses."}
java/handling-interruption:
  - {kind: right, marks: "+++", answer: "interrupt() doesn't stop anything, it just politely sets a flag the thread is meant to honour. When sleep throws, the flag is reset, so swallowing it erases the request. Do Thread.currentThread().interrupt(); break;"}
  - {kind: phone, marks: "+++", answer: "its only a request, thread has to stop itself. the exception clears the flag so in catch re-interrupt urself and exit the loop"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "interrupt() forcibly kills the thread, but sleep is protecting it. The catch should print the stack trace and sleep again."}
  - {kind: false-claim, marks: "+x+", untrue: true, answer: "Interruption is cooperative, it only asks the thread to stop. The flag stays set after InterruptedException is thrown. In the catch, call Thread.currentThread().interrupt() and break out of the loop."}
java/hashset-backed-by-map:
  - {kind: right, marks: "++", answer: "It's a HashMap underneath, elements are the keys with a dummy value. hashCode finds the bucket, equals confirms the match."}
  - {kind: right, marks: "++", answer: "Inside there is HashMap and what we add becomes key of it. For know if exists, it calculates hashCode and then compares with equals the objects in this position."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It's a sorted array that uses binary search with compareTo, and throws an exception if you add a duplicate."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "It wraps a HashMap with the elements as keys, and uses hashCode then equals to spot duplicates. If it finds one, add throws IllegalArgumentException."}
java/integer-cache:
  - {kind: right, marks: "+++", answer: "true false. == is identity on boxed types. -128..127 come from a cache so a and b are one object, 128 gets two."}
  - {kind: phone, marks: "+++", answer: "true false, == compares refs and java caches Integers from -128 to 127"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "true true, Java unboxes them and compares the numbers."}
  - {kind: incomplete, marks: "++.", answer: "true false. With Integer objects == checks whether they're the same reference. I remember the output but not why 127 is special."}
java/jdbc-connection-pool:
  - {kind: right, marks: "+++", answer: "TCP + TLS + auth per query is slow, so you keep a few open and lend them out. close() doesn't really close, it hands it back."}
  - {kind: phone, marks: "+++", answer: "connecting is expensive so the pool reuses open ones. close just puts it back in the pool"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "The pool lets you talk to several different databases. close() shuts down the entire pool so you should never call it."}
  - {kind: incomplete, marks: "++.", answer: "Creating a connection takes a long time, so a pool holds some open and requests reuse them."}
java/jdbc-stream-large-result:
  - {kind: right, marks: "+++", answer: "pgjdbc buffers the full result set client side before you see row one. setFetchSize(1000) so it pulls batches, and setAutoCommit(false) or that's ignored."}
  - {kind: right, marks: "+++", answer: "so the driver actually downloads all ten million rows up front by default you need to set a fetch size so it gets them a chunk at a time and also turn auto commit off otherwise it won't use a cursor"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "next() gets one row from the server at a time so it's a leak in your own code. I'd raise the pool size and query timeout."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "The driver reads the whole result into memory by default. Set a fetch size to get it in chunks, and make sure auto-commit is on, or it has no effect."}
java/jdk-jre-jvm:
  - {kind: right, marks: "+++", answer: "JVM runs the bytecode. JRE = JVM + class libraries. JDK = JRE + javac and other dev tools."}
  - {kind: phone, marks: "+++", answer: "jvm executes bytecode, jre is that plus the std libs, jdk adds compiler n tools"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "JVM is like VirtualBox for running Linux, JRE is the enterprise edition, and JDK is the desktop edition."}
  - {kind: incomplete, marks: "+.+", answer: "The JVM is what executes compiled class files. The JDK is what developers install, it comes with the compiler and debugger. JRE I always forget."}
java/jpa-cascade-vs-orphan:
  - {kind: right, marks: "++", answer: "REMOVE only kicks in when you delete the parent, the kids go with it. orphanRemoval additionally issues a DELETE when you just do order.getLines().remove(line)."}
  - {kind: right, marks: "++", answer: "With cascade, if I delete the father entity, also the childs are deleted. With orphanRemoval is enough to take out the child from the list and Hibernate deletes its row, even the father still exists."}
  - {kind: wrong, marks: ".x", untrue: true, answer: "orphanRemoval is a nightly cleanup that scans the table for rows with null foreign keys, it has nothing to do with the collection. Cascade is about the order things load in."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Cascade REMOVE deletes the children when the parent is deleted, by putting ON DELETE CASCADE on the foreign key. orphanRemoval also deletes a child once you drop it from the collection."}
java/jpa-first-level-cache:
  - {kind: right, marks: "+++", answer: "true, one SELECT. The EntityManager is an identity map by id, so the second find hands back the very same managed object."}
  - {kind: right, marks: "+++", answer: "It should print true and hit the database just once. The first find puts the book into the persistence context, and within that there's only ever one Book object for id 1."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "false, because == compares references and each find runs its own query and builds a new Book. Two queries."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "true, with a single query, since the persistence context holds one instance per id. That first-level cache is shared by all EntityManagers in the app."}
java/jpa-open-in-view:
  - {kind: right, marks: "+++", answer: "The Hibernate session stays alive until the response is rendered. So Jackson can trigger lazy loads from the controller and you get N+1s you never see, and the request hogs a DB connection the whole time."}
  - {kind: right, marks: "+++", answer: "It keeps EntityManager open during all the HTTP request. Teams disable because lazy relations make surprise queries in the view layer, and connection is not returned to the pool until the request is finished."}
  - {kind: wrong, marks: "...", answer: "It exposes the user's HTTP session to Thymeleaf templates. Teams turn it off because it's a session hijacking risk."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It holds the persistence context and one single transaction open for the entire request. Lazy loading in controllers then fires hidden queries, and the connection is held till the end."}
java/junit-beforeeach-beforeall:
  - {kind: right, marks: "+++", answer: "Each fires ahead of every single test, good for new mocks and a clean object. All fires one time per class, for slow stuff like spinning up a Testcontainer."}
  - {kind: phone, marks: "+++", answer: "beforeeach = before every test, reset state. beforeall = once per class, heavy things like starting a db"}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "BeforeAll runs before all the tests, meaning again for every one, and BeforeEach runs once for each class. I put my assertions in them."}
  - {kind: incomplete, marks: "++.", answer: "@BeforeEach is executed prior to every test method, and @BeforeAll only once at the start of the class and has to be static."}
java/latch-vs-barrier:
  - {kind: right, marks: "+++", answer: "Latch: someone awaits while other threads count down to 0, one-shot. Barrier: the N workers themselves wait till all have arrived, then it resets for the next round."}
  - {kind: right, marks: "+++", answer: "so with the latch you've got a thread waiting for the counter to hit zero and once it's there it's used up and with the barrier all the threads wait for one another at the same spot and you can use it over and over"}
  - {kind: wrong, marks: "..x", untrue: true, answer: "A latch is a timer that counts down seconds and can be restarted. A barrier is a memory fence and works only once."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "With a latch threads wait for the count to reach zero, and countDown blocks its caller until then too. With a barrier all parties wait for each other. Only the barrier is reusable."}
java/linkedhashmap-lru-cache:
  - {kind: right, marks: "+++", answer: "new LinkedHashMap<>(16, .75f, true) for access ordering, override removeEldestEntry to return size() > 100. get relinks the node to the tail, so it's really a write."}
  - {kind: phone, marks: "+++", answer: "linkedhashmap w accessOrder true + removeEldestEntry when over 100. get reorders the list so it mutates"}
  - {kind: wrong, marks: "...", answer: "Use a HashMap with capacity 100 and it drops old entries automatically. get needs a lock because all Java methods do."}
  - {kind: incomplete, marks: "++.", answer: "Extend LinkedHashMap with access order switched on and override removeEldestEntry so the oldest goes when there's more than 100."}
java/liskov-square-rectangle:
  - {kind: right, marks: "+++", answer: "LSP. A caller does setWidth(2), setHeight(3), expects area 6 and gets 9, as it assumes one side doesn't affect the other. Drop the inheritance and have both implement Shape."}
  - {kind: right, marks: "+++", answer: "Is the Liskov principle. Who uses Rectangle thinks that changing the width doesn't touch the height, and Square breaks it. I would do two independent classes with a common interface having only area()."}
  - {kind: wrong, marks: "x..", untrue: true, answer: "It breaks single responsibility as each setter does two things. I'd add a comment and some unit tests."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Liskov substitution, one of the 23 Gang of Four patterns. Rectangle's clients expect the sides to vary independently. Make them separate implementations of a Shape interface."}
java/list-sort-stability:
  - {kind: right, marks: "++", answer: "Still by date. It's a stable sort so ties aren't reordered."}
  - {kind: right, marks: "++", answer: "they'll stay in date order within each customer because java's list sort keeps things that compare equal in the order they were already in"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Random, since it uses quicksort and equal items get shuffled."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "They stay in date order as List.sort is stable and keeps equal elements in their order. It's heapsort underneath."}
java/log-argument-evaluation:
  - {kind: right, marks: "+++", answer: "1. Args get evaluated before debug() is even entered, whatever the level. {} only saves you the string formatting/toString when it's disabled."}
  - {kind: phone, marks: "+++", answer: "1, ++calls runs before the method call like any arg. placeholder just avoids building the string if debug is off"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "0, because with placeholders the arguments are lazy and never evaluated when debug is off."}
  - {kind: incomplete, marks: "++.", answer: "It prints 1, as Java always works out the arguments first and then calls the method."}
java/map-iteration-order:
  - {kind: right, marks: "+++", answer: "Unspecified, insertion order, sorted by key, respectively."}
  - {kind: right, marks: "+++", answer: "hash map is basically whatever you can't rely on it linked hash map is the order you put them in and tree map is sorted by the keys"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "HashMap goes in the order you added, LinkedHashMap is alphabetical, and TreeMap goes level by level from the root."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "HashMap has no guaranteed order, LinkedHashMap keeps insertion order, TreeMap sorts by key. All three have O(1) get."}
java/map-keyset-live-view:
  - {kind: right, marks: "++", answer: "{b=2, c=3} [b, c]. keySet isn't a copy, it's a window on to the map, so changes go both ways."}
  - {kind: phone, marks: "++", answer: "{b=2, c=3} [b, c] cos the set is backed by the map"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "{a=1, b=2, c=3} [b], keys is a separate copy made when you called keySet."}
  - {kind: incomplete, marks: ".+", answer: "keySet returns a view that stays connected to the map, so editing either one affects the other."}
java/mark-sweep-compact:
  - {kind: right, marks: "+++", answer: "Mark: trace from GC roots and flag everything reachable. Sweep: free whatever wasn't flagged. Compact: slide the survivors together so free space is one block."}
  - {kind: right, marks: "+++", answer: "first it starts from the stack and statics and follows all the references to see what's still in use then sweep frees up everything it didn't reach and then compact pushes what's left next to each other so there's no holes"}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "Mark flags the objects you set to null, sweep moves them to the old generation, and compact zips them so they take less space."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Mark finds live objects from the roots, sweep frees the unmarked ones, compact moves live ones together to defragment. It can't collect objects that refer to each other in a cycle."}
java/method-reference-receiver:
  - {kind: right, marks: "++", answer: "s -> s.length() and x -> System.out.println(x)"}
  - {kind: phone, marks: "++", answer: "first is str -> str.length(), second is v -> System.out.println(v)"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Both are static calls with no arguments: () -> String.length() and () -> System.out.println()."}
  - {kind: incomplete, marks: ".+", answer: "The println one takes a value and prints it, item -> System.out.println(item). The String one confuses me."}
java/mockito-spy-stubbing:
  - {kind: right, marks: "+++", answer: "IndexOutOfBounds on line 2. It's a spy, so list.get(0) really runs on the empty list before when() sees it. doReturn(\"a\").when(list).get(0)."}
  - {kind: phone, marks: "+++", answer: "throws index out of bounds bc spies call the real get while ur stubbing. use doReturn().when() instead"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "It works, the spy returns null at first like any mock and then \"a\". I'd just add a verify."}
  - {kind: incomplete, marks: "++.", answer: "You get IndexOutOfBoundsException at the when line, as a spy delegates to the real ArrayList, which is empty."}
java/money-in-double:
  - {kind: right, marks: "++", answer: "0.1 has no exact form in binary, so you get stuff like 0.30000000000000004 and it accumulates. Use BigDecimal or a long of cents."}
  - {kind: right, marks: "++", answer: "doubles are base two so most prices can only be stored approximately and the little errors add up I would just keep everything in pennies as an integer"}
  - {kind: wrong, marks: ".x", untrue: true, answer: "Double only has two decimal places, that's why it's called double. Use float for money."}
  - {kind: incomplete, marks: ".+", answer: "Never use double for money, it's a known bad practice. Switch to BigDecimal."}
java/monitor-reentrancy:
  - {kind: right, marks: "++", answer: "No, intrinsic locks are reentrant. Hold count goes to 2, and it's only freed when the outer method returns and it hits 0."}
  - {kind: right, marks: "++", answer: "No deadlock, the thread is already owner of the lock so it can enter again. Lock is given back when it leaves the first method, the external one, not the inner."}
  - {kind: wrong, marks: "x.", untrue: true, answer: "Yes, it deadlocks, as the second method waits for the lock the first has. The JVM releases it after a timeout."}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 0, answer: "It doesn't deadlock because synchronized is reentrant. The lock is freed for other threads as soon as the inner method returns."}
java/optional-orelse-eager:
  - {kind: right, marks: "+++", answer: "\"load hit\". orElse takes a plain value so load() is called up front even though it's not needed. Use orElseGet(() -> load())."}
  - {kind: phone, marks: "+++", answer: "load hit. orElse arg always runs even if present, use orElseGet so its lazy"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Just hit, since the Optional has a value load is never called. I wouldn't change anything."}
  - {kind: incomplete, marks: "++.", answer: "It prints load and then hit, because the argument is evaluated before orElse looks at whether there's a value."}
java/overflow-before-widening:
  - {kind: right, marks: "+++", answer: "Right side is all ints so it's computed as int, passes 2^31-1 and wraps before it's ever widened. Write 30L."}
  - {kind: phone, marks: "+++", answer: "literals are ints so the math is 32 bit and overflows before the assign. stick an L on the first number"}
  - {kind: wrong, marks: "...", answer: "long is too small for milliseconds and it's signed. Declare the variable as double or wrap it in Math.abs."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "The multiplication happens in int and overflows, and only then becomes a long. Use 30L as the first operand, or equally cast the whole thing: (long) (30 * 24 * 60 * 60 * 1000)."}
java/overload-then-override-dispatch:
  - {kind: right, marks: "+++", answer: "C. Compiler picks show(Object) as value is statically Object, then virtual dispatch goes to Fancy's version since that's the real object."}
  - {kind: right, marks: "+++", answer: "It prints C. Which overload is decided in compilation with declared type, Object. Which class is decided in execution with the real instance, Fancy."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "B. printer is declared as Printer so its methods are used, and value is really a String so the String version runs."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "C: the overload comes from the declared type Object, and the override from the runtime class Fancy. Static methods get overridden in just the same way."}
java/partial-read-copy:
  - {kind: right, marks: "+++", answer: "read can come back with fewer than 4096 bytes but you always write all 4096, so leftover junk from the previous pass ends up in the output. Keep n = in.read(buf) and write(buf, 0, n)."}
  - {kind: right, marks: "+++", answer: "so the last chunk probably won't fill the array but it writes the entire array anyway with old data on the end so you need to save the count that read gives you and only write that many"}
  - {kind: wrong, marks: "...", answer: "It should compare to null rather than -1, and 4096 is too small for big files. Make the buffer the size of a few MB."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "read may only partly fill buf, and the loop writes all of it including stale bytes. Use out.write(buf, 0, n) with the returned count. Java zeroes the buffer on every out.flush() so flushing would hide it too."}
java/pass-by-value:
  - {kind: right, marks: "+++", answer: "ab. s is a copy of the reference, so append hits the same builder as text, but s = new ... only repoints the local copy."}
  - {kind: right, marks: "+++", answer: "Prints \"ab\". The append modifies the same object which main has. The new StringBuilder is assigned only to the local parameter, variable text doesn't know about it."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "x, because objects are passed by reference so the assignment replaces text."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "ab. Java passes objects by reference, so append changes the caller's builder. Reassigning s only affects the local variable."}
java/peek-skipped-by-count:
  - {kind: right, marks: "+++", answer: "Just 3. The stream is SIZED so count() reads the list's size without traversing, and peek never fires."}
  - {kind: right, marks: "+++", answer: "Only 3, without abc. Java knows already the size from the list, so count returns it directly and the peek is not executed."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "abc3. count is terminal so it pushes each element through peek."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It prints only 3, because count takes the known size of the source and peek is skipped. It's been like that since Java 8."}
java/period-vs-duration-dst:
  - {kind: right, marks: "+++", answer: "Period: 12:00 tomorrow, it works on the calendar. Duration: 13:00 tomorrow, as it's a flat 86400 seconds and that day is an hour short."}
  - {kind: phone, marks: "+++", answer: "period lands on noon next day, duration on 1pm bc its literally 24 real hours and clocks jumped"}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 0, answer: "No difference, a day is a day, you get the same time from both. Period is just the older API."}
  - {kind: incomplete, marks: "+.+", answer: "Period keeps the wall clock time, so it's noon the following day. Duration adds exactly 24 hours of real time."}
java/post-increment-self-assign:
  - {kind: right, marks: "+++", answer: "5. i++ yields 5 and bumps i to 6, then the = stores that saved 5 right back over it."}
  - {kind: phone, marks: "+++", answer: "5, postfix returns the value before incrementing and that gets assigned back wiping out the 6"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "6. The ++ happens after the line is finished, so by the time it prints i has gone up."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Prints 5: i++ gives the old value and the assignment then overwrites the incremented one. Technically it's undefined behaviour in Java so another JVM might print 6."}
java/priorityqueue-iteration-order:
  - {kind: right, marks: "++", answer: "You're looking at the raw heap array. The only promise is that the min sits on top, siblings can be any way round. while (!pq.isEmpty()) print(pq.poll()) gives 1 2 3."}
  - {kind: phone, marks: "++", answer: "its a heap not a sorted list, only the front is guaranteed smallest. keep polling till empty"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "That's just a quirk of toString. If you loop over it with for (int x : pq) they come out 1, 2, 3 by priority."}
  - {kind: incomplete, marks: "+.", answer: "Internally it is a min heap, so the first element is the lowest but the rest are only partly ordered. Not sure which method gets them out sorted."}
java/proxy-vs-decorator:
  - {kind: right, marks: "++", answer: "Proxy is a gatekeeper, it decides whether and when you reach the real thing (auth, lazy load, remote). Decorator layers extra features on."}
  - {kind: right, marks: "++", answer: "Proxy is for control the access to the object, like check permission. Decorator is for give to the object more functionality without modify its class."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "A proxy converts one interface to a different one, and a decorator is for styling the UI."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "A proxy controls access to the target, and does so by exposing a different interface from it. A decorator adds behaviour to the object."}
java/record-compact-constructor:
  - {kind: right, marks: "++", answer: "It's where you check or clean up the inputs, null checks, defensive copies. You don't write this.x = x, the compiler does it at the end with whatever the params hold."}
  - {kind: right, marks: "++", answer: "It serves for validate the parameters, for example throw if age is negative. After the body, Java copies automatically the parameters in the fields."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "It's a no-args constructor that makes the record use less memory. Fields get their values later from setters."}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 0, answer: "It's for validating or normalising the arguments. At the end you have to assign each field yourself with this.x = x."}
java/servlet-async-requests:
  - {kind: right, marks: "++", answer: "startAsync lets doGet return and hands the thread back to the pool with the connection still open. You park the AsyncContext, and when there's an event whichever thread has it writes the data and calls ctx.complete()."}
  - {kind: right, marks: "++", answer: "so instead of a tomcat thread just sitting there for every client the thread gets released to serve other people and then later when the message shows up some background thread writes to the response and calls complete on the context and that ends it"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "startAsync turns all blocking calls in the servlet, like JDBC and sleep, into non-blocking ones so they run faster. The request finishes when the browser closes the tab."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "It releases the container thread while waiting, and later a different thread writes the response and calls complete(). It's been in the spec since Servlet 2.3 and async requests can't time out."}
java/servlet-forward-vs-redirect:
  - {kind: right, marks: "+++", answer: "forward is internal, the same request gets handed to another servlet/JSP and the URL stays put. sendRedirect sends a 302 so the browser does a second request and shows the new URL."}
  - {kind: phone, marks: "+++", answer: "forward happens server side w same request, url doesnt change. redirect makes browser request again so u see new url"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "forward sends the browser on to the next page so the address changes. sendRedirect is done inside the server, and the address stays the same."}
  - {kind: incomplete, marks: "++.", answer: "Forward hands the existing request over to another resource within the server. Redirect responds to the client telling it to issue a fresh request somewhere else."}
java/servlet-redeploy-leak:
  - {kind: right, marks: "+++", answer: "A live thread is a GC root and it references the old webapp's classloader, so every class from that deployment is pinned and can't be unloaded. Shut the thread down in contextDestroyed."}
  - {kind: right, marks: "+++", answer: "The thread still running holds reference to the ClassLoader of old version. So all old classes remain in Metaspace, one more copy at each deploy. We need a listener which stops the thread when application is stopped."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Thread stacks are really large and they live in Metaspace. Call setDaemon(true) and it'll die by itself on undeploy."}
  - {kind: incomplete, marks: "..+", answer: "Threads you start aren't managed by Tomcat so they pile up. Register a ServletContextListener and stop the thread on undeploy."}
java/shared-simpledateformat:
  - {kind: right, marks: "++", answer: "It has a mutable Calendar inside, so concurrent requests trample each other. Not thread safe. Use java.time's DateTimeFormatter, immutable."}
  - {kind: phone, marks: "++", answer: "sdf isnt threadsafe. swap to DateTimeFormatter which u can share"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "The server clock drifts under load. Marking the field volatile will make it right."}
  - {kind: incomplete, marks: "+.", answer: "Multiple threads are using the same formatter at once and that class isn't safe for that."}
java/shutdown-vs-shutdownnow:
  - {kind: right, marks: "+++", answer: "shutdown: no new work, but drains what's running and queued. shutdownNow: interrupts workers and hands back the unstarted tasks. Then awaitTermination(timeout) to block."}
  - {kind: right, marks: "+++", answer: "shutdown is the polite one it lets everything already submitted finish and shutdown now interrupts what's running and drops what's waiting and to wait you call await termination"}
  - {kind: wrong, marks: "x..", untrue: true, answer: "shutdown pauses the tasks so you can resume later, and shutdownNow exits the JVM. To wait I use Thread.sleep."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "shutdown lets running and queued tasks complete, shutdownNow interrupts and skips the queue, and awaitTermination waits. Afterwards you can call start() to reuse the executor."}
java/split-on-dot:
  - {kind: right, marks: "+++", answer: "0. The arg is a regex and . matches everything, so you get all empty strings, which get trimmed. Use split(\"\\\\.\")."}
  - {kind: phone, marks: "+++", answer: "0, its regex so dot = any char. escape it with \\\\."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "3, it splits on the literal dot. You get them with parts[0], parts[1], parts[2]."}
  - {kind: incomplete, marks: ".++", answer: "split treats it as a regex where dot means any character, so it won't do what you want. You have to escape the dot."}
java/spring-ambiguous-beans:
  - {kind: right, marks: "++", answer: "@Primary on the one you normally want, or @Qualifier(\"stripe\") on the constructor param."}
  - {kind: phone, marks: "++", answer: "make one @Primary so its the default or pick by name w @Qualifier where u inject"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "Reorder them, Spring takes the one declared first. Or do a mvn clean."}
  - {kind: incomplete, marks: ".+", answer: "Put @Qualifier with the bean's name where you autowire it."}
java/spring-circular-dependency:
  - {kind: right, marks: "+++", answer: "Context won't start, BeanCurrentlyInCreationException. To build A you need a finished B and vice versa, chicken and egg. Pull what they both need into a new class C. @Lazy if desperate."}
  - {kind: phone, marks: "+++", answer: "crashes on boot w a cycle error, each needs the other built first. extract the common bit to a 3rd bean"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Spring sorts that out automatically, that's the point of dependency injection. It starts fine and I'd leave it."}
  - {kind: incomplete, marks: "++.", answer: "Startup fails with a circular reference message because neither constructor can be called without the other object already existing."}
java/spring-constructor-injection:
  - {kind: right, marks: "++", answer: "You can't get a half-built object, deps are all there from construction and can be final. And in a unit test it's just new Service(mock), no context."}
  - {kind: phone, marks: "++", answer: "cant create it without its deps so never null, and u can new it up in tests w/o spring"}
  - {kind: wrong, marks: "..", answer: "It's faster at run time, and @Autowired was removed in Spring Boot 3."}
  - {kind: incomplete, marks: ".+", answer: "Easier testing, you pass mocks straight to the constructor without booting Spring."}
java/spring-exception-advice:
  - {kind: right, marks: "++", answer: "One @ControllerAdvice class with an @ExceptionHandler(OrderNotFoundException.class) method that returns a 404 ResponseEntity. Delete the try/catches."}
  - {kind: phone, marks: "++", answer: "global @RestControllerAdvice class, put an @ExceptionHandler in it for that exception returning 404"}
  - {kind: wrong, marks: "..", answer: "I'd add throws OrderNotFoundException to main and put a 404.html in the static folder, Spring works out the rest."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Make a single @RestControllerAdvice class with an @ExceptionHandler method mapping the exception to 404. It'll pick up exceptions thrown in your servlet filters too."}
java/spring-requires-new:
  - {kind: right, marks: "+++", answer: "With REQUIRED the audit insert is part of the order tx and dies with it. REQUIRES_NEW suspends that and commits its own, so it survives. Catch: each request now holds two connections, and under load the pool runs dry with everyone waiting on their second."}
  - {kind: right, marks: "+++", answer: "REQUIRED participates in same transaction of the caller, so rollback remove also audit. REQUIRES_NEW opens other transaction with own commit. The risk is it takes one more connection while first is still kept, and Hikari pool can be finished."}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 0, answer: "REQUIRES_NEW just sets a savepoint inside the order's transaction and REQUIRED means the field can't be null. Under load you might get duplicate audit rows."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "REQUIRED joins the order's transaction. REQUIRES_NEW, which is Spring's default, starts an independent one that commits on its own. It needs an extra connection per call so you can exhaust the pool."}
java/spring-transactional-basics:
  - {kind: right, marks: "+++", answer: "A proxy begins a tx before the call, commits on return, rolls back on RuntimeException. Service layer as that's the unit of work, several repo calls that need to be all or nothing."}
  - {kind: phone, marks: "+++", answer: "opens a txn before, commits if it finishes ok else rollback. on service bc one business action spans multiple repos"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "It locks the method so only one thread can run it at once. It goes on services since controllers can't have annotations."}
  - {kind: incomplete, marks: "++.", answer: "It starts a database transaction when you enter the method and commits when it returns successfully."}
java/spring-unexpected-rollback:
  - {kind: right, marks: "+++", answer: "Just one, inner joins outer. When the exception crosses the inner proxy it flags the tx rollback-only, and your catch can't undo that. Outer tries to commit, Spring rolls back instead and tells you."}
  - {kind: right, marks: "+++", answer: "there's really only one transaction they're both in it and the inner method failing marks it as must roll back so even though you caught the error when the outer one gets to the end and goes to commit it gets rolled back and you get that exception"}
  - {kind: wrong, marks: "x..", untrue: true, answer: "Two transactions, one per annotation. They deadlock on the same rows and the database times out."}
  - {kind: incomplete, marks: "+..", answer: "It's one transaction, because the default propagation makes the inner method join. I'm not sure why it throws when you've caught the error."}
java/spring-valid-request-body:
  - {kind: right, marks: "+++", answer: "Is there @Valid next to @RequestBody, and is spring-boot-starter-validation in the pom. Then it's a 400."}
  - {kind: phone, marks: "+++", answer: "missing @Valid on the param or missing hibernate validator dependency. should return 400"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Jackson enforces those when parsing so check the ObjectMapper config and that there are getters. Client should get a 500."}
  - {kind: incomplete, marks: "+.+", answer: "I'd check the controller argument is annotated with @Valid. The client then gets Bad Request."}
java/static-initialiser-failure:
  - {kind: right, marks: "+++", answer: "First ExceptionInInitializerError wrapping the real cause, afterwards NoClassDefFoundError. Init only gets one shot, the class is flagged erroneous and the block isn't rerun."}
  - {kind: right, marks: "+++", answer: "First time we get ExceptionInInitializerError. The next times is NoClassDefFoundError, because JVM remembers that this class is broken and does not try again to initialize."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "The first use throws the RuntimeException itself. Later ones run the static block again and throw NullPointerException as fields are half set."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "ExceptionInInitializerError the first time and NoClassDefFoundError after, as the JVM marks it failed and doesn't retry. Both are checked exceptions."}
java/static-vs-instance-synchronized:
  - {kind: right, marks: "+++", answer: "Yes. Different monitors: Foo.class for the static one, this for the instance one."}
  - {kind: right, marks: "+++", answer: "It can, yes. The static method takes the lock of the class object and the normal method takes lock of that particular object, so they don't block one the other."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "No. Static applies to everything, so it locks all instances and the second thread has to wait."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Yes it can, as static synchronized locks the Class object and the instance method locks this. Static fields are implicitly volatile so sharing them between the two is safe."}
java/stream-filter-map-sum:
  - {kind: right, marks: "+++", answer: "20. 1..5, evens are 2 and 4, squared 4 + 16."}
  - {kind: right, marks: "+++", answer: "so six isn't included the filter leaves two and four you square them to get four and sixteen and add them up so twenty"}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "35, the filter removes the even numbers leaving 1, 3, 5 and it does the maths on those."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "20: only 2 and 4 pass the filter, and their squares are summed. IntStream runs in parallel by default but the sum comes out the same."}
java/stream-intermediate-vs-terminal:
  - {kind: right, marks: "+++", answer: "Intermediates (map, filter) give you back a Stream and are lazy, nothing happens yet. A terminal like collect is what actually pulls the data through and gives the result."}
  - {kind: phone, marks: "+++", answer: "intermediate returns a new stream and doesnt run til later. terminal triggers the whole thing and returns a value"}
  - {kind: wrong, marks: "...", answer: "Intermediate ones are medium difficulty and terminal ones print to the terminal, like System.out."}
  - {kind: incomplete, marks: "+.+", answer: "Intermediate operations return a stream so you can chain them. The terminal one executes the chain and gives you a list or number."}
java/strip-isblank:
  - {kind: right, marks: "+++", answer: "false, true. Three spaces are still three characters and isEmpty is just length() == 0. isBlank is happy as long as there's nothing in there besides whitespace."}
  - {kind: phone, marks: "+++", answer: "false then true, empty means 0 chars and this has 3, blank also counts strings thats just spaces/tabs"}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "Both print true since there is no actual text in the string. Java trims it for you first, the two methods are aliases."}
  - {kind: incomplete, marks: "++.", answer: "I got false and then true. isEmpty wants the length to be 0 and here it's 3. The other method I have never used so that half is a guess."}
java/uml-class-box:
  - {kind: right, marks: "+++", answer: "Name on top, fields in the middle, methods at the bottom. + public, - private."}
  - {kind: right, marks: "+++", answer: "top bit is what the class is called then its variables then its functions and plus is public and minus is private"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Inputs, processing and outputs. Plus means required and minus means optional."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Class name, attributes, operations. Plus is public, minus is private, and # means static."}
java/why-generics:
  - {kind: right, marks: "++", answer: "Put the wrong thing in and the compiler tells you, not a ClassCastException in prod. And no (String) on every get."}
  - {kind: phone, marks: "++", answer: "compile time type checks and u dont have to cast when reading"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "It runs faster and uses less memory since the JVM makes a special list optimised for strings."}
  - {kind: incomplete, marks: "+.", answer: "Safety. If someone tries to add an Integer it won't compile."}
java/why-strings-are-immutable:
  - {kind: right, marks: "++", answer: "You can hand the same instance to any thread or pool it, with no fear of someone changing it. And the hash is stable, so it's cached and keys don't get lost in a HashMap."}
  - {kind: right, marks: "++", answer: "Because nobody can modify, many parts of program can use the same String without danger. Also its hashCode remains always the same so is good key for the map."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "They're immutable because the class is final. The gain is that concatenating in a loop is really fast."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Strings can be safely shared between threads, and the hash code never changes so they're reliable keys. It also means == always works for comparing string contents."}
java/wildcard-extends-super:
  - {kind: right, marks: "++++", answer: "extends: get Numbers out, can't put anything in. super: can put Integers in, only get Object out. The compiler doesn't know the actual type, the first might really be a List<Double>."}
  - {kind: right, marks: "++++", answer: "From the extends list I read Number but cannot add, because we don't know which subtype is really the list. In the super list I can add Integer, but when I read it is only Object."}
  - {kind: wrong, marks: "xx..", untrue: true, misconception: 0, answer: "You can add any subclass of Number to the first one. The super one is read-only, for thread safety."}
  - {kind: false-claim, marks: "++x+", untrue: true, answer: "With extends you read Numbers and can't add, as the exact element type is unknown. With super you can add Integers, and reading gives you an Integer back."}
java/wrap-and-keep-cause:
  - {kind: right, marks: "+++", answer: "You throw away the SQLException's stack trace. Do new StorageException(msg, e). Wrapping is so that upper layers don't have to know it's JDBC."}
  - {kind: right, marks: "+++", answer: "We lose the original exception with its trace, only text remains. Must give e as cause in the constructor. We wrap so the callers don't depend of SQL details and we can change the storage."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Java links the caught exception automatically so no trace is lost, it just needs a finally. Wrapping stops the app from crashing."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "The original stack trace is lost, so pass e as the cause. Wrapping hides the JDBC details from callers. SQLException is unchecked so you didn't strictly need to catch it."}
java/writer-not-flushed:
  - {kind: right, marks: "++", answer: "The line never left the 8K in-memory buffer, and nothing flushes on exit. Use try-with-resources so close() pushes it out."}
  - {kind: right, marks: "++", answer: "oh I've had this it's because the text is just sitting in the buffer waiting for more and the program ends before it's ever written so you need to call close at the end which flushes it"}
  - {kind: wrong, marks: "..", answer: "Most likely a permissions problem, or the file was opened without append mode. Pass true to the FileWriter constructor."}
  - {kind: incomplete, marks: "+.", answer: "BufferedWriter holds data in memory until it has enough, and one short line was still in there when the program quit."}
networking/anycast-vs-geodns:
  - {kind: right, marks: "+++", answer: "Anycast: one IP advertised via BGP from every PoP. GeoDNS: the nameserver hands out a different IP based on the resolver's location. Anycast fails over quicker, you withdraw the route and aren't stuck waiting on cached TTLs."}
  - {kind: right, marks: "+++", answer: "In anycast all the sites have same IP and routing brings you to a near one. In GeoDNS the answer of DNS changes according your country. Anycast is more fast for failover since with DNS the clients keep old address in cache."}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "Anycast sends each packet to all servers and the first reply wins. GeoDNS fails over faster because DNS changes are instant."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Anycast announces one IP from many sites and always gets you to the geographically nearest. GeoDNS returns different IPs by query location. Anycast fails over faster as there are no DNS caches to expire."}
networking/bandwidth-delay-product:
  - {kind: right, marks: "+++", answer: "One window per RTT: 64KB / 0.1s = 640 KB/s, ~5 Mbps. To fill it you need BDP in flight, 1 Gbps x 0.1s = 12.5 MB, so window scaling and bigger buffers."}
  - {kind: right, marks: "+++", answer: "so it sends sixty four k and then has to wait a whole round trip for the acks so ten of those a second which is about five megabits and you'd need the window to be bandwidth times delay so twelve and a half megabytes"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Close to the full 1 Gbit/s because there's no loss. For more you would upgrade to a 10 gig link."}
  - {kind: false-claim, marks: "x++", untrue: true, answer: "About 50 Mbit/s, because TCP sends just one window each round trip. The window needs to reach the bandwidth-delay product, 12.5 MB."}
networking/certificate-validation:
  - {kind: right, marks: "+++", answer: "Three main things: is it signed, through any intermediates, by a CA in my trust store; does the SAN list the domain I asked for; and is today between notBefore and notAfter. Maybe OCSP too."}
  - {kind: phone, marks: "+++", answer: "not expired, issued for the domain ur visiting, and signatures lead back to a root ca the device trusts"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "It looks for the padlock and that the URL starts with https. If so the company is legit and isn't a scam."}
  - {kind: incomplete, marks: "+.+", answer: "The browser checks that it hasn't expired and that it was signed by a certificate authority which chains up to a root it trusts."}
networking/forward-vs-reverse-proxy:
  - {kind: right, marks: "++", answer: "Forward sits in front of clients and goes out to the internet for them, like a corporate proxy. Reverse sits in front of servers and takes incoming traffic for them, like nginx."}
  - {kind: right, marks: "++", answer: "it's about whose side it's on a forward one fetches websites for the users and hides them and a reverse one accepts requests for the backend servers and passes them along"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "The forward proxy handles the request going there and the reverse proxy handles the response coming back."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "A forward proxy sends requests out for clients, a reverse proxy accepts requests for servers. Either way the user has to set it in their browser settings."}
networking/forwarded-client-ip:
  - {kind: right, marks: "+++", answer: "Your TCP peer is the proxy, so that's the IP you get. Have it set X-Forwarded-For and read that, but clients can forge it, so only believe the hop your own proxy appended."}
  - {kind: phone, marks: "+++", answer: "all connections come from the proxy. real ip is in x-forwarded-for, only trust the part ur own proxy added, rest is spoofable"}
  - {kind: wrong, marks: "...", answer: "All the users must be on the same ISP. Use their MAC address instead, or ask for geolocation in JavaScript."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "The proxy is the one connecting to the app so you see its address. It forwards the client IP in X-Forwarded-For. Take the first entry on the left, that's always the genuine client."}
networking/http2-vs-http3:
  - {kind: right, marks: "+++", answer: "H2 runs many requests at once over a single connection so they don't queue. But it's one TCP stream, so a dropped packet holds up all of them. H3 is on QUIC, where loss only stalls the affected stream."}
  - {kind: phone, marks: "+++", answer: "h2 = lots of parallel requests on 1 tcp conn. one lost packet still blocks them all. h3 uses quic w independent streams"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "HTTP/2 added encryption but ad blockers still block it. HTTP/3 uses UDP so it's faster but some of your data may never arrive."}
  - {kind: incomplete, marks: "++.", answer: "Multiplexing lets several requests share one connection simultaneously. There's still TCP head of line blocking, where losing a packet pauses every stream."}
networking/nat:
  - {kind: right, marks: "+++", answer: "Router swaps your private ip:port for its public ip and some port, and notes it in a table so the reply can be sent back to you. A packet nobody asked for has no entry, so there's nowhere to send it."}
  - {kind: phone, marks: "+++", answer: "rewrites src ip+port to the public one, keeps a table to route replies to the right device. random inbound has no entry so dropped"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "NAT encrypts each device's traffic and they take turns with the address. Outsiders don't have the key."}
  - {kind: incomplete, marks: "++.", answer: "The router replaces the source address and port on outgoing packets with its own, and remembers the mapping to forward responses to the right machine."}
networking/redirect-codes:
  - {kind: right, marks: "++", answer: "301 moved for good, 302 moved for now, and with both the client may downgrade to GET. 307 is temporary and replays the same method and body, so 307."}
  - {kind: right, marks: "++", answer: "301 is forever and 302 is only for some time. For POST I choose 307, because browser will send again POST with same payload and not change in GET."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "301 is temporary and 302 is permanent, 307 is for proxies. Use 302, the browser re-sends the POST and its body."}
  - {kind: incomplete, marks: "+.", answer: "301 means permanent and gets cached, 302 is a temporary one. I don't remember 307."}
networking/tcp-message-framing:
  - {kind: right, marks: "++", answer: "TCP has no idea what a message is, it's just a pipe of bytes that can be chopped anywhere. Put a 4-byte length in front of each or use newline-delimited JSON, and buffer till you have a full one."}
  - {kind: right, marks: "++", answer: "Because TCP is stream, the limits between the writes are not conserved. We must add a separator, for example \\n, and server accumulates until it finds the separator."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Every send maps to exactly one recv, so this has to be packet loss. Add a small sleep between the writes and retry."}
  - {kind: incomplete, marks: "+.", answer: "That's normal, TCP delivers a continuous stream of bytes and doesn't keep your writes separate."}
networking/tls-handshake:
  - {kind: right, marks: "+++", answer: "Both send ECDHE key shares and derive the same secret. Server sends its cert chain and signs the transcript with the cert's private key. From there it's symmetric, AES-GCM or ChaCha."}
  - {kind: phone, marks: "+++", answer: "ephemeral diffie hellman for the secret, server shows ca signed cert + signs the handshake, then data uses symmetric keys like aes"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "The server sends its public key and the browser encrypts all the traffic with that. It knows who it's talking to from the IP address."}
  - {kind: incomplete, marks: "+.+", answer: "They do a Diffie-Hellman exchange with throwaway keys to get a shared secret, and session keys from it encrypt the data symmetrically."}
networking/vary-header:
  - {kind: right, marks: "+++", answer: "Same URL, same cache key, so if a French user got there first everybody gets their copy. Respond with Vary: Accept-Language. Downside is that header has a zillion values, so the cache fragments and hit ratio tanks."}
  - {kind: phone, marks: "+++", answer: "cdn only looks at the url so serves whichever lang got cached first. add vary: accept-language. more copies per page = more misses"}
  - {kind: wrong, marks: "...", answer: "Those readers are probably on a VPN in France. Set Content-Type with charset=utf-8, which costs a few bytes."}
  - {kind: incomplete, marks: "++.", answer: "The cache stored the French page under that URL and doesn't consider the language. The server needs to send Vary: Accept-Language."}
networking/websocket-vs-sse:
  - {kind: right, marks: "+++", answer: "WS is full duplex. SSE is server push only, over plain HTTP with auto reconnect. Scoreboard never talks back so SSE."}
  - {kind: right, marks: "+++", answer: "With websocket client and server can both send. With SSE only the server sends to the browser. For scores user only watches, so I take SSE, is more simple."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Server-sent events make a new request for each update so they can't do live. You need WebSockets for a scoreboard."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "WebSockets are two-way, and run over UDP. SSE is one-way from server to client, which is all a scoreboard needs, so I'd pick SSE."}
os/context-switch-cost:
  - {kind: right, marks: "+++", answer: "OS stashes the current PC, SP and other registers and loads the next task's. Across processes you also swap page tables, so the TLB gets flushed and caches are cold. Threads share the mappings and skip that."}
  - {kind: phone, marks: "+++", answer: "save regs of old task, load the new ones. process switch also swaps address space so lots of tlb/cache misses after"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "The whole memory of the process is written out to disk and the next one is loaded. Threads are smaller so there is less to write."}
  - {kind: incomplete, marks: "++.", answer: "The CPU registers of the running task are saved and those of the next one restored. For a different process the virtual memory mapping must be changed as well, while threads share it."}
os/false-sharing:
  - {kind: right, marks: "+++", answer: "False sharing. Both live on one 64B line, and every increment kicks that line out of the other core's cache so it ping-pongs. alignas(64) each counter."}
  - {kind: right, marks: "+++", answer: "CPU is caching by lines, not by variables, and the two counters fall in same line. When core 1 writes, the copy of core 2 becomes invalid and must be reloaded, and vice versa. Solution is put padding between so each has own line."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "It's a race condition, the threads overwrite each other's values and have to retry. Make both counters atomic and the slowdown goes away."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "They share a cache line, and each write invalidates the line on the other core. Pad them on to different lines. Lines are 4 KB on x86 so that's how much padding is needed."}
os/free-vs-available:
  - {kind: right, marks: "+++", answer: "No. That's page cache, the kernel fills idle RAM with file contents and gives it back the moment apps want it. Look at available."}
  - {kind: phone, marks: "+++", answer: "its fine, linux caches files in unused ram and frees it on demand. check the available col"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Yes, 400 MB is critical, free is the number that matters. I'd set up a cron job to drop the caches every hour."}
  - {kind: incomplete, marks: "++.", answer: "It isn't running out. The 26 GB is cached disk data which the OS will release if a process needs the room."}
os/sendfile-zero-copy:
  - {kind: right, marks: "+++", answer: "Disk -> page cache -> your buffer -> socket buffer -> NIC. So two CPU copies across the user/kernel boundary for nothing. With sendfile the kernel feeds the socket from the page cache and your process never touches the bytes. OpenSSL can't encrypt what it can't see, so you have to read everything back into the process and you're where you started, unless kTLS."}
  - {kind: right, marks: "+++", answer: "With read the data is copied from kernel to memory of application, and with write is copied again to kernel. sendfile make the transfer from file to socket only in kernel side, so we economize this copies. But TLS library is living in the application, it must have the data in its own buffer for cipher it."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "sendfile skips the page cache completely and compresses the file on the way out, that's the speedup. Encrypted data doesn't compress well so TLS cancels it."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "read copies from the page cache up to user space, write copies it back down to the socket. sendfile keeps it all in the kernel. A TLS library has to have the plaintext in process memory to encrypt it so the copies come back. Note sendfile only works for files under 64 KB."}
os/tlb-and-huge-pages:
  - {kind: right, marks: "+++", answer: "Small cache of virtual->physical mappings. Miss = page table walk, several memory accesses. With 2MB pages the same number of entries reaches 512x more memory, so far fewer misses."}
  - {kind: right, marks: "+++", answer: "TLB remembers the last translations from virtual address to physical. If it's not there CPU must go through the page tables, which is slow. With huge page one entry covers much more memory so we miss less."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "The TLB holds the program's most used data, and on a miss it's loaded from disk. Huge pages mean you get more RAM."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It caches address translations, and a miss means walking the page tables. Huge pages cover more memory per entry so there are fewer misses. A normal x86 page is 64 KB."}
os/user-vs-kernel-mode:
  - {kind: right, marks: "+++", answer: "Protection: apps can't poke devices or the OS's memory directly. They make a syscall like read(), which traps, the CPU flips to ring 0 and runs kernel code, then drops back."}
  - {kind: phone, marks: "+++", answer: "so normal programs cant touch hardware or kernel mem. they do a syscall, cpu switches to kernel mode, os does it and returns"}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 0, answer: "User mode is for normal accounts and kernel mode is for admins. To read a disk you have to run with sudo, which puts your program in kernel mode."}
  - {kind: incomplete, marks: "++.", answer: "User mode keeps a buggy program from getting at the hardware or the kernel's memory. When it needs the disk it asks the OS through a system call."}
python/argument-passing:
  - {kind: right, marks: "+++", answer: "[1] []. += on a list is extend, so it changes the same object x points to. b + [1] makes a fresh list and only the local b is repointed."}
  - {kind: phone, marks: "+++", answer: "[1] [] - a is mutated in place, b just gets rebound to a new list inside the func"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 1, answer: "[] [], since Python copies the lists when passing them and the function doesn't return anything."}
  - {kind: incomplete, marks: "++.", answer: "Output is [1] []. The += modifies the original list that was passed in."}
python/blocking-call-in-coroutine:
  - {kind: right, marks: "+++", answer: "10s. time.sleep never yields, it freezes the one thread the loop runs on so they go one by one. await asyncio.sleep(1) and it's 1s."}
  - {kind: phone, marks: "+++", answer: "10 secs, time.sleep blocks the whole event loop. swap for await asyncio.sleep"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "About 1 second, gather gives each coroutine its own thread. Nothing to fix."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Ten seconds, since time.sleep blocks the event loop and nothing else gets to run. Use await asyncio.sleep(1). Writing await time.sleep(1) works just as well."}
python/create-task-order:
  - {kind: right, marks: "+++", answer: "A B C. create_task just queues child on the loop, main keeps going and prints A, and only at await task does the loop get control and run it."}
  - {kind: right, marks: "+++", answer: "it's A then B then C because making the task doesn't start it right away it's only scheduled and it gets its turn when main hits the await and gives up control"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "B, A, C. create_task starts running child immediately so B is first."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "A, B, C. The task is only scheduled, and runs once main suspends at await. The loop then runs it on a separate OS thread."}
python/dataclass-basics:
  - {kind: right, marks: "++", answer: "Constructor, repr and equality, built from the annotated fields. frozen makes setting an attribute raise, and gives you a hash."}
  - {kind: right, marks: "++", answer: "It writes automatically __init__, __eq__, __repr__ so less boilerplate. With frozen the instance is read only, you cannot assign the fields after."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "It validates the field types when you create the object and maps it to a database table. frozen means it can't be subclassed."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "You get __init__, __repr__ and __eq__ generated. frozen=True stops fields being reassigned, and makes any lists inside immutable too."}
python/eq-and-hash:
  - {kind: right, marks: "+++", answer: "Overriding __eq__ sets __hash__ to None, since the id-based hash would break a == b implies hash(a) == hash(b). Add __hash__ returning hash of a tuple of the same fields, and don't mutate them."}
  - {kind: right, marks: "+++", answer: "so once you write your own eq python takes away the default hash and the object's unhashable because two equal things have to hash the same so you write a hash method using the same attributes you compare on"}
  - {kind: wrong, marks: "...", answer: "Sets need to sort their items so you also have to define __lt__. Or wrap it in try/except TypeError."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "__eq__ with no __hash__ makes it unhashable. Equal objects need equal hashes, and different objects must never share a hash. Define __hash__ over the same fields as __eq__."}
python/floor-division-negative:
  - {kind: right, marks: "+++", answer: "-4 1. // floors, so -3.5 goes down to -4 and not towards zero. Mod follows the divisor's sign, so +1."}
  - {kind: phone, marks: "+++", answer: "-4 and 1, python rounds toward -inf and % has the same sign as the right hand number"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "-3 -1. It chops off the decimal, and the remainder is negative since -7 is."}
  - {kind: incomplete, marks: "++.", answer: "It shows -4 1. The double slash always rounds down to the lower integer, even for negatives."}
python/gil-threads-vs-processes:
  - {kind: right, marks: "+++", answer: "GIL: one thread in the interpreter at once, so CPU work is serialized. It's dropped during blocking socket calls, so downloads overlap fine. multiprocessing or numpy for the loop."}
  - {kind: right, marks: "+++", answer: "so python has this global lock which means only one thread runs python code at any moment but when a thread's waiting on the network it lets go so that's why downloads get faster and for the maths I'd use a process pool"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 1, answer: "Python threads aren't real OS threads, they're simulated. Just add more of them for the loop."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "The GIL allows one thread to run bytecode at a time but is released during I/O. Use multiple processes for the loop, or asyncio, which also spreads it across the cores."}
python/process-pool-pickling:
  - {kind: right, marks: "+++", answer: "The callable has to be pickled to cross to the other process, and pickle stores functions by qualified name, which a lambda doesn't have. Use a top-level def."}
  - {kind: phone, marks: "+++", answer: "gets pickled to send to the worker procs, lambdas are anonymous so pickle cant look them up. pass a normal module level function"}
  - {kind: wrong, marks: "...", answer: "Lambdas hold the GIL so they can't go parallel. I'd pass an async function instead."}
  - {kind: incomplete, marks: "..+", answer: "Multiprocessing just doesn't like lambdas, I've hit this before. Define a regular function at the top level of the file and pass that."}
python/shallow-vs-deep-copy:
  - {kind: right, marks: "+++", answer: "copy.copy gives a new dict pointing at the same list objects. deepcopy clones the lists too. Append to the original and the shallow one sees it, the deep one doesn't."}
  - {kind: right, marks: "+++", answer: "Shallow copies only first level, inside lists are the same objects. Deep makes new lists also. So after append, shallow copy has the new element and deep copy stays like before."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Shallow copies just the keys with empty values, and deep copy keeps a live link to the original's lists. So only the deep copy gets the appended item."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "The shallow one shares the inner lists and the deep one duplicates them, so the append is visible in the shallow copy only. dict.copy() is a shortcut for the deep version."}
python/sort-vs-sorted:
  - {kind: right, marks: "+++", answer: ".sort() mutates the list and gives back None, so you just set names to None. sorted() leaves the original and hands you a new list."}
  - {kind: right, marks: "+++", answer: "yeah so dot sort does it in place and doesn't return anything so names is now none whereas sorted makes a fresh sorted copy that you can assign"}
  - {kind: wrong, marks: "..x", untrue: true, answer: "The list had mixed types so sorting failed and emptied it. sorted(names) just returns True or False depending on whether it's in order."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "sort works in place and returns None, which overwrote names. sorted returns a new list. Also only sort accepts a key argument, sorted doesn't."}
python/str-vs-repr:
  - {kind: right, marks: "+++", answer: "str is the pretty one for users, repr is the precise one for debugging. With only repr defined, print uses that."}
  - {kind: phone, marks: "+++", answer: "str = human friendly, repr = unambiguous for devs. print falls back on repr"}
  - {kind: wrong, marks: "..x", untrue: true, answer: "__str__ converts a string into the object and __repr__ repeats it. print would raise AttributeError."}
  - {kind: incomplete, marks: "++.", answer: "__str__ is readable output for the user and __repr__ is for programmers, showing exactly what the object is."}
python/task-cancellation:
  - {kind: right, marks: "++", answer: "It schedules a CancelledError to be thrown into the coroutine wherever it's next suspended on an await. Put cleanup in try/finally, and if you do except it, raise again."}
  - {kind: phone, marks: "++", answer: "throws CancelledError at the next await. cleanup goes in finally, dont swallow it"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "It kills the task on the spot, whatever line it's on, like kill -9. The garbage collector does the cleanup."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "A CancelledError is raised at the await point. Clean up in finally or catch and re-raise. In current Python it's a subclass of Exception, so a plain except Exception will catch it."}
python/what-is-a-decorator:
  - {kind: right, marks: "++", answer: "A function that takes a function and hands back a new one, normally wrapping it with extra stuff. It just does load = timed(load)."}
  - {kind: right, marks: "++", answer: "It is function which receives other function and returns a wrapper with more behaviour. Python defines load, passes it to timed, and the result is saved under the name load."}
  - {kind: wrong, marks: "..", answer: "It's a kind of comment for documentation tools, like a Java annotation. Python ignores it at run time."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "A decorator takes a function and returns a wrapped version. @timed means load = timed(load), and Python redoes that on every call to load."}
security/content-security-policy:
  - {kind: right, marks: "+++", answer: "The header has a random token and any script tag without that token just doesn't execute, so an attacker's injected tag is dead. Must be crypto random and regenerated on each page load. unsafe-inline says any inline script is fine, which includes the attacker's."}
  - {kind: phone, marks: "+++", answer: "only scripts w the matching nonce run. has to be unguessable + fresh per response. unsafe-inline lets injected inline js run as well so whats the point"}
  - {kind: wrong, marks: ".x.", untrue: true, answer: "The nonce encrypts your JavaScript so hackers can't read it. It should be a fixed value kept in an env variable. unsafe-inline is weak because it's deprecated."}
  - {kind: incomplete, marks: "+.+", answer: "The browser refuses scripts that don't have the nonce attribute from the policy. With unsafe-inline it can't tell your inline script from an injected one and runs both."}
security/cors:
  - {kind: right, marks: "+++", answer: "SOP: JS on site A can't read what site B sends back. CORS is B opting in with Access-Control-Allow-Origin to say A may. It's all enforced by the browser, curl couldn't care less, so you need auth."}
  - {kind: right, marks: "+++", answer: "so by default the browser won't let your page read a response from a different domain and cors is the server sending headers saying these origins are allowed to and no it doesn't protect you from curl because only browsers follow those rules"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "CORS is a firewall for your API. If you only whitelist your domain then curl and Postman get blocked, so hackers can't call it."}
  - {kind: incomplete, marks: "++.", answer: "Same-origin policy prevents a page's scripts from reading data from another origin. CORS relaxes that, the server lists in headers which origins can read it."}
security/csrf:
  - {kind: right, marks: "++", answer: "evil.com can auto-submit a form to your bank and the browser sends your session cookie along anyway, so it looks like you. Server should demand a per-session token the other site can't know on anything that mutates, or check Origin."}
  - {kind: phone, marks: "++", answer: "browser sends cookies automatically even if another site triggers the request. check a csrf token on posts"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "The attacker steals the password by sniffing the wifi. If the server only accepts POST requests then CSRF is impossible."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "The browser includes the cookie even on requests another site starts. The server should verify a CSRF token for state changes. Marking the cookie HttpOnly also stops CSRF completely."}
security/gcm-nonce-reuse:
  - {kind: right, marks: "+++", answer: "Both. Same keystream, so XORing two ciphertexts gives the XOR of the plaintexts, and the auth key can be recovered so tags can be forged. Fresh 96-bit nonce per record, rotate the key."}
  - {kind: phone, marks: "+++", answer: "keystream repeats so plaintext leaks, and attacker can forge valid msgs too. new nonce for every encryption"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "None, as long as the nonce is kept secret a fixed one is fine. I'd move it to Vault."}
  - {kind: incomplete, marks: "+.+", answer: "Confidentiality, since each record is encrypted with the same keystream and comparing them reveals the data. Generate a unique nonce each time."}
security/object-level-access:
  - {kind: right, marks: "++", answer: "IDOR. It checks you're logged in but never that the invoice is yours. Enforce ownership server side on every fetch, WHERE id = ? AND owner_id = current_user."}
  - {kind: phone, marks: "++", answer: "no authz check on the record. backend has to confirm that invoice belongs to the user each request else 403"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "The ids are sequential. Change them to UUIDs and the problem's solved."}
  - {kind: incomplete, marks: "+.", answer: "That's broken access control, the endpoint authenticates the user but has no permission check for the specific invoice."}
security/password-storage:
  - {kind: right, marks: "+++", answer: "bcrypt/argon2, deliberately slow. SHA-256 runs at billions a second on a GPU so brute force is cheap. Per-user random salt means the same password hashes differently, killing rainbow tables."}
  - {kind: phone, marks: "+++", answer: "slow hash like argon2. sha256 too fast so easy to brute force. salt makes 2 ppl w the same pw get different hashes"}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "Encrypt them with AES so you can email them back. SHA-256 is bad because it can be decrypted. Salt makes the password long enough."}
  - {kind: incomplete, marks: "+.+", answer: "Hash them using bcrypt, which is slow on purpose. The salt is random data added so equal passwords don't end up with equal hashes."}
sql/b-plus-tree-fan-out:
  - {kind: right, marks: "+++", answer: "Disk I/O is per page, so you pack hundreds of keys in one page-sized node. Tree ends up 3-4 levels deep instead of 30, so 3-4 reads per lookup. Leaves form a sorted linked list, find the start and go right."}
  - {kind: right, marks: "+++", answer: "so every hop down the tree is a disk read right and a binary tree has loads of hops whereas a b plus tree has a whole page full of keys in each node so it's really wide and short and you only need a few reads and for ranges the bottom nodes are in order and each one points at the next so you just follow along"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "B stands for binary, each node has a left and right child, and the plus means it's the improved version with hashing. Ranges are fast because results are cached."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Nodes are page sized with many keys, so the tree is shallow and few pages are read. Leaves are chained in key order for range scans. This takes lookup from O(n) in a balanced binary tree down to O(log n)."}
sql/buffer-pool-cold-start:
  - {kind: right, marks: "+++", answer: "Cold cache. RAM got wiped so every read goes to disk, and it gets better as the working set is pulled back in. Prewarm the hot tables before you send it traffic."}
  - {kind: phone, marks: "+++", answer: "buffer pool is empty so its all disk reads, speeds up as hot pages get cached again. run warmup queries before going live"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "It rebuilds all the indexes after every restart. Having fewer indexes would shorten it."}
  - {kind: incomplete, marks: "++.", answer: "The database's memory cache is lost on reboot so it has to read from disk. As people query, the common data ends up in memory again."}
sql/composite-index-order:
  - {kind: right, marks: "+++", answer: "Like a phone book, ordered by surname and then first name within it. Surname only or both: great. First name only: pretty much a full scan."}
  - {kind: phone, marks: "+++", answer: "sorted by last then first so last alone and both are fast, first alone cant really use it"}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 0, answer: "Both columns are in the index so it makes no difference which one you filter on, first_name is just as quick."}
  - {kind: incomplete, marks: "++.", answer: "Works well for last_name and for the two together. Doesn't help for only first_name. That's just the rule I learned."}
sql/covering-index:
  - {kind: right, marks: "+++", answer: "An index that has all the columns the query touches, so it's index-only, no hop to the heap for each row. (customer_id) INCLUDE (total)."}
  - {kind: phone, marks: "+++", answer: "index has every col the query needs so db never reads the table. index on (customer_id, total)"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It's any index that has the WHERE column. So an index on just customer_id covers this."}
  - {kind: incomplete, marks: "++.", answer: "It holds all the data that the query asks for, so the database can skip looking up the actual rows."}
sql/equals-null:
  - {kind: right, marks: "++", answer: "Three-valued logic, x = NULL is UNKNOWN for every row, never true. Use IS NULL."}
  - {kind: phone, marks: "++", answer: "= null never comes out true, its unknown. where manager_id is null"}
  - {kind: wrong, marks: ".x", untrue: true, answer: "It needs double equals, or quotes: manager_id = 'NULL'."}
  - {kind: incomplete, marks: ".+", answer: "You have to write WHERE manager_id IS NULL, that's just the syntax."}
sql/graph-database-fit:
  - {kind: right, marks: "++", answer: "Things are nodes, connections between them are edges, both with properties. Shines on multi-hop traversals like friends of friends of friends or fraud rings, which would be a pile of self joins."}
  - {kind: right, marks: "++", answer: "Data is saved as vertices, for example persons, and the relations like KNOWS are the edges between. It is good when query must walk many relations deep, like the shortest path."}
  - {kind: wrong, marks: "..", answer: "It stores data points for charts and dashboards, and you query with GraphQL. Best for things like monthly sales totals."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Entities are nodes and relationships are edges. It's best for queries that hop along lots of relationships, like friends of friends. It's impossible to store a graph in a relational database."}
sql/index-on-live-table:
  - {kind: right, marks: "+++", answer: "Takes a SHARE lock so inserts/updates/deletes hang for the whole build. Use CONCURRENTLY, slower but writes go on. If it dies you're left with an INVALID index to drop and redo."}
  - {kind: phone, marks: "+++", answer: "locks out writes til done. create index concurrently doesnt. on failure theres an invalid index left u have to drop"}
  - {kind: wrong, marks: "...", answer: "The danger is it might delete duplicate rows. I'd take a backup and wrap it in a transaction. If it fails the table is corrupted."}
  - {kind: incomplete, marks: "++.", answer: "Nobody can write to the table while it's building. I'd add the CONCURRENTLY keyword so that the app can keep writing."}
sql/join-fan-out:
  - {kind: right, marks: "+++", answer: "Items x payments cross product, 6 rows. Every price is summed 3x, every payment 2x. Sum each table by order_id in its own CTE and then join."}
  - {kind: phone, marks: "+++", answer: "each item gets matched w each payment so amounts are counted multiple times. total them in separate subqueries first then join"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "It should be LEFT JOIN. Or just write SUM(DISTINCT ...) and it will always be right."}
  - {kind: incomplete, marks: "++.", answer: "The two joins multiply: all 2 items combine with all 3 payments, so SUM adds up duplicates of the same values."}
sql/many-to-many:
  - {kind: right, marks: "+++", answer: "enrollment(student_id references student, course_id references course, primary key (student_id, course_id)). One row per pair, and the PK rejects repeats."}
  - {kind: right, marks: "+++", answer: "you need a third table in the middle where each row is one student on one course with a foreign key to each side and then you make the two columns unique together so it can't go in twice"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Add a courses column on the student with the ids separated by commas, and check in JavaScript before appending."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "A join table with a row for each pair, foreign keys to both tables, and a composite primary key on the two. A table with a composite key can't have any other columns, so grades go elsewhere."}
sql/random-uuid-primary-key:
  - {kind: right, marks: "+++", answer: "The table is the PK b-tree, rows are physically sorted by it. Auto-inc always hits the hot last page. v4 UUIDs hit random pages, so splits and buffer pool misses. Use ULID / UUIDv7 / snowflake, which increase with time and so land at the end."}
  - {kind: phone, marks: "+++", answer: "innodb clusters rows by pk so random ids insert all over the place, page splits + disk reads. uuid v7 is time sorted so inserts stay together"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "InnoDB always adds rows at the end whatever the key, so it's just that generating random numbers is slow. I'd use an MD5 of the email."}
  - {kind: incomplete, marks: "++.", answer: "Rows are kept in primary key order, so a random key goes into the middle somewhere, splitting pages and touching ones that aren't in memory."}
sql/rank-functions:
  - {kind: right, marks: "++++", answer: "row_number 1 2 3 4\nrank 1 2 2 4\ndense_rank 1 2 2 3\nFilter on dense_rank = 3, gives 70."}
  - {kind: right, marks: "++++", answer: "row number is just one two three four rank goes one two two four because it skips and dense rank goes one two two three so dense rank is what you want for third highest"}
  - {kind: wrong, marks: "xxxx", untrue: true, answer: "ROW_NUMBER gives 0,1,2,3. RANK gives 1,2,3,4 and DENSE_RANK 1,2,2,4. I'd use ROW_NUMBER for the third highest."}
  - {kind: false-claim, marks: "++++", untrue: true, answer: "ROW_NUMBER 1,2,3,4. RANK 1,2,2,4. DENSE_RANK 1,2,2,3. Use DENSE_RANK, and in Postgres you can put DENSE_RANK() OVER (...) = 3 straight in the WHERE clause with no subquery."}
sql/redis-rdb-vs-aof:
  - {kind: right, marks: "++++", answer: "RDB = periodic dump of everything in memory. Pull the plug and whatever happened after the last dump is gone, could be minutes. AOF = journal of every write, replayed on boot. With everysec you're out roughly a second."}
  - {kind: phone, marks: "++++", answer: "rdb is a full snapshot of the db, u lose all changes since it was taken. aof records each write cmd and replays them, lose ~1s"}
  - {kind: wrong, marks: "....", answer: "RDB is Redis's relational mode with tables, and append-only is for when you don't want users to delete keys. Redis is replicated in the cloud so power cuts aren't really a concern."}
  - {kind: incomplete, marks: "+.+.", answer: "RDB writes the entire dataset as it is at one moment to a binary file. AOF appends every modifying command to a log so it can be re-run on start. AOF files are larger."}
sql/write-ahead-log:
  - {kind: right, marks: "+++", answer: "It fsynced a WAL record before saying OK. On restart it redoes the log. One sequential append beats random writes to a bunch of pages."}
  - {kind: right, marks: "+++", answer: "Before to confirm, the database writes the change in a log on disk. After the crash it reads this log and applies again the changes. It's faster because log is written in sequence at the end, and the pages are in many different places."}
  - {kind: wrong, marks: "...", answer: "Servers have a UPS battery so the RAM stays on. It's faster since memory is quicker than disk."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "The change is flushed to the WAL before commit returns and replayed in recovery. Sequential appends are cheaper than scattered page writes. Postgres has the WAL off by default, so you have to enable it."}
web/async-runs-until-await:
  - {kind: right, marks: "+++", answer: "2. total += await n grabs total first, so both calls capture 0 and then suspend. First resumes and writes 1, second writes 0+2 over it."}
  - {kind: right, marks: "+++", answer: "It prints 2, not 3. The two functions read total when it is still zero, before the await. After, the last one saves 0 + 2 and the result of first is lost."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "3. JavaScript is single threaded so there can't be a race, it adds 1 and then 2."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "2, as both calls read total as 0 before awaiting and the second write clobbers the first. Awaiting a plain number puts the continuation on the macrotask queue, like setTimeout."}
web/button-vs-clickable-div:
  - {kind: right, marks: "++", answer: "You can tab to it and hit Enter or Space for free, and assistive tech says it's a button. A div gets neither."}
  - {kind: phone, marks: "++", answer: "works w keyboard out of the box and screenreaders know its a button"}
  - {kind: wrong, marks: "..", answer: "Buttons load faster and have nicer default styles, and click handlers don't fire on divs in Chrome."}
  - {kind: incomplete, marks: ".+", answer: "Accessibility: a screen reader tells blind users it's a button they can press, while a div is read as plain text."}
web/detached-method-this:
  - {kind: right, marks: "+++", answer: "this is decided at the call site, by what's left of the dot. f() has nothing there so this is undefined. const f = user.greet.bind(user)."}
  - {kind: phone, marks: "+++", answer: "this depends on how u call it, bare f() has no object so its not user anymore. bind it or do () => user.greet()"}
  - {kind: wrong, marks: "...", answer: "Because f is a const it's frozen and can't access properties. Change it to let."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "this is set by how the function is called, and a plain f() has no receiver so it isn't user. In strict mode it falls back to window. Fix with bind(user)."}
web/event-delegation:
  - {kind: right, marks: "+++", answer: "ul.addEventListener('click', e => { const b = e.target.closest('.del'); if (b) b.closest('li').remove() }). Just the one listener on the container. Works since clicks bubble up to it, even from rows added later."}
  - {kind: right, marks: "+++", answer: "I'd put one click handler on the whole list because the event travels up from the button through its parents and then in the handler I look at event dot target to see which row's button it was"}
  - {kind: wrong, marks: "...", answer: "I'd use virtual scrolling and debounce the clicks, and give every button an onclick attribute since those don't count as listeners."}
  - {kind: incomplete, marks: "++.", answer: "Event delegation, a single listener on the parent. It works because events bubble from child to ancestors."}
web/make-object-iterable:
  - {kind: right, marks: "+++", answer: "A [Symbol.iterator]() returning something with next(), which gives {value, done}. Write it as *[Symbol.iterator]() and just yield, the generator does the next/done plumbing."}
  - {kind: right, marks: "+++", answer: "Object must have method Symbol.iterator that gives an iterator, and each next() returns value and done. With generator we only write yield and JavaScript creates this iterator for us."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "It only needs a length and numbered keys. A generator scaffolds that code from the command line."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It needs Symbol.iterator returning an iterator whose next() gives value and done. A generator makes that from your yields. Arrow functions can be generators too, with *() => {}."}
web/margin-collapsing:
  - {kind: right, marks: "+++", answer: "30px, since top and bottom margins that touch get merged and the bigger one wins. Flex items don't do that, so there you get the full 50."}
  - {kind: right, marks: "+++", answer: "okay so you'd think fifty but it's actually thirty because of margin collapse where the browser just takes whichever vertical margin is larger and then if the parent is flex that doesn't happen so they add up and you do get fifty pixels"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "50px because the box model adds the margins together. In a flex column margins are ignored, so 0 unless you set gap."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "30px, the vertical margins collapse to the larger, just like left and right margins do on side by side elements. In a flex column it's 50px."}
web/plus-minus-coercion:
  - {kind: right, marks: "+++", answer: "52 and 3. + with a string means join, so 2 becomes \"2\". - only makes sense for numbers so \"5\" becomes 5."}
  - {kind: right, marks: "+++", answer: "fifty two and then three because plus glues them together if one's a string but minus turns the string into a number first"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "7 NaN. Plus converts the string to a number but minus can't."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "52 3. Plus concatenates if there's a string, minus coerces to numbers. Multiplying would repeat the string, so \"5\" * 2 is \"55\"."}
web/prototype-chain:
  - {kind: right, marks: "+++", answer: "It checks __proto__, then that one's proto and so on until null, and then you get undefined. class is sugar over this, methods go on Foo.prototype."}
  - {kind: right, marks: "+++", answer: "so it goes up to the object's prototype and keeps going up and if nobody has it you just get undefined no error and classes are the same thing underneath the methods live on the prototype that all the instances share"}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "It throws a ReferenceError. Classes replaced the old system and copy all of the methods into each new object."}
  - {kind: false-claim, marks: "+x+", untrue: true, answer: "The engine walks up the prototype chain, and returns null if it's nowhere. Classes are syntax on top of prototypes, with the methods on the shared prototype."}
web/react-derived-state:
  - {kind: right, marks: "++", answer: "You render once with the old name, then the effect sets state and you render again. Just const fullName = first + ' ' + last in the body."}
  - {kind: right, marks: "++", answer: "so it's redundant and it costs you a second render with the first one showing the out of date name I'd delete the state and the effect and work it out while rendering"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Nothing wrong, anything you display has to be in state. I'd keep the effect and check the dependency array."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "It causes an additional render after a stale one. Compute fullName during render. Effects run before the component renders, so they're the wrong tool."}
web/react-memo-identity:
  - {kind: right, marks: "+++", answer: "memo does Object.is on each prop, and that arrow is a brand new function each render so it never matches. useCallback(() => save(id), [id])."}
  - {kind: phone, marks: "+++", answer: "memo only compares refs, inline fn gets recreated every render. usecallback it so it stays the same"}
  - {kind: wrong, marks: "...", answer: "React.memo only works on class components. I'd add a key prop to the child or move the save into useEffect."}
  - {kind: incomplete, marks: ".++", answer: "You're creating a new function each time the parent renders. Wrap it in useCallback so it's the same one."}
web/react-rules-of-hooks:
  - {kind: right, marks: "++", answer: "Hook state is stored in a list and matched up by call position. Skip one on some render and everything after shifts and reads someone else's slot."}
  - {kind: phone, marks: "++", answer: "react tracks hooks by call order, if one is conditional the order changes between renders and state gets mixed up"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "React finds state by its variable name, and a const inside an if is block scoped so React can't see it."}
  - {kind: incomplete, marks: "+.", answer: "Because React relies on the sequence of the calls to know which hook is which."}
web/script-defer-vs-async:
  - {kind: right, marks: "+++", answer: "Plain: parser stops, fetches, runs, so in order. defer: fetched in the background, run after the DOM is parsed, in source order. async: runs the moment it arrives, any order."}
  - {kind: right, marks: "+++", answer: "so a normal one holds up the html until it's downloaded and run defer waits till the page is parsed and keeps them in order and async just goes whenever each one finishes downloading so the order's unpredictable"}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "defer only loads the script when the user scrolls to it. async lets you use await inside, and they always run top to bottom."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "No attribute blocks parsing. defer runs in order after parsing, async runs when downloaded in any order. Async scripts execute in a web worker so they never block the main thread."}
web/sequential-awaits:
  - {kind: right, marks: "+++", answer: "~2s, getNews isn't even called until getUser resolves. const [u, n] = await Promise.all([getUser(), getNews()]) gets it to ~1s."}
  - {kind: right, marks: "+++", answer: "two seconds because it waits for the user to come back before it fires off the news one so I'd kick them both off together and wrap them in promise dot all"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "One second, since await is asynchronous both run at the same time. To make it faster I'd add caching."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Two seconds, the second only starts after the first is done. Use Promise.all to run them together, which gives each promise its own JavaScript thread."}
web/temporal-dead-zone:
  - {kind: right, marks: "+++", answer: "undefined, since var a is hoisted but the = 1 isn't. Then ReferenceError, b is in the TDZ until the let line executes."}
  - {kind: right, marks: "+++", answer: "the first one says undefined because the declaration gets lifted to the top without the value and the second one crashes with a reference error because with let you can't touch the variable until you've reached the line that declares it"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "1 and 2. JavaScript hoists the variables and their values to the top."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "First is undefined, as var is hoisted without its value. Second throws ReferenceError due to the temporal dead zone before the let. With const it would print undefined instead."}
web/ts-never-exhaustive:
  - {kind: right, marks: "+++", answer: "default: const _x: never = shape. Each case removes a member, so with all covered nothing's left and it's never. Miss one and that leftover type can't be assigned to never, so tsc errors."}
  - {kind: right, marks: "+++", answer: "In default I call assertNever(value), whose parameter has type never. If all cases are treated the value is narrowed to never and compiles. If I forget one, that type arrives there and compiler refuses it."}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "never is the same as void, so you put it as the function's return type to say the switch doesn't return anything."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Assign the value to a never variable in default. With all members handled it narrows to never, otherwise the remaining member isn't assignable and compilation fails. The only type you can assign to never is any."}
web/ts-satisfies:
  - {kind: right, marks: "+++", answer: "Colon: checked, but c is now just Config and you lose the details. as: you're telling the compiler to trust you, so a missing key slips through. satisfies: checked against Config but c keeps the narrow type TS inferred."}
  - {kind: phone, marks: "+++", answer: "annotation checks it and widens to Config. as just forces it, wont complain abt missing fields. satisfies checks but u keep the exact inferred type"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "The first two are old and new syntax for the same thing. satisfies validates the object at runtime like zod and throws if it's bad."}
  - {kind: incomplete, marks: "+.+", answer: "With the annotation the object is type checked and the variable becomes Config. satisfies does that check too but leaves the more precise inferred type alone."}
web/ts-strict-null-checks:
  - {kind: right, marks: "++", answer: "With it on, a string can't be null or undefined unless you write string | null. The bang is erased at compile time, it's just you promising, so if you're wrong it still crashes."}
  - {kind: phone, marks: "++", answer: "null/undefined arent allowed in other types anymore. ! just shuts the compiler up, nothing is checked at runtime"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "It makes you use === rather than ==. The ! is risky because it throws an exception right there if the value is null."}
  - {kind: incomplete, marks: "+.", answer: "It makes null and undefined separate types that you can't assign to a number or string. Using ! is frowned on and our linter bans it."}
web/ts-utility-types:
  - {kind: right, marks: "+++", answer: "type UserUpdate = Partial<Omit<User, 'id'>>. Add a field to User and this picks it up automatically, no drift."}
  - {kind: right, marks: "+++", answer: "First Omit for remove the id, then Partial around it so all the others become optional. It's better because when somebody changes User, the update type follows alone."}
  - {kind: wrong, marks: "...", answer: "I'd write interface Update extends User and set id to any. Deriving makes the bundle smaller and faster."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Omit drops id, Partial makes the rest optional, all the way down into nested objects too. Deriving means it tracks changes to User."}
