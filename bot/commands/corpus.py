"""`coach corpus list` and `search`: the questions that everyone has, bundled and imported."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.assembly import open_services
from bot.errors import CommandError
from bot.settings import Settings
from core.chat.markup import glimpse
from core.domain.decks import Deck
from core.languages.registry import answering
from core.selection.library import shared_card, source_of
from core.selection.search import SearchUnavailableError
from core.storage.database import Database, open_database
from corpus.bank import load_bank
from corpus.catalogue import Catalogue
from corpus.problems.model import PythonProblem
from corpus.questions import Question

_PAGE = 1_000


async def list_questions(settings: Settings, *, as_json: bool) -> None:
    """Print every question that is not retired: a line for people, or a line of JSON."""
    total = 0
    async with _library(settings) as (database, decks, retired):
        async for question, topic in _everything(database, decks):
            if question.id not in retired:
                total += 1
                print(
                    json.dumps(listing_of(question, topic))
                    if as_json
                    else f"{question.id:48}  {question.difficulty:6}  {topic}"
                )
    if not as_json:
        print(f"{total:,} questions. `/practice <id>` asks one; --json prints them whole.")


async def search(settings: Settings, text: str) -> None:
    """Print the best matches, and mark those that are not close."""
    offline = settings.model_copy(update={"coach_model": None, "coach_model_fast": None})
    async with _library(settings) as (database, decks, retired), open_services(offline, show_progress=True) as services:
        try:
            matches = await services.search.find(text, decks=[source_of(deck, database) for deck in decks])
        except SearchUnavailableError as error:
            raise CommandError(f"Cannot search: {error}.") from error
        for match in (match for match in matches if match.question_id not in retired):
            if question := await find_question(database, services.catalogue, match.question_id):
                doubt = " " if match.close else "?"
                print(f"{question.id:48} {doubt} {glimpse(question.question)}")
        if not any(match.close for match in matches):
            print("Nothing is really close.")
        if any(services.search.indexed(deck.id) < deck.size for deck in decks):
            print("Some imported cards are not indexed yet. `coach warm` does that.")


async def find_question(database: Database, bundled: Catalogue, question_id: str) -> Question | None:
    """The bundled question or shared card with that id."""
    return bundled.get(question_id) or await database.read(lambda store: shared_card(store, question_id))


@asynccontextmanager
async def _library(settings: Settings) -> AsyncIterator[tuple[Database, list[Deck], frozenset[str]]]:
    async with open_database(settings.database_url) as database:
        yield (
            database,
            *await database.read(lambda store: (store.decks.visible(None, ()), store.question_reports.retired())),
        )


async def _everything(database: Database, decks: list[Deck]) -> AsyncIterator[tuple[Question, str]]:
    """Each question with its topic as /practice takes it: the id, or for an imported card the title."""
    bank = load_bank()
    for question in (*bank.questions.values(), *bank.on_request.values()):
        yield question, question.topic
    for deck in decks:
        for start in range(0, deck.size, _PAGE):
            for entry in await source_of(deck, database).page(start, _PAGE):
                yield entry


def listing_of(question: Question, topic: str) -> dict[str, Any]:
    """The question as `--json` prints it."""
    listing = {"id": question.id} | question.listing() | {"topic": topic}
    if isinstance(question, PythonProblem):
        listing["starters"] = {language.tag: language.starter(question) for language in answering(question)}
    return listing
