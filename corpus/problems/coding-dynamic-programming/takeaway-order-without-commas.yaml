id: code/takeaway-order-without-commas
language: python
title: Takeaway order without commas
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  A takeaway numbers its dishes from 1 to `dishes`. A waiter wrote down the numbers in an order with nothing
  between them, which gave `digits`. He never starts a number with 0, and a dish may be ordered more than once.
  Return how many different lists of dishes could have been written this way, modulo 1,000,000,007. Return 0 if
  none could. An empty string comes from exactly one list: the empty one.
constraints:
  - '`0 <= len(digits) <= 100_000`'
  - '`digits` holds only the characters `0` to `9`.'
  - '`1 <= dishes <= 99`'
signature: |-
  count_orders(digits: string, dishes: int) -> int
samples:
  - args: ['315', 40]
    expected: 3
    explanation: The order was 3, 1 and 5, or 31 and 5, or 3 and 15.
  - args: ['407', 35]
    expected: 0
    explanation: There is no dish 40 or dish 0, and dish 7 is never written as 07.
hidden:
  - edge: empty
    args: ['', 20]
    expected: 1
  - edge: single
    args: ['7', 7]
    expected: 1
  - edge: single
    args: ['8', 7]
    expected: 0
  - edge: negatives
    args: ['0', 50]
    expected: 0
  - edge: negatives
    args: ['05', 50]
    expected: 0
  - edge: negatives
    args: ['2101', 30]
    expected: 1
  - edge: no-answer
    args: ['1002', 99]
    expected: 0
  - edge: boundary
    args: ['35', 35]
    expected: 2
  - edge: boundary
    args: ['36', 35]
    expected: 1
  - edge: boundary
    args: ['123', 3]
    expected: 1
  - edge: duplicates
    args: ['9999', 99]
    expected: 5
  - edge: typical
    args: ['124518', 45]
    expected: 10
  - edge: typical
    args: ['3120417', 25]
    expected: 2
  - edge: large
    args:
      ['111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111111',
      11]
    expected: 687995182
reference: |-
  MODULUS = 1_000_000_007


  def count_orders(digits: str, dishes: int) -> int:
      # The readings of the digits before the previous one, and before this one.
      two_back, one_back = 0, 1
      previous = 0
      for digit in map(int, digits):
          here = one_back if 1 <= digit <= dishes else 0
          if 10 <= 10 * previous + digit <= dishes:
              here += two_back
          two_back, one_back = one_back, here % MODULUS
          previous = digit
      return one_back
references:
  java: |-
    class Solution {
        private static final int MODULUS = 1_000_000_007;

        public int countOrders(String digits, int dishes) {
            // The readings of the digits before the previous one, and before this one.
            int twoBack = 0, oneBack = 1;
            int previous = 0;
            for (char character : digits.toCharArray()) {
                int digit = character - '0', pair = 10 * previous + digit;
                int here = digit >= 1 && digit <= dishes ? oneBack : 0;
                if (pair >= 10 && pair <= dishes) here += twoBack;
                twoBack = oneBack;
                oneBack = here % MODULUS;
                previous = digit;
            }
            return oneBack;
        }
    }
  javascript: |-
    const MODULUS = 1_000_000_007;

    function countOrders(digits, dishes) {
      // The readings of the digits before the previous one, and before this one.
      let twoBack = 0;
      let oneBack = 1;
      let previous = 0;
      for (const character of digits) {
        const digit = Number(character);
        const pair = 10 * previous + digit;
        let here = digit >= 1 && digit <= dishes ? oneBack : 0;
        if (pair >= 10 && pair <= dishes) here += twoBack;
        twoBack = oneBack;
        oneBack = here % MODULUS;
        previous = digit;
      }
      return oneBack;
    }
  typescript: |-
    const MODULUS = 1_000_000_007;

    function countOrders(digits: string, dishes: number): number {
      // The readings of the digits before the previous one, and before this one.
      let twoBack = 0;
      let oneBack = 1;
      let previous = 0;
      for (const character of digits) {
        const digit = Number(character);
        const pair = 10 * previous + digit;
        let here = digit >= 1 && digit <= dishes ? oneBack : 0;
        if (pair >= 10 && pair <= dishes) here += twoBack;
        twoBack = oneBack;
        oneBack = here % MODULUS;
        previous = digit;
      }
      return oneBack;
    }
  cpp: |-
    class Solution {
    public:
        int countOrders(const string& digits, int dishes) {
            constexpr int MODULUS = 1'000'000'007;
            // The readings of the digits before the previous one, and before this one.
            int twoBack = 0, oneBack = 1;
            int previous = 0;
            for (char character : digits) {
                int digit = character - '0', both = 10 * previous + digit;
                int here = digit >= 1 && digit <= dishes ? oneBack : 0;
                if (both >= 10 && both <= dishes) here += twoBack;
                twoBack = oneBack;
                oneBack = here % MODULUS;
                previous = digit;
            }
            return oneBack;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 4000
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("011122347", k=rng.randint(0, 9))), rng.choice([3, 10, 12, 21, 34, 70, 99])]


  def scaled(n, rng):
      return ["".join(rng.choices("123", k=n)), 40]
answer: >-
  Count the readings of each prefix, starting with one for the empty prefix. If the last digit is a dish on its
  own, add the count from one digit back. If the last two digits make a dish and do not start with 0, add the
  count from two digits back. Keep only the last two counts, and reduce by the modulus. This takes O(n) time and
  O(1) space.
key_points:
  - text: A prefix's count adds the counts from one digit back and two digits back.
    also:
      - Sum the ways for taking one digit and taking two.
      - It is a Fibonacci-style recurrence over the positions.
  - text: A piece counts only if it is on the menu and does not start with 0.
    also:
      - Check that the one-digit or two-digit number is valid.
      - Skip leading zeros and numbers that are too big.
misconceptions:
  - claim: A 0 in the digits means that there is no valid order.
    correction: A 0 can end a two-digit number, such as 10 or 20. It only cannot start one or stand alone.
mistakes:
  - Reading 07 as dish 7.
  - Taking every digit from 1 to 9 as a dish when the menu is shorter than that.
hints:
  - How many digits can the last dish in the order have?
  - Count the readings of each beginning of the string, shortest first.
  - A 0 cannot stand alone or start a number, and the menu may have fewer than nine dishes.
  - Each count is made from the previous two, and each of those is added only if its piece is a dish.
follow_ups:
  - question: Why does the empty prefix count as one reading, and not none?
    answer: >-
      There is exactly one way to read nothing, which is the empty order. Every other count is built by adding
      it in, so starting from zero would make them all zero.
    key_points:
      - text: There is exactly one way to read nothing.
        also:
          - The empty order is a valid reading.
          - Using up all the digits counts as one success.
      - text: Starting from zero would make every count zero.
        also:
          - All the later counts build on the base case.
          - The first dish would have nothing to add.
  - question: What if the dish numbers could have up to `k` digits?
    answer: >-
      At each position, try every last piece of 1 to k digits that is a valid dish, and add the count from
      before it. That keeps the last k counts and takes `O(n * k)` time.
    key_points:
      - text: Every valid last piece of up to k digits adds the count from before it.
        also:
          - Look back up to k positions.
          - Loop over all the piece lengths and sum the ways.
      - text: The time becomes n times k.
        also:
          - It is O(nk).
          - Each position does k steps.
wrong:
  - why: Accepts a number that starts with 0.
    code: |-
      MODULUS = 1_000_000_007


      def count_orders(digits: str, dishes: int) -> int:
          # The readings of the digits before the previous one, and before this one.
          two_back, one_back = 0, 1
          previous = 0
          for digit in map(int, digits):
              here = one_back if 1 <= digit <= dishes else 0
              if 1 <= 10 * previous + digit <= dishes:
                  here += two_back
              two_back, one_back = one_back, here % MODULUS
              previous = digit
          return one_back
  - why: Takes every digit but 0 as a dish.
    code: |-
      MODULUS = 1_000_000_007


      def count_orders(digits: str, dishes: int) -> int:
          # The readings of the digits before the previous one, and before this one.
          two_back, one_back = 0, 1
          previous = 0
          for digit in map(int, digits):
              here = one_back if digit != 0 else 0
              if 10 <= 10 * previous + digit <= dishes:
                  here += two_back
              two_back, one_back = one_back, here % MODULUS
              previous = digit
          return one_back
  - why: Forgets the modulus.
    code: |-
      MODULUS = 1_000_000_007


      def count_orders(digits: str, dishes: int) -> int:
          # The readings of the digits before the previous one, and before this one.
          two_back, one_back = 0, 1
          previous = 0
          for digit in map(int, digits):
              here = one_back if 1 <= digit <= dishes else 0
              if 10 <= 10 * previous + digit <= dishes:
                  here += two_back
              two_back, one_back = one_back, here
              previous = digit
          return one_back
