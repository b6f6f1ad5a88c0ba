"""Whether one text implies or contradicts another: DeBERTa-v3's forward pass in NumPy, over memory-mapped weights."""

import json
import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from corpus.embedding import Floats, encodable
from corpus.models import ENTAILMENT

CONTRADICTION, ENTAILED, NEUTRAL = range(3)

_LAYERS, _HEADS, _WIDTH = 12, 6, 384
_HEAD_WIDTH = _WIDTH // _HEADS
_MAX_TOKENS = 512
_BUCKETS = 256
_THREADS = 2


class Entailer:
    """cross-encoder/nli-deberta-v3-xsmall. Sequences are laid end to end, so nothing is spent on padding."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._weights = _map_safetensors(folder / "model.safetensors")
        self._threads = ThreadPoolExecutor(_THREADS)
        self._buckets = _relative_buckets()
        relative = self._norm(self._weights["encoder.rel_embeddings.weight"], "encoder.LayerNorm")
        self._positions = [
            [
                _split_heads(self._dense(relative, f"encoder.layer.{layer}.attention.self.{part}_proj"))
                for part in ("query", "key")
            ]
            for layer in range(_LAYERS)
        ]

    def logits(self, pairs: Sequence[tuple[str, str]], max_tokens: int = _MAX_TOKENS) -> Floats:
        """For each premise and hypothesis, the logits of contradiction, entailment and neither."""
        self._tokenizer.enable_truncation(max_tokens)
        sequences = [self._tokenizer.encode(encodable(first), encodable(second)).ids for first, second in pairs]
        longest_first = sorted(range(len(pairs)), key=lambda row: -len(sequences[row]))
        shares: list[list[int]] = [[] for _ in range(min(_THREADS, len(pairs)))]
        for row in longest_first:
            min(shares, key=lambda share: sum(len(sequences[taken]) for taken in share)).append(row)
        result = np.empty((len(pairs), 3), np.float32)
        batches = [[sequences[row] for row in share] for share in shares]
        for share, logits in zip(shares, self._threads.map(self._classify, batches), strict=True):
            result[share] = logits
        return result

    def states(self, text: str, layers: int, max_tokens: int) -> Floats:
        """Each token's state after the first few layers, which is where the model keeps grammar."""
        self._tokenizer.enable_truncation(max_tokens)
        return self._encode([self._tokenizer.encode(encodable(text)).ids], layers)

    def _classify(self, sequences: list[list[int]]) -> Floats:
        return self._dense(_gelu(self._dense(self._encode(sequences, _LAYERS), "pooler.dense")), "classifier")

    def _encode(self, sequences: list[list[int]], layers: int) -> Floats:
        ends = np.cumsum([len(sequence) for sequence in sequences])
        spans = [slice(end - len(sequence), end) for sequence, end in zip(sequences, ends, strict=True)]
        words = self._weights["embeddings.word_embeddings.weight"][np.concatenate(sequences)]
        state = self._norm(words, "embeddings.LayerNorm")
        for layer in range(layers):
            name = f"encoder.layer.{layer}"
            query, key, value = (
                self._dense(state, f"{name}.attention.self.{part}_proj") for part in ("query", "key", "value")
            )
            mixed = np.concatenate([self._attend(layer, query[span], key[span], value[span]) for span in spans])
            if layer == _LAYERS - 1:  # The classifier reads only the first token of each sequence.
                firsts = [span.start for span in spans]
                state, mixed = state[firsts], mixed[firsts]
            state = state + self._dense(mixed, f"{name}.attention.output.dense")
            state = self._norm(state, f"{name}.attention.output.LayerNorm")
            wide = _gelu(self._dense(state, f"{name}.intermediate.dense"))
            state = self._norm(state + self._dense(wide, f"{name}.output.dense"), f"{name}.output.LayerNorm")
        return state

    def _attend(self, layer: int, query: Floats, key: Floats, value: Floats) -> Floats:
        """Disentangled attention: content to content, content to position, and position to content."""
        length = len(query)
        query, key, value = _split_heads(query), _split_heads(key), _split_heads(value)
        buckets = self._buckets[:length, :length]
        low, high = buckets[0, -1], buckets[-1, 0] + 1
        by_query, by_key = (part[:, low:high].transpose(0, 2, 1) for part in self._positions[layer])
        rows = np.arange(length) * (high - low) - low
        scores = query @ key.transpose(0, 2, 1)
        scores += (query @ by_key).reshape(_HEADS, -1).take(buckets + rows[:, None], axis=1)
        scores += (key @ by_query).reshape(_HEADS, -1).take(buckets + rows[None, :], axis=1)
        weights = softmax(scores / math.sqrt(3 * _HEAD_WIDTH))
        return (weights @ value).transpose(1, 0, 2).reshape(length, _WIDTH)

    def _dense(self, x: Floats, name: str) -> Floats:
        y = x @ self._weights[f"{name}.weight"].T
        y += self._weights[f"{name}.bias"]
        return y

    def _norm(self, x: Floats, name: str) -> Floats:
        y: Floats = x - x.mean(axis=1, keepdims=True)
        y /= np.sqrt(np.einsum("ij,ij->i", y, y) / _WIDTH + 1e-7)[:, None]
        y *= self._weights[f"{name}.weight"]
        y += self._weights[f"{name}.bias"]
        return y


@cache
def entailer() -> Entailer:
    """The process's one entailment model. Raises `ModelError` if its files cannot be read."""
    with ENTAILMENT.reading() as folder:
        return Entailer(folder)


def softmax(x: Floats) -> Floats:
    """Logits as probabilities, along the last axis."""
    y: Floats = np.exp(x - x.max(axis=-1, keepdims=True))
    y /= y.sum(axis=-1, keepdims=True)
    return y


def _gelu(x: Floats) -> Floats:
    # NumPy has no erf. The tanh of this odd polynomial is within 3e-5 of erf(x / √2), and saturates as erf does.
    square = np.minimum(x * x, 36)
    y = square * -9.714771e-06
    for coefficient in (-0.0002386971, 0.03666363):
        y += coefficient
        y *= square
    y += 0.7977622
    y *= x
    np.tanh(y, out=y)
    y += 1
    y *= x
    y *= 0.5
    result: Floats = y
    return result


def _split_heads(x: Floats) -> Floats:
    return x.reshape(len(x), _HEADS, _HEAD_WIDTH).transpose(1, 0, 2)


def _relative_buckets() -> np.typing.NDArray[np.intp]:
    """For each query and key, the row of their distance's embedding: exact when near, logarithmic when far."""
    distance = np.subtract.outer(np.arange(_MAX_TOKENS), np.arange(_MAX_TOKENS))
    near = _BUCKETS // 2
    growth = np.log(np.maximum(abs(distance), near) / near) / math.log((_MAX_TOKENS - 1) / near)
    far = (np.ceil(growth * (near - 1)) + near) * np.sign(distance)
    return np.where(abs(distance) <= near, distance, far).astype(np.intp) + _BUCKETS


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
