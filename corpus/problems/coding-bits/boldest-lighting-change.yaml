id: code/boldest-lighting-change
language: python
title: Boldest lighting change
difficulty: hard
patterns: [coding-bits, coding-hashing]
question: >-
  A theatre has 20 lamps, worth 1, 2, 4, 8 and so on by how much the audience notices them. A scene is stored as
  the total worth of its lit lamps. The impact of cutting between two scenes is the total worth of the lamps that
  are lit in one but not the other, which is the bitwise XOR of the two numbers. Return the greatest impact of a
  cut between any two of the `scenes`, or 0 if there are fewer than two.
constraints:
  - '`0 <= len(scenes) <= 100_000`'
  - Each scene is an integer from `0` to `2**20 - 1`.
  - '`scenes` is not sorted, and may hold repeats.'
signature: |-
  boldest_change(scenes: int[]) -> int
samples:
  - args: [[9, 12, 6, 1]]
    expected: 15
    explanation: Scenes 9 and 6 are 1001 and 0110 in binary, so all four of those lamps change.
  - args: [[5, 5]]
    expected: 0
    explanation: The scenes are the same, so no lamp changes.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[77]]
    expected: 0
  - edge: negatives
    args: [[0, 0, 0]]
    expected: 0
  - edge: negatives
    args: [[0, 18]]
    expected: 18
  - edge: typical
    args: [[8, 10, 2]]
    expected: 10
  - edge: typical
    args: [[20, 3, 17, 9, 26]]
    expected: 29
  - edge: duplicates
    args: [[4, 7, 4, 7]]
    expected: 3
  - edge: order
    args: [[15, 8, 7, 6]]
    expected: 15
  - edge: order
    args: [[1, 2, 4, 8, 16]]
    expected: 24
  - edge: ties
    args: [[12, 13, 14, 15]]
    expected: 3
  - edge: boundary
    args: [[1048575, 0, 524288]]
    expected: 1048575
  - edge: boundary
    args: [[1048575, 524288, 524289]]
    expected: 524287
reference: |-
  def boldest_change(scenes: list[int]) -> int:
      best = 0
      for bit in reversed(range(20)):
          prefixes = {scene >> bit for scene in scenes}
          best <<= 1
          wanted = best | 1
          if any(prefix ^ wanted in prefixes for prefix in prefixes):
              best = wanted
      return best
references:
  java: |-
    class Solution {
        public int boldestChange(int[] scenes) {
            int best = 0;
            for (int bit = 19; bit >= 0; bit--) {
                Set<Integer> prefixes = new HashSet<>();
                for (int scene : scenes) {
                    prefixes.add(scene >> bit);
                }
                best <<= 1;
                int wanted = best | 1;
                for (int prefix : prefixes) {
                    if (prefixes.contains(prefix ^ wanted)) {
                        best = wanted;
                        break;
                    }
                }
            }
            return best;
        }
    }
  javascript: |-
    function boldestChange(scenes) {
      let best = 0;
      for (let bit = 19; bit >= 0; bit--) {
        const prefixes = new Set();
        for (const scene of scenes) {
          prefixes.add(scene >> bit);
        }
        best <<= 1;
        const wanted = best | 1;
        for (const prefix of prefixes) {
          if (prefixes.has(prefix ^ wanted)) {
            best = wanted;
            break;
          }
        }
      }
      return best;
    }
  typescript: |-
    function boldestChange(scenes: number[]): number {
      let best = 0;
      for (let bit = 19; bit >= 0; bit--) {
        const prefixes = new Set<number>();
        for (const scene of scenes) {
          prefixes.add(scene >> bit);
        }
        best <<= 1;
        const wanted = best | 1;
        for (const prefix of prefixes) {
          if (prefixes.has(prefix ^ wanted)) {
            best = wanted;
            break;
          }
        }
      }
      return best;
    }
  cpp: |-
    class Solution {
    public:
        int boldestChange(vector<int>& scenes) {
            int best = 0;
            for (int bit = 19; bit >= 0; bit--) {
                unordered_set<int> prefixes;
                for (int scene : scenes) {
                    prefixes.insert(scene >> bit);
                }
                best <<= 1;
                int wanted = best | 1;
                for (int prefix : prefixes) {
                    if (prefixes.contains(prefix ^ wanted)) {
                        best = wanted;
                        break;
                    }
                }
            }
            return best;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      bits = rng.choice([3, 6, 20])
      return [[rng.getrandbits(bits) for _ in range(rng.randint(0, 9))]]


  def scaled(n, rng):
      # The lowest lamp is never lit, so no pair is perfect and a search cannot stop early.
      return [rng.choices(range(0, 2**20, 2), k=n)]
answer: >-
  Decide the answer one bit at a time, from the highest. For each bit, put the scenes' prefixes down to that bit
  in a hash set, and try the answer so far with a 1 added. It can be reached if some prefix XORed with it is also
  in the set; otherwise that bit is 0. With 20 passes, this takes O(n) time and O(n) space.
key_points:
  - text: The answer is built greedily from the highest bit.
    also:
      - Try to set each bit, most significant first.
      - Fix the top bits before the lower ones.
  - text: A hash set holds the prefixes of the scenes.
    also:
      - Store the leading bits of every number in a set.
      - Mask each value and keep the results in a set.
  - text: A candidate works if a prefix XORed with it is also in the set.
    also:
      - Look up the partner that would give the target.
      - Check whether two prefixes xor to the guess.
other_approaches:
  - answer: >-
      Put the scenes in a binary trie, highest bit first. For each scene, walk down the trie taking the opposite
      bit wherever there is one, which finds its best partner. Keep the greatest result. This takes O(n) time and
      O(n) space.
    key_points:
      - text: A binary trie holds the scenes, highest bit first.
        also:
          - Build a prefix tree of the bits.
          - Insert every number into a bitwise trie.
      - text: Each scene follows the opposite bit wherever it can.
        also:
          - Greedily take the other branch.
          - Prefer the child that makes the xor bit one.
misconceptions:
  - claim: The best pair always includes the largest scene.
    correction: Among 15, 8, 7 and 6, the best pair is 8 and 7.
mistakes:
  - Trying every pair takes quadratic time.
  - Deciding each bit separately, though one pair must supply them all.
hints:
  - 'Which matters more: the highest lamp, or all the others together?'
  - Settle the answer from its highest bit downwards, looking only at the scenes' leading bits.
  - Two bits may each be possible, but not with the same pair of scenes.
  - If you know one scene and the impact that you hope for, you can work out the other scene. Is it there?
follow_ups:
  - question: Why is it safe to take a high bit whenever you can?
    answer: >-
      A bit is worth more than all the lower bits together. So any result with that bit beats every result that
      has the same higher bits and lacks it.
    key_points:
      - text: A bit is worth more than all the lower bits together.
        also:
          - The lower bits add up to one less.
          - The most significant bit dominates.
      - text: No later choice can make up for giving it up.
        also:
          - The greedy choice is never regretted.
          - A result with that bit always wins.
  - question: What if scenes were added one at a time, and you needed the answer after each?
    answer: >-
      Keep the scenes in a binary trie. For each new one, walk down taking the opposite bit where possible, update
      the best so far, and insert it.
    key_points:
      - text: The scenes are kept in a binary trie.
        also:
          - Insert each number into a prefix tree of bits.
          - Maintain a bitwise trie.
      - text: A new scene's best partner is found by following opposite bits.
        also:
          - Take the other branch whenever it exists.
          - Query the tree for the most different number.
wrong:
  - why: It assumes that the largest scene is in the best pair.
    code: |-
      def boldest_change(scenes: list[int]) -> int:
          largest = max(scenes, default=0)
          return max((largest ^ scene for scene in scenes), default=0)
  - why: It counts every lamp that changes in any pair.
    code: |-
      def boldest_change(scenes: list[int]) -> int:
          changed = 0
          for scene in scenes:
              changed |= scene ^ scenes[0]
          return changed
  - why: It tries every pair, which takes quadratic time.
    code: |-
      def boldest_change(scenes: list[int]) -> int:
          best = 0
          for i in range(len(scenes)):
              for j in range(i):
                  best = max(best, scenes[i] ^ scenes[j])
          return best
