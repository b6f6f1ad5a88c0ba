"""Hands each act to the handler that its feature declared."""

from collections.abc import Mapping
from dataclasses import replace

from core.assistant.hearing import hear
from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, WITHHELD, Button, Card, Tone
from core.chat.events import Act, Invoked, Pressed, Said, Submitted
from core.chat.labels import as_word, confirms, named
from core.chat.markup import clean, mention
from core.chat.parsing import check_extras, is_command, parse_command, read_command
from core.chat.wording import listed
from core.domain.errors import RefusalError
from core.domain.preparation import Slot
from core.feature import Route
from core.interviews import passphrase
from core.interviews.saving import take_typed_number
from core.learners import help as help_
from core.learners import opt_in
from core.plan.offer import offer as offer_a_plan
from core.privacy.reuniting import reunite
from core.quiz.answers import public_buttons
from core.rounds import typed
from core.rounds.kind import OpenRound, open_round
from core.rounds.state import Phase, Round
from core.routes import ROUTES
from core.storage.database import Database
from core.study.answers import take_mention
from core.turn import Turn
from core.voice import correcting

_HELP = Route(help_.show_help)
_ANSWERING_WORDS = ("answer", "submit", "submit final", "run samples")


class AccessNeededError(Exception):
    """Typed text has turned out to name an admin's button. The act is to be taken again, with the sender's access."""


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
    if _may_move_the_round(act):
        correcting.move_on(turn)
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


def _may_move_the_round(act: Act) -> bool:
    if isinstance(act, Pressed | Submitted):
        return act.action.verb is not Verb.CORRECT_HEARD
    return not command_name(act)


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
    button = ROUTES.buttons.get(action.verb, _HELP)
    if button.checks_access and not turn.access_known:
        raise AccessNeededError
    if action.verb is not Verb.ASSISTANT:
        _stop_waiting(turn)
    button.handle(turn, action)


def _buttons_named(turn: Turn, text: str, *, asking: bool) -> list[Button]:
    """Those of the latest buttons that the text names.

    An admin's button acts on the channel that it is used in, so it counts only where it was shown. Under an open
    question that holds for all, since the text is more likely an answer.
    """
    # The round has its own use for its forms' labels, and for a file whatever its caption.
    if is_command(text) or (asking and (turn.uploads or as_word(text) in _ANSWERING_WORDS)):
        return []
    return named(
        (
            button
            for button, channel in turn.latest_buttons()
            if channel == turn.channel or not (asking or ROUTES.buttons.get(button.action.verb, _HELP).checks_access)
        ),
        text,
    )


def _press_by_label(turn: Turn, text: str, buttons: list[Button]) -> None:
    button, *others = buttons
    if others:
        raise RefusalError(f"Which one? Send {listed((mention(each.label) for each in buttons), 'or')}.")
    if button.action.verb in ROUTES.forms:
        turn.shown = [shown for shown in turn.latest_buttons() if not confirms(shown[0]) and shown[0] != button]
        line = "That opens a form, which a typed message can't do. Press the button."
        turn.reply(Card(line, rows=((replace(button, tone=Tone.PRIMARY),),)))
    else:
        _press_by_word(turn, text, button.action)


def _said(turn: Turn, said: Said) -> None:
    text = clean(said.text)
    current = open_round(turn)
    here = current if current and typed.is_here(turn, current.round) else None
    buttons = _buttons_named(turn, text, asking=here is not None and here.round.phase is Phase.ASKING)
    if not said.readable:
        _unreadable(turn, here)
    elif turn.learner.slot is Slot.PASSPHRASE and not buttons:
        passphrase.discard(turn, text)
    elif is_command(text):
        turn.mentioned = said.mentioned
        _command(turn, *parse_command(ROUTES.commands, text, turn.origin.account.platform))
    elif take_mention(turn, text, names_a_button=bool(buttons)) or take_typed_number(turn, text):
        return
    elif here and (action := typed.action_for(here, text)):
        _press_by_word(turn, text, action)
    elif buttons := (not here and named(public_buttons(turn), text)) or buttons:
        _press_by_label(turn, text, buttons)
    else:
        _other_text(turn, text, current, here)


def _unreadable(turn: Turn, here: OpenRound[Round] | None) -> None:
    if here:
        typed.unreadable(here)
    else:
        line = "I can't read plain messages here. Mention me, use a command, or write to me by DM."
        turn.reply(Card(line, rows=((PRACTICE,),)))


def _other_text(turn: Turn, text: str, current: OpenRound[Round] | None, here: OpenRound[Round] | None) -> None:
    if (command := ROUTES.commands.by_name.get(word := as_word(text))) and command.bare:
        _stop_waiting(turn)
        _command(turn, word, {})
    elif here and here.round.phase is not Phase.FEEDBACK:
        typed.take(here, text)
    elif not turn.in_own_room and named([PRACTICE], text):  # The greeting's, which everyone in a channel is shown.
        _press_by_word(turn, text, PRACTICE.action)
    elif current and current.round.phase is Phase.ASKING:
        typed.elsewhere(current)
    else:
        hear(turn, text)
