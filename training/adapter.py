"""Learning the adapter from the labelled answers."""

import math
import random
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from core.grading.local import premise, text
from core.grading.local.layout import Layout, Role, lay_out
from corpus.models import ENTAILMENT
from training.answers import Labelled
from training.derived import as_card, derive
from training.network import Network

_BATCH = 8
_STRESSED = ("extra", "long", "false-claim")
_AS_CARD = 0.12
_LEARNING_RATE = 8e-4
_WARM_UP = 0.04
_REPHRASED = 0.2
_SAVE_EVERY = 50
_THREADS = 2
# The classes that a label allows, of contradicted, made and left out.
_ALLOWED = {"x": (1, 0, 0), "+": (0, 1, 0), ".": (0, 0, 1), "not said": (1, 0, 1)}


class _Lesson(NamedTuple):
    layout: Layout
    allowed: Tensor
    weights: Tensor


def train(written: Sequence[Labelled], epochs: float, target: Path, start: Path | None = None) -> None:
    """Learn an adapter, afresh or from `start`, writing it to the target as it goes. It is seeded."""
    torch.manual_seed(0)
    torch.set_num_threads(1)  # One answer to a thread uses the cores better than both on each product.
    rng, network = random.Random(0), Network(ENTAILMENT.folder, start)
    tokenizer = Tokenizer.from_file(str(ENTAILMENT.folder / "tokenizer.json"))
    tokenizer.no_padding()
    # A true aside is easily taken for a false one, so answers of either kind count twice.
    answers = [*written, *(answer for answer in written if answer.kind in _STRESSED), *derive(written, rng)]
    order = [answer for _ in range(math.ceil(epochs)) for answer in rng.sample(answers, len(answers))]
    steps, learned = int(epochs * len(answers)) // _BATCH, list(network.adapter.values())
    optimiser = torch.optim.AdamW(learned, _LEARNING_RATE / (2 if start else 1), betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * steps), (steps - step) / (0.7 * steps), 1)
    )
    losses: list[float] = []
    with ThreadPoolExecutor(_THREADS) as threads:
        for step in range(1, steps + 1):
            lessons = [_lesson(tokenizer, answer, rng) for answer in order[(step - 1) * _BATCH : step * _BATCH]]
            lessons.sort(key=lambda lesson: -len(lesson.layout.tokens))
            for loss, gradients in threads.map(partial(_learn, network), lessons):
                losses.append(loss)
                for tensor, gradient in zip(learned, gradients, strict=True):
                    tensor.grad = gradient if tensor.grad is None else tensor.grad.add_(gradient)
            torch.nn.utils.clip_grad_norm_(learned, 1)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            if step % _SAVE_EVERY == 0 or step == steps:
                print(f"Step {step} of {steps}: loss {fmean(losses[-_SAVE_EVERY * _BATCH :]):.3f}", flush=True)
                np.savez(target, **{name: tensor.detach().half().numpy() for name, tensor in network.adapter.items()})


def _learn(network: Network, lesson: _Lesson) -> tuple[float, tuple[Tensor, ...]]:
    chances = network.logits(lesson.layout).log_softmax(-1)
    loss = -(lesson.weights * (chances + lesson.allowed.log()).logsumexp(-1)).sum()
    return loss.item(), torch.autograd.grad(loss, list(network.adapter.values()))


def _lesson(tokenizer: Tokenizer, labelled: Labelled, rng: random.Random) -> _Lesson:
    """The answer against its rubric, with some key points in another phrasing so that none is learned by heart."""
    if rng.random() < _AS_CARD:
        labelled = as_card(labelled, rng)
    rubric = labelled.question
    claims = premise.claims_of(rubric)
    for row, point in enumerate(rubric.key_points):
        if point.also and rng.random() < _REPHRASED:
            claims[row] = Role.POINT, text.tidy(rng.choice(point.also))
    labels = [
        *labelled.marks[: len(rubric.key_points)],
        *("+" if row == labelled.misconception else "not said" for row in range(len(rubric.misconceptions))),
        "x" if labelled.untrue else "+" if labelled.is_right else ".",
    ]
    return _Lesson(
        lay_out(tokenizer, premise.of(rubric, premise.sentences_of(rubric, labelled.answer)), claims),
        torch.tensor([_ALLOWED[label] for label in labels], dtype=torch.float32),
        torch.tensor([0.5 if role is Role.MISCONCEPTION else 1.0 for role, _ in claims]),
    )
