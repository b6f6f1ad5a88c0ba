"""Slack's payloads as the core's events."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial

from adapters.slack.access import access
from adapters.slack.api import Api
from adapters.slack.directory import Directory
from adapters.slack.handles import HANDLE_SECONDS, Handle, unpack_form
from adapters.slack.pieces import Pieces
from adapters.slack.render import ref_in
from adapters.slack.rich_text import Json
from adapters.slack.text import crowds, mentions, read_message, unescape
from adapters.slack.tokens import Identity
from core.chat.actions import Action
from core.chat.commands import SLACK_COMMAND, CommandTable
from core.chat.events import Access, Attachment, Event, Joined, Origin, Pressed, Said, Submitted
from core.chat.parsing import is_command, read_command
from core.domain.accounts import Account, Place

PLATFORM = "slack"
NAMES_LOOKED_UP = 20

_TYPED_SUBTYPES = (None, "file_share", "thread_broadcast", "me_message")


def command_line(table: CommandTable, name: str, text: str) -> str:
    """A slash command in the core's spelling. Any name that is not in the table stands for /coach."""
    if name.removeprefix("/") in table.by_name:
        return f"{name} {text.strip()}".rstrip()
    line = "/" + (text.strip().removeprefix("/") or "help")
    # Whatever follows /coach is a command, to be refused if need be, and never an answer.
    return line if is_command(line) else f"/{SLACK_COMMAND} {text.strip()}"


def opens_home(body: Json) -> bool:
    """Whether an Events API payload says that someone opened the Home tab."""
    return (body["event"]["type"], body["event"].get("tab")) == ("app_home_opened", "home")


def form_handle(body: Json, origin: Origin) -> Handle | None:
    """The handle that a form may carry to the person's client."""
    handle = Handle.decode(origin.handle)
    # The response URL of a public message could be used to rewrite it for everyone.
    public = "container" in body and not body["container"].get("is_ephemeral")
    return replace(handle, url="") if handle and public else handle


def _moment(ts: str | None) -> datetime | None:
    """Presses and messages have a timestamp. Slash commands and forms have none."""
    return datetime.fromtimestamp(float(ts), UTC) if ts else None


class Parser:
    """Reads payloads, asking the directory for what they leave out.

    Accounts and places belong to the workspace that installed the app, whose token replies. In a Slack Connect channel
    a payload may name either side, and not the same one each time.
    """

    def __init__(self, api: Api, directory: Directory, bot: Identity, table: CommandTable) -> None:
        self._table = table
        self._api = api
        self._directory = directory
        self._bot = bot
        self._pieces = Pieces()

    async def command(self, body: Json) -> Said | Pressed:
        """A slash command. One that is to open a form counts as a press of that form's button."""
        user, key, text = body["user_id"], body["trigger_id"], body.get("text", "")
        handle = await self._handle(user, body["channel_id"], body.get("response_url", ""))
        origin = await self._origin(user, handle)
        line = command_line(self._table, body["command"], unescape(text))
        if (command := read_command(self._table, line, PLATFORM)) and (action := self._table.form_for(*command)):
            return Pressed(key, origin, action, access=self._access(origin))
        return Said(key, origin, line, mentioned=await self._mentioned(text), access=self._access(origin))

    async def press(self, body: Json) -> Pressed:
        user, container = body["user"]["id"], body.get("container", {})
        channel = container.get("channel_id") or body.get("channel", {}).get("id", "")
        # A post with replies names itself as its thread, but whoever presses it is looking at the channel.
        thread = "" if container.get("thread_ts") == container.get("message_ts") else container.get("thread_ts", "")
        handle = await self._handle(user, channel, body.get("response_url", ""), thread)
        used = body["actions"][0]
        if handle and container.get("is_ephemeral"):
            handle = replace(handle, card=ref_in(used.get("block_id", "")))
        origin = await self._origin(user, handle)
        action = Action.decode((used.get("selected_option") or used).get("value", ""))
        return Pressed(
            body["trigger_id"], origin, action, access=self._access(origin), at=_moment(used.get("action_ts"))
        )

    async def submission(self, body: Json) -> Submitted:
        view = body["view"]
        action, handle = unpack_form(view.get("private_metadata", ""))
        inputs = {name: state for name, block in view["state"]["values"].items() for state in block.values()}
        fields = {name: state.get("value") or "" for name, state in inputs.items() if state["type"] != "file_input"}
        files = self._attachments([file for state in inputs.values() for file in state.get("files") or ()])
        origin = await self._origin(body["user"]["id"], handle)
        key = body.get("trigger_id") or view["id"]
        return Submitted(key, origin, action, fields, files, access=self._access(origin))

    async def visitor(self, body: Json) -> Origin:
        """Whoever opened the Home tab."""
        return await self._origin(body["event"]["user"], None)

    async def event(self, body: Json) -> Event | None:
        """What an Events API payload means to the core, if anything."""
        event, workspace = body["event"], self._bot.workspace
        user, channel = event.get("user", ""), event.get("channel", "")
        match event["type"]:
            case "member_joined_channel" if user == self._bot.user:
                return Joined(Place(PLATFORM, workspace, channel))
            case "app_home_opened" if event.get("tab") == "messages":
                self._directory.remember_dm(user, channel)
                return Joined(Place(PLATFORM, workspace), Account(PLATFORM, workspace, user))
            case "message" if event.get("channel_type") == "im" and self._is_typed(event):
                self._directory.remember_dm(user, channel)
                whole = await self._pieces.join(event)
                return await self._said(body | {"event": whole}, None) if whole else None
            # A mention in the bot's own DM also comes as a message, which is the one that counts.
            case "app_mention" if not channel.startswith("D") and self._is_typed(event):
                return await self._said(body, await self._handle(user, channel, "", event.get("thread_ts", "")))
        return None

    def _is_typed(self, event: Json) -> bool:
        by_a_person = event.get("user") not in (None, self._bot.user, "USLACKBOT") and not event.get("bot_id")
        return by_a_person and event.get("subtype") in _TYPED_SUBTYPES and "edited" not in event

    async def _said(self, body: Json, handle: Handle | None) -> Said:
        event = body["event"]
        text = read_message(event.get("text") or "", self._bot.user)
        # Slack runs no commands in threads, so there they arrive as text.
        first, _, rest = text.partition(" ")
        if first == f"/{SLACK_COMMAND}":
            text = command_line(self._table, first, rest)
        origin = await self._origin(event["user"], handle)
        files = self._attachments(event.get("files") or [])
        mentioned = await self._mentioned(event["text"]) if is_command(text) else {}
        return Said(
            body["event_id"],
            origin,
            text,
            files,
            mentioned=mentioned,
            access=self._access(origin),
            at=_moment(event.get("ts")),
        )

    async def _mentioned(self, text: str) -> dict[str, str]:
        """The people in Slack's text, other than the bot, by the names that their colleagues see, and any crowds."""
        people = {user: name for user, name in mentions(text).items() if user != self._bot.user}
        users = list(people)[:NAMES_LOOKED_UP]
        profiles = await asyncio.gather(*map(self._directory.profile, users))
        names = {user: profile.name for user, profile in zip(users, profiles, strict=True) if profile.name}
        return people | names | crowds(text)

    def _access(self, origin: Origin) -> Callable[[], Awaitable[Access]]:
        return partial(access, self._api, self._bot, origin.account.user, origin.place.channel)

    def _attachments(self, files: list[Json]) -> tuple[Attachment, ...]:
        return tuple(
            Attachment(file.get("name") or "file", file.get("size") or 0, partial(self._api.download, file))
            for file in files
        )

    async def _handle(self, user: str, channel: str, url: str, thread: str = "") -> Handle | None:
        """The way back to the channel. The bot's own DM needs none."""
        if not channel or await self._directory.is_dm(user, channel):
            return None
        return Handle(channel, time.time() + HANDLE_SECONDS, url, thread)

    async def _origin(self, user: str, handle: Handle | None) -> Origin:
        workspace = self._bot.workspace
        profile = await self._directory.profile(user)
        return Origin(
            Account(PLATFORM, workspace, user),
            Place(PLATFORM, workspace, handle.channel, handle.thread) if handle else Place(PLATFORM, workspace),
            handle=handle.encode() if handle else "",
            name=profile.name,
            timezone=profile.timezone,
        )
