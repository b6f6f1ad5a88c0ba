id: code/walk-to-a-water-tap
language: python
title: Walk to a water tap
difficulty: medium
patterns: [coding-graphs]
question: >-
  The `plan` of some allotments is a rectangular grid in which 0 is a water tap, -1 is a shed and -2 is a plot. One step
  moves to a cell that shares a side, and nobody can step onto a shed. Change the plan in place, so that each plot holds
  the fewest steps from it to any tap. A plot from which no tap can be reached stays -2. Taps and sheds stay as they
  are. Return nothing.
constraints:
  - The plan has 1 to 400 rows of 1 to 400 cells.
  - Every cell is 0, -1 or -2.
  - There may be any number of taps, or none.
signature: |-
  mark_walks(plan: int[][])
samples:
  - args: [[[0, -1, -2], [-2, -2, -2]]]
    expected: [[0, -1, 4], [1, 2, 3]]
    explanation: The top right plot is four steps from the tap, because the way leads round the shed.
  - args: [[[0, -2, -2, 0, -1, -2]]]
    expected: [[0, 1, 1, 0, -1, -2]]
    explanation: The first two plots each have a tap next door. The shed cuts off the last plot.
hidden:
  - {edge: single, args: [[[0]]], expected: [[0]]}
  - {edge: single, args: [[[-2]]], expected: [[-2]]}
  - {edge: no-answer, args: [[[-2, -2], [-1, -2]]], expected: [[-2, -2], [-1, -2]]}
  - edge: typical
    args: [[[-2, -2, -2, 0], [-2, -1, -1, -2], [0, -2, -2, -2]]]
    expected: [[2, 2, 1, 0], [1, -1, -1, 1], [0, 1, 2, 2]]
  - {edge: ties, args: [[[0, -2, -2, -2, 0]]], expected: [[0, 1, 2, 1, 0]]}
  - {edge: order, args: [[[0, -1], [-1, -2]]], expected: [[0, -1], [-1, -2]]}
  - {edge: cycles, args: [[[0, -2, -2], [-2, -1, -2], [-2, -2, -2]]], expected: [[0, 1, 2], [1, -1, 3], [2, 3, 4]]}
  - {edge: boundary, args: [[[-2], [-2], [-2], [0]]], expected: [[3], [2], [1], [0]]}
  - {edge: duplicates, args: [[[0, 0], [0, -2]]], expected: [[0, 0], [0, 1]]}
reference: |-
  from collections import deque


  def mark_walks(plan: list[list[int]]) -> None:
      rows, columns = len(plan), len(plan[0])
      queue = deque((r, c) for r in range(rows) for c in range(columns) if plan[r][c] == 0)
      while queue:
          r, c = queue.popleft()
          for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
              if 0 <= nr < rows and 0 <= nc < columns and plan[nr][nc] == -2:
                  plan[nr][nc] = plan[r][c] + 1
                  queue.append((nr, nc))
references:
  java: |-
    class Solution {
        private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

        public void markWalks(int[][] plan) {
            int rows = plan.length, columns = plan[0].length;
            Deque<int[]> queue = new ArrayDeque<>();
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < columns; c++) {
                    if (plan[r][c] == 0) queue.add(new int[] {r, c});
                }
            }
            while (!queue.isEmpty()) {
                int[] cell = queue.poll();
                for (int[] step : STEPS) {
                    int r = cell[0] + step[0], c = cell[1] + step[1];
                    if (r >= 0 && r < rows && c >= 0 && c < columns && plan[r][c] == -2) {
                        plan[r][c] = plan[cell[0]][cell[1]] + 1;
                        queue.add(new int[] {r, c});
                    }
                }
            }
        }
    }
  javascript: |-
    function markWalks(plan) {
      const rows = plan.length;
      const columns = plan[0].length;
      const queue = [];
      for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
          if (plan[r][c] === 0) queue.push([r, c]);
        }
      }
      for (const [r, c] of queue) {
        for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
          if (nr >= 0 && nr < rows && nc >= 0 && nc < columns && plan[nr][nc] === -2) {
            plan[nr][nc] = plan[r][c] + 1;
            queue.push([nr, nc]);
          }
        }
      }
    }
  typescript: |-
    function markWalks(plan: number[][]): void {
      const rows = plan.length;
      const columns = plan[0].length;
      const queue: number[][] = [];
      for (let r = 0; r < rows; r++) {
        for (let c = 0; c < columns; c++) {
          if (plan[r][c] === 0) queue.push([r, c]);
        }
      }
      for (const [r, c] of queue) {
        for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
          if (nr >= 0 && nr < rows && nc >= 0 && nc < columns && plan[nr][nc] === -2) {
            plan[nr][nc] = plan[r][c] + 1;
            queue.push([nr, nc]);
          }
        }
      }
    }
  cpp: |-
    class Solution {
    public:
        void markWalks(vector<vector<int>>& plan) {
            int rows = plan.size(), columns = plan[0].size();
            queue<pair<int, int>> pending;
            for (int r = 0; r < rows; r++) {
                for (int c = 0; c < columns; c++) {
                    if (plan[r][c] == 0) pending.emplace(r, c);
                }
            }
            while (!pending.empty()) {
                auto [r, c] = pending.front();
                pending.pop();
                for (auto [nr, nc] : {pair{r + 1, c}, pair{r - 1, c}, pair{r, c + 1}, pair{r, c - 1}}) {
                    if (nr >= 0 && nr < rows && nc >= 0 && nc < columns && plan[nr][nc] == -2) {
                        plan[nr][nc] = plan[r][c] + 1;
                        pending.emplace(nr, nc);
                    }
                }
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
      rows, columns = rng.randint(1, 6), rng.randint(1, 6)
      return [[rng.choices([0, -1, -2], [1, 2, 7], k=columns) for _ in range(rows)]]


  def scaled(n, rng):
      # Many taps in the top third, and many plots that are far from all of them.
      side = int(n**0.5)
      return [[[0 if 3 * r < side and (r + c) % 2 == 0 else -2 for c in range(side)] for r in range(side)]]
answer: >-
  Put every tap in a queue and run one breadth-first search from all of them at once. When a cell comes off the queue,
  give each neighbouring plot that is still unmarked that cell's distance plus one, and add it to the queue. Cells leave
  in order of distance, so the first value written is the least. This takes O(n) time and space for n cells.
key_points:
  - text: One breadth-first search starts from all the taps at once.
    also:
      - Multi-source BFS.
      - Put every tap in the queue first.
  - text: An unmarked plot gets its neighbour's distance plus one.
    also:
      - Write the level number the first time a cell is reached.
      - Each ring outwards is one step further.
misconceptions:
  - claim: A depth-first search reaches each plot by its shortest walk first.
    correction: It may arrive by a long way round. Breadth-first search reaches cells in order of distance.
mistakes:
  - Searching separately from each tap or each plot, which is quadratic.
  - Letting the first tap claim plots that are nearer to a later one.
  - Building a new grid and leaving the plan unchanged.
hints:
  - Which plots can you fill in straight away, and which after those?
  - Work outwards from the taps, instead of inwards from each plot.
  - There may be no tap, and a plot that is cut off must stay -2.
  - Let all the taps spread together, one step at a time.
follow_ups:
  - question: Why is no separate visited set needed?
    answer: >-
      Only cells that still hold -2 are added to the queue. Writing a distance replaces that value, so the plan itself
      shows what has been visited.
    key_points:
      - text: Only cells that still hold -2 are added to the queue.
        also:
          - Anything but an unfilled plot is skipped.
          - You only enter untouched plots.
      - text: Writing a distance marks the cell as visited.
        also:
          - The grid doubles as the visited set.
          - A filled cell is never taken again.
  - question: How would you update a finished plan when one new tap is fitted?
    answer: >-
      Run a breadth-first search from the new tap alone. Update and go on from a plot only if the new distance is
      smaller than its old one, or it had none.
    key_points:
      - text: Search outwards from the new tap alone.
        also:
          - BFS from just that cell.
          - Start the queue with only the added tap.
      - text: Go on only through plots whose distance improves.
        also:
          - Stop where the old value is as good.
          - Overwrite a cell only when the new walk is shorter.
wrong:
  - why: It uses a stack, so a plot can be reached by a long way round first.
    code: |-
      from collections import deque


      def mark_walks(plan: list[list[int]]) -> None:
          rows, columns = len(plan), len(plan[0])
          queue = deque((r, c) for r in range(rows) for c in range(columns) if plan[r][c] == 0)
          while queue:
              r, c = queue.pop()
              for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                  if 0 <= nr < rows and 0 <= nc < columns and plan[nr][nc] == -2:
                      plan[nr][nc] = plan[r][c] + 1
                      queue.append((nr, nc))
  - why: It searches the whole plan from each tap, which is quadratic.
    code: |-
      def mark_walks(plan: list[list[int]]) -> None:
          rows, columns = len(plan), len(plan[0])
          for tap in [(r, c) for r in range(rows) for c in range(columns) if plan[r][c] == 0]:
              seen, queue = {tap}, [(*tap, 0)]
              for r, c, steps in queue:
                  if plan[r][c] == -2 or steps < plan[r][c]:
                      plan[r][c] = steps
                  for nr, nc in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                      if 0 <= nr < rows and 0 <= nc < columns and plan[nr][nc] != -1 and (nr, nc) not in seen:
                          seen.add((nr, nc))
                          queue.append((nr, nc, steps + 1))
