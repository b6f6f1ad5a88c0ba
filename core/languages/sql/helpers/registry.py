"""The helpers by name, so that a translation and its database agree on them."""

from collections.abc import Callable
from typing import Any, TypeVar

_Function = TypeVar("_Function", bound=Callable[..., Any])

FUNCTIONS: dict[str, Callable[..., Any]] = {}


def name_of(function: Callable[..., Any]) -> str:
    """What a query calls a helper."""
    return f"coach_{function.__name__.lower()}"


def helper(function: _Function) -> _Function:
    """Offer a function to queries. It gives NULL if any argument is NULL."""
    FUNCTIONS[name_of(function)] = lambda *arguments: None if None in arguments else function(*arguments)
    return function


def null_aware_helper(function: _Function) -> _Function:
    """Offer a function that decides for itself what NULL means."""
    FUNCTIONS[name_of(function)] = function
    return function
