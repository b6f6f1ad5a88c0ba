code/postage-bands: |-
  SELECT id, 'letter' AS band FROM mail WHERE grams <= 100
  UNION ALL
  SELECT id, 'packet' FROM mail WHERE grams > 100 AND grams <= 2000
  UNION ALL
  SELECT id, 'parcel' FROM mail WHERE grams > 2000
  UNION ALL
  SELECT id, 'unweighed' FROM mail WHERE grams IS NULL
code/locker-fit: |-
  SELECT id
  FROM boxes
  WHERE (side_a <= 20 AND side_b <= 30 AND side_c <= 40)
    OR (side_a <= 20 AND side_c <= 30 AND side_b <= 40)
    OR (side_b <= 20 AND side_a <= 30 AND side_c <= 40)
    OR (side_b <= 20 AND side_c <= 30 AND side_a <= 40)
    OR (side_c <= 20 AND side_a <= 30 AND side_b <= 40)
    OR (side_c <= 20 AND side_b <= 30 AND side_a <= 40)
code/second-page: |-
  SELECT id, price
  FROM (SELECT id, price, ROW_NUMBER() OVER (ORDER BY price, id DESC) AS place FROM packets WHERE stock > 0)
  WHERE place BETWEEN 4 AND 6
  ORDER BY place
code/night-hours: |-
  WITH night(hour) AS (VALUES (22), (23), (0), (1), (2), (3), (4), (5))
  SELECT id, (
    SELECT COUNT(*) FROM night
    WHERE CASE
      WHEN end_hour > start_hour THEN hour >= start_hour AND hour < end_hour
      ELSE hour >= start_hour OR hour < end_hour
    END
  ) AS night_hours
  FROM shifts
code/not-in-the-annex: |-
  SELECT id, name FROM exhibits
  EXCEPT
  SELECT id, name FROM exhibits WHERE wing = 'annex'
code/self-approved-claims: |-
  SELECT claimant_id AS staff_id
  FROM claims
  WHERE claimant_id = approver_id AND amount > 50
  GROUP BY claimant_id
  ORDER BY claimant_id
code/repair-queue: |-
  SELECT id, priority
  FROM jobs
  ORDER BY priority = 'urgent' DESC, priority = 'normal' DESC, promised_on NULLS LAST, id
code/rooms-with-a-view: |-
  SELECT id, price FROM rooms WHERE price <= 120 AND faces = 'sea'
  UNION
  SELECT id, price FROM rooms WHERE price <= 120 AND storey >= 5
code/seat-changes: |-
  SELECT id, 'gained' AS kind FROM passengers WHERE booked_seat IS NULL AND final_seat IS NOT NULL
  UNION ALL
  SELECT id, 'lost' FROM passengers WHERE booked_seat IS NOT NULL AND final_seat IS NULL
  UNION ALL
  SELECT id, 'moved' FROM passengers WHERE booked_seat <> final_seat
