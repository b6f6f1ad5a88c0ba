"""Which problem comes next, and who runs it. Pure, given the random source."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from core.domain.attempts import Totals
from core.domain.interviews import Interviewer
from core.selection.draw import draw, unasked
from corpus.problems.model import AnyProblem, Edge
from corpus.questions import Difficulty, Question

STRONG_SCORE = 8.5
STRONG_ROUNDS = 7
_PASS_SCORE = 4
_MASTERED_FROM = 0.85
_WEAK_BELOW = 0.5
_WEAK_EDGE_UP_TO = 0.6
_ROUNDS_TO_JUDGE = 2
_SHORTLIST = 4
"""One in this many of the problems that test an edge is said to turn on it."""
_EDGE_WORDS = {
    Edge.EMPTY: r"empty|no (?:rows|items|nodes)",
    Edge.SINGLE: r"single|lone|only one|just one",
    Edge.DUPLICATES: r"duplicat|repeat|twice|the same",
    Edge.NEGATIVES: r"negative|zero",
    Edge.BOUNDARY: r"boundar|exactly|off by one|inclusive|limit",
    Edge.NO_ANSWER: r"no answer|impossible|unreachable|none\b|missing",
    Edge.ORDER: r"order|sorted|revers|skew",
    Edge.CYCLES: r"cycl|circular",
    Edge.NULLS: r"null",
    Edge.TIES: r"tie[sd]?\b|equal",
}


def edge_skill(edge: Edge) -> str:
    """The edge category's name among the patterns' in the mastery totals."""
    return f"edge:{edge}"


def weakest_edge(mastery: Mapping[str, Totals]) -> Edge | None:
    """The edge category that the learner keeps missing, if there is one."""
    judged = {edge: totals for edge in Edge if (totals := mastery.get(edge_skill(edge))) and totals.counted}
    weak = {
        edge: totals.credit / totals.counted
        for edge, totals in judged.items()
        if totals.counted - totals.credit >= _ROUNDS_TO_JUDGE and totals.credit / totals.counted <= _WEAK_EDGE_UP_TO
    }
    return min(weak, key=weak.__getitem__, default=None)


def draw_problem(
    pool: Sequence[Question], mastery: Mapping[str, Totals], recent: Sequence[str], rng: Random
) -> Question:
    """A problem outside the mastered patterns that turns on the learner's weak edge, as far as the pool allows."""
    fresh = unasked(pool, recent)
    fresh = [problem for problem in fresh if not _mastered(mastery.get(problem.topic, Totals()))] or fresh
    if edge := weakest_edge(mastery):
        weights = {p.id: edge_weight(p, edge) for p in fresh if isinstance(p, AnyProblem)}
        if ranked := sorted(filter(None, weights.values()), reverse=True):
            fresh = [problem for problem in fresh if weights.get(problem.id, 0) >= ranked[len(ranked) // _SHORTLIST]]
    return draw(fresh, mastery, (), rng)


def edge_weight(problem: AnyProblem, edge: Edge) -> float:
    """How much the edge matters: its share of the hidden cases, times one more than the warnings that name it."""
    share = sum(case.edge is edge for case in problem.hidden) / max(1, len(problem.hidden))
    warnings = (
        " ".join(problem.hints[2:3]),
        " ".join(problem.mistakes),
        " ".join(wrong.why for wrong in problem.wrong),
    )
    words = re.compile(rf"\b(?:{_EDGE_WORDS.get(edge, edge)})", re.IGNORECASE)
    return share * (1 + sum(bool(words.search(warning)) for warning in warnings))


@dataclass(frozen=True, slots=True)
class History:
    """What decides who runs a round."""

    choice: Interviewer | None
    last_result: tuple[Interviewer, float | None] | None
    pattern: Totals
    strong_rounds: int


def choose_interviewer(difficulty: Difficulty, history: History) -> tuple[Interviewer, str]:
    """The interviewer, and the reason as a clause. The first rule that fits wins."""
    who, score = history.last_result or (None, None)
    accuracy = history.pattern.accuracy
    if history.choice:
        return history.choice, "as you chose"
    if who is Interviewer.ADINATH and score is not None and score <= _PASS_SCORE:
        return Interviewer.VEDA, "to help with a second try"
    if difficulty is Difficulty.HARD:
        return Interviewer.ADINATH, ""  # The reason would give the difficulty away.
    if accuracy is not None and accuracy < _WEAK_BELOW:
        return Interviewer.VEDA, "since this area has been hard for you"
    if history.strong_rounds >= STRONG_ROUNDS:
        return Interviewer.ADINATH, ""
    return Interviewer.VEDA, ""


def _mastered(totals: Totals) -> bool:
    return totals.counted >= _ROUNDS_TO_JUDGE and totals.credit / totals.counted >= _MASTERED_FROM
