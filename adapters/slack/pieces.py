"""Puts back together a long message that Slack has split."""

import asyncio

from adapters.slack.rich_text import Json

LONG_BYTES = 3000
"""Slack cuts near 4,000, at a line end if it can, so a piece this long may have a sequel."""
PAUSE_SECONDS = 1.5


class Pieces:
    """Holds each long message for a moment, in case more of it follows."""

    def __init__(self) -> None:
        self._held: dict[tuple[str, str], dict[str, Json]] = {}

    async def join(self, event: Json) -> Json | None:
        """The message event with all of its text, or None if it was added to an earlier one."""
        where = event["channel"], event.get("thread_ts", "")
        if where in self._held:
            self._held[where][event["ts"]] = event
            return None
        if len((event.get("text") or "").encode(errors="replace")) < LONG_BYTES:
            return event
        held = self._held[where] = {event["ts"]: event}
        try:
            heard = 0
            while heard < len(held):
                heard = len(held)
                await asyncio.sleep(PAUSE_SECONDS)
        finally:
            del self._held[where]
        pieces = [held[ts] for ts in sorted(held)]
        files = [file for piece in pieces for file in piece.get("files") or ()]
        return event | {"text": "\n".join(piece.get("text") or "" for piece in pieces), "files": files}
