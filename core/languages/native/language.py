"""A `Language` whose programs come from `PATH` and run confined."""

import inspect
import os
import re
import shutil
import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import ClassVar

import structlog

from core.domain.runs import CODE_LIMIT, Run
from core.languages.braces import BracedLanguage
from core.languages.fences import split_blocks
from core.languages.language import GivenTests, Language
from core.languages.native import building, cases, pasted
from core.languages.native.cases import Task
from core.languages.native.toolchain import BuildError, Toolchain
from core.languages.pasting import bare
from core.languages.python.component import component_path
from core.languages.python.language import PYTHON
from core.runner import Runner
from core.runner.confinement.permit import lacking
from core.runner.warmup import RETRY_SECONDS
from corpus.problems.model import Interface, PythonProblem
from corpus.problems.signature import Signature, camel

_WALL_SECONDS = 120
"""Only a backstop: a run is held to CPU time, so that it is not failed for the machine being busy."""
_RESERVED = frozenset(
    re.findall(
        r"\w+",
        """auto boolean byte case catch char const default delete do double enum export extends final float friend
        function goto instanceof int interface let long namespace native new operator package private protected public
        register short signed static struct super switch template this throw throws typeof union unsigned using var
        void""",
    )
)
"""Words that can name a parameter in Python, and not in one of these languages."""
_log = structlog.get_logger(__name__)


class NativeLanguage(BracedLanguage):
    """It is run only if its programs are installed, and only after a self-test shows that it is confined."""

    may_run_unconfined: ClassVar[bool] = False
    """Set only where the one learner is the person who started this process, at their own terminal."""

    toolchain_type: type[Toolchain]
    commands: tuple[str, ...]
    packages: str
    """Debian's, for those commands."""
    probe: str
    """For the self-test: a solution to `can_read(path: string) -> bool`."""
    bans_as = ""
    """Another language whose bans hold in this one."""
    _failure, _retry_at = "", 0.0

    def declare(self, signature: Signature) -> str:
        """The starter for a signature."""
        raise NotImplementedError

    def parameters(self, signature: Signature) -> list[tuple[str, str]]:
        """Each one's name in this language, with its type in ours."""
        names = (name + "_" * (name in _RESERVED) for name in map(camel, signature.names))
        return list(zip(names, signature.params, strict=True))

    def takes(self, problem: PythonProblem) -> bool:
        return super().takes(problem) and bool(problem.signature or problem.typed)

    def may_be(self, code: str, likeliest: Language[PythonProblem]) -> bool:
        """A function in braces may have no language's marks."""
        return isinstance(likeliest, NativeLanguage) and not likeliest.has_marks(code)

    def starter(self, problem: PythonProblem) -> str:
        return self.declare(signature) if (signature := problem.typed) else ""

    def banned(self, problem: PythonProblem) -> tuple[str, ...]:
        return tuple(f"`{name}`" for name in self._bans(problem))

    def banned_in(self, problem: PythonProblem, code: str) -> str:
        return f"`{name}`" if (name := pasted.first_used(self._bans(problem), code)) else ""

    def _bans(self, problem: PythonProblem) -> tuple[str, ...]:
        return problem.banned_libraries.get(self.bans_as or self.tag, ())

    @property
    def obstacle(self) -> str:
        if missing := [command for command in self.commands if command not in self._programs]:
            return f"{missing[0]} is not on PATH; install it with `sudo apt-get install {self.packages}`"
        if lacking() and not self.may_run_unconfined:
            return f"code cannot be confined without {lacking()}"
        return self._failure if time.monotonic() < self._retry_at else ""

    @property
    def is_confined(self) -> bool:
        return not lacking()

    @cached_property
    def _programs(self) -> dict[str, str]:
        found = {command: shutil.which(command) for command in self.commands}
        return {command: str(Path(path).absolute()) for command, path in found.items() if path}

    @property
    def toolchain(self) -> Toolchain:
        """It has another folder, and so is built again, as soon as its programs or their libraries are upgraded."""
        source = Path(inspect.getfile(self.toolchain_type)).parent
        folder = building.folder_for(source.name, self._programs.values(), source, is_confined=self.is_confined)
        return self.toolchain_type(self._programs, folder, self.is_confined)

    @property
    def ready(self) -> bool:
        return not self.runs or os.access(building.proof(self.toolchain, self.tag), os.F_OK)

    async def warm(self, runner: Runner) -> None:
        """A failure becomes the `obstacle` for some minutes, so that it stops no other language."""
        if not self.ready and (fault := await self.self_test(runner)):
            self._failure, self._retry_at = fault, time.monotonic() + RETRY_SECONDS
            _log.warning("language_not_built", language=self.name, error=fault)

    async def self_test(self, runner: Runner) -> str:
        """Build if need be, and run a probe. Returns what went wrong, as a clause, or an empty string."""
        try:
            await runner.build(partial(building.build, self.toolchain, self.tag, self.probe, dict(os.environ)))
        except (BuildError, OSError) as error:
            return str(error)
        return ""

    async def judge(self, runner: Runner, problem: PythonProblem, code: str, *, samples_only: bool = False) -> Run:
        """Code that passes every case is timed on a large one too."""
        if not (self.runs and (signature := problem.typed)):
            return await super().judge(runner, problem, code, samples_only=samples_only)
        hidden = () if samples_only else problem.hidden
        reference = problem.references.get(self.tag, "") if hidden and problem.target.large else ""
        if reference or problem.interface.checker:
            await PYTHON.warm(runner)
        task = Task(signature, problem.interface, problem.samples, hidden, problem, reference, component_path())
        return await self._verdict(runner, task, code)

    async def judge_given(self, runner: Runner, tests: GivenTests, code: str) -> Run:
        if not (signature := tests.typed):
            return await super().judge_given(runner, tests, code)
        return await self._verdict(runner, Task(signature, Interface.of(signature), tests.calls), code)

    async def _verdict(self, runner: Runner, task: Task, code: str) -> Run:
        await self.warm(runner)
        total = len(task.samples) + len(task.hidden)
        if not self.runs:
            return self._unsupported(total)
        job: Callable[[], Run] = partial(cases.judge, self.toolchain, task, self._source(code))
        return await runner.verdict(job, code, total, _WALL_SECONDS)

    def _source(self, text: str) -> str:
        if len(text) > CODE_LIMIT:
            return ""
        is_fenced = "\0" in bare(text.replace("```", "\0"))  # And not only inside a string or a comment.
        return pasted.mended(split_blocks(text, self.definition.search, self.aliases)[0] if is_fenced else text)
