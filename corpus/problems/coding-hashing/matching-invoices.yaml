id: code/matching-invoices
language: python
title: Matching invoices
difficulty: easy
patterns: [coding-hashing]
question: >-
  A customer paid two invoices with one transfer of `total`. Given the invoice `amounts`, return the indices
  of two different invoices that add up to `total`, in either order. If several pairs do, return any one.
  If none does, return `[]`. A credit note has a negative amount.
constraints:
  - '`0 <= len(amounts) <= 100_000`'
  - '`amounts` is not sorted, and may hold repeats.'
  - Each amount and `total` is an integer from `-10**9` to `10**9`.
signature: |-
  matching_pair(amounts: int[], total: int) -> int[]
interface:
  checker: |-
    def check(args, result):
        amounts, total = args
        if result == []:
            seen = set()
            for amount in amounts:
                if total - amount in seen:
                    return False
                seen.add(amount)
            return True
        return (
            isinstance(result, list)
            and len(result) == 2
            and all(type(index) is int and 0 <= index < len(amounts) for index in result)
            and result[0] != result[1]
            and amounts[result[0]] + amounts[result[1]] == total
        )
samples:
  - args: [[4, 9, 1], 10]
    expected: [1, 2]
    explanation: The amounts at indices 1 and 2 are 9 and 1, which make 10.
  - args: [[5, 2, 8], 4]
    expected: []
    explanation: The invoice for 2 cannot be used twice, and no pair makes 4.
hidden:
  - edge: empty
    args: [[], 3]
    expected: []
  - edge: single
    args: [[5], 10]
    expected: []
  - edge: typical
    args: [[12, 30, 7, 21, 16], 28]
    expected: [2, 3]
  - edge: typical
    args: [[8, 3], 11]
    expected: [0, 1]
  - edge: duplicates
    args: [[6, 1, 6], 12]
    expected: [0, 2]
  - edge: negatives
    args: [[-4, 10, 3, -7], -11]
    expected: [0, 3]
  - edge: negatives
    args: [[0, 5, 0], 0]
    expected: [0, 2]
  - edge: no-answer
    args: [[1, 2, 4, 8], 16]
    expected: []
  - edge: order
    args: [[40, 25, 9, 3, 1], 41]
    expected: [0, 4]
  - edge: ties
    args: [[1, 4, 2, 3], 5]
    expected: [0, 1]
  - edge: boundary
    args: [[1000000000, 7, -1000000000], 0]
    expected: [0, 2]
reference: |-
  def matching_pair(amounts: list[int], total: int) -> list[int]:
      index_of: dict[int, int] = {}
      for index, amount in enumerate(amounts):
          if total - amount in index_of:
              return [index_of[total - amount], index]
          index_of[amount] = index
      return []
references:
  java: |-
    class Solution {
        public int[] matchingPair(int[] amounts, int total) {
            Map<Integer, Integer> indexOf = new HashMap<>();
            for (int i = 0; i < amounts.length; i++) {
                Integer partner = indexOf.get(total - amounts[i]);
                if (partner != null) return new int[] {partner, i};
                indexOf.put(amounts[i], i);
            }
            return new int[0];
        }
    }
  javascript: |-
    function matchingPair(amounts, total) {
      const indexOf = new Map();
      for (let i = 0; i < amounts.length; i++) {
        const partner = indexOf.get(total - amounts[i]);
        if (partner !== undefined) return [partner, i];
        indexOf.set(amounts[i], i);
      }
      return [];
    }
  typescript: |-
    function matchingPair(amounts: number[], total: number): number[] {
      const indexOf = new Map<number, number>();
      for (let i = 0; i < amounts.length; i++) {
        const partner = indexOf.get(total - amounts[i]);
        if (partner !== undefined) return [partner, i];
        indexOf.set(amounts[i], i);
      }
      return [];
    }
  cpp: |-
    class Solution {
    public:
        vector<int> matchingPair(vector<int>& amounts, int total) {
            unordered_map<int, int> indexOf;
            for (int i = 0; i < ssize(amounts); i++) {
                auto partner = indexOf.find(total - amounts[i]);
                if (partner != indexOf.end()) return {partner->second, i};
                indexOf[amounts[i]] = i;
            }
            return {};
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(-9, 12) for _ in range(rng.randint(0, 9))], rng.randint(-8, 16)]


  def scaled(n, rng):
      # Even amounts never make an odd total.
      return [[2 * amount for amount in rng.sample(range(4 * n), n)], 8 * n + 1]
answer: >-
  Walk through the amounts once, keeping a hash map from each amount already seen to its index. For each amount,
  look up its complement, the total minus that amount, in the map. If it is there, return the two indices;
  otherwise store the current amount and go on. This takes O(n) time and O(n) space.
key_points:
  - text: A hash map stores the amounts already seen.
    also:
      - Keep a dict from value to index.
      - Remember each number in a dictionary as you go.
  - text: For each amount, look up the total minus that amount.
    also:
      - Check for the complement.
      - See whether the number needed to reach the target has come up.
misconceptions:
  - claim: An amount may be paired with itself when it is half the total.
    correction: The indices must differ, so half the total has to appear twice.
mistakes:
  - Storing an amount before the lookup lets it pair with itself.
  - Sorting the amounts loses their original indices.
hints:
  - Once you have picked one invoice, what do you know about the other?
  - Think of a structure that tells you at once whether you have met a value, and where.
  - An invoice cannot pair with itself, but two invoices may have the same amount.
  - At each invoice, ask whether the amount still owed has appeared earlier.
follow_ups:
  - question: Why does a hash map make this faster than trying every pair?
    answer: >-
      A hash map lookup takes constant time on average. That lookup replaces the inner loop that would scan
      the list for a partner, so one pass is enough.
    key_points:
      - text: A hash map lookup takes constant time on average.
        also:
          - Dict lookups are O(1).
          - The map finds a value straight away.
      - text: The lookup replaces the inner scan for a partner.
        also:
          - No nested loop is needed.
          - You do not search the list again for each number.
  - question: What if the amounts were already sorted and you could use only O(1) extra space?
    answer: >-
      Start a pointer at each end. Move the left pointer up when the sum is too small, and the right pointer
      down when it is too large, until they match the total or meet.
    key_points:
      - text: Start one pointer at each end of the list.
        also:
          - Use two pointers, left and right.
          - Begin with the smallest and the largest amounts.
      - text: Comparing the sum with the total decides which pointer moves.
        also:
          - Too small, move left up; too big, move right down.
          - Raise the low end if the sum falls short, otherwise lower the high end.
wrong:
  - why: It stores an amount before the lookup, so an invoice can pair with itself.
    code: |-
      def matching_pair(amounts: list[int], total: int) -> list[int]:
          seen = {}
          for i, amount in enumerate(amounts):
              seen[amount] = i
              if total - amount in seen:
                  return [seen[total - amount], i]
          return []
  - why: It tries every pair, which takes quadratic time.
    code: |-
      def matching_pair(amounts: list[int], total: int) -> list[int]:
          for i in range(len(amounts)):
              for j in range(i + 1, len(amounts)):
                  if amounts[i] + amounts[j] == total:
                      return [i, j]
          return []
