code/boldest-lighting-change: |-
  def boldest_change(scenes):
      return max((a ^ b for a in scenes for b in scenes), default=0)
code/brass-weights: |-
  def weights_needed(grams):
      return bin(grams).count("1")
code/bulbs-that-never-blinked: |-
  def steady_bulbs(first, last):
      total = 0
      for place in range(31):
          worth = 2**place
          next_change = (first // worth + 1) * worth
          if first & worth and next_change > last:
              total += worth
      return total
code/lamps-at-the-deli-counter: |-
  def lamps_lit(last):
      return [bin(ticket).count("1") for ticket in range(last + 1)]
code/loom-card-turned-over: |-
  def turn_card_over(card):
      return int(format(card, "032b")[::-1], 2)
code/pocket-money-chip: |-
  def new_balance(balance, change):
      return balance + change
code/still-on-the-fell: |-
  def runner_still_out(log):
      return next(number for number in log if log.count(number) == 1)
code/the-lost-raffle-stub: |-
  def lost_stub(stubs):
      return next(number for number in range(len(stubs) + 1) if number not in stubs)
code/two-odd-earrings: |-
  def odd_earrings(codes):
      return sorted(code for code in codes if codes.count(code) == 1)
