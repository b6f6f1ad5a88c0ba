id: code/practice-streak
language: python
title: Practice streak
difficulty: medium
patterns: [coding-hashing]
question: >-
  A music app logs the day number of each practice. The log, `days`, is in no particular order and may hold
  a day more than once. Return the number of days in the longest unbroken run of consecutive days that all
  appear in the log, or 0 if it is empty. Aim for O(n) time.
constraints:
  - '`0 <= len(days) <= 100_000`'
  - Each day is an integer from `-10**9` to `10**9`.
signature: |-
  longest_streak(days: int[]) -> int
samples:
  - args: [[12, 5, 11, 6, 13]]
    expected: 3
    explanation: Days 11, 12 and 13 are the longest run.
  - args: [[8, 9, 8]]
    expected: 2
    explanation: Day 8 counts only once.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[4]]
    expected: 1
  - edge: duplicates
    args: [[1, 2, 2, 3]]
    expected: 3
  - edge: duplicates
    args: [[7, 7, 7]]
    expected: 1
  - edge: negatives
    args: [[1, -1, -2, 0, 5]]
    expected: 4
  - edge: order
    args: [[6, 5, 4, 3, 2]]
    expected: 5
  - edge: ties
    args: [[1, 10, 2, 11]]
    expected: 2
  - edge: boundary
    args: [[1000000000, -1000000000, 999999999]]
    expected: 2
  - edge: typical
    args: [[30, 2, 32, 1, 31, 33, 9]]
    expected: 4
  - edge: no-answer
    args: [[2, 4, 6]]
    expected: 1
reference: |-
  def longest_streak(days: list[int]) -> int:
      practised = set(days)
      longest = 0
      for first in practised:
          if first - 1 not in practised:
              end = first + 1
              while end in practised:
                  end += 1
              longest = max(longest, end - first)
      return longest
references:
  java: |-
    class Solution {
        public int longestStreak(int[] days) {
            Set<Integer> practised = new HashSet<>();
            for (int day : days) practised.add(day);
            int longest = 0;
            for (int first : practised) {
                if (practised.contains(first - 1)) continue;
                int end = first + 1;
                while (practised.contains(end)) end++;
                longest = Math.max(longest, end - first);
            }
            return longest;
        }
    }
  javascript: |-
    function longestStreak(days) {
      const practised = new Set(days);
      let longest = 0;
      for (const first of practised) {
        if (practised.has(first - 1)) continue;
        let end = first + 1;
        while (practised.has(end)) end++;
        longest = Math.max(longest, end - first);
      }
      return longest;
    }
  typescript: |-
    function longestStreak(days: number[]): number {
      const practised = new Set(days);
      let longest = 0;
      for (const first of practised) {
        if (practised.has(first - 1)) continue;
        let end = first + 1;
        while (practised.has(end)) end++;
        longest = Math.max(longest, end - first);
      }
      return longest;
    }
  cpp: |-
    class Solution {
    public:
        int longestStreak(vector<int>& days) {
            unordered_set<int> practised(days.begin(), days.end());
            int longest = 0;
            for (int first : practised) {
                if (practised.contains(first - 1)) continue;
                int end = first + 1;
                while (practised.contains(end)) end++;
                longest = max(longest, end - first);
            }
            return longest;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(-5, 9) for _ in range(rng.randint(0, 12))]]


  def scaled(n, rng):
      return [rng.sample(range(n), n)]
answer: >-
  Put all the days in a hash set. Start counting only from a day whose previous day is not in the set, since
  that day begins a run. From there, step forward while the next day is in the set, and keep the longest length.
  Each run is walked once, so this takes O(n) time and O(n) space.
key_points:
  - text: Put all the days in a hash set.
    also:
      - Use a set for lookups.
      - Store the numbers so that membership checks are instant.
  - text: Start counting only from a day whose previous day is absent.
    also:
      - Begin only where x - 1 is not in the set.
      - Find the first day of each run and count from there.
  - text: Step forward while the next day is present.
    also:
      - Keep checking x + 1.
      - Extend the run until there is a gap.
misconceptions:
  - claim: Sorting the days first keeps the solution at O(n) time.
    correction: A comparison sort takes O(n log n) time.
mistakes:
  - Counting forward from every day takes quadratic time on one long run.
  - Looping over the list instead of the set walks a run again for each repeat of its first day.
hints:
  - How can you tell that a day is the first of a run?
  - You will often ask whether a given day was logged. Make that question cheap.
  - A repeated day neither lengthens nor breaks a run.
  - Skip any day whose previous day was logged too.
follow_ups:
  - question: Why is this linear although one loop sits inside another?
    answer: >-
      The inner loop runs only from the first day of a run. Each day is therefore visited by the inner loop
      at most once in total.
    key_points:
      - text: The inner loop runs only from the first day of a run.
        also:
          - Only sequence starts trigger the walk.
          - Days in the middle of a streak are skipped.
      - text: Each day is visited a constant number of times.
        also:
          - Every run is walked once.
          - The inner steps add up to n overall.
  - question: What if you had no memory for a set, but could reorder the log?
    answer: >-
      Sort the log in place, which takes O(n log n) time. Then scan it, skipping repeats, extending the run
      when a day follows the previous one and resetting at a gap.
    key_points:
      - text: Sort the log in place.
        also:
          - Sort first.
          - Put the days in order.
      - text: Scan neighbouring days and reset the count at each gap.
        also:
          - Count consecutive values in one pass.
          - Extend the streak while each day is one more than the last.
wrong:
  - why: It lets a repeated day break the run.
    code: |-
      def longest_streak(days: list[int]) -> int:
          best, run, previous = 0, 0, None
          for day in sorted(days):
              run = run + 1 if previous == day - 1 else 1
              best, previous = max(best, run), day
          return best
  - why: It counts forward from every day, which takes quadratic time.
    code: |-
      def longest_streak(days: list[int]) -> int:
          logged, best = set(days), 0
          for day in logged:
              end = day
              while end in logged:
                  end += 1
              best = max(best, end - day)
          return best
