"""Grading an imported card, whose key points are derived from its model answer: one for each sentence."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from core.domain.grades import Grade, Judge, Mark, Verdict
from core.grading import exact
from core.grading.local import guards, likeness, premise, text
from core.grading.local.layout import Role
from core.grading.local.marker import CONTRADICTED, MADE, marker
from corpus.questions import KeyPoint, Rubric

WEIGHTS = Path(__file__).with_name("reference_weights.json")

_CORRECT_FROM = 0.62
_PARTIAL_FROM = 0.5
_INCORRECT_BELOW = 0.35
_UNTRUE_FROM = 0.7
_MET_FROM = 0.5
_MAX_POINTS = 6


class Signals(NamedTuple):
    """What an answer shows. The first three are chances from the cross-encoder, and the rest a `Likeness`."""

    best_point: float
    mean_point: float
    contradicted: float
    recall: float
    own_cosine: float
    context_cosine: float


def grade(rubric: Rubric, typed: str) -> Grade:
    """Grade an answer that has something of its own to say."""
    signals = measure(rubric, typed)
    *weights, bias = _weights()
    score = float(1 / (1 + np.exp(-np.dot(weights, signals) - bias)))
    whole = rubric.model_copy(update={"key_points": tuple(KeyPoint(text=point) for point in _points(rubric))})
    is_false = signals.contradicted >= _UNTRUE_FROM or Mark.INCORRECT in exact.marks(whole, typed).values()
    if score < _INCORRECT_BELOW or (is_false and signals.best_point < _MET_FROM):
        verdict = Verdict.INCORRECT
    elif is_false or (guards.disowns(typed) and not guards.disowns(rubric.answer)):
        verdict = Verdict.UNSURE
    elif score >= _CORRECT_FROM:
        verdict = Verdict.CORRECT
    else:
        verdict = Verdict.PARTIAL if score >= _PARTIAL_FROM and signals.best_point >= _MET_FROM else Verdict.UNSURE
    return Grade(verdict=verdict, score=score, grader=Judge.LOCAL)


def measure(rubric: Rubric, typed: str) -> Signals:
    """The signals that the score is made of."""
    answer, reference = premise.of(rubric, premise.sentences_of(rubric, typed)), text.tidy(rubric.answer)
    claims = [*((Role.POINT, point) for point in _points(rubric)), (Role.MODEL_ANSWER, reference)]
    chances = marker().chances(answer, claims)
    return Signals(
        float(chances[:-1, MADE].max()),
        float(chances[:-1, MADE].mean()),
        float(chances[-1, CONTRADICTED]),
        *likeness.measure(text.tidy(rubric.question), answer, reference),
    )


def _points(rubric: Rubric) -> list[str]:
    reference = text.tidy(rubric.answer)
    return text.sentences(reference)[:_MAX_POINTS] or [reference or rubric.answer]


@cache
def _weights() -> list[float]:
    return list(json.loads(WEIGHTS.read_bytes()).values())
