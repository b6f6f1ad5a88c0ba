id: code/desert-crossing
language: python
title: Desert crossing
difficulty: hard
patterns: [coding-heaps-greedy]
question: >-
  You set out on a trail `distance` kilometres long with `water` litres, and drink one litre a kilometre. Each
  `[position, litres]` in `wells` is a well that many kilometres from the start; if you stop there, you take all its
  water. You can carry any amount, and may arrive at a well or at the end with exactly none. Return the fewest stops
  that get you to the end, or -1 if you cannot get there.
constraints:
  - "`1 <= distance <= 10**9` and `0 <= water <= 10**9`"
  - "`0 <= len(wells) <= 100_000`"
  - Positions are strictly increasing, with `0 < position < distance`.
  - "`1 <= litres <= 10**9`"
signature: |-
  fewest_stops(distance: int, water: int, wells: int[][]) -> int
samples:
  - args: [30, 8, [[3, 4], [6, 12], [15, 3], [19, 10]]]
    expected: 2
    explanation: Stop at kilometres 6 and 19, for 8 + 12 + 10 = 30 litres in all.
  - args: [20, 4, [[5, 50]]]
    expected: -1
    explanation: The water runs out a kilometre before the well.
hidden:
  - {edge: empty, args: [5, 5, []], expected: 0}
  - {edge: empty, args: [5, 4, []], expected: -1}
  - {edge: single, args: [10, 4, [[4, 6]]], expected: 1}
  - {edge: typical, args: [25, 10, [[2, 5], [4, 7], [9, 8], [20, 1]]], expected: 2}
  - {edge: order, args: [20, 10, [[1, 10], [5, 2], [10, 1]]], expected: 1}
  - {edge: order, args: [30, 5, [[2, 3], [8, 22]]], expected: 2}
  - {edge: duplicates, args: [12, 3, [[3, 3], [6, 3], [9, 3]]], expected: 3}
  - {edge: no-answer, args: [20, 5, [[2, 4], [6, 5], [15, 90]]], expected: -1}
  - {edge: negatives, args: [3, 0, [[1, 9]]], expected: -1}
  - {edge: boundary, args: [1000000000, 1000000000, [[1, 1]]], expected: 0}
reference: |-
  import heapq


  def fewest_stops(distance: int, water: int, wells: list[list[int]]) -> int:
      passed = []  # Litres are negated, so the largest well is on top.
      reach, stops = water, 0
      for position, litres in [*wells, [distance, 0]]:
          while reach < position:
              if not passed:
                  return -1
              reach += -heapq.heappop(passed)
              stops += 1
          heapq.heappush(passed, -litres)
      return stops
references:
  java: |-
    class Solution {
        public int fewestStops(int distance, int water, int[][] wells) {
            PriorityQueue<Integer> passed = new PriorityQueue<>(Comparator.reverseOrder());
            int reach = water, stops = 0, next = 0;
            while (reach < distance) {
                while (next < wells.length && wells[next][0] <= reach) passed.add(wells[next++][1]);
                if (passed.isEmpty()) return -1;
                reach += passed.poll();
                stops++;
            }
            return stops;
        }
    }
  javascript: |-
    function fewestStops(distance, water, wells) {
      const passed = new PriorityQueue((a, b) => b - a);
      let reach = water;
      let stops = 0;
      let next = 0;
      while (reach < distance) {
        while (next < wells.length && wells[next][0] <= reach) passed.enqueue(wells[next++][1]);
        if (passed.isEmpty()) return -1;
        reach += passed.dequeue();
        stops++;
      }
      return stops;
    }
  typescript: |-
    function fewestStops(distance: number, water: number, wells: number[][]): number {
      const passed = new PriorityQueue<number>((a, b) => b - a);
      let reach = water;
      let stops = 0;
      let next = 0;
      while (reach < distance) {
        while (next < wells.length && wells[next][0] <= reach) passed.enqueue(wells[next++][1]);
        if (passed.isEmpty()) return -1;
        reach += passed.dequeue()!;
        stops++;
      }
      return stops;
    }
  cpp: |-
    class Solution {
    public:
        int fewestStops(int distance, int water, vector<vector<int>>& wells) {
            priority_queue<int> passed;
            int reach = water, stops = 0, next = 0;
            while (reach < distance) {
                while (next < ssize(wells) && wells[next][0] <= reach) passed.push(wells[next++][1]);
                if (passed.empty()) return -1;
                reach += passed.top();
                passed.pop();
                stops++;
            }
            return stops;
        }
    };
target:
  time: O(n log n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      distance = rng.randint(1, 30)
      positions = sorted(rng.sample(range(1, distance), rng.randint(0, min(9, distance - 1))))
      return [
          distance,
          rng.randint(0, 12),
          [[position, rng.randint(1, 10)] for position in positions],
      ]


  def scaled(n, rng):
      # All the wells are in reach, and most of them are needed.
      return [9 * n, n, [[i + 1, litres] for i, litres in enumerate(rng.choices(range(8, 13), k=n))]]
answer: >-
  Walk as far as the water allows, and put each well that you pass in a max-heap. Whenever you cannot reach the next
  well or the end, take the largest well passed so far and count a stop, as if you had stopped there. If the heap is
  empty, return -1. This takes O(n log n) time and O(n) space.
key_points:
  - text: The wells passed so far are kept in a max-heap.
    also:
      - Push reachable wells on a heap.
      - Save the wells you walk past in a priority queue.
  - text: When the water runs short, the largest well passed is used.
    also:
      - Pop the max when stuck.
      - Only when you cannot go on, count a stop at the biggest one behind you.
misconceptions:
  - claim: It is always best to stop at the last well you can reach.
    correction: An earlier well may hold far more water and save several stops.
mistakes:
  - Forgetting the stretch from the last well to the end.
  - Taking only one well when a gap needs several.
  - Using a heap that gives the smallest well first, as Python's and Java's do by default.
hints:
  - Must you decide whether to stop at the moment you pass a well?
  - Keep the wells behind you as options that you can use later.
  - One gap may need several wells, and arriving with no water is allowed.
  - When you run dry, ask which earlier stop would have helped most.
follow_ups:
  - question: Why is it safe to choose the largest well already passed?
    answer: >-
      Every stop costs the same, and water from any passed well is just as usable now. The largest gives the greatest
      reach, so swapping it for a smaller one can never help.
    key_points:
      - text: Every stop costs the same.
        also:
          - Each well counts as one stop.
          - A big well is no dearer than a small one.
      - text: The largest well gives the greatest reach.
        also:
          - It maximises range.
          - Any other choice would not get you as far.
  - question: What if each well had its own price, and you wanted the lowest total price?
    answer: >-
      The largest well may now be a poor buy, so the greedy choice fails. Use dynamic programming, as for a knapsack,
      keeping the furthest reach for each total price.
    key_points:
      - text: Choosing the largest well is no longer always best.
        also:
          - Greedy fails.
          - The biggest one might be too expensive.
      - text: Dynamic programming weighs price against reach.
        also:
          - Knapsack DP.
          - Keep the best distance for every amount spent.
wrong:
  - why: It takes the smallest well first.
    code: |-
      import heapq


      def fewest_stops(distance: int, water: int, wells: list[list[int]]) -> int:
          passed, reach, stops = [], water, 0
          for position, litres in [*wells, [distance, 0]]:
              while reach < position:
                  if not passed:
                      return -1
                  reach += heapq.heappop(passed)
                  stops += 1
              heapq.heappush(passed, litres)
          return stops
  - why: It takes at most one well for each gap.
    code: |-
      import heapq


      def fewest_stops(distance: int, water: int, wells: list[list[int]]) -> int:
          passed = []  # Litres are negated, so the largest well is on top.
          reach, stops = water, 0
          for position, litres in [*wells, [distance, 0]]:
              if reach < position:
                  if not passed:
                      return -1
                  reach += -heapq.heappop(passed)
                  stops += 1
              heapq.heappush(passed, -litres)
          return stops
  - why: It fills a table of reach by number of stops, which is quadratic.
    code: |-
      def fewest_stops(distance: int, water: int, wells: list[list[int]]) -> int:
          reach = [water] + [0] * len(wells)
          for i, (position, litres) in enumerate(wells):
              for stops in range(i, -1, -1):
                  if reach[stops] >= position:
                      reach[stops + 1] = max(reach[stops + 1], reach[stops] + litres)
          return next((stops for stops, far in enumerate(reach) if far >= distance), -1)
