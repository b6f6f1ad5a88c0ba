id: code/ferry-connections
language: python
title: Ferry connections
difficulty: easy
patterns: [coding-graphs]
question: >-
  There are `n` ports, numbered from 0 to `n - 1`. Each pair `[a, b]` in `ferries` is a ferry that sails both ways
  between two different ports. A pair may be listed more than once. Return whether you can get from port `start` to port
  `goal` on any number of ferries. A port can always be reached from itself.
constraints:
  - "`1 <= n <= 100_000`"
  - "`0 <= len(ferries) <= 100_000`"
  - "`0 <= start, goal < n`"
signature: |-
  can_sail(n: int, ferries: int[][], start: int, goal: int) -> bool
samples:
  - args: [4, [[0, 1], [2, 1]], 0, 2]
    expected: true
    explanation: Sail from 0 to 1, then from 1 to 2.
  - args: [4, [[0, 1], [2, 3]], 1, 3]
    expected: false
    explanation: No ferry joins ports 0 and 1 to ports 2 and 3.
hidden:
  - {edge: empty, args: [2, [], 0, 1], expected: false}
  - {edge: single, args: [1, [], 0, 0], expected: true}
  - {edge: typical, args: [6, [[0, 1], [0, 2], [2, 3], [0, 4], [3, 5]], 0, 5], expected: true}
  - {edge: order, args: [4, [[3, 2], [2, 1], [1, 0]], 0, 3], expected: true}
  - {edge: order, args: [5, [[2, 3], [3, 4], [1, 2], [0, 1]], 0, 4], expected: true}
  - {edge: cycles, args: [4, [[0, 1], [1, 2], [2, 0]], 0, 3], expected: false}
  - {edge: duplicates, args: [3, [[0, 1], [1, 0], [0, 1], [1, 2]], 2, 0], expected: true}
  - {edge: no-answer, args: [6, [[0, 1], [1, 2], [3, 4], [4, 5]], 2, 3], expected: false}
  - {edge: boundary, args: [3, [[0, 1]], 2, 2], expected: true}
reference: |-
  def can_sail(n: int, ferries: list[list[int]], start: int, goal: int) -> bool:
      neighbours = [[] for _ in range(n)]
      for a, b in ferries:
          neighbours[a].append(b)
          neighbours[b].append(a)

      seen, stack = {start}, [start]
      while stack:
          for port in neighbours[stack.pop()]:
              if port not in seen:
                  seen.add(port)
                  stack.append(port)
      return goal in seen
references:
  java: |-
    class Solution {
        public boolean canSail(int n, int[][] ferries, int start, int goal) {
            List<List<Integer>> neighbours = new ArrayList<>();
            for (int port = 0; port < n; port++) neighbours.add(new ArrayList<>());
            for (int[] ferry : ferries) {
                neighbours.get(ferry[0]).add(ferry[1]);
                neighbours.get(ferry[1]).add(ferry[0]);
            }

            boolean[] seen = new boolean[n];
            Deque<Integer> stack = new ArrayDeque<>();
            seen[start] = true;
            stack.push(start);
            while (!stack.isEmpty()) {
                for (int port : neighbours.get(stack.pop())) {
                    if (seen[port]) continue;
                    seen[port] = true;
                    stack.push(port);
                }
            }
            return seen[goal];
        }
    }
  javascript: |-
    function canSail(n, ferries, start, goal) {
      const neighbours = Array.from({ length: n }, () => []);
      for (const [a, b] of ferries) {
        neighbours[a].push(b);
        neighbours[b].push(a);
      }

      const seen = new Set([start]);
      const stack = [start];
      while (stack.length > 0) {
        for (const port of neighbours[stack.pop()]) {
          if (seen.has(port)) continue;
          seen.add(port);
          stack.push(port);
        }
      }
      return seen.has(goal);
    }
  typescript: |-
    function canSail(n: number, ferries: number[][], start: number, goal: number): boolean {
      const neighbours: number[][] = Array.from({ length: n }, () => []);
      for (const [a, b] of ferries) {
        neighbours[a].push(b);
        neighbours[b].push(a);
      }

      const seen = new Set([start]);
      const stack = [start];
      while (stack.length > 0) {
        for (const port of neighbours[stack.pop()!]) {
          if (seen.has(port)) continue;
          seen.add(port);
          stack.push(port);
        }
      }
      return seen.has(goal);
    }
  cpp: |-
    class Solution {
    public:
        bool canSail(int n, vector<vector<int>>& ferries, int start, int goal) {
            vector<vector<int>> neighbours(n);
            for (const auto& ferry : ferries) {
                neighbours[ferry[0]].push_back(ferry[1]);
                neighbours[ferry[1]].push_back(ferry[0]);
            }

            vector<bool> seen(n);
            stack<int> ports;
            seen[start] = true;
            ports.push(start);
            while (!ports.empty()) {
                int from = ports.top();
                ports.pop();
                for (int port : neighbours[from]) {
                    if (seen[port]) continue;
                    seen[port] = true;
                    ports.push(port);
                }
            }
            return seen[goal];
        }
    };
target:
  time: O(n + m), for m ferries
  space: O(n + m)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(1, 9)
      ferries = [rng.sample(range(n), 2) for _ in range(rng.randint(0, n) if n > 1 else 0)]
      return [n, ferries, rng.randrange(n), rng.randrange(n)]


  def scaled(n, rng):
      # The last port is cut off, and the rest are in layers so that recursion stays shallow.
      width = max(4, n // 4000)
      ferries = [[max(0, port - width), port] for port in range(1, n - 1)]
      rng.shuffle(ferries)
      return [n, ferries, 0, n - 1]
answer: >-
  Build an adjacency list with each ferry in both directions. Search from the start port, depth first or breadth first,
  and mark ports as visited so that none is explored twice. The answer is whether the search reaches the goal. This
  takes O(n + m) time and space for m ferries.
key_points:
  - text: A graph search from the start checks whether the goal is reached.
    also:
      - BFS or DFS from start to goal.
      - Follow the ferries outwards and see if you arrive.
  - text: Visited ports are marked so that none is explored twice.
    also:
      - Keep a visited set.
      - Remember where you have already been.
other_approaches:
  - answer: >-
      Use union-find to merge the two ports of every ferry, then check whether the start and the goal are in the same
      set. This takes nearly linear time.
    key_points:
      - text: Union-find merges the two ports of every ferry.
        also:
          - Union each edge.
          - Join the groups at both ends of a ferry.
      - text: The start and goal must be in the same set.
        also:
          - Compare their roots.
          - Check that they end up in one group.
misconceptions:
  - claim: A graph search ends on its own without remembering where it has been.
    correction: Every ferry sails both ways, so the search could go back and forth for ever.
mistakes:
  - Adding each ferry in only one direction.
  - Scanning the whole list of ferries for every port.
hints:
  - Which ports can you reach with one ferry, and which with two?
  - Arrange the ferries so that a port's neighbours are quick to look up.
  - Routes can loop, and the start may be the goal.
  - Keep the ports still to explore apart from the ports already found.
follow_ups:
  - question: Why is an adjacency list a better fit here than an adjacency matrix?
    answer: >-
      A matrix needs n squared cells however few ferries there are. A list stores only the ferries that exist, so the
      search stays linear.
    key_points:
      - text: A matrix needs quadratic space.
        also:
          - The matrix is O(n^2).
          - It has a cell for every pair of ports.
      - text: An adjacency list stores only the ferries that exist.
        also:
          - The list is O(n + m).
          - You only keep and scan real neighbours.
  - question: What if you had to answer a million such questions about the same ferries?
    answer: >-
      Work out the connected components once, by search or union-find. Each question then only checks whether two ports
      have the same component label.
    key_points:
      - text: The connected components are computed once.
        also:
          - Precompute with union-find.
          - Label each group of joined ports up front.
      - text: Each question compares the two ports' components.
        also:
          - Check for the same root.
          - See whether both have the same label.
wrong:
  - why: It treats ferries as one-way.
    code: |-
      def can_sail(n: int, ferries: list[list[int]], start: int, goal: int) -> bool:
          neighbours = [[] for _ in range(n)]
          for a, b in ferries:
              neighbours[a].append(b)

          seen, stack = {start}, [start]
          while stack:
              for port in neighbours[stack.pop()]:
                  if port not in seen:
                      seen.add(port)
                      stack.append(port)
          return goal in seen
  - why: It scans every ferry for every port, which is quadratic.
    code: |-
      def can_sail(n: int, ferries: list[list[int]], start: int, goal: int) -> bool:
          seen, stack = {start}, [start]
          while stack:
              port = stack.pop()
              for a, b in ferries:
                  if port in (a, b):
                      other = b if port == a else a
                      if other not in seen:
                          seen.add(other)
                          stack.append(other)
          return goal in seen
