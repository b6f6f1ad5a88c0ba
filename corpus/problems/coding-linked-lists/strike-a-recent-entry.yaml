id: code/strike-a-recent-entry
language: python
title: Strike a recent entry
difficulty: medium
patterns: [coding-linked-lists, coding-two-pointers]
question: >-
  A ledger is a singly linked list of amounts, oldest first. Remove the entry that is `k` places from the end,
  where `k = 1` means the last entry, and return the head. If the ledger has fewer than `k` entries, return it
  unchanged. Use constant extra space, and try to do it without counting the entries first. An empty list is
  null (`None` in Python).
constraints:
  - The list has 0 to 100,000 nodes.
  - '`1 <= k <= 200_000`'
signature: |-
  strike(head: ListNode, k: int) -> ListNode
samples:
  - args: [[10, 20, 30, 40], 2]
    expected: [10, 20, 40]
    explanation: The second entry from the end is 30.
  - args: [[5, 6], 3]
    expected: [5, 6]
    explanation: There are fewer than three entries, so nothing changes.
hidden:
  - {edge: empty, args: [[], 1], expected: []}
  - {edge: single, args: [[7], 1], expected: []}
  - {edge: boundary, args: [[1, 2, 3], 3], expected: [2, 3]}
  - {edge: boundary, args: [[1, 2, 3], 1], expected: [1, 2]}
  - {edge: no-answer, args: [[1, 2, 3], 4], expected: [1, 2, 3]}
  - {edge: no-answer, args: [[4], 200000], expected: [4]}
  - {edge: duplicates, args: [[5, 1, 5, 2, 5], 3], expected: [5, 1, 2, 5]}
  - {edge: negatives, args: [[0, -2, 0, -3], 2], expected: [0, -2, -3]}
  - {edge: typical, args: [[8, 3, 9, 4, 6, 1, 7], 5], expected: [8, 3, 4, 6, 1, 7]}
reference: |-
  def strike(head: ListNode | None, k: int) -> ListNode | None:
      dummy = ListNode(0, head)
      lead = trail = dummy
      for _ in range(k):
          lead = lead.next
          if lead is None:
              return head
      while lead.next:
          lead, trail = lead.next, trail.next
      trail.next = trail.next.next
      return dummy.next
references:
  java: |-
    class Solution {
        public ListNode strike(ListNode head, int k) {
            ListNode dummy = new ListNode(0, head);
            ListNode lead = dummy;
            ListNode trail = dummy;
            for (int step = 0; step < k; step++) {
                lead = lead.next;
                if (lead == null) return head;
            }
            while (lead.next != null) {
                lead = lead.next;
                trail = trail.next;
            }
            trail.next = trail.next.next;
            return dummy.next;
        }
    }
  javascript: |-
    function strike(head, k) {
      const dummy = new ListNode(0, head);
      let lead = dummy;
      let trail = dummy;
      for (let step = 0; step < k; step++) {
        if (!lead.next) return head;
        lead = lead.next;
      }
      while (lead.next) {
        lead = lead.next;
        trail = trail.next;
      }
      trail.next = trail.next.next;
      return dummy.next;
    }
  typescript: |-
    function strike(head: ListNode | null, k: number): ListNode | null {
      const dummy = new ListNode(0, head);
      let lead = dummy;
      let trail = dummy;
      for (let step = 0; step < k; step++) {
        if (!lead.next) return head;
        lead = lead.next;
      }
      while (lead.next) {
        lead = lead.next;
        trail = trail.next!;
      }
      trail.next = trail.next!.next;
      return dummy.next;
    }
  cpp: |-
    class Solution {
    public:
        ListNode* strike(ListNode* head, int k) {
            ListNode dummy(0, head);
            ListNode* lead = &dummy;
            ListNode* trail = &dummy;
            for (int step = 0; step < k; step++) {
                lead = lead->next;
                if (!lead) return head;
            }
            while (lead->next) {
                lead = lead->next;
                trail = trail->next;
            }
            trail->next = trail->next->next;
            return dummy.next;
        }
    };
target: {time: O(n), space: O(1), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      amounts = [rng.randint(-3, 9) for _ in range(rng.randint(0, 9))]
      return [amounts, rng.randint(1, len(amounts) + 2)]

  def scaled(n, rng):
      return [rng.choices(range(1000), k=n), n // 2]
answer: >-
  Put a dummy node before the head and start two pointers there. Move the lead pointer k nodes ahead, and
  return the list unchanged if it falls off the end. Then move both together until the lead is on the last
  node. The trailing pointer is now just before the entry, so link past it. This takes O(n) time and O(1)
  space.
key_points:
  - text: One pointer starts k nodes ahead of another.
    also:
      - Keep a gap of k.
      - Give the fast pointer a head start of k steps.
  - text: Both pointers advance together until the lead reaches the end.
    also:
      - Move them in step.
      - Walk both until the front one runs out.
  - text: The node before the entry is linked past it.
    also:
      - Skip the target node.
      - Point the trailing node at the one after next.
other_approaches:
  - answer: >-
      Count the nodes in one pass. If there are at least k, walk from a dummy node to the one before position
      length minus k, and link past the entry. This takes two passes, but still O(n) time and O(1) space.
    key_points:
      - text: A first pass counts the nodes.
        also:
          - Find the length.
          - Walk the list to see how long it is.
      - text: The entry at position length minus k is unlinked.
        also:
          - Skip node n minus k.
          - Walk to just before that position and link past it.
misconceptions:
  - claim: The lead pointer should move twice as fast as the trailing one.
    correction: >-
      Different speeds find a fraction of the length. A fixed distance from the end needs a fixed gap.
mistakes:
  - Stopping on the entry itself instead of the node before it.
  - Failing when the entry to remove is the head.
  - Running off the end when `k` exceeds the length.
hints:
  - How could you know that you are k nodes from the end without being able to look back?
  - Two pointers that move at the same speed keep the same gap.
  - Try a `k` equal to the length, and one greater than it.
  - Send one pointer k nodes ahead. Where is the other when the first reaches the last node?
follow_ups:
  - question: Why does a dummy node help?
    answer: >-
      Removing a node needs the node before it, and the head has none. The dummy gives it one, so removing
      the head is not a special case.
    key_points:
      - text: The head has no node before it.
        also:
          - The head lacks a predecessor.
          - Nothing points to the first entry.
      - text: With a dummy, removing the head is not a special case.
        also:
          - All removals work alike.
          - The same code can delete the first node.
  - question: What if you were given only the node to remove, and not the head?
    answer: >-
      Copy the next node's value into it, and then unlink the next node. This cannot work for the last node.
    key_points:
      - text: The next node's value is copied into the given node.
        also:
          - Overwrite it with its successor.
          - Take on the following entry's amount.
      - text: The next node is then unlinked.
        also:
          - Skip the successor.
          - Delete the following node instead.
wrong:
  - why: It returns the old head even when that was removed.
    code: |-
      def strike(head: ListNode | None, k: int) -> ListNode | None:
          dummy = ListNode(0, head)
          lead = trail = dummy
          for _ in range(k):
              lead = lead.next
              if lead is None:
                  return head
          while lead.next:
              lead, trail = lead.next, trail.next
          trail.next = trail.next.next
          return head
  - why: It runs off the end of a short ledger.
    code: |-
      def strike(head: ListNode | None, k: int) -> ListNode | None:
          dummy = ListNode(0, head)
          lead = trail = dummy
          for _ in range(k):
              lead = lead.next
          while lead.next:
              lead, trail = lead.next, trail.next
          trail.next = trail.next.next
          return dummy.next
  - why: It goes one node too far.
    code: |-
      def strike(head: ListNode | None, k: int) -> ListNode | None:
          dummy = ListNode(0, head)
          lead = trail = dummy
          for _ in range(k):
              lead = lead.next
              if lead is None:
                  return head
          while lead:
              lead, trail = lead.next, trail.next
          trail.next = trail.next.next
          return dummy.next
