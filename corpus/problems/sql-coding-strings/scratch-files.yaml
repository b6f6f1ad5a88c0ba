id: code/scratch-files
language: sql
title: Scratch files
difficulty: easy
patterns: [sql-coding-strings]
question: >-
  A build server's scratch files have names that start with `tmp_` and end with `.log`, with anything or nothing
  in between. Return the `id` and `name` of each scratch file.
constraints:
  - '`id` is unique and never NULL.'
  - Names are never NULL, and have only lower-case letters, digits, `_`, `-` and `.`.
tables:
  files:
    id: INTEGER
    name: TEXT
columns: [id, name]
ordered: false
samples:
  - tables:
      files: [[1, tmp_build.log], [2, tmpl.log], [3, tmp_cache.txt], [4, server.log]]
    expected: [[1, tmp_build.log]]
    explanation: Only the first name has both the start and the end. The second has no underscore.
hidden:
  - edge: typical
    tables:
      files: [[1, tmp_1.log], [2, tmp_a_b.c.log], [3, notes.txt]]
    expected: [[1, tmp_1.log], [2, tmp_a_b.c.log]]
  - edge: boundary
    tables:
      files: [[1, tmp_.log], [2, tmp.log], [3, tmp-1.log], [4, tmp_log], [5, tmp_catalog]]
    expected: [[1, tmp_.log]]
  - edge: order
    tables:
      files: [[1, old_tmp_1.log], [2, tmp_1.log.gz], [3, tmp_1.log.log]]
    expected: [[3, tmp_1.log.log]]
  - edge: duplicates
    tables:
      files: [[1, tmp_a.log], [2, tmp_a.log]]
    expected: [[1, tmp_a.log], [2, tmp_a.log]]
  - edge: empty
    tables:
      files: []
    expected: []
reference: |-
  SELECT id, name
  FROM files
  WHERE name LIKE 'tmp!_%.log' ESCAPE '!'
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      parts = [["tmp_", "tmp_", "tmp-", "tmp", "atmp_"], ["", "a", "_1"], [".log", ".log", "log", ".log.gz"]]
      return {"files": [[i, "".join(map(rng.choice, parts))] for i in range(rng.randint(0, 9))]}
answer: >-
  Match the name with `LIKE`, with the prefix, then `%`, then the suffix. In a pattern an underscore stands for
  any one character, so escape it to match a real one.
key_points:
  - text: The query matches both the prefix and the suffix with a pattern.
    also:
      - Use LIKE with a percent sign in the middle.
      - Use an anchored regular expression.
  - text: The underscore is matched literally.
    also:
      - Escape the underscore, since it is a wildcard.
other_approaches:
  - answer: >-
      Cut off the first four characters and the last four, and compare each with the wanted text by plain
      equality, which has no wildcards.
    key_points:
      - text: The query takes the first and the last four characters.
        also:
          - Use LEFT and RIGHT.
      - text: Each is compared with the wanted text.
        also:
          - Test that they equal the prefix and the suffix.
misconceptions:
  - claim: The percent sign is the only wildcard in LIKE.
    correction: An underscore is one too, and matches any single character.
mistakes:
  - Leaving the underscore as a wildcard.
  - Finding the two parts anywhere in the name.
hints:
  - Which parts of a name are fixed, and which are free?
  - One pattern can describe the whole name.
  - Does your query take `tmpl.log`?
  - '`LIKE` has two wildcards, and an `ESCAPE` clause.'
follow_ups:
  - question: Can an index on `name` help this query?
    answer: >-
      Yes. The pattern starts with fixed text, so the index can narrow the search to that range of names. The
      suffix is then checked on each of them.
    key_points:
      - text: The fixed prefix lets the index narrow the search.
        also:
          - A leading constant allows a range scan.
      - text: The suffix is checked on each remaining row.
        also:
          - The ending cannot use the index.
  - question: What if the prefix came from a user?
    answer: >-
      Pass it as a bound parameter, and escape any percent sign, underscore or escape character in it, so that
      they match only themselves.
    key_points:
      - text: The prefix is passed as a parameter.
        also:
          - Use a prepared statement.
      - text: Wildcards in it are escaped.
        also:
          - Escape percent signs and underscores.
wrong:
  - why: Leaving the underscore as a wildcard.
    code: |-
      SELECT id, name FROM files WHERE name LIKE 'tmp_%.log'
  - why: Finding the two parts anywhere in the name.
    code: |-
      SELECT id, name FROM files WHERE INSTR(name, 'tmp_') > 0 AND INSTR(name, '.log') > 0
