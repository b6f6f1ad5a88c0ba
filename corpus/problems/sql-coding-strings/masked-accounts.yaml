id: code/masked-accounts
language: sql
title: Masked account numbers
difficulty: easy
patterns: [sql-coding-strings]
question: >-
  A receipt must not show a whole account number. Replace every character but the last four with `*`, so that the
  length stays the same. A number of four characters or fewer is hidden completely. Return every payment's `id`
  and its `masked` number.
constraints:
  - '`id` is unique and never NULL.'
  - '`account` has 1 to 16 capital letters and digits, and is never NULL.'
tables:
  payments:
    id: INTEGER
    account: TEXT
columns: [id, masked]
ordered: false
samples:
  - tables:
      payments: [[1, GB20417733], [2, K42]]
    expected: [[1, '******7733'], [2, '***']]
    explanation: The first has ten characters, so six are hidden. The second is too short to show any.
hidden:
  - edge: typical
    tables:
      payments: [[1, DE5500129], [2, '00450012']]
    expected: [[1, '*****0129'], [2, '****0012']]
  - edge: boundary
    tables:
      payments: [[1, AB12], [2, AB123], [3, NL00112233445566]]
    expected: [[1, '****'], [2, '*B123'], [3, '************5566']]
  - edge: duplicates
    tables:
      payments: [[1, A1A1A1A1], [2, A1A1A1A1], [3, '777777']]
    expected: [[1, '****A1A1'], [2, '****A1A1'], [3, '**7777']]
  - edge: single
    tables:
      payments: [[1, Z]]
    expected: [[1, '*']]
  - edge: empty
    tables:
      payments: []
    expected: []
reference: |-
  SELECT id,
    CASE
      WHEN LENGTH(account) <= 4 THEN stars
      ELSE CONCAT(SUBSTR(stars, 5), RIGHT(account, 4))
      -- In SQLite, the line above is: ELSE SUBSTR(stars, 5) || SUBSTR(account, -4)
    END AS masked
  FROM (
    SELECT id, account, SUBSTR('****************', 1, LENGTH(account)) AS stars
    FROM payments
  ) AS starred
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      return {"payments": [[i, "".join(rng.choices("AB01", k=rng.randint(1, 16)))] for i in range(rng.randint(0, 7))]}
answer: >-
  Build a run of stars from the number's length. If the number has four characters or fewer, that run is the
  answer. Otherwise use four stars fewer, and append the last four characters.
key_points:
  - text: Stars are followed by the last four characters.
    also:
      - Repeat a star for the length less four, and add RIGHT(account, 4).
      - Left pad the last four with stars.
  - text: A short number becomes all stars.
    also:
      - Use CASE for lengths of four or less.
misconceptions:
  - claim: REPLACE changes text only at the position where it was found.
    correction: It changes every occurrence, so it may also hide the last four characters.
mistakes:
  - Showing the whole of a short number.
  - Always writing the same number of stars.
hints:
  - What do you need to know about a number to build its mask?
  - Make the hidden part and the visible part separately.
  - What should a number of exactly four characters show?
  - '`REPEAT`, `LPAD` or a slice of a fixed run of stars can make the hidden part.'
follow_ups:
  - question: Does this query keep the numbers safe from someone who can read the table?
    answer: >-
      No, the full numbers are still stored and can be selected. Give that person access only to a view with the
      masked column, and not to the table.
    key_points:
      - text: The full numbers can still be read from the table.
        also:
          - Masking only changes the output.
      - text: Access should be limited to a masked view.
        also:
          - Revoke access to the column, or store tokens.
  - question: How would you make searches by the last four characters fast?
    answer: >-
      An ordinary index is sorted by the start of the text, so it cannot find an ending. Index the last four
      characters, as an expression or a generated column.
    key_points:
      - text: An ordinary index cannot search by an ending.
        also:
          - A leading wildcard forces a scan.
      - text: The last four characters get their own index.
        also:
          - Use an expression index or a stored column.
wrong:
  - why: Showing the whole of a short number.
    code: |-
      SELECT id, SUBSTR('****************', 1, MAX(LENGTH(account) - 4, 0)) || SUBSTR(account, -4)
      FROM payments
  - why: Always writing the same number of stars.
    code: |-
      SELECT id, CASE WHEN LENGTH(account) <= 4 THEN '****' ELSE '****' || SUBSTR(account, -4) END
      FROM payments
