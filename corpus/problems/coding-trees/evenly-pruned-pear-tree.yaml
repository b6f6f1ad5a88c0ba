id: code/evenly-pruned-pear-tree
language: python
title: Evenly pruned pear tree
difficulty: easy
patterns: [coding-trees]
question: >-
  A gardener records a pear tree as a binary tree. The height of a subtree is the number of nodes on its longest way
  down, or 0 if it has no nodes. The tree is evenly pruned if, at every node, the heights of the left and right subtrees
  differ by at most 1. Given `root`, return whether the tree is evenly pruned. A tree with no nodes is. The values are
  only labels.
constraints:
  - The tree has 0 to 100,000 nodes, on at most 500 levels.
  - '`0 <= node.val <= 1000`'
signature: |-
  is_evenly_pruned(root: TreeNode) -> bool
samples:
  - args: [[8, 5, 6, null, 2]]
    expected: true
    explanation: The sides of 8 have heights 2 and 1, and the sides of 5 have heights 0 and 1.
  - args: [[8, 5, null, null, 2]]
    expected: false
    explanation: The sides of 8 have heights 2 and 0.
hidden:
  - {edge: empty, args: [[]], expected: true}
  - {edge: single, args: [[3]], expected: true}
  - {edge: boundary, args: [[1, null, 2]], expected: true}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7]], expected: true}
  - {edge: typical, args: [[1, 2, 3, 4, 5, null, null, 6]], expected: false}
  - {edge: order, args: [[1, null, 2, null, 3]], expected: false}
  - {edge: order, args: [[1, 2, 3, 4, null, null, 5, 6, null, null, 7]], expected: false}
  - {edge: order, args: [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, null, 11, null, null, null, 12]], expected: true}
  - {edge: order, args: [[1, 2, 3, 4, 5, 6, null, null, null, null, null, 7]], expected: false}
  - {edge: duplicates, args: [[0, 0, 0, 0, null, null, 0]], expected: true}
reference: |-
  UNEVEN = -1


  def is_evenly_pruned(root: TreeNode | None) -> bool:
      def height(node: TreeNode | None) -> int:
          if node is None:
              return 0
          left, right = height(node.left), height(node.right)
          if UNEVEN in (left, right) or abs(left - right) > 1:
              return UNEVEN
          return 1 + max(left, right)

      return height(root) != UNEVEN
references:
  java: |-
    class Solution {
        private static final int UNEVEN = -1;

        public boolean isEvenlyPruned(TreeNode root) {
            return height(root) != UNEVEN;
        }

        private int height(TreeNode node) {
            if (node == null) return 0;
            int left = height(node.left), right = height(node.right);
            if (left == UNEVEN || right == UNEVEN || Math.abs(left - right) > 1) return UNEVEN;
            return 1 + Math.max(left, right);
        }
    }
  javascript: |-
    const UNEVEN = -1;

    function isEvenlyPruned(root) {
      function height(node) {
        if (node === null) return 0;
        const left = height(node.left);
        const right = height(node.right);
        if (left === UNEVEN || right === UNEVEN || Math.abs(left - right) > 1) return UNEVEN;
        return 1 + Math.max(left, right);
      }

      return height(root) !== UNEVEN;
    }
  typescript: |-
    const UNEVEN = -1;

    function isEvenlyPruned(root: TreeNode | null): boolean {
      function height(node: TreeNode | null): number {
        if (node === null) return 0;
        const left = height(node.left);
        const right = height(node.right);
        if (left === UNEVEN || right === UNEVEN || Math.abs(left - right) > 1) return UNEVEN;
        return 1 + Math.max(left, right);
      }

      return height(root) !== UNEVEN;
    }
  cpp: |-
    class Solution {
    public:
        bool isEvenlyPruned(TreeNode* root) {
            return height(root) != UNEVEN;
        }

    private:
        static constexpr int UNEVEN = -1;

        int height(TreeNode* node) {
            if (!node) return 0;
            int left = height(node->left), right = height(node->right);
            if (left == UNEVEN || right == UNEVEN || abs(left - right) > 1) return UNEVEN;
            return 1 + max(left, right);
        }
    };
target:
  time: O(n)
  space: O(h), for height h
  growth: linear
  large: 100000
inputs: |-
  def random_tree(size, low, high, rng):
      level_order, places = [], 1
      while size:
          if places > 1 and rng.random() < 0.3:
              level_order.append(None)
              places -= 1
          else:
              level_order.append(rng.randint(low, high))
              places += 1
              size -= 1
      return level_order


  def random_args(rng):
      return [random_tree(rng.randint(0, 12), 0, 9, rng)]


  def scaled(n, rng):
      return [rng.choices(range(1000), k=n)]
answer: >-
  Work out heights from the bottom up, in one depth-first search. At each node, compare the heights of the two subtrees.
  If they differ by more than one, or either subtree has already failed, pass a failure marker such as -1 up instead of
  a height. This takes O(n) time and O(h) stack space.
key_points:
  - text: Heights are worked out from the bottom up in one search.
    also:
      - Post-order DFS returns the height.
      - Each call gives its depth to its parent.
  - text: The two heights are compared at every node.
    also:
      - Check that left and right differ by at most one.
      - A gap of two anywhere fails.
  - text: A failure in a subtree is passed up to the root.
    also:
      - Return -1 when unbalanced.
      - Keep a flag that records any uneven node.
misconceptions:
  - claim: It is enough to compare the heights of the root's two subtrees.
    correction: Two subtrees of equal height can each be uneven inside.
mistakes:
  - Treating the failure marker as a real height.
  - Comparing the deepest leaf with the shallowest, which is a different rule.
hints:
  - What must you know about its two subtrees to judge one node?
  - Let the children be dealt with before their parent.
  - The root can look even while a node further down is not.
  - Have one function return the height, or a special value once anything below is uneven.
follow_ups:
  - question: What is wasted by calling a separate height function at every node?
    answer: >-
      Each node is measured again for every ancestor that it has. Working from the bottom up finds each height once, and
      the parent reuses it.
    key_points:
      - text: Each node is measured again for every ancestor.
        also:
          - Heights are recomputed.
          - The same subtrees are walked many times.
      - text: Working from the bottom up finds each height once.
        also:
          - One pass is O(n).
          - The parent reuses what its children return.
  - question: Why is this property useful in a search tree?
    answer: >-
      It keeps the height logarithmic in the number of nodes. A search or an insertion follows one path down, so it
      stays fast, whereas a lopsided tree can be as slow as a list.
    key_points:
      - text: The height stays logarithmic in the number of nodes.
        also:
          - The depth is O(log n).
          - The tree cannot turn into a long chain.
      - text: A search costs time in proportion to the height.
        also:
          - Lookups follow one path down.
          - Finding and inserting stay fast.
wrong:
  - why: It checks only the root.
    code: |-
      def is_evenly_pruned(root: TreeNode | None) -> bool:
          def height(node: TreeNode | None) -> int:
              return 1 + max(height(node.left), height(node.right)) if node else 0

          return root is None or abs(height(root.left) - height(root.right)) <= 1
  - why: It treats the failure marker as a height.
    code: |-
      UNEVEN = -1


      def is_evenly_pruned(root: TreeNode | None) -> bool:
          def height(node: TreeNode | None) -> int:
              if node is None:
                  return 0
              left, right = height(node.left), height(node.right)
              if abs(left - right) > 1:
                  return UNEVEN
              return 1 + max(left, right)

          return height(root) != UNEVEN
  - why: It misses a right side that is too tall.
    code: |-
      UNEVEN = -1


      def is_evenly_pruned(root: TreeNode | None) -> bool:
          def height(node: TreeNode | None) -> int:
              if node is None:
                  return 0
              left, right = height(node.left), height(node.right)
              if UNEVEN in (left, right) or left - right > 1:
                  return UNEVEN
              return 1 + max(left, right)

          return height(root) != UNEVEN
