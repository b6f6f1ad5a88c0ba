"""The list of the kinds of round. A new kind is one more entry here."""

from typing import Any

from core.chat.markup import mention
from core.chat.wording import listed
from core.domain.errors import RefusalError
from core.rounds.behavioural.kind import Behavioural
from core.rounds.choice.kind import MultipleChoice
from core.rounds.concept.kind import Concept
from core.rounds.design.kind import Design
from core.rounds.kind import RoundKind
from core.rounds.reasoning.kind import Reasoning
from core.rounds.whiteboard.kind import Whiteboard
from corpus.questions import Question

Kind = type[RoundKind[Any]]

KINDS: tuple[Kind, ...] = (Concept, Whiteboard, Reasoning, MultipleChoice, Design, Behavioural)
"""Where several would do, the first is the default."""


def named(text: str) -> Kind:
    """The kind that the text names, or a refusal that lists them."""
    if kind := next((kind for kind in KINDS if kind.name == text.strip().lower().replace("ior", "iour")), None):
        return kind
    raise RefusalError(f"The kind can be {listed((kind.name for kind in KINDS), 'or')}, not {mention(text)}.")


def to_ask(question: Question, wanted: str | None = None) -> Kind:
    """The kind that was wanted if it can ask the question, and otherwise the question's own."""
    able = [kind for kind in KINDS if kind.accepts(question)]
    return next((kind for kind in able if kind.name == wanted), able[0])
