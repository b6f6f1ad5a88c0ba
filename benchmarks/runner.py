"""What the sandbox costs, against a plain `python` subprocess. Run with `python -m benchmarks.runner`."""

import asyncio
import json
import sys
import time
from collections.abc import Awaitable, Callable

import psutil

from benchmarks.common import Result, percentile, report
from core.domain.runs import Status
from core.languages.python.language import PYTHON
from core.languages.registry import native
from core.runner import Runner
from corpus.problems import load_problems
from corpus.problems.model import PythonProblem, Shape

_CASES = 20
_REPEATS = 3
_PLAIN = """
import json, sys
code, entry, cases = json.load(sys.stdin)
exec(code)
json.dump([globals()[entry](*args) for args in cases], sys.stdout)
"""


async def _milliseconds(work: Callable[[], Awaitable[None]]) -> float:
    times = []
    for _ in range(_REPEATS):
        started = time.perf_counter()
        await work()
        times.append((time.perf_counter() - started) * 1000)
    return percentile(times, 50)


async def _measure(runner: Runner, problem: PythonProblem) -> tuple[float, float, float]:
    """Milliseconds for plain Python, for a verdict, and for a verdict with growth, all on the same cases."""
    cases = await PYTHON.draw_cases(runner, problem, _CASES)
    drawn = problem.model_copy(update={"samples": cases[:2], "hidden": cases[2:]})
    unscaled = drawn.model_copy(update={"target": problem.target.model_copy(update={"growth": None})})
    given = json.dumps([problem.reference, problem.interface.entry, [case.args for case in cases]]).encode()

    async def plain() -> None:
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(sys.executable, "-I", "-c", _PLAIN, stdin=pipe, stdout=pipe)
        if len(json.loads((await process.communicate(given))[0])) != _CASES:
            raise RuntimeError(f"Plain Python failed on {problem.id}.")

    async def judge(variant: PythonProblem) -> None:
        if (await native(variant).judge(runner, variant, problem.reference)).status is not Status.PASSED:
            raise RuntimeError(f"The reference of {problem.id} failed.")

    return (
        await _milliseconds(plain),
        await _milliseconds(lambda: judge(unscaled)),
        await _milliseconds(lambda: judge(drawn)),
    )


async def main() -> int:
    """Time the reference of every problem that plain Python can call with JSON alone."""
    problems = [
        problem
        for problem in load_problems()[1].values()
        if isinstance(problem, PythonProblem)
        and not problem.interface.design
        and {*problem.interface.takes, problem.interface.returns} == {Shape.JSON}
    ]
    async with Runner() as runner:
        await PYTHON.warm(runner)
        plain, verdict, growth = zip(*[await _measure(runner, problem) for problem in problems], strict=True)
        resident = max(child.memory_info().rss for child in psutil.Process().children()) / 1e6
    shares = [100 * ours / theirs for ours, theirs in zip(verdict, plain, strict=True)]
    count = len(problems)
    return report(
        [
            Result("Plain Python on 20 cases, median", percentile(plain, 50), "ms", samples=count),
            Result("Warm verdict, median", percentile(verdict, 50), "ms", samples=count),
            Result("Warm verdict against plain Python, median", percentile(shares, 50), "%", 300, count),
            Result("Warm verdict against plain Python, worst", max(shares), "%", 300, count),
            Result("Warm verdict with growth, median", percentile(growth, 50), "ms", samples=count),
            Result("An idle child's memory", resident, "MB"),
        ]
    )


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
