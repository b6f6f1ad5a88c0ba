id: code/parcel-price-chart
language: python
title: Parcel price chart
difficulty: medium
patterns: [coding-graphs, coding-dynamic-programming]
question: >-
  A parcel firm has `n` depots, numbered from 0 to `n - 1`. In the square table `fees`, `fees[a][b]` is the fee for
  sending a parcel directly from depot `a` to depot `b`, or -1 if there is no direct service that way. A parcel may pass
  through any number of depots, paying for each leg. Return a table of the same size, whose row `a` and column `b` hold
  the least total fee from `a` to `b`, or -1 if a parcel cannot get there. From a depot to itself, the fee is 0. You may
  change `fees`.
constraints:
  - "`1 <= n <= 100`"
  - Each fee is -1, or an integer from 0 to 1,000,000. `fees[a][a]` is 0.
  - The fee from `a` to `b` may differ from the fee from `b` to `a`.
signature: |-
  price_chart(fees: int[][]) -> int[][]
samples:
  - args: [[[0, 2, 9], [-1, 0, 3], [4, -1, 0]]]
    expected: [[0, 2, 5], [7, 0, 3], [4, 6, 0]]
    explanation: >-
      From 0 to 2, going through 1 costs 5 instead of 9. The two missing services are each replaced by two legs.
  - args: [[[0, 6], [-1, 0]]]
    expected: [[0, 6], [-1, 0]]
    explanation: Nothing leaves depot 1.
hidden:
  - {edge: single, args: [[[0]]], expected: [[0]]}
  - {edge: no-answer, args: [[[0, -1], [-1, 0]]], expected: [[0, -1], [-1, 0]]}
  - {edge: negatives, args: [[[0, 0, 5], [-1, 0, 0], [-1, -1, 0]]], expected: [[0, 0, 0], [-1, 0, 0], [-1, -1, 0]]}
  - edge: order
    args: [[[0, -1, -1, 1], [-1, 0, -1, -1], [-1, 3, 0, -1], [-1, -1, 2, 0]]]
    expected: [[0, 6, 3, 1], [-1, 0, -1, -1], [-1, 3, 0, -1], [-1, 5, 2, 0]]
  - edge: cycles
    args: [[[0, 1, -1, -1], [-1, 0, 1, -1], [-1, -1, 0, 1], [1, -1, -1, 0]]]
    expected: [[0, 1, 2, 3], [3, 0, 1, 2], [2, 3, 0, 1], [1, 2, 3, 0]]
  - {edge: ties, args: [[[0, 1, 2], [1, 0, 1], [2, 1, 0]]], expected: [[0, 1, 2], [1, 0, 1], [2, 1, 0]]}
  - edge: boundary
    args: [[[0, 1000000, -1], [-1, 0, 1000000], [-1, -1, 0]]]
    expected: [[0, 1000000, 2000000], [-1, 0, 1000000], [-1, -1, 0]]
  - edge: typical
    args: [[[0, 8, 1, 9], [8, 0, 2, 1], [1, 2, 0, 7], [9, 1, 7, 0]]]
    expected: [[0, 3, 1, 4], [3, 0, 2, 1], [1, 2, 0, 3], [4, 1, 3, 0]]
reference: |-
  import math


  def price_chart(fees: list[list[int]]) -> list[list[int]]:
      n = len(fees)
      best = [[math.inf if fee == -1 else fee for fee in row] for row in fees]
      for via in range(n):
          for a in range(n):
              for b in range(n):
                  best[a][b] = min(best[a][b], best[a][via] + best[via][b])
      return [[-1 if fee == math.inf else fee for fee in row] for row in best]
references:
  java: |-
    class Solution {
        private static final int NO_ROUTE = 1_000_000_000;

        public int[][] priceChart(int[][] fees) {
            int n = fees.length;
            int[][] best = replaced(fees, -1, NO_ROUTE);
            for (int via = 0; via < n; via++) {
                for (int a = 0; a < n; a++) {
                    for (int b = 0; b < n; b++) best[a][b] = Math.min(best[a][b], best[a][via] + best[via][b]);
                }
            }
            return replaced(best, NO_ROUTE, -1);
        }

        private int[][] replaced(int[][] table, int from, int to) {
            return Arrays.stream(table)
                .map(row -> Arrays.stream(row).map(fee -> fee == from ? to : fee).toArray())
                .toArray(int[][]::new);
        }
    }
  javascript: |-
    function priceChart(fees) {
      const n = fees.length;
      const best = fees.map((row) => row.map((fee) => (fee === -1 ? Infinity : fee)));
      for (let via = 0; via < n; via++) {
        for (let a = 0; a < n; a++) {
          for (let b = 0; b < n; b++) best[a][b] = Math.min(best[a][b], best[a][via] + best[via][b]);
        }
      }
      return best.map((row) => row.map((fee) => (fee === Infinity ? -1 : fee)));
    }
  typescript: |-
    function priceChart(fees: number[][]): number[][] {
      const n = fees.length;
      const best = fees.map((row) => row.map((fee) => (fee === -1 ? Infinity : fee)));
      for (let via = 0; via < n; via++) {
        for (let a = 0; a < n; a++) {
          for (let b = 0; b < n; b++) best[a][b] = Math.min(best[a][b], best[a][via] + best[via][b]);
        }
      }
      return best.map((row) => row.map((fee) => (fee === Infinity ? -1 : fee)));
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> priceChart(vector<vector<int>>& fees) {
            const int NO_ROUTE = 1000000000;
            int n = fees.size();
            vector<vector<int>> best = fees;
            for (auto& row : best) replace(row.begin(), row.end(), -1, NO_ROUTE);
            for (int via = 0; via < n; via++) {
                for (int a = 0; a < n; a++) {
                    for (int b = 0; b < n; b++) best[a][b] = min(best[a][b], best[a][via] + best[via][b]);
                }
            }
            for (auto& row : best) replace(row.begin(), row.end(), NO_ROUTE, -1);
            return best;
        }
    };
target:
  time: O(n³)
  space: O(n²)
inputs: |-
  def random_args(rng):
      n, served = rng.randint(1, 6), rng.choice([0.25, 0.5, 0.9])
      fees = [[rng.randint(0, 20) if rng.random() < served else -1 for _ in range(n)] for _ in range(n)]
      for depot in range(n):
          fees[depot][depot] = 0
      return [fees]
answer: >-
  Use the Floyd-Warshall algorithm. Start from the direct fees, with infinity for a missing service. In the outermost
  loop, allow one more depot as a stop on the way. For every pair, keep the lesser of its current fee and the fee to
  that depot plus the fee onwards from it. Finally turn infinity back into -1. This takes O(n³) time and O(n²) space.
key_points:
  - text: The outer loop allows one more depot as a stop on the way.
    also:
      - Floyd-Warshall, with the intermediate node outermost.
      - Try each depot in turn as the middle point.
  - text: Each pair keeps the lesser of its fee and the fee through that depot.
    also:
      - Take the min of d[i][j] and d[i][k] + d[k][j].
      - Update a pair when going via the stop is cheaper.
other_approaches:
  - answer: >-
      No fee is negative, so run Dijkstra's algorithm from each depot, and let each run fill one row. With a plain array
      in place of a heap, this takes O(n³) time.
    key_points:
      - text: Dijkstra's algorithm finds the least fees from one depot.
        also:
          - Run a single-source shortest path search.
          - Always settle the cheapest depot next.
      - text: One run from each depot fills the table.
        also:
          - Repeat for every source.
          - Each search gives one row.
misconceptions:
  - claim: The three loops can be nested in any order.
    correction: The stop on the way must be outermost, or a pair can be settled before the fees that it depends on.
mistakes:
  - Adding -1 as if it were a fee.
  - Treating a fee of 0 as a missing service.
  - Adding two very large stand-ins for infinity, which overflows.
hints:
  - If parcels could pass only through depot 0, what would the chart be?
  - Improve the whole table in stages, allowing one more depot on the way at each.
  - A fee of 0 is a real service, and -1 must never be added to anything.
  - For each depot in turn, ask of every pair whether going through it is cheaper.
follow_ups:
  - question: Why must the stop on the way be the outermost loop?
    answer: >-
      After round k, the table holds the best fees that use only the first k depots as stops. The next round builds on
      those, so they must be complete for every pair first.
    key_points:
      - text: After round k, the fees are the best that use only the first k depots as stops.
        also:
          - The invariant is over the allowed intermediate nodes.
          - Each round adds one permitted stop.
      - text: Each round needs the previous one finished for all pairs.
        also:
          - The subproblems must be solved first.
          - Otherwise it combines values that are not ready.
  - question: One new service opens. How would you update the chart without starting again?
    answer: >-
      For every pair, compare its fee with going to the new service's start, taking the service, and going on from its
      end. The chart already holds both of those fees, so this takes O(n²) time.
    key_points:
      - text: Try routing every pair through the new service.
        also:
          - Compare with d[i][u] + w + d[v][j].
          - Relax all pairs using the new edge.
      - text: The update takes O(n²) time.
        also:
          - It is one quadratic pass.
          - Each pair needs only constant work.
wrong:
  - why: It has the stop on the way as the innermost loop.
    code: |-
      import math


      def price_chart(fees: list[list[int]]) -> list[list[int]]:
          n = len(fees)
          best = [[math.inf if fee == -1 else fee for fee in row] for row in fees]
          for a in range(n):
              for b in range(n):
                  for via in range(n):
                      best[a][b] = min(best[a][b], best[a][via] + best[via][b])
          return [[-1 if fee == math.inf else fee for fee in row] for row in best]
  - why: It treats a free service as a missing one.
    code: |-
      import math


      def price_chart(fees: list[list[int]]) -> list[list[int]]:
          n = len(fees)
          best = [[fee if fee > 0 or a == b else math.inf for b, fee in enumerate(row)] for a, row in enumerate(fees)]
          for via in range(n):
              for a in range(n):
                  for b in range(n):
                      best[a][b] = min(best[a][b], best[a][via] + best[via][b])
          return [[-1 if fee == math.inf else fee for fee in row] for row in best]
