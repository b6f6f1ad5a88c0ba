id: code/ways-to-dress-the-window
language: python
title: Ways to dress the window
difficulty: medium
patterns: [coding-maths]
question: >-
  A department store boasts of how many ways it can dress its window. There are `outfits` ways to dress the
  dummies and `backdrops` ways to arrange the scenery, and any of one goes with any of the other. Both counts are
  so large that they come as strings of decimal digits. Return their product as such a string, with no leading
  zeros, and as `"0"` if it is zero. Do not convert a whole string to a number, or use a library for big numbers.
constraints:
  - Each string has from 1 to 2,000 digits, and nothing else.
  - Neither starts with 0, unless it is `"0"`.
banned_libraries:
  python: [decimal, fractions]
  java: [BigInteger, BigDecimal]
  javascript: [BigInt]
signature: |-
  window_displays(outfits: string, backdrops: string) -> string
samples:
  - args: ["48", "25"]
    expected: "1200"
    explanation: Each of 48 outfits goes with each of 25 backdrops.
  - args: ["731", "0"]
    expected: "0"
    explanation: With no backdrops there are no displays, and zero has one digit.
hidden:
  - edge: negatives
    args: ["0", "0"]
    expected: "0"
  - edge: negatives
    args: ["0", "9052"]
    expected: "0"
  - edge: single
    args: ["2", "4"]
    expected: "8"
  - edge: single
    args: ["7", "8"]
    expected: "56"
  - edge: typical
    args: ["312", "47"]
    expected: "14664"
  - edge: order
    args: ["1", "80706"]
    expected: "80706"
  - edge: boundary
    args: ["1000", "100"]
    expected: "100000"
  - edge: duplicates
    args: ["9999", "9999"]
    expected: "99980001"
  - edge: typical
    args: ["1001", "205"]
    expected: "205205"
  - edge: large
    args: ["99999999999999999999", "99999999999999999999"]
    expected: "9999999999999999999800000000000000000001"
  - edge: large
    args: ["10000000000000000000001", "31415926535"]
    expected: "314159265350000000000031415926535"
reference: |-
  def window_displays(outfits: str, backdrops: str) -> str:
      first, second = [int(digit) for digit in outfits], [int(digit) for digit in backdrops]
      places = [0] * (len(first) + len(second))
      for i, one in enumerate(first):
          for j, other in enumerate(second):
              places[i + j + 1] += one * other
      for place in range(len(places) - 1, 0, -1):
          places[place - 1] += places[place] // 10
          places[place] %= 10
      return "".join(map(str, places)).lstrip("0") or "0"
references:
  java: |-
    class Solution {
        public String windowDisplays(String outfits, String backdrops) {
            int[] places = new int[outfits.length() + backdrops.length()];
            for (int i = 0; i < outfits.length(); i++) {
                for (int j = 0; j < backdrops.length(); j++) {
                    places[i + j + 1] += (outfits.charAt(i) - '0') * (backdrops.charAt(j) - '0');
                }
            }
            for (int place = places.length - 1; place > 0; place--) {
                places[place - 1] += places[place] / 10;
                places[place] %= 10;
            }
            StringBuilder product = new StringBuilder();
            for (int digit : places) {
                if (digit != 0 || product.length() > 0) {
                    product.append(digit);
                }
            }
            return product.length() == 0 ? "0" : product.toString();
        }
    }
  javascript: |-
    function windowDisplays(outfits, backdrops) {
      const first = Array.from(outfits, Number);
      const second = Array.from(backdrops, Number);
      const places = new Array(first.length + second.length).fill(0);
      for (let i = 0; i < first.length; i++) {
        for (let j = 0; j < second.length; j++) {
          places[i + j + 1] += first[i] * second[j];
        }
      }
      for (let place = places.length - 1; place > 0; place--) {
        places[place - 1] += Math.floor(places[place] / 10);
        places[place] %= 10;
      }
      return places.join("").replace(/^0+/, "") || "0";
    }
  typescript: |-
    function windowDisplays(outfits: string, backdrops: string): string {
      const first = Array.from(outfits, Number);
      const second = Array.from(backdrops, Number);
      const places = new Array<number>(first.length + second.length).fill(0);
      for (let i = 0; i < first.length; i++) {
        for (let j = 0; j < second.length; j++) {
          places[i + j + 1] += first[i] * second[j];
        }
      }
      for (let place = places.length - 1; place > 0; place--) {
        places[place - 1] += Math.floor(places[place] / 10);
        places[place] %= 10;
      }
      return places.join("").replace(/^0+/, "") || "0";
    }
  cpp: |-
    class Solution {
    public:
        string windowDisplays(const string& outfits, const string& backdrops) {
            vector<int> places(outfits.size() + backdrops.size());
            for (size_t i = 0; i < outfits.size(); i++) {
                for (size_t j = 0; j < backdrops.size(); j++) {
                    places[i + j + 1] += (outfits[i] - '0') * (backdrops[j] - '0');
                }
            }
            for (size_t place = places.size() - 1; place > 0; place--) {
                places[place - 1] += places[place] / 10;
                places[place] %= 10;
            }
            string product;
            for (int digit : places) {
                if (digit != 0 || !product.empty()) {
                    product += static_cast<char>('0' + digit);
                }
            }
            return product.empty() ? "0" : product;
        }
    };
target:
  time: O(m × n)
  space: O(m + n)
  growth: quadratic
  large: 1500
inputs: |-
  def random_args(rng):
      return [str(rng.randrange(10 ** rng.choice([1, 2, 5, 25]))) for _ in range(2)]


  def scaled(n, rng):
      return ["".join(rng.choices("123456789", k=n)) for _ in range(2)]
answer: >-
  Do long multiplication in an array with as many places as the two strings have digits together. Multiply every
  digit of one by every digit of the other, and add the product to the place given by the sum of their positions.
  Then carry from right to left, and drop the leading zeros. This takes O(m × n) time and O(m + n) space.
key_points:
  - text: Every digit of one number is multiplied by every digit of the other.
    also:
      - Do long multiplication.
      - Loop over all pairs of digits.
  - text: Each product is added at the place given by the two positions.
    also:
      - Accumulate at index i plus j.
      - Shift each partial product by its place value.
  - text: Carries move to the next higher place.
    also:
      - Keep mod ten and pass the rest left.
      - Propagate the carry.
misconceptions:
  - claim: The product always has as many digits as the two numbers together.
    correction: It may have one fewer, and a product of zero has only one.
mistakes:
  - Leaving a leading zero, or stripping a product of zero down to nothing.
  - Overwriting a place that several pairs of digits add to.
hints:
  - How would you do this on paper?
  - Keep one running total for each place of the result. How many places can there be?
  - Either count may be zero, and the highest place may stay empty.
  - A tens digit times a hundreds digit always counts towards the thousands.
follow_ups:
  - question: Why are m + n places always enough?
    answer: >-
      The numbers are below ten to the m and ten to the n. Their product is therefore below ten to the m + n, and
      has at most that many digits.
    key_points:
      - text: Each number is below ten to the power of its length.
        also:
          - An m-digit number is less than 10^m.
          - The largest inputs are all nines.
      - text: The product is below ten to the sum of the lengths.
        also:
          - The exponents add.
          - Multiplying the bounds gives 10^(m+n).
  - question: What if the numbers had a million digits?
    answer: >-
      Quadratic time would be too slow. Karatsuba's method splits each number in two and needs only three
      half-size products, and a fast Fourier transform is faster still.
    key_points:
      - text: Quadratic time would be too slow.
        also:
          - That is a trillion digit products.
          - Long multiplication does not scale.
      - text: Karatsuba's method or a Fourier transform is faster.
        also:
          - Divide and conquer with three multiplications.
          - Use FFT convolution.
wrong:
  - why: It strips a product of zero down to nothing.
    code: |-
      def window_displays(outfits: str, backdrops: str) -> str:
          first, second = [int(digit) for digit in outfits], [int(digit) for digit in backdrops]
          places = [0] * (len(first) + len(second))
          for i, one in enumerate(first):
              for j, other in enumerate(second):
                  places[i + j + 1] += one * other
          for place in range(len(places) - 1, 0, -1):
              places[place - 1] += places[place] // 10
              places[place] %= 10
          return "".join(map(str, places)).lstrip("0")
  - why: It leaves a leading zero.
    code: |-
      def window_displays(outfits: str, backdrops: str) -> str:
          first, second = [int(digit) for digit in outfits], [int(digit) for digit in backdrops]
          places = [0] * (len(first) + len(second))
          for i, one in enumerate(first):
              for j, other in enumerate(second):
                  places[i + j + 1] += one * other
          for place in range(len(places) - 1, 0, -1):
              places[place - 1] += places[place] // 10
              places[place] %= 10
          return "".join(map(str, places))
  - why: It overwrites each place instead of adding to it.
    code: |-
      def window_displays(outfits: str, backdrops: str) -> str:
          first, second = [int(digit) for digit in outfits], [int(digit) for digit in backdrops]
          places = [0] * (len(first) + len(second))
          for i, one in enumerate(first):
              for j, other in enumerate(second):
                  places[i + j + 1] = one * other
          for place in range(len(places) - 1, 0, -1):
              places[place - 1] += places[place] // 10
              places[place] %= 10
          return "".join(map(str, places)).lstrip("0") or "0"
