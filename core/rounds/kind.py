"""All that the rest of the product knows about a kind of round."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Self, TypeVar

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, Form, rows_of
from core.domain.attempts import Attempt, Totals
from core.domain.errors import RefusalError
from core.domain.grades import Grade
from core.rounds import sessions, state
from core.rounds.cards import onward_row
from core.rounds.state import Phase, Plan, Round
from core.turn import Job, Services, Turn
from corpus.catalogue import Catalogue
from corpus.questions import Question, Topic

S = TypeVar("S", bound=Round)
Buttons = Mapping[Verb, Callable[[Any, Action], None]]
"""Each verb's handler, which is given the open round."""


@dataclass(frozen=True, slots=True)
class Subject:
    """What the interviewer may say, in Markdown, about the step that is open. None of it gives the answer away."""

    question: Question
    asking: str
    plainly: str
    """What is being asked, in other words."""
    assume: str
    example: str = ""


@dataclass
class OpenRound(ABC, Generic[S]):
    """The learner's open round, for the length of one turn."""

    name: ClassVar[str]
    """It is stored, so it never changes."""
    State: ClassVar[type[Round]]
    buttons: ClassVar[Buttons] = {}
    """Its own buttons. A handler is called only at the button's step, when it is the learner's move."""
    forms: ClassVar[Mapping[Verb, str]] = {}
    """Its buttons that open a form, each with the label that opens it again after a refusal."""
    jobs: ClassVar[tuple[type[Job], ...]] = ()

    turn: Turn
    round: S

    @classmethod
    def find(cls, turn: Turn) -> Self | None:
        """The learner's open round, if it is of this class."""
        current = open_round(turn)
        return current if isinstance(current, cls) else None

    @classmethod
    def at(cls, turn: Turn, action: Action, phase: Phase | None = None) -> Self:
        """The round that the action belongs to. Refuses an action that is stale or someone else's."""
        if (current := cls.find(turn)) is None or not current.round.owns(action):
            raise state.stale(turn)
        if phase:
            state.expect(current.round, phase)
        return current

    @abstractmethod
    def show(self) -> None:
        """Show the current step again, where the learner is now."""

    @abstractmethod
    def answer(self, text: str) -> None:
        """Take the learner's words, and the turn's files."""

    @abstractmethod
    def answer_buttons(self) -> Sequence[Button]:
        """The ways to answer without typing a message."""

    def action_for(self, words: str) -> Action | None:
        """The button that typed words stand for, besides those that every round has."""
        return None

    @property
    def subject(self) -> Subject | None:
        """What can be talked about. With none, every message goes to `answer`."""
        return None

    def claims(self, text: str) -> bool:
        """Whether the message goes straight to `answer`, whatever it seems to be doing, as code does."""
        return False

    def is_about_scope(self, text: str) -> bool:
        """Whether a question that could be a guess elsewhere can only be asking about scope at this step."""
        return False

    def step_buttons(self) -> Sequence[Button]:
        """All the buttons of the open step."""
        return self.answer_buttons()

    def say(self, card: Card, *first: Button, last: Button | None = None) -> None:
        """Post a remark, with the buttons that work now between any others."""
        own = self.step_buttons() if self.round.phase is Phase.ASKING else onward_row(self.round)
        buttons = {button.action: button for button in (*first, *own, *filter(None, [last]))}
        about = self.subject.question.id if self.subject else None
        self.turn.post(replace(card, rows=rows_of(list(buttons.values())), question_id=about))

    def with_parts(self, text: str) -> str:
        """The whole of an answer whose earlier messages have been kept, which they now no longer are."""
        whole, self.round.parts = "\n".join(filter(None, (*self.round.parts, text))), ()
        return whole

    def add(self, text: str) -> bool:
        """Take more of an answer that has been handed in already, and say whether that was possible."""
        return False

    def hand_in(self) -> int | None:
        """Have the parts that were kept graded, as a host's time runs out, and give their attempt's id."""
        return None

    def form(self, action: Action) -> Form:
        raise state.stale(self.turn)

    def submit(self, action: Action, fields: Mapping[str, str]) -> None:
        """Take a form that `expects` has passed."""
        raise state.stale(self.turn)

    def expects(self, action: Action) -> bool:
        """Whether a form that was opened with the action is still wanted."""
        return action.verb in self.forms and self.round.owns(action) and self.round.phase is Phase.ASKING

    def to_confirm(self, text: str) -> tuple[str, str] | None:
        """For text that may be no answer: all that is to be held, and what to ask. None to take it as it is."""
        return None

    @property
    def work(self) -> str:
        """The title of whatever leaving would lose, if it would lose anything."""
        return ""

    @property
    def progress(self) -> str:
        """Changes whenever the learner answers."""
        return str(self.round.attempt_id)

    def finish(self) -> bool:
        """Close the step as it stands, with any feedback that is owed, and say whether any was."""
        return False

    def act(self) -> None:
        """Store the round after an act of the learner's."""
        sessions.touch(self.turn)
        state.save(self.turn, self.round)

    def store(self) -> None:
        state.store(self.turn, self.round)


class RoundKind(OpenRound[S]):
    """A kind of round that can be asked for. Its name is the word in `kind:`."""

    noun: ClassVar[str]
    """What it asks, as in "that is a concept question"."""
    usual_minutes: ClassVar[float] = 2.5
    """What the plan allows for one, feedback included, until the learner's own time is known."""
    takes_one_answer: ClassVar[bool] = False
    """Whether it has `form_once`, `read_once` and `grade_once`, as a study post needs."""
    draws_by_level: ClassVar[bool] = False
    """Whether its questions have levels of their own, so that no difficulty is chosen for the learner."""
    sets_problems: ClassVar[bool] = False
    """Whether it draws on the coding tracks, and ends in a review of its own."""

    @classmethod
    @abstractmethod
    def accepts(cls, question: Question) -> bool:
        """Whether it can ask this."""

    @classmethod
    def topics_for(cls, catalogue: Catalogue, topics: Sequence[Topic]) -> list[Topic]:
        """The topics to draw from, when those were asked for."""
        if own := [topic for topic in catalogue.topics.values() if catalogue.tracks[topic.track].kind == cls.name]:
            return [topic for topic in topics if topic in own] or own
        return [topic for topic in topics if cls.is_home(catalogue, topic)]

    @classmethod
    def is_home(cls, catalogue: Catalogue, topic: Topic) -> bool:
        """Whether the topic's questions are of the sort that it asks."""
        track = catalogue.tracks[topic.track]
        has_own = any(each.kind == cls.name for each in catalogue.tracks.values())
        return track.kind == cls.name if has_own or track.kind else catalogue.is_coding(topic) == cls.sets_problems

    @classmethod
    @abstractmethod
    def draw(cls, turn: Turn, plan: Plan, topics: Sequence[Topic], totals: Mapping[str, Totals]) -> Question | None:
        """The question that suits the learner best, if the topics have any within the plan's filters."""

    @classmethod
    @abstractmethod
    def start(cls, turn: Turn, step: Round, question: Question) -> None:
        """Store the step as a round of this kind, and ask the question."""

    @classmethod
    def taps(cls, question: Question) -> Sequence[str]:
        """The labels of buttons that are each a whole answer. With any, no form is needed."""
        return ()

    @classmethod
    async def grade_whole(cls, services: Services, question: Question, text: str) -> Grade:
        """For `coach grade`: all that a candidate said. Its marks are for the key points of `question.rubric`."""
        return await services.panel.grade(question.rubric, text)

    @classmethod
    def form_once(cls, turn: Turn, question: Question, notice: str) -> tuple[tuple[Field, ...], str]:
        """The fields and the intro of a form for a single answer outside any round, as to a study post."""
        raise cls._takes_a_round()

    @classmethod
    def read_once(cls, turn: Turn, question: Question, typed: str) -> str:
        """That answer as it is to be kept. Refuses what should not use up the learner's one try."""
        raise cls._takes_a_round()

    @classmethod
    def grade_once(cls, turn: Turn, attempt: Attempt, question: Question, *, in_place: bool) -> None:
        """Have it graded, and its feedback go through `hosting.deliver`."""
        raise cls._takes_a_round()

    @classmethod
    def _takes_a_round(cls) -> RefusalError:
        return RefusalError(f"That is {cls.noun}, which takes a conversation and not one answer.")


def open_round(turn: Turn) -> OpenRound[Any] | None:
    """The learner's open round. An unknown kind is an error."""
    if not (stored := turn.store.rounds.get(turn.learner.id)):
        return None
    kind: type[OpenRound[Any]] = turn.services.routes.rounds[stored["kind"]]
    return kind(turn, kind.State.model_validate(stored))


def shared_fields(step: Round) -> dict[str, Any]:
    """What a kind's state starts from."""
    return {name: getattr(step, name) for name in Round.model_fields if name != "kind"}
