"""A learner's day, timed by the kinds of round that there are."""

from core.reviews.mix import Day, Mix
from core.turn import Turn


def day_of(turn: Turn) -> Day:
    """The day as it stands."""
    # By the routes, since the kinds themselves import the session summary, which shows the day.
    kinds = [kind for kind in turn.services.routes.rounds.values() if hasattr(kind, "usual_minutes")]
    return Day(turn.store, turn.catalogue, turn.learner, turn.today, kinds)


def planned_mix(turn: Turn) -> Mix | None:
    """What is left of today, for a learner who has an interview to come or has asked for a plan."""
    planned = turn.learner.preferences.asks_for_plan or turn.store.interviews.next(turn.learner.id, turn.today)
    return day_of(turn).mix() if planned else None
