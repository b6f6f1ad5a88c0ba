"""Chooses what the tests call in the learner's code. Pure."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from core.languages.native.outline import Function, Outline
from corpus.problems.signature import NODES, Signature, camel, plain


class EntryError(Exception):
    """There is nothing to call. The message is a sentence."""


@dataclass(frozen=True)
class Entry:
    """A function, a method of `owner`, or for a signature with methods the class `owner` itself."""

    signature: Signature
    owner: str
    name: str = ""
    in_place: int | None = None
    methods: Mapping[str, str] = field(default_factory=dict)
    """The code's own spelling of each."""

    @property
    def changed(self) -> int:
        """The argument that is the result if nothing is returned, or -1 if none can be."""
        returns, first = self.signature.returns, self.signature.params[:1]
        fits = first == (returns,) and (returns.endswith("[]") or returns in NODES)
        return self.in_place if self.in_place is not None else 0 if fits else -1


def find(outline: Outline, signature: Signature, in_place: int | None, *, lenient: bool) -> Entry:
    """The entry in any letter case or, if `lenient`, the one thing that fits. Raises `EntryError`."""
    try:
        if signature.methods:
            return _class(outline, signature, lenient)
        function = _function(outline, signature, lenient)
        return Entry(signature, function.owner, function.name, in_place)
    except EntryError:
        if outline.parses:
            raise
    # The compiler has a better account of what is wrong.
    owner = signature.name if signature.methods else "Solution" * ("Solution" in outline.classes)
    methods = {method.name: camel(method.name) for method in signature.methods}
    return Entry(signature, owner, "" if methods else camel(signature.name), in_place, methods)


def _function(outline: Outline, signature: Signature, lenient: bool) -> Function:
    count = len(signature.params)
    functions = [each for each in outline.functions if re.fullmatch(r"[\w$]+", each.name)]
    functions = [each for each in functions if each.name not in ("main", "constructor", each.owner, *NODES)]
    functions.sort(key=lambda each: each.owner != "Solution")
    if named := [each for each in functions if plain(each.name) == plain(signature.name)]:
        fitting = [each for each in named if each.takes(count)]
    else:
        homes = [each for each in functions if each.owner in ("", "Solution", "Main")] or functions
        fitting = [each for each in homes if each.takes(count) and not _is_helper(each, homes)]
        fitting = fitting if lenient and len(fitting) == 1 else []
    if fitting:
        return fitting[0]
    opening = "" if named else f"There is no function or method called {camel(signature.name)}. "
    raise EntryError(opening + _expected(signature, named or functions))


def _class(outline: Outline, signature: Signature, lenient: bool) -> Entry:
    def spellings(owner: str) -> dict[str, str]:
        own = {plain(each.name): each.name for each in outline.functions if each.owner == owner}
        return {each.name: own[plain(each.name)] for each in signature.methods if plain(each.name) in own}

    fitting = [owner for owner in outline.classes if len(spellings(owner)) == len(signature.methods)]
    if signature.name not in outline.classes and not (lenient and len(fitting) == 1):
        wanted = ", ".join(camel(method.name) for method in signature.methods)
        found = f" I found {', '.join(sorted(outline.classes))}." if outline.classes else ""
        raise EntryError(f"There is no class called {signature.name} with the methods {wanted}.{found}")
    owner = signature.name if signature.name in outline.classes else fitting[0]
    methods = spellings(owner)
    if missing := next((method for method in signature.methods if method.name not in methods), None):
        others = [each for each in outline.functions if each.owner == owner and each.name != "constructor"]
        raise EntryError(f"{owner} has no method called {camel(missing.name)}. {_expected(missing, others)}")
    return Entry(signature, owner, methods=methods)


def _expected(signature: Signature, found: Sequence[Function]) -> str:
    count = len(signature.params)
    expected = f"The tests call {camel(signature.name)} with {count} argument{'s' * (count != 1)}"
    listed = "; ".join(f"{each.name}, which takes {each.most}" for each in found[:6])
    return f"{expected}, but I found {listed}." if found else f"{expected}."


def _is_helper(function: Function, others: Iterable[Function]) -> bool:
    used = re.compile(rf"(?<![\w$]){re.escape(function.name)}\b")
    return any(other.name != function.name and other.most and used.search(other.text) for other in others)
