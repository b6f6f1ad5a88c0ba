"""DeBERTa-v3's forward pass as an ONNX graph, with the adapter added to its weights and those rounded to integers.

It is built at each start from the downloaded model, so that the repository holds only what was learned.
"""

import math
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, helper, numpy_helper

from corpus.embedding import Floats, session_options

LAYERS, HEADS, WIDTH = 12, 6, 384
FIRST_ADAPTED = 3
"""The layers below keep grammar, and leaving them alone saves an eighth of the training."""
SCALE = 1 / math.sqrt(3 * WIDTH / HEADS)
EPSILON = 1e-7

_RUNTIME = "com.microsoft"
_INPUTS = {"words": TensorProto.FLOAT, "bias": TensorProto.FLOAT} | dict.fromkeys(
    ("roles", "buckets", "nearest", "farthest", "heads"), TensorProto.INT64
)


class Graph:
    """Takes a `Layout`'s arrays, with `words` as vectors and `buckets` counted from `nearest`, and gives chances."""

    def __init__(self, weights: Mapping[str, Floats], adapter: Mapping[str, Floats]) -> None:
        self._weights, self._adapter = weights, adapter
        self._nodes: list[NodeProto] = []
        self._constants: dict[str, NDArray[Any]] = {}
        relative = weights["encoder.rel_embeddings.weight"]
        relative = (relative - relative.mean(axis=1, keepdims=True)) / np.sqrt(relative.var(axis=1) + EPSILON)[:, None]
        self._relative = relative * weights["encoder.LayerNorm.weight"] + weights["encoder.LayerNorm.bias"]
        state = self._norm("words", "embeddings.LayerNorm")
        for layer in range(LAYERS):
            if layer == FIRST_ADAPTED:
                state = self._op("Add", state, self._op("Gather", adapter["roles"].astype(np.float32), "roles"))
            state = self._layer(state, layer)
        pooled = self._op("Gelu", self._dense(state, "pooler.dense"))
        self._chances = self._op("Softmax", self._dense(pooled, "classifier"))

    def session(self) -> onnxruntime.InferenceSession:
        """The graph, ready to run."""
        inputs = [helper.make_tensor_value_info(name, kind, None) for name, kind in _INPUTS.items()]
        output = helper.make_tensor_value_info(self._chances, TensorProto.FLOAT, None)
        constants = [numpy_helper.from_array(self._constants.pop(name), name) for name in list(self._constants)]
        model = helper.make_model(
            helper.make_graph(self._nodes, "marker", inputs, [output], constants),
            ir_version=10,
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)],
        )
        with TemporaryDirectory() as folder:  # A session that is given bytes keeps a copy of them.
            (path := Path(folder, "marker.onnx")).write_bytes(model.SerializeToString())
            return onnxruntime.InferenceSession(path, session_options(), ["CPUExecutionProvider"])

    def _layer(self, state: str, layer: int) -> str:
        name = f"encoder.layer.{layer}"
        mixed = self._attend(state, f"{name}.attention.self")
        if layer == LAYERS - 1:  # The classifier reads only the first token of each claim.
            state, mixed = self._op("Gather", state, "heads"), self._op("Gather", mixed, "heads")
        state = self._op("Add", state, self._dense(mixed, f"{name}.attention.output.dense"))
        state = self._norm(state, f"{name}.attention.output.LayerNorm")
        wide = self._op("Gelu", self._dense(state, f"{name}.intermediate.dense"))
        return self._norm(self._op("Add", state, self._dense(wide, f"{name}.output.dense")), f"{name}.output.LayerNorm")

    def _attend(self, state: str, name: str) -> str:
        """Disentangled attention: content to content, content to position, and position to content."""
        query, key, value = (
            self._turn(
                self._op("Reshape", self._dense(state, f"{name}.{part}_proj"), np.array([0, HEADS, -1])), 1, 0, 2
            )
            for part in ("query", "key", "value")
        )
        query = self._op("Mul", query, np.array(SCALE, np.float32))
        scores = self._op("MatMul", query, self._turn(key, 0, 2, 1))
        by_query = self._by_distance(query, f"{name}.key_proj", 1, "buckets")
        by_key = self._by_distance(key, f"{name}.query_proj", SCALE, self._turn("buckets", 0, 2, 1))
        weights = self._op("Softmax", self._op("Sum", scores, by_query, self._turn(by_key, 0, 2, 1), "bias"))
        return self._op("Reshape", self._turn(self._op("MatMul", weights, value), 1, 0, 2), np.array([0, -1]))

    def _by_distance(self, content: str, projection: str, scale: float, buckets: str) -> str:
        positions = self._relative @ self._weights[f"{projection}.weight"].T + self._weights[f"{projection}.bias"]
        positions = (positions * np.float32(scale)).reshape(len(positions), HEADS, -1).transpose(1, 2, 0)
        near = self._op("Slice", positions, "nearest", "farthest", np.array([2]))
        return self._op("GatherElements", self._op("MatMul", content, near), buckets, axis=2)

    def _dense(self, x: str, name: str) -> str:
        weight = self._weights[f"{name}.weight"]
        if f"{name}.up" in self._adapter:
            weight = weight + np.matmul(self._adapter[f"{name}.up"], self._adapter[f"{name}.down"], dtype=np.float32)
        # Seven bits, because without VNNI a CPU's sum of two eight-bit products can overflow.
        scales = abs(weight).max(axis=1) / 63
        rounded = np.rint(weight.T / scales).astype(np.int8)
        bias = self._weights[f"{name}.bias"]
        return self._op("DynamicQuantizeMatMul", x, rounded, scales, "", bias, domain=_RUNTIME)

    def _norm(self, x: str, name: str) -> str:
        gain, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return self._op("LayerNormalization", x, gain, bias, epsilon=EPSILON)

    def _turn(self, x: str, *axes: int) -> str:
        return self._op("Transpose", x, perm=axes)

    def _op(self, kind: str, *operands: str | NDArray[Any], **attributes: Any) -> str:
        """Add a node, and return the name of its output. An array is taken as a constant."""
        output = f"{kind}{len(self._nodes)}"
        names = [each if isinstance(each, str) else f"{output}.{place}" for place, each in enumerate(operands)]
        self._constants |= {name: each for name, each in zip(names, operands, strict=True) if not isinstance(each, str)}
        self._nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output
