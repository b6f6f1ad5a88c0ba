id: code/crossword-gaps
language: python
title: Crossword gaps
difficulty: medium
patterns: [coding-design, coding-trees, coding-backtracking]
question: >-
  A crossword setter keeps a list of words. Write a class `WordList()`. `add(word)` stores a word and returns nothing;
  adding it again changes nothing. `fits(pattern)` returns whether any stored word fits the pattern. A word fits if it
  has the same length, and the same letter wherever the pattern has a letter. A `?` in the pattern is a gap, which
  stands for any one letter. Aim not to compare a pattern with every stored word.
constraints:
  - Words have 1 to 20 lower-case English letters.
  - 'Patterns have 1 to 20 characters: lower-case English letters, and at most three `?`.'
  - At most 100,000 calls.
banned_libraries:
  python: [re, fnmatch, pygtrie, marisa_trie]
signature: |-
  WordList()
  add(word: string)
  fits(pattern: string) -> bool
samples:
  - args: [[WordList, add, add, fits, fits, fits], [[], [plum], [pear], ['p??r'], ['p?m'], [plum]]]
    expected: [null, null, null, true, false, true]
    explanation: '`pear` fits `p??r`. No word has three letters, and a pattern need not have gaps.'
  - args: [[WordList, fits, add, fits, fits], [[], ['?ig'], [fig], ['?ig'], [fi]]]
    expected: [null, false, null, true, false]
    explanation: Only words added so far count, and the start of a word is not enough.
hidden:
  - edge: empty
    args: [[WordList, fits, fits], [[], [a], ['?']]]
    expected: [null, false, false]
  - edge: single
    args: [[WordList, add, fits, fits, fits, fits], [[], [a], ['?'], [a], [b], ['??']]]
    expected: [null, null, true, true, false, false]
  - edge: typical
    args: [[WordList, add, add, add, fits, fits, fits, fits], [[], [cart], [cold], [cube], ['c?rt'], ['c?ld'], ['c??e'],
      ['c?rd']]]
    expected: [null, null, null, null, true, true, true, false]
  - edge: duplicates
    args: [[WordList, add, add, fits, fits], [[], [egg], [egg], ['e??'], ['?ge']]]
    expected: [null, null, null, true, false]
  - edge: order
    args: [[WordList, add, fits, add, fits, fits], [[], [teapot], ['te?'], [tea], ['te?'], ['tea???']]]
    expected: [null, null, false, null, true, true]
  - edge: order
    args: [[WordList, add, add, fits, fits], [[], [tea], [teapot], ['???'], ['tea?']]]
    expected: [null, null, null, true, false]
  - edge: no-answer
    args: [[WordList, add, fits, fits, fits], [[], [oak], ['oak?'], ['?oak'], ['?k']]]
    expected: [null, null, false, false, false]
  - edge: boundary
    args: [[WordList, add, fits, fits], [[], [zzzzzzzzzzzzzzzzzzzz], ['?zzzzzzzzzzzzzzzzzz?'], ['zzzzzzzzzzzzzzzzzz?']]]
    expected: [null, null, true, false]
reference: |-
  class LetterNode:
      def __init__(self) -> None:
          self.children = {}
          self.ends_word = False


  class WordList:
      def __init__(self) -> None:
          self.root = LetterNode()

      def add(self, word: str) -> None:
          node = self.root
          for letter in word:
              if letter not in node.children:
                  node.children[letter] = LetterNode()
              node = node.children[letter]
          node.ends_word = True

      def fits(self, pattern: str) -> bool:
          return self._search(self.root, pattern, 0)

      def _search(self, node: LetterNode, pattern: str, index: int) -> bool:
          if index == len(pattern):
              return node.ends_word
          if pattern[index] == "?":
              return any(self._search(child, pattern, index + 1) for child in node.children.values())
          child = node.children.get(pattern[index])
          return child is not None and self._search(child, pattern, index + 1)
references:
  java: |-
    class WordList {
        private static class LetterNode {
            final Map<Character, LetterNode> children = new HashMap<>();
            boolean endsWord;
        }

        private final LetterNode root = new LetterNode();

        public void add(String word) {
            LetterNode node = root;
            for (char letter : word.toCharArray()) {
                node = node.children.computeIfAbsent(letter, key -> new LetterNode());
            }
            node.endsWord = true;
        }

        public boolean fits(String pattern) {
            return search(root, pattern, 0);
        }

        private boolean search(LetterNode node, String pattern, int index) {
            if (index == pattern.length()) return node.endsWord;
            if (pattern.charAt(index) == '?') {
                for (LetterNode child : node.children.values()) {
                    if (search(child, pattern, index + 1)) return true;
                }
                return false;
            }
            LetterNode child = node.children.get(pattern.charAt(index));
            return child != null && search(child, pattern, index + 1);
        }
    }
  javascript: |-
    class LetterNode {
      children = new Map();
      endsWord = false;
    }

    class WordList {
      root = new LetterNode();

      add(word) {
        let node = this.root;
        for (const letter of word) {
          if (!node.children.has(letter)) node.children.set(letter, new LetterNode());
          node = node.children.get(letter);
        }
        node.endsWord = true;
      }

      fits(pattern) {
        return this.search(this.root, pattern, 0);
      }

      search(node, pattern, index) {
        if (index === pattern.length) return node.endsWord;
        if (pattern[index] === "?") {
          for (const child of node.children.values()) {
            if (this.search(child, pattern, index + 1)) return true;
          }
          return false;
        }
        const child = node.children.get(pattern[index]);
        return child !== undefined && this.search(child, pattern, index + 1);
      }
    }
  typescript: |-
    class LetterNode {
      children = new Map<string, LetterNode>();
      endsWord = false;
    }

    class WordList {
      private root = new LetterNode();

      add(word: string): void {
        let node = this.root;
        for (const letter of word) {
          if (!node.children.has(letter)) node.children.set(letter, new LetterNode());
          node = node.children.get(letter)!;
        }
        node.endsWord = true;
      }

      fits(pattern: string): boolean {
        return this.search(this.root, pattern, 0);
      }

      private search(node: LetterNode, pattern: string, index: number): boolean {
        if (index === pattern.length) return node.endsWord;
        if (pattern[index] === "?") {
          for (const child of node.children.values()) {
            if (this.search(child, pattern, index + 1)) return true;
          }
          return false;
        }
        const child = node.children.get(pattern[index]);
        return child !== undefined && this.search(child, pattern, index + 1);
      }
    }
  cpp: |-
    class WordList {
    public:
        void add(const string& word) {
            LetterNode* node = &root;
            for (char letter : word) {
                auto& child = node->children[letter];
                if (!child) child = make_unique<LetterNode>();
                node = child.get();
            }
            node->endsWord = true;
        }

        bool fits(const string& pattern) {
            return search(root, pattern, 0);
        }

    private:
        struct LetterNode {
            map<char, unique_ptr<LetterNode>> children;
            bool endsWord = false;
        };

        LetterNode root;

        bool search(const LetterNode& node, const string& pattern, size_t index) {
            if (index == pattern.size()) return node.endsWord;
            if (pattern[index] == '?') {
                for (const auto& [letter, child] : node.children) {
                    if (search(*child, pattern, index + 1)) return true;
                }
                return false;
            }
            auto child = node.children.find(pattern[index]);
            return child != node.children.end() && search(*child->second, pattern, index + 1);
        }
    };
target:
  time: O(L) to add L letters, and O(26^g * L) for a pattern with g gaps
  space: O(total letters stored)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      names, args = ["WordList"], [[]]
      for _ in range(rng.randint(0, 20)):
          names.append(rng.choice(["add", "fits"]))
          args.append(["".join(rng.choices("abc" if names[-1] == "add" else "abc?", k=rng.randint(1, 3)))])
      return [names, args]


  def scaled(n, rng):
      # The words have one length, and no pattern fits, because no word ends in z.
      letters = str.maketrans("01234567", "abcdefgh")
      names, args = ["WordList"], [[]]
      for index in range(n - 1):
          word = f"{rng.getrandbits(18):06o}".translate(letters)
          names.append("fits" if index % 2 else "add")
          args.append([word[:4] + "?z" if index % 2 else word])
      return [names, args]
answer: >-
  Store the words in a prefix tree, or trie, and mark the node where each ends. To match a pattern, walk down from the
  root: a letter follows its one child, and a gap tries every child by depth-first search. The pattern fits if some walk
  uses all of it and ends on a marked node. Adding takes O(L) time, and each gap multiplies the cost of a search by at
  most 26.
key_points:
  - text: Words are stored in a prefix tree, letter by letter.
    also:
      - Use a trie.
      - Each node has a child for each next character.
  - text: A gap tries every child of the current node.
    also:
      - Branch with DFS on a wildcard.
      - Recurse into all the children at a question mark.
  - text: A match must finish on a node where a word ends.
    also:
      - Check the end-of-word flag.
      - The last node has to complete a stored word.
misconceptions:
  - claim: At a gap, it is enough to follow any one child.
    correction: The rest of the pattern may fit under only one of the children, so each must be tried until one works.
mistakes:
  - Accepting a pattern that is only the start of a word.
  - Returning the result of the first child tried at a gap, even when it fails.
hints:
  - How could one letter of a pattern rule out many words at once?
  - Let words with the same beginning share their storage.
  - A gap is exactly one letter, and the start of a word is not a word.
  - Walk down a tree of letters, and at a gap try each branch in turn.
follow_ups:
  - question: Which patterns are the slowest to check, and why?
    answer: >-
      Those with gaps near the start that fit no word. Nodes near the root have the most children, so each gap
      multiplies the paths by up to 26, and with no match all of them are explored.
    key_points:
      - text: Each gap multiplies the number of paths to explore.
        also:
          - Wildcards branch up to 26 ways.
          - Leading gaps fan out over the trie.
      - text: With no match, the search cannot stop early.
        also:
          - A miss explores every branch.
          - All the paths must fail first.
  - question: What if a `*` could stand for any number of letters, even none?
    answer: >-
      At a star, either move past it while staying on the same node, or step to any child while staying on the star.
      Remember the pairs of node and pattern position already tried, so that none is explored twice.
    key_points:
      - text: A star is either skipped, or takes a letter and stays.
        also:
          - Match nothing, or go to a child with the same index.
          - Branch between moving on and using one more character.
      - text: Pairs of node and position already tried are remembered.
        also:
          - Memoise the states.
          - Keep a visited set to avoid repeated work.
wrong:
  - why: It accepts the start of a word.
    code: |-
      class LetterNode:
          def __init__(self) -> None:
              self.children = {}
              self.ends_word = False


      class WordList:
          def __init__(self) -> None:
              self.root = LetterNode()

          def add(self, word: str) -> None:
              node = self.root
              for letter in word:
                  if letter not in node.children:
                      node.children[letter] = LetterNode()
                  node = node.children[letter]
              node.ends_word = True

          def fits(self, pattern: str) -> bool:
              return self._search(self.root, pattern, 0)

          def _search(self, node: LetterNode, pattern: str, index: int) -> bool:
              if index == len(pattern):
                  return True
              if pattern[index] == "?":
                  return any(self._search(child, pattern, index + 1) for child in node.children.values())
              child = node.children.get(pattern[index])
              return child is not None and self._search(child, pattern, index + 1)
  - why: It tries only the first child at a gap.
    code: |-
      class LetterNode:
          def __init__(self) -> None:
              self.children = {}
              self.ends_word = False


      class WordList:
          def __init__(self) -> None:
              self.root = LetterNode()

          def add(self, word: str) -> None:
              node = self.root
              for letter in word:
                  if letter not in node.children:
                      node.children[letter] = LetterNode()
                  node = node.children[letter]
              node.ends_word = True

          def fits(self, pattern: str) -> bool:
              return self._search(self.root, pattern, 0)

          def _search(self, node: LetterNode, pattern: str, index: int) -> bool:
              if index == len(pattern):
                  return node.ends_word
              if pattern[index] == "?":
                  return any(self._search(child, pattern, index + 1) for child in list(node.children.values())[:1])
              child = node.children.get(pattern[index])
              return child is not None and self._search(child, pattern, index + 1)
  - why: It compares the pattern with every word, which is quadratic over all the calls.
    code: |-
      class WordList:
          def __init__(self) -> None:
              self.words = []

          def add(self, word: str) -> None:
              self.words.append(word)

          def fits(self, pattern: str) -> bool:
              for word in self.words:
                  if len(word) == len(pattern) and all(mark in ("?", letter) for mark, letter in zip(pattern, word)):
                      return True
              return False
