id: code/coins-for-the-tip-jar
language: python
title: Coins for the tip jar
difficulty: medium
patterns: [coding-backtracking]
question: >-
  The values of the coins in your pocket are in `coins`, and coins of the same value are alike. You may drop any
  handful of them in a tip jar, including none or all. Return every different handful exactly once, as its values from
  smallest to largest. Two handfuls are the same only if they have the same number of coins of each value; having the
  same total is not enough. The handfuls may come in any order.
constraints:
  - "`0 <= len(coins) <= 12`"
  - The values are integers from 1 to 200, in no particular order, and may repeat.
banned_libraries:
  python: [itertools.combinations, itertools.product]
signature: |-
  handfuls(coins: int[]) -> int[][]
interface:
  order: any
samples:
  - args: [[20, 5, 20]]
    expected: [[], [5], [5, 20], [5, 20, 20], [20], [20, 20]]
    explanation: A handful has none, one or both of the 20s, with or without the 5.
  - args: [[]]
    expected: [[]]
    explanation: With no coins, the only handful is the empty one.
hidden:
  - edge: single
    args: [[50]]
    expected: [[], [50]]
  - edge: duplicates
    args: [[2, 2, 2]]
    expected: [[], [2], [2, 2], [2, 2, 2]]
  - edge: ties
    args: [[1, 2, 3]]
    expected: [[], [1], [2], [3], [1, 2], [1, 3], [2, 3], [1, 2, 3]]
  - edge: order
    args: [[10, 2]]
    expected: [[], [2], [10], [2, 10]]
  - edge: typical
    args: [[5, 1, 5, 1]]
    expected: [[], [1], [1, 1], [5], [1, 5], [1, 1, 5], [5, 5], [1, 5, 5], [1, 1, 5, 5]]
  - edge: boundary
    args: [[200, 1, 200, 200]]
    expected: [[], [1], [200], [1, 200], [200, 200], [1, 200, 200], [200, 200, 200], [1, 200, 200, 200]]
  - edge: typical
    args: [[2, 10, 5, 2]]
    expected: [[], [2], [2, 2], [5], [2, 5], [2, 2, 5], [10], [2, 10], [2, 2, 10], [5, 10], [2, 5, 10], [2, 2, 5, 10]]
  - edge: boundary
    args: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]
    expected: [[], [1], [1, 1], [1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1],
      [1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1,
      1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]
reference: |-
  def handfuls(coins: list[int]) -> list[list[int]]:
      values = sorted(coins)
      found = []
      chosen = []

      def extend(start: int) -> None:
          found.append(chosen.copy())
          for index in range(start, len(values)):
              if index > start and values[index] == values[index - 1]:
                  continue
              chosen.append(values[index])
              extend(index + 1)
              chosen.pop()

      extend(0)
      return found
references:
  java: |-
    class Solution {
        public List<List<Integer>> handfuls(int[] coins) {
            Arrays.sort(coins);
            List<List<Integer>> found = new ArrayList<>();
            extend(coins, 0, new ArrayList<>(), found);
            return found;
        }

        private void extend(int[] values, int start, List<Integer> chosen, List<List<Integer>> found) {
            found.add(new ArrayList<>(chosen));
            for (int index = start; index < values.length; index++) {
                if (index > start && values[index] == values[index - 1]) continue;
                chosen.add(values[index]);
                extend(values, index + 1, chosen, found);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
  javascript: |-
    function handfuls(coins) {
      const values = [...coins].sort((a, b) => a - b);
      const found = [];
      const chosen = [];

      function extend(start) {
        found.push([...chosen]);
        for (let index = start; index < values.length; index++) {
          if (index > start && values[index] === values[index - 1]) continue;
          chosen.push(values[index]);
          extend(index + 1);
          chosen.pop();
        }
      }

      extend(0);
      return found;
    }
  typescript: |-
    function handfuls(coins: number[]): number[][] {
      const values = [...coins].sort((a, b) => a - b);
      const found: number[][] = [];
      const chosen: number[] = [];

      function extend(start: number): void {
        found.push([...chosen]);
        for (let index = start; index < values.length; index++) {
          if (index > start && values[index] === values[index - 1]) continue;
          chosen.push(values[index]);
          extend(index + 1);
          chosen.pop();
        }
      }

      extend(0);
      return found;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> handfuls(vector<int>& coins) {
            sort(coins.begin(), coins.end());
            vector<vector<int>> found;
            vector<int> chosen;
            extend(coins, 0, chosen, found);
            return found;
        }

    private:
        void extend(const vector<int>& values, size_t start, vector<int>& chosen, vector<vector<int>>& found) {
            found.push_back(chosen);
            for (size_t index = start; index < values.size(); index++) {
                if (index > start && values[index] == values[index - 1]) continue;
                chosen.push_back(values[index]);
                extend(values, index + 1, chosen, found);
                chosen.pop_back();
            }
        }
    };
target:
  time: O(n * 2^n)
  space: O(n) besides the output
inputs: |-
  def random_args(rng):
      return [rng.choices([1, 2, 5, 10, 20], k=rng.randint(0, 7))]
answer: >-
  Sort the coins, so that equal values sit together, and backtrack. Record the current handful at every call, then try
  adding each later coin. Among the choices at one step, skip a value equal to the one before it, so that no handful
  appears twice. This takes at most `O(n * 2^n)` time, and O(n) space besides the output.
key_points:
  - text: Sort the coins, so that equal values sit together.
    also:
      - Sort first.
      - Group the duplicates side by side.
  - text: Backtrack, recording the handful at every step and adding later coins.
    also:
      - Every node of the recursion is a subset.
      - Include a coin, recurse, then remove it.
  - text: Skip a value that was already tried at the same step.
    also:
      - Skip duplicates at each level.
      - Do not start a branch with the same value twice.
other_approaches:
  - answer: >-
      Count the coins of each value. Go through the values in rising order, extending every handful so far with none,
      one, and so on up to all the coins of that value. The time is at most `O(n * 2^n)`.
    key_points:
      - text: Count the coins of each value.
        also:
          - Build a frequency map.
          - Group equal coins.
      - text: For each value, choose how many of its coins to take.
        also:
          - Try from 0 up to count copies.
          - Extend each subset with every possible number of that coin.
misconceptions:
  - claim: Comparing each coin with the one before it catches repeats in any list.
    correction: Equal coins are sure to be neighbours only after sorting.
mistakes:
  - Skipping an equal coin even when its twin has just been taken.
  - Leaving out the empty handful.
  - Recording the working list instead of a copy.
hints:
  - If you treated all the coins as different, which handfuls would come up twice?
  - Arrange the coins so that repeats are easy to see, and grow a handful a coin at a time.
  - The empty handful counts, and so does one with two equal coins.
  - When choosing the next coin, try each different value only once.
follow_ups:
  - question: How many handfuls are there, without listing them?
    answer: >-
      For each value you can take from none up to all of its coins, which is its count plus one choices. The values
      are independent, so multiply those numbers together.
    key_points:
      - text: Each value gives its count plus one choices.
        also:
          - Take 0 to c copies.
          - The options are the frequency plus one.
      - text: The choices for the values are multiplied together.
        also:
          - Take the product.
          - Multiply over the distinct values.
  - question: Why not list every subset and remove the repeats with a set?
    answer: >-
      That always builds all 2 to the n subsets, even when few are different, and needs memory for the set. Skipping
      repeats during the search builds each handful only once.
    key_points:
      - text: It builds every subset even when most are repeats.
        also:
          - It always does exponential work.
          - Time is wasted on duplicates.
      - text: Skipping during the search builds each handful once.
        also:
          - Pruning avoids making them at all.
          - The work then matches the size of the output.
wrong:
  - why: It lists a handful again for each equal coin.
    code: |-
      def handfuls(coins: list[int]) -> list[list[int]]:
          values = sorted(coins)
          found = []
          chosen = []

          def extend(start: int) -> None:
              found.append(chosen.copy())
              for index in range(start, len(values)):
                  chosen.append(values[index])
                  extend(index + 1)
                  chosen.pop()

          extend(0)
          return found
  - why: It never takes two coins of the same value.
    code: |-
      def handfuls(coins: list[int]) -> list[list[int]]:
          values = sorted(coins)
          found = []
          chosen = []

          def extend(start: int) -> None:
              found.append(chosen.copy())
              for index in range(start, len(values)):
                  if index > 0 and values[index] == values[index - 1]:
                      continue
                  chosen.append(values[index])
                  extend(index + 1)
                  chosen.pop()

          extend(0)
          return found
  - why: It does not sort, so it misses repeats that lie apart.
    code: |-
      def handfuls(coins: list[int]) -> list[list[int]]:
          values = coins
          found = []
          chosen = []

          def extend(start: int) -> None:
              found.append(chosen.copy())
              for index in range(start, len(values)):
                  if index > start and values[index] == values[index - 1]:
                      continue
                  chosen.append(values[index])
                  extend(index + 1)
                  chosen.pop()

          extend(0)
          return found
