id: code/reversible-strands-of-beads
language: python
title: Reversible strands of beads
difficulty: medium
patterns: [coding-backtracking, coding-dynamic-programming]
question: >-
  Each letter of `beads` is the colour of one bead on a straight thread. A jeweller will snip the thread in any number
  of places, or none, so that every strand has at least one bead and shows the same colours from either end. Return
  every way to do so, each as the list of its strands from left to right. The ways may come in any order. With no
  beads there is one way, which has no strands.
constraints:
  - "`0 <= len(beads) <= 12`"
  - "`beads` holds lower-case English letters."
signature: |-
  ways_to_snip(beads: string) -> string[][]
interface:
  order: any
samples:
  - args: ["rgrb"]
    expected: [["r", "g", "r", "b"], ["rgr", "b"]]
    explanation: The only reversible strand with more than one bead is `rgr`.
  - args: ["www"]
    expected: [["w", "w", "w"], ["w", "ww"], ["ww", "w"], ["www"]]
    explanation: Every strand is reversible, so each of the two places may be snipped or left.
hidden:
  - edge: empty
    args: [""]
    expected: [[]]
  - edge: single
    args: ["k"]
    expected: [["k"]]
  - edge: duplicates
    args: ["pp"]
    expected: [["p", "p"], ["pp"]]
  - edge: typical
    args: ["rgb"]
    expected: [["r", "g", "b"]]
  - edge: typical
    args: ["gbbg"]
    expected: [["g", "b", "b", "g"], ["g", "bb", "g"], ["gbbg"]]
  - edge: order
    args: ["rgbr"]
    expected: [["r", "g", "b", "r"]]
  - edge: order
    args: ["abab"]
    expected: [["a", "b", "a", "b"], ["aba", "b"], ["a", "bab"]]
  - edge: duplicates
    args: ["aabb"]
    expected: [["a", "a", "b", "b"], ["aa", "b", "b"], ["a", "a", "bb"], ["aa", "bb"]]
  - edge: typical
    args: ["aabaa"]
    expected: [["a", "a", "b", "a", "a"], ["aa", "b", "a", "a"], ["a", "a", "b", "aa"], ["aa", "b", "aa"], ["a",
      "aba", "a"], ["aabaa"]]
  - edge: boundary
    args: ["abcdefghijkk"]
    expected: [["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "k"], ["a", "b", "c", "d", "e", "f", "g", "h",
      "i", "j", "kk"]]
reference: |-
  def ways_to_snip(beads: str) -> list[list[str]]:
      found = []
      strands = []

      def snip(start: int) -> None:
          if start == len(beads):
              found.append(strands.copy())
              return
          for end in range(start + 1, len(beads) + 1):
              strand = beads[start:end]
              if strand == strand[::-1]:
                  strands.append(strand)
                  snip(end)
                  strands.pop()

      snip(0)
      return found
references:
  java: |-
    class Solution {
        public List<List<String>> waysToSnip(String beads) {
            List<List<String>> found = new ArrayList<>();
            snip(beads, 0, new ArrayList<>(), found);
            return found;
        }

        private void snip(String beads, int start, List<String> strands, List<List<String>> found) {
            if (start == beads.length()) {
                found.add(new ArrayList<>(strands));
                return;
            }
            for (int end = start + 1; end <= beads.length(); end++) {
                String strand = beads.substring(start, end);
                if (strand.contentEquals(new StringBuilder(strand).reverse())) {
                    strands.add(strand);
                    snip(beads, end, strands, found);
                    strands.remove(strands.size() - 1);
                }
            }
        }
    }
  javascript: |-
    function waysToSnip(beads) {
      const found = [];
      const strands = [];

      function snip(start) {
        if (start === beads.length) {
          found.push([...strands]);
          return;
        }
        for (let end = start + 1; end <= beads.length; end++) {
          const strand = beads.slice(start, end);
          if (strand === [...strand].reverse().join("")) {
            strands.push(strand);
            snip(end);
            strands.pop();
          }
        }
      }

      snip(0);
      return found;
    }
  typescript: |-
    function waysToSnip(beads: string): string[][] {
      const found: string[][] = [];
      const strands: string[] = [];

      function snip(start: number): void {
        if (start === beads.length) {
          found.push([...strands]);
          return;
        }
        for (let end = start + 1; end <= beads.length; end++) {
          const strand = beads.slice(start, end);
          if (strand === [...strand].reverse().join("")) {
            strands.push(strand);
            snip(end);
            strands.pop();
          }
        }
      }

      snip(0);
      return found;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<string>> waysToSnip(const string& beads) {
            vector<vector<string>> found;
            vector<string> strands;
            snip(beads, 0, strands, found);
            return found;
        }

    private:
        void snip(const string& beads, size_t start, vector<string>& strands, vector<vector<string>>& found) {
            if (start == beads.size()) {
                found.push_back(strands);
                return;
            }
            for (size_t end = start + 1; end <= beads.size(); end++) {
                string strand = beads.substr(start, end - start);
                if (equal(strand.begin(), strand.end(), strand.rbegin())) {
                    strands.push_back(strand);
                    snip(beads, end, strands, found);
                    strands.pop_back();
                }
            }
        }
    };
target:
  time: O(n * 2^n)
  space: O(n) besides the output
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("rgb"[: rng.randint(2, 3)], k=rng.randint(0, 8)))]
answer: >-
  Backtrack from the left. From the current position, try every end for the next strand. If that strand is a
  palindrome, add it, recurse on the beads after it, and remove it again. On reaching the end of the thread, record a
  copy of the strands. This takes `O(n * 2^n)` time, and O(n) space besides the output.
key_points:
  - text: Try every end for the next strand.
    also:
      - Loop over all the prefixes.
      - Try each place for the next cut.
  - text: Recurse on the rest only if the strand is a palindrome.
    also:
      - Check that the piece equals its reverse, then go on.
      - Prune pieces that are not reversible.
  - text: Record the strands when the end of the thread is reached.
    also:
      - Save the path when no beads are left.
      - Add a copy once the whole string is used.
misconceptions:
  - claim: Once a strand is not reversible, no longer strand from the same bead can be.
    correction: "A longer one may be: `rg` is not reversible, but `rgr` is."
mistakes:
  - Stopping at the first strand that is not reversible.
  - Comparing only the two end beads of a strand.
  - Recording the working list instead of a copy.
hints:
  - What could the first strand be, and what is left to solve after it?
  - Choose the strands from left to right, going back to try other lengths.
  - A single bead is reversible, and a long strand may be so when a shorter one is not.
  - For each reversible opening, find all the ways to snip the beads that follow it.
follow_ups:
  - question: How could you avoid checking the same strand many times?
    answer: >-
      Fill a table beforehand that says whether each stretch is a palindrome. A stretch is one if its ends match and
      the stretch inside is one. That takes quadratic time, and each check is then O(1).
    key_points:
      - text: Store whether each stretch is a palindrome in a table.
        also:
          - Precompute with DP.
          - Memoise the checks by start and end.
      - text: A stretch is a palindrome if its ends match and its inside is one.
        also:
          - Build on the inner substring.
          - Expand outwards from each centre.
  - question: What if you only needed the fewest snips?
    answer: >-
      Use dynamic programming, keeping the fewest strands for each prefix. For each end, try every reversible last
      strand and add one to the best for the beads before it. The snips are one fewer than the strands.
    key_points:
      - text: Keep the fewest strands for each prefix.
        also:
          - DP over the positions.
          - Memoise the minimum cuts for each index.
      - text: Try every reversible last strand, adding one to the best before it.
        also:
          - Take the min over palindromes that end here.
          - One plus the best for the remaining part.
wrong:
  - why: It stops at the first strand that is not reversible.
    code: |-
      def ways_to_snip(beads: str) -> list[list[str]]:
          found = []
          strands = []

          def snip(start: int) -> None:
              if start == len(beads):
                  found.append(strands.copy())
                  return
              for end in range(start + 1, len(beads) + 1):
                  strand = beads[start:end]
                  if strand == strand[::-1]:
                      strands.append(strand)
                      snip(end)
                      strands.pop()
                  else:
                      break

          snip(0)
          return found
  - why: It compares only the two end beads.
    code: |-
      def ways_to_snip(beads: str) -> list[list[str]]:
          found = []
          strands = []

          def snip(start: int) -> None:
              if start == len(beads):
                  found.append(strands.copy())
                  return
              for end in range(start + 1, len(beads) + 1):
                  strand = beads[start:end]
                  if strand[0] == strand[-1]:
                      strands.append(strand)
                      snip(end)
                      strands.pop()

          snip(0)
          return found
  - why: It records the working list itself, not a copy.
    code: |-
      def ways_to_snip(beads: str) -> list[list[str]]:
          found = []
          strands = []

          def snip(start: int) -> None:
              if start == len(beads):
                  found.append(strands)
                  return
              for end in range(start + 1, len(beads) + 1):
                  strand = beads[start:end]
                  if strand == strand[::-1]:
                      strands.append(strand)
                      snip(end)
                      strands.pop()

          snip(0)
          return found
