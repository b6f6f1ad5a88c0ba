id: code/hire-bikes
language: python
title: Hire bikes
difficulty: medium
patterns: [coding-heaps-greedy]
question: >-
  Each `[start, end]` in `bookings` takes one bike from minute `start` until minute `end`. A bike that comes back at
  some minute can go out again at that same minute. Bookings come in any order, and minutes before the shop's opening
  time are negative. Return the fewest bikes that can cover all the bookings, or 0 if there are none.
constraints:
  - "`0 <= len(bookings) <= 100_000`"
  - "`-10**9 <= start < end <= 10**9`"
signature: |-
  bikes_needed(bookings: int[][]) -> int
samples:
  - args: [[[0, 50], [10, 20], [25, 40]]]
    expected: 2
    explanation: One bike covers the long booking, and another covers both short ones.
  - args: [[[4, 8], [1, 4]]]
    expected: 1
    explanation: The bike comes back at minute 4 and goes straight out.
hidden:
  - {edge: empty, args: [[]], expected: 0}
  - {edge: single, args: [[[3, 9]]], expected: 1}
  - {edge: typical, args: [[[1, 5], [2, 7], [4, 9], [6, 10], [9, 12]]], expected: 3}
  - {edge: duplicates, args: [[[2, 6], [2, 6], [2, 6]]], expected: 3}
  - {edge: ties, args: [[[1, 3], [1, 3], [3, 5], [3, 5]]], expected: 2}
  - {edge: order, args: [[[10, 12], [5, 7], [0, 2]]], expected: 1}
  - {edge: order, args: [[[1, 10], [2, 9], [3, 8], [20, 21]]], expected: 3}
  - {edge: negatives, args: [[[-6, 0], [-2, 3], [0, 4]]], expected: 2}
  - {edge: boundary, args: [[[-1000000000, 1000000000], [0, 1]]], expected: 2}
reference: |-
  import heapq


  def bikes_needed(bookings: list[list[int]]) -> int:
      due_back = []
      for start, end in sorted(bookings):
          if due_back and due_back[0] <= start:
              heapq.heapreplace(due_back, end)
          else:
              heapq.heappush(due_back, end)
      return len(due_back)
references:
  java: |-
    class Solution {
        public int bikesNeeded(int[][] bookings) {
            Arrays.sort(bookings, Comparator.comparingInt(booking -> booking[0]));
            PriorityQueue<Integer> dueBack = new PriorityQueue<>();
            for (int[] booking : bookings) {
                if (!dueBack.isEmpty() && dueBack.peek() <= booking[0]) dueBack.poll();
                dueBack.add(booking[1]);
            }
            return dueBack.size();
        }
    }
  javascript: |-
    function bikesNeeded(bookings) {
      bookings.sort((a, b) => a[0] - b[0]);
      const dueBack = new PriorityQueue((a, b) => a - b);
      for (const [start, end] of bookings) {
        if (!dueBack.isEmpty() && dueBack.front() <= start) dueBack.dequeue();
        dueBack.enqueue(end);
      }
      return dueBack.size();
    }
  typescript: |-
    function bikesNeeded(bookings: number[][]): number {
      bookings.sort((a, b) => a[0] - b[0]);
      const dueBack = new PriorityQueue<number>((a, b) => a - b);
      for (const [start, end] of bookings) {
        if (!dueBack.isEmpty() && dueBack.front()! <= start) dueBack.dequeue();
        dueBack.enqueue(end);
      }
      return dueBack.size();
    }
  cpp: |-
    class Solution {
    public:
        int bikesNeeded(vector<vector<int>>& bookings) {
            sort(bookings.begin(), bookings.end());
            priority_queue<int, vector<int>, greater<>> dueBack;
            for (const auto& booking : bookings) {
                if (!dueBack.empty() && dueBack.top() <= booking[0]) dueBack.pop();
                dueBack.push(booking[1]);
            }
            return dueBack.size();
        }
    };
target:
  time: O(n log n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      starts = [rng.randint(-4, 16) for _ in range(rng.randint(0, 8))]
      return [[[start, start + rng.randint(1, 6)] for start in starts]]


  def scaled(n, rng):
      spans = [[i, n + i] for i in range(n)]
      rng.shuffle(spans)
      return [spans]
answer: >-
  Sort the bookings by start, and keep a min-heap of the bikes' return times. For each booking, reuse the bike that is
  due back first if it is free by then, and otherwise add a bike. The heap's final size is the answer. This takes O(n
  log n) time and O(n) space.
key_points:
  - text: The bookings are handled in order of start time.
    also:
      - Sort by start.
      - Go through the hires from earliest to latest.
  - text: A min-heap holds the bikes' return times.
    also:
      - Heap of end times.
      - Use a priority queue to see which bike is back soonest.
  - text: A bike is added only when none is free.
    also:
      - Reuse if the earliest end has passed.
      - Take another bike only if they are all still out.
other_approaches:
  - answer: >-
      Sort all the starts and ends, with ends first on a tie. Sweep through them, adding one at a start and subtracting
      one at an end. The highest count is the answer. This takes O(n log n) time.
    key_points:
      - text: Starts and ends are handled in time order.
        also:
          - Sweep sorted events.
          - Sort the times when bikes leave and return.
      - text: The answer is the highest number of bookings active at once.
        also:
          - Track the peak count.
          - Count up at starts and down at ends, and keep the maximum.
misconceptions:
  - claim: The answer is the largest number of bookings that overlap any one booking.
    correction: Bookings that overlap a long one may not overlap each other, so they can share a bike.
mistakes:
  - Treating a return and a start at the same minute as a clash.
  - Comparing each booking with only the previous one.
hints:
  - At what moment does the shop need the most bikes?
  - Play the day through in time order.
  - A bike that returns at minute 4 can leave at minute 4.
  - When a booking starts, only the bike that is due back first matters.
follow_ups:
  - question: Why is it enough to check only the bike that is due back first?
    answer: >-
      If that bike is still out, every other bike is out too, so a new one is needed. If it is free, using it loses
      nothing, because later bookings start no earlier and can use any other free bike.
    key_points:
      - text: If the earliest bike is still out, all the bikes are out.
        also:
          - The others end even later.
          - When that one is not back, none is.
      - text: If the earliest bike is free, using it loses nothing.
        also:
          - Any free bike will do.
          - Bikes that are back are interchangeable.
  - question: What if there were only one bike, and you wanted to accept as many bookings as possible?
    answer: >-
      Sort the bookings by end time. Accept each one that starts no earlier than the end of the last one accepted.
      Finishing early leaves the most room for the rest.
    key_points:
      - text: The bookings are taken in order of end time.
        also:
          - Sort by end.
          - Prefer whichever finishes first.
      - text: A booking is accepted if it does not clash with the last one accepted.
        also:
          - Skip overlaps.
          - Take it when the bike is back in time.
wrong:
  - why: It will not reuse a bike at the minute it returns.
    code: |-
      import heapq


      def bikes_needed(bookings: list[list[int]]) -> int:
          due_back = []
          for start, end in sorted(bookings):
              if due_back and due_back[0] < start:
                  heapq.heapreplace(due_back, end)
              else:
                  heapq.heappush(due_back, end)
          return len(due_back)
  - why: It takes the bookings in the order given.
    code: |-
      import heapq


      def bikes_needed(bookings: list[list[int]]) -> int:
          due_back = []
          for start, end in bookings:
              if due_back and due_back[0] <= start:
                  heapq.heapreplace(due_back, end)
              else:
                  heapq.heappush(due_back, end)
          return len(due_back)
  - why: It recounts all the bookings at every start, which is quadratic.
    code: |-
      def bikes_needed(bookings: list[list[int]]) -> int:
          return max((sum(a <= start < b for a, b in bookings) for start, _ in bookings), default=0)
