"""A follow-up question aimed at a key point. Pure.

It is made only of the question's own words or its hint, so it cannot give the point away.
"""

import re
from collections.abc import Sequence

import snowballstemmer

from corpus.questions import KeyPoint, Question

_STEMMER = snowballstemmer.stemmer("english")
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
    prose = " ".join(_CODE_BLOCK.sub(" ", question.question).split())
    own = _stems(missing.text, *missing.also) - _stems(*(point.text for point in made))
    parts = (part.strip(" ,") for part in _PART.split(prose))
    asking = [part.rstrip(".?") for part in parts if part.endswith("?") or re.match(_ASKS, part, re.IGNORECASE)]
    shared = [len(own & _stems(part)) for part in asking]
    if len(asking) > 1 and max(shared) and shared.count(max(shared)) == 1:
        return f"Say more about this part: “{asking[shared.index(max(shared))]}”."
    if terms := [term for term in _TERM.findall(prose) if _stems(term) and _stems(term) <= own & _stems(missing.text)]:
        return f"What can you tell me about {terms[0]} here?"
    return f"What else would you add? {question.hint}".strip()


def _stems(*texts: str) -> set[str]:
    words = re.findall(r"[^\W_]+", _COMMON.sub(" ", " ".join(texts).casefold()))
    return set(_STEMMER.stemWords(words))
