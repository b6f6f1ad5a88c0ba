id: code/saturday-at-the-repair-shop
language: python
title: Saturday at the repair shop
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  A repairer has `available` minutes to work on Saturday. Job `i` takes `minutes[i]` minutes and pays `pay[i]`.
  He does one job at a time, each job at most once, and is paid only for jobs that he finishes. He need not fill
  all his time. Return the most that he can earn, which is 0 if there are no jobs or none fits.
constraints:
  - '`0 <= len(minutes) <= 1_000`, and `pay` has the same length.'
  - '`1 <= minutes[i] <= 1_000`'
  - '`0 <= pay[i] <= 10_000`'
  - '`0 <= available <= 1_000`'
signature: |-
  best_takings(minutes: int[], pay: int[], available: int) -> int
samples:
  - args: [[60, 50, 50], [42, 30, 30], 100]
    expected: 60
    explanation: >-
      The two shorter jobs fill the time. The longest pays best by the minute, but leaves room for no other.
  - args: [[20, 90], [15, 80], 70]
    expected: 15
    explanation: Only the first job fits, and it can be done only once.
hidden:
  - edge: empty
    args: [[], [], 60]
    expected: 0
  - edge: single
    args: [[30], [25], 30]
    expected: 25
  - edge: no-answer
    args: [[31, 45], [25, 60], 30]
    expected: 0
  - edge: negatives
    args: [[5, 10], [7, 9], 0]
    expected: 0
  - edge: negatives
    args: [[5, 10], [0, 9], 15]
    expected: 9
  - edge: duplicates
    args: [[10, 10, 10, 10], [6, 6, 6, 6], 35]
    expected: 18
  - edge: order
    args: [[9, 3, 3, 3], [10, 4, 4, 4], 9]
    expected: 12
  - edge: order
    args: [[1, 2, 10], [1, 2, 20], 10]
    expected: 20
  - edge: ties
    args: [[4, 6, 10], [4, 6, 10], 10]
    expected: 10
  - edge: typical
    args: [[5, 4, 6, 3, 2], [11, 8, 13, 7, 3], 12]
    expected: 26
  - edge: boundary
    args: [[1000, 1], [10000, 9999], 1000]
    expected: 10000
  - edge: boundary
    args: [[2, 3, 4], [5, 6, 7], 1000]
    expected: 18
reference: |-
  def best_takings(minutes: list[int], pay: list[int], available: int) -> int:
      # best[limit] is the most that the jobs seen so far can earn in at most that many minutes.
      best = [0] * (available + 1)
      for length, fee in zip(minutes, pay):
          for limit in range(available, length - 1, -1):
              best[limit] = max(best[limit], best[limit - length] + fee)
      return best[available]
references:
  java: |-
    class Solution {
        public int bestTakings(int[] minutes, int[] pay, int available) {
            // best[limit] is the most that the jobs seen so far can earn in at most that many minutes.
            int[] best = new int[available + 1];
            for (int job = 0; job < minutes.length; job++) {
                for (int limit = available; limit >= minutes[job]; limit--) {
                    best[limit] = Math.max(best[limit], best[limit - minutes[job]] + pay[job]);
                }
            }
            return best[available];
        }
    }
  javascript: |-
    function bestTakings(minutes, pay, available) {
      // best[limit] is the most that the jobs seen so far can earn in at most that many minutes.
      const best = new Array(available + 1).fill(0);
      for (let job = 0; job < minutes.length; job++) {
        for (let limit = available; limit >= minutes[job]; limit--) {
          best[limit] = Math.max(best[limit], best[limit - minutes[job]] + pay[job]);
        }
      }
      return best[available];
    }
  typescript: |-
    function bestTakings(minutes: number[], pay: number[], available: number): number {
      // best[limit] is the most that the jobs seen so far can earn in at most that many minutes.
      const best = new Array<number>(available + 1).fill(0);
      for (let job = 0; job < minutes.length; job++) {
        for (let limit = available; limit >= minutes[job]; limit--) {
          best[limit] = Math.max(best[limit], best[limit - minutes[job]] + pay[job]);
        }
      }
      return best[available];
    }
  cpp: |-
    class Solution {
    public:
        int bestTakings(vector<int>& minutes, vector<int>& pay, int available) {
            // best[limit] is the most that the jobs seen so far can earn in at most that many minutes.
            vector<int> best(available + 1);
            for (size_t job = 0; job < minutes.size(); job++) {
                for (int limit = available; limit >= minutes[job]; limit--) {
                    best[limit] = max(best[limit], best[limit - minutes[job]] + pay[job]);
                }
            }
            return best[available];
        }
    };
target:
  time: O(n * available)
  space: O(available)
  growth: quadratic
  large: 300
inputs: |-
  def random_args(rng):
      jobs = rng.randint(0, 7)
      return [rng.choices(range(1, 10), k=jobs), rng.choices(range(16), k=jobs), rng.randint(0, 22)]


  def scaled(n, rng):
      return [rng.choices(range(1, 9), k=n), rng.choices(range(1, 1_001), k=n), n]
answer: >-
  Store the best takings for every time limit up to the time available, and bring in the jobs one at a time. For
  each limit, take the better of skipping the job and doing it, which earns its pay plus the best for the time
  left. Update the limits from high to low, so that a job is used only once. This takes `O(n * available)` time
  and O(available) space.
key_points:
  - text: The best takings are stored for each time limit as the jobs are added.
    also:
      - Use 0/1 knapsack DP over the capacity.
      - Memoise on the job index and the minutes left.
  - text: Each job is either skipped or adds its pay to the best for the time left.
    also:
      - Take the max of take and skip.
      - Compare leaving it out with its value plus the best at capacity minus its length.
misconceptions:
  - claim: Doing the jobs that pay most by the minute first earns the most.
    correction: A job cannot be split, so the best rate may waste time that two other jobs would fill.
mistakes:
  - Updating one row from low to high, which repeats a job.
  - Requiring the jobs to fill the time exactly.
hints:
  - Once you have decided about one job, what smaller problem is left?
  - 'Only two things matter: which jobs are still to be considered, and how much time is left.'
  - A job cannot be repeated, and some time may go unused.
  - Keep the best takings for every number of minutes, and improve them with one job at a time.
follow_ups:
  - question: What if part of a job earned the same part of its pay?
    answer: >-
      Greedy then works. Sort the jobs by pay for each minute and do the best first, finishing with a fraction
      of the first job that does not fit.
    key_points:
      - text: The jobs are taken greedily, by pay for each minute.
        also:
          - Sort by value to weight ratio.
          - Do the best rate first.
      - text: A fraction of the last job fills the remaining time.
        also:
          - Split the final item.
          - Take part of the next one to use up the capacity.
  - question: What if the times ran into billions, but the total pay was small?
    answer: >-
      Index the table by pay instead, and store the fewest minutes that earn each amount. The answer is the
      highest pay whose minutes fit in the time available.
    key_points:
      - text: The table stores the fewest minutes for each amount of pay.
        also:
          - Do the DP over value instead of weight.
          - Swap the roles and minimise time for each total.
      - text: The answer is the highest pay whose minutes fit.
        also:
          - Pick the largest value within the capacity.
          - Scan for the best total that needs no more than the limit.
wrong:
  - why: Repeats a job.
    code: |-
      def best_takings(minutes: list[int], pay: list[int], available: int) -> int:
          # best[limit] is the most that the jobs seen so far can earn in at most that many minutes.
          best = [0] * (available + 1)
          for length, fee in zip(minutes, pay):
              for limit in range(length, available + 1):
                  best[limit] = max(best[limit], best[limit - length] + fee)
          return best[available]
  - why: Takes the best pay by the minute first.
    code: |-
      def best_takings(minutes, pay, available):
          takings = 0
          for length, fee in sorted(zip(minutes, pay), key=lambda job: -job[1] / job[0]):
              if length <= available:
                  available -= length
                  takings += fee
          return takings
