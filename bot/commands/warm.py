"""`coach warm`: downloads the models and builds the caches."""

import asyncio
import sys

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from bot.assembly import open_services
from bot.commands.sandbox import build_sandboxes, say_what_is_not_run
from bot.errors import CommandError
from bot.settings import Settings
from core.domain.grades import GraderUnavailableError
from core.runner import Runner
from core.runner.worker import Worker, WorkerError
from core.selection.library import source_of
from core.selection.search import Search, SearchUnavailableError
from core.storage.database import open_database
from core.voice import transcriber
from corpus import models

_POLL_SECONDS = 0.2
_PATIENCE_SECONDS = 120


def download_models() -> None:
    """Fetch any missing model, with progress on standard error."""
    if models.missing():
        print("Downloading the grading models. This happens once, and takes about 400 MB.", file=sys.stderr)
        models.download(progress=True)


async def warm(settings: Settings) -> None:
    """Leave nothing for the first learner to wait for."""
    download_models()
    async with Runner() as runner:
        await build_sandboxes(runner)
    say_what_is_not_run()
    async with open_services(settings) as services:
        try:
            print("Loading the models…", file=sys.stderr)
            await services.panel.local.warm()
            print(f"Indexing {len(services.catalogue.questions)} questions…", file=sys.stderr)
            await services.search.warm()
            await _index_decks(settings, services.search)
        except (GraderUnavailableError, SearchUnavailableError) as error:
            raise CommandError(f"The models did not load: {error.__cause__ or error}.") from error
        await _warm_speech(services.speech_worker)
    print(f"Ready. The caches are in {models.cache_dir()}.")


async def _warm_speech(worker: Worker) -> None:
    """A failure is only reported, since the bot does without it and the first recording tries again."""
    if not transcriber.downloaded():
        size = transcriber.DOWNLOAD_MEGABYTES
        print(f"Downloading the speech model. This happens once, and takes about {size} MB.", file=sys.stderr)
    try:
        await transcriber.warm(worker, progress=True)
    except (models.ModelError, WorkerError) as error:
        print(f"Spoken answers will not work yet: {error}.", file=sys.stderr)


async def _index_decks(settings: Settings, search: Search) -> None:
    """Embed the shared decks, with progress. Each batch is cached, so an interruption loses nothing."""
    async with open_database(settings.database_url) as database:
        for deck in await database.read(lambda store: store.decks.shared()):
            with Progress(console=Console(stderr=True)) as progress:
                task = progress.add_task(escape(f"Indexing {deck.name}"), total=deck.size)
                done, stalled = 0, 0.0
                while done < deck.size:
                    search.index([source_of(deck, database)])
                    await asyncio.sleep(_POLL_SECONDS)
                    stalled = 0 if search.indexed(deck.id) > done else stalled + _POLL_SECONDS
                    if stalled > _PATIENCE_SECONDS:
                        raise CommandError(f"Indexing {deck.name} has stalled. Run `coach warm` again to go on.")
                    progress.update(task, completed=(done := search.indexed(deck.id)))
