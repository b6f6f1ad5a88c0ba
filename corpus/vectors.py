"""Where vectors are cached. A vector gives away much of its text, so each learner's own have a file to themselves."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from corpus.models import EMBEDDING, cache_dir

NOTHING_PERSONAL = 1
"""The `user_version` of a shared file that has never held a learner's vectors. Earlier versions mixed them in."""


def file_of(learner_id: int | None = None) -> Path:
    """The cache of the learner's personal decks, or else of what everyone shares."""
    name = f"vectors-{EMBEDDING.revision[:8]}"
    return cache_dir() / (f"{name}.sqlite" if learner_id is None else f"{name}-learner-{learner_id}.sqlite")


def owners() -> set[int]:
    """The learners who have a cache."""
    return {int(file.stem.rpartition("-")[2]) for file in cache_dir().glob("vectors-*-learner-*.sqlite")}


def erase(learner_id: int) -> None:
    """Delete the learner's cache."""
    for file in list(cache_dir().glob(f"vectors-*-learner-{learner_id}.sqlite*")):
        file.unlink(missing_ok=True)


def erase_mixed() -> None:
    """Delete any shared cache that may hold a learner's vectors."""
    for file in list(cache_dir().glob("vectors-????????.sqlite")):
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(file)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] == NOTHING_PERSONAL:
                continue
        file.unlink(missing_ok=True)
