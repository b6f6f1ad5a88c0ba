"""Finds the learner's own words that a mark rests on."""

from core.grading.local import text
from corpus.questions import KeyPoint

_LONG_WORDS = 18


def on_point(point: KeyPoint, typed: str) -> str:
    """The passage that has most of the point's words, or an empty string if none has any."""
    wanted = set(_terms(" ".join((point.text, *point.also))))
    shared = {passage: len(wanted.intersection(_terms(passage))) for passage in _passages(typed)}
    return max(shared, key=shared.__getitem__) if any(shared.values()) else ""


def _passages(typed: str) -> list[str]:
    """The sentences as they were typed, with long ones cut into clauses."""
    sentences = text.sentences(typed)
    return [part for each in sentences for part in (text.clauses(each) if len(each.split()) > _LONG_WORDS else [each])]


def _terms(passage: str) -> list[str]:
    return text.terms(text.tidy(passage))
