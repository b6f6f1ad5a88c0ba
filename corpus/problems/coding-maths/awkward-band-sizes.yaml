id: code/awkward-band-sizes
language: python
title: Awkward band sizes
difficulty: medium
patterns: [coding-maths]
question: >-
  A marching band likes to form a full rectangle, with at least two rows and at least two players in each row. A
  band of two or more players is awkward if it cannot, which is when its size is a prime number. Return how many
  awkward sizes are strictly less than `limit`, or 0 if there are none.
constraints:
  - '`0 <= limit <= 5_000_000`'
banned_libraries:
  java: [isProbablePrime, nextProbablePrime]
signature: |-
  awkward_sizes(limit: int) -> int
samples:
  - args: [12]
    expected: 5
    explanation: Bands of 2, 3, 5, 7 and 11 are awkward.
  - args: [7]
    expected: 3
    explanation: Only 2, 3 and 5 count, as 7 is not less than the limit.
hidden:
  - edge: empty
    args: [0]
    expected: 0
  - edge: no-answer
    args: [1]
    expected: 0
  - edge: no-answer
    args: [2]
    expected: 0
  - edge: single
    args: [3]
    expected: 1
  - edge: boundary
    args: [5]
    expected: 2
  - edge: boundary
    args: [26]
    expected: 9
  - edge: boundary
    args: [50]
    expected: 15
  - edge: boundary
    args: [97]
    expected: 24
  - edge: typical
    args: [100]
    expected: 25
  - edge: typical
    args: [1000]
    expected: 168
  - edge: large
    args: [1000000]
    expected: 78498
reference: |-
  from math import isqrt


  def awkward_sizes(limit: int) -> int:
      if limit <= 2:
          return 0
      prime = bytearray([1]) * limit
      prime[0] = prime[1] = 0
      for size in range(2, isqrt(limit - 1) + 1):
          if prime[size]:
              multiples = range(size * size, limit, size)
              prime[size * size :: size] = bytes(len(multiples))
      return sum(prime)
references:
  java: |-
    class Solution {
        public int awkwardSizes(int limit) {
            boolean[] composite = new boolean[limit];
            for (int size = 2; size * size < limit; size++) {
                if (!composite[size]) {
                    for (int multiple = size * size; multiple < limit; multiple += size) {
                        composite[multiple] = true;
                    }
                }
            }
            int count = 0;
            for (int size = 2; size < limit; size++) {
                if (!composite[size]) {
                    count++;
                }
            }
            return count;
        }
    }
  javascript: |-
    function awkwardSizes(limit) {
      const composite = new Uint8Array(limit);
      for (let size = 2; size * size < limit; size++) {
        if (!composite[size]) {
          for (let multiple = size * size; multiple < limit; multiple += size) {
            composite[multiple] = 1;
          }
        }
      }
      let count = 0;
      for (let size = 2; size < limit; size++) {
        if (!composite[size]) {
          count++;
        }
      }
      return count;
    }
  typescript: |-
    function awkwardSizes(limit: number): number {
      const composite = new Uint8Array(limit);
      for (let size = 2; size * size < limit; size++) {
        if (!composite[size]) {
          for (let multiple = size * size; multiple < limit; multiple += size) {
            composite[multiple] = 1;
          }
        }
      }
      let count = 0;
      for (let size = 2; size < limit; size++) {
        if (!composite[size]) {
          count++;
        }
      }
      return count;
    }
  cpp: |-
    class Solution {
    public:
        int awkwardSizes(int limit) {
            if (limit <= 2) {
                return 0;
            }
            vector<char> composite(limit);
            for (int size = 2; size * size < limit; size++) {
                if (!composite[size]) {
                    for (int multiple = size * size; multiple < limit; multiple += size) {
                        composite[multiple] = true;
                    }
                }
            }
            return count(composite.begin() + 2, composite.end(), false);
        }
    };
target:
  time: O(n log log n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [rng.randint(0, rng.choice([12, 130, 2000]))]


  def scaled(n, rng):
      # Testing each size by division shows as too slow only in the millions.
      return [50 * n]
answer: >-
  Use the sieve of Eratosthenes. Keep a flag for every size below the limit. For each size up to the square root
  that is still unmarked, mark its multiples, starting at its square. Count the unmarked sizes from 2 upwards.
  This takes O(n log log n) time and O(n) space.
key_points:
  - text: The multiples of each prime are marked in a table.
    also:
      - Use the sieve of Eratosthenes.
      - Cross out the composite numbers in a boolean array.
  - text: The sizes that stay unmarked are counted.
    also:
      - Whatever is not crossed out is prime.
      - Sum the remaining flags.
misconceptions:
  - claim: A band of one is awkward, as 1 is prime.
    correction: The primes start at 2, so 0 and 1 never count.
mistakes:
  - Counting the limit itself.
  - Stopping just short of the square root, which leaves a square such as 25 unmarked.
  - Testing each size by division, which is too slow in the millions.
hints:
  - Is it easier to find the sizes that are awkward, or those that are not?
  - Keep a table of all the sizes, and rule out many at a time.
  - The limit itself does not count, and it may be 0, 1 or 2.
  - Once you know that 3 is prime, which larger sizes can you cross out with no division?
follow_ups:
  - question: Why can the marking start at a prime's square?
    answer: >-
      Any smaller multiple of it also has a smaller prime factor. It was therefore marked when that factor was
      handled.
    key_points:
      - text: A smaller multiple has a smaller prime factor.
        also:
          - The other factor is less than p.
          - It is also a multiple of an earlier prime.
      - text: It has already been marked.
        also:
          - An earlier pass crossed it out.
          - Doing it again would repeat work.
  - question: What if the table were too large for memory?
    answer: >-
      Find the primes up to the square root first. Then use them to sieve the range one block at a time, reusing a
      small table.
    key_points:
      - text: The primes up to the square root are found first.
        also:
          - Keep only the small base primes.
          - Sieve up to root n to begin with.
      - text: The range is sieved one block at a time.
        also:
          - Use a segmented sieve.
          - Process it in chunks that fit.
wrong:
  - why: It stops short of the square root.
    code: |-
      from math import isqrt


      def awkward_sizes(limit: int) -> int:
          if limit <= 2:
              return 0
          prime = bytearray([1]) * limit
          prime[0] = prime[1] = 0
          for size in range(2, isqrt(limit - 1)):
              if prime[size]:
                  multiples = range(size * size, limit, size)
                  prime[size * size :: size] = bytes(len(multiples))
          return sum(prime)
  - why: It counts 1 as a prime.
    code: |-
      from math import isqrt


      def awkward_sizes(limit: int) -> int:
          if limit <= 2:
              return 0
          prime = bytearray([1]) * limit
          prime[0] = 0
          for size in range(2, isqrt(limit - 1) + 1):
              if prime[size]:
                  multiples = range(size * size, limit, size)
                  prime[size * size :: size] = bytes(len(multiples))
          return sum(prime)
  - why: It counts the limit itself.
    code: |-
      from math import isqrt


      def awkward_sizes(limit: int) -> int:
          limit += 1
          if limit <= 2:
              return 0
          prime = bytearray([1]) * limit
          prime[0] = prime[1] = 0
          for size in range(2, isqrt(limit - 1) + 1):
              if prime[size]:
                  multiples = range(size * size, limit, size)
                  prime[size * size :: size] = bytes(len(multiples))
          return sum(prime)
