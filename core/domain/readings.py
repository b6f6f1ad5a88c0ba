"""What the clock has been seen to show, and what follows when it is put back. Pure.

A leap forward cannot be told from time that the bot was down for, so it is served as that, and remembered. It is
known to have been false only once the clock comes back into the time that it skipped.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from pydantic import BaseModel

DRIFT = timedelta(minutes=1)
"""A step back of no more than this is waited out."""
_LEAP = timedelta(hours=2)  # A running bot notes the time every hour.
_DAY = timedelta(days=1)
_LEAPS_KEPT = 25


class Leap(NamedTuple):
    """Two readings with none between them."""

    start: datetime
    end: datetime

    @property
    def length(self) -> timedelta:
        return self.end - self.start


@dataclass(frozen=True, slots=True)
class Correction:
    """The clock had got to `shown`, and now says `now`. `leap` is the one that it has come back into, if any."""

    now: datetime
    shown: datetime
    leap: Leap | None = None

    @property
    def error(self) -> timedelta:
        """How far ahead the clock was."""
        return self.leap.length if self.leap else self.shown - self.now

    @property
    def served_until(self) -> datetime:
        """The true time up to which timers have run. From then until now, it is as if the bot had been down."""
        return self.true(self.shown)

    @property
    def false_from(self) -> datetime | None:
        """Where the false dates start, if it is safe to say.

        Otherwise it may be the present reading that is false, as after a flat battery, and history must stay.
        """
        return self.leap.end if self.leap and self.shown - self.leap.end <= self.leap.length else None

    def true(self, moment: datetime) -> datetime:
        """When it really was that the clock showed that."""
        return min(moment - self.error, self.now)


class Readings(BaseModel):
    """The latest reading, and the last leaps. Stored as JSON, so a new field needs a default."""

    latest: datetime
    leaps: tuple[Leap, ...] = ()

    def seen(self, moment: datetime | None) -> Self:
        """With a reading that the clock came to by running."""
        return self.model_copy(update={"latest": max(self.latest, moment or self.latest)})

    def moved_to(self, now: datetime) -> Self:
        """With the next reading."""
        leaps = (*self.leaps, Leap(self.latest, now)) if now - self.latest > _LEAP else self.leaps
        return self.seen(now).model_copy(update={"leaps": leaps[-_LEAPS_KEPT:]})

    def correction(self, now: datetime) -> Correction | None:
        """What has happened, if the clock is behind its latest reading."""
        if now >= self.latest - DRIFT:
            return None
        into = (leap for leap in reversed(self.leaps) if leap.start - DRIFT <= now < leap.end)
        return Correction(now, self.latest, next(into, None))

    def put_back(self, now: datetime) -> Self:
        """Without all that came after that time."""
        return type(self)(latest=now, leaps=tuple(leap for leap in self.leaps if leap.end <= now))

    @property
    def believed(self) -> datetime:
        """The time to delete old rows by. A leap of over a day counts once the clock has run on for a day."""
        believed, until, run = self.latest, self.latest, timedelta(0)
        for leap in reversed(self.leaps):
            run, until = run + (until - leap.end), leap.start
            if run >= _DAY:
                break
            if leap.length > _DAY:
                believed = leap.start
        return believed
