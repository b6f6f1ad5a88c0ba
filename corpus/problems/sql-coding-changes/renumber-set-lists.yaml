id: code/renumber-set-lists
language: sql
title: Renumber the set lists
difficulty: hard
patterns: [sql-coding-changes, sql-coding-windows]
question: >-
  After many edits, the `slot` numbers in a band's set lists have gaps and repeats. Renumber each gig's songs 1,
  2, 3 and so on, in the order of their present slots. Songs with no slot go at the end. Where songs share a slot,
  or have none, the lower `id` goes first.
constraints:
  - '`id` is unique and never NULL.'
  - '`slot` is a positive whole number, or NULL. `gig_id` is never NULL.'
tables:
  songs:
    id: INTEGER
    gig_id: INTEGER
    slot: INTEGER
changes: songs
columns: [id, gig_id, slot]
ordered: false
samples:
  - tables:
      songs: [[1, 1, 7], [2, 1, 3], [3, 1, null], [4, 1, 7], [5, 2, 4]]
    expected: [[1, 1, 2], [2, 1, 1], [3, 1, 4], [4, 1, 3], [5, 2, 1]]
    explanation: >-
      Gig 1 runs 2, 1, 4, 3: songs 1 and 4 shared a slot, and song 3 had none. Gig 2 starts again from 1.
hidden:
  - edge: typical
    tables:
      songs: [[1, 1, 10], [2, 2, 30], [3, 1, 20], [4, 2, 5], [5, 1, 15]]
    expected: [[1, 1, 1], [2, 2, 2], [3, 1, 3], [4, 2, 1], [5, 1, 2]]
  - edge: ties
    tables:
      songs: [[3, 1, 1], [1, 1, 1], [2, 1, 1], [4, 1, 2]]
    expected: [[3, 1, 3], [1, 1, 1], [2, 1, 2], [4, 1, 4]]
  - edge: nulls
    tables:
      songs: [[1, 1, null], [2, 1, 5000], [3, 1, null], [4, 2, null]]
    expected: [[1, 1, 2], [2, 1, 1], [3, 1, 3], [4, 2, 1]]
  - edge: order
    tables:
      songs: [[1, 1, 4], [2, 1, 3], [3, 1, 2], [4, 1, 2], [5, 1, 1]]
    expected: [[1, 1, 5], [2, 1, 4], [3, 1, 2], [4, 1, 3], [5, 1, 1]]
  - edge: no-answer
    tables:
      songs: [[1, 1, 2], [2, 1, 1]]
    expected: [[1, 1, 2], [2, 1, 1]]
  - edge: empty
    tables:
      songs: []
    expected: []
reference: |-
  WITH ranked AS (
    SELECT id, ROW_NUMBER() OVER (PARTITION BY gig_id ORDER BY slot IS NULL, slot, id) AS place
    FROM songs
  )
  UPDATE songs
  -- In MySQL, the line above is: UPDATE songs JOIN ranked ON ranked.id = songs.id
  SET slot = ranked.place FROM ranked WHERE ranked.id = songs.id
  -- In MySQL, the line above is: SET slot = ranked.place
target:
  time: One sort and one join
  space: O(n)
inputs: |-
  def random_tables(rng):
      ids = rng.sample(range(1, 20), rng.randint(0, 10))
      return {"songs": [[i, rng.randint(1, 2), rng.choice([None, 1, 2, 2, 5, 9])] for i in ids]}
answer: >-
  Work out every song's new number first, with `ROW_NUMBER` for each gig, ordered by whether the slot is NULL,
  then the slot, then the id. Join that result back to the songs on id in the `UPDATE`, and set each slot to its
  number.
key_points:
  - text: Each gig's songs are numbered in order of slot and id, with NULLs last.
    also:
      - Use ROW_NUMBER partitioned by gig.
  - text: The update joins those numbers back to the songs by id.
    also:
      - Update from the ranked subquery or CTE.
misconceptions:
  - claim: A window function can be written directly in SET.
    correction: It is not allowed there. Compute it in a subquery or a CTE, and join to that.
mistakes:
  - Using `DENSE_RANK` on the slot, which leaves the repeats.
  - Letting the songs with no slot sort first.
hints:
  - Could you write a query that shows each song beside its new number?
  - Settle all of the new numbers before any row changes.
  - Shared slots must come apart, and databases disagree on where a missing one sorts.
  - 'Name that query with `WITH`, then match it to the table: `UPDATE … FROM`, or in MySQL `UPDATE … JOIN`.'
follow_ups:
  - question: What could go wrong if the gig and slot had a unique constraint?
    answer: >-
      Many databases check it row by row, so a song may take a slot that another has not yet left, and the update
      fails. Defer the constraint, or first move the slots to a range that is not in use.
    key_points:
      - text: Two rows can collide midway through the update.
        also:
          - Uniqueness is checked for each row.
      - text: The constraint is deferred, or the slots are first moved out of the way.
        also:
          - Use temporary values in two steps.
  - question: How would you avoid writing the rows that are already right?
    answer: >-
      Add a condition that the old slot differs from the new number. It must be null-safe, or the songs with no
      slot would be skipped.
    key_points:
      - text: Only rows whose slot differs are updated.
        also:
          - Filter on slot not equal to the new number.
      - text: The comparison must handle NULL.
        also:
          - Use IS DISTINCT FROM.
wrong:
  - why: Using `DENSE_RANK` on the slot, which leaves the repeats.
    code: |-
      UPDATE songs SET slot = r.n
      FROM (SELECT id, DENSE_RANK() OVER (PARTITION BY gig_id ORDER BY slot IS NULL, slot) AS n FROM songs) AS r
      WHERE r.id = songs.id
  - why: Letting the songs with no slot sort first.
    code: |-
      UPDATE songs SET slot = r.n
      FROM (SELECT id, ROW_NUMBER() OVER (PARTITION BY gig_id ORDER BY slot, id) AS n FROM songs) AS r
      WHERE r.id = songs.id
