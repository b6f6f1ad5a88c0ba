id: code/gigs-and-rest-days
language: python
title: Gigs and rest days
difficulty: easy
patterns: [coding-dynamic-programming]
question: >-
  A singer is offered one gig a night, and `fees[i]` is the fee for night `i`. She never sings on two nights
  in a row. Return the most that she can earn. She may turn down any number of gigs, and earns 0 if there
  are none.
constraints:
  - '`0 <= len(fees) <= 100_000`'
  - '`0 <= fees[i] <= 10_000`'
signature: |-
  best_earnings(fees: int[]) -> int
samples:
  - args: [[5, 8, 6]]
    expected: 11
    explanation: The first and last nights together beat the middle one.
  - args: [[9, 2, 1, 7]]
    expected: 16
    explanation: Resting for two nights lets her take 9 and 7.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[4]]
    expected: 4
  - edge: boundary
    args: [[3, 10000]]
    expected: 10000
  - edge: negatives
    args: [[0, 0, 0]]
    expected: 0
  - edge: duplicates
    args: [[5, 5, 5, 5, 5]]
    expected: 15
  - edge: order
    args: [[1, 2, 3, 4, 5, 6]]
    expected: 12
  - edge: order
    args: [[8, 1, 1, 8, 1, 1, 8]]
    expected: 24
  - edge: typical
    args: [[6, 7, 6, 1, 3, 9, 4]]
    expected: 21
  - edge: ties
    args: [[2, 4, 2]]
    expected: 4
reference: |-
  def best_earnings(fees: list[int]) -> int:
      two_back = one_back = 0
      for fee in fees:
          two_back, one_back = one_back, max(one_back, two_back + fee)
      return one_back
references:
  java: |-
    class Solution {
        public int bestEarnings(int[] fees) {
            int twoBack = 0, oneBack = 0;
            for (int fee : fees) {
                int best = Math.max(oneBack, twoBack + fee);
                twoBack = oneBack;
                oneBack = best;
            }
            return oneBack;
        }
    }
  javascript: |-
    function bestEarnings(fees) {
      let twoBack = 0;
      let oneBack = 0;
      for (const fee of fees) {
        const best = Math.max(oneBack, twoBack + fee);
        twoBack = oneBack;
        oneBack = best;
      }
      return oneBack;
    }
  typescript: |-
    function bestEarnings(fees: number[]): number {
      let twoBack = 0;
      let oneBack = 0;
      for (const fee of fees) {
        const best = Math.max(oneBack, twoBack + fee);
        twoBack = oneBack;
        oneBack = best;
      }
      return oneBack;
    }
  cpp: |-
    class Solution {
    public:
        int bestEarnings(vector<int>& fees) {
            int twoBack = 0, oneBack = 0;
            for (int fee : fees) {
                int best = max(oneBack, twoBack + fee);
                twoBack = oneBack;
                oneBack = best;
            }
            return oneBack;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 2000
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 12) for _ in range(rng.randint(0, 10))]]


  def scaled(n, rng):
      return [rng.choices(range(1, 10_001), k=n)]
answer: >-
  Go through the nights, keeping the best earnings so far. For each night, take the better of singing and
  resting. Singing earns the fee plus the best total up to two nights before, while resting keeps the previous
  night's best. Only two totals are needed at once, so this takes O(n) time and O(1) space.
key_points:
  - text: Each night takes the better of singing and resting.
    also:
      - Take the max of take and skip.
      - Decide whether doing this gig or missing it earns more.
  - text: Singing earns the fee plus the best total from two nights before.
    also:
      - Take means the fee plus the best two back.
      - Add this fee to the best that leaves last night free.
misconceptions:
  - claim: The answer is the larger of the totals for odd nights and even nights.
    correction: The best plan may rest for two nights running, as with fees of 9, 2, 1 and 7.
mistakes:
  - Greedily taking the largest fee first.
  - Reading the first two fees when the list is shorter.
hints:
  - What does singing tonight rule out?
  - Find the best earnings for the first night, then the first two, and so on.
  - The best plan can have two rest days in a row, and there may be no gigs.
  - Tonight's best comes from tonight's fee and two earlier best totals.
follow_ups:
  - question: Why does taking the largest fee first fail?
    answer: Taking a gig rules out both its neighbours. Together they can be worth more, as with 5, 8 and
      6.
    key_points:
      - text: Taking a gig rules out both its neighbours.
        also:
          - It blocks the adjacent nights.
          - You lose the night before and the night after.
      - text: The neighbours together can be worth more.
        also:
          - Two smaller fees can beat one big one.
          - 5 plus 6 is more than 8.
  - question: What if the schedule were a circle, so that the first and last nights were neighbours?
    answer: >-
      Solve it twice, once without the first night and once without the last, and take the larger result.
      A single night is a special case.
    key_points:
      - text: The problem is solved without the first night and again without the last.
        also:
          - Run it twice, dropping one end each time.
          - Split the circle into two straight cases.
      - text: The answer is the larger of the two results.
        also:
          - Take the max.
          - Keep whichever run earns more.
wrong:
  - why: Tries only alternate nights.
    code: |-
      def best_earnings(fees):
          return max(sum(fees[::2]), sum(fees[1::2]))
  - why: Always sings on the last night.
    code: |-
      def best_earnings(fees: list[int]) -> int:
          two_back = one_back = 0
          for fee in fees:
              two_back, one_back = one_back, two_back + fee
          return one_back
