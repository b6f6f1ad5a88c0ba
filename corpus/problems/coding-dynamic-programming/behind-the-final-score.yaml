id: code/behind-the-final-score
language: python
title: Behind the final score
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  A ball game has several kinds of score, whose distinct values are in `points`. A team can make each kind any
  number of times. The match report says how many of each kind the team made, but not in what order. Return the
  number of different reports that add up to exactly `total`, modulo 1,000,000,007. Return 0 if there are none.
  A total of 0 has one report, with no scores in it.
constraints:
  - '`0 <= len(points) <= 50`'
  - '`1 <= points[i] <= 10_000`, in no particular order.'
  - '`0 <= total <= 10_000`'
signature: |-
  count_reports(points: int[], total: int) -> int
samples:
  - args: [[3, 5, 7], 15]
    expected: 3
    explanation: The team scored five 3s, or three 5s, or one of each kind.
  - args: [[4, 6], 7]
    expected: 0
    explanation: Even scores cannot make an odd total.
hidden:
  - edge: empty
    args: [[], 0]
    expected: 1
  - edge: empty
    args: [[], 4]
    expected: 0
  - edge: single
    args: [[6], 18]
    expected: 1
  - edge: negatives
    args: [[2, 3], 0]
    expected: 1
  - edge: no-answer
    args: [[5, 8], 3]
    expected: 0
  - edge: no-answer
    args: [[3, 5], 7]
    expected: 0
  - edge: order
    args: [[2, 1], 3]
    expected: 2
  - edge: order
    args: [[7, 2, 3], 12]
    expected: 4
  - edge: typical
    args: [[1, 2, 3], 10]
    expected: 14
  - edge: boundary
    args: [[10000, 5000], 10000]
    expected: 2
  - edge: large
    args: [[1, 2, 3, 4], 10000]
    expected: 954866070
reference: |-
  MODULUS = 1_000_000_007


  def count_reports(points: list[int], total: int) -> int:
      # reports[score] counts the reports that use only the kinds seen so far.
      reports = [1] + [0] * total
      for value in points:
          for score in range(value, total + 1):
              reports[score] = (reports[score] + reports[score - value]) % MODULUS
      return reports[total]
references:
  java: |-
    class Solution {
        private static final int MODULUS = 1_000_000_007;

        public int countReports(int[] points, int total) {
            // reports[score] counts the reports that use only the kinds seen so far.
            int[] reports = new int[total + 1];
            reports[0] = 1;
            for (int value : points) {
                for (int score = value; score <= total; score++) {
                    reports[score] = (reports[score] + reports[score - value]) % MODULUS;
                }
            }
            return reports[total];
        }
    }
  javascript: |-
    const MODULUS = 1_000_000_007;

    function countReports(points, total) {
      // reports[score] counts the reports that use only the kinds seen so far.
      const reports = new Array(total + 1).fill(0);
      reports[0] = 1;
      for (const value of points) {
        for (let score = value; score <= total; score++) {
          reports[score] = (reports[score] + reports[score - value]) % MODULUS;
        }
      }
      return reports[total];
    }
  typescript: |-
    const MODULUS = 1_000_000_007;

    function countReports(points: number[], total: number): number {
      // reports[score] counts the reports that use only the kinds seen so far.
      const reports = new Array<number>(total + 1).fill(0);
      reports[0] = 1;
      for (const value of points) {
        for (let score = value; score <= total; score++) {
          reports[score] = (reports[score] + reports[score - value]) % MODULUS;
        }
      }
      return reports[total];
    }
  cpp: |-
    class Solution {
    public:
        int countReports(vector<int>& points, int total) {
            constexpr int MODULUS = 1'000'000'007;
            // reports[score] counts the reports that use only the kinds seen so far.
            vector<int> reports(total + 1);
            reports[0] = 1;
            for (int value : points) {
                for (int score = value; score <= total; score++) {
                    reports[score] = (reports[score] + reports[score - value]) % MODULUS;
                }
            }
            return reports[total];
        }
    };
target:
  time: O(total * len(points))
  space: O(total)
  growth: linear
  large: 10000
inputs: |-
  def random_args(rng):
      return [rng.sample(range(1, 10), rng.randint(0, 4)), rng.randint(0, 25)]


  def scaled(n, rng):
      return [[3, 4, 5, 7, 8, 11], n]
answer: >-
  Store the number of reports for every total, starting with one for 0. Take the kinds of score one at a time in
  the outer loop, so that different orders are not counted twice. For each kind, go upwards through the totals
  and add the count for the total minus its value, which lets the kind be used again. This takes `O(total *
  len(points))` time and O(total) space.
key_points:
  - text: Each total adds the count for that total minus the kind's value.
    also:
      - Ways for the amount increase by the ways for amount minus value.
      - Sum the ways that skip this kind and the ways that use it again.
  - text: The kinds are taken one at a time, so that orders are not counted twice.
    also:
      - The scores go in the outer loop.
      - Fix an order on the kinds to count combinations, not permutations.
misconceptions:
  - claim: The two loops can be nested either way round.
    correction: With the totals outside, 1 then 2 and 2 then 1 are counted as different reports.
mistakes:
  - Counting the same scores in different orders.
  - Starting with no reports for a total of 0, which leaves every count at 0.
hints:
  - How could you avoid counting 2 then 3 separately from 3 then 2?
  - Count the reports that use only the first kind, then the first two kinds, and so on.
  - A total of 0 has one report, even with no kinds of score.
  - Keep a count for each total, and let each kind in turn sweep upwards through them.
follow_ups:
  - question: What if the order of the scores mattered?
    answer: >-
      Swap the loops, so that the totals are outside. Each total then sums over every kind as its last score,
      which counts each order separately.
    key_points:
      - text: The loops are swapped, so that the totals are outside.
        also:
          - Iterate over amounts first, then kinds.
          - Put the scores in the inner loop.
      - text: Each total sums over every possible last score.
        also:
          - Any kind may come last.
          - Add the ways for total minus each value.
  - question: What if each kind could be scored at most once?
    answer: >-
      Go through the totals from high to low. Each count then reads only counts that do not include this kind
      yet.
    key_points:
      - text: The totals are updated from high to low.
        also:
          - Iterate backwards.
          - Reverse the inner loop.
      - text: The counts that are read do not include this kind yet.
        also:
          - It reads the previous row's values.
          - That stops a score from being reused.
wrong:
  - why: Counts different orders separately.
    code: |-
      def count_reports(points, total):
          reports = [1] + [0] * total
          for score in range(1, total + 1):
              reports[score] = sum(reports[score - value] for value in points if value <= score) % 1_000_000_007
          return reports[total]
  - why: Uses each kind at most once.
    code: |-
      MODULUS = 1_000_000_007


      def count_reports(points: list[int], total: int) -> int:
          # reports[score] counts the reports that use only the kinds seen so far.
          reports = [1] + [0] * total
          for value in points:
              for score in range(total, value - 1, -1):
                  reports[score] = (reports[score] + reports[score - value]) % MODULUS
          return reports[total]
  - why: Forgets the modulus.
    code: |-
      MODULUS = 1_000_000_007


      def count_reports(points: list[int], total: int) -> int:
          # reports[score] counts the reports that use only the kinds seen so far.
          reports = [1] + [0] * total
          for value in points:
              for score in range(value, total + 1):
                  reports[score] = reports[score] + reports[score - value]
          return reports[total]
