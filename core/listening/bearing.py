"""How a message's words bear on the question. An answer brings the rubric's words; a question repeats its own."""

from dataclasses import dataclass
from typing import Self

from core.grading.local.text import terms
from corpus.questions import Rubric

MOST = 3
_LONGEST_REMARK = 250
_LONGEST_QUESTION = 500
_TELLING = 4


@dataclass(frozen=True, slots=True)
class Bearing:
    """Counts of content words."""

    asked: int = 0
    """Those that are in the question."""
    known: int = 0
    """Those that are in the rubric and not in the question."""

    @classmethod
    def of(cls, text: str, rubric: Rubric) -> Self:
        said, asked = set(terms(text)), set(terms(rubric.question))
        claims = [phrasing for point in rubric.key_points for phrasing in (point.text, *point.also)]
        known = set(terms(" ".join([rubric.answer, *claims, *(each.claim for each in rubric.misconceptions)])))
        return cls(len(said & asked), len(said & (known - asked)))


def is_plainly_an_answer(text: str, bearing: Bearing) -> bool:
    """Whether it is so long, or so full of the rubric's words, that no model need be asked."""
    if text.rstrip().endswith("?"):
        return len(text) > _LONGEST_QUESTION
    return len(text) > _LONGEST_REMARK or bearing.known >= _TELLING
