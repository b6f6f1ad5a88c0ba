id: code/hoses-for-the-planters
language: python
title: Hoses for the planters
difficulty: medium
patterns: [coding-graphs, coding-heaps-greedy]
question: >-
  A courtyard has `planters` at the given `[x, y]` positions. A hose joins two planters, and has to follow the lines of
  the paving, so its length is `|x1 - x2| + |y1 - y2|`. Hoses meet only at planters, even if they cross. Return the
  least total length of hose that lets water get from any planter to any other, directly or through other planters. With
  fewer than two planters, return 0.
constraints:
  - "`0 <= len(planters) <= 1_000`"
  - Each coordinate is an integer from -100,000 to 100,000.
  - Several planters may share a position.
signature: |-
  least_hose(planters: int[][]) -> int
samples:
  - args: [[[0, 0], [1, 2], [6, 2], [1, -1]]]
    expected: 10
    explanation: Join [0, 0] to [1, -1] with 2 and to [1, 2] with 3. Then join [1, 2] to [6, 2] with 5.
  - args: [[[4, 4], [4, 4], [5, 7]]]
    expected: 4
    explanation: The first two planters need a hose of length 0, and the third needs 1 + 3.
hidden:
  - {edge: empty, args: [[]], expected: 0}
  - {edge: single, args: [[[3, 9]]], expected: 0}
  - {edge: duplicates, args: [[[2, 2], [2, 2], [2, 2]]], expected: 0}
  - {edge: negatives, args: [[[-3, -4], [0, 0], [-3, 1]]], expected: 9}
  - {edge: ties, args: [[[0, 0], [0, 2], [2, 0], [2, 2]]], expected: 6}
  - {edge: order, args: [[[0, 0], [10, 0], [1, 0], [11, 0]]], expected: 11}
  - {edge: typical, args: [[[0, 0], [3, 0], [-3, 0], [0, 3], [0, -3]]], expected: 12}
  - {edge: order, args: [[[5, 0], [0, 0], [9, 0], [2, 0], [7, 0]]], expected: 9}
  - {edge: boundary, args: [[[-100000, -100000], [100000, 100000]]], expected: 400000}
reference: |-
  import math


  def least_hose(planters: list[list[int]]) -> int:
      waiting = list(planters)
      gaps = [math.inf if i else 0 for i in range(len(waiting))]
      total = 0
      while waiting:
          nearest = gaps.index(min(gaps))
          total += gaps.pop(nearest)
          x, y = waiting.pop(nearest)
          for i, (other_x, other_y) in enumerate(waiting):
              length = abs(x - other_x) + abs(y - other_y)
              if length < gaps[i]:
                  gaps[i] = length
      return total
references:
  java: |-
    class Solution {
        public int leastHose(int[][] planters) {
            int n = planters.length, total = 0;
            boolean[] joined = new boolean[n];
            int[] gaps = new int[n];
            Arrays.setAll(gaps, i -> i == 0 ? 0 : Integer.MAX_VALUE);
            for (int round = 0; round < n; round++) {
                int nearest = -1;
                for (int i = 0; i < n; i++) {
                    if (!joined[i] && (nearest == -1 || gaps[i] < gaps[nearest])) nearest = i;
                }
                joined[nearest] = true;
                total += gaps[nearest];
                int x = planters[nearest][0], y = planters[nearest][1];
                for (int i = 0; i < n; i++) {
                    gaps[i] = Math.min(gaps[i], Math.abs(x - planters[i][0]) + Math.abs(y - planters[i][1]));
                }
            }
            return total;
        }
    }
  javascript: |-
    function leastHose(planters) {
      const n = planters.length;
      const joined = new Array(n).fill(false);
      const gaps = planters.map((_, i) => (i === 0 ? 0 : Infinity));
      let total = 0;
      for (let round = 0; round < n; round++) {
        let nearest = -1;
        for (let i = 0; i < n; i++) {
          if (!joined[i] && (nearest === -1 || gaps[i] < gaps[nearest])) nearest = i;
        }
        joined[nearest] = true;
        total += gaps[nearest];
        const [x, y] = planters[nearest];
        for (let i = 0; i < n; i++) {
          gaps[i] = Math.min(gaps[i], Math.abs(x - planters[i][0]) + Math.abs(y - planters[i][1]));
        }
      }
      return total;
    }
  typescript: |-
    function leastHose(planters: number[][]): number {
      const n = planters.length;
      const joined = new Array<boolean>(n).fill(false);
      const gaps = planters.map((_, i) => (i === 0 ? 0 : Infinity));
      let total = 0;
      for (let round = 0; round < n; round++) {
        let nearest = -1;
        for (let i = 0; i < n; i++) {
          if (!joined[i] && (nearest === -1 || gaps[i] < gaps[nearest])) nearest = i;
        }
        joined[nearest] = true;
        total += gaps[nearest];
        const [x, y] = planters[nearest];
        for (let i = 0; i < n; i++) {
          gaps[i] = Math.min(gaps[i], Math.abs(x - planters[i][0]) + Math.abs(y - planters[i][1]));
        }
      }
      return total;
    }
  cpp: |-
    class Solution {
    public:
        int leastHose(vector<vector<int>>& planters) {
            if (planters.empty()) return 0;
            int n = planters.size(), total = 0;
            vector<bool> joined(n);
            vector<int> gaps(n, INT_MAX);
            gaps[0] = 0;
            for (int round = 0; round < n; round++) {
                int nearest = -1;
                for (int i = 0; i < n; i++) {
                    if (!joined[i] && (nearest == -1 || gaps[i] < gaps[nearest])) nearest = i;
                }
                joined[nearest] = true;
                total += gaps[nearest];
                int x = planters[nearest][0], y = planters[nearest][1];
                for (int i = 0; i < n; i++) {
                    gaps[i] = min(gaps[i], abs(x - planters[i][0]) + abs(y - planters[i][1]));
                }
            }
            return total;
        }
    };
target:
  time: O(n²)
  space: O(n)
  growth: quadratic
  large: 500
inputs: |-
  def random_args(rng):
      return [[rng.choices(range(-8, 9), k=2) for _ in range(rng.randint(0, 8))]]


  def scaled(n, rng):
      return [[rng.choices(range(-100_000, 100_001), k=2) for _ in range(n)]]
answer: >-
  The hoses form a minimum spanning tree, so use Prim's algorithm. Start from any planter, and keep for each of the
  others its shortest distance to the joined ones. Repeatedly join the nearest, add its distance to the total, and lower
  the others' distances through it. Every pair is a possible edge, so a plain array does better than a heap: O(n²) time
  and O(n) space.
key_points:
  - text: The hoses form a minimum spanning tree.
    also:
      - Find the MST of the complete graph.
      - Connect everything as cheaply as possible with no loops.
  - text: Repeatedly join the planter that is nearest to those already joined.
    also:
      - Use Prim's algorithm.
      - Grow the tree by its cheapest outgoing edge.
other_approaches:
  - answer: >-
      Use Kruskal's algorithm. Sort all the pairs by length, and take each whose planters are not yet connected, which
      union-find tells you. This takes O(n² log n) time and O(n²) space.
    key_points:
      - text: Go through all the pairs from shortest to longest.
        also:
          - Kruskal sorts the edges by weight.
          - Take the cheapest hoses first.
      - text: Union-find skips pairs that are already connected.
        also:
          - Add an edge only if it makes no cycle.
          - Merge disjoint sets until one is left.
misconceptions:
  - claim: Joining each planter to its nearest neighbour connects them all.
    correction: That can leave separate clusters, which still have to be joined to each other.
mistakes:
  - Measuring only from the planter that was joined last.
  - Adding up distances from the first planter, as in a shortest-path search.
  - Comparing every joined planter with every other in each round, which is cubic.
hints:
  - Would the best layout ever contain a loop?
  - Grow one connected network, a planter at a time.
  - Planters can share a position, and the next hose may start from any joined planter.
  - Keep each waiting planter's shortest distance to the network, and update it after each join.
follow_ups:
  - question: Why is it safe to take the shortest hose out of the joined group?
    answer: >-
      Any full layout has some hose that crosses from the group to the rest on its route between those two planters.
      Swapping that hose for the shortest one keeps everything connected and costs no more.
    key_points:
      - text: Some hose must cross from the group to the rest.
        also:
          - Every spanning tree has an edge over the cut.
          - This is the cut property.
      - text: Swapping it for the shortest costs no more.
        also:
          - Use an exchange argument.
          - The lightest crossing edge can replace it without raising the total.
  - question: What would you use if only a few pairs of planters could be joined?
    answer: >-
      Use Kruskal's algorithm, or Prim's with a heap, over just those pairs. For m pairs that takes O(m log m) time,
      which beats O(n²) on a sparse graph.
    key_points:
      - text: Use Kruskal's algorithm, or Prim's with a heap.
        also:
          - Sort the edges and use union-find.
          - Use a priority queue over adjacency lists.
      - text: The time then depends on the number of pairs.
        also:
          - It is O(E log E).
          - It is m log n, which is faster on a sparse graph.
wrong:
  - why: It measures only from the planter that was joined last.
    code: |-
      import math


      def least_hose(planters: list[list[int]]) -> int:
          waiting = list(planters)
          gaps = [math.inf if i else 0 for i in range(len(waiting))]
          total = 0
          while waiting:
              nearest = gaps.index(min(gaps))
              total += gaps.pop(nearest)
              x, y = waiting.pop(nearest)
              for i, (other_x, other_y) in enumerate(waiting):
                  gaps[i] = abs(x - other_x) + abs(y - other_y)
          return total
  - why: It joins each planter to the nearest one that is earlier in the list.
    code: |-
      def least_hose(planters: list[list[int]]) -> int:
          total = 0
          for i, (x, y) in enumerate(planters):
              total += min((abs(x - a) + abs(y - b) for a, b in planters[:i]), default=0)
          return total
