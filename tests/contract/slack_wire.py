"""People using Slack, through the loopback server."""

import asyncio
import html
import os
import re
import time
from collections import deque
from unittest import mock

from adapters.slack.adapter import SlackAdapter
from adapters.slack.config import SlackConfig
from core.chat.actions import Action
from core.chat.commands import spell
from core.routes import ROUTES
from tests.contract.driver import Seen
from tests.servers.slack import blocks
from tests.servers.slack.server import APP_TOKEN, BOT_TOKEN, SlackServer
from tests.servers.slack.workspace import BOT_USER, CHANNEL, TEAM, TRIGGER_SECONDS, Post

NO_PROXIES = dict.fromkeys(("HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"), "")
_LOOKS_LIKE_A_DOMAIN = re.compile(r"(?<![\w./@])\w+\.(?:com|org|io|id|name)\b")


def as_slack_sends(text):
    """Typed text, with Slack's entities and automatic links."""
    return _LOOKS_LIKE_A_DOMAIN.sub(r"<http://\g<0>|\g<0>>", html.escape(text, quote=False))


def _as_slack_splits(text):
    """The messages that Slack makes of a long text, which it cuts at the last line end or space that fits."""
    while len(text) > blocks.TEXT_BYTES:
        cut = next((at for gap in "\n " if (at := text.rfind(gap, 1, blocks.TEXT_BYTES)) > 0), None)
        if cut is None:
            break
        yield text[:cut]
        text = text[cut + 1 :]
    yield text


def is_pointer(post):
    """Whether it is one of the adapter's own notes: a pointer, or that a reply is coming."""
    return any(block.get("block_id") in ("pointer", "working") for block in post.message.get("blocks") or ())


def seen(post, files=()):
    message = post.message
    public = "post-thread" if post.thread else "channel"
    return Seen(
        text=blocks.read(message["blocks"]) if message.get("blocks") else html.unescape(message["text"]),
        buttons=tuple(button["text"]["text"] for button in blocks.buttons(message)),
        files=files,
        where="ephemeral" if post.to else "dm" if post.channel.startswith("D") else public,
        pings=blocks.pings(message),
        shown=tuple(button["text"]["text"] for button in blocks.buttons(message) if "menu" not in button),
        edited=post.edited,
    )


def _labelled(message, label):
    return next((button for button in blocks.buttons(message) if button["text"]["text"].startswith(label)), None)


class SlackPerson:
    """A `Person`. Beyond the protocol, `channel` picks where a command is typed, and `ack` is the last reply to one."""

    def __init__(self, server, name):
        self.member = server.workspace.add_member(name)
        self.acknowledged_in = 0.0
        self.ack = {}
        self._server = server
        self._workspace = server.workspace
        self._last = None
        self._looked_at = len(self.member.posts)
        self._files = ()
        self._unread = deque()

    async def command(self, name, /, *, dm=False, **options):
        words = [f'{key}:"{value}"' if " " in str(value) else f"{key}:{value}" for key, value in options.items()]
        typing = self.type_command(" ".join([spell(name, "slack"), *words]), self.member.dm if dm else CHANNEL)
        await (self._opening_form(typing) if ROUTES.commands.form_for(name, options) else typing)

    async def type_command(self, line, channel=CHANNEL):
        command, _, text = line.partition(" ")
        payload = {
            "command": command,
            "text": re.sub(r"(?<![\w;])@(\w+)", self._as_mention, as_slack_sends(text)),
            "team_id": TEAM,
            "user_id": self.member.id,
            "channel_id": channel,
            "channel_name": "directmessage" if channel.startswith("D") else "general",
        }
        await self._act(self._server.command, payload | self._grants(channel))

    def _as_mention(self, typed):
        named = [member for member in self._workspace.members.values() if member.name.lower() == typed[1].lower()]
        return f"<@{named[0].id}|{named[0].name.lower()}>" if named else typed[0]

    async def say(self, text, *, dm=False, attach=None):
        """A person's room is always the DM."""
        shared = {"subtype": "file_share", "files": [self._workspace.share(*attach)]} if attach else {}
        for piece in _as_slack_splits(as_slack_sends(text)):
            await self.emit("message", channel=self.member.dm, channel_type="im", text=piece, **shared)
            shared = {}

    async def mention(self, text, channel=CHANNEL, **extra):
        await self.emit("app_mention", channel=channel, text=f"<@{BOT_USER}> {as_slack_sends(text)}", **extra)

    async def reply_in_thread(self, text, *, mention=True):
        """The app subscribes to no channel's messages, so Slack passes on only those that mention it."""
        threads = {post.thread for post in self._workspace.posts if not post.to}
        *_, post = (post for post in self._workspace.top_level() if post.ts in threads)
        if mention:
            await self.mention(text, thread_ts=post.ts)

    async def open_home(self):
        """Open the Home tab, and return what it comes to show."""
        self.member.home = None
        await self.emit("app_home_opened", channel=self.member.dm, tab="home")
        await self._until(lambda: self.member.home, 20)
        return seen(Post(self.member.dm, self.member.home, ""))

    async def emit(self, kind, **fields):
        event = {"type": kind, "user": self.member.id, "ts": self._workspace.new_ts(), **fields}
        await self._act(self._server.event, self._server.wrap(event) | self._sharing(fields.get("channel", "")))

    def _sharing(self, channel):
        """In a Slack Connect channel the payload may name either side. Only `authorizations` names the app's."""
        if other := self._workspace.shared_with.get(channel):
            return {"team_id": other, "is_ext_shared_channel": True, "authorizations": [{"team_id": TEAM}]}
        return {}

    async def press(self, label, *, shown_to=None):
        post, button = (shown_to or self)._button(label)
        container = {"type": "message", "channel_id": post.channel, "message_ts": post.ts}
        container["is_ephemeral"] = bool(post.to)
        if post.thread or any(other.thread == post.ts for other in self._workspace.posts):
            container["thread_ts"] = post.thread or post.ts
        grants = self._grants(post.channel, post)
        await self._press(button, channel={"id": post.channel}, container=container, **grants)

    async def press_at_home(self, label):
        """A press in a view comes with no channel and no response URL."""
        home, trigger = self.member.home, self._workspace.grant(self.member.id)
        container = {"type": "view", "view_id": home["id"]}
        await self._press(_labelled(home, label), container=container, view=home, trigger_id=trigger)

    async def _press(self, button, **source):
        used = button
        if menu := button.get("menu"):
            chosen = {"text": button["text"], "value": button["value"]}
            used = {key: menu[key] for key in ("type", "action_id", "placeholder")} | {"selected_option": chosen}
        now = self._server.clock.now().timestamp() if self._server.clock else time.time()
        payload = {
            "type": "block_actions",
            "team": {"id": TEAM},
            "user": {"id": self.member.id, "team_id": TEAM},
            "actions": [used | {"block_id": button["block_id"], "action_ts": f"{now:.6f}"}],
        }
        self.member.view = None
        pressing = self._act(self._server.interaction, payload | source)
        await (self._opening_form(pressing) if Action.decode(button["value"]).verb in ROUTES.forms else pressing)

    async def _opening_form(self, acting):
        """On Slack a form follows the acknowledgement, where elsewhere it is the acknowledgement."""
        self.member.view, shown = None, len(self.member.posts)
        await acting

        def told_why_not():
            news = (post for post in self.member.posts[shown:] if not is_pointer(post))
            return any(post.to or post.channel == self.member.dm for post in news)

        await self._until(lambda: self.member.view or told_why_not(), TRIGGER_SECONDS)

    def _button(self, label):
        for post in reversed(self.member.posts):
            if button := _labelled(post.message, label):
                return post, button
        raise LookupError(f"{self.member.name} was shown no button {label!r}")

    async def submit(self, *, attach=None, **fields):
        view, typed = self.member.view, self.form() | fields
        assert typed.keys() == self.form().keys(), "the form has no such field"
        values = {}
        for block in self._inputs():
            name, element = block["block_id"], block["element"]
            if element["type"] == "file_input":
                state = {"files": [self._workspace.share(*attach)] if attach else []}
            else:
                assert len(typed[name]) <= element["max_length"], "Slack would not let that much be typed"
                state = {"value": typed[name] or None}
            assert block["optional"] or any(state.values()), f"Slack would insist on {name}"
            values[name] = {element["action_id"]: {"type": element["type"], **state}}
        payload = {
            "type": "view_submission",
            "team": {"id": TEAM},
            "user": {"id": self.member.id, "team_id": TEAM},
            "trigger_id": self._workspace.grant(self.member.id),
            "view": view | {"state": {"values": values}},
            "response_urls": [],
        }
        await self._act(self._server.interaction, payload)
        if self.ack.get("response_action") != "errors":
            self.member.view = None

    def form(self):
        texts = (block for block in self._inputs() if block["element"]["type"] == "plain_text_input")
        return {block["block_id"]: block["element"].get("initial_value", "") for block in texts}

    def _inputs(self):
        assert self.member.view, "no form is open"
        return [block for block in self.member.view["blocks"] if block["type"] == "input"]

    async def redeliver(self):
        await self._act(*self._last, attempt=1)

    async def _act(self, deliver, payload, attempt=0):
        self._last = deliver, payload
        started = time.perf_counter()
        self.ack = await deliver(payload, attempt=attempt)
        self.acknowledged_in = time.perf_counter() - started
        if self.ack.get("text"):
            self._workspace.show(payload["channel_id"], self.ack, to=self.member.id)

    def _grants(self, channel, pressed=None):
        return {
            "trigger_id": self._workspace.grant(self.member.id),
            "response_url": f"{self._server.url}/respond/{self._workspace.grant(self.member.id, channel, pressed)}",
        }

    async def sees(self, timeout=20):
        await self._until(self._arrived, timeout)
        return self._unread.popleft()

    def unread(self):
        return [self._unread.popleft() for _ in range(self._arrived())]

    def live(self):
        mine = (post for post in self._workspace.posts if post.to == self.member.id or post.channel == self.member.dm)
        return [label for post in mine if not post.files for label in seen(post).buttons]

    def _arrived(self):
        """Take in what is new, and say how many messages wait to be read."""
        for post in self.member.posts[self._looked_at :]:
            if post.files:
                # A card's files are a message of their own, just above it.
                self._files += post.files
            elif not is_pointer(post):
                self._unread.append(seen(post, self._files))
                self._files = ()
        self._looked_at = len(self.member.posts)
        return len(self._unread)

    async def _until(self, condition, timeout):
        async with asyncio.timeout(timeout):
            while not condition():
                self.member.changed.clear()
                await self.member.changed.wait()


class SlackWire:
    """A `WirePlatform`."""

    def __init__(self):
        self.server = SlackServer()
        self.adapter = None
        self._people = {}
        self._no_proxies = mock.patch.dict(os.environ, NO_PROXIES)

    async def __aenter__(self):
        await self.server.start()
        self._no_proxies.start()
        self.config = SlackConfig(BOT_TOKEN, APP_TOKEN, f"{self.server.url}/api")
        self.env = NO_PROXIES | {
            "SLACK_BOT_TOKEN": BOT_TOKEN,
            "SLACK_APP_TOKEN": APP_TOKEN,
            "COACH_SLACK_API_URL": f"{self.server.url}/api/",
        }
        return self

    async def __aexit__(self, *_):
        try:
            await self.disconnect()
        finally:
            self._no_proxies.stop()
            await self.server.stop()
        assert not self.server.violations, self.server.violations

    def person(self, name):
        if name not in self._people:
            self._people[name] = SlackPerson(self.server, name)
            self._people[name].member.standing["is_admin"] = name == "admin"
        return self._people[name]

    def posts(self):
        return [seen(post) for post in self.server.workspace.top_level() if not post.files]

    def forbid_posting(self):
        self.server.workspace.joined.discard(CHANNEL)

    async def connect(self, coach):
        self.adapter = SlackAdapter(coach, self.config)
        coach.attach(self.adapter)
        self.running = asyncio.create_task(self.adapter.run())
        await self.connected()

    async def connected(self, timeout=30):
        await self.server.sockets.connected(timeout)

    async def disconnect(self):
        if adapter := self.adapter:
            self.adapter = None
            await adapter.drain()
            await adapter.close()
            await self.running

    async def install(self):
        admin = self.person("admin")
        await admin.emit("member_joined_channel", user=BOT_USER, channel=CHANNEL, inviter=admin.member.id)
