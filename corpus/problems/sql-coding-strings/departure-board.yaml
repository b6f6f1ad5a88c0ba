id: code/departure-board
language: sql
title: Departure board
difficulty: easy
patterns: [sql-coding-strings]
question: >-
  A station's board has room for 12 characters of each destination. A name that fits is shown whole. A longer one
  is cut to its first 9 characters, followed by three full stops. Return every train's `id`, and the text on the
  board as `shown`.
constraints:
  - '`id` is unique and never NULL.'
  - '`destination` is never NULL or empty.'
  - A name may have accented letters, each of which is one character.
tables:
  trains:
    id: INTEGER
    destination: TEXT
columns: [id, shown]
ordered: false
samples:
  - tables:
      trains: [[1, Leeds], [2, Wolverhampton], [3, Peterborough]]
    expected: [[1, Leeds], [2, Wolverham...], [3, Peterborough]]
    explanation: Wolverhampton has 13 characters, so it is cut. Peterborough has exactly 12.
hidden:
  - edge: typical
    tables:
      trains: [[1, York], [2, Kingston upon Hull], [3, Bristol Parkway]]
    expected: [[1, York], [2, Kingston ...], [3, Bristol P...]]
  - edge: boundary
    tables:
      trains: [[1, Northampton], [2, Loughborough], [3, Middlesbrough]]
    expected: [[1, Northampton], [2, Loughborough], [3, Middlesbr...]]
  - edge: boundary
    tables:
      trains: [[1, Saint-Brieuc], [2, Châteauroux], [3, Périgueux-Est], [4, Saint-Égrève]]
    expected: [[1, Saint-Brieuc], [2, Châteauroux], [3, Périgueux...], [4, Saint-Égrève]]
  - edge: single
    tables:
      trains: [[1, Y]]
    expected: [[1, Y]]
  - edge: empty
    tables:
      trains: []
    expected: []
reference: |-
  SELECT id,
    CASE
      WHEN CHAR_LENGTH(destination) <= 12 THEN destination
      -- In SQLite, the line above is: WHEN LENGTH(destination) <= 12 THEN destination
      ELSE CONCAT(LEFT(destination, 9), '...')
      -- In SQLite, the line above is: ELSE SUBSTR(destination, 1, 9) || '...'
    END AS shown
  FROM trains
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      return {"trains": [[i, "".join(rng.choices("abé", k=rng.randint(8, 15)))] for i in range(rng.randint(0, 6))]}
answer: >-
  Use `CASE` on the name's length in characters, not bytes. A name of at most 12 is returned as it is. Otherwise
  take its first 9 characters and concatenate three full stops.
key_points:
  - text: The query tests the name's length in characters.
    also:
      - Check whether CHAR_LENGTH is over 12.
  - text: A long name is cut to 9 characters, with dots added.
    also:
      - Take a substring and append an ellipsis.
misconceptions:
  - claim: LENGTH counts characters in every database.
    correction: >-
      MySQL's `LENGTH` counts bytes, and an accented letter takes more than one. `CHAR_LENGTH` counts characters.
mistakes:
  - Cutting a name that fits exactly.
  - Counting bytes instead of characters.
hints:
  - What decides which of two forms a name takes?
  - One conditional expression in the select list is enough.
  - Try a name of exactly 12 characters, and one with an accent.
  - The dots use up three of the twelve places, and not every length function counts the same thing.
follow_ups:
  - question: Why can `LENGTH` give the wrong answer in MySQL?
    answer: >-
      It counts bytes, and an accented letter takes two or more in UTF-8. A name that fits could look too long,
      and be cut.
    key_points:
      - text: MySQL's LENGTH counts bytes.
        also:
          - It measures storage, not characters.
      - text: An accented letter takes several bytes.
        also:
          - Multi-byte characters inflate the length.
  - question: How would you find different destinations that look the same on the board?
    answer: >-
      Group by the shown text, and keep the groups with more than one distinct destination.
    key_points:
      - text: The query groups by the shown text.
        also:
          - GROUP BY the truncated name.
      - text: The query keeps groups with several distinct destinations.
        also:
          - HAVING COUNT(DISTINCT destination) > 1.
wrong:
  - why: Cutting a name that fits exactly.
    code: |-
      SELECT id, CASE WHEN LENGTH(destination) < 12 THEN destination ELSE SUBSTR(destination, 1, 9) || '...' END
      FROM trains
  - why: Counting bytes instead of characters.
    code: |-
      SELECT id,
        CASE WHEN LENGTH(CAST(destination AS BLOB)) <= 12 THEN destination
          ELSE SUBSTR(destination, 1, 9) || '...' END
      FROM trains
