id: code/the-lost-raffle-stub
language: python
title: The lost raffle stub
difficulty: easy
patterns: [coding-bits, coding-maths]
question: >-
  A book of raffle tickets is numbered from 0 to `n`, both included, and all of them were sold. The drum holds
  only `n` stubs, so one has been lost. Given the numbers on the `stubs` in the drum, in no particular order,
  return the number on the lost one. With an empty list, that is 0. Aim for linear time and constant extra space.
constraints:
  - '`n` is the length of `stubs`, and `0 <= n <= 100_000`.'
  - The stubs are different integers from `0` to `n`.
signature: |-
  lost_stub(stubs: int[]) -> int
samples:
  - args: [[4, 0, 1, 3]]
    expected: 2
    explanation: The book ran from 0 to 4, and 2 is not in the drum.
  - args: [[2, 0, 1]]
    expected: 3
    explanation: The book ran from 0 to 3, and its last stub is lost.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[0]]
    expected: 1
  - edge: single
    args: [[1]]
    expected: 0
  - edge: typical
    args: [[7, 2, 0, 5, 1, 8, 3, 4]]
    expected: 6
  - edge: boundary
    args: [[3, 1, 4, 2]]
    expected: 0
  - edge: boundary
    args: [[0, 1, 2, 3, 4]]
    expected: 5
  - edge: order
    args: [[6, 5, 4, 3, 2, 0]]
    expected: 1
  - edge: order
    args: [[0, 1, 2, 3, 4, 5, 7]]
    expected: 6
reference: |-
  def lost_stub(stubs: list[int]) -> int:
      lost = len(stubs)
      for index, stub in enumerate(stubs):
          lost ^= index ^ stub
      return lost
references:
  java: |-
    class Solution {
        public int lostStub(int[] stubs) {
            int lost = stubs.length;
            for (int index = 0; index < stubs.length; index++) {
                lost ^= index ^ stubs[index];
            }
            return lost;
        }
    }
  javascript: |-
    function lostStub(stubs) {
      return stubs.reduce((lost, stub, index) => lost ^ index ^ stub, stubs.length);
    }
  typescript: |-
    function lostStub(stubs: number[]): number {
      return stubs.reduce((lost, stub, index) => lost ^ index ^ stub, stubs.length);
    }
  cpp: |-
    class Solution {
    public:
        int lostStub(vector<int>& stubs) {
            int count = stubs.size();
            int lost = count;
            for (int index = 0; index < count; index++) {
                lost ^= index ^ stubs[index];
            }
            return lost;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      count = rng.randint(0, 12)
      return [rng.sample(range(count + 1), count)]


  def scaled(n, rng):
      # The lost number is high, so a search from 0 cannot stop early.
      stubs = [*range(n - 1), n]
      rng.shuffle(stubs)
      return [stubs]
answer: >-
  XOR together every number from 0 to n and every stub. The indices supply 0 to n - 1, and the length supplies n.
  Each number in the drum then appears twice and cancels, which leaves the lost one. This takes O(n) time and O(1)
  space.
key_points:
  - text: The stubs are XORed with every number from 0 to n.
    also:
      - Xor the indices and the values together.
      - Take the exclusive or of the full range and the list.
  - text: Numbers that are present cancel, which leaves the lost one.
    also:
      - Matching values xor to zero.
      - Only the missing number has no partner.
other_approaches:
  - answer: >-
      The numbers from 0 to n add up to n(n + 1) / 2. Subtract the sum of the stubs, and what is left is the lost
      number. This takes O(n) time and O(1) space.
    key_points:
      - text: The sum of the full range is worked out.
        also:
          - Use the formula n times n plus one over two.
          - Total the numbers from 0 to n.
      - text: Subtracting the sum of the stubs gives the lost number.
        also:
          - Take away the actual total.
          - The difference between the sums is the answer.
misconceptions:
  - claim: The lost number always lies between the smallest and the largest stubs.
    correction: It may be 0 or n, and then the stubs have no gap.
mistakes:
  - Leaving n itself out of the range.
  - Searching the list for each number in turn takes quadratic time.
hints:
  - What do you know about the full book without looking in the drum?
  - Boil the full book and the drum down to one value each, and compare them.
  - The lost stub may be the first or the last in the book.
  - Combine both lots of numbers so that any number in both drops out.
follow_ups:
  - question: Why might XOR be safer than comparing two sums?
    answer: >-
      The sum grows with the square of n, and can overflow a 32-bit integer. XOR has no carries, so it never needs
      more bits than its inputs.
    key_points:
      - text: The sum can overflow.
        also:
          - The total may not fit in an int.
          - Multiplying n by n plus one gets too big.
      - text: XOR never needs more bits than its inputs.
        also:
          - There are no carries.
          - Xor stays within the same width.
  - question: What if the stubs were already sorted?
    answer: >-
      Before the gap each stub equals its index, and after it none does. Binary search finds the first that
      differs in O(log n) time.
    key_points:
      - text: Stubs equal their indices only before the gap.
        also:
          - Compare the value with its position.
          - After the missing number everything is one too high.
      - text: Binary search finds the first mismatch.
        also:
          - Bisect for the gap.
          - Halve the range each time.
wrong:
  - why: It leaves n itself out of the range.
    code: |-
      def lost_stub(stubs: list[int]) -> int:
          lost = 0
          for index, stub in enumerate(stubs):
              lost ^= index ^ stub
          return lost
  - why: It searches the list for each number, which takes quadratic time.
    code: |-
      def lost_stub(stubs: list[int]) -> int:
          for ticket in range(len(stubs)):
              if ticket not in stubs:
                  return ticket
          return len(stubs)
