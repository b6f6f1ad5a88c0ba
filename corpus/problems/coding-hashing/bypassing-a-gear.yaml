id: code/bypassing-a-gear
language: python
title: Bypassing a gear
difficulty: medium
patterns: [coding-hashing]
question: >-
  A machine drives its output through a line of gears. Each gear multiplies the speed by its number in `ratios`:
  a negative one reverses the direction, and 0 is a gear that has slipped. Return a list that gives, for each
  gear in order, the product of the ratios of all the other gears. A product of no ratios is 1, and an empty
  list gives an empty list. Do not use division.
constraints:
  - '`0 <= len(ratios) <= 100_000`'
  - Each ratio is an integer from -100 to 100.
  - The product of any selection of the ratios is from `-10**9` to `10**9`.
signature: |-
  bypass_ratios(ratios: int[]) -> int[]
samples:
  - args: [[3, 5, 2]]
    expected: [10, 6, 15]
    explanation: >-
      Without the first gear the product is 5 times 2, without the second 3 times 2, and without the third 3
      times 5.
  - args: [[4, 0, -2]]
    expected: [0, -8, 0]
    explanation: The output turns only when the slipped gear is the one left out.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[7]], expected: [1]}
  - {edge: single, args: [[0]], expected: [1]}
  - {edge: boundary, args: [[6, -9]], expected: [-9, 6]}
  - {edge: negatives, args: [[0, 5, 0, 2]], expected: [0, 0, 0, 0]}
  - {edge: negatives, args: [[0, 3, 4]], expected: [12, 0, 0]}
  - {edge: negatives, args: [[-1, -2, -3, -4]], expected: [-24, -12, -8, -6]}
  - {edge: duplicates, args: [[2, 2, 3, 2]], expected: [12, 12, 8, 12]}
  - {edge: typical, args: [[5, 1, -2, 7, 3]], expected: [-42, -210, 105, -30, -70]}
  - edge: boundary
    args: [[100, 100, 100, 100, 10, 1]]
    expected: [10000000, 10000000, 10000000, 10000000, 100000000, 1000000000]
reference: |-
  def bypass_ratios(ratios: list[int]) -> list[int]:
      products = []
      before = 1
      for ratio in ratios:
          products.append(before)
          before *= ratio
      after = 1
      for gear in reversed(range(len(ratios))):
          products[gear] *= after
          after *= ratios[gear]
      return products
references:
  java: |-
    class Solution {
        public int[] bypassRatios(int[] ratios) {
            int[] products = new int[ratios.length];
            int before = 1;
            for (int gear = 0; gear < ratios.length; gear++) {
                products[gear] = before;
                before *= ratios[gear];
            }
            int after = 1;
            for (int gear = ratios.length - 1; gear >= 0; gear--) {
                products[gear] *= after;
                after *= ratios[gear];
            }
            return products;
        }
    }
  javascript: |-
    function bypassRatios(ratios) {
      const products = [];
      let before = 1;
      for (const ratio of ratios) {
        products.push(before);
        before *= ratio;
      }
      let after = 1;
      for (let gear = ratios.length - 1; gear >= 0; gear--) {
        products[gear] *= after;
        after *= ratios[gear];
      }
      return products;
    }
  typescript: |-
    function bypassRatios(ratios: number[]): number[] {
      const products: number[] = [];
      let before = 1;
      for (const ratio of ratios) {
        products.push(before);
        before *= ratio;
      }
      let after = 1;
      for (let gear = ratios.length - 1; gear >= 0; gear--) {
        products[gear] *= after;
        after *= ratios[gear];
      }
      return products;
    }
  cpp: |-
    class Solution {
    public:
        vector<int> bypassRatios(vector<int>& ratios) {
            vector<int> products;
            int before = 1;
            for (int ratio : ratios) {
                products.push_back(before);
                before *= ratio;
            }
            int after = 1;
            for (int gear = (int) ratios.size() - 1; gear >= 0; gear--) {
                products[gear] *= after;
                after *= ratios[gear];
            }
            return products;
        }
    };
target:
  time: O(n)
  space: O(1) beyond the result
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(-4, 6) for _ in range(rng.randint(0, 8))]]


  def scaled(n, rng):
      return [[2, 3, 5] + rng.choices([1, -1], k=n - 3)]
answer: >-
  A gear's answer is the product of everything before it times the product of everything after it. Go from left
  to right, writing the running product of the earlier gears into the result. Then go from right to left,
  multiplying each entry by the running product of the later gears. This takes O(n) time and O(1) space beyond
  the result.
key_points:
  - text: A forward pass gives the product of the gears before each one.
    also:
      - Compute prefix products.
      - Keep a running product from the left.
  - text: A backward pass gives the product of the gears after each one.
    also:
      - Compute suffix products.
      - Keep a running product from the right.
  - text: Each answer is the product before times the product after.
    also:
      - Multiply prefix by suffix.
      - Combine the left and right sides, leaving out the gear itself.
misconceptions:
  - claim: Dividing the whole product by each ratio always gives the answer.
    correction: Division is not allowed here, and it fails when a ratio is 0.
mistakes:
  - Updating the running product before using it includes the gear's own ratio.
  - Leaving out every gear with the same ratio, instead of the one at that position.
hints:
  - When one gear is taken out, what two groups are left?
  - Neighbouring gears have nearly the same group on their left. Can you reuse that work?
  - The end gears have nothing on one side, and there may be one zero or several.
  - Store the product to the left of each gear, and then bring in the right side on the way back.
follow_ups:
  - question: Why do zeros need no special handling?
    answer: >-
      Nothing is divided, so a zero is multiplied in like any other ratio. It reaches the product on one side of
      every other gear, but is left out of its own.
    key_points:
      - text: Nothing is ever divided.
        also:
          - There is no division by zero.
          - The method only multiplies.
      - text: A zero enters every gear's product but its own.
        also:
          - It zeroes the other prefixes or suffixes.
          - A gear's own value is never included.
  - question: How would you do it if division were allowed?
    answer: >-
      Count the zeros and multiply the other ratios. With no zero, divide that product by each ratio. With one,
      only its position gets the product and the rest get 0. With more, every answer is 0.
    key_points:
      - text: With no zeros, the whole product is divided by each ratio.
        also:
          - Use total over value.
          - Multiply everything once and divide each gear out.
      - text: Zeros are counted and handled separately.
        also:
          - One zero and several zeros are special cases.
          - With a single zero, only its position is not 0.
wrong:
  - why: It divides the whole product, and gives 0 for a gear that has slipped.
    code: |-
      import math


      def bypass_ratios(ratios: list[int]) -> list[int]:
          whole = math.prod(ratios)
          return [whole // ratio if ratio else 0 for ratio in ratios]
  - why: It multiplies the other gears afresh for each one, which takes quadratic time.
    code: |-
      import math


      def bypass_ratios(ratios: list[int]) -> list[int]:
          return [math.prod(ratios[:i]) * math.prod(ratios[i + 1 :]) for i in range(len(ratios))]
