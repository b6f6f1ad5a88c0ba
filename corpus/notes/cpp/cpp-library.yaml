cpp/vector-growth:
  plainly: How does a vector grow cheaply?
  assume: Moving an element takes constant time.
  why: The total moved is a geometric series, linear in the final size.
  example: Doubling up to 1,024 moves 1,023 elements in all.

cpp/reserve-vs-resize:
  plainly: How many items does each vector hold?
  assume: Standard headers are included.
  why: Reserving one more slot before each append can defeat geometric growth.
  example: >-
    `b.push_back(1)` makes six elements.

cpp/iterator-invalidation:
  plainly: Why did the reference go bad?
  assume: There is one thread.
  why: Node containers such as `std::list` keep references valid on insertion.
  example: Calling `v.push_back` inside a range-for over `v` has the same fault.

cpp/map-vs-unordered-map:
  plainly: How do the two dictionaries compare?
  assume: Keys are cheap to compare and hash.
  why: One needs an ordering for keys, the other a hash and equality.
  example: Use a map's `lower_bound` to find the next event after a time.

cpp/map-subscript-inserts:
  plainly: How big is the map afterwards?
  assume: Assume C++20.
  why: This is why a const map has no subscript operator.
  example: >-
    `++counts[word]` relies on the insertion.

cpp/erase-remove:
  plainly: What did `remove` actually do?
  assume: Assume C++20.
  why: One compaction is linear, where repeated erasing can be quadratic.
  example: >-
    `std::erase(v, 1)` leaves 2 and 3.

cpp/vector-vs-list:
  plainly: When is each container better?
  assume: Elements are small.
  why: Prefetchers follow sequential addresses far better than pointers.
  example: An LRU cache splices a list node to the front.

cpp/string-view-dangling:
  plainly: Why is this view unsafe?
  assume: Assume C++17.
  why: Views are safest as parameters, since temporaries outlive the call.
  example: >-
    `auto name = get_name();` owns the text.

cpp/emplace-vs-push:
  plainly: When does emplacing save work?
  assume: Capacity is sufficient.
  why: Emplacing can call explicit constructors, which may hide mistakes.
  example: >-
    `names.emplace_back(3, 'x')` builds "xxx" in place.

cpp/vector-braces:
  plainly: What does each kind of bracket build?
  assume: Standard headers are included.
  why: Braces also reject narrowing conversions.
  example: >-
    `std::vector<int>{10}` has one element.

cpp/strict-weak-ordering:
  plainly: What is wrong with this comparison?
  assume: The elements are integers.
  why: NaN values break the ordering even with `<`.
  example: Compare several fields with `std::tie`.

cpp/vector-bool:
  plainly: Does the assignment affect the vector?
  assume: Standard headers are included.
  why: Writing different elements from different threads can race, since they share words.
  example: >-
    `bool x = v[0];` makes a real copy.

cpp/optional-variant-any:
  plainly: What are these three wrappers for?
  assume: Assume C++17.
  why: >-
    `std::visit` fails to compile if an alternative cannot be handled.
  example: A parser returns `std::optional<int>`.

cpp/accumulate-initial-type:
  plainly: What total comes out?
  assume: Standard headers are included.
  why: The same mistake narrows sums of 64-bit integers.
  example: With `0.0` it prints 1.5.

cpp/erase-while-iterating:
  plainly: How do you delete entries while looping?
  assume: Assume C++20.
  why: A vector also invalidates everything after the erased position.
  example: >-
    `std::erase_if(m, expired)` does the whole loop.

cpp/std-function-cost:
  plainly: How does this wrapper work, and at what price?
  assume: Assume a typical implementation.
  why: A small internal buffer avoids allocation for small callables.
  example: >-
    `std::sort` takes its comparator as a template parameter.

cpp/lower-bound-on-set:
  plainly: Why is this binary search slow?
  assume: Comparisons are cheap.
  why: A member with an algorithm's name usually exploits the container's structure.
  example: Prefer `s.find(x)` to `std::find` as well.

cpp/ranges-views-lazy:
  plainly: What does creating a view actually do?
  assume: The vector is an lvalue.
  why: A filter after a transform can run the transform twice for an element.
  example: Adding `views::take(3)` computes only three results.

cpp/at-vs-subscript:
  plainly: What if the index is too large?
  assume: Assume C++20 without library hardening.
  why: Hardened library modes add checks to subscripts.
  example: With GCC, `-D_GLIBCXX_ASSERTIONS` makes `v[5]` abort.
