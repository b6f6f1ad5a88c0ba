id: code/jukebox-slots
language: python
title: Jukebox slots
difficulty: hard
patterns: [coding-design, coding-hashing]
question: >-
  A jukebox holds at most `capacity` songs. Write a class `Jukebox(capacity)`. `get(key)` returns the song's
  value, or -1 if it is not held. `put(key, value)` adds a song or replaces its value, and returns nothing.
  Every `put`, and every `get` that finds its song, is one use of that song. Before adding a new song to a
  full jukebox, drop the song with the fewest uses; on a tie, drop the one whose last use is oldest. A dropped
  song's uses are forgotten. With a capacity of 0, nothing is kept. Both methods should take constant time
  on average.
constraints:
  - '`0 <= capacity <= 100_000`'
  - Keys and values are integers from 0 to 1,000,000.
  - At most 100,000 calls.
banned_libraries:
  python: [collections.OrderedDict, functools.lru_cache, functools.cache, cachetools]
signature: |-
  Jukebox(capacity: int)
  get(key: int) -> int
  put(key: int, value: int)
samples:
  - args: [[Jukebox, put, get, put, put, get, get], [[2], [1, 10], [1], [2, 20], [3, 30], [2], [1]]]
    expected: [null, null, 10, null, null, -1, 10]
    explanation: Song 1 has two uses and song 2 has one, so 2 is dropped.
  - args: [[Jukebox, put, put, put, get, get], [[2], [5, 1], [6, 2], [7, 3], [5], [6]]]
    expected: [null, null, null, null, -1, 2]
    explanation: Songs 5 and 6 tie on uses, and 5 was used longer ago.
hidden:
  - edge: empty
    args: [[Jukebox, get], [[2], [1]]]
    expected: [null, -1]
  - edge: single
    args: [[Jukebox, put, get, put, get, get], [[1], [1, 5], [1], [2, 6], [1], [2]]]
    expected: [null, null, 5, null, -1, 6]
  - edge: boundary
    args: [[Jukebox, put, get], [[0], [1, 5], [1]]]
    expected: [null, null, -1]
  - edge: negatives
    args: [[Jukebox, put, put, get, put, get, get], [[2], [0, 0], [1, 1], [0], [2, 2], [0], [1]]]
    expected: [null, null, null, 0, null, 0, -1]
  - edge: duplicates
    args: [[Jukebox, put, put, put, put, get, get], [[2], [1, 1], [2, 2], [1, 9], [3, 3], [1], [2]]]
    expected: [null, null, null, null, null, 9, -1]
  - edge: duplicates
    args: [[Jukebox, put, put, put, get, get], [[2], [1, 1], [2, 2], [2, 7], [1], [2]]]
    expected: [null, null, null, null, 1, 7]
  - edge: no-answer
    args: [[Jukebox, put, put, get, put, get, get, get], [[2], [1, 1], [2, 2], [3], [3, 3], [1], [2], [3]]]
    expected: [null, null, null, -1, null, -1, 2, 3]
  - edge: order
    args: [[Jukebox, put, put, put, get, get, get, put, get, get], [[3], [1, 1], [2, 2], [3, 3], [3], [2],
        [1], [4, 4], [3], [1]]]
    expected: [null, null, null, null, 3, 2, 1, null, -1, 1]
  - edge: typical
    args: [[Jukebox, put, get, get, put, put, get, get, put, get, get], [[2], [1, 1], [1], [1], [2, 2], [
          3, 3], [1], [2], [4, 4], [3], [4]]]
    expected: [null, null, 1, 1, null, null, 1, -1, null, -1, 4]
  - edge: ties
    args: [[Jukebox, put, put, get, get, put, get, put, get, get, get], [[2], [1, 1], [2, 2], [2], [1], [
          3, 3], [2], [2, 4], [3], [1], [2]]]
    expected: [null, null, null, 2, 1, null, -1, null, -1, 1, 4]
reference: |-
  from collections import OrderedDict, defaultdict


  class Jukebox:
      def __init__(self, capacity: int) -> None:
          self.capacity = capacity
          self.uses = {}
          # For each number of uses, the songs and their values, oldest use first.
          self.groups = defaultdict(OrderedDict)
          self.fewest = 0

      def get(self, key: int) -> int:
          if key not in self.uses:
              return -1
          count = self.uses[key]
          value = self._remove(key)
          if count == self.fewest and count not in self.groups:
              self.fewest += 1
          self._add(key, value, count + 1)
          return value

      def put(self, key: int, value: int) -> None:
          if key in self.uses:
              self.groups[self.uses[key]][key] = value
              self.get(key)
          elif self.capacity > 0:
              if len(self.uses) == self.capacity:
                  self._remove(next(iter(self.groups[self.fewest])))
              self._add(key, value, 1)
              self.fewest = 1

      def _add(self, key: int, value: int, count: int) -> None:
          self.uses[key] = count
          self.groups[count][key] = value

      def _remove(self, key: int) -> int:
          count = self.uses.pop(key)
          value = self.groups[count].pop(key)
          if not self.groups[count]:
              del self.groups[count]
          return value
target:
  time: O(1) for each call
  space: O(capacity)
  growth: linear
inputs: |-
  def random_args(rng):
      names, args = ["Jukebox"], [[rng.randint(0, 3)]]
      for _ in range(rng.randint(0, 30)):
          key = rng.randint(0, 4)
          names.append(rng.choice(["get", "put"]))
          args.append([key] if names[-1] == "get" else [key, rng.randint(0, 9)])
      return [names, args]


  def scaled(n, rng):
      names, args = ["Jukebox"], [[n // 3]]
      for key in range(n):
          # Fill up, then mix reads of recent keys with writes that evict.
          reading = key > n // 3 and key % 3 == 0
          names.append("get" if reading else "put")
          args.append([key - 1] if reading else [key, key])
      return [names, args]
answer: >-
  Map each key to its use count, and group the songs by count. Keep each group in order of last use, in an
  ordered dictionary. A use moves a song to the end of the next group. Track the lowest count, so that eviction
  takes the oldest song of that group. Each call takes O(1) time, with O(capacity) space.
key_points:
  - text: Songs are grouped by use count.
    also:
      - Keep frequency buckets.
      - Map each count to the songs that have it.
  - text: Each group is kept in order of last use.
    also:
      - Each bucket is an LRU list.
      - Within a count, the oldest song comes first.
  - text: The lowest count is tracked for eviction.
    also:
      - Keep the minimum frequency.
      - Remember which bucket is least used and drop from it.
misconceptions:
  - claim: A heap of counts makes every call constant time.
    correction: Updating or popping a heap takes logarithmic time.
mistakes:
  - Not resetting the lowest count when a new song arrives.
  - Adding the new song before evicting, so that it evicts itself.
hints:
  - By how much can a song's count change in one call?
  - If all the counts were equal, what structure would you use?
  - A replacement is a use, and the capacity may be 0.
  - Keep one ordered collection for each count, and think about when the lowest count changes.
follow_ups:
  - question: Why can the lowest count be kept up to date without searching?
    answer: >-
      A new song resets it to one. Otherwise it changes only when a use empties the lowest group, and then
      it rises by exactly one.
    key_points:
      - text: A new song resets the lowest count to one.
        also:
          - Insertion sets the minimum to 1.
          - A newcomer always has a single use.
      - text: Emptying the lowest group raises the lowest count by one.
        also:
          - The minimum just increments.
          - The last song there moves to the very next bucket.
  - question: What if tastes changed over time? What goes wrong, and how would you fix it?
    answer: >-
      Old favourites keep their high counts and crowd out new songs. Make the counts decay, for example by
      halving them periodically.
    key_points:
      - text: Old favourites stay because of their high counts.
        also:
          - Stale items never leave.
          - New songs get dropped before former hits.
      - text: Counts should decay over time.
        also:
          - Add ageing.
          - Halve the counts now and then.
wrong:
  - why: Breaks ties by dropping the most recently used song.
    code: |-
      from collections import OrderedDict, defaultdict


      class Jukebox:
          def __init__(self, capacity: int) -> None:
              self.capacity = capacity
              self.uses = {}
              # For each number of uses, the songs and their values, oldest use first.
              self.groups = defaultdict(OrderedDict)
              self.fewest = 0

          def get(self, key: int) -> int:
              if key not in self.uses:
                  return -1
              count = self.uses[key]
              value = self._remove(key)
              if count == self.fewest and count not in self.groups:
                  self.fewest += 1
              self._add(key, value, count + 1)
              return value

          def put(self, key: int, value: int) -> None:
              if key in self.uses:
                  self.groups[self.uses[key]][key] = value
                  self.get(key)
              elif self.capacity > 0:
                  if len(self.uses) == self.capacity:
                      self._remove(next(reversed(self.groups[self.fewest])))
                  self._add(key, value, 1)
                  self.fewest = 1

          def _add(self, key: int, value: int, count: int) -> None:
              self.uses[key] = count
              self.groups[count][key] = value

          def _remove(self, key: int) -> int:
              count = self.uses.pop(key)
              value = self.groups[count].pop(key)
              if not self.groups[count]:
                  del self.groups[count]
              return value
  - why: Does not count a replacement as a use.
    code: |-
      from collections import OrderedDict, defaultdict


      class Jukebox:
          def __init__(self, capacity: int) -> None:
              self.capacity = capacity
              self.uses = {}
              # For each number of uses, the songs and their values, oldest use first.
              self.groups = defaultdict(OrderedDict)
              self.fewest = 0

          def get(self, key: int) -> int:
              if key not in self.uses:
                  return -1
              count = self.uses[key]
              value = self._remove(key)
              if count == self.fewest and count not in self.groups:
                  self.fewest += 1
              self._add(key, value, count + 1)
              return value

          def put(self, key: int, value: int) -> None:
              if key in self.uses:
                  self.groups[self.uses[key]][key] = value
              elif self.capacity > 0:
                  if len(self.uses) == self.capacity:
                      self._remove(next(iter(self.groups[self.fewest])))
                  self._add(key, value, 1)
                  self.fewest = 1

          def _add(self, key: int, value: int, count: int) -> None:
              self.uses[key] = count
              self.groups[count][key] = value

          def _remove(self, key: int) -> int:
              count = self.uses.pop(key)
              value = self.groups[count].pop(key)
              if not self.groups[count]:
                  del self.groups[count]
              return value
  - why: Does not reset the lowest count for a new song.
    code: |-
      from collections import OrderedDict, defaultdict


      class Jukebox:
          def __init__(self, capacity: int) -> None:
              self.capacity = capacity
              self.uses = {}
              # For each number of uses, the songs and their values, oldest use first.
              self.groups = defaultdict(OrderedDict)
              self.fewest = 0

          def get(self, key: int) -> int:
              if key not in self.uses:
                  return -1
              count = self.uses[key]
              value = self._remove(key)
              if count == self.fewest and count not in self.groups:
                  self.fewest += 1
              self._add(key, value, count + 1)
              return value

          def put(self, key: int, value: int) -> None:
              if key in self.uses:
                  self.groups[self.uses[key]][key] = value
                  self.get(key)
              elif self.capacity > 0:
                  if len(self.uses) == self.capacity:
                      self._remove(next(iter(self.groups[self.fewest])))
                  self._add(key, value, 1)
                  self.fewest = max(self.fewest, 1)

          def _add(self, key: int, value: int, count: int) -> None:
              self.uses[key] = count
              self.groups[count][key] = value

          def _remove(self, key: int) -> int:
              count = self.uses.pop(key)
              value = self.groups[count].pop(key)
              if not self.groups[count]:
                  del self.groups[count]
              return value
