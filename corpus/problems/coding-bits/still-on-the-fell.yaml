id: code/still-on-the-fell
language: python
title: Still on the fell
difficulty: easy
patterns: [coding-bits, coding-hashing]
question: >-
  Each runner in a fell race wears a different number. A marshal writes it in `log` when the runner sets off, and
  again when they come back. At dusk every number is in the log twice, except one that is there once. Return the
  number of the runner who is still out. Aim for linear time and constant extra space.
constraints:
  - '`1 <= len(log) <= 100_000`'
  - Each number is an integer from `0` to `10**9`.
  - Exactly one number appears once, and every other exactly twice.
signature: |-
  runner_still_out(log: int[]) -> int
samples:
  - args: [[14, 8, 31, 8, 14]]
    expected: 31
    explanation: Runners 8 and 14 have both come back.
  - args: [[6, 2, 2]]
    expected: 6
    explanation: Runner 6 set off first, and has no second entry.
hidden:
  - edge: single
    args: [[42]]
    expected: 42
  - edge: typical
    args: [[5, 9, 12, 9, 3, 5, 3]]
    expected: 12
  - edge: order
    args: [[1, 1, 2, 2, 7]]
    expected: 7
  - edge: order
    args: [[4, 10, 11, 12, 12, 11, 10]]
    expected: 4
  - edge: negatives
    args: [[3, 0, 3]]
    expected: 0
  - edge: negatives
    args: [[0, 17, 0]]
    expected: 17
  - edge: duplicates
    args: [[1, 2, 3, 1, 2]]
    expected: 3
  - edge: boundary
    args: [[1000000000, 999999999, 999999998, 1000000000, 999999998]]
    expected: 999999999
reference: |-
  def runner_still_out(log: list[int]) -> int:
      unmatched = 0
      for runner in log:
          unmatched ^= runner
      return unmatched
references:
  java: |-
    class Solution {
        public int runnerStillOut(int[] log) {
            int unmatched = 0;
            for (int runner : log) {
                unmatched ^= runner;
            }
            return unmatched;
        }
    }
  javascript: |-
    function runnerStillOut(log) {
      return log.reduce((unmatched, runner) => unmatched ^ runner, 0);
    }
  typescript: |-
    function runnerStillOut(log: number[]): number {
      return log.reduce((unmatched, runner) => unmatched ^ runner, 0);
    }
  cpp: |-
    class Solution {
    public:
        int runnerStillOut(vector<int>& log) {
            int unmatched = 0;
            for (int runner : log) {
                unmatched ^= runner;
            }
            return unmatched;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      runners = rng.sample(range(20), rng.randint(1, 6))
      log = runners + runners[1:]
      rng.shuffle(log)
      return [log]


  def scaled(n, rng):
      # The lone runner comes last, so a search for them cannot stop early.
      home = rng.sample(range(n), (n - 1) // 2)
      return [home + home[::-1] + [n]]
answer: >-
  XOR all the numbers in the log together. A number XORed with itself is zero, and the order does not matter, so
  every pair cancels and only the lone number is left. This takes O(n) time and O(1) space.
key_points:
  - text: All the numbers are combined with XOR.
    also:
      - Keep a running exclusive or.
      - Fold the list with xor.
  - text: Equal numbers cancel, which leaves the lone one.
    also:
      - A value xor itself is zero.
      - The pairs wipe each other out.
misconceptions:
  - claim: The two entries of a pair must be next to each other to cancel.
    correction: XOR gives the same result in any order, so they may be anywhere.
mistakes:
  - Counting each number's entries with a fresh scan takes quadratic time.
  - Keeping a set of runners takes linear space.
hints:
  - Do you need to remember who is out, or only to make a second entry undo the first?
  - Keep one running value, and look for an operation that is its own inverse.
  - The log may have one entry, and a runner may wear 0.
  - Think about what happens to a bit that is flipped twice.
follow_ups:
  - question: Why does the order of the log not matter?
    answer: >-
      XOR is commutative and associative. The entries can therefore be regrouped into pairs, each of which gives
      zero.
    key_points:
      - text: XOR is commutative and associative.
        also:
          - You can reorder the operands freely.
          - Xor gives the same result in any order.
      - text: The entries can be regrouped into pairs that give zero.
        also:
          - Each pair still cancels.
          - Every duplicate meets its twin and vanishes.
  - question: What if every other number appeared three times?
    answer: >-
      Count how many entries have each bit set. Take each count modulo three, and the remainders are the bits of
      the lone number.
    key_points:
      - text: Count the entries that have each bit set.
        also:
          - Sum the ones in every bit position.
          - Keep a tally for each bit.
      - text: Each count modulo three gives a bit of the answer.
        also:
          - Take the totals mod 3.
          - Keep the bits whose count is not a multiple of three.
wrong:
  - why: It adds and subtracts in turn, which needs each pair to be side by side.
    code: |-
      def runner_still_out(log: list[int]) -> int:
          return abs(sum(log[::2]) - sum(log[1::2]))
  - why: It counts each number with a fresh scan, which takes quadratic time.
    code: |-
      def runner_still_out(log: list[int]) -> int:
          for runner in log:
              if log.count(runner) == 1:
                  return runner
          return 0
