"""The day after an interview: how it went, and what was asked."""

import re
from collections.abc import Collection, Mapping
from datetime import date, datetime, time, timedelta
from functools import partial
from zoneinfo import ZoneInfo

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, Form, Tone
from core.chat.markup import literal, mention
from core.chat.wording import calendar_day, count
from core.decks import remembered
from core.domain import phones
from core.domain.days import local_day, moment_of
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.domain.preparation import Interview
from core.domain.readings import Correction
from core.feature import Feature
from core.storage import agenda
from core.storage.store import Store
from core.turn import Transaction, Turn

_BATCH = 20
_ASKS_AT = time(10)
_WAKING_HOURS = range(6, 23)
_WORTH_ASKING = timedelta(days=30)
_TEXT_LIMIT = 4_000
_MOST_QUESTIONS = 30
_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])(?:\s+|$)")
_ROUND_NUMBER = re.compile(r"[1-9]0+|10{6,}\d")
_WORD_SIZES = frozenset(str(2**bits - less) for bits in range(20, 65) for less in (0, 1))
_OUTCOMES = {
    "well": ("It went well", "Well done. I hope that good news follows."),
    "mixed": ("So-so", "Few people can tell how they did, so it may have gone better than it felt."),
    "badly": ("It went badly", "I'm sorry. What caught you out is the best guide to the next one."),
    "not-held": ("It didn't happen", ""),
}

feature = Feature()


def moment_after(day: date, zone: ZoneInfo) -> datetime:
    """When to ask about that day."""
    return moment_of(day + timedelta(days=1), _ASKS_AT, zone)


@feature.timer(agenda.debriefs_due)
def debrief_some(tx: Transaction, platforms: Collection[str]) -> bool:
    """Ask a batch of the learners whose interview is over, and say whether there may be more."""
    due = tx.store.plans.to_debrief(tx.now, platforms, _BATCH)
    for interview, account_id in due:
        if login := tx.store.learners.login_by_id(account_id):
            with tx.serving(partial(_put_off, login.learner_id, interview.id)):
                turn = tx.turn_of(login)
                tx.store.plans.set_debrief(login.learner_id, interview.id, _ask(turn, interview))
                turn.end()
    return len(due) == _BATCH


def _put_off(learner_id: int, interview_id: int, store: Store, until: datetime) -> None:
    store.plans.set_debrief(learner_id, interview_id, until)


def _ask(turn: Turn, interview: Interview) -> datetime | None:
    """Ask how it went, or else say when to try again."""
    day, zone = interview.day, turn.learner.zone
    if day is None or turn.today - day > _WORTH_ASKING:
        return None
    if turn.today <= day:  # They have moved west since the date was set.
        return moment_after(day, zone)
    if turn.learner.preferences.rests_on(turn.today):
        return moment_after(turn.today, zone)
    if turn.now.astimezone(zone).hour not in _WAKING_HOURS:
        morning = moment_of(turn.today, _ASKS_AT, zone)
        return morning if morning > turn.now else moment_after(turn.today, zone)
    outcomes = tuple(
        Button(label, Action(Verb.DEBRIEF, (str(interview.id), outcome))) for outcome, (label, _) in _OUTCOMES.items()
    )
    past = "yesterday" if (turn.today - day).days == 1 else f"on {calendar_day(day)}"
    body = (
        f"How did it go at {literal(interview.company)} {past}? "
        "If you remember any of the questions, I'll turn them into cards for you."
    )
    turn.message(Card(body, "After your interview", rows=(outcomes, (_add_button(interview),)), tone=Tone.PRIMARY))
    return None


def rewind(store: Store, correction: Correction) -> None:
    """The clock was put back: ask on the right day about interviews that it took for past, and plan from today."""
    timeline, until = store.agenda.timeline, correction.served_until
    last_true = correction.leap.start if correction.leap else until
    for row in timeline.planned_since(correction.now.date() - _WORTH_ASKING - timedelta(days=2)):
        zone = store.learners.lock(row.learner_id).zone
        today, proper = local_day(until, zone), moment_after(row.day, zone)
        asks_at = row.debrief_at
        if asks_at:
            # If that time is past, `_ask` decides again whether to wait.
            asks_at = min(asks_at, proper)
        elif row.outcome in (None, "not-held"):
            given_up = proper > last_true and local_day(correction.shown, zone) - row.day > _WORTH_ASKING
            asks_at = proper if given_up or row.day >= today else None
        timeline.replan(row.id, min(row.planned_on, local_day(correction.now, zone)), asks_at)


@feature.button(Verb.DEBRIEF)
def take_outcome(turn: Turn, action: Action) -> None:
    """Record how it went, and ask for the questions."""
    interview = _interview(turn, action)
    if action.arg(1) not in _OUTCOMES:
        raise _gone(turn)
    turn.store.plans.set_outcome(turn.learner.id, interview.id, action.arg(1))
    if remark := _OUTCOMES[action.arg(1)][1]:
        line = f"{remark} Which questions do you remember? They fade fast, so now is the time."
        turn.reply(Card(line, rows=((_add_button(interview),),)))
    else:
        button = Button("Add the new date", Action(Verb.INTERVIEW_ADD), Tone.PRIMARY)
        turn.reply(Card("If it has moved, give me the new date, and I'll plan toward that.", rows=((button,),)))


def questions_form(turn: Turn, action: Action) -> Form:
    """Asks for the questions."""
    _interview(turn, action)
    how = "One on each line. Only you will see them"
    field = Field("answer", "What were you asked?", FieldKind.PARAGRAPH, required=True, help=how, limit=_TEXT_LIMIT)
    return Form("Questions you remember", action, (field,))


@feature.form(Verb.DEBRIEF_QUESTIONS, questions_form)
def take_questions(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    """Make a personal card of each line."""
    interview = _interview(turn, action)
    text = fields.get("answer", "")
    if len(text) > _TEXT_LIMIT:
        raise RefusalError(f"That has {len(text):,} characters, and the limit is {_TEXT_LIMIT:,}. Send it in parts.")
    lines = [" ".join(_BULLET.sub("", line).split()) for line in text.splitlines()]
    typed = [line for line in lines if any(map(str.isalpha, line))]
    if not typed:
        raise RefusalError("I found no question in that. Write one on each line.")
    if len(typed) > _MOST_QUESTIONS:
        raise RefusalError(f"That is {len(typed)} questions, and I take {_MOST_QUESTIONS} at a time.")
    questions = [_without_numbers(turn, line) for line in typed]
    added = remembered.add(turn, interview.company, questions)
    if not added:
        turn.reply(f"You already have {'that' if len(typed) == 1 else 'those'} in {mention(remembered.NAME)}.")
        return
    sentences = [
        f"I've added {count(added, 'card')} to your own deck {mention(remembered.NAME)}, for review from today."
    ]
    if added < len(typed):
        sentences.append(f"I left out {count(len(typed) - added, 'repeat')}.")
    if questions != typed:
        sentences.append("I took out what looked like a phone number.")
    sentences.append(
        "An LLM will draft an answer for each when it first comes up."
        if turn.services.llm
        else "They have no model answers, so you will rate yourself."
    )
    buttons = (Button("Review", Action(Verb.REVIEW), Tone.PRIMARY), Button("Add more", action))
    turn.reply(Card(" ".join(sentences), rows=(buttons,), tone=Tone.GOOD))


def _without_numbers(turn: Turn, line: str) -> str:
    # With no region, only numbers that have a country code would be found.
    region = phones.region_of(turn.learner.timezone) or "US"
    return phones.replace_numbers(line, region, lambda found: found if _is_limit(found) else "[number]")


def _is_limit(number: str) -> bool:
    """Whether it is a figure such as problems have: a round one, a modulus like 1000000007, or a word's size."""
    return bool(_ROUND_NUMBER.fullmatch(number)) or number in _WORD_SIZES


def _add_button(interview: Interview) -> Button:
    return Button("Add questions", Action(Verb.DEBRIEF_QUESTIONS, (str(interview.id),)), Tone.PRIMARY)


def _interview(turn: Turn, action: Action) -> Interview:
    found = turn.store.interviews.get(turn.learner.id, row_id(action.arg(0)))
    if found is None:
        raise _gone(turn)
    return found


def _gone(turn: Turn) -> RefusalError:
    return RefusalError(f"I no longer have that interview. {turn.command('interviews list')} shows those I have.")
