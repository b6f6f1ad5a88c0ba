id: code/damp-tiles
language: python
title: Damp tiles
difficulty: medium
patterns: [coding-graphs]
question: >-
  A wall is a rectangular `grid` in which 0 is a gap, 1 is a dry tile and 2 is a damp tile. Each day, every dry tile
  that shares a side with a tile that was damp at the start of that day becomes damp. Damp never crosses a gap. Return
  the number of days until no dry tile is left: 0 if there is none to begin with, or -1 if some tile stays dry for ever.
  You may change the grid.
constraints:
  - The grid is `[]`, or has 1 to 100,000 cells in all.
  - Every cell is 0, 1 or 2.
signature: |-
  days_until_damp(grid: int[][]) -> int
samples:
  - args: [[[2, 1, 0], [0, 1, 1]]]
    expected: 3
    explanation: The damp moves right, down and right again, one tile a day.
  - args: [[[2, 1, 1, 1, 2]]]
    expected: 2
    explanation: It spreads from both ends at once.
  - args: [[[2, 0, 1]]]
    expected: -1
    explanation: The gap protects the dry tile.
hidden:
  - {edge: empty, args: [[]], expected: 0}
  - {edge: single, args: [[[2]]], expected: 0}
  - {edge: single, args: [[[1]]], expected: -1}
  - {edge: boundary, args: [[[0, 0], [0, 0]]], expected: 0}
  - {edge: typical, args: [[[1, 1, 1], [1, 2, 1], [1, 1, 1]]], expected: 2}
  - {edge: no-answer, args: [[[2, 0], [0, 1]]], expected: -1}
  - {edge: order, args: [[[2, 0, 1], [1, 0, 1], [1, 1, 1]]], expected: 6}
  - {edge: ties, args: [[[2, 1, 1], [1, 1, 1], [1, 1, 2]]], expected: 2}
  - {edge: boundary, args: [[[1], [1], [1], [2]]], expected: 3}
  - {edge: typical, args: [[[2, 1, 0, 1, 1, 2]]], expected: 2}
reference: |-
  def days_until_damp(grid: list[list[int]]) -> int:
      dry, front = set(), []
      for r, row in enumerate(grid):
          for c, cell in enumerate(row):
              if cell == 1:
                  dry.add((r, c))
              elif cell == 2:
                  front.append((r, c))

      days = 0
      while front and dry:
          next_front = []
          for r, c in front:
              for tile in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                  if tile in dry:
                      dry.remove(tile)
                      next_front.append(tile)
          front = next_front
          days += 1
      return -1 if dry else days
references:
  java: |-
    class Solution {
        public int daysUntilDamp(int[][] grid) {
            int dry = 0;
            List<int[]> front = new ArrayList<>();
            for (int r = 0; r < grid.length; r++) {
                for (int c = 0; c < grid[r].length; c++) {
                    if (grid[r][c] == 1) dry++;
                    else if (grid[r][c] == 2) front.add(new int[] {r, c});
                }
            }

            int[][] steps = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
            int days = 0;
            while (!front.isEmpty() && dry > 0) {
                List<int[]> nextFront = new ArrayList<>();
                for (int[] tile : front) {
                    for (int[] step : steps) {
                        int r = tile[0] + step[0], c = tile[1] + step[1];
                        if (r < 0 || r >= grid.length || c < 0 || c >= grid[r].length || grid[r][c] != 1) continue;
                        grid[r][c] = 2;
                        dry--;
                        nextFront.add(new int[] {r, c});
                    }
                }
                front = nextFront;
                days++;
            }
            return dry > 0 ? -1 : days;
        }
    }
  javascript: |-
    function daysUntilDamp(grid) {
      let dry = 0;
      let front = [];
      for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[r].length; c++) {
          if (grid[r][c] === 1) dry++;
          else if (grid[r][c] === 2) front.push([r, c]);
        }
      }

      let days = 0;
      while (front.length > 0 && dry > 0) {
        const nextFront = [];
        for (const [r, c] of front) {
          for (const [nextR, nextC] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (grid[nextR]?.[nextC] !== 1) continue;
            grid[nextR][nextC] = 2;
            dry--;
            nextFront.push([nextR, nextC]);
          }
        }
        front = nextFront;
        days++;
      }
      return dry > 0 ? -1 : days;
    }
  typescript: |-
    function daysUntilDamp(grid: number[][]): number {
      let dry = 0;
      let front: number[][] = [];
      for (let r = 0; r < grid.length; r++) {
        for (let c = 0; c < grid[r].length; c++) {
          if (grid[r][c] === 1) dry++;
          else if (grid[r][c] === 2) front.push([r, c]);
        }
      }

      let days = 0;
      while (front.length > 0 && dry > 0) {
        const nextFront: number[][] = [];
        for (const [r, c] of front) {
          for (const [nextR, nextC] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (grid[nextR]?.[nextC] !== 1) continue;
            grid[nextR][nextC] = 2;
            dry--;
            nextFront.push([nextR, nextC]);
          }
        }
        front = nextFront;
        days++;
      }
      return dry > 0 ? -1 : days;
    }
  cpp: |-
    class Solution {
    public:
        int daysUntilDamp(vector<vector<int>>& grid) {
            int dry = 0;
            vector<pair<int, int>> front;
            for (int r = 0; r < ssize(grid); r++) {
                for (int c = 0; c < ssize(grid[r]); c++) {
                    if (grid[r][c] == 1) dry++;
                    else if (grid[r][c] == 2) front.emplace_back(r, c);
                }
            }

            const int steps[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
            int days = 0;
            while (!front.empty() && dry > 0) {
                vector<pair<int, int>> nextFront;
                for (auto [fromR, fromC] : front) {
                    for (const auto& step : steps) {
                        int r = fromR + step[0], c = fromC + step[1];
                        if (r < 0 || r >= ssize(grid) || c < 0 || c >= ssize(grid[r]) || grid[r][c] != 1) continue;
                        grid[r][c] = 2;
                        dry--;
                        nextFront.emplace_back(r, c);
                    }
                }
                front = std::move(nextFront);
                days++;
            }
            return dry > 0 ? -1 : days;
        }
    };
target:
  time: O(n), for n cells
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      rows, columns = rng.randint(0, 5), rng.randint(1, 5)
      return [[rng.choices([0, 1, 2], [2, 9, 2], k=columns) for _ in range(rows)]]


  def scaled(n, rng):
      # A narrow wall takes many days, so rescanning it every day is quadratic.
      grid = [[1, 1] for _ in range(n // 2)]
      grid[0][0] = 2
      return [grid]
answer: >-
  Run a breadth-first search that starts from all the damp tiles at once. Each level of the search is one day, in which
  the newest damp tiles wet their dry neighbours. If any dry tile remains when the search ends, return -1. Each cell is
  handled once, so this takes O(n) time and space.
key_points:
  - text: A breadth-first search starts from all damp tiles at once.
    also:
      - Multi-source BFS.
      - Put every wet tile in the queue to begin with.
  - text: Each level of the search is one day.
    also:
      - Count BFS layers.
      - Every round of spreading adds a day.
  - text: A dry tile left at the end makes the answer -1.
    also:
      - Return -1 if any are unreached.
      - Check afterwards whether some tile never got wet.
misconceptions:
  - claim: Depth-first search reaches each tile first by its shortest route.
    correction: It may arrive by a long detour. Breadth-first search visits tiles in order of distance.
mistakes:
  - Counting an extra day in which nothing changes.
  - Spreading from only one of the damp tiles.
  - Letting a tile pass on the damp on the day that it gets it.
hints:
  - What decides the day on which a given tile gets damp?
  - Only the tiles that changed yesterday can change anything today.
  - There may be no dry tiles, or no damp ones.
  - Begin with all the damp tiles in one collection, and process it a day at a time.
follow_ups:
  - question: Why start from all the damp tiles together, and not run a search from each?
    answer: >-
      One shared search reaches each tile first from its nearest damp tile, which gives the right day. Separate searches
      would cover the same tiles again for every source.
    key_points:
      - text: A shared search reaches each tile from its nearest source.
        also:
          - It gives the minimum distance.
          - The damp spreads from everywhere at the same time.
      - text: Separate searches repeat work.
        also:
          - It would cost sources times cells.
          - You would go over the grid many times.
  - question: What if each tile took its own number of days to get damp?
    answer: >-
      The steps now have different weights, so breadth-first levels no longer match days. Use Dijkstra's algorithm from
      all the damp tiles, always taking the tile with the earliest time.
    key_points:
      - text: Breadth-first levels no longer match days.
        also:
          - The graph is now weighted.
          - The fewest steps may not be the quickest.
      - text: Tiles are processed in order of earliest time.
        also:
          - Use Dijkstra.
          - Keep a min-heap of arrival days.
wrong:
  - why: It counts a last day on which nothing changes.
    code: |-
      def days_until_damp(grid: list[list[int]]) -> int:
          dry, front = set(), []
          for r, row in enumerate(grid):
              for c, cell in enumerate(row):
                  if cell == 1:
                      dry.add((r, c))
                  elif cell == 2:
                      front.append((r, c))

          days = 0
          while front:
              next_front = []
              for r, c in front:
                  for tile in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                      if tile in dry:
                          dry.remove(tile)
                          next_front.append(tile)
              front = next_front
              days += 1
          return -1 if dry else days
  - why: It spreads from only the first damp tile.
    code: |-
      def days_until_damp(grid: list[list[int]]) -> int:
          dry, front = set(), []
          for r, row in enumerate(grid):
              for c, cell in enumerate(row):
                  if cell == 1:
                      dry.add((r, c))
                  elif cell == 2 and not front:
                      front.append((r, c))

          days = 0
          while front and dry:
              next_front = []
              for r, c in front:
                  for tile in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                      if tile in dry:
                          dry.remove(tile)
                          next_front.append(tile)
              front = next_front
              days += 1
          return -1 if dry else days
  - why: It rescans the wall every day, which is quadratic.
    code: |-
      def days_until_damp(grid: list[list[int]]) -> int:
          cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
          days = 0
          while 1 in cells.values():
              wetted = []
              for (r, c), cell in cells.items():
                  around = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                  if cell == 1 and 2 in map(cells.get, around):
                      wetted.append((r, c))
              if not wetted:
                  return -1
              cells.update(dict.fromkeys(wetted, 2))
              days += 1
          return days
