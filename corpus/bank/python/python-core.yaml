track: python
topic: python-core
title: Core language
questions:
  - id: python/is-vs-equals
    difficulty: easy
    question: >-
      What is the difference between `is` and `==`, and when is `is` the right one to use?
    answer: >-
      The `is` operator checks whether two names refer to the very same object, while `==` checks whether two objects
      have equal values. Two lists built separately can be equal without being the same object. Use `is` for singletons
      such as `None` or a sentinel of your own, and `==` for numbers, strings and nearly everything else.
    key_points:
      - text: The `is` operator checks whether two references point to the same object.
        also:
          - "`is` compares identity."
          - "`is` asks whether both names lead to one thing in memory."
      - text: The `==` operator checks whether two objects have equal values.
        also:
          - "`==` compares values."
          - Double equals looks at whether the contents match.
      - text: The `is` operator is the right way to check for singletons such as `None`.
        also:
          - Use `is` for `None` checks.
          - Keep `is` for one-of-a-kind objects like a sentinel.
    misconceptions:
      - claim: Equal integers or strings are always the same object, so `is` is a safe way to compare them.
        correction: >-
          CPython reuses small integers and some strings as an optimisation, but equal values can be separate objects.
      - claim: You can customise `is` by overriding `__eq__`.
        correction: "`__eq__` controls `==`; the `is` operator cannot be overridden."
      - claim: "`is` compares type and value, like JavaScript's `===`."
        correction: "`is` tests identity only, so equal objects of one type can still fail it."
      - claim: "`x == None` always gives the same result as `x is None`."
        correction: A class can define `__eq__` so that the two differ.
    hint: Think of two lists that were built separately from the same items.

  - id: python/list-vs-tuple
    difficulty: easy
    question: >-
      How does a tuple differ from a list, and what does that mean for using each as a dictionary key?
    answer: >-
      A list is mutable, so you can add, remove and replace its items. A tuple is immutable: its items are fixed once it
      is created. Dictionary keys need a hash that never changes, so a list cannot be a key. A tuple can be a key, as
      long as everything inside it is hashable too.
    key_points:
      - text: A list is mutable, whereas a tuple is immutable.
        also:
          - Tuples are immutable and lists are not.
          - You can change a list after making it, but not a tuple.
      - text: A tuple of hashable items can be a dictionary key.
        also:
          - Tuples can be keys.
          - A tuple is hashable, so you can index a dict by one.
      - text: A list cannot be a dictionary key.
        also:
          - Lists are unhashable.
          - Using a list as a key raises a `TypeError`.
    misconceptions:
      - claim: A tuple can be a dictionary key even when it contains a list.
        correction: Hashing a tuple hashes each item, so a list inside it raises `TypeError`.
      - claim: A list inside a tuple cannot be modified either.
        correction: A tuple fixes only its references; mutable objects inside it can still change.
      - claim: A list must hold items of a single type.
        correction: Lists and tuples can both hold any mix of types.
      - claim: Tuples are unordered and cannot contain duplicates.
        correction: Tuples keep their order and allow duplicates, just as lists do.
    hint: What must stay true of a key for the dictionary to find it again later?

  - id: python/set-vs-list-membership
    difficulty: easy
    question: >-
      A loop runs `if user_id in banned` against a list of a million ids, and it is slow. What would you change, and why
      does it help?
    answer: >-
      I would convert the list to a set once, before the loop. A membership test on a list scans the items one by one,
      so it takes linear time. A set is a hash table, so a lookup takes constant time on average. Building the set costs
      one pass and some memory, which repeated lookups soon repay.
    key_points:
      - text: The ids should be stored in a set.
        also:
          - Use a set.
          - Put the banned ids in a hash-based container such as a set or dict.
      - text: A membership test on a list takes linear time.
        also:
          - List lookup is O(n).
          - Python walks through the list item by item to find the id.
      - text: A set lookup takes constant time on average.
        also:
          - Set lookup is O(1).
          - A set uses the hash to jump straight to the id.
    misconceptions:
      - claim: Sorting the list makes the `in` operator use binary search.
        correction: >-
          A list does not know that it is sorted, so `in` still scans it. Binary search needs the `bisect` module.
      - claim: Set lookups take constant time even in the worst case.
        correction: They are constant on average; many hash collisions can make them linear.
      - claim: A set uses less memory than a list of the same ids.
        correction: A set uses more, because its hash table stores hashes and keeps spare slots.
      - claim: A Python set keeps its items sorted.
        correction: A set is a hash table with no guaranteed order.
    hint: How much work does one check do when the id is absent?

  - id: python/repeated-inner-list
    difficulty: medium
    question: |-
      What does this print, and why?

      ```python
      grid = [[0] * 2] * 2
      grid[0][0] = 7
      print(grid)
      ```
    answer: >-
      It prints `[[7, 0], [7, 0]]`. Multiplying a list repeats references to its items without copying them, so both
      rows are the same list object, and a change made through one row shows in the other. To get independent rows,
      build each one separately with `[[0] * 2 for _ in range(2)]`.
    key_points:
      - text: The code prints `[[7, 0], [7, 0]]`.
        also:
          - The output is `[[7, 0], [7, 0]]`.
          - Both rows end up as 7 followed by 0.
      - text: Both rows refer to the same inner list object.
        also:
          - The rows are aliases.
          - Multiplying repeats a reference to one list instead of copying it.
    misconceptions:
      - claim: Multiplying the outer list makes an independent copy of each row.
        correction: Repetition copies only references, so there is just one inner list.
      - claim: The inner `[0] * 2` also makes both cells change together.
        correction: Assigning to one cell replaces only that slot's reference.
      - claim: Calling `grid.copy()` makes the rows independent.
        correction: A shallow copy still holds two references to the same row.
      - claim: Multiplying a list makes a deep copy when it holds integers.
        correction: Multiplication always repeats references; sharing integers is harmless because they are immutable.
    hint: Count how many times the inner expression is evaluated.

  - id: python/shallow-vs-deep-copy
    difficulty: medium
    question: >-
      You copy a dictionary of lists with `copy.copy`, and again with `copy.deepcopy`. How do the two copies differ, and
      what happens to each when you append to one of the original's lists?
    answer: >-
      A shallow copy is a new dictionary that shares the nested lists with the original. A deep copy recursively copies
      the nested lists as well. So an append to one of the original's lists shows up in the shallow copy, while the deep
      copy is unaffected. Adding a new key to the original would change neither copy.
    key_points:
      - text: A shallow copy shares its nested objects with the original.
        also:
          - Shallow copies only the top level.
          - "`copy.copy` makes a new dict that points at the same inner lists."
      - text: A deep copy duplicates the nested objects too.
        also:
          - "`deepcopy` copies recursively."
          - The deep copy gets inner lists of its own.
      - text: The appended item appears only in the shallow copy, not in the deep copy.
        also:
          - Only the shallow copy changes.
          - You see the new item through the shallow copy while the deep one stays as it was.
    misconceptions:
      - claim: A shallow copy is just another name for the same dictionary.
        correction: That is plain assignment. A shallow copy is a new dictionary whose values are shared.
      - claim: The dictionary's own `copy()` method makes a deep copy.
        correction: "`dict.copy()` is shallow, just like `copy.copy`."
      - claim: "`deepcopy` recurses for ever on circular references."
        correction: "`deepcopy` remembers the objects that it has copied, so it handles cycles."
      - claim: Assigning a new list to the original's key also changes the shallow copy.
        correction: Rebinding a key affects only that dictionary; only mutations of shared lists show in both.
    hint: Draw boxes for the dictionary and its lists, with arrows between them.

  - id: python/try-else-finally
    difficulty: medium
    question: >-
      In a `try` statement, when do the `else` and `finally` blocks run, and why put code in `else` rather than at the
      end of the `try` block?
    answer: >-
      The `else` block runs only when the `try` block finishes without raising an exception. The `finally` block runs
      whether or not there was an exception, even after a `return`, so it suits clean-up. Exceptions raised in `else`
      are not caught by that statement's `except` clauses, so moving code there stops a handler from hiding an error
      that it was never meant for.
    key_points:
      - text: The `else` block runs only when the `try` block raises no exception.
        also:
          - "`else` runs on success."
          - You reach `else` if nothing went wrong in the `try`.
      - text: The `finally` block runs whether or not an exception occurred.
        also:
          - "`finally` always runs."
          - The code in `finally` executes on both success and failure.
      - text: Exceptions raised in `else` are not caught by the preceding `except` clauses.
        also:
          - "`else` keeps the guarded code narrow."
          - Moving code to `else` avoids catching unrelated errors by accident.
    misconceptions:
      - claim: A `return` inside the `try` block skips the `finally` block.
        correction: The `finally` block runs on the way out, before the caller receives the value.
      - claim: The `else` block runs when an exception matches none of the `except` clauses.
        correction: An unmatched exception skips `else` and propagates after `finally` has run.
      - claim: The `finally` block runs before the `else` block.
        correction: "`else` runs first, and `finally` runs last."
      - claim: Having a `finally` block stops the exception from propagating.
        correction: An unhandled exception carries on after `finally`, unless that block returns, jumps out or raises.
      - claim: The `else` block still runs after a `return` in `try`.
        correction: Leaving `try` with `return`, `break` or `continue` skips `else`.
    hint: Trace one run that succeeds and one that fails, then ask which lines each handler covers.

  - id: python/argument-passing
    difficulty: medium
    question: |-
      What does this print, and why?

      ```python
      def change(a, b):
          a += [1]
          b = b + [1]

      x, y = [], []
      change(x, y)
      print(x, y)
      ```
    answer: >-
      It prints `[1] []`. The parameters start out referring to the same objects as the caller's names. On a list, `+=`
      mutates the existing object in place, so the caller sees the change through `x`. The expression `b + [1]` builds a
      new list, and the assignment rebinds only the local name `b`, which leaves `y` empty.
    key_points:
      - text: The code prints `[1] []`.
        also:
          - The output is `[1] []`.
          - "`x` holds 1 and `y` is still empty."
      - text: The `+=` operator mutates the caller's list in place.
        also:
          - "`+=` extends in place."
          - "`a` is the same list as `x`, and `+=` changes that very list."
      - text: The assignment to `b` binds the local name to a new list.
        also:
          - "`b` is only rebound locally."
          - "`b + [1]` makes a fresh list, so the caller's list is untouched."
    misconceptions:
      - claim: For lists, `a += [1]` is exactly the same as `a = a + [1]`.
        correction: Lists implement `__iadd__`, which changes the existing list, whereas `+` builds a new one.
      - claim: Python copies a list when it is passed to a function.
        correction: Passing an argument binds the parameter to the same object, with no copy.
      - claim: Python passes mutable and immutable objects in different ways.
        correction: "Every argument is passed the same way: the parameter refers to the caller's object."
      - claim: "`+=` mutates integers and strings in place too."
        correction: They are immutable, so `+=` rebinds the name to another object.
      - claim: "`x, y = [], []` makes both names share one list."
        correction: Each `[]` creates a separate list.
    hint: Follow which object each of the four names refers to after each line.

  - id: python/gil-threads-vs-processes
    difficulty: hard
    question: >-
      On standard CPython, four threads speed up a batch of downloads but not a pure-Python number-crunching loop.
      Explain both results. How would you speed up the loop?
    answer: >-
      The global interpreter lock lets only one thread execute Python bytecode at a time, so CPU-bound threads take
      turns instead of running in parallel. A thread releases the lock while it waits for I/O, so the downloads overlap.
      For the loop I would use multiple processes, each with its own interpreter and lock, or move the work into native
      code such as NumPy.
    key_points:
      - text: The GIL lets only one thread execute Python bytecode at a time.
        also:
          - The GIL serialises Python threads.
          - An interpreter-wide lock makes computing threads take turns.
      - text: A thread releases the GIL while waiting for I/O.
        also:
          - Blocking I/O drops the GIL.
          - Other threads can run while one waits on the network.
      - text: Multiple processes or native code can speed up the CPU-bound work.
        also:
          - Use multiprocessing.
          - Spread the calculation over a process pool.
          - Move the loop into NumPy or a C extension.
    misconceptions:
      - claim: Rewriting the loop with `asyncio` would spread it over several cores.
        correction: An event loop runs its tasks on one thread, so it helps with waiting and not with computing.
      - claim: Python threads are not real operating system threads.
        correction: They are native threads, but each must hold the GIL to run bytecode.
      - claim: The GIL makes all Python code thread-safe without locks.
        correction: Threads can switch midway through a compound operation, so shared data still needs locks.
      - claim: "`ThreadPoolExecutor` gets around the GIL for pure-Python loops."
        correction: Its workers are ordinary threads that share the same GIL.
      - claim: Worker processes share ordinary global variables just as threads do.
        correction: Each process has its own memory, so data must be sent or explicitly shared.
    hint: What does a thread need before it can run, and does it need that all the time?

  - id: python/reference-cycles
    difficulty: hard
    question: >-
      When does CPython normally free an object? What goes wrong when two otherwise unreachable objects refer to each
      other, and how are they freed?
    answer: >-
      CPython counts the references to each object and frees it as soon as the count reaches zero. Objects in a cycle
      keep each other's counts above zero, so counting alone would leak them. A separate cyclic garbage collector runs
      from time to time, finds groups of objects that nothing outside refers to, and frees them. Their clean-up
      therefore happens at an unpredictable moment.
    key_points:
      - text: CPython frees an object when its reference count reaches zero.
        also:
          - CPython uses reference counting.
          - An object goes away as soon as nothing points at it.
      - text: Objects in a cycle keep each other's reference counts above zero.
        also:
          - Refcounting cannot free cycles.
          - Each object still has a reference from the other, so neither count runs out.
      - text: A cyclic garbage collector finds and frees unreachable cycles.
        also:
          - The cycle collector reclaims them.
          - A separate garbage collection pass cleans up such groups later.
    misconceptions:
      - claim: The `del` statement always frees the object immediately.
        correction: "`del` removes one reference, and the object lives on while others remain."
      - claim: Objects in a reference cycle leak until the program exits.
        correction: The cyclic garbage collector reclaims them unless it has been disabled.
      - claim: "`gc.disable()` also turns off reference counting."
        correction: It disables only automatic cycle collection; reference counting carries on.
      - claim: Cycles containing objects with `__del__` can never be collected.
        correction: Since Python 3.4, the collector can finalise and free such cycles.
      - claim: A weak reference also increases the object's reference count.
        correction: Weak references are not counted, so they do not keep an object alive.
    hint: What bookkeeping happens each time a name is bound or unbound?

  - id: python/equal-dict-keys
    difficulty: hard
    question: |-
      What does this print, and why?

      ```python
      d = {1: "a", True: "b", 1.0: "c"}
      print(d)
      ```
    answer: >-
      It prints `{1: 'c'}`. The values `1`, `True` and `1.0` compare equal and have the same hash, so the dictionary
      treats them as one key. Storing under a key that is already present replaces the value but keeps the original key
      object. The first key, the integer `1`, therefore ends up with the last value.
    key_points:
      - text: "The code prints `{1: 'c'}`."
        also:
          - "The output is `{1: 'c'}`."
          - There is a single entry, mapping the integer 1 to c.
      - text: The dictionary treats `1`, `True` and `1.0` as one key because they are equal.
        also:
          - All three keys are equal and hash alike.
          - Python sees the three as the same key.
      - text: Assigning to an existing key replaces only the value, not the key object.
        also:
          - First key stays, last value wins.
          - Later entries overwrite the value while the original key is kept.
    misconceptions:
      - claim: Keys of different types always make separate dictionary entries.
        correction: A dictionary matches keys by hash and equality, whatever their types.
      - claim: Any two keys with the same hash count as one key.
        correction: The keys must also compare equal; unequal keys with the same hash stay separate.
      - claim: "`1`, `True` and `1.0` are the same object in memory."
        correction: They are distinct objects of different types that compare equal.
      - claim: The string `"1"` would count as the same key too.
        correction: "`\"1\"` does not equal `1`, so it would be a separate key."
    hint: How does a dictionary decide whether it has seen a key before?

  - id: python/str-vs-bytes
    difficulty: easy
    question: >-
      How do `str` and `bytes` differ in Python 3, and how do you convert between them?
    answer: >-
      A `str` holds Unicode text, whereas `bytes` holds raw binary data. You encode a `str` to get `bytes`, and decode
      `bytes` to get a `str`. Both directions need an encoding, usually UTF-8. I convert at the edges of a program and
      work with text inside it.
    key_points:
      - text: A `str` holds Unicode text, whereas `bytes` holds raw binary data.
        also:
          - "`str` is characters and `bytes` is 8-bit values."
          - Strings are for readable text, and bytes are the raw octets.
      - text: You encode a `str` to get `bytes`, and decode `bytes` to get a `str`.
        also:
          - "`encode` gives bytes and `decode` gives text."
          - Encoding turns text into bytes, and decoding turns it back.
    misconceptions:
      - claim: One character always takes exactly one byte.
        correction: In UTF-8, a code point takes between one and four bytes.
      - claim: Calling `str(data)` on bytes decodes them to text.
        correction: Without an encoding, `str` returns a representation such as `"b'abc'"`.
      - claim: "`bytes` objects are mutable, unlike strings."
        correction: Both are immutable; `bytearray` is the mutable type.
      - claim: Python converts automatically when you concatenate `str` and `bytes`.
        correction: Concatenating them raises `TypeError`; you must encode or decode explicitly.
    hint: Compare what a person reads with what travels over a socket.

  - id: python/sort-vs-sorted
    difficulty: easy
    question: >-
      After `names = names.sort()`, the list seems to have vanished. What happened, and how does `sorted(names)` differ?
    answer: >-
      The `sort` method reorders the existing list in place. The `sort` method returns `None`, which was assigned to
      `names`. The `sorted` function returns a new sorted list. Either call `names.sort()` on a line of its own, or
      assign the result of `sorted(names)`.
    key_points:
      - text: The `sort` method reorders the existing list in place.
        also:
          - "`sort` mutates the list."
          - Calling `sort` rearranges the original list itself.
      - text: The `sort` method returns `None`, which was assigned to `names`.
        also:
          - "`sort` returns `None`."
          - The variable was overwritten with `None`.
      - text: The `sorted` function returns a new sorted list.
        also:
          - "`sorted` makes an ordered copy."
          - "`sorted` builds another list and leaves the original alone."
    misconceptions:
      - claim: The `sort` method returns the sorted list.
        correction: It returns `None`, as a reminder that it works by side effect.
      - claim: Tuples and strings have a `sort` method too.
        correction: They are immutable and have no `sort` method; use `sorted` on them.
      - claim: Only `sorted` accepts the `key` and `reverse` arguments.
        correction: "`list.sort` accepts both as well."
      - claim: "`sorted` makes deep copies of the items."
        correction: The new list refers to the same objects as the original.
    hint: Look at what the right-hand side evaluates to.

  - id: python/or-returns-operand
    difficulty: easy
    question: |-
      What does this print, and why?

      ```python
      retries = 0
      print(retries or 3, "a" and "b")
      ```
    answer: >-
      The code prints `3 b` on one line. This is because these two operators return one of their operands, and they do
      not return a boolean. The number zero is falsy in Python, so the first expression gives its second operand. That
      makes it a risky way to supply a default when zero is valid, so I would test for `None` instead.
    key_points:
      - text: The code prints `3 b` on one line.
        also:
          - The output is `3 b`.
          - It shows 3 and then b.
      - text: The `or` and `and` operators return one of their operands.
        also:
          - "`or` gives the first truthy operand, and `and` the last if all are truthy."
          - These operators hand back the deciding value, not a boolean.
      - text: The number zero is falsy in Python.
        also:
          - 0 counts as false.
          - Zero fails the truth test, so the fallback is used.
    misconceptions:
      - claim: The `or` operator always returns `True` or `False`.
        correction: It returns the first truthy operand, or else the last operand.
      - claim: Python always evaluates both operands of `and` and `or`.
        correction: Both short-circuit, skipping the second operand when the first decides the result.
      - claim: "`and` returns its second operand even when the first is falsy."
        correction: "`and` returns its first operand if that is falsy."
      - claim: Negative numbers are falsy too, just like zero.
        correction: Every non-zero number is truthy.
    hint: Work out where each expression can stop evaluating.

  - id: python/main-guard
    difficulty: easy
    question: >-
      Why do scripts often end with `if __name__ == "__main__":`? What is `__name__` when the file is run, and when it
      is imported?
    answer: >-
      The guard stops the script's code from running when the file is imported. When the file is run directly,
      `__name__` is `"__main__"`. When the file is imported, `__name__` is the module's own name. One file can therefore
      be both a command and a library.
    key_points:
      - text: The guard stops the script's code from running when the file is imported.
        also:
          - The guarded block is skipped on import.
          - The block runs only if you execute the file directly.
      - text: When the file is run directly, `__name__` is `"__main__"`.
        also:
          - The entry script is named `__main__`.
          - Python calls the file that you launched `__main__`.
      - text: When the file is imported, `__name__` is the module's own name.
        also:
          - An import sets `__name__` to the module name.
          - An imported file sees the name it was imported under.
    misconceptions:
      - claim: Python needs the guard in order to find a program's entry point.
        correction: Python runs a file from top to bottom, and the guard is an ordinary `if`.
      - claim: Importing a guarded file runs none of its top-level code.
        correction: Everything outside the guard still runs on the first import.
      - claim: Python automatically calls a function named `main`.
        correction: A function named `main` runs only if your code calls it.
      - claim: On import, `__name__` includes the `.py` extension.
        correction: "`__name__` is the module's name, without any file extension."
    hint: Picture a test that wants just one function from the script.

  - id: python/remove-while-iterating
    difficulty: medium
    question: |-
      What does this print, and why? How would you fix it?

      ```python
      nums = [2, 4, 6, 8]
      for n in nums:
          if n % 2 == 0:
              nums.remove(n)
      print(nums)
      ```
    answer: >-
      The code prints the list `[4, 8]`. The loop walks the list by index. Each removal shifts the later items left, so
      the loop skips the next item. The fix is to build a new list or iterate over a copy. A comprehension also avoids a
      linear search for each removal.
    key_points:
      - text: The code prints the list `[4, 8]`.
        also:
          - The output is `[4, 8]`.
          - The numbers 4 and 8 are left over.
      - text: Each removal shifts the later items left, so the loop skips the next item.
        also:
          - Removing during iteration skips elements.
          - The index moves on while the items slide down a place.
      - text: The fix is to build a new list or iterate over a copy.
        also:
          - Filter with a list comprehension.
          - Loop over `nums[:]` instead of the original.
    misconceptions:
      - claim: Changing a list during iteration raises `RuntimeError`.
        correction: Dictionaries and sets detect a change of size, but lists carry on silently.
      - claim: Looping over `enumerate(nums)` while removing items fixes it.
        correction: "`enumerate` walks the same shrinking list, so items are still skipped."
      - claim: "`remove` deletes every occurrence of the value."
        correction: "`remove` deletes only the first matching item."
      - claim: Writing `other = nums` gives you a safe copy to iterate over.
        correction: Assignment copies nothing; use `nums[:]` or `list(nums)`.
    hint: Write out the list after each pass.

  - id: python/floor-division-negative
    difficulty: medium
    question: >-
      What does `print(-7 // 2, -7 % 2)` show in Python, and why?
    answer: >-
      The code prints `-4 1` on one line. Floor division rounds down towards negative infinity. The remainder takes the
      sign of the divisor. The exact quotient is -3.5, and together these rules keep `(a // b) * b + a % b` equal to
      `a`.
    key_points:
      - text: The code prints `-4 1` on one line.
        also:
          - The output is `-4 1`.
          - The quotient is minus four and the remainder is one.
      - text: Floor division rounds down towards negative infinity.
        also:
          - "`//` floors the result."
          - Minus 3.5 is rounded down to the next lower integer.
      - text: The remainder takes the sign of the divisor.
        also:
          - Modulo by a positive number is never negative.
          - The remainder must make quotient times divisor add back up to -7.
    misconceptions:
      - claim: Integer division in Python truncates towards zero.
        correction: C and Java truncate, but Python floors.
      - claim: C and Java give the same results for these integers.
        correction: They truncate towards zero, giving -3 and -1.
      - claim: Python's `%` never returns a negative number.
        correction: "With a negative divisor it can: `7 % -2` is -1."
      - claim: "`int(-7 / 2)` gives the same result as `-7 // 2`."
        correction: "`int` truncates towards zero, giving -3 rather than -4."
    hint: Place the exact quotient on a number line.

  - id: python/eafp-file-check
    difficulty: medium
    question: >-
      A function calls `os.path.exists(path)` before opening the file, yet it still sometimes fails with
      `FileNotFoundError`. Why, and what would you write instead?
    answer: >-
      The file can be removed between the check and the open. The code should simply open the file and catch
      `FileNotFoundError`. Python programmers call this asking forgiveness rather than permission. There is then one
      operation, and no gap in which its answer can go stale.
    key_points:
      - text: The file can be removed between the check and the open.
        also:
          - There is a race between checking and using.
          - Another process may delete the file just after you looked.
      - text: The code should simply open the file and catch `FileNotFoundError`.
        also:
          - Wrap the open in `try` and `except`.
          - Attempt the operation and handle the exception if it fails.
    misconceptions:
      - claim: A successful existence check reserves the file for your process.
        correction: The check only reports the state at that instant, and locks nothing.
      - claim: Checking with `os.path.isfile` or `Path.exists` instead removes the race.
        correction: Any separate check can go stale before the file is opened.
      - claim: "`with open(...)` handles a missing file without raising."
        correction: "`with` only ensures closing; `open` still raises `FileNotFoundError`."
      - claim: "`os.path.exists` caches its result, so it goes stale."
        correction: It asks the operating system on every call; the file can simply change afterwards.
    hint: Your program is not the only one on the machine.

  - id: python/bare-except
    difficulty: medium
    question: >-
      What is wrong with wrapping a worker loop's body in `try` with `except: pass`, and what would you do instead?
    answer: >-
      A bare `except` also catches `KeyboardInterrupt` and `SystemExit`. Silently ignoring every exception hides real
      bugs. The handler should catch only the specific exceptions that you expect. Where the loop must survive any
      failed job, I would catch `Exception` and log the traceback.
    key_points:
      - text: A bare `except` also catches `KeyboardInterrupt` and `SystemExit`.
        also:
          - It catches `BaseException`, including exit signals.
          - It swallows Ctrl-C, so the worker is hard to stop.
      - text: Silently ignoring every exception hides real bugs.
        also:
          - Errors vanish without a trace.
          - You never find out that something failed.
      - text: The handler should catch only the specific exceptions that you expect.
        also:
          - Catch narrower exception types.
          - Name what you catch, at most `Exception`, and log it.
    misconceptions:
      - claim: A bare `except` is the same as `except Exception`.
        correction: It is the same as `except BaseException`, which includes requests to exit.
      - claim: "`except Exception` also catches `KeyboardInterrupt` and `SystemExit`."
        correction: Both derive directly from `BaseException`, so `except Exception` lets them through.
      - claim: Using `except BaseException` lets Ctrl+C stop the loop.
        correction: It catches everything that a bare `except` does, including `KeyboardInterrupt`.
      - claim: A bare `except` even catches `SIGKILL`.
        correction: "`SIGKILL` ends the process without raising any exception."
    hint: Imagine a typo in the body, and then an operator trying to shut down.

  - id: python/circular-import
    difficulty: hard
    question: >-
      Module `a` starts with `from b import g`, and `b` starts with `from a import f`. Why does importing `a` fail, and
      how would you fix it?
    answer: >-
      Python registers `a` in `sys.modules` and starts running it, and its first line runs `b`. Module `a` is only
      partially initialised when `b` imports from it. The name `f` is missing, which raises `ImportError`. The fix is to
      move shared code to a third module or defer the import.
    key_points:
      - text: Module `a` is only partially initialised when `b` imports from it.
        also:
          - "`f` is not defined yet when `b` asks for it."
          - "`b` sees a half-loaded `a` that has not finished executing."
      - text: The fix is to move shared code to a third module or defer the import.
        also:
          - Break the cycle by extracting a common module.
          - Move the import inside the function that needs it.
          - Use `import a` and look up `a.f` at call time.
    misconceptions:
      - claim: The two modules import each other for ever until the stack overflows.
        correction: The entry in `sys.modules` stops a module from being started twice.
      - claim: Python forbids all circular imports.
        correction: A cycle works if no module needs a name from the other before it is defined.
      - claim: Adding an `__init__.py` file fixes the circular import.
        correction: That file marks a package; it does not break the cycle.
      - claim: "`from b import g` runs only the definition of `g`."
        correction: A first import runs all of the module's top-level code.
    hint: An import executes a file line by line, so trace the lines.

  - id: python/tuple-augmented-assignment
    difficulty: hard
    question: |-
      What does this print, and why?

      ```python
      t = ([1], 2)
      try:
          t[0] += [3]
      except TypeError:
          print("error")
      print(t)
      ```
    answer: >-
      The code prints `error` and then `([1, 3], 2)`. The `+=` operator first extends the inner list in place. Assigning
      the result back into the immutable tuple raises `TypeError`. Nothing undoes the first step. Calling
      `t[0].extend([3])` would make the same change without an error.
    key_points:
      - text: The code prints `error` and then `([1, 3], 2)`.
        also:
          - The output is `error`, then `([1, 3], 2)`.
          - It reports the error, yet the list has gained the 3.
      - text: The `+=` operator first extends the inner list in place.
        also:
          - "`__iadd__` mutates the list first."
          - The list itself is changed before anything fails.
      - text: Assigning the result back into the immutable tuple raises `TypeError`.
        also:
          - The tuple rejects item assignment.
          - The store into `t[0]` fails because tuples cannot be changed.
    misconceptions:
      - claim: A statement that raises an exception leaves all its objects unchanged.
        correction: Python has no rollback, so the steps that already ran keep their effects.
      - claim: "`t[0] = t[0] + [3]` would work without an error."
        correction: That also raises `TypeError`, and it leaves the inner list unchanged.
      - claim: "`t[0].append(3)` would raise the same `TypeError`."
        correction: "`append` mutates the list without assigning to the tuple, so it succeeds."
      - claim: Python skips the assignment when the list is the same object.
        correction: "`+=` always attempts the assignment, even when the object is unchanged in identity."
    hint: Split the third line into the separate steps that Python performs.
