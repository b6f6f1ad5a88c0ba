"""Confirm buttons for what cannot be undone."""

import hashlib
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Tone
from core.turn import Turn

MINUTES = 10


def button(turn: Turn, verb: Verb, subject: str = "") -> Button:
    """A button that works for this learner, for a few minutes, while their accounts stay the same."""
    deadline = turn.now + timedelta(minutes=MINUTES)
    return Button("Confirm", Action(verb, (subject, _who(turn), str(int(deadline.timestamp())))), Tone.BAD)


def holds(turn: Turn, action: Action) -> bool:
    """Whether the pressed button is this learner's, and still means what it meant when it was shown."""
    deadline = action.arg(2)
    # One that has longer to live than a new one was made while the clock was ahead.
    in_time = deadline.isdecimal() and 0 < int(deadline) - turn.now.timestamp() <= (MINUTES + 1) * 60
    return action.arg(1) == _who(turn) and in_time


def _who(turn: Turn) -> str:
    ids = [login.id for login in turn.store.learners.logins(turn.learner.id)]
    return f"{turn.learner.id}-{hashlib.sha256(str(ids).encode()).hexdigest()[:12]}"
