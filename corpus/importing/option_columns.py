"""Tells a multiple-choice table by the names of its columns."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

_LONGEST_NAME = 120
_OPTION = re.compile(r"(?:(?:answer )?(?:option|choice|opt|alternative) |answer |ans )?([a-j]|\d\d?)(?: text)?")
_WRONG = re.compile(r"(?:(?:incorrect|wrong)(?: (?:answer|option|choice)s?)?|distractors?)(?: (?:[a-j]|\d\d?))?")
_KEYS = (
    re.compile(r"(?:correct|right)(?: (?:answer|ans|option|choice)s?)?(?: (?:letter|number|no|index|key|text))?"),
    re.compile(r"answer (?:key|letter|number|no|index)"),
    re.compile(r"answers?|ans"),
    re.compile(r"key|solution"),
)
_WHY = re.compile(r"(?:answer )?(?:explanation|rationale|reason|feedback|why)s?")


class OptionColumns(NamedTuple):
    """Where the options, the key and the explanation are."""

    options: tuple[int, ...]
    key: int
    why: int | None
    only_wrong: bool
    """Whether the options are just the wrong ones, so that the key is the right one's text."""

    @property
    def all(self) -> set[int]:
        return {*self.options, self.key, *([] if self.why is None else [self.why])}


def without_remarks(name: str) -> str:
    """The name without what a template adds to it, as in "Answer 1 - max 75 characters"."""
    return re.split(r"\s[-–—]\s", re.sub(r"\([^()]*\)", "", normalize("NFKC", name[:_LONGEST_NAME])))[0]


def option_columns(names: Sequence[str]) -> OptionColumns | None:
    """The columns, if they are a key with options that are labelled in order, or with wrong answers."""
    words = [_words(name) if len(name) <= _LONGEST_NAME else "" for name in names]
    key = next((n for pattern in _KEYS for n, name in enumerate(words) if pattern.fullmatch(name)), None)
    if key is None:
        return None
    why = next((n for n, name in enumerate(words) if _WHY.fullmatch(name)), None)
    labelled = sorted((_place(found[1]), n) for n, name in enumerate(words) if (found := _OPTION.fullmatch(name)))
    if len(labelled) > 1 and [place for place, _ in labelled] == list(range(1, len(labelled) + 1)):
        return OptionColumns(tuple(n for _, n in labelled), key, why, only_wrong=False)
    # A bare "Wrong" beside "Right" is as likely a count of past answers.
    wrong = tuple(n for n, name in enumerate(words) if _WRONG.fullmatch(name) and name not in ("wrong", "incorrect"))
    return OptionColumns(wrong, key, why, only_wrong=True) if wrong else None


@lru_cache(maxsize=256)
def _words(name: str) -> str:
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", without_remarks(name)).casefold()
    return re.sub(r"^(option|choice)([a-j])$", r"\1 \2", " ".join(re.findall(r"[^\W\d_]+|\d+", parted)))


def _place(label: str) -> int:
    return int(label) if label.isdecimal() else ord(label) - ord("a") + 1
