"""Hands each act to the handler that its feature declared."""

from collections.abc import Mapping
from dataclasses import replace

from core.assistant.hearing import hear
from core.chat.actions import Action, Verb
from core.chat.cards import WITHHELD
from core.chat.events import Act, Invoked, Pressed, Said, Submitted
from core.chat.markup import clean, mention
from core.chat.parsing import check_extras, is_command, parse_command, read_command
from core.domain.errors import RefusalError
from core.domain.preparation import Slot
from core.feature import Route
from core.interviews import passphrase
from core.interviews.saving import take_typed_number
from core.learners import help as help_
from core.learners import opt_in
from core.plan.offer import offer as offer_a_plan
from core.privacy.reuniting import reunite
from core.rounds import typed
from core.rounds.kind import open_round
from core.rounds.state import Phase
from core.routes import ROUTES
from core.storage.database import Database
from core.study.answers import take_mention
from core.turn import Turn

_HELP = Route(help_.show_help)


def route_of(act: Act) -> Route:
    """The route of a command, a press or a form. Other text needs nothing done before its turn, as help does not."""
    if isinstance(act, Pressed | Submitted):
        return (ROUTES.buttons if isinstance(act, Pressed) else ROUTES.forms).get(act.action.verb, _HELP)
    return ROUTES.handlers.get(command_name(act), _HELP)


def command_name(act: Invoked | Said) -> str:
    """The command that the act is, if it is a valid one."""
    if isinstance(act, Invoked):
        return act.command
    return (read_command(ROUTES.commands, act.text, act.origin.account.platform) or ("",))[0]


async def screened(act: Act, database: Database) -> Act:
    """The act, with any secret in it replaced by what its handler needs to know."""
    if isinstance(act, Submitted) and (form := ROUTES.forms.get(act.action.verb)) and form.screen:
        return replace(act, fields=await form.screen(database, act))
    return act


def route(turn: Turn, act: Act) -> None:
    """Hand the act to its handler."""
    reunite(turn)
    if _changes_the_subject(act):
        _stop_waiting(turn)
    match act:
        case Invoked():
            _command(turn, act.command, act.options)
        case Pressed():
            route_of(act).handle(turn, act.action)
        case Submitted() if act.action.verb in ROUTES.forms:
            route_of(act).handle(turn, act.action, fields_of(turn, act))
            turn.store.drafts.discard(turn.learner.id, act.action.encode())
        case Submitted():
            help_.nudge(turn)
        case Said():
            _said(turn, act)


def fields_of(turn: Turn, act: Submitted) -> dict[str, str]:
    """The form's text, with whatever it withheld put back from the draft."""
    fields = {name: clean(text) for name, text in act.fields.items()}
    if not any(WITHHELD in text for text in fields.values()):
        return fields
    draft = turn.store.drafts.get(turn.learner.id, act.action.encode())
    return {name: text.replace(WITHHELD, draft.get(name, ""), 1) for name, text in fields.items()}


def _stop_waiting(turn: Turn) -> None:
    if turn.learner.slot in (Slot.FIELD, Slot.PASSPHRASE):
        turn.learner.slot = Slot.IDLE


def _changes_the_subject(act: Act) -> bool:
    if isinstance(act, Pressed | Submitted):
        return act.action.verb is not Verb.ASSISTANT
    return bool(command_name(act))


def conclude(turn: Turn) -> None:
    """What may follow any turn."""
    if turn.after_feedback:
        opt_in.offer(turn, turn.after_feedback)
    offer_a_plan(turn)
    turn.end()


def _command(turn: Turn, name: str, options: Mapping[str, str]) -> None:
    given = {option: text for option, value in options.items() if (text := clean(value).strip())}
    if command := ROUTES.commands.by_name.get(name):
        platform = turn.origin.account.platform
        check_extras(command, given, platform, mentions=bool(turn.mentioned), files=bool(turn.uploads))
    ROUTES.handlers.get(name, _HELP).handle(turn, given)


def _press_by_word(turn: Turn, text: str, action: Action) -> None:
    if turn.uploads:
        raise RefusalError(f"{mention(text)} takes no file, so I have done nothing. Send one or the other.")
    _stop_waiting(turn)
    ROUTES.buttons[action.verb].handle(turn, action)


def _said(turn: Turn, said: Said) -> None:
    text = clean(said.text)
    word = " ".join(text.lower().split()).rstrip(".!")
    current = open_round(turn)
    here = current if current and typed.is_here(turn, current.round) else None
    if not said.readable:
        if here:
            typed.unreadable(here)
    elif turn.learner.slot is Slot.PASSPHRASE:
        passphrase.discard(turn, text)
    elif is_command(text):
        turn.mentioned = said.mentioned
        _command(turn, *parse_command(ROUTES.commands, text, turn.origin.account.platform))
    elif take_mention(turn, text) or take_typed_number(turn, text):
        return
    elif here and (action := typed.action_for(here, text)):
        _press_by_word(turn, text, action)
    elif (command := ROUTES.commands.by_name.get(word)) and command.bare:
        _stop_waiting(turn)
        _command(turn, word, {})
    elif here and here.round.phase is not Phase.FEEDBACK:
        typed.take(here, text)
    elif current and current.round.phase is Phase.ASKING:
        typed.elsewhere(current)
    else:
        hear(turn, text)
