id: code/lucky-bus-ticket
language: python
title: Lucky bus ticket
difficulty: easy
patterns: [coding-maths, coding-hashing]
question: >-
  Children on the school bus play a game with the number on a `ticket`. They square each of its decimal digits and
  add up the squares to get a new number, and then do the same to that, again and again. The ticket is lucky if
  its number is 1 or the game ever reaches 1. Return whether it is lucky.
constraints:
  - '`1 <= ticket <= 2**31 - 1`'
signature: |-
  is_lucky(ticket: int) -> bool
samples:
  - args: [23]
    expected: true
    explanation: The game goes from 23 to 13, then to 10, and then to 1.
  - args: [20]
    expected: false
    explanation: The game goes 20, 4, 16, 37, 58, 89, 145, 42 and back to 20, without reaching 1.
hidden:
  - edge: single
    args: [1]
    expected: true
  - edge: single
    args: [7]
    expected: true
  - edge: single
    args: [3]
    expected: false
  - edge: cycles
    args: [4]
    expected: false
  - edge: cycles
    args: [11]
    expected: false
  - edge: typical
    args: [68]
    expected: true
  - edge: typical
    args: [97]
    expected: true
  - edge: typical
    args: [99]
    expected: false
  - edge: duplicates
    args: [1111111]
    expected: true
  - edge: boundary
    args: [1000000000]
    expected: true
  - edge: boundary
    args: [2147483647]
    expected: false
reference: |-
  def is_lucky(ticket: int) -> bool:
      seen: set[int] = set()
      while ticket != 1 and ticket not in seen:
          seen.add(ticket)
          total = 0
          while ticket:
              ticket, digit = divmod(ticket, 10)
              total += digit * digit
          ticket = total
      return ticket == 1
references:
  java: |-
    class Solution {
        public boolean isLucky(int ticket) {
            Set<Integer> seen = new HashSet<>();
            while (ticket != 1 && seen.add(ticket)) {
                int total = 0;
                for (int rest = ticket; rest > 0; rest /= 10) {
                    int digit = rest % 10;
                    total += digit * digit;
                }
                ticket = total;
            }
            return ticket == 1;
        }
    }
  javascript: |-
    function isLucky(ticket) {
      const seen = new Set();
      while (ticket !== 1 && !seen.has(ticket)) {
        seen.add(ticket);
        let total = 0;
        for (let rest = ticket; rest > 0; rest = Math.floor(rest / 10)) {
          total += (rest % 10) ** 2;
        }
        ticket = total;
      }
      return ticket === 1;
    }
  typescript: |-
    function isLucky(ticket: number): boolean {
      const seen = new Set<number>();
      while (ticket !== 1 && !seen.has(ticket)) {
        seen.add(ticket);
        let total = 0;
        for (let rest = ticket; rest > 0; rest = Math.floor(rest / 10)) {
          total += (rest % 10) ** 2;
        }
        ticket = total;
      }
      return ticket === 1;
    }
  cpp: |-
    class Solution {
    public:
        bool isLucky(int ticket) {
            unordered_set<int> seen;
            while (ticket != 1 && seen.insert(ticket).second) {
                int total = 0;
                for (int rest = ticket; rest > 0; rest /= 10) {
                    int digit = rest % 10;
                    total += digit * digit;
                }
                ticket = total;
            }
            return ticket == 1;
        }
    };
target:
  time: O(log n)
  space: O(log n)
inputs: |-
  def random_args(rng):
      return [rng.randint(1, rng.choice([35, 1000, 2**31 - 1]))]
answer: >-
  Play the game, keeping each number in a hash set. Reaching 1 means that the ticket is lucky. Reaching a number
  that is already in the set means that the game is in a cycle, so it is not. The numbers soon fall to three
  digits, so this takes O(log n) time and at most O(log n) space.
key_points:
  - text: The number is replaced by the sum of its squared digits, repeatedly.
    also:
      - Simulate the process.
      - Keep computing the next value from the digits.
  - text: A set of earlier numbers detects a cycle.
    also:
      - Stop when a value repeats.
      - Remember what has been seen in a hash set.
other_approaches:
  - answer: >-
      Play the game with a slow value that takes one round at a time, and a fast one that takes two. Stop when the
      fast one reaches 1, which is lucky, or when they meet elsewhere, which is a cycle. This takes O(1) space.
    key_points:
      - text: The number is replaced by the sum of its squared digits, repeatedly.
        also:
          - Simulate the process.
          - Keep computing the next value from the digits.
      - text: A slow and a fast value detect a cycle.
        also:
          - Use Floyd's tortoise and hare.
          - Two pointers at different speeds meet in a loop.
misconceptions:
  - claim: An unlucky game always comes back to the ticket's own number.
    correction: It may join a cycle that does not include the start, as 3 does.
mistakes:
  - Looping for ever on an unlucky ticket.
  - Giving up at the first single digit, though 7 is lucky.
hints:
  - If the game never reaches 1, what else can it do?
  - Work out one round separately, and then decide when to stop playing.
  - A number with one digit can still grow, and may be lucky.
  - Once a number comes up for a second time, can anything new happen?
follow_ups:
  - question: Why can the numbers not grow for ever?
    answer: >-
      Each digit adds at most 81, so a large number always shrinks. The game stays among finitely many values, so
      it must reach 1 or repeat.
    key_points:
      - text: Each digit adds at most 81, so large numbers shrink.
        also:
          - Ten digits give at most 810.
          - The next value is bounded.
      - text: With finitely many values, one must repeat.
        also:
          - The pigeonhole principle forces a cycle.
          - It runs out of new numbers.
  - question: How would you do it in constant space?
    answer: >-
      Play two games from the same ticket, one taking one round at a time and the other two. They meet in any
      cycle, and the ticket is lucky if they meet at 1.
    key_points:
      - text: A slow and a fast value move at different speeds.
        also:
          - Use Floyd's tortoise and hare.
          - One takes a step while the other takes two.
      - text: The ticket is lucky if they meet at 1.
        also:
          - Meeting anywhere else means an unlucky cycle.
          - Check whether the fast one has reached one.
wrong:
  - why: It gives up at the first single digit.
    code: |-
      def is_lucky(ticket: int) -> bool:
          seen: set[int] = set()
          while ticket > 9:
              seen.add(ticket)
              total = 0
              while ticket:
                  ticket, digit = divmod(ticket, 10)
                  total += digit * digit
              ticket = total
          return ticket == 1
  - why: It adds the digits without squaring them.
    code: |-
      def is_lucky(ticket: int) -> bool:
          seen: set[int] = set()
          while ticket != 1 and ticket not in seen:
              seen.add(ticket)
              total = 0
              while ticket:
                  ticket, digit = divmod(ticket, 10)
                  total += digit
              ticket = total
          return ticket == 1
