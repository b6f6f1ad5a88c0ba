id: code/arcade-leaderboard
language: python
title: Arcade leaderboard
difficulty: easy
patterns: [coding-heaps-greedy]
question: >-
  An arcade machine has recorded a long list of `scores`, and its screen has room for `k` of them. Return the `k`
  highest scores, highest first. Equal scores each take a place. If there are fewer than `k` scores, return them all,
  highest first. Aim to use extra memory that depends only on `k`, without changing the list.
constraints:
  - "`0 <= len(scores) <= 100_000`"
  - "`1 <= k <= 100_000`"
  - "`-10**9 <= scores[i] <= 10**9`"
banned_libraries:
  python: [heapq.nlargest, heapq.nsmallest, sortedcontainers]
  java: [TreeMap, TreeSet]
  cpp: [partial_sort, partial_sort_copy, nth_element, multiset]
signature: |-
  leaderboard(scores: int[], k: int) -> int[]
samples:
  - args: [[40, 90, 10, 70, 50], 3]
    expected: [90, 70, 50]
    explanation: The scores 40 and 10 miss out.
  - args: [[8, 3, 8], 2]
    expected: [8, 8]
    explanation: Both scores of 8 take a place.
hidden:
  - {edge: empty, args: [[], 2], expected: []}
  - {edge: single, args: [[5], 1], expected: [5]}
  - {edge: typical, args: [[12, 4, 19, 7, 15, 1, 9], 4], expected: [19, 15, 12, 9]}
  - {edge: duplicates, args: [[6, 6, 6, 6], 3], expected: [6, 6, 6]}
  - {edge: ties, args: [[5, 9, 5, 2, 5], 2], expected: [9, 5]}
  - {edge: negatives, args: [[-4, 0, -9, -1], 3], expected: [0, -1, -4]}
  - {edge: boundary, args: [[2, 7, 4], 5], expected: [7, 4, 2]}
  - {edge: boundary, args: [[2, 7, 4], 3], expected: [7, 4, 2]}
  - {edge: order, args: [[1, 2, 3, 4, 5], 2], expected: [5, 4]}
  - {edge: order, args: [[5, 4, 3, 2, 1], 1], expected: [5]}
reference: |-
  import heapq


  def leaderboard(scores: list[int], k: int) -> list[int]:
      best = []
      for score in scores:
          if len(best) < k:
              heapq.heappush(best, score)
          elif score > best[0]:
              heapq.heapreplace(best, score)
      return sorted(best, reverse=True)
references:
  java: |-
    class Solution {
        public int[] leaderboard(int[] scores, int k) {
            PriorityQueue<Integer> best = new PriorityQueue<>();
            for (int score : scores) {
                best.add(score);
                if (best.size() > k) best.poll();
            }
            int[] board = new int[best.size()];
            for (int place = board.length - 1; place >= 0; place--) board[place] = best.poll();
            return board;
        }
    }
  javascript: |-
    function leaderboard(scores, k) {
      const best = new PriorityQueue((a, b) => a - b);
      for (const score of scores) {
        best.enqueue(score);
        if (best.size() > k) best.dequeue();
      }
      const board = [];
      while (!best.isEmpty()) board.push(best.dequeue());
      return board.reverse();
    }
  typescript: |-
    function leaderboard(scores: number[], k: number): number[] {
      const best = new PriorityQueue<number>((a, b) => a - b);
      for (const score of scores) {
        best.enqueue(score);
        if (best.size() > k) best.dequeue();
      }
      const board: number[] = [];
      while (!best.isEmpty()) board.push(best.dequeue()!);
      return board.reverse();
    }
  cpp: |-
    class Solution {
    public:
        vector<int> leaderboard(vector<int>& scores, int k) {
            priority_queue<int, vector<int>, greater<>> best;
            for (int score : scores) {
                best.push(score);
                if (ssize(best) > k) best.pop();
            }
            vector<int> board(best.size());
            for (int place = ssize(board) - 1; place >= 0; place--) {
                board[place] = best.top();
                best.pop();
            }
            return board;
        }
    };
target:
  time: O(n log k)
  space: O(k)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(-5, 12) for _ in range(rng.randint(0, 12))], rng.randint(1, 8)]


  def scaled(n, rng):
      return [[3 * i + extra for i, extra in enumerate(rng.choices(range(3), k=n))], n // 2]
answer: >-
  Keep the k highest scores so far in a min-heap. Once it is full, a higher score replaces the smallest one in the heap,
  which is at the top. At the end, sort the heap from highest to lowest. This takes O(n log k) time and O(k) space.
key_points:
  - text: A min-heap holds the k highest scores so far.
    also:
      - Keep a heap of size k.
      - Hold just the best k in a priority queue.
  - text: A higher score replaces the smallest one in the heap.
    also:
      - Pop the min when over k.
      - Throw out the weakest when a better one arrives.
misconceptions:
  - claim: The list inside a heap is fully sorted.
    correction: A min-heap only guarantees that each parent is no larger than its children. Sort it at the end.
mistakes:
  - Using a set, which drops equal scores.
  - Returning the heap's list without sorting it.
hints:
  - When the screen is full, which score must a new one beat?
  - You only ever need to remember as many scores as fit on the screen.
  - Scores can repeat, and there may be fewer than `k`.
  - Choose a structure that quickly finds and removes its smallest item.
follow_ups:
  - question: Why use a min-heap when you want the highest scores?
    answer: >-
      The score to evict is the smallest of those kept. A min-heap has that score at its top, so it is quick to check
      and to replace.
    key_points:
      - text: The score to evict is the smallest of those kept.
        also:
          - We drop the minimum.
          - A newcomer only has to beat the weakest one.
      - text: A min-heap gives quick access to its smallest score.
        also:
          - The root is the min.
          - The lowest one sits on top.
  - question: What if the scores were spread over many machines?
    answer: >-
      Have each machine find its own top k. Then merge those short lists and take the top k of them. No other score can
      be in the overall top k.
    key_points:
      - text: Each machine finds its own top k.
        also:
          - Local top k first.
          - Every machine sends only its best k scores.
      - text: The local results are merged to find the overall top k.
        also:
          - Merge the lists.
          - Pick the best k out of what they send.
wrong:
  - why: It drops equal scores.
    code: |-
      def leaderboard(scores: list[int], k: int) -> list[int]:
          return sorted(set(scores), reverse=True)[:k]
  - why: It assumes that a heap's list is sorted.
    code: |-
      import heapq


      def leaderboard(scores: list[int], k: int) -> list[int]:
          best = []
          for score in scores:
              if len(best) < k:
                  heapq.heappush(best, score)
              elif score > best[0]:
                  heapq.heapreplace(best, score)
          return best[::-1]
  - why: It scans for the highest score k times, which is quadratic.
    code: |-
      def leaderboard(scores: list[int], k: int) -> list[int]:
          left, best = list(scores), []
          while left and len(best) < k:
              top = 0
              for i in range(len(left)):
                  if left[i] > left[top]:
                      top = i
              best.append(left.pop(top))
          return best
