id: code/bubbles-in-the-resin
language: python
title: Bubbles in the resin
difficulty: medium
patterns: [coding-graphs]
question: >-
  A scan of a resin `slab` is a rectangular grid of characters, in which `#` is resin and `.` is air. Air moves between
  air cells that share a side, and escapes from any air cell in the first or last row or column. Air that cannot escape
  is a bubble. Change the grid in place, so that every cell of every bubble becomes `#` and all other cells stay as they
  are. Return nothing.
constraints:
  - The slab has 1 to 400 rows of 1 to 400 cells.
  - Every cell is `#` or `.`.
signature: |-
  fill_bubbles(slab: char[][])
samples:
  - args: [[["#", "#", "#", "#", "#"], ["#", ".", "#", ".", "."], ["#", "#", "#", "#", "#"]]]
    expected: [["#", "#", "#", "#", "#"], ["#", "#", "#", ".", "."], ["#", "#", "#", "#", "#"]]
    explanation: The air on the left is trapped. The two air cells on the right lead to the edge.
  - args: [[[".", "#", "#"], ["#", ".", "#"], ["#", "#", "#"]]]
    expected: [[".", "#", "#"], ["#", "#", "#"], ["#", "#", "#"]]
    explanation: The middle cell touches the other air only at a corner, so it cannot escape.
hidden:
  - {edge: single, args: [[["."]]], expected: [["."]]}
  - {edge: no-answer, args: [[["#", "#"], ["#", "#"]]], expected: [["#", "#"], ["#", "#"]]}
  - {edge: boundary, args: [[[".", "#", ".", "."]]], expected: [[".", "#", ".", "."]]}
  - edge: boundary
    args: [[[".", ".", "."], [".", ".", "."], [".", ".", "."]]]
    expected: [[".", ".", "."], [".", ".", "."], [".", ".", "."]]
  - edge: typical
    args: [[["#", "#", "#", "#"], ["#", ".", ".", "#"], ["#", ".", "#", "#"], ["#", "#", "#", "."]]]
    expected: [["#", "#", "#", "#"], ["#", "#", "#", "#"], ["#", "#", "#", "#"], ["#", "#", "#", "."]]
  - edge: order
    args: [[["#", "#", "#", "#", "#"], ["#", ".", ".", ".", "#"], ["#", ".", "#", ".", "#"], ["#", "#", "#", ".", "#"]]]
    expected: [["#", "#", "#", "#", "#"], ["#", ".", ".", ".", "#"], ["#", ".", "#", ".", "#"], ["#", "#", "#", ".", "#"]]
  - edge: cycles
    args: [[["#", "#", "#", "#", "#"], ["#", ".", ".", ".", "#"], ["#", ".", "#", ".", "#"], ["#", ".", ".", ".", "#"], ["#", "#", "#", "#", "#"]]]
    expected: [["#", "#", "#", "#", "#"], ["#", "#", "#", "#", "#"], ["#", "#", "#", "#", "#"], ["#", "#", "#", "#", "#"], ["#", "#", "#", "#", "#"]]
  - edge: typical
    args: [[["#", "#", ".", "#", "#"], ["#", "#", ".", "#", "#"], [".", "#", ".", "#", "."], ["#", ".", "#", "#", "#"], ["#", "#", ".", "#", "#"]]]
    expected: [["#", "#", ".", "#", "#"], ["#", "#", ".", "#", "#"], [".", "#", ".", "#", "."], ["#", "#", "#", "#", "#"], ["#", "#", ".", "#", "#"]]
reference: |-
  def fill_bubbles(slab: list[list[str]]) -> None:
      rows, columns = len(slab), len(slab[0])
      stack = [(r, c) for r in range(rows) for c in (0, columns - 1)]
      stack += [(r, c) for r in (0, rows - 1) for c in range(columns)]
      while stack:
          r, c = stack.pop()
          if 0 <= r < rows and 0 <= c < columns and slab[r][c] == ".":
              slab[r][c] = "o"  # Open to the outside.
              stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
      for row in slab:
          row[:] = ["." if cell == "o" else "#" for cell in row]
references:
  java: |-
    class Solution {
        private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        private static final char OPEN = 'o';

        public void fillBubbles(char[][] slab) {
            int rows = slab.length, columns = slab[0].length;
            Deque<int[]> stack = new ArrayDeque<>();
            for (int r = 0; r < rows; r++) {
                stack.push(new int[] {r, 0});
                stack.push(new int[] {r, columns - 1});
            }
            for (int c = 0; c < columns; c++) {
                stack.push(new int[] {0, c});
                stack.push(new int[] {rows - 1, c});
            }
            while (!stack.isEmpty()) {
                int[] cell = stack.pop();
                int r = cell[0], c = cell[1];
                if (r < 0 || r >= rows || c < 0 || c >= columns || slab[r][c] != '.') continue;
                slab[r][c] = OPEN;
                for (int[] step : STEPS) stack.push(new int[] {r + step[0], c + step[1]});
            }
            for (char[] row : slab) {
                for (int c = 0; c < columns; c++) row[c] = row[c] == OPEN ? '.' : '#';
            }
        }
    }
  javascript: |-
    function fillBubbles(slab) {
      const OPEN = "o";
      const rows = slab.length;
      const columns = slab[0].length;
      const stack = [];
      for (let r = 0; r < rows; r++) stack.push([r, 0], [r, columns - 1]);
      for (let c = 0; c < columns; c++) stack.push([0, c], [rows - 1, c]);
      while (stack.length > 0) {
        const [r, c] = stack.pop();
        if (r < 0 || r >= rows || c < 0 || c >= columns || slab[r][c] !== ".") continue;
        slab[r][c] = OPEN;
        stack.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
      }
      for (const row of slab) {
        for (let c = 0; c < columns; c++) row[c] = row[c] === OPEN ? "." : "#";
      }
    }
  typescript: |-
    function fillBubbles(slab: string[][]): void {
      const OPEN = "o";
      const rows = slab.length;
      const columns = slab[0].length;
      const stack: number[][] = [];
      for (let r = 0; r < rows; r++) stack.push([r, 0], [r, columns - 1]);
      for (let c = 0; c < columns; c++) stack.push([0, c], [rows - 1, c]);
      while (stack.length > 0) {
        const [r, c] = stack.pop()!;
        if (r < 0 || r >= rows || c < 0 || c >= columns || slab[r][c] !== ".") continue;
        slab[r][c] = OPEN;
        stack.push([r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]);
      }
      for (const row of slab) {
        for (let c = 0; c < columns; c++) row[c] = row[c] === OPEN ? "." : "#";
      }
    }
  cpp: |-
    class Solution {
    public:
        void fillBubbles(vector<vector<char>>& slab) {
            const char OPEN = 'o';
            int rows = slab.size(), columns = slab[0].size();
            vector<pair<int, int>> pending;
            for (int r = 0; r < rows; r++) pending.insert(pending.end(), {{r, 0}, {r, columns - 1}});
            for (int c = 0; c < columns; c++) pending.insert(pending.end(), {{0, c}, {rows - 1, c}});
            while (!pending.empty()) {
                auto [r, c] = pending.back();
                pending.pop_back();
                if (r < 0 || r >= rows || c < 0 || c >= columns || slab[r][c] != '.') continue;
                slab[r][c] = OPEN;
                pending.insert(pending.end(), {{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}});
            }
            for (auto& row : slab) {
                for (char& cell : row) cell = cell == OPEN ? '.' : '#';
            }
        }
    };
target:
  time: O(n), for n cells
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      rows, columns, air = rng.choice([1, 3, 4, 5, 6, 7]), rng.randint(2, 7), rng.choice([3, 4, 6])
      return [[rng.choices(".#", [air, 10 - air], k=columns) for _ in range(rows)]]


  def scaled(n, rng):
      # A comb of air with one way out, which is shallow for recursion, above a row of bubbles.
      side = max(5, int(n**0.5))
      slab = [["#"] * side for _ in range(side)]
      for r in [*range(1, side - 3), side - 2]:
          slab[r][1:-1] = ["." if r == 1 or c % 2 else "#" for c in range(1, side - 1)]
      slab[0][1] = "."
      return [slab]
answer: >-
  Find the air that can escape, instead of the bubbles. Flood fill from every air cell on the border, giving what is
  reached a temporary mark. Then sweep the grid: unmarked air becomes resin, and marked cells go back to air. This takes
  O(n) time and space for n cells.
key_points:
  - text: A flood fill from the border marks the air that can escape.
    also:
      - DFS or BFS from the edge cells.
      - Mark everything connected to the outside as safe.
  - text: A final sweep fills the air that was not marked.
    also:
      - Flip the remaining air to resin.
      - Whatever the search did not reach is a bubble.
other_approaches:
  - answer: >-
      Explore each region of air once, collecting its cells and noting whether any is on the border. Fill the region if
      none is. This takes O(n) time.
    key_points:
      - text: Explore each region and note whether it touches the border.
        also:
          - Collect a component with a flag for the edge.
          - Search each pocket and check if it gets out.
      - text: Fill the regions that do not touch the border.
        also:
          - Flip the collected cells if the flag is false.
          - Turn enclosed components into resin.
misconceptions:
  - claim: Air is trapped only if all four of its neighbours are resin.
    correction: A bubble can cover many cells. What matters is whether any of them is on the border.
mistakes:
  - Filling a region while exploring it, before knowing whether it reaches the edge.
  - Starting from only some of the four sides.
  - Leaving the temporary marks in the grid.
hints:
  - Which air cells can you be sure are not in a bubble?
  - It is easier to find the air that stays than the air that goes.
  - Air can escape by a long winding route, but never through a corner.
  - Spread inwards from the edges with a temporary mark, then tidy up in one pass.
follow_ups:
  - question: Why start from the border, and not from each inner air cell?
    answer: >-
      All air that is reached from the border is known to be safe, so it can be marked at once. From an inner cell, you
      do not know whether to fill until the whole region has been explored.
    key_points:
      - text: Air reached from the border is known to be safe at once.
        also:
          - Anything connected to the edge escapes.
          - You can mark as you go with nothing to undo.
      - text: From inside, the verdict needs the whole region first.
        also:
          - You would have to collect the cells and decide later.
          - You might have to undo the fill.
  - question: How would you solve it with union-find?
    answer: >-
      Add one extra node for the outside, and join every border air cell to it. Join neighbouring air cells, then fill
      those that are not in the same set as the outside.
    key_points:
      - text: An extra node stands for the outside.
        also:
          - Union border cells with a dummy node.
          - Use a virtual root for the edge.
      - text: Fill the air that is not in the outside's set.
        also:
          - Flip cells whose root differs from the dummy's.
          - Groups that are not joined to the extra node are bubbles.
wrong:
  - why: It lets air escape through corners.
    code: |-
      def fill_bubbles(slab: list[list[str]]) -> None:
          rows, columns = len(slab), len(slab[0])
          stack = [(r, c) for r in range(rows) for c in (0, columns - 1)]
          stack += [(r, c) for r in (0, rows - 1) for c in range(columns)]
          while stack:
              r, c = stack.pop()
              if 0 <= r < rows and 0 <= c < columns and slab[r][c] == ".":
                  slab[r][c] = "o"  # Open to the outside.
                  stack += [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
          for row in slab:
              row[:] = ["." if cell == "o" else "#" for cell in row]
  - why: It starts only from the left and right sides.
    code: |-
      def fill_bubbles(slab: list[list[str]]) -> None:
          rows, columns = len(slab), len(slab[0])
          stack = [(r, c) for r in range(rows) for c in (0, columns - 1)]
          while stack:
              r, c = stack.pop()
              if 0 <= r < rows and 0 <= c < columns and slab[r][c] == ".":
                  slab[r][c] = "o"  # Open to the outside.
                  stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
          for row in slab:
              row[:] = ["." if cell == "o" else "#" for cell in row]
