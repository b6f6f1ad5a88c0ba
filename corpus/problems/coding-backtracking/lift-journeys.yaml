id: code/lift-journeys
language: python
title: Lift journeys
difficulty: medium
patterns: [coding-backtracking]
question: >-
  A lift starts on the ground floor of a building with no basement. Each move takes it one floor up, written
  `U`, or one floor down, written `D`. Return every journey of exactly `n` moves up and `n` moves down that
  never goes below the ground floor or above floor `top`. The ground floor is floor 0. Each journey is a string,
  and they may come in any order. For `n = 0`, the only journey is the empty string. Return `[]` if there
  is no journey.
constraints:
  - '`0 <= n <= 8`'
  - '`0 <= top <= 8`'
signature: |-
  journeys(n: int, top: int) -> string[]
interface:
  order: any
samples:
  - args: [2, 5]
    expected: [UUDD, UDUD]
    explanation: Any other order goes below the ground floor.
  - args: [3, 1]
    expected: [UDUDUD]
    explanation: The lift must come down after every move up.
hidden:
  - edge: empty
    args: [0, 3]
    expected: ['']
  - edge: empty
    args: [0, 0]
    expected: ['']
  - edge: single
    args: [1, 1]
    expected: [UD]
  - edge: no-answer
    args: [2, 0]
    expected: []
  - edge: typical
    args: [3, 3]
    expected: [UUUDDD, UUDUDD, UUDDUD, UDUUDD, UDUDUD]
  - edge: typical
    args: [4, 2]
    expected: [UUDUDUDD, UUDUDDUD, UUDDUUDD, UUDDUDUD, UDUUDUDD, UDUUDDUD, UDUDUUDD, UDUDUDUD]
  - edge: typical
    args: [4, 8]
    expected: [UUUUDDDD, UUUDUDDD, UUUDDUDD, UUUDDDUD, UUDUUDDD, UUDUDUDD, UUDUDDUD, UUDDUUDD, UUDDUDUD, UDUUUDDD,
      UDUUDUDD, UDUUDDUD, UDUDUUDD, UDUDUDUD]
  - edge: boundary
    args: [8, 1]
    expected: [UDUDUDUDUDUDUDUD]
  - edge: boundary
    args: [4, 3]
    expected: [UUUDUDDD, UUUDDUDD, UUUDDDUD, UUDUUDDD, UUDUDUDD, UUDUDDUD, UUDDUUDD, UUDDUDUD, UDUUUDDD, UDUUDUDD,
      UDUUDDUD, UDUDUUDD, UDUDUDUD]
reference: |-
  def journeys(n: int, top: int) -> list[str]:
      found = []

      def extend(moves: str, ups: int, downs: int) -> None:
          if downs == n:
              found.append(moves)
              return
          floor = ups - downs
          if ups < n and floor < top:
              extend(moves + "U", ups + 1, downs)
          if floor > 0:
              extend(moves + "D", ups, downs + 1)

      extend("", 0, 0)
      return found
references:
  java: |-
    class Solution {
        public List<String> journeys(int n, int top) {
            List<String> found = new ArrayList<>();
            extend(n, top, "", 0, 0, found);
            return found;
        }

        private void extend(int n, int top, String moves, int ups, int downs, List<String> found) {
            if (downs == n) {
                found.add(moves);
                return;
            }
            int floor = ups - downs;
            if (ups < n && floor < top) extend(n, top, moves + "U", ups + 1, downs, found);
            if (floor > 0) extend(n, top, moves + "D", ups, downs + 1, found);
        }
    }
  javascript: |-
    function journeys(n, top) {
      const found = [];

      function extend(moves, ups, downs) {
        if (downs === n) {
          found.push(moves);
          return;
        }
        const floor = ups - downs;
        if (ups < n && floor < top) extend(moves + "U", ups + 1, downs);
        if (floor > 0) extend(moves + "D", ups, downs + 1);
      }

      extend("", 0, 0);
      return found;
    }
  typescript: |-
    function journeys(n: number, top: number): string[] {
      const found: string[] = [];

      function extend(moves: string, ups: number, downs: number): void {
        if (downs === n) {
          found.push(moves);
          return;
        }
        const floor = ups - downs;
        if (ups < n && floor < top) extend(moves + "U", ups + 1, downs);
        if (floor > 0) extend(moves + "D", ups, downs + 1);
      }

      extend("", 0, 0);
      return found;
    }
  cpp: |-
    class Solution {
    public:
        vector<string> journeys(int n, int top) {
            vector<string> found;
            function<void(const string&, int, int)> extend = [&](const string& moves, int ups, int downs) {
                if (downs == n) {
                    found.push_back(moves);
                    return;
                }
                int level = ups - downs;
                if (ups < n && level < top) extend(moves + 'U', ups + 1, downs);
                if (level > 0) extend(moves + 'D', ups, downs + 1);
            };
            extend("", 0, 0);
            return found;
        }
    };
target:
  time: O(4^n / sqrt(n))
  space: O(n^2) besides the output
inputs: |-
  def random_args(rng):
      return [rng.randint(0, 5), rng.randint(0, 5)]
answer: >-
  Build each journey recursively, one move at a time, counting the ups and downs used. Go up only while ups
  remain and the lift is below the top. Go down only when the lift is above the ground floor. Record the journey
  after 2n moves. No invalid prefix is built, so the time follows the output, at most `O(4^n / sqrt(n))`.
key_points:
  - text: Journeys are built recursively, one move at a time.
    also:
      - Backtrack on U or D.
      - Extend the string by a letter and recurse.
  - text: An up move needs a remaining up and room below the top.
    also:
      - Add U if ups are under n and the floor is under top.
      - Go up only while both limits allow it.
  - text: A down move is allowed only above the ground floor.
    also:
      - Add D only if downs are fewer than ups.
      - Never go down from floor zero.
misconceptions:
  - claim: Any string with equally many ups and downs is a valid journey.
    correction: '`DU` has equal counts but goes below the ground floor. Every prefix must be valid.'
mistakes:
  - Checking only the final counts.
  - Treating the top floor as out of bounds.
hints:
  - Partway through a journey, what decides which moves are legal?
  - Grow the string from the left, and never make an illegal move.
  - The lift may reach `top`, and `top` may be 0.
  - Carry the numbers of ups and downs so far. Their difference is the floor.
follow_ups:
  - question: Why check each move instead of filtering finished strings?
    answer: >-
      An invalid prefix can never become valid. Rejecting it at once skips all the strings that start with
      it.
    key_points:
      - text: An invalid prefix can never become valid.
        also:
          - A bad start stays bad.
          - Later moves cannot undo leaving the building.
      - text: Early rejection skips every string with that prefix.
        also:
          - It prunes a whole subtree.
          - You avoid generating all 4^n strings.
  - question: What if you needed only the number of journeys, for `n` up to 1,000?
    answer: >-
      Use dynamic programming over the number of moves made and the floor. Each count is the sum of the counts
      for the floors above and below, one move earlier.
    key_points:
      - text: Counts are stored by moves made and floor.
        also:
          - DP on step and height.
          - Memoise on the ups and downs used.
      - text: Each count is the sum of the counts for two neighbouring states.
        also:
          - Add the up and down cases.
          - Add the ways from the floor below and the floor above.
wrong:
  - why: Ignores the top floor.
    code: |-
      def journeys(n: int, top: int) -> list[str]:
          found = []

          def extend(moves: str, ups: int, downs: int) -> None:
              if downs == n:
                  found.append(moves)
                  return
              floor = ups - downs
              if ups < n:
                  extend(moves + "U", ups + 1, downs)
              if floor > 0:
                  extend(moves + "D", ups, downs + 1)

          extend("", 0, 0)
          return found
  - why: Lets the lift go below the ground floor.
    code: |-
      def journeys(n: int, top: int) -> list[str]:
          found = []

          def extend(moves: str, ups: int, downs: int) -> None:
              if ups == downs == n:
                  found.append(moves)
                  return
              floor = ups - downs
              if ups < n and floor < top:
                  extend(moves + "U", ups + 1, downs)
              if downs < n:
                  extend(moves + "D", ups, downs + 1)

          extend("", 0, 0)
          return found
