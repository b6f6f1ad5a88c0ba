id: code/nut-free-menu
language: sql
title: Nut-free menu
difficulty: medium
patterns: [sql-coding-strings]
question: >-
  A café keeps each dish's allergens in one text, separated by commas. Return the `id` and `name` of each dish
  that does not list `nut`. Only a whole entry counts, so `nutmeg` and `coconut` are not `nut`.
constraints:
  - '`id` is unique and never NULL.'
  - '`allergens` has lower-case words with single commas between them, and no spaces.'
  - It is NULL or empty for a dish with no allergens. `name` is never NULL.
tables:
  dishes:
    id: INTEGER
    name: TEXT
    allergens: TEXT
columns: [id, name]
ordered: false
samples:
  - tables:
      dishes: [[1, Brownie, 'egg,nut,milk'], [2, Custard, 'milk,nutmeg'], [3, Sorbet, null]]
    expected: [[2, Custard], [3, Sorbet]]
    explanation: Only the brownie lists `nut` itself.
hidden:
  - edge: typical
    tables:
      dishes: [[1, Soup, celery], [2, Pesto, 'milk,nut,garlic'], [3, Toast, 'wheat,milk']]
    expected: [[1, Soup], [3, Toast]]
  - edge: order
    tables:
      dishes: [[1, Tart, 'nut,egg'], [2, Cake, 'egg,nut'], [3, Praline, nut], [4, Bun, egg]]
    expected: [[4, Bun]]
  - edge: boundary
    tables:
      dishes:
        - [1, Curry, 'coconut,soy']
        - [2, Pie, 'egg,nutmeg']
        - [3, Bar, 'coconut,nut']
        - [4, Chai, 'nutmeg,coconut']
    expected: [[1, Curry], [2, Pie], [4, Chai]]
  - edge: nulls
    tables:
      dishes: [[1, Tea, null], [2, Rice, ''], [3, Satay, nut]]
    expected: [[1, Tea], [2, Rice]]
  - edge: empty
    tables:
      dishes: []
    expected: []
reference: |-
  SELECT id, name
  FROM dishes
  WHERE allergens IS NULL
    OR CONCAT(',', allergens, ',') NOT LIKE '%,nut,%'
    -- In SQLite, the line above is: OR ',' || allergens || ',' NOT LIKE '%,nut,%'
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      def listed():
          return ",".join(rng.sample(["nut", "nutmeg", "coconut", "egg"], rng.randint(0, 3)))
      return {"dishes": [[i, "Pie", rng.choice([listed(), listed(), None])] for i in range(rng.randint(0, 8))]}
answer: >-
  Put a comma on each end of the list, so that every entry has one on both sides, and keep the dishes where
  `,nut,` is not found. That matches only a whole entry, wherever it stands. Keep the dishes whose list is NULL as
  well.
key_points:
  - text: The query matches nut only as a whole entry between commas.
    also:
      - Wrap the list in commas and search for ,nut,.
      - Use FIND_IN_SET or a regular expression with boundaries.
  - text: Dishes with a NULL list are kept.
    also:
      - Handle NULL with IS NULL or COALESCE.
misconceptions:
  - claim: NOT LIKE is true for a NULL.
    correction: It is unknown, so `WHERE` drops the row.
mistakes:
  - Searching for `nut` anywhere, which also finds `nutmeg`.
  - Missing `nut` as the first or the last entry.
  - Dropping the dishes whose list is NULL.
hints:
  - What marks where an entry starts and ends?
  - Think about which places in the list an entry can take.
  - The first and last entries lack a neighbour, and some dishes have no list at all.
  - You may add to the text before you search it, so that every entry looks like a middle one.
follow_ups:
  - question: How would you store this better?
    answer: >-
      Use a separate table with one row for each dish and allergen. The query becomes a `NOT EXISTS` with plain
      equality, which an index can serve.
    key_points:
      - text: A separate table has a row for each dish and allergen.
        also:
          - Normalise it into a junction table.
      - text: The search becomes an equality that can use an index.
        also:
          - Use NOT EXISTS on the indexed table.
  - question: Would an index on `allergens` speed this query up?
    answer: >-
      No. The pattern starts with a wildcard, and an ordinary index is sorted by the start of the text, so every
      row must be read.
    key_points:
      - text: The pattern starts with a wildcard.
        also:
          - The entry may be anywhere in the text.
      - text: Every row must be read.
        also:
          - It is a full scan.
wrong:
  - why: Searching for `nut` anywhere, which also finds `nutmeg`.
    code: |-
      SELECT id, name FROM dishes WHERE COALESCE(allergens, '') NOT LIKE '%nut%'
  - why: Missing `nut` as the first or the last entry.
    code: |-
      SELECT id, name FROM dishes WHERE COALESCE(allergens, '') NOT LIKE '%,nut,%'
  - why: Dropping the dishes whose list is NULL.
    code: |-
      SELECT id, name FROM dishes WHERE ',' || allergens || ',' NOT LIKE '%,nut,%'
