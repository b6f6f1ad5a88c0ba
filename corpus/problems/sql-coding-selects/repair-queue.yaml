id: code/repair-queue
language: sql
title: The repair queue
difficulty: medium
patterns: [sql-coding-selects]
question: >-
  A bicycle workshop takes `urgent` jobs first, then `normal` ones, then `low` ones. Within a priority, the
  earliest `promised_on` goes first, and jobs with no promised date go last. Any tie that remains goes to the
  lower `id`. Return every job's `id` and `priority`, in the order of work.
constraints:
  - '`id` is unique and never NULL.'
  - '`priority` is `urgent`, `normal` or `low`.'
  - '`promised_on` is a date, or NULL.'
tables:
  jobs:
    id: INTEGER
    priority: TEXT
    promised_on: DATE
columns: [id, priority]
ordered: true
samples:
  - tables:
      jobs: [[1, low, '2024-05-01'], [2, urgent, null], [3, normal, '2024-05-03'], [4, urgent, '2024-05-09']]
    expected: [[4, urgent], [2, urgent], [3, normal], [1, low]]
    explanation: The urgent jobs lead, and of those, the one with a date goes first.
hidden:
  - edge: typical
    tables:
      jobs: [[1, normal, '2024-06-02'], [2, low, '2024-01-01'], [3, urgent, '2024-07-01'], [4, normal, '2024-06-01']]
    expected: [[3, urgent], [4, normal], [1, normal], [2, low]]
  - edge: nulls
    tables:
      jobs: [[1, normal, null], [2, normal, '2031-12-31'], [3, low, '2024-01-01'], [4, urgent, null], [5, low, null]]
    expected: [[4, urgent], [2, normal], [1, normal], [3, low], [5, low]]
  - edge: ties
    tables:
      jobs: [[3, low, '2024-02-02'], [1, low, '2024-02-02'], [5, low, null], [4, low, null], [2, low, '2024-02-02']]
    expected: [[1, low], [2, low], [3, low], [4, low], [5, low]]
  - edge: single
    tables:
      jobs: [[1, low, null]]
    expected: [[1, low]]
  - edge: empty
    tables:
      jobs: []
    expected: []
reference: |-
  SELECT id, priority
  FROM jobs
  ORDER BY
    CASE priority WHEN 'urgent' THEN 1 WHEN 'normal' THEN 2 ELSE 3 END,
    promised_on IS NULL,
    promised_on,
    id
target:
  time: One sort
  space: O(n)
inputs: |-
  def random_tables(rng):
      days = [None, "2024-05-01", "2024-05-02", "2024-06-01"]
      ids = rng.sample(range(1, 20), rng.randint(0, 9))
      return {"jobs": [[i, rng.choice(["urgent", "normal", "low"]), rng.choice(days)] for i in ids]}
answer: >-
  Sort by several keys. First map each priority to a rank with `CASE`. Then sort by whether the date is NULL,
  which puts undated jobs last in every dialect, then by the date itself, and last by id.
key_points:
  - text: The query maps each priority to a rank for sorting.
    also:
      - Use CASE in ORDER BY.
      - Order by priority with urgent first.
  - text: Jobs with no date are sorted after those with one.
    also:
      - Put NULLs last.
      - Sort on promised_on IS NULL before the date.
misconceptions:
  - claim: NULLs sort last in every database.
    correction: PostgreSQL puts them last in ascending order, but MySQL and SQLite put them first.
mistakes:
  - Leaving the place of a missing date to the database.
  - Sorting the priorities alphabetically.
  - Putting undated jobs after all others, whatever their priority.
hints:
  - How many separate rules decide which of two jobs goes first?
  - '`ORDER BY` takes a list, and each entry may be an expression.'
  - Where does your database put a missing date by default?
  - A true-or-false test can be a sort key too, and false comes before true.
follow_ups:
  - question: These three priorities happen to be in reverse alphabetical order. Why not rely on that?
    answer: >-
      It is an accident of spelling, and a new priority such as `high` would land in the wrong place. An explicit
      rank, in a `CASE` or a lookup table, states the order that is meant.
    key_points:
      - text: A new priority could sort in the wrong place.
        also:
          - It breaks when a name is added or changed.
      - text: An explicit rank states the order.
        also:
          - Store a numeric rank.
  - question: Would an index on `priority` and `promised_on` save the sort?
    answer: >-
      No, because the query sorts by expressions, not by the stored columns. Index those expressions, or store the
      rank as a column and index that.
    key_points:
      - text: The query sorts by expressions, which that index does not hold.
        also:
          - The CASE order differs from the index order.
      - text: An index on the expressions or on a stored rank would help.
        also:
          - Use a functional index or a generated column.
wrong:
  - why: Leaving the place of a missing date to the database.
    code: |-
      SELECT id, priority FROM jobs
      ORDER BY CASE priority WHEN 'urgent' THEN 1 WHEN 'normal' THEN 2 ELSE 3 END, promised_on, id
  - why: Sorting the priorities alphabetically.
    code: |-
      SELECT id, priority FROM jobs ORDER BY priority, promised_on IS NULL, promised_on, id
  - why: Putting undated jobs after all others, whatever their priority.
    code: |-
      SELECT id, priority FROM jobs
      ORDER BY promised_on IS NULL, priority DESC, promised_on, id
