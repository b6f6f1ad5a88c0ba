id: code/airing-the-barn
language: python
title: Airing the barn
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  A grain merchant knows that a load of wheat will cost `prices[i]` on day `i`, whether she is buying or
  selling. Her barn holds one load, and starts empty. Each day she may buy a load, sell the one that she has, or
  do nothing. After a sale the barn must air for the whole of the next day, so if she sells on day `i`, she
  cannot buy before day `i + 2`. She may trade as often as these rules allow, and always has enough money.
  Return her greatest total profit, which is 0 if she never trades.
constraints:
  - '`0 <= len(prices) <= 100_000`'
  - '`0 <= prices[i] <= 10_000`'
signature: |-
  best_grain_profit(prices: int[]) -> int
samples:
  - args: [[2, 6, 5, 1, 8]]
    expected: 11
    explanation: She buys at 2, sells at 6, airs the barn, buys at 1 and sells at 8.
  - args: [[3, 7, 2, 8]]
    expected: 6
    explanation: Selling at 7 would stop her from buying at 2, so she makes only the second trade.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[5]]
    expected: 0
  - edge: boundary
    args: [[0, 10000]]
    expected: 10000
  - edge: no-answer
    args: [[9, 7, 4, 1]]
    expected: 0
  - edge: duplicates
    args: [[4, 4, 4, 4]]
    expected: 0
  - edge: order
    args: [[1, 3, 5, 7, 9]]
    expected: 8
  - edge: order
    args: [[1, 5, 6, 0, 9]]
    expected: 13
  - edge: ties
    args: [[1, 5, 1, 5, 1, 5]]
    expected: 8
  - edge: negatives
    args: [[0, 3, 0, 0, 3]]
    expected: 6
  - edge: typical
    args: [[6, 1, 4, 3, 9, 8, 7, 2, 5]]
    expected: 11
reference: |-
  def best_grain_profit(prices: list[int]) -> int:
      if not prices:
          return 0
      # The best balance after a day that ends with a full barn, a sale, or an empty barn and no sale.
      holding, sold, free = -prices[0], 0, 0
      for price in prices:
          holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
      return max(sold, free)
references:
  java: |-
    class Solution {
        public int bestGrainProfit(int[] prices) {
            if (prices.length == 0) return 0;
            // The best balance after a day that ends with a full barn, a sale, or an empty barn and no sale.
            int holding = -prices[0], sold = 0, free = 0;
            for (int price : prices) {
                int soldToday = holding + price;
                holding = Math.max(holding, free - price);
                free = Math.max(free, sold);
                sold = soldToday;
            }
            return Math.max(sold, free);
        }
    }
  javascript: |-
    function bestGrainProfit(prices) {
      if (prices.length === 0) return 0;
      // The best balance after a day that ends with a full barn, a sale, or an empty barn and no sale.
      let holding = -prices[0];
      let sold = 0;
      let free = 0;
      for (const price of prices) {
        [holding, sold, free] = [Math.max(holding, free - price), holding + price, Math.max(free, sold)];
      }
      return Math.max(sold, free);
    }
  typescript: |-
    function bestGrainProfit(prices: number[]): number {
      if (prices.length === 0) return 0;
      // The best balance after a day that ends with a full barn, a sale, or an empty barn and no sale.
      let holding = -prices[0];
      let sold = 0;
      let free = 0;
      for (const price of prices) {
        [holding, sold, free] = [Math.max(holding, free - price), holding + price, Math.max(free, sold)];
      }
      return Math.max(sold, free);
    }
  cpp: |-
    class Solution {
    public:
        int bestGrainProfit(vector<int>& prices) {
            if (prices.empty()) return 0;
            // The best balance after a day that ends with a full barn, a sale, or an empty barn and no sale.
            int holding = -prices[0], sold = 0, idle = 0;
            for (int price : prices) {
                int soldToday = holding + price;
                holding = max(holding, idle - price);
                idle = max(idle, sold);
                sold = soldToday;
            }
            return max(sold, idle);
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 12) for _ in range(rng.randint(0, 10))]]


  def scaled(n, rng):
      return [rng.choices(range(10_001), k=n)]
answer: >-
  Keep the best balance for three states at the end of each day: holding a load, having just sold, and being
  free to buy. Holding continues, or starts by buying from the free state. A sale adds the price to yesterday's
  holding balance, and becomes free only a day later. The answer is the better of the two empty states, in O(n)
  time and O(1) space.
key_points:
  - text: 'The best balance is kept for each state: holding, just sold and free to buy.'
    also:
      - Use a state machine with hold, sold and rest.
      - For each day, store the best profit with and without a load.
  - text: A purchase can follow only a day without a sale.
    also:
      - Buy from the rest state, not the sold state.
      - Buying uses the best profit from two days before.
  - text: A sale adds the day's price to the holding balance.
    also:
      - Sold is hold plus price.
      - Selling moves from holding to the cooldown.
misconceptions:
  - claim: It is always best to sell at each peak in the price.
    correction: The airing day can cost a better purchase. With 1, 5, 6, 0 and 9, she should sell at 5.
mistakes:
  - Updating one state from another that has already been updated for today.
  - Starting the holding balance at 0, which gives her a free load.
hints:
  - On any morning, what do you need to know about the past to say what she may do?
  - The barn is always in one of a few states. Keep the best balance for each.
  - The prices may only fall, and selling before a peak can be best.
  - Work out today's holding, just sold and free balances from yesterday's three.
follow_ups:
  - question: What if the barn had to air for `k` days?
    answer: >-
      Store the best balance with an empty barn for every day. A purchase then builds on the balance from k + 1
      days before, and the time stays linear.
    key_points:
      - text: The best balance with an empty barn is stored for earlier days.
        also:
          - Keep an array of past profits.
          - Remember the last k values in a queue.
      - text: A purchase builds on the balance from k + 1 days before.
        also:
          - Look back past the cooldown when buying.
          - Buy from the state at day i minus k minus 1.
  - question: What if there were no airing day, but every sale cost a fixed fee?
    answer: >-
      Two states are enough, holding and empty, because she can buy straight after a sale. Subtract the fee
      whenever she sells.
    key_points:
      - text: Two states are enough, holding and empty.
        also:
          - Drop the cooldown state.
          - Just track hold and cash.
      - text: The fee is subtracted at each sale.
        also:
          - Selling gives price minus fee.
          - Charge it once for every transaction.
wrong:
  - why: Ignores the airing day.
    code: |-
      def best_grain_profit(prices):
          return sum(max(0, after - before) for before, after in zip(prices, prices[1:]))
  - why: Misses a sale on the last day.
    code: |-
      def best_grain_profit(prices: list[int]) -> int:
          if not prices:
              return 0
          # The best balance after a day that ends with a full barn, a sale, or an empty barn and no sale.
          holding, sold, free = -prices[0], 0, 0
          for price in prices:
              holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
          return free
  - why: Starts with a free load.
    code: |-
      def best_grain_profit(prices: list[int]) -> int:
          if not prices:
              return 0
          # The best balance after a day that ends with a full barn, a sale, or an empty barn and no sale.
          holding, sold, free = 0, 0, 0
          for price in prices:
              holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
          return max(sold, free)
