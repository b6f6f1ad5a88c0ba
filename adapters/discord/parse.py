"""Discord's interactions, messages and servers as the core's events."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, cast

import discord

from adapters.discord import access, permissions
from adapters.discord.config import PLATFORM
from adapters.discord.failures import TRANSPORT_ERRORS, describe
from core.chat.actions import Action
from core.chat.commands import CommandTable
from core.chat.events import Attachment, Invoked, Joined, Origin, Pressed, Said, Submitted
from core.domain.accounts import DM, Account, Place

Payload = Mapping[str, Any]

_TYPED = {discord.MessageType.default, discord.MessageType.reply}


def interaction_event(
    interaction: discord.Interaction, handle: str, table: CommandTable
) -> Invoked | Pressed | Submitted:
    """The command, press or submission. A command that opens a form is a press."""
    key, at, data = str(interaction.id), interaction.created_at, cast(Payload, interaction.data)
    origin = origin_of(interaction, handle)
    check = access.checker(interaction.user, interaction.channel)
    if interaction.type is discord.InteractionType.application_command:
        name, options = command(interaction)
        values = {option["name"]: str(option["value"]) for option in options}
        if opener := table.form_for(name, values):
            return Pressed(key, origin, opener, access=check, at=at)
        return Invoked(key, origin, name, values, access=check, at=at)
    action = Action.decode(next(iter(data.get("values", ())), data["custom_id"]))  # A menu's entry has it as its value.
    if interaction.type is discord.InteractionType.component:
        return Pressed(key, origin, action, access=check, at=at)
    fields = {
        component["custom_id"]: component.get("value") or ""
        for component in _components(data["components"])
        if component["type"] == discord.ComponentType.text_input.value
    }
    uploads = data.get("resolved", {}).get("attachments", {}).values()
    files = tuple(_attachment(interaction.client, file["filename"], file["size"], file["url"]) for file in uploads)
    return Submitted(key, origin, action, fields, files, access=check, at=at)


def origin_of(interaction: discord.Interaction, handle: str = "") -> Origin:
    """Who is interacting, and where."""
    return _origin(interaction.user, _place(interaction.guild_id, interaction.channel, interaction.channel_id), handle)


def command(interaction: discord.Interaction) -> tuple[str, list[Payload]]:
    """The command's name, with its subcommand, and the options that were filled in."""
    data = cast(Payload, interaction.data)
    options = data.get("options", [])
    if options and options[0]["type"] == discord.AppCommandOptionType.subcommand.value:
        return f"{data['name']} {options[0]['name']}", options[0].get("options", [])
    return data["name"], options


def focused(interaction: discord.Interaction) -> tuple[str, str]:
    """The option that is being typed, and its text so far."""
    _, options = command(interaction)
    return next(((option["name"], str(option["value"])) for option in options if option.get("focused")), ("", ""))


def by_a_person(message: discord.Message) -> bool:
    """Whether someone typed it, as against a bot, a webhook or Discord itself."""
    return message.type in _TYPED and not (message.author.bot or message.author.system or message.webhook_id)


def said(client: discord.Client, message: discord.Message, channel: object) -> Said | None:
    """The message if it is for the bot: a DM, a mention, or talk in one of its own private threads."""
    if client.user is None:
        return None
    me = client.user.id
    guild = getattr(channel, "guild", None)
    exempt = guild is None or any(user.id == me for user in message.mentions)
    # Discord's picker offers the bot's role beside the bot, under the same name.
    role = guild.self_role if guild else None
    addressed = exempt or (role in message.role_mentions and bool(message.content))
    in_own_thread = isinstance(channel, discord.Thread) and channel.is_private() and channel.owner_id == me
    if not (addressed or in_own_thread):
        return None
    mention = rf"<@(?:!?{me}|&{role.id})>" if role else rf"<@!?{me}>"
    return Said(
        str(message.id),
        _origin(message.author, _place(guild.id if guild else None, channel, message.channel.id), ""),
        re.sub(rf"{mention} ?", "", message.content).lstrip("\n").rstrip(),
        tuple(_attachment(client, file.filename, file.size, file.url) for file in message.attachments),
        addressed=addressed,
        readable=exempt or client.intents.message_content or bool(message.content or message.attachments),
        access=access.checker(message.author, channel),
        at=message.created_at,
    )


def joined(guild: discord.Guild, *, just_now: bool) -> Joined:
    """The server, with the best channel to say hello in, or with only its owner if the bot can post nowhere."""

    def rank(channel: discord.TextChannel) -> tuple[bool, bool]:
        return channel != guild.system_channel, not channel.permissions_for(guild.default_role).send_messages

    usable = [channel for channel in guild.text_channels if channel.permissions_for(guild.me) >= permissions.TO_POST]
    if usable:
        place, owner = Place(PLATFORM, str(guild.id), str(min(usable, key=rank).id)), None
    else:
        place, owner = Place(PLATFORM, str(guild.id)), Account(PLATFORM, "", str(guild.owner_id))
    return Joined(place, owner, name=guild.name, just_now=just_now)


def _origin(user: discord.User | discord.Member, place: Place, handle: str) -> Origin:
    return Origin(Account(PLATFORM, "", str(user.id)), place, place.channel or DM, handle, user.display_name)


def _place(guild_id: int | None, channel: object, channel_id: int | None) -> Place:
    if guild_id is None:
        return Place(PLATFORM)
    if isinstance(channel, discord.Thread):
        return Place(PLATFORM, str(guild_id), str(channel.parent_id), str(channel.id))
    return Place(PLATFORM, str(guild_id), str(channel_id))


def _components(components: list[Payload]) -> Iterator[Payload]:
    for component in components:
        yield component
        yield from _components([component["component"]] if "component" in component else [])
        yield from _components(component.get("components", []))


def _attachment(client: discord.Client, name: str, size: int, url: str) -> Attachment:
    async def read() -> bytes:
        try:
            return await client.http.get_from_cdn(url)
        except TRANSPORT_ERRORS as error:
            raise OSError(f"The file could not be downloaded: {describe(error)}") from None

    return Attachment(name, size, read)
