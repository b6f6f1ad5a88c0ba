id: code/booklet-pages
language: python
title: Booklet pages
difficulty: medium
patterns: [coding-linked-lists, coding-two-pointers]
question: >-
  A printer holds page numbers in a singly linked list. To make a booklet it needs them from the outside in:
  the first node, the last, the second, the second to last, and so on until each has been used once. Relink
  the nodes into that order using constant extra space, and return the head. An empty list is null (`None` in Python).
constraints:
  - The list has 0 to 100,000 nodes.
  - Page numbers are integers in any order, and may repeat.
signature: |-
  booklet_order(head: ListNode) -> ListNode
samples:
  - args: [[1, 2, 3, 4, 5, 6]]
    expected: [1, 6, 2, 5, 3, 4]
    explanation: The pairs from the outside in are 1 and 6, 2 and 5, then 3 and 4.
  - args: [[7, 3, 9]]
    expected: [7, 9, 3]
    explanation: With an odd count, the middle page comes last.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[4]], expected: [4]}
  - {edge: boundary, args: [[1, 2]], expected: [1, 2]}
  - {edge: boundary, args: [[1, 2, 3]], expected: [1, 3, 2]}
  - {edge: typical, args: [[5, 8, 2, 6]], expected: [5, 6, 8, 2]}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7]], expected: [1, 7, 2, 6, 3, 5, 4]}
  - {edge: duplicates, args: [[2, 2, 1, 1, 2, 3]], expected: [2, 3, 2, 2, 1, 1]}
  - {edge: order, args: [[8, 7, 6, 5, 4, 3, 2, 1]], expected: [8, 1, 7, 2, 6, 3, 5, 4]}
  - {edge: negatives, args: [[0, -1, -2, 0, 3]], expected: [0, 3, -1, 0, -2]}
reference: |-
  def booklet_order(head: ListNode | None) -> ListNode | None:
      if head is None:
          return None
      slow = fast = head
      while fast.next and fast.next.next:
          slow, fast = slow.next, fast.next.next
      rest = slow.next
      slow.next = None

      back = None
      while rest:
          following = rest.next
          rest.next = back
          back, rest = rest, following

      front = head
      while back:
          next_front, next_back = front.next, back.next
          front.next, back.next = back, next_front
          front, back = next_front, next_back
      return head
references:
  java: |-
    class Solution {
        public ListNode bookletOrder(ListNode head) {
            if (head == null) return null;
            ListNode slow = head;
            ListNode fast = head;
            while (fast.next != null && fast.next.next != null) {
                slow = slow.next;
                fast = fast.next.next;
            }
            ListNode rest = slow.next;
            slow.next = null;

            ListNode back = null;
            while (rest != null) {
                ListNode following = rest.next;
                rest.next = back;
                back = rest;
                rest = following;
            }

            ListNode front = head;
            while (back != null) {
                ListNode nextFront = front.next;
                ListNode nextBack = back.next;
                front.next = back;
                back.next = nextFront;
                front = nextFront;
                back = nextBack;
            }
            return head;
        }
    }
  javascript: |-
    function bookletOrder(head) {
      if (!head) return null;
      let slow = head;
      let fast = head;
      while (fast.next && fast.next.next) {
        slow = slow.next;
        fast = fast.next.next;
      }
      let rest = slow.next;
      slow.next = null;

      let back = null;
      while (rest) {
        const following = rest.next;
        rest.next = back;
        back = rest;
        rest = following;
      }

      let front = head;
      while (front && back) {
        const nextFront = front.next;
        const nextBack = back.next;
        front.next = back;
        back.next = nextFront;
        front = nextFront;
        back = nextBack;
      }
      return head;
    }
  typescript: |-
    function bookletOrder(head: ListNode | null): ListNode | null {
      if (!head) return null;
      let slow = head;
      let fast = head;
      while (fast.next && fast.next.next) {
        slow = slow.next!;
        fast = fast.next.next;
      }
      let rest = slow.next;
      slow.next = null;

      let back: ListNode | null = null;
      while (rest) {
        const following: ListNode | null = rest.next;
        rest.next = back;
        back = rest;
        rest = following;
      }

      let front: ListNode | null = head;
      while (front && back) {
        const nextFront: ListNode | null = front.next;
        const nextBack: ListNode | null = back.next;
        front.next = back;
        back.next = nextFront;
        front = nextFront;
        back = nextBack;
      }
      return head;
    }
  cpp: |-
    class Solution {
    public:
        ListNode* bookletOrder(ListNode* head) {
            if (!head) return nullptr;
            ListNode* slow = head;
            ListNode* fast = head;
            while (fast->next && fast->next->next) {
                slow = slow->next;
                fast = fast->next->next;
            }
            ListNode* rest = slow->next;
            slow->next = nullptr;

            ListNode* back = nullptr;
            while (rest) {
                ListNode* following = rest->next;
                rest->next = back;
                back = rest;
                rest = following;
            }

            ListNode* front = head;
            while (back) {
                ListNode* nextFront = front->next;
                ListNode* nextBack = back->next;
                front->next = back;
                back->next = nextFront;
                front = nextFront;
                back = nextBack;
            }
            return head;
        }
    };
target: {time: O(n), space: O(1), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      return [[rng.randint(-2, 12) for _ in range(rng.randint(0, 11))]]

  def scaled(n, rng):
      return [list(range(1, n + 1))]
answer: >-
  Find the middle of the list with a slow and a fast pointer, and cut it into two halves there. Reverse the
  second half in place. Then weave the halves together, taking one node from each in turn and starting with
  the first half. Each step is a single pass, so this takes O(n) time and O(1) space.
key_points:
  - text: The list is split at its middle.
    also:
      - Find the midpoint.
      - Use slow and fast pointers to cut it into halves.
  - text: The second half is reversed.
    also:
      - Flip the back half.
      - Turn round the links after the middle.
  - text: The halves are merged by taking nodes alternately.
    also:
      - Interleave them.
      - Weave in one node from each half in turn.
misconceptions:
  - claim: Putting the nodes in an array still uses constant extra space.
    correction: The array holds a reference to every node, which is linear space.
mistakes:
  - Not cutting the first half off, which leaves a cycle.
  - Losing the middle node when the count is odd.
  - Walking to the tail again for every pair.
hints:
  - If you take every second node of the result, what order are they in?
  - Think of the result as two shorter lists woven together.
  - Try odd and even lengths, and check that the last node points at nothing.
  - Split at the middle. What would make the back half easy to read from its end?
follow_ups:
  - question: Why reverse the second half?
    answer: >-
      Its nodes are needed last first, but a singly linked list can only be walked forwards. After reversal,
      each one needed is a single step away.
    key_points:
      - text: The second half's nodes are needed in backward order.
        also:
          - We consume it from the tail.
          - The last page has to come out first.
      - text: A singly linked list can only be walked forwards.
        also:
          - There are no back pointers.
          - You cannot step to the previous node.
  - question: >-
      What if you had to check whether the list reads the same both ways, still in constant space?
    answer: >-
      Find the middle and reverse the second half as before. Then walk the two halves together and compare
      their values.
    key_points:
      - text: The second half is reversed.
        also:
          - Flip the back half.
          - Turn the list round from the middle onwards.
      - text: The two halves are compared value by value.
        also:
          - Compare them in step.
          - Walk both halves and check that each pair is equal.
wrong:
  - why: It does not cut the list, which leaves a cycle.
    code: |-
      def booklet_order(head: ListNode | None) -> ListNode | None:
          if head is None:
              return None
          slow = fast = head
          while fast.next and fast.next.next:
              slow, fast = slow.next, fast.next.next
          rest = slow.next

          back = None
          while rest:
              following = rest.next
              rest.next = back
              back, rest = rest, following

          front = head
          while back:
              next_front, next_back = front.next, back.next
              front.next, back.next = back, next_front
              front, back = next_front, next_back
          return head
  - why: It fails on an empty list.
    code: |-
      def booklet_order(head: ListNode | None) -> ListNode | None:
          slow = fast = head
          while fast.next and fast.next.next:
              slow, fast = slow.next, fast.next.next
          rest = slow.next
          slow.next = None

          back = None
          while rest:
              following = rest.next
              rest.next = back
              back, rest = rest, following

          front = head
          while back:
              next_front, next_back = front.next, back.next
              front.next, back.next = back, next_front
              front, back = next_front, next_back
          return head
  - why: It walks to the tail for every pair, which is quadratic.
    code: |-
      def booklet_order(head: ListNode | None) -> ListNode | None:
          front = head
          while front and front.next and front.next.next:
              before = front
              while before.next.next:
                  before = before.next
              last, before.next = before.next, None
              last.next, front.next = front.next, last
              front = last.next
          return head
