id: code/pocket-money-chip
language: python
title: Pocket money chip
difficulty: medium
patterns: [coding-bits]
question: >-
  A toy money box runs on a chip so cheap that it has no circuit for arithmetic. Given the `balance` and a
  `change` to it, either of which may be negative, return their sum. Do not use the operators `+` and `-` in any
  form, or a library function that adds or subtracts for you.
constraints:
  - '`balance` and `change` are integers from `-10**9` to `10**9`.'
banned_libraries:
  python: [builtins.sum, operator.add, operator.sub, math.fsum]
  java: [Integer.sum, Long.sum, addExact, subtractExact, BigInteger]
  cpp: [plus, minus, accumulate]
signature: |-
  new_balance(balance: int, change: int) -> int
samples:
  - args: [13, 7]
    expected: 20
    explanation: Paying 7 into a balance of 13 makes 20.
  - args: [4, -9]
    expected: -5
    explanation: Taking 9 from a balance of 4 leaves the box 5 overdrawn.
hidden:
  - edge: negatives
    args: [0, 0]
    expected: 0
  - edge: negatives
    args: [0, -6]
    expected: -6
  - edge: negatives
    args: [-6, 0]
    expected: -6
  - edge: typical
    args: [8, 5]
    expected: 13
  - edge: duplicates
    args: [21, 21]
    expected: 42
  - edge: boundary
    args: [1023, 1]
    expected: 1024
  - edge: negatives
    args: [-1, 1]
    expected: 0
  - edge: negatives
    args: [-12, -30]
    expected: -42
  - edge: negatives
    args: [50, -8]
    expected: 42
  - edge: boundary
    args: [1000000000, 1000000000]
    expected: 2000000000
  - edge: boundary
    args: [-1000000000, -1000000000]
    expected: -2000000000
  - edge: boundary
    args: [-1000000000, 999999999]
    expected: -1
reference: |-
  def new_balance(balance: int, change: int) -> int:
      # Python's integers have no fixed width, so the mask keeps them to 32 bits.
      mask = 0xFFFFFFFF
      total, carry = balance & mask, change & mask
      while carry:
          total, carry = total ^ carry, ((total & carry) << 1) & mask
      return ~(total ^ mask) if total >> 31 else total
references:
  java: |-
    class Solution {
        public int newBalance(int balance, int change) {
            int total = balance;
            int carry = change;
            while (carry != 0) {
                int both = total & carry;
                total ^= carry;
                carry = both << 1;
            }
            return total;
        }
    }
  javascript: |-
    function newBalance(balance, change) {
      let total = balance;
      let carry = change;
      while (carry !== 0) {
        [total, carry] = [total ^ carry, (total & carry) << 1];
      }
      return total;
    }
  typescript: |-
    function newBalance(balance: number, change: number): number {
      let total = balance;
      let carry = change;
      while (carry !== 0) {
        [total, carry] = [total ^ carry, (total & carry) << 1];
      }
      return total;
    }
  cpp: |-
    class Solution {
    public:
        int newBalance(int balance, int change) {
            unsigned total = balance;
            unsigned carry = change;
            while (carry != 0) {
                unsigned both = total & carry;
                total ^= carry;
                carry = both << 1;
            }
            return static_cast<int>(total);
        }
    };
target:
  time: O(1)
  space: O(1)
inputs: |-
  def random_args(rng):
      limit = rng.choice([10, 1000, 10**9])
      return [rng.randint(-limit, limit), rng.randint(-limit, limit)]
answer: >-
  XOR adds the two numbers without carrying. AND finds the places that carry, and a left shift moves those carries
  to where they belong. Repeat with these two values until no carry is left. Working in 32-bit two's complement
  handles negative numbers, and ends within 32 rounds, so this takes O(1) time and O(1) space.
key_points:
  - text: XOR gives the sum without the carries.
    also:
      - Exclusive or adds each pair of bits.
      - Use xor for the partial sum.
  - text: AND shifted left gives the carries.
    also:
      - The carry is a and b, moved up one place.
      - Carry wherever both bits are set.
  - text: The step repeats until no carry is left.
    also:
      - Loop while the carry is not zero.
      - Keep folding the carry back in.
misconceptions:
  - claim: Negative numbers need a separate subtraction routine.
    correction: In two's complement, the same addition works for either sign.
mistakes:
  - Applying the carry once, though it can cause another carry.
  - Looping for ever on a negative number where integers have no fixed width.
hints:
  - How would you add two binary numbers on paper?
  - Treat the digits that you write down and the digits that you carry as two separate numbers.
  - Try -1 and 1. If your language's integers have no fixed width, does the carry ever stop?
  - One bitwise operator marks the places where exactly one bit is set, and another those where both are.
follow_ups:
  - question: Why must the loop end?
    answer: >-
      Each round shifts the carry left, so it gains at least one trailing zero. With a fixed width, it falls off
      the top within 32 rounds.
    key_points:
      - text: The carry moves left in each round.
        also:
          - It gains a trailing zero every time.
          - Its lowest set bit keeps rising.
      - text: With a fixed width, the carry falls off the top.
        also:
          - There are only 32 bits.
          - The mask drops it in the end.
  - question: How would you subtract under the same rules?
    answer: >-
      Negate the second number by flipping its bits and adding one. Then add that to the first with the same
      routine.
    key_points:
      - text: Flipping the bits and adding one negates a number.
        also:
          - Take the two's complement.
          - Use not b plus one.
      - text: The negated number is added with the same routine.
        also:
          - Reuse the adder.
          - Subtraction is adding the negative.
wrong:
  - why: It applies the carry only once.
    code: |-
      def new_balance(balance: int, change: int) -> int:
          mask = 0xFFFFFFFF
          total, carry = balance & mask, change & mask
          for _ in range(2):
              total, carry = total ^ carry, ((total & carry) << 1) & mask
          return ~(total ^ mask) if total >> 31 else total
  - why: It never turns the 32 bits back into a negative number.
    code: |-
      def new_balance(balance: int, change: int) -> int:
          mask = 0xFFFFFFFF
          total, carry = balance & mask, change & mask
          while carry:
              total, carry = total ^ carry, ((total & carry) << 1) & mask
          return total
