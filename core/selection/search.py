"""Finding questions by meaning. The index lives in the worker; this side imports nothing heavy."""

import asyncio
import time
import uuid
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import structlog

from core.runner.warmup import Warmup
from core.runner.worker import Worker, WorkerError
from corpus import vectors
from corpus.catalogue import Catalogue
from corpus.models import ModelError
from corpus.questions import Question

if TYPE_CHECKING:
    from corpus.index import Index

SAME_QUESTION = 0.88
"""The `Match.similarity` from which a text is the question in other words, and not just a related one."""

IDLE_SECONDS = 3600
RETRY_SECONDS = 60
_LONGEST_RETRY_SECONDS = 3600
_PATIENCE_SECONDS = 3
# Short enough that an answer waiting to be graded is not held up by a cold cache.
_SECONDS_PER_CALL = 0.1
_PAGE = 200
_CARD_CHARACTERS = 400
_CARDS_PER_COLLECTION = 1000  # An empty collection takes about as much memory.
_MOST_DROPPED = 25_000
_BANK = None

_View = tuple[str, str, str]
_log = structlog.get_logger(__name__)
_indexes: dict[tuple[str, int | None], "Index"] = {}  # Filled in the worker only.


class SearchUnavailableError(Exception):
    """Search by meaning cannot run. The message is one line, with the cause."""


@dataclass(frozen=True)
class Match:
    """A question found for a text."""

    question_id: str
    similarity: float
    """The cosine of the text with the question's own wording, or 0 past the best eight. See `SAME_QUESTION`."""
    close: bool
    """Whether the question really fits the text, rather than being the least bad."""


@dataclass(frozen=True)
class DeckSource:
    """An imported deck. The cards of an id never change, since importing again makes a new one."""

    id: int
    size: int
    page: Callable[[int, int], Awaitable[list[tuple[Question, str]]]]
    """Given a position from 0 and a count, reads those cards, each with its topic's title. Empty once it has gone."""
    owner: int | None = None
    """The learner, if it is a personal deck."""


@dataclass
class _Job:
    """How far the background work on one collection has come."""

    task: asyncio.Task[None] | None = None
    generation: int = -1
    count: int = 0
    started: float = 0
    named: float = 0
    failures: int = 0
    retry_at: float | None = None


class Search:
    """Finds a catalogue's questions, and the cards of imported decks, from free text."""

    def __init__(self, worker: Worker, catalogue: Catalogue, clock: Callable[[], float] = time.monotonic) -> None:
        self._worker = worker
        self._catalogue = catalogue
        self._clock = clock
        self._name = uuid.uuid4().hex
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False
        self._embedder = Warmup(worker, partial(worker.run, _load))
        self._start_afresh()

    @property
    def ready(self) -> bool:
        """Whether `find` would answer without first loading anything."""
        return self._headlines.done

    async def warm(self) -> None:
        """Download the models if they are missing and index the whole bank, or raise `SearchUnavailableError`."""
        with _explained():
            await self._headlines.ensure()
            await self._texts.ensure()

    async def find(self, text: str, limit: int = 12, decks: Sequence[DeckSource] = ()) -> list[Match]:
        """The best matches in the bank and those decks: the same question first, then close ones. Warms if need be.

        Indexing that has just begun gets a few seconds to finish. After that, whatever is in is searched.
        """
        keys = [_BANK, *dict.fromkeys(deck.id for deck in decks)]
        with _explained():
            while True:
                await self._headlines.ensure()
                self._begin(_BANK, lambda _: self._texts.ensure())
                self.index(decks)
                await self._wait_for([self._jobs[key] for key in keys if key in self._jobs])
                found = await self._worker.run(_find, self._name, keys, text, limit)
                if self.ready:  # Otherwise a new child answered, from an empty index.
                    return [Match(*match) for match in found]

    async def likeness(self, texts: Sequence[str], examples: Sequence[str]) -> list[list[float]]:
        """Each text's cosine with each example. Only the examples' vectors are cached, and no index is needed."""
        with _explained():
            await self._embedder.ensure()
            return await self._worker.run(_likeness, list(texts), list(examples))

    def index(self, decks: Sequence[DeckSource]) -> None:
        """Start indexing any of the decks that the worker lacks, and drop those that have long gone unnamed."""
        for deck in decks:
            self._begin(deck.id, partial(self._fill_deck, deck))
        stale = self._clock() - IDLE_SECONDS
        for key in [key for key, job in self._jobs.items() if key is not _BANK and job.named < stale]:
            job = self._jobs.pop(key)
            if job.task:
                job.task.cancel()
            if job.generation == self._worker.generation and not self._closed:
                self._dropped += job.count + _CARDS_PER_COLLECTION
                self._keep(asyncio.create_task(self._tidy(_drop, self._name, key)))
        # Chroma keeps a dropped collection's vectors until its client closes, which empties the others too.
        if self._dropped > _MOST_DROPPED and self._dropped > sum(job.count for job in self._jobs.values()):
            for task in self._tasks:
                task.cancel()
            self._start_afresh()
            self._keep(asyncio.create_task(self._tidy(_clear)))

    def indexed(self, deck_id: int) -> int:
        """How many of the deck's cards can be found now."""
        job = self._jobs.get(deck_id)
        return job.count if job and job.generation == self._worker.generation else 0

    async def close(self) -> None:
        """Cancel the background work, and start no more."""
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _start_afresh(self) -> None:
        # Whole texts take most of the embedding, so a search on a cold cache waits for short headlines alone.
        self._headlines = Warmup(self._worker, partial(self._fill_bank, self._headline))
        self._texts = Warmup(self._worker, partial(self._fill_bank, self._asked, self._answered))
        self._jobs: dict[int | None, _Job] = {}
        self._dropped = 0

    def _begin(self, key: int | None, fill: Callable[[_Job], Awaitable[None]]) -> None:
        job = self._jobs.setdefault(key, _Job())
        job.named = now = self._clock()
        due = job.generation != self._worker.generation if job.retry_at is None else now >= job.retry_at
        if due and not self._closed and (job.task is None or job.task.done()):
            if job.generation != self._worker.generation:
                job.generation, job.count = self._worker.generation, 0
            job.started, job.retry_at = now, None
            job.task = self._keep(asyncio.create_task(self._attempt(key, job, fill)))

    def _keep(self, task: asyncio.Task[None]) -> asyncio.Task[None]:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _attempt(self, key: int | None, job: _Job, fill: Callable[[_Job], Awaitable[None]]) -> None:
        try:
            await fill(job)
        except Exception as error:
            if not job.failures:
                # Any other error may quote a card.
                cause = str(error) if isinstance(error, ModelError | WorkerError) else type(error).__name__
                _log.warning("indexing_failed", deck=key, cause=cause)
            job.retry_at = self._clock() + min(RETRY_SECONDS * 2**job.failures, _LONGEST_RETRY_SECONDS)
            job.failures += 1
        else:
            job.failures = 0

    async def _wait_for(self, jobs: Sequence[_Job]) -> None:
        now = self._clock()
        left = {job.task: job.started + _PATIENCE_SECONDS - now for job in jobs if job.task and not job.task.done()}
        if young := [task for task, seconds in left.items() if seconds > 0]:
            await asyncio.wait(young, timeout=max(left.values()))

    def _headline(self, question: Question) -> str:
        return f"{self._catalogue.label(question.topic)}. {question.id.partition('/')[2].replace('-', ' ')}"

    def _asked(self, question: Question) -> str:
        return f"{self._headline(question)}. {question.question}"

    def _answered(self, question: Question) -> str:
        """A whole conversation's example is about all sorts of things, so there the question stands alone."""
        return (
            question.question
            if (track := self._catalogue.tracks.get(question.track)) and track.kind
            else question.answer
        )

    async def _fill_bank(self, *kinds: Callable[[Question], str]) -> None:
        views: list[_View] = []
        for view in kinds:
            for question in self._catalogue.questions.values():
                views.append((question.id, question.question, view(question)))
                await asyncio.sleep(0)  # Reading a question may build it, and building all would hold up the bot.
        await self._worker.run(_add, self._name, _BANK, [], bulk=True)
        generation, done = self._worker.generation, 0
        while done < len(views):
            done += await self._add(_BANK, views[done : done + _PAGE], generation)

    async def _fill_deck(self, deck: DeckSource, job: _Job) -> None:
        await self._headlines.ensure()  # Every search needs the bank, so no deck competes with it.
        while job.count < deck.size and (cards := await deck.page(job.count, _PAGE)):
            views = [_card_view(*card) for card in cards]
            while views:
                added = await self._add(deck.id, views, job.generation, deck.owner)
                job.count += added
                views = views[added:]
        if deck.owner and not await deck.page(0, 1):
            # Its owner may have been erased while the last page was being written to their cache.
            await asyncio.to_thread(vectors.erase, deck.owner)

    async def _add(self, key: int | None, views: list[_View], generation: int, owner: int | None = None) -> int:
        added = await self._worker.run(_add, self._name, key, views, owner, bulk=True)
        if generation != self._worker.generation:
            raise WorkerError("the worker process died")
        return added

    async def _tidy(self, fn: Callable[..., None], *args: object) -> None:
        with suppress(WorkerError):  # A lost child has forgotten everything.
            await self._worker.run(fn, *args, bulk=True)


def _card_view(card: Question, topic: str) -> _View:
    return card.id, card.question[:_CARD_CHARACTERS], f"{topic}. {card.question} {card.answer}"[:_CARD_CHARACTERS]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (ModelError, WorkerError) as error:
        raise SearchUnavailableError(str(error)) from error


def _add(name: str, key: int | None, views: list[_View], owner: int | None = None) -> int:
    from corpus.embedding import embedder
    from corpus.index import Index

    embedder()
    if (name, key) not in _indexes:
        _indexes[name, key] = Index(owner)
    return _indexes[name, key].add(views, _SECONDS_PER_CALL)


def _load() -> None:
    from corpus.embedding import embedder

    embedder()


def _likeness(texts: list[str], examples: list[str]) -> list[list[float]]:
    from corpus.embedding import embed_cached, embedder

    rows: list[list[float]] = (embedder().embed(texts) @ embed_cached(examples).T).tolist()
    return rows


def _drop(name: str, key: int | None) -> None:
    if index := _indexes.pop((name, key), None):
        index.drop()


def _clear() -> None:
    from corpus.index import release

    _indexes.clear()
    release()


def _find(name: str, keys: list[int | None], text: str, limit: int) -> list[tuple[str, float, bool]]:
    from corpus.index import find

    return find([_indexes[name, key] for key in keys if (name, key) in _indexes], text, limit, SAME_QUESTION)
