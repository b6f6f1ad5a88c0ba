track: dsa
topic: dsa-trees
title: Trees, heaps and graphs
questions:
  - id: dsa/binary-search-tree-basics
    difficulty: easy
    question: >-
      What makes a binary tree a binary search tree, and how long does a search take when the tree is balanced and when
      it is not?
    answer: >-
      For every node, all keys in its left subtree are smaller and all keys in its right subtree are larger. A search
      follows one path down from the root, so its cost depends on the height. In a balanced tree that is logarithmic
      time. An unbalanced tree, such as one built from sorted input, can degenerate into a chain, and then a search
      takes linear time.
    key_points:
      - text: Each node has smaller keys in its left subtree and larger keys in its right.
        also:
          - Left is smaller, right is larger.
          - Everything below a node's value goes on its left, and everything above goes on its right.
      - text: Searching a balanced binary search tree takes logarithmic time.
        also:
          - Balanced is O(log n).
          - In a balanced tree, each step rules out about half of what is left.
      - text: Searching an unbalanced binary search tree can take linear time.
        also:
          - Unbalanced is O(n).
          - A lopsided tree acts like a linked list, so you may visit every node.
    misconceptions:
      - claim: Searching any binary search tree takes O(log n) time.
        correction: That holds only if the height stays logarithmic, as it does in an AVL or red-black tree.
      - claim: A plain binary search tree rebalances itself on insertion.
        correction: Only self-balancing variants, such as AVL and red-black trees, do that.
      - claim: Every node must have exactly two children.
        correction: A node can have zero, one or two children.
      - claim: The root always holds the median key.
        correction: In a plain tree the root is simply the first key inserted, which can be any of them.
    hint: Build one from 3, 1, 4, 2, 5, and another from 1, 2, 3, 4, 5.

  - id: dsa/tree-traversal-orders
    difficulty: easy
    question: >-
      In what order do pre-order, in-order and post-order traversals visit a binary tree, and which gives a binary
      search tree's keys in sorted order?
    answer: >-
      Pre-order visits the node, then its left subtree, then its right subtree. In-order visits the left subtree, then
      the node, then the right subtree. Post-order visits the left subtree, then the right subtree, and the node last.
      In-order traversal gives a binary search tree's keys in sorted order, because all the smaller keys lie to a node's
      left.
    key_points:
      - text: Pre-order visits a node before its subtrees.
        also:
          - Pre-order is root, left, right.
          - In pre-order you handle the parent first and then its children.
      - text: In-order visits a node between its left and right subtrees.
        also:
          - In-order is left, root, right.
          - With in-order you do the left side, then the parent, then the right side.
      - text: Post-order visits a node after its subtrees.
        also:
          - Post-order is left, right, root.
          - In post-order the children come first and the parent last.
      - text: In-order traversal gives a binary search tree's keys in sorted order.
        also:
          - In-order is sorted.
          - Walk the tree in-order to get the values from smallest to largest.
    misconceptions:
      - claim: Pre-order visits the tree one level at a time.
        correction: That is level-order traversal. Pre-order finishes the whole left subtree before starting the right.
      - claim: Post-order is simply pre-order reversed.
        correction: Reversed pre-order visits the right subtree before the left, whereas post-order visits the left first.
      - claim: In-order traversal gives sorted output for any binary tree.
        correction: The output is sorted only when the tree obeys the search-tree ordering.
      - claim: Traversing a whole balanced tree takes O(log n) time.
        correction: Every node is visited, so any full traversal takes O(n) time.
    hint: Each prefix describes the position of one thing relative to two others.

  - id: dsa/bfs-vs-dfs
    difficulty: easy
    question: >-
      How do breadth-first and depth-first search differ in the way they explore a graph, and which finds shortest paths
      when the edges are unweighted?
    answer: >-
      Breadth-first search explores level by level, using a queue to visit all the nearest vertices before any further
      ones. Depth-first search follows one path as far as it can and then backtracks, using a stack or recursion.
      Breadth-first search finds shortest paths in an unweighted graph, because it first reaches each vertex by the
      fewest possible edges.
    key_points:
      - text: Breadth-first search explores the graph level by level.
        also:
          - BFS visits the nearest nodes first.
          - Breadth-first looks at all the neighbours before moving further out.
      - text: Depth-first search follows one path as far as possible before backtracking.
        also:
          - DFS goes deep first.
          - Depth-first keeps going down a branch until it is stuck, then backs up.
      - text: Breadth-first search finds shortest paths in an unweighted graph.
        also:
          - BFS for shortest paths.
          - Go breadth-first to get the route with the fewest hops.
    misconceptions:
      - claim: The first path that depth-first search finds to a vertex is the shortest.
        correction: It may arrive by a long detour even when a direct edge exists.
      - claim: Plain breadth-first search also finds cheapest paths in any weighted graph.
        correction: It minimises the number of edges; differing weights need an algorithm such as Dijkstra's.
      - claim: Depth-first search has better time complexity than breadth-first search.
        correction: Both take O(V + E) time with adjacency lists.
      - claim: Depth-first search always uses less memory than breadth-first search.
        correction: "It depends on the shape: on a long chain, depth-first search holds the whole path."
    hint: Compare a ripple on a pond with one person walking through a maze.

  - id: dsa/binary-heap-operations
    difficulty: medium
    question: >-
      How do you insert into a binary min-heap and remove its minimum, and what do those operations cost?
    answer: >-
      In a min-heap no parent is larger than its children, so the minimum is at the root. To insert, add the element at
      the end and swap it upwards while it is smaller than its parent. To remove the minimum, move the last element to
      the root and swap it downwards with its smaller child until order is restored. Both take logarithmic time, since
      the tree is complete.
    key_points:
      - text: Insertion adds the element at the end and sifts it up.
        also:
          - Append and bubble up.
          - Put the new value at the bottom and swap it with its parent until it fits.
      - text: Removal replaces the root with the last element and sifts that element down.
        also:
          - Move the last to the root and bubble down.
          - Take the top, put the final item there and keep swapping it with its smaller child.
      - text: Insertion and removal both take logarithmic time.
        also:
          - Both are O(log n).
          - Each operation does at most one swap for each level of the tree.
    misconceptions:
      - claim: A heap keeps all its elements in fully sorted order.
        correction: It orders only parents against their children. Siblings and cousins can be in any order.
      - claim: A heap's left child is always smaller than its right child.
        correction: A heap orders only parents against children; siblings can be in either order.
      - claim: Searching a heap for any value takes O(log n) time.
        correction: A heap gives no direction to search in, so finding an arbitrary value takes O(n).
      - claim: The largest element is always last in the heap's array.
        correction: The largest element can be at any leaf.
    hint: The tree must keep its shape. Which position is the only one that can appear or disappear?

  - id: dsa/adjacency-list-vs-matrix
    difficulty: medium
    question: >-
      Compare an adjacency list with an adjacency matrix for memory and for checking whether an edge exists. Which suits
      a social network with millions of users?
    answer: >-
      A matrix needs space quadratic in the number of vertices, however few edges there are, but it checks for an edge
      in constant time. An adjacency list needs O(V + E) space, and checking for an edge means scanning one vertex's
      neighbours. A social network is sparse, since each user knows a tiny fraction of the others, so an adjacency list
      suits it.
    key_points:
      - text: An adjacency matrix needs space quadratic in the number of vertices.
        also:
          - A matrix is O(V^2) space.
          - The matrix has a cell for every pair of nodes, connected or not.
      - text: An adjacency list needs space proportional to the vertices plus the edges.
        also:
          - A list is O(V + E) space.
          - The list stores only the connections that really exist.
      - text: An adjacency matrix checks for an edge in constant time.
        also:
          - Matrix edge lookup is O(1).
          - With a matrix you read one cell instead of scanning the neighbours.
      - text: An adjacency list suits a social network.
        also:
          - Use a list, as the graph is sparse.
          - Most users are not connected to each other, so I would keep a list of friends for each.
    misconceptions:
      - claim: A matrix is faster than a list for every graph operation.
        correction: >-
          Listing a vertex's neighbours means scanning a whole row, so a traversal takes quadratic time even on a sparse
          graph.
      - claim: An adjacency list cannot store edge weights.
        correction: Each entry can hold a weight alongside the neighbour.
      - claim: An adjacency matrix only works for undirected graphs.
        correction: It handles directed graphs too; the matrix just need not be symmetric.
      - claim: A matrix lists all of a vertex's neighbours in constant time.
        correction: That means scanning a whole row, which takes O(V) time.
    hint: Work out the numbers for a million users with 200 friends each.

  - id: dsa/top-k-in-stream
    difficulty: medium
    question: >-
      Numbers arrive in a stream that is too large to store. How would you keep track of the k largest, and what is the
      time cost?
    answer: >-
      I would keep a min-heap of at most k numbers, so that its root is the smallest of the best k so far. Once the heap
      is full, a new number replaces the root only if it is larger, and is discarded otherwise. Each number costs at
      most O(log k) time, so n numbers take O(n log k) time and only O(k) memory.
    key_points:
      - text: A min-heap of size k holds the largest numbers seen so far.
        also:
          - Use a size-k min-heap.
          - Keep k items in a priority queue with the smallest on top.
      - text: A larger new number replaces the smallest number in the heap.
        also:
          - Pop the minimum when a bigger one arrives.
          - Add each number, and throw out the smallest whenever you have more than k.
      - text: Each number takes at most O(log k) time to process.
        also:
          - O(n log k) overall.
          - The work for each item is logarithmic in the size of the heap.
    misconceptions:
      - claim: A max-heap of size k is the right structure for keeping the k largest.
        correction: The number to evict is the smallest one kept, and a max-heap cannot find that quickly.
      - claim: The heap keeps the k numbers in fully sorted order.
        correction: Only the root is known to be smallest; sorting them costs another O(k log k).
      - claim: Replacing the heap's root always takes constant time.
        correction: Reading the root is constant time, but restoring the heap can take O(log k).
      - claim: A heap gives only an approximation of the top k.
        correction: The result is exact, since a discarded number already has k others at least as large.
    hint: Which of the numbers you are keeping does a newcomer have to beat?

  - id: dsa/validate-binary-search-tree
    difficulty: medium
    question: >-
      To validate a binary search tree, a colleague checks that each node is larger than its left child and smaller than
      its right child. Why is that not enough, and what would you do?
    answer: >-
      The ordering rule applies to whole subtrees, not just to direct children. A root of 10 with a left child of 5,
      whose right child is 12, passes the check although 12 is on the wrong side of 10. I would recurse with lower and
      upper bounds inherited from the ancestors, or check that an in-order traversal is strictly increasing. Both take
      linear time.
    key_points:
      - text: The ordering rule applies to whole subtrees, not just direct children.
        also:
          - A deeper node can violate an ancestor.
          - A grandchild can be fine next to its parent yet be on the wrong side of the root.
      - text: A correct check uses bounds from the ancestors or an in-order traversal.
        also:
          - Pass min and max down the recursion.
          - Carry an allowed range for each node as you descend.
          - Walk the tree in-order and make sure that the values keep rising.
    misconceptions:
      - claim: If every node is ordered correctly against its own children, the tree is a valid search tree.
        correction: That is only a local check. Each node must also be ordered correctly against every ancestor.
      - claim: Also comparing every node with the root is enough.
        correction: A node must respect the bounds from all its ancestors, not just its parent and the root.
      - claim: A valid binary search tree must also be balanced.
        correction: Validity depends only on key order, so even a chain can be valid.
      - claim: Validating a balanced tree takes only O(log n) time.
        correction: Every node must be checked, so it takes O(n) time.
    hint: Try to build a three-level tree that fools the check.

  - id: dsa/dijkstra-negative-edges
    difficulty: hard
    question: >-
      Why can Dijkstra's algorithm give wrong answers when some edge weights are negative? What would you use instead,
      and what does a negative cycle mean for shortest paths?
    answer: >-
      Dijkstra's algorithm greedily treats the closest unvisited vertex's distance as final, assuming that extending a
      path never makes it cheaper. A negative edge can later produce a shorter path to a vertex that is already
      finalised. Bellman-Ford handles negative edges by relaxing every edge V - 1 times. If a path can pass through a
      negative cycle, no shortest path exists, since each lap lowers the cost; one more Bellman-Ford pass detects that.
    key_points:
      - text: Dijkstra's algorithm treats a vertex's distance as final once the vertex is visited.
        also:
          - Dijkstra finalises nodes greedily.
          - It assumes that the closest node can never be reached more cheaply later.
      - text: A negative edge can later produce a shorter path to a finalised vertex.
        also:
          - Negative edges can improve settled nodes.
          - A route that looked longer can turn out cheaper after a negative step.
      - text: Bellman-Ford handles negative edge weights.
        also:
          - Use Bellman-Ford.
          - Switch to the algorithm that relaxes every edge over and over, Bellman-Ford.
      - text: No shortest path exists when a path can pass through a negative cycle.
        also:
          - Negative cycles make distances undefined.
          - You could go round the loop for ever and keep lowering the cost.
    misconceptions:
      - claim: Adding the same constant to every edge weight makes Dijkstra's algorithm give the right paths.
        correction: That penalises paths with more edges, so it can change which path is shortest.
      - claim: Bellman-Ford has the same time complexity as Dijkstra's algorithm.
        correction: Bellman-Ford takes O(VE), against O((V + E) log V) for Dijkstra's with a binary heap.
      - claim: Dijkstra's algorithm also fails on edges of zero weight.
        correction: It needs only non-negative weights, so zero is fine.
      - claim: Any cycle containing a negative edge is a negative cycle.
        correction: A cycle is negative only when its total weight is below zero.
    hint: Trace it from A with the directed edges A to B costing 2, A to C costing 3 and C to B costing -2.

  - id: dsa/dependency-build-order
    difficulty: hard
    question: >-
      Given packages and their dependencies, how would you find a valid build order, and how would your method detect
      that none exists?
    answer: >-
      I would model the packages as a directed graph and sort it topologically. With Kahn's algorithm, I repeatedly
      output a package that has no unbuilt dependencies and lower the counts of those that depend on it. If packages
      remain but none is ready, there is a cycle, so no valid order exists. Depth-first search also works, where
      reaching a vertex on the current path reveals the cycle. Both take O(V + E) time.
    key_points:
      - text: A topological sort of the dependency graph gives the build order.
        also:
          - Topological sort.
          - Treat the dependencies as directed edges and order the nodes with Kahn's algorithm or DFS.
      - text: Each package is output only after all its dependencies have been output.
        also:
          - Repeatedly take nodes with in-degree zero.
          - Visit everything a package needs first, then add the package to the list.
      - text: A cycle is detected when packages remain unprocessed or the search revisits its current path.
        also:
          - Leftover nodes mean a cycle.
          - If DFS comes back to a package that is still in progress, the dependencies are circular.
    misconceptions:
      - claim: In a directed graph, reaching any vertex that was visited before proves there is a cycle.
        correction: >-
          Two packages may simply share a dependency. Only a vertex still on the current search path proves a cycle.
      - claim: An acyclic graph always has exactly one valid build order.
        correction: Independent packages can go in either order, so there are often many.
      - claim: Sorting packages by their number of dependencies gives a valid order.
        correction: A package with one dependency may depend on a package that has many.
      - claim: Topological sorting only works when the graph is connected.
        correction: It works on any directed acyclic graph, including one with separate components.
    hint: Which package could you build right now, and what changes once you have?

  - id: dsa/union-find
    difficulty: hard
    question: >-
      Undirected edges are added to a graph one at a time, mixed with queries asking whether two vertices are connected.
      Which structure answers these in nearly constant amortised time, and how does it get that fast?
    answer: >-
      I would use union-find, also called disjoint sets. Each component is a tree of parent pointers: adding an edge
      merges two trees, and two vertices are connected when they have the same root. Union by size or rank attaches the
      smaller tree under the larger, keeping trees shallow. Path compression points the nodes visited by a find directly
      at the root. Together they give inverse Ackermann amortised time.
    key_points:
      - text: A union-find structure tracks the connected components.
        also:
          - Use disjoint sets.
          - Keep groups that merge when an edge is added, and check whether two nodes share a root.
      - text: Union by size or rank attaches the smaller tree under the larger.
        also:
          - Union by rank.
          - When merging, hang the little group beneath the big one so the tree stays shallow.
      - text: Path compression points visited nodes directly at the root.
        also:
          - Path compression.
          - Each lookup flattens the chain it walked, so the next one is quicker.
    misconceptions:
      - claim: Union-find handles deleting an edge as cheaply as adding one.
        correction: >-
          It only merges sets. It does not remember the edges, so it cannot tell whether a deletion splits a component.
      - claim: Path compression makes every single find O(1) in the worst case.
        correction: The near-constant bound is amortised; one find can still take O(log n) with union by rank.
      - claim: Two vertices are connected only if they have the same direct parent.
        correction: They are connected when they share a root, even if their parents differ.
      - claim: Union-find also gives the shortest path between two vertices.
        correction: It records only which component each vertex is in, not the graph's paths.
    hint: You never need the route between two vertices, only a yes or a no.

  - id: dsa/trie-prefix-search
    difficulty: easy
    question: >-
      What is a trie, how does it find the completions of a prefix, and why does it suit autocomplete better than a hash
      set of words?
    answer: >-
      A trie is a tree in which each path spells a prefix, one character for each edge. All words with a given prefix
      lie under one node, which is reached in as many steps as the prefix has characters. In contrast, a hash set must
      scan every word to find a prefix, because hashing scatters similar words.
    key_points:
      - text: A trie is a tree in which each path spells a prefix.
        also:
          - A trie stores words one character per level.
          - It is a tree of letters in which words share their beginnings.
      - text: All words with a given prefix lie under one node.
        also:
          - The prefix's subtree holds all the completions.
          - Follow the typed letters and collect everything below.
      - text: A hash set must scan every word to find a prefix.
        also:
          - A hash set supports only exact lookups.
          - With a set, you would have to test each word in turn.
    misconceptions:
      - claim: A trie always uses less memory than a hash set.
        correction: Its nodes and child pointers often take more.
      - claim: A trie node has at most two children.
        correction: A node can have one child for each character of the alphabet.
      - claim: Words can only end at a trie's leaves.
        correction: One word can be a prefix of another, so inner nodes need an end-of-word marker.
      - claim: Listing all completions takes time proportional only to the prefix length.
        correction: That only reaches the prefix's node; listing the completions also means traversing its subtree.
    hint: Think about how car, card and care relate.

  - id: dsa/recursive-tree-height
    difficulty: easy
    question: |-
      Here `None` is an empty tree. What does this function compute, and what are its time and extra space costs? Why?

      ```python
      def f(node):
          if node is None:
              return 0
          return 1 + max(f(node.left), f(node.right))
      ```
    answer: >-
      The function computes the height of the tree, counted as the nodes on the longest path from the root to a leaf.
      The time is O(n) because every node is visited once. The call stack uses space proportional to the tree's height,
      which is O(log n) for a balanced tree and O(n) for a chain.
    key_points:
      - text: The function computes the height of the tree.
        also:
          - It returns the maximum depth.
          - It measures the longest path from root to leaf.
      - text: The time is O(n) because every node is visited once.
        also:
          - It takes linear time.
          - It does constant work at each of the n nodes.
      - text: The call stack uses space proportional to the tree's height.
        also:
          - The space is O(h) for the recursion.
          - The stack gets as deep as the tree.
    misconceptions:
      - claim: The function takes O(log n) time on a balanced tree.
        correction: It explores both children of every node, whatever the shape.
      - claim: Two recursive calls make the running time exponential in the node count.
        correction: The calls cover separate subtrees, so each node is visited once.
      - claim: Memoisation would make this function asymptotically faster.
        correction: No subtree is computed twice, so there is nothing to reuse.
      - claim: The function returns 0 for a tree with one node.
        correction: It counts nodes, so a single node gives 1.
    hint: Try it on a single node, and then on a chain of three.

  - id: dsa/count-islands
    difficulty: easy
    question: >-
      A grid holds land and water cells. How would you count the islands, where land connects horizontally and
      vertically? What is the time cost?
    answer: >-
      I scan the grid, and each unvisited land cell starts a new island, so I add one to the count. From there, a flood
      fill marks all connected land as visited, using depth-first or breadth-first search. Each cell is handled a
      constant number of times, so the time is proportional to the number of cells.
    key_points:
      - text: Each unvisited land cell starts a new island.
        also:
          - Add one for each land cell not yet seen.
          - The answer is how many searches you have to start.
      - text: A flood fill marks all connected land as visited.
        also:
          - Run DFS or BFS to mark the whole island.
          - Spread to neighbouring land and cross it off.
      - text: The time is proportional to the number of cells.
        also:
          - It takes O(rows times columns).
          - The work is linear in the size of the grid.
    misconceptions:
      - claim: Counting land cells with no land above or to the left gives the number of islands.
        correction: An irregular island, such as a U shape, has several such cells.
      - claim: Cells that touch only diagonally belong to the same island.
        correction: Here land connects only horizontally and vertically.
      - claim: A recursive flood fill needs only constant extra space.
        correction: The call stack can grow as large as the number of cells.
      - claim: The visited marks must be cleared after each island.
        correction: They must be kept, or the same island would be counted again.
    hint: See the grid as a graph.

  - id: dsa/bst-delete-node
    difficulty: medium
    question: >-
      How do you delete a node from a binary search tree when it has no children, one child or two children?
    answer: >-
      A node with no children is simply removed. A node with one child is replaced by that child. A node with two
      children is replaced by its in-order successor or predecessor. The successor is the smallest key in the right
      subtree, and it has no left child, so removing it from there is one of the easy cases.
    key_points:
      - text: A node with no children is simply removed.
        also:
          - A leaf is just unlinked.
          - With no children, set the parent's pointer to null.
      - text: A node with one child is replaced by that child.
        also:
          - An only child takes the node's place.
          - Link the parent straight to the single child.
      - text: A node with two children is replaced by its in-order successor or predecessor.
        also:
          - With two children, use the in-order successor.
          - Swap in the largest key of the left subtree or the smallest of the right.
    misconceptions:
      - claim: With two children, you can always just copy up the left child's key.
        correction: The left child's right subtree may hold larger keys, which would break the ordering.
      - claim: The in-order successor is always a leaf.
        correction: It has no left child, but it may have a right child.
      - claim: The in-order successor is always the node's right child.
        correction: It is the leftmost node of the right subtree, which may be much deeper.
      - claim: Deletion takes O(log n) time in any binary search tree.
        correction: It takes time proportional to the height, which is O(n) for a chain.
    hint: Which keys could fill the hole without disturbing the rest?

  - id: dsa/lowest-common-ancestor
    difficulty: medium
    question: >-
      How would you find the lowest common ancestor of two keys that are both in a binary search tree, without parent
      pointers? What does it cost?
    answer: >-
      I start at the root. The search goes left if both keys are smaller, and right if both are larger. The ancestor is
      the first node whose key lies between the two keys, including one that equals either. Only one path is followed,
      so the time is proportional to the tree's height, and a loop needs constant space.
    key_points:
      - text: The search goes left if both keys are smaller, and right if both are larger.
        also:
          - Descend towards the side that holds both keys.
          - Keep moving down while both values are on the same side.
      - text: The ancestor is the first node whose key lies between the two keys.
        also:
          - Stop where the two keys split.
          - The answer is the node at which their paths part.
      - text: The time is proportional to the tree's height.
        also:
          - It takes O(h) time.
          - It is logarithmic if the tree is balanced.
    misconceptions:
      - claim: A node can never be the lowest common ancestor of itself and another node.
        correction: By the usual definition it is, when the other node is its descendant.
      - claim: The search takes O(log n) time in any binary search tree.
        correction: It depends on the height, so an unbalanced tree can take O(n).
      - claim: The same key comparisons work on any binary tree.
        correction: They rely on search-tree ordering; a general tree needs both subtrees searched.
      - claim: The lowest common ancestor is the common ancestor with the smallest key.
        correction: Lowest means deepest in the tree, whatever its key.
    hint: Trace an ordinary lookup for each key, side by side.

  - id: dsa/avl-vs-red-black
    difficulty: medium
    question: >-
      How do AVL and red-black trees repair their shape after an update? Which is more strictly balanced, and what
      trade-off follows?
    answer: >-
      Both trees restore balance with rotations, which change the shape but preserve key order. Red-black trees also
      recolour nodes. AVL trees are more strictly balanced, as sibling subtrees differ in height by at most one. So AVL
      trees favour lookups, while red-black trees do less restructuring on updates. Both guarantee O(log n) operations.
    key_points:
      - text: Both trees restore balance with rotations.
        also:
          - They rebalance by rotating nodes.
          - Local left and right rotations fix the shape.
      - text: AVL trees are more strictly balanced.
        also:
          - AVL has the tighter balance.
          - Red-black trees are allowed to be more lopsided.
      - text: AVL trees favour lookups, while red-black trees do less restructuring on updates.
        also:
          - AVL reads faster and red-black writes faster.
          - The shorter tree searches quicker but needs more rotations to maintain.
    misconceptions:
      - claim: A red-black tree keeps all of its leaves at the same depth.
        correction: One path may be up to twice as long as another.
      - claim: AVL lookups have a better big O than red-black lookups.
        correction: Both are O(log n); the height bounds differ only by a constant factor.
      - claim: An AVL insertion can need a rotation at every level.
        correction: An insertion needs at most one single or double rotation; only deletions can cascade.
      - claim: Java's `TreeMap` is an AVL tree.
        correction: "`TreeMap` is a red-black tree."
    hint: Compare how much unevenness each one tolerates.

  - id: dsa/minimum-spanning-tree
    difficulty: medium
    question: >-
      You must connect every office with the least total length of cable, given the length of each possible link. What
      problem is this, and how does Kruskal's algorithm solve it?
    answer: >-
      The task is to find a minimum spanning tree. Kruskal's algorithm considers the edges from cheapest to most
      expensive. An edge is added only if it does not create a cycle, which union-find checks quickly. It stops with one
      edge fewer than there are offices, and the sorting makes it O(E log E).
    key_points:
      - text: The task is to find a minimum spanning tree.
        also:
          - This is the MST problem.
          - You want the cheapest tree that spans all the vertices.
      - text: Kruskal's algorithm considers the edges from cheapest to most expensive.
        also:
          - Sort the edges by weight.
          - Always look at the shortest remaining link next.
      - text: An edge is added only if it does not create a cycle.
        also:
          - Skip edges that would form a cycle.
          - Take a link only if it joins two separate groups.
    misconceptions:
      - claim: A minimum spanning tree gives the shortest path between every pair of vertices.
        correction: It minimises the total weight, and individual routes may be longer than necessary.
      - claim: A graph always has exactly one minimum spanning tree.
        correction: Equal edge weights can allow several trees with the same total.
      - claim: Kruskal's algorithm fails when some weights are negative.
        correction: It depends only on the order of the weights, so negative ones are fine.
      - claim: Skip any edge whose endpoints have both been seen before.
        correction: Such an edge may join two separate components; skip it only within one component.
    hint: Would the best network ever contain a redundant link?

  - id: dsa/running-median
    difficulty: hard
    question: >-
      Numbers arrive one at a time, and you may store them all. How would you report the median at any moment in O(1)
      time, with O(log n) insertion?
    answer: >-
      A max-heap holds the lower half and a min-heap holds the upper half. Each new number goes into the half where it
      belongs. The heaps are rebalanced so their sizes differ by at most one, by moving a top element across. The median
      comes from the tops of the heaps: the larger heap's top, or the mean of both when the sizes match.
    key_points:
      - text: A max-heap holds the lower half and a min-heap holds the upper half.
        also:
          - Use two heaps, one for each half.
          - Keep small numbers in a max-heap and large ones in a min-heap.
      - text: The heaps are rebalanced so their sizes differ by at most one.
        also:
          - Keep the two heaps about equal in size.
          - Move an element over when one side gets too big.
      - text: The median comes from the tops of the heaps.
        also:
          - Read the median from the heap roots.
          - Take the bigger heap's top, or average the two tops.
    misconceptions:
      - claim: The median is the middle element of a single heap's array.
        correction: A heap is only partly ordered, so that position has no particular rank.
      - claim: Inserting into a sorted array also takes only O(log n) time.
        correction: Finding the position is logarithmic, but shifting the elements takes O(n).
      - claim: Simply alternating new numbers between the two heaps is enough.
        correction: That balances the sizes, but does not keep the lower half below the upper half.
      - claim: Each heap keeps its half fully sorted.
        correction: A heap guarantees only that its extreme element is on top.
    hint: You only ever care about the one or two values at the centre.

  - id: dsa/build-heap-linear
    difficulty: hard
    question: >-
      Inserting n items into a binary heap one by one can take O(n log n). How can you build the heap from an array in
      O(n), and why is that linear?
    answer: >-
      Bottom-up construction sifts each node down, from the last parent to the root. A node's cost depends on its
      height, and most nodes are near the bottom and move only a short way. Half are leaves and do not move, a quarter
      move at most one level, and an eighth at most two. That series sums to O(n).
    key_points:
      - text: Bottom-up construction sifts each node down, from the last parent to the root.
        also:
          - Sift down each internal node in reverse order.
          - Heapify from the bottom level upwards, sinking each item.
      - text: Most nodes are near the bottom and move only a short way.
        also:
          - Only a few nodes can sink far.
          - The number of nodes halves at each height, so the total work converges to linear.
    misconceptions:
      - claim: Building a heap in linear time also sorts the array.
        correction: It only orders parents against children. Extracting everything in order still takes O(n log n).
      - claim: Every sift-down takes constant time, even at the root.
        correction: A sift-down from the root can take O(log n); only the average is constant.
      - claim: Sifting down from the root to the last parent works equally well.
        correction: Sifting down needs both subtrees to be heaps already, so the order must be bottom-up.
      - claim: Linear heap construction makes heapsort O(n) overall.
        correction: The n removals still take O(n log n) time in total.
    hint: Count how many items live on each level.

  - id: dsa/range-sum-with-updates
    difficulty: hard
    question: >-
      An array gets many single-element updates mixed with many range-sum queries. Why are prefix sums a poor fit? What
      would you use, and how does it make both operations fast?
    answer: >-
      With prefix sums, one update takes O(n) time, because every later total changes. A segment tree or Fenwick tree
      supports both operations in O(log n). Each node stores the sum of one block of the array. A query combines a
      logarithmic number of blocks, and an update changes only the blocks containing that element.
    key_points:
      - text: With prefix sums, one update takes O(n) time.
        also:
          - Updating prefix sums is linear.
          - Changing one value forces you to redo all the later totals.
      - text: A segment tree or Fenwick tree supports both operations in O(log n).
        also:
          - Use a segment tree for logarithmic queries and updates.
          - A binary indexed tree does each in log time.
      - text: Each node stores the sum of one block of the array.
        also:
          - Nodes hold partial sums of ranges.
          - Totals for intervals are stored, so only a few are read or changed.
    misconceptions:
      - claim: A segment tree answers range sums in constant time.
        correction: It combines O(log n) nodes for each query.
      - claim: A segment tree needs O(n log n) memory.
        correction: It has fewer than 4n nodes, so it needs O(n) memory.
      - claim: The array must be sorted before building a segment tree.
        correction: The tree is organised by index, so the values can be in any order.
      - claim: Prefix sums take O(n) time for each range query.
        correction: A query is one subtraction, so it is O(1); only updates are slow.
    hint: Look for a compromise between precomputing nothing and precomputing everything.
