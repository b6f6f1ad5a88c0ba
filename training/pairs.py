"""Minimal pairs: right answers cut into parts, so that one changed word or dropped clause makes a wrong twin.

A part is "tag: words". The tag is the positions of the key points that it makes, `+` for an aside that the model answer
settles, or `~` for any other true aside. «true¦false» gives two wordings. In a `swap`, all of them turn together.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from corpus.catalogue import Catalogue
from corpus.questions import Question
from training.answers import Labelled, listed

FOLDER = Path(__file__).with_name("pairs")
_TWINS = re.compile("«(.*?)¦(.*?)»", re.DOTALL)


class Part(NamedTuple):
    """A clause of an answer, and what it does."""

    tag: str
    words: str


@dataclass(frozen=True)
class Template:
    """A right answer, in parts."""

    question: Question
    parts: tuple[Part, ...]
    is_swap: bool

    def variants(self, rng: random.Random) -> Iterator[Labelled]:
        """The right answer, one with something false, and as often as not one with a point left out."""
        kept = [part for part in self.parts if part.tag.isdigit() or rng.random() < 0.8]
        yield self._answer(kept, [])
        if twinned := [part for part in kept if _TWINS.search(part.words)]:
            yield self._answer(kept, twinned if self.is_swap else [rng.choice(twinned)])
        points = [part for part in kept if part.tag.isdigit()]
        if len(points) > 1 and rng.random() < 0.5:
            dropped = rng.choice(points)
            yield self._answer([part for part in kept if part is not dropped], [])

    def _answer(self, parts: list[Part], false: list[Part]) -> Labelled:
        marks = {int(digit): "x" if part in false else "+" for part in parts for digit in re.findall(r"\d", part.tag)}
        return Labelled(
            self.question,
            "pair",
            "".join(marks.get(position, ".") for position in range(len(self.question.key_points))),
            " ".join(_TWINS.sub(r"\2" if part in false else r"\1", part.words) for part in parts),
            untrue=bool(false),
        )


def templates(bank: Catalogue) -> list[Template]:
    """Every template written for training."""
    return [
        Template(bank.concepts[question_id], tuple(Part(*part.split(": ", 1)) for part in parts), kind == "swap")
        for path in sorted(FOLDER.glob("*.yaml"))
        for question_id, row in listed(path)
        for kind, parts in row.items()
    ]
