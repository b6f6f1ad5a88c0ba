id: code/lowest-chairlift-seat
language: python
title: Lowest chairlift seat
difficulty: medium
patterns: [coding-binary-search]
question: >-
  The seats of a chairlift are numbered in increasing order round its loop, though some numbers are skipped. An
  inspector starts at any seat and notes each number once as the seats go by. So `seats` rises to the highest
  number, and then carries on rising from the lowest, unless she happened to start at the lowest. Return the
  lowest number. The list is too long to read every seat.
constraints:
  - '`1 <= len(seats) <= 1_000_000`'
  - The numbers are distinct integers from 0 to `10**9`.
signature: |-
  lowest_seat(seats: int[]) -> int
samples:
  - args: [[31, 38, 44, 6, 12, 25]]
    expected: 6
    explanation: The numbers rise to 44 and then start again from 6.
  - args: [[5, 9, 16]]
    expected: 5
    explanation: The inspector started at the lowest seat.
hidden:
  - {edge: single, args: [[7]], expected: 7}
  - {edge: boundary, args: [[9, 4]], expected: 4}
  - {edge: boundary, args: [[4, 9]], expected: 4}
  - {edge: order, args: [[2, 3, 5, 8, 13, 21]], expected: 2}
  - {edge: order, args: [[50, 10, 20, 30, 40]], expected: 10}
  - {edge: order, args: [[20, 30, 40, 50, 10]], expected: 10}
  - {edge: typical, args: [[14, 17, 3, 8, 11]], expected: 3}
  - {edge: typical, args: [[22, 26, 29, 33, 37, 41, 15, 18]], expected: 15}
  - {edge: negatives, args: [[2, 0, 1]], expected: 0}
  - {edge: boundary, args: [[999999999, 1000000000, 999999998]], expected: 999999998}
reference: |-
  def lowest_seat(seats: list[int]) -> int:
      low, high = 0, len(seats) - 1
      while low < high:
          middle = (low + high) // 2
          if seats[middle] > seats[high]:
              low = middle + 1
          else:
              high = middle
      return seats[low]
references:
  java: |-
    class Solution {
        public int lowestSeat(int[] seats) {
            int low = 0, high = seats.length - 1;
            while (low < high) {
                int middle = low + (high - low) / 2;
                if (seats[middle] > seats[high]) low = middle + 1;
                else high = middle;
            }
            return seats[low];
        }
    }
  javascript: |-
    function lowestSeat(seats) {
      let low = 0, high = seats.length - 1;
      while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (seats[middle] > seats[high]) low = middle + 1;
        else high = middle;
      }
      return seats[low];
    }
  typescript: |-
    function lowestSeat(seats: number[]): number {
      let low = 0, high = seats.length - 1;
      while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (seats[middle] > seats[high]) low = middle + 1;
        else high = middle;
      }
      return seats[low];
    }
  cpp: |-
    class Solution {
    public:
        int lowestSeat(vector<int>& seats) {
            int low = 0, high = (int) seats.size() - 1;
            while (low < high) {
                int middle = low + (high - low) / 2;
                if (seats[middle] > seats[high]) low = middle + 1;
                else high = middle;
            }
            return seats[low];
        }
    };
target:
  time: O(log n)
  space: O(1)
  growth: sublinear
  large: 100000
inputs: |-
  def random_args(rng):
      numbers = sorted(rng.sample(range(40), rng.randint(1, 12)))
      start = rng.randrange(len(numbers))
      return [numbers[start:] + numbers[:start]]


  def scaled(n, rng):
      numbers = list(range(5, 5 + 2 * n, 2))
      return [numbers[n // 3 :] + numbers[: n // 3]]
answer: >-
  Binary search for the place where the numbers drop. Compare the middle seat with the one at the right end of
  the range. If the middle is greater, the drop lies to its right, so move the low end past it. Otherwise the
  lowest is the middle or to its left, so move the high end to the middle. The one seat left is the lowest. This
  takes O(log n) time and O(1) space.
key_points:
  - text: A binary search halves the range at each step.
    also:
      - Bisect for the pivot.
      - Look at the middle and discard one side.
  - text: Comparing the middle with an end shows which side holds the drop.
    also:
      - If mid is greater than right, go right.
      - See which half is out of order.
  - text: The middle is kept when it could be the lowest.
    also:
      - Set high to mid, not mid - 1.
      - Remember the middle as a candidate before going left.
misconceptions:
  - claim: Binary search needs a list that is sorted from end to end.
    correction: It needs only a test that tells which half holds the answer.
mistakes:
  - Moving the high end past the middle can discard the lowest seat.
  - Comparing with the left end goes wrong on a range that is already in order.
hints:
  - The list is two rising runs. How do the numbers in one compare with those in the other?
  - One comparison can tell you which run the middle seat is in.
  - There may be no drop at all, and the middle seat may itself be the lowest.
  - If the middle is greater than the last seat in the range, where must the drop be?
follow_ups:
  - question: Why compare the middle with the right end and not the left?
    answer: >-
      A middle greater than the left end fits both a range in order and one that drops later, so it does not
      show where the lowest is. A middle greater than the right end always puts the lowest to its right.
    key_points:
      - text: Comparing with the left end is ambiguous when the range may be in order.
        also:
          - It fails on an unrotated list.
          - The minimum could be on either side.
      - text: A middle above the right end always puts the lowest to its right.
        also:
          - The right end settles the side.
          - The drop must come between mid and high.
  - question: What if numbers could repeat?
    answer: >-
      When the middle equals the right end, the lowest could be on either side, so move the right end in by one.
      With many equal numbers the worst case is linear.
    key_points:
      - text: On a tie, the right end moves in by one.
        also:
          - Decrement high.
          - Drop just one of the equal seats.
      - text: The worst case becomes linear.
        also:
          - It degrades to O(n).
          - You may have to read every seat.
wrong:
  - why: It moves past the middle, which may be the lowest seat.
    code: |-
      def lowest_seat(seats: list[int]) -> int:
          low, high = 0, len(seats) - 1
          while low < high:
              middle = (low + high) // 2
              if seats[middle] > seats[high]:
                  low = middle + 1
              else:
                  high = middle - 1
          return seats[low]
  - why: It compares with the left end, and so leaves a range that is in order the wrong way.
    code: |-
      def lowest_seat(seats: list[int]) -> int:
          low, high = 0, len(seats) - 1
          while low < high:
              middle = (low + high) // 2
              if seats[middle] >= seats[low]:
                  low = middle + 1
              else:
                  high = middle
          return seats[low]
  - why: It reads every seat, which is linear.
    code: |-
      def lowest_seat(seats: list[int]) -> int:
          return min(seats)
