id: code/not-in-the-annex
language: sql
title: Not in the annex
difficulty: easy
patterns: [sql-coding-selects]
question: >-
  A museum's annex is closing for repairs, and the curator wants to know what is unaffected. Return the `id` and
  `name` of each exhibit whose `wing` is not `annex`. An exhibit with no wing is in storage, so it is unaffected
  too.
constraints:
  - '`id` is unique and never NULL.'
  - '`wing` is a lower-case word, or NULL for an exhibit in storage.'
  - Names are never NULL, but may repeat.
tables:
  exhibits:
    id: INTEGER
    name: TEXT
    wing: TEXT
columns: [id, name]
ordered: false
samples:
  - tables:
      exhibits: [[1, Astrolabe, east], [2, Loom, annex], [3, Canoe, null]]
    expected: [[1, Astrolabe], [3, Canoe]]
    explanation: Only the loom is in the annex. The canoe is in storage.
hidden:
  - edge: typical
    tables:
      exhibits: [[1, Urn, west], [2, Mask, annex], [3, Drum, east], [4, Kite, annex]]
    expected: [[1, Urn], [3, Drum]]
  - edge: nulls
    tables:
      exhibits: [[1, Urn, null], [2, Mask, null]]
    expected: [[1, Urn], [2, Mask]]
  - edge: duplicates
    tables:
      exhibits: [[1, Urn, east], [2, Urn, annex], [3, Urn, null], [4, Urn, east]]
    expected: [[1, Urn], [3, Urn], [4, Urn]]
  - edge: no-answer
    tables:
      exhibits: [[1, Urn, annex], [2, Mask, annex]]
    expected: []
  - edge: empty
    tables:
      exhibits: []
    expected: []
reference: |-
  SELECT id, name
  FROM exhibits
  WHERE wing <> 'annex' OR wing IS NULL
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      wings = ["annex", "east", "west", None]
      return {"exhibits": [[i, rng.choice(["Urn", "Mask"]), rng.choice(wings)] for i in range(rng.randint(0, 8))]}
answer: >-
  Keep the exhibits whose wing is not the annex. A comparison with NULL is unknown, so that test alone drops the
  ones in storage. Keep those too, with `OR wing IS NULL`.
key_points:
  - text: The query keeps exhibits whose wing is not the annex.
    also:
      - Filter on wing being different from annex.
  - text: The query also keeps exhibits whose wing is NULL.
    also:
      - Add an IS NULL test.
      - Use COALESCE so that a missing wing counts.
misconceptions:
  - claim: NULL is different from every value, so a not-equal test keeps it.
    correction: Comparing NULL with anything gives unknown, and `WHERE` keeps only what is true.
mistakes:
  - Testing only with `<>`, which drops the exhibits in storage.
  - Testing with `= NULL`, which is never true.
hints:
  - How many outcomes can a comparison have in SQL?
  - One filter is enough, but it has two cases to cover.
  - Follow the canoe through your condition.
  - '`<>` is never true for a missing value, which has a test of its own.'
follow_ups:
  - question: Would `NOT (wing = 'annex')` keep the exhibits in storage?
    answer: >-
      No. Comparing NULL with the annex gives unknown, and the negation of unknown is still unknown, so the row is
      dropped.
    key_points:
      - text: Comparing with NULL gives unknown.
        also:
          - The equality is neither true nor false.
      - text: Negating unknown is still unknown, so the row is dropped.
        also:
          - NOT of NULL is still NULL, so it is filtered out.
  - question: What if several wings were closing?
    answer: >-
      Test the wing with `NOT IN` and a list of the closing wings, and still keep the rows where the wing is NULL.
    key_points:
      - text: The query uses NOT IN with the closing wings.
        also:
          - Exclude a list of wings.
      - text: The NULL test is still needed.
        also:
          - Keep OR wing IS NULL.
wrong:
  - why: Testing only with `<>`, which drops the exhibits in storage.
    code: |-
      SELECT id, name FROM exhibits WHERE wing <> 'annex'
  - why: Testing with `= NULL`, which is never true.
    code: |-
      SELECT id, name FROM exhibits WHERE wing <> 'annex' OR wing = NULL
