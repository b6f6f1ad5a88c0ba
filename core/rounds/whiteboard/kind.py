"""The kind itself: code and its explanation are submitted together."""

from typing import ClassVar

from core.chat.actions import Verb
from core.chat.cards import Field, FieldKind
from core.domain.errors import RefusalError
from core.grading.panel import ANSWER_LIMIT
from core.rounds.coding import intent, judging
from core.rounds.coding.kind import BUTTONS, NOTHING_IS_RUN, NOTHING_NEW
from core.rounds.coding.one_submission import JudgeOnce
from core.rounds.coding.outcomes import LAST_TIER
from core.rounds.coding.state import Stage
from core.rounds.kind import Buttons
from core.rounds.whiteboard import adinath, review, veda
from core.rounds.whiteboard.board import Board, WhiteboardRound

_EXPLAIN = "explain how it works and what it costs, in a sentence or two"
_HELD = "Nothing is submitted. Send new code when you're ready, or say “submit” for the code I have."


class Whiteboard(Board):
    """Veda or Adinath runs it, each by their own state machine."""

    name = "whiteboard"
    State = WhiteboardRound
    buttons: ClassVar[Buttons] = {**BUTTONS, Verb.CODE_HINT: veda.hint}
    forms: ClassVar = {Verb.CODE_ANSWER: "Answer", Verb.CODE_SUBMIT: "Submit"}
    jobs = (veda.NudgeOnApproach, veda.ShowResult, adinath.HoldResult, adinath.GradeFollowUps, JudgeOnce)

    @property
    def awaited(self) -> str:
        return f"Now {_EXPLAIN}." if self.round.unexplained else super().awaited

    @property
    def wants_words(self) -> bool:
        return super().wants_words or self.round.unexplained

    @property
    def needs_code(self) -> bool:
        return self.executes

    def explanation_fields(self) -> tuple[Field, ...]:
        """It is not required with code, since a file or the code's comments may hold the explanation."""
        needed = self.round.approach_only or not self.is_explained(self.round.code)
        label = "How it works, and its complexity" if needed else "Anything to add to what you have said"
        return (
            Field("explanation", label, FieldKind.PARAGRAPH, required=self.round.approach_only, limit=ANSWER_LIMIT),
        )

    def how_to_submit(self) -> str:
        self.round.unexplained = self.takes_code and not self.is_explained(self.round.code)
        return _EXPLAIN if self.round.unexplained else super().how_to_submit()

    def hear(self, text: str) -> None:
        (veda.hear if self.persona.mentors else adinath.hear)(self, text)

    def take_words(self, words: str) -> None:
        round_ = self.round
        if not (round_.unexplained or (not self.executes and round_.stage is Stage.CODE)):
            self.hear(words)
        elif intent.explains(words):
            self.take_code(round_.code if round_.unexplained else "", words)
        elif round_.unexplained and intent.takes_back(words):
            round_.unexplained = False
            self.act()
            self.post(_HELD)
        else:
            self.act()
            self.remember(words)
            self.post(f"Nothing is submitted yet. When you're ready, {_EXPLAIN}.")

    def take_code(self, code: str, words: str) -> None:
        self.round.unexplained = False
        if not self.admit(code, words):
            return
        if intent.takes_back(words):
            self.post(_HELD)
        elif self.is_explained(code, words):
            self._submit(code, words)
        else:
            self.round.unexplained = True
            self.store()
            self.post("I've kept the code. Now explain how it works and what it costs: the two are judged together.")

    def obey(self, code: str, *, run: bool) -> None:
        if run:
            self.keep(code)
            self.post(NOTHING_IS_RUN)
        elif not code or any(code == each.code for each, _ in self.judged):
            self.post(NOTHING_NEW)
        else:
            self.take_code(code, "")

    def take_form(self, verb: Verb, code: str, words: str) -> None:
        if not (words or self.is_explained(code)):
            raise RefusalError("Add an explanation: at a whiteboard, the code and how it works are judged together.")
        self._submit(code, words)

    def end(self) -> None:
        review.close_whiteboard(self)

    def _submit(self, code: str, words: str) -> None:
        self.round.unexplained = False
        job = veda.ShowResult if self.persona.mentors else adinath.HoldResult
        tier = self.last_tier if self.persona.mentors and not self.problem.imported else LAST_TIER
        judging.submit(self, code, words, job, grades_words=not self.executes, dry_run=True, last_tier=tier)
