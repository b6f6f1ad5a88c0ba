id: code/repaint-the-fence
language: python
title: Repaint the fence
difficulty: medium
patterns: [coding-sliding-window, coding-hashing]
question: >-
  Each letter of `fence` is the colour of one plank. You have `tins` tins of paint, and each tin repaints
  one plank in any colour you like. You need not use them all. Return the greatest number of consecutive planks
  that can end up the same colour, or 0 for an empty fence.
constraints:
  - '`0 <= len(fence) <= 100_000`'
  - '`fence` holds only the letters `a` to `z`.'
  - '`0 <= tins <= 100_000`'
signature: |-
  longest_one_colour(fence: string, tins: int) -> int
samples:
  - args: [rgrrbg, 1]
    expected: 4
    explanation: Repainting the first `g` makes the first four planks `r`.
  - args: [rgb, 0]
    expected: 1
    explanation: There is no paint, and no two neighbours match.
hidden:
  - edge: empty
    args: ['', 2]
    expected: 0
  - edge: single
    args: [g, 0]
    expected: 1
  - edge: boundary
    args: [rgb, 9]
    expected: 3
  - edge: boundary
    args: [rrgggr, 0]
    expected: 3
  - edge: duplicates
    args: [bbbb, 1]
    expected: 4
  - edge: order
    args: [rggg, 1]
    expected: 4
  - edge: order
    args: [rrgbyrr, 1]
    expected: 3
  - edge: ties
    args: [rgrgrg, 2]
    expected: 5
  - edge: typical
    args: [ybbrbgbbyy, 2]
    expected: 7
reference: |-
  from collections import Counter


  def longest_one_colour(fence: str, tins: int) -> int:
      planks: Counter[str] = Counter()
      start = longest = 0
      for end, colour in enumerate(fence):
          planks[colour] += 1
          while end - start + 1 - max(planks.values()) > tins:
              planks[fence[start]] -= 1
              start += 1
          longest = max(longest, end - start + 1)
      return longest
references:
  java: |-
    class Solution {
        public int longestOneColour(String fence, int tins) {
            int[] planks = new int[26];
            int start = 0, longest = 0;
            for (int end = 0; end < fence.length(); end++) {
                planks[fence.charAt(end) - 'a']++;
                while (end - start + 1 - largest(planks) > tins) {
                    planks[fence.charAt(start) - 'a']--;
                    start++;
                }
                longest = Math.max(longest, end - start + 1);
            }
            return longest;
        }

        private int largest(int[] counts) {
            int most = 0;
            for (int count : counts) most = Math.max(most, count);
            return most;
        }
    }
  javascript: |-
    function longestOneColour(fence, tins) {
      const a = "a".charCodeAt(0);
      const planks = new Array(26).fill(0);
      let start = 0;
      let longest = 0;
      for (let end = 0; end < fence.length; end++) {
        planks[fence.charCodeAt(end) - a]++;
        while (end - start + 1 - Math.max(...planks) > tins) {
          planks[fence.charCodeAt(start) - a]--;
          start++;
        }
        longest = Math.max(longest, end - start + 1);
      }
      return longest;
    }
  typescript: |-
    function longestOneColour(fence: string, tins: number): number {
      const a = "a".charCodeAt(0);
      const planks = new Array<number>(26).fill(0);
      let start = 0;
      let longest = 0;
      for (let end = 0; end < fence.length; end++) {
        planks[fence.charCodeAt(end) - a]++;
        while (end - start + 1 - Math.max(...planks) > tins) {
          planks[fence.charCodeAt(start) - a]--;
          start++;
        }
        longest = Math.max(longest, end - start + 1);
      }
      return longest;
    }
  cpp: |-
    class Solution {
    public:
        int longestOneColour(const string& fence, int tins) {
            vector<int> planks(26);
            int start = 0, longest = 0;
            for (int end = 0; end < ssize(fence); end++) {
                planks[fence[end] - 'a']++;
                while (end - start + 1 - *max_element(planks.begin(), planks.end()) > tins) {
                    planks[fence[start] - 'a']--;
                    start++;
                }
                longest = max(longest, end - start + 1);
            }
            return longest;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("rgb", k=rng.randint(0, 12))), rng.randint(0, 4)]


  def scaled(n, rng):
      return ["".join(rng.choices("rgby", k=n)), n // 3]
answer: >-
  Slide a window along the fence, counting each colour inside it. The planks to repaint are the window's length
  minus the count of its most common colour. When that exceeds the tins, move the left end forward. Keep the
  greatest valid length. With only 26 colours, this takes O(n) time and O(1) space.
key_points:
  - text: Slide a window along the fence, counting each colour inside it.
    also:
      - Use a sliding window with letter frequencies.
      - Tally the colours in the current stretch.
  - text: The repaints needed are the window's length minus its most common colour's count.
    also:
      - Cost is length minus max frequency.
      - Every plank that is not the majority colour needs a tin.
  - text: Move the left end forward when the repaints exceed the tins.
    also:
      - Shrink when the cost is over k.
      - Drop planks from the start when there is not enough paint.
other_approaches:
  - answer: >-
      Try each of the 26 colours as the target. For each, slide a window that holds at most `tins` planks
      of other colours, and keep the longest. This takes O(n) time and O(1) space.
    key_points:
      - text: Try each colour as the target in turn.
        also:
          - Loop over all 26 letters.
          - Make one pass for every possible final colour.
      - text: Slide a window whose mismatched planks never exceed the tins.
        also:
          - Allow at most k mismatches in the window.
          - Shrink the stretch when too many planks need paint.
misconceptions:
  - claim: The best stretch always uses the most common colour of the whole fence.
    correction: A rarer colour wins if its planks lie closer together.
mistakes:
  - Matching every plank to the first in the window misses stretches where that plank is repainted.
  - Forgetting to lower a count when a plank leaves the window.
hints:
  - For one given stretch, which colour would you choose to keep?
  - Keep enough information about a stretch to price it as its ends move.
  - There may be no tins, or more tins than planks.
  - A stretch is affordable if the planks outside its commonest colour number at most `tins`.
follow_ups:
  - question: Why is it best to keep the window's most common colour?
    answer: >-
      Every plank of another colour costs one tin. Keeping the most common colour therefore leaves the fewest
      planks to repaint.
    key_points:
      - text: Every plank of another colour costs one tin.
        also:
          - All other letters must be replaced.
          - You pay for each plank that does not match.
      - text: Keeping the most common colour needs the fewest repaints.
        also:
          - It minimises the changes.
          - That choice uses the least paint.
  - question: What if the stretch had to end up in one given colour?
    answer: >-
      Keep a single count of the planks in the window that are not that colour. Shrink from the left whenever
      the count exceeds the tins.
    key_points:
      - text: Count only the planks in the window that are not that colour.
        also:
          - Keep one mismatch counter.
          - Track how many planks are the wrong colour.
      - text: Shrink the window when that count exceeds the tins.
        also:
          - Advance left while mismatches are over k.
          - Drop planks from the start when the paint runs out.
wrong:
  - why: It ignores where the planks of a colour are.
    code: |-
      def longest_one_colour(fence: str, tins: int) -> int:
          return min(len(fence), max(map(fence.count, set(fence)), default=0) + tins)
  - why: It always keeps the colour of the stretch's first plank.
    code: |-
      def longest_one_colour(fence: str, tins: int) -> int:
          best = 0
          for start, colour in enumerate(fence):
              used = 0
              for end in range(start, len(fence)):
                  used += fence[end] != colour
                  if used > tins:
                      break
                  best = max(best, end - start + 1)
          return best
