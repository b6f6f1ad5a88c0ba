id: code/level-panniers
language: python
title: Level panniers
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  A cyclist must pack every one of her things into two panniers, and no thing can be split. Given the `weights`
  of the things, return whether she can make the two panniers weigh exactly the same. They need not hold the
  same number of things. With nothing to pack, the two empty panniers weigh the same.
constraints:
  - '`0 <= len(weights) <= 200`'
  - '`1 <= weights[i] <= 100`'
signature: |-
  can_balance(weights: int[]) -> bool
samples:
  - args: [[4, 9, 2, 3]]
    expected: true
    explanation: The thing that weighs 9 balances the other three.
  - args: [[2, 7, 3]]
    expected: false
    explanation: Each pannier would need 6, and no choice of things weighs that.
hidden:
  - edge: empty
    args: [[]]
    expected: true
  - edge: single
    args: [[8]]
    expected: false
  - edge: boundary
    args: [[100, 100]]
    expected: true
  - edge: no-answer
    args: [[1, 2, 4]]
    expected: false
  - edge: no-answer
    args: [[2, 6]]
    expected: false
  - edge: duplicates
    args: [[2, 2, 2]]
    expected: false
  - edge: duplicates
    args: [[3, 3, 2, 2, 2]]
    expected: true
  - edge: order
    args: [[8, 7, 6, 5, 4]]
    expected: true
  - edge: typical
    args: [[13, 5, 21, 8, 9, 4]]
    expected: true
  - edge: no-answer
    args: [[10, 20, 30, 41, 3]]
    expected: false
reference: |-
  def can_balance(weights: list[int]) -> bool:
      half, odd = divmod(sum(weights), 2)
      if odd:
          return False
      possible = [True] + [False] * half
      for weight in weights:
          # Going downwards keeps a thing from being packed twice.
          for load in range(half, weight - 1, -1):
              if possible[load - weight]:
                  possible[load] = True
      return possible[half]
references:
  java: |-
    class Solution {
        public boolean canBalance(int[] weights) {
            int total = Arrays.stream(weights).sum();
            if (total % 2 != 0) return false;
            int half = total / 2;
            boolean[] possible = new boolean[half + 1];
            possible[0] = true;
            for (int weight : weights) {
                // Going downwards keeps a thing from being packed twice.
                for (int load = half; load >= weight; load--) {
                    if (possible[load - weight]) possible[load] = true;
                }
            }
            return possible[half];
        }
    }
  javascript: |-
    function canBalance(weights) {
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      if (total % 2 !== 0) return false;
      const half = total / 2;
      const possible = new Array(half + 1).fill(false);
      possible[0] = true;
      for (const weight of weights) {
        // Going downwards keeps a thing from being packed twice.
        for (let load = half; load >= weight; load--) {
          if (possible[load - weight]) possible[load] = true;
        }
      }
      return possible[half];
    }
  typescript: |-
    function canBalance(weights: number[]): boolean {
      const total = weights.reduce((sum, weight) => sum + weight, 0);
      if (total % 2 !== 0) return false;
      const half = total / 2;
      const possible = new Array<boolean>(half + 1).fill(false);
      possible[0] = true;
      for (const weight of weights) {
        // Going downwards keeps a thing from being packed twice.
        for (let load = half; load >= weight; load--) {
          if (possible[load - weight]) possible[load] = true;
        }
      }
      return possible[half];
    }
  cpp: |-
    class Solution {
    public:
        bool canBalance(vector<int>& weights) {
            int total = accumulate(weights.begin(), weights.end(), 0);
            if (total % 2 != 0) return false;
            int half = total / 2;
            vector<bool> possible(half + 1);
            possible[0] = true;
            for (int weight : weights) {
                // Going downwards keeps a thing from being packed twice.
                for (int load = half; load >= weight; load--) {
                    if (possible[load - weight]) possible[load] = true;
                }
            }
            return possible[half];
        }
    };
target:
  time: O(n * sum(weights))
  space: O(sum(weights))
  growth: quadratic
  large: 200
inputs: |-
  def random_args(rng):
      return [[rng.randint(1, 9) for _ in range(rng.randint(0, 8))]]


  def scaled(n, rng):
      # Every weight is even and half the total is odd, so no search ends early.
      weights = rng.choices([2, 4, 6], k=n - 1)
      return [[*weights, 4 if sum(weights) % 4 else 2]]
answer: >-
  An odd total cannot be split. Otherwise, ask whether some of the things weigh exactly half the total. Keep a
  table of the loads that can be made, starting with 0. For each thing, go through the loads from high to low,
  so that it is used only once, and mark those that it completes. This takes `O(n * total)` time and O(total)
  space.
key_points:
  - text: The task is to find some things that weigh half the total.
    also:
      - It reduces to subset sum with target total over two.
      - One pannier must hold exactly half of the sum.
  - text: A table of the loads that can be made is extended by one thing at a time.
    also:
      - Keep a set of reachable sums and add each weight to them.
      - Use 0/1 knapsack DP over the sum.
misconceptions:
  - claim: Putting each thing, heaviest first, into the lighter pannier finds a balance if there is one.
    correction: With 3, 3, 2, 2 and 2, that ends at 7 and 5, although 3 and 3 balance the rest.
mistakes:
  - Updating the loads from low to high, which packs one thing several times.
  - Rounding an odd total down instead of giving up.
hints:
  - If the panniers balance, what does one of them weigh?
  - Many different choices of things give the same load, and only the load matters.
  - The total may be odd, and each thing can be packed only once.
  - Track which loads are possible, starting with 0 and adding one thing at a time.
follow_ups:
  - question: Why are the loads updated from high to low?
    answer: >-
      Each load reads a smaller one, which must still describe only the earlier things. Going upwards would read
      loads that already include this thing, and so use it again.
    key_points:
      - text: The smaller load that is read must describe only the earlier things.
        also:
          - You need the previous row's values.
          - The lower entries have not been updated yet.
      - text: Going upwards would use the same thing more than once.
        also:
          - Forward order reuses an item.
          - It would turn into unbounded knapsack.
  - question: What if you wanted the smallest possible difference between the panniers?
    answer: >-
      Fill the same table, and find the largest possible load that is at most half the total. The difference is
      the total minus twice that load.
    key_points:
      - text: Find the largest possible load that is at most half the total.
        also:
          - Take the reachable sum closest to half.
          - Scan down from the middle for a true entry.
      - text: The difference is the total minus twice that load.
        also:
          - Return sum minus 2 times best.
          - Subtract that load from what is left for the other side.
wrong:
  - why: Packs one thing several times.
    code: |-
      def can_balance(weights: list[int]) -> bool:
          half, odd = divmod(sum(weights), 2)
          if odd:
              return False
          possible = [True] + [False] * half
          for weight in weights:
              for load in range(weight, half + 1):
                  if possible[load - weight]:
                      possible[load] = True
          return possible[half]
  - why: Rounds an odd total down.
    code: |-
      def can_balance(weights: list[int]) -> bool:
          half, odd = divmod(sum(weights), 2)
          possible = [True] + [False] * half
          for weight in weights:
              # Going downwards keeps a thing from being packed twice.
              for load in range(half, weight - 1, -1):
                  if possible[load - weight]:
                      possible[load] = True
          return possible[half]
  - why: Puts each thing into the lighter pannier.
    code: |-
      def can_balance(weights):
          difference = 0
          for weight in sorted(weights, reverse=True):
              difference = abs(difference - weight)
          return difference == 0
