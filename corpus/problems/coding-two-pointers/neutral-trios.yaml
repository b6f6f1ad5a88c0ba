id: code/neutral-trios
language: python
title: Neutral trios
difficulty: medium
patterns: [coding-two-pointers]
question: >-
  A lab has particles with the given integer `charges`. A trio is neutral if its three different particles
  have charges that add up to 0. Return every neutral trio as a list of three charges. Trios with the same
  three charges count as one, and must appear only once. The trios, and the charges in each, may come in any
  order. Return `[]` if there are none.
constraints:
  - '`0 <= len(charges) <= 2_000`'
  - Each charge is from `-10**6` to `10**6`, and charges may repeat.
signature: |-
  neutral_trios(charges: int[]) -> int[][]
interface:
  order: any-nested
samples:
  - args: [[3, -5, 2, -6, 3]]
    expected: [[-6, 3, 3], [-5, 2, 3]]
    explanation: Either 3 completes the trio with -5 and 2, but that trio is listed once.
  - args: [[4, -2, 7]]
    expected: []
    explanation: The charge -2 cannot be used twice.
hidden:
  - edge: empty
    args: [[]]
    expected: []
  - edge: single
    args: [[0]]
    expected: []
  - edge: boundary
    args: [[0, 0]]
    expected: []
  - edge: duplicates
    args: [[0, 0, 0, 0, 0]]
    expected: [[0, 0, 0]]
  - edge: duplicates
    args: [[-4, 1, 1, 3, 3]]
    expected: [[-4, 1, 3]]
  - edge: duplicates
    args: [[-3, -3, 6, 6]]
    expected: [[-3, -3, 6]]
  - edge: negatives
    args: [[-1, -2, -3]]
    expected: []
  - edge: no-answer
    args: [[1, 2, -9, 5]]
    expected: []
  - edge: typical
    args: [[-7, 1, 6, 2, 5, 3, 4, 0]]
    expected: [[-7, 1, 6], [-7, 2, 5], [-7, 3, 4]]
  - edge: order
    args: [[9, 4, 0, -4, -5, -9]]
    expected: [[-9, 0, 9], [-5, -4, 9], [-4, 0, 4]]
reference: |-
  def neutral_trios(charges: list[int]) -> list[list[int]]:
      ordered = sorted(charges)
      trios = []
      for index, first in enumerate(ordered):
          if index > 0 and first == ordered[index - 1]:
              continue
          left, right = index + 1, len(ordered) - 1
          while left < right:
              total = first + ordered[left] + ordered[right]
              if total < 0:
                  left += 1
              elif total > 0:
                  right -= 1
              else:
                  trios.append([first, ordered[left], ordered[right]])
                  left += 1
                  while left < right and ordered[left] == ordered[left - 1]:
                      left += 1
      return trios
references:
  java: |-
    class Solution {
        public List<List<Integer>> neutralTrios(int[] charges) {
            Arrays.sort(charges);
            List<List<Integer>> trios = new ArrayList<>();
            for (int i = 0; i < charges.length; i++) {
                if (i > 0 && charges[i] == charges[i - 1]) continue;
                int left = i + 1, right = charges.length - 1;
                while (left < right) {
                    int total = charges[i] + charges[left] + charges[right];
                    if (total < 0) {
                        left++;
                    } else if (total > 0) {
                        right--;
                    } else {
                        trios.add(List.of(charges[i], charges[left], charges[right]));
                        left++;
                        while (left < right && charges[left] == charges[left - 1]) left++;
                    }
                }
            }
            return trios;
        }
    }
  javascript: |-
    function neutralTrios(charges) {
      charges.sort((a, b) => a - b);
      const trios = [];
      for (let i = 0; i < charges.length; i++) {
        if (i > 0 && charges[i] === charges[i - 1]) continue;
        let left = i + 1;
        let right = charges.length - 1;
        while (left < right) {
          const total = charges[i] + charges[left] + charges[right];
          if (total < 0) {
            left++;
          } else if (total > 0) {
            right--;
          } else {
            trios.push([charges[i], charges[left], charges[right]]);
            left++;
            while (left < right && charges[left] === charges[left - 1]) left++;
          }
        }
      }
      return trios;
    }
  typescript: |-
    function neutralTrios(charges: number[]): number[][] {
      charges.sort((a, b) => a - b);
      const trios: number[][] = [];
      for (let i = 0; i < charges.length; i++) {
        if (i > 0 && charges[i] === charges[i - 1]) continue;
        let left = i + 1;
        let right = charges.length - 1;
        while (left < right) {
          const total = charges[i] + charges[left] + charges[right];
          if (total < 0) {
            left++;
          } else if (total > 0) {
            right--;
          } else {
            trios.push([charges[i], charges[left], charges[right]]);
            left++;
            while (left < right && charges[left] === charges[left - 1]) left++;
          }
        }
      }
      return trios;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> neutralTrios(vector<int>& charges) {
            sort(charges.begin(), charges.end());
            int n = charges.size();
            vector<vector<int>> trios;
            for (int i = 0; i < n; i++) {
                if (i > 0 && charges[i] == charges[i - 1]) continue;
                int left = i + 1, right = n - 1;
                while (left < right) {
                    int total = charges[i] + charges[left] + charges[right];
                    if (total < 0) {
                        left++;
                    } else if (total > 0) {
                        right--;
                    } else {
                        trios.push_back({charges[i], charges[left], charges[right]});
                        left++;
                        while (left < right && charges[left] == charges[left - 1]) left++;
                    }
                }
            }
            return trios;
        }
    };
target:
  time: O(n^2)
  space: O(n)
  growth: quadratic
  large: 2000
inputs: |-
  def random_args(rng):
      return [[rng.randint(-6, 6) for _ in range(rng.randint(0, 10))]]


  def scaled(n, rng):
      # Three odd charges never add up to zero.
      return [[2 * charge + 1 for charge in rng.sample(range(-n, n), n)]]
answer: >-
  Sort the charges. Fix each charge in turn as the first of the trio, and search the rest with two pointers,
  one at each end. Move the left pointer up when the sum is too small and the right pointer down when it is
  too large. Skip repeated values so that no trio appears twice. This takes O(n^2) time, and O(n) space for
  the sorted copy.
key_points:
  - text: Sort the charges first.
    also:
      - Sort the array.
      - Put the numbers in order.
  - text: Fix one charge and find the other two with two pointers.
    also:
      - For each element, run left and right pointers over the rest.
      - Pick one number and close in on its partners from both ends.
  - text: Skip repeated values so that no trio appears twice.
    also:
      - Skip duplicates.
      - Step past equal neighbours to avoid repeating an answer.
other_approaches:
  - answer: >-
      Fix each charge in turn, and scan the later ones with a hash set of those seen, looking up the charge
      that would complete the trio. Store each trio sorted in a set to remove duplicates. This takes O(n^2)
      time.
    key_points:
      - text: Fix one charge and find the other two with a hash set.
        also:
          - Run a hashed two-sum for each element.
          - For each pair, look up the third number needed.
      - text: Store sorted trios in a set to remove duplicates.
        also:
          - Deduplicate with a set of tuples.
          - Keep each answer in a standard order so that repeats collapse.
misconceptions:
  - claim: Removing duplicate charges from the input first is safe.
    correction: A trio such as -6, 3, 3 needs two particles with the same charge.
mistakes:
  - Skipping repeats only for the first charge still lets a trio appear twice.
  - Stopping at the first match for a fixed charge misses other trios.
hints:
  - If one particle is chosen, what simpler problem is left?
  - Would the search be easier if the charges were in order?
  - A trio may hold equal charges, but the same trio must not be listed twice.
  - In an ordered range, the sum of the two ends tells you which end is of no use.
follow_ups:
  - question: Why is it safe to move the left pointer when the sum is too small?
    answer: >-
      The list is sorted, so the right pointer is at the largest remaining value. The left value falls short
      even with that, so it cannot make zero with any remaining partner.
    key_points:
      - text: The right pointer is at the largest remaining value.
        also:
          - The list is sorted, so other partners are no larger.
          - You have already tried the biggest partner.
      - text: The left value cannot make zero with any remaining partner.
        also:
          - No valid pair is lost.
          - Every other pairing with that number would be too small as well.
  - question: What if you needed four charges that add up to zero?
    answer: >-
      Fix two charges with nested loops and find the other two with two pointers, skipping repeats at each
      level. This takes O(n^3) time.
    key_points:
      - text: Fix two charges and find the other two with two pointers.
        also:
          - Add another outer loop.
          - Choose a fourth number and solve the trio problem on the rest.
      - text: The time becomes cubic.
        also:
          - It is O(n^3).
          - It costs another factor of n.
wrong:
  - why: It lists a trio again for each repeated charge.
    code: |-
      def neutral_trios(charges: list[int]) -> list[list[int]]:
          from itertools import combinations

          return [list(trio) for trio in combinations(charges, 3) if sum(trio) == 0]
  - why: It removes repeated charges first, losing trios that need them.
    code: |-
      def neutral_trios(charges: list[int]) -> list[list[int]]:
          values = set(charges)
          return [[a, b, -a - b] for a in values for b in values if a < b < -a - b and -a - b in values]
