code/entries-at-one-moment: |-
  def entries_at(times, moment):
      found = [i for i, time in enumerate(times) if time == moment]
      return [found[0], found[-1]] if found else [-1, -1]
code/overwritten-recorder: |-
  def find_reading(slots, wanted):
      return slots.index(wanted) if wanted in slots else -1
code/scanning-the-archive: |-
  from bisect import bisect_left
  from fractions import Fraction
  from math import ceil

  def lowest_setting(boxes, hours):
      def finishes(setting):
          return sum(ceil(Fraction(pages, setting)) for pages in boxes) <= hours

      settings = range(1, max(boxes) + 1)
      return settings[bisect_left(settings, True, key=finishes)]
code/square-patio: |-
  def patio_side(tiles):
      side = 0
      for power in range(9, -1, -1):
          while (side + 10**power) ** 2 <= tiles:
              side += 10**power
      return side
code/two-clinics: |-
  def combined_median(first, second):
      values = sorted(first + second)
      return (values[(len(values) - 1) // 2] + values[len(values) // 2]) / 2
code/coat-on-the-rail: |-
  def find_coat(tags, ticket):
      return tags.index(ticket) if ticket in tags else -1
code/lowest-chairlift-seat: |-
  def lowest_seat(seats):
      return min(seats)
code/stamp-album: |-
  def find_stamp(pages, wanted):
      for page, stamps in enumerate(pages):
          if wanted in stamps:
              return [page, stamps.index(wanted)]
      return [-1, -1]
