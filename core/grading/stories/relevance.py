"""Whether a story answers its question, from how it suits that one beside all the others. In the worker only."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np

from core.grading.local.text import terms
from core.grading.stories.passages import passages
from corpus.behavioural import BehaviouralQuestion, Form, Theme, load_behavioural
from corpus.embedding import Floats, embed_cached, embedder

_ONE_EXAMPLE_IN = 4
_THEME_SHARE = 0.5
_SUITED_FROM = 0.5
_SUITED_FROM_FOR_OWNERSHIP = 0.0
"""Lower, as a story on almost any subject can show it."""


class _Questions:
    """Some questions, and how well a story on any subject usually suits each."""

    def __init__(self, questions: Sequence[BehaviouralQuestion]) -> None:
        self.questions = questions
        wordings = [(each.question, each.plainly, *each.about) for each in questions]
        self._sentences = [embed_cached(each) for each in wordings]
        self._gists = embed_cached([" ".join((each.question, *each.about)) for each in questions])
        self._terms = [set(terms(" ".join((*said, each.hint)))) for said, each in zip(wordings, questions, strict=True)]
        uses = Counter(term for text in (*self._terms, *({*terms(each.answer)} for each in questions)) for term in text)
        self._rarity = {term: math.log(2 * len(questions) / count) ** 2 for term, count in uses.items()}
        self._sizes = np.sqrt([sum(map(self._rarity.__getitem__, each)) for each in self._terms])
        themes = np.array([each.theme for each in questions])
        self._kin = (themes[:, None] == themes) / (themes[:, None] == themes).sum(axis=0)
        examples = [passages(each.answer) for each in questions[::_ONE_EXAMPLE_IN]]
        self._usual = np.median([self._likeness(said, embed_cached(said)) for said in examples], axis=0)

    def suited(self, said: Sequence[str]) -> Floats:
        """For each question, how far above the rest the story suits it and its theme, in standard deviations."""
        alone = _standard(_standard(self._likeness(said, embedder().embed(said)) - self._usual).sum(axis=0))
        return _standard(alone + _THEME_SHARE * _standard(alone @ self._kin))

    def _likeness(self, said: Sequence[str], vectors: Floats) -> Floats:
        """For each question, three measures: of the whole, of the closest passages, and of the rarer words shared."""
        whole, used = vectors.sum(axis=0), set(terms(" ".join(said)))
        shared = np.array([sum(map(self._rarity.__getitem__, used & each)) for each in self._terms])
        return np.array(
            [
                self._gists @ whole / np.linalg.norm(whole),
                [(vectors @ each.T).max(axis=0).mean() for each in self._sentences],
                shared / self._sizes / math.sqrt(len(used) + 1),
            ]
        )


def margin(question: BehaviouralQuestion, said: Sequence[str]) -> float:
    """How well the answer suits the question: below 0 it is on another subject, and about 1.5 is usual if it is not."""
    example = set(terms(question.answer))
    retells_example = len(example.intersection(terms(" ".join(said)))) > len(example) / 2
    if retells_example or question.form in (Form.CLAIM, Form.INTRODUCTION):  # The learner chooses these subjects.
        return math.inf
    bundled = _bundled()
    among = bundled if question in bundled.questions else _Questions([*bundled.questions, question])
    needed = _SUITED_FROM_FOR_OWNERSHIP if question.theme == Theme.OWNERSHIP else _SUITED_FROM
    return float(among.suited(said)[among.questions.index(question)]) - needed


@cache
def _bundled() -> _Questions:
    return _Questions(load_behavioural()[1])


def _standard(values: Floats) -> Floats:
    standard: Floats = (values - values.mean(axis=-1, keepdims=True)) / (values.std(axis=-1, keepdims=True) + 1e-9)
    return standard
