"""The kind itself: the approach comes first, and code is run on the samples until it is final."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar

from core.chat.actions import Action, Verb
from core.chat.cards import Card
from core.chat.markup import literal
from core.domain.errors import RefusalError
from core.domain.runs import RunnerUnavailableError, Status
from core.rounds.coding import judging
from core.rounds.coding.context import Context
from core.rounds.coding.findings import sample_results
from core.rounds.coding.intent import explains
from core.rounds.coding.kind import BUTTONS, NOTHING_IS_RUN, NOTHING_NEW, CodingKind
from core.rounds.coding.state import Stage
from core.rounds.kind import Buttons
from core.rounds.reasoning import defence
from core.rounds.reasoning.state import ReasoningRound
from core.rounds.state import Phase
from core.storage.database import Database
from core.turn import Job, Services, Turn


class RunSamples(Job):
    """Shows how the code does on the samples."""

    kind = "samples"
    round_key: str
    problem_id: str
    code: str
    language: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        problem = await judging.problem_of_round(services, database, self.problem_id)
        try:
            run = await judging.run_code(services, problem, self.code, self.language, samples=True)
        except RunnerUnavailableError as error:
            return partial(self._show, Card(f"I can't run it, because {literal(str(error))}. You can still submit it."))
        title = "Unsupported" if run.status is Status.UNSUPPORTED else f"Samples · {run.passed} of {run.total} pass"
        return partial(self._show, Card("\n\n".join(sample_results(run)), title))

    def _show(self, card: Card, turn: Turn) -> None:
        if (context := Context[ReasoningRound].still_at(turn, self.round_key)) and context.round.phase is Phase.ASKING:
            context.post(replace(card, footer="I've kept this code. Say “submit” to make it your final submission."))


class Reasoning(CodingKind[ReasoningRound]):
    """The learner explains, codes, and then defends."""

    name = "reasoning"
    State = ReasoningRound
    stage_of_words_alone = Stage.APPROACH
    jobs = (RunSamples, defence.KeepApproach, defence.FreezeEvidence, defence.JudgeDefence)

    @property
    def style(self) -> str:
        return "You explain, code, and then answer two follow-ups."

    def code_buttons(self) -> dict[Verb, str]:
        return ({Verb.CODE_RUN: "Run samples"} if self.executes else {}) | {Verb.CODE_SUBMIT: "Submit final"}

    def hear(self, text: str) -> None:
        stage = self.round.stage
        self.note_reply(text)
        if stage is Stage.APPROACH:
            judging.judge_approach(self, text, defence.KeepApproach)
        if stage is Stage.QUESTIONS or self.round.approach_only:
            defence.follow_up(self)
        elif stage is Stage.APPROACH:
            runs = " Run the samples as often as you like." if self.executes else ""
            self.ask(Stage.CODE, f"{self.persona.asks_code}{runs} Your final submission cannot be changed.")
        else:
            self.ask(Stage.CODE, "I'm waiting for the whole solution. Paste it in a code block, or use the form.")

    def take_code(self, code: str, words: str) -> None:
        if not self.admit(code, words):
            return
        if self.executes:
            self._run_samples(code)
        else:
            self.post("I've kept the code, though I can't run it. Say “submit” to make it your final submission.")

    def obey(self, code: str, *, run: bool) -> None:
        if run and not self.executes:
            self.keep(code)
            self.post(NOTHING_IS_RUN)
        elif not code:
            self.post(NOTHING_NEW)
        elif self.admit(code, ""):
            self.take_form(Verb.CODE_RUN if run else Verb.CODE_SUBMIT, code, "")

    def take_form(self, verb: Verb, code: str, words: str) -> None:
        if verb is Verb.CODE_RUN:
            self.remember(words)
            self._run_samples(code)
            return
        # The approach has its grade already, unless the learner has added to it.
        graded = self.round.said(Stage.APPROACH)
        added = any(explains(each) and each not in graded for each in self.statements(code, words))
        judging.submit(self, code, words, defence.FreezeEvidence, grades_words=added)

    def end(self) -> None:
        defence.close_early(self)

    def refuse_hint(self, _action: Action) -> None:
        raise RefusalError("A reasoning round has no hints, but you can run the samples as often as you like.")

    def _run_samples(self, code: str) -> None:
        judging.announce_run(self)
        round_ = self.round
        self.turn.later(
            RunSamples(round_key=round_.key, problem_id=round_.problem_id, code=code, language=self.language.name)
        )

    buttons: ClassVar[Buttons] = {**BUTTONS, Verb.CODE_HINT: refuse_hint}
    forms: ClassVar = {Verb.CODE_ANSWER: "Answer", Verb.CODE_SUBMIT: "Submit", Verb.CODE_RUN: "Run samples"}
