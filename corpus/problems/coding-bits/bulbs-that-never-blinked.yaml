id: code/bulbs-that-never-blinked
language: python
title: Bulbs that never blinked
difficulty: medium
patterns: [coding-bits]
question: >-
  A shop window has a string of bulbs that counts in binary, with a lit bulb for each 1. Overnight it shows every
  whole number from `first` to `last` in turn, both included. Return the number that you get by lighting only the
  bulbs that were lit for all of them. That is the bitwise AND of those numbers, and 0 if no bulb stayed lit.
constraints:
  - '`0 <= first <= last <= 2**31 - 1`'
signature: |-
  steady_bulbs(first: int, last: int) -> int
samples:
  - args: [12, 14]
    expected: 12
    explanation: The string shows 1100, 1101 and 1110, so the bulbs worth 8 and 4 stay lit.
  - args: [3, 4]
    expected: 0
    explanation: No bulb is lit in both 011 and 100.
hidden:
  - edge: negatives
    args: [0, 0]
    expected: 0
  - edge: single
    args: [37, 37]
    expected: 37
  - edge: negatives
    args: [0, 9]
    expected: 0
  - edge: typical
    args: [9, 11]
    expected: 8
  - edge: typical
    args: [26, 30]
    expected: 24
  - edge: typical
    args: [10, 11]
    expected: 10
  - edge: no-answer
    args: [3, 7]
    expected: 0
  - edge: boundary
    args: [16, 31]
    expected: 16
  - edge: no-answer
    args: [16, 32]
    expected: 0
  - edge: boundary
    args: [2147483646, 2147483647]
    expected: 2147483646
  - edge: boundary
    args: [2147483647, 2147483647]
    expected: 2147483647
  - edge: large
    args: [1073741824, 2147483647]
    expected: 1073741824
reference: |-
  def steady_bulbs(first: int, last: int) -> int:
      dropped = 0
      while first != last:
          first >>= 1
          last >>= 1
          dropped += 1
      return first << dropped
references:
  java: |-
    class Solution {
        public int steadyBulbs(int first, int last) {
            int dropped = 0;
            while (first != last) {
                first >>= 1;
                last >>= 1;
                dropped++;
            }
            return first << dropped;
        }
    }
  javascript: |-
    function steadyBulbs(first, last) {
      let dropped = 0;
      while (first !== last) {
        first >>= 1;
        last >>= 1;
        dropped++;
      }
      return first << dropped;
    }
  typescript: |-
    function steadyBulbs(first: number, last: number): number {
      let dropped = 0;
      while (first !== last) {
        first >>= 1;
        last >>= 1;
        dropped++;
      }
      return first << dropped;
    }
  cpp: |-
    class Solution {
    public:
        int steadyBulbs(int first, int last) {
            int dropped = 0;
            while (first != last) {
                first >>= 1;
                last >>= 1;
                dropped++;
            }
            return first << dropped;
        }
    };
target:
  time: O(log n)
  space: O(1)
  growth: sublinear
  large: 100000
inputs: |-
  def random_args(rng):
      first = rng.getrandbits(rng.choice([4, 10, 30]))
      return [first, first + rng.randint(0, rng.choice([2, 20, 300]))]


  def scaled(n, rng):
      # The highest bulb stays lit, so a walk through the numbers cannot stop early.
      return [2**30, 2**30 + 100 * n]
answer: >-
  Only the leading bits that the two ends share stay the same all the way, as every lower bit is zero somewhere in
  the range. Shift both ends right until they are equal, counting the shifts. Then shift that common prefix back.
  This takes O(log n) time and O(1) space.
key_points:
  - text: The answer is the common binary prefix of the two ends.
    also:
      - Keep the leading bits that both share.
      - Everything from the first differing bit down becomes zero.
  - text: Low bits are dropped until the ends agree, and zeros take their place.
    also:
      - Shift both right until equal, then shift back.
      - Strip the trailing bits that differ.
other_approaches:
  - answer: >-
      While the upper end is greater than the lower, clear its lowest set bit. What remains is the binary prefix
      that the two ends share. This takes O(log n) time.
    key_points:
      - text: The answer is the common binary prefix of the two ends.
        also:
          - Keep the leading bits that both share.
          - Everything from the first differing bit down becomes zero.
      - text: The upper end's lowest set bit is cleared until it is no greater than the lower end.
        also:
          - Repeat last and last minus one.
          - Knock set bits off the right bound.
misconceptions:
  - claim: ANDing the two ends is enough.
    correction: A bit that is set at both ends can be clear between them, as the last bit is from 9 to 11.
mistakes:
  - Walking through the range, which may hold two billion numbers.
  - Forgetting to shift the prefix back.
hints:
  - As a binary counter runs, which bulbs change most often?
  - Write the two ends one above the other in binary, and compare them from the left.
  - The range may hold one number, or about two billion.
  - When a bulb changes, what has just happened to all the bulbs to its right?
follow_ups:
  - question: Why is every bit after the common prefix zero in the result?
    answer: >-
      At the first differing bit, the count passes from 0 followed by ones to 1 followed by zeros. Both numbers
      are in the range, and between them they clear all those bits.
    key_points:
      - text: The range crosses a point where the differing bit turns on and all lower bits are zero.
        also:
          - It rolls over from 0111 to 1000.
          - The prefix followed by one and zeros is in the range.
      - text: One zero in a place clears it in the AND.
        also:
          - Those two numbers AND to nothing there.
          - A bit must be set in every number to survive.
  - question: How would you find the bulbs that were lit at any time?
    answer: That is the OR of the range. Keep the same common prefix, and set every bit after it to one.
    key_points:
      - text: The common prefix is kept.
        also:
          - The shared leading bits stay as they are.
          - Find the same prefix.
      - text: Every lower bit is set to one.
        also:
          - Fill the rest with ones.
          - OR in a mask of the dropped bits.
wrong:
  - why: It looks only at the two ends.
    code: |-
      def steady_bulbs(first: int, last: int) -> int:
          return first & last
  - why: It does not shift the prefix back.
    code: |-
      def steady_bulbs(first: int, last: int) -> int:
          dropped = 0
          while first != last:
              first >>= 1
              last >>= 1
              dropped += 1
          return first
