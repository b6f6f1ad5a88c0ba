id: code/poster-on-the-fence
language: python
title: Poster on the fence
difficulty: hard
patterns: [coding-stacks]
question: >-
  A fence is made of upright planks, each 1 unit wide, standing side by side on level ground. `heights` gives
  their heights in order. You want to paste up a rectangular poster, with level top and bottom edges, so that
  there is wood behind all of it. Return the largest area that it can have, or 0 if there is no wood.
constraints:
  - '`0 <= len(heights) <= 100_000`'
  - '`0 <= heights[i] <= 10_000`'
signature: |-
  largest_poster(heights: int[]) -> int
samples:
  - args: [[1, 4, 6, 5, 2]]
    expected: 12
    explanation: The planks of heights 4, 6 and 5 hold a poster 3 wide and 4 high.
  - args: [[3, 2, 3]]
    expected: 6
    explanation: A poster 2 high spans all three planks.
hidden:
  - {edge: empty, args: [[]], expected: 0}
  - {edge: single, args: [[7]], expected: 7}
  - {edge: no-answer, args: [[0, 0]], expected: 0}
  - {edge: duplicates, args: [[3, 3, 3, 3]], expected: 12}
  - {edge: order, args: [[1, 2, 3, 4, 5]], expected: 9}
  - {edge: order, args: [[6, 5, 4, 2]], expected: 12}
  - {edge: negatives, args: [[4, 4, 0, 3, 3, 3]], expected: 9}
  - {edge: typical, args: [[2, 7, 3, 6, 6, 1, 4]], expected: 12}
  - {edge: order, args: [[5, 3, 2, 3, 5]], expected: 10}
  - {edge: boundary, args: [[1, 10000, 1]], expected: 10000}
reference: |-
  def largest_poster(heights: list[int]) -> int:
      best = 0
      rising = []
      # A last plank of height 0 ends every poster that is still open.
      for index, height in enumerate([*heights, 0]):
          start = index
          while rising and rising[-1][1] >= height:
              start, top = rising.pop()
              best = max(best, top * (index - start))
          rising.append((start, height))
      return best
references:
  java: |-
    class Solution {
        public int largestPoster(int[] heights) {
            record Poster(int start, int height) {}

            Deque<Poster> rising = new ArrayDeque<>();
            int best = 0;
            for (int i = 0; i <= heights.length; i++) {
                // A last plank of height 0 ends every poster that is still open.
                int height = i < heights.length ? heights[i] : 0;
                int start = i;
                while (!rising.isEmpty() && rising.peek().height() >= height) {
                    Poster ended = rising.pop();
                    start = ended.start();
                    best = Math.max(best, ended.height() * (i - start));
                }
                rising.push(new Poster(start, height));
            }
            return best;
        }
    }
  javascript: |-
    function largestPoster(heights) {
      const rising = [];
      let best = 0;
      for (let i = 0; i <= heights.length; i++) {
        // A last plank of height 0 ends every poster that is still open.
        const height = i < heights.length ? heights[i] : 0;
        let start = i;
        while (rising.length > 0 && rising[rising.length - 1].height >= height) {
          const ended = rising.pop();
          start = ended.start;
          best = Math.max(best, ended.height * (i - start));
        }
        rising.push({ start, height });
      }
      return best;
    }
  typescript: |-
    function largestPoster(heights: number[]): number {
      const rising: { start: number; height: number }[] = [];
      let best = 0;
      for (let i = 0; i <= heights.length; i++) {
        // A last plank of height 0 ends every poster that is still open.
        const height = i < heights.length ? heights[i] : 0;
        let start = i;
        while (rising.length > 0 && rising[rising.length - 1].height >= height) {
          const ended = rising.pop()!;
          start = ended.start;
          best = Math.max(best, ended.height * (i - start));
        }
        rising.push({ start, height });
      }
      return best;
    }
  cpp: |-
    class Solution {
    public:
        int largestPoster(vector<int>& heights) {
            struct Poster {
                int start, height;
            };

            stack<Poster> rising;
            int n = heights.size(), best = 0;
            for (int i = 0; i <= n; i++) {
                // A last plank of height 0 ends every poster that is still open.
                int height = i < n ? heights[i] : 0;
                int start = i;
                while (!rising.empty() && rising.top().height >= height) {
                    start = rising.top().start;
                    best = max(best, rising.top().height * (i - start));
                    rising.pop();
                }
                rising.push({start, height});
            }
            return best;
        }
    };
target: {time: O(n), space: O(n), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 8) for _ in range(rng.randint(0, 12))]]

  def scaled(n, rng):
      return [[min(i + 1, n - i, 10_000) for i in range(n)]]
answer: >-
  Keep a stack of planks in increasing height, each with the leftmost position that its height reaches. A
  shorter plank pops the taller ones. Each popped plank gives a candidate area: its height times the width
  between the shorter planks on either side. A final height of 0 empties the stack. Each plank is pushed and
  popped once, so time and space are O(n).
key_points:
  - text: A stack keeps planks in increasing height.
    also:
      - Use a monotonic stack.
      - Stack the bars while they keep getting taller.
  - text: A shorter plank pops the taller planks.
    also:
      - Pop when the height drops.
      - A lower bar ends the rectangles of the higher ones before it.
  - text: Each candidate area is a plank's height times the width it can span.
    also:
      - Height times width on each pop.
      - Measure each bar's rectangle out to the shorter bars on both sides.
other_approaches:
  - answer: >-
      In two passes, find the nearest shorter plank to the left and to the right of each plank, using a stack
      or jumps through earlier results. Multiply each height by the width between those limits, and take the
      largest. Time and space are O(n).
    key_points:
      - text: The nearest shorter plank on each side is found for every plank.
        also:
          - Precompute previous and next smaller.
          - Work out how far each bar reaches left and right.
      - text: Each height is multiplied by the width between its limits.
        also:
          - Height times span.
          - A bar's area uses the gap between its shorter neighbours.
misconceptions:
  - claim: >-
      Two pointers moving inwards from the ends, dropping the shorter plank, find the best poster.
    correction: >-
      The height is set by the shortest plank anywhere in the span, so the ends do not show which to drop.
mistakes:
  - Forgetting the planks left on the stack at the end.
  - Measuring a poster from its own plank, although it also reaches left over taller ones.
hints:
  - If one plank sets the poster's height, how far can the poster reach each way?
  - You need the nearest shorter plank on each side, without scanning for it every time.
  - Try a fence that only rises, and one with a dip in the middle.
  - >-
    Keep planks of rising height on a stack. What do you learn about the top one when a shorter plank arrives?
follow_ups:
  - question: Why is it enough to try one poster for each plank?
    answer: >-
      The best poster is as high as the shortest plank behind it, or it could be taller. It also stretches
      until a shorter plank or the fence's end stops it, so it is that plank's widest poster.
    key_points:
      - text: The best poster's height equals that of its shortest plank.
        also:
          - The lowest bar sets the height.
          - Some plank limits how tall the best rectangle is.
      - text: The best poster is as wide as that height allows.
        also:
          - Take the maximal width.
          - It extends both ways until a shorter plank stops it.
  - question: >-
      What if you had a grid of sound and rotten squares, and wanted the largest sound rectangle?
    answer: >-
      For each row, keep the height of the unbroken run of sound squares that ends there in each column. Run
      the fence algorithm on each row's heights and take the best.
    key_points:
      - text: Each column's run of sound squares becomes a height.
        also:
          - Build a histogram for each row.
          - Count consecutive good cells upwards in each column.
      - text: The fence algorithm runs once for each row.
        also:
          - Solve each row's histogram.
          - Reuse the stack method row by row.
wrong:
  - why: It never measures the planks left at the end.
    code: |-
      def largest_poster(heights: list[int]) -> int:
          best = 0
          rising = []
          for index, height in enumerate(heights):
              start = index
              while rising and rising[-1][1] >= height:
                  start, top = rising.pop()
                  best = max(best, top * (index - start))
              rising.append((start, height))
          return best
  - why: It does not extend a poster left over taller planks.
    code: |-
      def largest_poster(heights: list[int]) -> int:
          best = 0
          rising = []
          for index, height in enumerate([*heights, 0]):
              start = index
              while rising and rising[-1][1] >= height:
                  start, top = rising.pop()
                  best = max(best, top * (index - start))
              rising.append((index, height))
          return best
  - why: It tries every span, which is quadratic.
    code: |-
      def largest_poster(heights: list[int]) -> int:
          best = 0
          for left in range(len(heights)):
              lowest = heights[left]
              for right in range(left, len(heights)):
                  lowest = min(lowest, heights[right])
                  best = max(best, lowest * (right - left + 1))
          return best
