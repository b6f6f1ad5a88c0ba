id: code/catalogue-audit
language: python
title: Catalogue audit
difficulty: medium
patterns: [coding-trees]
question: >-
  A library keeps its shelf numbers in a binary tree. The catalogue is sound if, for every node, all numbers in its left
  subtree are strictly smaller than its own and all numbers in its right subtree are strictly larger. Given `root`,
  return whether the catalogue is sound. An empty tree is sound.
constraints:
  - The tree has 0 to 10,000 nodes, on at most 500 levels.
  - "`-2**31 <= node.val < 2**31`"
signature: |-
  is_sound(root: TreeNode) -> bool
samples:
  - args: [[8, 3, 12, 1, 6]]
    expected: true
    explanation: Every number is on the correct side of each node above it.
  - args: [[8, 3, 12, 1, 9]]
    expected: false
    explanation: The 9 is in the left subtree of 8, but is larger than 8.
hidden:
  - {edge: empty, args: [[]], expected: true}
  - {edge: single, args: [[0]], expected: true}
  - {edge: typical, args: [[10, 5, 15, 2, 7, 12, 20]], expected: true}
  - {edge: typical, args: [[4, 6, 9]], expected: false}
  - {edge: order, args: [[10, 5, 15, null, null, 7, 20]], expected: false}
  - {edge: order, args: [[1, null, 9, 2, null, null, 8]], expected: true}
  - {edge: duplicates, args: [[5, 5]], expected: false}
  - {edge: duplicates, args: [[5, null, 7, 5]], expected: false}
  - {edge: negatives, args: [[0, -4, 3, null, -1]], expected: true}
  - {edge: negatives, args: [[0, null, -1]], expected: false}
  - {edge: boundary, args: [[0, -2147483648, 2147483647]], expected: true}
reference: |-
  def is_sound(root: TreeNode | None) -> bool:
      def fits(node: TreeNode | None, low: float, high: float) -> bool:
          if node is None:
              return True
          if not low < node.val < high:
              return False
          return fits(node.left, low, node.val) and fits(node.right, node.val, high)

      return fits(root, float("-inf"), float("inf"))
references:
  java: |-
    class Solution {
        public boolean isSound(TreeNode root) {
            return fits(root, Long.MIN_VALUE, Long.MAX_VALUE);
        }

        private boolean fits(TreeNode node, long low, long high) {
            if (node == null) return true;
            if (node.val <= low || node.val >= high) return false;
            return fits(node.left, low, node.val) && fits(node.right, node.val, high);
        }
    }
  javascript: |-
    function isSound(root) {
      function fits(node, low, high) {
        if (!node) return true;
        if (node.val <= low || node.val >= high) return false;
        return fits(node.left, low, node.val) && fits(node.right, node.val, high);
      }

      return fits(root, -Infinity, Infinity);
    }
  typescript: |-
    function isSound(root: TreeNode | null): boolean {
      function fits(node: TreeNode | null, low: number, high: number): boolean {
        if (!node) return true;
        if (node.val <= low || node.val >= high) return false;
        return fits(node.left, low, node.val) && fits(node.right, node.val, high);
      }

      return fits(root, -Infinity, Infinity);
    }
  cpp: |-
    class Solution {
    public:
        bool isSound(TreeNode* root) {
            return fits(root, LLONG_MIN, LLONG_MAX);
        }

    private:
        bool fits(TreeNode* node, long long low, long long high) {
            if (!node) return true;
            if (node->val <= low || node->val >= high) return false;
            return fits(node->left, low, node->val) && fits(node->right, node->val, high);
        }
    };
target:
  time: O(n)
  space: O(h), for height h
  growth: linear
  large: 10000
inputs: |-
  def sound_tree(size, choose):
      level_order, ranges = [], [(0, size)]
      for low, high in ranges:
          value = choose(low, high) if low < high else None
          level_order.append(value)
          if value is not None:
              ranges += [(low, value), (value + 1, high)]
      while level_order and level_order[-1] is None:
          level_order.pop()
      return level_order


  def random_args(rng):
      values = sound_tree(rng.randint(0, 12), rng.randrange)
      if values and rng.random() < 0.6:
          place = rng.choice([i for i, value in enumerate(values) if value is not None])
          values[place] += rng.choice([-3, -2, -1, 1, 2, 3])
      return [values]


  def scaled(n, rng):
      return [sound_tree(n, lambda low, high: (low + high) // 2)]
answer: >-
  Walk down the tree carrying a lower and an upper bound, both infinite at first. Each node must lie strictly between
  its bounds. Going left, the node's value becomes the upper bound, and going right it becomes the lower bound. Each
  node is checked once, so this takes O(n) time and O(h) stack space.
key_points:
  - text: Each node is checked against a lower and an upper bound.
    also:
      - Pass down a min and max.
      - Every number must fall within an allowed range.
  - text: A node's value tightens the bounds for its children.
    also:
      - Left updates the max, right updates the min.
      - Narrow the range with the current number as you go down.
other_approaches:
  - answer: >-
      Traverse the tree in order, and check that each value is strictly greater than the one before. This takes O(n)
      time.
    key_points:
      - text: The tree is traversed in order.
        also:
          - Inorder traversal.
          - Visit left, then the node, then right.
      - text: The values must be strictly increasing.
        also:
          - Each exceeds the previous.
          - Check that they come out sorted with no repeats.
misconceptions:
  - claim: It is enough to compare each node with its two children.
    correction: A deeper descendant can suit its parent and still be on the wrong side of a higher ancestor.
mistakes:
  - Allowing equal values.
  - Testing a bound with `if low`, which ignores a bound of 0.
  - Using 32-bit limits as the starting bounds.
hints:
  - Which of the nodes above it restrict a node's number?
  - Think about what a node needs to be told by its parent.
  - Equal numbers are not sound, and numbers can be zero or very large.
  - Each position allows a range of numbers. Work out how a step left changes that range.
follow_ups:
  - question: Why is comparing each node with its children not enough?
    answer: >-
      The rule covers every descendant of a node. A grandchild can be in order with its parent and still be on the wrong
      side of its grandparent.
    key_points:
      - text: The ordering rule covers every descendant of a node.
        also:
          - It applies to whole subtrees.
          - All the ancestors restrict a node.
      - text: A node can suit its parent but break the order with a higher ancestor.
        also:
          - A grandchild can violate the root.
          - A right child on the left side might be bigger than the root.
  - question: What if equal numbers were allowed, but only in a node's right subtree?
    answer: >-
      Make the lower bound inclusive, so a node may equal an ancestor that it lies to the right of. Keep the upper bound
      strict, so equal numbers on the left still fail.
    key_points:
      - text: The lower bound becomes inclusive.
        also:
          - Allow equality with the min.
          - Numbers on the right may match their ancestor.
      - text: The upper bound stays strict.
        also:
          - No equality with the max.
          - Numbers on the left must still be smaller.
wrong:
  - why: It compares each node only with its parent.
    code: |-
      def is_sound(root: TreeNode | None) -> bool:
          def fits(node: TreeNode | None, low: float, high: float) -> bool:
              if node is None:
                  return True
              if not low < node.val < high:
                  return False
              return fits(node.left, float("-inf"), node.val) and fits(node.right, node.val, float("inf"))

          return fits(root, float("-inf"), float("inf"))
  - why: It allows equal numbers.
    code: |-
      def is_sound(root: TreeNode | None) -> bool:
          def fits(node: TreeNode | None, low: float, high: float) -> bool:
              if node is None:
                  return True
              if not low <= node.val <= high:
                  return False
              return fits(node.left, low, node.val) and fits(node.right, node.val, high)

          return fits(root, float("-inf"), float("inf"))
  - why: It starts from the 32-bit limits as if no number could reach them.
    code: |-
      def is_sound(root: TreeNode | None) -> bool:
          def fits(node: TreeNode | None, low: float, high: float) -> bool:
              if node is None:
                  return True
              if not low < node.val < high:
                  return False
              return fits(node.left, low, node.val) and fits(node.right, node.val, high)

          return fits(root, -(2**31), 2**31)
