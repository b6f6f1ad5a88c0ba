"""How someone comes to be in a class, and how an answer comes to count for it."""

from core.domain.attempts import Attempt
from core.domain.study import Channel, Purpose
from core.study import timetable
from core.turn import Transaction, Turn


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
