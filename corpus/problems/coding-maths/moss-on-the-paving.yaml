id: code/moss-on-the-paving
language: python
title: Moss on the paving
difficulty: medium
patterns: [coding-maths, coding-bits]
question: >-
  A yard is a grid of paving slabs, and `yard` holds 1 for a mossy slab and 0 for a bare one. A slab's neighbours
  are the up to eight slabs that touch it at a side or a corner; the yard does not wrap round. Each spring, all
  the slabs change at the same moment. A mossy slab stays mossy if two or three of its neighbours are, and
  otherwise turns bare. A bare slab turns mossy if exactly three of its neighbours are mossy. Update the grid in
  place by one spring, and return nothing. A yard with no rows stays as it is. Aim for constant extra space.
constraints:
  - The yard has at most 100,000 slabs, and need not be square.
  - All rows have the same length, which is at least 1.
  - Each slab is `0` or `1`.
signature: |-
  next_spring(yard: int[][])
samples:
  - args: [[[0, 0, 0], [1, 1, 1], [0, 0, 0]]]
    expected: [[0, 1, 0], [0, 1, 0], [0, 1, 0]]
    explanation: >-
      The ends of the line have one mossy neighbour each, and turn bare. The slabs above and below its middle have
      three.
  - args: [[[1, 0, 0], [1, 1, 0]]]
    expected: [[1, 1, 0], [1, 1, 0]]
    explanation: Each mossy slab has two mossy neighbours, and one bare slab has three.
hidden:
  - edge: empty
    args: [[]]
    expected: []
  - edge: single
    args: [[[1]]]
    expected: [[0]]
  - edge: negatives
    args: [[[0, 0], [0, 0]]]
    expected: [[0, 0], [0, 0]]
  - edge: duplicates
    args: [[[1, 1], [1, 1]]]
    expected: [[1, 1], [1, 1]]
  - edge: order
    args: [[[1, 1, 1, 1]]]
    expected: [[0, 1, 1, 0]]
  - edge: order
    args: [[[1], [0], [1], [1], [1]]]
    expected: [[0], [0], [0], [1], [0]]
  - edge: duplicates
    args: [[[1, 1, 1], [1, 1, 1], [1, 1, 1]]]
    expected: [[1, 0, 1], [0, 0, 0], [1, 0, 1]]
  - edge: boundary
    args: [[[1, 0, 1], [0, 0, 0], [1, 0, 1]]]
    expected: [[0, 0, 0], [0, 0, 0], [0, 0, 0]]
  - edge: boundary
    args: [[[1, 0, 1], [0, 0, 0], [1, 0, 0]]]
    expected: [[0, 0, 0], [0, 1, 0], [0, 0, 0]]
  - edge: typical
    args: [[[0, 0, 0, 0], [0, 1, 1, 1], [1, 1, 1, 0], [0, 0, 0, 0]]]
    expected: [[0, 0, 1, 0], [1, 0, 0, 1], [1, 0, 0, 1], [0, 1, 0, 0]]
reference: |-
  def next_spring(yard: list[list[int]]) -> None:
      # The lowest bit of a slab is its old state, and the next bit its new one.
      for row, slabs in enumerate(yard):
          for column in range(len(slabs)):
              mossy = -slabs[column]
              for near_row in range(max(row - 1, 0), min(row + 2, len(yard))):
                  for near_column in range(max(column - 1, 0), min(column + 2, len(slabs))):
                      mossy += yard[near_row][near_column] & 1
              if mossy == 3 or (mossy == 2 and slabs[column] == 1):
                  slabs[column] |= 2
      for slabs in yard:
          for column in range(len(slabs)):
              slabs[column] >>= 1
references:
  java: |-
    class Solution {
        public void nextSpring(int[][] yard) {
            // The lowest bit of a slab is its old state, and the next bit its new one.
            for (int row = 0; row < yard.length; row++) {
                for (int column = 0; column < yard[row].length; column++) {
                    int mossy = mossyNeighbours(yard, row, column);
                    if (mossy == 3 || (mossy == 2 && yard[row][column] == 1)) {
                        yard[row][column] |= 2;
                    }
                }
            }
            for (int[] slabs : yard) {
                for (int column = 0; column < slabs.length; column++) {
                    slabs[column] >>= 1;
                }
            }
        }

        private int mossyNeighbours(int[][] yard, int row, int column) {
            int mossy = -yard[row][column];
            for (int r = Math.max(row - 1, 0); r < Math.min(row + 2, yard.length); r++) {
                for (int c = Math.max(column - 1, 0); c < Math.min(column + 2, yard[r].length); c++) {
                    mossy += yard[r][c] & 1;
                }
            }
            return mossy;
        }
    }
  javascript: |-
    function nextSpring(yard) {
      // The lowest bit of a slab is its old state, and the next bit its new one.
      for (let row = 0; row < yard.length; row++) {
        for (let column = 0; column < yard[row].length; column++) {
          const mossy = mossyNeighbours(yard, row, column);
          if (mossy === 3 || (mossy === 2 && yard[row][column] === 1)) {
            yard[row][column] |= 2;
          }
        }
      }
      for (const slabs of yard) {
        for (let column = 0; column < slabs.length; column++) {
          slabs[column] >>= 1;
        }
      }
    }

    function mossyNeighbours(yard, row, column) {
      let mossy = 0;
      for (let r = Math.max(row - 1, 0); r < Math.min(row + 2, yard.length); r++) {
        for (let c = Math.max(column - 1, 0); c < Math.min(column + 2, yard[r].length); c++) {
          mossy += yard[r][c] & 1;
        }
      }
      return mossy - yard[row][column];
    }
  typescript: |-
    function nextSpring(yard: number[][]): void {
      // The lowest bit of a slab is its old state, and the next bit its new one.
      for (let row = 0; row < yard.length; row++) {
        for (let column = 0; column < yard[row].length; column++) {
          const mossy = mossyNeighbours(yard, row, column);
          if (mossy === 3 || (mossy === 2 && yard[row][column] === 1)) {
            yard[row][column] |= 2;
          }
        }
      }
      for (const slabs of yard) {
        for (let column = 0; column < slabs.length; column++) {
          slabs[column] >>= 1;
        }
      }
    }

    function mossyNeighbours(yard: number[][], row: number, column: number): number {
      let mossy = 0;
      for (let r = Math.max(row - 1, 0); r < Math.min(row + 2, yard.length); r++) {
        for (let c = Math.max(column - 1, 0); c < Math.min(column + 2, yard[r].length); c++) {
          mossy += yard[r][c] & 1;
        }
      }
      return mossy - yard[row][column];
    }
  cpp: |-
    class Solution {
    public:
        void nextSpring(vector<vector<int>>& yard) {
            int rows = yard.size();
            int columns = yard.empty() ? 0 : yard[0].size();
            // The lowest bit of a slab is its old state, and the next bit its new one.
            for (int row = 0; row < rows; row++) {
                for (int column = 0; column < columns; column++) {
                    int mossy = -yard[row][column];
                    for (int r = max(row - 1, 0); r < min(row + 2, rows); r++) {
                        for (int c = max(column - 1, 0); c < min(column + 2, columns); c++) {
                            mossy += yard[r][c] & 1;
                        }
                    }
                    if (mossy == 3 || (mossy == 2 && yard[row][column] == 1)) {
                        yard[row][column] |= 2;
                    }
                }
            }
            for (auto& slabs : yard) {
                for (int& slab : slabs) {
                    slab >>= 1;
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
      columns = rng.randint(1, 6)
      return [[rng.choices([0, 1], k=columns) for _ in range(rng.randint(0, 6))]]


  def scaled(n, rng):
      columns = int(n**0.5)
      return [[rng.choices([0, 1], k=columns) for _ in range(n // columns)]]
answer: >-
  Let each slab hold both its states: the old one in its lowest bit, and the new one in the next. In a first pass,
  count each slab's neighbours by their old states, and set the second bit if it will be mossy. A second pass
  shifts every slab right, which leaves only the new state. This takes O(rows × columns) time and O(1) space.
key_points:
  - text: Each slab stores its old and new states together.
    also:
      - Put the next state in a second bit.
      - Use extra values to mark cells that will change.
  - text: Neighbours are counted by their old states.
    also:
      - Read only the original value of the eight cells around.
      - Mask the low bit when counting.
  - text: A second pass leaves only the new state.
    also:
      - Shift every cell right at the end.
      - Convert the markers back to 0 and 1.
misconceptions:
  - claim: Each slab can be overwritten as soon as its new state is known.
    correction: Its later neighbours still need its old state.
mistakes:
  - Counting a slab among its own neighbours.
  - Reading past an edge, or wrapping round to the other side.
hints:
  - What goes wrong if you update the slabs one after another?
  - 'Use two passes: one to decide, and one to finish the change.'
  - A corner slab has only three neighbours, and no slab is its own neighbour.
  - A slab holds only 0 or 1, but an integer has room for more. What else could it remember?
follow_ups:
  - question: Why not write each new state straight away?
    answer: >-
      All the slabs change at once, so each depends on its neighbours' old states. Overwriting one would give the
      slabs after it a wrong count.
    key_points:
      - text: Each new state depends on the neighbours' old states.
        also:
          - The update is simultaneous.
          - The rules use the previous generation.
      - text: Overwriting a slab spoils later counts.
        also:
          - Later cells would see new values.
          - You lose information that the neighbours need.
  - question: What if the yard had no edges, and very little moss?
    answer: >-
      Keep only the mossy slabs' coordinates, in a set. Have each add one to its neighbours' counts in a hash map,
      and apply the rules to just those slabs.
    key_points:
      - text: Only the mossy slabs are stored.
        also:
          - Keep a set of live coordinates.
          - Use a sparse representation.
      - text: Counts are made only for the neighbours of mossy slabs.
        also:
          - Tally around each live cell in a map.
          - Only cells next to moss can turn mossy.
wrong:
  - why: It counts a slab among its own neighbours.
    code: |-
      def next_spring(yard: list[list[int]]) -> None:
          for row, slabs in enumerate(yard):
              for column in range(len(slabs)):
                  mossy = 0
                  for near_row in range(max(row - 1, 0), min(row + 2, len(yard))):
                      for near_column in range(max(column - 1, 0), min(column + 2, len(slabs))):
                          mossy += yard[near_row][near_column] & 1
                  if mossy == 3 or (mossy == 2 and slabs[column] == 1):
                      slabs[column] |= 2
          for slabs in yard:
              for column in range(len(slabs)):
                  slabs[column] >>= 1
  - why: It counts the marks for new states as moss.
    code: |-
      def next_spring(yard: list[list[int]]) -> None:
          for row, slabs in enumerate(yard):
              for column in range(len(slabs)):
                  mossy = -slabs[column]
                  for near_row in range(max(row - 1, 0), min(row + 2, len(yard))):
                      for near_column in range(max(column - 1, 0), min(column + 2, len(slabs))):
                          mossy += yard[near_row][near_column] > 0
                  if mossy == 3 or (mossy == 2 and slabs[column] == 1):
                      slabs[column] |= 2
          for slabs in yard:
              for column in range(len(slabs)):
                  slabs[column] >>= 1
  - why: It lets a bare slab turn mossy with two neighbours.
    code: |-
      def next_spring(yard: list[list[int]]) -> None:
          for row, slabs in enumerate(yard):
              for column in range(len(slabs)):
                  mossy = -slabs[column]
                  for near_row in range(max(row - 1, 0), min(row + 2, len(yard))):
                      for near_column in range(max(column - 1, 0), min(column + 2, len(slabs))):
                          mossy += yard[near_row][near_column] & 1
                  if mossy in (2, 3):
                      slabs[column] |= 2
          for slabs in yard:
              for column in range(len(slabs)):
                  slabs[column] >>= 1
