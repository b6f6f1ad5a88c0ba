id: code/change-of-sides
language: sql
title: Change of sides
difficulty: easy
patterns: [sql-coding-changes]
question: >-
  A rowing coach wants the crew of boat 1 to change sides. In that boat, move everyone on `port` to `starboard`,
  and everyone on `starboard` to `port`, in one statement. Leave all other rows as they are.
constraints:
  - '`id` is unique and never NULL.'
  - '`side` is `port`, `starboard` or `cox`, or NULL for someone with no seat yet.'
  - '`boat` is never NULL.'
tables:
  crew:
    id: INTEGER
    boat: INTEGER
    side: TEXT
changes: crew
columns: [id, boat, side]
ordered: false
samples:
  - tables:
      crew: [[1, 1, port], [2, 1, starboard], [3, 1, cox], [4, 2, port]]
    expected: [[1, 1, starboard], [2, 1, port], [3, 1, cox], [4, 2, port]]
    explanation: Rowers 1 and 2 change sides. The cox stays, and so does the rower in boat 2.
hidden:
  - edge: typical
    tables:
      crew: [[1, 1, starboard], [2, 2, starboard], [3, 1, port], [4, 3, cox], [5, 1, cox]]
    expected: [[1, 1, port], [2, 2, starboard], [3, 1, starboard], [4, 3, cox], [5, 1, cox]]
  - edge: nulls
    tables:
      crew: [[1, 1, null], [2, 1, port], [3, 2, null]]
    expected: [[1, 1, null], [2, 1, starboard], [3, 2, null]]
  - edge: duplicates
    tables:
      crew: [[1, 1, port], [2, 1, port], [3, 1, port]]
    expected: [[1, 1, starboard], [2, 1, starboard], [3, 1, starboard]]
  - edge: no-answer
    tables:
      crew: [[1, 2, port], [2, 3, starboard]]
    expected: [[1, 2, port], [2, 3, starboard]]
  - edge: empty
    tables:
      crew: []
    expected: []
reference: |-
  UPDATE crew
  SET side = CASE side WHEN 'port' THEN 'starboard' ELSE 'port' END
  WHERE boat = 1 AND side IN ('port', 'starboard')
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      sides = ["port", "starboard", "cox", None]
      return {"crew": [[i, rng.randint(1, 2), rng.choice(sides)] for i in range(rng.randint(0, 9))]}
answer: >-
  Use one `UPDATE` with a `CASE` that turns each side into the other, so that every row is changed once, from its
  old value. Limit it to the port and starboard rows of boat 1, which leaves a cox or a NULL alone.
key_points:
  - text: One update swaps the sides with a CASE expression.
    also:
      - SET side to the opposite value with CASE or IF.
  - text: Only the port and starboard rows of boat 1 change.
    also:
      - Filter on the boat, and leave the cox and NULLs as they are.
misconceptions:
  - claim: A CASE with no ELSE leaves the other rows unchanged.
    correction: It gives NULL for them, and the update stores that NULL.
mistakes:
  - Sending everyone who is not on port to port, the cox included.
  - Leaving out `ELSE`, which sets the cox's side to NULL.
hints:
  - Why would moving one side first, and then the other, go wrong?
  - The new value can be an expression of the old one.
  - What does your statement do to the cox, and to someone with no seat?
  - Put a conditional after `SET`, and let `WHERE` protect everyone else.
follow_ups:
  - question: Why not use two updates, one for each side?
    answer: >-
      After the first, everyone is on the same side. The second cannot tell who was moved, and moves them all.
    key_points:
      - text: After the first update everyone is on one side.
        also:
          - The two groups get merged.
      - text: The second update moves them all.
        also:
          - It also flips back the rows that were just changed.
  - question: What happens if a timeout makes the application send this statement twice?
    answer: >-
      The second run swaps everyone back, since the statement is not idempotent. Set the sides to stated values,
      or record the change in the same transaction so that a repeat is skipped.
    key_points:
      - text: The second run undoes the first.
        also:
          - It is not idempotent.
      - text: A repeat must be made harmless.
        also:
          - Write absolute values, or guard it with a version or a request id.
wrong:
  - why: Sending everyone who is not on port to port, the cox included.
    code: |-
      UPDATE crew SET side = CASE side WHEN 'port' THEN 'starboard' ELSE 'port' END WHERE boat = 1
  - why: Leaving out `ELSE`, which sets the cox's side to NULL.
    code: |-
      UPDATE crew SET side = CASE side WHEN 'port' THEN 'starboard' WHEN 'starboard' THEN 'port' END
      WHERE boat = 1
