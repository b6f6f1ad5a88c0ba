id: code/uninsured-spells
language: sql
title: Uninsured spells
difficulty: hard
patterns: [sql-coding-dates-subqueries, sql-coding-windows]
question: >-
  A policy covers a car from `starts_on` to `ends_on`, both included. Find each unbroken spell of days, between
  a car's first and last covered days, on which no policy covered it. Return `car_id` and the first and last day
  of the whole spell.
constraints:
  - '`id` is unique and never NULL.'
  - Policies may overlap, repeat or lie inside one another.
  - >-
    `ends_on` is on or after `starts_on`, or NULL for a void policy that covers nothing. Nothing else is NULL.
tables:
  policies:
    id: INTEGER
    car_id: INTEGER
    starts_on: DATE
    ends_on: DATE
columns: [car_id, gap_start, gap_end]
ordered: false
samples:
  - tables:
      policies:
        - [1, 1, '2027-01-01', '2027-01-20']
        - [2, 1, '2027-01-05', '2027-01-10']
        - [3, 1, '2027-01-25', '2027-01-31']
        - [4, 1, '2027-02-01', '2027-02-10']
    expected: [[1, '2027-01-21', '2027-01-24']]
    explanation: Cover runs to 20 January and resumes on the 25th. Policy 4 follows policy 3 with no day missed.
hidden:
  - edge: typical
    tables:
      policies:
        - [1, 1, '2027-03-01', '2027-03-31']
        - [2, 1, '2027-01-01', '2027-01-31']
        - [3, 1, '2027-05-01', '2027-05-02']
        - [4, 2, '2027-02-05', '2027-02-10']
    expected: [[1, '2027-02-01', '2027-02-28'], [1, '2027-04-01', '2027-04-30']]
  - edge: nulls
    tables:
      policies:
        - [1, 1, '2027-01-01', '2027-01-05']
        - [2, 1, '2027-01-08', null]
        - [3, 1, '2027-01-12', '2027-01-15']
        - [4, 1, '2027-02-01', null]
    expected: [[1, '2027-01-06', '2027-01-11']]
  - edge: ties
    tables:
      policies:
        - [1, 1, '2027-01-01', '2027-01-20']
        - [2, 1, '2027-01-01', '2027-01-03']
        - [3, 1, '2027-01-10', '2027-01-12']
        - [4, 1, '2027-01-25', '2027-01-26']
        - [5, 1, '2027-01-25', '2027-01-30']
    expected: [[1, '2027-01-21', '2027-01-24']]
  - edge: duplicates
    tables:
      policies:
        - [1, 1, '2027-01-01', '2027-01-02']
        - [2, 1, '2027-01-01', '2027-01-02']
        - [3, 1, '2027-01-09', '2027-01-09']
        - [4, 1, '2027-01-09', '2027-01-09']
    expected: [[1, '2027-01-03', '2027-01-08']]
  - edge: boundary
    tables:
      policies:
        - [1, 1, '2027-12-01', '2027-12-31']
        - [2, 1, '2028-01-01', '2028-02-28']
        - [3, 1, '2028-03-01', '2028-03-01']
    expected: [[1, '2028-02-29', '2028-02-29']]
  - edge: empty
    tables:
      policies: []
    expected: []
reference: |-
  WITH reached AS (
    SELECT car_id, starts_on, ends_on,
      MAX(ends_on) OVER (
        PARTITION BY car_id ORDER BY starts_on, id
        ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
      ) AS covered_to
    FROM policies
    WHERE ends_on IS NOT NULL
  )
  SELECT car_id,
    covered_to + INTERVAL '1' DAY AS gap_start,
    -- In SQLite, the line above is: DATE(covered_to, '+1 day') AS gap_start,
    starts_on - INTERVAL '1' DAY AS gap_end
    -- In SQLite, the line above is: DATE(starts_on, '-1 day') AS gap_end
  FROM reached
  WHERE starts_on > covered_to + INTERVAL '1' DAY
  -- In SQLite, the line above is: WHERE starts_on > DATE(covered_to, '+1 day')
target:
  time: One sort, O(n log n)
  space: O(n)
inputs: |-
  from datetime import date, timedelta


  def random_tables(rng):
      policies = []
      for i in range(rng.randint(0, 9)):
          start = date(2027, 1, 20) + timedelta(rng.randint(0, 20))
          end = None if rng.random() < 0.15 else str(start + timedelta(rng.choice([0, 1, 2, 9])))
          policies.append([i + 1, rng.randint(1, 2), str(start), end])
      return {"policies": policies}
answer: >-
  Drop void policies, and sort each car's others by start date. For each one, take the latest end date among all
  the earlier policies with a running `MAX`. If the policy starts more than a day after that, the days between
  are a gap. The previous row alone is not enough, since policies can nest. The sort makes it O(n log n).
key_points:
  - text: The query finds the latest end date among a car's earlier policies.
    also:
      - Take a running MAX of the end dates.
      - Track how far the cover has reached so far.
  - text: A gap exists when a policy starts more than a day after that date.
    also:
      - Compare the next start with the latest end plus one day.
      - Report the days between the end of cover and the next start.
misconceptions:
  - claim: The previous policy's end date always shows how far the cover reaches.
    correction: An earlier, longer policy may end later than the previous one.
mistakes:
  - Looking only at the previous policy, which may lie inside a longer one.
  - Reporting a gap when a policy starts the very next day.
  - Letting a void policy end a gap.
hints:
  - When a policy starts, what do you need to know about the earlier ones?
  - Go through each car's policies by start date, carrying one date along.
  - A short policy can lie inside a long one, and starting the next day leaves no gap.
  - Use an aggregate over a frame that stops one row before the current one.
follow_ups:
  - question: Why is `LAG` on the end date not enough?
    answer: >-
      `LAG` sees only the previous policy. If that lies inside a longer one, its early end suggests a gap on days
      that are covered.
    key_points:
      - text: LAG sees only the previous policy.
        also:
          - An earlier policy may end later.
      - text: A nested policy would produce a false gap.
        also:
          - Covered days would be reported as uninsured.
  - question: What if you wanted the merged spells of cover instead?
    answer: >-
      Flag each policy that starts after a gap, and take a running sum of the flags to label the spells. Group
      by label for the earliest start and latest end.
    key_points:
      - text: A running sum of gap flags labels the spells.
        also:
          - Start a new group at each gap.
      - text: Each spell runs from its earliest start to its latest end.
        also:
          - Take MIN of the start and MAX of the end.
wrong:
  - why: Looking only at the previous policy, which may lie inside a longer one.
    code: |-
      WITH reached AS (
        SELECT car_id, starts_on, ends_on,
          LAG(ends_on) OVER (
            PARTITION BY car_id ORDER BY starts_on, id
          ) AS covered_to
        FROM policies
        WHERE ends_on IS NOT NULL
      )
      SELECT car_id,
        DATE(covered_to, '+1 day') AS gap_start,
        DATE(starts_on, '-1 day') AS gap_end
      FROM reached
      WHERE starts_on > DATE(covered_to, '+1 day')
  - why: Reporting a gap when a policy starts the very next day.
    code: |-
      WITH reached AS (
        SELECT car_id, starts_on, ends_on,
          MAX(ends_on) OVER (
            PARTITION BY car_id ORDER BY starts_on, id
            ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
          ) AS covered_to
        FROM policies
        WHERE ends_on IS NOT NULL
      )
      SELECT car_id,
        DATE(covered_to, '+1 day') AS gap_start,
        DATE(starts_on, '-1 day') AS gap_end
      FROM reached
      WHERE starts_on > covered_to
  - why: Letting a void policy end a gap.
    code: |-
      WITH reached AS (
        SELECT car_id, starts_on, ends_on,
          MAX(ends_on) OVER (
            PARTITION BY car_id ORDER BY starts_on, id
            ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
          ) AS covered_to
        FROM policies
      )
      SELECT car_id,
        DATE(covered_to, '+1 day') AS gap_start,
        DATE(starts_on, '-1 day') AS gap_end
      FROM reached
      WHERE starts_on > DATE(covered_to, '+1 day')
