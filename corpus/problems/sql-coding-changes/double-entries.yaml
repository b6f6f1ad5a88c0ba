id: code/double-entries
language: sql
title: Double entries
difficulty: medium
patterns: [sql-coding-changes, sql-coding-windows]
question: >-
  A faulty form let runners enter the same race more than once. For each runner and race, keep the entry with the
  earliest `entered_on`, and delete the others. If several share that date, keep the one with the lowest `id`.
constraints:
  - '`id` is unique and never NULL.'
  - No column is NULL.
  - Paper entries were typed in late, so a lower id need not mean an earlier date.
tables:
  entries:
    id: INTEGER
    runner_id: INTEGER
    race_id: INTEGER
    entered_on: DATE
changes: entries
columns: [id, runner_id, race_id, entered_on]
ordered: false
samples:
  - tables:
      entries: [[1, 7, 1, '2024-04-05'], [2, 7, 1, '2024-04-02'], [3, 7, 2, '2024-04-06'], [4, 8, 1, '2024-04-05']]
    expected: [[2, 7, 1, '2024-04-02'], [3, 7, 2, '2024-04-06'], [4, 8, 1, '2024-04-05']]
    explanation: Runner 7 entered race 1 twice, and entry 2 is the earlier. Their entry for race 2 is no repeat.
hidden:
  - edge: typical
    tables:
      entries: [[1, 1, 1, '2024-01-01'], [2, 2, 1, '2024-01-02'], [3, 1, 1, '2024-01-03'], [4, 2, 1, '2024-01-04']]
    expected: [[1, 1, 1, '2024-01-01'], [2, 2, 1, '2024-01-02']]
  - edge: ties
    tables:
      entries: [[3, 1, 1, '2024-01-01'], [2, 1, 1, '2024-01-01'], [1, 1, 1, '2024-01-02'], [4, 1, 1, '2024-01-01']]
    expected: [[2, 1, 1, '2024-01-01']]
  - edge: order
    tables:
      entries: [[1, 1, 1, '2024-03-01'], [2, 1, 1, '2024-02-01'], [3, 1, 1, '2024-01-01']]
    expected: [[3, 1, 1, '2024-01-01']]
  - edge: no-answer
    tables:
      entries: [[1, 1, 1, '2024-01-01'], [2, 1, 2, '2024-01-02'], [3, 2, 1, '2024-01-03']]
    expected: [[1, 1, 1, '2024-01-01'], [2, 1, 2, '2024-01-02'], [3, 2, 1, '2024-01-03']]
  - edge: single
    tables:
      entries: [[1, 1, 1, '2024-01-01']]
    expected: [[1, 1, 1, '2024-01-01']]
  - edge: empty
    tables:
      entries: []
    expected: []
reference: |-
  DELETE FROM entries
  WHERE id IN (
    SELECT id
    FROM (
      SELECT id, ROW_NUMBER() OVER (PARTITION BY runner_id, race_id ORDER BY entered_on, id) AS place
      FROM entries
    ) AS ranked
    WHERE place > 1
  )
target:
  time: One sort
  space: O(n)
inputs: |-
  def random_tables(rng):
      ids = rng.sample(range(1, 20), rng.randint(0, 10))
      return {"entries": [[i, rng.randint(1, 2), rng.randint(1, 2), f"2024-01-0{rng.randint(1, 3)}"] for i in ids]}
answer: >-
  Number the entries of each runner and race with `ROW_NUMBER`, in order of date and then id. Delete the entries
  whose number is above 1. The numbering goes in a derived table, which MySQL also needs before it will read the
  table that is being changed.
key_points:
  - text: The entries of each runner and race are ranked by date and id.
    also:
      - Use ROW_NUMBER partitioned by runner and race.
  - text: Every entry but the first is deleted.
    also:
      - Delete the ids whose row number is above 1.
other_approaches:
  - answer: >-
      Join the table to itself on the runner and the race. Delete an entry if the other one has an earlier date,
      or the same date and a lower id.
    key_points:
      - text: Each entry is compared with the others of the same runner and race.
        also:
          - Use a self join or EXISTS.
      - text: An entry is deleted if an earlier one exists.
        also:
          - Delete it when another has an earlier date, or a lower id on a tie.
misconceptions:
  - claim: The lowest id is always the earliest row.
    correction: Ids show the order of insertion at best, and here the dates can disagree with it.
mistakes:
  - Keeping the lowest id, whatever its date.
  - Keeping every entry that shares the earliest date.
hints:
  - When are two rows the same entry, and which of them wins?
  - First write a query for the ids that must go.
  - Two repeats may share a date, and the lowest id may not be the earliest.
  - A window function can number the rows within each group, in the order of who wins.
follow_ups:
  - question: How would you stop the repeats from coming back?
    answer: >-
      Add a unique constraint on the runner and the race together, once the repeats are gone. The database then
      refuses a second entry, even from two requests at once.
    key_points:
      - text: A unique constraint covers runner and race.
        also:
          - Add a unique index on both columns.
      - text: The database refuses a second entry.
        also:
          - A duplicate insert fails or is ignored.
  - question: Would `RANK` do as well as `ROW_NUMBER`, if you ordered by the date alone?
    answer: >-
      No. Entries that share the earliest date would all get rank 1, so all of them would be kept.
    key_points:
      - text: Tied entries share rank 1.
        also:
          - RANK gives ties the same number.
      - text: Some repeats would be kept.
        also:
          - Duplicates on the same date survive.
wrong:
  - why: Keeping the lowest id, whatever its date.
    code: |-
      DELETE FROM entries WHERE id NOT IN (SELECT MIN(id) FROM entries GROUP BY runner_id, race_id)
  - why: Keeping every entry that shares the earliest date.
    code: |-
      DELETE FROM entries
      WHERE entered_on > (
        SELECT MIN(e.entered_on) FROM entries AS e
        WHERE e.runner_id = entries.runner_id AND e.race_id = entries.race_id
      )
