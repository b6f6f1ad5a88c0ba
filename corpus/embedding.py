"""Texts as vectors whose dot product says how alike they are in meaning. Imported in the worker only."""

import hashlib
import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from corpus.models import EMBEDDING
from corpus.vectors import NOTHING_PERSONAL, file_of

Floats = NDArray[np.float32]

DIMENSIONS = 384
_MAX_TOKENS = 256
_BATCH = 4


class Embedder:
    """all-MiniLM-L6-v2 on onnxruntime."""

    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._tokenizer.enable_padding()
        self._session = onnxruntime.InferenceSession(
            str(folder / "onnx/model.onnx"), session_options(), providers=["CPUExecutionProvider"]
        )

    def embed(self, texts: Sequence[str]) -> Floats:
        """One unit vector for each text, from its first 256 tokens."""
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        by_length = sorted(range(len(texts)), key=lambda row: len(texts[row]))  # So that a batch needs little padding.
        for start in range(0, len(texts), _BATCH):
            rows = by_length[start : start + _BATCH]
            encoded = self._tokenizer.encode_batch([encodable(texts[row]) for row in rows])
            ids = np.array([text.ids for text in encoded], np.int64)
            mask = np.array([text.attention_mask for text in encoded], np.int64)
            inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            total = (self._session.run(None, inputs)[0] * mask[:, :, None]).sum(axis=1)
            vectors[rows] = total / np.linalg.norm(total, axis=1, keepdims=True)
        return vectors

    def knows(self, word: str) -> bool:
        """Whether the word is whole in the model's English vocabulary."""
        return self._tokenizer.token_to_id(word) is not None


@cache
def embedder() -> Embedder:
    """The process's one embedder. Raises `ModelError` if its files cannot be read."""
    with EMBEDDING.reading() as folder:
        return Embedder(folder)


def session_options() -> onnxruntime.SessionOptions:
    """How both local models run: on two cores at most, holding no more memory than they need."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(2, os.cpu_count() or 1)
    options.enable_cpu_mem_arena = False  # An arena never gives back what its largest batch took.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return options


def encodable(text: str) -> str:
    """The text without lone surrogates, which JSON can carry and tokenizers refuse."""
    return text.encode(errors="replace").decode()


def embed_cached(texts: Sequence[str], owner: int | None = None) -> Floats:
    """Embed through a cache on disk, keyed by content. A cache that cannot be used costs only time.

    Texts that are one learner's own need that learner's id as their `owner`, so that erasure finds them.
    """
    path = file_of(owner)
    try:
        return _through(path, texts)
    except sqlite3.OperationalError:
        return embedder().embed(texts)
    except sqlite3.DatabaseError:
        path.unlink(missing_ok=True)
        return _through(path, texts)


def _through(path: Path, texts: Sequence[str]) -> Floats:
    keys = [hashlib.sha256(text.encode(errors="replace")).digest() for text in texts]
    vectors = np.empty((len(texts), DIMENSIONS), np.float32)
    with closing(sqlite3.connect(path)) as database:
        if not database.execute("PRAGMA page_count").fetchone()[0]:
            database.execute(f"PRAGMA user_version={NOTHING_PERSONAL}")
        database.execute("CREATE TABLE IF NOT EXISTS vectors (hash BLOB PRIMARY KEY, vector BLOB NOT NULL)")
        new = []
        for row, key in enumerate(keys):
            if found := database.execute("SELECT vector FROM vectors WHERE hash = ?", (key,)).fetchone():
                vectors[row] = np.frombuffer(found[0], np.float32)
            else:
                new.append(row)
        if new:
            vectors[new] = embedder().embed([texts[row] for row in new])
            with database:
                rows = [(keys[row], vectors[row].tobytes()) for row in new]
                database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
    return vectors
