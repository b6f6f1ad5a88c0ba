"""Compares results, and writes values as a programmer would."""

import math
from collections.abc import Callable
from itertools import islice
from typing import Any

from core.languages.python.guest.shapes import OBJECT, SET
from corpus.problems.model import Interface

_SHOWN = 300


def same(actual: Any, expected: Any, order: str = "exact") -> bool:
    """Whether the result is the expected one. Floats have a tolerance, and a number is not a truth value."""
    if isinstance(expected, list):
        if order != "exact" and isinstance(actual, dict):
            actual = actual.get(SET)
        if not isinstance(actual, list) or len(actual) != len(expected):
            return False
        if order != "exact":
            actual, expected = (_sorted(items, nested=order == "any-nested") for items in (actual, expected))
        return all(map(same, actual, expected))
    if isinstance(expected, dict):
        alike = isinstance(actual, dict) and actual.keys() == expected.keys()
        return alike and all(same(actual[key], item) for key, item in expected.items())
    if {type(actual), type(expected)} in ({float}, {int, float}):
        # A whole number that is expected is exact, however large it is.
        relative = 1e-6 if isinstance(expected, float) else 0
        try:
            return math.isclose(actual, expected, rel_tol=relative, abs_tol=1e-5 if relative else 1e-9)
        except OverflowError:
            return False
    return type(actual) is type(expected) and bool(actual == expected)


def _sorted(items: Any, *, nested: bool) -> Any:
    if nested:
        items = [item.get(SET, item) if isinstance(item, dict) else item for item in items]
        items = [_sorted(item, nested=False) if isinstance(item, list) else item for item in items]
    return sorted(items, key=_rank)


def _rank(value: Any) -> tuple[str, Any]:
    if isinstance(value, list):
        return "list", [_rank(item) for item in value]
    if isinstance(value, dict):
        return "dict", [(key, _rank(value[key])) for key in sorted(value)]
    if type(value) in (int, float):
        return "number", round(value, 6)
    return type(value).__name__, value or type(value)()


def show(value: Any, atom: Callable[[Any], str] = repr) -> str:
    """The value, cut short if it is long. `atom` spells whatever is no list."""
    return _shorten(_spell(value, atom))


def show_call(interface: Interface, args: Any, atom: Callable[[Any], str] = repr) -> str:
    """The call, or for a class the calls, that a case makes."""
    calls = islice(zip(*args, strict=False), _SHOWN) if interface.design else [(interface.entry, args)]
    return _shorten(", ".join(f"{name}({_spell(list(given), atom)[1:-1]})" for name, given in calls))


def _spell(value: Any, atom: Callable[[Any], str]) -> str:
    if isinstance(value, list):
        return f"[{', '.join(_spell(item, atom) for item in value[:_SHOWN])}]"
    if isinstance(value, dict) and isinstance(value.get(SET), list):
        return f"{{{_spell(value[SET], atom)[1:-1]}}}" if value[SET] else "set()"
    if isinstance(value, dict) and OBJECT in value:
        return f"<{_spell(value[OBJECT], atom)[1:-1]} object>"
    return atom(value)


def _shorten(text: str) -> str:
    return text if len(text) <= _SHOWN else f"{text[: _SHOWN - 1]}…"
