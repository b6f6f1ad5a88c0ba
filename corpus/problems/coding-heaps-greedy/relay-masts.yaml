id: code/relay-masts
language: python
title: Relay masts
difficulty: medium
patterns: [coding-heaps-greedy]
question: >-
  Radio masts stand in a row, one kilometre apart. Mast `i` can send a message to any later mast at most `ranges[i]`
  kilometres away. A message begins at the first mast. Return the fewest transmissions that get it to the last mast, or
  -1 if it cannot get there. With only one mast, the answer is 0.
constraints:
  - "`1 <= len(ranges) <= 100_000`"
  - "`0 <= ranges[i] <= 100_000`"
signature: |-
  fewest_transmissions(ranges: int[]) -> int
samples:
  - args: [[2, 4, 1, 1, 1, 0]]
    expected: 2
    explanation: Send from mast 0 to mast 1, which reaches mast 5.
  - args: [[2, 1, 0, 3]]
    expected: -1
    explanation: Nothing gets past mast 2.
hidden:
  - {edge: single, args: [[0]], expected: 0}
  - {edge: single, args: [[5]], expected: 0}
  - {edge: typical, args: [[3, 1, 4, 1, 1, 2, 1, 1, 1]], expected: 4}
  - {edge: duplicates, args: [[1, 1, 1, 1]], expected: 3}
  - {edge: no-answer, args: [[0, 9]], expected: -1}
  - {edge: no-answer, args: [[1, 2, 0, 0, 7, 1]], expected: -1}
  - {edge: negatives, args: [[3, 0, 0, 1, 0]], expected: 2}
  - {edge: boundary, args: [[100000, 0, 0]], expected: 1}
  - {edge: boundary, args: [[2, 0, 0]], expected: 1}
  - {edge: order, args: [[3, 5, 1, 0, 0, 0, 1]], expected: 2}
reference: |-
  def fewest_transmissions(ranges: list[int]) -> int:
      transmissions = covered = furthest = 0
      for mast in range(len(ranges) - 1):
          furthest = max(furthest, mast + ranges[mast])
          if mast == covered:
              if furthest == mast:
                  return -1
              transmissions += 1
              covered = furthest
      return transmissions
references:
  java: |-
    class Solution {
        public int fewestTransmissions(int[] ranges) {
            int transmissions = 0, covered = 0, furthest = 0;
            for (int mast = 0; mast < ranges.length - 1; mast++) {
                furthest = Math.max(furthest, mast + ranges[mast]);
                if (mast == covered) {
                    if (furthest == mast) return -1;
                    transmissions++;
                    covered = furthest;
                }
            }
            return transmissions;
        }
    }
  javascript: |-
    function fewestTransmissions(ranges) {
      let transmissions = 0;
      let covered = 0;
      let furthest = 0;
      for (let mast = 0; mast < ranges.length - 1; mast++) {
        furthest = Math.max(furthest, mast + ranges[mast]);
        if (mast === covered) {
          if (furthest === mast) return -1;
          transmissions++;
          covered = furthest;
        }
      }
      return transmissions;
    }
  typescript: |-
    function fewestTransmissions(ranges: number[]): number {
      let transmissions = 0;
      let covered = 0;
      let furthest = 0;
      for (let mast = 0; mast < ranges.length - 1; mast++) {
        furthest = Math.max(furthest, mast + ranges[mast]);
        if (mast === covered) {
          if (furthest === mast) return -1;
          transmissions++;
          covered = furthest;
        }
      }
      return transmissions;
    }
  cpp: |-
    class Solution {
    public:
        int fewestTransmissions(vector<int>& ranges) {
            int transmissions = 0, covered = 0, furthest = 0;
            for (int mast = 0; mast < ssize(ranges) - 1; mast++) {
                furthest = max(furthest, mast + ranges[mast]);
                if (mast == covered) {
                    if (furthest == mast) return -1;
                    transmissions++;
                    covered = furthest;
                }
            }
            return transmissions;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.choice([0, 1, 1, 2, 2, 3, 5]) for _ in range(rng.randint(1, 12))]]


  def scaled(n, rng):
      return [rng.choices(range(n // 4, n // 4 + 4), k=n)]
answer: >-
  Scan the masts once, tracking the furthest mast that any of them can reach. Also keep the end of the range that the
  transmissions so far cover. On reaching that end, count one more transmission and extend the range to the furthest
  mast. If it cannot extend, return -1. This takes O(n) time and O(1) space.
key_points:
  - text: A scan tracks the furthest mast that can be reached.
    also:
      - Keep the max of i + ranges[i].
      - Remember how far any mast so far can send.
  - text: One transmission is counted at the end of each covered range.
    also:
      - Increment at the current boundary.
      - When the present reach runs out, add a hop and extend it.
misconceptions:
  - claim: Always sending to the most distant mast in range is best.
    correction: A nearer mast may have a much longer range, and the distant one may be a dead end.
mistakes:
  - Counting a transmission from the last mast.
  - Not noticing that the message is stuck.
hints:
  - Which masts can have the message after one transmission, and which after two?
  - The masts that need the same number of transmissions form an unbroken block.
  - A range of 0 may or may not block the way, and there may be just one mast.
  - While you cross one block, work out where the next block ends.
follow_ups:
  - question: Why can always sending as far as possible go wrong?
    answer: >-
      The most distant mast may have a short range, or none. A nearer mast may reach further on the next transmission,
      so onward reach is what counts.
    key_points:
      - text: The most distant mast may have a short range.
        also:
          - It can be a dead end.
          - You might land on a weak mast.
      - text: A nearer mast may reach further on the next transmission.
        also:
          - A shorter hop can set up a longer one.
          - You could skip over a much stronger mast.
  - question: What if each mast charged its own fee to transmit, and you wanted the lowest total?
    answer: >-
      The fewest transmissions may no longer be the cheapest, so the greedy scan fails. Work out the cheapest cost of
      reaching each mast, with dynamic programming or Dijkstra's algorithm.
    key_points:
      - text: The fewest transmissions may not be the cheapest.
        also:
          - Greedy no longer works.
          - More hops could cost less.
      - text: The cheapest cost is worked out for each mast.
        also:
          - Use DP or Dijkstra.
          - Treat it as a weighted shortest path.
wrong:
  - why: It always sends as far as it can.
    code: |-
      def fewest_transmissions(ranges: list[int]) -> int:
          mast = transmissions = 0
          while mast < len(ranges) - 1:
              if ranges[mast] == 0:
                  return -1
              mast += ranges[mast]
              transmissions += 1
          return transmissions
  - why: It also transmits from the last mast.
    code: |-
      def fewest_transmissions(ranges: list[int]) -> int:
          transmissions = covered = furthest = 0
          for mast in range(len(ranges)):
              furthest = max(furthest, mast + ranges[mast])
              if mast == covered:
                  if furthest == mast:
                      return -1
                  transmissions += 1
                  covered = furthest
          return transmissions
  - why: It tries every pair of masts in range, which is quadratic.
    code: |-
      def fewest_transmissions(ranges: list[int]) -> int:
          n = len(ranges)
          fewest = [0] + [n] * (n - 1)
          for mast, reach in enumerate(ranges):
              for later in range(mast + 1, min(n, mast + reach + 1)):
                  fewest[later] = min(fewest[later], fewest[mast] + 1)
          return fewest[-1] if fewest[-1] < n else -1
