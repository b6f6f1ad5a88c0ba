id: code/night-hours
language: sql
title: Night hours
difficulty: hard
patterns: [sql-coding-selects]
question: >-
  A bakery pays extra for each hour worked between 22:00 and 06:00. A shift starts and ends on the hour. If
  `end_hour` is not later than `start_hour`, the shift ends on the next day, so equal hours mean 24 hours of work.
  Return every shift's `id` and its number of `night_hours`.
constraints:
  - '`id` is unique and never NULL.'
  - Both hours are from 0 to 23, and never NULL.
tables:
  shifts:
    id: INTEGER
    start_hour: INTEGER
    end_hour: INTEGER
columns: [id, night_hours]
ordered: false
samples:
  - tables:
      shifts: [[1, 9, 17], [2, 20, 2], [3, 4, 23]]
    expected: [[1, 0], [2, 4], [3, 3]]
    explanation: >-
      Shift 2 works the night from 22:00 to 02:00. Shift 3 has two night hours in the morning, and one in the
      evening.
hidden:
  - edge: typical
    tables:
      shifts: [[1, 22, 6], [2, 18, 23], [3, 3, 11], [4, 23, 4]]
    expected: [[1, 8], [2, 1], [3, 3], [4, 5]]
  - edge: boundary
    tables:
      shifts: [[1, 6, 22], [2, 21, 0], [3, 0, 6], [4, 5, 7], [5, 23, 0], [6, 21, 7]]
    expected: [[1, 0], [2, 2], [3, 6], [4, 1], [5, 1], [6, 8]]
  - edge: ties
    tables:
      shifts: [[1, 0, 0], [2, 3, 3], [3, 12, 12], [4, 23, 23]]
    expected: [[1, 8], [2, 8], [3, 8], [4, 8]]
  - edge: order
    tables:
      shifts: [[1, 4, 2], [2, 23, 22], [3, 5, 0], [4, 1, 23], [5, 7, 5]]
    expected: [[1, 6], [2, 7], [3, 3], [4, 6], [5, 7]]
  - edge: single
    tables:
      shifts: [[1, 1, 2]]
    expected: [[1, 1]]
  - edge: empty
    tables:
      shifts: []
    expected: []
reference: |-
  SELECT id,
    GREATEST(0, LEAST(finish, 6) - start_hour)
    -- In SQLite, the line above is: MAX(0, MIN(finish, 6) - start_hour)
    + GREATEST(0, LEAST(finish, 30) - GREATEST(start_hour, 22))
    -- In SQLite, the line above is: + MAX(0, MIN(finish, 30) - MAX(start_hour, 22))
    + CASE WHEN finish > 46 THEN finish - 46 ELSE 0 END AS night_hours
  FROM (
    SELECT id, start_hour,
      CASE WHEN end_hour <= start_hour THEN end_hour + 24 ELSE end_hour END AS finish
    FROM shifts
  ) AS unwrapped
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      return {"shifts": [[i, rng.randint(0, 23), rng.randint(0, 23)] for i in range(rng.randint(0, 10))]}
answer: >-
  Add 24 to the end of a shift that runs into the next day, so that every shift is one range on a two-day line. On
  that line the nights are 0 to 6, 22 to 30, and 46 onwards. Add up the shift's overlap with each, which is the
  earlier end less the later start, and never below 0.
key_points:
  - text: A shift that passes midnight has 24 added to its end.
    also:
      - Unwrap the shift onto a two-day timeline.
      - Split an overnight shift at midnight.
  - text: The query adds up the shift's overlap with each night period.
    also:
      - Clamp the range to each night window with LEAST and GREATEST, and sum.
other_approaches:
  - answer: >-
      Generate the hours of the day and keep the eight night hours. Join each shift to those that fall inside it,
      allowing for a shift that wraps past midnight, and count them, with 0 where none does.
    key_points:
      - text: The query generates a row for each night hour.
        also:
          - Use a series or a list of hours.
      - text: The query counts the night hours that fall inside each shift.
        also:
          - Join hours to shifts and count.
misconceptions:
  - claim: A shift can touch only one night.
    correction: One from 04:00 to 23:00 has night hours at both ends.
mistakes:
  - Missing the night hours before 06:00 on the day that the shift starts.
  - Reading equal hours as a shift of no length.
hints:
  - What makes a shift from 20 to 2 harder than one from 9 to 17?
  - Try drawing two days as one line of hours, with the shift and the nights on it.
  - A long shift can meet the night at both of its ends.
  - Two ranges share the stretch from the later start to the earlier end, if that is positive.
follow_ups:
  - question: Why must each overlap be held at 0 or above?
    answer: >-
      When two ranges do not meet, the earlier end less the later start is negative. That would take hours away
      from the other overlaps.
    key_points:
      - text: Ranges that do not meet give a negative difference.
        also:
          - With no overlap the subtraction goes below zero.
      - text: It would reduce the total.
        also:
          - It cancels real night hours.
  - question: What if shifts had full timestamps, and could last several days?
    answer: >-
      Generate a row for each night, from a calendar table or a series. Join each shift to the nights that it
      overlaps, and sum the overlaps for each shift.
    key_points:
      - text: The query generates a row for each night.
        also:
          - Use a calendar table.
      - text: The overlaps are summed for each shift.
        also:
          - Join on overlap and add up the durations.
wrong:
  - why: Missing the night hours before 06:00 on the day that the shift starts.
    code: |-
      SELECT id,
        MAX(0, MIN(end_hour + 24 * (end_hour <= start_hour), 30) - MAX(start_hour, 22))
      FROM shifts
  - why: Reading equal hours as a shift of no length.
    code: |-
      SELECT id, MAX(0, MIN(f, 6) - s) + MAX(0, MIN(f, 30) - MAX(s, 22)) + MAX(0, f - 46)
      FROM (SELECT id, start_hour AS s, end_hour + 24 * (end_hour < start_hour) AS f FROM shifts)
