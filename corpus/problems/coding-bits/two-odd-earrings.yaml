id: code/two-odd-earrings
language: python
title: Two odd earrings
difficulty: medium
patterns: [coding-bits]
question: >-
  A jeweller tips out a tray of earrings, each stamped with the code of its design. Every design is there as
  exactly one pair, except for two designs that have a single earring each. Given the `codes`, in no particular
  order, return the codes of the two odd earrings, the smaller first. Aim for linear time and constant extra
  space.
constraints:
  - '`2 <= len(codes) <= 100_000`'
  - Each code is an integer from `0` to `10**9`.
  - Exactly two codes appear once, and every other exactly twice.
signature: |-
  odd_earrings(codes: int[]) -> int[]
samples:
  - args: [[7, 12, 4, 7, 9, 4]]
    expected: [9, 12]
    explanation: Designs 4 and 7 are pairs, which leaves 9 and 12.
  - args: [[20, 3]]
    expected: [3, 20]
    explanation: Both earrings are odd, and the smaller code comes first.
hidden:
  - edge: negatives
    args: [[1, 0]]
    expected: [0, 1]
  - edge: negatives
    args: [[0, 6, 0, 10]]
    expected: [6, 10]
  - edge: negatives
    args: [[5, 8, 5, 0]]
    expected: [0, 8]
  - edge: typical
    args: [[11, 2, 30, 2, 15, 11, 6, 15]]
    expected: [6, 30]
  - edge: order
    args: [[1, 2, 9, 9]]
    expected: [1, 2]
  - edge: order
    args: [[3, 3, 5, 5, 24, 8]]
    expected: [8, 24]
  - edge: duplicates
    args: [[1, 2, 3, 4, 5, 1, 4, 5]]
    expected: [2, 3]
  - edge: duplicates
    args: [[6, 3, 5, 6]]
    expected: [3, 5]
  - edge: boundary
    args: [[536870913, 1000000000, 1, 1000000000]]
    expected: [1, 536870913]
  - edge: boundary
    args: [[1000000000, 7, 999999999, 7]]
    expected: [999999999, 1000000000]
reference: |-
  def odd_earrings(codes: list[int]) -> list[int]:
      both = 0
      for code in codes:
          both ^= code
      differing_bit = both & -both
      one = 0
      for code in codes:
          if code & differing_bit:
              one ^= code
      return sorted([one, both ^ one])
references:
  java: |-
    class Solution {
        public int[] oddEarrings(int[] codes) {
            int both = 0;
            for (int code : codes) {
                both ^= code;
            }
            int differingBit = both & -both;
            int one = 0;
            for (int code : codes) {
                if ((code & differingBit) != 0) {
                    one ^= code;
                }
            }
            int other = both ^ one;
            return new int[] {Math.min(one, other), Math.max(one, other)};
        }
    }
  javascript: |-
    function oddEarrings(codes) {
      const both = codes.reduce((total, code) => total ^ code, 0);
      const differingBit = both & -both;
      let one = 0;
      for (const code of codes) {
        if (code & differingBit) {
          one ^= code;
        }
      }
      const other = both ^ one;
      return [Math.min(one, other), Math.max(one, other)];
    }
  typescript: |-
    function oddEarrings(codes: number[]): number[] {
      const both = codes.reduce((total, code) => total ^ code, 0);
      const differingBit = both & -both;
      let one = 0;
      for (const code of codes) {
        if (code & differingBit) {
          one ^= code;
        }
      }
      const other = both ^ one;
      return [Math.min(one, other), Math.max(one, other)];
    }
  cpp: |-
    class Solution {
    public:
        vector<int> oddEarrings(vector<int>& codes) {
            int both = 0;
            for (int code : codes) {
                both ^= code;
            }
            int differingBit = both & -both;
            int one = 0;
            for (int code : codes) {
                if (code & differingBit) {
                    one ^= code;
                }
            }
            int other = both ^ one;
            return {min(one, other), max(one, other)};
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      designs = rng.sample(range(32), rng.randint(2, 7))
      codes = designs + designs[2:]
      rng.shuffle(codes)
      return [codes]


  def scaled(n, rng):
      # The odd earrings come last, so a search for them cannot stop early.
      paired = rng.sample(range(n), n // 2 - 1)
      return [paired + paired[::-1] + [n + 4, n]]
answer: >-
  XOR all the codes. The pairs cancel, which leaves the XOR of the two odd codes. Any set bit of that is a place
  where they differ, so split the codes by that bit. Each group holds whole pairs and one odd code, which XORing
  the group reveals. This takes O(n) time and O(1) space.
key_points:
  - text: XORing everything leaves the XOR of the two odd codes.
    also:
      - The pairs cancel, leaving a xor b.
      - First take the exclusive or of the whole list.
  - text: A set bit of that result splits the codes into two groups.
    also:
      - Partition on a bit where the two differ.
      - Use the lowest set bit as a mask.
  - text: XORing a group gives its odd code.
    also:
      - Each half has one unpaired number to find with xor.
      - Xor the two buckets separately.
misconceptions:
  - claim: Splitting the codes into odd and even always separates the two.
    correction: They may share their last bit, so the split must use a bit where they differ.
mistakes:
  - Testing against the whole XOR, and not one bit of it.
  - Returning the larger code first.
hints:
  - How would you find the odd earring if there were only one?
  - Try to split the tray so that pairs stay together and the two odd earrings are parted.
  - A code may be 0, and the two odd codes may differ only in a high bit.
  - What does a 1 in the XOR of all the codes tell you about the two that you want?
follow_ups:
  - question: Why does the split always work?
    answer: >-
      The two odd codes are different, so their XOR has a set bit, which puts them in different groups. Equal
      codes agree on every bit, so each pair stays together.
    key_points:
      - text: The odd codes differ in the chosen bit, so they are parted.
        also:
          - Only one of them has that bit.
          - They land in opposite groups.
      - text: Both codes of a pair go to the same group.
        also:
          - Duplicates have identical bits.
          - Pairs are never split up.
  - question: What if any number of designs could have a single earring?
    answer: >-
      Keep a set. Add a code when it is absent and remove it when it is present, so that the odd codes remain.
      This needs O(n) space.
    key_points:
      - text: A set tracks the codes that have no partner yet.
        also:
          - Count them in a hash map.
          - Toggle each code in a set.
      - text: It needs linear space.
        also:
          - Memory becomes O(n).
          - You give up constant space.
wrong:
  - why: It splits by the last bit, which the two may share.
    code: |-
      def odd_earrings(codes: list[int]) -> list[int]:
          both = 0
          for code in codes:
              both ^= code
          differing_bit = 1
          one = 0
          for code in codes:
              if code & differing_bit:
                  one ^= code
          return sorted([one, both ^ one])
  - why: It tests against the whole XOR, which both codes may overlap.
    code: |-
      def odd_earrings(codes: list[int]) -> list[int]:
          both = 0
          for code in codes:
              both ^= code
          differing_bit = both
          one = 0
          for code in codes:
              if code & differing_bit:
                  one ^= code
          return sorted([one, both ^ one])
  - why: It does not put the smaller code first.
    code: |-
      def odd_earrings(codes: list[int]) -> list[int]:
          both = 0
          for code in codes:
              both ^= code
          differing_bit = both & -both
          one = 0
          for code in codes:
              if code & differing_bit:
                  one ^= code
          return [one, both ^ one]
  - why: It counts each code with a fresh scan, which takes quadratic time.
    code: |-
      def odd_earrings(codes: list[int]) -> list[int]:
          return sorted(code for code in codes if codes.count(code) == 1)
