id: code/one-cable-too-many
language: python
title: One cable too many
difficulty: medium
patterns: [coding-graphs]
question: >-
  An office has `n` network switches, numbered from 0 to `n - 1`, and exactly `n` `cables`. Each `[a, b]` is a two-way
  cable between two different switches. Every switch can reach every other, but that takes only `n - 1` cables. Return
  the index in `cables`, counted from 0, of a cable that can be unplugged with every switch still able to reach every
  other. If several can, return the largest such index.
constraints:
  - "`2 <= n <= 100_000`, where `n` is `len(cables)`."
  - The cables connect all the switches.
  - Two cables may join the same two switches.
signature: |-
  spare_cable(cables: int[][]) -> int
samples:
  - args: [[[0, 1], [2, 0], [1, 2], [2, 3]]]
    expected: 2
    explanation: >-
      Any of the first three cables could go, and the last of those has index 2. Switch 3 needs its only cable.
  - args: [[[1, 2], [2, 1], [0, 1]]]
    expected: 1
    explanation: The first two cables join the same switches.
hidden:
  - {edge: boundary, args: [[[0, 1], [0, 1]]], expected: 1}
  - {edge: cycles, args: [[[0, 1], [1, 2], [2, 0]]], expected: 2}
  - {edge: order, args: [[[0, 1], [2, 3], [1, 2], [3, 0]]], expected: 3}
  - {edge: typical, args: [[[3, 4], [0, 1], [1, 2], [0, 2], [2, 3]]], expected: 3}
  - {edge: duplicates, args: [[[0, 3], [1, 2], [3, 0], [2, 3]]], expected: 2}
  - {edge: order, args: [[[0, 1], [0, 2], [0, 3], [4, 5], [2, 3], [5, 1]]], expected: 4}
  - {edge: ties, args: [[[4, 0], [1, 2], [3, 4], [0, 1], [2, 3]]], expected: 4}
  - {edge: typical, args: [[[5, 4], [4, 3], [3, 5], [0, 1], [1, 2], [2, 3]]], expected: 2}
reference: |-
  def spare_cable(cables: list[list[int]]) -> int:
      parent = list(range(len(cables)))
      size = [1] * len(cables)

      def find(node: int) -> int:
          while parent[node] != node:
              parent[node] = parent[parent[node]]
              node = parent[node]
          return node

      for index, (a, b) in enumerate(cables):
          a, b = find(a), find(b)
          if a == b:
              return index
          if size[a] < size[b]:
              a, b = b, a
          parent[b] = a
          size[a] += size[b]
      return -1
references:
  java: |-
    class Solution {
        public int spareCable(int[][] cables) {
            int n = cables.length;
            int[] parent = new int[n], size = new int[n];
            Arrays.setAll(parent, i -> i);
            Arrays.fill(size, 1);
            for (int index = 0; index < n; index++) {
                int a = find(parent, cables[index][0]), b = find(parent, cables[index][1]);
                if (a == b) return index;
                int larger = size[a] < size[b] ? b : a, smaller = larger == a ? b : a;
                parent[smaller] = larger;
                size[larger] += size[smaller];
            }
            return -1;
        }

        private int find(int[] parent, int node) {
            while (parent[node] != node) {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            return node;
        }
    }
  javascript: |-
    function spareCable(cables) {
      const parent = cables.map((_, i) => i);
      const size = cables.map(() => 1);

      function find(node) {
        while (parent[node] !== node) {
          parent[node] = parent[parent[node]];
          node = parent[node];
        }
        return node;
      }

      for (let index = 0; index < cables.length; index++) {
        let a = find(cables[index][0]);
        let b = find(cables[index][1]);
        if (a === b) return index;
        if (size[a] < size[b]) [a, b] = [b, a];
        parent[b] = a;
        size[a] += size[b];
      }
      return -1;
    }
  typescript: |-
    function spareCable(cables: number[][]): number {
      const parent = cables.map((_, i) => i);
      const size = cables.map(() => 1);

      function find(node: number): number {
        while (parent[node] !== node) {
          parent[node] = parent[parent[node]];
          node = parent[node];
        }
        return node;
      }

      for (let index = 0; index < cables.length; index++) {
        let a = find(cables[index][0]);
        let b = find(cables[index][1]);
        if (a === b) return index;
        if (size[a] < size[b]) [a, b] = [b, a];
        parent[b] = a;
        size[a] += size[b];
      }
      return -1;
    }
  cpp: |-
    class Solution {
    public:
        int spareCable(vector<vector<int>>& cables) {
            int n = cables.size();
            vector<int> parent(n), size(n, 1);
            iota(parent.begin(), parent.end(), 0);
            for (int index = 0; index < n; index++) {
                int a = find(parent, cables[index][0]), b = find(parent, cables[index][1]);
                if (a == b) return index;
                if (size[a] < size[b]) swap(a, b);
                parent[b] = a;
                size[a] += size[b];
            }
            return -1;
        }

    private:
        int find(vector<int>& parent, int node) {
            while (parent[node] != node) {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            return node;
        }
    };
target:
  time: O(n α(n)), which is nearly linear
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(2, 9)
      switches = rng.sample(range(n), n)
      cables = [rng.sample([switches[i], switches[rng.randrange(i)]], 2) for i in range(1, n)]
      cables.append(rng.sample(switches, 2))
      return [rng.sample(cables, n)]


  def scaled(n, rng):
      # The loop closes late, but many cables come after it, so searching for each cable is slow from either end.
      cables = [[int(rng.random() * switch), switch] for switch in range(1, n)]
      late = n * 3 // 4
      cables.insert(late, [late, late - 1])
      return [cables]
answer: >-
  The cables form exactly one cycle, and only a cable on it can go. Add the cables in order to a union-find structure,
  merging the sets of their two switches. The first cable whose switches are already in the same set closes the cycle,
  so it is the last of the cycle's cables in the list. With path compression and union by size, this takes nearly linear
  time.
key_points:
  - text: Union-find merges the switches of each cable in order.
    also:
      - Use disjoint sets.
      - Keep track of connected groups as edges are added.
  - text: The cable whose switches are already connected is the answer.
    also:
      - Both ends have the same root.
      - Return the edge that closes the cycle.
other_approaches:
  - answer: >-
      Find the cycle by repeatedly removing switches that have only one cable. Then return the last cable whose two
      switches both remain. This takes O(n) time.
    key_points:
      - text: Find the switches that are on the cycle.
        also:
          - Peel off the leaves until only the loop is left.
          - Trace the cycle with one DFS.
      - text: Return the last cable on the cycle.
        also:
          - Scan the edges backwards for one in the loop.
          - Take the largest index with both ends on it.
misconceptions:
  - claim: A cable closes a loop if both of its switches have appeared before.
    correction: They may be in separate groups, which that cable is needed to join.
mistakes:
  - Comparing the switches' parents instead of their roots.
  - Linking the two switches themselves instead of their roots.
  - Searching the whole network for every cable, which is quadratic.
hints:
  - What do all the cables that could be unplugged have in common?
  - Imagine plugging the cables in one at a time, in the order given.
  - Two switches that both have cables already may still be in separate groups.
  - Keep groups that merge quickly, and watch for a cable that merges nothing.
follow_ups:
  - question: Why is the first cable that closes a loop also the last one that could be unplugged?
    answer: >-
      There is exactly one cycle, and only its cables can be removed. The cycle is not complete until the last of them
      is added.
    key_points:
      - text: Only the cables of the single cycle can be removed.
        also:
          - There is just one loop.
          - Any other edge would disconnect the network.
      - text: The cycle closes only when its last cable is added.
        also:
          - All its other edges came earlier.
          - The closing edge is the latest one in the loop.
  - question: What keeps union-find fast?
    answer: >-
      Path compression points nodes closer to the root during each find. Union by size hangs the smaller tree under the
      larger, so trees stay shallow.
    key_points:
      - text: Path compression shortens the way to the root.
        also:
          - Flatten the tree during find.
          - Repoint nodes at the root.
      - text: The smaller tree goes under the larger.
        also:
          - Union by rank or size.
          - Attach the shallower set to the deeper one.
wrong:
  - why: It takes the first cable whose switches have both appeared before.
    code: |-
      def spare_cable(cables: list[list[int]]) -> int:
          seen = set()
          for index, (a, b) in enumerate(cables):
              if a in seen and b in seen:
                  return index
              seen.update((a, b))
          return -1
  - why: It relabels every switch for each cable, which is quadratic.
    code: |-
      def spare_cable(cables: list[list[int]]) -> int:
          groups = list(range(len(cables)))
          for index, (a, b) in enumerate(cables):
              old, new = groups[a], groups[b]
              if old == new:
                  return index
              groups = [new if group == old else group for group in groups]
          return -1
