"""Erases the cached vectors of a learner's personal decks."""

from collections.abc import Sequence

from core.storage.store import Store
from corpus import vectors


class CachedVectors:
    """The keeper of the search cache."""

    name = "vectors"

    def traces(self, store: Store, learner_id: int) -> list[str]:
        """Also those of learners who no longer exist, since any of them may have been merged into this one."""
        gone = (owner for owner in vectors.owners() if not store.personal.own_mark(owner))
        return [str(owner) for owner in {learner_id, *gone}]

    def remove(self, traces: Sequence[str]) -> None:
        for owner in traces:
            vectors.erase(int(owner))
        vectors.erase_mixed()
