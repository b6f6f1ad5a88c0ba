id: code/close-the-shelf-gaps
language: python
title: Close the shelf gaps
difficulty: easy
patterns: [coding-two-pointers]
question: >-
  `shelf` holds a product code for each slot, with 0 for an empty slot. Slide the products to the front, keeping
  their order, so that all the empty slots come last. Change the list in place, keep its length and return
  nothing. Use O(1) extra space.
constraints:
  - '`0 <= len(shelf) <= 100_000`'
  - Each entry is an integer from `-10**9` to `10**9`. Only 0 means empty.
banned_libraries:
  cpp: [stable_partition, remove, remove_if]
signature: |-
  close_gaps(shelf: int[])
samples:
  - args: [[7, 0, 4, 0, 9]]
    expected: [7, 4, 9, 0, 0]
    explanation: Products 7, 4 and 9 keep their order.
  - args: [[5, 2]]
    expected: [5, 2]
    explanation: There are no gaps to close.
hidden:
  - edge: empty
    args: [[]]
    expected: []
  - edge: single
    args: [[0]]
    expected: [0]
  - edge: single
    args: [[3]]
    expected: [3]
  - edge: duplicates
    args: [[0, 0, 6, 6]]
    expected: [6, 6, 0, 0]
  - edge: duplicates
    args: [[0, 0, 0]]
    expected: [0, 0, 0]
  - edge: negatives
    args: [[0, -2, 0, 5, -8]]
    expected: [-2, 5, -8, 0, 0]
  - edge: order
    args: [[0, 9, 8, 7]]
    expected: [9, 8, 7, 0]
  - edge: boundary
    args: [[1, 2, 0, 0]]
    expected: [1, 2, 0, 0]
  - edge: typical
    args: [[3, 0, 0, 1, 0, 8, 2]]
    expected: [3, 1, 8, 2, 0, 0, 0]
reference: |-
  def close_gaps(shelf: list[int]) -> None:
      write = 0
      for read, code in enumerate(shelf):
          if code != 0:
              shelf[write], shelf[read] = code, shelf[write]
              write += 1
references:
  java: |-
    class Solution {
        public void closeGaps(int[] shelf) {
            int write = 0;
            for (int read = 0; read < shelf.length; read++) {
                int code = shelf[read];
                if (code == 0) continue;
                shelf[read] = shelf[write];
                shelf[write++] = code;
            }
        }
    }
  javascript: |-
    function closeGaps(shelf) {
      let write = 0;
      for (let read = 0; read < shelf.length; read++) {
        const code = shelf[read];
        if (code === 0) continue;
        shelf[read] = shelf[write];
        shelf[write++] = code;
      }
    }
  typescript: |-
    function closeGaps(shelf: number[]): void {
      let write = 0;
      for (let read = 0; read < shelf.length; read++) {
        const code = shelf[read];
        if (code === 0) continue;
        shelf[read] = shelf[write];
        shelf[write++] = code;
      }
    }
  cpp: |-
    class Solution {
    public:
        void closeGaps(vector<int>& shelf) {
            int write = 0;
            for (int read = 0; read < ssize(shelf); read++) {
                if (shelf[read] != 0) swap(shelf[write++], shelf[read]);
            }
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.choice([0, rng.randint(-5, 9)]) for _ in range(rng.randint(0, 10))]]


  def scaled(n, rng):
      return [[0] * (n // 2) + rng.choices(range(1, 100), k=n - n // 2)]
answer: >-
  Keep a write pointer at the next slot to fill, and scan the shelf with a read pointer. Move each non-zero
  value to the write position and advance the write pointer. Swapping leaves the zeros at the end; copying
  works too if you then fill the rest with zeros. This takes O(n) time and O(1) space.
key_points:
  - text: A write pointer marks the next slot to fill.
    also:
      - Use a slow pointer for the insert position.
      - Keep an index of where the next product belongs.
  - text: Each non-zero value is moved to the write position during one scan.
    also:
      - Swap non-zeros forward.
      - Go through the list and copy each product to the next free place.
misconceptions:
  - claim: Assigning a new list to `shelf` changes the caller's list.
    correction: Assignment only rebinds the local name. The caller's list is untouched.
mistakes:
  - Removing items while looping over the list skips some of them.
  - Swapping a gap with the last product changes the products' order.
hints:
  - Where does the first product end up? And the second?
  - Reading and writing need not happen at the same position.
  - Try several gaps in a row, and a shelf with no gaps.
  - The number of products seen so far is the index where the next one belongs.
follow_ups:
  - question: Why can writing never destroy a product that you have not read yet?
    answer: >-
      The write pointer never gets ahead of the read pointer. So every slot that is written has already been
      read.
    key_points:
      - text: The write pointer never gets ahead of the read pointer.
        also:
          - Write is at most read.
          - The slow index always trails or equals the fast one.
      - text: Every slot that is written has already been read.
        also:
          - Only processed slots are overwritten.
          - Whatever was there has been dealt with.
  - question: What if the order of the products did not matter, and writes were costly?
    answer: >-
      Use a pointer at each end. Fill each gap found from the left with a product found from the right, until
      the pointers meet. Only misplaced products are moved.
    key_points:
      - text: Use a pointer at each end.
        also:
          - Scan from both sides.
          - Work inwards from the front and the back.
      - text: Fill each gap on the left with a product from the right.
        also:
          - Swap left zeros with right non-zeros.
          - Move the last product into the first empty slot.
wrong:
  - why: It rebinds the name, so the caller's list does not change.
    code: |-
      def close_gaps(shelf: list[int]) -> None:
          shelf = [code for code in shelf if code] + [0] * shelf.count(0)
  - why: It copies the products forward but never clears the slots behind them.
    code: |-
      def close_gaps(shelf: list[int]) -> None:
          write = 0
          for code in shelf:
              if code:
                  shelf[write] = code
                  write += 1
