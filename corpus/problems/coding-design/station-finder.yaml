id: code/station-finder
language: python
title: Station finder
difficulty: medium
patterns: [coding-design, coding-trees]
question: >-
  A ticket machine looks up station names as people type. Write a class `Stations()`. `add(name)` stores a
  name and returns nothing; adding it again changes nothing. `has(name)` returns whether exactly that name
  is stored. `count(prefix)` returns how many different stored names start with `prefix`. A name starts with
  itself, and every name starts with the empty prefix. A call's time should not depend on how many names are
  stored.
constraints:
  - Names have 1 to 30 lower-case English letters, and prefixes have 0 to 30.
  - At most 100,000 calls.
banned_libraries:
  python: [pygtrie, marisa_trie, sortedcontainers]
  java: [TreeMap, TreeSet]
  cpp: [lower_bound, upper_bound]
signature: |-
  Stations()
  add(name: string)
  has(name: string) -> bool
  count(prefix: string) -> int
samples:
  - args: [[Stations, add, add, count, has, has], [[], [bath], [barry], [ba], [ba], [bath]]]
    expected: [null, null, null, 2, false, true]
    explanation: Both names start with `ba`, which is not itself a name.
  - args: [[Stations, add, add, count], [[], [ely], [ely], ['']]]
    expected: [null, null, null, 1]
    explanation: A repeated name counts once.
hidden:
  - edge: empty
    args: [[Stations, has, count, count], [[], [a], [a], ['']]]
    expected: [null, false, 0, 0]
  - edge: single
    args: [[Stations, add, has, count], [[], [a], [a], [a]]]
    expected: [null, null, true, 1]
  - edge: duplicates
    args: [[Stations, add, add, count, count], [[], [york], [york], [yo], [york]]]
    expected: [null, null, null, 1, 1]
  - edge: order
    args: [[Stations, add, has, add, has, count], [[], [newport], [new], [new], [new], [new]]]
    expected: [null, null, false, null, true, 2]
  - edge: order
    args: [[Stations, add, add, has, count, count], [[], [new], [newark], [new], [newa], [n]]]
    expected: [null, null, null, true, 1, 2]
  - edge: no-answer
    args: [[Stations, add, count, count, has], [[], [hull], [ull], [hulls], [hulls]]]
    expected: [null, null, 0, 0, false]
  - edge: boundary
    args: [[Stations, add, add, count, count, has], [[], [zzzzzzzzzzzzzzzzzzzzzzzzzzzzzz], [ayr], [''], [
          zzzzzzzzzzzzzzzzzzzzzzzzzzzzzz], [zzzzzzzzzzzzzzzzzzzzzzzzzzzzz]]]
    expected: [null, null, null, 2, 1, false]
  - edge: typical
    args: [[Stations, add, add, add, count, count, count, has], [[], [leeds], [leek], [lewes], [le], [lee],
        [lew], [leek]]]
    expected: [null, null, null, null, 3, 2, 1, true]
reference: |-
  class Node:
      def __init__(self) -> None:
          self.children = {}
          self.names_below = 0
          self.ends_name = False


  class Stations:
      def __init__(self) -> None:
          self.root = Node()

      def add(self, name: str) -> None:
          if self.has(name):
              return
          node = self.root
          node.names_below += 1
          for letter in name:
              if letter not in node.children:
                  node.children[letter] = Node()
              node = node.children[letter]
              node.names_below += 1
          node.ends_name = True

      def has(self, name: str) -> bool:
          node = self._find(name)
          return node is not None and node.ends_name

      def count(self, prefix: str) -> int:
          node = self._find(prefix)
          return node.names_below if node else 0

      def _find(self, prefix: str) -> Node | None:
          node = self.root
          for letter in prefix:
              if letter not in node.children:
                  return None
              node = node.children[letter]
          return node
references:
  java: |-
    class Stations {
        private static class TrieNode {
            final TrieNode[] children = new TrieNode[26];
            int namesBelow;
            boolean endsName;
        }

        private final TrieNode root = new TrieNode();

        public void add(String name) {
            if (has(name)) return;
            TrieNode node = root;
            node.namesBelow++;
            for (char letter : name.toCharArray()) {
                if (node.children[letter - 'a'] == null) node.children[letter - 'a'] = new TrieNode();
                node = node.children[letter - 'a'];
                node.namesBelow++;
            }
            node.endsName = true;
        }

        public boolean has(String name) {
            TrieNode node = find(name);
            return node != null && node.endsName;
        }

        public int count(String prefix) {
            TrieNode node = find(prefix);
            return node == null ? 0 : node.namesBelow;
        }

        private TrieNode find(String prefix) {
            TrieNode node = root;
            for (char letter : prefix.toCharArray()) {
                node = node.children[letter - 'a'];
                if (node == null) return null;
            }
            return node;
        }
    }
  javascript: |-
    class TrieNode {
      children = new Map();
      namesBelow = 0;
      endsName = false;
    }

    class Stations {
      root = new TrieNode();

      add(name) {
        if (this.has(name)) return;
        let node = this.root;
        node.namesBelow++;
        for (const letter of name) {
          if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
          node = node.children.get(letter);
          node.namesBelow++;
        }
        node.endsName = true;
      }

      has(name) {
        return this.find(name)?.endsName ?? false;
      }

      count(prefix) {
        return this.find(prefix)?.namesBelow ?? 0;
      }

      find(prefix) {
        let node = this.root;
        for (const letter of prefix) node = node?.children.get(letter);
        return node;
      }
    }
  typescript: |-
    class TrieNode {
      children = new Map<string, TrieNode>();
      namesBelow = 0;
      endsName = false;
    }

    class Stations {
      private root = new TrieNode();

      add(name: string): void {
        if (this.has(name)) return;
        let node = this.root;
        node.namesBelow++;
        for (const letter of name) {
          if (!node.children.has(letter)) node.children.set(letter, new TrieNode());
          node = node.children.get(letter)!;
          node.namesBelow++;
        }
        node.endsName = true;
      }

      has(name: string): boolean {
        return this.find(name)?.endsName ?? false;
      }

      count(prefix: string): number {
        return this.find(prefix)?.namesBelow ?? 0;
      }

      private find(prefix: string): TrieNode | undefined {
        let node: TrieNode | undefined = this.root;
        for (const letter of prefix) node = node?.children.get(letter);
        return node;
      }
    }
  cpp: |-
    class Stations {
    public:
        void add(const string& name) {
            if (has(name)) return;
            TrieNode* node = &root;
            node->namesBelow++;
            for (char letter : name) {
                auto& child = node->children[letter - 'a'];
                if (!child) child = make_unique<TrieNode>();
                node = child.get();
                node->namesBelow++;
            }
            node->endsName = true;
        }

        bool has(const string& name) {
            const TrieNode* node = find(name);
            return node && node->endsName;
        }

        int count(const string& prefix) {
            const TrieNode* node = find(prefix);
            return node ? node->namesBelow : 0;
        }

    private:
        struct TrieNode {
            unique_ptr<TrieNode> children[26];
            int namesBelow = 0;
            bool endsName = false;
        };

        TrieNode root;

        const TrieNode* find(const string& prefix) const {
            const TrieNode* node = &root;
            for (char letter : prefix) {
                node = node->children[letter - 'a'].get();
                if (!node) return nullptr;
            }
            return node;
        }
    };
target:
  time: O(L) for each call, where L is the length of its text
  space: O(total letters stored)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      names, args = ["Stations"], [[]]
      for _ in range(rng.randint(0, 20)):
          names.append(rng.choice(["add", "add", "has", "count"]))
          length = rng.randint(0 if names[-1] == "count" else 1, 3)
          args.append(["".join(rng.choices("ab", k=length))])
      return [names, args]


  def scaled(n, rng):
      names, args = ["Stations"], [[]]
      for index in range(n):
          name = "s" + "".join(rng.choices("abcdefgh", k=5))
          names.append("count" if index % 2 else "add")
          args.append([name[: rng.randint(1, 3)] if index % 2 else name])
      return [names, args]
answer: >-
  Store the names in a prefix tree, or trie, with one edge for each letter. Mark the node where a name ends,
  and keep in each node a count of the names that pass through it. Raise the counts only for a new name. Each
  query walks down its letters and reads the mark or the count, in O(L) time for L letters.
key_points:
  - text: Names are stored in a prefix tree, letter by letter.
    also:
      - Use a trie.
      - Each node has a child for each next character.
  - text: A node is marked where a name ends.
    also:
      - Keep an end-of-word flag.
      - Record which nodes finish a whole name.
  - text: Each node counts the names that pass through it.
    also:
      - Store prefix counts in the nodes.
      - Every node knows how many words lie below it.
other_approaches:
  - answer: >-
      Keep a set of the names, and a dictionary that counts every prefix of each new name. Queries are single
      lookups. Adding costs `O(L^2)`, which is small for short names.
    key_points:
      - text: A set holds the whole names.
        also:
          - Use a hash set for exact matches.
          - Check full names in a set.
      - text: A dictionary counts every prefix of each name.
        also:
          - Map prefixes to counts.
          - When adding, bump a counter for each beginning of the word.
misconceptions:
  - claim: A name is stored whenever its path exists in the tree.
    correction: The path may be only the start of a longer name, so ends must be marked.
mistakes:
  - Counting a repeated name twice.
  - Walking the whole subtree for each count.
hints:
  - What could names with the same beginning share?
  - Let each letter take you one step through a structure.
  - One name can be the start of another, and a name may be added twice.
  - Use a tree of letters, and ask what each node must remember to answer at once.
follow_ups:
  - question: Why is a plain set of names not enough?
    answer: A set finds only exact matches quickly. Counting a prefix would have to scan every name.
    key_points:
      - text: A set finds only exact matches quickly.
        also:
          - Hashing needs the whole key.
          - A set knows nothing about beginnings of words.
      - text: Counting a prefix would scan every name.
        also:
          - Prefix queries become O(n).
          - You would check all the stations one by one.
  - question: What if names could also be removed?
    answer: >-
      If the name is stored, clear its end mark. Lower the count on each node along its path, and delete nodes
      whose count reaches zero.
    key_points:
      - text: The name's end mark is cleared.
        also:
          - Unset the flag.
          - The last node no longer finishes a word.
      - text: Counts along the name's path are lowered.
        also:
          - Decrement each prefix count.
          - Take one off every node on the way down.
wrong:
  - why: Takes any prefix for a stored name.
    code: |-
      class Node:
          def __init__(self) -> None:
              self.children = {}
              self.names_below = 0
              self.ends_name = False


      class Stations:
          def __init__(self) -> None:
              self.root = Node()

          def add(self, name: str) -> None:
              if self.has(name):
                  return
              node = self.root
              node.names_below += 1
              for letter in name:
                  if letter not in node.children:
                      node.children[letter] = Node()
                  node = node.children[letter]
                  node.names_below += 1
              node.ends_name = True

          def has(self, name: str) -> bool:
              node = self._find(name)
              return node is not None

          def count(self, prefix: str) -> int:
              node = self._find(prefix)
              return node.names_below if node else 0

          def _find(self, prefix: str) -> Node | None:
              node = self.root
              for letter in prefix:
                  if letter not in node.children:
                      return None
                  node = node.children[letter]
              return node
  - why: Counts a repeated name twice.
    code: |-
      class Node:
          def __init__(self) -> None:
              self.children = {}
              self.names_below = 0
              self.ends_name = False


      class Stations:
          def __init__(self) -> None:
              self.root = Node()

          def add(self, name: str) -> None:
              node = self.root
              node.names_below += 1
              for letter in name:
                  if letter not in node.children:
                      node.children[letter] = Node()
                  node = node.children[letter]
                  node.names_below += 1
              node.ends_name = True

          def has(self, name: str) -> bool:
              node = self._find(name)
              return node is not None and node.ends_name

          def count(self, prefix: str) -> int:
              node = self._find(prefix)
              return node.names_below if node else 0

          def _find(self, prefix: str) -> Node | None:
              node = self.root
              for letter in prefix:
                  if letter not in node.children:
                      return None
                  node = node.children[letter]
              return node
