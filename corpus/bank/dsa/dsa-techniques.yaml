track: dsa
topic: dsa-techniques
title: Complexity, recursion and DP
questions:
  - id: dsa/big-o-meaning
    difficulty: easy
    question: >-
      What does big O notation describe? Simplify O(3n² + 50n + 7), and say why an O(n) algorithm can still be slower
      than an O(n²) one.
    answer: >-
      Big O bounds how cost grows as the input gets larger. The expression simplifies to O(n²), the dominant term, since
      constants and lower-order terms are dropped. Those still matter in practice: large constant factors can make the
      linear algorithm slower on small inputs, although it wins once the input is big enough.
    key_points:
      - text: Big O bounds how cost grows as the input gets larger.
        also:
          - It is an upper bound on the growth rate.
          - It says how the work scales with input size.
      - text: The expression simplifies to O(n²), the dominant term.
        also:
          - It simplifies to O(n²).
          - Only the n squared term is kept.
      - text: Large constant factors can make the linear algorithm slower on small inputs.
        also:
          - Hidden constants matter for small n.
          - The linear one may have much more overhead at each step.
    misconceptions:
      - claim: Big O tells you exactly how long a program takes.
        correction: It describes growth and ignores constant factors.
      - claim: Big O can only describe the worst case.
        correction: It can bound any cost function, including best-case and average-case costs.
      - claim: Two algorithms with the same big O run equally fast.
        correction: Their constant factors and lower-order terms can differ greatly.
      - claim: Big O applies only to time, never to memory.
        correction: It describes the growth of any resource, including memory.
    hint: Try n as 2, and then as a million.

  - id: dsa/recursion-base-case
    difficulty: easy
    question: |-
      What happens when you call `count(5)` in Python, and why? How would you fix it?

      ```python
      def count(n):
          if n == 0:
              return 0
          return 1 + count(n - 2)
      ```
    answer: >-
      The call fails with a `RecursionError`, because every unfinished call adds a frame until Python's depth limit is
      reached. An odd argument skips past the base case of zero, going 5, 3, 1, -1 and onwards. The base case should
      test for `n <= 0`, so that every integer argument reaches it.
    key_points:
      - text: The call fails with a `RecursionError`.
        also:
          - It exceeds the maximum recursion depth.
          - It recurses until the stack overflows.
      - text: An odd argument skips past the base case of zero.
        also:
          - "`n` never equals 0."
          - The value jumps from 1 to -1 and misses the stopping condition.
      - text: The base case should test for `n <= 0`.
        also:
          - Stop when `n <= 0`.
          - Make the function return for negative numbers too.
    misconceptions:
      - claim: Having a base case guarantees that a recursion ends.
        correction: Every chain of calls must also reach it.
      - claim: Raising the recursion limit would let the call finish.
        correction: The argument never reaches zero, so a higher limit only delays the failure.
      - claim: The function fails for even positive numbers like 4 too.
        correction: "`count(4)` reaches zero exactly and returns 2."
      - claim: Python optimises tail calls, so a tail-recursive version would not overflow.
        correction: CPython does not eliminate tail calls, so each call still adds a frame.
    hint: List the first five arguments.

  - id: dsa/doubling-inner-loop
    difficulty: easy
    question: |-
      What is the time complexity of this code in terms of `n`, and why?

      ```python
      for i in range(n):
          j = 1
          while j < n:
              j *= 2
      ```
    answer: >-
      The code takes O(n log n) time. The inner loop runs about log n times because `j` doubles on each pass until it
      reaches `n`. The outer loop repeats that work n times, and since `j` is reset each time, the two counts multiply.
      For `n` of 1024, that is 10,240 steps.
    key_points:
      - text: The code takes O(n log n) time.
        also:
          - It is O(n log n).
          - The total is n times log n.
      - text: The inner loop runs about log n times because `j` doubles.
        also:
          - Doubling makes the inner loop logarithmic.
          - "`j` needs only log n doublings to reach `n`."
      - text: The outer loop repeats that work n times.
        also:
          - The outer loop is linear.
          - The for loop makes n iterations.
    misconceptions:
      - claim: Two nested loops always take O(n²) time.
        correction: The cost depends on how many times each loop really runs.
      - claim: The inner loop runs about n/2 times.
        correction: Doubling reaches `n` in about log n steps.
      - claim: Tripling `j` instead would change the big O complexity.
        correction: The base of the logarithm changes only a constant factor.
      - claim: The code also uses O(n) extra memory.
        correction: It keeps only a few variables, and `range` does not build a list.
    hint: Write out the values of `j` when `n` is 16.

  - id: dsa/naive-fibonacci
    difficulty: easy
    question: |-
      Why is this so slow for `fib(50)`, how does the number of calls grow with `n`, and how would you make it take a linear number of steps?

      ```python
      def fib(n):
          if n < 2:
              return n
          return fib(n - 1) + fib(n - 2)
      ```
    answer: >-
      The function recomputes the same subproblems many times, since both branches go on to ask for the same smaller
      values. As a result, the number of calls grows exponentially. Storing each result means every value is computed
      only once, whether by memoising the function or by looping upwards with the last two numbers.
    key_points:
      - text: The function recomputes the same subproblems many times.
        also:
          - The subproblems overlap and are solved repeatedly.
          - It works out the same Fibonacci numbers again and again.
      - text: The number of calls grows exponentially.
        also:
          - It takes exponential time.
          - The call tree grows roughly like 2 to the n.
      - text: Storing each result means every value is computed only once.
        also:
          - Memoise the results.
          - Iterate from the bottom, keeping the previous two values.
    misconceptions:
      - claim: The function is O(n²) because it makes two recursive calls.
        correction: Each call branches again, so the count grows exponentially.
      - claim: The recursion stack grows exponentially deep as well.
        correction: The stack is at most about n calls deep; only the total number of calls is exponential.
      - claim: Calling `fib(50)` exceeds Python's default recursion limit.
        correction: It goes only about 50 calls deep, far below the default limit of 1,000.
      - claim: Memoised recursion needs only constant extra space.
        correction: The cache and the call stack each hold O(n) entries.
    hint: Draw the calls made by `fib(5)`.

  - id: dsa/memoisation-vs-tabulation
    difficulty: medium
    question: >-
      Compare top-down memoisation with bottom-up tabulation in dynamic programming. How does each work, and what is an
      advantage of each?
    answer: >-
      Memoisation uses recursion and caches each result. Tabulation fills a table iteratively from the smallest
      subproblems. Memoisation computes only the subproblems that are actually needed, and follows the recurrence
      naturally. Tabulation avoids recursion overhead and stack overflow, and often lets you keep only the latest row of
      the table.
    key_points:
      - text: Memoisation uses recursion and caches each result.
        also:
          - Top-down is recursion plus a cache.
          - Start from the full problem and remember answers as you go.
      - text: Tabulation fills a table iteratively from the smallest subproblems.
        also:
          - Bottom-up loops from the base cases.
          - Solve the small cases first and build upwards.
      - text: Memoisation computes only the subproblems that are actually needed.
        also:
          - Top-down skips unreachable states.
          - Memoisation is easier to write straight from the recurrence.
      - text: Tabulation avoids recursion overhead and stack overflow.
        also:
          - Bottom-up needs no call stack.
          - A table can save memory by discarding old rows.
    misconceptions:
      - claim: Memoisation does not count as dynamic programming.
        correction: Both are ways of solving each overlapping subproblem once.
      - claim: Tabulation always has better time complexity than memoisation.
        correction: They usually have the same complexity, and memoisation can skip unneeded subproblems.
      - claim: Memoisation speeds up every recursive function.
        correction: It helps only when the same subproblems recur.
      - claim: Tabulation always needs a two-dimensional table.
        correction: The table follows the subproblem's parameters, and one dimension is often enough.
    hint: At which end of the problem does each begin?

  - id: dsa/greedy-coin-change
    difficulty: medium
    question: >-
      With coins worth 1, 3 and 4, you want the fewest coins that make 6. What does always taking the largest coin give,
      what is the best answer, and how would you solve this for any coins?
    answer: >-
      The greedy method uses three coins: 4, 1 and 1. The best answer is two coins of 3. In general, dynamic programming
      finds the fewest coins for every amount up to the target. The answer for an amount is one plus the minimum, over
      all coins, of the answer for that amount less the coin.
    key_points:
      - text: "The greedy method uses three coins: 4, 1 and 1."
        also:
          - Greedy gives 4 + 1 + 1.
          - Taking the largest first needs three coins.
      - text: The best answer is two coins of 3.
        also:
          - The optimum is 3 + 3.
          - Two threes make six with just two coins.
      - text: Dynamic programming finds the fewest coins for every amount up to the target.
        also:
          - Use DP over the amounts.
          - For each total, try every coin and reuse the best result for the remainder.
    misconceptions:
      - claim: Taking the largest coin first is optimal for any set of coins.
        correction: It works only for certain coin systems.
      - claim: Greedy is optimal whenever there is a coin worth 1.
        correction: A coin worth 1 guarantees some solution, but not the fewest coins, as this example shows.
      - claim: The dynamic programme's time depends only on the amount.
        correction: It tries every coin for every amount, so the time is their product.
      - claim: Taking the smallest coin first would give the best answer.
        correction: That would use six coins of 1, whereas two coins of 3 suffice.
    hint: A choice that looks best now may leave an awkward remainder.

  - id: dsa/backtracking-queens
    difficulty: medium
    question: >-
      How does backtracking solve the n-queens puzzle, and why is it faster than generating every arrangement and then
      checking each?
    answer: >-
      Backtracking builds a solution one choice at a time, placing a queen in a safe column of each row. At a dead end,
      the search undoes the last choice and tries another. It is faster because rejecting a partial placement prunes
      every arrangement that extends it. The work still grows very quickly with the size of the board.
    key_points:
      - text: Backtracking builds a solution one choice at a time.
        also:
          - Place the queens row by row.
          - Extend a partial solution recursively.
      - text: At a dead end, the search undoes the last choice and tries another.
        also:
          - Remove the last queen when stuck.
          - If nothing fits, step back and try the next option.
      - text: Rejecting a partial placement prunes every arrangement that extends it.
        also:
          - Invalid branches are pruned early.
          - One conflict rules out many complete boards without visiting them.
    misconceptions:
      - claim: Backtracking makes the search take polynomial time.
        correction: Pruning helps greatly, but the search is still exponential or worse in general.
      - claim: At a dead end, the search restarts from an empty board.
        correction: It undoes only the latest choice and keeps the earlier queens.
      - claim: Pruning can miss some valid solutions.
        correction: Only placements that already conflict are pruned, so no solution is lost.
      - claim: A square is safe whenever its row and column are free.
        correction: Queens also attack along both diagonals, so those must be checked too.
    hint: How soon can you tell that a board is hopeless?

  - id: dsa/longest-unique-substring
    difficulty: medium
    question: >-
      How would you find the length of the longest substring with no repeated character in O(n) time? Why is your method
      linear?
    answer: >-
      A sliding window tracks its characters in a set or map. I extend its right edge one character at a time. On a
      repeat, the left edge advances past the earlier occurrence, and I record the greatest length seen. The method is
      linear because both edges only move forwards, so each character is handled at most twice.
    key_points:
      - text: A sliding window tracks its characters in a set or map.
        also:
          - Use two pointers and a set of characters.
          - Grow a window while remembering which letters are in it.
      - text: On a repeat, the left edge advances past the earlier occurrence.
        also:
          - Shrink from the left until the duplicate is gone.
          - Move the start to just after the previous copy.
      - text: Both edges only move forwards, so each character is handled at most twice.
        also:
          - Each character enters and leaves the window once.
          - Neither pointer ever goes backwards.
    misconceptions:
      - claim: On a repeat, you can restart with an empty window at the current character.
        correction: That discards useful characters. In `dvdf` it misses `vdf`.
      - claim: The inner loop that shrinks the window makes it O(n²).
        correction: The left edge moves at most n times in total, so the time stays linear.
      - claim: The answer is the number of distinct characters in the string.
        correction: "The substring must be contiguous: `aabbcc` has three distinct characters, but the answer is 2."
    hint: When you meet a clash, how much of your progress is still good?

  - id: dsa/maximum-subarray
    difficulty: medium
    question: >-
      How would you find the largest sum of a non-empty contiguous subarray in one pass? What should happen if every
      number is negative?
    answer: >-
      Kadane's algorithm tracks the best sum ending at the current position. Each element either extends the previous
      subarray or starts a new one, whichever gives more. The answer is the largest running sum seen at any position.
      With all negative numbers, the result is the largest single element, so I initialise from the first element rather
      than zero.
    key_points:
      - text: Each element either extends the previous subarray or starts a new one.
        also:
          - Take the maximum of x and the running sum plus x.
          - Drop the running total whenever it goes negative.
      - text: The answer is the largest running sum seen at any position.
        also:
          - Keep the overall maximum as you go.
          - Remember the best total reached so far.
      - text: With all negative numbers, the result is the largest single element.
        also:
          - Return the least negative number.
          - If all are below zero, the answer is the one closest to zero.
    misconceptions:
      - claim: The subarray should restart at every negative number.
        correction: A negative number is worth keeping if the running sum stays positive.
      - claim: The running sum after the last element is always the answer.
        correction: The best subarray can end earlier, so the maximum must be tracked separately.
      - claim: Kadane's algorithm needs an O(n) table of sums.
        correction: "Two variables are enough: the current sum and the best so far."
      - claim: The answer is the sum of all the positive numbers.
        correction: The subarray must be contiguous, so it cannot skip negative numbers between the positives.
    hint: When is what came before you a burden rather than a help?

  - id: dsa/divide-conquer-recurrences
    difficulty: hard
    question: >-
      What do T(n) = 2T(n/2) + n, T(n) = T(n/2) + n and T(n) = 2T(n/2) + 1 each solve to? Explain using the work at each
      level of the recursion.
    answer: >-
      The first is O(n log n), as each of log n levels does n work. The second is O(n), as the work halves at each
      level, so the top call dominates the geometric series. The third is O(n), as the number of constant-cost calls
      doubles at each level, ending with about n leaves.
    key_points:
      - text: The first is O(n log n), as each of log n levels does n work.
        also:
          - The first is n log n, with linear work on every level.
          - The first is like merge sort, with log n layers costing n each.
      - text: The second is O(n), as the work halves at each level.
        also:
          - The second is linear, from n + n/2 + n/4 and so on.
          - The second adds up to about 2n.
      - text: The third is O(n), as the number of constant-cost calls doubles at each level.
        also:
          - The third is linear, dominated by its n leaves.
          - The third makes about 2n calls of constant cost.
    misconceptions:
      - claim: Any recursion that halves its input takes O(log n) time.
        correction: That holds for one recursive call with constant work. More calls or more work change the total.
      - claim: T(n) = T(n/2) + n is the recurrence for binary search.
        correction: Binary search does constant work per call, so its recurrence is T(n) = T(n/2) + 1.
      - claim: Making two recursive calls always means exponential time.
        correction: Two calls on halves give only about 2n calls in total.
      - claim: The master theorem solves every recurrence.
        correction: It covers only certain recurrences of the form T(n) = aT(n/b) + f(n).
    hint: Draw each tree for n = 8 and total its rows.

  - id: dsa/knapsack-loop-direction
    difficulty: hard
    question: |-
      This is meant to solve 0/1 knapsack, where each item may be used once. What does it print, why is that wrong, and how do you fix it?

      ```python
      best = [0] * 7
      for weight, value in [(2, 3)]:
          for c in range(weight, 7):
              take = best[c - weight] + value
              best[c] = max(best[c], take)
      print(best[6])
      ```
    answer: >-
      The code prints 9 instead of 3. The ascending loop reuses the same item several times, because it reads entries
      that already include that item. That solves the unbounded knapsack instead. The fix is to iterate over the
      capacities in descending order, so that each entry reads values from before this item was considered.
    key_points:
      - text: The code prints 9 instead of 3.
        also:
          - It prints 9.
          - The output is nine.
      - text: The ascending loop reuses the same item several times.
        also:
          - The one item is counted three times.
          - Going upwards builds on cells already updated for this item.
      - text: The fix is to iterate over the capacities in descending order.
        also:
          - Loop over the capacity backwards.
          - Read from a separate copy of the previous row.
    misconceptions:
      - claim: The direction of the capacity loop makes no difference.
        correction: With one array, it decides whether an item can be taken again.
      - claim: Sorting the items by weight would also fix it.
        correction: Item order is irrelevant; the ascending capacity loop would still reuse each item.
      - claim: 0/1 knapsack can only be solved with a two-dimensional table.
        correction: One array is enough when the capacities are visited in descending order.
      - claim: Taking items greedily by value per weight solves 0/1 knapsack.
        correction: That is optimal for fractional knapsack, but can fail when items are indivisible.
    hint: Watch `best[2]` and then `best[4]`.

  - id: dsa/edit-distance
    difficulty: hard
    question: >-
      How would you compute the fewest insertions, deletions and substitutions that turn one string into another? Give
      the subproblem, the recurrence and the time cost.
    answer: >-
      Each table cell holds the distance between a prefix of each string, and an empty prefix costs the other's length.
      Matching last characters copy the diagonal cell at no cost. Otherwise the cell is one plus the minimum of
      insertion, deletion and substitution, its three neighbours. The time is O(mn) for lengths m and n.
    key_points:
      - text: Each table cell holds the distance between a prefix of each string.
        also:
          - "`dp[i][j]` is the distance between the first i and first j characters."
          - Solve the problem for every pair of prefixes.
      - text: Matching last characters copy the diagonal cell at no cost.
        also:
          - On a match, use `dp[i-1][j-1]`.
          - Equal characters need no edit.
      - text: Otherwise the cell is one plus the minimum of insertion, deletion and substitution.
        also:
          - On a mismatch, add one to the smallest of three neighbours.
          - Try insert, delete and replace, and pay one for the cheapest.
      - text: The time is O(mn) for lengths m and n.
        also:
          - It takes O(mn) time.
          - The work is the product of the two lengths.
    misconceptions:
      - claim: The edit distance is the number of positions at which the strings differ.
        correction: One insertion can realign many positions, so the distance may be far smaller.
      - claim: Edit distance always equals the longer length minus the longest common subsequence.
        correction: "That can underestimate: for `ab` and `ba` it gives 1, but the distance is 2."
      - claim: The answer is the smallest value anywhere in the table.
        correction: The answer is the final cell, which covers both whole strings.
      - claim: Computing the distance always requires O(mn) memory.
        correction: Each row depends only on the previous one, so two rows are enough.
    hint: Think about what the final edit could have been.

  - id: dsa/np-complete-in-practice
    difficulty: hard
    question: >-
      What does it mean for a decision problem to be NP-complete? If a task at work turns out to be one, what would you
      do?
    answer: >-
      A proposed solution to an NP-complete problem can be verified in polynomial time. Also, every problem in NP
      reduces to it in polynomial time, so a fast algorithm for one would solve them all, and none is known. In
      practice, heuristics, approximations or solvers can handle the real instances, and exact search is fine when the
      input is small.
    key_points:
      - text: A proposed solution to an NP-complete problem can be verified in polynomial time.
        also:
          - The problem is in NP.
          - An answer can be checked quickly.
      - text: Every problem in NP reduces to it in polynomial time.
        also:
          - The problem is NP-hard.
          - It is at least as hard as everything else in NP.
      - text: Heuristics, approximations or solvers can handle the real instances.
        also:
          - Use a heuristic or an approximation.
          - Try a SAT or integer programming solver, or exact search on small inputs.
    misconceptions:
      - claim: NP stands for non-polynomial, so these problems are proven to need exponential time.
        correction: It means nondeterministic polynomial time, and whether P equals NP is an open question.
      - claim: NP-complete and NP-hard mean the same thing.
        correction: NP-complete problems are NP-hard and also in NP; NP-hard problems need not be in NP.
      - claim: Reducing my problem to SAT proves that it is NP-complete.
        correction: "Hardness needs the opposite direction: reduce a known NP-complete problem to yours."
      - claim: Quantum computers are known to solve NP-complete problems in polynomial time.
        correction: No polynomial-time quantum algorithm is known for any NP-complete problem.
    hint: The definition has two halves. Sudoku on large grids is a useful example.
