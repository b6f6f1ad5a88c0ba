"""The open round, as it is stored between turns. It is data: a new field needs a default."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from core.chat.actions import Action, Verb
from core.domain.attempts import Source
from core.domain.errors import RefusalError
from core.domain.interviews import Interviewer
from core.rounds import alarms
from core.turn import Turn
from corpus.questions import Difficulty


@dataclass(frozen=True, slots=True)
class Plan:
    """Where a round's questions come from: first the queue, and then, in practice, a draw from the topics."""

    source: Source = Source.PRACTICE
    queue: tuple[str, ...] = ()
    position: int = 0
    """How many of the queue have been asked."""
    topics: tuple[str, ...] = ()
    """Empty for the learner's own tracks."""
    difficulty: Difficulty | None = None
    kind: str | None = None
    """None for whichever kind suits each topic and question."""
    interviewer: Interviewer | None = None
    set_work: int = 0
    """The id of the work that someone else set, if this is no practice of the learner's own choosing."""


@dataclass(frozen=True, slots=True)
class Rules:
    """What a round of any kind runs under. The defaults are those of practice."""

    hints: bool = True
    holds_feedback: bool = False
    """Whether results go to the round's host, and nothing that is shown may depend on them."""
    started_at: datetime | None = None
    deadline: datetime | None = None
    occasion: str = ""
    """What the host calls itself in a sentence, such as "a mock"."""
    heading: str = ""
    """The host's title for the round's card."""
    intro: str = ""
    """Markdown that the host puts before the question."""

    def is_late(self, now: datetime) -> bool:
        return self.deadline is not None and now >= self.deadline


class Phase(StrEnum):
    """Whose move it is."""

    ASKING = "asking"
    GRADING = "grading"
    FEEDBACK = "feedback"


class Round(BaseModel):
    """A run of questions in one conversation, each of them a step. Read as this class, it keeps its kind's fields."""

    model_config = ConfigDict(extra="allow", defer_build=True)

    version: Literal[2] = 2
    kind: str = ""
    id: str
    step: int = 1
    account_id: int
    room: str
    active_at: datetime
    plan: Plan
    rules: Rules = Rules()
    host_state: dict[str, Any] = {}
    """How far its host has got, if it has one."""
    phase: Phase = Phase.ASKING
    attempt_id: int | None = None
    held_text: str = ""
    """What was typed after a long silence, until the learner says whether it is an answer."""
    parts: tuple[str, ...] = ()
    """The messages so far of an answer that comes in several."""
    aside: str = ""
    """The latest message that was not taken as an answer, in case it was one."""
    talk: tuple[str, ...] = ()
    """The latest lines of conversation at this step, for an LLM."""
    explained: int = 0
    """How many times the learner has asked why, since the feedback."""
    successor: Plan | None = None
    """What to start, should the learner confirm that this round is to be abandoned."""
    claim: str = ""
    """The claim from the learner's résumé that this step probes."""
    interviewer: Interviewer | None = None

    @property
    def key(self) -> str:
        return f"{self.id}:{self.step}"

    def action(self, verb: Verb, *more: object) -> Action:
        """An action that works at this step of this round, and nowhere else."""
        return Action(verb, (self.id, str(self.step), *map(str, more)))

    def owns(self, action: Action) -> bool:
        return action.args[:2] == (self.id, str(self.step))

    def note_activity(self, now: datetime) -> None:
        self.active_at = now


def new(turn: Turn, plan: Plan, round_id: str, step: int) -> Round:
    """A step that has no question yet, in the conversation that the learner has just acted in."""
    return Round(id=round_id, step=step, plan=plan, account_id=turn.login.id, room=turn.origin.room, active_at=turn.now)


def load(turn: Turn) -> Round | None:
    """The learner's open round, whatever its kind."""
    stored = turn.store.rounds.get(turn.learner.id)
    return Round.model_validate(stored) if stored else None


def store(turn: Turn, round_: Round) -> None:
    """Store changes that are no act of the learner's."""
    turn.store.rounds.put(turn.learner.id, round_.model_dump(mode="json"))


def save(turn: Turn, round_: Round) -> None:
    """Store the round after an act of the learner's. It follows them, with its alarm, to wherever they acted."""
    if round_.rules.deadline and round_.account_id != turn.login.id:
        alarms.bring_here(turn, round_.id, round_.rules.deadline)
    round_.account_id, round_.room, round_.held_text, round_.successor = turn.login.id, turn.origin.room, "", None
    round_.aside = ""
    round_.note_activity(turn.now)
    store(turn, round_)


def close(turn: Turn, round_: Round) -> None:
    """Leave the learner with no open round."""
    turn.store.rounds.close(turn.learner.id)
    if round_.rules.deadline:
        alarms.cancel(turn, round_.id)


def holds_feedback(turn: Turn) -> bool:
    """Whether a round is open whose results nothing may show yet."""
    round_ = load(turn)
    return bool(round_ and round_.rules.holds_feedback)


def check_nothing_held(turn: Turn, what: str) -> None:
    """Refuse something that would show those results."""
    if (round_ := load(turn)) and round_.rules.holds_feedback:
        raise RefusalError(f"{what} would give results away during {round_.rules.occasion}. Finish or stop it first.")


def expect(round_: Round, phase: Phase) -> None:
    """Refuses an act that belongs to another phase."""
    if round_.phase is not phase:
        raise RefusalError(
            {
                Phase.ASKING: "That comes after the feedback. Answer the question first, or skip it.",
                Phase.GRADING: "I have your answer to that question, and I'm grading it.",
                Phase.FEEDBACK: "That question is already answered. Press Next for another.",
            }[round_.phase]
        )


def stale(turn: Turn) -> RefusalError:
    """The one line that a stale or foreign button gets."""
    return RefusalError(
        "That button is from an earlier question or from someone else's round. "
        f"{turn.command('practice')} starts a new one."
    )
