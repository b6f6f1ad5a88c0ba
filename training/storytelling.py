"""Retrain the reader of behavioural answers: `python -m training.storytelling`, with the `training` extra installed."""

import argparse
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
import yaml
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from core.grading.stories import reader
from core.grading.stories.passages import passages
from core.grading.stories.reader import SUBJECTS, Role
from corpus import adapted, models
from corpus.embedding import DIMENSIONS
from training.low_rank import Network

FOLDER = Path(__file__).with_name("stories")
_BATCH_TOKENS = 512
_UNKNOWN = -100


@dataclass(frozen=True)
class Story:
    """A labelled answer."""

    theme: str
    quality: str
    sentences: Sequence[tuple[str, str]]
    """The letters of each sentence's roles, and its text."""


@dataclass(frozen=True)
class _Lesson:
    ids: list[int]
    spans: list[tuple[int, int]]
    letters: list[str]
    subject: int


def read(path: Path) -> list[Story]:
    """The stories in one file."""
    return [
        Story(each["theme"], each["quality"], [tuple(line.split(": ", 1)) for line in each["sentences"]])
        for each in yaml.safe_load(path.read_text(encoding="utf-8"))
    ]


def _lessons(stories: Sequence[Story], rng: random.Random) -> Iterator[_Lesson]:
    """Each story once: whole or a sentence at a time, and often as speech, out of order or with another's sentence."""
    tokenizer = adapted.tokenizer(models.EMBEDDING.folder, reader.PASSAGE_TOKENS)
    for story in stories:
        sentences = [(letters, said) for letters, text in story.sentences if (said := " ".join(passages(text)))]
        if rng.random() < 0.25:
            sentences = [(letters, re.sub(r"[.,;:!?](?!\d)|['’]", "", text)) for letters, text in sentences]
        if rng.random() < 0.3:  # As a reply to a probe comes last.
            sentences.append(sentences.pop(rng.randrange(len(sentences))))
        if rng.random() < 0.3:
            sentences.insert(rng.randrange(len(sentences) + 1), rng.choice(rng.choice(stories).sentences))
        whole = rng.random() < 0.6
        for run in [sentences] if whole else [[sentence] for sentence in sentences]:
            ids, spans = reader.joined([tokenizer.encode(text).ids[1:-1] for _, text in run])
            subject = SUBJECTS.index(story.theme) if whole else _UNKNOWN
            yield _Lesson(ids, spans, [letters for letters, _ in run], subject)


def _one_pass(stories: Sequence[Story], rng: random.Random) -> list[list[_Lesson]]:
    """Batches that need little padding."""
    batches: list[list[_Lesson]] = [[]]
    for lesson in sorted(_lessons(stories, rng), key=lambda lesson: len(lesson.ids) * rng.uniform(0.9, 1.1)):
        if batches[-1] and (len(batches[-1]) + 1) * len(lesson.ids) > _BATCH_TOKENS:
            batches.append([])
        batches[-1].append(lesson)
    return rng.sample(batches, len(batches))


def train(stories: Sequence[Story], epochs: int) -> Network:
    """Learn the roles of sentences and the subjects of whole stories together. It is seeded."""
    torch.manual_seed(0)
    heads = {"roles": (DIMENSIONS, len(Role)), "usual": (len(Role),), "subjects": (DIMENSIONS, len(SUBJECTS))}
    rng, network = random.Random(0), Network(models.EMBEDDING.folder, heads)
    network.adapter["usual"] -= 2

    def loss(batch: list[_Lesson]) -> Tensor:
        states = network.states(pad_sequence([torch.tensor(lesson.ids) for lesson in batch], batch_first=True))
        pooled = [
            torch.stack([row[start:end].mean(0) for start, end in lesson.spans])
            for row, lesson in zip(states, batch, strict=True)
        ]
        roles = functional.dropout(torch.cat(pooled), 0.1) @ network.adapter["roles"] + network.adapter["usual"]
        wanted = [[float(role in letters) for role in Role] for lesson in batch for letters in lesson.letters]
        subjects = torch.stack([each.mean(0) for each in pooled]) @ network.adapter["subjects"]
        known = torch.tensor([lesson.subject for lesson in batch])
        on_roles = functional.binary_cross_entropy_with_logits(roles, torch.tensor(wanted), reduction="sum")
        on_subjects = functional.cross_entropy(subjects, known, reduction="sum", label_smoothing=0.1)
        return (on_roles + 2 * on_subjects) / len(wanted)

    network.learn([batch for _ in range(epochs) for batch in _one_pass(stories, rng)], loss)
    return network


def main() -> None:
    """Rewrite the adapter."""
    parser = argparse.ArgumentParser("python -m training.storytelling", description="Retrain the reader of stories.")
    parser.add_argument("--epochs", type=int, default=4, help="passes over the stories (default: 4)")
    options = parser.parse_args()
    models.download(progress=True)
    stories = [story for path in sorted(FOLDER.glob("*.yaml")) for story in read(path)]
    train(stories, options.epochs).save(reader.ADAPTER)


if __name__ == "__main__":
    main()
