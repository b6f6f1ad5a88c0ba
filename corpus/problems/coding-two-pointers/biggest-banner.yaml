id: code/biggest-banner
language: python
title: Biggest banner
difficulty: medium
patterns: [coding-two-pointers]
question: >-
  Poles stand in a row, one metre apart, with the given `heights` in metres. A rectangular banner hangs between
  any two poles, and reaches from the ground to the top of the shorter one. Poles in between do not get in
  its way. Return the largest area a banner can have, or 0 if there are fewer than two poles.
constraints:
  - '`0 <= len(heights) <= 100_000`'
  - Each height is an integer from 0 to `10_000`.
signature: |-
  biggest_banner(heights: int[]) -> int
samples:
  - args: [[2, 6, 3, 5, 1]]
    expected: 10
    explanation: The poles of height 6 and 5 are 2 metres apart, which gives 2 times 5.
  - args: [[4, 9]]
    expected: 4
    explanation: The banner is 1 metre wide and 4 high.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[8]]
    expected: 0
  - edge: duplicates
    args: [[3, 3, 3, 3]]
    expected: 9
  - edge: negatives
    args: [[0, 5, 0]]
    expected: 0
  - edge: order
    args: [[1, 2, 3, 4, 5, 6]]
    expected: 9
  - edge: order
    args: [[9, 7, 4, 2, 1]]
    expected: 8
  - edge: ties
    args: [[2, 9, 9, 2]]
    expected: 9
  - edge: typical
    args: [[1, 3, 20, 20, 2, 4]]
    expected: 20
  - edge: typical
    args: [[5, 1, 8, 9, 1, 6]]
    expected: 25
  - edge: boundary
    args: [[10000, 0, 0, 10000]]
    expected: 30000
reference: |-
  def biggest_banner(heights: list[int]) -> int:
      left, right = 0, len(heights) - 1
      biggest = 0
      while left < right:
          biggest = max(biggest, (right - left) * min(heights[left], heights[right]))
          if heights[left] < heights[right]:
              left += 1
          else:
              right -= 1
      return biggest
references:
  java: |-
    class Solution {
        public int biggestBanner(int[] heights) {
            int left = 0, right = heights.length - 1, biggest = 0;
            while (left < right) {
                biggest = Math.max(biggest, (right - left) * Math.min(heights[left], heights[right]));
                if (heights[left] < heights[right]) left++;
                else right--;
            }
            return biggest;
        }
    }
  javascript: |-
    function biggestBanner(heights) {
      let left = 0;
      let right = heights.length - 1;
      let biggest = 0;
      while (left < right) {
        biggest = Math.max(biggest, (right - left) * Math.min(heights[left], heights[right]));
        if (heights[left] < heights[right]) left++;
        else right--;
      }
      return biggest;
    }
  typescript: |-
    function biggestBanner(heights: number[]): number {
      let left = 0;
      let right = heights.length - 1;
      let biggest = 0;
      while (left < right) {
        biggest = Math.max(biggest, (right - left) * Math.min(heights[left], heights[right]));
        if (heights[left] < heights[right]) left++;
        else right--;
      }
      return biggest;
    }
  cpp: |-
    class Solution {
    public:
        int biggestBanner(vector<int>& heights) {
            int left = 0, right = ssize(heights) - 1, biggest = 0;
            while (left < right) {
                biggest = max(biggest, (right - left) * min(heights[left], heights[right]));
                if (heights[left] < heights[right]) left++;
                else right--;
            }
            return biggest;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 12) for _ in range(rng.randint(0, 10))]]


  def scaled(n, rng):
      return [rng.choices(range(1, 10_001), k=n)]
answer: >-
  Start with a pointer at each end of the row. Work out the area, the distance times the shorter height, and
  keep the largest seen. Then move the pointer at the shorter pole inwards, because no narrower banner on
  that pole can be bigger. Stop when the pointers meet. This takes O(n) time and O(1) space.
key_points:
  - text: Start with a pointer at each end of the row.
    also:
      - Use left and right pointers.
      - Begin with the two outermost poles.
  - text: Move the pointer at the shorter pole inwards.
    also:
      - Advance the lower side.
      - Give up whichever pole is smaller.
  - text: Keep the largest area seen.
    also:
      - Track the max area.
      - Remember the best width times height so far.
misconceptions:
  - claim: The two tallest poles always give the biggest banner.
    correction: Width counts too, so shorter poles that are far apart can give more.
mistakes:
  - Moving the taller pole's pointer can skip the best pair.
  - The width is `right - left`, with no 1 added.
hints:
  - Which of its two poles limits a banner?
  - Begin with the widest banner and consider what could beat it.
  - The best pair need not include the tallest pole, and there may be no pair at all.
  - A narrower banner can only win if its shorter pole is taller.
follow_ups:
  - question: Why is it safe to discard the shorter pole?
    answer: >-
      Any other banner on that pole would be narrower. Its height would still be capped by that pole, so it
      could not be bigger.
    key_points:
      - text: Any other banner on that pole would be narrower.
        also:
          - The width only shrinks.
          - The remaining partners are all closer.
      - text: The shorter pole caps the banner's height.
        also:
          - The height cannot exceed the short side.
          - A taller partner would not make it any higher.
  - question: What if the poles stood at uneven, increasing positions?
    answer: >-
      The same two pointers work, since moving inwards still makes the banner narrower. The width becomes
      the difference between the two positions.
    key_points:
      - text: The same two-pointer method still works.
        also:
          - The algorithm is unchanged.
          - You still move in from the shorter pole.
      - text: The width becomes the difference between the two positions.
        also:
          - Use x[right] - x[left].
          - Measure the real distance instead of subtracting indices.
wrong:
  - why: It moves the taller pole's pointer.
    code: |-
      def biggest_banner(heights: list[int]) -> int:
          left, right, best = 0, len(heights) - 1, 0
          while left < right:
              best = max(best, (right - left) * min(heights[left], heights[right]))
              if heights[left] > heights[right]:
                  left += 1
              else:
                  right -= 1
          return best
  - why: It tries every pair, which takes quadratic time.
    code: |-
      def biggest_banner(heights: list[int]) -> int:
          best = 0
          for j in range(len(heights)):
              for i in range(j):
                  best = max(best, (j - i) * min(heights[i], heights[j]))
          return best
