code/awkward-band-sizes: |-
  from math import isqrt

  def awkward_sizes(limit):
      rectangular = bytearray(limit)
      for rows in range(2, isqrt(limit) + 1):
          rectangular[2 * rows :: rows] = b"\1" * len(range(2 * rows, limit, rows))
      return rectangular[2:].count(0)
code/blight-in-the-seed-tray: |-
  def clear_blight(tray):
      before = [list(row) for row in tray]
      for r, row in enumerate(before):
          for c in range(len(row)):
              if 0 in row or any(other[c] == 0 for other in before):
                  tray[r][c] = 0
code/chain-of-amplifiers: |-
  def overall_gain(gain, stages):
      return float(gain) ** stages
code/lucky-bus-ticket: |-
  def is_lucky(ticket):
      seen = set()
      while ticket not in seen:
          seen.add(ticket)
          ticket = sum(int(digit) ** 2 for digit in str(ticket))
      return 1 in seen
code/meter-wired-backwards: |-
  def true_reading(reading):
      result = int(str(abs(reading))[::-1]) * (-1 if reading < 0 else 1)
      return result if -(2**31) <= result <= 2**31 - 1 else 0
code/moss-on-the-paving: |-
  def next_spring(yard):
      mossy = [(r, c) for r, row in enumerate(yard) for c, slab in enumerate(row) if slab]
      for r, row in enumerate(yard):
          for c in range(len(row)):
              neighbours = sum(max(abs(r - y), abs(c - x)) == 1 for y, x in mossy)
              row[c] = int(neighbours in (2, 3) if row[c] else neighbours == 3)
code/mowing-towards-the-middle: |-
  def mowing_order(lawn):
      unmown = {(r, c): height for r, row in enumerate(lawn) for c, height in enumerate(row)}
      r, c, down, across, order = 0, 0, 0, 1, []
      while unmown:
          order.append(unmown.pop((r, c)))
          if (r + down, c + across) not in unmown:
              down, across = across, -down
          r, c = r + down, c + across
      return order
code/one-more-knitted-row: |-
  def next_row_count(cards):
      return [int(digit) for digit in str(int("".join(map(str, cards))) + 1)]
code/pegging-out-square-beds: |-
  class Allotment:
      def __init__(self):
          self.pegs = []

      def add_peg(self, x, y):
          self.pegs.append((x, y))

      def count_beds(self, x, y):
          far_corners = [(u, v) for u, v in self.pegs if abs(u - x) == abs(v - y) > 0]
          return sum(self.pegs.count((x, v)) * self.pegs.count((u, y)) for u, v in far_corners)
code/quarter-turn-of-the-quilt: |-
  def turn_quilt(quilt):
      for r, row in enumerate([list(row) for row in quilt]):
          for c, fabric in enumerate(row):
              quilt[c][-1 - r] = fabric
code/ways-to-dress-the-window: |-
  def window_displays(outfits, backdrops):
      return str(int(outfits) * int(backdrops))
