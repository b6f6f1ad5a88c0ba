- id: choice/dsa-drain-list-front
  topic: dsa-linear
  difficulty: easy
  question: |-
    In CPython, `jobs` is a list of n items. What is the total time cost of this loop?

    ```python
    while jobs:
        jobs.pop(0)
    ```
  right:
    text: O(n²)
    why: Each pop from the front shifts all the remaining items down. A `deque` with `popleft` would make the loop linear.
  wrong:
  - text: O(n)
    why: This assumes that every pop is O(1), which holds only at the end of a list.
  - text: O(n log n)
    why: A list is a plain array. It does not repair itself in logarithmic time as a heap does.
- id: choice/dsa-postfix-result
  topic: dsa-linear
  difficulty: easy
  question: |-
    A stack-based calculator evaluates the postfix expression `8 2 3 * - 4 +`. What is the result?
  right:
    text: '6'
    why: It multiplies 2 by 3, takes that from 8 to leave 2, and adds 4.
  wrong:
  - text: '2'
    why: This swaps the operands of the subtraction. The first value popped is the right-hand one.
  - text: '17'
    why: This applies the operators from the left, as 8 * 2 - 3 + 4. Each operator takes the two most recent values.
- id: choice/dsa-constant-hash
  topic: dsa-linear
  difficulty: medium
  question: |-
    A hash table chains collisions in linked lists. A bug gives all n distinct keys the same hash. What happens to lookups?
  right:
    text: They stay correct but take O(n) time
    why: All the keys share one chain, which is searched by comparing keys for equality.
  wrong:
  - text: They return the value stored last
    why: A collision is not an overwrite. Only an equal key replaces an entry.
  - text: They return to O(1) time after a resize
    why: More buckets cannot separate keys whose full hashes are identical.
  - text: They stay correct and take O(log n) time
    why: That needs buckets that are balanced trees. A linked list cannot be searched by halving.
- id: choice/dsa-list-with-tail
  topic: dsa-linear
  difficulty: medium
  question: |-
    A singly linked list keeps pointers to its head and its tail. Which operation still takes O(n) time?
  right:
    text: Removing the last node
    why: The node before it must become the tail, and finding that node means walking from the head.
  wrong:
  - text: Removing the first node
    why: Nothing shifts as it would in an array. The head pointer moves on by one node.
  - text: Appending a node at the end
    why: That needs a walk only when there is no tail pointer.
  - text: Inserting after a given node
    why: The cost of insertion is in finding the place. Given the node, two pointers change.
- id: choice/dsa-subarray-sum-negatives
  topic: dsa-linear
  difficulty: hard
  question: |-
    You must count the contiguous subarrays that sum to k, in expected O(n) time. The numbers can be negative. Which approach works?
  right:
    text: Keep a running sum, and look up that sum minus k in a map of earlier sums to their counts
    why: Each earlier prefix sum that is k below the current one marks one subarray. Start the map with one count for
      0.
  wrong:
  - text: Grow a window on the right, and shrink it from the left whenever its sum exceeds k
    why: This assumes that growing a window never lowers its sum, which negative numbers break.
  - text: Keep a running sum, reset it when it drops below zero, and count each time that it equals k
    why: That is Kadane's rule for the maximum sum. It discards starting points that could still give k.
  - text: Keep a set of the elements seen so far, and look up k minus each new element
    why: That is two-sum. It finds pairs anywhere in the array rather than contiguous runs.
- id: choice/dsa-bisect-left-duplicates
  topic: dsa-sorting
  difficulty: easy
  question: |-
    What does this Python print?

    ```python
    from bisect import bisect_left
    print(bisect_left([1, 4, 4, 4, 9], 4))
    ```
  right:
    text: '`1`'
    why: 'It finds the lower bound: the first index whose value is at least 4.'
  wrong:
  - text: '`2`'
    why: This assumes that the search stops at the first match it probes. A lower-bound search carries on to the left.
  - text: '`0`'
    why: This takes "left" to mean the element before the match. The result is the position where a new 4 would go.
  - text: '`4`'
    why: That is the upper bound, just after the run of equal values, which `bisect_right` returns.
- id: choice/dsa-binary-search-probes
  topic: dsa-sorting
  difficulty: easy
  question: |-
    At worst, about how many elements does binary search examine in a sorted array of a million?
  right:
    text: '20'
    why: Each probe halves the range, and 2 to the power 20 is just over a million.
  wrong:
  - text: '6'
    why: That is the logarithm to base 10. Each probe divides the range by two.
  - text: 1,000
    why: That is the square root, which grows far faster than the logarithm.
  - text: 500,000
    why: That is the average for a successful linear scan. Binary search halves the range again and again.
- id: choice/dsa-two-pass-sort
  topic: dsa-sorting
  difficulty: medium
  question: |-
    You want staff ordered by department, and by name within each department. Your sort takes one key at a time. Which two passes guarantee that order?
  right:
    text: Any sort by name, then a stable sort by department
    why: The last pass sets the main order, and its stability keeps the names in order within each department.
  wrong:
  - text: Any sort by department, then a stable sort by name
    why: This assumes that the main key goes first. The last pass wins, so the list ends up in name order.
  - text: A stable sort by name, then any sort by department
    why: Stability is needed in the second pass, which could otherwise scramble the names.
- id: choice/dsa-first-element-pivot
  topic: dsa-sorting
  difficulty: medium
  question: |-
    A quicksort takes the first element as its pivot. How long does it take on n distinct values that are already sorted?
  right:
    text: Θ(n²), as each partition sets aside only the pivot
    why: The pivot is always the minimum, so the subproblems have sizes n - 1, n - 2 and so on.
  wrong:
  - text: Θ(n), as no element ever has to change its place
    why: Having nothing to move does not save the comparisons. It is insertion sort that is linear here.
  - text: Θ(n log n), as each partition halves the range
    why: Quicksort splits by the pivot's value. It is merge sort that always splits in the middle.
- id: choice/dsa-nearly-sorted
  topic: dsa-sorting
  difficulty: hard
  question: |-
    Each of n elements is at most k places from its sorted position, where k is much smaller than n. Which method sorts them in O(n log k) time at worst?
  right:
    text: Slide a min-heap of k + 1 items along, emitting its minimum each time
    why: The next output is always among the next k + 1 candidates, and each heap operation costs O(log k).
  wrong:
  - text: Cut the array into blocks of k items and sort each block once
    why: This assumes that elements belong in their own block, but they can belong across a boundary.
  - text: Run insertion sort, using binary search to find each position
    why: Binary search cuts the comparisons, but shifting elements still costs O(nk).
  - text: Run ordinary heapsort, which adapts to the existing order
    why: Heapsort is not adaptive. Its heap holds all n items, so it costs O(n log n).
- id: choice/dsa-search-on-answer
  topic: dsa-sorting
  difficulty: hard
  question: |-
    Parcels must ship in a fixed order within d days. Why can binary search find the smallest daily weight limit that is enough?
  right:
    text: If the parcels ship in time under one limit, they do so under any larger limit
    why: The yes-or-no test is monotonic, so one trial rules out half of the candidate limits.
  wrong:
  - text: The parcels can first be sorted by weight without changing the answer
    why: The order is fixed and affects the answer. The search is over limits, so it needs no sorted array.
  - text: Doubling the limit always halves the number of days needed
    why: Parcels are indivisible, so the relation is not proportional, and it does not need to be.
  - text: The best limit must equal the weight of one of the parcels
    why: The best limit is often a sum of several weights. The search covers a range of numbers.
- id: choice/dsa-halving-outer-loop
  topic: dsa-techniques
  difficulty: hard
  question: |-
    What is the tightest bound on the number of calls to `work`?

    ```python
    size = n
    while size > 0:
        for _ in range(size):
            work()
        size //= 2
    ```
  right:
    text: O(n)
    why: The passes make n + n/2 + n/4 + ... calls, which is less than 2n.
  wrong:
  - text: O(n log n)
    why: This multiplies the number of passes by the largest pass, ignoring how quickly the passes shrink.
  - text: O(log n)
    why: This counts only the outer loop. The first pass alone makes n calls.
  - text: O(n²)
    why: Two nested loops are not automatically quadratic. What matters is how often each one runs.
- id: choice/dsa-backtracking-alias
  topic: dsa-techniques
  difficulty: medium
  question: |-
    This should collect the subsets of `[7]`. What does it print?

    ```python
    out, path = [], []
    def visit(items):
        if not items:
            out.append(path)
            return
        visit(items[1:])
        path.append(items[0])
        visit(items[1:])
        path.pop()
    visit([7])
    print(out)
    ```
  right:
    text: '`[[], []]`'
    why: Both entries are the same list, which backtracking has emptied by the end. Append `path.copy()` instead.
  wrong:
  - text: '`[[], [7]]`'
    why: This assumes that `append` takes a snapshot. It stores a reference to the list.
  - text: '`[[7], [7]]`'
    why: The entries are shared, but the final `pop` changes them too, even after they have been stored.
- id: choice/dsa-stairs-recurrence
  topic: dsa-techniques
  difficulty: easy
  question: |-
    You climb a staircase one or two steps at a time. Which recurrence counts the ways to reach step n?
  right:
    text: '`f(n) = f(n-1) + f(n-2)`'
    why: The last move comes from one of two steps. The cases do not overlap, so their counts add.
  wrong:
  - text: '`f(n) = f(n-1) * f(n-2)`'
    why: Counts multiply for independent choices made in sequence. These two are alternatives.
  - text: '`f(n) = 2 * f(n-1)`'
    why: This treats both moves as covering the same distance.
  - text: '`f(n) = 1 + min(f(n-1), f(n-2))`'
    why: That gives the fewest moves, rather than the number of different routes.
- id: choice/dsa-most-meetings
  topic: dsa-techniques
  difficulty: medium
  question: |-
    You have one room and want to accept as many non-overlapping meetings as possible. Among those that still fit, which should you pick each time to be sure of the best result?
  right:
    text: The one with the earliest finish time
    why: It leaves the most time for the rest, and can replace the first meeting of any best schedule.
  wrong:
  - text: The one with the earliest start time
    why: 'An early start does not mean a good use of the room: that meeting could last all day.'
  - text: The one that is shortest
    why: A short meeting can straddle the boundary between two longer ones and block both.
  - text: The one with the fewest clashes
    why: This often works, but it can pick a middle meeting that blocks two from the only best schedule.
- id: choice/dsa-memoised-grid-cost
  topic: dsa-techniques
  difficulty: medium
  question: |-
    A recursive function counts the paths across an m by n grid, moving right or down. You memoise it on `(row, column)`. Treating arithmetic as constant time, what does it now cost?
  right:
    text: Θ(mn)
    why: There are mn states, and each is computed once with constant work.
  wrong:
  - text: Θ(m + n)
    why: That is the depth of the recursion, or the length of one path, rather than the total work.
  - text: Θ(2^(m + n))
    why: Two calls per step suggest exponential growth, but cached states are not expanded again.
  - text: Θ(m²n²)
    why: This charges a scan of the table for each state. A cached result is looked up directly.
- id: choice/dsa-valid-min-heap
  topic: dsa-trees
  difficulty: easy
  question: |-
    Which array is a valid binary min-heap, with the children of index i at 2i + 1 and 2i + 2?
  right:
    text: '`[1, 6, 2, 8, 7, 3]`'
    why: 'Every parent is at most its children: 1 has 6 and 2, 6 has 8 and 7, and 2 has 3.'
  wrong:
  - text: '`[1, 2, 6, 7, 8, 3]`'
    why: The 3 is a child of the 6. Checking the left subtree alone is not enough.
  - text: '`[1, 6, 2, 3, 7, 8]`'
    why: The 3 is a child of the 6. Having the minimum at the root is not enough.
  - text: '`[6, 2, 8, 1, 3, 7]`'
    why: This is a binary search tree laid out by level, which follows a different ordering rule.
- id: choice/dsa-sorted-inserts
  topic: dsa-trees
  difficulty: easy
  question: |-
    You insert 1, 2, 3 and so on up to n into a binary search tree that does not rebalance. What shape results?
  right:
    text: A chain of right children
    why: Each key is larger than all the earlier ones, so it goes at the far right. Searches then take O(n).
  wrong:
  - text: A complete tree filled level by level
    why: That is how a binary heap grows. A search tree places keys by comparison.
  - text: A balanced tree rooted at the median
    why: Without rotations, the first key inserted stays at the root.
- id: choice/dsa-ordered-map-choice
  topic: dsa-trees
  difficulty: medium
  question: |-
    Timestamps are inserted and deleted in any order, and you often need the first one after a given time. Which structure does all three in O(log n)?
  right:
    text: A red-black tree
    why: It keeps keys ordered and its height logarithmic, so one descent finds the successor.
  wrong:
  - text: A binary min-heap
    why: A heap finds the overall minimum quickly, but not the minimum above an arbitrary value.
  - text: A sorted array
    why: Binary search is quick, but inserting or deleting shifts O(n) elements.
  - text: A hash table
    why: Hashing finds exact keys and knows nothing of their order.
  - text: A sorted linked list
    why: Relinking is cheap, but finding the place takes an O(n) walk.
- id: choice/dsa-directed-cycle
  topic: dsa-trees
  difficulty: medium
  question: |-
    During depth-first search of a directed graph, which edge proves that there is a cycle?
  right:
    text: One to a vertex that is still on the recursion stack
    why: That vertex already has a path to the current one, so the edge closes a loop.
  wrong:
  - text: One to a vertex that has been visited at any point
    why: Two paths can meet without forming a cycle, as in a diamond of dependencies.
  - text: One to a visited vertex other than the parent
    why: That is the test for undirected graphs. It wrongly flags a directed diamond.
- id: choice/dsa-shift-edge-weights
  topic: dsa-trees
  difficulty: hard
  question: |-
    You add the same positive constant to every edge weight of a connected, undirected graph with positive weights. What is guaranteed to keep the same edges?
  right:
    text: Minimum spanning trees, but not shortest paths
    why: Every spanning tree has V - 1 edges and gains the same amount. A path gains more the more edges it has.
  wrong:
  - text: Shortest paths, but not minimum spanning trees
    why: This assumes that all routes gain equally. It is spanning trees that all have the same number of edges.
  - text: Both shortest paths and minimum spanning trees
    why: Keeping the order of edges does not keep the order of sums. Add 2, and a route of 1 + 1 loses to an edge of 3.
  - text: Neither shortest paths nor minimum spanning trees
    why: Totals change, but Kruskal's algorithm depends only on the order of the edges, which is the same.
- id: choice/dsa-rebuild-tree
  topic: dsa-trees
  difficulty: hard
  question: |-
    A binary tree has distinct keys and is not necessarily a search tree. Which pair of traversals always determines its shape?
  right:
    text: Pre-order and in-order
    why: Pre-order gives the root, and in-order shows which keys lie on each side of it.
  wrong:
  - text: Pre-order and post-order
    why: These suffice for a full tree, but cannot tell whether a lone child is on the left or the right.
  - text: Pre-order and level-order
    why: Knowing the order by level does not reveal which side a lone child is on.

- id: choice/dsa-prod-doubling-test
  topic: dsa-production
  difficulty: easy
  question: A job takes 1, 4 and 16 seconds as its input doubles twice. Which growth fits?
  right:
    text: Quadratic
    why: Doubling the input quadruples the time.
  wrong:
  - text: Linear
    why: The time would double.
  - text: Logarithmic
    why: The time would rise by a constant.
  - text: Cubic
    why: The time would rise eightfold.

- id: choice/dsa-prod-next-timer
  topic: dsa-production
  difficulty: medium
  question: Timers are added constantly, and the earliest must be removed repeatedly. Which structure fits?
  right:
    text: A min-heap
    why: Both operations take logarithmic time.
  wrong:
  - text: A hash set
    why: Finding the earliest needs a scan.
  - text: A stack
    why: It gives the newest.
  - text: A first-in, first-out queue
    why: Arrival order is not deadline order.

- id: choice/dsa-prod-sample-stream
  topic: dsa-production
  difficulty: medium
  question: Which method keeps a uniform sample of 1,000 events from a stream of unknown length?
  right:
    text: Reservoir sampling with random replacement
    why: Each event has an equal chance of remaining.
  wrong:
  - text: Keeping the first 1,000
    why: Later events have no chance.
  - text: A ring buffer
    why: It keeps only the latest.
  - text: Keeping every hundredth event
    why: The sample's size is not fixed.
