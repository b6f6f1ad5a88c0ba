"""The workspaces that the bot serves: the one that a token in the settings belongs to, or the admitted ones."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Protocol

import structlog
from cachetools import LRUCache, TTLCache

from adapters.slack.api import REINSTALL, Api, BadTokenError
from adapters.slack.connection import persist
from adapters.slack.directory import Directory
from adapters.slack.parse import Parser
from adapters.slack.sender import SlackSender
from adapters.slack.tokens import Identity, identify
from adapters.slack.turns import Turns
from adapters.slack.vault import Installed, Vault
from core.chat.ports import Delivery, Door, Receipt, RefusedError, SendError
from core.storage.engine import is_outage

log = structlog.get_logger()

WORKSPACES_KEPT = 1000
TRUSTED_SECONDS = 10
"""How long a token is used before the database is asked whether it was replaced, erased or is no longer admitted."""

NOT_INSTALLED = "The app is not installed in that workspace"
_UNINSTALLED = frozenset({"account_inactive", "token_revoked"})


@dataclass(frozen=True, slots=True)
class Workspace:
    """What it takes to hear one workspace and answer it."""

    bot: Identity
    parser: Parser
    turns: Turns


class Workspaces(Protocol):
    """Finds the right token for each payload and each message."""

    async def open(self) -> dict[str, object]:
        """Get ready for payloads, and return what the log should say is served. May raise `SetupError`."""

    async def find(self, workspace: str) -> Workspace | None: ...

    async def send(self, delivery: Delivery) -> Receipt: ...

    async def uninstalled(self, workspace: str, at: datetime) -> None:
        """Take Slack's word that the workspace's token stopped working at that time."""

    async def aclose(self) -> None: ...


class OneWorkspace:
    """The workspace of SLACK_BOT_TOKEN. Sending works before `open`."""

    def __init__(self, door: Door, api: Api) -> None:
        self._door = door
        self._api = api
        self._directory = Directory(api)
        self._sender = SlackSender(api, self._directory)
        self._workspace: Workspace | None = None

    async def open(self) -> dict[str, object]:
        bot = await persist(partial(identify, self._api))
        if bot.missing_scopes:
            log.error("slack_scope_missing", scope=", ".join(bot.missing_scopes), fix=REINSTALL)
        turns = Turns(self._door, self._api, self._sender)
        self._workspace = Workspace(bot, Parser(self._api, self._directory, bot, self._door.commands), turns)
        return {"bot": bot.name, "workspace": bot.workspace_name}

    async def find(self, workspace: str) -> Workspace | None:
        return self._workspace

    async def send(self, delivery: Delivery) -> Receipt:
        try:
            return await self._sender.send(delivery)
        except BadTokenError as error:
            _ask_for_a_new_token(str(error))
            raise

    async def uninstalled(self, workspace: str, at: datetime) -> None:
        _ask_for_a_new_token("the app was uninstalled")

    async def aclose(self) -> None:
        await self._directory.aclose()


def _ask_for_a_new_token(cause: str) -> None:
    log.error("slack_refused", error=cause, fix="reinstall the app and set the new SLACK_BOT_TOKEN")


@contextmanager
def _outage_may_pass() -> Iterator[None]:
    """A database that is away is to be waited for, and is no fault in a message."""
    try:
        yield
    except Exception as error:
        if is_outage(error):
            raise SendError("The database with the workspaces' tokens is away") from None
        raise


class _Guest:
    """One installation's clients and caches."""

    def __init__(self, door: Door, shared: Api, installed: Installed) -> None:
        api, bot = shared.with_token(installed.token), installed.bot
        self.installed = installed
        self.directory = Directory(api)
        self.sender = SlackSender(api, self.directory)
        parser = Parser(api, self.directory, bot, door.commands)
        self.workspace = Workspace(bot, parser, Turns(door, api, self.sender))


class ManyWorkspaces:
    """The workspaces in the vault. Any process may add to it or take from it at any time."""

    def __init__(self, door: Door, api: Api, vault: Vault) -> None:
        self._door = door
        self._api = api
        self._vault = vault
        self._guests: LRUCache[str, _Guest] = LRUCache(WORKSPACES_KEPT)
        self._trusted: TTLCache[str, _Guest] = TTLCache(WORKSPACES_KEPT, TRUSTED_SECONDS)

    async def open(self) -> dict[str, object]:
        async def attempt() -> int:
            with _outage_may_pass():
                count = await self._vault.check()
                await self._vault.rekey()
                return count

        return {"workspaces": await persist(attempt)}

    async def find(self, workspace: str) -> Workspace | None:
        guest = await self._guest(workspace)
        return guest.workspace if guest else None

    async def send(self, delivery: Delivery) -> Receipt:
        workspace = (delivery.message.account or delivery.message.place).workspace
        guest = await self._guest(workspace)
        if guest is None:
            raise RefusedError(NOT_INSTALLED)
        try:
            return await guest.sender.send(delivery)
        except BadTokenError as error:
            if error.code in _UNINSTALLED:
                # Slack's own notice is lost if no process was listening.
                with _outage_may_pass():
                    await self._vault.remove(workspace, guest.installed.at)
            self._trusted.pop(workspace, None)
            if await self._guest(workspace) is None:
                raise RefusedError(NOT_INSTALLED) from None
            raise

    async def install(self, installed: Installed) -> bool:
        """Keep the installation unless it is a stranger's, and say whether it was kept."""
        if kept := await self._vault.save(installed):
            self._forget(installed.bot.workspace)
            log.info("slack_installed", workspace=installed.bot.workspace)
        return kept

    async def uninstalled(self, workspace: str, at: datetime) -> None:
        await self._vault.remove(workspace, at)
        self._forget(workspace)

    async def aclose(self) -> None:
        for guest in list(self._guests.values()):
            await guest.directory.aclose()

    async def _guest(self, workspace: str) -> _Guest | None:
        if guest := self._trusted.get(workspace):
            return guest
        with _outage_may_pass():
            installed = await self._vault.find(workspace)
        if installed is None:
            self._forget(workspace)
            return None
        guest = self._guests.get(workspace)
        if guest is None or guest.installed != installed:
            guest = self._guests[workspace] = _Guest(self._door, self._api, installed)
        self._trusted[workspace] = guest
        return guest

    def _forget(self, workspace: str) -> None:
        self._trusted.pop(workspace, None)
        self._guests.pop(workspace, None)
