"""Fit the model that grades by a model answer alone: `python -m benchmarks.fit_reference_grader`.

It learns from Mohler's answers, and never reads the held-out questions.
"""

import json

import numpy as np
from numpy.typing import NDArray

from benchmarks.grading_data import mohler
from benchmarks.grading_splits import is_held_out
from core.grading.local import judgement, reference, text
from core.grading.local.likeness import Likeness

Matrix = NDArray[np.float64]

_PENALTY = 0.3
_CLEARLY_RIGHT, _CLEARLY_WRONG = 4.5, 2.5


def main() -> None:
    """Rewrite the weights, and print how they do with each question left out of its own fit."""
    graded = [
        (rubric.question, reference.compare(reading, text.tidy(rubric.answer)), mark)
        for rubric, answer, mark in mohler()
        if not is_held_out(rubric.question) and (reading := judgement.read(rubric, answer))
    ]
    if not graded:
        raise SystemExit("The model is fitted on Mohler's answers: set COACH_OUTSIDE_DATA.")
    questions = np.array([question for question, _, _ in graded])
    x = np.array([[*signals, 1] for _, signals, _ in graded])
    marks = np.array([mark for _, _, mark in graded])
    # The marks are lenient: nonsense earns about half, so that half is taken off.
    credit = (marks / 2.5 - 1).clip(0, 1)
    scores = np.empty_like(marks)
    for question in set(questions):
        left_out = questions == question
        scores[left_out] = _sigmoid(x[left_out] @ _fit(x[~left_out], credit[~left_out]))
    right, wrong = scores[marks >= _CLEARLY_RIGHT], scores[marks <= _CLEARLY_WRONG]
    print(f"{len(marks)} answers to {len(set(questions))} questions, cross-validated by question, before the guards")
    print(f"Pearson: {np.corrcoef(scores, marks)[0, 1]:.3f}")
    for name, group in (("right", right), ("wrong", wrong)):
        correct, incorrect = np.mean(group >= reference.CORRECT_FROM), np.mean(group < reference.INCORRECT_BELOW)
        print(f"Clearly {name}: {correct:.1%} correct, {incorrect:.1%} incorrect")
    weights = dict(zip((*Likeness._fields, "bias"), _fit(x, credit).round(3).tolist(), strict=True))
    reference.WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")


def _fit(x: Matrix, credit: Matrix) -> Matrix:
    """Logistic regression on shares from 0 to 1, by Newton steps, with a ridge penalty on all but the bias."""
    penalty = np.diag([_PENALTY] * (x.shape[1] - 1) + [0])
    weights = np.zeros(x.shape[1])
    for _ in range(20):
        score = _sigmoid(x @ weights)
        curvature = (x.T * score * (1 - score)) @ x + penalty
        weights -= np.linalg.solve(curvature, x.T @ (score - credit) + penalty @ weights)
    return weights


def _sigmoid(logits: Matrix) -> Matrix:
    chances: Matrix = 1 / (1 + np.exp(-logits))
    return chances


if __name__ == "__main__":
    main()
