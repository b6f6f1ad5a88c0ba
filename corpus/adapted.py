"""The embedding model with a low-rank adapter folded into it. Imported in the worker only."""

import ctypes
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import onnxruntime
from onnx import numpy_helper
from tokenizers import Tokenizer

from corpus.embedding import Floats, session_options


class Adapted:
    """all-MiniLM-L6-v2, with an adapter that `training.low_rank` saved."""

    def __init__(self, folder: Path, adapter: Path) -> None:
        with np.load(adapter) as saved:
            learned: dict[str, Floats] = {name: array.astype(np.float32) for name, array in saved.items()}
        model = onnx.load(folder / "onnx/model.onnx")
        for name, tensor in matrices(model).items():
            adapted = numpy_helper.to_array(tensor) + learned.pop(f"{name}.down") @ learned.pop(f"{name}.up")
            tensor.CopyFrom(numpy_helper.from_array(adapted, tensor.name))
        self.heads = learned
        """Whatever else was learned with the adapter, by name."""
        # Weights in a file of their own are mapped, so only the rows that get used take memory.
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            onnx.save(model, path := Path(scratch, "adapted.onnx"), save_as_external_data=True)
            del model, tensor
            self._session = onnxruntime.InferenceSession(path, session_options(), ["CPUExecutionProvider"])
        _give_back_freed_memory()

    def states(self, tokens: Sequence[int]) -> Floats:
        """A vector for each token of one text."""
        ids = np.array([tokens], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states: Floats = self._session.run(None, inputs)[0][0]
        return states


def _give_back_freed_memory() -> None:
    """glibc would keep the 100 MB that folding took."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def tokenizer(folder: Path, most: int) -> Tokenizer:
    """Reads a text's first tokens, and pads nothing."""
    loaded = Tokenizer.from_file(str(folder / "tokenizer.json"))
    loaded.enable_truncation(most)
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
