id: code/flooded-trail
language: python
title: Flooded trail
difficulty: hard
patterns: [coding-two-pointers, coding-stacks]
question: >-
  Seen from the side, a trail is a row of flat steps, each one unit wide, with the given `heights`. A storm
  fills every dip with as much water as it can hold. Water runs off both ends of the trail, and nowhere else.
  Return the total area of standing water in this side view, or 0 for an empty trail. Aim for O(n) time, and
  O(1) extra space if you can.
constraints:
  - '`0 <= len(heights) <= 100_000`'
  - Each height is an integer from 0 to `10_000`.
signature: |-
  standing_water(heights: int[]) -> int
samples:
  - args: [[5, 1, 2, 4, 1]]
    expected: 5
    explanation: Water rises to level 4, so it is 3 deep on the second step and 2 deep on the third.
  - args: [[1, 3, 2]]
    expected: 0
    explanation: There is no dip.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[4]]
    expected: 0
  - edge: boundary
    args: [[6, 2]]
    expected: 0
  - edge: duplicates
    args: [[3, 3, 3]]
    expected: 0
  - edge: order
    args: [[1, 2, 4, 7]]
    expected: 0
  - edge: order
    args: [[7, 4, 2, 1]]
    expected: 0
  - edge: ties
    args: [[4, 0, 4, 0, 4]]
    expected: 8
  - edge: typical
    args: [[2, 0, 6, 1, 3, 1, 5, 2, 3]]
    expected: 13
  - edge: negatives
    args: [[0, 0, 2, 0, 0, 1, 0]]
    expected: 2
  - edge: boundary
    args: [[10000, 0, 0, 10000]]
    expected: 20000
reference: |-
  def standing_water(heights: list[int]) -> int:
      left, right = 0, len(heights) - 1
      left_peak = right_peak = water = 0
      while left < right:
          left_peak = max(left_peak, heights[left])
          right_peak = max(right_peak, heights[right])
          if left_peak <= right_peak:
              water += left_peak - heights[left]
              left += 1
          else:
              water += right_peak - heights[right]
              right -= 1
      return water
references:
  java: |-
    class Solution {
        public int standingWater(int[] heights) {
            int left = 0, right = heights.length - 1;
            int leftPeak = 0, rightPeak = 0, water = 0;
            while (left < right) {
                leftPeak = Math.max(leftPeak, heights[left]);
                rightPeak = Math.max(rightPeak, heights[right]);
                if (leftPeak <= rightPeak) water += leftPeak - heights[left++];
                else water += rightPeak - heights[right--];
            }
            return water;
        }
    }
  javascript: |-
    function standingWater(heights) {
      let left = 0;
      let right = heights.length - 1;
      let leftPeak = 0;
      let rightPeak = 0;
      let water = 0;
      while (left < right) {
        leftPeak = Math.max(leftPeak, heights[left]);
        rightPeak = Math.max(rightPeak, heights[right]);
        if (leftPeak <= rightPeak) water += leftPeak - heights[left++];
        else water += rightPeak - heights[right--];
      }
      return water;
    }
  typescript: |-
    function standingWater(heights: number[]): number {
      let left = 0;
      let right = heights.length - 1;
      let leftPeak = 0;
      let rightPeak = 0;
      let water = 0;
      while (left < right) {
        leftPeak = Math.max(leftPeak, heights[left]);
        rightPeak = Math.max(rightPeak, heights[right]);
        if (leftPeak <= rightPeak) water += leftPeak - heights[left++];
        else water += rightPeak - heights[right--];
      }
      return water;
    }
  cpp: |-
    class Solution {
    public:
        int standingWater(vector<int>& heights) {
            int left = 0, right = ssize(heights) - 1;
            int leftPeak = 0, rightPeak = 0, water = 0;
            while (left < right) {
                leftPeak = max(leftPeak, heights[left]);
                rightPeak = max(rightPeak, heights[right]);
                if (leftPeak <= rightPeak) water += leftPeak - heights[left++];
                else water += rightPeak - heights[right--];
            }
            return water;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 7) for _ in range(rng.randint(0, 12))]]


  def scaled(n, rng):
      return [[10_000] + rng.choices(range(10_000), k=n - 2) + [10_000]]
answer: >-
  The water on a step rises to the lower of the highest steps on its left and right. Move two pointers inwards
  from the ends, tracking the highest step seen from each side. Always advance the side with the lower maximum,
  adding that maximum minus the step's height to the total. This takes O(n) time and O(1) space.
key_points:
  - text: Two pointers move inwards, tracking the highest step seen from each side.
    also:
      - Keep left max and right max with two pointers.
      - Walk in from both ends, remembering the tallest point on each side.
  - text: Always advance the side that is lower.
    also:
      - Move the pointer with the smaller max.
      - Work on whichever end has the shorter wall.
  - text: Each step adds the lower maximum minus its own height.
    also:
      - Add max minus height.
      - The depth is the gap between the limiting wall and the ground.
other_approaches:
  - answer: >-
      Precompute the highest step to the left and to the right of each position. Each step holds the smaller
      of the two maxima minus its height. This takes O(n) time, though O(n) space.
    key_points:
      - text: Precompute the highest step on each side of every position.
        also:
          - Build prefix and suffix max arrays.
          - Record the tallest wall to the left and right of each step.
      - text: Each step holds the smaller maximum minus its height.
        also:
          - Add min(left, right) - height.
          - Fill each step up to the lower of its two walls.
  - answer: >-
      Keep a stack of steps with decreasing heights. When a taller step arrives, pop the dip and add the layer
      of water between the new step and the one now on top. This takes O(n) time, though O(n) space.
    key_points:
      - text: Keep a stack of steps with decreasing heights.
        also:
          - Use a monotonic stack.
          - Stack up the steps while the trail goes down.
      - text: A taller step pops a dip and adds the water between its walls.
        also:
          - On each pop, add width times bounded height.
          - When the trail rises, fill the hollow layer by layer.
misconceptions:
  - claim: The water on a step depends only on its two immediate neighbours.
    correction: It depends on the highest step on each side, however far away.
mistakes:
  - Using the higher of the two peaks counts water that would run off.
  - Adding the depth before updating the peak can add a negative amount.
hints:
  - What decides how deep the water is on one step?
  - Consider what you need to know about everything to a step's left and to its right.
  - A trail that only rises or only falls holds nothing, and one pool may cover smaller bumps.
  - >-
    If the best wall so far on the left is lower than some wall on the right, the next level on the left is
    settled.
follow_ups:
  - question: Why can you settle the lower side without seeing the middle of the trail?
    answer: >-
      The other side already has a wall at least as high. The water level is the smaller of the two maxima,
      so the lower side's maximum decides it, whatever lies between.
    key_points:
      - text: The other side already has a wall at least as high.
        also:
          - The opposite max is no smaller.
          - Something tall enough is known to stand at the far end.
      - text: The lower maximum decides the water level.
        also:
          - The level is the min of the two maxima.
          - Water spills over the shorter wall first.
  - question: What if the heights formed a two-dimensional grid?
    answer: >-
      Put the border cells in a min-heap. Repeatedly take the lowest boundary cell and visit its unseen neighbours,
      filling each up to that level and pushing it with the higher of its height and the level.
    key_points:
      - text: Keep the boundary cells in a min-heap.
        also:
          - Use a priority queue seeded with the border.
          - Hold the outer rim ordered by height.
      - text: Expand inwards from the lowest boundary cell.
        also:
          - Pop the minimum and fill its neighbours.
          - Always continue from the lowest point of the rim.
wrong:
  - why: It looks only at the peak on the left.
    code: |-
      def standing_water(heights: list[int]) -> int:
          peak = water = 0
          for height in heights:
              peak = max(peak, height)
              water += peak - height
          return water
  - why: It rescans both sides for every step, which takes quadratic time.
    code: |-
      def standing_water(heights: list[int]) -> int:
          water = 0
          for i, height in enumerate(heights):
              left = max(heights[j] for j in range(i + 1))
              right = max(heights[j] for j in range(i, len(heights)))
              water += min(left, right) - height
          return water
