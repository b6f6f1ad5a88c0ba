"""Hands each act to its feature. A new feature is one more entry here, and touches no adapter."""

from collections.abc import Mapping
from dataclasses import replace

from core.assistant import feature as assistant
from core.assistant.hearing import hear
from core.chat import commands
from core.chat.actions import Action, Verb
from core.chat.cards import WITHHELD
from core.chat.events import Act, Invoked, Pressed, Said, Submitted
from core.chat.markup import clean, mention
from core.chat.parsing import check_extras, is_command, parse_command, read_command
from core.company import feature as company
from core.decks import feature as decks
from core.domain.errors import RefusalError
from core.domain.preparation import Slot
from core.interviews import feature as tracker
from core.interviews import passphrase
from core.interviews.saving import take_typed_number
from core.learners import feature as learners
from core.learners import help as help_
from core.learners import opt_in
from core.mock import feature as mock
from core.plan import feature as plan
from core.plan.offer import offer as offer_a_plan
from core.privacy import feature as privacy
from core.privacy.reuniting import reunite
from core.progress import feature as progress
from core.resume import feature as resume
from core.rounds import feature as rounds
from core.rounds import state, typed
from core.rounds.coding import feature as coding
from core.storage.database import Database
from core.study import feature as study
from core.study.answers import take_mention
from core.turn import Turn

_FEATURES = (
    rounds.FEATURE,
    coding.FEATURE,
    learners.FEATURE,
    progress.FEATURE,
    privacy.FEATURE,
    study.FEATURE,
    decks.FEATURE,
    resume.FEATURE,
    tracker.FEATURE,  # After privacy, whose /export and /link it guards.
    plan.FEATURE,
    mock.FEATURE,
    assistant.FEATURE,
    company.FEATURE,  # After the rounds, whose /practice it extends.
)

COMMANDS = {name: handler for feature in _FEATURES for name, handler in feature.commands.items()}
BUTTONS = {verb: handler for feature in _FEATURES for verb, handler in feature.buttons.items()}
FORMS = {verb: route for feature in _FEATURES for verb, route in feature.forms.items()}
JOBS = {job.kind: job for feature in _FEATURES for job in feature.jobs}
TIMERS = [timer for feature in _FEATURES for timer in feature.timers]

# The commands that a bare word runs. Others need their slash, since an answer could well be "link".
_BARE_COMMANDS = frozenset({"practice", "review", "progress", "topics", "settings", "help"})


def checks_access(act: Act) -> bool:
    """Whether the act's handler needs to know what the person may do in the channel."""
    if isinstance(act, Pressed | Submitted):
        return act.action.checks_access
    command = commands.COMMANDS.get(_command_name(act))
    return command is not None and command.checks_access


def brings_a_deck(act: Act) -> bool:
    """Whether the act's file is a deck, and so may be large."""
    if isinstance(act, Pressed | Submitted):
        return isinstance(act, Submitted) and act.action.verb is Verb.DECK_IMPORT
    return _command_name(act) == "deck import"


def brings_a_resume(act: Act) -> bool:
    """Whether the act's files and fields are a résumé and a job description, which must stay out of the database."""
    if isinstance(act, Pressed | Submitted):
        return isinstance(act, Submitted) and act.action.verb is Verb.CV_UPLOAD
    return _command_name(act) == "resume"


async def screened(act: Act, database: Database) -> Act:
    """The act, with any secret in it replaced by what its handler needs to know."""
    if isinstance(act, Submitted) and (form := FORMS.get(act.action.verb)) and form.screen:
        return replace(act, fields=await form.screen(database, act))
    return act


def written_in(act: Act) -> str:
    """The text of a submitted form, unless it is secret."""
    if isinstance(act, Submitted) and (form := FORMS.get(act.action.verb)) and not form.screen:
        return "\n\n".join(filter(None, act.fields.values()))
    return ""


def _command_name(act: Invoked | Said) -> str:
    return (
        act.command if isinstance(act, Invoked) else (read_command(act.text, act.origin.account.platform) or ("",))[0]
    )


def route(turn: Turn, act: Act) -> None:
    """Hand the act to its handler."""
    reunite(turn)
    if _changes_the_subject(act):
        _stop_waiting(turn)
    match act:
        case Invoked():
            _command(turn, act.command, act.options)
        case Pressed():
            BUTTONS.get(act.action.verb, help_.show_help)(turn, act.action)
        case Submitted() if act.action.verb in FORMS:
            FORMS[act.action.verb].submit(turn, act.action, fields_of(turn, act))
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
    return bool(_command_name(act))


def conclude(turn: Turn) -> None:
    """What may follow any turn."""
    if turn.after_feedback:
        opt_in.offer(turn, turn.after_feedback)
    offer_a_plan(turn)
    turn.end()


def _command(turn: Turn, name: str, options: Mapping[str, str]) -> None:
    given = {option: text for option, value in options.items() if (text := clean(value).strip())}
    if command := commands.COMMANDS.get(name):
        platform = turn.origin.account.platform
        check_extras(command, given, platform, mentions=bool(turn.mentioned), files=bool(turn.uploads))
    COMMANDS.get(name, help_.show_help)(turn, given)


def _press_by_word(turn: Turn, text: str, action: Action) -> None:
    if turn.uploads:
        raise RefusalError(f"{mention(text)} takes no file, so I have done nothing. Send one or the other.")
    _stop_waiting(turn)
    BUTTONS[action.verb](turn, action)


def _said(turn: Turn, said: Said) -> None:
    text = clean(said.text)
    word = " ".join(text.lower().split()).rstrip(".!")
    round_ = state.load(turn)
    here = round_ if round_ and typed.is_here(turn, round_) else None
    if not said.readable:
        if here:
            typed.unreadable(turn, here)
    elif turn.learner.slot is Slot.PASSPHRASE:
        passphrase.discard(turn, text)
    elif is_command(text):
        turn.mentioned = said.mentioned
        _command(turn, *parse_command(text, turn.origin.account.platform))
    elif take_mention(turn, text) or take_typed_number(turn, text):
        return
    elif here and (action := typed.action_for(turn, here, text)):
        _press_by_word(turn, text, action)
    elif word in _BARE_COMMANDS:
        _stop_waiting(turn)
        _command(turn, word, {})
    elif here and here.phase is not state.Phase.FEEDBACK:
        typed.take(turn, here, text)
    elif round_ and round_.phase is state.Phase.ASKING:
        typed.elsewhere(turn, round_)
    else:
        hear(turn, text)
