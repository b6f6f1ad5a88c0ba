# Model-written and model-labelled.
"Which data structure suits an editor's undo feature?":
  - reference: "A stack"
    answers:
      - ["5", "stack"]
      - ["5", "The structure that suits undo is a stack, because each edit is pushed and the most recent one is popped first."]
      - ["5", "a LIFO pile of actions"]
      - ["5", "two stacks, one for undo one for redo"]
      - ["4", "a list where you take from the end"]
      - ["3!", "a stack since its first in first out"]
      - ["1!", "A queue"]
      - ["1!", "A hash set, because it remembers every edit in order."]
      - ["2", "One that can store the user's actions so they can be undone."]
      - ["0", "ctrl z is my best friend"]
"Why is indexing into an array O(1)?":
  - reference: "Elements are contiguous and equal in size, so the address is computed directly as base + index * size."
    answers:
      - ["5", "address is calculated directly"]
      - ["5", "Indexing into an array is O(1) because the items sit next to each other in memory, so one multiply and one add finds any of them however long the array is."]
      - ["5", "simple arithmetic from the start tells you where the slot is, no walking needed"]
      - ["5", "base plus offset"]
      - ["4", "memory is contiguous"]
      - ["3", "you jump straight there"]
      - ["1!", "The array uses binary search to find the index quickly."]
      - ["1!", "Each element stores a pointer to the next one."]
      - ["2", "Because it takes constant time, which is what O(1) means."]
      - ["2", "base index size address elements of the"]
"What is a hash collision?":
  - reference: "Two different keys map to the same slot."
    answers:
      - ["5", "different keys, same hash"]
      - ["5", "A hash collision is when the hash function sends two distinct keys to the same bucket, and it must be handled by chaining or probing."]
      - ["5", "you go to store something and another item already landed in that spot"]
      - ["5", "2 inputs give one index"]
      - ["4", "the bucket is already taken"]
      - ["3!", "two keys get the same slot, which means the keys are equal"]
      - ["1!", "The same key maps to two different slots."]
      - ["1!", "Two threads write to the table at the same time."]
      - ["2", "It is a collision that can happen in hashing and should be avoided."]
      - ["2", "keys slot map the of"]
"Compare separate chaining with open addressing.":
  - reference: "Chaining keeps a list of entries in each bucket. Open addressing stores everything in the array and probes for another free slot on a collision."
    answers:
      - ["5", "lists per bucket vs probing"]
      - ["5", "With separate chaining colliding keys go in a linked list at that index, while with open addressing you search the table for an empty cell, so the load can't exceed 1."]
      - ["5", "first lets clashing items share a spot, second sends the newcomer off to find a vacant one"]
      - ["5", "chaining hangs nodes off the slot, open addressing tries other slots"]
      - ["4", "chaining uses extra lists, open addressing only the array"]
      - ["3", "chaining uses linked lists for collisions"]
      - ["1!", "Open addressing keeps a list in each bucket. Chaining probes for another free slot."]
      - ["1!", "Chaining links several hash functions and open addressing makes the keys public."]
      - ["2", "Both are well known techniques for hash tables and have their pros and cons."]
      - ["2", "bucket list probes slot array collision"]
"Which traversal visits a binary search tree's keys in sorted order?":
  - reference: "In-order"
    answers:
      - ["5", "inorder"]
      - ["5", "The traversal that visits keys in sorted order is in-order, since everything on the left is smaller and everything on the right larger."]
      - ["5", "left subtree, node, right subtree"]
      - ["5", "in order (LNR)"]
      - ["4", "the depth first one with the root in the middle"]
      - ["3!", "inorder, which is root then left then right"]
      - ["1!", "Pre-order"]
      - ["1!", "Level-order, because the smallest keys are at the top."]
      - ["2", "The traversal that goes through the keys from smallest to largest."]
      - ["0", "trees are next week"]
"State the ordering property of a binary search tree.":
  - reference: "For every node, keys in the left subtree are smaller and keys in the right are larger."
    answers:
      - ["5", "left < node < right"]
      - ["5", "The ordering property of a BST says that at each node all left descendants have lower keys and all right descendants have higher keys."]
      - ["5", "little ones go left, big ones go right, all the way down"]
      - ["5", "everything left is less, everthing right is greater"]
      - ["4", "smaller values go on the left"]
      - ["3", "the nodes are sorted so you can pick a side when searching"]
      - ["1!", "For every node, keys in the left subtree are larger and keys in the right are smaller."]
      - ["1!", "Every parent is smaller than both of its children."]
      - ["2", "Each node in the tree has at most two children."]
      - ["2", "left right smaller larger subtree keys"]
"Why keep a search tree balanced?":
  - reference: "Operations take time proportional to the height. Balancing keeps the height O(log n), whereas an unbalanced tree can turn into a list with O(n) operations."
    answers:
      - ["5", "guarantees log n operations"]
      - ["5", "We keep a search tree balanced so its height stays logarithmic, otherwise sorted inserts would make a long chain and lookups would be linear."]
      - ["5", "short bushy trees need few steps to reach anything, lopsided ones need loads"]
      - ["5", "so it doesnt degenerate to a linked list"]
      - ["4", "searching is faster"]
      - ["3!", "it keeps the height low so search is O(1)"]
      - ["1!", "An unbalanced tree returns wrong answers when it's searched."]
      - ["1!", "Balancing keeps the height O(n) instead of O(log n)."]
      - ["2", "Balance is important since it makes the tree more even and well organised."]
      - ["2", "height list operations tree time"]
"Where is the smallest element of a min-heap?":
  - reference: "At the root"
    answers:
      - ["5", "root"]
      - ["5", "The smallest element of a min-heap is at the root, since each parent is no bigger than its children."]
      - ["5", "very top"]
      - ["5", "first slot of the array"]
      - ["4", "near the top"]
      - ["3!", "at the root, and the largest is always the last element"]
      - ["1!", "In the leftmost leaf, as smaller values go to the left."]
      - ["1!", "At the bottom"]
      - ["2", "It is in the position where the heap keeps its minimum."]
      - ["0", "dunno"]
"How do you insert into a binary heap?":
  - reference: "Add the item at the end, then swap it with its parent until heap order holds."
    answers:
      - ["5", "append and sift up"]
      - ["5", "To insert into a binary heap you put the value in the next free leaf and bubble it up while it beats its parent, which takes O(log n)."]
      - ["5", "stick it at the bottom and let it float to where it belongs"]
      - ["5", "last position then percolate upwards"]
      - ["4", "add it at the end and fix the heap"]
      - ["3", "put it in the next free spot"]
      - ["1!", "Start at the root and go left if smaller, right if larger."]
      - ["1!", "Replace the root with the last item and sift it down."]
      - ["2", "You call the insert operation and the item is placed in the heap."]
      - ["2", "parent swap end heap order item"]
"Give an advantage of a linked list over a dynamic array.":
  - reference: "O(1) insertion or removal at a known node, with no shifting."
    answers:
      - ["5", "inserts without shifting"]
      - ["5", "An advantage of a linked list over a dynamic array is that adding or deleting at a node you hold only changes a few pointers, and it never needs a resize."]
      - ["5", "doesnt need one big continuous block of memory"]
      - ["5", "adding at the front is constant time"]
      - ["4", "easier insertion"]
      - ["3!", "fast inserts and fast access by index"]
      - ["1!", "O(1) access to any element by its position."]
      - ["1!", "It has better cache locality as the nodes are adjacent."]
      - ["2", "A linked list is made of nodes and is one of the most fundamental structures."]
      - ["2", "node shifting removal of the O(1)"]
"What does a doubly linked list node have that a singly linked one lacks?":
  - reference: "A previous pointer"
    answers:
      - ["5", "prev"]
      - ["5", "A doubly linked node has an extra reference to the node before it, which lets you traverse in both directions."]
      - ["5", "a link going backwards"]
      - ["5", "pointer to its predecessor"]
      - ["4", "a second pointer"]
      - ["3!", "pointers to the previous node and to the head"]
      - ["1!", "A next pointer"]
      - ["1!", "It has two data values in place of only one."]
      - ["2", "It has something extra that makes it doubly linked."]
      - ["0", "i'll look it up later"]
"Why is appending to a dynamic array amortised O(1)?":
  - reference: "Capacity doubles when it's full, so the O(n) copies are rare. Spread over all appends, the cost per append is constant."
    answers:
      - ["5", "doubling makes resizes rare"]
      - ["5", "Appending is amortised O(1) because the array grows geometrically, so n appends cause fewer than 2n copies in total, a constant each on average."]
      - ["5", "the occasional expensive move is paid for by the ever longer run of cheap adds before it"]
      - ["5", "size x2 each time so the copy cost averages out"]
      - ["4", "most appends dont need a resize"]
      - ["3", "you just write to the end"]
      - ["1!", "Capacity grows by one each time so hardly anything is copied."]
      - ["1!", "Every single append is guaranteed to take constant time as nothing is ever copied."]
      - ["2", "Because amortised analysis shows the complexity of appending to be O(1)."]
      - ["2", "capacity copies cost constant appends full"]
"In what order does a queue release its items?":
  - reference: "FIFO"
    answers:
      - ["5", "first in first out"]
      - ["5", "A queue releases its items in the order they arrived, adding at the rear and removing from the front."]
      - ["5", "oldest first, like a line at a shop"]
      - ["5", "fifo order"]
      - ["4", "from the front"]
      - ["3!", "FIFO, so the newest one comes out first"]
      - ["1!", "LIFO"]
      - ["1!", "In ascending order, with the smallest value leaving first."]
      - ["2", "It releases them one at a time in a specific order."]
      - ["0", "I hate waiting in queues"]
"Compare an adjacency matrix with adjacency lists.":
  - reference: "A matrix uses O(V^2) space and checks an edge in O(1). Lists use O(V + E) space, so they suit sparse graphs, but edge checks are slower."
    answers:
      - ["5", "matrix faster lookup, lists smaller"]
      - ["5", "An adjacency matrix has a cell for every pair so testing an edge is instant but memory is quadratic, while lists store only existing edges and are better for sparse graphs."]
      - ["5", "the grid wastes room on missing connections but answers right away, the other is compact but you have to scan neighbours"]
      - ["5", "matrix V^2 good for dense, list V+E good for sparse"]
      - ["4", "lists use less memory for sparse graphs"]
      - ["3", "one is a 2d array and the other has a list per vertex"]
      - ["1!", "Lists use O(V^2) space and a matrix uses O(V + E), so matrices suit sparse graphs."]
      - ["1!", "A matrix is only for directed graphs and lists only for undirected ones."]
      - ["2", "They are two ways of representing a graph and the best depends on the situation."]
      - ["2", "space edge sparse matrix lists O(1)"]
"What is the load factor of a hash table?":
  - reference: "Number of entries divided by number of buckets."
    answers:
      - ["5", "items / slots"]
      - ["5", "The load factor of a hash table is the ratio of stored elements to table size, and when it passes about 0.75 the table is usually resized."]
      - ["5", "average count of keys per bucket"]
      - ["5", "what fraction of the table is filled"]
      - ["4", "how full it is"]
      - ["3", "the number that decides when to resize"]
      - ["1!", "Number of buckets divided by number of entries."]
      - ["1!", "The time it takes to load the table into memory."]
      - ["2", "It is a factor describing the load and it matters for performance."]
      - ["2", "entries and buckets number of"]
"What is a leaf in a tree?":
  - reference: "A childless node"
    answers:
      - ["5", "node without children"]
      - ["5", "A leaf in a tree is a node that has no children, also called an external node."]
      - ["5", "where a branch ends, nothing hangs below it"]
      - ["5", "both its child pointers are null"]
      - ["4", "a node at the bottom"]
      - ["3!", "a node with no children and no parent"]
      - ["1!", "The top node from which all the others descend."]
      - ["1!", "A node with exactly one child"]
      - ["2", "It is one of the kinds of node that a tree contains."]
      - ["0", "the green bit that does photosynthesis"]
"What is a trie good for?":
  - reference: "Storing strings for fast prefix lookup, e.g. autocomplete."
    answers:
      - ["5", "prefix search"]
      - ["5", "A trie is good for holding a dictionary of words, since shared prefixes share nodes and lookup time depends only on the word's length."]
      - ["5", "suggesting words as you type the first few letters"]
      - ["5", "autocomplete and spellcheck"]
      - ["4", "storing strings"]
      - ["3!", "prefix lookups, as every node has exactly three children"]
      - ["1!", "Finding the shortest path in a weighted graph."]
      - ["1!", "Catching exceptions that are thrown in a block of code."]
      - ["2", "It is a tree-like structure which is very efficient for certain tasks."]
      - ["0", "is that a typo for tree"]
"Why implement an array queue as a circular buffer?":
  - reference: "The indices wrap around, so freed slots at the front are reused. Nothing has to be shifted on dequeue."
    answers:
      - ["5", "reuses space without shifting"]
      - ["5", "An array queue is made circular so head and tail can wrap with modulo, which keeps both operations O(1) and doesn't waste the emptied cells."]
      - ["5", "when you hit the end you go back to the vacated spots instead of sliding everyone along"]
      - ["5", "dequeue is O(1) and no slots wasted"]
      - ["4", "so it doesnt waste space"]
      - ["3", "the end connects to the start"]
      - ["1!", "A circular buffer can never become full, so it holds unlimited items."]
      - ["1!", "So that every item is shifted forward on each dequeue."]
      - ["2", "It is a clever and efficient implementation which is commonly used for queues."]
      - ["2", "indices slots front dequeue wrap shifted"]
"What is the worst-case lookup time in a chained hash table?":
  - reference: "O(n)"
    answers:
      - ["5", "linear"]
      - ["5", "The worst-case lookup time is O(n), which happens when all keys fall in one bucket and you must scan the chain."]
      - ["5", "proportional to the number of items stored"]
      - ["5", "O(N)"]
      - ["4", "as long as the longest chain"]
      - ["3", "slower than constant if theres many collisions"]
      - ["1!", "O(1)"]
      - ["1!", "It is O(log n), because the table is halved at each step."]
      - ["2", "It is the time taken by a lookup when things go as badly as possible."]
      - ["0", "big O confuses me"]
"How does an abstract data type differ from a data structure?":
  - reference: "An ADT specifies the operations and their behaviour. A data structure is a concrete implementation of it."
    answers:
      - ["5", "interface vs implementation"]
      - ["5", "An abstract data type differs in that it only describes what you can do, like push and pop, while a data structure such as an array says how it is stored."]
      - ["5", "ones the what, the others the how"]
      - ["5", "ADT is the logical spec, the structure is how its actually built"]
      - ["4", "an ADT doesnt say how its implemented"]
      - ["3", "stack is an ADT and array is a data structure"]
      - ["1!", "A data structure specifies the operations. An ADT is a concrete implementation of it."]
      - ["1!", "An ADT holds objects while a data structure holds only primitives."]
      - ["2", "One of them is more abstract, as is suggested by the name."]
      - ["2", "operations concrete behaviour implementation of the"]
"What does a priority queue remove first?":
  - reference: "The highest-priority item"
    answers:
      - ["5", "most important element"]
      - ["5", "A priority queue first removes the element with the highest priority, regardless of when it was inserted."]
      - ["5", "whichever is most urgent"]
      - ["5", "the min (or max) key"]
      - ["4", "the root of the heap"]
      - ["3!", "the highest priority one, which is always the oldest"]
      - ["1!", "The item that has been waiting the longest."]
      - ["1!", "The most recently added item"]
      - ["2", "It removes the item that is supposed to come out first."]
      - ["0", "skip"]
"What is the AVL balance condition?":
  - reference: "At every node the subtree heights differ by at most 1."
    answers:
      - ["5", "balance factor -1, 0 or 1"]
      - ["5", "The AVL condition is that for each node the heights of the left and right subtrees are within one of each other, restored by rotations."]
      - ["5", "neither side is ever more than a level taller, anywhere in the tree"]
      - ["5", "|hL - hR| <= 1 for all nodes"]
      - ["4", "both sides have about the same height"]
      - ["3!", "the subtrees' node counts differ by at most 1"]
      - ["1!", "At every node the subtree heights differ by at least 1."]
      - ["1!", "No red node is allowed to have a red child."]
      - ["2", "It is the condition that an AVL tree has to meet to be balanced."]
      - ["2", "heights node subtree differ"]
"Why do databases use B-trees rather than binary trees?":
  - reference: "Each node holds many keys and fills a disk page. The tree is very shallow, so a lookup needs few disk reads."
    answers:
      - ["5", "fewer disk accesses"]
      - ["5", "Databases use B-trees because their high branching factor keeps the height low, and each node matches a block, which minimises slow I/O."]
      - ["5", "wide and flat means only 3 or 4 trips to storage to find a row"]
      - ["5", "big fanout, less levels, less IO"]
      - ["4", "they are shallower"]
      - ["3", "nodes can have many children"]
      - ["1!", "Each node holds a single key so the tree is deeper and reads are fewer."]
      - ["1!", "B-trees hash their keys, which gives constant time lookup."]
      - ["2", "Databases hold a lot of data and B-trees are more suitable for that purpose."]
      - ["2", "disk page keys node lookup reads"]
"What is a deque?":
  - reference: "A queue that allows adding and removing at both ends."
    answers:
      - ["5", "double-ended queue"]
      - ["5", "A deque is a linear structure where you can push and pop at the front and the back, so it can act as either a stack or a queue."]
      - ["5", "a line you can join or leave from either side"]
      - ["5", "insert/delete at head and tail"]
      - ["4", "you can add at both ends"]
      - ["3", "a mix of a stack and a queue"]
      - ["1!", "The operation that removes the front item of a queue."]
      - ["1!", "A queue that allows adding and removing only in the middle."]
      - ["2", "It is a special kind of collection found in the standard library."]
      - ["0", "52 cards"]
"How does a set differ from a list?":
  - reference: "No duplicates (usually unordered)"
    answers:
      - ["5", "unique elements only"]
      - ["5", "A set differs from a list because it holds each value at most once and usually has no positions, while a list is ordered and allows repeats."]
      - ["5", "adding the same thing twice does nothing"]
      - ["5", "sets cant have repeats, lists can"]
      - ["4", "sets have no order or index"]
      - ["3!", "no duplicates and it can never be modified"]
      - ["1!", "A set allows duplicates and a list does not."]
      - ["1!", "A set can only hold numbers while a list holds anything."]
      - ["2", "They are different collections that are suited to different jobs."]
      - ["0", "no idea sorry"]
"How do you delete a BST node that has two children?":
  - reference: "Replace its key with its in-order successor (or predecessor). Then delete that node, which has at most one child."
    answers:
      - ["5", "swap in the inorder successor"]
      - ["5", "To delete a node with two children you find the smallest key in its right subtree, copy it into the node, and remove the old one."]
      - ["5", "move the biggest thing from its left side up to take its place"]
      - ["5", "replace with next larger value and remove that"]
      - ["4", "replace it with the closest value from below"]
      - ["3", "replace it with another node so that the order is kept"]
      - ["1!", "Remove the node along with both of its subtrees."]
      - ["1!", "Replace its key with the largest key in the right subtree."]
      - ["2", "This is the hardest of the three deletion cases and needs to be handled carefully."]
      - ["2", "key child node of the in-order delete"]
"What makes a good hash function?":
  - reference: "Fast, deterministic and spreads keys evenly."
    answers:
      - ["5", "quick and uniform"]
      - ["5", "A good hash function is cheap to compute, always gives the same output for a key, and distributes keys across buckets so collisions are few."]
      - ["5", "scatters things all over the table without taking long"]
      - ["5", "even distribution, few collisions, fast"]
      - ["4", "few collisions"]
      - ["3", "its fast to compute"]
      - ["1!", "It returns a different random number each time for the same key."]
      - ["1!", "It sends as many keys as possible to the same bucket."]
      - ["2", "A good one is well designed and hashes the keys properly."]
      - ["2!", "slow, random, reversible, sorted and even"]
"How many edges does a tree with n nodes have?":
  - reference: "n - 1"
    answers:
      - ["5", "n-1"]
      - ["5", "A tree with n nodes has n - 1 edges, because every node except the root has one edge to its parent."]
      - ["5", "one fewer than the nodes"]
      - ["5", "V minus 1"]
      - ["4", "5 nodes would have 4"]
      - ["3", "fewer than n"]
      - ["1!", "n + 1"]
      - ["1!", "It has 2n edges since each node has two children."]
      - ["2", "It has as many edges as are needed to connect the nodes."]
      - ["0", "didnt revise this"]
"How can a stack check that brackets are balanced?":
  - reference: "Push each opening bracket and pop on each closing one, checking that they match. The stack must be empty at the end."
    answers:
      - ["5", "push openers, pop matches, end empty"]
      - ["5", "A stack can check brackets by pushing every opener, and for every closer popping and comparing types. A mismatch or leftovers means unbalanced."]
      - ["5", "pile up the left ones, each right one cancels its partner on top, nothing should remain"]
      - ["5", "( push, ) pop, fail if you cant pop or something's left"]
      - ["4", "push on open and pop on close"]
      - ["3", "you push the opening brackets on it"]
      - ["1!", "Push each closing bracket and pop on each opening one. The stack must be full at the end."]
      - ["1!", "Push all the characters and check that the size is even."]
      - ["2", "Stacks are ideal for this task and compilers use them to check brackets."]
      - ["2", "push pop empty bracket match stack"]
"What is a complete binary tree?":
  - reference: "All levels are full except maybe the last, which fills from the left."
    answers:
      - ["5", "filled levelwise, left to right"]
      - ["5", "A complete binary tree has every level fully occupied apart from possibly the bottom one, where the nodes are as far left as possible, as in a heap."]
      - ["5", "no gaps if you read it row by row"]
      - ["5", "only the last row can be partial and its left packed"]
      - ["4", "every level is full except the last"]
      - ["3", "the shape that a heap has"]
      - ["1!", "Every node has either zero or two children."]
      - ["1!", "Every node is connected to every other node."]
      - ["2", "It is a binary tree that has been completed."]
      - ["2", "levels left last full the"]
"Which operations does a disjoint-set structure support?":
  - reference: "Union and find"
    answers:
      - ["5", "find, union"]
      - ["5", "A disjoint-set structure supports find, which gives an element's representative, and union, which joins two sets, plus make-set."]
      - ["5", "merge two groups and ask which group something is in"]
      - ["5", "makeset union find"]
      - ["4", "merging sets and checking them"]
      - ["3", "union"]
      - ["1!", "push and pop"]
      - ["2!", "union, intersection, sort, split, reverse"]
      - ["2", "It supports the standard operations needed for sets that are disjoint."]
      - ["0", "never heard of it"]
"What advantage does a balanced BST have over a hash table?":
  - reference: "Keys stay sorted, so range queries and ordered traversal are easy."
    answers:
      - ["5", "keeps keys ordered"]
      - ["5", "The advantage of a balanced BST over a hash table is that it maintains order, so min, max and ranges are efficient, and it has a log n worst case."]
      - ["5", "you can ask for everything between 10 and 20 without scanning it all"]
      - ["5", "guaranteed O(log n) even in the worst case"]
      - ["4", "finding the minimum is easy"]
      - ["3!", "its sorted and has O(1) lookup"]
      - ["1!", "Its average lookup is faster than that of a hash table."]
      - ["1!", "Keys stay unsorted, so inserting takes no time."]
      - ["2", "It has the advantage of being balanced, which a hash table is not."]
      - ["2", "keys range traversal queries"]
"Why is binary search a poor fit for a linked list?":
  - reference: "No random access; reaching the middle takes O(n)."
    answers:
      - ["5", "can't index the middle"]
      - ["5", "Binary search is a poor fit for a linked list because you have to follow pointers to get to the midpoint, so the total time is linear anyway."]
      - ["5", "youd have to walk node by node to get halfway, which kills the benefit"]
      - ["5", "only sequential access"]
      - ["4", "it ends up O(n) anyway"]
      - ["3", "because it uses pointers and not an array"]
      - ["1!", "Linked lists cannot be kept in sorted order."]
      - ["1!", "Binary search works only on binary numbers."]
      - ["2", "The two do not go well together so another search should be chosen."]
      - ["2", "middle access random O(n) the"]
"What is a sentinel node for?":
  - reference: "It's a dummy node at the start or end of a list. It removes special cases such as an empty list or inserting at the head."
    answers:
      - ["5", "dummy that avoids edge cases"]
      - ["5", "A sentinel node is for simplifying list code. It holds no real data but means each real node has a neighbour, so no null checks are needed."]
      - ["5", "fake first element so the front gets treated like anywhere else"]
      - ["5", "so you dont need seperate code for empty list or head"]
      - ["4", "a placeholder marking the start or end"]
      - ["3", "a node with no data"]
      - ["1!", "It guards the list against access by other threads."]
      - ["1!", "It stores the largest value so it can be found quickly."]
      - ["2", "It is a special node that acts as a sentinel in the structure."]
      - ["2", "head list empty node cases start"]
"In a zero-indexed array heap, where are the children of index i?":
  - reference: "2i+1 and 2i+2"
    answers:
      - ["5", "2i+1, 2i+2"]
      - ["5", "In a zero-indexed heap the left child of i is at 2i + 1 and the right child at 2i + 2, with the parent at (i-1)/2."]
      - ["5", "double it and add one, and the slot after that"]
      - ["5", "i*2+1 and i*2+2"]
      - ["4", "starting at 2i+1"]
      - ["3!", "2i and 2i+1"]
      - ["1!", "i+1 and i+2"]
      - ["1!", "They are at (i-1)/2, rounded down."]
      - ["2", "They are further along the array at positions given by a formula."]
      - ["0", "too much maths"]
"What is the height of a tree?":
  - reference: "Length of the longest path from the root to a leaf."
    answers:
      - ["5", "max depth"]
      - ["5", "The height of a tree is the number of edges on the longest route from the root down to any leaf, so a single node has height 0."]
      - ["5", "how many steps down to the deepest node"]
      - ["5", "number of levels"]
      - ["4", "distance from root to a leaf"]
      - ["3!", "longest root to leaf path, which is always log n"]
      - ["1!", "Length of the shortest path from the root to a leaf."]
      - ["1!", "The total number of nodes that it contains."]
      - ["2", "It is a measure of how high the tree is."]
      - ["2", "root leaf path of the length"]
"What happens when a hash table is resized?":
  - reference: "A bigger array is allocated. Every key is rehashed into it, because the bucket index depends on the table size."
    answers:
      - ["5", "everything's rehashed into a bigger table"]
      - ["5", "When a hash table is resized it makes a new array, typically double, and reinserts each entry as the modulo has changed. This costs O(n)."]
      - ["5", "more buckets are made and each item's position is worked out again"]
      - ["5", "new larger array, reinsert all keys"]
      - ["4", "the keys get rehashed"]
      - ["3", "it gets more buckets"]
      - ["1!", "Every key is copied to the same index, since the index doesn't depend on the size."]
      - ["1!", "The oldest entries are deleted to make room for new ones."]
      - ["2", "The size of the table becomes different from what it was before."]
      - ["2", "array key bucket index size table"]
"What is a DAG?":
  - reference: "Directed acyclic graph"
    answers:
      - ["5", "directed graph, no cycles"]
      - ["5", "A DAG is a directed acyclic graph, meaning its edges have a direction and no path returns to its start. It's used for dependencies."]
      - ["5", "one way arrows and you can never loop back"]
      - ["5", "acyclic digraph"]
      - ["4", "a graph without cycles"]
      - ["3", "a directed graph"]
      - ["1!", "Directed cyclic graph"]
      - ["1!", "It stands for dynamic adjacency graph, a graph that can grow."]
      - ["2", "It is a kind of structure that comes up a lot in computer science."]
      - ["0", "australian slang i think"]
"How do you detect a cycle in a linked list with constant extra space?":
  - reference: "Move one pointer one step at a time and another two steps. If they ever meet there's a cycle."
    answers:
      - ["5", "Floyd's tortoise and hare"]
      - ["5", "To detect a cycle in constant space use a slow and a fast pointer. If the fast one reaches null there is none, and if it catches the slow one there is."]
      - ["5", "two runners at different speeds, on a loop the quick one laps the other"]
      - ["5", "slow + fast pointer, see if they collide"]
      - ["4", "use a fast and a slow pointer"]
      - ["3", "use two pointers"]
      - ["1!", "Move two pointers at the same speed. If they never meet there's a cycle."]
      - ["2!", "Put every node in a hash set, which takes constant space."]
      - ["2", "You go through the list and check whether it has a cycle."]
      - ["2", "pointer steps cycle meet one two"]
"Why is scanning an array usually faster than scanning a linked list?":
  - reference: "Better cache locality"
    answers:
      - ["5", "cache friendly"]
      - ["5", "Scanning an array is usually faster because its elements are contiguous, so each cache line brings in several, while list nodes are scattered and cause misses."]
      - ["5", "the cpu can prefetch neighbours instead of chasing addresses all over ram"]
      - ["5", "spatial locality"]
      - ["4", "the elements are next to each other"]
      - ["3!", "its contiguous so the scan is O(log n)"]
      - ["1!", "Scanning an array is O(1) while a list is O(n)."]
      - ["1!", "Worse cache locality"]
      - ["2", "Arrays are a simpler structure and so they tend to perform better."]
      - ["0", "my laptop is slow at both"]
