id: code/shared-fuse
language: python
title: The shared fuse
difficulty: medium
patterns: [coding-trees]
question: >-
  A building's fuses form a binary tree, with the main fuse at `root`. Each has a different number, in no particular
  order. Pulling a fuse cuts the power to itself and to everything in its subtrees. Given the numbers `a` and `b` of two
  fuses in the tree, return the number of the fuse furthest from the root that cuts the power to both. `a` and `b` may
  be equal.
constraints:
  - The tree has 1 to 10,000 nodes, on at most 500 levels.
  - "`-100_000 <= node.val <= 100_000`, and all values differ."
  - "`a` and `b` are both values in the tree."
signature: |-
  shared_fuse(root: TreeNode, a: int, b: int) -> int
samples:
  - args: [[4, 9, 2, 7, 1], 7, 1]
    expected: 9
    explanation: Fuses 4 and 9 each cut both, and 9 is further from the root.
  - args: [[4, 9, 2, 7, 1], 9, 1]
    expected: 9
    explanation: Fuse 9 cuts itself and fuse 1 below it.
hidden:
  - {edge: single, args: [[5], 5, 5], expected: 5}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7], 4, 7], expected: 1}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7], 7, 6], expected: 3}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7, 8, 9], 9, 5], expected: 2}
  - {edge: boundary, args: [[1, 2, 3, 4], 4, 1], expected: 1}
  - {edge: duplicates, args: [[1, 2, 3, 4], 4, 4], expected: 4}
  - {edge: order, args: [[9, null, 3, null, 8, null, 1], 1, 3], expected: 3}
  - {edge: negatives, args: [[5, -2, 7, 0, -6], 0, -6], expected: -2}
  - {edge: negatives, args: [[5, 0, 7, -1, 3], -1, 3], expected: 0}
reference: |-
  def shared_fuse(root: TreeNode, a: int, b: int) -> int:
      def search(node: TreeNode | None) -> TreeNode | None:
          if node is None or node.val in (a, b):
              return node
          left, right = search(node.left), search(node.right)
          if left and right:
              return node
          return left or right

      return search(root).val
references:
  java: |-
    class Solution {
        public int sharedFuse(TreeNode root, int a, int b) {
            return search(root, a, b).val;
        }

        private TreeNode search(TreeNode node, int a, int b) {
            if (node == null || node.val == a || node.val == b) return node;
            TreeNode left = search(node.left, a, b), right = search(node.right, a, b);
            if (left != null && right != null) return node;
            return left != null ? left : right;
        }
    }
  javascript: |-
    function sharedFuse(root, a, b) {
      function search(node) {
        if (!node || node.val === a || node.val === b) return node;
        const left = search(node.left);
        const right = search(node.right);
        if (left && right) return node;
        return left ?? right;
      }

      return search(root).val;
    }
  typescript: |-
    function sharedFuse(root: TreeNode | null, a: number, b: number): number {
      function search(node: TreeNode | null): TreeNode | null {
        if (!node || node.val === a || node.val === b) return node;
        const left = search(node.left);
        const right = search(node.right);
        if (left && right) return node;
        return left ?? right;
      }

      return search(root)!.val;
    }
  cpp: |-
    class Solution {
    public:
        int sharedFuse(TreeNode* root, int a, int b) {
            return search(root, a, b)->val;
        }

    private:
        TreeNode* search(TreeNode* node, int a, int b) {
            if (!node || node->val == a || node->val == b) return node;
            TreeNode* left = search(node->left, a, b);
            TreeNode* right = search(node->right, a, b);
            if (left && right) return node;
            return left ? left : right;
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
      values = rng.sample(range(-8, 16), rng.randint(1, 14))
      return [lay_out(values, rng), rng.choice(values), rng.choice(values)]


  def scaled(n, rng):
      values = rng.sample(range(10 * n), n)
      last_of_full_row = 2 ** ((n + 1).bit_length() - 1) - 2
      return [values, values[last_of_full_row - 1], values[last_of_full_row]]
answer: >-
  Recursively search both subtrees for the two fuses, returning a node as soon as it is one of them. If both sides find
  something, the current node is the answer. Otherwise pass up whichever result was found. Each node is visited at most
  once, so this takes O(n) time and O(h) stack space.
key_points:
  - text: Both subtrees are searched recursively for the two targets.
    also:
      - DFS left and right for a and b.
      - Ask each side whether it holds either fuse.
  - text: A node with a target found on each side is the answer.
    also:
      - If both sides return a match, return the node.
      - The answer is where the two fuses split.
other_approaches:
  - answer: >-
      Find the path from the root to each fuse, directly or by recording parents. The deepest node on both paths is the
      answer. This takes O(n) time.
    key_points:
      - text: The path between the root and each fuse is found.
        also:
          - List each one's ancestors.
          - Record parents and climb from each fuse.
      - text: The deepest node on both paths is the answer.
        also:
          - Last common node.
          - See where the two routes meet.
misconceptions:
  - claim: Comparing the numbers with a node's value tells you which side they are on.
    correction: That works only in a binary search tree. These numbers are in no order.
mistakes:
  - Forgetting that one of the two fuses can be the answer.
  - Returning values and testing their truth, which loses a fuse numbered 0.
hints:
  - Seen from the fuse you want, where can the two given fuses be?
  - Let each subtree report something to its parent.
  - One fuse may be above the other, and 0 is a valid number.
  - Have a search return what it found, or nothing. Consider a node that hears back from both sides.
follow_ups:
  - question: Why may a recursive search stop at one of the two fuses without looking below it?
    answer: >-
      If the other fuse is below, this one is already the answer. If it is elsewhere, the search finds it in another
      branch and the two meet at a higher node.
    key_points:
      - text: If the other fuse is below, the current fuse is the answer.
        also:
          - It is then the ancestor itself.
          - The upper one already covers both.
      - text: Otherwise the other fuse is found in a different branch.
        also:
          - They meet higher up.
          - The rest of the search will turn up the second one.
  - question: What if the tree were a binary search tree?
    answer: >-
      Walk down from the root, going left while both numbers are smaller and right while both are larger. The first node
      that lies between them, or equals one, is the answer. That takes O(h) time.
    key_points:
      - text: Comparing values chooses one side to descend into.
        also:
          - Both smaller, go left; both larger, go right.
          - The ordering tells you which way to walk.
      - text: The first node between the two numbers, inclusive, is the answer.
        also:
          - Stop at the split.
          - Stop when they are no longer on the same side.
wrong:
  - why: It treats the tree as a binary search tree.
    code: |-
      def shared_fuse(root: TreeNode, a: int, b: int) -> int:
          while not min(a, b) <= root.val <= max(a, b):
              root = root.left if a < root.val else root.right
          return root.val
  - why: It returns the first fuse found, even when each side holds one.
    code: |-
      def shared_fuse(root: TreeNode, a: int, b: int) -> int:
          def search(node: TreeNode | None) -> TreeNode | None:
              if node is None or node.val in (a, b):
                  return node
              left, right = search(node.left), search(node.right)
              return left or right

          return search(root).val
