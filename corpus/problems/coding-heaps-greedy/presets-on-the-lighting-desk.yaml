id: code/presets-on-the-lighting-desk
language: python
title: Presets on the lighting desk
difficulty: medium
patterns: [coding-heaps-greedy]
question: >-
  A theatre's lighting desk stores `presets`, each a list of three levels: `[red, green, blue]`. When several presets
  are switched on together, each colour shines at the highest level that any of them gives it. Return whether you can
  switch on one or more presets so that the three levels are exactly those in `wanted`. With no presets, the answer is
  false.
constraints:
  - "`0 <= len(presets) <= 100_000`"
  - "`wanted` and each preset hold exactly three levels."
  - Each level is an integer from 0 to 1,000.
signature: |-
  can_light(presets: int[][], wanted: int[]) -> bool
samples:
  - args: [[[60, 10, 0], [20, 90, 30], [10, 40, 30]], [60, 40, 30]]
    expected: true
    explanation: The first and third presets together give 60, 40 and 30.
  - args: [[[50, 20, 80], [30, 20, 70]], [50, 20, 70]]
    expected: false
    explanation: Only the first preset has enough red, and it has too much blue.
hidden:
  - edge: empty
    args: [[], [0, 0, 0]]
    expected: false
  - edge: single
    args: [[[4, 5, 6]], [4, 5, 6]]
    expected: true
  - edge: single
    args: [[[4, 5, 5]], [4, 5, 6]]
    expected: false
  - edge: typical
    args: [[[7, 1, 1], [1, 8, 1], [9, 9, 9], [1, 1, 3]], [7, 8, 3]]
    expected: true
  - edge: negatives
    args: [[[0, 0, 0], [1, 0, 0]], [0, 0, 0]]
    expected: true
  - edge: negatives
    args: [[[0, 0, 1]], [0, 0, 0]]
    expected: false
  - edge: duplicates
    args: [[[2, 3, 1], [2, 3, 1]], [2, 3, 2]]
    expected: false
  - edge: no-answer
    args: [[[5, 6, 1], [1, 5, 6], [6, 1, 5]], [5, 5, 5]]
    expected: false
  - edge: order
    args: [[[3, 2, 1]], [1, 2, 3]]
    expected: false
  - edge: order
    args: [[[2, 9, 2], [2, 1, 1], [1, 2, 2]], [2, 2, 2]]
    expected: true
  - edge: boundary
    args: [[[1000, 0, 0], [0, 1000, 1000]], [1000, 1000, 1000]]
    expected: true
reference: |-
  def can_light(presets: list[list[int]], wanted: list[int]) -> bool:
      matched = [False] * 3
      for preset in presets:
          if preset[0] > wanted[0] or preset[1] > wanted[1] or preset[2] > wanted[2]:
              continue
          for colour in range(3):
              if preset[colour] == wanted[colour]:
                  matched[colour] = True
      return all(matched)
references:
  java: |-
    class Solution {
        public boolean canLight(int[][] presets, int[] wanted) {
            boolean[] matched = new boolean[3];
            for (int[] preset : presets) {
                if (preset[0] > wanted[0] || preset[1] > wanted[1] || preset[2] > wanted[2]) continue;
                for (int colour = 0; colour < 3; colour++) {
                    if (preset[colour] == wanted[colour]) matched[colour] = true;
                }
            }
            return matched[0] && matched[1] && matched[2];
        }
    }
  javascript: |-
    function canLight(presets, wanted) {
      const matched = [false, false, false];
      for (const preset of presets) {
        if (preset[0] > wanted[0] || preset[1] > wanted[1] || preset[2] > wanted[2]) continue;
        for (let colour = 0; colour < 3; colour++) {
          if (preset[colour] === wanted[colour]) matched[colour] = true;
        }
      }
      return matched.every(Boolean);
    }
  typescript: |-
    function canLight(presets: number[][], wanted: number[]): boolean {
      const matched = [false, false, false];
      for (const preset of presets) {
        if (preset[0] > wanted[0] || preset[1] > wanted[1] || preset[2] > wanted[2]) continue;
        for (let colour = 0; colour < 3; colour++) {
          if (preset[colour] === wanted[colour]) matched[colour] = true;
        }
      }
      return matched.every(Boolean);
    }
  cpp: |-
    class Solution {
    public:
        bool canLight(vector<vector<int>>& presets, vector<int>& wanted) {
            array<bool, 3> matched{};
            for (const auto& preset : presets) {
                if (preset[0] > wanted[0] || preset[1] > wanted[1] || preset[2] > wanted[2]) continue;
                for (int colour = 0; colour < 3; colour++) {
                    if (preset[colour] == wanted[colour]) matched[colour] = true;
                }
            }
            return matched[0] && matched[1] && matched[2];
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      presets = [rng.choices(range(4), k=3) for _ in range(rng.randint(0, 9))]
      return [presets, rng.choices([0, 1, 2, 2, 3, 3], k=3)]


  def scaled(n, rng):
      # No preset is too bright, and none has enough blue.
      return [[[i % 101, i % 97, i % 89] for i in range(n)], [100, 96, 89]]
answer: >-
  A preset with any level above the wanted one can never be used, so skip it. Every other preset does no harm, so
  switch them all on. The answer is true if, for each of the three colours, one of those presets has exactly the
  wanted level. This takes O(n) time and O(1) space.
key_points:
  - text: Skip any preset with a level above the wanted one.
    also:
      - Filter out those that exceed the target.
      - Ignore presets that are too bright in some colour.
  - text: Each colour must be matched exactly by one of the remaining presets.
    also:
      - Take the max of the rest and compare it with the target.
      - Check that all three positions get hit.
misconceptions:
  - claim: You have to try the combinations of presets.
    correction: A preset that is nowhere too bright can do no harm, so all such presets can be on at once.
mistakes:
  - Counting a match from a preset that is too bright in another colour.
  - Looking for a single preset that matches all three colours.
hints:
  - Can switching on another preset ever lower a level?
  - Each preset can be judged alone, without looking at the others.
  - A preset may be just right in one colour and too bright in another.
  - Put aside the presets that would spoil the result, and see what all the rest give together.
follow_ups:
  - question: Why is it safe to switch on every preset that is not too bright?
    answer: >-
      Taking the highest of levels that are all within the wanted one never goes above it. An extra preset can only
      raise a level towards the goal, so using all of them is at least as good as using some.
    key_points:
      - text: Such presets can never push a level above the wanted one.
        also:
          - They cannot overshoot.
          - The max stays within the target.
      - text: An extra preset can only bring a level closer to the goal.
        also:
          - Levels never go down.
          - Adding more never hurts.
  - question: How would you find the fewest presets that give the wanted levels?
    answer: >-
      Give each usable preset a three-bit mask of the colours that it matches. There are only eight masks, so try
      their combinations for the fewest that cover all three colours. At most three are needed.
    key_points:
      - text: Reduce each usable preset to the set of colours that it matches.
        also:
          - Use a bitmask for each.
          - Group presets by which positions they hit.
      - text: Find the fewest of those few sets that cover all three colours.
        also:
          - Try one, two, then three masks.
          - OR the masks together until all bits are set.
wrong:
  - why: It counts matches from presets that are too bright.
    code: |-
      def can_light(presets: list[list[int]], wanted: list[int]) -> bool:
          return all(any(preset[colour] == wanted[colour] for preset in presets) for colour in range(3))
  - why: It looks for one preset that matches all three colours.
    code: |-
      def can_light(presets: list[list[int]], wanted: list[int]) -> bool:
          return wanted in presets
  - why: It skips a preset only if every colour is too bright.
    code: |-
      def can_light(presets: list[list[int]], wanted: list[int]) -> bool:
          matched = [False] * 3
          for preset in presets:
              if preset[0] > wanted[0] and preset[1] > wanted[1] and preset[2] > wanted[2]:
                  continue
              for colour in range(3):
                  if preset[colour] == wanted[colour]:
                      matched[colour] = True
          return all(matched)
