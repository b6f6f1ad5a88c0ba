id: code/first-week-return
language: sql
title: Back within a week
difficulty: medium
patterns: [sql-coding-dates-subqueries, sql-coding-joins]
question: >-
  A puzzle app groups its players by the date on which they first played. For each such date, return the date,
  how many players started then, and how many of those played again from 1 to 7 days later, inclusive.
constraints:
  - '`player_id` is never NULL. A player may play several times in a day.'
  - '`played_on` is NULL if the date was lost. Such a row is ignored.'
tables:
  plays:
    player_id: INTEGER
    played_on: DATE
columns: [first_day, started, came_back]
ordered: false
samples:
  - tables:
      plays: [[1, '2027-01-01'], [1, '2027-01-08'], [2, '2027-01-01'], [2, '2027-01-09'], [3, '2027-01-02']]
    expected: [['2027-01-01', 2, 1], ['2027-01-02', 1, 0]]
    explanation: Player 1 came back after 7 days, but player 2 only after 8. Player 3 never did.
hidden:
  - edge: typical
    tables:
      plays:
        - [1, '2027-01-05']
        - [1, '2027-01-03']
        - [1, '2027-01-06']
        - [2, '2027-01-05']
        - [2, '2027-02-01']
        - [2, '2027-02-02']
    expected: [['2027-01-03', 1, 1], ['2027-01-05', 1, 0]]
  - edge: nulls
    tables:
      plays: [[1, null], [2, null], [2, '2027-01-01']]
    expected: [['2027-01-01', 1, 0]]
  - edge: duplicates
    tables:
      plays: [[1, '2027-01-01'], [1, '2027-01-01'], [2, '2027-01-01'], [2, '2027-01-02'], [2, '2027-01-02']]
    expected: [['2027-01-01', 2, 1]]
  - edge: ties
    tables:
      plays: [[1, '2027-01-01'], [2, '2027-01-01'], [3, '2027-01-01'], [1, '2027-01-04'], [2, '2027-01-04']]
    expected: [['2027-01-01', 3, 2]]
  - edge: boundary
    tables:
      plays:
        - [1, '2027-12-28']
        - [1, '2028-01-04']
        - [2, '2028-02-25']
        - [2, '2028-03-04']
        - [3, '2028-02-25']
        - [3, '2028-03-03']
    expected: [['2027-12-28', 1, 1], ['2028-02-25', 2, 1]]
  - edge: empty
    tables:
      plays: []
    expected: []
reference: |-
  WITH firsts AS (
    SELECT player_id, MIN(played_on) AS first_day
    FROM plays
    WHERE played_on IS NOT NULL
    GROUP BY player_id
  )
  SELECT f.first_day,
    COUNT(DISTINCT f.player_id) AS started,
    COUNT(DISTINCT p.player_id) AS came_back
  FROM firsts AS f
  LEFT JOIN plays AS p
    ON p.player_id = f.player_id
    AND p.played_on > f.first_day
    AND p.played_on <= f.first_day + INTERVAL '7' DAY
    -- In SQLite, the line above is: AND p.played_on <= DATE(f.first_day, '+7 days')
  GROUP BY f.first_day
target:
  time: One grouping, then one lookup for each player
  space: O(n)
inputs: |-
  from datetime import date, timedelta


  def random_tables(rng):
      def day():
          return (
              None
              if rng.random() < 0.1
              else str(date(2027, 1, 28) + timedelta(rng.choice([0, 0, 1, 7, 8, 9, 20])))
          )

      return {"plays": [[rng.randint(1, 4), day()] for _ in range(rng.randint(0, 12))]}
answer: >-
  Find each player's first date with `MIN`. Left join that to the player's plays from one to seven days later,
  so that players who never came back remain. Group by first date, and count distinct players on each side, since
  one player can match many plays. It costs a grouping and one lookup for each player.
key_points:
  - text: The query finds each player's first date.
    also:
      - Take MIN of the date for each player.
      - Work out when everyone started.
  - text: The query looks for a play one to seven days after the first.
    also:
      - Join to plays within the following week.
      - Check whether each player returned within seven days.
  - text: The query counts players for each first date.
    also:
      - Group by cohort and count distinct players.
      - Tally starters and returners by start date.
misconceptions:
  - claim: Counting the joined rows gives the number of players who came back.
    correction: A player who came back several times has several rows, so count distinct players.
mistakes:
  - Counting the first day itself as a return.
  - Counting plays instead of players.
  - Using an inner join, which loses those who never came back.
hints:
  - What one fact about each player does everything else depend on?
  - Find the starting dates first, then look for later plays.
  - A second play on the first day is no return, and a week can cross the end of a month.
  - Start from one row for each player. Which kind of join keeps those with no later play?
follow_ups:
  - question: Why must the counts be distinct?
    answer: >-
      The join gives a row for each play in the week, so a player who came back several times would be counted
      several times.
    key_points:
      - text: The join gives one row for each matching play.
        also:
          - A player can match many plays.
      - text: A player would be counted more than once.
        also:
          - The counts would be inflated.
  - question: What if the data ended only three days after some players started?
    answer: >-
      Those players have not had a full week, so their rate would look too low. Leave out or mark the starting
      dates whose week is not over.
    key_points:
      - text: Recent players have not had a full week to return.
        also:
          - Their retention would be understated.
      - text: Incomplete cohorts are left out or marked.
        also:
          - Report only dates at least seven days old.
wrong:
  - why: Counting the first day itself as a return.
    code: |-
      WITH firsts AS (
        SELECT player_id, MIN(played_on) AS first_day
        FROM plays
        WHERE played_on IS NOT NULL
        GROUP BY player_id
      )
      SELECT f.first_day,
        COUNT(DISTINCT f.player_id) AS started,
        COUNT(DISTINCT p.player_id) AS came_back
      FROM firsts AS f
      LEFT JOIN plays AS p
        ON p.player_id = f.player_id
        AND p.played_on >= f.first_day
        AND p.played_on <= DATE(f.first_day, '+7 days')
      GROUP BY f.first_day
  - why: Counting plays instead of players.
    code: |-
      WITH firsts AS (
        SELECT player_id, MIN(played_on) AS first_day
        FROM plays
        WHERE played_on IS NOT NULL
        GROUP BY player_id
      )
      SELECT f.first_day,
        COUNT(f.player_id) AS started,
        COUNT(p.player_id) AS came_back
      FROM firsts AS f
      LEFT JOIN plays AS p
        ON p.player_id = f.player_id
        AND p.played_on > f.first_day
        AND p.played_on <= DATE(f.first_day, '+7 days')
      GROUP BY f.first_day
  - why: Using an inner join, which loses those who never came back.
    code: |-
      WITH firsts AS (
        SELECT player_id, MIN(played_on) AS first_day
        FROM plays
        WHERE played_on IS NOT NULL
        GROUP BY player_id
      )
      SELECT f.first_day,
        COUNT(DISTINCT f.player_id) AS started,
        COUNT(DISTINCT p.player_id) AS came_back
      FROM firsts AS f
      JOIN plays AS p
        ON p.player_id = f.player_id
        AND p.played_on > f.first_day
        AND p.played_on <= DATE(f.first_day, '+7 days')
      GROUP BY f.first_day
