id: code/combined-fun-run-results
language: python
title: Combined fun run results
difficulty: hard
patterns: [coding-linked-lists, coding-heaps-greedy]
question: >-
  Many parks held a fun run on the same morning. Each park's finishing times are a singly linked list in
  ascending order, and `parks` holds the heads of those lists. Combine them into one list in ascending order,
  and return its head. Keep every time, including equal ones, and relink the existing nodes instead of copying
  them. A park may have an empty list, which is `None`. If there are no parks or no times, return an empty list.
constraints:
  - '`0 <= len(parks) <= 50_000`'
  - The lists have 0 to 100,000 nodes in all.
  - Each time is an integer from 0 to `10**9`.
banned_libraries:
  python: [heapq.merge]
signature: |-
  combine_results(parks: ListNode[]) -> ListNode
samples:
  - args: [[[19, 26, 40], [22, 26], [17, 31]]]
    expected: [17, 19, 22, 26, 26, 31, 40]
    explanation: The fastest time comes from the third park, and both times of 26 are kept.
  - args: [[[], [28, 35]]]
    expected: [28, 35]
    explanation: Nobody finished in the first park.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: empty, args: [[[], [], []]], expected: []}
  - {edge: single, args: [[[21]]], expected: [21]}
  - {edge: single, args: [[[3, 8, 9]]], expected: [3, 8, 9]}
  - {edge: duplicates, args: [[[5, 5], [5], [5, 5]]], expected: [5, 5, 5, 5, 5]}
  - {edge: order, args: [[[50], [40], [30], [20], [10]]], expected: [10, 20, 30, 40, 50]}
  - {edge: order, args: [[[7, 8, 9], [], [1, 2], [], [4]]], expected: [1, 2, 4, 7, 8, 9]}
  - {edge: ties, args: [[[1, 6], [1, 4], [4, 6]]], expected: [1, 1, 4, 4, 6, 6]}
  - {edge: boundary, args: [[[1000000000], [0, 1000000000], [0]]], expected: [0, 0, 1000000000, 1000000000]}
  - edge: typical
    args: [[[2, 11, 30, 31], [9], [3, 10, 25], [12, 100]]]
    expected: [2, 3, 9, 10, 11, 12, 25, 30, 31, 100]
reference: |-
  import heapq


  def combine_results(parks: list[ListNode | None]) -> ListNode | None:
      # The park's index settles ties, so that nodes are never compared.
      fronts = [(head.val, park, head) for park, head in enumerate(parks) if head]
      heapq.heapify(fronts)
      dummy = tail = ListNode(0)
      while fronts:
          _, park, node = heapq.heappop(fronts)
          tail.next = node
          tail = node
          if node.next:
              heapq.heappush(fronts, (node.next.val, park, node.next))
      return dummy.next
references:
  java: |-
    class Solution {
        public ListNode combineResults(ListNode[] parks) {
            PriorityQueue<ListNode> fronts = new PriorityQueue<>(Comparator.comparingInt(node -> node.val));
            for (ListNode head : parks) {
                if (head != null) fronts.add(head);
            }
            ListNode dummy = new ListNode(0), tail = dummy;
            while (!fronts.isEmpty()) {
                tail.next = fronts.poll();
                tail = tail.next;
                if (tail.next != null) fronts.add(tail.next);
            }
            return dummy.next;
        }
    }
  javascript: |-
    function combineResults(parks) {
      const fronts = new PriorityQueue((a, b) => a.val - b.val);
      for (const head of parks) {
        if (head) fronts.enqueue(head);
      }
      const dummy = new ListNode(0);
      let tail = dummy;
      while (!fronts.isEmpty()) {
        tail.next = fronts.dequeue();
        tail = tail.next;
        if (tail.next) fronts.enqueue(tail.next);
      }
      return dummy.next;
    }
  typescript: |-
    function combineResults(parks: (ListNode | null)[]): ListNode | null {
      const fronts = new PriorityQueue<ListNode>((a, b) => a.val - b.val);
      for (const head of parks) {
        if (head) fronts.enqueue(head);
      }
      const dummy = new ListNode(0);
      let tail = dummy;
      while (!fronts.isEmpty()) {
        tail.next = fronts.dequeue()!;
        tail = tail.next;
        if (tail.next) fronts.enqueue(tail.next);
      }
      return dummy.next;
    }
  cpp: |-
    class Solution {
    public:
        ListNode* combineResults(vector<ListNode*>& parks) {
            auto later = [](ListNode* a, ListNode* b) { return a->val > b->val; };
            priority_queue<ListNode*, vector<ListNode*>, decltype(later)> fronts(later);
            for (ListNode* head : parks) {
                if (head) fronts.push(head);
            }
            ListNode dummy(0);
            ListNode* tail = &dummy;
            while (!fronts.empty()) {
                tail->next = fronts.top();
                fronts.pop();
                tail = tail->next;
                if (tail->next) fronts.push(tail->next);
            }
            return dummy.next;
        }
    };
target:
  time: O(n log k)
  space: O(k)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[sorted(rng.choices(range(13), k=rng.randint(0, 4))) for _ in range(rng.randint(0, 5))]]


  def scaled(n, rng):
      parks = n // 4
      return [[list(range(park, 4 * parks, parks)) for park in range(parks)]]
answer: >-
  Put the head of every list that is not empty in a min-heap ordered by time. Pop the smallest node, attach it
  to the tail of the result, and push the node that follows it, if there is one. Repeat until the heap is empty.
  The heap holds at most one node for each of the k parks, so n nodes take O(n log k) time and O(k) space.
key_points:
  - text: A min-heap holds the front node of each list.
    also:
      - Use a priority queue of the heads.
      - Keep each park's fastest remaining time in a heap.
  - text: The smallest node is popped and attached to the result.
    also:
      - Append the minimum to the tail.
      - Take the top of the heap as the next node.
  - text: The popped node's successor is pushed.
    also:
      - Add node.next to the heap.
      - Refill from the list that the node came from.
other_approaches:
  - answer: >-
      Merge the lists in pairs, each time attaching the smaller of the two front nodes. That halves the number
      of lists, so repeat until one is left. Each of the log k rounds handles every node once, which takes O(n
      log k) time.
    key_points:
      - text: The lists are merged in pairs.
        also:
          - Use divide and conquer.
          - Combine them two at a time, as in merge sort.
      - text: Each round halves the number of lists.
        also:
          - There are log k rounds.
          - Repeat on the merged lists until one remains.
misconceptions:
  - claim: Merging each list in turn into one growing result is just as fast.
    correction: The early nodes are walked again in every merge, which takes O(n k) time.
mistakes:
  - Pushing the head of an empty list.
  - Leaving the heap to compare the nodes themselves when two times are equal.
  - Scanning every park for each next time is too slow when there are many.
hints:
  - Which nodes could come next in the result?
  - You need the smallest of a changing group of up to k nodes, again and again.
  - There may be no parks, parks with no times, and equal times in different parks.
  - When a node joins the result, only the one behind it becomes a new candidate.
follow_ups:
  - question: Why is the time O(n log k) and not O(n log n)?
    answer: >-
      The heap holds at most one node from each list, so its size is at most k. Each of the n nodes is pushed
      and popped once, at a cost of log k.
    key_points:
      - text: The heap never holds more than k nodes.
        also:
          - There is one entry for each list.
          - Its size is bounded by the number of parks.
      - text: Each node is pushed and popped once.
        also:
          - There are n heap operations of log k each.
          - Every node passes through the heap one time.
  - question: How could you reach the same time without a heap?
    answer: >-
      Merge the lists in pairs, and then merge the results in pairs, until one is left. There are log k rounds,
      and each handles every node once.
    key_points:
      - text: The lists are merged in pairs, round after round.
        also:
          - Use divide and conquer.
          - Combine them two at a time, as in merge sort.
      - text: There are log k rounds of linear work.
        also:
          - The number of lists halves each time.
          - Each node takes part in log k merges.
wrong:
  - why: It lets the heap compare nodes when two times are equal.
    code: |-
      import heapq


      def combine_results(parks: list[ListNode | None]) -> ListNode | None:
          fronts = [(head.val, head) for head in parks if head]
          heapq.heapify(fronts)
          dummy = tail = ListNode(0)
          while fronts:
              tail.next = heapq.heappop(fronts)[1]
              tail = tail.next
              if tail.next:
                  heapq.heappush(fronts, (tail.next.val, tail.next))
          return dummy.next
  - why: It merges each list in turn into one growing result, which takes quadratic time.
    code: |-
      def combine_results(parks: list[ListNode | None]) -> ListNode | None:
          merged = None
          for other in parks:
              dummy = tail = ListNode(0)
              while merged and other:
                  if merged.val <= other.val:
                      tail.next, merged = merged, merged.next
                  else:
                      tail.next, other = other, other.next
                  tail = tail.next
              tail.next = merged or other
              merged = dummy.next
          return merged
