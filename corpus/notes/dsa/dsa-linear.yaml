dsa/stack-vs-queue:
  plainly: >-
    In what order do items come out of a stack, and out of a queue? Which fits undo, and which fits a printer?
  assume: >-
    Any language. Print jobs have no priorities, and you can ignore redo.
  why: >-
    Each edit was made to the state left by the one before, so it can only be safely reversed once later ones are. A
    queue instead ensures that nothing waits for ever behind newcomers. In Python use a `deque` for it, since
    `list.pop(0)` shifts every element.
  example: >-
    Add A, B and C. A stack gives back C, B, A. A queue gives back A, B, C.

dsa/array-vs-linked-list:
  plainly: >-
    For an array and for a linked list, how much work is it to get the item at a given position, and to add one at the
    start?
  assume: >-
    A plain array and a singly linked list with a head pointer, each of n items. Give big O with reasons.
  why: >-
    In an array, position is the address, which makes finding cheap and rearranging dear. A list stores position in
    links, with the opposite effect. Arrays often beat their big O in practice, because neighbours arrive in the CPU
    cache together.
  example: >-
    With 8-byte items starting at address 1000, item 500 is at 1000 + 500 × 8 = 5000. A list follows 500 links to get
    there.

dsa/balanced-brackets:
  plainly: >-
    Given a string of three kinds of bracket, how do you tell whether each is closed by the right partner in the right
    order?
  assume: >-
    The string holds only round, square and curly brackets, and may be empty.
  why: >-
    The bracket opened most recently must close first, so you need to remember the order of those still open. With one
    kind, a counter that never goes negative and ends at zero is enough. With several, counts lose the order.
  example: >-
    `([)]` has the right number of each. But when `)` arrives, the top of the stack is `[`, so it fails.

dsa/hash-collisions:
  plainly: >-
    What does it mean for keys to collide in a hash table, and what are the two usual ways of coping?
  assume: >-
    A general in-memory table with a decent hash function. No code is needed.
  why: >-
    There are more possible keys than slots, so collisions cannot be avoided, and keys must still be compared for
    equality. Probing is kind to the CPU cache but worsens sharply near full. Java's `HashMap` chains, while CPython's
    `dict` probes.
  example: >-
    With `key % 8`, both 3 and 11 want slot 3. Chaining keeps both there. Linear probing puts 11 in slot 4.

dsa/dynamic-array-growth:
  plainly: >-
    Now and then, adding to a growable array means moving everything. Why do we still call adding cheap, and would it be
    if the array gained only ten places each time?
  assume: >-
    Start empty and append n items. Copying one element costs one step.
  why: >-
    After a doubling, as many cheap appends must pass as there were items copied, so they pay for the next copy in
    advance. This is a guarantee about any sequence, not an average over luck. One append can still be slow, which
    matters for tight deadlines.
  example: >-
    Reaching 1,024 items by doubling from 1 copies 1,023 elements. Growing by ten copies 52,530.

dsa/linked-list-cycle:
  plainly: >-
    A chain of nodes might loop back on itself. How do you find out with just a few variables and no marking, and how
    can you tell that it does not?
  assume: >-
    You have the head, the length is unknown, and values may repeat. Nodes can be compared by identity.
  why: >-
    Seen from the slow pointer, the fast one gains exactly one node a step, so it cannot jump over. To find where the
    loop begins, put one pointer back at the head after they meet and move both singly. They meet again at the entrance.
  example: >-
    In 1 → 2 → 3 → 4 → 2, slow and fast stand at (2, 3), then (3, 2), then (4, 4).

dsa/queue-from-two-stacks:
  plainly: >-
    You have only two stacks. How do you make items leave in arrival order without wasting work, and what does taking
    one out cost?
  assume: >-
    Push, pop and the test for empty are all O(1). There is one thread.
  why: >-
    Count the cost by item rather than by call: each is pushed twice and popped twice in its whole life. Moving items
    while the output stack still has some would bury older ones under newer. Functional languages build queues from two
    lists this way.
  example: >-
    Add 1, 2, 3. The first dequeue moves all three and returns 1. Add 4. The next two return 2 and 3 with no moving.

dsa/lru-cache:
  plainly: >-
    Build a fixed-size cache that drops whatever was used longest ago. How can reading and writing both take constant
    time?
  assume: >-
    A fixed positive capacity, hashable keys and one thread. Expected time is fine, but no ready-made cache class.
  why: >-
    Each structure covers the other's weakness: the map has no useful order, and the list cannot search. A node must
    hold its key too, or eviction could not find the map entry. Dummy head and tail nodes remove the edge cases.
  example: >-
    With room for two: put A, put B, get A, put C. B is evicted, since reading A moved it to the front.

dsa/open-addressing-deletion:
  plainly: >-
    In a table where clashing keys move along to the next free place, what breaks if you just blank one out? What is
    done instead, and at what price?
  assume: >-
    One array, a probe step of one, and a mix of insertions, lookups and deletions.
  why: >-
    An empty slot is evidence that no key ever needed to go further, and blanking a slot forges that evidence. Before
    reusing a tombstone, an insertion must keep probing in case the key already exists. Linear probing can also shift
    later entries back instead.
  example: >-
    With `key % 8`, 3 is in slot 3 and 11 in slot 4. Blank slot 3, and a search for 11 stops there and reports it
    missing.

dsa/sliding-window-maximum:
  plainly: >-
    Slide a frame of k items along an array and report the biggest at each position. How do you do it in time
    proportional to the array's length, and why is it so?
  assume: >-
    k is between 1 and n, and values may repeat or be negative. You may use O(k) extra space.
  why: >-
    An element that is both older and smaller than another is beaten for the rest of its life. Removing all such
    elements leaves a sorted line of successors. Indices are stored because values alone cannot say when they expire.
  example: >-
    For `[5, 2, 4, 1]` and k = 3, the deque's values go `[5]`, `[5, 2]`, `[5, 4]`, `[4, 1]`. The maxima are 5 and 4.

dsa/reverse-linked-list:
  plainly: >-
    Make a one-way chain of nodes run backwards without building a new one. What are the steps, and how much time and
    memory do they need?
  assume: >-
    You have the head of a list with no cycle, possibly empty. Change links rather than values.
  why: >-
    At every step there are two lists: the reversed part and the untouched rest. Each pass moves one node from the front
    of one to the front of the other. A recursive version looks neat but uses a stack frame for each node.
  example: >-
    For 1 → 2 → 3, the reversed part grows as `1`, then `2 → 1`, then `3 → 2 → 1`, while the rest shrinks to nothing.

dsa/two-sum-hash-map:
  plainly: >-
    Find two numbers in a list that make a given total, going through the list just once. How, and at what cost?
  assume: >-
    Integers, possibly negative or repeated. Return any one pair of different positions.
  why: >-
    Once you fix one number, its partner is determined, so a search over pairs becomes a membership test. Every pair is
    found when its later member arrives. If the input is already sorted, two pointers do it with no extra memory.
  example: >-
    For `[4, 9, 6]` and 10: 4 wants 6, not seen. 9 wants 1, not seen. 6 wants 4, seen at index 0, so the answer is 0 and
    2.

dsa/ring-buffer:
  plainly: >-
    Using one array of fixed size, how do you make a queue where adding and removing are both instant? How do you know
    whether it is full or has nothing in it?
  assume: >-
    One thread. Adding to a full queue should be refused.
  why: >-
    With n slots there are n + 1 possible sizes, but only n possible distances between the indices. So two sizes must
    look alike unless you add information or give up a slot. Nothing is allocated after the start, which suits audio and
    device drivers.
  example: >-
    In four slots, add A, B, C and D: the tail wraps to 0, where the head is. Remove A and add E, and the array is `[E,
    B, C, D]` with the head at 1.

dsa/min-stack:
  plainly: >-
    Make a stack that can also tell you its smallest item at once. How, and why does just remembering the smallest not
    work?
  assume: >-
    Numbers, possibly repeated. Extra memory is allowed, and nobody pops an empty stack.
  why: >-
    Nothing beneath an item can change while it is on the stack, so a summary of those items stays true. The same trick
    gives a maximum or a greatest common divisor. If you record only new minima, record ties too.
  example: >-
    Push 5, 2, 7, stored as (5, 5), (2, 2), (7, 2). Pop twice, and the top pair says that the minimum is 5 again.

dsa/bloom-filter:
  plainly: >-
    What does a Bloom filter do when you put something in, and when you ask about it? In which way can it be mistaken,
    and why can you not take things out?
  assume: >-
    The classic filter, of fixed size. No formulas are needed.
  why: >-
    The filter keeps no keys, so its size does not depend on their length. About ten bits an item with seven hashes
    gives roughly 1% false positives. Overfill it and nearly every bit is set, so it says yes to everything.
  example: >-
    "cat" sets bits 1 and 4, and "dog" sets 4 and 6. "fox" hashes to 1 and 6, so it seems present. Clearing cat's bits
    would lose dog too.
