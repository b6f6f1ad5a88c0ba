id: code/spare-adventure-map
language: python
title: Spare adventure map
difficulty: medium
patterns: [coding-graphs]
question: >-
  An adventure game is a set of rooms. Each room is a `GraphNode`, with its number in `val` and, in `neighbors`, the
  rooms that its one-way doors lead to. A designer wants a spare map to experiment on. Given the `entrance`, return the
  entrance of a copy in which every room is a new node, with the same number and the same doors in the same order. No
  door of the copy may lead to an original room, and the original must stay as it is. A map with no rooms has no
  entrance, and nor has its copy. The examples list where the doors of rooms 1, 2 and so on lead.
constraints:
  - There are 0 to 100,000 rooms, numbered from 1 with no repeats, and at most 200,000 doors.
  - The entrance is room 1, and every room can be reached from it.
  - A door may lead back into its own room. No two doors of a room lead to the same place.
signature: |-
  spare_map(entrance: GraphNode) -> GraphNode
samples:
  - args: [[[2, 3], [3], [1]]]
    expected: [[2, 3], [3], [1]]
    explanation: >-
      The copy has three new rooms. Its rooms 1 and 2 lead to the same new room 3, which leads back to the new entrance.
  - args: [[[]]]
    expected: [[]]
    explanation: The copy is one new room with no doors.
hidden:
  - {edge: empty, args: [[]], expected: []}
  - {edge: single, args: [[[1]]], expected: [[1]]}
  - {edge: typical, args: [[[2], [3], [4], []]], expected: [[2], [3], [4], []]}
  - {edge: cycles, args: [[[2], [1]]], expected: [[2], [1]]}
  - {edge: duplicates, args: [[[2, 3], [4], [4], []]], expected: [[2, 3], [4], [4], []]}
  - {edge: order, args: [[[4, 2, 3], [], [2], [3, 1]]], expected: [[4, 2, 3], [], [2], [3, 1]]}
  - {edge: cycles, args: [[[1, 2, 3], [1, 2, 3], [1, 2, 3]]], expected: [[1, 2, 3], [1, 2, 3], [1, 2, 3]]}
  - {edge: typical, args: [[[3], [5, 1], [2, 4], [6], [4], [3]]], expected: [[3], [5, 1], [2, 4], [6], [4], [3]]}
reference: |-
  def spare_map(entrance: GraphNode | None) -> GraphNode | None:
      if entrance is None:
          return None
      copies = {entrance: GraphNode(entrance.val)}
      stack = [entrance]
      while stack:
          room = stack.pop()
          for neighbour in room.neighbors:
              if neighbour not in copies:
                  copies[neighbour] = GraphNode(neighbour.val)
                  stack.append(neighbour)
              copies[room].neighbors.append(copies[neighbour])
      return copies[entrance]
references:
  java: |-
    class Solution {
        public GraphNode spareMap(GraphNode entrance) {
            if (entrance == null) return null;
            Map<GraphNode, GraphNode> copies = new HashMap<>();
            copies.put(entrance, new GraphNode(entrance.val));
            Deque<GraphNode> stack = new ArrayDeque<>();
            stack.push(entrance);
            while (!stack.isEmpty()) {
                GraphNode room = stack.pop();
                for (GraphNode neighbour : room.neighbors) {
                    if (!copies.containsKey(neighbour)) {
                        copies.put(neighbour, new GraphNode(neighbour.val));
                        stack.push(neighbour);
                    }
                    copies.get(room).neighbors.add(copies.get(neighbour));
                }
            }
            return copies.get(entrance);
        }
    }
  javascript: |-
    function spareMap(entrance) {
      if (entrance === null) return null;
      const copies = new Map();
      copies.set(entrance, new GraphNode(entrance.val));
      const stack = [entrance];
      while (stack.length > 0) {
        const room = stack.pop();
        for (const neighbour of room.neighbors) {
          if (!copies.has(neighbour)) {
            copies.set(neighbour, new GraphNode(neighbour.val));
            stack.push(neighbour);
          }
          copies.get(room).neighbors.push(copies.get(neighbour));
        }
      }
      return copies.get(entrance);
    }
  typescript: |-
    function spareMap(entrance: GraphNode | null): GraphNode | null {
      if (entrance === null) return null;
      const copies = new Map<GraphNode, GraphNode>();
      copies.set(entrance, new GraphNode(entrance.val));
      const stack = [entrance];
      while (stack.length > 0) {
        const room = stack.pop()!;
        for (const neighbour of room.neighbors) {
          if (!copies.has(neighbour)) {
            copies.set(neighbour, new GraphNode(neighbour.val));
            stack.push(neighbour);
          }
          copies.get(room)!.neighbors.push(copies.get(neighbour)!);
        }
      }
      return copies.get(entrance)!;
    }
  cpp: |-
    class Solution {
    public:
        GraphNode* spareMap(GraphNode* entrance) {
            if (!entrance) return nullptr;
            unordered_map<GraphNode*, GraphNode*> copies;
            copies[entrance] = new GraphNode(entrance->val);
            vector<GraphNode*> pending = {entrance};
            while (!pending.empty()) {
                GraphNode* room = pending.back();
                pending.pop_back();
                for (GraphNode* neighbour : room->neighbors) {
                    if (!copies.contains(neighbour)) {
                        copies[neighbour] = new GraphNode(neighbour->val);
                        pending.push_back(neighbour);
                    }
                    copies[room]->neighbors.push_back(copies[neighbour]);
                }
            }
            return copies[entrance];
        }
    };
target:
  time: O(n + m), for m doors
  space: O(n)
  growth: linear
  large: 100000
inputs: |-
  def random_args(rng):
      n = rng.randint(0, 7)
      doors = [set(rng.sample(range(1, n + 1), rng.randint(0, min(n, 2)))) for _ in range(n)]
      for room in range(2, n + 1):
          doors[rng.randrange(room - 1)].add(room)
      return [[rng.sample(sorted(each), len(each)) for each in doors]]


  def scaled(n, rng):
      # Each room leads to two more and back again, which is shallow for recursion.
      return [[[to for to in (2 * room, 2 * room + 1, room // 2) if 1 <= to <= n] for room in range(1, n + 1)]]
answer: >-
  Traverse the graph from the entrance, keeping a hash map from each original room to its copy. Create and record a copy
  the first time a room is seen, so that loops end and no room is copied twice. For each door, add the neighbour's copy
  to the current copy's neighbours. This takes O(n + m) time for m doors, and O(n) space besides the copy.
key_points:
  - text: A hash map links each original room to its copy.
    also:
      - Keep a dictionary from old node to new node.
      - Remember the clones already made and reuse them.
  - text: A traversal links each copy to the copies of its neighbours.
    also:
      - DFS or BFS over the graph, wiring up the clones.
      - Visit every room and rebuild its doors between the new nodes.
misconceptions:
  - claim: A set of visited rooms is enough to copy the map.
    correction: A door to a visited room must lead to that room's copy, so you have to be able to look the copy up.
mistakes:
  - Recording a copy only after copying its neighbours, which never ends on a loop.
  - Leaving out a door because the room behind it has been seen.
  - Reusing the original's list of neighbours in the copy.
hints:
  - When a second door leads to a room that you have copied, what do you need?
  - Walk the map once, and keep a way to get from a room to its twin.
  - The map can be empty, and a door can lead back into its own room.
  - Make and record a room's twin as soon as you meet it, before you follow its doors.
follow_ups:
  - question: In a recursive version, why must a copy be recorded before its neighbours are copied?
    answer: >-
      A cycle leads back to the room while it is still being copied. If its copy is not in the map yet, it is copied
      again and the recursion never ends.
    key_points:
      - text: A cycle leads back to a room that is still being copied.
        also:
          - A neighbour may point back at it.
          - The graph has loops.
      - text: Without the record, the recursion never ends.
        also:
          - You get infinite recursion.
          - It keeps cloning until the stack overflows.
  - question: What if two rooms could have the same number?
    answer: >-
      Key the map by the node's identity instead of its number. A map keyed by number would merge different rooms into
      one copy.
    key_points:
      - text: Key the map by the node's identity.
        also:
          - Use the object or pointer as the key.
          - Look up by reference.
      - text: Keying by number would merge different rooms.
        also:
          - Equal values would collide.
          - Two nodes would share one clone.
wrong:
  - why: It links a room only when it is first seen, which loses doors.
    code: |-
      def spare_map(entrance: GraphNode | None) -> GraphNode | None:
          if entrance is None:
              return None
          copies = {entrance: GraphNode(entrance.val)}
          stack = [entrance]
          while stack:
              room = stack.pop()
              for neighbour in room.neighbors:
                  if neighbour not in copies:
                      copies[neighbour] = GraphNode(neighbour.val)
                      stack.append(neighbour)
                      copies[room].neighbors.append(copies[neighbour])
          return copies[entrance]
  - why: It copies only the entrance, whose doors lead to the original rooms.
    code: |-
      def spare_map(entrance: GraphNode | None) -> GraphNode | None:
          if entrance is None:
              return None
          return GraphNode(entrance.val, list(entrance.neighbors))
