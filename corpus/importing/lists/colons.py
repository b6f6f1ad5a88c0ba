"""Tells the `::` that parts a card's sides from the `::` of C++, Java, Rust, CSS, SQL and IPv6."""

import re
from typing import NamedTuple

_COLONS = re.compile(r"::(?<!:::)(?<!\bstd::):?+(?!:)")
_LITERAL = re.compile(r"(`++).+?\1|<code>.*?</code>|\$\S[^$]*+(?<=\S)\$|\{\{.*?\}\}|[\[(][\w -]++:: [^\])]*+[\])]")
_SCOPE = re.compile(
    r"(?:\b(?:std|boost|absl|this|super|self|Self|crate|cv|Qt|fe80|ff02|db8|String|Integer|Objects?|Math|Arrays"
    r"|Collectors|Optional|List|Vec|Box|Base|Derived|Foo|[A-Z][a-z]++[A-Z]\w*+)|\w(?:\.|::|_)\w++|\w>)$"
)
_MEMBER = re.compile(
    r"[~*]\w|[a-z]++(?:[A-Z]|_\w)|(?![OΘΩ]\()\w++(?:\(|<\w|::)"
    r"|(?:new|before|after|iterator|operator|class|int|integer|text|date|numeric|jsonb?|timestamp|float)\b(?! [a-z])"
)
_QUALIFIED = re.compile(r"(?:std|boost|[A-Z]\w++)::")
_NAMED_BEFORE = re.compile(r"(?:\b(?:the|an?|of|and|or|use[sd]?|using|with|vs\.?|between|operator|colons?) +|[(\"'“])$")
_NAMED_AFTER = re.compile(r" +(?:operator|syntax|symbol|notation|in|is|means?|and|or|vs|do|does)\b|[,.;)?\"'”](?!\w)")
_FIELD = re.compile(
    r"(?:[a-z][\w.-]*+|(?i:tags?|status|source|author|created|updated|date|related|links?|up|type|topics?)):: "
)


class Split(NamedTuple):
    """A line's two sides. Unless it is `sure`, the colons could also be part of a sentence."""

    front: str
    back: str
    sure: bool


def split_sides(text: str) -> Split | None:
    """The sides of `Question::Answer` or `Question:::Answer`. None if no colons part it, or several could."""
    if not _COLONS.search(text):
        return None
    masked = _LITERAL.sub(lambda literal: "`" * len(literal[0]), text)
    possible = []
    for colons in _COLONS.finditer(masked[:10_000]):
        before, after = masked[max(colons.start() - 60, 0) : colons.start()], masked[colons.end() : colons.end() + 60]
        if not before.strip() or not after.strip():
            continue
        sure = before.rstrip("*_ ").endswith(("?", "？"))
        if sure or not _is_text(before, after, len(colons[0])):
            split = Split(text[: colons.start()].strip(), text[colons.end() :].strip(), sure)
            if sure:
                return split
            possible.append((before[-1].isalnum() and after[0].isalnum() and len(colons[0]) == 2, split))
    if not possible or _FIELD.match(text) or text.rstrip("*_ ").endswith("?"):
        return None
    splits = [split for joined, split in possible if not joined] or [split for _, split in possible]
    return splits[0] if len(splits) == 1 else None


def _is_text(before: str, after: str, colons: int) -> bool:
    if colons == 3:
        return False
    if before[-1] in " (\"'“":
        return bool(_NAMED_BEFORE.search(before) or _NAMED_AFTER.match(after)) or bool(re.match(r"[a-z\d]", after))
    if after[0] == " " or not (before[-1].isalnum() or before[-1] in ">_'"):
        return False
    if _QUALIFIED.match(after) and not _SCOPE.search(before):
        return False
    if _MEMBER.match(after):
        return True
    if after.startswith(("a ", "an ", "the ", "A ", "An ", "The ", "It ")):
        return False
    if scope := _SCOPE.search(before, before.rfind(" ") + 1):
        return after[0].islower() or scope[0].islower() or scope[0] in ("Qt", "Foo", "Base", "Self")
    # In the middle of a sentence, a capital marks the name of a class.
    return after[0].islower() and bool(re.search(r"[ (][A-Z][a-z]\w*+$", before))
