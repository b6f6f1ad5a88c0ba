id: code/courier-times
language: python
title: Courier times
difficulty: hard
patterns: [coding-graphs, coding-heaps-greedy]
question: >-
  There are `n` towns, numbered from 0 to `n - 1`. Each `[a, b, minutes]` in `roads` is a one-way road from town `a` to
  town `b`. Return a list whose item `i` is the least time a courier needs to get from town `depot` to town `i`, or -1
  if there is no route. The depot's own time is 0.
constraints:
  - "`1 <= n <= 50_000` and `0 <= depot < n`"
  - "`0 <= len(roads) <= 100_000`"
  - "`0 <= minutes <= 1_000_000`"
  - Several roads may join the same towns, and a road may end where it starts.
signature: |-
  courier_times(n: int, roads: int[][], depot: int) -> long[]
samples:
  - args: [3, [[0, 1, 9], [0, 2, 2], [2, 1, 3]], 0]
    expected: [0, 5, 2]
    explanation: Going through town 2 reaches town 1 in 5 minutes, against 9 on the direct road.
  - args: [3, [[0, 1, 4], [1, 2, 6]], 1]
    expected: [-1, 0, 6]
    explanation: The road between 0 and 1 runs the wrong way.
hidden:
  - {edge: empty, args: [3, [], 2], expected: [-1, -1, 0]}
  - {edge: single, args: [1, [[0, 0, 5]], 0], expected: [0]}
  - {edge: typical, args: [5, [[0, 1, 4], [0, 2, 1], [2, 1, 1], [1, 3, 2], [2, 3, 7], [3, 4, 3]], 0], expected: [0, 2, 1, 4, 7]}
  - {edge: duplicates, args: [2, [[0, 1, 8], [0, 1, 3], [0, 1, 6]], 0], expected: [0, 3]}
  - {edge: cycles, args: [3, [[0, 1, 2], [1, 2, 2], [2, 0, 2]], 1], expected: [4, 0, 2]}
  - {edge: negatives, args: [3, [[0, 1, 0], [1, 0, 0], [1, 2, 0]], 0], expected: [0, 0, 0]}
  - {edge: no-answer, args: [4, [[0, 1, 1], [2, 3, 1], [3, 1, 1]], 0], expected: [0, 1, -1, -1]}
  - {edge: ties, args: [4, [[0, 1, 1], [0, 2, 2], [1, 3, 2], [2, 3, 1]], 0], expected: [0, 1, 2, 3]}
  - {edge: order, args: [4, [[0, 1, 3], [1, 2, 3], [0, 2, 4], [2, 3, 1]], 0], expected: [0, 3, 4, 5]}
  - {edge: boundary, args: [3, [[1, 2, 1000000], [0, 1, 1000000]], 0], expected: [0, 1000000, 2000000]}
reference: |-
  import heapq


  def courier_times(n: int, roads: list[list[int]], depot: int) -> list[int]:
      exits = [[] for _ in range(n)]
      for a, b, minutes in roads:
          exits[a].append((b, minutes))

      times = [-1] * n
      arrivals = [(0, depot)]
      while arrivals:
          time, town = heapq.heappop(arrivals)
          if times[town] != -1:
              continue
          times[town] = time
          for neighbour, minutes in exits[town]:
              if times[neighbour] == -1:
                  heapq.heappush(arrivals, (time + minutes, neighbour))
      return times
references:
  java: |-
    class Solution {
        public long[] courierTimes(int n, int[][] roads, int depot) {
            record Arrival(long time, int town) {}

            List<List<int[]>> exits = new ArrayList<>();
            for (int town = 0; town < n; town++) exits.add(new ArrayList<>());
            for (int[] road : roads) exits.get(road[0]).add(road);

            long[] times = new long[n];
            Arrays.fill(times, -1);
            PriorityQueue<Arrival> arrivals = new PriorityQueue<>(Comparator.comparingLong(Arrival::time));
            arrivals.add(new Arrival(0, depot));
            while (!arrivals.isEmpty()) {
                Arrival arrival = arrivals.poll();
                if (times[arrival.town()] != -1) continue;
                times[arrival.town()] = arrival.time();
                for (int[] road : exits.get(arrival.town())) {
                    if (times[road[1]] == -1) arrivals.add(new Arrival(arrival.time() + road[2], road[1]));
                }
            }
            return times;
        }
    }
  javascript: |-
    function courierTimes(n, roads, depot) {
      const exits = Array.from({ length: n }, () => []);
      for (const [a, b, minutes] of roads) exits[a].push([b, minutes]);

      const times = new Array(n).fill(-1);
      const arrivals = new PriorityQueue((a, b) => a[0] - b[0]);
      arrivals.enqueue([0, depot]);
      while (!arrivals.isEmpty()) {
        const [time, town] = arrivals.dequeue();
        if (times[town] !== -1) continue;
        times[town] = time;
        for (const [neighbour, minutes] of exits[town]) {
          if (times[neighbour] === -1) arrivals.enqueue([time + minutes, neighbour]);
        }
      }
      return times;
    }
  typescript: |-
    function courierTimes(n: number, roads: number[][], depot: number): number[] {
      const exits: number[][][] = Array.from({ length: n }, () => []);
      for (const [a, b, minutes] of roads) exits[a].push([b, minutes]);

      const times = new Array<number>(n).fill(-1);
      const arrivals = new PriorityQueue<number[]>((a, b) => a[0] - b[0]);
      arrivals.enqueue([0, depot]);
      while (!arrivals.isEmpty()) {
        const [time, town] = arrivals.dequeue()!;
        if (times[town] !== -1) continue;
        times[town] = time;
        for (const [neighbour, minutes] of exits[town]) {
          if (times[neighbour] === -1) arrivals.enqueue([time + minutes, neighbour]);
        }
      }
      return times;
    }
  cpp: |-
    class Solution {
    public:
        vector<long long> courierTimes(int n, vector<vector<int>>& roads, int depot) {
            vector<vector<pair<int, int>>> exits(n);
            for (const auto& road : roads) exits[road[0]].emplace_back(road[1], road[2]);

            using Arrival = pair<long long, int>;
            vector<long long> times(n, -1);
            priority_queue<Arrival, vector<Arrival>, greater<>> arrivals;
            arrivals.emplace(0, depot);
            while (!arrivals.empty()) {
                auto [time, town] = arrivals.top();
                arrivals.pop();
                if (times[town] != -1) continue;
                times[town] = time;
                for (auto [neighbour, minutes] : exits[town]) {
                    if (times[neighbour] == -1) arrivals.emplace(time + minutes, neighbour);
                }
            }
            return times;
        }
    };
target:
  time: O(n + m log m), for m roads
  space: O(n + m)
  growth: linear
  large: 50000
inputs: |-
  def random_args(rng):
      n = rng.randint(1, 7)
      roads = [
          [rng.randrange(n), rng.randrange(n), rng.randint(0, 9)] for _ in range(rng.randint(0, 16))
      ]
      return [n, roads, rng.randrange(n)]


  def scaled(n, rng):
      # The best routes follow one long chain, behind direct roads that are all worse.
      towns = rng.sample(range(n), n)
      roads = [[towns[i - 1], towns[i], 1] for i in range(n - 1, 0, -1)]
      roads += [[towns[0], towns[i], 3 * i] for i in range(n - 1, 1, -1)]
      return [n, roads, towns[0]]
answer: >-
  Use Dijkstra's algorithm. Keep a min-heap of arrival times, and always take the town with the smallest time next. The
  first time a town is popped, its time is final, so skip any later entries for it. Then offer each neighbour that time
  plus the road's length. This takes O(n + m log m) time for m roads.
key_points:
  - text: A min-heap selects the town with the smallest time next.
    also:
      - Dijkstra with a priority queue.
      - Always carry on from the nearest unfinished town.
  - text: Each neighbour is offered the current time plus the road's time.
    also:
      - Relax the outgoing edges.
      - See whether going through this town gets to the next one sooner.
misconceptions:
  - claim: Plain breadth-first search finds the quickest routes when roads take different times.
    correction: It finds the routes with the fewest roads, and a route with more roads can be quicker.
mistakes:
  - Fixing a town's time when it is pushed, instead of when it is popped.
  - Putting the town before the time in a heap entry.
  - Letting a slower road overwrite a quicker one between the same towns.
hints:
  - Which town's best time can you be certain of first, after the depot's?
  - Grow a set of towns whose times are certain, one town at a time.
  - Roads can be repeated or take no time, and the first route found may not be the best.
  - Keep possible arrivals in a structure that quickly gives you the earliest.
follow_ups:
  - question: Why is a town's time final when it first comes off the heap?
    answer: >-
      Every other waiting route already takes at least as long. No road has a negative time, so extending one of those
      routes cannot make it quicker.
    key_points:
      - text: Every other waiting route takes at least as long.
        also:
          - It is the heap's minimum.
          - Nothing else in the queue arrives earlier.
      - text: No road has a negative time.
        also:
          - Weights are non-negative.
          - Driving further can never reduce the total.
  - question: What if some roads had negative costs?
    answer: >-
      Dijkstra's algorithm could settle a town too early and be wrong. Use Bellman-Ford, which relaxes every road n - 1
      times. An improvement in one more round reveals a negative cycle.
    key_points:
      - text: Dijkstra's algorithm can be wrong with negative costs.
        also:
          - Dijkstra breaks.
          - A finished town might get cheaper later.
      - text: Bellman-Ford handles negative costs.
        also:
          - Use Bellman-Ford.
          - Relax all the roads over and over, n - 1 times.
wrong:
  - why: It uses a plain queue, so the route with the fewest roads wins.
    code: |-
      def courier_times(n: int, roads: list[list[int]], depot: int) -> list[int]:
          exits = [[] for _ in range(n)]
          for a, b, minutes in roads:
              exits[a].append((b, minutes))
          times = [-1] * n
          times[depot] = 0
          queue = [depot]
          for town in queue:
              for neighbour, minutes in exits[town]:
                  if times[neighbour] == -1:
                      times[neighbour] = times[town] + minutes
                      queue.append(neighbour)
          return times
  - why: It relaxes every road until nothing changes, which is quadratic.
    code: |-
      def courier_times(n: int, roads: list[list[int]], depot: int) -> list[int]:
          times = [-1] * n
          times[depot] = 0
          changed = True
          while changed:
              changed = False
              for a, b, minutes in roads:
                  if times[a] != -1 and (times[b] == -1 or times[a] + minutes < times[b]):
                      times[b] = times[a] + minutes
                      changed = True
          return times
