id: code/door-buzzer
language: python
title: The door buzzer
difficulty: easy
patterns: [coding-design, coding-sliding-window]
question: >-
  Write a class `Buzzer(limit, window)` that stops a door buzzer ringing too often. `allow(time)` handles
  a press. It accepts the press and returns true if fewer than `limit` earlier presses were accepted at
  times greater than `time - window`. Otherwise it returns false. Refused presses never count towards the
  limit. Times never decrease, but may repeat. Aim for amortised constant time for each call.
constraints:
  - '`0 <= limit <= 100_000`'
  - '`1 <= window <= 1_000_000`'
  - '`0 <= time <= 1_000_000_000`'
  - At most 100,000 calls.
signature: |-
  Buzzer(limit: int, window: int)
  allow(time: int) -> bool
samples:
  - args: [[Buzzer, allow, allow, allow, allow], [[2, 10], [1], [4], [9], [11]]]
    expected: [null, true, true, false, true]
    explanation: At 9, two presses count. At 11, the press at 1 has just expired.
  - args: [[Buzzer, allow, allow], [[1, 5], [3], [3]]]
    expected: [null, true, false]
    explanation: Presses at the same time count separately.
hidden:
  - edge: empty
    args: [[Buzzer], [[1, 1]]]
    expected: [null]
  - edge: single
    args: [[Buzzer, allow], [[1, 5], [0]]]
    expected: [null, true]
  - edge: boundary
    args: [[Buzzer, allow, allow], [[0, 5], [1], [20]]]
    expected: [null, false, false]
  - edge: boundary
    args: [[Buzzer, allow, allow, allow, allow, allow], [[1, 5], [0], [4], [5], [9], [10]]]
    expected: [null, true, false, true, false, true]
  - edge: duplicates
    args: [[Buzzer, allow, allow, allow, allow, allow, allow], [[3, 2], [7], [7], [7], [7], [9], [9]]]
    expected: [null, true, true, true, false, true, true]
  - edge: typical
    args: [[Buzzer, allow, allow, allow, allow, allow, allow], [[2, 10], [8], [9], [10], [11], [18], [19]]]
    expected: [null, true, true, false, false, true, true]
  - edge: order
    args: [[Buzzer, allow, allow, allow, allow, allow], [[2, 3], [1], [2], [100], [100], [100]]]
    expected: [null, true, true, true, true, false]
  - edge: typical
    args: [[Buzzer, allow, allow, allow, allow, allow, allow], [[1, 4], [1], [2], [3], [4], [5], [6]]]
    expected: [null, true, false, false, false, true, false]
reference: |-
  from collections import deque


  class Buzzer:
      def __init__(self, limit: int, window: int) -> None:
          self.limit = limit
          self.window = window
          self.accepted = deque()

      def allow(self, time: int) -> bool:
          while self.accepted and self.accepted[0] <= time - self.window:
              self.accepted.popleft()
          if len(self.accepted) >= self.limit:
              return False
          self.accepted.append(time)
          return True
references:
  java: |-
    class Buzzer {
        private final int limit, window;
        private final Deque<Integer> accepted = new ArrayDeque<>();

        public Buzzer(int limit, int window) {
            this.limit = limit;
            this.window = window;
        }

        public boolean allow(int time) {
            while (!accepted.isEmpty() && accepted.peekFirst() <= time - window) accepted.pollFirst();
            if (accepted.size() >= limit) return false;
            accepted.addLast(time);
            return true;
        }
    }
  javascript: |-
    class Buzzer {
      constructor(limit, window) {
        this.limit = limit;
        this.window = window;
        this.accepted = new Queue();
      }

      allow(time) {
        while (!this.accepted.isEmpty() && this.accepted.front() <= time - this.window) this.accepted.dequeue();
        if (this.accepted.size() >= this.limit) return false;
        this.accepted.enqueue(time);
        return true;
      }
    }
  typescript: |-
    class Buzzer {
      private limit: number;
      private window: number;
      private accepted: Queue<number>;

      constructor(limit: number, window: number) {
        this.limit = limit;
        this.window = window;
        this.accepted = new Queue();
      }

      allow(time: number): boolean {
        while (!this.accepted.isEmpty() && this.accepted.front()! <= time - this.window) this.accepted.dequeue();
        if (this.accepted.size() >= this.limit) return false;
        this.accepted.enqueue(time);
        return true;
      }
    }
  cpp: |-
    class Buzzer {
    public:
        Buzzer(int limit, int window) : limit(limit), window(window) {}

        bool allow(int time) {
            while (!accepted.empty() && accepted.front() <= time - window) accepted.pop();
            if (ssize(accepted) >= limit) return false;
            accepted.push(time);
            return true;
        }

    private:
        int limit, window;
        queue<int> accepted;
    };
target:
  time: O(1) amortised for each call
  space: O(limit)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      names, args = ["Buzzer"], [[rng.randint(0, 3), rng.randint(1, 6)]]
      time = 0
      for _ in range(rng.randint(0, 15)):
          time += rng.randint(0, 3)
          names.append("allow")
          args.append([time])
      return [names, args]


  def scaled(n, rng):
      names, args = ["Buzzer"], [[n // 2, n // 2]]
      for time in range(n):
          names.append("allow")
          args.append([time])
      return [names, args]
answer: >-
  Keep the times of accepted presses in a queue, oldest first. On each press, remove expired times from the
  front. If the queue then holds fewer than the limit, accept the press and append its time. Each time enters
  and leaves once, so a call takes amortised O(1) time, with O(limit) space.
key_points:
  - text: A queue holds the times of accepted presses.
    also:
      - Use a deque of timestamps.
      - Store the allowed presses in order.
  - text: Expired times are removed from the front.
    also:
      - Pop old timestamps.
      - Drop presses that have left the window.
  - text: A press is accepted if fewer than the limit remain.
    also:
      - Compare the size with the limit.
      - Refuse when the queue is full.
misconceptions:
  - claim: A counter that resets at the end of each window is enough.
    correction: A burst on both sides of a reset would let twice the limit through.
mistakes:
  - Recording refused presses.
  - Still counting a press that is exactly one window old.
hints:
  - Which past presses can still affect an answer?
  - Presses expire in the order they arrived.
  - A press exactly `window` old no longer counts, and `limit` may be 0.
  - Use a structure that grows at one end and shrinks at the other.
follow_ups:
  - question: Why is a call amortised constant time despite the loop?
    answer: Each time is added once and removed at most once. The total work over n calls is therefore linear.
    key_points:
      - text: Each time is removed at most once.
        also:
          - One push and one pop each.
          - An expired press is never seen again.
      - text: The total work over all calls is linear.
        also:
          - O(n) for n calls.
          - The cost averages out across the calls.
  - question: What if each visitor had a separate limit?
    answer: >-
      Keep a dictionary from each visitor to a queue. On a press, apply the same check to that visitor's queue
      alone.
    key_points:
      - text: A dictionary maps each visitor to a queue.
        also:
          - One deque for each user.
          - Store the times separately by person.
      - text: A press checks only that visitor's queue.
        also:
          - Run the same logic by key.
          - Expire and count just that person's presses.
wrong:
  - why: Counts a press that is exactly one window old.
    code: |-
      from collections import deque


      class Buzzer:
          def __init__(self, limit: int, window: int) -> None:
              self.limit = limit
              self.window = window
              self.accepted = deque()

          def allow(self, time: int) -> bool:
              while self.accepted and self.accepted[0] < time - self.window:
                  self.accepted.popleft()
              if len(self.accepted) >= self.limit:
                  return False
              self.accepted.append(time)
              return True
  - why: Counts refused presses.
    code: |-
      from collections import deque


      class Buzzer:
          def __init__(self, limit: int, window: int) -> None:
              self.limit = limit
              self.window = window
              self.accepted = deque()

          def allow(self, time: int) -> bool:
              while self.accepted and self.accepted[0] <= time - self.window:
                  self.accepted.popleft()
              self.accepted.append(time)
              return len(self.accepted) <= self.limit
