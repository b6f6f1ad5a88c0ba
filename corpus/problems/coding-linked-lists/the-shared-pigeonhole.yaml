id: code/the-shared-pigeonhole
language: python
title: The shared pigeonhole
difficulty: hard
patterns: [coding-linked-lists, coding-two-pointers]
question: >-
  A porter has n pigeonholes, numbered 1 to n, and n + 1 letters. `holes` gives the pigeonhole for each letter.
  Exactly one pigeonhole gets more than one letter. It may get more than two, in which case some others get
  none. Return its number. Do not change the list, even for a moment, and use constant extra space. Aim for O(n)
  time.
constraints:
  - '`2 <= len(holes) <= 100_000`'
  - '`1 <= holes[i] <= len(holes) - 1`'
  - Exactly one number appears more than once.
signature: |-
  shared_hole(holes: int[]) -> int
samples:
  - args: [[4, 2, 5, 1, 4, 3]]
    expected: 4
    explanation: Pigeonhole 4 gets two letters, and the others get one each.
  - args: [[2, 4, 2, 2, 1]]
    expected: 2
    explanation: Pigeonhole 2 gets three letters, and pigeonhole 3 gets none.
hidden:
  - {edge: single, args: [[1, 1]], expected: 1}
  - {edge: boundary, args: [[2, 1, 2]], expected: 2}
  - {edge: boundary, args: [[1, 3, 2, 1]], expected: 1}
  - {edge: duplicates, args: [[4, 4, 4, 4, 4]], expected: 4}
  - {edge: duplicates, args: [[5, 1, 5, 2, 5, 6, 5]], expected: 5}
  - {edge: order, args: [[1, 2, 3, 4, 5, 5]], expected: 5}
  - {edge: order, args: [[6, 5, 4, 3, 3, 2, 1]], expected: 3}
  - {edge: cycles, args: [[1, 2, 3, 4, 5, 6, 2]], expected: 2}
  - {edge: cycles, args: [[3, 2, 1, 5, 4, 3]], expected: 3}
  - {edge: typical, args: [[7, 3, 8, 6, 1, 4, 2, 5, 6]], expected: 6}
reference: |-
  def shared_hole(holes: list[int]) -> int:
      slow, fast = holes[0], holes[holes[0]]
      while slow != fast:
          slow, fast = holes[slow], holes[holes[fast]]
      slow = 0
      while slow != fast:
          slow, fast = holes[slow], holes[fast]
      return slow
references:
  java: |-
    class Solution {
        public int sharedHole(int[] holes) {
            int slow = 0, fast = 0;
            do {
                slow = holes[slow];
                fast = holes[holes[fast]];
            } while (slow != fast);
            slow = 0;
            while (slow != fast) {
                slow = holes[slow];
                fast = holes[fast];
            }
            return slow;
        }
    }
  javascript: |-
    function sharedHole(holes) {
      let slow = 0, fast = 0;
      do {
        slow = holes[slow];
        fast = holes[holes[fast]];
      } while (slow !== fast);
      slow = 0;
      while (slow !== fast) {
        slow = holes[slow];
        fast = holes[fast];
      }
      return slow;
    }
  typescript: |-
    function sharedHole(holes: number[]): number {
      let slow = 0, fast = 0;
      do {
        slow = holes[slow];
        fast = holes[holes[fast]];
      } while (slow !== fast);
      slow = 0;
      while (slow !== fast) {
        slow = holes[slow];
        fast = holes[fast];
      }
      return slow;
    }
  cpp: |-
    class Solution {
    public:
        int sharedHole(vector<int>& holes) {
            int slow = 0, fast = 0;
            do {
                slow = holes[slow];
                fast = holes[holes[fast]];
            } while (slow != fast);
            slow = 0;
            while (slow != fast) {
                slow = holes[slow];
                fast = holes[fast];
            }
            return slow;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(1, 10)
      shared, *others = rng.sample(range(1, n + 1), n)
      holes = others[: rng.randint((n - 1) // 2, n - 1)]
      holes += [shared] * (n + 1 - len(holes))
      rng.shuffle(holes)
      return [holes]


  def scaled(n, rng):
      # The second copy comes last, and the walk from index 0 passes every index.
      return [[*range(1, n), 2 * n // 3]]
answer: >-
  Read the list as a linked list in which index i leads to index `holes[i]`. A walk from index 0 must enter a
  loop, and the loop's entrance is led to from two places, so it is the repeated number. Move a slow and a fast
  pointer until they meet. Then put one back at 0, and move both one step at a time until they meet at the
  entrance. This takes O(n) time and O(1) space.
key_points:
  - text: Each value is read as a link to an index, so the repeat is the entrance of a loop.
    also:
      - Treat the array as a linked list with a cycle.
      - Follow i to holes[i]; the duplicate is where the cycle starts.
  - text: A slow and a fast pointer meet inside the loop.
    also:
      - Use Floyd's tortoise and hare.
      - Move one by one step and the other by two until they are equal.
  - text: Restarting one pointer and moving both at one speed finds the entrance.
    also:
      - Reset one to the start and step together.
      - A second phase finds where the cycle begins.
other_approaches:
  - answer: >-
      Binary search on the pigeonhole numbers. Count the letters whose number is at most the middle one: if
      there are more than that many, the repeat is in the lower half, and otherwise in the upper. This takes O(n
      log n) time and O(1) space.
    key_points:
      - text: A binary search runs over the range of numbers.
        also:
          - Bisect on the value, not the index.
          - Halve the range from 1 to n.
      - text: Counting the values up to the middle shows which half holds the repeat.
        also:
          - If the count exceeds mid, go lower.
          - Use the pigeonhole principle on each half.
misconceptions:
  - claim: Taking the sum of 1 to n from the list's sum gives the repeated number.
    correction: That works only if it appears exactly twice and no number is missing.
mistakes:
  - Returning the place where the pointers first meet, which may be anywhere in the loop.
  - Sorting the list or marking it with signs changes it.
  - Keeping a set of the numbers seen takes linear space.
hints:
  - Every value is also a valid index. What happens if you keep following them?
  - Nothing leads to index 0. What shape is the path that starts there?
  - The number may appear many times, so sums and exclusive or will not reveal it.
  - Two indices lead to the place where the path joins its loop. Find it with pointers of different speeds.
follow_ups:
  - question: Why must the walk start at index 0?
    answer: >-
      No value is 0, so nothing leads there and it cannot be in a loop. The walk therefore joins its loop from
      outside, and the entrance is led to from two different indices, which makes it the repeated value.
    key_points:
      - text: Nothing leads to index 0, so it is outside any loop.
        also:
          - No value is zero.
          - The start cannot be part of the cycle.
      - text: The entrance is then led to from two indices.
        also:
          - Two links point at it.
          - One link comes from the tail and one from inside the loop.
  - question: What if you were allowed to change the list?
    answer: >-
      Use the list itself to mark the numbers seen. For each number, make the entry at that index negative. A
      number whose entry is already negative is the repeat.
    key_points:
      - text: The entry at each number's index is marked.
        also:
          - Negate holes[abs(x)].
          - Use the signs as a visited flag.
      - text: A number whose entry is already marked is the repeat.
        also:
          - Stop at an entry that is already negative.
          - The second visit to an index gives the answer.
wrong:
  - why: It uses the sum, which assumes that the number appears exactly twice.
    code: |-
      def shared_hole(holes: list[int]) -> int:
          return sum(holes) - sum(range(len(holes)))
  - why: It returns the place where the pointers first meet.
    code: |-
      def shared_hole(holes: list[int]) -> int:
          slow, fast = holes[0], holes[holes[0]]
          while slow != fast:
              slow, fast = holes[slow], holes[holes[fast]]
          return slow
  - why: It counts each number in the whole list, which takes quadratic time.
    code: |-
      def shared_hole(holes: list[int]) -> int:
          return next(hole for hole in holes if holes.count(hole) > 1)
