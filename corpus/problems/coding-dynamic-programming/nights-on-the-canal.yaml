id: code/nights-on-the-canal
language: python
title: Nights on the canal
difficulty: easy
patterns: [coding-dynamic-programming]
question: >-
  A narrowboat travels along a canal, and `fees[i]` is the price of a night at mooring `i`. It sets off from a
  boatyard one place before the first mooring, and finishes at a marina one place after the last. Each day it
  goes one or two places forwards, and it pays at every mooring where it stops. The boatyard and the marina are
  free. Return the lowest total price of the trip, which is 0 if there are no moorings.
constraints:
  - '`0 <= len(fees) <= 100_000`'
  - '`0 <= fees[i] <= 10_000`'
signature: |-
  cheapest_cruise(fees: int[]) -> int
samples:
  - args: [[6, 9, 7]]
    expected: 9
    explanation: One night at the middle mooring costs less than nights at both the others.
  - args: [[8, 2, 3, 9, 4, 7]]
    expected: 9
    explanation: The boat stops at the moorings that cost 2, 3 and 4.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[12]]
    expected: 0
  - edge: boundary
    args: [[10000, 9999]]
    expected: 9999
  - edge: boundary
    args: [[3, 10000]]
    expected: 3
  - edge: negatives
    args: [[0, 0, 0, 0]]
    expected: 0
  - edge: duplicates
    args: [[5, 5, 5, 5, 5]]
    expected: 10
  - edge: order
    args: [[1, 2, 3, 4, 5, 6]]
    expected: 9
  - edge: order
    args: [[6, 5, 4, 3, 2, 1]]
    expected: 9
  - edge: typical
    args: [[2, 30, 4, 1, 25, 3, 2, 40]]
    expected: 12
  - edge: ties
    args: [[2, 4, 2]]
    expected: 4
reference: |-
  def cheapest_cruise(fees: list[int]) -> int:
      # The lowest price of a trip that stops two places back, and one place back.
      two_back = one_back = 0
      for fee in fees:
          two_back, one_back = one_back, fee + min(two_back, one_back)
      return min(two_back, one_back)
references:
  java: |-
    class Solution {
        public int cheapestCruise(int[] fees) {
            // The lowest price of a trip that stops two places back, and one place back.
            int twoBack = 0, oneBack = 0;
            for (int fee : fees) {
                int here = fee + Math.min(twoBack, oneBack);
                twoBack = oneBack;
                oneBack = here;
            }
            return Math.min(twoBack, oneBack);
        }
    }
  javascript: |-
    function cheapestCruise(fees) {
      // The lowest price of a trip that stops two places back, and one place back.
      let twoBack = 0;
      let oneBack = 0;
      for (const fee of fees) {
        [twoBack, oneBack] = [oneBack, fee + Math.min(twoBack, oneBack)];
      }
      return Math.min(twoBack, oneBack);
    }
  typescript: |-
    function cheapestCruise(fees: number[]): number {
      // The lowest price of a trip that stops two places back, and one place back.
      let twoBack = 0;
      let oneBack = 0;
      for (const fee of fees) {
        [twoBack, oneBack] = [oneBack, fee + Math.min(twoBack, oneBack)];
      }
      return Math.min(twoBack, oneBack);
    }
  cpp: |-
    class Solution {
    public:
        int cheapestCruise(vector<int>& fees) {
            // The lowest price of a trip that stops two places back, and one place back.
            int twoBack = 0, oneBack = 0;
            for (int fee : fees) {
                int here = fee + min(twoBack, oneBack);
                twoBack = oneBack;
                oneBack = here;
            }
            return min(twoBack, oneBack);
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 4000
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 12) for _ in range(rng.randint(0, 10))]]


  def scaled(n, rng):
      return [rng.choices(range(1, 10_001), k=n)]
answer: >-
  Work along the canal, keeping the lowest price of a trip that stops at each mooring. That is its fee plus the
  cheaper of the totals for the two places before it. The marina is reached from either of the last two places,
  so the answer is the smaller of their totals. Only two totals are needed at once, so this takes O(n) time and
  O(1) space.
key_points:
  - text: A mooring's total is its fee plus the cheaper of the two previous totals.
    also:
      - Add the cost here to the min of one back and two back.
      - Arrive from whichever of the two earlier stops was cheaper to reach.
  - text: The answer is the smaller of the last two totals.
    also:
      - Return the min of the final two values.
      - The marina can be reached from either of the last two places.
misconceptions:
  - claim: Always stopping at the cheaper of the next two moorings gives the lowest total.
    correction: A cheap stop can force another. With fees of 6, 9 and 7, that pays 13, where 9 is enough.
mistakes:
  - Always paying for the first or the last mooring.
  - Reading the first two fees when the list is shorter.
hints:
  - Where could the boat have spent the night before it reached a mooring?
  - Find the lowest price of reaching each mooring, starting with the nearest.
  - The boat need not stop at the first mooring or the last, and there may be none.
  - The price of stopping here comes from this fee and two earlier totals.
follow_ups:
  - question: Why is plain recursion on the two choices so slow?
    answer: >-
      It reaches the same mooring by many routes and solves it again each time. The calls branch in two at every
      place, so their number grows exponentially.
    key_points:
      - text: The same mooring is solved again and again.
        also:
          - The subproblems overlap.
          - Work is repeated because nothing is cached.
      - text: The number of calls grows exponentially.
        also:
          - Every call makes two more.
          - The call tree grows like the Fibonacci numbers.
  - question: What if you had to list the stops too?
    answer: >-
      Store for each place which earlier place gave its lowest total. Then follow those links back from the
      marina, and reverse the list.
    key_points:
      - text: Each place stores which earlier place gave its total.
        also:
          - Keep parent pointers.
          - Remember the choice made at every mooring.
      - text: The stops are found by following the links back from the marina.
        also:
          - Trace back from the end.
          - Walk backwards and reverse the path.
wrong:
  - why: Always stops at the last mooring.
    code: |-
      def cheapest_cruise(fees: list[int]) -> int:
          # The lowest price of a trip that stops two places back, and one place back.
          two_back = one_back = 0
          for fee in fees:
              two_back, one_back = one_back, fee + min(two_back, one_back)
          return one_back
  - why: Tries only alternate moorings.
    code: |-
      def cheapest_cruise(fees):
          return min(sum(fees[::2]), sum(fees[1::2]))
