code/biggest-banner: |-
  def biggest_banner(heights):
      areas = [(j - i) * min(heights[i], heights[j]) for j in range(len(heights)) for i in range(j)]
      return max(areas, default=0)
code/close-the-shelf-gaps: |-
  def close_gaps(shelf):
      shelf[:] = [code for code in shelf if code != 0] + [0] * shelf.count(0)
code/flooded-trail: |-
  def standing_water(heights):
      return sum(min(max(heights[: i + 1]), max(heights[i:])) - height for i, height in enumerate(heights))
code/mirror-slogan: |-
  def is_mirrored(slogan):
      kept = [char.lower() for char in slogan if char.isalnum()]
      return kept == kept[::-1]
code/neutral-trios: |-
  from itertools import combinations

  def neutral_trios(charges):
      trios = {trio for trio in combinations(sorted(charges), 3) if sum(trio) == 0}
      return [list(trio) for trio in trios]
code/opticians-lens-tray: |-
  def pick_lenses(powers, needed):
      pairs = [[i, j] for j in range(len(powers)) for i in range(j) if powers[i] + powers[j] == needed]
      return max(pairs, key=lambda pair: pair[1] - pair[0], default=[])
