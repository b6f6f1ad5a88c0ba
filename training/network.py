"""The cross-encoder in torch, frozen, with the low-rank adapter that is learned."""

import math
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional

from core.grading.local.graph import EPSILON, FIRST_ADAPTED, HEADS, LAYERS, SCALE, WIDTH
from core.grading.local.layout import Layout, Role

_RANK = 16
_ADAPTED = (
    *(f"attention.self.{part}_proj" for part in ("query", "key", "value")),
    *(f"{part}.dense" for part in ("attention.output", "intermediate", "output")),
)


class Network:
    """Computes what `core.grading.local.graph` does, with gradients for `adapter`."""

    def __init__(self, folder: Path, start: Path | None) -> None:
        self._weights = {
            name.removeprefix("deberta."): tensor for name, tensor in load_file(folder / "model.safetensors").items()
        }
        self.adapter = {"roles": torch.zeros(len(Role), WIDTH)}
        names = [f"encoder.layer.{layer}.{part}" for layer in range(FIRST_ADAPTED, LAYERS) for part in _ADAPTED]
        for name in (*names, "pooler.dense", "classifier"):
            outputs, inputs = self._weights[f"{name}.weight"].shape
            self.adapter[f"{name}.down"] = torch.randn(_RANK, inputs) / math.sqrt(inputs)
            self.adapter[f"{name}.up"] = torch.zeros(outputs, _RANK)
        relative = self._norm(self._weights["encoder.rel_embeddings.weight"], "encoder.LayerNorm")
        self._positions = [
            [
                _split_heads(self._dense(relative, f"encoder.layer.{layer}.attention.self.{part}_proj")).mT.contiguous()
                for part in ("query", "key")
            ]
            for layer in range(LAYERS)
        ]
        if start:
            self.adapter = {name: torch.from_numpy(array).float() for name, array in np.load(start).items()}
        for tensor in self.adapter.values():
            tensor.requires_grad_()

    def logits(self, layout: Layout) -> Tensor:
        """For each claim, the logits of contradicted, made and left out."""
        tokens, roles, buckets, bias, heads = map(torch.from_numpy, layout)
        near = slice(int(buckets.min()), int(buckets.max()) + 1)
        buckets = (buckets - near.start).expand(HEADS, -1, -1)
        turned = buckets[0].T.contiguous().expand(HEADS, -1, -1)
        state = self._norm(self._weights["embeddings.word_embeddings.weight"][tokens], "embeddings.LayerNorm")
        for layer, (by_query, by_key) in enumerate(self._positions):
            name = f"encoder.layer.{layer}"
            if layer == FIRST_ADAPTED:
                state = state + self.adapter["roles"][roles]
            query, key, value = (
                _split_heads(self._dense(state, f"{name}.attention.self.{part}_proj"))
                for part in ("query", "key", "value")
            )
            scores = query @ key.mT + (query @ by_key[..., near]).gather(2, buckets)
            scores = scores + (key @ by_query[..., near]).gather(2, turned).mT
            weights = torch.add(bias, scores, alpha=SCALE).softmax(-1)
            mixed = (weights @ value).transpose(0, 1).reshape(-1, WIDTH)
            if layer == LAYERS - 1:
                state, mixed = state[heads], mixed[heads]
            state = state + self._dense(mixed, f"{name}.attention.output.dense")
            state = self._norm(state, f"{name}.attention.output.LayerNorm")
            wide = functional.gelu(self._dense(state, f"{name}.intermediate.dense"))
            state = self._norm(state + self._dense(wide, f"{name}.output.dense"), f"{name}.output.LayerNorm")
        return self._dense(functional.gelu(self._dense(state, "pooler.dense")), "classifier")

    def _dense(self, x: Tensor, name: str) -> Tensor:
        y = functional.linear(x, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])
        if f"{name}.up" not in self.adapter:
            return y
        return y.addmm_(x @ self.adapter[f"{name}.down"].T, self.adapter[f"{name}.up"].T)

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return functional.layer_norm(
            x, (WIDTH,), self._weights[f"{name}.weight"], self._weights[f"{name}.bias"], EPSILON
        )


def _split_heads(x: Tensor) -> Tensor:
    return x.view(len(x), HEADS, -1).transpose(0, 1)
