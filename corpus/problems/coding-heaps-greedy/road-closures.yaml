id: code/road-closures
language: python
title: Road closures
difficulty: medium
patterns: [coding-heaps-greedy]
question: >-
  Each `[start, end]` in `closures` is a closed stretch of one road, measured in metres from a marker. They come in any
  order. Combine stretches that overlap or touch at an end, and return the resulting stretches as `[start, end]` lists,
  sorted by start. Return an empty list if there are no closures.
constraints:
  - "`0 <= len(closures) <= 100_000`"
  - "`-10**9 <= start < end <= 10**9`"
signature: |-
  closed_stretches(closures: int[][]) -> int[][]
samples:
  - args: [[[20, 25], [2, 7], [5, 11]]]
    expected: [[2, 11], [20, 25]]
    explanation: The stretches [2, 7] and [5, 11] overlap.
  - args: [[[0, 3], [3, 6], [7, 9]]]
    expected: [[0, 6], [7, 9]]
    explanation: The first two touch at 3. The road is open between 6 and 7.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[[4, 9]]], expected: [[4, 9]]}
  - {edge: typical, args: [[[1, 4], [3, 8], [10, 12], [11, 15]]], expected: [[1, 8], [10, 15]]}
  - {edge: order, args: [[[1, 20], [2, 3], [5, 6]]], expected: [[1, 20]]}
  - {edge: order, args: [[[9, 10], [5, 6], [1, 2]]], expected: [[1, 2], [5, 6], [9, 10]]}
  - {edge: order, args: [[[2, 3], [6, 7], [0, 9]]], expected: [[0, 9]]}
  - {edge: duplicates, args: [[[2, 5], [2, 5]]], expected: [[2, 5]]}
  - {edge: ties, args: [[[1, 8], [1, 3]]], expected: [[1, 8]]}
  - {edge: negatives, args: [[[-3, 0], [-9, -5], [-1, 2]]], expected: [[-9, -5], [-3, 2]]}
  - {edge: boundary, args: [[[1, 2], [3, 4], [2, 3]]], expected: [[1, 4]]}
reference: |-
  def closed_stretches(closures: list[list[int]]) -> list[list[int]]:
      merged = []
      for start, end in sorted(closures):
          if merged and start <= merged[-1][1]:
              merged[-1][1] = max(merged[-1][1], end)
          else:
              merged.append([start, end])
      return merged
references:
  java: |-
    class Solution {
        public int[][] closedStretches(int[][] closures) {
            Arrays.sort(closures, Comparator.comparingInt(closure -> closure[0]));
            List<int[]> merged = new ArrayList<>();
            for (int[] closure : closures) {
                int[] last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
                if (last != null && closure[0] <= last[1]) last[1] = Math.max(last[1], closure[1]);
                else merged.add(closure.clone());
            }
            return merged.toArray(new int[0][]);
        }
    }
  javascript: |-
    function closedStretches(closures) {
      closures.sort((a, b) => a[0] - b[0]);
      const merged = [];
      for (const [start, end] of closures) {
        const last = merged.at(-1);
        if (last && start <= last[1]) last[1] = Math.max(last[1], end);
        else merged.push([start, end]);
      }
      return merged;
    }
  typescript: |-
    function closedStretches(closures: number[][]): number[][] {
      closures.sort((a, b) => a[0] - b[0]);
      const merged: number[][] = [];
      for (const [start, end] of closures) {
        const last = merged.at(-1);
        if (last && start <= last[1]) last[1] = Math.max(last[1], end);
        else merged.push([start, end]);
      }
      return merged;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> closedStretches(vector<vector<int>>& closures) {
            sort(closures.begin(), closures.end());
            vector<vector<int>> merged;
            for (const auto& closure : closures) {
                if (!merged.empty() && closure[0] <= merged.back()[1]) {
                    merged.back()[1] = max(merged.back()[1], closure[1]);
                } else {
                    merged.push_back(closure);
                }
            }
            return merged;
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
      spans = [[10 * i, 10 * i + length] for i, length in enumerate(rng.choices([4, 6, 8, 12], k=n))]
      rng.shuffle(spans)
      return [spans]
answer: >-
  I sort the stretches by their start, and then I go through them once. If a stretch overlaps or touches the last merged
  one, it extends that one to the larger of the two ends. Otherwise it begins a new stretch. The sort dominates, so this
  takes O(n log n) time and O(n) space.
key_points:
  - text: The stretches are sorted by start.
    also:
      - Sort the intervals.
      - Put the closures in order of where they begin.
  - text: A stretch that overlaps the last merged one extends it.
    also:
      - On overlap, take the max end.
      - Join each to the previous one if they meet, or else start a new one.
misconceptions:
  - claim: After sorting by start, a later stretch always ends later too.
    correction: It can lie wholly inside an earlier one, so keep the larger end.
mistakes:
  - Shortening a stretch when the next one lies inside it.
  - Leaving apart two stretches that only touch.
hints:
  - In what order would you meet the closures if you drove along the road?
  - Arrange the stretches so that those which combine are next to each other.
  - One stretch may lie inside another, or only touch it.
  - Keep one stretch in progress, and decide whether each next one belongs to it.
follow_ups:
  - question: Why is it enough, after sorting, to compare with only the last merged stretch?
    answer: >-
      Every remaining stretch starts no earlier than the last merged one. The earlier merged stretches all end before
      that start, so nothing later can reach them.
    key_points:
      - text: Remaining stretches start no earlier than the last merged one.
        also:
          - Starts only increase.
          - Everything still to come begins further along.
      - text: Earlier merged stretches end before the last one starts.
        also:
          - Earlier ones cannot overlap any more.
          - The older ones are finished and out of reach.
  - question: What if the list were already merged and sorted, and you added one closure?
    answer: >-
      No sort is needed, so one linear pass will do. Copy the stretches before the new one, merge all those that overlap
      or touch it, then copy the rest.
    key_points:
      - text: One linear pass is enough, with no sorting.
        also:
          - O(n), no sort.
          - Just walk through the list once.
      - text: Only the stretches that meet the new one are merged with it.
        also:
          - Absorb the overlaps.
          - Join those it touches and leave the others alone.
wrong:
  - why: It shortens a stretch that contains the next.
    code: |-
      def closed_stretches(closures: list[list[int]]) -> list[list[int]]:
          merged = []
          for start, end in sorted(closures):
              if merged and start <= merged[-1][1]:
                  merged[-1][1] = end
              else:
                  merged.append([start, end])
          return merged
  - why: It leaves touching stretches apart.
    code: |-
      def closed_stretches(closures: list[list[int]]) -> list[list[int]]:
          merged = []
          for start, end in sorted(closures):
              if merged and start < merged[-1][1]:
                  merged[-1][1] = max(merged[-1][1], end)
              else:
                  merged.append([start, end])
          return merged
  - why: It assumes that the input is sorted.
    code: |-
      def closed_stretches(closures: list[list[int]]) -> list[list[int]]:
          merged = []
          for start, end in closures:
              if merged and start <= merged[-1][1]:
                  merged[-1][1] = max(merged[-1][1], end)
              else:
                  merged.append([start, end])
          return merged
