id: code/entries-at-one-moment
language: python
title: Entries at one moment
difficulty: easy
patterns: [coding-binary-search]
question: >-
  A log's timestamps are in ascending order, and several entries may share one. Return `[first, last]`, the
  indices of the first and last entries whose timestamp is `moment`, counting from 0. Return `[-1, -1]` if
  there are none. The log is too long to read every entry.
constraints:
  - '`0 <= len(times) <= 1_000_000`'
  - Timestamps and `moment` are integers between `-10**9` and `10**9`.
banned_libraries:
  python: [bisect, sortedcontainers]
  java: [Arrays.binarySearch, Collections.binarySearch, TreeMap, TreeSet]
  cpp: [lower_bound, upper_bound, equal_range, binary_search, partition_point]
signature: |-
  entries_at(times: int[], moment: int) -> int[]
samples:
  - args: [[2, 4, 4, 4, 9], 4]
    expected: [1, 3]
    explanation: The entries at indices 1, 2 and 3 have timestamp 4.
  - args: [[2, 4, 9], 5]
    expected: [-1, -1]
    explanation: No entry has timestamp 5.
hidden:
  - {edge: empty, args: [[], 3], expected: [-1, -1]}
  - {edge: single, args: [[3], 3], expected: [0, 0]}
  - {edge: single, args: [[3], 2], expected: [-1, -1]}
  - {edge: duplicates, args: [[6, 6, 6, 6], 6], expected: [0, 3]}
  - {edge: boundary, args: [[1, 1, 2, 5], 1], expected: [0, 1]}
  - {edge: boundary, args: [[1, 2, 5, 5], 5], expected: [2, 3]}
  - {edge: no-answer, args: [[1, 2, 5], 8], expected: [-1, -1]}
  - {edge: no-answer, args: [[1, 3, 3, 7], 4], expected: [-1, -1]}
  - {edge: negatives, args: [[-4, -1, -1, 0, 2], -1], expected: [1, 2]}
  - {edge: typical, args: [[1, 3, 5, 7, 9, 11], 7], expected: [3, 3]}
reference: |-
  def entries_at(times: list[int], moment: int) -> list[int]:
      def first_from(limit: int) -> int:
          low, high = 0, len(times)
          while low < high:
              middle = (low + high) // 2
              if times[middle] < limit:
                  low = middle + 1
              else:
                  high = middle
          return low

      first, end = first_from(moment), first_from(moment + 1)
      return [first, end - 1] if first < end else [-1, -1]
references:
  java: |-
    class Solution {
        public int[] entriesAt(int[] times, int moment) {
            int first = firstFrom(times, moment), end = firstFrom(times, moment + 1);
            return first < end ? new int[] {first, end - 1} : new int[] {-1, -1};
        }

        private int firstFrom(int[] times, int limit) {
            int low = 0, high = times.length;
            while (low < high) {
                int middle = low + (high - low) / 2;
                if (times[middle] < limit) low = middle + 1;
                else high = middle;
            }
            return low;
        }
    }
  javascript: |-
    function entriesAt(times, moment) {
      function firstFrom(limit) {
        let low = 0;
        let high = times.length;
        while (low < high) {
          const middle = Math.floor((low + high) / 2);
          if (times[middle] < limit) low = middle + 1;
          else high = middle;
        }
        return low;
      }

      const first = firstFrom(moment);
      const end = firstFrom(moment + 1);
      return first < end ? [first, end - 1] : [-1, -1];
    }
  typescript: |-
    function entriesAt(times: number[], moment: number): number[] {
      function firstFrom(limit: number): number {
        let low = 0;
        let high = times.length;
        while (low < high) {
          const middle = Math.floor((low + high) / 2);
          if (times[middle] < limit) low = middle + 1;
          else high = middle;
        }
        return low;
      }

      const first = firstFrom(moment);
      const end = firstFrom(moment + 1);
      return first < end ? [first, end - 1] : [-1, -1];
    }
  cpp: |-
    class Solution {
    public:
        vector<int> entriesAt(vector<int>& times, int moment) {
            int first = firstFrom(times, moment), end = firstFrom(times, moment + 1);
            if (first == end) return {-1, -1};
            return {first, end - 1};
        }

    private:
        int firstFrom(const vector<int>& times, int limit) {
            int low = 0, high = times.size();
            while (low < high) {
                int middle = low + (high - low) / 2;
                if (times[middle] < limit) low = middle + 1;
                else high = middle;
            }
            return low;
        }
    };
target: {time: O(log n), space: O(1), growth: sublinear, large: 100000}
inputs: |-
  def random_args(rng):
      return [sorted(rng.randint(-3, 5) for _ in range(rng.randint(0, 12))), rng.randint(-4, 6)]

  def scaled(n, rng):
      third = n // 3
      return [[1] * third + [5] * (n - 2 * third) + [9] * third, 5]
answer: >-
  Use binary search twice. One search finds the first entry that is not before the moment, and keeps going
  left even after a match. The other finds the first entry after the moment, which is just past the last match.
  If the two positions are equal, there are no matches. This takes O(log n) time and O(1) space.
key_points:
  - text: A binary search finds where the matching entries start.
    also:
      - Bisect for the lower bound.
      - Keep halving to find the leftmost match.
  - text: A second binary search finds where the matching entries end.
    also:
      - Bisect for the upper bound.
      - Halve again to find the rightmost match.
misconceptions:
  - claim: Finding any match and then walking outwards takes logarithmic time.
    correction: The walk is linear when many entries share the timestamp.
mistakes:
  - Stopping at the first match seen, which may be in the middle of the run.
  - Reading past the end when the moment is later than every entry.
hints:
  - What does one entry tell you about all the entries on either side of it?
  - Treat the start and the end of the run as two separate questions.
  - Every entry may match, or the moment may be later than them all.
  - Halve the range, and on a match keep looking to the left for an earlier one.
follow_ups:
  - question: Why not find one match and walk outwards from it?
    answer: >-
      Very many entries may share the timestamp. Walking over them takes linear time in the worst case.
    key_points:
      - text: Very many entries may share the timestamp.
        also:
          - The run can be huge.
          - The whole log could be duplicates.
      - text: Walking outwards takes linear time in the worst case.
        also:
          - It is O(n).
          - You could end up visiting every entry.
  - question: What if you had to count the entries between two moments, inclusive?
    answer: >-
      Binary search for the first entry not before the start and the first entry after the end. The count
      is the difference of those indices.
    key_points:
      - text: Binary search finds the boundary for each moment.
        also:
          - Bisect both ends.
          - Find the lower bound of the start and the upper bound of the end.
      - text: The count is the difference of the two indices.
        also:
          - Subtract the positions.
          - The gap between the boundaries is the answer.
wrong:
  - why: It never searches past the last index, so it cuts short a run at the end.
    code: |-
      def entries_at(times: list[int], moment: int) -> list[int]:
          def first_from(limit: int) -> int:
              low, high = 0, len(times) - 1
              while low < high:
                  middle = (low + high) // 2
                  if times[middle] < limit:
                      low = middle + 1
                  else:
                      high = middle
              return low

          first, end = first_from(moment), first_from(moment + 1)
          return [first, end - 1] if first < end else [-1, -1]
  - why: It does not notice that the moment is absent.
    code: |-
      def entries_at(times: list[int], moment: int) -> list[int]:
          def first_from(limit: int) -> int:
              low, high = 0, len(times)
              while low < high:
                  middle = (low + high) // 2
                  if times[middle] < limit:
                      low = middle + 1
                  else:
                      high = middle
              return low

          first, end = first_from(moment), first_from(moment + 1)
          return [first, end - 1]
  - why: It reads every entry, which is linear.
    code: |-
      def entries_at(times: list[int], moment: int) -> list[int]:
          found = [index for index, time in enumerate(times) if time == moment]
          return [found[0], found[-1]] if found else [-1, -1]
