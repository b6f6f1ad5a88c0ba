id: code/quarter-turn-of-the-quilt
language: python
title: Quarter turn of the quilt
difficulty: medium
patterns: [coding-maths]
question: >-
  A square quilt is a grid of patches, and `quilt` holds the number of each patch's fabric, row by row from the
  top. Turn the quilt a quarter turn clockwise, so that its top row becomes its rightmost column. Change the grid
  in place, without making a second one, and return nothing. A quilt with no rows stays as it is.
constraints:
  - The grid has from 0 to 400 rows, and as many columns as rows.
  - Each fabric is an integer from `0` to `1_000_000`.
signature: |-
  turn_quilt(quilt: int[][])
samples:
  - args: [[[4, 9], [6, 2]]]
    expected: [[6, 4], [2, 9]]
    explanation: The top row, 4 and 9, now runs down the right-hand side.
  - args: [[[1, 1, 8], [0, 5, 0], [3, 0, 0]]]
    expected: [[3, 0, 1], [0, 5, 1], [0, 0, 8]]
    explanation: The left column, read upwards, becomes the top row. The centre does not move.
hidden:
  - edge: empty
    args: [[]]
    expected: []
  - edge: single
    args: [[[7]]]
    expected: [[7]]
  - edge: duplicates
    args: [[[2, 2], [2, 2]]]
    expected: [[2, 2], [2, 2]]
  - edge: boundary
    args: [[[0, 1000000], [0, 0]]]
    expected: [[0, 0], [0, 1000000]]
  - edge: typical
    args: [[[12, 5, 9], [7, 30, 1], [4, 8, 6]]]
    expected: [[4, 7, 12], [8, 30, 5], [6, 1, 9]]
  - edge: order
    args: [[[1, 0, 0], [0, 1, 0], [0, 0, 1]]]
    expected: [[0, 0, 1], [0, 1, 0], [1, 0, 0]]
  - edge: typical
    args: [[[11, 12, 13, 14], [21, 22, 23, 24], [31, 32, 33, 34], [41, 42, 43, 44]]]
    expected: [[41, 31, 21, 11], [42, 32, 22, 12], [43, 33, 23, 13], [44, 34, 24, 14]]
  - edge: order
    args: [[[0, 1, 0, 0, 0], [0, 0, 2, 0, 0], [0, 0, 3, 0, 0], [0, 4, 0, 0, 0], [0, 0, 0, 0, 5]]]
    expected: [[0, 0, 0, 0, 0], [0, 4, 0, 0, 1], [0, 0, 3, 2, 0], [0, 0, 0, 0, 0], [5, 0, 0, 0, 0]]
reference: |-
  def turn_quilt(quilt: list[list[int]]) -> None:
      for row in range(len(quilt)):
          for column in range(row):
              quilt[row][column], quilt[column][row] = quilt[column][row], quilt[row][column]
      for patches in quilt:
          patches.reverse()
references:
  java: |-
    class Solution {
        public void turnQuilt(int[][] quilt) {
            for (int row = 0; row < quilt.length; row++) {
                for (int column = 0; column < row; column++) {
                    int patch = quilt[row][column];
                    quilt[row][column] = quilt[column][row];
                    quilt[column][row] = patch;
                }
            }
            for (int[] patches : quilt) {
                for (int left = 0, right = patches.length - 1; left < right; left++, right--) {
                    int patch = patches[left];
                    patches[left] = patches[right];
                    patches[right] = patch;
                }
            }
        }
    }
  javascript: |-
    function turnQuilt(quilt) {
      for (let row = 0; row < quilt.length; row++) {
        for (let column = 0; column < row; column++) {
          [quilt[row][column], quilt[column][row]] = [quilt[column][row], quilt[row][column]];
        }
      }
      for (const patches of quilt) {
        patches.reverse();
      }
    }
  typescript: |-
    function turnQuilt(quilt: number[][]): void {
      for (let row = 0; row < quilt.length; row++) {
        for (let column = 0; column < row; column++) {
          [quilt[row][column], quilt[column][row]] = [quilt[column][row], quilt[row][column]];
        }
      }
      for (const patches of quilt) {
        patches.reverse();
      }
    }
  cpp: |-
    class Solution {
    public:
        void turnQuilt(vector<vector<int>>& quilt) {
            for (size_t row = 0; row < quilt.size(); row++) {
                for (size_t column = 0; column < row; column++) {
                    swap(quilt[row][column], quilt[column][row]);
                }
            }
            for (auto& patches : quilt) {
                reverse(patches.begin(), patches.end());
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
      side = rng.randint(0, 6)
      return [[rng.choices(range(30), k=side) for _ in range(side)]]


  def scaled(n, rng):
      side = round(n**0.5)
      return [[rng.choices(range(1000), k=side) for _ in range(side)]]
answer: >-
  Transpose the grid by swapping each patch below the main diagonal with its mirror image above it. Then reverse
  every row. The two reflections together make a clockwise quarter turn. Each patch moves at most twice, so this
  takes O(rows × columns) time and O(1) space.
key_points:
  - text: The grid is transposed.
    also:
      - Swap rows with columns.
      - Mirror it across the main diagonal.
  - text: The rows are reversed.
    also:
      - Flip it left to right.
      - Mirror each row.
other_approaches:
  - answer: >-
      Work through the grid ring by ring, from the outside in. For each place along a ring's top side, move the
      four matching patches round in a cycle, with one temporary value. Each patch moves once, in O(1) space.
    key_points:
      - text: The grid is handled ring by ring.
        also:
          - Go layer by layer.
          - Work inwards from the border.
      - text: Four patches at a time move round in a cycle.
        also:
          - Do a four-way swap.
          - Rotate the matching cells of the four sides.
misconceptions:
  - claim: Transposing the grid turns it.
    correction: Transposing gives a mirror image, and a second reflection is needed to make a turn.
mistakes:
  - Swapping each pair twice, which undoes the transpose.
  - Building a new grid, and leaving the caller's as it was.
hints:
  - Where does the patch in a given row and column end up?
  - Look for moves that only exchange patches, so that none is overwritten.
  - If you visit both patches of a pair and swap each time, nothing changes.
  - Two mirror images make a turn. Try the diagonal as one of the mirrors.
follow_ups:
  - question: How would you turn it anticlockwise?
    answer: Transpose it as before. Then reverse the order of the rows, and not the patches within each row.
    key_points:
      - text: The grid is still transposed.
        also:
          - Swap across the diagonal again.
          - Keep the transpose.
      - text: The other reflection is from top to bottom.
        also:
          - Reverse each column instead.
          - Reverse the rows before transposing, not after.
  - question: What if the quilt were not square?
    answer: >-
      The numbers of rows and columns change places, so the result does not fit the old grid. Make a new grid, and
      copy each patch to its turned position.
    key_points:
      - text: The numbers of rows and columns change places.
        also:
          - The shape changes.
          - An m by n grid becomes n by m.
      - text: The patches are copied into a new grid.
        also:
          - Allocate a second matrix.
          - It needs extra space for the result.
wrong:
  - why: It swaps each pair twice.
    code: |-
      def turn_quilt(quilt: list[list[int]]) -> None:
          for row in range(len(quilt)):
              for column in range(len(quilt)):
                  quilt[row][column], quilt[column][row] = quilt[column][row], quilt[row][column]
          for patches in quilt:
              patches.reverse()
  - why: It turns the quilt anticlockwise.
    code: |-
      def turn_quilt(quilt: list[list[int]]) -> None:
          for row in range(len(quilt)):
              for column in range(row):
                  quilt[row][column], quilt[column][row] = quilt[column][row], quilt[row][column]
          quilt.reverse()
