"""A bot's message as a person reads it."""

import asyncio
import re
from collections import deque

from tests.contract.driver import Seen

_MARKUP = re.compile(r"(?P<code>```.*?```|``.+?``|`[^`]+`)|\\(?P<escaped>[^\w\s]|_)|\*+|^#{1,3} ", re.DOTALL | re.M)
_MENTION = re.compile(r"(?<!\\)(@everyone|@here|<@[!&]?\d+>)")


def read(markdown):
    """The words, without Discord's escapes and emphasis. Code keeps its backticks."""
    return _MARKUP.sub(lambda match: match["code"] or match["escaped"] or "", markdown).replace("\u200b", "")


def buttons(body):
    """The buttons, and the entries of menus in the same shape, each with the id of its `menu`."""
    found = []
    for part in (part for row in body.get("components") or [] for part in row["components"]):
        options = part.get("options", [])
        entries = [{"label": each["label"], "custom_id": each["value"], "menu": part["custom_id"]} for each in options]
        found += entries or [part]
    return found


def would_ping(body):
    """Mentions in embeds never notify; those in content do unless the request forbids it."""
    return bool(_MENTION.search(body.get("content") or "")) and body.get("allowed_mentions") != {"parse": []}


def seen(body, files, where, *, pings, edited=False):
    parts = [read(body.get("content") or "")]
    for embed in body.get("embeds") or []:
        footer = embed.get("footer", {}).get("text", "")
        parts += [read(embed.get("title", "")), read(embed.get("description", "")), footer]
    labels = tuple(button["label"] for button in buttons(body))
    shown = tuple(button["label"] for button in buttons(body) if "menu" not in button)
    return Seen("\n\n".join(filter(None, parts)), labels, tuple(files), where, pings, shown, edited)


def inputs(modal):
    """The modal's inputs, by name."""
    labels = [component for component in modal["components"] if "component" in component]
    return {label["component"]["custom_id"]: label["component"] for label in labels}


class Reader:
    """The half of a `Person` that reads."""

    def __init__(self):
        self.acknowledged_in = 0.0
        self.lines = []
        """The adapter's own lines, such as pointers to a room."""
        self.modal = None
        self._unread = deque()
        self._arrived = asyncio.Event()
        self._buttons = []
        self._private = {}

    def show(self, message, body, files, where, *, pings):
        if body.get("content") and not pings:
            self.lines.append(body["content"])
            return
        self.scroll_past(message, body)
        self._unread.append(seen(body, files, where, pings=pings, edited=message.id in self._private))
        if where not in ("channel", "post-thread"):
            self._private[message.id] = message
        self._arrived.set()

    def scroll_past(self, message, body):
        """Have a message's buttons within reach, as a newcomer has those of earlier posts."""
        self._buttons += [(message, button) for button in buttons(body)]

    def button(self, label):
        """The newest button that starts with the label, and its message."""
        for message, button in reversed(self._buttons):
            if button["label"].startswith(label):
                return message, button
        raise LookupError(f"No button starts with {label!r}")

    async def sees(self, timeout=20):
        async with asyncio.timeout(timeout):
            while not self._unread:
                self._arrived.clear()
                await self._arrived.wait()
        return self._unread.popleft()

    def unread(self):
        return [self._unread.popleft() for _ in range(len(self._unread))]

    def live(self):
        return [button["label"] for message in self._private.values() for button in buttons(self.body_of(message))]

    def body_of(self, message):
        return message.body

    def form(self):
        assert self.modal, "No form is open"
        return {name: field.get("value") or "" for name, field in inputs(self.modal).items() if field["type"] == 4}
