"""Puts placeholders where a message has someone's details, before it reaches a model or the history."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from core.assistant.fields import NOT_A_NAME
from core.domain.patterns import LazyPattern
from core.domain.phones import WITH_COMMAS
from core.learners.day_words import MONTH

PLACEHOLDER = re.compile(r"\[(phone|name|email)\d*\]")
_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_DIGIT_WORD = rf"(?:oh|{'|'.join(_DIGITS)})\b"
_SPELT = LazyPattern(rf"\b(?:plus )?{_DIGIT_WORD}(?:[\s,-]+{_DIGIT_WORD}){{4,}}", re.IGNORECASE)
_DATE = (
    r"(?<![\w+./-])(?:20\d\d[-/.][01]?\d[-/.][0-3]?\d|[0-3]?\d[-/.][0-3]?\d[-/.]20\d\d|[0-3]?\d/[0-3]?\d(?:/\d\d)?"
    rf"|(?:\d\d?(?:st|nd|rd|th)?(?: of)? ?{MONTH}|{MONTH} \d\d?(?:st|nd|rd|th)?)(?:,? 20\d\d)?"
    r"|\d\d?:\d\d)(?![-/.]?\d)"
)
_GROUP = rf"(?!\d\d?(?:(?:st|nd|rd|th|:\d\d)\b| ?(?:[ap]m\b|{MONTH})))\d+"
# Wider than what `phonenumbers` finds, which leaves out the very numbers that are mistyped.
_NUMBER = (
    rf"{WITH_COMMAS.pattern}"
    r"|(?-i:(?:\+?1[- ])?\d{3}-[A-Z][A-Z\d-]{6,})"
    rf"|(?:\(?\+ ?)?\(?\d+(?:(?:[\s().·_/\-‐-―−]{{1,4}}|,(?=\d)){_GROUP})*(?: ?(?:x|ext\.?) ?\d+)?"
)
_DATE_OR_NUMBER = LazyPattern(rf"(?P<date>{_DATE})|{_NUMBER}", re.IGNORECASE)
_CUE = LazyPattern(r"\b(?:number|phone|mobile|cell|tel|call)\W*(?:is )?$", re.IGNORECASE)
_EMAIL = LazyPattern(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_PERSON = r"(?i:recruiter|contact|hiring manager|interviewer|hr person)"
_WORD = rf"(?!(?i:{NOT_A_NAME}|veda|adinath)\b)[^\W\d_][\w'’-]*"
_CAPITAL = rf"(?![a-z]){_WORD}"
_PROPER = rf"(?P<name>(?:(?:Dr|Mr|Mrs|Ms)\.? )?{_CAPITAL}(?: {_CAPITAL}){{0,2}})"
_BEFORE_NUMBER = r"(?=[ ,:(]*(?:is )?(?:on |at )?\[phone)"
_NAMES = tuple(
    map(
        LazyPattern,
        (
            rf"{_PERSON}(?:['’]s name| name| there| at \S+)?(?: is called| is named| is| called| named|[,:]) {_PROPER}",
            rf"(?:(?i:recruiter|hiring manager)|(?i:his|her|their) name is|, contact) {_PROPER}",
            rf"\b{_PROPER}(?: is|,) (?:the|my|their) {_PERSON}",
            rf"{_PERSON}(?: is|[,:])? (?P<name>{_WORD}(?: {_WORD})?){_BEFORE_NUMBER}",
            rf"(?:[,;.]|\b(?i:call|ring|text|reach|ask for)) {_PROPER}(?:['’]s number)?{_BEFORE_NUMBER}",
        ),
    )
)


def mask(text: str) -> tuple[str, dict[str, str]]:
    """The text with placeholders such as [phone1], and what each stands for. A number need not be valid."""
    hidden: dict[str, str] = {}

    def hide(kind: str, value: str) -> str:
        placeholder = f"[{kind}{sum(kind in other for other in hidden) + 1}]"
        hidden[placeholder] = value
        return placeholder

    visible = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    text = _EMAIL.sub(lambda found: hide("email", found[0]), " ".join(PLACEHOLDER.sub(r"\1", visible).split()))
    text = _DATE_OR_NUMBER.sub(partial(_hide_number, hide), _SPELT.sub(_in_digits, text))
    for pattern in _NAMES:
        text = pattern.sub(lambda found: found[0].replace(found["name"], hide("name", found["name"])), text)
    return text, hidden


def anonymous(masked: str) -> str:
    """The text with placeholders that stand for nothing, so that a later message's cannot be mistaken for them."""
    return PLACEHOLDER.sub(r"[\1]", masked)


def in_words(masked: str) -> str:
    """The text as a learner should read it."""
    words = {"phone": "that number", "name": "your contact", "email": "that address"}
    return PLACEHOLDER.sub(lambda found: words[found[1]], masked)


def _hide_number(hide: Callable[[str, str], str], found: re.Match[str]) -> str:
    announced = "+" in found[0] or _CUE.search(found.string[: found.start()][-20:])
    is_number = not found["date"] and sum(map(str.isalnum, found[0])) >= (3 if announced else 5)
    return hide("phone", found[0]) if is_number else found[0]


def _in_digits(found: re.Match[str]) -> str:
    signs = {word: str(digit) for digit, word in enumerate(_DIGITS)} | {"oh": "0", "plus": "+"}
    return "".join(signs.get(word, "") for word in re.findall(r"\w+", found[0].lower()))
