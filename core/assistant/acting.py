"""Carries out what the graph settled on, through the commands' own handlers."""

import re
from collections.abc import Mapping

from core.assistant import conversation, ending, explaining, proposal
from core.assistant.masking import in_words
from core.assistant.situation import State
from core.assistant.tools import Explain, LookUp, Plain, Practise, Remove, Reply, Review, Save
from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card
from core.chat.markup import literal, shorten
from core.domain.preparation import Slot
from core.rounds import state, typed
from core.rounds.cards import onward_row
from core.rounds.kind import open_round
from core.turn import Turn

_BUTTONS = (PRACTICE, Button("Add an interview", Action(Verb.INTERVIEW_ADD)), Button("Help", Action(Verb.HELP)))
_ONSITE = re.compile(r"\bon-?site\b|\bloop\b", re.IGNORECASE)
_STORY_FOR = re.compile(r"\bstory\b.*? (?:for|about) (.+)", re.IGNORECASE)
_REPLY_LIMIT = 1_500
_NOTES_KEPT = 20


def carry_out(turn: Turn, outcome: State, hidden: Mapping[str, str]) -> None:
    """Do it, with what the placeholders stand for put back."""
    talk = conversation.load(turn)
    match outcome.effect:
        case Save() as save:
            proposal.propose(turn, save, outcome.message, hidden)
        case LookUp(company=name, phone=phone):
            _command(turn, "interviews show", {"company": name, "phone": hidden.get(phone, "")})
            conversation.change(turn, look_ups=_noted(talk.look_ups, "a number" if phone else name or "all contacts"))
        case Remove(company=name):
            _command(turn, "interviews remove", {"company": name})
        case Practise() as practise:
            _command(turn, "practice", practise.model_dump())
            conversation.change(turn, topics=_noted(talk.topics, practise.topic or practise.kind or "your own tracks"))
        case Review(topic=topic):
            _command(turn, "review", {"topic": topic})
        case Explain(reply=text):
            explaining.explain(turn, _worded(text))
        case Reply(reply=text):
            round_ = state.load(turn)
            rows = (onward_row(round_),) if round_ and round_.phase is state.Phase.FEEDBACK else ()
            turn.reply(
                Card(literal(_worded(text)), footer="Written by the LLM. Nothing was saved or changed.", rows=rows)
            )
        case _:
            _without_arguments(turn, outcome)


def _without_arguments(turn: Turn, outcome: State) -> None:
    draft = proposal.awaited(turn)
    match outcome.effect:
        case Plain(name="confirm") if draft:
            proposal.confirm(turn, draft)
        case Plain(name="amend") if draft:
            proposal.ask(turn, draft, "What should I change? Send the right date, company or number.")
        case Plain(name="cancel") if draft or proposal.awaits_number(turn):
            proposal.cancel(turn, draft)
        case Plain(name="end") if outcome.slot is not Slot.ENDED:
            ending.end(turn)
        case Plain(name="end" | "ended"):
            turn.learner.slot = Slot.ENDED
            turn.store.conversations.close(turn.learner.id)
            turn.reply("Until next time. Write whenever you want to start again.")
        case Plain(name="stories") if wanted := _STORY_FOR.search(outcome.message):
            _command(turn, "stories", {"question": wanted[1]})
        case Plain(name="interviews list" | "progress" | "stories" | "plan" | "help" as command):
            turn.services.routes.run(
                turn, command, {}
            )  # These only show something, so a proposal still awaits its yes.
        case Plain(name="mock"):
            _command(turn, "mock", {"format": "onsite" if _ONSITE.search(outcome.message) else ""})
        case _:
            _not_understood(turn, outcome, draft)


def _command(turn: Turn, name: str, options: Mapping[str, str]) -> None:
    if turn.learner.slot is Slot.FIELD:
        turn.learner.slot = Slot.IDLE
    turn.services.routes.run(turn, name, {option: text for option, text in options.items() if text})


def _not_understood(turn: Turn, outcome: State, draft: Mapping[str, str] | None) -> None:
    current = open_round(turn)
    footer = f"I read that without the LLM, because {outcome.fallback}." if outcome.fallback else ""
    if draft:
        proposal.ask(turn, draft, "I didn't follow that.")
    elif proposal.awaits_number(turn):
        turn.reply("I'm waiting for the contact's number. Send it with its country code, or say `no number`.")
    elif current and current.round.phase is state.Phase.FEEDBACK and typed.is_here(turn, current.round):
        typed.take(current, outcome.message)
    else:
        body = (
            "No question is open. You can tell me things like “I have an Acme interview on Friday”, “look up Acme” or "
            f"“quiz me on joins”. {turn.command('practice')} gets you a question, "
            f"and {turn.command('help')} shows the rest."
        )
        turn.reply(Card(body, footer=footer, rows=(_BUTTONS,)))


def _worded(text: str) -> str:
    return shorten(in_words(text).strip(), _REPLY_LIMIT)


def _noted(notes: tuple[str, ...], note: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*notes, note)))[-_NOTES_KEPT:]
