id: code/javelin-qualifying-mark
language: python
title: Javelin qualifying mark
difficulty: easy
patterns: [coding-design, coding-heaps-greedy]
question: >-
  The `k` longest throws of a javelin contest qualify for the final. Write a class `Qualifier(k, earlier)`, where
  `earlier` lists the distances thrown so far, in no order. `record(distance)` notes one more throw and returns the
  qualifying mark: the distance in place `k` when all the throws so far are ranked from longest to shortest. Equal
  throws each take a place. While there are fewer than `k` throws, it returns -1. Aim for at most logarithmic time for
  each call.
constraints:
  - '`1 <= k <= 100_000`'
  - '`0 <= len(earlier) <= 100_000`'
  - Each distance is an integer from 0 to `10**9`.
  - At most 100,000 calls.
banned_libraries:
  python: [heapq.nlargest, heapq.nsmallest, sortedcontainers]
signature: |-
  Qualifier(k: int, earlier: int[])
  record(distance: int) -> int
samples:
  - args: [[Qualifier, record, record, record], [[2, [61, 74, 58]], [50], [80], [77]]]
    expected: [null, 61, 74, 77]
    explanation: The best two are 74 and 61, then 80 and 74, and then 80 and 77.
  - args: [[Qualifier, record, record], [[3, [70]], [70], [65]]]
    expected: [null, -1, 65]
    explanation: Two throws are too few. With a third, the ranking is 70, 70, 65.
hidden:
  - edge: empty
    args: [[Qualifier, record, record, record], [[2, []], [5], [9], [7]]]
    expected: [null, -1, 5, 7]
  - edge: single
    args: [[Qualifier, record, record, record], [[1, []], [4], [2], [6]]]
    expected: [null, 4, 4, 6]
  - edge: typical
    args: [[Qualifier, record, record, record, record], [[3, [12, 40, 25, 33, 8]], [30], [10], [50], [35]]]
    expected: [null, 30, 30, 33, 35]
  - edge: duplicates
    args: [[Qualifier, record, record, record], [[2, [6, 6, 6]], [6], [9], [9]]]
    expected: [null, 6, 6, 9]
  - edge: no-answer
    args: [[Qualifier, record, record], [[5, [1, 2]], [3], [4]]]
    expected: [null, -1, -1]
  - edge: order
    args: [[Qualifier, record, record], [[2, [9, 8, 7, 6, 5]], [4], [10]]]
    expected: [null, 8, 9]
  - edge: order
    args: [[Qualifier, record, record, record], [[3, [9, 5, 1]], [2], [3], [7]]]
    expected: [null, 2, 3, 5]
  - edge: boundary
    args: [[Qualifier, record, record], [[2, [1000000000]], [0], [1000000000]]]
    expected: [null, 0, 1000000000]
reference: |-
  import heapq


  class Qualifier:
      def __init__(self, k: int, earlier: list[int]) -> None:
          self.k = k
          self.best = []
          for distance in earlier:
              self.record(distance)

      def record(self, distance: int) -> int:
          heapq.heappush(self.best, distance)
          if len(self.best) > self.k:
              heapq.heappop(self.best)
          return self.best[0] if len(self.best) == self.k else -1
references:
  java: |-
    class Qualifier {
        private final int k;
        private final PriorityQueue<Integer> best = new PriorityQueue<>();

        public Qualifier(int k, int[] earlier) {
            this.k = k;
            for (int distance : earlier) record(distance);
        }

        public int record(int distance) {
            best.add(distance);
            if (best.size() > k) best.poll();
            return best.size() == k ? best.peek() : -1;
        }
    }
  javascript: |-
    class Qualifier {
      k;
      best = new PriorityQueue((a, b) => a - b);

      constructor(k, earlier) {
        this.k = k;
        for (const distance of earlier) this.record(distance);
      }

      record(distance) {
        this.best.enqueue(distance);
        if (this.best.size() > this.k) this.best.dequeue();
        return this.best.size() === this.k ? this.best.front() : -1;
      }
    }
  typescript: |-
    class Qualifier {
      private k: number;
      private best = new PriorityQueue<number>((a, b) => a - b);

      constructor(k: number, earlier: number[]) {
        this.k = k;
        for (const distance of earlier) this.record(distance);
      }

      record(distance: number): number {
        this.best.enqueue(distance);
        if (this.best.size() > this.k) this.best.dequeue();
        return this.best.size() === this.k ? this.best.front()! : -1;
      }
    }
  cpp: |-
    class Qualifier {
    public:
        Qualifier(int k, vector<int>& earlier) : k(k) {
            for (int distance : earlier) record(distance);
        }

        int record(int distance) {
            best.push(distance);
            if (best.size() > k) best.pop();
            return best.size() == k ? best.top() : -1;
        }

    private:
        size_t k;
        priority_queue<int, vector<int>, greater<int>> best;
    };
target:
  time: O(log k) for each throw
  space: O(k)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      throws = [[rng.randint(0, 12)] for _ in range(rng.randint(1, 12))]
      earlier = rng.choices(range(13), k=rng.randint(0, 6))
      return [["Qualifier"] + ["record"] * len(throws), [[rng.randint(1, 6), earlier], *throws]]


  def scaled(n, rng):
      earlier = rng.choices(range(10**6), k=n // 2)
      throws = [[distance] for distance in rng.choices(range(10**6), k=n - 1)]
      return [["Qualifier"] + ["record"] * len(throws), [[n // 2, earlier], *throws]]
answer: >-
  Keep only the k longest throws, in a min-heap. Push each new throw, and pop the shortest whenever the heap holds more
  than k. Once the heap is full, its top is the qualifying mark. Each throw takes O(log k) time, and the space is O(k).
key_points:
  - text: A min-heap holds the k longest throws.
    also:
      - Keep a heap of size k.
      - Hold just the best k in a priority queue.
  - text: The shortest is removed when the heap holds more than k.
    also:
      - Pop the min when over k.
      - A longer throw pushes out the weakest.
  - text: The top of the heap is the qualifying mark.
    also:
      - The root is the kth largest.
      - Peek at the smallest of those kept.
misconceptions:
  - claim: Every throw has to be kept, in case it qualifies later.
    correction: The mark never falls, so a throw outside the best k can never return.
mistakes:
  - Not trimming the earlier throws down to k.
  - Returning the top of the heap before there are k throws.
hints:
  - Can a throw that has dropped out of the best `k` ever matter again?
  - Among the throws worth keeping, the mark is always at one end.
  - There may be more or fewer than `k` earlier throws, and equal ones each count.
  - Keep `k` throws in a structure that quickly gives up its smallest.
follow_ups:
  - question: Why not keep the throws in a sorted array?
    answer: >-
      Binary search finds the place quickly, but inserting there shifts the later items, which takes linear time. A heap
      keeps only enough order to know its smallest, so an update takes logarithmic time.
    key_points:
      - text: Inserting into a sorted array takes linear time.
        also:
          - Items have to be shifted.
          - Each insert is O(k).
      - text: A heap is updated in logarithmic time.
        also:
          - Push and pop are O(log k).
          - It only fixes one path.
  - question: What if a throw could later be disqualified?
    answer: >-
      A discarded throw might then qualify again, so all must be kept. Hold the rest in a max-heap, and promote its
      longest when a qualifying throw is removed.
    key_points:
      - text: Throws outside the best k must be kept.
        also:
          - Nothing can be discarded any more.
          - Store the others in a second heap.
      - text: The longest of the rest replaces a removed qualifier.
        also:
          - Promote the next best.
          - Refill the top k from the max-heap.
wrong:
  - why: It gives a mark before there are k throws.
    code: |-
      import heapq


      class Qualifier:
          def __init__(self, k: int, earlier: list[int]) -> None:
              self.k = k
              self.best = []
              for distance in earlier:
                  self.record(distance)

          def record(self, distance: int) -> int:
              heapq.heappush(self.best, distance)
              if len(self.best) > self.k:
                  heapq.heappop(self.best)
              return self.best[0]
  - why: It never trims the earlier throws down to k.
    code: |-
      import heapq


      class Qualifier:
          def __init__(self, k: int, earlier: list[int]) -> None:
              self.k = k
              self.best = sorted(earlier)

          def record(self, distance: int) -> int:
              heapq.heappush(self.best, distance)
              if len(self.best) > self.k:
                  heapq.heappop(self.best)
              return self.best[0] if len(self.best) == self.k else -1
  - why: It sorts all the throws on every call, which is quadratic over all the calls.
    code: |-
      class Qualifier:
          def __init__(self, k: int, earlier: list[int]) -> None:
              self.k = k
              self.throws = list(earlier)

          def record(self, distance: int) -> int:
              self.throws.append(distance)
              self.throws.sort()
              return self.throws[-self.k] if len(self.throws) >= self.k else -1
