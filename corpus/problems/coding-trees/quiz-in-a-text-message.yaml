id: code/quiz-in-a-text-message
language: python
title: Quiz in a text message
difficulty: medium
patterns: [coding-trees, coding-stacks]
question: >-
  A quiz is a binary tree of question numbers, and it has been sent as one line of text. A tree with no nodes is written
  as `x`. Any other tree is written as the number at its root, a comma, the text of its left subtree, a comma, and the
  text of its right subtree. Given such a `message`, rebuild the tree and return its root.
constraints:
  - '`message` is the text of one tree, with no spaces.'
  - The tree has 0 to 100,000 nodes, on at most 2,000 levels.
  - The numbers are from -1000 to 1000, written in decimal, and may repeat.
signature: |-
  read_quiz(message: string) -> TreeNode
samples:
  - args: ['7,4,x,x,12,x,x']
    expected: [7, 4, 12]
    explanation: The root is 7. Its left subtree is `4,x,x`, and its right subtree is `12,x,x`.
  - args: ['3,x,-8,5,x,x,x']
    expected: [3, null, -8, 5]
    explanation: The root has no left subtree. Its right child is -8, whose left child is 5.
hidden:
  - {edge: empty, args: [x], expected: []}
  - {edge: single, args: ['6,x,x'], expected: [6]}
  - {edge: typical, args: ['1,2,4,x,x,5,x,x,3,6,x,x,7,x,x'], expected: [1, 2, 3, 4, 5, 6, 7]}
  - {edge: typical, args: ['9,4,x,7,1,x,x,x,3,8,x,x,x'], expected: [9, 4, 3, null, 7, 8, null, 1]}
  - {edge: order, args: ['1,2,3,x,x,x,x'], expected: [1, 2, null, 3]}
  - {edge: order, args: ['1,x,2,x,3,x,x'], expected: [1, null, 2, null, 3]}
  - {edge: duplicates, args: ['5,5,x,5,x,x,5,x,x'], expected: [5, 5, 5, null, 5]}
  - {edge: negatives, args: ['0,-1,x,x,0,x,x'], expected: [0, -1, 0]}
  - {edge: boundary, args: ['-1000,1000,x,x,x'], expected: [-1000, 1000]}
reference: |-
  def read_quiz(message: str) -> TreeNode | None:
      tokens = iter(message.split(","))

      def read() -> TreeNode | None:
          token = next(tokens)
          if token == "x":
              return None
          node = TreeNode(int(token))
          node.left = read()
          node.right = read()
          return node

      return read()
references:
  java: |-
    class Solution {
        public TreeNode readQuiz(String message) {
            return read(Arrays.asList(message.split(",")).iterator());
        }

        private TreeNode read(Iterator<String> tokens) {
            String token = tokens.next();
            if (token.equals("x")) return null;
            TreeNode node = new TreeNode(Integer.parseInt(token));
            node.left = read(tokens);
            node.right = read(tokens);
            return node;
        }
    }
  javascript: |-
    function readQuiz(message) {
      const tokens = message.split(",");
      let next = 0;

      function read() {
        const token = tokens[next++];
        if (token === "x") return null;
        const node = new TreeNode(Number(token));
        node.left = read();
        node.right = read();
        return node;
      }

      return read();
    }
  typescript: |-
    function readQuiz(message: string): TreeNode | null {
      const tokens = message.split(",");
      let next = 0;

      function read(): TreeNode | null {
        const token = tokens[next++];
        if (token === "x") return null;
        const node = new TreeNode(Number(token));
        node.left = read();
        node.right = read();
        return node;
      }

      return read();
    }
  cpp: |-
    class Solution {
    public:
        TreeNode* readQuiz(const string& message) {
            istringstream tokens(message);
            return read(tokens);
        }

    private:
        TreeNode* read(istringstream& tokens) {
            string token;
            getline(tokens, token, ',');
            if (token == "x") return nullptr;
            TreeNode* node = new TreeNode(stoi(token));
            node->left = read(tokens);
            node->right = read(tokens);
            return node;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def written(size, rng):
      if size == 0:
          return "x"
      left = rng.randrange(size)
      return f"{rng.randint(-12, 12)},{written(left, rng)},{written(size - 1 - left, rng)}"


  def random_args(rng):
      return [written(rng.randint(0, 12), rng)]


  def scaled(n, rng):
      # A spine of fewer than 2,000 nodes leans left, with the same short branch to the right of each.
      step = max(2, n // 1900 + 1)
      return ["17," * (n // step) + "x" + ("," + written(step - 1, rng)) * (n // step)]
answer: >-
  Split the message at its commas, and read the tokens in order through one shared position. A recursive function takes
  the next token. For `x` it returns no node; otherwise it makes a node, then reads its left subtree and then its right.
  Each token is read once, so this takes O(n) time and O(n) space.
key_points:
  - text: The tokens are read in order through one shared position.
    also:
      - Split on commas and use an iterator.
      - Consume the items one by one from a queue.
  - text: An `x` ends a branch with no node.
    also:
      - The null marker is the base case.
      - Return null on a marker.
  - text: A number makes a node, whose left and then right subtrees are read by recursion.
    also:
      - Build it in preorder.
      - Create the root, recurse left, then recurse right.
misconceptions:
  - claim: The end of the left subtree's text must be found before it can be read.
    correction: >-
      Reading the left subtree uses exactly its own tokens, which leaves the position at the start of the right one.
mistakes:
  - Reading one character at a time, which breaks long and negative numbers.
  - Passing the position by value, so that the right subtree rereads the tokens of the left.
hints:
  - What does the first item of the message tell you, and what comes straight after it?
  - The format is defined in terms of itself, and your reader can be too.
  - Numbers may be negative or have several digits, and the whole message may be `x`.
  - Write a function that uses up exactly one subtree from a shared stream of items.
follow_ups:
  - question: How would you write the message for a given tree?
    answer: >-
      Traverse the tree in preorder: the node, then its left subtree, then its right. Add `x` for every missing child.
      Collect the tokens in a list and join them with commas once, so that the time stays linear.
    key_points:
      - text: The tree is traversed in preorder.
        also:
          - Write the node, then left, then right.
          - DFS with the root first.
      - text: A marker is written for every missing child.
        also:
          - Output x for null.
          - Empty subtrees get a placeholder.
  - question: Why does the format need the `x` markers?
    answer: >-
      The numbers alone do not fix the shape, since different trees have the same preorder list. The markers show where
      each subtree ends.
    key_points:
      - text: Different trees have the same preorder list of numbers.
        also:
          - It would be ambiguous.
          - You could not tell a left child from a right one.
      - text: The markers show where each subtree ends.
        also:
          - They tell the reader when to go back up.
          - Nulls record the shape.
wrong:
  - why: It reads one character at a time.
    code: |-
      def read_quiz(message: str) -> TreeNode | None:
          tokens = iter(message.replace(",", ""))

          def read() -> TreeNode | None:
              token = next(tokens)
              if token == "x":
                  return None
              node = TreeNode(int(token))
              node.left = read()
              node.right = read()
              return node

          return read()
  - why: It takes a negative number for a marker.
    code: |-
      def read_quiz(message: str) -> TreeNode | None:
          tokens = iter(message.split(","))

          def read() -> TreeNode | None:
              token = next(tokens)
              if not token.isdigit():
                  return None
              node = TreeNode(int(token))
              node.left = read()
              node.right = read()
              return node

          return read()
  - why: It reads the right subtree first.
    code: |-
      def read_quiz(message: str) -> TreeNode | None:
          tokens = iter(message.split(","))

          def read() -> TreeNode | None:
              token = next(tokens)
              if token == "x":
                  return None
              node = TreeNode(int(token))
              node.right = read()
              node.left = read()
              return node

          return read()
