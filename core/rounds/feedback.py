"""Gives an answer its feedback, in the round that asked for it if that is still open."""

from core.chat.actions import Action, Verb
from core.domain.attempts import Attempt, Source
from core.domain.grades import Grade
from core.domain.ids import row_id
from core.feature import Feature
from core.rounds import state
from core.rounds.cards import evidence_card, feedback_card
from core.rounds.hosting import deliver
from core.rounds.ledger import Scheduled, standing
from core.rounds.state import Phase, Round
from core.turn import Turn

feature = Feature()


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


@feature.button(Verb.EVIDENCE)
def show_evidence(turn: Turn, action: Action) -> None:
    """Show the model answer and the evidence for one of the learner's own attempts, at any later time."""
    attempt, grade = turn.store.ledger.attempt(turn.learner.id, row_id(action.arg(0))) or (None, None)
    if attempt is None or grade is None:
        raise state.stale(turn)
    state.check_nothing_held(turn, "A model answer")
    round_ = state.load(turn)
    waiting = round_ if round_ and round_.attempt_id == attempt.id and round_.phase is Phase.FEEDBACK else None
    send = turn.reply if attempt.source in (Source.STUDY, Source.QUIZ) else turn.post
    send(evidence_card(attempt, grade, standing(turn, attempt), waiting))
