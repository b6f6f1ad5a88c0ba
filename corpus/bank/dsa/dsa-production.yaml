track: dsa
topic: dsa-production
title: In production
questions:
  - id: dsa/hidden-quadratic-filter
    difficulty: easy
    question: |-
      This passed its tests but takes hours with a million ids in each list. Why, and what is the fix?

      ```python
      def unseen(incoming: list, known: list) -> list:
          return [x for x in incoming if x not in known]
      ```
    answer: >-
      Each membership test scans the list, so the total work is the product of the two lengths. Build a set from `known`
      once, which makes the expected time linear.
    key_points:
      - text: Each lookup scans the list, making it quadratic.
        also:
          - There is a hidden nested loop.
          - It takes O(nm) time.
      - text: Build a set once for the lookups.
        also:
          - Hash the known ids.
          - Use a hash set.
    misconceptions:
      - claim: One visible loop means linear time.
        correction: >-
          `in` hides another loop.
      - claim: Writing `set(known)` inside the condition fixes it.
        correction: That rebuilds the set for every item.
    hint: Think about the cost of each operator.

  - id: dsa/list-as-work-queue
    difficulty: easy
    question: >-
      A worker drains a Python list with `pop(0)`, and gets much slower per item when the backlog is large. Why, and
      what should it use?
    answer: >-
      Removing the first element shifts all the others, which takes linear time. A deque removes from the front in
      constant time.
    key_points:
      - text: Removing the front shifts every other element.
        also:
          - Each pop is O(n).
          - The array is moved down each time.
      - text: Use a deque.
        also:
          - Call `popleft`.
          - Switch to a real queue with constant-time removal.
    misconceptions:
      - claim: A Python list is a linked list.
        correction: It is a dynamic array.
      - claim: Using `pop()` keeps the same behaviour.
        correction: It takes the newest item first.
    hint: Think about the layout in memory.

  - id: dsa/deep-input-recursion
    difficulty: medium
    question: >-
      A recursive walk over customers' folder trees overflows the stack for one customer. What two properties of the
      data could cause that, and how do you handle each?
    answer: >-
      The tree may be very deep, which an explicit stack and a loop can handle. The data may also contain a cycle, which
      a set of visited nodes detects.
    key_points:
      - text: Great depth needs an iterative walk.
        also:
          - Use an explicit stack for deep nesting.
          - Replace recursion with a loop for long chains.
      - text: A cycle needs a visited set.
        also:
          - Track seen nodes to catch loops.
          - Detect folders that contain their ancestors.
    misconceptions:
      - claim: Raising the recursion limit is a full fix.
        correction: A cycle exceeds any limit.
      - claim: Tree depth is always logarithmic.
        correction: Only balanced trees promise that.
    hint: Think about shapes that the tests never had.

  - id: dsa/regex-backtracking-outage
    difficulty: hard
    question: >-
      One 40-character input pins a CPU in a validator that uses `^(a+)+$`. What kind of input is it, why is it slow,
      and how do you fix it?
    answer: >-
      It is a long run of `a` followed by a character that cannot match. The nested quantifiers make the engine try
      exponentially many ways to split the run. Remove the ambiguity, or use a linear-time engine.
    key_points:
      - text: The input nearly matches but fails at the end.
        also:
          - Many letters are followed by a mismatch.
          - It is a near miss.
      - text: Backtracking tries exponentially many splits.
        also:
          - Nested quantifiers are ambiguous.
          - It is catastrophic backtracking.
      - text: Remove the ambiguity or use a linear-time engine.
        also:
          - Rewrite it as `^a+$`.
          - Switch to RE2.
    misconceptions:
      - claim: Regular expressions always run in linear time.
        correction: Backtracking engines may not.
      - claim: Lazy quantifiers fix it.
        correction: They try the same splits in another order.
    hint: Think about how many ways the groups can be formed.

  - id: dsa/scan-evicts-lru
    difficulty: medium
    question: >-
      An LRU cache's hit rate collapses whenever a nightly job reads every record once. Why, and what would you change?
    answer: >-
      Each scanned record becomes the most recent, pushing out the popular ones. Let the job bypass the cache, or use a
      policy that demands repeated use, such as segmented LRU.
    key_points:
      - text: Records read once evict the popular ones.
        also:
          - The scan pollutes the cache.
          - Recency favours the job's reads.
      - text: Keep one-off reads from displacing hot entries.
        also:
          - Bypass the cache for the job.
          - Use a scan-resistant policy.
    misconceptions:
      - claim: LRU keeps the most frequently used items.
        correction: It considers only recency.
      - claim: A longer expiry time helps.
        correction: The entries are evicted for space.
    hint: Think about what the policy takes as evidence.

  - id: dsa/distinct-count-sketch
    difficulty: medium
    question: >-
      Sets of visitor ids, kept per page and day, use too much memory. An error of 1% is acceptable. What would you use,
      how do you get weekly totals, and what do you lose?
    answer: >-
      Use HyperLogLog, which estimates distinct counts to that accuracy in about 12 KB. Merge the daily sketches to
      count their union. You can no longer list visitors or test for a particular one.
    key_points:
      - text: Use HyperLogLog.
        also:
          - Keep a cardinality sketch.
          - Estimate with HLL.
      - text: Merge the daily sketches.
        also:
          - Take their union.
          - Combine the registers by maximum.
      - text: You lose access to individual ids.
        also:
          - Membership cannot be checked.
          - The visitors cannot be listed.
    misconceptions:
      - claim: Weekly uniques are the sum of daily uniques.
        correction: That counts returning visitors repeatedly.
      - claim: A count-min sketch counts distinct items.
        correction: It estimates each item's frequency.
    hint: Think about trading exactness for space.

  - id: dsa/merge-percentiles
    difficulty: hard
    question: >-
      A dashboard averages each server's 99th-percentile latency to get the fleet's. Why is that wrong, and what should
      servers report instead of every sample?
    answer: >-
      Percentiles cannot be averaged, because they discard each server's distribution and volume. Report mergeable
      histograms or quantile sketches. Merge those first, and then read off the percentile.
    key_points:
      - text: An average of percentiles is not the overall percentile.
        also:
          - Quantiles do not combine that way.
          - It ignores the distributions and volumes.
      - text: Report mergeable histograms or sketches.
        also:
          - Send bucket counts.
          - Use a t-digest.
    misconceptions:
      - claim: Weighting by traffic makes it exact.
        correction: The distributions' shapes are still missing.
      - claim: Histograms give exact percentiles.
        correction: Accuracy depends on bucket width.
    hint: Think about what one number throws away.

  - id: dsa/comparator-overflow
    difficulty: medium
    question: >-
      A Java comparator returns `a - b` for two `int` values. In production, sorting sometimes gives the wrong order or
      throws. What goes wrong in the comparator, why does that upset the sort, and what is the fix?
    answer: >-
      The subtraction can overflow and flip its sign. That breaks the consistent ordering that sorting relies on. Use
      `Integer.compare(a, b)`.
    key_points:
      - text: The subtraction can overflow.
        also:
          - The difference wraps round.
          - Far-apart values give the wrong sign.
      - text: The ordering becomes inconsistent.
        also:
          - It violates transitivity.
          - The comparator's contract is broken.
      - text: Use `Integer.compare`.
        also:
          - Compare without subtracting.
          - Use less-than and greater-than.
    misconceptions:
      - claim: Java throws on integer overflow.
        correction: Ordinary arithmetic wraps silently.
      - claim: A sort always detects a bad comparator.
        correction: It may just return the wrong order.
    hint: Think about extreme values.

  - id: dsa/short-id-collisions
    difficulty: hard
    question: >-
      A service gives records random 32-bit ids, and sees duplicates after only about 100,000 records. Is the generator
      broken? Explain, and give a fix.
    answer: >-
      No, this is the birthday effect: every pair can collide, so duplicates become likely near the square root of the
      id space. Use much wider ids, such as random UUIDs, or enforce uniqueness and retry.
    key_points:
      - text: Collisions are expected even from a good generator.
        also:
          - It is not broken.
          - This is normal chance.
      - text: They become likely near the square root of the space.
        also:
          - It is the birthday paradox.
          - The number of pairs grows quadratically.
      - text: Use wider ids or enforce uniqueness.
        also:
          - Switch to UUIDs.
          - Add a unique constraint and retry.
    misconceptions:
      - claim: Collisions are unlikely until half the ids are used.
        correction: For 32 bits, the odds are even at about 77,000.
      - claim: Hashing the ids removes collisions.
        correction: Equal inputs give equal hashes.
    hint: Think about how many comparisons there are.

  - id: dsa/resize-latency-spikes
    difficulty: hard
    question: >-
      A service with one growing hash table has fast inserts, but rare pauses that get longer and further apart. Why,
      and what are two ways to avoid them?
    answer: >-
      When the table fills, one insert rehashes every entry, so constant time is only amortised. Allocate the expected
      capacity in advance. Alternatively, rehash incrementally, moving a few buckets with each operation.
    key_points:
      - text: A resize rehashes every entry at once.
        also:
          - One insert pays O(n).
          - The constant cost is only amortised.
      - text: Allocate the capacity in advance.
        also:
          - Pre-size the table.
          - Reserve space at start-up.
      - text: Spread the rehashing over many operations.
        also:
          - Resize incrementally.
          - Shard it into small tables that grow separately.
    misconceptions:
      - claim: Amortised constant time bounds every operation.
        correction: It bounds only the total.
      - claim: Growing by a fixed amount is cheaper.
        correction: It makes the total work quadratic.
    hint: Think about the spacing of the pauses.
