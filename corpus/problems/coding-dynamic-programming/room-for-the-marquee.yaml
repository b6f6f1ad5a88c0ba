id: code/room-for-the-marquee
language: python
title: Room for the marquee
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  A showground is mapped as a grid of plots, in which `ground[r][c]` is 1 if the plot is firm and 0 if it is
  boggy. A square marquee must cover whole plots, with its sides along the lines of the grid, and every plot
  under it must be firm. Return the length, in plots, of one side of the largest marquee that fits. Return 0 if
  no plot is firm, or if there are no plots.
constraints:
  - The grid has 0 to 400 rows, all of the same length, which is 1 to 400.
  - Each plot is 0 or 1.
signature: |-
  widest_marquee(ground: int[][]) -> int
samples:
  - args: [[[0, 1, 1, 1], [1, 1, 1, 1], [1, 0, 1, 0]]]
    expected: 2
    explanation: The top two rows hold a square of side 2. Every square of side 3 has a boggy plot.
  - args: [[[1, 0], [1, 1]]]
    expected: 1
    explanation: The boggy corner leaves room only for a single plot.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[[1]]]
    expected: 1
  - edge: single
    args: [[[0]]]
    expected: 0
  - edge: no-answer
    args: [[[0, 0], [0, 0]]]
    expected: 0
  - edge: boundary
    args: [[[1, 1, 1, 1]]]
    expected: 1
  - edge: boundary
    args: [[[0], [1], [0]]]
    expected: 1
  - edge: duplicates
    args: [[[1, 1, 1], [1, 1, 1], [1, 1, 1]]]
    expected: 3
  - edge: order
    args: [[[0, 1], [1, 1]]]
    expected: 1
  - edge: order
    args: [[[1, 1], [0, 1]]]
    expected: 1
  - edge: order
    args: [[[1, 1, 1], [1, 0, 1], [1, 1, 1]]]
    expected: 1
  - edge: ties
    args: [[[1, 1, 0, 1, 1], [1, 1, 0, 1, 1]]]
    expected: 2
  - edge: typical
    args: [[[1, 0, 1, 1, 0], [0, 1, 1, 1, 1], [1, 1, 1, 1, 0], [1, 1, 1, 1, 1], [1, 0, 0, 1, 0]]]
    expected: 3
reference: |-
  def widest_marquee(ground: list[list[int]]) -> int:
      if not ground:
          return 0
      widest = 0
      # above[c + 1] is the side of the largest square whose bottom right plot is in column c of the row above.
      above = [0] * (len(ground[0]) + 1)
      for plots in ground:
          row = [0]
          for c, firm in enumerate(plots):
              row.append(1 + min(above[c], above[c + 1], row[c]) if firm else 0)
          widest = max(widest, max(row))
          above = row
      return widest
references:
  java: |-
    class Solution {
        public int widestMarquee(int[][] ground) {
            if (ground.length == 0) return 0;
            int widest = 0;
            // above[c + 1] is the side of the largest square whose bottom right plot is in column c of the row above.
            int[] above = new int[ground[0].length + 1];
            for (int[] plots : ground) {
                int[] row = new int[above.length];
                for (int c = 0; c < plots.length; c++) {
                    if (plots[c] == 1) row[c + 1] = 1 + Math.min(Math.min(above[c], above[c + 1]), row[c]);
                    widest = Math.max(widest, row[c + 1]);
                }
                above = row;
            }
            return widest;
        }
    }
  javascript: |-
    function widestMarquee(ground) {
      if (ground.length === 0) return 0;
      let widest = 0;
      // above[c + 1] is the side of the largest square whose bottom right plot is in column c of the row above.
      let above = new Array(ground[0].length + 1).fill(0);
      for (const plots of ground) {
        const row = [0];
        for (let c = 0; c < plots.length; c++) {
          row.push(plots[c] === 1 ? 1 + Math.min(above[c], above[c + 1], row[c]) : 0);
          widest = Math.max(widest, row[c + 1]);
        }
        above = row;
      }
      return widest;
    }
  typescript: |-
    function widestMarquee(ground: number[][]): number {
      if (ground.length === 0) return 0;
      let widest = 0;
      // above[c + 1] is the side of the largest square whose bottom right plot is in column c of the row above.
      let above = new Array<number>(ground[0].length + 1).fill(0);
      for (const plots of ground) {
        const row = [0];
        for (let c = 0; c < plots.length; c++) {
          row.push(plots[c] === 1 ? 1 + Math.min(above[c], above[c + 1], row[c]) : 0);
          widest = Math.max(widest, row[c + 1]);
        }
        above = row;
      }
      return widest;
    }
  cpp: |-
    class Solution {
    public:
        int widestMarquee(vector<vector<int>>& ground) {
            if (ground.empty()) return 0;
            int widest = 0;
            // above[c + 1] is the side of the largest square whose bottom right plot is in column c of the row above.
            vector<int> above(ground[0].size() + 1), row(above.size());
            for (const auto& plots : ground) {
                for (size_t c = 0; c < plots.size(); c++) {
                    row[c + 1] = plots[c] == 1 ? 1 + min({above[c], above[c + 1], row[c]}) : 0;
                    widest = max(widest, row[c + 1]);
                }
                swap(above, row);
            }
            return widest;
        }
    };
target:
  time: O(rows * columns)
  space: O(columns)
  growth: linear
  large: 160000
inputs: |-
  def random_args(rng):
      columns = rng.randint(1, 6)
      return [[[int(rng.random() < 0.8) for _ in range(columns)] for _ in range(rng.randint(0, 6))]]


  def scaled(n, rng):
      # Only the last row is boggy, so large squares fit nearly everywhere.
      rows = int(n**0.5)
      return [[[int(row < rows - 1)] * (n // rows) for row in range(rows)]]
answer: >-
  For each plot, store the side of the largest square that has its bottom right corner there. A boggy plot has
  0. A firm plot has one plus the smallest of the values above it, to its left and diagonally between those. The
  largest value anywhere is the answer. Each row needs only the one above, so this takes `O(rows * columns)`
  time and O(columns) space.
key_points:
  - text: Each plot stores the side of the largest square with a corner there.
    also:
      - The DP value is the biggest square ending at that cell.
      - Treat every cell as the bottom right of a square.
  - text: A firm plot takes one plus the smallest of three neighbours.
    also:
      - Use the min of up, left and diagonal, plus one.
      - The weakest of the three adjoining squares limits it.
misconceptions:
  - claim: The squares above and to the left are enough to tell how large a square is.
    correction: Neither covers the far corner, which may be boggy. The diagonal neighbour checks it.
mistakes:
  - Returning the last plot's value instead of the largest.
  - Returning the area instead of the side.
hints:
  - Which smaller squares lie inside a large firm square?
  - Give each plot one number, about the squares that have a corner on it.
  - The grid may be a single row, and the best square may be anywhere.
  - A square that ends at a plot is limited by those that end above it, to its left and on the diagonal.
follow_ups:
  - question: Why is it the smallest of the three neighbours that counts?
    answer: >-
      A square of side k contains a square of side k - 1 ending at each of the three neighbours. So all three
      must be that large, and if they are, they cover every plot but the new corner.
    key_points:
      - text: A square contains a square one smaller at each of the three neighbours.
        also:
          - All three must support the size.
          - Any smaller neighbour means a zero is in the way.
      - text: The three smaller squares cover everything but the new corner.
        also:
          - Together with this cell they fill the bigger square.
          - Their overlap leaves no gap.
  - question: What if you had to count all the firm squares, of every size?
    answer: >-
      Fill the same table and add up its values. A plot with the value k is the corner of exactly k squares, one
      of each side from 1 to k.
    key_points:
      - text: The values in the table are added up.
        also:
          - Sum all the DP cells.
          - Keep a total instead of a maximum.
      - text: A plot with the value k is the corner of k squares.
        also:
          - Every smaller size ends there too.
          - There is one square for each side from 1 to k.
wrong:
  - why: Ignores the diagonal neighbour.
    code: |-
      def widest_marquee(ground: list[list[int]]) -> int:
          if not ground:
              return 0
          widest = 0
          # above[c + 1] is the side of the largest square whose bottom right plot is in column c of the row above.
          above = [0] * (len(ground[0]) + 1)
          for plots in ground:
              row = [0]
              for c, firm in enumerate(plots):
                  row.append(1 + min(above[c + 1], row[c]) if firm else 0)
              widest = max(widest, max(row))
              above = row
          return widest
  - why: Looks only at squares that reach the last row.
    code: |-
      def widest_marquee(ground: list[list[int]]) -> int:
          if not ground:
              return 0
          widest = 0
          # above[c + 1] is the side of the largest square whose bottom right plot is in column c of the row above.
          above = [0] * (len(ground[0]) + 1)
          for plots in ground:
              row = [0]
              for c, firm in enumerate(plots):
                  row.append(1 + min(above[c], above[c + 1], row[c]) if firm else 0)
              widest = max(row)
              above = row
          return widest
  - why: Returns the area.
    code: |-
      def widest_marquee(ground: list[list[int]]) -> int:
          if not ground:
              return 0
          widest = 0
          # above[c + 1] is the side of the largest square whose bottom right plot is in column c of the row above.
          above = [0] * (len(ground[0]) + 1)
          for plots in ground:
              row = [0]
              for c, firm in enumerate(plots):
                  row.append(1 + min(above[c], above[c + 1], row[c]) if firm else 0)
              widest = max(widest, max(row))
              above = row
          return widest * widest
