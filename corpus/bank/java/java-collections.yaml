track: java
topic: java-collections
title: Collections
questions:
  - id: java/arraylist-vs-linkedlist
    difficulty: easy
    question: >-
      Why is `ArrayList` usually a better default than `LinkedList`? Think about both speed and memory.
    answer: >-
      An `ArrayList` is backed by an array, so it reads any index in constant time, while a `LinkedList` has to walk
      from node to node. It also uses less memory, because a `LinkedList` allocates a node with two links for every
      element. Finally, its references sit side by side, which suits the CPU cache and makes iteration faster.
    key_points:
      - text: ArrayList reads any index in constant time.
        also:
          - ArrayList get is O(1).
          - You can jump straight to a position in an ArrayList without walking the list.
      - text: ArrayList uses less memory per element than LinkedList.
        also:
          - LinkedList has per-node overhead.
          - Every item in a LinkedList takes extra space for its next and previous pointers.
    misconceptions:
      - claim: LinkedList inserts at any index in constant time.
        correction: It must first walk to that index, which takes linear time. Only the relinking is constant.
      - claim: An `ArrayList` copies its whole array on every add.
        correction: It keeps spare capacity and copies only when full, so appending is amortised constant time.
      - claim: Inserting in the middle of an `ArrayList` takes constant time.
        correction: The later elements must be shifted, which takes linear time.
      - claim: Java's `LinkedList` is singly linked.
        correction: It is doubly linked, with a previous and a next reference in each node.
    hint: Picture where each list's elements sit in memory.

  - id: java/list-set-map
    difficulty: easy
    question: >-
      What is the difference between a `List`, a `Set` and a `Map`?
    answer: >-
      A `List` is an ordered sequence whose elements you reach by index, and it allows duplicates. A `Set` holds no
      duplicates, so it suits questions such as whether a value has been seen before. A `Map` associates each unique key
      with a value, so you look things up by key, such as a user by their id.
    key_points:
      - text: A List keeps its elements in an ordered sequence.
        also:
          - Lists are indexed.
          - In a List, every item has a position that you can fetch it by.
      - text: A Set holds no duplicate elements.
        also:
          - Set elements are unique.
          - The same thing cannot be in a Set twice.
      - text: A Map associates keys with values.
        also:
          - Maps store key-value pairs.
          - A Map is like a dictionary where you look up one thing by another.
    misconceptions:
      - claim: Every Set keeps its elements sorted.
        correction: Only a `SortedSet`, such as `TreeSet`, does. `HashSet` promises no order at all.
      - claim: Map extends the Collection interface.
        correction: "`Map` is a separate interface, though its keys, values and entries can be viewed as collections."
      - claim: A `Map` cannot contain duplicate values.
        correction: Only keys must be unique; many keys can map to the same value.
      - claim: Adding a duplicate to a `HashSet` throws an exception.
        correction: "`add` returns false and leaves the set unchanged."
      - claim: No kind of `Set` can keep insertion order.
        correction: "`LinkedHashSet` iterates in insertion order."
    hint: Which would you pick for a playlist, a guest list and a phone book, and why?

  - id: java/map-iteration-order
    difficulty: easy
    question: >-
      In what order do `HashMap`, `LinkedHashMap` and `TreeMap` iterate over their keys?
    answer: >-
      `HashMap` guarantees no order, and the order you see can change when the table grows. `LinkedHashMap` iterates in
      insertion order by default, because it threads a linked list through its entries. `TreeMap` iterates in sorted key
      order, using the keys' natural ordering or a comparator, and pays for that with logarithmic lookups.
    key_points:
      - text: HashMap guarantees no iteration order.
        also:
          - HashMap is unordered.
          - You cannot rely on which key comes out of a HashMap first.
      - text: LinkedHashMap iterates in insertion order by default.
        also:
          - LinkedHashMap keeps insertion order.
          - A LinkedHashMap gives keys back in the order you put them in.
      - text: TreeMap iterates in sorted key order.
        also:
          - TreeMap is sorted.
          - A TreeMap goes from the smallest key to the largest, by natural order or a comparator.
    misconceptions:
      - claim: HashMap returns keys in the order they were added.
        correction: Its order follows the buckets, so any match with insertion order is an accident.
      - claim: "`HashMap` shuffles its keys randomly on every iteration."
        correction: The order is unspecified, but it follows the buckets and is not reshuffled between iterations.
      - claim: Putting an existing key moves it last in a default `LinkedHashMap`.
        correction: In insertion order, updating an existing key leaves its position unchanged.
    hint: Each name tells you which structure holds the entries.

  - id: java/hashmap-internals
    difficulty: medium
    question: >-
      How does `HashMap` work inside? Walk through `put` and `get`, including what happens on a collision and as the map
      fills up.
    answer: >-
      A `HashMap` holds an array of buckets and uses the key's `hashCode` to choose one. Colliding entries are chained
      in the same bucket, in a linked list that since Java 8 can become a red-black tree when it grows long. Both `put`
      and `get` use `equals` to find the matching key in that bucket. When the size passes the capacity times the load
      factor, 0.75 by default, the array doubles and the entries are redistributed.
    key_points:
      - text: HashMap uses the key's hash code to choose a bucket.
        also:
          - The hash gives the array index.
          - The key is turned into a number that says which slot the entry goes in.
      - text: Colliding entries are chained together in the same bucket.
        also:
          - Collisions go in a linked list or tree.
          - Keys that land in the same slot are all kept there in a list.
      - text: HashMap uses equals to find the matching key within a bucket.
        also:
          - Keys are matched with equals.
          - The map compares your key with each key in that slot until it finds the same one.
      - text: HashMap grows its bucket array when the map gets too full.
        also:
          - It resizes past the load factor.
          - At about three quarters full, the table doubles and the entries are spread out again.
    misconceptions:
      - claim: When two different keys have the same hash code, the new entry overwrites the old one.
        correction: A value is replaced only when the keys are equal. Unequal keys share the bucket.
      - claim: "`HashMap` lookups are guaranteed constant time, even in the worst case."
        correction: Constant time is the average; heavy collisions make lookups logarithmic or even linear.
      - claim: On a collision, `HashMap` probes for the next free bucket.
        correction: It chains colliding entries within the same bucket.
      - claim: Two keys with the same hash code are always equal.
        correction: Equal keys must share a hash code, but unequal keys can share one too.
    hint: How could a map find one entry among a million without looking at the rest?

  - id: java/remove-while-iterating
    difficulty: medium
    question: |-
      What happens when this runs, and why? How would you fix it?

      ```java
      var names = new ArrayList<>(List.of("a", "b", "c"));
      for (String name : names) {
          if (name.equals("a")) names.remove(name);
      }
      ```
    answer: >-
      It throws `ConcurrentModificationException`. The for-each loop uses an iterator, and on its next step that
      iterator detects that the list was structurally changed behind its back, so it fails fast. The fix is to call
      `removeIf` on the list, or to loop with an explicit iterator and call the iterator's own `remove` method.
    key_points:
      - text: The loop throws ConcurrentModificationException.
        also:
          - ConcurrentModificationException.
          - The program crashes with a concurrent modification error.
      - text: The loop's iterator detects that the list was modified during iteration.
        also:
          - The iterator is fail-fast.
          - You are changing the list directly while the for-each loop is still walking over it.
      - text: Removing with removeIf or the iterator's remove method fixes the loop.
        also:
          - Use removeIf.
          - Take an explicit Iterator and delete the element through that.
    misconceptions:
      - claim: ConcurrentModificationException only happens when several threads are involved.
        correction: One thread is enough, if it changes the list directly while iterating over it.
      - claim: Wrapping the list in `Collections.synchronizedList` fixes it.
        correction: The iterator is still fail-fast, so the same exception is thrown.
      - claim: Removing inside `names.forEach` avoids the exception.
        correction: "`ArrayList.forEach` also detects structural changes and throws."
    hint: What does the compiler turn a for-each loop into?

  - id: java/comparable-vs-comparator
    difficulty: medium
    question: >-
      How do `Comparable` and `Comparator` differ, and which would you use to sort employees by name on one screen and
      by salary on another?
    answer: >-
      `Comparable` is implemented by the class itself, whose `compareTo` method defines its one natural ordering. A
      `Comparator` is a separate object that defines an ordering from outside the class, so you can have as many as you
      like. For the two screens I would use two comparators, such as `Comparator.comparing(Employee::name)`, and pass
      the right one to `sort`.
    key_points:
      - text: Comparable defines a class's own natural ordering.
        also:
          - Comparable is the default order, through compareTo.
          - With Comparable, the object itself knows how to rank against another.
      - text: A Comparator defines an ordering outside the class being sorted.
        also:
          - Comparator is external.
          - A Comparator is a separate object or lambda that you hand to the sort.
      - text: Sorting employees in two different ways calls for Comparators.
        also:
          - Use a Comparator for each.
          - I would write one comparator for name and another for salary.
    misconceptions:
      - claim: A class must implement Comparable before a Comparator can sort it.
        correction: A `Comparator` works on any type, including one you cannot change.
      - claim: "`compareTo` returns true or false."
        correction: It returns a negative, zero or positive `int`.
      - claim: A comparison must return exactly -1, 0 or 1.
        correction: Only the sign matters, so any negative or positive value works.
      - claim: The natural ordering overrides a comparator passed to `sort`.
        correction: When a comparator is supplied, `sort` uses it instead of the natural ordering.
    hint: Ask where the comparison code lives in each case.

  - id: java/unmodifiable-view-vs-copy
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      var source = new ArrayList<>(List.of(1, 2));
      var a = Collections.unmodifiableList(source);
      var b = List.copyOf(source);
      source.add(3);
      System.out.println(a.size() + " " + b.size());
      ```
    answer: >-
      It prints `3 2`. `Collections.unmodifiableList` returns a read-only view of the original list, so you cannot
      change the list through it, but changes to the source still show. `List.copyOf` takes an independent snapshot of
      the elements, so the later addition does not reach it.
    key_points:
      - text: The code prints 3 2.
        also:
          - 3 2.
          - The size of a is three and the size of b is two.
      - text: Collections.unmodifiableList returns a view that reflects changes to the source list.
        also:
          - unmodifiableList is only a wrapper.
          - List a still looks at the original, so it sees the new element.
      - text: List.copyOf makes an independent copy of the source list.
        also:
          - copyOf is a snapshot.
          - List b has its own elements, so adding to the original later does not affect it.
    misconceptions:
      - claim: The contents of a list from Collections.unmodifiableList can never change.
        correction: It blocks writes through the wrapper only. Whoever holds the source list can still change it.
      - claim: "`List.copyOf` makes a deep copy of the elements."
        correction: It copies only references, so mutable elements are still shared.
      - claim: You can add elements to the list that `List.copyOf` returns.
        correction: It is unmodifiable, so `add` throws `UnsupportedOperationException`.
      - claim: Calling `add` on the unmodifiable view is a compile error.
        correction: It compiles, then throws `UnsupportedOperationException` at run time.
    hint: Count how many separate stores of elements exist after the third line.

  - id: java/mutable-hash-key
    difficulty: hard
    question: |-
      What does this print, and why? How do you avoid the problem?

      ```java
      var key = new ArrayList<>(List.of(1));
      var map = new HashMap<List<Integer>, String>();
      map.put(key, "found");
      key.add(2);
      System.out.println(map.get(key) + " " + map.size());
      ```
    answer: >-
      It prints `null 1`. A list's hash code depends on its contents, so adding an element changes the key's hash code.
      The entry stays filed under the old hash, while the lookup searches with the new one and misses it, although the
      entry still counts towards the size. Use immutable keys, for example by storing `List.copyOf(key)`.
    key_points:
      - text: The code prints null 1.
        also:
          - null 1.
          - The lookup gives null although the map still has one entry.
      - text: Mutating the key changes the key's hash code.
        also:
          - The hashCode changed.
          - After the add, the list hashes differently, so the map looks in the wrong place.
      - text: Using immutable keys avoids the problem.
        also:
          - Keep keys immutable.
          - Never change an object while it is a key in a map.
    misconceptions:
      - claim: HashMap moves an entry to the right bucket when its key changes.
        correction: The map is never told of the change. It keeps the hash that it computed at insertion.
      - claim: Declaring the key variable `final` prevents the problem.
        correction: "`final` stops reassignment, but the list's contents can still change."
      - claim: Looking up `List.of(1)` would still find the entry.
        correction: The hash matches, but `equals` fails because the stored key is now `[1, 2]`.
      - claim: "`HashMap` stores its own copy of each key."
        correction: It stores a reference to the same object, so it shares any later change.
    hint: What does the map work out during `put`, and does it ever work that out again?

  - id: java/treeset-comparator-duplicates
    difficulty: hard
    question: |-
      What does this print, and why? How would you keep all three words while still ordering them by length?

      ```java
      Set<String> words = new TreeSet<>(
          Comparator.comparingInt(String::length));
      words.addAll(List.of("pear", "fig", "plum"));
      System.out.println(words);
      ```
    answer: >-
      It prints `[fig, pear]`. A `TreeSet` treats two elements as duplicates whenever its comparator returns zero, and
      does not consult `equals`. Since pear and plum have the same length, plum is never added. To keep all three, add a
      tie-breaker to the comparator, such as `thenComparing(Comparator.naturalOrder())`, so that only equal strings
      compare as zero.
    key_points:
      - text: The code prints [fig, pear].
        also:
          - "[fig, pear]."
          - You get fig and then pear, with plum left out.
      - text: TreeSet treats elements as duplicates when the comparator returns zero.
        also:
          - The comparator decides uniqueness.
          - Pear and plum are the same length, so the set thinks they are the same element.
      - text: Adding a tie-breaker to the comparator keeps all three words.
        also:
          - Add thenComparing.
          - When the lengths match, compare the words alphabetically.
    misconceptions:
      - claim: TreeSet uses equals and hashCode to detect duplicates.
        correction: That is how `HashSet` works. `TreeSet` relies only on its comparator or on `compareTo`.
      - claim: The later word plum replaces pear in the set.
        correction: The existing element stays, and adding plum changes nothing.
      - claim: A comparator that never returns zero is a safe fix.
        correction: That breaks the comparator contract, so `contains` and `remove` stop finding elements.
      - claim: A `TreeSet` automatically breaks the comparator's ties alphabetically.
        correction: It uses only the comparator supplied, so any tie-breaker must be added explicitly.
    hint: Trace what the set does when the third word arrives.

  - id: java/wildcard-extends-super
    difficulty: hard
    question: >-
      What can you read from and add to a `List<? extends Number>` and a `List<? super Integer>`, and why is adding
      restricted?
    answer: >-
      From `List<? extends Number>` you can read elements as `Number`, but you cannot add anything except null. The
      exact element type is unknown: it might be a list of `Double`, which an `Integer` would corrupt. To `List<? super
      Integer>` you can add integers, since every possible element type accepts them, but reading gives you only
      `Object`. Hence the rule: producer extends, consumer super.
    key_points:
      - text: The extends list lets you read elements as Number but not add them.
        also:
          - Extends reads Numbers and allows no adds.
          - You can take numbers out of the first list, but cannot put any in.
      - text: The super list lets you add Integers.
        also:
          - Super accepts Integer writes.
          - You can safely put an Integer into the second list.
      - text: Reading from the super list gives only Object.
        also:
          - Super reads as Object.
          - Whatever you take out of the second list is known only to be an Object.
      - text: Adding is restricted because the list's exact element type is unknown.
        also:
          - The real type is unknown.
          - The list might really hold Doubles, so putting in an Integer would be unsafe.
    misconceptions:
      - claim: You can add any subclass of Number to a `List<? extends Number>`.
        correction: The wildcard stands for one unknown subtype, so the compiler rejects every value but null.
      - claim: You can add any `Object` to a `List<? super Integer>`.
        correction: It might be a `List<Integer>`, so only integers and null can be added.
      - claim: "`List<Integer>` is a subtype of `List<Number>`."
        correction: Generics are invariant; it is a subtype of `List<? extends Number>` instead.
    hint: List the concrete lists that a caller could pass for each.

  - id: java/array-vs-arraylist
    difficulty: easy
    question: >-
      How does a plain array differ from an `ArrayList`, in its size and in what it can hold?
    answer: >-
      An array has a fixed length, while an `ArrayList` grows as elements are added. An array can hold primitives, while
      an `ArrayList` holds only objects, so numbers have to be boxed. I use a list by default for its richer API, and an
      array for large amounts of numeric or byte data.
    key_points:
      - text: An array has a fixed length, while an ArrayList grows.
        also:
          - Arrays are fixed-size and ArrayList is resizable.
          - Only the list can get bigger after you create it.
      - text: An array can hold primitives, while an ArrayList holds only objects.
        also:
          - ArrayList needs boxed values.
          - You can have an array of int, but the list needs Integer.
    misconceptions:
      - claim: An ArrayList is a chain of linked nodes.
        correction: It is backed by an ordinary array. `LinkedList` is the one with nodes.
      - claim: Arrays can hold only primitives, not objects.
        correction: Arrays can hold object references too, as in `String[]`.
      - claim: An `ArrayList` grows its backing array by one slot on every add.
        correction: It grows by about half when full, so most additions need no copying.
      - claim: An `ArrayList` shrinks its backing array automatically as elements are removed.
        correction: The capacity stays the same unless you call `trimToSize`.
    hint: Try collecting an unknown number of sensor readings in each.

  - id: java/synchronized-list-iteration
    difficulty: medium
    question: >-
      Threads share an `ArrayList` wrapped by `Collections.synchronizedList`, yet a for-each loop that only reads it
      sometimes throws `ConcurrentModificationException`. Why, and how would you fix it?
    answer: >-
      The wrapper locks only individual method calls, not a whole iteration. Another thread can therefore modify the
      list during the loop, which the fail-fast iterator detects. Synchronising on the wrapper list for the whole loop
      fixes it, because the writers use that same lock. Looping over a copy also works, as does `CopyOnWriteArrayList`
      when writes are rare.
    key_points:
      - text: The wrapper locks only individual method calls, not a whole iteration.
        also:
          - Iteration is not synchronised.
          - No lock is held across the loop, so another thread can change the list part way through.
      - text: Synchronising on the wrapper list for the whole loop fixes the problem.
        also:
          - Put the loop inside synchronized (list).
          - Iterate over a snapshot, or use CopyOnWriteArrayList.
    misconceptions:
      - claim: A synchronized list makes any sequence of calls atomic.
        correction: Each call is atomic by itself. A sequence needs a lock held by the caller.
      - claim: Switching to `Vector` would stop the exception.
        correction: "`Vector` also locks single calls only, and its iterator is fail-fast too."
      - claim: Locking the underlying `ArrayList` during the loop also fixes it.
        correction: Writers lock the wrapper, so the loop must synchronise on the wrapper too.
      - claim: Declaring the list field `volatile` fixes it.
        correction: "`volatile` affects only the reference and does not stop writers during the loop."
    hint: Write out the calls that a for-each loop turns into.

  - id: java/hashset-backed-by-map
    difficulty: easy
    question: >-
      How is `HashSet` implemented, and how does it decide that an element is already present?
    answer: >-
      A `HashSet` stores its elements as the keys of an internal `HashMap`, with one dummy object as every value. It
      uses `hashCode` and `equals` to detect duplicates: the hash picks a bucket, and `equals` checks the candidates in
      it. If a match is found, `add` leaves the set unchanged and returns false.
    key_points:
      - text: A HashSet stores its elements as the keys of a HashMap.
        also:
          - It is backed by a HashMap.
          - Underneath is a hash map whose values are just placeholders.
      - text: A HashSet uses hashCode and equals to detect duplicates.
        also:
          - It checks hashCode, then equals.
          - It hashes to a bucket and looks for an equal element there.
    misconceptions:
      - claim: Adding a duplicate to a HashSet throws an exception.
        correction: "`add` simply returns false and keeps the existing element."
      - claim: Two elements with the same hash code always count as duplicates.
        correction: They are duplicates only if `equals` also says that they match.
      - claim: Overriding `equals` alone is enough for `HashSet` to detect duplicates.
        correction: "`hashCode` must be overridden too, or equal objects will usually have different hashes."
      - claim: A `HashSet` cannot contain null.
        correction: It allows one null element.
    hint: Which other collection already refuses to hold something twice?

  - id: java/arraydeque-vs-stack
    difficulty: easy
    question: >-
      You need a last-in, first-out stack in single-threaded code. Why is `ArrayDeque` recommended over
      `java.util.Stack`?
    answer: >-
      `Stack` is a legacy class whose methods are synchronised, which is needless overhead on one thread. `Stack`
      extends `Vector`, so it exposes list operations, such as inserting in the middle, that break the stack
      abstraction. `ArrayDeque` has no locking and offers `push`, `pop` and `peek` in amortised constant time.
    key_points:
      - text: Stack's methods are synchronised, which is needless overhead.
        also:
          - ArrayDeque avoids Stack's locking.
          - The old class takes a lock on each call even with one thread.
      - text: Stack extends Vector, so it exposes list operations.
        also:
          - Stack inherits index access from Vector.
          - With Stack, callers can insert or read in the middle.
    misconceptions:
      - claim: ArrayDeque can only be used as a first-in, first-out queue.
        correction: It is double-ended, so it serves as either a stack or a queue.
      - claim: "`Stack` is officially marked as deprecated."
        correction: It is a legacy class whose documentation recommends `Deque`, but it is not deprecated.
      - claim: "`ArrayDeque` is built on a doubly linked list."
        correction: It uses a resizable circular array.
      - claim: "`ArrayDeque` accepts null elements, just as `Stack` does."
        correction: "`ArrayDeque` rejects null with `NullPointerException`."
    hint: Look at where the older class sits in the class hierarchy.

  - id: java/hashmap-vs-hashtable
    difficulty: easy
    question: >-
      How does `HashMap` differ from `Hashtable` in thread safety and in its treatment of null?
    answer: >-
      `Hashtable` is synchronised, while `HashMap` is not thread-safe. `HashMap` allows a null key and null values,
      while `Hashtable` rejects both with `NullPointerException`. `Hashtable` is a legacy class with one lock for the
      whole table, so for a map shared between threads I would use `ConcurrentHashMap`.
    key_points:
      - text: Hashtable is synchronised, while HashMap is not thread-safe.
        also:
          - Only Hashtable is thread-safe.
          - Hashtable locks on its operations and HashMap does no locking.
      - text: HashMap allows null keys and values, while Hashtable rejects both.
        also:
          - Only HashMap accepts null.
          - Putting null in a Hashtable throws, but it works in a HashMap.
    misconceptions:
      - claim: Hashtable keeps its keys in sorted order.
        correction: Neither class guarantees any order. `TreeMap` is the sorted map.
      - claim: "`ConcurrentHashMap` allows null keys and values, like `HashMap`."
        correction: It rejects both with `NullPointerException`.
      - claim: A `HashMap` can hold several null keys.
        correction: Keys are unique, so it holds at most one null key.
      - claim: "`Hashtable` makes check-then-put sequences atomic automatically."
        correction: Only single calls are locked, so another thread can act between two of them.
    hint: One of them dates from Java 1.0 and is the stricter of the two.

  - id: java/queue-offer-poll-vs-add-remove
    difficulty: easy
    question: >-
      `Queue` has both `add` and `offer`, and both `remove` and `poll`. How do the methods in each pair differ?
    answer: >-
      They differ in how they report failure. When a bounded queue is full, `add` throws an exception while `offer`
      returns false. When the queue is empty, `remove` throws an exception while `poll` returns null. I use `offer` and
      `poll` when full or empty is a normal state, and the others when it would be a bug.
    key_points:
      - text: On a full queue, add throws while offer returns false.
        also:
          - offer returns false where add throws.
          - With no room left, add raises an exception and offer just reports failure.
      - text: On an empty queue, remove throws while poll returns null.
        also:
          - poll returns null where remove throws.
          - With nothing to take, remove raises an exception and poll gives back null.
    misconceptions:
      - claim: The poll method reads the head without removing it.
        correction: That is `peek`. Both `poll` and `remove` take the head out.
      - claim: Plain `offer` blocks until the queue has space.
        correction: It returns false at once; `BlockingQueue.put` is what waits.
      - claim: Plain `poll` waits until an element arrives.
        correction: It returns null at once; `BlockingQueue.take` is what waits.
      - claim: Calling `remove` on an empty queue throws `NullPointerException`.
        correction: It throws `NoSuchElementException`.
    hint: Think about the edge cases rather than the happy path.

  - id: java/list-remove-index-or-value
    difficulty: medium
    question: |-
      What does this print, and why? How would you remove the value 1?

      ```java
      var numbers = new ArrayList<>(List.of(3, 2, 1));
      numbers.remove(1);
      System.out.println(numbers);
      ```
    answer: >-
      It prints `[3, 1]`. A list has both `remove(int)` and `remove(Object)`. An `int` argument selects the overload
      that removes by index, because that needs no boxing, so the 2 at index 1 goes. Passing an `Integer` object, as in
      `remove(Integer.valueOf(1))`, removes by value.
    key_points:
      - text: The code prints the list [3, 1].
        also:
          - It prints [3, 1].
          - The 2 is removed, leaving 3 and 1.
      - text: An int argument selects the overload that removes by index.
        also:
          - remove(int) takes an index.
          - The 1 is treated as a position in the list.
      - text: Passing an Integer object removes by value.
        also:
          - Use remove(Integer.valueOf(1)).
          - Box or cast the argument so that remove(Object) is called.
    misconceptions:
      - claim: The literal is autoboxed, so the element equal to 1 is removed.
        correction: The compiler boxes only when no overload matches without boxing.
      - claim: Casting with `(int) 1` makes it remove by value.
        correction: The argument is still an `int`; cast it to `Integer` or `Object` instead.
      - claim: "`remove(Integer.valueOf(1))` removes every occurrence of 1."
        correction: It removes only the first occurrence; `removeIf` can remove them all.
      - claim: Java picks the overload at run time from the list's contents.
        correction: The compiler picks the overload from the argument's static type.
    hint: How many methods named `remove` does the list have?

  - id: java/arrays-aslist-fixed-size
    difficulty: medium
    question: |-
      What happens when this runs, and why?

      ```java
      String[] letters = {"a", "b"};
      List<String> list = Arrays.asList(letters);
      list.set(0, "z");
      System.out.println(letters[0]);
      list.add("c");
      ```
    answer: >-
      It prints `z` and then throws `UnsupportedOperationException`. `Arrays.asList` returns a view backed by the
      original array, so `set` writes through to it. The list has a fixed size, like the array, so `add` and `remove`
      are not supported. For a list that can grow, copy it into a new `ArrayList`.
    key_points:
      - text: The code prints z and then throws UnsupportedOperationException.
        also:
          - z, then UnsupportedOperationException.
          - It outputs z, and the add call fails as an unsupported operation.
      - text: Arrays.asList returns a view backed by the original array.
        also:
          - set writes through to the array.
          - The list and the array share the same storage.
      - text: The list from Arrays.asList has a fixed size.
        also:
          - The list cannot grow or shrink.
          - You may replace elements but not add any.
    misconceptions:
      - claim: Arrays.asList returns a completely immutable list.
        correction: Its elements can be replaced. `List.of` is the one that refuses every change.
      - claim: "`Arrays.asList` returns an ordinary `java.util.ArrayList`."
        correction: It returns a different, fixed-size class nested inside `Arrays`.
      - claim: Using `List.of` instead would allow the `add`.
        correction: "`List.of` is unmodifiable, so both `add` and `set` would throw."
      - claim: The `add` call fails with `ArrayIndexOutOfBoundsException`.
        correction: It throws `UnsupportedOperationException`, because the list does not support resizing.
    hint: Where does this list keep its elements?

  - id: java/priorityqueue-iteration-order
    difficulty: medium
    question: >-
      You add 3, 2 and 1 to a `PriorityQueue` and print it, and it shows `[1, 3, 2]`. Why is that not sorted, and how do
      you get the elements in order?
    answer: >-
      A `PriorityQueue` is a binary heap, which guarantees only that the smallest element is at the head. Printing and
      iteration follow the heap's internal array, so they have no sorted order. Calling `poll` repeatedly returns the
      elements in order, at logarithmic cost each. To keep the queue intact, sort a copy instead.
    key_points:
      - text: A PriorityQueue is a heap, which guarantees only that its head is the smallest element.
        also:
          - A heap is only partially ordered.
          - Printing shows the heap's internal array, where just the first item is sure to be the minimum.
      - text: Calling poll repeatedly returns the elements in order.
        also:
          - Poll until it is empty.
          - Copy the elements to a list and sort that.
    misconceptions:
      - claim: A for-each loop visits a PriorityQueue in priority order.
        correction: Its iterator promises no order, and `toString` uses that same iterator.
      - claim: Calling `toArray` returns the queue's elements in sorted order.
        correction: It returns them in no particular order, so the array still needs sorting.
      - claim: Passing a comparator makes the queue print in sorted order.
        correction: A comparator changes the priority, but printing still follows the heap's array.
      - claim: Calling `peek` repeatedly gives the elements in order.
        correction: "`peek` removes nothing, so it returns the same head each time."
    hint: What is the least work needed to answer `peek` quickly?

  - id: java/linkedhashmap-lru-cache
    difficulty: hard
    question: >-
      How would you build a least-recently-used cache of 100 entries from a standard JDK map, and why would even its
      `get` need a lock if threads shared it?
    answer: >-
      I would use a `LinkedHashMap` in access order, by passing true to its three-argument constructor. Overriding
      `removeEldestEntry` to return true when the size exceeds 100 evicts the least recently used entry after an
      insertion. In access order, `get` modifies the map by moving the entry to the end of the linked list, so
      concurrent reads can corrupt it.
    key_points:
      - text: The cache is a LinkedHashMap in access order.
        also:
          - Use LinkedHashMap with accessOrder true.
          - Take a LinkedHashMap that orders entries by last use.
      - text: Overriding removeEldestEntry evicts the least recently used entry.
        also:
          - Override removeEldestEntry.
          - Have the eldest-entry hook return true once the size passes 100.
      - text: In access order, get modifies the map by moving the entry.
        also:
          - get reorders the linked list.
          - A read is really a write, because it marks the entry as newest.
    misconceptions:
      - claim: A default LinkedHashMap already tracks which entry was read last.
        correction: By default it keeps insertion order, which would give first-in, first-out eviction.
      - claim: Setting the initial capacity to 100 limits the map to 100 entries.
        correction: Capacity only sizes the table; eviction needs `removeEldestEntry`.
      - claim: A shared read lock is enough for `get`.
        correction: In access order `get` changes the links, so it needs an exclusive lock.
      - claim: "`ConcurrentHashMap` has an access-order mode too."
        correction: It keeps no order and has no eviction hook.
    hint: One map has a rarely used constructor flag and a protected hook.

  - id: java/sublist-is-a-view
    difficulty: hard
    question: |-
      What happens when this runs, and why?

      ```java
      var all = new ArrayList<>(List.of(1, 2, 3, 4));
      var part = all.subList(1, 3);
      part.clear();
      System.out.println(all);
      all.add(5);
      System.out.println(part.size());
      ```
    answer: >-
      It prints `[1, 4]` and then throws `ConcurrentModificationException`. `subList` returns a view of the original
      list, so clearing it removes the elements at indexes 1 and 2 from `all`. Structurally changing the original list
      directly invalidates the view, and `ArrayList` detects that on the view's next use.
    key_points:
      - text: The code prints [1, 4] and then throws ConcurrentModificationException.
        also:
          - "[1, 4], then ConcurrentModificationException."
          - It shows 1 and 4, and the last line fails with a concurrent modification error.
      - text: The subList method returns a view of the original list.
        also:
          - A sublist is a view.
          - Clearing part removes those elements from all as well.
      - text: Structurally changing the original list invalidates the view.
        also:
          - all.add makes the sublist stale.
          - Once the parent's size changes behind its back, the sublist is unusable.
    misconceptions:
      - claim: The subList method copies the range into an independent list.
        correction: It copies nothing. Wrap it in a new `ArrayList` to get a copy.
      - claim: "`subList(1, 3)` includes the element at index 3."
        correction: The end index is exclusive, so it covers indexes 1 and 2.
      - claim: Calling `set` on the original list also invalidates the view.
        correction: "`set` is not a structural change, so the view stays valid."
    hint: How many backing arrays does this program end up using?

  - id: java/hashmap-tree-bins
    difficulty: hard
    question: >-
      Thousands of keys in a `HashMap` all have the same hash code. What does Java 8 or later do about it, and why does
      it matter whether the keys are `Comparable`?
    answer: >-
      `HashMap` converts an overfull bucket from a linked list into a balanced red-black tree, once it passes about
      eight entries and the table has at least 64 buckets. With identical hashes, the tree needs `compareTo` to choose a
      branch. `Comparable` keys therefore give logarithmic lookups, while other keys can still need a linear search of
      the bucket.
    key_points:
      - text: HashMap converts an overfull bucket into a balanced tree.
        also:
          - The bucket is treeified.
          - The long chain is replaced by a red-black tree.
      - text: Comparable keys give logarithmic lookups, while other keys can need a linear search.
        also:
          - It is O(log n) only with Comparable keys.
          - When hashes tie, the tree needs compareTo to pick a side, or else it searches both.
    misconceptions:
      - claim: Resizing the table spreads keys with the same hash code over different buckets.
        correction: Identical hash codes give the same index at every table size.
      - claim: Keys that are not `Comparable` make the tree throw `ClassCastException`.
        correction: "`HashMap` uses an internal tie-breaker to insert them, and throws nothing."
      - claim: A bucket is only turned into a tree when its keys are `Comparable`.
        correction: It becomes a tree regardless; `Comparable` keys just make it efficient to search.
      - claim: The whole map is converted into one tree.
        correction: Only the overfull bucket becomes a tree.
    hint: What does a search need in order to discard half of the candidates?

  - id: java/hashmap-power-of-two
    difficulty: hard
    question: >-
      Why does OpenJDK's `HashMap` keep its table size at a power of two, and why does it XOR each hash code with its
      own upper 16 bits?
    answer: >-
      A power-of-two size lets the bucket index be computed with a cheap bit mask instead of a division. That mask keeps
      only the low bits, so hash codes that differ only in their high bits would all collide. The XOR mixes the high
      bits into the low bits, which reduces those collisions at very little cost.
    key_points:
      - text: A power-of-two size lets the index be computed with a bit mask.
        also:
          - The index is hash & (n - 1).
          - A quick bitwise AND can replace the modulo operation.
      - text: The XOR mixes the high bits into the low bits to reduce collisions.
        also:
          - It spreads the high bits downwards.
          - Otherwise only the bottom bits would affect which bucket is chosen.
    misconceptions:
      - claim: The XOR step guarantees that different keys get different buckets.
        correction: It only improves the spread. Collisions remain possible, and equal hash codes always collide.
      - claim: The constructor rejects a capacity that is not a power of two.
        correction: It rounds the requested capacity up to a power of two.
      - claim: The XOR step protects against deliberate hash collision attacks.
        correction: Equal hash codes stay equal after mixing; tree buckets are what limit the damage.
    hint: Write 15 in binary, and think about a table of 16 buckets.

  - id: java/treemap-floor-lookup
    difficulty: medium
    question: >-
      You store exchange rates by the time at which each took effect, and need the rate in force at any given moment.
      Which collection and method would you use, and what does a lookup cost?
    answer: >-
      I would store the rates in a `TreeMap` keyed by time. The `floorEntry` method finds the latest key at or before
      the given moment, or returns null if there is none. A lookup takes logarithmic time, because the map is a balanced
      search tree. A hash map could only find exact timestamps.
    key_points:
      - text: The rates belong in a TreeMap keyed by time.
        also:
          - Use a TreeMap.
          - Keep them in a sorted NavigableMap by timestamp.
      - text: The floorEntry method finds the latest key at or before the moment.
        also:
          - Call floorEntry or floorKey.
          - Ask for the greatest key that is not after the given time.
      - text: A lookup in the map takes logarithmic time.
        also:
          - Lookups are O(log n).
          - The cost grows with the height of the balanced tree.
    misconceptions:
      - claim: TreeMap lookups take constant time, like those of HashMap.
        correction: They walk down a red-black tree, which takes logarithmic time.
      - claim: "`lowerEntry` does exactly the same as `floorEntry`."
        correction: "`lowerEntry` needs a strictly earlier key, so it misses an exact match."
      - claim: "`floorEntry` returns the nearest key in either direction."
        correction: It never returns a later key, however close that is.
      - claim: Rates must be inserted into the `TreeMap` in time order.
        correction: The map sorts its keys whatever order they arrive in.
    hint: The moment you are asked about will rarely be one that you stored.

  - id: java/enummap-and-enumset
    difficulty: medium
    question: >-
      When the keys or elements are enum constants, why are `EnumMap` and `EnumSet` more efficient than `HashMap` and
      `HashSet`?
    answer: >-
      An enum has a fixed set of constants, each with a small ordinal. `EnumMap` stores its values in an array indexed
      by ordinal, so it needs no hashing, collision handling or entry nodes. `EnumSet` is a bit vector with one bit per
      constant, usually a single `long`. Both also iterate in declaration order.
    key_points:
      - text: EnumMap stores its values in an array indexed by ordinal.
        also:
          - EnumMap is just an array.
          - The constant's position is used directly as the slot, with no hashing.
      - text: EnumSet is a bit vector with one bit per constant.
        also:
          - EnumSet is a bit mask.
          - Membership is a single bit in a long.
    misconceptions:
      - claim: EnumMap is a HashMap with a better hash function.
        correction: It does not hash its keys at all.
      - claim: "`EnumSet` only supports enums with up to 64 constants."
        correction: Larger enums work too, using an array of `long` values.
      - claim: "`EnumMap` and `EnumSet` are thread-safe."
        correction: Neither is synchronised, so shared modification needs a lock.
      - claim: "`EnumMap` allows a null key, like `HashMap`."
        correction: Inserting a null key throws `NullPointerException`.
    hint: What is known in advance about every possible key?

  - id: java/comparator-subtraction-overflow
    difficulty: hard
    question: >-
      A reviewer objects to the comparator `(a, b) -> a.balance - b.balance`, where balances are `int` values that may
      be negative. What can go wrong, and what would you write?
    answer: >-
      The subtraction can overflow when the values are far apart, such as a large positive and a large negative balance.
      The result then has the wrong sign, so the ordering is wrong, and a sort may even throw because the comparator
      breaks its contract. Using `Integer.compare` or `Comparator.comparingInt` avoids the problem.
    key_points:
      - text: The subtraction can overflow and give the wrong sign.
        also:
          - Integer overflow flips the result.
          - For values far apart the difference wraps round, so they sort the wrong way.
      - text: Using Integer.compare or Comparator.comparingInt avoids the problem.
        also:
          - Use Integer.compare.
          - Build it with comparingInt instead of subtracting.
    misconceptions:
      - claim: A comparator must return exactly -1, 0 or 1.
        correction: Any negative or positive number will do. Only the sign matters.
      - claim: The overflowing subtraction throws `ArithmeticException`.
        correction: "`int` arithmetic wraps around silently."
      - claim: Subtracting as `long` and casting back to `int` fixes it.
        correction: The cast discards the high bits, giving the same wrong sign.
      - claim: Wrapping the difference in `Math.abs` fixes it.
        correction: That destroys the sign, which is what tells the sort the order.
    hint: Try it with two billion and minus two billion.

  - id: java/map-get-null-ambiguity
    difficulty: easy
    question: >-
      `map.get(key)` on a `HashMap` returns null. What are the two possible reasons, and how do you tell them apart?
    answer: >-
      Either the key is absent from the map, or the key is present and mapped to null, since `HashMap` allows null
      values. Calling `containsKey` tells the two cases apart: it is true only when there is an entry. It is usually
      simpler never to store null values, so that null always means missing.
    key_points:
      - text: The key is either absent or mapped to null.
        also:
          - Missing key or null value.
          - There may be no entry, or someone stored null under that key.
      - text: Calling containsKey tells the two cases apart.
        also:
          - Check containsKey.
          - Ask the map whether it contains the key.
    misconceptions:
      - claim: The get method throws an exception when the key is missing.
        correction: It returns null for a missing key.
      - claim: "`getOrDefault` returns the default for a key mapped to null."
        correction: On a `HashMap` it returns the stored null; the default is only for absent keys.
      - claim: Putting a null value removes the key from a `HashMap`.
        correction: "`put` keeps an entry whose value is null."
      - claim: "`containsValue(null)` tells you whether that particular key is present."
        correction: It reports whether any key maps to null; `containsKey` checks a particular key.
    hint: Think about everything that `put` accepts.

  - id: java/hashmap-presizing
    difficulty: hard
    question: >-
      You create `new HashMap<>(1000)` and insert exactly 1,000 entries, yet the map still resizes along the way. Why,
      and how would you avoid that?
    answer: >-
      The argument sets the number of buckets, here rounded up to 1,024, rather than the number of entries. The map
      resizes when its size exceeds capacity times the load factor, which is 0.75 by default, so it grows after 768
      entries. The initial capacity should be at least the expected size divided by the load factor. Since Java 19,
      `HashMap.newHashMap(1000)` calculates that.
    key_points:
      - text: The map resizes when its size exceeds capacity times the load factor.
        also:
          - It resizes at 75 per cent full.
          - With 1,024 buckets and a 0.75 load factor, the threshold is only 768.
      - text: The initial capacity should be the expected size divided by the load factor.
        also:
          - Ask for about 1000 / 0.75.
          - Use HashMap.newHashMap, which allows for the load factor.
    misconceptions:
      - claim: A HashMap grows only when every bucket is occupied.
        correction: It grows when the entry count passes a threshold, however the entries are spread.
      - claim: Passing 1,024 as the capacity would avoid the resize.
        correction: That gives the same table, which still grows after 768 entries.
      - claim: Each resize grows the table by half.
        correction: "`HashMap` doubles its table on each resize."
      - claim: The load factor counts occupied buckets rather than entries.
        correction: The threshold is compared with the total number of entries, however they are spread.
    hint: There is another constructor, with a second parameter.

  - id: java/map-keyset-live-view
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      var stock = new TreeMap<>(Map.of("a", 1, "b", 2));
      Set<String> keys = stock.keySet();
      keys.remove("a");
      stock.put("c", 3);
      System.out.println(stock + " " + keys);
      ```
    answer: >-
      It prints `{b=2, c=3} [b, c]`. The `keySet` method returns a live view backed by the map. Removing a key from the
      set removes its entry from the map, and an entry put into the map appears in the set. For a snapshot, copy the
      keys into a new set.
    key_points:
      - text: The code prints {b=2, c=3} [b, c].
        also:
          - "{b=2, c=3} [b, c]."
          - Both the map and the key set end up with just b and c.
      - text: The keySet method returns a live view backed by the map.
        also:
          - keySet is a view.
          - Changes made through either the set or the map show in the other.
    misconceptions:
      - claim: The keySet method returns a snapshot of the keys.
        correction: It copies nothing, and reads and changes the map itself.
      - claim: Adding a key to the key set adds it to the map.
        correction: The view does not support `add`, which throws `UnsupportedOperationException`.
      - claim: "`values` and `entrySet` return copies, unlike `keySet`."
        correction: All three are live views backed by the map.
      - claim: Wrapping the keys in `Collections.unmodifiableSet` gives a snapshot.
        correction: That is a read-only view, so changes to the map still show.
    hint: Calling `keySet` takes constant time. What does that suggest?

  - id: java/list-sort-stability
    difficulty: medium
    question: >-
      A list of orders is sorted by date. You then call `List.sort` with a comparator on customer alone. In what order
      are each customer's orders afterwards, and why?
    answer: >-
      Each customer's orders remain in date order. `List.sort` is stable, which means that elements that compare as
      equal keep their relative order. OpenJDK uses TimSort, a merge sort, for objects. A single comparator on customer
      with `thenComparing` on date would give the same result and state the intent more clearly.
    key_points:
      - text: Each customer's orders remain in date order.
        also:
          - They are still sorted by date.
          - Within one customer, the earlier date ordering survives.
      - text: List.sort is stable, so equal elements keep their relative order.
        also:
          - The sort is stable.
          - Ties are left in the order they were in before.
    misconceptions:
      - claim: Java sorts lists with quicksort, so ties end up in arbitrary order.
        correction: Quicksort is used for primitive arrays. Sorting objects is guaranteed to be stable.
      - claim: Every Java sort is guaranteed stable, including those for primitive arrays.
        correction: Only object sorts guarantee stability; primitive arrays mainly use dual-pivot quicksort.
      - claim: "`List.sort` returns a new list and leaves the original unchanged."
        correction: It sorts the list in place and returns nothing.
      - claim: TimSort takes O(n²) time in the worst case.
        correction: Its worst case is O(n log n).
    hint: What does the method promise when the comparator returns zero?
