id: code/blight-in-the-seed-tray
language: python
title: Blight in the seed tray
difficulty: medium
patterns: [coding-maths]
question: >-
  A seed tray is a grid of pots, and `tray` holds the number of seedlings in each. A 0 means that blight has
  killed that pot. To be safe, the grower empties every pot in the same row or column as a blighted one. Set all
  those pots to 0 in place, and return nothing. Only pots that held 0 at the start count as blighted. A tray with
  no rows stays as it is. Aim for constant extra space.
constraints:
  - The tray has at most 100,000 pots, and need not be square.
  - All rows have the same length, which is at least 1.
  - Each pot holds an integer from `0` to `2**31 - 1`.
signature: |-
  clear_blight(tray: int[][])
samples:
  - args: [[[4, 2, 7], [3, 5, 0], [6, 1, 8]]]
    expected: [[4, 2, 0], [0, 0, 0], [6, 1, 0]]
    explanation: The middle row and the last column are emptied.
  - args: [[[0, 3, 9], [5, 2, 4]]]
    expected: [[0, 0, 0], [0, 2, 4]]
    explanation: The pots that are emptied do not spread the blight any further.
hidden:
  - edge: empty
    args: [[]]
    expected: []
  - edge: single
    args: [[[5]]]
    expected: [[5]]
  - edge: single
    args: [[[0]]]
    expected: [[0]]
  - edge: no-answer
    args: [[[1, 2], [3, 4]]]
    expected: [[1, 2], [3, 4]]
  - edge: order
    args: [[[3, 0, 4]]]
    expected: [[0, 0, 0]]
  - edge: order
    args: [[[3], [0], [4]]]
    expected: [[0], [0], [0]]
  - edge: boundary
    args: [[[1, 0, 3], [4, 5, 6], [7, 8, 9]]]
    expected: [[0, 0, 0], [4, 0, 6], [7, 0, 9]]
  - edge: boundary
    args: [[[1, 2, 3], [0, 5, 6], [7, 8, 9]]]
    expected: [[0, 2, 3], [0, 0, 0], [0, 8, 9]]
  - edge: duplicates
    args: [[[1, 2, 3, 4], [5, 0, 7, 0], [9, 8, 7, 6]]]
    expected: [[1, 0, 3, 0], [0, 0, 0, 0], [9, 0, 7, 0]]
  - edge: typical
    args: [[[2, 4, 6, 8], [1, 3, 0, 7], [9, 9, 9, 9], [0, 5, 5, 5]]]
    expected: [[0, 4, 0, 8], [0, 0, 0, 0], [0, 9, 0, 9], [0, 0, 0, 0]]
  - edge: boundary
    args: [[[2147483647, 1], [1, 0]]]
    expected: [[2147483647, 0], [0, 0]]
reference: |-
  def clear_blight(tray: list[list[int]]) -> None:
      if not tray:
          return
      top = tray[0]
      top_blighted = 0 in top
      # The top row records which columns to empty.
      for pots in tray:
          for column, seedlings in enumerate(pots):
              if seedlings == 0:
                  top[column] = 0
      for row in reversed(range(len(tray))):
          blighted = 0 in tray[row] if row else top_blighted
          for column in range(len(top)):
              if blighted or top[column] == 0:
                  tray[row][column] = 0
references:
  java: |-
    class Solution {
        public void clearBlight(int[][] tray) {
            if (tray.length == 0) {
                return;
            }
            int[] top = tray[0];
            boolean topBlighted = hasZero(top);
            // The top row records which columns to empty.
            for (int[] pots : tray) {
                for (int column = 0; column < top.length; column++) {
                    if (pots[column] == 0) {
                        top[column] = 0;
                    }
                }
            }
            for (int row = tray.length - 1; row >= 0; row--) {
                boolean blighted = row > 0 ? hasZero(tray[row]) : topBlighted;
                for (int column = 0; column < top.length; column++) {
                    if (blighted || top[column] == 0) {
                        tray[row][column] = 0;
                    }
                }
            }
        }

        private boolean hasZero(int[] pots) {
            return Arrays.stream(pots).anyMatch(seedlings -> seedlings == 0);
        }
    }
  javascript: |-
    function clearBlight(tray) {
      if (tray.length === 0) {
        return;
      }
      const top = tray[0];
      const topBlighted = top.includes(0);
      // The top row records which columns to empty.
      for (const pots of tray) {
        for (let column = 0; column < top.length; column++) {
          if (pots[column] === 0) {
            top[column] = 0;
          }
        }
      }
      for (let row = tray.length - 1; row >= 0; row--) {
        const blighted = row > 0 ? tray[row].includes(0) : topBlighted;
        for (let column = 0; column < top.length; column++) {
          if (blighted || top[column] === 0) {
            tray[row][column] = 0;
          }
        }
      }
    }
  typescript: |-
    function clearBlight(tray: number[][]): void {
      if (tray.length === 0) {
        return;
      }
      const top = tray[0];
      const topBlighted = top.includes(0);
      // The top row records which columns to empty.
      for (const pots of tray) {
        for (let column = 0; column < top.length; column++) {
          if (pots[column] === 0) {
            top[column] = 0;
          }
        }
      }
      for (let row = tray.length - 1; row >= 0; row--) {
        const blighted = row > 0 ? tray[row].includes(0) : topBlighted;
        for (let column = 0; column < top.length; column++) {
          if (blighted || top[column] === 0) {
            tray[row][column] = 0;
          }
        }
      }
    }
  cpp: |-
    class Solution {
    public:
        void clearBlight(vector<vector<int>>& tray) {
            if (tray.empty()) {
                return;
            }
            auto hasZero = [](const vector<int>& pots) { return find(pots.begin(), pots.end(), 0) != pots.end(); };
            vector<int>& top = tray[0];
            bool topBlighted = hasZero(top);
            // The top row records which columns to empty.
            for (const auto& pots : tray) {
                for (size_t column = 0; column < top.size(); column++) {
                    if (pots[column] == 0) {
                        top[column] = 0;
                    }
                }
            }
            for (int row = tray.size() - 1; row >= 0; row--) {
                bool blighted = row > 0 ? hasZero(tray[row]) : topBlighted;
                for (size_t column = 0; column < top.size(); column++) {
                    if (blighted || top[column] == 0) {
                        tray[row][column] = 0;
                    }
                }
            }
        }
    };
target:
  time: O(rows × columns)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      columns = rng.randint(1, 5)
      return [[rng.choices(range(8), k=columns) for _ in range(rng.randint(0, 5))]]


  def scaled(n, rng):
      # A long row with many zeros is slow to empty once for each of them.
      return [[rng.choices(range(1, 9), k=n // 2), rng.choices([0] * 9 + [4], k=n // 2)]]
answer: >-
  Use the tray's own top row to record which columns to empty, after noting in a flag whether that row had a zero
  itself. One pass sets those marks. A second pass empties each row that holds a zero, and the marked columns of
  the others. It does the top row last, so that the marks last as long as they are needed. This takes O(rows ×
  columns) time and O(1) space.
key_points:
  - text: The grid's own first row stores the marks.
    also:
      - Use the first row and column as markers.
      - Record the columns to clear in the matrix itself.
  - text: All the marks are made before anything is emptied.
    also:
      - Mark in one pass and clear in a second.
      - Find the original zeros first.
  - text: A flag remembers whether the first row had a zero of its own.
    also:
      - Track the top row separately.
      - Keep a boolean for the marker row.
misconceptions:
  - claim: A row and column can be emptied as soon as their zero is found.
    correction: The new zeros would look like blight later in the scan, and empty too much.
mistakes:
  - Treating an emptied pot as a blighted one.
  - Emptying the row that holds the marks before they have been read.
hints:
  - What is the least that you need to know about each row and each column?
  - Find out what must be emptied before you empty anything.
  - A zero in the top row or the first column is easy to confuse with one that you wrote.
  - The top pot of a blighted column will be emptied anyway. Could it carry a note until then?
follow_ups:
  - question: Why is the top row dealt with last?
    answer: It holds the marks for all the other rows. Emptying it first would make every column look blighted.
    key_points:
      - text: The top row holds the marks for the other rows.
        also:
          - The markers are still needed.
          - The rest of the grid reads from it.
      - text: Emptying it early would make every column look blighted.
        also:
          - The whole grid would be zeroed.
          - You would overwrite the flags with zeros.
  - question: How would you simplify it if a little more memory were allowed?
    answer: >-
      Record the blighted rows and columns in two sets, and then empty every pot whose row or column is in them.
      This takes O(rows + columns) space.
    key_points:
      - text: Two sets record the blighted rows and columns.
        also:
          - Keep a boolean array for rows and one for columns.
          - Store the indices that have a zero.
      - text: It takes space for the rows plus the columns.
        also:
          - Memory is O(m + n).
          - You need one flag for each row and column.
wrong:
  - why: It empties the top row first, which spoils the marks.
    code: |-
      def clear_blight(tray: list[list[int]]) -> None:
          if not tray:
              return
          top = tray[0]
          top_blighted = 0 in top
          for pots in tray:
              for column, seedlings in enumerate(pots):
                  if seedlings == 0:
                      top[column] = 0
          for row in range(len(tray)):
              blighted = 0 in tray[row] if row else top_blighted
              for column in range(len(top)):
                  if blighted or top[column] == 0:
                      tray[row][column] = 0
  - why: It takes a mark in the top row for blight there.
    code: |-
      def clear_blight(tray: list[list[int]]) -> None:
          if not tray:
              return
          top = tray[0]
          top_blighted = 0 in top
          for pots in tray:
              for column, seedlings in enumerate(pots):
                  if seedlings == 0:
                      top[column] = 0
          for row in reversed(range(len(tray))):
              blighted = 0 in tray[row]
              for column in range(len(top)):
                  if blighted or top[column] == 0:
                      tray[row][column] = 0
  - why: It empties a whole row again for each zero, which takes quadratic time.
    code: |-
      def clear_blight(tray: list[list[int]]) -> None:
          zeros = [(r, c) for r, pots in enumerate(tray) for c, seedlings in enumerate(pots) if seedlings == 0]
          for r, c in zeros:
              for column in range(len(tray[0])):
                  tray[r][column] = 0
              for pots in tray:
                  pots[c] = 0
