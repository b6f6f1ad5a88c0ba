dsa/binary-search-basics:
  plainly: >-
    What are the steps of a binary search, what must be true of the data first, and how fast is it?
  assume: >-
    An array of n comparable items, with constant-time indexing.
  why: >-
    One comparison speaks for a whole half only because of the order. All it really needs is a yes-or-no test that flips
    once along the range. So it can also search for an answer, such as the smallest capacity that is enough.
  example: >-
    To find 23 in `[2, 5, 8, 12, 16, 23, 38]`, look at 12, go right, and look at 23. A billion items need at most 30
    looks.

dsa/stable-sort-output:
  plainly: >-
    The snippet sorts four words by their length. What comes out, and what rule settles words that are equally long?
  assume: >-
    Any Python 3.
  why: >-
    Stability lets you sort by several keys in passes, with the least important first. Python guarantees it, even with
    `reverse=True`. To break ties some other way, put that in the key.
  example: |-
    ```python
    words = ["pear", "fig", "kiwi", "ant"]
    print(sorted(words, key=lambda w: (len(w), w)))
    # ['ant', 'fig', 'kiwi', 'pear']
    ```

dsa/insertion-sort-use:
  plainly: >-
    What does insertion sort do, step by step, and when is it worth using despite its poor worst case?
  assume: >-
    The ordinary in-place version, on an array in memory.
  why: >-
    Each shift repairs exactly one pair that is out of order, so the time is n plus the number of such pairs. If nothing
    is more than k places from home, that is O(nk). It is also stable and needs no buffer.
  example: >-
    `[1, 2, 4, 3, 5]` needs one shift. `[5, 4, 3, 2, 1]` needs ten.

dsa/sort-or-scan:
  plainly: >-
    You want to know if a value is in a big jumbled array. Is sorting worth it for one question? For a million? Why?
  assume: >-
    A million numbers that fit in memory and do not change between lookups.
  why: >-
    Preparation is an investment that later queries repay. Sorting costs about as much as log n scans, so it breaks even
    at roughly that many lookups. A database index is the same bargain, with upkeep on every write.
  example: >-
    With a million items, one scan is up to a million comparisons and a sort about 20 million. A million binary searches
    add 20 million, against up to a trillion by scanning.

dsa/quicksort-vs-merge-sort:
  plainly: >-
    Put these two sorts side by side. How slow can each get, how much spare memory does each need, and does each keep
    equal items in order?
  assume: >-
    The textbook versions on arrays, not library hybrids.
  why: >-
    Merge sort splits by position, so its halves are always even. Quicksort splits by value, so balance depends on the
    pivot, and its long swaps can reorder equal items. Introsort guards against bad pivots by switching to heapsort when
    it gets too deep.
  example: >-
    On 1,000 sorted items, quicksort with the first as pivot makes about 500,000 comparisons. Merge sort never needs
    more than 10,000.

dsa/binary-search-stuck:
  plainly: >-
    Follow this search by hand on the list 1, 3, looking for 3. What does it do, for what reason, and what would you
    change?
  assume: >-
    Python 3. The list is sorted and not empty.
  why: >-
    A search ends only if every branch makes the range smaller. A branch that keeps `mid` must be paired with rounding
    away from that end. Off-by-one faults show with two elements, so always try that case.
  example: >-
    With `lo = 0` and `hi = 1`, `(0 + 1) // 2` is 0 and nothing changes. `(0 + 1 + 1) // 2` is 1, so `lo` becomes 1 and
    the loop ends.

dsa/counting-sort-ages:
  plainly: >-
    You have a hundred million ages to put in order. How can the time grow only in step with their number, and when is
    that approach no good?
  assume: >-
    They are bare integers, with no records attached.
  why: >-
    Using a value as an index learns far more in one step than a comparison does. If records are attached, running
    totals of the counts say where each group starts, which gives a stable sort. That is the building block of radix
    sort.
  example: >-
    `[2, 0, 2, 1]` gives the counts `[1, 1, 2]`, read out as `[0, 1, 2, 2]`. For 32-bit values you would need over four
    billion counters.

dsa/merge-intervals:
  plainly: >-
    You have time ranges in no order. How do you join up those that overlap, and how long does it take?
  assume: >-
    n pairs of start and end, with start no later than end. Ranges that touch count as overlapping.
  why: >-
    Once starts are in order, a gap is final, because nothing later can begin early enough to bridge it. So only the
    last merged range can still grow. The common bug is to take the newcomer's end even when it is earlier.
  example: >-
    For `[1, 8]`, `[2, 3]`, `[7, 10]` and `[12, 13]`, the end goes 8, 8, 10. The result is `[1, 10]` and `[12, 13]`.

dsa/rotated-array-search:
  plainly: >-
    A sorted list was cut and its two pieces swapped. How do you find a number in it in logarithmic time?
  assume: >-
    You do not know where the cut is, and there may be none. The target may be absent.
  why: >-
    There is only one place where the values drop, and it cannot be in both halves. For the clean half, its two ends say
    exactly what it could hold. Duplicates can hide which half is clean, making the worst case linear.
  example: >-
    Seek 2 in `[6, 7, 9, 1, 2, 4]`. The middle is 9, and 6 to 9 is sorted but excludes 2. Go right, where the middle of
    `[1, 2, 4]` is 2.

dsa/quickselect:
  plainly: >-
    Find the item that would be kth if the array were sorted, in linear time on average. How, why is it linear, and how
    bad can it get?
  assume: >-
    Distinct values, any valid k, and you may rearrange the array.
  why: >-
    Partitioning puts the pivot in its final place, so you know which side can be ignored. A random pivot lands in the
    middle half one time in two, which cuts off at least a quarter. With many equal values, use a three-way partition.
  example: >-
    Seek the 4th smallest of `[7, 1, 5, 3, 9]`. Pivot 5 has two below it, so it is 3rd. Now seek the smallest of `[7,
    9]`, which is 7.

dsa/external-merge-sort:
  plainly: >-
    The file is far bigger than memory. How do you sort it, and how do you decide which record to write next at the end?
  assume: >-
    One machine, and records of about 100 bytes with a comparable key. No database or cluster.
  why: >-
    The cost that counts is passes over the disk, not comparisons. The smallest unwritten record must be at the front of
    some run, so only the fronts are needed. Databases do this when a sort outgrows its memory allowance.
  example: >-
    Make 100 runs of 5 GB. Merging with a 64 MB buffer for each takes 6.4 GB, and the data is read twice and written
    twice in all.

dsa/comparison-lower-bound:
  plainly: >-
    Why does any sort that only compares items need about n log n comparisons on some input? Why is radix sort not held
    to that?
  assume: >-
    n distinct keys and a deterministic algorithm. A sketch of the argument is enough.
  why: >-
    The bound is about information, so it covers algorithms that nobody has invented yet. Two orders that give the same
    answers would be rearranged alike, and one would come out wrong. Radix sort pays for each digit instead, so it wins
    when keys are short.
  example: >-
    Five items have 120 orders. Six yes-or-no answers separate at most 64, so some input needs seven comparisons.
