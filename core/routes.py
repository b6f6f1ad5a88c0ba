"""The list of features, and the tables that are made from it. A new feature touches no adapter."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from core.assignments import command as assign
from core.assignments import doing, reminding
from core.assistant import hearing, proposal
from core.chat.actions import Action
from core.chat.commands import CommandTable
from core.company import closest, command, writing
from core.decks import importing, managing
from core.feature import CommandHandler, Feature, FormRoute, Guard
from core.interviews import guarded, looking, passphrase, saving
from core.learners import help as help_
from core.learners import newcomer, opt_in, reminders, settings
from core.mock import clock, ending, run, starting
from core.mock.onsite import run as onsite
from core.plan import command as plan
from core.plan import debrief, placement, today
from core.privacy import accounts, erasure, export, linking
from core.progress import report, showing
from core.quiz import answers as quiz_answers
from core.quiz import commands as quiz
from core.quiz import results, running
from core.resume import showing as hooks
from core.resume import uploading
from core.rounds import feedback, lifecycle, practice, rating, review, topics, typed
from core.rounds.talk import listening
from core.stories import keeping, listing, suggesting
from core.study import admin, answers, clearing, digest, points, posting, queue, reporting, settling, setup
from core.turn import Turn
from core.voice import correcting

K = TypeVar("K")
V = TypeVar("V")

# fmt: off
MODULES = (  # Commands are listed in this order.
    practice, review, starting, topics, lifecycle, typed, listening, rating, run, onsite, clock, ending,
    command, closest, writing, feedback,
    uploading, hooks, saving, looking, passphrase, guarded, plan, today, placement, debrief,
    listing, keeping, suggesting,
    showing, report, settings, newcomer, opt_in, reminders,
    points, setup, queue, reporting, settling, digest, clearing, admin, answers, posting,
    assign, doing, reminding,
    quiz, quiz_answers, results, running,
    importing, managing, linking, export, erasure, accounts, hearing, proposal, help_,
    correcting,
)
# fmt: on


class Routes:
    """What handles each command, button, form, job and timer. Raises `ValueError` if two claim the same."""

    def __init__(self, features: Iterable[Feature]) -> None:
        every = list(features)
        declared = _unique("command", ((c.name, (c, route)) for each in every for c, route in each.commands))
        for name, options, guard in (guard for each in every for guard in each.guards):
            command, route = declared[name]
            guarded = replace(route, handle=partial(_guarded, guard, route.handle))
            declared[name] = replace(command, options=command.options + options), guarded
        self.handlers = {name: route for name, (_, route) in declared.items()}
        actions = _unique("button", (action for each in every for action in each.actions))
        self.forms = {verb: route for verb, route in actions.items() if isinstance(route, FormRoute)}
        self.buttons = {verb: route for verb, route in actions.items() if verb not in self.forms}
        secret = frozenset(verb for verb, route in self.forms.items() if route.screen)
        self.commands = CommandTable(
            {name: each for name, (each, _) in declared.items()}, frozenset(self.forms), secret
        )
        self.jobs = _unique("job", ((job.kind, job) for each in every for job in each.jobs))
        self.timers = _unique("timer", (timer for each in every for timer in each.timers))
        self.rounds = _unique("kind of round", ((kind.name, kind) for each in every for kind in each.rounds))
        self.receivers = _unique("receiver", ((one.source, one) for each in every for one in each.receivers))

    def run(self, turn: Turn, command: str, options: Mapping[str, str]) -> None:
        self.handlers[command].handle(turn, options)

    def press(self, turn: Turn, action: Action) -> None:
        self.buttons[action.verb].handle(turn, action)


def _guarded(guard: Guard, handler: CommandHandler, turn: Turn, options: Mapping[str, str]) -> None:
    guard(turn, options, handler)


def _unique(what: str, pairs: Iterable[tuple[K, V]]) -> dict[K, V]:
    table: dict[K, V] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the {what} {key} is declared twice")
        table[key] = value
    return table


ROUTES = Routes(module.feature for module in MODULES)
