id: code/best-cave-tour
language: python
title: The best cave tour
difficulty: hard
patterns: [coding-trees, coding-dynamic-programming]
question: >-
  A cave's chambers form a binary tree, with a tunnel between each parent and child. A chamber's value is its score,
  which may be negative. A tour starts in any chamber, follows tunnels up or down, never enters a chamber twice and ends
  anywhere. It includes at least one chamber. Given `root`, return the highest total score of any tour.
constraints:
  - The tree has 1 to 100,000 nodes, on at most 500 levels.
  - "`-1000 <= node.val <= 1000`"
signature: |-
  best_tour(root: TreeNode) -> int
samples:
  - args: [[2, 5, 4]]
    expected: 11
    explanation: The tour 5, 2, 4 takes in every chamber.
  - args: [[-8, 3, 6, null, null, 7, 4]]
    expected: 17
    explanation: The tour 7, 6, 4 avoids the costly root.
  - args: [[-4, -2]]
    expected: -2
    explanation: A tour cannot be empty, so the best is the chamber that scores -2.
hidden:
  - {edge: single, args: [[7]], expected: 7}
  - {edge: single, args: [[-7]], expected: -7}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7]], expected: 18}
  - {edge: negatives, args: [[-5, -3, -9, -1]], expected: -1}
  - {edge: negatives, args: [[6, -2, -3]], expected: 6}
  - {edge: negatives, args: [[-1, 8, 9]], expected: 16}
  - {edge: negatives, args: [[-5, 6, null, -2, -3]], expected: 6}
  - {edge: order, args: [[4, -1, null, 5, null, -20, null, 6]], expected: 8}
  - {edge: order, args: [[1, 2, null, 10, 10]], expected: 22}
  - {edge: duplicates, args: [[3, 3, 3, 3, 3, 3, 3]], expected: 15}
  - {edge: boundary, args: [[0, -1000, 1000, 1000]], expected: 1000}
reference: |-
  def best_tour(root: TreeNode) -> int:
      best = root.val

      def best_descent(node: TreeNode | None) -> int:
          nonlocal best
          if node is None:
              return 0
          left = max(best_descent(node.left), 0)
          right = max(best_descent(node.right), 0)
          best = max(best, node.val + left + right)
          return node.val + max(left, right)

      best_descent(root)
      return best
references:
  java: |-
    class Solution {
        private int best;

        public int bestTour(TreeNode root) {
            best = root.val;
            bestDescent(root);
            return best;
        }

        private int bestDescent(TreeNode node) {
            if (node == null) return 0;
            int left = Math.max(bestDescent(node.left), 0);
            int right = Math.max(bestDescent(node.right), 0);
            best = Math.max(best, node.val + left + right);
            return node.val + Math.max(left, right);
        }
    }
  javascript: |-
    function bestTour(root) {
      let best = -Infinity;

      function bestDescent(node) {
        if (!node) return 0;
        const left = Math.max(bestDescent(node.left), 0);
        const right = Math.max(bestDescent(node.right), 0);
        best = Math.max(best, node.val + left + right);
        return node.val + Math.max(left, right);
      }

      bestDescent(root);
      return best;
    }
  typescript: |-
    function bestTour(root: TreeNode | null): number {
      let best = -Infinity;

      function bestDescent(node: TreeNode | null): number {
        if (!node) return 0;
        const left = Math.max(bestDescent(node.left), 0);
        const right = Math.max(bestDescent(node.right), 0);
        best = Math.max(best, node.val + left + right);
        return node.val + Math.max(left, right);
      }

      bestDescent(root);
      return best;
    }
  cpp: |-
    class Solution {
    public:
        int bestTour(TreeNode* root) {
            int best = root->val;
            bestDescent(root, best);
            return best;
        }

    private:
        int bestDescent(TreeNode* node, int& best) {
            if (!node) return 0;
            int left = max(bestDescent(node->left, best), 0);
            int right = max(bestDescent(node->right, best), 0);
            best = max(best, node->val + left + right);
            return node->val + max(left, right);
        }
    };
target:
  time: O(n)
  space: O(h), for height h
  growth: linear
  large: 100000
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
      return [lay_out([rng.randint(-9, 9) for _ in range(rng.randint(1, 12))], rng)]


  def scaled(n, rng):
      return [rng.choices(range(-1000, 1001), k=n)]
answer: >-
  Recurse from the bottom up. Each node returns its best downward path, which uses at most one child. A branch with a
  negative total is dropped. At each node, update the overall best with the node's value plus both branches, since a
  tour may turn there. This takes O(n) time and O(h) stack space.
key_points:
  - text: Each node returns its best downward path through at most one child.
    also:
      - Return the value plus the better branch.
      - Tell the parent the best score going down one side.
  - text: The overall best is updated with a node's value plus both branches.
    also:
      - Track the max of node + left + right.
      - Try joining the two sides at every chamber.
  - text: A branch with a negative total is dropped.
    also:
      - Clamp gains at zero.
      - Ignore a side that would lower the score.
misconceptions:
  - claim: The best tour always passes through the root.
    correction: It can lie wholly inside one subtree, so every node must be tried as the turning point.
mistakes:
  - Starting the best score at 0, which fails when every score is negative.
  - Returning both branches to the parent, which makes the tour fork.
hints:
  - What does a tour look like from its highest chamber?
  - What a subtree offers its parent may differ from the best tour within it.
  - Every score may be negative, and a tour need not end at a leaf.
  - Work out the best one-way descent from each chamber, then consider the tours that turn there.
follow_ups:
  - question: Why can a node use both branches for the overall best, but pass only one to its parent?
    answer: >-
      A tour that turns at the node can use both children. A tour that continues to the parent would fork if it also
      used both, and would have to enter the node twice.
    key_points:
      - text: A tour that turns at the node can use both children.
        also:
          - The peak joins two branches.
          - It comes up one side and goes down the other.
      - text: Using both children and the parent would make the tour fork.
        also:
          - A path cannot branch.
          - You would have to visit that chamber twice.
  - question: What if a chamber could have any number of children?
    answer: >-
      Score the tour that turns at a chamber with its two best positive branches. Still return only the single best
      branch to the parent. The time stays O(n).
    key_points:
      - text: A turning tour uses the two best branches.
        also:
          - Keep the top two gains.
          - Join the two children that score most.
      - text: Only the best branch is passed to the parent.
        also:
          - Return the top one.
          - Still hand up a single way down.
wrong:
  - why: It allows an empty tour.
    code: |-
      def best_tour(root: TreeNode) -> int:
          best = 0

          def best_descent(node: TreeNode | None) -> int:
              nonlocal best
              if node is None:
                  return 0
              left = max(best_descent(node.left), 0)
              right = max(best_descent(node.right), 0)
              best = max(best, node.val + left + right)
              return node.val + max(left, right)

          best_descent(root)
          return best
  - why: It passes both branches up, so the tour forks.
    code: |-
      def best_tour(root: TreeNode) -> int:
          best = root.val

          def best_descent(node: TreeNode | None) -> int:
              nonlocal best
              if node is None:
                  return 0
              left = max(best_descent(node.left), 0)
              right = max(best_descent(node.right), 0)
              best = max(best, node.val + left + right)
              return node.val + left + right

          best_descent(root)
          return best
  - why: It keeps branches that lower the score.
    code: |-
      def best_tour(root: TreeNode) -> int:
          best = root.val

          def best_descent(node: TreeNode | None) -> int:
              nonlocal best
              if node is None:
                  return 0
              left = best_descent(node.left)
              right = best_descent(node.right)
              best = max(best, node.val + left + right)
              return node.val + max(left, right)

          best_descent(root)
          return best
