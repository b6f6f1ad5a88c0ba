id: code/where-the-parcels-part
language: python
title: Where the parcels part
difficulty: medium
patterns: [coding-trees, coding-binary-search]
question: >-
  The stations of a sorting office form a binary search tree: at every node, all numbers in the left subtree are smaller
  than its own, and all in the right subtree are larger. A parcel enters at `root` and travels down to the station that
  it is addressed to. Two parcels are addressed to the stations numbered `a` and `b`. Return the number of the last
  station that both reach, counting the one where a parcel stops. Aim to do so without visiting the whole tree.
constraints:
  - The tree has 1 to 100,000 nodes, on at most 500 levels.
  - '`-10**9 <= node.val <= 10**9`'
  - Both `a` and `b` are in the tree. Either may be the larger, and they may be equal.
signature: |-
  last_shared_station(root: TreeNode, a: int, b: int) -> int
samples:
  - args: [[50, 20, 70, 10, 30], 10, 30]
    expected: 20
    explanation: Both parcels pass 50 and 20. Then one goes left and the other right.
  - args: [[50, 20, 70, 10, 30], 30, 20]
    expected: 20
    explanation: One parcel stops at 20, which the other passes on its way to 30.
hidden:
  - {edge: single, args: [[5], 5, 5], expected: 5}
  - {edge: typical, args: [[8, 4, 12, 2, 6, 10, 14], 2, 14], expected: 8}
  - {edge: typical, args: [[8, 4, 12, 2, 6, 10, 14], 10, 14], expected: 12}
  - {edge: typical, args: [[8, 4, 12, 2, 6, 10, 14, null, null, 5, 7], 5, 7], expected: 6}
  - {edge: order, args: [[8, 4, 12, 2, 6, 10, 14], 6, 2], expected: 4}
  - {edge: order, args: [[1, null, 9, 3, null, null, 7, 5], 5, 7], expected: 7}
  - {edge: boundary, args: [[8, 4, 12, 2, 6], 8, 6], expected: 8}
  - {edge: boundary, args: [[8, 4, 12, null, null, 10, 14], 12, 14], expected: 12}
  - {edge: duplicates, args: [[8, 4, 12, 2, 6], 6, 6], expected: 6}
  - {edge: negatives, args: [[3, -4, 9, -7, 0], 0, -7], expected: -4}
  - {edge: boundary, args: [[-1000000000, null, 0, -5, 1000000000], 1000000000, -5], expected: 0}
reference: |-
  def last_shared_station(root: TreeNode, a: int, b: int) -> int:
      low, high = min(a, b), max(a, b)
      node = root
      while not low <= node.val <= high:
          node = node.left if high < node.val else node.right
      return node.val
references:
  java: |-
    class Solution {
        public int lastSharedStation(TreeNode root, int a, int b) {
            int low = Math.min(a, b), high = Math.max(a, b);
            TreeNode node = root;
            while (node.val < low || node.val > high) {
                node = high < node.val ? node.left : node.right;
            }
            return node.val;
        }
    }
  javascript: |-
    function lastSharedStation(root, a, b) {
      const low = Math.min(a, b);
      const high = Math.max(a, b);
      let node = root;
      while (node.val < low || node.val > high) {
        node = high < node.val ? node.left : node.right;
      }
      return node.val;
    }
  typescript: |-
    function lastSharedStation(root: TreeNode | null, a: number, b: number): number {
      const low = Math.min(a, b);
      const high = Math.max(a, b);
      let node = root!;
      while (node.val < low || node.val > high) {
        node = high < node.val ? node.left! : node.right!;
      }
      return node.val;
    }
  cpp: |-
    class Solution {
    public:
        int lastSharedStation(TreeNode* root, int a, int b) {
            int low = min(a, b), high = max(a, b);
            TreeNode* node = root;
            while (node->val < low || node->val > high) {
                node = high < node->val ? node->left : node->right;
            }
            return node->val;
        }
    };
target:
  time: O(h), for height h
  space: O(1)
  growth: sublinear
  large: 100000
inputs: |-
  def search_tree(first, stop, choose):
      level_order, ranges = [], [(first, stop)]
      for low, high in ranges:
          value = choose(low, high) if low < high else None
          level_order.append(value)
          if value is not None:
              ranges += [(low, value), (value + 1, high)]
      while level_order[-1] is None:
          level_order.pop()
      return level_order


  def random_args(rng):
      stop = rng.randint(-3, 10)
      return [search_tree(-4, stop, rng.randrange), rng.randrange(-4, stop), rng.randrange(-4, stop)]


  def scaled(n, rng):
      return [search_tree(0, n, lambda low, high: (low + high) // 2), n - 1, n - 2]
answer: >-
  Walk down from the root, comparing both numbers with the current node. If both are smaller go left, and if both are
  larger go right. The first node that lies between them, or equals one of them, is the answer. This takes O(h) time and
  O(1) space.
key_points:
  - text: The walk goes left if both numbers are smaller, and right if both are larger.
    also:
      - Use the BST order to pick one side.
      - Follow the child that holds both targets.
  - text: It stops at the first node that lies between the numbers or equals one.
    also:
      - Return the split point.
      - The answer is where they go different ways.
misconceptions:
  - claim: Both subtrees of each node have to be searched.
    correction: The order of a search tree shows which side each number is on, so one path is enough.
mistakes:
  - Assuming that `a` is smaller than `b`.
  - Walking on past a station where one parcel stops.
hints:
  - At a station, how can you tell which way a parcel goes next?
  - You only need to follow one path from the root.
  - One parcel may stop on the route of the other, and `a` may be larger than `b`.
  - Keep going down while both numbers are on the same side of the current one.
follow_ups:
  - question: Does this always take logarithmic time?
    answer: >-
      No. The time is in proportion to the height of the tree. That is logarithmic if the tree is balanced, but linear
      if it is one long chain.
    key_points:
      - text: The time depends on the height of the tree.
        also:
          - It is O(h).
          - One step is taken for each level.
      - text: A lopsided tree makes it linear.
        also:
          - A skewed tree is O(n).
          - It is only logarithmic when balanced.
  - question: What if a parcel might be addressed to a station that does not exist?
    answer: >-
      Find the parting node as before, stopping if the walk falls off the tree. Then search down from it for each
      number, and report that there is no answer if either is missing.
    key_points:
      - text: Each number is searched for to confirm that it exists.
        also:
          - Look up both values.
          - Do a BST search for a and for b.
      - text: A missing number means that there is no answer.
        also:
          - Return null if one is not found.
          - Report a failure on falling off the tree.
wrong:
  - why: It assumes that `a` is the smaller number.
    code: |-
      def last_shared_station(root: TreeNode, a: int, b: int) -> int:
          low, high = a, b
          node = root
          while not low <= node.val <= high:
              node = node.left if high < node.val else node.right
          return node.val
  - why: It walks on past a station where a parcel stops.
    code: |-
      def last_shared_station(root: TreeNode, a: int, b: int) -> int:
          low, high = min(a, b), max(a, b)
          node = root
          while not low < node.val < high and (node.left or node.right):
              node = node.left if high < node.val else node.right
          return node.val
  - why: It ignores the order and searches the whole tree.
    code: |-
      def last_shared_station(root: TreeNode, a: int, b: int) -> int:
          def search(node: TreeNode | None) -> TreeNode | None:
              if node is None or node.val in (a, b):
                  return node
              left, right = search(node.left), search(node.right)
              return node if left and right else left or right

          return search(root).val
