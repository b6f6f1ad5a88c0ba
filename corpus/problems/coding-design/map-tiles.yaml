id: code/map-tiles
language: python
title: Map tiles in memory
difficulty: medium
patterns: [coding-design, coding-hashing, coding-linked-lists]
question: >-
  A map viewer keeps at most `capacity` tiles in memory. Write a class `TileStore(capacity)`. `get(key)` returns
  the tile's value, or -1 if it is not held. `put(key, value)` adds a tile or replaces its value, and returns
  nothing. When a new tile would exceed the capacity, drop the least recently used tile. Every `put`, and
  every `get` that finds its tile, uses that tile. With a capacity of 0, nothing is kept. Both methods should
  take constant time on average.
constraints:
  - '`0 <= capacity <= 100_000`'
  - Keys and values are integers from 0 to 1,000,000.
  - At most 100,000 calls.
banned_libraries:
  python: [collections.OrderedDict, functools.lru_cache, functools.cache, cachetools]
  java: [LinkedHashMap, LinkedHashSet]
signature: |-
  TileStore(capacity: int)
  get(key: int) -> int
  put(key: int, value: int)
samples:
  - args: [[TileStore, put, put, get, put, get, get], [[2], [7, 70], [8, 80], [7], [9, 90], [8], [7]]]
    expected: [null, null, null, 70, null, -1, 70]
    explanation: Reading tile 7 leaves 8 as the least recently used, so 9 pushes it out.
  - args: [[TileStore, put, put, get], [[1], [4, 1], [4, 2], [4]]]
    expected: [null, null, null, 2]
    explanation: Replacing a value drops nothing.
hidden:
  - edge: empty
    args: [[TileStore, get], [[2], [1]]]
    expected: [null, -1]
  - edge: single
    args: [[TileStore, put, get, put, get, get], [[1], [1, 5], [1], [2, 6], [1], [2]]]
    expected: [null, null, 5, null, -1, 6]
  - edge: boundary
    args: [[TileStore, put, get], [[0], [1, 5], [1]]]
    expected: [null, null, -1]
  - edge: negatives
    args: [[TileStore, put, put, get, put, get, get], [[2], [0, 0], [1, 1], [0], [2, 2], [0], [1]]]
    expected: [null, null, null, 0, null, 0, -1]
  - edge: duplicates
    args: [[TileStore, put, put, put, put, get, get], [[2], [1, 1], [2, 2], [1, 9], [3, 3], [1], [2]]]
    expected: [null, null, null, null, null, 9, -1]
  - edge: duplicates
    args: [[TileStore, put, put, put, get, get], [[2], [1, 1], [2, 2], [2, 7], [1], [2]]]
    expected: [null, null, null, null, 1, 7]
  - edge: no-answer
    args: [[TileStore, put, put, get, put, get, get, get], [[2], [1, 1], [2, 2], [3], [3, 3], [1], [2], [
          3]]]
    expected: [null, null, null, -1, null, -1, 2, 3]
  - edge: order
    args: [[TileStore, put, put, put, get, get, get, put, get, get], [[3], [1, 1], [2, 2], [3, 3], [3], [
          2], [1], [4, 4], [3], [1]]]
    expected: [null, null, null, null, 3, 2, 1, null, -1, 1]
  - edge: typical
    args: [[TileStore, put, get, get, put, put, get, get, put, get, get], [[2], [1, 1], [1], [1], [2, 2],
        [3, 3], [1], [2], [4, 4], [3], [4]]]
    expected: [null, null, 1, 1, null, null, -1, 2, null, -1, 4]
reference: |-
  from collections import OrderedDict


  class TileStore:
      def __init__(self, capacity: int) -> None:
          self.capacity = capacity
          # A hash map over a doubly linked list, with the least recently used first.
          self.tiles = OrderedDict()

      def get(self, key: int) -> int:
          if key not in self.tiles:
              return -1
          self.tiles.move_to_end(key)
          return self.tiles[key]

      def put(self, key: int, value: int) -> None:
          self.tiles[key] = value
          self.tiles.move_to_end(key)
          if len(self.tiles) > self.capacity:
              self.tiles.popitem(last=False)
references:
  java: |-
    class TileStore {
        private static class Tile {
            int key, value;
            Tile previous = this, next = this;
        }

        private final int capacity;
        private final Map<Integer, Tile> tiles = new HashMap<>();
        // The tiles form a ring behind this one, with the least recently used first.
        private final Tile dummy = new Tile();

        public TileStore(int capacity) {
            this.capacity = capacity;
        }

        public int get(int key) {
            Tile tile = tiles.get(key);
            if (tile == null) return -1;
            moveToEnd(tile);
            return tile.value;
        }

        public void put(int key, int value) {
            Tile tile = tiles.computeIfAbsent(key, absent -> new Tile());
            tile.key = key;
            tile.value = value;
            moveToEnd(tile);
            if (tiles.size() > capacity) {
                tiles.remove(dummy.next.key);
                unlink(dummy.next);
            }
        }

        private void moveToEnd(Tile tile) {
            unlink(tile);
            tile.previous = dummy.previous;
            tile.next = dummy;
            dummy.previous.next = tile;
            dummy.previous = tile;
        }

        private void unlink(Tile tile) {
            tile.previous.next = tile.next;
            tile.next.previous = tile.previous;
        }
    }
  javascript: |-
    class Tile {
      constructor(key = 0) {
        this.key = key;
        this.value = 0;
        this.previous = this;
        this.next = this;
      }
    }

    class TileStore {
      constructor(capacity) {
        this.capacity = capacity;
        this.tiles = new Map();
        // The tiles form a ring behind this one, with the least recently used first.
        this.dummy = new Tile();
      }

      get(key) {
        const tile = this.tiles.get(key);
        if (!tile) return -1;
        this.moveToEnd(tile);
        return tile.value;
      }

      put(key, value) {
        const tile = this.tiles.get(key) ?? new Tile(key);
        tile.value = value;
        this.tiles.set(key, tile);
        this.moveToEnd(tile);
        if (this.tiles.size > this.capacity) {
          this.tiles.delete(this.dummy.next.key);
          this.unlink(this.dummy.next);
        }
      }

      moveToEnd(tile) {
        this.unlink(tile);
        tile.previous = this.dummy.previous;
        tile.next = this.dummy;
        this.dummy.previous.next = tile;
        this.dummy.previous = tile;
      }

      unlink(tile) {
        tile.previous.next = tile.next;
        tile.next.previous = tile.previous;
      }
    }
  typescript: |-
    class Tile {
      key: number;
      value: number;
      previous: Tile;
      next: Tile;

      constructor(key = 0) {
        this.key = key;
        this.value = 0;
        this.previous = this;
        this.next = this;
      }
    }

    class TileStore {
      private capacity: number;
      private tiles: Map<number, Tile>;
      private dummy: Tile;

      constructor(capacity: number) {
        this.capacity = capacity;
        this.tiles = new Map();
        // The tiles form a ring behind this one, with the least recently used first.
        this.dummy = new Tile();
      }

      get(key: number): number {
        const tile = this.tiles.get(key);
        if (!tile) return -1;
        this.moveToEnd(tile);
        return tile.value;
      }

      put(key: number, value: number): void {
        const tile = this.tiles.get(key) ?? new Tile(key);
        tile.value = value;
        this.tiles.set(key, tile);
        this.moveToEnd(tile);
        if (this.tiles.size > this.capacity) {
          this.tiles.delete(this.dummy.next.key);
          this.unlink(this.dummy.next);
        }
      }

      private moveToEnd(tile: Tile): void {
        this.unlink(tile);
        tile.previous = this.dummy.previous;
        tile.next = this.dummy;
        this.dummy.previous.next = tile;
        this.dummy.previous = tile;
      }

      private unlink(tile: Tile): void {
        tile.previous.next = tile.next;
        tile.next.previous = tile.previous;
      }
    }
  cpp: |-
    class TileStore {
    public:
        TileStore(int capacity) : capacity(capacity) {}

        int get(int key) {
            auto found = places.find(key);
            if (found == places.end()) return -1;
            tiles.splice(tiles.end(), tiles, found->second);
            return found->second->second;
        }

        void put(int key, int value) {
            if (places.contains(key)) tiles.erase(places[key]);
            places[key] = tiles.emplace(tiles.end(), key, value);
            if (ssize(tiles) > capacity) {
                places.erase(tiles.front().first);
                tiles.pop_front();
            }
        }

    private:
        int capacity;
        // Keys and values, with the least recently used first.
        list<pair<int, int>> tiles;
        unordered_map<int, list<pair<int, int>>::iterator> places;
    };
target:
  time: O(1) for each call
  space: O(capacity)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      names, args = ["TileStore"], [[rng.randint(0, 3)]]
      for _ in range(rng.randint(0, 30)):
          key = rng.randint(0, 4)
          names.append(rng.choice(["get", "put"]))
          args.append([key] if names[-1] == "get" else [key, rng.randint(0, 9)])
      return [names, args]


  def scaled(n, rng):
      # Capping the evictions spares a JavaScript Map, which is slow to find its first key after many deletions.
      capacity = max(n // 3, n - 15_000)
      names, args = ["TileStore"], [[capacity]]
      for key in range(n):
          # Fill up, then mix reads of recent keys with writes that evict.
          reading = key > capacity and key % 3 == 0
          names.append("get" if reading else "put")
          args.append([key - 1] if reading else [key, key])
      return [names, args]
answer: >-
  Use a hash map to find tiles, with a doubly linked list that keeps them in order of use; `OrderedDict` is
  both in one. Every read or write moves the tile to the most recent end. When the store is over capacity,
  remove the tile at the oldest end. Each call takes O(1) time, with O(capacity) space.
key_points:
  - text: A hash map with a linked order holds the tiles.
    also:
      - Use an OrderedDict.
      - Combine a dictionary with a doubly linked list.
  - text: Using a tile moves it to the most recent end.
    also:
      - Move to the end on access.
      - Reads and writes mark the tile as newest.
  - text: Eviction removes the tile at the oldest end.
    also:
      - Pop the least recently used.
      - When full, drop the one untouched for longest.
misconceptions:
  - claim: Reading a tile leaves the eviction order unchanged.
    correction: A read is a use. Ignoring it gives first in, first out.
mistakes:
  - Not refreshing a tile when its value is replaced.
  - Keeping the order in a plain list, where removal takes linear time.
hints:
  - What must you find quickly, apart from a tile's value?
  - You need lookup by key, and an order that is cheap to rearrange.
  - Replacing a value counts as a use, and must drop nothing.
  - Let a dictionary lead you straight to a tile's place in a linked list.
follow_ups:
  - question: Why is the list doubly linked rather than singly linked?
    answer: >-
      Unlinking a node needs its predecessor. A backward pointer gives that in constant time, where a singly
      linked list needs a scan.
    key_points:
      - text: Unlinking a node needs its predecessor.
        also:
          - Removal needs the previous node.
          - You must update the node before it.
      - text: A backward pointer avoids scanning the list.
        also:
          - Prev makes removal O(1).
          - With single links you would walk from the head.
  - question: What if several threads shared the store?
    answer: Guard the map and the list with a lock. Reads need the lock too, because they change the order.
    key_points:
      - text: A lock guards the map and the list.
        also:
          - Use a mutex.
          - Let one thread in at a time.
      - text: Reads need the lock too.
        also:
          - Get also mutates.
          - Even a lookup changes the order, so protect it.
wrong:
  - why: Does not count a read as a use.
    code: |-
      from collections import OrderedDict


      class TileStore:
          def __init__(self, capacity: int) -> None:
              self.capacity = capacity
              # A hash map over a doubly linked list, with the least recently used first.
              self.tiles = OrderedDict()

          def get(self, key: int) -> int:
              if key not in self.tiles:
                  return -1
              return self.tiles[key]

          def put(self, key: int, value: int) -> None:
              self.tiles[key] = value
              self.tiles.move_to_end(key)
              if len(self.tiles) > self.capacity:
                  self.tiles.popitem(last=False)
  - why: Does not count a replacement as a use.
    code: |-
      from collections import OrderedDict


      class TileStore:
          def __init__(self, capacity: int) -> None:
              self.capacity = capacity
              # A hash map over a doubly linked list, with the least recently used first.
              self.tiles = OrderedDict()

          def get(self, key: int) -> int:
              if key not in self.tiles:
                  return -1
              self.tiles.move_to_end(key)
              return self.tiles[key]

          def put(self, key: int, value: int) -> None:
              self.tiles[key] = value
              if len(self.tiles) > self.capacity:
                  self.tiles.popitem(last=False)
  - why: Drops the newest tile.
    code: |-
      from collections import OrderedDict


      class TileStore:
          def __init__(self, capacity: int) -> None:
              self.capacity = capacity
              # A hash map over a doubly linked list, with the least recently used first.
              self.tiles = OrderedDict()

          def get(self, key: int) -> int:
              if key not in self.tiles:
                  return -1
              self.tiles.move_to_end(key)
              return self.tiles[key]

          def put(self, key: int, value: int) -> None:
              self.tiles[key] = value
              self.tiles.move_to_end(key)
              if len(self.tiles) > self.capacity:
                  self.tiles.popitem(last=True)
