"""Finds the learner's own words that a mark rests on."""

from core.grading.local import premise, text
from core.grading.local.layout import Role
from core.grading.local.marker import CONTRADICTED, marker
from corpus.questions import KeyPoint, Rubric

_LONG_WORDS = 18
_MAX_SUSPECTS = 4


def on_point(point: KeyPoint, typed: str) -> str:
    """The passage that has most of the point's words, or an empty string if none has any."""
    wanted = set(_terms(" ".join((point.text, *point.also))))
    shared = {passage: len(wanted.intersection(_terms(passage))) for passage in _passages(typed)}
    return max(shared, key=shared.__getitem__) if any(shared.values()) else ""


def least_true(rubric: Rubric, typed: str) -> str:
    """The passage that, read alone, most contradicts the model answer, of those with most that the rubric lacks."""
    known = set(_terms(premise.known_text(rubric)))
    suspects = sorted(_passages(typed), key=lambda passage: -len(set(_terms(passage)) - known))[:_MAX_SUSPECTS]
    truth = [(Role.MODEL_ANSWER, text.tidy(rubric.answer))]
    if len(suspects) < 2:
        return typed.strip()
    return max(suspects, key=lambda passage: marker().chances(text.tidy(passage), truth)[0, CONTRADICTED])


def _passages(typed: str) -> list[str]:
    """The sentences as they were typed, with long ones cut into clauses."""
    sentences = text.sentences(typed)
    return [part for each in sentences for part in (text.clauses(each) if len(each.split()) > _LONG_WORDS else [each])]


def _terms(passage: str) -> list[str]:
    return text.terms(text.tidy(passage))
