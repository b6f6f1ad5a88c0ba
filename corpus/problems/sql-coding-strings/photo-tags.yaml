id: code/photo-tags
language: sql
title: Photo tags
difficulty: hard
patterns: [sql-coding-strings, sql-coding-aggregation]
question: >-
  An archive keeps each photo's tags in one text, separated by commas. Return each `tag` that is in use, with the
  number of `photos` that have it. A tag that is repeated on one photo counts once for that photo.
constraints:
  - '`id` is unique and never NULL.'
  - >-
    `tags` has one or more lower-case words, with single commas between them and no spaces. It is NULL for a photo
    with no tags.
  - A photo has at most 30 tags, in at most 200 characters.
tables:
  pictures:
    id: INTEGER
    tags: TEXT
columns: [tag, photos]
ordered: false
samples:
  - tables:
      pictures: [[1, 'sea,boat'], [2, 'boat,dusk,boat'], [3, null]]
    expected: [[boat, 2], [dusk, 1], [sea, 1]]
    explanation: Two photos have `boat`, though the second lists it twice.
hidden:
  - edge: typical
    tables:
      pictures: [[1, 'fog,pier,gull'], [2, 'gull,fog'], [3, pier]]
    expected: [[fog, 2], [gull, 2], [pier, 2]]
  - edge: duplicates
    tables:
      pictures: [[1, 'oak,oak,oak'], [2, 'oak,elm,oak']]
    expected: [[elm, 1], [oak, 2]]
  - edge: boundary
    tables:
      pictures: [[1, 'sea,seal'], [2, 'seal,a'], [3, undersea]]
    expected: [[a, 1], [sea, 1], [seal, 2], [undersea, 1]]
  - edge: large
    tables:
      pictures: [[1, 'a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q,r,s,t,u,v,w,x,y,z,aa,bb,cc,dd'], [2, 'dd,a']]
    expected:
      - [a, 2]
      - [aa, 1]
      - [b, 1]
      - [bb, 1]
      - [c, 1]
      - [cc, 1]
      - [d, 1]
      - [dd, 2]
      - [e, 1]
      - [f, 1]
      - [g, 1]
      - [h, 1]
      - [i, 1]
      - [j, 1]
      - [k, 1]
      - [l, 1]
      - [m, 1]
      - [n, 1]
      - [o, 1]
      - [p, 1]
      - [q, 1]
      - [r, 1]
      - [s, 1]
      - [t, 1]
      - [u, 1]
      - [v, 1]
      - [w, 1]
      - [x, 1]
      - [y, 1]
      - [z, 1]
  - edge: nulls
    tables:
      pictures: [[1, null], [2, fog], [3, null]]
    expected: [[fog, 1]]
  - edge: single
    tables:
      pictures: [[1, fog]]
    expected: [[fog, 1]]
reference: |-
  WITH RECURSIVE tails AS (
    SELECT id, tags AS tail
    FROM pictures
    WHERE tags IS NOT NULL
    UNION ALL
    SELECT id, SUBSTR(tail, POSITION(',' IN tail) + 1)
    -- In SQLite, the line above is: SELECT id, SUBSTR(tail, INSTR(tail, ',') + 1)
    FROM tails
    WHERE tail LIKE '%,%'
  )
  SELECT
    SPLIT_PART(tail, ',', 1) AS tag,
    -- In MySQL, the line above is: SUBSTRING_INDEX(tail, ',', 1) AS tag,
    -- In SQLite, the line above is: SUBSTR(tail, 1, INSTR(tail || ',', ',') - 1) AS tag,
    COUNT(DISTINCT id) AS photos
  FROM tails
  GROUP BY tag
target:
  time: One step for each tag, then one grouping
  space: O(n)
inputs: |-
  def random_tables(rng):
      def tags():
          return ",".join(rng.choices(["sea", "seal", "a", "fog"], k=rng.randint(1, 6)))
      return {"pictures": [[i, rng.choice([tags(), tags(), None])] for i in range(rng.randint(0, 6))]}
answer: >-
  Split each list into one row for each tag. A recursive query does that by cutting off the text up to the first
  comma at each step, until no comma is left. Then group by tag, and count the distinct photo ids.
key_points:
  - text: Each list is split into one row for each tag.
    also:
      - A recursive CTE peels off one tag at a time.
      - Join to a series of numbers and take the nth item.
  - text: The query counts distinct photos for each tag.
    also:
      - Group by tag with COUNT(DISTINCT id).
misconceptions:
  - claim: Grouping by the column counts each tag.
    correction: It counts each whole list, so `sea,boat` and `boat` are different groups.
mistakes:
  - Counting a tag twice when one photo repeats it.
  - Losing the last tag, which has no comma after it.
hints:
  - What shape of table would make this an easy count?
  - One row has to become several, and you do not know how many.
  - The last tag has no comma after it, and a photo may repeat a tag.
  - Let `WITH RECURSIVE` carry what remains of the text, a little shorter at each step.
follow_ups:
  - question: Why is the recursion sure to end?
    answer: >-
      Each step removes one tag and its comma, so the text gets shorter. A row with no comma left makes no further
      row.
    key_points:
      - text: The text gets shorter at each step.
        also:
          - Every step removes a comma.
      - text: It stops when no comma is left.
        also:
          - The WHERE clause ends it at the last tag.
  - question: How would you store tags so that this is simple?
    answer: >-
      Use a table with one row for each photo and tag, with a unique key on the pair. The query is then a plain
      group and count.
    key_points:
      - text: A table has one row for each photo and tag.
        also:
          - Use a junction table.
      - text: The query becomes a plain group and count.
        also:
          - Just GROUP BY tag.
wrong:
  - why: Counting a tag twice when one photo repeats it.
    code: |-
      WITH RECURSIVE t AS (
        SELECT tags || ',' AS tail FROM pictures WHERE tags IS NOT NULL
        UNION ALL
        SELECT SUBSTR(tail, INSTR(tail, ',') + 1) FROM t WHERE tail LIKE '%,%,'
      )
      SELECT SUBSTR(tail, 1, INSTR(tail, ',') - 1), COUNT(*) FROM t GROUP BY 1
  - why: Losing the last tag, which has no comma after it.
    code: |-
      WITH RECURSIVE t AS (
        SELECT id, tags AS tail FROM pictures
        UNION ALL
        SELECT id, SUBSTR(tail, INSTR(tail, ',') + 1) FROM t WHERE tail LIKE '%,%'
      )
      SELECT SUBSTR(tail, 1, INSTR(tail, ',') - 1), COUNT(DISTINCT id) FROM t WHERE tail LIKE '%,%' GROUP BY 1
