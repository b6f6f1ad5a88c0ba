# Model-written and model-labelled.
"What must be true of an array before binary search can be used?":
  - reference: "It's sorted."
    answers:
      - ["5", "sorted"]
      - ["5", "Before binary search can be used the array must be sorted, so that comparing with the middle tells you which half to discard."]
      - ["5", "values go from low to high (or high to low)"]
      - ["5", "has to be in order"]
      - ["4", "ascending numbers"]
      - ["3!", "sorted and with an even length"]
      - ["1!", "It's unsorted."]
      - ["1!", "Its length has to be an exact power of two."]
      - ["2", "It has to meet the precondition that binary search requires."]
      - ["0", "i just use ctrl f"]
"How does merge sort work?":
  - reference: "Split the array in half and sort each half recursively. Then merge the two sorted halves."
    answers:
      - ["5", "halve, sort recursively, merge"]
      - ["5", "Merge sort works by dividing the list until the pieces have one element, then merging pairs by repeatedly taking the smaller front item, in O(n log n)."]
      - ["5", "break it down to singles then zip them back together in order"]
      - ["5", "sort left half, sort right half, combine"]
      - ["4", "splits the array up and merges it back"]
      - ["3", "its divide and conquer"]
      - ["1!", "Pick a pivot and move smaller items left and larger items right."]
      - ["1!", "It swaps neighbouring elements until no more swaps are needed."]
      - ["2", "It is an efficient algorithm that sorts by means of merging."]
      - ["2", "half array merge recursively sorted split"]
"When does quicksort take quadratic time?":
  - reference: "When the pivot is repeatedly the smallest or largest element, e.g. sorted input with a first-element pivot."
    answers:
      - ["5", "consistently unbalanced partitions"]
      - ["5", "Quicksort takes quadratic time when each pivot is an extreme value, so one side is empty and the recursion goes n levels deep."]
      - ["5", "if every split only peels off one item"]
      - ["5", "already sorted array and you pivot on the first"]
      - ["4", "bad pivots"]
      - ["3!", "with a bad pivot, like the median"]
      - ["1!", "When the pivot repeatedly splits the array in equal halves."]
      - ["1!", "Never, as quicksort is always O(n log n)."]
      - ["2", "It takes quadratic time in its worst case scenario."]
      - ["2", "pivot smallest largest input element"]
"What does it mean for a sort to be stable?":
  - reference: "Equal keys keep their original relative order."
    answers:
      - ["5", "ties stay in order"]
      - ["5", "A sort is stable if two records with the same key appear in the output in the same order as in the input, which helps when sorting by several fields."]
      - ["5", "if Ann and Bob both got 70 and Ann was first she's still first after"]
      - ["5", "duplicates dont get swapped past each other"]
      - ["4", "equal elements dont move around"]
      - ["3", "it has to do with how duplicates are handled"]
      - ["1!", "Its running time is the same for every input."]
      - ["1!", "Equal keys lose their original relative order."]
      - ["2", "It means that the sort is reliable and behaves in a stable manner."]
      - ["2", "keys order relative of the equal"]
"What is the running time of binary search?":
  - reference: "O(log n)"
    answers:
      - ["5", "logarithmic"]
      - ["5", "The running time of binary search is O(log n), since the range is halved with each comparison."]
      - ["5", "about 20 steps for a million items, log base 2"]
      - ["5", "lg n"]
      - ["4", "the number of times you can halve the array"]
      - ["3", "faster than linear"]
      - ["1!", "O(n log n)"]
      - ["1!", "It is O(n/2) as only half of the array is searched."]
      - ["2", "It is very efficient and depends on the size of the input."]
      - ["0", "time for lunch"]
"Compare breadth-first and depth-first search.":
  - reference: "BFS explores level by level using a queue. DFS follows one path as far as it can before backtracking, using a stack or recursion."
    answers:
      - ["5", "nearest first vs deepest first"]
      - ["5", "Breadth-first search visits all neighbours before moving further out, with a queue, while depth-first goes down a branch to its end and backs up, with a stack."]
      - ["5", "one spreads like a ripple, the other dives down a corridor till a dead end"]
      - ["5", "bfs goes layer by layer, dfs goes deep then backtracks"]
      - ["4", "BFS uses a queue, DFS a stack"]
      - ["3", "BFS goes one level at a time"]
      - ["1!", "DFS explores level by level using a queue. BFS follows one path as far as it can."]
      - ["1!", "BFS works only on trees and DFS only on weighted graphs."]
      - ["2", "Both are graph traversals and they visit the nodes in different orders."]
      - ["2", "queue stack level path backtracking recursion"]
"Why can Dijkstra's algorithm fail with negative edges?":
  - reference: "It treats the closest vertex's distance as final. A negative edge found later could give a shorter path to that vertex."
    answers:
      - ["5", "finalised distances might still drop"]
      - ["5", "Dijkstra can fail with negative edges because it assumes extending a path never makes it cheaper, so it never revisits a settled node."]
      - ["5", "it locks in an answer too early and a detour with a refund could beat it"]
      - ["5", "a visited node could be reached cheaper later but isnt updated"]
      - ["4", "it assumes paths only get longer"]
      - ["3", "because its greedy"]
      - ["1!", "A priority queue is not able to store negative numbers."]
      - ["1!", "It never treats any distance as final so it is too slow."]
      - ["2", "It was not designed for negative edges so it can fail on them."]
      - ["2", "vertex distance final path edge shorter"]
"What does big-O notation describe?":
  - reference: "An upper bound on how running time (or space) grows with input size."
    answers:
      - ["5", "asymptotic upper bound"]
      - ["5", "Big-O describes how the cost of an algorithm scales as n becomes large, giving an upper limit and ignoring constants."]
      - ["5", "at most how fast the work blows up when you feed it more data"]
      - ["5", "growth rate of runtime vs input size"]
      - ["4", "worst case time complexity"]
      - ["3", "how efficient an algorithm is"]
      - ["1!", "A lower bound on how running time grows with input size."]
      - ["1!", "The exact number of seconds a program takes to run."]
      - ["2", "It is a notation which computer scientists often use when discussing algorithms."]
      - ["2", "bound time size input of the space"]
"Which two properties make a problem suit dynamic programming?":
  - reference: "Overlapping subproblems, optimal substructure"
    answers:
      - ["5", "optimal substructure + overlapping subproblems"]
      - ["5", "A problem suits dynamic programming if it has optimal substructure and its subproblems overlap, so stored results get reused."]
      - ["5", "the same smaller cases keep recurring, and the best answer is built from their best answers"]
      - ["5", "repeated subproblems whose optimal solutions combine"]
      - ["4", "it breaks into smaller problems and they repeat"]
      - ["3", "overlapping subproblems"]
      - ["1!", "Independent subproblems and sorted input"]
      - ["1!", "It needs dynamic memory and input that changes at run time."]
      - ["2", "It must have the two properties that dynamic programming relies on."]
      - ["2!", "sorted input, randomness, overlapping subproblems, no recursion"]
"What is memoisation?":
  - reference: "Caching a function's results so repeated calls aren't recomputed."
    answers:
      - ["5", "caching results"]
      - ["5", "Memoisation is storing the answer for each input the first time it's computed and looking it up afterwards, which makes recursive Fibonacci linear."]
      - ["5", "jot down what you already worked out so you never do it twice"]
      - ["5", "save return values in a table and reuse them"]
      - ["4", "storing the answers to subproblems"]
      - ["3", "a trick to speed up recursion"]
      - ["1!", "Freeing memory that a function no longer needs."]
      - ["1!", "Recomputing a function's results so they needn't be cached."]
      - ["2", "It is a technique that has to do with memory in algorithms."]
      - ["0", "what im doing with these flashcards"]
"What is a greedy algorithm?":
  - reference: "One that takes the locally best choice at each step and never reconsiders."
    answers:
      - ["5", "always picks the local optimum"]
      - ["5", "A greedy algorithm builds a solution by choosing whatever looks best at the moment without backtracking, which is optimal for only some problems."]
      - ["5", "grabs the most attractive option right now, ignoring the future"]
      - ["5", "best immediate move every step"]
      - ["4", "it picks the biggest one each time"]
      - ["3!", "takes the best local choice so it always finds the global optimum"]
      - ["1!", "One that uses as much memory and CPU as it can get."]
      - ["1!", "One that tries every choice at each step and reconsiders them all."]
      - ["2", "An algorithm that solves problems by being greedy."]
      - ["2", "choice step of the locally and"]
"Give an advantage of insertion sort.":
  - reference: "Fast on small or nearly sorted input (also simple, stable, in place)."
    answers:
      - ["5", "good for almost sorted data"]
      - ["5", "An advantage of insertion sort is that it runs in close to linear time if the list is mostly in order, and it needs no extra memory."]
      - ["5", "it can sort items as they arrive one by one"]
      - ["5", "simple and in place"]
      - ["4", "its fast sometimes, like best case"]
      - ["3!", "its stable and O(n log n) in the worst case"]
      - ["1!", "It is the fastest choice for large random arrays."]
      - ["1!", "It does not need to compare any elements."]
      - ["2", "It has the advantage of sorting the elements by inserting them."]
      - ["0", "we watched a folk dance video of it"]
"List the three steps of divide and conquer.":
  - reference: "Divide, conquer, combine"
    answers:
      - ["5", "split, solve, merge"]
      - ["5", "The three steps are dividing the problem into subproblems, solving those recursively, and combining their solutions."]
      - ["5", "chop it up, handle each bit, put the answers together"]
      - ["5", "divide conquer combine"]
      - ["4", "break it up and solve the parts recursively"]
      - ["3", "split the problem into smaller ones"]
      - ["1!", "Select, swap, repeat"]
      - ["1!", "The steps are initialisation, maintenance and termination."]
      - ["2", "There are three steps that are followed by algorithms such as merge sort."]
      - ["0", "julius caesar said it"]
"What is a minimum spanning tree?":
  - reference: "A set of edges connecting all vertices, without cycles, with the least total weight."
    answers:
      - ["5", "cheapest way connecting all nodes"]
      - ["5", "A minimum spanning tree is an acyclic subgraph that includes every vertex and has the smallest possible sum of edge weights. Prim and Kruskal find it."]
      - ["5", "link up every town using as little cable as you can"]
      - ["5", "spanning tree of lowest total cost"]
      - ["4", "a tree over all vertices using cheap edges"]
      - ["3", "a tree that connects all the vertices"]
      - ["1!", "The tree of shortest paths from a source to each other vertex."]
      - ["1!", "A set of edges connecting all vertices with the greatest total weight."]
      - ["2", "It is a tree which spans and is the minimum one."]
      - ["2", "edges vertices cycles weight total"]
"Compare Prim's and Kruskal's algorithms.":
  - reference: "Prim grows one tree from a start vertex by adding the cheapest edge leaving it. Kruskal takes edges in weight order, skipping any that form a cycle."
    answers:
      - ["5", "Prim grows a tree, Kruskal merges forests"]
      - ["5", "Both find an MST greedily. Prim extends a single tree using a priority queue, while Kruskal sorts all edges and adds those that join different components."]
      - ["5", "first spreads outward from one point, second grabs the lightest links anywhere as long as no loop appears"]
      - ["5", "prim: nearest vertex to the tree. kruskal: sorted edges + union find"]
      - ["4", "Prim is vertex based and Kruskal edge based"]
      - ["3", "both are greedy and find an MST"]
      - ["1!", "Kruskal grows one tree from a start vertex. Prim takes edges in weight order, skipping cycles."]
      - ["1!", "Prim finds shortest paths while Kruskal finds the maximum flow."]
      - ["2", "They are two famous graph algorithms named after their inventors."]
      - ["2", "tree vertex edge weight cycle cheapest"]
"What is a topological ordering?":
  - reference: "An ordering of a DAG's vertices in which every edge goes from earlier to later."
    answers:
      - ["5", "dependencies come first"]
      - ["5", "A topological ordering lists the vertices of a directed acyclic graph so that for each edge u to v, u appears before v."]
      - ["5", "lining up courses so every prerequisite is before the thing needing it"]
      - ["5", "all arrows point forward in the list"]
      - ["4", "an order for doing tasks with dependencies"]
      - ["3", "a way of sorting a DAG"]
      - ["1!", "An ordering of the vertices by how many edges they have."]
      - ["1!", "An ordering in which every edge goes from later to earlier, forming a cycle."]
      - ["2", "It is when things are put in order topologically."]
      - ["2", "vertices edge DAG earlier later"]
"What is the worst-case lower bound for comparison sorting?":
  - reference: "Omega(n log n)"
    answers:
      - ["5", "n log n"]
      - ["5", "The lower bound for comparison sorting is n log n comparisons, since the decision tree needs n! leaves."]
      - ["5", "linearithmic"]
      - ["5", "log(n!) so about nlogn"]
      - ["4", "same as merge sort's time"]
      - ["3", "more than linear"]
      - ["1!", "Omega(log n)"]
      - ["1!", "It is n squared, since every pair has to be compared."]
      - ["2", "It is the bound that no comparison sort is able to beat."]
      - ["0", "cant type greek letters"]
"How can counting sort run in linear time?":
  - reference: "It doesn't compare elements. It tallies how often each key in a small range occurs and uses the counts to place them."
    answers:
      - ["5", "tallies keys instead of comparing"]
      - ["5", "Counting sort runs in linear time because it uses the values as indexes into a count array, then writes them out, taking O(n + k) for range k."]
      - ["5", "one pass to make a histogram, one pass to read it back out"]
      - ["5", "counts occurences of each value, works as the range is small"]
      - ["4", "it isnt a comparison sort"]
      - ["3", "the numbers are in a small range"]
      - ["1!", "It compares each element with just its neighbour, once."]
      - ["1!", "It halves the array each time and counts the halves."]
      - ["2", "It is very efficient so its time grows only linearly."]
      - ["2", "key range counts elements compare"]
"Which algorithm is the standard choice for shortest paths in an unweighted graph?":
  - reference: "BFS"
    answers:
      - ["5", "breadth first search"]
      - ["5", "For an unweighted graph the standard choice is breadth-first search, as it reaches vertices in order of distance."]
      - ["5", "explore level by level with a queue"]
      - ["5", "breath first"]
      - ["4", "Dijkstra with all weights 1, tho theres a simpler one"]
      - ["3!", "BFS or DFS, both give shortest paths"]
      - ["1!", "DFS"]
      - ["1!", "Kruskal's algorithm, since it picks the shortest edges."]
      - ["2", "A shortest path algorithm that does not need weights."]
      - ["0", "google maps"]
"Why is naive recursive Fibonacci slow?":
  - reference: "It recomputes the same values many times, giving exponential time."
    answers:
      - ["5", "repeats the same subproblems"]
      - ["5", "Naive Fibonacci is slow because each call makes two more and nothing is stored, so fib(3) and the others are calculated again and again."]
      - ["5", "loads of duplicate work, the call tree explodes"]
      - ["5", "no caching so it redoes calls exponentially"]
      - ["4", "its exponential"]
      - ["3", "too many function calls"]
      - ["1!", "It computes each value only once, giving linear time."]
      - ["1!", "The numbers are so large that multiplying them takes long."]
      - ["2", "It is slow since it's the naive version and is not optimised."]
      - ["2", "values time of the same and"]
"What is a loop invariant?":
  - reference: "A condition that holds before and after every iteration. It's used to prove that the loop is correct."
    answers:
      - ["5", "stays true every iteration"]
      - ["5", "A loop invariant is a property true at the start and preserved by each pass, such as the first i items being sorted, and at the end it shows correctness."]
      - ["5", "a fact you can count on each time round"]
      - ["5", "statement thats always true at the top of the loop"]
      - ["4", "something that doesnt change while looping, for proofs"]
      - ["3", "used to prove an algorithm correct"]
      - ["1!", "The condition that becomes false to end the loop."]
      - ["1!", "A counter that increases on every iteration."]
      - ["2", "It is an invariant which belongs to a loop."]
      - ["2", "condition iteration loop prove before after"]
"What does it mean for an algorithm to work in place?":
  - reference: "Constant extra memory"
    answers:
      - ["5", "O(1) extra space"]
      - ["5", "An algorithm works in place if it rearranges the input directly and needs only a small fixed amount of additional storage."]
      - ["5", "shuffles things inside the original array, no second copy"]
      - ["5", "doesnt need an auxiliary array"]
      - ["4", "it modifies the input"]
      - ["3", "it's memory efficient"]
      - ["1!", "Constant running time"]
      - ["1!", "The elements never move from the places where they began."]
      - ["2", "It means that the work is done in the place where it is."]
      - ["0", "working from home?"]
"How does selection sort work?":
  - reference: "Repeatedly finds the smallest remaining item and swaps it to the front of the unsorted part."
    answers:
      - ["5", "pick min, place it, repeat"]
      - ["5", "Selection sort works by scanning the unsorted section for its minimum and swapping it into the next position, until all is sorted, in O(n^2)."]
      - ["5", "lowest goes first, then next lowest goes second and so on"]
      - ["5", "keep moving the largest left over to the end"]
      - ["4", "finds the smallest and puts it first"]
      - ["3!", "repeatedly picks the minimum, which takes O(n) in total"]
      - ["1!", "It takes each next item and slides it back into the sorted part."]
      - ["1!", "It selects a random pivot and partitions around it."]
      - ["2", "It sorts the list by selecting elements from it."]
      - ["2", "smallest front unsorted swaps item"]
"Compare the classes P and NP.":
  - reference: "P problems can be solved in polynomial time. NP problems have solutions that can be checked in polynomial time."
    answers:
      - ["5", "quickly solvable vs quickly verifiable"]
      - ["5", "P contains decision problems with polynomial algorithms, NP those whose certificates can be verified in polynomial time. P is inside NP and equality is open."]
      - ["5", "for one finding the answer is easy, for the other at least confirming an answer is"]
      - ["5", "poly time on a deterministic vs nondeterministic machine"]
      - ["4", "NP can be verified fast, and P is a subset of it"]
      - ["3!", "P is polynomial time and NP means not polynomial"]
      - ["1!", "NP problems can be solved in polynomial time, while P problems can only be checked."]
      - ["1!", "P problems are possible and NP problems can't be solved by any computer."]
      - ["2", "They are two complexity classes and there is a million dollar prize about them."]
      - ["2", "polynomial time solved checked problems"]
"What is backtracking?":
  - reference: "Building a solution step by step and undoing a choice when it leads to a dead end."
    answers:
      - ["5", "try, undo, try another"]
      - ["5", "Backtracking is a search that extends a partial solution and abandons it as soon as it breaks a constraint, returning to try other options, as in N-queens."]
      - ["5", "like a maze, hit a wall and you return to the last fork"]
      - ["5", "dfs over choices, reverting ones that fail"]
      - ["4", "going back when you get stuck"]
      - ["3", "recursion for things like sudoku"]
      - ["1!", "Building a solution step by step and never undoing a choice."]
      - ["1!", "Reading the stack trace backwards to find a bug."]
      - ["2", "It's an algorithmic technique in which you track back."]
      - ["2", "solution choice step dead end"]
"What does T(n) = 2T(n/2) + n solve to?":
  - reference: "Theta(n log n)"
    answers:
      - ["5", "nlogn"]
      - ["5", "The recurrence solves to Theta(n log n), because there are log n levels with n work each, like merge sort."]
      - ["5", "linearithmic"]
      - ["5", "O(n lg n) by master theorem"]
      - ["4", "same as mergesort"]
      - ["3", "theres log n levels"]
      - ["1!", "Theta(n^2)"]
      - ["1!", "It solves to O(log n) because n is halved each time."]
      - ["2", "It can be solved with the master theorem to get the complexity."]
      - ["0", "recurrences are my nightmare"]
"What advantage does Bellman-Ford have over Dijkstra?":
  - reference: "Handles negative weights"
    answers:
      - ["5", "negative edges ok"]
      - ["5", "The advantage of Bellman-Ford is that it stays correct with negative edge weights and can detect negative cycles, though it's slower."]
      - ["5", "costs below zero dont break it"]
      - ["5", "works with negative edge costs"]
      - ["4", "it can detect negative cycles"]
      - ["3!", "handles negative weights and is faster too"]
      - ["1!", "It has a better running time on large graphs."]
      - ["1!", "It avoids ever having to relax an edge."]
      - ["2", "It can be applied in some situations in which Dijkstra can't."]
      - ["0", "can't even spell dijkstra"]
"Why are constant factors dropped in asymptotic analysis?":
  - reference: "For large inputs the growth rate matters far more. Constants also depend on the machine and implementation."
    answers:
      - ["5", "growth rate dominates eventually"]
      - ["5", "Constants are dropped because we care about how cost scales with n, and 100n still beats n^2 for large n. They also vary with hardware."]
      - ["5", "a faster pc changes the multiplier but not the shape of the curve"]
      - ["5", "they dont affect how it scales"]
      - ["4", "they dont matter much for big n"]
      - ["3", "to keep it simple"]
      - ["1!", "Constants have no effect at all on the real running time."]
      - ["1!", "The compiler optimises all of the constants away."]
      - ["2", "They are dropped as that's the rule in asymptotic analysis."]
      - ["2", "growth machine inputs rate constants"]
"How does heapsort work?":
  - reference: "Build a max-heap, then repeatedly move the root to the end and restore the heap."
    answers:
      - ["5", "heapify, keep extracting max"]
      - ["5", "Heapsort works by turning the array into a heap, swapping the largest item with the last, shrinking the heap and sifting down until it's empty."]
      - ["5", "throw everything in a priority queue and pull them out one by one"]
      - ["5", "make a min heap and pop n times"]
      - ["4", "keeps taking the top of the heap"]
      - ["3", "you build a heap from the array"]
      - ["1!", "Build a heap and then read it using an in-order traversal."]
      - ["1!", "It copies the array to heap memory, where sorting is faster."]
      - ["2", "It is an n log n sorting method that is named after heaps."]
      - ["2", "root heap end max restore"]
"Compare merge sort and quicksort on time and space.":
  - reference: "Merge sort is always O(n log n) but needs O(n) extra space. Quicksort is in place and O(n log n) on average, but O(n^2) at worst."
    answers:
      - ["5", "merge: guaranteed nlogn, more memory"]
      - ["5", "Both average n log n. Merge sort keeps that in the worst case but needs a temporary array, while quicksort uses little memory but can degrade to quadratic."]
      - ["5", "quick is light on ram but has bad days, merge is steady but wants a second copy"]
      - ["5", "quick in place w/ n^2 worst, merge O(n) space w/ nlogn worst"]
      - ["4", "quicksort can hit n^2 and merge sort never does"]
      - ["3", "both are n log n on average"]
      - ["1!", "Quicksort is always O(n log n) but needs O(n) space. Merge sort is in place but O(n^2) at worst."]
      - ["1!", "Both of them take linear time and no extra space."]
      - ["2", "Each one makes a different trade-off between time and space."]
      - ["2", "space average worst in place O(n log n)"]
"Why choose a random pivot in quicksort?":
  - reference: "It makes the worst case very unlikely on any input."
    answers:
      - ["5", "worst case becomes improbable"]
      - ["5", "A random pivot is chosen so that no particular input, like a sorted one, reliably causes bad splits, giving expected O(n log n)."]
      - ["5", "nobody can hand you a list thats sure to make it crawl"]
      - ["5", "avoids n^2 on already sorted data"]
      - ["4", "splits tend to be more even"]
      - ["3!", "helps with sorted input and makes the worst case impossible"]
      - ["1!", "A random pivot is always the median."]
      - ["1!", "It makes the sort stable for equal keys."]
      - ["2", "Randomness is a useful tool that is used in many algorithms."]
      - ["2", "case input worst of the"]
"What is the complexity of two nested loops that each run n times?":
  - reference: "O(n^2)"
    answers:
      - ["5", "quadratic"]
      - ["5", "Two nested loops that each run n times execute the body n times n times, so the complexity is O(n^2)."]
      - ["5", "n squared"]
      - ["5", "O(n*n)"]
      - ["4", "doubling n makes it about 4x slower"]
      - ["3", "polynomial"]
      - ["1!", "O(2n)"]
      - ["1!", "It is O(2^n), as there are two loops over n."]
      - ["2", "It is higher since there is a loop within another loop."]
      - ["0", "loopy question"]
"How does Huffman coding compress text?":
  - reference: "Frequent symbols get short codes and rare ones long codes. The prefix-free codes come from repeatedly merging the two least frequent nodes."
    answers:
      - ["5", "common characters get fewer bits"]
      - ["5", "Huffman coding compresses text by building a tree from symbol frequencies, so that the most used symbols have the shortest bit strings."]
      - ["5", "e gets a tiny pattern and z a lengthy one so overall its smaller"]
      - ["5", "variable length prefix codes, shorter for frequent letters"]
      - ["4", "builds a tree by joining the two rarest symbols"]
      - ["3", "it uses a binary tree"]
      - ["1!", "Frequent symbols get long codes and rare ones short codes."]
      - ["1!", "It replaces runs of a repeated letter by the letter and a count."]
      - ["2", "It encodes the text so it takes up less space than before."]
      - ["2", "symbols codes frequent nodes prefix"]
"What does relaxing an edge (u, v) mean?":
  - reference: "If dist[u] + weight is less than dist[v], update dist[v]."
    answers:
      - ["5", "update v if via u's shorter"]
      - ["5", "Relaxing an edge means testing whether going through u improves the best known distance to v, and if so recording the new distance and predecessor."]
      - ["5", "see if this road is a shortcut and if it is write down the better figure"]
      - ["5", "d[v] = min(d[v], d[u]+w)"]
      - ["4", "lowering the distance estimate of v"]
      - ["3", "a step in Dijkstra that updates things"]
      - ["1!", "If dist[u] + weight is greater than dist[v], update dist[v]."]
      - ["1!", "Reducing the weight of the edge until it's zero."]
      - ["2", "It means the edge gets relaxed by the algorithm."]
      - ["0", "wish I could relax"]
"Name two sorting algorithms that are O(n log n) in the worst case.":
  - reference: "Merge sort, heapsort"
    answers:
      - ["5", "heap and merge"]
      - ["5", "Two algorithms that are O(n log n) even in the worst case are merge sort and heapsort. Quicksort only manages it on average."]
      - ["5", "timsort and introsort"]
      - ["5", "mergesort + heap sort"]
      - ["4", "merge sort and the one that keeps extracting the max"]
      - ["3!", "merge sort and quicksort"]
      - ["1!", "Bubble sort, insertion sort"]
      - ["2!", "bubble, quick, merge, selection, insertion"]
      - ["2", "There are several efficient algorithms that achieve this bound."]
      - ["0", "I just call .sort()"]
"What makes a problem NP-complete?":
  - reference: "It is in NP. Every other NP problem reduces to it in polynomial time."
    answers:
      - ["5", "in NP and NP-hard"]
      - ["5", "A problem is NP-complete if its solutions can be verified in polynomial time and all of NP reduces to it, as with SAT."]
      - ["5", "answers are easy to check, and cracking it quickly would crack every other such problem"]
      - ["5", "its in NP and a known NPC problem reduces to it"]
      - ["4", "its among the hardest problems in NP"]
      - ["3", "no polynomial algorithm is known for it"]
      - ["1!", "It has been proved that no algorithm can ever solve it."]
      - ["2!", "It is in NP and it reduces to every other NP problem."]
      - ["2", "It has to be complete for the class called NP."]
      - ["2", "polynomial NP reduces time problem"]
"When is linear search a better choice than binary search?":
  - reference: "When the data is unsorted or very small."
    answers:
      - ["5", "unsorted data"]
      - ["5", "Linear search is the better choice when the list isn't sorted and you only search once, since sorting would cost more, or when it is tiny."]
      - ["5", "if stuff is in no particular order"]
      - ["5", "on a linked list where you cant jump to the middle"]
      - ["4", "when the item is right at the start"]
      - ["3!", "when it's unsorted, or sorted and very large"]
      - ["1!", "When the data is sorted and very large."]
      - ["1!", "Never, binary search works on any list and is always faster."]
      - ["2", "It is better in the cases where binary search is not as good."]
      - ["0", "no clue mate"]
"Does always taking the largest coin give the fewest coins for any coin system?":
  - reference: "No. With coins 1, 3, 4 it makes 6 as 4+1+1, but 3+3 is better."
    answers:
      - ["5", "no, only for some denominations"]
      - ["5", "Always taking the largest coin is not optimal in general. With 1, 5 and 6, making 10 takes five coins greedily but two fives would do."]
      - ["5", "works for normal money but odd sets trip it up, you need DP"]
      - ["5", "No eg 1,3,4 and target 6"]
      - ["4", "No"]
      - ["3!", "No, it only fails when the amount is odd"]
      - ["1!", "Yes. Bigger coins always mean fewer coins."]
      - ["1!", "Yes, as long as there is a coin of value 1."]
      - ["2", "This is the coin change problem, a classic example in algorithms."]
      - ["0", "i pay by card"]
"What does Floyd-Warshall compute?":
  - reference: "All-pairs shortest paths"
    answers:
      - ["5", "shortest paths between all pairs"]
      - ["5", "Floyd-Warshall computes the shortest distance between every pair of vertices, using dynamic programming in O(V^3)."]
      - ["5", "a table of the cheapest route from anywhere to anywhere"]
      - ["5", "APSP"]
      - ["4", "a matrix of distances"]
      - ["3", "shortest paths"]
      - ["1!", "A minimum spanning tree"]
      - ["1!", "It computes the maximum flow from a source to a sink."]
      - ["2", "It computes useful information about a weighted graph."]
      - ["0", "pink floyd?"]
"Why does graph search keep a visited set?":
  - reference: "To avoid processing a vertex twice and looping forever on cycles."
    answers:
      - ["5", "prevents infinite loops"]
      - ["5", "Graph search keeps a visited set since a vertex can be reached by several paths, and without it a cycle would be explored endlessly."]
      - ["5", "breadcrumbs so you dont go round in circles"]
      - ["5", "so each node is handled only once"]
      - ["4", "to know where youve been"]
      - ["3!", "stops repeats and keeps the vertices sorted by weight"]
      - ["1!", "To make sure that each vertex is processed twice."]
      - ["1!", "It holds the vertices that have yet to be discovered."]
      - ["2", "The visited set is a standard part of the search algorithm."]
      - ["2", "vertex cycles processing the of"]
