"""A problem's one typed signature, from which each language makes its starter and its calls. Pure.

It is written a line for each function: `pair(amounts: int[], total: long) -> int[]`. With several lines it is a class:
the constructor, and then the methods.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

VOID = "void"
NODES = ("ListNode", "TreeNode", "GraphNode")
_IN_PYTHON = {"int": "int", "long": "int", "double": "float", "bool": "bool", "string": "str", "char": "str"}
_FROM_PYTHON = {"int": "int", "float": "double", "bool": "bool", "str": "string", "None": VOID}
_BOUNDS = {"int": 2**31, "long": 2**63}
_LINE = re.compile(r"([A-Za-z]\w*)\((.*)\)(?: *-> *(\S+))?", re.ASCII)
_PARAMETER = re.compile(r" *([A-Za-z]\w*) *: *(\S+) *", re.ASCII)


@dataclass(frozen=True)
class Signature:
    """A function or, if it has methods, a class and its constructor. Raises `ValueError` for an unknown type."""

    name: str
    names: tuple[str, ...]
    params: tuple[str, ...]
    """The parameters' types."""
    returns: str = VOID
    methods: tuple["Signature", ...] = ()

    def __post_init__(self) -> None:
        for kind in (*self.params, *([] if self.returns == VOID else [self.returns])):
            if not re.fullmatch(rf"(?:{'|'.join([*_IN_PYTHON, *NODES])})(?:\[\]){{0,6}}", kind):
                raise ValueError(f"{kind!r} is no type: use {', '.join([*_IN_PYTHON, *NODES])}, each with any `[]`")

    @property
    def nodes(self) -> list[str]:
        """The kinds of node that it takes or returns."""
        kinds = {base(kind) for each in (self, *self.methods) for kind in (*each.params, each.returns)}
        return [node for node in NODES if node in kinds]

    def misfit(self, args: Sequence[Any], result: Any = None) -> str:
        """Why a case does not have these types, or an empty string."""
        if self.methods:
            return next(filter(None, self._method_misfits(args, result)), "")
        if len(args) != len(self.params):
            return f"{self.name} takes {len(self.params)} arguments, not {len(args)}"
        values = list(zip(args, self.params, strict=True))
        if result is not None and self.returns != VOID:
            values.append((result, self.returns))
        return next((f"{str(value)[:60]} is no {kind}" for value, kind in values if not fits(value, kind)), "")

    def _method_misfits(self, args: Sequence[Any], results: Any) -> Iterator[str]:
        if not (len(args) == 2 and fits(args[0], "string[]") and args[0] and _are_calls(args[1], len(args[0]))):
            yield "a class's case is a list of method names, and a list of their arguments"
            return
        methods = {method.name: method for method in self.methods}
        yield replace(self, methods=()).misfit(args[1][0])
        for name, given, result in list(zip(*args, results or [None] * len(args[0]), strict=False))[1:]:
            yield methods[name].misfit(given, result) if name in methods else f"{self.name} has no method {name}"


def _are_calls(value: Any, count: int) -> bool:
    return isinstance(value, list) and len(value) == count and all(isinstance(each, list) for each in value)


def parse(text: str) -> Signature:
    """The signature that the text spells. Raises `ValueError`."""
    first, *methods = (_parse_line(line.strip()) for line in text.strip().splitlines() or [""])
    return replace(first, methods=tuple(methods))


def _parse_line(line: str) -> Signature:
    found = _LINE.fullmatch(line)
    parameters = [_PARAMETER.fullmatch(each) for each in found[2].split(",") if found[2].strip()] if found else []
    if not found or not all(parameters):
        raise ValueError(f"{line!r} should read like `pair(amounts: int[], total: int) -> int[]`")
    names, params = (tuple(each[group] for each in parameters if each) for group in (1, 2))
    return Signature(found[1], names, params, found[3] or VOID)


def base(kind: str) -> str:
    """The type without its brackets."""
    return kind.partition("[")[0]


def fits(value: Any, kind: str) -> bool:
    """Whether a JSON value has the type."""
    if kind.endswith("[]"):
        return isinstance(value, list) and all(fits(item, kind[:-2]) for item in value)
    match kind, value:
        case "int" | "long", int() if not isinstance(value, bool):
            return -_BOUNDS[kind] <= value < _BOUNDS[kind]
        case "double", int() | float():
            return not isinstance(value, bool)
        case ("bool", bool()) | ("string", str()) | ("ListNode" | "TreeNode" | "GraphNode", None):
            return True
        case "char", str():
            return len(value) == 1
        case "ListNode", {"values": list(values), "back_to": int(position)}:
            return fits(values, "int[]") and 0 <= position < len(values)
        case "ListNode", list():
            return fits(value, "int[]")
        case "TreeNode", list():
            return all(item is None or fits(item, "int") for item in value)
        case "GraphNode", list():
            return fits(value, "int[][]") and all(1 <= number <= len(value) for row in value for number in row)
    return False


def camel(name: str) -> str:
    """The name as Java, JavaScript and C++ write it."""
    return re.sub(r"(?<=[a-z0-9])_([a-z0-9])", lambda letter: letter[1].upper(), name)


def plain(name: str) -> str:
    """The name without the letter case and underscores that differ from one language to another."""
    return name.replace("_", "").lower()


def in_python(signature: Signature) -> str:
    """The Python starter."""

    def line(name: str, function: Signature, *first: str) -> str:
        typed = (f"{each}: {_annotation(kind)}" for each, kind in zip(function.names, function.params, strict=True))
        return f"def {name}({', '.join([*first, *typed])}) -> {_annotation(function.returns)}:"

    if not signature.methods:
        return line(signature.name, signature)
    lines = [line("__init__", signature, "self"), *(line(each.name, each, "self") for each in signature.methods)]
    return f"class {signature.name}:\n" + "\n\n".join(f"    {each}\n        ..." for each in lines)


def _annotation(kind: str) -> str:
    if kind.endswith("[]"):
        return f"list[{_annotation(kind[:-2])}]"
    return f"{kind} | None" if kind in NODES else _IN_PYTHON.get(kind, "None")


def from_python(starter: str, *, wide: bool) -> Signature | None:
    """The signature that a starter's annotations give, if all its types are ours. With `wide`, integers are `long`."""
    lines = []
    owner = re.search(r"^class (\w+)", starter, re.MULTILINE)
    try:
        for header in re.findall(r"def \w+\([^)]*\)[^:]*:", starter):
            match ast.parse(f"{header} ...").body:
                case [ast.FunctionDef(name, arguments, returns=returns)]:
                    typed = [f"{each.arg}: {_kind(each.annotation)}" for each in arguments.args if each.arg != "self"]
                    name = owner[1] if owner and name == "__init__" else name
                    lines.append(f"{name}({', '.join(typed)}) -> {_kind(returns) if returns else VOID}")
        text = "\n".join(lines)
        return parse(re.sub(r"(?<=[:>] )int\b", "long", text) if wide else text)
    except (SyntaxError, ValueError):
        return None


def _kind(annotation: ast.expr | None) -> str:
    written = ast.unparse(annotation) if annotation else "?"
    name = re.sub(r"[Ll]ist\[|\]|(?<=Node) \| None|Optional\[(?=\w+Node)", "", written)
    return _FROM_PYTHON.get(name, name) + "[]" * len(re.findall(r"[Ll]ist\[", written))
