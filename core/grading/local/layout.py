"""An answer and all the claims to test against it, as one sequence for the cross-encoder.

Each claim sits where the second text of a pair would, and sees only the answer and itself. So the answer is read once,
at half the cost of one pair for each claim. Grading and training both lay sequences out here.
"""

import math
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from corpus.embedding import Floats, encodable

ANSWER_TOKENS = 192
_CLAIM_TOKENS = 112
_HIDDEN = -1e4
_MAX_DISTANCE = 512
_BUCKETS = 256

Rows = NDArray[np.intp]


class Role(IntEnum):
    """What a text is. The adapter learns a vector for each."""

    ANSWER = 0
    POINT = 1
    MISCONCEPTION = 2
    MODEL_ANSWER = 3
    CARD = 4
    """A question with its model answer, where there are no key points."""


class Layout(NamedTuple):
    """A sequence of tokens, and how they see each other."""

    tokens: Rows
    roles: Rows
    buckets: Rows
    """For each query and key, the row of their distance's embedding."""
    bias: Floats
    """For each query and key, what is added to the attention score."""
    heads: Rows
    """For each claim, the token that the classifier reads."""


def lay_out(tokenizer: Tokenizer, answer: str, claims: Sequence[tuple[Role, str]]) -> Layout:
    """Lay out an answer and one or more claims. Texts past their token limits are cut."""
    texts = [_tokens(tokenizer, answer, ANSWER_TOKENS), *(_tokens(tokenizer, c, _CLAIM_TOKENS) for _, c in claims)]
    lengths = [len(tokens) for tokens in texts]
    said = lengths[0]
    places = np.concatenate([range(said), *([0, *range(said, said + length - 1)] for length in lengths[1:])])
    owners = np.repeat(range(len(texts)), lengths)
    bias = np.where((owners[:, None] == owners) | (owners == 0), 0, _HIDDEN).astype(np.float32)
    bias[:said, said:] = -math.log(len(claims))  # To the answer, all the claims together weigh as one would.
    bias[1:, 0] = _HIDDEN  # Each claim's own first token stands in for the answer's.
    return Layout(
        tokens=np.concatenate(texts),
        roles=np.repeat([Role.ANSWER, *(role for role, _ in claims)], lengths),
        buckets=_buckets()[np.subtract.outer(places, places) + _MAX_DISTANCE],
        bias=bias,
        heads=np.cumsum(lengths[:-1]),
    )


def _tokens(tokenizer: Tokenizer, passage: str, limit: int) -> list[int]:
    *body, end = tokenizer.encode(encodable(passage)).ids
    return [*body[: limit - 1], end]


@cache
def _buckets() -> Rows:
    """DeBERTa's bucket for each distance, from the most negative: exact when near, logarithmic when far."""
    distance = np.arange(-_MAX_DISTANCE, _MAX_DISTANCE)
    near = _BUCKETS // 2
    growth = np.log(np.maximum(abs(distance), near) / near) / math.log((_MAX_DISTANCE - 1) / near)
    far = (np.ceil(growth * (near - 1)) + near) * np.sign(distance)
    return np.where(abs(distance) <= near, distance, far).astype(np.intp) + _BUCKETS
