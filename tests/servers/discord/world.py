"""What the stand-in holds: one bot, one server, and its channels, messages and interactions."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

import discord

TEXT, DIRECT, VOICE, NEWS, NEWS_THREAD, PUBLIC_THREAD, PRIVATE_THREAD, FORUM = 0, 1, 2, 5, 10, 11, 12, 15
EPHEMERAL, LOADING = 64, 128
MOMENT = "2026-01-01T00:00:00+00:00"
EVERYONE = discord.Permissions(view_channel=True, send_messages=True)
MANAGING = discord.Permissions(manage_channels=True)
MODERATING = discord.Permissions(manage_guild=True)

_ids = itertools.count(1_400_000_000_000_000_000)


def new_id():
    return str(next(_ids))


def new_user(name, *, bot=False):
    return {"id": new_id(), "username": name, "global_name": None, "discriminator": "0", "avatar": None, "bot": bot}


def member(user, roles=()):
    return {"user": user, "roles": list(roles), "joined_at": MOMENT, "deaf": False, "mute": False, "flags": 0}


@dataclass
class Channel:
    name: str
    type: int = TEXT
    parent: "Channel | None" = None
    owner: dict | None = None
    """Who made the thread, or whom the DM is with."""
    id: str = field(default_factory=new_id)
    denied: discord.Permissions = field(default_factory=discord.Permissions.none)
    """What the bot may not do here."""
    managers: set = field(default_factory=set)
    """The users who are given Manage Channels here."""
    hidden_from: set = field(default_factory=set)
    """The users who may not view it, and so cannot be added to its threads."""
    members: set = field(default_factory=set)
    archived: bool = False
    locked: bool = False
    invitable: bool = True


@dataclass
class Message:
    channel: Channel
    author: dict
    body: dict
    files: tuple = ()
    only_for: dict | None = None
    loading: bool = False
    edits_left: int | None = None
    """Set once it is over an hour old, when Discord rations its edits."""
    id: str = field(default_factory=new_id)


@dataclass
class Interaction:
    type: int
    user: dict
    channel: Channel
    id: str = field(default_factory=new_id)
    token: str = field(default_factory=lambda: f"interaction-token-{new_id()}")
    began: float = field(default_factory=time.monotonic)
    called_back: asyncio.Event = field(default_factory=asyncio.Event)
    response: dict | None = None
    source: Message | None = None
    """The message whose button was pressed, or opened the form."""
    original: Message | None = None
    redelivered: bool = False
    expired: bool = False


class World:
    """The state, and the payloads that describe it."""

    def __init__(self, permissions):
        self.bot = new_user("coach", bot=True)
        self.owner = new_user("admin")
        # Of two shards, the second has the server and the first has the DMs.
        self.guild_id, self.role_id = str(int(new_id()) | 1 << 22), new_id()
        self.permissions = discord.Permissions(permissions.value)
        self.installed = True
        self.message_content_granted = False
        self.endpoint_url = None
        self.developers = [self.owner]
        """Who owns the application. Several are a team."""
        self.users = {self.owner["id"]: self.owner}
        self.other_servers = {}
        """The members of each other server that the bot is in, by its id."""
        self.outsiders = set()
        """The users who are not in the server."""
        self.moderators, self.moderator_role_id = set(), new_id()
        """The users who have Manage Server, and the role that gives it."""
        self.creator_edits_invitable = True
        """Discord's documents leave open whether that takes Manage Threads."""
        self.channels, self.dms, self.messages, self.interactions = {}, {}, {}, {}
        self.closed_dms = {}
        """The error code that a message to each of these users gets."""
        self.commands = []
        self.public_edits = []
        self.typing = []
        """The channel of each time that the bot began to type."""
        self.general, self.welcome = self.add(Channel("general")), self.add(Channel("welcome"))

    def add(self, channel):
        self.channels[channel.id] = channel
        return channel

    def dm(self, user):
        if user["id"] not in self.dms:
            self.dms[user["id"]] = self.add(Channel("dm", DIRECT, owner=user))
        return self.dms[user["id"]]

    @property
    def threads(self):
        return [channel for channel in self.channels.values() if channel.parent]

    def allows(self, channel, **needed):
        return self.permissions & ~(channel.parent or channel).denied >= discord.Permissions(**needed)

    def application(self):
        flags = discord.ApplicationFlags(gateway_message_content_limited=self.message_content_granted)
        return {
            "id": self.bot["id"],
            "name": "coach",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": self.developers[0] if len(self.developers) == 1 else new_user("team"),
            "team": None if len(self.developers) == 1 else self._team(),
            "verify_key": "",
            "flags": flags.value,
            "interactions_endpoint_url": self.endpoint_url,
        }

    def _team(self):
        members = [{"user": user, "membership_state": 2, "role": "developer"} for user in self.developers]
        return {"id": "1", "name": "team", "icon": None, "owner_user_id": self.developers[0]["id"], "members": members}

    def guild(self):
        listed = [channel for channel in self.channels.values() if channel.type != DIRECT and not channel.archived]
        role = {"position": 0, "colors": {}, "hoist": False, "mentionable": False, "managed": False}
        return {
            "id": self.guild_id,
            "name": "Study Hall",
            "owner_id": self.owner["id"],
            "system_channel_id": self.welcome.id,
            "member_count": len(self.users) + 1,
            "roles": [
                role | {"id": self.guild_id, "name": "@everyone", "permissions": str(EVERYONE.value)},
                role
                | {"id": self.role_id, "name": "coach", "permissions": str(self.permissions.value)}
                | {"position": 1, "managed": True, "tags": {"bot_id": self.bot["id"]}},
                role | {"id": self.moderator_role_id, "name": "moderator", "permissions": str(MODERATING.value)},
            ],
            "members": [member(self.bot, [self.role_id])],
            "channels": [self.channel(channel) for channel in listed if not channel.parent],
            "threads": [self.channel(channel) for channel in listed if channel.parent],
        }

    def channel(self, channel):
        if channel.type == DIRECT:
            return {"id": channel.id, "type": DIRECT, "recipients": [channel.owner]}
        common = {"id": channel.id, "type": channel.type, "name": channel.name, "guild_id": self.guild_id}
        if channel.parent is None:
            overwrites = [
                {"id": self.bot["id"], "type": 1, "allow": "0", "deny": str(channel.denied.value)},
                *({"id": user, "type": 1, "allow": str(MANAGING.value), "deny": "0"} for user in channel.managers),
            ]
            return common | {"position": 0, "permission_overwrites": overwrites, "bitrate": 64000, "user_limit": 0}
        state = {"archived": channel.archived, "locked": channel.locked, "invitable": channel.invitable}
        return common | {
            "parent_id": channel.parent.id,
            "owner_id": channel.owner["id"],
            "message_count": 0,
            "member_count": len(channel.members),
            "thread_metadata": state | {"auto_archive_duration": 1440, "archive_timestamp": MOMENT},
        }

    def message(self, message):
        return {
            "id": message.id,
            "channel_id": message.channel.id,
            "author": message.author,
            "type": 0,
            "content": message.body.get("content") or "",
            "embeds": message.body.get("embeds", []),
            "components": message.body.get("components", []),
            "flags": (EPHEMERAL if message.only_for else 0) | (LOADING if message.loading else 0),
            "timestamp": MOMENT,
            "edited_timestamp": None,
            "attachments": [],
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        } | ({} if message.channel.type == DIRECT else {"guild_id": self.guild_id})

    def interaction(self, interaction, data):
        payload = {
            "id": interaction.id,
            "application_id": self.bot["id"],
            "type": interaction.type,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "channel_id": interaction.channel.id,
            "channel": self.channel(interaction.channel),
            "attachment_size_limit": 10 * 2**20,
        } | ({"message": self.message(interaction.source)} if interaction.source else {})
        if interaction.channel.type == DIRECT:
            return payload | {"context": 1, "user": interaction.user}
        acting = member(interaction.user) | {
            "permissions": str(self._held(interaction.user, interaction.channel).value)
        }
        return payload | {"context": 0, "guild_id": self.guild_id, "member": acting}

    def _held(self, user, channel):
        if user is self.owner:
            return discord.Permissions.all()
        return EVERYONE | MANAGING if user["id"] in (channel.parent or channel).managers else EVERYONE
