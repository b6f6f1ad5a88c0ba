python/is-vs-equals:
  plainly: >-
    Python has two ways to ask whether things are the same. What does each really ask, and when do you want `is`?
  assume: >-
    Python 3. A sentence on each and one typical use will do.
  why: >-
    A class can make `==` mean anything through `__eq__`, but `is` cannot be overridden. CPython reuses small integers
    and some strings, so a mistaken `is` often passes tests with small values and then fails on real data.
  example: |-
    ```python
    a, b = int("1000"), int("1000")
    print(a == b, a is b)  # => True False
    ```

python/list-vs-tuple:
  plainly: >-
    What sets `(1, 2)` apart from `[1, 2]`, and could you look things up in a dictionary by either?
  assume: >-
    The built-in types in Python 3. Leave speed and memory aside.
  why: >-
    A dictionary picks a slot from the key's hash when you insert it. If the key changed afterwards, a lookup would
    search the wrong slot and miss an entry that is still there. A tuple builds its hash from those of its items, which
    is why one list inside spoils it.
  example: |-
    ```python
    board = {(0, 1): "knight"}
    print(board[0, 1])  # => knight
    try: board[0, [1]] = "rook"
    except TypeError: print("no")  # => no
    ```

python/set-vs-list-membership:
  plainly: >-
    You keep checking whether an id is among a million others, and it takes ages. How do you make it quick, and why does
    that work?
  assume: >-
    The ids are unsorted integers. There are about 100,000 checks, and `banned` does not change meanwhile.
  why: >-
    The hash says where in the table to look, so most lookups inspect only a few slots. A list is at its worst when the
    item is absent, which for a ban list is the usual case. Beware of writing `in set(banned)` inside the loop, as that
    rebuilds the table on every pass.
  example: >-
    100,000 misses against a million-item list make 100 billion comparisons. With a set, it is a million insertions and
    100,000 lookups.

python/repeated-inner-list:
  plainly: >-
    You build a small grid by multiplying and set one cell. What does the whole grid look like then, and how come?
  assume: >-
    Any Python 3, with ordinary lists.
  why: >-
    The operand of `*` is evaluated once, whereas a comprehension evaluates its expression on every pass. The inner `[0]
    * 2` shares too, but harmlessly, since an integer can only be replaced. `dict.fromkeys` sets the same trap.
  example: |-
    ```python
    d = dict.fromkeys("ab", [])
    d["a"].append(1)
    print(d)  # => {'a': [1], 'b': [1]}
    ```

python/shallow-vs-deep-copy:
  plainly: >-
    You duplicate a dictionary in two ways, then add to a list inside the original. Which duplicates notice, and why?
  assume: >-
    A plain dictionary such as `{"tags": ["a"]}`, with no custom classes.
  why: >-
    Containers hold references, so copying one only copies those references. Slicing, `dict(d)` and `.copy()` all stop
    at that level. `deepcopy` remembers what it has visited, so it survives cycles and keeps any sharing within the
    copy, but it is slow on large structures.
  example: |-
    ```python
    import copy
    d = {"t": [1]}
    a, b = copy.copy(d), copy.deepcopy(d)
    d["t"].append(2)
    print(a["t"], b["t"])  # => [1, 2] [1]
    ```

python/try-else-finally:
  plainly: >-
    Besides `except`, a `try` can have two more parts. When is each reached, and what is the point of the `else` one?
  assume: >-
    Python 3, and a process that is not killed part-way.
  why: >-
    A handler matches on the exception's type and cannot tell which line raised it, so the smaller the `try`, the more
    its handler can trust what went wrong. Avoid `return` inside `finally`: it replaces the pending result and even
    discards an exception on its way out.
  example: >-
    With `render(cache[key])` inside `try`, a `KeyError` from a bug in `render` looks like a cache miss. Do only the
    lookup in `try` and render in `else`, and the bug shows itself.

python/argument-passing:
  plainly: >-
    A function adds an item to two lists in slightly different ways. What do the caller's lists hold afterwards, and
    why?
  assume: >-
    Any Python 3. Explain each of the two lines in the function.
  why: >-
    Passing an argument works just like assignment: it attaches another name to an object and copies nothing. `+=` tries
    `__iadd__` first and falls back to `__add__`. Tuples, strings and numbers have no `__iadd__`, so the same line
    behaves differently for them.
  example: |-
    ```python
    def grow(a): a += (1,)
    x, y = [], ()
    grow(x); grow(y)
    print(x, y)  # => [1] ()
    ```

python/gil-threads-vs-processes:
  plainly: >-
    Why do threads help when fetching files but not when doing sums, and what would help with the sums?
  assume: >-
    The usual CPython build, not the free-threaded one, on four cores. The calculation splits into independent parts.
  why: >-
    The lock keeps reference counts and other interpreter state safe without a lock on every object. Native code can
    drop it while it is not touching Python objects, as `hashlib` does on large input. Processes cost start-up time and
    copying, so give each a sizeable piece of work.
  example: >-
    Four downloads that each wait 2 seconds take about 2 on four threads. Four 2-second calculations still take about 8
    on threads, and a little over 2 on four processes.

python/reference-cycles:
  plainly: >-
    How does Python know when to give an object's memory back, and what if two forgotten objects point at one another?
  assume: >-
    CPython with default settings. The outline is enough, without thresholds.
  why: >-
    The collector subtracts the references that come from within the group it is examining. Anything with a count left
    over is held from outside, and survives with all that it reaches. Since timing is uncertain, close files with
    `with`, and consider `weakref` for links back to a parent.
  example: |-
    ```python
    import gc, weakref
    class Node: pass
    n = Node(); n.me = n
    ref = weakref.ref(n)
    del n
    print(ref() is None)  # => False
    gc.collect()
    print(ref() is None)  # => True
    ```

python/equal-dict-keys:
  plainly: >-
    A dictionary is written with keys of three different types. What ends up in it, and for what reason?
  assume: >-
    Any Python 3. Give the exact output, with keys and values.
  why: >-
    `bool` is a subclass of `int`, and Python's numeric types are designed so that equal numbers hash alike. A
    dictionary never asks about a key's type. It matters when you count or deduplicate mixed data, such as JSON values,
    where flags merge with numbers.
  example: |-
    ```python
    from collections import Counter
    print(Counter([0, False, 0.0])[0])  # => 3
    ```

python/str-vs-bytes:
  plainly: >-
    What is the difference between `"hi"` and `b"hi"`, and how do you get from one to the other?
  assume: >-
    Think of a message that arrives from a socket and must be shown to a user.
  why: >-
    Bytes carry no record of their encoding, so a wrong guess may give garbled text with no error. One character can
    take several bytes, so lengths differ, and cutting bytes at an arbitrary point can split a character in half.
  example: |-
    ```python
    b = "café".encode("utf-8")
    print(len(b))  # => 5
    print(b.decode("latin-1"))  # => cafÃ©
    ```

python/sort-vs-sorted:
  plainly: >-
    You sorted a list, kept the result, and your names are gone. Where did they go, and would the other way of sorting
    do the same?
  assume: >-
    `names` starts as an ordinary, non-empty list of strings.
  why: >-
    The convention is deliberate: `append`, `reverse` and `update` also hand back nothing, so you cannot mistake a
    change for a copy. Changing a list affects everyone who holds it, so prefer `sorted` for an argument. It also takes
    any iterable.
  example: |-
    ```python
    names = ["Bo", "Al"]
    alias = names
    names.sort()
    print(alias)  # => ['Al', 'Bo']
    ```

python/or-returns-operand:
  plainly: >-
    Here `or` and `and` are used on a number and on strings. What does each expression come to, and by what rule?
  assume: >-
    Any Python 3. There are two values to explain.
  why: >-
    Both operators stop as soon as the outcome is known and give you the last thing that they evaluated. That lets `user
    and user.name` skip an unsafe access. Empty strings and containers count as false too, so `items or []` quietly
    swaps a caller's empty list for another.
  example: |-
    ```python
    n = 0
    print(3 if n is None else n)  # => 0
    print([] and 1 / 0)  # => []
    ```

python/main-guard:
  plainly: >-
    What is that `if` at the bottom of many Python files for, and what value is it testing in each way of using the
    file?
  assume: >-
    A file called `tool.py`, used as `python tool.py` or through `import tool`.
  why: >-
    Importing a module executes it from top to bottom, since even `def` is a statement that runs. Test runners and
    documentation tools import your files too. So does `multiprocessing` with `spawn`, where an unguarded script would
    try to start workers again in each child.
  example: >-
    `cleanup.py` ends with a bare `delete_old_files()`. A colleague imports one small function from it, and the deletion
    runs before their first line does.

python/remove-while-iterating:
  plainly: >-
    The loop means to take out every even number. What is really left, why, and how should it be written?
  assume: >-
    Any Python 3. The fix need not keep the same list object.
  why: >-
    A list iterator holds just the list and a counter, and is never told about changes. Dictionaries and sets raise
    `RuntimeError` when their size changes mid-loop, but lists stay silent. Tests miss the bug unless two removable
    items are neighbours.
  example: |-
    ```python
    nums = [2, 4, 5, 8]
    nums[:] = [n for n in nums if n % 2]
    print(nums)  # => [5]
    ```

python/floor-division-negative:
  plainly: >-
    Divide minus seven by two in whole numbers. What answer and what remainder does Python give, and by what rule?
  assume: >-
    Python 3 with plain integers.
  why: >-
    With a positive `n`, this rule keeps `x % n` between 0 and `n - 1`, which is what clocks and ring buffers need. C
    and Java cut towards zero instead and give -3 and -1, so ported arithmetic can break on negative input.
  example: |-
    ```python
    print((1 - 3) % 24)  # => 22
    print(int(-7 / 2))  # => -3
    ```

python/eafp-file-check:
  plainly: >-
    You made sure that the file was there, and opening it still says that it is not. How can that be, and what is a
    better approach?
  assume: >-
    The path is correct and absolute, on a local disk of a busy server.
  why: >-
    This is a time-of-check to time-of-use race: the file system is shared, and an answer about it describes the past.
    The check also says nothing about permissions, so you need a handler anyway. When creating a file, mode `"x"` makes
    checking and creating a single step.
  example: >-
    Your code sees `app.log` at 00:00:00.001. Log rotation renames it at .002. Your `open` at .003 fails, once in many
    nights and never on your laptop.

python/bare-except:
  plainly: >-
    A loop catches whatever goes wrong and carries on without a word. What harm does that do, and how would you write
    it?
  assume: >-
    A long-running Python 3 worker that handles jobs from a queue.
  why: >-
    Requests to stop derive from `BaseException` and deliberately sit outside `Exception`, so ordinary handlers let them
    through. A handler is justified when it can do something: retry, fall back or record the failure. Otherwise it turns
    a loud crash into silent data loss.
  example: >-
    A release misspells `send_email`. Every job raises `NameError` and is dropped. The queue is empty and the dashboard
    green, and nobody gets an email for three days.

python/circular-import:
  plainly: >-
    Two files each need something from the other on their first line. What goes wrong as they load, and how do you
    untangle them?
  assume: >-
    Python 3. `f` and `g` are functions defined below the imports, and neither file has been loaded yet.
  why: >-
    Caching the module before running it is what prevents endless recursion. `from a import f` needs the attribute
    immediately, while `import a` needs only the module object. For imports used only in annotations, `if
    TYPE_CHECKING:` removes the cycle at run time.
  example: >-
    Change `b` to say `import a`, and call `a.f()` inside `g`. Importing `a` now works, because nobody looks for `f`
    until both files have finished loading.

python/tuple-augmented-assignment:
  plainly: >-
    The code uses `+=` on a list that sits inside a tuple. What appears on the screen, and what steps lead to it?
  assume: >-
    Any Python 3. Give all the output in order.
  why: >-
    Augmented assignment always fetches, operates and stores, even if the operation returned the very same object. It
    has to, since for numbers and strings the store is the only thing that has any effect. A tuple fixes which objects
    it holds, and has no say over their contents.
  example: |-
    The line acts like these three, and only the last fails:
    ```python
    item = t[0]
    item = item.__iadd__([3])
    t[0] = item
    ```
