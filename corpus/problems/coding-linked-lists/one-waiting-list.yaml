id: code/one-waiting-list
language: python
title: One waiting list
difficulty: easy
patterns: [coding-linked-lists, coding-two-pointers]
question: >-
  Two desks each keep a singly linked list of ticket numbers in ascending order. Combine `first` and `second`
  into one list in ascending order, and return its head. Keep every ticket, including equal ones, and relink
  the existing nodes instead of copying them. An empty list
  is null (`None` in Python).
constraints:
  - Each list has 0 to 100,000 nodes.
  - Ticket numbers are integers, and may be negative or repeat.
banned_libraries:
  python: [heapq.merge]
  cpp: [merge, inplace_merge]
signature: |-
  combine(first: ListNode, second: ListNode) -> ListNode
samples:
  - args: [[2, 6, 9], [3, 6]]
    expected: [2, 3, 6, 6, 9]
    explanation: Both tickets numbered 6 are kept.
  - args: [[], [4, 5]]
    expected: [4, 5]
    explanation: The first desk has no tickets, so the second list is the result.
hidden:
  - {edge: empty, args: [[], []], expected: []}
  - {edge: empty, args: [[1, 2], []], expected: [1, 2]}
  - {edge: empty, args: [[], [3]], expected: [3]}
  - {edge: single, args: [[8], [2]], expected: [2, 8]}
  - {edge: duplicates, args: [[4, 4], [4, 4, 4]], expected: [4, 4, 4, 4, 4]}
  - {edge: order, args: [[1, 2, 3], [7, 8]], expected: [1, 2, 3, 7, 8]}
  - {edge: order, args: [[7, 8, 9], [1, 2]], expected: [1, 2, 7, 8, 9]}
  - {edge: negatives, args: [[-5, 0, 2], [-3, 0]], expected: [-5, -3, 0, 0, 2]}
  - {edge: typical, args: [[1, 4, 5, 11], [2, 3, 8, 9, 14]], expected: [1, 2, 3, 4, 5, 8, 9, 11, 14]}
reference: |-
  def combine(first: ListNode | None, second: ListNode | None) -> ListNode | None:
      dummy = tail = ListNode(0)
      while first and second:
          if first.val <= second.val:
              tail.next, first = first, first.next
          else:
              tail.next, second = second, second.next
          tail = tail.next
      tail.next = first or second
      return dummy.next
references:
  java: |-
    class Solution {
        public ListNode combine(ListNode first, ListNode second) {
            ListNode dummy = new ListNode(0);
            ListNode tail = dummy;
            while (first != null && second != null) {
                if (first.val <= second.val) {
                    tail.next = first;
                    first = first.next;
                } else {
                    tail.next = second;
                    second = second.next;
                }
                tail = tail.next;
            }
            tail.next = first != null ? first : second;
            return dummy.next;
        }
    }
  javascript: |-
    function combine(first, second) {
      const dummy = new ListNode(0);
      let tail = dummy;
      while (first && second) {
        if (first.val <= second.val) {
          tail.next = first;
          first = first.next;
        } else {
          tail.next = second;
          second = second.next;
        }
        tail = tail.next;
      }
      tail.next = first ?? second;
      return dummy.next;
    }
  typescript: |-
    function combine(first: ListNode | null, second: ListNode | null): ListNode | null {
      const dummy = new ListNode(0);
      let tail = dummy;
      while (first && second) {
        if (first.val <= second.val) {
          tail.next = first;
          first = first.next;
        } else {
          tail.next = second;
          second = second.next;
        }
        tail = tail.next;
      }
      tail.next = first ?? second;
      return dummy.next;
    }
  cpp: |-
    class Solution {
    public:
        ListNode* combine(ListNode* first, ListNode* second) {
            ListNode dummy(0);
            ListNode* tail = &dummy;
            while (first && second) {
                if (first->val <= second->val) {
                    tail->next = first;
                    first = first->next;
                } else {
                    tail->next = second;
                    second = second->next;
                }
                tail = tail->next;
            }
            tail->next = first ? first : second;
            return dummy.next;
        }
    };
target: {time: O(m + n), space: O(1), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      return [sorted(rng.randint(-4, 9) for _ in range(rng.randint(0, 7))) for _ in range(2)]

  def scaled(n, rng):
      return [list(range(0, n, 2)), list(range(1, n, 2))]
answer: >-
  Start from a dummy node and keep a pointer to the tail of the result. While both lists have nodes, compare
  their heads, attach the smaller one to the tail and advance that list. When one list runs out, attach the
  rest of the other. Return the node after the dummy. This takes O(m + n) time and O(1) space.
key_points:
  - text: The smaller of the two front nodes is attached next.
    also:
      - Take the lower head.
      - Compare the current tickets and link whichever comes first.
  - text: When one list runs out, the rest of the other is attached.
    also:
      - Append the remainder.
      - Link on whatever is left at the end.
misconceptions:
  - claim: Taking a node from each list in turn keeps the result sorted.
    correction: One list may hold several tickets in a row that are below the other's next ticket.
mistakes:
  - Dropping the nodes left in one list when the other runs out.
  - Returning the dummy node itself.
  - Forgetting to advance the tail.
hints:
  - Where can the smallest remaining ticket be?
  - Grow the result at its tail. A placeholder at the front saves a special case.
  - Either list may be empty, or run out long before the other.
  - Compare the two heads, and move just one of them to the result.
follow_ups:
  - question: Why can the leftover nodes be attached in one step?
    answer: >-
      They are already linked in sorted order, and none is smaller than any ticket already placed.
    key_points:
      - text: The leftover nodes are already in sorted order.
        also:
          - The rest is sorted.
          - They are still chained from low to high.
      - text: No leftover ticket is smaller than a placed ticket.
        also:
          - They all belong at the end.
          - Everything remaining is at least as large as the tail.
  - question: What if there were k desks, with n tickets in all?
    answer: >-
      Always take the smallest head using a min-heap, or merge the lists in pairs, round by round. Either
      takes O(n log k) time.
    key_points:
      - text: A heap of heads or pairwise merging combines the lists.
        also:
          - Use a min-heap.
          - Merge them two at a time by divide and conquer.
      - text: The time is O(n log k).
        also:
          - It takes n log k.
          - Each ticket costs log k work.
wrong:
  - why: It drops what is left of the second list.
    code: |-
      def combine(first: ListNode | None, second: ListNode | None) -> ListNode | None:
          dummy = tail = ListNode(0)
          while first and second:
              if first.val <= second.val:
                  tail.next, first = first, first.next
              else:
                  tail.next, second = second, second.next
              tail = tail.next
          tail.next = first
          return dummy.next
  - why: It returns the dummy node.
    code: |-
      def combine(first: ListNode | None, second: ListNode | None) -> ListNode | None:
          dummy = tail = ListNode(0)
          while first and second:
              if first.val <= second.val:
                  tail.next, first = first, first.next
              else:
                  tail.next, second = second, second.next
              tail = tail.next
          tail.next = first or second
          return dummy
