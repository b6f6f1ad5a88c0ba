"""The daily reminder: when it is next due, what it says, and when it gives up."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card, Tone
from core.chat.markup import literal
from core.chat.wording import count, listed
from core.domain.days import local_day, moment_of
from core.domain.errors import RefusalError
from core.domain.learners import Learner
from core.domain.readings import Correction
from core.feature import Feature
from core.reviews import countdown
from core.reviews.queue import due_today
from core.reviews.readiness import assess
from core.rounds.day import planned_mix
from core.storage import agenda
from core.storage.store import Store
from core.turn import Transaction, Turn

_BATCH = 10
_MOST_IGNORED = 7
_MORNING = time(6)
_NOON = time(12)
_SNOOZE = timedelta(hours=1)
_START = Button("Start", Action(Verb.REVIEW), Tone.PRIMARY)
_TURN_OFF = Button("Turn off", Action(Verb.REMINDERS_OFF))

feature = Feature()


@dataclass(frozen=True, slots=True)
class _Cause:
    due: tuple[str, ...]
    counts_down: bool


def next_reminder(learner: Learner, now: datetime) -> datetime | None:
    """The next time that the learner's clock shows their chosen time, on a day that has had no reminder."""
    at = learner.preferences.remind
    if at is None:
        return None
    day = local_day(now, learner.zone)
    while moment_of(day, at, learner.zone) <= now or day <= (learner.reminded_on or date.min):
        day += timedelta(days=1)
    return moment_of(day, at, learner.zone)


def reschedule(turn: Turn) -> None:
    """Work out the next reminder afresh, after a change of time or zone."""
    turn.learner.snoozed = False
    turn.learner.remind_at = next_reminder(turn.learner, turn.now)


def set_time(turn: Turn, at: time | None) -> None:
    """Send reminders at that time, to this account unless another was chosen; or send none."""
    turn.learner.prefer(remind=at)
    turn.learner.reminders_offered = True
    turn.learner.remind_account_id = (turn.learner.remind_account_id or turn.login.id) if at else None
    reschedule(turn)


@feature.timer(agenda.reminders_due)
def remind_some(tx: Transaction, platforms: Collection[str]) -> bool:
    """Serve a batch of the learners whose time has come, and say whether there may be more."""
    logins = tx.store.learners.to_remind(tx.now, platforms, _BATCH)
    served = []
    with tx.store.outbox.gathering():
        for login in logins:
            with tx.serving(partial(_put_off, login.learner_id)):
                _remind(turn := tx.turn_of(login))
                served.append(turn.learner)
    tx.store.learners.save(*served)
    return len(logins) == _BATCH


def _put_off(learner_id: int, store: Store, until: datetime) -> None:
    store.learners.put_off_reminder(learner_id, until)


def _remind(turn: Turn) -> None:
    """The learner's time has come, or passed while the bot was down. Send one reminder, if there is cause."""
    learner = turn.learner
    late = turn.now - (learner.remind_at or turn.now) > _SNOOZE
    snoozed = learner.snoozed and not late
    if turn.login.dms_closed:
        learner.remind_at = None
        return
    too_late = late and (learner.reminded_on == turn.today or turn.now.astimezone(learner.zone).time() < _MORNING)
    cause = None if too_late else _cause(turn, turn.today)
    at = learner.preferences.remind
    if cause and at and not snoozed and moment_of(turn.today, at, learner.zone) > turn.now:
        # Today's time is still to come. Be early only if yesterday's reminder was really missed.
        cause = _cause(turn, turn.today - timedelta(days=1)) and cause
    if cause:
        if learner.ignored_reminders >= _MOST_IGNORED:
            learner.remind_at = None
            line = (
                f"My last {_MOST_IGNORED} reminders went unanswered, so I've paused them. "
                "Your reviews will keep, and the reminders start again when you come back."
            )
            turn.message(Card(line, rows=((_START, _TURN_OFF),)))
            return
        turn.message(_reminder(turn, cause))
        learner.ignored_reminders += 1
        if not snoozed:
            learner.reminded_on = turn.today
    reschedule(turn)


def rewind(store: Store, correction: Correction) -> None:
    """The clock was put back: bring each reminder to the first of its times that has not really been served."""
    until, changed = correction.served_until, []
    for learner in store.learners.to_remind_after(correction.now):
        at, today = learner.preferences.remind, local_day(until, learner.zone)
        if at is None or learner.remind_at is None:
            continue
        if learner.reminded_on and learner.reminded_on > today:
            learner.reminded_on = today if moment_of(today, at, learner.zone) <= until else None
        soonest = correction.now + _SNOOZE if learner.snoozed else next_reminder(learner, until)
        learner.remind_at = min(learner.remind_at, soonest or learner.remind_at)
        changed.append(learner)
    store.learners.save(*changed)


def notice_activity(turn: Turn) -> None:
    """The learner is back: nothing is being ignored, and any trouble with their DMs can be explained."""
    learner = turn.learner
    learner.ignored_reminders = 0
    if turn.login.dms_closed and learner.remind_account_id == turn.login.id:
        again = turn.command("settings", f"remind:{learner.preferences.remind:%H:%M}")
        set_time(turn, None)
        turn.reply(
            "I couldn't send you a direct message, so I've turned your reminders off. "
            f"Allow direct messages from me in your privacy settings, then turn them on again with {again}."
        )
    elif learner.remind_at is None:
        reschedule(turn)


@feature.button(Verb.SNOOZE)
def snooze(turn: Turn, _action: Action) -> None:
    """Remind once more, in an hour."""
    if turn.learner.preferences.remind is None:
        raise RefusalError(f"Your reminders are off. {turn.command('settings', 'remind:9am')} turns them on.")
    if turn.learner.preferences.rests_on(local_day(turn.now + _SNOOZE, turn.learner.zone)):
        raise RefusalError(f"Today is quiet or paused, so I'll send no reminder. {turn.command('review')} still works.")
    turn.learner.snoozed = True
    turn.learner.remind_at = turn.now + _SNOOZE
    turn.reply(f"I'll remind you again in an hour, at {turn.learner.remind_at.astimezone(turn.learner.zone):%H:%M}.")


@feature.button(Verb.REMINDERS_OFF)
def turn_off(turn: Turn, _action: Action) -> None:
    """Send no more reminders."""
    set_time(turn, None)
    turn.reply(
        f"Reminders are off. Your reviews still wait in {turn.command('review')}, "
        f"and {turn.command('settings', 'remind:9am')} brings the reminders back."
    )


def _cause(turn: Turn, day: date) -> _Cause | None:
    """What makes the day worth a reminder, if anything does."""
    if turn.learner.preferences.rests_on(day):
        return None
    due, counts_down = due_today(turn.store, turn.catalogue, turn.learner, day).questions, _counts_down(turn, day)
    if due or counts_down:
        return _Cause(due, counts_down)
    mix = planned_mix(turn) if turn.learner.preferences.minutes else None
    return _Cause(due, counts_down) if mix and not mix.is_done else None


def _counts_down(turn: Turn, day: date) -> bool:
    """Whether an interview is still to come. By the afternoon of its own day, it may well be over."""
    interview = turn.store.interviews.next(turn.learner.id, day)
    if interview is None or interview.day is None or interview.day < turn.today:
        return False
    return interview.day > turn.today or turn.now < moment_of(turn.today, _NOON, turn.learner.zone)


def _reminder(turn: Turn, cause: _Cause) -> Card:
    due = cause.due
    title = f"{count(len(due), 'review') if due else 'No reviews'} due today"
    later = (Button("Snooze · 1 h", Action(Verb.SNOOZE)), _TURN_OFF)
    plan = assess(turn.store, turn.catalogue, turn.learner, turn.today) if cause.counts_down else None
    mix = planned_mix(turn)
    if mix is None:
        return Card(_sources(turn, due), title, rows=((_START, *later),), tone=Tone.PRIMARY)
    reviews = f"**{title}.** {_sources(turn, due)}" if due else f"{title}."
    body = "\n\n".join(
        filter(None, (reviews, countdown.todays_work(plan, mix), countdown.standing(plan) if plan else ""))
    )
    work = (*countdown.buttons(plan, mix), *([_START] if due else [])) or (PRACTICE,)
    return Card(
        body, countdown.headline(plan) if plan else "Your plan for today", rows=((*work, *later),), tone=Tone.PRIMARY
    )


def _sources(turn: Turn, due: tuple[str, ...]) -> str:
    catalogue = turn.catalogue
    topics = list(dict.fromkeys(literal(catalogue.heading(topic)) for topic in catalogue.topic_ids(due).values()))
    named = topics if len(topics) <= 3 else [*topics[:2], count(len(topics) - 2, "other topic")]
    return f"From {listed(named)}. A few minutes now will keep {'it' if len(due) == 1 else 'them'} fresh."
