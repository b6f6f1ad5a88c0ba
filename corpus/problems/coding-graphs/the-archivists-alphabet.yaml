id: code/the-archivists-alphabet
language: python
title: The archivist's alphabet
difficulty: hard
patterns: [coding-graphs]
question: >-
  A retired archivist filed folders by a private ordering of the letters. You have the folders' `labels`, in shelf
  order. Two labels are ordered by the first position at which they differ; if one is just the beginning of the other,
  the shorter comes first. Equal labels may stand together. Return a string that holds each letter used in the labels
  exactly once, in an order under which the shelf is sorted. If several orders work, return any of them. If none does,
  return an empty string.
constraints:
  - "`1 <= len(labels) <= 100_000`"
  - Each label is 1 to 10 small letters.
signature: |-
  letter_order(labels: string[]) -> string
interface:
  checker: |-
    def check(args, result):
        (labels,) = args
        if not isinstance(result, str):
            return False
        letters = set("".join(labels))
        if result:
            if sorted(result) != sorted(letters):
                return False
            usual = str.maketrans(result, "".join(sorted(letters)))
            renamed = [label.translate(usual) for label in labels]
            return renamed == sorted(renamed)
        # An empty result is right only if no order works.
        rules = set()
        for first, second in zip(labels, labels[1:]):
            if first != second and first.startswith(second):
                return True
            rules.update([(a, b) for a, b in zip(first, second) if a != b][:1])
        while free := letters - {b for a, b in rules if a in letters}:
            letters -= free
        return bool(letters)
samples:
  - args: [["ss", "sn", "nu", "no", "un"]]
    expected: "snuo"
    explanation: The labels show that s comes before n, n before u, and u before o.
  - args: [["to", "ta", "oa", "ot"]]
    expected: ""
    explanation: >-
      The first two labels put o before a, and the last two put a before t. But the middle two put t before o.
hidden:
  - {edge: single, args: [["q"]], expected: "q"}
  - {edge: single, args: [["abca"]], expected: "abc"}
  - {edge: duplicates, args: [["zy", "zy"]], expected: "zy"}
  - {edge: boundary, args: [["ab", "abc"]], expected: "abc"}
  - {edge: no-answer, args: [["abc", "ab"]], expected: ""}
  - {edge: cycles, args: [["a", "b", "a"]], expected: ""}
  - {edge: cycles, args: [["xa", "xb", "xc", "ya", "yc", "yb"]], expected: ""}
  - {edge: order, args: [["ba", "ab"]], expected: "ba"}
  - {edge: duplicates, args: [["cb", "ca", "bb", "ba", "a"]], expected: "cba"}
  - {edge: ties, args: [["dk", "cm", "b"]], expected: "dkmcb"}
  - {edge: typical, args: [["rr", "re", "rd", "ea", "ar", "ae", "d"]], expected: "read"}
reference: |-
  def letter_order(labels: list[str]) -> str:
      later = {letter: set() for letter in sorted(set("".join(labels)))}
      waiting_on = dict.fromkeys(later, 0)
      for first, second in zip(labels, labels[1:]):
          for a, b in zip(first, second):
              if a != b:
                  if b not in later[a]:
                      later[a].add(b)
                      waiting_on[b] += 1
                  break
          else:
              if len(first) > len(second):
                  return ""

      order = [letter for letter in later if waiting_on[letter] == 0]
      for letter in order:
          for other in sorted(later[letter]):
              waiting_on[other] -= 1
              if waiting_on[other] == 0:
                  order.append(other)
      return "".join(order) if len(order) == len(later) else ""
references:
  java: |-
    class Solution {
        public String letterOrder(String[] labels) {
            Map<Character, Set<Character>> later = new HashMap<>();
            for (String label : labels) {
                for (char letter : label.toCharArray()) later.computeIfAbsent(letter, k -> new HashSet<>());
            }
            int[] waitingOn = new int[26];
            for (int i = 1; i < labels.length; i++) {
                String first = labels[i - 1], second = labels[i];
                int at = 0;
                while (at < first.length() && at < second.length() && first.charAt(at) == second.charAt(at)) at++;
                if (at == first.length()) continue;
                if (at == second.length()) return "";
                if (later.get(first.charAt(at)).add(second.charAt(at))) waitingOn[second.charAt(at) - 'a']++;
            }

            StringBuilder order = new StringBuilder();
            for (char letter : later.keySet()) {
                if (waitingOn[letter - 'a'] == 0) order.append(letter);
            }
            for (int i = 0; i < order.length(); i++) {
                for (char other : later.get(order.charAt(i))) {
                    if (--waitingOn[other - 'a'] == 0) order.append(other);
                }
            }
            return order.length() == later.size() ? order.toString() : "";
        }
    }
  javascript: |-
    function letterOrder(labels) {
      const letters = Array.from(new Set(labels.join("")));
      const later = new Map(letters.map((letter) => [letter, new Set()]));
      const waitingOn = Object.fromEntries(letters.map((letter) => [letter, 0]));
      for (let i = 1; i < labels.length; i++) {
        const first = labels[i - 1];
        const second = labels[i];
        let at = 0;
        while (at < first.length && first[at] === second[at]) at++;
        if (at === first.length) continue;
        if (at === second.length) return "";
        const after = later.get(first[at]);
        if (!after.has(second[at])) {
          after.add(second[at]);
          waitingOn[second[at]]++;
        }
      }

      const order = letters.filter((letter) => waitingOn[letter] === 0);
      for (const letter of order) {
        for (const other of later.get(letter)) {
          if (--waitingOn[other] === 0) order.push(other);
        }
      }
      return order.length === letters.length ? order.join("") : "";
    }
  typescript: |-
    function letterOrder(labels: string[]): string {
      const letters = Array.from(new Set(labels.join("")));
      const later = new Map(letters.map((letter) => [letter, new Set<string>()]));
      const waitingOn = Object.fromEntries(letters.map((letter) => [letter, 0]));
      for (let i = 1; i < labels.length; i++) {
        const first = labels[i - 1];
        const second = labels[i];
        let at = 0;
        while (at < first.length && first[at] === second[at]) at++;
        if (at === first.length) continue;
        if (at === second.length) return "";
        const after = later.get(first[at])!;
        if (!after.has(second[at])) {
          after.add(second[at]);
          waitingOn[second[at]]++;
        }
      }

      const order = letters.filter((letter) => waitingOn[letter] === 0);
      for (const letter of order) {
        for (const other of later.get(letter)!) {
          if (--waitingOn[other] === 0) order.push(other);
        }
      }
      return order.length === letters.length ? order.join("") : "";
    }
  cpp: |-
    class Solution {
    public:
        string letterOrder(vector<string>& labels) {
            unordered_map<char, set<char>> later;
            for (const string& label : labels) {
                for (char letter : label) later.try_emplace(letter);
            }
            unordered_map<char, int> waitingOn;
            for (size_t i = 1; i < labels.size(); i++) {
                const string &first = labels[i - 1], &second = labels[i];
                auto [a, b] = mismatch(first.begin(), first.end(), second.begin(), second.end());
                if (a == first.end()) continue;
                if (b == second.end()) return "";
                if (later[*a].insert(*b).second) waitingOn[*b]++;
            }

            string order;
            for (const auto& [letter, after] : later) {
                if (waitingOn[letter] == 0) order += letter;
            }
            for (size_t i = 0; i < order.size(); i++) {
                for (char other : later[order[i]]) {
                    if (--waitingOn[other] == 0) order += other;
                }
            }
            return order.size() == later.size() ? order : "";
        }
    };
target:
  time: O(n), for n letters in all the labels
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      letters = rng.sample("abcdef", rng.randint(1, 5))
      labels = ["".join(rng.choices(letters, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 7))]
      if rng.random() < 0.7:
          labels.sort(key=lambda label: [letters.index(letter) for letter in label])
      return [labels]


  def scaled(n, rng):
      # Counting upwards in a shuffled alphabet.
      letters = rng.sample("abcdefghijklmnopqrstuvwxyz", 26)
      halves = [a + b for a in letters for b in letters]
      return [[halves[i // len(halves)] + halves[i % len(halves)] for i in range(n)]]
answer: >-
  Compare each label with the next. Their first differing letters give one edge, from the earlier letter to the later; a
  label that is followed by its own shorter beginning makes the shelf impossible. Then sort all the letters
  topologically, repeatedly taking one that has no edges left coming in. If some are never taken, there is a cycle, so
  return an empty string. This takes O(n) time for n letters in all.
key_points:
  - text: The first difference between neighbouring labels orders two letters.
    also:
      - Build edges from adjacent words' first mismatch.
      - Compare each label with the next to get one rule.
  - text: A topological sort of the letters gives the order.
    also:
      - Use Kahn's algorithm or DFS post-order.
      - Take letters that have nothing left before them.
  - text: A cycle, or a label before its own prefix, means that no order works.
    also:
      - Return empty if the rules contradict each other.
      - Detect a cycle and give an empty string.
misconceptions:
  - claim: Every position at which two labels differ says something about the order.
    correction: Only the first difference decides their order. Later letters can be anything.
mistakes:
  - Leaving out letters that appear in no rule.
  - Accepting a label that comes before its own shorter beginning.
  - Counting a repeated rule twice while storing it once.
hints:
  - What exactly do two neighbouring labels tell you?
  - Treat letters as nodes, with an arrow wherever one must come before another.
  - A label may come before its own beginning, and some letters appear in no rule.
  - Keep taking a letter that has no arrows left pointing at it.
follow_ups:
  - question: Why is it enough to compare neighbouring labels?
    answer: >-
      Order is transitive, so if each label is in order with the next, the whole shelf is sorted. Any rule from a more
      distant pair already follows from the neighbours' rules.
    key_points:
      - text: Order is transitive.
        also:
          - If a is before b and b before c, then a is before c.
          - Adjacent pairs in order make the whole list sorted.
      - text: Distant pairs add no new rules.
        also:
          - Their edges are already implied.
          - Comparing all pairs is redundant.
  - question: How could you tell whether only one order works?
    answer: >-
      Watch how many letters are ready during the topological sort. The order is unique if exactly one is ready at every
      step, since two that are ready together could be taken either way round.
    key_points:
      - text: Exactly one letter must be ready at every step.
        also:
          - The queue never holds more than one.
          - Each consecutive pair in the order has an edge.
      - text: Two letters that are ready together could go either way round.
        also:
          - A choice means several valid orders.
          - Nothing fixes their relative order.
wrong:
  - why: It accepts a label that comes before its own shorter beginning.
    code: |-
      def letter_order(labels: list[str]) -> str:
          later = {letter: set() for letter in sorted(set("".join(labels)))}
          waiting_on = dict.fromkeys(later, 0)
          for first, second in zip(labels, labels[1:]):
              for a, b in zip(first, second):
                  if a != b:
                      if b not in later[a]:
                          later[a].add(b)
                          waiting_on[b] += 1
                      break

          order = [letter for letter in later if waiting_on[letter] == 0]
          for letter in order:
              for other in sorted(later[letter]):
                  waiting_on[other] -= 1
                  if waiting_on[other] == 0:
                      order.append(other)
          return "".join(order) if len(order) == len(later) else ""
  - why: It takes a rule from every position at which two labels differ.
    code: |-
      def letter_order(labels: list[str]) -> str:
          later = {letter: set() for letter in sorted(set("".join(labels)))}
          waiting_on = dict.fromkeys(later, 0)
          for first, second in zip(labels, labels[1:]):
              for a, b in zip(first, second):
                  if a != b:
                      if b not in later[a]:
                          later[a].add(b)
                          waiting_on[b] += 1
              if first != second and first.startswith(second):
                  return ""

          order = [letter for letter in later if waiting_on[letter] == 0]
          for letter in order:
              for other in sorted(later[letter]):
                  waiting_on[other] -= 1
                  if waiting_on[other] == 0:
                      order.append(other)
          return "".join(order) if len(order) == len(later) else ""
