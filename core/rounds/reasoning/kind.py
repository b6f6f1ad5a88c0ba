"""The kind itself: the approach comes first, and code is run on the samples until it is final."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from core.chat.actions import Action, Verb
from core.chat.cards import Field, Form
from core.domain.errors import RefusalError
from core.languages.calls import INPUT_LIMIT
from core.rounds.coding import judging
from core.rounds.coding.intent import explains
from core.rounds.coding.kind import BUTTONS, NOTHING_IS_RUN, NOTHING_NEW, CodingKind
from core.rounds.coding.state import Stage
from core.rounds.kind import Buttons
from core.rounds.reasoning import defence, trying
from core.rounds.reasoning.state import ReasoningRound
from corpus.problems.model import PythonProblem

_STYLES = (
    "You explain, and then code.",
    "You explain, code, and then answer a follow-up.",
    "You explain, code, and then answer two follow-ups.",
)
_OWN_INPUT = Field("input", "Your own input, in place of the samples", help="As in the examples.", limit=INPUT_LIMIT)


class Reasoning(CodingKind[ReasoningRound]):
    """The learner explains, codes, and then defends."""

    name = "reasoning"
    State = ReasoningRound
    stage_of_words_alone = Stage.APPROACH
    jobs = (trying.RunSamples, defence.KeepApproach, defence.FreezeEvidence, defence.JudgeDefence)
    _own_input = ""
    """From the form that is being taken."""

    @property
    def style(self) -> str:
        return _STYLES[len(self.problem.follow_ups)]

    def code_buttons(self) -> dict[Verb, str]:
        return ({Verb.CODE_RUN: "Run samples"} if self.executes else {}) | {Verb.CODE_SUBMIT: "Submit final"}

    def form(self, action: Action) -> Form:
        form = super().form(action)
        takes_input = form.action.verb is Verb.CODE_RUN and isinstance(self.problem, PythonProblem)
        return replace(form, fields=(*form.fields, _OWN_INPUT)) if takes_input else form

    def submit(self, action: Action, fields: Mapping[str, str]) -> None:
        self._own_input = fields.get("input", "").strip()
        super().submit(action, fields)

    def claims(self, text: str) -> bool:
        return super().claims(text) or bool(self.takes_code and trying.input_in(text))

    def take_words(self, words: str) -> None:
        if not (self.takes_code and (own_input := trying.input_in(words))):
            self.hear(words)
        elif not self.executes:
            self.post(NOTHING_IS_RUN)
        elif self.round.code:
            self.act()
            trying.run(self, self.round.code, own_input)
        else:
            self.post("Send your code first, and then I can run it on that.")

    def hear(self, text: str) -> None:
        stage = self.round.stage
        self.note_reply(text)
        if stage is Stage.APPROACH:
            judging.judge_approach(self, text, defence.KeepApproach)
        if stage is Stage.QUESTIONS or self.round.approach_only:
            defence.follow_up(self)
        elif stage is Stage.APPROACH:
            own = ", or say “run” and an input of your own," * isinstance(self.problem, PythonProblem)
            runs = f" Run the samples{own} as often as you like." if self.executes else ""
            self.ask(Stage.CODE, f"{self.persona.asks_code}{runs} Your final submission cannot be changed.")
        else:
            self.ask(Stage.CODE, "I'm waiting for the whole solution. Paste it in a code block, or use the form.")

    def take_code(self, code: str, words: str) -> None:
        own_input = trying.input_in(words)
        if not self.admit(code, "" if own_input else words):
            return
        if self.executes:
            trying.run(self, code, own_input)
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
            trying.run(self, code, self._own_input)
            return
        # The approach has its grade already, unless the learner has added to it.
        graded = self.round.said(Stage.APPROACH)
        added = any(explains(each) and each not in graded for each in self.statements(code, words))
        judging.submit(self, code, words, defence.FreezeEvidence, grades_words=added)

    def end(self) -> None:
        defence.close_early(self)

    def refuse_hint(self, _action: Action) -> None:
        raise RefusalError("A reasoning round has no hints, but you can run the samples as often as you like.")

    buttons: ClassVar[Buttons] = {**BUTTONS, Verb.CODE_HINT: refuse_hint}
    forms: ClassVar = {Verb.CODE_ANSWER: "Answer", Verb.CODE_SUBMIT: "Submit", Verb.CODE_RUN: "Run samples"}
