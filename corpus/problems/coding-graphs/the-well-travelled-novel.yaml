id: code/the-well-travelled-novel
language: python
title: The well-travelled novel
difficulty: hard
patterns: [coding-graphs]
question: >-
  A novel has been passed round a book club, starting with its `owner`. Each time it changed hands, someone wrote a slip
  `[giver, taker]`, but the `slips` have been shuffled. Return the names of the people who held the novel, in order and
  starting with the owner, so that each slip accounts for exactly one handover. At least one such history exists. If
  there are several, return the one with the alphabetically earlier name at the first place where they differ. With no
  slips, the history is just the owner.
constraints:
  - "`0 <= len(slips) <= 4_000`"
  - A name is 1 to 8 small letters. It comes before any longer name that starts with it.
  - The giver and the taker differ, and several slips may read the same.
signature: |-
  trace_novel(owner: string, slips: string[][]) -> string[]
samples:
  - args: ["mia", [["tom", "mia"], ["mia", "ali"], ["mia", "tom"]]]
    expected: ["mia", "tom", "mia", "ali"]
    explanation: Ali comes first alphabetically, but passed the novel to nobody, so must have had it last.
  - args: ["jo", [["jo", "sam"], ["sam", "jo"], ["jo", "bea"], ["bea", "jo"]]]
    expected: ["jo", "bea", "jo", "sam", "jo"]
    explanation: Either Bea or Sam could have borrowed it first, and Bea is earlier in the alphabet.
hidden:
  - {edge: empty, args: ["kit", []], expected: ["kit"]}
  - {edge: single, args: ["b", [["b", "a"]]], expected: ["b", "a"]}
  - {edge: typical, args: ["d", [["c", "a"], ["b", "c"], ["d", "b"]]], expected: ["d", "b", "c", "a"]}
  - {edge: duplicates, args: ["a", [["a", "b"], ["b", "a"], ["a", "b"]]], expected: ["a", "b", "a", "b"]}
  - {edge: cycles, args: ["b", [["a", "b"], ["c", "a"], ["b", "c"]]], expected: ["b", "c", "a", "b"]}
  - edge: ties
    args: ["m", [["m", "c"], ["c", "m"], ["m", "a"], ["a", "m"], ["m", "b"], ["b", "m"]]]
    expected: ["m", "a", "m", "b", "m", "c", "m"]
  - edge: order
    args: ["a", [["a", "b"], ["b", "c"], ["c", "d"], ["b", "e"], ["e", "f"], ["f", "b"]]]
    expected: ["a", "b", "e", "f", "b", "c", "d"]
  - edge: order
    args: ["m", [["m", "a"], ["a", "b"], ["b", "a"], ["m", "z"], ["z", "m"]]]
    expected: ["m", "z", "m", "a", "b", "a"]
  - edge: boundary
    args: ["jo", [["jo", "anna"], ["anna", "jo"], ["jo", "ann"], ["ann", "jo"]]]
    expected: ["jo", "ann", "jo", "anna", "jo"]
reference: |-
  from collections import defaultdict


  def trace_novel(owner: str, slips: list[list[str]]) -> list[str]:
      takers = defaultdict(list)
      for giver, taker in slips:
          takers[giver].append(taker)
      for names in takers.values():
          names.sort(reverse=True)

      history = []
      stack = [owner]
      while stack:
          if takers[stack[-1]]:
              stack.append(takers[stack[-1]].pop())
          else:
              history.append(stack.pop())
      return history[::-1]
references:
  java: |-
    class Solution {
        public List<String> traceNovel(String owner, String[][] slips) {
            Map<String, List<String>> takers = new HashMap<>();
            for (String[] slip : slips) takers.computeIfAbsent(slip[0], k -> new ArrayList<>()).add(slip[1]);
            for (List<String> names : takers.values()) names.sort(Comparator.reverseOrder());

            List<String> history = new ArrayList<>();
            Deque<String> stack = new ArrayDeque<>(List.of(owner));
            while (!stack.isEmpty()) {
                List<String> names = takers.getOrDefault(stack.peek(), List.of());
                if (names.isEmpty()) history.add(stack.pop());
                else stack.push(names.remove(names.size() - 1));
            }
            Collections.reverse(history);
            return history;
        }
    }
  javascript: |-
    function traceNovel(owner, slips) {
      const takers = new Map();
      for (const [giver, taker] of slips) {
        if (!takers.has(giver)) takers.set(giver, []);
        takers.get(giver).push(taker);
      }
      for (const names of takers.values()) names.sort().reverse();

      const history = [];
      const stack = [owner];
      while (stack.length > 0) {
        const taker = takers.get(stack[stack.length - 1])?.pop();
        if (taker === undefined) history.push(stack.pop());
        else stack.push(taker);
      }
      return history.reverse();
    }
  typescript: |-
    function traceNovel(owner: string, slips: string[][]): string[] {
      const takers = new Map<string, string[]>();
      for (const [giver, taker] of slips) {
        if (!takers.has(giver)) takers.set(giver, []);
        takers.get(giver)!.push(taker);
      }
      for (const names of takers.values()) names.sort().reverse();

      const history: string[] = [];
      const stack = [owner];
      while (stack.length > 0) {
        const taker = takers.get(stack[stack.length - 1])?.pop();
        if (taker === undefined) history.push(stack.pop()!);
        else stack.push(taker);
      }
      return history.reverse();
    }
  cpp: |-
    class Solution {
    public:
        vector<string> traceNovel(const string& owner, vector<vector<string>>& slips) {
            unordered_map<string, vector<string>> takers;
            for (const auto& slip : slips) takers[slip[0]].push_back(slip[1]);
            for (auto& [giver, names] : takers) sort(names.rbegin(), names.rend());

            vector<string> history, trail = {owner};
            while (!trail.empty()) {
                auto& names = takers[trail.back()];
                if (names.empty()) {
                    history.push_back(trail.back());
                    trail.pop_back();
                } else {
                    trail.push_back(names.back());
                    names.pop_back();
                }
            }
            reverse(history.begin(), history.end());
            return history;
        }
    };
target:
  time: O(n log n), for n slips
  space: O(n)
  growth: linear
  large: 4000
inputs: |-
  def random_args(rng):
      names = rng.sample(["al", "ali", "bea", "jo", "sam", "tom"], rng.randint(2, 5))
      history = [rng.choice(names)]
      for _ in range(rng.randint(0, 10)):
          history.append(rng.choice([name for name in names if name != history[-1]]))
      slips = [history[i : i + 2] for i in range(len(history) - 1)]
      return [history[0], rng.sample(slips, len(slips))]


  def scaled(n, rng):
      # Going to Al first strands two slips, which backtracking finds only after every order of Al's loans.
      slips = [["mia", "al"], ["mia", "zoe"], ["zoe", "mia"]]
      for i in range((n - 3) // 2):
          name = "b" + "".join(chr(ord("a") + int(digit)) for digit in str(i))
          slips += [["al", name], [name, "al"]]
      rng.shuffle(slips)
      return ["mia", slips]
answer: >-
  The history is an Euler path, which uses every edge once, so use Hierholzer's algorithm. Sort each giver's takers, and
  walk from the owner, always using up the slip to the earliest name. When a person has no slips left, add them to the
  history and step back. That builds the history from its end, so reverse it. This takes O(n log n) time for n slips.
key_points:
  - text: Walk from the owner, using up the slip to the earliest name each time.
    also:
      - DFS over sorted neighbours, removing each edge.
      - Keep a min-heap of takers for each giver.
  - text: A person is added once they have no slips left, and the list is reversed.
    also:
      - Hierholzer's algorithm, in post-order.
      - Record a name when stuck, building the path backwards.
misconceptions:
  - claim: Always passing to the earliest name gives the answer directly.
    correction: That can reach a dead end while slips are unused. The dead end belongs at the end of the history.
mistakes:
  - Marking people as visited instead of using up slips.
  - Keeping the slips in a set, which loses repeats.
  - Backtracking over every choice, which can take exponential time.
hints:
  - If you follow slips until you are stuck, where in the history must that person be?
  - People are nodes and slips are edges. Each edge is used once, but a node may recur.
  - The earliest name can be a dead end, and two slips may read the same.
  - Write a name down only when it has no slips left, and read your list backwards.
follow_ups:
  - question: Why is the first person at whom the walk gets stuck the last in the history?
    answer: >-
      Anyone in the middle of the history passes the novel on as often as they receive it, so on arriving there you can
      always leave. Only the final holder can be left with no slip to leave by.
    key_points:
      - text: People in the middle give as often as they take.
        also:
          - In-degree equals out-degree for the others.
          - Every arrival has a matching departure.
      - text: Only the final holder can have no way out.
        also:
          - The walk can only stop at the path's end.
          - The dead end has one more edge in than out.
  - question: How would you check that a history exists at all?
    answer: >-
      Everyone must give as often as they take, except that the owner may give once more and one other person take once
      more. Every slip must also be reachable from the owner, which holds if the result has one more name than there are
      slips.
    key_points:
      - text: Giving and taking must balance, except at the two ends.
        also:
          - Compare in-degrees and out-degrees.
          - The start may have one extra out and the end one extra in.
      - text: Every slip must be reachable from the owner.
        also:
          - The edges must be connected.
          - Check that the path used all the slips.
wrong:
  - why: It always passes to the earliest name, and stops at a dead end.
    code: |-
      from collections import defaultdict


      def trace_novel(owner: str, slips: list[list[str]]) -> list[str]:
          takers = defaultdict(list)
          for giver, taker in slips:
              takers[giver].append(taker)
          for names in takers.values():
              names.sort(reverse=True)

          history = [owner]
          while takers[history[-1]]:
              history.append(takers[history[-1]].pop())
          return history
  - why: It takes the latest name first.
    code: |-
      from collections import defaultdict


      def trace_novel(owner: str, slips: list[list[str]]) -> list[str]:
          takers = defaultdict(list)
          for giver, taker in slips:
              takers[giver].append(taker)
          for names in takers.values():
              names.sort()

          history = []
          stack = [owner]
          while stack:
              if takers[stack[-1]]:
                  stack.append(takers[stack[-1]].pop())
              else:
                  history.append(stack.pop())
          return history[::-1]
