python/hints-at-runtime:
  plainly: >-
    A function labelled as taking a number is given text. What happens, and how could you have found out beforehand?
  assume: >-
    Plain Python 3, with no decorators or libraries involved.
  why: >-
    Annotations are kept for tools to inspect, and a call never consults them. A checker sees only your source, so it
    cannot vouch for what arrives from JSON, forms or the environment. Convert and validate those where they enter.
  example: >-
    A form sends the quantity `"4"`. Doubling it gives `"44"`, a later `int()` accepts that happily, and the customer is
    sent 44 items instead of 8.

python/virtual-environments:
  plainly: >-
    What are those `.venv` folders, and why does each project get its own?
  assume: >-
    One laptop with several Python projects, installed with pip.
  why: >-
    Python finds a `pyvenv.cfg` file near its executable and uses that environment's `site-packages`. Activation mainly
    puts its `bin` directory first on `PATH`. It is no sandbox: the code has all your permissions and uses the system's
    libraries.
  example: >-
    Upgrading to Django 5 for a new project breaks an old one on Django 3 if they share packages. With one environment
    each, `.venv/bin/python` picks the right Django, even without activation.

python/pytest-parametrize:
  plainly: >-
    One test checks twenty cases in a loop. What does pytest offer for that, and why is it better?
  assume: >-
    A recent pytest with no plug-ins. The cases are independent of one another.
  why: >-
    The cases are expanded during collection, so each gets its own id and fresh function-scoped fixtures. You can mark
    just one as an expected failure with `pytest.param`. Stacking two of these decorators runs every combination.
  example: >-
    A price parser breaks. The loop says only that `-1` failed. Separate cases report 17 passed and 3 failed, all three
    negative, which points straight at the sign handling.

python/optional-vs-default:
  plainly: >-
    What does `Optional` say about this parameter, and is `find()` a valid call?
  assume: >-
    Python 3.10 or later with a current type checker.
  why: >-
    Which values are allowed and whether an argument must be given are separate matters. The annotation settles the
    first and the signature the second. The spelling `str | None`, available from 3.10, means the same and misleads
    less.
  example: |-
    ```python
    def find(name: str | None): pass
    find(None)
    try: find()
    except TypeError: print("missing")
    # => missing
    ```

python/pytest-fixture-scope:
  plainly: >-
    How does pytest hand prepared things to a test and tidy them away, and what can go wrong with the session scope?
  assume: >-
    A recent pytest in one process, and a fixture that provides a database.
  why: >-
    Pytest builds fixtures in dependency order and tears them down in reverse, even when the test fails. A good
    compromise is to layer them: one database for the whole run, and a transaction for each test that is rolled back
    afterwards.
  example: >-
    `test_signup` leaves a user behind. `test_empty_list` passes alone but fails whenever it runs second, so the failure
    appears in a test that did nothing wrong.

python/patch-where-looked-up:
  plainly: >-
    You swapped the mail function for a fake, but the code under test still sends real mail. How did it get past the
    fake, and what is the right target?
  assume: >-
    `unittest.mock.patch`, and `billing` calls `send(...)` inside one of its functions.
  why: >-
    A patch is little more than `setattr` on one object, undone afterwards. Each module has its own dictionary of
    globals, and a function looks in that of the module which defined it. Passing the dependency as an argument avoids
    the puzzle altogether.
  example: |-
    ```python
    import math
    from math import sqrt
    from unittest.mock import patch
    with patch("math.sqrt", return_value=0):
        print(math.sqrt(9), sqrt(9))  # => 0 3.0
    ```

python/protocol-vs-abc:
  plainly: >-
    There are two ways to describe an interface. What must a class do to count under each, and at what point do you
    learn that it falls short?
  assume: >-
    Python 3.8 or later with the usual tooling. Leave out `register` and `runtime_checkable`.
  why: >-
    The choice sets the direction of dependency. A protocol can live beside the code that needs it, and fit classes
    whose authors never saw it. An abstract base suits a family that you own and that shares code, though at run time it
    checks only names and not signatures.
  example: >-
    Declare a `Closable` protocol with `close()`, and files, sockets and SQLite connections all fit, with no change to
    any of them.

python/lock-file-vs-ranges:
  plainly: >-
    Why do apps and libraries take such different approaches to saying which package versions they need?
  assume: >-
    A web service that is deployed daily, and a library published for others. Any packaging tool will do.
  why: >-
    An application is the end of the chain, so it can decide for the whole environment. A library is a guest in someone
    else's. Libraries can still lock their own development set-up, and applications must refresh the lock regularly or
    miss security fixes.
  example: >-
    One library wants `urllib3>=1.26` and another `urllib3>=2,<3`, so the app can lock 2.2.1. Had the first said
    `==1.26.5`, there would be no solution.

python/wheel-vs-sdist:
  plainly: >-
    Python packages come in two formats. What is the difference, and why do some installs start compiling things?
  assume: >-
    A current pip with default options, installing a public package.
  why: >-
    A wheel's file name carries tags for the Python version, binary interface and platform, and pip takes only one that
    fits. Building from source also runs the package's own code on your machine. `--only-binary :all:` refuses to do
    that.
  example: >-
    A wheel ending in `py3-none-any.whl` installs anywhere. One tagged `cp311-cp311-win_amd64` fits only CPython 3.11 on
    64-bit x86 Windows.

python/any-vs-object:
  plainly: >-
    Both hints seem to mean "anything". What will the checker let you do with the value under each?
  assume: >-
    A checker such as mypy or Pyright, looking at the function's body.
  why: >-
    `object` is a real type at the top of the hierarchy: everything fits into it, but it fits into nothing narrower.
    `Any` is compatible in both directions, so that typed and untyped code can mix. It often creeps in unseen, for
    example from `json.loads`.
  example: >-
    With `x: Any`, `x.uper()` passes the checker and crashes later. With `x: object`, even `x.upper()` is refused until
    you test `isinstance(x, str)`.

python/list-invariance:
  plainly: >-
    A dog is an animal, so why is a list of dogs not accepted as a list of animals? What hint would let it through?
  assume: >-
    `Animal` has other subclasses too. No casts or ignore comments.
  why: >-
    A type that only hands values out can follow the subclass relation, and one that only takes them in can reverse it.
    A list does both, so neither direction is safe. The checker judges by the signature, however harmless the body is.
  example: >-
    If it were allowed, `adopt(dogs)` could run `animals.append(Cat())` on your list. Your later `dogs[-1].bark()` would
    crash, though every line looked well typed.

python/paramspec-decorator:
  plainly: >-
    What does a loosely typed decorator do to the checking of the functions beneath it, and how do you write its hints
    properly?
  assume: >-
    The decorator only logs and passes each call on unchanged. The functions are synchronous.
  why: >-
    A checker takes a decorated name's type from what the decorator returns, so one vague decorator can blind it across
    a whole codebase. An ordinary type variable stands for one type and cannot describe names, defaults and keywords.
    `Concatenate` covers decorators that supply a first argument.
  example: |-
    ```python
    def log(f: Callable[P, R]) -> Callable[P, R]:
        def inner(*a: P.args, **k: P.kwargs) -> R:
            return f(*a, **k)
        return inner
    ```

python/src-layout:
  plainly: >-
    Your tests were green, yet what you shipped lacks a folder. Why did they not notice, and what does moving the code
    under `src/` change?
  assume: >-
    The package sits at the top of the repository, and tests are run with `python -m pytest`.
  why: >-
    `python -m` puts the current directory first on `sys.path`, so the checkout shadows anything installed. The wheel
    holds only what the build configuration selects. Templates and other data files go missing in just the same way.
  example: >-
    Setuptools is told `packages = ["shop"]`, which leaves out `shop.tax`. The folder is in your checkout, so tests
    pass, and users get `ModuleNotFoundError`.
