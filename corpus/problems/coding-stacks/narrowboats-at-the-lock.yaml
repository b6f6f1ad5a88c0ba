id: code/narrowboats-at-the-lock
language: python
title: Narrowboats at the lock
difficulty: medium
patterns: [coding-stacks]
question: >-
  Narrowboats all set off at once towards a lock, which is `lock` metres along a canal. Boat `i` starts
  `positions[i]` metres along and travels at `speeds[i]` metres a minute. The canal is too narrow to overtake,
  so a boat that catches up with another stays with it, at the slower speed. Treat the boats as points. Boats
  that reach the lock at the same moment form one group, even if they meet only there, and a lone boat is a
  group too. Return the number of groups, which is 0 if there are no boats.
constraints:
  - '`0 <= len(positions) == len(speeds) <= 100_000`'
  - '`0 <= positions[i] < lock <= 10**6`'
  - The positions are all different, and in no particular order.
  - '`1 <= speeds[i] <= 10**6`'
signature: |-
  count_groups(lock: int, positions: int[], speeds: int[]) -> int
samples:
  - args: [100, [40, 90, 10], [10, 5, 30]]
    expected: 2
    explanation: >-
      The boat at 90 arrives alone after 2 minutes. The boat at 10 catches the one at 40, and they arrive
      together after 6.
  - args: [20, [0, 10], [4, 2]]
    expected: 1
    explanation: Both boats take 5 minutes, so they meet just as they reach the lock.
hidden:
  - {edge: empty, args: [5, [], []], expected: 0}
  - {edge: single, args: [9, [3], [2]], expected: 1}
  - {edge: duplicates, args: [10, [1, 4, 7], [3, 3, 3]], expected: 3}
  - {edge: order, args: [30, [20, 0, 10], [1, 9, 5]], expected: 1}
  - {edge: order, args: [30, [0, 20, 10], [1, 9, 5]], expected: 3}
  - {edge: ties, args: [12, [0, 4, 8], [3, 2, 1]], expected: 1}
  - {edge: boundary, args: [10, [3, 5], [2, 2]], expected: 2}
  - {edge: boundary, args: [10, [0, 5], [3, 2]], expected: 2}
  - {edge: boundary, args: [10, [2, 4], [3, 3]], expected: 2}
  - {edge: typical, args: [20, [10, 8, 0], [1, 6, 4]], expected: 1}
  - {edge: typical, args: [50, [45, 5, 30, 20, 0], [5, 3, 2, 10, 25]], expected: 3}
  - {edge: boundary, args: [1000000, [0, 1], [1000000, 999999]], expected: 1}
  - {edge: boundary, args: [1000000, [1, 0], [999998, 999999]], expected: 1}
  - {edge: boundary, args: [1000000, [1, 2], [1000000, 999999]], expected: 2}
  - {edge: boundary, args: [1000000, [0, 500000], [1000, 3000]], expected: 2}
reference: |-
  def count_groups(lock: int, positions: list[int], speeds: list[int]) -> int:
      leaders: list[tuple[int, int]] = []
      for position, speed in sorted(zip(positions, speeds), reverse=True):
          distance = lock - position
          if leaders:
              lead_distance, lead_speed = leaders[-1]
              # Cross-multiplying compares the two times without rounding.
              if distance * lead_speed <= lead_distance * speed:
                  continue
          leaders.append((distance, speed))
      return len(leaders)
references:
  java: |-
    class Solution {
        private record Boat(long distance, long speed) {
            // Cross-multiplying compares the two times without rounding.
            boolean takesLongerThan(Boat other) {
                return distance * other.speed > other.distance * speed;
            }
        }

        public int countGroups(int lock, int[] positions, int[] speeds) {
            List<Boat> boats = new ArrayList<>();
            for (int i = 0; i < positions.length; i++) boats.add(new Boat(lock - positions[i], speeds[i]));
            boats.sort(Comparator.comparingLong(Boat::distance));
            Deque<Boat> leaders = new ArrayDeque<>();
            for (Boat boat : boats) {
                if (leaders.isEmpty() || boat.takesLongerThan(leaders.peek())) leaders.push(boat);
            }
            return leaders.size();
        }
    }
  javascript: |-
    function countGroups(lock, positions, speeds) {
      const boats = positions.map((position, i) => [lock - position, speeds[i]]);
      boats.sort((a, b) => a[0] - b[0]);
      const leaders = [];
      for (const [distance, speed] of boats) {
        if (leaders.length > 0) {
          const [leadDistance, leadSpeed] = leaders[leaders.length - 1];
          // Cross-multiplying compares the two times without rounding.
          if (distance * leadSpeed <= leadDistance * speed) continue;
        }
        leaders.push([distance, speed]);
      }
      return leaders.length;
    }
  typescript: |-
    function countGroups(lock: number, positions: number[], speeds: number[]): number {
      const boats = positions.map((position, i) => [lock - position, speeds[i]]);
      boats.sort((a, b) => a[0] - b[0]);
      const leaders: number[][] = [];
      for (const [distance, speed] of boats) {
        if (leaders.length > 0) {
          const [leadDistance, leadSpeed] = leaders[leaders.length - 1];
          // Cross-multiplying compares the two times without rounding.
          if (distance * leadSpeed <= leadDistance * speed) continue;
        }
        leaders.push([distance, speed]);
      }
      return leaders.length;
    }
  cpp: |-
    class Solution {
    public:
        int countGroups(int lock, vector<int>& positions, vector<int>& speeds) {
            vector<pair<long long, long long>> boats, leaders;
            for (size_t i = 0; i < positions.size(); i++) boats.emplace_back(lock - positions[i], speeds[i]);
            sort(boats.begin(), boats.end());
            for (auto [distance, speed] : boats) {
                if (!leaders.empty()) {
                    auto [leadDistance, leadSpeed] = leaders.back();
                    // Cross-multiplying compares the two times without rounding.
                    if (distance * leadSpeed <= leadDistance * speed) continue;
                }
                leaders.emplace_back(distance, speed);
            }
            return leaders.size();
        }
    };
target:
  time: O(n log n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      lock = rng.randint(1, 20)
      positions = rng.sample(range(lock), rng.randint(0, min(lock, 8)))
      return [lock, positions, [rng.randint(1, 5) for _ in positions]]


  def scaled(n, rng):
      # The modulus is prime, so no position repeats. No boat is faster than one ahead of it.
      positions = [i * 7919 % 999_983 for i in range(n)]
      return [1_000_000, positions, [1 + position // 1000 for position in positions]]
answer: >-
  Sort the boats by position, nearest the lock first, and work out how long each would take alone: its distance
  divided by its speed. Keep a stack of the boats that lead a group. A boat that would take longer than the
  leader on top can never catch it, and is pushed as a new leader; any other joins that group. The stack's size
  is the answer. Cross-multiplying compares the times exactly. This takes O(n log n) time and O(n) space.
key_points:
  - text: The boats are sorted by position.
    also:
      - Go from the nearest to the lock backwards.
      - Order them along the canal.
  - text: Each boat's time to reach the lock alone is its distance over its speed.
    also:
      - Compute the arrival times.
      - Use (lock - position) / speed.
  - text: A boat starts a new group only if it takes longer than the group ahead.
    also:
      - Push it if its time exceeds the top of the stack.
      - A boat that would arrive no later merges with the one in front.
misconceptions:
  - claim: A faster boat always joins a slower boat ahead of it.
    correction: The slower boat may reach the lock before it is caught.
mistakes:
  - Rounding the times down to whole minutes.
  - Comparing with the next boat's own time, although that boat may be held up.
  - Cross-multiplying in 32 bits, which overflows.
hints:
  - How could you tell whether one boat catches another, without following them minute by minute?
  - Nothing can hold up the boat nearest the lock. Start with that one.
  - Times need not be whole minutes, and the boat ahead may itself be held up.
  - Compare each boat's time alone with the time of the group just ahead of it.
follow_ups:
  - question: Why is a boat compared only with the group just ahead of it?
    answer: >-
      It cannot overtake, so that group is the first that it could meet. That group also arrives last of all
      those ahead, so its time already allows for every hold-up.
    key_points:
      - text: A boat cannot pass the group just ahead.
        also:
          - There is no overtaking.
          - It would meet that group first.
      - text: That group arrives last of all those ahead.
        also:
          - The top of the stack has the greatest time.
          - Its time already includes any delay further on.
  - question: What if the boats were given in order of position? How little time and space would do?
    answer: >-
      With no sort, one pass takes O(n) time. Only the top of the stack is ever read, so the latest arrival time
      and a counter can replace it, for O(1) space.
    key_points:
      - text: Without the sort, one linear pass is enough.
        also:
          - The time falls to O(n).
          - Just scan back from the lock.
      - text: The latest arrival time and a counter replace the stack.
        also:
          - Keep only the maximum time so far.
          - Two variables give O(1) space.
wrong:
  - why: It rounds the times down to whole minutes.
    code: |-
      def count_groups(lock: int, positions: list[int], speeds: list[int]) -> int:
          times = []
          for position, speed in sorted(zip(positions, speeds), reverse=True):
              time = (lock - position) // speed
              if not times or time > times[-1]:
                  times.append(time)
          return len(times)
  - why: It compares each boat with the next one's own time, although that boat may be held up.
    code: |-
      def count_groups(lock: int, positions: list[int], speeds: list[int]) -> int:
          times = [(lock - position) / speed for position, speed in sorted(zip(positions, speeds), reverse=True)]
          return sum(i == 0 or times[i] > times[i - 1] for i in range(len(times)))
  - why: It checks every boat against all those ahead, which takes quadratic time.
    code: |-
      def count_groups(lock: int, positions: list[int], speeds: list[int]) -> int:
          times = [(lock - position) / speed for position, speed in sorted(zip(positions, speeds), reverse=True)]
          return sum(time > max(times[:i], default=0) for i, time in enumerate(times))
