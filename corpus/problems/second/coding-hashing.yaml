code/letter-tile-families: |-
  def word_families(words):
      families = []
      for word in words:
          for family in families:
              if sorted(family[0]) == sorted(word):
                  family.append(word)
                  break
          else:
              families.append([word])
      return families
code/lowest-free-locker: |-
  def lowest_free(taken):
      locker = 1
      while locker in taken:
          locker += 1
      return locker
code/matching-invoices: |-
  def matching_pair(amounts, total):
      for i in range(len(amounts)):
          for j in range(i + 1, len(amounts)):
              if amounts[i] + amounts[j] == total:
                  return [i, j]
      return []
code/practice-streak: |-
  def longest_streak(days):
      best = 0
      for day in days:
          length = 1
          while day + length in days:
              length += 1
          best = max(best, length)
      return best
code/statement-stretches: |-
  def count_stretches(changes, net):
      n = len(changes)
      return sum(sum(changes[i:j]) == net for i in range(n) for j in range(i + 1, n + 1))
code/bypassing-a-gear: |-
  from math import prod

  def bypass_ratios(ratios):
      return [prod(ratios[:i] + ratios[i + 1 :]) for i in range(len(ratios))]
code/forged-raffle-tickets: |-
  def has_forgery(serials):
      return any(serials.count(serial) > 1 for serial in serials)
code/garden-bird-survey: |-
  def commonest_birds(sightings, k):
      return sorted(set(sightings), key=sightings.count, reverse=True)[:k]
code/restrung-necklace: |-
  def same_beads(before, after):
      return sorted(before) == sorted(after)
code/seed-trial-plots: |-
  from itertools import combinations

  def is_fair_trial(plots, side):
      sown = [(r, c, variety) for r, row in enumerate(plots) for c, variety in enumerate(row) if variety != "."]
      for (r, c, variety), (y, x, other) in combinations(sown, 2):
          if variety == other and (r == y or c == x or (r // side, c // side) == (y // side, x // side)):
              return False
      return True
code/unpacking-pager-notes: |-
  def unpack_notes(packed):
      notes = []
      while packed:
          length, rest = packed.split(":", 1)
          notes.append(rest[: int(length)])
          packed = rest[int(length) :]
      return notes
