id: code/seat-changes
language: sql
title: Seat changes
difficulty: medium
patterns: [sql-coding-selects]
question: >-
  An airline writes to each passenger whose seat at boarding differs from the one that they booked. Gaining a seat
  or losing one is a change too, but having none both times is not. Return each such passenger's `id`, and as
  `kind`, whether a seat was `gained`, `lost` or `moved`.
constraints:
  - '`id` is unique and never NULL.'
  - '`booked_seat` and `final_seat` are whole numbers from 0 up, or NULL for no seat.'
tables:
  passengers:
    id: INTEGER
    booked_seat: INTEGER
    final_seat: INTEGER
columns: [id, kind]
ordered: false
samples:
  - tables:
      passengers: [[1, 12, 12], [2, 14, 30], [3, null, 8], [4, 9, null], [5, null, null]]
    expected: [[2, moved], [3, gained], [4, lost]]
    explanation: Nothing changed for passengers 1 and 5.
hidden:
  - edge: typical
    tables:
      passengers: [[1, 1, 2], [2, 2, 1], [3, 3, 3]]
    expected: [[1, moved], [2, moved]]
  - edge: nulls
    tables:
      passengers: [[1, null, null], [2, null, 4], [3, 4, null], [4, null, 5]]
    expected: [[2, gained], [3, lost], [4, gained]]
  - edge: boundary
    tables:
      passengers: [[1, 0, null], [2, null, 0], [3, 0, 0], [4, 0, 1]]
    expected: [[1, lost], [2, gained], [4, moved]]
  - edge: no-answer
    tables:
      passengers: [[1, 7, 7], [2, null, null]]
    expected: []
  - edge: empty
    tables:
      passengers: []
    expected: []
reference: |-
  SELECT id,
    CASE
      WHEN booked_seat IS NULL THEN 'gained'
      WHEN final_seat IS NULL THEN 'lost'
      ELSE 'moved'
    END AS kind
  FROM passengers
  WHERE booked_seat <> final_seat
    OR (booked_seat IS NULL) <> (final_seat IS NULL)
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      seats = [None, 0, 1, 2]
      return {"passengers": [[i, rng.choice(seats), rng.choice(seats)] for i in range(rng.randint(0, 9))]}
answer: >-
  Compare the two seats in a way that is safe for NULLs: keep a row if they differ, or if exactly one of them is
  NULL. Then label it with `CASE`, as gained if the booked seat is NULL, lost if the final one is, and moved
  otherwise.
key_points:
  - text: The seats are compared in a way that handles NULLs.
    also:
      - Use IS DISTINCT FROM or a null-safe comparison.
      - Keep rows where they differ or only one is NULL.
  - text: A CASE expression labels the change by which seat is NULL.
    also:
      - Use CASE for gained, lost and moved.
misconceptions:
  - claim: Replacing NULL with 0 is always a safe way to compare.
    correction: It fails when 0 is a real value, as seat 0 is here.
mistakes:
  - Comparing with `<>` alone, which misses gained and lost seats.
  - Standing 0 in for NULL, though 0 is a real seat.
hints:
  - Which combinations of present and missing seats are there?
  - Decide first which rows stay, and then what to call each.
  - What does `<>` say when one side is missing? And 0 is a real seat.
  - Besides plain inequality, ask whether exactly one side `IS NULL`.
follow_ups:
  - question: Is there a shorter way to write the filter?
    answer: >-
      Yes, with a null-safe comparison: `IS DISTINCT FROM` in PostgreSQL and SQLite, or the negation of `<=>` in
      MySQL. It treats two NULLs as equal, and never gives unknown.
    key_points:
      - text: A null-safe operator does it.
        also:
          - Use IS DISTINCT FROM or <=>.
      - text: It treats two NULLs as equal.
        also:
          - NULL is compared like an ordinary value.
  - question: How would you count the changes of each kind?
    answer: >-
      Group the changed rows by the `CASE` expression, and count the rows in each group.
    key_points:
      - text: The query groups by the kind of change.
        also:
          - GROUP BY the CASE label.
      - text: The query counts each group.
        also:
          - Use COUNT(*).
wrong:
  - why: Comparing with `<>` alone, which misses gained and lost seats.
    code: |-
      SELECT id, 'moved' FROM passengers WHERE booked_seat <> final_seat
  - why: Standing 0 in for NULL, though 0 is a real seat.
    code: |-
      SELECT id, CASE WHEN booked_seat IS NULL THEN 'gained' WHEN final_seat IS NULL THEN 'lost' ELSE 'moved' END
      FROM passengers
      WHERE COALESCE(booked_seat, 0) <> COALESCE(final_seat, 0)
