id: code/spacing-out-the-adverts
language: python
title: Spacing out the adverts
difficulty: medium
patterns: [coding-heaps-greedy, coding-hashing]
question: >-
  A cinema foyer's screen plays one advert in each one-minute slot, or stays blank for that slot. Each letter of
  `adverts` is one booked showing, and equal letters are the same advert. The showings may be played in any order, but
  there must be at least `gap` other slots between two showings of the same advert. Return the fewest slots, from the
  first showing to the last and counting the blank ones, in which all can be played. With no showings, return 0.
constraints:
  - '`0 <= len(adverts) <= 100_000`'
  - '`adverts` holds lower-case English letters.'
  - '`0 <= gap <= 100`'
signature: |-
  fewest_slots(adverts: string, gap: int) -> int
samples:
  - args: [ppcpt, 2]
    expected: 7
    explanation: One best order is p, c, t, p, blank, blank, p.
  - args: [kkmmw, 1]
    expected: 5
    explanation: The order k, m, k, m, w needs no blank slots.
hidden:
  - {edge: empty, args: ['', 3], expected: 0}
  - {edge: single, args: [a, 100], expected: 1}
  - {edge: typical, args: [aaaabbc, 2], expected: 10}
  - {edge: typical, args: [aabbccde, 2], expected: 8}
  - {edge: duplicates, args: [zzzz, 3], expected: 13}
  - {edge: ties, args: [aaabbbccc, 3], expected: 11}
  - {edge: ties, args: [aabbccdd, 1], expected: 8}
  - {edge: boundary, args: [aaab, 0], expected: 4}
  - {edge: boundary, args: [qq, 100], expected: 102}
  - {edge: boundary, args: [aaabbcc, 2], expected: 7}
  - {edge: order, args: [bcadaea, 3], expected: 9}
reference: |-
  def fewest_slots(adverts: str, gap: int) -> int:
      if not adverts:
          return 0
      counts = [0] * 26
      for advert in adverts:
          counts[ord(advert) - ord("a")] += 1
      most = max(counts)
      tied = counts.count(most)
      return max(len(adverts), (most - 1) * (gap + 1) + tied)
references:
  java: |-
    class Solution {
        public int fewestSlots(String adverts, int gap) {
            if (adverts.isEmpty()) return 0;
            int[] counts = new int[26];
            for (char advert : adverts.toCharArray()) counts[advert - 'a']++;
            int most = Arrays.stream(counts).max().getAsInt();
            int tied = (int) Arrays.stream(counts).filter(count -> count == most).count();
            return Math.max(adverts.length(), (most - 1) * (gap + 1) + tied);
        }
    }
  javascript: |-
    function fewestSlots(adverts, gap) {
      if (adverts.length === 0) return 0;
      const counts = new Map();
      for (const advert of adverts) counts.set(advert, (counts.get(advert) ?? 0) + 1);
      const most = Math.max(...counts.values());
      const tied = [...counts.values()].filter((count) => count === most).length;
      return Math.max(adverts.length, (most - 1) * (gap + 1) + tied);
    }
  typescript: |-
    function fewestSlots(adverts: string, gap: number): number {
      if (adverts.length === 0) return 0;
      const counts = new Map<string, number>();
      for (const advert of adverts) counts.set(advert, (counts.get(advert) ?? 0) + 1);
      const most = Math.max(...counts.values());
      const tied = [...counts.values()].filter((count) => count === most).length;
      return Math.max(adverts.length, (most - 1) * (gap + 1) + tied);
    }
  cpp: |-
    class Solution {
    public:
        int fewestSlots(const string& adverts, int gap) {
            if (adverts.empty()) return 0;
            array<int, 26> counts{};
            for (char advert : adverts) counts[advert - 'a']++;
            int most = *max_element(counts.begin(), counts.end());
            int tied = count(counts.begin(), counts.end(), most);
            return max<int>(adverts.size(), (most - 1) * (gap + 1) + tied);
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return ["".join(rng.choices("aabcde", k=rng.randint(0, 14))), rng.randint(0, 4)]


  def scaled(n, rng):
      return ["".join(rng.choices("aabcdefgh", k=n)), 4]
answer: >-
  Count the showings of each advert. The most frequent, with m showings, forces m - 1 blocks of gap + 1 slots, followed
  by one last slot for each advert that has m showings. The other showings fill the blanks in those blocks, and if they
  overflow, no blank is needed at all. So the answer is the larger of that length and the number of showings. This takes
  O(n) time and O(1) space.
key_points:
  - text: The most frequent advert forces blocks of gap + 1 slots.
    also:
      - Use (max count - 1) times (gap + 1).
      - Lay out the commonest one first, with gaps between.
  - text: Each advert tied for most frequent adds one slot at the end.
    also:
      - Add the number with the max count.
      - The last block holds all the joint commonest.
  - text: The answer is never less than the number of showings.
    also:
      - Take the max with the total length.
      - If the gaps overflow, there is no idle time.
other_approaches:
  - answer: >-
      Count the showings of each advert, and fill the slots in turn. Play the allowed advert with the most showings
      left, taken from a max-heap, and hold it in a queue until its gap has passed. Count a blank when none is allowed.
    key_points:
      - text: Each slot plays the allowed advert with the most showings left.
        also:
          - Pop from a max-heap of counts.
          - Greedily pick the most frequent available.
      - text: A played advert waits until its gap has passed.
        also:
          - Hold it in a cooldown queue.
          - Put it back when it is ready again.
misconceptions:
  - claim: Playing any advert that is allowed in each slot gives the shortest schedule.
    correction: That can leave many showings of one advert to the end, with only blanks to separate them.
mistakes:
  - Forgetting that several adverts can tie for the most showings.
  - Returning fewer slots than there are showings.
  - Counting blank slots after the last showing.
hints:
  - Which advert is the hardest to fit in?
  - Lay out that advert alone, and look at the spaces that it leaves.
  - Several adverts may tie for the most showings, and there may be more showings than spaces.
  - Count the full blocks that the commonest advert makes, add the last short block, and compare with the total.
follow_ups:
  - question: How would you produce the schedule itself?
    answer: >-
      Go slot by slot, playing the allowed advert with the most showings left, which a max-heap gives. A played advert
      waits in a queue until its gap has passed. The slot is blank if the heap is empty.
    key_points:
      - text: Each slot plays the allowed advert with the most showings left.
        also:
          - Pop from a max-heap of counts.
          - Greedily pick the most frequent available.
      - text: A played advert waits until its gap has passed.
        also:
          - Hold it in a cooldown queue.
          - Put it back when it is ready again.
  - question: What if the showings had to be played in the order given?
    answer: >-
      Keep a map of the slot in which each advert was last played. Play each showing in the next slot, or jump ahead to
      gap + 1 slots after its last showing if that is later.
    key_points:
      - text: A map holds the slot in which each advert was last played.
        also:
          - Remember the last time for each letter.
          - Store when each is next allowed.
      - text: The clock jumps ahead when an advert is not yet allowed.
        also:
          - Wait until the cooldown ends.
          - Take the later of the next slot and its ready time.
wrong:
  - why: It ignores adverts that tie for the most showings.
    code: |-
      def fewest_slots(adverts: str, gap: int) -> int:
          if not adverts:
              return 0
          counts = [0] * 26
          for advert in adverts:
              counts[ord(advert) - ord("a")] += 1
          most = max(counts)
          return max(len(adverts), (most - 1) * (gap + 1) + 1)
  - why: It can return fewer slots than there are showings.
    code: |-
      def fewest_slots(adverts: str, gap: int) -> int:
          if not adverts:
              return 0
          counts = [0] * 26
          for advert in adverts:
              counts[ord(advert) - ord("a")] += 1
          most = max(counts)
          tied = counts.count(most)
          return (most - 1) * (gap + 1) + tied
