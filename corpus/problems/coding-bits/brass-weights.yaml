id: code/brass-weights
language: python
title: Brass weights
difficulty: easy
patterns: [coding-bits]
question: >-
  A grocer has one brass weight each of 1 gram, 2 grams, 4 grams, 8 grams and so on, doubling as far as needed. An
  order of `grams` goes in one pan of the scales, and weights go only in the other. Return how many weights
  balance the order exactly. An order of 0 grams needs none.
constraints:
  - '`0 <= grams <= 2**31 - 1`'
banned_libraries:
  python: [builtins.bin]
  java: [bitCount, toBinaryString]
  cpp: [popcount, __builtin_popcount, __builtin_popcountl, __builtin_popcountll, bitset]
signature: |-
  weights_needed(grams: int) -> int
samples:
  - args: [22]
    expected: 3
    explanation: The weights are 16, 4 and 2.
  - args: [64]
    expected: 1
    explanation: One weight is exactly right.
hidden:
  - edge: empty
    args: [0]
    expected: 0
  - edge: single
    args: [1]
    expected: 1
  - edge: typical
    args: [6]
    expected: 2
  - edge: typical
    args: [100]
    expected: 3
  - edge: typical
    args: [1000]
    expected: 6
  - edge: boundary
    args: [255]
    expected: 8
  - edge: boundary
    args: [256]
    expected: 1
  - edge: boundary
    args: [1073741825]
    expected: 2
  - edge: order
    args: [1431655765]
    expected: 16
  - edge: boundary
    args: [2147483647]
    expected: 31
reference: |-
  def weights_needed(grams: int) -> int:
      count = 0
      while grams:
          grams &= grams - 1  # This clears the lowest set bit.
          count += 1
      return count
references:
  java: |-
    class Solution {
        public int weightsNeeded(int grams) {
            int count = 0;
            while (grams != 0) {
                grams &= grams - 1; // This clears the lowest set bit.
                count++;
            }
            return count;
        }
    }
  javascript: |-
    function weightsNeeded(grams) {
      let count = 0;
      while (grams !== 0) {
        grams &= grams - 1; // This clears the lowest set bit.
        count++;
      }
      return count;
    }
  typescript: |-
    function weightsNeeded(grams: number): number {
      let count = 0;
      while (grams !== 0) {
        grams &= grams - 1; // This clears the lowest set bit.
        count++;
      }
      return count;
    }
  cpp: |-
    class Solution {
    public:
        int weightsNeeded(int grams) {
            int count = 0;
            while (grams != 0) {
                grams &= grams - 1; // This clears the lowest set bit.
                count++;
            }
            return count;
        }
    };
target:
  time: O(log n)
  space: O(1)
inputs: |-
  def random_args(rng):
      return [rng.getrandbits(rng.choice([3, 8, 16, 31]))]
answer: >-
  Each weight stands for one binary digit, so the answer is the number of set bits. ANDing a number with itself
  minus one clears its lowest set bit. Do that until it is zero, and count the rounds. This takes O(log n) time
  and O(1) space.
key_points:
  - text: The answer is the number of set bits.
    also:
      - Count the ones in the binary form.
      - It is the population count.
  - text: The lowest set bit is cleared until none is left.
    also:
      - Repeat n and n minus one until zero.
      - Knock off one set bit in each round.
other_approaches:
  - answer: >-
      The answer is the number of set bits. Add the lowest bit to a count and shift the number right, until it is
      zero. This takes O(log n) time.
    key_points:
      - text: The answer is the number of set bits.
        also:
          - Count the ones in the binary form.
          - It is the population count.
      - text: Each bit is tested in turn by shifting.
        also:
          - Check the last bit and shift right.
          - Take the remainder by two, and halve.
misconceptions:
  - claim: Several different choices of weights can balance the same order.
    correction: A number is a sum of distinct powers of two in only one way.
mistakes:
  - Counting every binary digit, and not only the ones.
  - Stopping at 1, and so missing the highest bit.
hints:
  - How is a choice of weights related to another way of writing the number?
  - Take the number apart one binary digit at a time.
  - Zero needs no weights, and the largest order needs 31.
  - Write a number and the one below it in binary. What do they have in common?
follow_ups:
  - question: Why does ANDing a number with the one below it clear exactly one bit?
    answer: >-
      Subtracting one turns the lowest set bit to zero, and the zeros below it to ones. The higher bits do not
      change, so the AND keeps only those.
    key_points:
      - text: Subtracting one flips the lowest set bit and the zeros below it.
        also:
          - The borrow runs up to the last one.
          - The trailing zeros become ones and the last one becomes zero.
      - text: The higher bits do not change, so the AND keeps them.
        also:
          - The upper part is the same in both.
          - Only the bits above survive.
  - question: How would you speed this up for millions of orders, with no built-in bit count?
    answer: >-
      Work out the count for every byte once, and keep it in a table. For each order, add up the entries of its
      four bytes.
    key_points:
      - text: A table holds the count for every small chunk of bits.
        also:
          - Precompute all 256 bytes.
          - Use a lookup table.
      - text: The counts of the number's chunks are added up.
        also:
          - Sum the four lookups.
          - Split it into bytes and total their counts.
wrong:
  - why: It counts every binary digit, and not only the ones.
    code: |-
      def weights_needed(grams: int) -> int:
          count = 0
          while grams:
              grams >>= 1
              count += 1
          return count
  - why: It looks at only the lowest 16 bits.
    code: |-
      def weights_needed(grams: int) -> int:
          return sum(grams >> bit & 1 for bit in range(16))
