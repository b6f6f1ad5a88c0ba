"""Retrain the classifier of messages: `python -m training.listening`, with the `training` extra installed."""

import argparse
import random
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor
from torch.nn import functional

from core.listening import classifier
from core.listening.bearing import MOST, Bearing, is_plainly_an_answer
from core.listening.moves import Move
from corpus import models
from corpus.bank import load_bank
from training import answers, messages
from training.messages import Message

_LAYERS, _HEADS, _WIDTH, _RANK = 6, 12, 384, 16
_BATCH = 32
_LEARNING_RATE = 2e-3
_GRADED_ANSWERS = 800
_LONE_WORDS = 400


class Network:
    """Computes what `Classifier` does, with gradients for `adapter`."""

    def __init__(self, folder: Path) -> None:
        model = onnx.load(folder / "onnx/model.onnx")
        dense = classifier.matrices(model)
        named = {tensor.name: tensor for tensor in model.graph.initializer} | dict(dense)
        self._weights = {name: torch.tensor(numpy_helper.to_array(tensor)) for name, tensor in named.items()}
        self.adapter = {"head": torch.zeros(_WIDTH, len(Move)), "bearing": torch.zeros((MOST + 1) ** 2, len(Move))}
        for name in dense:
            inputs, outputs = self._weights[name].shape
            self.adapter[f"{name}.down"] = torch.randn(inputs, _RANK) / inputs**0.5
            self.adapter[f"{name}.up"] = torch.zeros(_RANK, outputs)

    def logits(self, ids: Tensor, rows: Tensor) -> Tensor:
        """For messages with the same number of tokens."""
        words, places, types = (
            self._weights[f"embeddings.{part}_embeddings.weight"] for part in ("word", "position", "token_type")
        )
        state = functional.dropout(self._norm(words[ids] + places[: ids.shape[1]] + types[0], "embeddings"), 0.1)
        for name in (f"encoder.layer.{layer}" for layer in range(_LAYERS)):
            query, key, value = (
                self._dense(state, f"{name}.attention.self.{part}").unflatten(2, (_HEADS, -1)).transpose(1, 2)
                for part in ("query", "key", "value")
            )
            mixed = functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)
            state = self._norm(state + self._dense(mixed, f"{name}.attention.output.dense"), f"{name}.attention.output")
            wide = functional.gelu(self._dense(state, f"{name}.intermediate.dense"))
            state = self._norm(state + self._dense(wide, f"{name}.output.dense"), f"{name}.output")
        return functional.dropout(state.mean(1), 0.1) @ self.adapter["head"] + self.adapter["bearing"][rows]

    def _dense(self, x: Tensor, name: str) -> Tensor:
        learned = x @ self.adapter[f"{name}.down"] @ self.adapter[f"{name}.up"]
        return x @ self._weights[name] + self._weights[f"{name}.bias"] + learned

    def _norm(self, x: Tensor, name: str) -> Tensor:
        gain, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, (_WIDTH,), gain, bias, 1e-12)


def _lessons(rng: random.Random) -> list[Message]:
    """The labelled messages, and some of the grader's answers that would reach the classifier, whole or one word."""
    bank = load_bank()
    graded = (
        Message(Move.ANSWER, each.answer, Bearing.of(each.answer, each.question)) for each in answers.everything(bank)
    )
    unclear = [each for each in graded if not is_plainly_an_answer(each.text, each.bearing)]
    written = [each for path in sorted(messages.FOLDER.glob("*.tsv")) for each in messages.read(path, bank)]
    remarks = {word for each in written if each.move is not Move.ANSWER for word in each.text.lower().split()[:3]}
    words = {word for each in unclear for word in each.text.split() if word.isalpha() and word.lower() not in remarks}
    lone = [Message(Move.ANSWER, word, Bearing()) for word in rng.sample(sorted(words), _LONE_WORDS)]
    return written + rng.sample(unclear, _GRADED_ANSWERS) + lone


def _one_pass(lessons: list[Message], rng: random.Random) -> list[tuple[Tensor, Tensor, Tensor]]:
    """Batches that need no padding. People leave off their closing marks, and some cards have no rubric."""
    tokenizer, by_length = classifier.tokenizer(models.EMBEDDING.folder), dict[int, list[tuple[list[int], int, int]]]()
    for lesson in rng.sample(lessons, len(lessons)):
        ids = tokenizer.encode(lesson.text.rstrip(".!") if rng.random() < 0.3 else lesson.text).ids
        row = classifier.row_of(lesson.bearing) if rng.random() < 0.85 else 0
        by_length.setdefault(len(ids), []).append((ids, row, list(Move).index(lesson.move)))
    groups = [rows[at : at + _BATCH] for rows in by_length.values() for at in range(0, len(rows), _BATCH)]
    return [tuple(map(torch.tensor, zip(*group, strict=True))) for group in rng.sample(groups, len(groups))]


def main() -> None:
    """Rewrite the adapter. It is seeded."""
    parser = argparse.ArgumentParser("python -m training.listening", description="Retrain the classifier of messages.")
    parser.add_argument("--epochs", type=int, default=3, help="passes over the messages (default: 3)")
    options = parser.parse_args()
    models.download(progress=True)
    torch.manual_seed(0)
    rng, network = random.Random(0), Network(models.EMBEDDING.folder)
    lessons, learned = _lessons(rng), [tensor.requires_grad_() for tensor in network.adapter.values()]
    batches = [batch for _ in range(options.epochs) for batch in _one_pass(lessons, rng)]
    optimiser = torch.optim.AdamW(learned, _LEARNING_RATE, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 30, 1 - step / len(batches)))
    for step, (ids, rows, moves) in enumerate(batches, 1):
        loss = (
            functional.cross_entropy(network.logits(ids, rows), moves, reduction="sum", label_smoothing=0.02) / _BATCH
        )
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learned, 1)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % 100 == 0:
            print(f"Step {step} of {len(batches)}: loss {loss.item():.3f}", flush=True)
    np.savez(classifier.ADAPTER, **{name: tensor.detach().half().numpy() for name, tensor in network.adapter.items()})


if __name__ == "__main__":
    main()
