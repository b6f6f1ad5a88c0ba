id: code/sealed-bids-for-pitches
language: python
title: Sealed bids for pitches
difficulty: medium
patterns: [coding-heaps-greedy]
question: >-
  A fair sells `k` pitches by sealed bid. The `k` highest `bids` win, and every winner pays the lowest winning bid.
  Return that price: the bid in place `k` when the bids are ranked from highest to lowest. Equal bids each take a place.
  A negative bid comes from an act that asks to be paid. Aim to find the price without sorting all the bids.
constraints:
  - '`1 <= k <= len(bids) <= 200_000`'
  - '`-10**9 <= bids[i] <= 10**9`'
  - The bids may come in any order, including sorted order.
banned_libraries:
  python: [heapq.nlargest, heapq.nsmallest, sortedcontainers]
  cpp: [nth_element, partial_sort]
signature: |-
  pitch_price(bids: int[], k: int) -> int
samples:
  - args: [[35, 80, 20, 65, 50], 3]
    expected: 50
    explanation: The winning bids are 80, 65 and 50.
  - args: [[70, 40, 70], 2]
    expected: 70
    explanation: The two bids of 70 take both pitches.
hidden:
  - {edge: single, args: [[12], 1], expected: 12}
  - {edge: typical, args: [[14, 3, 27, 9, 21, 18, 6], 2], expected: 21}
  - {edge: typical, args: [[14, 3, 27, 9, 21, 18, 6], 5], expected: 9}
  - {edge: duplicates, args: [[4, 4, 4, 4], 3], expected: 4}
  - {edge: ties, args: [[9, 5, 9, 5, 1, 5], 5], expected: 5}
  - {edge: negatives, args: [[-6, 0, -2, -9], 2], expected: -2}
  - {edge: order, args: [[1, 2, 3, 4, 5, 6], 2], expected: 5}
  - {edge: order, args: [[6, 5, 4, 3, 2, 1], 4], expected: 3}
  - {edge: boundary, args: [[8, 15, 2], 1], expected: 15}
  - {edge: boundary, args: [[1000000000, -1000000000, 0], 3], expected: -1000000000}
reference: |-
  import heapq


  def pitch_price(bids: list[int], k: int) -> int:
      winning = []
      for bid in bids:
          heapq.heappush(winning, bid)
          if len(winning) > k:
              heapq.heappop(winning)
      return winning[0]
references:
  java: |-
    class Solution {
        public int pitchPrice(int[] bids, int k) {
            PriorityQueue<Integer> winning = new PriorityQueue<>();
            for (int bid : bids) {
                winning.add(bid);
                if (winning.size() > k) winning.poll();
            }
            return winning.peek();
        }
    }
  javascript: |-
    function pitchPrice(bids, k) {
      const winning = new PriorityQueue((a, b) => a - b);
      for (const bid of bids) {
        winning.enqueue(bid);
        if (winning.size() > k) winning.dequeue();
      }
      return winning.front();
    }
  typescript: |-
    function pitchPrice(bids: number[], k: number): number {
      const winning = new PriorityQueue<number>((a, b) => a - b);
      for (const bid of bids) {
        winning.enqueue(bid);
        if (winning.size() > k) winning.dequeue();
      }
      return winning.front()!;
    }
  cpp: |-
    class Solution {
    public:
        int pitchPrice(vector<int>& bids, int k) {
            priority_queue<int, vector<int>, greater<int>> winning;
            for (int bid : bids) {
                winning.push(bid);
                if (ssize(winning) > k) winning.pop();
            }
            return winning.top();
        }
    };
target:
  time: O(n log k)
  space: O(k)
  growth: linear
  large: 200000
inputs: |-
  def random_args(rng):
      bids = rng.choices(range(-5, 12), k=rng.randint(1, 12))
      return [bids, rng.randint(1, len(bids))]


  def scaled(n, rng):
      # Sorted bids are the worst case for a pivot that is taken from one end.
      return [list(range(0, 3 * n, 3)), n // 2]
answer: >-
  Go through the bids, keeping the k highest so far in a min-heap. Whenever it holds more than k, remove the lowest. At
  the end, the top of the heap is the lowest winning bid. This takes O(n log k) time and O(k) space.
key_points:
  - text: A min-heap holds the k highest bids so far.
    also:
      - Keep a heap of size k.
      - Hold just the best k in a priority queue.
  - text: The lowest is removed when the heap holds more than k.
    also:
      - Pop the min when over k.
      - A higher bid pushes out the weakest.
  - text: The top of the heap at the end is the price.
    also:
      - The root is the kth largest.
      - Return the smallest of those kept.
other_approaches:
  - answer: >-
      Use quickselect. Partition the bids around a random pivot into higher, equal and lower ones, and go on only in the
      part that holds place k. This takes O(n) time on average.
    key_points:
      - text: The bids are partitioned around a pivot.
        also:
          - Use quickselect.
          - Split them into higher and lower than a random bid.
      - text: Only the part that holds place k is searched further.
        also:
          - Recurse into one side.
          - The other part is thrown away each time.
misconceptions:
  - claim: The price is the kth highest of the different amounts.
    correction: Equal bids each take a place, so repeats must be counted.
mistakes:
  - Removing repeats first.
  - Counting places from the lowest bid.
  - Always taking the first or last bid as a pivot, which is quadratic on sorted bids.
hints:
  - Do you need to know the order of the losing bids, or even of the winning ones?
  - As you read the bids, think about which of them can still win.
  - Equal bids each take a place, and the bids may already be sorted.
  - Hold the best `k` so far in a structure whose smallest item is always to hand.
follow_ups:
  - question: How can it be done in linear time on average?
    answer: >-
      Use quickselect. Partition the bids around a random pivot, and go on only in the part that holds place k. The
      parts shrink by a constant fraction on average, so the work adds up to O(n).
    key_points:
      - text: The bids are partitioned around a pivot.
        also:
          - Use quickselect.
          - Split them into higher and lower than a random bid.
      - text: Only the part that holds place k is searched further.
        also:
          - Recurse into one side.
          - The other part is thrown away each time.
  - question: When is quickselect slow, and how do you guard against that?
    answer: >-
      It is quadratic when the pivot keeps removing only a few bids, as an end pivot does on sorted input. Choose the
      pivot at random, and put the bids equal to it in a group of their own.
    key_points:
      - text: Pivots that keep splitting unevenly make it quadratic.
        also:
          - The worst case is O(n^2) on sorted input.
          - Each pass may remove only one item.
      - text: A random pivot makes that unlikely.
        also:
          - Shuffle first.
          - Choose a better pivot, such as the median of medians.
wrong:
  - why: It counts equal bids once.
    code: |-
      import heapq


      def pitch_price(bids: list[int], k: int) -> int:
          winning = []
          for bid in set(bids):
              heapq.heappush(winning, bid)
              if len(winning) > k:
                  heapq.heappop(winning)
          return winning[0]
  - why: It counts places from the lowest bid.
    code: |-
      def pitch_price(bids: list[int], k: int) -> int:
          return sorted(bids)[k - 1]
  - why: It always takes the first bid as its pivot, which is quadratic on sorted bids.
    code: |-
      def pitch_price(bids: list[int], k: int) -> int:
          while True:
              pivot = bids[0]
              higher = [bid for bid in bids if bid > pivot]
              lower = [bid for bid in bids if bid < pivot]
              if k <= len(higher):
                  bids = higher
              elif k <= len(bids) - len(lower):
                  return pivot
              else:
                  k -= len(bids) - len(lower)
                  bids = lower
