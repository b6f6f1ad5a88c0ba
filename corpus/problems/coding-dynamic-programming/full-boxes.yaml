id: code/full-boxes
language: python
title: Full boxes only
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  A bakery has an unlimited supply of boxes in each of the distinct sizes in `sizes`. A box of size `s` must
  hold exactly `s` buns. Return the fewest boxes that hold exactly `buns` buns, or -1 if it cannot be done.
  An order of 0 buns needs no boxes.
constraints:
  - '`0 <= len(sizes) <= 12`'
  - '`1 <= sizes[i] <= 10_000`, in no particular order.'
  - '`0 <= buns <= 10_000`'
signature: |-
  fewest_boxes(sizes: int[], buns: int) -> int
samples:
  - args: [[1, 6, 8], 12]
    expected: 2
    explanation: Two boxes of 6 do it. Starting with an 8 would take five boxes.
  - args: [[4, 6], 9]
    expected: -1
    explanation: Even sizes cannot hold an odd number.
hidden:
  - edge: empty
    args: [[], 3]
    expected: -1
  - edge: empty
    args: [[], 0]
    expected: 0
  - edge: single
    args: [[4], 20]
    expected: 5
  - edge: negatives
    args: [[3, 5], 0]
    expected: 0
  - edge: no-answer
    args: [[5, 7], 3]
    expected: -1
  - edge: no-answer
    args: [[3, 5], 7]
    expected: -1
  - edge: order
    args: [[9, 1, 6, 5], 11]
    expected: 2
  - edge: typical
    args: [[4, 7], 15]
    expected: 3
  - edge: typical
    args: [[6, 9, 20], 44]
    expected: 4
  - edge: boundary
    args: [[10000, 5000], 10000]
    expected: 1
reference: |-
  def fewest_boxes(sizes: list[int], buns: int) -> int:
      impossible = buns + 1
      fewest = [0] + [impossible] * buns
      for amount in range(1, buns + 1):
          for size in sizes:
              if size <= amount:
                  fewest[amount] = min(fewest[amount], fewest[amount - size] + 1)
      return -1 if fewest[buns] == impossible else fewest[buns]
references:
  java: |-
    class Solution {
        public int fewestBoxes(int[] sizes, int buns) {
            int impossible = buns + 1;
            int[] fewest = new int[buns + 1];
            for (int amount = 1; amount <= buns; amount++) {
                fewest[amount] = impossible;
                for (int size : sizes) {
                    if (size <= amount) fewest[amount] = Math.min(fewest[amount], fewest[amount - size] + 1);
                }
            }
            return fewest[buns] == impossible ? -1 : fewest[buns];
        }
    }
  javascript: |-
    function fewestBoxes(sizes, buns) {
      const impossible = buns + 1;
      const fewest = new Array(buns + 1).fill(impossible);
      fewest[0] = 0;
      for (let amount = 1; amount <= buns; amount++) {
        for (const size of sizes) {
          if (size <= amount) fewest[amount] = Math.min(fewest[amount], fewest[amount - size] + 1);
        }
      }
      return fewest[buns] === impossible ? -1 : fewest[buns];
    }
  typescript: |-
    function fewestBoxes(sizes: number[], buns: number): number {
      const impossible = buns + 1;
      const fewest = new Array<number>(buns + 1).fill(impossible);
      fewest[0] = 0;
      for (let amount = 1; amount <= buns; amount++) {
        for (const size of sizes) {
          if (size <= amount) fewest[amount] = Math.min(fewest[amount], fewest[amount - size] + 1);
        }
      }
      return fewest[buns] === impossible ? -1 : fewest[buns];
    }
  cpp: |-
    class Solution {
    public:
        int fewestBoxes(vector<int>& sizes, int buns) {
            int impossible = buns + 1;
            vector<int> fewest(buns + 1);
            for (int amount = 1; amount <= buns; amount++) {
                fewest[amount] = impossible;
                for (int size : sizes) {
                    if (size <= amount) fewest[amount] = min(fewest[amount], fewest[amount - size] + 1);
                }
            }
            return fewest[buns] == impossible ? -1 : fewest[buns];
        }
    };
target:
  time: O(buns * len(sizes))
  space: O(buns)
  growth: linear
  large: 10000
inputs: |-
  def random_args(rng):
      return [rng.sample(range(1, 13), rng.randint(0, 4)), rng.randint(0, 25)]


  def scaled(n, rng):
      return [[6, 7, 11, 17, 23], n]
answer: >-
  Store the fewest boxes for every amount from zero up to the order. Zero needs none, and the other amounts
  start as impossible. For each amount, try every size as the last box, and take one plus the best result
  for the amount left. Return -1 if the order stays impossible. The time is `O(buns * len(sizes))`, with O(buns)
  space.
key_points:
  - text: The fewest boxes are stored for each smaller amount.
    also:
      - Use DP over the amount.
      - Remember the best answer for every number of buns.
  - text: Each amount takes one plus the best remainder over all sizes.
    also:
      - Minimise one plus the result for amount minus size.
      - Try each box last and keep the cheapest.
other_approaches:
  - answer: >-
      Search breadth first over amounts, where each step adds one box. Visit each amount once. The first level
      to reach the order gives the fewest boxes, in `O(buns * len(sizes))` time.
    key_points:
      - text: Breadth-first search explores amounts, adding one box at each step.
        also:
          - BFS over totals.
          - Expand the reachable amounts level by level.
      - text: Each amount is visited only once.
        also:
          - Keep a seen set.
          - Skip totals already reached.
misconceptions:
  - claim: Always taking the largest box that fits gives the fewest boxes.
    correction: With sizes 1, 6 and 8, that packs 12 buns in five boxes, where two are enough.
mistakes:
  - Treating an impossible amount as needing zero boxes.
  - Indexing below zero when a box is larger than the amount.
hints:
  - If you knew the last box, what would be left to solve?
  - Solve smaller orders first, and keep the results.
  - Some amounts cannot be made, and must not look like cheap ones.
  - Make a table indexed by the number of buns, starting with 0 boxes for 0 buns.
follow_ups:
  - question: Why is the table so much faster than plain recursion?
    answer: >-
      Plain recursion reaches the same amount along many paths and solves it each time. The table solves each
      amount once.
    key_points:
      - text: Plain recursion solves the same amounts repeatedly.
        also:
          - The subproblems overlap.
          - Different box orders lead to the same remainder.
      - text: The table solves each amount once.
        also:
          - Results are cached.
          - You look up an earlier answer instead of redoing it.
  - question: What if there were only one box of each size?
    answer: >-
      Process the boxes one at a time. For each, update the amounts from high to low, so that the box cannot
      be used twice.
    key_points:
      - text: The boxes are processed one at a time.
        also:
          - Sizes go in the outer loop.
          - Make one pass over the table for each box.
      - text: Amounts are updated from high to low.
        also:
          - Iterate backwards.
          - Go down the table so that a box is not reused.
wrong:
  - why: Greedily takes the largest box.
    code: |-
      def fewest_boxes(sizes, buns):
          boxes = 0
          for size in sorted(sizes, reverse=True):
              boxes += buns // size
              buns %= size
          return -1 if buns else boxes
  - why: Returns its marker for an impossible order.
    code: |-
      def fewest_boxes(sizes: list[int], buns: int) -> int:
          impossible = buns + 1
          fewest = [0] + [impossible] * buns
          for amount in range(1, buns + 1):
              for size in sizes:
                  if size <= amount:
                      fewest[amount] = min(fewest[amount], fewest[amount - size] + 1)
          return fewest[buns]
