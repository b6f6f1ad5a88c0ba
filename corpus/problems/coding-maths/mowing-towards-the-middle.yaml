id: code/mowing-towards-the-middle
language: python
title: Mowing towards the middle
difficulty: medium
patterns: [coding-maths]
question: >-
  A rectangular lawn is divided into squares, and `lawn` holds the height of the grass in each, row by row from
  the top. A gardener starts in the top left square, facing right. She mows straight ahead, and turns right
  whenever the next square is off the lawn or already mown. Return the heights in the order that she mows them,
  each square once. For a lawn with no rows, return an empty list.
constraints:
  - The lawn has at most 100,000 squares, and need not be square.
  - All rows have the same length, which is at least 1.
  - Each height is an integer from `0` to `1000`.
signature: |-
  mowing_order(lawn: int[][]) -> int[]
samples:
  - args: [[[5, 3, 8], [2, 9, 4]]]
    expected: [5, 3, 8, 4, 9, 2]
    explanation: She mows the top row, steps down, and comes back along the bottom row.
  - args: [[[6, 1, 6], [4, 0, 2], [7, 3, 9]]]
    expected: [6, 1, 6, 2, 9, 3, 7, 4, 0]
    explanation: She goes once round the edge, and ends in the middle.
hidden:
  - edge: empty
    args: [[]]
    expected: []
  - edge: single
    args: [[[8]]]
    expected: [8]
  - edge: order
    args: [[[3, 1, 4, 2]]]
    expected: [3, 1, 4, 2]
  - edge: order
    args: [[[3], [1], [4], [2]]]
    expected: [3, 1, 4, 2]
  - edge: duplicates
    args: [[[0, 0], [1000, 0]]]
    expected: [0, 0, 0, 1000]
  - edge: typical
    args: [[[11, 12, 13, 14, 15], [21, 22, 23, 24, 25], [31, 32, 33, 34, 35]]]
    expected: [11, 12, 13, 14, 15, 25, 35, 34, 33, 32, 31, 21, 22, 23, 24]
  - edge: order
    args: [[[11, 12, 13], [21, 22, 23], [31, 32, 33], [41, 42, 43], [51, 52, 53]]]
    expected: [11, 12, 13, 23, 33, 43, 53, 52, 51, 41, 31, 21, 22, 32, 42]
  - edge: typical
    args: [[[11, 12, 13, 14], [21, 22, 23, 24], [31, 32, 33, 34], [41, 42, 43, 44]]]
    expected: [11, 12, 13, 14, 24, 34, 44, 43, 42, 41, 31, 21, 22, 23, 33, 32]
  - edge: boundary
    args: [[[1, 2], [3, 4], [5, 6], [7, 8]]]
    expected: [1, 2, 4, 6, 8, 7, 5, 3]
reference: |-
  def mowing_order(lawn: list[list[int]]) -> list[int]:
      if not lawn:
          return []
      heights: list[int] = []
      top, bottom, left, right = 0, len(lawn) - 1, 0, len(lawn[0]) - 1
      while top <= bottom and left <= right:
          heights.extend(lawn[top][column] for column in range(left, right + 1))
          heights.extend(lawn[row][right] for row in range(top + 1, bottom + 1))
          if top < bottom and left < right:
              heights.extend(lawn[bottom][column] for column in range(right - 1, left - 1, -1))
              heights.extend(lawn[row][left] for row in range(bottom - 1, top, -1))
          top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
      return heights
references:
  java: |-
    class Solution {
        public List<Integer> mowingOrder(int[][] lawn) {
            List<Integer> heights = new ArrayList<>();
            if (lawn.length == 0) {
                return heights;
            }
            int top = 0, bottom = lawn.length - 1, left = 0, right = lawn[0].length - 1;
            for (; top <= bottom && left <= right; top++, bottom--, left++, right--) {
                for (int column = left; column <= right; column++) heights.add(lawn[top][column]);
                for (int row = top + 1; row <= bottom; row++) heights.add(lawn[row][right]);
                if (top < bottom && left < right) {
                    for (int column = right - 1; column >= left; column--) heights.add(lawn[bottom][column]);
                    for (int row = bottom - 1; row > top; row--) heights.add(lawn[row][left]);
                }
            }
            return heights;
        }
    }
  javascript: |-
    function mowingOrder(lawn) {
      if (lawn.length === 0) {
        return [];
      }
      const heights = [];
      let [top, bottom, left, right] = [0, lawn.length - 1, 0, lawn[0].length - 1];
      for (; top <= bottom && left <= right; top++, bottom--, left++, right--) {
        for (let column = left; column <= right; column++) heights.push(lawn[top][column]);
        for (let row = top + 1; row <= bottom; row++) heights.push(lawn[row][right]);
        if (top < bottom && left < right) {
          for (let column = right - 1; column >= left; column--) heights.push(lawn[bottom][column]);
          for (let row = bottom - 1; row > top; row--) heights.push(lawn[row][left]);
        }
      }
      return heights;
    }
  typescript: |-
    function mowingOrder(lawn: number[][]): number[] {
      if (lawn.length === 0) {
        return [];
      }
      const heights: number[] = [];
      let [top, bottom, left, right] = [0, lawn.length - 1, 0, lawn[0].length - 1];
      for (; top <= bottom && left <= right; top++, bottom--, left++, right--) {
        for (let column = left; column <= right; column++) heights.push(lawn[top][column]);
        for (let row = top + 1; row <= bottom; row++) heights.push(lawn[row][right]);
        if (top < bottom && left < right) {
          for (let column = right - 1; column >= left; column--) heights.push(lawn[bottom][column]);
          for (let row = bottom - 1; row > top; row--) heights.push(lawn[row][left]);
        }
      }
      return heights;
    }
  cpp: |-
    class Solution {
    public:
        vector<int> mowingOrder(vector<vector<int>>& lawn) {
            if (lawn.empty()) {
                return {};
            }
            vector<int> heights;
            int top = 0, bottom = lawn.size() - 1, left = 0, right = lawn[0].size() - 1;
            for (; top <= bottom && left <= right; top++, bottom--, left++, right--) {
                for (int column = left; column <= right; column++) heights.push_back(lawn[top][column]);
                for (int row = top + 1; row <= bottom; row++) heights.push_back(lawn[row][right]);
                if (top < bottom && left < right) {
                    for (int column = right - 1; column >= left; column--) heights.push_back(lawn[bottom][column]);
                    for (int row = bottom - 1; row > top; row--) heights.push_back(lawn[row][left]);
                }
            }
            return heights;
        }
    };
target:
  time: O(rows × columns)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      columns = rng.randint(1, 6)
      return [[rng.choices(range(30), k=columns) for _ in range(rng.randint(0, 6))]]


  def scaled(n, rng):
      columns = int(n**0.5)
      return [[rng.choices(range(1000), k=columns) for _ in range(n // columns)]]
answer: >-
  Keep the top, bottom, left and right bounds of the part that is not yet mown. Go along its top, down its right
  side, back along its bottom and up its left side, and then move all four bounds inwards. Skip the last two sides
  when only one row or column is left. This takes O(rows × columns) time, and O(1) space besides the result.
key_points:
  - text: Four bounds mark the part that is left, and move inwards.
    also:
      - Shrink top, bottom, left and right.
      - Peel the grid layer by layer.
  - text: Each lap covers the top, right, bottom and left sides in turn.
    also:
      - Go right, down, left and up.
      - Walk clockwise round the border.
  - text: A last single row or column is covered only once.
    also:
      - Check the bounds again before coming back.
      - Do not repeat the middle strip.
other_approaches:
  - answer: >-
      Follow the gardener, keeping her position and direction and marking each square as mown. Turn right when the
      next square is outside or marked, and stop when every square has been taken. This takes O(rows × columns)
      time.
    key_points:
      - text: The walk keeps a position and a direction.
        also:
          - Simulate the moves with a direction vector.
          - Step forwards, cycling through four directions.
      - text: It turns at an edge or a visited square.
        also:
          - Mark cells as seen and rotate when blocked.
          - Change direction when the next cell is not free.
misconceptions:
  - claim: Every lap has four sides.
    correction: The last lap may be one row or one column, and coming back along it would repeat squares.
mistakes:
  - Taking a corner twice.
  - Coming back along a last single row or column.
hints:
  - What shape is the long grass after one lap?
  - Keep track of where the part that is left starts and ends, in both directions.
  - Try a lawn of one row, of one column, and of three rows by five.
  - Mow the four sides of the rectangle that is left, and then move each side in by one.
follow_ups:
  - question: Why do the bottom and left sides need an extra check?
    answer: >-
      When one row or column is left, the opposite sides are the same squares. Without the check, they would be
      added twice.
    key_points:
      - text: With one row or column left, opposite sides are the same squares.
        also:
          - Top and bottom coincide.
          - The last layer can be a single strip.
      - text: Those squares would be added twice.
        also:
          - You would get duplicates.
          - It walks back over the same cells.
  - question: How would you fill an empty grid with 1, 2, 3 and so on in this order?
    answer: Walk the same path with the same bounds. At each square, write a counter and increase it.
    key_points:
      - text: The same path is walked.
        also:
          - Reuse the spiral traversal.
          - Keep the four shrinking bounds.
      - text: A rising counter is written to each square.
        also:
          - Assign the next number instead of reading.
          - Store a count and add one.
wrong:
  - why: It comes back along a last single row.
    code: |-
      def mowing_order(lawn: list[list[int]]) -> list[int]:
          if not lawn:
              return []
          heights: list[int] = []
          top, bottom, left, right = 0, len(lawn) - 1, 0, len(lawn[0]) - 1
          while top <= bottom and left <= right:
              heights.extend(lawn[top][column] for column in range(left, right + 1))
              heights.extend(lawn[row][right] for row in range(top + 1, bottom + 1))
              if left < right:
                  heights.extend(lawn[bottom][column] for column in range(right - 1, left - 1, -1))
                  heights.extend(lawn[row][left] for row in range(bottom - 1, top, -1))
              top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
          return heights
  - why: It comes back along a last single column.
    code: |-
      def mowing_order(lawn: list[list[int]]) -> list[int]:
          if not lawn:
              return []
          heights: list[int] = []
          top, bottom, left, right = 0, len(lawn) - 1, 0, len(lawn[0]) - 1
          while top <= bottom and left <= right:
              heights.extend(lawn[top][column] for column in range(left, right + 1))
              heights.extend(lawn[row][right] for row in range(top + 1, bottom + 1))
              if top < bottom:
                  heights.extend(lawn[bottom][column] for column in range(right - 1, left - 1, -1))
                  heights.extend(lawn[row][left] for row in range(bottom - 1, top, -1))
              top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
          return heights
  - why: It misses a middle that is one square wide.
    code: |-
      def mowing_order(lawn: list[list[int]]) -> list[int]:
          if not lawn:
              return []
          heights: list[int] = []
          top, bottom, left, right = 0, len(lawn) - 1, 0, len(lawn[0]) - 1
          while top < bottom and left < right:
              heights.extend(lawn[top][column] for column in range(left, right + 1))
              heights.extend(lawn[row][right] for row in range(top + 1, bottom + 1))
              if top < bottom and left < right:
                  heights.extend(lawn[bottom][column] for column in range(right - 1, left - 1, -1))
                  heights.extend(lawn[row][left] for row in range(bottom - 1, top, -1))
              top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
          return heights
