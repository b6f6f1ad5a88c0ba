"""Questions that are known by id, topic and type, and are each built only when first read."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from corpus.questions import Question

Q = TypeVar("Q", bound=Question)


@dataclass
class Entry(Generic[Q]):
    """A question that may not have been built yet."""

    id: str
    topic: str
    model: type[Q]
    build: Callable[[], Q]

    @cached_property
    def question(self) -> Q:
        built = self.build()
        self.build = lambda: built  # Lets go of what it was built from.
        return built


def entry_of(question: Q | Entry[Q]) -> Entry[Q]:
    """The entry itself, or one for a question that is already built."""
    if isinstance(question, Entry):
        return question
    return Entry(question.id, question.topic, type(question), lambda: question)


class Shelf(Mapping[str, Q]):
    """Questions by id, in the order given. Listing, counting or testing for ids builds none."""

    def __init__(self, questions: Iterable[Q | Entry[Q]]) -> None:
        self.entries = {entry.id: entry for entry in map(entry_of, questions)}

    def __getitem__(self, question_id: str) -> Q:
        return self.entries[question_id].question

    def __contains__(self, question_id: object) -> bool:
        return question_id in self.entries

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)
