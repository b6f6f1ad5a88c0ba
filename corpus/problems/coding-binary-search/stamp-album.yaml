id: code/stamp-album
language: python
title: Stamp album
difficulty: medium
patterns: [coding-binary-search]
question: >-
  Every page of a stamp album holds the same number of stamps. `pages` lists the catalogue numbers on each page.
  They increase along a page, and each page starts with a higher number than the page before ends with. Return
  `[page, slot]`, the indices of the stamp numbered `wanted`, both counting from 0. Return `[-1, -1]` if it is
  not there, as when there are no pages. Both the pages and the stamps on a page may be too many to go through
  one by one.
constraints:
  - There are 0 to `1_000_000` stamps in all, and every page holds at least one.
  - Each catalogue number and `wanted` is an integer from 0 to `10**9`.
banned_libraries:
  python: [bisect]
  java: [Arrays.binarySearch, Collections.binarySearch]
  cpp: [binary_search, lower_bound, upper_bound, equal_range, partition_point]
signature: |-
  find_stamp(pages: int[][], wanted: int) -> int[]
samples:
  - args: [[[2, 6, 9], [14, 15, 22]], 14]
    expected: [1, 0]
    explanation: Stamp 14 is in the first slot of the second page.
  - args: [[[2, 6, 9], [14, 15, 22]], 10]
    expected: [-1, -1]
    explanation: The number 10 falls between the two pages.
hidden:
  - {edge: empty, args: [[], 4], expected: [-1, -1]}
  - {edge: single, args: [[[7]], 7], expected: [0, 0]}
  - {edge: single, args: [[[7]], 3], expected: [-1, -1]}
  - {edge: order, args: [[[1, 4, 8, 13, 19]], 13], expected: [0, 3]}
  - {edge: order, args: [[[3], [5], [11], [20]], 11], expected: [2, 0]}
  - {edge: boundary, args: [[[0, 2], [4, 6], [8, 10]], 0], expected: [0, 0]}
  - {edge: boundary, args: [[[0, 2], [4, 6], [8, 1000000000]], 1000000000], expected: [2, 1]}
  - {edge: boundary, args: [[[1, 2, 3, 4], [6, 7, 8, 9]], 4], expected: [0, 3]}
  - {edge: no-answer, args: [[[5, 10], [15, 20]], 21], expected: [-1, -1]}
  - {edge: no-answer, args: [[[5, 10], [15, 20]], 17], expected: [-1, -1]}
  - {edge: typical, args: [[[3, 8, 12], [17, 21, 26], [30, 34, 39], [45, 52, 58]], 34], expected: [2, 1]}
reference: |-
  def find_stamp(pages: list[list[int]], wanted: int) -> list[int]:
      size = len(pages[0]) if pages else 0
      low, high = 0, len(pages) * size - 1
      while low <= high:
          middle = (low + high) // 2
          page, slot = divmod(middle, size)
          if pages[page][slot] == wanted:
              return [page, slot]
          if pages[page][slot] < wanted:
              low = middle + 1
          else:
              high = middle - 1
      return [-1, -1]
references:
  java: |-
    class Solution {
        public int[] findStamp(int[][] pages, int wanted) {
            int size = pages.length == 0 ? 0 : pages[0].length;
            int low = 0, high = pages.length * size - 1;
            while (low <= high) {
                int middle = low + (high - low) / 2;
                int page = middle / size, slot = middle % size;
                if (pages[page][slot] == wanted) return new int[] {page, slot};
                if (pages[page][slot] < wanted) low = middle + 1;
                else high = middle - 1;
            }
            return new int[] {-1, -1};
        }
    }
  javascript: |-
    function findStamp(pages, wanted) {
      const size = pages.length === 0 ? 0 : pages[0].length;
      let low = 0, high = pages.length * size - 1;
      while (low <= high) {
        const middle = Math.floor((low + high) / 2);
        const page = Math.floor(middle / size), slot = middle % size;
        if (pages[page][slot] === wanted) return [page, slot];
        if (pages[page][slot] < wanted) low = middle + 1;
        else high = middle - 1;
      }
      return [-1, -1];
    }
  typescript: |-
    function findStamp(pages: number[][], wanted: number): number[] {
      const size = pages.length === 0 ? 0 : pages[0].length;
      let low = 0, high = pages.length * size - 1;
      while (low <= high) {
        const middle = Math.floor((low + high) / 2);
        const page = Math.floor(middle / size), slot = middle % size;
        if (pages[page][slot] === wanted) return [page, slot];
        if (pages[page][slot] < wanted) low = middle + 1;
        else high = middle - 1;
      }
      return [-1, -1];
    }
  cpp: |-
    class Solution {
    public:
        vector<int> findStamp(vector<vector<int>>& pages, int wanted) {
            int size = pages.empty() ? 0 : pages[0].size();
            int low = 0, high = (int) pages.size() * size - 1;
            while (low <= high) {
                int middle = low + (high - low) / 2;
                int page = middle / size, slot = middle % size;
                if (pages[page][slot] == wanted) return {page, slot};
                if (pages[page][slot] < wanted) low = middle + 1;
                else high = middle - 1;
            }
            return {-1, -1};
        }
    };
target:
  time: O(log(m * n))
  space: O(1)
  growth: sublinear
  large: 100000
inputs: |-
  def random_args(rng):
      count, size = rng.randint(0, 4), rng.randint(1, 4)
      numbers = sorted(rng.sample(range(count * size + 4), count * size))
      return [[numbers[page * size : (page + 1) * size] for page in range(count)], rng.randint(0, count * size + 4)]


  def scaled(n, rng):
      return [[list(range(8 * page, 8 * page + 8, 2)) for page in range(n // 4)], 2 * (2 * n // 3) + 1]
answer: >-
  Read page after page, the album is one sorted list, so binary search over the positions in that list without
  building it. A position divided by the page size gives the page, and the remainder gives the slot. Compare
  that stamp with the wanted number and discard half of the range. For m pages of n stamps this takes O(log(m *
  n)) time and O(1) space.
key_points:
  - text: The album is treated as one sorted list.
    also:
      - View the matrix as a flat array.
      - Number the stamps straight through all the pages.
  - text: A binary search halves the range of positions.
    also:
      - Bisect from 0 to m * n - 1.
      - Look at the middle stamp and discard one side.
  - text: Division and remainder turn a position into a page and a slot.
    also:
      - Use divmod with the number of columns.
      - The row is index // n and the column is index % n.
other_approaches:
  - answer: >-
      Binary search the pages by their first or last stamps, to find the only page that could hold the number.
      Then binary search within that page. This takes O(log m + log n) time and O(1) space.
    key_points:
      - text: A binary search finds the page that could hold the stamp.
        also:
          - Bisect the rows first.
          - Halve the pages by their first or last numbers.
      - text: A second binary search looks within that page.
        also:
          - Then bisect the row.
          - Halve the slots of the chosen page.
misconceptions:
  - claim: Joining the pages into one list first keeps the search logarithmic.
    correction: Copying every stamp already takes linear time.
mistakes:
  - Dividing by the number of pages instead of the page size.
  - Reading the first page's size when there are no pages.
hints:
  - If you read the album from cover to cover, what order are the stamps in?
  - Give each stamp one position, counted through the whole album.
  - The number of pages need not equal the page size, and there may be no pages.
  - With n stamps to a page, which page and slot hold position p?
follow_ups:
  - question: Is searching for the page and then the slot slower than one search over the whole album?
    answer: >-
      No, they have the same complexity. Two searches take log m plus log n steps, and that sum equals the
      logarithm of m times n.
    key_points:
      - text: The two ways have the same complexity.
        also:
          - Neither is faster.
          - Both are logarithmic in the number of stamps.
      - text: Log m plus log n equals the log of m times n.
        also:
          - The logarithms add.
          - The log of a product is the sum of the logs.
  - question: What if each row and each column were sorted, but the rows' ranges could overlap?
    answer: >-
      Start at the top right corner. Move left if the number there is too large, and down if it is too small.
      Each step rules out a column or a row, so this takes O(m + n) time.
    key_points:
      - text: The search starts at the top right corner.
        also:
          - Begin at the bottom left.
          - Use a staircase search from a corner.
      - text: Each comparison rules out a row or a column.
        also:
          - Go left if too big and down if too small.
          - It takes at most m + n steps.
wrong:
  - why: It divides by the number of pages instead of the page size.
    code: |-
      def find_stamp(pages: list[list[int]], wanted: int) -> list[int]:
          low, high = 0, len(pages) * len(pages[0]) - 1 if pages else -1
          while low <= high:
              middle = (low + high) // 2
              page, slot = divmod(middle, len(pages))
              if pages[page][slot] == wanted:
                  return [page, slot]
              if pages[page][slot] < wanted:
                  low = middle + 1
              else:
                  high = middle - 1
          return [-1, -1]
  - why: It goes through the pages one by one, which is linear.
    code: |-
      def find_stamp(pages: list[list[int]], wanted: int) -> list[int]:
          for page, stamps in enumerate(pages):
              if wanted in stamps:
                  return [page, stamps.index(wanted)]
          return [-1, -1]
