id: code/scanning-the-archive
language: python
title: Scanning the archive
difficulty: medium
patterns: [coding-binary-search]
question: >-
  An archive has boxes of pages to scan, and `boxes` gives the pages in each. The scanner is set to one whole
  number of pages an hour for the whole job. In each hour it works on only one box: if that box runs out early,
  it idles for the rest of the hour. Return the lowest setting that finishes every box within `hours` hours.
constraints:
  - '`1 <= len(boxes) <= 100_000`'
  - '`len(boxes) <= hours <= 10**9`'
  - '`1 <= boxes[i] <= 10**9`; call the largest m.'
signature: |-
  lowest_setting(boxes: int[], hours: int) -> int
samples:
  - args: [[10, 4, 7], 6]
    expected: 4
    explanation: At 4 pages an hour the boxes take 3, 1 and 2 hours. At 3 they would take 9 hours in all.
  - args: [[12, 5], 2]
    expected: 12
    explanation: Each box gets one hour, so the setting must cover the larger box.
hidden:
  - {edge: single, args: [[1], 1], expected: 1}
  - {edge: single, args: [[10], 3], expected: 4}
  - {edge: boundary, args: [[9, 2, 30], 3], expected: 30}
  - {edge: boundary, args: [[3, 4], 100], expected: 1}
  - {edge: duplicates, args: [[6, 6, 6], 6], expected: 3}
  - {edge: duplicates, args: [[6, 6, 6], 5], expected: 6}
  - {edge: typical, args: [[25, 8, 14, 31, 2], 11], expected: 9}
  - {edge: order, args: [[100, 1, 1, 1], 5], expected: 50}
  - {edge: boundary, args: [[1000000000], 3], expected: 333333334}
  - {edge: ties, args: [[4, 8, 12], 6], expected: 4}
reference: |-
  def lowest_setting(boxes: list[int], hours: int) -> int:
      low, high = 1, max(boxes)
      while low < high:
          rate = (low + high) // 2
          needed = sum((pages + rate - 1) // rate for pages in boxes)
          if needed <= hours:
              high = rate
          else:
              low = rate + 1
      return low
references:
  java: |-
    class Solution {
        public int lowestSetting(int[] boxes, int hours) {
            int low = 1, high = 1;
            for (int pages : boxes) high = Math.max(high, pages);
            while (low < high) {
                int rate = low + (high - low) / 2;
                long needed = 0;
                for (int pages : boxes) needed += (pages + rate - 1) / rate;
                if (needed <= hours) high = rate;
                else low = rate + 1;
            }
            return low;
        }
    }
  javascript: |-
    function lowestSetting(boxes, hours) {
      let low = 1;
      let high = boxes.reduce((most, pages) => Math.max(most, pages));
      while (low < high) {
        const rate = Math.floor((low + high) / 2);
        let needed = 0;
        for (const pages of boxes) needed += Math.ceil(pages / rate);
        if (needed <= hours) high = rate;
        else low = rate + 1;
      }
      return low;
    }
  typescript: |-
    function lowestSetting(boxes: number[], hours: number): number {
      let low = 1;
      let high = boxes.reduce((most, pages) => Math.max(most, pages));
      while (low < high) {
        const rate = Math.floor((low + high) / 2);
        let needed = 0;
        for (const pages of boxes) needed += Math.ceil(pages / rate);
        if (needed <= hours) high = rate;
        else low = rate + 1;
      }
      return low;
    }
  cpp: |-
    class Solution {
    public:
        int lowestSetting(vector<int>& boxes, int hours) {
            int low = 1, high = 1;
            for (int pages : boxes) high = max(high, pages);
            while (low < high) {
                int rate = low + (high - low) / 2;
                long long needed = 0;
                for (int pages : boxes) needed += (pages + rate - 1) / rate;
                if (needed <= hours) high = rate;
                else low = rate + 1;
            }
            return low;
        }
    };
target: {time: O(n log m), space: O(1), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      boxes = [rng.randint(1, 40) for _ in range(rng.randint(1, 8))]
      return [boxes, len(boxes) + rng.randint(0, rng.choice([2, 20, 200]))]

  def scaled(n, rng):
      return [rng.choices(range(n // 2, n + 1), k=n), n + n // 10]
answer: >-
  Binary search over the setting, from 1 to the size of the largest box. For each candidate, add up the hours
  that the boxes need, rounding each one up. If the total is within the limit, keep that setting and try lower;
  otherwise go higher. This takes O(n log m) time, where m is the largest box, and O(1) space.
key_points:
  - text: A binary search runs over the possible settings.
    also:
      - Bisect on the speed.
      - Keep halving the range of rates.
  - text: A setting is tested by adding up the hours that the boxes need.
    also:
      - Sum the ceilings of pages over rate.
      - Work out the total time at that speed.
  - text: A setting that finishes in time sends the search lower.
    also:
      - If feasible, try slower.
      - Keep the smallest rate that meets the deadline.
misconceptions:
  - claim: The answer is the total number of pages divided by the hours, rounded up.
    correction: That ignores the idle time at the end of each box, so it is only a lower bound.
mistakes:
  - Rounding a box's hours down.
  - Starting at a setting of 0 and dividing by it.
  - >-
    Stopping at a setting that takes exactly the time allowed, although a lower one may do so too.
hints:
  - Is it easier to find the best setting, or to check one that you are given?
  - If a setting is fast enough, what follows for all the higher ones?
  - A box with one page left still takes a whole hour.
  - The answer is between 1 and the largest box. Test the middle of that range.
follow_ups:
  - question: Why is it safe to discard half of the settings after one test?
    answer: >-
      A higher setting never takes more hours. So if a setting is too slow, all lower ones are too, and if
      it works, no higher one can be the lowest.
    key_points:
      - text: A higher setting never takes more hours.
        also:
          - The time is monotonic.
          - Scanning faster cannot make the job longer.
      - text: One test settles all the settings on one side.
        also:
          - Too slow rules out everything slower.
          - If a rate works, all faster rates work.
  - question: What if the scanner could start the next box within the same hour?
    answer: >-
      No time is wasted, so only the total number of pages matters. The setting is that total divided by the
      hours, rounded up.
    key_points:
      - text: Only the total number of pages matters.
        also:
          - Sum the boxes.
          - Treat all the pages as one pile.
      - text: The setting is the total divided by the hours, rounded up.
        also:
          - Take the ceiling of sum over hours.
          - Share the pages evenly over the hours and round up.
wrong:
  - why: It rounds each box's hours down.
    code: |-
      def lowest_setting(boxes: list[int], hours: int) -> int:
          low, high = 1, max(boxes)
          while low < high:
              rate = (low + high) // 2
              needed = sum(pages // rate for pages in boxes)
              if needed <= hours:
                  high = rate
              else:
                  low = rate + 1
          return low
  - why: It rejects a setting that finishes exactly on time.
    code: |-
      def lowest_setting(boxes: list[int], hours: int) -> int:
          low, high = 1, max(boxes)
          while low < high:
              rate = (low + high) // 2
              needed = sum((pages + rate - 1) // rate for pages in boxes)
              if needed < hours:
                  high = rate
              else:
                  low = rate + 1
          return low
  - why: It ignores the idle time after each box.
    code: |-
      def lowest_setting(boxes: list[int], hours: int) -> int:
          return (sum(boxes) + hours - 1) // hours
