"""all-MiniLM-L6-v2, adapted to tell what a message is doing. Imported in the worker only."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import onnxruntime
from onnx import numpy_helper
from tokenizers import Tokenizer

from core.listening.bearing import MOST, Bearing
from corpus.embedding import Floats, encodable, session_options
from corpus.models import EMBEDDING

ADAPTER = Path(__file__).with_name("adapter.npz")
_MAX_TOKENS = 64


class Classifier:
    """The embedding model with the adapter that `python -m training.listening` learns."""

    def __init__(self, folder: Path, adapter: Path = ADAPTER) -> None:
        with np.load(adapter) as learned:
            self._learned = {name: array.astype(np.float32) for name, array in learned.items()}
        self._tokenizer = tokenizer(folder)
        model = onnx.load(folder / "onnx/model.onnx")
        for name, tensor in matrices(model).items():
            adapted = numpy_helper.to_array(tensor) + self._learned.pop(f"{name}.down") @ self._learned.pop(
                f"{name}.up"
            )
            tensor.CopyFrom(numpy_helper.from_array(adapted, tensor.name))
        with TemporaryDirectory() as scratch:  # A session that is given bytes keeps a copy of them.
            onnx.save(model, path := Path(scratch, "classifier.onnx"))
            del model
            self._session = onnxruntime.InferenceSession(path, session_options(), ["CPUExecutionProvider"])

    def chances(self, text: str, bearing: Bearing) -> Floats:
        """The chance of each `Move`, in order."""
        ids, learned = np.array([self._tokenizer.encode(encodable(text)).ids], np.int64), self._learned
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        pooled = self._session.run(None, inputs)[0][0].mean(axis=0)
        logits = pooled @ learned["head"] + learned["bearing"][row_of(bearing)]
        odds: Floats = np.exp(logits - logits.max())
        odds /= odds.sum()
        return odds


def tokenizer(folder: Path) -> Tokenizer:
    """Reads the start of a message."""
    loaded = Tokenizer.from_file(str(folder / "tokenizer.json"))
    loaded.enable_truncation(_MAX_TOKENS)
    loaded.no_padding()
    return loaded


def matrices(model: onnx.ModelProto) -> Mapping[str, onnx.TensorProto]:
    """The weights of the dense layers, by names such as `encoder.layer.0.output.dense`."""
    tensors = {tensor.name: tensor for tensor in model.graph.initializer}
    return {
        node.name.removesuffix("/MatMul").strip("/").replace("/", "."): tensors[node.input[1]]
        for node in model.graph.node
        if node.op_type == "MatMul" and node.input[1] in tensors
    }


def row_of(bearing: Bearing) -> int:
    """Its row in the learned table."""
    return min(bearing.asked, MOST) * (MOST + 1) + min(bearing.known, MOST)


@cache
def classifier() -> Classifier:
    """The process's one classifier. Raises `ModelError` if its files cannot be read."""
    with EMBEDDING.reading() as folder:
        return Classifier(folder)
