id: code/name-in-gold
language: python
title: Name in gold
difficulty: hard
patterns: [coding-dynamic-programming]
question: >-
  A child has a string of letter beads, `letters`, and wants to paint some of them gold so that the gold beads
  spell `name` from left to right. The gold beads need not be next to each other. Return the number of different
  sets of beads that she could paint, modulo 1,000,000,007. Two sets differ if one has a position that the other
  lacks. Return 0 if the name cannot be spelt. An empty name is spelt in exactly one way, by painting nothing.
constraints:
  - '`0 <= len(letters), len(name) <= 1_000`'
  - Both hold lower-case English letters.
signature: |-
  count_spellings(letters: string, name: string) -> int
samples:
  - args: [aanna, ana]
    expected: 4
    explanation: She paints either of the first two beads, either n, and the last bead.
  - args: [mot, tom]
    expected: 0
    explanation: The letters are there, but in the wrong order.
hidden:
  - edge: empty
    args: ['', '']
    expected: 1
  - edge: empty
    args: [abc, '']
    expected: 1
  - edge: empty
    args: ['', jo]
    expected: 0
  - edge: single
    args: [eve, e]
    expected: 2
  - edge: boundary
    args: [ruth, ruth]
    expected: 1
  - edge: no-answer
    args: [an, ann]
    expected: 0
  - edge: duplicates
    args: [aaaaa, aa]
    expected: 10
  - edge: duplicates
    args: [annna, anna]
    expected: 3
  - edge: order
    args: [ededed, ed]
    expected: 6
  - edge: typical
    args: [bobobob, bob]
    expected: 10
  - edge: typical
    args: [ssxaaymmm, sam]
    expected: 12
  - edge: large
    args: [aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa, aaaaaaaaaaaaaaaaaaaa]
    expected: 846527861
reference: |-
  MODULUS = 1_000_000_007


  def count_spellings(letters: str, name: str) -> int:
      # ways[j] counts the spellings of the first j letters of the name in the beads seen so far.
      ways = [1] + [0] * len(name)
      for letter in letters:
          for j in range(len(name), 0, -1):
              if name[j - 1] == letter:
                  ways[j] = (ways[j] + ways[j - 1]) % MODULUS
      return ways[-1]
references:
  java: |-
    class Solution {
        private static final int MODULUS = 1_000_000_007;

        public int countSpellings(String letters, String name) {
            // ways[j] counts the spellings of the first j letters of the name in the beads seen so far.
            int[] ways = new int[name.length() + 1];
            ways[0] = 1;
            for (char letter : letters.toCharArray()) {
                for (int j = name.length(); j > 0; j--) {
                    if (name.charAt(j - 1) == letter) ways[j] = (ways[j] + ways[j - 1]) % MODULUS;
                }
            }
            return ways[name.length()];
        }
    }
  javascript: |-
    const MODULUS = 1_000_000_007;

    function countSpellings(letters, name) {
      // ways[j] counts the spellings of the first j letters of the name in the beads seen so far.
      const ways = new Array(name.length + 1).fill(0);
      ways[0] = 1;
      for (const letter of letters) {
        for (let j = name.length; j > 0; j--) {
          if (name[j - 1] === letter) ways[j] = (ways[j] + ways[j - 1]) % MODULUS;
        }
      }
      return ways[name.length];
    }
  typescript: |-
    const MODULUS = 1_000_000_007;

    function countSpellings(letters: string, name: string): number {
      // ways[j] counts the spellings of the first j letters of the name in the beads seen so far.
      const ways = new Array<number>(name.length + 1).fill(0);
      ways[0] = 1;
      for (const letter of letters) {
        for (let j = name.length; j > 0; j--) {
          if (name[j - 1] === letter) ways[j] = (ways[j] + ways[j - 1]) % MODULUS;
        }
      }
      return ways[name.length];
    }
  cpp: |-
    class Solution {
    public:
        int countSpellings(const string& letters, const string& name) {
            constexpr int MODULUS = 1'000'000'007;
            // ways[j] counts the spellings of the first j letters of the name in the beads seen so far.
            vector<int> ways(name.size() + 1);
            ways[0] = 1;
            for (char letter : letters) {
                for (int j = name.size(); j > 0; j--) {
                    if (name[j - 1] == letter) ways[j] = (ways[j] + ways[j - 1]) % MODULUS;
                }
            }
            return ways.back();
        }
    };
target:
  time: O(len(letters) * len(name))
  space: O(len(name))
  growth: quadratic
  large: 400
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("an", k=rng.randint(0, most))) for most in (12, 4)]


  def scaled(n, rng):
      return ["".join(rng.choices("an", k=size)) for size in (n, n // 3)]
answer: >-
  Count the spellings of each prefix of the name in the beads seen so far, starting with one for the empty
  prefix. Any bead can be left unpainted, which keeps every count. Where it matches a prefix's last letter, it
  also adds the count for the prefix that is one shorter. Update from the longest prefix down, so that a bead is
  used once. This takes `O(m * n)` time and O(n) space, for m beads and n letters in the name.
key_points:
  - text: A count is stored for each prefix of the name as the beads are read.
    also:
      - Use DP over positions in both strings.
      - Memoise on the bead index and the name index.
  - text: A matching bead adds the count for the prefix that is one shorter.
    also:
      - On equal letters, sum the ways that use it and the ways that skip it.
      - Add the diagonal value when the characters match.
  - text: The empty prefix has one spelling.
    also:
      - The base case is 1 for an empty target.
      - Reaching the end of the name counts as one way.
misconceptions:
  - claim: A bead that matches the next letter must be painted.
    correction: A later bead may supply that letter instead, so the ways that skip this bead count too.
mistakes:
  - Updating one row from short prefixes to long, so that one bead supplies a double letter.
  - Multiplying the counts of each letter, which ignores their order.
hints:
  - What choices do you have for a bead that shows the letter you need?
  - Count the ways to spell each beginning of the name with each beginning of the beads.
  - One bead cannot supply both halves of a double letter, and the name may be empty.
  - A matching bead adds the ways for one letter fewer to the ways that leave it unpainted.
follow_ups:
  - question: Why is the single row updated from the longest prefix down?
    answer: >-
      Each count needs the shorter prefix's count from before this bead. Going upwards would read a count that
      already includes the bead, and so paint it twice.
    key_points:
      - text: The shorter prefix's count must be from before this bead.
        also:
          - You need the previous row's value.
          - The entry to the left has not been overwritten yet.
      - text: Going upwards would use one bead twice.
        also:
          - The same character would match two positions.
          - Forward order overcounts double letters.
  - question: What if you only had to say whether the name can be spelt at all?
    answer: >-
      Scan the beads once, and move on in the name whenever its next letter appears. Taking the earliest match
      is always safe, because it leaves the most beads for the rest.
    key_points:
      - text: One scan advances through the name at each match.
        also:
          - Use two pointers.
          - Greedily match the letters in linear time.
      - text: The earliest match leaves the most beads for the rest.
        also:
          - Matching sooner never hurts.
          - A later match can be swapped for the first one.
wrong:
  - why: Lets one bead supply a double letter.
    code: |-
      MODULUS = 1_000_000_007


      def count_spellings(letters: str, name: str) -> int:
          # ways[j] counts the spellings of the first j letters of the name in the beads seen so far.
          ways = [1] + [0] * len(name)
          for letter in letters:
              for j in range(1, len(name) + 1):
                  if name[j - 1] == letter:
                      ways[j] = (ways[j] + ways[j - 1]) % MODULUS
          return ways[-1]
  - why: Drops the ways that skip a matching bead.
    code: |-
      MODULUS = 1_000_000_007


      def count_spellings(letters: str, name: str) -> int:
          # ways[j] counts the spellings of the first j letters of the name in the beads seen so far.
          ways = [1] + [0] * len(name)
          for letter in letters:
              for j in range(len(name), 0, -1):
                  if name[j - 1] == letter:
                      ways[j] = ways[j - 1]
          return ways[-1]
  - why: Forgets the modulus.
    code: |-
      MODULUS = 1_000_000_007


      def count_spellings(letters: str, name: str) -> int:
          # ways[j] counts the spellings of the first j letters of the name in the beads seen so far.
          ways = [1] + [0] * len(name)
          for letter in letters:
              for j in range(len(name), 0, -1):
                  if name[j - 1] == letter:
                      ways[j] = ways[j] + ways[j - 1]
          return ways[-1]
