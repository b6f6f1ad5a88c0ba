id: code/raffle-prizes-in-order
language: python
title: Raffle prizes in order
difficulty: medium
patterns: [coding-trees]
question: >-
  The sold tickets of a raffle are kept in a binary search tree: at every node, all numbers in the left subtree are
  smaller than its own, and all in the right subtree are larger. Prizes go to the tickets in rising order of number, so
  the lowest takes prize 1. Given `root` and `k`, return the number of the ticket that takes prize `k`, or -1 if the
  tree has fewer than `k` nodes.
constraints:
  - The tree has 0 to 100,000 nodes, on at most 500 levels.
  - '`0 <= node.val <= 10**9`'
  - '`1 <= k <= 200_000`'
signature: |-
  prize_ticket(root: TreeNode, k: int) -> int
samples:
  - args: [[40, 15, 62, null, 28], 2]
    expected: 28
    explanation: In rising order the tickets are 15, 28, 40 and 62.
  - args: [[40, 15], 3]
    expected: -1
    explanation: Only two tickets were sold.
hidden:
  - {edge: empty, args: [[], 1], expected: -1}
  - {edge: single, args: [[9], 1], expected: 9}
  - {edge: typical, args: [[8, 4, 12, 2, 6, 10, 14], 5], expected: 10}
  - {edge: typical, args: [[8, 4, 12, 2, 6, 10, 14], 4], expected: 8}
  - {edge: boundary, args: [[8, 4, 12, 2, 6, 10, 14], 1], expected: 2}
  - {edge: boundary, args: [[8, 4, 12, 2, 6, 10, 14], 7], expected: 14}
  - {edge: no-answer, args: [[8, 4, 12], 4], expected: -1}
  - {edge: order, args: [[9, 7, null, 5, null, 3], 3], expected: 7}
  - {edge: order, args: [[1, null, 9, 3, null, null, 7, 5], 3], expected: 5}
  - {edge: negatives, args: [[5, 0, 8, null, 2], 1], expected: 0}
  - {edge: boundary, args: [[0, null, 1000000000], 2], expected: 1000000000}
reference: |-
  def prize_ticket(root: TreeNode | None, k: int) -> int:
      stack = []
      node = root
      while node or stack:
          while node:
              stack.append(node)
              node = node.left
          node = stack.pop()
          k -= 1
          if k == 0:
              return node.val
          node = node.right
      return -1
references:
  java: |-
    class Solution {
        public int prizeTicket(TreeNode root, int k) {
            Deque<TreeNode> stack = new ArrayDeque<>();
            TreeNode node = root;
            while (node != null || !stack.isEmpty()) {
                while (node != null) {
                    stack.push(node);
                    node = node.left;
                }
                node = stack.pop();
                if (--k == 0) return node.val;
                node = node.right;
            }
            return -1;
        }
    }
  javascript: |-
    function prizeTicket(root, k) {
      const stack = [];
      let node = root;
      while (node !== null || stack.length > 0) {
        while (node !== null) {
          stack.push(node);
          node = node.left;
        }
        const lowest = stack.pop();
        if (--k === 0) return lowest.val;
        node = lowest.right;
      }
      return -1;
    }
  typescript: |-
    function prizeTicket(root: TreeNode | null, k: number): number {
      const stack: TreeNode[] = [];
      let node = root;
      while (node !== null || stack.length > 0) {
        while (node !== null) {
          stack.push(node);
          node = node.left;
        }
        const lowest = stack.pop()!;
        if (--k === 0) return lowest.val;
        node = lowest.right;
      }
      return -1;
    }
  cpp: |-
    class Solution {
    public:
        int prizeTicket(TreeNode* root, int k) {
            vector<TreeNode*> pending;
            TreeNode* node = root;
            while (node || !pending.empty()) {
                while (node) {
                    pending.push_back(node);
                    node = node->left;
                }
                node = pending.back();
                pending.pop_back();
                if (--k == 0) return node->val;
                node = node->right;
            }
            return -1;
        }
    };
target:
  time: O(h + k), for height h
  space: O(h)
  growth: linear
  large: 100000
inputs: |-
  def search_tree(first, stop, choose):
      level_order, ranges = [], [(first, stop)]
      for low, high in ranges:
          value = choose(low, high) if low < high else None
          level_order.append(value)
          if value is not None:
              ranges += [(low, value), (value + 1, high)]
      while level_order[-1] is None:
          level_order.pop()
      return level_order


  def random_args(rng):
      first, size = rng.randint(0, 20), rng.randint(1, 12)
      return [search_tree(first, first + size, rng.randrange), rng.randint(1, size + 2)]


  def scaled(n, rng):
      return [search_tree(0, n, lambda low, high: (low + high) // 2), n - 1]
answer: >-
  An in-order traversal of a search tree visits the numbers in rising order. Run one with a stack, count the nodes as
  they are visited, and stop at the kth. If the traversal ends first, return -1. This takes O(h + k) time and O(h)
  space.
key_points:
  - text: An in-order traversal visits the numbers in rising order.
    also:
      - Inorder on a BST is sorted.
      - Go left, then the node, then right.
  - text: The visits are counted, stopping at the kth.
    also:
      - Decrement k until it reaches zero.
      - Return the kth value that comes out.
misconceptions:
  - claim: The numbers must be collected and sorted first.
    correction: A search tree already holds them in order, and an in-order traversal reads them off.
mistakes:
  - Counting a node on the way down, before its left subtree.
  - Counting prizes from 0.
hints:
  - Where is the lowest ticket, and where is the next one?
  - One order of traversal suits a search tree especially well.
  - Prizes count from 1, ticket 0 may be sold, and there may be too few tickets.
  - Visit the left subtree, the node and then the right subtree, counting as you go.
follow_ups:
  - question: What if tickets were often added, and many prizes looked up?
    answer: >-
      Store the size of its subtree in each node, and update the sizes along the path of each insertion. A lookup
      compares k with the size of the left subtree to choose a side, so it takes O(h) time.
    key_points:
      - text: Each node stores the size of its subtree.
        also:
          - Augment the tree with counts.
          - Keep how many nodes lie below each one.
      - text: Comparing k with the left subtree's size chooses a side.
        also:
          - Skip the whole left side if it is too small.
          - Use the counts to walk straight down.
  - question: Why is the time O(h + k), and not just O(k)?
    answer: >-
      The walk must first go down to the lowest ticket, which can take h steps even when k is 1. After that it visits
      only k nodes before it stops.
    key_points:
      - text: Reaching the lowest ticket can take h steps.
        also:
          - You first descend to the leftmost node.
          - The way down costs the height.
      - text: Only k nodes are visited after that.
        also:
          - It stops early at the kth.
          - There are k pops from the stack.
wrong:
  - why: It counts prizes from 0.
    code: |-
      def prize_ticket(root: TreeNode | None, k: int) -> int:
          stack = []
          node = root
          while node or stack:
              while node:
                  stack.append(node)
                  node = node.left
              node = stack.pop()
              k -= 1
              if k < 0:
                  return node.val
              node = node.right
          return -1
  - why: It counts from the highest ticket.
    code: |-
      def prize_ticket(root: TreeNode | None, k: int) -> int:
          stack = []
          node = root
          while node or stack:
              while node:
                  stack.append(node)
                  node = node.right
              node = stack.pop()
              k -= 1
              if k == 0:
                  return node.val
              node = node.left
          return -1
