"""Whether code uses a module, or a name in one, that is banned when a problem is set from scratch. Pure."""

import ast
from collections.abc import Iterator, Sequence

from core.languages.python.pasted import parse, spellings

# The sandbox provides these with no import, as it does every other name that a problem bans.
_MEMBERS = {
    "bisect": ("bisect_left", "bisect_right", "insort", "insort_left", "insort_right"),
    "sortedcontainers": ("SortedDict", "SortedList", "SortedKeyList", "SortedSet"),
}
_SAME = {"typing.OrderedDict": "collections.OrderedDict"}


def first_used(banned: Sequence[str], code: str) -> str:
    """The first ready-made equivalent that the code uses. Comments, strings and the learner's own names are none."""
    tree = next(filter(None, map(parse, spellings(code))), None) if banned else None
    if tree is None:
        return ""
    provided = {name.rpartition(".")[2]: name for name in banned}
    provided |= {member: f"{module}.{member}" for module in banned for member in _MEMBERS.get(module, ())}
    for used in _names_used(tree, provided):
        name = _SAME.get(used, used)
        if name in banned or name.partition(".")[0] in banned:
            return shown(name)
    return ""


def shown(name: str) -> str:
    """The name in Markdown."""
    return f"`{name.removeprefix('builtins.')}`"


def _names_used(tree: ast.Module, provided: dict[str, str]) -> Iterator[str]:
    """The full name of whatever the code reads from outside itself."""
    own, meanings = set[str](), dict(provided)
    for node in ast.walk(tree):
        match node:
            case ast.Import(names):
                meanings |= {each.asname: each.name for each in names if each.asname}
            case ast.ImportFrom(module, names):
                meanings |= {each.asname or each.name: f"{module}.{each.name}" for each in names}
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name) | ast.Name(name, ast.Store()):
                own.add(name)
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Load()) if name not in own:
                yield meanings.get(name, name)
            case ast.Attribute(ast.Name(name), member) | ast.Call(
                ast.Name("getattr"), [ast.Name(name), ast.Constant(str(member)), *_]
            ) if name not in own:
                yield f"{meanings.get(name, name)}.{member}"
