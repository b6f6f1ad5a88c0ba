id: code/letter-tile-families
language: python
title: Letter tile families
difficulty: medium
patterns: [coding-hashing]
question: >-
  In a tile game, two words are in the same family if one can be made by rearranging all the letters of the
  other. Split `words` into families and return them as a list of lists. A word that appears several times
  is kept that many times. The families, and the words in each, may come in any order. With no words, return
  `[]`.
constraints:
  - '`0 <= len(words) <= 50_000`'
  - Each word has 0 to 20 letters from `a` to `z`.
signature: |-
  word_families(words: string[]) -> string[][]
interface:
  order: any-nested
samples:
  - args: [[lemon, spot, melon, tops, kiwi]]
    expected: [[lemon, melon], [spot, tops], [kiwi]]
    explanation: '`lemon` and `melon` use the same tiles, as do `spot` and `tops`.'
  - args: [[to, too]]
    expected: [[to], [too]]
    explanation: '`too` needs a second `o`.'
hidden:
  - edge: empty
    args: [[]]
    expected: []
  - edge: single
    args: [[tile]]
    expected: [[tile]]
  - edge: boundary
    args: [['', a, '']]
    expected: [['', ''], [a]]
  - edge: duplicates
    args: [['on', 'no', 'on']]
    expected: [['on', 'no', 'on']]
  - edge: duplicates
    args: [[aab, abb, bab]]
    expected: [[aab], [abb, bab]]
  - edge: no-answer
    args: [[ad, bc]]
    expected: [[ad], [bc]]
  - edge: typical
    args: [[least, ring, stale, grin, steal]]
    expected: [[least, stale, steal], [ring, grin]]
  - edge: order
    args: [[cba, x, bca, y, abc]]
    expected: [[cba, bca, abc], [x], [y]]
reference: |-
  from collections import defaultdict


  def word_families(words: list[str]) -> list[list[str]]:
      families: dict[str, list[str]] = defaultdict(list)
      for word in words:
          families["".join(sorted(word))].append(word)
      return list(families.values())
references:
  java: |-
    class Solution {
        public List<List<String>> wordFamilies(String[] words) {
            Map<String, List<String>> families = new HashMap<>();
            for (String word : words) {
                char[] letters = word.toCharArray();
                Arrays.sort(letters);
                families.computeIfAbsent(new String(letters), key -> new ArrayList<>()).add(word);
            }
            return new ArrayList<>(families.values());
        }
    }
  javascript: |-
    function wordFamilies(words) {
      const families = new Map();
      for (const word of words) {
        const key = [...word].sort().join("");
        if (!families.has(key)) families.set(key, []);
        families.get(key).push(word);
      }
      return [...families.values()];
    }
  typescript: |-
    function wordFamilies(words: string[]): string[][] {
      const families = new Map<string, string[]>();
      for (const word of words) {
        const key = [...word].sort().join("");
        if (!families.has(key)) families.set(key, []);
        families.get(key)!.push(word);
      }
      return [...families.values()];
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<string>> wordFamilies(vector<string>& words) {
            unordered_map<string, vector<string>> families;
            for (const string& word : words) {
                string key = word;
                sort(key.begin(), key.end());
                families[key].push_back(word);
            }
            vector<vector<string>> result;
            for (auto& [key, family] : families) result.push_back(std::move(family));
            return result;
        }
    };
target:
  time: O(n k log k)
  space: O(n k)
  growth: linear
  large: 50000
inputs: |-
  def random_args(rng):
      return [["".join(rng.choices("abcd", k=rng.randint(0, 3))) for _ in range(rng.randint(0, 9))]]


  def scaled(n, rng):
      return [["".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=8)) for _ in range(n)]]
answer: >-
  Give each word a key that all its rearrangements share, such as its letters in sorted order or a count of
  each letter. Keep a hash map from each key to a list of words, and add each word to its list. The lists
  are the families. For n words of length k, sorted keys take O(n k log k) time and O(n k) space.
key_points:
  - text: Each word gets a key made from its sorted letters or letter counts.
    also:
      - Sort each word to get its key.
      - Use how often each letter appears as a signature.
  - text: A hash map groups the words that share a key.
    also:
      - Keep a dict from key to list of words.
      - Put words with the same signature in the same bucket.
misconceptions:
  - claim: The set of a word's letters is enough to identify its family.
    correction: A set forgets how often each letter appears, so it confuses `to` with `too`.
mistakes:
  - A list of counts cannot be a dictionary key until it is made a tuple.
  - Collecting each family in a set drops repeated words.
hints:
  - What stays the same when a word's letters are rearranged?
  - Aim to find a word's family with one lookup, without comparing it with other words.
  - '`aab` and `abb` use the same letters but are not family.'
  - Rewrite each word in a standard form that its whole family shares.
follow_ups:
  - question: Why is the sum of a word's character codes a poor key?
    answer: >-
      Different sets of letters can have the same sum, as `ad` and `bc` do. Unrelated words would then be
      put in one family.
    key_points:
      - text: Different letters can add up to the same sum.
        also:
          - The sums collide.
          - '`ad` and `bc` give the same total.'
      - text: Unrelated words would be put in one family.
        also:
          - Non-anagrams get grouped together.
          - Separate groups would be merged by mistake.
  - question: What if the words were thousands of letters long?
    answer: >-
      Use a tuple of the 26 letter counts as the key. Counting takes time linear in the word's length, so
      it avoids the cost of sorting.
    key_points:
      - text: Use the letter counts as the key.
        also:
          - Key on a frequency tuple.
          - Tally how often each letter appears.
      - text: Counting takes time linear in the word's length.
        also:
          - It is O(k) for each word.
          - One pass over a word is cheaper than sorting it.
wrong:
  - why: It keys on the set of letters, which ignores how often each appears.
    code: |-
      def word_families(words: list[str]) -> list[list[str]]:
          groups = {}
          for word in words:
              groups.setdefault(frozenset(word), []).append(word)
          return list(groups.values())
  - why: It keys on the sum of character codes, which unrelated words can share.
    code: |-
      def word_families(words: list[str]) -> list[list[str]]:
          groups = {}
          for word in words:
              groups.setdefault(sum(map(ord, word)), []).append(word)
          return list(groups.values())
