code/door-buzzer: |-
  class Buzzer:
      def __init__(self, limit, window):
          self.limit, self.window, self.accepted = limit, window, []

      def allow(self, time):
          if sum(earlier > time - self.window for earlier in self.accepted) < self.limit:
              self.accepted.append(time)
              return True
          return False
code/jukebox-slots: |-
  class Jukebox:
      def __init__(self, capacity):
          self.capacity, self.values, self.uses = capacity, {}, []

      def get(self, key):
          if key not in self.values:
              return -1
          self.uses.insert(0, key)
          return self.values[key]

      def put(self, key, value):
          if self.capacity == 0:
              return
          if key not in self.values and len(self.values) == self.capacity:
              dropped = min(self.values, key=lambda song: (self.uses.count(song), -self.uses.index(song)))
              del self.values[dropped]
              self.uses = [song for song in self.uses if song != dropped]
          self.values[key] = value
          self.uses.insert(0, key)
code/map-tiles: |-
  class TileStore:
      def __init__(self, capacity):
          self.capacity, self.tiles = capacity, []

      def get(self, key):
          for held, value in self.tiles:
              if held == key:
                  self.put(key, value)
                  return value
          return -1

      def put(self, key, value):
          newest_first = [(key, value)] + [tile for tile in self.tiles if tile[0] != key]
          self.tiles = newest_first[: self.capacity]
code/price-history: |-
  class Prices:
      def __init__(self):
          self.records = []

      def record(self, item, day, price):
          self.records.append((item, day, price))

      def price_at(self, item, day):
          for recorded, since, price in reversed(self.records):
              if recorded == item and since <= day:
                  return price
          return -1
code/station-finder: |-
  class Stations:
      def __init__(self):
          self.names = set()

      def add(self, name):
          self.names.add(name)

      def has(self, name):
          return name in self.names

      def count(self, prefix):
          return sum(name.startswith(prefix) for name in self.names)
code/allotment-newsletter: |-
  class Newsletter:
      def __init__(self):
          self.posts, self.follows = [], set()

      def post(self, author, tip):
          self.posts.insert(0, (author, tip))

      def follow(self, reader, author):
          self.follows.add((reader, author))

      def unfollow(self, reader, author):
          self.follows.discard((reader, author))

      def latest(self, reader):
          return [tip for author, tip in self.posts if author == reader or (reader, author) in self.follows][:10]
code/crossword-gaps: |-
  class WordList:
      def __init__(self):
          self.words = []

      def add(self, word):
          self.words.append(word)

      def fits(self, pattern):
          return any(
              len(word) == len(pattern) and all(mark in ("?", letter) for mark, letter in zip(pattern, word))
              for word in self.words
          )
code/how-late-is-the-bus: |-
  class Delays:
      def __init__(self):
          self.delays = []

      def record(self, delay):
          self.delays.append(delay)

      def median(self):
          ranked, count = sorted(self.delays), len(self.delays)
          return (ranked[(count - 1) // 2] + ranked[count // 2]) / 2 if ranked else 0.0
code/javelin-qualifying-mark: |-
  class Qualifier:
      def __init__(self, k, earlier):
          self.k, self.throws = k, list(earlier)

      def record(self, distance):
          self.throws.append(distance)
          return sorted(self.throws)[-self.k] if len(self.throws) >= self.k else -1
