id: code/chain-of-amplifiers
language: python
title: Chain of amplifiers
difficulty: medium
patterns: [coding-maths, coding-bits]
question: >-
  Each amplifier in a chain multiplies a signal by `gain`, which is negative if it also flips the signal. Return
  the overall gain of `stages` amplifiers, which is `gain` to the power of `stages`. No stages give 1. A negative
  count means undoing that many stages, each of which divides by `gain`. Do not use a built-in power, exponential
  or logarithm. A result within one part in a million, or within 0.00001, is accepted.
constraints:
  - '`gain` is not 0, and its size is from 0.01 to 100.'
  - '`-2**31 <= stages <= 2**31 - 1`'
  - The size of the result is at most `10**12`.
banned_libraries:
  python: [builtins.pow, math.pow, math.exp]
  java: [Math.pow, StrictMath.pow, Math.exp]
  javascript: [Math.pow, Math.exp]
  cpp: [pow, powl, exp]
signature: |-
  overall_gain(gain: double, stages: int) -> double
samples:
  - args: [1.5, 3]
    expected: 3.375
    explanation: The signal is multiplied by 1.5 three times.
  - args: [4.0, -2]
    expected: 0.0625
    explanation: Undoing two stages divides by 4 twice.
hidden:
  - edge: empty
    args: [7.25, 0]
    expected: 1.0
  - edge: single
    args: [0.3, 1]
    expected: 0.3
  - edge: typical
    args: [3.0, 13]
    expected: 1594323.0
  - edge: typical
    args: [1.1, 4]
    expected: 1.4641
  - edge: negatives
    args: [-2.0, 5]
    expected: -32.0
  - edge: negatives
    args: [-2.0, 6]
    expected: 64.0
  - edge: negatives
    args: [-0.5, -3]
    expected: -8.0
  - edge: negatives
    args: [8.0, -1]
    expected: 0.125
  - edge: boundary
    args: [100.0, 6]
    expected: 1000000000000.0
  - edge: large
    args: [-1.0, 2147483647]
    expected: -1.0
  - edge: large
    args: [-1.0, -2147483648]
    expected: 1.0
  - edge: boundary
    args: [3.0, -2147483648]
    expected: 0.0
reference: |-
  def overall_gain(gain: float, stages: int) -> float:
      factor = gain if stages >= 0 else 1 / gain
      remaining = abs(stages)
      overall = 1.0
      while remaining:
          if remaining % 2:
              overall *= factor
          factor *= factor
          remaining //= 2
      return overall
references:
  java: |-
    class Solution {
        public double overallGain(double gain, int stages) {
            double factor = stages >= 0 ? gain : 1 / gain;
            double overall = 1;
            for (long remaining = Math.abs((long) stages); remaining > 0; remaining /= 2) {
                if (remaining % 2 == 1) {
                    overall *= factor;
                }
                factor *= factor;
            }
            return overall;
        }
    }
  javascript: |-
    function overallGain(gain, stages) {
      let factor = stages >= 0 ? gain : 1 / gain;
      let overall = 1;
      for (let remaining = Math.abs(stages); remaining > 0; remaining = Math.floor(remaining / 2)) {
        if (remaining % 2 === 1) {
          overall *= factor;
        }
        factor *= factor;
      }
      return overall;
    }
  typescript: |-
    function overallGain(gain: number, stages: number): number {
      let factor = stages >= 0 ? gain : 1 / gain;
      let overall = 1;
      for (let remaining = Math.abs(stages); remaining > 0; remaining = Math.floor(remaining / 2)) {
        if (remaining % 2 === 1) {
          overall *= factor;
        }
        factor *= factor;
      }
      return overall;
    }
  cpp: |-
    class Solution {
    public:
        double overallGain(double gain, int stages) {
            double factor = stages >= 0 ? gain : 1 / gain;
            double overall = 1;
            for (long long remaining = llabs(stages); remaining > 0; remaining /= 2) {
                if (remaining % 2 == 1) {
                    overall *= factor;
                }
                factor *= factor;
            }
            return overall;
        }
    };
target:
  time: O(log n)
  space: O(1)
  growth: sublinear
  large: 100000
inputs: |-
  def random_args(rng):
      return [rng.choice([-1, 1]) * rng.randint(2, 30) / 10, rng.randint(-12, 12)]


  def scaled(n, rng):
      # The result stays near 2.718, so nothing can stop early at zero or one.
      return [1 + 1 / (100 * n), 100 * n]
answer: >-
  Use repeated squaring. For a negative count, take the reciprocal of the gain and make the count positive. In
  each round, multiply the result by the current factor if the count is odd, then square the factor and halve the
  count. This takes O(log n) time and O(1) space.
key_points:
  - text: The factor is squared while the count is halved.
    also:
      - Use exponentiation by squaring.
      - Work out half the power and square it.
  - text: An odd count multiplies in one extra factor.
    also:
      - Multiply the result when the low bit is set.
      - Take out one more x for an odd exponent.
  - text: A negative count uses the reciprocal.
    also:
      - Invert the base.
      - Return one over the positive power.
misconceptions:
  - claim: Splitting the power into two recursive halves is enough to make it logarithmic.
    correction: Working out both halves is still linear. The half must be worked out once and squared.
mistakes:
  - Multiplying once for each stage, of which there may be two billion.
  - Negating `-2**31` in a 32-bit integer.
hints:
  - If you knew the gain of 50 stages, how quickly could you get that of 100?
  - Make the number of stages much smaller in every step.
  - The count may be zero, odd or negative, and `-2**31` has no positive twin in 32 bits.
  - Two amplifiers act as one whose gain is the square. What happens to one that is left over?
follow_ups:
  - question: Why does it take only a logarithmic number of steps?
    answer: >-
      Each round halves the count, so there is one round for each of its binary digits. A round needs at most two
      multiplications.
    key_points:
      - text: Each round halves the count.
        also:
          - There is one step for each bit.
          - The exponent is divided by two every time.
      - text: A round does a constant amount of work.
        also:
          - It is at most two multiplications.
          - Each step is O(1).
  - question: How would you find a huge power of an integer, modulo another?
    answer: >-
      Use the same squaring, and take the remainder after every multiplication. The numbers then stay small,
      though the type must hold the product of two remainders.
    key_points:
      - text: The remainder is taken after every multiplication.
        also:
          - Reduce mod m at each step.
          - Apply the modulus as you square.
      - text: The numbers stay small enough not to overflow.
        also:
          - Values never pass the modulus squared.
          - Use a long for the products.
wrong:
  - why: It ignores the sign of the count.
    code: |-
      def overall_gain(gain: float, stages: int) -> float:
          factor = gain
          remaining = abs(stages)
          overall = 1.0
          while remaining:
              if remaining % 2:
                  overall *= factor
              factor *= factor
              remaining //= 2
          return overall
  - why: It squares the factor before using it.
    code: |-
      def overall_gain(gain: float, stages: int) -> float:
          factor = gain if stages >= 0 else 1 / gain
          remaining = abs(stages)
          overall = 1.0
          while remaining:
              factor *= factor
              if remaining % 2:
                  overall *= factor
              remaining //= 2
          return overall
