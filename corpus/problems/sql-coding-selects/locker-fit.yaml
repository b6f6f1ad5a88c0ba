id: code/locker-fit
language: sql
title: Will it fit the locker?
difficulty: medium
patterns: [sql-coding-selects]
question: >-
  A parcel locker measures 20 by 30 by 40 centimetres inside. A box may be turned so that any of its sides lies
  along any of the locker's, but it may not be tilted. Return the `id` of each box that fits. An exact fit counts.
constraints:
  - '`id` is unique and never NULL.'
  - The three sides are positive whole centimetres, in no particular order, and never NULL.
tables:
  boxes:
    id: INTEGER
    side_a: INTEGER
    side_b: INTEGER
    side_c: INTEGER
columns: [id]
ordered: false
samples:
  - tables:
      boxes: [[1, 35, 10, 25], [2, 25, 25, 25], [3, 5, 5, 41]]
    expected: [[1]]
    explanation: Box 1 fits once it is turned. Box 2 has no side that fits the 20, and box 3 is too long.
hidden:
  - edge: typical
    tables:
      boxes: [[1, 10, 10, 10], [2, 50, 50, 50], [3, 38, 28, 18]]
    expected: [[1], [3]]
  - edge: order
    tables:
      boxes: [[1, 20, 30, 40], [2, 20, 40, 30], [3, 30, 20, 40], [4, 30, 40, 20], [5, 40, 20, 30], [6, 40, 30, 20]]
    expected: [[1], [2], [3], [4], [5], [6]]
  - edge: boundary
    tables:
      boxes: [[1, 21, 30, 40], [2, 20, 31, 40], [3, 20, 30, 41], [4, 40, 30, 20]]
    expected: [[4]]
  - edge: ties
    tables:
      boxes: [[1, 35, 35, 5], [2, 30, 30, 20], [3, 20, 20, 20], [4, 40, 1, 40]]
    expected: [[2], [3]]
  - edge: no-answer
    tables:
      boxes: [[1, 21, 21, 21], [2, 1, 1, 60]]
    expected: []
  - edge: empty
    tables:
      boxes: []
    expected: []
reference: |-
  SELECT id
  FROM (
    SELECT id, side_a + side_b + side_c AS total,
      LEAST(side_a, side_b, side_c) AS shortest,
      -- In SQLite, the line above is: MIN(side_a, side_b, side_c) AS shortest,
      GREATEST(side_a, side_b, side_c) AS longest
      -- In SQLite, the line above is: MAX(side_a, side_b, side_c) AS longest
    FROM boxes
  ) AS sized
  WHERE shortest <= 20 AND total - shortest - longest <= 30 AND longest <= 40
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      sizes = [5, 20, 21, 30, 31, 40, 41]
      return {"boxes": [[i, *rng.choices(sizes, k=3)] for i in range(rng.randint(0, 10))]}
answer: >-
  Put each box's sides in order: `LEAST` gives the shortest, `GREATEST` the longest, and the middle one is the sum
  less those two. The box fits if the shortest is at most 20, the middle at most 30 and the longest at most 40.
key_points:
  - text: The query finds each box's shortest, middle and longest side.
    also:
      - Sort the three sides with LEAST and GREATEST.
  - text: Each side is compared with the locker's side of the same rank.
    also:
      - Check the smallest against 20, the middle against 30 and the largest against 40.
other_approaches:
  - answer: >-
      A box can be turned in six ways. Test each of them against 20, 30 and 40, and keep the box if any one fits,
      joining the tests with `OR`.
    key_points:
      - text: The query tests all six ways to turn the box.
        also:
          - Try every permutation of the sides.
      - text: A box is kept if any one way fits.
        also:
          - Combine the cases with OR.
misconceptions:
  - claim: A box fits if its volume is no more than the locker's.
    correction: A long thin box has little volume, and still does not fit.
mistakes:
  - Never turning the box.
  - Checking only the shortest and the longest side.
  - Comparing volumes.
hints:
  - How would you turn a real box before trying it?
  - Work out a few values for each row, then filter on them.
  - A box of 35 by 35 by 5 is thin enough and short enough. Does it fit?
  - If you know the total of three numbers and both extremes, you know the third.
follow_ups:
  - question: How does `GREATEST` differ from the aggregate `MAX`?
    answer: >-
      `GREATEST` compares several values within one row. The aggregate `MAX` compares one expression across many
      rows.
    key_points:
      - text: GREATEST compares values within a row.
        also:
          - It works across columns.
      - text: MAX aggregates over rows.
        also:
          - MAX works down a column.
  - question: What if there were a table of lockers, and you wanted every box and locker that go together?
    answer: >-
      Put the sides of both boxes and lockers in order, and join the two on each box side being at most the
      matching locker side.
    key_points:
      - text: The lockers' sides are put in order too.
        also:
          - Sort the dimensions in both tables.
      - text: The tables are joined on the three comparisons.
        also:
          - Use a join with less-than-or-equal conditions.
wrong:
  - why: Never turning the box.
    code: |-
      SELECT id FROM boxes WHERE side_a <= 20 AND side_b <= 30 AND side_c <= 40
  - why: Checking only the shortest and the longest side.
    code: |-
      SELECT id FROM boxes
      WHERE MIN(side_a, side_b, side_c) <= 20 AND MAX(side_a, side_b, side_c) <= 40
  - why: Comparing volumes.
    code: |-
      SELECT id FROM boxes WHERE side_a * side_b * side_c <= 24000
