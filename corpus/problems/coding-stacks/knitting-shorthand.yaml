id: code/knitting-shorthand
language: python
title: Knitting shorthand
difficulty: medium
patterns: [coding-stacks]
question: >-
  A knitting pattern writes each stitch as a lower-case letter. A count followed by a section in square brackets,
  such as `3[kp]`, stands for that section repeated that many times. A section may hold letters and other
  counted sections. Return `pattern` written out in full, as letters only. The pattern is always valid: digits
  appear only in counts, and every section has a count and is not empty.
constraints:
  - '`0 <= len(pattern) <= 100_000`'
  - Counts are from 1 to 300, and sections nest at most 20 deep.
  - The result has at most 100,000 letters; call its length m.
signature: |-
  write_out(pattern: string) -> string
samples:
  - args: ['3[kp]s']
    expected: kpkpkps
    explanation: '`kp` is repeated three times, and `s` follows.'
  - args: ['2[k2[p]]']
    expected: kppkpp
    explanation: The inner section gives `pp`, so the outer one repeats `kpp`.
hidden:
  - {edge: empty, args: [''], expected: ''}
  - {edge: single, args: [k], expected: k}
  - {edge: boundary, args: ['1[p]'], expected: p}
  - {edge: boundary, args: ['12[k]'], expected: kkkkkkkkkkkk}
  - {edge: boundary, args: ['10[p]k'], expected: ppppppppppk}
  - {edge: typical, args: ['a2[bc]d3[e]f'], expected: abcbcdeeef}
  - {edge: order, args: ['2[2[2[k]]]'], expected: kkkkkkkk}
  - {edge: order, args: ['2[a2[b]c2[d]e]'], expected: abbcddeabbcdde}
  - {edge: duplicates, args: ['2[k]2[k]'], expected: kkkk}
  - {edge: typical, args: [purl], expected: purl}
reference: |-
  def write_out(pattern: str) -> str:
      outer = []
      pieces = []
      count = 0
      for char in pattern:
          if char.isdigit():
              count = count * 10 + int(char)
          elif char == "[":
              outer.append((pieces, count))
              pieces, count = [], 0
          elif char == "]":
              section = "".join(pieces)
              pieces, repeats = outer.pop()
              pieces.append(section * repeats)
          else:
              pieces.append(char)
      return "".join(pieces)
references:
  java: |-
    class Solution {
        public String writeOut(String pattern) {
            Deque<StringBuilder> outer = new ArrayDeque<>();
            Deque<Integer> repeats = new ArrayDeque<>();
            StringBuilder current = new StringBuilder();
            int count = 0;
            for (char symbol : pattern.toCharArray()) {
                if (Character.isDigit(symbol)) {
                    count = count * 10 + (symbol - '0');
                } else if (symbol == '[') {
                    outer.push(current);
                    repeats.push(count);
                    current = new StringBuilder();
                    count = 0;
                } else if (symbol == ']') {
                    String section = current.toString();
                    current = outer.pop().append(section.repeat(repeats.pop()));
                } else {
                    current.append(symbol);
                }
            }
            return current.toString();
        }
    }
  javascript: |-
    function writeOut(pattern) {
      const outer = [];
      let current = "";
      let count = 0;
      for (const char of pattern) {
        if (char >= "0" && char <= "9") {
          count = count * 10 + Number(char);
        } else if (char === "[") {
          outer.push([current, count]);
          current = "";
          count = 0;
        } else if (char === "]") {
          const [before, repeats] = outer.pop();
          current = before + current.repeat(repeats);
        } else {
          current += char;
        }
      }
      return current;
    }
  typescript: |-
    function writeOut(pattern: string): string {
      const outer: [string, number][] = [];
      let current = "";
      let count = 0;
      for (const char of pattern) {
        if (char >= "0" && char <= "9") {
          count = count * 10 + Number(char);
        } else if (char === "[") {
          outer.push([current, count]);
          current = "";
          count = 0;
        } else if (char === "]") {
          const [before, repeats] = outer.pop()!;
          current = before + current.repeat(repeats);
        } else {
          current += char;
        }
      }
      return current;
    }
  cpp: |-
    class Solution {
    public:
        string writeOut(const string& pattern) {
            stack<pair<string, int>> outer;
            string current;
            int count = 0;
            for (char symbol : pattern) {
                if (isdigit(symbol)) {
                    count = count * 10 + (symbol - '0');
                } else if (symbol == '[') {
                    outer.emplace(std::move(current), count);
                    current.clear();
                    count = 0;
                } else if (symbol == ']') {
                    auto [before, repeats] = std::move(outer.top());
                    outer.pop();
                    for (int i = 0; i < repeats; i++) before += current;
                    current = std::move(before);
                } else {
                    current += symbol;
                }
            }
            return current;
        }
    };
target: {time: O(n + m), space: O(n + m), growth: linear, large: 100000}
inputs: |-
  def random_args(rng):
      def build(depth):
          parts = []
          for _ in range(rng.randint(1, 3)):
              if depth and rng.random() < 0.5:
                  parts.append(f"{rng.choice([1, 2, 2, 3, 10])}[{build(depth - 1)}]")
              else:
                  parts.append(rng.choice("kps"))
          return "".join(parts)

      return [build(2) if rng.random() < 0.95 else ""]

  def scaled(n, rng):
      return ["".join(f"2[{rng.choice('kps')}2[k]]" for _ in range(n // 8))]
answer: >-
  Scan once, building the current section and reading counts digit by digit. At an opening bracket, push the
  text so far and the count onto a stack and start afresh. At a closing bracket, pop them, repeat the finished
  section by the count and add it to the saved text. As nesting is bounded, time and space are O(n + m) for
  a result of length m.
key_points:
  - text: An opening bracket saves the current state on a stack.
    also:
      - Push the prefix and count.
      - Put the text so far aside on a stack when a section starts.
  - text: A closing bracket repeats the finished section by its count.
    also:
      - Pop and multiply.
      - When a section ends, copy it that many times.
  - text: The repeated section is added to the enclosing text.
    also:
      - Append it to the prefix.
      - Join the expansion onto what came before.
other_approaches:
  - answer: >-
      Parse recursively with a shared position. On a count, call the parser for the bracketed section, repeat
      what it returns and append that. A call returns at its closing bracket. With bounded nesting, time and
      space are O(n + m).
    key_points:
      - text: A recursive call expands each bracketed section.
        also:
          - Recurse on brackets.
          - The parser calls itself for the inner part.
      - text: The returned text is repeated by its count.
        also:
          - Multiply the result.
          - Copy the inner text that many times.
misconceptions:
  - claim: Each opening bracket pairs with the next closing bracket in the pattern.
    correction: With nesting, the next closer may belong to an inner section.
mistakes:
  - Reading only one digit of a count.
  - Forgetting to reset the count when a section opens.
  - Losing the letters that came before a section.
hints:
  - Which section can be written out first when several are nested?
  - When a section opens, think about what you must put aside to carry on after it.
  - A count may have several digits, and letters may come on either side of a section.
  - At each opening bracket, save the text so far and its count on a stack.
follow_ups:
  - question: Why is one variable for the current count not enough?
    answer: >-
      Sections nest, so an inner count would overwrite the outer one. The outer count is still needed when
      its own section closes.
    key_points:
      - text: An inner count would overwrite the outer count.
        also:
          - Nesting clobbers it.
          - Several sections can be open at once, each with its own count.
      - text: The outer count is needed when its section closes.
        also:
          - It is used later.
          - The outer repeat happens only after the inner one is done.
  - question: What if you needed only the length of the result, which might be billions?
    answer: >-
      Keep lengths on the stack instead of text. When a section closes, multiply its length by its count and
      add that to the enclosing length.
    key_points:
      - text: Lengths are tracked instead of text.
        also:
          - Store numbers, not strings.
          - Count the letters without building the result.
      - text: A section's length is multiplied by its count.
        also:
          - Length times repeats.
          - At a closing bracket, scale the inner total by the count.
wrong:
  - why: It keeps only the last digit of a count.
    code: |-
      def write_out(pattern: str) -> str:
          outer = []
          pieces = []
          count = 0
          for char in pattern:
              if char.isdigit():
                  count = int(char)
              elif char == "[":
                  outer.append((pieces, count))
                  pieces, count = [], 0
              elif char == "]":
                  section = "".join(pieces)
                  pieces, repeats = outer.pop()
                  pieces.append(section * repeats)
              else:
                  pieces.append(char)
          return "".join(pieces)
  - why: It lets one count run into the next.
    code: |-
      def write_out(pattern: str) -> str:
          outer = []
          pieces = []
          count = 0
          for char in pattern:
              if char.isdigit():
                  count = count * 10 + int(char)
              elif char == "[":
                  outer.append((pieces, count))
                  pieces = []
              elif char == "]":
                  section = "".join(pieces)
                  pieces, repeats = outer.pop()
                  pieces.append(section * repeats)
              else:
                  pieces.append(char)
          return "".join(pieces)
  - why: It puts a section before the letters that precede it.
    code: |-
      def write_out(pattern: str) -> str:
          outer = []
          pieces = []
          count = 0
          for char in pattern:
              if char.isdigit():
                  count = count * 10 + int(char)
              elif char == "[":
                  outer.append((pieces, count))
                  pieces, count = [], 0
              elif char == "]":
                  section = "".join(pieces)
                  pieces, repeats = outer.pop()
                  pieces.insert(0, section * repeats)
              else:
                  pieces.append(char)
          return "".join(pieces)
