id: code/self-approved-claims
language: sql
title: Self-approved claims
difficulty: easy
patterns: [sql-coding-selects]
question: >-
  An auditor is looking for staff who approved one of their own expense claims of more than 50. Return each such
  person's id once, as `staff_id`, from the lowest id to the highest.
constraints:
  - '`id` is unique and never NULL.'
  - '`approver_id` is NULL while a claim is waiting. No other column is NULL.'
tables:
  claims:
    id: INTEGER
    claimant_id: INTEGER
    approver_id: INTEGER
    amount: INTEGER
columns: [staff_id]
ordered: true
samples:
  - tables:
      claims: [[1, 7, 7, 80], [2, 3, 7, 200], [3, 4, 4, 20], [4, 2, 2, 65]]
    expected: [[2], [7]]
    explanation: Staff 7 and 2 approved large claims of their own. The one that 4 approved is too small.
hidden:
  - edge: typical
    tables:
      claims: [[1, 1, 2, 90], [2, 2, 2, 90], [3, 3, 1, 90]]
    expected: [[2]]
  - edge: duplicates
    tables:
      claims: [[1, 5, 5, 60], [2, 5, 5, 70], [3, 6, 6, 99], [4, 5, 5, 60]]
    expected: [[5], [6]]
  - edge: boundary
    tables:
      claims: [[1, 1, 1, 50], [2, 2, 2, 51], [3, 1, 1, 50]]
    expected: [[2]]
  - edge: order
    tables:
      claims: [[1, 10, 10, 60], [2, 9, 9, 70], [3, 2, 2, 80]]
    expected: [[2], [9], [10]]
  - edge: nulls
    tables:
      claims: [[1, 1, null, 90], [2, 2, 2, 90]]
    expected: [[2]]
  - edge: empty
    tables:
      claims: []
    expected: []
reference: |-
  SELECT DISTINCT claimant_id AS staff_id
  FROM claims
  WHERE claimant_id = approver_id AND amount > 50
  ORDER BY staff_id
target:
  time: One pass, and a sort of the matches
  space: O(n)
inputs: |-
  def random_tables(rng):
      return {
          "claims": [
              [i, rng.randint(1, 3), rng.choice([1, 2, 3, None]), rng.choice([20, 50, 51, 90])]
              for i in range(rng.randint(0, 14))
          ]
      }
answer: >-
  Keep the claims where the claimant and the approver are the same person and the amount is over 50. Select the
  claimant with `DISTINCT`, since one person may have several, and sort by that id.
key_points:
  - text: The query keeps claims whose claimant equals the approver.
    also:
      - Compare the two id columns of the same row.
  - text: The query removes repeated people.
    also:
      - Use DISTINCT.
      - Group by the claimant so each appears once.
misconceptions:
  - claim: DISTINCT also sorts the result.
    correction: Only `ORDER BY` promises an order.
mistakes:
  - Listing a person once for each claim.
  - Counting a claim of exactly 50.
hints:
  - What does one suspicious row look like?
  - 'No join is needed: filter, then tidy the result.'
  - What if someone did it three times?
  - Two columns of one row can be compared with each other, and one keyword removes repeats.
follow_ups:
  - question: What happens to a claim that is still waiting?
    answer: >-
      Its approver is NULL, so the comparison is unknown. `WHERE` keeps only true rows, so the claim is left out.
    key_points:
      - text: The comparison with NULL is unknown.
        also:
          - Equality with NULL is not true.
      - text: The claim is left out.
        also:
          - WHERE drops the row.
  - question: What if you wanted only the people who did it at least three times?
    answer: >-
      Group the matching claims by claimant, and keep the groups with a count of at least three in `HAVING`.
    key_points:
      - text: The query groups by claimant.
        also:
          - GROUP BY the person.
      - text: HAVING keeps counts of at least three.
        also:
          - Filter the groups on COUNT >= 3.
wrong:
  - why: Listing a person once for each claim.
    code: |-
      SELECT claimant_id FROM claims
      WHERE claimant_id = approver_id AND amount > 50
      ORDER BY claimant_id
  - why: Counting a claim of exactly 50.
    code: |-
      SELECT DISTINCT claimant_id FROM claims
      WHERE claimant_id = approver_id AND amount >= 50
      ORDER BY claimant_id
