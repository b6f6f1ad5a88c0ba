code/exact-postage: |-
  def stamp_choices(stamps, postage):
      choices = [[]]
      for stamp in sorted(stamps):
          choices = [
              choice + [stamp] * count for choice in choices for count in range((postage - sum(choice)) // stamp + 1)
          ]
      return [choice for choice in choices if sum(choice) == postage]
code/laser-gallery: |-
  from itertools import permutations

  def laser_layouts(n, wet):
      return [
          list(layout)
          for layout in permutations(range(n))
          if len({r + c for r, c in enumerate(layout)}) == n
          and len({r - c for r, c in enumerate(layout)}) == n
          and all(layout[r] != c for r, c in wet)
      ]
code/lift-journeys: |-
  from itertools import accumulate, combinations

  def journeys(n, top):
      found = []
      for ups in combinations(range(2 * n), n):
          moves = [1 if i in ups else -1 for i in range(2 * n)]
          if all(0 <= floor <= top for floor in accumulate(moves)):
              found.append("".join("U" if move == 1 else "D" for move in moves))
      return found
code/pizza-menu: |-
  from itertools import combinations

  def all_pizzas(toppings):
      return [list(pizza) for size in range(len(toppings) + 1) for pizza in combinations(toppings, size)]
code/signal-flags: |-
  from itertools import permutations

  def all_signals(flags):
      return sorted({"".join(signal) for signal in permutations(flags)})
code/fridge-magnet-hunt: |-
  def traceable_words(grid, words):
      letters = {(r, c): letter for r, row in enumerate(grid) for c, letter in enumerate(row)}

      def trace(rest, cell, used):
          if cell in used or letters.get(cell) != rest[0]:
              return False
          r, c = cell
          beside = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
          return len(rest) == 1 or any(trace(rest[1:], step, used + [cell]) for step in beside)

      possible = [word for word in words if set(word) <= set(letters.values())]
      return [word for word in possible if any(trace(word, cell, []) for cell in letters)]
code/a-name-in-the-patchwork: |-
  def can_trace(quilt, name):
      letters = {(r, c): letter for r, row in enumerate(quilt) for c, letter in enumerate(row)}

      def trace(rest, cell, used):
          if cell in used or letters.get(cell) != rest[0]:
              return False
          r, c = cell
          beside = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
          return len(rest) == 1 or any(trace(rest[1:], step, used + [cell]) for step in beside)

      return set(name) <= set(letters.values()) and any(trace(name, cell, []) for cell in letters)
code/coins-for-the-tip-jar: |-
  from itertools import combinations

  def handfuls(coins):
      found = {chosen for size in range(len(coins) + 1) for chosen in combinations(sorted(coins), size)}
      return [list(chosen) for chosen in sorted(found)]
code/offcuts-of-skirting-board: |-
  def ways_to_fill(offcuts, gap):
      found = {()}
      for piece in sorted(offcuts):
          found |= {chosen + (piece,) for chosen in found if sum(chosen) + piece <= gap}
      return [list(chosen) for chosen in sorted(found) if sum(chosen) == gap]
code/reversible-strands-of-beads: |-
  def ways_to_snip(beads):
      if not beads:
          return [[]]
      starts = [beads[:end] for end in range(1, len(beads) + 1)]
      return [[start] + rest for start in starts if start == start[::-1] for rest in ways_to_snip(beads[len(start) :])]
code/running-orders-for-the-recital: |-
  from itertools import permutations

  def running_orders(pupils):
      return [list(order) for order in permutations(pupils)]
code/spelling-the-alarm-code: |-
  from itertools import product

  def spellings(code):
      keys = dict(zip("23456789", "abc def ghi jkl mno pqrs tuv wxyz".split()))
      return ["".join(letters) for letters in product(*(keys[digit] for digit in code))] if code else []
