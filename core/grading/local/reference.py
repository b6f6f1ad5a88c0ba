"""Grading an imported card, whose key points are derived from its model answer: one for each sentence."""

from core.domain.grades import Grade, Judge, Mark, Verdict
from core.grading import exact
from core.grading.local import guards, likeness, premise, text
from core.grading.local.marker import CONTRADICTED, MADE, marker
from corpus.questions import KeyPoint, Rubric

_CORRECT_FROM = 0.55
_PARTIAL_FROM = 0.45
_INCORRECT_BELOW = 0.35
_UNRELATED_BELOW = 0.15
_SOME_CREDIT = 0.3
_MOST_CREDIT = 0.7
_MOST_POINTS = 0.55
_UNTRUE_FROM = 0.7
_PLAINLY_UNTRUE = 0.95


def grade(rubric: Rubric, typed: str) -> Grade:
    """Grade an answer that has something of its own to say.

    The score rests mostly on shared words and meaning, which follow people's marks best. The cross-encoder must agree
    with it, since they would pass a negated answer or a heap of keywords.
    """
    answer, claims = premise.of(rubric, premise.sentences_of(rubric, typed)), premise.claims_of(rubric)
    chances = marker().chances(answer, claims)
    credit, points = float(chances[-1, MADE]), float(chances[:-1, MADE].mean())
    alike = likeness.measure(text.tidy(rubric.question), answer, text.tidy(rubric.answer))
    score = min(1, max(0, (4 * alike.recall + 2 * alike.cosine + points) / 7))
    derived = rubric.model_copy(update={"key_points": tuple(KeyPoint(text=point) for _, point in claims[:-1])})
    is_false = chances[-1, CONTRADICTED] >= _UNTRUE_FROM or Mark.INCORRECT in exact.marks(derived, typed).values()
    if credit < _SOME_CREDIT or (not alike.recall and alike.cosine < _UNRELATED_BELOW):
        is_wrong = score < _INCORRECT_BELOW or chances[-1, CONTRADICTED] >= _PLAINLY_UNTRUE
        verdict = Verdict.INCORRECT if is_wrong else Verdict.UNSURE
    elif is_false or (guards.disowns(typed) and not guards.disowns(rubric.answer)):
        verdict = Verdict.UNSURE
    elif score >= _CORRECT_FROM and (len(derived.key_points) == 1 or points >= _MOST_POINTS):
        verdict = Verdict.CORRECT
    else:
        verdict = Verdict.PARTIAL if score >= _PARTIAL_FROM and credit < _MOST_CREDIT else Verdict.UNSURE
    return Grade(verdict=verdict, score=score, grader=Judge.LOCAL)
