code/departure-board: |-
  SELECT id, destination AS shown FROM trains WHERE LENGTH(destination) <= 12
  UNION ALL
  SELECT id, SUBSTR(destination, 1, 9) || '...' FROM trains WHERE LENGTH(destination) > 12
code/photo-tags: |-
  WITH RECURSIVE tails(id, tail) AS (
    SELECT id, tags || ',' FROM pictures WHERE tags IS NOT NULL
    UNION ALL
    SELECT id, SUBSTR(tail, INSTR(tail, ',') + 1) FROM tails WHERE tail <> ''
  )
  SELECT SUBSTR(tail, 1, INSTR(tail, ',') - 1) AS tag, COUNT(DISTINCT id) AS photos
  FROM tails
  WHERE tail <> ''
  GROUP BY 1
code/masked-accounts: |-
  SELECT id, SUBSTR('****', 1, LENGTH(account)) AS masked FROM payments WHERE LENGTH(account) <= 4
  UNION ALL
  SELECT id, SUBSTR('************', 1, LENGTH(account) - 4) || SUBSTR(account, -4) FROM payments WHERE LENGTH(account) > 4
code/readers-by-domain: |-
  SELECT LOWER(SUBSTR(email, INSTR(email, '@') + 1)) AS domain, COUNT(*) AS readers
  FROM subscribers
  WHERE email IS NOT NULL
  GROUP BY 1
code/scratch-files: |-
  SELECT id, name FROM files WHERE SUBSTR(name, 1, 4) = 'tmp_' AND SUBSTR(name, -4) = '.log'
code/nut-free-menu: |-
  SELECT id, name
  FROM dishes
  WHERE allergens IS NULL
    OR NOT (allergens = 'nut' OR allergens LIKE 'nut,%' OR allergens LIKE '%,nut' OR allergens LIKE '%,nut,%')
code/plant-labels: |-
  SELECT id, UPPER(SUBSTR(genus, 1, 1)) || LOWER(SUBSTR(genus, 2) || ' ' || COALESCE(species, 'sp.')) AS label
  FROM plants
code/mistyped-permits: |-
  SELECT id, code FROM permits
  EXCEPT
  SELECT id, code FROM permits
  WHERE code GLOB '[A-Z][A-Z]-[1-9][0-9][0-9]' OR code GLOB '[A-Z][A-Z]-[1-9][0-9][0-9][0-9]'
code/firmware-order: |-
  SELECT id, version
  FROM (SELECT id, version, SUBSTR(version, INSTR(version, '.') + 1) AS rest FROM releases)
  ORDER BY
    CAST(SUBSTR(version, 1, INSTR(version, '.') - 1) AS INTEGER) DESC,
    CAST(SUBSTR(rest, 1, INSTR(rest, '.') - 1) AS INTEGER) DESC,
    CAST(SUBSTR(rest, INSTR(rest, '.') + 1) AS INTEGER) DESC
