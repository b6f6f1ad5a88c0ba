"""Makes one learner of two."""

from dataclasses import replace
from datetime import date

from core.domain.learners import Learner, Preferences
from core.domain.preparation import Slot
from core.learners import reminders
from core.reviews.schedule import replay
from core.storage.activity import Rest
from core.storage.contacts import Lock
from core.turn import Turn


def absorb(turn: Turn, other_id: int) -> None:
    """Give the turn's learner the other's accounts and history. The other ceases to exist."""
    store, learner = turn.store, turn.learner
    other = store.learners.lock(other_id)
    in_both = store.cards.due_days(learner.id).keys() & store.cards.due_days(other_id).keys()
    rests = store.activity.rests(learner) + store.activity.rests(other)
    lock = _stricter(store.contacts.lock(learner.id), store.contacts.lock(other_id))
    store.personal.merge(other_id, learner.id)
    store.contacts.put_lock(learner.id, lock)
    for question_id in in_both:
        if card := replay(store.ledger.reviews(learner.id, question_id)):
            store.cards.put(learner.id, question_id, card)
    _combine(learner, other, turn.today)
    store.activity.put_rests(learner.id, [_carried(rest, learner.preferences, turn.today) for rest in rests])
    reminders.reschedule(turn)
    # Saved now, so that a turn which is opened for another of the accounts reads the combined record.
    store.learners.save(learner)


def _stricter(own: Lock, other: Lock) -> Lock:
    """The first learner's passphrase if they have one. Linking ends no lock-out and forgives no wrong try."""
    ends = [lock.locked_until for lock in (own, other) if lock.locked_until]
    return Lock(own.digest or other.digest, max(own.wrong_tries, other.wrong_tries), max(ends, default=None))


def _carried(rest: Rest, preferences: Preferences, today: date) -> Rest:
    """The rest, which ends today if the setting behind it gave way."""
    if rest.until is None:
        return rest if tuple(rest.weekdays) == preferences.quiet else replace(rest, until=today)
    return rest if rest.until == preferences.paused_until else replace(rest, until=min(rest.until, today))


def _combine(learner: Learner, other: Learner, today: date) -> None:
    """Where both chose a setting, the first learner's wins. A default is no choice, so either can hide them both."""
    if (learner.preferences.paused_until or date.max) <= today:
        learner.prefer(paused_until=None)
    if learner.preferences.remind is None:
        learner.remind_account_id = other.remind_account_id
    chosen = other.preferences.model_dump(exclude_defaults=True) | learner.preferences.model_dump(exclude_defaults=True)
    placement = other.preferences.placement | learner.preferences.placement
    learner.preferences = Preferences.model_validate(chosen | {"placement": placement})
    # UTC is usually a server's zone, and says less than what Slack reports.
    if other.platform_timezone and learner.platform_timezone.removeprefix("Etc/") in ("", "UTC"):
        learner.platform_timezone = other.platform_timezone
    learner.recent = (*(asked for asked in other.recent if asked not in learner.recent), *learner.recent)
    learner.reminders_offered |= other.reminders_offered
    learner.date_offered |= other.date_offered
    learner.slot = Slot.IDLE
    learner.reminded_on = max(learner.reminded_on, other.reminded_on, key=lambda day: day or date.min)
