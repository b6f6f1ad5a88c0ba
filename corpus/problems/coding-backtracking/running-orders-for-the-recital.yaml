id: code/running-orders-for-the-recital
language: python
title: Running orders for the recital
difficulty: medium
patterns: [coding-backtracking]
question: >-
  The pupils at a piano recital wear the distinct badge numbers in `pupils`. Each plays exactly once, and their
  teacher wants to see every order in which they could play. Return all the running orders, each exactly once, as
  lists of badge numbers. The running orders may come in any order. With no pupils there is one running order, the
  empty one.
constraints:
  - "`0 <= len(pupils) <= 7`"
  - The badge numbers are distinct integers from 0 to 99, in no particular order.
banned_libraries:
  python: [itertools.permutations]
  cpp: [next_permutation, prev_permutation]
signature: |-
  running_orders(pupils: int[]) -> int[][]
interface:
  order: any
samples:
  - args: [[4, 9]]
    expected: [[4, 9], [9, 4]]
    explanation: Either pupil can play first.
  - args: [[7, 2, 5]]
    expected: [[7, 2, 5], [7, 5, 2], [2, 7, 5], [2, 5, 7], [5, 7, 2], [5, 2, 7]]
    explanation: Any of the three can open, and the other two can follow in two ways.
hidden:
  - edge: empty
    args: [[]]
    expected: [[]]
  - edge: single
    args: [[8]]
    expected: [[8]]
  - edge: negatives
    args: [[0]]
    expected: [[0]]
  - edge: boundary
    args: [[99, 0]]
    expected: [[99, 0], [0, 99]]
  - edge: order
    args: [[30, 20, 10]]
    expected: [[30, 20, 10], [30, 10, 20], [20, 30, 10], [20, 10, 30], [10, 30, 20], [10, 20, 30]]
  - edge: typical
    args: [[1, 11, 0]]
    expected: [[1, 11, 0], [1, 0, 11], [11, 1, 0], [11, 0, 1], [0, 1, 11], [0, 11, 1]]
  - edge: typical
    args: [[3, 1, 4, 2]]
    expected: [[1, 2, 3, 4], [1, 2, 4, 3], [1, 3, 2, 4], [1, 3, 4, 2], [1, 4, 2, 3], [1, 4, 3, 2], [2, 1, 3, 4], [2,
      1, 4, 3], [2, 3, 1, 4], [2, 3, 4, 1], [2, 4, 1, 3], [2, 4, 3, 1], [3, 1, 2, 4], [3, 1, 4, 2], [3,
      2, 1, 4], [3, 2, 4, 1], [3, 4, 1, 2], [3, 4, 2, 1], [4, 1, 2, 3], [4, 1, 3, 2], [4, 2, 1, 3], [4,
      2, 3, 1], [4, 3, 1, 2], [4, 3, 2, 1]]
reference: |-
  def running_orders(pupils: list[int]) -> list[list[int]]:
      found = []
      order = []
      used = [False] * len(pupils)

      def extend() -> None:
          if len(order) == len(pupils):
              found.append(order.copy())
              return
          for index, pupil in enumerate(pupils):
              if used[index]:
                  continue
              used[index] = True
              order.append(pupil)
              extend()
              order.pop()
              used[index] = False

      extend()
      return found
references:
  java: |-
    class Solution {
        public List<List<Integer>> runningOrders(int[] pupils) {
            List<List<Integer>> found = new ArrayList<>();
            extend(pupils, new boolean[pupils.length], new ArrayList<>(), found);
            return found;
        }

        private void extend(int[] pupils, boolean[] used, List<Integer> order, List<List<Integer>> found) {
            if (order.size() == pupils.length) {
                found.add(new ArrayList<>(order));
                return;
            }
            for (int index = 0; index < pupils.length; index++) {
                if (used[index]) continue;
                used[index] = true;
                order.add(pupils[index]);
                extend(pupils, used, order, found);
                order.remove(order.size() - 1);
                used[index] = false;
            }
        }
    }
  javascript: |-
    function runningOrders(pupils) {
      const found = [];
      const order = [];
      const used = pupils.map(() => false);

      function extend() {
        if (order.length === pupils.length) {
          found.push([...order]);
          return;
        }
        for (let index = 0; index < pupils.length; index++) {
          if (used[index]) continue;
          used[index] = true;
          order.push(pupils[index]);
          extend();
          order.pop();
          used[index] = false;
        }
      }

      extend();
      return found;
    }
  typescript: |-
    function runningOrders(pupils: number[]): number[][] {
      const found: number[][] = [];
      const order: number[] = [];
      const used = pupils.map(() => false);

      function extend(): void {
        if (order.length === pupils.length) {
          found.push([...order]);
          return;
        }
        for (let index = 0; index < pupils.length; index++) {
          if (used[index]) continue;
          used[index] = true;
          order.push(pupils[index]);
          extend();
          order.pop();
          used[index] = false;
        }
      }

      extend();
      return found;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> runningOrders(vector<int>& pupils) {
            vector<vector<int>> found;
            vector<int> order;
            vector<bool> used(pupils.size());
            extend(pupils, used, order, found);
            return found;
        }

    private:
        void extend(const vector<int>& pupils, vector<bool>& used, vector<int>& order, vector<vector<int>>& found) {
            if (order.size() == pupils.size()) {
                found.push_back(order);
                return;
            }
            for (size_t index = 0; index < pupils.size(); index++) {
                if (used[index]) continue;
                used[index] = true;
                order.push_back(pupils[index]);
                extend(pupils, used, order, found);
                order.pop_back();
                used[index] = false;
            }
        }
    };
target:
  time: O(n * n!)
  space: O(n) besides the output
inputs: |-
  def random_args(rng):
      return [rng.sample(range(100), rng.randint(0, 5))]
answer: >-
  Fill the running order one place at a time by backtracking. At each place, try every pupil who is not yet used: mark
  them, recurse, then undo the choice. When the order is full, record a copy. This takes `O(n * n!)` time, and O(n)
  space besides the output.
key_points:
  - text: Each place in turn tries every pupil who is not yet used.
    also:
      - Pick any remaining item for the next position.
      - Keep a used array and loop over the rest.
  - text: Each choice is undone after the recursive call.
    also:
      - Choose, recurse, backtrack.
      - Pop it and unmark it afterwards.
  - text: A copy is recorded when the order is full.
    also:
      - Save the path at length n.
      - Add it to the results once everyone is placed.
other_approaches:
  - answer: >-
      Backtrack in place. For each position, swap each item from there onwards into it, recurse on the next position,
      and swap back. Record a copy at the end of the list. This takes `O(n * n!)` time.
    key_points:
      - text: Each remaining item is swapped into the current position.
        also:
          - Swap i with start and recurse.
          - Fix one position at a time by swapping.
      - text: The swap is undone after the recursive call.
        also:
          - Swap back.
          - Restore the list before the next choice.
misconceptions:
  - claim: Each step need only look at the pupils after the last one chosen.
    correction: That builds selections in one fixed order. Here an earlier pupil may also play later.
mistakes:
  - Recording the working list instead of a copy.
  - Forgetting to unmark a pupil after the recursive call.
hints:
  - Once you have chosen who plays first, what problem is left?
  - Build one order a place at a time, and keep track of who is in it.
  - With no pupils there is still one order, and a list that you save must not change later.
  - Try each unused pupil in the next place, go deeper, then take them out again.
follow_ups:
  - question: Why can no method be much faster than this one?
    answer: >-
      There are n factorial running orders, and each has n numbers. Just writing them out takes time in proportion to
      n times n factorial.
    key_points:
      - text: There are n factorial running orders.
        also:
          - The output has n! lists.
          - The number of permutations is factorial.
      - text: Each takes O(n) time to write out.
        also:
          - Copying one costs n.
          - Every result has n items.
  - question: How would you pick one running order at random, with all equally likely?
    answer: >-
      Use a Fisher-Yates shuffle, which takes O(n) time and lists no other orders. For each place in turn, swap in a
      pupil chosen uniformly from those not yet placed.
    key_points:
      - text: Shuffle the list instead of listing every order.
        also:
          - Use Fisher-Yates.
          - Do a Knuth shuffle in linear time.
      - text: Each place takes a uniformly random pupil from those not yet placed.
        also:
          - Swap with a random index from i onwards.
          - Draw evenly from the remaining ones.
wrong:
  - why: It records the working list itself, not a copy.
    code: |-
      def running_orders(pupils: list[int]) -> list[list[int]]:
          found = []
          order = []
          used = [False] * len(pupils)

          def extend() -> None:
              if len(order) == len(pupils):
                  found.append(order)
                  return
              for index, pupil in enumerate(pupils):
                  if used[index]:
                      continue
                  used[index] = True
                  order.append(pupil)
                  extend()
                  order.pop()
                  used[index] = False

          extend()
          return found
  - why: It never unmarks a pupil.
    code: |-
      def running_orders(pupils: list[int]) -> list[list[int]]:
          found = []
          order = []
          used = [False] * len(pupils)

          def extend() -> None:
              if len(order) == len(pupils):
                  found.append(order.copy())
                  return
              for index, pupil in enumerate(pupils):
                  if used[index]:
                      continue
                  used[index] = True
                  order.append(pupil)
                  extend()
                  order.pop()

          extend()
          return found
  - why: It lists only the rotations.
    code: |-
      def running_orders(pupils: list[int]) -> list[list[int]]:
          return [pupils[i:] + pupils[:i] for i in range(len(pupils))] or [[]]
