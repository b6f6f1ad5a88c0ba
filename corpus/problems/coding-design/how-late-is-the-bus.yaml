id: code/how-late-is-the-bus
language: python
title: How late is the bus
difficulty: hard
patterns: [coding-design, coding-heaps-greedy]
question: >-
  A bus stop's display shows the typical delay so far. Write a class `Delays()`. `record(delay)` notes one bus's delay,
  which is negative if it was early, and returns nothing. `median()` returns the middle delay when all those recorded
  are put in order, counting repeats. With an even number of delays it returns the mean of the middle two, and with none
  it returns 0. Aim for at most logarithmic time for each call.
constraints:
  - Each delay is an integer from `-2 * 10**9` to `2 * 10**9`.
  - At most 200,000 calls.
banned_libraries:
  python: [statistics, sortedcontainers]
signature: |-
  Delays()
  record(delay: int)
  median() -> double
samples:
  - args: [[Delays, record, record, median, record, median], [[], [9], [2], [], [30], []]]
    expected: [null, null, null, 5.5, null, 9.0]
    explanation: The mean of 2 and 9 is 5.5. Then 9 is the middle of 2, 9 and 30.
  - args: [[Delays, median, record, median], [[], [], [-4], []]]
    expected: [null, 0.0, null, -4.0]
    explanation: With no delays the result is 0, and with one it is that delay.
hidden:
  - edge: empty
    args: [[Delays, median, median], [[], [], []]]
    expected: [null, 0.0, 0.0]
  - edge: single
    args: [[Delays, record, median, median], [[], [7], [], []]]
    expected: [null, null, 7.0, 7.0]
  - edge: typical
    args: [[Delays, record, record, record, median, record, median, record, median, record, median], [[], [12], [3],
      [8], [], [20], [], [1], [], [6], []]]
    expected: [null, null, null, null, 8.0, null, 10.0, null, 8.0, null, 7.0]
  - edge: duplicates
    args: [[Delays, record, record, median, record, median, record, median], [[], [5], [5], [], [1], [], [1], []]]
    expected: [null, null, null, 5.0, null, 5.0, null, 3.0]
  - edge: negatives
    args: [[Delays, record, record, median, record, median, record, median], [[], [-3], [0], [], [-8], [], [-4], []]]
    expected: [null, null, null, -1.5, null, -3.0, null, -3.5]
  - edge: order
    args: [[Delays, record, record, record, median, record, median, record, median], [[], [1], [2], [3], [], [4], [],
      [5], []]]
    expected: [null, null, null, null, 2.0, null, 2.5, null, 3.0]
  - edge: order
    args: [[Delays, record, record, record, median, record, median, record, median], [[], [50], [40], [30], [], [20],
      [], [10], []]]
    expected: [null, null, null, null, 40.0, null, 35.0, null, 30.0]
  - edge: boundary
    args: [[Delays, record, record, median, record, record, median], [[], [2000000000], [2000000000], [], [-2000000000],
      [-2000000000], []]]
    expected: [null, null, null, 2000000000.0, null, null, 0.0]
  - edge: boundary
    args: [[Delays, record, record, median, record, median], [[], [-2000000000], [-2000000000], [], [2000000000], []]]
    expected: [null, null, null, -2000000000.0, null, -2000000000.0]
reference: |-
  import heapq


  class Delays:
      def __init__(self) -> None:
          self.lower = []  # Negated, so that the largest is on top.
          self.upper = []

      def record(self, delay: int) -> None:
          heapq.heappush(self.lower, -delay)
          heapq.heappush(self.upper, -heapq.heappop(self.lower))
          if len(self.upper) > len(self.lower):
              heapq.heappush(self.lower, -heapq.heappop(self.upper))

      def median(self) -> float:
          if not self.lower:
              return 0.0
          if len(self.lower) > len(self.upper):
              return float(-self.lower[0])
          return (self.upper[0] - self.lower[0]) / 2
references:
  java: |-
    class Delays {
        private final PriorityQueue<Integer> lower = new PriorityQueue<>(Comparator.reverseOrder());
        private final PriorityQueue<Integer> upper = new PriorityQueue<>();

        public void record(int delay) {
            lower.add(delay);
            upper.add(lower.poll());
            if (upper.size() > lower.size()) lower.add(upper.poll());
        }

        public double median() {
            if (lower.isEmpty()) return 0;
            if (lower.size() > upper.size()) return lower.peek();
            return lower.peek() / 2.0 + upper.peek() / 2.0;
        }
    }
  javascript: |-
    class Delays {
      lower = new PriorityQueue((a, b) => b - a);
      upper = new PriorityQueue((a, b) => a - b);

      record(delay) {
        this.lower.enqueue(delay);
        this.upper.enqueue(this.lower.dequeue());
        if (this.upper.size() > this.lower.size()) this.lower.enqueue(this.upper.dequeue());
      }

      median() {
        if (this.lower.isEmpty()) return 0;
        if (this.lower.size() > this.upper.size()) return this.lower.front();
        return (this.lower.front() + this.upper.front()) / 2;
      }
    }
  typescript: |-
    class Delays {
      private lower = new PriorityQueue<number>((a, b) => b - a);
      private upper = new PriorityQueue<number>((a, b) => a - b);

      record(delay: number): void {
        this.lower.enqueue(delay);
        this.upper.enqueue(this.lower.dequeue()!);
        if (this.upper.size() > this.lower.size()) this.lower.enqueue(this.upper.dequeue()!);
      }

      median(): number {
        if (this.lower.isEmpty()) return 0;
        if (this.lower.size() > this.upper.size()) return this.lower.front()!;
        return (this.lower.front()! + this.upper.front()!) / 2;
      }
    }
  cpp: |-
    class Delays {
    public:
        void record(int delay) {
            lower.push(delay);
            upper.push(lower.top());
            lower.pop();
            if (upper.size() > lower.size()) {
                lower.push(upper.top());
                upper.pop();
            }
        }

        double median() {
            if (lower.empty()) return 0;
            if (lower.size() > upper.size()) return lower.top();
            return lower.top() / 2.0 + upper.top() / 2.0;
        }

    private:
        priority_queue<int> lower;
        priority_queue<int, vector<int>, greater<int>> upper;
    };
target:
  time: O(log n) to record, and O(1) for the median
  space: O(n)
  growth: linear
  large: 150000
inputs: |-
  def random_args(rng):
      names = rng.choices(["record", "record", "median"], k=rng.randint(1, 24))
      return [["Delays", *names], [[]] + [[rng.randint(-9, 12)] if name == "record" else [] for name in names]]


  def scaled(n, rng):
      args = [[]]
      for delay in rng.choices(range(-(10**6), 10**6), k=n // 2):
          args += [[delay], []]
      return [["Delays"] + ["record", "median"] * (n // 2), args]
answer: >-
  Keep the lower half of the delays in a max-heap and the upper half in a min-heap. After each new delay, move a top
  item across so that the halves stay in order and their sizes differ by at most one. The median is the top of the
  larger heap, or the mean of both tops when the sizes are equal. Recording takes O(log n) time and the median O(1).
key_points:
  - text: A max-heap holds the lower half and a min-heap the upper half.
    also:
      - Use two heaps.
      - Split the small and the large values into two priority queues.
  - text: The heaps are rebalanced so that their sizes differ by at most one.
    also:
      - Move a top across when one gets too big.
      - Keep the halves the same size.
  - text: The median is read from the tops of the heaps.
    also:
      - Average the two roots when the count is even.
      - Peek at the bigger heap for an odd count.
misconceptions:
  - claim: The median is the middle item of one heap's array.
    correction: A heap is only partly ordered, so only its top has a known rank.
mistakes:
  - Balancing the sizes without checking which half a delay belongs in.
  - Using integer division for the mean, or overflowing 32 bits in the sum.
hints:
  - Which delays decide the median, and how much does the order of the rest matter?
  - Think of the delays as a smaller half and a larger half.
  - The mean of two delays may not be whole, and their sum may not fit in 32 bits.
  - You need the largest of the smaller half and the smallest of the larger half, each at the top of something.
follow_ups:
  - question: What if every delay were a whole number of minutes from 0 to 60?
    answer: >-
      Keep a count for each of the 61 values. To find the median, add up the counts in order until the middle position
      is reached. Time and memory then do not depend on the number of buses.
    key_points:
      - text: A count is kept for each possible value.
        also:
          - Use a histogram.
          - Have one bucket for each minute.
      - text: The counts are added in order up to the middle position.
        also:
          - Scan the buckets until half are passed.
          - Use a running total to find the middle.
  - question: What if you wanted the 90th percentile instead?
    answer: >-
      Keep the same two heaps, but balance them so that the lower holds nine tenths of the delays. The percentile is
      then the top of the lower heap.
    key_points:
      - text: The lower heap is kept at nine tenths of the delays.
        also:
          - Change the size ratio to 90 to 10.
          - Rebalance to a different split.
      - text: The percentile is the top of the lower heap.
        also:
          - Read the root of the max-heap.
          - It sits at the boundary between the heaps.
wrong:
  - why: It rounds the mean down.
    code: |-
      import heapq


      class Delays:
          def __init__(self) -> None:
              self.lower = []  # Negated, so that the largest is on top.
              self.upper = []

          def record(self, delay: int) -> None:
              heapq.heappush(self.lower, -delay)
              heapq.heappush(self.upper, -heapq.heappop(self.lower))
              if len(self.upper) > len(self.lower):
                  heapq.heappush(self.lower, -heapq.heappop(self.upper))

          def median(self) -> float:
              if not self.lower:
                  return 0.0
              if len(self.lower) > len(self.upper):
                  return float(-self.lower[0])
              return (self.upper[0] - self.lower[0]) // 2
  - why: It balances the sizes without keeping the halves in order.
    code: |-
      import heapq


      class Delays:
          def __init__(self) -> None:
              self.lower = []  # Negated, so that the largest is on top.
              self.upper = []

          def record(self, delay: int) -> None:
              heapq.heappush(self.upper, delay)
              if len(self.upper) > len(self.lower):
                  heapq.heappush(self.lower, -heapq.heappop(self.upper))

          def median(self) -> float:
              if not self.lower:
                  return 0.0
              if len(self.lower) > len(self.upper):
                  return float(-self.lower[0])
              return (self.upper[0] - self.lower[0]) / 2
  - why: It sorts the delays for every median, which is quadratic over all the calls.
    code: |-
      class Delays:
          def __init__(self) -> None:
              self.delays = []

          def record(self, delay: int) -> None:
              self.delays.append(delay)

          def median(self) -> float:
              ranked = sorted(self.delays) or [0]
              return (ranked[len(ranked) // 2] + ranked[(len(ranked) - 1) // 2]) / 2
