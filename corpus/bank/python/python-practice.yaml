track: python
topic: python-practice
title: Typing, testing and packaging
questions:
  - id: python/hints-at-runtime
    difficulty: easy
    question: |-
      What does this print, and why? What would have warned you about the call?

      ```python
      def double(n: int) -> int:
          return n * 2

      print(double("4"))
      ```
    answer: >-
      The code prints 44, the string repeated twice. Python does not enforce type hints at run time. A static type
      checker such as mypy would flag the call. Hints are just metadata, unless a library such as Pydantic chooses to
      read them.
    key_points:
      - text: The code prints 44, the string repeated twice.
        also:
          - The output is `44`.
          - You get the character 4 two times.
      - text: Python does not enforce type hints at run time.
        also:
          - Annotations are not checked when running.
          - The interpreter lets any value through, whatever the hint says.
      - text: A static type checker such as mypy would flag the call.
        also:
          - Run mypy or Pyright.
          - A type-checking tool reports the mismatch beforehand.
    misconceptions:
      - claim: Python converts an argument to the annotated type.
        correction: An annotation neither converts nor checks a value.
      - claim: Type hints make CPython run the function faster.
        correction: CPython does not use type hints to optimise code.
      - claim: Python discards the hints, so they cannot be read at run time.
        correction: A function's hints are available through `__annotations__` and `typing.get_type_hints`.
      - claim: The interpreter prints a warning about the mismatched type.
        correction: The interpreter never compares arguments with hints, so it gives no warning.
    hint: Work out what the body does with the object it is given.

  - id: python/virtual-environments
    difficulty: easy
    question: >-
      What is a virtual environment, and what problem does having one for each project solve?
    answer: >-
      A virtual environment is an isolated directory of installed packages for one project. Separate environments let
      projects use different versions of the same package. It also leaves the system's Python untouched. You create one
      with `python -m venv`, and can delete and rebuild it at any time.
    key_points:
      - text: A virtual environment is an isolated directory of installed packages for one project.
        also:
          - It has its own `site-packages`.
          - It keeps a project's libraries apart from the system's.
      - text: Separate environments let projects use different versions of the same package.
        also:
          - They prevent dependency conflicts.
          - Upgrading a library for one project cannot break another.
    misconceptions:
      - claim: A virtual environment sandboxes code like a container.
        correction: It only changes where packages are found. Code keeps all of the user's access.
      - claim: "`python -m venv` downloads whichever Python version the project needs."
        correction: "`venv` uses the interpreter that ran it, and cannot install another version."
      - claim: You can copy the environment folder to any machine and use it.
        correction: Environments hold absolute paths and platform-specific files, so recreate them from your dependency list.
      - claim: A virtual environment cannot be used without activating it.
        correction: Running the environment's own `python` directly works without activation.
    hint: Imagine an old and a new Django site on one laptop.

  - id: python/pytest-parametrize
    difficulty: easy
    question: >-
      A pytest test loops over twenty inputs and asserts on each. What would you use instead, and what do you gain?
    answer: >-
      I would list the cases with `pytest.mark.parametrize`. Each case then runs and is reported as a separate test. A
      loop stops at its first failed assertion, whereas separate cases show the whole pattern of failures, and each can
      be rerun alone.
    key_points:
      - text: I would list the cases with `pytest.mark.parametrize`.
        also:
          - Parametrise the test.
          - Feed the inputs in through the `parametrize` decorator.
      - text: Each case then runs and is reported as a separate test.
        also:
          - One failing case no longer hides the rest.
          - You see exactly which inputs pass and which fail.
    misconceptions:
      - claim: Pytest carries on through a loop after an assertion fails.
        correction: A failed `assert` raises, which ends that test.
      - claim: Parametrised cases run in parallel by default.
        correction: Pytest runs them one after another; parallel runs need a plugin such as `pytest-xdist`.
      - claim: "`parametrize` generates random inputs for you."
        correction: It runs only the cases that you supply; libraries such as Hypothesis generate inputs.
      - claim: "`parametrize` can supply only one argument to a test."
        correction: It can supply several arguments for each case, such as an input and its expected result.
    hint: Suppose that the third and ninth inputs are both broken.

  - id: python/optional-vs-default
    difficulty: easy
    question: >-
      What does the annotation in `def find(name: Optional[str])` mean, and can a caller leave the argument out?
    answer: >-
      The annotation means that the value is either a string or `None`. The argument is still required, because the
      parameter has no default. Adding `= None` would let callers omit it. Either way, a type checker makes the body
      rule out `None` before using string methods.
    key_points:
      - text: The annotation means that the value is either a string or `None`.
        also:
          - It is the same as `str | None`.
          - The parameter accepts text or `None`.
      - text: The argument is still required, because the parameter has no default.
        also:
          - You need `= None` to omit it.
          - Calling `find()` with nothing raises `TypeError`.
    misconceptions:
      - claim: "`Optional` gives the parameter a default of `None`."
        correction: It describes the allowed values only, and a default must be written separately.
      - claim: Python raises `TypeError` at the call if you pass an integer.
        correction: Annotations are not enforced at run time; a type checker would flag the call.
      - claim: Writing `str | None` instead lets callers omit the argument.
        correction: "`str | None` means the same as `Optional[str]`; only a default lets callers omit it."
      - claim: "`Optional` wraps the string in an object that you must unwrap."
        correction: There is no wrapper; the value is a plain string or `None`.
    hint: Types and call signatures answer different questions.

  - id: python/pytest-fixture-scope
    difficulty: medium
    question: >-
      How does a pytest test get a fixture, and how does the fixture clean up? What do you risk by giving it
      `scope="session"`?
    answer: >-
      A test requests a fixture by naming it as a parameter. The code after the fixture's `yield` runs as teardown. A
      session fixture is shared, so state can leak between tests. I keep wide scopes for things that are expensive to
      build and easy to reset.
    key_points:
      - text: A test requests a fixture by naming it as a parameter.
        also:
          - Fixtures are injected by argument name.
          - Pytest matches the test's arguments to fixture functions.
      - text: The code after the fixture's `yield` runs as teardown.
        also:
          - Clean up after `yield`.
          - The fixture yields its value and releases it afterwards.
      - text: A session fixture is shared, so state can leak between tests.
        also:
          - Shared state breaks test isolation.
          - One test's changes can affect the tests that follow.
    misconceptions:
      - claim: By default, a fixture is created once for the whole run.
        correction: The default scope is one test function.
      - claim: The teardown after `yield` is skipped when the test fails.
        correction: Pytest runs the teardown whether the test passes or fails.
      - claim: Fixtures in `conftest.py` must be imported into each test file.
        correction: Pytest discovers them automatically for tests in that directory and below.
      - claim: A session fixture is torn down after each test file.
        correction: That is module scope; a session fixture is torn down when the whole run ends.
    hint: Follow a temporary database through two tests in a row.

  - id: python/patch-where-looked-up
    difficulty: medium
    question: >-
      `billing.py` has `from mailer import send`. A test imports `billing` and then patches `mailer.send`, but the real
      function still runs. Why, and what should it patch?
    answer: >-
      The import gave `billing` its own reference to the original function. Patching `mailer.send` rebinds only the name
      inside `mailer`, and does not alter the function object. The test should patch `billing.send`, where the name is
      looked up. Had the code called `mailer.send()` through the module, the original patch would have worked.
    key_points:
      - text: The import gave `billing` its own reference to the original function.
        also:
          - "`from` imports bind a separate name."
          - "`billing` already holds the real `send` in its namespace."
      - text: The test should patch `billing.send`, where the name is looked up.
        also:
          - Patch `billing.send`.
          - Replace the name in the module that uses it.
    misconceptions:
      - claim: Patching a function replaces it in every module that imported it.
        correction: A patch rebinds one attribute on one object.
      - claim: Patching `billing.send` also replaces `mailer.send`.
        correction: It rebinds only the name in `billing`; `mailer.send` is unchanged.
      - claim: Adding `autospec=True` would make the original patch work.
        correction: "`autospec` makes the mock match the real signature; it does not change which name is patched."
    hint: Draw each module's namespace, with arrows to objects.

  - id: python/protocol-vs-abc
    difficulty: medium
    question: >-
      How does a class come to satisfy a `typing.Protocol`, compared with an abstract base class, and when is a missing
      method caught in each case?
    answer: >-
      A class satisfies a protocol just by having the right methods. A class normally satisfies an abstract base class
      by inheriting from it. A static type checker catches a missing protocol method. A missing abstract method raises
      `TypeError` when the class is instantiated.
    key_points:
      - text: A class satisfies a protocol just by having the right methods.
        also:
          - Protocols are structural.
          - A protocol is duck typing, with no inheritance needed.
      - text: A class normally satisfies an abstract base class by inheriting from it.
        also:
          - ABCs are nominal.
          - You have to subclass the ABC explicitly.
      - text: A static type checker catches a missing protocol method.
        also:
          - Mypy checks protocols.
          - Protocol mismatches show up during type checking.
      - text: A missing abstract method raises `TypeError` when the class is instantiated.
        also:
          - ABCs fail at instantiation.
          - You cannot create an object until the abstract methods are implemented.
    misconceptions:
      - claim: A class must inherit from a protocol in order to match it.
        correction: Having compatible members is enough.
      - claim: "`isinstance` works with any protocol by default."
        correction: "`isinstance` raises `TypeError` unless the protocol is marked `@runtime_checkable`."
      - claim: "`@runtime_checkable` makes `isinstance` verify method signatures too."
        correction: It checks only that the members exist, not their signatures or types.
      - claim: An abstract base class cannot contain implemented methods.
        correction: It can mix abstract methods with concrete ones, which subclasses inherit.
    hint: Consider a third-party class that you cannot edit.

  - id: python/lock-file-vs-ranges
    difficulty: medium
    question: >-
      Why do Python applications usually deploy from a lock file, while libraries declare version ranges in
      `pyproject.toml`?
    answer: >-
      A lock file pins every dependency exactly, so installs are reproducible. That includes the dependencies of your
      dependencies. A library uses ranges so that it can coexist with other packages' requirements. An environment holds
      only one version of each package, so two libraries that pin different versions of it could never be installed
      together.
    key_points:
      - text: A lock file pins every dependency exactly, so installs are reproducible.
        also:
          - Locking gives repeatable builds.
          - Production gets the very versions that you tested.
      - text: A library uses ranges so that it can coexist with other packages' requirements.
        also:
          - Exact pins in libraries cause conflicts.
          - Ranges let the installer find one version that suits everybody.
    misconceptions:
      - claim: Pinning the direct dependencies is enough for a reproducible install.
        correction: Their own dependencies can still change from one install to the next.
      - claim: Pip uses a library's lock file when installing it as a dependency.
        correction: Pip uses the ranges in the library's metadata, and ignores its lock file.
      - claim: Pip installs both versions side by side when requirements conflict.
        correction: An environment holds one version of each package, so pip reports a conflict.
      - claim: A lock file picks up security patches automatically.
        correction: Locked versions stay fixed until you or a tool update the lock file.
    hint: Who controls the final environment in each case?

  - id: python/wheel-vs-sdist
    difficulty: medium
    question: >-
      How does a wheel differ from a source distribution, and why does `pip install` sometimes need a C compiler?
    answer: >-
      A wheel is a pre-built package that is simply unpacked on installation. A source distribution must be built before
      it can be installed. Pip compiles C extensions from source when no wheel matches your platform. That often happens
      just after a new Python release.
    key_points:
      - text: A wheel is a pre-built package that is simply unpacked on installation.
        also:
          - Wheels need no build step.
          - A wheel comes ready to install.
      - text: A source distribution must be built before it can be installed.
        also:
          - An sdist needs a build step.
          - The sdist is raw source that pip has to build.
      - text: Pip compiles C extensions from source when no wheel matches your platform.
        also:
          - No compatible wheel means compiling locally.
          - It falls back to the sdist if nothing was built for your system.
    misconceptions:
      - claim: Every wheel works on every operating system.
        correction: Only pure-Python wheels do. Compiled wheels are tagged for particular platforms.
      - claim: Installing a wheel runs its `setup.py`.
        correction: A wheel is unpacked into place without running any build script.
      - claim: Every source distribution needs a C compiler.
        correction: A pure Python source distribution builds without a compiler.
      - claim: A wheel contains only machine code, never Python source.
        correction: A wheel normally holds ordinary `.py` files, plus any compiled extensions.
    hint: Read the tags at the end of a wheel's file name.

  - id: python/any-vs-object
    difficulty: medium
    question: >-
      A parameter may receive any value at all. How does a type checker treat it when annotated `Any`, compared with
      `object`?
    answer: >-
      The `Any` annotation turns off type checking for that value. With `object`, you must narrow the type before using
      type-specific operations. Both accept every argument, so `object` is the safer choice. `Any` also spreads, because
      whatever you derive from it is unchecked too.
    key_points:
      - text: The `Any` annotation turns off type checking for that value.
        also:
          - "`Any` permits every operation."
          - With `Any`, the checker lets you do whatever you like.
      - text: With `object`, you must narrow the type before using type-specific operations.
        also:
          - "`object` needs an `isinstance` check first."
          - "`object` allows only what every Python value supports."
    misconceptions:
      - claim: "`Any` and `object` are two spellings of the same type."
        correction: They accept the same values, but only `object` restricts what you do with them.
      - claim: An `object` parameter rejects integers and `None`.
        correction: Every Python value is an `object`, including integers and `None`.
      - claim: Annotating with `object` makes Python check types at run time.
        correction: Neither annotation is enforced at run time; the difference matters to type checkers.
      - claim: An `object` value can be passed wherever a `str` is expected.
        correction: A checker allows that for `Any`; an `object` must be narrowed first.
    hint: Try calling `.upper()` on the parameter.

  - id: python/list-invariance
    difficulty: hard
    question: >-
      `Dog` subclasses `Animal`, yet mypy refuses to pass a `list[Dog]` to a function that takes `list[Animal]`. Why is
      that right, and how would you annotate a function that only reads the items?
    answer: >-
      The function could add another kind of animal to the list of dogs. For that reason `list` is invariant in its item
      type. A function that only reads should accept `Sequence[Animal]` or `Iterable[Animal]`. Those types have no
      methods that add items, so they can safely be covariant.
    key_points:
      - text: The function could add another kind of animal to the list of dogs.
        also:
          - It might append a `Cat`.
          - Lists are mutable, so the callee could insert something that is not a dog.
      - text: A function that only reads should accept `Sequence[Animal]` or `Iterable[Animal]`.
        also:
          - Use `Sequence[Animal]`.
          - Annotate it with a read-only, covariant collection type.
    misconceptions:
      - claim: A list of a subclass is always a subtype of a list of its parent.
        correction: That holds only for read-only containers.
      - claim: Python would also raise `TypeError` for this call at run time.
        correction: Python does not check annotations, so the call runs; only the type checker objects.
      - claim: Annotating the parameter as `MutableSequence[Animal]` would also fix it.
        correction: "`MutableSequence` allows writes, so it is invariant just as `list` is."
      - claim: Annotating with `Sequence` makes the list immutable at run time.
        correction: The list is unchanged; the annotation only makes the checker reject mutation through that parameter.
    hint: List everything that the signature allows the body to do.

  - id: python/paramspec-decorator
    difficulty: hard
    question: >-
      A decorator is annotated as taking and returning `Callable[..., Any]`. What does that cost the functions it
      decorates, and how would you type both it and its inner wrapper in Python 3.10 or later?
    answer: >-
      The decorated functions lose their signatures, so wrong calls go unchecked. A `ParamSpec` carries the original
      parameters through the decorator. A `TypeVar` carries the original return type through the decorator. The
      decorator then takes and returns `Callable[P, R]`, and its wrapper uses `P.args` and `P.kwargs`.
    key_points:
      - text: The decorated functions lose their signatures, so wrong calls go unchecked.
        also:
          - Parameter and return types are erased.
          - The checker accepts any arguments for the wrapped function.
      - text: A `ParamSpec` carries the original parameters through the decorator.
        also:
          - Use `ParamSpec` for the arguments.
          - Capture the parameter list as `P` and reuse it on the wrapper.
      - text: A `TypeVar` carries the original return type through the decorator.
        also:
          - Use a `TypeVar` for the result.
          - Make the return type generic, as in `Callable[P, R]`.
    misconceptions:
      - claim: Using `functools.wraps` overrides the decorator's annotation for the type checker.
        correction: It copies run-time metadata, while the checker goes by the declared return type.
      - claim: "`ParamSpec` validates the arguments at run time."
        correction: "`ParamSpec` informs type checkers, and performs no checks when the function is called."
      - claim: A `ParamSpec` captures the return type as well.
        correction: A `ParamSpec` covers only parameters; the return type needs its own `TypeVar`.
      - claim: "`Callable[..., R]` is enough to preserve the parameter types."
        correction: That keeps only the return type; the ellipsis accepts any arguments.
    hint: The output's type needs to be linked to the input's.

  - id: python/src-layout
    difficulty: hard
    question: >-
      Tests pass from the repository root, but the published wheel fails because a subpackage is missing. How did the
      tests miss that, and how does a `src` layout help?
    answer: >-
      The tests imported the package from the working directory, not the installed copy. A `src` layout forces the tests
      to use an installed package. An editable install can still hide the fault, so in CI I would build the wheel,
      install it in a clean environment and test that.
    key_points:
      - text: The tests imported the package from the working directory, not the installed copy.
        also:
          - The repository root was on `sys.path`.
          - They ran against the source tree, where every file exists.
      - text: A `src` layout forces the tests to use an installed package.
        also:
          - With `src`, you must install before importing.
          - The code is no longer importable by accident from the root.
    misconceptions:
      - claim: Every file in the repository ends up in the wheel.
        correction: The build backend includes only what its configuration or discovery rules select.
      - claim: Python automatically adds a `src` directory to the import path.
        correction: Python gives `src` no special treatment, so the package normally has to be installed.
      - claim: An editable install tests exactly what the wheel will contain.
        correction: An editable install points at the source tree, so it can hide files missing from the wheel.
      - claim: With a `src` layout, users must import `src.mypackage`.
        correction: "`src` is not part of the package name; users still import `mypackage`."
    hint: Print the package's `__file__` during a test.
