id: code/tidying-the-vets-records
language: python
title: Tidying the vet's records
difficulty: medium
patterns: [coding-graphs, coding-hashing]
question: >-
  A vet has registered some animals more than once. Each of the `records` is an animal's name followed by one or more
  tag codes. Two records that share a code are the same animal, and so are records that are linked through a chain of
  such records. Different animals may have the same name. Return one record for each animal: its name, followed by all
  its codes, once each, in ascending ASCII order (so `a10` comes before `a2`). List the animals in the order in which
  they first appear. With no records, return an empty list.
constraints:
  - There are 0 to 50,000 records, with at most 100,000 codes in all. A record may repeat a code.
  - A name is a capital letter and up to 9 small letters. Records of the same animal have the same name.
  - A code is 1 to 10 small letters and digits.
signature: |-
  merge_records(records: string[][]) -> string[][]
samples:
  - args: [[["Pip", "k7", "b2"], ["Moss", "c1"], ["Pip", "a9", "k7"]]]
    expected: [["Pip", "a9", "b2", "k7"], ["Moss", "c1"]]
    explanation: The first and last records share the code k7.
  - args: [[["Rex", "x2"], ["Rex", "x1"]]]
    expected: [["Rex", "x2"], ["Rex", "x1"]]
    explanation: They share no code, so these are two animals called Rex.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[["Tig", "z", "m"]]], expected: [["Tig", "m", "z"]]}
  - {edge: duplicates, args: [[["Bo", "a", "a"], ["Bo", "a"]]], expected: [["Bo", "a"]]}
  - {edge: order, args: [[["Bo", "a"], ["Bo", "b"], ["Bo", "b", "a"]]], expected: [["Bo", "a", "b"]]}
  - edge: order
    args: [[["Zed", "q"], ["Ann", "b"], ["Zed", "r"], ["Zed", "r", "q"]]]
    expected: [["Zed", "q", "r"], ["Ann", "b"]]
  - edge: cycles
    args: [[["Kit", "a", "b"], ["Kit", "c", "d"], ["Kit", "b", "c"], ["Kit", "d", "a"]]]
    expected: [["Kit", "a", "b", "c", "d"]]
  - {edge: boundary, args: [[["Dot", "a2", "a10", "9", "a"]]], expected: [["Dot", "9", "a", "a10", "a2"]]}
  - edge: typical
    args: [[["Rex", "e"], ["Fly", "f", "g"], ["Rex", "h"], ["Fly", "d", "g"], ["Rex", "c", "e"]]]
    expected: [["Rex", "c", "e"], ["Fly", "d", "f", "g"], ["Rex", "h"]]
reference: |-
  def merge_records(records: list[list[str]]) -> list[list[str]]:
      parent = list(range(len(records)))

      def find(node: int) -> int:
          while parent[node] != node:
              parent[node] = parent[parent[node]]
              node = parent[node]
          return node

      owner: dict[str, int] = {}
      for index, record in enumerate(records):
          for code in record[1:]:
              a, b = find(index), find(owner.setdefault(code, index))
              parent[max(a, b)] = min(a, b)  # An animal's root is its first record.

      codes = [[] for _ in records]
      for code, index in owner.items():
          codes[find(index)].append(code)
      return [[record[0], *sorted(own)] for record, own in zip(records, codes) if own]
references:
  java: |-
    class Solution {
        public List<List<String>> mergeRecords(String[][] records) {
            int[] parent = new int[records.length];
            Arrays.setAll(parent, i -> i);
            Map<String, Integer> owner = new HashMap<>();
            for (int index = 0; index < records.length; index++) {
                for (int i = 1; i < records[index].length; i++) {
                    owner.putIfAbsent(records[index][i], index);
                    int a = find(parent, index), b = find(parent, owner.get(records[index][i]));
                    parent[Math.max(a, b)] = Math.min(a, b); // An animal's root is its first record.
                }
            }

            Map<Integer, List<String>> codes = new TreeMap<>();
            owner.forEach((code, index) ->
                codes.computeIfAbsent(find(parent, index), k -> new ArrayList<>()).add(code));
            codes.forEach((root, own) -> {
                Collections.sort(own);
                own.add(0, records[root][0]);
            });
            return new ArrayList<>(codes.values());
        }

        private int find(int[] parent, int node) {
            while (parent[node] != node) {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            return node;
        }
    }
  javascript: |-
    function mergeRecords(records) {
      const parent = records.map((_, i) => i);

      function find(node) {
        while (parent[node] !== node) {
          parent[node] = parent[parent[node]];
          node = parent[node];
        }
        return node;
      }

      const owner = new Map();
      records.forEach((record, index) => {
        for (const code of record.slice(1)) {
          if (!owner.has(code)) owner.set(code, index);
          const a = find(index);
          const b = find(owner.get(code));
          parent[Math.max(a, b)] = Math.min(a, b); // An animal's root is its first record.
        }
      });

      const codes = records.map(() => []);
      for (const [code, index] of owner) codes[find(index)].push(code);
      return codes.flatMap((own, root) => (own.length > 0 ? [[records[root][0]].concat(own.sort())] : []));
    }
  typescript: |-
    function mergeRecords(records: string[][]): string[][] {
      const parent = records.map((_, i) => i);

      function find(node: number): number {
        while (parent[node] !== node) {
          parent[node] = parent[parent[node]];
          node = parent[node];
        }
        return node;
      }

      const owner = new Map<string, number>();
      records.forEach((record, index) => {
        for (const code of record.slice(1)) {
          if (!owner.has(code)) owner.set(code, index);
          const a = find(index);
          const b = find(owner.get(code)!);
          parent[Math.max(a, b)] = Math.min(a, b); // An animal's root is its first record.
        }
      });

      const codes: string[][] = records.map(() => []);
      for (const [code, index] of owner) codes[find(index)].push(code);
      return codes.flatMap((own, root) => (own.length > 0 ? [[records[root][0]].concat(own.sort())] : []));
    }
  cpp: |-
    class Solution {
    public:
        vector<vector<string>> mergeRecords(vector<vector<string>>& records) {
            int n = records.size();
            vector<int> parent(n);
            iota(parent.begin(), parent.end(), 0);
            unordered_map<string, int> owner;
            for (int index = 0; index < n; index++) {
                for (size_t i = 1; i < records[index].size(); i++) {
                    owner.try_emplace(records[index][i], index);
                    int a = find(parent, index), b = find(parent, owner[records[index][i]]);
                    parent[max(a, b)] = min(a, b); // An animal's root is its first record.
                }
            }

            map<int, vector<string>> codes;
            for (const auto& [code, index] : owner) codes[find(parent, index)].push_back(code);
            vector<vector<string>> animals;
            for (auto& [root, own] : codes) {
                sort(own.begin(), own.end());
                own.insert(own.begin(), records[root][0]);
                animals.push_back(std::move(own));
            }
            return animals;
        }

    private:
        int find(vector<int>& parent, int node) {
            while (parent[node] != node) {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            return node;
        }
    };
target:
  time: O(n log n), for n codes
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      animals = [(rng.choice(["Bo", "Pip"]), [f"{letter}{i}" for i in (1, 2, 3, 10, 21)]) for letter in "abc"]
      chosen = rng.choices(animals, k=rng.randint(0, 8))
      return [[[name, *rng.choices(codes, k=rng.randint(1, 3))] for name, codes in chosen]]


  def scaled(n, rng):
      # Half the records are one animal, linked in no helpful order. The rest are different animals of the same name.
      records = [["Pip", f"a{i}", f"a{int(rng.random() * i)}"] for i in range(n // 4)]
      records += [["Pip", f"b{i}", f"c{i}"] for i in range(n // 4)]
      rng.shuffle(records)
      return [records]
answer: >-
  Keep the records in a union-find structure, with a hash map from each code to the first record that has it. When a
  code turns up again, merge the two records, keeping the earlier root. Then gather the codes under each root, sort them
  and put the name in front. This takes O(n log n) time for n codes, and O(n) space.
key_points:
  - text: A hash map finds the earlier record with the same code.
    also:
      - Map each code to its owner.
      - Remember which record each tag was first seen in.
  - text: Union-find merges records that share a code.
    also:
      - Use disjoint sets.
      - Union the records with a tag in common.
  - text: The codes are gathered by root and sorted.
    also:
      - Group the tags by set and sort each group.
      - Collect each animal's codes in order.
other_approaches:
  - answer: >-
      Build a graph that links each record's first code to its others. Going through the records in order, search from
      each unvisited code to collect one animal's codes, and sort them. This takes O(n log n) time.
    key_points:
      - text: A graph links the codes that appear in the same record.
        also:
          - Build adjacency lists between tags.
          - Connect records through their shared codes.
      - text: A search collects each connected component.
        also:
          - DFS or BFS gathers one animal's codes.
          - Each component, sorted, is a merged record.
misconceptions:
  - claim: It is enough to add each record to the first earlier group that shares a code with it.
    correction: One record can link two earlier groups, which must then be merged with each other.
mistakes:
  - Merging records because they have the same name.
  - Grouping by a record's parent instead of its root.
  - Comparing every pair of records, which is quadratic.
hints:
  - If records were the nodes of a graph, what would an animal be?
  - Find out quickly whether a code has appeared before, and in which record.
  - A late record can link two that looked separate, and names prove nothing.
  - Merge sets of records as shared codes turn up, and gather the codes only at the end.
follow_ups:
  - question: Why gather the codes only after all the merging?
    answer: >-
      A later record can join two groups, which changes a root. Once all the merges are done the roots are final, so
      each code is placed just once.
    key_points:
      - text: A later record can still join two groups.
        also:
          - Roots change as unions happen.
          - The sets are not final until the end.
      - text: Each code is then placed only once.
        also:
          - It avoids copying lists on every merge.
          - One pass puts every tag in its final group.
  - question: What if a record turned out to be wrong and had to be removed?
    answer: >-
      Union-find cannot split a set. Keep the original records, and rebuild just that animal's group from the ones that
      remain.
    key_points:
      - text: Union-find cannot split a set.
        also:
          - Unions cannot be undone.
          - Disjoint sets do not support deletion.
      - text: Rebuild the affected group from its remaining records.
        also:
          - Recompute that component.
          - Run the merge again without the record.
wrong:
  - why: It merges records by name.
    code: |-
      def merge_records(records: list[list[str]]) -> list[list[str]]:
          codes = {}
          for name, *own in records:
              codes.setdefault(name, set()).update(own)
          return [[name, *sorted(own)] for name, own in codes.items()]
  - why: It adds a record to the first group that matches, and never joins two groups.
    code: |-
      def merge_records(records: list[list[str]]) -> list[list[str]]:
          animals = []
          for name, *own in records:
              for _, codes in animals:
                  if codes.intersection(own):
                      codes.update(own)
                      break
              else:
                  animals.append((name, set(own)))
          return [[name, *sorted(codes)] for name, codes in animals]
