"""Turns a flashcard's fields into cards, whichever file they came from."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from corpus.importing.cloze import clozes
from corpus.importing.deck import Deck, Draft
from corpus.importing.text.pieces import missing
from corpus.importing.text.placeholders import bounded, clean
from corpus.importing.text.plain import from_plain
from corpus.importing.text.tags import from_html, looks_like_html

Convert = Callable[[str], str]
_SOUND = re.compile(r"\[sound:([^\[\]]++)\]")
_HOUSEKEEPING = {"marked", "leech"}


def html_field(text: str) -> str:
    """Markdown for a field that is known to be HTML."""
    return from_html(_without_sounds(text), certain=True)


def plain_field(text: str) -> str:
    """Markdown for a field that is known to be plain text."""
    return from_plain(_without_sounds(text).replace("\xa0", " "))


def any_field(text: str) -> str:
    """Markdown for a field that may be either."""
    return from_html(_without_sounds(text), certain=False) if looks_like_html(text) else plain_field(text)


def _without_sounds(text: str) -> str:
    return _SOUND.sub(lambda sound: missing("sound", sound[1]), clean(bounded(text)))


def add_note(deck: Deck, draft: Draft, front: Sequence[str], back: Sequence[str], convert: Convert) -> None:
    """Fill the draft from the raw fields and add it: once, or once for each cloze number."""
    if any("::image-occlusion:" in field for field in front):
        deck.skip(draft.where, "It hides parts of an image, and images are not imported.")
        return
    answer = _joined(map(convert, back))
    deletions = clozes("\x1f".join(front))
    for number, text, hidden in deletions:
        card = replace(draft, identity=draft.identity and f"{draft.identity}:c{number}")
        card.question = _joined(map(convert, text.split("\x1f")))
        card.answer = _joined([convert(", ".join(hidden)), answer])
        deck.add(card)
    if not deletions:
        draft.question, draft.answer = _joined(map(convert, front)), answer
        deck.add(draft)


def _joined(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))


@dataclass(frozen=True)
class Filing:
    """Chooses topics for Anki notes: decks if there are several, else tags, else the one deck."""

    decks: frozenset[str]

    def topic(self, deck: str, tags: str) -> str:
        tag = next((tag for tag in tags.split() if tag.casefold() not in _HOUSEKEEPING), "").replace("_", " ")
        several = len(self.decks) > 1 and deck not in ("", "Default")
        path = (deck if several else tag or deck).split("::")
        return " / ".join(path[1:][-2:] or path)


def topic_of_tags(cell: str) -> str:
    """The topic for a table's Tags cell. A space is a part of a tag, unless the cell is written as Anki writes it."""
    first = re.split(r"[,;]", cell)[0].strip()
    as_anki = "_" in first or "::" in first or not _HOUSEKEEPING.isdisjoint(first.casefold().split())
    return Filing(frozenset()).topic("", first) if as_anki else first
