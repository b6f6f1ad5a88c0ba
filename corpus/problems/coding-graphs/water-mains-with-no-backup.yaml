id: code/water-mains-with-no-backup
language: python
title: Water mains with no backup
difficulty: hard
patterns: [coding-graphs]
question: >-
  A town's water network has `n` junctions, numbered from 0 to `n - 1`. Each `[a, b]` in `mains` is a pipe that carries
  water either way between two different junctions. A main has no backup if, with it alone shut for repair, water can no
  longer get from one of its ends to the other. Return the indices in `mains`, counted from 0, of all the mains that
  have no backup, in increasing order. If there are none, return an empty list.
constraints:
  - "`1 <= n <= 100_000`"
  - "`0 <= len(mains) <= 100_000`"
  - Several mains may join the same two junctions, and the network may be in separate parts.
signature: |-
  mains_without_backup(n: int, mains: int[][]) -> int[]
samples:
  - args: [5, [[3, 4], [0, 1], [1, 2], [2, 3], [2, 0]]]
    expected: [0, 3]
    explanation: >-
      Junctions 0, 1 and 2 form a ring, so water can go round the other way. The mains out to 3 and 4 have no backup.
  - args: [3, [[0, 1], [1, 0], [1, 2]]]
    expected: [2]
    explanation: The first two mains back each other up.
hidden:
  - {edge: empty, args: [3, []], expected: []}
  - {edge: single, args: [2, [[1, 0]]], expected: [0]}
  - {edge: duplicates, args: [2, [[0, 1], [0, 1]]], expected: []}
  - {edge: no-answer, args: [4, [[0, 1], [1, 2], [2, 3], [3, 0]]], expected: []}
  - {edge: typical, args: [6, [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 5], [5, 3]]], expected: [3]}
  - {edge: order, args: [5, [[3, 4], [1, 2]]], expected: [0, 1]}
  - {edge: cycles, args: [5, [[0, 1], [1, 2], [2, 0], [2, 3], [3, 4], [4, 2]]], expected: []}
  - {edge: order, args: [5, [[2, 4], [0, 3], [3, 2], [1, 3]]], expected: [0, 1, 2, 3]}
  - edge: typical
    args: [8, [[0, 1], [1, 2], [2, 3], [3, 4], [4, 1], [2, 4], [4, 5], [6, 7], [7, 6]]]
    expected: [0, 6]
reference: |-
  def mains_without_backup(n: int, mains: list[list[int]]) -> list[int]:
      links = [[] for _ in range(n)]
      for index, (a, b) in enumerate(mains):
          links[a].append((b, index))
          links[b].append((a, index))

      # Depth first: each junction in the order reached, with the main that led to it.
      visits = []
      low = [-1] * n
      stack = [(junction, -1) for junction in range(n)]
      while stack:
          junction, via = stack.pop()
          if low[junction] == -1:
              low[junction] = len(visits)
              visits.append((junction, via))
              stack.extend(links[junction])

      # Backwards, so that a junction's descendants are finished before it.
      bridges = []
      for time in reversed(range(n)):
          junction, via = visits[time]
          for neighbour, index in links[junction]:
              if index != via and low[neighbour] < low[junction]:
                  low[junction] = low[neighbour]
          if via != -1 and low[junction] == time:
              bridges.append(via)
      return sorted(bridges)
references:
  java: |-
    class Solution {
        private record Link(int junction, int pipe) {}

        public List<Integer> mainsWithoutBackup(int n, int[][] mains) {
            List<List<Link>> links = new ArrayList<>();
            for (int i = 0; i < n; i++) links.add(new ArrayList<>());
            for (int index = 0; index < mains.length; index++) {
                links.get(mains[index][0]).add(new Link(mains[index][1], index));
                links.get(mains[index][1]).add(new Link(mains[index][0], index));
            }

            // Depth first: each junction in the order reached, with the main that led to it.
            List<Link> visits = new ArrayList<>();
            int[] low = new int[n];
            Arrays.fill(low, -1);
            Deque<Link> stack = new ArrayDeque<>();
            for (int junction = 0; junction < n; junction++) stack.push(new Link(junction, -1));
            while (!stack.isEmpty()) {
                Link visit = stack.pop();
                if (low[visit.junction()] != -1) continue;
                low[visit.junction()] = visits.size();
                visits.add(visit);
                for (Link link : links.get(visit.junction())) stack.push(link);
            }

            // Backwards, so that a junction's descendants are finished before it.
            List<Integer> bridges = new ArrayList<>();
            for (int time = n - 1; time >= 0; time--) {
                int junction = visits.get(time).junction(), via = visits.get(time).pipe();
                for (Link link : links.get(junction)) {
                    if (link.pipe() != via) low[junction] = Math.min(low[junction], low[link.junction()]);
                }
                if (via != -1 && low[junction] == time) bridges.add(via);
            }
            Collections.sort(bridges);
            return bridges;
        }
    }
  javascript: |-
    function mainsWithoutBackup(n, mains) {
      const links = Array.from({ length: n }, () => []);
      mains.forEach(([a, b], index) => {
        links[a].push([b, index]);
        links[b].push([a, index]);
      });

      // Depth first: each junction in the order reached, with the main that led to it.
      const visits = [];
      const low = new Array(n).fill(-1);
      const stack = links.map((_, junction) => [junction, -1]);
      while (stack.length > 0) {
        const [junction, via] = stack.pop();
        if (low[junction] !== -1) continue;
        low[junction] = visits.length;
        visits.push([junction, via]);
        for (const link of links[junction]) stack.push(link);
      }

      // Backwards, so that a junction's descendants are finished before it.
      const bridges = [];
      for (let time = n - 1; time >= 0; time--) {
        const [junction, via] = visits[time];
        for (const [neighbour, index] of links[junction]) {
          if (index !== via) low[junction] = Math.min(low[junction], low[neighbour]);
        }
        if (via !== -1 && low[junction] === time) bridges.push(via);
      }
      return bridges.sort((a, b) => a - b);
    }
  typescript: |-
    function mainsWithoutBackup(n: number, mains: number[][]): number[] {
      const links: number[][][] = Array.from({ length: n }, () => []);
      mains.forEach(([a, b], index) => {
        links[a].push([b, index]);
        links[b].push([a, index]);
      });

      // Depth first: each junction in the order reached, with the main that led to it.
      const visits: number[][] = [];
      const low = new Array<number>(n).fill(-1);
      const stack = links.map((_, junction) => [junction, -1]);
      while (stack.length > 0) {
        const [junction, via] = stack.pop()!;
        if (low[junction] !== -1) continue;
        low[junction] = visits.length;
        visits.push([junction, via]);
        for (const link of links[junction]) stack.push(link);
      }

      // Backwards, so that a junction's descendants are finished before it.
      const bridges: number[] = [];
      for (let time = n - 1; time >= 0; time--) {
        const [junction, via] = visits[time];
        for (const [neighbour, index] of links[junction]) {
          if (index !== via) low[junction] = Math.min(low[junction], low[neighbour]);
        }
        if (via !== -1 && low[junction] === time) bridges.push(via);
      }
      return bridges.sort((a, b) => a - b);
    }
  cpp: |-
    class Solution {
    public:
        vector<int> mainsWithoutBackup(int n, vector<vector<int>>& mains) {
            vector<vector<pair<int, int>>> links(n);
            for (int index = 0; index < ssize(mains); index++) {
                links[mains[index][0]].emplace_back(mains[index][1], index);
                links[mains[index][1]].emplace_back(mains[index][0], index);
            }

            // Depth first: each junction in the order reached, with the main that led to it.
            vector<pair<int, int>> visits, pending;
            vector<int> low(n, -1);
            for (int junction = 0; junction < n; junction++) pending.emplace_back(junction, -1);
            while (!pending.empty()) {
                auto [junction, via] = pending.back();
                pending.pop_back();
                if (low[junction] != -1) continue;
                low[junction] = visits.size();
                visits.emplace_back(junction, via);
                pending.insert(pending.end(), links[junction].begin(), links[junction].end());
            }

            // Backwards, so that a junction's descendants are finished before it.
            vector<int> bridges;
            for (int time = n - 1; time >= 0; time--) {
                auto [junction, via] = visits[time];
                for (auto [neighbour, index] : links[junction]) {
                    if (index != via) low[junction] = min(low[junction], low[neighbour]);
                }
                if (via != -1 && low[junction] == time) bridges.push_back(via);
            }
            sort(bridges.begin(), bridges.end());
            return bridges;
        }
    };
target:
  time: O(n + m) for m mains, apart from sorting the result
  space: O(n + m)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(2, 9)
      return [n, [rng.sample(range(n), 2) for _ in range(rng.randint(0, n + 3))]]


  def scaled(n, rng):
      # Rings of three, each hung by one main from an earlier junction, which is shallow for recursion.
      junctions = n // 4 * 3 + 1
      mains = []
      for first in range(1, junctions, 3):
          mains += [[int(rng.random() * first), first], [first, first + 1], [first + 1, first + 2], [first + 2, first]]
      return [junctions, mains]
answer: >-
  These mains are the graph's bridges. Run a depth-first search, numbering the junctions in the order reached. For each
  junction, work out its low-link: the earliest number that its subtree can reach without the main that led to it. That
  main is a bridge if the low-link is the junction's own number, as nothing below it reaches further up. This takes
  O(n + m) time for m mains, before sorting the result.
key_points:
  - text: A depth-first search numbers the junctions in the order reached.
    also:
      - Record discovery times.
      - Use Tarjan's DFS with entry times.
  - text: Each junction keeps the earliest number that its subtree can reach.
    also:
      - Compute low-link values.
      - Track how far up a back edge can climb.
  - text: A main is a bridge if the subtree below it reaches nothing above it.
    also:
      - The child's low is greater than the parent's discovery time.
      - No back edge gets round it.
misconceptions:
  - claim: Only a main that leads to a dead end can lack a backup.
    correction: A single main between two rings has no backup either.
mistakes:
  - Skipping every main back to the parent, which overlooks a second main between the same junctions.
  - Searching from junction 0 only.
  - Shutting each main in turn and searching again, which is quadratic.
hints:
  - What must a main be part of, if it has a backup?
  - In a depth-first search, every main that is not followed joins a junction to one of its ancestors.
  - Two mains can join the same junctions, and the network may be in separate parts.
  - Number the junctions as you reach them, and find the lowest number that each subtree can get back to.
follow_ups:
  - question: Why skip the main that you arrived by, and not the junction that you came from?
    answer: >-
      A second main to the parent is a real way back, so it has to count. Skipping by junction would ignore it, and
      wrongly report a bridge.
    key_points:
      - text: A parallel main is a real way back to the parent.
        also:
          - Duplicate edges form a cycle.
          - Two pipes between the same junctions back each other up.
      - text: Skipping by junction would report a false bridge.
        also:
          - You would ignore both edges and call one critical.
          - The low-link would stay too high.
  - question: How would you find the junctions whose failure splits the network?
    answer: >-
      Use the same low-links. A junction other than the root is one if some child's subtree cannot reach above it. The
      root is one if it has at least two children in the search.
    key_points:
      - text: A junction is critical if some child's subtree cannot reach above it.
        also:
          - The child's low is at least the node's discovery time.
          - Use greater than or equal in the comparison.
      - text: The root is critical only with two or more children.
        also:
          - The root is a special case.
          - Count the root's DFS subtrees.
wrong:
  - why: It skips every main back to the parent, so it overlooks a second one beside the first.
    code: |-
      def mains_without_backup(n: int, mains: list[list[int]]) -> list[int]:
          links = [[] for _ in range(n)]
          for index, (a, b) in enumerate(mains):
              links[a].append((b, index))
              links[b].append((a, index))

          # Depth first: each junction in the order reached, with the main that led to it.
          visits = []
          low = [-1] * n
          stack = [(junction, -1) for junction in range(n)]
          while stack:
              junction, via = stack.pop()
              if low[junction] == -1:
                  low[junction] = len(visits)
                  visits.append((junction, via))
                  stack.extend(links[junction])

          # Backwards, so that a junction's descendants are finished before it.
          bridges = []
          for time in reversed(range(n)):
              junction, via = visits[time]
              for neighbour, index in links[junction]:
                  if (via == -1 or neighbour not in mains[via]) and low[neighbour] < low[junction]:
                      low[junction] = low[neighbour]
              if via != -1 and low[junction] == time:
                  bridges.append(via)
          return sorted(bridges)
  - why: It finds only the mains that lead to a dead end.
    code: |-
      def mains_without_backup(n: int, mains: list[list[int]]) -> list[int]:
          degree = [0] * n
          for a, b in mains:
              degree[a] += 1
              degree[b] += 1
          return [index for index, (a, b) in enumerate(mains) if degree[a] == 1 or degree[b] == 1]
