id: code/worst-patch-of-moss
language: python
title: Worst patch of moss
difficulty: easy
patterns: [coding-graphs]
question: >-
  A `lawn` is a rectangular grid of squares, in which 1 is moss and 0 is grass. Mossy squares that share a side belong
  to the same patch; touching at a corner does not join them. The gardener will rake out the biggest patch first. Return
  how many squares it covers, or 0 if there is no moss. You may change the grid.
constraints:
  - The lawn has 1 to 400 rows of 1 to 400 squares.
  - Every square is the integer 0 or 1.
signature: |-
  worst_patch(lawn: int[][]) -> int
samples:
  - args: [[[1, 0, 0, 1], [1, 0, 1, 1], [0, 1, 0, 0]]]
    expected: 3
    explanation: >-
      The patch on the right covers three squares. The one on the left covers two, and the square in the bottom row
      touches each only at a corner.
  - args: [[[0, 0], [0, 0]]]
    expected: 0
    explanation: There is no moss.
hidden:
  - {edge: single, args: [[[1]]], expected: 1}
  - {edge: no-answer, args: [[[0]]], expected: 0}
  - {edge: typical, args: [[[1, 1, 0, 0, 1], [1, 0, 0, 1, 1], [0, 0, 0, 1, 1], [1, 1, 0, 0, 0]]], expected: 5}
  - {edge: order, args: [[[1, 0, 1], [0, 1, 0], [1, 0, 1]]], expected: 1}
  - {edge: order, args: [[[0, 0, 1], [1, 0, 1], [1, 1, 1]]], expected: 6}
  - {edge: cycles, args: [[[1, 1, 1], [1, 0, 1], [1, 1, 1]]], expected: 8}
  - {edge: ties, args: [[[1, 1, 0, 1, 1]]], expected: 2}
  - {edge: boundary, args: [[[1], [0], [1], [1]]], expected: 2}
  - {edge: boundary, args: [[[1, 1, 1], [1, 1, 1]]], expected: 6}
reference: |-
  def worst_patch(lawn: list[list[int]]) -> int:
      rows, columns = len(lawn), len(lawn[0])

      def rake(row: int, column: int) -> int:
          lawn[row][column] = 0
          stack = [(row, column)]
          size = 0
          while stack:
              r, c = stack.pop()
              size += 1
              for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                  if 0 <= nr < rows and 0 <= nc < columns and lawn[nr][nc]:
                      lawn[nr][nc] = 0
                      stack.append((nr, nc))
          return size

      worst = 0
      for row in range(rows):
          for column in range(columns):
              if lawn[row][column]:
                  worst = max(worst, rake(row, column))
      return worst
references:
  java: |-
    class Solution {
        private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

        public int worstPatch(int[][] lawn) {
            int worst = 0;
            for (int r = 0; r < lawn.length; r++) {
                for (int c = 0; c < lawn[0].length; c++) {
                    if (lawn[r][c] == 1) worst = Math.max(worst, rake(lawn, r, c));
                }
            }
            return worst;
        }

        private int rake(int[][] lawn, int row, int column) {
            lawn[row][column] = 0;
            Deque<int[]> stack = new ArrayDeque<>();
            stack.push(new int[] {row, column});
            int size = 0;
            while (!stack.isEmpty()) {
                int[] square = stack.pop();
                size++;
                for (int[] step : STEPS) {
                    int r = square[0] + step[0], c = square[1] + step[1];
                    if (r >= 0 && r < lawn.length && c >= 0 && c < lawn[0].length && lawn[r][c] == 1) {
                        lawn[r][c] = 0;
                        stack.push(new int[] {r, c});
                    }
                }
            }
            return size;
        }
    }
  javascript: |-
    function worstPatch(lawn) {
      const rows = lawn.length;
      const columns = lawn[0].length;

      function rake(row, column) {
        lawn[row][column] = 0;
        const stack = [[row, column]];
        let size = 0;
        while (stack.length > 0) {
          const [r, c] = stack.pop();
          size++;
          for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (nr >= 0 && nr < rows && nc >= 0 && nc < columns && lawn[nr][nc] === 1) {
              lawn[nr][nc] = 0;
              stack.push([nr, nc]);
            }
          }
        }
        return size;
      }

      let worst = 0;
      for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
          if (lawn[r][c] === 1) worst = Math.max(worst, rake(r, c));
        }
      }
      return worst;
    }
  typescript: |-
    function worstPatch(lawn: number[][]): number {
      const rows = lawn.length;
      const columns = lawn[0].length;

      function rake(row: number, column: number): number {
        lawn[row][column] = 0;
        const stack = [[row, column]];
        let size = 0;
        while (stack.length > 0) {
          const [r, c] = stack.pop()!;
          size++;
          for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (nr >= 0 && nr < rows && nc >= 0 && nc < columns && lawn[nr][nc] === 1) {
              lawn[nr][nc] = 0;
              stack.push([nr, nc]);
            }
          }
        }
        return size;
      }

      let worst = 0;
      for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
          if (lawn[r][c] === 1) worst = Math.max(worst, rake(r, c));
        }
      }
      return worst;
    }
  cpp: |-
    class Solution {
    public:
        int worstPatch(vector<vector<int>>& lawn) {
            int rows = lawn.size(), columns = lawn[0].size(), worst = 0;
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < columns; c++) {
                    if (lawn[r][c]) worst = max(worst, rake(lawn, r, c));
                }
            }
            return worst;
        }

    private:
        int rake(vector<vector<int>>& lawn, int row, int column) {
            int rows = lawn.size(), columns = lawn[0].size(), size = 0;
            lawn[row][column] = 0;
            vector<pair<int, int>> pending = {{row, column}};
            while (!pending.empty()) {
                auto [r, c] = pending.back();
                pending.pop_back();
                size++;
                for (auto [nr, nc] : {pair{r + 1, c}, pair{r - 1, c}, pair{r, c + 1}, pair{r, c - 1}}) {
                    if (nr >= 0 && nr < rows && nc >= 0 && nc < columns && lawn[nr][nc]) {
                        lawn[nr][nc] = 0;
                        pending.emplace_back(nr, nc);
                    }
                }
            }
            return size;
        }
    };
target:
  time: O(n), for n squares
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      rows, columns, mossy = rng.randint(1, 6), rng.randint(1, 6), rng.choice([0.2, 0.5, 0.7])
      return [[[int(rng.random() < mossy) for _ in range(columns)] for _ in range(rows)]]


  def scaled(n, rng):
      # One patch like a comb: costly to measure again from each square, and shallow for recursion.
      side = int(n**0.5)
      return [[[int(r == 0 or c % 2 == 0) for c in range(side)] for r in range(side)]]
answer: >-
  Scan the lawn. From each mossy square that has not been visited, flood fill through the four neighbours, marking
  squares as visited and counting them. Keep the largest count of any one fill. Each square is handled once, so this
  takes O(n) time and space for n squares.
key_points:
  - text: A flood fill from each unvisited mossy square covers its whole patch.
    also:
      - Run DFS or BFS from each new 1.
      - Spread to the neighbours and mark them as visited.
  - text: Count the squares of each patch and keep the largest count.
    also:
      - Track the maximum area.
      - Each search returns a size, and the biggest wins.
other_approaches:
  - answer: >-
      Use union-find to merge mossy squares that share a side, keeping the size of each set. The largest size is the
      answer. This takes nearly linear time.
    key_points:
      - text: Union-find merges neighbouring mossy squares.
        also:
          - Union adjacent ones.
          - Join touching moss into disjoint sets.
      - text: The size of the largest set is the answer.
        also:
          - Keep a size for each root.
          - Return the biggest group's count.
misconceptions:
  - claim: The visited marks must be cleared before each new search.
    correction: >-
      Patches never overlap, so the marks can stay. Clearing them measures a patch again from each of its squares.
mistakes:
  - Marking a square when it is taken off the stack, so that it is pushed and counted twice.
  - Carrying the count over from one patch to the next.
hints:
  - Given one mossy square, how would you find the rest of its patch?
  - Treat squares as nodes, joined where they share a side.
  - There may be no moss, and a square can be reached from two sides but counts once.
  - Cross off a whole patch as soon as you meet it, counting as you go.
follow_ups:
  - question: Why might you use your own stack instead of recursion?
    answer: >-
      One winding patch can make the recursion as deep as the number of squares, which overflows the call stack. An
      explicit stack lives on the heap, where there is far more room.
    key_points:
      - text: A large patch can overflow the call stack.
        also:
          - The recursion gets too deep.
          - It hits the recursion limit.
      - text: An explicit stack is held on the heap.
        also:
          - A list can grow as large as memory allows.
          - Iteration has no depth limit.
  - question: How big could the worst patch become if one more square turned to moss?
    answer: >-
      Label each patch and record its size. For each grass square, add one to the sizes of the distinct patches beside
      it, and take the largest total.
    key_points:
      - text: Label each patch and record its size.
        also:
          - Give every component an id and an area.
          - Work out the patch sizes first.
      - text: For each grass square, add up the distinct neighbouring patches.
        also:
          - Sum the adjacent components, each once, plus one.
          - Try each 0 and join the different patches that it touches.
wrong:
  - why: It joins squares at their corners.
    code: |-
      def worst_patch(lawn: list[list[int]]) -> int:
          rows, columns = len(lawn), len(lawn[0])

          def rake(row: int, column: int) -> int:
              lawn[row][column] = 0
              stack = [(row, column)]
              size = 0
              while stack:
                  r, c = stack.pop()
                  size += 1
                  for nr, nc in [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]:
                      if 0 <= nr < rows and 0 <= nc < columns and lawn[nr][nc]:
                          lawn[nr][nc] = 0
                          stack.append((nr, nc))
              return size

          worst = 0
          for row in range(rows):
              for column in range(columns):
                  if lawn[row][column]:
                      worst = max(worst, rake(row, column))
          return worst
  - why: It spreads only down and to the right.
    code: |-
      def worst_patch(lawn: list[list[int]]) -> int:
          rows, columns = len(lawn), len(lawn[0])

          def rake(row: int, column: int) -> int:
              lawn[row][column] = 0
              stack = [(row, column)]
              size = 0
              while stack:
                  r, c = stack.pop()
                  size += 1
                  for nr, nc in ((r + 1, c), (r, c + 1)):
                      if 0 <= nr < rows and 0 <= nc < columns and lawn[nr][nc]:
                          lawn[nr][nc] = 0
                          stack.append((nr, nc))
              return size

          worst = 0
          for row in range(rows):
              for column in range(columns):
                  if lawn[row][column]:
                      worst = max(worst, rake(row, column))
          return worst
