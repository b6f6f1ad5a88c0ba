id: code/second-page
language: sql
title: The second page
difficulty: easy
patterns: [sql-coding-selects]
question: >-
  A seed shop lists the packets that it has in stock, three to a page. The cheapest come first, and packets of one
  price go from the highest `id` to the lowest. Return the `id` and `price` of the packets on page two, in that
  order.
constraints:
  - '`id` is unique and never NULL.'
  - A packet is in stock if `stock` is above 0.
  - No column is NULL. Page two may be short or empty.
tables:
  packets:
    id: INTEGER
    price: INTEGER
    stock: INTEGER
columns: [id, price]
ordered: true
samples:
  - tables:
      packets: [[1, 30, 4], [2, 10, 9], [3, 20, 0], [4, 50, 1], [5, 25, 2], [6, 40, 7]]
    expected: [[6, 40], [4, 50]]
    explanation: Packet 3 is sold out. Page one has 2, 5 and 1, which leaves 6 and 4.
hidden:
  - edge: typical
    tables:
      packets: [[1, 80, 1], [2, 70, 1], [3, 60, 1], [4, 50, 1], [5, 40, 1], [6, 30, 1], [7, 20, 1], [8, 10, 1]]
    expected: [[5, 40], [4, 50], [3, 60]]
  - edge: ties
    tables:
      packets: [[1, 10, 1], [2, 10, 2], [3, 10, 3], [4, 10, 1], [5, 10, 2], [6, 5, 3], [7, 10, 1]]
    expected: [[4, 10], [3, 10], [2, 10]]
  - edge: boundary
    tables:
      packets: [[1, 10, 1], [2, 20, 1], [3, 30, 1], [4, 40, 1]]
    expected: [[4, 40]]
  - edge: no-answer
    tables:
      packets: [[1, 10, 0], [2, 20, 1], [3, 30, 1], [4, 40, 1]]
    expected: []
  - edge: empty
    tables:
      packets: []
    expected: []
reference: |-
  SELECT id, price
  FROM packets
  WHERE stock > 0
  ORDER BY price, id DESC
  LIMIT 3 OFFSET 3
target:
  time: One pass, and a sort
  space: O(n)
inputs: |-
  def random_tables(rng):
      return {"packets": [[i, rng.choice([10, 20, 30]), rng.randint(0, 4)] for i in range(rng.randint(0, 12))]}
answer: >-
  Keep the packets in stock, and sort them by price and then by id descending, so that the order has no ties. Skip
  the first three rows with `OFFSET` and take the next three with `LIMIT`.
key_points:
  - text: The query sorts by price and then by id.
    also:
      - Order by price, with id descending as the tie-break.
  - text: The query skips three rows and takes the next three.
    also:
      - Use LIMIT 3 OFFSET 3.
      - Number the rows and keep the fourth to the sixth.
misconceptions:
  - claim: Rows with the same sort key always come back in the same order.
    correction: Ties may come in any order, so a row could show on two pages or on none.
mistakes:
  - Breaking ties the wrong way, or not at all.
  - Giving `OFFSET` the page's number instead of a number of rows.
hints:
  - What must be settled before a page means anything?
  - Filter, then arrange, then cut.
  - Several packets may cost the same, across the edge of a page.
  - '`OFFSET` counts rows, not pages.'
follow_ups:
  - question: Why is page ten thousand slow, and what would you do about it?
    answer: >-
      The database still reads and throws away every row before the offset. Remember the last price and id that
      were shown, and ask for the rows after them, which an index can find directly.
    key_points:
      - text: The skipped rows are still read.
        also:
          - OFFSET scans and discards the earlier rows.
      - text: The query continues from the last key that was shown.
        also:
          - Use keyset pagination.
  - question: Why does the order need the id as well as the price?
    answer: >-
      Rows with equal prices may come in any order, and it can differ between queries. A packet could then appear
      on two pages or on none.
    key_points:
      - text: Tied rows may come in any order.
        also:
          - Without a unique key the order is not deterministic.
      - text: A packet could be repeated or missed between pages.
        also:
          - Rows may show twice or be skipped.
wrong:
  - why: Breaking ties the wrong way, or not at all.
    code: |-
      SELECT id, price FROM packets WHERE stock > 0
      ORDER BY price, id LIMIT 3 OFFSET 3
  - why: Giving `OFFSET` the page's number instead of a number of rows.
    code: |-
      SELECT id, price FROM packets WHERE stock > 0
      ORDER BY price, id DESC LIMIT 3 OFFSET 1
