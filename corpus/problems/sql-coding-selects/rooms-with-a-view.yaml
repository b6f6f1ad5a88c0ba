id: code/rooms-with-a-view
language: sql
title: Rooms with a view
difficulty: easy
patterns: [sql-coding-selects]
question: >-
  A hotel guest wants a view, and will pay at most 120 a night. A room has a view if it faces the `sea`, or if its
  `storey` is 5 or higher. Return the `id` and `price` of each room that suits the guest.
constraints:
  - '`id` is unique and never NULL.'
  - '`faces` is `sea`, `street` or `yard`.'
  - No column is NULL.
tables:
  rooms:
    id: INTEGER
    storey: INTEGER
    faces: TEXT
    price: INTEGER
columns: [id, price]
ordered: false
samples:
  - tables:
      rooms: [[1, 2, sea, 110], [2, 6, yard, 95], [3, 3, street, 80], [4, 7, street, 150]]
    expected: [[1, 110], [2, 95]]
    explanation: Room 1 faces the sea, and room 2 is high enough. Room 3 has no view, and room 4 costs too much.
hidden:
  - edge: typical
    tables:
      rooms: [[1, 1, sea, 200], [2, 8, street, 100], [3, 2, sea, 60], [4, 1, yard, 40]]
    expected: [[2, 100], [3, 60]]
  - edge: boundary
    tables:
      rooms: [[1, 5, yard, 120], [2, 4, yard, 120], [3, 5, yard, 121], [4, 0, sea, 120]]
    expected: [[1, 120], [4, 120]]
  - edge: duplicates
    tables:
      rooms: [[1, 9, sea, 90], [2, 9, sea, 90]]
    expected: [[1, 90], [2, 90]]
  - edge: no-answer
    tables:
      rooms: [[1, 9, sea, 130], [2, 1, street, 50]]
    expected: []
  - edge: empty
    tables:
      rooms: []
    expected: []
reference: |-
  SELECT id, price
  FROM rooms
  WHERE (faces = 'sea' OR storey >= 5)
    AND price <= 120
target:
  time: One pass over the table
  space: O(1)
inputs: |-
  def random_tables(rng):
      faces = ["sea", "street", "yard"]
      return {
          "rooms": [[i, rng.randint(3, 6), rng.choice(faces), rng.randint(118, 122)] for i in range(rng.randint(0, 8))]
      }
answer: >-
  Filter the rooms in one pass. A room must face the sea or be on floor 5 or higher, and those two tests are
  joined with `OR` inside brackets. The price must also be at most 120, which is added with `AND`.
key_points:
  - text: A room must face the sea or be on a high floor.
    also:
      - Join the two view tests with OR.
      - Keep rooms that are sea facing or on floor 5 and up.
  - text: The price must also be at most 120.
    also:
      - AND that with the price limit.
      - The budget applies to both kinds of room.
misconceptions:
  - claim: AND and OR are applied from left to right.
    correction: '`AND` binds more tightly than `OR`, so the alternatives need brackets.'
mistakes:
  - Leaving out the brackets, which lets in a sea room at any price.
  - Leaving out the rooms that are exactly on a limit.
hints:
  - Which of the guest's wishes are alternatives, and which one always holds?
  - One `WHERE` clause is enough.
  - Would your query let through a costly room by the sea?
  - Think about which of `AND` and `OR` binds more tightly, and where brackets go.
follow_ups:
  - question: What goes wrong without the brackets?
    answer: >-
      `AND` binds more tightly than `OR`, so the price limit applies to only one of the view tests. Rooms that
      pass the other test come back at any price.
    key_points:
      - text: AND binds more tightly than OR.
        also:
          - AND has higher precedence.
      - text: Some rooms come back at any price.
        also:
          - The price limit applies to only one branch.
  - question: What if you wanted only the cheapest such room, with the lowest id winning a tie?
    answer: >-
      Sort by price and then by id, and keep the first row with `LIMIT 1`.
    key_points:
      - text: The query sorts by price and then by id.
        also:
          - ORDER BY price, id.
      - text: The query keeps only the first row.
        also:
          - Use LIMIT 1.
wrong:
  - why: Leaving out the brackets, which lets in a sea room at any price.
    code: |-
      SELECT id, price FROM rooms
      WHERE faces = 'sea' OR storey >= 5 AND price <= 120
  - why: Leaving out the rooms that are exactly on a limit.
    code: |-
      SELECT id, price FROM rooms
      WHERE (faces = 'sea' OR storey > 5) AND price < 120
