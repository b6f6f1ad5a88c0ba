code/prune-backups: |-
  DELETE FROM backups
  WHERE id IN (
    SELECT b.id
    FROM backups AS b
    WHERE (
      SELECT COUNT(*) FROM backups AS later
      WHERE later.server_id = b.server_id AND later.status = 'ok' AND later.taken_on > b.taken_on
    ) >= CASE b.status WHEN 'ok' THEN 2 ELSE 1 END
  )
code/double-entries: |-
  DELETE FROM entries
  WHERE id IN (
    SELECT e.id
    FROM entries AS e
    JOIN entries AS other ON other.runner_id = e.runner_id AND other.race_id = e.race_id
    WHERE (other.entered_on, other.id) < (e.entered_on, e.id)
  )
code/book-in-deliveries: |-
  UPDATE parts
  SET on_hand = on_hand
    + COALESCE((SELECT SUM(quantity) FROM deliveries WHERE part_id = parts.id AND status = 'accepted'), 0)
code/renumber-set-lists: |-
  UPDATE songs
  SET slot = ranked.place
  FROM (
    SELECT id, ROW_NUMBER() OVER (PARTITION BY gig_id ORDER BY slot IS NULL, slot, id) AS place FROM songs
  ) AS ranked
  WHERE ranked.id = songs.id
code/fare-rise: |-
  UPDATE routes
  SET fare = MAX(fare, MIN(500, fare + CASE WHEN km < 10 THEN 20 ELSE 50 END))
code/unused-ingredients: |-
  DELETE FROM ingredients
  WHERE staple = 0 AND (SELECT COUNT(*) FROM recipe_lines WHERE ingredient_id = ingredients.id) = 0
code/change-of-sides: |-
  UPDATE crew
  SET side = CASE side WHEN 'port' THEN 'starboard' WHEN 'starboard' THEN 'port' ELSE side END
  WHERE boat = 1
code/lapsed-holds: |-
  DELETE FROM holds
  WHERE expires_on IS NOT NULL AND expires_on < '2024-03-01' AND collected_on IS NULL
