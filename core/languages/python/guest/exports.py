"""The sandbox's exports. A case is staged, called and collected apart, so that the call's fuel is the code's own."""

import decimal
import gc
import io
import json
import random
import sys
from collections.abc import Callable, Iterator
from functools import partial
from types import CodeType, ModuleType
from typing import Any

from .entries import MODULE, EntryError, find_class, find_function, find_method, require_fit, require_method
from .ready import prepare
from .shapes import KEPT, ResultError, build, flatten

_FILE = "<solution>"
_READY = prepare()
_dumps, _loads = json.dumps, json.loads


class _Output(io.StringIO):
    room = 0

    def write(self, text: str) -> int:
        if self.room > 0:
            self.room -= super().write(text[: self.room])
        return len(text)

    def close(self) -> None:
        """Stay open for the next case."""

    def take(self) -> str:
        text = self.getvalue()
        self.seek(0)
        self.truncate()
        return text


class _Session:
    """One piece of code, and the case in hand."""

    def __init__(self) -> None:
        self.output = _Output()
        self.code: CodeType | None = None
        self.names: dict[str, Any] = {}
        self.request: dict[str, Any] = {}
        self.entry: Any = None
        self.args: list[Any] = []
        self.work: Callable[[], Any] = list
        self.result: Any = None
        self.fault: dict[str, Any] | None = None

    def attempt(self, step: Callable[[], None]) -> None:
        if self.fault is None:
            try:
                step()
            except BaseException as error:
                KEPT.append(error)
                self.fault = _describe(error)

    def load(self) -> None:
        """Run the code in a new module, so that nothing which it made for an earlier case is left."""
        request = self.request
        if self.code:
            self.entry = None
            self.names.clear()
            gc.collect()
            gc.freeze()
        module = sys.modules[MODULE] = ModuleType(MODULE)
        self.names = vars(module)
        self.names.update(_READY)
        decimal.setcontext(decimal.Context())
        sys.stdin = io.StringIO()
        sys.stdout = sys.stderr = self.output
        self.output.room = request["output"]
        random.seed(0)
        if request["measuring"]:
            gc.disable()
            self.names["print"] = lambda *_, **__: None
        self.code = self.code or _compile(request["spellings"])
        exec(self.code, self.names)  # noqa: S102 - this is the sandbox
        if request["design"]:
            self.entry = find_class(self.names, request["entry"], request["methods"], request["lenient"])
        else:
            self.entry = find_function(self.names, request["entry"], request["arity"], request["lenient"])

    def stage(self, text: str) -> None:
        self.args = _loads(text)
        if self.request["design"]:
            spelt = {name: find_method(self.entry, name) for name in set(self.args[0][1:])}
            self.work = partial(_drive, self.entry, [spelt[name] for name in self.args[0][1:]], self.args[1])
            return
        for position, shape in enumerate(self.request["takes"]):
            self.args[position] = build(self.args[position], shape, self.names)
        self.work = partial(_apply, self.entry(), self.request["entry"], self.args)

    def call(self) -> None:
        result = self.work()
        self.result = list(result) if isinstance(result, Iterator) else result

    def flatten(self) -> None:
        position, takes = self.request["in_place"], self.request["takes"]
        if position is None:
            self.result = _dumps(flatten(self.result, self.request["returns"]))
        else:
            self.result = _dumps(flatten(self.args[position], takes[position] if position < len(takes) else "json"))

    def reply(self) -> str:
        fault, result = self.fault, self.result
        self.fault, self.result, self.args, self.work = None, None, [], list
        printed = self.output.take()
        return _dumps({"printed": printed} | (fault or {"result": result or "null"}))


def _apply(function: Any, entry: str, args: list[Any]) -> Any:
    try:
        return function(*args)
    except TypeError:
        require_fit(function, entry, len(args))
        raise


def _drive(kind: Any, methods: list[str], arguments: list[list[Any]]) -> list[Any]:
    instance = _apply(kind, kind.__name__, arguments[0])
    KEPT.append(instance)
    results: list[Any] = [None]
    for method, args in zip(methods, arguments[1:], strict=True):
        try:
            result = getattr(instance, method)(*args)
        except (AttributeError, TypeError):
            require_method(instance, method, len(args))
            raise
        # A later call may change a list that this one returned.
        results.append(result.copy() if isinstance(result, list | dict | set) else result)
    return results


def _compile(spellings: list[str]) -> CodeType:
    """The first spelling that parses. If none does, the error of the one that got furthest."""
    errors = []
    for spelling in spellings:
        try:
            return compile(spelling, _FILE, "exec", dont_inherit=True)
        except SyntaxError as error:
            errors.append(error)
    raise max(reversed(errors), key=lambda error: error.lineno or 0)


def _describe(error: BaseException) -> dict[str, Any]:
    if isinstance(error, EntryError | ResultError):
        return {"error": str(error)}
    line, trace = None, error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == _FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    try:
        detail = str(error)
    except Exception:
        detail = ""
    if isinstance(error, SyntaxError) and error.filename == _FILE:
        line, detail = error.lineno, error.msg
    return {"error": detail[:300], "kind": type(error).__name__[:80], "line": line}


_session = _Session()


class WitWorld:
    """The functions of `world.wit`."""

    def load(self, request: str) -> str:
        _session.request = _loads(request)
        _session.attempt(_session.load)
        return _session.reply()

    def stage(self, args: str) -> None:
        _session.attempt(partial(_session.stage, args))

    def call(self) -> None:
        _session.attempt(_session.call)

    def collect(self) -> str:
        _session.attempt(_session.flatten)
        return _session.reply()
