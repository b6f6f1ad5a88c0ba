id: code/the-way-back
language: python
title: The way back
difficulty: easy
patterns: [coding-linked-lists]
question: >-
  A bus route is a singly linked list of stop numbers, starting at `head`. Turn it into the return journey,
  with the same stops in the opposite order, and return the new head. Relink the existing nodes instead of
  making new ones. An empty list is null (`None` in Python).
constraints:
  - The list has 0 to 100,000 nodes.
  - Stop numbers are integers, and may repeat.
signature: |-
  way_back(head: ListNode) -> ListNode
samples:
  - args: [[4, 9, 2]]
    expected: [2, 9, 4]
    explanation: The journey now starts at stop 2 and ends at stop 4.
  - args: [[]]
    expected: []
    explanation: A route with no stops stays empty.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[5]], expected: [5]}
  - {edge: boundary, args: [[1, 2]], expected: [2, 1]}
  - {edge: typical, args: [[3, 8, 1, 6, 4]], expected: [4, 6, 1, 8, 3]}
  - {edge: duplicates, args: [[7, 7, 2, 7]], expected: [7, 2, 7, 7]}
  - {edge: negatives, args: [[0, -1, 3, 0, -4]], expected: [-4, 0, 3, -1, 0]}
  - {edge: order, args: [[9, 7, 5, 3]], expected: [3, 5, 7, 9]}
  - {edge: order, args: [[1, 2, 1]], expected: [1, 2, 1]}
reference: |-
  def way_back(head: ListNode | None) -> ListNode | None:
      previous = None
      while head:
          following = head.next
          head.next = previous
          previous, head = head, following
      return previous
references:
  java: |-
    class Solution {
        public ListNode wayBack(ListNode head) {
            ListNode previous = null;
            while (head != null) {
                ListNode following = head.next;
                head.next = previous;
                previous = head;
                head = following;
            }
            return previous;
        }
    }
  javascript: |-
    function wayBack(head) {
      let previous = null;
      while (head) {
        const following = head.next;
        head.next = previous;
        previous = head;
        head = following;
      }
      return previous;
    }
  typescript: |-
    function wayBack(head: ListNode | null): ListNode | null {
      let previous: ListNode | null = null;
      while (head) {
        const following: ListNode | null = head.next;
        head.next = previous;
        previous = head;
        head = following;
      }
      return previous;
    }
  cpp: |-
    class Solution {
    public:
        ListNode* wayBack(ListNode* head) {
            ListNode* previous = nullptr;
            while (head) {
                ListNode* following = head->next;
                head->next = previous;
                previous = head;
                head = following;
            }
            return previous;
        }
    };
target: {time: O(n), space: O(1), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      return [[rng.randint(-3, 9) for _ in range(rng.randint(0, 10))]]

  def scaled(n, rng):
      return [rng.choices(range(1000), k=n)]
answer: >-
  Walk the list with a pointer to the previous node, which starts as null. At each node, save the next node
  first, then point the current node back at the previous one, and move both pointers on. When the list runs
  out, the previous node is the new head. This takes O(n) time and O(1) space.
key_points:
  - text: Each node is made to point at the previous node.
    also:
      - Flip each next pointer.
      - Turn every link round while walking the list.
  - text: The next node is saved before the link is changed.
    also:
      - Keep next in a temporary.
      - Remember the rest of the list so that it is not lost.
misconceptions:
  - claim: A recursive reversal uses constant space.
    correction: It uses a stack frame for each node, which is linear space.
mistakes:
  - Overwriting a link before saving where it led.
  - Returning the old head, which is now the tail.
hints:
  - Where should each node point when you have finished?
  - Keep the part already turned round separate from the part still to do.
  - The old head must end up pointing at nothing, and there may be no head at all.
  - >-
    Track the previous and current nodes. What would you lose by changing the current link straight away?
follow_ups:
  - question: Why is a loop safer than recursion here?
    answer: >-
      Recursion uses a stack frame for each node. A long list would exceed the recursion limit, while
      a loop needs constant space.
    key_points:
      - text: Recursion uses a stack frame for each node.
        also:
          - It takes O(n) stack.
          - The calls go as deep as the list is long.
      - text: A long list would exceed the recursion limit.
        also:
          - The stack overflows.
          - Python raises RecursionError on big inputs.
  - question: What if only the stops between two positions had to be turned round?
    answer: >-
      Walk to the node before the section, and reverse only the section's links. Then reconnect both ends
      of the section to the rest of the list.
    key_points:
      - text: Only the links inside the section are reversed.
        also:
          - Reverse the sublist.
          - Run the same loop on just those nodes.
      - text: Both ends of the section are reconnected to the list.
        also:
          - Splice it back in.
          - Join it to the node before and the node after.
wrong:
  - why: It follows the link after overwriting it.
    code: |-
      def way_back(head: ListNode | None) -> ListNode | None:
          previous = None
          while head:
              following = head.next
              head.next = previous
              previous, head = head, head.next
          return previous
  - why: It stops before the last node.
    code: |-
      def way_back(head: ListNode | None) -> ListNode | None:
          previous = None
          while head and head.next:
              following = head.next
              head.next = previous
              previous, head = head, following
          return previous
