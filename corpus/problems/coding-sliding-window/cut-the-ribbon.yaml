id: code/cut-the-ribbon
language: python
title: Cut the ribbon
difficulty: hard
patterns: [coding-sliding-window, coding-hashing]
question: >-
  A `ribbon` is printed with a long line of letters. You want to cut out one continuous piece that holds every
  letter of `name`, in any order, at least as many times as `name` does. Upper and lower case are different
  letters. Return the text of the shortest such piece, and the leftmost if several are equally short. Return
  an empty string if there is none, or if `name` is empty.
constraints:
  - '`0 <= len(ribbon), len(name) <= 100_000`'
  - Both strings hold only the letters `a` to `z` and `A` to `Z`.
signature: |-
  shortest_piece(ribbon: string, name: string) -> string
samples:
  - args: [axxvaxeva, ava]
    expected: axxva
    explanation: Both `axxva` and `axeva` hold two `a` and a `v` in five letters, and `axxva` is further left.
  - args: [moxtzom, tom]
    expected: moxt
    explanation: '`moxt` and `tzom` are the shortest pieces, and `moxt` comes first.'
  - args: [ban, anna]
    expected: ''
    explanation: The ribbon has only one `a` and one `n`.
hidden:
  - edge: empty
    args: ['', jo]
    expected: ''
  - edge: empty
    args: [abc, '']
    expected: ''
  - edge: single
    args: [k, k]
    expected: k
  - edge: no-answer
    args: [sam, Sam]
    expected: ''
  - edge: duplicates
    args: [bobxbb, bbb]
    expected: bxbb
  - edge: duplicates
    args: [aaaaab, ab]
    expected: ab
  - edge: ties
    args: [alxla, al]
    expected: al
  - edge: boundary
    args: [nxxxeb, ben]
    expected: nxxxeb
  - edge: order
    args: [ixxaxxnai, ian]
    expected: nai
  - edge: typical
    args: [qlzeoxxelqoe, leo]
    expected: lzeo
reference: |-
  from collections import Counter


  def shortest_piece(ribbon: str, name: str) -> str:
      if not name:
          return ""
      needed = Counter(name)  # A negative count is a surplus.
      missing = len(name)
      start = best_start = best_length = 0
      for end, letter in enumerate(ribbon):
          if needed[letter] > 0:
              missing -= 1
          needed[letter] -= 1
          while missing == 0:
              if best_length == 0 or end - start + 1 < best_length:
                  best_start, best_length = start, end - start + 1
              needed[ribbon[start]] += 1
              if needed[ribbon[start]] > 0:
                  missing += 1
              start += 1
      return ribbon[best_start : best_start + best_length]
references:
  java: |-
    class Solution {
        public String shortestPiece(String ribbon, String name) {
            if (name.isEmpty()) return "";
            int[] needed = new int[128]; // A negative count is a surplus.
            for (char letter : name.toCharArray()) needed[letter]++;
            int missing = name.length(), start = 0, bestStart = 0, bestLength = 0;
            for (int end = 0; end < ribbon.length(); end++) {
                if (needed[ribbon.charAt(end)]-- > 0) missing--;
                while (missing == 0) {
                    if (bestLength == 0 || end - start + 1 < bestLength) {
                        bestStart = start;
                        bestLength = end - start + 1;
                    }
                    if (++needed[ribbon.charAt(start)] > 0) missing++;
                    start++;
                }
            }
            return ribbon.substring(bestStart, bestStart + bestLength);
        }
    }
  javascript: |-
    function shortestPiece(ribbon, name) {
      if (name === "") return "";
      const needed = new Array(128).fill(0); // A negative count is a surplus.
      for (let i = 0; i < name.length; i++) needed[name.charCodeAt(i)]++;
      let missing = name.length;
      let start = 0;
      let bestStart = 0;
      let bestLength = 0;
      for (let end = 0; end < ribbon.length; end++) {
        if (needed[ribbon.charCodeAt(end)]-- > 0) missing--;
        while (missing === 0) {
          if (bestLength === 0 || end - start + 1 < bestLength) {
            bestStart = start;
            bestLength = end - start + 1;
          }
          if (++needed[ribbon.charCodeAt(start)] > 0) missing++;
          start++;
        }
      }
      return ribbon.slice(bestStart, bestStart + bestLength);
    }
  typescript: |-
    function shortestPiece(ribbon: string, name: string): string {
      if (name === "") return "";
      const needed = new Array<number>(128).fill(0); // A negative count is a surplus.
      for (let i = 0; i < name.length; i++) needed[name.charCodeAt(i)]++;
      let missing = name.length;
      let start = 0;
      let bestStart = 0;
      let bestLength = 0;
      for (let end = 0; end < ribbon.length; end++) {
        if (needed[ribbon.charCodeAt(end)]-- > 0) missing--;
        while (missing === 0) {
          if (bestLength === 0 || end - start + 1 < bestLength) {
            bestStart = start;
            bestLength = end - start + 1;
          }
          if (++needed[ribbon.charCodeAt(start)] > 0) missing++;
          start++;
        }
      }
      return ribbon.slice(bestStart, bestStart + bestLength);
    }
  cpp: |-
    class Solution {
    public:
        string shortestPiece(const string& ribbon, const string& name) {
            if (name.empty()) return "";
            vector<int> needed(128); // A negative count is a surplus.
            for (char letter : name) needed[letter]++;
            int missing = name.size(), start = 0, bestStart = 0, bestLength = 0;
            for (int end = 0; end < ssize(ribbon); end++) {
                if (needed[ribbon[end]]-- > 0) missing--;
                while (missing == 0) {
                    if (bestLength == 0 || end - start + 1 < bestLength) {
                        bestStart = start;
                        bestLength = end - start + 1;
                    }
                    if (++needed[ribbon[start]] > 0) missing++;
                    start++;
                }
            }
            return ribbon.substr(bestStart, bestLength);
        }
    };
target:
  time: O(n + m)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("abcA", k=rng.randint(0, 14))), "".join(rng.choices("abcA", k=rng.randint(0, 4)))]


  def scaled(n, rng):
      ribbon = "".join(rng.choices("abcd", k=n - 1)) + "z"
      return [ribbon, "".join(rng.sample(ribbon[:-1], n // 4)) + "z"]
answer: >-
  Count how many of each letter the name needs. Extend a sliding window to the right until it holds all the
  needed letters, tracking how many are still missing. While the window is complete, record it if it is the
  shortest so far and shrink it from the left. For lengths n and m this takes O(n + m) time, and O(1) space
  for a fixed alphabet.
key_points:
  - text: Count how many of each letter the name needs.
    also:
      - Build a frequency map of the target.
      - Tally the required letters.
  - text: Extend a window to the right until it holds all the needed letters.
    also:
      - Expand right until the window is valid.
      - Keep taking letters until the name is covered.
  - text: Shrink a complete window from the left, recording the shortest.
    also:
      - Contract left while valid and track the minimum.
      - Trim the front as far as possible and remember the smallest piece.
misconceptions:
  - claim: A piece is complete once it holds each distinct letter of the name.
    correction: A letter that is repeated in the name must appear as many times in the piece.
mistakes:
  - Counting a surplus letter as progress makes an incomplete window look complete.
  - Replacing the best piece on equal length returns the rightmost instead of the leftmost.
hints:
  - Once a piece holds all you need, which of its letters could you do without?
  - 'Move the two ends separately: one gains letters and the other gives them up.'
  - The name may repeat a letter, and a piece may hold more copies than it needs.
  - Keep one number for the letters still missing, and trim only while it is zero.
follow_ups:
  - question: Why keep a count of missing letters as well as the count for each letter?
    answer: >-
      It tells you in constant time whether the window is complete. Without it, you would compare the counts
      of all the letters at every step.
    key_points:
      - text: The missing count shows in constant time whether the window is complete.
        also:
          - Validity is an O(1) check.
          - You just test whether one number is zero.
      - text: Otherwise every letter's count would be compared at each step.
        also:
          - It avoids scanning the whole map.
          - You would have to go through all the tallies each time.
  - question: What if the piece had to be an exact rearrangement of the name, with nothing extra?
    answer: >-
      The window then has a fixed length, that of the name. Slide it along, updating the counts, and accept
      it when its letter counts equal the name's.
    key_points:
      - text: The window has the same fixed length as the name.
        also:
          - Use a fixed-size window.
          - Look only at pieces as long as the name.
      - text: A window matches when its letter counts equal the name's.
        also:
          - Compare the frequency maps.
          - Accept it when every letter appears exactly as often as needed.
wrong:
  - why: It ignores how often a letter appears in the name.
    code: |-
      def shortest_piece(ribbon: str, name: str) -> str:
          pieces = (ribbon[i : i + size] for size in range(len(ribbon) + 1) for i in range(len(ribbon) - size + 1))
          return next((piece for piece in pieces if set(name) <= set(piece)), "")
  - why: It searches again from every start, which takes quadratic time.
    code: |-
      def shortest_piece(ribbon: str, name: str) -> str:
          from collections import Counter

          best, wanted = "", Counter(name)
          for start in range(len(ribbon) if name else 0):
              needed, missing = dict(wanted), len(name)
              for end in range(start, len(ribbon)):
                  if needed.get(ribbon[end], 0) > 0:
                      needed[ribbon[end]] -= 1
                      missing -= 1
                  if missing == 0:
                      if not best or end - start + 1 < len(best):
                          best = ribbon[start : end + 1]
                      break
          return best
