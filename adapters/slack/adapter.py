"""Slack as an `Adapter`."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from http import HTTPStatus
from typing import cast

import structlog
from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.async_app import AsyncApp

from adapters.slack.api import Api, impatient
from adapters.slack.config import EVENTS_PATH, INSTALL_PATH, REDIRECT_PATH, SlackConfig
from adapters.slack.connection import Connection
from adapters.slack.listeners import Listeners, build_app
from adapters.slack.oauth import Installer
from adapters.slack.parse import PLATFORM
from adapters.slack.tasks import Tasks
from adapters.slack.tokens import check_shapes
from adapters.slack.vault import Vault
from adapters.slack.workspaces import ManyWorkspaces, OneWorkspace, Workspaces
from core.chat.events import Origin
from core.chat.ports import Delivery, Door, Receipt, SetupError
from core.domain.clock import Clock, SystemClock
from core.storage.database import Database

log = structlog.get_logger()

QUIET_SECONDS = 60

_Handler = Callable[[web.Request], Awaitable[web.Response]]


class SlackAdapter:
    """Sending needs no socket, so it works before `run` has connected and while it reconnects."""

    platform = PLATFORM
    timed_per_second = 4.0
    edits_per_minute = 40
    """`chat.update` allows a workspace 50."""

    def __init__(
        self, door: Door, config: SlackConfig, database: Database | None = None, clock: Clock | None = None
    ) -> None:
        """Only OAuth needs the database."""
        self._config = config
        self._api = Api(config)
        self._tasks = Tasks()
        self._connection = Connection(self._api, config)
        self._handlers: dict[tuple[str, str], _Handler] = {}
        self._workspaces = self._choose_workspaces(door, database, clock or SystemClock())
        if config.signing_secret:
            self._handlers["POST", EVENTS_PATH] = self._receive
        self._app: AsyncApp | None = None
        self._listening: asyncio.Task[None] | None = None
        self._closed = False
        self._quiet_until = 0.0

    def _choose_workspaces(self, door: Door, database: Database | None, clock: Clock) -> Workspaces:
        if (oauth := self._config.oauth) is None:
            return OneWorkspace(door, self._api)
        if database is None:
            raise TypeError("OAuth needs a database for its tokens")
        workspaces = ManyWorkspaces(door, self._api, Vault(database, oauth))
        installer = Installer(oauth, self._api, workspaces, clock)
        self._handlers |= {("GET", INSTALL_PATH): installer.begin, ("GET", REDIRECT_PATH): installer.finish}
        return workspaces

    @property
    def connected(self) -> bool:
        """Whether a payload from Slack would be heard."""
        return self._ready and (bool(self._config.signing_secret) or self._connection.live)

    @property
    def _ready(self) -> bool:
        return self._app is not None and not self._closed

    def routes(self) -> list[web.RouteDef]:
        """What Slack and installers' browsers must be able to reach. One workspace in Socket Mode needs none."""
        return [web.route(*where, partial(self._once_ready, handler)) for where, handler in self._handlers.items()]

    async def send(self, delivery: Delivery) -> Receipt:
        with impatient(delivery.timed):
            return await self._workspaces.send(delivery)

    async def show_work(self, origin: Origin, done: asyncio.Event) -> None:
        if workspace := await self._workspaces.find(origin.account.workspace):
            await workspace.turns.show_work(origin, done)

    async def run(self) -> None:
        if self._closed:
            return
        self._listening = asyncio.create_task(self._listen())
        try:
            await self._listening
        except asyncio.CancelledError:
            if not self._closed:
                raise
        except SetupError:
            await self.drain()
            await self.close()
            raise

    async def _listen(self) -> None:
        check_shapes(self._config)
        served = await self._workspaces.open()
        self._app = build_app(self._api, self._config, Listeners(self._workspaces, self._tasks))
        if self._config.signing_secret:
            log.info("slack_listening", path=EVENTS_PATH, **served)
            await asyncio.Event().wait()
        else:
            await self._connection.listen(self._app, served)

    async def _once_ready(self, handler: _Handler, request: web.Request) -> web.Response:
        if not self._ready:
            return web.json_response({"error": "Slack is not being served."}, status=HTTPStatus.SERVICE_UNAVAILABLE)
        return await handler(request)

    async def _receive(self, request: web.Request) -> web.Response:
        """Hand the request to Bolt, which checks its signature and its age before any listener sees it."""
        try:
            payload = await to_bolt_request(request)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return web.json_response({"error": "This is not a payload of Slack's."}, status=HTTPStatus.BAD_REQUEST)
        response = await cast(AsyncApp, self._app).async_dispatch(payload)
        # Anyone can cause this, so it must not fill the log.
        if response.status == HTTPStatus.UNAUTHORIZED and time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + QUIET_SECONDS
            log.warning("slack_request_refused", fix="if it was Slack's, check SLACK_SIGNING_SECRET and the clock")
        return await to_aiohttp_response(response)

    async def drain(self) -> None:
        await self._tasks.drain()

    async def close(self) -> None:
        self._closed = True
        if self._listening and self._listening.cancel():
            await asyncio.wait([self._listening])
        await self._tasks.aclose()
        await self._workspaces.aclose()
        await self._api.aclose()
