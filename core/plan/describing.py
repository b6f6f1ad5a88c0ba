"""The plan's own card."""

from collections.abc import Iterator

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card, Tone, rows_of
from core.chat.markup import literal
from core.chat.wording import count, listed, when
from core.learners.opt_in import reminder_buttons
from core.plan import placement
from core.reviews import countdown
from core.reviews.mix import MOCK_MINUTES, Day, Mix
from core.reviews.readiness import assess
from core.rounds.day import day_of
from core.rounds.sessions import ADD_INTERVIEW
from core.turn import Turn

PLACE, UNPLACE = "place", "unplace"
_MOST_TRACKS = 24
"""So that the reminder's buttons still fit."""
_EDIT = Button("Edit plan", Action(Verb.EDIT_SETTINGS, ("plan",)))


def plan_card(turn: Turn) -> Card:
    """The plan, toward the nearest interview if there is one."""
    day, plan = day_of(turn), assess(turn.store, turn.catalogue, turn.learner, turn.today)
    mix, title = day.mix(), countdown.headline(plan) if plan else "Your plan"
    ahead = plan is None or plan.days_left > 0
    paragraphs = [countdown.standing(plan) if plan else ""]
    rows = [countdown.buttons(plan, mix) or (PRACTICE,)]
    if ahead and not mix.has_tracks:
        interview = str(plan.interview_id if plan else "")
        tracks = [
            Button(track.title, Action(Verb.PLAN, (interview, track.id))) for track in turn.catalogue.tracks.values()
        ]
        rows = list(rows_of([_EDIT, *tracks[:_MOST_TRACKS]]))
    elif ahead:
        paragraphs += [" ".join(_shape(turn, day)), _known(turn, day), _forecast(day, mix) if plan else ""]
        rows = [(*rows[0], *_placement_buttons(turn, day), _EDIT, *([] if plan else [ADD_INTERVIEW]))]
    paragraphs.append(countdown.todays_work(plan, mix))
    if plan and ahead and turn.learner.preferences.remind is None:
        paragraphs.append("Your reminders are off. Shall I send you a countdown each day?")
        rows.append(reminder_buttons(turn))
    return Card("\n\n".join(filter(None, paragraphs)), title, rows=tuple(rows), tone=Tone.PRIMARY)


def _shape(turn: Turn, day: Day) -> Iterator[str]:
    """How the minutes are filled, and what can never fit in them."""
    goal, tracks = day.goal, turn.catalogue.tracks
    aim = ", ".join(filter(None, (goal.role.title if goal.role else "", f"{goal.level} level" if goal.level else "")))
    yield (
        f"**{count(day.minutes, 'minute')} a day**{f' ({aim})' if aim else ''}: reviews first, then "
        f"{literal(listed(tracks[track].title for track in goal.weights))}."
    )
    if day.pace.measured:
        yield "It goes by your own pace."
    if mock := day.next_mock():
        yield f"There is a mock each week, the next {when(mock, turn.today)}."
    elif day.minutes < MOCK_MINUTES:
        yield f"A mock takes {MOCK_MINUTES} minutes, so find time for {turn.command('mock')} once a week."
    for track, minutes in day.too_long().items():
        yield f"A round of {literal(tracks[track].title)} takes about {minutes:.0f} minutes, so none fits."
    if turn.learner.preferences.minutes is None:
        yield f"{turn.command('settings', 'minutes:45')} changes the time."


def _known(turn: Turn, day: Day) -> str:
    if labels := sorted(map(turn.catalogue.label, day.goal.known)):
        return f"Left out, since placement showed that you know them: {literal(listed(labels))}."
    return "Placement has taken no topic out of your plan." if turn.learner.preferences.placement else ""


def _forecast(day: Day, mix: Mix) -> str:
    early = "Reviews that would fall after the interview will come in the days before it."
    if (reach := day.reach()) < mix.unseen:
        return (
            f"There is not time for everything: about **{reach:,} of the {count(mix.unseen, 'question')}** that you "
            f"have not seen will fit, with their reviews. What matters most comes first. {early}"
        )
    return f"You should have seen them all in time. {early}" if mix.unseen else early


def _placement_buttons(turn: Turn, day: Day) -> Iterator[Button]:
    if placement.next_question(turn):
        yield Button("Placement · skip what you know", Action(Verb.PLAN, (PLACE,)))
    if day.goal.known:
        yield Button("Undo placement", Action(Verb.PLAN, (UNPLACE,)))
