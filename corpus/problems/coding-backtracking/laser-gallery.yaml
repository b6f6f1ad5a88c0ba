id: code/laser-gallery
language: python
title: Lasers in the gallery
difficulty: hard
patterns: [coding-backtracking]
question: >-
  A gallery floor is an `n` by `n` grid. Place `n` lasers so that no two share a row, a column or a diagonal
  in either direction. No laser may stand on a cell in `wet`, a list of `[row, column]` pairs counted from
  0. Wet cells do not block beams. Return every layout as a list whose item `r` is the column of the laser
  in row `r`. The layouts may come in any order. Return `[]` if there is none.
constraints:
  - '`1 <= n <= 8`'
  - '`wet` holds distinct cells of the grid, and may be empty.'
signature: |-
  laser_layouts(n: int, wet: int[][]) -> int[][]
interface:
  order: any
samples:
  - args: [4, []]
    expected: [[1, 3, 0, 2], [2, 0, 3, 1]]
    explanation: There are two layouts, each the mirror image of the other.
  - args: [4, [[0, 1]]]
    expected: [[2, 0, 3, 1]]
    explanation: The other layout needs the wet cell.
hidden:
  - edge: single
    args: [1, []]
    expected: [[0]]
  - edge: single
    args: [1, [[0, 0]]]
    expected: []
  - edge: no-answer
    args: [2, []]
    expected: []
  - edge: no-answer
    args: [3, []]
    expected: []
  - edge: empty
    args: [5, []]
    expected: [[0, 2, 4, 1, 3], [0, 3, 1, 4, 2], [1, 3, 0, 2, 4], [1, 4, 2, 0, 3], [2, 0, 3, 1, 4], [2, 4,
        1, 3, 0], [3, 0, 2, 4, 1], [3, 1, 4, 2, 0], [4, 1, 3, 0, 2], [4, 2, 0, 3, 1]]
  - edge: typical
    args: [6, [[0, 1]]]
    expected: [[2, 5, 1, 4, 0, 3], [3, 0, 4, 1, 5, 2], [4, 2, 0, 5, 3, 1]]
  - edge: typical
    args: [5, [[2, 2], [0, 3]]]
    expected: [[0, 2, 4, 1, 3], [0, 3, 1, 4, 2], [1, 3, 0, 2, 4], [2, 0, 3, 1, 4], [2, 4, 1, 3, 0], [4, 1,
        3, 0, 2], [4, 2, 0, 3, 1]]
  - edge: no-answer
    args: [4, [[3, 1], [3, 2]]]
    expected: []
  - edge: boundary
    args: [8, [[0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [0, 6], [0, 7]]]
    expected: [[0, 4, 7, 5, 2, 6, 1, 3], [0, 5, 7, 2, 6, 3, 1, 4], [0, 6, 3, 5, 7, 1, 4, 2], [0, 6, 4, 7,
        1, 3, 5, 2]]
reference: |-
  def laser_layouts(n: int, wet: list[list[int]]) -> list[list[int]]:
      banned = {(row, column) for row, column in wet}
      layouts = []
      placed = []
      beams = set()

      def place(row: int) -> None:
          if row == n:
              layouts.append(placed.copy())
              return
          for column in range(n):
              lines = {("column", column), ("falling", row - column), ("rising", row + column)}
              if (row, column) in banned or lines & beams:
                  continue
              placed.append(column)
              beams.update(lines)
              place(row + 1)
              beams.difference_update(lines)
              placed.pop()

      place(0)
      return layouts
references:
  java: |-
    class Solution {
        private boolean[][] isWet;
        private boolean[] columns, falling, rising;

        public List<int[]> laserLayouts(int n, int[][] wet) {
            isWet = new boolean[n][n];
            for (int[] cell : wet) isWet[cell[0]][cell[1]] = true;
            columns = new boolean[n];
            falling = new boolean[2 * n];
            rising = new boolean[2 * n];
            List<int[]> layouts = new ArrayList<>();
            place(0, new int[n], layouts);
            return layouts;
        }

        private void place(int row, int[] placed, List<int[]> layouts) {
            int n = placed.length;
            if (row == n) {
                layouts.add(placed.clone());
                return;
            }
            for (int column = 0; column < n; column++) {
                int down = row - column + n, up = row + column;
                if (isWet[row][column] || columns[column] || falling[down] || rising[up]) continue;
                placed[row] = column;
                columns[column] = falling[down] = rising[up] = true;
                place(row + 1, placed, layouts);
                columns[column] = falling[down] = rising[up] = false;
            }
        }
    }
  javascript: |-
    function laserLayouts(n, wet) {
      const isWet = new Set(wet.map(([row, column]) => row * n + column));
      const columns = new Array(n).fill(false);
      const falling = new Array(2 * n).fill(false);
      const rising = new Array(2 * n).fill(false);
      const layouts = [];
      const placed = [];

      function place(row) {
        if (row === n) {
          layouts.push([...placed]);
          return;
        }
        for (let column = 0; column < n; column++) {
          const down = row - column + n;
          const up = row + column;
          if (isWet.has(row * n + column) || columns[column] || falling[down] || rising[up]) continue;
          placed[row] = column;
          columns[column] = falling[down] = rising[up] = true;
          place(row + 1);
          columns[column] = falling[down] = rising[up] = false;
        }
      }

      place(0);
      return layouts;
    }
  typescript: |-
    function laserLayouts(n: number, wet: number[][]): number[][] {
      const isWet = new Set(wet.map(([row, column]) => row * n + column));
      const columns = new Array<boolean>(n).fill(false);
      const falling = new Array<boolean>(2 * n).fill(false);
      const rising = new Array<boolean>(2 * n).fill(false);
      const layouts: number[][] = [];
      const placed: number[] = [];

      function place(row: number): void {
        if (row === n) {
          layouts.push([...placed]);
          return;
        }
        for (let column = 0; column < n; column++) {
          const down = row - column + n;
          const up = row + column;
          if (isWet.has(row * n + column) || columns[column] || falling[down] || rising[up]) continue;
          placed[row] = column;
          columns[column] = falling[down] = rising[up] = true;
          place(row + 1);
          columns[column] = falling[down] = rising[up] = false;
        }
      }

      place(0);
      return layouts;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> laserLayouts(int n, vector<vector<int>>& wet) {
            vector<vector<bool>> isWet(n, vector<bool>(n));
            for (const auto& cell : wet) isWet[cell[0]][cell[1]] = true;
            vector<bool> columns(n), falling(2 * n), rising(2 * n);
            vector<vector<int>> layouts;
            vector<int> placed(n);
            function<void(int)> place = [&](int row) {
                if (row == n) {
                    layouts.push_back(placed);
                    return;
                }
                for (int column = 0; column < n; column++) {
                    int down = row - column + n, up = row + column;
                    if (isWet[row][column] || columns[column] || falling[down] || rising[up]) continue;
                    placed[row] = column;
                    columns[column] = falling[down] = rising[up] = true;
                    place(row + 1);
                    columns[column] = falling[down] = rising[up] = false;
                }
            };
            place(0);
            return layouts;
        }
    };
target:
  time: O(n * n!)
  space: O(n + len(wet)) besides the output
inputs: |-
  def random_args(rng):
      n = rng.randint(1, 6)
      cells = [[row, column] for row in range(n) for column in range(n)]
      return [n, rng.sample(cells, rng.randint(0, n))]
answer: >-
  Place one laser in each row, a row at a time. Track the columns and diagonals in use, naming the diagonals
  by row minus column and row plus column. Skip a cell that is wet or on a used line. Otherwise place the
  laser, recurse, and remove it to try the next column. Record each complete layout. The time is at most `O(n
  * n!)`.
key_points:
  - text: The search places one laser in each row in turn.
    also:
      - Go row by row.
      - Each level of recursion picks a column for one row.
  - text: A cell is rejected if its column or a diagonal is in use.
    also:
      - Check columns and diagonals.
      - Skip squares that an earlier laser hits.
  - text: Each placement is undone so that other columns can be tried.
    also:
      - Place, recurse, backtrack.
      - Take the laser away and try the next cell.
misconceptions:
  - claim: Taking the first safe cell in each row always leads to a layout.
    correction: A safe cell can leave a later row with no options, so the search must go back on its choices.
mistakes:
  - Checking only one direction of diagonal.
  - Using the absolute difference of row and column, which merges two diagonals.
hints:
  - How many lasers must each row hold?
  - Decide one row at a time, and give up on a partial layout as soon as it fails.
  - Diagonals run in two directions, and some sizes have no layout.
  - See what stays constant along a diagonal when you add or subtract the coordinates.
follow_ups:
  - question: Why do row minus column and row plus column identify the diagonals?
    answer: >-
      Along one kind of diagonal, row and column grow together, so their difference is constant. Along the
      other, one grows as the other shrinks, so their sum is constant.
    key_points:
      - text: The difference is constant when row and column grow together.
        also:
          - Down and right keeps the difference.
          - Adding one to both leaves row minus column unchanged.
      - text: The sum is constant when one grows as the other shrinks.
        also:
          - Down and left keeps the sum.
          - One goes up and one goes down, so the total stays.
  - question: What if any one layout were enough?
    answer: >-
      Stop at the first complete layout. Have each call report success, so that its callers return without
      trying more columns.
    key_points:
      - text: The search stops at the first complete layout.
        also:
          - Exit early.
          - Quit once one solution is found.
      - text: Success is passed up through the recursive calls.
        also:
          - Return true up the stack.
          - Each caller sees the result and stops looping.
wrong:
  - why: Checks only one direction of diagonal.
    code: |-
      def laser_layouts(n: int, wet: list[list[int]]) -> list[list[int]]:
          banned = {(row, column) for row, column in wet}
          layouts = []
          placed = []
          beams = set()

          def place(row: int) -> None:
              if row == n:
                  layouts.append(placed.copy())
                  return
              for column in range(n):
                  lines = {("column", column), ("falling", row - column)}
                  if (row, column) in banned or lines & beams:
                      continue
                  placed.append(column)
                  beams.update(lines)
                  place(row + 1)
                  beams.difference_update(lines)
                  placed.pop()

          place(0)
          return layouts
  - why: Merges diagonals on either side of the main one.
    code: |-
      def laser_layouts(n: int, wet: list[list[int]]) -> list[list[int]]:
          banned = {(row, column) for row, column in wet}
          layouts = []
          placed = []
          beams = set()

          def place(row: int) -> None:
              if row == n:
                  layouts.append(placed.copy())
                  return
              for column in range(n):
                  lines = {("column", column), ("falling", abs(row - column)), ("rising", row + column)}
                  if (row, column) in banned or lines & beams:
                      continue
                  placed.append(column)
                  beams.update(lines)
                  place(row + 1)
                  beams.difference_update(lines)
                  placed.pop()

          place(0)
          return layouts
  - why: Ignores wet cells.
    code: |-
      def laser_layouts(n: int, wet: list[list[int]]) -> list[list[int]]:
          banned = {(row, column) for row, column in wet}
          layouts = []
          placed = []
          beams = set()

          def place(row: int) -> None:
              if row == n:
                  layouts.append(placed.copy())
                  return
              for column in range(n):
                  lines = {("column", column), ("falling", row - column), ("rising", row + column)}
                  if lines & beams:
                      continue
                  placed.append(column)
                  beams.update(lines)
                  place(row + 1)
                  beams.difference_update(lines)
                  placed.pop()

          place(0)
          return layouts
