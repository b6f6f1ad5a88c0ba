"""An answer and its rubric in the words that the cross-encoder is given, in grading and in training alike."""

import re
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from core.grading.local import guards, text
from core.grading.local.layout import Role
from corpus.embedding import embedder
from corpus.questions import Rubric

_MAX_WORDS = 130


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


def claims_of(rubric: Rubric) -> list[tuple[Role, str]]:
    """The key points, then the misconceptions, then the model answer, which any false claim should contradict."""
    return [
        *((Role.POINT, text.tidy(point.text)) for point in rubric.key_points),
        *((Role.MISCONCEPTION, text.tidy(error.claim)) for error in rubric.misconceptions),
        (Role.MODEL_ANSWER, text.tidy(rubric.answer)),
    ]


def _most_relevant(sentences: Sequence[str], claims: Sequence[str]) -> list[str]:
    """As many as fit of the sentences closest to each claim in turn, in their own order."""
    vectors = embedder().embed([*claims, *sentences])
    rankings = np.argsort(-vectors[len(claims) :] @ vectors[: len(claims)].T, axis=0)
    best = list(dict.fromkeys(rankings.flatten().tolist()))
    fitting = sum(words <= _MAX_WORDS for words in accumulate(len(sentences[row].split()) for row in best))
    return [sentences[row] for row in sorted(best[: max(fitting, 1)])]
