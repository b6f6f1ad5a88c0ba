id: code/longest-towpath-walk
language: python
title: Longest towpath walk
difficulty: easy
patterns: [coding-trees]
question: >-
  The locks of a canal network form a binary tree, with one mile of towpath between each parent and child. A walk starts
  at any lock, follows towpaths up or down the tree, and never visits a lock twice. Given `root`, return the length in
  miles of the longest walk. With one lock or none, return 0. The values are only labels.
constraints:
  - The tree has 0 to 100,000 nodes, on at most 2,000 levels.
  - '`0 <= node.val <= 1000`'
signature: |-
  longest_walk(root: TreeNode) -> int
samples:
  - args: [[7, 3, 9, null, 4]]
    expected: 3
    explanation: The walk 4, 3, 7, 9 uses three towpaths.
  - args: [[5, null, 8]]
    expected: 1
    explanation: Two locks are one mile apart.
hidden:
  - {edge: empty, args: [[]], expected: 0}
  - {edge: single, args: [[4]], expected: 0}
  - {edge: typical, args: [[1, 2, 3]], expected: 2}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7]], expected: 4}
  - {edge: order, args: [[1, 2, null, 3, null, 4]], expected: 3}
  - {edge: order, args: [[1, 2, null, 3, 4, 5, null, null, 6]], expected: 4}
  - {edge: order, args: [[1, 2, 3, null, null, 4, 5, 6, null, null, 7, 8, null, null, 9]], expected: 6}
  - {edge: duplicates, args: [[0, 0, 0, 0]], expected: 3}
  - {edge: boundary, args: [[1000, 0]], expected: 1}
reference: |-
  def longest_walk(root: TreeNode | None) -> int:
      longest = 0

      def height(node: TreeNode | None) -> int:
          nonlocal longest
          if node is None:
              return 0
          left, right = height(node.left), height(node.right)
          longest = max(longest, left + right)
          return 1 + max(left, right)

      height(root)
      return longest
references:
  java: |-
    class Solution {
        private int longest;

        public int longestWalk(TreeNode root) {
            longest = 0;
            height(root);
            return longest;
        }

        private int height(TreeNode node) {
            if (node == null) return 0;
            int left = height(node.left), right = height(node.right);
            longest = Math.max(longest, left + right);
            return 1 + Math.max(left, right);
        }
    }
  javascript: |-
    function longestWalk(root) {
      let longest = 0;

      function height(node) {
        if (node === null) return 0;
        const left = height(node.left);
        const right = height(node.right);
        longest = Math.max(longest, left + right);
        return 1 + Math.max(left, right);
      }

      height(root);
      return longest;
    }
  typescript: |-
    function longestWalk(root: TreeNode | null): number {
      let longest = 0;

      function height(node: TreeNode | null): number {
        if (node === null) return 0;
        const left = height(node.left);
        const right = height(node.right);
        longest = Math.max(longest, left + right);
        return 1 + Math.max(left, right);
      }

      height(root);
      return longest;
    }
  cpp: |-
    class Solution {
    public:
        int longestWalk(TreeNode* root) {
            int longest = 0;
            height(root, longest);
            return longest;
        }

    private:
        int height(TreeNode* node, int& longest) {
            if (!node) return 0;
            int left = height(node->left, longest), right = height(node->right, longest);
            longest = max(longest, left + right);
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
      return [random_tree(rng.randint(0, 16), 0, 9, rng)]


  def scaled(n, rng):
      # A small crown, from which hang chains of fewer than 2,000 nodes.
      crown = 2 * max(2, n // 1900 + 1) - 1
      level_order = [None] * (2 * n - crown - 1)
      level_order[:crown] = rng.choices(range(1000), k=crown)
      level_order[crown::2] = rng.choices(range(1000), k=n - crown)
      return [level_order]
answer: >-
  Use one depth-first search that returns the height of each subtree. The longest walk whose highest lock is a given
  node has the length of its left height plus its right height. Keep the largest such sum over all nodes. This takes
  O(n) time and O(h) stack space.
key_points:
  - text: A depth-first search returns the height of each subtree.
    also:
      - Compute depths bottom up.
      - Each call reports its longest way down.
  - text: The walk through a node is its left height plus its right height.
    also:
      - Add the depths of the two sides.
      - Join the deepest branch on each side.
  - text: The largest sum over all nodes is kept.
    also:
      - Update a global maximum.
      - Track the best seen at any node.
misconceptions:
  - claim: The longest walk always passes through the root.
    correction: It can lie wholly within one subtree that has two deep branches.
mistakes:
  - Counting locks instead of towpaths.
  - Working out heights afresh at every node, which is quadratic on a deep tree.
hints:
  - Every walk has one highest lock. How long can a walk with a given highest lock be?
  - Think about what a node needs to learn from each of its children.
  - The longest walk may miss the root, and it is measured in towpaths, not locks.
  - Return heights from the recursion, and note the best total of two sides on the way.
follow_ups:
  - question: Why does the recursion return a height, and not the longest walk in the subtree?
    answer: >-
      A parent can only extend a walk that goes straight down one side of its child. A walk that uses both sides would
      fork if it were extended, so it is only recorded as a candidate.
    key_points:
      - text: A parent can only extend a walk down one side of its child.
        also:
          - Only one branch can be passed up.
          - The parent needs a straight way down.
      - text: A walk that uses both sides cannot be extended upwards.
        also:
          - It would fork.
          - The node would be visited twice.
  - question: What if a lock could have any number of children?
    answer: >-
      At each node, find the two greatest heights among its children. Their sum is the candidate walk, and the greatest
      plus one is returned as before.
    key_points:
      - text: The two greatest child heights are added at each node.
        also:
          - Take the top two depths.
          - Join the deepest pair of branches.
      - text: Only the greatest height, plus one, is returned.
        also:
          - Pass up the deepest branch.
          - The height is still one more than the tallest child.
wrong:
  - why: It only considers walks through the root.
    code: |-
      def longest_walk(root: TreeNode | None) -> int:
          longest = 0

          def height(node: TreeNode | None) -> int:
              nonlocal longest
              if node is None:
                  return 0
              left, right = height(node.left), height(node.right)
              longest = left + right
              return 1 + max(left, right)

          height(root)
          return longest
  - why: It counts locks instead of towpaths.
    code: |-
      def longest_walk(root: TreeNode | None) -> int:
          longest = 0

          def height(node: TreeNode | None) -> int:
              nonlocal longest
              if node is None:
                  return 0
              left, right = height(node.left), height(node.right)
              longest = max(longest, left + right + 1)
              return 1 + max(left, right)

          height(root)
          return longest
  - why: It works out heights afresh at every node, which is quadratic.
    code: |-
      def longest_walk(root: TreeNode | None) -> int:
          def height(node: TreeNode | None) -> int:
              return 1 + max(height(node.left), height(node.right)) if node else 0

          if root is None:
              return 0
          return max(height(root.left) + height(root.right), longest_walk(root.left), longest_walk(root.right))
