"""The small linear models that turn signals into chances. `python -m benchmarks.fit_local_grader` fits them."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from core.grading.local.entailment import softmax
from corpus.embedding import Floats

WEIGHTS = Path(__file__).with_name("weights.json")


def linear(model: str, features: Sequence[float] | Floats) -> Floats:
    """The named model's outputs. Each row of its weights ends with the bias."""
    outputs: Floats = _weights()[model] @ np.append(features, 1).astype(np.float32)
    return outputs


def chances(model: str, features: Sequence[float] | Floats) -> list[float]:
    """The named classifier's probability for each of its classes."""
    return [float(chance) for chance in softmax(linear(model, features))]


@cache
def _weights() -> dict[str, Floats]:
    return {name: np.array(rows, np.float32) for name, rows in json.loads(WEIGHTS.read_bytes()).items()}
