"""Scored answers to cards that have a model answer and no key points, as imported ones do."""

import random
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from corpus.questions import Rubric
from training.answers import Labelled, listed

FOLDER = Path(__file__).with_name("cards")
_CREDIT = (0, 0, 0.15, 0.45, 0.75, 1)
"""For each score out of 5."""
_ONE_IN = 8


class Scored(NamedTuple):
    """An answer to a card, and its credit from 0 to 1."""

    card: Rubric
    answer: str
    credit: float
    untrue: bool

    @property
    def is_left_out(self) -> bool:
        """Whether the adapter never sees this card."""
        return zlib.crc32(self.card.question.encode()) % _ONE_IN == 0


def everything() -> Iterator[Scored]:
    """Every answer written to a card. A row is its score, with "!" if it says something false, and its words."""
    for path in sorted(FOLDER.glob("*.yaml")):
        for question, entry in listed(path):
            card = Rubric(question=question, answer=entry["reference"])
            for score, answer in entry["answers"]:
                yield Scored(card, answer, _CREDIT[int(score[0])], score.endswith("!"))


def as_card(labelled: Labelled, rng: random.Random) -> Scored:
    """An answer to a bundled question, against a card that has only the model answer."""
    question = labelled.question
    credit = labelled.marks.count("+") / len(labelled.marks) * (0.3 if labelled.untrue else 1)
    reference = rng.choice([question.answer, " ".join(point.text for point in question.key_points)])
    return Scored(Rubric(question=question.question, answer=reference), labelled.answer, credit, labelled.untrue)
