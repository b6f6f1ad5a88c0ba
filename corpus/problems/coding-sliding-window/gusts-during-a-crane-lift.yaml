id: code/gusts-during-a-crane-lift
language: python
title: Gusts during a crane lift
difficulty: hard
patterns: [coding-sliding-window, coding-stacks]
question: >-
  A forecast gives the strongest wind in each minute, as `gusts`. A crane lift takes `minutes` consecutive
  minutes, and must fit inside the forecast. For each minute at which the lift could start, from first to last,
  find the strongest gust that it would meet. Return these as a list. Aim for O(n) time, however long the lift
  is.
constraints:
  - '`1 <= minutes <= len(gusts) <= 200_000`'
  - Each gust is an integer from 0 to `10**6`.
signature: |-
  worst_gusts(gusts: int[], minutes: int) -> int[]
samples:
  - args: [[12, 30, 18, 9, 14, 25], 3]
    expected: [30, 30, 18, 25]
    explanation: >-
      The first two lifts both meet the gust of 30. The third meets 18, 9 and 14, and the last meets 9, 14 and
      25.
  - args: [[7, 4], 1]
    expected: [7, 4]
    explanation: A lift of one minute meets only that minute's gust.
hidden:
  - {edge: single, args: [[5], 1], expected: [5]}
  - {edge: boundary, args: [[3, 11, 6, 2], 4], expected: [11]}
  - {edge: order, args: [[9, 7, 5, 3, 1], 2], expected: [9, 7, 5, 3]}
  - {edge: order, args: [[1, 2, 3, 4, 5], 3], expected: [3, 4, 5]}
  - {edge: duplicates, args: [[4, 4, 4, 4], 2], expected: [4, 4, 4]}
  - {edge: ties, args: [[8, 2, 8, 1, 1, 0], 3], expected: [8, 8, 8, 1]}
  - {edge: negatives, args: [[0, 0, 3, 0, 0], 2], expected: [0, 3, 3, 0]}
  - {edge: typical, args: [[20, 6, 4, 10, 3, 2, 1, 15], 4], expected: [20, 10, 10, 10, 15]}
  - {edge: order, args: [[6, 5, 4, 9, 1, 2], 4], expected: [9, 9, 9]}
  - {edge: boundary, args: [[1000000, 0, 999999], 2], expected: [1000000, 999999]}
reference: |-
  from collections import deque


  def worst_gusts(gusts: list[int], minutes: int) -> list[int]:
      worst = []
      candidates: deque[int] = deque()
      for now, gust in enumerate(gusts):
          while candidates and gusts[candidates[-1]] <= gust:
              candidates.pop()
          candidates.append(now)
          if candidates[0] <= now - minutes:
              candidates.popleft()
          if now >= minutes - 1:
              worst.append(gusts[candidates[0]])
      return worst
references:
  java: |-
    class Solution {
        public int[] worstGusts(int[] gusts, int minutes) {
            int[] worst = new int[gusts.length - minutes + 1];
            Deque<Integer> candidates = new ArrayDeque<>();
            for (int now = 0; now < gusts.length; now++) {
                while (!candidates.isEmpty() && gusts[candidates.peekLast()] <= gusts[now]) candidates.pollLast();
                candidates.addLast(now);
                if (candidates.peekFirst() <= now - minutes) candidates.pollFirst();
                if (now >= minutes - 1) worst[now - minutes + 1] = gusts[candidates.peekFirst()];
            }
            return worst;
        }
    }
  javascript: |-
    function worstGusts(gusts, minutes) {
      const worst = [];
      const candidates = new Deque();
      for (let now = 0; now < gusts.length; now++) {
        while (!candidates.isEmpty() && gusts[candidates.back()] <= gusts[now]) candidates.popBack();
        candidates.pushBack(now);
        if (candidates.front() <= now - minutes) candidates.popFront();
        if (now >= minutes - 1) worst.push(gusts[candidates.front()]);
      }
      return worst;
    }
  typescript: |-
    function worstGusts(gusts: number[], minutes: number): number[] {
      const worst: number[] = [];
      const candidates = new Deque<number>();
      for (let now = 0; now < gusts.length; now++) {
        while (!candidates.isEmpty() && gusts[candidates.back()!] <= gusts[now]) candidates.popBack();
        candidates.pushBack(now);
        if (candidates.front()! <= now - minutes) candidates.popFront();
        if (now >= minutes - 1) worst.push(gusts[candidates.front()!]);
      }
      return worst;
    }
  cpp: |-
    class Solution {
    public:
        vector<int> worstGusts(vector<int>& gusts, int minutes) {
            vector<int> worst;
            deque<int> candidates;
            for (int now = 0; now < (int) gusts.size(); now++) {
                while (!candidates.empty() && gusts[candidates.back()] <= gusts[now]) candidates.pop_back();
                candidates.push_back(now);
                if (candidates.front() <= now - minutes) candidates.pop_front();
                if (now >= minutes - 1) worst.push_back(gusts[candidates.front()]);
            }
            return worst;
        }
    };
target:
  time: O(n)
  space: O(k) for a lift of k minutes
  growth: linear
  large: 200000
inputs: |-
  def random_args(rng):
      size = rng.randint(1, 12)
      return [[rng.randint(0, 9) for _ in range(size)], rng.randint(1, size)]


  def scaled(n, rng):
      # The strongest gust leaves the window at every step.
      return [list(range(n, 0, -1)), n // 2]
answer: >-
  Keep a deque of the indices of gusts that could still be the strongest, in decreasing order of strength. For
  each new gust, pop from the back every gust that is no stronger, and then add its index. Drop the front index
  once it has left the window. The front is then the window's maximum. Each index enters and leaves once, so
  this takes O(n) time and O(k) space.
key_points:
  - text: A deque holds the candidates in decreasing order, with the maximum at the front.
    also:
      - Use a monotonic queue.
      - Keep a double-ended queue of indices, strongest first.
  - text: A new gust removes the weaker ones from the back.
    also:
      - Pop smaller values before pushing.
      - Discard earlier gusts that the new one beats.
  - text: The front is dropped when it leaves the window.
    also:
      - Evict the expired index.
      - Remove the oldest candidate once it is out of range.
other_approaches:
  - answer: >-
      Push each gust with its index on to a max-heap. Before reading the top for a window, pop it for as long as
      its index lies before the window. This takes O(n log n) time and O(n) space.
    key_points:
      - text: A max-heap holds the gusts with their indices.
        also:
          - Use a priority queue of value and position.
          - Keep the strongest gust on top of a heap.
      - text: The top is discarded while it lies outside the window.
        also:
          - Use lazy deletion.
          - Pop stale entries before reading the maximum.
misconceptions:
  - claim: One running maximum is enough, as one running total is for a sum.
    correction: When the maximum leaves the window, that number cannot tell you the next strongest.
mistakes:
  - Storing strengths without indices, and so dropping an equal gust that is still in the window.
  - Expiring the front one minute early or late.
  - Rescanning whenever the maximum leaves is quadratic when the wind keeps falling.
hints:
  - Can a gust matter again once a stronger one has come after it?
  - Keep only the gusts that could still be the strongest. What order are they in?
  - Try a wind that falls steadily, and two equal gusts in one lift.
  - Candidates leave at one end because they are beaten, and at the other because they are too old.
follow_ups:
  - question: Why is the time linear, although one gust can remove many others?
    answer: >-
      Each index is added to the deque once and removed at most once. All the removals together therefore number
      at most n.
    key_points:
      - text: Each index is added once and removed at most once.
        also:
          - One push and one pop each.
          - A discarded gust never returns.
      - text: The removals over the whole run are linear.
        also:
          - It is amortised O(1) for each minute.
          - The inner loop runs at most n times in all.
  - question: What if you needed the difference between the strongest and the weakest gust in each lift?
    answer: >-
      Keep a second deque in increasing order, whose front is the window's minimum. Subtract its front from the
      first deque's front for each window.
    key_points:
      - text: A second deque in increasing order tracks the minimum.
        also:
          - Add a monotonic min queue.
          - Mirror the method for the weakest gust.
      - text: The difference is taken between the two fronts.
        also:
          - Subtract the min from the max.
          - Read both deques' first items for each window.
wrong:
  - why: It keeps a running maximum, and never forgets a gust that has passed.
    code: |-
      from itertools import accumulate


      def worst_gusts(gusts: list[int], minutes: int) -> list[int]:
          return list(accumulate(gusts, max))[minutes - 1 :]
  - why: It stores strengths and merges equal ones, so a gust can expire too soon.
    code: |-
      from collections import deque


      def worst_gusts(gusts: list[int], minutes: int) -> list[int]:
          worst, candidates = [], deque()
          for now, gust in enumerate(gusts):
              if now >= minutes and candidates and candidates[0] == gusts[now - minutes]:
                  candidates.popleft()
              while candidates and candidates[-1] <= gust:
                  candidates.pop()
              candidates.append(gust)
              if now >= minutes - 1:
                  worst.append(candidates[0])
          return worst
  - why: It scans every lift afresh, which takes quadratic time.
    code: |-
      def worst_gusts(gusts: list[int], minutes: int) -> list[int]:
          return [max(gusts[start : start + minutes]) for start in range(len(gusts) - minutes + 1)]
