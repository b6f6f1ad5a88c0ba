"""An in-memory Chroma index that finds questions by meaning. Imported in the worker only."""

import contextlib
import heapq
import math
import re
import tempfile
import time
import uuid
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, repeat
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from corpus.embedding import Floats, embed_cached, embedder

if TYPE_CHECKING:
    from chromadb.api import ClientAPI

_CANDIDATES = 48
_COMPARED = 8
_TEXTS_PER_STEP = 8
_WEIGHT_OF_WORDS = 0.25
_CLOSE_BY_MEANING = 0.5
_CLOSE_WITH_WORDS = 0.22
_CLOSE_WITH_SOME_WORDS = 0.42
_CLOSE_DESPITE_A_STRANGE_SUBJECT = 0.56
_WEIGHT_OF_A_SUBJECT = 0.52
_SHORTEST_TYPO = 6
_FILLER = re.compile(
    r"\b(a|about|an|and|are|ask|basics|between|do|does|explain|for|how|i|in|internals?|interviews?|is|me|my|of|on|or|"
    r"please|problems?|questions?|quiz|some|something|stuff|the|to|versus|vs|what|when|why|with|works?)\b"
)
_STEMMER = snowballstemmer.stemmer("english")


class Found(NamedTuple):
    """A question that is near a text."""

    question_id: str
    question: str
    relevance: float
    close: bool
    owner: int | None


class Index:
    """One collection of questions. Each is seen through one text or more, called its views."""

    def __init__(self, owner: int | None = None) -> None:
        """`owner` is the learner whose personal deck it is."""
        self._owner = owner
        self._collection = _client().create_collection(
            uuid.uuid4().hex, embedding_function=None, configuration={"hnsw": {"space": "cosine"}}
        )
        self._questions: dict[str, str] = {}
        self._views: dict[str, list[str]] = defaultdict(list)
        # A list of ids for each stem takes far less memory than a set of stems for each question.
        self._holders: dict[str, list[str]] = defaultdict(list)
        self._vocabulary: set[str] = set()

    def add(self, views: Sequence[tuple[str, str, str]], seconds: float = math.inf) -> int:
        """Add up to 5,000 views, each an id, its question and a text. Stops once time is up, and says how many are in.

        Adding a view again changes nothing.
        """
        deadline, vectors = time.monotonic() + seconds, list[Floats]()
        for start in range(0, len(views), _TEXTS_PER_STEP):
            vectors.extend(embed_cached([text for *_, text in views[start : start + _TEXTS_PER_STEP]], self._owner))
            if time.monotonic() >= deadline:
                break
        keys = [f"{hash(text):x} {question_id}" for question_id, _, text in views[: len(vectors)]]
        if by_key := dict(zip(keys, vectors, strict=True)):
            self._collection.upsert(list(by_key), np.array(list(by_key.values())))
        for key, (question_id, question, text) in zip(keys, views, strict=False):
            if key not in self._views[question_id]:
                self._views[question_id].append(key)
                self._questions[question_id] = question
                self._vocabulary.update(map(_uninflected, _words(text)))
                for stem in _stems(text):
                    self._holders[stem].append(question_id)
        return len(vectors)

    def uses(self, word: str, *, typos: int = 0) -> bool:
        """Whether any view has the word, in any inflection. "Access" is no use of "accessibility"."""
        bare = _uninflected(word)
        if not typos or len(word) < _SHORTEST_TYPO:
            return bare in self._vocabulary
        return process.extractOne(bare, self._vocabulary, scorer=OSA.distance, score_cutoff=typos) is not None

    def near(self, text: str, vector: Floats, limit: int, floor: float) -> list[Found]:
        """At least `limit` questions, if there are so many: the nearest to a text's vector, or with its stems.

        None is close whose cosine is under `floor`.
        """
        if not self._questions:
            return []
        words, jargon = _stems(text), not all(map(embedder().knows, _words(text)))
        holders = [set(self._holders.get(word, ())) for word in words]
        rarities = [math.log(1 + len(self._questions) / (len(ids) + 0.5)) for ids in holders]
        overlap: dict[str, float] = defaultdict(float)
        for ids, rarity in zip(holders, rarities, strict=True):
            for question_id in ids:
                overlap[question_id] += rarity
        # The model does not know a term such as "MRO", so the words nominate questions too.
        nominated = heapq.nlargest(_CANDIDATES // 2, overlap, key=lambda id_: (overlap[id_], id_))
        return [
            Found(
                question_id,
                self._questions[question_id],
                cosine + _WEIGHT_OF_WORDS * overlap[question_id] / (sum(rarities) or 1),
                cosine >= floor
                and _fits(cosine, sum(question_id in ids for ids in holders) / max(len(words), 1), jargon),
                self._owner,
            )
            for question_id, cosine in self._cosines(vector, max(_CANDIDATES, 3 * limit), nominated).items()
        ]

    def drop(self) -> None:
        """Delete the collection, though its vectors stay in memory until `release`."""
        _client().delete_collection(self._collection.name)

    def _cosines(self, vector: Floats, views: int, nominated: Sequence[str]) -> dict[str, float]:
        """The cosine of the best view, for the questions that own the nearest views and for those nominated."""
        found = self._collection.query(vector[None], n_results=views, include=["distances"])
        cosines = [(1 - far, key) for key, far in zip(found["ids"][0], (found["distances"] or [[]])[0], strict=True)]
        if keys := [key for question_id in nominated for key in self._views[question_id]]:
            stored = self._collection.get(keys, include=["embeddings"])
            cosines += zip((np.array(stored["embeddings"]) @ vector).tolist(), stored["ids"], strict=True)
        return {key.partition(" ")[2]: cosine for cosine, key in sorted(cosines)}


def find(indexes: Sequence[Index], text: str, limit: int, same: float) -> list[tuple[str, float, bool]]:
    """Up to `limit` questions, best first: the id, its own wording's cosine with the text, and whether it fits.

    Only the best eight are compared, and the rest get 0. A question whose cosine reaches `same` goes ahead of the rest.
    """
    if not text.strip() or limit < 1:
        return []
    vector = embedder().embed([text])[0]
    floor = _floor(indexes, text)
    found = [each for index in indexes for each in index.near(text, vector, limit, floor)]
    found.sort(key=lambda each: (not each.close, -each.relevance))
    wordings = (embed_cached([each.question, _opening(each.question)], each.owner) for each in found[:_COMPARED])
    cosines = [float((vectors @ vector).max()) for vectors in wordings]
    matches = [
        (each.question_id, cosine, each.close or cosine >= same)
        for each, cosine in zip(found, chain(cosines, repeat(0.0)), strict=False)
    ]
    return sorted(matches, key=lambda match: -match[1] if match[1] >= same else 0)[:limit]


def release() -> None:
    """Give all Chroma's memory back. No index made so far can be used afterwards."""
    _client().close()  # type: ignore[attr-defined]
    _client.cache_clear()


def _opening(question: str) -> str:
    """The first sentence, if it is a question by itself. People ask that much, and leave out the follow-up."""
    first = re.match(r"[^.?\n]+\?", question)
    return first[0] if first and "```" not in question else question


def _floor(indexes: Sequence[Index], text: str) -> float:
    """The least cosine of a close question, which is high if the text's subject is a word that no question uses."""
    words = _words(text)
    unused = [word for word in words if not any(index.uses(word) for index in indexes)]
    if unused == words:
        return _CLOSE_WITH_SOME_WORDS  # A stem that it shares may be another word's.
    if strange := [word for word in unused if not any(index.uses(word, typos=1) for index in indexes)]:
        # "PHP" carries much of the meaning of "PHP sessions", and "tricky" little of "tricky generics".
        whole, part = embedder().embed([" ".join(words), " ".join(strange)])
        if whole @ part >= _WEIGHT_OF_A_SUBJECT:
            return _CLOSE_DESPITE_A_STRANGE_SUBJECT
    return -math.inf


def _fits(cosine: float, shared: float, jargon: bool) -> bool:
    if shared == 1 and jargon:  # The cosine says little about a term that the model does not know.
        return True
    # A word or two has a low cosine with any paragraph, so shared words lower the bar.
    bar = _CLOSE_WITH_WORDS if shared == 1 else _CLOSE_WITH_SOME_WORDS if shared >= 0.5 else _CLOSE_BY_MEANING
    return cosine >= bar


def _stems(text: str) -> frozenset[str]:
    return frozenset(map(_stem, _words(text)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:\+\d+)?", _FILLER.sub(" ", text.casefold()))


@lru_cache(maxsize=20_000)
def _uninflected(word: str) -> str:
    """The same for "query", "queries" and "querying". Unlike a stem, it keeps endings that make another word."""
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?<=..)(ing|ed|es|s|e)$", "", word)).replace("y", "i")


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


@cache
def _client() -> "ClientAPI":
    # Chroma reads ./.env, which holds the bot's tokens, from the moment it is imported.
    with tempfile.TemporaryDirectory() as empty, contextlib.chdir(empty):
        import chromadb
        from chromadb.config import Settings

        Settings.model_config["env_file"] = None
        return chromadb.EphemeralClient(Settings(anonymized_telemetry=False))
