"""Works out which option a multiple-choice row's key names. A row that leaves any doubt is skipped."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from string import ascii_lowercase
from typing import Literal
from unicodedata import normalize

from corpus.choices import LETTERS, Choice
from corpus.importing.deck import Deck, Draft, excerpt

OPTION_LIMIT = 1_000
_Style = Literal["text", "letter", "number", "index"]
"""How a key names an option. A number counts from 1, and an index from 0."""
_LABEL = re.compile(r"(?:(?:option|choice|answer)[ _]?)?[(#]?([a-j]|\d\d?)(?:\.0+)?[.):]?")
_LABELLED = re.compile(r"(?:(?:option|choice|answer) )?\(?([a-j]|\d)(?:\\?[.):]| [-–]) +(.+)", re.I | re.S)
_BETWEEN = re.compile(r"\s*(?:[,;/|&+]|\band\b|\bor\b)\s*|(?<!option)(?<!choice)(?<!answer) ")
_TRUTH = {"true": "True", "t": "True", "false": "False", "f": "False"}


@dataclass(frozen=True)
class Entry:
    """A row's options, key and explanation, in safe Markdown. An empty option keeps its place."""

    options: Sequence[str]
    key: str
    why: str = ""
    only_wrong: bool = False

    @property
    def is_open(self) -> bool:
        """Whether it is an ordinary card among multiple-choice ones."""
        return not any(self.options) and _bare(self.key) not in ("true", "false")


class _UnreadableError(Exception):
    """Why a row is skipped."""


class Keys:
    """Reads one file's or table's keys. Those that can be read in just one way settle those that cannot.

    `numbered` says that the header asks for the option's number. `listed` says that the options are a list with no
    labels, where numbers are as often counted from 0 as from 1.
    """

    def __init__(self, entries: Iterable[Entry], *, numbered: bool = False, listed: bool = False) -> None:
        found = [_readings(entry) for entry in entries if not entry.only_wrong]
        self._used = Counter(next(iter(readings)) for readings in found if len(readings) == 1)
        self._unused: set[_Style] = set()
        if numbered or not (listed or self._used["index"] > self._used["number"]):
            self._unused = {"index"}
            self._used = Counter(next(iter(s)) for each in found if len(s := each.keys() - self._unused) == 1)
        if numbered and not self._used["text"]:
            self._used["number"] += 1
        self._listed = listed

    def add(self, draft: Draft, entry: Entry, deck: Deck) -> None:
        """Give the draft its options and answer and add it to the deck, or record why not."""
        try:
            if draft.question.strip():
                self._fill(draft, entry)
        except _UnreadableError as error:
            deck.skip(draft.where, str(error))
        else:
            deck.add(draft)

    def is_label(self, key: str) -> bool:
        """Whether the key is a letter or a number, as other rows' keys are."""
        found = _LABEL.fullmatch(_bare(key))
        return bool(
            found and (self._used["number"] + self._used["index"] if found[1].isdecimal() else self._used["letter"])
        )

    def _fill(self, draft: Draft, entry: Entry) -> None:
        if not entry.key:
            raise _UnreadableError("It does not say which option is right.")
        if entry.is_open:
            raise _UnreadableError(f"Its key, {excerpt(entry.key)}, names an option, but it has none.")
        if not any(entry.options):
            options, right = ["True", "False"], _TRUTH[_bare(entry.key)]
        elif entry.only_wrong:
            right = _line(entry.key)
            options = [right, *map(_line, filter(None, entry.options))]
            # A study post shows the options as they are stored, and the right one must not always be first.
            Random(draft.question).shuffle(options)
            options.sort(key=lambda option: "of the above" in option.casefold())
        else:
            texts = _texts(entry)
            options, right = list(filter(None, texts)), texts[self._place(entry)]
        if len(options) > len(LETTERS):
            raise _UnreadableError(f"It has {len(options)} options, and the limit is {len(LETTERS)}.")
        if len(set(options)) < len(options):
            raise _UnreadableError("Two of its options are the same.")
        if max(map(len, options)) > OPTION_LIMIT:
            raise _UnreadableError(f"One of its options has over {OPTION_LIMIT:,} characters.")
        if len(options) == 1:
            draft.answer = f"{right}\n\n{entry.why}".strip()
        else:
            draft.answer = right
            draft.options = tuple(Choice(text=text, why=entry.why if text == right else "") for text in options)

    def _place(self, entry: Entry) -> int:
        readings = {style: places for style, places in _readings(entry).items() if style not in self._unused}
        key = excerpt(entry.key.replace("\\", ""))
        likely = {style: places for style, places in readings.items() if self._used[style]} or readings
        shown = [_bare(text) for text in (*entry.options, entry.key) if text]
        alike = any(all(re.fullmatch(shape, text) for text in shown) for shape in ("[a-z]", r"[-\d., ]+"))
        # Where keys are texts, a 4 beside 3, 5, 6 and 7 is a slip, and not the fourth option.
        is_slip = alike and "text" not in likely and all(self._used["text"] >= self._used[style] for style in likely)
        if not likely or (is_slip and self._used["text"]):
            raise _UnreadableError(f"Its key, {key}, names none of its options.")
        meant = set(likely.values())
        if len(meant) > 1 or (self._used["index"] and not self._listed and likely.keys() <= {"number", "index"}):
            doubt = "be an option's text or its place" if "text" in likely else "count from 0 or from 1"
            raise _UnreadableError(f"Its key, {key}, is ambiguous: it could {doubt}. Write it as “Option B”.")
        place, *more = meant.pop()
        if more:
            raise _UnreadableError(f"It has several right answers, {key}, and a question can have only one.")
        return place


def _readings(entry: Entry) -> dict[_Style, tuple[int, ...]]:
    """The options that the key names, for each style in which it names any."""
    texts, key = _texts(entry), _bare(entry.key)
    readings: dict[_Style, tuple[int, ...]] = {}
    if matching := _matching(texts, entry.key):
        readings["text"] = matching[:1]
    labelled = _LABELLED.fullmatch(key)
    said = _matching(texts, labelled[2]) if labelled else ()
    parts = [labelled[1]] if labelled and said else list(filter(None, _BETWEEN.split(key)))
    if not readings and re.fullmatch(r"a?b?c?d?e?", key):
        parts = list(key)
    labels = [found[1] for part in parts if (found := _LABEL.fullmatch(part))]
    places: dict[_Style, list[int]] = {}
    if labels and len(labels) == len(parts):
        if all(map(str.isdecimal, labels)):
            places = {"number": [int(each) - 1 for each in labels], "index": [int(each) for each in labels]}
        elif not any(map(str.isdecimal, labels)):
            places = {"letter": [ascii_lowercase.index(each) for each in labels]}
    for style, named in places.items():
        if all(0 <= n < len(texts) and texts[n] and (not said or n in said) for n in named):
            readings[style] = tuple(sorted(set(named)))
    if not readings:
        several = [_matching(texts, part) for part in re.split(r"[,;|\n]", entry.key)]
        if len(several) > 1 and all(several):
            readings["text"] = tuple(sorted({each[0] for each in several}))
    return readings


def _matching(texts: Sequence[str], key: str) -> tuple[int, ...]:
    """The options that are the key exactly, or else the only one that is but for case and marks."""
    if exact := tuple(n for n, text in enumerate(texts) if text and text == _line(key)):
        return exact
    bare = _bare(key)
    forms = {bare, _TRUTH.get(bare, bare).casefold(), re.sub(r"(?<=\d)\.0+$", "", bare)}
    close = tuple(n for n, text in enumerate(texts) if text and _bare(text) in forms)
    return close if len(close) == 1 else ()


def _texts(entry: Entry) -> list[str]:
    """The options, without their own letters if each starts with it."""
    texts = list(map(_line, entry.options))
    found = {n: _LABELLED.fullmatch(text) for n, text in enumerate(texts) if text}
    own = {n: each[2] for n, each in found.items() if each and each[1].lower() == ascii_lowercase[n : n + 1]}
    return [own.get(n, "") for n in range(len(texts))] if len(own) == len(found) else texts


def _line(text: str) -> str:
    return text.strip() if "```" in text else re.sub(r"\s*\n\s*", " ", text.strip())


def _bare(text: str) -> str:
    bare = " ".join(normalize("NFKC", text).replace("\\", "").casefold().split()).rstrip(".")
    return re.sub(r"^(\*\*|`)(.+)\1$", r"\2", bare)
