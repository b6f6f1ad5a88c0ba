"""Each workspace's token, encrypted in the database."""

import base64
import hashlib
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial

import structlog
from cryptography.fernet import Fernet, InvalidToken, MultiFernet

from adapters.slack.config import LOST_KEY, OAuthConfig
from adapters.slack.parse import PLATFORM
from adapters.slack.tokens import Identity
from core.chat.markup import clean
from core.chat.ports import SendError, SetupError
from core.storage.database import Database
from core.storage.installations import InstallationRow
from core.storage.store import Store

log = structlog.get_logger()

WRONG_KEY = (
    "COACH_ENCRYPTION_KEY is not the key that Slack's tokens were stored with. Put that key back, or give it as "
    f"COACH_OLD_ENCRYPTION_KEY. If it is gone, set COACH_OLD_ENCRYPTION_KEY={LOST_KEY} and have each workspace "
    "install the app again."
)


def cipher(key: str, purpose: str) -> Fernet:
    """A cipher from the operator's key. What is made for one purpose is worthless for another."""
    return Fernet(base64.urlsafe_b64encode(hashlib.sha256(f"{purpose}:{key}".encode()).digest()))


@dataclass(frozen=True, slots=True)
class Installed:
    """The bot in one workspace."""

    bot: Identity
    token: str = field(repr=False)
    at: datetime


class Vault:
    """Stores and finds installations."""

    def __init__(self, database: Database, config: OAuthConfig) -> None:
        self._database = database
        self._old_key_is_lost = config.old_key == LOST_KEY
        self._current = cipher(config.key, "tokens")
        older = [cipher(config.old_key, "tokens")] if config.old_key and not self._old_key_is_lost else []
        self._any = MultiFernet([self._current, *older])

    async def check(self) -> int:
        """How many workspaces can be served. Raises `SetupError` if the key has changed."""
        rows = await self._database.read(lambda store: store.installations.all())
        readable = sum(_unseal(self._any, row) is not None for row in rows)
        if readable < len(rows):
            if not self._old_key_is_lost:
                raise SetupError(WRONG_KEY)
            log.warning("slack_tokens_lost", workspaces=len(rows) - readable, fix="they must install the app again")
        return readable

    async def rekey(self) -> None:
        """Move every token that is under the old key to the current one."""
        for row in await self._database.read(lambda store: store.installations.all()):
            if _unseal(self._current, row) is None and (token := _unseal(self._any, row)):
                await self._database.write(partial(_reseal, row, self._seal(token)))

    async def save(self, installed: Installed) -> bool:
        """Store it if its workspace is admitted or is the very first, and say whether it was stored."""
        bot = installed.bot
        row = InstallationRow(bot.workspace, bot.user, bot.name, self._seal(installed.token), installed.at)
        return await self._database.write(partial(_save, row, clean(bot.workspace_name)))

    async def find(self, workspace: str) -> Installed | None:
        """An admitted workspace's installation. Raises `SendError` if another process stored it under another key."""
        row = await self._database.read(partial(_find, workspace))
        token = _unseal(self._any, row) if row else None
        if row and token:
            return Installed(Identity(row.bot_member, row.bot_name, row.workspace), token, row.installed_at)
        if row and not self._old_key_is_lost:
            log.error("slack_token_unreadable", workspace=workspace, fix="give all processes one COACH_ENCRYPTION_KEY")
            raise SendError("The workspace's token is under another key")
        return None

    async def remove(self, workspace: str, installed_by: datetime) -> None:
        """Erase the workspace's token, unless it has installed the app again since then."""
        if await self._database.write(lambda store: store.installations.remove(workspace, installed_by)):
            log.info("slack_uninstalled", workspace=workspace)

    def _seal(self, token: str) -> str:
        return self._current.encrypt(token.encode()).decode()


def _save(row: InstallationRow, name: str, store: Store) -> bool:
    if admitted := store.servers.admit_first(PLATFORM, row.workspace):
        store.servers.rename(PLATFORM, row.workspace, name)
        store.installations.put(row)
    return admitted


def _find(workspace: str, store: Store) -> InstallationRow | None:
    return store.installations.find(workspace) if store.servers.admitted(PLATFORM, workspace) else None


def _unseal(keys: Fernet | MultiFernet, row: InstallationRow) -> str | None:
    try:
        return keys.decrypt(row.sealed_token).decode()
    except InvalidToken:
        return None


def _reseal(row: InstallationRow, sealed_token: str, store: Store) -> None:
    store.installations.reseal(row, sealed_token)
