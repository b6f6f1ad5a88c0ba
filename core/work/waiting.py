"""Shows a person that the coach is working, once they have waited a second."""

import asyncio
from contextlib import suppress
from typing import Protocol, runtime_checkable

import structlog

from core.chat.events import Origin
from core.chat.ports import SendError

PATIENCE_SECONDS = 1.0
_log = structlog.get_logger()


@runtime_checkable
class ShowsWork(Protocol):
    """A sender whose platform has some way to show that a reply is coming."""

    async def show_work(self, origin: Origin, done: asyncio.Event) -> None:
        """Show it where the person acted until `done` is set, and then take it away. May raise `SendError`."""


class Waits:
    """The signs that are up: one for each account and place, however much work it waits for."""

    def __init__(self) -> None:
        self._showing: dict[object, asyncio.Event] = {}

    async def show(self, sender: ShowsWork, origin: Origin, done: asyncio.Event) -> None:
        """Keep a sign up from a second after now until the work is done. A failure to do so fails nothing."""
        where = origin.account, origin.place
        while not await is_set_within(done, PATIENCE_SECONDS):
            if (other := self._showing.get(where)) and not other.is_set():
                continue
            self._showing[where] = done
            try:
                await sender.show_work(origin, done)
            except SendError as error:
                _log.info("Could not show that a reply is coming", cause=str(error))
            except Exception:
                _log.exception("An adapter failed while showing that a reply is coming")
            finally:
                if self._showing.get(where) is done:
                    del self._showing[where]
            return


async def is_set_within(event: asyncio.Event, seconds: float) -> bool:
    """Wait that long at most for the event."""
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    return event.is_set()
