id: code/one-day-for-each-actor
language: python
title: One day for each actor
difficulty: medium
patterns: [coding-heaps-greedy, coding-two-pointers]
question: >-
  A film is made of monologues, shot in a fixed order. Each letter of `scenes` is one scene, and names the actor in
  it. Split the scenes into filming days, each a run of one or more scenes in a row, so that no actor is needed on
  more than one day. Use as many days as possible. Return the number of scenes on each day, from the first day to the
  last. With no scenes, return an empty list.
constraints:
  - "`0 <= len(scenes) <= 100_000`"
  - "`scenes` holds lower-case English letters."
signature: |-
  filming_days(scenes: string) -> int[]
samples:
  - args: ["mpmprssrt"]
    expected: [4, 4, 1]
    explanation: The days are `mpmp`, `rssr` and `t`.
  - args: ["kwbk"]
    expected: [4]
    explanation: Actor `k` is in the first and last scenes, so there can be only one day.
hidden:
  - edge: empty
    args: [""]
    expected: []
  - edge: single
    args: ["q"]
    expected: [1]
  - edge: duplicates
    args: ["eeee"]
    expected: [4]
  - edge: typical
    args: ["dcba"]
    expected: [1, 1, 1, 1]
  - edge: typical
    args: ["ghgijjikll"]
    expected: [3, 4, 1, 2]
  - edge: order
    args: ["abacbdcd"]
    expected: [8]
  - edge: order
    args: ["abbcad"]
    expected: [5, 1]
  - edge: duplicates
    args: ["aabbbc"]
    expected: [2, 3, 1]
  - edge: boundary
    args: ["zazyxxy"]
    expected: [3, 4]
  - edge: order
    args: ["xyxzzxw"]
    expected: [6, 1]
reference: |-
  def filming_days(scenes: str) -> list[int]:
      last = {actor: index for index, actor in enumerate(scenes)}
      days = []
      start = end = 0
      for index, actor in enumerate(scenes):
          end = max(end, last[actor])
          if index == end:
              days.append(end - start + 1)
              start = index + 1
      return days
references:
  java: |-
    class Solution {
        public List<Integer> filmingDays(String scenes) {
            int[] last = new int[26];
            for (int index = 0; index < scenes.length(); index++) last[scenes.charAt(index) - 'a'] = index;
            List<Integer> days = new ArrayList<>();
            int start = 0, end = 0;
            for (int index = 0; index < scenes.length(); index++) {
                end = Math.max(end, last[scenes.charAt(index) - 'a']);
                if (index == end) {
                    days.add(end - start + 1);
                    start = index + 1;
                }
            }
            return days;
        }
    }
  javascript: |-
    function filmingDays(scenes) {
      const last = new Map();
      for (let index = 0; index < scenes.length; index++) last.set(scenes[index], index);
      const days = [];
      let start = 0;
      let end = 0;
      for (let index = 0; index < scenes.length; index++) {
        end = Math.max(end, last.get(scenes[index]));
        if (index === end) {
          days.push(end - start + 1);
          start = index + 1;
        }
      }
      return days;
    }
  typescript: |-
    function filmingDays(scenes: string): number[] {
      const last = new Map<string, number>();
      for (let index = 0; index < scenes.length; index++) last.set(scenes[index], index);
      const days: number[] = [];
      let start = 0;
      let end = 0;
      for (let index = 0; index < scenes.length; index++) {
        end = Math.max(end, last.get(scenes[index])!);
        if (index === end) {
          days.push(end - start + 1);
          start = index + 1;
        }
      }
      return days;
    }
  cpp: |-
    class Solution {
    public:
        vector<int> filmingDays(const string& scenes) {
            int n = scenes.size();
            array<int, 26> last{};
            for (int index = 0; index < n; index++) last[scenes[index] - 'a'] = index;
            vector<int> days;
            int start = 0, end = 0;
            for (int index = 0; index < n; index++) {
                end = max(end, last[scenes[index] - 'a']);
                if (index == end) {
                    days.push_back(end - start + 1);
                    start = index + 1;
                }
            }
            return days;
        }
    };
target:
  time: O(n)
  space: O(1)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      return ["".join(chr(ord("a") + i // 2 + rng.randint(0, 3)) for i in range(rng.randint(0, 14)))]


  def scaled(n, rng):
      # Two casts, so that the last scene of most actors is far from either end.
      return ["".join(rng.choices("abcd", k=n // 2) + rng.choices("wxyz", k=n - n // 2))]
answer: >-
  First record the index of each actor's last scene. Then walk through the scenes, pushing the end of the current day
  out to the last scene of each actor met. When the index reaches that end, close the day and record its length. This
  takes O(n) time, and O(1) space for 26 letters.
key_points:
  - text: Record the index of each actor's last scene.
    also:
      - Map each letter to its last occurrence.
      - Find where every character finally appears.
  - text: Extend the end of the day to the furthest last scene of the actors met.
    also:
      - Keep the max last index.
      - Stretch the current part for each letter in it.
  - text: Close the day when the index reaches that end.
    also:
      - Cut when i equals the end.
      - Split once every letter so far is finished.
misconceptions:
  - claim: A day ends at the last scene of the actor who opens it.
    correction: Another actor who appears that day may have a later scene, which makes the day longer.
mistakes:
  - Replacing the end of the day instead of taking the later of the two.
  - Searching for an actor's last scene again at every scene.
  - Returning the positions of the cuts instead of the lengths.
hints:
  - Once an actor has appeared, what is the earliest that the day can end?
  - A first pass can learn one useful fact about each actor.
  - An actor who joins in the middle of a day can make it longer.
  - Keep the furthest last scene of anyone met today, and see what happens when you arrive there.
follow_ups:
  - question: Why does ending each day as early as possible give the most days?
    answer: >-
      A cut is allowed exactly where no actor appears on both sides, whatever other cuts are made. So taking one never
      rules out another, and the scan takes them all.
    key_points:
      - text: A cut is allowed wherever no actor appears on both sides.
        also:
          - No letter may cross the boundary.
          - Everyone before it must be finished.
      - text: Taking one cut never rules out another.
        also:
          - The cuts are independent.
          - Splitting early costs nothing later.
  - question: How could you see this as a problem about intervals?
    answer: >-
      Give each actor an interval from their first scene to their last. Merge the intervals that overlap, and each
      merged interval is a day.
    key_points:
      - text: Each actor is an interval from first scene to last.
        also:
          - Use the first and last index of each letter.
          - Every character spans a range.
      - text: Merging the overlapping intervals gives the days.
        also:
          - It is merge intervals.
          - Ranges that overlap join into one part.
wrong:
  - why: It ends the day at the last scene of any actor.
    code: |-
      def filming_days(scenes: str) -> list[int]:
          last = {actor: index for index, actor in enumerate(scenes)}
          days = []
          start = end = 0
          for index, actor in enumerate(scenes):
              end = last[actor]
              if index == end:
                  days.append(end - start + 1)
                  start = index + 1
          return days
  - why: It returns where the days end, not their lengths.
    code: |-
      def filming_days(scenes: str) -> list[int]:
          last = {actor: index for index, actor in enumerate(scenes)}
          days = []
          start = end = 0
          for index, actor in enumerate(scenes):
              end = max(end, last[actor])
              if index == end:
                  days.append(end + 1)
                  start = index + 1
          return days
  - why: It searches for the last scene each time, which takes quadratic time.
    code: |-
      def filming_days(scenes: str) -> list[int]:
          days = []
          start = end = 0
          for index, actor in enumerate(scenes):
              last = len(scenes) - 1
              while scenes[last] != actor:
                  last -= 1
              end = max(end, last)
              if index == end:
                  days.append(end - start + 1)
                  start = index + 1
          return days
