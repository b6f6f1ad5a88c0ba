id: code/fare-rise
language: sql
title: Fare rise
difficulty: easy
patterns: [sql-coding-changes]
question: >-
  A ferry company is raising its fares. A route of under 10 kilometres goes up by 20, and any other by 50. No rise
  may take a fare above 500, so it stops there, and a fare that is already above 500 stays as it is. Update `fare`
  for every route.
constraints:
  - '`id` is unique and never NULL.'
  - '`km` and `fare` are positive whole numbers, and never NULL.'
tables:
  routes:
    id: INTEGER
    km: INTEGER
    fare: INTEGER
changes: routes
columns: [id, km, fare]
ordered: false
samples:
  - tables:
      routes: [[1, 4, 150], [2, 25, 300], [3, 40, 480], [4, 90, 700]]
    expected: [[1, 4, 170], [2, 25, 350], [3, 40, 500], [4, 90, 700]]
    explanation: Routes 1 and 2 get their whole rise. Route 3 stops at 500, and route 4 was above that already.
hidden:
  - edge: typical
    tables:
      routes: [[1, 2, 100], [2, 15, 200], [3, 60, 900]]
    expected: [[1, 2, 120], [2, 15, 250], [3, 60, 900]]
  - edge: boundary
    tables:
      routes: [[1, 9, 100], [2, 10, 100], [3, 11, 100]]
    expected: [[1, 9, 120], [2, 10, 150], [3, 11, 150]]
  - edge: boundary
    tables:
      routes: [[1, 5, 480], [2, 5, 481], [3, 20, 450], [4, 20, 451], [5, 20, 500], [6, 5, 501], [7, 5, 460]]
    expected: [[1, 5, 500], [2, 5, 500], [3, 20, 500], [4, 20, 500], [5, 20, 500], [6, 5, 501], [7, 5, 480]]
  - edge: duplicates
    tables:
      routes: [[1, 3, 90], [2, 3, 90]]
    expected: [[1, 3, 110], [2, 3, 110]]
  - edge: empty
    tables:
      routes: []
    expected: []
reference: |-
  UPDATE routes
  SET fare = LEAST(500, fare + CASE WHEN km < 10 THEN 20 ELSE 50 END)
  -- In SQLite, the line above is: SET fare = MIN(500, fare + CASE WHEN km < 10 THEN 20 ELSE 50 END)
  WHERE fare < 500
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      fares = [100, 450, 451, 480, 481, 500, 501, 700]
      return {"routes": [[i, rng.randint(8, 11), rng.choice(fares)] for i in range(rng.randint(0, 8))]}
answer: >-
  Update only the routes whose fare is below 500, so that no fare is cut. Add 20 or 50, chosen by a `CASE` on the
  distance, and cap the sum at 500 with `LEAST`.
key_points:
  - text: A CASE on the distance picks the rise.
    also:
      - Add 20 or 50 depending on km.
  - text: The new fare is capped at 500.
    also:
      - Use LEAST with 500.
  - text: Fares that are already above 500 are left alone.
    also:
      - Only update where the fare is below the cap.
misconceptions:
  - claim: Capping every fare at 500 only limits the rise.
    correction: It also cuts the fares that were above 500 to begin with.
mistakes:
  - Cutting a fare that was already above 500.
  - Letting a rise pass 500.
hints:
  - Which routes do not change at all?
  - Work out the rise, and then limit the result.
  - Could your statement make any fare go down?
  - The smaller of two values makes a cap, and `WHERE` can keep the dearest routes out of it.
follow_ups:
  - question: Why write `fare = fare + 20`, and not read the fare into a program and write it back?
    answer: >-
      The database reads and writes the row in one atomic step, under a lock. With a separate read, another change
      could come in between and be lost.
    key_points:
      - text: The update reads and writes atomically.
        also:
          - The row is locked while it changes.
      - text: A separate read and write can lose another change.
        also:
          - It risks a lost update.
  - question: Could you undo this rise with another update?
    answer: >-
      Not exactly, because several old fares all become 500, and nothing says which it was. Save the old fares
      first, for example in a history table.
    key_points:
      - text: The cap loses the old value.
        also:
          - Different fares end up at 500.
      - text: The old fares must be saved first.
        also:
          - Keep a history or a backup.
wrong:
  - why: Cutting a fare that was already above 500.
    code: |-
      UPDATE routes SET fare = MIN(500, fare + CASE WHEN km < 10 THEN 20 ELSE 50 END)
  - why: Letting a rise pass 500.
    code: |-
      UPDATE routes SET fare = fare + CASE WHEN km < 10 THEN 20 ELSE 50 END WHERE fare < 500
