"""The state of the one workspace, and the Web API methods that change it."""

import asyncio
import itertools
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field, replace

from tests.servers.slack import blocks

TEAM, BOT_USER, BOT_ID, CHANNEL = "T0TEST", "U0COACH", "B0COACH", "C0GENERAL"
TRIGGER_SECONDS = 3
RESPONSE_URL_SECONDS, RESPONSE_URL_USES = 30 * 60, 5
SHARE_SECONDS = 0.05


class ApiError(Exception):
    """Slack's `error` code."""


class ViolationError(ApiError):
    """An error that a correct bot never gets."""


@dataclass
class Member:
    id: str
    name: str
    timezone: str = "UTC"
    refuses_dms: bool = False
    standing: dict = field(default_factory=dict)
    """What `users.info` says beyond the usual, such as `is_admin`."""
    view: dict | None = None
    home: dict | None = None
    posts: list = field(default_factory=list)
    """What they were shown. A private message is here as it read then, whatever became of it."""
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def dm(self):
        return "D" + self.id[1:]


@dataclass
class Post:
    """A message from the bot. `to` is set if it is ephemeral."""

    channel: str
    message: dict
    ts: str
    to: str = ""
    files: tuple = ()
    thread: str = ""
    edited: bool = False


@dataclass
class Grant:
    """A trigger or a response URL."""

    user: str
    channel: str
    issued: float
    uses: int = 0
    pressed: Post | None = None


class Workspace:
    """`skew` moves the clock by which triggers and response URLs expire, and rates are counted."""

    def __init__(self):
        self.url = ""
        self.skew = 0
        self.members = {}
        self.posts = []
        self.joined = {CHANNEL}
        self.channels = {CHANNEL: {"creator": "U0FOUNDER", "is_private": False, "is_archived": False}}
        self.shared_with = {}
        """The other workspace of each Slack Connect channel."""
        self.files = {}
        self.shares_files = True
        """Whether an upload ever gets through Slack's scan, and so into its channel."""
        self._shares = {}
        self._deleted = set()
        self._grants = {}
        self._uploads = defaultdict(dict)
        self._ids = itertools.count(1)

    def new_id(self, prefix):
        return f"{prefix}{next(self._ids):08d}"

    def new_ts(self):
        return f"{int(time.time())}.{next(self._ids):06d}"

    def add_member(self, name):
        member = Member(self.new_id("U"), name)
        member.posts = [post for post in self.posts if not post.to and post.channel in self.channels]
        self.members[member.id] = member
        return member

    def grant(self, user, channel="", pressed=None):
        self._grants[key := self.new_id("G")] = Grant(user, channel, time.monotonic() + self.skew, pressed=pressed)
        return key

    def share(self, name, data):
        """Store a person's file, and describe it as a payload would."""
        self.files[key := self.new_id("F")] = data
        url = f"{self.url}/files/{key}"
        return {"id": key, "name": name, "size": len(data), "mimetype": "text/plain", "url_private": url}

    def show(self, channel, message, to="", files=()):
        if not files and (faults := blocks.message_faults(message)):
            raise ViolationError("invalid_blocks", *faults)
        post = Post(channel, message, self.new_ts(), to, files, self._thread(channel, message))
        self.posts.append(post)
        reader = self.members.get(to or "U" + channel[1:])
        for member in [reader] if reader else self.members.values():
            member.posts.append(replace(post) if reader else post)
            member.changed.set()
        return post

    def _thread(self, channel, message):
        """Slack drops a `thread_ts` whose message was deleted, and posts in the channel."""
        ts = message.get("thread_ts") or ""
        return "" if (channel, ts) in self._deleted else ts

    def top_level(self, channel=CHANNEL):
        """The messages that everyone sees in the channel, as they now stand, oldest first."""
        return [post for post in self.posts if post.channel == channel and not (post.to or post.thread)]

    def delete(self, post):
        """Take a message away. Those who were shown it have still seen it."""
        self.posts.remove(post)
        self._deleted.add((post.channel, post.ts))

    def _find(self, args):
        for post in reversed(self.posts):
            if (post.channel, post.ts, post.to) == (args["channel"], args["ts"], ""):
                return post
        raise ApiError("message_not_found")

    def respond(self, key, message):
        grant = self._grants[key]
        grant.uses += 1
        if self._age(grant) > RESPONSE_URL_SECONDS:
            raise ApiError("expired_url")
        if grant.uses > RESPONSE_URL_USES:
            raise ViolationError("used_url")
        if message.get("replace_original") and grant.pressed and grant.pressed.to:
            self._rewrite(next(post for post in self.posts if post.ts == grant.pressed.ts), message)
            return
        if message.get("replace_original") is not False:
            raise ViolationError("the message that was pressed could be replaced")
        self.show(grant.channel, message, to="" if message.get("response_type") == "in_channel" else grant.user)

    def _age(self, grant):
        return time.monotonic() + self.skew - grant.issued

    def _member(self, user):
        if user not in self.members:
            raise ApiError("user_not_found")
        return self.members[user]

    def _writable(self, channel):
        if channel.startswith("C"):
            if channel not in self.joined:
                raise ApiError("not_in_channel")
            if self.channels[channel]["is_archived"]:
                raise ApiError("is_archived")
        elif not channel.startswith("D") or (member := self.members.get("U" + channel[1:])) is None:
            raise ApiError("channel_not_found")
        elif member.refuses_dms:
            raise ApiError("restricted_action")
        return channel

    def auth_test(self, _):
        return {"team": "Test", "team_id": TEAM, "user": "coach", "user_id": BOT_USER, "bot_id": BOT_ID}

    def users_info(self, args):
        member = self._member(args["user"])
        user = {"id": member.id, "team_id": TEAM, "name": member.name.lower(), "is_admin": False, "is_owner": False}
        return {"user": user | {"tz": member.timezone, "profile": {"display_name": member.name}} | member.standing}

    def conversations_info(self, args):
        channel, joined = self.channels.get(args["channel"]), args["channel"] in self.joined
        if args["channel"].startswith("D"):
            raise ViolationError("missing_scope", "im:read")
        if channel is None or (channel["is_private"] and not joined):
            raise ApiError("channel_not_found")
        return {"channel": {"id": args["channel"], "is_member": joined} | channel}

    def conversations_open(self, args):
        return {"channel": {"id": self._member(args["users"]).dm}}

    def chat_postmessage(self, args):
        post = self.show(self._writable(args["channel"]), args)
        message = {"ts": post.ts} | ({"thread_ts": post.thread} if post.thread else {})
        return {"channel": post.channel, "ts": post.ts, "message": message}

    def chat_update(self, args):
        self._writable(args["channel"])
        self._rewrite(post := self._find(args), args)
        return {"channel": post.channel, "ts": post.ts}

    def _rewrite(self, post, message):
        """A private message whose words change is shown to its reader again."""
        if faults := blocks.message_faults(message):
            raise ViolationError("invalid_blocks", *faults)
        before, post.message = post.message, message
        reader = self.members.get(post.to or "U" + post.channel[1:])
        if reader and (blocks.buttons(message) or blocks.read(before["blocks"]) != blocks.read(message["blocks"])):
            reader.posts.append(replace(post, edited=True))
            reader.changed.set()

    def chat_delete(self, args):
        self.delete(self._find(args))
        return {"channel": args["channel"], "ts": args["ts"]}

    def chat_postephemeral(self, args):
        return {"message_ts": self.show(self._writable(args["channel"]), args, to=self._member(args["user"]).id).ts}

    def views_open(self, args):
        grant = self._grants[args["trigger_id"]]
        if grant.uses:
            raise ApiError("exchanged_trigger_id")
        if self._age(grant) > TRIGGER_SECONDS:
            raise ViolationError("expired_trigger_id")
        if faults := blocks.view_faults(args["view"]):
            raise ViolationError("invalid_arguments", *faults)
        grant.uses += 1
        member = self.members[grant.user]
        member.view = args["view"] | {"id": self.new_id("V")}
        member.changed.set()
        return {"view": member.view}

    def views_publish(self, args):
        if faults := blocks.view_faults(args["view"]) + ["not a Home tab"] * (args["view"]["type"] != "home"):
            raise ViolationError("invalid_arguments", *faults)
        member = self._member(args["user_id"])
        member.home = args["view"] | {"id": self.new_id("V")}
        member.changed.set()
        return {"view": member.home}

    def files_getuploadurlexternal(self, args):
        if not int(args["length"]):
            raise ViolationError("missing_argument", "an empty file")
        self._uploads[key := self.new_id("F")].update(args)
        return {"file_id": key, "upload_url": f"{self.url}/upload/{key}"}

    def receive_upload(self, key, data):
        self._uploads[key]["data"] = data

    def files_completeuploadexternal(self, args):
        listed = json.loads(args["files"])
        uploads = [self._uploads.pop(file["id"]) for file in listed]
        if any(len(upload.get("data", b"")) != int(upload["length"]) for upload in uploads):
            raise ViolationError("file_not_found", "the upload is not of the declared length")
        files = tuple((upload["filename"], upload["data"]) for upload in uploads)
        channel = self._writable(args["channel_id"])
        self._shares |= {file["id"]: {} for file in listed}

        def share():
            post = self.show(channel, args, files=files)
            self._shares |= {file["id"]: {"private": {channel: [{"ts": post.ts}]}} for file in listed}

        # The call returns before the files are in the channel.
        if self.shares_files:
            asyncio.get_running_loop().call_later(SHARE_SECONDS, share)
        return {"files": listed}

    def files_info(self, args):
        if args["file"] not in self._shares:
            raise ApiError("file_not_found")
        return {"file": {"id": args["file"], "shares": self._shares[args["file"]]}}
