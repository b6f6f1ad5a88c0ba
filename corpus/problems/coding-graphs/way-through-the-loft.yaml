id: code/way-through-the-loft
language: python
title: Way through the loft
difficulty: hard
patterns: [coding-graphs]
question: >-
  A `loft` is a rectangular grid in which 1 is a cell with a box on it and 0 is clear floor. You want a path from the
  top left cell to the bottom right cell, each step going to a cell that shares a side. Every box on the path has to be
  thrown out, including any on the first and last cells. The length of the path does not matter. Return the fewest boxes
  that must be thrown out. You may change the grid.
constraints:
  - The loft has 1 to 400 rows of 1 to 400 cells.
  - Every cell is the integer 0 or 1.
signature: |-
  fewest_boxes(loft: int[][]) -> int
samples:
  - args: [[[0, 1, 1, 0], [0, 1, 1, 0], [0, 1, 0, 0]]]
    expected: 1
    explanation: Go down the left side and along the bottom row, which has one box.
  - args: [[[1, 0], [1, 1]]]
    expected: 2
    explanation: The boxes on the first and last cells must go. The path through the top right cell adds none.
hidden:
  - {edge: single, args: [[[0]]], expected: 0}
  - {edge: single, args: [[[1]]], expected: 1}
  - {edge: negatives, args: [[[0, 0, 0], [0, 0, 0]]], expected: 0}
  - {edge: boundary, args: [[[1, 1, 1], [1, 1, 1], [1, 1, 1]]], expected: 5}
  - {edge: boundary, args: [[[0, 1, 1, 0, 1]]], expected: 3}
  - {edge: order, args: [[[0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]]], expected: 0}
  - {edge: order, args: [[[0, 0, 0], [1, 1, 0], [0, 0, 0], [0, 1, 1], [0, 0, 0]]], expected: 0}
  - {edge: ties, args: [[[0, 1], [1, 0]]], expected: 1}
  - {edge: typical, args: [[[0, 0, 1, 1], [1, 1, 1, 1], [1, 1, 0, 1], [1, 1, 1, 0]]], expected: 3}
reference: |-
  from collections import deque


  def fewest_boxes(loft: list[list[int]]) -> int:
      rows, columns = len(loft), len(loft[0])
      boxes = [[-1] * columns for _ in range(rows)]
      boxes[0][0] = loft[0][0]
      queue = deque([(0, 0)])
      while queue:
          r, c = queue.popleft()
          for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
              # A cell costs the same from every side, so the first arrival is the best.
              if 0 <= nr < rows and 0 <= nc < columns and boxes[nr][nc] == -1:
                  boxes[nr][nc] = boxes[r][c] + loft[nr][nc]
                  if loft[nr][nc]:
                      queue.append((nr, nc))
                  else:
                      queue.appendleft((nr, nc))
      return boxes[-1][-1]
references:
  java: |-
    class Solution {
        private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

        public int fewestBoxes(int[][] loft) {
            int rows = loft.length, columns = loft[0].length;
            int[][] boxes = new int[rows][columns];
            for (int[] row : boxes) Arrays.fill(row, -1);
            boxes[0][0] = loft[0][0];
            Deque<int[]> queue = new ArrayDeque<>();
            queue.add(new int[] {0, 0});
            while (!queue.isEmpty()) {
                int[] cell = queue.pollFirst();
                for (int[] step : STEPS) {
                    int r = cell[0] + step[0], c = cell[1] + step[1];
                    // A cell costs the same from every side, so the first arrival is the best.
                    if (r < 0 || r >= rows || c < 0 || c >= columns || boxes[r][c] != -1) continue;
                    boxes[r][c] = boxes[cell[0]][cell[1]] + loft[r][c];
                    if (loft[r][c] == 1) queue.addLast(new int[] {r, c});
                    else queue.addFirst(new int[] {r, c});
                }
            }
            return boxes[rows - 1][columns - 1];
        }
    }
  javascript: |-
    function fewestBoxes(loft) {
      const rows = loft.length;
      const columns = loft[0].length;
      const boxes = loft.map(() => new Array(columns).fill(-1));
      boxes[0][0] = loft[0][0];
      const queue = new Deque();
      queue.pushBack([0, 0]);
      while (!queue.isEmpty()) {
        const [r, c] = queue.popFront();
        for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
          // A cell costs the same from every side, so the first arrival is the best.
          if (nr < 0 || nr >= rows || nc < 0 || nc >= columns || boxes[nr][nc] !== -1) continue;
          boxes[nr][nc] = boxes[r][c] + loft[nr][nc];
          if (loft[nr][nc] === 1) queue.pushBack([nr, nc]);
          else queue.pushFront([nr, nc]);
        }
      }
      return boxes[rows - 1][columns - 1];
    }
  typescript: |-
    function fewestBoxes(loft: number[][]): number {
      const rows = loft.length;
      const columns = loft[0].length;
      const boxes = loft.map(() => new Array<number>(columns).fill(-1));
      boxes[0][0] = loft[0][0];
      const queue = new Deque<number[]>();
      queue.pushBack([0, 0]);
      while (!queue.isEmpty()) {
        const [r, c] = queue.popFront()!;
        for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
          // A cell costs the same from every side, so the first arrival is the best.
          if (nr < 0 || nr >= rows || nc < 0 || nc >= columns || boxes[nr][nc] !== -1) continue;
          boxes[nr][nc] = boxes[r][c] + loft[nr][nc];
          if (loft[nr][nc] === 1) queue.pushBack([nr, nc]);
          else queue.pushFront([nr, nc]);
        }
      }
      return boxes[rows - 1][columns - 1];
    }
  cpp: |-
    class Solution {
    public:
        int fewestBoxes(vector<vector<int>>& loft) {
            int rows = loft.size(), columns = loft[0].size();
            vector<vector<int>> boxes(rows, vector<int>(columns, -1));
            boxes[0][0] = loft[0][0];
            deque<pair<int, int>> pending;
            pending.emplace_back(0, 0);
            while (!pending.empty()) {
                auto [r, c] = pending.front();
                pending.pop_front();
                for (auto [nr, nc] : {pair{r + 1, c}, pair{r - 1, c}, pair{r, c + 1}, pair{r, c - 1}}) {
                    // A cell costs the same from every side, so the first arrival is the best.
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= columns || boxes[nr][nc] != -1) continue;
                    boxes[nr][nc] = boxes[r][c] + loft[nr][nc];
                    if (loft[nr][nc]) pending.emplace_back(nr, nc);
                    else pending.emplace_front(nr, nc);
                }
            }
            return boxes.back().back();
        }
    };
target:
  time: O(n), for n cells
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      rows, columns, full = rng.randint(1, 7), rng.randint(1, 7), rng.choice([0.3, 0.5, 0.7])
      return [[[int(rng.random() < full) for _ in range(columns)] for _ in range(rows)]]


  def scaled(n, rng):
      side = int(n**0.5)
      return [[rng.choices([0, 1], k=side) for _ in range(side)]]
answer: >-
  Treat it as a shortest path in which entering a clear cell costs 0 and entering a box costs 1. Run a 0-1 breadth-first
  search with a deque: take cells from the front, add clear neighbours to the front, and add boxes to the back. Cells
  then leave in order of cost, and each is handled once. This takes O(n) time and space for n cells.
key_points:
  - text: It is a shortest path in which a clear cell costs 0 and a box costs 1.
    also:
      - The edge weights are zero or one.
      - The distance counts boxes and not steps.
  - text: A deque takes free moves at the front and paid moves at the back.
    also:
      - Use 0-1 BFS.
      - Finish everything reachable for free before crossing another box.
other_approaches:
  - answer: >-
      Run Dijkstra's algorithm, with the number of boxes so far as the distance. A min-heap gives the cheapest cell to
      expand next. This takes O(n log n) time.
    key_points:
      - text: The distance is the number of boxes so far.
        also:
          - Entering a cell costs its value.
          - Boxes weigh one and floor weighs nothing.
      - text: A min-heap gives the cheapest cell next.
        also:
          - Dijkstra with a priority queue.
          - Always expand the cell with the fewest removals.
misconceptions:
  - claim: Ordinary breadth-first search finds the path with the fewest boxes.
    correction: It finds the path with the fewest steps, and a longer path can have fewer boxes.
mistakes:
  - Moving only right and down.
  - Forgetting a box on the first cell.
  - Adding every neighbour to the back of the queue.
hints:
  - Where can you get to without throwing anything out? And with one box?
  - Think of a shortest path in which some steps are free.
  - The best path may wind backwards, and the first cell can hold a box.
  - Let free steps jump the queue, while the others wait at the back.
follow_ups:
  - question: Why can a deque take the place of a heap here?
    answer: >-
      The deque only ever holds two costs, the current one and one more. Adding free moves at the front and the others
      at the back keeps it sorted, in constant time for each.
    key_points:
      - text: The deque holds at most two different costs.
        also:
          - Entries are d or d + 1.
          - The distances in it differ by at most one.
      - text: Adding at the right end keeps it sorted.
        also:
          - The front is always the minimum.
          - Zeros go first and ones last, so the order is kept.
  - question: What if each box had its own weight, and you wanted the least total weight?
    answer: >-
      Adding at either end would no longer keep the deque in order. Use Dijkstra's algorithm with a min-heap, which
      takes O(n log n) time.
    key_points:
      - text: The deque would no longer stay in order.
        also:
          - "0-1 BFS needs just two weights."
          - Front and back are not enough for arbitrary costs.
      - text: Use Dijkstra's algorithm with a min-heap.
        also:
          - Switch to a priority queue.
          - Always expand the cheapest cell from a heap.
wrong:
  - why: It moves only down and to the right.
    code: |-
      from collections import deque


      def fewest_boxes(loft: list[list[int]]) -> int:
          rows, columns = len(loft), len(loft[0])
          boxes = [[-1] * columns for _ in range(rows)]
          boxes[0][0] = loft[0][0]
          queue = deque([(0, 0)])
          while queue:
              r, c = queue.popleft()
              for nr, nc in ((r + 1, c), (r, c + 1)):
                  # A cell costs the same from every side, so the first arrival is the best.
                  if 0 <= nr < rows and 0 <= nc < columns and boxes[nr][nc] == -1:
                      boxes[nr][nc] = boxes[r][c] + loft[nr][nc]
                      if loft[nr][nc]:
                          queue.append((nr, nc))
                      else:
                          queue.appendleft((nr, nc))
          return boxes[-1][-1]
  - why: It uses a plain queue, so a short path wins over a clear one.
    code: |-
      from collections import deque


      def fewest_boxes(loft: list[list[int]]) -> int:
          rows, columns = len(loft), len(loft[0])
          boxes = [[-1] * columns for _ in range(rows)]
          boxes[0][0] = loft[0][0]
          queue = deque([(0, 0)])
          while queue:
              r, c = queue.popleft()
              for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                  if 0 <= nr < rows and 0 <= nc < columns and boxes[nr][nc] == -1:
                      boxes[nr][nc] = boxes[r][c] + loft[nr][nc]
                      queue.append((nr, nc))
          return boxes[-1][-1]
