id: code/lamps-at-the-deli-counter
language: python
title: Lamps at the deli counter
difficulty: easy
patterns: [coding-bits, coding-dynamic-programming]
question: >-
  A deli shows the ticket being served in binary, on a row of lamps: a lit lamp is a 1 and a dark lamp is a 0.
  Today it serves tickets 0 to `last`, both included. Return a list whose item at index `i` is the number of lamps
  that are lit for ticket `i`. Aim for constant work for each ticket.
constraints:
  - '`0 <= last <= 100_000`'
banned_libraries:
  python: [builtins.bin]
  java: [bitCount, toBinaryString]
  cpp: [popcount, __builtin_popcount, __builtin_popcountl, __builtin_popcountll, bitset]
signature: |-
  lamps_lit(last: int) -> int[]
samples:
  - args: [3]
    expected: [0, 1, 1, 2]
    explanation: The tickets show as 0, 1, 10 and 11.
  - args: [6]
    expected: [0, 1, 1, 2, 1, 2, 2]
    explanation: Tickets 4, 5 and 6 show as 100, 101 and 110.
hidden:
  - edge: empty
    args: [0]
    expected: [0]
  - edge: single
    args: [1]
    expected: [0, 1]
  - edge: boundary
    args: [4]
    expected: [0, 1, 1, 2, 1]
  - edge: boundary
    args: [7]
    expected: [0, 1, 1, 2, 1, 2, 2, 3]
  - edge: boundary
    args: [8]
    expected: [0, 1, 1, 2, 1, 2, 2, 3, 1]
  - edge: typical
    args: [13]
    expected: [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3]
  - edge: typical
    args: [20]
    expected: [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 1, 2, 2, 3, 2]
  - edge: boundary
    args: [32]
    expected: [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, 1, 2, 2, 3, 2, 3, 3, 4, 2, 3, 3, 4, 3, 4, 4, 5, 1]
reference: |-
  def lamps_lit(last: int) -> list[int]:
      lit = [0] * (last + 1)
      for ticket in range(1, last + 1):
          lit[ticket] = lit[ticket >> 1] + (ticket & 1)
      return lit
references:
  java: |-
    class Solution {
        public int[] lampsLit(int last) {
            int[] lit = new int[last + 1];
            for (int ticket = 1; ticket <= last; ticket++) {
                lit[ticket] = lit[ticket >> 1] + (ticket & 1);
            }
            return lit;
        }
    }
  javascript: |-
    function lampsLit(last) {
      const lit = new Array(last + 1).fill(0);
      for (let ticket = 1; ticket <= last; ticket++) {
        lit[ticket] = lit[ticket >> 1] + (ticket & 1);
      }
      return lit;
    }
  typescript: |-
    function lampsLit(last: number): number[] {
      const lit = new Array<number>(last + 1).fill(0);
      for (let ticket = 1; ticket <= last; ticket++) {
        lit[ticket] = lit[ticket >> 1] + (ticket & 1);
      }
      return lit;
    }
  cpp: |-
    class Solution {
    public:
        vector<int> lampsLit(int last) {
            vector<int> lit(last + 1);
            for (int ticket = 1; ticket <= last; ticket++) {
                lit[ticket] = lit[ticket >> 1] + (ticket & 1);
            }
            return lit;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [rng.randint(0, 70)]


  def scaled(n, rng):
      return [n]
answer: >-
  Fill the list from 0 upwards, reusing earlier counts. Shifting a ticket right drops its last bit and gives a
  smaller ticket, whose count is known. The ticket's count is that count plus the dropped bit. This takes O(n)
  time, and O(n) space for the result.
key_points:
  - text: Each count is built from the count of a smaller number.
    also:
      - Use dynamic programming over the earlier results.
      - Reuse the answers already in the list.
  - text: A count is that of half the number, plus the last bit.
    also:
      - Look up i shifted right, and add one if i is odd.
      - Drop the lowest bit and add it back on.
other_approaches:
  - answer: >-
      Fill the list from 0 upwards. Removing one set bit from a ticket, the lowest or the highest, gives a smaller
      ticket whose count is known. Add one to that count. This takes O(n) time.
    key_points:
      - text: Each count is built from the count of a smaller number.
        also:
          - Use dynamic programming over the earlier results.
          - Reuse the answers already in the list.
      - text: A count is one more than that of the number with a set bit removed.
        also:
          - Look up i and i minus one, then add one.
          - Subtract the largest power of two and add one.
misconceptions:
  - claim: A higher ticket always lights at least as many lamps.
    correction: 'The count falls at each power of two: 7 lights three lamps and 8 lights one.'
mistakes:
  - Leaving out the last ticket.
  - Forgetting that + binds more tightly than &.
hints:
  - Does a ticket's pattern contain the pattern of an earlier ticket?
  - Fill the list in order, so that smaller tickets are ready when you need them.
  - The list has one item more than `last`, even when `last` is 0.
  - Compare the lamps of a ticket with those of half that ticket, rounded down.
follow_ups:
  - question: Why is this faster than counting each ticket's lamps separately?
    answer: >-
      Counting one ticket's bits takes logarithmic time, which makes O(n log n) in all. Reusing an earlier count
      takes one lookup for each ticket.
    key_points:
      - text: Counting each ticket separately takes O(n log n) in all.
        also:
          - Every number costs log n steps.
          - You would loop over all the bits of each one.
      - text: Reusing an earlier count takes constant time.
        also:
          - It is one lookup each.
          - Each entry is O(1) from the table.
  - question: What if you needed only the total over all tickets, and `last` were a billion?
    answer: >-
      Treat each lamp separately. It is dark and lit in runs of equal length, so count the whole cycles and add
      the lit part of the last one. That takes O(log n) time.
    key_points:
      - text: Each bit position is counted separately.
        also:
          - Go lamp by lamp.
          - Add up the contribution of each bit.
      - text: A bit repeats in a fixed cycle, so arithmetic gives its count.
        also:
          - Count full periods plus the remainder.
          - It is on for half of each block.
wrong:
  - why: It stops before the last ticket.
    code: |-
      def lamps_lit(last: int) -> list[int]:
          lit = [0] * (last + 1)
          for ticket in range(1, last):
              lit[ticket] = lit[ticket >> 1] + (ticket & 1)
          return lit
  - why: It leaves out the brackets, so the whole sum is cut to one bit.
    code: |-
      def lamps_lit(last: int) -> list[int]:
          lit = [0] * (last + 1)
          for ticket in range(1, last + 1):
              lit[ticket] = lit[ticket >> 1] + ticket & 1
          return lit
