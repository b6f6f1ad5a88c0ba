id: code/ever-higher-summits
language: python
title: Ever higher summits
difficulty: hard
patterns: [coding-dynamic-programming, coding-binary-search]
question: >-
  A one-way trail passes hills whose `heights` are given in the order that you reach them. A walker may climb
  any of the hills and pass the others by, but each hill that she climbs must be strictly higher than the last
  one that she climbed. Return the greatest number of hills that she can climb, which is 0 if there are none.
constraints:
  - '`0 <= len(heights) <= 100_000`'
  - Each height is an integer from `-10**9` to `10**9`, measured from the start of the trail.
signature: |-
  most_summits(heights: int[]) -> int
samples:
  - args: [[50, 20, 60, 30, 40, 70, 10]]
    expected: 4
    explanation: She climbs the hills of 20, 30, 40 and 70.
  - args: [[30, 30, 20]]
    expected: 1
    explanation: No hill is strictly higher than one before it.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[5]]
    expected: 1
  - edge: duplicates
    args: [[4, 4, 4, 4]]
    expected: 1
  - edge: duplicates
    args: [[1, 2, 2, 3, 3, 1, 4]]
    expected: 4
  - edge: order
    args: [[9, 7, 5, 3]]
    expected: 1
  - edge: order
    args: [[1, 2, 3, 4, 5, 6]]
    expected: 6
  - edge: order
    args: [[5, 6, 7, 1, 2]]
    expected: 3
  - edge: negatives
    args: [[-3, -8, -5, 0, -2, -1]]
    expected: 4
  - edge: typical
    args: [[1, 50, 60, 2, 3, 4, 55, 5]]
    expected: 5
  - edge: typical
    args: [[12, 4, 15, 7, 9, 3, 20, 11, 14, 8]]
    expected: 5
  - edge: boundary
    args: [[1000000000, -1000000000, 0, 1000000000]]
    expected: 3
reference: |-
  from bisect import bisect_left


  def most_summits(heights: list[int]) -> int:
      # lowest_end[k] is the lowest height at which a walk of k + 1 hills can end.
      lowest_end: list[int] = []
      for height in heights:
          position = bisect_left(lowest_end, height)
          if position == len(lowest_end):
              lowest_end.append(height)
          else:
              lowest_end[position] = height
      return len(lowest_end)
references:
  java: |-
    class Solution {
        public int mostSummits(int[] heights) {
            // lowestEnd[k] is the lowest height at which a walk of k + 1 hills can end.
            int[] lowestEnd = new int[heights.length];
            int longest = 0;
            for (int height : heights) {
                int found = Arrays.binarySearch(lowestEnd, 0, longest, height);
                int position = found >= 0 ? found : -found - 1;
                lowestEnd[position] = height;
                if (position == longest) longest++;
            }
            return longest;
        }
    }
  javascript: |-
    function mostSummits(heights) {
      // lowestEnd[k] is the lowest height at which a walk of k + 1 hills can end.
      const lowestEnd = [];
      for (const height of heights) {
        let low = 0;
        let high = lowestEnd.length;
        while (low < high) {
          const middle = (low + high) >> 1;
          if (lowestEnd[middle] < height) low = middle + 1;
          else high = middle;
        }
        lowestEnd[low] = height;
      }
      return lowestEnd.length;
    }
  typescript: |-
    function mostSummits(heights: number[]): number {
      // lowestEnd[k] is the lowest height at which a walk of k + 1 hills can end.
      const lowestEnd: number[] = [];
      for (const height of heights) {
        let low = 0;
        let high = lowestEnd.length;
        while (low < high) {
          const middle = (low + high) >> 1;
          if (lowestEnd[middle] < height) low = middle + 1;
          else high = middle;
        }
        lowestEnd[low] = height;
      }
      return lowestEnd.length;
    }
  cpp: |-
    class Solution {
    public:
        int mostSummits(vector<int>& heights) {
            // lowestEnd[k] is the lowest height at which a walk of k + 1 hills can end.
            vector<int> lowestEnd;
            for (int height : heights) {
                auto position = lower_bound(lowestEnd.begin(), lowestEnd.end(), height);
                if (position == lowestEnd.end()) lowestEnd.push_back(height);
                else *position = height;
            }
            return lowestEnd.size();
        }
    };
target:
  time: O(n log n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(-4, 10) for _ in range(rng.randint(0, 12))]]


  def scaled(n, rng):
      # The trail rises on the whole, so the best walk is long.
      return [[3 * index + bump for index, bump in enumerate(rng.choices(range(10), k=n))]]
answer: >-
  For each length of walk, keep the lowest height at which such a walk can end. That list is always sorted. For
  each hill, binary search for the first entry that is at least as high and replace it, or append the hill if
  there is none. The length of the list is the answer, in O(n log n) time and O(n) space.
key_points:
  - text: A list keeps the lowest ending height for each length of walk.
    also:
      - Maintain the smallest tail of every increasing subsequence length.
      - Keep the top of each pile, as in patience sorting.
  - text: Binary search finds the first entry that is at least as high as the hill.
    also:
      - Use lower bound on the tails.
      - Bisect to find where the height belongs.
  - text: The hill replaces that entry, or is appended if there is none.
    also:
      - Overwrite it, or extend the list when it is the largest.
      - A new highest value makes the list longer; otherwise swap it in.
misconceptions:
  - claim: The list of lowest endings is itself a walk that she could make.
    correction: Only its length is right. For 5, 6, 7, 1, 2 it ends as 1, 2, 7, which is not in trail order.
mistakes:
  - Searching for the first higher entry, which lets equal hills extend a walk.
  - Comparing each hill with every earlier one, which takes quadratic time.
hints:
  - Of two walks with the same number of hills, which is easier to extend?
  - For each length of walk, you need remember only one height.
  - A hill of the same height does not extend a walk.
  - The lowest endings for lengths 1, 2, 3 and so on are sorted, and each hill changes at most one of them.
follow_ups:
  - question: Why is the list of lowest endings always sorted?
    answer: >-
      Dropping the last hill from a walk leaves a walk that is one shorter and ends lower. So the lowest ending
      for each length is below the lowest ending for the next.
    key_points:
      - text: Dropping a walk's last hill leaves a shorter walk that ends lower.
        also:
          - A longer subsequence contains a shorter one with a smaller tail.
          - Its second last element is smaller.
      - text: Each length's lowest ending is below the next length's.
        also:
          - The tails strictly increase with length.
          - A longer walk must finish higher than the best shorter one.
  - question: What if you had to return the hills of one best walk?
    answer: >-
      Keep indices in the list, and link each hill to the entry just before its position when it is placed. Then
      follow the links back from the last entry, and reverse the result.
    key_points:
      - text: Each hill stores a link to the hill before it in its walk.
        also:
          - Keep predecessor indices.
          - Record a parent pointer when you place it.
      - text: The walk is rebuilt backwards from the last entry.
        also:
          - Trace back from the end of the longest one.
          - Follow the parents and reverse.
wrong:
  - why: Lets a hill of equal height extend a walk.
    code: |-
      from bisect import bisect_right


      def most_summits(heights: list[int]) -> int:
          # lowest_end[k] is the lowest height at which a walk of k + 1 hills can end.
          lowest_end: list[int] = []
          for height in heights:
              position = bisect_right(lowest_end, height)
              if position == len(lowest_end):
                  lowest_end.append(height)
              else:
                  lowest_end[position] = height
          return len(lowest_end)
  - why: Climbs every hill that is higher than the last.
    code: |-
      def most_summits(heights):
          climbed = []
          for height in heights:
              if not climbed or height > climbed[-1]:
                  climbed.append(height)
          return len(climbed)
  - why: Compares each hill with every earlier one, which takes quadratic time.
    code: |-
      def most_summits(heights):
          best = [1] * len(heights)
          for i in range(len(heights)):
              for j in range(i):
                  if heights[j] < heights[i] and best[j] >= best[i]:
                      best[i] = best[j] + 1
          return max(best, default=0)
