"""Reads from a function's annotations how to call it, where no problem says so. Pure."""

import ast
import re
from collections.abc import Sequence

from core.languages.python.pasted import parse, spellings
from corpus.problems.model import Call, Interface, Shape


def inferred(code: str, interface: Interface, cases: Sequence[Call]) -> tuple[Interface, Sequence[Call]]:
    """The interface with the shapes that the entry's annotations name, and the cases as those shapes spell them."""
    tree = next(filter(None, map(parse, spellings(code))), None)
    nodes = ast.walk(tree) if tree else ()
    entry = next((node for node in nodes if isinstance(node, ast.FunctionDef) and node.name == interface.entry), None)
    if entry is None or interface != Interface(entry=interface.entry):
        return interface, cases
    parameters = [each for each in (*entry.args.posonlyargs, *entry.args.args) if each.arg != "self"]
    columns = zip(*(case.args for case in cases), strict=False)
    takes = tuple(
        _shape(parameter.annotation) if all(isinstance(value, list | None) for value in values) else Shape.JSON
        for parameter, values in zip(parameters, columns, strict=False)
    )
    returns_nothing = isinstance(entry.returns, ast.Constant) and entry.returns.value is None
    in_place = returns_nothing and takes and any(case.expected is not None for case in cases)
    returns = takes[0] if in_place else _shape(entry.returns)
    if returns is not Shape.JSON:
        cases = [case.model_copy(update={"expected": []}) if case.expected is None else case for case in cases]
    return Interface(entry=interface.entry, takes=takes, returns=returns, in_place=0 if in_place else None), cases


def _shape(annotation: ast.expr | None) -> Shape:
    parts = ast.walk(annotation) if annotation else ()
    written = " ".join(str(getattr(part, "id", "") or getattr(part, "value", "")) for part in parts)
    several = re.search(r"\b(?:[Ll]ist|Sequence)\b", written)
    if "ListNode" in written:
        return Shape.LINKED_LISTS if several else Shape.LINKED_LIST
    return Shape.TREE if "TreeNode" in written and not several else Shape.JSON
