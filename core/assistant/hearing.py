"""Takes what is typed outside a round, and has the graph work out what it asks for."""

import re
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from core.assignments.doing import start_named
from core.assistant import acting, conversation, explaining, intents, proposal
from core.assistant.loading import load_graph
from core.assistant.masking import anonymous, in_words, mask
from core.assistant.situation import Context, State
from core.assistant.tools import Explain, Plain, Reply, Save, Tool
from core.chat.actions import Action, Verb
from core.chat.markup import plain, shorten
from core.domain.errors import RefusalError
from core.domain.preparation import Slot
from core.feature import Feature
from core.interviews import passphrase
from core.interviews.looking import describe
from core.learners.dates import spelt
from core.learners.help import nudge
from core.listening.bearing import Bearing
from core.listening.listener import listen
from core.listening.moves import Heard
from core.resume.claims import sentences
from core.resume.personal import reads_as_resume
from core.rounds import state, typed
from core.rounds.budget import spend_llm_call
from core.rounds.kind import OpenRound, open_round
from core.rounds.state import Phase, Round
from core.rounds.talk import afterwards, asking
from core.storage.database import Database
from core.storage.store import Store
from core.turn import Job, Services, Transaction, Turn

T = TypeVar("T")

_LONGEST = 2_000
_LINES_KEPT = 12
_LINE_LIMIT = 600
_SECRET = re.compile(r"pass[ -]?phrase|\b(?:my|the) password(?: is\b|:)", re.IGNORECASE)

feature = Feature()


@feature.button(Verb.REQUEST)
def take_request(turn: Turn, action: Action) -> None:
    """Take what was said to an open question, and was no part of it."""
    current = OpenRound[Round].at(turn, action, Phase.ASKING)
    if not ((text := current.round.aside) and turn.in_own_room):
        raise state.stale(turn)
    if _SECRET.search(text):
        current.round.aside = ""
        current.store()
    hear(turn, text)


def hear(turn: Turn, text: str) -> None:
    """Take words that answer no question."""
    current = open_round(turn)
    if start := start_named(turn, text):
        turn.services.routes.press(turn, start)
    elif not (turn.in_own_room and 0 < len(text.strip()) <= _LONGEST):
        if current and typed.is_here(turn, current.round):
            typed.take(current, text)
        elif turn.in_own_room and text.strip():
            raise RefusalError(
                f"That has {len(text):,} characters, and outside a question I read {_LONGEST:,} at most."
            )
        else:
            nudge(turn)
    elif _SECRET.search(text):
        turn.reply(
            "I take a passphrase only in its form, so I discarded that message. If it held yours, delete it from the "
            f"chat. {turn.command('interviews show')} leads to the form, and to Reset if you have forgotten it."
        )
    elif reads_as_resume(sentences(text)):
        turn.reply(
            f"That looks like a résumé, so I neither kept it nor passed it on. Send it with {turn.command('resume')}, "
            "which leaves out your personal details."
        )
    else:
        if current and turn.learner.slot is Slot.ENDED:  # They have practised since.
            turn.learner.slot = Slot.IDLE
        message, hidden = mask(text)
        needs_search = turn.services.llm is None and turn.learner.slot is not Slot.FIELD
        if needs_search and not (turn.services.search.ready or intents.by_pattern(message)):
            turn.announce_wait("My models are still loading. I'll answer in a moment.", turn.reply)
        draft = proposal.awaited(turn) or {}
        fields = {"message": message, "hidden": hidden, "about": draft.get("proposal", "")}
        fields |= _just_answered(turn, current, message)
        turn.later(Converse.model_validate(fields | {"account_id": turn.login.id, "at": turn.now}))


def _just_answered(turn: Turn, current: OpenRound[Round] | None, message: str) -> dict[str, Any]:
    """The step that the message may be about, if its feedback has just been given here."""
    if not (
        current and current.subject and current.round.phase is Phase.FEEDBACK and typed.is_here(turn, current.round)
    ):
        return {}
    if turn.learner.slot is Slot.FIELD or intents.by_pattern(message):
        return {}
    return {"step": current.round.key, "bearing": Bearing.of(message, current.subject.question)}


@feature.job
class Converse(Job):
    """Runs the graph on one message. It names the account, whose learner may change before it runs."""

    kind = "converse"
    account_id: int
    at: datetime
    message: str
    hidden: dict[str, str]
    """What the message's placeholders stand for. It stays out of the graph, and goes with this row."""
    about: str = ""
    """The proposal that the learner had been shown, which is the only one that their yes can confirm."""
    step: str = ""
    """The round's step whose feedback they had just been given. Talk about that needs no graph."""
    bearing: Bearing = Bearing()

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        if self.step:
            heard = await listen(services.worker, services.panel.local, self.message, self.bearing)
            if afterwards.is_about_it(self.message, heard):
                return partial(self._talk, heard)

        async def as_learner(work: Callable[[Turn], T]) -> T:
            def in_turn(store: Store) -> T:
                if (login := store.learners.login_by_id(self.account_id)) is None:
                    raise RefusalError("Your data was erased while I read that, so I did nothing with it.")
                return work(Transaction(store, services, self.at).turn_of(login))

            return await database.write(in_turn)

        async def spend() -> str:
            return (await as_learner(spend_llm_call)).refused_because

        graph = await load_graph()
        context = Context(services, lambda tool: as_learner(partial(_read, tool)), spend)
        learner_id, start = await as_learner(lambda turn: (turn.learner.id, self._start(turn)))
        return partial(self._finish, learner_id, await graph(start, context))

    def _talk(self, heard: Heard, turn: Turn) -> None:
        current = open_round(turn)
        if not (current and current.round.key == self.step and current.round.phase is Phase.FEEDBACK):
            raise RefusalError("You moved on while I read that, so I did nothing with it.")
        afterwards.act(current, in_words(self.message), heard)

    def _start(self, turn: Turn) -> State:
        draft = proposal.awaited(turn)
        shown = {name: draft[name] for name in proposal.SHOWN} if draft else None
        return State(self.message, turn.learner.slot, spelt(turn.today), conversation.load(turn).history, shown)

    def _finish(self, learner_id: int, outcome: State, turn: Turn) -> None:
        slot, draft = turn.learner.slot, proposal.awaited(turn)
        if slot is Slot.PASSPHRASE:
            passphrase.discard(turn, "")
        elif learner_id != turn.learner.id or (slot is not outcome.slot and slot is Slot.ENDED):
            turn.reply("That conversation ended while I read your message, so I did nothing with it. Send it again.")
        elif draft and draft["proposal"] != self.about and outcome.effect == Plain(name="confirm"):
            proposal.ask(turn, draft, "The details changed just before your yes.")
        elif not _declined_mid_question(turn, outcome):
            if slot is Slot.ENDED:
                turn.learner.slot = Slot.IDLE
            conversation.change(turn, history=(*conversation.load(turn).history, *_lines(outcome))[-_LINES_KEPT:])
            acting.carry_out(turn, outcome, self.hidden)


def _declined_mid_question(turn: Turn, outcome: State) -> bool:
    """While a question is open, only commands are carried out: a model's own words could give its answer away."""
    current, effect = open_round(turn), outcome.effect
    if not (current and current.round.phase is Phase.ASKING and current.round.aside):
        return False
    if effect is None or isinstance(effect, Reply | Explain) or effect in (Plain(name="end"), Plain(name="ended")):
        asking.decline(current)
        return True
    current.round.aside = in_words(outcome.message)  # So that the round keeps no contact.
    current.store()
    return False


def _read(tool: Tool, turn: Turn) -> str:
    if tool is Tool.EXPLAIN:
        return explaining.for_model(turn)
    lines = (plain(describe(turn, interview)) for interview in turn.store.interviews.all(turn.learner.id))
    return "; ".join(anonymous(mask(line)[0]) for line in lines) or "None are saved."


def _lines(outcome: State) -> list[str]:
    """The exchange, for a later prompt. What no LLM has read is not kept, since it could be a stray secret."""
    effect, message = outcome.effect, outcome.message
    if not (outcome.steps and outcome.call and effect):
        return []
    if isinstance(effect, Save) and effect.contact:  # A name that only the model saw to be one.
        message = re.sub(re.escape(effect.contact), "[name]", message, flags=re.IGNORECASE)
    answer = effect.reply if isinstance(effect, Reply | Explain) else f"({outcome.call.tool})"
    return [shorten(anonymous(line), _LINE_LIMIT) for line in (f"Learner: {message}", f"Assistant: {answer}")]
