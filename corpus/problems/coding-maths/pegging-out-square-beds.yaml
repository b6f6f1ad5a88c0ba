id: code/pegging-out-square-beds
language: python
title: Pegging out square beds
difficulty: medium
patterns: [coding-maths, coding-design, coding-hashing]
question: >-
  Write a class `Allotment()` that starts with no pegs. `add_peg(x, y)` puts a peg at that point, and returns
  nothing. Several pegs may share a point, and count as different pegs. `count_beds(x, y)` returns the number of
  ways to choose three pegs that, with the point `(x, y)`, are the four corners of a square bed. A bed's sides
  must be parallel to the axes, and longer than 0. Counting adds no peg, and it makes no difference whether that
  point has one. Aim for at most linear time for each call.
constraints:
  - '`x` and `y` are integers from `0` to `1000`.'
  - At most 3,000 calls.
signature: |-
  Allotment()
  add_peg(x: int, y: int)
  count_beds(x: int, y: int) -> int
samples:
  - args: [[Allotment, add_peg, add_peg, add_peg, count_beds, count_beds], [[], [1, 1], [1, 4], [4, 1], [4, 4], [5,
      4]]]
    expected: [null, null, null, null, 1, 0]
    explanation: The three pegs make a bed of side 3 with the point (4, 4), and none with (5, 4).
  - args: [[Allotment, add_peg, add_peg, add_peg, add_peg, count_beds], [[], [0, 2], [2, 0], [2, 2], [2, 2], [0, 0]]]
    expected: [null, null, null, null, null, 2]
    explanation: Either of the two pegs at (2, 2) can be the far corner.
hidden:
  - edge: empty
    args: [[Allotment, count_beds], [[], [3, 3]]]
    expected: [null, 0]
  - edge: single
    args: [[Allotment, add_peg, count_beds, count_beds], [[], [2, 2], [2, 2], [5, 5]]]
    expected: [null, null, 0, 0]
  - edge: duplicates
    args: [[Allotment, add_peg, add_peg, add_peg, count_beds], [[], [4, 4], [4, 4], [4, 4], [4, 4]]]
    expected: [null, null, null, null, 0]
  - edge: no-answer
    args: [[Allotment, add_peg, add_peg, add_peg, count_beds], [[], [0, 2], [3, 0], [3, 2], [0, 0]]]
    expected: [null, null, null, null, 0]
  - edge: no-answer
    args: [[Allotment, add_peg, add_peg, add_peg, count_beds], [[], [1, 0], [0, 1], [2, 1], [1, 2]]]
    expected: [null, null, null, null, 0]
  - edge: duplicates
    args: [[Allotment, add_peg, add_peg, add_peg, add_peg, add_peg, add_peg, add_peg, count_beds], [[], [1, 0], [1,
      0], [0, 1], [0, 1], [0, 1], [1, 1], [1, 1], [0, 0]]]
    expected: [null, null, null, null, null, null, null, null, 12]
  - edge: order
    args: [[Allotment, add_peg, add_peg, add_peg, add_peg, add_peg, add_peg, add_peg, add_peg, count_beds], [[], [4,
      4], [4, 5], [4, 6], [5, 4], [5, 6], [6, 4], [6, 5], [6, 6], [5, 5]]]
    expected: [null, null, null, null, null, null, null, null, null, 4]
  - edge: typical
    args: [[Allotment, add_peg, add_peg, count_beds, add_peg, count_beds, add_peg, add_peg, add_peg, count_beds,
      count_beds], [[], [0, 1], [1, 0], [0, 0], [1, 1], [0, 0], [0, 3], [3, 0], [3, 3], [0, 0], [1, 1]]]
    expected: [null, null, null, 0, null, 1, null, null, null, 2, 0]
  - edge: duplicates
    args: [[Allotment, add_peg, add_peg, add_peg, add_peg, add_peg, count_beds, count_beds], [[], [2, 2], [2, 2], [2,
      5], [5, 2], [5, 5], [2, 2], [5, 5]]]
    expected: [null, null, null, null, null, null, 1, 2]
  - edge: boundary
    args: [[Allotment, add_peg, add_peg, add_peg, count_beds, count_beds], [[], [0, 0], [1000, 0], [1000, 1000], [0,
      1000], [0, 999]]]
    expected: [null, null, null, null, 1, 0]
reference: |-
  from collections import Counter


  class Allotment:
      def __init__(self) -> None:
          self.pegs: Counter[tuple[int, int]] = Counter()

      def add_peg(self, x: int, y: int) -> None:
          self.pegs[x, y] += 1

      def count_beds(self, x: int, y: int) -> int:
          beds = 0
          for (far_x, far_y), count in self.pegs.items():
              if far_x != x and abs(far_x - x) == abs(far_y - y):
                  beds += count * self.pegs[far_x, y] * self.pegs[x, far_y]
          return beds
references:
  java: |-
    class Allotment {
        private record Point(int x, int y) {}

        private final Map<Point, Integer> pegs = new HashMap<>();

        public void addPeg(int x, int y) {
            pegs.merge(new Point(x, y), 1, Integer::sum);
        }

        public int countBeds(int x, int y) {
            int beds = 0;
            for (Point far : pegs.keySet()) {
                if (far.x() != x && Math.abs(far.x() - x) == Math.abs(far.y() - y)) {
                    beds += pegs.get(far) * pegsAt(far.x(), y) * pegsAt(x, far.y());
                }
            }
            return beds;
        }

        private int pegsAt(int x, int y) {
            return pegs.getOrDefault(new Point(x, y), 0);
        }
    }
  javascript: |-
    const SPAN = 1001;

    class Allotment {
      // A point's key is x * SPAN + y.
      pegs = new Map();

      addPeg(x, y) {
        this.pegs.set(x * SPAN + y, this.pegsAt(x, y) + 1);
      }

      countBeds(x, y) {
        let beds = 0;
        for (const [key, count] of this.pegs) {
          const farX = Math.floor(key / SPAN);
          const farY = key % SPAN;
          if (farX !== x && Math.abs(farX - x) === Math.abs(farY - y)) {
            beds += count * this.pegsAt(farX, y) * this.pegsAt(x, farY);
          }
        }
        return beds;
      }

      pegsAt(x, y) {
        return this.pegs.get(x * SPAN + y) ?? 0;
      }
    }
  typescript: |-
    const SPAN = 1001;

    class Allotment {
      // A point's key is x * SPAN + y.
      private pegs = new Map<number, number>();

      addPeg(x: number, y: number): void {
        this.pegs.set(x * SPAN + y, this.pegsAt(x, y) + 1);
      }

      countBeds(x: number, y: number): number {
        let beds = 0;
        for (const [key, count] of this.pegs) {
          const farX = Math.floor(key / SPAN);
          const farY = key % SPAN;
          if (farX !== x && Math.abs(farX - x) === Math.abs(farY - y)) {
            beds += count * this.pegsAt(farX, y) * this.pegsAt(x, farY);
          }
        }
        return beds;
      }

      private pegsAt(x: number, y: number): number {
        return this.pegs.get(x * SPAN + y) ?? 0;
      }
    }
  cpp: |-
    class Allotment {
    public:
        void addPeg(int x, int y) {
            pegs[x * SPAN + y]++;
        }

        int countBeds(int x, int y) {
            int beds = 0;
            for (auto [key, count] : pegs) {
                int farX = key / SPAN, farY = key % SPAN;
                if (farX != x && abs(farX - x) == abs(farY - y)) {
                    beds += count * pegsAt(farX, y) * pegsAt(x, farY);
                }
            }
            return beds;
        }

    private:
        static constexpr int SPAN = 1001;
        unordered_map<int, int> pegs; // A point's key is x * SPAN + y.

        int pegsAt(int x, int y) const {
            auto found = pegs.find(x * SPAN + y);
            return found == pegs.end() ? 0 : found->second;
        }
    };
target:
  time: O(1) to add, O(n) to count
  space: O(n)
  growth: quadratic
  large: 3000
inputs: |-
  def random_args(rng):
      names = rng.choices(["add_peg", "add_peg", "count_beds"], k=rng.randint(0, 30))
      return [["Allotment", *names], [[], *(rng.choices(range(3), k=2) for _ in names)]]


  def scaled(n, rng):
      half = n // 2
      side = int(half**0.5)
      points = [list(divmod(index, side)) for index in range(half)]
      return [["Allotment", *["add_peg"] * half, *["count_beds"] * half], [[], *points, *rng.choices(points, k=half)]]
answer: >-
  Keep a hash map from each point to its number of pegs. To count, try each stored point as the opposite corner:
  it must be as far away in x as in y, and not at the point itself. That fixes the other two corners, so multiply
  the three corners' counts and add up the products. Adding takes O(1) time and counting O(n), with O(n) space.
key_points:
  - text: A hash map counts the pegs at each point.
    also:
      - Store a frequency for each coordinate pair.
      - Keep a counter of points.
  - text: Choosing one corner fixes the other two, which are looked up.
    also:
      - Try each point as the diagonal.
      - Pick a peg in the same column to get the side length.
  - text: The three corners' counts are multiplied.
    also:
      - Take the product of the frequencies.
      - Duplicates multiply the number of squares.
misconceptions:
  - claim: A set of points is enough.
    correction: Pegs that share a point are different choices, so their number is needed.
mistakes:
  - Counting a bed of side 0 at the point itself.
  - Accepting any rectangle.
hints:
  - How many more corners must you choose before the whole square is fixed?
  - Store the pegs so that you can tell at once how many are at a point.
  - Pegs may share a point, even the one asked about, and a bed can lie in any of four directions.
  - Try each peg as the corner opposite the given point. Where must the other two be?
follow_ups:
  - question: Why are the counts multiplied, and not added?
    answer: >-
      The peg at each corner is chosen independently of the others. Every combination of the three choices is a
      different way.
    key_points:
      - text: The peg at each corner is chosen independently.
        also:
          - Any peg here goes with any peg there.
          - The choices do not affect each other.
      - text: Every combination counts as a different way.
        also:
          - It is the product rule.
          - Each triple of pegs is its own square.
  - question: How could you avoid looking at every stored point?
    answer: >-
      Group the pegs by x, and look only at those in the same column as the given point. Each gives a side length,
      so check the squares to its left and right.
    key_points:
      - text: The pegs are grouped by one coordinate.
        also:
          - Index them by column.
          - Keep a map from x to the counts of y.
      - text: Each peg in line with the point gives a side length to check both ways.
        also:
          - Try the square on either side.
          - The distance gives two candidate squares.
wrong:
  - why: It counts a bed of side 0.
    code: |-
      from collections import Counter


      class Allotment:
          def __init__(self) -> None:
              self.pegs: Counter[tuple[int, int]] = Counter()

          def add_peg(self, x: int, y: int) -> None:
              self.pegs[x, y] += 1

          def count_beds(self, x: int, y: int) -> int:
              beds = 0
              for (far_x, far_y), count in self.pegs.items():
                  if abs(far_x - x) == abs(far_y - y):
                      beds += count * self.pegs[far_x, y] * self.pegs[x, far_y]
              return beds
  - why: It accepts any rectangle.
    code: |-
      from collections import Counter


      class Allotment:
          def __init__(self) -> None:
              self.pegs: Counter[tuple[int, int]] = Counter()

          def add_peg(self, x: int, y: int) -> None:
              self.pegs[x, y] += 1

          def count_beds(self, x: int, y: int) -> int:
              beds = 0
              for (far_x, far_y), count in self.pegs.items():
                  if far_x != x and far_y != y:
                      beds += count * self.pegs[far_x, y] * self.pegs[x, far_y]
              return beds
  - why: It keeps only one peg at each point.
    code: |-
      from collections import Counter


      class Allotment:
          def __init__(self) -> None:
              self.pegs: Counter[tuple[int, int]] = Counter()

          def add_peg(self, x: int, y: int) -> None:
              self.pegs[x, y] = 1

          def count_beds(self, x: int, y: int) -> int:
              beds = 0
              for (far_x, far_y), count in self.pegs.items():
                  if far_x != x and abs(far_x - x) == abs(far_y - y):
                      beds += count * self.pegs[far_x, y] * self.pegs[x, far_y]
              return beds
  - why: It looks along only one diagonal.
    code: |-
      from collections import Counter


      class Allotment:
          def __init__(self) -> None:
              self.pegs: Counter[tuple[int, int]] = Counter()

          def add_peg(self, x: int, y: int) -> None:
              self.pegs[x, y] += 1

          def count_beds(self, x: int, y: int) -> int:
              beds = 0
              for (far_x, far_y), count in self.pegs.items():
                  if far_x != x and far_x - x == far_y - y:
                      beds += count * self.pegs[far_x, y] * self.pegs[x, far_y]
              return beds
