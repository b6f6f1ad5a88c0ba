id: code/mobiles-for-the-twins
language: python
title: Mobiles for the twins
difficulty: easy
patterns: [coding-trees]
question: >-
  Twins must be given hanging mobiles that are exactly alike. Each mobile is a binary tree, and a node's value is the
  code of the charm that hangs there. Given the roots `first` and `second`, return whether the two have the same shape,
  with the same value in every position. Left and right are different positions. Two trees with no nodes are alike.
constraints:
  - Each tree has 0 to 100,000 nodes, on at most 500 levels.
  - '`-1000 <= node.val <= 1000`'
signature: |-
  are_alike(first: TreeNode, second: TreeNode) -> bool
samples:
  - args: [[6, 4, 9, null, 5], [6, 4, 9, null, 5]]
    expected: true
    explanation: The same four charms hang in the same positions.
  - args: [[6, 4, 9, 5], [6, 4, 9, null, 5]]
    expected: false
    explanation: The 5 hangs to the left of the 4 in one mobile, and to the right in the other.
hidden:
  - {edge: empty, args: [[], []], expected: true}
  - {edge: empty, args: [[], [0]], expected: false}
  - {edge: empty, args: [[3], []], expected: false}
  - {edge: single, args: [[7], [7]], expected: true}
  - {edge: single, args: [[7], [8]], expected: false}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 6, 7]], expected: true}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 6, 8]], expected: false}
  - {edge: order, args: [[5, 1, 8], [5, 8, 1]], expected: false}
  - {edge: order, args: [[5, 1, 8], [5, 1, 8, 2]], expected: false}
  - {edge: duplicates, args: [[2, 2], [2, null, 2]], expected: false}
  - {edge: negatives, args: [[0, -3, 0], [0, -3]], expected: false}
  - {edge: boundary, args: [[1000, -1000], [1000, -1000]], expected: true}
reference: |-
  def are_alike(first: TreeNode | None, second: TreeNode | None) -> bool:
      if first is None or second is None:
          return first is second
      return (
          first.val == second.val
          and are_alike(first.left, second.left)
          and are_alike(first.right, second.right)
      )
references:
  java: |-
    class Solution {
        public boolean areAlike(TreeNode first, TreeNode second) {
            if (first == null || second == null) return first == second;
            return first.val == second.val
                && areAlike(first.left, second.left)
                && areAlike(first.right, second.right);
        }
    }
  javascript: |-
    function areAlike(first, second) {
      if (first === null || second === null) return first === second;
      return (
        first.val === second.val &&
        areAlike(first.left, second.left) &&
        areAlike(first.right, second.right)
      );
    }
  typescript: |-
    function areAlike(first: TreeNode | null, second: TreeNode | null): boolean {
      if (first === null || second === null) return first === second;
      return (
        first.val === second.val &&
        areAlike(first.left, second.left) &&
        areAlike(first.right, second.right)
      );
    }
  cpp: |-
    class Solution {
    public:
        bool areAlike(TreeNode* first, TreeNode* second) {
            if (!first || !second) return first == second;
            return first->val == second->val
                && areAlike(first->left, second->left)
                && areAlike(first->right, second->right);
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
      size = rng.randint(0, 7)
      first = random_tree(size, 0, 1, rng)
      return [first, list(first) if rng.random() < 0.4 else random_tree(size, 0, 1, rng)]


  def scaled(n, rng):
      values = rng.choices(range(1000), k=n // 2)
      return [values, list(values)]
answer: >-
  Walk both trees together. Two missing nodes match, and a missing node never matches a real one. Otherwise the values
  must be equal, and so must the two left subtrees and the two right subtrees, by recursion. This takes O(n) time and
  O(h) stack space.
key_points:
  - text: Both trees are walked together, left with left and right with right.
    also:
      - Recurse on matching children.
      - Traverse the two in step.
  - text: Nodes in the same position must have equal values.
    also:
      - Compare the values of each pair.
      - Return false when the numbers differ.
  - text: A missing node matches only another missing node.
    also:
      - Both null is true, one null is false.
      - Check that the trees end in the same places.
misconceptions:
  - claim: Two trees are alike if a traversal lists the same values.
    correction: Different shapes can give the same list, unless it marks the missing children too.
mistakes:
  - Reading a value before checking that both nodes exist.
  - Accepting a pair as soon as either node is missing.
hints:
  - If the two top charms match, what is left to check?
  - Move through both trees at the same time.
  - One tree may have a node where the other has none.
  - Settle the missing nodes first. Then compare the values, the left sides and the right sides.
follow_ups:
  - question: Could you compare the preorder lists of the two trees instead?
    answer: >-
      Not with the values alone, because different shapes can give the same list. It works if a marker is written for
      every missing child.
    key_points:
      - text: Different shapes can give the same list of values.
        also:
          - The structure is lost.
          - A lone left child looks like a lone right child.
      - text: A marker for each missing child makes it work.
        also:
          - Include the nulls.
          - Write a placeholder for empty subtrees.
  - question: What if the mobiles could spin, so that any node's two sides might change places?
    answer: >-
      The values must still be equal. Then try both pairings of the children, straight and crossed, and accept the pair
      if either one matches.
    key_points:
      - text: The children are also compared crosswise.
        also:
          - Try left against right too.
          - Check the swapped order.
      - text: The nodes match if either pairing does.
        also:
          - Combine the two cases with or.
          - One of the arrangements is enough.
wrong:
  - why: It accepts a pair when either node is missing.
    code: |-
      def are_alike(first: TreeNode | None, second: TreeNode | None) -> bool:
          if first is None or second is None:
              return True
          return (
              first.val == second.val
              and are_alike(first.left, second.left)
              and are_alike(first.right, second.right)
          )
  - why: It compares lists of values, which loses the shape.
    code: |-
      def are_alike(first: TreeNode | None, second: TreeNode | None) -> bool:
          def values(node: TreeNode | None) -> list[int]:
              return [node.val, *values(node.left), *values(node.right)] if node else []

          return values(first) == values(second)
