"""The large case, which tells too slow a solution from a right one by its CPU time against the reference's."""

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from core.languages.language import ProblemError
from core.languages.native.program import Outcome, Program, loaded
from core.languages.native.toolchain import CodeError, Toolchain
from core.runner.limits import Limits
from corpus.problems.model import Call, Edge, Growth, PythonProblem

_GRACE = 0.25
_TIMES = 10
"""A solution may take `_GRACE` seconds, and this many times the reference's."""
_HANDLING = 1.5
"""Seconds for reading the input and writing the result, which are not counted against the code."""
_REFERENCE_SECONDS = 5
_MAKING_SECONDS = 60
_REPEATS = 50_000
"""One scan of a large input is too quick to show, so a function that should be sublinear is called this often."""


def attempt(
    program: Program, toolchain: Toolchain, problem: PythonProblem, reference: str, sandbox: Path
) -> tuple[Call, Outcome, str]:
    """The case, the outcome, and a sentence if that was too slow. Raises `ProblemError` if the problem is at fault."""
    recipe = (problem.inputs, problem.reference, problem.target.large, problem.interface.model_dump_json())
    args, expected = _remembered(sandbox.parent / "large", recipe, lambda: _make(problem, sandbox))
    repeats = _REPEATS if problem.target.growth is Growth.SUBLINEAR and not problem.interface.design else 1
    usual = _remembered(
        toolchain.folder / "times", (recipe, reference), lambda: _time(toolchain, problem, reference, args, repeats)
    )
    allowed = _GRACE + _TIMES * usual
    case = Call.model_construct(args=tuple(args), expected=expected, edge=Edge.LARGE)
    outcome = program.call(args, allowed + _HANDLING, repeats)
    if not outcome.is_late and outcome.seconds <= allowed:
        return case, outcome, ""
    slow = f"took over {_TIMES} times as long as the reference. The target is {problem.target.time}."
    return case, Outcome(is_late=True), f"The small cases are right, but on a large one the code {slow}"


def _make(problem: PythonProblem, path: Path) -> list[Any]:
    """The arguments from the problem's generator, and what its Python reference makes of them."""
    from core.languages.python import sandbox
    from core.languages.python.authored import Generators

    python, signature = sandbox.Sandbox.lasting(path, _MAKING_SECONDS), problem.typed
    with Generators(python, problem.inputs) as generators:
        drawn = generators.draw("scaled", 0, problem.target.large or 0, fuel=Limits.fuel)
    if not isinstance(drawn.value, list):
        raise ProblemError(f"`scaled` gave no list. {drawn.error or 'It ran out of time.'}")
    with sandbox.Program(python, [problem.reference], problem.interface, lenient=False) as reference:
        outcome = reference.call(drawn.value, 2 * Limits.fuel)
    if not outcome.returned:
        raise ProblemError(f"the Python reference fails on it. {outcome.error or 'It ran out of time.'}")
    if signature and (misfit := signature.misfit(drawn.value, outcome.value)):
        raise ProblemError(f"it does not fit the signature: {misfit}.")
    return [drawn.value, outcome.value]


def _time(toolchain: Toolchain, problem: PythonProblem, reference: str, args: list[Any], repeats: int) -> float:
    assert problem.typed  # noqa: S101 - or no native language would have been run
    try:
        with loaded(toolchain, reference, problem.typed, problem.interface.in_place, lenient=False) as program:
            outcome = program.call(args, _REFERENCE_SECONDS, repeats)
    except CodeError as error:
        raise ProblemError(f"the reference does not compile. {error}") from error
    if not outcome.returned:
        raise ProblemError(f"the reference fails on it. {outcome.error or 'It ran out of time.'}")
    return outcome.seconds


def _remembered(folder: Path, key: object, make: Callable[[], Any]) -> Any:
    """What `make` gives, which is kept as JSON for the next time."""
    path = folder / hashlib.sha256(repr(key).encode()).hexdigest()[:32]
    with suppress(OSError, ValueError):
        return json.loads(path.read_bytes())
    value, unfinished = make(), path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):  # A cache that cannot be written only costs time.
        folder.mkdir(exist_ok=True)
        unfinished.write_text(json.dumps(value))
        unfinished.replace(path)
    return value
