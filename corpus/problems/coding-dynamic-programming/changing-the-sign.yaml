id: code/changing-the-sign
language: python
title: Changing the sign
difficulty: hard
patterns: [coding-dynamic-programming]
question: >-
  A cinema's sign reads `old` and must be changed to read `wanted`. Adding one letter anywhere costs 1, removing
  one letter costs 1, and replacing one letter with another costs `replace_cost`. The other letters slide
  along for free, and keep their order. Return the lowest total cost.
constraints:
  - '`0 <= len(old), len(wanted) <= 500`'
  - Both hold lower-case English letters.
  - '`1 <= replace_cost <= 3`'
signature: |-
  cheapest_change(old: string, wanted: string, replace_cost: int) -> int
samples:
  - args: [cars, cats, 1]
    expected: 1
    explanation: Replace r with t.
  - args: [cars, cats, 3]
    expected: 2
    explanation: Removing r and adding t is cheaper than replacing it.
  - args: [alien, lions, 1]
    expected: 3
    explanation: Remove a, replace e with o, and add s.
hidden:
  - edge: empty
    args: ['', '', 1]
    expected: 0
  - edge: empty
    args: ['', jaws, 2]
    expected: 4
  - edge: empty
    args: [heat, '', 1]
    expected: 4
  - edge: single
    args: [a, b, 3]
    expected: 2
  - edge: boundary
    args: [dune, dune, 3]
    expected: 0
  - edge: duplicates
    args: [aaaa, aa, 1]
    expected: 2
  - edge: order
    args: [ab, ba, 1]
    expected: 2
  - edge: order
    args: [stop, tops, 1]
    expected: 2
  - edge: typical
    args: [frozen, rocket, 1]
    expected: 4
  - edge: ties
    args: [frozen, rocket, 2]
    expected: 6
  - edge: boundary
    args: [abc, xyz, 1]
    expected: 3
reference: |-
  def cheapest_change(old: str, wanted: str, replace_cost: int) -> int:
      # above[j] is the cost of turning the letters of old seen so far into wanted[:j].
      above = list(range(len(wanted) + 1))
      for i, have in enumerate(old, start=1):
          row = [i]
          for j, want in enumerate(wanted, start=1):
              pair = above[j - 1] + (0 if have == want else replace_cost)
              remove = above[j] + 1
              add = row[j - 1] + 1
              row.append(min(pair, remove, add))
          above = row
      return above[-1]
references:
  java: |-
    class Solution {
        public int cheapestChange(String old, String wanted, int replaceCost) {
            // above[j] is the cost of turning the letters of old seen so far into the first j of wanted.
            int n = wanted.length();
            int[] above = new int[n + 1];
            for (int j = 0; j <= n; j++) above[j] = j;
            for (int i = 1; i <= old.length(); i++) {
                int[] row = new int[n + 1];
                row[0] = i;
                for (int j = 1; j <= n; j++) {
                    int paired = above[j - 1] + (old.charAt(i - 1) == wanted.charAt(j - 1) ? 0 : replaceCost);
                    row[j] = Math.min(paired, Math.min(above[j], row[j - 1]) + 1);
                }
                above = row;
            }
            return above[n];
        }
    }
  javascript: |-
    function cheapestChange(old, wanted, replaceCost) {
      // above[j] is the cost of turning the letters of old seen so far into the first j of wanted.
      let above = Array.from({ length: wanted.length + 1 }, (_, j) => j);
      for (let i = 1; i <= old.length; i++) {
        const row = [i];
        for (let j = 1; j <= wanted.length; j++) {
          const paired = above[j - 1] + (old[i - 1] === wanted[j - 1] ? 0 : replaceCost);
          row.push(Math.min(paired, above[j] + 1, row[j - 1] + 1));
        }
        above = row;
      }
      return above[wanted.length];
    }
  typescript: |-
    function cheapestChange(old: string, wanted: string, replaceCost: number): number {
      // above[j] is the cost of turning the letters of old seen so far into the first j of wanted.
      let above = Array.from({ length: wanted.length + 1 }, (_, j) => j);
      for (let i = 1; i <= old.length; i++) {
        const row = [i];
        for (let j = 1; j <= wanted.length; j++) {
          const paired = above[j - 1] + (old[i - 1] === wanted[j - 1] ? 0 : replaceCost);
          row.push(Math.min(paired, above[j] + 1, row[j - 1] + 1));
        }
        above = row;
      }
      return above[wanted.length];
    }
  cpp: |-
    class Solution {
    public:
        int cheapestChange(const string& old, const string& wanted, int replaceCost) {
            // above[j] is the cost of turning the letters of old seen so far into the first j of wanted.
            int n = wanted.size();
            vector<int> above(n + 1), row(n + 1);
            iota(above.begin(), above.end(), 0);
            for (int i = 1; i <= ssize(old); i++) {
                row[0] = i;
                for (int j = 1; j <= n; j++) {
                    int paired = above[j - 1] + (old[i - 1] == wanted[j - 1] ? 0 : replaceCost);
                    row[j] = min({paired, above[j] + 1, row[j - 1] + 1});
                }
                swap(above, row);
            }
            return above[n];
        }
    };
target:
  time: O(len(old) * len(wanted))
  space: O(len(wanted))
  growth: quadratic
  large: 1500
inputs: |-
  def random_args(rng):
      old, wanted = ("".join(rng.choices("abc", k=rng.randint(0, 6))) for _ in range(2))
      return [old, wanted, rng.randint(1, 3)]


  def scaled(n, rng):
      old, wanted = ("".join(rng.choices("abcdefgh", k=n // 5)) for _ in range(2))
      return [old, wanted, 1]
answer: >-
  Store the lowest cost of turning each prefix of the old text into each prefix of the new. When either is
  empty, the cost is the other's length. Every other cell takes the cheapest of adding, removing and replacing
  a letter, and matching letters cost nothing. Each row needs only the one above, so this takes `O(m * n)`
  time and O(n) space, for m old letters and n new ones.
key_points:
  - text: A table stores the lowest cost for each pair of prefixes.
    also:
      - Use 2D DP over both strings.
      - Memoise on a position in each text.
  - text: Each cell takes the cheapest of adding, removing and replacing.
    also:
      - Take the min of insert, delete and substitute.
      - Try all three edits and keep the best.
  - text: Matching letters cost nothing.
    also:
      - Equal characters copy the diagonal.
      - If the letters are the same, move on for free.
misconceptions:
  - claim: Counting the positions where the two texts differ gives the cost.
    correction: Adding or removing one letter shifts the rest, and can fix many positions at once.
mistakes:
  - Filling the first row and column with zeros.
  - Charging 1 for every replacement.
hints:
  - What can happen to the last letter of each text?
  - Solve the problem for shorter beginnings of both texts.
  - Either text may be empty, and replacing is not always the cheapest fix.
  - Make a grid with one text along each side. A cell depends on three neighbours.
follow_ups:
  - question: Why are two rows of the table enough?
    answer: A cell depends only on its own row and the row above. Earlier rows are never read again.
    key_points:
      - text: A cell depends only on its own row and the row above.
        also:
          - It needs left, up and diagonal.
          - Only the previous row feeds the current one.
      - text: Earlier rows are never read again.
        also:
          - Old rows can be dropped.
          - You can overwrite everything further up.
  - question: What if you had to list the changes too?
    answer: >-
      Keep the whole table. Walk back from the last cell, at each step following the move that gave its cost.
    key_points:
      - text: The whole table is kept.
        also:
          - Store all the rows.
          - Save the choice made in every cell.
      - text: The changes are found by walking back from the last cell.
        also:
          - Trace back.
          - Follow the best moves from the end to the start.
wrong:
  - why: Ignores the cost of replacing.
    code: |-
      def cheapest_change(old: str, wanted: str, replace_cost: int) -> int:
          # above[j] is the cost of turning the letters of old seen so far into wanted[:j].
          above = list(range(len(wanted) + 1))
          for i, have in enumerate(old, start=1):
              row = [i]
              for j, want in enumerate(wanted, start=1):
                  pair = above[j - 1] + (0 if have == want else 1)
                  remove = above[j] + 1
                  add = row[j - 1] + 1
                  row.append(min(pair, remove, add))
              above = row
          return above[-1]
  - why: Lets leading letters be removed for free.
    code: |-
      def cheapest_change(old: str, wanted: str, replace_cost: int) -> int:
          # above[j] is the cost of turning the letters of old seen so far into wanted[:j].
          above = list(range(len(wanted) + 1))
          for i, have in enumerate(old, start=1):
              row = [0]
              for j, want in enumerate(wanted, start=1):
                  pair = above[j - 1] + (0 if have == want else replace_cost)
                  remove = above[j] + 1
                  add = row[j - 1] + 1
                  row.append(min(pair, remove, add))
              above = row
          return above[-1]
  - why: Compares the texts position by position.
    code: |-
      def cheapest_change(old, wanted, replace_cost):
          different = sum(a != b for a, b in zip(old, wanted))
          return different * min(replace_cost, 2) + abs(len(old) - len(wanted))
