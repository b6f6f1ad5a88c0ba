"""A problem's signature, from any of the ways in which a file may give it."""

import keyword
import re
from collections.abc import Iterable, Mapping
from typing import Any

from corpus.importing.problems.fields import UnusableError, problem_fields
from corpus.problems.signature import VOID, Signature, camel, from_python, parse, plain

_TYPES = {"str": "string", "integer": "int", "float": "double", "boolean": "bool", "character": "char", "none": VOID}
_TYPES |= {name: name for name in ("int", "long", "double", "bool", "string", "char", VOID)}
_LIST = re.compile(r"(?:list|vector|array)[<\[](.+)[>\]]", re.IGNORECASE)


def read_signature(fields: Mapping[str, Any], references: Iterable[str]) -> str:
    """The signature as our own files write it. The references may name parameters that have only a type."""
    given = fields.get("signature") or {}
    if isinstance(given, list) and all(isinstance(line, str) for line in given):
        given = "\n".join(given)
    if isinstance(given, str):
        return _spelt(_from_text(given))
    if not isinstance(given, dict):
        raise UnusableError("Its signature should read like `pair(amounts: int[], total: int) -> int[]`.")
    if not given and "params" not in fields:
        return _spelt(_from_text(str(fields["starter"])))
    inner = problem_fields(given)
    entry = inner.get("entry") or inner.get("title") or fields.get("entry")
    if not isinstance(entry, str):
        raise UnusableError("It has no `entry`, the name of the function.")
    parameters = _parameters(inner.get("params") or fields.get("params") or [])
    known = next((names for code in references if len(names := _names_in(code, entry)) == len(parameters)), None)
    names = known or [f"arg{number}" for number in range(1, len(parameters) + 1)]
    typed = (f"{name or other}: {_type(kind)}" for (name, kind), other in zip(parameters, names, strict=True))
    returns = _type(inner.get("returns") or fields.get("returns") or VOID)
    return _spelt(_from_text(f"{entry}({', '.join(typed)}) -> {returns}"))


def _from_text(text: str) -> Signature:
    if "def " in text and (found := from_python(f"{text.rstrip().removesuffix(':')}:", wide=False)):
        return found
    try:
        return parse(re.sub(r"(:|->) *([\w<>\[\]]+)", lambda kind: f"{kind[1]} {_type(kind[2])}", text))
    except ValueError as error:
        raise UnusableError(f"Its signature cannot be read: {error}.") from error


def _parameters(given: Any) -> list[tuple[str, Any]]:
    """Each one's name, if it has one, and its type."""
    if isinstance(given, dict):
        return list(given.items())
    found: list[tuple[str, Any]] = []
    for each in given if isinstance(given, list) else given.split(","):
        if isinstance(each, dict):
            found += [(each.get("name", ""), each["type"])] if "type" in each else each.items()
        else:
            name, _, kind = str(each).rpartition(":")
            found.append((name.strip(), kind))
    return found


def _type(written: Any) -> str:
    text = str(written).replace(" ", "")
    if inner := _LIST.fullmatch(text):
        return f"{_type(inner[1])}[]"
    name, bracket, rest = text.partition("[")
    return _TYPES.get(name.lower(), name) + bracket + rest


def _names_in(code: str, entry: str) -> list[str]:
    """The names of the entry's parameters, where the code defines it."""
    headers = re.finditer(r"(\w+)(?: *= *(?:function *)?)? *\(([^()]*)\)\s*(?:[:{]|[-=]>)", code)
    inside = next((header[2] for header in headers if plain(header[1]) == plain(entry)), "")
    pieces = (re.split("[:=]", piece)[0] for piece in inside.split(","))
    names = [words[-1] for piece in pieces if (words := re.findall(r"[A-Za-z]\w*", piece, re.ASCII))]
    return [name for name in names if name != "self"]


def _spelt(signature: Signature) -> str:
    lines = []
    for each in (signature, *signature.methods):
        if len(set(map(camel, each.names))) < len(each.names):
            raise UnusableError(f"Its signature gives two parameters of {each.name} the same name.")
        names = (name + "_" * keyword.iskeyword(name) for name in each.names)
        typed = ", ".join(f"{name}: {kind}" for name, kind in zip(names, each.params, strict=True))
        lines.append(f"{each.name}({typed})" + ("" if each.returns == VOID else f" -> {each.returns}"))
    return "\n".join(lines)
