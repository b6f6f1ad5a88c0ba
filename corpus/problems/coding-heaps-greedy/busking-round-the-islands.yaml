id: code/busking-round-the-islands
language: python
title: Busking round the islands
difficulty: medium
patterns: [coding-heaps-greedy]
question: >-
  A ferry calls at a ring of islands, going from island `i` to island `i + 1`, and from the last back to island 0. A
  busker earns `takings[i]` on island `i`, and then pays `fares[i]` to sail to the next. She starts with no money on
  an island of her choice, and must sail once round the ring, back to that island, without ever being short of a fare.
  Paying with her last penny is allowed. Return the lowest index at which she can start, or -1 if there is none. With
  one island she still pays for one sailing.
constraints:
  - "`1 <= len(takings) == len(fares) <= 100_000`"
  - "`0 <= takings[i], fares[i] <= 10_000`"
signature: |-
  starting_island(takings: int[], fares: int[]) -> int
samples:
  - args: [[2, 1, 9, 3], [4, 3, 2, 5]]
    expected: 2
    explanation: >-
      From island 2 she has 7, 5, 3 and then 1 left after each fare. On islands 0 and 1 she cannot pay the first fare.
  - args: [[5, 2, 2], [3, 3, 4]]
    expected: -1
    explanation: Wherever she starts, she earns 9 and the fares come to 10.
hidden:
  - edge: single
    args: [[4], [4]]
    expected: 0
  - edge: single
    args: [[3], [4]]
    expected: -1
  - edge: typical
    args: [[5, 1, 2, 8, 1], [3, 4, 3, 2, 4]]
    expected: 3
  - edge: ties
    args: [[3, 3, 3], [3, 3, 3]]
    expected: 0
  - edge: ties
    args: [[0, 4, 0, 9], [1, 3, 1, 1]]
    expected: 1
  - edge: order
    args: [[1, 1, 1, 7], [2, 2, 2, 4]]
    expected: 3
  - edge: order
    args: [[6, 0, 4, 4], [1, 6, 1, 1]]
    expected: 2
  - edge: negatives
    args: [[0, 0, 0], [0, 0, 0]]
    expected: 0
  - edge: no-answer
    args: [[1, 1, 6], [4, 4, 1]]
    expected: -1
  - edge: boundary
    args: [[0, 10000], [10000, 0]]
    expected: 1
reference: |-
  def starting_island(takings: list[int], fares: list[int]) -> int:
      start = purse = total = 0
      for island in range(len(takings)):
          gain = takings[island] - fares[island]
          total += gain
          purse += gain
          if purse < 0:
              start, purse = island + 1, 0
      return start if total >= 0 else -1
references:
  java: |-
    class Solution {
        public int startingIsland(int[] takings, int[] fares) {
            int start = 0, purse = 0, total = 0;
            for (int island = 0; island < takings.length; island++) {
                int gain = takings[island] - fares[island];
                total += gain;
                purse += gain;
                if (purse < 0) {
                    start = island + 1;
                    purse = 0;
                }
            }
            return total >= 0 ? start : -1;
        }
    }
  javascript: |-
    function startingIsland(takings, fares) {
      let start = 0;
      let purse = 0;
      let total = 0;
      for (let island = 0; island < takings.length; island++) {
        const gain = takings[island] - fares[island];
        total += gain;
        purse += gain;
        if (purse < 0) {
          start = island + 1;
          purse = 0;
        }
      }
      return total >= 0 ? start : -1;
    }
  typescript: |-
    function startingIsland(takings: number[], fares: number[]): number {
      let start = 0;
      let purse = 0;
      let total = 0;
      for (let island = 0; island < takings.length; island++) {
        const gain = takings[island] - fares[island];
        total += gain;
        purse += gain;
        if (purse < 0) {
          start = island + 1;
          purse = 0;
        }
      }
      return total >= 0 ? start : -1;
    }
  cpp: |-
    class Solution {
    public:
        int startingIsland(vector<int>& takings, vector<int>& fares) {
            int n = takings.size(), start = 0, purse = 0, total = 0;
            for (int island = 0; island < n; island++) {
                int gain = takings[island] - fares[island];
                total += gain;
                purse += gain;
                if (purse < 0) {
                    start = island + 1;
                    purse = 0;
                }
            }
            return total >= 0 ? start : -1;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(1, 8)
      return [rng.choices(range(7), k=n), rng.choices(range(6), k=n)]


  def scaled(n, rng):
      # Every start but the last goes well until the last island but one.
      fares = rng.choices(range(1, 100), k=n)
      takings = fares.copy()
      takings[0] += 1
      takings[-2] -= 1
      fares[-2] += 1
      takings[-1] += 1
      return [takings, fares]
answer: >-
  Make one pass from island 0, keeping the money in the purse since the current start. When it goes negative, no
  island from that start to here can work, so start again at the next island with an empty purse. If the total takings
  cover the total fares, the last start chosen is the answer; otherwise return -1. This takes O(n) time and O(1)
  space.
key_points:
  - text: When the purse goes negative, the start moves to the next island.
    also:
      - Reset the running balance and start after the failure.
      - Skip every start up to where you ran out.
  - text: A start exists only if the total takings cover the total fares.
    also:
      - Return -1 if the overall sum is negative.
      - Check that earnings are at least the costs in all.
misconceptions:
  - claim: The best start is the island with the largest gain.
    correction: >-
      A large gain may be followed by a larger loss. What matters is the running balance all the way round.
mistakes:
  - Moving the start on by only one after a failure, which takes quadratic time.
  - Restarting when the purse is exactly 0, which skips the lowest start.
  - Forgetting to check the totals.
hints:
  - If she sets out from one island and is stranded at another, could a start between them do better?
  - One pass is enough, with a candidate start and a running balance.
  - An empty purse is no failure, and there may be no start at all.
  - After a failure, move the start past it. The totals tell you whether the last candidate works.
follow_ups:
  - question: Why can every start up to the failure be skipped?
    answer: >-
      She reached each island in between with zero or more in her purse. Starting there with nothing leaves her no
      richer, so she fails at the same place or sooner.
    key_points:
      - text: She reached each island in between with a balance of zero or more.
        also:
          - The purse was never negative before.
          - She arrived there with money to spare or none.
      - text: Starting there with nothing fails at the same place or sooner.
        also:
          - An empty purse is no better.
          - She would still run out by that point.
  - question: What if she had to start on island 0, but could bring savings? How much would she need?
    answer: >-
      Add up the takings minus the fares in order, and find the lowest running balance. She needs enough to lift that
      to zero, or nothing if it is never negative.
    key_points:
      - text: Find the lowest running balance on the way round.
        also:
          - Take the minimum prefix sum.
          - See how far into debt she would go.
      - text: The savings must lift that lowest balance to zero.
        also:
          - Negate the minimum.
          - Bring enough to cover the worst shortfall.
wrong:
  - why: It restarts on an empty purse, and so passes over the lowest start.
    code: |-
      def starting_island(takings: list[int], fares: list[int]) -> int:
          start = purse = total = 0
          for island in range(len(takings)):
              gain = takings[island] - fares[island]
              total += gain
              purse += gain
              if purse <= 0:
                  start, purse = island + 1, 0
          return start if total >= 0 else -1
  - why: It never checks that the takings cover the fares in all.
    code: |-
      def starting_island(takings: list[int], fares: list[int]) -> int:
          start = purse = total = 0
          for island in range(len(takings)):
              gain = takings[island] - fares[island]
              total += gain
              purse += gain
              if purse < 0:
                  start, purse = island + 1, 0
          return start if start < len(takings) else -1
  - why: It tries the trip from every island, which takes quadratic time.
    code: |-
      def starting_island(takings: list[int], fares: list[int]) -> int:
          n = len(takings)
          for start in range(n):
              purse = 0
              for step in range(n):
                  island = (start + step) % n
                  purse += takings[island] - fares[island]
                  if purse < 0:
                      break
              else:
                  return start
          return -1
