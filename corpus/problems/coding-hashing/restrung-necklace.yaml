id: code/restrung-necklace
language: python
title: Restrung necklace
difficulty: easy
patterns: [coding-hashing]
question: >-
  A necklace snapped, and a jeweller has threaded it again. `before` and `after` give its beads then and now,
  with one letter for each bead's colour. Return `True` if `after` has exactly the same beads as `before`, in
  any order, with none lost and none added. Otherwise return `False`. Two empty strings match.
constraints:
  - '`0 <= len(before), len(after) <= 100_000`'
  - Both strings hold only the letters `a` to `z`.
signature: |-
  same_beads(before: string, after: string) -> bool
samples:
  - args: ["rgbbr", "brgrb"]
    expected: true
    explanation: Each has two r beads, two b beads and one g bead.
  - args: ["rrg", "rgg"]
    expected: false
    explanation: The colours are the same, but an r bead has become a g bead.
hidden:
  - {edge: empty, args: ["", ""], expected: true}
  - {edge: empty, args: ["", "k"], expected: false}
  - {edge: single, args: ["p", "p"], expected: true}
  - {edge: single, args: ["p", "q"], expected: false}
  - {edge: no-answer, args: ["wood", "woo"], expected: false}
  - {edge: no-answer, args: ["tea", "teal"], expected: false}
  - {edge: duplicates, args: ["aabbb", "aaabb"], expected: false}
  - {edge: duplicates, args: ["ccdd", "eeff"], expected: false}
  - {edge: order, args: ["abcdef", "fedcba"], expected: true}
  - {edge: typical, args: ["ad", "bc"], expected: false}
  - {edge: boundary, args: ["zaza", "aazz"], expected: true}
reference: |-
  def same_beads(before: str, after: str) -> bool:
      if len(before) != len(after):
          return False
      balance = [0] * 26
      for old, new in zip(before, after):
          balance[ord(old) - ord("a")] += 1
          balance[ord(new) - ord("a")] -= 1
      return not any(balance)
references:
  java: |-
    class Solution {
        public boolean sameBeads(String before, String after) {
            if (before.length() != after.length()) return false;
            int[] balance = new int[26];
            for (int i = 0; i < before.length(); i++) {
                balance[before.charAt(i) - 'a']++;
                balance[after.charAt(i) - 'a']--;
            }
            return Arrays.stream(balance).allMatch(count -> count == 0);
        }
    }
  javascript: |-
    function sameBeads(before, after) {
      if (before.length !== after.length) return false;
      const a = "a".charCodeAt(0);
      const balance = new Array(26).fill(0);
      for (let i = 0; i < before.length; i++) {
        balance[before.charCodeAt(i) - a]++;
        balance[after.charCodeAt(i) - a]--;
      }
      return balance.every((count) => count === 0);
    }
  typescript: |-
    function sameBeads(before: string, after: string): boolean {
      if (before.length !== after.length) return false;
      const a = "a".charCodeAt(0);
      const balance: number[] = new Array(26).fill(0);
      for (let i = 0; i < before.length; i++) {
        balance[before.charCodeAt(i) - a]++;
        balance[after.charCodeAt(i) - a]--;
      }
      return balance.every((count) => count === 0);
    }
  cpp: |-
    class Solution {
    public:
        bool sameBeads(const string& before, const string& after) {
            if (before.size() != after.size()) return false;
            array<int, 26> balance{};
            for (size_t i = 0; i < before.size(); i++) {
                balance[before[i] - 'a']++;
                balance[after[i] - 'a']--;
            }
            return all_of(balance.begin(), balance.end(), [](int count) { return count == 0; });
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      before = rng.choices("abcz", k=rng.randint(0, 8))
      after = rng.sample(before, len(before))
      if rng.random() < 0.6:
          after[: rng.randint(0, 2)] = rng.choices("abcz", k=rng.randint(0, 2))
      return ["".join(before), "".join(after)]


  def scaled(n, rng):
      half = n // 2
      return ["a" * half + "z" * half, "z" * half + "a" * half]
answer: >-
  If the lengths differ, the beads differ. Otherwise keep a count for each of the 26 letters, adding one for
  each bead of the first string and taking one away for each bead of the second. The necklaces match if every
  count ends at zero. This takes O(n) time, and O(1) space because the alphabet is fixed.
key_points:
  - text: The beads of each colour are counted.
    also:
      - Build a frequency table of the letters.
      - Keep a hash map or an array of 26 counts.
  - text: The strings match only if every letter's count agrees.
    also:
      - Compare the two counters.
      - Add for one string, subtract for the other and check for all zeros.
other_approaches:
  - answer: >-
      Sort the letters of both strings and compare the results, which are equal only if the beads are the same.
      This takes O(n log n) time and O(n) space.
    key_points:
      - text: The letters of both strings are sorted.
        also:
          - Sort each string.
          - Put both sets of beads in alphabetical order.
      - text: The sorted strings are compared.
        also:
          - Check that they are equal.
          - The same beads give the same sorted text.
misconceptions:
  - claim: Two strings with the same set of letters have the same beads.
    correction: A set forgets how many times each letter appears.
mistakes:
  - Checking only that the first string's beads are in the second misses added beads.
  - Comparing sums of character codes lets different letters cancel out.
hints:
  - If the order does not matter, what is left to describe a necklace?
  - There are only 26 colours. What could you record for each?
  - The strings may differ in length, or have the same colours in different amounts.
  - Tally one string up and the other down, and look at what remains.
follow_ups:
  - question: Why is the extra space constant, however long the necklaces are?
    answer: >-
      There is one count for each letter, and the alphabet is fixed at 26. A longer string makes the counts
      larger, but adds no new ones.
    key_points:
      - text: The alphabet has a fixed size.
        also:
          - There are only 26 letters.
          - The number of colours is bounded.
      - text: A longer string adds no new counts.
        also:
          - The table does not grow with n.
          - Only the values in the array change.
  - question: What if a bead could be any Unicode character?
    answer: >-
      Use a hash map from character to count instead of a fixed array. The space then grows with the number of
      distinct characters.
    key_points:
      - text: A hash map replaces the fixed array.
        also:
          - Use a dictionary of counts.
          - Key the tally by character.
      - text: The space depends on the number of distinct characters.
        also:
          - It is O(k) for k different symbols.
          - Only the characters that appear are stored.
wrong:
  - why: It compares the colours but not how many there are of each.
    code: |-
      def same_beads(before: str, after: str) -> bool:
          return len(before) == len(after) and set(before) == set(after)
  - why: It compares sums of character codes, which different letters can share.
    code: |-
      def same_beads(before: str, after: str) -> bool:
          return sum(map(ord, before)) == sum(map(ord, after))
  - why: It searches the second string for every bead, which takes quadratic time.
    code: |-
      def same_beads(before: str, after: str) -> bool:
          left = list(after)
          for bead in before:
              if bead not in left:
                  return False
              left.remove(bead)
          return not left
