"""Python as a `Language`."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import structlog

from core.domain.runs import CODE_LIMIT, Run, RunnerUnavailableError, Status
from core.languages.language import GivenTests, Language, ProblemError
from core.languages.python import banned_libraries, component, jobs, pasted
from core.languages.python.annotations import inferred
from core.runner import Runner
from core.runner.worker import CrashError, HungError
from corpus.problems.model import Call, Interface, PythonProblem

_log = structlog.get_logger(__name__)


class Python(Language[PythonProblem]):
    """What the general problems' references, generators and checkers are written in."""

    name = tag = lexer = "python"
    label = "Python"
    aliases = ("py",)
    suffixes = (".py",)
    native = True
    obstacle = ""
    definition, preamble = pasted.DEFINITION, pasted.IMPORT

    def detects(self, code: str) -> bool:
        return super().detects(code) and self.parses(code)

    def parses(self, text: str) -> bool:
        return pasted.parse(text) is not None

    def unfenced(self, text: str) -> tuple[str, str]:
        return pasted.unfenced(text)

    def starter(self, problem: PythonProblem) -> str:
        return problem.starter

    def banned(self, problem: PythonProblem) -> tuple[str, ...]:
        return tuple(map(banned_libraries.shown, problem.banned_libraries.get(self.name, ())))

    def banned_in(self, problem: PythonProblem, code: str) -> str:
        return banned_libraries.first_used(problem.banned_libraries.get(self.name, ()), code)

    @property
    def ready(self) -> bool:
        try:
            return component.component_path().exists()
        except OSError:
            return False

    async def warm(self, runner: Runner) -> None:
        if self.ready:
            return
        try:
            await runner.build(partial(component.build, component.component_path()))
        except RunnerUnavailableError:
            raise
        except Exception as error:  # Neither compiler has a narrower base class.
            _log.warning("sandbox_not_built", error=repr(error))
            raise RunnerUnavailableError("the Python sandbox could not be built") from error

    async def judge(self, runner: Runner, problem: PythonProblem, code: str, *, samples_only: bool = False) -> Run:
        """The growth of code that passes every case is measured too."""
        await self.warm(runner)
        hidden = () if samples_only else problem.hidden
        started, limit = time.monotonic(), runner.limits.seconds
        run = await self._verdict(runner, code, problem.interface, problem.samples, hidden, lenient=True)
        if run.status is Status.PASSED and hidden and problem.target.growth:
            # Time spent waiting for a child is not the code's, so the measurement always has half of the limit.
            seconds = max(limit - (time.monotonic() - started), limit / 2)
            measure = partial(jobs.measure_growth, component.component_path(), seconds, problem, code)
            with suppress(HungError, CrashError):
                return run.model_copy(update={"growth": await runner.call(measure, seconds)})
        return run

    async def judge_given(self, runner: Runner, tests: GivenTests, code: str) -> Run:
        interface = Interface.of(tests.typed) if tests.typed else Interface(entry=tests.entry or "")
        return await self.judge_calls(runner, code, interface, tests.calls)

    async def judge_calls(self, runner: Runner, code: str, interface: Interface, cases: Sequence[Call]) -> Run:
        """Run the code on the given cases. The entry must have the exact name; its annotations give the shapes."""
        if len(code) <= CODE_LIMIT:
            interface, cases = inferred(code, interface, cases)
        return await self._verdict(runner, code, interface, cases, (), lenient=False)

    async def draw_cases(self, runner: Runner, problem: PythonProblem, count: int) -> list[Any]:
        return await self.draw(runner, jobs.draw_cases, problem, count)

    async def solve(self, runner: Runner, problem: PythonProblem, args: list[Any]) -> Call:
        """The case that the arguments make, as the reference answers it. Raises `ProblemError`."""
        case: Call = (await self.draw(runner, jobs.solve, problem, [args]))[0]
        return case

    async def draw(self, runner: Runner, job: Callable[..., list[Any]], *args: object) -> list[Any]:
        """Run a job that calls a problem's own code. It is given the sandbox's path and the limits first."""
        await self.warm(runner)
        try:
            return await runner.call(partial(job, component.component_path(), runner.limits, *args))
        except (HungError, CrashError) as error:
            raise ProblemError("the generator or the reference hung or crashed") from error

    async def _verdict(
        self,
        runner: Runner,
        code: str,
        interface: Interface,
        samples: Sequence[Call],
        hidden: Sequence[Call],
        lenient: bool,
    ) -> Run:
        await self.warm(runner)
        path = component.component_path()
        job = partial(jobs.judge_python, path, runner.limits, code, interface, samples, hidden, lenient)
        try:
            return await runner.verdict(job, code, len(samples) + len(hidden))
        except RunnerUnavailableError:
            if self.ready:
                raise
        await self.warm(runner)  # The child found the cached file damaged, and removed it.
        return await runner.verdict(job, code, len(samples) + len(hidden))


PYTHON = Python()
