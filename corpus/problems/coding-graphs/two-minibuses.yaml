id: code/two-minibuses
language: python
title: Two minibuses
difficulty: medium
patterns: [coding-graphs]
question: >-
  A school is taking `n` pupils, numbered from 0 to `n - 1`, on a trip in two minibuses. Each pair `[a, b]` in
  `quarrels` is two different pupils who must not ride together. Either bus can hold any number of pupils, or go empty.
  Return whether every pupil can be given a bus with no quarrelling pair on the same one.
constraints:
  - "`1 <= n <= 100_000`"
  - "`0 <= len(quarrels) <= 200_000`"
  - A pair may be listed more than once, either way round.
signature: |-
  can_keep_apart(n: int, quarrels: int[][]) -> bool
samples:
  - args: [5, [[0, 3], [3, 1], [1, 4], [4, 0]]]
    expected: true
    explanation: Pupils 0 and 1 take one bus, and 3 and 4 the other. Pupil 2 can take either.
  - args: [3, [[0, 1], [1, 2], [0, 2]]]
    expected: false
    explanation: All three quarrel with each other, and two of them would have to share.
hidden:
  - {edge: single, args: [1, []], expected: true}
  - {edge: empty, args: [4, []], expected: true}
  - {edge: duplicates, args: [2, [[0, 1], [1, 0], [0, 1]]], expected: true}
  - {edge: cycles, args: [5, [[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]]], expected: false}
  - {edge: cycles, args: [6, [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 0]]], expected: true}
  - {edge: no-answer, args: [5, [[0, 1], [2, 3], [3, 4], [4, 2]]], expected: false}
  - {edge: order, args: [4, [[0, 2], [1, 3], [2, 3]]], expected: true}
  - {edge: order, args: [4, [[0, 1], [2, 3], [0, 2]]], expected: true}
  - {edge: typical, args: [6, [[0, 1], [0, 2], [1, 3], [2, 4], [3, 5], [3, 4]]], expected: false}
reference: |-
  def can_keep_apart(n: int, quarrels: list[list[int]]) -> bool:
      rivals = [[] for _ in range(n)]
      for a, b in quarrels:
          rivals[a].append(b)
          rivals[b].append(a)

      bus = [0] * n  # 1 or -1 once a pupil has a seat.
      for first in range(n):
          if bus[first]:
              continue
          bus[first] = 1
          stack = [first]
          while stack:
              pupil = stack.pop()
              for rival in rivals[pupil]:
                  if bus[rival] == bus[pupil]:
                      return False
                  if not bus[rival]:
                      bus[rival] = -bus[pupil]
                      stack.append(rival)
      return True
references:
  java: |-
    class Solution {
        public boolean canKeepApart(int n, int[][] quarrels) {
            List<List<Integer>> rivals = new ArrayList<>();
            for (int i = 0; i < n; i++) rivals.add(new ArrayList<>());
            for (int[] quarrel : quarrels) {
                rivals.get(quarrel[0]).add(quarrel[1]);
                rivals.get(quarrel[1]).add(quarrel[0]);
            }

            int[] bus = new int[n]; // 1 or -1 once a pupil has a seat.
            Deque<Integer> stack = new ArrayDeque<>();
            for (int first = 0; first < n; first++) {
                if (bus[first] != 0) continue;
                bus[first] = 1;
                stack.push(first);
                while (!stack.isEmpty()) {
                    int pupil = stack.pop();
                    for (int rival : rivals.get(pupil)) {
                        if (bus[rival] == bus[pupil]) return false;
                        if (bus[rival] == 0) {
                            bus[rival] = -bus[pupil];
                            stack.push(rival);
                        }
                    }
                }
            }
            return true;
        }
    }
  javascript: |-
    function canKeepApart(n, quarrels) {
      const rivals = Array.from({ length: n }, () => []);
      for (const [a, b] of quarrels) {
        rivals[a].push(b);
        rivals[b].push(a);
      }

      const bus = new Array(n).fill(0); // 1 or -1 once a pupil has a seat.
      for (let first = 0; first < n; first++) {
        if (bus[first] !== 0) continue;
        bus[first] = 1;
        const stack = [first];
        while (stack.length > 0) {
          const pupil = stack.pop();
          for (const rival of rivals[pupil]) {
            if (bus[rival] === bus[pupil]) return false;
            if (bus[rival] === 0) {
              bus[rival] = -bus[pupil];
              stack.push(rival);
            }
          }
        }
      }
      return true;
    }
  typescript: |-
    function canKeepApart(n: number, quarrels: number[][]): boolean {
      const rivals: number[][] = Array.from({ length: n }, () => []);
      for (const [a, b] of quarrels) {
        rivals[a].push(b);
        rivals[b].push(a);
      }

      const bus = new Array<number>(n).fill(0); // 1 or -1 once a pupil has a seat.
      for (let first = 0; first < n; first++) {
        if (bus[first] !== 0) continue;
        bus[first] = 1;
        const stack = [first];
        while (stack.length > 0) {
          const pupil = stack.pop()!;
          for (const rival of rivals[pupil]) {
            if (bus[rival] === bus[pupil]) return false;
            if (bus[rival] === 0) {
              bus[rival] = -bus[pupil];
              stack.push(rival);
            }
          }
        }
      }
      return true;
    }
  cpp: |-
    class Solution {
    public:
        bool canKeepApart(int n, vector<vector<int>>& quarrels) {
            vector<vector<int>> rivals(n);
            for (const auto& quarrel : quarrels) {
                rivals[quarrel[0]].push_back(quarrel[1]);
                rivals[quarrel[1]].push_back(quarrel[0]);
            }

            vector<int> bus(n); // 1 or -1 once a pupil has a seat.
            for (int first = 0; first < n; first++) {
                if (bus[first] != 0) continue;
                bus[first] = 1;
                vector<int> pending = {first};
                while (!pending.empty()) {
                    int pupil = pending.back();
                    pending.pop_back();
                    for (int rival : rivals[pupil]) {
                        if (bus[rival] == bus[pupil]) return false;
                        if (bus[rival] == 0) {
                            bus[rival] = -bus[pupil];
                            pending.push_back(rival);
                        }
                    }
                }
            }
            return true;
        }
    };
target:
  time: O(n + m), for m pairs
  space: O(n + m)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(2, 8)
      return [n, [rng.sample(range(n), 2) for _ in range(rng.randint(0, n + 4))]]


  def scaled(n, rng):
      # Rings of four, each through one earlier pupil: they can be split, and are shallow for recursion.
      quarrels = []
      for pupil in range(1, n - 2, 3):
          earlier = int(rng.random() * pupil)
          quarrels += [[earlier, pupil], [pupil, pupil + 1], [pupil + 1, pupil + 2], [pupil + 2, earlier]]
      return [n, quarrels]
answer: >-
  Colour the graph of quarrels with two colours. Put any pupil who has no bus on the first, and search from there,
  giving each rival the opposite bus. If two rivals turn out to have the same bus, it cannot be done. Start again from
  every pupil who is still unseated, as the graph may be in several parts. This takes O(n + m) time for m pairs.
key_points:
  - text: A search gives each pupil's rivals the opposite bus.
    also:
      - Two-colour the graph with BFS or DFS.
      - Alternate sides along each edge.
  - text: Two rivals on the same bus mean that it is impossible.
    also:
      - Return false on a colour conflict.
      - Fail if a neighbour already has your colour.
other_approaches:
  - answer: >-
      Use union-find to merge all the rivals of each pupil, since they must share a bus. It is impossible if a pupil
      ends up in the same set as one of their rivals. This takes nearly linear time.
    key_points:
      - text: Union-find merges pupils who must share a bus.
        also:
          - Union all the neighbours of a node.
          - Keep disjoint sets with parity.
      - text: Two rivals in one set mean that it is impossible.
        also:
          - Fail if both ends of an edge have the same root.
          - A pupil grouped with an enemy is a conflict.
misconceptions:
  - claim: Any cycle of quarrels makes it impossible.
    correction: A cycle of even length can alternate between the buses. Only an odd one cannot.
mistakes:
  - Searching from pupil 0 only.
  - Seating pupils in the order of the list, instead of following the quarrels.
hints:
  - Once one pupil has a bus, whose buses are decided?
  - Follow the quarrels outwards, as edges of a graph.
  - There can be separate groups of pupils, and the trouble may be in any of them.
  - Give rivals opposite buses as you search, and watch for a contradiction.
follow_ups:
  - question: Why is there no need to try both buses for the first pupil of a group?
    answer: >-
      The first choice forces every other pupil in that group. The other choice only swaps the two buses, which gives
      the same conflicts.
    key_points:
      - text: The first choice forces the rest of the group.
        also:
          - Every other colour in the component follows.
          - There are no more decisions after the first.
      - text: The other choice only swaps the buses.
        also:
          - The two colourings are symmetric.
          - Flipping every colour changes nothing.
  - question: Would the same method work with three minibuses?
    answer: >-
      No. A rival could take either of two other buses, so choices are no longer forced. Three-colouring is NP-complete,
      and in general needs a search with backtracking.
    key_points:
      - text: With three buses the choices are no longer forced.
        also:
          - A neighbour has two options.
          - Greedy colouring can get stuck.
      - text: Three-colouring is NP-complete.
        also:
          - No polynomial algorithm is known.
          - You need exponential backtracking.
wrong:
  - why: It searches only from pupil 0.
    code: |-
      def can_keep_apart(n: int, quarrels: list[list[int]]) -> bool:
          rivals = [[] for _ in range(n)]
          for a, b in quarrels:
              rivals[a].append(b)
              rivals[b].append(a)

          bus = [0] * n  # 1 or -1 once a pupil has a seat.
          for first in [0]:
              if bus[first]:
                  continue
              bus[first] = 1
              stack = [first]
              while stack:
                  pupil = stack.pop()
                  for rival in rivals[pupil]:
                      if bus[rival] == bus[pupil]:
                          return False
                      if not bus[rival]:
                          bus[rival] = -bus[pupil]
                          stack.append(rival)
          return True
  - why: It seats pupils in the order of the list, and cannot undo an unlucky choice.
    code: |-
      def can_keep_apart(n: int, quarrels: list[list[int]]) -> bool:
          bus = [0] * n
          for a, b in quarrels:
              bus[a] = bus[a] or -bus[b] or 1
              bus[b] = bus[b] or -bus[a]
              if bus[a] == bus[b]:
                  return False
          return True
