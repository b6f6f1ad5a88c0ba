"""Installing into a workspace, through Bolt's OAuth flow."""

from http import HTTPStatus
from typing import Any

import structlog
from aiohttp import web
from cryptography.fernet import InvalidToken
from slack_bolt.adapter.aiohttp import to_aiohttp_response
from slack_bolt.error import BoltError
from slack_bolt.oauth.async_oauth_flow import AsyncOAuthFlow
from slack_bolt.oauth.async_oauth_settings import AsyncOAuthSettings
from slack_bolt.request.async_request import AsyncBoltRequest
from slack_sdk.oauth.installation_store import Installation
from slack_sdk.oauth.installation_store.async_installation_store import AsyncInstallationStore
from slack_sdk.oauth.state_store.async_state_store import AsyncOAuthStateStore

from adapters.slack.api import SILENT, Api, translated
from adapters.slack.config import INSTALL_PATH, REDIRECT_PATH, OAuthConfig
from adapters.slack.manifest import SCOPES
from adapters.slack.tokens import identify
from adapters.slack.vault import Installed, cipher
from adapters.slack.workspaces import ManyWorkspaces
from core.chat.ports import SendError, SetupError
from core.domain.clock import Clock

log = structlog.get_logger()

STATE_SECONDS = 600
UNREACHABLE = f"Slack did not answer, so nothing was installed. Open {INSTALL_PATH} to try again."
NOT_ADMITTED = (
    "This is a private bot, and your workspace has not been admitted, so it will not answer there. "
    "Whoever runs it can admit you with `{fix}`, and then you can install it again."
)


class _NotAdmittedError(Exception):
    """A stranger's workspace tried to install the app. Bolt passes this on, as it is none of its own errors."""

    def __init__(self, workspace: str) -> None:
        super().__init__(workspace)
        self.fix = f"coach servers admit slack {workspace}"


class _States(AsyncOAuthStateStore):
    """Signed and dated, so that any process can check one, and a visitor writes nothing to the database.

    Bolt ties a state to the browser with a cookie, and Slack takes each code once.
    """

    def __init__(self, key: str, clock: Clock) -> None:
        self._cipher = cipher(key, "state")
        self._clock = clock

    async def async_issue(self, *args: Any, **kwargs: Any) -> str:
        # As hexadecimal, it is the same in a URL and in a cookie.
        return self._cipher.encrypt_at_time(b"", self._now()).hex()

    async def async_consume(self, state: str) -> bool:
        try:
            self._cipher.decrypt_at_time(bytes.fromhex(state), STATE_SECONDS, self._now())
        except (InvalidToken, ValueError):
            return False
        return True

    def _now(self) -> int:
        return int(self._clock.now().timestamp())


class _Store(AsyncInstallationStore):
    """Keeps the bot's token, and nothing about the person who installed it."""

    def __init__(self, api: Api, workspaces: ManyWorkspaces, clock: Clock) -> None:
        self._api = api
        self._workspaces = workspaces
        self._clock = clock

    async def async_save(self, installation: Installation) -> None:
        token = installation.bot_token
        try:
            if not token or installation.is_enterprise_install or installation.bot_refresh_token:
                raise SetupError("Turn off organisation-wide installation and token rotation in the app's settings.")
            bot = await identify(self._api.with_token(token))
            kept = await self._workspaces.install(Installed(bot, token, self._clock.now()))
        except Exception as error:
            cause = str(error) if isinstance(error, SetupError | SendError) else type(error).__name__
            log.error("slack_install_failed", cause=cause)
            raise BoltError(cause) from None  # For this, Bolt shows its page that offers another try.
        if not kept:
            raise _NotAdmittedError(bot.workspace)


class Installer:
    """The two pages of an installation."""

    def __init__(self, config: OAuthConfig, api: Api, workspaces: ManyWorkspaces, clock: Clock) -> None:
        self._api = api
        self._settings = AsyncOAuthSettings(
            client_id=config.client_id,
            client_secret=config.client_secret,
            scopes=SCOPES,
            user_scopes=(),
            install_path=INSTALL_PATH,
            install_page_rendering_enabled=False,
            redirect_uri_path=REDIRECT_PATH,
            installation_store=_Store(api, workspaces, clock),
            state_store=_States(config.key, clock),
            state_expiration_seconds=STATE_SECONDS,
            logger=SILENT,
        )

    async def begin(self, request: web.Request) -> web.Response:
        """Send the browser to Slack, to approve the scopes."""
        return await to_aiohttp_response(await self._flow().handle_installation(_for_bolt(request)))

    async def finish(self, request: web.Request) -> web.Response:
        """Exchange the code that the browser brings back for a token, and store that."""
        try:
            with translated():
                page = await self._flow().handle_callback(_for_bolt(request))
        except _NotAdmittedError as refusal:
            log.warning("slack_not_admitted", fix=refusal.fix)
            return web.Response(status=HTTPStatus.FORBIDDEN, text=NOT_ADMITTED.format(fix=refusal.fix))
        except SendError as error:
            log.warning("slack_install_failed", cause=str(error))
            return web.Response(status=HTTPStatus.BAD_GATEWAY, text=UNREACHABLE)
        if "invalid_code" in page.body and page.status == HTTPStatus.UNAUTHORIZED:
            log.warning("slack_install_failed", cause="Slack refused the code", fix="check SLACK_CLIENT_SECRET")
        return await to_aiohttp_response(page)

    def _flow(self) -> AsyncOAuthFlow:
        return AsyncOAuthFlow(client=self._api.web, logger=SILENT, settings=self._settings)


def _for_bolt(request: web.Request) -> AsyncBoltRequest:
    """Without any body, which Bolt would try to parse."""
    return AsyncBoltRequest(body="", query=request.rel_url.raw_query_string, headers=dict(request.headers))
