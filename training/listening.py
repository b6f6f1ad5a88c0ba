"""Retrain the classifier of messages: `python -m training.listening`, with the `training` extra installed."""

import argparse
import random

import torch
from torch import Tensor
from torch.nn import functional

from core.listening import classifier
from core.listening.bearing import MOST, Bearing, is_plainly_an_answer
from core.listening.moves import Move
from corpus import adapted, models
from corpus.bank import load_bank
from corpus.embedding import DIMENSIONS
from training import answers, messages
from training.low_rank import Network
from training.messages import Message

_BATCH = 32
_GRADED_ANSWERS = 800
_LONE_WORDS = 400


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
    tokenizer = adapted.tokenizer(models.EMBEDDING.folder, classifier.MAX_TOKENS)
    by_length = dict[int, list[tuple[list[int], int, int]]]()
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
    heads = {"head": (DIMENSIONS, len(Move)), "bearing": ((MOST + 1) ** 2, len(Move))}
    rng, network = random.Random(0), Network(models.EMBEDDING.folder, heads)
    lessons = _lessons(rng)

    def loss(batch: tuple[Tensor, Tensor, Tensor]) -> Tensor:
        ids, rows, moves = batch
        pooled = functional.dropout(network.states(ids).mean(1), 0.1)
        logits = pooled @ network.adapter["head"] + network.adapter["bearing"][rows]
        return functional.cross_entropy(logits, moves, reduction="sum", label_smoothing=0.02) / _BATCH

    network.learn([batch for _ in range(options.epochs) for batch in _one_pass(lessons, rng)], loss)
    network.save(classifier.ADAPTER)


if __name__ == "__main__":
    main()
