id: code/price-history
language: python
title: What did it cost then?
difficulty: medium
patterns: [coding-design, coding-binary-search, coding-hashing]
question: >-
  Write a class `Prices()` that remembers a shop's past prices. `record(item, day, price)` notes a price that
  holds from that day on, and returns nothing. For each item, the days recorded never decrease; of several
  records on one day, the last wins. `price_at(item, day)` returns the item's price on that day according
  to the records so far, or -1 if it has no record on or before that day. Queries may ask about any day, in
  any order. Aim for at most logarithmic time for each call.
constraints:
  - Items have 1 to 20 lower-case English letters.
  - Days and prices are integers from 0 to 1,000,000,000.
  - At most 100,000 calls.
banned_libraries:
  python: [bisect, sortedcontainers]
  java: [Arrays.binarySearch, Collections.binarySearch, TreeMap, TreeSet]
  cpp: [lower_bound, upper_bound, equal_range, binary_search, partition_point]
signature: |-
  Prices()
  record(item: string, day: int, price: int)
  price_at(item: string, day: int) -> int
samples:
  - args: [[Prices, record, record, price_at, price_at], [[], [tea, 2, 30], [tea, 8, 35], [tea, 5], [tea,
          8]]]
    expected: [null, null, null, 30, 35]
    explanation: The first price holds until the second starts on day 8.
  - args: [[Prices, record, price_at, price_at], [[], [jam, 4, 9], [jam, 3], [tea, 4]]]
    expected: [null, null, -1, -1]
    explanation: Jam has no price before day 4, and tea has none at all.
hidden:
  - edge: empty
    args: [[Prices, price_at], [[], [tea, 0]]]
    expected: [null, -1]
  - edge: single
    args: [[Prices, record, price_at, price_at], [[], [tea, 3, 7], [tea, 3], [tea, 9]]]
    expected: [null, null, 7, 7]
  - edge: no-answer
    args: [[Prices, record, record, price_at], [[], [tea, 3, 7], [tea, 5, 8], [tea, 2]]]
    expected: [null, null, null, -1]
  - edge: ties
    args: [[Prices, record, record, price_at, price_at], [[], [tea, 3, 9], [tea, 3, 4], [tea, 3], [tea, 4]]]
    expected: [null, null, null, 4, 4]
  - edge: negatives
    args: [[Prices, record, price_at], [[], [tea, 0, 0], [tea, 0]]]
    expected: [null, null, 0]
  - edge: boundary
    args: [[Prices, record, record, price_at, price_at], [[], [tea, 0, 1], [tea, 1000000000, 2], [tea, 999999999],
        [tea, 1000000000]]]
    expected: [null, null, null, 1, 2]
  - edge: order
    args: [[Prices, record, record, price_at, price_at], [[], [tea, 9, 1], [jam, 2, 5], [jam, 9], [tea, 2]]]
    expected: [null, null, null, 5, -1]
  - edge: typical
    args: [[Prices, record, price_at, record, record, price_at, price_at, price_at], [[], [tea, 1, 5], [tea,
          6], [tea, 4, 3], [tea, 7, 8], [tea, 7], [tea, 6], [tea, 2]]]
    expected: [null, null, 5, null, null, 8, 3, 5]
reference: |-
  from bisect import bisect_right
  from collections import defaultdict


  class Prices:
      def __init__(self) -> None:
          self.days = defaultdict(list)
          self.prices = defaultdict(list)

      def record(self, item: str, day: int, price: int) -> None:
          self.days[item].append(day)
          self.prices[item].append(price)

      def price_at(self, item: str, day: int) -> int:
          known = bisect_right(self.days.get(item, []), day)
          return self.prices[item][known - 1] if known else -1
references:
  java: |-
    class Prices {
        private record Change(int day, int price) {}

        private final Map<String, List<Change>> history = new HashMap<>();

        public void record(String item, int day, int price) {
            history.computeIfAbsent(item, absent -> new ArrayList<>()).add(new Change(day, price));
        }

        public int priceAt(String item, int day) {
            List<Change> changes = history.getOrDefault(item, List.of());
            int low = 0, high = changes.size();
            while (low < high) {
                int middle = (low + high) / 2;
                if (changes.get(middle).day() <= day) low = middle + 1;
                else high = middle;
            }
            return low > 0 ? changes.get(low - 1).price() : -1;
        }
    }
  javascript: |-
    class Prices {
      history = new Map();

      record(item, day, price) {
        if (!this.history.has(item)) this.history.set(item, []);
        this.history.get(item).push({ day, price });
      }

      priceAt(item, day) {
        const changes = this.history.get(item) ?? [];
        let low = 0;
        let high = changes.length;
        while (low < high) {
          const middle = Math.floor((low + high) / 2);
          if (changes[middle].day <= day) low = middle + 1;
          else high = middle;
        }
        return low > 0 ? changes[low - 1].price : -1;
      }
    }
  typescript: |-
    class Prices {
      private history = new Map<string, { day: number; price: number }[]>();

      record(item: string, day: number, price: number): void {
        if (!this.history.has(item)) this.history.set(item, []);
        this.history.get(item)!.push({ day, price });
      }

      priceAt(item: string, day: number): number {
        const changes = this.history.get(item) ?? [];
        let low = 0;
        let high = changes.length;
        while (low < high) {
          const middle = Math.floor((low + high) / 2);
          if (changes[middle].day <= day) low = middle + 1;
          else high = middle;
        }
        return low > 0 ? changes[low - 1].price : -1;
      }
    }
  cpp: |-
    class Prices {
    public:
        void record(const string& item, int day, int price) {
            history[item].push_back({day, price});
        }

        int priceAt(const string& item, int day) {
            auto found = history.find(item);
            if (found == history.end()) return -1;
            const auto& changes = found->second;
            int low = 0, high = changes.size();
            while (low < high) {
                int middle = (low + high) / 2;
                if (changes[middle].day <= day) low = middle + 1;
                else high = middle;
            }
            return low > 0 ? changes[low - 1].price : -1;
        }

    private:
        struct Change {
            int day, price;
        };

        unordered_map<string, vector<Change>> history;
    };
target:
  time: O(1) to record, O(log n) to look up
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      names, args = ["Prices"], [[]]
      day = 0
      for _ in range(rng.randint(0, 20)):
          item = rng.choice(["tea", "jam"])
          day += rng.randint(0, 2)
          names.append(rng.choice(["record", "price_at"]))
          args.append([item, day, rng.randint(0, 9)] if names[-1] == "record" else [item, rng.randint(0, day + 2)])
      return [names, args]


  def scaled(n, rng):
      names, args = ["Prices"], [[]]
      for index in range(n):
          recording = index < n // 2
          names.append("record" if recording else "price_at")
          args.append(["tea", index * 1000, index] if recording else ["tea", rng.randrange(n * 500)])
      return [names, args]
answer: >-
  Keep a dictionary from each item to its list of records. Days never decrease, so appending keeps each list
  sorted. For a query, binary search for the last record on or before the day, and return -1 if there is none.
  Recording takes O(1) time and a query O(log n), with O(n) space.
key_points:
  - text: A dictionary maps each item to its records in day order.
    also:
      - Keep a sorted list for each key.
      - Append each price to that item's history.
  - text: Binary search finds the last record on or before the day.
    also:
      - Bisect on the day.
      - Halve the history to find the latest price not after that day.
misconceptions:
  - claim: Keeping only the latest price of each item is enough.
    correction: A query may ask about any earlier day, so the history is needed.
mistakes:
  - Missing a record made on the very day asked about.
  - Letting index -1 wrap round to the newest price.
hints:
  - What does the order of the records give you for free?
  - Keep each item's history apart from the others.
  - A query can come before the first record, and records can share a day.
  - In a sorted history, look for the point where the days become too late.
follow_ups:
  - question: Why does recording need no sorting?
    answer: Each item's days arrive in order. Appending therefore keeps its list sorted.
    key_points:
      - text: Each item's days arrive in order.
        also:
          - Days never decrease.
          - A new record is never earlier than the last.
      - text: Appending keeps the list sorted.
        also:
          - Just add at the end.
          - The history is always in order already.
  - question: What if records could arrive for any day, in any order?
    answer: >-
      Inserting into a sorted list takes linear time, as later items shift. A balanced search tree for each
      item makes both operations logarithmic.
    key_points:
      - text: Inserting into a sorted list takes linear time.
        also:
          - List insertion is O(n).
          - Later records have to shift along.
      - text: A balanced search tree keeps both operations logarithmic.
        also:
          - Use a tree map.
          - Store each history in an ordered map.
wrong:
  - why: Misses a record on the day itself.
    code: |-
      from bisect import bisect_left
      from collections import defaultdict


      class Prices:
          def __init__(self) -> None:
              self.days = defaultdict(list)
              self.prices = defaultdict(list)

          def record(self, item: str, day: int, price: int) -> None:
              self.days[item].append(day)
              self.prices[item].append(price)

          def price_at(self, item: str, day: int) -> int:
              known = bisect_left(self.days.get(item, []), day)
              return self.prices[item][known - 1] if known else -1
  - why: Wraps round to the newest price before the first record.
    code: |-
      from bisect import bisect_right
      from collections import defaultdict


      class Prices:
          def __init__(self) -> None:
              self.days = defaultdict(list)
              self.prices = defaultdict(list)

          def record(self, item: str, day: int, price: int) -> None:
              self.days[item].append(day)
              self.prices[item].append(price)

          def price_at(self, item: str, day: int) -> int:
              known = bisect_right(self.days.get(item, []), day)
              return self.prices[item][known - 1] if item in self.days else -1
