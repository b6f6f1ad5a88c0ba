id: code/one-more-highlight
language: python
title: One more highlight
difficulty: medium
patterns: [coding-heaps-greedy]
question: >-
  An e-reader stores the highlighted passages of a book in `highlights`. Each is a `[start, end]` pair of positions;
  they are sorted by start, and no two overlap or touch. The reader now highlights the passage `added`. It joins with
  every passage that it overlaps or touches, to make one. Two passages touch when one ends at the very position where
  the other starts. Return all the passages afterwards, sorted by start.
constraints:
  - "`0 <= len(highlights) <= 100_000`"
  - "`0 <= start < end <= 10**9`, in `added` too."
signature: |-
  add_highlight(highlights: int[][], added: int[]) -> int[][]
samples:
  - args: [[[2, 6], [10, 14], [18, 20], [30, 35]], [12, 18]]
    expected: [[2, 6], [10, 20], [30, 35]]
    explanation: The new passage overlaps `[10, 14]` and touches `[18, 20]`.
  - args: [[[1, 4], [9, 12]], [5, 8]]
    expected: [[1, 4], [5, 8], [9, 12]]
    explanation: It neither overlaps nor touches a passage, so it goes between them.
hidden:
  - edge: empty
    args: [[], [3, 7]]
    expected: [[3, 7]]
  - edge: single
    args: [[[2, 9]], [4, 5]]
    expected: [[2, 9]]
  - edge: duplicates
    args: [[[2, 9]], [2, 9]]
    expected: [[2, 9]]
  - edge: order
    args: [[[5, 6], [8, 9]], [1, 3]]
    expected: [[1, 3], [5, 6], [8, 9]]
  - edge: order
    args: [[[1, 2], [4, 5]], [7, 9]]
    expected: [[1, 2], [4, 5], [7, 9]]
  - edge: ties
    args: [[[1, 3], [6, 8]], [3, 6]]
    expected: [[1, 8]]
  - edge: typical
    args: [[[0, 1], [4, 7], [9, 10], [12, 16], [20, 22]], [5, 13]]
    expected: [[0, 1], [4, 16], [20, 22]]
  - edge: typical
    args: [[[1, 2], [6, 9]], [4, 7]]
    expected: [[1, 2], [4, 9]]
  - edge: boundary
    args: [[[3, 4], [6, 7], [10, 11]], [0, 1000000000]]
    expected: [[0, 1000000000]]
reference: |-
  def add_highlight(highlights: list[list[int]], added: list[int]) -> list[list[int]]:
      start, end = added
      before, after = [], []
      for passage in highlights:
          if passage[1] < start:
              before.append(passage)
          elif passage[0] > end:
              after.append(passage)
          else:
              start, end = min(start, passage[0]), max(end, passage[1])
      return [*before, [start, end], *after]
references:
  java: |-
    class Solution {
        public List<int[]> addHighlight(int[][] highlights, int[] added) {
            int start = added[0], end = added[1];
            List<int[]> passages = new ArrayList<>(), after = new ArrayList<>();
            for (int[] passage : highlights) {
                if (passage[1] < start) {
                    passages.add(passage);
                } else if (passage[0] > end) {
                    after.add(passage);
                } else {
                    start = Math.min(start, passage[0]);
                    end = Math.max(end, passage[1]);
                }
            }
            passages.add(new int[] {start, end});
            passages.addAll(after);
            return passages;
        }
    }
  javascript: |-
    function addHighlight(highlights, added) {
      let [start, end] = added;
      const before = [];
      const after = [];
      for (const passage of highlights) {
        if (passage[1] < start) {
          before.push(passage);
        } else if (passage[0] > end) {
          after.push(passage);
        } else {
          start = Math.min(start, passage[0]);
          end = Math.max(end, passage[1]);
        }
      }
      return [...before, [start, end], ...after];
    }
  typescript: |-
    function addHighlight(highlights: number[][], added: number[]): number[][] {
      let [start, end] = added;
      const before: number[][] = [];
      const after: number[][] = [];
      for (const passage of highlights) {
        if (passage[1] < start) {
          before.push(passage);
        } else if (passage[0] > end) {
          after.push(passage);
        } else {
          start = Math.min(start, passage[0]);
          end = Math.max(end, passage[1]);
        }
      }
      return [...before, [start, end], ...after];
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> addHighlight(vector<vector<int>>& highlights, vector<int>& added) {
            int start = added[0], end = added[1];
            vector<vector<int>> passages, after;
            for (const auto& passage : highlights) {
                if (passage[1] < start) {
                    passages.push_back(passage);
                } else if (passage[0] > end) {
                    after.push_back(passage);
                } else {
                    start = min(start, passage[0]);
                    end = max(end, passage[1]);
                }
            }
            passages.push_back({start, end});
            passages.insert(passages.end(), after.begin(), after.end());
            return passages;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      ends = sorted(rng.sample(range(24), 2 * rng.randint(0, 6)))
      start = rng.randint(0, 24)
      return [[ends[i : i + 2] for i in range(0, len(ends), 2)], [start, start + rng.randint(1, 9)]]


  def scaled(n, rng):
      # The new passage swallows the middle half.
      return [[[4 * i, 4 * i + 2] for i in range(n)], [n, 3 * n]]
answer: >-
  Go through the passages once. Keep those that end before the new one starts, and those that start after it ends, as
  they are. Every other passage overlaps or touches it, so widen the new one to the smaller start and the larger end.
  Return the earlier passages, the widened one, then the later ones. This takes O(n) time and O(n) space.
key_points:
  - text: Passages wholly before or after the new one are kept as they are.
    also:
      - Copy the intervals that do not overlap.
      - Add the earlier ones first and the later ones last.
  - text: Overlapping passages widen the new one to the smaller start and the larger end.
    also:
      - Merge with min start and max end.
      - Absorb each one that overlaps into the new interval.
misconceptions:
  - claim: The list has to be sorted again after the new passage is added.
    correction: It is sorted already, so one pass finds the place for the new passage.
mistakes:
  - Losing the new passage when it belongs at the very end.
  - Leaving passages that touch apart.
  - Shrinking a passage that wholly contains the new one.
hints:
  - In what ways can an old passage lie in relation to the new one?
  - The passages fall into three groups, one after another.
  - The new passage may come first, come last, or lie inside an old one.
  - Let the new passage grow to take in each one that it meets, and copy the rest.
follow_ups:
  - question: Why do the passages that join the new one always sit together in the list?
    answer: >-
      The passages are sorted and do not overlap, so their ends rise as their starts do. Any passage between two that
      meet the new one must lie inside it, and so joins too.
    key_points:
      - text: The passages are sorted and do not overlap.
        also:
          - They are disjoint and in order.
          - Both starts and ends are increasing.
      - text: A passage between two that meet the new one lies inside it.
        also:
          - Anything in the middle is covered too.
          - The new interval spans everything in between.
  - question: What if highlights were added many times, and each had to be quick?
    answer: >-
      Keep the passages in a balanced tree ordered by start. Find the neighbours in O(log n), remove those that join,
      and insert the merged passage. Each passage is removed only once, so the amortised cost is O(log n).
    key_points:
      - text: Keep the passages in an ordered tree.
        also:
          - Use a TreeMap keyed by start.
          - Store them in a balanced BST.
      - text: Find and replace only the passages that join the new one.
        also:
          - Look up the neighbours in log time.
          - Delete the overlapping ones and insert the merge.
wrong:
  - why: It leaves passages that touch apart.
    code: |-
      def add_highlight(highlights: list[list[int]], added: list[int]) -> list[list[int]]:
          start, end = added
          before, after = [], []
          for passage in highlights:
              if passage[1] <= start:
                  before.append(passage)
              elif passage[0] >= end:
                  after.append(passage)
              else:
                  start, end = min(start, passage[0]), max(end, passage[1])
          return [*before, [start, end], *after]
  - why: It never moves the start back.
    code: |-
      def add_highlight(highlights: list[list[int]], added: list[int]) -> list[list[int]]:
          start, end = added
          before, after = [], []
          for passage in highlights:
              if passage[1] < start:
                  before.append(passage)
              elif passage[0] > end:
                  after.append(passage)
              else:
                  start, end = start, max(end, passage[1])
          return [*before, [start, end], *after]
  - why: It takes the end of the last passage met, even if that is earlier.
    code: |-
      def add_highlight(highlights: list[list[int]], added: list[int]) -> list[list[int]]:
          start, end = added
          before, after = [], []
          for passage in highlights:
              if passage[1] < start:
                  before.append(passage)
              elif passage[0] > end:
                  after.append(passage)
              else:
                  start, end = min(start, passage[0]), passage[1]
          return [*before, [start, end], *after]
