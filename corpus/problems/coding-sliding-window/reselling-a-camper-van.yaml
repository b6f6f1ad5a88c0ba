id: code/reselling-a-camper-van
language: python
title: Reselling a camper van
difficulty: easy
patterns: [coding-sliding-window]
question: >-
  A guide lists the `prices` of one model of camper van for each week, in order. You may buy one van in some
  week and sell it in a later week, at the listed prices, and you may do so only once. Return the largest profit
  that you can make. Return 0 if no such deal makes a profit, or if there are fewer than two weeks.
constraints:
  - '`0 <= len(prices) <= 100_000`'
  - Each price is an integer from 0 to `10**9`.
signature: |-
  best_resale(prices: int[]) -> int
samples:
  - args: [[90, 40, 65, 50, 85, 30]]
    expected: 45
    explanation: Buy at 40 and sell three weeks later at 85. The price of 90 comes too early to sell at.
  - args: [[70, 55, 55, 20]]
    expected: 0
    explanation: The price never rises, so it is best not to buy.
hidden:
  - {edge: empty, args: [[]], expected: 0}
  - {edge: single, args: [[12]], expected: 0}
  - {edge: boundary, args: [[3, 8]], expected: 5}
  - {edge: no-answer, args: [[9, 6, 2]], expected: 0}
  - {edge: duplicates, args: [[5, 5, 5]], expected: 0}
  - {edge: order, args: [[10, 20, 30, 45]], expected: 35}
  - {edge: order, args: [[20, 50, 5, 15]], expected: 30}
  - {edge: typical, args: [[8, 14, 3, 9, 6, 13, 11]], expected: 10}
  - {edge: ties, args: [[2, 7, 2, 7]], expected: 5}
  - {edge: boundary, args: [[4, 0, 1000000000]], expected: 1000000000}
reference: |-
  def best_resale(prices: list[int]) -> int:
      best = 0
      lowest = float("inf")
      for price in prices:
          lowest = min(lowest, price)
          best = max(best, price - lowest)
      return best
references:
  java: |-
    class Solution {
        public int bestResale(int[] prices) {
            int best = 0, lowest = Integer.MAX_VALUE;
            for (int price : prices) {
                lowest = Math.min(lowest, price);
                best = Math.max(best, price - lowest);
            }
            return best;
        }
    }
  javascript: |-
    function bestResale(prices) {
      let best = 0, lowest = Infinity;
      for (const price of prices) {
        lowest = Math.min(lowest, price);
        best = Math.max(best, price - lowest);
      }
      return best;
    }
  typescript: |-
    function bestResale(prices: number[]): number {
      let best = 0, lowest = Infinity;
      for (const price of prices) {
        lowest = Math.min(lowest, price);
        best = Math.max(best, price - lowest);
      }
      return best;
    }
  cpp: |-
    class Solution {
    public:
        int bestResale(vector<int>& prices) {
            int best = 0, lowest = INT_MAX;
            for (int price : prices) {
                lowest = min(lowest, price);
                best = max(best, price - lowest);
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
      return [[rng.randint(0, 20) for _ in range(rng.randint(0, 10))]]


  def scaled(n, rng):
      return [rng.choices(range(1_000_000), k=n)]
answer: >-
  Go through the weeks once, keeping the lowest price so far. Selling in the current week earns its price minus
  that lowest price, so keep the largest such profit, starting from 0. This takes O(n) time and O(1) space.
key_points:
  - text: One pass keeps the lowest price so far.
    also:
      - Track the running minimum.
      - Move the buying week whenever a cheaper one appears.
  - text: Each week's profit is its price minus that lowest price.
    also:
      - Subtract the minimum from the current price.
      - See what selling today would earn.
  - text: The largest profit seen is kept.
    also:
      - Track the max profit.
      - Remember the best deal so far.
misconceptions:
  - claim: The answer is the highest price minus the lowest.
    correction: The highest price may come before the lowest, and you must buy first.
mistakes:
  - Adding up every rise, although only one deal is allowed.
  - Returning a loss when the price only falls.
hints:
  - If you must sell in a given week, when would you wish you had bought?
  - One number about the earlier weeks is all that you need to carry.
  - The cheapest week of all may come too late to be of use.
  - Compare each price with the lowest one before it.
follow_ups:
  - question: Why is it enough to remember only the lowest earlier price?
    answer: >-
      For any selling week, the cheapest earlier week gives the largest profit. Every week is tried as the
      selling week, so the best deal cannot be missed.
    key_points:
      - text: The cheapest earlier week is the best purchase for any sale.
        also:
          - A higher buying price is never better.
          - The minimum so far beats all the others.
      - text: Every week is tried as the selling week.
        also:
          - Each sale date is considered.
          - The scan covers all the possible ends.
  - question: What if you could buy and sell as often as you liked, owning one van at a time?
    answer: >-
      Add up every rise from one week to the next, and ignore the falls. A long climb earns the same as the sum
      of its steps.
    key_points:
      - text: Every rise between neighbouring weeks is added.
        also:
          - Sum the positive differences.
          - Buy at each dip and sell at each peak.
      - text: Falls in price are skipped.
        also:
          - Ignore negative changes.
          - Own no van while the price drops.
wrong:
  - why: It takes the lowest price from the highest, whichever comes first.
    code: |-
      def best_resale(prices: list[int]) -> int:
          return max(prices) - min(prices) if prices else 0
  - why: It always buys in the cheapest week of all.
    code: |-
      def best_resale(prices: list[int]) -> int:
          if not prices:
              return 0
          lowest = min(prices)
          return max(prices[prices.index(lowest) :]) - lowest
  - why: It tries every pair of weeks, which takes quadratic time.
    code: |-
      def best_resale(prices: list[int]) -> int:
          best = 0
          for sell in range(len(prices)):
              for buy in range(sell):
                  if prices[sell] - prices[buy] > best:
                      best = prices[sell] - prices[buy]
          return best
