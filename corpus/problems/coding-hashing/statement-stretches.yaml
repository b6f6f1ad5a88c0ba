id: code/statement-stretches
language: python
title: Statement stretches
difficulty: medium
patterns: [coding-hashing]
question: >-
  A bank statement lists `changes` to a balance: deposits are positive and withdrawals are negative. Return
  how many stretches of one or more consecutive entries add up to exactly `net`. Stretches may overlap, and
  two are different if they start or end at different positions.
constraints:
  - '`0 <= len(changes) <= 100_000`'
  - Each change is an integer from `-10_000` to `10_000`, and may be zero.
  - '`-10**9 <= net <= 10**9`'
signature: |-
  count_stretches(changes: int[], net: int) -> long
samples:
  - args: [[4, -1, 3, 1], 3]
    expected: 3
    explanation: The stretches are `[4, -1]`, `[3]` and `[-1, 3, 1]`.
  - args: [[2, 2], 3]
    expected: 0
    explanation: The only sums are 2, 2 and 4.
hidden:
  - edge: empty
    args: [[], 0]
    expected: 0
  - edge: single
    args: [[7], 7]
    expected: 1
  - edge: single
    args: [[7], 0]
    expected: 0
  - edge: duplicates
    args: [[0, 0, 0], 0]
    expected: 6
  - edge: duplicates
    args: [[2, 2, 2, 2], 4]
    expected: 3
  - edge: negatives
    args: [[3, -3, 3, -3], 0]
    expected: 4
  - edge: negatives
    args: [[-2, -1, 4, -7], -3]
    expected: 2
  - edge: no-answer
    args: [[2, 4, 6], 5]
    expected: 0
  - edge: typical
    args: [[1, 4, 2, 3, 5], 5]
    expected: 3
  - edge: boundary
    args: [[10000, 10000, -1], 19999]
    expected: 1
reference: |-
  from collections import Counter


  def count_stretches(changes: list[int], net: int) -> int:
      times_seen = Counter({0: 1})  # The balance before the first entry.
      balance = stretches = 0
      for change in changes:
          balance += change
          stretches += times_seen[balance - net]
          times_seen[balance] += 1
      return stretches
references:
  java: |-
    class Solution {
        public long countStretches(int[] changes, int net) {
            Map<Integer, Integer> timesSeen = new HashMap<>();
            timesSeen.put(0, 1); // The balance before the first entry.
            int balance = 0;
            long stretches = 0;
            for (int change : changes) {
                balance += change;
                stretches += timesSeen.getOrDefault(balance - net, 0);
                timesSeen.merge(balance, 1, Integer::sum);
            }
            return stretches;
        }
    }
  javascript: |-
    function countStretches(changes, net) {
      const timesSeen = new Map([[0, 1]]); // The balance before the first entry.
      let balance = 0;
      let stretches = 0;
      for (const change of changes) {
        balance += change;
        stretches += timesSeen.get(balance - net) ?? 0;
        timesSeen.set(balance, (timesSeen.get(balance) ?? 0) + 1);
      }
      return stretches;
    }
  typescript: |-
    function countStretches(changes: number[], net: number): number {
      const timesSeen = new Map([[0, 1]]); // The balance before the first entry.
      let balance = 0;
      let stretches = 0;
      for (const change of changes) {
        balance += change;
        stretches += timesSeen.get(balance - net) ?? 0;
        timesSeen.set(balance, (timesSeen.get(balance) ?? 0) + 1);
      }
      return stretches;
    }
  cpp: |-
    class Solution {
    public:
        long long countStretches(vector<int>& changes, int net) {
            unordered_map<int, int> timesSeen{{0, 1}}; // The balance before the first entry.
            int balance = 0;
            long long stretches = 0;
            for (int change : changes) {
                balance += change;
                auto earlier = timesSeen.find(balance - net);
                if (earlier != timesSeen.end()) stretches += earlier->second;
                timesSeen[balance]++;
            }
            return stretches;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(-4, 4) for _ in range(rng.randint(0, 10))], rng.randint(-4, 4)]


  def scaled(n, rng):
      return [rng.choices(range(-50, 51), k=n), 7]
answer: >-
  Keep a running prefix sum, and a hash map that counts how often each prefix sum has occurred, starting with
  zero seen once. At each entry, add the count of the current sum minus the target to the result, since each
  such earlier prefix starts a matching stretch. Then record the current sum. This takes O(n) time and O(n)
  space.
key_points:
  - text: Keep a running prefix sum of the entries.
    also:
      - Use cumulative sums.
      - Track the balance so far.
  - text: A hash map counts how often each prefix sum has occurred.
    also:
      - Store prefix sum frequencies in a dict.
      - Remember how many times you have seen each running total.
  - text: At each entry, add the count of the current sum minus the target.
    also:
      - Look up prefix minus net.
      - Count the earlier totals that are lower than this one by the target.
misconceptions:
  - claim: A sliding window that shrinks when the sum is too large solves this.
    correction: With negative entries, shrinking can raise the sum, so a window misses stretches.
mistakes:
  - Leaving out the initial zero misses stretches that begin at the first entry.
  - Recording the balance before the lookup counts empty stretches when `net` is 0.
hints:
  - How does a stretch's sum relate to the balance before and after it?
  - For each place a stretch could end, try to count its possible starts without a scan.
  - A stretch may begin at the very first entry, and the same balance may recur.
  - If the balance is now `b`, a matching stretch began wherever it was `b - net`.
follow_ups:
  - question: Why does the map start with a count of one for zero?
    answer: >-
      The zero stands for the empty prefix before any entry. Without it, stretches that begin at the first
      entry would be missed.
    key_points:
      - text: The zero stands for the empty prefix.
        also:
          - It is the sum of no elements.
          - The total is zero before anything is read.
      - text: Without the zero, stretches that begin at the first entry are missed.
        also:
          - It counts subarrays starting at index 0.
          - It covers the case where the running total itself equals the target.
  - question: What if you needed the length of the longest such stretch?
    answer: >-
      Store the earliest index of each prefix sum instead of a count. At each entry, the length is the current
      index minus the index stored for the sum minus the target. Keep the largest.
    key_points:
      - text: Store the earliest index of each prefix sum.
        also:
          - Map each sum to its first position.
          - Remember where each total first appeared and never overwrite it.
      - text: The length is the current index minus the stored index.
        also:
          - Maximise i minus the first index.
          - Measure the distance back to the matching earlier total.
wrong:
  - why: It forgets the balance before the first entry.
    code: |-
      def count_stretches(changes: list[int], net: int) -> int:
          seen, balance, found = {}, 0, 0
          for change in changes:
              balance += change
              found += seen.get(balance - net, 0)
              seen[balance] = seen.get(balance, 0) + 1
          return found
  - why: It keeps a set, so a repeated balance counts only once.
    code: |-
      def count_stretches(changes: list[int], net: int) -> int:
          seen, balance, found = {0}, 0, 0
          for change in changes:
              balance += change
              found += balance - net in seen
              seen.add(balance)
          return found
  - why: It sums from every start, which takes quadratic time.
    code: |-
      def count_stretches(changes: list[int], net: int) -> int:
          found = 0
          for i in range(len(changes)):
              total = 0
              for change in changes[i:]:
                  total += change
                  found += total == net
          return found
