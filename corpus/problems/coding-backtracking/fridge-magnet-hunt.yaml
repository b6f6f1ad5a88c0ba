id: code/fridge-magnet-hunt
language: python
title: Fridge magnet hunt
difficulty: hard
patterns: [coding-backtracking, coding-trees]
question: >-
  Letter magnets fill a rectangular `grid` on a fridge door. A word can be traced if its letters lie in order along a
  path that starts at any magnet and steps up, down, left or right, without using a magnet twice. Each word is traced on
  its own, so different words may share magnets. Return those of `words` that can be traced, each once, in any order. If
  none can, return an empty list. The list may be long, so aim not to search the grid afresh for every word.
constraints:
  - The grid has 1 to 10 rows and 1 to 10 columns.
  - There are 0 to 5,000 words, all different, of 1 to 10 letters each.
  - All letters are lower-case English letters.
banned_libraries:
  python: [pygtrie, marisa_trie]
signature: |-
  traceable_words(grid: char[][], words: string[]) -> string[]
interface:
  order: any
samples:
  - args: [[[m, i, l], [a, e, k], [t, s, p]], [milk, team, mat, seam, tea]]
    expected: [milk, mat, seam]
    explanation: The `t` and the `e` touch only at a corner, so `team` and `tea` cannot be traced.
  - args: [[[p, o]], [pop, op]]
    expected: [op]
    explanation: '`pop` would use the only `p` twice.'
hidden:
  - {edge: empty, args: [[[a, b]], []], expected: []}
  - {edge: single, args: [[[a]], [a, b, aa]], expected: [a]}
  - {edge: typical, args: [[[c, a, r], [t, e, d]], [car, card, care, red, tea, cat]], expected: [car, card, tea]}
  - {edge: duplicates, args: [[[a, a], [a, a]], [a, aaaa, aaaaa]], expected: [a, aaaa]}
  - {edge: no-answer, args: [[[a, b], [c, d]], [ad, bc, aba, e]], expected: []}
  - {edge: order, args: [[[a, b], [d, c]], [abcd, dcba, adcb, cdab, acbd]], expected: [abcd, dcba, adcb, cdab]}
  - {edge: order, args: [[[s], [t], [o], [p]], [pots, top, sp, ps, stop]], expected: [pots, top, stop]}
  - {edge: boundary, args: [[[a, b, c]], [ac, ca, cab, cba]], expected: [cba]}
  - edge: boundary
    args: [[[a, b, c, d, e], [j, i, h, g, f]], [abcdefghij, abcdefghia, aj]]
    expected: [abcdefghij, aj]
  - {edge: ties, args: [[[b, a, b], [c, x, d]], [abc, abd, ab, abx]], expected: [abc, abd, ab]}
reference: |-
  class LetterNode:
      def __init__(self) -> None:
          self.children = {}
          self.word = None


  def traceable_words(grid: list[list[str]], words: list[str]) -> list[str]:
      root = LetterNode()
      for word in words:
          node = root
          for letter in word:
              if letter not in node.children:
                  node.children[letter] = LetterNode()
              node = node.children[letter]
          node.word = word
      found = []

      def trace(row: int, column: int, parent: LetterNode) -> None:
          if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
              return
          letter = grid[row][column]
          node = parent.children.get(letter)
          if node is None:
              return
          if node.word:
              found.append(node.word)
              node.word = None
          grid[row][column] = "#"
          for down, across in ((1, 0), (-1, 0), (0, 1), (0, -1)):
              trace(row + down, column + across, node)
          grid[row][column] = letter
          if not node.children:
              del parent.children[letter]

      for row in range(len(grid)):
          for column in range(len(grid[0])):
              trace(row, column, root)
      return found
references:
  java: |-
    class Solution {
        private static class LetterNode {
            final Map<Character, LetterNode> children = new HashMap<>();
            String word;
        }

        public List<String> traceableWords(char[][] grid, String[] words) {
            LetterNode root = new LetterNode();
            for (String word : words) {
                LetterNode node = root;
                for (char letter : word.toCharArray()) {
                    node = node.children.computeIfAbsent(letter, key -> new LetterNode());
                }
                node.word = word;
            }
            List<String> found = new ArrayList<>();
            for (int row = 0; row < grid.length; row++) {
                for (int column = 0; column < grid[0].length; column++) trace(grid, row, column, root, found);
            }
            return found;
        }

        private void trace(char[][] grid, int row, int column, LetterNode parent, List<String> found) {
            if (row < 0 || row >= grid.length || column < 0 || column >= grid[0].length) return;
            char letter = grid[row][column];
            LetterNode node = parent.children.get(letter);
            if (node == null) return;
            if (node.word != null) {
                found.add(node.word);
                node.word = null;
            }
            grid[row][column] = '#';
            trace(grid, row + 1, column, node, found);
            trace(grid, row - 1, column, node, found);
            trace(grid, row, column + 1, node, found);
            trace(grid, row, column - 1, node, found);
            grid[row][column] = letter;
            if (node.children.isEmpty()) parent.children.remove(letter);
        }
    }
  javascript: |-
    class LetterNode {
      children = new Map();
      word = null;
    }

    function traceableWords(grid, words) {
      const root = new LetterNode();
      for (const word of words) {
        let node = root;
        for (const letter of word) {
          if (!node.children.has(letter)) node.children.set(letter, new LetterNode());
          node = node.children.get(letter);
        }
        node.word = word;
      }
      const found = [];

      function trace(row, column, parent) {
        if (row < 0 || row >= grid.length || column < 0 || column >= grid[0].length) return;
        const letter = grid[row][column];
        const node = parent.children.get(letter);
        if (node === undefined) return;
        if (node.word !== null) {
          found.push(node.word);
          node.word = null;
        }
        grid[row][column] = "#";
        trace(row + 1, column, node);
        trace(row - 1, column, node);
        trace(row, column + 1, node);
        trace(row, column - 1, node);
        grid[row][column] = letter;
        if (node.children.size === 0) parent.children.delete(letter);
      }

      for (let row = 0; row < grid.length; row++) {
        for (let column = 0; column < grid[0].length; column++) trace(row, column, root);
      }
      return found;
    }
  typescript: |-
    class LetterNode {
      children = new Map<string, LetterNode>();
      word: string | null = null;
    }

    function traceableWords(grid: string[][], words: string[]): string[] {
      const root = new LetterNode();
      for (const word of words) {
        let node = root;
        for (const letter of word) {
          if (!node.children.has(letter)) node.children.set(letter, new LetterNode());
          node = node.children.get(letter)!;
        }
        node.word = word;
      }
      const found: string[] = [];

      function trace(row: number, column: number, parent: LetterNode): void {
        if (row < 0 || row >= grid.length || column < 0 || column >= grid[0].length) return;
        const letter = grid[row][column];
        const node = parent.children.get(letter);
        if (node === undefined) return;
        if (node.word !== null) {
          found.push(node.word);
          node.word = null;
        }
        grid[row][column] = "#";
        trace(row + 1, column, node);
        trace(row - 1, column, node);
        trace(row, column + 1, node);
        trace(row, column - 1, node);
        grid[row][column] = letter;
        if (node.children.size === 0) parent.children.delete(letter);
      }

      for (let row = 0; row < grid.length; row++) {
        for (let column = 0; column < grid[0].length; column++) trace(row, column, root);
      }
      return found;
    }
  cpp: |-
    class Solution {
    public:
        vector<string> traceableWords(vector<vector<char>>& grid, vector<string>& words) {
            LetterNode root;
            for (const string& word : words) {
                LetterNode* node = &root;
                for (char letter : word) {
                    auto& child = node->children[letter];
                    if (!child) child = make_unique<LetterNode>();
                    node = child.get();
                }
                node->word = word;
            }
            vector<string> found;
            for (int row = 0; row < ssize(grid); row++) {
                for (int column = 0; column < ssize(grid[0]); column++) trace(grid, row, column, root, found);
            }
            return found;
        }

    private:
        struct LetterNode {
            map<char, unique_ptr<LetterNode>> children;
            string word;
        };

        void trace(vector<vector<char>>& grid, int row, int column, LetterNode& parent, vector<string>& found) {
            if (row < 0 || row >= ssize(grid) || column < 0 || column >= ssize(grid[0])) return;
            char letter = grid[row][column];
            auto child = parent.children.find(letter);
            if (child == parent.children.end()) return;
            LetterNode& node = *child->second;
            if (!node.word.empty()) {
                found.push_back(node.word);
                node.word.clear();
            }
            grid[row][column] = '#';
            trace(grid, row + 1, column, node, found);
            trace(grid, row - 1, column, node, found);
            trace(grid, row, column + 1, node, found);
            trace(grid, row, column - 1, node, found);
            grid[row][column] = letter;
            if (node.children.empty()) parent.children.erase(child);
        }
    };
target:
  time: O(W + c * 3^L), for W letters in all the words, c magnets and a longest word of L
  space: O(W)
inputs: |-
  def random_args(rng):
      columns = rng.randint(1, 4)
      grid = [rng.choices("abc", k=columns) for _ in range(rng.randint(1, 3))]
      words = {"".join(rng.choices("abc", k=rng.randint(1, 5))) for _ in range(rng.randint(0, 10))}
      return [grid, sorted(words)]
answer: >-
  Put all the words in a prefix tree, or trie. From each magnet, search depth first through the grid and the trie
  together, and stop as soon as the path is the start of no word. Mark a magnet while it is on the path, and restore it
  afterwards. Record a word when its node is reached, and clear it there so that it is reported once. Branches of the
  trie with no words left can be removed.
key_points:
  - text: All the words are stored in a prefix tree.
    also:
      - Build a trie.
      - Words with the same beginning share a path of nodes.
  - text: A depth-first search from each magnet stops when no word starts with its path.
    also:
      - Walk the grid and the trie together.
      - Prune when the letter is not a child of the node.
  - text: A magnet is marked while it is on the path, and restored afterwards.
    also:
      - Backtrack with a visited set.
      - Blank the cell, recurse and put it back.
misconceptions:
  - claim: A path can be abandoned once it spells a word.
    correction: That word may be the start of a longer one, so the search must go on.
mistakes:
  - Reporting a word once for every path that spells it.
  - Not restoring a magnet after the search leaves it.
  - Letting a negative index wrap round to the other side of the grid.
hints:
  - If many words start with the same letters, what work would separate searches repeat?
  - Arrange the words so that you can tell at once whether any starts with the path so far.
  - One word may be the start of another, and a word may be traceable in several ways.
  - Step through a tree of letters as you step through the grid, and turn back when it has no such branch.
follow_ups:
  - question: Why is a trie better here than a hash set of the words?
    answer: >-
      A set of words only says whether a whole path is a word. A trie also says whether any word starts with the path,
      so dead ends are dropped early.
    key_points:
      - text: A set only recognises whole words.
        also:
          - It cannot answer prefix questions.
          - Hashing needs the complete string.
      - text: A trie lets the search drop a path that starts no word.
        also:
          - It prunes dead ends early.
          - Stop when the prefix is missing.
  - question: What is gained by removing words from the trie as they are found?
    answer: >-
      A word that has been removed cannot be reported twice. Branches with no words left can be deleted too, so later
      searches do not explore them again.
    key_points:
      - text: A word cannot be reported twice.
        also:
          - It avoids duplicates.
          - No result set is needed.
      - text: Later searches skip branches with no words left.
        also:
          - The trie shrinks, so there is more pruning.
          - Finished paths are not explored again.
wrong:
  - why: It lets a word use a magnet twice.
    code: |-
      class LetterNode:
          def __init__(self) -> None:
              self.children = {}
              self.word = None


      def traceable_words(grid: list[list[str]], words: list[str]) -> list[str]:
          root = LetterNode()
          for word in words:
              node = root
              for letter in word:
                  if letter not in node.children:
                      node.children[letter] = LetterNode()
                  node = node.children[letter]
              node.word = word
          found = []

          def trace(row: int, column: int, parent: LetterNode) -> None:
              if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
                  return
              letter = grid[row][column]
              node = parent.children.get(letter)
              if node is None:
                  return
              if node.word:
                  found.append(node.word)
                  node.word = None
              for down, across in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                  trace(row + down, column + across, node)

          for row in range(len(grid)):
              for column in range(len(grid[0])):
                  trace(row, column, root)
          return found
  - why: It stops at a word that is the start of a longer one.
    code: |-
      class LetterNode:
          def __init__(self) -> None:
              self.children = {}
              self.word = None


      def traceable_words(grid: list[list[str]], words: list[str]) -> list[str]:
          root = LetterNode()
          for word in words:
              node = root
              for letter in word:
                  if letter not in node.children:
                      node.children[letter] = LetterNode()
                  node = node.children[letter]
              node.word = word
          found = []

          def trace(row: int, column: int, parent: LetterNode) -> None:
              if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
                  return
              letter = grid[row][column]
              node = parent.children.get(letter)
              if node is None:
                  return
              if node.word:
                  found.append(node.word)
                  node.word = None
                  return
              grid[row][column] = "#"
              for down, across in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                  trace(row + down, column + across, node)
              grid[row][column] = letter
              if not node.children:
                  del parent.children[letter]

          for row in range(len(grid)):
              for column in range(len(grid[0])):
                  trace(row, column, root)
          return found
