"""Calls code inside WebAssembly, where there are no files, no network and no environment. For child processes only."""

import json
import math
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Self

from wasmtime import Engine, Store, Trap, WasiConfig, WasmtimeError
from wasmtime.component import Component, Linker

from core.domain.runs import RunnerUnavailableError
from core.languages.python.component import make_engine
from core.runner.limits import MEMORY_MB, PRINTED, RESULT
from corpus.problems.model import Interface

_TICK = 0.1
_DEEPEST_RESULT = 100
_SLOW_LOAD = 200_000_000
"""Fuel past which loading the code again for every call would take too long, as when it builds a large table."""
_TOO_DEEP = "The code recursed too deeply"
CHAIN_TOO_LONG = "This sandbox cannot free a chain of more than about 4,000 objects at once, so this cannot be run."
_TOO_BIG = f"The code used more than {MEMORY_MB} MB of memory"
_UNPARSED = ("SyntaxError", "IndentationError", "TabError")
_UNREADABLE = "The result is too large or too deeply nested to read."


@dataclass(frozen=True)
class Outcome:
    """What one call gave: a value, or an error as a sentence, or neither because it ran out of fuel or time."""

    value: Any = None
    error: str = ""
    midway: bool = False
    """Whether the error came from a line of the code as it ran."""
    exhausted: bool = False
    printed: str = ""
    fuel: int = 0
    """Of the call alone, without loading the code or converting values."""
    spent: int = 0
    shared: bool = False
    """Whether the call may have seen what an earlier one left, because the code is slow to load."""

    @property
    def returned(self) -> bool:
        return not (self.error or self.exhausted)


@cache
def _load(path: Path) -> tuple[Engine, Linker, Component]:
    engine = make_engine()
    try:
        component = Component.deserialize_file(engine, str(path))
    except WasmtimeError as error:
        path.unlink(missing_ok=True)
        raise RunnerUnavailableError("the Python sandbox was damaged and has to be built again") from error
    linker = Linker(engine)
    linker.add_wasip2()

    def tick() -> None:
        while True:
            time.sleep(_TICK)
            engine.increment_epoch()

    threading.Thread(target=tick, daemon=True).start()
    return engine, linker, component


@dataclass(frozen=True)
class Sandbox:
    """The component, and the `time.monotonic()` at which everything in it stops."""

    path: Path
    deadline: float

    @classmethod
    def lasting(cls, path: Path, seconds: float) -> Self:
        return cls(path, time.monotonic() + seconds)

    @property
    def seconds_left(self) -> float:
        return max(0, self.deadline - time.monotonic())


class Program:
    """Code in an instance of its own. Each call loads it anew, unless that is slow. A trap ends the instance."""

    def __init__(
        self,
        sandbox: Sandbox,
        spellings: Sequence[str],
        interface: Interface,
        *,
        lenient: bool,
        measuring: bool = False,
    ) -> None:
        self._sandbox = sandbox
        self._request = interface.model_dump(mode="json", exclude={"checker", "order"}) | {
            "spellings": list(spellings),
            "lenient": lenient,
            "measuring": measuring,
            "output": PRINTED + 1,
        }
        self._store: Store | None = None
        self._exports: dict[str, Callable[..., Any]] = {}
        self._slow_to_load = False
        self.unloadable = False
        """Whether the last call ended before the code was loaded, as any other call with that fuel would."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Give the instance's memory back."""
        if self._store:
            self._store.close()
        self._store = None

    def call(self, args: Sequence[Any], fuel: int) -> Outcome:
        """Call the entry with at most this much fuel, which includes loading the code into a new instance."""
        if fuel <= 0 or not self._sandbox.seconds_left:
            return Outcome(exhausted=True)
        if self._store and not self._slow_to_load and not self._reload(self._store, args):
            self.close()
        fresh = self._store is None
        store = self._store = self._store or self._instantiate()
        self._allow(store, fuel)
        try:
            outcome, usable = self._call(store, args, fresh=fresh), not self.unloadable
        except (Trap, WasmtimeError) as trap:
            outcome, usable = _trapped(str(trap)), False
        outcome = replace(outcome, spent=fuel - store.get_fuel(), shared=self._slow_to_load and not fresh)
        if not usable or outcome.error.startswith((_TOO_BIG, _TOO_DEEP)):
            self.close()
        # What earlier calls left behind may have taken the room.
        return self.call(args, fuel) if not fresh and outcome.error.startswith(_TOO_BIG) else outcome

    def _allow(self, store: Store, fuel: int) -> None:
        store.set_fuel(fuel)
        store.set_epoch_deadline(math.ceil(self._sandbox.seconds_left / _TICK))

    def _load_code(self, store: Store, args: Sequence[Any]) -> Outcome:
        methods = args[0][1:] if self._request["design"] else []
        request = self._request | {"arity": len(args), "methods": list(set(methods))}
        return _read(self._exports["load"](store, json.dumps(request)))

    def _reload(self, store: Store, args: Sequence[Any]) -> bool:
        """Whether the code loaded again in this instance, which is far quicker than making a new one."""
        self._allow(store, 2 * _SLOW_LOAD)
        try:
            return self._load_code(store, args).returned
        except (Trap, WasmtimeError):
            return False

    def _instantiate(self) -> Store:
        engine, linker, component = _load(self._sandbox.path)
        store = Store(engine)
        store.set_wasi(WasiConfig())
        store.set_limits(memory_size=MEMORY_MB * 2**20)
        store.set_fuel(2**62)
        store.set_epoch_deadline(2**32)
        try:
            instance = linker.instantiate(store, component)
        except (Trap, WasmtimeError) as error:
            raise RunnerUnavailableError("the Python sandbox could not start, perhaps for lack of memory") from error
        found = {name: instance.get_func(store, name) for name in ("load", "stage", "call", "collect")}
        self._exports = {name: export for name, export in found.items() if export}
        return store

    def _call(self, store: Store, args: Sequence[Any], *, fresh: bool) -> Outcome:
        printed = ""
        if fresh:
            self.unloadable = True
            before = store.get_fuel()
            loaded = self._load_code(store, args)
            self._slow_to_load = before - store.get_fuel() > _SLOW_LOAD
            if not loaded.returned:
                return loaded
            self.unloadable, printed = False, loaded.printed
        self._exports["stage"](store, json.dumps(args))
        before = store.get_fuel()
        self._exports["call"](store)
        fuel = before - store.get_fuel()
        outcome = _read(self._exports["collect"](store))
        return replace(outcome, fuel=fuel, printed=printed + outcome.printed)


def _trapped(report: str) -> Outcome:
    if "all fuel consumed" in report or "wasm trap: interrupt" in report:
        return Outcome(exhausted=True)
    if "call stack exhausted" in report:
        # Native CPython puts off freeing the rest of a long chain. Here it cannot tell how deep the stack is.
        return Outcome(error=CHAIN_TOO_LONG if report.count("!_Py_Dealloc") > 2 else f"{_TOO_DEEP}.")
    return Outcome(error="The code crashed the interpreter.")


def _read(text: str) -> Outcome:
    """The guest's reply, which the code could have forged."""
    try:
        if len(text) > RESULT:
            return Outcome(error=_UNREADABLE)
        reply = json.loads(text)
        printed = _encodable(str(reply["printed"])[: PRINTED + 1])
        if "error" in reply:
            midway = isinstance(reply.get("line"), int) and reply.get("kind") not in _UNPARSED
            return Outcome(error=_encodable(_explain(reply)), midway=midway, printed=printed)
        value = json.loads(reply["result"])
    except (ValueError, TypeError, KeyError, RecursionError):
        return Outcome(error=_UNREADABLE)
    return Outcome(value, printed=printed) if _is_shallow(value) else Outcome(error=_UNREADABLE)


def _is_shallow(value: Any) -> bool:
    level = [value]
    for _ in range(_DEEPEST_RESULT):
        groups = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, list | dict))
        if not (level := [item for group in groups for item in group]):
            return True
    return False


def _encodable(text: str) -> str:
    """Databases and platforms refuse lone surrogates and NUL."""
    return text.encode(errors="replace").decode().replace("\0", "")


def _explain(reply: dict[str, Any]) -> str:
    detail, kind = " ".join(str(reply["error"])[:300].split()), str(reply.get("kind", ""))[:80]
    where = f" on line {reply['line']}" if isinstance(reply.get("line"), int) else ""
    if not kind:
        return detail or _UNREADABLE
    if kind in ("MemoryError", "RecursionError"):
        return f"{_TOO_BIG if kind == 'MemoryError' else _TOO_DEEP}{where} ({kind})."
    if kind == "ModuleNotFoundError":
        detail += "; only the common parts of the standard library are here"
    return f"{kind}{where}: {detail}" if detail else f"{kind}{where}"
