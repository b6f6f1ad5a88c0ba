# Model-written and model-labelled.
dsa/adjacency-list-vs-matrix:
  - each: ["0: matrix «V^2¦E» memory", "2: but edge chek «O(1)¦O(V)»,", "1: list «V+E¦V*E» memory,", "3: social graph use «list¦matrix»"]
  - each: ["3: A social network is «sparse, so I would use lists¦dense, so I would use a matrix».", "1: Lists take space for «the vertices plus the edges¦every pair of vertices»,", "0: whereas a matrix is «quadratic¦linear» in the vertices,", "2: though it tests an edge in «constant¦logarithmic» time.", "+: A list «scans neighbours¦needs one step» for that."]
  - swap: ["0: A «matrix¦list» takes O(V²) space,", "1: a «list¦matrix» O(V + E).", "2: The «matrix¦list» checks an edge in O(1).", "3: Use the «list¦matrix» for a social network."]
dsa/array-vs-linked-list:
  - each: ["0: arr[i] «O(1)¦O(log n)»,", "1: list.get(i) «O(n)¦O(1)»,", "2: arr prepend «O(n)¦O(1)»,", "3: list prepend «O(1)¦O(n)»"]
  - each: ["0: Uh, an array «jumps straight to¦has to scan up to» index i,", "1: a list «walks i nodes, so linear¦computes the address, so constant».", "3: At the front the list «just links a new head, constant¦renumbers every node, linear»,", "2: and the array «shifts everything, linear¦shifts nothing, constant».", "+: Array elements are «contiguous¦scattered» in memory."]
  - swap: ["0: Indexing is O(1) in «an array¦a linked list»", "1: and O(n) in «a linked list¦an array».", "2: Front insertion is O(n) in «an array¦a linked list»", "3: and O(1) in «a linked list¦an array»."]
dsa/avl-vs-red-black:
  - each: ["0: both fix up with «rotations¦full rebuilds»,", "1: avl is «tighter¦looser»,", "2: so avl «reads faster, rb writes cheaper¦writes cheaper, rb reads faster»"]
  - each: ["1: So, um, the stricter one is «AVL¦red-black».", "0: They both rebalance by «rotating nodes¦splitting full nodes into pages».", "2: You get quicker lookups with AVL and «less¦more» restructuring on updates with red-black.", "+: «Both guarantee¦Only AVL guarantees» log n.", "~: Java's TreeMap is red-black."]
  - swap: ["0: Both use rotations.", "1: «AVL¦Red-black» is more strictly balanced,", "2: so «AVL¦red-black» favours lookups and «red-black¦AVL» restructures less on updates."]
dsa/backtracking-queens:
  - each: ["0: Put queens «one by one, row by row¦all together at random».", "1: No safe place, «remove last one, try other¦clear board, start from zero».", "2: Bad beginning «cut all its continuations¦is still completed and checked»."]
  - each: ["0: You, um, place «one queen at a time¦all the queens at once»,", "1: and when you're stuck you «take back the latest one and move it¦stop and report no solution».", "2: It's faster since one clash «rules out every board starting that way¦rules out just that one full board».", "+: It's «still not¦therefore» polynomial."]
  - swap: ["01: «Backtracking¦Brute force» adds one queen at a time and undoes the last at a dead end.", "2: Unlike «brute force¦backtracking», it prunes everything extending a bad partial board."]
dsa/balanced-brackets:
  - each: ["0: openers go on a «stack¦queue»,", "1: each closer has to match the «top¦bottom» one,", "2: valid if «nothings left¦one is left» at teh end"]
  - each: ["+: Just counting each kind of bracket «is not enough¦would do equally well».", "~: This is more or less what an editor does when it highlights your brackets, and I have written it a few times.", "0: I go along the string, and whenever I meet «an opening bracket I push it¦a closing bracket I push it» on a stack.", "1: For a closing one I check that it pairs with «the most recent opener, which I pop¦any opener anywhere in the stack».", "2: When I run out of characters, anything still on the stack «means it is invalid¦can safely be ignored»."]
  - swap: ["0: Push each «opening¦closing» bracket on a stack.", "1: Each «closing¦opening» bracket must match the top.", "2: The stack must end empty."]
dsa/bfs-vs-dfs:
  - each: ["0: BFS go «layer by layer¦to deepest node first».", "1: DFS go «deep in one way, then come back¦to all neighbours first».", "2: Shortest path give «BFS¦DFS»."]
  - each: ["1: Depth-first, uh, «dives down one branch and backs up when it's stuck¦always picks the cheapest edge in the graph».", "0: Breadth-first «spreads out in rings, nearest first¦starts with the farthest vertices».", "2: For unweighted shortest paths «you want breadth-first¦either one's first path is right».", "+: BFS runs on a «queue¦stack»."]
  - swap: ["0: «BFS¦DFS» explores level by level,", "1: «DFS¦BFS» follows one path then backtracks.", "2: «BFS¦DFS» finds unweighted shortest paths."]
dsa/big-o-meaning:
  - each: ["0: its «how cost scales with input size¦the exact runtime in secs»,", "1: thats «O(n^2)¦O(50n)»,", "2: big constants can make linear lose on «small¦arbitrarily huge» n"]
  - each: ["1: Uh, that one's just «n squared¦n cubed».", "0: Big O is, like, «an upper bound on growth as the input gets big¦a precise count of the seconds it takes».", "2: And the linear one can lose on small inputs because «its constant factor might be huge¦it grows faster in the long run».", "+: Lower-order terms get «dropped¦multiplied in»."]
  - swap: ["0: Big O bounds cost growth with input size.", "1: It simplifies to «O(n²)¦O(n)».", "2: Big constants can make the asymptotically better «O(n)¦O(n²)» algorithm slower on small inputs."]
dsa/binary-heap-operations:
  - each: ["0: insert: append, bubble «up¦down».", "1: pop: last -> root, sink via «smaller¦larger» child.", "2: both «O(log n)¦O(n)»"]
  - each: ["+: A heap is «only partly ordered¦kept fully sorted», with the minimum at the top.", "~: In Python I would just call heapq, which keeps the whole thing in an ordinary list.", "0: To insert, you put the new thing in the last spot and swap it upwards as long as it is «smaller¦larger» than its parent.", "1: To take the minimum out, you «move the last element to the top and let it sink¦shift the whole array left by one place».", "2: Either way the cost is «logarithmic, one path through the tree¦constant, one swap at the very most»."]
  - swap: ["0: Insert at the end and sift «up¦down».", "1: Remove by moving the last element to the root and sifting «down¦up».", "2: Both O(log n)."]
dsa/binary-search-basics:
  - each: ["0: array must be «sorted¦duplicate free, any order»,", "1: check the «middle, bin half¦first, bin one» and repeat,", "2: «log n¦sqrt n» time"]
  - each: ["1: You compare the target with the middle element and «throw away the half it cannot be in¦then search both halves in turn».", "0: That «requires sorted data¦works on unsorted data»,", "2: and it takes «O(log n)¦O(n log n)».", "+: A million elements need about «twenty¦a thousand» steps."]
  - swap: ["0: On an array sorted ascending,", "1: compare with the middle and keep the «left¦right» half if the target is smaller, the «right¦left» if larger.", "2: O(log n)."]
dsa/binary-search-tree-basics:
  - each: ["0: «left subtree < node < right subtree¦parent < both children», everywhere.", "1: balanced «O(log n)¦O(1)»,", "2: skewed «O(n)¦O(log n)»"]
  - each: ["0: The rule is that for any node you pick, everything «on its left is smaller and everything on its right is bigger¦below it on either side is smaller than it is».", "~: In practice I would just use the library's version, like TreeMap in Java, rather than write my own.", "1: If the tree is nicely balanced, a search takes «logarithmic¦n log n» time.", "2: If it is not, it can end up looking like a linked list, and then a search «may visit every node¦is logarithmic all the same».", "+: Inserting sorted input gives you «a chain¦a perfectly balanced tree»."]
  - swap: ["0: Smaller keys go left, larger right, at every node.", "1: Search is O(log n) when «balanced¦unbalanced»", "2: and up to O(n) when «unbalanced¦balanced»."]
dsa/bloom-filter:
  - each: ["0: add: set «k hashed bits¦1 counter».", "1: test: «all¦any» set -> maybe.", "2: false «pos only¦neg only».", "3: no delete: bits «shared, others would vanish¦are read-only in hardware»"]
  - each: ["~: Cassandra keeps one per file to avoid pointless disk reads, which is where I first ran into them.", "0: To add something you run it through a few hash functions and «switch on the bit each one picks¦store the item at each position picked».", "1: To test it you look at those places, and say yes if «every one of them is on¦at least one of them is on».", "2: So it may «claim something is there when it is not, but never the reverse¦claim something is missing when it is there, but never the reverse».", "3: And clearing bits to delete would make «other items that share them look absent¦items that were never added look present»."]
  - swap: ["0: Adding sets several hashed bits,", "1: and a test needs all of them set.", "2: It gives false «positives¦negatives» but no false «negatives¦positives».", "3: Clearing a shared bit would create false «negatives¦positives» for other items."]
dsa/bst-delete-node:
  - each: ["0: Leaf: «just cut it¦swap it with root».", "1: One child: child «take his place¦is deleted also».", "2: Two: put there «smallest¦biggest» key from right subtree."]
  - each: ["2: The awkward case is two children, where you replace the node with «its in-order successor¦its left child's key, which always works».", "+: The successor is easy to remove since it has no «left¦right» child.", "~: I always end up drawing this on paper, because I get the pointers muddled otherwise.", "1: With only one child you «hook that child up to the node's parent¦move that child up to be the tree's root», and that is it.", "0: And if it is a leaf then you «simply unlink it¦have to rebuild the tree»."]
  - swap: ["0: A leaf is just removed.", "1: With «one child¦two children», the child simply takes its place.", "2: With «two children¦one child», you need the in-order successor."]
dsa/build-heap-linear:
  - each: ["0: last parent -> root, sift «down¦up» each.", "1: most nodes near «bottom, barely move¦top, barely move».", "+: result «not sorted¦fully sorted»"]
  - each: ["0: You, um, sift every node down, going «backwards from the last parent to the root¦forwards from the root to the last parent».", "1: It's linear because «most nodes are low down and only drop a level or so¦every node, even the root, drops one level at most».", "+: Like, «half¦a tenth» of them are leaves."]
  - swap: ["0: Sift each node down, working from the «bottom¦top» of the tree to the «top¦bottom».", "1: Most nodes are near the «bottom¦top» and move little."]
dsa/comparison-lower-bound:
  - each: ["0: «n!¦n²» orders to tell apart.", "1: each compare = «1 bit, halves at best¦rules out 90% at least».", "2: radix «buckets by digit, no compares¦just compares faster»"]
  - each: ["0: There are «n factorial¦two to the n» permutations to distinguish,", "1: and a yes-or-no comparison can «at best halve¦at best take the square root of» the candidates.", "2: Radix sort «looks at digits rather than comparing keys¦compares keys using better pivots».", "+: The bound is about «the worst case¦every single input»."]
  - swap: ["01: A «comparison¦radix» sort must separate n! orderings with two-way tests that at best halve them.", "2: A «radix¦comparison» sort reads the digits instead."]
dsa/count-islands:
  - each: ["0: count++ on each «unseen land¦land» cell,", "1: dfs to mark «everything joined to it¦only its right neighbor»,", "2: O(«rows*cols¦rows+cols»)"]
  - each: ["0: So I scan, and, uh, any land I «haven't¦have already» visited is a new island.", "1: Then I flood fill and mark «all the connected land¦the whole row and column» as seen.", "2: It's «linear¦quadratic» in the number of cells.", "+: «BFS or DFS both work¦Only DFS works» for the fill."]
  - swap: ["0: Each unvisited «land¦water» cell starts a new island.", "1: Flood fill the connected «land¦water», stopping at «water¦land».", "2: Linear in the cells."]
dsa/counting-sort-ages:
  - each: ["0: `for a in ages: c[a] «+= 1¦= 1»` \n", "1: `for a in range(121): out += [a] * «c[a]¦a»` \n", "2: bad when «value range¦item count» is huge"]
  - each: ["~: With so few distinct values it would be a shame to reach for a general sort at all.", "0: I would set up 121 counters and go through the data once, «tallying how many people have each age¦comparing each person with their neighbour».", "1: Then I walk the counters from zero upwards and write each age out «as many times as its tally says¦exactly once if its tally is not zero».", "2: It stops making sense when «the keys can span an enormous range¦the keys contain a lot of duplicates».", "+: The cost is «O(n + k)¦O(n log n), like any sort»."]
  - swap: ["0: Count each age in one pass,", "1: then write each «age¦count» out «count¦age» times, in order.", "2: Impractical when the value range is huge."]
dsa/dependency-build-order:
  - each: ["0: «toposort¦shortest path».", "1: emit pkg when «all¦any one of» its deps are out.", "2: «leftovers, none ready¦any node seen twice» => cycle"]
  - each: ["0: I would run a «topological sort¦minimum spanning tree» on the dependency graph,", "1: outputting a package only «after¦before» everything it needs.", "2: If «some remain but none is ready¦two share a dependency», there is a cycle.", "+: It takes «O(V + E)¦exponential» time."]
  - swap: ["0: Sort the graph topologically,", "1: so each «package¦dependency» is output after its «dependencies¦packages».", "2: Anything left unprocessed means a cycle."]
dsa/dijkstra-negative-edges:
  - each: ["0: visited = «locked in¦rechecked later».", "1: neg edge may give it a «cheaper¦costlier» route afterwards.", "2: use «Bellman-Ford¦Prim».", "3: neg cycle -> «no shortest path¦cost is 0»"]
  - each: ["0: Dijkstra «never revisits¦keeps revising» a vertex's distance once it is settled,", "1: yet a negative edge found later «can undercut¦can only raise» that distance.", "2: I would use «Bellman-Ford¦A* search».", "3: Through a negative cycle, the shortest path «does not exist¦goes round exactly once».", "+: Adding a constant to each weight «fails¦also works»."]
  - swap: ["0: «Dijkstra¦Bellman-Ford» treats visited vertices as final,", "1: but a negative edge can shorten their path later.", "2: «Bellman-Ford¦Dijkstra» copes with that.", "3: A negative cycle means no shortest path."]
dsa/divide-conquer-recurrences:
  - each: ["0: 1st «nlogn, n per level¦n^2, n per level» over logn levels,", "1: 2nd «n¦logn» cos work halves,", "2: 3rd «n¦logn», calls double evry level"]
  - each: ["0: Okay, first one, log n levels doing n each, so «n log n¦just n».", "1: Second, um, n plus a half plus a quarter, that's «linear¦n log n».", "2: Third, constant calls doubling each level down to «n leaves, so linear¦log n leaves, so logarithmic».", "+: Halving «doesn't always mean¦always means» log time."]
  - swap: ["0: The «first¦second» is O(n log n), n work on each of log n levels.", "1: The «second¦first» is O(n), as work halves per level.", "2: The third is O(n), constant calls doubling."]
dsa/doubling-inner-loop:
  - each: ["1: j double, so while make «log n¦n/2» steps.", "2: For loop do this «n¦log n» times.", "0: Total is «n log n¦n square»."]
  - each: ["0: It is «O(n log n)¦O(n²)».", "2: The outer loop runs the inner one «n times¦only once»,", "1: and each run takes «about log n¦about root n» steps because j doubles.", "+: As j is reset each time, the counts «multiply¦add»."]
  - swap: ["1: The «inner¦outer» loop runs log n times by doubling,", "2: the «outer¦inner» one n times,", "0: so O(n log n)."]
dsa/dynamic-array-growth:
  - each: ["0: full -> cap «*= 2¦+= 1».", "1: copies rare, avg «constant¦log n» per push.", "2: +10 each time -> «O(n²)¦O(n)» total"]
  - each: ["0: So it, um, «doubles¦adds one slot» when it fills,", "1: and the copying spread over all the appends comes to «a constant each¦about n each».", "2: With ten at a time, n appends go «quadratic¦logarithmic».", "+: A single append «can still be slow¦is always constant time»."]
  - swap: ["01: Growing by a «constant factor¦fixed amount», as real arrays do, makes resizes rare enough to average O(1).", "2: Growing by a «fixed amount¦constant factor» makes n appends quadratic."]
dsa/edit-distance:
  - each: ["0: d[i][j] = dist of «first i, first j chars¦char i vs char j alone».", "1: same char -> «diag¦diag+1».", "2: else 1+«min¦max»(up, left, diag).", "3: «O(mn)¦O(m+n)»"]
  - each: ["0: Each cell is the «distance between two prefixes¦count of positions that differ».", "1: Equal last characters «copy the diagonal for free¦reset the cell to zero».", "2: Otherwise add one to the «cheapest¦sum» of insert, delete and substitute.", "3: Time is the «product¦sum» of the lengths.", "+: An empty prefix costs «the other's length¦nothing»."]
  - swap: ["0: Cells hold distances between prefixes.", "1: If the last characters «match¦differ», copy the diagonal.", "2: If they «differ¦match», take 1 + min of insert, delete, substitute.", "3: O(mn)."]
dsa/external-merge-sort:
  - each: ["0: Cut in pieces that fit RAM, «sort each, save¦save each unsorted» to disk.", "1: Then «merge them by streaming¦concatenate them».", "2: «Min¦Max»-heap of current heads give next smallest."]
  - each: ["~: The Unix sort command does this for you, so in real life I would probably try that first and go for lunch.", "0: You read «a few gigabytes at a time¦fifty gigabytes at a time» into memory, sort that, and write it out as a run.", "1: Once you have all the runs, you «stream through them together and merge¦stick them end to end and you're done».", "2: The next record out is always «the smallest of the runs' current records, from a heap¦taken from each of the runs in turn, round robin».", "+: The disk access is mostly «sequential¦random»."]
  - swap: ["0: Sort chunks that fit in «memory¦disk» and write them to «disk¦memory».", "1: Merge them as streams,", "2: with a min-heap of the current records picking each output."]
dsa/greedy-coin-change:
  - each: ["0: greedy: «4+1+1¦4+2» \n", "1: best: «3+3¦4+1+1» \n", "2: `dp[a] = 1 + «min¦max»(dp[a-c] for c in coins)` for all a"]
  - each: ["1: The optimum is «two threes¦a four and a three»,", "0: but taking the largest first uses «three coins, a four and two ones¦four coins, a three and three ones».", "2: In general I would «build up the fewest coins for each amount with DP¦sort the coins descending and stay greedy».", "+: Greedy is optimal for «only some¦all» coin sets."]
  - swap: ["0: The «greedy¦optimal» answer is 4, 1, 1.", "1: The «optimal¦greedy» answer is 3, 3.", "2: Use DP over every amount up to the target."]
dsa/hash-collisions:
  - each: ["0: Collision is «two different keys in same bucket¦one key in two buckets».", "1: Chaining: bucket keep «list of them¦only the newest».", "2: Open addressing: «try next slots until empty¦overwrite the slot»."]
  - each: ["0: It is when «distinct keys land in one bucket¦the same key is inserted twice».", "2: Open addressing «probes for another free slot in the array¦opens a second table for each clash»,", "1: while chaining «hangs a list of entries off the bucket¦rehashes the key until it fits».", "+: Even good hash functions «do¦never» collide."]
  - swap: ["0: Different keys map to one bucket.", "1: «Chaining¦Open addressing» keeps a list there,", "2: «open addressing¦chaining» probes for a free slot."]
dsa/insertion-sort-use:
  - each: ["0: Take next item, «slide it left to its place in sorted part¦swap it with minimum of the rest».", "1: Fast when data is «almost sorted¦reversed»,", "2: also for «tiny¦huge» arrays."]
  - each: ["~: It is how most people sort a hand of cards without ever thinking about it, me included.", "0: You keep the front of the array sorted, and each new element gets «shuffled leftwards until it fits¦used as a pivot to split the rest».", "2: It is a good choice for «really short arrays, a dozen items or so¦really long arrays, a million items or so»,", "1: and also when the input is «nearly in order already¦in completely random order», where it gets close to linear.", "+: An n log n sort «does not always beat¦always beats» it."]
  - swap: ["0: Each element moves from the «unsorted¦sorted» part into its place in the «sorted¦unsorted» prefix.", "1: It's fast on nearly ordered input", "2: and on very small arrays."]
dsa/knapsack-loop-direction:
  - each: ["0: Print «9¦6», must be 3.", "1: Going up, same item is «taken again and again¦skipped every second time».", "2: Loop capacity «from 6 down¦from 0 up»."]
  - each: ["~: This is a sneaky one, since the code looks perfectly fine and it took me ages to spot the first time.", "1: Because the capacity goes upwards, each cell reads a cell that «already has the item in it, so it gets packed repeatedly¦has not been filled in yet, so the item gets left out».", "0: You end up printing «nine¦twelve» when the right answer is three.", "+: In effect it solves the «unbounded¦fractional» knapsack.", "2: All you need to do is «run the capacity loop from high to low¦sort the items by weight beforehand»."]
  - swap: ["0: It prints 9, not 3.", "1: An «ascending¦descending» loop reuses the item.", "2: Iterate capacities in «descending¦ascending» order."]
dsa/linked-list-cycle:
  - each: ["0: `slow = slow.next; fast = fast.«next.next¦next»` \n", "1: `if «slow is fast¦fast is head»: cycle` \n", "2: `if fast is None: «no cycle¦cycle»`"]
  - each: ["~: This is the tortoise and hare one, which I doubt I would ever have come up with by myself.", "0: You start two pointers at the head and move «one by a single node and the other by two¦both of them by a single node» each round.", "2: If the leading pointer falls off the end of the list, you know «there is no loop¦the loop is at the tail».", "1: If there is a loop, they go round and round and «sooner or later land on the same node¦always come back to the head node».", "+: The whole thing takes «linear¦quadratic» time."]
  - swap: ["0: The «slow¦fast» pointer moves one step, the «fast¦slow» one two.", "1: They meet if there's a cycle.", "2: If «fast¦slow» gets to the end first, there's none."]
dsa/longest-unique-substring:
  - each: ["0: window + «set of its chars¦sum of its chars».", "1: dup -> left jumps «past old copy¦to current char, empty window».", "2: both ptrs «forward only¦rewind each time» => O(n)"]
  - each: ["~: I would try it on something like abba afterwards, because that one catches out a lot of implementations.", "0: I slide a window over the string and keep «a map of the characters that are in it¦only the first character that is in it».", "1: When the new character is already in there, I «pull the left edge just beyond its earlier position¦throw the window away and restart from here».", "2: And it is linear because «neither edge ever goes backwards, so each character is seen twice at most¦the right edge goes back to the left one, so each character is seen once»."]
  - swap: ["0: Keep a sliding window with a set.", "1: On a repeat, move the «left¦right» edge past the earlier copy, then keep extending the «right¦left».", "2: Both edges only go forwards."]
dsa/lowest-common-ancestor:
  - each: ["0: both < node -> «left¦right», both > -> other way.", "1: stop at «first¦last» node between them.", "2: «O(h)¦O(n log n)»"]
  - each: ["0: From the root I go left when «both keys are¦either key is» smaller and right when both are larger.", "1: The answer is the first node «that lies between the two¦that is larger than both».", "2: The cost follows the tree's «height¦width».", "+: It «can¦can never» be one of the two nodes."]
  - swap: ["0: Go «left¦right» if both keys are smaller, «right¦left» if both are larger.", "1: The first node between them is the ancestor.", "2: O(height)."]
dsa/lru-cache:
  - each: ["0: «dict¦sorted array» key->node, O(1).", "1: «doubly¦singly» linked list by recency.", "2: hit -> «move to head¦leave in place».", "3: full -> drop «stalest, the tail¦freshest, the head»"]
  - each: ["1: So, uh, a doubly linked list ordered by «last use¦key value»,", "0: plus a «hash map¦binary tree» to find nodes in constant time.", "2: Touch something and it «jumps to the recent end¦stays where it is»,", "3: and when you're full you kick out the «least recently used¦first inserted» one.", "+: Its key «leaves¦stays in» the map."]
  - swap: ["0: A «hash map¦doubly linked list» finds a key in O(1),", "1: a «doubly linked list¦hash map» keeps recency order.", "2: Access moves an entry to the recent end,", "3: and eviction takes the other end."]
dsa/maximum-subarray:
  - each: ["0: `cur = max(x, «cur + x¦cur»)` \n", "1: `best = «max(best, cur)¦cur»` \n", "2: all negative -> «biggest element¦0»"]
  - each: ["0: At each element I «either extend the current run or start afresh, whichever is larger¦restart the run whenever the element is negative».", "1: The answer is the «highest value that sum ever reaches¦value that sum has at the end».", "2: If all are negative it should return «the least negative one¦zero».", "+: So I initialise from «the first element¦zero»."]
  - swap: ["0: «Extend¦Restart» the run if its sum is positive, otherwise «restart¦extend» it.", "1: Return the largest running sum seen.", "2: All negative gives the largest single element."]
dsa/memoisation-vs-tabulation:
  - each: ["0: memo = «recurse + cache¦recurse, save nothing»,", "2: solves «only whats needed¦every possible state».", "1: table = loop from «smallest¦largest» case,", "3: «no stack overflow¦no memory used»"]
  - each: ["~: I normally write the top-down version first and only convert it if I have a reason to.", "0: With memoisation you write the recursive function and «save each answer the first time you get it¦throw each answer away once it is returned».", "2: The nice part is that you «only ever touch the subproblems you need¦never use any call stack at all».", "1: Tabulation is a loop that fills in a table «starting with the base cases¦starting with the final answer»,", "3: and its advantage is that «there are no recursive calls to blow the stack¦it skips all the states that are not needed».", "+: «Both count¦Only tabulation counts» as dynamic programming."]
  - swap: ["0: «Memoisation¦Tabulation» recurses and caches,", "1: «tabulation¦memoisation» fills a table from the smallest cases.", "2: «Memoisation¦Tabulation» solves only what's needed,", "3: «tabulation¦memoisation» avoids stack overflow."]
dsa/merge-intervals:
  - each: ["0: sort by «start¦length»,", "1: if it overlaps the last one set end to «max¦min» of both ends,", "2: «n log n¦linear» overal"]
  - each: ["0: First order the intervals by «when they begin¦how long they last».", "1: Whenever one overlaps the last merged interval, stretch that to «whichever end is later¦the newer one's end, always».", "2: The total is «O(n log n)¦O(n²)».", "+: The «sort¦merging pass» dominates the cost."]
  - swap: ["0: Sort by «start¦end».", "1: On overlap, extend the last merged interval to the later «end¦start».", "2: O(n log n)."]
dsa/min-stack:
  - each: ["0: 1 var: pop the min -> old min «unknown¦restored for free».", "1: push (x, «min¦max» so far).", "2: get_min = «top¦bottom» pair's 2nd field"]
  - each: ["1: So with every push I, um, also store «the smallest value up to that point¦the sum of values up to that point»,", "2: and get_min just «peeks at the top entry¦scans through the entries».", "0: One variable fails since after «popping the minimum you've lost the previous one¦pushing a smaller value you can't update it».", "+: A heap «wouldn't¦would also» be all O(1)."]
  - swap: ["0: A lone variable can't recover the earlier minimum after a «pop¦push».", "1: So each «push¦pop» records the minimum so far,", "2: and get_min reads the top record."]
dsa/minimum-spanning-tree:
  - each: ["0: «MST¦TSP».", "1: `for e in sorted(edges, «key=length¦key=length, reverse=True»):`", "2: take e if ends «not yet connected¦already connected»"]
  - each: ["~: Cabling is pretty much the original use for this, since it was first studied for an electricity network.", "0: What you are after is a «minimum spanning tree¦shortest-path tree».", "1: Kruskal lines up all the possible links and goes through them «from the shortest to the longest¦outwards from one chosen office».", "2: You keep each one «unless it would close a loop¦only if it would close a loop», and carry on until everything is joined up.", "+: The result «need not give¦also gives» the shortest route between every pair of offices."]
  - swap: ["0: It's a minimum spanning tree.", "1: Take edges from «cheapest¦dearest» to «dearest¦cheapest»,", "2: skipping any that make a cycle."]
dsa/naive-fibonacci:
  - each: ["0: «same fib(k) redone over and over¦each fib(k) done once, adds are slow».", "1: calls ~ «1.6^n¦n²».", "2: @cache -> each value «once¦log n times»"]
  - each: ["1: So the number of calls, um, grows «exponentially¦quadratically»,", "0: because both branches «keep working out the same smaller values¦work on totally separate values».", "2: You «remember each result so it's computed once¦raise the recursion limit so it's computed once».", "+: A loop needs just the last «two numbers¦number»."]
  - swap: ["0: It recomputes the same subproblems,", "1: so calls grow «exponentially¦linearly».", "2: Store each result and they grow «linearly¦exponentially»."]
dsa/np-complete-in-practice:
  - each: ["0: u can «check¦find» an answer in poly time,", "1: and «all of NP reduces to it¦it reduces to a problem in P».", "2: at work id «use a heuristic or solver¦give up, no instance is solvable»"]
  - each: ["1: So, um, «any problem in NP¦no other NP problem» can be turned into it in polynomial time,", "0: and a proposed answer is «quick, polynomial, to verify¦exponential even to verify».", "2: I'd go for «an approximation or a SAT solver¦the known polynomial exact algorithm».", "+: Needing exponential time is «not proven¦proven»."]
  - swap: ["0: Solutions are verifiable in polynomial time,", "1: and the definition requires that «every NP problem¦this problem» reduces to «this problem¦every NP problem».", "2: I'd use heuristics or a solver."]
dsa/open-addressing-deletion:
  - each: ["0: Search «stop at hole and miss keys behind¦jump over hole and loop forever».", "1: So we put «tombstone mark¦plain null» there.", "2: Many of them make lookup «slower¦faster»."]
  - each: ["~: I got this wrong in a university assignment and had keys vanishing at random, so it stuck with me.", "0: A lookup walks along from the home slot and «gives up at the first empty one, so keys past the gap go missing¦checks only that one slot, so the gap makes it crash».", "1: What people normally do is «leave a deleted marker that searches step over¦leave a deleted marker that searches stop at».", "2: The price is that the markers pile up and «probe runs get longer and longer¦lookups start returning wrong values».", "+: Rehashing now and then «clears them¦cannot clear them»."]
  - swap: ["0: Lookups stop at «an empty slot¦a tombstone», hiding later keys.", "1: So leave «a tombstone¦an empty slot» instead.", "2: These build up and slow lookups."]
dsa/queue-from-two-stacks:
  - each: ["0: push to A, pop from «B¦A too»,", "1: tip A into B «only when B is emtpy¦on every single pop»,", "2: amortised «O(1)¦O(log n)»"]
  - each: ["0: New items go on an inbox stack and leave from «a separate outbox stack¦the top of that same stack».", "1: I transfer everything across only when the outbox is «empty¦non-empty».", "2: A dequeue is amortised «constant¦linear» time.", "+: Items «never move back¦must move back after each dequeue»."]
  - swap: ["0: Enqueue on the «input¦output» stack, dequeue from the «output¦input» stack.", "1: Move items over only when the «output¦input» stack is empty.", "2: Amortised O(1)."]
dsa/quickselect:
  - each: ["0: «partition on a pivot¦heapify the array»,", "1: recurse «only k's side¦both sides»,", "2: n+n/2+n/4.. = «2n¦n log n»,", "3: bad pivots «n^2¦still linear»"]
  - each: ["0: So quickselect, um, you «split around a random pivot¦merge sorted halves»,", "1: and carry on in «just the part holding position k¦whichever part is bigger».", "2: On average the range shrinks «geometrically¦by one element», so it sums to linear.", "3: Unlucky pivots make it «quadratic¦exponential».", "+: Median of medians «avoids¦causes» that."]
  - swap: ["0: Partition around a pivot", "1: and continue only on the side with k.", "2: Ranges shrink geometrically, so expected «O(n)¦O(n²)».", "3: Bad pivots give «O(n²)¦O(n)»."]
dsa/quicksort-vs-merge-sort:
  - each: ["0: worst: quick «n^2¦n log n», merge n log n.", "1: merge needs «O(n) extra¦no extra», quick in place.", "2: «only merge is¦both r» stable"]
  - each: ["2: So merge sort's stable and quicksort, uh, «isn't¦is too».", "1: Quicksort works in place while merge needs «a buffer as big as the array¦just a couple of variables».", "0: Worst case quicksort's quadratic and merge is «n log n¦quadratic as well».", "+: A random pivot «doesn't change¦removes» that worst case."]
  - swap: ["0: «Quicksort¦Merge sort» can hit O(n²), «merge sort¦quicksort» stays O(n log n).", "1: «Merge sort¦Quicksort» needs an O(n) buffer, the other is in place.", "2: Only «merge sort¦quicksort» is stable."]
dsa/range-sum-with-updates:
  - each: ["0: prefix sums r «O(n) per update¦O(n) per query»,", "1: segment tree does both in «log n¦O(1)»,", "2: each node holds «a chunks total¦a chunks sorted copy»"]
  - each: ["0: Prefix sums are lovely until something changes, because one update means «redoing every total after it, which is linear¦redoing just one total, but queries are linear».", "1: So I would reach for a «Fenwick or segment tree¦hash map or a plain heap», which does both jobs in logarithmic time.", "~: I can never remember the Fenwick bit trick without looking it up, to be honest.", "2: The idea is that each node keeps «the sum of one stretch of the array¦the answer to one earlier query».", "+: An update touches «only the blocks containing that element¦every block in the structure»."]
  - swap: ["0: With «prefix sums¦a segment tree» an update is O(n).", "1: With «a segment tree¦prefix sums» both operations are O(log n),", "2: each node storing one block's sum."]
dsa/recursion-base-case:
  - each: ["0: «RecursionError¦returns 3» \n", "1: 5, 3, 1, «-1.. never 0¦0, stops» \n", "2: `if n «<= 0¦>= 0»: return 0`"]
  - each: ["+: Having a base case «does not guarantee¦guarantees» that a recursion ends.", "1: Here you start at five and take off two each time, so you «hop straight over zero into the negatives¦land on zero and then carry on past it».", "0: It keeps on calling itself until Python «gives up with a RecursionError¦optimises it into an endless loop».", "~: The limit is about a thousand frames by default, if I remember rightly, and you can change it through sys.", "2: The fix is simply to make the check «n less than or equal to zero¦n is None»."]
  - swap: ["0: It raises RecursionError.", "1: «Odd¦Even» arguments skip zero, unlike «even¦odd» ones.", "2: Test n <= 0."]
dsa/recursive-tree-height:
  - each: ["0: f = «max depth¦node count».", "1: time «O(n), hits each node once¦O(log n), follows one path».", "2: space «O(h), call stack¦O(1), no allocations»"]
  - each: ["0: It returns the tree's «height¦number of leaves».", "1: Every node is visited «once, so the time is linear¦once per level, so the time is quadratic».", "2: The recursion stack grows with the tree's «depth¦width».", "+: For a chain that space is «O(n)¦O(log n)»."]
  - swap: ["0: It computes the height.", "1: «Time¦Space» is O(n), one visit for each node.", "2: «Space¦Time» is O(h), from the recursion depth."]
dsa/reverse-linked-list:
  - each: ["1: `nxt = cur.next` «before¦after» relinking \n", "0: `cur.next = «prev¦nxt»; prev = cur; cur = nxt` \n", "2: O(n) time, «O(1)¦O(n)» space"]
  - each: ["0: You, um, walk along and flip each pointer to «the node before it¦the original head»,", "1: and you stash the next node «before¦after» you overwrite the link.", "2: It's «linear¦quadratic» time, constant space.", "+: Doing it recursively «uses linear¦also uses constant» space."]
  - swap: ["1: Save the «next¦previous» node before overwriting its link,", "0: then point the current node at the «previous¦next» one.", "2: O(n) time, O(1) space."]
dsa/ring-buffer:
  - each: ["0: I move «two index, head and tail, not the data¦all data left on each dequeue».", "1: At end index «go to 0 by modulo¦stop forever».", "2: Full or empty I know by «size counter¦head == tail alone»."]
  - each: ["0: I track head and tail positions and «never shift the elements¦shift the elements down each time».", "1: Both advance «modulo the capacity¦past the capacity into new memory».", "2: To tell full from empty I «keep a count or waste one slot¦only check whether they are equal».", "~: Audio drivers use these a lot."]
  - swap: ["0: Keep head and tail indices, no shifting,", "1: wrapping round with modulo.", "2: A count of zero means «empty¦full», a count of capacity means «full¦empty»."]
dsa/rotated-array-search:
  - each: ["0: bsearch; «one side of mid is¦both sides of mid are» always in order.", "1: target inside that side's bounds -> «go there, else other¦skip it, else enter»"]
  - each: ["0: Wherever you split it, «at least one half is¦the left half is always» properly sorted.", "1: I move into that half «only if the target falls between its ends¦every time, whatever the target is», and repeat.", "+: With duplicates it «can degrade to linear¦stays logarithmic»."]
  - swap: ["0: At least one half around the midpoint is sorted.", "1: Enter that half if the target is «inside¦outside» its range, and the other if it is «outside¦inside»."]
dsa/running-median:
  - each: ["0: Small half in «max-heap, big half in min-heap¦min-heap, big half in max-heap».", "1: Keep sizes different maximum by «one¦factor two».", "2: Median I read from «tops¦leaves»."]
  - each: ["0: I keep the lower half in a max-heap and the upper half in «a min-heap¦another max-heap».", "1: After each insert I rebalance so «the sizes are within one¦the sums are about equal».", "2: The median comes from «the roots¦the middles of their arrays».", "+: With equal sizes it's the «mean¦sum» of two values."]
  - swap: ["0: A «max¦min»-heap for the lower half, a «min¦max»-heap for the upper.", "1: Keep the sizes within one.", "2: Read the median from the tops."]
dsa/sliding-window-maximum:
  - each: ["0: deque, values «decreasing¦increasing», front = max.", "1: pop front when «out of window¦it's the largest».", "2: each idx in/out «once¦k times» -> O(n)"]
  - each: ["0: I keep a deque of candidates in descending order, so the maximum is at the «front¦back».", "1: The front is discarded «when the window slides past it¦at every step regardless».", "2: It is linear as each element is pushed and popped «at most once¦about log k times».", "+: One running maximum «won't do¦would also do»."]
  - swap: ["0: Keep a decreasing deque with the max at the «front¦back».", "1: Drop the «front¦back» when it leaves the window.", "2: Each element enters and leaves once."]
dsa/sort-or-scan:
  - each: ["0: 1 lookup: «just scan¦sort + bsearch».", "1: sort = «n log n > n¦log n < n».", "2: 1M lookups: «sort once / build set¦re-sort before each»"]
  - each: ["1: Sorting takes n log n, which is «more¦less» than a single pass,", "0: so for one lookup I would «loop through it¦binary search it unsorted».", "2: For a million, sorting once up front «pays for itself¦is still wasted effort».", "+: A hash set «also works¦cannot work» for membership."]
  - swap: ["0: For «one lookup¦a million lookups», just scan,", "1: as sorting is O(n log n) against O(n).", "2: For «a million lookups¦one lookup», sort first and binary search."]
dsa/stable-sort-output:
  - each: ["0: «['fig', 'ant', 'pear', 'kiwi']¦['ant', 'fig', 'kiwi', 'pear']»", "1: # ties «keep input order, stable¦go alphabetical»"]
  - each: ["1: Um, Python's sort is «stable, so same-length words stay as they came¦unstable, so same-length words get shuffled»,", "0: and you get «fig, ant, pear, kiwi¦pear, kiwi, fig, ant».", "+: It's comparing «only the lengths¦lengths and then letters».", "~: It's Timsort underneath, I think."]
  - swap: ["0: It prints «fig, ant¦ant, fig», pear, kiwi.", "1: The sort is stable, so ties keep their input order and «fig¦ant» stays ahead of «ant¦fig»."]
dsa/stack-vs-queue:
  - each: ["0: stack: «newest¦oldest» out first.", "1: queue: «oldest¦largest» out first.", "2: «undo -> stack, printer -> queue¦undo -> queue, printer -> stack»"]
  - each: ["1: A queue hands items back «in the order they arrived¦in reverse order of arrival»,", "0: while a stack gives you the «most recently added¦smallest» one.", "2: Undo wants a stack and print jobs want «a queue¦a stack as well».", "+: Dequeuing «need not take¦always takes» linear time."]
  - swap: ["0: A «stack¦queue» is LIFO,", "1: a «queue¦stack» is FIFO.", "2: Undo uses a «stack¦queue», printing a «queue¦stack»."]
dsa/top-k-in-stream:
  - each: ["0: h = «min¦max»-heap, size k \n", "1: `if x «>¦<» h[0]: heapreplace(h, x)` \n", "2: «O(log k)¦O(k log k)» per item"]
  - each: ["0: I'd keep, um, a «min-heap of the best k so far¦max-heap of the best k so far».", "1: If a bigger number shows up it kicks out the «smallest¦largest» one in there.", "2: That's «log k¦log n» per number.", "+: Memory's «just k¦the whole stream»."]
  - swap: ["0: A size-k min-heap holds the «largest¦smallest» numbers so far.", "1: A bigger arrival replaces the «smallest¦largest» of them.", "2: O(log k) each."]
dsa/tree-traversal-orders:
  - each: ["0: pre: «N L R¦level by level» \n", "1: in: «L N R¦L R N» \n", "2: post: «L R N¦N R L» \n", "3: sorted: «in¦pre»-order"]
  - each: ["1: In-order goes «left, node, right¦node, right, left»,", "3: and sorted keys come from «in-order¦post-order».", "0: Pre-order handles the node «before either subtree¦after its left subtree»,", "2: and post-order handles it «after both¦between the two».", "~: The last is handy for freeing a tree."]
  - swap: ["0: «Pre¦Post»-order visits the node first,", "1: in-order between its subtrees,", "2: «post¦pre»-order last.", "3: In-order gives sorted keys."]
dsa/trie-prefix-search:
  - each: ["0: Trie is tree, each edge «one letter, path make prefix¦one whole word, path make sentence».", "1: Completions are all «below¦above» the prefix node.", "2: Hash set must «check every word¦only hash the prefix»."]
  - each: ["~: The name comes from retrieval, and people still argue about how you are meant to pronounce it.", "0: It is a tree where going down from the root «spells out a prefix, a character per step¦compares whole words, smaller ones to the left».", "1: So you follow what the user has typed, and every completion is «in the subtree under the node you reach¦among the siblings of the node you reach».", "2: A hash set «scatters similar words, so you would have to look at them all¦keeps similar words together, so you would look in one bucket».", "+: A trie «can take more¦always takes less» memory."]
  - swap: ["0: A «trie¦hash set» is a tree whose paths spell prefixes,", "1: with all completions under one node.", "2: A «hash set¦trie» has to scan every word."]
dsa/two-sum-hash-map:
  - each: ["0: keep seen nums in a «hashmap¦stack»,", "1: for each x chek for «target - x¦target + x»,", "2: «O(n)¦O(log n)» time and memory"]
  - each: ["~: It is the first problem on LeetCode, so I suspect that everybody has seen it at some point.", "1: As I go through the array, for each number I ask whether I have already met «the target minus that number¦the target divided by that number».", "0: To answer that quickly I keep «everything I have passed so far in a dictionary¦only the previous element in a variable».", "2: So it comes to expected linear time and «linear¦constant» extra space.", "+: Two pointers from the ends «would need it sorted¦work fine unsorted too»."]
  - swap: ["0: Put the values seen so far in a hash map.", "1: Look up «target¦element» minus «element¦target» each time.", "2: O(n) time and space."]
dsa/union-find:
  - each: ["0: «disjoint sets¦a min heap» for the componets,", "1: hang «small tree under big¦big tree under small»,", "2: find repoints nodes at the «root¦leaves»"]
  - each: ["0: That's, um, «union-find¦a segment tree», one set per component.", "2: Path compression makes everything you pass «point straight to the root¦get deleted from the set»,", "1: and union by rank puts the «shorter tree under the taller¦newer tree under the older».", "+: Deleting edges «isn't¦is just as» cheap."]
  - swap: ["0: Union-find tracks the components.", "1: «Union by size¦Path compression» attaches the smaller tree under the larger,", "2: «path compression¦union by size» points visited nodes at the root."]
dsa/validate-binary-search-tree:
  - each: ["0: Rule is for «whole subtree, also grandchildren¦direct children only, but equal ones».", "1: I check that «in-order¦pre-order» walk is always increasing."]
  - each: ["~: I wrote exactly that bug in an interview once, so I have some sympathy for the colleague.", "0: The trouble is that a node has to be bigger than «everything anywhere on its left, not just its child¦its parent and all of its siblings as well».", "+: A 12 hanging to the right of a 5, under a root of 10, «passes¦is caught by» their check.", "1: What I would do is recurse and «hand down the lowest and highest values the ancestors allow¦compare the heights of the two subtrees at each node», failing on any violation."]
  - swap: ["0: The rule covers whole subtrees, not only children.", "1: Pass bounds down: going left the node becomes the «upper¦lower» bound, going right the «lower¦upper»."]
