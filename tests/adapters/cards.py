"""The cards that a concept question can appear on, made without a database."""

from datetime import UTC, datetime
from types import SimpleNamespace

from core.chat.cards import Card
from core.domain.attempts import Attempt, Rating, Source
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.rounds.cards import feedback_card
from core.rounds.concept.kind import Concept
from core.rounds.concept.state import ConceptRound
from core.rounds.ledger import Scheduled
from core.rounds.state import Plan

NOW = datetime(2027, 3, 14, tzinfo=UTC)


def cards_of(question, topic):
    """The question, its hint, and the longest feedback that it can get."""
    round_ = ConceptRound(id="r", step=1, account_id=1, room="dm", active_at=NOW, plan=Plan(), question=question)
    attempt = Attempt(1, 1, Source.PRACTICE, None, NOW, NOW.date(), question, "<!channel> & *x* " * 100, hinted=False)
    grade = Grade(
        verdict=Verdict.INCORRECT,
        score=0,
        grader=Judge.LLM,
        marks=(Mark.INCORRECT,) * len(question.key_points),
        quotes=tuple(f"{n} <!channel> @everyone & *x* " * 20 for n in range(len(question.key_points))),
        untrue="<@1> `x` [a](b) " * 20,
        misconceptions=tuple(range(len(question.misconceptions))),
        explanation="That is not how it works. " * 15,
    )
    scheduled = Scheduled(Rating.AGAIN, NOW.date(), dict.fromkeys(Rating, 90), frozenset(Rating))
    asked = Concept(SimpleNamespace(catalogue=SimpleNamespace(label=lambda _: topic)), round_)
    return (
        asked.card(),
        Card(question.hint, "Hint", rows=asked.rows()),
        feedback_card(attempt, grade, scheduled, NOW.date(), round_),
    )
