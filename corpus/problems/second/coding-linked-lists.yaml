code/booklet-pages: |-
  def booklet_order(head):
      nodes = []
      while head:
          nodes.append(head)
          head = head.next
      nodes = [nodes.pop(-1 if turn % 2 else 0) for turn in range(len(nodes))]
      head = None
      for node in reversed(nodes):
          node.next = head
          head = node
      return head
code/one-waiting-list: |-
  def combine(first, second):
      nodes = []
      for head in (first, second):
          while head:
              nodes.append(head)
              head = head.next
      nodes.sort(key=lambda node: node.val)
      head = None
      for node in reversed(nodes):
          node.next = head
          head = node
      return head
code/strike-a-recent-entry: |-
  def strike(head, k):
      nodes = []
      while head:
          nodes.append(head)
          head = head.next
      if k <= len(nodes):
          del nodes[-k]
      head = None
      for node in reversed(nodes):
          node.next = head
          head = node
      return head
code/the-way-back: |-
  def way_back(head):
      nodes = []
      while head:
          nodes.append(head)
          head = head.next
      nodes.reverse()
      head = None
      for node in reversed(nodes):
          node.next = head
          head = node
      return head
code/turntable-shunting: |-
  def shunt(head, k):
      nodes = []
      while head:
          nodes.append(head)
          head = head.next
      for start in range(0, len(nodes) - k + 1, k):
          nodes[start : start + k] = nodes[start : start + k][::-1]
      head = None
      for node in reversed(nodes):
          node.next = head
          head = node
      return head
code/combined-fun-run-results: |-
  def combine_results(parks):
      nodes = []
      for head in parks:
          while head:
              nodes.append(head)
              head = head.next
      nodes.sort(key=lambda node: node.val)
      head = None
      for node in reversed(nodes):
          node.next = head
          head = node
      return head
code/copying-an-audio-tour: |-
  def copy_tour(first):
      if first is None:
          return None
      stops = [first]
      while stops[-1].neighbors:
          stops.append(stops[-1].neighbors[0])
      copies = {stop.val: GraphNode(stop.val) for stop in stops}
      for stop in stops:
          copies[stop.val].neighbors = [copies[other.val] for other in stop.neighbors]
      return copies[first.val]
code/endless-call-forwarding: |-
  def rings_for_ever(head):
      reached = set()
      while head:
          if id(head) in reached:
              return True
          reached.add(id(head))
          head = head.next
      return False
code/the-shared-pigeonhole: |-
  def shared_hole(holes):
      return next(hole for hole in holes if holes.count(hole) > 1)
code/two-turnstile-counters: |-
  def total_visitors(north, south):
      total = 0
      for node in (north, south):
          worth = 1
          while node:
              total += node.val * worth
              node, worth = node.next, worth * 10
      head = None
      for digit in str(total):
          node = ListNode(int(digit))
          node.next = head
          head = node
      return head
