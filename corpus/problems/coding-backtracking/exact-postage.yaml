id: code/exact-postage
language: python
title: Exact postage
difficulty: medium
patterns: [coding-backtracking]
question: >-
  A post office has an unlimited supply of stamps in each of the distinct values in `stamps`. Return every
  collection of stamps that adds up to exactly `postage`. Write each collection once, as its values from smallest
  to largest. The collections may come in any order. Return `[]` if there is none. A postage of 0 has one
  collection, the empty one.
constraints:
  - '`0 <= len(stamps) <= 8`'
  - The values are distinct integers from 1 to 40, in no particular order.
  - '`0 <= postage <= 30`'
signature: |-
  stamp_choices(stamps: int[], postage: int) -> int[][]
interface:
  order: any
samples:
  - args: [[3, 4, 5], 9]
    expected: [[3, 3, 3], [4, 5]]
    explanation: Three 3s make 9, as do 4 and 5.
  - args: [[4, 6], 7]
    expected: []
    explanation: Even values cannot make an odd total.
hidden:
  - edge: empty
    args: [[], 5]
    expected: []
  - edge: empty
    args: [[], 0]
    expected: [[]]
  - edge: single
    args: [[3], 12]
    expected: [[3, 3, 3, 3]]
  - edge: boundary
    args: [[2, 5], 0]
    expected: [[]]
  - edge: no-answer
    args: [[8, 9], 7]
    expected: []
  - edge: order
    args: [[9, 2, 5], 7]
    expected: [[2, 5]]
  - edge: typical
    args: [[1, 2, 5], 6]
    expected: [[1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 2], [1, 1, 2, 2], [1, 5], [2, 2, 2]]
  - edge: order
    args: [[7, 4, 3, 2], 11]
    expected: [[2, 2, 2, 2, 3], [2, 2, 3, 4], [2, 2, 7], [2, 3, 3, 3], [3, 4, 4], [4, 7]]
  - edge: boundary
    args: [[40, 30, 15], 30]
    expected: [[15, 15], [30]]
reference: |-
  def stamp_choices(stamps: list[int], postage: int) -> list[list[int]]:
      values = sorted(stamps)
      found = []
      chosen = []

      def extend(start: int, remaining: int) -> None:
          if remaining == 0:
              found.append(chosen.copy())
              return
          for index in range(start, len(values)):
              if values[index] > remaining:
                  break
              chosen.append(values[index])
              extend(index, remaining - values[index])
              chosen.pop()

      extend(0, postage)
      return found
references:
  java: |-
    class Solution {
        public List<List<Integer>> stampChoices(int[] stamps, int postage) {
            Arrays.sort(stamps);
            List<List<Integer>> found = new ArrayList<>();
            extend(stamps, 0, postage, new ArrayList<>(), found);
            return found;
        }

        private void extend(int[] values, int start, int remaining, List<Integer> chosen, List<List<Integer>> found) {
            if (remaining == 0) {
                found.add(new ArrayList<>(chosen));
                return;
            }
            for (int i = start; i < values.length && values[i] <= remaining; i++) {
                chosen.add(values[i]);
                extend(values, i, remaining - values[i], chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
  javascript: |-
    function stampChoices(stamps, postage) {
      const values = [...stamps].sort((a, b) => a - b);
      const found = [];
      const chosen = [];

      function extend(start, remaining) {
        if (remaining === 0) {
          found.push([...chosen]);
          return;
        }
        for (let i = start; i < values.length && values[i] <= remaining; i++) {
          chosen.push(values[i]);
          extend(i, remaining - values[i]);
          chosen.pop();
        }
      }

      extend(0, postage);
      return found;
    }
  typescript: |-
    function stampChoices(stamps: number[], postage: number): number[][] {
      const values = [...stamps].sort((a, b) => a - b);
      const found: number[][] = [];
      const chosen: number[] = [];

      function extend(start: number, remaining: number): void {
        if (remaining === 0) {
          found.push([...chosen]);
          return;
        }
        for (let i = start; i < values.length && values[i] <= remaining; i++) {
          chosen.push(values[i]);
          extend(i, remaining - values[i]);
          chosen.pop();
        }
      }

      extend(0, postage);
      return found;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> stampChoices(vector<int>& stamps, int postage) {
            sort(stamps.begin(), stamps.end());
            vector<vector<int>> found;
            vector<int> chosen;
            function<void(size_t, int)> extend = [&](size_t start, int remaining) {
                if (remaining == 0) {
                    found.push_back(chosen);
                    return;
                }
                for (size_t i = start; i < stamps.size() && stamps[i] <= remaining; i++) {
                    chosen.push_back(stamps[i]);
                    extend(i, remaining - stamps[i]);
                    chosen.pop_back();
                }
            };
            extend(0, postage);
            return found;
        }
    };
target:
  time: At most exponential in the postage
  space: O(n + postage) besides the output
inputs: |-
  def random_args(rng):
      return [rng.sample(range(1, 12), rng.randint(0, 4)), rng.randint(0, 14)]
answer: >-
  Sort the values and backtrack, adding one stamp at a time while tracking the postage left. Each step may
  reuse the current value or move to a later one, but never goes back, so no collection appears twice. Record
  the collection when nothing is left, and abandon a branch that would overshoot. The time is at most
  exponential in the postage.
key_points:
  - text: The search adds stamps recursively while tracking the postage left.
    also:
      - Backtrack on the remaining target.
      - Keep trying stamps and carry the running total.
  - text: The search never goes back to an earlier stamp value.
    also:
      - Pass a start index.
      - Pick only the same stamp or later ones.
  - text: A branch ends when its total reaches or passes the postage.
    also:
      - Stop at zero or on overshoot.
      - Record an exact match and give up when the sum is too big.
misconceptions:
  - claim: Always taking the largest stamp that fits finds the answers.
    correction: That follows only one path, which may be a dead end, and the task asks for every collection.
mistakes:
  - Moving past a value after one use.
  - Stopping at the first value that is too big without having sorted.
hints:
  - After you stick on one stamp, what smaller problem is left?
  - Grow one collection at a time, and think how to avoid reaching it in two orders.
  - The values are not sorted, and one value may be used many times.
  - Give each call the amount left and the first position it may choose from.
follow_ups:
  - question: Why does the search never go back to an earlier value?
    answer: >-
      Going back would produce the same collection in different orders. Moving only forwards builds each collection
      in one fixed order.
    key_points:
      - text: Going back would produce the same collection in different orders.
        also:
          - It would create duplicates.
          - You would get both 4, 5 and 5, 4.
      - text: Moving forwards builds each collection in one fixed order.
        also:
          - Each is built only in sorted order.
          - There is just one path to each combination.
  - question: What if you needed only the number of collections?
    answer: >-
      Use dynamic programming, with a count of ways for each amount. Process one stamp value at a time in
      the outer loop, so that orders are not counted separately.
    key_points:
      - text: A table stores the number of ways for each amount.
        also:
          - Use DP on the amount.
          - Memoise the counts.
      - text: Stamp values are processed one at a time.
        also:
          - Stamps go in the outer loop.
          - Finish with one value before bringing in the next.
wrong:
  - why: Uses each value at most once.
    code: |-
      def stamp_choices(stamps: list[int], postage: int) -> list[list[int]]:
          values = sorted(stamps)
          found = []
          chosen = []

          def extend(start: int, remaining: int) -> None:
              if remaining == 0:
                  found.append(chosen.copy())
                  return
              for index in range(start, len(values)):
                  if values[index] > remaining:
                      break
                  chosen.append(values[index])
                  extend(index + 1, remaining - values[index])
                  chosen.pop()

          extend(0, postage)
          return found
  - why: Restarts from the first value, so it repeats collections.
    code: |-
      def stamp_choices(stamps: list[int], postage: int) -> list[list[int]]:
          values = sorted(stamps)
          found = []
          chosen = []

          def extend(start: int, remaining: int) -> None:
              if remaining == 0:
                  found.append(chosen.copy())
                  return
              for index in range(start, len(values)):
                  if values[index] > remaining:
                      break
                  chosen.append(values[index])
                  extend(0, remaining - values[index])
                  chosen.pop()

          extend(0, postage)
          return found
  - why: Stops early on unsorted values.
    code: |-
      def stamp_choices(stamps: list[int], postage: int) -> list[list[int]]:
          values = stamps
          found = []
          chosen = []

          def extend(start: int, remaining: int) -> None:
              if remaining == 0:
                  found.append(chosen.copy())
                  return
              for index in range(start, len(values)):
                  if values[index] > remaining:
                      break
                  chosen.append(values[index])
                  extend(index, remaining - values[index])
                  chosen.pop()

          extend(0, postage)
          return found
