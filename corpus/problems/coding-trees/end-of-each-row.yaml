id: code/end-of-each-row
language: python
title: End of each row
difficulty: medium
patterns: [coding-trees]
question: >-
  A family chart is a binary tree, printed with one generation to a row. Within a row, everyone in a node's left subtree
  is printed before everyone in its right subtree. Given `root`, return the value of the last node in each row, from the
  top row down. Return an empty list for an empty tree.
constraints:
  - The tree has 0 to 10,000 nodes, on at most 500 levels.
  - "`-1000 <= node.val <= 1000`"
signature: |-
  row_ends(root: TreeNode) -> int[]
samples:
  - args: [[7, 3, 9, 1, 4, null, 8]]
    expected: [7, 9, 8]
    explanation: The rows are [7], [3, 9] and [1, 4, 8].
  - args: [[6, 2, 5, null, 4]]
    expected: [6, 5, 4]
    explanation: Node 4 is alone in the third row, although it is in the left subtree.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[2]], expected: [2]}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7]], expected: [1, 3, 7]}
  - {edge: order, args: [[1, 2, null, 3, null, 4]], expected: [1, 2, 3, 4]}
  - {edge: order, args: [[1, 2, 3, 4, 5, null, null, 6]], expected: [1, 3, 5, 6]}
  - {edge: order, args: [[5, 9, 1, 8, 7, 2]], expected: [5, 1, 2]}
  - {edge: duplicates, args: [[4, 4, 4, 4]], expected: [4, 4, 4]}
  - {edge: negatives, args: [[0, -1, 0, -3, -5]], expected: [0, 0, -5]}
reference: |-
  def row_ends(root: TreeNode | None) -> list[int]:
      ends = []
      row = [root] if root else []
      while row:
          ends.append(row[-1].val)
          row = [child for node in row for child in (node.left, node.right) if child]
      return ends
references:
  java: |-
    class Solution {
        public List<Integer> rowEnds(TreeNode root) {
            List<Integer> ends = new ArrayList<>();
            List<TreeNode> row = root == null ? List.of() : List.of(root);
            while (!row.isEmpty()) {
                ends.add(row.get(row.size() - 1).val);
                List<TreeNode> below = new ArrayList<>();
                for (TreeNode node : row) {
                    if (node.left != null) below.add(node.left);
                    if (node.right != null) below.add(node.right);
                }
                row = below;
            }
            return ends;
        }
    }
  javascript: |-
    function rowEnds(root) {
      const ends = [];
      let row = root ? [root] : [];
      while (row.length > 0) {
        ends.push(row[row.length - 1].val);
        const below = [];
        for (const node of row) {
          if (node.left) below.push(node.left);
          if (node.right) below.push(node.right);
        }
        row = below;
      }
      return ends;
    }
  typescript: |-
    function rowEnds(root: TreeNode | null): number[] {
      const ends: number[] = [];
      let row = root ? [root] : [];
      while (row.length > 0) {
        ends.push(row[row.length - 1].val);
        const below: TreeNode[] = [];
        for (const node of row) {
          if (node.left) below.push(node.left);
          if (node.right) below.push(node.right);
        }
        row = below;
      }
      return ends;
    }
  cpp: |-
    class Solution {
    public:
        vector<int> rowEnds(TreeNode* root) {
            vector<int> ends;
            vector<TreeNode*> row;
            if (root) row.push_back(root);
            while (!row.empty()) {
                ends.push_back(row.back()->val);
                vector<TreeNode*> below;
                for (TreeNode* node : row) {
                    if (node->left) below.push_back(node->left);
                    if (node->right) below.push_back(node->right);
                }
                row = std::move(below);
            }
            return ends;
        }
    };
target:
  time: O(n)
  space: O(n)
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
      return [lay_out([rng.randint(-9, 20) for _ in range(rng.randint(0, 12))], rng)]


  def scaled(n, rng):
      return [rng.choices(range(-1000, 1001), k=n)]
answer: >-
  Traverse the tree breadth first, one level at a time. Record the last node of each level, then build the next level
  from the current one's children, left before right. Stop when a level is empty. Each node is handled once, so this
  takes O(n) time, with space for the widest level.
key_points:
  - text: The tree is traversed one level at a time.
    also:
      - Use level-order BFS.
      - Go through the chart row by row with a queue.
  - text: The last node of each level is recorded.
    also:
      - Keep the rightmost per level.
      - Note whoever ends each row.
other_approaches:
  - answer: >-
      Search depth first, visiting the right child before the left, and record the first node reached at each depth.
      This takes O(n) time.
    key_points:
      - text: A depth-first search visits the right child first.
        also:
          - Right-first DFS.
          - Recurse right before left.
      - text: The first node reached at each depth is recorded.
        also:
          - First node per depth.
          - Add a value whenever you reach a new level.
misconceptions:
  - claim: Following only right children from the root finds the end of every row.
    correction: The left subtree can be deeper, and then it supplies the ends of the lower rows.
mistakes:
  - Losing track of where one level ends in the queue.
  - Putting null children in the queue and treating them as a row's end.
hints:
  - Can the last node of a row be in the root's left subtree?
  - Look for a visiting order that keeps each generation together.
  - The right side may run out before the left does, and the tree may be empty.
  - Hold one whole row in a list. Its children, in order, make the next row.
follow_ups:
  - question: Why is it not enough to follow right children from the root?
    answer: >-
      The left subtree can be deeper than the right. The lower rows then end in nodes of the left subtree, which that
      walk never reaches.
    key_points:
      - text: The left subtree can be deeper than the right.
        also:
          - The right branch may be shorter.
          - The right side can stop early.
      - text: Lower rows can end in nodes of the left subtree.
        also:
          - A left node can be rightmost.
          - You would miss rows whose last node hangs off the left.
  - question: What if the tree were very wide and shallow, and you could not hold a whole row in memory?
    answer: >-
      Search depth first, so that only one path is in memory. Visit the right child first and record the first node
      reached at each depth.
    key_points:
      - text: Depth-first search keeps only one path in memory.
        also:
          - Use DFS.
          - Recurse, so memory follows the height.
      - text: Going right first, the first node reached at each depth is recorded.
        also:
          - First node per depth, right first.
          - Keep one value for each depth, letting the rightmost win.
wrong:
  - why: It follows a single path, and misses a deeper left subtree.
    code: |-
      def row_ends(root: TreeNode | None) -> list[int]:
          ends = []
          while root:
              ends.append(root.val)
              root = root.right or root.left
          return ends
  - why: It takes each row's largest value, as if the tree were sorted.
    code: |-
      def row_ends(root: TreeNode | None) -> list[int]:
          ends = []
          row = [root] if root else []
          while row:
              ends.append(max(node.val for node in row))
              row = [child for node in row for child in (node.left, node.right) if child]
          return ends
