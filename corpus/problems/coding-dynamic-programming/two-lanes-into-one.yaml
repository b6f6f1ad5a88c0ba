id: code/two-lanes-into-one
language: python
title: Two lanes into one
difficulty: medium
patterns: [coding-dynamic-programming]
question: >-
  Two queues of cars, `inner` and `outer`, merge into one lane at some roadworks. Each is written from front to
  back, with one letter for each car's colour. At every moment the front car of either queue may go next, and
  nobody overtakes. A camera records the colours that come through as `seen`. Return whether `seen` could be the
  record of all the cars in both queues, and no others. If all three are empty, it could.
constraints:
  - '`0 <= len(inner), len(outer) <= 1_000`'
  - '`0 <= len(seen) <= 2_000`'
  - All three hold lower-case English letters.
signature: |-
  could_merge(inner: string, outer: string, seen: string) -> bool
samples:
  - args: [rb, rg, rgrb]
    expected: true
    explanation: Both outer cars go first, and then both inner cars.
  - args: [rb, gw, bgrw]
    expected: false
    explanation: The inner queue's b cannot come through before its r.
hidden:
  - edge: empty
    args: ['', '', '']
    expected: true
  - edge: empty
    args: ['', rg, rg]
    expected: true
  - edge: empty
    args: [rg, '', gr]
    expected: false
  - edge: empty
    args: ['', '', r]
    expected: false
  - edge: single
    args: [r, g, gr]
    expected: true
  - edge: boundary
    args: [rg, b, rg]
    expected: false
  - edge: boundary
    args: [r, g, rgg]
    expected: false
  - edge: duplicates
    args: [rrr, rr, rrrrr]
    expected: true
  - edge: ties
    args: [rg, rb, rgrb]
    expected: true
  - edge: ties
    args: [rrb, rrg, rrrgrb]
    expected: true
  - edge: no-answer
    args: [rg, rg, rggr]
    expected: false
  - edge: order
    args: [rg, gr, rrgg]
    expected: false
  - edge: typical
    args: [bwbr, wbg, bwwbgbr]
    expected: true
reference: |-
  def could_merge(inner: str, outer: str, seen: str) -> bool:
      if len(inner) + len(outer) != len(seen):
          return False
      # In row i, fits[j] says whether i inner cars and j outer cars can make the first i + j seen.
      fits = [False] * (len(outer) + 1)
      for i in range(len(inner) + 1):
          for j in range(len(outer) + 1):
              by_inner = i > 0 and fits[j] and inner[i - 1] == seen[i + j - 1]
              by_outer = j > 0 and fits[j - 1] and outer[j - 1] == seen[i + j - 1]
              fits[j] = by_inner or by_outer or i + j == 0
      return fits[-1]
references:
  java: |-
    class Solution {
        public boolean couldMerge(String inner, String outer, String seen) {
            if (inner.length() + outer.length() != seen.length()) return false;
            // In row i, fits[j] says whether i inner cars and j outer cars can make the first i + j seen.
            boolean[] fits = new boolean[outer.length() + 1];
            for (int i = 0; i <= inner.length(); i++) {
                for (int j = 0; j <= outer.length(); j++) {
                    boolean byInner = i > 0 && fits[j] && inner.charAt(i - 1) == seen.charAt(i + j - 1);
                    boolean byOuter = j > 0 && fits[j - 1] && outer.charAt(j - 1) == seen.charAt(i + j - 1);
                    fits[j] = byInner || byOuter || i + j == 0;
                }
            }
            return fits[outer.length()];
        }
    }
  javascript: |-
    function couldMerge(inner, outer, seen) {
      if (inner.length + outer.length !== seen.length) return false;
      // In row i, fits[j] says whether i inner cars and j outer cars can make the first i + j seen.
      const fits = new Array(outer.length + 1).fill(false);
      for (let i = 0; i <= inner.length; i++) {
        for (let j = 0; j <= outer.length; j++) {
          const byInner = i > 0 && fits[j] && inner[i - 1] === seen[i + j - 1];
          const byOuter = j > 0 && fits[j - 1] && outer[j - 1] === seen[i + j - 1];
          fits[j] = byInner || byOuter || i + j === 0;
        }
      }
      return fits[outer.length];
    }
  typescript: |-
    function couldMerge(inner: string, outer: string, seen: string): boolean {
      if (inner.length + outer.length !== seen.length) return false;
      // In row i, fits[j] says whether i inner cars and j outer cars can make the first i + j seen.
      const fits = new Array<boolean>(outer.length + 1).fill(false);
      for (let i = 0; i <= inner.length; i++) {
        for (let j = 0; j <= outer.length; j++) {
          const byInner = i > 0 && fits[j] && inner[i - 1] === seen[i + j - 1];
          const byOuter = j > 0 && fits[j - 1] && outer[j - 1] === seen[i + j - 1];
          fits[j] = byInner || byOuter || i + j === 0;
        }
      }
      return fits[outer.length];
    }
  cpp: |-
    class Solution {
    public:
        bool couldMerge(const string& inner, const string& outer, const string& seen) {
            if (inner.size() + outer.size() != seen.size()) return false;
            // In row i, fits[j] says whether i inner cars and j outer cars can make the first i + j seen.
            vector<bool> fits(outer.size() + 1);
            for (size_t i = 0; i <= inner.size(); i++) {
                for (size_t j = 0; j <= outer.size(); j++) {
                    bool byInner = i > 0 && fits[j] && inner[i - 1] == seen[i + j - 1];
                    bool byOuter = j > 0 && fits[j - 1] && outer[j - 1] == seen[i + j - 1];
                    fits[j] = byInner || byOuter || i + j == 0;
                }
            }
            return fits.back();
        }
    };
target:
  time: O(len(inner) * len(outer))
  space: O(len(outer))
  growth: quadratic
  large: 250
inputs: |-
  def random_args(rng):
      inner, outer = ("".join(rng.choices("rg", k=rng.randint(0, 5))) for _ in range(2))
      turns = [iter(inner)] * len(inner) + [iter(outer)] * len(outer)
      rng.shuffle(turns)
      seen = [next(queue) for queue in turns]
      if rng.random() < 0.6:
          rng.shuffle(seen)
      if rng.random() < 0.1:
          seen.append("r")
      return [inner, outer, "".join(seen)]


  def scaled(n, rng):
      # The red cars can merge in any way, and only the two in the middle of the record are out of order.
      half = n // 2
      inner = "r" * (half - 1) + "gb" + "r" * (n - half - 1)
      return [inner, "r" * n, "r" * (n - 1) + "bg" + "r" * (n - 1)]
answer: >-
  The lengths must add up. Store, for each number of inner cars and of outer cars, whether they can make that
  much of the record. No cars can. Any other pair works if the last colour seen matches the last car of either
  queue, and the pair without that car works. One row is enough, so this takes `O(m * n)` time and O(n) space.
key_points:
  - text: A result is stored for each pair of positions in the two queues.
    also:
      - Use 2D DP over the prefixes of both strings.
      - Memoise on how many cars each lane has given.
  - text: A pair works if either queue's car matches the record and the pair without it works.
    also:
      - Try taking the character from the first string or from the second.
      - A cell is true from above or from the left when that letter matches.
misconceptions:
  - claim: When both front cars have the right colour, it does not matter which goes.
    correction: The cars behind them differ. For rb, rg and the record rgrb, only the outer r can go first.
mistakes:
  - Not checking that the lengths add up.
  - Checking each queue against the record separately, so that one car serves both.
hints:
  - What should happen when both front cars have the colour that comes next?
  - If you know how many cars have left each queue, you know your place in the record.
  - The record may be too long or too short, and a queue may be empty.
  - Make a grid of true or false with one queue along each side. A cell depends on two neighbours.
follow_ups:
  - question: Why does the state need no position in the record?
    answer: >-
      Every car that leaves a queue adds exactly one letter to the record. So that position is always the sum of
      the other two.
    key_points:
      - text: Every car adds exactly one letter to the record.
        also:
          - Each step consumes one character of the merged string.
          - The record advances whenever either queue does.
      - text: The position in the record is the sum of the other two.
        also:
          - k equals i plus j.
          - The third index follows from the first two.
  - question: What if the two queues had no colour in common?
    answer: >-
      Each colour in the record could then come from only one queue, so there is never a choice. One pass with a
      pointer into each queue is enough, in linear time.
    key_points:
      - text: There is never a choice of queue.
        also:
          - At most one front car can match.
          - No ties arise, so greedy is safe.
      - text: One pass with a pointer into each queue is enough.
        also:
          - Use two pointers.
          - A single linear scan does it.
wrong:
  - why: Always lets the inner car go when it can.
    code: |-
      def could_merge(inner, outer, seen):
          for colour in seen:
              if inner.startswith(colour):
                  inner = inner[1:]
              elif outer.startswith(colour):
                  outer = outer[1:]
              else:
                  return False
          return not inner and not outer
  - why: Accepts a record with extra cars at the end.
    code: |-
      def could_merge(inner: str, outer: str, seen: str) -> bool:
          if len(inner) + len(outer) > len(seen):
              return False
          # In row i, fits[j] says whether i inner cars and j outer cars can make the first i + j seen.
          fits = [False] * (len(outer) + 1)
          for i in range(len(inner) + 1):
              for j in range(len(outer) + 1):
                  by_inner = i > 0 and fits[j] and inner[i - 1] == seen[i + j - 1]
                  by_outer = j > 0 and fits[j - 1] and outer[j - 1] == seen[i + j - 1]
                  fits[j] = by_inner or by_outer or i + j == 0
          return fits[-1]
