id: code/best-market-booking
language: python
title: Best market booking
difficulty: easy
patterns: [coding-sliding-window]
question: >-
  A trader can book a market stall for exactly `days` consecutive days. `profits` forecasts the profit on
  each day, with a negative number for a loss. Return the highest total profit that a booking can make, even
  if it is negative. The booking must fit inside the forecast, which is always long enough for one.
constraints:
  - '`1 <= days <= len(profits) <= 100_000`'
  - Each profit is an integer from `-10_000` to `10_000`.
signature: |-
  best_booking(profits: int[], days: int) -> int
samples:
  - args: [[3, -1, 6, 4, -2], 2]
    expected: 10
    explanation: The days that make 6 and 4 are the best two in a row.
  - args: [[-4, -1, -3], 2]
    expected: -4
    explanation: Both bookings lose money, and the later one loses less.
hidden:
  - edge: single
    args: [[5], 1]
    expected: 5
  - edge: boundary
    args: [[2, -7, 4], 3]
    expected: -1
  - edge: boundary
    args: [[2, 9, 4], 1]
    expected: 9
  - edge: negatives
    args: [[-5, -2, -8, -1], 2]
    expected: -7
  - edge: negatives
    args: [[0, 0, -1], 2]
    expected: 0
  - edge: order
    args: [[9, 8, 1, 1, 1], 2]
    expected: 17
  - edge: order
    args: [[1, 2, 3, 4, 5], 3]
    expected: 12
  - edge: duplicates
    args: [[4, 4, 4, 4], 3]
    expected: 12
  - edge: typical
    args: [[8, -6, 3, 5, 2, -9, 9], 3]
    expected: 10
reference: |-
  def best_booking(profits: list[int], days: int) -> int:
      best = total = sum(profits[day] for day in range(days))
      for day in range(days, len(profits)):
          total += profits[day] - profits[day - days]
          best = max(best, total)
      return best
references:
  java: |-
    class Solution {
        public int bestBooking(int[] profits, int days) {
            int total = 0;
            for (int day = 0; day < days; day++) total += profits[day];
            int best = total;
            for (int day = days; day < profits.length; day++) {
                total += profits[day] - profits[day - days];
                best = Math.max(best, total);
            }
            return best;
        }
    }
  javascript: |-
    function bestBooking(profits, days) {
      let total = 0;
      for (let day = 0; day < days; day++) total += profits[day];
      let best = total;
      for (let day = days; day < profits.length; day++) {
        total += profits[day] - profits[day - days];
        best = Math.max(best, total);
      }
      return best;
    }
  typescript: |-
    function bestBooking(profits: number[], days: number): number {
      let total = 0;
      for (let day = 0; day < days; day++) total += profits[day];
      let best = total;
      for (let day = days; day < profits.length; day++) {
        total += profits[day] - profits[day - days];
        best = Math.max(best, total);
      }
      return best;
    }
  cpp: |-
    class Solution {
    public:
        int bestBooking(vector<int>& profits, int days) {
            int total = 0;
            for (int day = 0; day < days; day++) total += profits[day];
            int best = total;
            for (int day = days; day < ssize(profits); day++) {
                total += profits[day] - profits[day - days];
                best = max(best, total);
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
      size = rng.randint(1, 10)
      return [[rng.randint(-9, 9) for _ in range(size)], rng.randint(1, size)]


  def scaled(n, rng):
      return [rng.choices(range(-99, 100), k=n), n // 2]
answer: >-
  Sum the first window of the given length, then slide it along one day at a time. Update the sum by adding
  the day that enters and subtracting the day that leaves. Keep the largest sum seen, starting from the first
  window's. This takes O(n) time and O(1) space.
key_points:
  - text: Slide a window of fixed length along the days.
    also:
      - Use a sliding window of size k.
      - Move the booking forward one day at a time.
  - text: Add the day that enters and subtract the day that leaves.
    also:
      - Add the new value and drop the old one.
      - Adjust the running total at both ends instead of summing again.
  - text: Keep the largest sum seen.
    also:
      - Track the max.
      - Remember the best total so far.
other_approaches:
  - answer: >-
      Build prefix sums of the profits. Each booking's total is the difference of two prefix sums that are
      `days` apart, and the largest is the answer. This takes O(n) time, though O(n) space.
    key_points:
      - text: Build prefix sums of the profits.
        also:
          - Use cumulative sums.
          - Store the running total up to each day.
      - text: Take the largest difference of prefix sums one booking apart.
        also:
          - Maximise prefix[i + k] - prefix[i].
          - Subtract the total before each booking from the total after it, and keep the best.
misconceptions:
  - claim: Adding up the most profitable days after sorting gives the answer.
    correction: The days must be consecutive, and sorting loses their order.
mistakes:
  - Starting the best total at 0 is wrong when every booking loses money.
  - Stopping one step early misses the last booking.
hints:
  - How much do two bookings that start a day apart have in common?
  - Try to get each booking's total from the one before it.
  - Every booking may lose money, and the best may be the first or the last.
  - When a booking moves by a day, only two days' profits matter.
follow_ups:
  - question: Why is this faster than summing each booking afresh?
    answer: >-
      Neighbouring windows share all but two days, so each update takes constant time. Summing afresh takes
      time proportional to the booking's length for every window.
    key_points:
      - text: Each window update takes constant time.
        also:
          - A slide is O(1).
          - Only two values change at each step.
      - text: Summing afresh rereads every day in each window.
        also:
          - Brute force is O(n k).
          - The shared days would be added up again and again.
  - question: What if the booking could be any length of at least one day?
    answer: >-
      Use Kadane's algorithm. Track the best sum that ends at each day, and start afresh whenever the sum
      so far is negative. The largest of those sums is the answer.
    key_points:
      - text: Track the best sum that ends at each day.
        also:
          - Use Kadane's algorithm.
          - Carry a running total and remember its highest value.
      - text: Start afresh whenever the sum so far is negative.
        also:
          - Take max(x, current + x).
          - Drop the earlier days once they add up to a loss.
wrong:
  - why: It starts the best total at 0, hiding a loss.
    code: |-
      def best_booking(profits: list[int], days: int) -> int:
          total = sum(profits[:days])
          best = max(0, total)
          for i in range(days, len(profits)):
              total += profits[i] - profits[i - days]
              best = max(best, total)
          return best
  - why: It sums every booking afresh, which takes quadratic time.
    code: |-
      def best_booking(profits: list[int], days: int) -> int:
          return max(sum(profits[i + j] for j in range(days)) for i in range(len(profits) - days + 1))
