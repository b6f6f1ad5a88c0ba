id: code/renovation-plan
language: python
title: Renovation plan
difficulty: medium
patterns: [coding-graphs]
question: >-
  A renovation has `n` jobs, numbered from 0 to `n - 1`, which are done one at a time. Each pair `[a, b]` in `rules`
  says that job `a` must come before job `b`. Return a list of all the jobs in an order that obeys every rule. If
  several orders work, return any of them. If none does, return an empty list.
constraints:
  - "`0 <= n <= 100_000`"
  - "`0 <= len(rules) <= 100_000`"
  - A rule may be repeated. A rule may have `a == b`, and then it cannot be obeyed.
banned_libraries:
  python: [graphlib]
signature: |-
  plan_jobs(n: int, rules: int[][]) -> int[]
interface:
  checker: |-
    def check(args, result):
        n, rules = args
        if not isinstance(result, list) or any(type(job) is not int for job in result):
            return False
        if result:
            place = {job: i for i, job in enumerate(result)}
            return sorted(result) == list(range(n)) and all(place[a] < place[b] for a, b in rules)
        # An empty result is right only if there are no jobs, or some can never be done.
        unlocks, waiting_on = [[] for _ in range(n)], [0] * n
        for a, b in rules:
            unlocks[a].append(b)
            waiting_on[b] += 1
        done = [job for job in range(n) if not waiting_on[job]]
        for job in done:
            for b in unlocks[job]:
                waiting_on[b] -= 1
                if not waiting_on[b]:
                    done.append(b)
        return n == 0 or len(done) < n
samples:
  - args: [4, [[2, 0], [2, 1], [0, 3], [1, 3]]]
    expected: [2, 0, 1, 3]
    explanation: Job 2 is first and job 3 is last. [2, 1, 0, 3] is also right.
  - args: [2, [[0, 1], [1, 0]]]
    expected: []
    explanation: Each job must wait for the other.
hidden:
  - {edge: empty, args: [0, []], expected: []}
  - {edge: empty, args: [3, []], expected: [0, 1, 2]}
  - {edge: single, args: [1, []], expected: [0]}
  - {edge: typical, args: [6, [[5, 2], [4, 2], [2, 0], [4, 1], [0, 1]]], expected: [3, 4, 5, 2, 0, 1]}
  - {edge: order, args: [4, [[1, 0], [2, 1], [3, 2]]], expected: [3, 2, 1, 0]}
  - {edge: order, args: [4, [[0, 3], [0, 1], [1, 2], [2, 3]]], expected: [0, 1, 2, 3]}
  - {edge: duplicates, args: [3, [[1, 0], [1, 0], [0, 2]]], expected: [1, 0, 2]}
  - {edge: cycles, args: [5, [[0, 1], [1, 2], [2, 3], [3, 1]]], expected: []}
  - {edge: cycles, args: [2, [[1, 1]]], expected: []}
reference: |-
  from collections import deque


  def plan_jobs(n: int, rules: list[list[int]]) -> list[int]:
      unlocks = [[] for _ in range(n)]
      waiting_on = [0] * n
      for before, after in rules:
          unlocks[before].append(after)
          waiting_on[after] += 1

      ready = deque(job for job in range(n) if waiting_on[job] == 0)
      order = []
      while ready:
          job = ready.popleft()
          order.append(job)
          for after in unlocks[job]:
              waiting_on[after] -= 1
              if waiting_on[after] == 0:
                  ready.append(after)
      return order if len(order) == n else []
references:
  java: |-
    class Solution {
        public int[] planJobs(int n, int[][] rules) {
            List<List<Integer>> unlocks = new ArrayList<>();
            for (int job = 0; job < n; job++) unlocks.add(new ArrayList<>());
            int[] waitingOn = new int[n];
            for (int[] rule : rules) {
                unlocks.get(rule[0]).add(rule[1]);
                waitingOn[rule[1]]++;
            }

            Deque<Integer> ready = new ArrayDeque<>();
            for (int job = 0; job < n; job++) {
                if (waitingOn[job] == 0) ready.add(job);
            }
            int[] order = new int[n];
            int done = 0;
            while (!ready.isEmpty()) {
                int job = ready.poll();
                order[done++] = job;
                for (int after : unlocks.get(job)) {
                    if (--waitingOn[after] == 0) ready.add(after);
                }
            }
            return done == n ? order : new int[0];
        }
    }
  javascript: |-
    function planJobs(n, rules) {
      const unlocks = Array.from({ length: n }, () => []);
      const waitingOn = new Array(n).fill(0);
      for (const [before, after] of rules) {
        unlocks[before].push(after);
        waitingOn[after]++;
      }

      // The order doubles as the queue of jobs that are ready.
      const order = [];
      for (let job = 0; job < n; job++) {
        if (waitingOn[job] === 0) order.push(job);
      }
      for (let done = 0; done < order.length; done++) {
        for (const after of unlocks[order[done]]) {
          if (--waitingOn[after] === 0) order.push(after);
        }
      }
      return order.length === n ? order : [];
    }
  typescript: |-
    function planJobs(n: number, rules: number[][]): number[] {
      const unlocks: number[][] = Array.from({ length: n }, () => []);
      const waitingOn = new Array<number>(n).fill(0);
      for (const [before, after] of rules) {
        unlocks[before].push(after);
        waitingOn[after]++;
      }

      // The order doubles as the queue of jobs that are ready.
      const order: number[] = [];
      for (let job = 0; job < n; job++) {
        if (waitingOn[job] === 0) order.push(job);
      }
      for (let done = 0; done < order.length; done++) {
        for (const after of unlocks[order[done]]) {
          if (--waitingOn[after] === 0) order.push(after);
        }
      }
      return order.length === n ? order : [];
    }
  cpp: |-
    class Solution {
    public:
        vector<int> planJobs(int n, vector<vector<int>>& rules) {
            vector<vector<int>> unlocks(n);
            vector<int> waitingOn(n);
            for (const auto& rule : rules) {
                unlocks[rule[0]].push_back(rule[1]);
                waitingOn[rule[1]]++;
            }

            queue<int> ready;
            for (int job = 0; job < n; job++) {
                if (waitingOn[job] == 0) ready.push(job);
            }
            vector<int> order;
            while (!ready.empty()) {
                int job = ready.front();
                ready.pop();
                order.push_back(job);
                for (int after : unlocks[job]) {
                    if (--waitingOn[after] == 0) ready.push(after);
                }
            }
            if (ssize(order) < n) return {};
            return order;
        }
    };
target:
  time: O(n + m), for m rules
  space: O(n + m)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(0, 8)
      jobs = rng.sample(range(n), n)
      pairs = [sorted(rng.sample(range(n), 2)) for _ in range(rng.randint(0, 10) if n > 1 else 0)]
      rules = [[jobs[a], jobs[b]] for a, b in pairs]
      if n and rng.random() < 0.5:
          rules.append([rng.randrange(n), rng.randrange(n)])
      return [n, rules]


  def scaled(n, rng):
      # Several long chains, so that recursion stays shallow.
      chains = max(4, n // 4000)
      jobs = rng.sample(range(n), n)
      rules = [[jobs[i - chains], jobs[i]] for i in range(chains, n)]
      rng.shuffle(rules)
      return [n, rules]
answer: >-
  Sort the jobs topologically. Count each job's unfinished prerequisites, and repeatedly take a job that has none.
  Finishing a job lowers the counts of the jobs that depend on it, which may make them ready. If any jobs are left over,
  there is a cycle and no order. This takes O(n + m) time and space.
key_points:
  - text: Jobs with no unfinished prerequisites are taken next.
    also:
      - Queue nodes of in-degree zero.
      - Do whatever is not waiting on anything.
  - text: Finishing a job lowers the counts of its dependants.
    also:
      - Decrement neighbours' in-degrees.
      - Cross it off for the jobs that were waiting for it.
  - text: Jobs left over mean that there is a cycle.
    also:
      - Fewer than n output means a cycle.
      - If some never become ready, no order exists.
other_approaches:
  - answer: >-
      Search depth first, and output each job after everything it depends on, which is a post-order. Meeting a job that
      is still on the current path means a cycle. This takes O(n + m) time.
    key_points:
      - text: A depth-first post-order gives the order of jobs.
        also:
          - DFS and reverse the finishing order.
          - Add each job after recursing into its prerequisites.
      - text: Meeting a job on the current path means a cycle.
        also:
          - A back edge is a cycle.
          - Give up if you return to a job still in progress.
misconceptions:
  - claim: Sorting the jobs once by their number of prerequisites gives a valid order.
    correction: A job with one prerequisite can depend on a job that has many.
mistakes:
  - Reading the rules backwards.
  - Leaving out jobs that appear in no rule.
  - Returning a partial order when there is a cycle.
hints:
  - Which jobs could you safely do first?
  - Treat rules as arrows, and think about what changes when a job is done.
  - Some jobs have no rules, and a loop may block only part of the work.
  - Keep a number for each job that says how many rules still hold it back.
follow_ups:
  - question: Why does a cycle leave jobs out when you keep taking jobs that wait on nothing?
    answer: >-
      Every job in a cycle waits for another job in that cycle. None can go first, so their counts never reach zero and
      they are never taken.
    key_points:
      - text: Every job in a cycle waits for another job in the cycle.
        also:
          - They depend on each other.
          - None of them can go first.
      - text: Jobs in a cycle never become ready.
        also:
          - In-degree never hits zero.
          - They never get into the queue.
  - question: What if you always had to do the lowest-numbered job that is ready?
    answer: >-
      Keep the ready jobs in a min-heap instead of a queue. Each push and pop then takes logarithmic time, for O(n log n
      + m) in all.
    key_points:
      - text: The ready jobs are kept in a min-heap.
        also:
          - Use a priority queue.
          - Swap the queue for a heap.
      - text: The smallest ready job is taken at each step.
        also:
          - Pop the minimum.
          - Always pull out the lowest number available.
wrong:
  - why: It returns a partial order when there is a cycle.
    code: |-
      from collections import deque


      def plan_jobs(n: int, rules: list[list[int]]) -> list[int]:
          unlocks = [[] for _ in range(n)]
          waiting_on = [0] * n
          for before, after in rules:
              unlocks[before].append(after)
              waiting_on[after] += 1

          ready = deque(job for job in range(n) if waiting_on[job] == 0)
          order = []
          while ready:
              job = ready.popleft()
              order.append(job)
              for after in unlocks[job]:
                  waiting_on[after] -= 1
                  if waiting_on[after] == 0:
                      ready.append(after)
          return order
  - why: It reads each rule backwards.
    code: |-
      from collections import deque


      def plan_jobs(n: int, rules: list[list[int]]) -> list[int]:
          unlocks = [[] for _ in range(n)]
          waiting_on = [0] * n
          for after, before in rules:
              unlocks[before].append(after)
              waiting_on[after] += 1

          ready = deque(job for job in range(n) if waiting_on[job] == 0)
          order = []
          while ready:
              job = ready.popleft()
              order.append(job)
              for after in unlocks[job]:
                  waiting_on[after] -= 1
                  if waiting_on[after] == 0:
                      ready.append(after)
          return order if len(order) == n else []
  - why: It sorts by the number of prerequisites.
    code: |-
      def plan_jobs(n: int, rules: list[list[int]]) -> list[int]:
          counts = [0] * n
          for _, after in rules:
              counts[after] += 1
          return sorted(range(n), key=counts.__getitem__)
