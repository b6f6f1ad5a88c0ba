code/changing-the-sign: |-
  def cheapest_change(old, new, replace_cost):
      cost = {}
      for i in range(len(old) + 1):
          for j in range(len(new) + 1):
              if i == 0 or j == 0:
                  cost[i, j] = i + j
              else:
                  swap = 0 if old[i - 1] == new[j - 1] else replace_cost
                  cost[i, j] = min(cost[i - 1, j] + 1, cost[i, j - 1] + 1, cost[i - 1, j - 1] + swap)
      return cost[len(old), len(new)]
code/full-boxes: |-
  def fewest_boxes(sizes, buns):
      totals, boxes = {0}, 0
      while totals:
          if buns in totals:
              return boxes
          totals = {total + size for total in totals for size in sizes if total + size <= buns}
          boxes += 1
      return -1
code/gigs-and-rest-days: |-
  def best_earnings(fees):
      ending_on = []
      for fee in fees:
          ending_on.append(fee + max(ending_on[:-1], default=0))
      return max(ending_on, default=0)
code/reading-a-hashtag: |-
  def is_readable(tag, words):
      cuts = {0}
      for i in range(len(tag)):
          if i in cuts:
              cuts |= {i + len(word) for word in words if tag.startswith(word, i)}
      return len(tag) in cuts
code/stepping-stones: |-
  def count_routes(safe):
      routes = {-1: 1}
      for place, can_land in enumerate([*safe, True]):
          if can_land:
              routes[place] = routes.get(place - 1, 0) + routes.get(place - 2, 0)
      return routes[len(safe)] % 1_000_000_007
code/a-new-way-to-work: |-
  from math import comb

  def count_walks(east, north):
      return comb(east + north, east) % 1_000_000_007
code/adverts-on-the-roundabout: |-
  from functools import cache

  def best_rent(rents):
      @cache
      def best(i, first_let):
          if i >= len(rents) or (first_let and i == len(rents) - 1):
              return 0
          return max(best(i + 1, first_let), rents[i] + best(i + 2, first_let or i == 0))

      return best(0, False)
code/airing-the-barn: |-
  from functools import cache

  def best_grain_profit(prices):
      @cache
      def best(day):
          if day >= len(prices):
              return 0
          trades = [prices[sale] - prices[day] + best(sale + 2) for sale in range(day + 1, len(prices))]
          return max([best(day + 1)] + trades)

      return best(0)
code/behind-the-final-score: |-
  def count_reports(points, total):
      ways = [1] + [0] * total
      for value in points:
          for score in range(value, total + 1):
              ways[score] += ways[score - value]
      return ways[total] % 1_000_000_007
code/ever-higher-summits: |-
  def most_summits(heights):
      ending_at = []
      for height in heights:
          ending_at.append(1 + max((count for count, earlier in zip(ending_at, heights) if earlier < height), default=0))
      return max(ending_at, default=0)
code/hitting-the-mark: |-
  from collections import Counter

  def count_routines(moves, mark):
      ways = Counter({0: 1})
      for move in moves:
          after = Counter()
          for position, count in ways.items():
              after[position + move] += count
              after[position - move] += count
          ways = after
      return ways[mark] % 1_000_000_007
code/kitchen-table-patience: |-
  from functools import cache

  def best_patience_score(cards):
      row = [1] + cards + [1]

      @cache
      def between(left, right):
          scores = [
              between(left, last) + between(last, right) + row[left] * row[last] * row[right]
              for last in range(left + 1, right)
          ]
          return max(scores, default=0)

      return between(0, len(row) - 1)
code/level-panniers: |-
  def can_balance(weights):
      differences = {0}
      for weight in weights:
          differences = {difference + change for difference in differences for change in (weight, -weight)}
      return 0 in differences
code/longest-sledge-run: |-
  def longest_sledge_run(heights):
      height = {(r, c): value for r, row in enumerate(heights) for c, value in enumerate(row)}
      ends, length = set(height), 0
      while ends:
          length += 1
          ends = {
              step
              for r, c in ends
              for step in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
              if step in height and height[step] < height[r, c]
          }
      return length
code/loudest-run-of-pedals: |-
  from math import prod

  def highest_gain(gains):
      return max((prod(gains[start:end]) for end in range(len(gains) + 1) for start in range(end)), default=0)
code/matching-bunting: |-
  from functools import cache

  def most_flags_kept(front, back):
      @cache
      def kept(i, j):
          if i == len(front) or j == len(back):
              return 0
          return max(kept(i + 1, j), kept(i, j + 1), kept(i + 1, j + 1) + (front[i] == back[j]))

      return kept(0, 0)
code/name-in-gold: |-
  from functools import cache

  def count_spellings(letters, name):
      @cache
      def ways(start, spelt):
          if spelt == len(name):
              return 1
          return sum(ways(i + 1, spelt + 1) for i in range(start, len(letters)) if letters[i] == name[spelt])

      return ways(0, 0) % 1_000_000_007
code/nights-on-the-canal: |-
  from functools import cache

  def cheapest_cruise(fees):
      places = [0] + fees + [0]

      @cache
      def price(here):
          return places[here] + min((price(there) for there in (here + 1, here + 2) if there < len(places)), default=0)

      return price(0)
code/parcel-sorting-rule: |-
  from functools import cache

  @cache
  def fits_rule(label, rule):
      if not rule:
          return not label
      first_fits = label != "" and rule[0] in (".", label[0])
      if rule[1:2] == "*":
          return fits_rule(label, rule[2:]) or (first_fits and fits_rule(label[1:], rule))
      return first_fits and fits_rule(label[1:], rule[1:])
code/reversible-bracelet: |-
  def longest_reversible(beads):
      for length in range(len(beads), 0, -1):
          for start in range(len(beads) - length + 1):
              stretch = beads[start : start + length]
              if stretch == stretch[::-1]:
                  return stretch
      return ""
code/room-for-the-marquee: |-
  def widest_marquee(ground):
      firm = {(r, c) for r, row in enumerate(ground) for c, plot in enumerate(row) if plot}
      best = 0
      for r, c in firm:
          while all((r + down, c + across) in firm for down in range(best + 1) for across in range(best + 1)):
              best += 1
      return best
code/saturday-at-the-repair-shop: |-
  from functools import cache

  def best_takings(minutes, pay, available):
      @cache
      def best(job, left):
          if job == len(minutes):
              return 0
          if minutes[job] > left:
              return best(job + 1, left)
          return max(best(job + 1, left), pay[job] + best(job + 1, left - minutes[job]))

      return best(0, available)
code/takeaway-order-without-commas: |-
  def count_orders(digits, dishes):
      menu = [str(dish) for dish in range(1, dishes + 1)]
      ways = {len(digits): 1}
      for start in reversed(range(len(digits))):
          ways[start] = sum(ways[start + len(dish)] for dish in menu if digits.startswith(dish, start))
      return ways[0] % 1_000_000_007
code/two-lanes-into-one: |-
  def could_merge(inner, outer, seen):
      waiting = {(inner, outer)}
      for car in seen:
          from_inner = {(a[1:], b) for a, b in waiting if a[:1] == car}
          from_outer = {(a, b[1:]) for a, b in waiting if b[:1] == car}
          waiting = from_inner | from_outer
      return ("", "") in waiting
code/two-way-tunes: |-
  def count_two_way(tune):
      return sum(tune[start:end] == tune[start:end][::-1] for end in range(len(tune) + 1) for start in range(end))
