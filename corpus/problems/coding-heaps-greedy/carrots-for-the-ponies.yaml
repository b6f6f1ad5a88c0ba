id: code/carrots-for-the-ponies
language: python
title: Carrots for the ponies
difficulty: hard
patterns: [coding-heaps-greedy]
question: >-
  Ponies stand in a straight row of stalls, and the pony in stall `i` gave `rides[i]` rides today. Every pony gets a
  whole number of carrots, and at least one. A pony that gave more rides than a pony in the next stall, on either
  side, must get more carrots than that neighbour. Neighbours that gave the same number of rides need not get the
  same. Return the fewest carrots needed in all, or 0 if there are no ponies.
constraints:
  - "`0 <= len(rides) <= 100_000`"
  - "`0 <= rides[i] <= 100_000`"
  - The result may not fit in 32 bits.
signature: |-
  fewest_carrots(rides: int[]) -> long
samples:
  - args: [[4, 9, 6, 2]]
    expected: 7
    explanation: The ponies get 1, 3, 2 and 1 carrots.
  - args: [[3, 7, 7, 8]]
    expected: 6
    explanation: They get 1, 2, 1 and 2. The two that gave 7 rides need not get the same.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[5]]
    expected: 1
  - edge: duplicates
    args: [[4, 4, 4, 4]]
    expected: 4
  - edge: order
    args: [[1, 2, 3, 4, 5]]
    expected: 15
  - edge: order
    args: [[9, 7, 5, 3]]
    expected: 10
  - edge: typical
    args: [[1, 2, 3, 9, 4]]
    expected: 11
  - edge: typical
    args: [[2, 9, 7, 5, 3, 1]]
    expected: 16
  - edge: typical
    args: [[6, 3, 1, 4, 8, 2, 5]]
    expected: 14
  - edge: ties
    args: [[1, 5, 5, 5, 1]]
    expected: 7
  - edge: ties
    args: [[8, 6, 6, 2]]
    expected: 6
  - edge: boundary
    args: [[0, 100000, 0, 100000]]
    expected: 6
reference: |-
  def fewest_carrots(rides: list[int]) -> int:
      carrots = [1] * len(rides)
      for stall in range(1, len(rides)):
          if rides[stall] > rides[stall - 1]:
              carrots[stall] = carrots[stall - 1] + 1
      for stall in range(len(rides) - 2, -1, -1):
          if rides[stall] > rides[stall + 1]:
              carrots[stall] = max(carrots[stall], carrots[stall + 1] + 1)
      return sum(carrots)
references:
  java: |-
    class Solution {
        public long fewestCarrots(int[] rides) {
            int[] carrots = new int[rides.length];
            Arrays.fill(carrots, 1);
            for (int stall = 1; stall < rides.length; stall++) {
                if (rides[stall] > rides[stall - 1]) carrots[stall] = carrots[stall - 1] + 1;
            }
            for (int stall = rides.length - 2; stall >= 0; stall--) {
                if (rides[stall] > rides[stall + 1]) carrots[stall] = Math.max(carrots[stall], carrots[stall + 1] + 1);
            }
            long total = 0;
            for (int count : carrots) total += count;
            return total;
        }
    }
  javascript: |-
    function fewestCarrots(rides) {
      const carrots = new Array(rides.length).fill(1);
      for (let stall = 1; stall < rides.length; stall++) {
        if (rides[stall] > rides[stall - 1]) carrots[stall] = carrots[stall - 1] + 1;
      }
      for (let stall = rides.length - 2; stall >= 0; stall--) {
        if (rides[stall] > rides[stall + 1]) carrots[stall] = Math.max(carrots[stall], carrots[stall + 1] + 1);
      }
      return carrots.reduce((total, count) => total + count, 0);
    }
  typescript: |-
    function fewestCarrots(rides: number[]): number {
      const carrots: number[] = new Array(rides.length).fill(1);
      for (let stall = 1; stall < rides.length; stall++) {
        if (rides[stall] > rides[stall - 1]) carrots[stall] = carrots[stall - 1] + 1;
      }
      for (let stall = rides.length - 2; stall >= 0; stall--) {
        if (rides[stall] > rides[stall + 1]) carrots[stall] = Math.max(carrots[stall], carrots[stall + 1] + 1);
      }
      return carrots.reduce((total, count) => total + count, 0);
    }
  cpp: |-
    class Solution {
    public:
        long long fewestCarrots(vector<int>& rides) {
            int n = rides.size();
            vector<int> carrots(n, 1);
            for (int stall = 1; stall < n; stall++) {
                if (rides[stall] > rides[stall - 1]) carrots[stall] = carrots[stall - 1] + 1;
            }
            for (int stall = n - 2; stall >= 0; stall--) {
                if (rides[stall] > rides[stall + 1]) carrots[stall] = max(carrots[stall], carrots[stall + 1] + 1);
            }
            return accumulate(carrots.begin(), carrots.end(), 0LL);
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [rng.choices(range(7), k=rng.randint(0, 11))]


  def scaled(n, rng):
      # A rise, and then a long fall.
      return [[*range(n // 4), *range(n - n // 4, 0, -1)]]
answer: >-
  Give every pony one carrot. Going from left to right, give a pony that beat its left neighbour one more than that
  neighbour. Then go from right to left: a pony that beat its right neighbour gets the larger of what it has and one
  more than that neighbour. Add up the carrots. This takes O(n) time and O(n) space.
key_points:
  - text: A pass from the left gives each pony one more than a left neighbour that it beat.
    also:
      - Go forwards, adding one on each rise.
      - First satisfy the left neighbours.
  - text: A pass from the right does the same for right neighbours.
    also:
      - Then sweep backwards.
      - A second pass in reverse handles the falls.
  - text: Each pony keeps the larger of its two requirements.
    also:
      - Take the max of both passes.
      - Never lower what the first pass gave.
misconceptions:
  - claim: Neighbours that gave the same number of rides must get the same number of carrots.
    correction: No rule links them, so one may get a single carrot while the other gets many.
mistakes:
  - Overwriting the first pass instead of taking the larger amount.
  - Making only one pass, which fails on a long fall.
  - Adding up in 32 bits.
hints:
  - How would you do it if each pony only looked at its left neighbour?
  - The rule is really two rules, one for each side, and each can be met separately.
  - A pony at a peak may have a long slope on one side and a short one on the other.
  - Sweep once in each direction, and let each pony have enough for both.
follow_ups:
  - question: Why does the second pass not break the rule that the first pass met?
    answer: >-
      The second pass only raises amounts, so a raised pony still has more than a left neighbour that it beat. It
      raises a pony only if it beat its right neighbour, and that neighbour has no claim to more.
    key_points:
      - text: The second pass only ever raises an amount.
        also:
          - Taking the max never lowers anything.
          - The counts can only go up.
      - text: A pony is raised only when its right neighbour has no claim to more.
        also:
          - It happens only on a fall.
          - The one on its right gave fewer rides.
  - question: Could you do it in O(1) extra space?
    answer: >-
      Yes. Track the lengths of the current rising and falling runs, since each run needs 1, 2, 3 and so on. The peak
      between them takes its amount from the longer run, and equal neighbours reset both.
    key_points:
      - text: Track the lengths of the rising and falling runs.
        also:
          - Count the up and down slopes.
          - Sum each slope as a triangular number.
      - text: A peak takes its amount from the longer run.
        also:
          - The top gets the max of both sides.
          - Raise the peak only if the descent outgrows the climb.
wrong:
  - why: The second pass overwrites the first.
    code: |-
      def fewest_carrots(rides: list[int]) -> int:
          carrots = [1] * len(rides)
          for stall in range(1, len(rides)):
              if rides[stall] > rides[stall - 1]:
                  carrots[stall] = carrots[stall - 1] + 1
          for stall in range(len(rides) - 2, -1, -1):
              if rides[stall] > rides[stall + 1]:
                  carrots[stall] = carrots[stall + 1] + 1
          return sum(carrots)
  - why: Both passes go from the left, which fails on a long fall.
    code: |-
      def fewest_carrots(rides: list[int]) -> int:
          carrots = [1] * len(rides)
          for stall in range(1, len(rides)):
              if rides[stall] > rides[stall - 1]:
                  carrots[stall] = carrots[stall - 1] + 1
          for stall in range(len(rides) - 1):
              if rides[stall] > rides[stall + 1]:
                  carrots[stall] = max(carrots[stall], carrots[stall + 1] + 1)
          return sum(carrots)
  - why: It walks down both slopes from every pony, which takes quadratic time.
    code: |-
      def fewest_carrots(rides: list[int]) -> int:
          total = 0
          for stall in range(len(rides)):
              left = right = stall
              while left > 0 and rides[left - 1] < rides[left]:
                  left -= 1
              while right + 1 < len(rides) and rides[right + 1] < rides[right]:
                  right += 1
              total += 1 + max(stall - left, right - stall)
          return total
