id: code/matching-bunting
language: python
title: Matching bunting
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  Two lengths of bunting, `front` and `back`, are written with one letter for each flag's colour. You may snip
  any flags off either length, but you cannot move flags or turn a length round. Afterwards the two must show
  the same colours in the same order, ignoring gaps. Return the greatest number of flags that can be left on
  each. It is 0 if they share no colour, or if either has no flags.
constraints:
  - '`0 <= len(front), len(back) <= 1_000`'
  - Both hold lower-case English letters.
signature: |-
  most_flags_kept(front: string, back: string) -> int
samples:
  - args: [rgbwp, gwrp]
    expected: 3
    explanation: Both can be snipped down to gwp.
  - args: [rgb, bgr]
    expected: 1
    explanation: They share three colours, but no two come in the same order.
hidden:
  - edge: empty
    args: ['', '']
    expected: 0
  - edge: empty
    args: [rgb, '']
    expected: 0
  - edge: empty
    args: ['', w]
    expected: 0
  - edge: single
    args: [r, r]
    expected: 1
  - edge: no-answer
    args: [rrg, bwb]
    expected: 0
  - edge: duplicates
    args: [r, rrr]
    expected: 1
  - edge: duplicates
    args: [gggg, gg]
    expected: 2
  - edge: boundary
    args: [rwbrwb, rwbrwb]
    expected: 6
  - edge: order
    args: [prgb, rgbp]
    expected: 3
  - edge: ties
    args: [rgrg, grgr]
    expected: 3
  - edge: typical
    args: [rbgwwpr, bowprgo]
    expected: 4
  - edge: typical
    args: [rogobow, prpgpbpw]
    expected: 4
reference: |-
  def most_flags_kept(front: str, back: str) -> int:
      # above[j] is the best for the flags of front seen so far and the first j of back.
      above = [0] * (len(back) + 1)
      for flag in front:
          row = [0]
          for j, other in enumerate(back):
              row.append(above[j] + 1 if flag == other else max(above[j + 1], row[j]))
          above = row
      return above[-1]
references:
  java: |-
    class Solution {
        public int mostFlagsKept(String front, String back) {
            // above[j] is the best for the flags of front seen so far and the first j of back.
            int[] above = new int[back.length() + 1];
            for (char flag : front.toCharArray()) {
                int[] row = new int[above.length];
                for (int j = 0; j < back.length(); j++) {
                    row[j + 1] = flag == back.charAt(j) ? above[j] + 1 : Math.max(above[j + 1], row[j]);
                }
                above = row;
            }
            return above[back.length()];
        }
    }
  javascript: |-
    function mostFlagsKept(front, back) {
      // above[j] is the best for the flags of front seen so far and the first j of back.
      let above = new Array(back.length + 1).fill(0);
      for (const flag of front) {
        const row = [0];
        for (let j = 0; j < back.length; j++) {
          row.push(flag === back[j] ? above[j] + 1 : Math.max(above[j + 1], row[j]));
        }
        above = row;
      }
      return above[back.length];
    }
  typescript: |-
    function mostFlagsKept(front: string, back: string): number {
      // above[j] is the best for the flags of front seen so far and the first j of back.
      let above = new Array<number>(back.length + 1).fill(0);
      for (const flag of front) {
        const row = [0];
        for (let j = 0; j < back.length; j++) {
          row.push(flag === back[j] ? above[j] + 1 : Math.max(above[j + 1], row[j]));
        }
        above = row;
      }
      return above[back.length];
    }
  cpp: |-
    class Solution {
    public:
        int mostFlagsKept(const string& front, const string& back) {
            // above[j] is the best for the flags of front seen so far and the first j of back.
            vector<int> above(back.size() + 1), row(back.size() + 1);
            for (char flag : front) {
                for (size_t j = 0; j < back.size(); j++) {
                    row[j + 1] = flag == back[j] ? above[j] + 1 : max(above[j + 1], row[j]);
                }
                swap(above, row);
            }
            return above.back();
        }
    };
target:
  time: O(len(front) * len(back))
  space: O(len(back))
  growth: quadratic
  large: 300
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("rgbw", k=rng.randint(0, 8))) for _ in range(2)]


  def scaled(n, rng):
      return ["".join(rng.choices("rgbwopmt", k=n)) for _ in range(2)]
answer: >-
  Store the best result for each prefix of the front with each prefix of the back, which is 0 when either is
  empty. If their last flags match, take one plus the result without both. Otherwise take the better of dropping
  the last flag from one or from the other. Each row needs only the one above, so this takes `O(m * n)` time and
  O(n) space.
key_points:
  - text: A table stores the best result for each pair of prefixes.
    also:
      - Use 2D DP over both strings.
      - Memoise on a position in each length.
  - text: Matching flags add one to the result without both.
    also:
      - Equal characters take the diagonal plus one.
      - If the letters are the same, count one and advance both.
  - text: Otherwise the better of dropping either flag is taken.
    also:
      - Take the max of up and left.
      - Skip a character in one string or the other, and keep the best.
misconceptions:
  - claim: Matching each front flag with the next back flag of its colour keeps the most.
    correction: >-
      An early match can skip many flags. For prgb and rgbp, matching p keeps one flag, where three can stay.
mistakes:
  - Adding one to the cell above or to the left on a match, which uses a flag twice.
  - Looking only for flags that are side by side in both lengths.
hints:
  - What can you say if the two lengths end in the same colour? And if they do not?
  - Solve the problem for shorter beginnings of both lengths.
  - Either length may be empty, and a flag can be matched only once.
  - Make a grid with one length along each side. A match extends the diagonal neighbour.
follow_ups:
  - question: What if you had to return the colours that are kept?
    answer: >-
      Keep the whole table and walk back from the last cell. On a match, record the colour and move diagonally;
      otherwise move to the larger neighbour. Reverse what you recorded.
    key_points:
      - text: Walk back through the whole table from the last cell.
        also:
          - Trace back.
          - Keep every row and follow the choices from the end.
      - text: A match records its colour, and a mismatch moves to the larger neighbour.
        also:
          - Collect the letters on diagonal moves.
          - Output equal characters, otherwise go towards the bigger value.
  - question: What if the flags that are kept had to be side by side in both lengths?
    answer: >-
      Let a cell hold the length of the shared stretch that ends at those two flags, so that a mismatch resets
      it to 0. The answer is the largest cell anywhere in the table.
    key_points:
      - text: A mismatch resets the cell to 0.
        also:
          - Different characters break the run.
          - Do not carry the max from up or left.
      - text: The answer is the largest cell anywhere in the table.
        also:
          - Track a global maximum.
          - The result need not be in the last cell.
wrong:
  - why: Matches one flag several times.
    code: |-
      def most_flags_kept(front: str, back: str) -> int:
          # above[j] is the best for the flags of front seen so far and the first j of back.
          above = [0] * (len(back) + 1)
          for flag in front:
              row = [0]
              for j, other in enumerate(back):
                  row.append(above[j + 1] + 1 if flag == other else max(above[j + 1], row[j]))
              above = row
          return above[-1]
  - why: Ignores the order of the flags.
    code: |-
      def most_flags_kept(front, back):
          return sum(min(front.count(colour), back.count(colour)) for colour in set(front))
