track: dsa
topic: dsa-linear
title: Arrays, lists and hashing
questions:
  - id: dsa/stack-vs-queue
    difficulty: easy
    question: >-
      What is the difference between a stack and a queue? Which would you use for an editor's undo history, and which
      for print jobs?
    answer: >-
      A stack is last in, first out: you push and pop at the same end. A queue is first in, first out: you add at the
      back and remove from the front. Undo history suits a stack, because the latest edit is reversed first. Print jobs
      suit a queue, because they should be served in the order they arrived.
    key_points:
      - text: A stack is last in, first out.
        also:
          - A stack is LIFO.
          - A stack gives you back the most recently added item first.
      - text: A queue is first in, first out.
        also:
          - A queue is FIFO.
          - In a queue, whatever has waited longest leaves first.
      - text: Undo history suits a stack, and print jobs suit a queue.
        also:
          - Stack for undo, queue for printing.
          - I would push edits on a stack and line the print jobs up in a queue.
    misconceptions:
      - claim: Removing from a queue always takes linear time, because everything has to shift.
        correction: A linked list or a circular buffer removes from the front in constant time.
      - claim: Popping from a stack takes linear time.
        correction: Popping touches only the top item, so it takes constant time.
      - claim: A queue can only be implemented with a linked list.
        correction: A ring buffer or two stacks also make an efficient queue.
      - claim: A priority queue always serves items in arrival order too.
        correction: A priority queue serves the highest-priority item first, whenever it arrived.
    hint: Compare a pile of plates with people waiting at a till.

  - id: dsa/array-vs-linked-list
    difficulty: easy
    question: >-
      Compare an array and a linked list for two operations: reading the element at index i, and inserting at the front.
    answer: >-
      An array reads any index in constant time, because its elements are contiguous and the address can be calculated.
      A linked list must follow links from the head, which takes linear time. At the front it is the other way round: an
      array takes linear time because every element has to shift, while a linked list adds a new head node in constant
      time.
    key_points:
      - text: An array reads any index in constant time.
        also:
          - Array access is O(1).
          - With an array you jump straight to the position.
      - text: A linked list takes linear time to reach an index.
        also:
          - Linked list access is O(n).
          - In a linked list you have to walk node by node to get there.
      - text: Inserting at the front of an array takes linear time.
        also:
          - Array prepend is O(n).
          - Every element of the array has to shift along to make room.
      - text: Inserting at the front of a linked list takes constant time.
        also:
          - Linked list prepend is O(1).
          - You just point a new node at the old head.
    misconceptions:
      - claim: An array finds any given value in constant time.
        correction: Only access by index is constant. Searching an unsorted array for a value takes linear time.
      - claim: A linked list inserts at any index in constant time.
        correction: Reaching the index takes linear time; only the relinking is constant.
      - claim: A doubly linked list reads any index in constant time.
        correction: It must still walk from one end, which takes linear time.
      - claim: Linked lists are more cache-friendly than arrays.
        correction: Arrays are contiguous, so they usually make better use of the CPU cache.
    hint: Draw how each is laid out in memory.

  - id: dsa/balanced-brackets
    difficulty: easy
    question: >-
      How would you check that the brackets in a string such as `{[()]}()` are correctly matched and nested?
    answer: >-
      I would scan the string and push each opening bracket on to a stack. Each closing bracket must match the opening
      bracket popped from the top; if it does not, or there is nothing to pop, the string is invalid. At the end the
      stack must be empty, or something was never closed. This takes linear time.
    key_points:
      - text: Each opening bracket is pushed on to a stack.
        also:
          - Push the openers.
          - Keep a stack of the brackets that are still open.
      - text: Each closing bracket must match the bracket on top of the stack.
        also:
          - Pop and compare on a closer.
          - When a bracket closes, check that it pairs with the most recently opened one.
      - text: The stack must be empty at the end of the string.
        also:
          - Finish with an empty stack.
          - If any opening brackets are left over, the string is invalid.
    misconceptions:
      - claim: It is enough to count the opening and closing brackets of each kind.
        correction: Counts ignore nesting, so they would accept `([)]`.
      - claim: A queue would work just as well as a stack.
        correction: The latest opening bracket must close first, which needs last-in, first-out order.
      - claim: The stack approach uses constant extra space.
        correction: The stack can hold O(n) opening brackets.
      - claim: A balanced string always mirrors itself around the middle.
        correction: "`()[]` is balanced, yet its first and last brackets are not a pair."
    hint: When you meet a closing bracket, which earlier character matters?

  - id: dsa/hash-collisions
    difficulty: medium
    question: >-
      What is a collision in a hash table, and how do the two main ways of handling collisions work?
    answer: >-
      A collision happens when two different keys map to the same bucket. Separate chaining keeps all of a bucket's
      entries in a list, which a lookup searches. Open addressing keeps every entry in the array itself, and probes
      other slots in a fixed sequence until it finds a free one. Both slow down as the table fills, so the table is
      resized.
    key_points:
      - text: A collision happens when different keys map to the same bucket.
        also:
          - Two keys, same index.
          - The hash function sends two separate keys to one slot.
      - text: Separate chaining stores colliding entries in a list at that bucket.
        also:
          - Chaining uses a list per bucket.
          - One way is to let each slot hold a linked list of everything that lands there.
      - text: Open addressing probes other slots until a free one is found.
        also:
          - Linear probing tries the next slot.
          - Another way is to move along the array to an empty place.
    misconceptions:
      - claim: A good general-purpose hash function never produces collisions.
        correction: >-
          There are more possible keys than buckets, so some must collide. A good function only spreads them evenly.
      - claim: Hash table lookups are always O(1), even with many collisions.
        correction: Constant time is the average; heavy collisions can make a lookup linear.
      - claim: A colliding key overwrites the other key's value.
        correction: The table compares keys and keeps both entries when they differ.
      - claim: Collisions only happen once the table is full.
        correction: Two keys can collide even in an almost empty table.
    hint: Your assigned parking space is taken. What could the car park do about it?

  - id: dsa/dynamic-array-growth
    difficulty: medium
    question: >-
      A dynamic array sometimes has to copy all of its elements on an append. Why is appending still called amortised
      O(1), and what changes if it grows by ten slots each time it is full?
    answer: >-
      The capacity grows by a constant factor, such as doubling, so copies become rarer as the array gets bigger. Over n
      appends the copies add up to 1 + 2 + 4 and so on, which is linear in total and therefore constant per append.
      Growing by ten slots forces a full copy every ten appends, so n appends take quadratic time, or linear time each.
    key_points:
      - text: A dynamic array multiplies its capacity by a constant factor when full.
        also:
          - The capacity doubles.
          - Each time it runs out of room, the array gets proportionally bigger.
      - text: Resizes are rare enough that their cost averages to a constant per append.
        also:
          - n appends cost O(n) in total.
          - The occasional big copy is spread over all the cheap appends.
      - text: Growing by a fixed amount makes n appends take quadratic time.
        also:
          - Fixed growth is O(n) per append.
          - With ten extra slots you copy so often that the average append becomes linear.
    misconceptions:
      - claim: Amortised O(1) means that every single append takes constant time.
        correction: One append can still take linear time. The bound is on the total for a sequence of appends.
      - claim: Amortised O(1) means the average over random inputs.
        correction: It bounds the total cost of any sequence of operations, with no probability involved.
      - claim: Only a growth factor of exactly two gives amortised O(1).
        correction: Any constant factor above one works, such as 1.5.
      - claim: Growing by a thousand slots would restore amortised O(1).
        correction: Any fixed increment still makes n appends take quadratic time.
    hint: Count every element copied on the way from size 1 to size 1,000.

  - id: dsa/linked-list-cycle
    difficulty: medium
    question: >-
      How would you detect a cycle in a singly linked list using constant extra space, without changing the list? How do
      you know when there is none?
    answer: >-
      I would use two pointers from the head: a slow one that moves one node per step and a fast one that moves two. If
      there is a cycle, both end up inside it, the gap closes by one node per step, and they meet. If the fast pointer
      reaches the end of the list, there is no cycle. This is Floyd's algorithm, and it takes linear time.
    key_points:
      - text: Two pointers move through the list at different speeds.
        also:
          - Use slow and fast pointers.
          - Advance one pointer by one node and another by two each step.
      - text: The pointers meet if the list has a cycle.
        also:
          - Meeting means a cycle.
          - If there is a loop, the fast one catches up with the slow one.
      - text: The list has no cycle if the fast pointer reaches the end.
        also:
          - Hitting null means no cycle.
          - If you run off the end of the list, there is no loop.
    misconceptions:
      - claim: A list has a cycle only if following the links leads back to the head.
        correction: A cycle can begin at any node, so the walk may never see the head again.
      - claim: The pointers always meet at the start of the cycle.
        correction: They meet somewhere inside it; finding the start takes a second phase.
      - claim: Seeing the same value twice proves that there is a cycle.
        correction: Different nodes can hold equal values, so compare the nodes themselves.
      - claim: A set of visited nodes also uses constant space.
        correction: The set grows with the list, taking O(n) space.
    hint: Think of runners on a track, compared with runners on a straight road.

  - id: dsa/queue-from-two-stacks
    difficulty: medium
    question: >-
      How would you build an efficient queue from two stacks, and what does a dequeue cost?
    answer: >-
      Enqueue pushes on to an input stack, and dequeue pops from an output stack. Only when the output stack is empty do
      I move everything across from the input stack, which reverses the order and puts the oldest item on top. One
      dequeue can take linear time, but each item is moved across at most once, so dequeue takes amortised constant
      time.
    key_points:
      - text: New items are pushed on one stack and dequeued from the other.
        also:
          - Use an in stack and an out stack.
          - One stack receives the arrivals, and the second serves the removals.
      - text: Items are moved to the output stack only when the output stack is empty.
        also:
          - Transfer when out is empty.
          - Once the second stack runs dry, pour the whole first stack into it.
      - text: Dequeue takes amortised constant time.
        also:
          - Amortised O(1).
          - Each item is moved across just once, so the average cost is constant.
    misconceptions:
      - claim: The items must be moved back to the first stack after every dequeue.
        correction: They are already in the right order where they are. Moving them back makes every dequeue linear.
      - claim: Every single dequeue takes constant time, even in the worst case.
        correction: A dequeue that refills the output stack takes linear time.
      - claim: The queue is empty whenever the output stack is empty.
        correction: It is empty only when both stacks are empty.
      - claim: Using two stacks means that every item is stored twice.
        correction: Each item is in exactly one stack at a time.
    hint: What happens to the order of a pile of cards when you deal it on to a new pile?

  - id: dsa/lru-cache
    difficulty: hard
    question: >-
      How would you design an LRU cache whose `get` and `put` both take O(1) time?
    answer: >-
      I would combine a hash map with a doubly linked list. The map takes a key straight to its list node, and the list
      keeps the entries in order of recent use. Every `get` or `put` moves that entry to the front, which takes constant
      time because a node knows both neighbours. When the cache is over capacity, I evict the least recently used entry
      from the tail and delete its key from the map.
    key_points:
      - text: A hash map finds each key's entry in constant time.
        also:
          - Hash map from key to node.
          - Use a dictionary to jump straight to the item.
      - text: A doubly linked list keeps the entries in order of recent use.
        also:
          - A doubly linked list tracks recency.
          - Chain the items with previous and next pointers, from newest used to oldest.
      - text: Accessing an entry moves the entry to the most recently used end.
        also:
          - Move to front on access.
          - Whenever you read or write an item, relink it at the head of the list.
      - text: A full cache evicts the entry at the least recently used end.
        also:
          - Evict from the tail.
          - When there is no room, drop the item that has gone unused the longest.
    misconceptions:
      - claim: An LRU cache always evicts the entry that was inserted first.
        correction: That is FIFO. In an LRU cache a read refreshes an entry, so an old but busy one stays.
      - claim: A min-heap of timestamps also gives O(1) `get` and `put`.
        correction: Updating or removing a heap entry takes O(log n) time.
      - claim: The list nodes only need the value, not the key.
        correction: Eviction needs the tail node's key to delete its map entry in constant time.
      - claim: A plain array can move any entry to the front in O(1).
        correction: Keeping the order means shifting other elements, which takes linear time.
    hint: No single basic structure does it all. List the operations that must be fast.

  - id: dsa/open-addressing-deletion
    difficulty: hard
    question: >-
      In a hash table with linear probing, why can you not delete a key by simply emptying its slot? What is the usual
      fix, and what does that fix cost?
    answer: >-
      A lookup stops at the first empty slot, so emptying one can hide keys that had probed past it. The usual fix is to
      mark the slot with a tombstone, which lookups step over and insertions may reuse. The cost is that tombstones
      build up and make probe sequences longer, so the table has to be rehashed now and then to clear them.
    key_points:
      - text: An emptied slot makes lookups stop before reaching keys stored further along.
        also:
          - A gap breaks the probe chain.
          - A search gives up at the hole and misses items that collided and were placed after it.
      - text: The deleted slot is marked with a tombstone.
        also:
          - Use tombstones.
          - Leave a special deleted marker that tells searches to keep going.
      - text: Accumulated tombstones slow down lookups.
        also:
          - Tombstones lengthen probes.
          - The markers clutter the table until you rebuild it.
    misconceptions:
      - claim: A lookup only needs to check the slot that the key hashes to.
        correction: With probing, a collision may have pushed the key into a later slot.
      - claim: Quadratic probing or double hashing removes the need for tombstones.
        correction: Their lookups also stop at an empty slot, so deletion has the same problem.
      - claim: An insert can take the first tombstone without checking for the key.
        correction: The key may exist further along, so search on before reusing the tombstone.
      - claim: Shifting every following key back one slot is always safe.
        correction: That can move a key before its home slot, where lookups never find it.
    hint: Insert three keys with the same hash, delete the middle one, and search for the third.

  - id: dsa/sliding-window-maximum
    difficulty: hard
    question: >-
      How would you find the maximum of every window of k consecutive elements in an array, in O(n) time overall? Why is
      it linear?
    answer: >-
      I would keep a deque of indices whose values decrease from front to back. Before adding an element, I pop smaller
      values off the back, since they can never be a maximum again. I drop the front index once it leaves the window, so
      the front always holds the current maximum. Each element is added once and removed at most once, so the total work
      is linear.
    key_points:
      - text: A deque holds candidates in decreasing order, with the maximum at the front.
        also:
          - Use a monotonic deque.
          - Keep a double-ended queue with the biggest value first, popping smaller ones off the back as you add.
      - text: The front element is dropped once it falls outside the window.
        also:
          - Evict expired indices.
          - When the window slides past the oldest candidate, remove that one.
      - text: Each element enters and leaves the deque at most once.
        also:
          - One push and one pop per element.
          - No item is removed twice, so all the popping adds up to n steps.
    misconceptions:
      - claim: A single running maximum is enough, updated as each element arrives.
        correction: >-
          When that maximum leaves the window you need the next best, and rescanning for it can cost O(k) each time.
      - claim: An ordinary max-heap also gives O(n) time overall.
        correction: Heap operations cost logarithmic time, giving O(n log k) or O(n log n).
      - claim: The deque always holds all k elements of the window.
        correction: It holds only the elements that could still become a maximum.
      - claim: Each step pops at most one element from the deque.
        correction: One step can pop many; only the total number of pops is linear.
    hint: Once a large value arrives, which earlier values could still matter?

  - id: dsa/reverse-linked-list
    difficulty: easy
    question: >-
      How would you reverse a singly linked list in place, and what are the time and space costs?
    answer: >-
      The loop points each node back at the previous node, starting with a previous pointer of null. The next node is
      saved before its link is overwritten, or the rest of the list would be lost. The last node visited becomes the new
      head. The reversal takes O(n) time and O(1) extra space.
    key_points:
      - text: The loop points each node back at the previous node.
        also:
          - Set `current.next` to `prev` for each node.
          - Walk along the list, flipping each link.
      - text: The next node is saved before its link is overwritten.
        also:
          - Keep the next pointer in a temporary first.
          - Remember the following node so that you can move on.
      - text: The reversal takes O(n) time and O(1) extra space.
        also:
          - It is linear time and constant space.
          - It needs one pass and just a few variables.
    misconceptions:
      - claim: Reversing the list recursively uses constant space.
        correction: Without tail-call elimination, it uses a stack frame for each node.
      - claim: Swapping the head and tail pointers reverses a singly linked list.
        correction: The links would still point the same way; each must be reversed.
      - claim: Reversing with a stack also takes O(1) extra space.
        correction: The stack holds every node, which takes O(n) space.
      - claim: After the loop, the current pointer is the new head.
        correction: The current pointer ends as null; the previous pointer holds the new head.
    hint: Draw three boxes with arrows, and change one thing at a time.

  - id: dsa/two-sum-hash-map
    difficulty: easy
    question: >-
      Given an unsorted array and a target, how would you find two elements that add up to the target in one pass? What
      does it cost?
    answer: >-
      A hash map stores the values seen so far, with their indices. For each element, the algorithm looks up the target
      minus that element. If it is there, we have the pair, and otherwise we add the element. Checking before adding
      stops an element from pairing with itself. The method takes O(n) expected time and O(n) space.
    key_points:
      - text: A hash map stores the values seen so far.
        also:
          - Keep earlier numbers in a hash set.
          - Remember each value in a dictionary as you go.
      - text: For each element, the algorithm looks up the target minus that element.
        also:
          - Check whether the complement has been seen.
          - Ask whether the number needed to reach the target came earlier.
      - text: The method takes O(n) expected time and O(n) space.
        also:
          - It is linear in both time and space.
          - It does O(n) work, using O(n) extra memory.
    misconceptions:
      - claim: Two pointers moving in from the ends work on an unsorted array.
        correction: That method relies on sorted order to know which pointer to move.
      - claim: Hash map lookups are guaranteed O(1) even in the worst case.
        correction: They take expected constant time; collisions can make them slower.
      - claim: The hash map method fails on duplicates or negative numbers.
        correction: Negatives need no special handling, and checking before adding handles duplicates.
      - claim: A comparison sort followed by two pointers is also O(n).
        correction: The sort takes O(n log n) time, which dominates the scan.
    hint: Standing on one number, what would you like to know about those behind you?

  - id: dsa/ring-buffer
    difficulty: medium
    question: >-
      How would you implement a fixed-capacity queue in an array so that both enqueue and dequeue are O(1)? How do you
      tell full from empty?
    answer: >-
      I would use a ring buffer. The queue keeps head and tail indices instead of shifting elements. Each index wraps
      round to the start of the array, using modulo the capacity. The indices are equal both when the queue is empty and
      when it is full, so a count or one spare slot distinguishes full from empty.
    key_points:
      - text: The queue keeps head and tail indices instead of shifting elements.
        also:
          - Advance a read index and a write index.
          - Track where the front and back are, and leave the items in place.
      - text: Each index wraps round to the start of the array.
        also:
          - Take the indices modulo the capacity.
          - Treat the array as circular.
      - text: A count or one spare slot distinguishes full from empty.
        also:
          - Track the size separately.
          - Leave one slot unused, so that equal indices mean empty.
    misconceptions:
      - claim: Removing the first element of an array and shifting the rest is O(1).
        correction: Shifting moves every remaining element, which is O(n).
      - claim: The queue is full whenever the tail reaches the array's end.
        correction: The tail wraps round and reuses slots freed by dequeues.
      - claim: The number of items is always simply tail minus head.
        correction: After wrapping, that difference can be negative; adjust modulo the capacity or keep a count.
      - claim: Leaving one slot spare still lets n slots hold n items.
        correction: With a spare slot, n slots hold at most n minus one items.
    hint: What could you do with the slots that dequeues leave behind?

  - id: dsa/min-stack
    difficulty: medium
    question: >-
      How would you design a stack whose `push`, `pop` and `get_min` all take O(1) time? Why is one variable for the
      minimum not enough?
    answer: >-
      A single variable cannot recover the previous minimum after a pop, short of scanning the stack. Instead, each push
      also records the minimum so far, in a pair or on a second stack. A pop discards that record together with its
      value, so the current minimum is always read from the top record.
    key_points:
      - text: A single variable cannot recover the previous minimum after a pop.
        also:
          - Popping the minimum would lose the next smallest.
          - With one variable, you must rescan when the smallest item leaves.
      - text: Each push also records the minimum so far.
        also:
          - Keep a second stack of minimums.
          - Store the running minimum alongside every element.
      - text: The current minimum is always read from the top record.
        also:
          - "`get_min` peeks at the top of the minimum stack."
          - The newest entry tells you the smallest value.
    misconceptions:
      - claim: A min-heap beside the stack makes every operation O(1).
        correction: Removing from a heap takes O(log n).
      - claim: Tracking the smallest and second-smallest values is enough.
        correction: After both are popped, the next minimum is unknown.
      - claim: The second stack needs only O(1) extra space.
        correction: It can hold a record for every element, which is O(n).
      - claim: Duplicate minimums can be skipped on the min stack without counting them.
        correction: Popping one copy would then remove the record while another copy remains.
    hint: Push 5, 2 and 7, and then pop twice. What did you need to know?

  - id: dsa/bloom-filter
    difficulty: hard
    question: >-
      How does a Bloom filter add and test an item? What kind of wrong answer can it give, and why can a standard one
      not delete?
    answer: >-
      Adding an item sets several bits chosen by hash functions. A test reports the item present only if all its bits
      are set. A Bloom filter can give false positives but never false negatives, since other items may have set those
      bits. Deleting is unsafe because clearing a shared bit would make other items appear absent.
    key_points:
      - text: Adding an item sets several bits chosen by hash functions.
        also:
          - Insertion hashes the item to k bits and sets them.
          - Each item turns on a few positions in a bit array.
      - text: A test reports the item present only if all its bits are set.
        also:
          - A lookup checks that all k bits are 1.
          - If any of its positions is zero, the item is not there.
      - text: A Bloom filter can give false positives but never false negatives.
        also:
          - Only false positives are possible.
          - It may say yes for something that was never added.
      - text: Clearing a shared bit would make other items appear absent.
        also:
          - Bits are shared between items.
          - Unsetting a position could erase another item too.
    misconceptions:
      - claim: A positive answer from a Bloom filter proves that the item was added.
        correction: It means only that the item may have been added.
      - claim: Adding more hash functions always lowers the false-positive rate.
        correction: Beyond an optimum, extra hashes fill the bits faster and raise the rate.
      - claim: You can list the stored items from a Bloom filter.
        correction: It stores only bits, not the items themselves.
      - claim: A counting Bloom filter gets rid of false positives.
        correction: Counters allow deletion, but false positives remain.
    hint: It never stores the items themselves.
