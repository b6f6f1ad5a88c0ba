id: code/readers-by-domain
language: sql
title: Readers by domain
difficulty: medium
patterns: [sql-coding-strings, sql-coding-aggregation]
question: >-
  A newsletter wants to know where its readers' mail goes. An address's domain is all that follows the `@`, and
  capitals in it make no difference. Return each `domain` in lower case, with its number of `readers`. Leave out
  readers with no address.
constraints:
  - '`id` is unique and never NULL.'
  - '`email` is NULL, or ASCII text with exactly one `@` and something on each side of it.'
  - Each row is one reader, even if two share an address.
tables:
  subscribers:
    id: INTEGER
    email: TEXT
columns: [domain, readers]
ordered: false
samples:
  - tables:
      subscribers: [[1, ada@Fern.example], [2, ben.o@fern.example], [3, cleo@moss.example], [4, null]]
    expected: [[fern.example, 2], [moss.example, 1]]
    explanation: The first two addresses have the same domain, once it is in lower case.
hidden:
  - edge: typical
    tables:
      subscribers: [[1, a@one.example], [2, someone.long@two.example], [3, bo@one.example]]
    expected: [[one.example, 2], [two.example, 1]]
  - edge: duplicates
    tables:
      subscribers: [[1, a@ONE.example], [2, a@one.example], [3, a@one.example]]
    expected: [[one.example, 3]]
  - edge: boundary
    tables:
      subscribers: [[1, a@mail.one.example], [2, a@one.example], [3, a@b]]
    expected: [[b, 1], [mail.one.example, 1], [one.example, 1]]
  - edge: nulls
    tables:
      subscribers: [[1, null], [2, null], [3, z@one.example]]
    expected: [[one.example, 1]]
  - edge: empty
    tables:
      subscribers: []
    expected: []
reference: |-
  SELECT domain, COUNT(*) AS readers
  FROM (
    SELECT LOWER(SUBSTR(email, POSITION('@' IN email) + 1)) AS domain
    -- In SQLite, the line above is: SELECT LOWER(SUBSTR(email, INSTR(email, '@') + 1)) AS domain
    FROM subscribers
    WHERE email IS NOT NULL
  ) AS domains
  GROUP BY domain
target:
  time: One pass with grouping
  space: O(n)
inputs: |-
  def random_tables(rng):
      def address():
          return rng.choice(["a", "Bo.b"]) + "@" + rng.choice(["x.example", "X.Example", "m.x.example", "y"])
      return {"subscribers": [[i, rng.choice([address(), address(), None])] for i in range(rng.randint(0, 9))]}
answer: >-
  Drop the rows with no address. Find the position of the `@`, take the text after it, and put it in lower case.
  Group by that domain and count the rows.
key_points:
  - text: The query takes the text after the @ in lower case.
    also:
      - Extract the domain with a substring or a split, and lower it.
  - text: The query groups by domain and counts.
    also:
      - GROUP BY the domain with COUNT.
misconceptions:
  - claim: GROUP BY ignores capitals in every database.
    correction: That depends on the collation. By default MySQL ignores them, and PostgreSQL and SQLite do not.
mistakes:
  - Counting one domain as two when its capitals differ.
  - Letting readers with no address form a group.
hints:
  - What would you group by, if it were a column?
  - Work that value out for each row first.
  - The part before the `@` varies in length, and some rows have no address.
  - One function finds where a character is, and another cuts from just past there.
follow_ups:
  - question: What would your query do with an address that has no `@`?
    answer: >-
      The search returns position 0, so the cut starts at 1 and the whole text is taken for a domain. Filter such
      rows out first, for example with `LIKE '%@%'`.
    key_points:
      - text: It would give a false domain, such as the whole text.
        also:
          - The position is 0, so the cut is wrong.
      - text: Such rows should be filtered out.
        also:
          - Require an @ in WHERE.
  - question: How would you make looking up one domain's readers fast?
    answer: >-
      Store the lower-case domain in a generated column, or index the expression itself. An index on the whole
      address is sorted by its start, so it does not help.
    key_points:
      - text: The domain gets an index of its own.
        also:
          - Use a generated column or an expression index.
      - text: An index on the whole address does not help.
        also:
          - A suffix search cannot use the email index.
wrong:
  - why: Counting one domain as two when its capitals differ.
    code: |-
      SELECT SUBSTR(email, INSTR(email, '@') + 1), COUNT(*) FROM subscribers
      WHERE email IS NOT NULL GROUP BY 1
  - why: Letting readers with no address form a group.
    code: |-
      SELECT LOWER(SUBSTR(email, INSTR(email, '@') + 1)), COUNT(*) FROM subscribers GROUP BY 1
