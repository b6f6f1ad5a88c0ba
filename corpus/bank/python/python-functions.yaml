track: python
topic: python-functions
title: Functions and generators
questions:
  - id: python/args-and-kwargs
    difficulty: easy
    question: >-
      What do `*args` and `**kwargs` do in a function definition, and what type does each have inside the function?
    answer: >-
      They let a function accept any number of arguments. `*args` collects the extra positional arguments into a tuple,
      and `**kwargs` collects the extra keyword arguments into a dictionary keyed by name. The stars do the work, and
      the names are only a convention. Wrappers often use both to pass a call on unchanged.
    key_points:
      - text: "`*args` collects extra positional arguments."
        also:
          - "`*args` takes variable positional arguments."
          - Any leftover unnamed arguments end up in `args`.
      - text: "`**kwargs` collects extra keyword arguments."
        also:
          - "`**kwargs` takes variable keyword arguments."
          - Any leftover arguments passed by name end up in `kwargs`.
      - text: Inside the function, `args` is a tuple.
        also:
          - "`args` is a tuple."
          - The positional ones are packed into a tuple.
      - text: Inside the function, `kwargs` is a dictionary.
        also:
          - "`kwargs` is a dict."
          - The named ones arrive as a mapping from name to value.
    misconceptions:
      - claim: Inside the function, `args` is a list.
        correction: It is a tuple, so it cannot be changed in place.
      - claim: You can put `**kwargs` before `*args` in the definition.
        correction: "`**kwargs` must be the last parameter."
      - claim: "`args` and `kwargs` are `None` when nothing extra is passed."
        correction: They are an empty tuple and an empty dictionary.
      - claim: No named parameters can come after `*args`.
        correction: Parameters after `*args` are allowed, and they are keyword-only.
    hint: Think about the two ways in which a caller can supply an argument.

  - id: python/generator-vs-list
    difficulty: easy
    question: >-
      How does `(x * x for x in data)` differ from `[x * x for x in data]`? What do you gain with the first, and what do
      you give up?
    answer: >-
      The first is a generator expression, which computes values lazily, one at a time, while the list comprehension
      builds them all at once. The generator uses far less memory on large input, because it never holds all the
      results. In return, you can go through it only once, and you cannot index it or ask for its length.
    key_points:
      - text: A generator expression computes its values lazily.
        also:
          - The generator is lazy.
          - The first form produces each item only when it is asked for.
      - text: A generator uses less memory than a full list.
        also:
          - Generators save memory.
          - The generator never has to store all the results at once.
      - text: A generator allows only a single pass, with no indexing.
        also:
          - A generator is single-use.
          - You cannot index a generator or take its length.
          - Once you have looped over the generator, it is used up.
    misconceptions:
      - claim: The version in round brackets builds a tuple.
        correction: It makes a generator. A tuple needs an explicit call to `tuple`.
      - claim: A generator is always faster than a list comprehension.
        correction: When every value is needed, a list comprehension is often faster.
      - claim: Looping over an exhausted generator again raises an error.
        correction: A second `for` loop simply gets no items.
      - claim: A generator caches the values that it has already produced.
        correction: It keeps only its current state, not its earlier results.
    hint: Imagine that `data` has a billion items.

  - id: python/what-is-a-decorator
    difficulty: easy
    question: >-
      What is a decorator, and what does Python do when it sees `@timed` above `def load(): ...`?
    answer: >-
      A decorator is a callable that takes a function and returns a replacement for it, usually a wrapper that adds
      behaviour such as timing or caching around the original. The `@timed` line is shorthand for `load = timed(load)`,
      run once when the function is defined. Later calls to `load` go to whatever `timed` returned.
    key_points:
      - text: A decorator takes a function and returns a replacement, usually a wrapper with added behaviour.
        also:
          - A decorator wraps a function.
          - A decorator adds behaviour around a function without editing its body.
      - text: The `@timed` line is shorthand for `load = timed(load)`.
        also:
          - It means `load = timed(load)`.
          - Python passes `load` to `timed` and binds the name to the result.
    misconceptions:
      - claim: Python applies the decorator again every time the function is called.
        correction: The decorator runs once, at definition. It is the returned wrapper that runs on each call.
      - claim: The wrapper automatically keeps the original function's name and docstring.
        correction: A plain wrapper has its own metadata unless you copy it with `functools.wraps`.
      - claim: A function can have only one decorator.
        correction: Decorators can be stacked, and they are applied from the bottom up.
      - claim: A decorator does not work without `functools.wraps`.
        correction: "`functools.wraps` is optional; it only preserves metadata such as the name and docstring."
    hint: How would you get the same effect if the `@` syntax did not exist?

  - id: python/mutable-default-argument
    difficulty: medium
    question: |-
      What does this print, and why? How would you fix it?

      ```python
      def tag(name, tags=[]):
          tags.append(name)
          return tags

      tag("a")
      print(tag("b"))
      ```
    answer: >-
      It prints `['a', 'b']`. A default value is evaluated once, when the function is defined, so every call that omits
      `tags` shares the same list, and the first call's item is still in it. The fix is to default to `None` and create
      a new list inside the function when `tags is None`.
    key_points:
      - text: The code prints `['a', 'b']`.
        also:
          - The output is `['a', 'b']`.
          - The printed list holds both a and b.
      - text: The default list is created once and shared between calls.
        also:
          - Defaults are evaluated once, at definition.
          - Every call reuses the same default list.
      - text: The fix is to default to `None` and create the list inside the function.
        also:
          - Use `None` as the default.
          - Use a sentinel default and make a fresh list in the body.
    misconceptions:
      - claim: Python evaluates the default value afresh on every call.
        correction: The default is evaluated when `def` runs and is stored on the function object.
      - claim: Writing `tags=list()` as the default fixes it.
        correction: "`list()` is also evaluated once, at definition, so calls still share one list."
      - claim: The default list becomes a global variable called `tags`.
        correction: The list is kept on the function object, in `__defaults__`; no global name is created.
      - claim: Dictionary and set defaults do not have this problem.
        correction: Any mutable default is shared between calls, including dictionaries and sets.
    hint: At what moment do the square brackets in the signature run?

  - id: python/late-binding-closures
    difficulty: medium
    question: |-
      What does this print, and why? How would you make each function remember its own number?

      ```python
      fs = [lambda: i for i in range(3)]
      print([f() for f in fs])
      ```
    answer: >-
      It prints `[2, 2, 2]`. A closure captures the variable rather than its value, so each lambda looks up `i` when it
      is called, and by then the loop has left it at 2. To fix it, bind the current value when each function is created,
      with a default argument as in `lambda i=i: i`, or with a factory function.
    key_points:
      - text: The code prints `[2, 2, 2]`.
        also:
          - The output is `[2, 2, 2]`.
          - All three functions return 2.
      - text: Each lambda looks up the shared variable `i` when called, not when created.
        also:
          - Closures bind late.
          - The lambdas capture the variable itself, so they see its final value.
      - text: A default argument or factory function can bind the current value of `i`.
        also:
          - "Use `lambda i=i: i`."
          - Freeze each number at creation with `functools.partial` or a helper function.
    misconceptions:
      - claim: A lambda stores a snapshot of the outer variables when it is created.
        correction: It keeps a reference to the variable and reads it at call time.
      - claim: Using `def` instead of `lambda` in the loop avoids the problem.
        correction: Both forms capture variables in the same way.
      - claim: The comprehension leaks `i` into the global scope.
        correction: A comprehension has its own scope in Python 3, and the lambdas share its one variable.
      - claim: Using an ordinary `for` loop gives each lambda its own `i`.
        correction: A `for` loop reuses one variable, so the lambdas still all see its last value.
      - claim: The list holds the same function object three times.
        correction: They are three distinct functions that close over the same variable.
    hint: How many variables named `i` are there?

  - id: python/iterable-vs-iterator
    difficulty: medium
    question: >-
      What is the difference between an iterable and an iterator, and how does a `for` loop know when to stop?
    answer: >-
      An iterable is an object that can give you an iterator when you call `iter` on it, such as a list. An iterator
      remembers its position and returns the next item each time its `__next__` method is called. A `for` loop gets an
      iterator, calls `next` on it repeatedly, and stops when the iterator raises `StopIteration`.
    key_points:
      - text: An iterable is an object that can produce an iterator.
        also:
          - An iterable implements `__iter__`.
          - An iterable is anything you can pass to `iter` to start looping.
      - text: An iterator returns one item at a time through `__next__`.
        also:
          - An iterator implements `__next__`.
          - The iterator tracks where you are and hands out the following item.
      - text: A `for` loop ends when the iterator raises `StopIteration`.
        also:
          - "`StopIteration` ends the loop."
          - The iterator throws a stop iteration exception to say that it has run out.
    misconceptions:
      - claim: A list is an iterator, so you can call `next` on it directly.
        correction: A list is only iterable. Calling `next` on it raises `TypeError`.
      - claim: A `for` loop checks the object's length to know when to stop.
        correction: The loop never asks for a length, which is why it works on files and generators.
      - claim: An exhausted iterator restarts when you loop over it again.
        correction: An exhausted iterator stays exhausted; you need a new one from the iterable.
      - claim: Every iterable holds all of its items in memory.
        correction: Iterables such as `range` and files produce their items on demand.
      - claim: Every iterable supports indexing and `len`.
        correction: An iterable need only supply an iterator; generators support neither indexing nor `len`.
    hint: Rewrite a `for` loop as a `while` loop, using only built-in functions.

  - id: python/unbound-local-counter
    difficulty: medium
    question: |-
      What happens when this runs, and why? How would you fix it?

      ```python
      def make_counter():
          count = 0
          def step():
              count += 1
              return count
          return step

      print(make_counter()())
      ```
    answer: >-
      It raises `UnboundLocalError`. Assigning to a name anywhere in a function makes that name local to the whole
      function, and `count += 1` is an assignment. So `step` tries to read its own local `count` before it has a value.
      Declaring `nonlocal count` in `step` makes it update the enclosing function's variable instead.
    key_points:
      - text: The call raises `UnboundLocalError`.
        also:
          - It fails with `UnboundLocalError`.
          - It crashes because a local variable is read before it has a value.
      - text: Assigning to `count` makes the name local to `step`.
        also:
          - Assignment makes `count` local.
          - The `+=` causes Python to treat `count` as the inner function's own variable.
      - text: Declaring `nonlocal count` in `step` fixes the error.
        also:
          - Add `nonlocal`.
          - Mark the variable as nonlocal so that the outer one is updated.
    misconceptions:
      - claim: Declaring `global count` in `step` fixes the error.
        correction: "`global` refers to the module's scope, where there is no `count`, so it raises `NameError`."
      - claim: Inner functions cannot even read outer variables without `nonlocal`.
        correction: Reading an enclosing variable needs no declaration; only rebinding it needs `nonlocal`.
      - claim: Writing `count = count + 1` instead avoids the error.
        correction: That is also an assignment, so `count` is still local and the same error occurs.
      - claim: The outer `count` is destroyed as soon as `make_counter` returns.
        correction: A closure keeps the enclosing variables that it uses alive after the outer function returns.
    hint: Would it behave differently if `step` only returned `count`?

  - id: python/decorator-with-arguments
    difficulty: hard
    question: >-
      How would you structure a decorator that is used as `@retry(times=3)`? Say what each layer does, and how the
      decorated function keeps its name and docstring.
    answer: >-
      I would nest three functions. The outer `retry` takes the settings and returns the real decorator. That decorator
      takes the function and returns a wrapper. The wrapper accepts `*args` and `**kwargs` and calls the original in a
      loop, trying again on failure and re-raising after the last attempt. Applying `functools.wraps` to the wrapper
      copies over the original's name and docstring.
    key_points:
      - text: The outer `retry` function takes the settings and returns a decorator.
        also:
          - "`retry` is a decorator factory."
          - Calling `retry` with `times` gives back the actual decorator.
      - text: The decorator takes the function and returns a wrapper.
        also:
          - The middle layer wraps the function.
          - The second function receives the target and hands back its replacement.
      - text: The wrapper calls the original function and tries again on failure.
        also:
          - The wrapper holds the retry loop.
          - The innermost function runs the real call up to three times.
      - text: "`functools.wraps` preserves the original function's name and docstring."
        also:
          - Use `functools.wraps`.
          - Put `@wraps` on the wrapper to copy the metadata across.
    misconceptions:
      - claim: Python passes the function and `times` to `retry` together in one call.
        correction: "`retry(times=3)` is evaluated first, and its result is then called with the function."
      - claim: The outer `retry` function runs again on every call.
        correction: "`retry` and the decorator run once, at definition; only the wrapper runs on each call."
      - claim: Without `functools.wraps`, calling the decorated function raises an error.
        correction: The call still works; only metadata such as the name and docstring is lost.
      - claim: "`functools.wraps` forwards the arguments and return value for you."
        correction: "`wraps` only copies metadata; the wrapper must pass the arguments and return the result itself."
    hint: The text after `@` is an ordinary expression. What must it evaluate to?

  - id: python/generator-send
    difficulty: hard
    question: |-
      What does this print, and why? What is the first `next` call for?

      ```python
      def running_total():
          total = 0
          while True:
              total += yield total

      g = running_total()
      next(g)
      print(g.send(5), g.send(2))
      ```
    answer: >-
      It prints `5 7`. Calling a generator function runs none of its body, so the first `next` advances it to the first
      `yield`, where it can receive a value. Each `send` resumes it and makes the argument the value of the paused
      `yield` expression. The generator adds that to its total and yields the new total, which `send` returns.
    key_points:
      - text: The code prints `5 7`.
        also:
          - The output is `5 7`.
          - You get 5 and then 7.
      - text: The argument of `send` becomes the value of the paused `yield` expression.
        also:
          - "`yield` evaluates to the sent value."
          - "`send` resumes the generator and passes in the number to be added."
      - text: The first `next` call advances the generator to its first `yield`.
        also:
          - "`next` primes the generator."
          - The generator has to be started before it can receive a value.
    misconceptions:
      - claim: Calling a generator function immediately runs its body up to the first `yield`.
        correction: The call only creates the generator. Nothing runs until it is first advanced.
      - claim: Without the first `next`, the first value sent is silently ignored.
        correction: Sending anything other than `None` to an unstarted generator raises `TypeError`.
      - claim: Calling `send(None)` on a fresh generator raises an error.
        correction: "`send(None)` is equivalent to `next`, and starts the generator normally."
      - claim: The generator runs in a background thread between calls.
        correction: A generator runs in its caller's thread, and does nothing while paused.
    hint: Mark where execution is paused after each of the last three lines.

  - id: python/blocking-call-in-coroutine
    difficulty: hard
    question: >-
      Ten `async def` coroutines each call `time.sleep(1)`, and you run them with `asyncio.gather`. About how long does
      that take, and why? How would you fix it?
    answer: >-
      It takes about ten seconds. The coroutines share one event loop thread, which can switch tasks only when one of
      them suspends at an `await`. `time.sleep` blocks that thread, so they run one after another. Using `await
      asyncio.sleep(1)` brings the total to about one second. A blocking call with no asynchronous version can be moved
      to a thread with `asyncio.to_thread`.
    key_points:
      - text: The batch takes about ten seconds.
        also:
          - Roughly 10 seconds.
          - The sleeps add up to ten seconds in total.
      - text: "`time.sleep` blocks the event loop, so no other coroutine can run."
        also:
          - The call blocks the loop.
          - The coroutines share one thread and never give up control while sleeping.
      - text: The fix is to await a non-blocking alternative such as `asyncio.sleep`.
        also:
          - Use `await asyncio.sleep(1)`.
          - Hand the blocking call to a worker thread with `asyncio.to_thread`.
    misconceptions:
      - claim: "`asyncio.gather` runs each coroutine in its own thread."
        correction: It schedules them as tasks on the same event loop, in one thread.
      - claim: Writing `await time.sleep(1)` fixes it.
        correction: "`time.sleep` still blocks, and awaiting the `None` that it returns raises `TypeError`."
      - claim: They run one by one because `time.sleep` holds the GIL.
        correction: "`time.sleep` releases the GIL; the problem is that it blocks the event loop's only thread."
      - claim: Wrapping each coroutine in `asyncio.create_task` makes the blocking sleeps overlap.
        correction: Tasks share the event loop's thread, so a blocking call still holds up all of them.
    hint: At which points can one coroutine make way for another?

  - id: python/lambda-vs-def
    difficulty: easy
    question: >-
      What can a function made with `def` contain that a `lambda` cannot, and when is a `lambda` the better choice?
    answer: >-
      A `lambda` is limited to a single expression, whereas `def` can contain statements. A `lambda` suits a short
      throwaway function passed as an argument. Both create the same kind of function object. Once the logic deserves a
      name or a docstring, I use `def`.
    key_points:
      - text: A `lambda` is limited to a single expression, whereas `def` can contain statements.
        also:
          - Lambdas cannot contain statements.
          - Only `def` gives you a full body with several steps.
      - text: A `lambda` suits a short throwaway function passed as an argument.
        also:
          - Use one for a sort key or small callback.
          - It is handy for a tiny inline function that you use once.
    misconceptions:
      - claim: A `lambda` runs faster than the same function written with `def`.
        correction: Both compile to ordinary functions with the same call cost.
      - claim: A `lambda` can take only one argument.
        correction: A `lambda` can take any number of arguments, including defaults, `*args` and `**kwargs`.
      - claim: A `lambda` cannot use variables from the enclosing scope.
        correction: A `lambda` forms a closure just as a function made with `def` does.
      - claim: A `lambda` cannot contain any conditional logic.
        correction: A conditional expression such as `a if test else b` is allowed in a `lambda`.
    hint: Try writing a `while` loop in each.

  - id: python/keyword-only-parameters
    difficulty: easy
    question: >-
      In `def resize(image, /, width, *, crop=False)`, what do the `/` and the `*` mean?
    answer: >-
      Parameters before the slash can only be passed by position. Parameters after the star can only be passed by
      keyword. The `width` parameter may be passed either way. The slash leaves the author free to rename a parameter,
      and the star keeps unexplained booleans out of calls.
    key_points:
      - text: Parameters before the slash can only be passed by position.
        also:
          - "`image` is positional-only."
          - Callers cannot pass `image` by name.
      - text: Parameters after the star can only be passed by keyword.
        also:
          - "`crop` is keyword-only."
          - Callers have to spell out the name `crop`.
    misconceptions:
      - claim: A lone star collects any extra positional arguments.
        correction: It needs a name to collect them. Alone, it makes extra positional arguments an error.
      - claim: Every parameter after the star must have a default value.
        correction: A keyword-only parameter may have no default, and is then required.
      - claim: The slash and star are only hints that Python does not enforce.
        correction: Python enforces both, raising `TypeError` when a call breaks them.
      - claim: Positional-only parameters cannot have default values.
        correction: They can have defaults, as in `def f(x=0, /)`.
    hint: Think about which calls would be rejected.

  - id: python/lru-cache-limits
    difficulty: medium
    question: >-
      What does `functools.lru_cache` do to a function? What must be true of the arguments, and of the function, for
      that to work correctly?
    answer: >-
      The decorator stores results and reuses them for calls with the same arguments. The arguments must be hashable,
      because they form the cache key. The function should be pure, giving the same result for the same arguments. When
      the cache is full, the least recently used entry is dropped.
    key_points:
      - text: The decorator stores results and reuses them for calls with the same arguments.
        also:
          - It memoises the function.
          - A repeated call gets the saved answer without running the body.
      - text: The arguments must be hashable, because they form the cache key.
        also:
          - Arguments have to be hashable.
          - You cannot pass lists or dicts, as they cannot be keys.
      - text: The function should be pure, giving the same result for the same arguments.
        also:
          - It must be deterministic and free of side effects.
          - Its answer must not depend on changing outside state.
    misconceptions:
      - claim: Each caller receives a fresh copy of the cached result.
        correction: Callers share one object, so mutating it changes what later callers get.
      - claim: Cached entries expire automatically after a timeout.
        correction: "`lru_cache` has no expiry; entries stay until they are evicted or the cache is cleared."
      - claim: By default, `lru_cache` has no size limit.
        correction: The default `maxsize` is 128; passing `None` removes the limit.
      - claim: The cache is shared between processes and survives restarts.
        correction: The cache lives in one process's memory, and is lost when that process ends.
    hint: Imagine building it yourself with a dictionary.

  - id: python/stacked-decorators
    difficulty: medium
    question: |-
      What does this print, and why?

      ```python
      def square(f):
          return lambda: f() ** 2
      def plus_one(f):
          return lambda: f() + 1

      @square
      @plus_one
      def three():
          return 3

      print(three())
      ```
    answer: >-
      The code prints the number 16. Stacked decorators are applied from the bottom up. The name ends up bound to
      `square(plus_one(three))`, so the inner wrapper turns 3 into 4, and the outer wrapper squares that. Swapping the
      two lines would give 10.
    key_points:
      - text: The code prints the number 16.
        also:
          - The output is 16.
          - You get four squared, which is sixteen.
      - text: Stacked decorators are applied from the bottom up.
        also:
          - The stack means `square(plus_one(three))`.
          - The decorator nearest the function wraps it first.
    misconceptions:
      - claim: The top decorator is the first to wrap the original function.
        correction: The top one is applied last, and wraps the result of those below it.
      - claim: The decorators are applied afresh every time `three` is called.
        correction: Decorators are applied once, at definition; each call runs only the wrappers they returned.
      - claim: The order of stacked decorators never affects the result.
        correction: "Order matters: swapping these two gives 10 instead of 16."
      - claim: Decorating `three` immediately runs its body.
        correction: These decorators only wrap the function; its body runs when the result is called.
    hint: Rewrite the definition without the `@` syntax.

  - id: python/recursion-limit-tail-calls
    difficulty: hard
    question: >-
      A tail-recursive function that walks a 50,000-node chain raises `RecursionError` in CPython. What triggers the
      error and at roughly what point, why does being tail-recursive not help, and what is the robust fix?
    answer: >-
      CPython does not perform tail-call optimisation on Python functions. The call depth exceeds the recursion limit,
      which is 1,000 by default. The robust fix is to rewrite the function as a loop. Raising the limit only moves the
      ceiling, and still spends memory on a frame for every node.
    key_points:
      - text: CPython does not perform tail-call optimisation on Python functions.
        also:
          - Python has no tail-call elimination.
          - Every call gets a new frame, even in tail position.
      - text: The call depth exceeds the recursion limit, which is 1,000 by default.
        also:
          - It hits the recursion depth limit.
          - Python allows only about a thousand nested calls.
      - text: The robust fix is to rewrite the function as a loop.
        also:
          - Make it iterative.
          - Replace the recursion with `while` or an explicit stack.
    misconceptions:
      - claim: Python reuses the frame when the recursive call is the last operation.
        correction: It keeps every frame, partly so that tracebacks stay complete.
      - claim: The recursion limit is fixed and cannot be changed.
        correction: "`sys.setrecursionlimit` changes it, although a loop is the more robust fix."
      - claim: Adding `lru_cache` removes the recursion depth problem.
        correction: Caching avoids repeated calls, but the first walk down the chain is just as deep.
      - claim: Running Python with `-O` turns on tail-call optimisation.
        correction: "`-O` removes assertions and debug-only code; no flag eliminates tail calls in Python functions."
    hint: Picture the traceback at the moment of failure.
