"""A coding round in play: its state, its problem and its submissions, and the interviewer's way of speaking."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import ClassVar, Self, TypeVar

from core.chat.actions import Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.domain.errors import RefusalError
from core.domain.interviews import Submission
from core.languages.extract import comments
from core.languages.language import AnyLanguage
from core.languages.registry import named, preferred, to_run
from core.rounds.cards import time_left
from core.rounds.coding.default_language import make_default
from core.rounds.coding.explanation import joined
from core.rounds.coding.intent import explains
from core.rounds.coding.outcomes import Outcome, Result
from core.rounds.coding.state import About, CodingRound, Exchange, Probe, Stage
from core.rounds.interviewers import PERSONAS, Persona, other
from core.rounds.kind import RoundKind
from core.rounds.state import Phase
from core.turn import Turn
from corpus.problems.model import AnyProblem

C = TypeVar("C", bound=CodingRound)


class Context(RoundKind[C]):
    """What the interviewers' state machines work on."""

    stage_of_words_alone: ClassVar[Stage]
    """The stage at which Approach only takes its explanation."""

    @classmethod
    def still_at(cls, turn: Turn, key: str) -> Self | None:
        """The round that a job was left by, unless it has ended since."""
        found = cls.find(turn)
        return found if found and found.round.key == key and found.round.phase is not Phase.FEEDBACK else None

    @property
    def problem(self) -> AnyProblem:
        if problem := self.turn.catalogue.problems.get(self.round.problem_id):
            return problem
        raise RefusalError(f"That problem has been withdrawn. {self.turn.command('practice')} starts another round.")

    @property
    def persona(self) -> Persona:
        return PERSONAS[self.round.interviewer]

    @property
    def language(self) -> AnyLanguage:
        return to_run(self.problem, self.round.code, self.chosen_language)

    @property
    def chosen_language(self) -> AnyLanguage:
        """Settings are often changed on seeing the problem, so the round follows them for as long as it can."""
        language = preferred(self.problem, self.turn.learner.preferences)
        return named(self.problem, self.round.language) if language.fixed_once_judged and self.judged else language

    @property
    def executes(self) -> bool:
        return not self.round.approach_only and self.language.runs

    @property
    def ruled_out(self) -> tuple[str, ...]:
        """The ready-made equivalents that may not be used. Adinath has a claim's problem built from scratch."""
        strict = self.round.claim and not self.persona.mentors and self.executes
        return self.language.banned(self.problem) if strict else ()

    @property
    def style(self) -> str:
        """A sentence on how the round goes."""
        return self.persona.style

    @property
    def out_of_time(self) -> bool:
        return self.round.rules.is_late(self.turn.now)

    @property
    def takes_code(self) -> bool:
        return self.round.stage is Stage.CODE

    @property
    def is_begun(self) -> bool:
        return self.round.phase is not Phase.FEEDBACK and bool(self.round.turns or self.round.code)

    @property
    def work(self) -> str:
        problem = self.turn.catalogue.problems.get(self.round.problem_id)
        return problem.title if problem and self.is_begun else ""

    @property
    def progress(self) -> str:
        return f"{self.round.turns}:{len(self.round.code)}"

    @cached_property
    def judged(self) -> list[tuple[Submission, Outcome]]:
        submissions = self.turn.store.coding.submissions(self.turn.learner.id, self.round.key)
        return [(each, Outcome.model_validate(each.outcome)) for each in submissions if each.outcome]

    @property
    def standing(self) -> Outcome | None:
        """The last outcome that decided anything, or else the last."""
        outcomes = [outcome for _, outcome in self.judged]
        return next(reversed([o for o in outcomes if o.result is not Result.UNDECIDED] or outcomes), None)

    @property
    def awaits_result(self) -> bool:
        """Whether the latest submission has yet to be judged."""
        submissions = self.turn.store.coding.submissions(self.turn.learner.id, self.round.key)
        return bool(submissions) and not submissions[-1].outcome

    @property
    def unsubmitted(self) -> str:
        """The code that is being kept, unless it has been judged."""
        return "" if any(each.code == self.round.code for each, _ in self.judged) else self.round.code

    def statements(self, code: str, words: str) -> list[str]:
        """All that the learner has said about this problem, ending with the code's comments and those words."""
        replies = (each.said for each in self.round.exchanges if each.about is not About.WHAT_IF)
        return [*replies, *self.round.remarks, comments(self.problem, code, self.language), words]

    def explanation(self, code: str, words: str) -> str:
        return joined(*self.statements(code, words))

    def is_explained(self, code: str, words: str = "") -> bool:
        return any(map(explains, self.statements(code, words)))

    def keep(self, code: str) -> None:
        """Hold the code until it is submitted."""
        self.round.reminded &= code == self.round.code
        self.round.code = code
        self.act()

    def remember(self, words: str) -> None:
        """Add words that came with code to the learner's explanation."""
        if words and words not in self.round.remarks:
            self.round.remarks += (words,)
            self.store()

    def note_reply(self, text: str) -> None:
        """Take the text as the reply to the interviewer's last words."""
        round_ = self.round
        round_.exchanges += (Exchange(stage=round_.stage, asked=round_.prompt, said=text, probe=round_.probe),)
        round_.turns += 1
        self.act()

    def await_grade(self) -> None:
        self.round.phase = Phase.GRADING
        self.store()

    def ask(self, stage: Stage, line: str, card: Card | None = None, probe: Probe | None = None) -> None:
        """Have the interviewer say the line, under the card if there is one, and wait for the learner."""
        round_, card = self.round, card or Card("")
        round_.stage, round_.prompt, round_.probe, round_.phase = stage, line, probe, Phase.ASKING
        self.store()
        self.post(replace(card, body=f"{card.body}\n\n{self.persona.says(line)}".strip()))

    def post(self, card: Card | str) -> None:
        """Post the card with the buttons that work now."""
        card = Card(card) if isinstance(card, str) else card
        if left := time_left(self.round.rules, self.turn.now):
            card = replace(card, footer=" · ".join(filter(None, (f"{left} left", card.footer))))
        self.turn.post(replace(card, rows=rows_of(self.step_buttons(), 4), question_id=self.round.problem_id))

    def step_buttons(self) -> Sequence[Button]:
        return [*self.answer_buttons(), *self.other_buttons(), *make_default(self.turn, self.problem, self.language)]

    @abstractmethod
    def code_buttons(self) -> dict[Verb, str]:
        """The labels of the buttons that take code."""

    def answer_buttons(self) -> Sequence[Button]:
        labels = {} if self.round.stage is Stage.CODE else {Verb.CODE_ANSWER: "Answer"}
        labels |= self.code_buttons() if self.takes_code else {}
        first, *rest = (Button(label, self.round.action(verb, self.round.turns)) for verb, label in labels.items())
        return [replace(first, tone=Tone.PRIMARY), *rest]

    def other_buttons(self) -> list[Button]:
        round_ = self.round
        if self.is_begun:
            return [Button("Finish", round_.action(Verb.CODE_FINISH))]
        buttons = [Button("Skip", round_.action(Verb.SKIP))]
        if not round_.approach_only and self.problem.has_rubric:
            buttons.append(Button("Approach only", round_.action(Verb.CODE_APPROACH_ONLY)))
        if not round_.rules.holds_feedback:
            stand_in = other(round_.interviewer)
            buttons.append(Button(f"Switch to {PERSONAS[stand_in].name}", round_.action(Verb.CODE_SWITCH, stand_in)))
        return [*buttons, Button("Stop", round_.action(Verb.STOP))]
