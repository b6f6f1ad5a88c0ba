id: code/signal-flags
language: python
title: Signal flags
difficulty: medium
patterns: [coding-backtracking]
question: >-
  A ship signals by hoisting all its flags in a row. Each letter of `flags` is one flag's colour, and flags
  of the same colour look alike. Return every different signal as a string, each exactly once, in any order.
  With no flags, the only signal is the empty string.
constraints:
  - '`0 <= len(flags) <= 8`'
  - '`flags` holds lower-case English letters.'
banned_libraries:
  python: [itertools.permutations]
  cpp: [next_permutation, prev_permutation]
signature: |-
  all_signals(flags: string) -> string[]
interface:
  order: any
samples:
  - args: [rrb]
    expected: [rrb, rbr, brr]
    explanation: Only the place of the blue flag matters.
  - args: [gw]
    expected: [gw, wg]
    explanation: Either flag can go first.
hidden:
  - edge: empty
    args: ['']
    expected: ['']
  - edge: single
    args: [r]
    expected: [r]
  - edge: typical
    args: [rgb]
    expected: [rgb, rbg, grb, gbr, brg, bgr]
  - edge: typical
    args: [wxyz]
    expected: [wxyz, wxzy, wyxz, wyzx, wzxy, wzyx, xwyz, xwzy, xywz, xyzw, xzwy, xzyw, ywxz, ywzx, yxwz, yxzw,
      yzwx, yzxw, zwxy, zwyx, zxwy, zxyw, zywx, zyxw]
  - edge: duplicates
    args: [rrrr]
    expected: [rrrr]
  - edge: duplicates
    args: [rrbb]
    expected: [rrbb, rbrb, rbbr, brrb, brbr, bbrr]
  - edge: order
    args: [rbrgr]
    expected: [rrrbg, rrrgb, rrbrg, rrbgr, rrgrb, rrgbr, rbrrg, rbrgr, rbgrr, rgrrb, rgrbr, rgbrr, brrrg,
      brrgr, brgrr, bgrrr, grrrb, grrbr, grbrr, gbrrr]
  - edge: boundary
    args: [aaaazaaa]
    expected: [aaaaaaaz, aaaaaaza, aaaaazaa, aaaazaaa, aaazaaaa, aazaaaaa, azaaaaaa, zaaaaaaa]
reference: |-
  from collections import Counter


  def all_signals(flags: str) -> list[str]:
      left = Counter(flags)
      signals = []

      def extend(row: str) -> None:
          if len(row) == len(flags):
              signals.append(row)
              return
          for colour in left:
              if left[colour] > 0:
                  left[colour] -= 1
                  extend(row + colour)
                  left[colour] += 1

      extend("")
      return signals
references:
  java: |-
    class Solution {
        public List<String> allSignals(String flags) {
            int[] left = new int[26];
            for (char colour : flags.toCharArray()) left[colour - 'a']++;
            List<String> signals = new ArrayList<>();
            extend("", flags.length(), left, signals);
            return signals;
        }

        private void extend(String row, int length, int[] left, List<String> signals) {
            if (row.length() == length) {
                signals.add(row);
                return;
            }
            for (char colour = 'a'; colour <= 'z'; colour++) {
                if (left[colour - 'a'] == 0) continue;
                left[colour - 'a']--;
                extend(row + colour, length, left, signals);
                left[colour - 'a']++;
            }
        }
    }
  javascript: |-
    function allSignals(flags) {
      const left = new Map();
      for (const colour of flags) left.set(colour, (left.get(colour) ?? 0) + 1);
      const signals = [];

      function extend(row) {
        if (row.length === flags.length) {
          signals.push(row);
          return;
        }
        for (const [colour, count] of left) {
          if (count === 0) continue;
          left.set(colour, count - 1);
          extend(row + colour);
          left.set(colour, count);
        }
      }

      extend("");
      return signals;
    }
  typescript: |-
    function allSignals(flags: string): string[] {
      const left = new Map<string, number>();
      for (const colour of flags) left.set(colour, (left.get(colour) ?? 0) + 1);
      const signals: string[] = [];

      function extend(row: string): void {
        if (row.length === flags.length) {
          signals.push(row);
          return;
        }
        for (const [colour, count] of left) {
          if (count === 0) continue;
          left.set(colour, count - 1);
          extend(row + colour);
          left.set(colour, count);
        }
      }

      extend("");
      return signals;
    }
  cpp: |-
    class Solution {
    public:
        vector<string> allSignals(const string& flags) {
            map<char, int> left;
            for (char colour : flags) left[colour]++;
            vector<string> signals;
            function<void(const string&)> extend = [&](const string& row) {
                if (row.size() == flags.size()) {
                    signals.push_back(row);
                    return;
                }
                for (auto& [colour, count] : left) {
                    if (count == 0) continue;
                    count--;
                    extend(row + colour);
                    count++;
                }
            };
            extend("");
            return signals;
        }
    };
target:
  time: O(n * n!)
  space: O(n^2) besides the output
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("rgbw", k=rng.randint(0, 6)))]
answer: >-
  Fill the row one position at a time by backtracking. Track the unused flags with a count for each colour.
  At each position, try each available colour only once: take a flag, recurse, then put it back. Record the
  row when it is full. Branching on colours prevents repeated signals. The worst case takes `O(n * n!)` time.
key_points:
  - text: The search fills the row recursively, one position at a time.
    also:
      - Backtrack over positions.
      - Pick a flag for the next slot, recurse and undo.
  - text: The search tracks which flags are still unused.
    also:
      - Keep counts or a used array.
      - Remember what is left to place.
  - text: Each colour is tried only once at each position.
    also:
      - Skip duplicates at the same level.
      - Branch on distinct letters only.
misconceptions:
  - claim: Swapping equal flags gives a different signal.
    correction: Flags of one colour look alike, so such a swap gives the same signal.
mistakes:
  - Branching on each flag, which repeats signals.
  - Not putting a flag back after the recursive call.
hints:
  - How many really different choices are there for the first position?
  - Build the row from left to right, keeping track of what is left.
  - Four red flags make just one signal.
  - Count the flags of each colour, and let the counts tell you the choices.
follow_ups:
  - question: Why is it worse to generate every ordering and remove repeats with a set?
    answer: >-
      That generates all n! orderings even when few are different. Branching on colours never builds a repeat.
    key_points:
      - text: The set approach still generates all n! orderings.
        also:
          - It always does factorial work.
          - You waste time making duplicates.
      - text: Branching on colours never builds a repeat.
        also:
          - Pruning avoids duplicates up front.
          - Each signal is made only once.
  - question: What if two flags of the same colour could not be neighbours?
    answer: >-
      Compare each candidate with the last flag placed. Skip the candidate if they match, which prunes that
      whole branch.
    key_points:
      - text: Each candidate is compared with the last flag placed.
        also:
          - Check the previous letter.
          - Look at the end of the row so far.
      - text: A matching candidate is skipped before recursing.
        also:
          - Prune that branch.
          - Do not place the same colour again.
wrong:
  - why: Treats equal flags as different.
    code: |-
      from collections import Counter


      def all_signals(flags: str) -> list[str]:
          left = Counter(flags)
          signals = []

          def extend(row: str) -> None:
              if len(row) == len(flags):
                  signals.append(row)
                  return
              for colour in flags:
                  if left[colour] > 0:
                      left[colour] -= 1
                      extend(row + colour)
                      left[colour] += 1

          extend("")
          return signals
  - why: Never puts a flag back.
    code: |-
      from collections import Counter


      def all_signals(flags: str) -> list[str]:
          left = Counter(flags)
          signals = []

          def extend(row: str) -> None:
              if len(row) == len(flags):
                  signals.append(row)
                  return
              for colour in left:
                  if left[colour] > 0:
                      left[colour] -= 1
                      extend(row + colour)

          extend("")
          return signals
