"""`coach servers list`, `admit` and `remove`: which Discord servers and Slack workspaces are served."""

import json
import re
from dataclasses import asdict
from datetime import UTC, datetime

from bot.errors import CommandError
from bot.settings import Settings
from core.storage.database import open_database
from core.storage.store import Store

_IDS = {
    "discord": (re.compile(r"[0-9]{15,20}"), "a Discord server's id, which is a number of about 19 digits"),
    "slack": (re.compile(r"T[A-Z0-9]{2,}"), "a Slack workspace's id, which is a T and then capitals and digits"),
}


async def list_servers(settings: Settings, *, as_json: bool) -> None:
    """Print each server that is admitted or was removed."""
    async with open_database(settings.database_url) as database:
        servers = await database.read(lambda store: [each for name in _IDS for each in store.servers.all(name)])
    for server in servers:
        line = f"{server.platform}  {server.id}  {'admitted' if server.admitted else 'removed'}  {server.name}"
        print(json.dumps(asdict(server)) if as_json else line.rstrip())
    if not (servers or as_json):
        print("None yet. Your own first server is admitted when you add the bot to it.")


async def admit(settings: Settings, platform: str, server: str) -> None:
    """Serve it from now on, whether or not the bot is in it yet."""
    _check(settings, platform, server)
    async with open_database(settings.database_url) as database:
        await database.write(lambda store: store.servers.admit(platform, server, datetime.now(UTC)))
    print("Admitted." if platform == "discord" else "Admitted. If it was turned away, it has to install the app again.")


async def remove(settings: Settings, platform: str, server: str) -> None:
    """Stop serving it."""

    def change(store: Store) -> None:
        if store.servers.admitted(platform, server) is None:
            raise CommandError(f"{server} has not been admitted. `coach servers list` shows those that have.")
        store.servers.remove(platform, server)

    _check(settings, platform, server)
    async with open_database(settings.database_url) as database:
        await database.write(change)
    print(f"Removed. Its data is kept, and `coach servers admit {platform} {server}` undoes it.")


def _check(settings: Settings, platform: str, server: str) -> None:
    pattern, kind = _IDS[platform]
    if not pattern.fullmatch(server):
        raise CommandError(f"{server!r} is not {kind}.")
    if platform == "slack" and settings.slack and not settings.slack.oauth:
        raise CommandError("With SLACK_BOT_TOKEN, its workspace is served and no other. Admission is for OAuth.")
