"""Learning the adapter from the labelled answers."""

import math
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from core.grading.local.layout import lay_out
from corpus.models import ENTAILMENT
from training.lessons import Course, Lesson, lesson
from training.network import Network

_BATCH = 12
LEARNING_RATE = 6e-4
_WARM_UP = 0.03
_FORGETTING = 4
_SAVE_EVERY = 50
_THREADS = 2
# The classes that a mark allows, of contradicted, made and left out.
_ALLOWED = {"x": (1, 0, 0), "+": (0, 1, 0), ".": (0, 0, 1), "-": (1, 0, 1)}


def train(
    course: Course, epochs: float, target: Path, start: Path | None = None, seed: int = 0, rate: float = LEARNING_RATE
) -> None:
    """Learn an adapter, afresh or from `start`, writing it to the target as it goes. It is seeded."""
    torch.manual_seed(seed)
    torch.set_num_threads(1)  # One answer to a thread uses the cores better than both on each product.
    rng, network = random.Random(seed), Network(ENTAILMENT.folder, start)
    tokenizer = Tokenizer.from_file(str(ENTAILMENT.folder / "tokenizer.json"))
    tokenizer.no_padding()
    order = [example for _ in range(math.ceil(epochs)) for example in course.one_pass(rng)]
    steps, learned = int(len(order) * epochs / math.ceil(epochs)) // _BATCH, list(network.adapter.values())
    optimiser = torch.optim.AdamW(learned, rate, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * steps), (steps - step) / (0.7 * steps), 1)
    )
    losses: list[float] = []
    # What is kept is a running average of the weights, which grades better than any one step's.
    kept = {name: tensor.detach().clone() for name, tensor in network.adapter.items()}
    with ThreadPoolExecutor(_THREADS) as threads:
        for step in range(1, steps + 1):
            lessons = [lesson(example, rng) for example in order[(step - 1) * _BATCH : step * _BATCH]]
            lessons.sort(key=lambda each: -len(each.answer) - sum(len(claim) for _, claim in each.claims))
            for loss, gradients in threads.map(partial(_learn, network, tokenizer), lessons):
                losses.append(loss)
                for tensor, gradient in zip(learned, gradients, strict=True):
                    tensor.grad = gradient if tensor.grad is None else tensor.grad.add_(gradient)
            torch.nn.utils.clip_grad_norm_(learned, 1)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            for name, tensor in kept.items():
                tensor.lerp_(network.adapter[name].detach(), min(1, _FORGETTING / steps))
            if step % _SAVE_EVERY == 0 or step == steps:
                print(f"Step {step} of {steps}: loss {fmean(losses[-_SAVE_EVERY * _BATCH :]):.3f}", flush=True)
                np.savez(target, **{name: tensor.half().numpy() for name, tensor in kept.items()})


def _learn(network: Network, tokenizer: Tokenizer, taught: Lesson) -> tuple[float, tuple[Tensor, ...]]:
    rows, marks, weights = zip(*taught.labels, strict=True)
    chances = network.logits(lay_out(tokenizer, taught.answer, taught.claims)).log_softmax(-1)[list(rows)]
    allowed = torch.tensor([_ALLOWED[mark] for mark in marks], dtype=torch.float32)
    loss = -(torch.tensor(weights) * (chances + allowed.log()).logsumexp(-1)).sum()
    return loss.item(), torch.autograd.grad(loss, list(network.adapter.values()))
