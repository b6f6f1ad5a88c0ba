id: code/stepping-stones
language: python
title: Stepping stones
difficulty: easy
patterns: [coding-dynamic-programming]
question: >-
  A row of stones crosses a river, and `safe[i]` says whether stone `i` can be stood on. You start on the
  near bank, one place before the first stone, and must land exactly on the far bank, one place after the
  last. Each hop takes you one or two places forwards. Return the number of different routes that land on
  no unsafe stone, modulo 1,000,000,007. With no stones, there is one route: a single hop.
constraints:
  - '`0 <= len(safe) <= 100_000`'
signature: |-
  count_routes(safe: bool[]) -> int
samples:
  - args: [[true, true]]
    expected: 3
    explanation: You can land on both stones, only the first, or only the second.
  - args: [[true, false, true]]
    expected: 1
    explanation: You must land on the first stone and hop to the third.
hidden:
  - edge: empty
    args: [[]]
    expected: 1
  - edge: single
    args: [[true]]
    expected: 2
  - edge: single
    args: [[false]]
    expected: 1
  - edge: no-answer
    args: [[true, false, false, true]]
    expected: 0
  - edge: order
    args: [[false, true, true, true]]
    expected: 3
  - edge: order
    args: [[true, true, true, false]]
    expected: 3
  - edge: typical
    args: [[true, true, true, true, true, true]]
    expected: 21
  - edge: typical
    args: [[true, true, false, true, true, true]]
    expected: 6
  - edge: boundary
    args: [[true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true,
        true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true, true,
        true, true, true, true, true, true, true, true, true, true, true, true]]
    expected: 971215059
reference: |-
  MODULUS = 1_000_000_007


  def count_routes(safe: list[bool]) -> int:
      two_back, one_back = 0, 1
      for can_stand in safe:
          here = (two_back + one_back) % MODULUS if can_stand else 0
          two_back, one_back = one_back, here
      return (two_back + one_back) % MODULUS
references:
  java: |-
    class Solution {
        public int countRoutes(boolean[] safe) {
            final int modulus = 1_000_000_007;
            int twoBack = 0, oneBack = 1;
            for (boolean canStand : safe) {
                int here = canStand ? (twoBack + oneBack) % modulus : 0;
                twoBack = oneBack;
                oneBack = here;
            }
            return (twoBack + oneBack) % modulus;
        }
    }
  javascript: |-
    function countRoutes(safe) {
      const modulus = 1_000_000_007;
      let twoBack = 0;
      let oneBack = 1;
      for (const canStand of safe) {
        const here = canStand ? (twoBack + oneBack) % modulus : 0;
        twoBack = oneBack;
        oneBack = here;
      }
      return (twoBack + oneBack) % modulus;
    }
  typescript: |-
    function countRoutes(safe: boolean[]): number {
      const modulus = 1_000_000_007;
      let twoBack = 0;
      let oneBack = 1;
      for (const canStand of safe) {
        const here = canStand ? (twoBack + oneBack) % modulus : 0;
        twoBack = oneBack;
        oneBack = here;
      }
      return (twoBack + oneBack) % modulus;
    }
  cpp: |-
    class Solution {
    public:
        int countRoutes(vector<bool>& safe) {
            const int modulus = 1000000007;
            int twoBack = 0, oneBack = 1;
            for (bool canStand : safe) {
                int here = canStand ? (twoBack + oneBack) % modulus : 0;
                twoBack = oneBack;
                oneBack = here;
            }
            return (twoBack + oneBack) % modulus;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 2000
inputs: |-
  def random_args(rng):
      return [[rng.random() < 0.8 for _ in range(rng.randint(0, 12))]]


  def scaled(n, rng):
      return [[index % 50 != 49 for index in range(n)]]
answer: >-
  The number of routes to a place is the sum of the routes to the two places before it. An unsafe stone has
  zero routes. Start with one route at the near bank and work forwards, reusing the last two counts and reducing
  by the modulus. The far bank's count is the answer, in O(n) time and O(1) space.
key_points:
  - text: The routes to a place are the sum of the routes to the previous two places.
    also:
      - It is the Fibonacci recurrence.
      - Add the ways from one back and two back.
  - text: An unsafe stone has zero routes.
    also:
      - Set bad stones to 0.
      - No ways lead through a stone you cannot stand on.
misconceptions:
  - claim: Plain recursion on both hops takes linear time.
    correction: Without stored results it solves the same places again and again, in exponential time.
mistakes:
  - Stopping at the last stone instead of the far bank.
  - Forgetting the modulus.
hints:
  - Where could you have been just before landing on a stone?
  - Work out a count for each place, starting from the near bank.
  - Two unsafe stones in a row block the way, and the row may be empty.
  - The near bank has one route. Each later count depends on just two earlier ones.
follow_ups:
  - question: Why is constant space enough?
    answer: >-
      Each count depends only on the previous two. Older counts are never read again, so they can be discarded.
    key_points:
      - text: Each count depends only on the previous two.
        also:
          - Only the last two matter.
          - A hop reaches back at most two places.
      - text: Older counts can be discarded.
        also:
          - No full table is needed.
          - Just overwrite two variables as you go.
  - question: What if a hop could cover up to `k` places?
    answer: >-
      Each count becomes the sum of the previous k counts. Keep that as a running window sum, so that the
      time stays linear.
    key_points:
      - text: Each count is the sum of the previous k counts.
        also:
          - Add the last k values.
          - Total the ways from every place within reach.
      - text: A running window sum keeps the time linear.
        also:
          - Use a sliding window.
          - Add the newest count and subtract the oldest.
wrong:
  - why: Ignores unsafe stones.
    code: |-
      MODULUS = 1_000_000_007


      def count_routes(safe: list[bool]) -> int:
          two_back, one_back = 0, 1
          for can_stand in safe:
              here = (two_back + one_back) % MODULUS
              two_back, one_back = one_back, here
          return (two_back + one_back) % MODULUS
  - why: Stops at the last stone.
    code: |-
      MODULUS = 1_000_000_007


      def count_routes(safe: list[bool]) -> int:
          two_back, one_back = 0, 1
          for can_stand in safe:
              here = (two_back + one_back) % MODULUS if can_stand else 0
              two_back, one_back = one_back, here
          return one_back
  - why: Forgets the modulus.
    code: |-
      MODULUS = 1_000_000_007


      def count_routes(safe: list[bool]) -> int:
          two_back, one_back = 0, 1
          for can_stand in safe:
              here = (two_back + one_back) if can_stand else 0
              two_back, one_back = one_back, here
          return (two_back + one_back)
