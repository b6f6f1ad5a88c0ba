id: code/copying-an-audio-tour
language: python
title: Copying an audio tour
difficulty: medium
patterns: [coding-linked-lists, coding-hashing]
question: >-
  A museum's audio tour is a chain of stops that starts at `first`. Each stop is a node whose `neighbors` list
  holds the next stop and then, if it has one, a shortcut. A shortcut may lead to any stop, even an earlier one
  or the stop itself. The last stop has neither, so its list is empty. Return the first stop of a copy of the
  tour, made wholly of new nodes with the same values, linked to one another in the same way and order. Leave
  the original as you found it. A tour with no stops is `None`, and so is its copy.
constraints:
  - The tour has 0 to 100,000 stops, and following the next stops visits each of them once.
  - The values are 1 to the number of stops. The first stop is 1, and the rest may come in any order.
banned_libraries:
  python: [copy.deepcopy, pickle]
  javascript: [structuredClone]
signature: |-
  copy_tour(first: GraphNode) -> GraphNode
samples:
  - args: [[[2, 3], [3, 1], []]]
    expected: [[2, 3], [3, 1], []]
    explanation: >-
      The tour runs 1, 2, 3. Stop 1 has a shortcut to 3, and stop 2 has one back to 1. The copy looks the same,
      but shares no node with it.
  - args: [[[3], [], [2, 3]]]
    expected: [[3], [], [2, 3]]
    explanation: The tour runs 1, 3, 2. Stop 1 has no shortcut, and stop 3 has one to itself.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[[]]], expected: [[]]}
  - {edge: typical, args: [[[2], [3], [4], []]], expected: [[2], [3], [4], []]}
  - {edge: cycles, args: [[[2, 1], []]], expected: [[2, 1], []]}
  - {edge: cycles, args: [[[2, 3], [3, 1], [4, 2], []]], expected: [[2, 3], [3, 1], [4, 2], []]}
  - {edge: duplicates, args: [[[2, 2], [3, 3], []]], expected: [[2, 2], [3, 3], []]}
  - {edge: duplicates, args: [[[2, 4], [3, 4], [4, 4], []]], expected: [[2, 4], [3, 4], [4, 4], []]}
  - {edge: order, args: [[[4, 2], [5, 4], [], [2], [3, 1]]], expected: [[4, 2], [5, 4], [], [2], [3, 1]]}
  - edge: typical
    args: [[[2, 5], [3], [4, 1], [5, 6], [6, 3], []]]
    expected: [[2, 5], [3], [4, 1], [5, 6], [6, 3], []]
reference: |-
  def copy_tour(first: GraphNode | None) -> GraphNode | None:
      copy_of: dict[GraphNode, GraphNode] = {}
      stop = first
      while stop:
          copy_of[stop] = GraphNode(stop.val)
          stop = stop.neighbors[0] if stop.neighbors else None
      for stop, twin in copy_of.items():
          twin.neighbors = [copy_of[other] for other in stop.neighbors]
      return copy_of.get(first)
references:
  java: |-
    class Solution {
        public GraphNode copyTour(GraphNode first) {
            Map<GraphNode, GraphNode> copyOf = new HashMap<>();
            GraphNode stop = first;
            while (stop != null) {
                copyOf.put(stop, new GraphNode(stop.val));
                stop = stop.neighbors.isEmpty() ? null : stop.neighbors.get(0);
            }
            copyOf.forEach((original, twin) -> {
                for (GraphNode other : original.neighbors) twin.neighbors.add(copyOf.get(other));
            });
            return copyOf.get(first);
        }
    }
  javascript: |-
    function copyTour(first) {
      if (first === null) return null;
      const copyOf = new Map();
      for (let stop = first; stop; stop = stop.neighbors[0]) {
        copyOf.set(stop, new GraphNode(stop.val));
      }
      for (const [stop, twin] of copyOf) {
        twin.neighbors = stop.neighbors.map((other) => copyOf.get(other));
      }
      return copyOf.get(first);
    }
  typescript: |-
    function copyTour(first: GraphNode | null): GraphNode | null {
      if (first === null) return null;
      const copyOf = new Map<GraphNode, GraphNode>();
      for (let stop = first; stop; stop = stop.neighbors[0]) {
        copyOf.set(stop, new GraphNode(stop.val));
      }
      for (const [stop, twin] of copyOf) {
        twin.neighbors = stop.neighbors.map((other) => copyOf.get(other)!);
      }
      return copyOf.get(first)!;
    }
  cpp: |-
    class Solution {
    public:
        GraphNode* copyTour(GraphNode* first) {
            if (!first) return nullptr;
            unordered_map<GraphNode*, GraphNode*> copyOf;
            for (GraphNode* stop = first; stop; stop = stop->neighbors.empty() ? nullptr : stop->neighbors[0]) {
                copyOf[stop] = new GraphNode(stop->val);
            }
            for (auto [stop, twin] : copyOf) {
                for (GraphNode* other : stop->neighbors) twin->neighbors.push_back(copyOf.at(other));
            }
            return copyOf.at(first);
        }
    };
target:
  time: O(n)
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      size = rng.randint(0, 8)
      order = [1, *rng.sample(range(2, size + 1), max(size - 1, 0))]
      stops = [[] for _ in range(size)]
      for stop, following in zip(order, order[1:]):
          stops[stop - 1] = [following, rng.randint(1, size)] if rng.random() < 0.7 else [following]
      return [stops]


  def scaled(n, rng):
      return [[[stop + 1, stop * 7919 % n + 1] for stop in range(1, n)] + [[]]]
answer: >-
  Walk along the chain and make a new node for each stop, keeping a hash map from each original to its copy.
  Then go through the stops again, and give each copy its next stop and its shortcut by looking up the
  original's in the map. Every copy exists by then, wherever a shortcut leads. This takes O(n) time and O(n)
  space.
key_points:
  - text: A hash map takes each original stop to its copy.
    also:
      - Keep a dictionary from old node to new node.
      - Remember which clone belongs to which stop.
  - text: A first pass makes all the new nodes.
    also:
      - Clone every node before linking.
      - Walk the chain once to create the copies.
  - text: A second pass sets the links by looking up their copies.
    also:
      - Wire next and shortcut through the map.
      - Point each clone at the clones of its original's neighbours.
other_approaches:
  - answer: >-
      Weave each copy into the chain straight after its original. A copy's shortcut is then the node after its
      original's shortcut. Finally separate the two chains, restoring the original. This takes O(n) time and
      O(1) space beyond the copy.
    key_points:
      - text: Each copy is inserted straight after its original.
        also:
          - Interleave the clones.
          - Weave the new nodes into the list.
      - text: A copy's shortcut is the node after the original's shortcut.
        also:
          - Use shortcut.next.
          - The target's clone sits just behind the target.
      - text: The two chains are then separated.
        also:
          - Unweave the lists.
          - Restore the original links and pull out the copies.
misconceptions:
  - claim: Copying each node's value and its list of neighbours gives a full copy.
    correction: The copied lists would still lead to the original stops.
mistakes:
  - Making a fresh node for each shortcut, so that one stop gets several copies.
  - Linking a shortcut before the stop that it leads to has been copied.
  - Recursing along a chain of 100,000 stops can overflow the stack.
hints:
  - What is hard about copying a shortcut that leads forwards?
  - Separate making the nodes from linking them.
  - A stop may have no shortcut, or one to itself, and the tour may be empty.
  - Record which new node stands for each old one, and translate every link through that record.
follow_ups:
  - question: Why make all the nodes before setting any shortcut?
    answer: >-
      A shortcut may lead to a later stop, whose copy would not exist yet. After the first pass, every link can
      be looked up and leads to the one copy of its stop.
    key_points:
      - text: A shortcut may lead to a stop that has not been copied yet.
        also:
          - It can point forwards.
          - The target's clone might not exist.
      - text: Afterwards every link can be looked up.
        also:
          - The map is complete by the second pass.
          - Each stop then has exactly one copy to point at.
  - question: How could you do without the map, if you may change the tour while you work?
    answer: >-
      Insert each copy straight after its original, so that any stop's copy is its next node. Set the shortcuts
      that way, and then separate the two chains.
    key_points:
      - text: Each copy is inserted straight after its original.
        also:
          - Interleave old and new nodes.
          - A stop's next link leads to its clone.
      - text: The chains are separated once the shortcuts are set.
        also:
          - Unweave the two lists.
          - Restore the original links at the end.
wrong:
  - why: It copies the chain, but leaves the shortcuts leading into the original.
    code: |-
      def copy_tour(first: GraphNode | None) -> GraphNode | None:
          if first is None:
              return None
          start = twin = GraphNode(first.val)
          while first.neighbors:
              twin.neighbors = [GraphNode(first.neighbors[0].val), *first.neighbors[1:]]
              first, twin = first.neighbors[0], twin.neighbors[0]
          return start
  - why: It searches the chain for every link, which takes quadratic time.
    code: |-
      def copy_tour(first: GraphNode | None) -> GraphNode | None:
          stops = []
          while first:
              stops.append(first)
              first = first.neighbors[0] if first.neighbors else None
          twins = [GraphNode(stop.val) for stop in stops]
          for stop, twin in zip(stops, twins):
              twin.neighbors = [twins[stops.index(other)] for other in stop.neighbors]
          return twins[0] if twins else None
