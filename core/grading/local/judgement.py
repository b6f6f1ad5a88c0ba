"""Grades an answer: by its key points if the rubric has them, and otherwise by the model answer."""

from core.domain.grades import Grade, Judge, Mark, Verdict
from core.grading.local import points, premise, reference, text
from corpus.embedding import embedder
from corpus.questions import Rubric


def judge(rubric: Rubric, typed: str) -> Grade:
    """Grade an answer. Loads the models at its first call, and raises `ModelError` if they cannot be read."""
    if _plainly(typed) == _plainly(rubric.answer):  # It may be a symbol, a bare list, or not English.
        return points.grade_model_answer(rubric)
    if text.is_foreign(typed, premise.known_text(rubric), embedder().knows):
        return Grade(verdict=Verdict.UNSURE, score=0, grader=Judge.LOCAL)
    if not premise.sentences_of(rubric, typed):
        marks = (Mark.MISSING,) * len(rubric.key_points)
        return Grade(verdict=Verdict.INCORRECT, score=0, grader=Judge.LOCAL, marks=marks)
    return points.grade(rubric, typed) if rubric.key_points else reference.grade(rubric, typed)


def _plainly(answer: str) -> str:
    return " ".join(text.tidy(answer).casefold().split()).removesuffix(".")
