"""Retrain the reader of behavioural answers: `python -m training.storytelling`, with the `training` extra installed."""

import argparse
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
import yaml
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from core.grading.stories import reader
from core.grading.stories.passages import passages
from core.grading.stories.reader import Role
from corpus import adapted, models
from corpus.behavioural import BehaviouralQuestion, Form, load_behavioural
from corpus.embedding import DIMENSIONS
from training.low_rank import Network

FOLDER = Path(__file__).with_name("stories")
_BATCH_TOKENS = 512
_IN_AN_EXAMPLE = {Form.STORY: "SARL", Form.CLAIM: "SARL", Form.INTRODUCTION: "B", Form.REASONS: "B"}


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
    """For each span, if they are labelled."""
    somewhere: str = ""
    """If they are not, the roles that some span is known to have."""


def read(path: Path) -> list[Story]:
    """The stories in one file."""
    return [
        Story(each["theme"], each["quality"], [tuple(line.split(": ", 1)) for line in each["sentences"]])
        for each in yaml.safe_load(path.read_text(encoding="utf-8"))
    ]


def _lessons(
    stories: Sequence[Story], questions: Sequence[BehaviouralQuestion], rng: random.Random
) -> Iterator[_Lesson]:
    """Each story once: whole or a sentence at a time, and often as speech, out of order or with another's sentence.

    Then half of the bundled examples, whose sentences have no labels.
    """
    tokenizer = adapted.tokenizer(models.EMBEDDING.folder, reader.PASSAGE_TOKENS)
    for story in stories:
        sentences = [(letters, said) for letters, text in story.sentences if (said := " ".join(passages(text)))]
        if rng.random() < 0.25:
            sentences = [(letters, re.sub(r"[.,;:!?](?!\d)|['’]", "", text)) for letters, text in sentences]
        if rng.random() < 0.3:  # As a reply to a probe comes last.
            sentences.append(sentences.pop(rng.randrange(len(sentences))))
        if rng.random() < 0.3:
            sentences.insert(rng.randrange(len(sentences) + 1), rng.choice(rng.choice(stories).sentences))
        for run in [sentences] if rng.random() < 0.6 else [[sentence] for sentence in sentences]:
            ids, spans = reader.joined([tokenizer.encode(text).ids[1:-1] for _, text in run])
            yield _Lesson(ids, spans, [letters for letters, _ in run])
    for question in rng.sample(questions, len(questions) // 2):
        ids, spans = reader.joined([tokenizer.encode(text).ids[1:-1] for text in passages(question.answer)])
        yield _Lesson(ids, spans, [], _IN_AN_EXAMPLE[question.form])


def _one_pass(lessons: Iterator[_Lesson], rng: random.Random) -> list[list[_Lesson]]:
    """Batches that need little padding."""
    batches: list[list[_Lesson]] = [[]]
    for lesson in sorted(lessons, key=lambda lesson: len(lesson.ids) * rng.uniform(0.9, 1.1)):
        if batches[-1] and (len(batches[-1]) + 1) * len(lesson.ids) > _BATCH_TOKENS:
            batches.append([])
        batches[-1].append(lesson)
    return rng.sample(batches, len(batches))


def _loss(network: Network, batch: list[_Lesson]) -> Tensor:
    states = network.states(pad_sequence([torch.tensor(lesson.ids) for lesson in batch], batch_first=True))
    total = torch.zeros(())
    for row, lesson in zip(states, batch, strict=True):
        pooled = torch.stack([row[start:end].mean(0) for start, end in lesson.spans])
        logits = functional.dropout(pooled, 0.1) @ network.adapter["roles"] + network.adapter["usual"]
        if lesson.somewhere:
            total -= functional.logsigmoid(logits.amax(0)[[role in lesson.somewhere for role in Role]]).sum()
        else:
            wanted = torch.tensor([[float(role in letters) for role in Role] for letters in lesson.letters])
            total += functional.binary_cross_entropy_with_logits(logits, wanted, reduction="sum")
    return total / sum(len(lesson.spans) for lesson in batch)


def main() -> None:
    """Rewrite the adapter. It is seeded."""
    parser = argparse.ArgumentParser("python -m training.storytelling", description="Retrain the reader of stories.")
    parser.add_argument("--epochs", type=int, default=5, help="passes over the stories (default: 5)")
    options = parser.parse_args()
    models.download(progress=True)
    torch.manual_seed(0)
    stories = [story for path in sorted(FOLDER.glob("*.yaml")) for story in read(path)]
    rng, questions = random.Random(0), load_behavioural()[1]
    network = Network(models.EMBEDDING.folder, {"roles": (DIMENSIONS, len(Role)), "usual": (len(Role),)})
    network.adapter["usual"] -= 2
    batches = [batch for _ in range(options.epochs) for batch in _one_pass(_lessons(stories, questions, rng), rng)]
    network.learn(batches, partial(_loss, network))
    network.save(reader.ADAPTER)


if __name__ == "__main__":
    main()
