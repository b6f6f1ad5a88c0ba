"""The page that a platform shows as the app's home."""

from dataclasses import replace

from core.chat.cards import PRACTICE, Card
from core.progress.cards import REVIEW, newcomer_card, progress_card, remedies
from core.progress.gathering import gather, readiness
from core.reviews import countdown
from core.rounds.day import planned_mix
from core.rounds.state import holds_feedback
from core.turn import Turn


def home_card(turn: Turn) -> Card:
    """The learner's progress with its sketch, and Practice and Review first. Only reads."""
    if holds_feedback(turn):
        return Card("Your figures return when your mock is over.", "Your progress", rows=((PRACTICE, REVIEW),))
    if progress := gather(turn):
        card, more = progress_card(progress), (*countdown.buttons(progress.plan, progress.mix), *remedies(progress))
    else:
        plan, mix = readiness(turn), planned_mix(turn)
        card, more = newcomer_card(plan, mix), countdown.buttons(plan, mix)
    return replace(card, rows=((PRACTICE, REVIEW, *more),))
