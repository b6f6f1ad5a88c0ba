"""HTTP mode and OAuth, through Bolt and the bot's own listener."""

import asyncio
import json
import logging
import secrets
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace
from unittest import mock
from urllib.parse import parse_qs, urlsplit

import aiohttp
import pytest
import sqlalchemy as sa
from structlog.testing import capture_logs
from yarl import URL

from adapters.http.config import HttpConfig
from adapters.http.server import HttpServer
from adapters.slack.adapter import SlackAdapter
from adapters.slack.config import OAuthConfig
from adapters.slack.listeners import NOT_INSTALLED, RESTARTING
from adapters.slack.setup import check
from bot.readiness import Readiness
from core.chat.cards import Card
from core.chat.ports import Audience, Delivery, Message, RefusedError, SendError, SetupError
from core.domain.accounts import Account, Place
from core.domain.clock import SettableClock
from core.storage.database import open_database
from core.work.outbox import enqueue
from tests.adapters.slack.conftest import RecordingDoor
from tests.contract.slack_wire import SlackWire
from tests.core.storage.contents import contents
from tests.harness import BANK, MONDAY_NOON, QUESTION, database_url, open_coach, rows
from tests.servers.slack.public import CLIENT_ID, CLIENT_SECRET, SIGNING_SECRET, PublicSlack, signed
from tests.servers.slack.workspace import BOT_USER, TEAM

pytestmark = pytest.mark.storage

KEY, NEW_KEY = "k" * 32, "n" * 32
OTHER = "T0OTHER"
INSTALLED = "SELECT workspace FROM slack_installations ORDER BY workspace"
TRANSPORTS = pytest.mark.parametrize("http", [True, False], ids=["http", "socket"])


class Site:
    """Slack, the database, and as many of the bot's processes as a test starts."""

    def __init__(self, wire, coach, database, stack):
        self.wire, self.slack, self.coach, self.database, self._stack = wire, wire.server, coach, database, stack

    def person(self, name, team=TEAM):
        person = self.wire.person(name)
        self.slack.teams[person.member.id] = team
        return person

    def with_keys(self, key, old_key=""):
        return replace(self.wire.config, oauth=replace(self.wire.config.oauth, key=key, old_key=old_key))

    async def start(self, door=None, config=None, clock=None):
        """Start a process, to which the proxy then passes requests."""
        door = door or RecordingDoor()
        adapter = SlackAdapter(door, config or self.wire.config, self.database, clock)
        door.attach(adapter)
        listener = HttpServer(None, BANK, HttpConfig("127.0.0.1", 0, ""), Readiness(door, []), adapter.routes())
        await listener.start()
        running = asyncio.create_task(adapter.run())
        for ending in (lambda: asyncio.wait([running]), adapter.close, adapter.drain, listener.close):
            self._stack.push_async_callback(ending)
        async with asyncio.timeout(10):
            while not adapter.connected:
                if (await asyncio.wait([running], timeout=0.002))[0]:
                    running.result()
        self.slack.bot_url = f"http://127.0.0.1:{listener.port}"
        return SimpleNamespace(adapter=adapter, door=door)

    async def begin(self):
        """Open the installation link, and return where it leads and the cookie that it sets."""
        async with aiohttp.request("GET", f"{self.slack.bot_url}/slack/install", allow_redirects=False) as response:
            assert response.status == 302
            return response.headers["Location"], response.headers["Set-Cookie"].partition(";")[0]

    async def admit(self, team):
        await self.database.write(lambda store: store.servers.admit("slack", team, MONDAY_NOON))

    async def install(self, team=TEAM):
        location, cookie = await self.begin()
        return await visit(self.slack.approve(location, team), cookie)


async def visit(url, cookie):
    async with aiohttp.request(
        "GET", URL(url, encoded=True), headers={"Cookie": cookie}, allow_redirects=False
    ) as page:
        return page.status


@pytest.fixture
def site(tmp_path, models):
    @asynccontextmanager
    async def opened(*, http=True, oauth=True):
        wire = SlackWire()
        wire.server = PublicSlack(http=http, oauth=oauth)
        async with (
            wire,
            open_coach(tmp_path, models, SettableClock(MONDAY_NOON)) as coach,
            open_database(database_url(tmp_path)) as database,
            AsyncExitStack() as stack,
        ):
            if http:
                wire.config = replace(wire.config, app_token="", signing_secret=SIGNING_SECRET)
            if oauth:
                wire.config = replace(wire.config, bot_token="", oauth=OAuthConfig(CLIENT_ID, CLIENT_SECRET, KEY))
            yield Site(wire, coach, database, stack)

    return opened


def reminder(person, team=TEAM):
    return Message(
        Card("Time to review"), Audience.DIRECT, Place("slack", team), Account("slack", team, person.member.id)
    )


async def remind(process, person, team=TEAM):
    await process.adapter.send(Delivery(reminder(person, team), secrets.token_hex(10), timed=True))


async def post(site, body, headers):
    async with aiohttp.request("POST", f"{site.slack.bot_url}/slack/events", data=body, headers=headers) as response:
        return response.status, await response.text()


async def test_commands_buttons_forms_and_messages_come_by_http(site):
    async with site(oauth=False) as site:
        process, ana = await site.start(), site.person("Ana")
        await process.door.reply(await process.door.origin_of(ana.command("practice")), Audience.ROOM)
        assert (await ana.sees()).where == "dm"
        await ana.press("Answer")
        await ana.submit(answer="a tree, naïvely & so")
        assert (await process.door.next()).fields == {"answer": "a tree, naïvely & so"}
        await ana.say("hint")
        assert (await process.door.next()).text == "hint"
        assert site.slack.calls["apps.connections.open"] == 0

        await process.adapter.drain()
        await ana.command("help")
        assert (await ana.sees()).text == RESTARTING
        with pytest.raises(aiohttp.ClientResponseError, match="503"):
            await ana.say("left for redelivery")


async def test_only_a_fresh_request_with_slacks_signature_is_heard(site):
    async with site(oauth=False) as site:
        process, ana = await site.start(), site.person("Ana")
        said = {"type": "message", "channel_type": "im", "user": ana.member.id, "channel": ana.member.dm, "text": "hi"}
        body = json.dumps(site.slack.wrap(said))
        refused = [
            {},
            signed(body, secret="another"),
            signed(body + " "),
            signed(body, age=360),
            signed(body, age=-360),
        ]
        with capture_logs() as logs:
            assert [(await post(site, body, headers))[0] for headers in refused] == [401] * len(refused)
        assert [line["event"] for line in logs] == ["slack_request_refused"]
        for rubbish in (b"{", b"\xff", b"payload=[1]", b'{"team": 3}', b'{"a":' * 5000):
            assert (await post(site, rubbish, {}))[0] in (400, 401)

        challenge = json.dumps({"type": "url_verification", "challenge": "echo"})
        assert (await post(site, challenge, {}))[0] == 401
        assert await post(site, challenge, signed(challenge)) == (200, '{"challenge": "echo"}')
        assert (await post(site, body, signed(body, age=200)))[0] == 200
        await process.adapter.drain()
        assert process.door.events.qsize() == 1


async def test_socket_mode_takes_no_events_by_http(site):
    async with site(http=False) as site:
        await site.start()
        assert (await post(site, "{}", signed("{}")))[0] == 404


@TRANSPORTS
async def test_each_workspace_installs_and_is_answered_with_its_own_token(site, tmp_path, http, caplog):
    async with site(http=http) as site:
        ana, bo, cy = site.person("Ana"), site.person("Bo", OTHER), site.person("Cy", "T0STRANGER")
        with (
            caplog.at_level(logging.DEBUG, "slack_bolt"),
            caplog.at_level(logging.DEBUG, "slack_sdk"),
            capture_logs() as logs,
        ):
            await site.start(site.coach)
            assert await site.install() == 200
            await site.admit(OTHER)
            assert await site.install(OTHER) == 200
            for person in (ana, bo, cy):
                await person.command("practice", topic=QUESTION.id)
            assert [(await person.sees()).buttons[0] for person in (ana, bo)] == ["Answer", "Answer"]
            assert (await cy.sees()).text == NOT_INSTALLED
        assert await rows(tmp_path, "SELECT workspace FROM accounts ORDER BY workspace") == [(OTHER,), (TEAM,)]

        written = repr((await rows(tmp_path, "SELECT * FROM slack_installations"), logs, caplog.text, site.wire.config))
        assert OTHER in written
        assert [
            secret for secret in (*site.slack.tokens, KEY, CLIENT_SECRET, SIGNING_SECRET) if secret in written
        ] == []

        restarted = await site.start()
        await remind(restarted, bo, OTHER)
        assert (await bo.sees()).text == "Time to review"
        assert "tokens of 2 workspaces" in await check(site.wire.config, site.database)


async def test_after_the_first_workspace_a_stranger_gets_one_line_and_leaves_nothing(site, tmp_path):
    async with site() as site:
        await site.start(site.coach)
        await site.install()
        before, bo = await contents(database_url(tmp_path)), site.person("Bo", OTHER)
        location, cookie = await site.begin()
        back = URL(site.slack.approve(location, OTHER), encoded=True)
        async with aiohttp.request("GET", back, headers={"Cookie": cookie}) as page:
            (line,) = (await page.text()).splitlines()
        assert (page.status, f"coach servers admit slack {OTHER}" in line) == (403, True)
        await bo.command("practice", topic=QUESTION.id)
        assert (await bo.sees()).text == NOT_INSTALLED
        assert await contents(database_url(tmp_path)) == before

        await rows(tmp_path, "DELETE FROM workspaces")  # As before admission, when only a greeting made a row.
        site.slack.revoke(TEAM)
        await site.slack.notify(TEAM, {"type": "app_uninstalled"})
        assert (await site.install(OTHER), await site.install()) == (403, 200)


async def test_of_two_workspaces_that_install_at_once_only_one_is_the_first(site):
    async with site() as site:
        await site.start()
        assert sorted(await asyncio.gather(site.install(), site.install(OTHER))) == [200, 403]


async def test_a_workspace_from_before_admission_is_served_until_it_is_removed(site, tmp_path):
    async with site() as site:
        ana = site.person("Ana")
        await site.start()
        await site.install()
        await rows(tmp_path, "DELETE FROM workspaces")  # Only a greeting made a row then.
        await remind(await site.start(), ana)
        assert ((await ana.sees()).text, await site.install(OTHER)) == ("Time to review", 403)

        await site.database.write(lambda store: store.servers.remove("slack", TEAM))
        process = await site.start()
        await ana.command("practice")
        assert (await ana.sees()).text == NOT_INSTALLED
        with pytest.raises(RefusedError):
            await remind(process, ana)
        await site.admit(TEAM)
        await remind(process, ana)


async def test_a_visitor_to_a_shared_channel_is_answered_through_the_workspace_that_installed(site):
    async with site() as site:
        process, ana = await site.start(), site.person("Ana")
        await site.install()
        mention = {"type": "app_mention", "user": ana.member.id, "channel": "C0GENERAL", "text": f"<@{BOT_USER}> hi"}
        body = json.dumps(site.slack.wrap(mention) | {"team_id": OTHER, "authorizations": [{"team_id": TEAM}]})
        origin = await process.door.origin_of(post(site, body, signed(body)))
        await process.door.reply(origin, Audience.PRIVATE)
        assert (origin.place.workspace, (await ana.sees()).where) == (TEAM, "ephemeral")


async def test_an_installation_begun_on_one_process_ends_on_another_in_the_same_browser_and_in_time(site, tmp_path):
    async with site() as site:
        clock = SettableClock(MONDAY_NOON)
        await site.start(config=site.with_keys(NEW_KEY), clock=clock)
        foreign = await site.begin()
        await site.start(clock=clock)
        location, cookie = await site.begin()
        await site.start(clock=clock)

        state = parse_qs(urlsplit(location).query)["state"][0]
        assert await visit(site.slack.approve(location, TEAM), "") == 400
        assert await visit(site.slack.approve(location.replace(state, "x"), TEAM), cookie.replace(state, "x")) == 401
        assert await visit(site.slack.approve(foreign[0], TEAM), foreign[1]) == 401
        clock.moment += timedelta(minutes=11)
        assert await visit(site.slack.approve(location, TEAM), cookie) == 401
        assert site.slack.calls["oauth.v2.access"] == 0

        clock.moment -= timedelta(minutes=2)
        back = site.slack.approve(location, TEAM)
        assert (await visit(back, cookie), await visit(back, cookie)) == (200, 401)
        assert await rows(tmp_path, INSTALLED) == [(TEAM,)]


async def test_an_installation_that_fails_stores_nothing_and_logs_the_fix(site, tmp_path):
    async with site() as site:
        await site.start(config=replace(site.wire.config, oauth=OAuthConfig(CLIENT_ID, "wrong", KEY)))
        with capture_logs() as logs:
            assert await site.install() == 401
            await site.start()
            site.slack.grant_extras = {"refresh_token": "xoxe-1", "expires_in": 43200}
            assert await site.install() == 500
        assert "SLACK_CLIENT_SECRET" in repr(logs)
        assert "token rotation" in repr(logs)
        assert await rows(tmp_path, INSTALLED) == []


@pytest.mark.parametrize(
    ("http", "event"),
    [
        (True, {"type": "app_uninstalled"}),
        (False, {"type": "tokens_revoked", "tokens": {"bot": [BOT_USER]}}),
        (True, None),
    ],
    ids=["uninstalled", "revoked", "unannounced"],
)
async def test_removal_erases_the_token_and_waiting_messages_fail_for_good(site, tmp_path, http, event):
    async with site(http=http) as site:
        await site.start(site.coach)
        await site.install()
        await site.admit(OTHER)
        await site.install(OTHER)
        ana, bo = site.person("Ana"), site.person("Bo", OTHER)

        def queue(store):
            for message in (reminder(ana), reminder(bo, OTHER)):
                login = store.learners.enrol(message.account, MONDAY_NOON)
                enqueue(store, message, login.id, MONDAY_NOON, None, timed=True)

        await site.database.write(queue)
        site.slack.revoke(OTHER)
        if event:
            await site.slack.notify(OTHER, event)
            assert await rows(tmp_path, INSTALLED) == [(TEAM,)]
        site.coach.run_due()
        await site.coach.settle()
        assert ((await ana.sees()).text, bo.unread()) == ("Time to review", [])
        assert await rows(tmp_path, INSTALLED) == [(TEAM,)]
        left = await rows(tmp_path, "SELECT error FROM outbox WHERE due_at IS NULL AND payload IS NULL")
        assert left == [("The app is not installed in that workspace",)]


async def test_a_late_notice_or_a_persons_own_token_removes_nothing(site, tmp_path):
    async with site() as site:
        await site.start()
        await site.install()
        await site.slack.notify(TEAM, {"type": "app_uninstalled"}, age=60)
        await site.slack.notify(TEAM, {"type": "tokens_revoked", "tokens": {"oauth": ["U0"]}})
        assert await rows(tmp_path, INSTALLED) == [(TEAM,)]


async def test_a_process_catches_up_with_what_another_installed_and_removed(site):
    async with site() as site:
        first, _, ana = await site.start(), await site.start(), site.person("Ana")
        with pytest.raises(RefusedError):
            await remind(first, ana)
        await site.install()
        await remind(first, ana)
        await site.install()
        with pytest.raises(SendError) as stale:
            await remind(first, ana)
        assert not isinstance(stale.value, RefusedError)
        await remind(first, ana)
        site.slack.revoke(TEAM)
        await site.slack.notify(TEAM, {"type": "app_uninstalled"})
        with pytest.raises(RefusedError):
            await remind(first, ana)
        assert len(ana.unread()) == 2


async def test_while_the_database_is_away_events_are_left_for_redelivery_and_messages_wait(site):
    async with site() as site:
        process, ana = await site.start(), site.person("Ana")
        await site.install()
        with mock.patch.object(site.database, "read", side_effect=sa.exc.TimeoutError), capture_logs():
            with pytest.raises(aiohttp.ClientResponseError, match="500"):
                await ana.say("kept")
            with pytest.raises(SendError, match="is away"):
                await remind(process, ana)
        await ana.redeliver()
        assert (await process.door.next()).text == "kept"


async def test_a_changed_key_is_refused_until_the_old_one_is_given_or_declared_lost(site):
    async with site() as site:
        unaware, ana = await site.start(), site.person("Ana")
        await site.install()
        for attempt in (site.start(config=site.with_keys(NEW_KEY)), check(site.with_keys(NEW_KEY), site.database)):
            with pytest.raises(SetupError, match=r"COACH_ENCRYPTION_KEY is not the key.*COACH_OLD_ENCRYPTION_KEY"):
                await attempt
        await site.start(config=site.with_keys(NEW_KEY, KEY))
        await remind(await site.start(config=site.with_keys(NEW_KEY)), ana)
        with pytest.raises(SendError, match="another key") as waiting:
            await remind(unaware, ana)
        assert not isinstance(waiting.value, RefusedError)

        afresh = await site.start(config=site.with_keys("z" * 32, "lost"))
        with pytest.raises(RefusedError):
            await remind(afresh, ana)
        await site.install()
        await remind(afresh, ana)
        assert len(ana.unread()) == 2
