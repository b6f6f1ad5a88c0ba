id: code/mistyped-permits
language: sql
title: Mistyped permits
difficulty: medium
patterns: [sql-coding-strings]
question: >-
  A mooring permit's code is two capital letters, a hyphen, and then three or four digits, of which the first is
  not 0. Nothing comes before or after. Return the `id` and `code` of each permit whose code breaks that rule. A
  missing code breaks it too.
constraints:
  - '`id` is unique and never NULL.'
  - '`code` is NULL, or has only ASCII letters, digits, hyphens and spaces.'
  - A lower-case letter is not a capital, whatever your database's collation says.
tables:
  permits:
    id: INTEGER
    code: TEXT
columns: [id, code]
ordered: false
samples:
  - tables:
      permits: [[1, HB-204], [2, hb-204], [3, QY-0451], [4, QY-7719], [5, null]]
    expected: [[2, hb-204], [3, QY-0451], [5, null]]
    explanation: Permit 2 has lower-case letters, the number of permit 3 starts with 0, and permit 5 has no code.
hidden:
  - edge: typical
    tables:
      permits: [[1, AB-123], [2, AB123], [3, A1-234], [4, AB-12X], [5, Ab-123], [6, AB 123]]
    expected: [[2, AB123], [3, A1-234], [4, AB-12X], [5, Ab-123], [6, AB 123]]
  - edge: boundary
    tables:
      permits: [[1, ZZ-99], [2, ZZ-100], [3, AA-9999], [4, AA-10000], [5, A-123], [6, AB-012]]
    expected: [[1, ZZ-99], [4, AA-10000], [5, A-123], [6, AB-012]]
  - edge: order
    tables:
      permits: [[1, XAB-123], [2, AB-123X], [3, AB-123 AB-123], [4, 123-AB]]
    expected: [[1, XAB-123], [2, AB-123X], [3, AB-123 AB-123], [4, 123-AB]]
  - edge: nulls
    tables:
      permits: [[1, null], [2, ''], [3, CD-500]]
    expected: [[1, null], [2, '']]
  - edge: no-answer
    tables:
      permits: [[1, CD-500], [2, EF-1000]]
    expected: []
  - edge: empty
    tables:
      permits: []
    expected: []
reference: |-
  SELECT id, code
  FROM permits
  WHERE code IS NULL
    OR code !~ '^[A-Z]{2}-[1-9][0-9]{2,3}$'
    -- In MySQL, the line above is: OR NOT REGEXP_LIKE(code, '^[A-Z]{2}-[1-9][0-9]{2,3}$', 'c')
    -- In SQLite, the line above is: OR NOT (code GLOB '[A-Z][A-Z]-[1-9][0-9][0-9]' OR code GLOB '[A-Z][A-Z]-[1-9][0-9][0-9][0-9]')
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      def code():
          start = rng.choice(["AB-", "AB-", "ZQ-", "aB-", "A-", "ABC-", "AB", "A1-"])
          return start + "".join(rng.choices("011999X", k=rng.randint(2, 5)))
      return {"permits": [[i, code() if rng.random() < 0.9 else None] for i in range(rng.randint(0, 10))]}
answer: >-
  Describe a valid code with a pattern of character classes that is anchored at both ends, and match it with
  regard to case. Keep the rows that do not match, and also those where the code is NULL.
key_points:
  - text: The query keeps codes that do not match a pattern for the whole code.
    also:
      - Negate an anchored regular expression.
      - Use NOT GLOB with character classes.
  - text: The match is case-sensitive.
    also:
      - Lower-case letters must not match.
  - text: NULL codes are kept too.
    also:
      - Add an IS NULL test.
misconceptions:
  - claim: A regular expression must match the whole text.
    correction: It matches anywhere in the text, unless `^` and `$` tie it to the ends.
mistakes:
  - Leaving out the permits with no code.
  - Not tying the pattern to both ends of the code.
  - Matching without regard to case.
hints:
  - Which is easier to describe, a good code or every bad one?
  - '`LIKE` cannot tell a letter from a digit. What can?'
  - Try `XAB-123`, `ab-123` and a missing code.
  - Tie the pattern to both ends. MySQL's `REGEXP_LIKE` takes a `'c'` flag, and SQLite has `GLOB`.
follow_ups:
  - question: How would you stop bad codes from being stored at all?
    answer: >-
      Add a `CHECK` constraint with the same pattern. Make the column `NOT NULL` as well, since a check lets a
      NULL through.
    key_points:
      - text: A CHECK constraint holds the pattern.
        also:
          - Validate with a constraint on the table.
      - text: The column must also be NOT NULL.
        also:
          - A check alone allows NULL.
  - question: What goes wrong without the anchors?
    answer: >-
      The pattern may then match just a part of the text, so a code with extra characters around a valid one is
      taken as valid.
    key_points:
      - text: The pattern can match a part of the text.
        also:
          - It finds a substring.
      - text: Codes with extra characters pass as valid.
        also:
          - XAB-123 would be accepted.
wrong:
  - why: Leaving out the permits with no code.
    code: |-
      SELECT id, code FROM permits
      WHERE NOT (code GLOB '[A-Z][A-Z]-[1-9][0-9][0-9]' OR code GLOB '[A-Z][A-Z]-[1-9][0-9][0-9][0-9]')
  - why: Not tying the pattern to both ends of the code.
    code: |-
      SELECT id, code FROM permits
      WHERE code IS NULL OR code NOT GLOB '*[A-Z][A-Z]-[1-9][0-9][0-9]*'
  - why: Matching without regard to case.
    code: |-
      SELECT id, code FROM permits
      WHERE code IS NULL
        OR NOT (UPPER(code) GLOB '[A-Z][A-Z]-[1-9][0-9][0-9]'
          OR UPPER(code) GLOB '[A-Z][A-Z]-[1-9][0-9][0-9][0-9]')
