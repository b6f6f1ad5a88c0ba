id: code/flat-pack-assembly
language: python
title: Flat-pack assembly
difficulty: easy
patterns: [coding-trees]
question: >-
  The parts of a flat-pack wardrobe form a binary tree, `product`, in which a value is a part code. An assembly is any
  one node together with everything below it, so the whole tree is one too. Given a second tree, `spare`, return whether
  some assembly is exactly like it: the same shape, with the same value in every position. Left and right are different
  positions, and codes may repeat.
constraints:
  - '`product` has 0 to 2,000 nodes, and `spare` has 1 to 500. A tree with no nodes has no assemblies.'
  - '`-1000 <= node.val <= 1000`'
signature: |-
  has_assembly(product: TreeNode, spare: TreeNode) -> bool
samples:
  - args: [[9, 2, 6, null, null, 7, 8], [6, 7, 8]]
    expected: true
    explanation: The 6 and everything below it are exactly like the spare.
  - args: [[9, 2, 6, null, null, 7, 8], [9, 2, 6]]
    expected: false
    explanation: The assembly at 9 also includes 7 and 8, which the spare lacks.
hidden:
  - {edge: empty, args: [[], [1]], expected: false}
  - {edge: single, args: [[4], [4]], expected: true}
  - {edge: single, args: [[4], [5]], expected: false}
  - {edge: boundary, args: [[1, 2, 3], [1, 2, 3]], expected: true}
  - {edge: boundary, args: [[1, 2], [1, 2, 3]], expected: false}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7], [5]], expected: true}
  - {edge: typical, args: [[1, 2, 3, 4, 5, 6, 7], [2, 4]], expected: false}
  - {edge: duplicates, args: [[3, 3, null, 3, null, 1], [3, 1]], expected: true}
  - {edge: order, args: [[8, 5, null, null, 6], [5, 6]], expected: false}
  - {edge: order, args: [[1, 2, 7, null, null, 3], [1, 2, 3]], expected: false}
  - {edge: no-answer, args: [[12], [2]], expected: false}
  - {edge: negatives, args: [[0, -1, 0, null, null, -1], [0, -1]], expected: true}
reference: |-
  def alike(first: TreeNode | None, second: TreeNode | None) -> bool:
      if first is None or second is None:
          return first is second
      return (
          first.val == second.val
          and alike(first.left, second.left)
          and alike(first.right, second.right)
      )


  def has_assembly(product: TreeNode | None, spare: TreeNode) -> bool:
      if product is None:
          return False
      return alike(product, spare) or has_assembly(product.left, spare) or has_assembly(product.right, spare)
references:
  java: |-
    class Solution {
        public boolean hasAssembly(TreeNode product, TreeNode spare) {
            if (product == null) return false;
            return alike(product, spare) || hasAssembly(product.left, spare) || hasAssembly(product.right, spare);
        }

        private boolean alike(TreeNode first, TreeNode second) {
            if (first == null || second == null) return first == second;
            return first.val == second.val
                && alike(first.left, second.left)
                && alike(first.right, second.right);
        }
    }
  javascript: |-
    function hasAssembly(product, spare) {
      if (product === null) return false;
      return alike(product, spare) || hasAssembly(product.left, spare) || hasAssembly(product.right, spare);
    }

    function alike(first, second) {
      if (first === null || second === null) return first === second;
      return (
        first.val === second.val &&
        alike(first.left, second.left) &&
        alike(first.right, second.right)
      );
    }
  typescript: |-
    function hasAssembly(product: TreeNode | null, spare: TreeNode | null): boolean {
      if (product === null) return false;
      return alike(product, spare) || hasAssembly(product.left, spare) || hasAssembly(product.right, spare);
    }

    function alike(first: TreeNode | null, second: TreeNode | null): boolean {
      if (first === null || second === null) return first === second;
      return (
        first.val === second.val &&
        alike(first.left, second.left) &&
        alike(first.right, second.right)
      );
    }
  cpp: |-
    class Solution {
    public:
        bool hasAssembly(TreeNode* product, TreeNode* spare) {
            if (!product) return false;
            return alike(product, spare) || hasAssembly(product->left, spare) || hasAssembly(product->right, spare);
        }

    private:
        bool alike(TreeNode* first, TreeNode* second) {
            if (!first || !second) return first == second;
            return first->val == second->val
                && alike(first->left, second->left)
                && alike(first->right, second->right);
        }
    };
target:
  time: O(n * m), for n nodes in the product and m in the spare
  space: O(h), for height h
  growth: quadratic
  large: 1500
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
      return [random_tree(rng.randint(0, 14), 0, 1, rng), random_tree(rng.randint(1, 3), 0, 1, rng)]


  def scaled(n, rng):
      # Two chains that differ only at the end of the spare.
      return [[1] + [1, None] * (n - 2) + [1], [1] + [1, None] * (n // 4 - 2) + [2]]
answer: >-
  Try every node of the product as the top of the assembly. From each, walk that subtree and the spare together,
  checking that the values are equal and that both end in the same places. Stop at the first full match. This takes `O(n
  * m)` time at worst, and O(h) stack space.
key_points:
  - text: Every node of the product is tried as the top of the assembly.
    also:
      - Traverse the big tree and test each node.
      - If there is no match here, try the left and the right.
  - text: A second walk checks that two trees have the same shape and values.
    also:
      - Use a same-tree helper.
      - Compare the subtree with the spare node by node.
other_approaches:
  - answer: >-
      Write out both trees in preorder, with markers for missing children and separators around values. Then search for
      the text of the spare in that of the product. With KMP this takes O(n + m) time.
    key_points:
      - text: Both trees are written out with markers for missing children.
        also:
          - Serialise them with nulls.
          - Turn each tree into a preorder string.
      - text: The spare's text is searched for in the product's.
        also:
          - Do a substring check.
          - Run KMP on the two strings.
misconceptions:
  - claim: It is a match as soon as all of the spare's nodes have been found in place.
    correction: An assembly includes everything below its top, so it must end where the spare ends.
mistakes:
  - Giving up after the first node that has the spare's top value.
  - Using one function both to search and to compare, which lets a match skip nodes.
hints:
  - If you were told where the assembly starts, how would you check it?
  - Keep looking for a starting point separate from comparing two trees.
  - Codes repeat, and an assembly with extra parts at the bottom does not count.
  - Write a test for two identical trees, and apply it at each node of the product.
follow_ups:
  - question: How could you do it in linear time?
    answer: >-
      Write out both trees in preorder, with markers for missing children and separators around values. Then look for
      one text in the other with a linear string search, such as KMP.
    key_points:
      - text: Both trees are written out with markers for missing children.
        also:
          - Serialise them with nulls.
          - Turn each tree into a preorder string.
      - text: A linear string search looks for one text in the other.
        also:
          - Use KMP.
          - Find the substring with a rolling hash.
  - question: What if many spares had to be checked against one product?
    answer: >-
      Give every subtree of the product a fingerprint, made from its value and its children's fingerprints, and store
      them in a hash set. Each spare then needs only its own fingerprint and one lookup.
    key_points:
      - text: Each subtree gets a fingerprint made from its value and its children.
        also:
          - Hash the subtrees bottom up.
          - Use a Merkle hash.
      - text: The fingerprints are stored once, and each spare is looked up.
        also:
          - Precompute a set.
          - Check whether the hash of the spare is in the table.
wrong:
  - why: It allows extra parts below the match.
    code: |-
      def alike(first: TreeNode | None, second: TreeNode | None) -> bool:
          if first is None or second is None:
              return second is None
          return (
              first.val == second.val
              and alike(first.left, second.left)
              and alike(first.right, second.right)
          )


      def has_assembly(product: TreeNode | None, spare: TreeNode) -> bool:
          if product is None:
              return False
          return alike(product, spare) or has_assembly(product.left, spare) or has_assembly(product.right, spare)
  - why: It gives up at the first node with the right code.
    code: |-
      def alike(first: TreeNode | None, second: TreeNode | None) -> bool:
          if first is None or second is None:
              return first is second
          return (
              first.val == second.val
              and alike(first.left, second.left)
              and alike(first.right, second.right)
          )


      def has_assembly(product: TreeNode | None, spare: TreeNode) -> bool:
          if product is None:
              return False
          if product.val == spare.val:
              return alike(product, spare)
          return has_assembly(product.left, spare) or has_assembly(product.right, spare)
