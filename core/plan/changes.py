"""What follows when an interview is saved. The plan is derived, so a removal needs nothing."""

from core.chat.cards import Card
from core.chat.markup import literal
from core.domain.preparation import Interview
from core.plan import debrief
from core.plan.describing import plan_card
from core.turn import Turn


def saved(turn: Turn, interview: Interview) -> Card | None:
    """Bring the plan into line with a new or changed interview, and describe it if there is one."""
    if interview.day is None:
        return None
    turn.learner.date_offered = True
    asks_at = debrief.moment_after(interview.day, turn.learner.zone)
    turn.store.plans.start(turn.learner.id, interview.id, turn.today, asks_at, turn.login.id)
    nearest = turn.store.interviews.next(turn.learner.id, turn.today)
    if nearest and nearest.id != interview.id:
        return Card(
            f"Your interview at {literal(nearest.company)} comes first, so the plan works toward that, "
            "and turns to this one afterwards."
        )
    return plan_card(turn)
