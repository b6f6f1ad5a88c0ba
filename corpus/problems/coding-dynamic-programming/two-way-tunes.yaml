id: code/two-way-tunes
language: python
title: Two-way tunes
difficulty: medium
patterns: [coding-dynamic-programming, coding-two-pointers]
question: >-
  A `tune` is written with one letter for each note. A passage is one or more notes in a row, and it is two-way
  if it has the same notes when played backwards. Return the number of two-way passages. Passages that start or
  end in different places count separately, even if their notes are the same. An empty tune has none.
constraints:
  - '`0 <= len(tune) <= 3_000`'
  - '`tune` holds the lower-case letters from `a` to `g`.'
signature: |-
  count_two_way(tune: string) -> int
samples:
  - args: [deed]
    expected: 6
    explanation: There are four single notes, then ee and deed.
  - args: [gagag]
    expected: 9
    explanation: There are five single notes, gag twice, aga once and the whole tune.
hidden:
  - edge: empty
    args: ['']
    expected: 0
  - edge: single
    args: [c]
    expected: 1
  - edge: boundary
    args: [ff]
    expected: 3
  - edge: boundary
    args: [abcdefg]
    expected: 7
  - edge: duplicates
    args: [eeeee]
    expected: 15
  - edge: duplicates
    args: [ccdcc]
    expected: 9
  - edge: order
    args: [abca]
    expected: 4
  - edge: order
    args: [abcdcba]
    expected: 10
  - edge: typical
    args: [cabbage]
    expected: 9
  - edge: typical
    args: [ccggaag]
    expected: 11
reference: |-
  def count_two_way(tune: str) -> int:
      size = len(tune)
      passages = 0
      # Even centres are notes, and odd centres are the gaps between them.
      for centre in range(2 * size - 1):
          left, right = centre // 2, (centre + 1) // 2
          while left >= 0 and right < size and tune[left] == tune[right]:
              passages += 1
              left -= 1
              right += 1
      return passages
references:
  java: |-
    class Solution {
        public int countTwoWay(String tune) {
            int size = tune.length(), passages = 0;
            // Even centres are notes, and odd centres are the gaps between them.
            for (int centre = 0; centre < 2 * size - 1; centre++) {
                int left = centre / 2, right = (centre + 1) / 2;
                while (left >= 0 && right < size && tune.charAt(left) == tune.charAt(right)) {
                    passages++;
                    left--;
                    right++;
                }
            }
            return passages;
        }
    }
  javascript: |-
    function countTwoWay(tune) {
      let passages = 0;
      // Even centres are notes, and odd centres are the gaps between them.
      for (let centre = 0; centre < 2 * tune.length - 1; centre++) {
        let left = Math.floor(centre / 2);
        let right = centre - left;
        while (left >= 0 && right < tune.length && tune[left] === tune[right]) {
          passages++;
          left--;
          right++;
        }
      }
      return passages;
    }
  typescript: |-
    function countTwoWay(tune: string): number {
      let passages = 0;
      // Even centres are notes, and odd centres are the gaps between them.
      for (let centre = 0; centre < 2 * tune.length - 1; centre++) {
        let left = Math.floor(centre / 2);
        let right = centre - left;
        while (left >= 0 && right < tune.length && tune[left] === tune[right]) {
          passages++;
          left--;
          right++;
        }
      }
      return passages;
    }
  cpp: |-
    class Solution {
    public:
        int countTwoWay(const string& tune) {
            int size = tune.size(), passages = 0;
            // Even centres are notes, and odd centres are the gaps between them.
            for (int centre = 0; centre < 2 * size - 1; centre++) {
                int left = centre / 2, right = (centre + 1) / 2;
                while (left >= 0 && right < size && tune[left] == tune[right]) {
                    passages++;
                    left--;
                    right++;
                }
            }
            return passages;
        }
    };
target:
  time: O(n^2)
  space: O(1)
  growth: quadratic
  large: 3000
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("abc", k=rng.randint(0, 12)))]


  def scaled(n, rng):
      return ["a" * n]
answer: >-
  Every two-way passage has one centre, which is a note or the gap between two notes. From each centre, expand
  outwards while the two ends match, and add one to the count at each matching step. This takes O(n^2) time and
  O(1) space.
key_points:
  - text: Expand outwards from each centre, counting one for every matching step.
    also:
      - Grow around each middle and count each palindrome found.
      - Move two pointers apart and add one while the letters are equal.
  - text: A centre is either a note or the gap between two notes.
    also:
      - Handle both odd and even lengths.
      - Start from one character and also from each adjacent pair.
other_approaches:
  - answer: >-
      Fill a table that says whether each passage is two-way, shorter passages first. A passage is two-way if
      its ends match and the part between them is two-way. Count the true cells. This takes O(n^2) time.
    key_points:
      - text: A table records whether each passage is two-way.
        also:
          - Use 2D DP over start and end.
          - Store a boolean for every substring and count the true ones.
      - text: A passage is two-way if its ends match and its inside is two-way.
        also:
          - The outer letters are equal and the inner part is a palindrome.
          - Extend a shorter palindrome by one matching letter on each side.
misconceptions:
  - claim: Each centre adds just one passage to the count.
    correction: Every shorter passage around the same centre is two-way too, so deed also gives ee.
mistakes:
  - Collecting passages in a set, which merges those with the same notes.
  - Missing passages of even length.
hints:
  - If a passage is two-way, what shorter passage must be two-way too?
  - Group the passages by where their middle is.
  - The middle may fall between two notes, and a single note counts.
  - Work outwards from each middle, and count until the notes differ.
follow_ups:
  - question: Why can an expansion stop at the first pair of notes that differ?
    answer: >-
      Every longer passage with that centre contains the same pair at mirrored positions. So none of them can be
      two-way.
    key_points:
      - text: Every longer passage with that centre contains the mismatched pair.
        also:
          - The mismatch stays inside as you grow.
          - Wider substrings still compare those two letters.
      - text: No longer passage with that centre can be two-way.
        also:
          - There are no more palindromes to find there.
          - A palindrome needs its inside to be a palindrome.
  - question: What if you had to answer many queries about whether a given passage is two-way?
    answer: >-
      Store once, for each centre, how far it expands. A query then compares the passage's length with the reach
      of its centre, in constant time.
    key_points:
      - text: The reach of each centre is worked out once and stored.
        also:
          - Precompute the radius at every middle.
          - Build a table of palindromes in advance.
      - text: Each query is a constant-time lookup.
        also:
          - Answer in O(1).
          - Just compare the length with the stored radius.
wrong:
  - why: Misses passages of even length.
    code: |-
      def count_two_way(tune: str) -> int:
          size = len(tune)
          passages = 0
          # Even centres are notes, and odd centres are the gaps between them.
          for centre in range(0, 2 * size - 1, 2):
              left, right = centre // 2, (centre + 1) // 2
              while left >= 0 and right < size and tune[left] == tune[right]:
                  passages += 1
                  left -= 1
                  right += 1
          return passages
  - why: Counts passages with the same notes only once.
    code: |-
      def count_two_way(tune):
          passages = {tune[i:j] for i in range(len(tune)) for j in range(i + 1, len(tune) + 1)}
          return sum(passage == passage[::-1] for passage in passages)
