id: code/bell-ringers-motif
language: python
title: Bell ringers' motif
difficulty: medium
patterns: [coding-sliding-window, coding-hashing]
question: >-
  Each letter of `peal` names the bell that was struck at one beat. The ringers say that `motif` was rung
  wherever a run of consecutive beats has exactly its letters, each as many times as in `motif`, in any order.
  Return the index in `peal`, counting from 0, at which the first such run starts. Return -1 if there is none,
  as when `motif` is longer than `peal`.
constraints:
  - '`0 <= len(peal) <= 100_000`'
  - '`1 <= len(motif) <= 100_000`'
  - Both strings hold only the letters `a` to `z`.
signature: |-
  find_motif(peal: string, motif: string) -> int
samples:
  - args: ["dgcaecd", "ace"]
    expected: 2
    explanation: >-
      The run "cae" starts at index 2 and has the motif's letters. The run "aec" does too, but starts later.
  - args: ["abbca", "aab"]
    expected: -1
    explanation: No three beats in a row hold two of a and one of b.
hidden:
  - {edge: empty, args: ["", "a"], expected: -1}
  - {edge: single, args: ["g", "g"], expected: 0}
  - {edge: no-answer, args: ["ab", "abc"], expected: -1}
  - {edge: no-answer, args: ["axbxc", "abc"], expected: -1}
  - {edge: boundary, args: ["fedc", "cdef"], expected: 0}
  - {edge: boundary, args: ["mmmmza", "az"], expected: 4}
  - {edge: duplicates, args: ["abbbaab", "aab"], expected: 3}
  - {edge: duplicates, args: ["cccd", "ccd"], expected: 1}
  - {edge: ties, args: ["xbaab", "ab"], expected: 1}
  - {edge: typical, args: ["adxcb", "bc"], expected: 3}
  - {edge: order, args: ["abcabdc", "bcd"], expected: 4}
reference: |-
  def find_motif(peal: str, motif: str) -> int:
      wanted, window = [0] * 26, [0] * 26
      for bell in motif:
          wanted[ord(bell) - ord("a")] += 1
      for end, bell in enumerate(peal):
          window[ord(bell) - ord("a")] += 1
          if end >= len(motif):
              window[ord(peal[end - len(motif)]) - ord("a")] -= 1
          if window == wanted:
              return end - len(motif) + 1
      return -1
references:
  java: |-
    class Solution {
        public int findMotif(String peal, String motif) {
            int[] wanted = new int[26], window = new int[26];
            for (char bell : motif.toCharArray()) wanted[bell - 'a']++;
            int size = motif.length();
            for (int end = 0; end < peal.length(); end++) {
                window[peal.charAt(end) - 'a']++;
                if (end >= size) window[peal.charAt(end - size) - 'a']--;
                if (Arrays.equals(window, wanted)) return end - size + 1;
            }
            return -1;
        }
    }
  javascript: |-
    function findMotif(peal, motif) {
      const a = "a".charCodeAt(0);
      const wanted = new Array(26).fill(0);
      const counts = new Array(26).fill(0);
      for (const bell of motif) wanted[bell.charCodeAt(0) - a]++;
      for (let end = 0; end < peal.length; end++) {
        counts[peal.charCodeAt(end) - a]++;
        if (end >= motif.length) counts[peal.charCodeAt(end - motif.length) - a]--;
        if (counts.every((count, bell) => count === wanted[bell])) return end - motif.length + 1;
      }
      return -1;
    }
  typescript: |-
    function findMotif(peal: string, motif: string): number {
      const a = "a".charCodeAt(0);
      const wanted: number[] = new Array(26).fill(0);
      const counts: number[] = new Array(26).fill(0);
      for (const bell of motif) wanted[bell.charCodeAt(0) - a]++;
      for (let end = 0; end < peal.length; end++) {
        counts[peal.charCodeAt(end) - a]++;
        if (end >= motif.length) counts[peal.charCodeAt(end - motif.length) - a]--;
        if (counts.every((count, bell) => count === wanted[bell])) return end - motif.length + 1;
      }
      return -1;
    }
  cpp: |-
    class Solution {
    public:
        int findMotif(const string& peal, const string& motif) {
            array<int, 26> wanted{}, window{};
            for (char bell : motif) wanted[bell - 'a']++;
            int size = motif.size();
            for (int end = 0; end < (int) peal.size(); end++) {
                window[peal[end] - 'a']++;
                if (end >= size) window[peal[end - size] - 'a']--;
                if (window == wanted) return end - size + 1;
            }
            return -1;
        }
    };
target:
  time: O(n + m)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("abz", k=size)) for size in (rng.randint(0, 12), rng.randint(1, 4))]


  def scaled(n, rng):
      # Only the last run holds the bell c.
      return ["ab" * (n // 2 - 1) + "c", "c" + "ba" * (n // 4)]
answer: >-
  Count the motif's letters. Slide a window of the motif's length along the peal, keeping its own letter counts:
  add the letter that enters and remove the one that leaves. The first window whose counts equal the motif's is
  the answer. There are only 26 counts to compare, so this takes O(n + m) time and O(1) space.
key_points:
  - text: A window of the motif's length slides along the peal.
    also:
      - Use a fixed-size sliding window.
      - Look at each run of m beats in turn.
  - text: The window's counts change only for the letters that enter and leave.
    also:
      - Add the new character and drop the old one.
      - Update the tally at both ends instead of recounting.
  - text: A window matches when its letter counts equal the motif's.
    also:
      - Compare the frequency tables.
      - Check that all 26 counts agree.
other_approaches:
  - answer: >-
      Count the motif's letters as an allowance. Extend a window to the right, and shrink it from the left
      whenever a letter is used more often than allowed. A window that reaches the motif's length is a match.
      This takes O(n + m) time and O(1) space.
    key_points:
      - text: The window shrinks whenever a letter exceeds its count in the motif.
        also:
          - Move left up while a character is over its allowance.
          - Drop beats from the front until there is no surplus.
      - text: A window as long as the motif is a match.
        also:
          - Stop when its size is m.
          - With no surplus, the full length means the same letters.
misconceptions:
  - claim: Every ordering of the motif has to be generated and searched for.
    correction: All the orderings share the same letter counts, so one comparison covers them.
mistakes:
  - Comparing sets of letters ignores how often each appears.
  - Forgetting to test the first or the last window.
  - Sorting or recounting every window is too slow for a long motif.
hints:
  - What do all the orderings of the motif have in common?
  - Every run worth testing has the same length. How does one differ from the next?
  - The motif may repeat a letter, or be longer than the peal.
  - Keep 26 counts for the current run, and change two of them at each beat.
follow_ups:
  - question: Why is the time linear, although counts are compared at every beat?
    answer: >-
      The alphabet is fixed, so a comparison takes at most 26 steps however long the motif is. Each slide
      changes only two counts.
    key_points:
      - text: A comparison is bounded by the size of the alphabet.
        also:
          - It is 26 steps, a constant.
          - Comparing does not depend on the motif's length.
      - text: Each slide changes only two counts.
        also:
          - An update is O(1).
          - One letter comes in and one goes out.
  - question: What if there were thousands of different bells, so that comparing all the counts was slow?
    answer: >-
      Keep a running number of the bells whose counts differ from the motif's. Adjust it only for the two bells
      that change at each slide. The window matches when it is zero.
    key_points:
      - text: A running number tracks how many counts differ.
        also:
          - Keep a matches counter.
          - Remember how many letters are out of balance.
      - text: Only the entering and leaving bells adjust it.
        also:
          - Update it in O(1) for each slide.
          - Recheck just the two counts that changed.
wrong:
  - why: It compares which letters appear, but not how often.
    code: |-
      def find_motif(peal: str, motif: str) -> int:
          for start in range(len(peal) - len(motif) + 1):
              if set(peal[start : start + len(motif)]) == set(motif):
                  return start
          return -1
  - why: It counts every run afresh, which takes quadratic time.
    code: |-
      from collections import Counter


      def find_motif(peal: str, motif: str) -> int:
          wanted = Counter(motif)
          for start in range(len(peal) - len(motif) + 1):
              if Counter(peal[start : start + len(motif)]) == wanted:
                  return start
          return -1
