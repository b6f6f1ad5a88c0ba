id: code/spreadsheet-formulas
language: python
title: Spreadsheet formulas
difficulty: medium
patterns: [coding-graphs]
question: >-
  A spreadsheet has `n` cells, numbered from 0 to `n - 1`. Each pair `[a, b]` in `uses` says that the formula in cell
  `a` uses the value of cell `b`. A cell can be calculated only after every cell that it uses has been calculated; one
  that uses none can be calculated at once. Return whether every cell can be calculated.
constraints:
  - "`1 <= n <= 100_000`"
  - "`0 <= len(uses) <= 200_000`"
  - A pair may be listed more than once, and a cell may use itself.
signature: |-
  can_calculate(n: int, uses: int[][]) -> bool
samples:
  - args: [3, [[0, 1], [0, 2], [1, 2]]]
    expected: true
    explanation: Calculate cell 2, then cell 1, then cell 0.
  - args: [4, [[1, 2], [2, 3], [3, 1]]]
    expected: false
    explanation: Cell 0 is fine, but each of the other three waits for another.
hidden:
  - {edge: empty, args: [3, []], expected: true}
  - {edge: single, args: [1, []], expected: true}
  - {edge: single, args: [1, [[0, 0]]], expected: false}
  - {edge: duplicates, args: [2, [[0, 1], [0, 1]]], expected: true}
  - {edge: cycles, args: [2, [[0, 1], [1, 0]]], expected: false}
  - {edge: typical, args: [4, [[0, 1], [0, 2], [1, 3], [2, 3]]], expected: true}
  - {edge: order, args: [5, [[3, 0], [1, 4], [4, 3], [2, 1]]], expected: true}
  - {edge: cycles, args: [6, [[0, 1], [2, 3], [3, 4], [4, 5], [5, 3]]], expected: false}
  - {edge: no-answer, args: [4, [[1, 0], [1, 2], [2, 3], [3, 1]]], expected: false}
reference: |-
  def can_calculate(n: int, uses: list[list[int]]) -> bool:
      users = [[] for _ in range(n)]
      waiting_on = [0] * n
      for a, b in uses:
          users[b].append(a)
          waiting_on[a] += 1

      ready = [cell for cell in range(n) if waiting_on[cell] == 0]
      calculated = 0
      while ready:
          calculated += 1
          for user in users[ready.pop()]:
              waiting_on[user] -= 1
              if waiting_on[user] == 0:
                  ready.append(user)
      return calculated == n
references:
  java: |-
    class Solution {
        public boolean canCalculate(int n, int[][] uses) {
            List<List<Integer>> users = new ArrayList<>();
            for (int i = 0; i < n; i++) users.add(new ArrayList<>());
            int[] waitingOn = new int[n];
            for (int[] use : uses) {
                users.get(use[1]).add(use[0]);
                waitingOn[use[0]]++;
            }

            Deque<Integer> ready = new ArrayDeque<>();
            for (int cell = 0; cell < n; cell++) {
                if (waitingOn[cell] == 0) ready.push(cell);
            }
            int calculated = 0;
            while (!ready.isEmpty()) {
                calculated++;
                for (int user : users.get(ready.pop())) {
                    if (--waitingOn[user] == 0) ready.push(user);
                }
            }
            return calculated == n;
        }
    }
  javascript: |-
    function canCalculate(n, uses) {
      const users = Array.from({ length: n }, () => []);
      const waitingOn = new Array(n).fill(0);
      for (const [a, b] of uses) {
        users[b].push(a);
        waitingOn[a]++;
      }

      const ready = [];
      for (let cell = 0; cell < n; cell++) {
        if (waitingOn[cell] === 0) ready.push(cell);
      }
      let calculated = 0;
      while (ready.length > 0) {
        calculated++;
        for (const user of users[ready.pop()]) {
          if (--waitingOn[user] === 0) ready.push(user);
        }
      }
      return calculated === n;
    }
  typescript: |-
    function canCalculate(n: number, uses: number[][]): boolean {
      const users: number[][] = Array.from({ length: n }, () => []);
      const waitingOn = new Array<number>(n).fill(0);
      for (const [a, b] of uses) {
        users[b].push(a);
        waitingOn[a]++;
      }

      const ready: number[] = [];
      for (let cell = 0; cell < n; cell++) {
        if (waitingOn[cell] === 0) ready.push(cell);
      }
      let calculated = 0;
      while (ready.length > 0) {
        calculated++;
        for (const user of users[ready.pop()!]) {
          if (--waitingOn[user] === 0) ready.push(user);
        }
      }
      return calculated === n;
    }
  cpp: |-
    class Solution {
    public:
        bool canCalculate(int n, vector<vector<int>>& uses) {
            vector<vector<int>> users(n);
            vector<int> waitingOn(n);
            for (const auto& use : uses) {
                users[use[1]].push_back(use[0]);
                waitingOn[use[0]]++;
            }

            vector<int> ready;
            for (int cell = 0; cell < n; cell++) {
                if (waitingOn[cell] == 0) ready.push_back(cell);
            }
            int calculated = 0;
            while (!ready.empty()) {
                int cell = ready.back();
                ready.pop_back();
                calculated++;
                for (int user : users[cell]) {
                    if (--waitingOn[user] == 0) ready.push_back(user);
                }
            }
            return calculated == n;
        }
    };
target:
  time: O(n + m), for m pairs
  space: O(n + m)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(2, 7)
      cells = rng.sample(range(n), n)
      uses = [[cells[i] for i in sorted(rng.sample(range(n), 2))] for _ in range(rng.randint(0, 9))]
      uses += [rng.choices(cells, k=2) for _ in range(rng.randint(0, 2))]
      return [n, rng.sample(uses, len(uses))]


  def scaled(n, rng):
      # Each cell uses two of the row before: very many routes, and none of them long.
      width = int(n**0.5)
      return [n, [[cell, cell - width - back] for cell in range(width + 1, n) for back in (0, 1)]]
answer: >-
  Every cell can be calculated exactly when the directed graph of uses has no cycle. Count how many cells each one is
  waiting on, and start with those that wait on none. Calculating a cell lowers the count of each cell that uses it, and
  a cell becomes ready at zero. If fewer than n cells get calculated, there is a cycle. This takes O(n + m) time for m
  pairs.
key_points:
  - text: Repeatedly take a cell that is waiting on no others.
    also:
      - Kahn's algorithm with in-degrees.
      - Do a topological sort, releasing cells whose count reaches zero.
  - text: Cells that are left over mean that there is a cycle.
    also:
      - Check that the processed count equals n.
      - If some never become ready, there is a circular reference.
other_approaches:
  - answer: >-
      Run a depth-first search from every cell, marking each as unvisited, in progress or finished. Reaching a cell that
      is in progress reveals a cycle, and finished cells are skipped. This takes O(n + m) time.
    key_points:
      - text: A depth-first search tracks which cells are on the current path.
        also:
          - DFS with three colours.
          - Keep visiting and visited sets.
      - text: Reaching a cell on the current path reveals a cycle.
        also:
          - A back edge means false.
          - Meeting an in-progress node is a loop.
misconceptions:
  - claim: Reaching a cell that has been visited before means that there is a cycle.
    correction: Two formulas may use the same cell. Only a return to a cell on the current path is a cycle.
mistakes:
  - Searching from cell 0 only.
  - Treating the pairs as two-way.
  - Forgetting which cells are already cleared, so that a search takes exponential time.
hints:
  - What pattern of formulas leaves a cell waiting for ever?
  - Draw an arrow for each use, and ask which cells can be calculated first.
  - A cell may use itself, and two cells may use the same third one quite safely.
  - Count what each cell is still waiting for, and cross off those that reach zero.
follow_ups:
  - question: Why does a depth-first search need three states here, and not two?
    answer: >-
      It has to tell cells on the current path from cells that are finished. Reaching one on the current path is a
      cycle, while reaching a finished one is only a shared dependency.
    key_points:
      - text: Reaching a cell on the current path is a cycle.
        also:
          - A back edge to a grey node.
          - Meeting a node that is still in progress means a loop.
      - text: Reaching a finished cell is harmless.
        also:
          - Black nodes can be skipped.
          - It is just a shared dependency, as in a diamond.
  - question: One value changes in a sheet with no cycles. How would you recalculate as little as possible?
    answer: >-
      Follow the arrows from the changed cell to find everything that depends on it. Recalculate only those cells, in
      topological order, so that each is done once.
    key_points:
      - text: Find only the cells that depend on the changed one.
        also:
          - Traverse its dependants.
          - Mark what is downstream as dirty.
      - text: Recalculate them in topological order.
        also:
          - Do each after its inputs.
          - Follow dependency order.
wrong:
  - why: It checks only that some cell can be calculated.
    code: |-
      def can_calculate(n: int, uses: list[list[int]]) -> bool:
          users = [[] for _ in range(n)]
          waiting_on = [0] * n
          for a, b in uses:
              users[b].append(a)
              waiting_on[a] += 1

          ready = [cell for cell in range(n) if waiting_on[cell] == 0]
          calculated = 0
          while ready:
              calculated += 1
              for user in users[ready.pop()]:
                  waiting_on[user] -= 1
                  if waiting_on[user] == 0:
                      ready.append(user)
          return calculated > 0
  - why: It takes any second visit to a cell for a cycle.
    code: |-
      def can_calculate(n: int, uses: list[list[int]]) -> bool:
          used = [set() for _ in range(n)]
          for a, b in uses:
              used[a].add(b)
          for first in range(n):
              seen, stack = set(), [first]
              while stack:
                  cell = stack.pop()
                  if cell in seen:
                      return False
                  seen.add(cell)
                  stack.extend(used[cell])
          return True
