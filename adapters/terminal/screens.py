"""The buttons and threads that are on screen. A chat platform keeps them when the bot restarts; so does this."""

import hashlib
import json
import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from core.chat.actions import Verb
from core.chat.cards import Button

_BUTTONS_KEPT = 200
_CHANNELS = "channels"


class ShownButton(NamedTuple):
    """A button, the channel that it was shown in if any, and when."""

    label: str
    action: str
    channel: str
    shown: int


class Screens:
    """One file of buttons for each person, and one that all channels share."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        # Erasure deletes a person's screen, but the button that did it is still in view.
        self._last_seen: dict[str, list[ShownButton]] = {}

    def remember(self, to: str, channel: str, buttons: Sequence[Button]) -> None:
        """Keep the buttons, in place of older ones with the same labels in the same place."""
        if not buttons:
            return
        screen, now = _CHANNELS if to == channel else f"@{to}", time.time_ns()
        new = [ShownButton(button.label, button.action.encode(), channel, now) for button in buttons]
        if any(button.action.verb is Verb.FORGET_CONFIRM for button in buttons):
            self._last_seen[screen] = new
        labels = {button.label for button in buttons}
        older = [old for old in self._buttons(screen) if old.channel != channel or old.label not in labels]
        write_whole(self._file(screen), json.dumps([*new, *older][:_BUTTONS_KEPT]).encode())

    def find(self, name: str, channel: str, words: str) -> ShownButton | None:
        """The newest match: in the channel if one is named, else among the person's own, else in any channel."""
        own, public = (
            [button for button in self._buttons(screen) if button.label.casefold().startswith(words.casefold())]
            for screen in (f"@{name}", _CHANNELS)
        )
        here = [button for button in (*own, *public) if channel and button.channel == channel]
        return max(here or own or public, key=lambda button: button.shown, default=None)

    def open_thread(self, channel: str, thread: str) -> None:
        write_whole(self._file(channel), thread.encode())

    def thread(self, channel: str) -> str:
        """The channel's newest thread, if it has one."""
        file = self._file(channel)
        return file.read_text() if file.exists() else ""

    def _file(self, screen: str) -> Path:
        return self._folder / screen_name(screen)

    def _buttons(self, screen: str) -> list[ShownButton]:
        with suppress(FileNotFoundError, ValueError, TypeError):
            return [ShownButton(*fields) for fields in json.loads(self._file(screen).read_bytes())]
        return self._last_seen.get(screen, [])


def screen_name(screen: str) -> str:
    """The name on disk of a channel's screen, or of a person's such as "@ana"."""
    return hashlib.sha256(screen.encode()).hexdigest()[:16]


def write_whole(path: Path, data: bytes) -> None:
    """Write the file so that nobody ever reads half of it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    unfinished.write_bytes(data)
    unfinished.replace(path)
