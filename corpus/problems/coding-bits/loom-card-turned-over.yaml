id: code/loom-card-turned-over
language: python
title: Loom card turned over
difficulty: easy
patterns: [coding-bits]
question: >-
  A loom card has a row of exactly 32 places, each of which is punched or not. The row is read as a binary number
  `card`, with a hole as 1 and the rightmost place worth the least. A weaver turns the card over, so that the
  leftmost place becomes the rightmost, and so on along the row. Return the number that it now reads as, which is
  never negative.
constraints:
  - '`0 <= card <= 2**32 - 1`'
  - Places without a hole count, even at either end of the row.
banned_libraries:
  java: [Integer.reverse, Long.reverse]
  cpp: [__builtin_bitreverse32]
signature: |-
  turn_card_over(card: long) -> long
samples:
  - args: [1]
    expected: 2147483648
    explanation: The only hole moves from the place worth 1 to the place worth `2**31`.
  - args: [6]
    expected: 1610612736
    explanation: The holes worth 2 and 4 move to the places worth `2**30` and `2**29`.
hidden:
  - edge: empty
    args: [0]
    expected: 0
  - edge: single
    args: [2147483648]
    expected: 1
  - edge: single
    args: [65536]
    expected: 32768
  - edge: typical
    args: [11]
    expected: 3489660928
  - edge: typical
    args: [255]
    expected: 4278190080
  - edge: typical
    args: [305419896]
    expected: 510274632
  - edge: order
    args: [2863311530]
    expected: 1431655765
  - edge: order
    args: [2147483649]
    expected: 2147483649
  - edge: boundary
    args: [4294967294]
    expected: 2147483647
  - edge: boundary
    args: [4294967295]
    expected: 4294967295
reference: |-
  def turn_card_over(card: int) -> int:
      turned = 0
      for _ in range(32):
          turned = (turned << 1) | (card & 1)
          card >>= 1
      return turned
references:
  java: |-
    class Solution {
        public long turnCardOver(long card) {
            long turned = 0;
            for (int place = 0; place < 32; place++) {
                turned = (turned << 1) | (card & 1);
                card >>= 1;
            }
            return turned;
        }
    }
  javascript: |-
    function turnCardOver(card) {
      let turned = 0;
      for (let place = 0; place < 32; place++) {
        turned = (turned << 1) | (card & 1);
        card >>>= 1;
      }
      return turned >>> 0; // This reads the 32 bits as unsigned.
    }
  typescript: |-
    function turnCardOver(card: number): number {
      let turned = 0;
      for (let place = 0; place < 32; place++) {
        turned = (turned << 1) | (card & 1);
        card >>>= 1;
      }
      return turned >>> 0; // This reads the 32 bits as unsigned.
    }
  cpp: |-
    class Solution {
    public:
        long long turnCardOver(long long card) {
            long long turned = 0;
            for (int place = 0; place < 32; place++) {
                turned = (turned << 1) | (card & 1);
                card >>= 1;
            }
            return turned;
        }
    };
target:
  time: O(1)
  space: O(1)
inputs: |-
  def random_args(rng):
      return [rng.getrandbits(rng.choice([4, 16, 32, 32]))]
answer: >-
  Move the bits across one at a time. Shift the result left, put the card's lowest bit into the gap, and shift the
  card right. Do this exactly 32 times, so that leading zeros move too. This takes O(1) time and O(1) space.
key_points:
  - text: Bits are taken from the low end and placed in the result in the opposite order.
    also:
      - Shift the result left and add the last bit.
      - Move bit i to position 31 minus i.
  - text: All 32 places are handled, including leading zeros.
    also:
      - Loop exactly 32 times.
      - Do not stop when the number reaches zero.
misconceptions:
  - claim: The loop can stop as soon as the card reaches zero.
    correction: The leading zeros become trailing zeros, so the result must still be shifted for them.
mistakes:
  - Dropping the leading zeros.
  - Letting the highest place act as a sign, which makes the result negative.
hints:
  - Where does the hole in each place end up?
  - Build the result one place at a time, as you take the card apart.
  - A small number still has 32 places, and the result may not fit in a signed 32-bit integer.
  - The first bit that you take off the card needs to be pushed furthest to the left.
follow_ups:
  - question: What can go wrong with a signed 32-bit integer here?
    answer: >-
      The highest bit is the sign, so a result with that bit set reads as negative. Use an unsigned or wider type.
    key_points:
      - text: A set highest bit makes the number negative.
        also:
          - The top bit is the sign bit.
          - Large results wrap below zero.
      - text: An unsigned or wider type avoids it.
        also:
          - Use a long.
          - Convert it with an unsigned shift.
  - question: Can you do it in fewer than 32 rounds?
    answer: >-
      Swap the two halves, then the halves of each half, down to single bits. Masks and shifts swap all the blocks
      of one size at once, so five rounds are enough.
    key_points:
      - text: Ever smaller blocks are swapped.
        also:
          - Use divide and conquer on the halves.
          - Swap 16 bits, then 8, 4, 2 and 1.
      - text: Masks and shifts swap all the blocks of one size at once.
        also:
          - Each level is one masked shift each way.
          - Bit masks do the swaps in parallel.
wrong:
  - why: It stops at the highest hole, and so drops the leading zeros.
    code: |-
      def turn_card_over(card: int) -> int:
          turned = 0
          while card:
              turned = (turned << 1) | (card & 1)
              card >>= 1
          return turned
  - why: It moves only 31 places.
    code: |-
      def turn_card_over(card: int) -> int:
          turned = 0
          for _ in range(31):
              turned = (turned << 1) | (card & 1)
              card >>= 1
          return turned
