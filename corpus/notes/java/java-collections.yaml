java/arraylist-vs-linkedlist:
  plainly: >-
    Both classes give you a list. Why do most people pick the first, judging by how fast it is and the room it takes?
  assume: >-
    A list of thousands of items on one thread, mostly appended to and read.
  why: >-
    Following a link means waiting for one memory load before the next address is even known. Shifting part of an array
    is one bulk copy, which processors do very quickly. So `ArrayList` often wins even at the insertions that look
    better for a linked list on paper.
  example: >-
    With compressed references, a million elements need about 4 MB of array slots but about 24 MB of linked nodes,
    before counting the elements themselves.

java/list-set-map:
  plainly: >-
    Java has these three basic kinds of container. What makes each one different from the others?
  assume: >-
    Talk about the `java.util` interfaces, not particular implementations. A sentence each is enough.
  why: >-
    The interface also decides what equality means: two lists must match position by position, while two sets need only
    the same members. Choosing the right one states a rule in the type, so callers need not enforce it by hand.
  example: >-
    A music app keeps the play queue in a `List`, where a song may come twice, the liked songs in a `Set`, and each
    song's play count in a `Map`.

java/map-iteration-order:
  plainly: >-
    If you loop over each of these three maps, in what sequence do the keys come out?
  assume: >-
    Each is made with its no-argument constructor and has string keys.
  why: >-
    A `HashMap` is walked bucket by bucket, so what you see is a side effect of the hashes and the table size. Small
    integer keys often look sorted by accident, which lets a test pass until the data changes.
  example: |-
    ```java
    var m = new LinkedHashMap<String, Integer>();
    m.put("z", 1); m.put("a", 2);
    System.out.println(m); // {z=1, a=2}
    System.out.println(new TreeMap<>(m)); // {a=2, z=1}
    ```

java/hashmap-internals:
  plainly: >-
    How does the map store an entry and find it again? What if two keys want the same place, or it gets crowded?
  assume: >-
    OpenJDK 8 or later with default settings, on one thread. No source code is needed.
  why: >-
    Each node keeps its key's hash, so most wrong candidates are rejected by an integer comparison before `equals` runs.
    Doubling makes resizes rarer as the map grows, so insertion is constant time on average even though one unlucky call
    moves everything.
  example: |-
    ```java
    System.out.println("Aa".hashCode()); // 2112
    System.out.println("BB".hashCode()); // 2112
    // Same bucket; only equals tells them apart.
    ```

java/remove-while-iterating:
  plainly: >-
    The loop deletes a name from the list that it is going through. What is the outcome, and how should it be written?
  assume: >-
    Java 17 with the standard `ArrayList`, and only one thread.
  why: >-
    The list counts its structural changes, and the iterator compares that count with its own copy in `next`. The check
    is only best effort: remove the second-to-last element and the loop ends early and silently, because `hasNext` says
    false first.
  example: |-
    ```java
    var names = new ArrayList<>(List.of("a", "b"));
    names.removeIf("a"::equals);
    System.out.println(names); // [b]
    ```

java/comparable-vs-comparator:
  plainly: >-
    Java has two interfaces for putting things in order. How do they differ, and which suits two differently sorted
    screens?
  assume: >-
    Java 8 or later. You own the `Employee` class, which has a name and a salary.
  why: >-
    A natural order becomes part of a class's public contract, and every `TreeSet` without a comparator silently uses
    it. That suits dates and numbers. An employee has no single obvious order, so the choice is better left to each
    caller.
  example: |-
    ```java
    var w = Arrays.asList("pear", "yam");
    w.sort(Comparator.comparing(String::length));
    System.out.println(w); // [yam, pear]
    ```

java/unmodifiable-view-vs-copy:
  plainly: >-
    Two read-only lists are made from one source, which then grows. How big is each afterwards, and why?
  assume: >-
    Java 10 or later, on one thread.
  why: >-
    Unmodifiable describes what you may do through a reference, not whether the data can change. A wrapper is cheap
    because it only forwards calls; a copy costs linear time but is safe to keep. Both are shallow, so mutable elements
    can still change.
  example: >-
    A constructor validates a list of roles and stores an unmodifiable wrapper. The caller later adds "admin" to the
    original, and the object now has a role that it never checked.

java/mutable-hash-key:
  plainly: >-
    A list is used as a map key and then gets another element. What do the lookup and the size give, and how do you stay
    safe?
  assume: >-
    Java 17, standard collections and one thread.
  why: >-
    A map is never told that a key has changed. It records the hash once, at insertion, and even resizing reuses that
    stored value. The entry cannot be removed by key either, so in a long-lived map this is also a memory leak.
  example: |-
    ```java
    System.out.println(List.of(1).hashCode()); // 32
    System.out.println(List.of(1, 2).hashCode()); // 994
    ```

java/treeset-comparator-duplicates:
  plainly: >-
    Three words go into a set sorted by length. What does it end up holding, and how could it hold them all?
  assume: >-
    Java 17. Words of the same length may come in any order that you choose.
  why: >-
    A tree finds things by going left or right at each node, and a zero means that it has arrived. The comparator is
    therefore its definition of identity, for `contains` and `remove` as much as for `add`.
  example: |-
    ```java
    var s = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    s.add("Ann");
    System.out.println(s.add("ANN")); // false
    System.out.println(s.contains("ann")); // true
    ```

java/wildcard-extends-super:
  plainly: >-
    For each of these two list types, what may you take out and put in, and why does the compiler limit you?
  assume: >-
    Ordinary type-checked code, with no casts or raw types.
  why: >-
    A wildcard stands for one specific type that the compiler cannot see, so it allows only what would be safe for every
    candidate. Giving up one direction is what lets a method accept many more kinds of list.
  example: |-
    ```java
    List<Number> to = new ArrayList<>(List.of(0.5));
    List<Integer> from = List.of(7);
    Collections.copy(to, from); // super, extends
    System.out.println(to); // [7]
    ```

java/array-vs-arraylist:
  plainly: >-
    Compare square-bracket arrays with this list class: how many items can each take, and of what kinds?
  assume: >-
    Java 17. Compare something like `int[]` with a list of numbers.
  why: >-
    An `ArrayList` is an array underneath, replaced by one about half as big again when it fills. Its slots are
    references, so each number is usually a separate object. That costs memory and an extra hop on every read.
  example: >-
    A million values take about 4 MB in an `int[]`. As distinct `Integer` objects in a list they take about 20 MB with
    compressed references: 16 bytes each, plus 4 for the slot.

java/synchronized-list-iteration:
  plainly: >-
    The list is supposed to be safe for threads, yet just looping over it can fail. How come, and what is the cure?
  assume: >-
    Some threads add and remove items, and all of them go through the same wrapper.
  why: >-
    Safe operations do not add up to a safe sequence. A loop is many calls, and the wrapper cannot know when you have
    finished. Holding its lock throughout blocks every writer, so copy first if the loop body is slow.
  example: >-
    A reader gets element 0, a writer appends an item, and the reader's next step throws. Looping over `new
    ArrayList<>(shared)` avoids it, since that copy is taken by one locked `toArray` call.

java/hashset-backed-by-map:
  plainly: >-
    What is inside this kind of set, and how does it tell that it has seen a value before?
  assume: >-
    The OpenJDK implementation, in outline.
  why: >-
    A map already keeps its keys unique, so the set gets that for free. It also inherits the costs: a node per element,
    no promised order and trouble with elements that change. The result of `add` lets you test and insert in one lookup.
  example: |-
    ```java
    var seen = new HashSet<String>();
    System.out.println(seen.add("a")); // true
    System.out.println(seen.add(new String("a"))); // false
    ```

java/arraydeque-vs-stack:
  plainly: >-
    Java has a class actually called `Stack`. Why are you told to use a different one for a stack?
  assume: >-
    Java 17. You need to push, pop and peek, and never store null.
  why: >-
    Inheritance makes every parent method a permanent promise, so `Stack` cannot be repaired without breaking old code.
    Take care when migrating: `Stack` iterates from the bottom, while a deque used as a stack iterates from the top.
  example: |-
    ```java
    var s = new Stack<Integer>();
    s.push(1); s.push(2);
    var d = new ArrayDeque<Integer>();
    d.push(1); d.push(2);
    System.out.println(s + " " + d); // [1, 2] [2, 1]
    ```

java/hashmap-vs-hashtable:
  plainly: >-
    These two maps look alike. What happens with each if threads share it, or if you give it null?
  assume: >-
    The standard classes in Java 17, with no wrappers round them.
  why: >-
    Locking each method protects the table's structure but not your logic: another thread can act between a check and a
    put. That also makes null awkward in a shared map, since you cannot reliably follow a null result with
    `containsKey`.
  example: |-
    ```java
    var m = new HashMap<String, String>();
    m.put(null, null);
    System.out.println(m); // {null=null}
    ```

java/queue-offer-poll-vs-add-remove:
  plainly: >-
    A queue has two ways to put an item in and two ways to take one out. Why two of each?
  assume: >-
    Any `Queue`, including one with a size limit. Consider only the forms without a timeout.
  why: >-
    `add` comes from `Collection`, whose contract demands an exception if an element is refused for any reason but being
    a duplicate. A full queue is often routine, so it needed a gentler method. Ignoring the result of `offer` silently
    drops work.
  example: |-
    ```java
    var q = new ArrayBlockingQueue<Integer>(1);
    System.out.println(q.offer(1) + " " + q.offer(2)); // true false
    System.out.println(q.poll() + " " + q.poll()); // 1 null
    ```

java/list-remove-index-or-value:
  plainly: >-
    What is left in the list after this call, and how do you make sure that the number 1 is what goes?
  assume: >-
    Java 17. The list holds `Integer` elements.
  why: >-
    Both methods existed before autoboxing, so the compiler tries matches without boxing first to keep old code working.
    The declared type matters as well: `Collection` has no index overload, so the same call means something else there.
  example: |-
    ```java
    Collection<Integer> c =
        new ArrayList<>(List.of(3, 2, 1));
    c.remove(1);
    System.out.println(c); // [3, 2]
    ```

java/arrays-aslist-fixed-size:
  plainly: >-
    A list is made from an array, then one item is replaced and another added. What do you see at each step?
  assume: >-
    Java 17, with the code inside `main` and the imports in place.
  why: >-
    The result is a small private class, not `java.util.ArrayList`, meant as a cheap bridge from arrays to collection
    methods. Its `List` type does not reveal the restriction, so the failure often turns up far from where it was made.
  example: |-
    ```java
    String[] a = {"x", "y"};
    Collections.reverse(Arrays.asList(a));
    System.out.println(a[0]); // y
    ```

java/priorityqueue-iteration-order:
  plainly: >-
    You expected this queue to show its numbers from smallest to largest. Why does it not, and how do you get that?
  assume: >-
    OpenJDK 17, with the natural ordering of integers.
  why: >-
    A heap only keeps each parent no greater than its children, and says nothing about siblings. That weaker rule is
    cheap to restore along one path after a change. It pays off when you need the next few items rather than all of them
    sorted.
  example: |-
    ```java
    var q = new PriorityQueue<>(List.of(1, 3, 2));
    System.out.println(q); // [1, 3, 2]
    System.out.println(q.stream().sorted().toList()); // [1, 2, 3]
    ```

java/linkedhashmap-lru-cache:
  plainly: >-
    Keep 100 items, dropping whichever has gone unused longest. Which built-in map helps, and why is reading it unsafe
    across threads?
  assume: >-
    Only the JDK, with no expiry times. Lookups and insertions should take constant time.
  why: >-
    The hash table finds a node at once, and its two links let it be moved without a search. Recency is shared state
    that every hit must update, so even a read-write lock does not help. Busy caches such as Caffeine buffer those
    updates instead.
  example: |-
    ```java
    var m = new LinkedHashMap<String, Integer>(
        16, 0.75f, true);
    m.put("a", 1); m.put("b", 2); m.get("a");
    System.out.println(m.keySet()); // [b, a]
    ```

java/sublist-is-a-view:
  plainly: >-
    You take part of a list, empty that part and then add to the whole. What does each print statement do?
  assume: >-
    OpenJDK 17, on one thread.
  why: >-
    A sublist holds just its parent, an offset and a size. A direct change to the parent could make those numbers wrong,
    so it refuses to go on. It also keeps the whole parent in memory, so copy a slice that you mean to keep.
  example: |-
    ```java
    var all = Arrays.asList(9, 3, 2, 0);
    all.subList(1, 3).sort(null);
    System.out.println(all); // [9, 2, 3, 0]
    ```

java/hashmap-tree-bins:
  plainly: >-
    A huge number of keys all collide. How does a modern map cope, and what does being able to order the keys change?
  assume: >-
    OpenJDK. The keys are of one class and unequal to one another.
  why: >-
    With decent hashes a bucket almost never gets this long, so the tree is a safety net against poor or deliberately
    colliding keys. Keys with no order are placed by an arbitrary tie-break, which a lookup cannot repeat, so it may
    have to try both sides.
  example: >-
    Among 8,192 colliding strings, a chain needs about 4,096 comparisons for an average hit. A balanced tree is about 13
    levels deep.

java/hashmap-power-of-two:
  plainly: >-
    Why is the table always 16, 32, 64 and so on, and why is the hash code scrambled before it is used?
  assume: >-
    OpenJDK 8 or later, with 32-bit hash codes.
  why: >-
    The size also makes growth simple. Doubling adds one bit to the mask, so each entry either stays put or moves up by
    exactly the old capacity. Mixing cannot rescue keys whose hash codes are identical.
  example: |-
    ```java
    int h = 0x30000;
    System.out.println(h & 15); // 0
    System.out.println((h ^ (h >>> 16)) & 15); // 3
    ```

java/treemap-floor-lookup:
  plainly: >-
    Rates change now and then. Given any time, how do you find the one that applied, and how quickly?
  assume: >-
    About a million rates in memory, with distinct timestamps and one thread. New ones may arrive out of order.
  why: >-
    Hashing scatters neighbouring keys, while a search tree keeps them in order. On the way down it can remember the
    best candidate so far, so a near match costs no more than an exact one. Tax bands and postage rates work the same
    way.
  example: |-
    ```java
    var rates = new TreeMap<>(Map.of(9, 1.1, 12, 1.2));
    System.out.println(rates.floorEntry(11)); // 9=1.1
    System.out.println(rates.floorEntry(8)); // null
    ```

java/enummap-and-enumset:
  plainly: >-
    Enums have their own map and set classes. What lets those beat the general ones?
  assume: >-
    OpenJDK 17 and one enum with a few dozen constants at most.
  why: >-
    Every possible key is known in advance and already numbered, which is in effect a perfect hash. For up to 64
    constants, a union or intersection is one bitwise operation, so you get the speed of bit flags with type checking.
  example: >-
    An `EnumSet` of `MONDAY` and `WEDNESDAY` from `DayOfWeek` sets bits 0 and 2. Its contents are just the number 5.

java/comparator-subtraction-overflow:
  plainly: >-
    This orders accounts by taking one balance from the other. When does that misbehave, and what is safer?
  assume: >-
    A balance may be any `int` value, and you want ascending order.
  why: >-
    The gap between two ints can need 33 bits, and Java silently keeps 32. Tests with small numbers never show it. Once
    some pairs are reversed the order is no longer transitive, and sorting depends on that.
  example: |-
    ```java
    int a = 2_000_000_000, b = -a;
    System.out.println(a - b); // -294967296
    System.out.println(Integer.compare(a, b)); // 1
    ```

java/map-get-null-ambiguity:
  plainly: >-
    A lookup hands you null. What two different things could that mean, and how do you find out which?
  assume: >-
    An ordinary `HashMap` that no other thread is changing.
  why: >-
    One return value is doing two jobs, and the newer methods do not agree on which. `getOrDefault` respects a stored
    null, while `computeIfAbsent` treats it as missing. A cache of null results therefore keeps recomputing them.
  example: |-
    ```java
    var m = new HashMap<String, String>();
    m.put("a", null);
    System.out.println(m.getOrDefault("a", "?")); // null
    System.out.println(m.getOrDefault("b", "?")); // ?
    ```

java/hashmap-presizing:
  plainly: >-
    You told the map to expect 1,000, so why does it still have to grow, and what should you have asked for?
  assume: >-
    A recent OpenJDK, distinct keys and the one-argument constructor.
  why: >-
    A hash table needs empty space to keep its chains short, so it grows well before it is full. `ArrayList` takes a
    count of elements in the same position, which invites the mistake. It matters mainly for large maps or ones built
    very often.
  example: >-
    1,000 divided by 0.75 rounds up to 1,334. Asking for that gives 2,048 buckets, which take 1,536 entries without a
    resize.

java/map-keyset-live-view:
  plainly: >-
    You get a map's keys, remove one of them and then add to the map. What do the two contain at the end?
  assume: >-
    Java 17, on one thread.
  why: >-
    The key set stores nothing of its own, so getting it is cheap whatever the map's size. `values` and `entrySet` work
    the same way. That makes bulk removal neat, but a getter that returns one lets callers delete your data.
  example: |-
    ```java
    var m = new TreeMap<>(Map.of("a", 0, "b", 2));
    m.values().removeIf(n -> n == 0);
    System.out.println(m); // {b=2}
    ```

java/list-sort-stability:
  plainly: >-
    You sort by one thing and then by another. What happens to the first ordering among one customer's orders?
  assume: >-
    An `ArrayList` in Java 8 or later. The second comparator ignores dates.
  why: >-
    When a merge meets a tie it takes from the left run first, so equal items never cross. This is what lets a user sort
    a table one column at a time. Primitive arrays need no such promise, since equal numbers cannot be told apart.
  example: |-
    ```java
    var w = Arrays.asList("b1", "a2", "b3", "a4");
    w.sort(Comparator.comparing(s -> s.charAt(0)));
    System.out.println(w); // [a2, a4, b1, b3]
    ```
