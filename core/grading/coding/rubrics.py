"""A problem's approaches and follow-ups, as rubrics that any grader can use."""

from core.domain.grades import Grade
from corpus.problems.model import Problem
from corpus.questions import KeyPoint, Rubric


def approach_rubrics(problem: Problem) -> tuple[Rubric, ...]:
    """One for each accepted approach, the reference's first. All have the problem's misconceptions."""
    others = ({"answer": other.answer, "key_points": other.key_points} for other in problem.other_approaches)
    return (problem.rubric, *(problem.rubric.model_copy(update=other) for other in others))


def approach_points(problem: Problem, grade: Grade) -> tuple[KeyPoint, ...]:
    """The key points that the grade's marks are about, one for each; empty if the problem has changed since."""
    rubrics = approach_rubrics(problem)
    points = rubrics[grade.approach].key_points if grade.approach < len(rubrics) else ()
    return points if len(grade.marks) in (0, len(points)) else ()


def follow_up_rubrics(problem: Problem) -> tuple[Rubric, ...]:
    """Each follow-up, with the problem's misconceptions after its own."""
    return tuple(
        rubric.model_copy(update={"misconceptions": rubric.misconceptions + problem.misconceptions})
        for rubric in problem.follow_ups
    )
