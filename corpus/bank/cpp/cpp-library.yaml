track: cpp
topic: cpp-library
title: Standard library
questions:
  - id: cpp/vector-growth
    difficulty: easy
    question: What happens when you `push_back` on a full vector, and why is appending still amortised constant time?
    answer: >-
      It allocates a larger buffer and moves or copies the elements over. Capacity grows by a constant factor, so
      reallocations become ever rarer.
    key_points:
      - text: It reallocates and transfers the elements.
        also:
          - Everything moves to a bigger buffer.
      - text: Capacity grows geometrically.
        also:
          - Doubling spreads the cost over many appends.
    misconceptions:
      - claim: It grows by one slot.
        correction: That would be quadratic overall.
      - claim: It must double.
        correction: The factor is up to the implementation.
    hint: Compare size with capacity.

  - id: cpp/reserve-vs-resize
    difficulty: easy
    question: |-
      What does this print, and what do `reserve` and `resize` each do?

      ```cpp
      std::vector<int> a, b;
      a.reserve(5);
      b.resize(5);
      std::cout << a.size() << ' ' << b.size();
      ```
    answer: It prints 0 and 5. Reserve only allocates capacity. Resize changes the number of elements.
    key_points:
      - text: It prints 0 and 5.
        also:
          - The sizes are zero and five.
      - text: Reserve only allocates capacity.
        also:
          - Reserve creates no elements.
      - text: Resize changes the number of elements.
        also:
          - Resize constructs them.
    misconceptions:
      - claim: Indexing is valid after reserve.
        correction: No elements exist yet.
      - claim: Resize leaves the ints uninitialised.
        correction: They are zeroed.
    hint: Think about storage versus contents.

  - id: cpp/iterator-invalidation
    difficulty: medium
    question: >-
      You keep a reference to a vector's first element, append more, and then read garbage through it. Why, and how do
      you avoid it?
    answer: >-
      The vector reallocated, which invalidates references, pointers and iterators. Keep an index instead, or reserve
      enough capacity first.
    key_points:
      - text: Reallocation invalidated the reference.
        also:
          - The elements moved and the old buffer was freed.
      - text: Do not hold the reference across a reallocation.
        also:
          - Keep an index.
          - Reserve capacity first.
    misconceptions:
      - claim: Appending cannot affect existing elements.
        correction: Growth relocates them.
      - claim: Only iterators are invalidated.
        correction: References and pointers are too.
    hint: Think about where the elements live.

  - id: cpp/map-vs-unordered-map
    difficulty: easy
    question: How do `std::map` and `std::unordered_map` differ in lookup cost and iteration order?
    answer: >-
      A map is a balanced tree with logarithmic lookup, while an unordered_map is a hash table with constant average
      lookup. Only the map iterates in sorted key order.
    key_points:
      - text: Map lookup is logarithmic.
        also:
          - The tree takes O(log n).
      - text: Unordered_map lookup is constant on average.
        also:
          - The hash table is typically O(1).
      - text: Only map iterates in sorted order.
        also:
          - The hash table's order is arbitrary.
    misconceptions:
      - claim: Hash lookup is always constant.
        correction: Collisions can make it linear.
      - claim: A map keeps insertion order.
        correction: It sorts by key.
    hint: Think about the structure behind each.

  - id: cpp/map-subscript-inserts
    difficulty: easy
    question: |-
      What does this print, why, and how should you test for a key?

      ```cpp
      std::map<std::string, int> m;
      if (m["a"] == 1) std::cout << "found";
      std::cout << m.size();
      ```
    answer: It prints 1. The subscript operator inserts a zero for the missing key. Use find or contains instead.
    key_points:
      - text: It prints 1.
        also:
          - The map has one entry.
      - text: Subscripting inserts a missing key.
        also:
          - The brackets create a default value.
      - text: Use find or contains.
        also:
          - Call count to test.
    misconceptions:
      - claim: Reading never changes a map.
        correction: Subscripting can insert.
      - claim: A missing key throws here.
        correction: That is `at`.
    hint: Think about what the brackets must return.

  - id: cpp/erase-remove
    difficulty: medium
    question: |-
      What does this print, why, and how do you really delete the ones?

      ```cpp
      std::vector<int> v{1, 2, 1, 3};
      auto it = std::remove(v.begin(), v.end(), 1);
      std::cout << v.size();
      ```
    answer: >-
      It prints 4. Remove only shifts the kept elements forward and returns the new logical end. Call erase from there
      to the end.
    key_points:
      - text: It prints 4.
        also:
          - The size is unchanged.
      - text: Remove only shifts the kept elements forward.
        also:
          - It works on iterators and cannot shrink the container.
      - text: Erase from the returned iterator to the end.
        also:
          - Use the erase-remove idiom.
          - Call std::erase.
    misconceptions:
      - claim: Remove shrinks the vector.
        correction: It cannot reach the container.
      - claim: The removed values gather at the end.
        correction: The tail is unspecified.
    hint: Look at what the algorithm is given.

  - id: cpp/vector-vs-list
    difficulty: medium
    question: Why does `std::vector` usually beat `std::list` in practice, and when is a list the right choice?
    answer: >-
      A vector is contiguous and so uses the cache well, while a list chases separately allocated nodes. A list suits
      stable iterators and constant-time splicing at known positions.
    key_points:
      - text: Contiguous storage is cache-friendly.
        also:
          - List nodes are scattered and miss the cache.
      - text: A list suits work at saved positions that must stay valid.
        also:
          - Use it for stable iterators or splicing.
    misconceptions:
      - claim: Middle insertion is always faster in a list.
        correction: Finding the place often dominates.
      - claim: Lists use less memory.
        correction: Each node adds two pointers.
    hint: Think about the hardware.

  - id: cpp/string-view-dangling
    difficulty: medium
    question: >-
      You initialise a `std::string_view` variable from a function that returns `std::string` by value. Why is reading
      it on the next line wrong, and what is the fix?
    answer: >-
      A view does not own its characters, and the temporary string dies at the end of the statement. Store the result in
      a std::string.
    key_points:
      - text: A view does not own its characters.
        also:
          - It is only a pointer and a length.
      - text: The temporary dies at the end of the statement.
        also:
          - The string is gone, so the view dangles.
      - text: Store the result in a std::string.
        also:
          - Keep an owning string alive.
    misconceptions:
      - claim: A view extends the temporary's life.
        correction: It is not a reference bound to it.
      - claim: A view copies the text.
        correction: It only points to it.
    hint: Think about who holds the text.

  - id: cpp/emplace-vs-push
    difficulty: medium
    question: >-
      How does `emplace_back` differ from `push_back`, and does it help when you already have an object of the element
      type?
    answer: >-
      Emplace_back forwards its arguments to construct the element in place, avoiding a temporary. With an existing
      object it copies or moves just as push_back does.
    key_points:
      - text: Emplace constructs the element in place from arguments.
        also:
          - It avoids building a temporary.
      - text: It gains nothing for an existing object.
        also:
          - Both then copy or move.
    misconceptions:
      - claim: Emplace is always faster.
        correction: Often the work is identical.
      - claim: Emplace moves from lvalues.
        correction: It copies them.
    hint: Count the constructor calls.

  - id: cpp/vector-braces
    difficulty: easy
    question: |-
      What do the two vectors hold, and why do they differ?

      ```cpp
      std::vector<int> a(3, 7);
      std::vector<int> b{3, 7};
      std::cout << a.size() << b.size();
      ```
    answer: The first holds three sevens. The second holds 3 and 7. Braces prefer the initializer_list constructor.
    key_points:
      - text: The first holds three sevens.
        also:
          - Vector a is 7, 7, 7.
      - text: The second holds 3 and 7.
        also:
          - Vector b has those two elements.
      - text: Braces prefer the initializer_list constructor.
        also:
          - Braces treat the values as a list of elements.
    misconceptions:
      - claim: Braces and parentheses are interchangeable.
        correction: They can select different constructors.
      - claim: The braces are ambiguous.
        correction: The list constructor has priority.
    hint: Think about which constructors exist.

  - id: cpp/strict-weak-ordering
    difficulty: hard
    question: >-
      `std::sort` with a comparator that returns `a <= b` sometimes crashes on data with duplicates. What rule is
      broken, why can it crash, and what is the fix?
    answer: >-
      The comparator must be a strict weak ordering, false for equal elements. Sort relies on that to stop its scans, so
      it can run out of bounds. Use `<`.
    key_points:
      - text: The comparator must be a strict weak ordering.
        also:
          - Equal elements must compare false.
      - text: The sort can scan out of bounds.
        also:
          - Its inner loops run past the range.
      - text: Compare with `<`.
        also:
          - Use strict less-than.
    misconceptions:
      - claim: It only changes the order of ties.
        correction: The behaviour is undefined.
      - claim: It makes the sort stable.
        correction: Use stable_sort for that.
    hint: Compare an element with itself.

  - id: cpp/vector-bool
    difficulty: hard
    question: |-
      What does this print, and why?

      ```cpp
      std::vector<bool> v{false};
      auto x = v[0];
      x = true;
      std::cout << v[0];
      ```
    answer: >-
      It prints 1. This specialisation packs bits, so indexing returns a proxy, and assigning to the proxy writes into
      the vector.
    key_points:
      - text: It prints 1.
        also:
          - The element becomes true.
      - text: Indexing returns a proxy to a packed bit.
        also:
          - Auto deduces a reference-like object rather than bool.
    misconceptions:
      - claim: The variable is an independent bool.
        correction: It is a proxy.
      - claim: It stores an ordinary array of bools.
        correction: Implementations pack bits.
    hint: Work out the type of `x`.

  - id: cpp/optional-variant-any
    difficulty: medium
    question: What does each of `std::optional`, `std::variant` and `std::any` hold?
    answer: >-
      An optional holds one value or nothing. A variant holds one of a fixed list of types. An any holds a value of any
      copyable type, checked at run time.
    key_points:
      - text: Optional holds a value or nothing.
        also:
          - It models a result that may be absent.
      - text: Variant holds one of a fixed set of types.
        also:
          - It is a type-safe union.
      - text: Any holds a value of arbitrary type.
        also:
          - It erases the type until any_cast.
    misconceptions:
      - claim: Optional allocates on the heap.
        correction: It stores the value inline.
      - claim: Dereferencing an empty optional throws.
        correction: That is undefined; `value()` throws.
    hint: Think about how much the compiler knows.

  - id: cpp/accumulate-initial-type
    difficulty: medium
    question: |-
      What does this print, why, and how do you fix it?

      ```cpp
      std::vector<double> v{0.5, 0.5, 0.5};
      std::cout << std::accumulate(v.begin(), v.end(), 0);
      ```
    answer: It prints 0. The accumulator takes the initial value's type, int, so each step truncates. Pass 0.0 instead.
    key_points:
      - text: It prints 0.
        also:
          - The sum is zero.
      - text: The accumulator has the initial value's type.
        also:
          - The total is an int and truncates each time.
      - text: Start from 0.0.
        also:
          - Pass a double as the initial value.
    misconceptions:
      - claim: The element type sets the result type.
        correction: The initial value does.
      - claim: Only the final sum is truncated.
        correction: Every step is.
    hint: Look at each argument's type.

  - id: cpp/erase-while-iterating
    difficulty: medium
    question: A loop over a `std::map` calls `m.erase(it)` and then `++it`. What is wrong, and how should it be written?
    answer: >-
      Erasing invalidates that iterator, so incrementing it is undefined. Continue from the iterator that erase returns,
      and increment only when nothing was erased.
    key_points:
      - text: Erasing invalidates the iterator.
        also:
          - The loop advances from a freed node.
      - text: Continue from the iterator that erase returns.
        also:
          - Write `it = m.erase(it)`.
          - Use std::erase_if.
    misconceptions:
      - claim: Erase advances your iterator.
        correction: It returns a new one.
      - claim: All the map's iterators are invalidated.
        correction: Only those to the erased element are.
    hint: Think about what `it` refers to afterwards.

  - id: cpp/std-function-cost
    difficulty: hard
    question: >-
      How can `std::function` hold callables of different types, and what two costs does it add over a template
      parameter?
    answer: >-
      It uses type erasure. Calls are indirect, which hinders inlining, and large callables may need a heap allocation.
    key_points:
      - text: It uses type erasure.
        also:
          - It hides the concrete type behind a uniform interface.
      - text: Calls are indirect.
        also:
          - They usually cannot be inlined.
      - text: It may allocate on the heap.
        also:
          - Large captures need dynamic memory.
    misconceptions:
      - claim: A lambda's type is std::function.
        correction: Each lambda has its own type.
      - claim: It can hold move-only callables.
        correction: Its target must be copyable.
    hint: Think about its fixed size.

  - id: cpp/lower-bound-on-set
    difficulty: hard
    question: >-
      On a large `std::set`, `std::lower_bound(s.begin(), s.end(), x)` is very slow. Why, and what should you call?
    answer: >-
      Set iterators are not random access, so the algorithm takes linear time stepping through them. The member function
      lower_bound descends the tree in logarithmic time.
    key_points:
      - text: Set iterators lack random access, so stepping is linear.
        also:
          - Reaching the midpoint walks node by node.
      - text: Call the member lower_bound.
        also:
          - Use `s.lower_bound(x)`.
    misconceptions:
      - claim: Binary search is logarithmic on any sorted range.
        correction: Only its number of comparisons is.
      - claim: The free function calls the member.
        correction: It sees only iterators.
    hint: Think about finding the middle.

  - id: cpp/ranges-views-lazy
    difficulty: medium
    question: In C++20, when does a `views::transform` over a named vector do its work, and who owns the elements?
    answer: >-
      It is lazy, computing each result as it is read. The vector still owns the elements, so it must outlive the view.
    key_points:
      - text: The work happens lazily on iteration.
        also:
          - Results are computed when read.
      - text: The vector owns the elements.
        also:
          - The view only refers to them.
    misconceptions:
      - claim: A view builds a new container.
        correction: It stores no results.
      - claim: Transformed values are cached.
        correction: They are recomputed on each read.
    hint: Think about a view that is never read.

  - id: cpp/at-vs-subscript
    difficulty: easy
    question: A vector has three elements. What happens with `v[5]`, and with `v.at(5)`?
    answer: >-
      The subscript is unchecked, so it is undefined behaviour. The at function checks and throws std::out_of_range.
    key_points:
      - text: The subscript is undefined behaviour.
        also:
          - The brackets do no bounds check.
      - text: At throws out_of_range.
        also:
          - The checked call raises an exception.
    misconceptions:
      - claim: The subscript grows the vector.
        correction: It never inserts.
      - claim: The subscript always crashes.
        correction: It may silently read other memory.
    hint: Think about what each call checks.
