"""What the learner asked for, and what is known of them that a problem should aim at."""

import re
from dataclasses import dataclass

from core.chat.markup import mention
from core.domain.errors import RefusalError
from core.domain.preparation import Hook, Profile
from core.rounds.kind import open_round
from core.rounds.state import Plan
from core.selection.problems import weakest_edge
from core.turn import Turn
from corpus.problems.model import Edge
from corpus.questions import Difficulty, Record

NAME_LIMIT = 60
_WEAK_BELOW = 0.6
_WEAK_PATTERNS = 3
_PLATFORM_MENTION = re.compile(r"<[@#!][^<>]*>")
_NOT_IN_A_NAME = re.compile(r"[@<>`*_~|\\\[\]{}\":;#]")
_EARLY_ROUND = re.compile(r"\b(?:phone|screen\w*|online|oa|assessment|first|1st|intern\w*)\b", re.IGNORECASE)
_LATE_ROUND = re.compile(r"\b(?:on[- ]?site|final|last|loop|bar[- ]raiser|senior|staff)\b", re.IGNORECASE)
_DESIGN_ROUND = re.compile(r"\b(?:design|lld|ood|machine coding)\b", re.IGNORECASE)


class Order(Record):
    """One request for a company's problem. It is stored in jobs, so a new field needs a default."""

    company: str
    round: str
    plan: Plan
    wish: str = ""
    """A topic in the learner's own words."""
    position: str = ""
    """Where the learner was when they asked."""

    @property
    def occasion(self) -> str:
        """Such as "“Acme”, round “onsite”", in Markdown."""
        if self.company and self.round:
            return f"{mention(self.company)}, round {mention(self.round)}"
        return mention(self.company) if self.company else f"the round {mention(self.round)}"

    @property
    def difficulties(self) -> tuple[Difficulty, ...]:
        """The one that was asked for, or else those that are usual in the round."""
        if self.plan.difficulty:
            return (self.plan.difficulty,)
        if _EARLY_ROUND.search(self.round):
            return (Difficulty.EASY, Difficulty.MEDIUM)
        return (Difficulty.MEDIUM, Difficulty.HARD) if _LATE_ROUND.search(self.round) else tuple(Difficulty)

    @property
    def patterns(self) -> tuple[str, ...]:
        """The topics that were asked for, or else any that the round implies."""
        return self.plan.topics or (("coding-design",) if _DESIGN_ROUND.search(self.round) else ())


@dataclass(frozen=True, slots=True)
class Aim:
    """The learner's kept hooks, the least used first, and their weak areas, the weakest first."""

    hooks: tuple[Hook, ...]
    weak_patterns: tuple[str, ...]
    weak_edge: Edge | None


def aim_at(turn: Turn) -> Aim:
    """Read the profile and the coding mastery."""
    profile = turn.store.profiles.get(turn.learner.id) or Profile()
    mastery = turn.store.coding.mastery(turn.learner.id)
    weak = {
        skill: totals.accuracy
        for skill, totals in mastery.items()
        if skill in turn.catalogue.topics and totals.accuracy is not None and totals.accuracy < _WEAK_BELOW
    }
    hooks = sorted((hook for hook in profile.hooks if hook.kept), key=lambda hook: len(hook.used))
    return Aim(tuple(hooks), tuple(sorted(weak, key=weak.__getitem__)[:_WEAK_PATTERNS]), weakest_edge(mastery))


def read_name(text: str, option: str) -> str:
    """A company's or a round's name, without mentions, markup or anything that could end a quotation."""
    name = " ".join(_NOT_IN_A_NAME.sub(" ", _PLATFORM_MENTION.sub(" ", text)).split())
    if text and not any(character.isalnum() for character in name):
        raise RefusalError(f"I can't read a name in that {option}. Type it in plain words.")
    if len(name) > NAME_LIMIT:
        raise RefusalError(f"That {option}'s name has {len(name):,} characters, and the limit is {NAME_LIMIT}.")
    return name


def position(turn: Turn) -> str:
    """Changes whenever the learner starts, answers, leaves or ends a question."""
    current = open_round(turn)
    return f"{current.round.key}:{current.round.phase}:{current.progress}" if current else ""
