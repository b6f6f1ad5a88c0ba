"""The questions that someone can be asked: the bundled, less the retired, their decks and their generated problems.

A deck's cards stay in the database, and are read as a turn needs them. So a deck of any size costs a turn the same, and
every process sees an import at once.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from random import Random

from core.domain.decks import Deck
from core.selection.search import DeckSource, Search
from core.storage.database import Database
from core.storage.store import Store
from corpus.catalogue import Catalogue
from corpus.choices import ChoiceQuestion
from corpus.importing.model import ImportedCard
from corpus.problems.model import GENERATED, AnyProblem
from corpus.questions import Difficulty, Question, Topic, Track

_WINDOW = 60
POSTABLE_LIMIT = 2_000


def catalogue_with(
    bundled: Catalogue, decks: Sequence[Deck], store: Store, rng: Random, learner_id: int | None = None
) -> Catalogue:
    """The catalogue for the length of the store's transaction, with that learner's generated problems."""
    retired = store.question_reports.retired()
    catalogue = _named(bundled, tuple(decks), retired) if decks or retired else bundled
    if decks:
        catalogue = catalogue.with_imported(_ImportedQuestions(decks, retired, store, rng))
    return catalogue if learner_id is None else catalogue.with_generated(_GeneratedProblems(learner_id, retired, store))


async def find_problem(bundled: Catalogue, database: Database, problem_id: str) -> AnyProblem | None:
    """The problem that a job is about. The turn that left the job has checked that its learner may see it."""
    if problem_id.startswith(GENERATED):
        return await database.read(lambda store: store.generated.whoever_owns(problem_id))
    if problem := bundled.problems.get(problem_id):
        return problem
    track, _, key = problem_id.partition("/")
    found = await database.read(lambda store: _card(store, store.decks.of_track(track), key))
    return found if isinstance(found, AnyProblem) else None


@lru_cache(maxsize=64)
def _named(bundled: Catalogue, decks: tuple[Deck, ...], retired: frozenset[str]) -> Catalogue:
    tracks = [
        Track(
            id=d.track,
            title=f"{d.name} deck" if bundled.topics_named(d.name) else d.name,
            imported=True,
            coding=d.problems == d.size,
        )
        for d in decks
    ]
    topics = [
        Topic(id=f"{d.track}-{topic.key}", track=d.track, title=topic.title, coding=topic.coding)
        for d in decks
        for topic in d.topics
    ]
    kept = (
        [each for each in some.values() if each.id not in retired] for some in (bundled.questions, bundled.on_request)
    )
    return Catalogue([*bundled.tracks.values(), *tracks], [*bundled.topics.values(), *topics], *kept)


def as_question(deck: Deck, topic_key: str, body: str) -> Question:
    """A stored card as a question of its deck."""
    card = ImportedCard.model_validate_json(body)
    place = {"id": f"{deck.track}/{card.key}", "track": deck.track, "topic": f"{deck.track}-{topic_key}"}
    if card.problem:
        level = {"difficulty": card.difficulty, "estimated": card.estimated}
        return card.problem.model_copy(update=place | level | {"patterns": (place["topic"],)})
    fields = card.model_dump(exclude={"key", "options", "problem"}) | place
    return ChoiceQuestion(**fields, choices=card.options) if card.options else Question(**fields)


def shared_card(store: Store, question_id: str) -> Question | None:
    """The card with that id, from any deck that is not personal, or a reported generated problem. For the operator."""
    if question_id.startswith(GENERATED):
        return store.generated.reported(question_id)
    track, _, key = question_id.partition("/")
    return _card(store, next((deck for deck in store.decks.shared() if deck.track == track), None), key)


def _card(store: Store, deck: Deck | None, key: str) -> Question | None:
    row = store.deck_cards.get(deck.id, key) if deck else None
    return as_question(deck, *row) if deck and row else None


def source_of(deck: Deck, database: Database) -> DeckSource:
    """The deck as the search index reads it."""
    titles = {topic.key: topic.title for topic in deck.topics}

    async def page(start: int, count: int) -> list[tuple[Question, str]]:
        rows = await database.read(lambda store: store.deck_cards.between(deck.id, start, start + count, count))
        return [(as_question(deck, topic, body), titles[topic]) for topic, body in rows]

    return DeckSource(deck.id, deck.size, page, deck.owner.learner_id)


async def index_shared_decks(search: Search, database: Database) -> None:
    """Have the decks that many people use embedded in the background. A personal one waits for its first search."""
    search.index([source_of(deck, database) for deck in await database.read(lambda store: store.decks.shared())])


class _GeneratedProblems:
    def __init__(self, learner_id: int, retired: frozenset[str], store: Store) -> None:
        self._learner_id = learner_id
        self._retired = retired
        self._generated = store.generated
        self._read: dict[str, AnyProblem] = {}

    def problem(self, problem_id: str) -> AnyProblem | None:
        if problem_id in self._retired or not problem_id.startswith(GENERATED):
            return None
        if problem_id not in self._read and (problem := self._generated.get(self._learner_id, problem_id)):
            self._read[problem_id] = problem
        return self._read.get(problem_id)

    def topic_ids(self, problem_ids: Collection[str]) -> dict[str, str]:
        return self._generated.topics(self._learner_id, set(problem_ids) - self._retired)


class _ImportedQuestions:
    def __init__(self, decks: Sequence[Deck], retired: frozenset[str], store: Store, rng: Random) -> None:
        self._decks = {deck.track: deck for deck in decks}
        self._retired = retired
        self._cards = store.deck_cards
        self._rng = rng
        self._problems: dict[str, AnyProblem] = {}

    def question(self, question_id: str) -> Question | None:
        track, _, key = question_id.partition("/")
        deck = self._decks.get(track)
        row = self._cards.get(deck.id, key) if deck else None
        return next(iter(self._questions(deck, [row])), None) if deck and row else None

    def problem(self, problem_id: str) -> AnyProblem | None:
        deck = self._decks.get(problem_id.partition("/")[0])
        is_unread = deck and deck.problems and problem_id not in self._problems
        if is_unread and isinstance(found := self.question(problem_id), AnyProblem):
            self._problems[problem_id] = found
        return self._problems.get(problem_id)

    def size(self, topic: Topic) -> int:
        start, end = self._span(topic)
        return end - start

    def sample(
        self, topic: Topic, difficulty: Difficulty | None, wanted: Callable[[Question], bool] | None
    ) -> list[Question]:
        found = self._stretch(topic, difficulty)
        if wanted and found and self.size(topic) > _WINDOW and not any(map(wanted, found)):
            return self._stretch(topic, difficulty, with_options=not isinstance(found[0], ChoiceQuestion))
        return found

    def _stretch(
        self, topic: Topic, difficulty: Difficulty | None, *, with_options: bool | None = None
    ) -> list[Question]:
        deck, (start, end) = self._decks[topic.track], self._span(topic)
        middle = self._rng.randrange(start, end) if end - start > _WINDOW else start
        rows = self._cards.between(deck.id, middle, end, _WINDOW, difficulty, with_options=with_options)
        if middle > start and len(rows) < _WINDOW:
            rows += self._cards.between(
                deck.id, start, middle, _WINDOW - len(rows), difficulty, with_options=with_options
            )
        return self._questions(deck, rows)

    def answered(self, topics: Collection[Topic]) -> list[Question]:
        found = []
        for deck in self._decks.values():
            if keys := [topic.id.rpartition("-")[2] for topic in topics if topic.track == deck.track]:
                found += self._questions(deck, self._cards.answered(deck.id, keys, POSTABLE_LIMIT))
        return found

    def topic_ids(self, question_ids: Iterable[str]) -> dict[str, str]:
        keys: dict[str, list[str]] = defaultdict(list)
        for track, _, key in (id_.partition("/") for id_ in question_ids if id_ not in self._retired):
            keys[track].append(key)
        return {
            f"{track}/{key}": f"{track}-{topic}"
            for track, deck in self._decks.items()
            for key, topic in self._cards.topics(deck.id, keys[track]).items()
        }

    def _span(self, topic: Topic) -> tuple[int, int]:
        topics = self._decks[topic.track].topics
        ends = accumulate(each.size for each in topics)
        return next(
            (end - each.size, end) for each, end in zip(topics, ends, strict=True) if topic.id.endswith(each.key)
        )

    def _questions(self, deck: Deck, rows: Iterable[tuple[str, str]]) -> list[Question]:
        questions = (as_question(deck, topic, body) for topic, body in rows)
        return [question for question in questions if question.id not in self._retired]
