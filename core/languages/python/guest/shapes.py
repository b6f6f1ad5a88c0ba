"""Turns JSON into the values that code takes, and its results back into JSON."""

import json
from collections import deque
from collections.abc import Iterable, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any

SET = "<set>"
OBJECT = "<object>"
"""The only key of a mapping that stands for a value which JSON lacks."""

_NODE_NAMES = {"linked-list": "ListNode", "tree": "TreeNode", "graph": "GraphNode"}

KEPT: list[Any] = []
"""What may be a long chain, and so is never freed: freeing some 4,000 links at once overflows WebAssembly's stack."""


class ResultError(Exception):
    """A result cannot be read. The message is a sentence."""


class ListNode:
    """A node of a singly linked list."""

    def __init__(self, val: Any = 0, next: Any = None) -> None:
        self.val = val
        self.next = next

    def __del__(self) -> None:
        KEPT.append(self)

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class TreeNode:
    """A node of a binary tree."""

    def __init__(self, val: Any = 0, left: Any = None, right: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r})"


class GraphNode:
    """A node of a graph."""

    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors

    def __repr__(self) -> str:
        return f"GraphNode({self.val!r})"


_given_nodes: set[Any] = set()


def build(value: Any, shape: str, names: Mapping[str, Any]) -> Any:
    """The argument in its shape, made of the code's own node class if it has a usable one."""
    if shape == "linked-lists":
        return [build(values, "linked-list", names) for values in value]
    if shape == "linked-list":
        return _linked_list(value, _node_class(names, ListNode))
    if shape == "graph":
        return _graph(value, _node_class(names, GraphNode))
    if shape == "tree" and value:
        make = _node_class(names, TreeNode)
        nodes = [None if item is None else make(item) for item in value]
        KEPT.append(nodes)
        children = iter(nodes[1:])
        for node in nodes:
            if node is not None:
                node.left, node.right = next(children, None), next(children, None)
        return nodes[0]
    return None if shape == "tree" else value


def _linked_list(value: Any, make: Any) -> Any:
    has_loop = isinstance(value, dict)
    nodes = [make(item) for item in (value["values"] if has_loop else value or ())]
    for node, following in zip(nodes, [*nodes[1:], nodes[value["back_to"]] if has_loop else None], strict=False):
        node.next = following
    KEPT.append(nodes)
    return nodes[0] if nodes else None


def _graph(value: Any, make: Any) -> Any:
    nodes = [make(number) for number, _ in enumerate(value or (), 1)]
    for node, numbers in zip(nodes, value or (), strict=True):
        node.neighbors = [nodes[number - 1] for number in numbers]
    KEPT.append(nodes)
    _given_nodes.update(map(id, nodes))
    return nodes[0] if nodes else None


def _node_class(names: Mapping[str, Any], ours: type) -> Any:
    try:
        theirs = names[ours.__name__]
        return theirs if theirs(1).val == 1 else ours
    except (AttributeError, KeyError, TypeError):
        return ours


def flatten(value: Any, shape: str = "json") -> Any:
    """The result as JSON."""
    if shape == "linked-lists" and isinstance(value, list | tuple):
        return [flatten(head, "linked-list") for head in value]
    if shape in _NODE_NAMES:
        if value is None:
            return []
        if not hasattr(value, "val"):
            raise ResultError(f"The result should be a {_NODE_NAMES[shape]}, not {type(value).__name__}.")
    return _neighbours(value) if shape == "graph" else _plain(value)


def _neighbours(first: Any) -> list[Any]:
    nodes, seen = [first], {id(first)}
    KEPT.append(nodes)
    for node in nodes:
        if id(node) in _given_nodes:
            raise ResultError("The result should be a copy, but it has a node of the input.")
        for other in node.neighbors:
            if id(other) not in seen:
                seen.add(id(other))
                nodes.append(other)
    return [[other.val for other in node.neighbors] for node in sorted(nodes, key=lambda node: node.val)]


def _plain(value: Any) -> Any:
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, Real | Decimal):
        return float(value)
    if isinstance(value, set | frozenset):
        return {SET: [_plain(item) for item in value]}
    if isinstance(value, Mapping):
        return {key if isinstance(key, str) else json.dumps(_plain(key)): _plain(item) for key, item in value.items()}
    if hasattr(value, "val") and (hasattr(value, "left") or hasattr(value, "next")):
        return _values(value)
    if isinstance(value, Iterable):
        return [_plain(item) for item in value]
    return {OBJECT: type(value).__name__}


def _values(first: Any) -> list[Any]:
    links = ("left", "right") if hasattr(first, "left") else ("next",)
    values: list[Any] = []
    waiting, seen = deque([first]), set()
    while waiting:
        if (node := waiting.popleft()) is None:
            values.append(None)
            continue
        if id(node) in seen:
            raise ResultError("The result reaches the same node twice, as in a cycle.")
        seen.add(id(node))
        values.append(_plain(node.val))
        waiting.extend(getattr(node, link) for link in links)
    while values and values[-1] is None:
        values.pop()
    return values
