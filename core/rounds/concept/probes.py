"""A follow-up question aimed at a key point. Pure.

It is made only of the question's own words, its hint or the learner's words, so it cannot give the point away.
"""

import re
from collections.abc import Sequence

from core.chat.markup import mention
from core.domain.grades import Grade, Mark
from core.domain.stems import stem_of
from corpus.questions import KeyPoint, Question

_MOST_AIMS = 2
_CODE_BLOCK = re.compile(r"```.*?```", re.DOTALL)
_ASKS = r"(?:what|why|how|when|where|which|who|whether|as|if)\b"
_PART = re.compile(rf"(?<=[.?])\s+|,? (?:and|but) (?={_ASKS})|, including ", re.IGNORECASE)
_TERM = re.compile(r"`[^`]+`|\b\w*[a-z][A-Z]\w*|\b[A-Z]{2,}\w*")
_COMMON = re.compile(
    r"\b(?:an?|and|are|as|at|be|by|can|do|does|each|for|from|has|have|how|if|in|is|its?|not|of|one?|or|so|than|that|"
    r"the|their|then|they|this|to|what|when|where|which|who|why|will|with|would|your?)\b"
)


def probe(question: Question, missing: KeyPoint, made: Sequence[KeyPoint]) -> str:
    """Markdown that points at the part of the question, or the term in it, that the missing point alone is about."""
    part, term = _aim(question, missing, made)
    if part:
        return f"Say more about this part: “{part}”."
    return f"What can you tell me about {term} here?" if term else f"What else would you add? {question.hint}".strip()


def make_sure(question: Question, grade: Grade) -> str:
    """Markdown that asks about every point in doubt, since one that the reply leaves out is lost. It has no hint."""
    met = [position for position, mark in enumerate(grade.marks) if mark is Mark.MET]
    made, spent = [question.key_points[position] for position in met], {"", *map(grade.quote, met)}
    aims = []
    for position, mark in enumerate(grade.marks):
        if mark is Mark.PARTIAL:
            part, term = _aim(question, question.key_points[position], made)
            said = "" if grade.quote(position) in spent else f"what you mean by {mention(grade.quote(position))}"
            aims.append(f"your answer to “{part}”" if part else said or (term and f"where {term} comes in"))
    aims = list(dict.fromkeys(aims))
    if all(aims) and len(aims) <= _MOST_AIMS:
        return f"Can you spell out {', and '.join(aims)}?"
    return "Can you take me through your whole answer once more, a little more fully?"


def _aim(question: Question, point: KeyPoint, made: Sequence[KeyPoint]) -> tuple[str, str]:
    """The part of the question, and the term in it, that the point alone is about. Either may be empty."""
    prose = " ".join(_CODE_BLOCK.sub(" ", question.question).split())
    own = _stems(point.text, *point.also) - _stems(*(other.text for other in made))
    parts = (part.strip(" ,") for part in _PART.split(prose))
    asking = [part.rstrip(".?") for part in parts if part.endswith("?") or re.match(_ASKS, part, re.IGNORECASE)]
    shared = [len(own & _stems(part)) for part in asking]
    singled_out = len(asking) > 1 and max(shared) and shared.count(max(shared)) == 1
    terms = (term for term in _TERM.findall(prose) if _stems(term) and _stems(term) <= own & _stems(point.text))
    return asking[shared.index(max(shared))] if singled_out else "", next(terms, "")


def _stems(*texts: str) -> set[str]:
    words = re.findall(r"[^\W_]+", _COMMON.sub(" ", " ".join(texts).casefold()))
    return set(map(stem_of, words))
