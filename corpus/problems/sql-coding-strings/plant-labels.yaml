id: code/plant-labels
language: sql
title: Plant labels
difficulty: easy
patterns: [sql-coding-strings]
question: >-
  Volunteers typed a garden's plant names in any mixture of capitals. A label has the genus, with only its first
  letter a capital, then a space, then the species in lower case. Where the species is unknown, `sp.` stands in
  for it. Return every plant's `id` and `label`.
constraints:
  - '`id` is unique and never NULL.'
  - '`genus` and `species` are each one word of the letters A to Z, in either case.'
  - '`species` is NULL if it is unknown. `genus` is never NULL.'
tables:
  plants:
    id: INTEGER
    genus: TEXT
    species: TEXT
columns: [id, label]
ordered: false
samples:
  - tables:
      plants: [[1, rOSA, Canina], [2, SALVIA, null]]
    expected: [[1, Rosa canina], [2, Salvia sp.]]
    explanation: The capitals are put right, and the salvia's species is unknown.
hidden:
  - edge: typical
    tables:
      plants: [[1, acer, RUBRUM], [2, Betula, pendula], [3, iLeX, AquiFolium]]
    expected: [[1, Acer rubrum], [2, Betula pendula], [3, Ilex aquifolium]]
  - edge: nulls
    tables:
      plants: [[1, carex, null], [2, Poa, null]]
    expected: [[1, Carex sp.], [2, Poa sp.]]
  - edge: boundary
    tables:
      plants: [[1, x, Y], [2, aa, A]]
    expected: [[1, X y], [2, Aa a]]
  - edge: duplicates
    tables:
      plants: [[1, poa, annua], [2, POA, ANNUA]]
    expected: [[1, Poa annua], [2, Poa annua]]
  - edge: empty
    tables:
      plants: []
    expected: []
reference: |-
  SELECT id,
    CONCAT(initial, rest, ' ', species) AS label
    -- In SQLite, the line above is: initial || rest || ' ' || species AS label
  FROM (
    SELECT id,
      UPPER(SUBSTR(genus, 1, 1)) AS initial,
      LOWER(SUBSTR(genus, 2)) AS rest,
      COALESCE(LOWER(species), 'sp.') AS species
    FROM plants
  ) AS parts
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      def word():
          return "".join(rng.choices("abAB", k=rng.randint(1, 5)))
      return {"plants": [[i, word(), rng.choice([word(), word(), None])] for i in range(rng.randint(0, 6))]}
answer: >-
  Cut the genus into its first letter and the rest, and make the first upper case and the rest lower case. Lower
  the species, with `COALESCE` to supply `sp.` for a NULL. Concatenate the pieces, with a space before the
  species.
key_points:
  - text: The genus's first letter is made upper case and the rest lower case.
    also:
      - Use UPPER and LOWER on substrings, and concatenate them.
  - text: A NULL species is replaced with sp.
    also:
      - Use COALESCE for the missing species.
misconceptions:
  - claim: Concatenation always skips a NULL.
    correction: '`||` and MySQL''s `CONCAT` give NULL if any piece is NULL.'
mistakes:
  - Leaving the rest of the genus as it was typed.
  - Letting a NULL species wipe out the label.
hints:
  - Which pieces of a label follow different rules?
  - Cut, fix each piece, and glue them back together.
  - What does gluing do when one piece is missing?
  - '`SUBSTR` counts from 1, and with no length it runs to the end.'
follow_ups:
  - question: What happens if a NULL species is concatenated as it is?
    answer: >-
      With `||`, or MySQL's `CONCAT`, the whole label becomes NULL. PostgreSQL's `CONCAT` skips the NULL, and
      leaves a space at the end.
    key_points:
      - text: The whole label can become NULL.
        also:
          - NULL propagates through concatenation.
      - text: PostgreSQL's CONCAT skips the NULL.
        also:
          - Some functions treat it as empty text.
  - question: How would you find the plants that were entered twice in different capitals?
    answer: >-
      Group by the lower-case genus and species, and keep the groups with more than one row.
    key_points:
      - text: The query groups by the names in one case.
        also:
          - GROUP BY LOWER of both columns.
      - text: The query keeps groups with more than one row.
        also:
          - HAVING COUNT(*) > 1.
wrong:
  - why: Leaving the rest of the genus as it was typed.
    code: |-
      SELECT id, UPPER(SUBSTR(genus, 1, 1)) || SUBSTR(genus, 2) || ' ' || COALESCE(LOWER(species), 'sp.')
      FROM plants
  - why: Letting a NULL species wipe out the label.
    code: |-
      SELECT id, UPPER(SUBSTR(genus, 1, 1)) || LOWER(SUBSTR(genus, 2)) || ' ' || LOWER(species)
      FROM plants
