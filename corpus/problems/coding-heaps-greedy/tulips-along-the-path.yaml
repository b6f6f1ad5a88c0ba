id: code/tulips-along-the-path
language: python
title: Tulips along the path
difficulty: medium
patterns: [coding-heaps-greedy, coding-hashing]
question: >-
  A gardener has a bag of tulip bulbs, and each letter of `bulbs` is the colour of one. She wants to plant them all in
  one straight row, with no two of the same colour side by side. Return such a row as a string. If several rows work,
  return any one. If none does, or there are no bulbs, return the empty string.
constraints:
  - "`0 <= len(bulbs) <= 100_000`"
  - "`bulbs` holds lower-case English letters."
signature: |-
  plant_row(bulbs: string) -> string
interface:
  checker: |-
    def check(args, result):
        from collections import Counter

        counts = Counter(args[0])
        if max(counts.values(), default=0) > (len(args[0]) + 1) // 2:
            return result == ""
        return (
            isinstance(result, str)
            and Counter(result) == counts
            and all(left != right for left, right in zip(result, result[1:]))
        )
samples:
  - args: ["rrwwp"]
    expected: "rwprw"
    explanation: No neighbours match. Other rows, such as `wrwrp`, are right too.
  - args: ["pppwp"]
    expected: ""
    explanation: One `w` cannot keep four of `p` apart.
hidden:
  - edge: empty
    args: [""]
    expected: ""
  - edge: single
    args: ["k"]
    expected: "k"
  - edge: no-answer
    args: ["gg"]
    expected: ""
  - edge: typical
    args: ["ab"]
    expected: "ab"
  - edge: boundary
    args: ["azzbz"]
    expected: "zazbz"
  - edge: no-answer
    args: ["mmmmop"]
    expected: ""
  - edge: ties
    args: ["aabbcc"]
    expected: "abcabc"
  - edge: duplicates
    args: ["rrrrwwww"]
    expected: "rwrwrwrw"
  - edge: order
    args: ["abccc"]
    expected: "cacbc"
  - edge: typical
    args: ["bbbbaaacc"]
    expected: "bababcabc"
  - edge: order
    args: ["abcdddd"]
    expected: "dadbdcd"
reference: |-
  import heapq
  from collections import Counter


  def plant_row(bulbs: str) -> str:
      ready = [(-count, colour) for colour, count in Counter(bulbs).items()]  # The most plentiful is on top.
      heapq.heapify(ready)
      row = []
      resting = None
      while ready:
          negated, colour = heapq.heappop(ready)
          row.append(colour)
          if resting:
              heapq.heappush(ready, resting)
          resting = (negated + 1, colour) if negated < -1 else None
      return "".join(row) if len(row) == len(bulbs) else ""
references:
  java: |-
    class Solution {
        public String plantRow(String bulbs) {
            int[] left = new int[26];
            for (char bulb : bulbs.toCharArray()) left[bulb - 'a']++;
            PriorityQueue<Integer> ready = new PriorityQueue<>((a, b) -> left[b] - left[a]);
            for (int colour = 0; colour < 26; colour++) {
                if (left[colour] > 0) ready.add(colour);
            }
            StringBuilder row = new StringBuilder();
            int resting = -1;
            while (!ready.isEmpty()) {
                int colour = ready.poll();
                row.append((char) ('a' + colour));
                left[colour]--;
                if (resting >= 0) ready.add(resting);
                resting = left[colour] > 0 ? colour : -1;
            }
            return row.length() == bulbs.length() ? row.toString() : "";
        }
    }
  javascript: |-
    function plantRow(bulbs) {
      const counts = new Map();
      for (const bulb of bulbs) counts.set(bulb, (counts.get(bulb) ?? 0) + 1);
      const ready = new PriorityQueue((a, b) => b.left - a.left);
      for (const [colour, left] of counts) ready.enqueue({ colour, left });
      const row = [];
      let resting = { colour: "", left: 0 };
      while (!ready.isEmpty()) {
        const pile = ready.dequeue();
        row.push(pile.colour);
        pile.left--;
        if (resting.left > 0) ready.enqueue(resting);
        resting = pile;
      }
      return row.length === bulbs.length ? row.join("") : "";
    }
  typescript: |-
    function plantRow(bulbs: string): string {
      const counts = new Map<string, number>();
      for (const bulb of bulbs) counts.set(bulb, (counts.get(bulb) ?? 0) + 1);
      const ready = new PriorityQueue<{ colour: string; left: number }>((a, b) => b.left - a.left);
      for (const [colour, left] of counts) ready.enqueue({ colour, left });
      const row: string[] = [];
      let resting = { colour: "", left: 0 };
      while (!ready.isEmpty()) {
        const pile = ready.dequeue()!;
        row.push(pile.colour);
        pile.left--;
        if (resting.left > 0) ready.enqueue(resting);
        resting = pile;
      }
      return row.length === bulbs.length ? row.join("") : "";
    }
  cpp: |-
    class Solution {
    public:
        string plantRow(const string& bulbs) {
            unordered_map<char, int> counts;
            for (char bulb : bulbs) counts[bulb]++;
            priority_queue<pair<int, char>> ready;
            for (auto [colour, left] : counts) ready.emplace(left, colour);
            string row;
            pair<int, char> resting{0, ' '};
            while (!ready.empty()) {
                auto [left, colour] = ready.top();
                ready.pop();
                row += colour;
                if (resting.first > 0) ready.push(resting);
                resting = {left - 1, colour};
            }
            return row.size() == bulbs.size() ? row : "";
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("abcd"[: rng.randint(2, 4)], k=rng.randint(0, 10)))]


  def scaled(n, rng):
      # One colour takes every other place.
      return ["".join(rng.choices("abcd", k=n - n // 2)) + "z" * (n // 2)]
answer: >-
  Count the bulbs of each colour, and put the colours in a max-heap by count. Plant the colour with the most bulbs
  left, and hold it out of the heap for one turn so that it cannot follow itself. If the heap empties while bulbs
  remain, there is no row. The heap holds at most 26 colours, so this takes O(n) time and O(n) space.
key_points:
  - text: Always plant the allowed colour that has the most bulbs left.
    also:
      - Use a max-heap of counts.
      - Pick the most frequent letter first.
  - text: The colour just planted sits out for one turn.
    also:
      - Hold back the previous letter.
      - Push it back only after placing another.
  - text: There is no row if only the colour just planted is left.
    also:
      - It is impossible when one colour has more than half, rounded up.
      - Return empty if the heap runs out early.
other_approaches:
  - answer: >-
      Count the colours, and give up if one has more than half the bulbs, rounded up. Otherwise fill the even places
      and then the odd ones, a colour at a time, starting with the most plentiful. This takes O(n) time and O(n)
      space.
    key_points:
      - text: There is no row if one colour has more than half the bulbs, rounded up.
        also:
          - Check the max count first.
          - Fail when a letter exceeds (n + 1) / 2.
      - text: Fill the even places and then the odd ones, starting with the most plentiful colour.
        also:
          - Put the commonest letter at every other index.
          - Step by two, and wrap round to index 1.
misconceptions:
  - claim: Any colour that differs from the last one will do.
    correction: Using up the rare colours early can leave several of one colour with nothing to part them.
mistakes:
  - Putting a colour straight back, so that it is picked twice running.
  - Refusing a colour that has just over half of an odd number of bulbs.
  - Returning a part of a row when the bulbs cannot all be planted.
hints:
  - Which colour is the hardest to place, and when does it become impossible?
  - Only the number of bulbs left in each colour matters, along with the colour just planted.
  - Three of one colour fit in a row of five, but not in a row of four.
  - At each step, use the most plentiful colour other than the last one.
follow_ups:
  - question: How can you tell from the counts alone whether a row exists?
    answer: >-
      A row exists exactly when no colour has more than half the bulbs, rounded up. One colour can take at most every
      other place, as each pair of its bulbs needs another between them.
    key_points:
      - text: No colour may have more than half the bulbs, rounded up.
        also:
          - The max count is at most (n + 1) / 2.
          - Compare the commonest letter with the ceiling of half.
      - text: One colour can take at most every other place.
        also:
          - Each two need a separator.
          - It can only fill alternate positions.
  - question: What if bulbs of one colour had to be at least k places apart?
    answer: >-
      Keep the heap, but let each planted colour wait in a queue. It goes back in the heap once k places have passed.
      If the heap is empty while bulbs remain, there is no row.
    key_points:
      - text: Planted colours wait in a queue.
        also:
          - Use a cooldown queue.
          - Hold back the last few letters used.
      - text: A colour returns to the heap after k places.
        also:
          - Release it when its wait is over.
          - Push it back once it is far enough away.
wrong:
  - why: It returns a part of a row when there is no whole one.
    code: |-
      import heapq
      from collections import Counter


      def plant_row(bulbs: str) -> str:
          ready = [(-count, colour) for colour, count in Counter(bulbs).items()]  # The most plentiful is on top.
          heapq.heapify(ready)
          row = []
          resting = None
          while ready:
              negated, colour = heapq.heappop(ready)
              row.append(colour)
              if resting:
                  heapq.heappush(ready, resting)
              resting = (negated + 1, colour) if negated < -1 else None
          return "".join(row)
  - why: It refuses a colour with just over half of an odd number of bulbs.
    code: |-
      import heapq
      from collections import Counter


      def plant_row(bulbs: str) -> str:
          ready = [(-count, colour) for colour, count in Counter(bulbs).items()]  # The most plentiful is on top.
          heapq.heapify(ready)
          if ready and -ready[0][0] > len(bulbs) // 2:
              return ""
          row = []
          resting = None
          while ready:
              negated, colour = heapq.heappop(ready)
              row.append(colour)
              if resting:
                  heapq.heappush(ready, resting)
              resting = (negated + 1, colour) if negated < -1 else None
          return "".join(row) if len(row) == len(bulbs) else ""
  - why: It takes the first colour that differs from the last, however rare.
    code: |-
      def plant_row(bulbs: str) -> str:
          left, row = sorted(bulbs), []
          while left:
              colour = next((bulb for bulb in left if not row or bulb != row[-1]), None)
              if colour is None:
                  return ""
              left.remove(colour)
              row.append(colour)
          return "".join(row)
