id: code/pile-of-milk-crates
language: python
title: Pile of milk crates
difficulty: medium
patterns: [coding-stacks, coding-design]
question: >-
  A dairy keeps crates in one pile, and each crate has a use-by day. Write a class `CratePile`, which starts
  empty. `put(day)` adds a crate on top. `take()` removes the top crate and returns its day. `top()` returns the
  top crate's day without removing it. `earliest()` returns the lowest day of any crate now in the pile. On an
  empty pile, `take`, `top` and `earliest` return -1 and change nothing. Aim for constant time for each call.
constraints:
  - '`0 <= day <= 10**9`'
  - Several crates may have the same day.
  - At most 200,000 calls.
signature: |-
  CratePile()
  put(day: int)
  take() -> int
  top() -> int
  earliest() -> int
samples:
  - args: [[CratePile, put, put, put, earliest, take, take, earliest], [[], [14], [9], [20], [], [], [], []]]
    expected: [null, null, null, null, 9, 20, 9, 14]
    explanation: The earliest day is 9 until that crate is taken, which leaves only 14.
  - args: [[CratePile, take, put, top, earliest], [[], [], [6], [], []]]
    expected: [null, -1, null, 6, 6]
    explanation: There is nothing to take at first. Looking at the top crate leaves it in the pile.
hidden:
  - {edge: empty, args: [[CratePile, top, earliest, take], [[], [], [], []]], expected: [null, -1, -1, -1]}
  - edge: single
    args: [[CratePile, put, take, earliest, top], [[], [3], [], [], []]]
    expected: [null, null, 3, -1, -1]
  - edge: duplicates
    args: [[CratePile, put, put, put, take, earliest, take, earliest], [[], [7], [2], [2], [], [], [], []]]
    expected: [null, null, null, null, 2, 2, 2, 7]
  - edge: order
    args: [[CratePile, put, put, put, top, earliest, take, earliest], [[], [1], [4], [8], [], [], [], []]]
    expected: [null, null, null, null, 8, 1, 8, 1]
  - edge: order
    args: [[CratePile, put, put, put, earliest, take, earliest, take, earliest], [[], [9], [6], [3], [], [], [], [], []]]
    expected: [null, null, null, null, 3, 3, 6, 6, 9]
  - edge: typical
    args: [[CratePile, put, take, put, earliest, put, earliest, top], [[], [2], [], [10], [], [12], [], []]]
    expected: [null, null, 2, null, 10, null, 10, 12]
  - edge: negatives
    args: [[CratePile, put, put, earliest, take, top], [[], [0], [5], [], [], []]]
    expected: [null, null, null, 0, 5, 0]
  - edge: boundary
    args: [[CratePile, put, earliest, put, take, earliest], [[], [1000000000], [], [0], [], []]]
    expected: [null, null, 1000000000, null, 0, 1000000000]
  - edge: ties
    args: [[CratePile, put, put, put, take, earliest], [[], [500], [800], [500], [], []]]
    expected: [null, null, null, null, 500, 500]
reference: |-
  class CratePile:
      def __init__(self) -> None:
          self.days: list[int] = []
          self.lowest: list[int] = []

      def put(self, day: int) -> None:
          self.days.append(day)
          self.lowest.append(min(day, self.lowest[-1]) if self.lowest else day)

      def take(self) -> int:
          if not self.days:
              return -1
          self.lowest.pop()
          return self.days.pop()

      def top(self) -> int:
          return self.days[-1] if self.days else -1

      def earliest(self) -> int:
          return self.lowest[-1] if self.lowest else -1
references:
  java: |-
    class CratePile {
        private final Deque<Integer> days = new ArrayDeque<>();
        private final Deque<Integer> lowest = new ArrayDeque<>();

        public void put(int day) {
            days.push(day);
            lowest.push(lowest.isEmpty() ? day : Math.min(day, lowest.peek()));
        }

        public int take() {
            if (days.isEmpty()) return -1;
            lowest.pop();
            return days.pop();
        }

        public int top() {
            return days.isEmpty() ? -1 : days.peek();
        }

        public int earliest() {
            return lowest.isEmpty() ? -1 : lowest.peek();
        }
    }
  javascript: |-
    class CratePile {
      days = [];
      lowest = [];

      put(day) {
        this.days.push(day);
        this.lowest.push(Math.min(day, this.lowest.at(-1) ?? day));
      }

      take() {
        this.lowest.pop();
        return this.days.pop() ?? -1;
      }

      top() {
        return this.days.at(-1) ?? -1;
      }

      earliest() {
        return this.lowest.at(-1) ?? -1;
      }
    }
  typescript: |-
    class CratePile {
      private days: number[] = [];
      private lowest: number[] = [];

      put(day: number): void {
        this.days.push(day);
        this.lowest.push(Math.min(day, this.lowest.at(-1) ?? day));
      }

      take(): number {
        this.lowest.pop();
        return this.days.pop() ?? -1;
      }

      top(): number {
        return this.days.at(-1) ?? -1;
      }

      earliest(): number {
        return this.lowest.at(-1) ?? -1;
      }
    }
  cpp: |-
    class CratePile {
        vector<int> days, lowest;

    public:
        void put(int day) {
            days.push_back(day);
            lowest.push_back(lowest.empty() ? day : min(day, lowest.back()));
        }

        int take() {
            if (days.empty()) return -1;
            int day = days.back();
            days.pop_back();
            lowest.pop_back();
            return day;
        }

        int top() {
            return days.empty() ? -1 : days.back();
        }

        int earliest() {
            return lowest.empty() ? -1 : lowest.back();
        }
    };
target:
  time: O(1) for each call
  space: O(n)
  growth: linear
  large: 50000
inputs: |-
  def random_args(rng):
      names = rng.choices(["put", "take", "top", "earliest"], [4, 3, 1, 3], k=rng.randint(0, 18))
      return [["CratePile", *names], [[], *([rng.randint(0, 6)] if name == "put" else [] for name in names)]]


  def scaled(n, rng):
      # 4n calls, so that a scan outweighs the cost of a call. The earliest crate is always the next one taken.
      crates, rounds = 2 * n, n
      names = ["CratePile"] + ["put"] * crates + ["take", "earliest"] * rounds
      return [names, [[]] + [[day] for day in range(crates, 0, -1)] + [[]] * (2 * rounds)]
answer: >-
  Keep a stack of the days, and beside each day the lowest day at or below it. Putting a crate stores the
  smaller of its own day and the previous lowest. Taking a crate pops both, which uncovers the lowest day of
  those that remain. Every call reads or changes only the top, so it takes O(1) time, with O(n) space.
key_points:
  - text: Each crate is stored with the lowest day at or below it.
    also:
      - Keep a second stack of minimums.
      - Push pairs of the value and the minimum so far.
  - text: A new entry's lowest is the smaller of its day and the previous lowest.
    also:
      - Push min(value, current min).
      - Compare the new crate with the minimum on top.
  - text: Popping uncovers the previous lowest day.
    also:
      - Pop both stacks together.
      - The earlier minimum is back on top after a removal.
other_approaches:
  - answer: >-
      Keep a stack of all the days and a second stack of record lows. Push a day on to the second only if it is
      no greater than that stack's top, and pop it when an equal day is taken. Its top is always the earliest
      day. Each call takes O(1) time, with O(n) space.
    key_points:
      - text: A second stack takes a day only if it is no greater than the current lowest.
        also:
          - Push to the min stack on less than or equal.
          - Record only new or equal lows.
      - text: The second stack is popped when the crate taken equals its top.
        also:
          - Pop the min stack if the values match.
          - Drop a low when its crate leaves.
misconceptions:
  - claim: One variable that holds the lowest day is enough.
    correction: Once that crate is taken, the next lowest could only be found by a scan.
mistakes:
  - Recording a lowest day only once when two crates share it.
  - Keeping the old lowest day after the pile has been emptied.
hints:
  - While a crate is in the pile, can the crates below it change?
  - Think of what you could note down as each crate goes on.
  - Two crates may share the earliest day, and the pile may be emptied and used again.
  - For each height of the pile, remember what `earliest` would return.
follow_ups:
  - question: Why does the lowest day stored with a crate never go out of date?
    answer: >-
      It depends only on that crate and those below it. A pile changes only at the top, so none of those can
      leave while the crate is still there.
    key_points:
      - text: It depends only on that crate and those below.
        also:
          - It is a prefix minimum.
          - Later crates play no part in it.
      - text: The crates below cannot change until it is taken.
        also:
          - A stack is last in, first out.
          - Only the top is ever removed.
  - question: What if crates were taken oldest first, as from a queue?
    answer: >-
      Keep a deque of candidate days in increasing order. A new day removes the greater ones from the back, and
      the front is dropped when its crate leaves. The front is the earliest day, in amortised constant time.
    key_points:
      - text: A deque keeps the candidates in increasing order.
        also:
          - Use a monotonic queue.
          - Pop larger days from the back when adding.
      - text: The front is the lowest, and goes when its crate leaves.
        also:
          - Read the minimum at the head.
          - Drop the first candidate if it is the one dequeued.
wrong:
  - why: It records a lowest day only once, although two crates may share it.
    code: |-
      class CratePile:
          def __init__(self) -> None:
              self.days, self.lows = [], []

          def put(self, day: int) -> None:
              self.days.append(day)
              if not self.lows or day < self.lows[-1]:
                  self.lows.append(day)

          def take(self) -> int:
              if self.lows and self.lows[-1] == self.top():
                  self.lows.pop()
              return self.days.pop() if self.days else -1

          def top(self) -> int:
              return self.days[-1] if self.days else -1

          def earliest(self) -> int:
              return self.lows[-1] if self.lows else -1
  - why: It scans the whole pile for the earliest day.
    code: |-
      class CratePile:
          def __init__(self) -> None:
              self.days = []

          def put(self, day: int) -> None:
              self.days.append(day)

          def take(self) -> int:
              return self.days.pop() if self.days else -1

          def top(self) -> int:
              return self.days[-1] if self.days else -1

          def earliest(self) -> int:
              return min(self.days, default=-1)
