id: code/two-clinics
language: python
title: Two clinics
difficulty: hard
patterns: [coding-binary-search]
question: >-
  Two clinics each keep a list of their patients' weight changes, in ascending order. Return the median of all
  the values in both lists, as a floating-point number. That is the middle value in sorted order, or the mean of
  the two middle values if the count is even. Repeated values each count. The lists are too long to merge or to
  read in full.
constraints:
  - Each list has at most 1,000,000 values. Either may be empty, but not both.
  - Values are integers between `-10**6` and `10**6`.
signature: |-
  combined_median(first: int[], second: int[]) -> double
samples:
  - args: [[1, 8, 9], [3, 5]]
    expected: 5.0
    explanation: Together the values are 1, 3, 5, 8 and 9.
  - args: [[2, 10], [4, 7]]
    expected: 5.5
    explanation: The two middle values are 4 and 7.
hidden:
  - {edge: empty, args: [[], [2, 5]], expected: 3.5}
  - {edge: empty, args: [[1, 4, 6], []], expected: 4.0}
  - {edge: single, args: [[], [7]], expected: 7.0}
  - {edge: single, args: [[1], [2]], expected: 1.5}
  - {edge: duplicates, args: [[3, 3, 3], [3, 3]], expected: 3.0}
  - {edge: order, args: [[1, 2, 3], [10, 20, 30]], expected: 6.5}
  - {edge: order, args: [[50, 60, 70, 80, 90, 95], [1]], expected: 70.0}
  - {edge: negatives, args: [[-7, -2, 0], [-5]], expected: -3.5}
  - {edge: ties, args: [[1, 2, 2, 9], [2, 4, 4, 5]], expected: 3.0}
  - {edge: typical, args: [[1, 5, 9, 13, 17], [2, 3, 4, 20]], expected: 5.0}
  - {edge: boundary, args: [[1000000], [-1000000]], expected: 0.0}
reference: |-
  def combined_median(first: list[int], second: list[int]) -> float:
      if len(first) > len(second):
          first, second = second, first

      def at(values: list[int], index: int) -> float:
          if index < 0:
              return float("-inf")
          return values[index] if index < len(values) else float("inf")

      total = len(first) + len(second)
      half = (total + 1) // 2
      # Find how many values of the lower half come from the shorter list.
      low, high = 0, len(first)
      while low < high:
          cut = (low + high) // 2
          if first[cut] < second[half - cut - 1]:
              low = cut + 1
          else:
              high = cut
      below = max(at(first, low - 1), at(second, half - low - 1))
      above = min(at(first, low), at(second, half - low))
      return float(below) if total % 2 else (below + above) / 2
references:
  java: |-
    class Solution {
        public double combinedMedian(int[] first, int[] second) {
            if (first.length > second.length) return combinedMedian(second, first);
            int total = first.length + second.length, half = (total + 1) / 2;
            // Find how many values of the lower half come from the shorter list.
            int low = 0, high = first.length;
            while (low < high) {
                int cut = (low + high) / 2;
                if (first[cut] < second[half - cut - 1]) low = cut + 1;
                else high = cut;
            }
            int below = Math.max(at(first, low - 1), at(second, half - low - 1));
            int above = Math.min(at(first, low), at(second, half - low));
            return total % 2 == 1 ? below : (below + above) / 2.0;
        }

        private int at(int[] values, int index) {
            if (index < 0) return Integer.MIN_VALUE;
            return index < values.length ? values[index] : Integer.MAX_VALUE;
        }
    }
  javascript: |-
    function combinedMedian(first, second) {
      if (first.length > second.length) return combinedMedian(second, first);

      function at(values, index) {
        if (index < 0) return -Infinity;
        return index < values.length ? values[index] : Infinity;
      }

      const total = first.length + second.length;
      const half = Math.ceil(total / 2);
      // Find how many values of the lower half come from the shorter list.
      let low = 0;
      let high = first.length;
      while (low < high) {
        const cut = Math.floor((low + high) / 2);
        if (first[cut] < second[half - cut - 1]) low = cut + 1;
        else high = cut;
      }
      const below = Math.max(at(first, low - 1), at(second, half - low - 1));
      const above = Math.min(at(first, low), at(second, half - low));
      return total % 2 === 1 ? below : (below + above) / 2;
    }
  typescript: |-
    function combinedMedian(first: number[], second: number[]): number {
      if (first.length > second.length) return combinedMedian(second, first);

      function at(values: number[], index: number): number {
        if (index < 0) return -Infinity;
        return index < values.length ? values[index] : Infinity;
      }

      const total = first.length + second.length;
      const half = Math.ceil(total / 2);
      // Find how many values of the lower half come from the shorter list.
      let low = 0;
      let high = first.length;
      while (low < high) {
        const cut = Math.floor((low + high) / 2);
        if (first[cut] < second[half - cut - 1]) low = cut + 1;
        else high = cut;
      }
      const below = Math.max(at(first, low - 1), at(second, half - low - 1));
      const above = Math.min(at(first, low), at(second, half - low));
      return total % 2 === 1 ? below : (below + above) / 2;
    }
  cpp: |-
    class Solution {
    public:
        double combinedMedian(vector<int>& first, vector<int>& second) {
            if (first.size() > second.size()) return combinedMedian(second, first);
            int total = first.size() + second.size(), half = (total + 1) / 2;
            // Find how many values of the lower half come from the shorter list.
            int low = 0, high = first.size();
            while (low < high) {
                int cut = (low + high) / 2;
                if (first[cut] < second[half - cut - 1]) low = cut + 1;
                else high = cut;
            }
            int below = max(at(first, low - 1), at(second, half - low - 1));
            int above = min(at(first, low), at(second, half - low));
            return total % 2 == 1 ? below : (below + above) / 2.0;
        }

    private:
        int at(const vector<int>& values, int index) {
            if (index < 0) return INT_MIN;
            return index < ssize(values) ? values[index] : INT_MAX;
        }
    };
target: {time: 'O(log(min(m, n)))', space: O(1), growth: sublinear, large: 100000}
inputs: |-
  def random_args(rng):
      sizes = [rng.randint(0, 8), rng.randint(1, 8)]
      rng.shuffle(sizes)
      return [sorted(rng.randint(-9, 12) for _ in range(size)) for size in sizes]

  def scaled(n, rng):
      return [sorted(rng.choices(range(-10**6, 10**6 + 1), k=n // 2)) for _ in range(2)]
answer: >-
  Binary search for a cut in the shorter list. The cut in the other list follows, since the two left parts
  must hold half of all the values, rounded up. The cuts are right when no value on the left exceeds any on the right.
  The median then comes from the largest left value and, for an even count, the smallest right value. This
  takes O(log(min(m, n))) time and O(1) space.
key_points:
  - text: A binary search finds where to cut one list.
    also:
      - Bisect on the partition.
      - Search by halving for how many values to take from the shorter list.
  - text: The two left parts together hold half of all the values.
    also:
      - Split into equal halves.
      - One cut fixes the other so that both sides are the same size.
  - text: No value left of the cuts may exceed a value right of them.
    also:
      - Max left is at most min right.
      - Everything in the lower half must be no bigger than the upper half.
other_approaches:
  - answer: >-
      Find the middle values as kth smallest values. Compare the item about k/2 along each list, discard the
      prefix that ends in the smaller one, and reduce k by that many. Moving offsets instead of slicing makes
      this O(log(m + n)).
    key_points:
      - text: The median is found as a kth smallest value.
        also:
          - Use kth-element selection.
          - Look for the value at the middle rank.
      - text: Each step discards about half of k values from one list.
        also:
          - Drop k/2 at a time.
          - Throw away the prefix that ends in the smaller value.
misconceptions:
  - claim: The overall median is the mean of the two lists' medians.
    correction: >-
      That fails in general: `[1]` and `[2, 3, 100]` have medians 1 and 3, but the overall median is 2.5.
mistakes:
  - Searching the longer list, so that the other cut falls out of range.
  - Reading beyond a list when a cut is at its very start or end.
  - Using integer division for the mean.
hints:
  - What does the median tell you about how many values lie on each side of it?
  - If you know how many of the lower half come from one list, how many come from the other?
  - One list may be empty, or may lie wholly above the other.
  - >-
    Try a cut in the middle of the shorter list, and compare the values beside the two cuts to see which way
    to move.
follow_ups:
  - question: Why search the shorter list?
    answer: >-
      Any cut in the shorter list gives a cut in the longer one that is within bounds. The range is also smaller,
      so the search takes fewer steps.
    key_points:
      - text: The cut in the other list stays within bounds.
        also:
          - No index goes out of range.
          - The longer list can always supply the rest of the half.
      - text: The search takes fewer steps.
        also:
          - It is log of the smaller size.
          - There are fewer cuts to choose between.
  - question: What if you needed the kth smallest value instead?
    answer: >-
      Search for cuts whose left parts hold k values in all, limiting the range so that both cuts are valid.
      The answer is the largest value on the left.
    key_points:
      - text: The left parts must hold k values in all.
        also:
          - Partition at k.
          - Use k in place of half the total.
      - text: The answer is the largest value on the left.
        also:
          - Take max left.
          - Return the bigger of the two values just before the cuts.
wrong:
  - why: It may search the longer list, so the other cut leaves its bounds.
    code: |-
      def combined_median(first: list[int], second: list[int]) -> float:
          def at(values: list[int], index: int) -> float:
              if index < 0:
                  return float("-inf")
              return values[index] if index < len(values) else float("inf")

          total = len(first) + len(second)
          half = (total + 1) // 2
          low, high = 0, len(first)
          while low < high:
              cut = (low + high) // 2
              if first[cut] < second[half - cut - 1]:
                  low = cut + 1
              else:
                  high = cut
          below = max(at(first, low - 1), at(second, half - low - 1))
          above = min(at(first, low), at(second, half - low))
          return float(below) if total % 2 else (below + above) / 2
  - why: It drops the fraction of the mean.
    code: |-
      def combined_median(first: list[int], second: list[int]) -> float:
          if len(first) > len(second):
              first, second = second, first

          def at(values: list[int], index: int) -> float:
              if index < 0:
                  return float("-inf")
              return values[index] if index < len(values) else float("inf")

          total = len(first) + len(second)
          half = (total + 1) // 2
          low, high = 0, len(first)
          while low < high:
              cut = (low + high) // 2
              if first[cut] < second[half - cut - 1]:
                  low = cut + 1
              else:
                  high = cut
          below = max(at(first, low - 1), at(second, half - low - 1))
          above = min(at(first, low), at(second, half - low))
          return float(below) if total % 2 else (below + above) // 2
  - why: It merges the lists, which is linear.
    code: |-
      def combined_median(first: list[int], second: list[int]) -> float:
          from heapq import merge

          values = [value for value in merge(first, second)]
          return (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2
