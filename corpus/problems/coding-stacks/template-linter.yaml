id: code/template-linter
language: python
title: Template linter
difficulty: easy
patterns: [coding-stacks]
question: >-
  A template holds lower-case letters and three kinds of bracket: `()`, `[]` and `{}`. It is well formed if
  every bracket belongs to a pair of one kind, with the opener before the closer, and no two pairs cross.
  Pairs may be nested or side by side. Return whether `text` is well formed. Letters do not matter, and text
  with no brackets is well formed.
constraints:
  - '`0 <= len(text) <= 100_000`'
signature: |-
  is_well_formed(text: string) -> bool
samples:
  - args: ['{a[b]}(c)']
    expected: true
    explanation: The square pair sits inside the curly pair, and the round pair follows them.
  - args: ['[a(b]c)']
    expected: false
    explanation: The square pair and the round pair cross.
hidden:
  - {edge: empty, args: [''], expected: true}
  - {edge: single, args: [(], expected: false}
  - {edge: single, args: [']'], expected: false}
  - {edge: typical, args: ['f(x[i]){y}'], expected: true}
  - {edge: boundary, args: [plain], expected: true}
  - {edge: order, args: [)(], expected: false}
  - {edge: order, args: ['{(})'], expected: false}
  - {edge: duplicates, args: [((()))], expected: true}
  - {edge: duplicates, args: [(()], expected: false}
  - {edge: boundary, args: ['[]]'], expected: false}
  - {edge: typical, args: ['(a]'], expected: false}
reference: |-
  def is_well_formed(text: str) -> bool:
      closer_of = {"(": ")", "[": "]", "{": "}"}
      awaited = []
      for char in text:
          if char in closer_of:
              awaited.append(closer_of[char])
          elif char in ")]}":
              if not awaited or awaited.pop() != char:
                  return False
      return not awaited
references:
  java: |-
    class Solution {
        public boolean isWellFormed(String text) {
            Deque<Character> awaited = new ArrayDeque<>();
            for (char symbol : text.toCharArray()) {
                switch (symbol) {
                    case '(' -> awaited.push(')');
                    case '[' -> awaited.push(']');
                    case '{' -> awaited.push('}');
                    case ')', ']', '}' -> {
                        if (awaited.isEmpty() || awaited.pop() != symbol) return false;
                    }
                }
            }
            return awaited.isEmpty();
        }
    }
  javascript: |-
    function isWellFormed(text) {
      const closerOf = { "(": ")", "[": "]", "{": "}" };
      const awaited = [];
      for (const char of text) {
        if (char in closerOf) awaited.push(closerOf[char]);
        else if (")]}".includes(char) && awaited.pop() !== char) return false;
      }
      return awaited.length === 0;
    }
  typescript: |-
    function isWellFormed(text: string): boolean {
      const closerOf: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
      const awaited: string[] = [];
      for (const char of text) {
        if (char in closerOf) awaited.push(closerOf[char]);
        else if (")]}".includes(char) && awaited.pop() !== char) return false;
      }
      return awaited.length === 0;
    }
  cpp: |-
    class Solution {
    public:
        bool isWellFormed(const string& text) {
            const unordered_map<char, char> closerOf{{'(', ')'}, {'[', ']'}, {'{', '}'}};
            stack<char> awaited;
            for (char symbol : text) {
                if (closerOf.contains(symbol)) {
                    awaited.push(closerOf.at(symbol));
                } else if (symbol == ')' || symbol == ']' || symbol == '}') {
                    if (awaited.empty() || awaited.top() != symbol) return false;
                    awaited.pop();
                }
            }
            return awaited.empty();
        }
    };
target: {time: O(n), space: O(n), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      text = ""
      for _ in range(rng.randint(0, 6)):
          at = rng.randint(0, len(text))
          text = text[:at] + rng.choice(["()", "[]", "{}", "a"]) + text[at:]
      if text and rng.random() < 0.5:
          at = rng.randrange(len(text))
          text = text[:at] + rng.choice("()[]{}") + text[at + 1:]
      return [text]

  def scaled(n, rng):
      pairs = rng.choices(["()", "[]", "{}"], k=n // 2)
      return ["".join(p[0] for p in pairs) + "".join(p[1] for p in reversed(pairs))]
answer: >-
  Scan the text and keep a stack of the brackets that are still open. Each closing bracket must match the
  top of the stack, which is then popped; a mismatch or an empty stack means failure. The text is well formed
  only if the stack is empty at the end. This takes O(n) time and O(n) space.
key_points:
  - text: A stack holds the brackets that are still open.
    also:
      - Push openers onto a stack.
      - For each opening bracket, push the closer that it needs.
  - text: Each closing bracket must match the top of the stack.
    also:
      - Pop and compare on a closer.
      - A closer has to fit the most recent unclosed opener.
  - text: The stack must be empty at the end.
    also:
      - Check for leftover openers.
      - No bracket may still be open when the text runs out.
misconceptions:
  - claim: It is enough to count the openers and closers of each kind.
    correction: 'Counts lose the order: `[(])` has equal counts, but its pairs cross.'
mistakes:
  - Popping an empty stack when a closer comes first.
  - Accepting text that ends with brackets still open.
hints:
  - When you meet a closer, which earlier bracket is the only one that it may pair with?
  - Remember unfinished brackets so that the newest is the easiest to reach.
  - Try text that starts with a closer, and text that ends with an opener.
  - Push each opener onto a stack. What must be on top when a closer arrives?
follow_ups:
  - question: Why does a stack suit this better than a queue?
    answer: >-
      The bracket opened last must be closed first. A stack gives back the newest item, while a queue would
      give back the oldest.
    key_points:
      - text: The bracket opened last must be closed first.
        also:
          - Inner pairs close first.
          - A closer belongs to the most recent opener.
      - text: A stack gives back the newest item first.
        also:
          - A stack is LIFO.
          - The latest thing pushed is on top.
  - question: What if there were only round brackets, and you had to use constant space?
    answer: >-
      Keep a counter of open brackets, adding one for an opener and taking one away for a closer. The counter
      must never go negative, and must end at zero.
    key_points:
      - text: A counter tracks the number of open brackets.
        also:
          - Keep a depth count.
          - Add one for an opener and subtract one for a closer.
      - text: The counter must never go negative.
        also:
          - Fail below zero.
          - Reject the text as soon as closers outnumber openers.
      - text: The counter must end at zero.
        also:
          - The final depth is 0.
          - No opener may be left over when the text runs out.
wrong:
  - why: It ignores brackets left open at the end.
    code: |-
      def is_well_formed(text: str) -> bool:
          closer_of = {"(": ")", "[": "]", "{": "}"}
          awaited = []
          for char in text:
              if char in closer_of:
                  awaited.append(closer_of[char])
              elif char in ")]}":
                  if not awaited or awaited.pop() != char:
                      return False
          return True
  - why: It pops without checking that anything is open.
    code: |-
      def is_well_formed(text: str) -> bool:
          closer_of = {"(": ")", "[": "]", "{": "}"}
          awaited = []
          for char in text:
              if char in closer_of:
                  awaited.append(closer_of[char])
              elif char in ")]}":
                  if awaited.pop() != char:
                      return False
          return not awaited
  - why: It only counts each kind, so it accepts crossed pairs.
    code: |-
      def is_well_formed(text: str) -> bool:
          return all(text.count(a) == text.count(b) for a, b in ("()", "[]", "{}"))
