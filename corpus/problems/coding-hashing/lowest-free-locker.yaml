id: code/lowest-free-locker
language: python
title: Lowest free locker
difficulty: hard
patterns: [coding-hashing]
question: >-
  Lockers are numbered 1, 2, 3 and so on without end. `taken` lists the lockers in use, in no particular order.
  It may hold repeats, and also zeros and negative numbers, which mean nothing. Return the lowest locker number
  that is not in the list. Aim for O(n) time and O(1) extra space. You may change the list.
constraints:
  - '`0 <= len(taken) <= 100_000`'
  - Each entry is an integer from `-10**9` to `10**9`.
signature: |-
  lowest_free(taken: int[]) -> int
samples:
  - args: [[5, 1, -3, 2]]
    expected: 3
    explanation: Lockers 1 and 2 are taken, and 3 is free.
  - args: [[2, 3, 1]]
    expected: 4
    explanation: The first three lockers are all taken.
hidden:
  - edge: empty
    args: [[]]
    expected: 1
  - edge: single
    args: [[1]]
    expected: 2
  - edge: single
    args: [[2]]
    expected: 1
  - edge: duplicates
    args: [[2, 2, 1, 1]]
    expected: 3
  - edge: negatives
    args: [[0, -1, -5]]
    expected: 1
  - edge: order
    args: [[3, 4, 2, 1]]
    expected: 5
  - edge: order
    args: [[2, 3, 4, 5, 1]]
    expected: 6
  - edge: boundary
    args: [[1000000000, 1, -1000000000]]
    expected: 2
  - edge: typical
    args: [[6, 3, 1, 9, 2, 5]]
    expected: 4
  - edge: typical
    args: [[8, 6, 7]]
    expected: 1
reference: |-
  def lowest_free(taken: list[int]) -> int:
      size = len(taken)
      for index in range(size):
          while 1 <= taken[index] <= size and taken[taken[index] - 1] != taken[index]:
              home = taken[index] - 1
              taken[index], taken[home] = taken[home], taken[index]
      for locker, entry in enumerate(taken, start=1):
          if entry != locker:
              return locker
      return size + 1
references:
  java: |-
    class Solution {
        public int lowestFree(int[] taken) {
            int size = taken.length;
            for (int i = 0; i < size; i++) {
                while (taken[i] >= 1 && taken[i] <= size && taken[taken[i] - 1] != taken[i]) {
                    int locker = taken[i];
                    taken[i] = taken[locker - 1];
                    taken[locker - 1] = locker;
                }
            }
            for (int i = 0; i < size; i++) {
                if (taken[i] != i + 1) return i + 1;
            }
            return size + 1;
        }
    }
  javascript: |-
    function lowestFree(taken) {
      const size = taken.length;
      for (let i = 0; i < size; i++) {
        while (taken[i] >= 1 && taken[i] <= size && taken[taken[i] - 1] !== taken[i]) {
          const locker = taken[i];
          taken[i] = taken[locker - 1];
          taken[locker - 1] = locker;
        }
      }
      for (let i = 0; i < size; i++) {
        if (taken[i] !== i + 1) return i + 1;
      }
      return size + 1;
    }
  typescript: |-
    function lowestFree(taken: number[]): number {
      const size = taken.length;
      for (let i = 0; i < size; i++) {
        while (taken[i] >= 1 && taken[i] <= size && taken[taken[i] - 1] !== taken[i]) {
          const locker = taken[i];
          taken[i] = taken[locker - 1];
          taken[locker - 1] = locker;
        }
      }
      for (let i = 0; i < size; i++) {
        if (taken[i] !== i + 1) return i + 1;
      }
      return size + 1;
    }
  cpp: |-
    class Solution {
    public:
        int lowestFree(vector<int>& taken) {
            int size = taken.size();
            for (int i = 0; i < size; i++) {
                while (taken[i] >= 1 && taken[i] <= size && taken[taken[i] - 1] != taken[i]) {
                    swap(taken[i], taken[taken[i] - 1]);
                }
            }
            for (int i = 0; i < size; i++) {
                if (taken[i] != i + 1) return i + 1;
            }
            return size + 1;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      size = rng.randint(0, 8)
      return [rng.sample(range(1, size + 1), size) + [rng.randint(-2, 10) for _ in range(rng.randint(0, 4))]]


  def scaled(n, rng):
      return [rng.sample(range(1, n + 1), n)]
answer: >-
  With n entries the answer is at most n + 1, so the list can serve as its own hash table. Swap each value
  from 1 to n into its own position, index value minus one, ignoring other values and repeats. Then scan:
  the first position that does not hold its own number gives the answer, or n + 1 if all do. This takes O(n)
  time and O(1) space.
key_points:
  - text: Swap each value from 1 to n into its own position.
    also:
      - Use cyclic sort.
      - Move each number v to index v - 1.
  - text: The first position without its own number gives the answer.
    also:
      - Scan for the first mismatch.
      - Return the first slot that holds the wrong value.
other_approaches:
  - answer: >-
      Replace every value outside 1 to n with n + 1. For each value v from 1 to n, mark it as present by making
      the entry at index v - 1 negative. The first index still positive gives the answer, or n + 1 if there
      is none. This takes O(n) time and O(1) space.
    key_points:
      - text: Mark each value as present by negating the entry at its index.
        also:
          - Use signs as seen flags.
          - Flip slot v - 1 to negative for each number v.
      - text: The first index still positive gives the answer.
        also:
          - Find the first unmarked slot.
          - Return the first position that was never flipped.
misconceptions:
  - claim: A hash set of the entries uses only O(1) extra space.
    correction: A set grows with the input, so it uses O(n) space.
mistakes:
  - >-
    Swapping without checking whether the destination already holds that value loops for ever on repeats.
  - Swapping only once at each index leaves the incoming value out of place.
hints:
  - With n entries, how large can the answer be?
  - The list has n slots of its own. Could they record which lockers are taken?
  - Watch for repeats, values out of range, and a list that holds all of 1 to n.
  - Let index 0 stand for locker 1, index 1 for locker 2, and so on.
follow_ups:
  - question: Why do the swaps take only linear time in total?
    answer: >-
      Each swap puts one value in its final position, where it stays. There are n positions, so there are
      at most n swaps in all.
    key_points:
      - text: Each swap puts one value in its final position.
        also:
          - Every swap fixes one element.
          - A number that reaches its home never moves again.
      - text: There are at most n swaps in all.
        also:
          - Total swaps are bounded by n.
          - You cannot swap more times than there are slots.
  - question: What if the list were read-only, and you still needed linear time?
    answer: >-
      Put the entries in a set and count up from 1 until a number is missing. This costs O(n) extra space.
    key_points:
      - text: Record the entries in a separate set or array.
        also:
          - Use a hash set.
          - Mark the numbers seen in a new list of flags.
      - text: The extra space becomes O(n).
        also:
          - It needs linear memory.
          - Memory use grows with the list.
wrong:
  - why: It swaps only once at each index, leaving values out of place.
    code: |-
      def lowest_free(taken: list[int]) -> int:
          for i in range(len(taken)):
              home = taken[i] - 1
              if 0 <= home < len(taken):
                  taken[i], taken[home] = taken[home], taken[i]
          for i, entry in enumerate(taken):
              if entry != i + 1:
                  return i + 1
          return len(taken) + 1
  - why: It returns one more than the highest locker, missing any gap.
    code: |-
      def lowest_free(taken: list[int]) -> int:
          return max([0, *taken]) + 1
