id: code/firmware-order
language: sql
title: Firmware order
difficulty: medium
patterns: [sql-coding-strings]
question: >-
  A thermostat's firmware versions are three whole numbers with full stops between them, such as `2.10.3`. The
  newer of two versions has the higher first number, or if those are equal the higher second, and then the higher
  third. Return each release's `id` and `version`, newest first.
constraints:
  - '`id` is unique and never NULL.'
  - Versions are unique and never NULL.
  - Each number is from 0 to 9999, with no leading zeros.
tables:
  releases:
    id: INTEGER
    version: TEXT
columns: [id, version]
ordered: true
samples:
  - tables:
      releases: [[1, 2.9.0], [2, 2.10.3], [3, 1.12.7]]
    expected: [[2, 2.10.3], [1, 2.9.0], [3, 1.12.7]]
    explanation: 10 is more than 9, so `2.10.3` is newer than `2.9.0`.
hidden:
  - edge: typical
    tables:
      releases: [[1, 1.0.0], [2, 3.1.4], [3, 2.7.1]]
    expected: [[2, 3.1.4], [3, 2.7.1], [1, 1.0.0]]
  - edge: order
    tables:
      releases: [[1, 9.0.0], [2, 10.0.0], [3, 9.0.10], [4, 9.0.9], [5, 9.11.0], [6, 9.2.0]]
    expected: [[2, 10.0.0], [5, 9.11.0], [6, 9.2.0], [3, 9.0.10], [4, 9.0.9], [1, 9.0.0]]
  - edge: ties
    tables:
      releases: [[1, 1.1.2], [2, 1.1.11], [3, 1.1.1], [4, 1.11.1], [5, 1.10.5], [6, 1.1.20]]
    expected: [[4, 1.11.1], [5, 1.10.5], [6, 1.1.20], [2, 1.1.11], [1, 1.1.2], [3, 1.1.1]]
  - edge: boundary
    tables:
      releases: [[1, 0.0.0], [2, 0.9999.9999], [3, 1.0.0], [4, 0.0.9999], [5, 0.1.0]]
    expected: [[3, 1.0.0], [2, 0.9999.9999], [5, 0.1.0], [4, 0.0.9999], [1, 0.0.0]]
  - edge: single
    tables:
      releases: [[1, 0.0.1]]
    expected: [[1, 0.0.1]]
  - edge: empty
    tables:
      releases: []
    expected: []
reference: |-
  WITH firsts AS (
    SELECT id, version, POSITION('.' IN version) AS dot
    -- In SQLite, the line above is: SELECT id, version, INSTR(version, '.') AS dot
    FROM releases
  ), rests AS (
    SELECT id, version, SUBSTR(version, 1, dot - 1) AS major, SUBSTR(version, dot + 1) AS rest
    FROM firsts
  ), seconds AS (
    SELECT id, version, major, rest, POSITION('.' IN rest) AS dot
    -- In SQLite, the line above is: SELECT id, version, major, rest, INSTR(rest, '.') AS dot
    FROM rests
  )
  SELECT id, version
  FROM seconds
  ORDER BY
    CAST(major AS DECIMAL) DESC,
    CAST(SUBSTR(rest, 1, dot - 1) AS DECIMAL) DESC,
    CAST(SUBSTR(rest, dot + 1) AS DECIMAL) DESC
target:
  time: One sort
  space: O(n)
inputs: |-
  def random_tables(rng):
      versions = {".".join(rng.choices(["0", "1", "2", "10", "9999"], k=3)) for _ in range(rng.randint(0, 10))}
      ids = rng.sample(range(1, 30), len(versions))
      return {"releases": [[i, version] for i, version in zip(ids, sorted(versions))]}
answer: >-
  Split each version at its full stops into three parts. Cast each part to a number, since as text 10 would sort
  before 9. Sort by the three numbers in turn, each descending.
key_points:
  - text: The version is split into its three parts.
    also:
      - Cut it at the dots with SPLIT_PART or SUBSTRING_INDEX.
  - text: The query sorts by the parts as numbers.
    also:
      - Cast each part to an integer and order by them.
misconceptions:
  - claim: Text that holds digits sorts in numeric order.
    correction: Text is compared one character at a time, so `10` comes before `9`.
mistakes:
  - Sorting the versions as text.
  - Dropping the full stops and sorting by the one number that is left.
hints:
  - Why does sorting the column as it is go wrong?
  - You need more than one sort key from the one column.
  - Compare `1.10.5` with `1.1.20`, and `10.0.0` with `9.0.0`.
  - Find a full stop, cut on each side of it, and do the same to what is left. Then change the pieces' type.
follow_ups:
  - question: Why not read `2.10` as a decimal number?
    answer: >-
      As a decimal, 2.10 equals 2.1 and is less than 2.9. The second part is a whole number of its own, not a
      fraction.
    key_points:
      - text: As a decimal, 2.10 is less than 2.9.
        also:
          - 2.10 would equal 2.1.
      - text: Each part is a separate whole number.
        also:
          - The minor version is not a fraction.
  - question: How would you store versions if this query ran all the time?
    answer: >-
      Keep the three numbers in integer columns, and put one index on all three in order, so that nothing is
      parsed or sorted.
    key_points:
      - text: The parts are stored as integer columns.
        also:
          - Keep major, minor and patch separately.
      - text: One index covers the three in order.
        also:
          - Add a composite index.
wrong:
  - why: Sorting the versions as text.
    code: |-
      SELECT id, version FROM releases ORDER BY version DESC
  - why: Dropping the full stops and sorting by the one number that is left.
    code: |-
      SELECT id, version FROM releases ORDER BY CAST(REPLACE(version, '.', '') AS INTEGER) DESC
