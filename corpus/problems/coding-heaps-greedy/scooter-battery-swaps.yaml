id: code/scooter-battery-swaps
language: python
title: Scooter battery swaps
difficulty: medium
patterns: [coding-heaps-greedy]
question: >-
  Battery docks stand along a cycle path, one kilometre apart. The battery in dock `i` can carry a scooter
  `charges[i]` kilometres. You set off from the first dock with its battery. At any dock that you reach, you may ride
  on, or swap your battery for the one there; the scooter holds only one, so what was left in the old one is lost.
  Return whether you can reach the last dock. Arriving with a flat battery counts, and with only one dock you are
  there already.
constraints:
  - "`1 <= len(charges) <= 100_000`"
  - "`0 <= charges[i] <= 100_000`"
signature: |-
  can_finish(charges: int[]) -> bool
samples:
  - args: [[2, 4, 0, 0, 1, 0]]
    expected: true
    explanation: Swap at dock 1, whose battery lasts the four kilometres to the end.
  - args: [[2, 1, 0, 6, 2]]
    expected: false
    explanation: Whether or not you swap at dock 1, you stop at dock 2, whose battery is flat.
hidden:
  - edge: single
    args: [[0]]
    expected: true
  - edge: single
    args: [[5]]
    expected: true
  - edge: negatives
    args: [[0, 3]]
    expected: false
  - edge: boundary
    args: [[1, 0]]
    expected: true
  - edge: typical
    args: [[1, 2, 0, 3, 0, 0, 1, 4]]
    expected: true
  - edge: order
    args: [[3, 5, 0, 0, 0, 0, 0]]
    expected: true
  - edge: order
    args: [[4, 1, 0, 0, 0]]
    expected: true
  - edge: duplicates
    args: [[1, 1, 1, 1, 1]]
    expected: true
  - edge: no-answer
    args: [[2, 2, 0, 0, 9]]
    expected: false
  - edge: no-answer
    args: [[1, 0, 8, 8]]
    expected: false
  - edge: boundary
    args: [[100000, 0, 0, 0]]
    expected: true
reference: |-
  def can_finish(charges: list[int]) -> bool:
      furthest = 0
      for dock, charge in enumerate(charges):
          if dock > furthest:
              return False
          furthest = max(furthest, dock + charge)
      return True
references:
  java: |-
    class Solution {
        public boolean canFinish(int[] charges) {
            int furthest = 0;
            for (int dock = 0; dock < charges.length; dock++) {
                if (dock > furthest) return false;
                furthest = Math.max(furthest, dock + charges[dock]);
            }
            return true;
        }
    }
  javascript: |-
    function canFinish(charges) {
      let furthest = 0;
      for (let dock = 0; dock < charges.length; dock++) {
        if (dock > furthest) return false;
        furthest = Math.max(furthest, dock + charges[dock]);
      }
      return true;
    }
  typescript: |-
    function canFinish(charges: number[]): boolean {
      let furthest = 0;
      for (let dock = 0; dock < charges.length; dock++) {
        if (dock > furthest) return false;
        furthest = Math.max(furthest, dock + charges[dock]);
      }
      return true;
    }
  cpp: |-
    class Solution {
    public:
        bool canFinish(vector<int>& charges) {
            int n = charges.size(), furthest = 0;
            for (int dock = 0; dock < n; dock++) {
                if (dock > furthest) return false;
                furthest = max(furthest, dock + charges[dock]);
            }
            return true;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [rng.choices([0, 0, 1, 1, 2, 3, 4], k=rng.randint(1, 10))]


  def scaled(n, rng):
      # Every battery runs out one dock short of the end.
      return [[*range(n - 2, -1, -1), 1]]
answer: >-
  Walk along the docks, keeping the furthest position that can be reached so far. Each dock within reach may extend it
  to the dock's index plus its charge. If a dock lies beyond the furthest reach, return false; if the walk gets to the
  end, return true. This takes O(n) time and O(1) space.
key_points:
  - text: Track the furthest position that can be reached so far.
    also:
      - Keep the max reach.
      - Update the range with the index plus the charge.
  - text: A dock beyond the furthest reach means that the end cannot be reached.
    also:
      - Return false if the index passes the reach.
      - You are stuck once you cannot get to the current dock.
other_approaches:
  - answer: >-
      Walk backwards with a goal that starts at the last dock. Whenever the battery of a dock reaches the goal, that
      dock becomes the goal. Return whether the goal ends at the first dock. This takes O(n) time and O(1) space.
    key_points:
      - text: Walk backwards, moving the goal to any dock that can reach it.
        also:
          - Shift the target left.
          - Track the leftmost good index from the end.
      - text: The end can be reached if the goal arrives at the first dock.
        also:
          - Check that the goal is 0.
          - True when the target gets back to the start.
misconceptions:
  - claim: It is best to ride each battery until it is flat.
    correction: A dock passed on the way may hold a battery that goes much further.
mistakes:
  - Failing at any flat battery, though it can often be ridden past.
  - Using the charge of a dock that cannot be reached.
  - Adding charges together, though the scooter holds only one battery.
hints:
  - If you can reach some dock, what do you know about the docks before it?
  - One number can describe all the docks that you can reach.
  - A flat battery is not always the end, and the last dock needs no charge.
  - At each dock within reach, ask whether its battery would take you further than any so far.
follow_ups:
  - question: Why is one number enough to describe where you can get to?
    answer: >-
      To reach a dock you ride past every earlier one, and could stop there. So the reachable docks form an unbroken
      stretch from the start, which its far end describes.
    key_points:
      - text: Every dock before a reachable dock is also reachable.
        also:
          - You can always stop short.
          - There are no gaps in what you can reach.
      - text: The far end describes the whole reachable stretch.
        also:
          - Only the maximum matters.
          - It is a prefix, so keep its last index.
  - question: What if you wanted the fewest swaps?
    answer: >-
      Keep the end of the range for the current number of swaps, and the furthest reach of any dock in it. On coming
      to the end of that range, count a swap and extend the range to the furthest reach.
    key_points:
      - text: Track the end of the current range as well as the furthest reach.
        also:
          - Treat each range as a BFS level.
          - Keep a window of docks for each number of swaps.
      - text: Count a swap each time the current range is used up.
        also:
          - Add one at the boundary.
          - Increment when you move to the next level.
wrong:
  - why: It forgets a longer reach from an earlier dock.
    code: |-
      def can_finish(charges: list[int]) -> bool:
          furthest = 0
          for dock, charge in enumerate(charges):
              if dock > furthest:
                  return False
              furthest = dock + charge
          return True
  - why: It adds the charges together.
    code: |-
      def can_finish(charges: list[int]) -> bool:
          furthest = 0
          for dock, charge in enumerate(charges):
              if dock > furthest:
                  return False
              furthest = furthest + charge
          return True
  - why: It marks every dock that each battery reaches, which takes quadratic time.
    code: |-
      def can_finish(charges: list[int]) -> bool:
          reached = [True] + [False] * (len(charges) - 1)
          for dock, charge in enumerate(charges):
              if reached[dock]:
                  for later in range(dock + 1, min(len(charges), dock + charge + 1)):
                      reached[later] = True
          return reached[-1]
