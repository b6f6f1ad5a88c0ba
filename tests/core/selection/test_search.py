import asyncio
import os
import signal

import pytest
from structlog.testing import capture_logs

from core.runner.worker import Worker
from core.selection import search as module
from core.selection.search import IDLE_SECONDS, RETRY_SECONDS, SAME_QUESTION, DeckSource, Search, SearchUnavailableError
from corpus import models
from corpus.catalogue import Catalogue
from corpus.questions import Question, Topic, Track


def card(id_, question, answer="It depends."):
    return Question(id=id_, track="java", topic="core", difficulty="easy", question=question, answer=answer, hint="Hm.")


BANK = Catalogue(
    [Track(id="java", title="Java")],
    [Topic(id="core", track="java", title="Core")],
    [
        card("java/hashmap-internals", "How does HashMap work internally?"),
        card("java/strings", "Why is String immutable in Java?", "So that literals can be shared through the pool."),
        card("java/locks", "Two transfers hang for ever. Why?", "It is a deadlock: each holds the other's lock."),
    ],
)


class Deck:
    """Reads pages as storage would, and counts them. Past `stall_at` it waits to be released."""

    def __init__(self, id_, *questions, stall_at=None):
        self.cards = [(card(f"d{id_}/{n}", question), "Notes") for n, question in enumerate(questions)]
        self.source = DeckSource(id_, len(questions), self.page)
        self.reads, self.stall_at, self.released, self.broken = 0, stall_at, asyncio.Event(), False

    async def page(self, position, count):
        self.reads += 1
        if self.broken:
            raise OSError("a private card")
        if position == self.stall_at:
            await self.released.wait()
        return self.cards[position : position + (1 if self.stall_at else count)]


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
async def worker():
    worker = Worker()
    yield worker
    await worker.close()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def search(worker, clock):
    search = Search(worker, BANK, clock)
    yield search
    await search.close()


async def settle(search):
    await asyncio.gather(*search._tasks)


async def found(search, text, *decks):
    search.index([deck.source for deck in decks])
    await settle(search)
    return [match.question_id for match in await search.find(text, decks=[d.source for d in decks]) if match.close]


def collections():
    from corpus.index import _client

    return _client().count_collections()


async def test_search_warms_itself_and_again_after_the_child_is_lost(search, worker):
    deck = Deck(1, "How do you bake banana bread?")
    assert not search.ready
    best, *rest = await search.find("hashmap internals", limit=3, decks=[deck.source])
    assert (best.question_id, best.close, len(rest), search.ready) == ("java/hashmap-internals", True, 2, True)
    await settle(search)
    os.kill(await worker.run(os.getpid), signal.SIGKILL)
    await asyncio.sleep(0.5)
    assert (await search.find("hashmap internals"))[0].question_id == best.question_id
    assert search.indexed(1) == 0
    assert await found(search, "banana bread", deck) == ["d1/0"]


async def test_answers_are_searched_and_only_a_rewording_is_the_same_question(search):
    await search.warm()
    assert await found(search, "deadlocks") == ["java/locks"]
    [reworded] = await search.find("Why are Java strings immutable?", limit=1)
    [related] = await search.find("How do you make a class immutable in Java?", limit=1)
    assert reworded.question_id == related.question_id == "java/strings"
    assert related.similarity < SAME_QUESTION <= reworded.similarity


async def test_only_the_named_decks_are_searched_and_idle_ones_are_dropped(search, worker, clock):
    baking = Deck(1, *(f"What is {n} squared?" for n in range(210)), "How do you bake banana bread?")
    other = Deck(2, "Is banana bread a cake?")
    assert await found(search, "banana bread", other) == ["d2/0"]
    assert await found(search, "banana bread", baking) == ["d1/210"]
    assert await found(search, "banana bread") == []
    assert (search.indexed(1), search.indexed(2), search.indexed(3), baking.reads) == (211, 1, 0, 2)
    clock.now += IDLE_SECONDS + 1
    search.index([baking.source])
    await settle(search)
    assert (search.indexed(1), search.indexed(2), baking.reads, await worker.run(collections)) == (211, 0, 2, 2)
    assert await found(search, "banana bread", other) == ["d2/0"]


async def test_the_index_is_rebuilt_once_much_has_been_dropped(search, worker, clock):
    kept, *idle = (Deck(n, "How do you bake banana bread?") for n in range(30))
    assert len(await found(search, "banana bread", kept, *idle)) == 12
    clock.now += IDLE_SECONDS + 1
    search.index([kept.source])
    await asyncio.wait(search._tasks)
    assert (search.ready, await worker.run(collections)) == (False, 0)
    assert await found(search, "banana bread", kept) == ["d0/0"]
    assert await found(search, "hashmap") == ["java/hashmap-internals"]


async def test_a_deck_is_searched_before_it_is_all_in_and_closing_stops_the_rest(search, monkeypatch):
    monkeypatch.setattr(module, "_PATIENCE_SECONDS", 0.1)
    deck = Deck(1, "How do you bake banana bread?", "Is banana bread a cake?", stall_at=1)
    while not search.indexed(1):
        await search.find("banana bread", decks=[deck.source])
    matches = await search.find("banana bread", decks=[deck.source])
    assert [match.question_id for match in matches if match.close] == ["d1/0"]
    await search.close()
    deck.released.set()
    assert await found(search, "banana bread", deck) == ["d1/0"]


async def test_a_failure_is_logged_once_and_retried_later(search, clock):
    deck = Deck(1, "How do you bake banana bread?")
    deck.broken = True
    with capture_logs() as logs:
        for clock.now in (0, 1, 2, RETRY_SECONDS, RETRY_SECONDS + 1):
            assert await found(search, "banana bread", deck) == []
    assert (deck.reads, [log["cause"] for log in logs]) == (2, ["OSError"])
    deck.broken, clock.now = False, 3 * RETRY_SECONDS
    assert await found(search, "banana bread", deck) == ["d1/0"]


async def test_with_no_models_search_says_why(search, tmp_path, monkeypatch):
    monkeypatch.setenv("COACH_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    assert models.missing()
    with pytest.raises(SearchUnavailableError, match="HF_HUB_OFFLINE"):
        await search.find("deadlocks")
    search.index([Deck(1, "Why?").source])
    await settle(search)
    assert (search.ready, search.indexed(1)) == (False, 0)
