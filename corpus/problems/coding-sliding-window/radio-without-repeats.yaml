id: code/radio-without-repeats
language: python
title: Radio without repeats
difficulty: medium
patterns: [coding-sliding-window, coding-hashing]
question: >-
  `plays` lists the ids of the songs that a radio station played, in order. Return the length of the longest
  stretch of consecutive plays in which no song is heard twice, or 0 if nothing was played.
constraints:
  - '`0 <= len(plays) <= 100_000`'
  - Each id is an integer from 0 to `10**9`.
signature: |-
  longest_fresh_stretch(plays: int[]) -> int
samples:
  - args: [[7, 2, 7, 5, 9, 2]]
    expected: 4
    explanation: The stretch `[2, 7, 5, 9]` has no repeat, and every longer stretch has one.
  - args: [[3, 3]]
    expected: 1
    explanation: The same song is played twice in a row.
hidden:
  - edge: empty
    args: [[]]
    expected: 0
  - edge: single
    args: [[6]]
    expected: 1
  - edge: duplicates
    args: [[4, 4, 4, 4]]
    expected: 1
  - edge: order
    args: [[1, 2, 2, 1]]
    expected: 2
  - edge: order
    args: [[5, 1, 5, 2, 3]]
    expected: 4
  - edge: boundary
    args: [[1, 2, 3, 4, 5]]
    expected: 5
  - edge: boundary
    args: [[0, 1000000000, 0]]
    expected: 2
  - edge: ties
    args: [[1, 2, 3, 1, 2, 3]]
    expected: 3
  - edge: typical
    args: [[8, 3, 6, 6, 1, 8, 4, 3, 1]]
    expected: 5
reference: |-
  def longest_fresh_stretch(plays: list[int]) -> int:
      last_played: dict[int, int] = {}
      start = longest = 0
      for end, song in enumerate(plays):
          if song in last_played:
              start = max(start, last_played[song] + 1)
          last_played[song] = end
          longest = max(longest, end - start + 1)
      return longest
references:
  java: |-
    class Solution {
        public int longestFreshStretch(int[] plays) {
            Map<Integer, Integer> lastPlayed = new HashMap<>();
            int start = 0, longest = 0;
            for (int end = 0; end < plays.length; end++) {
                start = Math.max(start, lastPlayed.getOrDefault(plays[end], -1) + 1);
                lastPlayed.put(plays[end], end);
                longest = Math.max(longest, end - start + 1);
            }
            return longest;
        }
    }
  javascript: |-
    function longestFreshStretch(plays) {
      const lastPlayed = new Map();
      let start = 0;
      let longest = 0;
      for (let end = 0; end < plays.length; end++) {
        start = Math.max(start, (lastPlayed.get(plays[end]) ?? -1) + 1);
        lastPlayed.set(plays[end], end);
        longest = Math.max(longest, end - start + 1);
      }
      return longest;
    }
  typescript: |-
    function longestFreshStretch(plays: number[]): number {
      const lastPlayed = new Map<number, number>();
      let start = 0;
      let longest = 0;
      for (let end = 0; end < plays.length; end++) {
        start = Math.max(start, (lastPlayed.get(plays[end]) ?? -1) + 1);
        lastPlayed.set(plays[end], end);
        longest = Math.max(longest, end - start + 1);
      }
      return longest;
    }
  cpp: |-
    class Solution {
    public:
        int longestFreshStretch(vector<int>& plays) {
            unordered_map<int, int> lastPlayed;
            int start = 0, longest = 0;
            for (int end = 0; end < ssize(plays); end++) {
                auto earlier = lastPlayed.find(plays[end]);
                if (earlier != lastPlayed.end()) start = max(start, earlier->second + 1);
                lastPlayed[plays[end]] = end;
                longest = max(longest, end - start + 1);
            }
            return longest;
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return [[rng.randint(0, 6) for _ in range(rng.randint(0, 12))]]


  def scaled(n, rng):
      songs = rng.sample(range(10 * n), n // 2)
      return [songs + songs]
answer: >-
  Keep a sliding window with no repeated song, and extend its right end one play at a time. A hash map of
  last positions, or a set, records the songs seen. When the new song is already in the window, move the left
  end past its earlier play. Keep the greatest window length. This takes O(n) time and O(n) space.
key_points:
  - text: Extend a sliding window one play at a time.
    also:
      - Use a window with two pointers.
      - Grow the current stretch to the right.
  - text: A hash map or set records the songs seen.
    also:
      - Keep a dict of last positions.
      - Remember which songs are in the stretch.
  - text: On a repeat, move the left end past the earlier play.
    also:
      - Shrink until the duplicate is gone.
      - Drop songs from the front until nothing appears twice.
misconceptions:
  - claim: On a repeat you can discard the whole window and start from the current song.
    correction: The songs after the earlier play can still be part of the longest stretch.
mistakes:
  - Jumping to a last position that lies before the window moves the left end backwards.
  - Updating the best length only at a repeat misses the final stretch.
hints:
  - When a song repeats, how much of the current stretch is still usable?
  - Follow the longest valid stretch that ends at each play.
  - 'Try `[1, 2, 2, 1]`: a song''s earlier play may already be behind you.'
  - Knowing where each song was last played tells you how early the stretch can start.
follow_ups:
  - question: Why must the left end never move backwards?
    answer: >-
      The left end has already passed an earlier copy of some song. Moving back would bring that repeat into
      the window again, so an invalid stretch would be counted.
    key_points:
      - text: Moving back would bring a repeat into the window again.
        also:
          - It would re-include a duplicate.
          - Songs dropped for clashing would come back.
      - text: An invalid stretch would be counted.
        also:
          - The answer could be too large.
          - You would overestimate the length.
  - question: What if repeats were fine, but a stretch could hold at most `k` different songs?
    answer: >-
      Keep a count of each song in the window. Shrink from the left while there are more than k different
      songs, deleting a song when its count reaches zero.
    key_points:
      - text: Keep a count of each song in the window.
        also:
          - Use a frequency map.
          - Track how many times each song appears in the stretch.
      - text: Shrink from the left while there are more than k different songs.
        also:
          - Advance left while the map size exceeds k.
          - Drop the oldest plays until only k songs remain.
wrong:
  - why: It lets the left end move backwards.
    code: |-
      def longest_fresh_stretch(plays: list[int]) -> int:
          last, start, best = {}, 0, 0
          for end, song in enumerate(plays):
              if song in last:
                  start = last[song] + 1
              last[song] = end
              best = max(best, end - start + 1)
          return best
  - why: It discards the whole stretch at a repeat.
    code: |-
      def longest_fresh_stretch(plays: list[int]) -> int:
          seen, best = set(), 0
          for song in plays:
              if song in seen:
                  seen = set()
              seen.add(song)
              best = max(best, len(seen))
          return best
