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


def build(value: Any, shape: str, names: Mapping[str, Any]) -> Any:
    """The argument in its shape, made of the code's own node class if it has a usable one."""
    if shape == "linked-lists":
        return [build(values, "linked-list", names) for values in value]
    if shape == "linked-list":
        make, head = _node_class(names, ListNode), None
        for item in reversed(value or ()):
            node = make(item)
            node.next, head = head, node
            KEPT.append(node)
        return head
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
    if shape in ("linked-list", "tree"):
        if value is None:
            return []
        if not hasattr(value, "val"):
            wanted = "ListNode" if shape == "linked-list" else "TreeNode"
            raise ResultError(f"The result should be a {wanted}, not {type(value).__name__}.")
    return _plain(value)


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
