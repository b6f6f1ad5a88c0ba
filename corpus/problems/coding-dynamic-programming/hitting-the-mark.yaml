id: code/hitting-the-mark
language: python
title: Hitting the mark
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  A dancer starts at position 0 on a straight line, which has no ends. Her routine has one move for each length
  in `moves`, and she makes every move either facing right, which adds its length to her position, or facing
  left, which subtracts it. Return the number of ways to choose the directions so that she finishes at `mark`,
  modulo 1,000,000,007. A move of length 0 still has two directions. With no moves, there is one way to finish
  at 0, and none to finish anywhere else.
constraints:
  - '`0 <= len(moves) <= 200`'
  - '`0 <= moves[i] <= 50`'
  - '`-10_000 <= mark <= 10_000`'
signature: |-
  count_routines(moves: int[], mark: int) -> int
samples:
  - args: [[2, 3, 1, 4], 2]
    expected: 2
    explanation: She can go right, left, left, right, or right, right, right, left.
  - args: [[0, 5], -5]
    expected: 2
    explanation: The second move must go left, and the first may face either way.
hidden:
  - edge: empty
    args: [[], 0]
    expected: 1
  - edge: empty
    args: [[], 2]
    expected: 0
  - edge: single
    args: [[4], -4]
    expected: 1
  - edge: single
    args: [[4], 0]
    expected: 0
  - edge: no-answer
    args: [[2, 4, 6], 1]
    expected: 0
  - edge: no-answer
    args: [[1, 2], -7]
    expected: 0
  - edge: boundary
    args: [[50, 50], 10000]
    expected: 0
  - edge: boundary
    args: [[3, 1, 6], 10]
    expected: 1
  - edge: negatives
    args: [[0, 0, 0], 0]
    expected: 8
  - edge: duplicates
    args: [[2, 2, 2, 2], 0]
    expected: 6
  - edge: typical
    args: [[1, 2, 3, 4, 5], -3]
    expected: 3
  - edge: large
    args: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
      1, 1, 1, 1, 1, 1, 1], 0]
    expected: 846527861
reference: |-
  MODULUS = 1_000_000_007


  def count_routines(moves: list[int], mark: int) -> int:
      total = sum(moves)
      if abs(mark) > total or (total + mark) % 2:
          return 0
      # The moves to the right must add up to this, since the rest go left.
      goal = (total + mark) // 2
      ways = [1] + [0] * goal
      for move in moves:
          for distance in range(goal, move - 1, -1):
              ways[distance] = (ways[distance] + ways[distance - move]) % MODULUS
      return ways[goal]
references:
  java: |-
    class Solution {
        private static final int MODULUS = 1_000_000_007;

        public int countRoutines(int[] moves, int mark) {
            int total = Arrays.stream(moves).sum();
            if (Math.abs(mark) > total || (total + mark) % 2 != 0) return 0;
            // The moves to the right must add up to this, since the rest go left.
            int goal = (total + mark) / 2;
            int[] ways = new int[goal + 1];
            ways[0] = 1;
            for (int move : moves) {
                for (int distance = goal; distance >= move; distance--) {
                    ways[distance] = (ways[distance] + ways[distance - move]) % MODULUS;
                }
            }
            return ways[goal];
        }
    }
  javascript: |-
    const MODULUS = 1_000_000_007;

    function countRoutines(moves, mark) {
      const total = moves.reduce((sum, move) => sum + move, 0);
      if (Math.abs(mark) > total || (total + mark) % 2 !== 0) return 0;
      // The moves to the right must add up to this, since the rest go left.
      const goal = (total + mark) / 2;
      const ways = new Array(goal + 1).fill(0);
      ways[0] = 1;
      for (const move of moves) {
        for (let distance = goal; distance >= move; distance--) {
          ways[distance] = (ways[distance] + ways[distance - move]) % MODULUS;
        }
      }
      return ways[goal];
    }
  typescript: |-
    const MODULUS = 1_000_000_007;

    function countRoutines(moves: number[], mark: number): number {
      const total = moves.reduce((sum, move) => sum + move, 0);
      if (Math.abs(mark) > total || (total + mark) % 2 !== 0) return 0;
      // The moves to the right must add up to this, since the rest go left.
      const goal = (total + mark) / 2;
      const ways = new Array<number>(goal + 1).fill(0);
      ways[0] = 1;
      for (const move of moves) {
        for (let distance = goal; distance >= move; distance--) {
          ways[distance] = (ways[distance] + ways[distance - move]) % MODULUS;
        }
      }
      return ways[goal];
    }
  cpp: |-
    class Solution {
    public:
        int countRoutines(vector<int>& moves, int mark) {
            constexpr int MODULUS = 1'000'000'007;
            int total = accumulate(moves.begin(), moves.end(), 0);
            if (abs(mark) > total || (total + mark) % 2 != 0) return 0;
            // The moves to the right must add up to this, since the rest go left.
            int goal = (total + mark) / 2;
            vector<int> ways(goal + 1);
            ways[0] = 1;
            for (int length : moves) {
                for (int covered = goal; covered >= length; covered--) {
                    ways[covered] = (ways[covered] + ways[covered - length]) % MODULUS;
                }
            }
            return ways[goal];
        }
    };
target:
  time: O(n * sum(moves))
  space: O(sum(moves))
  growth: quadratic
  large: 150
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 4) for _ in range(rng.randint(0, 8))], rng.randint(-6, 6)]


  def scaled(n, rng):
      moves = rng.choices([1, 2, 3], k=n)
      return [moves, sum(moves) % 2]
answer: >-
  The moves to the right must add up to half of the total length plus the mark. If that sum is odd, or the mark
  is out of reach, there are no ways. Otherwise count the subsets with that sum: start with one way to make 0,
  and for each move go from high sums to low, adding the count for the sum minus its length. This takes `O(n *
  total)` time and O(total) space.
key_points:
  - text: The moves to the right must add up to half of the total plus the mark.
    also:
      - Reduce it to counting subsets with sum (total + target) / 2.
      - The positive group has a fixed sum.
  - text: A table counts the ways to make each sum, adding one move at a time.
    also:
      - Use 0/1 knapsack counting.
      - For each length, add the ways for the sum minus that length.
other_approaches:
  - answer: >-
      Keep the number of ways to be at each position, starting with one way at 0. For each move, pass every
      position's count on to the positions that far to its right and left. The count at the mark is the answer,
      in `O(n * total)` time.
    key_points:
      - text: The number of ways is stored for each position after each move.
        also:
          - Keep a map from running sum to count.
          - Memoise on the index and the current sum.
      - text: Each move passes a count on both to the right and to the left.
        also:
          - Add the ways for plus and for minus.
          - Branch on adding and subtracting, and sum the results.
misconceptions:
  - claim: Moves of length 0 can be ignored.
    correction: Each can face either way without changing the finish, so each doubles the count.
mistakes:
  - Not checking that the total plus the mark is even.
  - Making a table of negative size when the mark is far to the left.
hints:
  - After some of the moves, what matters about the directions chosen so far?
  - Many choices lead to the same sum. Count them together.
  - The mark may be negative or out of reach, and a move of length 0 counts twice.
  - Right minus left is the mark, and right plus left is the total. What must right be?
follow_ups:
  - question: Why are there no ways when the total plus the mark is odd?
    answer: >-
      Turning one move round changes the finish by twice its length, which is even. So every finish has the same
      parity as the total.
    key_points:
      - text: Turning a move round changes the finish by an even amount.
        also:
          - Flipping a sign changes the sum by twice the number.
          - Total plus mark is twice the distance to the right.
      - text: Every finish has the same parity as the total.
        also:
          - The mark and the sum must be both odd or both even.
          - The subset's sum would not be a whole number.
  - question: What if there were only 40 moves, but each could be a billion long?
    answer: >-
      A table of sums would be too large, so meet in the middle. List the finishes of each half of the moves,
      count one half's in a hash map, and look up the mark minus each finish of the other.
    key_points:
      - text: The finishes of each half of the moves are listed separately.
        also:
          - Meet in the middle.
          - Enumerate 2^20 sums for each half.
      - text: Each finish of one half is matched with the mark minus it in the other.
        also:
          - Look up the complement in a hash map.
          - Count pairs of sums that add to the target.
wrong:
  - why: Does not check that the total plus the mark is even.
    code: |-
      MODULUS = 1_000_000_007


      def count_routines(moves: list[int], mark: int) -> int:
          total = sum(moves)
          if abs(mark) > total:
              return 0
          # The moves to the right must add up to this, since the rest go left.
          goal = (total + mark) // 2
          ways = [1] + [0] * goal
          for move in moves:
              for distance in range(goal, move - 1, -1):
                  ways[distance] = (ways[distance] + ways[distance - move]) % MODULUS
          return ways[goal]
  - why: Ignores moves of length 0.
    code: |-
      MODULUS = 1_000_000_007


      def count_routines(moves: list[int], mark: int) -> int:
          total = sum(moves)
          if abs(mark) > total or (total + mark) % 2:
              return 0
          # The moves to the right must add up to this, since the rest go left.
          goal = (total + mark) // 2
          ways = [1] + [0] * goal
          for move in filter(None, moves):
              for distance in range(goal, move - 1, -1):
                  ways[distance] = (ways[distance] + ways[distance - move]) % MODULUS
          return ways[goal]
  - why: Forgets the modulus.
    code: |-
      MODULUS = 1_000_000_007


      def count_routines(moves: list[int], mark: int) -> int:
          total = sum(moves)
          if abs(mark) > total or (total + mark) % 2:
              return 0
          # The moves to the right must add up to this, since the rest go left.
          goal = (total + mark) // 2
          ways = [1] + [0] * goal
          for move in moves:
              for distance in range(goal, move - 1, -1):
                  ways[distance] = ways[distance] + ways[distance - move]
          return ways[goal]
