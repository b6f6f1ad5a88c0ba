"""How a module declares its commands, buttons, forms, jobs and timers, each beside its handler."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from core.chat.actions import Action, Verb
from core.chat.cards import Form
from core.chat.commands import Command, Option
from core.chat.events import Submitted
from core.storage.agenda import DueQuery
from core.storage.database import Database
from core.turn import Job, Transaction, Turn

CommandHandler = Callable[[Turn, Mapping[str, str]], None]
Guard = Callable[[Turn, Mapping[str, str], CommandHandler], None]
"""Stands before a command's handler, which it is given to call if it sees fit."""
Timer = Callable[[Transaction, Collection[str]], bool]
"""Does one small batch of what is due on those platforms, and says whether there may be more."""
Screen = Callable[[Database, Submitted], Awaitable[Mapping[str, str]]]

_Command = TypeVar("_Command", bound=CommandHandler)
_Guard = TypeVar("_Guard", bound=Guard)
_Button = TypeVar("_Button", bound=Callable[[Turn, Action], None])
_Submit = TypeVar("_Submit", bound=Callable[[Turn, Action, Mapping[str, str]], None])
_Job = TypeVar("_Job", bound=type[Job])
_Timer = TypeVar("_Timer", bound=Timer)


@dataclass(frozen=True, slots=True)
class Spool:
    """Has an act's files kept in a temporary folder, since they are large or must never enter the database."""

    limit: int
    most: int = 1
    with_fields: bool = False


@dataclass(frozen=True, slots=True)
class Route:
    """A handler, and what must be done before its turn."""

    handle: Callable[..., None]
    checks_access: bool = False
    """Whether what it does depends on the sender's being an admin."""
    spool: Spool | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class FormRoute(Route):
    """How a form is built. Its handler takes it when it is submitted."""

    build: Callable[[Turn, Action], Form]
    reopen_label: str
    screen: Screen | None
    """For a form that holds a secret: gives the fields that the handler gets instead. No draft of it is ever kept."""


@dataclass(frozen=True, slots=True)
class Feature:
    """One module's declarations. They take effect when `core.routes` lists the module."""

    commands: list[tuple[Command, Route]] = field(default_factory=list)
    guards: list[tuple[str, tuple[Option, ...], Guard]] = field(default_factory=list)
    actions: list[tuple[Verb, Route]] = field(default_factory=list)
    jobs: list[type[Job]] = field(default_factory=list)
    timers: list[tuple[Timer, DueQuery]] = field(default_factory=list)
    rounds: list[Any] = field(default_factory=list)
    """Subclasses of `core.rounds.kind.OpenRound`."""
    receivers: list[Any] = field(default_factory=list)
    """Instances of `core.rounds.hosting.Receiver`."""

    def command(
        self, command: Command, *, checks_access: bool = False, spool: Spool | None = None
    ) -> Callable[[_Command], _Command]:
        return _noting(lambda handler: self.commands.append((command, Route(handler, checks_access, spool))))

    def guard(self, command: str, *options: Option) -> Callable[[_Guard], _Guard]:
        """Stand before another feature's command, and add any options to it."""
        return _noting(lambda guard: self.guards.append((command, options, guard)))

    def button(self, verb: Verb, *, checks_access: bool = False) -> Callable[[_Button], _Button]:
        return _noting(lambda handler: self.actions.append((verb, Route(handler, checks_access))))

    def form(
        self,
        verb: Verb,
        build: Callable[[Turn, Action], Form],
        reopen_label: str = "Try again",
        *,
        screen: Screen | None = None,
        checks_access: bool = False,
        spool: Spool | None = None,
    ) -> Callable[[_Submit], _Submit]:
        def add(submit: Callable[..., None]) -> None:
            route = FormRoute(submit, checks_access, spool, build=build, reopen_label=reopen_label, screen=screen)
            self.actions.append((verb, route))

        return _noting(add)

    def job(self, job: _Job) -> _Job:
        self.jobs.append(job)
        return job

    def timer(self, due: DueQuery) -> Callable[[_Timer], _Timer]:
        """Run on each tick at which the query finds something due."""
        return _noting(lambda timer: self.timers.append((timer, due)))


def _noting(note: Callable[[Any], None]) -> Callable[[Any], Any]:
    def decorate(handler: Any) -> Any:
        note(handler)
        return handler

    return decorate
