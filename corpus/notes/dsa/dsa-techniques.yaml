dsa/big-o-meaning:
  plainly: >-
    What does big O tell you? What is the short form of that expression, and how can the algorithm with the better big O
    lose a race?
  assume: >-
    n is the size of the input. An informal explanation will do.
  why: >-
    Constants depend on the machine and the language, so dropping them leaves what belongs to the algorithm. The
    notation predicts what happens when the input doubles, not how many seconds it takes. That is why libraries switch
    method for small inputs.
  example: >-
    Compare 100n steps with n². At n = 10 they are 1,000 and 100. At n = 10,000 they are a million and 100 million.

dsa/recursion-base-case:
  plainly: >-
    Follow this function from the argument 5. How does it end, why, and what would you change?
  assume: >-
    CPython 3 with default settings. The argument is always an integer.
  why: >-
    Having a base case is not enough: every chain of calls must reach it. Look for a quantity that shrinks and a test
    that it cannot step over. Raising the recursion limit, 1,000 by default, only postpones this failure.
  example: |-
    ```python
    def count(n):
        return 0 if n <= 0 else 1 + count(n - 2)

    print(count(5))
    # 3
    ```

dsa/doubling-inner-loop:
  plainly: >-
    As `n` gets bigger, how does the work done by these two loops grow, and how do you know?
  assume: >-
    `n` is a positive integer, and each arithmetic step takes constant time.
  why: >-
    Nesting alone does not make code quadratic: what matters is how the variable moves. After k passes `j` is 2ᵏ, so the
    loop ends when k reaches log₂ n. Tripling would change only the constant factor.
  example: >-
    For n = 16, `j` enters the body as 1, 2, 4 and 8. That is 4 passes, 16 times over, or 64.

dsa/naive-fibonacci:
  plainly: >-
    Why does this short function take ages for 50? How quickly does its work grow, and how do you bring that down to
    about n steps?
  assume: >-
    Python 3 and a non-negative `n`. Count each addition as one step.
  why: >-
    The call tree's leaves return only 0 or 1, so there must be at least as many as the answer itself. The calls grow by
    a factor of about 1.6 for each step of n. Yet there are only n + 1 different questions, which is the sign that
    dynamic programming applies.
  example: >-
    `fib(10)` makes 177 calls, `fib(20)` makes 21,891, and `fib(50)` about 41 billion.

dsa/memoisation-vs-tabulation:
  plainly: >-
    Dynamic programming can be written from the top down or from the bottom up. How does each go, and what is each good
    for?
  assume: >-
    Any language, and any problem that you like as an illustration.
  why: >-
    Both walk the same graph of dependencies. Recursion discovers a valid order for you, whereas a table needs you to
    know one. Knowing the order is also what tells you when an old result can be thrown away.
  example: >-
    To make 1,000 from coins of 100 and 250, memoisation visits only multiples of 50. A plain table fills all 1,001
    amounts.

dsa/greedy-coin-change:
  plainly: >-
    Pay 6 using coins of 1, 3 and 4. What happens if you always grab the biggest, what is really best, and what method
    works for every set of coins?
  assume: >-
    You have as many of each coin as you like, and all values are positive integers.
  why: >-
    Greed is right only if the biggest coin is always part of some best answer, which depends on the coins. Trying every
    possible last coin needs no such luck. It costs the amount times the number of denominations.
  example: >-
    The fewest coins for 0 to 6 are 0, 1, 2, 1, 1, 2, 2. For 6, look back at 5, 3 and 2, take the best (1, at 3) and add
    one.

dsa/backtracking-queens:
  plainly: >-
    Place n queens so that none attacks another. How does backtracking go about it, and why does that beat trying every
    full board?
  assume: >-
    An n by n board, and one solution is enough. No code is needed.
  why: >-
    Pruning is sound because adding queens can never remove an attack. The earlier a conflict is found, the larger the
    subtree that is skipped. Sets of used columns and diagonals make each check constant time.
  example: >-
    On an 8 by 8 board with one queen a row, a clash between the first two rules out 8⁶ = 262,144 boards at once.

dsa/longest-unique-substring:
  plainly: >-
    Find the longest unbroken stretch of a string in which no character appears twice, in linear time. How, and why is
    it linear?
  assume: >-
    Case matters, the string may be empty, and only the length is wanted.
  why: >-
    A stretch with a repeat stays bad however far you extend it, so a start that has failed never needs another look. If
    you jump using last-seen positions, ignore those before the window, or the left edge moves backwards.
  example: >-
    In `abba` the window goes `a`, `ab`, `b`, `ba`, so the answer is 2. At the last `a`, the earlier one is already
    outside.

dsa/maximum-subarray:
  plainly: >-
    Which run of neighbouring numbers has the biggest total? Find that total in one sweep, and say what you return if
    they are all below zero.
  assume: >-
    At least one integer, and no overflow. Only the sum is wanted.
  why: >-
    A prefix with a negative total can only harm what follows, so it is safe to forget. This is dynamic programming in
    which each state needs only the one before, so the table shrinks to a variable.
  example: >-
    For `[2, -5, 3, -1, 4]`, the best sums ending at each place are 2, -3, 3, 2 and 6. The answer is 6.

dsa/divide-conquer-recurrences:
  plainly: >-
    Each formula gives the cost of a recursive algorithm. What is each in big O? Explain by adding up the work layer by
    layer.
  assume: >-
    T(1) is constant, and n is a power of two.
  why: >-
    Ask whether the work at each level shrinks, holds steady or grows. A geometric series is within a constant of its
    largest term, so the root or the leaves decide it. Only the steady case gains a logarithm, and those are the master
    theorem's three cases.
  example: >-
    For n = 8 the levels cost 8 + 8 + 8 + 8 in the first, 8 + 4 + 2 + 1 in the second, and 1 + 2 + 4 + 8 in the third.

dsa/knapsack-loop-direction:
  plainly: >-
    The code should pack a bag using each item at most once. What number does it show, what is the mistake, and how do
    you correct it?
  assume: >-
    Python 3. The bag holds a weight of 6, and the only item weighs 2 and is worth 3.
  why: >-
    The single array stands in for two rows of a table, before and after this item. Each cell reads a lower index, which
    must still belong to the old row. The direction of the loop decides which row it finds there.
  example: |-
    ```python
    best = [0] * 7
    for c in range(6, 1, -1):
        best[c] = max(best[c], best[c - 2] + 3)
    print(best)
    # [0, 0, 3, 3, 3, 3, 3]
    ```

dsa/edit-distance:
  plainly: >-
    How few single-letter changes turn one word into another? Say what smaller problem you solve, how the answers
    combine, and how long it takes.
  assume: >-
    Every edit costs 1, and swapping neighbours is not a single edit. Only the number is wanted.
  why: >-
    Line the strings up and look at the last column: it holds a letter of one, a letter of the other, or one of each.
    Those are the only cases, and what comes before must itself be optimal. Two rows are enough if you do not need the
    edits.
  example: >-
    "kitten" to "sitting" takes 3: change k to s, change e to i, and add g.

dsa/np-complete-in-practice:
  plainly: >-
    What is being claimed when a yes-or-no problem is called NP-complete? If you had to solve one for your job, how
    would you go on?
  assume: >-
    No proofs are needed. Think of something like staff scheduling.
  why: >-
    The label concerns the worst case of the general problem, and your inputs may have structure that makes them easy.
    To show hardness, reduce a known hard problem to yours, not the other way round. Nobody has proved that a fast
    algorithm is impossible.
  example: >-
    Checking that some of 60 numbers add up to a target takes at most 59 additions. Trying every subset means about 10¹⁸
    candidates.
