"""The calls that children answer. Each imports the engine late, which keeps it out of the bot's own process."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from core.domain.runs import Run
from core.languages.language import ProblemError
from core.runner.limits import Limits
from corpus.problems.model import Call, Growth, Interface, PythonProblem


def judge_python(
    path: Path,
    limits: Limits,
    code: str,
    interface: Interface,
    samples: Sequence[Call],
    hidden: Sequence[Call],
    lenient: bool,
) -> Run:
    """The verdict on the cases."""
    from core.languages.python.cases import judge_cases
    from core.languages.python.sandbox import Sandbox

    return judge_cases(Sandbox.lasting(path, limits.seconds), code, interface, samples, hidden, limits.fuel, lenient)


def measure_growth(path: Path, seconds: float, problem: PythonProblem, code: str) -> Growth | None:
    """The growth, if it is clear within the time."""
    from core.languages.python.growth import measure
    from core.languages.python.sandbox import Sandbox

    return measure(Sandbox.lasting(path, seconds), problem, code)


def generate(path: Path, limits: Limits, inputs: str, name: str, kind: type, count: int) -> list[Any]:
    """What the generator of that name in a problem's `inputs` gives for each seed."""
    from core.languages.python.authored import Generators
    from core.languages.python.sandbox import Sandbox

    drawn = []
    with Generators(Sandbox.lasting(path, limits.seconds), inputs) as generators:
        for seed in range(count):
            outcome = generators.draw(name, seed)
            if not isinstance(outcome.value, kind):
                raise ProblemError(f"{name} gave no {kind.__name__}. {outcome.error}".strip())
            drawn.append(outcome.value)
    return drawn


def draw_cases(path: Path, limits: Limits, problem: PythonProblem, count: int) -> list[Call]:
    """Seeded random cases, in which the reference's result is the expected one."""
    return solve(path, limits, problem, generate(path, limits, problem.inputs, "random_args", list, count))


def solve(path: Path, limits: Limits, problem: PythonProblem, inputs: Sequence[list[Any]]) -> list[Call]:
    """The case that each input makes, with the reference's result as the expected one."""
    from core.languages.python.sandbox import Program, Sandbox
    from core.languages.python.values import show_call

    sandbox, cases = Sandbox.lasting(path, limits.seconds), []
    with Program(sandbox, [problem.reference], problem.interface, lenient=problem.imported) as reference:
        for args in inputs:
            if not (outcome := reference.call(args, limits.fuel)).returned:
                fault = outcome.error or "It ran out of time."
                raise ProblemError(f"the reference fails on {show_call(problem.interface, args)}. {fault}")
            cases.append(Call(args=args, expected=outcome.value))
    return cases
