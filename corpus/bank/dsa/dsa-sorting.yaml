track: dsa
topic: dsa-sorting
title: Sorting and searching
questions:
  - id: dsa/binary-search-basics
    difficulty: easy
    question: >-
      How does binary search work, what does it need from the array, and what is its time cost?
    answer: >-
      Binary search needs the array to be sorted. Each step compares the target with the middle element and discards
      half the range. It stops when it finds the target or the range is empty. Because of the halving, the search takes
      O(log n) time, which is about twenty steps for a million elements.
    key_points:
      - text: Binary search needs the array to be sorted.
        also:
          - The input must be sorted.
          - The elements have to be in order already.
      - text: Each step compares the target with the middle element and discards half the range.
        also:
          - Check the middle and keep one half.
          - Look at the centre, then continue left or right.
      - text: The search takes O(log n) time.
        also:
          - It runs in logarithmic time.
          - It needs about log n comparisons.
    misconceptions:
      - claim: Binary search takes O(log n) time on a linked list too.
        correction: Reaching the middle of a linked list takes linear time.
      - claim: Binary search only works if the array has no duplicates.
        correction: Duplicates are fine; the search finds one of the matching elements.
      - claim: Binary search always returns the first occurrence of a repeated value.
        correction: The plain version returns whichever match it meets first; finding the leftmost needs a variant.
      - claim: The array's length must be a power of two.
        correction: Any length works, because the midpoint is simply rounded.
    hint: Think of a number-guessing game.

  - id: dsa/stable-sort-output
    difficulty: easy
    question: |-
      What does this print, and what property of Python's sort decides the order of the ties?

      ```python
      words = ["pear", "fig", "kiwi", "ant"]
      print(sorted(words, key=len))
      ```
    answer: >-
      The output is fig, ant, pear, kiwi, printed as a list. The words are compared only by length, so there are two
      ties. Python's sort is stable, so equal keys keep their original order. That is why fig stays ahead of ant, and
      pear stays ahead of kiwi.
    key_points:
      - text: The output is fig, ant, pear, kiwi.
        also:
          - It prints `['fig', 'ant', 'pear', 'kiwi']`.
          - First comes fig, then ant, then pear and then kiwi.
      - text: Python's sort is stable, so equal keys keep their original order.
        also:
          - The sort is stable.
          - Words of the same length stay in the order in which they came.
    misconceptions:
      - claim: Words of equal length are put in alphabetical order.
        correction: Only the key is compared, so ties keep their input order.
      - claim: Python's built-in sort uses quicksort underneath.
        correction: It uses an adaptive merge sort derived from Timsort.
      - claim: Calling `sorted` also rearranges the original list.
        correction: "`sorted` returns a new list; `list.sort` is what sorts in place."
      - claim: Passing `reverse=True` also reverses the order of the ties.
        correction: The sort stays stable with `reverse=True`, so ties keep their original order.
    hint: What does the sort actually get to compare?

  - id: dsa/insertion-sort-use
    difficulty: easy
    question: >-
      Insertion sort is O(n²) in the worst case. How does it work, and on which inputs is it still a good choice?
    answer: >-
      Insertion sort moves each element left into its place in a sorted prefix. Insertion sort is fast on nearly sorted
      input, approaching O(n), because little has to move. Insertion sort is also good for very small arrays, thanks to
      its low overhead, which is why library sorts use it for short runs.
    key_points:
      - text: Insertion sort moves each element left into its place in a sorted prefix.
        also:
          - Each item is inserted into the sorted part.
          - Take the next value and slide it back past the larger ones.
      - text: Insertion sort is fast on nearly sorted input.
        also:
          - It suits almost sorted data.
          - It is close to linear when few items are out of place.
      - text: Insertion sort is also good for very small arrays.
        also:
          - It wins on tiny inputs.
          - It is a good choice when there are only a handful of elements.
    misconceptions:
      - claim: An O(n log n) sort beats insertion sort on every input.
        correction: On small or nearly sorted inputs, insertion sort is often quicker.
      - claim: Insertion sort takes O(n log n) time on average.
        correction: On random input it takes O(n²) time on average.
      - claim: Insertion sort needs a second array for the sorted part.
        correction: It sorts in place with constant extra space.
      - claim: Binary search makes insertion sort O(n log n) overall.
        correction: Binary search saves comparisons, but shifting the elements still takes O(n²) time.
    hint: Think of arranging a hand of cards.

  - id: dsa/sort-or-scan
    difficulty: easy
    question: >-
      You need to check whether a value is in a large unsorted array. Would you sort it first for one lookup? What about
      for a million lookups? Why?
    answer: >-
      For one lookup, a linear scan is best. Sorting costs O(n log n), which is more than one O(n) scan. For many
      lookups, preparing the data once pays off: I would sort and use binary search, or build a hash set if I only need
      membership and have the memory.
    key_points:
      - text: For one lookup, a linear scan is best.
        also:
          - Just scan for a single lookup.
          - For one query, go through the array without sorting.
      - text: Sorting costs O(n log n), which is more than one O(n) scan.
        also:
          - Sorting is more expensive than a scan.
          - Ordering the array takes more work than looking at each element once.
      - text: For many lookups, preparing the data once pays off.
        also:
          - For repeated lookups, sort once and binary search.
          - With many queries, build a hash set up front.
    misconceptions:
      - claim: Sorting and then using binary search is always faster than scanning.
        correction: The sort alone costs more than a single scan.
      - claim: Sorting the array with comparisons costs only O(log n).
        correction: A comparison sort costs O(n log n); O(log n) is the cost of one binary search.
      - claim: Each binary search lookup takes constant time once the array is sorted.
        correction: Each binary search takes O(log n) time.
      - claim: Building a hash set from the array takes constant time.
        correction: Every element must be inserted, so building it takes O(n) expected time.
    hint: Add up the whole bill in each case.

  - id: dsa/quicksort-vs-merge-sort
    difficulty: medium
    question: >-
      Compare typical array implementations of quicksort and merge sort on worst-case time, extra memory and stability.
    answer: >-
      Both average O(n log n), but quicksort's worst case is O(n²), while merge sort's is O(n log n). Merge sort needs
      an O(n) buffer, while quicksort partitions in place, using only its recursion stack. Merge sort is stable, while
      quicksort is not. Quicksort is often faster in practice because it moves less data.
    key_points:
      - text: Quicksort's worst case is O(n²), while merge sort's is O(n log n).
        also:
          - Only quicksort can degrade to quadratic time.
          - Merge sort guarantees n log n, and quicksort does not.
      - text: Merge sort needs an O(n) buffer, while quicksort partitions in place.
        also:
          - Merge sort uses more memory than quicksort.
          - Quicksort works within the array, but merging needs a second one.
      - text: Merge sort is stable, while quicksort is not.
        also:
          - Only merge sort is stable.
          - Merge sort keeps equal items in order, and quicksort may swap them.
    misconceptions:
      - claim: Choosing a random pivot makes quicksort's worst case O(n log n).
        correction: It makes the expected time O(n log n). The quadratic case becomes unlikely, not impossible.
      - claim: Quicksort hits its worst case on sorted input whatever the pivot.
        correction: Sorted input hurts first- or last-element pivots; a middle pivot splits it evenly.
      - claim: Stable means that the running time is the same for every input.
        correction: Stable means that elements with equal keys keep their original order.
      - claim: Merge sort degrades to O(n²) on reverse-sorted input.
        correction: Merge sort takes at most O(n log n) time on every input.
    hint: One does its real work before recursing, and the other afterwards.

  - id: dsa/binary-search-stuck
    difficulty: medium
    question: |-
      Given a sorted list that starts at or below `x`, this should return the index of the last element that is at most `x`. What happens for `last([1, 3], 3)`, why, and how do you fix it?

      ```python
      def last(a, x):
          lo, hi = 0, len(a) - 1
          while lo < hi:
              mid = (lo + hi) // 2
              if a[mid] <= x:
                  lo = mid
              else:
                  hi = mid - 1
          return lo
      ```
    answer: >-
      The call gets stuck in an infinite loop. With `lo` at 0 and `hi` at 1, the midpoint rounds down to `lo`, so the
      range never shrinks when we assign `lo = mid`. The fix is to round the midpoint up, with `mid = (lo + hi + 1) //
      2`, so that both branches make progress.
    key_points:
      - text: The call gets stuck in an infinite loop.
        also:
          - It loops for ever.
          - The function never returns.
      - text: The midpoint rounds down to `lo`, so the range never shrinks.
        also:
          - "`mid` equals `lo`, so `lo = mid` changes nothing."
          - The lower bound stays at zero on every pass.
      - text: The fix is to round the midpoint up.
        also:
          - Use `(lo + hi + 1) // 2`.
          - Pick the upper of the two middle elements.
    misconceptions:
      - claim: Changing the condition to `lo <= hi` fixes it.
        correction: The range still fails to shrink, so the loop still never ends.
      - claim: Simply changing `lo = mid` to `lo = mid + 1` fixes it.
        correction: "That alone can skip the answer: `last([1, 3], 2)` would return 1 instead of 0."
      - claim: Using `lo + (hi - lo) // 2` stops the infinite loop.
        correction: That gives the same rounded-down midpoint, so the loop still sticks.
      - claim: The loop eventually crashes with a stack overflow.
        correction: Nothing recurses or allocates, so the loop just runs until it is stopped.
    hint: Write down the three variables for the first two passes.

  - id: dsa/counting-sort-ages
    difficulty: medium
    question: >-
      You must sort 100 million ages, each a whole number from 0 to 120. How would you do it in linear time, and when
      does that method stop being practical?
    answer: >-
      I would use counting sort. One pass counts how often each age occurs, in an array of 121 counters. The output
      writes each age in order as many times as it was counted. That takes O(n + k) for k possible values. Counting sort
      is impractical when the range of values is huge compared with the input, as with arbitrary 64-bit numbers.
    key_points:
      - text: One pass counts how often each age occurs.
        also:
          - Tally each value in a count array.
          - Keep one bucket for every possible age.
      - text: The output writes each age in order as many times as it was counted.
        also:
          - Emit the values in order from the counts.
          - Go through the buckets from 0 to 120 to rebuild the list.
      - text: Counting sort is impractical when the range of values is huge.
        also:
          - It fails for a very large key range.
          - Too many possible values would need too many counters.
    misconceptions:
      - claim: No sorting algorithm can ever beat O(n log n).
        correction: That bound applies only to sorts that work by comparing elements.
      - claim: Counting sort needs one counter for every input element.
        correction: It needs one counter for each possible value, which is 121 here.
      - claim: Counting sort cannot cope with duplicate values.
        correction: Duplicates just raise a counter, so it handles them well.
      - claim: Counting sort cannot be made stable.
        correction: Placing records by cumulative counts keeps equal keys in their original order.
    hint: How many different values can there be?

  - id: dsa/merge-intervals
    difficulty: medium
    question: >-
      Given an unsorted list of time intervals, how would you merge all those that overlap, and what is the time cost?
    answer: >-
      The intervals are first sorted by start time. Then, in one pass, an interval that overlaps the last merged one
      extends it to the later end. Any other interval begins a new merged one. Taking the later end matters when one
      interval lies inside another. The total time is O(n log n), dominated by the sort.
    key_points:
      - text: The intervals are first sorted by start time.
        also:
          - Sort by start.
          - Put the intervals in order of when they begin.
      - text: An interval that overlaps the last merged one extends it to the later end.
        also:
          - On an overlap, take the maximum of the two ends.
          - If the next starts before the current one finishes, combine them.
      - text: The total time is O(n log n).
        also:
          - It costs O(n log n) overall.
          - The sort dominates, as the sweep is linear.
    misconceptions:
      - claim: When merging, the new end is always the end of the later-starting interval.
        correction: That interval may lie wholly inside the earlier one.
      - claim: The whole algorithm is O(n), including the sort.
        correction: Only the merging pass is linear; the comparison sort costs O(n log n).
      - claim: Each interval must be compared with every merged interval so far.
        correction: After sorting by start, only the last merged interval can overlap the next.
      - claim: Sorting by interval length works just as well.
        correction: Length says nothing about position, so overlapping intervals would not end up next to each other.
    hint: What would make overlapping intervals become neighbours?

  - id: dsa/rotated-array-search
    difficulty: medium
    question: >-
      A sorted array of distinct numbers has been rotated, as in `[6, 7, 9, 1, 2, 4]`. How would you find a target in
      O(log n) time?
    answer: >-
      I would adapt binary search. At least one half around the midpoint is always sorted, and comparing the middle
      element with the first tells me which. The search enters the sorted half only if the target lies within its range,
      and otherwise takes the other half. Each step still discards half of the elements.
    key_points:
      - text: At least one half around the midpoint is always sorted.
        also:
          - Work out which half is in order.
          - Comparing the middle with an end shows which side holds the rotation point.
      - text: The search enters the sorted half only if the target lies within its range.
        also:
          - Use the sorted half's bounds to choose a side.
          - Continue in whichever ordered part could contain the target.
    misconceptions:
      - claim: The same method stays O(log n) when duplicates are allowed.
        correction: Equal values can hide which half is sorted, making the worst case linear.
      - claim: The rotation point can only be found with a linear scan.
        correction: With distinct values, binary search finds it in O(log n) time.
      - claim: Sorting the array first still keeps the search O(log n) overall.
        correction: Sorting takes at least linear time, which already exceeds the limit.
      - claim: The left half is always the sorted one.
        correction: Either half can be the sorted one, depending on where the rotation point lies.
    hint: Cut the example anywhere and look at the two pieces.

  - id: dsa/quickselect
    difficulty: hard
    question: >-
      How would you find the kth smallest element of an unsorted array in expected O(n) time? Why is it linear, and what
      is the worst case?
    answer: >-
      Quickselect partitions the array around a pivot, chosen at random. Quickselect continues only in the side that
      contains position k. The ranges shrink geometrically on average, so the work sums to O(n), like n plus a half of n
      plus a quarter. The worst case is O(n²) with repeatedly bad pivots, which median of medians can avoid.
    key_points:
      - text: Quickselect partitions the array around a pivot.
        also:
          - Use quickselect's partition step.
          - Split the values into those below and above a pivot.
      - text: Quickselect continues only in the side that contains position k.
        also:
          - Recurse into one side only.
          - Throw away the part that cannot hold the answer.
      - text: The ranges shrink geometrically on average, so the work sums to O(n).
        also:
          - The work is n + n/2 + n/4 and so on.
          - Each round handles a fraction of the last, giving a geometric series.
      - text: The worst case is O(n²) with repeatedly bad pivots.
        also:
          - The worst case is quadratic.
          - Always picking an extreme pivot takes n squared time.
    misconceptions:
      - claim: Finding the median always requires sorting the whole array.
        correction: Selection finds one rank without ordering the rest.
      - claim: A random pivot guarantees linear time in the worst case.
        correction: A random pivot gives expected linear time; the worst case is still O(n²).
      - claim: Quickselect leaves the k smallest elements in sorted order.
        correction: It only partitions them to one side, in no particular order.
      - claim: Each partition step takes only O(log n) time.
        correction: Partitioning examines every element of the current range, so it is linear in that range.
    hint: Start from a well-known sort and ask which work is wasted.

  - id: dsa/external-merge-sort
    difficulty: hard
    question: >-
      How would you sort a 500 GB file of records on a machine with 8 GB of memory and plenty of disk? How is each
      record of the final output chosen?
    answer: >-
      I would use an external merge sort. Chunks that fit in memory are sorted and written to disk. Then the sorted
      chunks are merged while streaming through them, with a buffer for each. A min-heap of each chunk's current record
      picks the next output. With around a hundred chunks, one merge pass is enough, and the I/O is mostly sequential.
    key_points:
      - text: Chunks that fit in memory are sorted and written to disk.
        also:
          - Create sorted runs that each fit in RAM.
          - Split the file into pieces, sort each and save it.
      - text: The sorted chunks are merged while streaming through them.
        also:
          - Do a k-way merge of the runs.
          - Combine the sorted files, reading a little of each at a time.
      - text: A min-heap of each chunk's current record picks the next output.
        also:
          - Use a priority queue over the heads of the runs.
          - Repeatedly output the smallest of the pieces' front records.
    misconceptions:
      - claim: Sorting each chunk and concatenating the chunks sorts the file.
        correction: The chunks' ranges overlap, so they must be merged.
      - claim: The merge needs every chunk fully loaded into memory.
        correction: It needs only a small buffer from each chunk at a time.
      - claim: Taking one record from each chunk in turn gives sorted output.
        correction: The next record must be the smallest current one, which may come from the same chunk repeatedly.
      - claim: Picking and replacing the heap's smallest record takes constant time.
        correction: Restoring the heap costs O(log k) for k chunks.
    hint: What can you do with the part that does fit?

  - id: dsa/comparison-lower-bound
    difficulty: hard
    question: >-
      Why can no comparison sort beat n log n comparisons, up to a constant factor, in the worst case? How does radix
      sort escape that bound?
    answer: >-
      A sort must distinguish n factorial possible orderings of distinct elements. Each comparison has two outcomes, so
      it can at best halve the possibilities. The decision tree therefore has a height of at least log(n!), which grows
      as n log n. Radix sort uses the keys' digits instead of comparing elements, so the argument does not apply.
    key_points:
      - text: A sort must distinguish n factorial possible orderings.
        also:
          - There are n! permutations to tell apart.
          - The decision tree needs a leaf for each possible order.
      - text: Each comparison has two outcomes, so it can at best halve the possibilities.
        also:
          - One comparison yields only one bit.
          - A binary decision tree with that many leaves has depth log(n!).
      - text: Radix sort uses the keys' digits instead of comparing elements.
        also:
          - Radix sort is not comparison-based.
          - It puts the keys into buckets digit by digit.
    misconceptions:
      - claim: A comparison sort needs n log n comparisons on every input.
        correction: The bound is for the worst and average cases. Sorted input can be confirmed in linear time.
      - claim: Radix sort is always faster than any comparison sort.
        correction: Its cost grows with key length, so it can lose on long keys or small inputs.
      - claim: Radix sort's running time does not depend on key length.
        correction: It makes a pass per digit, taking O(d(n + b)) for d digits in base b.
      - claim: Randomised comparison sorts beat n log n on average.
        correction: The bound also holds for the expected comparisons on randomly ordered distinct keys.
    hint: Treat sorting as a game of twenty questions.
