id: code/longest-sledge-run
language: python
title: Longest sledge run
difficulty: hard
patterns: [coding-dynamic-programming, coding-graphs]
question: >-
  A snowy hillside is mapped as a grid, and `heights[r][c]` is the height of one square. A sledge may start on
  any square. It can slide to the square above, below, left or right of it on the map, but only if that square
  is strictly lower. It cannot slide diagonally or leave the map. Return the greatest number of squares in one
  run, counting the first. A map with no squares gives 0.
constraints:
  - The grid has 0 to 400 rows, all of the same length, which is 1 to 400.
  - '`0 <= heights[r][c] <= 900`'
signature: |-
  longest_sledge_run(heights: int[][]) -> int
samples:
  - args: [[[7, 6, 1], [2, 5, 8], [3, 4, 9]]]
    expected: 6
    explanation: The sledge passes the heights 7, 6, 5, 4, 3 and 2.
  - args: [[[4, 4], [4, 4]]]
    expected: 1
    explanation: A sledge cannot slide on the level, so a run is just its first square.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[[3]]]
    expected: 1
  - edge: boundary
    args: [[[0, 1, 2, 900, 5]]]
    expected: 4
  - edge: boundary
    args: [[[5], [4], [6], [3], [2]]]
    expected: 3
  - edge: duplicates
    args: [[[3, 2, 2, 1]]]
    expected: 2
  - edge: order
    args: [[[1, 2, 3], [8, 9, 4], [7, 6, 5]]]
    expected: 9
  - edge: order
    args: [[[3, 0], [0, 2]]]
    expected: 2
  - edge: order
    args: [[[2, 9, 1, 3]]]
    expected: 2
  - edge: order
    args: [[[9, 0, 1, 2, 3]]]
    expected: 4
  - edge: ties
    args: [[[1, 2, 1], [2, 3, 2], [1, 2, 1]]]
    expected: 3
  - edge: typical
    args: [[[20, 3, 4, 5], [1, 2, 30, 6], [0, 9, 8, 7]]]
    expected: 10
reference: |-
  def longest_sledge_run(heights: list[list[int]]) -> int:
      if not heights:
          return 0
      rows, columns = len(heights), len(heights[0])
      known = [[0] * columns for _ in range(rows)]

      def run_from(row: int, column: int) -> int:
          if not known[row][column]:
              rest = 0
              for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                  if 0 <= r < rows and 0 <= c < columns and heights[r][c] < heights[row][column]:
                      rest = max(rest, run_from(r, c))
              known[row][column] = 1 + rest
          return known[row][column]

      return max(run_from(row, column) for row in range(rows) for column in range(columns))
references:
  java: |-
    class Solution {
        private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

        public int longestSledgeRun(int[][] heights) {
            if (heights.length == 0) return 0;
            int[][] known = new int[heights.length][heights[0].length];
            int longest = 0;
            for (int row = 0; row < heights.length; row++) {
                for (int column = 0; column < heights[0].length; column++) {
                    longest = Math.max(longest, runFrom(heights, known, row, column));
                }
            }
            return longest;
        }

        private int runFrom(int[][] heights, int[][] known, int row, int column) {
            if (known[row][column] == 0) {
                int rest = 0;
                for (int[] step : STEPS) {
                    int r = row + step[0], c = column + step[1];
                    boolean onMap = r >= 0 && r < heights.length && c >= 0 && c < heights[0].length;
                    if (onMap && heights[r][c] < heights[row][column]) {
                        rest = Math.max(rest, runFrom(heights, known, r, c));
                    }
                }
                known[row][column] = 1 + rest;
            }
            return known[row][column];
        }
    }
  javascript: |-
    const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

    function longestSledgeRun(heights) {
      if (heights.length === 0) return 0;
      const rows = heights.length;
      const columns = heights[0].length;
      const known = heights.map(() => new Array(columns).fill(0));

      function runFrom(row, column) {
        if (known[row][column] === 0) {
          let rest = 0;
          for (const [down, across] of STEPS) {
            const r = row + down;
            const c = column + across;
            if (r >= 0 && r < rows && c >= 0 && c < columns && heights[r][c] < heights[row][column]) {
              rest = Math.max(rest, runFrom(r, c));
            }
          }
          known[row][column] = 1 + rest;
        }
        return known[row][column];
      }

      let longest = 0;
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          longest = Math.max(longest, runFrom(row, column));
        }
      }
      return longest;
    }
  typescript: |-
    const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

    function longestSledgeRun(heights: number[][]): number {
      if (heights.length === 0) return 0;
      const rows = heights.length;
      const columns = heights[0].length;
      const known = heights.map(() => new Array<number>(columns).fill(0));

      function runFrom(row: number, column: number): number {
        if (known[row][column] === 0) {
          let rest = 0;
          for (const [down, across] of STEPS) {
            const r = row + down;
            const c = column + across;
            if (r >= 0 && r < rows && c >= 0 && c < columns && heights[r][c] < heights[row][column]) {
              rest = Math.max(rest, runFrom(r, c));
            }
          }
          known[row][column] = 1 + rest;
        }
        return known[row][column];
      }

      let longest = 0;
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          longest = Math.max(longest, runFrom(row, column));
        }
      }
      return longest;
    }
  cpp: |-
    class Solution {
    public:
        int longestSledgeRun(vector<vector<int>>& heights) {
            if (heights.empty()) return 0;
            int rows = heights.size(), columns = heights[0].size(), longest = 0;
            vector<vector<int>> known(rows, vector<int>(columns));
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    longest = max(longest, runFrom(heights, known, row, column));
                }
            }
            return longest;
        }

    private:
        static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

        int runFrom(const vector<vector<int>>& heights, vector<vector<int>>& known, int row, int column) {
            if (known[row][column] == 0) {
                int rows = heights.size(), columns = heights[0].size(), rest = 0;
                for (const auto& step : STEPS) {
                    int r = row + step[0], c = column + step[1];
                    if (r >= 0 && r < rows && c >= 0 && c < columns && heights[r][c] < heights[row][column]) {
                        rest = max(rest, runFrom(heights, known, r, c));
                    }
                }
                known[row][column] = 1 + rest;
            }
            return known[row][column];
        }
    };
target:
  time: O(rows * columns)
  space: O(rows * columns)
  growth: linear
  large: 40000
inputs: |-
  def random_args(rng):
      columns = rng.randint(1, 5)
      return [[[rng.randint(0, 9) for _ in range(columns)] for _ in range(rng.randint(0, 5))]]


  def scaled(n, rng):
      # An even slope, on which nearly every square has two ways down.
      rows = int(n**0.5)
      return [[list(range(row, row + n // rows)) for row in range(rows)]]
answer: >-
  Search depth first from every square. The longest run from a square is one plus the longest run from any lower
  neighbour. Store each square's result, so that it is worked out only once. Heights fall strictly, so a run
  cannot loop and needs no visited set. The largest result is the answer, in time and space proportional to the
  number of squares.
key_points:
  - text: The run from a square is one plus the longest run from a lower neighbour.
    also:
      - DFS to the smaller neighbours and take the max plus one.
      - A cell's length builds on the best adjacent cell downhill.
  - text: Each square's result is stored and worked out only once.
    also:
      - Memoise the DFS.
      - Cache the longest path from every cell.
other_approaches:
  - answer: >-
      Treat each downhill move as an edge, and peel the graph in topological order. Start with the squares that
      nothing slides into, remove them a layer at a time, and count the layers. The time is proportional to the
      number of squares.
    key_points:
      - text: The squares are removed in topological order.
        also:
          - Use Kahn's algorithm on the downhill edges.
          - Queue the cells whose in-degree is zero.
      - text: The number of layers is the longest run.
        also:
          - Count the BFS levels.
          - Each round of peeling adds one to the length.
misconceptions:
  - claim: The longest run starts on the highest square.
    correction: >-
      The highest square may drop straight into a hollow, while a gentle slope elsewhere goes on for longer.
mistakes:
  - Searching afresh from every square, which can take exponential time.
  - Skipping a square that was visited before, instead of using its stored result.
hints:
  - Does the best run onwards from a square depend on how the sledge got there?
  - Express a square's longest run in terms of its neighbours' longest runs.
  - Level squares stop a sledge, and the best run need not start at the highest point.
  - Search downhill from every square, and remember each square's result.
follow_ups:
  - question: Why does the search need no visited set?
    answer: >-
      Every move goes strictly downhill. A run can therefore never return to a square, so the moves form a graph
      with no cycles.
    key_points:
      - text: Every move goes strictly downhill.
        also:
          - The heights keep decreasing.
          - You only step to a smaller value.
      - text: A run can never return to a square.
        also:
          - The graph is a DAG.
          - Cycles are impossible.
  - question: What if runs could be so long that recursion overflowed the stack?
    answer: >-
      Handle the squares in a loop from lowest to highest, by sorting them or in topological order. Each
      square's lower neighbours are then finished before it is reached.
    key_points:
      - text: The squares are handled in a loop, from lowest to highest.
        also:
          - Sort the cells by height.
          - Use a topological order with a queue.
      - text: A square's lower neighbours are finished before it.
        also:
          - Its dependencies are already computed.
          - The table is filled bottom up.
wrong:
  - why: Starts only from a highest square.
    code: |-
      def longest_sledge_run(heights: list[list[int]]) -> int:
          if not heights:
              return 0
          rows, columns = len(heights), len(heights[0])
          known = [[0] * columns for _ in range(rows)]

          def run_from(row: int, column: int) -> int:
              if not known[row][column]:
                  rest = 0
                  for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                      if 0 <= r < rows and 0 <= c < columns and heights[r][c] < heights[row][column]:
                          rest = max(rest, run_from(r, c))
                  known[row][column] = 1 + rest
              return known[row][column]

          _, row, column = max((heights[r][c], r, c) for r in range(rows) for c in range(columns))
          return run_from(row, column)
  - why: Slides only down and to the right on the map.
    code: |-
      def longest_sledge_run(heights: list[list[int]]) -> int:
          if not heights:
              return 0
          rows, columns = len(heights), len(heights[0])
          known = [[0] * columns for _ in range(rows)]

          def run_from(row: int, column: int) -> int:
              if not known[row][column]:
                  rest = 0
                  for r, c in ((row + 1, column), (row, column + 1)):
                      if 0 <= r < rows and 0 <= c < columns and heights[r][c] < heights[row][column]:
                          rest = max(rest, run_from(r, c))
                  known[row][column] = 1 + rest
              return known[row][column]

          return max(run_from(row, column) for row in range(rows) for column in range(columns))
