"""Reads a file in a process of its own, and writes its cards to the database a few at a time."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath

from core.chat.markup import clean, glimpse, shorten
from core.chat.wording import count, listed
from core.decks.proving import proved
from core.domain.decks import DeckTopic, short_digest
from core.runner import Runner
from core.runner.worker import Worker, WorkerError
from core.storage.database import Database
from core.storage.store import Store
from corpus.choices import LETTERS
from corpus.importing.model import DeckError, ImportedCard, Parsed

_CARDS_A_WRITE = 200
_SECONDS_TO_READ = 300
_SAMPLES = 3
_NAME_LIMIT = 60
_MOST_TOPICS = 200
_READERS = asyncio.Semaphore(2)  # Each may take several hundred megabytes.


@dataclass(frozen=True, slots=True)
class Reading:
    """A file that has been read. Its cards are ready-made rows in batches, so the bot's process has little to do."""

    preview: Parsed
    """With only a few sample cards, unless it was asked for whole."""
    topics: tuple[DeckTopic, ...]
    unanswered: int
    batches: tuple[bytes, ...]

    @property
    def size(self) -> int:
        return sum(topic.size for topic in self.topics)


def contents(topics: Sequence[DeckTopic]) -> str:
    """Such as "12 cards and 1 coding problem"."""
    sizes = {
        noun: sum(topic.size for topic in topics if topic.coding is coding)
        for noun, coding in (("card", False), ("coding problem", True))
    }
    return listed(count(size, noun) for noun, size in sizes.items() if size)


def deck_name(given: str, file_name: str) -> str:
    """The name that was given, or else the file's."""
    return shorten(" ".join(clean(given or PurePosixPath(file_name).stem).split()), _NAME_LIMIT) or "My deck"


def detail_lines(card: ImportedCard) -> list[str]:
    """For a preview, in plain text: what a problem has, or a card's options with the right one marked."""
    if problem := card.problem:
        cases = f"{count(len(problem.samples), 'example')} and {count(len(problem.hidden), 'hidden case')}"
        return [f"{problem.title}: {cases}, which the reference passes."]
    return [
        f"{letter}. {glimpse(option.text)}{' (right)' if option.text == card.answer else ''}"
        for letter, option in zip(LETTERS, card.options, strict=False)
    ]


async def read(path: Path, file_name: str, runner: Runner, *, whole: bool = False) -> Reading:
    """Raises `DeckError`. The process ends afterwards, and its memory with it; grading never waits for it."""
    worker = Worker()
    try:
        async with _READERS:
            found = await worker.run(_read, path, file_name, whole, seconds=_SECONDS_TO_READ)
        if isinstance(found, Reading):
            return found
        return await worker.run(_reading, await proved(found, runner), whole, seconds=_SECONDS_TO_READ)
    except WorkerError as error:
        raise DeckError(f"The file could not be read, because {error}. Try a smaller part of it.") from error
    finally:
        await worker.close()


async def stage(
    database: Database,
    reading: Reading,
    learner_id: int | None,
    name: str,
    now: datetime,
    progress: Callable[[int], None],
) -> int:
    """Store the deck, unseen until it is published, and return its id. `progress` is told each batch's size."""
    deck_id = await database.write(lambda store: store.decks.stage(learner_id, name, reading.topics, now))
    for batch in reading.batches:
        progress(await database.write(partial(_add, deck_id, batch)))
    return deck_id


def _add(deck_id: int, batch: bytes, store: Store) -> int:
    rows = json.loads(batch)
    store.deck_cards.add(deck_id, rows)
    return len(rows)


def arrange(cards: Iterable[ImportedCard]) -> tuple[tuple[DeckTopic, ...], list[dict[str, object]]]:
    """The cards' topics, and the cards as rows, numbered topic by topic."""
    by_topic: dict[str, list[ImportedCard]] = defaultdict(list)
    titles: dict[str, str] = {}
    for card in cards:
        title = shorten(card.topic, _NAME_LIMIT)
        if len(titles) >= _MOST_TOPICS and short_digest(title.casefold(), 8) not in titles:
            title = "Other"
        key = short_digest(title.casefold() + "\nproblems" * bool(card.problem), 8)
        titles.setdefault(key, title)
        by_topic[key].append(card)
    ordered = ((key, card) for key, its_cards in by_topic.items() for card in its_cards)
    topics = tuple(
        DeckTopic(key, titles[key], len(its_cards), bool(its_cards[0].problem)) for key, its_cards in by_topic.items()
    )
    return topics, [_row(position, key, card) for position, (key, card) in enumerate(ordered)]


def _read(path: Path, file_name: str, whole: bool) -> Reading | Parsed:
    """A file with problems comes back as it was parsed, since they have yet to be proved."""
    from corpus.importing.reader import parse

    parsed = parse(path, file_name)
    return parsed if any(card.problem for card in parsed.cards) else _reading(parsed, whole)


def _reading(parsed: Parsed, whole: bool) -> Reading:
    topics, rows = arrange(parsed.cards)
    notes = dict.fromkeys(parsed.notes)
    titles = {shorten(card.topic, _NAME_LIMIT).casefold(): card.topic for card in parsed.cards}
    if later := list(titles.values())[_MOST_TOPICS:]:
        gathered = f"{len(later):,} in all, from “{later[0]}” on"
        notes[f"The file has over {_MOST_TOPICS} topics, so the later ones are gathered under Other: {gathered}."] = (
            None
        )
    samples = parsed.cards[:: max(1, len(parsed.cards) // _SAMPLES)][:_SAMPLES]
    return Reading(
        parsed.model_copy(update={"cards": parsed.cards if whole else samples, "notes": tuple(notes)}),
        topics,
        sum(not card.has_answer for card in parsed.cards),
        tuple(json.dumps(rows[at : at + _CARDS_A_WRITE]).encode() for at in range(0, len(rows), _CARDS_A_WRITE)),
    )


def _row(position: int, topic: str, card: ImportedCard) -> dict[str, object]:
    found_by = {"key": card.key, "position": position, "topic": topic, "difficulty": card.difficulty}
    return found_by | {"has_answer": card.has_answer, "body": card.model_dump_json(exclude_defaults=True)}
