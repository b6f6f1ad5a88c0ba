"""Trains a low-rank adapter on the embedding model."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor
from torch.nn import functional

from corpus.adapted import matrices
from corpus.embedding import DIMENSIONS

Batch = TypeVar("Batch")

_LAYERS, _HEADS, _RANK = 6, 12, 16
_LEARNING_RATE = 2e-3


class Network:
    """Computes what `Adapted` does, with gradients for `adapter`, which also holds the heads of the given shapes."""

    def __init__(self, folder: Path, heads: Mapping[str, tuple[int, ...]]) -> None:
        model = onnx.load(folder / "onnx/model.onnx")
        dense = matrices(model)
        named = {tensor.name: tensor for tensor in model.graph.initializer} | dict(dense)
        self._weights = {name: torch.tensor(numpy_helper.to_array(tensor)) for name, tensor in named.items()}
        self.adapter = {name: torch.zeros(shape) for name, shape in heads.items()}
        for name in dense:
            inputs, outputs = self._weights[name].shape
            self.adapter[f"{name}.down"] = torch.randn(inputs, _RANK) / inputs**0.5
            self.adapter[f"{name}.up"] = torch.zeros(_RANK, outputs)

    def states(self, ids: Tensor) -> Tensor:
        """A vector for each token of each text. Shorter texts are padded with 0."""
        mask = None if ids.all() else (ids != 0)[:, None, None, :]
        words, places, types = (
            self._weights[f"embeddings.{part}_embeddings.weight"] for part in ("word", "position", "token_type")
        )
        state = functional.dropout(self._norm(words[ids] + places[: ids.shape[1]] + types[0], "embeddings"), 0.1)
        for name in (f"encoder.layer.{layer}" for layer in range(_LAYERS)):
            query, key, value = (
                self._dense(state, f"{name}.attention.self.{part}").unflatten(2, (_HEADS, -1)).transpose(1, 2)
                for part in ("query", "key", "value")
            )
            mixed = functional.scaled_dot_product_attention(query, key, value, mask).transpose(1, 2).flatten(2)
            state = self._norm(state + self._dense(mixed, f"{name}.attention.output.dense"), f"{name}.attention.output")
            wide = functional.gelu(self._dense(state, f"{name}.intermediate.dense"))
            state = self._norm(state + self._dense(wide, f"{name}.output.dense"), f"{name}.output")
        return state

    def learn(self, batches: Sequence[Batch], loss_of: Callable[[Batch], Tensor]) -> None:
        """Take one step for each batch, at a rate that rises briefly and then falls to nothing."""
        learned = [tensor.requires_grad_() for tensor in self.adapter.values()]
        optimiser = torch.optim.AdamW(learned, _LEARNING_RATE, betas=(0.9, 0.98), fused=True)
        schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min((at + 1) / 30, 1 - at / len(batches)))
        for step, batch in enumerate(batches, 1):
            loss = loss_of(batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(learned, 1)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            if step % 100 == 0:
                print(f"Step {step} of {len(batches)}: loss {loss.item():.3f}", flush=True)

    def save(self, path: Path) -> None:
        """Write the adapter as `Adapted` reads it."""
        np.savez(path, **{name: tensor.detach().half().numpy() for name, tensor in self.adapter.items()})

    def _dense(self, x: Tensor, name: str) -> Tensor:
        learned = x @ self.adapter[f"{name}.down"] @ self.adapter[f"{name}.up"]
        return x @ self._weights[name] + self._weights[f"{name}.bias"] + learned

    def _norm(self, x: Tensor, name: str) -> Tensor:
        gain, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, (DIMENSIONS,), gain, bias, 1e-12)
