id: code/clip-from-the-comedy-night
language: python
title: Clip from the comedy night
difficulty: medium
patterns: [coding-heaps-greedy, coding-dynamic-programming]
question: >-
  A comedian's jokes were scored by the audience, and `scores` lists them in the order they were told. A joke that
  fell flat has a negative score. You are to publish one clip: a run of one or more jokes in a row, with none edited
  out. Return the highest total score that a clip can have.
constraints:
  - "`1 <= len(scores) <= 100_000`"
  - "`-10**9 <= scores[i] <= 10**9`"
  - The total may not fit in 32 bits.
signature: |-
  best_clip(scores: int[]) -> long
samples:
  - args: [[3, -7, 6, -2, 5, -9, 4]]
    expected: 9
    explanation: The clip with the scores 6, -2 and 5 totals 9.
  - args: [[-6, -2, -8]]
    expected: -2
    explanation: A clip needs at least one joke, and -2 is the least bad.
hidden:
  - edge: single
    args: [[7]]
    expected: 7
  - edge: single
    args: [[-5]]
    expected: -5
  - edge: typical
    args: [[2, -1, 3, -8, 4, 1, -2, 6, -3]]
    expected: 9
  - edge: typical
    args: [[1, 2, 3, 4]]
    expected: 10
  - edge: negatives
    args: [[-3, 0, -1]]
    expected: 0
  - edge: negatives
    args: [[-9, -7, -4, -3]]
    expected: -3
  - edge: order
    args: [[8, -20, 3, 4]]
    expected: 8
  - edge: order
    args: [[1, -5, 2, 9]]
    expected: 11
  - edge: ties
    args: [[5, -5, 5, -5, 5]]
    expected: 5
  - edge: boundary
    args: [[1000000000, 1000000000, -1, 1000000000]]
    expected: 2999999999
  - edge: boundary
    args: [[-1000000000, -1000000000, -1000000000]]
    expected: -1000000000
reference: |-
  def best_clip(scores: list[int]) -> int:
      best, ending_here = scores[0], 0
      for score in scores:
          ending_here = max(ending_here, 0) + score
          best = max(best, ending_here)
      return best
references:
  java: |-
    class Solution {
        public long bestClip(int[] scores) {
            long best = scores[0], endingHere = 0;
            for (int score : scores) {
                endingHere = Math.max(endingHere, 0) + score;
                best = Math.max(best, endingHere);
            }
            return best;
        }
    }
  javascript: |-
    function bestClip(scores) {
      let best = scores[0];
      let endingHere = 0;
      for (const score of scores) {
        endingHere = Math.max(endingHere, 0) + score;
        best = Math.max(best, endingHere);
      }
      return best;
    }
  typescript: |-
    function bestClip(scores: number[]): number {
      let best = scores[0];
      let endingHere = 0;
      for (const score of scores) {
        endingHere = Math.max(endingHere, 0) + score;
        best = Math.max(best, endingHere);
      }
      return best;
    }
  cpp: |-
    class Solution {
    public:
        long long bestClip(vector<int>& scores) {
            long long best = scores[0], endingHere = 0;
            for (int score : scores) {
                endingHere = max(endingHere, 0LL) + score;
                best = max(best, endingHere);
            }
            return best;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(-9, 8) for _ in range(rng.randint(1, 10))]]


  def scaled(n, rng):
      return [rng.choices(range(-1000, 1001), k=n)]
answer: >-
  Walk through the scores once, keeping the best total of a clip that ends at the current joke. If the total so far is
  negative, drop it and start afresh at this joke; otherwise extend it. The answer is the largest such total seen.
  This is Kadane's algorithm, and takes O(n) time and O(1) space.
key_points:
  - text: Track the best total of a clip that ends at the current joke.
    also:
      - Keep a running sum.
      - Use Kadane's algorithm.
  - text: A negative running total is dropped, and the clip starts afresh.
    also:
      - Reset the sum when it goes below zero.
      - Either extend the run or start a new one, whichever is larger.
  - text: The answer is the largest running total seen.
    also:
      - Keep a global maximum.
      - Update the best at each step.
other_approaches:
  - answer: >-
      Keep a running prefix sum and the smallest prefix sum before it. The best clip that ends at each joke is their
      difference, so take the largest difference. This takes O(n) time and O(1) space.
    key_points:
      - text: Track the prefix sum and the smallest earlier prefix sum.
        also:
          - Keep the minimum prefix so far.
          - Remember the lowest cumulative total.
      - text: The answer is the largest difference between the two.
        also:
          - Subtract the min prefix from the current one.
          - Maximise the current total minus the lowest before it.
misconceptions:
  - claim: A clip should always end at a joke with a negative score.
    correction: A weak joke is worth keeping when the jokes on both sides more than make up for it.
mistakes:
  - Starting the best total at 0, which is wrong when every score is negative.
  - Returning the last running total instead of the largest.
  - Adding up in 32 bits.
hints:
  - If a clip must end at this joke, when do the jokes before it help?
  - One pass and two numbers are enough.
  - Every score may be negative, and a clip cannot be empty.
  - At each joke, choose between extending the best clip that ended just before and starting again.
follow_ups:
  - question: Why is it safe to drop a negative running total?
    answer: >-
      A negative opening lowers the total of any clip that carries on from it. The same clip without that opening
      scores more, so the best clip never has one.
    key_points:
      - text: A negative opening lowers the total of any clip that includes it.
        also:
          - It only drags the sum down.
          - A prefix below zero can never help.
      - text: The same clip without that opening scores more.
        also:
          - Starting fresh is better.
          - Cut it off and the total rises.
  - question: How would you also return where the clip starts and ends?
    answer: >-
      Note the current index as the start whenever the running total restarts. When the best total improves, save that
      start and the current index as the end.
    key_points:
      - text: Note the start whenever the running total restarts.
        also:
          - Move the start index on a reset.
          - Remember where the current run began.
      - text: Save the start and the end when the best total improves.
        also:
          - Record both indices on a new maximum.
          - Copy the bounds whenever you beat the best.
wrong:
  - why: It allows an empty clip, so it returns 0 when every score is negative.
    code: |-
      def best_clip(scores: list[int]) -> int:
          best, ending_here = 0, 0
          for score in scores:
              ending_here = max(ending_here, 0) + score
              best = max(best, ending_here)
          return best
  - why: It returns the best clip that ends at the last joke.
    code: |-
      def best_clip(scores: list[int]) -> int:
          best, ending_here = scores[0], 0
          for score in scores:
              ending_here = max(ending_here, 0) + score
              best = max(best, ending_here)
          return ending_here
  - why: It tries every start and end, which takes quadratic time.
    code: |-
      def best_clip(scores: list[int]) -> int:
          best = scores[0]
          for start in range(len(scores)):
              total = 0
              for end in range(start, len(scores)):
                  total += scores[end]
                  if total > best:
                      best = total
          return best
