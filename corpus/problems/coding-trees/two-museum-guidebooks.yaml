id: code/two-museum-guidebooks
language: python
title: Two museum guidebooks
difficulty: medium
patterns: [coding-trees, coding-hashing]
question: >-
  The rooms of a museum form a binary tree, and each has a different number. The floor plan is lost, but two guidebooks
  list every room. For any room, `preorder` lists the room itself, then all of its left subtree, then all of its right
  subtree. `inorder` lists all of its left subtree, then the room itself, then all of its right subtree. Rebuild the
  tree and return its root. Two empty lists give a tree with no nodes.
constraints:
  - '`0 <= len(preorder) == len(inorder) <= 100_000`'
  - The numbers are different integers from `-10**6` to `10**6`.
  - Both lists come from one tree, which has at most 2,000 levels.
signature: |-
  rebuild_plan(preorder: int[], inorder: int[]) -> TreeNode
samples:
  - args: [[5, 8, 2, 6], [8, 2, 5, 6]]
    expected: [5, 8, 6, null, 2]
    explanation: Room 5 has 8 on its left and 6 on its right, and 2 is to the right of 8.
  - args: [[4, 7], [4, 7]]
    expected: [4, null, 7]
    explanation: Room 7 follows 4 in `inorder`, so it is on the right.
hidden:
  - {edge: empty, args: [[], []], expected: []}
  - {edge: single, args: [[3], [3]], expected: [3]}
  - {edge: boundary, args: [[4, 7], [7, 4]], expected: [4, 7]}
  - {edge: typical, args: [[1, 2, 4, 5, 3, 6, 7], [4, 2, 5, 1, 6, 3, 7]], expected: [1, 2, 3, 4, 5, 6, 7]}
  - {edge: typical, args: [[9, 4, 7, 1, 3, 8], [4, 1, 7, 9, 8, 3]], expected: [9, 4, 3, null, 7, 8, null, 1]}
  - {edge: order, args: [[1, 2, 3, 4], [4, 3, 2, 1]], expected: [1, 2, null, 3, null, 4]}
  - {edge: order, args: [[4, 3, 2, 1], [4, 3, 2, 1]], expected: [4, null, 3, null, 2, null, 1]}
  - {edge: order, args: [[1, 2, 3, 4], [2, 4, 3, 1]], expected: [1, 2, null, null, 3, 4]}
  - {edge: negatives, args: [[-1, 0, -6, 2], [0, -1, 2, -6]], expected: [-1, 0, -6, null, null, 2]}
  - {edge: boundary, args: [[0, 1000000, -1000000], [1000000, 0, -1000000]], expected: [0, 1000000, -1000000]}
reference: |-
  def rebuild_plan(preorder: list[int], inorder: list[int]) -> TreeNode | None:
      position = {room: index for index, room in enumerate(inorder)}
      rooms = iter(preorder)

      def build(start: int, stop: int) -> TreeNode | None:
          if start == stop:
              return None
          node = TreeNode(next(rooms))
          middle = position[node.val]
          node.left = build(start, middle)
          node.right = build(middle + 1, stop)
          return node

      return build(0, len(inorder))
references:
  java: |-
    class Solution {
        private final Map<Integer, Integer> position = new HashMap<>();
        private int next;

        public TreeNode rebuildPlan(int[] preorder, int[] inorder) {
            for (int i = 0; i < inorder.length; i++) position.put(inorder[i], i);
            next = 0;
            return build(preorder, 0, inorder.length);
        }

        private TreeNode build(int[] preorder, int start, int stop) {
            if (start == stop) return null;
            TreeNode node = new TreeNode(preorder[next++]);
            int middle = position.get(node.val);
            node.left = build(preorder, start, middle);
            node.right = build(preorder, middle + 1, stop);
            return node;
        }
    }
  javascript: |-
    function rebuildPlan(preorder, inorder) {
      const position = new Map();
      inorder.forEach((room, index) => position.set(room, index));
      let next = 0;

      function build(start, stop) {
        if (start === stop) return null;
        const node = new TreeNode(preorder[next++]);
        const middle = position.get(node.val);
        node.left = build(start, middle);
        node.right = build(middle + 1, stop);
        return node;
      }

      return build(0, inorder.length);
    }
  typescript: |-
    function rebuildPlan(preorder: number[], inorder: number[]): TreeNode | null {
      const position = new Map<number, number>();
      inorder.forEach((room, index) => position.set(room, index));
      let next = 0;

      function build(start: number, stop: number): TreeNode | null {
        if (start === stop) return null;
        const node = new TreeNode(preorder[next++]);
        const middle = position.get(node.val)!;
        node.left = build(start, middle);
        node.right = build(middle + 1, stop);
        return node;
      }

      return build(0, inorder.length);
    }
  cpp: |-
    class Solution {
    public:
        TreeNode* rebuildPlan(vector<int>& preorder, vector<int>& inorder) {
            int size = inorder.size();
            for (int i = 0; i < size; i++) position[inorder[i]] = i;
            int next = 0;
            return build(preorder, next, 0, size);
        }

    private:
        unordered_map<int, int> position;

        TreeNode* build(const vector<int>& preorder, int& next, int start, int stop) {
            if (start == stop) return nullptr;
            TreeNode* node = new TreeNode(preorder[next++]);
            int middle = position[node->val];
            node->left = build(preorder, next, start, middle);
            node->right = build(preorder, next, middle + 1, stop);
            return node;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def guidebooks(inorder, choose):
      preorder, ranges = [], [(0, len(inorder))]
      while ranges:
          start, stop = ranges.pop()
          if start < stop:
              middle = choose(start, stop)
              preorder.append(inorder[middle])
              ranges += [(middle + 1, stop), (start, middle)]
      return [preorder, inorder]


  def random_args(rng):
      return guidebooks(rng.sample(range(-9, 20), rng.randint(0, 12)), rng.randrange)


  def scaled(n, rng):
      # A spine of fewer than 2,000 nodes leans left, with a short branch to the right of each.
      branch = max(2, n // 1900 + 1)
      return guidebooks([7919 * i % 999_983 for i in range(n)], lambda start, stop: max(start, stop - branch))
answer: >-
  The next unused number in the preorder list is the root of the current subtree. Its position in the inorder list
  splits the remaining rooms into the left and right subtrees. Build the left and then the right by recursion, passing
  index ranges. A hash map from number to inorder position makes each split O(1), so this takes O(n) time and O(n)
  space.
key_points:
  - text: The next number in the preorder list is the root of the subtree.
    also:
      - Preorder gives the root first.
      - Take roots from the front of the preorder.
  - text: The root's inorder position splits the left subtree from the right.
    also:
      - Everything before it in the inorder goes left.
      - Divide the inorder at the root and recurse on each side.
  - text: A hash map gives each number's inorder position.
    also:
      - Index the inorder in a dictionary.
      - Look the position up instead of scanning.
misconceptions:
  - claim: The second number in the preorder list is always the left child.
    correction: If the root has no left subtree, it is the right child. Only the inorder list shows which.
mistakes:
  - Building the right subtree first while reading the preorder list forwards.
  - Scanning or copying the lists at every node, which is quadratic on a deep tree.
hints:
  - Which room can you place straight away?
  - Once you know the root, see what the other guidebook tells you about its two sides.
  - Either side may be empty, and a deep tree makes repeated scanning slow.
  - Take roots from `preorder` in turn, and split a range of `inorder` at each.
follow_ups:
  - question: Why must the room numbers all be different?
    answer: >-
      With repeats, the root could be at several positions in the inorder list. Different trees could then give the same
      two lists, so there would be no single answer.
    key_points:
      - text: A repeated root could be at several inorder positions.
        also:
          - You would not know where to split.
          - The index lookup becomes ambiguous.
      - text: Different trees could give the same two lists.
        also:
          - The tree is not unique.
          - More than one answer would fit.
  - question: What if you had the postorder list in place of the preorder one?
    answer: >-
      The root comes last in postorder, so read that list from its end. Split the inorder list as before, but build the
      right subtree before the left.
    key_points:
      - text: Roots are taken from the end of the postorder list.
        also:
          - The last item is the root.
          - Read it backwards.
      - text: The right subtree is built before the left.
        also:
          - Recurse right first.
          - Swap the order of the two calls.
wrong:
  - why: It builds the right subtree first.
    code: |-
      def rebuild_plan(preorder: list[int], inorder: list[int]) -> TreeNode | None:
          position = {room: index for index, room in enumerate(inorder)}
          rooms = iter(preorder)

          def build(start: int, stop: int) -> TreeNode | None:
              if start == stop:
                  return None
              node = TreeNode(next(rooms))
              middle = position[node.val]
              node.right = build(middle + 1, stop)
              node.left = build(start, middle)
              return node

          return build(0, len(inorder))
  - why: It scans for every root, which is quadratic.
    code: |-
      def rebuild_plan(preorder: list[int], inorder: list[int]) -> TreeNode | None:
          rooms = iter(preorder)

          def build(start: int, stop: int) -> TreeNode | None:
              if start == stop:
                  return None
              node = TreeNode(next(rooms))
              middle = start
              while inorder[middle] != node.val:
                  middle += 1
              node.left = build(start, middle)
              node.right = build(middle + 1, stop)
              return node

          return build(0, len(inorder))
