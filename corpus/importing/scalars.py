"""Scalars that are kept as they were written, until it is known which type is wanted of them."""

import json
import re
from typing import Any

_CONSTANT = re.compile(r"-?(?:0|[1-9]\d{0,400})(?:\.\d+)?(?:[eE][-+]?\d{1,2})?|true|false", re.ASCII | re.IGNORECASE)


class Bare(str):
    """A number, a truth value or, if it is empty, a null, that was written without quotes."""

    __slots__ = ()


def unquoted(text: str) -> str:
    """The value of a scalar that has no quotes."""
    if text in ("", "~", "null"):
        return Bare()
    return Bare(text) if _CONSTANT.fullmatch(text) else text


def as_json(value: Any) -> Any:
    """The value with the types that JSON would give it."""
    if isinstance(value, list):
        return [as_json(item) for item in value]
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    return json.loads(value.lower() or "null") if isinstance(value, Bare) else value
