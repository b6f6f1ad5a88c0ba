"""The functions and classes that code defines, found with tree-sitter in any of the four languages. Pure."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node

_CLASSES = ("class_declaration", "class_specifier", "struct_specifier", "record_declaration", "class")
_FUNCTIONS = ("function_definition", "function_declaration", "method_declaration", "method_definition")
_FUNCTION_VALUES = ("function_expression", "arrow_function")
_BINDINGS = ("variable_declarator", "assignment_expression", "field_definition", "public_field_definition", "pair")
_DEPTH = 12
_ANY_NUMBER = 99


@dataclass(frozen=True)
class Function:
    """A function, or with an owner a method."""

    owner: str
    name: str
    least: int
    most: int
    """Of the arguments that it takes."""
    text: str
    span: tuple[int, int]
    """Where it is in the code's UTF-8."""

    def takes(self, count: int) -> bool:
        return self.least <= count <= self.most


@dataclass(frozen=True)
class Outline:
    """What is defined outside any function."""

    functions: tuple[Function, ...]
    classes: frozenset[str]
    parses: bool


def outline_of(code: str, grammar: object) -> Outline:
    """As much of the outline as can be made out."""
    from tree_sitter import Language, Parser

    root = Parser(Language(grammar)).parse(code.encode()).root_node
    found = list(_definitions(root, "", 0))
    functions = tuple(each for each in found if isinstance(each, Function))
    classes = {each for each in found if isinstance(each, str)} | {each.owner for each in functions if each.owner}
    return Outline(functions, frozenset(classes), not root.has_error)


def _definitions(parent: "Node", owner: str, depth: int) -> Iterator[Function | str]:
    for node in parent.named_children if depth < _DEPTH else ():
        name, value = _field(node, "name", "left", "property", "key"), _field(node, "value", "right")
        if node.type in _CLASSES and (body := _field(node, "body")):
            yield (called := _text(name or _field(parent, "name")))
            yield from _definitions(body, called, depth + 1)
        elif node.type in _FUNCTIONS:
            head = node
            while not _field(head, "parameters") and (inner := _declarator(head)):  # Past C++'s `*` and `&`.
                head = inner
            holder, _, method = _text(name or _field(head, "declarator")).rpartition("::")
            yield _function(holder or owner, method, head, node)
        elif node.type in _BINDINGS and value and value.type in _FUNCTION_VALUES:
            holder, _, method = _text(name).rpartition(".prototype.")
            yield _function(holder or owner, method, value, node)
        elif node.type not in (*_FUNCTION_VALUES, "block", "statement_block", "object", "constructor_declaration"):
            yield from _definitions(node, owner, depth + 1)


def _function(owner: str, name: str, head: "Node", whole: "Node") -> Function:
    listed = _field(head, "parameters")
    written = [_text(each) for each in listed.named_children if "comment" not in each.type] if listed else []
    written = [each for each in written if each != "void"] if listed else ["x"] * bool(_field(head, "parameter"))
    optional = sum(bool(re.search(r"=(?!>)|\w\?(?!.*>)|\.\.\.", each)) for each in written)
    takes_any = any("..." in each for each in written) or (not written and "arguments" in _text(whole))
    most = _ANY_NUMBER if takes_any else len(written)
    return Function(owner, name, len(written) - optional, most, _text(whole), whole.byte_range)


def _declarator(node: "Node") -> "Node | None":
    return next((each for each in node.named_children if each.type.endswith("declarator")), None)


def _field(node: "Node", *names: str) -> "Node | None":
    return next(filter(None, map(node.child_by_field_name, names)), None)


def _text(node: "Node | None") -> str:
    return node.text.decode() if node and node.text else ""
