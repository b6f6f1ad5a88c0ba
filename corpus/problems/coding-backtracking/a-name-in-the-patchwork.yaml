id: code/a-name-in-the-patchwork
language: python
title: A name in the patchwork
difficulty: medium
patterns: [coding-backtracking, coding-graphs]
question: >-
  Every patch of a rectangular `quilt` has one letter sewn on it. A child traces her `name` with a finger, starting on
  any patch and moving each time to the patch directly above, below, left or right. She may not touch a patch twice,
  or go off an edge. Return whether some path spells exactly `name`, one patch for each letter.
constraints:
  - The quilt has from 1 to 6 rows, and from 1 to 6 columns.
  - "`1 <= len(name) <= 12`"
  - The quilt and `name` hold lower-case English letters.
signature: |-
  can_trace(quilt: char[][], name: string) -> bool
samples:
  - args: [[["m", "a", "t"], ["o", "r", "b"], ["k", "i", "a"]], "maria"]
    expected: true
    explanation: From the top left patch, go right, down, down and right.
  - args: [[["a", "n"], ["e", "d"]], "anna"]
    expected: false
    explanation: There is only one `n`, and it cannot be touched twice.
hidden:
  - edge: single
    args: [[["j"]], "j"]
    expected: true
  - edge: single
    args: [[["j"]], "k"]
    expected: false
  - edge: boundary
    args: [[["a"]], "aa"]
    expected: false
  - edge: order
    args: [[["y", "m", "a"]], "amy"]
    expected: true
  - edge: order
    args: [[["o"], ["e"], ["l"]], "leo"]
    expected: true
  - edge: no-answer
    args: [[["a", "x"], ["x", "l"]], "al"]
    expected: false
  - edge: no-answer
    args: [[["a", "i", "m"]], "ami"]
    expected: false
  - edge: no-answer
    args: [[["a"], ["i"], ["m"]], "ami"]
    expected: false
  - edge: cycles
    args: [[["a", "b"], ["d", "c"]], "abcda"]
    expected: false
  - edge: cycles
    args: [[["e", "v"], ["x", "a"]], "eve"]
    expected: false
  - edge: duplicates
    args: [[["a", "a", "b"]], "ab"]
    expected: true
  - edge: duplicates
    args: [[["a", "a", "a"], ["b", "x", "x"]], "aaab"]
    expected: true
  - edge: typical
    args: [[["b", "a", "a"], ["x", "a", "a"]], "aaaab"]
    expected: true
  - edge: typical
    args: [[["n", "x", "n"], ["n", "a", "n"], ["x", "x", "a"]], "anna"]
    expected: false
  - edge: typical
    args: [[["x", "n", "x"], ["n", "a", "n"], ["x", "a", "n"]], "anna"]
    expected: true
  - edge: boundary
    args: [[["a", "b", "c", "d"], ["j", "k", "l", "e"], ["i", "h", "g", "f"]], "abcdefghijkl"]
    expected: true
  - edge: large
    args: [[["a", "b", "c", "a", "b", "c"], ["b", "c", "a", "b", "c", "a"], ["c", "a", "b", "c", "a", "b"], ["a",
      "b", "c", "a", "b", "c"], ["b", "c", "a", "b", "c", "a"], ["c", "a", "b", "c", "a", "b"]],
      "abcabcabcabz"]
    expected: false
reference: |-
  def can_trace(quilt: list[list[str]], name: str) -> bool:
      rows, columns = len(quilt), len(quilt[0])

      def trace(row: int, column: int, index: int) -> bool:
          if index == len(name):
              return True
          if not (0 <= row < rows and 0 <= column < columns) or quilt[row][column] != name[index]:
              return False
          quilt[row][column] = "#"
          found = (
              trace(row - 1, column, index + 1)
              or trace(row + 1, column, index + 1)
              or trace(row, column - 1, index + 1)
              or trace(row, column + 1, index + 1)
          )
          quilt[row][column] = name[index]
          return found

      return any(trace(row, column, 0) for row in range(rows) for column in range(columns))
references:
  java: |-
    class Solution {
        public boolean canTrace(char[][] quilt, String name) {
            for (int row = 0; row < quilt.length; row++) {
                for (int column = 0; column < quilt[0].length; column++) {
                    if (trace(quilt, name, row, column, 0)) return true;
                }
            }
            return false;
        }

        private boolean trace(char[][] quilt, String name, int row, int column, int index) {
            if (index == name.length()) return true;
            if (row < 0 || row >= quilt.length || column < 0 || column >= quilt[0].length) return false;
            if (quilt[row][column] != name.charAt(index)) return false;
            quilt[row][column] = '#';
            boolean found = trace(quilt, name, row - 1, column, index + 1)
                || trace(quilt, name, row + 1, column, index + 1)
                || trace(quilt, name, row, column - 1, index + 1)
                || trace(quilt, name, row, column + 1, index + 1);
            quilt[row][column] = name.charAt(index);
            return found;
        }
    }
  javascript: |-
    function canTrace(quilt, name) {
      function trace(row, column, index) {
        if (index === name.length) return true;
        if (quilt[row]?.[column] !== name[index]) return false;
        quilt[row][column] = "#";
        const found =
          trace(row - 1, column, index + 1) ||
          trace(row + 1, column, index + 1) ||
          trace(row, column - 1, index + 1) ||
          trace(row, column + 1, index + 1);
        quilt[row][column] = name[index];
        return found;
      }

      return quilt.some((patches, row) => patches.some((_, column) => trace(row, column, 0)));
    }
  typescript: |-
    function canTrace(quilt: string[][], name: string): boolean {
      function trace(row: number, column: number, index: number): boolean {
        if (index === name.length) return true;
        if (quilt[row]?.[column] !== name[index]) return false;
        quilt[row][column] = "#";
        const found =
          trace(row - 1, column, index + 1) ||
          trace(row + 1, column, index + 1) ||
          trace(row, column - 1, index + 1) ||
          trace(row, column + 1, index + 1);
        quilt[row][column] = name[index];
        return found;
      }

      return quilt.some((patches, row) => patches.some((_, column) => trace(row, column, 0)));
    }
  cpp: |-
    class Solution {
    public:
        bool canTrace(vector<vector<char>>& quilt, const string& name) {
            for (int row = 0; row < ssize(quilt); row++) {
                for (int column = 0; column < ssize(quilt[0]); column++) {
                    if (trace(quilt, name, row, column, 0)) return true;
                }
            }
            return false;
        }

    private:
        bool trace(vector<vector<char>>& quilt, const string& name, int row, int column, size_t index) {
            if (index == name.size()) return true;
            if (row < 0 || row >= ssize(quilt) || column < 0 || column >= ssize(quilt[0])) return false;
            if (quilt[row][column] != name[index]) return false;
            quilt[row][column] = '#';
            bool found = trace(quilt, name, row - 1, column, index + 1)
                || trace(quilt, name, row + 1, column, index + 1)
                || trace(quilt, name, row, column - 1, index + 1)
                || trace(quilt, name, row, column + 1, index + 1);
            quilt[row][column] = name[index];
            return found;
        }
    };
target:
  time: O(rows * columns * 3^L), for a name of L letters
  space: O(L)
inputs: |-
  def random_args(rng):
      letters, columns = "abc"[: rng.randint(2, 3)], rng.randint(1, 4)
      quilt = [rng.choices(letters, k=columns) for _ in range(rng.randint(1, 4))]
      return [quilt, "".join(rng.choices(letters, k=rng.randint(1, 6)))]
answer: >-
  Start a depth-first search from every patch. A step fails if it is off the quilt or its letter is not the next one
  of the name. Otherwise mark the patch as in use, try its four neighbours for the following letter, and unmark it on
  the way back. Succeed when every letter is matched. For a name of L letters this takes `O(rows * columns * 3^L)`
  time and O(L) space.
key_points:
  - text: A depth-first search from each patch matches the name a letter at a time.
    also:
      - DFS from every cell.
      - Recurse into the four neighbours for the next letter.
  - text: Patches on the current path are marked, so that none is used twice.
    also:
      - Keep a visited set.
      - Overwrite the cell while it is in use.
  - text: A patch is unmarked when the search backs out of it.
    also:
      - Restore the cell afterwards.
      - Backtrack so that other paths can use it.
misconceptions:
  - claim: A patch that failed once can stay marked as visited.
    correction: It may work at another place in the name, or on another path, so it must be freed again.
mistakes:
  - Leaving a patch marked after a dead end.
  - Trying only the first patch that has the opening letter.
  - Letting a negative index wrap round to the far edge.
hints:
  - Standing on a patch with part of the name traced, what are your choices?
  - Follow one path as far as it matches, and go back a step when it does not.
  - A patch that was on a failed path may be needed by the right one.
  - Mark a patch before trying its neighbours, and clear the mark afterwards.
follow_ups:
  - question: Why can you not cache failures by patch and position in the name?
    answer: >-
      Whether the rest can be traced also depends on which patches the path has already used. The same patch and
      position may fail after one path and succeed after another.
    key_points:
      - text: The result depends on which patches are already used.
        also:
          - The visited set is part of the state.
          - The path so far blocks some cells.
      - text: The same patch and position can fail on one path and succeed on another.
        also:
          - A cached failure may be wrong later.
          - Another route may leave the needed cells free.
  - question: What if you had to look for many names in the same quilt?
    answer: >-
      Put the names in a trie, and walk it during one search from each patch. Names with the same opening share their
      work, and a path stops as soon as no name begins that way.
    key_points:
      - text: Put the names in a trie.
        also:
          - Use a prefix tree.
          - Store the words by shared prefixes.
      - text: One search follows all the names, and stops when no prefix matches.
        also:
          - Walk the trie along with the DFS.
          - Prune paths that start no word.
wrong:
  - why: It lets a path touch a patch twice.
    code: |-
      def can_trace(quilt: list[list[str]], name: str) -> bool:
          rows, columns = len(quilt), len(quilt[0])

          def trace(row: int, column: int, index: int) -> bool:
              if index == len(name):
                  return True
              if not (0 <= row < rows and 0 <= column < columns) or quilt[row][column] != name[index]:
                  return False
              found = (
                  trace(row - 1, column, index + 1)
                  or trace(row + 1, column, index + 1)
                  or trace(row, column - 1, index + 1)
                  or trace(row, column + 1, index + 1)
              )
              return found

          return any(trace(row, column, 0) for row in range(rows) for column in range(columns))
  - why: It leaves patches marked after a dead end.
    code: |-
      def can_trace(quilt: list[list[str]], name: str) -> bool:
          rows, columns = len(quilt), len(quilt[0])

          def trace(row: int, column: int, index: int) -> bool:
              if index == len(name):
                  return True
              if not (0 <= row < rows and 0 <= column < columns) or quilt[row][column] != name[index]:
                  return False
              quilt[row][column] = "#"
              found = (
                  trace(row - 1, column, index + 1)
                  or trace(row + 1, column, index + 1)
                  or trace(row, column - 1, index + 1)
                  or trace(row, column + 1, index + 1)
              )
              return found

          return any(trace(row, column, 0) for row in range(rows) for column in range(columns))
  - why: It lets negative indices wrap round to the far edge.
    code: |-
      def can_trace(quilt: list[list[str]], name: str) -> bool:
          rows, columns = len(quilt), len(quilt[0])

          def trace(row: int, column: int, index: int) -> bool:
              if index == len(name):
                  return True
              if not (-rows <= row < rows and -columns <= column < columns) or quilt[row][column] != name[index]:
                  return False
              quilt[row][column] = "#"
              found = (
                  trace(row - 1, column, index + 1)
                  or trace(row + 1, column, index + 1)
                  or trace(row, column - 1, index + 1)
                  or trace(row, column + 1, index + 1)
              )
              quilt[row][column] = name[index]
              return found

          return any(trace(row, column, 0) for row in range(rows) for column in range(columns))
