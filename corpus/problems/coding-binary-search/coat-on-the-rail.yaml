id: code/coat-on-the-rail
language: python
title: Coat on the rail
difficulty: easy
patterns: [coding-binary-search]
question: >-
  The coats on a cloakroom rail hang in ascending order of their `tags`, with gaps in the numbers where coats
  have been collected. Return the index of the coat whose tag is `ticket`, counting from 0, or -1 if it is not
  there. The rail is too long to read every tag.
constraints:
  - '`0 <= len(tags) <= 1_000_000`'
  - The tags are all different.
  - Each tag and `ticket` is an integer from 0 to `10**9`.
banned_libraries:
  python: [bisect]
  java: [Arrays.binarySearch, Collections.binarySearch]
  cpp: [binary_search, lower_bound, upper_bound, equal_range, partition_point]
signature: |-
  find_coat(tags: int[], ticket: int) -> int
samples:
  - args: [[4, 11, 12, 27, 40], 27]
    expected: 3
    explanation: The coat with tag 27 is at index 3.
  - args: [[4, 11, 12, 27, 40], 20]
    expected: -1
    explanation: No coat hangs between 12 and 27.
hidden:
  - {edge: empty, args: [[], 5], expected: -1}
  - {edge: single, args: [[8], 8], expected: 0}
  - {edge: single, args: [[8], 9], expected: -1}
  - {edge: boundary, args: [[2, 6], 6], expected: 1}
  - {edge: boundary, args: [[3, 5, 9, 14, 21, 30], 3], expected: 0}
  - {edge: boundary, args: [[3, 5, 9, 14, 21, 30], 30], expected: 5}
  - {edge: no-answer, args: [[10, 20, 30], 1], expected: -1}
  - {edge: no-answer, args: [[10, 20, 30], 31], expected: -1}
  - {edge: negatives, args: [[0, 1, 2, 3], 0], expected: 0}
  - {edge: typical, args: [[1, 7, 13, 18, 22, 35, 41, 56, 60], 35], expected: 5}
  - {edge: boundary, args: [[0, 999999999, 1000000000], 1000000000], expected: 2}
reference: |-
  def find_coat(tags: list[int], ticket: int) -> int:
      low, high = 0, len(tags) - 1
      while low <= high:
          middle = (low + high) // 2
          if tags[middle] == ticket:
              return middle
          if tags[middle] < ticket:
              low = middle + 1
          else:
              high = middle - 1
      return -1
references:
  java: |-
    class Solution {
        public int findCoat(int[] tags, int ticket) {
            int low = 0, high = tags.length - 1;
            while (low <= high) {
                int middle = low + (high - low) / 2;
                if (tags[middle] == ticket) return middle;
                if (tags[middle] < ticket) low = middle + 1;
                else high = middle - 1;
            }
            return -1;
        }
    }
  javascript: |-
    function findCoat(tags, ticket) {
      let low = 0, high = tags.length - 1;
      while (low <= high) {
        const middle = Math.floor((low + high) / 2);
        if (tags[middle] === ticket) return middle;
        if (tags[middle] < ticket) low = middle + 1;
        else high = middle - 1;
      }
      return -1;
    }
  typescript: |-
    function findCoat(tags: number[], ticket: number): number {
      let low = 0, high = tags.length - 1;
      while (low <= high) {
        const middle = Math.floor((low + high) / 2);
        if (tags[middle] === ticket) return middle;
        if (tags[middle] < ticket) low = middle + 1;
        else high = middle - 1;
      }
      return -1;
    }
  cpp: |-
    class Solution {
    public:
        int findCoat(vector<int>& tags, int ticket) {
            int low = 0, high = (int) tags.size() - 1;
            while (low <= high) {
                int middle = low + (high - low) / 2;
                if (tags[middle] == ticket) return middle;
                if (tags[middle] < ticket) low = middle + 1;
                else high = middle - 1;
            }
            return -1;
        }
    };
target:
  time: O(log n)
  space: O(1)
  growth: sublinear
  large: 100000
inputs: |-
  def random_args(rng):
      return [sorted(rng.sample(range(18), rng.randint(0, 14))), rng.randint(0, 18)]


  def scaled(n, rng):
      return [list(range(0, 2 * n, 2)), 2 * (2 * n // 3) + 1]
answer: >-
  Use binary search, with a low and a high index round the coats that could still match. Look at the middle tag,
  and return its index if it is the ticket. If it is smaller, keep only the part to its right; otherwise keep
  the part to its left. An empty range means that the coat is absent. This takes O(log n) time and O(1) space.
key_points:
  - text: The middle tag of the range is compared with the ticket.
    also:
      - Use binary search.
      - Check the midpoint between low and high.
  - text: The half that cannot hold the ticket is discarded.
    also:
      - Go right if the middle is smaller, and left if it is larger.
      - Halve the range at each step.
  - text: The search ends at a match or an empty range.
    also:
      - Return -1 when the pointers cross.
      - Carry on until it is found or nothing is left.
misconceptions:
  - claim: Halving the range works on a list in any order.
    correction: Only the sorted order shows which half can be discarded.
mistakes:
  - Stopping with one coat still unread.
  - Keeping the middle in the range, so that the loop never ends.
  - Copying half of the list at each step takes linear time.
hints:
  - What does reading one tag tell you about the coats on each side of it?
  - Keep the two ends of the stretch in which the coat could still be.
  - Try an empty rail, a single coat, and a ticket beyond either end.
  - Read the middle of the stretch, and move one end just past it.
follow_ups:
  - question: About how many tags are read on a rail of a million coats, and why?
    answer: >-
      About twenty. Each reading halves the range, and a million can be halved about twenty times before one
      coat is left.
    key_points:
      - text: About twenty tags are read.
        also:
          - Roughly 20 steps.
          - It is log base 2 of a million.
      - text: Each reading halves the range.
        also:
          - Half is discarded every time.
          - The search space shrinks by a factor of two.
  - question: What if you wanted the index at which to hang a new coat, keeping the order?
    answer: >-
      Run the same search. When the range becomes empty, the low index is at the first tag greater than the new
      one, so return that instead of -1.
    key_points:
      - text: The same binary search is used.
        also:
          - The loop is unchanged.
          - Halve the range as before.
      - text: The low index at the end is the place to insert.
        also:
          - Return left instead of -1.
          - It stops at the first larger tag.
wrong:
  - why: It never reads the last remaining tag.
    code: |-
      def find_coat(tags: list[int], ticket: int) -> int:
          low, high = 0, len(tags) - 1
          while low < high:
              middle = (low + high) // 2
              if tags[middle] == ticket:
                  return middle
              if tags[middle] < ticket:
                  low = middle + 1
              else:
                  high = middle - 1
          return -1
  - why: It reads every tag, which is linear.
    code: |-
      def find_coat(tags: list[int], ticket: int) -> int:
          for index, tag in enumerate(tags):
              if tag == ticket:
                  return index
          return -1
