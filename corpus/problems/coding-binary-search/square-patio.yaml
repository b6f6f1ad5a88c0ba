id: code/square-patio
language: python
title: Square patio
difficulty: easy
patterns: [coding-binary-search]
question: >-
  You have `tiles` identical square tiles and want to lay the largest solid square patio that you can, without
  cutting any. Some may be left over. Return the number of tiles along one side, which is 0 if you have none.
  Use integer arithmetic, with no built-in square root or fractional power.
constraints:
  - '`0 <= tiles < 2**53`'
banned_libraries:
  python: [math.isqrt, math.sqrt]
  java: [Math.sqrt, Math.pow, BigInteger]
  javascript: [Math.sqrt, Math.pow]
  cpp: [sqrt, sqrtl, pow, powl]
signature: |-
  patio_side(tiles: long) -> int
samples:
  - args: [36]
    expected: 6
    explanation: A patio of 6 by 6 uses every tile.
  - args: [24]
    expected: 4
    explanation: A side of 4 takes 16 tiles, and a side of 5 would take 25.
hidden:
  - {edge: empty, args: [0], expected: 0}
  - {edge: single, args: [1], expected: 1}
  - {edge: boundary, args: [2], expected: 1}
  - {edge: typical, args: [3], expected: 1}
  - {edge: boundary, args: [4], expected: 2}
  - {edge: typical, args: [99], expected: 9}
  - {edge: typical, args: [100], expected: 10}
  - {edge: typical, args: [123456], expected: 351}
  - {edge: boundary, args: [9007199136250224], expected: 94906264}
  - {edge: boundary, args: [9007199136250225], expected: 94906265}
  - {edge: boundary, args: [9007199254740991], expected: 94906265}
reference: |-
  def patio_side(tiles: int) -> int:
      low, high = 0, tiles
      while low < high:
          # Rounding up makes the range shrink even when two sides are left.
          side = (low + high + 1) // 2
          if side * side <= tiles:
              low = side
          else:
              high = side - 1
      return low
references:
  java: |-
    class Solution {
        public int patioSide(long tiles) {
            long low = 0, high = tiles;
            while (low < high) {
                // Rounding up makes the range shrink even when two sides are left.
                long side = (low + high + 1) / 2;
                // Dividing avoids the overflow of side * side.
                if (side <= tiles / side) low = side;
                else high = side - 1;
            }
            return (int) low;
        }
    }
  javascript: |-
    function patioSide(tiles) {
      let low = 0;
      let high = tiles;
      while (low < high) {
        // Rounding up makes the range shrink even when two sides are left.
        const side = low + Math.ceil((high - low) / 2);
        if (side * side <= tiles) low = side;
        else high = side - 1;
      }
      return low;
    }
  typescript: |-
    function patioSide(tiles: number): number {
      let low = 0;
      let high = tiles;
      while (low < high) {
        // Rounding up makes the range shrink even when two sides are left.
        const side = low + Math.ceil((high - low) / 2);
        if (side * side <= tiles) low = side;
        else high = side - 1;
      }
      return low;
    }
  cpp: |-
    class Solution {
    public:
        int patioSide(long long tiles) {
            long long low = 0, high = tiles;
            while (low < high) {
                // Rounding up makes the range shrink even when two sides are left.
                long long side = (low + high + 1) / 2;
                // Dividing avoids the overflow of side * side.
                if (side <= tiles / side) low = side;
                else high = side - 1;
            }
            return low;
        }
    };
target: {time: O(log n), space: O(1), growth: sublinear, large: 100000}
inputs: |-
  def random_args(rng):
      side = rng.randint(0, rng.choice([5, 100, 10_000]))
      return [max(0, side * side + rng.choice([-1, 0, 1, side]))]

  def scaled(n, rng):
      return [n * n + rng.randint(0, n)]
answer: >-
  Binary search over the possible side lengths, from 0 to the number of tiles. Compare the square of the middle
  side with the number of tiles. If it fits, keep that side and look higher; otherwise look lower. The search
  ends on the largest side that fits. This takes O(log n) steps and O(1) space.
key_points:
  - text: A binary search runs over the possible side lengths.
    also:
      - Bisect on the answer.
      - Keep halving the range of candidate sides.
  - text: The square of the middle side is compared with the number of tiles.
    also:
      - Test mid squared against n.
      - Check whether a patio of that size needs too many tiles.
other_approaches:
  - answer: >-
      Use Newton's method with integers. Start with a guess that is too high, and replace it with the average
      of the guess and the tiles divided by the guess. Stop when it no longer falls. This takes O(log n) steps.
    key_points:
      - text: Newton's method refines a guess repeatedly.
        also:
          - Use Newton iteration.
          - Keep improving an estimate until it settles.
      - text: The next guess averages the guess and the tiles divided by it.
        also:
          - Average x and n over x.
          - Move halfway between the estimate and the quotient.
misconceptions:
  - claim: A floating-point square root is exact for any integer.
    correction: A float holds about 16 digits, so it can round a large root to the wrong integer.
mistakes:
  - Looping for ever by rounding the middle down and then keeping it as the lower end.
  - Returning the first side that is too large.
hints:
  - If one side length needs too many tiles, what do you know about longer ones?
  - Keep a range of sides that must contain the answer.
  - Try 0, 1 and a number just below a perfect square.
  - Try the side in the middle of the range. Which other sides does it rule out?
follow_ups:
  - question: Why can binary search be used when there is no list?
    answer: >-
      The possible sides form an ordered range that can be searched like a list. The test is monotonic: once
      a side is too large, every longer side is too.
    key_points:
      - text: The possible sides form an ordered range.
        also:
          - Search the answer space.
          - The integers themselves act as the sorted list.
      - text: Once a side is too large, every longer side is too large.
        also:
          - The test is monotonic.
          - Squares only grow as the side grows.
  - question: What if you used a language with fixed-width integers?
    answer: >-
      Squaring the middle side could overflow. Compare the side with the tiles divided by the side instead,
      or use a type that is wide enough.
    key_points:
      - text: Squaring the side could overflow.
        also:
          - The product overflows.
          - The square may not fit in the integer type.
      - text: Division or a wider type avoids the overflow.
        also:
          - Compare mid with n divided by mid.
          - Do the multiplication in a larger integer type.
wrong:
  - why: It rejects a patio that uses every tile.
    code: |-
      def patio_side(tiles: int) -> int:
          low, high = 0, tiles
          while low < high:
              side = (low + high + 1) // 2
              if side * side < tiles:
                  low = side
              else:
                  high = side - 1
          return low
  - why: It trusts a float, which rounds large roots.
    code: |-
      def patio_side(tiles: int) -> int:
          return int(tiles**0.5)
  - why: It halves the upper limit, which is wrong for one tile.
    code: |-
      def patio_side(tiles: int) -> int:
          low, high = 0, tiles // 2
          while low < high:
              side = (low + high + 1) // 2
              if side * side <= tiles:
                  low = side
              else:
                  high = side - 1
          return low
