id: code/quickest-harvest
language: python
title: Quickest harvest
difficulty: medium
patterns: [coding-sliding-window]
question: >-
  Apple trees stand in a row, and `apples` gives the number on each. A picker chooses a run of consecutive
  trees and picks them all. Return the fewest trees that yield at least `quota` apples, or 0 if even the whole
  row is not enough.
constraints:
  - '`0 <= len(apples) <= 100_000`'
  - Each tree has 0 to `10_000` apples.
  - '`1 <= quota <= 10**9`'
signature: |-
  fewest_trees(apples: int[], quota: int) -> int
samples:
  - args: [[4, 1, 6, 5, 2], 10]
    expected: 2
    explanation: The trees with 6 and 5 yield 11, and no single tree is enough.
  - args: [[3, 2], 9]
    expected: 0
    explanation: The whole row has only 5 apples.
hidden:
  - edge: empty
    args: [[], 1]
    expected: 0
  - edge: single
    args: [[5], 5]
    expected: 1
  - edge: single
    args: [[4], 5]
    expected: 0
  - edge: boundary
    args: [[1, 2, 3], 6]
    expected: 3
  - edge: order
    args: [[1, 1, 1, 1, 9], 9]
    expected: 1
  - edge: order
    args: [[8, 1, 1, 8], 16]
    expected: 4
  - edge: negatives
    args: [[0, 0, 3, 0, 4, 0], 7]
    expected: 3
  - edge: duplicates
    args: [[2, 2, 2, 2], 5]
    expected: 3
  - edge: no-answer
    args: [[10000, 10000], 1000000000]
    expected: 0
  - edge: typical
    args: [[3, 7, 2, 8, 6, 1, 4], 15]
    expected: 3
reference: |-
  def fewest_trees(apples: list[int], quota: int) -> int:
      fewest = len(apples) + 1
      start = picked = 0
      for end, crop in enumerate(apples):
          picked += crop
          while picked >= quota:
              fewest = min(fewest, end - start + 1)
              picked -= apples[start]
              start += 1
      return fewest if fewest <= len(apples) else 0
references:
  java: |-
    class Solution {
        public int fewestTrees(int[] apples, int quota) {
            int n = apples.length;
            int fewest = n + 1, start = 0, picked = 0;
            for (int end = 0; end < n; end++) {
                picked += apples[end];
                while (picked >= quota) {
                    fewest = Math.min(fewest, end - start + 1);
                    picked -= apples[start++];
                }
            }
            return fewest <= n ? fewest : 0;
        }
    }
  javascript: |-
    function fewestTrees(apples, quota) {
      const n = apples.length;
      let fewest = n + 1;
      let start = 0;
      let picked = 0;
      for (let end = 0; end < n; end++) {
        picked += apples[end];
        while (picked >= quota) {
          fewest = Math.min(fewest, end - start + 1);
          picked -= apples[start++];
        }
      }
      return fewest <= n ? fewest : 0;
    }
  typescript: |-
    function fewestTrees(apples: number[], quota: number): number {
      const n = apples.length;
      let fewest = n + 1;
      let start = 0;
      let picked = 0;
      for (let end = 0; end < n; end++) {
        picked += apples[end];
        while (picked >= quota) {
          fewest = Math.min(fewest, end - start + 1);
          picked -= apples[start++];
        }
      }
      return fewest <= n ? fewest : 0;
    }
  cpp: |-
    class Solution {
    public:
        int fewestTrees(vector<int>& apples, int quota) {
            int n = ssize(apples);
            int fewest = n + 1, start = 0, picked = 0;
            for (int end = 0; end < n; end++) {
                picked += apples[end];
                while (picked >= quota) {
                    fewest = min(fewest, end - start + 1);
                    picked -= apples[start++];
                }
            }
            return fewest <= n ? fewest : 0;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 9) for _ in range(rng.randint(0, 10))], rng.randint(1, 25)]


  def scaled(n, rng):
      apples = rng.choices(range(1, 10), k=n)
      return [apples, sum(apples) // 2]
answer: >-
  Extend a sliding window to the right, adding each tree to a running sum. While the sum is at least the quota,
  record the window's length and shrink it from the left. Return the shortest length recorded, or 0 if there
  was none. Each tree enters and leaves once, so this takes O(n) time and O(1) space.
key_points:
  - text: Extend a window to the right, keeping a running sum.
    also:
      - Use a sliding window sum.
      - Keep adding the next tree to the total.
  - text: Shrink the window from the left while the sum meets the quota.
    also:
      - Advance left while sum >= target.
      - Once there are enough apples, drop trees from the start.
  - text: Keep the shortest length that met the quota.
    also:
      - Track the minimum window size.
      - Remember the fewest trees that were enough.
misconceptions:
  - claim: Sorting the trees and taking the fullest first gives the answer.
    correction: The trees must be consecutive, and sorting loses their order.
mistakes:
  - Shrinking with `if` instead of `while` leaves the window too long.
  - Testing with `>` misses a run that meets the quota exactly.
hints:
  - Once a run has enough apples, is there any point in making it longer?
  - Let both ends of the run move in one direction only.
  - One full tree may replace several earlier ones, and the quota may be out of reach.
  - Whenever you have enough, see how many of the earliest trees you can do without.
follow_ups:
  - question: Why is this linear despite the nested loop?
    answer: >-
      Both pointers only move forwards. Each tree enters the window once and leaves at most once, so there
      are at most 2n steps.
    key_points:
      - text: Both pointers only move forwards.
        also:
          - Left never resets.
          - Neither end of the window goes back.
      - text: Each tree enters and leaves the window at most once.
        also:
          - There are at most 2n steps.
          - Every element is handled no more than twice.
  - question: What if the numbers could be negative?
    answer: >-
      The window fails, because removing a negative number raises the sum. Use prefix sums with a monotonic
      deque of candidate starts, which still takes linear time.
    key_points:
      - text: The plain window fails because shrinking can raise the sum.
        also:
          - The sum is no longer monotonic.
          - Adding an item might lower the total, so the window breaks.
      - text: Use prefix sums with a monotonic deque.
        also:
          - Keep a deque of increasing prefix sums.
          - Hold candidate starts in a queue ordered by running total.
wrong:
  - why: It shrinks at most once for each new tree.
    code: |-
      def fewest_trees(apples: list[int], quota: int) -> int:
          best, start, total = 0, 0, 0
          for end, crop in enumerate(apples):
              total += crop
              if total >= quota:
                  best = min(best or len(apples), end - start + 1)
                  total -= apples[start]
                  start += 1
          return best
  - why: It sums again from every start, which takes quadratic time.
    code: |-
      def fewest_trees(apples: list[int], quota: int) -> int:
          best = 0
          for start in range(len(apples)):
              total = 0
              for end in range(start, len(apples)):
                  total += apples[end]
                  if total >= quota:
                      best = min(best or len(apples), end - start + 1)
                      break
          return best
