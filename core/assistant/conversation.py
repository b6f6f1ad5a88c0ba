"""What the assistant remembers between messages. It is stored as JSON, so a new field needs a default."""

from datetime import datetime, timedelta
from typing import Literal

from core.domain.preparation import Interview
from core.rounds import sessions
from core.turn import Turn
from corpus.questions import Record

_IDLE = timedelta(hours=12)


class Summary(Record):
    """What a conversation came to."""

    ended_at: datetime
    interviews: tuple[Interview, ...] = ()
    unsaved: str = ""
    """The company of an interview that was never confirmed."""
    look_ups: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    practice: sessions.Summary | None = None


class Conversation(Record):
    """The open conversation, and the summaries of those before it. It holds no contact."""

    version: Literal[1] = 1
    started_at: datetime | None = None
    active_at: datetime | None = None
    history: tuple[str, ...] = ()
    interviews_before: tuple[Interview, ...] = ()
    """Compared at the end, so that one saved by the form or the command counts too."""
    look_ups: tuple[str, ...] = ()
    topics: tuple[str, ...] = ()
    summaries: tuple[Summary, ...] = ()


def load(turn: Turn) -> Conversation:
    """The open conversation, or a new one after an end or a long silence."""
    stored = Conversation.model_validate(turn.store.conversations.get(turn.learner.id) or {})
    if stored.active_at and turn.now - stored.active_at < _IDLE:
        return stored
    interviews = tuple(turn.store.interviews.all(turn.learner.id))
    return Conversation(started_at=turn.now, interviews_before=interviews, summaries=stored.summaries)


def change(turn: Turn, **changes: object) -> None:
    """Store the open conversation, with the changes."""
    store(turn, load(turn).model_copy(update={"active_at": turn.now, **changes}))


def store(turn: Turn, conversation: Conversation) -> None:
    """Store it as it is."""
    turn.store.conversations.put(turn.learner.id, conversation.model_dump(mode="json"))
