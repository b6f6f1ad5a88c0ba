"""all-MiniLM-L6-v2, adapted to tell what each passage of an answer does. Imported in the worker only."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache
from itertools import accumulate, chain, pairwise
from pathlib import Path

import numpy as np

from corpus.adapted import Adapted, tokenizer
from corpus.embedding import Floats, encodable
from corpus.models import EMBEDDING

ADAPTER = Path(__file__).with_name("adapter.npz")
PASSAGE_TOKENS, RUN_TOKENS = 96, 300
_START, _END = 101, 102


class Role(StrEnum):
    """A job that a passage does, by its letter in training/stories. It may do several."""

    SITUATION = "S"
    OWN_ACTION = "A"
    TEAM_ACTION = "W"
    EVIDENCED_RESULT = "R"
    ASSERTED_RESULT = "V"
    LESSON = "L"
    BACKGROUND = "B"
    """Career facts, or a concrete reason."""
    EMPTY = "E"
    OFF_THE_SUBJECT = "O"


class Reader:
    """The embedding model with the adapter that `python -m training.storytelling` learns."""

    def __init__(self, folder: Path, adapter: Path = ADAPTER) -> None:
        self._model, self._tokenizer = Adapted(folder, adapter), tokenizer(folder, PASSAGE_TOKENS)

    def read(self, passages: Sequence[str]) -> Floats:
        """For each passage, the chance of each `Role`.

        A passage is read alone and among its neighbours, which tell a figure that is the problem from a result.
        """
        tokens = [self._tokenizer.encode(encodable(passage)).ids[1:-1] or [_END] for passage in passages]
        alone = np.concatenate([self._pooled([each]) for each in tokens])
        together = np.concatenate([self._pooled(run) for run in _runs(tokens)])
        heads = self._model.heads
        roles = (alone + together) / 2 @ heads["roles"] + heads["usual"]
        chances: Floats = 1 / (1 + np.exp(-roles))
        return chances

    def _pooled(self, run: Sequence[list[int]]) -> Floats:
        ids, spans = joined(run)
        states = self._model.states(ids)
        return np.stack([states[start:end].mean(axis=0) for start, end in spans])


def joined(run: Sequence[list[int]]) -> tuple[list[int], list[tuple[int, int]]]:
    """Some passages' tokens as one text, and where each starts and ends in it."""
    return [_START, *chain(*run), _END], list(pairwise(accumulate(map(len, run), initial=1)))


def _runs(tokens: Sequence[list[int]]) -> Iterator[list[list[int]]]:
    run: list[list[int]] = []
    for each in tokens:
        if sum(map(len, run)) + len(each) > RUN_TOKENS:
            yield run
            run = []
        run.append(each)
    yield run


@cache
def reader() -> Reader:
    """The process's one reader. Raises `ModelError` if its files cannot be read."""
    with EMBEDDING.reading() as folder:
        return Reader(folder)
