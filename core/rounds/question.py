"""What the kinds of round share that put one question, and take one answer."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import TypeVar

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, Tone
from core.domain.attempts import Attempt, Source, Totals
from core.domain.errors import RefusalError
from core.rounds import ledger, sessions, state
from core.rounds.answering import ANSWER_FIELDS, answer_text
from core.rounds.cards import claim_line, time_left
from core.rounds.hosting import Result, host_of
from core.rounds.interviewers import PERSONAS
from core.rounds.kind import RoundKind, Subject
from core.rounds.state import Phase, Plan, Round
from core.selection.draw import by_level, narrow
from core.turn import Turn
from corpus.notes import notes_on
from corpus.questions import Question, Topic

_LEAVING = re.compile(r"(?:i(?:['’]?m| am) done(?: for (?:now|today))?|(?:good)?bye)(?: thanks| thank you)?")
_USUAL_CASE = "Assume the usual case, and tell me any assumption that you make. A few sentences will do."
_AS_IT_STANDS = "I have no other wording for this one, so take it a part at a time, and tell me how you read it."


class QuestionRound(Round):
    """The state of such a round."""

    question: Question
    hinted: bool = False

    @property
    def mentored(self) -> bool:
        return self.interviewer is None or PERSONAS[self.interviewer].mentors


Q = TypeVar("Q", bound=QuestionRound)


class QuestionKind(RoundKind[Q]):
    """A kind says how its answer is read and graded, and gets the cards, the ledger and the rules from here."""

    takes_one_answer = True

    @classmethod
    def draw(cls, turn: Turn, plan: Plan, topics: Sequence[Topic], totals: Mapping[str, Totals]) -> Question | None:
        def pool(topic_id: str) -> list[Question]:
            topic = turn.catalogue.topics[topic_id]
            return turn.catalogue.pool(topic, plan.difficulty, cls.accepts if plan.kind else None)

        found = narrow([topic.id for topic in topics], pool, totals, turn.learner.recent, turn.services.rng)
        return by_level(found, totals, turn.services.rng) if found else None

    @classmethod
    def form_once(cls, turn: Turn, question: Question, notice: str) -> tuple[tuple[Field, ...], str]:
        return ANSWER_FIELDS, f"{notice}\n\n{question.flattened().question}"

    @abstractmethod
    def grade(self, attempt: Attempt) -> None:
        """Have the saved answer graded, and its feedback go through `hosting.deliver`."""

    def answer_buttons(self) -> Sequence[Button]:
        taps = [Button(label, self.round.action(Verb.TAP, label)) for label in self.taps(self.round.question)]
        return taps or [Button("Answer", self.round.action(Verb.ANSWER), Tone.PRIMARY)]

    def answer(self, text: str) -> None:
        self.record(self.read_once(self.turn, self.round.question, self.with_parts(text)))

    def show(self) -> None:
        state.save(self.turn, self.round)
        self.turn.post(self.card())

    def card(self) -> Card:
        """The question, under its topic's label or its host's heading."""
        round_, question, rules = self.round, self.round.question, self.round.rules
        body = "\n\n".join(filter(None, (rules.intro, claim_line(round_.claim), question.flattened().question)))
        if rules.heading:
            title, footer = rules.heading, f"{time_left(rules, self.turn.now)} left" if rules.deadline else ""
        else:
            title, footer = self.turn.catalogue.label(question.topic), question.id
            title += f" · {question.level}" if round_.mentored else ""
            if round_.plan.source is Source.REVIEW:
                title = f"Review {round_.plan.position} of {len(round_.plan.queue)} · {title}"
            if round_.interviewer:
                body = PERSONAS[round_.interviewer].says(body if round_.claim else f"\n\n{body}")
        return Card(body, title, footer, self.rows(), Tone.PRIMARY, question_id=question.id)

    def rows(self) -> tuple[tuple[Button, ...], ...]:
        """The buttons under the open question."""
        round_ = self.round
        labels = {Verb.HINT: "Hint", Verb.REVEAL: "Show answer", Verb.SKIP: "Skip", Verb.STOP: "Stop"}
        if round_.hinted or not (round_.question.hint and round_.mentored and round_.rules.hints):
            del labels[Verb.HINT]
        if round_.rules.holds_feedback:
            del labels[Verb.REVEAL]
        answers, others = tuple(self.answer_buttons()), tuple(Button(labels[v], round_.action(v)) for v in labels)
        return (answers + others,) if len(answers) == 1 else (answers, others)

    def action_for(self, words: str) -> Action | None:
        round_ = self.round
        # Under a host, "I'm done" may be about the answer, and stopping would cost too much.
        if (
            round_.phase is Phase.ASKING
            and not (round_.rules.holds_feedback or round_.parts)
            and _LEAVING.fullmatch(words)
        ):
            return round_.action(Verb.STOP)
        verb = {"hint": Verb.HINT, "show answer": Verb.REVEAL}.get(words)
        return round_.action(verb) if verb else None

    @property
    def subject(self) -> Subject:
        question = self.round.question
        if notes := notes_on(question):
            return Subject(question, self.asking, notes.plainly, notes.assume)
        return Subject(question, self.asking, f"{_AS_IT_STANDS}\n\n{self.asking}", _USUAL_CASE)

    def step_buttons(self) -> Sequence[Button]:
        return [button for row in self.rows() for button in row]

    def to_confirm(self, text: str) -> tuple[str, str] | None:
        return answer_text(self.turn, text), f"Is that your answer to this?\n\n{self.asking}"

    @property
    def asking(self) -> str:
        """The question that is open now."""
        return self.round.question.flattened().question

    @property
    def nudge(self) -> str:
        """The hint, if there is one."""
        return self.round.question.hint

    def hint(self, _action: Action) -> None:
        """Give the nudge. A right answer after it comes back sooner."""
        round_ = self.round
        if not (round_.mentored and round_.rules.hints):
            raise RefusalError(PERSONAS[round_.interviewer].says("No hints.") if round_.interviewer else "No hints.")
        if not self.nudge:
            raise RefusalError("This card has no hint.")
        round_.hinted = True
        self.act()
        self.turn.post(Card(self.nudge, "Hint", rows=self.rows(), question_id=round_.question.id))

    def reveal(self, _action: Action) -> None:
        """Show the answer, which counts as a miss."""
        if (rules := self.round.rules).holds_feedback:
            raise RefusalError(
                f"In {rules.occasion}, the answers come with the scorecard. Say “I don't know”, or skip."
            )
        self.record(self.with_parts(""))

    def record(self, text: str) -> None:
        """Save the answer first, and then have it graded. A host moves on without waiting."""
        attempt_id = self._save(text)
        if host := host_of(self.turn, self.round.plan):
            host.step_ended(self.turn, self.round, Result(attempt_id))

    def hand_in(self) -> int | None:
        return self._save(self.with_parts("")) if self.round.parts else None

    def _save(self, text: str) -> int:
        turn, round_ = self.turn, self.round
        attempt = ledger.record_attempt(
            turn,
            round_.question,
            text,
            source=round_.plan.source,
            session_id=sessions.touch(turn),
            hinted=round_.hinted,
            kind=self.name,
        )
        turn.store.drafts.discard(turn.learner.id, round_.action(Verb.ANSWER).encode())
        if not host_of(turn, round_.plan):
            round_.phase, round_.attempt_id = Phase.GRADING, attempt.id
        state.save(turn, round_)
        self.grade(attempt)
        return attempt.id
