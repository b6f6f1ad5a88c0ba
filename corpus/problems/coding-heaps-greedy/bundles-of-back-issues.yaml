id: code/bundles-of-back-issues
language: python
title: Bundles of back issues
difficulty: medium
patterns: [coding-heaps-greedy, coding-hashing]
question: >-
  A charity shop has a box of old copies of one magazine, and `issues` holds the issue number of each copy. It wants
  to sell them in bundles of exactly `size` copies with consecutive numbers, such as 7, 8 and 9. Return whether every
  copy can go into exactly one such bundle. For an empty box, the answer is true.
constraints:
  - "`0 <= len(issues) <= 100_000`"
  - "`1 <= size <= 100_000`"
  - "`0 <= issues[i] <= 10**9`"
  - "`issues` is not sorted, and may hold repeats."
signature: |-
  can_bundle(issues: int[], size: int) -> bool
samples:
  - args: [[12, 10, 11, 13, 12, 11], 3]
    expected: true
    explanation: The bundles are 10, 11, 12 and 11, 12, 13.
  - args: [[4, 5, 7, 9], 2]
    expected: false
    explanation: Issue 7 needs a 6 or an 8 beside it.
hidden:
  - edge: empty
    args: [[], 3]
    expected: true
  - edge: single
    args: [[8], 1]
    expected: true
  - edge: single
    args: [[8], 2]
    expected: false
  - edge: typical
    args: [[21, 3, 20, 5, 22, 4], 3]
    expected: true
  - edge: duplicates
    args: [[1, 1, 2, 2, 3, 3], 3]
    expected: true
  - edge: duplicates
    args: [[1, 1, 2, 2, 3, 3], 2]
    expected: false
  - edge: duplicates
    args: [[1, 1, 1, 2], 2]
    expected: false
  - edge: duplicates
    args: [[6, 6, 6], 1]
    expected: true
  - edge: order
    args: [[2, 3, 1, 4], 2]
    expected: true
  - edge: no-answer
    args: [[1, 2, 3, 4, 5], 2]
    expected: false
  - edge: no-answer
    args: [[1, 2, 4], 3]
    expected: false
  - edge: boundary
    args: [[1000000000, 0, 999999999, 1], 2]
    expected: true
  - edge: boundary
    args: [[1, 2, 3], 100000]
    expected: false
reference: |-
  from collections import Counter


  def can_bundle(issues: list[int], size: int) -> bool:
      left = Counter(issues)
      for first in sorted(left):
          bundles = left[first]
          if bundles == 0:
              continue
          for issue in range(first, first + size):
              if left[issue] < bundles:
                  return False
              left[issue] -= bundles
      return True
references:
  java: |-
    class Solution {
        public boolean canBundle(int[] issues, int size) {
            Map<Integer, Integer> left = new HashMap<>();
            for (int issue : issues) left.merge(issue, 1, Integer::sum);
            List<Integer> numbers = new ArrayList<>(left.keySet());
            Collections.sort(numbers);
            for (int first : numbers) {
                int bundles = left.get(first);
                if (bundles == 0) continue;
                for (int issue = first; issue < first + size; issue++) {
                    int copies = left.getOrDefault(issue, 0);
                    if (copies < bundles) return false;
                    left.put(issue, copies - bundles);
                }
            }
            return true;
        }
    }
  javascript: |-
    function canBundle(issues, size) {
      const left = new Map();
      for (const issue of issues) left.set(issue, (left.get(issue) ?? 0) + 1);
      for (const first of [...left.keys()].sort((a, b) => a - b)) {
        const bundles = left.get(first);
        if (bundles === 0) continue;
        for (let issue = first; issue < first + size; issue++) {
          const copies = left.get(issue) ?? 0;
          if (copies < bundles) return false;
          left.set(issue, copies - bundles);
        }
      }
      return true;
    }
  typescript: |-
    function canBundle(issues: number[], size: number): boolean {
      const left = new Map<number, number>();
      for (const issue of issues) left.set(issue, (left.get(issue) ?? 0) + 1);
      for (const first of [...left.keys()].sort((a, b) => a - b)) {
        const bundles = left.get(first)!;
        if (bundles === 0) continue;
        for (let issue = first; issue < first + size; issue++) {
          const copies = left.get(issue) ?? 0;
          if (copies < bundles) return false;
          left.set(issue, copies - bundles);
        }
      }
      return true;
    }
  cpp: |-
    class Solution {
    public:
        bool canBundle(vector<int>& issues, int size) {
            map<int, int> left;
            for (int issue : issues) left[issue]++;
            for (auto [first, bundles] : left) {
                if (bundles == 0) continue;
                for (int issue = first; issue < first + size; issue++) {
                    auto found = left.find(issue);
                    if (found == left.end() || found->second < bundles) return false;
                    found->second -= bundles;
                }
            }
            return true;
        }
    };
target:
  time: O(n log n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      size = rng.randint(1, 4)
      issues = [first + step for first in rng.choices(range(8), k=rng.randint(0, 4)) for step in range(size)]
      if issues and rng.random() < 0.6:
          issues[rng.randrange(len(issues))] = rng.randint(0, 10)
      if rng.random() < 0.1:
          issues.append(rng.randint(0, 10))
      rng.shuffle(issues)
      return [issues, size]


  def scaled(n, rng):
      # Consecutive numbers, scattered by a prime stride.
      n -= n % 2
      return [[i * 7919 % n for i in range(n)], 2]
answer: >-
  Count the copies of each issue, and go through the issue numbers in rising order. The smallest issue that has copies
  left must start that many bundles, so take that many from it and from each of the next `size - 1` numbers. Return
  false if any has too few. This takes O(n log n) time and O(n) space.
key_points:
  - text: Count the copies of each issue.
    also:
      - Build a frequency map.
      - Use a counter of the numbers.
  - text: The smallest issue left must start a bundle.
    also:
      - Go through the numbers in sorted order.
      - Always begin a group at the minimum.
  - text: Take the following consecutive issues from the counts, and fail if one is short.
    also:
      - Decrement the next numbers in the run.
      - Return false when a needed issue is missing.
misconceptions:
  - claim: Sorting the copies and cutting the list into blocks gives the bundles.
    correction: Repeats sit side by side once sorted, but belong in different bundles.
mistakes:
  - Starting a bundle at an issue that is not the smallest left.
  - Using a set, which loses repeats.
  - Searching and removing from a list for each copy, which takes quadratic time.
hints:
  - Is there a copy whose place in its bundle is forced?
  - Only the number of copies of each issue matters, not where they lie in the box.
  - Bundles may overlap in their numbers, or be identical.
  - Nothing can come before the smallest issue left, so its whole bundle is known.
follow_ups:
  - question: Why must the smallest issue left start a bundle?
    answer: >-
      Any later place in a bundle would need a smaller issue before it, and none is left. So its bundle is forced, and
      taking it cannot spoil a solution.
    key_points:
      - text: No smaller issue is left to come before it.
        also:
          - It has no predecessor.
          - It cannot be in the middle or at the end.
      - text: Its bundle is forced, so taking it loses nothing.
        also:
          - There is no other choice.
          - Every valid grouping has that run.
  - question: What if a bundle could have `size` or more consecutive issues?
    answer: >-
      Go through the copies in rising order, tracking the bundles that end at the previous number. Extend the shortest
      of them, or start a new one if there is none. At the end, check that every bundle is long enough.
    key_points:
      - text: Track the open bundles by the number at which they end.
        also:
          - Keep a heap of lengths for each last issue.
          - Remember which runs can be continued.
      - text: Extend the shortest open bundle before starting a new one.
        also:
          - Add to the smallest run first.
          - Only begin a new group when none can take the issue.
wrong:
  - why: It starts bundles in the order of the box, not at the smallest issue.
    code: |-
      from collections import Counter


      def can_bundle(issues: list[int], size: int) -> bool:
          left = Counter(issues)
          for first in list(left):
              bundles = left[first]
              if bundles == 0:
                  continue
              for issue in range(first, first + size):
                  if left[issue] < bundles:
                      return False
                  left[issue] -= bundles
          return True
  - why: It ignores repeats.
    code: |-
      from collections import Counter


      def can_bundle(issues: list[int], size: int) -> bool:
          left = Counter(set(issues))
          for first in sorted(left):
              bundles = left[first]
              if bundles == 0:
                  continue
              for issue in range(first, first + size):
                  if left[issue] < bundles:
                      return False
                  left[issue] -= bundles
          return True
  - why: It searches the list for every copy, which takes quadratic time.
    code: |-
      def can_bundle(issues: list[int], size: int) -> bool:
          left = list(issues)
          while left:
              first = min(left)
              for issue in range(first, first + size):
                  if issue not in left:
                      return False
                  left.remove(issue)
          return True
