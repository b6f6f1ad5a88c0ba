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
  java: [LinkedHashMap, LinkedHashSet]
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
references:
  java: |-
    class Jukebox {
        private static class Song {
            int key, value, uses;
            Song previous = this, next = this;
        }

        private final int capacity;
        private final Map<Integer, Song> songs = new HashMap<>();
        // For each number of uses, a ring of songs behind a dummy, oldest use first.
        private final Map<Integer, Song> groups = new HashMap<>();
        private int fewest = 0;

        public Jukebox(int capacity) {
            this.capacity = capacity;
        }

        public int get(int key) {
            Song song = songs.get(key);
            if (song == null) return -1;
            unlink(song);
            if (song.uses == fewest && !groups.containsKey(fewest)) fewest++;
            countUse(song);
            return song.value;
        }

        public void put(int key, int value) {
            if (songs.containsKey(key)) {
                songs.get(key).value = value;
                get(key);
            } else if (capacity > 0) {
                if (songs.size() == capacity) {
                    Song dropped = groups.get(fewest).next;
                    unlink(dropped);
                    songs.remove(dropped.key);
                }
                Song song = new Song();
                song.key = key;
                song.value = value;
                songs.put(key, song);
                countUse(song);
                fewest = 1;
            }
        }

        private void countUse(Song song) {
            song.uses++;
            Song dummy = groups.computeIfAbsent(song.uses, uses -> new Song());
            song.previous = dummy.previous;
            song.next = dummy;
            dummy.previous.next = song;
            dummy.previous = song;
        }

        private void unlink(Song song) {
            song.previous.next = song.next;
            song.next.previous = song.previous;
            if (song.previous == song.next) groups.remove(song.uses);
        }
    }
  javascript: |-
    class Song {
      constructor(key = 0, value = 0) {
        this.key = key;
        this.value = value;
        this.uses = 0;
        this.previous = this;
        this.next = this;
      }
    }

    class Jukebox {
      constructor(capacity) {
        this.capacity = capacity;
        this.songs = new Map();
        // For each number of uses, a ring of songs behind a dummy, oldest use first.
        this.groups = new Map();
        this.fewest = 0;
      }

      get(key) {
        const song = this.songs.get(key);
        if (!song) return -1;
        this.unlink(song);
        if (song.uses === this.fewest && !this.groups.has(this.fewest)) this.fewest++;
        this.countUse(song);
        return song.value;
      }

      put(key, value) {
        const held = this.songs.get(key);
        if (held) {
          held.value = value;
          this.get(key);
        } else if (this.capacity > 0) {
          if (this.songs.size === this.capacity) {
            const dropped = this.groups.get(this.fewest).next;
            this.unlink(dropped);
            this.songs.delete(dropped.key);
          }
          const song = new Song(key, value);
          this.songs.set(key, song);
          this.countUse(song);
          this.fewest = 1;
        }
      }

      countUse(song) {
        song.uses++;
        const dummy = this.groups.get(song.uses) ?? new Song();
        this.groups.set(song.uses, dummy);
        song.previous = dummy.previous;
        song.next = dummy;
        dummy.previous.next = song;
        dummy.previous = song;
      }

      unlink(song) {
        song.previous.next = song.next;
        song.next.previous = song.previous;
        if (song.previous === song.next) this.groups.delete(song.uses);
      }
    }
  typescript: |-
    class Song {
      key: number;
      value: number;
      uses: number;
      previous: Song;
      next: Song;

      constructor(key = 0, value = 0) {
        this.key = key;
        this.value = value;
        this.uses = 0;
        this.previous = this;
        this.next = this;
      }
    }

    class Jukebox {
      private capacity: number;
      private songs: Map<number, Song>;
      private groups: Map<number, Song>;
      private fewest: number;

      constructor(capacity: number) {
        this.capacity = capacity;
        this.songs = new Map();
        // For each number of uses, a ring of songs behind a dummy, oldest use first.
        this.groups = new Map();
        this.fewest = 0;
      }

      get(key: number): number {
        const song = this.songs.get(key);
        if (!song) return -1;
        this.unlink(song);
        if (song.uses === this.fewest && !this.groups.has(this.fewest)) this.fewest++;
        this.countUse(song);
        return song.value;
      }

      put(key: number, value: number): void {
        const held = this.songs.get(key);
        if (held) {
          held.value = value;
          this.get(key);
        } else if (this.capacity > 0) {
          if (this.songs.size === this.capacity) {
            const dropped = this.groups.get(this.fewest)!.next;
            this.unlink(dropped);
            this.songs.delete(dropped.key);
          }
          const song = new Song(key, value);
          this.songs.set(key, song);
          this.countUse(song);
          this.fewest = 1;
        }
      }

      private countUse(song: Song): void {
        song.uses++;
        const dummy = this.groups.get(song.uses) ?? new Song();
        this.groups.set(song.uses, dummy);
        song.previous = dummy.previous;
        song.next = dummy;
        dummy.previous.next = song;
        dummy.previous = song;
      }

      private unlink(song: Song): void {
        song.previous.next = song.next;
        song.next.previous = song.previous;
        if (song.previous === song.next) this.groups.delete(song.uses);
      }
    }
  cpp: |-
    class Jukebox {
    public:
        Jukebox(int capacity) : capacity(capacity) {}

        int get(int key) {
            if (!songs.contains(key)) return -1;
            Song song = take(key);
            if (song.uses == fewest && !groups.contains(fewest)) fewest++;
            add(key, song.value, song.uses + 1);
            return song.value;
        }

        void put(int key, int value) {
            if (songs.contains(key)) {
                songs[key]->value = value;
                get(key);
            } else if (capacity > 0) {
                if (ssize(songs) == capacity) take(groups[fewest].front().key);
                add(key, value, 1);
                fewest = 1;
            }
        }

    private:
        struct Song {
            int key, value, uses;
        };

        int capacity, fewest = 0;
        unordered_map<int, list<Song>::iterator> songs;
        // For each number of uses, the songs, oldest use first.
        unordered_map<int, list<Song>> groups;

        void add(int key, int value, int uses) {
            auto& group = groups[uses];
            songs[key] = group.insert(group.end(), Song{key, value, uses});
        }

        Song take(int key) {
            Song song = *songs[key];
            groups[song.uses].erase(songs[key]);
            if (groups[song.uses].empty()) groups.erase(song.uses);
            songs.erase(key);
            return song;
        }
    };
target:
  time: O(1) for each call
  space: O(capacity)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      names, args = ["Jukebox"], [[rng.randint(0, 3)]]
      for _ in range(rng.randint(0, 30)):
          key = rng.randint(0, 4)
          names.append(rng.choice(["get", "put"]))
          args.append([key] if names[-1] == "get" else [key, rng.randint(0, 9)])
      return [names, args]


  def scaled(n, rng):
      # Capping the evictions spares a JavaScript Map, which is slow to find its first key after many deletions.
      capacity = max(n // 3, n - 15_000)
      names, args = ["Jukebox"], [[capacity]]
      for key in range(n):
          # Fill up, then mix reads of recent keys with writes that evict.
          reading = key > capacity and key % 3 == 0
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
