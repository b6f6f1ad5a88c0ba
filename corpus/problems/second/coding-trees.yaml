code/best-cave-tour: |-
  def best_tour(root):
      nodes, links = [root], [[]]
      for i, node in enumerate(nodes):
          for child in (node.left, node.right):
              if child:
                  links[i].append(len(nodes))
                  links.append([i])
                  nodes.append(child)
      best = root.val
      tours = [(i, None, node.val) for i, node in enumerate(nodes)]
      while tours:
          here, before, total = tours.pop()
          best = max(best, total)
          tours += [(there, here, total + nodes[there].val) for there in links[here] if there != before]
      return best
code/catalogue-audit: |-
  def is_sound(root):
      def below(top):
          nodes = [top] if top else []
          for node in nodes:
              nodes.extend(child for child in (node.left, node.right) if child)
          return nodes

      return all(
          all(other.val < node.val for other in below(node.left))
          and all(other.val > node.val for other in below(node.right))
          for node in below(root)
      )
code/chain-of-command: |-
  def longest_chain(root):
      row, rows = [root] if root else [], 0
      while row:
          rows += 1
          row = [child for node in row for child in (node.left, node.right) if child]
      return rows
code/end-of-each-row: |-
  def row_ends(root):
      last = {}

      def visit(node, row):
          if node:
              last[row] = node.val
              visit(node.left, row + 1)
              visit(node.right, row + 1)

      visit(root, 0)
      return [last[row] for row in sorted(last)]
code/shared-fuse: |-
  def shared_fuse(root, a, b):
      paths, nodes = {root.val: [root.val]}, [root]
      for node in nodes:
          for child in (node.left, node.right):
              if child:
                  paths[child.val] = paths[node.val] + [child.val]
                  nodes.append(child)
      return [fuse for fuse in paths[a] if fuse in paths[b]][-1]
code/clear-views-of-the-car-park: |-
  def count_clear_views(root):
      def count(node, passed):
          if node is None:
              return 0
          trail = passed + [node.val]
          return (node.val == max(trail)) + count(node.left, trail) + count(node.right, trail)

      return count(root, [])
code/evenly-pruned-pear-tree: |-
  def is_evenly_pruned(root):
      def height(node):
          return 1 + max(height(node.left), height(node.right)) if node else 0

      if root is None:
          return True
      even_here = abs(height(root.left) - height(root.right)) <= 1
      return even_here and is_evenly_pruned(root.left) and is_evenly_pruned(root.right)
code/flat-pack-assembly: |-
  def has_assembly(product, spare):
      def shape(node):
          return (node.val, shape(node.left), shape(node.right)) if node else None

      if product is None:
          return False
      return shape(product) == shape(spare) or has_assembly(product.left, spare) or has_assembly(product.right, spare)
code/iron-on-transfer: |-
  def mirror_emblem(root):
      if root is None:
          return None
      image = TreeNode(root.val)
      image.left, image.right = mirror_emblem(root.right), mirror_emblem(root.left)
      return image
code/longest-towpath-walk: |-
  def longest_walk(root):
      nodes = [(root, {id(root)})] if root else []
      for node, path in nodes:
          nodes.extend((child, path | {id(child)}) for child in (node.left, node.right) if child)
      return max((len(one ^ other) for _, one in nodes for _, other in nodes), default=0)
code/mobiles-for-the-twins: |-
  def are_alike(first, second):
      def shape(node):
          return (node.val, shape(node.left), shape(node.right)) if node else None

      return shape(first) == shape(second)
code/quiz-in-a-text-message: |-
  def read_quiz(message):
      parts = message.split(",")

      def read():
          part = parts.pop(0)
          if part == "x":
              return None
          node = TreeNode(int(part))
          node.left = read()
          node.right = read()
          return node

      return read()
code/raffle-prizes-in-order: |-
  def prize_ticket(root, k):
      nodes = [root] if root else []
      for node in nodes:
          nodes.extend(child for child in (node.left, node.right) if child)
      return sorted(node.val for node in nodes)[k - 1] if k <= len(nodes) else -1
code/snow-day-phone-calls: |-
  def calling_rounds(root):
      rounds = {}

      def visit(node, number):
          if node:
              rounds.setdefault(number, []).append(node.val)
              visit(node.left, number + 1)
              visit(node.right, number + 1)

      visit(root, 0)
      return [rounds[number] for number in sorted(rounds)]
code/two-museum-guidebooks: |-
  def rebuild_plan(preorder, inorder):
      if not preorder:
          return None
      root, on_left = TreeNode(preorder[0]), inorder.index(preorder[0])
      root.left = rebuild_plan(preorder[1 : on_left + 1], inorder[:on_left])
      root.right = rebuild_plan(preorder[on_left + 1 :], inorder[on_left + 1 :])
      return root
code/where-the-parcels-part: |-
  def last_shared_station(root, a, b):
      paths, nodes = {root.val: [root.val]}, [root]
      for node in nodes:
          for child in (node.left, node.right):
              if child:
                  paths[child.val] = paths[node.val] + [child.val]
                  nodes.append(child)
      return [station for station in paths[a] if station in paths[b]][-1]
