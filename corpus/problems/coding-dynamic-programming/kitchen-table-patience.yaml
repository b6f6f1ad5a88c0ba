id: code/kitchen-table-patience
language: python
title: Kitchen-table patience
difficulty: hard
patterns: [coding-dynamic-programming]
question: >-
  In a game of patience, numbered `cards` lie in a row. You pick them up one at a time, in any order, until none
  is left. Picking up a card scores its number multiplied by the numbers of the nearest card still on the table
  to its left and the nearest to its right. If there is no card on one side, that side counts as 1. Return the
  highest total score, which is 0 if there are no cards.
constraints:
  - '`0 <= len(cards) <= 100`'
  - '`0 <= cards[i] <= 100`'
signature: |-
  best_patience_score(cards: int[]) -> int
samples:
  - args: [[4, 2, 6]]
    expected: 78
    explanation: Picking up the 2 scores 48, then the 4 scores 24, and then the 6 scores 6.
  - args: [[7, 3]]
    expected: 28
    explanation: Picking up the 3 scores 21, and then the 7 scores 7.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[9]]
    expected: 9
  - edge: negatives
    args: [[0, 0]]
    expected: 0
  - edge: negatives
    args: [[5, 0, 4]]
    expected: 25
  - edge: duplicates
    args: [[3, 3, 3]]
    expected: 39
  - edge: order
    args: [[2, 3, 4]]
    expected: 36
  - edge: order
    args: [[2, 9, 3]]
    expected: 63
  - edge: ties
    args: [[1, 1, 1, 1]]
    expected: 4
  - edge: typical
    args: [[5, 2, 3, 4]]
    expected: 115
  - edge: boundary
    args: [[100, 100, 100, 100]]
    expected: 2010100
  - edge: large
    args: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
      2, 2, 2, 2, 2, 2, 2]]
    expected: 310
reference: |-
  def best_patience_score(cards: list[int]) -> int:
      row = [1, *cards, 1]
      # best[left][right] is the top score for the cards strictly between two that are still on the table.
      best = [[0] * len(row) for _ in row]
      for width in range(2, len(row)):
          for left in range(len(row) - width):
              right = left + width
              best[left][right] = max(
                  best[left][last] + row[left] * row[last] * row[right] + best[last][right]
                  for last in range(left + 1, right)
              )
      return best[0][-1]
references:
  java: |-
    class Solution {
        public int bestPatienceScore(int[] cards) {
            int size = cards.length + 2;
            int[] row = new int[size];
            row[0] = row[size - 1] = 1;
            System.arraycopy(cards, 0, row, 1, cards.length);
            // best[left][right] is the top score for the cards strictly between two that are still on the table.
            int[][] best = new int[size][size];
            for (int width = 2; width < size; width++) {
                for (int left = 0; left + width < size; left++) {
                    int right = left + width;
                    for (int last = left + 1; last < right; last++) {
                        int score = best[left][last] + row[left] * row[last] * row[right] + best[last][right];
                        best[left][right] = Math.max(best[left][right], score);
                    }
                }
            }
            return best[0][size - 1];
        }
    }
  javascript: |-
    function bestPatienceScore(cards) {
      const row = [1, ...cards, 1];
      // best[left][right] is the top score for the cards strictly between two that are still on the table.
      const best = row.map(() => new Array(row.length).fill(0));
      for (let width = 2; width < row.length; width++) {
        for (let left = 0; left + width < row.length; left++) {
          const right = left + width;
          for (let last = left + 1; last < right; last++) {
            const score = best[left][last] + row[left] * row[last] * row[right] + best[last][right];
            best[left][right] = Math.max(best[left][right], score);
          }
        }
      }
      return best[0][row.length - 1];
    }
  typescript: |-
    function bestPatienceScore(cards: number[]): number {
      const row = [1, ...cards, 1];
      // best[left][right] is the top score for the cards strictly between two that are still on the table.
      const best = row.map(() => new Array<number>(row.length).fill(0));
      for (let width = 2; width < row.length; width++) {
        for (let left = 0; left + width < row.length; left++) {
          const right = left + width;
          for (let last = left + 1; last < right; last++) {
            const score = best[left][last] + row[left] * row[last] * row[right] + best[last][right];
            best[left][right] = Math.max(best[left][right], score);
          }
        }
      }
      return best[0][row.length - 1];
    }
  cpp: |-
    class Solution {
    public:
        int bestPatienceScore(vector<int>& cards) {
            int size = cards.size() + 2;
            vector<int> row(size, 1);
            copy(cards.begin(), cards.end(), row.begin() + 1);
            // best[left][right] is the top score for the cards strictly between two that are still on the table.
            vector<vector<int>> best(size, vector<int>(size));
            for (int width = 2; width < size; width++) {
                for (int left = 0; left + width < size; left++) {
                    int right = left + width;
                    for (int last = left + 1; last < right; last++) {
                        int score = best[left][last] + row[left] * row[last] * row[right] + best[last][right];
                        best[left][right] = max(best[left][right], score);
                    }
                }
            }
            return best[0][size - 1];
        }
    };
target:
  time: O(n^3)
  space: O(n^2)
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 9) for _ in range(rng.randint(0, 7))]]
answer: >-
  Put a 1 at each end of the row, and store the best score for clearing each stretch between two cards that
  stay. Try each card in the stretch as the last to be picked up. It scores its number times the two bounding
  cards, and the parts on either side of it are independent, so add their stored scores. Fill in shorter
  stretches first. This takes O(n^3) time and O(n^2) space.
key_points:
  - text: The best score is stored for each stretch of the row.
    also:
      - Use interval DP.
      - Memoise on the left and right boundaries.
  - text: Each card in a stretch is tried as the last to be picked up.
    also:
      - Think in reverse and choose which goes last.
      - Split on the final card removed from the range.
  - text: The last card scores with the two bounding cards, plus the best of each side.
    also:
      - Add the left and right subproblems to the product with the boundaries.
      - Multiply it by the cards just outside the range and add both halves.
misconceptions:
  - claim: Always picking up the smallest card gives the highest score.
    correction: >-
      A small card at the end can be worth keeping as a neighbour. With 2, 3 and 4, the 3 should go first.
mistakes:
  - Splitting on the first card picked up, after which the two sides affect each other.
  - Scoring the last card with its original neighbours instead of the stretch's bounds.
hints:
  - Is there a card whose neighbours you know for certain, whatever order the others go in?
  - Solve the game for each stretch of the row, with the cards on both sides of it still in place.
  - A missing neighbour counts as 1, and a card may show 0.
  - Choose the last card to leave a stretch. Until then, it keeps the two sides apart.
follow_ups:
  - question: Why split on the last card to be picked up, and not the first?
    answer: >-
      Once the first card has gone, its two sides touch, so their scores depend on each other. The last card
      stays between them throughout, so they can be solved separately.
    key_points:
      - text: Removing the first card makes its two sides depend on each other.
        also:
          - The neighbours become adjacent.
          - The halves interact across the gap.
      - text: The last card keeps the two sides independent.
        also:
          - It acts as a fixed boundary.
          - The subproblems can be solved separately.
  - question: Where does the cubic time come from?
    answer: >-
      There are about n squared stretches, one for each pair of bounds. Each tries up to n cards as its last, in
      constant time.
    key_points:
      - text: There are about n squared stretches.
        also:
          - The table has O(n^2) states.
          - There is one subproblem for each pair of ends.
      - text: Each stretch tries up to n last cards.
        also:
          - Every state takes linear work.
          - You loop over all the split points.
wrong:
  - why: Scores the last card with its original neighbours.
    code: |-
      def best_patience_score(cards: list[int]) -> int:
          row = [1, *cards, 1]
          # best[left][right] is the top score for the cards strictly between two that are still on the table.
          best = [[0] * len(row) for _ in row]
          for width in range(2, len(row)):
              for left in range(len(row) - width):
                  right = left + width
                  best[left][right] = max(
                      best[left][last] + row[last - 1] * row[last] * row[last + 1] + best[last][right]
                      for last in range(left + 1, right)
                  )
          return best[0][-1]
  - why: Always picks up the smallest card.
    code: |-
      def best_patience_score(cards):
          row, score = [1, *cards, 1], 0
          while len(row) > 2:
              i = min(range(1, len(row) - 1), key=row.__getitem__)
              score += row[i - 1] * row[i] * row[i + 1]
              del row[i]
          return score
