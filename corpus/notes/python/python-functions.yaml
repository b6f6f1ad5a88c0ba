python/args-and-kwargs:
  plainly: >-
    What do parameters with one star and two stars mean, and what do you find in them when the function runs?
  assume: >-
    Python 3. The question is about defining a function, not calling one.
  why: >-
    Python fills the named parameters first, and the starred ones take what remains. In a call, the same stars do the
    reverse and unpack. The flexibility has a price: a misspelt keyword is accepted in silence, and editors cannot show
    the real options.
  example: |-
    ```python
    def f(a, *args, **kwargs):
        print(args, kwargs)
    f(1, 2, x=3)  # => (2,) {'x': 3}
    ```

python/generator-vs-list:
  plainly: >-
    One has round brackets and one has square. How do they behave differently, and what are the pros and cons of the
    round one?
  assume: >-
    Python 3, and `data` may have millions of items.
  why: >-
    A generator keeps only its paused frame, so a consumer such as `any` can stop early and the remaining work never
    happens. Errors are delayed too, and surface wherever it is consumed. A used-up generator raises no complaint: it
    just looks empty.
  example: |-
    ```python
    g = (x * x for x in [1, 2, 3])
    print(sum(g), sum(g))  # => 14 0
    ```

python/what-is-a-decorator:
  plainly: >-
    What does a line starting with `@` above a function really do?
  assume: >-
    `timed` is an ordinary function that takes no settings. You need not write it out.
  why: >-
    It works because functions are values and `def` merely binds a name. A decorator need not wrap at all: Flask's route
    decorator records the function and returns it unchanged. That work happens on import, so a route in a module that
    nobody imports never exists.
  example: |-
    ```python
    def loud(f):
        return lambda: f().upper()
    @loud
    def greet(): return "hi"
    print(greet())  # => HI
    ```

python/mutable-default-argument:
  plainly: >-
    The function is called twice without its second argument. What does the second call give back, why, and what would
    you change?
  assume: >-
    Any Python 3. The author wanted the calls to be independent.
  why: >-
    Defaults are stored on the function object, in `__defaults__`, and live as long as it does. In a server, that can
    leak one user's data into another's request. The same rule freezes a default such as `datetime.now()` at import
    time.
  example: |-
    ```python
    def tag(n, tags=[]): tags.append(n)
    tag("a")
    print(tag.__defaults__)  # => (['a'],)
    ```

python/late-binding-closures:
  plainly: >-
    Three small functions are made in a loop and called afterwards. What do they return, why, and how do you give each a
    different number?
  assume: >-
    Any Python 3.
  why: >-
    The whole comprehension has one scope, so the three functions share one cell for `i`. Lambdas are not special here,
    and a nested `def` does the same. It typically shows up in callbacks, where every button made in a loop acts on the
    last row.
  example: |-
    ```python
    def make(i): return lambda: i
    fs = [make(i) for i in range(3)]
    print([f() for f in fs])  # => [0, 1, 2]
    ```

python/iterable-vs-iterator:
  plainly: >-
    Two similar words describe things that you loop over. What does each mean, and what tells the loop that it has
    reached the end?
  assume: >-
    Python 3. Name the methods involved if you can.
  why: >-
    Keeping the position apart from the data lets two loops walk one list independently. An iterator's own `__iter__`
    returns itself, so it fits anywhere that an iterable does. A function that makes two passes will therefore accept a
    file or generator and find the second pass empty.
  example: |-
    ```python
    it = iter([1, 2, 3])
    next(it)
    print(list(it), list(it))  # => [2, 3] []
    ```

python/unbound-local-counter:
  plainly: >-
    An inner function tries to add one to a number set up in the outer one. How does that turn out, why, and what would
    you change?
  assume: >-
    Python 3. The aim is a counter that returns 1, 2, 3 on successive calls.
  why: >-
    Scope is decided when the function is compiled, not as its lines run. Even an assignment in a branch that never
    executes makes the name local. Changing an object, as in `items.append(x)`, binds no name and so needs no
    declaration.
  example: |-
    ```python
    x = 1
    def f():
        if False: x = 2
        return x
    try: f()
    except UnboundLocalError: print("unbound")
    # => unbound
    ```

python/decorator-with-arguments:
  plainly: >-
    How do you build a decorator that takes settings of its own, and stop it from hiding which function it decorated?
  assume: >-
    Ordinary synchronous functions and the standard library. No delay between attempts is needed.
  why: >-
    Whatever follows `@` is evaluated first, and its result is applied to the function. The settings reach the innermost
    code through a closure. Keep the attempt count inside the wrapper, or all calls will share one allowance.
  example: >-
    `@retry(times=3)` above `fetch` means `fetch = retry(times=3)(fetch)`. Write a bare `@retry` by mistake, and `fetch`
    itself is passed as `times`.

python/generator-send:
  plainly: >-
    Values are being pushed into a generator. What comes back each time, and why is there a `next` before the first one?
  assume: >-
    Any Python 3. Walk through the three calls in order.
  why: >-
    A `yield` is a two-way door: a value goes out as it pauses, and another comes in as it resumes. `next(g)` is the
    same as `g.send(None)`. This mechanism is what asyncio uses underneath to drive coroutines.
  example: |-
    ```python
    def echo(): yield (yield)
    try: echo().send(5)
    except TypeError: print("not started")
    # => not started
    ```

python/blocking-call-in-coroutine:
  plainly: >-
    Ten async jobs each pause for a second using `time.sleep`, and are launched together. How long until all are done,
    and how would you improve it?
  assume: >-
    The default asyncio set-up on Python 3.11. The nearest second will do.
  why: >-
    Writing `async def` only permits a function to suspend; it changes nothing about the calls inside. In real code the
    culprit is usually `requests` or a synchronous database driver. Asyncio's debug mode logs any step that holds the
    loop for over 100 ms.
  example: >-
    An async handler makes a 200 ms call with `requests.get`. It looks fine with one user, but that process can never
    serve more than five requests a second.

python/lambda-vs-def:
  plainly: >-
    There are two ways to make a function. What is off limits in the short way, and where is it still the neater one?
  assume: >-
    Python 3.8 or later. One typical use is enough.
  why: >-
    Python marks blocks by indentation, which does not fit inside an expression, so the short form has no block. Every
    lambda is also named `<lambda>`, which makes tracebacks and profiles harder to read. Assigning one to a name gives
    you that drawback for no gain.
  example: |-
    ```python
    rows = [("a", 2), ("b", 1)]
    print(min(rows, key=lambda r: r[1]))
    # => ('b', 1)
    ```

python/keyword-only-parameters:
  plainly: >-
    Two entries in that parameter list are just symbols. How do they affect the way that you call the function?
  assume: >-
    Python 3.8 or later.
  why: >-
    Normally both a parameter's name and its position are promises to callers, and each marker withdraws one of them.
    Options after the star can be added or reordered safely. A name before the slash is also left free to appear in
    `**kwargs`.
  example: >-
    `resize(img, 80, crop=True)` works. Both `resize(img, 80, True)` and `resize(image=img, width=80)` raise
    `TypeError`.

python/lru-cache-limits:
  plainly: >-
    What do you get by putting `@lru_cache` on a function, and which functions and inputs is it safe for?
  assume: >-
    Default settings, in one long-running Python 3 process.
  why: >-
    It is a dictionary in front of the function, with 128 entries by default and no expiry time. It hands back the same
    object each time, so one caller's change reaches the next. On a method, `self` is part of the key, so the cache
    keeps instances alive.
  example: |-
    ```python
    from functools import lru_cache
    @lru_cache
    def roles(): return ["user"]
    roles().append("admin")
    print(roles())  # => ['user', 'admin']
    ```

python/stacked-decorators:
  plainly: >-
    One function has two decorators on it. What number comes out, and in what order do they take effect?
  assume: >-
    Any Python 3. Show the steps as well as the number.
  why: >-
    Think of layers: the decorator nearest the function is the innermost. A call enters through the top one and its
    result leaves through the top one. Order matters most when a decorator registers the function, because it records
    only the layers beneath it.
  example: >-
    In Flask, put `@login_required` above `@app.route(...)` and the route registers the unprotected function. The page
    opens with no login.

python/recursion-limit-tail-calls:
  plainly: >-
    A function calls itself as its last step, once for each link in a long chain, and crashes. What stops it and about
    when, why does the last-step form not save it, and what would?
  assume: >-
    Default settings. The chain has no cycle, and the base case is correct.
  why: >-
    Python keeps every frame on purpose, so that tracebacks show how you got there. The limit turns runaway recursion
    into an exception that you can catch. Recursion is fine when depth grows with the logarithm of the input, and risky
    when it grows with the input itself.
  example: >-
    A balanced tree of a million nodes is about 20 calls deep. A chain of 50,000 is 50,000 deep, but `while node: node =
    node.next` walks it in one frame.
