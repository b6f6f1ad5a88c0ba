"""What the adapter is shown in one pass over the data, and what it should say to each answer."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.grading.local import premise, text
from core.grading.local.layout import Role
from corpus.catalogue import Catalogue
from training import answers, cards, pairs
from training.answers import Labelled
from training.cards import Scored
from training.derived import derive, with_asides

_AS_CARD = 0.1
_WITH_ASIDES = 0.3
_REPHRASED = 0.2
_REVISED = 0.06


class Label(NamedTuple):
    """What the answer does with one claim: `+`, `.` or `x` as for a key point, or `-` for anything but making it."""

    claim: int
    mark: str
    weight: float = 1


class Lesson(NamedTuple):
    """An answer and its claims, in the words that the model is given, with their labels."""

    answer: str
    claims: list[tuple[Role, str]]
    labels: list[Label]


@dataclass(frozen=True)
class Course:
    """All the data but for the questions and cards that are left out."""

    written: Sequence[Labelled]
    templates: Sequence[pairs.Template]
    scored: Sequence[Scored]

    @classmethod
    def of(cls, bank: Catalogue) -> "Course":
        return cls(
            [each for each in answers.everything(bank) if not answers.is_left_out(each.question)],
            [each for each in pairs.templates(bank) if not answers.is_left_out(each.question)],
            [each for each in cards.everything() if not each.is_left_out],
        )

    def focused(self, tracks: Collection[str], rng: random.Random) -> "Course":
        """Those tracks' answers, and enough of everything else that it is not forgotten."""
        own = [each for each in self.written if each.question.track in tracks]
        others = [each for each in self.written if each.question.track not in tracks]
        return Course(
            [*own, *rng.sample(others, round(_REVISED * len(others)))],
            rng.sample(self.templates, round(_REVISED * len(self.templates))),
            rng.sample(self.scored, round(_REVISED * len(self.scored))),
        )

    def one_pass(self, rng: random.Random) -> list[Labelled | Scored]:
        """Everything once, shuffled, with twins side by side so that a step sees what tells them apart."""
        single = [*self.written, *derive(self.written, rng)]
        groups: list[Sequence[Labelled | Scored]] = [
            *([cards.as_card(each, rng) if rng.random() < _AS_CARD else each] for each in single),
            *([each] for each in self.scored),
            *(with_asides(each, rng) for each in self.written if each.is_right and rng.random() < _WITH_ASIDES),
            *(list(template.variants(rng)) for template in self.templates),
        ]
        rng.shuffle(groups)
        return [each for group in groups for each in group]


def lesson(example: Labelled | Scored, rng: random.Random) -> Lesson:
    """The example as the grader would put it to the model."""
    rubric = example.card if isinstance(example, Scored) else example.question
    said = premise.of(rubric, premise.sentences_of(rubric, example.answer))
    suspects = premise.suspects(rubric, said)
    claims = premise.claims_of(rubric, suspects)
    last = len(claims) - 1
    if isinstance(example, Scored):
        lost = Label(last, "x" if example.untrue else ".", 2 * (1 - example.credit))
        return Lesson(said, claims, [Label(last, "+", 2 * example.credit), lost])
    for row, point in enumerate(rubric.key_points):
        if point.also and rng.random() < _REPHRASED:  # So that no wording is learned by heart.
            claims[row] = Role.POINT, text.tidy(rng.choice(point.also))
    labels = [Label(row, mark) for row, mark in enumerate(example.marks)]
    for row, position in enumerate(suspects, len(labels)):
        # Writers marked only a question's first misconception, so a false answer may have any of the others.
        is_marked = position == 0 and example.kind != "pair"
        if position == example.misconception or is_marked or not example.untrue:
            labels.append(Label(row, "+" if position == example.misconception else "-", 0.5))
    labels.append(Label(last, "x" if example.untrue else "+" if example.is_right else "."))
    return Lesson(said, claims, labels)
