id: code/word-round-the-village
language: python
title: Word round the village
difficulty: easy
patterns: [coding-graphs]
question: >-
  The fair has been moved, and all `n` villagers, numbered from 0 to `n - 1`, need to know. Each pair `[a, b]` in
  `chats` is two different villagers who tell each other everything, including what they have heard from others. Return
  the fewest villagers that you must tell yourself for everyone to hear in the end. With no villagers, that is 0.
constraints:
  - "`0 <= n <= 100_000`"
  - "`0 <= len(chats) <= 100_000`"
  - A pair may be listed more than once, either way round.
signature: |-
  fewest_to_tell(n: int, chats: int[][]) -> int
samples:
  - args: [6, [[0, 4], [4, 2], [5, 1]]]
    expected: 3
    explanation: Tell one of 0, 2 and 4, one of 1 and 5, and villager 3, who chats to nobody.
  - args: [3, [[0, 1], [1, 2], [2, 0]]]
    expected: 1
    explanation: Whoever you tell passes it on to the other two.
hidden:
  - {edge: empty, args: [0, []], expected: 0}
  - {edge: single, args: [1, []], expected: 1}
  - {edge: empty, args: [4, []], expected: 4}
  - {edge: duplicates, args: [3, [[0, 1], [1, 0], [0, 1]]], expected: 2}
  - {edge: cycles, args: [5, [[0, 1], [1, 2], [2, 3], [3, 0]]], expected: 2}
  - {edge: order, args: [4, [[1, 0], [2, 0], [3, 0]]], expected: 1}
  - {edge: order, args: [6, [[0, 1], [2, 3], [4, 5], [1, 3], [5, 2]]], expected: 1}
  - {edge: typical, args: [8, [[7, 1], [2, 6], [6, 3], [0, 5]]], expected: 4}
reference: |-
  def fewest_to_tell(n: int, chats: list[list[int]]) -> int:
      friends = [[] for _ in range(n)]
      for a, b in chats:
          friends[a].append(b)
          friends[b].append(a)

      heard = [False] * n
      told = 0
      for villager in range(n):
          if heard[villager]:
              continue
          told += 1
          heard[villager] = True
          stack = [villager]
          while stack:
              for friend in friends[stack.pop()]:
                  if not heard[friend]:
                      heard[friend] = True
                      stack.append(friend)
      return told
references:
  java: |-
    class Solution {
        public int fewestToTell(int n, int[][] chats) {
            List<List<Integer>> friends = new ArrayList<>();
            for (int i = 0; i < n; i++) friends.add(new ArrayList<>());
            for (int[] chat : chats) {
                friends.get(chat[0]).add(chat[1]);
                friends.get(chat[1]).add(chat[0]);
            }

            boolean[] heard = new boolean[n];
            Deque<Integer> stack = new ArrayDeque<>();
            int told = 0;
            for (int villager = 0; villager < n; villager++) {
                if (heard[villager]) continue;
                told++;
                heard[villager] = true;
                stack.push(villager);
                while (!stack.isEmpty()) {
                    for (int friend : friends.get(stack.pop())) {
                        if (!heard[friend]) {
                            heard[friend] = true;
                            stack.push(friend);
                        }
                    }
                }
            }
            return told;
        }
    }
  javascript: |-
    function fewestToTell(n, chats) {
      const friends = Array.from({ length: n }, () => []);
      for (const [a, b] of chats) {
        friends[a].push(b);
        friends[b].push(a);
      }

      const heard = new Array(n).fill(false);
      let told = 0;
      for (let villager = 0; villager < n; villager++) {
        if (heard[villager]) continue;
        told++;
        heard[villager] = true;
        const stack = [villager];
        while (stack.length > 0) {
          for (const friend of friends[stack.pop()]) {
            if (!heard[friend]) {
              heard[friend] = true;
              stack.push(friend);
            }
          }
        }
      }
      return told;
    }
  typescript: |-
    function fewestToTell(n: number, chats: number[][]): number {
      const friends: number[][] = Array.from({ length: n }, () => []);
      for (const [a, b] of chats) {
        friends[a].push(b);
        friends[b].push(a);
      }

      const heard = new Array<boolean>(n).fill(false);
      let told = 0;
      for (let villager = 0; villager < n; villager++) {
        if (heard[villager]) continue;
        told++;
        heard[villager] = true;
        const stack = [villager];
        while (stack.length > 0) {
          for (const friend of friends[stack.pop()!]) {
            if (!heard[friend]) {
              heard[friend] = true;
              stack.push(friend);
            }
          }
        }
      }
      return told;
    }
  cpp: |-
    class Solution {
    public:
        int fewestToTell(int n, vector<vector<int>>& chats) {
            vector<vector<int>> friends(n);
            for (const auto& chat : chats) {
                friends[chat[0]].push_back(chat[1]);
                friends[chat[1]].push_back(chat[0]);
            }

            vector<bool> heard(n);
            int told = 0;
            for (int villager = 0; villager < n; villager++) {
                if (heard[villager]) continue;
                told++;
                heard[villager] = true;
                vector<int> pending = {villager};
                while (!pending.empty()) {
                    int speaker = pending.back();
                    pending.pop_back();
                    for (int listener : friends[speaker]) {
                        if (!heard[listener]) {
                            heard[listener] = true;
                            pending.push_back(listener);
                        }
                    }
                }
            }
            return told;
        }
    };
target:
  time: O(n + m), for m pairs
  space: O(n + m)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(0, 9)
      return [n, [rng.sample(range(n), 2) for _ in range(rng.randint(0, n) if n > 1 else 0)]]


  def scaled(n, rng):
      # One large group that is shallow for recursion, and many villagers on their own.
      return [n, [[villager, int(rng.random() * villager)] for villager in range(1, n * 3 // 4)]]
answer: >-
  One villager must be told in each connected component. Build adjacency lists, then go through the villagers. Each one
  who has not been visited adds one to the count, and starts a search that marks everyone connected to them. This takes
  O(n + m) time and space for m pairs.
key_points:
  - text: Each villager not yet visited starts one new group.
    also:
      - Count the connected components.
      - Add one each time a new search begins.
  - text: A search marks everyone in that group as visited.
    also:
      - DFS or BFS over the adjacency list.
      - Spread to all friends of friends and cross them off.
other_approaches:
  - answer: >-
      Use union-find, starting with n sets. Merge the two villagers of each pair, and return the number of sets left.
      This takes nearly linear time.
    key_points:
      - text: Union-find merges the two villagers of each pair.
        also:
          - Union the ends of every edge.
          - Join friends into disjoint sets.
      - text: The number of sets left is the answer.
        also:
          - Count the roots.
          - Start at n and subtract one for each merge.
misconceptions:
  - claim: The number of groups is always n minus the number of pairs.
    correction: A pair within a group that is already connected merges nothing.
mistakes:
  - Leaving out villagers who appear in no pair.
  - Storing each pair in one direction only.
hints:
  - If you tell one villager, who hears in the end?
  - Treat villagers as nodes and chats as two-way edges.
  - Some villagers chat to nobody, and a pair can be repeated.
  - Tell anyone who has not heard, let the word spread as far as it can, and repeat.
follow_ups:
  - question: What if pairs arrived one at a time and you needed the answer after each?
    answer: >-
      Keep the groups in a union-find structure, with a count that starts at n. Lower the count by one whenever a pair
      joins two different sets.
    key_points:
      - text: Union-find keeps track of the groups.
        also:
          - Use disjoint sets.
          - Keep groups that can be merged quickly.
      - text: The count falls by one when two different groups merge.
        also:
          - Decrement on each successful union.
          - Subtract one only if the roots differ.
  - question: What if word passed only one way along each pair?
    answer: >-
      Collapse each strongly connected component into one node. You must tell one villager in each component that has no
      edge coming in.
    key_points:
      - text: Collapse the strongly connected components.
        also:
          - Use Tarjan or Kosaraju.
          - Merge people who can all reach each other.
      - text: Count the components with no incoming edge.
        also:
          - Count the sources of the condensed graph.
          - Tell each group with in-degree zero.
wrong:
  - why: It assumes that every pair joins two separate groups.
    code: |-
      def fewest_to_tell(n: int, chats: list[list[int]]) -> int:
          return n - len(chats)
  - why: It relabels the whole village for each pair, which is quadratic.
    code: |-
      def fewest_to_tell(n: int, chats: list[list[int]]) -> int:
          groups = list(range(n))
          for a, b in chats:
              old, new = groups[a], groups[b]
              groups = [new if group == old else group for group in groups]
          return len(set(groups))
