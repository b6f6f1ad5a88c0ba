id: code/spelling-the-alarm-code
language: python
title: Spelling the alarm code
difficulty: easy
patterns: [coding-backtracking]
question: >-
  A shopkeeper wants a word to help her remember her alarm `code`. The keys of the alarm carry letters: 2 has `abc`, 3
  has `def`, 4 has `ghi`, 5 has `jkl`, 6 has `mno`, 7 has `pqrs`, 8 has `tuv` and 9 has `wxyz`. A spelling replaces
  each digit of the code, in order, with one letter from its key, and need not be a real word. Return every spelling
  exactly once, in lower case and in any order. An empty code has no spellings, so return an empty list for it.
constraints:
  - "`0 <= len(code) <= 6`"
  - "`code` holds only the digits 2 to 9."
banned_libraries:
  python: [itertools.product]
signature: |-
  spellings(code: string) -> string[]
interface:
  order: any
samples:
  - args: ["46"]
    expected: ["gm", "gn", "go", "hm", "hn", "ho", "im", "in", "io"]
    explanation: Each of `g`, `h` and `i` can be followed by `m`, `n` or `o`.
  - args: ["7"]
    expected: ["p", "q", "r", "s"]
    explanation: This key has four letters.
hidden:
  - edge: empty
    args: [""]
    expected: []
  - edge: single
    args: ["2"]
    expected: ["a", "b", "c"]
  - edge: single
    args: ["8"]
    expected: ["t", "u", "v"]
  - edge: boundary
    args: ["9"]
    expected: ["w", "x", "y", "z"]
  - edge: duplicates
    args: ["55"]
    expected: ["jj", "jk", "jl", "kj", "kk", "kl", "lj", "lk", "ll"]
  - edge: order
    args: ["83"]
    expected: ["td", "te", "tf", "ud", "ue", "uf", "vd", "ve", "vf"]
  - edge: boundary
    args: ["79"]
    expected: ["pw", "px", "py", "pz", "qw", "qx", "qy", "qz", "rw", "rx", "ry", "rz", "sw", "sx", "sy", "sz"]
  - edge: typical
    args: ["628"]
    expected: ["mat", "mau", "mav", "mbt", "mbu", "mbv", "mct", "mcu", "mcv", "nat", "nau", "nav", "nbt", "nbu",
      "nbv", "nct", "ncu", "ncv", "oat", "oau", "oav", "obt", "obu", "obv", "oct", "ocu", "ocv"]
reference: |-
  KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


  def spellings(code: str) -> list[str]:
      found = []

      def extend(prefix: str) -> None:
          if len(prefix) == len(code):
              found.append(prefix)
              return
          for letter in KEYS[int(code[len(prefix)])]:
              extend(prefix + letter)

      if code:
          extend("")
      return found
references:
  java: |-
    class Solution {
        private static final String[] KEYS = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

        public List<String> spellings(String code) {
            List<String> found = new ArrayList<>();
            if (!code.isEmpty()) extend(code, "", found);
            return found;
        }

        private void extend(String code, String prefix, List<String> found) {
            if (prefix.length() == code.length()) {
                found.add(prefix);
                return;
            }
            for (char letter : KEYS[code.charAt(prefix.length()) - '0'].toCharArray()) {
                extend(code, prefix + letter, found);
            }
        }
    }
  javascript: |-
    const KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

    function spellings(code) {
      const found = [];

      function extend(prefix) {
        if (prefix.length === code.length) {
          found.push(prefix);
          return;
        }
        for (const letter of KEYS[Number(code[prefix.length])]) extend(prefix + letter);
      }

      if (code) extend("");
      return found;
    }
  typescript: |-
    const KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

    function spellings(code: string): string[] {
      const found: string[] = [];

      function extend(prefix: string): void {
        if (prefix.length === code.length) {
          found.push(prefix);
          return;
        }
        for (const letter of KEYS[Number(code[prefix.length])]) extend(prefix + letter);
      }

      if (code) extend("");
      return found;
    }
  cpp: |-
    class Solution {
    public:
        vector<string> spellings(const string& code) {
            vector<string> found;
            if (!code.empty()) extend(code, "", found);
            return found;
        }

    private:
        const vector<string> keys = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

        void extend(const string& code, const string& prefix, vector<string>& found) {
            if (prefix.size() == code.size()) {
                found.push_back(prefix);
                return;
            }
            for (char letter : keys[code[prefix.size()] - '0']) extend(code, prefix + letter, found);
        }
    };
target:
  time: O(n * 4^n)
  space: O(n^2) besides the output
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("23456789", k=rng.randint(0, 4)))]
answer: >-
  Keep a table of the letters on each key. Build a spelling by recursion, one digit at a time, trying each letter of
  that digit's key in turn. Record the spelling when it is as long as the code. An empty code gives an empty list.
  This takes `O(n * 4^n)` time.
key_points:
  - text: A table gives the letters on each key.
    also:
      - Map digits to letters.
      - Look up the characters for the digit.
  - text: Each digit in turn extends the spelling with each of its letters.
    also:
      - Recurse on the next digit for every letter.
      - Append every option to every prefix.
  - text: A spelling is complete when every digit has a letter.
    also:
      - Save it at full length.
      - Stop at the end of the code.
misconceptions:
  - claim: The letters of a key can be worked out as three for each digit.
    correction: Keys 7 and 9 have four letters, which also shifts those of key 8.
mistakes:
  - Returning a list that holds the empty string for an empty code.
  - Leaving out the fourth letter of key 7 or 9.
hints:
  - If you had every spelling of all but the last digit, how would you finish?
  - The length of the code varies, so a fixed number of nested loops will not do.
  - Two keys have four letters, and an empty code has no spellings.
  - >-
    Choose a letter for the current digit, go on to the next digit, then come back for the other letters.
follow_ups:
  - question: How would you do it without recursion?
    answer: >-
      Start with a list that holds only the empty prefix. For each digit, build a new list by adding each of its
      letters to every prefix so far.
    key_points:
      - text: Keep a list of the prefixes so far.
        also:
          - Start from the empty string.
          - Use a queue of partial spellings.
      - text: For each digit, extend every prefix with each of its letters.
        also:
          - Build it level by level.
          - Take the product with the next key.
  - question: What if only real words from a dictionary were wanted?
    answer: >-
      Put the dictionary in a trie, and follow it as the spelling grows. Give up on a prefix as soon as no word starts
      with it, and keep only spellings that end on a whole word.
    key_points:
      - text: Check the spelling against the dictionary as it grows.
        also:
          - Walk a trie.
          - Keep a set of valid prefixes.
      - text: Give up on a prefix that starts no word.
        also:
          - Prune dead branches early.
          - Stop when nothing begins that way.
wrong:
  - why: It returns the empty string as a spelling of an empty code.
    code: |-
      KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


      def spellings(code: str) -> list[str]:
          found = []

          def extend(prefix: str) -> None:
              if len(prefix) == len(code):
                  found.append(prefix)
                  return
              for letter in KEYS[int(code[len(prefix)])]:
                  extend(prefix + letter)

          extend("")
          return found
  - why: It gives every key three letters.
    code: |-
      KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqr", "stu", "vwx"]


      def spellings(code: str) -> list[str]:
          found = []

          def extend(prefix: str) -> None:
              if len(prefix) == len(code):
                  found.append(prefix)
                  return
              for letter in KEYS[int(code[len(prefix)])]:
                  extend(prefix + letter)

          if code:
              extend("")
          return found
