id: code/allotment-newsletter
language: python
title: Allotment newsletter
difficulty: medium
patterns: [coding-design, coding-heaps-greedy, coding-hashing]
question: >-
  Members of an allotment society share growing tips. Write a class `Newsletter()`. `post(author, tip)` publishes the
  tip with that number. `follow(reader, author)` and `unfollow(reader, author)` start and stop one member following
  another. These three return nothing. `latest(reader)` returns the numbers of the ten most recently posted tips, newest
  first, by the reader and by those whom the reader follows now, even if posted before the following began. If there are
  fewer, it returns them all. Following someone again, unfollowing someone who is not followed, and following or
  unfollowing yourself all change nothing. The time of `latest` should not depend on how many tips have been posted.
constraints:
  - Members are numbered from 1 to 500, and start with no tips and following nobody.
  - Tip numbers are all different, from 0 to `10**9`, and in no particular order.
  - At most 100,000 calls.
signature: |-
  Newsletter()
  post(author: int, tip: int)
  follow(reader: int, author: int)
  unfollow(reader: int, author: int)
  latest(reader: int) -> int[]
samples:
  - args: [[Newsletter, post, post, follow, latest, latest], [[], [7, 40], [3, 15], [3, 7], [3], [7]]]
    expected: [null, null, null, null, [15, 40], [40]]
    explanation: Member 3 sees both tips, and 15 is the newer. Member 7 follows nobody.
  - args: [[Newsletter, follow, post, latest, unfollow, latest], [[], [4, 9], [9, 21], [4], [4, 9], [4]]]
    expected: [null, null, null, [21], null, []]
    explanation: The tips of member 9 disappear once 4 stops following.
hidden:
  - edge: empty
    args: [[Newsletter, latest, follow, latest], [[], [1], [1, 2], [1]]]
    expected: [null, [], null, []]
  - edge: single
    args: [[Newsletter, post, latest, latest], [[], [500, 0], [500], [1]]]
    expected: [null, null, [0], []]
  - edge: typical
    args: [[Newsletter, follow, follow, post, post, post, post, post, latest], [[], [1, 2], [1, 3], [2, 8], [3, 2], [4,
      9], [1, 5], [2, 1], [1]]]
    expected: [null, null, null, null, null, null, null, null, [1, 5, 2, 8]]
  - edge: duplicates
    args: [[Newsletter, post, follow, follow, latest, unfollow, latest], [[], [2, 6], [1, 2], [1, 2], [1], [1, 2], [1]]]
    expected: [null, null, null, null, [6], null, []]
  - edge: cycles
    args: [[Newsletter, post, follow, latest, unfollow, latest], [[], [1, 3], [1, 1], [1], [1, 1], [1]]]
    expected: [null, null, null, [3], null, [3]]
  - edge: cycles
    args: [[Newsletter, follow, follow, follow, post, post, post, latest, latest], [[], [1, 2], [2, 3], [3, 1], [1, 10],
      [2, 20], [3, 30], [1], [3]]]
    expected: [null, null, null, null, null, null, null, [20, 10], [30, 10]]
  - edge: no-answer
    args: [[Newsletter, unfollow, post, latest, follow, latest], [[], [1, 2], [2, 4], [1], [1, 2], [1]]]
    expected: [null, null, null, [], null, [4]]
  - edge: boundary
    args: [[Newsletter, post, post, post, post, post, post, post, post, post, post, post, post, latest], [[], [1, 1],
      [1, 2], [1, 3], [1, 4], [1, 5], [1, 6], [1, 7], [1, 8], [1, 9], [1, 10], [1, 11], [1, 12], [1]]]
    expected: [null, null, null, null, null, null, null, null, null, null, null, null, null, [12, 11, 10, 9, 8, 7, 6, 5,
      4, 3]]
  - edge: order
    args: [[Newsletter, follow, post, post, post, post, post, post, post, post, post, post, post, latest, unfollow,
      latest], [[], [1, 2], [1, 50], [1, 60], [2, 9], [2, 8], [2, 7], [2, 6], [2, 5], [2, 4], [2, 3], [2, 2], [2, 1],
      [1], [1, 2], [1]]]
    expected: [null, null, null, null, null, null, null, null, null, null, null, null, null, [1, 2, 3, 4, 5, 6, 7, 8, 9,
      60], null, [60, 50]]
reference: |-
  import heapq
  from collections import defaultdict


  class Newsletter:
      def __init__(self) -> None:
          self.clock = 0
          self.tips = defaultdict(list)
          self.followed = defaultdict(set)

      def post(self, author: int, tip: int) -> None:
          self.clock += 1
          self.tips[author].append((self.clock, tip))

      def follow(self, reader: int, author: int) -> None:
          self.followed[reader].add(author)

      def unfollow(self, reader: int, author: int) -> None:
          self.followed[reader].discard(author)

      def latest(self, reader: int) -> list[int]:
          newest = []

          def offer(author: int, index: int) -> None:
              if index >= 0:
                  time, tip = self.tips[author][index]
                  heapq.heappush(newest, (-time, tip, author, index))

          for author in self.followed[reader] | {reader}:
              offer(author, len(self.tips[author]) - 1)
          page = []
          while newest and len(page) < 10:
              _, tip, author, index = heapq.heappop(newest)
              page.append(tip)
              offer(author, index - 1)
          return page
references:
  java: |-
    class Newsletter {
        private record Tip(int time, int number, Tip previous) {}

        private final Map<Integer, Tip> lastTip = new HashMap<>();
        private final Map<Integer, Set<Integer>> followed = new HashMap<>();
        private int clock;

        public void post(int author, int tip) {
            lastTip.put(author, new Tip(++clock, tip, lastTip.get(author)));
        }

        public void follow(int reader, int author) {
            sources(reader).add(author);
        }

        public void unfollow(int reader, int author) {
            if (reader != author) sources(reader).remove(author);
        }

        public List<Integer> latest(int reader) {
            PriorityQueue<Tip> newest = new PriorityQueue<>((a, b) -> Integer.compare(b.time(), a.time()));
            for (int author : sources(reader)) {
                if (lastTip.containsKey(author)) newest.add(lastTip.get(author));
            }
            List<Integer> page = new ArrayList<>();
            while (!newest.isEmpty() && page.size() < 10) {
                Tip tip = newest.poll();
                page.add(tip.number());
                if (tip.previous() != null) newest.add(tip.previous());
            }
            return page;
        }

        private Set<Integer> sources(int reader) {
            return followed.computeIfAbsent(reader, key -> new HashSet<>(Set.of(reader)));
        }
    }
  javascript: |-
    class Newsletter {
      clock = 0;
      lastTip = new Map();
      followed = new Map();

      post(author, tip) {
        this.lastTip.set(author, { time: ++this.clock, tip, previous: this.lastTip.get(author) });
      }

      follow(reader, author) {
        this.sources(reader).add(author);
      }

      unfollow(reader, author) {
        if (reader !== author) this.sources(reader).delete(author);
      }

      latest(reader) {
        const newest = new PriorityQueue((a, b) => b.time - a.time);
        for (const author of this.sources(reader)) {
          const last = this.lastTip.get(author);
          if (last) newest.enqueue(last);
        }
        const page = [];
        while (!newest.isEmpty() && page.length < 10) {
          const { tip, previous } = newest.dequeue();
          page.push(tip);
          if (previous) newest.enqueue(previous);
        }
        return page;
      }

      sources(reader) {
        if (!this.followed.has(reader)) this.followed.set(reader, new Set([reader]));
        return this.followed.get(reader);
      }
    }
  typescript: |-
    type Tip = { time: number; tip: number; previous: Tip | undefined };

    class Newsletter {
      private clock = 0;
      private lastTip = new Map<number, Tip>();
      private followed = new Map<number, Set<number>>();

      post(author: number, tip: number): void {
        this.lastTip.set(author, { time: ++this.clock, tip, previous: this.lastTip.get(author) });
      }

      follow(reader: number, author: number): void {
        this.sources(reader).add(author);
      }

      unfollow(reader: number, author: number): void {
        if (reader !== author) this.sources(reader).delete(author);
      }

      latest(reader: number): number[] {
        const newest = new PriorityQueue<Tip>((a, b) => b.time - a.time);
        for (const author of this.sources(reader)) {
          const last = this.lastTip.get(author);
          if (last) newest.enqueue(last);
        }
        const page: number[] = [];
        while (!newest.isEmpty() && page.length < 10) {
          const { tip, previous } = newest.dequeue()!;
          page.push(tip);
          if (previous) newest.enqueue(previous);
        }
        return page;
      }

      private sources(reader: number): Set<number> {
        if (!this.followed.has(reader)) this.followed.set(reader, new Set([reader]));
        return this.followed.get(reader)!;
      }
    }
  cpp: |-
    class Newsletter {
    public:
        void post(int author, int tip) {
            tips[author].emplace_back(++clock, tip);
        }

        void follow(int reader, int author) {
            if (reader != author) followed[reader].insert(author);
        }

        void unfollow(int reader, int author) {
            followed[reader].erase(author);
        }

        vector<int> latest(int reader) {
            priority_queue<tuple<int, int, int, int>> newest;
            auto offer = [&](int author, int index) {
                if (index < 0) return;
                auto [time, tip] = tips[author][index];
                newest.emplace(time, tip, author, index);
            };
            offer(reader, ssize(tips[reader]) - 1);
            for (int author : followed[reader]) offer(author, ssize(tips[author]) - 1);
            vector<int> page;
            while (!newest.empty() && page.size() < 10) {
                auto [time, tip, author, index] = newest.top();
                newest.pop();
                page.push_back(tip);
                offer(author, index - 1);
            }
            return page;
        }

    private:
        int clock = 0;
        unordered_map<int, vector<pair<int, int>>> tips;
        unordered_map<int, unordered_set<int>> followed;
    };
target:
  time: O(f log f) for the latest tips of f members followed, and O(1) for the other calls
  space: O(tips + follows)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      names, args = ["Newsletter"], [[]]
      for tip in rng.sample(range(100), rng.randint(0, 45)):
          name = rng.choice(["post"] * 4 + ["follow", "follow", "unfollow", "latest", "latest"])
          member, other = rng.randint(1, 3), rng.randint(1, 3)
          names.append(name)
          args.append({"post": [member, tip], "latest": [member]}.get(name, [member, other]))
      return [names, args]


  def scaled(n, rng):
      # The reader's many tips are old, and lie behind ever more from a stranger.
      names, args = ["Newsletter", "follow", "follow"], [[], [1, 2], [1, 3]]
      for index in range(n - 3):
          if index < n // 4:
              names.append("post")
              args.append([1 + index % 3, index])
          else:
              names.append("post" if index % 3 else "latest")
              args.append([4, index] if index % 3 else [1])
      return [names, args]
answer: >-
  Keep each author's tips in order, stamped from one rising counter, and a set of those whom each reader follows. For
  `latest`, put the newest tip of the reader and of each member followed in a heap, ordered by time. Take the newest up
  to ten times, each time adding that author's previous tip. This takes O(f log f) time for f members followed, and the
  other calls take O(1).
key_points:
  - text: Each author's tips are kept in order with a time stamp.
    also:
      - Store a list of posts for each user, with a global counter.
      - Number the posts as they arrive and file them by author.
  - text: A set holds those whom each reader follows.
    also:
      - Map each user to a set of followees.
      - Keep the follows in a hash set.
  - text: The authors' newest tips are merged by time until there are ten.
    also:
      - Do a k-way merge with a heap.
      - Take the last ten of each author and keep the newest ten.
misconceptions:
  - claim: A higher tip number means a newer tip.
    correction: The numbers are in no order, so the class must record the order of posting itself.
mistakes:
  - Showing a reader's own tips twice after they follow themselves.
  - Failing when someone who is not followed is unfollowed.
  - Gathering and sorting every tip of every author.
hints:
  - How many of one author's tips could ever appear in a single result?
  - File the tips by author, and record when each was posted.
  - Readers always see their own tips, once each, and tip numbers say nothing about time.
  - Each author's tips are already in order. Merge them from the newest end, and stop at ten.
follow_ups:
  - question: What if reading were far more common than posting?
    answer: >-
      Keep a ready-made page for each reader, and push each new tip to the pages of the author's followers. Reading is
      then immediate, but a post costs time for every follower, and a follow or unfollow must rebuild the page.
    key_points:
      - text: Each new tip is pushed to the followers' ready-made pages.
        also:
          - Fan out on write.
          - Precompute and cache every feed.
      - text: Posting becomes costly for an author with many followers.
        also:
          - Writes get slower.
          - A popular user updates a great many feeds.
  - question: How could you stop the memory growing with every tip?
    answer: >-
      Keep only each author's ten newest tips, dropping the oldest as a new one arrives. An older tip can never be
      shown, because ten newer ones by the same author come before it.
    key_points:
      - text: Only each author's ten newest tips are kept.
        also:
          - Use a bounded deque for each user.
          - Cap every list at ten.
      - text: An older tip can never be among the latest ten.
        also:
          - Ten newer ones always beat it.
          - It would never appear in a feed.
wrong:
  - why: It takes a higher number for a newer tip.
    code: |-
      import heapq
      from collections import defaultdict


      class Newsletter:
          def __init__(self) -> None:
              self.clock = 0
              self.tips = defaultdict(list)
              self.followed = defaultdict(set)

          def post(self, author: int, tip: int) -> None:
              self.clock += 1
              self.tips[author].append((self.clock, tip))

          def follow(self, reader: int, author: int) -> None:
              self.followed[reader].add(author)

          def unfollow(self, reader: int, author: int) -> None:
              self.followed[reader].discard(author)

          def latest(self, reader: int) -> list[int]:
              newest = []

              def offer(author: int, index: int) -> None:
                  if index >= 0:
                      time, tip = self.tips[author][index]
                      heapq.heappush(newest, (-tip, tip, author, index))

              for author in self.followed[reader] | {reader}:
                  offer(author, len(self.tips[author]) - 1)
              page = []
              while newest and len(page) < 10:
                  _, tip, author, index = heapq.heappop(newest)
                  page.append(tip)
                  offer(author, index - 1)
              return page
  - why: It shows own tips twice to readers who follow themselves.
    code: |-
      import heapq
      from collections import defaultdict


      class Newsletter:
          def __init__(self) -> None:
              self.clock = 0
              self.tips = defaultdict(list)
              self.followed = defaultdict(set)

          def post(self, author: int, tip: int) -> None:
              self.clock += 1
              self.tips[author].append((self.clock, tip))

          def follow(self, reader: int, author: int) -> None:
              self.followed[reader].add(author)

          def unfollow(self, reader: int, author: int) -> None:
              self.followed[reader].discard(author)

          def latest(self, reader: int) -> list[int]:
              newest = []

              def offer(author: int, index: int) -> None:
                  if index >= 0:
                      time, tip = self.tips[author][index]
                      heapq.heappush(newest, (-time, tip, author, index))

              for author in [reader, *self.followed[reader]]:
                  offer(author, len(self.tips[author]) - 1)
              page = []
              while newest and len(page) < 10:
                  _, tip, author, index = heapq.heappop(newest)
                  page.append(tip)
                  offer(author, index - 1)
              return page
  - why: It scans back through all the tips, which is quadratic over all the calls.
    code: |-
      from collections import defaultdict


      class Newsletter:
          def __init__(self) -> None:
              self.tips = []
              self.followed = defaultdict(set)

          def post(self, author: int, tip: int) -> None:
              self.tips.append((author, tip))

          def follow(self, reader: int, author: int) -> None:
              self.followed[reader].add(author)

          def unfollow(self, reader: int, author: int) -> None:
              self.followed[reader].discard(author)

          def latest(self, reader: int) -> list[int]:
              page = []
              for author, tip in reversed(self.tips):
                  if author == reader or author in self.followed[reader]:
                      page.append(tip)
                      if len(page) == 10:
                          break
              return page
