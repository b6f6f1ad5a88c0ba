"""How a feature tells the coach what it handles."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, field

from core.chat.actions import Action, Verb
from core.chat.cards import Form
from core.chat.events import Submitted
from core.storage.database import Database
from core.turn import Job, Transaction, Turn

Timer = Callable[[Transaction, Collection[str]], bool]
"""Does one small batch of what is due on those platforms, and says whether there may be more."""


@dataclass(frozen=True, slots=True)
class FormRoute:
    """How a form is built, and who takes it when it is submitted."""

    build: Callable[[Turn, Action], Form]
    submit: Callable[[Turn, Action, Mapping[str, str]], None]
    reopen_label: str = "Try again"
    screen: Callable[[Database, Submitted], Awaitable[Mapping[str, str]]] | None = None
    """For a form that holds a secret: gives the fields that `submit` gets instead. No draft of it is ever kept."""


@dataclass(frozen=True, slots=True)
class Feature:
    """A feature's handlers."""

    commands: Mapping[str, Callable[[Turn, Mapping[str, str]], None]] = field(default_factory=dict)
    buttons: Mapping[Verb, Callable[[Turn, Action], None]] = field(default_factory=dict)
    forms: Mapping[Verb, FormRoute] = field(default_factory=dict)
    jobs: tuple[type[Job], ...] = ()
    timers: tuple[Timer, ...] = ()
