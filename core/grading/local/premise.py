"""An answer and its rubric in the words that the cross-encoder is given, in grading and in training alike."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np

from core.grading.local import guards, text
from core.grading.local.layout import Role
from corpus.embedding import embedder
from corpus.questions import Rubric

_MAX_WORDS = 130
_MAX_POINTS = 6
_SUSPECTS = 2
_RELATED_FROM = 0.15
_QUESTION_WORDS = 30


def known_text(rubric: Rubric) -> str:
    """Everything that the rubric says, as one text."""
    phrasings = (phrasing for point in rubric.key_points for phrasing in (point.text, *point.also))
    return " ".join([rubric.question, rubric.answer, *phrasings, *(error.claim for error in rubric.misconceptions)])


def sentences_of(rubric: Rubric, typed: str) -> list[str]:
    """The learner's own sentences, with typos of the rubric's words mended."""
    mended = text.respell(text.tidy(typed), known_text(rubric), embedder().knows)
    return guards.own_words(mended, text.tidy(rubric.question)).splitlines()


def of(rubric: Rubric, sentences: Sequence[str]) -> str:
    """The sentences as one text, each with its full stop. Of a long answer, those that bear most on the rubric."""
    if len(" ".join(sentences).split()) > _MAX_WORDS:
        sentences = _most_relevant(sentences, [claim for _, claim in claims_of(rubric)])
    return " ".join(sentence if re.search(r"[.!?]$", sentence) else f"{sentence}." for sentence in sentences)


def suspects(rubric: Rubric, said: str) -> list[int]:
    """The positions of the few misconceptions that share most words with the answer. Each one tested costs time."""
    used = set(text.terms(said))
    innocent = set(text.terms(text.tidy(" ".join([rubric.question, *(point.text for point in rubric.key_points)]))))

    def shared(position: int) -> float:
        weights = {
            term: 1 if term in innocent else 3 for term in text.terms(text.tidy(rubric.misconceptions[position].claim))
        }
        return sum(weights[term] for term in used.intersection(weights)) / max(1, sum(weights.values()))

    return sorted(sorted(range(len(rubric.misconceptions)), key=shared, reverse=True)[:_SUSPECTS])


def claims_of(rubric: Rubric, misconceptions: Iterable[int] = ()) -> list[tuple[Role, str]]:
    """The key points, then those misconceptions, then the model answer, which any false claim should contradict.

    A card's key points are the sentences of its model answer. That may be a word or two, so it comes with its question.
    """
    if not rubric.key_points:
        reference = text.tidy(rubric.answer) or rubric.answer
        asked = " ".join(text.tidy(rubric.question).split()[-_QUESTION_WORDS:])
        points = text.sentences(reference)[:_MAX_POINTS] or [reference]
        return [*((Role.POINT, point) for point in points), (Role.CARD, f"Question: {asked} Answer: {reference}")]
    return [
        *((Role.POINT, text.tidy(point.text)) for point in rubric.key_points),
        *((Role.MISCONCEPTION, text.tidy(rubric.misconceptions[row].claim)) for row in misconceptions),
        (Role.MODEL_ANSWER, text.tidy(rubric.answer)),
    ]


def _most_relevant(sentences: Sequence[str], claims: Sequence[str]) -> list[str]:
    """As many as fit of the sentences closest to each claim in turn, in their own order, without unrelated ones."""
    vectors = embedder().embed([*claims, *sentences])
    cosines = vectors[len(claims) :] @ vectors[: len(claims)].T
    ranked = dict.fromkeys(np.argsort(-cosines, axis=0).flatten().tolist())
    best = [row for row in ranked if cosines[row].max() >= min(_RELATED_FROM, cosines.max())]
    fitting = sum(words <= _MAX_WORDS for words in accumulate(len(sentences[row].split()) for row in best))
    return [sentences[row] for row in sorted(best[: max(fitting, 1)])]
