"""Notices that the clock has been put back, and has everything that waits on it set right."""

from datetime import datetime, timedelta
from functools import partial

import structlog

from core.coach import rewinding
from core.domain.clock import Clock
from core.domain.readings import DRIFT, Correction, Readings
from core.storage.store import Store
from core.work import metrics
from core.work.outages import OutageError, PatientDatabase

_NOTED_EVERY = timedelta(hours=1)
_log = structlog.get_logger()


class ClockWatch:
    """Looks at the database only at start-up and when this process's own clock goes back.

    So two machines whose clocks disagree do not take turns at undoing each other's timers.
    """

    def __init__(self, database: PatientDatabase, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._last: datetime | None = None
        self._noted: datetime | None = None

    async def look(self, *, busy: bool) -> bool:
        """Take a reading before any timed work, and say whether the clock was found to have been put back."""
        now, correction = self._clock.now(), None
        if self._last is None or now < self._last - DRIFT:
            correction = await self._database.try_read(partial(self._correction, now))
        if correction:
            await self._rewind(correction)
        if correction or busy or self._noted is None or abs(now - self._noted) > _NOTED_EVERY:
            await self._database.try_write(partial(self._note, now, correction))
            self._noted = now
        self._last = now
        return correction is not None

    def _correction(self, now: datetime, store: Store) -> Correction | None:
        timeline = store.agenda.timeline
        readings = timeline.readings() or Readings(latest=now)
        return readings.seen(self._last).seen(timeline.witnessed()).correction(now)

    async def _rewind(self, correction: Correction) -> None:
        _log.warning("The clock was put back, so timers are set again", had_reached=correction.shown.isoformat())
        for step in rewinding.STEPS:
            try:
                await self._database.try_write(partial(_alone, step, correction))
            except OutageError:
                raise
            except Exception:
                metrics.FAILURES.labels("timer").inc()
                _log.exception("Some timers could not be set again", step=step.__qualname__)

    def _note(self, now: datetime, correction: Correction | None, store: Store) -> None:
        timeline = store.agenda.timeline
        readings = timeline.lock_readings(now)
        if correction:
            # Last of all, so that a process which dies before this finds the same correction when it starts.
            timeline.age_events(now)
            timeline.save_readings(readings.put_back(now))
        else:
            timeline.save_readings(readings.seen(self._last).moved_to(now))


def _alone(step: rewinding.Step, correction: Correction, store: Store) -> None:
    store.agenda.timeline.lock_readings(correction.now)
    step(store, correction)
