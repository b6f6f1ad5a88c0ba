id: code/prune-backups
language: sql
title: Prune the backups
difficulty: hard
patterns: [sql-coding-changes, sql-coding-windows]
question: >-
  A backup disk is filling up. For each server, keep its two latest backups whose status is `ok`, and any `failed`
  backup that is later than its latest `ok` one. A server with no `ok` backup keeps all that it has. Delete every
  other backup.
constraints:
  - '`id` is unique and never NULL.'
  - '`status` is `ok` or `failed`. No column is NULL.'
  - A server has at most one backup on a date. Ids need not follow the dates.
tables:
  backups:
    id: INTEGER
    server_id: INTEGER
    taken_on: DATE
    status: TEXT
changes: backups
columns: [id, server_id, taken_on, status]
ordered: false
samples:
  - tables:
      backups:
        - [1, 1, '2024-05-01', ok]
        - [2, 1, '2024-05-02', ok]
        - [3, 1, '2024-05-03', failed]
        - [4, 1, '2024-05-04', ok]
        - [5, 1, '2024-05-05', failed]
        - [6, 2, '2024-05-01', failed]
    expected:
      - [2, 1, '2024-05-02', ok]
      - [4, 1, '2024-05-04', ok]
      - [5, 1, '2024-05-05', failed]
      - [6, 2, '2024-05-01', failed]
    explanation: >-
      Server 1 keeps its good backups 2 and 4, and the failure that came after them. Server 2 has no good backup,
      so it loses nothing.
hidden:
  - edge: typical
    tables:
      backups:
        - [1, 1, '2024-01-01', ok]
        - [2, 2, '2024-01-01', ok]
        - [3, 1, '2024-01-02', ok]
        - [4, 1, '2024-01-03', ok]
        - [5, 1, '2024-01-04', ok]
        - [6, 2, '2024-01-02', failed]
    expected:
      - [2, 2, '2024-01-01', ok]
      - [4, 1, '2024-01-03', ok]
      - [5, 1, '2024-01-04', ok]
      - [6, 2, '2024-01-02', failed]
  - edge: order
    tables:
      backups:
        - [1, 1, '2024-01-09', ok]
        - [2, 1, '2024-01-01', ok]
        - [3, 1, '2024-01-05', ok]
        - [4, 1, '2024-01-02', failed]
        - [5, 1, '2024-01-03', ok]
    expected: [[1, 1, '2024-01-09', ok], [3, 1, '2024-01-05', ok]]
  - edge: boundary
    tables:
      backups:
        - [1, 1, '2024-01-01', failed]
        - [2, 1, '2024-01-02', ok]
        - [3, 1, '2024-01-03', failed]
        - [4, 1, '2024-01-04', failed]
        - [5, 1, '2024-01-05', failed]
    expected:
      - [2, 1, '2024-01-02', ok]
      - [3, 1, '2024-01-03', failed]
      - [4, 1, '2024-01-04', failed]
      - [5, 1, '2024-01-05', failed]
  - edge: no-answer
    tables:
      backups:
        - [1, 1, '2024-01-01', failed]
        - [2, 1, '2024-01-02', failed]
        - [3, 1, '2024-01-03', failed]
        - [4, 2, '2024-01-09', ok]
    expected:
      - [1, 1, '2024-01-01', failed]
      - [2, 1, '2024-01-02', failed]
      - [3, 1, '2024-01-03', failed]
      - [4, 2, '2024-01-09', ok]
  - edge: single
    tables:
      backups: [[1, 1, '2024-01-01', ok]]
    expected: [[1, 1, '2024-01-01', ok]]
  - edge: empty
    tables:
      backups: []
    expected: []
reference: |-
  DELETE FROM backups
  WHERE id IN (
    SELECT id
    FROM (
      SELECT id, status,
        SUM(CASE WHEN status = 'ok' THEN 1 ELSE 0 END)
          OVER (PARTITION BY server_id ORDER BY taken_on DESC) AS good_since
      FROM backups
    ) AS counted
    WHERE good_since > CASE WHEN status = 'ok' THEN 2 ELSE 0 END
  )
target:
  time: One sort
  space: O(n)
inputs: |-
  def random_tables(rng):
      slots = rng.sample([(server, day) for server in (1, 2) for day in range(1, 8)], rng.randint(0, 12))
      return {
          "backups": [
              [i, server, f"2024-01-0{day}", rng.choice(["ok", "failed"])] for i, (server, day) in enumerate(slots)
          ]
      }
answer: >-
  Go through each server's backups from the latest to the earliest, with a running count of the good ones. A good
  backup is deleted if the count is above 2, and a failed one if it is above 0, since a later good backup then
  exists. Work the counts out in a derived table, and delete by id.
key_points:
  - text: Each server's good backups are counted or ranked from the latest.
    also:
      - Use a window partitioned by server, ordered by date descending.
      - Count the later ok backups of the same server.
  - text: Good backups beyond the latest two are deleted.
    also:
      - Delete ok rows ranked above 2.
  - text: A failed backup is deleted only if a later good one exists.
    also:
      - Remove failures older than the newest ok backup.
misconceptions:
  - claim: Keeping each server's two latest rows keeps two good backups.
    correction: The latest rows may be failures, and then every good backup would be deleted.
mistakes:
  - Keeping the two latest backups, whatever their status.
  - Deleting every failed backup, even one that no success has followed.
hints:
  - For one backup, what do you need to know about those that came after it?
  - Find the doomed ids in a query of their own, one server at a time.
  - Failures must not use up the two places, and some servers have never succeeded.
  - 'Both rules turn on one number: how many successes there have been since.'
follow_ups:
  - question: Why can the window function not go straight in the `WHERE` of the delete?
    answer: >-
      Window functions are worked out after `WHERE` has filtered the rows. They have to be computed in a subquery
      or a CTE, whose result is then filtered.
    key_points:
      - text: Window functions are computed after WHERE.
        also:
          - WHERE runs before the window exists.
      - text: The window goes in a subquery or a CTE.
        also:
          - Compute it in a derived table first.
  - question: Is it safe to run this statement twice?
    answer: >-
      Yes. Whether a backup stays depends only on the later good ones, and the latest two of those are never
      deleted. A second run deletes nothing.
    key_points:
      - text: A second run deletes nothing.
        also:
          - It is idempotent.
      - text: The latest good backups, which decide what stays, are never deleted.
        also:
          - The kept rows still meet the rules.
wrong:
  - why: Keeping the two latest backups, whatever their status.
    code: |-
      DELETE FROM backups
      WHERE id IN (
        SELECT id
        FROM (SELECT id, ROW_NUMBER() OVER (PARTITION BY server_id ORDER BY taken_on DESC) AS n FROM backups)
        WHERE n > 2
      )
  - why: Deleting every failed backup, even one that no success has followed.
    code: |-
      DELETE FROM backups
      WHERE status = 'failed' OR id IN (
        SELECT id
        FROM (
          SELECT id, ROW_NUMBER() OVER (PARTITION BY server_id ORDER BY taken_on DESC) AS n
          FROM backups WHERE status = 'ok'
        )
        WHERE n > 2
      )
