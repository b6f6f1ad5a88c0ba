"""Makes a model's words and code safe to store and show, or says what is wrong with them."""

import json
import re
from collections.abc import Sized

from pydantic import JsonValue

from core.chat.markup import clean, literal
from core.languages.fences import marked_blocks
from core.languages.python.guest.shapes import OBJECT, SET

_CODE_LIMIT = 6_000
_VALUE_LIMIT = 2_000
_TITLE_LIMIT = 60
_SPAN_OR_LINK = re.compile(r"`([^`\n]+)`|((?:\w{2,10}://|www\.)[^\s`]*[^\s`.,;)])")
_NOT_IN_A_TITLE = re.compile(r"[^\w '’,-]|_")
_CLAIM = re.compile(
    r"\b(?:real|actual|genuine|official|authentic|leaked|verbatim|past|classic|favou?rite|popular)\b"
    r"(?: [\w'’&.-]+){0,3} (?:interview|on-?site|screen(?:ing)?|coding) (?:question|problem)"
    r"|\b(?:asked|seen|appeared|appears|reported) (?:\w+ )?(?:in|at|during) (?:[\w'’&.-]+ ){0,4}(?:interview|on-?site)",
    re.IGNORECASE,
)
_OF_INTERVIEWS = re.compile(
    r"\b(?:interview\w*|ask(?:s|ed)|question|on-?site|phone screen|hiring|candidates)\b", re.IGNORECASE
)


class FaultError(Exception):
    """What is wrong with a reply, as sentences for the model. They quote it, so they are neither shown nor logged."""


def prose(text: str, name: str, limit: int = 600) -> str:
    """Markdown in which only code spans have any effect. An address becomes one, so that it is no link."""
    text = _bounded(clean(text).strip(), name, limit)
    paragraphs = (" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n|\n(?=\s*[-*] )", text))
    return "\n\n".join(map(_with_spans, paragraphs))


def title(text: str) -> str:
    """Words that read the same as plain text and as Markdown."""
    return _bounded(" ".join(_NOT_IN_A_TITLE.sub(" ", text).split()), "the title", _TITLE_LIMIT)


def code(text: str, name: str) -> str:
    """The code without a fence around it. One inside it would end the block that shows it."""
    text = clean(text).strip("\n").rstrip()
    if text.startswith("```"):
        text = "\n\n".join(marked_blocks(text))
    if "```" in text:
        raise FaultError(f"{name} holds three backticks")
    return _bounded(text, name, _CODE_LIMIT)


def arguments(text: str) -> list[JsonValue]:
    """The arguments of one case."""
    try:
        args = json.loads(_bounded(text, "an input", _VALUE_LIMIT))
    except (ValueError, RecursionError):
        args = None
    if not isinstance(args, list):
        raise FaultError(f"the input {text[:100]} is not a JSON array of arguments")
    check_value(args, "an input")
    return args


def check_value(value: object, name: str) -> None:
    """The value can be stored, shown in a code block and compared."""
    try:
        text = json.dumps(value, allow_nan=False, ensure_ascii=False)
    except ValueError:
        raise FaultError(f"{name} holds infinity or NaN") from None
    if "```" in text or text != clean(text) or any(json.dumps(mark) in text for mark in (SET, OBJECT)):
        raise FaultError(f"{name} is not a plain JSON value")
    _bounded(text, name, _VALUE_LIMIT)


def check_count(items: Sized, name: str, least: int, most: int) -> None:
    """There are that many."""
    if not least <= len(items) <= most:
        raise FaultError(f"there are {len(items)} {name}, and there must be from {least} to {most}")


def check_claims(text: str, company: str) -> None:
    """No sentence passes the problem off as one from an interview."""
    for sentence in re.split(r"(?<=[.!?])\s|\n", text):
        if _CLAIM.search(sentence) or (names(sentence, company) and _OF_INTERVIEWS.search(sentence)):
            raise FaultError(f"this names the company or says where the problem was asked: {sentence[:200]}")


def names(text: str, company: str) -> bool:
    """Whether the company is named. In lower case, "target" or "square" is only a word."""
    found = re.findall(rf"(?<!\w){re.escape(company)}(?!\w)", text, re.IGNORECASE) if company else []
    return any(not name.islower() for name in found)


def _with_spans(text: str) -> str:
    pieces: list[str] = []
    start = 0
    for match in _SPAN_OR_LINK.finditer(text):
        pieces += [_inert(text[start : match.start()]) or (" " if pieces else ""), f"`{match[1] or match[2]}`"]
        start = match.end()
    return "".join([*pieces, _inert(text[start:])])


def _inert(text: str) -> str:
    """As `literal`, but keeping the spaces that part it from a code span."""
    before, after = (" " * text.startswith(" "), " " * text.endswith(" "))
    return f"{before}{literal(text)}{after}" if text.strip() else text


def _bounded(text: str, name: str, limit: int) -> str:
    if not 0 < len(text) <= limit:
        raise FaultError(f"{name} has {len(text)} characters, and must have from 1 to {limit}")
    return text
