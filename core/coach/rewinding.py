"""What is done when the clock has been put back. Each step is a transaction, and doing it again changes nothing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from core.assignments import reminding
from core.domain.attempts import Source, Totals
from core.domain.days import local_day
from core.domain.readings import Correction
from core.learners import reminders, settings
from core.plan import debrief
from core.quiz import running
from core.reviews import schedule
from core.storage.store import Store
from core.study import digest, members, posting
from core.work.leases import TERM

Step = Callable[[Store, Correction], None]

_LONGEST_SITTING = timedelta(hours=1)


def _waits(store: Store, correction: Correction) -> None:
    store.agenda.timeline.shorten_waits(correction.now, correction.now + TERM)


def _rounds(store: Store, correction: Correction) -> None:
    for learner_id, state in store.agenda.timeline.rounds().items():
        if _in_true_time(state, correction) != state:
            store.learners.lock(learner_id)
            if locked := store.rounds.get(learner_id):
                store.rounds.put(learner_id, _in_true_time(locked, correction))


def _in_true_time(state: dict[str, Any], correction: Correction) -> dict[str, Any]:
    """A round of any kind, with nothing done in the future, and a mock's clock where it stood."""
    now, changed = correction.now, dict(state)
    started_falsely = "started_at" in state and datetime.fromisoformat(state["started_at"]) > now
    for name, value in state.items():
        if isinstance(value, dict):
            changed[name] = _in_true_time(value, correction)
        elif value and name in ("started_at", "active_at", "ended_at"):
            if (moment := datetime.fromisoformat(value)) > now:
                changed[name] = correction.true(moment).isoformat()
        elif value and name == "deadline":
            moment = datetime.fromisoformat(value)
            if started_falsely or moment > now + _LONGEST_SITTING:
                changed[name] = (moment - (correction.shown - correction.served_until)).isoformat()
    return changed


def _sessions(store: Store, correction: Correction) -> None:
    if correction.false_from or correction.shown - correction.now <= timedelta(days=1):
        store.agenda.timeline.redate_sessions(correction)


def _history(store: Store, correction: Correction) -> None:
    """Count each answer for the day on which it was really given, in streaks and in the schedule of reviews."""
    if (false_from := correction.false_from) is None:
        return
    timeline, cards = store.agenda.timeline, set()
    for learner_id, attempt_id in timeline.attempts_from(false_from):
        zone = store.learners.lock(learner_id).zone
        attempt, grade = store.ledger.any_attempt(attempt_id)
        day = local_day(correction.true(attempt.at), zone)
        credit, reviews = grade.verdict.credit if grade else None, int(attempt.source is Source.REVIEW)
        for sign, dated in ((-1, attempt), (1, replace(attempt, day=day))):
            totals = Totals(sign, sign * (credit is not None), sign * (credit or 0))
            store.tallies.add(dated, totals, reviews=sign * reviews)
        timeline.move_attempt(attempt_id, day)
        cards.add((learner_id, attempt.question.id))
    posting.redate(store, false_from, correction)
    timeline.redate(false_from, correction)
    for learner_id, question_id in cards:
        if memory := schedule.replay(store.ledger.reviews(learner_id, question_id)):
            store.cards.put(learner_id, question_id, memory)


STEPS: tuple[Step, ...] = (
    _waits,
    _rounds,
    _sessions,
    _history,
    settings.rewind,
    reminders.rewind,
    reminding.rewind,
    posting.rewind,
    members.rewind,
    digest.rewind,
    debrief.rewind,
    running.rewind,
)
