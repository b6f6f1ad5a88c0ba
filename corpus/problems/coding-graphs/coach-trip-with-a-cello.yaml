id: code/coach-trip-with-a-cello
language: python
title: Coach trip with a cello
difficulty: medium
patterns: [coding-graphs, coding-dynamic-programming]
question: >-
  There are `n` towns, numbered from 0 to `n - 1`. Each `[a, b, fare]` in `coaches` is a one-way coach from town `a` to
  a different town `b`. You are carrying a cello, and will change coaches at most `max_changes` times, so you ride at
  most `max_changes + 1` coaches. Return the least total fare from town `start` to town `goal`, or -1 if no such trip
  exists. If `start` is `goal`, return 0.
constraints:
  - "`1 <= n <= 1_000` and `0 <= max_changes < n`"
  - "`0 <= len(coaches) <= 2_000`"
  - "`0 <= fare <= 10_000`"
  - Several coaches may join the same towns.
signature: |-
  cheapest_trip(n: int, coaches: int[][], start: int, goal: int, max_changes: int) -> int
samples:
  - args: [4, [[0, 1, 3], [1, 2, 4], [2, 3, 2], [1, 3, 12], [0, 3, 20]], 0, 3, 1]
    expected: 15
    explanation: Changing at town 1 costs 3 + 12. Going on through town 2 would cost only 9, but takes two changes.
  - args: [3, [[0, 1, 5], [1, 2, 5]], 0, 2, 0]
    expected: -1
    explanation: There is no direct coach.
hidden:
  - {edge: empty, args: [2, [], 0, 1, 1], expected: -1}
  - {edge: single, args: [1, [], 0, 0, 0], expected: 0}
  - {edge: boundary, args: [3, [[0, 1, 1], [1, 2, 1], [0, 2, 10000]], 0, 2, 0], expected: 10000}
  - {edge: boundary, args: [4, [[2, 3, 1], [1, 2, 1], [0, 1, 1]], 0, 3, 2], expected: 3}
  - {edge: duplicates, args: [2, [[0, 1, 9], [0, 1, 4], [0, 1, 7]], 0, 1, 0], expected: 4}
  - {edge: no-answer, args: [3, [[1, 0, 2], [2, 1, 2]], 0, 2, 2], expected: -1}
  - {edge: negatives, args: [3, [[2, 1, 0], [1, 0, 0], [2, 0, 1]], 2, 0, 1], expected: 0}
  - {edge: cycles, args: [4, [[0, 1, 1], [1, 0, 1], [1, 2, 6], [2, 1, 1]], 0, 2, 3], expected: 7}
  - {edge: order, args: [5, [[0, 1, 1], [1, 2, 1], [0, 2, 5], [2, 3, 1], [3, 4, 1]], 0, 4, 2], expected: 7}
  - {edge: typical, args: [5, [[3, 0, 4], [0, 1, 2], [3, 2, 1], [2, 4, 1], [4, 0, 1], [3, 1, 9]], 3, 1, 2], expected: 6}
reference: |-
  import math


  def cheapest_trip(n: int, coaches: list[list[int]], start: int, goal: int, max_changes: int) -> int:
      costs = [math.inf] * n
      costs[start] = 0
      for _ in range(max_changes + 1):
          before = costs[:]
          for a, b, fare in coaches:
              if before[a] + fare < costs[b]:
                  costs[b] = before[a] + fare
      return -1 if costs[goal] == math.inf else costs[goal]
references:
  java: |-
    class Solution {
        private static final int NO_TRIP = 1_000_000_000;

        public int cheapestTrip(int n, int[][] coaches, int start, int goal, int maxChanges) {
            int[] costs = new int[n];
            Arrays.fill(costs, NO_TRIP);
            costs[start] = 0;
            for (int round = 0; round <= maxChanges; round++) {
                int[] before = costs.clone();
                for (int[] coach : coaches) {
                    costs[coach[1]] = Math.min(costs[coach[1]], before[coach[0]] + coach[2]);
                }
            }
            return costs[goal] == NO_TRIP ? -1 : costs[goal];
        }
    }
  javascript: |-
    function cheapestTrip(n, coaches, start, goal, maxChanges) {
      const costs = new Array(n).fill(Infinity);
      costs[start] = 0;
      for (let round = 0; round <= maxChanges; round++) {
        const before = costs.slice();
        for (const [a, b, fare] of coaches) costs[b] = Math.min(costs[b], before[a] + fare);
      }
      return costs[goal] === Infinity ? -1 : costs[goal];
    }
  typescript: |-
    function cheapestTrip(n: number, coaches: number[][], start: number, goal: number, maxChanges: number): number {
      const costs = new Array<number>(n).fill(Infinity);
      costs[start] = 0;
      for (let round = 0; round <= maxChanges; round++) {
        const before = costs.slice();
        for (const [a, b, fare] of coaches) costs[b] = Math.min(costs[b], before[a] + fare);
      }
      return costs[goal] === Infinity ? -1 : costs[goal];
    }
  cpp: |-
    class Solution {
    public:
        int cheapestTrip(int n, vector<vector<int>>& coaches, int start, int goal, int maxChanges) {
            const int NO_TRIP = 1000000000;
            vector<int> costs(n, NO_TRIP);
            costs[start] = 0;
            for (int round = 0; round <= maxChanges; round++) {
                vector<int> before = costs;
                for (const auto& coach : coaches) {
                    costs[coach[1]] = min(costs[coach[1]], before[coach[0]] + coach[2]);
                }
            }
            return costs[goal] == NO_TRIP ? -1 : costs[goal];
        }
    };
target:
  time: O(k × (n + m)), for k changes and m coaches
  space: O(n)
  growth: quadratic
  large: 400
inputs: |-
  def random_args(rng):
      n = rng.randint(2, 6)
      coaches = [[*rng.sample(range(n), 2), rng.choice([0, 1, 2, 3, 9, 20])] for _ in range(rng.randint(0, 14))]
      return [n, coaches, *rng.sample(range(n), 2), rng.randrange(min(n, 4))]


  def scaled(n, rng):
      # Skipping a town is dear, but the limit forces some skips, and there are very many ways to choose them.
      towns = n // 2
      coaches = [[town, town + 1, rng.randint(1, 10)] for town in range(towns - 1)]
      coaches += [[town, town + 2, rng.randint(25, 40)] for town in range(towns - 2)]
      return [towns, coaches, 0, towns - 1, towns * 3 // 4]
answer: >-
  Run Bellman-Ford for `max_changes + 1` rounds, keeping the cheapest known cost of each town. In each round, try every
  coach, reading costs from a copy made before the round, so that a round adds at most one ride. After the last round
  the goal's cost is the answer, or -1 if it was never reached. This takes O(k × (n + m)) time for k changes and m
  coaches, and O(n) space.
key_points:
  - text: Relax every coach once for each ride allowed.
    also:
      - Run Bellman-Ford for k + 1 rounds.
      - Go level by level, one more coach each time.
  - text: Each round reads only the previous round's costs.
    also:
      - Use a copy of the distance array.
      - Keep old and new prices apart so that a round adds one ride.
other_approaches:
  - answer: >-
      Run Dijkstra's algorithm over states of a town and the rides used. Take the cheapest state from a min-heap, and
      expand it only if it is within the limit and uses fewer rides than any earlier visit to that town.
    key_points:
      - text: A state holds both the town and the rides used.
        also:
          - Track the stops along with the cost.
          - A town may be revisited with fewer changes.
      - text: A min-heap gives the cheapest state next.
        also:
          - Dijkstra with a priority queue.
          - Pop by lowest fare until the goal comes out.
misconceptions:
  - claim: Dijkstra's algorithm can settle each town once, at its cheapest fare, and just stop at the limit.
    correction: A dearer way to a town may use fewer rides, and be the only one that can go on to the goal.
mistakes:
  - Updating costs in place, so that one round chains several rides.
  - Allowing as many rides as changes, instead of one more.
  - Adding a fare to the largest integer, which overflows.
hints:
  - If you knew the cheapest fares with two rides, could you find them with three?
  - Work in rounds, allowing one more ride in each.
  - The cheapest way to a town on the route may use too many rides.
  - In each round try every coach, starting from the fares as they stood before that round.
follow_ups:
  - question: Why does each round read from a copy of the costs?
    answer: >-
      Without the copy, a cost that was lowered earlier in the round could be extended again in the same round. One
      round would then add several rides, and the trip could break the limit.
    key_points:
      - text: Without it, an update could be reused in the same round.
        also:
          - In-place relaxations chain together.
          - One pass could follow several edges.
      - text: The trip could then use too many rides.
        also:
          - The limit on changes would be broken.
          - The round number would no longer bound the path's length.
  - question: What would you do if there were no limit on changes?
    answer: >-
      Use Dijkstra's algorithm with a min-heap, as no fare is negative. Each town is then settled once, which takes
      O(m log m) time for m coaches.
    key_points:
      - text: Use Dijkstra's algorithm.
        also:
          - Use a priority queue by cost.
          - Always expand the cheapest town next.
      - text: It works because no fare is negative.
        also:
          - The weights are non-negative.
          - Riding further never lowers the total.
wrong:
  - why: It updates costs in place, so one round can add several rides.
    code: |-
      import math


      def cheapest_trip(n: int, coaches: list[list[int]], start: int, goal: int, max_changes: int) -> int:
          costs = [math.inf] * n
          costs[start] = 0
          for _ in range(max_changes + 1):
              for a, b, fare in coaches:
                  if costs[a] + fare < costs[b]:
                      costs[b] = costs[a] + fare
          return -1 if costs[goal] == math.inf else costs[goal]
  - why: It allows one ride too few.
    code: |-
      import math


      def cheapest_trip(n: int, coaches: list[list[int]], start: int, goal: int, max_changes: int) -> int:
          costs = [math.inf] * n
          costs[start] = 0
          for _ in range(max_changes):
              before = costs[:]
              for a, b, fare in coaches:
                  if before[a] + fare < costs[b]:
                      costs[b] = before[a] + fare
          return -1 if costs[goal] == math.inf else costs[goal]
