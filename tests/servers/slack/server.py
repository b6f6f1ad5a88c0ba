"""The HTTP side: tokens, scopes, injected failures and the record of violations."""

import asyncio
import math
import time
from collections import Counter, defaultdict, deque

from aiohttp import web

from adapters.slack.manifest import manifest
from core.routes import ROUTES
from tests.servers.slack.sockets import Sockets
from tests.servers.slack.workspace import TEAM, ApiError, ViolationError, Workspace

BOT_TOKEN, APP_TOKEN = "xoxb-test", "xapp-test"
UPDATES_A_MINUTE = 50

METHOD_SCOPES = {
    "auth.test": None,
    "chat.delete": "chat:write",
    "chat.postEphemeral": "chat:write",
    "chat.postMessage": "chat:write",
    "chat.update": "chat:write",
    "conversations.info": "channels:read",
    "conversations.open": "im:write",
    "files.completeUploadExternal": "files:write",
    "files.getUploadURLExternal": "files:write",
    "files.info": "files:read",
    "users.info": "users:read",
    "views.open": None,
    "views.publish": None,
}
EVENT_SCOPES = {
    "app_home_opened": None,
    "app_mention": "app_mentions:read",
    "member_joined_channel": "channels:read",
    "message.im": "im:history",
}


class SlackServer:
    """Slack, with the app installed from our manifest. `chat.update` has its tier, and `rate_limit` adds any other."""

    def __init__(self):
        self.violations = []
        self.calls = Counter()
        self.middlewares = []
        """aiohttp's, to be added before the server starts."""
        self.workspace = Workspace()
        self.sockets = Sockets(self.violations)
        self.app_token = APP_TOKEN
        self._manifest = manifest(ROUTES.commands)
        self._declared = frozenset(self._manifest["oauth_config"]["scopes"]["bot"])
        self.scopes = set(self._declared)
        self._planned = defaultdict(deque)
        self._gates = {}
        self._updates = defaultdict(list)
        self.clock = None
        """The bot's simulated clock, if it has one, whose time counts towards the tiers."""

    async def start(self):
        app = web.Application(client_max_size=64 * 2**20, middlewares=self.middlewares)
        app.router.add_route("*", "/api/{method}", self._api)
        app.router.add_get("/socket/{ticket}", self.sockets.serve)
        app.router.add_post("/respond/{key}", self._respond)
        app.router.add_post("/upload/{key}", self._upload)
        app.router.add_get("/files/{key}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        self.url = self.workspace.url = f"http://127.0.0.1:{await self.listen()}"

    async def listen(self):
        """Serve on one more port, and return it. A port for each client tells their requests apart."""
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        return self._runner.addresses[-1][1]

    async def stop(self):
        self.sockets.cut()
        await self._runner.cleanup()

    def fail(self, method, error, *, status=200, headers=None, after=0, times=1):
        """Let `after` calls of a method (or of "response_url") through, and fail the next `times`."""
        self._planned[method] += [None] * after + [(error, status, headers)] * times

    def rate_limit(self, method, seconds, **when):
        self.fail(method, "ratelimited", status=429, headers={"Retry-After": str(seconds)}, **when)

    def stall(self, method):
        """Hold back a method's replies until the event that is returned is set."""
        return self._gates.setdefault(method, asyncio.Event())

    async def command(self, payload, **how):
        declared = [command["command"] for command in self._manifest["features"]["slash_commands"]]
        assert payload["command"] in declared, "the manifest lacks the command"
        assert "commands" in self._declared
        return await self.sockets.deliver("slash_commands", payload, **how)

    async def interaction(self, payload, **how):
        assert self._manifest["settings"]["interactivity"]["is_enabled"]
        return await self.sockets.deliver("interactive", payload, **how)

    def wrap(self, event):
        """The Events API payload for an event."""
        return {"type": "event_callback", "team_id": TEAM, "event_id": self.workspace.new_id("Ev"), "event": event}

    async def event(self, payload, **how):
        event = payload["event"]
        name = f"message.{event['channel_type']}" if event["type"] == "message" else event["type"]
        assert name in self._manifest["settings"]["event_subscriptions"]["bot_events"], "the manifest lacks the event"
        assert EVENT_SCOPES[name] in {None, *self._declared}, "the manifest lacks the event's scope"
        assert event.get("tab") != "home" or self._manifest["features"]["app_home"]["home_tab_enabled"], "no Home tab"
        return await self.sockets.deliver("events_api", payload, **how)

    async def _interference(self, method):
        self.calls[method] += 1
        if method in self._gates:
            await self._gates[method].wait()
        if self._planned[method] and (planned := self._planned[method].popleft()):
            error, status, headers = planned
            return web.json_response({"ok": False, "error": error}, status=status, headers=headers)
        return None

    async def _api(self, request):
        method = request.match_info["method"]
        body = await request.json() if request.content_type == "application/json" else await request.post()
        if (failure := await self._interference(method)) is not None:
            return failure
        if method == "chat.update" and (wait := self._over_the_tier(_token(request))):
            self.violations.append("chat.update: over its tier")
            limited = {"ok": False, "error": "ratelimited"}
            return web.json_response(limited, status=429, headers={"Retry-After": str(wait)})
        try:
            reply = {"ok": True} | self._call(method, _token(request), {**request.query, **body})
        except ApiError as error:
            reply = {"ok": False, "error": self._noted(method, error)}
            if reply["error"] == "missing_scope":
                reply["needed"] = METHOD_SCOPES[method]
        return web.json_response(reply, headers={"X-OAuth-Scopes": ",".join(sorted(self.scopes))})

    def _over_the_tier(self, token):
        """Count an edit against its workspace, or else say how many seconds it must wait."""
        now = time.monotonic() + self.workspace.skew + (self.clock.now().timestamp() if self.clock else 0)
        recent = self._updates[token] = [moment for moment in self._updates[token] if moment > now - 60]
        if len(recent) >= UPDATES_A_MINUTE:
            return math.ceil(recent[0] + 60 - now)
        recent.append(now)
        return 0

    def _call(self, method, token, args):
        opens_socket = method == "apps.connections.open"
        if token not in (BOT_TOKEN, self.app_token):
            raise ApiError("invalid_auth")
        if opens_socket != (token == self.app_token):
            raise ApiError("not_allowed_token_type")
        if opens_socket:
            return {"url": f"{self.url.replace('http', 'ws')}/socket/{self.sockets.ticket()}"}
        if method not in METHOD_SCOPES:
            raise ViolationError("unknown_method")
        if (scope := METHOD_SCOPES[method]) and scope not in self.scopes:
            raise ApiError("missing_scope") if scope in self._declared else ViolationError("missing_scope", scope)
        return getattr(self.workspace, method.replace(".", "_").lower())(args)

    def _noted(self, method, error):
        if isinstance(error, ViolationError):
            self.violations.append(f"{method}: {', '.join(error.args)}")
        return error.args[0]

    async def _respond(self, request):
        message = await request.json()
        if (failure := await self._interference("response_url")) is not None:
            return failure
        try:
            self.workspace.respond(request.match_info["key"], message)
        except ApiError as error:
            return web.Response(status=404, text=self._noted("response_url", error))
        return web.Response(text="ok")

    async def _upload(self, request):
        self.workspace.receive_upload(request.match_info["key"], await request.read())
        return web.Response(text="OK")

    async def _download(self, request):
        self.calls["download"] += 1
        if _token(request) != BOT_TOKEN or "files:read" not in self.scopes:
            return web.Response(text="<html>Sign in</html>", content_type="text/html")
        if request.match_info["key"] not in self.workspace.files:
            raise web.HTTPNotFound
        return web.Response(body=self.workspace.files[request.match_info["key"]])


def _token(request):
    return request.headers.get("Authorization", "").removeprefix("Bearer ")
