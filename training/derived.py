"""Answers whose labels follow from how they are made, for the kinds that writers gave too few of."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from core.grading.local import text
from corpus.questions import Question
from training.answers import Labelled

_SMALL_TALK = [
    "Let me think about this for a second.",
    "We ran into this at my last company, on a Friday evening of all times.",
    "I read about it a while ago, so bear with me.",
    "A colleague once drew it on a whiteboard for me.",
    "That is how I would explain it to a new teammate, anyway.",
    "It came up in a code review last month.",
    "Good question, I get asked that a lot.",
    "Hope that makes sense.",
    "I can go into more detail if you like.",
    "My university course spent a whole week on it.",
]
_PADDING = ["the", "of", "and", "a", "of the", "and the", "in", "with", "to", "is", "for"]


def derive(written: Sequence[Labelled], rng: random.Random) -> Iterator[Labelled]:
    """For each question one more answer, so that neither length nor polish tells right from wrong."""
    by_question = defaultdict(list)
    for answer in written:
        by_question[answer.question.id].append(answer)
    questions = [answers[0].question for answers in by_question.values()]
    for question in questions:
        others = [other for other in questions if other.topic == question.topic and other is not question]
        made, missed = ("+" * len(question.key_points), "." * len(question.key_points))
        match rng.randrange(6):
            case 0 if others:
                neighbour = max(rng.sample(others, min(len(others), 6)), key=shared_with(question))
                yield Labelled(question, "neighbour", missed, neighbour.answer)
            case 1:
                prose = rng.choice([question.answer, _points(question)])
                yield Labelled(question, "keywords", missed, _keywords(prose, rng))
            case 2:
                phrasings = (rng.choice(point.also or (point.text,)) for point in question.key_points)
                yield Labelled(question, "plain", made, rng.choice([question.answer, " ".join(phrasings)]))
            case _:
                yield _lengthened(rng.choice(by_question[question.id]), rng)


def with_asides(right: Labelled, rng: random.Random) -> list[Labelled]:
    """Twins of a right answer: one that adds a listed misconception, and one that adds its correction."""
    position = rng.randrange(len(right.question.misconceptions))
    error, sentences = right.question.misconceptions[position], text.sentences(right.answer)
    place, spell = rng.randint(0, len(sentences)), rng.choice([str, str.lower])
    false, true = (
        "\n".join([*sentences[:place], spell(aside), *sentences[place:]]) for aside in (error.claim, error.correction)
    )
    return [replace(right, answer=false, untrue=True, misconception=position), replace(right, answer=true)]


def shared_with(question: Question) -> Callable[[Question], int]:
    """A count of the words that another question's model answer shares with this one's."""
    terms = set(text.terms(question.answer))
    return lambda other: len(terms.intersection(text.terms(other.answer)))


def _lengthened(labelled: Labelled, rng: random.Random) -> Labelled:
    """The answer among small talk, as a nervous candidate gives it."""
    parts = rng.sample(_SMALL_TALK, rng.randint(1, 5))
    parts.insert(rng.randint(0, len(parts)), labelled.answer)
    return replace(labelled, answer="\n".join(parts))


def _points(question: Question) -> str:
    return " ".join(point.text for point in question.key_points)


def _keywords(prose: str, rng: random.Random) -> str:
    terms = text.distinct(word for word in re.findall(r"[a-z]{2,}", prose.lower()) if text.terms(word))
    chosen = rng.sample(terms, min(len(terms), rng.choice([5, 6, 7, 9, 12, 16, 24])))
    joints = rng.choice([[" "], [", "], [", ", ", ", " "], *([f" {pad} " for pad in _PADDING[:n]] for n in (3, 6, 11))])
    return "".join(word + rng.choice(joints) for word in chosen[:-1]) + chosen[-1] + rng.choice(["", "."])
