id: code/one-more-knitted-row
language: python
title: One more knitted row
difficulty: easy
patterns: [coding-maths]
question: >-
  A knitter counts rows with a line of flip cards, each showing one decimal digit. `cards` lists them from the
  most significant to the least. She has just finished another row. Return the cards for a count that is one
  higher, in the same order, with an extra card only if one is needed. The count may be far too long for any
  built-in type of number.
constraints:
  - '`1 <= len(cards) <= 100_000`'
  - Each card is an integer from `0` to `9`.
  - The first card is not 0, unless it is the only one.
banned_libraries:
  java: [BigInteger, BigDecimal]
  javascript: [BigInt]
signature: |-
  next_row_count(cards: int[]) -> int[]
samples:
  - args: [[2, 5, 9]]
    expected: [2, 6, 0]
    explanation: After 259 comes 260.
  - args: [[9, 9]]
    expected: [1, 0, 0]
    explanation: After 99 comes 100, which needs a third card.
hidden:
  - edge: negatives
    args: [[0]]
    expected: [1]
  - edge: single
    args: [[8]]
    expected: [9]
  - edge: single
    args: [[9]]
    expected: [1, 0]
  - edge: typical
    args: [[4, 0, 7]]
    expected: [4, 0, 8]
  - edge: order
    args: [[9, 9, 3]]
    expected: [9, 9, 4]
  - edge: order
    args: [[9, 1, 9, 9]]
    expected: [9, 2, 0, 0]
  - edge: boundary
    args: [[8, 9, 9, 9]]
    expected: [9, 0, 0, 0]
  - edge: duplicates
    args: [[9, 9, 9, 9, 9]]
    expected: [1, 0, 0, 0, 0, 0]
  - edge: large
    args: [[7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 3, 9]]
    expected: [7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 4, 0]
reference: |-
  def next_row_count(cards: list[int]) -> list[int]:
      for index in reversed(range(len(cards))):
          if cards[index] < 9:
              cards[index] += 1
              return cards
          cards[index] = 0
      return [1, *cards]
references:
  java: |-
    class Solution {
        public int[] nextRowCount(int[] cards) {
            for (int index = cards.length - 1; index >= 0; index--) {
                if (cards[index] < 9) {
                    cards[index]++;
                    return cards;
                }
                cards[index] = 0;
            }
            int[] longer = new int[cards.length + 1];
            longer[0] = 1;
            return longer;
        }
    }
  javascript: |-
    function nextRowCount(cards) {
      for (let index = cards.length - 1; index >= 0; index--) {
        if (cards[index] < 9) {
          cards[index]++;
          return cards;
        }
        cards[index] = 0;
      }
      return [1].concat(cards);
    }
  typescript: |-
    function nextRowCount(cards: number[]): number[] {
      for (let index = cards.length - 1; index >= 0; index--) {
        if (cards[index] < 9) {
          cards[index]++;
          return cards;
        }
        cards[index] = 0;
      }
      return [1].concat(cards);
    }
  cpp: |-
    class Solution {
    public:
        vector<int> nextRowCount(vector<int>& cards) {
            for (int index = cards.size() - 1; index >= 0; index--) {
                if (cards[index] < 9) {
                    cards[index]++;
                    return cards;
                }
                cards[index] = 0;
            }
            cards.insert(cards.begin(), 1);
            return cards;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      count = rng.choice(["", str(rng.randint(1, 999))]) + "9" * rng.randint(0, 4)
      return [[int(digit) for digit in count or "0"]]


  def scaled(n, rng):
      return [[9] * n]
answer: >-
  Go through the cards from the right. Each 9 becomes 0 and carries on to the left. The first card below 9 goes up
  by one, and that is the end. If every card was a 9, put a 1 in front. This takes O(n) time, and O(1) space
  besides the result.
key_points:
  - text: Working from the right, each 9 becomes 0 until a digit can go up.
    also:
      - Carry from the last digit leftwards.
      - Zero the trailing nines and increment the next one.
  - text: If every digit was 9, a 1 goes in front.
    also:
      - Prepend the final carry.
      - All nines need an extra digit.
misconceptions:
  - claim: The digits can be joined into an ordinary integer first.
    correction: A 64-bit integer holds only about 19 digits, and the count may have 100,000.
mistakes:
  - Losing the carry out of the first card.
  - Carrying on after a card has taken the extra one.
hints:
  - Which cards change when you add one by hand?
  - Start at the least significant card.
  - What if every card shows 9?
  - A 9 passes the extra one to its left, and any other digit keeps it.
follow_ups:
  - question: If she counts up from zero, how many cards change for each row on average?
    answer: >-
      The last card changes every time, the next one time in ten, and so on. That adds up to about 1.1 cards, so
      the amortised cost is constant.
    key_points:
      - text: Each card changes a tenth as often as the one to its right.
        also:
          - Long carries are rare.
          - The changes form a geometric series.
      - text: The amortised cost is constant.
        also:
          - It is O(1) on average.
          - Just over one digit changes each time.
  - question: How would you add two such lines of cards?
    answer: >-
      Go through both from the right, adding the two digits and the carry. Write down the sum modulo ten and carry
      the rest, until both lines and the carry are used up.
    key_points:
      - text: Matching digits are added from the right, with the carry.
        also:
          - Do column addition.
          - Walk both lists backwards summing digits.
      - text: It goes on until both lines and the carry are used up.
        also:
          - Treat missing digits as zero.
          - Remember the final carry.
wrong:
  - why: It loses the carry out of the first card.
    code: |-
      def next_row_count(cards: list[int]) -> list[int]:
          for index in reversed(range(len(cards))):
              if cards[index] < 9:
                  cards[index] += 1
                  return cards
              cards[index] = 0
          return cards
  - why: It starts at the wrong end.
    code: |-
      def next_row_count(cards: list[int]) -> list[int]:
          for index in range(len(cards)):
              if cards[index] < 9:
                  cards[index] += 1
                  return cards
              cards[index] = 0
          return [1, *cards]
