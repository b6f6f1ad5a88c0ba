id: code/chain-of-command
language: python
title: Chain of command
difficulty: easy
patterns: [coding-trees]
question: >-
  A company's staff form a binary tree: `root` is the director, and each node's `left` and `right` are that
  person's direct reports, or null (`None` in Python). A chain starts at the director and steps down from
  manager to direct report. Return the number of people in the longest chain, or 0 if the tree is empty.
constraints:
  - The tree has 0 to 10,000 nodes, on at most 500 levels.
  - "`-1000 <= node.val <= 1000`"
signature: |-
  longest_chain(root: TreeNode) -> int
samples:
  - args: [[5, 2, 8, null, null, 6, 9]]
    expected: 3
    explanation: The chain 5, 8, 6 has three people, and none is longer.
  - args: [[4, null, 7]]
    expected: 2
    explanation: The director and one report make a chain of two.
hidden:
  - {edge: empty, args: [[]], expected: 0}
  - {edge: single, args: [[3]], expected: 1}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7]], expected: 3}
  - {edge: order, args: [[1, 2, null, 3, null, 4]], expected: 4}
  - {edge: order, args: [[1, null, 2, null, 3, null, 4, null, 5]], expected: 5}
  - {edge: order, args: [[1, 2, 3, null, 4, null, null, 5, null, null, 6]], expected: 5}
  - {edge: duplicates, args: [[2, 2, 2, 2]], expected: 3}
  - {edge: negatives, args: [[0, 0, -1, null, null, 0]], expected: 3}
reference: |-
  def longest_chain(root: TreeNode | None) -> int:
      if root is None:
          return 0
      return 1 + max(longest_chain(root.left), longest_chain(root.right))
references:
  java: |-
    class Solution {
        public int longestChain(TreeNode root) {
            if (root == null) return 0;
            return 1 + Math.max(longestChain(root.left), longestChain(root.right));
        }
    }
  javascript: |-
    function longestChain(root) {
      if (!root) return 0;
      return 1 + Math.max(longestChain(root.left), longestChain(root.right));
    }
  typescript: |-
    function longestChain(root: TreeNode | null): number {
      if (!root) return 0;
      return 1 + Math.max(longestChain(root.left), longestChain(root.right));
    }
  cpp: |-
    class Solution {
    public:
        int longestChain(TreeNode* root) {
            if (!root) return 0;
            return 1 + max(longestChain(root->left), longestChain(root->right));
        }
    };
target:
  time: O(n)
  space: O(h), for height h
  growth: linear
  large: 10000
inputs: |-
  def lay_out(values, rng):
      """Level order for a tree of random shape that holds all the values."""
      level_order, open_slots = [], 1
      for value in values:
          while open_slots > 1 and rng.random() < 0.35:
              level_order.append(None)
              open_slots -= 1
          level_order.append(value)
          open_slots += 1
      return level_order


  def random_args(rng):
      return [lay_out([rng.randint(-5, 9) for _ in range(rng.randint(0, 12))], rng)]


  def scaled(n, rng):
      return [rng.choices(range(-1000, 1001), k=n)]
answer: >-
  Use recursion to find the depth of the left and right subtrees. An empty tree has depth zero. The depth of any other
  node is one plus the larger of its two subtrees' depths. Each node is visited once, so this takes O(n) time, and O(h)
  stack space for a tree of height h.
key_points:
  - text: Recursion finds the depth of the left and right subtrees.
    also:
      - Recurse on both children.
      - Ask each side how deep it goes.
  - text: A node's depth is one plus the larger subtree depth.
    also:
      - Return 1 + max(left, right).
      - Take the deeper side and add one for the current person.
other_approaches:
  - answer: Traverse the tree breadth first, one level at a time, and count the levels. This takes O(n) time.
    key_points:
      - text: The tree is traversed one level at a time.
        also:
          - Use BFS.
          - Go through it row by row with a queue.
      - text: The answer is the number of levels.
        also:
          - Count levels.
          - Add one for each row.
  - answer: >-
      Walk the tree with a stack that holds each node with its depth, and keep the largest depth seen. This takes O(n)
      time.
    key_points:
      - text: The traversal carries each node's depth.
        also:
          - Stack of node and depth pairs.
          - Pass the depth plus one down to the children.
      - text: The answer is the largest depth seen.
        also:
          - Track the max depth.
          - Remember the deepest you have been.
misconceptions:
  - claim: The depth of any binary tree is the logarithm of its number of nodes.
    correction: That holds only for a balanced tree. A lopsided tree can have one level for each node.
mistakes:
  - Counting the links in the chain instead of the people.
  - Reading `root.left` before checking that `root` is not null.
hints:
  - If each direct report told you their longest chain, what would you know?
  - Every report heads a smaller company of the same kind.
  - The tree can be empty, and a manager can have just one report.
  - Let a missing person count as 0, then decide how to combine the two sides.
follow_ups:
  - question: Why does a recursive solution use extra memory, and when does it use the most?
    answer: >-
      Each unfinished call holds a frame on the call stack, one for each level. It uses the most when the tree is a
      single chain, where that is O(n).
    key_points:
      - text: Each unfinished call holds a frame on the call stack.
        also:
          - The call stack takes space.
          - Python must remember every call that is still waiting.
      - text: Memory use is greatest when the tree is a single chain.
        also:
          - A skewed tree is worst.
          - It peaks when every node has only one child.
  - question: What if the tree could be 100,000 levels deep?
    answer: >-
      Recursion would exceed the recursion limit. Traverse iteratively instead, with a queue of levels or an
      explicit stack of nodes and depths.
    key_points:
      - text: Recursion would exceed the recursion limit.
        also:
          - Stack overflow.
          - The calls would nest too deeply and crash.
      - text: An iterative traversal handles any depth.
        also:
          - Use BFS or an explicit stack.
          - Loop over the nodes with a queue instead.
wrong:
  - why: It follows the shorter side.
    code: |-
      def longest_chain(root: TreeNode | None) -> int:
          if root is None:
              return 0
          return 1 + min(longest_chain(root.left), longest_chain(root.right))
  - why: It only follows left children.
    code: |-
      def longest_chain(root: TreeNode | None) -> int:
          if root is None:
              return 0
          return 1 + longest_chain(root.left)
