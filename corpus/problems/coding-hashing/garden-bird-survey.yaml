id: code/garden-bird-survey
language: python
title: Garden bird survey
difficulty: medium
patterns: [coding-hashing, coding-heaps-greedy]
question: >-
  A bird survey logs a species number for each sighting. Given the `sightings`, return the `k` species that were
  seen most often, each once and in any order. There is never a tie for the last place: every species in the
  result was seen more often than every species left out. Aim for O(n) time.
constraints:
  - '`1 <= len(sightings) <= 100_000`'
  - Each species number is an integer from 0 to `10**9`.
  - '`k` is from 1 to the number of different species in `sightings`.'
signature: |-
  commonest_birds(sightings: int[], k: int) -> int[]
interface:
  order: any
samples:
  - args: [[8, 3, 8, 5, 3, 8, 9], 2]
    expected: [8, 3]
    explanation: Species 8 was seen three times and species 3 twice. The others were seen once each.
  - args: [[6, 2, 2, 6], 2]
    expected: [6, 2]
    explanation: The two species are level, and both are wanted.
hidden:
  - {edge: single, args: [[4], 1], expected: [4]}
  - {edge: duplicates, args: [[7, 7, 7, 7], 1], expected: [7]}
  - {edge: boundary, args: [[5, 1, 9], 3], expected: [5, 1, 9]}
  - {edge: order, args: [[90, 80, 70, 2, 2], 1], expected: [2]}
  - {edge: order, args: [[1, 1, 2, 3, 2, 4, 3, 2, 3, 3], 2], expected: [3, 2]}
  - {edge: ties, args: [[4, 6, 5, 6, 4, 5, 1], 3], expected: [4, 5, 6]}
  - {edge: ties, args: [[1, 2, 3, 9, 9, 8, 8, 8], 2], expected: [8, 9]}
  - {edge: negatives, args: [[0, 3, 0], 1], expected: [0]}
  - {edge: boundary, args: [[1000000000, 1, 0, 1000000000, 0], 2], expected: [1000000000, 0]}
  - {edge: typical, args: [[12, 7, 30, 7, 12, 5, 7, 30, 7, 12, 41], 3], expected: [7, 12, 30]}
reference: |-
  from collections import Counter


  def commonest_birds(sightings: list[int], k: int) -> list[int]:
      buckets: list[list[int]] = [[] for _ in range(len(sightings) + 1)]
      for species, count in Counter(sightings).items():
          buckets[count].append(species)
      commonest: list[int] = []
      while len(commonest) < k:
          commonest.extend(buckets.pop())
      return commonest
references:
  java: |-
    class Solution {
        public List<Integer> commonestBirds(int[] sightings, int k) {
            Map<Integer, Integer> counts = new HashMap<>();
            for (int species : sightings) counts.merge(species, 1, Integer::sum);
            List<List<Integer>> buckets = new ArrayList<>();
            for (int count = 0; count <= sightings.length; count++) buckets.add(new ArrayList<>());
            counts.forEach((species, count) -> buckets.get(count).add(species));
            List<Integer> commonest = new ArrayList<>();
            for (int count = sightings.length; commonest.size() < k; count--) {
                commonest.addAll(buckets.get(count));
            }
            return commonest;
        }
    }
  javascript: |-
    function commonestBirds(sightings, k) {
      const counts = new Map();
      for (const species of sightings) counts.set(species, (counts.get(species) ?? 0) + 1);
      const buckets = Array.from({ length: sightings.length + 1 }, () => []);
      for (const [species, count] of counts) buckets[count].push(species);
      const commonest = [];
      for (let count = sightings.length; commonest.length < k; count--) {
        for (const species of buckets[count]) commonest.push(species);
      }
      return commonest;
    }
  typescript: |-
    function commonestBirds(sightings: number[], k: number): number[] {
      const counts = new Map<number, number>();
      for (const species of sightings) counts.set(species, (counts.get(species) ?? 0) + 1);
      const buckets: number[][] = Array.from({ length: sightings.length + 1 }, () => []);
      for (const [species, count] of counts) buckets[count].push(species);
      const commonest: number[] = [];
      for (let count = sightings.length; commonest.length < k; count--) {
        for (const species of buckets[count]) commonest.push(species);
      }
      return commonest;
    }
  cpp: |-
    class Solution {
    public:
        vector<int> commonestBirds(vector<int>& sightings, int k) {
            unordered_map<int, int> counts;
            for (int species : sightings) counts[species]++;
            vector<vector<int>> buckets(sightings.size() + 1);
            for (auto [species, count] : counts) buckets[count].push_back(species);
            vector<int> commonest;
            for (int count = sightings.size(); (int) commonest.size() < k; count--) {
                for (int species : buckets[count]) commonest.push_back(species);
            }
            return commonest;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      sightings = [rng.randint(0, 6) for _ in range(rng.randint(1, 14))]
      counts = [sightings.count(species) for species in set(sightings)]
      least = rng.choice(counts)
      return [sightings, sum(count >= least for count in counts)]


  def scaled(n, rng):
      species = [i * 7919 % 1_000_003 for i in range(n - n // 4)]
      seen_twice = species[::3][: n // 4]
      return [species + seen_twice, len(seen_twice)]
answer: >-
  Count each species with a hash map. No count can exceed n, so make a bucket for each possible count and put
  every species in the bucket for its own. Read the buckets from the highest count down until k species are
  collected. This takes O(n) time and O(n) space.
key_points:
  - text: A hash map counts the sightings of each species.
    also:
      - Build a frequency map.
      - Tally each value in a dictionary.
  - text: Species are placed in buckets by their count.
    also:
      - Use bucket sort on the frequencies.
      - Index an array of lists by how often each was seen.
  - text: The buckets are read from the highest count until k are taken.
    also:
      - Walk the buckets backwards.
      - Collect from the most frequent end and stop at k.
other_approaches:
  - answer: >-
      Count each species with a hash map. Push the species on to a min-heap ordered by count, and pop whenever
      it holds more than k. The heap is left with the answer. This takes O(n log k) time and O(n) space.
    key_points:
      - text: A hash map counts the sightings of each species.
        also:
          - Build a frequency map.
          - Tally each value in a dictionary.
      - text: A heap ordered by count keeps the best k.
        also:
          - Use a min-heap of size k.
          - Drop the rarest from a priority queue whenever it grows past k.
misconceptions:
  - claim: Ranking the species needs a comparison sort, so O(n log n) is the best possible.
    correction: Counts are whole numbers no greater than n, so they can index an array.
mistakes:
  - Making only n buckets leaves none for a species that fills the whole log.
  - Keeping one species for each count loses those that are level.
  - Returning the counts instead of the species.
hints:
  - What must you know about each species before you can rank it?
  - How large can a count be? Could it serve as an index?
  - Several species may share a count, and one may make up the whole log.
  - Group the species by count, and take groups from the top.
follow_ups:
  - question: Why does using buckets take only linear time?
    answer: >-
      A count is at most n, so there are only about n buckets. Each species is placed once by index, with no
      comparisons, and one pass reads them back.
    key_points:
      - text: No count exceeds n, which bounds the buckets.
        also:
          - Frequencies run from 1 to n.
          - There are at most n buckets to read.
      - text: Each species is placed directly, without comparisons.
        also:
          - Placing one is O(1).
          - The count is the index, so nothing is sorted.
  - question: What if the log were split across several machines, with too many species for any one?
    answer: >-
      Partition the sightings by a hash of the species, so that each species is counted in full on one machine.
      Each machine reports its own top k, and the best k of those are the answer.
    key_points:
      - text: Sightings are partitioned by species.
        also:
          - Shard by key.
          - Send all of one species to the same machine.
      - text: The machines' own top k are merged.
        also:
          - Combine the local winners.
          - Pick the best k from each shard's shortlist.
wrong:
  - why: It keeps one species for each count, and loses those that are level.
    code: |-
      from collections import Counter


      def commonest_birds(sightings: list[int], k: int) -> list[int]:
          by_count = {count: species for species, count in Counter(sightings).items()}
          return [by_count[count] for count in sorted(by_count, reverse=True)[:k]]
  - why: It scans the whole log for each species, which takes quadratic time.
    code: |-
      def commonest_birds(sightings: list[int], k: int) -> list[int]:
          return sorted(set(sightings), key=sightings.count, reverse=True)[:k]
