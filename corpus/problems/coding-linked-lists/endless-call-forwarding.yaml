id: code/endless-call-forwarding
language: python
title: Endless call forwarding
difficulty: easy
patterns: [coding-linked-lists, coding-two-pointers]
question: >-
  An office's phones forward a call along a singly linked list, starting at `head`. Each node is a phone, and
  its value is the floor that it is on. Return `True` if the call would come back to a phone that it has already
  reached, and so never stop. Return `False` if it reaches the end, or if the list is empty. Use constant extra
  space, and do not change the list. In the examples, `back_to` is the index, counting from 0, of the node to
  which the last one links. Your code is given only `head`.
constraints:
  - The list has 0 to 100,000 nodes.
  - Each value is an integer from -100 to 100, and different phones may be on the same floor.
signature: |-
  rings_for_ever(head: ListNode) -> bool
samples:
  - args: [{values: [5, 2, 8, 6], back_to: 2}]
    expected: true
    explanation: The last phone forwards to the one at index 2, so the call goes round those two for ever.
  - args: [[4, 7, 4]]
    expected: false
    explanation: Two phones are on floor 4, but they are different phones, and the call stops at the last.
hidden:
  - {edge: empty, args: [[]], expected: false}
  - {edge: single, args: [[3]], expected: false}
  - {edge: single, args: [{values: [3], back_to: 0}], expected: true}
  - {edge: boundary, args: [[1, 2]], expected: false}
  - {edge: cycles, args: [{values: [1, 2], back_to: 0}], expected: true}
  - {edge: cycles, args: [{values: [9, 8, 7, 6, 5], back_to: 4}], expected: true}
  - {edge: cycles, args: [{values: [1, 2, 3, 4, 5, 6, 7], back_to: 0}], expected: true}
  - {edge: duplicates, args: [[2, 2, 2, 2, 2, 2]], expected: false}
  - {edge: negatives, args: [{values: [0, -1, 0, -2, 0, -3], back_to: 1}], expected: true}
  - {edge: no-answer, args: [[10, 20, 30, 40, 50]], expected: false}
reference: |-
  def rings_for_ever(head: ListNode | None) -> bool:
      slow = fast = head
      while fast and fast.next:
          slow, fast = slow.next, fast.next.next
          if slow is fast:
              return True
      return False
references:
  java: |-
    class Solution {
        public boolean ringsForEver(ListNode head) {
            ListNode slow = head, fast = head;
            while (fast != null && fast.next != null) {
                slow = slow.next;
                fast = fast.next.next;
                if (slow == fast) return true;
            }
            return false;
        }
    }
  javascript: |-
    function ringsForEver(head) {
      let slow = head, fast = head;
      while (fast && fast.next) {
        slow = slow.next;
        fast = fast.next.next;
        if (slow === fast) return true;
      }
      return false;
    }
  typescript: |-
    function ringsForEver(head: ListNode | null): boolean {
      let slow = head, fast = head;
      while (fast && fast.next) {
        slow = slow!.next;
        fast = fast.next.next;
        if (slow === fast) return true;
      }
      return false;
    }
  cpp: |-
    class Solution {
    public:
        bool ringsForEver(ListNode* head) {
            ListNode *slow = head, *fast = head;
            while (fast && fast->next) {
                slow = slow->next;
                fast = fast->next->next;
                if (slow == fast) return true;
            }
            return false;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      values = [rng.randint(-1, 4) for _ in range(rng.randint(0, 10))]
      if values and rng.random() < 0.5:
          return [{"values": values, "back_to": rng.randrange(len(values))}]
      return [values]


  def scaled(n, rng):
      return [{"values": rng.choices(range(100), k=n), "back_to": n // 4}]
answer: >-
  Send two pointers from the head, a slow one that moves one node at a time and a fast one that moves two. If
  the fast one reaches the end, there is no loop. If there is a loop, both enter it and the fast one gains a
  node at each step, so they land on the same node. This takes O(n) time and O(1) space.
key_points:
  - text: A slow pointer moves one node at a time and a fast one moves two.
    also:
      - Use Floyd's tortoise and hare.
      - Run two pointers at different speeds.
  - text: The pointers meeting at one node means a loop.
    also:
      - If slow equals fast, there is a cycle.
      - The fast one laps the slow one.
  - text: The fast pointer reaching the end means no loop.
    also:
      - Return false on null.
      - A list that ends has no cycle.
misconceptions:
  - claim: A value that appears twice shows a loop.
    correction: Different nodes may hold the same value, so the nodes themselves must be compared.
mistakes:
  - Comparing the pointers before either has moved.
  - Taking two steps without checking that the first one exists.
  - Keeping a set of the nodes visited takes linear space.
hints:
  - On a circular track, what happens to two runners with different speeds?
  - You cannot remember every phone, but you can hold two places in the list.
  - A phone may forward to itself, and equal values prove nothing.
  - 'Move one pointer twice as fast as the other, and see which happens first: a meeting or the end.'
follow_ups:
  - question: Why can the fast pointer not jump over the slow one for ever?
    answer: >-
      Once both are in the loop, the fast one gains exactly one node at each step. The gap therefore falls to
      zero without skipping it, within one lap.
    key_points:
      - text: The fast pointer gains exactly one node at each step.
        also:
          - The relative speed is one.
          - The gap shrinks by one each time.
      - text: The gap must reach zero within one lap.
        also:
          - It cannot skip past zero.
          - They meet in at most the loop's length.
  - question: How would you find the phone at which the loop begins?
    answer: >-
      After the pointers meet, put one back at the head. Move both one node at a time, and they meet again at
      the start of the loop.
    key_points:
      - text: One pointer goes back to the head after the meeting.
        also:
          - Restart one from the beginning.
          - Keep one at the meeting point and one at the head.
      - text: Moving at the same speed, they meet at the loop's start.
        also:
          - Step both by one until they are equal.
          - The second meeting is the entrance.
wrong:
  - why: It takes a repeated value for a repeated phone.
    code: |-
      def rings_for_ever(head: ListNode | None) -> bool:
          seen = set()
          while head:
              if head.val in seen:
                  return True
              seen.add(head.val)
              head = head.next
          return False
  - why: It searches all the earlier phones at every step, which takes quadratic time.
    code: |-
      def rings_for_ever(head: ListNode | None) -> bool:
          seen = []
          while head:
              if head in seen:
                  return True
              seen.append(head)
              head = head.next
          return False
