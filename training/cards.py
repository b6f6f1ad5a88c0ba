"""Fitting the weights that score an answer to an imported card."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.grading.local import premise, reference
from corpus.questions import Rubric
from training.answers import Labelled

Matrix = NDArray[np.float64]

_PENALTY = 0.3
_MARKER_SHARE = 0.25
"""Fitted together, the cross-encoder's signals drown the others, and it is too strict for people's own cards."""


def fit(answers: Sequence[Labelled], target: Path) -> None:
    """Fit and write the weights. The answers must be ones that the adapter has not learned from."""
    cards = [
        card for answer in answers if premise.sentences_of(answer.question, answer.answer) for card in _cards(answer)
    ]
    x = np.array([[*reference.measure(rubric, typed), 1] for rubric, typed, _ in cards])
    credit, weights = np.array([credit for *_, credit in cards]), np.zeros(x.shape[1])
    for columns, share in (([0, 1, 2, -1], _MARKER_SHARE), ([3, 4, 5, -1], 1 - _MARKER_SHARE)):
        weights[columns] += share * _logistic(x[:, columns], credit)
    named = dict(zip((*reference.Signals._fields, "bias"), weights.round(3).tolist(), strict=True))
    target.write_text(json.dumps(named, indent=2) + "\n")


def _cards(labelled: Labelled) -> Iterator[tuple[Rubric, str, float]]:
    """The answer with its credit on a long card, which has the model answer, and on a short one, with one key point."""
    question, marks = labelled.question, labelled.marks
    share = marks.count("+") / len(marks) * (0.5 if labelled.untrue else 1)
    yield Rubric(question=question.question, answer=question.answer), labelled.answer, share
    if marks[0] != "+" or not labelled.untrue:
        yield Rubric(question=question.question, answer=question.key_points[0].text), labelled.answer, marks[0] == "+"


def _logistic(x: Matrix, credit: Matrix) -> Matrix:
    """Logistic regression on shares from 0 to 1, by Newton steps, with a ridge penalty on all but the bias."""
    penalty = np.diag([_PENALTY] * (x.shape[1] - 1) + [0])
    weights = np.zeros(x.shape[1])
    for _ in range(20):
        score = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * score * (1 - score)) @ x + penalty
        weights -= np.linalg.solve(curvature, x.T @ (score - credit) + penalty @ weights)
    return weights
