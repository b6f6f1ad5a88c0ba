id: code/candles-two-at-a-time
language: python
title: Candles two at a time
difficulty: easy
patterns: [coding-heaps-greedy]
question: >-
  A restaurant has candles of the given `heights`, which all burn at the same rate. Each evening it lights the two
  tallest. When the shorter has burnt away, the other is blown out and goes back in the box, shorter by the height of
  the first. If the two are equal, both burn away. This goes on while at least two candles remain. Return the height of
  the last candle, or 0 if there is none.
constraints:
  - '`0 <= len(heights) <= 100_000`'
  - '`1 <= heights[i] <= 10**9`'
signature: |-
  last_candle(heights: int[]) -> int
samples:
  - args: [[6, 15, 4, 11]]
    expected: 2
    explanation: 15 and 11 leave 4. Then 6 and 4 leave 2, and 4 and 2 leave 2.
  - args: [[3, 8, 5]]
    expected: 0
    explanation: 8 and 5 leave 3, and the two candles of height 3 burn away together.
hidden:
  - {edge: empty, args: [[]], expected: 0}
  - {edge: single, args: [[9]], expected: 9}
  - {edge: typical, args: [[4, 10]], expected: 6}
  - {edge: typical, args: [[20, 3, 9, 14, 7]], expected: 1}
  - {edge: duplicates, args: [[5, 5, 5]], expected: 5}
  - {edge: duplicates, args: [[5, 5, 5, 5]], expected: 0}
  - {edge: ties, args: [[9, 2, 9]], expected: 2}
  - {edge: order, args: [[10, 9, 8, 3]], expected: 4}
  - {edge: order, args: [[20, 19, 7, 6, 5]], expected: 3}
  - {edge: order, args: [[1, 2, 4, 8, 30]], expected: 15}
  - {edge: boundary, args: [[1000000000, 1]], expected: 999999999}
reference: |-
  import heapq


  def last_candle(heights: list[int]) -> int:
      box = [-height for height in heights]  # Negated, so that the tallest is on top.
      heapq.heapify(box)
      while len(box) > 1:
          tallest, second = -heapq.heappop(box), -heapq.heappop(box)
          if tallest > second:
              heapq.heappush(box, -(tallest - second))
      return -box[0] if box else 0
references:
  java: |-
    class Solution {
        public int lastCandle(int[] heights) {
            PriorityQueue<Integer> box = new PriorityQueue<>(Comparator.reverseOrder());
            for (int height : heights) box.add(height);
            while (box.size() > 1) {
                int tallest = box.poll(), second = box.poll();
                if (tallest > second) box.add(tallest - second);
            }
            return box.isEmpty() ? 0 : box.peek();
        }
    }
  javascript: |-
    function lastCandle(heights) {
      const box = new PriorityQueue((a, b) => b - a);
      for (const height of heights) box.enqueue(height);
      while (box.size() > 1) {
        const tallest = box.dequeue();
        const second = box.dequeue();
        if (tallest > second) box.enqueue(tallest - second);
      }
      return box.isEmpty() ? 0 : box.front();
    }
  typescript: |-
    function lastCandle(heights: number[]): number {
      const box = new PriorityQueue<number>((a, b) => b - a);
      for (const height of heights) box.enqueue(height);
      while (box.size() > 1) {
        const tallest = box.dequeue()!;
        const second = box.dequeue()!;
        if (tallest > second) box.enqueue(tallest - second);
      }
      return box.isEmpty() ? 0 : box.front()!;
    }
  cpp: |-
    class Solution {
    public:
        int lastCandle(vector<int>& heights) {
            priority_queue<int> box(heights.begin(), heights.end());
            while (box.size() > 1) {
                int tallest = box.top();
                box.pop();
                int second = box.top();
                box.pop();
                if (tallest > second) box.push(tallest - second);
            }
            return box.empty() ? 0 : box.top();
        }
    };
target:
  time: O(n log n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [rng.choices(range(1, 30), k=rng.randint(0, 9))]


  def scaled(n, rng):
      return [rng.choices(range(1, 10**9), k=n)]
answer: >-
  Put the heights in a max-heap. While it holds two or more, pop the two tallest and push back their difference, unless
  it is 0. Return the height that remains, or 0. Each evening removes at least one candle, so this takes O(n log n) time
  and O(n) space.
key_points:
  - text: A max-heap holds the heights.
    also:
      - Use a priority queue with the largest on top.
      - Heapify the negated values.
  - text: The two tallest are popped, and any difference is pushed back.
    also:
      - Take the top two and reinsert what is left.
      - Subtract the second from the first and return it to the heap.
misconceptions:
  - claim: Sorting the candles once is enough.
    correction: A part-burnt candle can belong anywhere in the order, so the order must be kept up as it changes.
mistakes:
  - Using a min-heap without negating the heights.
  - Reading the top of an empty heap when the last two candles are equal.
hints:
  - What do you need to find in the box each evening?
  - The box keeps changing, so look for a structure that is cheap both to take from and to add to.
  - The last two candles may be equal, and the box may be empty from the start.
  - Use a priority queue that gives the tallest first, and put each stub back into it.
follow_ups:
  - question: Why is a heap better than sorting again each evening?
    answer: >-
      There are up to n evenings, and sorting costs at least linear time on each, which is quadratic or worse in all. A
      heap takes or adds a candle in logarithmic time.
    key_points:
      - text: Sorting every evening is quadratic or worse in all.
        also:
          - It costs n log n each round.
          - You redo linear work n times.
      - text: A heap takes or adds a candle in logarithmic time.
        also:
          - Push and pop are O(log n).
          - Each round only fixes a path or two.
  - question: What if no candle were taller than 100?
    answer: >-
      Count the candles of each height. Move a pointer down from 100, pairing candles off and adding each stub to its
      count. The tallest height never rises, so this needs no heap.
    key_points:
      - text: The candles of each height are counted.
        also:
          - Use buckets.
          - Do a counting sort.
      - text: The heights are worked through from the tallest down.
        also:
          - Scan the buckets from the top.
          - The maximum only ever falls.
wrong:
  - why: It sorts only once, and takes each stub for the tallest candle.
    code: |-
      def last_candle(heights: list[int]) -> int:
          box = sorted(heights)
          while len(box) > 1:
              box.append(abs(box.pop() - box.pop()))
          return box[0] if box else 0
  - why: It expects a candle to be left.
    code: |-
      import heapq


      def last_candle(heights: list[int]) -> int:
          box = [-height for height in heights]  # Negated, so that the tallest is on top.
          heapq.heapify(box)
          while len(box) > 1:
              tallest, second = -heapq.heappop(box), -heapq.heappop(box)
              if tallest > second:
                  heapq.heappush(box, -(tallest - second))
          return -box[0]
  - why: It scans for the tallest candles every evening, which is quadratic.
    code: |-
      def last_candle(heights: list[int]) -> int:
          box = list(heights)
          while len(box) > 1:
              tallest = max(box)
              box.remove(tallest)
              second = max(box)
              box.remove(second)
              if tallest > second:
                  box.append(tallest - second)
          return box[0] if box else 0
