"""A whiteboard round in play: its state, its hints and its buttons."""

from typing import Literal

from core.chat.actions import Action, Verb
from core.chat.cards import Button
from core.rounds.coding.kind import CodingKind
from core.rounds.coding.outcomes import Flaw, Outcome, next_tier
from core.rounds.coding.state import CodingRound, Stage
from core.rounds.state import Phase


class WhiteboardRound(CodingRound):
    """It is data: a new field needs a default."""

    kind: Literal["whiteboard"] = "whiteboard"
    unexplained: bool = False
    """Whether the kept code is waiting for its explanation."""
    hints: tuple[tuple[int, str], ...] = ()
    """The tier and text of each hint given."""
    early_hints: int = 0
    """How many of them came before any submission."""
    pressed: tuple[str, ...] = ()
    """The gaps between explanation and code that have been raised."""


class Board(CodingKind[WhiteboardRound]):
    """What both interviewers and the review work on."""

    stage_of_words_alone = Stage.CODE

    @property
    def takes_code(self) -> bool:
        """Adinath takes it at any time."""
        return super().takes_code or not self.persona.mentors

    @property
    def is_begun(self) -> bool:
        return super().is_begun or (bool(self.round.hints) and self.round.phase is not Phase.FEEDBACK)

    @property
    def last_tier(self) -> int:
        return max((tier for tier, _ in self.round.hints), default=0)

    @property
    def hint_tier(self) -> int | None:
        """The tier on offer. Until tests have been failed, hints come on request; then each failure unlocks one."""
        if not (self.persona.mentors and self.round.rules.hints) or self.round.stage is Stage.QUESTIONS:
            return None
        unlocked = sum(outcome.failed for _, outcome in self.judged) > len(self.round.hints) - self.round.early_hints
        untested = not (self.executes and self.judged) or any(outcome.run is None for _, outcome in self.judged)
        flaw = self.standing.flaw if self.standing else None
        return self.tier_for(flaw) if unlocked or untested else None

    def tier_for(self, flaw: Flaw | None) -> int | None:
        """The next hint's tier, if one is left. An imported problem's hints come in their author's order."""
        if self.problem.imported:
            return self.last_tier + 1 if self.last_tier < len(self.problem.hints) else None
        return next_tier(flaw, self.last_tier)

    @property
    def hint_action(self) -> Action:
        return self.round.action(Verb.CODE_HINT, len(self.round.hints))

    def code_buttons(self) -> dict[Verb, str]:
        return {Verb.CODE_SUBMIT: "Submit"}

    def other_buttons(self) -> list[Button]:
        return [*([Button("Hint", self.hint_action)] if self.hint_tier else []), *super().other_buttons()]

    def amend(self, outcome: Outcome) -> None:
        """Replace what is known of the latest submission."""
        self.turn.store.coding.judge(self.judged[-1][0].id, outcome.model_dump(mode="json", exclude_defaults=True))
        del self.judged
