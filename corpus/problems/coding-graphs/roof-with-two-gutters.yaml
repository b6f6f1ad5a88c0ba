id: code/roof-with-two-gutters
language: python
title: Roof with two gutters
difficulty: medium
patterns: [coding-graphs]
question: >-
  An uneven roof is a rectangular grid of panels, whose `heights` are given. Rain can run from a panel to any panel that
  shares a side with it and is no higher. From any panel in the first row or the first column, it can also drop into a
  gutter that feeds a water butt. From any panel in the last row or the last column, it can drop into a gutter that
  feeds the drain. Return `[row, column]`, counted from 0, for each panel from which rain can reach both the butt and
  the drain. List each such panel once, in any order.
constraints:
  - The roof has 1 to 400 rows of 1 to 400 panels.
  - Each height is an integer from 0 to 1,000,000.
signature: |-
  feeds_both(heights: int[][]) -> int[][]
interface:
  order: any
samples:
  - args: [[[1, 2, 3], [2, 9, 4], [3, 4, 1]]]
    expected: [[0, 2], [1, 1], [1, 2], [2, 0], [2, 1]]
    explanation: >-
      The top right and bottom left panels touch both gutters. Rain from the 9 and from each 4 can run to panels beside
      either gutter.
  - args: [[[5, 5], [5, 1]]]
    expected: [[0, 0], [0, 1], [1, 0]]
    explanation: Rain can cross between panels of equal height, but cannot climb from the 1 towards the butt.
hidden:
  - {edge: single, args: [[[7]]], expected: [[0, 0]]}
  - {edge: boundary, args: [[[3, 1, 4]]], expected: [[0, 0], [0, 1], [0, 2]]}
  - {edge: boundary, args: [[[0], [1000000]]], expected: [[0, 0], [1, 0]]}
  - {edge: duplicates, args: [[[2, 2], [2, 2]]], expected: [[0, 0], [0, 1], [1, 0], [1, 1]]}
  - {edge: typical, args: [[[1, 2, 3], [2, 3, 4], [3, 4, 5]]], expected: [[0, 2], [1, 2], [2, 0], [2, 1], [2, 2]]}
  - {edge: typical, args: [[[5, 4, 3], [4, 3, 2], [3, 2, 1]]], expected: [[0, 0], [0, 1], [0, 2], [1, 0], [2, 0]]}
  - edge: cycles
    args: [[[5, 5, 5], [5, 1, 5], [5, 5, 5]]]
    expected: [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1], [2, 2]]
  - edge: order
    args: [[[1, 2, 3], [8, 9, 4], [7, 6, 5]]]
    expected: [[0, 2], [1, 0], [1, 1], [1, 2], [2, 0], [2, 1], [2, 2]]
  - {edge: ties, args: [[[1, 9], [9, 1]]], expected: [[0, 1], [1, 0]]}
reference: |-
  def feeds_both(heights: list[list[int]]) -> list[list[int]]:
      rows, columns = len(heights), len(heights[0])

      def uphill_from(row: int, column: int) -> set[tuple[int, int]]:
          reached = {(row, c) for c in range(columns)} | {(r, column) for r in range(rows)}
          stack = list(reached)
          while stack:
              r, c = stack.pop()
              for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                  if 0 <= nr < rows and 0 <= nc < columns and heights[nr][nc] >= heights[r][c]:
                      if (nr, nc) not in reached:
                          reached.add((nr, nc))
                          stack.append((nr, nc))
          return reached

      return [[r, c] for r, c in uphill_from(0, 0) & uphill_from(rows - 1, columns - 1)]
references:
  java: |-
    class Solution {
        private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

        public List<List<Integer>> feedsBoth(int[][] heights) {
            int rows = heights.length, columns = heights[0].length;
            boolean[][] butt = uphillFrom(heights, 0, 0), drain = uphillFrom(heights, rows - 1, columns - 1);
            List<List<Integer>> panels = new ArrayList<>();
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < columns; c++) {
                    if (butt[r][c] && drain[r][c]) panels.add(List.of(r, c));
                }
            }
            return panels;
        }

        private boolean[][] uphillFrom(int[][] heights, int row, int column) {
            int rows = heights.length, columns = heights[0].length;
            boolean[][] reached = new boolean[rows][columns];
            Deque<int[]> stack = new ArrayDeque<>();
            for (int c = 0; c < columns; c++) stack.push(new int[] {row, c});
            for (int r = 0; r < rows; r++) stack.push(new int[] {r, column});
            for (int[] panel : stack) reached[panel[0]][panel[1]] = true;
            while (!stack.isEmpty()) {
                int[] panel = stack.pop();
                for (int[] step : STEPS) {
                    int r = panel[0] + step[0], c = panel[1] + step[1];
                    if (r < 0 || r >= rows || c < 0 || c >= columns || reached[r][c]) continue;
                    if (heights[r][c] >= heights[panel[0]][panel[1]]) {
                        reached[r][c] = true;
                        stack.push(new int[] {r, c});
                    }
                }
            }
            return reached;
        }
    }
  javascript: |-
    function feedsBoth(heights) {
      const rows = heights.length;
      const columns = heights[0].length;

      function uphillFrom(row, column) {
        const reached = heights.map(() => new Array(columns).fill(false));
        const stack = [];
        for (let c = 0; c < columns; c++) stack.push([row, c]);
        for (let r = 0; r < rows; r++) stack.push([r, column]);
        for (const [r, c] of stack) reached[r][c] = true;
        while (stack.length > 0) {
          const [r, c] = stack.pop();
          for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (nr < 0 || nr >= rows || nc < 0 || nc >= columns || reached[nr][nc]) continue;
            if (heights[nr][nc] >= heights[r][c]) {
              reached[nr][nc] = true;
              stack.push([nr, nc]);
            }
          }
        }
        return reached;
      }

      const butt = uphillFrom(0, 0);
      const drain = uphillFrom(rows - 1, columns - 1);
      const panels = [];
      for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
          if (butt[r][c] && drain[r][c]) panels.push([r, c]);
        }
      }
      return panels;
    }
  typescript: |-
    function feedsBoth(heights: number[][]): number[][] {
      const rows = heights.length;
      const columns = heights[0].length;

      function uphillFrom(row: number, column: number): boolean[][] {
        const reached = heights.map(() => new Array<boolean>(columns).fill(false));
        const stack: number[][] = [];
        for (let c = 0; c < columns; c++) stack.push([row, c]);
        for (let r = 0; r < rows; r++) stack.push([r, column]);
        for (const [r, c] of stack) reached[r][c] = true;
        while (stack.length > 0) {
          const [r, c] = stack.pop()!;
          for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (nr < 0 || nr >= rows || nc < 0 || nc >= columns || reached[nr][nc]) continue;
            if (heights[nr][nc] >= heights[r][c]) {
              reached[nr][nc] = true;
              stack.push([nr, nc]);
            }
          }
        }
        return reached;
      }

      const butt = uphillFrom(0, 0);
      const drain = uphillFrom(rows - 1, columns - 1);
      const panels: number[][] = [];
      for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
          if (butt[r][c] && drain[r][c]) panels.push([r, c]);
        }
      }
      return panels;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> feedsBoth(vector<vector<int>>& heights) {
            int rows = heights.size(), columns = heights[0].size();
            auto butt = uphillFrom(heights, 0, 0), drain = uphillFrom(heights, rows - 1, columns - 1);
            vector<vector<int>> panels;
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < columns; c++) {
                    if (butt[r][c] && drain[r][c]) panels.push_back({r, c});
                }
            }
            return panels;
        }

    private:
        vector<vector<bool>> uphillFrom(const vector<vector<int>>& heights, int row, int column) {
            int rows = heights.size(), columns = heights[0].size();
            vector<vector<bool>> reached(rows, vector<bool>(columns));
            vector<pair<int, int>> pending;
            for (int c = 0; c < columns; c++) pending.emplace_back(row, c);
            for (int r = 0; r < rows; r++) pending.emplace_back(r, column);
            for (auto [r, c] : pending) reached[r][c] = true;
            while (!pending.empty()) {
                auto [r, c] = pending.back();
                pending.pop_back();
                for (auto [nr, nc] : {pair{r + 1, c}, pair{r - 1, c}, pair{r, c + 1}, pair{r, c - 1}}) {
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= columns || reached[nr][nc]) continue;
                    if (heights[nr][nc] >= heights[r][c]) {
                        reached[nr][nc] = true;
                        pending.emplace_back(nr, nc);
                    }
                }
            }
            return reached;
        }
    };
target:
  time: O(n), for n panels
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      rows, columns, top = rng.randint(1, 6), rng.randint(1, 6), rng.choice([3, 9])
      return [[rng.choices(range(top), k=columns) for _ in range(rows)]]


  def scaled(n, rng):
      # One slope: rain from a panel covers much of the roof, and seldom finds the drain.
      side = int(n**0.5)
      return [[list(range(r, r + side)) for r in range(side)]]
answer: >-
  Work backwards from the gutters. Search from all the panels beside the butt's gutter, moving only to neighbours that
  are at least as high, and mark what is reached. Do the same from the drain's gutter. The answer is the panels that
  both searches reach. Each search visits a panel once, so this takes O(n) time and space for n panels.
key_points:
  - text: Search uphill from the panels beside each gutter.
    also:
      - Reverse the flow and run DFS or BFS from the edges.
      - Start at the borders and climb to equal or higher cells.
  - text: The answer is the panels that both searches reach.
    also:
      - Intersect the two visited sets.
      - Keep the cells marked for the butt and for the drain.
misconceptions:
  - claim: Rain reaches the butt only by moving up and left, so one sweep of the grid is enough.
    correction: A route can wind in all four directions, so a search is needed.
mistakes:
  - Searching downhill from every panel, which is quadratic.
  - Refusing to cross between panels of equal height.
  - Sharing one set of visited marks between the two searches.
hints:
  - Which panels certainly feed the butt, and what does that say of their neighbours?
  - Deal with one gutter at a time, and follow the rain backwards.
  - Rain crosses level panels, and a roof may have only one row.
  - Climb from each gutter's edge, and compare the two areas that you cover.
follow_ups:
  - question: Why is searching from the gutters faster than searching from each panel?
    answer: >-
      A search from each panel may cover most of the roof again, which is quadratic. From the gutters there are only two
      searches, and each visits a panel at most once.
    key_points:
      - text: Searching from each panel repeats work and is quadratic.
        also:
          - Every cell could explore the whole grid.
          - The same routes are followed again and again.
      - text: The two searches from the gutters each visit a panel at most once.
        also:
          - It is just two linear passes.
          - All the edge cells share one visited set.
  - question: What goes wrong if you search downhill and cache each panel's result?
    answer: >-
      Level panels can run into each other, which makes cycles. A panel can then be cached as failing while a neighbour
      that it depends on is still being explored.
    key_points:
      - text: Panels of equal height form cycles.
        also:
          - Flat areas flow both ways.
          - The graph is not acyclic on a plateau.
      - text: A result can be cached before it is complete.
        also:
          - The memo stores a false too early.
          - It relies on a neighbour that is still in progress.
wrong:
  - why: It does not let rain cross level panels.
    code: |-
      def feeds_both(heights: list[list[int]]) -> list[list[int]]:
          rows, columns = len(heights), len(heights[0])

          def uphill_from(row: int, column: int) -> set[tuple[int, int]]:
              reached = {(row, c) for c in range(columns)} | {(r, column) for r in range(rows)}
              stack = list(reached)
              while stack:
                  r, c = stack.pop()
                  for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                      if 0 <= nr < rows and 0 <= nc < columns and heights[nr][nc] > heights[r][c]:
                          if (nr, nc) not in reached:
                              reached.add((nr, nc))
                              stack.append((nr, nc))
              return reached

          return [[r, c] for r, c in uphill_from(0, 0) & uphill_from(rows - 1, columns - 1)]
  - why: It climbs in only two directions from each gutter, and so misses winding routes.
    code: |-
      def feeds_both(heights: list[list[int]]) -> list[list[int]]:
          rows, columns = len(heights), len(heights[0])

          def uphill_from(row: int, column: int) -> set[tuple[int, int]]:
              reached = {(row, c) for c in range(columns)} | {(r, column) for r in range(rows)}
              stack = list(reached)
              while stack:
                  r, c = stack.pop()
                  for nr, nc in ((r - 1, c), (r, c - 1)) if row or column else ((r + 1, c), (r, c + 1)):
                      if 0 <= nr < rows and 0 <= nc < columns and heights[nr][nc] >= heights[r][c]:
                          if (nr, nc) not in reached:
                              reached.add((nr, nc))
                              stack.append((nr, nc))
              return reached

          return [[r, c] for r, c in uphill_from(0, 0) & uphill_from(rows - 1, columns - 1)]
