"""How someone comes to be in a class and is found there, and how an answer comes to count for it."""

import re

from core.chat.commands import Option
from core.chat.markup import literal, mention
from core.chat.wording import listed
from core.domain.attempts import Attempt
from core.domain.errors import RefusalError
from core.domain.readings import Correction
from core.domain.study import Channel, Enrolment, Purpose
from core.storage.store import Store
from core.study import timetable
from core.turn import Transaction, Turn

OPTION = Option("member", "Mention them, or type their name", people=True)
_NUMBERED_MENTION = re.compile(r"<@!?(\d+)>")
_NAMES_OFFERED = 8


def name_of(turn: Turn) -> str:
    """What the class calls the learner."""
    return turn.login.name or "A member"


def join(turn: Turn, channel: Channel) -> None:
    """Put the learner in the channel's class. Call it whenever they take part."""
    turn.store.roster.join(channel.id, turn.login.id, name_of(turn), turn.now)


def record(
    tx: Transaction, channel: Channel, attempt: Attempt, purpose: Purpose, ref: int, *, in_time: bool = True
) -> None:
    """Show the attempt to the class's admins, as an answer for the quiz or assignment whose id is `ref`.

    It may be graded before or afterwards. Nothing is recorded for someone who has not joined, or was removed since.
    """
    if tx.store.roster.member(channel.id, attempt.account_id):
        day = timetable.today(channel.state, attempt.at)
        tx.store.roster.add_work(channel.id, attempt.account_id, attempt.id, purpose, ref, day, in_time=in_time)


def named(turn: Turn, channel: Channel, text: str) -> Enrolment:
    """The one member whom the text mentions, names, or else has part of the name of."""
    everyone = turn.store.roster.members(channel.id)
    users = {*turn.mentioned, *_NUMBERED_MENTION.findall(text)}
    if len(users) > 1:
        raise RefusalError("Name one member at a time.")
    if users:
        found = [member for member in everyone if member.user in users]
    else:
        words = text.removeprefix("@").casefold() or text
        found = (
            [member for member in everyone if text in (member.name, member.user)]
            or [member for member in everyone if member.name.casefold() == words]
            or [member for member in everyone if words in member.name.casefold()]
        )
    if not found:
        who = "That person is not" if users else f"Nobody called {mention(text)} is"
        raise RefusalError(f"{who} in this class. {turn.command('study report')} lists everyone who has taken part.")
    if len(found) > 1:
        names = [literal(member.name) for member in found[:_NAMES_OFFERED]]
        names += ["others"] * (len(found) > _NAMES_OFFERED)
        raise RefusalError(f"{mention(text)} could be {listed(names, 'or')}. Give the whole name, or mention them.")
    return found[0]


def rewind(store: Store, correction: Correction) -> None:
    """The clock was put back: leave no work counting for a week that has not come."""
    for place in store.agenda.timeline.study_places():
        if channel := store.channels.find(place):
            store.roster.cap_days(channel.id, timetable.today(channel.state, correction.now))
