"""How long each kind of round takes a learner. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from statistics import median
from typing import Protocol

from core.domain.attempts import Source
from core.storage.plans import Answered
from corpus.questions import Question

_ENOUGH = 5
_LATEST = 20
_QUICKEST_SHARE = 0.25


class Timed(Protocol):
    """What the plan needs of a kind of round."""

    @property
    def name(self) -> str: ...

    @property
    def usual_minutes(self) -> float: ...

    @property
    def sets_problems(self) -> bool: ...

    def accepts(self, question: Question) -> bool: ...


class Pace:
    """The minutes for each kind: the median of the learner's latest, or with too few, the kind's usual time."""

    def __init__(self, kinds: Sequence[Timed], history: Iterable[Answered]) -> None:
        """The history is oldest first."""
        self._kinds = kinds
        taken = _times(history)
        self.minutes = {kind.name: kind.usual_minutes for kind in kinds}
        self.measured = False
        for kind in kinds:
            if len(times := taken[kind.name][-_LATEST:]) >= _ENOUGH:
                # Rounds that were given up at once must not make room for a dozen more.
                self.minutes[kind.name] = max(median(times), _QUICKEST_SHARE * kind.usual_minutes)
                self.measured = True

    def kind_of(self, question: Question) -> Timed:
        return next(kind for kind in self._kinds if kind.accepts(question))

    def of(self, question: Question) -> float:
        return self.minutes[self.kind_of(question).name]


def _times(history: Iterable[Answered]) -> dict[str, list[float]]:
    """From one answer to the next in a session, which takes in the reading of feedback. A mock has none to read."""
    taken: dict[str, list[float]] = defaultdict(list)
    last: dict[datetime, datetime] = {}
    for answer in history:
        if answer.session_start:
            span = answer.at - last.get(answer.session_start, answer.session_start)
            last[answer.session_start] = answer.at
            if answer.tried and answer.source not in (Source.MOCK, Source.ONSITE) and span > timedelta():
                taken[answer.kind].append(span / timedelta(minutes=1))
    return taken
