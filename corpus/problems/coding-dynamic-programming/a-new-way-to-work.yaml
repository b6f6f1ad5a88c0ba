id: code/a-new-way-to-work
language: python
title: A new way to work
difficulty: easy
patterns: [coding-dynamic-programming, coding-maths]
question: >-
  A town's streets form a square grid. Your office is `east` blocks east and `north` blocks north of your home.
  You walk along the streets a whole block at a time, and only ever go east or north. Return the number of
  different routes from home to the office, modulo 1,000,000,007. If both distances are 0, there is one route:
  staying where you are.
constraints:
  - '`0 <= east, north <= 1_000`'
signature: |-
  count_walks(east: int, north: int) -> int
samples:
  - args: [2, 1]
    expected: 3
    explanation: The one block north can come first, second or third.
  - args: [4, 0]
    expected: 1
    explanation: The only route goes straight east.
hidden:
  - edge: empty
    args: [0, 0]
    expected: 1
  - edge: single
    args: [1, 0]
    expected: 1
  - edge: single
    args: [1, 1]
    expected: 2
  - edge: negatives
    args: [0, 9]
    expected: 1
  - edge: typical
    args: [3, 3]
    expected: 20
  - edge: typical
    args: [7, 4]
    expected: 330
  - edge: order
    args: [4, 7]
    expected: 330
  - edge: boundary
    args: [1000, 1]
    expected: 1001
  - edge: boundary
    args: [2, 1000]
    expected: 501501
  - edge: large
    args: [20, 20]
    expected: 846527861
  - edge: large
    args: [100, 100]
    expected: 407336795
reference: |-
  MODULUS = 1_000_000_007


  def count_walks(east: int, north: int) -> int:
      # routes[x] counts the routes to the corner x blocks east, on the current street.
      routes = [1] * (east + 1)
      for _ in range(north):
          for x in range(1, east + 1):
              routes[x] = (routes[x] + routes[x - 1]) % MODULUS
      return routes[east]
references:
  java: |-
    class Solution {
        private static final int MODULUS = 1_000_000_007;

        public int countWalks(int east, int north) {
            // routes[x] counts the routes to the corner x blocks east, on the current street.
            int[] routes = new int[east + 1];
            Arrays.fill(routes, 1);
            for (int y = 1; y <= north; y++) {
                for (int x = 1; x <= east; x++) {
                    routes[x] = (routes[x] + routes[x - 1]) % MODULUS;
                }
            }
            return routes[east];
        }
    }
  javascript: |-
    const MODULUS = 1_000_000_007;

    function countWalks(east, north) {
      // routes[x] counts the routes to the corner x blocks east, on the current street.
      const routes = new Array(east + 1).fill(1);
      for (let y = 1; y <= north; y++) {
        for (let x = 1; x <= east; x++) {
          routes[x] = (routes[x] + routes[x - 1]) % MODULUS;
        }
      }
      return routes[east];
    }
  typescript: |-
    const MODULUS = 1_000_000_007;

    function countWalks(east: number, north: number): number {
      // routes[x] counts the routes to the corner x blocks east, on the current street.
      const routes = new Array<number>(east + 1).fill(1);
      for (let y = 1; y <= north; y++) {
        for (let x = 1; x <= east; x++) {
          routes[x] = (routes[x] + routes[x - 1]) % MODULUS;
        }
      }
      return routes[east];
    }
  cpp: |-
    class Solution {
    public:
        int countWalks(int east, int north) {
            constexpr int MODULUS = 1'000'000'007;
            // routes[x] counts the routes to the corner x blocks east, on the current street.
            vector<int> routes(east + 1, 1);
            for (int y = 1; y <= north; y++) {
                for (int x = 1; x <= east; x++) {
                    routes[x] = (routes[x] + routes[x - 1]) % MODULUS;
                }
            }
            return routes[east];
        }
    };
banned_libraries:
  python: [math.comb]
target:
  time: O(east * north)
  space: O(east)
  growth: quadratic
  large: 250
inputs: |-
  def random_args(rng):
      return [rng.randint(0, 25), rng.randint(0, 25)]


  def scaled(n, rng):
      return [n, n]
answer: >-
  A corner is reached from the west or from the south, so its routes are the sum of the routes to those two
  corners. Corners due east or due north of home have one route each. Fill in the counts a street at a time,
  reusing one row and reducing by the modulus. This takes `O(east * north)` time and O(east) space.
key_points:
  - text: The routes to a corner are the sum of the routes to the corners west and south of it.
    also:
      - Each cell adds its two previous neighbours.
      - Add the ways from the left and from below.
  - text: Corners in a straight line from home have one route each.
    also:
      - The first row and column are all ones.
      - The base case is a single way along each edge.
other_approaches:
  - answer: >-
      Every route has east plus north moves, and is fixed by choosing which of them go east. So the count is a
      binomial coefficient. Work it out exactly with big integers, or divide by means of a modular inverse.
    key_points:
      - text: A route is fixed by choosing which of its moves go east.
        also:
          - It is an arrangement of east and north steps.
          - Pick the positions of the north moves among all the moves.
      - text: The count is a binomial coefficient.
        also:
          - It is east plus north choose east.
          - Use the combinations formula with factorials.
misconceptions:
  - claim: There are two choices at every block, so the count is a power of two.
    correction: Once you have gone far enough in one direction, there is no choice left.
mistakes:
  - Making the table one too small, by counting blocks instead of corners.
  - Applying the modulus only at the end, after the counts have overflowed.
hints:
  - Where could you have been one block before reaching a corner?
  - Work out a count for every corner, starting from home.
  - Either distance may be 0, and the counts soon outgrow 64 bits.
  - Corners along the two edges have one route. Every other count comes from two neighbours.
follow_ups:
  - question: What if some corners were closed?
    answer: >-
      Give a closed corner zero routes, and add the neighbours as before everywhere else. The edges are no
      longer all ones, because a closed corner cuts off those beyond it.
    key_points:
      - text: A closed corner has zero routes.
        also:
          - Set blocked cells to 0.
          - Obstacles contribute no ways.
      - text: A closed corner on an edge cuts off those beyond it.
        also:
          - The first row and column are not all ones any more.
          - Edge cells after an obstacle are zero too.
  - question: Why is one row of counts enough?
    answer: >-
      A corner needs only the count to its south and the count to its west. Before it is overwritten, its own
      entry holds the first, and the entry before it already holds the second.
    key_points:
      - text: A corner depends only on its own row and the previous one.
        also:
          - Older rows are never read again.
          - It needs just two neighbours.
      - text: The entry's old value is the count from the previous row.
        also:
          - Update in place from left to right.
          - The slot still holds the south value when you add the west one.
wrong:
  - why: Forgets the modulus.
    code: |-
      MODULUS = 1_000_000_007


      def count_walks(east: int, north: int) -> int:
          # routes[x] counts the routes to the corner x blocks east, on the current street.
          routes = [1] * (east + 1)
          for _ in range(north):
              for x in range(1, east + 1):
                  routes[x] = routes[x] + routes[x - 1]
          return routes[east]
  - why: Stops one street short.
    code: |-
      MODULUS = 1_000_000_007


      def count_walks(east: int, north: int) -> int:
          # routes[x] counts the routes to the corner x blocks east, on the current street.
          routes = [1] * (east + 1)
          for _ in range(north - 1):
              for x in range(1, east + 1):
                  routes[x] = (routes[x] + routes[x - 1]) % MODULUS
          return routes[east]
