id: code/smudged-car-park-log
language: python
title: Smudged car park log
difficulty: medium
patterns: [coding-heaps-greedy, coding-stacks]
question: >-
  An attendant keeps a `log` of a car park, writing `I` when a car drives in, and `O` when one drives out. Rain has
  smudged some marks, which are shown as `?`. Each of those may have been a car in, a car out, or just a blot that
  stands for nothing. The car park was empty at the start and at the end, and no car can leave it while it is empty.
  Return whether the smudges can be read in some way that fits these facts. For an empty log, the answer is true.
constraints:
  - "`0 <= len(log) <= 100_000`"
  - "`log` holds only `I`, `O` and `?`."
signature: |-
  could_be_right(log: string) -> bool
samples:
  - args: ["II?O?"]
    expected: true
    explanation: Read the first smudge as a car out, and the second as nothing.
  - args: ["?OOI"]
    expected: false
    explanation: At most one car has come in by the time that two have left.
hidden:
  - edge: empty
    args: [""]
    expected: true
  - edge: single
    args: ["?"]
    expected: true
  - edge: single
    args: ["I"]
    expected: false
  - edge: single
    args: ["O"]
    expected: false
  - edge: typical
    args: ["IOIIOO"]
    expected: true
  - edge: typical
    args: ["?I?OOO"]
    expected: true
  - edge: typical
    args: ["I?O"]
    expected: true
  - edge: order
    args: ["OI"]
    expected: false
  - edge: order
    args: ["??I"]
    expected: false
  - edge: order
    args: ["I??II?"]
    expected: false
  - edge: order
    args: ["IOO?"]
    expected: false
  - edge: duplicates
    args: ["?????"]
    expected: true
  - edge: boundary
    args: ["III???"]
    expected: true
  - edge: no-answer
    args: ["III??"]
    expected: false
  - edge: boundary
    args: ["??OOI?"]
    expected: true
reference: |-
  def could_be_right(log: str) -> bool:
      fewest = most = 0
      for mark in log:
          fewest += 1 if mark == "I" else -1
          most += -1 if mark == "O" else 1
          if most < 0:
              return False
          fewest = max(fewest, 0)
      return fewest == 0
references:
  java: |-
    class Solution {
        public boolean couldBeRight(String log) {
            int fewest = 0, most = 0;
            for (char mark : log.toCharArray()) {
                fewest += mark == 'I' ? 1 : -1;
                most += mark == 'O' ? -1 : 1;
                if (most < 0) return false;
                fewest = Math.max(fewest, 0);
            }
            return fewest == 0;
        }
    }
  javascript: |-
    function couldBeRight(log) {
      let fewest = 0;
      let most = 0;
      for (const mark of log) {
        fewest += mark === "I" ? 1 : -1;
        most += mark === "O" ? -1 : 1;
        if (most < 0) return false;
        fewest = Math.max(fewest, 0);
      }
      return fewest === 0;
    }
  typescript: |-
    function couldBeRight(log: string): boolean {
      let fewest = 0;
      let most = 0;
      for (const mark of log) {
        fewest += mark === "I" ? 1 : -1;
        most += mark === "O" ? -1 : 1;
        if (most < 0) return false;
        fewest = Math.max(fewest, 0);
      }
      return fewest === 0;
    }
  cpp: |-
    class Solution {
    public:
        bool couldBeRight(const string& log) {
            int fewest = 0, most = 0;
            for (char mark : log) {
                fewest += mark == 'I' ? 1 : -1;
                most += mark == 'O' ? -1 : 1;
                if (most < 0) return false;
                fewest = max(fewest, 0);
            }
            return fewest == 0;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("IO?", k=rng.randint(0, 10)))]


  def scaled(n, rng):
      # Many readings stay open until the last car, which never leaves.
      return ["I" * (n // 4) + "?" * (n // 2) + "O" * (n // 4) + "I"]
answer: >-
  Track the fewest and the most cars that could be inside. A car in raises both, a car out lowers both, and a smudge
  lowers the fewest and raises the most. If the most goes negative, return false, and never let the fewest fall below
  zero. The log can be right if the fewest is zero at the end. This takes O(n) time and O(1) space.
key_points:
  - text: Track the fewest and the most cars that could be inside.
    also:
      - Keep a low and a high count.
      - Hold the range of possible balances.
  - text: A smudge lowers the fewest and raises the most.
    also:
      - A wildcard widens the range both ways.
      - On a question mark, decrement low and increment high.
  - text: The most must never go negative, and the fewest must end at zero.
    also:
      - Fail if high drops below zero, and check that low is 0 at the end.
      - The range must stay possible and finally include zero.
other_approaches:
  - answer: >-
      Keep two stacks of positions, one for cars in and one for smudges. Match each car out with a car in if there is
      one, and otherwise with a smudge. At the end, each car still inside needs a smudge later than it. This takes
      O(n) time and O(n) space.
    key_points:
      - text: Two stacks hold the positions of cars in and of smudges.
        also:
          - One stack for opens and one for wildcards.
          - Push the indices on separate stacks.
      - text: A car out uses a car in first, and otherwise a smudge.
        also:
          - Pop an open before a wildcard.
          - Spend a smudge only when no real entry is left.
      - text: Each car left inside needs a later smudge.
        also:
          - Match leftovers by index.
          - The wildcard must come after the open.
misconceptions:
  - claim: It is enough that the smudges can make up the difference between cars in and cars out.
    correction: Order matters too. A smudge before a car came in cannot be that car leaving.
mistakes:
  - Letting the fewest go negative, so that an early smudge cancels a later arrival.
  - Trying all three readings of every smudge, which takes exponential time.
hints:
  - With no smudges, what one number would you track?
  - >-
    You need not decide on a smudge when you meet it. Think about all the counts that are still possible.
  - A smudge can only stand for the leaving of a car that came in before it.
  - The possible counts form an unbroken range, so follow its two ends.
follow_ups:
  - question: Why is the fewest held at zero, while a negative most ends the search?
    answer: >-
      A negative fewest comes only from some readings, which are impossible and can be dropped while the others go on.
      A negative most means that even reading every smudge as a car in leaves too few, so no reading works.
    key_points:
      - text: A negative fewest only rules out some readings.
        also:
          - Just discard those choices.
          - The smudge could be read as nothing instead.
      - text: A negative most means that no reading works.
        also:
          - Even the best case fails.
          - There are too many exits with every smudge as an entry.
  - question: What if a smudge had to be a car in or a car out, and could not be nothing?
    answer: >-
      The log must then have an even length, since every mark pairs with another. With that check the same range
      works, though the possible counts now go up in twos.
    key_points:
      - text: The length of the log must be even.
        also:
          - Reject an odd number of marks.
          - Check the parity first.
      - text: The same range of counts then decides it.
        also:
          - Still track low and high.
          - Keep the min and max, in steps of two.
wrong:
  - why: It lets the fewest go negative, so an early smudge cancels a later arrival.
    code: |-
      def could_be_right(log: str) -> bool:
          fewest = most = 0
          for mark in log:
              fewest += 1 if mark == "I" else -1
              most += -1 if mark == "O" else 1
              if most < 0:
                  return False
          return fewest <= 0
  - why: It only compares the totals.
    code: |-
      def could_be_right(log: str) -> bool:
          return abs(log.count("I") - log.count("O")) <= log.count("?")
  - why: It keeps every possible count, which takes quadratic time.
    code: |-
      def could_be_right(log: str) -> bool:
          counts = {0}
          for mark in log:
              steps = {"I": [1], "O": [-1], "?": [-1, 0, 1]}[mark]
              counts = {count + step for count in counts for step in steps if count + step >= 0}
          return 0 in counts
