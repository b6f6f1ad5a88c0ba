id: code/seed-trial-plots
language: python
title: Seed trial plots
difficulty: medium
patterns: [coding-hashing, coding-maths]
question: >-
  A seed trial uses a square field of `plots`, with `side * side` rows and as many columns. Starting from a
  corner, paths divide the field into square beds, each `side` plots wide and `side` plots deep. A plot holds a
  capital letter for the variety sown there, or `"."` if it is bare. Return `True` if no variety appears twice
  in any one row, any one column or any one bed, and `False` otherwise. Judge only what is sown: it does not
  matter whether the bare plots could be filled under the same rules.
constraints:
  - '`1 <= side <= 5`'
  - '`plots` has `side * side` rows, each of `side * side` characters.'
  - Each character is `"."` or a letter from `"A"` to `"Z"`.
signature: |-
  is_fair_trial(plots: char[][], side: int) -> bool
samples:
  - args: [[["A", ".", ".", "B"], [".", ".", "A", "."], [".", "A", ".", "."], ["C", ".", ".", "."]], 2]
    expected: true
    explanation: The three plots of A are in different rows, columns and beds, and nothing else repeats.
  - args: [[["B", ".", ".", "."], [".", "B", ".", "."], [".", ".", "C", "."], [".", ".", ".", "."]], 2]
    expected: false
    explanation: The two plots of B share no row or column, but both are in the top left bed.
hidden:
  - edge: empty
    args: [[[".", ".", ".", "."], [".", ".", ".", "."], [".", ".", ".", "."], [".", ".", ".", "."]], 2]
    expected: true
  - {edge: single, args: [[["Z"]], 1], expected: true}
  - edge: duplicates
    args: [[[".", ".", ".", "."], ["A", ".", ".", "A"], [".", ".", ".", "."], [".", ".", ".", "."]], 2]
    expected: false
  - edge: duplicates
    args: [[[".", ".", "D", "."], [".", ".", ".", "."], [".", ".", ".", "."], [".", ".", "D", "."]], 2]
    expected: false
  - edge: boundary
    args: [[[".", ".", ".", "."], [".", ".", ".", "."], [".", ".", ".", "C"], [".", ".", "C", "."]], 2]
    expected: false
  - edge: boundary
    args: [[[".", ".", ".", "."], [".", "A", ".", "."], [".", ".", "A", "."], [".", ".", ".", "."]], 2]
    expected: true
  - edge: order
    args: [[[".", ".", ".", "B"], [".", ".", ".", "."], [".", ".", ".", "."], ["B", ".", ".", "."]], 2]
    expected: true
  - edge: typical
    args: [[["A", "B", "C", "D"], ["C", "D", "A", "B"], ["B", "A", "D", "C"], ["D", "C", "B", "A"]], 2]
    expected: true
  - edge: typical
    args: [[["A", "B", "C", "D"], ["B", "C", "D", "A"], ["C", "D", "A", "B"], ["D", "A", "B", "C"]], 2]
    expected: false
  - edge: no-answer
    args: [[["A", "B", ".", "."], [".", ".", "C", "."], [".", ".", "D", "."], [".", ".", ".", "."]], 2]
    expected: true
  - edge: typical
    args:
      - - ["E", ".", ".", ".", ".", ".", ".", ".", "A"]
        - [".", ".", ".", "E", ".", ".", ".", ".", "."]
        - [".", ".", ".", ".", ".", ".", "E", ".", "."]
        - [".", "E", ".", ".", ".", ".", ".", ".", "."]
        - [".", ".", ".", ".", "E", ".", ".", "B", "."]
        - [".", ".", ".", ".", ".", ".", ".", "E", "."]
        - [".", ".", "E", ".", ".", ".", ".", ".", "."]
        - [".", ".", ".", ".", ".", "E", ".", ".", "."]
        - ["A", ".", ".", ".", ".", ".", ".", ".", "E"]
      - 3
    expected: true
  - edge: boundary
    args:
      - - ["A", ".", ".", ".", ".", ".", ".", ".", "."]
        - [".", ".", ".", ".", "B", ".", ".", ".", "."]
        - [".", ".", ".", ".", ".", ".", ".", ".", "."]
        - [".", ".", ".", ".", ".", ".", "H", ".", "."]
        - [".", ".", "C", ".", ".", ".", ".", ".", "."]
        - [".", ".", ".", ".", ".", ".", ".", ".", "H"]
        - [".", ".", ".", ".", ".", ".", ".", ".", "."]
        - [".", ".", ".", "D", ".", ".", ".", ".", "."]
        - [".", ".", ".", ".", ".", ".", ".", ".", "A"]
      - 3
    expected: false
reference: |-
  def is_fair_trial(plots: list[list[str]], side: int) -> bool:
      rows, columns, beds = ([set() for _ in plots] for _ in range(3))
      for row, line in enumerate(plots):
          for column, variety in enumerate(line):
              if variety == ".":
                  continue
              bed = row // side * side + column // side
              for seen in (rows[row], columns[column], beds[bed]):
                  if variety in seen:
                      return False
                  seen.add(variety)
      return True
references:
  java: |-
    class Solution {
        public boolean isFairTrial(char[][] plots, int side) {
            int size = plots.length;
            boolean[][] rows = new boolean[size][26];
            boolean[][] columns = new boolean[size][26];
            boolean[][] beds = new boolean[size][26];
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++) {
                    if (plots[row][column] == '.') continue;
                    int variety = plots[row][column] - 'A';
                    int bed = row / side * side + column / side;
                    if (rows[row][variety] || columns[column][variety] || beds[bed][variety]) return false;
                    rows[row][variety] = columns[column][variety] = beds[bed][variety] = true;
                }
            }
            return true;
        }
    }
  javascript: |-
    function isFairTrial(plots, side) {
      const emptySets = () => plots.map(() => new Set());
      const rows = emptySets(), columns = emptySets(), beds = emptySets();
      for (let row = 0; row < plots.length; row++) {
        for (let column = 0; column < plots.length; column++) {
          const variety = plots[row][column];
          if (variety === ".") continue;
          const bed = Math.floor(row / side) * side + Math.floor(column / side);
          for (const seen of [rows[row], columns[column], beds[bed]]) {
            if (seen.has(variety)) return false;
            seen.add(variety);
          }
        }
      }
      return true;
    }
  typescript: |-
    function isFairTrial(plots: string[][], side: number): boolean {
      const emptySets = () => plots.map(() => new Set<string>());
      const rows = emptySets(), columns = emptySets(), beds = emptySets();
      for (let row = 0; row < plots.length; row++) {
        for (let column = 0; column < plots.length; column++) {
          const variety = plots[row][column];
          if (variety === ".") continue;
          const bed = Math.floor(row / side) * side + Math.floor(column / side);
          for (const seen of [rows[row], columns[column], beds[bed]]) {
            if (seen.has(variety)) return false;
            seen.add(variety);
          }
        }
      }
      return true;
    }
  cpp: |-
    class Solution {
    public:
        bool isFairTrial(vector<vector<char>>& plots, int side) {
            int size = plots.size();
            vector<unordered_set<char>> rows(size), columns(size), beds(size);
            for (int row = 0; row < size; row++) {
                for (int column = 0; column < size; column++) {
                    char variety = plots[row][column];
                    if (variety == '.') continue;
                    int bed = row / side * side + column / side;
                    for (auto* seen : {&rows[row], &columns[column], &beds[bed]}) {
                        if (!seen->insert(variety).second) return false;
                    }
                }
            }
            return true;
        }
    };
target:
  time: O(n) for n plots
  space: O(n)
inputs: |-
  def random_args(rng):
      side = rng.choice([1, 2, 2, 2, 3, 3])
      size = side * side
      plots = [["."] * size for _ in range(size)]
      for _ in range(rng.randint(0, size + 3)):
          plots[rng.randrange(size)][rng.randrange(size)] = rng.choice("ABCZ")
      return [plots, side]
answer: >-
  Keep a set of varieties for each row, each column and each bed. Visit every plot once, skipping the bare ones.
  A plot's bed is given by its row and its column, each divided by the side and rounded down. If the variety is
  already in any of the plot's three sets, the trial is unfair; otherwise add it to all three. For n plots this
  takes O(n) time and O(n) space.
key_points:
  - text: Sets record the varieties seen in each row, column and bed.
    also:
      - Keep a hash set for every row, column and box.
      - Track the letters used in each group with a bitmask or table.
  - text: Integer division of the row and column finds the bed.
    also:
      - The box is row // side and column // side.
      - Divide both coordinates by the bed's width.
  - text: A variety that is already in one of its sets makes the trial unfair.
    also:
      - Return false on a repeat.
      - Check all three groups before adding the letter.
misconceptions:
  - claim: The bare plots must be filled in to tell whether the trial is fair.
    correction: Only what is sown is judged, so no search is needed.
mistakes:
  - Treating bare plots as a variety that repeats.
  - Adding the bed's row and column numbers gives different beds the same index.
  - Checking rows and columns but forgetting the beds.
hints:
  - How many groups does one plot belong to?
  - For each group, keep something that says which varieties it already has.
  - Bare plots never clash, and two plots that touch may be in different beds.
  - Dividing a row number by `side` and rounding down tells you which band of beds it is in.
follow_ups:
  - question: How do you give every bed its own number, from a plot's row and column?
    answer: >-
      Divide the row and the column by the side, rounding down, to get the bed's own row and column. Multiply
      the first by the side and add the second, so that no two beds share a number.
    key_points:
      - text: The row and column are divided by the side, rounding down.
        also:
          - Use integer division.
          - Take row // side and column // side.
      - text: The bed's row is multiplied by the side and its column is added.
        also:
          - Flatten the pair as r * side + c.
          - Number the beds in reading order.
  - question: How could you use less memory than a set for each group?
    answer: >-
      There are only 26 varieties, so use one integer for each group as a bitmask, with a bit for each variety.
      Test a bit with AND and set it with OR.
    key_points:
      - text: Each group is one integer with a bit for each variety.
        also:
          - Use a bitmask.
          - Pack the 26 flags into a number.
      - text: Bitwise operations test and record a variety.
        also:
          - AND to check, OR to set.
          - Shift 1 by the letter's position and compare it with the mask.
wrong:
  - why: It checks the rows and columns but not the beds.
    code: |-
      def is_fair_trial(plots: list[list[str]], side: int) -> bool:
          for line in [*plots, *zip(*plots)]:
              sown = [variety for variety in line if variety != "."]
              if len(sown) != len(set(sown)):
                  return False
          return True
  - why: It adds a bed's row and column numbers, so different beds are confused.
    code: |-
      def is_fair_trial(plots: list[list[str]], side: int) -> bool:
          seen = set()
          for r, line in enumerate(plots):
              for c, variety in enumerate(line):
                  if variety != ".":
                      marks = {("row", r, variety), ("column", c, variety), ("bed", r // side + c // side, variety)}
                      if marks & seen:
                          return False
                      seen |= marks
          return True
