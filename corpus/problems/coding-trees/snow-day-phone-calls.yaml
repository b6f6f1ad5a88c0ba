id: code/snow-day-phone-calls
language: python
title: Snow day phone calls
difficulty: medium
patterns: [coding-trees]
question: >-
  A school spreads news of a closure through a binary tree of families, each with a number. The family at `root` hears
  in the first round, and a node's children hear one round after it. Return a list for each round, first round first, of
  the numbers of the families that hear in it. Within a round, list them from left to right: everything in a node's left
  subtree comes before everything in its right subtree. For a tree with no nodes, return an empty list.
constraints:
  - The tree has 0 to 100,000 nodes, on at most 2,000 levels.
  - '`-1000 <= node.val <= 1000`, and numbers may repeat.'
signature: |-
  calling_rounds(root: TreeNode) -> int[][]
samples:
  - args: [[14, 6, 11, null, 2, 5]]
    expected: [[14], [6, 11], [2, 5]]
    explanation: In the third round, 6 calls 2 and 11 calls 5.
  - args: [[8, null, 3]]
    expected: [[8], [3]]
    explanation: A missing child takes no place in its round.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[4]], expected: [[4]]}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7]], expected: [[1], [2, 3], [4, 5, 6, 7]]}
  - {edge: typical, args: [[9, 8, 7, 6, null, null, 5, null, 4, 3]], expected: [[9], [8, 7], [6, 5], [4, 3]]}
  - {edge: order, args: [[1, 2, null, 3, null, 4]], expected: [[1], [2], [3], [4]]}
  - {edge: order, args: [[1, 9, 2, null, null, 8, 3, null, null, 7]], expected: [[1], [9, 2], [8, 3], [7]]}
  - {edge: duplicates, args: [[5, 5, 5, null, 5, 5]], expected: [[5], [5, 5], [5, 5]]}
  - {edge: negatives, args: [[0, -2, 0, 0]], expected: [[0], [-2, 0], [0]]}
  - {edge: boundary, args: [[1000, null, -1000]], expected: [[1000], [-1000]]}
reference: |-
  def calling_rounds(root: TreeNode | None) -> list[list[int]]:
      rounds = []
      level = [root] if root else []
      while level:
          rounds.append([node.val for node in level])
          level = [child for node in level for child in (node.left, node.right) if child]
      return rounds
references:
  java: |-
    class Solution {
        public List<List<Integer>> callingRounds(TreeNode root) {
            List<List<Integer>> rounds = new ArrayList<>();
            List<TreeNode> level = root == null ? List.of() : List.of(root);
            while (!level.isEmpty()) {
                List<Integer> numbers = new ArrayList<>();
                List<TreeNode> below = new ArrayList<>();
                for (TreeNode node : level) {
                    numbers.add(node.val);
                    if (node.left != null) below.add(node.left);
                    if (node.right != null) below.add(node.right);
                }
                rounds.add(numbers);
                level = below;
            }
            return rounds;
        }
    }
  javascript: |-
    function callingRounds(root) {
      const rounds = [];
      let level = root ? [root] : [];
      while (level.length > 0) {
        rounds.push(level.map((node) => node.val));
        const below = [];
        for (const node of level) {
          if (node.left) below.push(node.left);
          if (node.right) below.push(node.right);
        }
        level = below;
      }
      return rounds;
    }
  typescript: |-
    function callingRounds(root: TreeNode | null): number[][] {
      const rounds: number[][] = [];
      let level: TreeNode[] = root ? [root] : [];
      while (level.length > 0) {
        rounds.push(level.map((node) => node.val));
        const below: TreeNode[] = [];
        for (const node of level) {
          if (node.left) below.push(node.left);
          if (node.right) below.push(node.right);
        }
        level = below;
      }
      return rounds;
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<int>> callingRounds(TreeNode* root) {
            vector<vector<int>> rounds;
            vector<TreeNode*> level;
            if (root) level.push_back(root);
            while (!level.empty()) {
                vector<int>& numbers = rounds.emplace_back();
                vector<TreeNode*> below;
                for (TreeNode* node : level) {
                    numbers.push_back(node->val);
                    if (node->left) below.push_back(node->left);
                    if (node->right) below.push_back(node->right);
                }
                level = std::move(below);
            }
            return rounds;
        }
    };
target:
  time: O(n)
  space: O(w) besides the output, for the widest level w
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
      return [random_tree(rng.randint(0, 14), -3, 9, rng)]


  def scaled(n, rng):
      # A small crown, from which hang chains of fewer than 2,000 nodes.
      crown = 2 * max(2, n // 1900 + 1) - 1
      level_order = [None] * (2 * n - crown - 1)
      level_order[:crown] = rng.choices(range(1000), k=crown)
      level_order[crown::2] = rng.choices(range(1000), k=n - crown)
      return [level_order]
answer: >-
  Search the tree breadth first, one whole level at a time. Record the values of the current level as one list. Then
  gather its children, left before right, to make the next level, until a level is empty. This takes O(n) time, and
  extra space for the widest level.
key_points:
  - text: The tree is searched breadth first.
    also:
      - BFS with a queue.
      - Go down level by level.
  - text: Each level is handled as one batch, which gives one list.
    also:
      - Take the queue size at the start of a round.
      - Finish a whole row before starting the next.
  - text: Children are added left before right to make the next level.
    also:
      - Enqueue the left child and then the right.
      - Collect the children in order for the next round.
other_approaches:
  - answer: >-
      Search depth first, left before right, passing the depth down. Add each value to the list for its depth, starting
      a new list when a depth is first reached. This takes O(n) time.
    key_points:
      - text: A depth-first search passes the depth down.
        also:
          - Recurse with a level number.
          - DFS that tracks how deep it is.
      - text: Each value is added to the list for its depth.
        also:
          - Append to the result at that level.
          - Group the nodes by depth.
misconceptions:
  - claim: Each round has twice as many families as the one before.
    correction: That is so only in a full tree. The size of a round depends on which children exist.
mistakes:
  - Returning one empty round for a tree with no nodes.
  - Reading the length of a queue while children are being added to it.
hints:
  - If you know who hears in one round, who hears in the next?
  - Keep the families of the current round together, in order.
  - Missing children take no place, and a tree with no nodes has no rounds.
  - Write down the current round, then replace it with all its children.
follow_ups:
  - question: How do the memory needs of breadth-first and depth-first search differ here?
    answer: >-
      Breadth-first search holds a whole level, so its memory follows the width of the tree. Depth-first search holds
      one path, so its memory follows the height.
    key_points:
      - text: Breadth-first memory follows the width of the tree.
        also:
          - The queue holds a whole level.
          - BFS can hold half the nodes of a full tree.
      - text: Depth-first memory follows the height of the tree.
        also:
          - The stack holds one path.
          - DFS is O(h).
  - question: What if every second round had to be listed from right to left?
    answer: >-
      Keep the search as it is, and track whether the round is odd or even. Reverse the list of values for every second
      round before recording it.
    key_points:
      - text: The search tracks whether the round is odd or even.
        also:
          - Flip a direction flag at each level.
          - Check the parity of the depth.
      - text: The values of every second round are reversed.
        also:
          - Reverse alternate lists.
          - Fill those rows from the back.
wrong:
  - why: It lists each round from right to left.
    code: |-
      def calling_rounds(root: TreeNode | None) -> list[list[int]]:
          rounds = []
          level = [root] if root else []
          while level:
              rounds.append([node.val for node in level])
              level = [child for node in level for child in (node.right, node.left) if child]
          return rounds
  - why: It gives one empty round for a tree with no nodes.
    code: |-
      def calling_rounds(root: TreeNode | None) -> list[list[int]]:
          rounds = []
          level = [root] if root else []
          while level:
              rounds.append([node.val for node in level])
              level = [child for node in level for child in (node.left, node.right) if child]
          return rounds or [[]]
  - why: It drops families whose number is 0.
    code: |-
      def calling_rounds(root: TreeNode | None) -> list[list[int]]:
          rounds = []
          level = [root] if root else []
          while level:
              rounds.append([node.val for node in level if node.val])
              level = [child for node in level for child in (node.left, node.right) if child]
          return rounds
