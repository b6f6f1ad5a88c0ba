id: code/wading-the-marsh
language: python
title: Wading the marsh
difficulty: hard
patterns: [coding-graphs, coding-heaps-greedy]
question: >-
  A marsh is a rectangular grid that gives the water's `depths`. You must walk from the top left cell to the bottom
  right cell, each step going to a cell that shares a side. Boots keep you dry in a cell if they are at least as tall as
  its depth. The length of the walk does not matter. Return the least height of boots that keeps you dry all the way,
  including in the first and last cells.
constraints:
  - The marsh has 1 to 400 rows of 1 to 400 cells.
  - Each depth is an integer from 0 to `10**9`, and depths may repeat.
signature: |-
  boot_height(depths: int[][]) -> int
samples:
  - args: [[[1, 4, 4], [0, 9, 4], [7, 0, 1]]]
    expected: 4
    explanation: Along the top and down the right side, the deepest cell is 4. Every other route meets the 7 or the 9.
  - args: [[[6, 1], [2, 3]]]
    expected: 6
    explanation: The first cell is the deepest, and cannot be avoided.
hidden:
  - {edge: single, args: [[[5]]], expected: 5}
  - {edge: negatives, args: [[[0, 0], [0, 0]]], expected: 0}
  - {edge: boundary, args: [[[1, 1000000000, 2]]], expected: 1000000000}
  - {edge: boundary, args: [[[1], [2], [8]]], expected: 8}
  - {edge: order, args: [[[1, 9, 1, 1, 1], [1, 9, 1, 9, 1], [1, 1, 1, 9, 2]]], expected: 2}
  - {edge: order, args: [[[1, 1, 1], [9, 9, 1], [1, 3, 1], [1, 9, 9], [1, 1, 1]]], expected: 3}
  - {edge: ties, args: [[[0, 7], [7, 0]]], expected: 7}
  - {edge: typical, args: [[[2, 1, 8, 5], [3, 9, 6, 2], [4, 5, 1, 3]]], expected: 5}
  - {edge: duplicates, args: [[[3, 3, 3], [3, 8, 3], [3, 3, 3]]], expected: 3}
reference: |-
  import heapq


  def boot_height(depths: list[list[int]]) -> int:
      rows, columns = len(depths), len(depths[0])
      seen = [[False] * columns for _ in range(rows)]
      seen[0][0] = True
      frontier = [(depths[0][0], 0, 0)]
      height = 0
      while True:
          depth, r, c = heapq.heappop(frontier)
          height = max(height, depth)
          if r == rows - 1 and c == columns - 1:
              return height
          for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
              if 0 <= nr < rows and 0 <= nc < columns and not seen[nr][nc]:
                  seen[nr][nc] = True
                  heapq.heappush(frontier, (depths[nr][nc], nr, nc))
references:
  java: |-
    class Solution {
        private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

        public int bootHeight(int[][] depths) {
            int rows = depths.length, columns = depths[0].length, height = 0;
            boolean[][] seen = new boolean[rows][columns];
            seen[0][0] = true;
            PriorityQueue<int[]> frontier = new PriorityQueue<>((a, b) -> Integer.compare(a[0], b[0]));
            frontier.add(new int[] {depths[0][0], 0, 0});
            while (true) {
                int[] cell = frontier.poll();
                height = Math.max(height, cell[0]);
                if (cell[1] == rows - 1 && cell[2] == columns - 1) return height;
                for (int[] step : STEPS) {
                    int r = cell[1] + step[0], c = cell[2] + step[1];
                    if (r >= 0 && r < rows && c >= 0 && c < columns && !seen[r][c]) {
                        seen[r][c] = true;
                        frontier.add(new int[] {depths[r][c], r, c});
                    }
                }
            }
        }
    }
  javascript: |-
    function bootHeight(depths) {
      const rows = depths.length;
      const columns = depths[0].length;
      const seen = depths.map(() => new Array(columns).fill(false));
      seen[0][0] = true;
      const frontier = new PriorityQueue((a, b) => a[0] - b[0]);
      frontier.enqueue([depths[0][0], 0, 0]);
      let height = 0;
      while (true) {
        const [depth, r, c] = frontier.dequeue();
        height = Math.max(height, depth);
        if (r === rows - 1 && c === columns - 1) return height;
        for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
          if (nr >= 0 && nr < rows && nc >= 0 && nc < columns && !seen[nr][nc]) {
            seen[nr][nc] = true;
            frontier.enqueue([depths[nr][nc], nr, nc]);
          }
        }
      }
    }
  typescript: |-
    function bootHeight(depths: number[][]): number {
      const rows = depths.length;
      const columns = depths[0].length;
      const seen = depths.map(() => new Array<boolean>(columns).fill(false));
      seen[0][0] = true;
      const frontier = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
      frontier.enqueue([depths[0][0], 0, 0]);
      let height = 0;
      while (true) {
        const [depth, r, c] = frontier.dequeue()!;
        height = Math.max(height, depth);
        if (r === rows - 1 && c === columns - 1) return height;
        for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
          if (nr >= 0 && nr < rows && nc >= 0 && nc < columns && !seen[nr][nc]) {
            seen[nr][nc] = true;
            frontier.enqueue([depths[nr][nc], nr, nc]);
          }
        }
      }
    }
  cpp: |-
    class Solution {
    public:
        int bootHeight(vector<vector<int>>& depths) {
            int rows = depths.size(), columns = depths[0].size(), height = 0;
            vector<vector<bool>> seen(rows, vector<bool>(columns));
            seen[0][0] = true;
            using Cell = tuple<int, int, int>;
            priority_queue<Cell, vector<Cell>, greater<>> frontier;
            frontier.emplace(depths[0][0], 0, 0);
            while (true) {
                auto [depth, r, c] = frontier.top();
                frontier.pop();
                height = max(height, depth);
                if (r == rows - 1 && c == columns - 1) return height;
                for (auto [nr, nc] : {pair{r + 1, c}, pair{r - 1, c}, pair{r, c + 1}, pair{r, c - 1}}) {
                    if (nr >= 0 && nr < rows && nc >= 0 && nc < columns && !seen[nr][nc]) {
                        seen[nr][nc] = true;
                        frontier.emplace(depths[nr][nc], nr, nc);
                    }
                }
            }
        }
    };
target:
  time: O(n log n), for n cells
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      rows, columns = rng.randint(1, 6), rng.randint(1, 6)
      depths = [rng.choices(range(20), k=columns) for _ in range(rows)]
      depths[0][0] //= 3
      depths[-1][-1] //= 3
      return [depths]


  def scaled(n, rng):
      # A comb that deepens cell by cell between far deeper channels, which is shallow for recursion.
      rows = int(n**0.5)
      columns = rows | 1
      depths = [[10**9 if r and c % 2 else r * columns + c for c in range(columns)] for r in range(rows)]
      depths[-1][-1] = 0
      return [depths]
answer: >-
  Grow a region from the first cell, keeping the cells on its frontier in a min-heap by depth. Always take the
  shallowest next, and track the greatest depth taken so far. When the last cell comes off the heap, that depth is the
  answer. This is Dijkstra's algorithm with a maximum in place of a sum, and takes O(n log n) time for n cells.
key_points:
  - text: A min-heap picks the shallowest frontier cell next.
    also:
      - Dijkstra with a priority queue.
      - Always expand the lowest cell within reach.
  - text: The cost of a route is its greatest depth.
    also:
      - Take the max along the path instead of the sum.
      - Track the deepest cell so far until the end is reached.
other_approaches:
  - answer: >-
      Binary search on the height. For each guess, flood fill from the first cell through cells that are no deeper, and
      see whether the last is reached. This takes O(n log d) time for a greatest depth of d.
    key_points:
      - text: Binary search on the height of the boots.
        also:
          - Bisect the answer.
          - Halve the range of possible depths.
      - text: A flood fill tests whether a height gets across.
        also:
          - BFS or DFS through cells within the limit.
          - Check reachability for each guess.
misconceptions:
  - claim: The route with the least total depth needs the shortest boots.
    correction: Only the deepest cell counts, and a long route of middling cells can avoid one deep cell.
mistakes:
  - Moving only right and down.
  - Leaving out the depth of the first or the last cell.
  - Trying every height in turn, with a new search for each.
hints:
  - Which one cell of a route decides the boots?
  - Picture the area that you can reach growing as the boots get taller.
  - The best route may double back, and the first and last cells count.
  - Of all the cells next to your area, always add the shallowest.
follow_ups:
  - question: Why can you binary search on the height of the boots?
    answer: >-
      If some boots get you across, all taller ones do too, so the outcome is monotonic. One flood fill through the
      cells that are no deeper tests a height in linear time.
    key_points:
      - text: If one height works, every greater height works.
        also:
          - Feasibility is monotonic.
          - Taller boots never close a route.
      - text: A flood fill tests one height.
        also:
          - Run BFS over cells within the limit.
          - Check with DFS whether the end is reachable.
  - question: What if you had to answer for many different pairs of cells?
    answer: >-
      Build a minimum spanning tree, weighting each step by the deeper of its two cells. The answer for a pair is the
      largest weight on the tree path between them, which binary lifting finds in logarithmic time.
    key_points:
      - text: Build a minimum spanning tree once.
        also:
          - Run Kruskal in advance.
          - Join cells in order of depth with union-find.
      - text: The answer is the largest weight on the tree path.
        also:
          - Take the maximum edge between the two nodes.
          - It is the depth at which the two cells first become connected.
wrong:
  - why: It moves only down and to the right.
    code: |-
      import heapq


      def boot_height(depths: list[list[int]]) -> int:
          rows, columns = len(depths), len(depths[0])
          seen = [[False] * columns for _ in range(rows)]
          seen[0][0] = True
          frontier = [(depths[0][0], 0, 0)]
          height = 0
          while True:
              depth, r, c = heapq.heappop(frontier)
              height = max(height, depth)
              if r == rows - 1 and c == columns - 1:
                  return height
              for nr, nc in ((r + 1, c), (r, c + 1)):
                  if 0 <= nr < rows and 0 <= nc < columns and not seen[nr][nc]:
                      seen[nr][nc] = True
                      heapq.heappush(frontier, (depths[nr][nc], nr, nc))
  - why: It leaves out the depth of the first cell.
    code: |-
      import heapq


      def boot_height(depths: list[list[int]]) -> int:
          rows, columns = len(depths), len(depths[0])
          seen = [[False] * columns for _ in range(rows)]
          seen[0][0] = True
          frontier = [(0, 0, 0)]
          height = 0
          while True:
              depth, r, c = heapq.heappop(frontier)
              height = max(height, depth)
              if r == rows - 1 and c == columns - 1:
                  return height
              for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                  if 0 <= nr < rows and 0 <= nc < columns and not seen[nr][nc]:
                      seen[nr][nc] = True
                      heapq.heappush(frontier, (depths[nr][nc], nr, nc))
