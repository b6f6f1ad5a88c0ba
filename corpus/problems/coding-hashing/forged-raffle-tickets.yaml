id: code/forged-raffle-tickets
language: python
title: Forged raffle tickets
difficulty: easy
patterns: [coding-hashing]
question: >-
  Every ticket printed for a raffle has its own serial number, so two with the same number mean that one is
  forged. `serials` lists the numbers on the tickets that were handed in. Return `True` if any number appears
  more than once, and `False` otherwise. An empty list has no forgery.
constraints:
  - '`0 <= len(serials) <= 100_000`'
  - '`serials` is in no particular order.'
  - Each number is an integer from 0 to `10**9`.
signature: |-
  has_forgery(serials: int[]) -> bool
samples:
  - args: [[204, 17, 88, 17]]
    expected: true
    explanation: Two tickets carry the number 17.
  - args: [[31, 5, 60]]
    expected: false
    explanation: All three numbers are different.
hidden:
  - {edge: empty, args: [[]], expected: false}
  - {edge: single, args: [[9]], expected: false}
  - {edge: duplicates, args: [[4, 4]], expected: true}
  - {edge: duplicates, args: [[7, 7, 7, 7]], expected: true}
  - {edge: order, args: [[12, 3, 45, 8, 21, 12]], expected: true}
  - {edge: order, args: [[1, 2, 3, 4, 5, 5]], expected: true}
  - {edge: no-answer, args: [[90, 70, 50, 30, 10]], expected: false}
  - {edge: negatives, args: [[0, 6, 0]], expected: true}
  - {edge: boundary, args: [[1000000000, 0, 999999999]], expected: false}
  - {edge: boundary, args: [[1000000000, 1, 1000000000]], expected: true}
reference: |-
  def has_forgery(serials: list[int]) -> bool:
      seen: set[int] = set()
      for serial in serials:
          if serial in seen:
              return True
          seen.add(serial)
      return False
references:
  java: |-
    class Solution {
        public boolean hasForgery(int[] serials) {
            Set<Integer> seen = new HashSet<>();
            for (int serial : serials) {
                if (!seen.add(serial)) return true;
            }
            return false;
        }
    }
  javascript: |-
    function hasForgery(serials) {
      const seen = new Set();
      for (const serial of serials) {
        if (seen.has(serial)) return true;
        seen.add(serial);
      }
      return false;
    }
  typescript: |-
    function hasForgery(serials: number[]): boolean {
      const seen = new Set<number>();
      for (const serial of serials) {
        if (seen.has(serial)) return true;
        seen.add(serial);
      }
      return false;
    }
  cpp: |-
    class Solution {
    public:
        bool hasForgery(vector<int>& serials) {
            unordered_set<int> seen;
            for (int serial : serials) {
                if (!seen.insert(serial).second) return true;
            }
            return false;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 25) for _ in range(rng.randint(0, 10))]]


  def scaled(n, rng):
      # The modulus is prime, so no number repeats.
      return [[i * 7919 % 1_000_003 for i in range(n)]]
answer: >-
  Walk through the tickets once, keeping a hash set of the numbers already seen. If a number is already in the
  set, there is a forgery, so stop. Otherwise add it and go on. If the list runs out, there is none. This takes
  O(n) time and O(n) space.
key_points:
  - text: A hash set holds the numbers already seen.
    also:
      - Put each value in a set.
      - Remember the serials in a hash table as you go.
  - text: A number that is already in the set is a repeat.
    also:
      - Return true if it has been seen before.
      - Check membership before adding each one.
other_approaches:
  - answer: >-
      Put all the numbers in a set, which keeps one of each. There is a forgery if the set is smaller than the
      list. This takes O(n) time and O(n) space.
    key_points:
      - text: All the numbers go into a set.
        also:
          - Convert the list to a set.
          - Collect the distinct values.
      - text: The set's size is compared with the list's length.
        also:
          - See whether the lengths differ.
          - Fewer distinct values than tickets means a repeat.
  - answer: >-
      Sort the numbers, so that equal ones stand together, and compare each with the next. This takes O(n log n)
      time, but needs no set.
    key_points:
      - text: The numbers are sorted.
        also:
          - Sort first.
          - Put the serials in order.
      - text: Each number is compared with its neighbour.
        also:
          - Check adjacent pairs.
          - Look for two equal values side by side.
misconceptions:
  - claim: Comparing neighbours in the list as given finds every repeat.
    correction: The list is not sorted, so equal numbers may be far apart.
mistakes:
  - Adding a number before looking it up makes every ticket look forged.
  - Keeping the numbers seen in a list makes each lookup a scan.
hints:
  - As you pick up a ticket, what do you need to know about the earlier ones?
  - Think of a structure that says at once whether it holds a value.
  - The two copies may be at opposite ends, and there may be no tickets at all.
  - Look each number up among those you have met, and only then record it.
follow_ups:
  - question: Why keep the numbers seen in a hash set and not in a list?
    answer: >-
      A hash set finds a value in constant time on average. A list must be scanned for each ticket, which makes
      the whole job quadratic.
    key_points:
      - text: A hash set lookup takes constant time on average.
        also:
          - Set membership is O(1).
          - Hashing goes straight to the value.
      - text: A list must be scanned for every ticket.
        also:
          - It would be O(n squared).
          - Searching a list takes linear time.
  - question: What if there were no memory for a set, but you could reorder the list?
    answer: >-
      Sort the list in place, for example with heapsort. Equal numbers then stand together, so compare each with
      the next. The time rises to O(n log n).
    key_points:
      - text: The list is sorted in place.
        also:
          - Use heapsort.
          - Put the numbers in order without copying them.
      - text: Neighbouring numbers are compared.
        also:
          - Check adjacent pairs.
          - Repeats end up side by side.
wrong:
  - why: It compares only neighbours, although the list is not sorted.
    code: |-
      def has_forgery(serials: list[int]) -> bool:
          return any(serials[i] == serials[i - 1] for i in range(1, len(serials)))
  - why: It tries every pair, which takes quadratic time.
    code: |-
      def has_forgery(serials: list[int]) -> bool:
          for j in range(len(serials)):
              for i in range(j):
                  if serials[i] == serials[j]:
                      return True
          return False
