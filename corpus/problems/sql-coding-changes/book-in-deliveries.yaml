id: code/book-in-deliveries
language: sql
title: Book in the deliveries
difficulty: medium
patterns: [sql-coding-changes, sql-coding-aggregation]
question: >-
  A hardware shop is booking in today's deliveries. Add to each part's `on_hand` the quantities of all its
  deliveries whose status is `accepted`. A part with no such delivery keeps the stock that it has.
constraints:
  - '`id` is unique and never NULL in each table.'
  - '`part_id` is always a part''s id, and a part may have several deliveries.'
  - '`status` is `accepted` or `damaged`. No column is NULL.'
tables:
  parts:
    id: INTEGER
    on_hand: INTEGER
  deliveries:
    id: INTEGER
    part_id: INTEGER
    quantity: INTEGER
    status: TEXT
changes: parts
columns: [id, on_hand]
ordered: false
samples:
  - tables:
      parts: [[1, 10], [2, 0], [3, 4]]
      deliveries: [[1, 1, 5, accepted], [2, 1, 3, accepted], [3, 2, 9, damaged]]
    expected: [[1, 18], [2, 0], [3, 4]]
    explanation: Part 1 gains 5 and 3. The delivery of part 2 was damaged, and part 3 had none.
hidden:
  - edge: typical
    tables:
      parts: [[1, 1], [2, 2], [3, 3]]
      deliveries: [[1, 3, 10, accepted], [2, 1, 20, accepted], [3, 3, 7, damaged]]
    expected: [[1, 21], [2, 2], [3, 13]]
  - edge: duplicates
    tables:
      parts: [[1, 0], [2, 5]]
      deliveries: [[1, 1, 4, accepted], [2, 1, 4, accepted], [3, 1, 4, accepted]]
    expected: [[1, 12], [2, 5]]
  - edge: no-answer
    tables:
      parts: [[1, 6]]
      deliveries: [[1, 1, 4, damaged]]
    expected: [[1, 6]]
  - edge: empty
    tables:
      parts: [[1, 6], [2, 0]]
      deliveries: []
    expected: [[1, 6], [2, 0]]
  - edge: empty
    tables:
      parts: []
      deliveries: []
    expected: []
reference: |-
  UPDATE parts
  SET on_hand = on_hand + COALESCE((
    SELECT SUM(d.quantity)
    FROM deliveries AS d
    WHERE d.part_id = parts.id AND d.status = 'accepted'
  ), 0)
target:
  time: One index lookup for each part
  space: O(1)
inputs: |-
  def random_tables(rng):
      ids = range(1, rng.randint(2, 6))
      statuses = ["accepted", "accepted", "damaged"]
      return {
          "parts": [[i, rng.randint(0, 9)] for i in ids],
          "deliveries": [
              [i, rng.choice(ids), rng.randint(1, 4), rng.choice(statuses)] for i in range(rng.randint(0, 8))
          ],
      }
answer: >-
  Update each part by adding the sum of its accepted deliveries, from a correlated subquery. A sum over no rows is
  NULL, so turn that into 0 with `COALESCE`, and a part with no delivery keeps its stock.
key_points:
  - text: The accepted quantities are summed for each part and added to its stock.
    also:
      - Add a correlated SUM of the deliveries.
      - Join to the deliveries totalled by part.
  - text: A part with no accepted delivery keeps its stock.
    also:
      - Use COALESCE to turn the NULL sum into 0.
      - Only update the parts that have a total.
misconceptions:
  - claim: An update with a join changes a row once for each match.
    correction: It changes each row once, from just one of its matches, so the deliveries must be added up first.
mistakes:
  - Adding a NULL sum, which wipes out the stock of a part with no delivery.
  - Joining without adding up, so that only one delivery counts.
hints:
  - What single number does each part need from the other table?
  - Work that number out in a subquery, and use it in `SET`.
  - One part has two deliveries, and another has none.
  - An aggregate over no rows is not 0, and adding it would wipe out the stock.
follow_ups:
  - question: Why not just join the parts to the deliveries, and add `quantity`?
    answer: >-
      An update changes each row only once, however many rows it joins to. Only one of a part's deliveries would
      be added, and you could not say which.
    key_points:
      - text: Each row is updated only once.
        also:
          - Several matches do not add up.
      - text: Only one delivery would be added.
        also:
          - An arbitrary match is used and the rest are lost.
  - question: How would you keep a delivery from being booked in twice?
    answer: >-
      Mark each delivery as booked, and add only those that are not marked. Change the stock and the marks in one
      transaction.
    key_points:
      - text: Deliveries are marked once they are booked.
        also:
          - Keep a processed flag.
      - text: Both changes happen in one transaction.
        also:
          - Update the stock and the flag atomically.
wrong:
  - why: Adding a NULL sum, which wipes out the stock of a part with no delivery.
    code: |-
      UPDATE parts
      SET on_hand = on_hand + (SELECT SUM(quantity) FROM deliveries WHERE part_id = parts.id AND status = 'accepted')
  - why: Joining without adding up, so that only one delivery counts.
    code: |-
      UPDATE parts SET on_hand = on_hand + d.quantity
      FROM deliveries AS d
      WHERE d.part_id = parts.id AND d.status = 'accepted'
