code/desk-calculator: |-
  from fractions import Fraction
  from operator import add, mul, sub

  def calculate(tokens):
      operations = {"+": add, "-": sub, "*": mul, "/": lambda a, b: int(Fraction(a, b))}
      items = list(tokens)
      while len(items) > 1:
          i = next(i for i, item in enumerate(items) if item in operations)
          items[i - 2 : i + 1] = [operations[items[i]](int(items[i - 2]), int(items[i - 1]))]
      return int(items[0])
code/knitting-shorthand: |-
  import re

  def write_out(pattern):
      while "[" in pattern:
          pattern = re.sub(r"(\d+)\[([a-z]+)\]", lambda match: int(match[1]) * match[2], pattern)
      return pattern
code/poster-on-the-fence: |-
  def largest_poster(heights):
      n = len(heights)
      return max(((j - i) * min(heights[i:j]) for i in range(n) for j in range(i + 1, n + 1)), default=0)
code/template-linter: |-
  def is_well_formed(text):
      brackets = "".join(char for char in text if not char.isalpha())
      while any(pair in brackets for pair in ("()", "[]", "{}")):
          brackets = brackets.replace("()", "").replace("[]", "").replace("{}", "")
      return brackets == ""
code/waiting-for-a-better-price: |-
  def days_to_wait(prices):
      n = len(prices)
      return [next((j - i for j in range(i + 1, n) if prices[j] > prices[i]), 0) for i in range(n)]
code/narrowboats-at-the-lock: |-
  from fractions import Fraction

  def count_groups(lock, positions, speeds):
      alone = {start: Fraction(lock - start, speed) for start, speed in zip(positions, speeds)}
      return len({max(alone[ahead] for ahead in positions if ahead >= start) for start in positions})
code/pile-of-milk-crates: |-
  class CratePile:
      def __init__(self):
          self.days = []

      def put(self, day):
          self.days.append(day)

      def take(self):
          return self.days.pop() if self.days else -1

      def top(self):
          return self.days[-1] if self.days else -1

      def earliest(self):
          return min(self.days, default=-1)
