"""Calls compiled code a case at a time. Only arguments go in, and nothing but JSON is read back."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

from core.languages.native import entries
from core.languages.native.entries import Entry, EntryError
from core.languages.native.outline import outline_of
from core.languages.native.toolchain import CodeError, Compiled, Toolchain, answer_in, line_of
from core.runner.confinement.process import Ending, Process
from corpus.problems.signature import NODES, VOID, Signature, base

_DEPTH = 50


@dataclass(frozen=True)
class Outcome:
    """What a call gave: a value, an error, or neither in its time."""

    value: Any = None
    error: str = ""
    is_late: bool = False
    midway: bool = False
    """Whether the error came from a line of the code as it ran."""
    printed: str = ""
    seconds: float = 0
    """Of CPU in the call itself, by the harness's account."""
    shared: bool = False
    """Whether an earlier case could have left globals behind for it."""

    @property
    def returned(self) -> bool:
        return not (self.error or self.is_late)


class Program:
    """After a crash, the next call starts a new process."""

    def __init__(self, toolchain: Toolchain, entry: Entry, compiled: Compiled) -> None:
        self._toolchain, self._entry, self._compiled = toolchain, entry, compiled
        self._process: Process | None = None
        self.spent = 0.0
        """Seconds of CPU, measured from outside."""

    def call(self, args: Sequence[Any], seconds: float, repeats: int = 0) -> Outcome:
        """The outcome of one case. With `repeats`, the call is made that often, and timed. Raises `CodeError`."""
        shared = bool(self._process) and self._toolchain.shares_state
        self._process = self._process or self._compiled.start()
        reply = self._process.ask(line_of([repeats, self._for_harness(args)]), seconds)
        answer, self.spent = answer_in(reply), self.spent + reply.seconds
        if "result" in answer and not reply.ending and _is_shallow(answer["result"]):
            took = answer.get("seconds")
            took = took if isinstance(took, int | float) else 0
            return Outcome(
                self._from_harness(args, answer["result"]), printed=reply.printed, seconds=took, shared=shared
            )
        if reply.ending or not answer or self._toolchain.shares_state:
            self.close()
        if reply.ending is Ending.OUT_OF_TIME:
            return Outcome(is_late=True, printed=reply.printed)
        fault = self._compiled.fault(answer, reply)
        printed = reply.printed.replace(fault.noise, "")
        return Outcome(error=str(fault) or "The result cannot be read.", midway=True, printed=printed, shared=shared)

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None

    def _for_harness(self, args: Sequence[Any]) -> list[Any]:
        """The arguments with nothing but lists and plain values in them, and the code's own method names."""
        signature = self._entry.signature
        if signature.methods:
            return [[self._entry.methods.get(name, name) for name in args[0]], args[1]]
        return [_normal(value, kind) for value, kind in zip(args, signature.params, strict=True)]

    def _from_harness(self, args: Sequence[Any], result: Any) -> Any:
        signature, position = self._entry.signature, self._entry.in_place
        if not signature.methods:
            return _normal(result, signature.returns if position is None else signature.params[position])
        kinds = {method.name: method.returns for method in signature.methods}
        results = zip(args[0], result if isinstance(result, list) else (), strict=False)
        return [None if kinds.get(name, VOID) == VOID else value for name, value in results]


@contextmanager
def loaded(
    toolchain: Toolchain, code: str, signature: Signature, in_place: int | None, *, lenient: bool
) -> Iterator[Program]:
    """The code, compiled. Raises `CodeError`."""
    outline = outline_of(code, toolchain.grammar())
    try:
        entry = entries.find(outline, signature, in_place, lenient=lenient)
    except EntryError as error:
        raise CodeError(str(error)) from error
    with toolchain.load(code, outline, entry) as compiled, closing(Program(toolchain, entry, compiled)) as program:
        yield program


def _normal(value: Any, kind: str) -> Any:
    """No nodes are an empty list, and a linked list with a loop is its values and where it leads back to."""
    if base(kind) not in NODES:
        return value
    if kind.endswith("[]"):
        return [_normal(item, kind[:-2]) for item in value] if isinstance(value, list) else value
    if isinstance(value, dict) and "back_to" in value:
        return [value.get("values"), value["back_to"]]
    return [] if value is None else value


def _is_shallow(value: Any) -> bool:
    level = [value]
    for _ in range(_DEPTH):
        held = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, list | dict))
        if not (level := [item for items in held for item in items]):
            return True
    return False
