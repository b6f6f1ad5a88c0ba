id: code/one-route-between-huts
language: python
title: One route between huts
difficulty: medium
patterns: [coding-graphs]
question: >-
  A national park has `n` huts, numbered from 0 to `n - 1`. Each pair `[a, b]` in `trails` is a trail between two
  different huts, which can be walked either way. A route is a sequence of trails that visits no hut twice. So that
  nobody gets lost, the warden wants exactly one route between every two huts. Return whether that is so. Two trails
  between the same huts are two different routes, and a park with a single hut passes.
constraints:
  - "`1 <= n <= 100_000`"
  - "`0 <= len(trails) <= 100_000`"
  - A pair may be listed more than once, either way round.
signature: |-
  has_single_routes(n: int, trails: int[][]) -> bool
samples:
  - args: [4, [[2, 0], [2, 1], [3, 1]]]
    expected: true
    explanation: "The huts lie along one line: 0, 2, 1, 3."
  - args: [4, [[0, 1], [1, 2], [2, 0]]]
    expected: false
    explanation: There are two routes from hut 0 to hut 1, and none to hut 3.
hidden:
  - {edge: single, args: [1, []], expected: true}
  - {edge: empty, args: [2, []], expected: false}
  - {edge: boundary, args: [2, [[1, 0]]], expected: true}
  - {edge: duplicates, args: [2, [[0, 1], [1, 0]]], expected: false}
  - {edge: duplicates, args: [3, [[0, 1], [0, 1]]], expected: false}
  - {edge: cycles, args: [4, [[0, 1], [1, 2], [2, 3], [3, 0]]], expected: false}
  - {edge: no-answer, args: [4, [[0, 1], [2, 3]]], expected: false}
  - {edge: cycles, args: [5, [[0, 1], [2, 3], [3, 4], [4, 2]]], expected: false}
  - {edge: order, args: [5, [[1, 0], [2, 0], [3, 0], [4, 0]]], expected: true}
  - {edge: typical, args: [6, [[4, 5], [0, 3], [1, 2], [3, 4], [2, 3]]], expected: true}
reference: |-
  def has_single_routes(n: int, trails: list[list[int]]) -> bool:
      if len(trails) != n - 1:
          return False
      neighbours = [[] for _ in range(n)]
      for a, b in trails:
          neighbours[a].append(b)
          neighbours[b].append(a)

      seen = {0}
      stack = [0]
      while stack:
          for hut in neighbours[stack.pop()]:
              if hut not in seen:
                  seen.add(hut)
                  stack.append(hut)
      return len(seen) == n
references:
  java: |-
    class Solution {
        public boolean hasSingleRoutes(int n, int[][] trails) {
            if (trails.length != n - 1) return false;
            List<List<Integer>> neighbours = new ArrayList<>();
            for (int i = 0; i < n; i++) neighbours.add(new ArrayList<>());
            for (int[] trail : trails) {
                neighbours.get(trail[0]).add(trail[1]);
                neighbours.get(trail[1]).add(trail[0]);
            }

            Set<Integer> seen = new HashSet<>(List.of(0));
            Deque<Integer> stack = new ArrayDeque<>(List.of(0));
            while (!stack.isEmpty()) {
                for (int hut : neighbours.get(stack.pop())) {
                    if (seen.add(hut)) stack.push(hut);
                }
            }
            return seen.size() == n;
        }
    }
  javascript: |-
    function hasSingleRoutes(n, trails) {
      if (trails.length !== n - 1) return false;
      const neighbours = Array.from({ length: n }, () => []);
      for (const [a, b] of trails) {
        neighbours[a].push(b);
        neighbours[b].push(a);
      }

      const seen = new Set([0]);
      const stack = [0];
      while (stack.length > 0) {
        for (const hut of neighbours[stack.pop()]) {
          if (!seen.has(hut)) {
            seen.add(hut);
            stack.push(hut);
          }
        }
      }
      return seen.size === n;
    }
  typescript: |-
    function hasSingleRoutes(n: number, trails: number[][]): boolean {
      if (trails.length !== n - 1) return false;
      const neighbours: number[][] = Array.from({ length: n }, () => []);
      for (const [a, b] of trails) {
        neighbours[a].push(b);
        neighbours[b].push(a);
      }

      const seen = new Set([0]);
      const stack = [0];
      while (stack.length > 0) {
        for (const hut of neighbours[stack.pop()!]) {
          if (!seen.has(hut)) {
            seen.add(hut);
            stack.push(hut);
          }
        }
      }
      return seen.size === n;
    }
  cpp: |-
    class Solution {
    public:
        bool hasSingleRoutes(int n, vector<vector<int>>& trails) {
            if (ssize(trails) != n - 1) return false;
            vector<vector<int>> neighbours(n);
            for (const auto& trail : trails) {
                neighbours[trail[0]].push_back(trail[1]);
                neighbours[trail[1]].push_back(trail[0]);
            }

            unordered_set<int> seen = {0};
            vector<int> pending = {0};
            while (!pending.empty()) {
                int hut = pending.back();
                pending.pop_back();
                for (int neighbour : neighbours[hut]) {
                    if (seen.insert(neighbour).second) pending.push_back(neighbour);
                }
            }
            return ssize(seen) == n;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(1, 8)
      huts = rng.sample(range(n), n)
      trails = [rng.sample([huts[i], huts[rng.randrange(i)]], 2) for i in range(1, n)]
      if n > 1 and rng.random() < 0.4:
          trails.pop(rng.randrange(n - 1))
      if n > 1 and rng.random() < 0.4:
          trails.append(rng.sample(huts, 2))
      return [n, rng.sample(trails, len(trails))]


  def scaled(n, rng):
      # Each hut hangs off an earlier one, which is shallow for recursion.
      return [n, [[hut, int(rng.random() * hut)] for hut in range(1, n)]]
answer: >-
  There is exactly one route between every two huts when the graph is a tree. A tree has exactly n - 1 edges, so check
  that count first. Then search from any hut and check that all n are reached: a connected graph with n - 1 edges has no
  cycle. This takes O(n) time and space.
key_points:
  - text: There must be exactly n - 1 trails, which rules out cycles in a connected graph.
    also:
      - A tree has one edge fewer than it has nodes.
      - Make sure that there is no cycle.
  - text: One search must reach every hut.
    also:
      - Check that the graph is connected with DFS or BFS.
      - The visited count has to equal n.
other_approaches:
  - answer: >-
      Use union-find. A trail whose huts are already in the same set closes a cycle, so fail. Otherwise merge them, and
      at the end check that one set is left. This takes nearly linear time.
    key_points:
      - text: Union-find spots a trail that closes a cycle.
        also:
          - Fail if both ends have the same root.
          - Disjoint sets detect a loop.
      - text: One set must be left at the end.
        also:
          - Check for a single component.
          - There must be n - 1 successful unions.
misconceptions:
  - claim: Any graph with n - 1 edges is a tree.
    correction: It could have a cycle in one part and leave another part cut off.
mistakes:
  - Checking for cycles but not that every hut is reached.
  - Taking the trail that you just came along for a cycle.
  - Storing each trail in one direction only.
hints:
  - What are the two ways in which a park could fail?
  - Think about how many trails a park that passes must have.
  - The right number of trails can still leave a hut cut off.
  - Count the trails, then see how many huts you can reach from one.
follow_ups:
  - question: Why can a connected graph with n - 1 edges have no cycle?
    answer: >-
      Removing one edge of a cycle leaves the graph connected. That would connect n nodes with n - 2 edges, but at least
      n - 1 are needed.
    key_points:
      - text: Removing an edge of a cycle keeps the graph connected.
        also:
          - A cycle has a spare edge.
          - One trail of a loop is redundant.
      - text: Connecting n nodes needs at least n - 1 edges.
        also:
          - n - 2 edges are too few.
          - Each edge joins at most two components.
  - question: If the trails were one-way, how would you check that they form a tree leading out from one hut?
    answer: >-
      Exactly one hut, the root, must have no trail coming in, and every other must have exactly one. A search from the
      root must also reach every hut.
    key_points:
      - text: One hut has no incoming trail, and the rest have exactly one.
        also:
          - One root with in-degree zero, and all others with in-degree one.
          - Each other node has a single parent.
      - text: Every hut must be reachable from the root.
        also:
          - Traverse from the root and count n nodes.
          - Check that the root reaches everything.
wrong:
  - why: It only counts the trails.
    code: |-
      def has_single_routes(n: int, trails: list[list[int]]) -> bool:
          return len(trails) == n - 1
  - why: It only checks that every hut can be reached.
    code: |-
      def has_single_routes(n: int, trails: list[list[int]]) -> bool:
          neighbours = [[] for _ in range(n)]
          for a, b in trails:
              neighbours[a].append(b)
              neighbours[b].append(a)

          seen = {0}
          stack = [0]
          while stack:
              for hut in neighbours[stack.pop()]:
                  if hut not in seen:
                      seen.add(hut)
                      stack.append(hut)
          return len(seen) == n
