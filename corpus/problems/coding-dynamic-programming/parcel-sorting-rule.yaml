id: code/parcel-sorting-rule
language: python
title: Parcel sorting rule
difficulty: hard
patterns: [coding-dynamic-programming]
question: >-
  A depot sends a parcel down a chute if its `label` fits the chute's `rule`. In a rule, a letter stands for
  itself, and `.` stands for any one letter. A `*` joins the symbol just before it, and the pair stands for zero
  or more copies of that symbol. So `b*` fits any number of b's, and `.*` fits any letters at all, alike or not.
  Return whether the rule fits the whole label, with nothing left over in either. An empty rule fits only an
  empty label.
constraints:
  - '`0 <= len(label), len(rule) <= 1_000`'
  - '`label` holds lower-case English letters, and `rule` may also hold `.` and `*`.'
  - Every `*` comes straight after a letter or a `.`.
signature: |-
  fits_rule(label: string, rule: string) -> bool
samples:
  - args: [leeds, le*x*.s]
    expected: true
    explanation: The e* covers both e's, the x* covers nothing, and the dot covers d.
  - args: [yorks, y..k]
    expected: false
    explanation: The rule leaves the last letter over.
hidden:
  - edge: empty
    args: ['', '']
    expected: true
  - edge: empty
    args: [a, '']
    expected: false
  - edge: empty
    args: ['', a*.*]
    expected: true
  - edge: empty
    args: ['', .]
    expected: false
  - edge: single
    args: [k, .]
    expected: true
  - edge: single
    args: [k, x*k]
    expected: true
  - edge: duplicates
    args: [aaa, a*a]
    expected: true
  - edge: duplicates
    args: [aa, a*aaa]
    expected: false
  - edge: boundary
    args: [hull, .*]
    expected: true
  - edge: no-answer
    args: [hull, .*k]
    expected: false
  - edge: no-answer
    args: [abc, a*c]
    expected: false
  - edge: order
    args: [bath, ath]
    expected: false
  - edge: order
    args: [abab, a*b*]
    expected: false
  - edge: typical
    args: [inverness, i.*e.*es*]
    expected: true
  - edge: typical
    args: [ab, ab*c*b]
    expected: true
reference: |-
  def fits_rule(label: str, rule: str) -> bool:
      # fits[i] says whether the part of the rule read so far fits the first i letters.
      fits = [True] + [False] * len(label)
      for position, symbol in enumerate(rule):
          if symbol == "*":
              continue
          repeats = rule[position + 1 : position + 2] == "*"
          row = [repeats and fits[0]]
          for i, letter in enumerate(label):
              agrees = symbol in (letter, ".")
              if repeats:
                  row.append(fits[i + 1] or (agrees and row[i]))
              else:
                  row.append(agrees and fits[i])
          fits = row
      return fits[-1]
references:
  java: |-
    class Solution {
        public boolean fitsRule(String label, String rule) {
            // fits[i] says whether the part of the rule read so far fits the first i letters.
            boolean[] fits = new boolean[label.length() + 1];
            fits[0] = true;
            for (int position = 0; position < rule.length(); position++) {
                char symbol = rule.charAt(position);
                if (symbol == '*') continue;
                boolean repeats = rule.startsWith("*", position + 1);
                boolean[] row = new boolean[fits.length];
                row[0] = repeats && fits[0];
                for (int i = 0; i < label.length(); i++) {
                    boolean agrees = symbol == '.' || symbol == label.charAt(i);
                    row[i + 1] = repeats ? fits[i + 1] || (agrees && row[i]) : agrees && fits[i];
                }
                fits = row;
            }
            return fits[label.length()];
        }
    }
  javascript: |-
    function fitsRule(label, rule) {
      // fits[i] says whether the part of the rule read so far fits the first i letters.
      let fits = new Array(label.length + 1).fill(false);
      fits[0] = true;
      for (let position = 0; position < rule.length; position++) {
        const symbol = rule[position];
        if (symbol === "*") continue;
        const repeats = rule[position + 1] === "*";
        const row = [repeats && fits[0]];
        for (let i = 0; i < label.length; i++) {
          const agrees = symbol === "." || symbol === label[i];
          row.push(repeats ? fits[i + 1] || (agrees && row[i]) : agrees && fits[i]);
        }
        fits = row;
      }
      return fits[label.length];
    }
  typescript: |-
    function fitsRule(label: string, rule: string): boolean {
      // fits[i] says whether the part of the rule read so far fits the first i letters.
      let fits = new Array<boolean>(label.length + 1).fill(false);
      fits[0] = true;
      for (let position = 0; position < rule.length; position++) {
        const symbol = rule[position];
        if (symbol === "*") continue;
        const repeats = rule[position + 1] === "*";
        const row: boolean[] = [repeats && fits[0]];
        for (let i = 0; i < label.length; i++) {
          const agrees = symbol === "." || symbol === label[i];
          row.push(repeats ? fits[i + 1] || (agrees && row[i]) : agrees && fits[i]);
        }
        fits = row;
      }
      return fits[label.length];
    }
  cpp: |-
    class Solution {
    public:
        bool fitsRule(const string& label, const string& rule) {
            // fits[i] says whether the part of the rule read so far fits the first i letters.
            vector<bool> fits(label.size() + 1), row(label.size() + 1);
            fits[0] = true;
            for (size_t position = 0; position < rule.size(); position++) {
                char symbol = rule[position];
                if (symbol == '*') continue;
                bool repeats = position + 1 < rule.size() && rule[position + 1] == '*';
                row[0] = repeats && fits[0];
                for (size_t i = 0; i < label.size(); i++) {
                    bool agrees = symbol == '.' || symbol == label[i];
                    row[i + 1] = repeats ? fits[i + 1] || (agrees && row[i]) : agrees && fits[i];
                }
                swap(fits, row);
            }
            return fits.back();
        }
    };
banned_libraries:
  python: [re]
  java: [Pattern, matches]
  javascript: [RegExp, match]
  cpp: [regex, regex_match]
target:
  time: O(len(label) * len(rule))
  space: O(len(label))
  growth: quadratic
  large: 300
inputs: |-
  def random_args(rng):
      label = "".join(rng.choices("ab", k=rng.randint(0, 6)))
      return [label, "".join(rng.choices(["a", "b", ".", "a*", "b*", ".*"], k=rng.randint(0, 5)))]


  def scaled(n, rng):
      # From either end, the stars can share out the label in every way before the lone b fails.
      stars = "".join(rng.choices(["a*", ".*"], k=(n - 1) // 4))
      return ["a" * n, stars + "b" + stars]
answer: >-
  Store whether each prefix of the rule fits each prefix of the label, starting from the empty rule, which fits
  only the empty label. A plain symbol must agree with the last letter, and the prefixes before both must fit. A
  starred symbol either covers nothing, so the rule without it must fit, or covers one more agreeing letter and
  stays available. This takes `O(m * n)` time, and one row of space.
key_points:
  - text: A result is stored for each pair of positions in the label and the rule.
    also:
      - Use 2D DP over the text and the pattern.
      - Memoise on both indices.
  - text: A starred symbol is either skipped, or covers one more letter and stays available.
    also:
      - For a star, try zero copies or consume a character and stay put.
      - Drop the pair, or match one letter and keep the same pattern position.
  - text: A plain symbol must be the same letter or a dot, and uses up one letter.
    also:
      - Without a star, match one character and advance both.
      - Take the diagonal when the letter matches or it is a wildcard.
misconceptions:
  - claim: A starred symbol should always cover as many letters as it can.
    correction: The rest of the rule may need some of them. The rule `a*a` fits aaa only if the star leaves one.
mistakes:
  - Forgetting that starred symbols can fit an empty label.
  - Treating `*` as any letters, whatever symbol is before it.
hints:
  - What choices does a starred symbol have when it meets a letter?
  - Ask whether each beginning of the rule fits each beginning of the label.
  - A starred symbol may cover nothing, even at the start, and must sometimes leave letters for what follows.
  - 'Treat a symbol and its star as one piece: either drop the piece, or use up a letter and keep it.'
follow_ups:
  - question: Why can backtracking without stored results take exponential time?
    answer: >-
      Several starred symbols can share out the same letters in very many ways. If the rule fails later, each
      way is tried, although they keep reaching the same pairs of positions.
    key_points:
      - text: Several stars can share out the same letters in very many ways.
        also:
          - Each star branches on how much it takes.
          - A rule with many starred a's has many splits of a run of a's.
      - text: The same pairs of positions are solved repeatedly.
        also:
          - The subproblems overlap.
          - It keeps revisiting the same state.
  - question: How would you add `+`, for one or more copies of a symbol?
    answer: >-
      Rewrite the symbol and its plus as the symbol followed by a starred copy of it. The same table then works,
      because the rule at most doubles in length.
    key_points:
      - text: One or more is the symbol followed by a starred copy.
        also:
          - Turn `a+` into `aa*`.
          - Require one match, then treat it like a star.
      - text: The same table works, at the same complexity.
        also:
          - The DP is otherwise unchanged.
          - It is still O(mn).
wrong:
  - why: Never lets a starred symbol cover nothing at the start.
    code: |-
      def fits_rule(label: str, rule: str) -> bool:
          # fits[i] says whether the part of the rule read so far fits the first i letters.
          fits = [True] + [False] * len(label)
          for position, symbol in enumerate(rule):
              if symbol == "*":
                  continue
              repeats = rule[position + 1 : position + 2] == "*"
              row = [False]
              for i, letter in enumerate(label):
                  agrees = symbol in (letter, ".")
                  if repeats:
                      row.append(fits[i + 1] or (agrees and row[i]))
                  else:
                      row.append(agrees and fits[i])
              fits = row
          return fits[-1]
  - why: Lets a star cover any letters.
    code: |-
      def fits_rule(label: str, rule: str) -> bool:
          # fits[i] says whether the part of the rule read so far fits the first i letters.
          fits = [True] + [False] * len(label)
          for position, symbol in enumerate(rule):
              if symbol == "*":
                  continue
              repeats = rule[position + 1 : position + 2] == "*"
              row = [repeats and fits[0]]
              for i, letter in enumerate(label):
                  agrees = symbol in (letter, ".")
                  if repeats:
                      row.append(fits[i + 1] or row[i])
                  else:
                      row.append(agrees and fits[i])
              fits = row
          return fits[-1]
  - why: Accepts a rule that fits only the start of the label.
    code: |-
      def fits_rule(label: str, rule: str) -> bool:
          # fits[i] says whether the part of the rule read so far fits the first i letters.
          fits = [True] + [False] * len(label)
          for position, symbol in enumerate(rule):
              if symbol == "*":
                  continue
              repeats = rule[position + 1 : position + 2] == "*"
              row = [repeats and fits[0]]
              for i, letter in enumerate(label):
                  agrees = symbol in (letter, ".")
                  if repeats:
                      row.append(fits[i + 1] or (agrees and row[i]))
                  else:
                      row.append(agrees and fits[i])
              fits = row
          return any(fits)
