"""`coach corpus import` and `remove`: decks for everyone on this installation."""

import asyncio
import json
import sys
from datetime import UTC, datetime
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import Progress
from rich.text import Text

from bot.commands.corpus import listing_of
from bot.errors import CommandError
from bot.settings import Settings
from core.chat.markup import glimpse
from core.chat.wording import count
from core.decks import staging
from core.decks.importing import SWEPT_AT_ONCE
from core.domain.decks import WAITS_FOR, Owner
from core.runner import Runner
from core.storage.database import open_database
from core.storage.store import Store
from corpus.importing.model import DeckError, ImportedCard


async def import_deck(settings: Settings, path: Path, name: str, *, dry_run: bool, as_json: bool) -> None:
    """Import the file for everyone. At a keyboard, a preview comes first, and a question."""
    console = Console(stderr=True, highlight=False)
    if not await asyncio.to_thread(path.is_file):
        raise CommandError(f"There is no file at {path}.")
    try:
        with console.status(Text(f"Reading {path.name}"), spinner="line"):
            async with Runner() as runner:
                reading = await staging.read(path, path.name, runner, whole=dry_run and as_json)
    except DeckError as error:
        raise CommandError(f"{path.name}: {error}") from error
    name = staging.deck_name(name, path.name)
    if not as_json:
        _preview(name, reading)
    if not (dry_run or as_json) and sys.stdin.isatty() and not typer.confirm("Import it for everyone?", default=True):
        raise CommandError("Nothing was imported.")
    if not dry_run:
        async with open_database(settings.database_url) as database:
            with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
                task = progress.add_task("Saving", total=reading.size)
                deck_id = await staging.stage(
                    database, reading, None, name, datetime.now(UTC), lambda cards: progress.advance(task, cards)
                )
            await database.write(lambda store: _publish(store, deck_id))
            while await database.write(lambda store: store.decks.sweep(datetime.now(UTC) - WAITS_FOR, SWEPT_AT_ONCE)):
                pass
    if as_json:
        print(json.dumps(_result(reading, with_questions=dry_run)))
    else:
        print("A dry run: nothing was imported." if dry_run else f"Imported. `/practice {name}` asks from it.")


async def remove_deck(settings: Settings, name: str) -> None:
    """Remove one of everyone's decks. Past attempts are kept."""

    def remove(store: Store) -> None:
        if (deck := store.decks.named(Owner(), name)) is None:
            names = ", ".join(deck.name for deck in store.decks.visible(None, ())) or "none"
            raise CommandError(f"There is no deck called {name!r} for everyone. There are: {names}.")
        store.decks.discard(deck.id)

    async with open_database(settings.database_url) as database:
        await database.write(remove)
    print("Removed. Past attempts are kept.")


def _publish(store: Store, deck_id: int) -> None:
    if (staged := store.decks.staged(None, deck_id)) is None:
        raise CommandError("The import took over an hour and was swept away. Nothing was changed.")
    store.decks.publish(staged, Owner())


def _preview(name: str, reading: staging.Reading) -> None:
    parsed = reading.preview
    print(
        f"{name}: {staging.contents(reading.topics)} in {count(len(reading.topics), 'topic')}, read as {parsed.layout}."
    )
    print(
        f"{count(parsed.duplicates, 'duplicate')}, {len(parsed.skipped):,} skipped, {reading.unanswered:,} unanswered."
    )
    for note in parsed.notes:
        print(note)
    for card in parsed.cards:
        lines = staging.detail_lines(card) or [glimpse(card.answer) or "No answer."]
        print(f"\n  [{card.topic}] {glimpse(card.question)}", *lines, sep="\n  ")
    print()
    for row in parsed.skipped:
        print(f"Skipped {row.where}: {row.reason}")


def _result(reading: staging.Reading, *, with_questions: bool) -> dict[str, object]:
    parsed = reading.preview
    skipped = [row.model_dump() for row in parsed.skipped]
    result = {"imported": reading.size, "duplicates": parsed.duplicates, "skipped": skipped, "notes": parsed.notes}
    if not with_questions:
        return result
    return result | {"questions": list(map(_listing, parsed.cards))}


def _listing(card: ImportedCard) -> dict[str, object]:
    if card.problem:
        listing = listing_of(card.problem, card.topic) | {"difficulty": card.difficulty, "estimated": card.estimated}
        return {name: value for name, value in listing.items() if name not in ("id", "track")}
    kind = {"kind": "choice", "options": [each.text for each in card.options]} if card.options else {}
    return {"topic": card.topic, "question": card.question, "reference": card.answer or None, **kind}
