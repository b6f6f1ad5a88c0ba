"""The trained cross-encoder: whether an answer makes, contradicts or leaves out each of some claims."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from core.grading.local.graph import HEADS, Graph
from core.grading.local.layout import Role, lay_out
from corpus.embedding import Floats
from corpus.models import ENTAILMENT

ADAPTER = Path(__file__).with_name("adapter.npz")
CONTRADICTED, MADE, LEFT_OUT = range(3)


class Marker:
    """cross-encoder/nli-deberta-v3-xsmall, with the adapter that `python -m training` learns."""

    def __init__(self, folder: Path, adapter: Path = ADAPTER) -> None:
        with np.load(adapter) as learned:
            self._session = Graph(_map_safetensors(folder / "model.safetensors"), dict(learned)).session()
        # A mapping of its own, so that the pages read for the graph are given back.
        self._words = _map_safetensors(folder / "model.safetensors")["embeddings.word_embeddings.weight"]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()

    def chances(self, answer: str, claims: Sequence[tuple[Role, str]]) -> Floats:
        """For each claim, the chances of `CONTRADICTED`, `MADE` and `LEFT_OUT`."""
        tokens, roles, buckets, bias, heads = lay_out(self._tokenizer, answer, claims)
        inputs = {
            "words": self._words[tokens],
            "roles": roles,
            "buckets": np.tile(buckets - buckets.min(), (HEADS, 1, 1)),
            "nearest": np.array([buckets.min()]),
            "farthest": np.array([buckets.max() + 1]),
            "bias": bias,
            "heads": heads,
        }
        chances: Floats = self._session.run(None, inputs)[0]
        return chances


@cache
def marker() -> Marker:
    """The process's one marker. Raises `ModelError` if its files cannot be read."""
    with ENTAILMENT.reading() as folder:
        return Marker(folder)


def _map_safetensors(path: Path) -> dict[str, Floats]:
    """The file's float tensors, as views of it. The safetensors package would copy them into memory."""
    data = np.asarray(np.memmap(path, np.uint8, "r"))
    body = 8 + int.from_bytes(data[:8].tobytes(), "little")
    tensors = {}
    for name, entry in json.loads(data[8:body].tobytes()).items():
        if entry.get("dtype") == "F32":
            start, end = entry["data_offsets"]
            tensor = data[body + start : body + end].view(np.float32).reshape(entry["shape"])
            tensors[name.removeprefix("deberta.")] = tensor
    return tensors
