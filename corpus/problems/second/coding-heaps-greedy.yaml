code/arcade-leaderboard: |-
  def leaderboard(scores, k):
      return sorted(scores, reverse=True)[:k]
code/desert-crossing: |-
  def fewest_stops(distance, water, wells):
      furthest = {0: water}  # By number of stops.
      for position, litres in wells:
          for stops, reach in list(furthest.items()):
              if reach >= position:
                  furthest[stops + 1] = max(furthest.get(stops + 1, 0), reach + litres)
      return min((stops for stops, reach in furthest.items() if reach >= distance), default=-1)
code/hire-bikes: |-
  def bikes_needed(bookings):
      return max((sum(start <= minute < end for start, end in bookings) for minute, _ in bookings), default=0)
code/relay-masts: |-
  def fewest_transmissions(ranges):
      fewest = {0: 0}
      for mast in range(1, len(ranges)):
          ways = [sent + 1 for earlier, sent in fewest.items() if mast - earlier <= ranges[earlier]]
          if ways:
              fewest[mast] = min(ways)
      return fewest.get(len(ranges) - 1, -1)
code/road-closures: |-
  def closed_stretches(closures):
      starts = {x for x, _ in closures if not any(start < x <= end for start, end in closures)}
      ends = {x for _, x in closures if not any(start <= x < end for start, end in closures)}
      return [[start, end] for start, end in zip(sorted(starts), sorted(ends))]
code/boats-near-the-lighthouse: |-
  def nearest_boats(boats, k):
      return sorted(range(len(boats)), key=lambda i: (boats[i][0] ** 2 + boats[i][1] ** 2, i))[:k]
code/candles-two-at-a-time: |-
  def last_candle(heights):
      while len(heights) >= 2:
          *heights, shorter, taller = sorted(heights)
          if taller > shorter:
              heights.append(taller - shorter)
      return heights[0] if heights else 0
code/sealed-bids-for-pitches: |-
  def pitch_price(bids, k):
      return sorted(bids)[-k]
code/spacing-out-the-adverts: |-
  def fewest_slots(adverts, gap):
      left, free_from, slot = list(adverts), dict.fromkeys(adverts, 0), 0
      while left:
          ready = {advert for advert in left if free_from[advert] <= slot}
          if ready:
              advert = max(sorted(ready), key=left.count)
              left.remove(advert)
              free_from[advert] = slot + gap + 1
          slot += 1
      return slot
code/bundles-of-back-issues: |-
  def can_bundle(issues, size):
      left = sorted(issues)
      while left:
          for issue in range(left[0], left[0] + size):
              if issue not in left:
                  return False
              left.remove(issue)
      return True
code/busking-round-the-islands: |-
  def starting_island(takings, fares):
      gains = [taking - fare for taking, fare in zip(takings, fares)]
      for start in range(len(gains)):
          trip = gains[start:] + gains[:start]
          if all(sum(trip[: i + 1]) >= 0 for i in range(len(trip))):
              return start
      return -1
code/carrots-for-the-ponies: |-
  def fewest_carrots(rides):
      carrots = [1] * len(rides)
      for _ in rides:
          for i in range(len(rides)):
              for j in (i - 1, i + 1):
                  if 0 <= j < len(rides) and rides[i] > rides[j]:
                      carrots[i] = max(carrots[i], carrots[j] + 1)
      return sum(carrots)
code/clashes-at-the-bandstand: |-
  from functools import cache

  def fewest_cancellations(slots):
      @cache
      def most_kept(free_from):
          return max((1 + most_kept(end) for start, end in slots if start >= free_from), default=0)

      return len(slots) - most_kept(0)
code/clip-from-the-comedy-night: |-
  def best_clip(scores):
      return max(sum(scores[start:end]) for end in range(len(scores) + 1) for start in range(end))
code/one-day-for-each-actor: |-
  def filming_days(scenes):
      cuts = [i for i in range(len(scenes) + 1) if not set(scenes[:i]) & set(scenes[i:])]
      return [end - start for start, end in zip(cuts, cuts[1:])]
code/one-more-highlight: |-
  def add_highlight(highlights, added):
      joined = [added] + [[start, end] for start, end in highlights if start <= added[1] and added[0] <= end]
      others = [passage for passage in highlights if passage not in joined]
      return sorted(others + [[min(start for start, _ in joined), max(end for _, end in joined)]])
code/presets-on-the-lighting-desk: |-
  def can_light(presets, wanted):
      looks = set()
      for preset in presets:
          looks |= {tuple(preset)} | {tuple(map(max, look, preset)) for look in looks}
      return tuple(wanted) in looks
code/scooter-battery-swaps: |-
  def can_finish(charges):
      reached = [0]
      for dock in range(1, len(charges)):
          if any(earlier + charges[earlier] >= dock for earlier in reached):
              reached.append(dock)
      return len(charges) - 1 in reached
code/smudged-car-park-log: |-
  def could_be_right(log):
      changes, parked = {"I": [1], "O": [-1], "?": [1, 0, -1]}, {0}
      for mark in log:
          parked = {cars + change for cars in parked for change in changes[mark] if cars + change >= 0}
      return 0 in parked
code/the-finest-torque-wrench: |-
  def finest_wrenches(wrenches, bolts):
      return [min((high - low + 1 for low, high in wrenches if low <= bolt <= high), default=-1) for bolt in bolts]
code/the-furniture-restorer: |-
  def most_money(savings, limit, deposits, profits):
      jobs = list(zip(profits, deposits))
      for _ in range(limit):
          within_reach = [(profit, deposit) for profit, deposit in jobs if deposit <= savings]
          if not within_reach:
              break
          jobs.remove(max(within_reach))
          savings += max(within_reach)[0]
      return savings
code/the-only-interpreter: |-
  from itertools import combinations

  def can_attend_all(appointments):
      return all(a[1] <= b[0] or b[1] <= a[0] for a, b in combinations(appointments, 2))
code/tulips-along-the-path: |-
  def plant_row(bulbs):
      left, row = list(bulbs), ""
      while left:
          allowed = [bulb for bulb in left if bulb != row[-1:]]
          if not allowed:
              return ""
          row += max(allowed, key=left.count)
          left.remove(row[-1])
      return row
