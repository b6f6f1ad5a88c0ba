"""Points for being right, and then for speed. Pure."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from core.domain.grades import Verdict
from core.domain.quizzes import QuizAnswer, QuizState

RIGHT = 1_000
_MOST_FOR_SPEED = 100


@dataclass(frozen=True, slots=True)
class Standing:
    """One member's total."""

    account_id: int
    points: int
    right: int


def most_for_speed(state: QuizState) -> int:
    """So little that a whole quiz's speed is never worth one more right answer."""
    return min(_MOST_FOR_SPEED, RIGHT // len(state.questions))


def points(state: QuizState, answers: Sequence[QuizAnswer]) -> dict[int, int]:
    """What each answer earned, by its attempt's id."""
    earned, behind = {}, _behind(answers)
    for answer in answers:
        speed = max(0, 1 - behind.get(answer.attempt_id, 0) / state.seconds(answer.position))
        earned[answer.attempt_id] = int(_credit(answer) * (RIGHT + most_for_speed(state) * speed))
    return earned


def standings(state: QuizState, answers: Sequence[QuizAnswer]) -> list[Standing]:
    """Everyone who answered, the best first. Of two with the same points, the quicker is ahead."""
    earned, behind = points(state, answers), _behind(answers)
    totals: Counter[int] = Counter()
    slowness: dict[int, float] = defaultdict(float)
    for answer in answers:
        totals[answer.account_id] += earned[answer.attempt_id]
        slowness[answer.account_id] += behind.get(answer.attempt_id, 0)
    right = Counter(answer.account_id for answer in answers if answer.verdict is Verdict.CORRECT)
    order = sorted(totals, key=lambda member: (-totals[member], slowness[member]))
    return [Standing(member, totals[member], right[member]) for member in order]


def _credit(answer: QuizAnswer) -> float:
    return (answer.verdict.credit if answer.verdict else None) or 0


def _behind(answers: Sequence[QuizAnswer]) -> dict[int, float]:
    """The seconds by which each answer that scored followed the first to score on its question.

    Only the platform's timestamps are compared, so neither a slow post nor the bot's own clock costs anyone points.
    """
    scored = sorted(filter(_credit, answers), key=lambda answer: answer.at)
    first: dict[int, datetime] = {}
    return {each.attempt_id: (each.at - first.setdefault(each.position, each.at)).total_seconds() for each in scored}
