id: code/boats-near-the-lighthouse
language: python
title: Boats near the lighthouse
difficulty: medium
patterns: [coding-heaps-greedy]
question: >-
  A lighthouse stands at `[0, 0]` on a chart, and `boats` gives the position of each boat as `[x, y]`. The keeper wants
  to radio the `k` boats that are nearest in a straight line. Return their indices in `boats`, nearest first. Of two
  boats at the same distance, the one with the lower index counts as nearer. If there are fewer than `k` boats, return
  the indices of them all, in that order. Aim to use extra memory that depends only on `k`.
constraints:
  - '`0 <= len(boats) <= 100_000`'
  - '`1 <= k <= 100_000`'
  - Each coordinate is an integer from `-10**6` to `10**6`. Boats may share a position.
banned_libraries:
  python: [heapq.nlargest, heapq.nsmallest, sortedcontainers]
signature: |-
  nearest_boats(boats: int[][], k: int) -> int[]
samples:
  - args: [[[0, 6], [4, 4], [-1, 2]], 2]
    expected: [2, 1]
    explanation: The distances are 6, about 5.7 and about 2.2.
  - args: [[[5, 0], [3, -4], [0, 1]], 2]
    expected: [2, 0]
    explanation: Boats 0 and 1 are both 5 away, and the lower index wins.
hidden:
  - {edge: empty, args: [[], 3], expected: []}
  - {edge: single, args: [[[7, -2]], 1], expected: [0]}
  - {edge: typical, args: [[[8, 1], [2, 2], [0, 9], [3, 0], [5, 5]], 3], expected: [1, 3, 4]}
  - {edge: typical, args: [[[0, 4], [3, 3], [5, 0]], 2], expected: [0, 1]}
  - {edge: ties, args: [[[0, 2], [2, 0], [-2, 0], [0, -2]], 3], expected: [0, 1, 2]}
  - {edge: duplicates, args: [[[1, 1], [1, 1], [0, 0], [1, 1]], 3], expected: [2, 0, 1]}
  - {edge: negatives, args: [[[-9, -9], [1, 2], [-1, 0]], 2], expected: [2, 1]}
  - {edge: order, args: [[[4, 0], [3, 0], [2, 0], [1, 0]], 4], expected: [3, 2, 1, 0]}
  - {edge: order, args: [[[2, 2], [2, 1]], 1], expected: [1]}
  - {edge: boundary, args: [[[6, 0], [0, 1]], 5], expected: [1, 0]}
  - edge: boundary
    args: [[[1000000, 1], [-1000000, -1000000], [0, 1000000], [65536, 0], [3, 4]], 4]
    expected: [4, 3, 2, 0]
reference: |-
  import heapq


  def nearest_boats(boats: list[list[int]], k: int) -> list[int]:
      nearest = []  # Negated, so that the furthest is on top.
      for index, (x, y) in enumerate(boats):
          heapq.heappush(nearest, (-(x * x + y * y), -index))
          if len(nearest) > k:
              heapq.heappop(nearest)
      return [-index for _, index in sorted(nearest, reverse=True)]
references:
  java: |-
    class Solution {
        private record Boat(long squared, int index) {}

        public int[] nearestBoats(int[][] boats, int k) {
            Comparator<Boat> nearerFirst = Comparator.comparingLong(Boat::squared).thenComparingInt(Boat::index);
            PriorityQueue<Boat> nearest = new PriorityQueue<>(nearerFirst.reversed());
            for (int index = 0; index < boats.length; index++) {
                long x = boats[index][0], y = boats[index][1];
                nearest.add(new Boat(x * x + y * y, index));
                if (nearest.size() > k) nearest.poll();
            }
            int[] indices = new int[nearest.size()];
            for (int place = indices.length - 1; place >= 0; place--) indices[place] = nearest.poll().index();
            return indices;
        }
    }
  javascript: |-
    function nearestBoats(boats, k) {
      const nearest = new PriorityQueue(
        (a, b) => b.squared - a.squared || b.index - a.index,
      );
      boats.forEach(([x, y], index) => {
        nearest.enqueue({ squared: x * x + y * y, index });
        if (nearest.size() > k) nearest.dequeue();
      });
      const indices = [];
      while (!nearest.isEmpty()) indices.push(nearest.dequeue().index);
      return indices.reverse();
    }
  typescript: |-
    function nearestBoats(boats: number[][], k: number): number[] {
      const nearest = new PriorityQueue<{ squared: number; index: number }>(
        (a, b) => b.squared - a.squared || b.index - a.index,
      );
      boats.forEach(([x, y], index) => {
        nearest.enqueue({ squared: x * x + y * y, index });
        if (nearest.size() > k) nearest.dequeue();
      });
      const indices: number[] = [];
      while (!nearest.isEmpty()) indices.push(nearest.dequeue()!.index);
      return indices.reverse();
    }
  cpp: |-
    class Solution {
    public:
        vector<int> nearestBoats(vector<vector<int>>& boats, int k) {
            priority_queue<pair<long long, int>> nearest;
            for (int index = 0; index < ssize(boats); index++) {
                long long x = boats[index][0], y = boats[index][1];
                nearest.emplace(x * x + y * y, index);
                if (ssize(nearest) > k) nearest.pop();
            }
            vector<int> indices;
            for (; !nearest.empty(); nearest.pop()) indices.push_back(nearest.top().second);
            reverse(indices.begin(), indices.end());
            return indices;
        }
    };
target:
  time: O(n log k)
  space: O(k)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.choices(range(-4, 5), k=2) for _ in range(rng.randint(0, 10))], rng.randint(1, 7)]


  def scaled(n, rng):
      values = rng.choices(range(-(10**6), 10**6), k=2 * n)
      return [[values[i : i + 2] for i in range(0, 2 * n, 2)], n // 2]
answer: >-
  Rank the boats by squared distance and then by index, which needs no square roots. Keep the k nearest so far in a
  max-heap, and remove the furthest whenever it holds more than k. At the end, put those left in order, nearest first.
  This takes O(n log k) time and O(k) space.
key_points:
  - text: Boats are compared by squared distance.
    also:
      - Use x squared plus y squared.
      - Rank them by distance without taking the root.
  - text: A max-heap holds the k nearest boats so far.
    also:
      - Keep a heap of size k.
      - Hold just the closest k in a priority queue.
  - text: The furthest is removed when the heap holds more than k.
    also:
      - Pop the top when over k.
      - A nearer boat replaces the worst one kept.
misconceptions:
  - claim: The sum of the absolute coordinates ranks boats as the straight-line distance does.
    correction: 'It does not: `[4, 4]` is nearer than `[0, 6]`, though its sum is larger.'
mistakes:
  - Squaring the coordinates in 32 bits.
  - Dropping the lower index when two boats tie.
  - Returning the heap's contents without putting them in order.
hints:
  - If you already had `k` boats in mind, which would a new one have to beat?
  - You can compare distances without working out a square root.
  - Squares can overflow 32 bits, and a tie goes to the lower index.
  - Keep `k` boats in a structure that quickly gives up the furthest.
follow_ups:
  - question: Why is it safe, and better, to leave out the square root?
    answer: >-
      The square root is an increasing function, so squared distances rank the boats in the same order. They are also
      whole numbers, so ties are exact and nothing is rounded.
    key_points:
      - text: Squared distances rank the boats in the same order.
        also:
          - The square root is monotonic.
          - A bigger square means a bigger distance.
      - text: Whole numbers compare exactly.
        also:
          - There is no floating-point error.
          - Nothing gets rounded.
  - question: Could it be faster if the `k` boats could come in any order?
    answer: >-
      Yes, with quickselect. Partition the boats around a random pivot, and go on only in the side that holds position
      k. That takes linear time on average.
    key_points:
      - text: Quickselect partitions the boats around a pivot.
        also:
          - Use the partition step of quicksort.
          - Split them into nearer and further than a chosen boat.
      - text: Going on in only one side takes linear time on average.
        also:
          - It is expected O(n).
          - The other part is thrown away each time.
wrong:
  - why: It adds the coordinates instead of measuring a straight line.
    code: |-
      import heapq


      def nearest_boats(boats: list[list[int]], k: int) -> list[int]:
          nearest = []  # Negated, so that the furthest is on top.
          for index, (x, y) in enumerate(boats):
              heapq.heappush(nearest, (-(abs(x) + abs(y)), -index))
              if len(nearest) > k:
                  heapq.heappop(nearest)
          return [-index for _, index in sorted(nearest, reverse=True)]
  - why: It gives a tie to the higher index.
    code: |-
      import heapq


      def nearest_boats(boats: list[list[int]], k: int) -> list[int]:
          nearest = []  # Negated, so that the furthest is on top.
          for index, (x, y) in enumerate(boats):
              heapq.heappush(nearest, (-(x * x + y * y), index))
              if len(nearest) > k:
                  heapq.heappop(nearest)
          return [index for _, index in sorted(nearest, reverse=True)]
  - why: It scans for the nearest boat k times, which is quadratic.
    code: |-
      def nearest_boats(boats: list[list[int]], k: int) -> list[int]:
          left = [(x * x + y * y, index) for index, (x, y) in enumerate(boats)]
          indices = []
          while left and len(indices) < k:
              nearest = min(left)
              left.remove(nearest)
              indices.append(nearest[1])
          return indices
