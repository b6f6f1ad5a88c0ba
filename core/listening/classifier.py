"""all-MiniLM-L6-v2, adapted to tell what a message is doing. Imported in the worker only."""

from functools import cache
from pathlib import Path

import numpy as np

from core.listening.bearing import MOST, Bearing
from corpus.adapted import Adapted, tokenizer
from corpus.embedding import Floats, encodable
from corpus.models import EMBEDDING

ADAPTER = Path(__file__).with_name("adapter.npz")
MAX_TOKENS = 64


class Classifier:
    """The embedding model with the adapter that `python -m training.listening` learns."""

    def __init__(self, folder: Path, adapter: Path = ADAPTER) -> None:
        self._model, self._tokenizer = Adapted(folder, adapter), tokenizer(folder, MAX_TOKENS)

    def chances(self, text: str, bearing: Bearing) -> Floats:
        """The chance of each `Move`, in order."""
        pooled = self._model.states(self._tokenizer.encode(encodable(text)).ids).mean(axis=0)
        logits = pooled @ self._model.heads["head"] + self._model.heads["bearing"][row_of(bearing)]
        odds: Floats = np.exp(logits - logits.max())
        odds /= odds.sum()
        return odds


def row_of(bearing: Bearing) -> int:
    """Its row in the learned table."""
    return min(bearing.asked, MOST) * (MOST + 1) + min(bearing.known, MOST)


@cache
def classifier() -> Classifier:
    """The process's one classifier. Raises `ModelError` if its files cannot be read."""
    with EMBEDDING.reading() as folder:
        return Classifier(folder)
