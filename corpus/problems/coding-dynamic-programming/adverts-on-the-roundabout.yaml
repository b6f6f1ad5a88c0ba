id: code/adverts-on-the-roundabout
language: python
title: Adverts on the roundabout
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  Advertising boards stand in a ring on a roundabout, and `rents[i]` is the rent offered for board `i`. Each
  board is next to the one after it, and the last is next to the first. The council never rents out two boards
  that are next to each other. Return the highest total rent that it can take. A lone board has no neighbours,
  and with no boards the rent is 0.
constraints:
  - '`0 <= len(rents) <= 100_000`'
  - '`0 <= rents[i] <= 10_000`'
signature: |-
  best_rent(rents: int[]) -> int
samples:
  - args: [[7, 4, 6]]
    expected: 7
    explanation: Each of the three boards is next to both the others, so only one can be let.
  - args: [[5, 1, 2, 8, 6]]
    expected: 13
    explanation: Let the boards that earn 5 and 8. The last board stands between them.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[9]]
    expected: 9
  - edge: boundary
    args: [[4, 10000]]
    expected: 10000
  - edge: boundary
    args: [[10000, 4]]
    expected: 10000
  - edge: negatives
    args: [[0, 0, 0]]
    expected: 0
  - edge: duplicates
    args: [[5, 5, 5, 5, 5]]
    expected: 10
  - edge: cycles
    args: [[9, 1, 1, 9]]
    expected: 10
  - edge: cycles
    args: [[3, 10, 1, 1, 10, 3]]
    expected: 20
  - edge: order
    args: [[1, 2, 3, 4, 5, 6, 7]]
    expected: 15
  - edge: order
    args: [[7, 6, 5, 4, 3, 2, 1]]
    expected: 15
  - edge: typical
    args: [[6, 7, 6, 1, 3, 9, 4]]
    expected: 21
  - edge: ties
    args: [[2, 3, 4, 3]]
    expected: 6
reference: |-
  def best_rent(rents: list[int]) -> int:
      def best_in_row(start: int, stop: int) -> int:
          two_back = one_back = 0
          for index in range(start, stop):
              two_back, one_back = one_back, max(one_back, two_back + rents[index])
          return one_back

      if len(rents) == 1:
          return rents[0]
      return max(best_in_row(0, len(rents) - 1), best_in_row(1, len(rents)))
references:
  java: |-
    class Solution {
        public int bestRent(int[] rents) {
            int n = rents.length;
            if (n == 1) return rents[0];
            return Math.max(bestInRow(rents, 0, n - 1), bestInRow(rents, 1, n));
        }

        private int bestInRow(int[] rents, int start, int stop) {
            int twoBack = 0, oneBack = 0;
            for (int i = start; i < stop; i++) {
                int here = Math.max(oneBack, twoBack + rents[i]);
                twoBack = oneBack;
                oneBack = here;
            }
            return oneBack;
        }
    }
  javascript: |-
    function bestRent(rents) {
      function bestInRow(start, stop) {
        let twoBack = 0;
        let oneBack = 0;
        for (let i = start; i < stop; i++) {
          [twoBack, oneBack] = [oneBack, Math.max(oneBack, twoBack + rents[i])];
        }
        return oneBack;
      }

      if (rents.length === 1) return rents[0];
      return Math.max(bestInRow(0, rents.length - 1), bestInRow(1, rents.length));
    }
  typescript: |-
    function bestRent(rents: number[]): number {
      function bestInRow(start: number, stop: number): number {
        let twoBack = 0;
        let oneBack = 0;
        for (let i = start; i < stop; i++) {
          [twoBack, oneBack] = [oneBack, Math.max(oneBack, twoBack + rents[i])];
        }
        return oneBack;
      }

      if (rents.length === 1) return rents[0];
      return Math.max(bestInRow(0, rents.length - 1), bestInRow(1, rents.length));
    }
  cpp: |-
    class Solution {
    public:
        int bestRent(vector<int>& rents) {
            int n = rents.size();
            if (n == 1) return rents[0];
            return max(bestInRow(rents, 0, n - 1), bestInRow(rents, 1, n));
        }

    private:
        int bestInRow(const vector<int>& rents, int start, int stop) {
            int twoBack = 0, oneBack = 0;
            for (int i = start; i < stop; i++) {
                int here = max(oneBack, twoBack + rents[i]);
                twoBack = oneBack;
                oneBack = here;
            }
            return oneBack;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 12) for _ in range(rng.randint(0, 10))]]


  def scaled(n, rng):
      return [rng.choices(range(1, 10_001), k=n)]
answer: >-
  The first and last boards cannot both be let, so solve two straight rows, one without the first board and one
  without the last, and take the larger result. In a row, each board takes the better of skipping it and adding
  its rent to the best total from two boards before. A lone board is a special case. This takes O(n) time and
  O(1) space.
key_points:
  - text: The ring is solved as two rows, one without the first board and one without the last.
    also:
      - Run it twice, dropping one end each time.
      - Split into cases by whether the first board is used.
  - text: Each board takes the better of skipping it and adding its rent to the best from two before.
    also:
      - Take the max of take and skip.
      - Keep the previous best, or add this value to the best two back.
misconceptions:
  - claim: Solving one straight row and then dropping the cheaper end gives the best rent.
    correction: Dropping an end can free its neighbour, so the best choice for the ring may be quite different.
mistakes:
  - Letting both the first board and the last.
  - Returning 0 for a lone board, because both rows are empty.
hints:
  - How would you solve it if the boards stood in a straight row?
  - Only one pair of neighbours makes the ring differ from a row.
  - Check what your method does with a single board.
  - At least one of the two end boards is not let. Try each possibility.
follow_ups:
  - question: Why do the two rows cover every valid choice?
    answer: >-
      A valid choice leaves out at least one of the two end boards. So it lies wholly within one of the rows,
      and the larger result is the best overall.
    key_points:
      - text: A valid choice leaves out at least one end board.
        also:
          - The first and last are never both taken.
          - One of the ends must be skipped.
      - text: Every valid choice lies within one of the two rows.
        also:
          - The optimum appears in one of the runs.
          - One of the two ranges contains the best set.
  - question: What if the boards formed a tree, and a parent and its child could not both be let?
    answer: >-
      Work up from the leaves, returning two totals for each board: the best with it let and the best without.
      Letting a board adds its children's totals without them, and skipping it adds the better total of each
      child.
    key_points:
      - text: Each board has two totals, with it and without it.
        also:
          - Return a pair of take and skip for every node.
          - Keep the best for the subtree both including and excluding its root.
      - text: A board's totals are built from its children's.
        also:
          - Use a post-order traversal.
          - Work upwards from the leaves.
wrong:
  - why: Treats the ring as a row.
    code: |-
      def best_rent(rents: list[int]) -> int:
          def best_in_row(start: int, stop: int) -> int:
              two_back = one_back = 0
              for index in range(start, stop):
                  two_back, one_back = one_back, max(one_back, two_back + rents[index])
              return one_back

          if len(rents) == 1:
              return rents[0]
          return best_in_row(0, len(rents))
  - why: Earns nothing from a lone board.
    code: |-
      def best_rent(rents: list[int]) -> int:
          def best_in_row(start: int, stop: int) -> int:
              two_back = one_back = 0
              for index in range(start, stop):
                  two_back, one_back = one_back, max(one_back, two_back + rents[index])
              return one_back

          return max(best_in_row(0, len(rents) - 1), best_in_row(1, len(rents)))
  - why: Never lets the last board.
    code: |-
      def best_rent(rents: list[int]) -> int:
          def best_in_row(start: int, stop: int) -> int:
              two_back = one_back = 0
              for index in range(start, stop):
                  two_back, one_back = one_back, max(one_back, two_back + rents[index])
              return one_back

          if len(rents) == 1:
              return rents[0]
          return best_in_row(0, len(rents) - 1)
