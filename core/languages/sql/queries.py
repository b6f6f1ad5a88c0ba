"""Finds the statement in a message, and tells it from English that begins with "select", "update" or "delete". Pure."""

import re
from itertools import islice

from core.domain.patterns import LazyPattern
from core.languages.fences import marked_blocks, split_blocks
from corpus.problems.model import SqlProblem

_ANY_CASE = re.IGNORECASE | re.MULTILINE
_NAME = r"""[\w.*`"]++"""
CHANGE = (
    rf"(?:update\s+(?:(?:only|ignore|or\s+\w+)\s+)?{_NAME}(?:\s+(?:as\s+)?{_NAME})?"
    r"(?:\s*,|\s+(?:set|join|inner|left|right|cross|natural)\b)|update\s*\(\s*select\b"
    rf"|delete\s+(?:{_NAME}(?:\s*,\s*{_NAME}){{0,5}}\s+)?from\s)"
)
"""How an UPDATE or a DELETE starts."""
_WHOLE_CHANGE = (
    rf"\A\s*update\b[\s\S]*\bset\b[\s(]*{_NAME}[\w\s,)]{{0,200}}="
    rf"|\A\s*delete(?>[\s\S]*?\bfrom\s+)(?:{_NAME}[\s;]*\Z|[\s\S]*\b(?:where|join|using|limit)\b)"
)
_OPENING = rf"\(*(?:select\b|{CHANGE}|with\s+(?:recursive\s+)?\w+\s*(?:\([\w, ]*\)\s*)?as\s*\()"
_START = LazyPattern(rf"(?:^[ \t]*|(?<=[:.!] ))(?={_OPENING})", _ANY_CASE)
_COMMENT = r"(?:--|#).*|/\*(?:[^*]|\*(?!/)){0,2000}+\*/"
_COMMENT_LINES = LazyPattern(rf"(?:\s*+(?:{_COMMENT}))*+\s*")
_TEXT = LazyPattern(rf"""(?P<comment>{_COMMENT})|(?<!\w)(?:'[^'\n]*'|"[^"\n]*"|[‘“][^’”\n]*[’”]|`\w+`)|&\w+;""")
_ENGLISH = LazyPattern(
    r"(?<![.\w])(?<!as )(?:the|this|that|these|those|it|its|we|my|an|no|who|whose|which|them|their|there|every|each"
    r"|has|have|without|because|so|but|table|keeps?|uses?|finds?|gives?|takes|works|means"
    r"|(?-i:I(?= )|O(?=\()))(?!\.?\w)",
    re.IGNORECASE,
)
_KEYWORD = (
    r"(?:select|distinct|from|where|(?:group|order|partition)(?: by)?|by|having|limit|offset|fetch|window|union|all"
    r"|except|intersect|join|left|right|inner|outer|full|cross|natural|on|using|and|or|not|in|is|as|like|between"
    r"|exists|case|when|then|else|end|over|asc|desc|nulls)"
)
_GOES_ON = LazyPattern(
    rf"\s|$|[^\w]|{_KEYWORD}\b|set\b(?:\s*$|.*=)|returning\s+(?:\*|[\w.]+\s*(?:[,;]|$))", re.IGNORECASE
)
_AFTER_WITH = LazyPattern(r"\s*with\b[\s\S]*\)\s*\0(?:update|delete)\s", re.IGNORECASE)
_LEFT_OPEN = LazyPattern(rf"(?:[,(=<>+/|-]|(?<!returning )\*|\b(?!end|asc|desc)(?:set|{_KEYWORD}))$", re.IGNORECASE)
_MOST_STARTS = 10


def sort(problem: SqlProblem, text: str, *, prefer_words: bool) -> tuple[str, str]:
    """The first whole query, and the rest. Outside a fence, it must be SQL throughout, on the problem's tables."""
    for block in marked_blocks(text):
        if _is_query(block, fenced=True) if "```" in text else _is_real(problem, block):
            code, words = block, split_blocks(text, block.__eq__)[1]
            return ("", text) if prefer_words and words and "```" not in text and "\n" not in code else (code, words)
    bare = text.partition("```")[0]
    for opening in islice(_START.finditer(bare), _MOST_STARTS):
        before = bare[: opening.start()]
        query = bare[len(before) : len(before) + _length(bare[len(before) :])]
        after = text[len(before) + len(query) :].removeprefix(".")
        if _is_real(problem, query):
            if _COMMENT_LINES.fullmatch(before):
                before, query = "", before + query
            words = f"{before.strip()}\n{after.strip()}".strip()
            stands_apart = (
                "\n" in query.strip()
                or ";" in query
                or (query.lstrip().startswith(("SELECT", "UPDATE", "DELETE")) and "=" in query)
            )
            return (query.strip(), words) if stands_apart or not (prefer_words and words) else ("", text)
    return "", text


def _masked(query: str) -> str:
    """The query at the same length, with nothing in its strings and comments that could be read as SQL or English."""
    return _TEXT.sub(lambda found: re.sub(".", " " if found["comment"] else "0", found[0]), query)


def _is_query(code: str, *, fenced: bool = False) -> bool:
    """Whether it starts as a statement does, and is whole. A fence vouches for a change, and for settings before it."""
    masked = _masked(code)
    if fenced and re.match(rf"\s*(?:(?:set|begin|start)\b[^;]*;\s*)*{CHANGE}", masked, re.IGNORECASE):
        return True
    whole = _WHOLE_CHANGE if re.match(rf"\s*{CHANGE}", masked, re.IGNORECASE) else r"\bfrom\b|\)\s*update\s"
    return bool(re.match(rf"\s*{_OPENING}", masked, re.IGNORECASE) and re.search(whole, masked, re.IGNORECASE))


def _is_real(problem: SqlProblem, query: str) -> bool:
    tables = "|".join(map(re.escape, problem.tables))
    names = {name for table, columns in problem.tables.items() for name in (table, *columns)}
    on_a_table = re.search(rf"\b(?:from|join|update)[\s(]+[`\"]?(?:{tables})\b", query, re.IGNORECASE)
    english = {word.lower() for word in _ENGLISH.findall(_masked(query))} - names
    return bool(on_a_table) and _is_query(query) and not english


def _length(text: str) -> int:
    """How far the query goes: to a semicolon, a full stop, or a line that cannot go on from the one before."""
    masked = _masked(text)
    end = re.search(r";[ \t]*$|;|(?=\.(?:\s|$))", masked, re.MULTILINE)
    query = ""
    for line in masked[: end.end() if end else None].splitlines(keepends=True):
        complete = query.count("(") == query.count(")") and re.search(r"from|\bset\b", query, re.IGNORECASE)
        is_open = _LEFT_OPEN.search(query.rstrip()[-20:]) or _AFTER_WITH.match(f"{query}\0{line}")
        if complete and not is_open and (_ENGLISH.search(line) or not _GOES_ON.match(line)):
            break
        query += line
    return len(query)
