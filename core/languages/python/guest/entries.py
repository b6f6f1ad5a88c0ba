"""Finds what to call in the learner's code."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from types import CodeType
from typing import Any

MODULE = "solution"


class EntryError(Exception):
    """There is nothing to call. The message is a sentence."""


def find_function(names: Mapping[str, Any], entry: str, arity: int, lenient: bool) -> Callable[[], Any]:
    """A source of the function or bound method, so that each case gets a new `Solution`."""
    functions = {name: value for name, value in names.items() if _is_theirs(value) and not isinstance(value, type)}
    # Methods are often pasted without the line that opens their class.
    loose = {
        name: value for name, value in functions.items() if inspect.unwrap(value).__code__.co_varnames[:1] == ("self",)
    }
    solution = names.get("Solution") or type("Solution", (), loose)
    methods = {name: value for name, value in inspect.getmembers(solution, _is_theirs) if not name.startswith("__")}
    found = functions | methods

    def get(name: str) -> Any:
        return getattr(solution(), name) if name in methods else names[name]

    chosen = entry if entry in found else None
    if not chosen and lenient:
        chosen = _alike(entry, list(found)) or _only_root(found, [name for name in found if _takes(get(name), arity)])
    if not chosen:
        offered = {name: get(name) for name in found}
        raise _mismatch(
            entry, arity, offered, f"There is no function called {entry}, nor such a method in class Solution. "
        )
    return lambda: get(chosen)


def find_class(names: Mapping[str, Any], entry: str, methods: Sequence[str], lenient: bool) -> Any:
    """The class of that name, or else the only one with all the methods."""
    classes = {name: value for name, value in names.items() if _is_theirs(value) and isinstance(value, type)}
    if entry in classes:
        return classes[entry]
    fitting = [kind for kind in classes.values() if all(_alike(method, dir(kind)) for method in methods)]
    if lenient and len(fitting) == 1:
        return fitting[0]
    wanted = f" with the methods {', '.join(sorted(methods))}" if methods else ""
    found = f" I found {', '.join(classes)}." if classes else ""
    raise EntryError(f"There is no class called {entry}{wanted}.{found}")


def find_method(kind: type, name: str) -> str:
    """The class's own spelling of the method."""
    return name if hasattr(kind, name) else _alike(name, dir(kind)) or name


def require_fit(function: Any, entry: str, arity: int) -> None:
    """Raise `EntryError` if the function, which stands for the entry, cannot take that many arguments."""
    if _is_theirs(function) and not _takes(function, arity):
        raise _mismatch(entry, arity, {function.__name__: function})


def require_method(instance: Any, name: str, arity: int) -> None:
    """Raise `EntryError` if the method is missing, or cannot take that many arguments."""
    if hasattr(instance, name):
        require_fit(getattr(instance, name), name, arity)
        return
    kind = type(instance)
    public = {own: getattr(instance, own) for own, _ in inspect.getmembers(kind, _is_theirs) if own[0] != "_"}
    raise _mismatch(name, arity, public, f"{kind.__name__} has no method called {name}. ")


def _mismatch(entry: str, arity: int, found: Mapping[str, Any], opening: str = "") -> EntryError:
    listed = "; ".join(_described(name, function, arity) for name, function in found.items())
    expected = f"The tests call {entry} with {arity} argument{'s' * (arity != 1)}"
    return EntryError(f"{opening}{expected}, but I found {listed}." if found else f"{opening}{expected}.")


def _described(name: str, function: Any, arity: int) -> str:
    if inspect.ismethod(function):
        first = list(inspect.signature(function.__func__).parameters)[:1]
        if not first or (first not in (["self"], ["cls"]) and _takes(function.__func__, arity)):
            return f"{name}, a method that lacks self as its first parameter"
    parameters = inspect.signature(function).parameters.values()
    placed = [each for each in parameters if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
    least = sum(each.default is each.empty for each in placed)
    count = str(least) if least == len(placed) else f"{least} to {len(placed)}"
    if any(each.kind is each.VAR_POSITIONAL for each in parameters):
        count = f"{least} or more"
    bare = [each.replace(annotation=each.empty, default=each.empty) for each in parameters]
    return f"{name}{inspect.Signature(bare)}, which takes {count}"


def _is_theirs(value: Any) -> bool:
    if getattr(value, "__module__", None) != MODULE:
        return False
    return isinstance(value, type) or (callable(value) and hasattr(inspect.unwrap(value), "__code__"))


def _alike(wanted: str, names: Sequence[str]) -> str | None:
    if wanted in names:
        return wanted
    bare = wanted.replace("_", "").lower()
    alike = [name for name in names if not name.startswith("_") and name.replace("_", "").lower() == bare]
    return alike[0] if len(alike) == 1 else None


def _takes(function: Any, arity: int) -> bool:
    try:
        inspect.signature(function).bind(*range(arity))
    except (TypeError, ValueError):
        return False
    return True


def _only_root(found: Mapping[str, Any], fitting: Sequence[str]) -> str | None:
    """The one function that fits and is no other's helper. A demonstration that takes no arguments does not count."""
    codes = {name: getattr(inspect.unwrap(value), "__code__", None) for name, value in found.items()}
    helpers = {
        used for name, code in codes.items() if code and code.co_argcount for used in _uses(code) if used != name
    }
    roots = [name for name in fitting if name not in helpers]
    return roots[0] if len(roots) == 1 else None


def _uses(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _uses(constant)
