id: code/overwritten-recorder
language: python
title: Overwritten recorder
difficulty: medium
patterns: [coding-binary-search]
question: >-
  A recorder writes strictly increasing readings into a circular buffer. So `slots` is an ascending list in
  which some number of items, possibly none, have been moved from the front to the back, keeping their order.
  Return the index of `wanted` in `slots`, counting from 0, or -1 if it is absent. The buffer is too long
  to read every slot.
constraints:
  - '`0 <= len(slots) <= 1_000_000`'
  - Readings are distinct integers between `-10**9` and `10**9`.
signature: |-
  find_reading(slots: int[], wanted: int) -> int
samples:
  - args: [[40, 55, 70, 10, 25], 10]
    expected: 3
    explanation: The readings wrap round after 70, and 10 is at index 3.
  - args: [[40, 55, 70, 10, 25], 30]
    expected: -1
    explanation: No slot holds 30.
hidden:
  - {edge: empty, args: [[], 1], expected: -1}
  - {edge: single, args: [[5], 5], expected: 0}
  - {edge: single, args: [[5], 4], expected: -1}
  - {edge: boundary, args: [[8, 2], 2], expected: 1}
  - {edge: order, args: [[1, 3, 5, 7, 9], 9], expected: 4}
  - {edge: order, args: [[9, 1, 3, 5, 7], 9], expected: 0}
  - {edge: order, args: [[3, 5, 7, 9, 1], 1], expected: 4}
  - {edge: boundary, args: [[6, 7, 8, 1, 2], 6], expected: 0}
  - {edge: boundary, args: [[8, 9, 1, 2, 3, 4], 4], expected: 5}
  - {edge: negatives, args: [[0, 4, -9, -5, -2], -5], expected: 3}
  - {edge: no-answer, args: [[6, 8, 10, 2, 4], 7], expected: -1}
reference: |-
  def find_reading(slots: list[int], wanted: int) -> int:
      low, high = 0, len(slots) - 1
      while low <= high:
          middle = (low + high) // 2
          if slots[middle] == wanted:
              return middle
          if slots[low] <= slots[middle]:
              go_left = slots[low] <= wanted < slots[middle]
          else:
              go_left = not slots[middle] < wanted <= slots[high]
          if go_left:
              high = middle - 1
          else:
              low = middle + 1
      return -1
references:
  java: |-
    class Solution {
        public int findReading(int[] slots, int wanted) {
            int low = 0, high = slots.length - 1;
            while (low <= high) {
                int middle = low + (high - low) / 2;
                if (slots[middle] == wanted) return middle;
                boolean goLeft = slots[low] <= slots[middle]
                    ? slots[low] <= wanted && wanted < slots[middle]
                    : !(slots[middle] < wanted && wanted <= slots[high]);
                if (goLeft) high = middle - 1;
                else low = middle + 1;
            }
            return -1;
        }
    }
  javascript: |-
    function findReading(slots, wanted) {
      let low = 0;
      let high = slots.length - 1;
      while (low <= high) {
        const middle = Math.floor((low + high) / 2);
        if (slots[middle] === wanted) return middle;
        const goLeft = slots[low] <= slots[middle]
          ? slots[low] <= wanted && wanted < slots[middle]
          : !(slots[middle] < wanted && wanted <= slots[high]);
        if (goLeft) high = middle - 1;
        else low = middle + 1;
      }
      return -1;
    }
  typescript: |-
    function findReading(slots: number[], wanted: number): number {
      let low = 0;
      let high = slots.length - 1;
      while (low <= high) {
        const middle = Math.floor((low + high) / 2);
        if (slots[middle] === wanted) return middle;
        const goLeft = slots[low] <= slots[middle]
          ? slots[low] <= wanted && wanted < slots[middle]
          : !(slots[middle] < wanted && wanted <= slots[high]);
        if (goLeft) high = middle - 1;
        else low = middle + 1;
      }
      return -1;
    }
  cpp: |-
    class Solution {
    public:
        int findReading(vector<int>& slots, int wanted) {
            int low = 0, high = ssize(slots) - 1;
            while (low <= high) {
                int middle = low + (high - low) / 2;
                if (slots[middle] == wanted) return middle;
                bool goLeft = slots[low] <= slots[middle]
                    ? slots[low] <= wanted && wanted < slots[middle]
                    : !(slots[middle] < wanted && wanted <= slots[high]);
                if (goLeft) high = middle - 1;
                else low = middle + 1;
            }
            return -1;
        }
    };
target: {time: O(log n), space: O(1), growth: sublinear, large: 100000}
inputs: |-
  def random_args(rng):
      values = sorted(rng.sample(range(-8, 12), rng.randint(0, 12)))
      cut = rng.randint(0, len(values))
      return [values[cut:] + values[:cut], rng.randint(-9, 12)]

  def scaled(n, rng):
      values = list(range(0, 2 * n, 2))
      return [values[n // 3:] + values[:n // 3], 2 * (n // 6) + 1]
answer: >-
  Use binary search. At each step at least one half of the range is sorted, and comparing the middle with
  the left end shows which. If the wanted reading lies within the sorted half's values, search that half;
  otherwise search the other. Stop on a match or an empty range. This takes O(log n) time and O(1) space.
key_points:
  - text: A binary search halves the range at each step.
    also:
      - Use modified binary search.
      - Look at the middle and discard one side.
  - text: Each step works out which half is sorted.
    also:
      - Find the sorted half.
      - Compare the middle with an end to see which side is in order.
  - text: The sorted half's range of values decides which half to keep.
    also:
      - Check if the target is in that range.
      - Go to the ordered side if the reading fits there, and otherwise to the other.
other_approaches:
  - answer: >-
      First binary search for the smallest reading, which is where the buffer wraps. Then do an ordinary binary
      search in the sorted part that could hold the wanted reading. This takes O(log n) time and O(1) space.
    key_points:
      - text: A binary search finds where the buffer wraps.
        also:
          - Bisect for the pivot.
          - Locate the smallest value by halving.
      - text: A second binary search looks in the right sorted part.
        also:
          - Then search normally.
          - Do a plain binary search on the run that could hold it.
misconceptions:
  - claim: Sorting the buffer first keeps the search logarithmic.
    correction: Sorting takes at least linear time, and loses the original indices.
mistakes:
  - Misjudging the sorted half when only two slots are left.
  - Leaving out an end of the sorted half when testing its range.
hints:
  - If you cut the buffer anywhere, how many of the two parts can hold the wrap?
  - The ends of a part tell you whether it is in order.
  - Try two slots, and a buffer that has not wrapped at all.
  - Compare the middle slot with the left end. What does that tell you about the left half?
follow_ups:
  - question: Why is at least one half always sorted?
    answer: >-
      The buffer has at most one place where the values drop. That drop can be in only one half, so the other
      half is in order.
    key_points:
      - text: The values drop in at most one place.
        also:
          - There is one pivot.
          - The buffer wraps round only once.
      - text: The half without the drop is in order.
        also:
          - The pivot is in just one half.
          - The wrap cannot be on both sides of the middle.
  - question: What if readings could repeat? What goes wrong, and what does it cost?
    answer: >-
      When the middle equals both ends, you cannot tell which half is sorted. You can only shrink the range
      by a step, so the worst case is linear.
    key_points:
      - text: Equal values can hide which half is sorted.
        also:
          - Ties are ambiguous.
          - If the ends match the middle, you cannot pick a side.
      - text: The worst case becomes linear.
        also:
          - It degrades to O(n).
          - You may have to look at every slot.
wrong:
  - why: It misjudges the sorted half when two slots are left.
    code: |-
      def find_reading(slots: list[int], wanted: int) -> int:
          low, high = 0, len(slots) - 1
          while low <= high:
              middle = (low + high) // 2
              if slots[middle] == wanted:
                  return middle
              if slots[low] < slots[middle]:
                  go_left = slots[low] <= wanted < slots[middle]
              else:
                  go_left = not slots[middle] < wanted <= slots[high]
              if go_left:
                  high = middle - 1
              else:
                  low = middle + 1
          return -1
  - why: It never examines the last remaining slot.
    code: |-
      def find_reading(slots: list[int], wanted: int) -> int:
          low, high = 0, len(slots) - 1
          while low < high:
              middle = (low + high) // 2
              if slots[middle] == wanted:
                  return middle
              if slots[low] <= slots[middle]:
                  go_left = slots[low] <= wanted < slots[middle]
              else:
                  go_left = not slots[middle] < wanted <= slots[high]
              if go_left:
                  high = middle - 1
              else:
                  low = middle + 1
          return -1
  - why: It reads every slot, which is linear.
    code: |-
      def find_reading(slots: list[int], wanted: int) -> int:
          for index, reading in enumerate(slots):
              if reading == wanted:
                  return index
          return -1
