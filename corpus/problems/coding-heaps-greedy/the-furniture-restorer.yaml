id: code/the-furniture-restorer
language: python
title: The furniture restorer
difficulty: hard
patterns: [coding-heaps-greedy]
question: >-
  A furniture restorer has `savings` pounds, and time for at most `limit` jobs, done one after another. To take job
  `i` he must have at least `deposits[i]` pounds, which he leaves with the owner as security. When the job is done, he
  gets the deposit back and earns `profits[i]` on top. Each job can be done only once, and he may choose their order.
  Return the most money that he can end up with, his savings included.
constraints:
  - "`0 <= len(deposits) == len(profits) <= 100_000`"
  - "`0 <= limit <= 100_000`"
  - "`0 <= savings, deposits[i], profits[i] <= 10**9`"
  - The result may not fit in 32 bits.
signature: |-
  most_money(savings: int, limit: int, deposits: int[], profits: int[]) -> long
samples:
  - args: [10, 2, [5, 10, 40, 90], [20, 35, 50, 200]]
    expected: 95
    explanation: Job 1 brings him to 45 pounds, enough for job 2, which brings him to 95.
  - args: [4, 3, [3, 20], [6, 70]]
    expected: 10
    explanation: After job 0 he has 10 pounds, too little for the other deposit.
hidden:
  - edge: empty
    args: [7, 3, [], []]
    expected: 7
  - edge: single
    args: [5, 1, [5], [4]]
    expected: 9
  - edge: no-answer
    args: [2, 2, [3, 8], [9, 9]]
    expected: 2
  - edge: boundary
    args: [6, 0, [1], [8]]
    expected: 6
  - edge: boundary
    args: [0, 100000, [0, 1, 3], [1, 2, 4]]
    expected: 7
  - edge: typical
    args: [1, 3, [0, 1, 4, 4, 12, 30], [2, 3, 5, 8, 20, 99]]
    expected: 32
  - edge: order
    args: [3, 2, [9, 0, 3, 1], [1, 5, 6, 2]]
    expected: 14
  - edge: duplicates
    args: [2, 2, [2, 2, 2], [3, 3, 3]]
    expected: 8
  - edge: negatives
    args: [0, 2, [0, 0, 1], [0, 0, 50]]
    expected: 0
  - edge: order
    args: [0, 3, [7, 2, 0], [10, 5, 2]]
    expected: 17
  - edge: boundary
    args: [1000000000, 4, [1000000000, 1000000000, 0, 5], [1000000000, 1000000000, 1000000000, 1000000000]]
    expected: 5000000000
reference: |-
  import heapq


  def most_money(savings: int, limit: int, deposits: list[int], profits: list[int]) -> int:
      waiting = list(zip(deposits, profits))
      heapq.heapify(waiting)
      affordable = []  # Profits are negated, so the largest is on top.
      money = savings
      for _ in range(limit):
          while waiting and waiting[0][0] <= money:
              heapq.heappush(affordable, -heapq.heappop(waiting)[1])
          if not affordable:
              break
          money += -heapq.heappop(affordable)
      return money
references:
  java: |-
    class Solution {
        public long mostMoney(int savings, int limit, int[] deposits, int[] profits) {
            PriorityQueue<Integer> waiting = new PriorityQueue<>(Comparator.comparingInt(job -> deposits[job]));
            for (int job = 0; job < deposits.length; job++) waiting.add(job);
            PriorityQueue<Integer> affordable = new PriorityQueue<>(Comparator.reverseOrder());
            long money = savings;
            for (int done = 0; done < limit; done++) {
                while (!waiting.isEmpty() && deposits[waiting.peek()] <= money) affordable.add(profits[waiting.poll()]);
                if (affordable.isEmpty()) break;
                money += affordable.poll();
            }
            return money;
        }
    }
  javascript: |-
    function mostMoney(savings, limit, deposits, profits) {
      const waiting = new PriorityQueue((a, b) => deposits[a] - deposits[b]);
      for (let job = 0; job < deposits.length; job++) waiting.enqueue(job);
      const affordable = new PriorityQueue((a, b) => b - a);
      let money = savings;
      for (let done = 0; done < limit; done++) {
        while (!waiting.isEmpty() && deposits[waiting.front()] <= money) {
          affordable.enqueue(profits[waiting.dequeue()]);
        }
        if (affordable.isEmpty()) break;
        money += affordable.dequeue();
      }
      return money;
    }
  typescript: |-
    function mostMoney(savings: number, limit: number, deposits: number[], profits: number[]): number {
      const waiting = new PriorityQueue<number>((a, b) => deposits[a] - deposits[b]);
      for (let job = 0; job < deposits.length; job++) waiting.enqueue(job);
      const affordable = new PriorityQueue<number>((a, b) => b - a);
      let money = savings;
      for (let done = 0; done < limit; done++) {
        while (!waiting.isEmpty() && deposits[waiting.front()!] <= money) {
          affordable.enqueue(profits[waiting.dequeue()!]);
        }
        if (affordable.isEmpty()) break;
        money += affordable.dequeue()!;
      }
      return money;
    }
  cpp: |-
    class Solution {
    public:
        long long mostMoney(int savings, int limit, vector<int>& deposits, vector<int>& profits) {
            priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> waiting;
            for (size_t job = 0; job < deposits.size(); job++) waiting.emplace(deposits[job], profits[job]);
            priority_queue<int> affordable;
            long long money = savings;
            for (int done = 0; done < limit; done++) {
                while (!waiting.empty() && waiting.top().first <= money) {
                    affordable.push(waiting.top().second);
                    waiting.pop();
                }
                if (affordable.empty()) break;
                money += affordable.top();
                affordable.pop();
            }
            return money;
        }
    };
target:
  time: O(n log n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(0, 8)
      return [rng.randint(0, 6), rng.randint(0, 6), rng.choices(range(16), k=n), rng.choices(range(8), k=n)]


  def scaled(n, rng):
      # Jobs come within reach a few at a time, and half of them are done.
      return [0, n // 2, [i * 7919 % n * 10 for i in range(n)], rng.choices(range(20, 60), k=n)]
answer: >-
  Keep the jobs that he cannot yet afford in a min-heap by deposit, or in a sorted list. Before each job, move all
  those whose deposit he now has into a max-heap by profit. Do the most profitable one, and add its profit to his
  money. Stop at the limit, or when no job is affordable. This takes O(n log n) time and O(n) space.
key_points:
  - text: Jobs are released in order of deposit as the money grows.
    also:
      - Keep a min-heap by required capital.
      - Sort by deposit and advance a pointer.
  - text: Affordable jobs are kept in a max-heap by profit.
    also:
      - Push the unlocked profits on a heap.
      - A priority queue holds what he can take now.
  - text: Each turn takes the most profitable affordable job.
    also:
      - Pop the max and add it, up to the limit.
      - Greedily do the best paying one available.
misconceptions:
  - claim: The best job is the one with the most profit for its deposit.
    correction: The deposit comes back, so once a job is affordable only its profit matters.
mistakes:
  - Subtracting the deposit, though it is returned.
  - Popping from an empty heap when no job is affordable.
  - Scanning all the jobs on every turn, which takes quadratic time.
hints:
  - Can a job that he can afford now ever become too dear?
  - The jobs fall into two groups, and each group is best kept in a different order.
  - He may run out of affordable jobs before the limit, and the total can be very large.
  - Move jobs across as their deposits come within reach, and always take the best paid of those.
follow_ups:
  - question: Why is the most profitable affordable job always a safe choice?
    answer: >-
      Every job uses one turn and costs nothing, so the largest profit leaves him with the most money. With more money
      he can afford every job that he could with less, so no option is lost.
    key_points:
      - text: The largest profit leaves the most money for the same one turn.
        also:
          - It maximises capital at each step.
          - Jobs cost nothing, so bigger is better.
      - text: More money never closes off a job.
        also:
          - It unlocks at least as many.
          - The affordable set only grows.
  - question: Do you need a heap for the jobs that are not yet affordable?
    answer: >-
      No. They are all known at the start and leave in order of deposit, so sort them once and move a pointer along.
      The affordable jobs still need a heap, since they are added and removed by turns.
    key_points:
      - text: The waiting jobs can be sorted once and read with a pointer.
        also:
          - Use a sorted array instead.
          - Sort by deposit and keep an index.
      - text: The affordable jobs still need a heap, as they keep changing.
        also:
          - Inserts and removals are interleaved there.
          - New profits arrive between picks.
wrong:
  - why: It needs more than the deposit to take a job.
    code: |-
      import heapq


      def most_money(savings: int, limit: int, deposits: list[int], profits: list[int]) -> int:
          waiting = list(zip(deposits, profits))
          heapq.heapify(waiting)
          affordable = []  # Profits are negated, so the largest is on top.
          money = savings
          for _ in range(limit):
              while waiting and waiting[0][0] < money:
                  heapq.heappush(affordable, -heapq.heappop(waiting)[1])
              if not affordable:
                  break
              money += -heapq.heappop(affordable)
          return money
  - why: It releases only one job on each turn.
    code: |-
      import heapq


      def most_money(savings: int, limit: int, deposits: list[int], profits: list[int]) -> int:
          waiting = list(zip(deposits, profits))
          heapq.heapify(waiting)
          affordable = []  # Profits are negated, so the largest is on top.
          money = savings
          for _ in range(limit):
              if waiting and waiting[0][0] <= money:
                  heapq.heappush(affordable, -heapq.heappop(waiting)[1])
              if not affordable:
                  break
              money += -heapq.heappop(affordable)
          return money
  - why: It scans all the jobs on every turn, which takes quadratic time.
    code: |-
      def most_money(savings: int, limit: int, deposits: list[int], profits: list[int]) -> int:
          done = [False] * len(deposits)
          for _ in range(limit):
              best = -1
              for job in range(len(deposits)):
                  if not done[job] and deposits[job] <= savings and (best < 0 or profits[job] > profits[best]):
                      best = job
              if best < 0:
                  break
              done[best] = True
              savings += profits[best]
          return savings
