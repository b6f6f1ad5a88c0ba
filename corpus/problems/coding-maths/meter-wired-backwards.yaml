id: code/meter-wired-backwards
language: python
title: Meter wired backwards
difficulty: medium
patterns: [coding-maths]
question: >-
  An electricity meter was wired so that it sends its digits in the opposite order. Given the `reading` that
  arrived, return it with its decimal digits reversed. A minus sign stays at the front, and zeros that end up
  leading are dropped. The billing system holds only signed 32-bit integers, so return 0 if the result would be
  below `-2**31` or above `2**31 - 1`. Work as if no wider type of number were available.
constraints:
  - '`-2**31 <= reading <= 2**31 - 1`'
signature: |-
  true_reading(reading: int) -> int
samples:
  - args: [4072]
    expected: 2704
    explanation: The digits 4, 0, 7 and 2 are read from the other end.
  - args: [-860]
    expected: -68
    explanation: The sign stays, and the zero is dropped.
  - args: [1000000009]
    expected: 0
    explanation: The result would be 9000000001, which is too large.
hidden:
  - edge: negatives
    args: [0]
    expected: 0
  - edge: single
    args: [7]
    expected: 7
  - edge: negatives
    args: [-5]
    expected: -5
  - edge: typical
    args: [91835]
    expected: 53819
  - edge: typical
    args: [5000]
    expected: 5
  - edge: negatives
    args: [-3017]
    expected: -7103
  - edge: duplicates
    args: [4554]
    expected: 4554
  - edge: boundary
    args: [1463847412]
    expected: 2147483641
  - edge: boundary
    args: [-1463847412]
    expected: -2147483641
  - edge: no-answer
    args: [1563847412]
    expected: 0
  - edge: no-answer
    args: [-1563847412]
    expected: 0
  - edge: boundary
    args: [2147483647]
    expected: 0
  - edge: boundary
    args: [-2147483648]
    expected: 0
  - edge: boundary
    args: [2000000000]
    expected: 2
reference: |-
  def true_reading(reading: int) -> int:
      sign = -1 if reading < 0 else 1
      turned = 0
      while reading:
          # A tenth digit can only be 1 or 2, so it fits whenever the first nine do.
          if abs(turned) > (2**31 - 1) // 10:
              return 0
          digit = reading % (10 * sign)
          turned = turned * 10 + digit
          reading = (reading - digit) // 10
      return turned
references:
  java: |-
    class Solution {
        public int trueReading(int reading) {
            int turned = 0;
            while (reading != 0) {
                // A tenth digit can only be 1 or 2, so it fits whenever the first nine do.
                if (Math.abs(turned) > Integer.MAX_VALUE / 10) {
                    return 0;
                }
                turned = turned * 10 + reading % 10;
                reading /= 10;
            }
            return turned;
        }
    }
  javascript: |-
    function trueReading(reading) {
      const limit = Math.trunc((2 ** 31 - 1) / 10);
      let turned = 0;
      while (reading !== 0) {
        // A tenth digit can only be 1 or 2, so it fits whenever the first nine do.
        if (Math.abs(turned) > limit) {
          return 0;
        }
        turned = turned * 10 + (reading % 10);
        reading = Math.trunc(reading / 10);
      }
      return turned;
    }
  typescript: |-
    function trueReading(reading: number): number {
      const limit = Math.trunc((2 ** 31 - 1) / 10);
      let turned = 0;
      while (reading !== 0) {
        // A tenth digit can only be 1 or 2, so it fits whenever the first nine do.
        if (Math.abs(turned) > limit) {
          return 0;
        }
        turned = turned * 10 + (reading % 10);
        reading = Math.trunc(reading / 10);
      }
      return turned;
    }
  cpp: |-
    class Solution {
    public:
        int trueReading(int reading) {
            int turned = 0;
            while (reading != 0) {
                // A tenth digit can only be 1 or 2, so it fits whenever the first nine do.
                if (abs(turned) > numeric_limits<int>::max() / 10) {
                    return 0;
                }
                turned = turned * 10 + reading % 10;
                reading /= 10;
            }
            return turned;
        }
    };
target:
  time: O(log n)
  space: O(1)
inputs: |-
  def random_args(rng):
      limit = rng.choice([20, 10_000, 2**31])
      return [rng.randrange(-limit, limit)]
answer: >-
  Take the last digit off the reading with a remainder and a division by ten, keeping its sign. Append it to the
  result by multiplying by ten and adding. Before each multiplication, compare the result with a tenth of the
  limit, and return 0 if it would overflow. This takes O(log n) time and O(1) space.
key_points:
  - text: Digits are taken off the end and appended to the result.
    also:
      - Pop with mod ten and push with times ten.
      - Peel off the last digit and build the new number.
  - text: Overflow is checked before the multiplication.
    also:
      - Compare with the maximum divided by ten first.
      - Test that the next digit fits before adding it.
misconceptions:
  - claim: A number that fits in 32 bits still fits when it is reversed.
    correction: A ten-digit number that ends in 3 or more becomes at least three billion.
mistakes:
  - Checking for overflow after it has happened.
  - Assuming that the remainder of a negative number has the same sign in every language.
hints:
  - How can arithmetic give you the last digit of a number, and put a digit on the end of another?
  - Move one digit at a time from the reading to the result.
  - Try a negative reading, one that ends in zeros, and `-2**31`.
  - How large can the result be before multiplying it by ten becomes unsafe?
follow_ups:
  - question: Why not check the result once at the end?
    answer: >-
      In a 32-bit type the value has overflowed by then. It may have wrapped round to a number that looks valid,
      so the check must come first.
    key_points:
      - text: The value has already overflowed by the end.
        also:
          - It is too late by then.
          - The true result cannot be stored.
      - text: A wrapped value can look valid.
        also:
          - It wraps back into range.
          - An int is never seen to exceed its own maximum.
  - question: Why is it risky to take the absolute value of the reading first?
    answer: The range has one more negative number than positive. Negating the smallest integer therefore overflows.
    key_points:
      - text: The range has one more negative number than positive.
        also:
          - Two's complement is not symmetric.
          - The minimum has no positive counterpart.
      - text: Negating the smallest integer overflows.
        also:
          - Abs of the minimum stays negative.
          - It does not fit once the sign is removed.
wrong:
  - why: It never checks the range.
    code: |-
      def true_reading(reading: int) -> int:
          turned = int(str(abs(reading))[::-1])
          return -turned if reading < 0 else turned
  - why: It checks only the upper limit.
    code: |-
      def true_reading(reading: int) -> int:
          sign = -1 if reading < 0 else 1
          turned = 0
          while reading:
              if turned > (2**31 - 1) // 10:
                  return 0
              digit = reading % (10 * sign)
              turned = turned * 10 + digit
              reading = (reading - digit) // 10
          return turned
  - why: It refuses results that just fit.
    code: |-
      def true_reading(reading: int) -> int:
          sign = -1 if reading < 0 else 1
          turned = 0
          while reading:
              if abs(turned) >= (2**31 - 1) // 10:
                  return 0
              digit = reading % (10 * sign)
              turned = turned * 10 + digit
              reading = (reading - digit) // 10
          return turned
