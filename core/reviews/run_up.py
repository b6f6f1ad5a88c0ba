"""Brings forward the reviews that would fall after an interview.

No card is rewritten. The earlier day is worked out each time, so moving or removing the date undoes it.
"""

from collections.abc import Sequence
from datetime import date, timedelta

from core.domain.decks import short_digest
from core.domain.learners import Learner, Preferences
from core.storage.plans import Deadline
from core.storage.store import Store
from corpus.catalogue import Catalogue
from corpus.problems.model import GENERATED

_LONGEST = 21


class RunUp:
    """The days before each of a learner's coming interviews. False when there are none."""

    def __init__(self, deadlines: Sequence[Deadline], preferences: Preferences, bank: Catalogue) -> None:
        self._bank = bank
        self._days = [(deadline, _days_before(deadline, preferences)) for deadline in deadlines]

    def __bool__(self) -> bool:
        return bool(self._days)

    def due(self, question_id: str, due: date, rated_on: date | None) -> date:
        """When the question comes back, given when its card is due and when it was last rated."""
        earlier = (
            _early_day(question_id, days, rated_on)
            for deadline, days in self._days
            if rated_on and due > deadline.day and (not deadline.tracks or self._track(question_id) in deadline.tracks)
        )
        return min(filter(None, earlier), default=due)

    def _track(self, question_id: str) -> str:
        """A bundled question's id need not begin with its track."""
        if question := self._bank.get(question_id):
            return question.track
        return "coding" if question_id.startswith(GENERATED) else question_id.partition("/")[0]


def run_up(store: Store, catalogue: Catalogue, learner: Learner, today: date) -> RunUp:
    """The run-up as it stands today. On an interview's own day, nothing is brought forward for it any more."""
    return RunUp(store.plans.deadlines(learner.id, after=today), learner.preferences, catalogue)


def _days_before(deadline: Deadline, preferences: Preferences) -> list[date]:
    """From the day after the date was set, unless that leaves none; and without rest days, unless that does."""
    length = max(1, min(_LONGEST, (deadline.day - deadline.planned_on).days - 1))
    days = [deadline.day - timedelta(days=back) for back in range(length, 0, -1)]
    return [day for day in days if not preferences.rests_on(day)] or days


def _early_day(question_id: str, days: Sequence[date], rated_on: date) -> date | None:
    """The question's own day among those. Answering it on that day settles it, and a later answer draws again."""
    # From the id alone, so that one card's day never depends on what becomes of the others.
    lot = int(short_digest(question_id, 32), 16)
    while days:
        lot, position = divmod(lot, len(days))
        if days[position] >= rated_on:
            return days[position] if days[position] > rated_on else None
        days = days[position + 1 :]
    return None
