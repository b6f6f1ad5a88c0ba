id: code/two-turnstile-counters
language: python
title: Two turnstile counters
difficulty: medium
patterns: [coding-linked-lists, coding-maths]
question: >-
  A stadium's two turnstiles each count visitors on a row of digit wheels. A count is a singly linked list with
  one digit in each node: the units first, then the tens, and so on. Given the counts `north` and `south`,
  return the head of a list that holds their total in the same form. A count may be far too long for any
  fixed-size number type. No list ends in a 0, except that zero itself is the single digit 0, and the same must
  hold for your result.
constraints:
  - Each list has 1 to 100,000 nodes.
  - Each value is a digit from 0 to 9.
banned_libraries:
  java: [BigInteger, BigDecimal]
  javascript: [BigInt]
signature: |-
  total_visitors(north: ListNode, south: ListNode) -> ListNode
samples:
  - args: [[8, 1, 6], [5, 3]]
    expected: [3, 5, 6]
    explanation: The counts are 618 and 35, which make 653.
  - args: [[6, 9], [7]]
    expected: [3, 0, 1]
    explanation: The counts are 96 and 7. Their total, 103, needs one more digit.
hidden:
  - {edge: negatives, args: [[0], [0]], expected: [0]}
  - {edge: negatives, args: [[0], [0, 0, 4]], expected: [0, 0, 4]}
  - {edge: single, args: [[3], [4]], expected: [7]}
  - {edge: single, args: [[5], [5]], expected: [0, 1]}
  - {edge: boundary, args: [[9, 9, 9, 9], [1]], expected: [0, 0, 0, 0, 1]}
  - {edge: order, args: [[2], [8, 9, 3]], expected: [0, 0, 4]}
  - {edge: duplicates, args: [[9, 9, 9], [9, 9, 9]], expected: [8, 9, 9, 1]}
  - {edge: typical, args: [[1, 7, 2, 5], [4, 6, 8, 1]], expected: [5, 3, 1, 7]}
  - edge: large
    args: [[1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2], [9, 8]]
    expected: [0, 1, 4, 4, 5, 6, 7, 8, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2]
reference: |-
  def total_visitors(north: ListNode | None, south: ListNode | None) -> ListNode | None:
      dummy = tail = ListNode(0)
      carry = 0
      while north or south or carry:
          column = carry
          if north:
              column += north.val
              north = north.next
          if south:
              column += south.val
              south = south.next
          tail.next = ListNode(column % 10)
          tail = tail.next
          carry = column // 10
      return dummy.next
references:
  java: |-
    class Solution {
        public ListNode totalVisitors(ListNode north, ListNode south) {
            ListNode dummy = new ListNode(0), tail = dummy;
            int carry = 0;
            while (north != null || south != null || carry > 0) {
                int column = carry;
                if (north != null) {
                    column += north.val;
                    north = north.next;
                }
                if (south != null) {
                    column += south.val;
                    south = south.next;
                }
                tail.next = new ListNode(column % 10);
                tail = tail.next;
                carry = column / 10;
            }
            return dummy.next;
        }
    }
  javascript: |-
    function totalVisitors(north, south) {
      const dummy = new ListNode(0);
      let tail = dummy, carry = 0;
      while (north || south || carry > 0) {
        const column = (north?.val ?? 0) + (south?.val ?? 0) + carry;
        tail.next = new ListNode(column % 10);
        tail = tail.next;
        carry = Math.floor(column / 10);
        north = north?.next ?? null;
        south = south?.next ?? null;
      }
      return dummy.next;
    }
  typescript: |-
    function totalVisitors(north: ListNode | null, south: ListNode | null): ListNode | null {
      const dummy = new ListNode(0);
      let tail = dummy, carry = 0;
      while (north || south || carry > 0) {
        const column = (north?.val ?? 0) + (south?.val ?? 0) + carry;
        tail.next = new ListNode(column % 10);
        tail = tail.next;
        carry = Math.floor(column / 10);
        north = north?.next ?? null;
        south = south?.next ?? null;
      }
      return dummy.next;
    }
  cpp: |-
    class Solution {
    public:
        ListNode* totalVisitors(ListNode* north, ListNode* south) {
            ListNode dummy(0);
            ListNode* tail = &dummy;
            int carry = 0;
            while (north || south || carry > 0) {
                int column = carry;
                if (north) {
                    column += north->val;
                    north = north->next;
                }
                if (south) {
                    column += south->val;
                    south = south->next;
                }
                tail->next = new ListNode(column % 10);
                tail = tail->next;
                carry = column / 10;
            }
            return dummy.next;
        }
    };
target:
  time: O(m + n)
  space: O(1) beyond the result
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      counts = (int("".join(rng.choices("0123456789999", k=rng.randint(1, 7)))) for _ in range(2))
      return [[int(digit) for digit in reversed(str(count))] for count in counts]


  def scaled(n, rng):
      return [[9] * n, rng.choices(range(1, 10), k=n // 2)]
answer: >-
  Walk both lists together from the units, as in column addition. At each step add the two digits and the carry,
  counting a list that has ended as 0. Append the sum's last digit to the result, behind a dummy node, and carry
  the tens. Go on until both lists and the carry are used up. This takes O(m + n) time and O(1) space beyond the
  result.
key_points:
  - text: Both lists are walked together, adding digit by digit.
    also:
      - Do column addition.
      - Add the matching nodes from the units up.
  - text: Each step writes the sum's last digit and carries the tens.
    also:
      - Use sum % 10 and sum // 10.
      - Pass the carry on to the next column.
  - text: The work goes on until both lists and the carry are used up.
    also:
      - Add a node for a final carry.
      - Treat missing digits as zero and loop while anything is left.
misconceptions:
  - claim: The lists have to be reversed before they can be added.
    correction: Addition starts at the units, which are already at the front.
mistakes:
  - Dropping the carry that is left after the last digits.
  - Attaching the rest of the longer list without carrying through it.
  - Turning the lists into fixed-size numbers, which overflow.
hints:
  - How would you add two long numbers on paper, and at which end would you start?
  - Build the result one node at a time. What must pass from one step to the next?
  - The lists may differ in length, and the total may be longer than both.
  - Keep going while either list has a digit or there is something to carry.
follow_ups:
  - question: Why can the carry never be more than 1?
    answer: Two digits and a carry of 1 add up to at most 19. That is below 20, so the next carry is again 0 or 1.
    key_points:
      - text: A column adds up to at most 19.
        also:
          - The most is 9 + 9 + 1.
          - Two digits and a carry stay below twenty.
      - text: The tens digit of such a sum is 0 or 1.
        also:
          - Dividing by ten gives at most one.
          - So the next carry is no larger.
  - question: What if the highest digit came first, and you could not change the lists?
    answer: >-
      Push each list's digits on to a stack, and pop them to add from the units. Put each new digit at the front
      of the result.
    key_points:
      - text: Stacks give the digits from the units up.
        also:
          - Copy the digits and read them backwards.
          - Push both lists and pop to add.
      - text: Each new digit goes at the front of the result.
        also:
          - Prepend the nodes.
          - Build the answer from its tail to its head.
wrong:
  - why: It drops the carry that is left after the last digits.
    code: |-
      def total_visitors(north: ListNode | None, south: ListNode | None) -> ListNode | None:
          dummy = tail = ListNode(0)
          carry = 0
          while north or south:
              carry, digit = divmod((north.val if north else 0) + (south.val if south else 0) + carry, 10)
              tail.next = ListNode(digit)
              tail, north, south = tail.next, north and north.next, south and south.next
          return dummy.next
  - why: It attaches the rest of the longer list without carrying through it.
    code: |-
      def total_visitors(north: ListNode | None, south: ListNode | None) -> ListNode | None:
          dummy = tail = ListNode(0)
          carry = 0
          while north and south:
              carry, digit = divmod(north.val + south.val + carry, 10)
              tail.next = ListNode(digit)
              tail, north, south = tail.next, north.next, south.next
          tail.next = north or south or (ListNode(1) if carry else None)
          return dummy.next
