id: code/reversible-bracelet
language: python
title: Reversible bracelet
difficulty: medium
patterns: [coding-dynamic-programming, coding-two-pointers]
question: >-
  A jeweller has a straight thread of `beads`, with one letter for each bead's colour. She wants to cut out an
  unbroken stretch whose colours are the same from either end. Return the longest such stretch. If several are
  equally long, return the one that starts furthest to the left. If there are no beads, return an empty string.
constraints:
  - '`0 <= len(beads) <= 4_000`'
  - '`beads` holds lower-case English letters.'
signature: |-
  longest_reversible(beads: string) -> string
samples:
  - args: [grbbrw]
    expected: rbbr
    explanation: The four middle beads read the same from either end.
  - args: [rgrbwb]
    expected: rgr
    explanation: Both rgr and bwb have three beads, and rgr starts further to the left.
hidden:
  - edge: empty
    args: ['']
    expected: ''
  - edge: single
    args: [g]
    expected: g
  - edge: ties
    args: [rgb]
    expected: r
  - edge: ties
    args: [wrrbgg]
    expected: rr
  - edge: duplicates
    args: [bbbb]
    expected: bbbb
  - edge: duplicates
    args: [rbbbbb]
    expected: bbbbb
  - edge: boundary
    args: [rgbwbgr]
    expected: rgbwbgr
  - edge: order
    args: [rrgwbbw]
    expected: wbbw
  - edge: order
    args: [rgbwpbgr]
    expected: r
  - edge: typical
    args: [grgrrgrb]
    expected: rgrrgr
  - edge: typical
    args: [pwgrgwbgg]
    expected: wgrgw
reference: |-
  def longest_reversible(beads: str) -> str:
      size = len(beads)
      start = length = 0
      # Even centres are beads, and odd centres are the gaps between them.
      for centre in range(2 * size - 1):
          left, right = centre // 2, (centre + 1) // 2
          while left >= 0 and right < size and beads[left] == beads[right]:
              left -= 1
              right += 1
          if right - left - 1 > length:
              start, length = left + 1, right - left - 1
      return beads[start : start + length]
references:
  java: |-
    class Solution {
        public String longestReversible(String beads) {
            int size = beads.length(), start = 0, length = 0;
            // Even centres are beads, and odd centres are the gaps between them.
            for (int centre = 0; centre < 2 * size - 1; centre++) {
                int left = centre / 2, right = (centre + 1) / 2;
                while (left >= 0 && right < size && beads.charAt(left) == beads.charAt(right)) {
                    left--;
                    right++;
                }
                if (right - left - 1 > length) {
                    start = left + 1;
                    length = right - left - 1;
                }
            }
            return beads.substring(start, start + length);
        }
    }
  javascript: |-
    function longestReversible(beads) {
      let start = 0;
      let length = 0;
      // Even centres are beads, and odd centres are the gaps between them.
      for (let centre = 0; centre < 2 * beads.length - 1; centre++) {
        let left = Math.floor(centre / 2);
        let right = centre - left;
        while (left >= 0 && right < beads.length && beads[left] === beads[right]) {
          left--;
          right++;
        }
        if (right - left - 1 > length) {
          start = left + 1;
          length = right - left - 1;
        }
      }
      return beads.slice(start, start + length);
    }
  typescript: |-
    function longestReversible(beads: string): string {
      let start = 0;
      let length = 0;
      // Even centres are beads, and odd centres are the gaps between them.
      for (let centre = 0; centre < 2 * beads.length - 1; centre++) {
        let left = Math.floor(centre / 2);
        let right = centre - left;
        while (left >= 0 && right < beads.length && beads[left] === beads[right]) {
          left--;
          right++;
        }
        if (right - left - 1 > length) {
          start = left + 1;
          length = right - left - 1;
        }
      }
      return beads.slice(start, start + length);
    }
  cpp: |-
    class Solution {
    public:
        string longestReversible(const string& beads) {
            int size = beads.size(), start = 0, length = 0;
            // Even centres are beads, and odd centres are the gaps between them.
            for (int centre = 0; centre < 2 * size - 1; centre++) {
                int left = centre / 2, right = (centre + 1) / 2;
                while (left >= 0 && right < size && beads[left] == beads[right]) {
                    left--;
                    right++;
                }
                if (right - left - 1 > length) {
                    start = left + 1;
                    length = right - left - 1;
                }
            }
            return beads.substr(start, length);
        }
    };
target:
  time: O(n^2)
  space: O(1)
  growth: quadratic
  large: 4000
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("rgb", k=rng.randint(0, 12)))]


  def scaled(n, rng):
      # A stretch across the middle fails only when it is checked right up to the two odd beads.
      return ["r" * (n // 2 - 1) + "gb" + "r" * (n - n // 2 - 1)]
answer: >-
  A reversible stretch mirrors about its centre, which is a bead or the gap between two beads. From each centre,
  expand outwards while the two ends match. Record the start and length only when a stretch is strictly longer
  than the best so far, so that the leftmost wins a tie. This takes O(n^2) time and O(1) space.
key_points:
  - text: Expand outwards from each centre while the two ends match.
    also:
      - Grow a palindrome around every middle.
      - Move two pointers apart until the letters differ.
  - text: A centre is either a bead or the gap between two beads.
    also:
      - Handle both odd and even lengths.
      - Start from one character and also from each adjacent pair.
other_approaches:
  - answer: >-
      Fill a table that says whether each stretch is reversible, shorter stretches first. A stretch is
      reversible if its ends match and the part between them is reversible. Keep the longest. This takes O(n^2)
      time, and O(n^2) space unless only one row is kept.
    key_points:
      - text: A table records whether each stretch is reversible.
        also:
          - Use 2D DP over start and end.
          - Store a boolean for every substring.
      - text: A stretch is reversible if its ends match and its inside is reversible.
        also:
          - The outer letters are equal and the inner part is a palindrome.
          - Extend a shorter palindrome by one matching letter on each side.
misconceptions:
  - claim: The answer is the longest stretch that also appears in the reversed thread.
    correction: A stretch can match the reverse of a different part of the thread, as rgb does in rgbwpbgr.
mistakes:
  - Trying only centres on a bead, which misses even lengths.
  - Checking every stretch from scratch, which takes cubic time.
hints:
  - What is left when you take both end beads off a reversible stretch?
  - Build longer reversible stretches from shorter ones, instead of checking each afresh.
  - A stretch may have an even length, and the leftmost wins a tie.
  - Try each possible middle, and work outwards until the colours differ.
follow_ups:
  - question: Which input makes expanding from centres slowest, and how slow is it?
    answer: >-
      A thread of one colour is the worst case. Every centre expands until it reaches an end, so the total work
      is quadratic.
    key_points:
      - text: A thread of one colour is the worst case.
        also:
          - All the characters are the same.
          - One letter repeated throughout.
      - text: Every centre expands to an end, which takes quadratic time.
        also:
          - No expansion stops early, so it is O(n^2).
          - There are about 2n centres with up to n steps each.
  - question: Can it be done in linear time?
    answer: >-
      Yes, with Manacher's algorithm. Inside a known palindrome, a centre starts from the radius of its mirror
      image, so comparisons are needed only past the furthest right edge so far.
    key_points:
      - text: Manacher's algorithm takes linear time.
        also:
          - Use Manacher.
          - Manacher finds every radius in O(n).
      - text: A centre reuses the radius of its mirror image.
        also:
          - Copy what is known from the symmetric position.
          - Only compare beyond the rightmost palindrome found so far.
wrong:
  - why: Misses stretches of even length.
    code: |-
      def longest_reversible(beads: str) -> str:
          size = len(beads)
          start = length = 0
          # Even centres are beads, and odd centres are the gaps between them.
          for centre in range(0, 2 * size - 1, 2):
              left, right = centre // 2, (centre + 1) // 2
              while left >= 0 and right < size and beads[left] == beads[right]:
                  left -= 1
                  right += 1
              if right - left - 1 > length:
                  start, length = left + 1, right - left - 1
          return beads[start : start + length]
  - why: Returns the rightmost of equally long stretches.
    code: |-
      def longest_reversible(beads: str) -> str:
          size = len(beads)
          start = length = 0
          # Even centres are beads, and odd centres are the gaps between them.
          for centre in range(2 * size - 1):
              left, right = centre // 2, (centre + 1) // 2
              while left >= 0 and right < size and beads[left] == beads[right]:
                  left -= 1
                  right += 1
              if right - left - 1 >= length:
                  start, length = left + 1, right - left - 1
          return beads[start : start + length]
