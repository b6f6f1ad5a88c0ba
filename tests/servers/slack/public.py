"""Slack for an app with a public address: signed requests, and workspaces that install it by OAuth.

The workspaces share one store of people and messages, and a token that reaches another's person is a violation.
"""

import hashlib
import hmac
import json
import secrets
import time
from urllib.parse import parse_qs, urlencode, urlsplit

import aiohttp

from adapters.slack.manifest import manifest
from core.routes import ROUTES
from tests.servers.slack.server import BOT_TOKEN, SlackServer
from tests.servers.slack.sockets import ACK_SECONDS
from tests.servers.slack.workspace import BOT_USER, TEAM, ApiError, ViolationError

PUBLIC_URL = "https://coach.test"
SIGNING_SECRET, CLIENT_ID, CLIENT_SECRET = "a-signing-secret", "1.2", "a-client-secret"


def signed(body, *, secret=SIGNING_SECRET, age=0):
    """The headers that vouch for a body."""
    stamp = str(int(time.time()) - age)
    digest = hmac.new(secret.encode(), f"v0:{stamp}:{body}".encode(), hashlib.sha256).hexdigest()
    return {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={digest}"}


class PublicSlack(SlackServer):
    """`bot_url` is where the operator's proxy passes `PUBLIC_URL` on to."""

    def __init__(self, *, http, oauth):
        super().__init__()
        self.bot_url = ""
        self.teams = {}
        """Each person's workspace, if it is not the usual one."""
        self.tokens = {} if oauth else {BOT_TOKEN: TEAM}
        self.grant_extras = {}
        self._revoked = set()
        self._codes = {}
        self._manifest = manifest(ROUTES.commands, PUBLIC_URL, http=http, oauth=oauth)
        self._by_socket, self.sockets.deliver = self.sockets.deliver, self._deliver

    def proxied(self, url):
        assert url.startswith(PUBLIC_URL)
        return self.bot_url + url.removeprefix(PUBLIC_URL)

    def approve(self, authorize_url, team):
        """Press Allow, and return the address to which the browser is sent back."""
        asked = parse_qs(urlsplit(authorize_url).query)
        assert (asked["client_id"], set(asked["scope"][0].split(","))) == ([CLIENT_ID], self._declared)
        assert "user_scope" not in asked
        self._codes[code := secrets.token_hex(8)] = team
        [redirect] = self._manifest["oauth_config"]["redirect_urls"]
        return f"{self.proxied(redirect)}?{urlencode({'code': code, 'state': asked['state'][0]})}"

    def revoke(self, team):
        for token in [token for token, owner in self.tokens.items() if owner == team]:
            self._revoked.add(token)
            del self.tokens[token]

    async def notify(self, team, event, *, age=0):
        """Send an event about the app itself."""
        assert event["type"] in self._manifest["settings"]["event_subscriptions"]["bot_events"]
        await self._deliver("events_api", self.wrap(event) | {"team_id": team, "event_time": int(time.time()) - age})

    async def _deliver(self, kind, payload, **how):
        user = payload.get("user_id") or payload.get("user", {}).get("id") or payload["event"].get("user")
        if team := self.teams.get(user):
            payload = payload | ({"team": {"id": team}} if kind == "interactive" else {"team_id": team})
        settings = self._manifest["settings"]
        if settings["socket_mode_enabled"]:
            return await self._by_socket(kind, payload, **how)
        if kind == "events_api":
            return await self._post(settings["event_subscriptions"]["request_url"], json.dumps(payload), "json")
        if kind == "interactive":
            return await self._post(
                settings["interactivity"]["request_url"], urlencode({"payload": json.dumps(payload)})
            )
        urls = {command["command"]: command["url"] for command in self._manifest["features"]["slash_commands"]}
        return await self._post(urls[payload["command"]], urlencode(payload))

    async def _post(self, url, body, kind="x-www-form-urlencoded"):
        headers = signed(body) | {"Content-Type": f"application/{kind}"}
        timeout = aiohttp.ClientTimeout(total=ACK_SECONDS)
        async with aiohttp.request("POST", self.proxied(url), data=body, headers=headers, timeout=timeout) as response:
            response.raise_for_status()
            text = await response.text()
        return json.loads(text) if response.content_type == "application/json" else {"text": text} if text else {}

    def _call(self, method, token, args):
        if method == "oauth.v2.access":
            return self._exchange(token, args["code"])
        if token == self.app_token:
            return super()._call(method, token, args)
        if (team := self.tokens.get(token)) is None:
            raise ApiError("token_revoked" if token in self._revoked else "invalid_auth")
        channel = args.get("channel", "")
        user = args.get("user") or args.get("users") or (f"U{channel[1:]}" if channel.startswith("D") else None)
        if user and self.teams.get(user, TEAM) != team:
            raise ViolationError("user_not_found", "another workspace's token was used")
        reply = super()._call(method, BOT_TOKEN, args)
        return reply | {"team_id": team} if method == "auth.test" else reply

    def _exchange(self, authorization, code):
        if aiohttp.BasicAuth.decode(authorization)[:2] != (CLIENT_ID, CLIENT_SECRET):
            raise ApiError("bad_client_secret")
        if (team := self._codes.pop(code, None)) is None:
            raise ApiError("invalid_code")
        self.revoke(team)
        self.tokens[token := f"xoxb-{secrets.token_hex(8)}"] = team
        grant = {"app_id": "A0COACH", "access_token": token, "token_type": "bot", "scope": ",".join(self.scopes)}
        return grant | {"bot_user_id": BOT_USER, "team": {"id": team}, "authed_user": {"id": "U0"}} | self.grant_extras
