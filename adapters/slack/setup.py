"""What `coach setup` and `coach doctor` need to know about Slack."""

import json
from contextlib import aclosing
from typing import Any
from urllib.parse import quote

from adapters.slack.api import REINSTALL, Api
from adapters.slack.config import EVENTS_PATH, INSTALL_PATH, SlackConfig
from adapters.slack.manifest import manifest
from adapters.slack.tokens import check_shapes, identify, socket_url
from adapters.slack.vault import Vault
from core.chat.ports import SendError, SetupError
from core.storage.database import Database

__all__ = ["check", "create_app_url", "manifest", "steps"]

_CREATE = "Open the link that creates the app, pick your workspace, and press Next and then Create."
_FOR_A_SOCKET = (
    "Under Basic Information, App-Level Tokens, generate a token with the scope connections:write. "
    "It starts with xapp- and is your SLACK_APP_TOKEN."
)
_FOR_HTTP = "Under Basic Information, App Credentials, show the Signing Secret. It is your SLACK_SIGNING_SECRET."
_FOR_ONE_WORKSPACE = (
    "Under Install App, install it to the workspace and copy the Bot User OAuth Token. "
    "It starts with xoxb- and is your SLACK_BOT_TOKEN."
)
_FOR_OAUTH = "Under Basic Information, App Credentials, copy your SLACK_CLIENT_ID and SLACK_CLIENT_SECRET."
_DISTRIBUTE = (
    "Later, with the bot running, install it in your own workspace: the first one needs no admission. "
    "Only then activate public distribution under Manage Distribution, which lets other workspaces try."
)
_VERIFY = "Later, with the bot running, open Event Subscriptions and press Retry if the Request URL is not verified."


def steps(*, http: bool = False, oauth: bool = False) -> list[str]:
    """What the operator does on Slack's site."""
    transport, later = (_FOR_HTTP, [_VERIFY]) if http else (_FOR_A_SOCKET, [])
    return [_CREATE, transport, *([_FOR_OAUTH, _DISTRIBUTE] if oauth else [_FOR_ONE_WORKSPACE]), *later]


def create_app_url(app: dict[str, Any]) -> str:
    """The link to Slack's page for a new app, with that manifest filled in."""
    compact = json.dumps(app, separators=(",", ":"))
    return f"https://api.slack.com/apps?new_app=1&manifest_json={quote(compact, safe='')}"


async def check(config: SlackConfig, database: Database | None = None) -> str:
    """One line on what is served, once all that can be tried is seen to work. Raises `SetupError` if not.

    With OAuth it needs the database.
    """
    check_shapes(config)
    async with aclosing(Api(config)) as api:
        try:
            line = await (_many(Vault(database, config.oauth)) if database and config.oauth else _one(api))
            if config.signing_secret:
                return f"{line} Events come to {EVENTS_PATH}; only Slack's first request can prove the signing secret."
            await socket_url(api, config)
        except SendError as error:
            raise SetupError(f"{error}: check the network, and COACH_SLACK_API_URL if it is set.") from None
    return line


async def _one(api: Api) -> str:
    bot = await identify(api)
    if bot.missing_scopes:
        raise SetupError(f"The Slack app lacks {', '.join(bot.missing_scopes)}: {REINSTALL}.")
    return f"@{bot.name} is installed in the Slack workspace {bot.workspace_name}."


async def _many(vault: Vault) -> str:
    if count := await vault.check():
        return f"The key opens the tokens of {count:,} {'workspace' if count == 1 else 'workspaces'}."
    return f"No workspace has installed the app at {INSTALL_PATH} yet; the first will prove the client secret."
