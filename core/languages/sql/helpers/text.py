"""Comparing, cutting and matching text."""

import json
import unicodedata
from functools import lru_cache

import regex

from core.languages.sql.engine import VALUE_BYTES
from core.languages.sql.errors import QueryError, TooSlowError, UnsupportedError
from core.languages.sql.helpers.registry import helper, null_aware_helper

CASE_BLIND = "case_blind"
_MATCH_SECONDS = 1.0
# Unicode's collation puts these before digits and letters.
_PUNCTUATION = "\t\n\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$"
_SORT_ORDER = {ord(mark): rank for rank, mark in enumerate(_PUNCTUATION)}


def _folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return "".join(mark for mark in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(mark))


def blind_key(text: str) -> str:
    """What MySQL's default collation sorts by: neither case nor accents count."""
    return _folded(text).translate(_SORT_ORDER)


def compare_blind(left: str, right: str) -> int:
    """The collation itself."""
    left, right = blind_key(left), blind_key(right)
    return (left > right) - (left < right)


def _affordable(length: int) -> int:
    if length > VALUE_BYTES:
        raise QueryError("The query builds a value that is too long.")
    return max(length, 0)


@helper
def upper(text: str) -> str:
    """SQLite's own knows only ASCII."""
    return "".join(mark if len(mark.upper()) > 1 else mark.upper() for mark in text)


@helper
def lower(text: str) -> str:
    """SQLite's own knows only ASCII."""
    return text.lower()


@helper
def initcap(text: str) -> str:
    """Each run of letters and digits starts with a capital."""
    return str(regex.sub(r"[[:alnum:]]+", lambda word: word[0].capitalize(), text))


@helper
def reverse(text: str) -> str:
    """Last character first."""
    return text[::-1]


@helper
def left(text: str, count: int) -> str:
    """A negative count leaves that many off the end."""
    return text[:count]


@helper
def right(text: str, count: int) -> str:
    """A negative count leaves that many off the start."""
    return text[-count:] if count else ""


@helper
def mysql_substring(text: str, start: int, length: int = VALUE_BYTES) -> str:
    """A negative start counts from the end, and zero gives nothing."""
    if not start or -start > len(text):
        return ""
    return text[start - 1 if start > 0 else start :][: max(length, 0)]


@helper
def postgres_substring(text: str, start: int, length: int = VALUE_BYTES) -> str:
    """Positions before the first use up the length."""
    if length < 0:
        raise QueryError("SUBSTRING cannot take a negative length.")
    return text[max(start - 1, 0) : max(start - 1 + length, 0)]


@helper
def substring_index(text: str, delimiter: str, count: int) -> str:
    """What comes before the count-th delimiter, or after it when counting from the end."""
    if not delimiter or not count:
        return ""
    return delimiter.join(text.split(delimiter)[:count] if count > 0 else text.rsplit(delimiter)[count:])


@helper
def split_part(text: str, delimiter: str, position: int) -> str:
    """One field, or the empty text if there are too few."""
    if not position:
        raise QueryError("SPLIT_PART counts fields from 1.")
    parts = text.split(delimiter) if delimiter else [text]
    return parts[position - (position > 0)] if abs(position) <= len(parts) else ""


@helper
def fields(text: str, delimiter: str) -> str:
    """STRING_TO_ARRAY, as JSON. The empty text has no fields."""
    return json.dumps([] if not text else text.split(delimiter) if delimiter else [text])


@helper
def locate(blind: int, needle: str, text: str, start: int = 1) -> int:
    """Counted from 1, and 0 if it is not there."""
    if blind:
        needle, text = needle.lower(), text.lower()
        if text.find(needle, start - 1) != _folded(text).find(_folded(needle), start - 1):
            raise UnsupportedError("a search whose result turns on accents")
    return text.find(needle, start - 1) + 1 if start > 0 else 0


@helper
def find_in_set(needle: str, listed: str) -> int:
    """The place in a list with commas, or 0."""
    items = _folded(listed).split(",") if listed else []
    return items.index(_folded(needle)) + 1 if _folded(needle) in items else 0


@helper
def repeat(text: str, count: int) -> str:
    """The text, `count` times."""
    _affordable(len(text) * count)
    return text * count


@helper
def pad(side: str, text: str, length: int, filler: str = " ") -> str:
    """Padded or cut to the length."""
    missing = _affordable(length - len(text))
    if length < 0 or (missing and not filler):
        raise UnsupportedError("padding with nothing or to a negative length")
    padding = (filler * (missing // max(len(filler), 1) + 1))[:missing]
    return (padding + text if side == "l" else text + padding)[:length]


@helper
def trim_text(text: str, unwanted: str, side: str) -> str:
    """MySQL trims repeats of a whole text, where others trim any of its characters."""
    start, end = 0, len(text)
    while unwanted and side != "TRAILING" and text.startswith(unwanted, start):
        start += len(unwanted)
    while unwanted and side != "LEADING" and text.endswith(unwanted, start, end):
        end -= len(unwanted)
    return text[start:end]


@null_aware_helper
def concat_ws(separator: str | None, *parts: str | None) -> str | None:
    """NULL parts are left out."""
    return None if separator is None else separator.join(part for part in parts if part is not None)


@lru_cache(maxsize=64)
def _compiled(pattern: str, flags: str) -> "regex.Pattern[str]":
    """The flags are MySQL's and PostgreSQL's `i`, `c` and `g`, and `p` for PostgreSQL's own reading of a pattern."""
    if set(flags) - set("icgp") or regex.search(r"\{\d*,?\d{4}|\}\)*\{", pattern):
        raise UnsupportedError("this regular expression")
    postgres = {r"\y": r"\b", r"\Y": r"\B", r"\b": "\b", "$": r"\Z"} if "p" in flags else {}
    spelling = {"[[:<:]]": r"\m", "[[:>:]]": r"\M"} | postgres
    pieces = r"\[\[:[<>]:\]\]|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|\\.|\$"
    pattern = regex.sub(pieces, lambda piece: spelling.get(piece[0], piece[0]), pattern)
    options = regex.I if flags.rfind("i") > flags.rfind("c") else 0
    try:
        return regex.compile(pattern, options | (regex.S | regex.POSIX if postgres and "?" not in pattern else 0))
    except regex.error as error:
        raise QueryError(f"The regular expression is not valid: {error}.") from None


def _search(text: str, pattern: "regex.Pattern[str]") -> "regex.Match[str] | None":
    try:
        return pattern.search(text, timeout=_MATCH_SECONDS)
    except TimeoutError:
        raise TooSlowError from None


@helper
def matches(text: str, pattern: str, flags: str) -> bool:
    """Whether a regular expression is found."""
    return _search(text, _compiled(pattern, flags)) is not None


@helper
def first_match(text: str, pattern: str, flags: str, group: int = 0) -> str | None:
    """What matched, or with `group`, the first bracket if there is one."""
    found = _search(text, _compiled(pattern, flags))
    return found[min(group, len(found.groups()))] if found else None


@helper
def replace_matches(text: str, pattern: str, replacement: str, flags: str) -> str:
    """The first match is replaced, or with `g`, all of them."""
    _affordable(len(replacement) * (len(text) + 1))
    if "p" not in flags and "\\" in replacement:
        raise UnsupportedError("a backslash in a replacement")
    # PostgreSQL writes the whole match as \&, and a backslash as two.
    groups = r"\\\\(*SKIP)(*FAIL)|\\([\d&])" if "p" in flags else r"\$(\d)"
    template = regex.sub(groups, lambda group: rf"\g<{group[1].replace('&', '0')}>", replacement)
    try:
        return str(_compiled(pattern, flags).sub(template, text, count=int("g" not in flags), timeout=_MATCH_SECONDS))
    except TimeoutError:
        raise TooSlowError from None


@lru_cache(maxsize=64)
def _like(pattern: str, escape: str) -> "regex.Pattern[str]":
    pieces = regex.findall(f"{regex.escape(escape)}.|." if escape else ".", pattern, regex.S)
    body = "".join({"%": ".*", "_": "."}.get(piece) or regex.escape(piece[-1]) for piece in pieces)
    return regex.compile(rf"\A{body}\Z", regex.S)


@helper
def like(text: str, pattern: str, escape: str, folding: str) -> bool:
    """LIKE, blind to nothing, to `case`, or to case and `accents`."""
    if folding:
        text, pattern, escape = map(_folded if folding == "accents" else str.lower, (text, pattern, escape))
    return _search(text, _like(pattern, escape)) is not None


@helper
def first_code(as_byte: int, text: str) -> int:
    """ASCII: MySQL gives the first byte, and PostgreSQL the first code point."""
    return 0 if not text else text.encode()[0] if as_byte else ord(text[0])
