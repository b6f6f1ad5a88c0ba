"""Gives an answer its feedback, in the round that asked for it if that is still open."""

from core.domain.attempts import Attempt
from core.domain.grades import Grade
from core.rounds import state
from core.rounds.cards import feedback_card
from core.rounds.hosting import deliver
from core.rounds.ledger import Scheduled
from core.rounds.state import Phase, Round
from core.turn import Turn


def answered(turn: Turn, attempt: Attempt) -> Round | None:
    """The open round, now at its feedback, unless it has moved on from the attempt."""
    if (round_ := state.load(turn)) is None or round_.attempt_id != attempt.id:
        return None
    round_.phase = Phase.FEEDBACK
    state.store(turn, round_)
    return round_


def give_feedback(turn: Turn, attempt: Attempt, grade: Grade, scheduled: Scheduled, *, in_place: bool = False) -> None:
    """Deliver the verdict with its evidence."""
    card = feedback_card(attempt, grade, scheduled, turn.today, answered(turn, attempt))
    deliver(turn, attempt, grade, card, in_place=in_place)
