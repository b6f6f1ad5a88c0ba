code/best-market-booking: |-
  def best_booking(profits, days):
      return max(sum(profits[i : i + days]) for i in range(len(profits) - days + 1))
code/cut-the-ribbon: |-
  def shortest_piece(ribbon, name):
      for length in range(len(ribbon) + 1):
          for start in range(len(ribbon) - length + 1):
              piece = ribbon[start : start + length]
              if all(piece.count(letter) >= name.count(letter) for letter in name):
                  return piece
      return ""
code/quickest-harvest: |-
  def fewest_trees(apples, quota):
      for length in range(1, len(apples) + 1):
          for start in range(len(apples) - length + 1):
              if sum(apples[start : start + length]) >= quota:
                  return length
      return 0
code/radio-without-repeats: |-
  def longest_fresh_stretch(plays):
      n = len(plays)
      lengths = [j - i for i in range(n) for j in range(i + 1, n + 1) if len(set(plays[i:j])) == j - i]
      return max(lengths, default=0)
code/repaint-the-fence: |-
  def longest_one_colour(fence, tins):
      best = 0
      for i in range(len(fence)):
          for j in range(i + 1, len(fence) + 1):
              planks = fence[i:j]
              if any(len(planks) - planks.count(colour) <= tins for colour in set(planks)):
                  best = max(best, len(planks))
      return best
code/bell-ringers-motif: |-
  def find_motif(peal, motif):
      for start in range(len(peal)):
          if sorted(peal[start : start + len(motif)]) == sorted(motif):
              return start
      return -1
code/gusts-during-a-crane-lift: |-
  def worst_gusts(gusts, minutes):
      return [max(gusts[start : start + minutes]) for start in range(len(gusts) - minutes + 1)]
code/reselling-a-camper-van: |-
  def best_resale(prices):
      return max([0] + [sold - bought for week, bought in enumerate(prices) for sold in prices[week + 1 :]])
