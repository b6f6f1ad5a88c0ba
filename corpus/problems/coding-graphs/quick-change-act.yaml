id: code/quick-change-act
language: python
title: Quick-change act
difficulty: hard
patterns: [coding-graphs, coding-hashing]
question: >-
  A performer's outfit is written as a string with one letter for each garment: the colour of the hat, then of the coat,
  and so on. One change replaces the letter at one position. After each change, the outfit must be one of those
  `approved` by the director. Return the fewest changes that turn the outfit `start` into the outfit `goal`, or -1 if it
  cannot be done. `start` need not be approved. If it is already `goal`, return 0.
constraints:
  - "`0 <= len(approved) <= 50_000`, and an outfit may be listed more than once."
  - All the outfits have the same length, from 1 to 8.
  - The letters are `a` to `h`.
signature: |-
  fewest_changes(start: string, goal: string, approved: string[]) -> int
samples:
  - args: ["aaa", "bca", ["aad", "bad", "bcd", "bca", "aca"]]
    expected: 2
    explanation: Change aaa to aca, and then to bca. The way through aad takes four changes.
  - args: ["ab", "cd", ["ad", "cb"]]
    expected: -1
    explanation: The goal is not approved, so no change can end there.
hidden:
  - {edge: empty, args: ["a", "b", []], expected: -1}
  - {edge: boundary, args: ["abc", "abc", []], expected: 0}
  - {edge: single, args: ["a", "h", ["h"]], expected: 1}
  - {edge: no-answer, args: ["aa", "bb", ["bb", "cc"]], expected: -1}
  - {edge: duplicates, args: ["aa", "bb", ["aa", "ab", "ab", "bb", "bb"]], expected: 2}
  - {edge: typical, args: ["aaa", "bba", ["aac", "bac", "bbc", "bba"]], expected: 4}
  - {edge: cycles, args: ["aa", "hh", ["ab", "bb", "ba", "aa", "hh"]], expected: -1}
  - {edge: ties, args: ["aa", "bb", ["ab", "ba", "bb"]], expected: 2}
  - {edge: order, args: ["abc", "bca", ["bca", "bac"]], expected: -1}
  - {edge: order, args: ["aaa", "bba", ["baa", "bba", "aac", "bac", "bbc"]], expected: 2}
  - {edge: boundary, args: ["aaaaaaaa", "haaaaaah", ["haaaaaah", "aaaaaaah"]], expected: 2}
reference: |-
  from collections import defaultdict, deque


  def fewest_changes(start: str, goal: str, approved: list[str]) -> int:
      def patterns(outfit: str) -> list[str]:
          return [outfit[:i] + "*" + outfit[i + 1 :] for i in range(len(outfit))]

      matches = defaultdict(list)
      for outfit in approved:
          for pattern in patterns(outfit):
              matches[pattern].append(outfit)

      changes = {start: 0}
      queue = deque([start])
      while queue:
          outfit = queue.popleft()
          if outfit == goal:
              return changes[outfit]
          for pattern in patterns(outfit):
              for other in matches.pop(pattern, ()):
                  if other not in changes:
                      changes[other] = changes[outfit] + 1
                      queue.append(other)
      return -1
references:
  java: |-
    class Solution {
        public int fewestChanges(String start, String goal, String[] approved) {
            Map<String, List<String>> matches = new HashMap<>();
            for (String outfit : approved) {
                for (int i = 0; i < outfit.length(); i++) {
                    matches.computeIfAbsent(pattern(outfit, i), k -> new ArrayList<>()).add(outfit);
                }
            }

            Map<String, Integer> changes = new HashMap<>(Map.of(start, 0));
            Deque<String> queue = new ArrayDeque<>(List.of(start));
            while (!queue.isEmpty()) {
                String outfit = queue.poll();
                int count = changes.get(outfit);
                if (outfit.equals(goal)) return count;
                for (int i = 0; i < outfit.length(); i++) {
                    List<String> others = matches.remove(pattern(outfit, i));
                    if (others == null) continue;
                    for (String other : others) {
                        if (changes.putIfAbsent(other, count + 1) == null) queue.add(other);
                    }
                }
            }
            return -1;
        }

        private String pattern(String outfit, int position) {
            char[] letters = outfit.toCharArray();
            letters[position] = '*';
            return new String(letters);
        }
    }
  javascript: |-
    function fewestChanges(start, goal, approved) {
      const patterns = (outfit) => Array.from(outfit, (_, i) => outfit.slice(0, i) + "*" + outfit.slice(i + 1));

      const matches = new Map();
      for (const outfit of approved) {
        for (const pattern of patterns(outfit)) {
          if (!matches.has(pattern)) matches.set(pattern, []);
          matches.get(pattern).push(outfit);
        }
      }

      const changes = new Map([[start, 0]]);
      const queue = [start];
      for (const outfit of queue) {
        const count = changes.get(outfit);
        if (outfit === goal) return count;
        for (const pattern of patterns(outfit)) {
          for (const other of matches.get(pattern) ?? []) {
            if (!changes.has(other)) {
              changes.set(other, count + 1);
              queue.push(other);
            }
          }
          matches.delete(pattern);
        }
      }
      return -1;
    }
  typescript: |-
    function fewestChanges(start: string, goal: string, approved: string[]): number {
      const patterns = (outfit: string) => Array.from(outfit, (_, i) => outfit.slice(0, i) + "*" + outfit.slice(i + 1));

      const matches = new Map<string, string[]>();
      for (const outfit of approved) {
        for (const pattern of patterns(outfit)) {
          if (!matches.has(pattern)) matches.set(pattern, []);
          matches.get(pattern)!.push(outfit);
        }
      }

      const changes = new Map([[start, 0]]);
      const queue = [start];
      for (const outfit of queue) {
        const count = changes.get(outfit)!;
        if (outfit === goal) return count;
        for (const pattern of patterns(outfit)) {
          for (const other of matches.get(pattern) ?? []) {
            if (!changes.has(other)) {
              changes.set(other, count + 1);
              queue.push(other);
            }
          }
          matches.delete(pattern);
        }
      }
      return -1;
    }
  cpp: |-
    class Solution {
    public:
        int fewestChanges(const string& start, const string& goal, vector<string>& approved) {
            unordered_map<string, vector<string>> matches;
            for (const string& outfit : approved) {
                for (size_t i = 0; i < outfit.size(); i++) matches[pattern(outfit, i)].push_back(outfit);
            }

            unordered_map<string, int> changes = {{start, 0}};
            queue<string> pending;
            pending.push(start);
            while (!pending.empty()) {
                string outfit = pending.front();
                pending.pop();
                int count = changes[outfit];
                if (outfit == goal) return count;
                for (size_t i = 0; i < outfit.size(); i++) {
                    auto found = matches.find(pattern(outfit, i));
                    if (found == matches.end()) continue;
                    for (const string& other : found->second) {
                        if (changes.try_emplace(other, count + 1).second) pending.push(other);
                    }
                    matches.erase(found);
                }
            }
            return -1;
        }

    private:
        string pattern(string outfit, size_t position) {
            outfit[position] = '*';
            return outfit;
        }
    };
target:
  time: O(n × k²), for n outfits of k letters
  space: O(n × k²)
  growth: linear
  large: 50000
inputs: |-
  def random_args(rng):
      length = rng.randint(1, 3)
      start, *approved = ("".join(rng.choices("abc", k=length)) for _ in range(rng.randint(2, 14)))
      goal = rng.choice(approved) if rng.random() < 0.8 else "".join(rng.choices("abc", k=length))
      return [start, goal, approved]


  def scaled(n, rng):
      # Counting in base 7 makes outfits that are all linked. The goal is approved, but far from any of them.
      halves = [a + b + c for a in "abcdefg" for b in "abcdefg" for c in "abcdefg"]
      approved = [halves[i // len(halves)] + halves[i % len(halves)] for i in range(n - 1)]
      approved.append("hhhhhh")
      rng.shuffle(approved)
      return ["aaaaaa", "hhhhhh", approved]
answer: >-
  Treat outfits as nodes, joined where they differ in one letter, and run a breadth-first search from the start,
  visiting each outfit once. To find neighbours without comparing every pair, file each approved outfit in a hash map
  under each of its patterns with one letter blanked out. The level at which the goal is first reached is the answer.
  This takes O(n × k²) time for n outfits of k letters.
key_points:
  - text: A breadth-first search over outfits finds the fewest changes.
    also:
      - BFS level by level from the start.
      - It is a shortest path in an unweighted graph.
  - text: Neighbours are found by hash lookup, without comparing every pair.
    also:
      - Group the outfits by wildcard patterns.
      - Try each letter at each position and check a set.
misconceptions:
  - claim: Each change should bring the outfit closer to the goal.
    correction: The only way may change a garment that is already right, and change it back later.
mistakes:
  - Counting the outfits along the way instead of the changes.
  - Comparing every pair of outfits, which is quadratic.
  - Using a depth-first search, which finds some way but not the shortest.
hints:
  - If outfits were places, which would be next door to each other?
  - Explore everything one change away, then two, and so on.
  - The goal may not be approved, and the start may already be the goal.
  - Find an outfit's neighbours by looking up its variations, instead of scanning the list.
follow_ups:
  - question: How could searching from both ends help?
    answer: >-
      Search from the start and from the goal, expanding the smaller frontier, until they meet. Each search goes only
      about half as deep, so far fewer outfits are explored when the graph branches widely.
    key_points:
      - text: Two searches run until their frontiers meet.
        also:
          - Bidirectional BFS.
          - Expand from the start and the goal and meet in the middle.
      - text: Each goes only half as deep, so fewer outfits are explored.
        also:
          - It is b to the d/2 instead of b to the d.
          - The frontiers stay much smaller.
  - question: How would you return the outfits along the way?
    answer: >-
      When an outfit is first reached, record which outfit it came from. Follow those links back from the goal, and
      reverse the list.
    key_points:
      - text: Record where each outfit was reached from.
        also:
          - Keep a parent map.
          - Store each node's predecessor.
      - text: Follow the links back from the goal.
        also:
          - Backtrack through the parents and reverse.
          - Rebuild the path from the end.
wrong:
  - why: It uses a stack, so it can find a long way first.
    code: |-
      from collections import defaultdict, deque


      def fewest_changes(start: str, goal: str, approved: list[str]) -> int:
          def patterns(outfit: str) -> list[str]:
              return [outfit[:i] + "*" + outfit[i + 1 :] for i in range(len(outfit))]

          matches = defaultdict(list)
          for outfit in approved:
              for pattern in patterns(outfit):
                  matches[pattern].append(outfit)

          changes = {start: 0}
          queue = deque([start])
          while queue:
              outfit = queue.pop()
              if outfit == goal:
                  return changes[outfit]
              for pattern in patterns(outfit):
                  for other in matches.pop(pattern, ()):
                      if other not in changes:
                          changes[other] = changes[outfit] + 1
                          queue.append(other)
          return -1
  - why: It compares each outfit with every other, which is quadratic.
    code: |-
      def fewest_changes(start: str, goal: str, approved: list[str]) -> int:
          changes = {start: 0}
          queue = [start]
          for outfit in queue:
              if outfit == goal:
                  return changes[outfit]
              for other in approved:
                  if sum(a != b for a, b in zip(outfit, other)) == 1 and other not in changes:
                      changes[other] = changes[outfit] + 1
                      queue.append(other)
          return -1
