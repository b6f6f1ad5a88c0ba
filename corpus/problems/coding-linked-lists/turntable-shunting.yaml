id: code/turntable-shunting
language: python
title: Turntable shunting
difficulty: hard
patterns: [coding-linked-lists]
question: >-
  A train is a singly linked list of wagon numbers. A turntable takes exactly `k` wagons at a time, working
  from the front, and puts each batch back in the same place with its wagons in the opposite order. If fewer
  than `k` wagons are left at the end, they stay as they are. Return the head of the resulting train. Relink
  the nodes without changing their values, using constant extra space. An empty list is null (`None` in Python).
constraints:
  - The list has 0 to 100,000 nodes.
  - '`1 <= k <= 100_000`; `k` may exceed the length.'
signature: |-
  shunt(head: ListNode, k: int) -> ListNode
samples:
  - args: [[1, 2, 3, 4, 5, 6, 7, 8], 3]
    expected: [3, 2, 1, 6, 5, 4, 7, 8]
    explanation: Two full batches are turned, and the last two wagons stay as they are.
  - args: [[4, 9], 3]
    expected: [4, 9]
    explanation: There are too few wagons for one batch.
hidden:
  - {edge: empty, args: [[], 2], expected: []}
  - {edge: single, args: [[5], 1], expected: [5]}
  - {edge: boundary, args: [[1, 2, 3], 1], expected: [1, 2, 3]}
  - {edge: boundary, args: [[1, 2, 3, 4], 4], expected: [4, 3, 2, 1]}
  - {edge: no-answer, args: [[1, 2, 3], 4], expected: [1, 2, 3]}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6], 2], expected: [2, 1, 4, 3, 6, 5]}
  - {edge: typical, args: [[9, 4, 7, 1, 8, 2, 6], 3], expected: [7, 4, 9, 2, 8, 1, 6]}
  - {edge: order, args: [[7, 6, 5, 4, 3, 2, 1], 4], expected: [4, 5, 6, 7, 3, 2, 1]}
  - {edge: duplicates, args: [[1, 1, 2, 2, 1, 3], 3], expected: [2, 1, 1, 3, 1, 2]}
  - {edge: negatives, args: [[0, -1, 0, -2, 5], 2], expected: [-1, 0, -2, 0, 5]}
reference: |-
  def shunt(head: ListNode | None, k: int) -> ListNode | None:
      dummy = before = ListNode(0, head)
      while True:
          last = before
          for _ in range(k):
              last = last.next
              if last is None:
                  return dummy.next
          first = node = before.next
          # Starting from the wagon after the batch keeps the rest of the train attached.
          previous = last.next
          for _ in range(k):
              following = node.next
              node.next = previous
              previous, node = node, following
          before.next = last
          before = first
references:
  java: |-
    class Solution {
        public ListNode shunt(ListNode head, int k) {
            ListNode dummy = new ListNode(0, head);
            ListNode before = dummy;
            while (true) {
                ListNode last = before;
                for (int i = 0; i < k; i++) {
                    last = last.next;
                    if (last == null) return dummy.next;
                }
                ListNode first = before.next;
                ListNode node = first;
                // Starting from the wagon after the batch keeps the rest of the train attached.
                ListNode previous = last.next;
                for (int i = 0; i < k; i++) {
                    ListNode following = node.next;
                    node.next = previous;
                    previous = node;
                    node = following;
                }
                before.next = last;
                before = first;
            }
        }
    }
  javascript: |-
    function shunt(head, k) {
      const dummy = new ListNode(0, head);
      let before = dummy;
      while (true) {
        let last = before;
        for (let i = 0; i < k; i++) {
          if (!last.next) return dummy.next;
          last = last.next;
        }
        const first = before.next;
        let node = first;
        // Starting from the wagon after the batch keeps the rest of the train attached.
        let previous = last.next;
        for (let i = 0; i < k; i++) {
          const following = node.next;
          node.next = previous;
          previous = node;
          node = following;
        }
        before.next = last;
        before = first;
      }
    }
  typescript: |-
    function shunt(head: ListNode | null, k: number): ListNode | null {
      const dummy = new ListNode(0, head);
      let before = dummy;
      while (true) {
        let last = before;
        for (let i = 0; i < k; i++) {
          if (!last.next) return dummy.next;
          last = last.next;
        }
        const first: ListNode = before.next!;
        let node = first;
        // Starting from the wagon after the batch keeps the rest of the train attached.
        let previous = last.next;
        for (let i = 0; i < k; i++) {
          const following: ListNode = node.next!;
          node.next = previous;
          previous = node;
          node = following;
        }
        before.next = last;
        before = first;
      }
    }
  cpp: |-
    class Solution {
    public:
        ListNode* shunt(ListNode* head, int k) {
            ListNode dummy(0, head);
            ListNode* before = &dummy;
            while (true) {
                ListNode* last = before;
                for (int i = 0; i < k; i++) {
                    last = last->next;
                    if (!last) return dummy.next;
                }
                ListNode* first = before->next;
                ListNode* node = first;
                // Starting from the wagon after the batch keeps the rest of the train attached.
                ListNode* previous = last->next;
                for (int i = 0; i < k; i++) {
                    ListNode* following = node->next;
                    node->next = previous;
                    previous = node;
                    node = following;
                }
                before->next = last;
                before = first;
            }
        }
    };
target: {time: O(n), space: O(1), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      return [[rng.randint(-2, 12) for _ in range(rng.randint(0, 12))], rng.randint(1, 6)]

  def scaled(n, rng):
      return [list(range(n)), 4]
answer: >-
  Use a dummy node and keep a pointer to the node before the current batch. Look k nodes ahead to check that
  a full batch remains, and stop if it does not. Reverse the batch's links in place, then connect it to the
  node before and the node after. Its old first node now precedes the next batch. This takes O(n) time and
  O(1) space.
key_points:
  - text: A batch is turned only if k nodes remain.
    also:
      - Check for a full group first.
      - Count ahead and leave a short tail alone.
  - text: Each batch's links are reversed in place.
    also:
      - Reverse k nodes at a time.
      - Flip the next pointers within the group.
  - text: Each reversed batch is reconnected to the rest of the list.
    also:
      - Splice the group back in.
      - Join the previous group's tail to the new front.
misconceptions:
  - claim: Reversing k nodes for every batch makes the time O(n times k).
    correction: There are only n / k batches, so the total work is linear.
mistakes:
  - Turning the short batch at the end.
  - Not linking the previous batch to the new front of this one.
  - Carrying on from the batch's new front instead of its new back.
hints:
  - Which links change when one batch is turned, apart from those inside it?
  - Keep hold of the node just before the batch and the one just after it.
  - Find out whether a batch is full before you change any of it.
  - >-
    After turning a batch, its old first node is its last. Use that node to attach the next batch.
follow_ups:
  - question: Why is the time linear, whatever the value of k?
    answer: >-
      Each node belongs to just one batch. It is visited once when looking ahead and once when reversing,
      so the work for each node is constant.
    key_points:
      - text: Each node belongs to just one batch.
        also:
          - Groups do not overlap.
          - There are n over k groups of k nodes.
      - text: Each node is visited a constant number of times.
        also:
          - Two visits each.
          - A node is counted once and reversed once.
  - question: What if batches were counted from the back, so that the spare wagons were at the front?
    answer: >-
      Count the wagons first. Skip the first n modulo k of them, and turn the rest in batches as before.
    key_points:
      - text: The wagons are counted first.
        also:
          - Find the length.
          - Make one pass to see how long the train is.
      - text: The first n modulo k wagons are skipped.
        also:
          - Skip the remainder.
          - Leave the leftover wagons at the front before starting.
wrong:
  - why: It cuts off the wagons after the first batch.
    code: |-
      def shunt(head: ListNode | None, k: int) -> ListNode | None:
          dummy = before = ListNode(0, head)
          while True:
              last = before
              for _ in range(k):
                  last = last.next
                  if last is None:
                      return dummy.next
              first = node = before.next
              previous = None
              for _ in range(k):
                  following = node.next
                  node.next = previous
                  previous, node = node, following
              before.next = last
              before = first
  - why: It returns the old head, which is no longer at the front.
    code: |-
      def shunt(head: ListNode | None, k: int) -> ListNode | None:
          dummy = before = ListNode(0, head)
          while True:
              last = before
              for _ in range(k):
                  last = last.next
                  if last is None:
                      return head
              first = node = before.next
              previous = last.next
              for _ in range(k):
                  following = node.next
                  node.next = previous
                  previous, node = node, following
              before.next = last
              before = first
  - why: It also turns the short batch at the end.
    code: |-
      def shunt(head: ListNode | None, k: int) -> ListNode | None:
          dummy = before = ListNode(0)
          while head:
              first, previous = head, None
              for _ in range(k):
                  if head is None:
                      break
                  following = head.next
                  head.next = previous
                  previous, head = head, following
              before.next = previous
              before = first
          return dummy.next
