id: code/loudest-run-of-pedals
language: python
title: Loudest run of pedals
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  A guitarist's effect pedals sit in a row. Pedal `i` multiplies the signal by `gains[i]`: a negative gain also
  turns the signal upside down, and a gain of 0 mutes it. She plays through one unbroken run of at least one
  pedal, whose overall gain is the product of its gains. Return the highest overall gain of any run. The sign
  counts, so 2 is higher than -5. If there are no pedals, return 0.
constraints:
  - '`0 <= len(gains) <= 100_000`'
  - '`-10 <= gains[i] <= 10`'
  - The product of every run is from `-10**15` to `10**15`.
signature: |-
  highest_gain(gains: int[]) -> long
samples:
  - args: [[3, -2, 2, -4, -1]]
    expected: 48
    explanation: The first four pedals give 48, because their two negative gains cancel.
  - args: [[-5, 0, -3]]
    expected: 0
    explanation: The two negative gains cannot be joined without the mute between them.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[-7]]
    expected: -7
  - edge: single
    args: [[4]]
    expected: 4
  - edge: negatives
    args: [[-2, -3, -4]]
    expected: 12
  - edge: negatives
    args: [[0, 0]]
    expected: 0
  - edge: negatives
    args: [[2, 3, 0, -4, -5, 0, 7]]
    expected: 20
  - edge: duplicates
    args: [[-1, -1, -1, -1]]
    expected: 1
  - edge: order
    args: [[-3, 2, 5]]
    expected: 10
  - edge: order
    args: [[6, -1, 2]]
    expected: 6
  - edge: typical
    args: [[2, -5, -2, -4, 3]]
    expected: 24
  - edge: boundary
    args: [[-10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, -10]]
    expected: 1000000000000000
reference: |-
  def highest_gain(gains: list[int]) -> int:
      if not gains:
          return 0
      best = gains[0]
      # The highest and lowest products of a run that ends at the current pedal.
      highest = lowest = 1
      for gain in gains:
          options = (gain, highest * gain, lowest * gain)
          highest, lowest = max(options), min(options)
          best = max(best, highest)
      return best
references:
  java: |-
    class Solution {
        public long highestGain(int[] gains) {
            if (gains.length == 0) return 0;
            long best = gains[0];
            // The highest and lowest products of a run that ends at the current pedal.
            long highest = 1, lowest = 1;
            for (int gain : gains) {
                long fromHighest = highest * gain, fromLowest = lowest * gain;
                highest = Math.max(gain, Math.max(fromHighest, fromLowest));
                lowest = Math.min(gain, Math.min(fromHighest, fromLowest));
                best = Math.max(best, highest);
            }
            return best;
        }
    }
  javascript: |-
    function highestGain(gains) {
      if (gains.length === 0) return 0;
      let best = gains[0];
      // The highest and lowest products of a run that ends at the current pedal.
      let highest = 1;
      let lowest = 1;
      for (const gain of gains) {
        const fromHighest = highest * gain;
        const fromLowest = lowest * gain;
        highest = Math.max(gain, fromHighest, fromLowest);
        lowest = Math.min(gain, fromHighest, fromLowest);
        best = Math.max(best, highest);
      }
      return best;
    }
  typescript: |-
    function highestGain(gains: number[]): number {
      if (gains.length === 0) return 0;
      let best = gains[0];
      // The highest and lowest products of a run that ends at the current pedal.
      let highest = 1;
      let lowest = 1;
      for (const gain of gains) {
        const fromHighest = highest * gain;
        const fromLowest = lowest * gain;
        highest = Math.max(gain, fromHighest, fromLowest);
        lowest = Math.min(gain, fromHighest, fromLowest);
        best = Math.max(best, highest);
      }
      return best;
    }
  cpp: |-
    class Solution {
    public:
        long long highestGain(vector<int>& gains) {
            if (gains.empty()) return 0;
            long long best = gains[0];
            // The highest and lowest products of a run that ends at the current pedal.
            long long highest = 1, lowest = 1;
            for (long long gain : gains) {
                long long fromHighest = highest * gain, fromLowest = lowest * gain;
                highest = max({gain, fromHighest, fromLowest});
                lowest = min({gain, fromHighest, fromLowest});
                best = max(best, highest);
            }
            return best;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(-4, 4) for _ in range(rng.randint(0, 9))]]


  def scaled(n, rng):
      # Only a few gains are larger than 1, so that every product stays in range.
      gains = rng.choices([-1, 1], k=n)
      for index in rng.sample(range(n), 6):
          gains[index] *= 2
      return [gains]
answer: >-
  Go along the row, keeping both the highest and the lowest product of a run that ends at the current pedal,
  because a negative gain turns the lowest into the highest. Each pedal either starts a new run or extends one
  of those two. The answer is the highest product seen at any pedal. This takes O(n) time and O(1) space.
key_points:
  - text: Both the highest and the lowest product ending at each pedal are kept.
    also:
      - Track the running max and min.
      - Remember the most negative product too, since a negative flips it.
  - text: Each pedal either starts a new run or extends a previous one.
    also:
      - Compare the number alone with the number times the old max and min.
      - Restart here or multiply on.
other_approaches:
  - answer: >-
      Keep a running product from the left and another from the right, starting each again after a 0. Between
      zeros, the best run always reaches one end, so the highest of these products is the answer. This takes
      O(n) time.
    key_points:
      - text: Running products are taken from the left and from the right.
        also:
          - Use prefix and suffix products.
          - Scan in both directions and keep the max.
      - text: A running product starts again after a 0.
        also:
          - Reset to 1 at zeros.
          - Treat each zero as splitting the list.
misconceptions:
  - claim: Keeping only the highest product so far is enough, as it is for sums.
    correction: A very negative product becomes the highest as soon as another negative gain follows.
mistakes:
  - Working out the new lowest product from the highest that has just been updated.
  - Starting the best at 0 or 1, which is wrong for a lone negative gain.
hints:
  - When can a very low product turn out to be useful?
  - Think about the runs that end at each pedal, and what the next pedal does to them.
  - A 0 cuts the row in two, and the answer may be negative.
  - 'Carry two products along the row: the highest and the lowest that end here.'
follow_ups:
  - question: Why does a gain of 0 need no special case?
    answer: >-
      It makes both the highest and the lowest product 0. The next pedal can always start a new run on its own,
      so nothing after the 0 is lost.
    key_points:
      - text: A 0 makes both running products 0.
        also:
          - The max and min reset to zero.
          - Every run through it has product zero.
      - text: The next pedal can start a new run on its own.
        also:
          - The number alone is always a candidate.
          - It restarts after the zero.
  - question: Why is one running value enough for the largest sum, but not for the largest product?
    answer: >-
      Adding a number keeps the order of the sums, so the highest stays the highest. Multiplying by a negative
      number reverses the order, so the lowest is needed too.
    key_points:
      - text: Adding a number keeps the order of the sums.
        also:
          - The best sum stays best after adding.
          - A smaller sum can never overtake a larger one.
      - text: Multiplying by a negative number reverses the order.
        also:
          - A negative swaps the max and the min.
          - The smallest product can become the largest.
wrong:
  - why: Keeps only the highest product.
    code: |-
      def highest_gain(gains: list[int]) -> int:
          if not gains:
              return 0
          best = gains[0]
          # The highest and lowest products of a run that ends at the current pedal.
          highest = lowest = 1
          for gain in gains:
              options = (gain, highest * gain)
              highest, lowest = max(options), min(options)
              best = max(best, highest)
          return best
  - why: Never returns a negative gain.
    code: |-
      def highest_gain(gains: list[int]) -> int:
          if not gains:
              return 0
          best = 0
          # The highest and lowest products of a run that ends at the current pedal.
          highest = lowest = 1
          for gain in gains:
              options = (gain, highest * gain, lowest * gain)
              highest, lowest = max(options), min(options)
              best = max(best, highest)
          return best
  - why: Tries every run, which takes quadratic time.
    code: |-
      def highest_gain(gains):
          best = gains[0] if gains else 0
          for start in range(len(gains)):
              product = 1
              for gain in gains[start:]:
                  product *= gain
                  if product > best:
                      best = product
          return best
