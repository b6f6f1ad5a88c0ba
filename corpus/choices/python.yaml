- id: choice/python-slice-past-end
  topic: python-core
  difficulty: easy
  question: |-
    What happens when this runs?

    ```python
    nums = [10, 20, 30]
    print(nums[1:10])
    ```
  right:
    text: It prints `[20, 30]`
    why: Slice bounds are clipped to the length of the list, and indices start at 0.
  wrong:
  - text: It raises `IndexError`
    why: That applies to a single index out of range, not to a slice.
  - text: It prints `[10, 20, 30]`
    why: This counts from 1. Index 1 is the second item.
- id: choice/python-loop-else
  topic: python-core
  difficulty: easy
  question: |-
    When does the `else` block of a `for` loop run, assuming no exception or `return`?
  right:
    text: Whenever the loop ends without a `break`
    why: It runs once the iterable is exhausted, even if it was empty.
  wrong:
  - text: Only when the loop body never ran
    why: This reads it as "otherwise", as some template languages do. It also runs after a full loop.
  - text: Only when the loop was left by a `break`
    why: 'This is the wrong way round: `break` skips it.'
  - text: Whenever the loop ends, for any reason
    why: This treats it like `finally`, but a `break` skips it.
- id: choice/python-fromkeys-shared
  topic: python-core
  difficulty: medium
  question: |-
    What does this print?

    ```python
    d = dict.fromkeys("ab", [])
    d["a"].append(1)
    print(d)
    ```
  right:
    text: '`{''a'': [1], ''b'': [1]}`'
    why: The list is created once, and every key refers to that same list.
  wrong:
  - text: '`{''a'': [1], ''b'': []}`'
    why: This assumes that the value is copied for each key. A dictionary comprehension would give separate lists.
  - text: '`{''ab'': [], ''a'': [1]}`'
    why: This treats the string as one key and the list as a default for missing keys. The string is iterated.
- id: choice/python-queue-pop-front
  topic: python-core
  difficulty: medium
  question: |-
    A breadth-first search keeps its queue in a list and calls `pop(0)`. It slows badly as the queue grows. Which change makes both adding and removing O(1), in the same order?
  right:
    text: Use a `deque` with `popleft()`
    why: A deque adds and removes at either end without shifting the other items.
  wrong:
  - text: Use `del queue[0]` on the list
    why: The cost is not in returning the item. Deleting it shifts the rest just the same.
  - text: Use `queue = queue[1:]`
    why: A list slice is not a view. It copies the remaining references.
  - text: Use `insert(0, x)` with `pop()`
    why: This just moves the shifting from removal to insertion.
- id: choice/python-chained-comparison
  topic: python-core
  difficulty: hard
  question: |-
    What does this print?

    ```python
    print(3 > 2 > 1, 1 == 2 == False)
    ```
  right:
    text: '`True False`'
    why: Comparisons chain, so these mean `3 > 2 and 2 > 1`, and `1 == 2 and 2 == False`.
  wrong:
  - text: '`False True`'
    why: This evaluates from the left as C does, feeding each Boolean into the next comparison.
  - text: '`True True`'
    why: This assumes that ordering operators chain but `==` does not. All comparison operators chain.
- id: choice/python-implicit-none
  topic: python-functions
  difficulty: easy
  question: |-
    What does this print?

    ```python
    def double(n):
        n * 2

    print(double(4))
    ```
  right:
    text: '`None`'
    why: A function that ends without `return` gives `None`.
  wrong:
  - text: '`8`'
    why: This assumes that the last expression is returned, as in a lambda or in Ruby.
  - text: An empty line
    why: This assumes that no `return` means no value. There is one, and `print` shows it.
- id: choice/python-map-exhausted
  topic: python-functions
  difficulty: medium
  question: |-
    What does this print in Python 3?

    ```python
    nums = map(int, ["1", "2", "3"])
    print(2 in nums, list(nums))
    ```
  right:
    text: '`True [3]`'
    why: '`map` returns an iterator. The membership test consumes items up to and including the match.'
  wrong:
  - text: '`True [1, 2, 3]`'
    why: This treats the result as a list that can be read again, as in Python 2.
  - text: '`True []`'
    why: This assumes that `in` reads everything. It stops at the first match.
  - text: '`True [2, 3]`'
    why: This assumes that the matching item is merely looked at. It is consumed too.
- id: choice/python-wraps-purpose
  topic: python-functions
  difficulty: medium
  question: |-
    After you decorate your view functions, each one's `__name__` is `"wrapper"`. Where does `@functools.wraps(func)` go to fix that?
  right:
    text: On the inner function that the decorator returns
    why: That function replaces the original, so it needs the original's name and docstring.
  wrong:
  - text: On the outer function that receives `func`
    why: The decorator itself is not what callers end up with, and `func` is not in scope above it.
  - text: On each view function, under the decorator
    why: The view's own name is already right. The replacement is what lacks it.
- id: choice/python-generator-late-check
  topic: python-functions
  difficulty: hard
  question: |-
    Which line raises the `ValueError`?

    ```python
    def chunks(size):
        if size < 1:
            raise ValueError
        yield size

    g = chunks(0)
    it = iter(g)
    first = next(it)
    ```
  right:
    text: '`first = next(it)`'
    why: None of a generator's body runs until a value is requested.
  wrong:
  - text: '`g = chunks(0)`'
    why: This assumes that the call runs up to the first `yield`. It just creates the generator.
  - text: '`it = iter(g)`'
    why: '`iter` does not start a generator. It returns the same object.'
- id: choice/python-default-time
  topic: python-functions
  difficulty: hard
  question: |-
    What does this print?

    ```python
    rate = 1
    def f(a=rate):
        return a, rate
    rate = 2
    print(f())
    ```
  right:
    text: '`(1, 2)`'
    why: A default is evaluated when `def` runs, while a global in the body is looked up at the call.
  wrong:
  - text: '`(2, 2)`'
    why: This assumes that defaults are evaluated on each call.
  - text: '`(1, 1)`'
    why: This assumes that a function captures the values of outer names when it is defined.
- id: choice/python-missing-self
  topic: python-objects
  difficulty: easy
  question: |-
    `class Bell` has the method `def ring(): print("ding")`. Why does `Bell().ring()` raise `TypeError`?
  right:
    text: The instance is passed, but there is no parameter for it
    why: A call through an instance supplies it as the first argument, so the method needs `self`.
  wrong:
  - text: The class has no `__init__`, so it cannot be instantiated
    why: '`__init__` is optional. The class inherits one from `object`.'
  - text: The method is static, so an instance cannot call it
    why: Leaving out `self` does not make a method static, and instances can call static methods.
- id: choice/python-parent-init
  topic: python-objects
  difficulty: medium
  question: |-
    What happens when this runs?

    ```python
    class Base:
        def __init__(self):
            self.size = 1

    class Child(Base):
        def __init__(self):
            self.name = "c"

    print(Child().size)
    ```
  right:
    text: Reading `size` raises `AttributeError`
    why: The child's `__init__` overrides the parent's and never calls it, so `size` is never set.
  wrong:
  - text: It prints `1`, the value set by `Base`
    why: This assumes that the parent's initialiser runs automatically, as in Java.
  - text: It prints `None`, as `size` is unset
    why: Attributes have no default value. They exist once they are assigned.
  - text: Creating the `Child` raises `TypeError`
    why: Python does not insist on a call to `super().__init__()`.
- id: choice/python-truthiness-len
  topic: python-objects
  difficulty: medium
  question: |-
    A class defines `__len__`, which returns 0, and does not define `__bool__`. How does `if obj:` treat an instance?
  right:
    text: As false, since its length is zero
    why: Without `__bool__`, Python calls `__len__` and treats zero as false, as with an empty list.
  wrong:
  - text: As true, since it is not `None`
    why: This confuses a truth test with `is not None`. Instances are true by default when they have neither method.
  - text: As an error, since it has no `__bool__`
    why: '`__bool__` is optional, as truth testing has fallbacks.'
- id: choice/python-dunder-on-instance
  topic: python-objects
  difficulty: hard
  question: |-
    What does this print?

    ```python
    class Box:
        def __len__(self):
            return 1

    b = Box()
    b.__len__ = lambda: 2
    print(len(b), b.__len__())
    ```
  right:
    text: '`1 2`'
    why: '`len` looks the special method up on the type, while the explicit call finds the instance attribute.'
  wrong:
  - text: '`2 2`'
    why: This assumes that `len(b)` is the same as `b.__len__()`. Implicit calls skip the instance.
  - text: '`1 1`'
    why: This assumes that an instance cannot shadow a method. With ordinary attribute access it can.
- id: choice/python-cpu-bound-choice
  topic: python-concurrency
  difficulty: easy
  question: |-
    On CPython with the GIL, which of these spreads a pure-Python calculation across eight cores?
  right:
    text: A `ProcessPoolExecutor` with eight workers
    why: Each process has its own interpreter and its own GIL.
  wrong:
  - text: A `ThreadPoolExecutor` with eight workers
    why: They are real threads, but one at a time runs Python bytecode.
  - text: An `asyncio.gather` over eight coroutines
    why: This confuses concurrency with parallelism. The coroutines share one thread.
  - text: An `asyncio.to_thread` call for each eighth
    why: This keeps the event loop moving, but the threads still share the GIL.
- id: choice/python-await-sequence
  topic: python-concurrency
  difficulty: medium
  question: |-
    About how long does this take inside a coroutine?

    ```python
    a = asyncio.sleep(1)
    b = asyncio.sleep(2)
    await a
    await b
    ```
  right:
    text: Three seconds
    why: A coroutine object does nothing until it is awaited, so the second sleep starts after the first ends.
  wrong:
  - text: Two seconds
    why: This assumes that calling a coroutine starts it, as in JavaScript. That needs a task.
  - text: Almost no time
    why: Not blocking the event loop is different from not waiting. This coroutine pauses at each `await`.
- id: choice/python-process-global
  topic: python-concurrency
  difficulty: medium
  question: |-
    A module has `count = 0`. Four `multiprocessing.Process` workers each declare it `global` and add 1. After joining them, what does the parent see?
  right:
    text: Always 0, as each worker changes its own copy
    why: Processes have separate memory. Results must be sent back or put in shared memory.
  wrong:
  - text: Always 4, as `join` waits for all the updates
    why: Joining waits for a process but does not merge its variables.
  - text: From 1 to 4, as the unlocked updates can race
    why: A race needs shared state, which threads would have and these processes do not.
  - text: 4 with `fork`, but 0 with `spawn`
    why: A forked child inherits the values, but its writes go to private copies.
- id: choice/python-future-timeout
  topic: python-concurrency
  difficulty: hard
  question: |-
    A `ThreadPoolExecutor` task is part-way through a slow call when `future.result(timeout=1)` times out. What happens to the task?
  right:
    text: It keeps running in its thread
    why: The timeout limits the caller's wait. A running task has to stop by itself.
  wrong:
  - text: It is cancelled and frees its worker
    why: This carries over the behaviour of `asyncio.wait_for`. A running thread is not cancelled.
  - text: It gets a `TimeoutError` in its own thread
    why: The exception is raised in the caller, not in the worker.
  - text: It runs until you call `future.cancel()`
    why: '`cancel` works on tasks that have not started. Here it returns `False`.'
- id: choice/python-assert-validation
  topic: python-practice
  difficulty: easy
  question: |-
    Why is `assert user.is_admin` a poor way to guard an admin action in production?
  right:
    text: The `-O` flag removes the check
    why: Assertions are dropped in optimised mode, so a real guard should raise explicitly.
  wrong:
  - text: A failed check just logs a warning
    why: A failed assertion raises `AssertionError`, which stops the action.
  - text: The check is active only under a test runner
    why: '`assert` is part of the language and runs in ordinary programs.'
  - text: The resulting error cannot be caught
    why: '`AssertionError` is an ordinary subclass of `Exception`.'
- id: choice/python-raises-block
  topic: python-practice
  difficulty: medium
  question: |-
    `parse("")` raises `ValueError`, while `parse("x")` wrongly returns a value. What does pytest report?

    ```python
    def test_rejects():
        with pytest.raises(ValueError):
            parse("")
            parse("x")
    ```
  right:
    text: A pass, as the second call never runs
    why: The first exception leaves the block and satisfies `raises`. Each case needs its own block.
  wrong:
  - text: A failure, as the second call does not raise
    why: This assumes that every statement is checked. The block ends at the first exception.
  - text: A pass, as both calls run and one of them raises
    why: A context manager can suppress an exception but cannot resume the block.
- id: choice/python-mock-autospec
  topic: python-practice
  difficulty: medium
  question: |-
    A test patches a function with a plain `Mock`. It keeps passing after the function gains a required parameter that the caller does not supply. Which change would make the test fail?
  right:
    text: Patching with `autospec=True`
    why: An autospecced mock checks calls against the real signature.
  wrong:
  - text: Patching with a `MagicMock`
    why: That adds support for special methods but still accepts any arguments.
  - text: Checking `assert_called_once()`
    why: That counts calls and knows nothing of the real signature.
  - text: Adding type hints to the function
    why: Hints are not enforced at run time, and the mock never sees them.
- id: choice/python-compatible-release
  topic: python-practice
  difficulty: hard
  question: |-
    Which versions does the requirement `lib~=1.4.2` allow?
  right:
    text: From 1.4.2, below 1.5
    why: The compatible release operator lets the last listed component rise and fixes the rest.
  wrong:
  - text: From 1.4.2, below 2.0
    why: That is npm's caret rule. In Python, `~=1.4` is the form that allows later minor versions.
  - text: From 1.4.0, below 1.5
    why: That is `==1.4.*`. The operator also sets the stated version as a minimum.
  - text: From 1.4.2, with no limit
    why: That is `>=1.4.2`. This operator implies an upper bound too.

- id: choice/python-prod-assert-validation
  topic: python-production
  difficulty: easy
  question: Why should `assert` not enforce a permission check?
  right:
    text: >-
      `python -O` removes it
    why: Optimised mode drops assert statements.
  wrong:
  - text: Its exception cannot be caught
    why: >-
      `AssertionError` can be caught.
  - text: It works only under pytest
    why: It is part of the language.
  - text: It merely prints a warning
    why: It raises an exception.

- id: choice/python-prod-buffered-output
  topic: python-production
  difficulty: medium
  question: A container's `print` output reaches the logs late and in bursts. What is the likely cause?
  right:
    text: Standard output is block-buffered on a pipe
    why: Python line-buffers it only on a terminal.
  wrong:
  - text: The GIL delays output
    why: The GIL does not batch writes.
  - text: The log level is too high
    why: >-
      `print` ignores log levels.
  - text: >-
      `print` runs on a thread
    why: It runs in the caller.

- id: choice/python-prod-session-reuse
  topic: python-production
  difficulty: medium
  question: What makes a `requests.Session` faster for many calls to one host?
  right:
    text: It reuses connections
    why: Pooling avoids repeated handshakes.
  wrong:
  - text: It caches responses
    why: It has no response cache.
  - text: It sends calls concurrently
    why: Calls still block.
  - text: It upgrades to HTTP/2
    why: Requests uses HTTP/1.1.
