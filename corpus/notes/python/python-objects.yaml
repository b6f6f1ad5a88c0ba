python/method-kinds:
  plainly: >-
    A class can hold three sorts of method. What does Python automatically pass to each?
  assume: >-
    Python 3, with each one called on an instance.
  why: >-
    The difference is made at attribute lookup, where each kind's `__get__` decides what to bind. A class method is
    bound to the class that you reached it through, not the one that defined it, so an inherited factory builds the
    right type.
  example: |-
    ```python
    class A:
        @classmethod
        def make(cls): return cls()
    class B(A): pass
    print(type(B.make()).__name__)  # => B
    ```

python/str-vs-repr:
  plainly: >-
    An object has two ways to turn itself into text. Who is each meant for, and what gets printed if you only wrote
    `__repr__`?
  assume: >-
    A Python 3 class that inherits directly from `object`.
  why: >-
    The default `__str__` simply calls `repr`, and there is no fallback in the other direction. Use `!r` in error
    messages, since it reveals stray spaces and tells `"5"` from `5`. Keep secrets out of a `repr`, because it ends up
    in logs.
  example: |-
    ```python
    from datetime import date
    d = date(2024, 3, 1)
    print(d)  # => 2024-03-01
    print([d])  # => [datetime.date(2024, 3, 1)]
    ```

python/property-validation:
  plainly: >-
    How do you add a check to an attribute that other code sets directly, while leaving that code exactly as it is?
  assume: >-
    You own the class, it is a plain one, and only this attribute needs checking.
  why: >-
    A property lives on the class, and Python consults it before the instance's own dictionary. Have `__init__` assign
    to the public name too, so that construction is checked. Keep the work cheap, since callers expect an attribute to
    be instant.
  example: >-
    A common slip is to end the setter with `self.limit = value`. That calls the setter again until `RecursionError`. It
    must say `self._limit = value`.

python/shared-class-attribute:
  plainly: >-
    You change two things through one cart and then look at another cart. What do you see, and why?
  assume: >-
    Any Python 3. Explain both printed values.
  why: >-
    Reading and writing follow different routes. A read falls back from the instance to its class, but a plain write
    always lands on the instance. Create mutable state in `__init__`; dataclasses reject a list default for this very
    reason.
  example: >-
    After those lines, `vars(a)` is `{'count': 1}` and `vars(b)` is `{}`. Neither cart has an `items` of its own.

python/eq-and-hash:
  plainly: >-
    Once you define what makes two objects equal, sets refuse them. What is Python protecting you from, and what is the
    safe remedy?
  assume: >-
    Python 3, and a small value class such as a point with `x` and `y`.
  why: >-
    A set uses the hash to decide where to look, and only then tests equality. Equal objects with different hashes would
    never be compared, so duplicates would slip in. Unequal objects may share a hash, which costs only speed.
  example: >-
    You add a point hashed on `(x, y)` to a set, then change `p.x`. Now `p in points` is almost certainly false,
    although looping over the set still finds it.

python/context-manager-protocol:
  plainly: >-
    What does `with` call on your object, at which moments, and what say does the object have over an error in the
    block?
  assume: >-
    A class of your own and plain `with`, not `async with`.
  why: >-
    It packages a `try` and `finally` so that callers cannot forget the second half. Seeing the exception lets it choose
    between commit and rollback. If `__enter__` itself raises, `__exit__` is not called, so half-finished set-up must
    undo itself.
  example: |-
    ```python
    class Quiet:
        def __enter__(self): return self
        def __exit__(self, kind, exc, tb):
            return kind is KeyError
    with Quiet(): {}["x"]
    print("carried on")  # => carried on
    ```

python/slots-trade-off:
  plainly: >-
    What is `__slots__` good for when you have a great many objects, how does it work, and what is the catch?
  assume: >-
    CPython 3.11, and ten million objects with two or three attributes each.
  why: >-
    Each slot becomes a descriptor on the class that reads a fixed offset in the object. Recent CPython has made
    ordinary instances leaner, so measure the gain. You also lose `cached_property`, and weak references unless you list
    `__weakref__`.
  example: |-
    ```python
    class P: __slots__ = ("x", "y")
    try: P().z = 1
    except AttributeError: print("refused")
    # => refused
    ```

python/super-in-a-diamond:
  plainly: >-
    A class has two parents with a common ancestor. Whose methods run, in what order, and what decides it?
  assume: >-
    Any Python 3.
  why: >-
    Python flattens the hierarchy into one list by C3 linearisation, so a shared ancestor runs only once. This is what
    lets mixins stack. It relies on cooperation: a class that does not call `super()` cuts off everything after it.
  example: >-
    Declare `class D(C, B)` instead and the result is `CBA`. On a plain `B()`, the same method gives `BA`.

python/new-vs-init:
  plainly: >-
    Two special methods take part in making an object. What is each one's job, and which would you use for a string type
    that capitalises itself?
  assume: >-
    Python 3. Only construction matters, not what slicing or joining returns.
  why: >-
    Calling a class runs `__new__`, and then `__init__` if the result is an instance of that class. So a singleton that
    returns a cached object is initialised again on every call. Subclasses of `int` and `tuple` need the same treatment
    as `str`.
  example: |-
    ```python
    class Upper(str):
        def __new__(cls, s):
            return super().__new__(cls, s.upper())
    print(Upper("hi"))  # => HI
    ```

python/descriptors:
  plainly: >-
    What does Python mean by a descriptor, what are the two kinds, and how does each fare against a value kept on the
    object itself?
  assume: >-
    Python 3, with no custom `__getattribute__` and no slots.
  why: >-
    The order has a purpose. Validation would be worthless if an instance entry could hide it, while being able to
    replace a method on one object is handy. ORM fields use this protocol, and so does every method: a function's
    `__get__` is what supplies `self`.
  example: |-
    ```python
    class A:
        p = property(lambda self: "class")
        def f(self): pass
    a = A()
    vars(a).update(p="own", f="own")
    print(a.p, a.f)  # => class own
    ```

python/dataclass-basics:
  plainly: >-
    Which routine code does a dataclass save you from typing, and how is a frozen one different?
  assume: >-
    The standard library's `dataclasses`, with all other options left at their defaults.
  why: >-
    The decorator reads the annotations to find the fields, but never checks values against them. Freezing works through
    a `__setattr__` that raises. To get a changed version, use `dataclasses.replace`, which builds a new object.
  example: |-
    ```python
    from dataclasses import dataclass, replace
    @dataclass(frozen=True)
    class P:
        x: int
    print(replace(P(1), x=2))  # => P(x=2)
    ```

python/underscore-names:
  plainly: >-
    Does starting a name with an underscore change anything in Python? What about starting it with two?
  assume: >-
    Attributes set inside a class, whose names do not also end in underscores.
  why: >-
    The compiler rewrites such names wherever they appear in a class body, so there is no access check at run time and
    no security. Strings are not rewritten, which trips up `getattr(self, "__size")`. One underscore is usually enough.
  example: |-
    ```python
    class Box:
        def __init__(self): self.__size = 1
    print(vars(Box()))  # => {'_Box__size': 1}
    ```

python/getattr-vs-getattribute:
  plainly: >-
    Two similarly named hooks deal with `obj.name`. What triggers each, and what mistake do people make with the longer
    one?
  assume: >-
    Python 3, and ordinary dotted access on an instance.
  why: >-
    The two are linked by `AttributeError`: when the first stage raises it, Python tries the fallback. A typo inside a
    property can therefore land in `__getattr__` under the property's name. Implicit calls such as `len(obj)` look on
    the type and skip both hooks.
  example: |-
    ```python
    class A:
        x = 1
        def __getattr__(self, name): return "?"
    print(A().x, A().y)  # => 1 ?
    ```

python/reflected-operators:
  plainly: >-
    Multiplying works with your object on the left but not on the right. What steps does Python go through, and what is
    your class missing?
  assume: >-
    `Vector` is a plain class, and scaling should give the same result either way round.
  why: >-
    This hand-over lets new types work with built-in ones that have never heard of them. Your own methods should join in
    by returning `NotImplemented` for unknown types, since raising ends the search. For subtraction and division,
    remember that the operands arrive swapped.
  example: |-
    ```python
    class Two:
        def __rsub__(self, left): return left - 2
    print(10 - Two())  # => 8
    ```

python/metaclass-vs-init-subclass:
  plainly: >-
    What does the word metaclass mean? And what is a lighter way to keep an automatic list of all the plug-in classes?
  assume: >-
    Python 3.6 or later, and you own the `Plugin` class.
  why: >-
    A `class` statement runs its body and then calls the metaclass with the name, bases and namespace. You need your own
    mainly to change how the class object itself behaves, as `Enum` does to be iterable. Either way, a plug-in registers
    only once its module is imported.
  example: |-
    ```python
    seen = []
    class Plugin:
        def __init_subclass__(cls):
            seen.append(cls.__name__)
    class Csv(Plugin): pass
    print(seen)  # => ['Csv']
    ```
