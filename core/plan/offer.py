"""Asks a newcomer, once, for the date of their interview."""

from core.chat.cards import Card
from core.rounds.sessions import ADD_INTERVIEW, DATE_OFFER
from core.turn import Turn


def offer(turn: Turn) -> None:
    """Called as every turn ends. A session's summary asks for itself, so this is for one that ended in silence.

    It waits for feedback, so as never to come between a question and its answer.
    """
    if turn.learner.date_offered or not turn.after_feedback:
        return
    if turn.store.sessions.count_answered(turn.learner.id) > 1:
        turn.learner.date_offered = True
        turn.after_feedback(Card(DATE_OFFER, rows=((ADD_INTERVIEW,),)))
