code/counting-ponds: |-
  def count_ponds(grid):
      water = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}
      ponds = 0
      while water:
          ponds += 1
          edge = {water.pop()}
          while edge:
              edge = water & {cell for r, c in edge for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))}
              water -= edge
      return ponds
code/courier-times: |-
  def courier_times(n, roads, depot):
      best, changed = {depot: 0}, True
      while changed:
          changed = False
          for a, b, minutes in roads:
              if a in best and (b not in best or best[a] + minutes < best[b]):
                  best[b], changed = best[a] + minutes, True
      return [best.get(town, -1) for town in range(n)]
code/damp-tiles: |-
  def days_until_damp(grid):
      dry = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 1}
      damp = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == 2}
      days = 0
      while dry:
          today = {(r, c) for r, c in dry if damp & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}}
          if not today:
              return -1
          dry -= today
          damp |= today
          days += 1
      return days
code/ferry-connections: |-
  def can_sail(n, ferries, start, goal):
      reached, before = {start}, 0
      while len(reached) > before:
          before = len(reached)
          for a, b in ferries:
              if a in reached or b in reached:
                  reached |= {a, b}
      return goal in reached
code/renovation-plan: |-
  def plan_jobs(n, rules):
      left, plan = set(range(n)), []
      while left:
          ready = left - {b for a, b in rules if a in left}
          if not ready:
              return []
          plan += sorted(ready)
          left -= ready
      return plan
code/bubbles-in-the-resin: |-
  def fill_bubbles(slab):
      air = {(r, c) for r, row in enumerate(slab) for c, cell in enumerate(row) if cell == "."}
      escaping = {(r, c) for r, c in air if r in (0, len(slab) - 1) or c in (0, len(slab[0]) - 1)}
      while escaping:
          air -= escaping
          escaping = air & {step for r, c in escaping for step in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]}
      for r, c in air:
          slab[r][c] = "#"
code/coach-trip-with-a-cello: |-
  def cheapest_trip(n, coaches, start, goal, max_changes):
      cost = {start: 0}
      for _ in range(max_changes + 1):
          offers = [(b, cost[a] + fare) for a, b, fare in coaches if a in cost]
          for town, total in offers:
              cost[town] = min(total, cost.get(town, total))
      return cost.get(goal, -1)
code/hoses-for-the-planters: |-
  def least_hose(planters):
      hoses = [(abs(x - u) + abs(y - v), i, j) for i, (x, y) in enumerate(planters) for j, (u, v) in enumerate(planters)]
      group, total = list(range(len(planters))), 0
      for length, i, j in sorted(hoses):
          if group[i] != group[j]:
              total += length
              group = [group[i] if label == group[j] else label for label in group]
      return total
code/one-cable-too-many: |-
  def spare_cable(cables):
      for index in reversed(range(len(cables))):
          group = list(range(len(cables)))
          for a, b in cables[:index] + cables[index + 1 :]:
              group = [group[a] if label == group[b] else label for label in group]
          if len(set(group)) == 1:
              return index
code/one-route-between-huts: |-
  def has_single_routes(n, trails):
      group = list(range(n))
      for a, b in trails:
          if group[a] == group[b]:
              return False
          group = [group[a] if label == group[b] else label for label in group]
      return len(set(group)) == 1
code/parcel-price-chart: |-
  def price_chart(fees):
      legs = [(a, b, fee) for a, row in enumerate(fees) for b, fee in enumerate(row) if fee != -1]
      chart = []
      for start in range(len(fees)):
          cost, before = {start: 0}, None
          while cost != before:
              before = dict(cost)
              for a, b, fee in legs:
                  if a in cost and (b not in cost or cost[a] + fee < cost[b]):
                      cost[b] = cost[a] + fee
          chart.append([cost.get(depot, -1) for depot in range(len(fees))])
      return chart
code/quick-change-act: |-
  def fewest_changes(start, goal, approved):
      worn, unworn, changes = {start}, set(approved), 0
      while worn:
          if goal in worn:
              return changes
          unworn -= worn
          worn = {new for new in unworn for old in worn if sum(a != b for a, b in zip(old, new)) == 1}
          changes += 1
      return -1
code/roof-with-two-gutters: |-
  def feeds_both(heights):
      height = {(r, c): value for r, row in enumerate(heights) for c, value in enumerate(row)}
      panels = []
      for start in height:
          wet = [start]
          for r, c in wet:
              for step in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                  if step in height and height[step] <= height[r, c] and step not in wet:
                      wet.append(step)
          butt = any(r == 0 or c == 0 for r, c in wet)
          drain = any(r == len(heights) - 1 or c == len(heights[0]) - 1 for r, c in wet)
          if butt and drain:
              panels.append(list(start))
      return panels
code/spare-adventure-map: |-
  def spare_map(entrance):
      copies = {}

      def copy(room):
          if room.val not in copies:
              copies[room.val] = GraphNode(room.val)
              copies[room.val].neighbors = [copy(other) for other in room.neighbors]
          return copies[room.val]

      return copy(entrance) if entrance else None
code/spreadsheet-formulas: |-
  def can_calculate(n, uses):
      waiting, before = set(range(n)), None
      while waiting != before:
          before = waiting
          waiting = {a for a, b in uses if b in before}
      return not waiting
code/the-archivists-alphabet: |-
  from itertools import combinations

  def letter_order(labels):
      rules = set()
      for earlier, later in combinations(labels, 2):
          differences = [(a, b) for a, b in zip(earlier, later) if a != b]
          if differences:
              rules.add(differences[0])
          elif len(earlier) > len(later):
              return ""
      left, order = set("".join(labels)), ""
      while left:
          free = left - {b for a, b in rules if a in left}
          if not free:
              return ""
          order += min(free)
          left.remove(min(free))
      return order
code/the-well-travelled-novel: |-
  def trace_novel(owner, slips):
      def all_within_reach(holder, rest):
          reached = [holder]
          for person in reached:
              reached.extend({taker for giver, taker in rest if giver == person} - set(reached))
          return all(giver in reached for giver, _ in rest)

      history, slips = [owner], sorted(slips)
      while slips:
          chosen = next(
              i
              for i, (giver, taker) in enumerate(slips)
              if giver == history[-1] and all_within_reach(taker, slips[:i] + slips[i + 1 :])
          )
          history.append(slips.pop(chosen)[1])
      return history
code/tidying-the-vets-records: |-
  def merge_records(records):
      animals = []
      for name, *first_codes in records:
          codes = set(first_codes)
          for _ in records:
              for record in records:
                  if codes & set(record[1:]):
                      codes |= set(record[1:])
          animal = [name] + sorted(codes)
          if animal not in animals:
              animals.append(animal)
      return animals
code/two-minibuses: |-
  def can_keep_apart(n, quarrels):
      pairs = quarrels + [[b, a] for a, b in quarrels]
      bus = {}
      for first, _ in pairs:
          if first not in bus:
              bus[first], seated = 0, [first]
              for pupil in seated:
                  for a, b in pairs:
                      if a == pupil and b not in bus:
                          bus[b] = 1 - bus[a]
                          seated.append(b)
      return all(bus[a] != bus[b] for a, b in quarrels)
code/wading-the-marsh: |-
  def boot_height(depths):
      depth = {(r, c): value for r, row in enumerate(depths) for c, value in enumerate(row)}
      for boots in sorted(set(depth.values())):
          dry = {cell for cell in depth if depth[cell] <= boots}
          reached = dry & {(0, 0)}
          while reached:
              if (len(depths) - 1, len(depths[0]) - 1) in reached:
                  return boots
              dry -= reached
              reached = dry & {step for r, c in reached for step in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]}
code/walk-to-a-water-tap: |-
  def mark_walks(plan):
      cells = [(r, c) for r, row in enumerate(plan) for c in range(len(row))]
      for steps in range(len(cells)):
          for r, c in cells:
              if plan[r][c] == steps:
                  for y, x in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                      if (y, x) in cells and plan[y][x] == -2:
                          plan[y][x] = steps + 1
code/water-mains-with-no-backup: |-
  def mains_without_backup(n, mains):
      found = []
      for index, (start, end) in enumerate(mains):
          others = mains[:index] + mains[index + 1 :]
          wet = {start}
          for _ in others:
              wet |= {junction for a, b in others if a in wet or b in wet for junction in (a, b)}
          if end not in wet:
              found.append(index)
      return found
code/way-through-the-loft: |-
  def fewest_boxes(loft):
      boxes = {(r, c): box for r, row in enumerate(loft) for c, box in enumerate(row)}
      cost, before = {(0, 0): loft[0][0]}, None
      while cost != before:
          before = dict(cost)
          for (r, c), thrown in before.items():
              for step in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                  if step in boxes and (step not in cost or thrown + boxes[step] < cost[step]):
                      cost[step] = thrown + boxes[step]
      return cost[len(loft) - 1, len(loft[0]) - 1]
code/word-round-the-village: |-
  def fewest_to_tell(n, chats):
      group = list(range(n))
      for a, b in chats:
          group = [group[a] if label == group[b] else label for label in group]
      return len(set(group))
code/worst-patch-of-moss: |-
  def worst_patch(lawn):
      moss = {(r, c) for r, row in enumerate(lawn) for c, square in enumerate(row) if square}
      biggest = 0
      while moss:
          patch = [moss.pop()]
          for r, c in patch:
              beside = moss & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
              moss -= beside
              patch.extend(beside)
          biggest = max(biggest, len(patch))
      return biggest
