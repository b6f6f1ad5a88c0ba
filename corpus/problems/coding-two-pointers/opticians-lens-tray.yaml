id: code/opticians-lens-tray
language: python
title: Optician's lens tray
difficulty: medium
patterns: [coding-two-pointers]
question: >-
  An optician's tray holds lenses whose `powers` are in ascending order. Two lenses held together have the sum
  of their powers. Return the indices `[i, j]`, counting from 0 and with `i < j`, of two lenses that together
  make `needed`. If several pairs do, return the one whose indices are furthest apart. If none does, return an
  empty list. Use constant extra space.
constraints:
  - '`0 <= len(powers) <= 100_000`'
  - '`powers` may hold repeats.'
  - Each power and `needed` is an integer from `-10**9` to `10**9`.
signature: |-
  pick_lenses(powers: int[], needed: int) -> int[]
samples:
  - args: [[-3, 1, 4, 6, 12], 7]
    expected: [1, 3]
    explanation: The lenses at indices 1 and 3 have powers 1 and 6.
  - args: [[2, 3, 5, 6], 8]
    expected: [0, 3]
    explanation: Both 2 with 6 and 3 with 5 make 8, and the first pair is further apart.
hidden:
  - {edge: empty, args: [[], 0], expected: []}
  - {edge: single, args: [[4], 8], expected: []}
  - {edge: boundary, args: [[2, 9], 11], expected: [0, 1]}
  - {edge: no-answer, args: [[1, 3, 8], 6], expected: []}
  - {edge: no-answer, args: [[1, 2, 3, 4], 20], expected: []}
  - {edge: duplicates, args: [[1, 5, 5, 5, 12], 10], expected: [1, 3]}
  - {edge: ties, args: [[0, 2, 2, 4, 5, 7, 7, 15], 9], expected: [1, 6]}
  - {edge: negatives, args: [[-9, -6, -2, 0, 3], -8], expected: [1, 2]}
  - {edge: order, args: [[1, 2, 4, 20, 30], 50], expected: [3, 4]}
  - {edge: order, args: [[1, 2, 4, 20, 30], 3], expected: [0, 1]}
  - {edge: boundary, args: [[-1000000000, 0, 1000000000, 1000000000], 1000000000], expected: [1, 3]}
reference: |-
  def pick_lenses(powers: list[int], needed: int) -> list[int]:
      left, right = 0, len(powers) - 1
      while left < right:
          together = powers[left] + powers[right]
          if together == needed:
              return [left, right]
          if together < needed:
              left += 1
          else:
              right -= 1
      return []
references:
  java: |-
    class Solution {
        public int[] pickLenses(int[] powers, int needed) {
            int left = 0, right = powers.length - 1;
            while (left < right) {
                int together = powers[left] + powers[right];
                if (together == needed) return new int[] {left, right};
                if (together < needed) left++;
                else right--;
            }
            return new int[0];
        }
    }
  javascript: |-
    function pickLenses(powers, needed) {
      let left = 0, right = powers.length - 1;
      while (left < right) {
        const together = powers[left] + powers[right];
        if (together === needed) return [left, right];
        if (together < needed) left++;
        else right--;
      }
      return [];
    }
  typescript: |-
    function pickLenses(powers: number[], needed: number): number[] {
      let left = 0, right = powers.length - 1;
      while (left < right) {
        const together = powers[left] + powers[right];
        if (together === needed) return [left, right];
        if (together < needed) left++;
        else right--;
      }
      return [];
    }
  cpp: |-
    class Solution {
    public:
        vector<int> pickLenses(vector<int>& powers, int needed) {
            int left = 0, right = (int) powers.size() - 1;
            while (left < right) {
                int together = powers[left] + powers[right];
                if (together == needed) return {left, right};
                if (together < needed) left++;
                else right--;
            }
            return {};
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [sorted(rng.randint(-6, 9) for _ in range(rng.randint(0, 10))), rng.randint(-6, 12)]


  def scaled(n, rng):
      # Even powers never make an odd sum.
      return [list(range(0, 2 * n, 2)), 2 * n + 1]
answer: >-
  Start with a pointer at each end of the tray. If the two powers add up to too little, move the left pointer
  up; if to too much, move the right pointer down. The first match is the pair furthest apart, because only
  lenses with no partner have been passed. If the pointers meet, there is no pair. This takes O(n) time and O(1)
  space.
key_points:
  - text: Start with a pointer at each end of the tray.
    also:
      - Use left and right pointers.
      - Begin with the weakest and the strongest lens.
  - text: A sum that is too small moves the left pointer up.
    also:
      - Below the target, advance left.
      - Take a stronger low lens when the sum falls short.
  - text: A sum that is too large moves the right pointer down.
    also:
      - Above the target, decrement right.
      - Take a weaker high lens when the sum overshoots.
other_approaches:
  - answer: >-
      For each lens from the left, binary search the lenses after it for the last one with the power still
      needed, and return the first pair found. This takes O(n log n) time and O(1) space.
    key_points:
      - text: Each lens needs a partner with the target minus its power.
        also:
          - Work out the complement.
          - Fix one lens and see what is missing.
      - text: A binary search looks for that partner.
        also:
          - Bisect the rest of the list.
          - Halve the later lenses to find it.
misconceptions:
  - claim: A hash map of the powers seen meets the limit on space.
    correction: The map can grow to hold every lens, which is O(n) space.
mistakes:
  - Letting the pointers meet pairs a lens with itself.
  - Moving both pointers at once can skip the answer.
hints:
  - What does the order of the tray tell you when a pair's sum is too small?
  - Begin with the two lenses that are furthest apart.
  - A lens cannot pair with itself, but two lenses may have the same power.
  - If the weakest lens falls short even with the strongest, it is of no use with any other.
follow_ups:
  - question: Why is it safe to move past the left lens when the sum is too small?
    answer: >-
      The right lens is the strongest one still in play, because the tray is sorted. Any other partner gives a
      sum that is no larger, so the left lens can be in no pair.
    key_points:
      - text: The right lens is the strongest that remains.
        also:
          - The list is sorted, so it is the maximum left.
          - No remaining partner is bigger.
      - text: No other partner can bring the left lens up to the target.
        also:
          - Every other sum is too small as well.
          - That lens cannot be in any answer.
  - question: What if you had to find the pair whose sum is closest to the power needed?
    answer: >-
      Move the two pointers in the same way. At each step compare the sum's distance from the target with the
      best so far, and keep the closer pair.
    key_points:
      - text: The pointers move in the same way.
        also:
          - Use the same two-pointer scan.
          - Still go up when too small and down when too large.
      - text: The pair with the smallest difference so far is kept.
        also:
          - Track the minimum absolute gap.
          - Remember the nearest sum seen.
wrong:
  - why: It lets the pointers meet, so a lens can pair with itself.
    code: |-
      def pick_lenses(powers: list[int], needed: int) -> list[int]:
          left, right = 0, len(powers) - 1
          while left <= right:
              together = powers[left] + powers[right]
              if together == needed:
                  return [left, right]
              if together < needed:
                  left += 1
              else:
                  right -= 1
          return []
  - why: It tries every pair, which takes quadratic time.
    code: |-
      def pick_lenses(powers: list[int], needed: int) -> list[int]:
          for i in range(len(powers)):
              for j in range(len(powers) - 1, i, -1):
                  if powers[i] + powers[j] == needed:
                      return [i, j]
          return []
