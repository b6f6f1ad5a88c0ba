id: code/postage-bands
language: sql
title: Postage bands
difficulty: easy
patterns: [sql-coding-selects]
question: >-
  A post room sorts mail by weight. An item of up to 100 grams is a `letter`, a heavier one of up to 2000 grams is
  a `packet`, and anything heavier still is a `parcel`. An item with no weight is `unweighed`. Return every item's
  `id` and its `band`.
constraints:
  - '`id` is unique and never NULL.'
  - '`grams` is a positive whole number, or NULL.'
tables:
  mail:
    id: INTEGER
    grams: INTEGER
columns: [id, band]
ordered: false
samples:
  - tables:
      mail: [[1, 40], [2, 750], [3, 5200], [4, null]]
    expected: [[1, letter], [2, packet], [3, parcel], [4, unweighed]]
    explanation: There is one item in each band.
hidden:
  - edge: typical
    tables:
      mail: [[1, 3000], [2, 15], [3, 1200], [4, 99]]
    expected: [[1, parcel], [2, letter], [3, packet], [4, letter]]
  - edge: boundary
    tables:
      mail: [[1, 100], [2, 101], [3, 2000], [4, 2001], [5, 1]]
    expected: [[1, letter], [2, packet], [3, packet], [4, parcel], [5, letter]]
  - edge: nulls
    tables:
      mail: [[1, null], [2, null]]
    expected: [[1, unweighed], [2, unweighed]]
  - edge: duplicates
    tables:
      mail: [[1, 500], [2, 500]]
    expected: [[1, packet], [2, packet]]
  - edge: empty
    tables:
      mail: []
    expected: []
reference: |-
  SELECT id,
    CASE
      WHEN grams IS NULL THEN 'unweighed'
      WHEN grams <= 100 THEN 'letter'
      WHEN grams <= 2000 THEN 'packet'
      ELSE 'parcel'
    END AS band
  FROM mail
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      return {"mail": [[i, rng.choice([None, 1, 100, 101, 2000, 2001, 9000])] for i in range(rng.randint(0, 8))]}
answer: >-
  Select every item with a `CASE` expression that tests the weight limits from the lightest up, since the first
  true branch wins. Give a NULL weight a branch of its own, or it would fall through to `ELSE`.
key_points:
  - text: A CASE expression picks the band from the weight.
    also:
      - Use CASE WHEN with the limits in order.
      - Label each row with a conditional.
  - text: A NULL weight is handled separately.
    also:
      - Test IS NULL for unweighed items.
misconceptions:
  - claim: A CASE expression gives NULL whenever the value that it tests is NULL.
    correction: A test on NULL is just not true, so the row goes on to `ELSE`.
mistakes:
  - Letting an item with no weight fall through to `ELSE`.
  - Putting an item that is exactly on a limit in the next band.
hints:
  - Does the task remove any rows, or only describe them?
  - Work out the second column in the select list.
  - Where does an item with no weight end up in your query?
  - The first true `WHEN` wins, so each band needs only its upper limit.
follow_ups:
  - question: Does the order of the branches matter?
    answer: >-
      Yes. The first true branch wins, so testing the 2000 gram limit first would call every letter a packet.
    key_points:
      - text: The first true branch wins.
        also:
          - CASE stops at the first match.
      - text: Letters would be called packets.
        also:
          - The wider test would swallow the lighter items.
  - question: What if the bands changed every few months?
    answer: >-
      Keep the bands in a table, each with a lower and an upper weight, and join each item to the band whose range
      holds its weight.
    key_points:
      - text: The bands go in a table of their own.
        also:
          - Store the limits as data.
      - text: Items are joined to bands on the weight range.
        also:
          - Join where the weight is between the limits.
wrong:
  - why: Letting an item with no weight fall through to `ELSE`.
    code: |-
      SELECT id, CASE WHEN grams <= 100 THEN 'letter' WHEN grams <= 2000 THEN 'packet' ELSE 'parcel' END
      FROM mail
  - why: Putting an item that is exactly on a limit in the next band.
    code: |-
      SELECT id,
        CASE WHEN grams IS NULL THEN 'unweighed' WHEN grams < 100 THEN 'letter'
          WHEN grams < 2000 THEN 'packet' ELSE 'parcel' END
      FROM mail
