"""What a language does in a child to turn code into processes that answer cases.

Each such process has a harness, which reads a line of JSON for each case, `[repeats, arguments]`, and writes one:
`{"result", "seconds"}` or `{"kind", "error", "line"}`. What the code prints goes to standard error.
"""

import json
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from core.languages.native.entries import Entry
from core.languages.native.outline import Outline
from core.runner.confinement.permit import Permit
from core.runner.confinement.process import Ending, Process, Reply

COMPILE_SECONDS = 15
TOO_BIG = "The code ran out of memory"
TOO_DEEP = "The recursion is too deep"
_ENDINGS = {
    Ending.EXITED: "The program ended before it returned a result.",
    Ending.TOO_MUCH_OUTPUT: "The result is too large.",
    Ending.TOO_MANY_THREADS: "The code started too many threads.",
}


class CodeError(Exception):
    """The code cannot be compiled or loaded. The message is a sentence."""


class BuildError(Exception):
    """A toolchain could not be prepared. The message is a clause."""


@dataclass(frozen=True)
class Fault:
    """What went wrong in a case, and the learner's line if it is known."""

    kind: str
    detail: str = ""
    line: int | None = None
    noise: str = ""
    """What the runtime, and not the code, printed about it."""

    def __str__(self) -> str:
        where, detail = f" on line {self.line}" if self.line else "", " ".join(self.detail[:300].split())
        return f"{self.kind[:80]}{where}{': ' * bool(self.kind and detail)}{detail}"


@dataclass(frozen=True)
class Compiled:
    """Code that has compiled."""

    start: Callable[[], Process]
    """Gives a process that is ready for a case, or raises `CodeError`."""
    fault: Callable[[Mapping[str, Any], Reply], Fault]


@dataclass(frozen=True)
class Toolchain(ABC):
    """A language's programs, and the folder in which `build` left what it made of them."""

    programs: Mapping[str, str] = field(compare=False)
    folder: Path
    is_confined: bool

    shares_state: ClassVar[bool] = False
    """Whether a case can leave globals behind for the next in the same process."""

    @abstractmethod
    def grammar(self) -> object:
        """Tree-sitter's, for the language."""

    @abstractmethod
    def build(self) -> None:
        """Prepare the folder. No learner's code is involved, so nothing is confined. Raises `BuildError`."""

    @abstractmethod
    def load(self, code: str, outline: Outline, entry: Entry) -> AbstractContextManager[Compiled]:
        """Compile the code, or raise `CodeError`."""

    def fault(self, answer: Mapping[str, Any], reply: Reply) -> Fault:
        """The fault that a harness reported or, with an empty answer, that ended its process."""
        if not answer:
            return Fault("", _ENDINGS.get(reply.ending or Ending.EXITED, ""), noise=reply.printed)
        line = answer.get("line")
        return Fault(str(answer.get("kind", "")), str(answer.get("error", "")), line if type(line) is int else None)

    def start(self, command: Sequence[str], permit: Permit, folder: Path | None = None) -> Process:
        return Process(command, permit if self.is_confined else None, folder or self.folder)

    def prime(self, process: Process, request: object) -> Process:
        """The process, once its harness has loaded the code. Raises `CodeError`."""
        reply = process.ask(line_of(request), COMPILE_SECONDS / 3)
        if (answer := answer_in(reply)).get("ready"):
            return process
        process.close()
        if reply.ending is Ending.OUT_OF_TIME:
            raise CodeError("The code ran out of time before any case: look for a loop outside your functions.")
        raise CodeError(str(self.fault(answer, reply)))

    def unexplained(self, reply: Reply) -> CodeError:
        """The error for a compiler that ended without naming a fault."""
        return CodeError(
            f"The code took too {'long' if reply.ending is Ending.OUT_OF_TIME else 'much memory'} to compile."
        )

    def remember(self, **plan: object) -> None:
        """Keep what `build` found out, for `plan`."""
        (self.folder / "plan.json").write_text(json.dumps(plan))

    @property
    def plan(self) -> dict[str, Any]:
        return dict(json.loads((self.folder / "plan.json").read_bytes()))

    def run(self, *command: str | Path, env: Mapping[str, str] | None = None) -> str:
        """All that a step of `build` prints."""
        done = subprocess.run(  # noqa: S603 - a toolchain's program, on our own files
            command, cwd=self.folder, env=env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
        )
        if done.returncode:
            raise BuildError(f"{Path(command[0]).name} failed: {' '.join(done.stdout.split())[:300]}")
        return done.stdout


def line_of(value: object) -> bytes:
    """A request, as a harness reads it."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace") + b"\n"


def answer_in(reply: Reply) -> dict[str, Any]:
    """What a harness said, or nothing if it is unreadable. The code could have written any of it."""
    try:
        answer = json.loads(reply.line.decode(errors="replace"))
    except (ValueError, RecursionError):
        return {}
    return answer if isinstance(answer, dict) else {}
