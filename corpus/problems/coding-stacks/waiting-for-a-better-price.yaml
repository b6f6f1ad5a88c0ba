id: code/waiting-for-a-better-price
language: python
title: Waiting for a better price
difficulty: medium
patterns: [coding-stacks]
question: >-
  A farmer has the price of wheat for each day of a season, in order. For each day, work out how many days
  later the price is first strictly higher, or 0 if it never is. Return these waits as a list in day order.
  Prices can be negative in a glut.
constraints:
  - '`0 <= len(prices) <= 100_000`'
  - '`-10**6 <= prices[i] <= 10**6`'
signature: |-
  days_to_wait(prices: int[]) -> int[]
samples:
  - args: [[30, 28, 29, 35, 31]]
    expected: [3, 1, 1, 0, 0]
    explanation: The price of 30 is first beaten three days later, by 35. Nothing later beats 35 or 31.
  - args: [[5, 5, 6]]
    expected: [2, 1, 0]
    explanation: An equal price does not count, so both of the first two days wait for 6.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[7]], expected: [0]}
  - {edge: no-answer, args: [[9, 7, 4, 1]], expected: [0, 0, 0, 0]}
  - {edge: order, args: [[1, 2, 3, 4]], expected: [1, 1, 1, 0]}
  - {edge: duplicates, args: [[4, 4, 4]], expected: [0, 0, 0]}
  - {edge: ties, args: [[3, 1, 3, 1, 4]], expected: [4, 1, 2, 1, 0]}
  - {edge: negatives, args: [[-2, -5, 0, -1, 0]], expected: [2, 1, 0, 1, 0]}
  - {edge: order, args: [[8, 6, 4, 2, 9]], expected: [4, 3, 2, 1, 0]}
  - {edge: typical, args: [[12, 15, 11, 10, 13, 18, 14, 16]], expected: [1, 4, 2, 1, 1, 0, 1, 0]}
  - {edge: boundary, args: [[-1000000, 1000000]], expected: [1, 0]}
reference: |-
  def days_to_wait(prices: list[int]) -> list[int]:
      waits = [0] * len(prices)
      waiting = []
      for day, price in enumerate(prices):
          while waiting and prices[waiting[-1]] < price:
              earlier = waiting.pop()
              waits[earlier] = day - earlier
          waiting.append(day)
      return waits
references:
  java: |-
    class Solution {
        public int[] daysToWait(int[] prices) {
            int[] waits = new int[prices.length];
            Deque<Integer> waiting = new ArrayDeque<>();
            for (int day = 0; day < prices.length; day++) {
                while (!waiting.isEmpty() && prices[waiting.peek()] < prices[day]) {
                    int earlier = waiting.pop();
                    waits[earlier] = day - earlier;
                }
                waiting.push(day);
            }
            return waits;
        }
    }
  javascript: |-
    function daysToWait(prices) {
      const waits = new Array(prices.length).fill(0);
      const waiting = [];
      for (let day = 0; day < prices.length; day++) {
        while (waiting.length > 0 && prices[waiting[waiting.length - 1]] < prices[day]) {
          const earlier = waiting.pop();
          waits[earlier] = day - earlier;
        }
        waiting.push(day);
      }
      return waits;
    }
  typescript: |-
    function daysToWait(prices: number[]): number[] {
      const waits = new Array<number>(prices.length).fill(0);
      const waiting: number[] = [];
      for (let day = 0; day < prices.length; day++) {
        while (waiting.length > 0 && prices[waiting[waiting.length - 1]] < prices[day]) {
          const earlier = waiting.pop()!;
          waits[earlier] = day - earlier;
        }
        waiting.push(day);
      }
      return waits;
    }
  cpp: |-
    class Solution {
    public:
        vector<int> daysToWait(vector<int>& prices) {
            vector<int> waits(prices.size());
            stack<int> waiting;
            for (int day = 0; day < ssize(prices); day++) {
                while (!waiting.empty() && prices[waiting.top()] < prices[day]) {
                    waits[waiting.top()] = day - waiting.top();
                    waiting.pop();
                }
                waiting.push(day);
            }
            return waits;
        }
    };
target: {time: O(n), space: O(n), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      return [[rng.randint(-3, 8) for _ in range(rng.randint(0, 12))]]

  def scaled(n, rng):
      return [list(range(n - 1, 0, -1)) + [n]]
answer: >-
  Go through the days with a stack of the indices that have not yet seen a higher price. Each new price pops
  every day with a lower price, and a popped day's wait is the difference between the two indices. Then push
  today. Days never popped keep 0. Each day is pushed and popped at most once, so time and space are O(n).
key_points:
  - text: A stack holds the days still waiting for a higher price.
    also:
      - Use a monotonic stack of indices.
      - Keep unanswered days on a stack.
  - text: Each new price pops the days with lower prices.
    also:
      - Pop while the top is smaller.
      - Today settles every waiting day that was cheaper.
  - text: A day's wait is the difference between the two indices.
    also:
      - Record the index gap.
      - Subtract the earlier day from the current one.
other_approaches:
  - answer: >-
      Go from the last day to the first with a stack of later days. Pop those whose price is no higher than
      today's. The top is then the next higher day, so record the distance to it and push today. Time and
      space are O(n).
    key_points:
      - text: The days are scanned from right to left.
        also:
          - Go backwards.
          - Start at the last day.
      - text: Later days with no higher price are popped from a stack.
        also:
          - Pop smaller or equal prices.
          - Discard days until the top beats today.
  - answer: >-
      Go from the last day to the first. For each day, start at the next day and jump ahead by the waits already
      found until a higher price appears or a wait is 0. This takes O(n) time and no space beyond the result.
    key_points:
      - text: The days are scanned from right to left.
        also:
          - Go backwards.
          - Start at the last day.
      - text: Waits already found are used to skip ahead.
        also:
          - Jump by earlier answers.
          - Hop from each day to its next higher day.
misconceptions:
  - claim: Sorting the prices shows the next higher price for each day.
    correction: Sorting finds the next higher value, not the first later day with a higher value.
mistakes:
  - Treating an equal price as higher.
  - Storing prices without their days, so that the wait cannot be worked out.
  - Settling only one waiting day when a price beats several.
hints:
  - Which earlier days can today's price settle?
  - Keep the unsettled days. What order are their prices always in?
  - An equal price settles nothing, and some days are never settled.
  - Keep unsettled indices on a stack, and compare each new price with the top one.
follow_ups:
  - question: Why is the time linear, although one loop is inside another?
    answer: >-
      Each day is pushed once and popped at most once. So the inner loop does at most n pops over the whole
      run.
    key_points:
      - text: Each day is popped at most once.
        also:
          - One push and one pop each.
          - A day that leaves the stack never comes back.
      - text: The inner loop does linear work over the whole run.
        also:
          - It is amortised O(1) a day.
          - All the pops together number at most n.
  - question: What if the season repeated, so that the first day followed the last?
    answer: >-
      Go through the prices twice, wrapping the index with modulo. Keep the same stack, so the second pass
      settles the days left waiting by the first.
    key_points:
      - text: The prices are scanned twice.
        also:
          - Loop over 2n indices modulo n.
          - Join the list to a copy of itself.
      - text: The second pass settles the days still waiting.
        also:
          - Keep popping the same stack.
          - Leftover days find their higher price after wrapping round.
wrong:
  - why: It treats an equal price as higher.
    code: |-
      def days_to_wait(prices: list[int]) -> list[int]:
          waits = [0] * len(prices)
          waiting = []
          for day, price in enumerate(prices):
              while waiting and prices[waiting[-1]] <= price:
                  earlier = waiting.pop()
                  waits[earlier] = day - earlier
              waiting.append(day)
          return waits
  - why: It settles at most one day for each price.
    code: |-
      def days_to_wait(prices: list[int]) -> list[int]:
          waits = [0] * len(prices)
          waiting = []
          for day, price in enumerate(prices):
              if waiting and prices[waiting[-1]] < price:
                  earlier = waiting.pop()
                  waits[earlier] = day - earlier
              waiting.append(day)
          return waits
  - why: It scans ahead from every day, which is quadratic.
    code: |-
      def days_to_wait(prices: list[int]) -> list[int]:
          waits = [0] * len(prices)
          for day in range(len(prices)):
              for later in range(day + 1, len(prices)):
                  if prices[later] > prices[day]:
                      waits[day] = later - day
                      break
          return waits
