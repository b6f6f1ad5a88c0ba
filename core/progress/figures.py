"""A learner's progress as plain figures, from which the card, the picture and the sketch are all made."""

import math
from datetime import date, timedelta

from core.reviews.mix import Mix
from core.reviews.readiness import Readiness
from corpus.questions import Record

WEEKS = 12
COMING_DAYS = 7
SHADES = 4
ANSWERS_TO_RANK = 2
_WEAKEST = 3
_CHARTED = 6


class TopicScore(Record):
    """How a topic has gone. `counted` answers have a verdict, and there is at least one."""

    id: str
    track: str
    title: str
    answered: int
    counted: int
    accuracy: float

    @property
    def label(self) -> str:
        return f"{self.track} · {self.title}"


class Coverage(Record):
    """How many of a coding pattern's problems have been solved."""

    track: str
    title: str
    solved: int
    total: int


class Progress(Record):
    """Where a learner stands on one day. A job stores it, so a new field needs a default."""

    today: date
    answered: int
    accuracy: float | None
    sessions: int
    streak: int
    topics: tuple[TopicScore, ...]
    """Weakest first; of two that tie, the more practised."""
    activity: dict[date, int]
    """The answers on each day of the calendar that had any."""
    rest_days: tuple[date, ...]
    due: int
    """Today's reviews, within the daily cap."""
    held_back: int
    coming: tuple[int, ...]
    """The reviews that fall due on each day, from today, which includes the overdue."""
    next_review: date | None
    """The first day after today with a review."""
    misses: int
    plan: Readiness | None = None
    mix: Mix | None = None
    coverage: tuple[Coverage, ...] = ()
    """Every pattern of the coding tracks that have been tried."""

    @property
    def weakest(self) -> list[TopicScore]:
        return [topic for topic in self.topics if topic.counted >= ANSWERS_TO_RANK][:_WEAKEST]

    @property
    def charted(self) -> list[TopicScore]:
        """The few topics that a chart has room for: the weakest and the strongest, ranked ones before others."""
        low = list(dict.fromkeys([*self.weakest, *self.topics]))[:_WEAKEST]
        others = [topic for topic in self.topics if topic not in low]
        others.sort(key=lambda topic: (topic.counted >= ANSWERS_TO_RANK, topic.accuracy, topic.answered), reverse=True)
        chosen = [*low, *others][:_CHARTED]
        return [topic for topic in self.topics if topic in chosen]

    @property
    def charted_note(self) -> str:
        """Says so when the chart leaves topics out."""
        return f"weakest and best of {len(self.topics)}" if len(self.topics) > _CHARTED else ""

    @property
    def coming_days(self) -> list[tuple[date, int]]:
        return [(self.today + timedelta(days=ahead), reviews) for ahead, reviews in enumerate(self.coming)]

    def shade(self, day: date) -> int:
        """From 0 for no answers to `SHADES` for the calendar's busiest day."""
        # By the square root, so that one marathon does not flatten every ordinary day.
        share = self.activity.get(day, 0) / max(self.activity.values(), default=1)
        return math.ceil(SHADES * math.sqrt(share))


def calendar(today: date) -> list[date]:
    """The days that the calendar shows: whole weeks from a Monday, and this one so far."""
    length = 7 * (WEEKS - 1) + today.weekday() + 1
    return [today - timedelta(days=back) for back in reversed(range(length))]
