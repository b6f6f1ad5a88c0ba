id: code/lapsed-holds
language: sql
title: Lapsed holds
difficulty: easy
patterns: [sql-coding-changes]
question: >-
  A library is clearing out reservations that nobody came for. Delete each hold that expired before 1 March 2024
  and was never collected. A hold with no expiry date does not expire.
constraints:
  - '`id` is unique and never NULL.'
  - '`expires_on` is NULL for a hold that does not expire.'
  - '`collected_on` is NULL for a hold that was never collected.'
tables:
  holds:
    id: INTEGER
    expires_on: DATE
    collected_on: DATE
changes: holds
columns: [id, expires_on, collected_on]
ordered: false
samples:
  - tables:
      holds: [[1, '2024-02-10', null], [2, '2024-02-10', '2024-02-08'], [3, '2024-03-15', null]]
    expected: [[2, '2024-02-10', '2024-02-08'], [3, '2024-03-15', null]]
    explanation: Hold 1 has lapsed. Hold 2 was collected, and hold 3 had not expired.
hidden:
  - edge: typical
    tables:
      holds:
        - [1, '2023-11-30', null]
        - [2, '2024-04-01', '2024-03-20']
        - [3, '2024-01-05', null]
        - [4, '2024-01-05', '2024-01-06']
    expected: [[2, '2024-04-01', '2024-03-20'], [4, '2024-01-05', '2024-01-06']]
  - edge: boundary
    tables:
      holds: [[1, '2024-02-29', null], [2, '2024-03-01', null], [3, '2024-03-02', null]]
    expected: [[2, '2024-03-01', null], [3, '2024-03-02', null]]
  - edge: nulls
    tables:
      holds: [[1, null, null], [2, null, '2024-01-01'], [3, '2024-01-01', null]]
    expected: [[1, null, null], [2, null, '2024-01-01']]
  - edge: single
    tables:
      holds: [[1, '2020-01-01', null]]
    expected: []
  - edge: empty
    tables:
      holds: []
    expected: []
reference: |-
  DELETE FROM holds
  WHERE expires_on < '2024-03-01'
    AND collected_on IS NULL
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      days = [None, "2024-01-15", "2024-02-29", "2024-03-01", "2024-03-02"]
      return {"holds": [[i, rng.choice(days), rng.choice([None, "2024-01-10"])] for i in range(rng.randint(0, 8))]}
answer: >-
  Delete from the holds where the expiry date is before 1 March 2024 and the collection date is NULL. A NULL
  expiry makes the comparison unknown, so those holds stay without a test of their own.
key_points:
  - text: The statement deletes holds that expired before the date.
    also:
      - DELETE where expires_on is less than 1 March.
  - text: Only holds with a NULL collection date are deleted.
    also:
      - Also require collected_on IS NULL.
misconceptions:
  - claim: DELETE removes a row unless its condition is false.
    correction: It removes a row only if the condition is true, so unknown leaves the row alone.
mistakes:
  - Deleting a hold that expires on 1 March itself.
  - Testing with `= NULL`, which deletes nothing.
hints:
  - Which rows would you select, if you only had to list them?
  - The same filter works in a statement that removes rows.
  - What about a hold that expires on 1 March itself?
  - Two tests must both be true, and one of them is for a missing value.
follow_ups:
  - question: How would you make sure of this statement before running it on real data?
    answer: >-
      Run a `SELECT` with the same condition to see the rows. Then delete inside a transaction, and roll back if
      the count is not what you expected.
    key_points:
      - text: A SELECT with the same condition previews the rows.
        also:
          - Count the matches first.
      - text: A transaction lets you roll back.
        also:
          - Check the row count before committing.
  - question: What if fifty million rows matched?
    answer: >-
      Delete in small batches, committing each. One huge delete would hold its locks for a long time, and build up
      a large log.
    key_points:
      - text: The rows are deleted in batches.
        also:
          - Delete a few thousand at a time.
      - text: One huge delete holds locks for long and fills the log.
        also:
          - A long transaction blocks others.
wrong:
  - why: Deleting a hold that expires on 1 March itself.
    code: |-
      DELETE FROM holds WHERE expires_on <= '2024-03-01' AND collected_on IS NULL
  - why: Testing with `= NULL`, which deletes nothing.
    code: |-
      DELETE FROM holds WHERE expires_on < '2024-03-01' AND collected_on = NULL
