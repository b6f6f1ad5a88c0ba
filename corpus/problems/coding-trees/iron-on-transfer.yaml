id: code/iron-on-transfer
language: python
title: Iron-on transfer
difficulty: easy
patterns: [coding-trees]
question: >-
  A club's emblem is a binary tree. It is to be ironed on to shirts, so the transfer must be printed as its mirror
  image: the same rows of nodes, with everything that was to the left now to the right. Given `root`, return the root of
  the mirror image. You may change the given tree or build a new one. A tree with no nodes is its own mirror image.
constraints:
  - The tree has 0 to 100,000 nodes, on at most 500 levels.
  - '`-1000 <= node.val <= 1000`'
signature: |-
  mirror_emblem(root: TreeNode) -> TreeNode
samples:
  - args: [[6, 1, 8, 5, 3]]
    expected: [6, 8, 1, null, null, 3, 5]
    explanation: The 1 moves to the right of the root, and its children 5 and 3 change sides too.
  - args: [[4, 9]]
    expected: [4, null, 9]
    explanation: A lone left child becomes a lone right child.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[7]], expected: [7]}
  - {edge: typical, args: [[10, 20, 30, 40, 50, 60, 70]], expected: [10, 30, 20, 70, 60, 50, 40]}
  - {edge: typical, args: [[5, 8, 2, null, 4, 6]], expected: [5, 2, 8, null, 6, 4]}
  - {edge: order, args: [[1, 2, null, 3, null, 4]], expected: [1, null, 2, null, 3, null, 4]}
  - {edge: order, args: [[1, null, 2, 3]], expected: [1, 2, null, null, 3]}
  - {edge: duplicates, args: [[2, 2, 2, 2]], expected: [2, 2, 2, null, null, null, 2]}
  - {edge: negatives, args: [[0, -1, 0, null, null, -5, 3]], expected: [0, 0, -1, 3, -5]}
  - {edge: boundary, args: [[0, -1000, 1000]], expected: [0, 1000, -1000]}
reference: |-
  def mirror_emblem(root: TreeNode | None) -> TreeNode | None:
      if root is None:
          return None
      root.left, root.right = mirror_emblem(root.right), mirror_emblem(root.left)
      return root
references:
  java: |-
    class Solution {
        public TreeNode mirrorEmblem(TreeNode root) {
            if (root == null) return null;
            TreeNode oldLeft = root.left;
            root.left = mirrorEmblem(root.right);
            root.right = mirrorEmblem(oldLeft);
            return root;
        }
    }
  javascript: |-
    function mirrorEmblem(root) {
      if (root === null) return null;
      [root.left, root.right] = [mirrorEmblem(root.right), mirrorEmblem(root.left)];
      return root;
    }
  typescript: |-
    function mirrorEmblem(root: TreeNode | null): TreeNode | null {
      if (root === null) return null;
      [root.left, root.right] = [mirrorEmblem(root.right), mirrorEmblem(root.left)];
      return root;
    }
  cpp: |-
    class Solution {
    public:
        TreeNode* mirrorEmblem(TreeNode* root) {
            if (!root) return nullptr;
            TreeNode* oldLeft = root->left;
            root->left = mirrorEmblem(root->right);
            root->right = mirrorEmblem(oldLeft);
            return root;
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
      return [random_tree(rng.randint(0, 12), -5, 9, rng)]


  def scaled(n, rng):
      return [rng.choices(range(1000), k=n)]
answer: >-
  At each node, swap the left and right children, and mirror both subtrees in the same way by recursion. An empty
  subtree is left as it is. Every node is visited once, so this takes O(n) time and O(h) stack space.
key_points:
  - text: A node's left and right children are swapped.
    also:
      - Exchange the two child pointers.
      - Left becomes right and right becomes left.
  - text: The same is done throughout both subtrees.
    also:
      - Recurse on each child.
      - Visit every node, depth first or with a queue.
misconceptions:
  - claim: It is enough to swap the values of each node's children.
    correction: Whole subtrees change sides, and a lone child has no partner to swap values with.
mistakes:
  - Overwriting the left link before its old subtree has been saved.
  - Skipping nodes that have only one child.
hints:
  - In the mirror, where does the root's left subtree end up, and what does it look like?
  - Each subtree is a smaller emblem with the same problem.
  - A node with one child changes too. Take care not to lose a link as you overwrite it.
  - The new left subtree is the mirror image of the old right one.
follow_ups:
  - question: How would you do it without recursion?
    answer: >-
      Keep the nodes still to be handled on a stack or in a queue, starting with the root. Take one out, swap its
      children and add them, until none is left.
    key_points:
      - text: A stack or queue holds the nodes still to be handled.
        also:
          - Use BFS.
          - Keep an explicit stack.
      - text: Each node taken out has its children swapped and added.
        also:
          - Pop, swap and push the children.
          - Exchange left and right, then queue both.
  - question: How would you tell whether an emblem is its own mirror image, without changing it?
    answer: >-
      Walk the root's two subtrees together. Each pair of nodes must have equal values, or both be missing. Compare the
      left child of one with the right child of the other, and the other way round.
    key_points:
      - text: Paired nodes must have equal values or both be missing.
        also:
          - Check that the two nodes match.
          - Both null, or the same number.
      - text: One node's left child is compared with the other's right child.
        also:
          - Pair outer with outer and inner with inner.
          - Recurse crosswise.
wrong:
  - why: It overwrites the left link before using it.
    code: |-
      def mirror_emblem(root: TreeNode | None) -> TreeNode | None:
          if root is None:
              return None
          root.left = mirror_emblem(root.right)
          root.right = mirror_emblem(root.left)
          return root
  - why: It swaps only the root's children.
    code: |-
      def mirror_emblem(root: TreeNode | None) -> TreeNode | None:
          if root is None:
              return None
          root.left, root.right = root.right, root.left
          return root
