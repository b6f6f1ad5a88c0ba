id: code/offcuts-of-skirting-board
language: python
title: Offcuts of skirting board
difficulty: medium
patterns: [coding-backtracking]
question: >-
  A joiner has pieces of skirting board whose lengths are in `offcuts`, and a `gap` to fill exactly, without any
  sawing. Each piece can be used at most once, and pieces of the same length are alike. Return every different
  selection whose lengths add up to `gap`. Write each selection once, as its lengths from shortest to longest. The
  selections may come in any order. Return an empty list if there is none. A gap of 0 has one selection, the empty
  one.
constraints:
  - "`0 <= len(offcuts) <= 40`"
  - The lengths are integers from 1 to 50, in no particular order, and may repeat.
  - "`0 <= gap <= 30`"
signature: |-
  ways_to_fill(offcuts: int[], gap: int) -> int[][]
interface:
  order: any
samples:
  - args: [[4, 2, 6, 2, 4], 8]
    expected: [[2, 2, 4], [2, 6], [4, 4]]
    explanation: The selection of 2 and 6 is listed once, though either 2 would do.
  - args: [[3, 5], 6]
    expected: []
    explanation: There is only one piece of length 3.
hidden:
  - edge: empty
    args: [[], 4]
    expected: []
  - edge: empty
    args: [[], 0]
    expected: [[]]
  - edge: single
    args: [[7], 7]
    expected: [[7]]
  - edge: boundary
    args: [[2, 3], 0]
    expected: [[]]
  - edge: duplicates
    args: [[3, 3, 3, 3], 6]
    expected: [[3, 3]]
  - edge: typical
    args: [[1, 2, 3, 4, 5], 7]
    expected: [[1, 2, 4], [2, 5], [3, 4]]
  - edge: order
    args: [[12, 10, 1, 9, 2], 11]
    expected: [[1, 10], [2, 9]]
  - edge: duplicates
    args: [[2, 1, 2, 1, 3, 1], 5]
    expected: [[1, 1, 1, 2], [1, 1, 3], [1, 2, 2], [2, 3]]
  - edge: no-answer
    args: [[2, 4, 6, 8], 9]
    expected: []
  - edge: boundary
    args: [[50, 30, 15, 15], 30]
    expected: [[15, 15], [30]]
  - edge: large
    args: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
      1, 1, 1, 1, 1, 1], 20]
    expected: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]
reference: |-
  def ways_to_fill(offcuts: list[int], gap: int) -> list[list[int]]:
      lengths = sorted(offcuts)
      found = []
      chosen = []

      def extend(start: int, remaining: int) -> None:
          if remaining == 0:
              found.append(chosen.copy())
              return
          for index in range(start, len(lengths)):
              if lengths[index] > remaining:
                  break
              if index > start and lengths[index] == lengths[index - 1]:
                  continue
              chosen.append(lengths[index])
              extend(index + 1, remaining - lengths[index])
              chosen.pop()

      extend(0, gap)
      return found
references:
  java: |-
    class Solution {
        public List<List<Integer>> waysToFill(int[] offcuts, int gap) {
            Arrays.sort(offcuts);
            List<List<Integer>> found = new ArrayList<>();
            extend(offcuts, 0, gap, new ArrayList<>(), found);
            return found;
        }

        private void extend(int[] lengths, int start, int remaining, List<Integer> chosen, List<List<Integer>> found) {
            if (remaining == 0) {
                found.add(new ArrayList<>(chosen));
                return;
            }
            for (int index = start; index < lengths.length && lengths[index] <= remaining; index++) {
                if (index > start && lengths[index] == lengths[index - 1]) continue;
                chosen.add(lengths[index]);
                extend(lengths, index + 1, remaining - lengths[index], chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
  javascript: |-
    function waysToFill(offcuts, gap) {
      const lengths = [...offcuts].sort((a, b) => a - b);
      const found = [];
      const chosen = [];

      function extend(start, remaining) {
        if (remaining === 0) {
          found.push([...chosen]);
          return;
        }
        for (let index = start; index < lengths.length && lengths[index] <= remaining; index++) {
          if (index > start && lengths[index] === lengths[index - 1]) continue;
          chosen.push(lengths[index]);
          extend(index + 1, remaining - lengths[index]);
          chosen.pop();
        }
      }

      extend(0, gap);
      return found;
    }
  typescript: |-
    function waysToFill(offcuts: number[], gap: number): number[][] {
      const lengths = [...offcuts].sort((a, b) => a - b);
      const found: number[][] = [];
      const chosen: number[] = [];

      function extend(start: number, remaining: number): void {
        if (remaining === 0) {
          found.push([...chosen]);
          return;
        }
        for (let index = start; index < lengths.length && lengths[index] <= remaining; index++) {
          if (index > start && lengths[index] === lengths[index - 1]) continue;
          chosen.push(lengths[index]);
          extend(index + 1, remaining - lengths[index]);
          chosen.pop();
        }
      }

      extend(0, gap);
      return found;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> waysToFill(vector<int>& offcuts, int gap) {
            sort(offcuts.begin(), offcuts.end());
            vector<vector<int>> found;
            vector<int> chosen;
            extend(offcuts, 0, gap, chosen, found);
            return found;
        }

    private:
        void extend(const vector<int>& lengths, size_t start, int remaining, vector<int>& chosen,
                    vector<vector<int>>& found) {
            if (remaining == 0) {
                found.push_back(chosen);
                return;
            }
            for (size_t index = start; index < lengths.size() && lengths[index] <= remaining; index++) {
                if (index > start && lengths[index] == lengths[index - 1]) continue;
                chosen.push_back(lengths[index]);
                extend(lengths, index + 1, remaining - lengths[index], chosen, found);
                chosen.pop_back();
            }
        }
    };
target:
  time: O(n * 2^n)
  space: O(n) besides the output
inputs: |-
  def random_args(rng):
      return [rng.choices(range(1, 8), k=rng.randint(0, 9)), rng.randint(0, 14)]
answer: >-
  Sort the lengths and backtrack, tracking the gap that is left. After taking a piece, go on from the next index, so
  that each is used at most once. Among the choices at one step, skip a length equal to the one before it, so that no
  selection appears twice. Record a selection when nothing is left, and stop when a piece is too long. The time is at
  most `O(n * 2^n)`.
key_points:
  - text: Backtrack over the pieces, tracking the gap that is left.
    also:
      - Choose, recurse with the remaining target, and undo.
      - DFS until the sum is reached.
  - text: Each step goes on from the next index, so a piece is used at most once.
    also:
      - Recurse with i + 1.
      - Never pick the same item again.
  - text: Sort the lengths, and skip equal ones at the same step.
    also:
      - Skip duplicates at each level.
      - Try each value only once for a position.
misconceptions:
  - claim: Removing repeated lengths from the input prevents repeated selections.
    correction: It also loses the selections that need two pieces of the same length.
mistakes:
  - Skipping an equal length even when its twin has just been taken.
  - Removing repeated selections only at the end, which is far too slow when many pieces are alike.
hints:
  - How could the same selection be reached in two ways?
  - Build a selection a piece at a time, with equal lengths side by side.
  - A selection may hold a length twice, if there are two such pieces.
  - When choosing the next piece, try each different length once, and carry on from just after it.
follow_ups:
  - question: Why does skipping equal lengths at one step lose no selection?
    answer: >-
      Taking the first of the equal pieces leaves all the others available deeper in the search. So its branch already
      holds everything that the branch of a later twin would find.
    key_points:
      - text: The other equal pieces are still available deeper in the search.
        also:
          - The next level can take the twin.
          - Only siblings are skipped.
      - text: The first branch already finds all that a later twin would.
        also:
          - The later subtree is a repeat.
          - It would only give the same combinations again.
  - question: What if you only had to say whether the gap can be filled?
    answer: >-
      Use dynamic programming, with a table of the totals that can be made. For each piece, update the totals from
      high to low, so that it is used only once. This takes O(n * gap) time.
    key_points:
      - text: A table records which totals can be made.
        also:
          - Use subset sum DP.
          - Keep a set of reachable sums.
      - text: Each piece updates the totals from high to low, so it is used once.
        also:
          - Loop backwards, as in 0/1 knapsack.
          - Build only on the sums from before this piece.
wrong:
  - why: It lists a selection again for each equal piece.
    code: |-
      def ways_to_fill(offcuts: list[int], gap: int) -> list[list[int]]:
          lengths = sorted(offcuts)
          found = []
          chosen = []

          def extend(start: int, remaining: int) -> None:
              if remaining == 0:
                  found.append(chosen.copy())
                  return
              for index in range(start, len(lengths)):
                  if lengths[index] > remaining:
                      break
                  chosen.append(lengths[index])
                  extend(index + 1, remaining - lengths[index])
                  chosen.pop()

          extend(0, gap)
          return found
  - why: It never uses two pieces of the same length.
    code: |-
      def ways_to_fill(offcuts: list[int], gap: int) -> list[list[int]]:
          lengths = sorted(offcuts)
          found = []
          chosen = []

          def extend(start: int, remaining: int) -> None:
              if remaining == 0:
                  found.append(chosen.copy())
                  return
              for index in range(start, len(lengths)):
                  if lengths[index] > remaining:
                      break
                  if index > 0 and lengths[index] == lengths[index - 1]:
                      continue
                  chosen.append(lengths[index])
                  extend(index + 1, remaining - lengths[index])
                  chosen.pop()

          extend(0, gap)
          return found
  - why: It uses a piece more than once.
    code: |-
      def ways_to_fill(offcuts: list[int], gap: int) -> list[list[int]]:
          lengths = sorted(offcuts)
          found = []
          chosen = []

          def extend(start: int, remaining: int) -> None:
              if remaining == 0:
                  found.append(chosen.copy())
                  return
              for index in range(start, len(lengths)):
                  if lengths[index] > remaining:
                      break
                  if index > start and lengths[index] == lengths[index - 1]:
                      continue
                  chosen.append(lengths[index])
                  extend(index, remaining - lengths[index])
                  chosen.pop()

          extend(0, gap)
          return found
