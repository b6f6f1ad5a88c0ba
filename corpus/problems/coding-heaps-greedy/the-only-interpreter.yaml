id: code/the-only-interpreter
language: python
title: The only interpreter
difficulty: easy
patterns: [coding-heaps-greedy]
question: >-
  A hospital has one sign language interpreter. Each `[start, end]` in `appointments` needs her from minute `start`
  until minute `end`. She can be at only one at a time, but may begin one at the very minute that another ends. Return
  whether she can attend the whole of every appointment. With no appointments, the answer is true.
constraints:
  - "`0 <= len(appointments) <= 100_000`"
  - "`0 <= start < end <= 10**9`"
  - The appointments come in any order, and may repeat.
signature: |-
  can_attend_all(appointments: int[][]) -> bool
samples:
  - args: [[[60, 90], [10, 25], [25, 50]]]
    expected: true
    explanation: She goes straight from one to the next at minute 25, and is free well before minute 60.
  - args: [[[40, 70], [5, 20], [65, 80]]]
    expected: false
    explanation: Two appointments need her from minute 65 to minute 70.
hidden:
  - edge: empty
    args: [[]]
    expected: true
  - edge: single
    args: [[[3, 9]]]
    expected: true
  - edge: duplicates
    args: [[[4, 6], [4, 6]]]
    expected: false
  - edge: ties
    args: [[[1, 2], [2, 3], [3, 4]]]
    expected: true
  - edge: ties
    args: [[[5, 6], [5, 9]]]
    expected: false
  - edge: order
    args: [[[100, 110], [20, 30], [3, 9]]]
    expected: true
  - edge: order
    args: [[[1, 5], [20, 25], [10, 15], [4, 6]]]
    expected: false
  - edge: typical
    args: [[[0, 40], [10, 12]]]
    expected: false
  - edge: typical
    args: [[[0, 2], [4, 6], [8, 11], [10, 12]]]
    expected: false
  - edge: boundary
    args: [[[999999999, 1000000000], [0, 999999999]]]
    expected: true
reference: |-
  def can_attend_all(appointments: list[list[int]]) -> bool:
      free_from = 0
      for start, end in sorted(appointments, key=lambda appointment: appointment[0]):
          if start < free_from:
              return False
          free_from = end
      return True
references:
  java: |-
    class Solution {
        public boolean canAttendAll(int[][] appointments) {
            Arrays.sort(appointments, Comparator.comparingInt(appointment -> appointment[0]));
            int freeFrom = 0;
            for (int[] appointment : appointments) {
                if (appointment[0] < freeFrom) return false;
                freeFrom = appointment[1];
            }
            return true;
        }
    }
  javascript: |-
    function canAttendAll(appointments) {
      appointments.sort((a, b) => a[0] - b[0]);
      let freeFrom = 0;
      for (const [start, end] of appointments) {
        if (start < freeFrom) return false;
        freeFrom = end;
      }
      return true;
    }
  typescript: |-
    function canAttendAll(appointments: number[][]): boolean {
      appointments.sort((a, b) => a[0] - b[0]);
      let freeFrom = 0;
      for (const [start, end] of appointments) {
        if (start < freeFrom) return false;
        freeFrom = end;
      }
      return true;
    }
  cpp: |-
    class Solution {
    public:
        bool canAttendAll(vector<vector<int>>& appointments) {
            sort(appointments.begin(), appointments.end());
            int freeFrom = 0;
            for (const auto& appointment : appointments) {
                if (appointment[0] < freeFrom) return false;
                freeFrom = appointment[1];
            }
            return true;
        }
    };
target:
  time: O(n log n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[[start, start + rng.randint(1, 4)] for start in rng.choices(range(24), k=rng.randint(0, 6))]]


  def scaled(n, rng):
      # No two clash, and a prime stride scatters them.
      return [[[i * 7919 % n * 10, i * 7919 % n * 10 + 8] for i in range(n)]]
answer: >-
  Sort the appointments by start. Then compare each with the one before it: if it starts before that one ends, return
  false. If no neighbours clash, return true. This takes O(n log n) time, and O(n) space for the sort.
key_points:
  - text: Sort the appointments by their start.
    also:
      - Order them by time.
      - Put the intervals in chronological order.
  - text: There is a clash if one starts before the previous one ends.
    also:
      - Compare neighbours for an overlap.
      - Check each start against the last end.
misconceptions:
  - claim: Every pair of appointments has to be compared.
    correction: Once they are sorted, any clash shows up between two neighbours.
mistakes:
  - Comparing neighbours without sorting first.
  - Treating appointments that only touch as a clash.
hints:
  - How would you spot a clash in a paper diary?
  - In the right order, each appointment needs comparing with only one other.
  - One may start exactly as another ends, and the list may be empty.
  - Go through them by start, remembering when she is next free.
follow_ups:
  - question: Why is it enough to compare neighbours after sorting?
    answer: >-
      If an appointment clashes with a later one, that one starts before it ends. Its next neighbour starts no later
      than that, so it clashes with the neighbour too.
    key_points:
      - text: The next neighbour starts no later than any that follow.
        also:
          - The starts are in order.
          - The adjacent one begins soonest.
      - text: So a clash with a later one implies a clash with the neighbour.
        also:
          - Any overlap shows up in an adjacent pair.
          - If the next one fits, all the rest do.
  - question: How would you find the number of interpreters needed to cover them all?
    answer: >-
      Go through the appointments by start, with a min-heap of the end times of those under way. Remove those that
      have ended, and add the new end. The largest size that the heap reaches is the answer.
    key_points:
      - text: Track the appointments under way as time moves on.
        also:
          - Keep a min-heap of end times.
          - Sweep over the starts and ends.
      - text: The answer is the most that are under way at once.
        also:
          - Take the peak overlap.
          - Return the maximum heap size.
wrong:
  - why: It compares neighbours without sorting.
    code: |-
      def can_attend_all(appointments: list[list[int]]) -> bool:
          free_from = 0
          for start, end in appointments:
              if start < free_from:
                  return False
              free_from = end
          return True
  - why: It treats appointments that touch as a clash.
    code: |-
      def can_attend_all(appointments: list[list[int]]) -> bool:
          free_from = -1
          for start, end in sorted(appointments, key=lambda appointment: appointment[0]):
              if start <= free_from:
                  return False
              free_from = end
          return True
  - why: It compares every pair, which takes quadratic time.
    code: |-
      def can_attend_all(appointments: list[list[int]]) -> bool:
          for i, (start, end) in enumerate(appointments):
              for j in range(i):
                  if start < appointments[j][1] and appointments[j][0] < end:
                      return False
          return True
