"""The kind itself: what a learner can do while a concept question is open."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Form
from core.domain.attempts import Attempt
from core.domain.errors import RefusalError
from core.grading.panel import check_length
from core.rounds import state
from core.rounds.answering import ANSWER_FIELDS, answer_text
from core.rounds.budget import spend_llm_call
from core.rounds.concept import follow_up
from core.rounds.concept.drafting import DraftRubric
from core.rounds.concept.grading import GradeAnswer, have_graded
from core.rounds.concept.state import ConceptRound
from core.rounds.kind import Subject, shared_fields
from core.rounds.question import QuestionKind
from core.rounds.state import Phase, Round
from core.turn import Turn
from corpus.problems.model import is_problem_id
from corpus.questions import Question


class Concept(QuestionKind[ConceptRound]):
    """A question that is answered in the learner's own words."""

    name = "concept"
    noun = "a concept question"
    State = ConceptRound
    jobs = (GradeAnswer, follow_up.GradeFollowUp, DraftRubric)

    @classmethod
    def accepts(cls, question: Question) -> bool:
        return type(question) is Question

    @classmethod
    def start(cls, turn: Turn, step: Round, question: Question) -> None:
        """A card with no answer first has one drafted, if there is an LLM and the budget allows."""
        opened = cls(turn, ConceptRound(**shared_fields(step), question=question))
        if question.answer or turn.services.llm is None or not spend_llm_call(turn):
            opened.show()
            return
        opened.store()
        turn.announce_wait("This card has no answer, so I'm drafting one. The question will follow.")
        turn.later(DraftRubric(question_id=question.id, text=question.question))

    @classmethod
    def read_once(cls, turn: Turn, question: Question, typed: str) -> str:
        if is_problem_id(question.id):  # A post keeps only its text, and code is not to be graded as words.
            raise RefusalError("That problem has been withdrawn, so I can't test your code.")
        return answer_text(turn, typed)

    @classmethod
    def grade_once(cls, turn: Turn, attempt: Attempt, question: Question, *, in_place: bool) -> None:
        have_graded(turn, attempt, in_place=in_place)

    def grade(self, attempt: Attempt) -> None:
        have_graded(self.turn, attempt, quietly=self.round.rules.holds_feedback)

    @property
    def asking(self) -> str:
        return self.round.follow_up or super().asking

    @property
    def subject(self) -> Subject:
        subject = super().subject
        if not self.round.asks_follow_up:
            return subject
        gap = "I couldn't tell whether" if self.round.in_doubt else "I don't think that"
        line = f"{gap} you covered all of this, so tell me the rest, in new words if you can. {subject.plainly}"
        return replace(subject, plainly=line)

    def step_buttons(self) -> Sequence[Button]:
        return follow_up.buttons(self.round) if self.round.follow_up else super().step_buttons()

    def add(self, text: str) -> bool:
        """While the answer is being graded, the grade waits for the rest. Just after, it counts as a follow-up."""
        round_ = self.round
        if not text.strip() or self.turn.uploads:
            return False
        if round_.phase is Phase.FEEDBACK:
            return follow_up.add(self.turn, round_, text)
        if text.strip() in (self.turn.store.ledger.any_attempt(round_.attempt_id or 0)[0].answer, *round_.parts):
            return False
        check_length("\n".join((*round_.parts, text)))
        round_.parts += (text.strip(),)
        self.store()
        self.turn.post("I'll grade that with the rest of your answer.")
        return True

    def show(self) -> None:
        if self.round.follow_up:
            state.save(self.turn, self.round)
            follow_up.show(self.turn, self.round)
        else:
            super().show()

    def record(self, text: str) -> None:
        if self.round.follow_up:
            follow_up.take(self.turn, self.round, text)
        else:
            super().record(text)

    def action_for(self, words: str) -> Action | None:
        passes = words == "pass" and self.round.asks_follow_up
        return self.round.action(Verb.REVEAL) if passes else super().action_for(words)

    def form(self, action: Action) -> Form:
        return Form("Your answer", action, ANSWER_FIELDS, self.asking)

    def submit(self, action: Action, fields: Mapping[str, str]) -> None:
        self.answer(fields.get("answer", ""))

    def hint(self, action: Action) -> None:
        if self.round.in_doubt:
            raise RefusalError("I only want to be sure of what you meant. Answer, or pass to see the feedback.")
        if self.round.follow_up and self.round.mentored:
            raise RefusalError("The follow-up is your hint. Answer it, or pass to see the feedback.")
        super().hint(action)

    def finish(self) -> bool:
        """Give the feedback that a follow-up is holding back."""
        if owed := self.round.asks_follow_up:
            follow_up.drop(self.turn, self.round)
        return owed

    buttons: ClassVar = {Verb.HINT: hint, Verb.REVEAL: QuestionKind.reveal}
    forms: ClassVar = {Verb.ANSWER: "Answer"}
