"""Offers reminders once, after the first feedback, and turns them on in as few steps as the platform allows."""

from collections.abc import Callable, Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, Form, Tone
from core.feature import Feature
from core.learners.reminders import set_time
from core.learners.times import parse_time
from core.learners.zones import find_zone
from core.turn import Turn

_USUAL_TIMES = ("09:00", "19:00")

feature = Feature()


def offer(turn: Turn, send: Callable[[Card], None]) -> None:
    """Make the offer, unless it has been made or the learner has already decided."""
    if turn.learner.reminders_offered:
        return
    turn.learner.reminders_offered = True
    line = "Shall I remind you when a review is due? One message a day at most, and none when nothing is due."
    if _counting_down(turn):
        line = "Shall I send you a countdown to your interview, with what is due? One message a day at most."
    elif turn.learner.preferences.minutes:
        line = "Shall I send you each day's plan? One message a day at most, and none once the day is done."
    send(Card(line, rows=(reminder_buttons(turn),)))


def reminder_buttons(turn: Turn) -> tuple[Button, ...]:
    """One tap where the zone is known, and otherwise the form."""
    form = Action(Verb.SET_UP_REMINDERS)
    if not turn.learner.timezone:
        return (Button("Remind me", form, Tone.PRIMARY),)
    usual = (Button(f"Remind me at {at}", Action(Verb.REMIND, (at,))) for at in _USUAL_TIMES)
    return (*usual, Button("Pick a time", form))


@feature.button(Verb.REMIND)
def accept(turn: Turn, action: Action) -> None:
    """Turn reminders on at the button's time. A class's button also names a zone, for a learner who has none."""
    if action.arg(1) and not turn.learner.timezone:
        turn.learner.prefer(timezone=find_zone(action.arg(1)))
    _turn_on(turn, action.arg(0))


def reminder_form(turn: Turn, action: Action) -> Form:
    """Asks for the time, and for a city where the platform gives no zone."""
    fields = (
        Field("timezone", "Your city", required=True, value=turn.learner.timezone, help="Only to know your time zone"),
        Field("remind", "Time of day", required=True, value=_USUAL_TIMES[0], help="Such as 9, 9am, 21:30 or 9.30"),
    )
    return Form("Daily reminder", action, fields)


@feature.form(Verb.SET_UP_REMINDERS, reminder_form)
def submit_form(turn: Turn, _action: Action, fields: Mapping[str, str]) -> None:
    """Turn reminders on from the form."""
    if (zone := find_zone(fields.get("timezone", ""))) != turn.learner.timezone:
        turn.learner.prefer(timezone=zone)
    _turn_on(turn, fields.get("remind", ""))


def _counting_down(turn: Turn) -> bool:
    return bool(turn.store.plans.deadlines(turn.learner.id, after=turn.today))


def _turn_on(turn: Turn, at: str) -> None:
    set_time(turn, parse_time(at))
    days = "On days with something left to do" if turn.learner.preferences.minutes else "On days when a review is due"
    days = "Each day until your interview" if _counting_down(turn) else days
    line = f"Done. {days}, I'll message you at {turn.learner.preferences.remind:%H:%M}"
    line += f" (`{turn.learner.timezone}`). Change it in {turn.command('settings')}."
    if turn.origin.account.platform == "terminal":
        line += " Here in the terminal, you'll see it when the coach is next open."
    turn.reply(line)
