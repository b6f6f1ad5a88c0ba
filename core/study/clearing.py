"""/study remove and /study reset. Each asks first, and neither touches anyone's own history."""

from collections.abc import Mapping
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.commands import Command, Group
from core.chat.markup import literal
from core.chat.wording import count
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.domain.study import Channel
from core.feature import Feature
from core.study import members
from core.study.admin import run_channel
from core.study.figures import gather
from core.study.gradebook import gradebook
from core.turn import Turn

_MINUTES = 10
_HOW = f"To go ahead, press Confirm within {_MINUTES} minutes. To keep things as they are, do nothing."

feature = Feature()


@feature.command(
    Command("study remove", "Take a member and their results out of this class", (members.OPTION,), group=Group.ADMINS),
    checks_access=True,
)
def ask_to_remove(turn: Turn, options: Mapping[str, str]) -> None:
    """Say what would go, and what would not."""
    channel = run_channel(turn)
    if "member" not in options:
        raise RefusalError(f"Say whom to remove, with a mention or a name: {turn.command('study remove', 'member:')}.")
    member = members.named(turn, channel, options["member"])
    body = (
        f"This takes **{literal(member.name)}** out of this class's report and leaderboard, with their results and "
        "points here. It cannot be undone.\n\nTheir own history and reviews stay as they are. "
        f"If they take part here again, they join afresh.\n\n{_HOW}"
    )
    turn.reply(_question(turn, channel, "Remove this member?", body, Verb.STUDY_REMOVE_CONFIRM, member.id))


@feature.button(Verb.STUDY_REMOVE_CONFIRM, checks_access=True)
def remove(turn: Turn, action: Action) -> None:
    """Remove the member that was asked about, and not one who has joined afresh since."""
    channel = _confirmed(turn, action, "study remove")
    member = next((m for m in turn.store.roster.members(channel.id) if str(m.id) == action.arg(2)), None)
    if member is None:
        raise RefusalError("They have already been removed.")
    turn.store.roster.remove(channel.id, member.account_id)
    turn.reply(f"Removed {literal(member.name)} from this class. Their own history is untouched.")


@feature.command(
    Command("study reset", "Start a new term, with everyone's points at zero", group=Group.ADMINS), checks_access=True
)
def ask_to_reset(turn: Turn, _options: Mapping[str, str]) -> None:
    """Say what would start afresh, and what would not."""
    channel = run_channel(turn)
    figures = gather(turn, channel)
    if not (figures.work or figures.tasks):
        raise RefusalError("There are no points or results here to reset.")
    body = (
        f"This sets the points of {count(len(figures.standings), 'member')} to zero, and starts the report afresh, "
        f"without this term's {count(len(figures.work), 'answer')}. It cannot be undone, but you get them as a CSV."
        f"\n\nThe members, the timetable and everyone's own history and reviews stay as they are.\n\n{_HOW}"
    )
    turn.reply(_question(turn, channel, "Start a new term?", body, Verb.STUDY_RESET_CONFIRM, channel.state.term.number))


@feature.button(Verb.STUDY_RESET_CONFIRM, checks_access=True)
def reset(turn: Turn, action: Action) -> None:
    """Close the term that was asked about, and hand over its results."""
    channel = _confirmed(turn, action, "study reset")
    if action.arg(2) != str(channel.state.term.number):
        raise RefusalError("That term has already been reset.")
    figures = gather(turn, channel)
    file = gradebook(channel, figures, figures.standings)
    channel.state.term = turn.store.roster.next_term(channel)
    turn.store.channels.save(channel)
    turn.reply(Card("The points are reset, and a new term has begun. The file has the last one's.", files=(file,)))


def _question(turn: Turn, channel: Channel, title: str, body: str, verb: Verb, subject: int) -> Card:
    until = int((turn.now + timedelta(minutes=_MINUTES)).timestamp())
    confirm = Button("Confirm", Action(verb, (str(channel.id), str(until), str(subject))), Tone.BAD)
    return Card(body, title, rows=((confirm,),), tone=Tone.BAD)


def _confirmed(turn: Turn, action: Action, command: str) -> Channel:
    channel = run_channel(turn)
    if action.arg(0) != str(channel.id) or turn.now.timestamp() > row_id(action.arg(1)):
        raise RefusalError(
            f"That button is out of date or another channel's, so nothing changed. {turn.command(command)} asks again."
        )
    return channel
