id: code/reading-a-hashtag
language: python
title: Reading a hashtag
difficulty: medium
patterns: [coding-dynamic-programming, coding-hashing]
question: >-
  A hashtag is written without spaces. Return whether `tag` can be cut into pieces so that every piece is
  in `words` and no letter is left over. A word may be used any number of times. An empty tag needs no pieces,
  so its answer is true.
constraints:
  - '`0 <= len(tag) <= 5_000`'
  - '`0 <= len(words) <= 1_000`, and words may repeat.'
  - Each word has 1 to 20 letters. All letters are lower-case English.
signature: |-
  is_readable(tag: string, words: string[]) -> bool
samples:
  - args: [seasideseat, [sea, seas, side, seat]]
    expected: true
    explanation: It reads as sea, side, seat.
  - args: [teapots, [tea, pot]]
    expected: false
    explanation: The last letter is left over.
hidden:
  - edge: empty
    args: ['', []]
    expected: true
  - edge: empty
    args: [a, []]
    expected: false
  - edge: single
    args: [a, [a]]
    expected: true
  - edge: duplicates
    args: [gogogo, [go, go]]
    expected: true
  - edge: order
    args: [cartop, [cart, car, top]]
    expected: true
  - edge: order
    args: [cartop, [car, cart, op]]
    expected: true
  - edge: no-answer
    args: [sunset, [suns, set]]
    expected: false
  - edge: no-answer
    args: [aaaaaaab, [a, aa, aaa]]
    expected: false
  - edge: no-answer
    args: [xcat, [cat]]
    expected: false
  - edge: boundary
    args: [internationalisation, [internationalisation]]
    expected: true
  - edge: typical
    args: [nowhereman, ['no', now, here, man]]
    expected: true
reference: |-
  def is_readable(tag: str, words: list[str]) -> bool:
      known = set(words)
      lengths = {len(word) for word in known}
      readable = [True] + [False] * len(tag)
      for end in range(1, len(tag) + 1):
          starts = (end - length for length in lengths if length <= end)
          readable[end] = any(readable[start] and tag[start:end] in known for start in starts)
      return readable[-1]
references:
  java: |-
    class Solution {
        public boolean isReadable(String tag, String[] words) {
            Set<String> known = new HashSet<>(Arrays.asList(words));
            Set<Integer> lengths = new HashSet<>();
            for (String word : known) lengths.add(word.length());
            boolean[] readable = new boolean[tag.length() + 1];
            readable[0] = true;
            for (int end = 1; end <= tag.length(); end++) {
                for (int length : lengths) {
                    int start = end - length;
                    if (start >= 0 && readable[start] && known.contains(tag.substring(start, end))) {
                        readable[end] = true;
                        break;
                    }
                }
            }
            return readable[tag.length()];
        }
    }
  javascript: |-
    function isReadable(tag, words) {
      const known = new Set(words);
      const lengths = [...new Set(words.map((word) => word.length))];
      const readable = [true];
      for (let end = 1; end <= tag.length; end++) {
        readable[end] = lengths.some(
          (length) => length <= end && readable[end - length] && known.has(tag.slice(end - length, end)),
        );
      }
      return readable[tag.length];
    }
  typescript: |-
    function isReadable(tag: string, words: string[]): boolean {
      const known = new Set(words);
      const lengths = [...new Set(words.map((word) => word.length))];
      const readable = [true];
      for (let end = 1; end <= tag.length; end++) {
        readable[end] = lengths.some(
          (length) => length <= end && readable[end - length] && known.has(tag.slice(end - length, end)),
        );
      }
      return readable[tag.length];
    }
  cpp: |-
    class Solution {
    public:
        bool isReadable(const string& tag, vector<string>& words) {
            unordered_set<string> known(words.begin(), words.end());
            set<int> lengths;
            for (const string& word : words) lengths.insert(word.size());
            vector<bool> readable(tag.size() + 1);
            readable[0] = true;
            for (int end = 1; end <= ssize(tag); end++) {
                for (int length : lengths) {
                    int start = end - length;
                    if (start >= 0 && readable[start] && known.contains(tag.substr(start, length))) {
                        readable[end] = true;
                        break;
                    }
                }
            }
            return readable.back();
        }
    };
target:
  time: O(n * L^2) after reading the words, where L is the longest word's length
  space: O(n + len(words))
  growth: linear
  large: 5000
inputs: |-
  def random_args(rng):
      words = ["".join(rng.choices("abc", k=rng.randint(1, 3))) for _ in range(rng.randint(0, 5))]
      return ["".join(rng.choices([*words, "a"], k=rng.randint(0, 5))), words]


  def scaled(n, rng):
      # The lone "b" makes the whole tag unreadable, but only after every earlier cut has been tried.
      return ["a" * (n // 2) + "b" + "a" * (n - n // 2 - 1), ["a" * length for length in range(2, 8)]]
answer: >-
  Store, for each position, whether the tag up to there can be cut into words. The empty start can. A later
  position is readable if a known word ends there and starts at a readable position. Keep the words in a set,
  and try only lengths that words have. The last position gives the answer, in `O(n * L^2)` time for words
  of up to L letters.
key_points:
  - text: A result is stored for each position in the tag.
    also:
      - Use DP over prefixes.
      - Memoise whether the tag can be split at each index.
  - text: A position is readable if a known word links it to another readable position.
    also:
      - Need a good prefix plus a dictionary word.
      - Match a word and check that the rest can be split too.
misconceptions:
  - claim: Always cutting off the longest matching word finds a split if there is one.
    correction: With car, cart and top, taking cart from cartop leaves op, although car and top work.
mistakes:
  - Recursing without storing results, which takes exponential time.
  - Trying pieces far longer than any word.
hints:
  - If you knew the last word, what would have to be true of the rest?
  - Answer the same question for each beginning of the tag.
  - Neither the longest nor the shortest match is always the right one.
  - Keep a true or false for each cut position, starting with true at position 0.
follow_ups:
  - question: Why is one true or false for each position enough?
    answer: >-
      The rest of the tag does not depend on how the earlier part was cut. Words can be reused, so earlier
      choices use nothing up.
    key_points:
      - text: The rest of the tag does not depend on how the earlier part was cut.
        also:
          - Only the position matters.
          - All splits that reach an index have the same future.
      - text: Earlier choices use no words up.
        also:
          - Words are reusable.
          - The dictionary stays the same throughout.
  - question: What if you had to return one actual split?
    answer: >-
      Store for each readable position where its last word starts. Then follow those links back from the end,
      and reverse the pieces.
    key_points:
      - text: Each readable position stores where its last word starts.
        also:
          - Keep back pointers.
          - Remember which word got you there.
      - text: The split is rebuilt by following the links from the end.
        also:
          - Trace back.
          - Walk backwards collecting the words.
wrong:
  - why: Commits to the longest matching word.
    code: |-
      def is_readable(tag, words):
          while tag:
              matches = [word for word in words if tag.startswith(word)]
              if not matches:
                  return False
              tag = tag[max(map(len, matches)) :]
          return True
  - why: Does not check the text before a word.
    code: |-
      def is_readable(tag: str, words: list[str]) -> bool:
          known = set(words)
          lengths = {len(word) for word in known}
          readable = [True] + [False] * len(tag)
          for end in range(1, len(tag) + 1):
              starts = (end - length for length in lengths if length <= end)
              readable[end] = any(tag[start:end] in known for start in starts)
          return readable[-1]
