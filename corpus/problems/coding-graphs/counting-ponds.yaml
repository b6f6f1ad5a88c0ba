id: code/counting-ponds
language: python
title: Counting ponds
difficulty: medium
patterns: [coding-graphs]
question: >-
  A survey of a field is a rectangular `grid` in which 1 is water and 0 is dry ground. Water cells that share a side
  belong to the same pond; touching at a corner does not join them. Return the number of ponds, or 0 if the grid is
  empty. You may change the grid.
constraints:
  - The grid is `[]`, or has 1 to 300 rows of 1 to 300 cells.
  - Every cell is the integer 0 or 1.
signature: |-
  count_ponds(grid: int[][]) -> int
samples:
  - args: [[[1, 1, 0], [0, 1, 0], [0, 0, 1]]]
    expected: 2
    explanation: Three cells make one pond. The bottom right cell only touches it at a corner.
  - args: [[[1, 0, 1], [1, 1, 1]]]
    expected: 1
    explanation: The bottom row joins both sides.
hidden:
  - {edge: empty, args: [[]], expected: 0}
  - {edge: single, args: [[[1]]], expected: 1}
  - {edge: no-answer, args: [[[0, 0], [0, 0]]], expected: 0}
  - {edge: typical, args: [[[1, 1, 0, 1], [0, 0, 0, 1], [1, 0, 1, 0]]], expected: 4}
  - {edge: order, args: [[[1, 0, 1], [0, 1, 0], [1, 0, 1]]], expected: 5}
  - {edge: order, args: [[[0, 0, 1], [1, 0, 1], [1, 1, 1]]], expected: 1}
  - {edge: cycles, args: [[[1, 1, 1], [1, 0, 1], [1, 1, 1]]], expected: 1}
  - {edge: boundary, args: [[[1, 0, 1, 0, 1]]], expected: 3}
  - {edge: boundary, args: [[[1], [0], [1]]], expected: 2}
reference: |-
  def count_ponds(grid: list[list[int]]) -> int:
      unseen = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
      ponds = 0
      while unseen:
          ponds += 1
          stack = [unseen.pop()]
          while stack:
              r, c = stack.pop()
              for cell in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                  if cell in unseen:
                      unseen.remove(cell)
                      stack.append(cell)
      return ponds
references:
  java: |-
    class Solution {
        public int countPonds(int[][] grid) {
            int ponds = 0;
            for (int r = 0; r < grid.length; r++) {
                for (int c = 0; c < grid[r].length; c++) {
                    if (grid[r][c] == 1) {
                        ponds++;
                        drain(grid, r, c);
                    }
                }
            }
            return ponds;
        }

        private void drain(int[][] grid, int row, int column) {
            int[][] steps = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
            Deque<int[]> stack = new ArrayDeque<>();
            grid[row][column] = 0;
            stack.push(new int[] {row, column});
            while (!stack.isEmpty()) {
                int[] cell = stack.pop();
                for (int[] step : steps) {
                    int r = cell[0] + step[0], c = cell[1] + step[1];
                    if (r < 0 || r >= grid.length || c < 0 || c >= grid[r].length || grid[r][c] == 0) continue;
                    grid[r][c] = 0;
                    stack.push(new int[] {r, c});
                }
            }
        }
    }
  javascript: |-
    function countPonds(grid) {
      function drain(row, column) {
        grid[row][column] = 0;
        const stack = [[row, column]];
        while (stack.length > 0) {
          const [r, c] = stack.pop();
          for (const [nextR, nextC] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
            if (grid[nextR]?.[nextC] !== 1) continue;
            grid[nextR][nextC] = 0;
            stack.push([nextR, nextC]);
          }
        }
      }

      let ponds = 0;
      for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[r].length; c++) {
          if (grid[r][c] === 1) {
            ponds++;
            drain(r, c);
          }
        }
      }
      return ponds;
    }
  typescript: |-
    function countPonds(grid: number[][]): number {
      function drain(row: number, column: number): void {
        grid[row][column] = 0;
        const stack = [[row, column]];
        while (stack.length > 0) {
          const [r, c] = stack.pop()!;
          for (const [nextR, nextC] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
            if (grid[nextR]?.[nextC] !== 1) continue;
            grid[nextR][nextC] = 0;
            stack.push([nextR, nextC]);
          }
        }
      }

      let ponds = 0;
      for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[r].length; c++) {
          if (grid[r][c] === 1) {
            ponds++;
            drain(r, c);
          }
        }
      }
      return ponds;
    }
  cpp: |-
    class Solution {
    public:
        int countPonds(vector<vector<int>>& grid) {
            int ponds = 0;
            for (int r = 0; r < ssize(grid); r++) {
                for (int c = 0; c < ssize(grid[r]); c++) {
                    if (grid[r][c] == 1) {
                        ponds++;
                        drain(grid, r, c);
                    }
                }
            }
            return ponds;
        }

    private:
        void drain(vector<vector<int>>& grid, int row, int column) {
            const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
            stack<pair<int, int>> cells;
            grid[row][column] = 0;
            cells.emplace(row, column);
            while (!cells.empty()) {
                auto [fromR, fromC] = cells.top();
                cells.pop();
                for (const auto& step : steps) {
                    int r = fromR + step[0], c = fromC + step[1];
                    if (r < 0 || r >= ssize(grid) || c < 0 || c >= ssize(grid[r]) || grid[r][c] == 0) continue;
                    grid[r][c] = 0;
                    cells.emplace(r, c);
                }
            }
        }
    };
target:
  time: O(n), for n cells
  space: O(n)
  growth: linear
  large: 90000
inputs: |-
  def random_args(rng):
      rows, columns, wet = rng.randint(0, 6), rng.randint(1, 6), rng.choice([0.3, 0.5, 0.8])
      return [[[int(rng.random() < wet) for _ in range(columns)] for _ in range(rows)]]


  def scaled(n, rng):
      # Many small ponds: costly for repeated scans, and shallow for recursion.
      width = max(25, n // 300)
      return [[[int(r % 3 < 2 and c % 3 < 2) for c in range(width)] for r in range(n // width)]]
answer: >-
  Take each water cell that has not been visited and count one new pond. Flood fill from that cell through its four
  neighbours, marking all the connected water as visited so that it is never counted again. Each cell is handled once,
  so this takes O(n) time and space for n cells.
key_points:
  - text: Each water cell not yet visited starts one new pond.
    also:
      - Count each new search.
      - Add one whenever you find water you have not seen.
  - text: A flood fill marks all connected water as visited.
    also:
      - DFS or BFS marks the component.
      - Spread out from the cell and cross off the whole pond.
other_approaches:
  - answer: >-
      Use union-find to merge water cells that share a side. The number of sets left is the number of ponds. This takes
      nearly linear time.
    key_points:
      - text: Union-find merges neighbouring water cells.
        also:
          - Union adjacent ones.
          - Join wet cells that touch into groups.
      - text: The number of sets is the answer.
        also:
          - Count the roots.
          - Count the groups that remain.
misconceptions:
  - claim: Searching only right and down reaches a whole pond.
    correction: A pond can bend back up or to the left, so all four directions are needed.
mistakes:
  - Letting an index of -1 wrap round to the far side of the grid.
  - Joining cells that only touch at a corner.
  - Recursing through a pond that is too large for the call stack.
hints:
  - When you find water, how could you tell that its pond is already counted?
  - Treat cells as nodes, joined where they share a side.
  - The grid can be empty, and a pond can bend like a U.
  - On finding new water, deal with its entire pond before you move on.
follow_ups:
  - question: Why is the time linear, although a search runs inside another loop?
    answer: >-
      A visited cell is never explored again, so all the searches together handle each cell once. Each cell checks only
      four neighbours, which is constant work.
    key_points:
      - text: Each cell is explored only once over all searches.
        also:
          - Visited cells are skipped.
          - The searches never cover the same ground.
      - text: Each cell needs constant work.
        also:
          - Only four neighbours each.
          - A cell takes a fixed number of checks.
  - question: What if cells flooded one at a time and you needed the count after each?
    answer: >-
      Keep the ponds in a union-find structure. A newly flooded cell adds one to the count, and each merge with a
      different neighbouring pond takes one off.
    key_points:
      - text: Union-find keeps track of the ponds.
        also:
          - Use disjoint sets.
          - Keep groups that can be merged quickly.
      - text: Each merge of two different ponds lowers the count by one.
        also:
          - Decrement per union.
          - Add one for the cell and subtract one for each pond it joins.
wrong:
  - why: It joins cells at their corners.
    code: |-
      def count_ponds(grid: list[list[int]]) -> int:
          unseen = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}
          ponds = 0
          while unseen:
              ponds += 1
              stack = [unseen.pop()]
              while stack:
                  r, c = stack.pop()
                  for cell in [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]:
                      if cell in unseen:
                          unseen.remove(cell)
                          stack.append(cell)
          return ponds
  - why: It counts top left corners, and a pond can have several.
    code: |-
      def count_ponds(grid: list[list[int]]) -> int:
          ponds = 0
          for r, row in enumerate(grid):
              for c, cell in enumerate(row):
                  if cell and not (r and grid[r - 1][c]) and not (c and row[c - 1]):
                      ponds += 1
          return ponds
