dsa/binary-search-tree-basics:
  plainly: >-
    What rule does a binary search tree follow? How long does finding a key take when the tree is bushy, and when it is
    lopsided?
  assume: >-
    n distinct keys, compared in constant time.
  why: >-
    Each full level doubles the number of nodes, so a bushy tree holds a lot in little height. A plain tree's shape
    depends on the order of insertion, and sorted input is common. That is why library trees rebalance themselves.
  example: >-
    Insert 4, 2, 6, 1, 3, 5, 7 and you get three levels. Insert 1 to 7 in order and you get seven.

dsa/tree-traversal-orders:
  plainly: >-
    There are three classic ways to walk a binary tree. In what sequence does each take things, and which lists a search
    tree from smallest to largest?
  assume: >-
    Distinct keys, and the usual left-before-right convention.
  why: >-
    All three follow the same route, and differ only in when a node is handled. Use pre-order when children need
    something from the parent, as in copying. Use post-order when the parent needs the children's results, as in
    totalling folder sizes.
  example: >-
    With 2 at the root, 1 on the left and 3 on the right: pre-order is 2, 1, 3, in-order is 1, 2, 3, and post-order is
    1, 3, 2.

dsa/bfs-vs-dfs:
  plainly: >-
    In what order does each of these searches move through a graph, and which gives the route with the fewest steps?
  assume: >-
    A finite graph that may have cycles, and one starting vertex.
  why: >-
    The queue holds vertices in order of distance, so a longer route can never arrive first. That stops being enough
    once edges have different weights. Both searches take O(V + E), but one stores a frontier and the other a path.
  example: >-
    In a triangle A, B, C, depth-first search may reach C by A → B → C. Breadth-first search reaches it directly from A.

dsa/binary-heap-operations:
  plainly: >-
    In a heap with the smallest item first, how do you add an item, how do you take out the smallest, and how long does
    each take?
  assume: >-
    An array-backed heap of n items. Ignore resizing.
  why: >-
    Each operation keeps the shape perfect and then repairs the order along one path. Siblings are left unordered, which
    is why it is cheaper than staying sorted. The smaller child must go up, since it becomes the other's parent.
  example: >-
    Add 1 to `[2, 5, 3]`. It goes on the end, swaps with 5 and then with 2, giving `[1, 2, 3, 5]`.

dsa/adjacency-list-vs-matrix:
  plainly: >-
    For these two ways of storing a graph, how much room does each take, and how quickly can you tell if two vertices
    are joined? Which fits a big social network?
  assume: >-
    V vertices and E edges. For the network, say 10 million users with 200 friends each.
  why: >-
    A matrix pays for every edge that could exist, and a list only for those that do. Most algorithms ask for all of a
    vertex's neighbours, which costs a whole row in a matrix. Keeping neighbours in hash sets gives quick edge checks as
    well.
  example: >-
    Ten million users need 12.5 TB as a matrix of single bits. Lists of 200 four-byte IDs each need 8 GB.

dsa/top-k-in-stream:
  plainly: >-
    Numbers keep coming and you cannot keep them all. How do you always know the k biggest, and how much time does it
    take?
  assume: >-
    k items fit in memory, you see each of n numbers once, and duplicates count separately.
  why: >-
    The only question about a newcomer is whether it beats the weakest member, so that is the one to keep on top. In a
    randomly ordered stream, most later numbers lose that single comparison and cost almost nothing.
  example: >-
    With k = 3 and the heap holding 5, 8 and 9, a 4 is dropped. A 7 replaces the 5 and becomes the new root.

dsa/validate-binary-search-tree:
  plainly: >-
    Someone tests a search tree by comparing each node only with its two children. What can that miss, and how would you
    test it properly?
  assume: >-
    Integer keys, with no duplicates allowed. An empty tree is valid.
  why: >-
    Every turn on the way down adds a limit: going left sets a ceiling, and going right a floor. Only the tightest of
    each matters, so two values carry the whole ancestry. Start with no limits rather than the extreme integers, which
    could be real keys.
  example: >-
    Go left from 20 to 8, then right to 25. That node must lie between 8 and 20, so it fails. A search for 25 would go
    right at 20 and miss it.

dsa/dijkstra-negative-edges:
  plainly: >-
    Why does Dijkstra's method break when an edge can have a cost below zero? What works in its place, and what if a
    whole loop adds up to less than zero?
  assume: >-
    A directed graph, one source, and the textbook algorithm.
  why: >-
    Bellman-Ford commits to nothing: after k passes it has covered all paths of up to k edges, at a total cost of O(VE).
    Adding a constant to every weight is no fix, as it penalises paths with more edges.
  example: >-
    A → B costs 2, A → C costs 3 and C → B costs -2. Dijkstra settles B at 2, but going through C costs 1.

dsa/dependency-build-order:
  plainly: >-
    Some packages must be built before others. How do you find an order that works, and how do you notice when that is
    impossible?
  assume: >-
    All dependencies are known at the start, and any valid order will do.
  why: >-
    If every remaining package waits for another, following the waits must eventually revisit one, so being stuck proves
    a cycle. Packages that are ready together do not depend on each other. Build tools use that to run them in parallel.
  example: >-
    `app` needs `web` and `db`, and both need `core`. One order is `core`, `db`, `web`, `app`. If `core` also needed
    `app`, nothing could start.

dsa/union-find:
  plainly: >-
    Links keep being added, and you keep being asked whether two points are joined by some route. What structure answers
    almost instantly, and what makes it so quick?
  assume: >-
    The vertices are known at the start, and edges are never removed.
  why: >-
    It forgets the routes and remembers only the groups, so it is free to reshape its trees. Under union by size, a node
    gets deeper only when its group at least doubles, which can happen log n times. The price is that it cannot easily
    split a group.
  example: >-
    With parents 4 → 3 → 2 → 1, `find(4)` takes three steps and points 4 and 3 straight at 1. The next `find(4)` takes
    one.

dsa/trie-prefix-search:
  plainly: >-
    What kind of structure is a trie, how does it list the words that start with some letters, and why is a hash set
    worse at that?
  assume: >-
    100,000 lower-case words. Ranking and typing mistakes can be left out.
  why: >-
    Reaching the prefix costs the same however large the dictionary is, although listing what lies below still takes
    time. Real autocomplete often stores the best few results at each node. The cost is memory, which merging
    single-child chains reduces.
  example: >-
    With "car", "cart", "cat" and "dog", typing "ca" follows two edges. Below lie the first three, and "dog" is never
    touched.

dsa/recursive-tree-height:
  plainly: >-
    What does the number returned say about the tree? How much time and extra memory does the function need, and why?
  assume: >-
    A binary tree of n nodes, of any shape. Ignore Python's recursion limit.
  why: >-
    Two recursive calls do not make it exponential, because they work on separate nodes. The left call finishes before
    the right begins, so only one path is on the stack at a time. Time counts all the calls, and space only those alive
    together.
  example: >-
    A perfect tree of 1,023 nodes returns 10. A chain of 1,023 returns 1,023, if the stack allows: Python's default
    limit is 1,000 frames.

dsa/count-islands:
  plainly: >-
    On a map of squares, how do you count the separate pieces of land, and how long does that take?
  assume: >-
    R rows and C columns, with water all round. You may change the grid or use extra memory.
  why: >-
    This is counting connected components, with the edges implied by position. Mark a cell when you queue it, or several
    neighbours may queue it again. On large grids use an explicit stack or queue, as one winding island can overflow
    recursion.
  example: |-
    ```text
    1 1 0
    0 1 0
    1 0 1
    ```
    There are three islands, since the bottom corners touch the middle only diagonally.

dsa/bst-delete-node:
  plainly: >-
    How do you take a key out of a search tree and keep it valid, when its node has nothing, one branch or two branches
    below it?
  assume: >-
    Distinct keys and no rebalancing. You have already found the node.
  why: >-
    The replacement must be above everything on the left and below everything left over on the right. Only the two
    neighbours in sorted order qualify. Finding one follows a single path, so deletion costs the tree's height.
  example: >-
    Delete 5, whose children are 3 and 8, where 8 has a left child 6. The 6 takes the place of 5, and its old leaf goes.

dsa/lowest-common-ancestor:
  plainly: >-
    In a search tree, find the deepest node that has both given keys at or below it. You can only move downwards. How,
    and at what cost?
  assume: >-
    Distinct keys, and a node counts as its own ancestor. The tree may be unbalanced.
  why: >-
    The searches for the two keys share a path and then part, and the ancestor is the last node that they share. The
    ordering tells you the way without exploring. In an ordinary binary tree you may have to search all n nodes.
  example: >-
    The root is 6, with 2 on its left, and 2 has children 0 and 4. For 0 and 4, go left at 6 and stop at 2.

dsa/avl-vs-red-black:
  plainly: >-
    How does each of these trees get back into shape after a change? Which keeps itself more even, and what does that
    win and lose?
  assume: >-
    Trees held in memory. You need not list the individual cases.
  why: >-
    An AVL tree's height is at most about 1.44 log₂ n, against 2 log₂ n for red-black. In return, a red-black deletion
    needs at most three rotations, while an AVL one may rotate all the way up. Java's `TreeMap` is red-black.
  example: >-
    Insert 1, 2, 3 and you have a chain leaning right. One left rotation puts 2 on top, with 1 and 3 as children.

dsa/minimum-spanning-tree:
  plainly: >-
    Join all the offices into one network using as little cable as you can. What is this problem called, and what steps
    does Kruskal's method take?
  assume: >-
    Links work both ways, lengths are positive, and connecting everything is possible. No spare routes are needed.
  why: >-
    For any split of the offices into two groups, a cheapest link across belongs to some best tree. That is why the
    greedy choice never has to be undone. It minimises total cable, not the distance between any two offices.
  example: >-
    AB is 1, BC is 2, AC is 3 and CD is 4. Take AB and BC, skip AC because it closes a loop, and take CD, for a total of
    7.

dsa/running-median:
  plainly: >-
    Numbers keep arriving. How can you always give the middle value at once, while adding each takes only logarithmic
    time?
  assume: >-
    Nothing is ever removed. With an even count, the median is the mean of the middle two.
  why: >-
    The median depends only on the boundary between the halves, so keeping each half sorted would be wasted work. One
    insertion moves that boundary by at most one place. Other size ratios give other percentiles.
  example: >-
    After 5, 1 and 9, the halves are {1, 5} and {9}, so the median is 5. Add 2, and they become {1, 2} and {5, 9},
    giving 3.5.

dsa/build-heap-linear:
  plainly: >-
    You have all the items already. How do you arrange them into a heap in linear time, and why does the work add up to
    no more than that?
  assume: >-
    An array that you may rearrange. An informal sum is enough.
  why: >-
    Sifting up charges each node its depth, and most nodes are deep. Sifting down charges its height, and most nodes are
    low. This does not beat the bound on sorting, since taking everything out still costs O(n log n).
  example: >-
    With 15 nodes, sifting down makes at most 4 × 1 + 2 × 2 + 1 × 3 = 11 swaps. Inserting one by one can make 2 × 1 + 4
    × 2 + 8 × 3 = 34.

dsa/range-sum-with-updates:
  plainly: >-
    Values keep changing, and you keep being asked for the total of a stretch. What is wrong with running totals, and
    what keeps both jobs quick, and how?
  assume: >-
    A million elements, and about as many updates as queries, each answered before the next.
  why: >-
    A raw array makes updates cheap and queries dear, and prefix sums do the reverse. Blocks that double in size sit
    between the two. A segment tree also handles minima and maxima, while a Fenwick tree's range query relies on
    subtraction.
  example: >-
    With indices 0 to 7, the sum of 2 to 7 uses blocks 2–3 and 4–7. Changing element 5 touches 5, 4–5, 4–7 and 0–7.
