id: code/pizza-menu
language: python
title: Every pizza on the menu
difficulty: easy
patterns: [coding-backtracking]
question: >-
  A pizzeria has the distinct topping codes in `toppings`. A pizza may have any selection of them, including
  none or all. Return every possible pizza exactly once. Within a pizza, keep the codes in the order they
  have in `toppings`. The pizzas may come in any order.
constraints:
  - '`0 <= len(toppings) <= 10`'
  - The codes are distinct integers from -100 to 100.
banned_libraries:
  python: [itertools.combinations, itertools.product]
signature: |-
  all_pizzas(toppings: int[]) -> int[][]
interface:
  order: any
samples:
  - args: [[4, 7]]
    expected: [[], [4], [7], [4, 7]]
    explanation: A pizza has no topping, either one, or both.
  - args: [[9]]
    expected: [[], [9]]
    explanation: The plain pizza counts too.
hidden:
  - edge: empty
    args: [[]]
    expected: [[]]
  - edge: single
    args: [[0]]
    expected: [[], [0]]
  - edge: typical
    args: [[1, 2, 3]]
    expected: [[], [1], [1, 2], [1, 2, 3], [1, 3], [2], [2, 3], [3]]
  - edge: order
    args: [[8, 3]]
    expected: [[], [8], [8, 3], [3]]
  - edge: order
    args: [[5, 1, 9, 2]]
    expected: [[], [5], [5, 1], [5, 1, 9], [5, 1, 9, 2], [5, 1, 2], [5, 9], [5, 9, 2], [5, 2], [1], [1, 9],
      [1, 9, 2], [1, 2], [9], [9, 2], [2]]
  - edge: negatives
    args: [[-2, 0, 2]]
    expected: [[], [-2], [-2, 0], [-2, 0, 2], [-2, 2], [0], [0, 2], [2]]
  - edge: boundary
    args: [[100, -100]]
    expected: [[], [100], [100, -100], [-100]]
  - edge: typical
    args: [[2, 4, 6, 8, 10]]
    expected: [[], [2], [2, 4], [2, 4, 6], [2, 4, 6, 8], [2, 4, 6, 8, 10], [2, 4, 6, 10], [2, 4, 8], [2, 4,
        8, 10], [2, 4, 10], [2, 6], [2, 6, 8], [2, 6, 8, 10], [2, 6, 10], [2, 8], [2, 8, 10], [2, 10], [4],
      [4, 6], [4, 6, 8], [4, 6, 8, 10], [4, 6, 10], [4, 8], [4, 8, 10], [4, 10], [6], [6, 8], [6, 8, 10],
      [6, 10], [8], [8, 10], [10]]
reference: |-
  def all_pizzas(toppings: list[int]) -> list[list[int]]:
      pizzas = []
      chosen = []

      def extend(start: int) -> None:
          pizzas.append(chosen.copy())
          for index in range(start, len(toppings)):
              chosen.append(toppings[index])
              extend(index + 1)
              chosen.pop()

      extend(0)
      return pizzas
references:
  java: |-
    class Solution {
        public List<List<Integer>> allPizzas(int[] toppings) {
            List<List<Integer>> pizzas = new ArrayList<>();
            extend(toppings, 0, new ArrayList<>(), pizzas);
            return pizzas;
        }

        private void extend(int[] toppings, int start, List<Integer> chosen, List<List<Integer>> pizzas) {
            pizzas.add(new ArrayList<>(chosen));
            for (int i = start; i < toppings.length; i++) {
                chosen.add(toppings[i]);
                extend(toppings, i + 1, chosen, pizzas);
                chosen.remove(chosen.size() - 1);
            }
        }
    }
  javascript: |-
    function allPizzas(toppings) {
      const pizzas = [];
      const chosen = [];

      function extend(start) {
        pizzas.push([...chosen]);
        for (let i = start; i < toppings.length; i++) {
          chosen.push(toppings[i]);
          extend(i + 1);
          chosen.pop();
        }
      }

      extend(0);
      return pizzas;
    }
  typescript: |-
    function allPizzas(toppings: number[]): number[][] {
      const pizzas: number[][] = [];
      const chosen: number[] = [];

      function extend(start: number): void {
        pizzas.push([...chosen]);
        for (let i = start; i < toppings.length; i++) {
          chosen.push(toppings[i]);
          extend(i + 1);
          chosen.pop();
        }
      }

      extend(0);
      return pizzas;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> allPizzas(vector<int>& toppings) {
            vector<vector<int>> pizzas;
            vector<int> chosen;
            function<void(size_t)> extend = [&](size_t start) {
                pizzas.push_back(chosen);
                for (size_t i = start; i < toppings.size(); i++) {
                    chosen.push_back(toppings[i]);
                    extend(i + 1);
                    chosen.pop_back();
                }
            };
            extend(0);
            return pizzas;
        }
    };
target:
  time: O(n * 2^n)
  space: O(n) besides the output
inputs: |-
  def random_args(rng):
      return [rng.sample(range(-9, 10), rng.randint(0, 6))]
answer: >-
  Build the pizzas recursively, trying each topping both included and left out. Keep one list of chosen toppings,
  and record a copy of each selection. Add a later topping, recurse, then undo the choice before trying the
  next. Moving only forwards means that no selection appears twice. There are 2^n pizzas, so the time is `O(n
  * 2^n)`.
key_points:
  - text: Recursion explores each topping both included and left out.
    also:
      - Recursively take or skip each item.
      - Backtrack by adding a topping, going deeper and removing it again.
  - text: Each selection built is recorded in the results.
    also:
      - Save a copy of each subset.
      - Add the current pizza to the output.
other_approaches:
  - answer: >-
      Start with just the plain pizza. For each topping, copy every pizza so far with that topping added,
      and keep both versions.
    key_points:
      - text: The results start with only the empty selection.
        also:
          - Begin with the empty set.
          - Start from the plain pizza.
      - text: Each topping is added to a copy of every existing selection.
        also:
          - Double the list for each item.
          - Extend all pizzas so far with the new topping.
  - answer: Count from 0 to 2^n - 1. Each number is one pizza, and its set bits say which toppings to include.
    key_points:
      - text: The loop visits every n-bit number.
        also:
          - Enumerate all bitmasks.
          - Count from zero up to 2^n.
      - text: Each set bit selects one topping.
        also:
          - Bit i means item i is in.
          - Include the toppings whose bits are one.
misconceptions:
  - claim: Two nested loops over start and end positions list every selection.
    correction: They list only unbroken runs, and miss selections that skip a topping in the middle.
mistakes:
  - Storing the working list itself, which later steps change.
  - Leaving out the plain pizza.
hints:
  - How many choices do you have for one topping?
  - Picture a tree with a level for each decision. Where are the pizzas in it?
  - With no toppings there is still one pizza.
  - Carry a list of what is chosen so far, and the position from which you may still choose.
follow_ups:
  - question: Why can no solution run in polynomial time?
    answer: >-
      Each topping doubles the number of pizzas, so there are 2^n of them. Every one has to be written to
      the output.
    key_points:
      - text: There are 2^n pizzas.
        also:
          - The output is exponential.
          - Each topping doubles the number of subsets.
      - text: Every pizza has to be written to the output.
        also:
          - You must produce them all.
          - The time is at least the size of the result.
  - question: What if codes could repeat, and equal pizzas had to appear only once?
    answer: >-
      Sort the codes so that equal ones are adjacent. At each level of the recursion, skip a code equal to
      the one just tried at that level.
    key_points:
      - text: Equal codes are grouped together.
        also:
          - Sort first.
          - Put the repeats next to each other.
      - text: A repeated code is tried only once at each level.
        also:
          - Skip duplicates at the same depth.
          - Do not branch on the same value twice.
wrong:
  - why: Stores the shared working list, which ends up empty.
    code: |-
      def all_pizzas(toppings: list[int]) -> list[list[int]]:
          pizzas = []
          chosen = []

          def extend(start: int) -> None:
              pizzas.append(chosen)
              for index in range(start, len(toppings)):
                  chosen.append(toppings[index])
                  extend(index + 1)
                  chosen.pop()

          extend(0)
          return pizzas
  - why: Never undoes a choice.
    code: |-
      def all_pizzas(toppings: list[int]) -> list[list[int]]:
          pizzas = []
          chosen = []

          def extend(start: int) -> None:
              pizzas.append(chosen.copy())
              for index in range(start, len(toppings)):
                  chosen.append(toppings[index])
                  extend(index + 1)

          extend(0)
          return pizzas
