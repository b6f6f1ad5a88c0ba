id: code/clashes-at-the-bandstand
language: python
title: Clashes at the bandstand
difficulty: medium
patterns: [coding-heaps-greedy]
question: >-
  A park has one bandstand, and has taken too many bookings for it. Each `[start, end]` in `slots` is one band's
  booking, from minute `start` until minute `end`. Bookings cannot be moved, but one band may start at the very minute
  that another ends. Return the fewest bookings that must be cancelled so that none of the rest overlap. With no
  bookings, return 0.
constraints:
  - "`0 <= len(slots) <= 100_000`"
  - "`0 <= start < end <= 10**9`"
  - The bookings come in any order, and may repeat.
signature: |-
  fewest_cancellations(slots: int[][]) -> int
samples:
  - args: [[[10, 40], [0, 20], [20, 35], [35, 60]]]
    expected: 1
    explanation: Cancel `[10, 40]`, and the other three follow one another.
  - args: [[[30, 45], [15, 30]]]
    expected: 0
    explanation: One band starts just as the other ends.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[[0, 5]]]
    expected: 0
  - edge: duplicates
    args: [[[3, 8], [3, 8], [3, 8], [3, 8]]]
    expected: 3
  - edge: typical
    args: [[[1, 4], [3, 6], [5, 8], [7, 10], [9, 12]]]
    expected: 2
  - edge: order
    args: [[[0, 50], [2, 4], [6, 8], [10, 12]]]
    expected: 1
  - edge: order
    args: [[[0, 10], [9, 12], [11, 20]]]
    expected: 1
  - edge: order
    args: [[[8, 9], [5, 7], [1, 3]]]
    expected: 0
  - edge: ties
    args: [[[1, 6], [4, 6], [2, 4], [6, 7]]]
    expected: 1
  - edge: typical
    args: [[[1, 10], [2, 9], [3, 8], [4, 7]]]
    expected: 3
  - edge: boundary
    args: [[[0, 1000000000], [0, 1], [999999999, 1000000000]]]
    expected: 1
reference: |-
  def fewest_cancellations(slots: list[list[int]]) -> int:
      cancelled = free_from = 0
      for start, end in sorted(slots, key=lambda slot: slot[1]):
          if start >= free_from:
              free_from = end
          else:
              cancelled += 1
      return cancelled
references:
  java: |-
    class Solution {
        public int fewestCancellations(int[][] slots) {
            Arrays.sort(slots, Comparator.comparingInt(slot -> slot[1]));
            int cancelled = 0, freeFrom = 0;
            for (int[] slot : slots) {
                if (slot[0] >= freeFrom) freeFrom = slot[1];
                else cancelled++;
            }
            return cancelled;
        }
    }
  javascript: |-
    function fewestCancellations(slots) {
      slots.sort((a, b) => a[1] - b[1]);
      let cancelled = 0;
      let freeFrom = 0;
      for (const [start, end] of slots) {
        if (start >= freeFrom) freeFrom = end;
        else cancelled++;
      }
      return cancelled;
    }
  typescript: |-
    function fewestCancellations(slots: number[][]): number {
      slots.sort((a, b) => a[1] - b[1]);
      let cancelled = 0;
      let freeFrom = 0;
      for (const [start, end] of slots) {
        if (start >= freeFrom) freeFrom = end;
        else cancelled++;
      }
      return cancelled;
    }
  cpp: |-
    class Solution {
    public:
        int fewestCancellations(vector<vector<int>>& slots) {
            sort(slots.begin(), slots.end(), [](const auto& a, const auto& b) { return a[1] < b[1]; });
            int cancelled = 0, freeFrom = 0;
            for (const auto& slot : slots) {
                if (slot[0] >= freeFrom) freeFrom = slot[1];
                else cancelled++;
            }
            return cancelled;
        }
    };
target:
  time: O(n log n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[[start, start + rng.randint(1, 7)] for start in rng.choices(range(16), k=rng.randint(0, 9))]]


  def scaled(n, rng):
      return [[[start, start + 1 + start % 13] for start in rng.choices(range(5 * n), k=n)]]
answer: >-
  Sort the bookings by end. Go through them, keeping each one that starts at or after the end of the last one kept,
  and counting the others as cancelled. The booking that ends first leaves the most room for the rest. This takes O(n
  log n) time, and O(n) space for the sort.
key_points:
  - text: Sort the bookings by their end.
    also:
      - Order by finish time.
      - Take the one that ends earliest first.
  - text: Cancel a booking if it starts before the last kept one ends.
    also:
      - Count those that overlap the previous end.
      - Keep one only when it starts after the bandstand is free.
other_approaches:
  - answer: >-
      Sort the bookings by start. When one overlaps the last one kept, count a cancellation and keep whichever of the
      two ends sooner. This takes O(n log n) time.
    key_points:
      - text: Sort the bookings by their start.
        also:
          - Order by start time.
          - Go through them as they begin.
      - text: On a clash, count one and keep the booking that ends sooner.
        also:
          - Take the min of the two ends.
          - Drop the one that finishes later.
misconceptions:
  - claim: Keeping the shortest bookings first cancels the fewest.
    correction: One short booking can overlap two long ones that would fit together.
mistakes:
  - Keeping whichever booking starts first, however long it is.
  - Treating bookings that only touch as a clash.
  - Comparing with a booking that has been cancelled.
hints:
  - Cancelling the fewest is the same as keeping the most. Which booking is always safe to keep?
  - Put the bookings in a helpful order, then decide on each in turn.
  - One long booking may cover many short ones, and touching is no clash.
  - Of two that clash, prefer the one that frees the bandstand sooner.
follow_ups:
  - question: Why is it safe to keep the booking that ends first?
    answer: >-
      Take any best programme, and swap its first booking for the one that ends first. That ends no later, so it
      clashes with nothing that follows, and the programme is just as large.
    key_points:
      - text: It can replace the first booking of any best programme.
        also:
          - Use an exchange argument.
          - Swap it into an optimal solution.
      - text: It ends no later, so everything after still fits.
        also:
          - It leaves the most room.
          - Finishing earlier cannot create a clash.
  - question: What if each band paid a different fee, and you wanted to keep the most money?
    answer: >-
      The greedy choice fails, so use dynamic programming over the bookings sorted by end. For each, take the better
      of skipping it, or its fee plus the best up to the last booking that fits before it, found by binary search.
    key_points:
      - text: Use dynamic programming to take or skip each booking.
        also:
          - Weighted interval scheduling.
          - DP over the bookings in order of end.
      - text: Taking one adds its fee to the best of those that end by its start.
        also:
          - Binary search for the last compatible booking.
          - Combine it with the best that does not overlap.
wrong:
  - why: It keeps the booking that starts first.
    code: |-
      def fewest_cancellations(slots: list[list[int]]) -> int:
          cancelled = free_from = 0
          for start, end in sorted(slots, key=lambda slot: slot[0]):
              if start >= free_from:
                  free_from = end
              else:
                  cancelled += 1
          return cancelled
  - why: It treats bookings that touch as a clash.
    code: |-
      def fewest_cancellations(slots: list[list[int]]) -> int:
          cancelled = free_from = 0
          for start, end in sorted(slots, key=lambda slot: slot[1]):
              if start > free_from or free_from == 0:
                  free_from = end
              else:
                  cancelled += 1
          return cancelled
  - why: It compares each booking with all the earlier ones, which takes quadratic time.
    code: |-
      def fewest_cancellations(slots: list[list[int]]) -> int:
          slots = sorted(slots)
          kept = [1] * len(slots)
          for i in range(len(slots)):
              for j in range(i):
                  if slots[j][1] <= slots[i][0] and kept[j] >= kept[i]:
                      kept[i] = kept[j] + 1
          return len(slots) - max(kept, default=0)
