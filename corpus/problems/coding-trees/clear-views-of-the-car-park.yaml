id: code/clear-views-of-the-car-park
language: python
title: Clear views of the car park
difficulty: medium
patterns: [coding-trees]
question: >-
  The trails of a hill park form a binary tree that starts from the car park at `root`. Each node is a resting place,
  and its value is its height above sea level. A place has a clear view if no place on the trail from the car park to
  it, including the car park, is strictly higher. The car park itself has a clear view. Return the number of places with
  a clear view, or 0 for a tree with no nodes.
constraints:
  - The tree has 0 to 100,000 nodes, on at most 2,000 levels.
  - '`-10_000 <= node.val <= 10_000`'
signature: |-
  count_clear_views(root: TreeNode) -> int
samples:
  - args: [[20, 10, 40, 15, 25, null, 30]]
    expected: 3
    explanation: The places at 20, 40 and 25 have clear views. The 15 is hidden by 20, and the 30 by 40.
  - args: [[7, 7, 6]]
    expected: 2
    explanation: A place of equal height does not block the view.
hidden:
  - {edge: empty, args: [[]], expected: 0}
  - {edge: single, args: [[5]], expected: 1}
  - {edge: typical, args: [[5, 3, 8, 6, 4, 7, 9]], expected: 4}
  - {edge: order, args: [[1, null, 2, null, 3, null, 4]], expected: 4}
  - {edge: order, args: [[9, 1, null, 2, null, 3]], expected: 1}
  - {edge: order, args: [[2, 9, 3, null, null, 4, 1]], expected: 4}
  - {edge: duplicates, args: [[4, 4, 4, 4]], expected: 4}
  - {edge: ties, args: [[6, 2, null, 6, 5]], expected: 2}
  - {edge: negatives, args: [[-5, -7, -2, -6, -5, -3, 0]], expected: 4}
  - {edge: boundary, args: [[-10000, 10000, -10000, 9999]], expected: 3}
reference: |-
  def count_clear_views(root: TreeNode | None) -> int:
      def count(node: TreeNode | None, highest: int) -> int:
          if node is None:
              return 0
          clear = 1 if node.val >= highest else 0
          highest = max(highest, node.val)
          return clear + count(node.left, highest) + count(node.right, highest)

      return count(root, root.val) if root else 0
references:
  java: |-
    class Solution {
        public int countClearViews(TreeNode root) {
            return root == null ? 0 : count(root, root.val);
        }

        private int count(TreeNode node, int highest) {
            if (node == null) return 0;
            int clear = node.val >= highest ? 1 : 0;
            highest = Math.max(highest, node.val);
            return clear + count(node.left, highest) + count(node.right, highest);
        }
    }
  javascript: |-
    function countClearViews(root) {
      function count(node, highest) {
        if (node === null) return 0;
        const clear = node.val >= highest ? 1 : 0;
        highest = Math.max(highest, node.val);
        return clear + count(node.left, highest) + count(node.right, highest);
      }

      return root ? count(root, root.val) : 0;
    }
  typescript: |-
    function countClearViews(root: TreeNode | null): number {
      function count(node: TreeNode | null, highest: number): number {
        if (node === null) return 0;
        const clear = node.val >= highest ? 1 : 0;
        highest = Math.max(highest, node.val);
        return clear + count(node.left, highest) + count(node.right, highest);
      }

      return root ? count(root, root.val) : 0;
    }
  cpp: |-
    class Solution {
    public:
        int countClearViews(TreeNode* root) {
            return root ? count(root, root->val) : 0;
        }

    private:
        int count(TreeNode* node, int highest) {
            if (!node) return 0;
            int clear = node->val >= highest ? 1 : 0;
            highest = max(highest, node->val);
            return clear + count(node->left, highest) + count(node->right, highest);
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
      return [random_tree(rng.randint(0, 14), -5, 5, rng)]


  def scaled(n, rng):
      # A small crown, from which hang chains of fewer than 2,000 nodes.
      crown = 2 * max(2, n // 1900 + 1) - 1
      level_order = [None] * (2 * n - crown - 1)
      level_order[:crown] = rng.choices(range(1000), k=crown)
      level_order[crown::2] = rng.choices(range(1000), k=n - crown)
      return [level_order]
answer: >-
  Walk down the tree, passing each node the greatest height on the trail so far. Count the node if it is at least that
  high. Then pass the larger of the two heights on to both children. This takes O(n) time and O(h) stack space.
key_points:
  - text: The greatest height on the trail so far is passed down.
    also:
      - DFS carrying the path maximum.
      - Each child is told the highest value above it.
  - text: A node counts if it is at least that high.
    also:
      - Add one when the value is not below the max.
      - Compare each node with the running maximum.
misconceptions:
  - claim: A place has a clear view if it is at least as high as its parent.
    correction: Any earlier place on the trail can block the view, not only the parent.
mistakes:
  - Starting the greatest height at 0, though heights can be negative.
  - Sharing one greatest height between different branches.
hints:
  - Of all the places on the way to this one, which decides whether it has a view?
  - One number is enough to sum up the trail so far.
  - Equal heights do not block, heights can be negative, and a hidden place may lead to a clear one.
  - Give the recursion a second argument for the highest point passed.
follow_ups:
  - question: Why is the greatest height an argument, and not one shared variable?
    answer: >-
      It belongs to one trail only. A shared variable would carry a peak from one branch into another, unless it were
      restored on the way back.
    key_points:
      - text: The greatest height belongs to one trail only.
        also:
          - Each path has its own maximum.
          - Only ancestors matter.
      - text: A shared variable would carry a peak into another branch.
        also:
          - The left side would affect the right.
          - You would have to undo it when backtracking.
  - question: How would you do it for a tree too deep for recursion?
    answer: >-
      Use an explicit stack or a queue. Store each node together with the greatest height on its trail, and count the
      nodes as they come out.
    key_points:
      - text: An explicit stack or queue replaces the recursion.
        also:
          - Do it iteratively.
          - Use BFS.
      - text: Each node is stored with the greatest height on its trail.
        also:
          - Push pairs of node and max.
          - Every entry carries its own maximum.
wrong:
  - why: It compares a place only with its parent.
    code: |-
      def count_clear_views(root: TreeNode | None) -> int:
          def count(node: TreeNode | None, highest: int) -> int:
              if node is None:
                  return 0
              clear = 1 if node.val >= highest else 0
              highest = node.val
              return clear + count(node.left, highest) + count(node.right, highest)

          return count(root, root.val) if root else 0
  - why: It assumes that heights are not negative.
    code: |-
      def count_clear_views(root: TreeNode | None) -> int:
          def count(node: TreeNode | None, highest: int) -> int:
              if node is None:
                  return 0
              clear = 1 if node.val >= highest else 0
              highest = max(highest, node.val)
              return clear + count(node.left, highest) + count(node.right, highest)

          return count(root, 0) if root else 0
  - why: It lets an equal height block the view.
    code: |-
      def count_clear_views(root: TreeNode | None) -> int:
          def count(node: TreeNode | None, highest: int) -> int:
              if node is None:
                  return 0
              clear = 1 if node.val > highest or node is root else 0
              highest = max(highest, node.val)
              return clear + count(node.left, highest) + count(node.right, highest)

          return count(root, root.val) if root else 0
