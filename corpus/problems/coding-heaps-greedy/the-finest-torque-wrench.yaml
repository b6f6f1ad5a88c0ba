id: code/the-finest-torque-wrench
language: python
title: The finest torque wrench
difficulty: hard
patterns: [coding-heaps-greedy]
question: >-
  Each `[low, high]` in `wrenches` is a torque wrench that can be set to any whole number from `low` to `high`, both
  included, so it has `high - low + 1` settings. Each item of `bolts` is the setting that one bolt needs. For each
  bolt, a mechanic picks the wrench with the fewest settings among those that have the one needed. A wrench can be
  used any number of times. Return, in the order of `bolts`, how many settings the picked wrench has, or -1 for a bolt
  that no wrench suits. With no bolts, return an empty list.
constraints:
  - "`0 <= len(wrenches), len(bolts) <= 100_000`"
  - "`1 <= low <= high <= 10**9` and `1 <= bolts[i] <= 10**9`"
  - Both lists come in any order, and may hold repeats.
signature: |-
  finest_wrenches(wrenches: int[][], bolts: int[]) -> int[]
samples:
  - args: [[[10, 50], [20, 25], [24, 40]], [30, 22, 12, 24]]
    expected: [17, 6, 41, 6]
    explanation: The picks are `[24, 40]`, `[20, 25]`, `[10, 50]` and `[20, 25]` again.
  - args: [[[5, 5], [8, 11]], [6, 5, 11]]
    expected: [-1, 1, 4]
    explanation: No wrench can be set to 6. Both ends of a range count.
hidden:
  - edge: empty
    args: [[], [3, 4]]
    expected: [-1, -1]
  - edge: empty
    args: [[[1, 4]], []]
    expected: []
  - edge: single
    args: [[[3, 7]], [2, 3, 7, 8]]
    expected: [-1, 5, 5, -1]
  - edge: duplicates
    args: [[[2, 6], [2, 6], [4, 5]], [4, 6, 4, 6]]
    expected: [2, 5, 2, 5]
  - edge: order
    args: [[[9, 12], [1, 20], [3, 4]], [15, 10, 5, 3]]
    expected: [20, 4, 20, 2]
  - edge: typical
    args: [[[1, 2], [2, 4], [3, 6], [1, 30]], [2, 9, 4, 6]]
    expected: [2, 30, 3, 4]
  - edge: ties
    args: [[[1, 5], [3, 7]], [4, 1, 7]]
    expected: [5, 5, 5]
  - edge: order
    args: [[[1, 10], [9, 12]], [9, 8]]
    expected: [4, 10]
  - edge: no-answer
    args: [[[2, 3], [4, 6], [5, 8]], [20, 1]]
    expected: [-1, -1]
  - edge: boundary
    args: [[[1, 1000000000], [1000000000, 1000000000]], [1000000000, 1, 500]]
    expected: [1, 1000000000, 1000000000]
reference: |-
  import heapq


  def finest_wrenches(wrenches: list[list[int]], bolts: list[int]) -> list[int]:
      waiting = sorted(wrenches, key=lambda wrench: wrench[0], reverse=True)
      started = []  # Pairs of the number of settings and the highest setting.
      picked = [-1] * len(bolts)
      for index in sorted(range(len(bolts)), key=bolts.__getitem__):
          needed = bolts[index]
          while waiting and waiting[-1][0] <= needed:
              low, high = waiting.pop()
              heapq.heappush(started, (high - low + 1, high))
          while started and started[0][1] < needed:
              heapq.heappop(started)
          if started:
              picked[index] = started[0][0]
      return picked
references:
  java: |-
    class Solution {
        public int[] finestWrenches(int[][] wrenches, int[] bolts) {
            Arrays.sort(wrenches, Comparator.comparingInt(wrench -> wrench[0]));
            Integer[] order = new Integer[bolts.length];
            Arrays.setAll(order, index -> index);
            Arrays.sort(order, Comparator.comparingInt(index -> bolts[index]));
            PriorityQueue<int[]> started =
                new PriorityQueue<>(Comparator.comparingInt(wrench -> wrench[1] - wrench[0]));
            int[] picked = new int[bolts.length];
            int next = 0;
            for (int index : order) {
                int needed = bolts[index];
                while (next < wrenches.length && wrenches[next][0] <= needed) started.add(wrenches[next++]);
                while (!started.isEmpty() && started.peek()[1] < needed) started.poll();
                picked[index] = started.isEmpty() ? -1 : started.peek()[1] - started.peek()[0] + 1;
            }
            return picked;
        }
    }
  javascript: |-
    function finestWrenches(wrenches, bolts) {
      const settings = (wrench) => wrench[1] - wrench[0] + 1;
      wrenches.sort((a, b) => a[0] - b[0]);
      const order = [...bolts.keys()].sort((a, b) => bolts[a] - bolts[b]);
      const started = new PriorityQueue((a, b) => settings(a) - settings(b));
      const picked = new Array(bolts.length).fill(-1);
      let next = 0;
      for (const index of order) {
        const needed = bolts[index];
        while (next < wrenches.length && wrenches[next][0] <= needed) started.enqueue(wrenches[next++]);
        while (!started.isEmpty() && started.front()[1] < needed) started.dequeue();
        if (!started.isEmpty()) picked[index] = settings(started.front());
      }
      return picked;
    }
  typescript: |-
    function finestWrenches(wrenches: number[][], bolts: number[]): number[] {
      const settings = (wrench: number[]): number => wrench[1] - wrench[0] + 1;
      wrenches.sort((a, b) => a[0] - b[0]);
      const order = [...bolts.keys()].sort((a, b) => bolts[a] - bolts[b]);
      const started = new PriorityQueue<number[]>((a, b) => settings(a) - settings(b));
      const picked: number[] = new Array(bolts.length).fill(-1);
      let next = 0;
      for (const index of order) {
        const needed = bolts[index];
        while (next < wrenches.length && wrenches[next][0] <= needed) started.enqueue(wrenches[next++]);
        while (!started.isEmpty() && started.front()![1] < needed) started.dequeue();
        if (!started.isEmpty()) picked[index] = settings(started.front()!);
      }
      return picked;
    }
  cpp: |-
    class Solution {
    public:
        vector<int> finestWrenches(vector<vector<int>>& wrenches, vector<int>& bolts) {
            sort(wrenches.begin(), wrenches.end());
            vector<int> order(bolts.size()), picked(bolts.size(), -1);
            iota(order.begin(), order.end(), 0);
            sort(order.begin(), order.end(), [&](int a, int b) { return bolts[a] < bolts[b]; });
            // Pairs of the number of settings and the highest setting.
            priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> started;
            size_t next = 0;
            for (int index : order) {
                int needed = bolts[index];
                for (; next < wrenches.size() && wrenches[next][0] <= needed; next++) {
                    started.emplace(wrenches[next][1] - wrenches[next][0] + 1, wrenches[next][1]);
                }
                while (!started.empty() && started.top().second < needed) started.pop();
                if (!started.empty()) picked[index] = started.top().first;
            }
            return picked;
        }
    };
target:
  time: O(n log n + m log m), for n wrenches and m bolts
  space: O(n + m)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      wrenches = [[low, low + rng.randint(0, 8)] for low in rng.choices(range(1, 16), k=rng.randint(0, 7))]
      return [wrenches, rng.choices(range(1, 22), k=rng.randint(0, 7))]


  def scaled(n, rng):
      # Wide ranges that overlap, and as many bolts, many of which no wrench suits.
      wrenches = [[low, low + low * 7919 % (2 * n)] for low in rng.choices(range(1, 4 * n), k=n // 2)]
      return [wrenches, rng.choices(range(1, 8 * n), k=n // 2)]
answer: >-
  Sort the wrenches by their low end, and answer the bolts in rising order, remembering their places. For each bolt,
  push every wrench whose range has started on to a min-heap keyed by its number of settings. Pop from the top while
  the wrench there ends below the bolt. The top is then the answer, or -1 if the heap is empty. For n wrenches and m
  bolts this takes O(n log n + m log m) time and O(n + m) space.
key_points:
  - text: Sort the wrenches by low end, and take the bolts in rising order.
    also:
      - Sort both the intervals and the queries.
      - Sweep through the queries offline.
  - text: Wrenches whose range has started go in a min-heap by number of settings.
    also:
      - Push intervals on a heap keyed by size.
      - A priority queue gives the narrowest range.
  - text: Wrenches that end below the bolt are popped from the top.
    also:
      - Discard expired intervals lazily.
      - Remove the top while it no longer covers the query.
misconceptions:
  - claim: The suitable wrench whose range ends first has the fewest settings.
    correction: It may have started long before, so the heap must be ordered by the number of settings.
mistakes:
  - Returning the answers in sorted order instead of the order of the bolts.
  - Popping only one wrench when several have ended.
  - Leaving out one end when counting the settings.
hints:
  - Must the bolts be answered in the order given?
  - As the setting rises, each wrench becomes suitable once and stops being suitable once.
  - Both ends of a range count, and the answers must go back in the original order.
  - >-
    Keep the started wrenches with the narrowest on top, and throw out the top one while it ends too low.
follow_ups:
  - question: Why may a wrench that has ended stay in the heap for a while?
    answer: >-
      Only the top of the heap is ever used as an answer, so one lower down does no harm. It is checked and removed if
      it reaches the top, and as the bolts only rise it is never needed again.
    key_points:
      - text: Only the top of the heap is used as an answer.
        also:
          - Stale ones lower down do not matter.
          - We only read the minimum.
      - text: An ended wrench is removed when it reaches the top.
        also:
          - It is lazy deletion.
          - It gets popped before it could be used.
  - question: What if the bolts came one at a time, and each needed an answer at once?
    answer: >-
      The answer changes only where a range starts or ends. Sweep over those points beforehand, and store the answer
      for each stretch between them. Then find the stretch for each bolt by binary search.
    key_points:
      - text: Work out the answer beforehand for each stretch between the ends of ranges.
        also:
          - Precompute on the sorted endpoints.
          - Split the line into segments with one answer each.
      - text: Find the stretch for each bolt by binary search.
        also:
          - Bisect the breakpoints.
          - Look up its segment in log time.
wrong:
  - why: It pops at most one ended wrench for each bolt.
    code: |-
      import heapq


      def finest_wrenches(wrenches: list[list[int]], bolts: list[int]) -> list[int]:
          waiting = sorted(wrenches, key=lambda wrench: wrench[0], reverse=True)
          started = []  # Pairs of the number of settings and the highest setting.
          picked = [-1] * len(bolts)
          for index in sorted(range(len(bolts)), key=bolts.__getitem__):
              needed = bolts[index]
              while waiting and waiting[-1][0] <= needed:
                  low, high = waiting.pop()
                  heapq.heappush(started, (high - low + 1, high))
              if started and started[0][1] < needed:
                  heapq.heappop(started)
              if started:
                  picked[index] = started[0][0]
          return picked
  - why: It leaves out the high end of each range.
    code: |-
      import heapq


      def finest_wrenches(wrenches: list[list[int]], bolts: list[int]) -> list[int]:
          waiting = sorted(wrenches, key=lambda wrench: wrench[0], reverse=True)
          started = []  # Pairs of the number of settings and the highest setting.
          picked = [-1] * len(bolts)
          for index in sorted(range(len(bolts)), key=bolts.__getitem__):
              needed = bolts[index]
              while waiting and waiting[-1][0] <= needed:
                  low, high = waiting.pop()
                  heapq.heappush(started, (high - low + 1, high))
              while started and started[0][1] <= needed:
                  heapq.heappop(started)
              if started:
                  picked[index] = started[0][0]
          return picked
  - why: It takes the bolts as they come, and so loses wrenches that later bolts need.
    code: |-
      import heapq


      def finest_wrenches(wrenches: list[list[int]], bolts: list[int]) -> list[int]:
          waiting = sorted(wrenches, key=lambda wrench: wrench[0], reverse=True)
          started = []  # Pairs of the number of settings and the highest setting.
          picked = [-1] * len(bolts)
          for index in range(len(bolts)):
              needed = bolts[index]
              while waiting and waiting[-1][0] <= needed:
                  low, high = waiting.pop()
                  heapq.heappush(started, (high - low + 1, high))
              while started and started[0][1] < needed:
                  heapq.heappop(started)
              if started:
                  picked[index] = started[0][0]
          return picked
  - why: It tries every wrench for every bolt, which takes quadratic time.
    code: |-
      def finest_wrenches(wrenches: list[list[int]], bolts: list[int]) -> list[int]:
          return [min((high - low + 1 for low, high in wrenches if low <= bolt <= high), default=-1) for bolt in bolts]
