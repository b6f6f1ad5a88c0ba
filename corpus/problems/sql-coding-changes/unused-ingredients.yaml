id: code/unused-ingredients
language: sql
title: Unused ingredients
difficulty: easy
patterns: [sql-coding-changes, sql-coding-joins]
question: >-
  A kitchen is tidying its list of ingredients. Delete each ingredient that no recipe line uses, unless it is a
  staple.
constraints:
  - '`id` is unique and never NULL in each table.'
  - '`staple` is 1 for a staple, and otherwise 0. Names are never NULL.'
  - '`ingredient_id` is an ingredient''s id, or NULL for a line that is only an instruction.'
tables:
  ingredients:
    id: INTEGER
    name: TEXT
    staple: INTEGER
  recipe_lines:
    id: INTEGER
    ingredient_id: INTEGER
changes: ingredients
columns: [id, name, staple]
ordered: false
samples:
  - tables:
      ingredients: [[1, Salt, 1], [2, Saffron, 0], [3, Leek, 0]]
      recipe_lines: [[1, 3], [2, 3]]
    expected: [[1, Salt, 1], [3, Leek, 0]]
    explanation: No line uses saffron or salt, but salt is a staple.
hidden:
  - edge: typical
    tables:
      ingredients: [[1, Rice, 1], [2, Dill, 0], [3, Fig, 0], [4, Kale, 0]]
      recipe_lines: [[1, 1], [2, 4]]
    expected: [[1, Rice, 1], [4, Kale, 0]]
  - edge: nulls
    tables:
      ingredients: [[1, Dill, 0], [2, Fig, 0]]
      recipe_lines: [[1, null], [2, 2]]
    expected: [[2, Fig, 0]]
  - edge: duplicates
    tables:
      ingredients: [[1, Fig, 0], [2, Fig, 0]]
      recipe_lines: [[1, 2], [2, 2], [3, 2]]
    expected: [[2, Fig, 0]]
  - edge: no-answer
    tables:
      ingredients: [[1, Dill, 0], [2, Oil, 1]]
      recipe_lines: [[7, 1]]
    expected: [[1, Dill, 0], [2, Oil, 1]]
  - edge: empty
    tables:
      ingredients: [[1, Dill, 0], [2, Oil, 1]]
      recipe_lines: []
    expected: [[2, Oil, 1]]
  - edge: empty
    tables:
      ingredients: []
      recipe_lines: [[1, null]]
    expected: []
reference: |-
  DELETE FROM ingredients
  WHERE staple = 0
    AND NOT EXISTS (
      SELECT 1 FROM recipe_lines AS r WHERE r.ingredient_id = ingredients.id
    )
target:
  time: One index lookup for each ingredient
  space: O(1)
inputs: |-
  def random_tables(rng):
      ids = range(1, rng.randint(1, 8))
      return {
          "ingredients": [[i, rng.choice(["Fig", "Oil"]), rng.choice([0, 0, 1])] for i in ids],
          "recipe_lines": [[i + 1, rng.choice([*ids, None])] for i in range(rng.randint(0, 6))],
      }
answer: >-
  Delete the ingredients that are not staples and for which no recipe line exists, using `NOT EXISTS` with a
  subquery on the ingredient's id. Unlike `NOT IN`, that is not upset by a line whose ingredient is NULL.
key_points:
  - text: The statement deletes ingredients with no matching recipe line.
    also:
      - Use NOT EXISTS.
      - Left join to the lines and delete where there is no match.
  - text: Staples are kept.
    also:
      - Only delete where staple is 0.
misconceptions:
  - claim: NOT IN and NOT EXISTS always delete the same rows.
    correction: One NULL in the subquery stops `NOT IN` from being true, so nothing is deleted.
mistakes:
  - Using `NOT IN`, which deletes nothing once a line has a NULL ingredient.
  - Writing a bare `id` in the subquery, where it means the line's own id.
hints:
  - How would you list the ingredients that nothing refers to?
  - Only one table loses rows. The other is just consulted.
  - Some lines have no ingredient. What does that do to your test?
  - A subquery in `WHERE` can ask, for each ingredient, whether any line points at it.
follow_ups:
  - question: What if someone adds a line for an ingredient just as you delete it?
    answer: >-
      Without a constraint, the new line could point at an ingredient that is gone. A foreign key makes the
      database refuse one of the two changes.
    key_points:
      - text: The line could point at a deleted ingredient.
        also:
          - It leaves an orphan row.
      - text: A foreign key prevents it.
        also:
          - Enforce referential integrity.
  - question: Which index helps this statement, and why?
    answer: >-
      An index on the recipe lines' ingredient id. Each check is then one lookup, instead of a scan of all the
      lines.
    key_points:
      - text: The index goes on the lines' ingredient id.
        also:
          - Index the foreign key column.
      - text: Each check becomes a lookup instead of a scan.
        also:
          - It avoids reading every line for each ingredient.
wrong:
  - why: Using `NOT IN`, which deletes nothing once a line has a NULL ingredient.
    code: |-
      DELETE FROM ingredients
      WHERE staple = 0 AND id NOT IN (SELECT ingredient_id FROM recipe_lines)
  - why: Writing a bare `id` in the subquery, where it means the line's own id.
    code: |-
      DELETE FROM ingredients
      WHERE staple = 0 AND NOT EXISTS (SELECT 1 FROM recipe_lines WHERE ingredient_id = id)
