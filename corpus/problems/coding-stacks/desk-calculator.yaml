id: code/desk-calculator
language: python
title: Desk calculator
difficulty: medium
patterns: [coding-stacks]
question: >-
  An old desk calculator takes each operator after its two operands, so `7 - 2` is keyed as `7 2 -`. An operand
  is an integer or another such expression. Given the `tokens` of one valid expression, return its value.
  Each token is an integer, which may be negative, or one of `+`, `-`, `*` and `/`. Division drops the fraction,
  rounding towards zero.
constraints:
  - '`1 <= len(tokens) <= 100_000`'
  - No division is by zero.
  - Every number and intermediate result is between `-10**9` and `10**9`.
banned_libraries:
  python: [builtins.eval, builtins.exec]
  javascript: [eval, Function]
signature: |-
  calculate(tokens: string[]) -> int
samples:
  - args: [['7', '2', '-', '4', '*']]
    expected: 20
    explanation: This is `(7 - 2) * 4`.
  - args: [['10', '-7', '2', /, +]]
    expected: 7
    explanation: '`-7 / 2` rounds towards zero to -3, and `10 + -3` is 7.'
hidden:
  - {edge: single, args: [['42']], expected: 42}
  - {edge: single, args: [['-8']], expected: -8}
  - {edge: typical, args: [['3', '4', +, '5', '6', +, '*']], expected: 77}
  - {edge: order, args: [['2', '9', '-']], expected: -7}
  - {edge: order, args: [['1', '2', '3', '4', '-', '-', '-']], expected: -2}
  - {edge: negatives, args: [['9', '-2', /]], expected: -4}
  - {edge: negatives, args: [['-9', '-2', /]], expected: 4}
  - {edge: negatives, args: [['0', '5', /]], expected: 0}
  - {edge: boundary, args: [['-1', '3', /]], expected: 0}
  - {edge: boundary, args: [['999999999', '1', +]], expected: 1000000000}
  - {edge: duplicates, args: [['5', '5', '5', '*', /]], expected: 0}
reference: |-
  def calculate(tokens: list[str]) -> int:
      values = []
      for token in tokens:
          if token not in ("+", "-", "*", "/"):
              values.append(int(token))
              continue
          right, left = values.pop(), values.pop()
          if token == "+":
              values.append(left + right)
          elif token == "-":
              values.append(left - right)
          elif token == "*":
              values.append(left * right)
          else:
              values.append(int(left / right))
      return values[0]
references:
  java: |-
    class Solution {
        public int calculate(String[] tokens) {
            Set<String> operators = Set.of("+", "-", "*", "/");
            Deque<Integer> values = new ArrayDeque<>();
            for (String token : tokens) {
                if (!operators.contains(token)) {
                    values.push(Integer.parseInt(token));
                    continue;
                }
                int right = values.pop(), left = values.pop();
                switch (token) {
                    case "+" -> values.push(left + right);
                    case "-" -> values.push(left - right);
                    case "*" -> values.push(left * right);
                    default -> values.push(left / right);
                }
            }
            return values.pop();
        }
    }
  javascript: |-
    function calculate(tokens) {
      const operators = new Set(["+", "-", "*", "/"]);
      const values = [];
      for (const token of tokens) {
        if (!operators.has(token)) {
          values.push(Number(token));
          continue;
        }
        const right = values.pop();
        const left = values.pop();
        if (token === "+") values.push(left + right);
        else if (token === "-") values.push(left - right);
        else if (token === "*") values.push(left * right);
        else values.push(Math.trunc(left / right));
      }
      return values[0];
    }
  typescript: |-
    function calculate(tokens: string[]): number {
      const operators = new Set(["+", "-", "*", "/"]);
      const values: number[] = [];
      for (const token of tokens) {
        if (!operators.has(token)) {
          values.push(Number(token));
          continue;
        }
        const right = values.pop()!;
        const left = values.pop()!;
        if (token === "+") values.push(left + right);
        else if (token === "-") values.push(left - right);
        else if (token === "*") values.push(left * right);
        else values.push(Math.trunc(left / right));
      }
      return values[0];
    }
  cpp: |-
    class Solution {
    public:
        int calculate(vector<string>& tokens) {
            vector<int> values;
            for (const string& token : tokens) {
                if (isdigit(token.back())) {
                    values.push_back(stoi(token));
                    continue;
                }
                int right = values.back();
                values.pop_back();
                if (token == "+") values.back() += right;
                else if (token == "-") values.back() -= right;
                else if (token == "*") values.back() *= right;
                else values.back() /= right;
            }
            return values.back();
        }
    };
target: {time: O(n), space: O(n), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      def build(depth):
          if depth == 0 or rng.random() < 0.2:
              value = rng.randint(-9, 9)
              return [str(value)], value
          (first, a), (second, b) = build(depth - 1), build(depth - 1)
          results = {"+": a + b, "-": a - b, "*": a * b}
          if b:
              results["/"] = int(a / b)
          operator = rng.choice(list(results))
          return first + second + [operator], results[operator]

      return [build(3)[0]]

  def scaled(n, rng):
      operators = rng.choices("+-", k=(n - 1) // 2)
      return [rng.choices("123456789", k=len(operators) + 1) + operators]
answer: >-
  Read the tokens from left to right and push each number onto a stack. An operator pops the top two values,
  with the first one popped as its right operand, and its result is pushed back. Division rounds towards zero.
  The one value left at the end is the answer. This takes O(n) time and O(n) space.
key_points:
  - text: Each number is pushed onto a stack.
    also:
      - Stack the operands.
      - Keep values in a list with the newest on top.
  - text: An operator is applied to the top two values.
    also:
      - Pop two operands.
      - On an operator, take off the two most recent numbers.
  - text: The result of each operation is pushed back.
    also:
      - Push the result.
      - The outcome replaces its operands on the stack.
misconceptions:
  - claim: Multiplication and division must be done before addition and subtraction.
    correction: >-
      The order of the tokens already fixes the order of the operations, so there is no precedence.
mistakes:
  - Swapping the operands of subtraction or division.
  - Using floor division, which rounds negative results down.
  - Spotting numbers with `isdigit`, which rejects negative ones.
hints:
  - When you reach an operator, which values does it act on?
  - Keep the values that no operator has used yet, in the order in which they appeared.
  - Check what your division gives for -7 and 2.
  - Hold the unused values on a stack. What should an operator do to it?
follow_ups:
  - question: Why is floor division, such as Python's `//`, wrong here, and on which inputs?
    answer: >-
      Floor division rounds down, not towards zero. The two differ when the quotient is negative and not
      whole: `-7 // 2` is -4, not -3.
    key_points:
      - text: Floor division rounds down instead of towards zero.
        also:
          - It floors.
          - It rounds towards negative infinity.
      - text: The results differ for negative quotients.
        also:
          - Negatives go wrong.
          - It is off by one when the operands have opposite signs.
  - question: >-
      What if the tokens might not form a valid expression? How would you detect missing or spare operands?
    answer: >-
      An operator that finds fewer than two values on the stack is an error. At the end, exactly one value
      must remain.
    key_points:
      - text: An operator with fewer than two values available is an error.
        also:
          - Check for underflow.
          - Make sure there are two numbers before popping.
      - text: Exactly one value must remain at the end.
        also:
          - The final stack size must be one.
          - Leftover numbers mean that it is invalid.
wrong:
  - why: It rounds negative quotients down.
    code: |-
      def calculate(tokens: list[str]) -> int:
          values = []
          for token in tokens:
              if token not in ("+", "-", "*", "/"):
                  values.append(int(token))
                  continue
              right, left = values.pop(), values.pop()
              if token == "+":
                  values.append(left + right)
              elif token == "-":
                  values.append(left - right)
              elif token == "*":
                  values.append(left * right)
              else:
                  values.append(left // right)
          return values[0]
  - why: It swaps the operands.
    code: |-
      def calculate(tokens: list[str]) -> int:
          values = []
          for token in tokens:
              if token not in ("+", "-", "*", "/"):
                  values.append(int(token))
                  continue
              left, right = values.pop(), values.pop()
              if token == "+":
                  values.append(left + right)
              elif token == "-":
                  values.append(left - right)
              elif token == "*":
                  values.append(left * right)
              else:
                  values.append(int(left / right))
          return values[0]
  - why: It takes a negative number for an operator.
    code: |-
      def calculate(tokens: list[str]) -> int:
          values = []
          for token in tokens:
              if token.isdigit():
                  values.append(int(token))
                  continue
              right, left = values.pop(), values.pop()
              if token == "+":
                  values.append(left + right)
              elif token == "-":
                  values.append(left - right)
              elif token == "*":
                  values.append(left * right)
              else:
                  values.append(int(left / right))
          return values[0]
